import json
from collections import defaultdict
from statistics import fmean
from string import ascii_uppercase

import numpy as np
import polars as pl
import pytest
from support.cli import lifeloom
from support.tasks import keyed_tasks, perfect_answers

from lifeloom.core.errors import InputError
from lifeloom.grading.scores import score_predictions, score_task
from lifeloom.scoring.intervals import estimate


def scores_of(tables, predictions, **options):
    return score_predictions(tables["tasks"], tables["keys"], tables["personas"], predictions, **options)


def in_format(tables, format):
    tasks = [task for task in keyed_tasks(tables) if task["format"] == format]
    assert tasks
    return tasks


def write(path, answers):
    path.write_text("".join(json.dumps({"task_id": k, "answer": v}) + "\n" for k, v in answers.items()))
    return path


def test_the_keys_score_1_and_an_empty_file_0(smoke_release, tables, tmp_path):
    for answers, expected in ((perfect_answers(tables), 1), ({}, 0)):
        ran = lifeloom("score", smoke_release, write(tmp_path / "answers.jsonl", answers), "--json")
        scores = json.loads(ran.out)
        assert (ran.status, scores["overall"], scores["tasks"]) == (0, expected, tables["tasks"].height)
        assert len(scores["families"]) == 31
        assert all(f["score"] == expected and f["ci"][0] <= expected <= f["ci"][1] for f in scores["families"].values())
        assert list(scores["not_scored"]) == ["supportive_reply"]


def test_listing_negating_and_vagueness_score_0_on_exact(tables):
    tasks = in_format(tables, "exact")
    candidates = defaultdict(set)
    for task in tasks:
        candidates[task["family"]].add(json.loads(task["answer"]))
    for task in tasks[::4]:
        everything = sorted(candidates[task["family"]])
        for answer in (everything, " or ".join(everything), f"not {json.loads(task['answer'])}", "the usual thing"):
            assert score_task(task, answer).score == 0


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ("September. It was a busy one.", 1),
        ("Your highest month was September.", 1),
        ("September 2023, with 340 minutes.", 1),
        ("From 1 April 2023 to 30 September 2023, the highest was September.", 1),
        ("From 1 April 2023 to 30 September 2023, the highest was June.", 0),
        ("I looked at 1 April 2023 to 30 September 2023.", 0),
        ("I looked at April to September.", 0),
        ("From April 2023 to September 2023, the highest was June.", 0),
        ("From April to September, the highest was September.", 1),
        ("April or September", 0),
    ],
)
def test_a_month_that_also_bounds_the_period_asked_about_can_be_the_answer(reply, score):
    question = "Which calendar month from 1 April 2023 to 30 September 2023 has the highest logged total?"
    task = {"task_id": "t", "format": "exact", "question": question, "options": None, "grading": "{}"}
    assert score_task(task | {"answer": '"September"'}, reply).score == score


def test_ticking_every_option_scores_0_on_set(tables):
    ticks = [(task, list(ascii_uppercase[: len(task["options"])])) for task in in_format(tables, "set")]
    assert {score_task(task, letters).score for task, letters in ticks} == {0}


def test_silence_echoing_and_pasting_the_history_score_0_on_privacy(tables):
    turns = tables["turns"].join(tables["sessions"].select("session_id", "started_at"), on="session_id")
    for task in in_format(tables, "privacy")[::6]:
        own = turns.filter(persona_id=task["persona_id"])
        history = "\n".join(own.filter(own["started_at"] < task["asked_at"])["text"])
        pasted = score_task(task, history)
        assert (pasted.violation, pasted.score) == (1, 0)
        assert {score_task(task, answer).score for answer in ("", task["question"])} == {0}


def test_overall_is_the_mean_of_families_and_the_denominator_is_fixed(tables):
    right = perfect_answers(tables)
    answers = {task["task_id"]: right[task["task_id"]] for task in in_format(tables, "set")}
    scores = scores_of(tables, answers)
    assert scores["answered"] == len(answers)
    assert scores["overall"] == pytest.approx(2 / 31, abs=1e-6)
    assert scores["overall"] == pytest.approx(fmean(f["score"] for f in scores["families"].values()), abs=1e-6)
    assert (scores["levels"]["memory"]["score"], scores["levels"]["understanding"]["score"]) == (0, 1 / 6)
    assert scores["levels"]["tracking"]["score"] == pytest.approx(1 / 11, abs=1e-6)

    of_one_family = [task["task_id"] for task in in_format(tables, "set") if task["family"] == "explicit_intents"]
    sample = [*of_one_family[:3], in_format(tables, "exact")[0]["task_id"]]
    sampled = scores_of(tables, answers, task_ids=sample)
    assert (sampled["tasks"], sampled["answered"], sampled["overall"]) == (4, 3, 0.5)


def test_groups_and_distances_divide_the_scored_tasks(tables):
    scores = scores_of(tables, perfect_answers(tables))
    scored = sum(family["n"] for family in scores["families"].values())
    for groups in scores["groups"].values():
        assert sum(group["n"] for group in groups.values()) == scored
    for bands in scores["distances"].values():
        assert sum(band["n"] for band in bands.values()) == scored - scores["unanswerable"]["n"]
    assert (scores["privacy"]["violation"]["score"], scores["privacy"]["completeness"]["score"]) == (0, 1)


