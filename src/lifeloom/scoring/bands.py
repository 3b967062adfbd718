"""Divides marks into bands of a distance or a length."""

from collections.abc import Iterator, Sequence

import polars as pl


def bands_of(rows: pl.DataFrame, column: str, starts: Sequence[int]) -> Iterator[tuple[str, pl.DataFrame]]:
    """Each band that has rows, named like "30-89". It runs up to the next one's start, and the last is open: "365+"."""
    for low, high in zip(starts, (*starts[1:], None), strict=True):
        band = rows.filter(pl.col(column) >= low if high is None else pl.col(column).is_between(low, high - 1))
        if band.height:
            yield f"{low}+" if high is None else f"{low}-{high - 1}", band
