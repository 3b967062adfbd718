"""The wordings of questions: the lists in assets/tasks/, and those of catalogue entries."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import Field, RootModel, model_validator

from lifeloom.catalogue.pools import half_of
from lifeloom.catalogue.slots import fill, slots_in
from lifeloom.core.bundled import bundled
from lifeloom.core.documents import Model, parse_model, parse_yaml
from lifeloom.core.errors import InputError
from lifeloom.core.seeds import digest

MIN_WORDINGS = 8


@dataclass(frozen=True)
class WordedQuestion:
    text: str
    wording: str  # <list or catalogue entry>/<hash of the line>


class Wordings(Model):
    slots: frozenset[str] = frozenset()
    lines: tuple[str, ...] = Field(min_length=MIN_WORDINGS)

    @model_validator(mode="after")
    def _lines_are_distinct_and_use_the_slots(self) -> "Wordings":
        for line in self.lines:
            if slots_in(line) != self.slots:
                raise ValueError(f'"{line}" must use exactly the slots {sorted(self.slots)}')
            if self.lines.count(line) > 1:
                raise ValueError(f'"{line}" is listed twice. Keep one')
        return self


class _WordingsFile(RootModel[dict[str, Wordings]]):
    pass


def read_wordings(text: str, place: str) -> dict[str, Wordings]:
    return parse_model(_WordingsFile, parse_yaml(text, place), place).root


@cache
def bundled_wordings() -> dict[str, Wordings]:
    lists: dict[str, Wordings] = {}
    for path in sorted(bundled("assets", "tasks").glob("*.yaml")):
        place = f"assets/tasks/{path.name}"
        for name, wordings in read_wordings(path.read_text(encoding="utf-8"), place).items():
            if lists.setdefault(name, wordings) is not wordings:
                raise InputError(f'{place}: another file already has the list "{name}". Keep one.')
    return lists


def one_of(rng: random.Random, lines: Sequence[str], owner: str, /, **slots: str) -> WordedQuestion:
    line = rng.choice(lines)
    return WordedQuestion(fill(line, slots.__getitem__), f"{owner}/{digest(line)[:6]}")


@cache
def _lines_of(name: str, pool: str | None) -> Sequence[str]:
    lines = bundled_wordings()[name].lines
    return half_of(lines, pool) if pool else lines


def worded(rng: random.Random, pool: str | None, name: str, /, **slots: str) -> WordedQuestion:
    return one_of(rng, _lines_of(name, pool), name, **slots)
