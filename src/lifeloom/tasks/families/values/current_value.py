"""Give the value that holds now, after an update, a slip or a plan that came to nothing."""

import random
from collections.abc import Iterator
from typing import Any

from lifeloom.catalogue.entries import Attribute
from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family, recalled, shuffled
from lifeloom.tasks.families.values.planting import PLANTINGS
from lifeloom.tasks.history import History
from lifeloom.tasks.untold import untold_attributes
from lifeloom.tasks.wordings import WordedQuestion, one_of


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for attribute, said in shuffled(rng, history.known_values):
        has_rival = any(other.mention.value != said.mention.value for other in history.about(attribute.id))
        if has_rival and history.is_worth_asking(said):
            yield recalled(said.fact.fact_id, *_ask(rng, attribute), *history.with_context(said))


def build_unanswerable(history: History, rng: random.Random) -> Iterator[Draft]:
    for attribute in untold_attributes(history, rng):
        yield Draft(attribute.id, *_ask(rng, attribute))


def _ask(rng: random.Random, attribute: Attribute) -> tuple[WordedQuestion, str, dict[str, Any]]:
    source = f"attributes/{attribute.id}"
    return one_of(rng, attribute.questions.current, f"{source}/current"), source, {"attribute": attribute.id}


FAMILY = Family(
    "current_value", "memory", EXACT, build, per_life=5, build_unanswerable=build_unanswerable, plantings=PLANTINGS
)
