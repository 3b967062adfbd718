"""A family of tasks, and the drafts that its builder makes."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from string import ascii_uppercase as LETTERS
from typing import Any, TypeVar

from lifeloom.dialogues.scheduler import Planting
from lifeloom.lives.affairs.rows import Entry
from lifeloom.scoring.formats import Format
from lifeloom.scoring.normalising import UNKNOWN
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import WordedQuestion

T = TypeVar("T")


@dataclass
class Draft:
    topic: str  # a family asks about each topic once in a life
    question: WordedQuestion
    source_ref: str
    query: dict[str, Any]
    evidence: Sequence[Said | Entry] = ()  # none makes the task unanswerable
    answer: Any = UNKNOWN
    options: list[str] | None = None
    grading: dict[str, Any] = field(default_factory=dict)
    _: KW_ONLY
    difficulty: dict[str, int] | None = None  # these two for tracking tasks
    wrong_answers: dict[str, Any] | None = None


# Yields all that could be asked of one history, in random order. Only as many are drawn as are needed.
Builder = Callable[[History, random.Random], Iterator[Draft]]


@dataclass(frozen=True)
class Family:
    """Its module's docstring describes it in the gallery. A keys_of_*.sql beside it must derive each of its keys."""

    name: str
    level: str
    format: Format
    build: Builder
    _: KW_ONLY
    per_life: int  # at most, in a life of about 50 sessions
    build_unanswerable: Builder | None = None
    plantings: tuple[Planting, ...] = ()  # none, if what sessions say anyway is enough


def topic_of(parts: Iterable[str]) -> str:
    """One topic for these things, in whatever order they are asked about."""
    return " ".join(sorted(parts))


def shuffled(rng: random.Random, items: Iterable[T]) -> list[T]:
    result = list(items)
    rng.shuffle(result)
    return result


def recalled(topic: str, question: WordedQuestion, source_ref: str, query: dict[str, Any], *evidence: Said) -> Draft:
    """A task whose answer is the value that its first evidence states."""
    fact = evidence[0].fact
    grading = {"kind": "text", "aliases": fact.aliases}
    return Draft(topic, question, source_ref, query, evidence, fact.value, grading=grading)


def multiple_choice(
    rng: random.Random,
    question: WordedQuestion,
    source_ref: str,
    query: dict[str, Any],
    evidence: Sequence[Said],
    *,
    topic: str,
    texts: dict[str, str],
    right: str,
) -> Draft:
    """Offers the right meaning and up to three others, drawn evenly. `texts` gives the wording of each meaning."""
    wrong = shuffled(rng, (meaning for meaning in texts if meaning != right))[:3]
    meanings = shuffled(rng, [right, *wrong])
    answer, options = LETTERS[meanings.index(right)], [texts[meaning] for meaning in meanings]
    return Draft(topic, question, source_ref, query | {"meanings": meanings}, evidence, answer, options)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
