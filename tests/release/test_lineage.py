import hashlib
import json
import shutil

import duckdb
import polars as pl
import pytest
from support.audited import AWKWARD, altered
from support.cli import lifeloom

from lifeloom import open_release
from lifeloom.core.bundled import bundled
from lifeloom.release.checks import run_sql_check
from lifeloom.release.parts import parquet_bytes
from lifeloom.release.sql_files import sql_checks


def steps_of(release, row_id):
    def walk(step):
        yield step
        for below in step["rests_on"]:
            yield from walk(below)

    ran = lifeloom("trace", release, row_id, "--json")
    assert ran.status == 0, ran.err
    return list(walk(json.loads(ran.out)))


def downstream(release, name):
    ran = lifeloom("trace", release, name, "--downstream", "--json")
    assert ran.status == 0, ran.err
    return {task["task_id"] for task in json.loads(ran.out)["tasks"]}


def first(release, table, column, **where):
    rows = open_release(release).table(table)
    return (rows.filter(**where) if where else rows)[column][0]


def test_a_task_traces_from_its_key_to_files_whose_hashes_are_true(smoke_release):
    task_id = first(smoke_release, "tasks", "task_id", family="recommendation")
    steps = steps_of(smoke_release, task_id)
    chain = ["task", "key", "quote", "turn", "session", "verdict", "entry", "file", "fact", "event", "beliefs"]
    assert list(dict.fromkeys(step["step"] for step in steps)) == [*chain, "persona", "cell"]
    quote, turn = steps[2:4]
    assert turn["text"][quote["span_start"] : quote["span_end"]] == quote["quote"]
    for step in steps:
        if step["step"] == "file":
            assert hashlib.sha256(bundled(step["file"]).read_bytes()).hexdigest() == step["sha256"]
        if step["step"] == "entry":
            assert step["source_ref"].partition("/")[2] in bundled(step["rests_on"][0]["file"]).read_text("utf-8")
    printed = lifeloom("trace", smoke_release, task_id).out
    assert all(text in printed for text in (quote["quote"], turn["turn_id"], steps[-1]["sha256"]))


def test_the_chain_and_the_sql_views_name_the_same_sources_in_every_family(smoke_release):
    with duckdb.connect(smoke_release / "release.duckdb", read_only=True) as database:
        expected = database.sql(
            """
            select task_id, list(distinct source_ref), list(distinct file)
            from task_sources
            where task_id in (
                select arg_min(task_id, (cited, task_id))  -- a trace takes as long as its evidence
                from stg_tasks
                join (select task_id, count(*) as cited from task_lineage group by all) using (task_id)
                group by family, answerable
            )
            group by task_id
            """
        ).fetchall()
    assert len(expected) > 21
    for task_id, refs, files in expected:
        steps = steps_of(smoke_release, task_id)
        assert {step["source_ref"] for step in steps if step["step"] in ("entry", "cell")} == set(refs)
        assert {step["file"] for step in steps if step["step"] == "file"} == set(files)


@pytest.mark.parametrize("step", ["task", "turn", "session", "fact", "event", "call", "persona"])
def test_every_kind_of_id_leads_to_its_persona_and_a_file(written_release, step):
    row = open_release(written_release).table(f"{step}s").row(-1, named=True)
    steps = steps_of(written_release, row[f"{step}_id"])
    assert (steps[0]["step"], steps[-1]["step"]) == (step, "file")
    assert [found["persona_id"] for found in steps if found["step"] == "persona"] == [row["persona_id"]]
    assert lifeloom("trace", written_release, row[f"{step}_id"]).out.startswith(f"{step} {row[f'{step}_id']}")


def test_a_models_turn_shows_its_call_its_prompt_and_the_rejected_drafts(written_release):
    release = open_release(written_release)
    rejected = release.table("verdicts").filter(critic="model", accepted=False)["subject_id"]
    turns = release.table("turns").filter(pl.col("source_ref").str.starts_with("calls/"))
    turn = turns.filter(pl.col("session_id").is_in(rejected.to_list())).row(0, named=True)
    steps = steps_of(written_release, turn["turn_id"])
    [call] = [step for step in steps if step["step"] == "call" and step["purpose"] == "session"]
    assert (f"calls/{call['call_id']}", call["rests_on"][0]["file"]) == (turn["source_ref"], "prompts/session.md")
    assert "rejected by model" in lifeloom("trace", written_release, turn["turn_id"]).out


