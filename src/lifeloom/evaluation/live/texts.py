"""The lines, prompts and rubric under assets/live/."""

from collections.abc import Iterable, Mapping
from functools import cache
from string import Template
from typing import Any

from lifeloom.catalogue.slots import fill, slots_in
from lifeloom.core.bundled import bundled
from lifeloom.core.documents import parse_yaml, read_document


@cache
def _text(name: str) -> str:
    return read_document(bundled("assets", "live", name)).strip()


@cache
def texts(name: str) -> Any:
    return parse_yaml(_text(f"{name}.yaml"), f"assets/live/{name}.yaml")


def prompt(name: str, /, **values: str) -> str:
    return Template(_text(f"{name}.md")).substitute(values)


def lines_for(register: str, purpose: str) -> list[str]:
    lines: list[str] = texts("lines")["formal" if register == "formal" else "casual"][purpose]
    return lines


def filled(line: str, /, **slots: str) -> str:
    return fill(line, slots.__getitem__)


def sayable(lines: Iterable[str], slots: Mapping[str, str]) -> list[str]:
    """The lines whose slots are all known, filled. The installed catalogue may be newer than the release."""
    return [filled(line, **slots) for line in lines if slots_in(line) <= slots.keys()]
