"""Logs of who had which item when: MovieLens, Amazon reviews, Steam, OPeRA, or a plain table."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from lifeloom.readers import ratings_details as details
from lifeloom.readers.ratings_details import ITEM, USER, Names, first_of, id_key, required
from lifeloom.readers.ratings_files import find_rating_files
from lifeloom.readers.ratings_opera import read_opera
from lifeloom.readers.tables import Table, read_table

_RATING: Names = (("rating", "overall", "stars"), ("ratings", "score"))
_TIME: Names = (("unix review time",), ("timestamp", "datetime", "rated at", "created at"), ("time", "date"))
_HEADER = ("user", "item", "rating", "time")


@dataclass(frozen=True)
class Ratings:
    source: str  # the format's name
    rows: pl.DataFrame  # user, item, rating, time, rationale; one row for each user and item
    items: pl.DataFrame  # item, title, genres, minutes, price; one row for each item of the log
    users: pl.DataFrame  # user (in lower case), sex, age, as far as they are known
    counts: dict[str, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def read_ratings(data: Path) -> Ratings:
    files = find_rating_files(data)
    expect = [*details.flat(USER, ITEM, _RATING, _TIME), "session id", "action type", "products"]
    tables = [read_table(path, expect=expect, header=_HEADER) for path in files.logs]
    log, source, counts = tables[0], _format_of(tables[0]), Counter[str]()
    notes = [f"Read {', '.join(path.name for path in files.paths)} as {source}."]
    notes += [note for table in tables for note in table.notes]
    counts["rows read"] = sum(table.frame.height for table in tables)

    items = pl.DataFrame(schema=details.ITEM_SCHEMA)
    if source == "OPeRA":
        rows, items = read_opera(tables, files.sessions, counts)
    else:
        rows = _interactions(log, source)
    if source == "a ratings table" and not files.items:  # a review's own title is not its item's
        items = details.items_in(log, required(log, ITEM))
    if files.items:
        items, item_notes = details.read_items(files.items)
        notes += item_notes
    rows = _cleaned(rows, counts)
    used = rows.select(pl.col("item").unique().sort())
    described = used.join(items.rename({"item": "key"}), left_on=id_key("item"), right_on="key", how="left")
    if files.items:
        counts["unknown items"] = described["key"].null_count()
    described = described.with_columns(pl.col("title").fill_null(pl.col("item")), pl.col("genres").fill_null([]))
    users = details.read_users(files.users) if files.users else pl.DataFrame(schema=details.USER_SCHEMA)
    return Ratings(source, rows, described.drop("key").sort("item"), users, dict(counts), tuple(notes))


def _format_of(log: Table) -> str:
    if log.find("action type") and log.find("session id"):
        return "OPeRA"
    if log.find("username") and log.find("product id") and not first_of(log, _RATING):
        return "Steam reviews"
    if log.find("reviewer id") or log.find("parent asin"):
        return "Amazon reviews"
    return "a ratings table"


def _interactions(log: Table, source: str) -> pl.DataFrame:
    # Only some of Steam's reviews have a user_id.
    user = log.require("username") if source == "Steam reviews" else required(log, USER)
    rating = first_of(log, _RATING)
    columns = {
        "user": log.frame[user],
        "item": log.frame[required(log, ITEM)],
        "rating": details.numbers_or_blanks(log, rating) if rating else None,
        "time": log.times(required(log, _TIME)),
        "rationale": None,
    }
    return pl.DataFrame(columns, schema_overrides={"rating": pl.Float64, "rationale": pl.String})


def _cleaned(rows: pl.DataFrame, counts: Counter[str]) -> pl.DataFrame:
    """Of a user's rows for one item the latest stands. Each id takes one of its spellings."""
    complete = rows.drop_nulls(["user", "item", "time"])
    spelled = complete.with_columns(pl.col(name).min().over(id_key(name)) for name in ("user", "item"))
    distinct = spelled.sort("user", "item", "time", "rating", "rationale").unique(
        ["user", "item"], keep="last", maintain_order=True
    )
    counts["rows without a user, item or time"] = rows.height - complete.height
    counts["ids merged with another spelling"] = sum(
        complete[name].n_unique() - spelled[name].n_unique() for name in ("user", "item")
    )
    counts["duplicates"] = complete.height - distinct.height
    counts["missing ratings"] = distinct["rating"].null_count() if distinct["rating"].count() else 0
    counts["unknown items"] = 0
    return distinct
