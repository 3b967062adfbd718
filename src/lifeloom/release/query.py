"""Runs a user's read-only query on a release, and writes its rows."""

import csv
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import Any, TextIO

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from lifeloom.core.errors import InputError
from lifeloom.release import warehouse
from lifeloom.release.reader import Release

_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.MULTI)  # PIVOT counts as MULTI
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


@contextmanager
def run_query(release: Release, query: str) -> Iterator[pa.RecordBatchReader]:
    """The rows, streamed in batches."""
    files = {table: release.parts(table) for table in release.tables}
    try:
        connection = warehouse.connect_without_files(release.kind, files)
    except (duckdb.Error, pa.ArrowException, OSError) as error:
        raise release.damaged(f"its tables cannot be read ({error})") from None
    with connection:
        try:
            statements = connection.extract_statements(query)
            rows = connection.sql(query) if len(statements) == 1 and statements[0].type in _READING else None
            if rows is None:
                raise InputError('The query must be one statement that only reads, such as "select * from tasks".')
            yield rows.to_arrow_reader(10_000)
        except duckdb.PermissionException:
            raise InputError("The query reads or writes a file. Only the release's tables can be queried.") from None
        except duckdb.CatalogException as error:
            raise InputError(f'The query failed. {error}\nThe query "show tables" lists what there is.') from None
        except (duckdb.Error, pa.ArrowException) as error:
            raise InputError(f"The query failed. {error}") from None


def rows_of(reader: pa.RecordBatchReader) -> Iterator[tuple[Any, ...]]:
    for batch in reader:
        yield from zip(*(map(_plain, column.to_pylist()) for column in batch.columns), strict=True)


def cell_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def spreadsheet_safe(value: Any) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = cell_text(value)
    is_formula = isinstance(value, str) and _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def write_csv(reader: pa.RecordBatchReader, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(map(spreadsheet_safe, reader.schema.names))
    writer.writerows(map(spreadsheet_safe, row) for row in rows_of(reader))


def write_json(reader: pa.RecordBatchReader, file: TextIO) -> None:
    """One array of objects, a row to a line."""
    names = _distinct_names(reader)
    file.write("[")
    for number, row in enumerate(rows_of(reader)):
        file.write((",\n" if number else "\n") + json.dumps(dict(zip(names, row, strict=True)), ensure_ascii=False))
    file.write("\n]\n")


def write_parquet(reader: pa.RecordBatchReader, path: Path) -> None:
    _distinct_names(reader)
    with pq.ParquetWriter(path, reader.schema, compression="zstd") as writer:
        for batch in reader:
            writer.write_batch(batch)


def _distinct_names(reader: pa.RecordBatchReader) -> list[str]:
    names: list[str] = reader.schema.names
    for name in names:
        if names.count(name) > 1:
            raise InputError(f'The query gives two columns the name "{name}". Rename one with AS.')
    return names


def _plain(value: Any) -> Any:
    """The value as JSON can hold it."""
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, pa.MonthDayNano):
        return f"P{value.months}M{value.days}DT{Decimal(value.nanoseconds) / 10**9:f}S"
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else str(value)
