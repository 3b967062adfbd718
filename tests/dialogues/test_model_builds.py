"""Whole builds with a model that is useless, or a server that has a bad hour."""

import json
import re
from collections import Counter

import polars as pl
import pytest
from support.cli import lifeloom
from support.model_server import error, model_server, prompt_of
from support.scripted_writer import brief_of, scripted_writer

from lifeloom import open_release
from lifeloom.lives.records import AFFAIR_FOCUSES


@pytest.fixture
def build(tmp_path, monkeypatch, no_dagster):
    monkeypatch.chdir(tmp_path)

    def run(server, *flags, recipe=None, **model):
        settings = {"name": "tiny", "personas": 8, "months": 8, "sessions": 10, **(recipe or {})}
        model = {"name": "m", "base_url": server.url, **model}
        (tmp_path / "recipe.yaml").write_text(json.dumps(settings | {"writer": "model", "model": model}))
        return lifeloom("build", "recipe.yaml", "--workers", 1, *flags)

    return run


def cramped(body):
    """Cannot take the prompts about people in India."""
    is_lost = brief_of(body).get("user", {}).get("country") == "IND"
    return error(400, "This model's maximum context length is 512 tokens") if is_lost else scripted_writer()(body)


def fault_finding(brief):
    return {"faults": [{"kind": "broken_voice", "quote": brief["draft"][0]["text"], "why": "Too stiff."}]}


@pytest.mark.parametrize(
    ("script", "model", "reason"),
    [
        (lambda body: "No.", {}, "missing"),
        (lambda body: "No.", {"concurrency": 1024}, "missing"),
        (lambda body: "No.", {"stages": ["ranking"]}, "bad_json"),
        (lambda body: "No.", {"stages": [], "mode": "turn", "concurrency": 1024}, "missing"),
        (scripted_writer(critic=fault_finding), {"stages": [], "concurrency": 1024}, "broken_voice"),
    ],
    ids=["prose", "prose at high concurrency", "rankings", "turns", "a critic that passes nothing"],
)
def test_a_useless_model_is_stopped_within_150_calls(build, script, model, reason):
    with model_server(script) as server:
        ran = build(server, recipe={"months": 24, "sessions": 40}, **model)
    assert (ran.status, reason in ran.err, "stronger model" in ran.err) == (1, True, True), ran.err
    assert len(server.requests) <= 150


def test_a_dry_run_in_turn_mode_counts_two_calls_for_each_move(build):
    with model_server(scripted_writer()) as server:
        by_turn, whole = (
            json.loads(build(server, "--dry-run", "--json", stages=[], mode=mode).out) for mode in ("turn", "session")
        )
    assert server.requests == []
    assert by_turn["model_calls"] > 2 * whole["model_calls"] > 0


def test_a_servers_failure_is_not_kept_with_a_stage_and_a_lost_persona_leaves_the_margins(build, tmp_path):
    """The server cannot take the prompts about one of three people, until its context size is raised."""
    people = "country,sex,age,team\nUSA,female,34,red\nUSA,male,51,red\nIND,male,70,blue\n"
    (tmp_path / "people.csv").write_text(people)
    recipe = {"personas": 3, "profiles": {"path": "people.csv", "keep": ["team"], "balance": ["team"]}}
    model = {"stages": [], "when_rejected": "drop", "max_rejected_share": 0.5}
    with model_server(cramped) as server:
        ran = build(server, "--out", "first", recipe=recipe, **model)
    assert ran.status == 0, ran.err
    first, paid = open_release("first"), {prompt_of(body) for body in server.requests if isinstance(cramped(body), str)}
    (lost,) = first.table("personas").filter(country="IND")["persona_id"]
    assert re.search(f"1 of 3 personas lost every session.*{lost}", ran.err) and "server's fault" in ran.err
    assert first.manifest.sampling["personas_without_sessions"] == [lost]
    counts, totals = {}, Counter()
    for dimension, category, count in first.table("marginals").select("dimension", "category", "sampled_count").rows():
        counts[category] = count
        totals[dimension] += count
    assert (set(totals.values()), counts["red"], counts["blue"], counts["IND"]) == ({2}, 2, 0, 0)

    rebuilt = lifeloom("rebuild", "first", "--profiles", "people.csv", "--out", "again")
    assert rebuilt.status == 0, rebuilt.err
    assert open_release("again").content_id == first.content_id

    with model_server(scripted_writer()) as server:
        ran = build(server, "--out", "second", recipe=recipe, **model)
    assert ran.status == 0 and "Warning" not in ran.err, ran.err
    second = open_release("second")
    assert second.table("sessions")["persona_id"].n_unique() == 3
    assert second.table("marginals").filter(dimension="team")["sampled_count"].sum() == 3
    assert server.requests and not paid & set(map(prompt_of, server.requests))


def test_a_model_writes_the_story_and_affairs_fill_each_history_though_its_story_is_lost(build, tmp_path):
    (tmp_path / "people.csv").write_text("country,sex,age\nUSA,female,34\nIND,male,70\n")
    recipe = {"personas": 2, "profiles": "people.csv", "history_tokens": 10_000}
    model = {"stages": [], "when_rejected": "drop", "max_rejected_share": 1}
    with model_server(cramped) as server:
        planned = build(server, "--dry-run", "--json", recipe=recipe, **model)
        ran = build(server, "--out", "first", recipe=recipe, **model)
        assert ran.status == 0, ran.err
        options = ("--profiles", "people.csv", "--base-url", server.url, "--workers", 1)
        grown = lifeloom("extend", "first", "--version", 2, "--personas", 1, "--out", "child", *options)
    assert grown.status == 0, grown.err
    assert all("records, are written offline" in " ".join(said.err.split()) for said in (planned, ran))
    first = open_release("first")
    sessions = first.table("sessions").join(first.table("personas"), on="persona_id")
    written = sessions.select("country", pl.col("focus").is_in(AFFAIR_FOCUSES), "writer")
    assert set(written.rows()) == {("USA", False, "model"), ("USA", True, "offline"), ("IND", True, "offline")}
    lengths = first.table("turns").group_by("persona_id").agg(pl.col("text").str.len_chars().sum() / 4)["text"]
    assert lengths.to_list() == pytest.approx([10_000] * 2, rel=0.1)
    for release in (first, open_release("child")):
        asked = release.table("personas").join(release.table("tasks"), on="persona_id", how="semi")
        lost = release.table("personas").filter(country="IND")["persona_id"].to_list()
        assert release.manifest.sampling["personas_without_sessions"] == lost
        assert release.table("marginals").filter(dimension="sex")["sampled_count"].sum() == asked.height > 0
