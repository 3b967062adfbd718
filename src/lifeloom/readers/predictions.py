"""A predictions file: JSON Lines of {"task_id": ..., "answer": ...}."""

from collections.abc import Container
from pathlib import Path
from typing import Any

from lifeloom.core.documents import MalformedError, parse_json
from lifeloom.core.errors import InputError
from lifeloom.readers.labels import name_key
from lifeloom.readers.text import read_text

MAX_LINE = 4_000_000  # characters
_SHAPE = 'Write each line as {"task_id": "...", "answer": ...}.'


def read_predictions(path: Path, task_ids: Container[str]) -> dict[str, Any]:
    """Each task's answer. Blank lines and further fields are passed over; an unknown or repeated id is refused."""
    answers: dict[str, Any] = {}
    line_of: dict[str, int] = {}
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        place = f"{path}, line {number}"
        task_id, answer = _prediction(line, place)
        if task_id not in task_ids:
            raise InputError(f'{place}: this release has no task "{task_id[:80]}". Check that it is the right release.')
        if task_id in answers:
            raise InputError(f'{place}: "{task_id}" is already answered on line {line_of[task_id]}. Keep one answer.')
        answers[task_id], line_of[task_id] = answer, number
    return answers


def _prediction(line: str, place: str) -> tuple[str, Any]:
    if len(line) > MAX_LINE:
        raise InputError(f"{place}: longer than the limit of {MAX_LINE:,} characters. {_SHAPE}")
    try:
        record = parse_json(line, place)
    except MalformedError as error:
        raise InputError(f"{error} {_SHAPE}") from None
    if not isinstance(record, dict):
        raise InputError(f"{place}: not an object. {_SHAPE}")
    task_id, answer = _field(record, "task_id", place), _field(record, "answer", place)
    if not isinstance(task_id, str):
        raise InputError(f"{place}: the task_id is not text. {_SHAPE}")
    return task_id.strip(), answer


def _field(record: dict[str, Any], name: str, place: str) -> Any:
    if name in record:
        return record[name]
    spelt = [field for field in record if name_key(field) == name_key(name)]
    if len(spelt) != 1:
        raise InputError(f'{place}: has no "{name}". {_SHAPE}')
    return record[spelt[0]]
