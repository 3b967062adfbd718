"""What a ratings data set says of its items and users, and the real outcomes of an A/B test."""

import json
import re
from pathlib import Path
from typing import Any

import polars as pl

from lifeloom.core.errors import InputError
from lifeloom.readers.tables import Table, read_table

# Each tuple of names is tried only if none before it names a column.
Names = tuple[tuple[str, ...], ...]
USER: Names = (("user id", "reviewer id", "customer id", "uid"), ("user", "username", "customer"))
ITEM: Names = (
    ("parent asin",),
    ("item id", "movie id", "product id", "book id", "game id", "asin", "isbn", "iid"),
    ("item", "movie", "product"),
)
ITEM_SCHEMA = pl.Schema(
    {"item": pl.String(), "title": pl.String(), "genres": pl.List(pl.String)}
    | {"minutes": pl.Float64(), "price": pl.Float64()}
)
USER_SCHEMA = pl.Schema({"user": pl.String(), "sex": pl.String(), "age": pl.Int64()})

_TITLE: Names = (("title",), ("app name",), ("name",))
_GENRES: Names = (("genres", "genre"), ("categories",), ("category",), ("main category",))
_MINUTES: Names = (("minutes", "runtime", "runtime minutes"),)
_BLANKS = ["na", "n/a", "#n/a", "nan", "null", "none", "?", "-"]
_GENRES_100K = (
    "unknown", "action", "adventure", "animation", "children's", "comedy", "crime", "documentary", "drama", "fantasy",
    "film-noir", "horror", "musical", "mystery", "romance", "sci-fi", "thriller", "war", "western",
)  # fmt: skip
_HEADERS = {
    "u.item": ("item id", "title", "release date", "video release date", "url", *_GENRES_100K),
    "movies.dat": ("item id", "title", "genres"),
    "u.user": ("user id", "age", "sex", "occupation", "zip"),
    "users.dat": ("user id", "sex", "age", "occupation", "zip"),
}


def flat(*names: Names) -> list[str]:
    return [name for tiers in names for tier in tiers for name in tier]


def first_of(table: Table, names: Names) -> str | None:
    return next((column for tier in names if (column := table.find(*tier))), None)


def required(table: Table, names: Names) -> str:
    return first_of(table, names) or table.require(*names[-1])


def id_key(column: str) -> pl.Expr:
    """What two spellings of one id share: letter case and a spreadsheet's ".0" do not count."""
    return pl.col(column).str.normalize().str.to_lowercase().str.replace(r"^(\d+)[.,]0+$", "${1}")


def numbers_or_blanks(table: Table, column: str) -> pl.Series:
    blanked = pl.when(~pl.col(column).str.to_lowercase().is_in(_BLANKS)).then(pl.col(column))
    return Table(table.path, table.frame.select(blanked), table.rows, delimiter=table.delimiter).numbers(column)


def read_items(path: Path) -> tuple[pl.DataFrame, tuple[str, ...]]:
    table = read_table(path, expect=["id", *flat(ITEM, _TITLE, _GENRES)], header=_HEADERS.get(path.name.lower()))
    return items_in(table, first_of(table, ITEM) or table.require("id")), table.notes


def items_in(table: Table, item: str) -> pl.DataFrame:
    """A row for each item; where rows disagree, the first value counts."""
    title, genres, minutes = (first_of(table, names) for names in (_TITLE, _GENRES, _MINUTES))
    columns: dict[str, Any] = {"item": table.frame[item], "title": None}
    if title:
        columns["title"] = table.frame[title].str.replace_all(r"\s+", " ")
    if genres:
        columns["genres"] = [_genres(text) if text else None for text in table.frame[genres]]
    elif table.find("film-noir"):
        flags = {name: table.frame[table.require(name)] for name in _GENRES_100K[1:]}
        columns["genres"] = [[name for name in flags if flags[name][row] == "1"] for row in range(table.frame.height)]
    if minutes:
        columns["minutes"] = numbers_or_blanks(table, minutes)
    if price := table.find("price"):
        columns["price"] = _prices(table, price)
    frame = pl.DataFrame({name: columns.get(name) for name in ITEM_SCHEMA}, schema=ITEM_SCHEMA)
    return frame.drop_nulls("item").group_by(id_key("item"), maintain_order=True).agg(pl.all().drop_nulls().first())


def _genres(text: str) -> list[str]:
    try:
        listed = json.loads(text) if text.startswith("[") else re.split(r"[|,;]", text)
    except (ValueError, RecursionError):
        listed = re.split(r"[|,;]", text.strip("[]").replace("'", ""))
    names = (name for entry in listed for name in (entry if isinstance(entry, list) else [entry]) if name)
    return sorted({" ".join(str(name).lower().split()) for name in names} - {"", "(no genres listed)"})


def _prices(table: Table, column: str) -> pl.Series:
    """Shops' own files hold words and ranges among their prices; those count as unknown."""
    text = pl.col(column).str.replace(r"(?i)^free\b.*", "0").str.extract(r"^\p{Sc}?\s*(\d[\d.,]*)\s*\p{Sc}?$")
    return Table(table.path, table.frame.select(text), table.rows, delimiter=table.delimiter).numbers(column)


def read_users(path: Path) -> pl.DataFrame:
    table = read_table(path, expect=[*flat(USER), "sex", "gender", "age"], header=_HEADERS.get(path.name.lower()))
    sex, age = table.find("sex", "gender"), table.find("age")
    sexes = {"f": "female", "female": "female", "m": "male", "male": "male"}
    columns = {
        "user": table.frame[required(table, (*USER, ("id",)))],
        "sex": [sexes.get((text or "").lower()) for text in table.frame[sex]] if sex else None,
        "age": numbers_or_blanks(table, age).clip(0, 120).cast(pl.Int64) if age else None,
    }
    frame = pl.DataFrame(columns, schema=USER_SCHEMA).drop_nulls("user").with_columns(id_key("user"))
    return frame.unique("user", keep="first", maintain_order=True)


def read_outcomes(path: Path) -> dict[str, float]:
    """A real A/B test's result for each recommender; higher is better."""
    names, values = ("recommender", "arm", "variant"), ("outcome", "value", "result", "score")
    table = read_table(path, expect=(*names, *values))
    name, value = table.require(*names), table.require(*values)
    table.filled(value)
    repeated = ~table.filled(name).str.to_lowercase().is_first_distinct()
    if repeated.any():
        raise table.error(repeated.arg_true()[0], name, "is listed twice. Keep one row for each recommender")
    if table.frame.height < 3:
        raise InputError(f"{path}: a rank correlation needs at least 3 recommenders. Add their outcomes.")
    return dict(zip(table.frame[name], table.numbers(value), strict=True))
