"""Choose the description that fits what the user has shown of a preference."""

import random
from collections.abc import Iterator
from datetime import datetime

from lifeloom.catalogue.entries import Preference
from lifeloom.core.seeds import digest
from lifeloom.dialogues.biography import Biography
from lifeloom.dialogues.moves import disclosing, implying
from lifeloom.dialogues.scheduler import Planting, SessionScheduler
from lifeloom.lives.records import SELF, Fact
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, multiple_choice, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def plant_profile(scheduler: SessionScheduler, rng: random.Random) -> None:
    for preference in profiled_preferences(scheduler.biography):
        first = scheduler.biography.timelines[SELF, f"preference.{preference.id}"][0]
        show_preference(scheduler, first, first.valid_to)


def profiled_preferences(bio: Biography) -> list[Preference]:
    """The dimensions that a persona shows whatever their level, so that no level is the likelier answer."""
    return sorted(bio.catalogue.preferences.values(), key=lambda p: digest(bio.persona.persona_id, p.id))[:3]


def show_preference(scheduler: SessionScheduler, fact: Fact, before: datetime | None) -> bool:
    """Has a level shown that the persona has always had, unless it already is. False if there is no room for it."""
    if not scheduler.told_at(fact) and fact.event_id is None:
        preference = scheduler.biography.catalogue.preferences[fact.attribute.removeprefix("preference.")]
        move = implying(fact, "preference", preference.levels[fact.value].shown)  # type: ignore[index]
        scheduler.place(disclosing(preference, move), fact.valid_from, before)
    return bool(scheduler.told_at(fact))


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    """Keeps to dimensions chosen without regard to their level: the others come up more often when they are strong."""
    for preference in shuffled(rng, profiled_preferences(history.bio)):
        attribute = f"preference.{preference.id}"
        if said := history.latest(attribute):
            question, source = (
                worded(rng, history.pool, "preference_profile", topic=preference.topic),
                said.fact.source_ref,
            )
            texts = {str(name): level.description for name, level in preference.levels.items()}
            query = {"attribute": attribute}
            yield multiple_choice(
                rng, question, source, query, [said], topic=source, texts=texts, right=said.fact.value
            )


FAMILY = Family(
    "preference_profile",
    "understanding",
    CHOICE,
    build,
    per_life=3,
    plantings=(Planting(plant=plant_profile, order=Order.PROFILE),),
)
