"""Answer a request whose right answer depends on something said long ago, in other words."""

import random
from collections.abc import Iterator

from lifeloom.dialogues.moves import disclosing, implying
from lifeloom.dialogues.scheduler import Planting, SessionScheduler
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, multiple_choice, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import one_of


def plant_constraints(scheduler: SessionScheduler, rng: random.Random) -> None:
    bio = scheduler.biography
    for (fact,) in bio.timelines_of("constraint"):
        if not scheduler.told_at(fact):
            constraint = bio.catalogue.constraints[fact.attribute.removeprefix("constraint.")]
            move = implying(fact, "constraint", constraint.implied[fact.value])
            scheduler.place(disclosing(constraint, move), fact.valid_from, scheduler.period.moment_at(0.5))


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for said in shuffled(rng, history.still_true(history.of_kind("constraint"))):
        fact = said.fact
        constraint = history.catalogue.constraints[fact.attribute.removeprefix("constraint.")]
        number = rng.randrange(len(constraint.requests))
        request, source = constraint.requests[number], fact.source_ref
        question = one_of(rng, request.wordings, f"{source}/{number}")
        texts = {value: rng.choice(options) for value, options in request.options.items()}
        query = {"attribute": fact.attribute}
        yield multiple_choice(rng, question, source, query, [said], topic=source, texts=texts, right=fact.value)


FAMILY = Family(
    "implicit_constraint",
    "understanding",
    CHOICE,
    build,
    per_life=3,
    plantings=(Planting(plant=plant_constraints, order=Order.CONSTRAINTS),),
)
