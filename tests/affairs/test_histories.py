"""The affairs stage, on `smoke` and on one life of the standard length."""

import json
import re
from datetime import timedelta

import polars as pl
import pytest
from support.tasks import check_queries, database_of, keyed_tasks, offenders

from lifeloom.catalogue.affairs.acts import AREAS, SHAPES
from lifeloom.catalogue.loading import load_catalogue
from lifeloom.engine.preview import preview_persona
from lifeloom.engine.wording_index import wording_index
from lifeloom.histories.stage import live_affairs
from lifeloom.lives.records import AFFAIR_FOCUSES, without_affairs
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe

TOKENS = pl.col("text").str.len_chars().sum() / 4
STORY = ("personas", "periods", "relations", "events", "facts", "sessions", "turns")


@pytest.fixture(scope="module")
def life():
    return preview_persona(Recipe(personas=1, seed=4, history_tokens=128_000), 1) | {"wordings": wording_index()}


def lived_again(tables, **changed):
    return live_affairs(without_affairs({name: tables[name] for name in STORY}) | changed, Materials(Recipe()))


def test_the_catalogue_is_of_the_size_promised():
    catalogue = load_catalogue(())
    assert len(catalogue.affairs) >= 40
    assert {kind.domain for kind in catalogue.affairs.values()} == set(AREAS)
    assert len({layout.text for layout in catalogue.layouts.values()}) >= 60
    assert len({layout.channel for layout in catalogue.layouts.values()}) >= 7
    assert catalogue.local_forms.keys() == catalogue.locales.keys()


def test_every_history_has_its_length(tables, life):
    lengths = tables["turns"].group_by("persona_id").agg(TOKENS)["text"]
    assert lengths.is_between(0.9 * 32_000, 1.1 * 32_000).all()
    assert abs(life["turns"].select(TOKENS).item() / 128_000 - 1) < 0.1
    assert life["turns"].filter(channel="chat").select(TOKENS).item() > 128_000 / 4


def test_a_standard_life_has_every_shape_and_every_sort_of_trap(life):
    assert life["affairs"].height >= 10
    assert set(life["affairs"]["shape"]) == set(SHAPES)
    entries = life["entries"]
    assert {"corrected", "voided", "refunded", "repeated", "offered", "claimed", "outdated"} <= set(entries["act"])
    assert entries.filter(pl.col("happened_on") < pl.col("told_at").dt.date() - pl.duration(days=2)).height > 20


def test_a_standard_life_passes_every_check(life):
    database, wanted = database_of(life), ("keys_", "entries_", "records_", "reminders_", "tracking_", "labels_")
    checks = [name for name in check_queries() if name.startswith(wanted)]
    assert len(checks) > 30
    assert [name for name in checks if offenders(database, name)] == []


def test_evidence_lies_all_through_a_history(life):
    tracking = life["tasks"].filter(level="tracking").join(life["evidence"], on="task_id").drop("^persona_id.*$")
    cited = tracking.join(life["turns"], on="turn_id").join(life["sessions"], on="session_id")
    assert cited["started_at"].dt.truncate("1q").n_unique() >= 8
    assert cited["channel"].n_unique() >= 4


def test_tracking_is_a_third_of_the_tasks_and_each_records_its_difficulty(tables, life):
    for rows in (tables, life):
        tracking = [task for task in keyed_tasks(rows) if task["level"] == "tracking"]
        assert len(tracking) >= rows["tasks"].height / 3
        assert {tuple(json.loads(task["difficulty"])) for task in tracking} == {
            ("corrections", "depth", "distractors", "entries")
        }


def test_leaving_out_a_cited_correction_changes_the_answer(life):
    database = database_of(life)
    database.execute("""
        create table left_out as
        select task_id, arg_min(fact_id, md5(fact_id)) as fact_id
        from evidence join entries using (fact_id)
        where act in ('voided', 'corrected', 'refunded')
        group by all
    """)
    database.execute("delete from evidence where (task_id, fact_id) in (select (task_id, fact_id) from left_out)")
    checks = [text for name, text in check_queries().items() if name.startswith("keys_of_")]
    failed = {task_id for check in checks for (task_id,) in database.sql(f"select task_id from ({check})").fetchall()}
    spoilt = {task_id for (task_id,) in database.sql("select task_id from left_out").fetchall()}
    assert len(spoilt) > 10
    assert failed == spoilt