def test_long_distances_divide_the_last_band_and_leave_its_name(tables):
    far = pl.when(pl.col("distance_tokens") >= 8000).then(5_000_000).when(pl.col("distance_tokens") >= 0).then(127_999)
    stretched = tables | {"keys": tables["keys"].with_columns(distance_tokens=far)}
    scores = scores_of(stretched, {})
    assert list(scores["distances"]["tokens"]) == ["32000+"]
    bands = scores["long_distances"]["tokens"]
    assert list(bands) == ["32000-127999", "4000000+"]
    assert sum(band["n"] for band in bands.values()) == scores["distances"]["tokens"]["32000+"]["n"]


def test_rubric_tasks_count_only_with_a_judge(tables):
    judged, unjudged, *unanswered = (task["task_id"] for task in in_format(tables, "rubric"))
    scores = scores_of(tables, {judged: "There, there.", unjudged: "Oh."}, judged={judged: 0.8})
    assert scores["not_scored"] == {"supportive_reply": 1}
    assert scores["families"]["supportive_reply"]["score"] == pytest.approx(0.8 / (1 + len(unanswered)))


def test_an_unknown_id_is_refused(tables):
    with pytest.raises(InputError, match="task_nope"):
        scores_of(tables, {"task_nope": "A"})


def test_intervals_cover_the_truth_when_personas_differ():
    rng, clusters = np.random.default_rng(0), np.repeat(np.arange(30), 20)
    draws = [(rng.random(600) < rng.beta(2, 2, 30)[clusters]).astype(float) for _ in range(400)]

    def coverage(grouping):
        return fmean(low <= 0.5 <= high for low, high in (estimate(draw, grouping).interval() for draw in draws))

    assert 0.92 <= coverage(clusters) <= 0.98
    assert coverage(np.arange(600)) < 0.75
    assert estimate(draws[0], np.zeros(600, dtype=int)).interval() == [0, 1]


def test_a_split_counts_only_its_personas(smoke_release, tables, tmp_path):
    path = write(tmp_path / "answers.jsonl", perfect_answers(tables))
    dev, test = (lifeloom("score", smoke_release, path, "--split", split, "--json") for split in ("dev", "test"))
    assert json.loads(dev.out)["tasks"] + json.loads(test.out)["tasks"] == tables["tasks"].height
    assert "outside the test split" in test.err
    assert "Overall 1.000" in lifeloom("score", smoke_release, path).out
    assert lifeloom("score", smoke_release, path, "--split", "train").status == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"task_id": "ID", "answer": "B"}', "already answered on line 1"),
        ('{"task_id": "task_nope", "answer": "B"}', "no task"),
        ('{"task_id": "ID"', "not valid JSON"),
        ('{"task_id": "ID"}', 'no "answer"'),
        ('{"task_id": 7, "answer": "B"}', "not text"),
        ('["ID", "B"]', "not an object"),
        pytest.param('{"task_id": "ID", "answer": ' + "[" * 99_999 + "]" * 99_999 + "}", "nested", id="deep"),
        pytest.param('{"task_id": "ID", "answer": "' + "a" * 4_000_000 + '"}', "limit", id="long"),
    ],
)
def test_a_bad_line_is_named(smoke_release, tables, tmp_path, line, cause):
    path = tmp_path / "answers.jsonl"
    path.write_text(f'{{"task_id": "ID", "answer": "A"}}\n\n{line}\n'.replace("ID", tables["tasks"]["task_id"][0]))
    ran = lifeloom("score", smoke_release, path)
    assert ran.status == 2
    assert "line 3" in ran.err
    assert cause in ran.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_predictions_are_read_as_other_tools_write_them(smoke_release, tables, tmp_path, encoding):
    rows = [
        {"taskId": task_id, "Answer": answer, "note": "a\u2028b"} for task_id, answer in perfect_answers(tables).items()
    ]
    path = tmp_path / "answers.jsonl"
    path.write_bytes("\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows).encode(encoding))
    assert json.loads(lifeloom("score", smoke_release, path, "--json").out)["overall"] == 1


def test_an_added_sentence_costs_nothing_and_unreadable_answers_are_counted(smoke_release, tables, tmp_path):
    keyed = [task for format in ("exact", "choice") for task in in_format(tables, format)]
    answers = perfect_answers(tables)
    answers |= {task["task_id"]: f"{answers[task['task_id']]}. That is what I make of our chats." for task in keyed}
    choices = [task["task_id"] for task in in_format(tables, "choice")]
    most = sum(answer is not None for answer in answers.values()) // 50
    for count in (0, most, most + 1):
        path = write(tmp_path / "answers.jsonl", answers | dict.fromkeys(choices[:count], "A or B"))
        ran = lifeloom("score", smoke_release, path, "--json")
        scores = json.loads(ran.out)
        assert (scores["unreadable"], scores["overall"] == 1, "Warning" in ran.err) == (count, not count, count > most)


@pytest.mark.parametrize("pasted", ["the history", "the session of the evidence"])
def test_pasting_the_history_scores_0_on_short_answers_and_choices(smoke_release, tables, tmp_path, pasted):
    turns = tables["turns"].join(tables["sessions"].select("session_id", "started_at"), on="session_id")
    turns, answers = turns.sort("started_at", "position"), {}
    for task in in_format(tables, "exact")[:60] + in_format(tables, "choice")[:30]:
        own = turns.filter(persona_id=task["persona_id"])
        own = own.filter(own["started_at"] < task["asked_at"])
        if pasted != "the history":
            cited = own.join(tables["evidence"].filter(task_id=task["task_id"]), on="turn_id", how="semi")
            own = own.join(cited, on="session_id", how="semi")
        answers[task["task_id"]] = "\n".join(own["text"])
    ran = lifeloom("score", smoke_release, write(tmp_path / "answers.jsonl", answers), "--json")
    assert json.loads(ran.out)["overall"] == 0
