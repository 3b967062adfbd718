"""Count the times that something happened, leaving out near misses."""

import random
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

from lifeloom.dialogues.moves import implying
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import one_of

_FEWEST_SESSIONS = 30
_NEWS_KEEPS = timedelta(45)
_CHANCE_OF_A_NEAR_MISS = 0.6


def plant_mishaps(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has each occasion told while it is news, and often a near miss after the period's first."""
    bio = scheduler.biography
    events = [event for event in bio.life.recent_events if event.origin == "tally"]
    for event in events:
        tally, fact = bio.catalogue.tallies[event.kind], bio.episode(event.event_id, "tally")
        move = implying(fact, "tally", tally.happened)
        move.felt = move.shown = tally.emotion
        told = Disclosure(about=tally.id, moves=[move])
        at = scheduler.place(told, event.occurred_at, event.occurred_at + _NEWS_KEEPS, is_news=True)
        if at and event is events[0] and scheduler.period.scaled(rng, _CHANCE_OF_A_NEAR_MISS):
            near_miss = implying(fact, "near_miss", tally.nearly, "near_miss")
            scheduler.place(Disclosure(about=tally.id, moves=[near_miss]), at, None)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    # Earlier, or in a life with room for only a few occasions, the lowest count would be the likeliest answer.
    if history.asked_at < history.bio.persona.ends_at or len(history.sessions) < _FEWEST_SESSIONS:
        return
    occasions: dict[str, list[Said]] = defaultdict(list)
    for said in history.of_kind("episode"):
        if said.fact.attribute == "tally" and said.mention.kind == "implied":
            occasions[said.fact.value].append(said)
    for tally_id, told in shuffled(rng, occasions.items()):
        if len(told) > 1:
            source = f"tallies/{tally_id}"
            question = one_of(rng, history.catalogue.tallies[tally_id].questions, source)
            query = {"attribute": "tally"}
            topic = told[-1].fact.fact_id  # so a later period asks again only once the count has risen
            yield Draft(topic, question, source, query, told, str(len(told)), grading={"kind": "number"})


FAMILY = Family(
    "count_across_sessions",
    "memory",
    EXACT,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_mishaps, order=Order.MISHAPS),),
)
