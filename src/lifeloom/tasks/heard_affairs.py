"""The affairs of a life, as far as they have been told by the time that a task is asked."""

import json
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

import polars as pl

from lifeloom.catalogue.affairs.entries import AffairKind
from lifeloom.catalogue.loading import Catalogue
from lifeloom.core.contracts import Tables
from lifeloom.lives.affairs.circumstances import Circumstances
from lifeloom.lives.affairs.portfolio import is_running
from lifeloom.lives.affairs.rows import Affair, Entry, entries_from
from lifeloom.lives.records import Life


@dataclass(frozen=True, kw_only=True, eq=False)
class HeardAffair:
    affair: Affair
    kind: AffairKind
    entries: list[Entry]  # without the ties of names
    is_running: bool = False

    @cached_property
    def pools(self) -> dict[str, Any]:
        return dict(json.loads(self.affair.pools))


class ToldAffairs:
    """Those of a whole life."""

    def __init__(self, life: Life, catalogue: Catalogue, tables: Tables) -> None:
        """The tables hold this persona's rows alone."""
        self.circumstances = Circumstances(life, catalogue)
        rows = tables["entries"].join(tables["mentions"].select("fact_id", "turn_id"), on="fact_id")
        by_affair: dict[str, list[Entry]] = defaultdict(list)
        self._ties: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in entries_from(rows):
            (self._ties[entry.subject] if entry.is_tie else by_affair[entry.affair_id]).append(entry)
        self._whole = [
            HeardAffair(
                affair=Affair(**row),
                kind=catalogue.affairs[row["source_ref"].removeprefix("affairs/")],
                entries=by_affair[row["affair_id"]],
            )
            for row in tables["affairs"].sort(pl.col("opened_at")).iter_rows(named=True)
        ]

    def before(self, moment: datetime) -> list[HeardAffair]:
        return [
            replace(
                whole,
                entries=whole.entries[: bisect_left(whole.entries, moment, key=lambda entry: entry.told_at)],
                is_running=is_running(whole.affair, whole.kind, self.circumstances, moment),
            )
            for whole in self._whole
            if whole.affair.opened_at < moment
        ]

    def other_names(self, name: str, moment: datetime) -> list[str]:
        return sorted(tie.value or "" for tie in self._ties.get(name, ()) if tie.told_at < moment)
