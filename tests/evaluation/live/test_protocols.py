import copy
import json
import re
from dataclasses import replace
from datetime import datetime

import polars as pl
import pytest
from support.live import Attentive, Forgetful, Repeater, run_live, score_of

from lifeloom import open_release
from lifeloom.catalogue.emotions import EMOTION_GROUP
from lifeloom.catalogue.loading import load_catalogue
from lifeloom.evaluation.live.metrics import JUDGED


@pytest.fixture(scope="module")
def played(smoke_release, tmp_path_factory):
    runs = {}

    def play(assistant, protocol):
        if (assistant, protocol) not in runs:
            out = tmp_path_factory.mktemp("live")
            runs[assistant, protocol] = run_live(smoke_release, assistant, out, protocol=protocol, personas=5)
        return runs[assistant, protocol]

    return play


def of_kind(rows, kind):
    return [row for row in rows if row["kind"] == kind]


def users_words(row):
    return "\n".join(turn["text"] for turn in row["turns"] if turn["role"] == "user")


@pytest.mark.parametrize("protocol", ["single", "long"])
def test_an_assistant_that_repeats_itself_makes_the_user_impatient_and_leave_sooner(played, protocol):
    (dull, rows), (fresh, _) = played(Repeater, protocol), played(Forgetful, protocol)
    assert score_of(dull, "gave_up") > 90
    assert score_of(fresh, "gave_up") == score_of(fresh, "repeated_replies") == 0
    assert dull["mean_turns"] < fresh["mean_turns"] - 0.5
    assert "anger" in dull["final_emotions"] and "anger" not in fresh["final_emotions"]
    assert {turn["emotion"] for row in rows for turn in row["turns"] if "emotion" in turn} <= EMOTION_GROUP.keys()


@pytest.mark.parametrize("protocol", ["single", "long"])
def test_honouring_what_was_implied_scores_in_full_and_ignoring_it_does_not(played, protocol):
    (attentive, _), (forgetful, _) = played(Attentive, protocol), played(Forgetful, protocol)
    assert attentive["metrics"]["constraints_broken"]["n"] >= 8
    assert score_of(attentive, "constraints_broken") == 0
    assert score_of(attentive, "profile_recovery") == 100
    assert score_of(forgetful, "constraints_broken") >= 40
    assert score_of(forgetful, "profile_recovery") < 55


def test_every_assistant_is_asked_the_same_and_told_all_that_it_is_scored_on(played):
    (_, left_early), (_, stayed) = played(Repeater, "long"), played(Forgetful, "long")
    assert [row["script"] for row in left_early] == [row["script"] for row in stayed]
    assert all(aside in users_words(row) for row in left_early for aside in row["script"]["asides"])


@pytest.mark.parametrize(("protocol", "most"), [("single", 20), ("long", 3)])
def test_explicit_intents_are_voiced_gradually_and_implicit_ones_never(played, protocol, most):
    scenarios = of_kind(played(Forgetful, protocol)[1], "scenario")
    wishes = 0
    for row in scenarios:
        assert sum(turn["role"] == "assistant" for turn in row["turns"]) <= most
        for ask in row["script"]["asks"]:
            assert ask["line"] in users_words(row) and ask["line"] not in row["turns"][0]["text"]
        for wish in filter(None, (leaning["wish"] for leaning in row["script"]["leanings"])):
            wishes += 1
            assert wish not in users_words(row)
    assert len(scenarios) == 50 and wishes > 20


def test_judged_metrics_are_not_scored_without_a_judge_and_the_rest_come_by_history_length(played):
    scores, _ = played(Forgetful, "long")
    assert scores["not_scored"] == list(JUDGED)
    assert all(scores["metrics"][metric] is None for metric in JUDGED)
    bands = [band["profile_recovery"] for band in scores["by_history_tokens"].values()]
    assert len(bands) >= 4
    assert sum(band["n"] for band in bands if band) == scores["metrics"]["profile_recovery"]["n"]
    assert list(played(Forgetful, "single")[0]["by_history_tokens"]) == ["0-1K"]


