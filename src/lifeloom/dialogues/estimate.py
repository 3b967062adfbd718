"""What a model-written build would cost, from the real prompts of a few personas."""

from collections.abc import Iterator, Sequence
from typing import Any

from lifeloom.catalogue.loading import Catalogue, load_catalogue
from lifeloom.dialogues import briefs
from lifeloom.dialogues.manager import plan_sessions
from lifeloom.dialogues.offline import OfflineWriter
from lifeloom.dialogues.scheduler import Planting
from lifeloom.english.language import count_tokens
from lifeloom.lives import model_stage
from lifeloom.lives.cognition import Beliefs, Desire
from lifeloom.lives.stage import live
from lifeloom.lives.world import World
from lifeloom.llm.calls import ModelRequest
from lifeloom.llm.prompts import Prompts
from lifeloom.llm.usage import cost_of
from lifeloom.personas.sampling import sample_people
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe

_PERSONAS = 6
_DRAFTS_PER_ACCEPTED = 1.1
_PROSE_TOKENS, _VERDICT_TOKENS, _JSON_TOKENS_PER_TURN = 150, 60, 10


def estimate_calls(materials: Materials, plantings: Sequence[Planting]) -> dict[str, int | str]:
    recipe, catalogue = materials.recipe, load_catalogue(materials.catalogue_files)
    people = sample_people(recipe).people.head(_PERSONAS)
    calls = [call for person in people.iter_rows(named=True) for call in _calls(person, catalogue, recipe, plantings)]
    scale = _DRAFTS_PER_ACCEPTED * recipe.personas / people.height
    estimate: dict[str, int | str] = {
        "model_calls": round(scale * len(calls)),
        "prompt_tokens": round(scale * sum(request.prompt_tokens for request, _ in calls)),
        "completion_tokens": round(scale * sum(tokens for _, tokens in calls)),
    }
    if all(request.endpoint.prices for request, _ in calls):
        cost = sum(cost_of(request.endpoint, request.prompt_tokens, tokens) for request, tokens in calls)
        estimate["cost"] = f"{scale * cost:.2f}"
    return estimate | {"assumes": "a tenth of drafts rejected, no reasoning tokens, an empty cache"}


def _calls(
    person: dict[str, Any], catalogue: Catalogue, recipe: Recipe, plantings: Sequence[Planting]
) -> Iterator[tuple[ModelRequest, int]]:
    """Each request of one life, with the length of its reply; offline text stands in for the model's."""
    prompts, stages, rankings = Prompts(recipe.model), recipe.model.stages, list[ModelRequest]()

    def note_ranking(world: World, beliefs: Beliefs, desires: list[Desire]) -> list[Desire]:
        rankings.append(model_stage.ranking_request(prompts, world, beliefs, desires))
        return desires

    life = live(person, catalogue, recipe, note_ranking if "ranking" in stages else None)
    yield from ((request, _VERDICT_TOKENS) for request in rankings)
    for commission in (model_stage.portrait_of(life), model_stage.biography_of(life)) if "personas" in stages else ():
        yield commission.request(prompts, 1, []), _PROSE_TOKENS
        yield prompts.request("persona_critic", "", commission.brief), _VERDICT_TOKENS
    for event in model_stage.narrated_events(life) if "narratives" in stages else ():
        yield model_stage.narrative_of(life, event, catalogue).request(prompts, 1, []), _PROSE_TOKENS
    writer = OfflineWriter(life, catalogue, recipe.seed)
    for plan in plan_sessions(life, catalogue, recipe, plantings):
        draft = writer.write(plan, 1)
        yield prompts.request("critic", "", briefs.critic_brief(life, plan, draft, [])), _VERDICT_TOKENS
        if recipe.model.mode == "session":
            tokens = sum(count_tokens(turn.text) + _JSON_TOKENS_PER_TURN for turn in draft)
            yield prompts.request("session", "", briefs.session_brief(life, plan)), tokens
            continue
        for number, move in enumerate(plan.moves):
            before = 2 * number
            said, reply = (count_tokens(turn.text) for turn in draft[before : before + 2])
            yield prompts.request("user", "", briefs.user_brief(life, plan, move, draft[:before])), said
            yield prompts.request("responder", "", briefs.responder_brief(draft[: before + 1], [])), reply
