"""Say how a preference has changed."""

import random
from collections.abc import Iterator
from itertools import permutations

from lifeloom.dialogues.moves import disclosing, implying
from lifeloom.dialogues.scheduler import Planting, SessionScheduler
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, multiple_choice, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.families.preference_profile import show_preference
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def plant_drifts(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has the old level shown before it changes, and the new one soon after."""
    bio = scheduler.biography
    for first, *later in bio.timelines_of("preference"):
        if (
            later
            and later[0].valid_from > scheduler.period.starts_at
            and show_preference(scheduler, first, first.valid_to)
        ):
            preference = bio.catalogue.preferences[first.attribute.removeprefix("preference.")]
            move = implying(later[0], "drift", preference.levels[later[0].value].became)  # type: ignore[index]
            scheduler.place(disclosing(preference, move), later[0].valid_from, None, is_news=True)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for said in shuffled(rng, history.still_true(history.of_kind("preference"))):
        attribute, source = said.fact.attribute, said.fact.source_ref
        shown = history.about(attribute)
        if len(shown) != 2 or shown[0].fact.value == said.fact.value:
            continue
        preference = history.catalogue.preferences[attribute.removeprefix("preference.")]
        texts = {
            f"{before} {now}": f'Before: "{old.description}" Now: "{new.description}"'
            for (before, old), (now, new) in permutations(preference.levels.items(), 2)
        }
        question, right = (
            worded(rng, history.pool, "preference_drift", topic=preference.topic),
            " ".join(s.fact.value for s in shown),
        )
        query = {"attribute": attribute}
        yield multiple_choice(rng, question, source, query, shown, topic=source, texts=texts, right=right)


FAMILY = Family(
    "preference_drift",
    "understanding",
    CHOICE,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_drifts, order=Order.DRIFTS),),
)