def test_a_persona_gets_the_same_affairs_alone_and_in_any_row_order(tables):
    persona_id = tables["personas"]["persona_id"][2]
    own = {name: rows.filter(persona_id=persona_id).reverse() for name, rows in tables.items() if "persona_id" in rows}
    again = lived_again(own)
    assert again["entries"].sort("number").equals(own["entries"].sort("number"))
    assert set(again["turns"]["turn_id"]) < set(own["turns"]["turn_id"])


def test_affairs_fit_their_people(tables):
    kinds = {kind.source_ref: kind for kind in load_catalogue(()).affairs.values()}
    tested = 0
    for affair in tables["affairs"].to_dicts():
        facts = tables["facts"].filter(persona_id=affair["persona_id"], subject="self")
        held = facts.filter(pl.col("valid_from") <= affair["opened_at"]).sort("valid_from")
        values, kind = dict(held.select("attribute", "value").rows()), kinds[affair["source_ref"]]
        assert all(values[attribute] in allowed for attribute, allowed in kind.who.allowed.items())
        assert not set(kind.clashes) & set(facts["attribute"])
        assert bool(kind.after) == bool(affair["event_id"])
        tested += bool(kind.who.allowed)
    assert tested > 5
    assert tables["affairs"]["event_id"].is_not_null().any()


def test_a_move_changes_the_shops(life):
    city = life["facts"].filter(attribute="city", subject="self").sort("valid_from").head(1)
    moved_at = life["periods"]["starts_at"][0] + timedelta(365)
    moved = [
        city.with_columns(valid_to=pl.lit(moved_at)),
        city.with_columns(fact_id=pl.lit("fact_0"), value=pl.lit("Elsewhere"), valid_from=moved_at, valid_to=None),
    ]
    facts = without_affairs(life)["facts"].filter(pl.col("attribute") != "city")
    again = lived_again(life, facts=pl.concat([facts, *moved], how="vertical_relaxed"))
    receipts = again["entries"].filter(act="bought")
    before, after = (set(receipts.filter((pl.col("told_at") > moved_at) == late)["subject"]) for late in (False, True))
    assert before and len(before & after) < len(after) / 4


def test_records_have_fictitious_senders_and_the_countrys_money(tables):
    countries = tables["personas"].select("persona_id", "country")
    records = tables["turns"].filter(pl.col("channel") != "chat").join(countries, on="persona_id")
    hosts = {host for text in records["text"] for host in re.findall(r"(?:@|://|www\.)([\w-]+(?:\.[\w-]+)+)", text)}
    assert hosts and all(host.endswith(".example") for host in hosts)
    assert set(records["role"]) == {"user"}
    totals = tables["mentions"].join(tables["entries"].filter(act="bought"), on="fact_id", how="semi")
    totals, forms = totals.join(countries, on="persona_id"), load_catalogue(()).local_forms
    assert totals["country"].n_unique() > 2
    for country, quote in totals.select("country", "quote").rows():
        assert forms[country].money.replace("{amount}", "").strip() in quote


def test_no_slot_is_left_unfilled_and_no_two_sessions_start_together(tables):
    own = tables["sessions"].filter(pl.col("focus").is_in(AFFAIR_FOCUSES))
    texts = tables["turns"].join(own, on="session_id", how="semi")["text"]
    assert texts.filter(texts.str.contains(r"\{\w+\}")).to_list() == []
    assert not tables["sessions"].select("persona_id", "started_at").is_duplicated().any()


def test_a_recipe_that_is_sized_by_sessions_has_no_affairs():
    tables = preview_persona(Recipe(personas=1, sessions=6, months=3), 1)
    assert tables["sessions"].height < 10
    assert tables["affairs"].is_empty()
