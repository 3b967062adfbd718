import json
import os
import re
import subprocess
import sys

import pytest
from support.cli import lifeloom
from support.toy import steps_holding

from lifeloom.recipes.loading import bundled_recipes, load_recipe
from lifeloom.recipes.recipe import Recipe


def test_help_imports_nothing_slow():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "lifeloom", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "validate" in ran.stdout
    assert "typer" in imported
    assert not imported & {"dagster", "great_expectations", "polars", "duckdb", "pandas", "openai"}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["smoek"], 'Did you mean "smoke"?'),
        (["absent.yaml"], "absent.yaml: cannot be read"),
        (["smoke", "--personas", "0"], 'personas: "0" is out of range. Give at least 1'),
        (["decade", "--history-tokens", "51M"], "8,000 to 50,000,000 tokens, not 51,000,000"),
        (["smoke", "--seed", "abc"], "seed"),
        (["smoke", "--version", "../up"], "version"),
        (["smoke", "--profiles", "absent.csv"], "absent.csv: no such file"),
        (["smoke", "--out", "file"], "is a file"),
        (["smoke", "--out", "file/release"], "cannot write to this folder"),
        (["smoke", "--work-dir", "file/work"], "--work-dir"),
        (["smoke", "--out", "full"], "already holds other files"),
        (["smoke", "--out", "new", "--work-dir", "new/work"], "cannot hold the work directory"),
        (["smoke", "--model", "some"], "--writer model"),
    ],
)
def test_bad_input_to_build_exits_2(tmp_path, monkeypatch, arguments, named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    (tmp_path / "full/thesis").mkdir(parents=True)
    ran = lifeloom("build", *arguments)
    assert (ran.status, ran.out, named in ran.err) == (2, "", True), ran.err


def test_a_dry_run_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = json.loads(lifeloom("build", "full", "--dry-run", "--json").out)
    assert (plan["sessions"], plan["history_tokens"], plan["tokens"]) == (50_000, 32_000, 64_000_000)
    assert "tokens" not in lifeloom("build", "scenarios", "--dry-run").out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", bundled_recipes())
def test_init_writes_the_recipe_that_it_starts_from(tmp_path, name):
    path = tmp_path / "mine.yaml"
    assert lifeloom("init", name, "--out", path).status == 0
    assert load_recipe(path) == load_recipe(name, {"name": "mine"})
    assert lifeloom("init", name, "--out", path).status == 2


def test_every_setting_that_init_comments_out_can_be_switched_on(tmp_path):
    path = tmp_path / "mine.yaml"
    lifeloom("init", path)
    path.write_text(re.sub(r"(?m)^# ", "", path.read_text().partition("\n")[2]))
    assert load_recipe(path).model_fields_set == Recipe.model_fields.keys()


def test_pruning_keeps_recent_steps_and_paid_calls_unless_told(toy):
    def work(*arguments):
        return json.loads(lifeloom("work", "--work-dir", "work", "--json", *arguments).out)

    (toy / "work/calls").mkdir()
    (toy / "work/calls/cache").write_text("paid")
    (toy / "work/steps/not-ours").touch()
    os.utime(steps_holding(toy, "people.parquet")[0], (0, 0))
    steps = work()["steps"]
    assert work("--prune", "--older-than", "1")["steps"] == steps - 1
    assert [work("--prune")[field] for field in ("steps", "call_bytes")] == [0, 4]
    assert work("--prune", "--include-calls")["call_bytes"] == 0
    assert (toy / "work/steps/not-ours").exists()
