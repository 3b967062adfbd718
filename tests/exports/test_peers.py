"""Reads each export as its benchmark's own harness does, and compares with the release."""

import ast
import csv
import json
import re
from datetime import datetime

import polars as pl
import pytest

from lifeloom import open_release
from lifeloom.exports.personamem import write_personamem
from lifeloom.release.reader import Release

LONGMEMEVAL_TYPES = {
    "single-session-user", "single-session-assistant", "single-session-preference",
    "temporal-reasoning", "knowledge-update", "multi-session",
}  # fmt: skip


@pytest.fixture(scope="module")
def release(smoke_release):
    return open_release(smoke_release)


@pytest.fixture(scope="module")
def tasks(release):
    """By id, each with its key, and the texts of its history and of its evidence."""
    turns = release.table("turns").join(release.table("sessions"), on="session_id").sort("started_at", "position")
    evidence, found = release.table("evidence"), {}
    for task in release.table("tasks").join(release.table("keys"), on="task_id").to_dicts():
        history = turns.filter(pl.col("started_at") < task["asked_at"], persona_id=task["persona_id"])
        cited = history.join(evidence.filter(task_id=task["task_id"]), on="turn_id", how="semi")
        texts = {"history": history["text"].to_list(), "cited": set(cited["text"])}
        found[task["task_id"]] = task | texts | {"answer": json.loads(task["answer"])}
    return found


def assert_accounted_for(folder, held, task_ids):
    left_out = [json.loads(line)["task_id"] for line in (folder / "left_out.jsonl").read_text().splitlines()]
    assert sorted([*held, *left_out]) == sorted(task_ids)
    summary = json.loads((folder / "export.json").read_text())
    assert sum(summary["exported"].values()) == len(held) > 0
    assert sum(sum(families.values()) for families in summary["left_out"].values()) == len(left_out) > 0


def test_locomo_cites_its_turns_and_has_its_shapes(release, tasks, exported):
    folder, held = exported(release.path, "locomo"), []
    samples = json.loads((folder / "locomo.json").read_text(encoding="ascii"))
    assert len(samples) == release.manifest.tables["personas"].rows
    for sample in samples:
        talk, texts = sample["conversation"], {}
        for number in range(1, len(sample["session_summary"]) + 1):
            datetime.strptime(talk[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y")
            assert {turn["speaker"] for turn in talk[f"session_{number}"]} <= {talk["speaker_a"], talk["speaker_b"]}
            texts |= {turn["dia_id"]: turn["text"] for turn in talk[f"session_{number}"]}
        for qa in sample["qa"]:
            task = tasks[qa["task_id"]]
            held.append(task["task_id"])
            assert {texts[dia_id] for dia_id in qa["evidence"]} == task["cited"]
            assert (qa["category"] == 5) == ("adversarial_answer" in qa) == (not task["answerable"])
            if re.fullmatch(r"\d{4}-\d\d-\d\d", task["answer"]):
                assert datetime.strptime(qa["answer"], "%d %B %Y").date().isoformat() == task["answer"]
            elif task["answerable"]:
                assert qa["answer"] == task["answer"]
    assert_accounted_for(folder, held, tasks)


def test_locomo_leaves_out_keys_that_later_sessions_could_overturn(release, exported):
    samples = json.loads((exported(release.path, "locomo") / "locomo.json").read_text())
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
    assert not {qa["task_id"] for sample in samples for qa in sample["qa"]} & {task_id for (task_id,) in overtaken}


@pytest.mark.parametrize("marked", [False, True])
def test_longmemeval_gives_each_question_its_history(release, tasks, exported, marked):
    folder = exported(release.path, "longmemeval", "--split", "dev", *["--mark-answer-sessions"] * marked)
    entries = json.loads((folder / "longmemeval.json").read_text(encoding="ascii"))
    for entry in entries:
        task = tasks[entry["question_id"].removesuffix("_abs")]
        turns = [turn for session in entry["haystack_sessions"] for turn in session]
        assert [turn["content"] for turn in turns] == task["history"]
        assert {turn["content"] for turn in turns if turn["has_answer"]} == task["cited"]
        assert ("_abs" in entry["question_id"]) == (not task["answerable"]) == (not entry["answer_session_ids"])
        assert entry["question_type"] in LONGMEMEVAL_TYPES
        dates = [*entry["haystack_dates"], entry["question_date"]]
        assert dates == sorted(dates)
        assert re.fullmatch(r"\d{4}/\d\d/\d\d \([A-Z][a-z]{2}\) \d\d:\d\d", entry["question_date"])
        labelled = [session_id for session_id in entry["haystack_session_ids"] if "answer" in session_id]
        assert labelled == (entry["answer_session_ids"] if marked else [])
        if task["options"]:
            named = [item if len(item) > 1 else task["options"][ord(item) - ord("A")] for item in task["answer"]]
            assert re.search(".*".join(map(re.escape, named)), entry["answer"])
        elif task["answerable"]:
            assert entry["answer"] == task["answer"]
    dev = set(release.table("personas").filter(split="dev")["persona_id"])
    held = [entry["question_id"].removesuffix("_abs") for entry in entries]
    assert_accounted_for(folder, held, [task_id for task_id, task in tasks.items() if task["persona_id"] in dev])


def read_questions(folder):
    [path] = folder.glob("questions_*.csv")
    with path.open(newline="", encoding="utf-8") as file:
        return path.stem.removeprefix("questions_"), list(csv.DictReader(file))


def test_personamem_cuts_each_context_at_its_question(release, tasks, exported):
    folder, contexts = exported(release.path, "personamem"), {}
    size, rows = read_questions(folder)
    for line in (folder / f"shared_contexts_{size}.jsonl").read_text().splitlines():
        contexts |= json.loads(line)
    for row in rows:
        task = tasks[row["question_id"]]
        context = contexts[row["shared_context_id"]][: int(row["end_index_in_shared_context"])]
        assert [message["content"] for message in context if message["role"] != "system"] == task["history"]
        assert int(row["context_length_in_letters"]) == sum(len(message["content"]) for message in context)
        assert 0 <= float(row["distance_to_ref_proportion_in_context"].removesuffix("%")) <= 100
        options = ast.literal_eval(row["all_options"])
        assert [option[:3] for option in options] == ["(a)", "(b)", "(c)", "(d)"]
        assert f"{row['correct_answer']} {task['options']['ABCD'.index(task['answer'])]}" in options
    assert_accounted_for(folder, [row["question_id"] for row in rows], tasks)


def test_a_formula_stays_text_in_personamem(release, tmp_path):
    class WithFormulas(Release):
        def scan(self, table):
            rows = super().scan(table)
            return rows.with_columns(question=pl.lit("=1+1")) if table == "tasks" else rows

    write_personamem(WithFormulas(release.path, release.manifest), tmp_path, "dev")
    assert {row["user_question_or_message"] for row in read_questions(tmp_path)[1]} == {"'=1+1"}
