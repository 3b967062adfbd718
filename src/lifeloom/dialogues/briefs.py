"""What each model role is told. The responder's brief is built from the visible transcript alone."""

from typing import Any

from lifeloom.core.clock import WEEKDAYS, spoken_date
from lifeloom.core.seeds import seed_of
from lifeloom.dialogues.plan import Draft, Move, PlannedMention, SessionPlan, Wording
from lifeloom.lives.records import SELF, Life

Brief = dict[str, Any]

_MANNER = {
    "slip": "as if it were true, by mistake",
    "correction": "as a plain correction of the slip",
    "former": "as what it was before the change",
    "hypothetical": "after a word such as if or maybe, as no more than an idea",
    "planned": 'after "thinking of" or "planning to", as no more than an idea',
    "called_off": "as an idea that was dropped",
    "passed_over": "as other ways that are not recommended",
    "passing": "in passing, yet as a plain fact about themself",
}


def _manner(mention: PlannedMention) -> str:
    if mention.kind in _MANNER:
        return _MANNER[mention.kind]
    whose = "" if mention.about is None else " about themself" if mention.about == SELF else f" about {mention.about}"
    return f"as a plain fact{whose}, with no negation or hedge" if mention.firm else "naturally"


def gist_of(life: Life, move: Move) -> Wording:
    voices = (None, "plain" if "plain" in life.persona.habits else life.persona.register)
    wordings = [wording for wording in move.wordings if wording.voice in voices] or move.wordings
    return wordings[seed_of(*(mention.fact_id for mention in move.mentions)) % len(wordings)]


def _step(life: Life, move: Move, roles: tuple[str, ...]) -> Brief:
    gist = move.spoken(gist_of(life, move).line)

    def words(mention: PlannedMention) -> str:
        return next((phrase for phrase in mention.phrases if phrase.lower() in gist.lower()), mention.phrases[0])

    must_say = [
        {"speaker": m.role, "words": words(m), "manner": _manner(m)}
        for m in move.mentions
        if m.role in roles and m.kind != "asked"  # a request is better put in the writer's own words
    ]
    return {"gist": gist, "shown": move.shown, "must_say": must_say}


def _setting(life: Life, plan: SessionPlan) -> Brief:
    persona, day = life.persona, plan.local_time.date()
    event = next((event for event in life.events if event.event_id == plan.event_id), None)
    script = " ".join(value for move in plan.moves for value in move.slots.values())
    brief = {
        # Not the portrait: it tells the start of the life, and would tempt the writer to state stale facts.
        "user": {
            "sex": persona.sex,
            "age": persona.age + (plan.started_at - persona.starts_at).days // 365,
            "country": persona.country,
            "voice": [persona.voice, persona.register, *persona.habits],
            "trust_from_0_to_1": plan.trust,
        },
        "people": {name: f"{kin}, {sex}" for name, (kin, sex) in plan.people.items() if name in script},
        "now": f"{WEEKDAYS[day.weekday()]} {spoken_date(day)}, {plan.local_time:%H:%M}, {plan.place}, {plan.weather}",
        "never_say": [word for word in plan.hidden_words if " " not in word]
        + sorted({rival for mention in plan.mentions if len(mention.rivals) < 25 for rival in mention.rivals}),
    }
    if event:
        brief["private"] = {
            "happened": event.narrative or event.summary,
            "feeling": event.emotion,
            "thought": event.thought,
        }
    return brief


def transcript(draft: Draft) -> list[dict[str, str]]:
    return [{"role": turn.role, "text": turn.text} for turn in draft]


def session_brief(life: Life, plan: SessionPlan) -> Brief:
    return _setting(life, plan) | {"steps": [_step(life, move, ("user", "assistant")) for move in plan.moves]}


def user_brief(life: Life, plan: SessionPlan, move: Move, so_far: Draft) -> Brief:
    return _setting(life, plan) | {"transcript": transcript(so_far), "step": _step(life, move, ("user",))}


def responder_brief(so_far: Draft, advice: list[str]) -> Brief:
    return {"transcript": transcript(so_far)} | dict(zip(("recommend", "pass_over"), advice, strict=False))


def critic_brief(life: Life, plan: SessionPlan, draft: Draft, to_locate: list[PlannedMention]) -> Brief:
    kinds = ("standing", "attribute", "relation", "constraint")
    facts = [fact for fact in life.facts if fact.kind in kinds and fact.holds_at(plan.started_at)]
    return {
        "voice": [life.persona.voice, life.persona.register],
        "facts": [f"{fact.subject}, {fact.attribute}: {fact.value}" for fact in facts],
        "planned": [{"kind": m.kind, "value": m.value, "about": m.about} for m in plan.mentions],
        "locate": [
            {"item": number, "speaker": m.role, "conveys": m.value, "for_example": m.phrases[-1]}
            for number, m in enumerate(to_locate)
        ],
        "draft": transcript(draft),
    }
