"""The `prompts` config: one row per persona, of public columns alone, ready to put before a model."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import datetime

import polars as pl

from lifeloom.core.channels import labelled
from lifeloom.core.clock import WEEKDAYS, local
from lifeloom.core.contracts import Tables, public_view
from lifeloom.exports.conversations import each_persona, posed
from lifeloom.exports.sampling import choose_personas
from lifeloom.release.card import CANARY
from lifeloom.release.reader import Release

PROMPTS = "prompts"
GRAIN = "One persona: sessions as chat messages, and tasks as prompts, without keys."

_CHARACTERS_PER_FILE = 16_000_000  # a file ends with the persona that takes it past this
_TEXT = pl.String()
_MESSAGE = pl.Struct({"role": _TEXT, "content": _TEXT})
_SESSION = pl.Struct({"session_id": _TEXT, "local_time": _TEXT, "messages": pl.List(_MESSAGE)})
_TASK_COLUMNS = ("task_id", "level", "family", "format")
_TASK = pl.Struct(
    {**dict.fromkeys(_TASK_COLUMNS, _TEXT), "local_time": _TEXT, "history_sessions": pl.Int64(), "prompt": _TEXT}
)
_SCHEMA = pl.Schema(
    {"persona_id": _TEXT, "timezone": _TEXT, "sessions": pl.List(_SESSION), "tasks": pl.List(_TASK), "canary": _TEXT}
)


def prompt_frames(release: Release, split: str) -> Iterator[pl.DataFrame]:
    persona_ids = choose_personas(release.table("personas"), split)
    frames, characters = [], 0
    for found in each_persona(release, ("sessions", "turns", "tasks"), persona_ids):
        public = {table: public_view(table, rows) for table, rows in found.tables.items()}
        frames.append(_row(found.persona["persona_id"], found.persona["timezone"], public))
        characters += int(public["turns"]["text"].str.len_chars().sum())
        if characters >= _CHARACTERS_PER_FILE:
            yield pl.concat(frames)
            frames, characters = [], 0
    if frames:
        yield pl.concat(frames)


def _row(persona_id: str, timezone: str, tables: Tables) -> pl.DataFrame:
    """The sessions stay in Polars, which is slow to take a hundred thousand nested lists from Python."""
    turns, sessions = tables["turns"].sort("position"), tables["sessions"].sort("started_at", "session_id")
    content = pl.Series((labelled(*turn) for turn in turns.select("text", "channel").iter_rows()), dtype=_TEXT)
    messages = turns.with_columns(content=content).group_by("session_id").agg(messages=pl.struct("role", "content"))
    starts = sessions["started_at"].to_list()
    times = pl.Series((shown_time(local(start, timezone)) for start in starts), dtype=_TEXT)
    shown = sessions.with_columns(local_time=times).join(messages, "session_id", "left", maintain_order="left")
    tasks = [
        {
            **{name: task[name] for name in _TASK_COLUMNS},
            "local_time": shown_time(local(task["asked_at"], timezone)),
            "history_sessions": bisect_left(starts, task["asked_at"]),
            "prompt": posed(task),
        }
        for task in tables["tasks"].to_dicts()
    ]
    row = {"persona_id": persona_id, "timezone": timezone, "sessions": [], "tasks": tasks, "canary": CANARY}
    history = shown.select(pl.struct("session_id", "local_time", "messages").implode()).to_series()
    return pl.DataFrame([row], schema=_SCHEMA).with_columns(sessions=history)


def shown_time(moment: datetime) -> str:
    return f"{WEEKDAYS[moment.weekday()]} {moment:%Y-%m-%d %H:%M}"
