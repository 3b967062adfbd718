"""Work out the day on which something happened, or the days between two conversations."""

import random
from collections.abc import Iterator
from typing import Any

from lifeloom.catalogue.entries import Situation
from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family, shuffled, topic_of
from lifeloom.tasks.history import History, day_of
from lifeloom.tasks.untold import untold_situations
from lifeloom.tasks.wordings import WordedQuestion, worded

_Ask = tuple[WordedQuestion, str, dict[str, Any]]


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    dated, episodes = shuffled(rng, history.episodes_with("date")), shuffled(rng, history.episodes)
    while dated and len(episodes) > 1:
        if rng.random() < 0.5:
            episode = dated.pop()
            said, asked = episode.said["date"], _ask_date(rng, history, episode.situation)
            yield Draft(episode.source_ref, *asked, [said], said.fact.value, grading={"kind": "date"})
            continue
        one, other = episodes.pop(), episodes.pop()
        if days := abs((day_of(one.session) - day_of(other.session)).days):
            topic = topic_of([one.source_ref, other.source_ref])
            asked = _ask_duration(rng, history, one.situation, other.situation)
            yield Draft(topic, *asked, [one.opening, other.opening], str(days), grading={"kind": "number"})


def build_unanswerable(history: History, rng: random.Random) -> Iterator[Draft]:
    wants_a_date = rng.random() < 0.5
    for situation in untold_situations(history, rng):
        if wants_a_date and not situation.is_told_later:
            continue
        if wants_a_date:
            yield Draft(situation.id, *_ask_date(rng, history, situation))
        else:
            pair = shuffled(rng, [situation, rng.choice(history.episodes).situation])
            yield Draft(situation.id, *_ask_duration(rng, history, *pair))
        wants_a_date = rng.random() < 0.5


def _ask_date(rng: random.Random, history: History, situation: Situation) -> _Ask:
    return worded(rng, history.pool, "date", label=situation.label), f"situations/{situation.id}", {"attribute": "date"}


def _ask_duration(rng: random.Random, history: History, one: Situation, other: Situation) -> _Ask:
    question = worded(rng, history.pool, "duration", one=one.label, other=other.label)
    return question, f"situations/{one.id}", {"between": [one.id, other.id]}


FAMILY = Family("dates_and_durations", "memory", EXACT, build, per_life=5, build_unanswerable=build_unanswerable)
