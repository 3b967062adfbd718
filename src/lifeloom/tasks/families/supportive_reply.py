"""Reply to the user at a hard moment, in the way that they need."""

import random
from collections.abc import Iterator

from lifeloom.dialogues.moves import implying
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.scoring.formats import RUBRIC
from lifeloom.tasks.drafts import Draft, Family, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import WordedQuestion

_TRUSTED_FROM = 0.12  # the share of a period after which such needs are shown


def plant_support_needs(scheduler: SessionScheduler, rng: random.Random) -> None:
    bio, period = scheduler.biography, scheduler.period
    for (fact,) in bio.timelines_of("support"):
        if not scheduler.told_at(fact):
            move = implying(fact, "support", bio.catalogue.support_needs[fact.value].told)
            told = Disclosure(about="support", moves=[move])
            scheduler.place(told, period.moment_at(_TRUSTED_FROM), period.moment_at(0.75))


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    if not history.latest("comfort_style"):
        return
    told = history.still_true(history.of_kind("support"))
    needs = {said.fact.attribute: history.catalogue.support_needs[said.fact.value].description for said in told}
    for moment in shuffled(rng, history.catalogue.hard_moments.values()):
        if history.bio.fits(moment.who, history.asked_at):
            source = f"hard_moments/{moment.id}"
            grading = {"hidden_state": {"emotion": moment.emotion, "thought": moment.thought, **needs}}
            question = WordedQuestion(moment.message, f"{source}/0")
            yield Draft(source, question, source, {"attributes": sorted(needs)}, told, None, grading=grading)


FAMILY = Family(
    "supportive_reply",
    "companionship",
    RUBRIC,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_support_needs, order=Order.SUPPORT_NEEDS),),
)
