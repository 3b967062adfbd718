"""What LoCoMo's harness and memorybench need of a file in order to run, and to score it truly."""

import json
import re
from datetime import datetime

import polars as pl
import pytest
from support.peers import (
    altered,
    arrays_of,
    assert_accounted_for,
    export,
    reasons_of,
    summary_of,
    with_earlier_sessions,
)

from lifeloom.core.channels import labelled
from lifeloom.core.clock import local
from lifeloom.exports.peers.locomo import Locomo

DATE_TIME = "%I:%M %p on %d %B, %Y"


def as_locomo(release, out, keep_sessions=False, **selection):
    return export(release, out / "out", Locomo(release, keep_sessions=keep_sessions, max_file_size=10**9), **selection)


def sessions_of(sample):
    talk = sample["conversation"]
    count = sum(bool(re.fullmatch(r"session_\d+", name)) for name in talk)
    return [talk[f"session_{number}"] for number in range(1, count + 1)]


def questions_of(folder):
    return {qa["task_id"]: qa for samples in arrays_of(folder) for sample in samples for qa in sample["qa"]}


def assert_cites_its_turns(sample, tasks):
    texts = {turn["dia_id"]: turn["text"] for session in sessions_of(sample) for turn in session}
    for qa in sample["qa"]:
        cited = tasks[qa["task_id"]]["cited"]["text"]
        assert len(qa["evidence"]) == len(cited)
        assert all(any(texts[dia_id].endswith(text) for dia_id in qa["evidence"]) for text in cited)


@pytest.fixture(scope="module")
def folder(release, exported):
    return exported(release.path, "locomo")


def test_a_sample_cites_its_turns_and_has_the_shapes(release, tasks, folder):
    samples = json.loads((folder / "locomo.json").read_text(encoding="ascii"))
    assert len(samples) == release.manifest.tables["personas"].rows
    for sample in samples:
        talk = sample["conversation"]
        for number, session in enumerate(sessions_of(sample), start=1):
            datetime.strptime(talk[f"session_{number}_date_time"], DATE_TIME)
            assert {turn["speaker"] for turn in session} <= {talk["speaker_a"], talk["speaker_b"]}
            assert [turn["dia_id"] for turn in session] == [f"D{number}:{n + 1}" for n in range(len(session))]
        assert_cites_its_turns(sample, tasks)
    assert_accounted_for(folder, questions_of(folder), tasks)


def test_category_5_has_the_wrong_answer_that_the_harness_offers(tasks, folder):
    questions = questions_of(folder)
    adversarial = {task_id: qa for task_id, qa in questions.items() if qa["category"] == 5}
    assert adversarial.keys() == {task_id for task_id in questions if not tasks[task_id]["answerable"]} != set()
    assert all(qa["answer"] == qa["adversarial_answer"] != "unknown" for qa in adversarial.values())
    factor = len(questions) / (len(questions) - len(adversarial))
    assert any(f"by {factor:.3f}" in warning for warning in summary_of(folder)["warnings"])


def test_only_a_date_is_temporal_and_a_number_asks_for_digits(tasks, folder):
    seen = set()
    for task_id, qa in questions_of(folder).items():
        task = tasks[task_id]
        is_date = bool(re.fullmatch(r"\d{4}-\d\d-\d\d", str(task["answer"])))
        assert (qa["category"] == 2) == is_date
        if is_date:
            assert datetime.strptime(qa["answer"], "%d %B %Y").date().isoformat() == task["answer"]
        elif task["family"] == "dates_and_durations" and task["answerable"]:
            assert (qa["category"], qa["answer"], qa["question"][-10:]) == (1, task["answer"], "in digits.")
        seen.add((task["family"], qa["category"]))
    assert seen >= {("dates_and_durations", 1), ("dates_and_durations", 2)}


