"""A targets file: dimension, category, share."""

from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from lifeloom.core.errors import InputError
from lifeloom.readers.labels import folded, name_key
from lifeloom.readers.tables import read_table

MAX_ROWS = 10_000
_DIMENSION = ("dimension", "variable", "margin")
_CATEGORY = ("category", "level")
_SHARE = ("share", "target share", "target", "proportion", "percent", "percentage", "pct", "count", "share %")


@dataclass(frozen=True)
class Target:
    dimension: str
    category: str
    amount: float  # a share, a percent or a count
    place: str


def read_targets(path: Path) -> tuple[list[list[Target]], list[str]]:
    """The targets of each dimension, and notes for the user."""
    table = read_table(path, expect=(*_DIMENSION, *_CATEGORY, *_SHARE), max_rows=MAX_ROWS)
    dimension, category, share = (table.require(*names) for names in (_DIMENSION, _CATEGORY, _SHARE))
    # A spreadsheet often names a dimension once, in a merged cell, and sums it in a last row.
    table = replace(table, frame=table.frame.with_columns(pl.nth(table.frame.columns.index(dimension)).forward_fill()))
    table = table.filter(table.frame[category].str.to_lowercase().ne_missing("total"))
    table.filled(share)

    groups: dict[str, list[Target]] = {}
    first_row: dict[tuple[str, str], int] = {}
    amounts, in_percent = table.numbers(share), table.frame[share].str.contains("%", literal=True)
    counts_to_100 = {name_key(name) for name in table.filled(dimension).filter(~in_percent & (amounts > 1))}
    for index, (name, label) in enumerate(zip(table.filled(dimension), table.filled(category), strict=True)):
        if amounts[index] < 0:
            raise table.error(index, share, f'is negative, in the margin "{name}". Give a share, percent or count')
        if (row := first_row.setdefault((name_key(name), folded(label)), table.rows[index])) != table.rows[index]:
            raise table.error(index, category, f'is already in the margin "{name}", in row {row}. Keep one of the two')
        amount = amounts[index] * (100 if in_percent[index] and name_key(name) in counts_to_100 else 1)
        groups.setdefault(name_key(name), []).append(Target(name, label, amount, f"{path}, row {row}"))
    for group in groups.values():
        if not 0 < sum(target.amount for target in group) < float("inf"):
            raise InputError(f'{group[0].place}: the margin "{group[0].dimension}" has no usable sum. Give it shares.')
    return list(groups.values()), list(table.notes)
