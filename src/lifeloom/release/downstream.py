"""Finds the tasks that rest on a source or a row. The lineage views give the answer, so SQL users get the same."""

import re
from typing import Any

import duckdb
import polars as pl

from lifeloom.core.errors import InputError, suggest
from lifeloom.release.lineage import locate, require_benchmark
from lifeloom.release.reader import Release

_FROM_ROW = "select task_id, '{step}' as via from task_lineage where {step}_id = $1"
_FROM_SOURCE = "select task_id, via from task_sources where source_ref = $1 or file = $1"
_FROM_PROMPT = """
select task_id, via
from task_sources
where source_ref in (
    select 'calls/' || call_id
    from calls
    join sources on sources.source_ref = 'prompts/' || calls.purpose
    where sources.source_ref = $1 or sources.file = $1
)
"""
_TASKS = """
select task_id, persona_id, family, question, list(distinct via order by via) as via
from ({found})
join tasks using (task_id)
group by all
order by persona_id, family, task_id
"""
_PERSON = re.compile(r"profiles/[1-9]\d*|ipf(/[^/]+){7}")


def tasks_resting_on(release: Release, name: str) -> list[dict[str, Any]]:
    """`name` is a row's id, a source_ref, a catalogue entry's bare id, or a source file as the manifest names it."""
    require_benchmark(release)
    row = locate(release, name)
    try:
        with release.connect() as connection:
            if row and row.step != "call":
                found = _FROM_ROW.format(step=row.step)
            else:
                name = f"calls/{name}" if row else _source_named(release, connection, name)
                found = f"{_FROM_SOURCE} union all {_FROM_PROMPT}" if "calls" in release.tables else _FROM_SOURCE
            tasks: pl.DataFrame = connection.sql(_TASKS.format(found=found), params=[name]).pl()
            return tasks.to_dicts()
    except duckdb.Error as error:
        raise release.damaged(f"its lineage cannot be read ({error})") from None


def _source_named(release: Release, connection: duckdb.DuckDBPyConnection, name: str) -> str:
    """A mistyped name must not read as "nothing rests on it"."""
    index = connection.execute("select source_ref, file from sources").fetchall()
    refs, files = {ref for ref, _ in index}, {file for _, file in index}
    section, _, rest = name.partition("/")
    if section == "calls" and locate(release, rest):
        return name
    if name in (refs - {"ipf", "profiles"}) | files or (section in refs and _PERSON.fullmatch(name)):
        return name
    if name in release.manifest.sources:
        raise InputError(f"{name}: shapes every life, and no single row cites it. Take all tasks to rest on it.")
    fuller = sorted(known for known in refs | files if known.endswith(f"/{name}"))
    if len(fuller) == 1:
        return str(fuller[0])
    people = {ref for (ref,) in connection.execute("select source_ref from personas").fetchall()}
    remedy = (
        f"Use one of: {', '.join(fuller)}." if fuller else suggest(name, refs - {"ipf", "profiles"} | files | people)
    )
    raise InputError(f'{release.path}: no row, catalogue entry or source file is named "{name}". {remedy}')