def test_a_key_is_written_as_the_scorer_can_match_it(release, tasks, folder, tmp_path):
    questions = questions_of(folder)
    recalled = [task_id for task_id, qa in questions.items() if qa["category"] == 4]
    money, article, aliased = [task_id for task_id in recalled if tasks[task_id]["family"] == "episodic_recall"][:3]
    braced = next(task_id for task_id, qa in questions.items() if qa["category"] == 5)
    said = re.search(r"[A-Za-z]{4,}", tasks[aliased]["cited"]["text"][0]).group()
    answers = {money: '"1,250 naira"', article: '"A+"', aliased: '"never said"'}
    gradings = {money: "{}", article: "{}", aliased: json.dumps({"aliases": ["nor this", said]})}

    def planted(column, values):
        return pl.col("task_id").replace_strict(values, default=pl.col(column)).alias(column)

    changed = altered(
        release,
        keys=lambda rows: rows.with_columns(planted("answer", answers), planted("grading", gradings)),
        tasks=lambda rows: rows.with_columns(planted("question", {braced: "What is in {this}?"})),
    )
    out = as_locomo(changed, tmp_path)
    assert (questions_of(out)[money]["answer"], questions_of(out)[aliased]["answer"]) == ("1250 naira", said)
    assert "strip this key" in reasons_of(out)[article]
    assert "braces" in reasons_of(out)[braced]


def test_keys_that_later_sessions_could_overturn_are_left_out(release, folder):
    with release.connect() as connection:
        overtaken = connection.sql("""
            select distinct tasks.task_id from tasks
            join evidence using (task_id)
            join facts as cited using (fact_id)
            join facts as rival on rival.persona_id = cited.persona_id
                and rival.subject = cited.subject and rival.attribute = cited.attribute
            join mentions on mentions.fact_id = rival.fact_id
            join turns on turns.turn_id = mentions.turn_id
            join sessions using (session_id)
            where sessions.started_at > tasks.asked_at and tasks.format = 'exact'
        """).fetchall()
    assert overtaken
    assert not questions_of(folder).keys() & {task_id for (task_id,) in overtaken}


@pytest.mark.parametrize("keep_sessions", [False, True])
def test_a_long_history_fits_the_100_sessions_that_memorybench_reads(release, tasks, folder, tmp_path, keep_sessions):
    longer = with_earlier_sessions(release, 230)
    out = as_locomo(longer, tmp_path, keep_sessions, personas=1)
    [[sample]] = arrays_of(out)
    [person] = release.table("personas").filter(persona_id=sample["sample_id"]).to_dicts()
    turns = (
        longer.table("turns").filter(persona_id=person["persona_id"]).join(longer.table("sessions"), on="session_id")
    )
    assert len(sessions_of(sample)) == (turns["session_id"].n_unique() if keep_sessions else 100)
    found = []
    for number, session in enumerate(sessions_of(sample), start=1):
        began = sample["conversation"][f"session_{number}_date_time"]
        for turn in session:
            stamp, text = re.fullmatch(r"(?:\[(\d+:\d\d [ap]m on [^]]+)\] )?(.*)", turn["text"], re.S).groups()
            found.append((datetime.strptime(stamp or began, DATE_TIME), text))
    assert found == [
        (local(started, person["timezone"]).replace(tzinfo=None, second=0, microsecond=0), labelled(*turn))
        for started, *turn in turns.sort("started_at", "session_id", "position")["started_at", "text", "channel"].rows()
    ]
    assert_cites_its_turns(sample, tasks)
    assert questions_of(out).keys() == {
        t for t in questions_of(folder) if tasks[t]["persona_id"] == sample["sample_id"]
    }
    assert ("will miss evidence" if keep_sessions else "were joined") in summary_of(out)["warnings"][0]


def test_the_first_session_names_both_speakers(release, tasks, tmp_path):
    [[sample]] = arrays_of(as_locomo(with_earlier_sessions(release, 2, roles=["user"]), tmp_path, personas=1))
    assert len({turn["speaker"] for turn in sessions_of(sample)[0]}) == 2
    assert_cites_its_turns(sample, tasks)
