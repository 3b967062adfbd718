import json

import polars as pl
import pytest
from support.cli import lifeloom

from lifeloom import open_release
from lifeloom.dialogues.realism import text_figures


def test_everything_that_makes_memory_hard_is_planted(smoke_release):
    kinds = set(open_release(smoke_release).table("mentions")["kind"])
    assert kinds >= {"update", "slip", "correction", "planned", "called_off", "hypothetical", "about_other"}
    assert kinds >= {"granted", "withdrawn", "forget", "implied", "passing", "recommended", "cue"}


def test_a_masked_feeling_always_has_a_visible_cue(smoke_release):
    with open_release(smoke_release).connect() as connection:
        masked = connection.sql(
            """
            select session_id in (select session_id from mentions join turns using (turn_id) where kind = 'cue')
            from turn_states join turns using (turn_id) where felt_emotion != shown_emotion
            """
        ).fetchall()
    assert set(masked) == {(True,)}


def test_secrets_wait_for_trust_and_small_talk_holds_nothing_to_remember(smoke_release):
    release = open_release(smoke_release)
    said = release.table("mentions").join(release.table("turns"), on="turn_id")
    said = said.join(release.table("sessions"), on="session_id", suffix="_s")
    said = said.join(release.table("facts").select("fact_id", layer="kind"), on="fact_id")
    assert said.filter(layer="secret")["trust"].min() > 0.2
    assert set(said.filter(pl.col("focus") == "small_talk")["layer"]) <= {"episode", "relation"}


def test_the_release_records_realism_beside_the_human_figures(smoke_release):
    figures = open_release(smoke_release).manifest.figures
    assert figures["repeated_sentences"]["user"] <= 0.02
    assert figures["repeated_sentences"]["assistant"] <= 0.08
    assert figures["user_turns"]["distinct_2"] >= 0.32
    assert figures["human"]["REALTALK"]["distinct_2"] == 0.57


def test_the_figures_follow_their_definitions():
    figures = text_figures(["Don't stop, don't stop!", "stop now please and go to bed"])
    assert figures["distinct_2"] == pytest.approx(8 / 9, abs=0.001)
    assert (figures["short_turn_share"], figures["mean_words"]) == (0.5, 5.5)


def test_preview_shows_a_persona_of_the_release(smoke_release):
    shown = lifeloom("preview", "smoke")
    assert all(heading in shown.out for heading in ("PERSONA", "EVENTS", "SESSION", "TASK", "evidence:"))
    turns = json.loads(lifeloom("preview", "smoke", "--persona", 2, "--json").out)["turns"]
    assert {turn["turn_id"] for turn in turns} <= set(open_release(smoke_release).table("turns")["turn_id"])
    assert lifeloom("preview", "smoke", "--persona", 9).status == 2
