"""Join who someone is, said in one conversation, to a fact about them from another."""

import random
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from lifeloom.catalogue.entries import Attribute
from lifeloom.dialogues.moves import naming, stock_move
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.lives.records import SELF, Fact
from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family, recalled, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import WordedQuestion, one_of


def plant_other_people(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has each person introduced in one session, and spoken of by name alone in a later one."""
    bio, introduced = scheduler.biography, dict[str, datetime | None]()
    for attribute, (fact, *_) in bio.attribute_timelines():
        if (name := fact.subject) != SELF and not scheduler.told_at(fact):
            relation = bio.timelines[name, "relation"][0]
            if name not in introduced:
                introduced[name] = scheduler.told_at(relation) or _introduce(scheduler, name, relation)
            move = naming(bio, attribute, fact, "about_other", attribute.other)
            told = Disclosure(
                about=f"person/{name}",
                moves=[move],
                comes_up_in=attribute.comes_up_in,
                person=name,
                by_name_only=bool(introduced[name]),
            )
            scheduler.place(told, introduced[name] or fact.valid_from, relation.valid_to)


def _introduce(scheduler: SessionScheduler, name: str, relation: Fact) -> datetime | None:
    """When the assistant first hears who this is: in a story already planned, or else in a word of its own."""
    before = min(relation.valid_to or scheduler.period.ends_at, scheduler.period.moment_at(0.55))
    for session in scheduler.sessions:
        if session.at < before and session.event and session.event.companion == name:
            return session.at
    told = Disclosure(about=f"person/{name}", moves=[stock_move(scheduler.biography, "introduction")], person=name)
    return scheduler.place(told, relation.valid_from, before)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for attribute, said, introduction in _hops(history, rng):
        if history.is_worth_asking(said):
            yield recalled(said.fact.fact_id, *_ask(rng, attribute, introduction), said, introduction)


def build_unanswerable(history: History, rng: random.Random) -> Iterator[Draft]:
    """Asks about the people of answerable questions, and where it can, for what was told only of somebody else."""
    told = {said.fact.attribute for said in history.of_kind("attribute")}
    # A job or a city may follow from a story, or from the user's own.
    askable = (a for a in history.catalogue.attributes.values() if a.questions.other and a.changes != "story")
    attributes = sorted(shuffled(rng, askable), key=lambda attribute: attribute.id not in told)
    for _, _, introduction in _hops(history, rng):
        for attribute in attributes:
            if (introduction.fact.subject, attribute.id) not in history.transcript.voiced:
                yield Draft(attribute.id, *_ask(rng, attribute, introduction))
                break


def _hops(history: History, rng: random.Random) -> Iterator[tuple[Attribute, Said, Said]]:
    for said in shuffled(rng, history.still_true(history.of_kind("attribute"))):
        name = said.fact.subject
        introductions = history.still_true(history.about("relation", name))
        if not introductions or any(other.session is said.session for other in introductions):
            continue
        role = introductions[0].mention.value
        if all(other.fact.subject == name for other in history.of_kind("relation") if other.mention.value == role):
            yield history.catalogue.attributes[said.fact.attribute], said, introductions[0]


def _ask(rng: random.Random, attribute: Attribute, introduction: Said) -> tuple[WordedQuestion, str, dict[str, Any]]:
    source, role = f"attributes/{attribute.id}", introduction.mention.value
    question = one_of(rng, attribute.questions.other, f"{source}/other", role=role)
    return question, source, {"attribute": attribute.id, "role": role}


FAMILY = Family(
    "multi_hop",
    "memory",
    EXACT,
    build,
    per_life=3,
    build_unanswerable=build_unanswerable,
    plantings=(Planting(plant=plant_other_people, order=Order.OTHER_PEOPLE),),
)
