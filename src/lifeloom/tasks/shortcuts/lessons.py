"""The dev split's keys with their evidence: all that a reader may learn from."""

import json
import re
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from string import ascii_uppercase as LETTERS
from typing import Any

import duckdb

from lifeloom.english.language import sentence_around

MOST_TEACHERS = 50  # dev people
_MOST_LESSONS = 600  # of a family
_MOST_CITED = 8  # of a task: the newest
_CLAUSE_END = re.compile(r'[.!?:"]+(?:\s+|$)"?|, and ')

_LESSONS = """
with people as (select persona_id, timezone from personas where split = 'dev' order by persona_id limit $people),
taught as (
    select
        task_id, family, format, question, options, answer, grading,
        if(
            family in ('current_value', 'past_value', 'multi_hop'),
            query ->> 'attribute',
            concat_ws(' ', source_ref, query ->> 'attribute', if((query ->> 'steps') = '1', query ->> 'start', null))
        ) as topic
    from tasks join keys using (task_id, persona_id) semi join people using (persona_id)
    -- No sentence holds a sum, so a tracking task's figure teaches nothing.
    where answerable and format <> 'rubric'
        and not (level = 'tracking' and (grading ->> 'kind') is not distinct from 'number')
    qualify row_number() over (partition by family order by task_id) <= $lessons
),
cited as (
    select task_id, persona_id, turn_id, fact_id, value, span_start, span_end
    from evidence semi join taught using (task_id) join mentions using (persona_id, turn_id, fact_id)
),
texts as materialized (
    select turn_id, session_id, position, text
    from turns semi join people using (persona_id) semi join cited using (turn_id)
),
placed as (
    select
        task_id, text, span_start, span_end, cited.value, facts.attribute, session_id,
        timezone(people.timezone, started_at)::date as day,
        row_number() over (
            partition by task_id
            order by started_at desc, position desc, span_start desc, span_end, fact_id, cited.value
        ) as age
    from cited
    join texts using (turn_id)
    join facts using (persona_id, fact_id)
    join sessions using (persona_id, session_id)
    join people using (persona_id)
)
select * from taught join placed using (task_id) where age <= $cited order by task_id, age desc
"""


@dataclass(frozen=True, kw_only=True)
class Cited:
    sentence: str
    value: str
    attribute: str
    session_id: str
    day: date


@dataclass(frozen=True, kw_only=True)
class Lesson:
    family: str
    format: str
    question: str
    topic: str
    answer: Any  # for a task with options, the texts of the right ones
    grading: dict[str, Any]
    evidence: list[Cited]  # oldest first


def dev_lessons(connection: duckdb.DuckDBPyConnection) -> list[Lesson]:
    limits = {"people": MOST_TEACHERS, "lessons": _MOST_LESSONS, "cited": _MOST_CITED}
    rows = connection.sql(_LESSONS, params=limits).pl().iter_rows(named=True)
    return [_lesson(list(cited)) for _, cited in groupby(rows, lambda row: row["task_id"])]


def clauses_of(option: str) -> list[str]:
    """An option is often put together from parts, each of which can be learned alone."""
    return [clause for clause in _CLAUSE_END.split(option.casefold()) if clause] or [option]


def _lesson(rows: list[dict[str, Any]]) -> Lesson:
    task, answer = rows[0], json.loads(rows[0]["answer"])
    if task["format"] in ("choice", "set"):
        answer = [task["options"][LETTERS.index(letter)] for letter in answer]
    return Lesson(
        family=task["family"],
        format=task["format"],
        question=task["question"],
        topic=task["topic"] or "",
        answer=answer,
        grading=json.loads(task["grading"]),
        evidence=[
            Cited(
                sentence=row["text"][slice(*sentence_around(row["text"], (row["span_start"], row["span_end"])))],
                value=row["value"],
                attribute=row["attribute"],
                session_id=row["session_id"],
                day=row["day"],
            )
            for row in rows
        ],
    )
