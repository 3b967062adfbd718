"""The prompts and fixed texts under assets/evaluation/."""

from functools import cache
from string import Template
from typing import Any

from lifeloom.core.bundled import bundled
from lifeloom.core.documents import parse_yaml, read_document


@cache
def _template(name: str) -> Template:
    return Template(read_document(bundled("assets", "evaluation", f"{name}.md")).strip())


def prompt(name: str, /, **values: object) -> str:
    return _template(name).substitute(values)


@cache
def texts(name: str) -> Any:
    return parse_yaml(read_document(bundled("assets", "evaluation", f"{name}.yaml")), f"{name}.yaml")
