"""Recall what the assistant itself recommended."""

import random
from collections.abc import Iterator
from datetime import timedelta

from lifeloom.dialogues.moves import stock_move
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, capitalised, multiple_choice, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

_ADVICE_PER_FOLLOW_UP = 9


def plant_follow_ups(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has the user come back to some of the advice, without repeating it."""
    bio = scheduler.biography
    advised = [(s.at, s.event) for s in scheduler.sessions if s.event and (s.event.event_id, "advice") in bio.timelines]
    for at, event in rng.sample(advised, len(advised) // _ADVICE_PER_FOLLOW_UP):
        move = stock_move(bio, "follow_up")
        move.slots = {"label": bio.catalogue.situations[event.kind].label}
        move.needs = [bio.episode(event.event_id, "advice").fact_id]
        scheduler.place(Disclosure(about="follow_up", moves=[move]), at + timedelta(6), at + timedelta(50))


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for episode in shuffled(rng, history.episodes_with("advice")):
        said, source = episode.said["advice"], episode.source_ref
        question = worded(rng, history.pool, "recommendation", label=episode.situation.label)
        texts = {advice: capitalised(advice) for advice in episode.situation.advice}
        query, cited = {"attribute": "advice"}, [said, episode.opening]
        yield multiple_choice(rng, question, source, query, cited, topic=source, texts=texts, right=said.fact.value)


FAMILY = Family(
    "recommendation",
    "memory",
    CHOICE,
    build,
    per_life=6,
    plantings=(Planting(plant=plant_follow_ups, order=Order.FOLLOW_UPS),),
)
