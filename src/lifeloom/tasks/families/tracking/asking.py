"""Turns a worked query into the draft of a task."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import wraps
from string import ascii_uppercase as LETTERS
from typing import Any

from lifeloom.catalogue.slots import mid_sentence
from lifeloom.tasks.drafts import Builder, Draft, shuffled
from lifeloom.tasks.families.tracking.working import Working
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import WordedQuestion

LEVEL = "tracking"

# Yields what could be asked of one affair, with None for each try that came to nothing.
Asker = Callable[[History, HeardAffair, random.Random], Iterable[Draft | None]]


def over_affairs(ask: Asker, *frames: str, ended_too: bool = False) -> Builder:
    """Takes from each affair in turn, so that one busy affair does not get all the questions."""

    @wraps(ask, assigned=["__module__"])  # the gallery describes a family by its builder's module
    def build(history: History, rng: random.Random) -> Iterator[Draft]:
        affairs = (a for a in history.affairs if a.affair.frame in frames and (ended_too or a.is_running))
        supplies = [filter(None, ask(history, heard, rng)) for heard in shuffled(rng, affairs)]
        while supplies:
            supply = supplies.pop(0)
            if draft := next(supply, None):
                supplies.append(supply)
                yield draft

    return build


def clause(rng: random.Random, offered: Sequence[str], heard: HeardAffair, **slots: str) -> str:
    return mid_sentence(rng.choice(offered), ({"affair": heard.affair.title} | slots).__getitem__)


def draft_of(
    heard: HeardAffair,
    working: Working,
    question: WordedQuestion,
    query: dict[str, Any],
    *,
    topic: str = "",
    key_of: Callable[[Any], Any] = str,
    options: list[str] | None = None,
    grading: dict[str, Any] | None = None,
    also_cited: Sequence[Said] = (),
) -> Draft:
    """`key_of` writes an answer of the query as a key, or gives None for one that cannot be given."""
    answer = key_of(working.answer)
    wrong = {mistake: key_of(given) for mistake, given in working.wrong_answers.items()}
    return Draft(
        f"{working.latest} {topic}".strip(),
        question,
        heard.affair.source_ref,
        {"affair": heard.affair.affair_id} | query,
        [*working.cited, *also_cited],
        answer,
        options,
        grading or {},
        difficulty=asdict(working.difficulty),
        wrong_answers={mistake: key for mistake, key in wrong.items() if key and key != answer},
    )


def unanswerable(heard: HeardAffair, question: WordedQuestion, query: dict[str, Any], rivals: Iterable[str]) -> Draft:
    return Draft(
        heard.affair.affair_id,
        question,
        heard.affair.source_ref,
        {"affair": heard.affair.affair_id} | query,
        grading={"rivals": [[rival] for rival in rivals]},
        difficulty={"entries": 0, "corrections": 0, "distractors": len(heard.entries), "depth": 0},
        wrong_answers={},
    )


def letter_of(meanings: Sequence[Any]) -> Callable[[Any], str | None]:
    return lambda answer: LETTERS[meanings.index(answer)] if answer in meanings else None


def grading_of_a_name(history: History, name: str, pool: Iterable[str]) -> dict[str, Any]:
    """Any name that the history has tied to it will do."""
    rivals = [[other, *history.other_names(other)] for other in pool if other != name]
    return {"kind": "text", "aliases": history.other_names(name), "rivals": rivals}
