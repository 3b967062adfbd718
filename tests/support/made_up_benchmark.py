"""A benchmark of one family, written line by line, with just the columns that the shortcut gate reads."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import duckdb
import polars as pl

from lifeloom.core.contracts import contracts

START = datetime(2024, 1, 1, 12, tzinfo=UTC)


@dataclass(kw_only=True)
class Case:
    """One task, and the lines of its history, each in a session of its own."""

    question: str
    answer: object
    lines: list[str]
    cited: dict[int, str]  # the number of a line, and the value that it tells
    options: list[str] | None = None
    chance: float = 0.0
    grading: dict = field(default_factory=dict)
    attribute: str = "thing"
    mentioned: dict[int, str] = field(default_factory=dict)  # like `cited`, but no evidence
    later: list[str] = field(default_factory=list)  # said after every question


def made_up_benchmark(family, format, write_case, *, dev=12, test=28, cases=4):
    """`write_case(rng, split, number)` gives each of a person's cases."""
    rows = defaultdict(list)
    for person in range(dev + test):
        split, persona_id = "dev" if person < dev else "test", f"p_{person:03}"
        own = [write_case(random.Random(f"{person} {number}"), split, number) for number in range(cases)]
        rows["personas"].append({"persona_id": persona_id, "split": split, "timezone": "UTC"})
        for number, case in enumerate(own):
            _add(rows, persona_id, number, case, {"family": family, "format": format})
    connection = duckdb.connect(config={"threads": 1})
    connection.execute("set TimeZone = 'UTC'")
    for table in ("personas", "sessions", "turns", "facts", "mentions", "tasks", "keys", "evidence"):
        connection.from_arrow(pl.DataFrame(rows[table], contracts()[table].schema).to_arrow()).create(table)
    return connection


def _add(rows, persona_id, number, case, kind):
    task_id = f"{persona_id}_{number}"
    ids = {"persona_id": persona_id, "task_id": task_id, "fact_id": task_id}
    for line, text in enumerate(case.lines + case.later):
        turn = ids | {"session_id": f"{task_id}_{line}", "turn_id": f"{task_id}_{line}"}
        day = 20 * number + line + (1000 if line >= len(case.lines) else 0)
        rows["sessions"].append(turn | {"started_at": START + timedelta(day)})
        rows["turns"].append(turn | {"position": 0, "role": "user", "text": text})
        if value := (case.cited | case.mentioned).get(line):
            rows["mentions"].append(turn | {"value": value, "span_start": 0, "span_end": len(text) - 1})
        if line in case.cited:
            rows["evidence"].append(turn)
    rows["facts"].append(ids | {"attribute": case.attribute})
    asked = {"level": "memory", "asked_at": START + timedelta(900), "question": case.question, "options": case.options}
    rows["tasks"].append(ids | kind | asked)
    rows["keys"].append(
        ids
        | {"answer": json.dumps(case.answer), "answerable": case.answer != "unknown", "chance": case.chance}
        | {"grading": json.dumps(case.grading), "query": json.dumps({"attribute": case.attribute})}
        | {"wording": "made_up/0", "source_ref": "made_up"}
    )
