"""The lives stage: from sampled people to personas, events and the fact ledger."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from lifeloom.catalogue.loading import Catalogue, load_catalogue
from lifeloom.catalogue.pools import in_pool
from lifeloom.core.contracts import Tables
from lifeloom.core.errors import LifeloomError
from lifeloom.core.seeds import rng_for
from lifeloom.lives.elaboration import elaborate
from lifeloom.lives.expansion import end_of_life, expand
from lifeloom.lives.persona_critic import elaboration_faults, expansion_faults
from lifeloom.lives.records import Life, Period, Verdict, lives_from, tables_from
from lifeloom.lives.resuming import resume
from lifeloom.lives.simulation import LifeSimulation, Ranker
from lifeloom.lives.world import World
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe

TABLES = ("personas", "periods", "relations", "events", "intentions", "preconditions", "facts", "verdicts")
_PERSONA_ATTEMPTS = 30

Person = dict[str, Any]  # a row of the sample


def simulate_lives(tables: Tables, materials: Materials) -> Tables:
    catalogue = load_catalogue(materials.catalogue_files)
    lives = [
        live(person, catalogue, materials.recipe, past=past, generation=materials.generation)
        for person, past in people_with_pasts(tables)
    ]
    return new_rows(lives, materials.generation)


def people_with_pasts(tables: Tables) -> list[tuple[Person, Life | None]]:
    pasts = {life.persona.persona_id: life for life in lives_from(tables)} if "personas" in tables else {}
    return [(person, pasts.get(person["persona_id"])) for person in tables["people"].iter_rows(named=True)]


def new_rows(lives: list[Life], generation: int) -> Tables:
    """All personas, relations and facts, as these may have ended since. Of the rest, only what this version adds."""
    added = []
    for life in lives:
        grew = life.period.generation == generation
        added.append(replace(life, periods=[life.period] if grew else [], events=life.recent_events if grew else []))
    return tables_from(added, TABLES)


def live(
    person: Person,
    catalogue: Catalogue,
    recipe: Recipe,
    ranker: Ranker | None = None,
    *,
    past: Life | None = None,
    generation: int = 0,
) -> Life:
    """Simulates one period: from the start of the life, or from the end of its past, to the recipe's end."""
    catalogue = in_pool(catalogue, person["split"])
    if past is None:
        world = create_persona(person, catalogue, recipe)
        _begin_period(world.life, recipe, generation)
    elif (end := end_of_life(recipe, past.persona.persona_id, past.persona.timezone)) > past.persona.ends_at:
        past.persona.ends_at = end
        _begin_period(past, recipe, generation)
        world = resume(past, catalogue, past.period.rng(recipe.seed, "resuming"))
    else:
        return past
    LifeSimulation(world, recipe, person["trajectory"], ranker).run()
    world.life.facts = world.ledger.facts
    return world.life


def _begin_period(life: Life, recipe: Recipe, generation: int) -> None:
    life.periods.append(
        Period(
            persona_id=life.persona.persona_id,
            number=len(life.periods),
            generation=generation,
            starts_at=life.period.ends_at if life.periods else life.persona.starts_at,
            ends_at=life.persona.ends_at,
            sessions=(recipe.scenarios or recipe.sessions) - sum(period.sessions for period in life.periods),
            tokens=(recipe.history_tokens or 0) - sum(period.tokens for period in life.periods),
        )
    )


def create_persona(person: Person, catalogue: Catalogue, recipe: Recipe) -> World:
    persona_id, verdicts = person["persona_id"], list[Verdict]()

    def stable_persona(attempt: int) -> World:
        return expand(person, catalogue, recipe, rng_for(recipe.seed, "expansion", persona_id, attempt))

    def draft_expansion(attempt: int) -> tuple[World, Iterable[str]]:
        world = stable_persona(attempt)
        return world, expansion_faults(world, person)

    _, accepted_attempt = _until_accepted("expansion", draft_expansion, verdicts)

    def draft_elaboration(attempt: int) -> tuple[World, Iterable[str]]:
        world = stable_persona(accepted_attempt)
        stable = list(world.ledger.facts)
        changing = max(7, min(recipe.sessions // 6, 24))
        elaborate(world, rng_for(recipe.seed, "elaboration", persona_id, attempt), changing)
        return world, elaboration_faults(world, stable)

    world, _ = _until_accepted("elaboration", draft_elaboration, verdicts)
    world.life.verdicts = verdicts
    return world


def _until_accepted(
    stage: str, draft: Callable[[int], tuple[World, Iterable[str]]], verdicts: list[Verdict]
) -> tuple[World, int]:
    for attempt in range(1, _PERSONA_ATTEMPTS + 1):
        world, faults = draft(attempt)
        persona, reasons = world.persona, list(faults)
        kept = f"{persona.portrait} {persona.biography}".strip() if reasons else None
        verdicts.append(
            Verdict(stage, persona.persona_id, persona.persona_id, attempt, "rules", not reasons, reasons, kept)
        )
        if not reasons:
            return world, attempt
    raise LifeloomError(
        f"{persona.source_ref}: no {stage} of this persona passed its critic ({'; '.join(reasons)}). "
        "Check that the catalogue has entries for such a person."
    )
