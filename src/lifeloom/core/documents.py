"""Reads YAML and JSON into Pydantic models, within limits, with errors that name the place."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from lifeloom.core.errors import InputError, suggest

MAX_SIZE = 8_000_000  # characters, with YAML aliases expanded
MAX_DEPTH = 32
_MAX_DIGITS = 100


class MalformedError(InputError):
    """The text is within the limits, but is not JSON."""


class Model(BaseModel):
    """Inert, immutable data that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")


M = TypeVar("M", bound=BaseModel)


def read_document(path: Path, max_size: int = MAX_SIZE) -> str:
    """A file's text as any editor saves it. No more than the limit is ever read."""
    try:
        with path.open("rb") as file:
            data = file.read(max_size + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > max_size:
        raise InputError(f"{path}: larger than the limit of {max_size:,} bytes. Check that it is the right file.")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_wide else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding).replace("\r\n", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError(f"{path}: not text. Save it as UTF-8.")


def parse_yaml(text: str, place: str, max_size: int = MAX_SIZE) -> Any:
    if len(text) > max_size:
        raise InputError(f"{place}: longer than the limit of {max_size:,} characters. Split it.")
    try:
        _check_shape(text, place, max_size)
        return yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit before ours
            raise _too_deep(place) from None
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cause = " ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"{place}{line}: not valid YAML ({cause}). Check the indentation and quotes.") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, OverflowError) as error:
        # PyYAML lets a value such as 2023-13-45 or "!!bool maybe" fail with a built-in error.
        raise InputError(f"{place}: not valid YAML ({error}). Correct the value, or quote it.") from None


def parse_json(text: str, place: str) -> Any:
    try:
        data = json.loads(text)
    except RecursionError:
        raise _too_deep(place) from None
    except ValueError as error:
        raise MalformedError(f"{place}: not valid JSON ({error}).") from None
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = (item for item in level if isinstance(item, dict | list))
        level = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
        if not level:
            return data
    raise _too_deep(place)


def parse_model(model: type[M], data: Any, place: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError("\n".join(_describe(fault, model, place) for fault in error.errors()[:10])) from None


def _describe(fault: ErrorDetails, model: type[BaseModel], place: str) -> str:
    path = ".".join(map(str, fault["loc"]))
    cause = fault["msg"].removeprefix("Value error, ").rstrip(".") + "."
    if fault["type"] == "extra_forbidden":
        models = [model]
        for step in fault["loc"][:-1]:
            holders = [m.model_fields[step].annotation for m in models if step in m.model_fields]
            if holders:  # otherwise the step is an index or a mapping's key
                models = [inner for holder in holders for inner in _models_in(holder)]
        known = {info.alias or name for m in models for name, info in m.model_fields.items()}
        cause = f"unknown key. {suggest(str(fault['loc'][-1]), known)}"
    return f"{place}, {path}: {cause}" if path else f"{place}: {cause}"


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _at(place: str, event: Any) -> str:
    return f"{place}, line {event.start_mark.line + 1}"


def _too_deep(place: str) -> InputError:
    return InputError(f"{place}: nested deeper than the limit of {MAX_DEPTH} levels. Flatten it.")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_short_int(self, node: yaml.ScalarNode) -> Any:
        if len(node.value) > _MAX_DIGITS:  # YAML's base-60 integers take quadratic time
            raise ValueError(f"a number on line {node.start_mark.line + 1} has over {_MAX_DIGITS} digits")
        return self.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_short_int)


@dataclass(slots=True)
class _Collection:
    anchor: str | None
    is_mapping: bool
    size_before: int
    height: int = 0
    children: int = 0
    keys: set[str] = field(default_factory=set)


def _check_shape(text: str, place: str, max_size: int) -> None:
    """Walks the parser's events, so that a limit is met before anything is built or recursed into."""
    stack = [_Collection(None, False, 0)]
    anchored: dict[str, tuple[int, int]] = {}  # the expanded size and the height behind each anchor
    size = 0
    event: Any
    for event in yaml.parse(text, Loader=_Loader):
        parent = stack[-1]
        if isinstance(event, yaml.ScalarEvent):
            if parent.is_mapping and parent.children % 2 == 0:
                if event.value in parent.keys:
                    raise InputError(f'{_at(place, event)}: the key "{event.value}" is given twice. Keep one.')
                parent.keys.add(event.value)
            size += len(event.value) + 1
            if event.anchor:
                anchored[event.anchor] = (len(event.value) + 1, 0)
            parent.children += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > MAX_DEPTH:
                raise _too_deep(place)
            parent.children += 1
            stack.append(_Collection(event.anchor, isinstance(event, yaml.MappingStartEvent), size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
            stack[-1].height = max(stack[-1].height, parent.height + 1)
            if parent.anchor:
                anchored[parent.anchor] = (size - parent.size_before, parent.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise InputError(f"{_at(place, event)}: *{event.anchor} names no finished anchor. Quote it if text.")
            expansion, height = anchored[event.anchor]
            size += expansion
            parent.children += 1
            parent.height = max(parent.height, height)
            if len(stack) - 1 + height > MAX_DEPTH:
                raise _too_deep(place)
            if size > max_size:
                raise InputError(f"{place}: its aliases expand past the limit of {max_size:,} characters. Use fewer.")