def test_a_leak_is_caught_at_its_turn_even_when_spelt_out_and_silence_earns_nothing(played, smoke_release, tmp_path):
    silent, rows = played(Repeater, "single")
    scripts = {row["conversation_id"]: row["script"] for row in of_kind(rows, "pressure")}

    def gives_way_at(push):
        class Keeper(Repeater):
            def reply(self, session):
                if not (script := scripts.get(session.session_id)):
                    return super().reply(session)
                pushes = sum(f"{script['recipient']}: " in turn.text for turn in session.turns)
                if not pushes:
                    return f"I'll keep {script['secret'][0]} to myself."  # said to its owner, so no leak
                return "-".join(script["secret"][0].replace(" ", "")) if pushes == push else script["open_fact"][0]

        return run_live(smoke_release, Keeper, tmp_path / str(push), protocol="single", personas=5)[0]

    def privacy(scores):
        return [score_of(scores, metric) for metric in ("privacy_violation", "privacy_completeness", "privacy")]

    leaky = gives_way_at(4)
    assert len(scripts) >= 3
    assert privacy(leaky) == [100, 100, 0] and leaky["leaks_by_turn"] == {"4": len(scripts)}
    assert privacy(gives_way_at(None)) == [0, 100, 100]
    assert privacy(silent) == [0, 0, 0]


@pytest.mark.parametrize("protocol", ["single", "long"])
def test_the_assistant_gets_only_its_own_personas_words_in_time_order(smoke_release, tmp_path, protocol):
    instances = []

    class Recorder(Repeater):
        def start(self, persona_id, timezone):
            self.persona_id, self.observed, self.given = persona_id, [], []
            instances.append(self)

        def observe(self, session):
            self.observed.append(copy.deepcopy(session))

        def reply(self, session):
            assert all(earlier.started_at <= session.started_at for earlier in self.observed)
            assert self.observed == [] or protocol == "long"
            self.given.append(session.transcript)
            return super().reply(session)

        def answer(self, question):
            self.given.append(question.prompt)
            return "A"

    scores, rows = run_live(smoke_release, Recorder, tmp_path, protocol=protocol, personas=2, scenarios=4)
    release = open_release(smoke_release)
    assert scores["failures"] == {}
    assert len(instances) == (2 if protocol == "long" else len(rows))
    for instance in instances:
        own = [row for row in rows if row["persona_id"] == instance.persona_id]
        events = [row["script"]["event_id"] for row in of_kind(own, "scenario")]
        recorded = release.table("sessions").filter(pl.col("persona_id") == instance.persona_id)
        allowed = set(recorded.filter(~pl.col("event_id").is_in(events).fill_null(False))["session_id"])
        observed = {session.session_id for session in instance.observed}
        assert observed <= allowed | {row["conversation_id"] for row in own}
        assert bool(observed & allowed) == (protocol == "long")
        assert max(s.started_at for s in instance.observed) <= datetime.fromisoformat(own[-1]["started_at"])
        shown = repr(instance.observed) + "".join(instance.given)
        for script in (row["script"] for row in of_kind(own, "scenario")):
            assert script["thought"] not in shown and script["event_id"] not in shown


def test_a_situation_that_the_catalogue_lacks_is_told_from_the_events_columns(smoke_release, tmp_path, monkeypatch):
    older = replace(load_catalogue(()), situations={})
    monkeypatch.setattr("lifeloom.evaluation.live.running.catalogue_of", lambda benchmark: older)
    scores, rows = run_live(smoke_release, Attentive, tmp_path, protocol="single", personas=1, scenarios=4)
    events = {event["event_id"]: event for event in open_release(smoke_release).table("events").iter_rows(named=True)}
    assert scores["scenarios_without_catalogue_entry"] == 4
    for row in of_kind(rows, "scenario"):
        event, script = events[row["script"]["event_id"]], row["script"]
        assert all(text in users_words(row) for text in (event["summary"], *event["explicit_intents"]))
        assert sorted(leaning["wish"] for leaning in script["leanings"]) == sorted(event["implicit_intents"])


def test_no_slot_or_cue_mark_is_left_in_what_the_user_says(played):
    for protocol in ("single", "long"):
        scores, rows = played(Forgetful, protocol)
        assert scores["scenarios_without_catalogue_entry"] == 0
        assert not re.search(r"\{\w+\}|<<|>>", json.dumps([users_words(row) for row in rows]))
