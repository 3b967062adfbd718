"""What the dev split shows of free-text answers: which words ask about which topic, and the values that it takes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from lifeloom.scoring.normalising import LAPSED
from lifeloom.tasks.shortcuts.lessons import Cited, Lesson
from lifeloom.tasks.shortcuts.passages import Phrase, phrase_of
from lifeloom.tasks.shortcuts.questions import PublicTask

_TELLING = 0.15  # the least share of a phrase's questions that must have the topic
_SURE = 0.9  # the least score of a topic that a question is taken to have


class Topics:
    def __init__(self, lessons: list[Lesson]) -> None:
        self.values: dict[str, dict[Phrase, str]] = defaultdict(dict)  # by topic: each spelling, and its value
        self._asked_in: dict[str, set[str]] = defaultdict(set)  # by family
        asked: Counter[tuple[str, Phrase]] = Counter()
        together: Counter[tuple[str, Phrase, str]] = Counter()
        for lesson in lessons:
            if lesson.format not in ("exact", "privacy"):
                continue
            phrases = _phrases(lesson.question)
            asked.update((lesson.format, phrase) for phrase in phrases)
            for topic, spellings, _ in answers_of(lesson):
                self._asked_in[lesson.family].add(topic)
                together.update((lesson.format, phrase, topic) for phrase in phrases)
                self.values[topic] |= {phrase_of(text): spellings[0] for text in spellings if phrase_of(text)}
            for topic, rival in _rivals_of(lesson):
                self.values[topic] |= {phrase_of(text): rival[0] for text in rival if phrase_of(text)}
        self._signs: dict[tuple[str, Phrase], list[tuple[str, float]]] = defaultdict(list)
        for (format, phrase, topic), count in together.items():
            if (share := count / (asked[format, phrase] + 1)) >= _TELLING:
                self._signs[format, phrase].append((topic, share**2))

    def of(self, task: PublicTask) -> list[str]:
        """The one topic of a question, or those that a message usually gives. None if the wording is new."""
        scores: dict[str, float] = defaultdict(float)
        for phrase in _phrases(task.question):
            for topic, weight in self._signs.get((task.format, phrase), ()):
                scores[topic] += weight
        ranked = sorted((topic for topic in scores if scores[topic] >= _SURE), key=lambda topic: -scores[topic])
        return ranked[:3] if task.format == "privacy" else [t for t in ranked if t in self._asked_in[task.family]][:1]


def answers_of(lesson: Lesson) -> Iterator[tuple[str, list[str], list[Cited]]]:
    """Each topic that the key gives, with its spellings (none for a figure or a date) and its evidence."""
    if lesson.format == "privacy":
        for item in lesson.grading["required"]:
            own = [cited for cited in lesson.evidence if cited.attribute == item["attribute"]]
            yield item["attribute"], item["spellings"], own
    elif lesson.format == "exact":
        is_text = lesson.grading.get("kind") == "text" and lesson.answer != LAPSED
        yield lesson.topic, [str(lesson.answer), *lesson.grading.get("aliases", ())] if is_text else [], lesson.evidence


def _rivals_of(lesson: Lesson) -> Iterator[tuple[str, list[str]]]:
    for item in lesson.grading.get("required", [lesson.grading]):
        yield from ((item.get("attribute", lesson.topic), rival) for rival in item.get("rivals", ()))


def _phrases(question: str) -> list[Phrase]:
    words = phrase_of(question)
    return list(dict.fromkeys([*zip(words, strict=True), *pairwise(words)]))
