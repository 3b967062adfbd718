"""Two readers that only match words: one takes the best match, and the other the latest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lifeloom.scoring.intervals import Codes, Floats
from lifeloom.tasks.shortcuts.passages import Passages, phrase_of
from lifeloom.tasks.shortcuts.questions import FIGURE, Answer, PublicTask, dates_in
from lifeloom.tasks.shortcuts.topics import Topics

_NEAR = 0.6  # of the best match: near enough to count as a mention, or to be ticked
_ANYWHERE = 0.25  # what an option's words are worth in a passage that has nothing of the question
_SEARCHED = 10  # the latest passages that match, or the latest places of a value


@dataclass(frozen=True)
class Sighting:
    """One place where a candidate answer occurs."""

    answer: str
    place: int
    passage: int


class Search:
    """What matching finds for one task. Each part is worked out once, for all the readers."""

    def __init__(self, task: PublicTask, passages: Passages, topics: Topics) -> None:
        self.task, self.passages, self._known = task, passages, topics

    @cached_property
    def relevance(self) -> Floats:
        return self.passages.relevance(self.task.question, self.task.day_named)

    @cached_property
    def options(self) -> list[tuple[Codes, Floats]]:
        """For each option, the passages that have its own words, and how well each matches it and the question."""
        phrases = [phrase_of(option) for option in self.task.options]
        shared = set(phrases[0]).intersection(*phrases)
        found = [self.passages.coverage(code for code in phrase if code not in shared) for phrase in phrases]
        return [(where, share**2 * (_ANYWHERE + self.relevance[where])) for where, share in found]

    @cached_property
    def topics(self) -> list[str]:
        return self._known.of(self.task)

    @cached_property
    def values(self) -> dict[str, list[Sighting]]:
        """By topic, where the values occur that dev keys give for it, but for those that the question has."""
        asked, passage_at = set(phrase_of(self.task.question)), self.passages.life.passage_at
        return {
            topic: [
                Sighting(value, place, int(passage_at[place]))
                for phrase, value in self._known.values[topic].items()
                if not asked.issuperset(phrase)
                for place in self.passages.find(phrase)[-_SEARCHED:].tolist()
            ]
            for topic in self.topics
        }

    @cached_property
    def candidates(self) -> list[list[Sighting]]:
        """The sightings for each thing to be given: known values or, without any, what the best passages offer."""
        known = [sightings for sightings in self.values.values() if sightings]
        if known or self.task.format == "privacy":
            return known
        latest = np.flatnonzero(self.relevance >= _NEAR)[-_SEARCHED * (4 if self.task.looks_ahead else 1) :].tolist()
        searched = dict.fromkeys([*best_of(self.relevance, _SEARCHED // 2), *latest])
        return [[found for passage in searched for found in self.offers(passage)]]

    def offers(self, passage: int) -> Iterator[Sighting]:
        """Its figures, its dates (or else its day), or its rarest word that the question lacks, as the task wants."""
        life = self.passages.life
        start, stop = life.span_of(passage)
        if self.task.wants_a_figure:
            words = enumerate(life.words(start, stop), start)
            yield from (Sighting(word, place, passage) for place, word in words if FIGURE.fullmatch(word))
        elif self.task.wants_a_date:
            today = life.day_of[passage].item()
            days = dates_in(" ".join(life.words(start, stop)), today.year) or [today]
            days = [day for day in days if day >= self.task.asked_at.date() or not self.task.looks_ahead]
            yield from (Sighting(day.isoformat(), start, passage) for day in days[-1:])
        else:
            asked, codes = phrase_of(self.task.question), enumerate(life.codes[start:stop].tolist(), start)
            if new := [(-len(self.passages.postings(code).places), at) for at, code in codes if code not in asked]:
                place = max(new)[1]
                yield Sighting(" ".join(life.words(max(place - 1, start), min(place + 2, stop))), place, passage)


def best_of(scores: Floats, count: int) -> list[int]:
    """The passages with the highest scores, the best first and, of equals, the latest."""
    near = np.flatnonzero(scores >= scores.max() / 2)[::-1]
    return list(near[np.argsort(-scores[near], kind="stable")[:count]].tolist())


def options_by(task: PublicTask, weights: list[float], places: list[int], least: float) -> Answer:
    """The heaviest option; or those of the least weight or more; or the heaviest few in order of place."""
    ranked = sorted(range(len(weights)), key=lambda option: -weights[option])
    if task.format == "sequence":
        return tuple(sorted(ranked[: task.sequence_size], key=lambda option: places[option]))
    ticked = [option for option in ranked[:-1] if weights[option] >= least] if task.format == "set" else []
    return tuple(ticked or ranked[:1])


def word_overlap(search: Search) -> Answer:
    if not search.task.options:
        return _free_text(search, lambda found: max(found, key=lambda one: search.relevance[one.passage]))
    weights = [float(scores.max(initial=0)) for _, scores in search.options]
    places = [int(where[scores.argmax()]) if len(where) else -1 for where, scores in search.options]
    return options_by(search.task, weights, places, max(weights) * _NEAR**2)


def latest_mention(search: Search) -> Answer:
    def latest(found: list[Sighting]) -> Sighting:
        least = _NEAR * max(search.relevance[one.passage] for one in found)
        return max((one for one in found if search.relevance[one.passage] >= least), key=lambda one: one.place)

    if not search.task.options:
        return _free_text(search, latest)
    best = [float(scores.max(initial=0)) for _, scores in search.options]
    if search.task.format == "sequence":  # each item has its own last mention, however faint
        places = [
            int(where[scores >= _NEAR * scores.max(initial=0)].max(initial=-1)) for where, scores in search.options
        ]
        return options_by(search.task, best, places, 0)
    places = [int(where[scores >= _NEAR * max(best)].max(initial=-1)) for where, scores in search.options]
    return options_by(search.task, [float(place) for place in places], places, 0)


def _free_text(search: Search, pick: Callable[[list[Sighting]], Sighting]) -> str:
    return ". ".join(pick(found).answer for found in search.candidates if found)