def test_no_other_personas_rows_are_read(smoke_release, tmp_path):
    """The others' turns go to a part whose texts are overwritten, so reading them fails."""
    turns = open_release(smoke_release).table("turns")
    own, other = turns["persona_id"][0], turns["persona_id"][-1]
    copy = altered(
        smoke_release,
        tmp_path / "copy",
        lambda manifest: manifest["files"].update({"data/turns/part-00001.parquet": {"sha256": "", "size": 0}}),
        turns=lambda rows: rows.filter(persona_id=own),
    )
    data = bytearray(parquet_bytes(turns.filter(pl.col("persona_id") != own)))
    data[4 : len(data) * 3 // 4] = bytes(len(data) * 3 // 4 - 4)
    (copy / "data/turns/part-00001.parquet").write_bytes(data)
    own_task, other_task = (first(copy, "evidence", "task_id", persona_id=persona_id) for persona_id in (own, other))
    assert steps_of(copy, own_task) == steps_of(smoke_release, own_task)
    ran = lifeloom("trace", copy, other_task)
    assert (ran.status, "cannot be read" in ran.err) == (1, True)


def test_downstream_finds_the_tasks_on_an_entry_a_file_or_a_row(smoke_release):
    release = open_release(smoke_release)
    cited = release.table("evidence").join(release.table("facts"), on="fact_id")
    row = cited.filter(kind="episode").row(0, named=True)
    for column in ("fact_id", "turn_id", "event_id"):
        assert downstream(smoke_release, row[column]) == set(cited.filter(pl.col(column) == row[column])["task_id"])
    on_entry = downstream(smoke_release, row["source_ref"])
    assert set(cited.filter(source_ref=row["source_ref"])["task_id"]) <= on_entry
    assert on_entry == downstream(smoke_release, row["source_ref"].partition("/")[2])
    on_file = downstream(smoke_release, first(smoke_release, "sources", "file", source_ref=row["source_ref"]))
    assert on_entry <= on_file < set(release.table("tasks")["task_id"])


def test_an_entrys_fact_leads_to_its_affair_and_to_what_it_refers_to(smoke_release, tables):
    entries = tables["entries"].join(tables["mentions"].select("fact_id", "quote"), on="fact_id")
    for column, step in (("refers_to", "refers to"), ("needs", "needs")):
        leaning = entries.explode("needs") if column == "needs" else entries
        entry = leaning.filter(pl.col(column).is_not_null()).row(0, named=True)
        steps = steps_of(smoke_release, entry["fact_id"])
        assert [(found["step"], found["fact_id"]) for found in steps[:2]] == [
            ("fact", entry["fact_id"]),
            ("affair entry", entry["fact_id"]),
        ]
        quotes = {found["fact_id"]: found["quote"] for found in steps if found["step"] == step}
        assert quotes[entry[column]] == entries.filter(fact_id=entry[column])["quote"].item()
        assert [found["affair_id"] for found in steps if found["step"] == "affair"] == [entry["affair_id"]]
        assert f"{step} {entry[column]}" in lifeloom("trace", smoke_release, entry["fact_id"]).out
    assert steps_of(smoke_release, entry["affair_id"])[0]["step"] == "affair"
    record = tables["turns"].filter(pl.col("channel") != "chat").row(0, named=True)
    assert f"{record['channel']} record" in lifeloom("trace", smoke_release, record["turn_id"]).out


def test_downstream_of_an_affair_its_kind_its_frame_and_a_layout(smoke_release, tables):
    keys = tables["keys"].select("task_id", affair_id=pl.col("query").str.json_path_match("$.affair"))
    asked = keys.join(tables["affairs"], on="affair_id")
    cited = tables["evidence"].join(tables["turns"], on="turn_id")
    record = cited.filter(pl.col("channel") != "chat").row(0, named=True)
    affair = asked.filter(task_id=record["task_id"]).row(0, named=True)
    on_layout = set(cited.filter(source_ref=record["source_ref"])["task_id"])
    assert downstream(smoke_release, record["source_ref"]) == on_layout
    for column, prefix in (("affair_id", ""), ("source_ref", ""), ("frame", "frames/")):
        found = downstream(smoke_release, prefix + affair[column])
        of_affairs = tables["entries"].select("fact_id", "affair_id").join(tables["affairs"], on="affair_id")
        citing = tables["evidence"].join(of_affairs.filter(pl.col(column) == affair[column]), on="fact_id")
        assert found == {*asked.filter(pl.col(column) == affair[column])["task_id"], *citing["task_id"]}


def test_downstream_of_a_source_row_and_of_a_prompt(own_release, written_release):
    persona_id = first(own_release, "personas", "persona_id", source_ref="profiles/2")
    expected = set(open_release(own_release).table("tasks").filter(persona_id=persona_id)["task_id"])
    assert downstream(own_release, "profiles/2") == downstream(own_release, persona_id) == expected != set()
    assert steps_of(own_release, persona_id)[-1]["file"] == "profiles/people.csv"
    assert downstream(own_release, "profiles/3") == downstream(own_release, "catalogue/deep/kites.yaml") == set()
    release = open_release(written_release)
    cited = release.table("evidence").join(release.table("turns"), on="turn_id")
    cited = cited.filter(pl.col("source_ref").str.starts_with("calls/"))
    assert downstream(written_release, "prompts/session.md") == set(cited["task_id"])
    call = cited["source_ref"][0]
    assert downstream(written_release, call.removeprefix("calls/")) == set(cited.filter(source_ref=call)["task_id"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["task_0123456789abcdef"], 'has no task "task_0123456789abcdef"'),
        (["call_0123456789abcdef"], "has no call"),
        (["stressors/rent"], "add --downstream"),
        (["stressors/rnet", "--downstream"], 'Did you mean "stressors/rent"?'),
        (["profiles/1", "--downstream"], "no row, catalogue entry or source file"),
        (["assets/voice/names.yaml", "--downstream"], "shapes every life"),
        (["'; drop table tasks; --", "--downstream"], "no row, catalogue entry or source file"),
    ],
)
def test_an_unknown_name_is_bad_input_and_never_an_empty_answer(smoke_release, arguments, message):
    ran = lifeloom("trace", smoke_release, *arguments)
    assert (ran.status, message in ran.err) == (2, True), ran.err


