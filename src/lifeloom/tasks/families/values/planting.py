"""Has the user's standing facts said, updated, muddled and imagined."""

import random
from datetime import datetime, timedelta
from itertools import pairwise

from lifeloom.catalogue.entries import Attribute
from lifeloom.dialogues.biography import mention_phrases
from lifeloom.dialogues.moves import disclosing, naming
from lifeloom.dialogues.phrases import phrases
from lifeloom.dialogues.plan import PlannedMention
from lifeloom.dialogues.scheduler import Planting, SessionScheduler
from lifeloom.lives.records import Fact
from lifeloom.tasks.families.order import Order

_NEWS_KEEPS = timedelta(40)
_SHARE_WITH_A_FALSE_LEAD = 0.5
_CHANCE_OF_A_SLIP, _CHANCE_OF_PASSING = 0.15, 0.25
_CHANCE_OF_TELLING_AN_UPDATE, _CHANCE_OF_NAMING_THE_OLD = 0.92, 0.5
_CHANCE_OF_A_PLAN, _CHANCE_OF_CALLING_IT_OFF = 0.4, 0.85


def plant_own_values(scheduler: SessionScheduler, rng: random.Random) -> None:
    bio = scheduler.biography
    for attribute, facts in bio.own_timelines():
        first = facts[0]
        if first.event_id is None and not scheduler.told_at(first) and bio.fits(attribute.who, first.valid_from):
            _state(scheduler, rng, attribute, first)
        for before, fact in pairwise(facts if attribute.changes == "often" else ()):
            if not scheduler.told_at(fact) and rng.random() < _CHANCE_OF_TELLING_AN_UPDATE:
                _update(scheduler, rng, attribute, before, fact)


def plant_false_leads(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has the user toy with other values, after the true one was said."""
    bio, own = scheduler.biography, scheduler.biography.own_timelines()
    latest = [(attribute, facts[-1]) for attribute, facts in own if attribute.changes == "often"]
    said = [
        (attribute, fact, at)
        for attribute, fact in latest
        if (at := scheduler.told_at(fact)) and not scheduler.was_mentioned(fact, "planned", "hypothetical")
    ]
    count = scheduler.period.scaled(rng, int(len(own) * _SHARE_WITH_A_FALSE_LEAD))
    for attribute, fact, at in rng.sample(said, min(count, len(said))):
        if not (leads := bio.false_leads(attribute, max(fact.valid_from, scheduler.period.starts_at))):
            continue
        lead = rng.choice(leads).value
        if attribute.planned and attribute.called_off and rng.random() < _CHANCE_OF_A_PLAN:
            _plan(scheduler, rng, attribute, fact, lead, at)
        elif attribute.hypothetical:
            move = naming(bio, attribute, fact, "hypothetical", attribute.hypothetical, lead)
            scheduler.place(disclosing(attribute, move), at, fact.valid_to)


def _state(scheduler: SessionScheduler, rng: random.Random, attribute: Attribute, fact: Fact) -> None:
    bio, period = scheduler.biography, scheduler.period
    luck, leads = rng.random(), bio.false_leads(attribute, fact.valid_from)
    if luck < _CHANCE_OF_A_SLIP and leads and attribute.changes == "often":
        wrong = rng.choice(leads).value
        briefest = min(attribute.stated, key=lambda exchange: len(exchange[0]))
        corrections = phrases(bio.catalogue.pool).exchanges_for("correction", bio.persona.register)
        correction = naming(bio, attribute, fact, "correction", corrections)
        correction.source_ref, correction.slots["wrong"] = "phrases/correction", wrong
        moves = [naming(bio, attribute, fact, "slip", [briefest], wrong), correction]
    elif luck < _CHANCE_OF_A_SLIP + _CHANCE_OF_PASSING and attribute.passing:
        moves = [naming(bio, attribute, fact, "passing", attribute.passing)]
    else:
        moves = [naming(bio, attribute, fact, "stated", attribute.stated)]
    scheduler.place(
        disclosing(attribute, *moves), fact.valid_from, min(fact.valid_to or period.ends_at, period.moment_at(0.6))
    )


def _update(scheduler: SessionScheduler, rng: random.Random, attribute: Attribute, before: Fact, fact: Fact) -> None:
    naming_old = [exchange for exchange in attribute.changed if "{old}" in exchange[0]]
    names_old = bool(naming_old) and rng.random() < _CHANCE_OF_NAMING_THE_OLD
    lines = naming_old if names_old else [line for line in attribute.changed if line not in naming_old]
    move = naming(scheduler.biography, attribute, fact, "update", lines)
    if names_old:
        move.slots["old"] = before.value
        move.mentions.append(
            PlannedMention(fact_id=before.fact_id, kind="former", value=before.value, phrases=mention_phrases(before))
        )
    until = min(fact.valid_from + _NEWS_KEEPS, fact.valid_to or scheduler.period.ends_at)
    scheduler.place(disclosing(attribute, move), fact.valid_from, until, is_news=True)


def _plan(
    scheduler: SessionScheduler,
    rng: random.Random,
    attribute: Attribute,
    fact: Fact,
    lead: str,
    after: datetime,
) -> None:
    """A plan is mostly called off. One that is left open puts the value in doubt, and no task asks for it."""
    bio, before = scheduler.biography, fact.valid_to or scheduler.period.ends_at
    planned = naming(bio, attribute, fact, "planned", attribute.planned, lead)
    at = scheduler.place(disclosing(attribute, planned), after, before - _NEWS_KEEPS)
    if at and rng.random() < _CHANCE_OF_CALLING_IT_OFF:
        called_off = naming(bio, attribute, fact, "called_off", attribute.called_off, lead)
        scheduler.place(disclosing(attribute, called_off), at + timedelta(10), before, is_news=True)


PLANTINGS = (
    Planting(plant=plant_own_values, order=Order.OWN_VALUES),
    Planting(plant=plant_false_leads, order=Order.FALSE_LEADS),
)
