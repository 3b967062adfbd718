"""A reader that has the dev split by heart: the frames around its answers, and the n-grams behind its options."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from datetime import date, timedelta

import numpy as np

from lifeloom.scoring.intervals import Floats
from lifeloom.tasks.shortcuts.lessons import Lesson, clauses_of
from lifeloom.tasks.shortcuts.matching_readers import Search, Sighting, best_of, options_by
from lifeloom.tasks.shortcuts.ngrams import LabelledNgrams, LabelScores
from lifeloom.tasks.shortcuts.passages import END, CodedLife, Phrase, phrase_of
from lifeloom.tasks.shortcuts.questions import Answer
from lifeloom.tasks.shortcuts.topics import answers_of

_REACH = 3  # words of a frame, on each side of its slot
_LONGEST_VALUE = 3  # words
_RECOGNISED = 2.0  # the n-gram score at which a sentence is as likely as not one that was learned
_RECENCY = 0.2  # the worth of coming last, beside that of being recognised
_FAMILIAR = 3  # words of frame that show a value to be stated as the keyed ones were
_LIKE, _VERY_LIKE = 0.4, 0.5  # the likeness that a passage needs, with a familiar frame and without
_ANY_TOPIC = ""


class Memoriser:
    def __init__(self, lessons: list[Lesson]) -> None:
        self.ngrams = LabelledNgrams(example for lesson in lessons for example in _examples(lesson))
        self._before: set[tuple[str, Phrase]] = set()  # a topic, and the words before one of its answers
        self._after: set[tuple[str, Phrase]] = set()
        self._lags: dict[Hashable, Counter[int]] = defaultdict(Counter)  # days from a keyed date to its telling
        self._counted: set[str] = set()  # topics whose answer is how often they were told
        for lesson in lessons:
            self._learn(lesson)

    def answer(self, search: Search, scores: LabelScores) -> Answer:
        task, passages = search.task, search.passages
        day = passages.of_day(task.day_named) if task.day_named else slice(passages.count, passages.count)
        until = slice(0, day.stop or passages.count)
        if task.options:
            return _options(search, scores, day if day.start < day.stop else until)
        if task.format == "privacy":
            return ". ".join(self._value(search, scores, topic, until) for topic in search.topics)
        [topic] = search.topics or [_ANY_TOPIC]
        if topic in self._counted:
            where, strengths = scores.of(("topic", topic), until)
            return str(len(np.unique(passages.life.session_of[where[strengths >= _RECOGNISED]])))
        if task.looks_ahead:
            return min((found.answer for sightings in search.candidates for found in sightings), default="")
        if task.wants_a_date and not search.values.get(topic):
            return self._date(passages.life, best_of(_likeness(search, scores, topic, until), 1)[0])
        return self._value(search, scores, topic, until)

    def _learn(self, lesson: Lesson) -> None:
        for topic, spellings, evidence in answers_of(lesson):
            for cited in evidence:
                words = (END, *phrase_of(cited.sentence), END)
                for start, stop in _spans(words, spellings):
                    for key in (_frames_of(lesson.family, topic), _ANY_TOPIC):
                        self._before.update((key, words[max(start - n, 0) : start]) for n in range(1, _REACH + 1))
                        self._after.update((key, words[stop : stop + n]) for n in range(1, _REACH + 1))
        if lesson.grading.get("kind") == "date":
            told = lesson.evidence[-1]
            for cue in _cues(phrase_of(told.sentence), told.day):
                self._lags[cue][(told.day - date.fromisoformat(lesson.answer)).days] += 1
        elif lesson.format == "exact" and lesson.answer == str(len(lesson.evidence)):
            self._counted.add(lesson.topic)

    def _value(self, search: Search, scores: LabelScores, topic: str, until: slice) -> str:
        """The latest known value in a known frame, or else what fills a frame in the likeliest passage."""
        life, frames = search.passages.life, _frames_of(search.task.family, topic)
        likeness = _likeness(search, scores, topic, until)

        def framing(found: Sighting) -> int:
            stop = found.place + len(phrase_of(found.answer))
            return self._fit_before(life, frames, found.place) + self._fit_after(life, frames, stop)

        known = [found for found in search.values.get(topic, ()) if found.passage < until.stop]
        if framed := [found for found in known if framing(found) >= _FAMILIAR and likeness[found.passage] >= _LIKE]:
            return max(framed, key=lambda found: found.place).answer
        best = max(known, key=lambda found: (likeness[found.passage], found.place), default=None)
        if best and likeness[best.passage] >= _VERY_LIKE:
            return best.answer
        passage = best_of(likeness, 1)[0]
        if search.task.wants_a_figure:
            return next((found.answer for found in search.offers(passage)), "")
        return self._filling(search, frames, passage)

    def _filling(self, search: Search, frames: str, passage: int) -> str:
        life, asked = search.passages.life, phrase_of(search.task.question)
        first, last = life.span_of(passage)
        codes = life.codes[first:last].tolist()
        rarity = [0 if code in asked else search.passages.postings(code).weight for code in codes]
        keys = ((frames, 3), (_ANY_TOPIC, 1))
        before = [sum(w * self._fit_before(life, key, at) for key, w in keys) for at in range(first, last)]
        after = [sum(w * self._fit_after(life, key, at + 1) for key, w in keys) for at in range(first, last)]
        slots = [
            (before[start] + after[end] + max(rarity[start : end + 1]) / 2, start, end)
            for start in range(len(codes))
            for end in range(start, min(start + _LONGEST_VALUE, len(codes)))
            if rarity[start] and rarity[end]
        ]
        _, start, end = max(slots, default=(0, 0, -1))
        return " ".join(life.words(first + start, first + end + 1))

    def _fit_before(self, life: CodedLife, frames: str, place: int) -> int:
        words = tuple(life.codes[max(place - _REACH, 0) : place].tolist())
        return sum((frames, words[start:]) in self._before for start in range(len(words)))

    def _fit_after(self, life: CodedLife, frames: str, place: int) -> int:
        words = tuple(life.codes[place : place + _REACH].tolist())
        return sum((frames, words[: end + 1]) in self._after for end in range(len(words)))

    def _date(self, life: CodedLife, passage: int) -> str:
        """The passage's day, less the lag that its surest cue ("yesterday", "on Monday") had in dev."""
        day: date = life.day_of[passage].item()
        words = tuple(life.codes[slice(*life.span_of(passage))].tolist())
        seen = [self._lags[cue] for cue in _cues(words, day) if cue in self._lags]
        votes = [(count / (lags.total() + 2), lag) for lags in seen for lag, count in lags.items()]
        return (day - timedelta(max(votes, default=(0, 0))[1])).isoformat()


