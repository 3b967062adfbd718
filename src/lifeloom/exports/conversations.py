"""Reads a release one persona at a time, in memory that does not grow with the release."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from string import ascii_uppercase as LETTERS
from sys import intern
from typing import Any

import polars as pl

from lifeloom.core.channels import CHAT, labelled
from lifeloom.core.clock import local
from lifeloom.core.contracts import Tables
from lifeloom.release.reader import Release
from lifeloom.scoring.formats import FORMATS

Row = dict[str, Any]

_BATCH_TURNS = 20_000  # read at once, unless one persona has more


@dataclass
class Conversations:
    persona: Row
    tables: Tables  # this persona's rows. Those of a long history are too many to turn them all into dicts

    @cached_property
    def sessions(self) -> list[Row]:
        """In time order, each with its `turns`. A turn's `content` is its text, labelled if it is a record."""
        turns = defaultdict(list)
        rows = self.tables["turns"].sort("position").select("session_id", "turn_id", "role", "text", "channel")
        for session_id, turn_id, role, text, channel in rows.iter_rows():
            turn = {"turn_id": turn_id, "role": intern(role), "content": labelled(text, channel)}
            turns[session_id].append(turn | {"is_talk": channel == CHAT})
        ordered = (
            self.tables["sessions"].select("session_id", "started_at", "event_id").sort("started_at", "session_id")
        )
        return [session | {"turns": turns[session["session_id"]]} for session in ordered.iter_rows(named=True)]

    @cached_property
    def keyed_tasks(self) -> list[Row]:
        """Each task with its key's columns and its rows of `evidence`."""
        keys = {key["task_id"]: key for key in self.tables["keys"].to_dicts()}
        evidence = grouped(self.tables["evidence"].select("task_id", "turn_id", "fact_id").to_dicts(), "task_id")
        tasks = self.tables["tasks"].to_dicts()
        return [task | keys[task["task_id"]] | {"evidence": evidence[task["task_id"]]} for task in tasks]

    def history_length(self, task: Row) -> int:
        """How many of the sessions started before the task was asked."""
        return bisect_left(self.sessions, task["asked_at"], key=lambda session: session["started_at"])

    def local(self, moment: datetime) -> datetime:
        return local(moment, self.persona["timezone"])


def each_persona(release: Release, tables: Sequence[str], persona_ids: Sequence[str]) -> Iterator[Conversations]:
    """Reads these tables for each of the personas, whose ids must be sorted."""
    counts = release.manifest.tables
    step = max(_BATCH_TURNS * counts["personas"].rows // max(counts["turns"].rows, 1), 1)
    for start in range(0, len(persona_ids), step):
        batch, owner = persona_ids[start : start + step], pl.col("persona_id")
        # The range lets Polars skip whole row groups.
        wanted = owner.is_between(pl.lit(batch[0]), pl.lit(batch[-1])) & owner.is_in(batch)
        frames = {name: release.scan(name).filter(wanted).collect() for name in ("personas", *tables)}
        for persona in frames["personas"].iter_rows(named=True):
            own = {name: frames[name].filter(owner == persona["persona_id"]) for name in tables}
            yield Conversations(persona, own)


def has_talk(session: Row) -> bool:
    return any(turn["is_talk"] for turn in session["turns"])


def grouped(rows: Sequence[Row], column: str) -> dict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def posed(task: Row) -> str:
    """The question with its lettered options and the instruction of its format."""
    options = "\n".join(f"{letter}. {option}" for letter, option in zip(LETTERS, task["options"] or (), strict=False))
    return "\n\n".join(part for part in (task["question"], options, FORMATS[task["format"]].instruction) if part)
