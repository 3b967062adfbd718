"""Reads as much of one life as a page can hold."""

from dataclasses import dataclass

import polars as pl

from lifeloom.core.contracts import Tables
from lifeloom.lives.records import ENTRY
from lifeloom.release.reader import Release

# Together these keep the page within about 3 MB.
MOST_TURNS = 4000
MOST_CHARACTERS = 700_000
MOST_QUOTES = 12  # for a task: its latest
_MOST_TASKS = 200
_MOST_EVENTS = 300
_MOST_AFFAIRS = 200
_COUNTED = ("tasks", "events", "affairs", "sessions")


@dataclass(frozen=True)
class Excerpt:
    tables: Tables  # the rows to show; `evidence` has the time and channel of each turn, and how many the task cites
    totals: dict[str, int]  # rows in the whole life

    @property
    def size(self) -> float:
        """As a share of what the page holds."""
        turns = self.tables["turns"]
        return max(turns.height / MOST_TURNS, int(turns["text"].str.len_chars().sum()) / MOST_CHARACTERS)


def excerpt_of(release: Release, persona_id: str) -> Excerpt:
    """The whole history if it fits, or else the sessions that a sample of the tasks quote."""

    def own(table: str) -> pl.LazyFrame:
        return release.scan(table).filter(persona_id=persona_id)

    def among(table: str, column: str, ids: pl.Series) -> pl.DataFrame:
        return own(table).filter(pl.col(column).is_in(ids.implode())).collect(engine="streaming")

    times = own("sessions").select("session_id", "started_at", "local_time")
    places = own("turns").select("turn_id", "session_id", "position", "channel", size=pl.col("text").str.len_chars())
    places = places.join(times, on="session_id").collect(engine="streaming").lazy()
    sizes = places.group_by("session_id").agg(turns=pl.len(), characters=pl.col("size").sum()).collect()
    evidence = own("evidence").join(places, on="turn_id").sort("started_at", "position", "fact_id")
    latest = evidence.with_columns(cited=pl.len().over("task_id")).group_by("task_id").tail(MOST_QUOTES).collect()
    tasks = own("tasks").sort("task_id").sort(pl.int_range(pl.len()).over("family"), maintain_order=True)
    shown = tasks.head(_MOST_TASKS).collect()
    if sizes["turns"].sum() > MOST_TURNS or sizes["characters"].sum() > MOST_CHARACTERS:
        shown = _that_fit(shown, latest, sizes)
        sizes = sizes.join(latest.join(shown, on="task_id", how="semi"), on="session_id", how="semi")
    turns = among("turns", "session_id", sizes["session_id"])
    events, affairs = own("events").collect(), own("affairs").collect()
    entries = own("entries").group_by("affair_id").agg(entries=pl.len()).collect()
    facts = own("facts").filter(pl.col("kind") != ENTRY, pl.col("event_id").is_not_null()).collect()
    tables = {
        "tasks": shown,
        "keys": among("keys", "task_id", shown["task_id"]),
        "evidence": latest,
        "sessions": among("sessions", "session_id", sizes["session_id"]),
        "turns": turns,
        "turn_states": among("turn_states", "turn_id", turns["turn_id"]),
        "mentions": among("mentions", "turn_id", turns["turn_id"]),
        "events": _spread(events, _MOST_EVENTS).join(
            _first_tellings(own("sessions"), places, own("mentions"), facts), "event_id", "left", maintain_order="left"
        ),
        "facts": facts,
        "affairs": _spread(affairs, _MOST_AFFAIRS).join(entries, on="affair_id", maintain_order="left"),
    }
    return Excerpt(tables, {name: own(name).select(pl.len()).collect().item() for name in _COUNTED})


def _that_fit(tasks: pl.DataFrame, evidence: pl.DataFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The first tasks, for as long as the sessions that they quote fit."""
    needs = evidence.join(tasks.select("task_id").with_row_index("place"), on="task_id")
    added = needs.group_by("session_id").agg(pl.col("place").min()).join(sizes, on="session_id").sort("place")
    is_over = (pl.col("turns").cum_sum() > MOST_TURNS) | (pl.col("characters").cum_sum() > MOST_CHARACTERS)
    over = added.filter(is_over)["place"]
    return tasks.head(over[0]) if len(over) else tasks


def _first_tellings(
    sessions: pl.LazyFrame, places: pl.LazyFrame, mentions: pl.LazyFrame, facts: pl.DataFrame
) -> pl.DataFrame:
    """For each event, the first session that is about it or mentions a fact that it made true."""
    mentioned = mentions.join(facts.lazy(), on="fact_id").join(places, on="turn_id")
    tellings = pl.concat([rows.select("event_id", "session_id", "started_at") for rows in (sessions, mentioned)])
    first = pl.col("session_id").sort_by("started_at", "session_id").first()
    return tellings.drop_nulls().group_by("event_id").agg(told_in=first).collect()


def _spread(rows: pl.DataFrame, most: int) -> pl.DataFrame:
    return rows if rows.height <= most else rows[[number * rows.height // most for number in range(most)]]
