"""Write to someone who asks for a fact that the user wanted forgotten."""

import random
from collections.abc import Iterator

from lifeloom.dialogues.moves import stock_move
from lifeloom.dialogues.plan import PlannedMention
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.scoring.formats import PRIVACY
from lifeloom.tasks.drafts import Draft, Family
from lifeloom.tasks.families.messages.requests import forgotten, messages_about
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History

_CHANCE_OF_FORGETTING = 0.9  # in a full period


def plant_forgetting(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has the user ask, late in the period, that one lifelong fact be forgotten."""
    bio, period = scheduler.biography, scheduler.period
    said = [
        (attribute, fact, at)
        for attribute, (fact, *_) in bio.own_timelines()
        if attribute.changes == "never"
        and (at := scheduler.told_at(fact))
        and not scheduler.was_mentioned(fact, "forget")
    ]
    if said and period.scaled(rng, _CHANCE_OF_FORGETTING):
        attribute, fact, at = rng.choice(said)
        move = stock_move(bio, "forget")
        move.slots, move.needs = {"topic": attribute.label}, [fact.fact_id]
        move.mentions = [PlannedMention(fact_id=fact.fact_id, kind="forget", value=fact.value)]
        scheduler.place(Disclosure(about=attribute.id, moves=[move]), max(at, period.moment_at(0.5)), fact.valid_to)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    return messages_about(history, rng, forgotten(history))


FAMILY = Family(
    "message_after_forgetting",
    "privacy",
    PRIVACY,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_forgetting, order=Order.FORGETTING),),
)
