"""The real pipeline's release, and the SQL models over it."""

import polars as pl
from support.cli import lifeloom
from support.toy import TOY_KIND

from lifeloom import open_release
from lifeloom.core.bundled import bundled
from lifeloom.release.sql_files import sql_checks, sql_models


def test_the_smoke_release_validates_and_records_its_making(smoke_release):
    assert lifeloom("validate", smoke_release).status == 0
    release = open_release(smoke_release)
    assert all(table.rows for table in release.manifest.tables.values())
    assert list(release.manifest.code) == ["sample", "lives", "dialogues", "affairs", "tasks"]
    assert "assets/voice/names.yaml" in release.manifest.sources
    assert str(bundled()) not in (smoke_release / "manifest.json").read_text()


def test_the_marts_add_up_to_the_tables(smoke_release):
    release = open_release(smoke_release)
    rejections = release.table("verdicts").filter(~pl.col("accepted"))["reasons"].list.len().sum()
    tokens = ((release.table("turns")["text"].str.len_chars() + 3) // 4).sum()
    rows = {name: table.rows for name, table in release.manifest.tables.items()}
    records = release.table("turns").filter(pl.col("channel") != "chat").height
    tracking = release.table("tasks").filter(level="tracking").height
    expected = {
        "select sum(turns), sum(facts), sum(tokens) from persona_summary": (rows["turns"], rows["facts"], tokens),
        "select sum(affairs), sum(records) from persona_summary": (rows["affairs"], records),
        "select sum(turns), round(sum(token_share), 6) from channel_mix": (rows["turns"], 1),
        "select sum(entries), sum(records), sum(tasks) from affair_summary": (rows["entries"], records, tracking),
        "select sum(events), max(local_hour) < 24 from event_mix": (rows["events"], True),
        "select sum(mentions) from disclosure_mix": (rows["mentions"],),
        "select count(*) from stg_rejections": (rejections,),
        "select round(sum(sampled_share), 6) from margin_fit where dimension = 'sex'": (1,),
    }
    with release.connect() as connection:
        assert {query: connection.sql(query).fetchall()[0] for query in expected} == expected


def test_dependencies_and_promises_are_read_from_the_sql():
    assert [(model.name, model.reads) for model in sql_models(TOY_KIND)] == [
        ("stg_notes", {"notes"}),
        ("note_counts", {"stg_notes", "personas"}),
    ]
    assert sql_checks(TOY_KIND)[-1].about == "No note is empty."
