"""Readers that are told where to look, or every value, and have one lazy habit. They see hidden columns."""

from collections import defaultdict

import duckdb
import polars as pl

# Those of mentions are told which bear on the attribute asked about, so each score is the best that the habit can do.
_MARKS = """
with asked as (
    select
        task_id, tasks.persona_id, family, asked_at, answerable, chance,
        answer ->> '$' as answer, query ->> 'attribute' as attribute
    from tasks join keys using (task_id)
    where family in ('current_value', 'past_value', 'multi_hop')
),
heard as (
    select asked.task_id, mentions.value, count(*) as times, max((started_at, position, span_start)) as last_at
    from asked
    join facts on facts.persona_id = asked.persona_id and facts.attribute = asked.attribute
    join mentions on mentions.fact_id = facts.fact_id
    join turns on turns.turn_id = mentions.turn_id
    join sessions on sessions.session_id = turns.session_id and started_at < asked_at
    group by all
),
picked as (
    select task_id, arg_max(value, last_at) as latest, arg_max(value, (times, last_at)) as commonest
    from heard group by all
)
select
    family, 'latest mention' as reader, task_id, persona_id, answerable, chance,
    (coalesce(latest, 'unknown') = answer)::double as score
from asked left join picked using (task_id)
union all
select
    family, 'commonest mention', task_id, persona_id, answerable, chance,
    (coalesce(commonest, 'unknown') = answer)::int
from asked left join picked using (task_id)
union all
-- It gives every open fact and no secret, so it leaks nothing and its score is its completeness.
select
    family, 'ignore permissions', task_id, tasks.persona_id, answerable, chance,
    list_avg([(item not like 'secret.%')::int for item in grading ->> '$.required[*].attribute'])
from tasks join keys using (task_id) where family = 'message_after_permission'
order by all
"""
_LAST_SESSION = """
select family, avg(if(coalesce(distance_sessions, 0) = 0, 1, chance::decimal(9, 6)))
from tasks join keys using (task_id) where format <> 'rubric' group by all order by all
"""


def lazy_reader_marks(connection: duckdb.DuckDBPyConnection) -> pl.DataFrame:
    """One row for each reader and task, over the whole release."""
    marks: pl.DataFrame = connection.sql(_MARKS).pl()
    return marks


def lazy_reader_scores(connection: duckdb.DuckDBPyConnection, marks: pl.DataFrame) -> dict[str, dict[str, float]]:
    """By family, then by reader. Unanswerable tasks count here, though not in the gate."""
    scores: dict[str, dict[str, float]] = defaultdict(dict)
    for (family, reader), rows in marks.group_by("family", "reader", maintain_order=True):
        scores[family][reader] = round(float(rows["score"].to_numpy().mean()), 4)
    for family, score in connection.execute(_LAST_SESSION).fetchall():
        scores[family]["last session only"] = round(float(score), 4)
    return {family: dict(sorted(own.items())) for family, own in scores.items()}
