"""Chooses the people and tasks that the readers get, so that their cost is bounded whatever the release's size."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import duckdb
import polars as pl

from lifeloom.tasks.shortcuts.passages import CodedLife
from lifeloom.tasks.shortcuts.questions import PublicTask

MOST_PEOPLE = 55
MIN_PEOPLE = 10  # for a reader to be tested
MOST_TASKS = 110  # of a family
_TASKS_TO_SHOW = 16  # of a family, where the people are too few to test
MOST_CHARACTERS = 45_000_000
MOST_OF_A_LIFE = 4_500_000  # characters: the newest are read. MIN_PEOPLE such lives fit.
_BATCH = 4_000_000  # characters fetched at once

# Ids are hashes, so their order is a fair draw.
_SESSIONS = """
with people as (select persona_id, split, timezone from personas order by split <> 'test', persona_id limit $people),
sizes as (
    select session_id, sum(strlen(text))::bigint as size from turns semi join people using (persona_id) group by all
)
select
    persona_id, split, session_id, started_at::timestamp as started_at, size,
    timezone(people.timezone, started_at)::date as day
from sessions join people using (persona_id) join sizes using (session_id)
qualify sum(size) over (partition by persona_id order by started_at desc, session_id) <= $characters
order by split <> 'test', persona_id, started_at, session_id
"""
_TASKS = """
select
    task_id, tasks.persona_id, family, format, asked_at::timestamp as asked_at, question, options,
    answer, grading, chance
from tasks join keys using (task_id)
where answerable and format <> 'rubric' and list_contains($people, tasks.persona_id)
order by task_id
"""
_TURNS = """
select persona_id, session_id, position, text from turns
where persona_id between $first and $last and session_id in (select unnest($sessions))
"""


@dataclass(frozen=True, kw_only=True)
class Key:
    """For marking alone."""

    answer: Any
    grading: dict[str, Any]
    chance: float


@dataclass(frozen=True, kw_only=True)
class SampledPerson:
    is_test: bool
    life: CodedLife
    tasks: list[tuple[PublicTask, Key]]


def sampled_people(connection: duckdb.DuckDBPyConnection) -> Iterator[SampledPerson]:
    """Test people first, and dev people if there is room, one at a time, each with answerable tasks."""
    sessions = connection.sql(_SESSIONS, params={"people": MOST_PEOPLE, "characters": MOST_OF_A_LIFE}).pl()
    people = (
        sessions.group_by("persona_id", "split", maintain_order=True)
        .agg(pl.col("size").sum(), since=pl.col("started_at").min())
        .with_columns(read=pl.col("size").cum_sum())
        .filter(pl.col("read") <= MOST_CHARACTERS)
    )
    if people.is_empty():
        return
    tasks = _sampled_tasks(connection, people)
    for _, batch in people.group_by("split", pl.col("read") // _BATCH, maintain_order=True):
        ids = batch["persona_id"].to_list()
        wanted = sessions.filter(pl.col("persona_id").is_in(ids)).drop("persona_id")
        asked = {"first": ids[0], "last": ids[-1], "sessions": wanted["session_id"].to_list()}
        turns = connection.sql(_TURNS, params=asked).pl().join(wanted, on="session_id")
        for persona_id, split in batch.select("persona_id", "split").rows():
            own = turns.filter(persona_id=persona_id).sort("started_at", "session_id", "position")
            rows = tasks.filter(persona_id=persona_id).iter_rows(named=True)
            yield SampledPerson(is_test=split == "test", life=CodedLife(own), tasks=list(map(_parted, rows)))


def _sampled_tasks(connection: duckdb.DuckDBPyConnection, people: pl.DataFrame) -> pl.DataFrame:
    """Each person's first task of a family, then each one's second, and so on."""
    tasks: pl.DataFrame = connection.sql(_TASKS, params={"people": people["persona_id"].to_list()}).pl()
    most = MOST_TASKS if people.height >= MIN_PEOPLE else _TASKS_TO_SHOW
    return (
        tasks.join(people, on="persona_id", maintain_order="left")
        .filter(pl.col("asked_at") > pl.col("since"))
        .sort(pl.int_range(pl.len()).over("family", "persona_id"), "task_id")
        .filter(pl.int_range(pl.len()).over("family") < most)
    )


def _parted(row: dict[str, Any]) -> tuple[PublicTask, Key]:
    task = PublicTask(
        family=row["family"],
        format=row["format"],
        asked_at=row["asked_at"],
        question=row["question"],
        options=tuple(row["options"] or ()),
    )
    return task, Key(answer=json.loads(row["answer"]), grading=json.loads(row["grading"]), chance=row["chance"])
