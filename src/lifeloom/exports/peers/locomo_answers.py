"""Answers for LoCoMo's scorer, which compares bare words and knows no synonym, number or date."""

import json
import re
import string
from datetime import date
from functools import cached_property

import polars as pl

from lifeloom.core.clock import spoken_date
from lifeloom.core.seeds import rng_for
from lifeloom.exports.conversations import Row
from lifeloom.release.parts import scan_parts
from lifeloom.release.reader import Release

_IGNORED_WORDS = {"a", "an", "the", "and"}
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_RIVALS_KEPT = 8  # for each question


def is_date(answer: str) -> bool:
    return bool(re.fullmatch(r"\d{4}-\d\d-\d\d", answer))


def as_scored(answer: str) -> str:
    """Puts a date into words, as the conversation's are. Drops a thousands comma, at which category 1 would split."""
    return spoken_date(date.fromisoformat(answer)) if is_date(answer) else _THOUSANDS_COMMA.sub("", answer)


def form_hint(answer: str) -> str:
    """Tells a model which form will score, where a right answer in another would get nothing: "three" for "3"."""
    if is_date(answer):
        return " Give the day, the month's name and the year."
    if re.fullmatch(r"-?[\d,]*\.?\d+", answer):
        places = len(answer.partition(".")[2])  # the scorer drops the point, so "12.5" is not "12.50"
        rounding = f", to {places} decimal place{'s' * (places > 1)}" if places else ""
        return f" Give the number alone, in digits{rounding}."
    return " Write numbers in digits." if re.search(r"\d", answer) else ""


def is_scorable(answer: str) -> bool:
    """Whether any word is left once the scorer has dropped punctuation and articles."""
    return bool(set(answer.lower().translate(str.maketrans("", "", string.punctuation)).split()) - _IGNORED_WORDS)


class RivalAnswers:
    """What each question would be answered with in some life of the release, or else a rival that its key lists."""

    def __init__(self, release: Release) -> None:
        self._release = release

    def wrong_answer(self, task: Row) -> str | None:
        values = self._values.get((task["source_ref"], json.loads(task["query"]).get("attribute")))
        values = values or [value for value, *_ in json.loads(task["grading"]).get("rivals", ())]
        return rng_for("locomo", task["task_id"]).choice(values) if values else None

    @cached_property
    def _values(self) -> dict[tuple[str, str], list[str]]:
        """A few values for each catalogue entry and attribute."""
        values: dict[tuple[str, str], list[str]] = {}
        for path in self._release.parts("facts"):
            facts = scan_parts([path]).filter(pl.col("kind").is_in(["attribute", "episode"]))
            for source_ref, attribute, value in facts.select("source_ref", "attribute", "value").collect().iter_rows():
                known = values.setdefault((source_ref, attribute), [])
                if len(known) < _RIVALS_KEPT and value not in known:
                    known.append(value)
        return values
