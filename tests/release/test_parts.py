from datetime import UTC, date, datetime

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from lifeloom.core.contracts import Column, Contract
from lifeloom.release import parts

TYPES = {"a": "string", "b": "strings", "c": "float", "d": "timestamp", "e": "bool", "f": "date", "g": "int"}
COLUMNS = {name: Column(about="", type=type_, nullable=True) for name, type_ in TYPES.items()}
TABLE = Contract(name="table", grain="", key=("g",), columns=COLUMNS)
BLANK = dict.fromkeys(TYPES)


def _hash(*batches):
    hasher = parts.RowHasher(TABLE)
    for batch in batches:
        hasher.add(TABLE.frame(BLANK | row for row in batch))
    return hasher.record().content_hash


_ROW = st.fixed_dictionaries(
    {
        "a": st.none() | st.text(max_size=2),
        "b": st.none() | st.lists(st.none() | st.text(max_size=2), max_size=2),
        "c": st.none() | st.floats(allow_nan=False),
    }
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(_ROW, max_size=5), st.integers(0, 5))
def test_the_hash_ignores_where_batches_are_cut(rows, cut):
    assert _hash(rows) == _hash(rows[:cut], rows[cut:])


def test_the_hash_tells_lookalikes_apart():
    tables = [
        *([{"a": x}, {"a": y}] for x, y in [("xy", ""), ("x", "y"), ("xy", None), (None, "xy")]),
        *([{"b": value}] for value in [None, [], [""], [None], ["x", "y"], ["xy"]]),
        *([{"c": value}] for value in [0.1, 0.1 + 1e-16]),
    ]
    assert len({_hash(rows) for rows in tables}) == len(tables)


def test_the_hash_of_format_1_never_changes():
    row = {
        "a": "é",
        "b": ["x"],
        "c": 0.5,
        "d": datetime(2024, 1, 1, tzinfo=UTC),
        "e": True,
        "f": date(2024, 1, 1),
        "g": -1,
    }
    assert _hash([row, {}]) == "3153cf7e616326f7c02fd45cb53bd26f4ed5dc28e71fced71908b91110d594f6"


def test_parts_have_a_fixed_size_whatever_the_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "PART_ROWS", 4)
    runs = [TABLE.frame(BLANK | {"g": number} for number in run) for run in ([2, 1, 0], [], range(3, 10))]
    record = parts.write_parts(TABLE, runs, tmp_path)
    written = [pl.read_parquet(path)["g"].to_list() for path in sorted(tmp_path.iterdir())]
    assert written == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]
    assert (record.rows, record.content_hash) == (10, _hash([{"g": number} for number in range(10)]))