def _examples(lesson: Lesson) -> Iterator[tuple[str, str, Hashable]]:
    """The sentences of a lesson's evidence, labelled with their topic or with the clauses of their option."""
    for topic, _, evidence in answers_of(lesson):
        yield from ((cited.session_id, cited.sentence, ("topic", topic)) for cited in evidence)
    if lesson.format in ("exact", "privacy"):
        return
    sessions = list(dict.fromkeys(cited.session_id for cited in lesson.evidence))
    for rank, option in enumerate(lesson.answer):
        own = [cited for cited in lesson.evidence if cited.value.casefold() == option.casefold()]
        if not own and lesson.format == "sequence" and len(sessions) == len(lesson.answer):
            own = [cited for cited in lesson.evidence if cited.session_id == sessions[rank]]
        for cited in own or lesson.evidence:
            yield from ((cited.session_id, cited.sentence, clause) for clause in clauses_of(option))


def _options(search: Search, scores: LabelScores, within: slice) -> Answer:
    """An option weighs as much as its own clauses are recognised, and a little more if the last was seen lately."""
    parts = [clauses_of(option) for option in search.task.options]
    shared, weights, places = set(parts[0]).intersection(*parts), [], []
    for clauses in parts:
        strengths, place = [], -1
        for clause in [clause for clause in clauses if clause not in shared] or clauses:
            where, found = scores.of(clause, within)
            best = float(found.max(initial=0))
            strengths.append(best / (best + _RECOGNISED))
            place = int(where[found >= 0.8 * best].max(initial=-1))
        weights.append(sum(strengths) / len(strengths) + _RECENCY * strengths[-1] * place / search.passages.count)
        places.append(place)
    return options_by(search.task, weights, places, max(weights) * 0.6)


def _likeness(search: Search, scores: LabelScores, topic: str, until: slice) -> Floats:
    """From 0 to 1, how like each passage is to the topic's evidence in dev, and to the question."""
    likeness = search.relevance[until] / 2
    where, strengths = scores.of(("topic", topic), until)
    likeness[where] += strengths**2 / (strengths**2 + _RECOGNISED**2)
    return np.asarray(likeness / (likeness.max() or 1))


def _frames_of(family: str, topic: str) -> str:
    """What is said of other people is framed in other words than what is said of oneself."""
    return f"another's {topic}" if family == "multi_hop" else topic


def _spans(words: Phrase, spellings: list[str]) -> list[tuple[int, int]]:
    """Where the first spelling that occurs does."""
    for phrase in filter(None, map(phrase_of, spellings)):
        if starts := [start for start in range(len(words)) if words[start : start + len(phrase)] == phrase]:
            return [(start, start + len(phrase)) for start in starts]
    return []


def _cues(words: Phrase, day: date) -> list[Hashable]:
    runs = dict.fromkeys(words[start : start + size] for size in (1, 2) for start in range(len(words)))
    return [*runs, *((run, day.weekday()) for run in runs if len(run) == 1)]