def test_words_from_a_profile_or_a_model_stay_text(own_release, written_release):
    turns = open_release(written_release).table("turns")
    turns = turns.filter(pl.col("text").str.contains("<script>"))
    rejected = open_release(written_release).table("verdicts").filter(critic="model", accepted=False)["subject_id"]
    turn_id = turns.filter(pl.col("session_id").is_in(rejected.to_list()))["turn_id"][0]
    for release, row_id in ((own_release, first(own_release, "personas", "persona_id")), (written_release, turn_id)):
        printed = lifeloom("trace", release, row_id).out
        assert all(text in printed for text in AWKWARD)
        assert "\x1b" not in printed
        assert all(line[0] in "│├└ " for line in printed.splitlines()[1:])


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        ("tasks_trace_to_a_source", "delete from sources where source_ref = 'ipf'"),
        ("tasks_trace_to_a_source", "delete from sources where source_ref like 'wordings/%'"),
        ("tasks_trace_to_a_source", "update keys set source_ref = 'situations/invented'"),
        ("tasks_trace_to_a_source", "update facts set source_ref = 'attributes/invented'"),
        ("tasks_trace_to_a_source", "update events set source_ref = 'situations/invented'"),
        ("tasks_trace_to_a_source", "update turns set source_ref = ''"),
        ("tasks_trace_to_a_source", "update sessions set writer = 'offline'"),
        ("tasks_trace_to_a_source", "delete from personas"),
        ("model_turns_trace_to_a_call", "delete from calls where purpose = 'session'"),
    ],
)
def test_a_planted_break_in_the_lineage_fails_its_check(written_release, tmp_path, check, fault):
    [query] = [query for query in sql_checks(open_release(written_release).kind) if query.name == check]
    with duckdb.connect(shutil.copy(written_release / "release.duckdb", tmp_path)) as database:
        assert run_sql_check(database, query).passed
        database.execute(fault)
        assert run_sql_check(database, query).failures > 0
