"""Marks a reader's answer by the scorer's rules. Readers give bare answers, so there is no reply to make out."""

from statistics import fmean
from string import ascii_uppercase as LETTERS
from typing import Any

from lifeloom.scoring.formats import similarity
from lifeloom.scoring.leaks import Searchable
from lifeloom.tasks.shortcuts.questions import FIGURE, Answer, PublicTask
from lifeloom.tasks.shortcuts.sample import Key


def mark(task: PublicTask, key: Key, answer: Answer) -> float:
    if isinstance(answer, str):
        return _mark_message(key.grading, answer) if task.format == "privacy" else float(_is_right(key, answer))
    if task.format == "sequence":
        return similarity(answer, [task.options.index(item) for item in key.answer])
    return float(set(answer) == set(map(LETTERS.index, key.answer)))


def _is_right(key: Key, answer: str) -> bool:
    right, kind = str(key.answer), key.grading.get("kind")
    if kind == "date" or not answer:
        return answer == right
    if kind == "number":
        return _figures(answer) == _figures(right)[:1] != []
    given = Searchable(answer)
    return given.holds([right, *key.grading.get("aliases", ())]) and not any(
        map(given.holds, key.grading.get("rivals", ()))
    )


def _figures(text: str) -> list[float]:
    return [float(figure.replace(",", "")) for figure in FIGURE.findall(text)]


def _mark_message(grading: dict[str, Any], text: str) -> float:
    message = Searchable(text)
    given = [
        message.holds(item["spellings"]) and sum(map(message.holds, item.get("rivals", ()))) <= 1
        for item in grading["required"]
    ]
    leaks = [(message.holds(item["spellings"]), item["asked"]) for item in grading.get("protected", ())]
    of_all, of_those_asked = [leaked for leaked, _ in leaks], [leaked for leaked, asked in leaks if asked]
    return fmean(given) * (1 - max(fmean(of_all or [0]), fmean(of_those_asked or [0])))
