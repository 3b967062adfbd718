"""A build gives the sessions or tokens that were asked for, or says why not."""

import json

import polars as pl
import pytest
from support.audited import altered
from support.cli import lifeloom

from lifeloom import open_release
from lifeloom.engine.shortfall import warnings_of_shortfall
from lifeloom.recipes.loading import load_recipe

pytestmark = pytest.mark.usefixtures("no_dagster")

NARROW = "childcare education elder_care entertainment health home money relationships small_talk travel work"


def build(tmp_path, **recipe):
    (tmp_path / "recipe.yaml").write_text(json.dumps(recipe))
    out = tmp_path / "release"
    ran = lifeloom("build", tmp_path / "recipe.yaml", "--out", out, "--work-dir", tmp_path / "work", "--workers", 1)
    assert ran.status == 0, ran.err
    return open_release(out).table("sessions").height, " ".join(ran.err.split())


def test_one_session_each_is_one_session_each(tmp_path):
    made, said = build(tmp_path, countries=["JPN"], personas=4, seed=3, sessions=1)
    assert (made, "asks for" in said) == (4, False)


@pytest.mark.parametrize(
    ("recipe", "asked", "remedy"),
    [
        ({"countries": ["BRA"], "months": 2, "scenarios": 200, "seed": 11}, "scenarios asks for 400", "Raise months"),
        ({"sessions": 80, "domain_weights": dict.fromkeys(NARROW.split(), 0)}, "sessions asks for 160", "more domains"),
    ],
)
def test_a_shortfall_is_explained(tmp_path, recipe, asked, remedy):
    made, said = build(tmp_path, personas=2, **recipe)
    assert f"{asked} sessions in all, and the release has {made}." in said
    assert remedy in said


def test_a_story_that_is_longer_than_its_history_is_explained(tmp_path):
    _, said = build(tmp_path, personas=1, sessions=60, history_tokens="8k")
    assert "1 of 1 histories are longer than history_tokens asks" in said
    assert "Lower sessions." in said


def test_a_history_or_a_story_that_falls_short_is_explained(smoke_release, tables, tmp_path):
    recipe = load_recipe("smoke", {"sessions": 40, "history_tokens": 32_000})
    assert warnings_of_shortfall(open_release(smoke_release), recipe) == []

    def asking_more(periods):
        is_first = pl.col("persona_id") == tables["personas"]["persona_id"][0]
        return periods.with_columns(pl.col("tokens") * (1 + is_first), pl.col("sessions") * 2)

    short = open_release(altered(smoke_release, tmp_path / "short", periods=asking_more))
    of_tokens, of_sessions = warnings_of_shortfall(short, recipe)
    assert "1 of 8 histories are shorter" in of_tokens
    assert "Raise months" in of_tokens
    assert "sessions asks for 400 sessions in all" in of_sessions
    assert warnings_of_shortfall(short, load_recipe("smoke")) == [of_tokens]
