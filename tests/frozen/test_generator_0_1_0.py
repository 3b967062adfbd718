"""Generator 0.1.0 makes again what it made, whatever has become of today's generator."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from support.audited import resealed
from support.cli import lifeloom
from support.model_server import error, model_server

from lifeloom import build, open_release
from lifeloom.core.errors import InputError
from lifeloom.core.seeds import digest
from lifeloom.engine.pipeline import pipeline_for
from lifeloom.frozen.generators import frozen_generators
from lifeloom.recipes.loading import load_recipe

OLD = ("--generator", "0.1.0")


def content_id(release):
    return open_release(release).content_id


def test_the_archive_is_the_one_that_was_frozen():
    generator = frozen_generators()["0.1.0"]
    assert generator.sha256 == "d95a124a19511e8751ceba4e4c7e00628bed422bbdf62e151b01f73f36e89e8d"
    assert "lifeloom/cli/main.py" in generator.files()


def test_an_offline_release_rebuilds_and_its_pinned_recipe_builds_it_again(stored, monkeypatch):
    for name in ("lifeloom.py", "polars.py", "json.py", "sitecustomize.py"):
        (stored / "own/release" / name).write_text(f"open({str(stored / 'ran')!r}, 'w')")
    with monkeypatch.context() as inside:
        inside.chdir("own/release")
        options = ("--profiles", "../people.csv", "--work-dir", stored / "work", "--workers", 2)
        ran = lifeloom("rebuild", ".", "--out", stored / "again", *options)
    expected = content_id("own/release")
    assert (ran.status, ran.out) == (0, f"Rebuilt in {stored / 'again'}. The content matches.\ncontent_id {expected}\n")
    assert "Sampling people: 1 to do" in ran.err
    assert not (stored / "ran").exists()
    before, after = open_release("own/release").manifest, open_release("again").manifest
    assert (after.lifeloom, after.format_version, after.code, after.sources) == (
        "0.1.0",
        1,
        before.code,
        before.sources,
    )

    with Path("own/recipe.yaml").open("a") as recipe:
        recipe.write("generator: 0.1.0\n")
    release = build(Path("own/recipe.yaml"), work_dir=stored / "work", workers=1, months=(8, 8))
    assert (release.content_id, release.path) == (expected, stored / "releases/own/1.0.0")
    assert lifeloom("preview", "own/recipe.yaml").out == Path("own/preview.txt").read_text(encoding="utf-8")


def test_a_model_written_release_rebuilds_with_no_server_and_an_altered_one_does_not_match(stored):
    part = stored / "written/release/data/keys/part-00000.parquet"
    open_release("written/release").table("keys").head(1).write_parquet(part)
    ran = lifeloom("rebuild", resealed(stored / "written/release"), "--out", "again", "--workers", 1, "--json")
    result = json.loads(ran.out)
    assert result["content_id"] == result["expected_content_id"]
    assert (ran.status, result["matches"], result["diff"]["tables"]["keys"]["added"] > 0) == (1, False, True)


def test_a_bundled_recipe_is_the_old_one(stored):
    plan = json.loads(lifeloom("build", "long", *OLD, "--dry-run", "--json").out)
    assert (plan["personas"], plan["sessions"]) == (20, 10_800)


def test_a_paid_build_that_the_server_failed_is_finished_with_only_its_missing_calls(stored):
    cache = stored / "written/work/calls/calls.jsonl"
    calls = [json.loads(line) for line in cache.read_text().splitlines()]
    paid = [call for call in calls if call["purpose"] not in ("session", "critic")]
    cache.write_text("".join(f"{json.dumps(call)}\n" for call in paid))
    replies = {call["prompt_hash"]: call["reply"] for call in calls}

    def as_it_answered(body):
        asked = [body["messages"], body["response_format"]["json_schema"]["schema"]]
        return replies[digest(json.dumps(asked, sort_keys=True))]

    def build_with(script):
        with model_server(script) as server:
            model = ("--writer", "model", "--model", "m", "--base-url", server.url, "--work-dir", "written/work")
            ran = lifeloom("build", "scenarios", *OLD, "--personas", 1, *model, "--workers", 1, "--out", "again")
        return ran, len(server.requests)

    ran, _ = build_with(lambda body: error(400, "Your credit balance is too low to access the API."))
    assert (ran.status, "bad_request" in ran.err) == (1, True), ran.err
    ran, requests = build_with(as_it_answered)
    assert (ran.status, requests) == (0, len(calls) - len(paid)), ran.err
    assert content_id("again") == content_id("written/release")


@pytest.mark.parametrize("release", ["recsys/release", "recsys/written"])
def test_a_simulation_rebuilds(stored, release):
    ran = lifeloom("rebuild", release, "--out", "again", "--data", "recsys/log")
    assert (ran.status, content_id("again")) == (0, content_id(release)), ran.err


def test_a_simulation_is_made_again_from_its_command_and_its_old_calls(stored):
    size = ("--users", 2, "--days", 4, "--recommender", "popularity", "--context")
    with model_server(lambda body: "unused") as server:
        model = ("--model", "m", "--base-url", server.url, "--work-dir", "recsys/work")
        ran = lifeloom("recsys", "simulate", "recsys/log", *OLD, *size, *model, "--out", "again")
    assert (ran.status, server.requests) == (0, []), ran.err
    assert ran.out.endswith(f"content_id {content_id('recsys/written')}\n")


def test_what_the_generator_cannot_do_is_refused_plainly(stored):
    Path("later.yaml").write_text("generator: 0.1.0\nhistory_tokens: 32000\n")
    Path("number.yaml").write_text("generator: 0.1\n")
    os.mkfifo("pipe.yaml")
    for command, message in (
        (("build", "later.yaml"), "later.yaml, history_tokens: generator 0.1.0 has no such setting."),
        (("build", "smoke", *OLD, "--history-tokens", "32k"), "--history-tokens: generator 0.1.0 has no such option"),
        (("build", "decade", *OLD), "decade: generator 0.1.0 has no such recipe"),
        (("build", "number.yaml"), 'number.yaml, generator: this Lifeloom has no generator "0.1". Use one of 0.1.0, '),
        (("build", "smoke", "--generator", "../0.1.0"), "--generator: this Lifeloom has no generator"),
        (("build", "pipe.yaml", *OLD), "cannot read a pipe"),
        (("rebuild", "own/release", "--out", "again"), 'Give --profiles FILE ("people.csv", sha256 '),
    ):
        ran = lifeloom(*command)
        assert (ran.status, message in ran.err) == (2, True), ran.err
    with pytest.raises(InputError, match=r"packs: generator 0\.1\.0 has no such setting"):
        build("smoke", generator="0.1.0", packs=["sales"])


def test_todays_generator_never_builds_a_recipe_that_pins_another():
    with pytest.raises(InputError, match=r"pins generator 0\.1\.0"):
        pipeline_for(load_recipe("smoke", {"generator": "0.1.0"}))


def test_the_option_can_pin_todays_generator_over_the_recipes(stored):
    Path("old.yaml").write_text("generator: 0.1.0\npersonas: 3\n")
    today = lifeloom("--version").out.split()[1]
    pinned = lifeloom("build", "old.yaml", "--generator", today, "--dry-run")
    Path("old.yaml").write_text("personas: 3\n")
    assert (pinned.status, pinned.out) == (0, lifeloom("build", "old.yaml", "--dry-run").out)


def test_killing_the_command_ends_the_generator_and_its_workers(tmp_path):
    command = [sys.executable, "-m", "lifeloom", "build", "standard", *OLD, "--workers", "2"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        assert any(line.startswith("Sampling people") for line in process.stderr)
        while len(family := psutil.Process(process.pid).children(recursive=True)) < 3:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        process.send_signal(signal.SIGKILL)
        process.stderr.read()  # it ends when the last process that shares it does
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(family, timeout=2)[1])
    assert not (tmp_path / "releases/standard/1.0.0").exists()
