import csv
import io
import json

import polars as pl
import pytest
from support.cli import lifeloom
from support.toy_stages import TEXTS

TEXT_QUERY = "select distinct text from notes order by text"


def test_csv_disarms_formulas_and_leaves_numbers(toy_release):
    query = """select '=1+1' as "@a", ' +x' as b, -3 as c, '-2.5' as d, null as e, ['x'] as f, '-1+1' as g"""
    rows = list(csv.reader(io.StringIO(lifeloom("sql", toy_release, query, "--format", "csv").out)))
    assert rows == [["'@a", *"bcdefg"], ["'=1+1", "' +x", "-3", "-2.5", "", '["x"]', "'-1+1"]]


def test_json_and_parquet_keep_text_exactly(toy_release, toy):
    assert [row["text"] for row in json.loads(lifeloom("sql", toy_release, TEXT_QUERY, "--json").out)] == sorted(TEXTS)
    assert lifeloom("sql", toy_release, TEXT_QUERY, "--out", "texts.parquet").status == 0
    assert pl.read_parquet(toy / "texts.parquet")["text"].to_list() == sorted(TEXTS)


def test_json_holds_times_sums_and_infinities(toy_release):
    query = "select timestamptz '2024-01-01 09:00+09' as t, sum(1) as n, 'inf'::double as i, interval 90 minute as d"
    [row] = json.loads(lifeloom("sql", toy_release, query, "--json").out)
    assert row == {"t": "2024-01-01T00:00:00+00:00", "n": 1, "i": "inf", "d": "P0M0DT5400S"}


def test_a_table_shows_markup_and_terminal_codes_as_text(toy_release):
    assert r"[red]x\x1b[2J" in lifeloom("sql", toy_release, "select '[red]x' || chr(27) || '[2J' as a").out


@pytest.mark.parametrize("query", ["show tables", "describe notes", "pivot notes on mood", "from notes limit 0;"])
def test_other_ways_of_reading_work(toy_release, query):
    assert lifeloom("sql", toy_release, query).status == 0


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("copy (select 1) to 'copy/data/notes/part-00000.parquet'", "only reads"),
        ("copy (pivot notes on mood) to 'copy/data/notes/part-00000.parquet'", "writes a file"),
        ("with c as (copy (select 1) to 'PART' (use_tmp_file false)) from c", "writes a file"),
        ("select 1; drop view notes", "only reads"),
        ("set enable_external_access = true", "only reads"),
        ("select * from read_text('work/lock')", "Only the release's tables"),
        ("select * from notez", "notes"),
        ("selec 1", "syntax error"),
        ("select text::integer from notes", "Could not convert"),
        ("select 1 as a, 2 as a", "two columns"),
    ],
)
def test_a_bad_query_is_refused_and_writes_nothing(toy_release, toy, query, named):
    part = toy_release / "data/notes/part-00000.parquet"
    before = part.read_bytes()
    ran = lifeloom("sql", toy_release, query.replace("PART", str(part)), "--out", "rows.json")
    assert (ran.status, named in ran.err) == (2, True), ran.err
    assert sorted(path.name for path in toy.iterdir()) == ["copy", "work"]
    assert part.read_bytes() == before


def test_output_cannot_go_into_the_release(toy_release):
    assert lifeloom("sql", toy_release, "select 1", "--out", toy_release / "manifest.json").status == 2
