"""From logged replies to scores, one mark per task, and examples of what went wrong."""

import json
from collections.abc import Collection, Mapping
from typing import Any

import polars as pl

from lifeloom.evaluation.asking import Reply
from lifeloom.evaluation.benchmark import Benchmark, evidence_turns, tasks_with_keys
from lifeloom.grading.background import Background, background_from
from lifeloom.grading.scores import score_tasks, summarise

_MISSES_PER_FAMILY = 3
_LONGEST_SHOWN = 2000
_MOST_EVIDENCE_SHOWN = 20  # the latest turns; a tracking task may cite hundreds


def background_of(benchmark: Benchmark, task_ids: Collection[str]) -> Background:
    tables = ("facts", "evidence", "turns")
    if not task_ids or not set(tables) <= set(benchmark.tables):
        return Background()
    facts, evidence, turns = map(benchmark.scan, tables)
    return background_from(facts, evidence, turns, task_ids)


def score_answers(
    benchmark: Benchmark,
    answers: Mapping[str, Any],
    task_ids: Collection[str],
    judged: Mapping[str, float] | None = None,
) -> tuple[dict[str, Any], pl.DataFrame]:
    """The scores JSON, and the marks behind it. Tasks whose keys are withheld are counted and left out."""
    keys = benchmark.table("keys")
    keyed = set(task_ids).intersection(keys["task_id"])
    background = background_of(benchmark, answers.keys())
    marks = score_tasks(benchmark.table("tasks"), keys, answers, background=background, judged=judged, task_ids=keyed)
    scores = summarise(marks, benchmark.table("personas"))
    if withheld := len(task_ids) - len(keyed):
        scores["withheld"] = withheld
    if not scores["families"]:  # a 0 would pass for a result
        scores |= {"overall": None, "ci": None}
    return scores, marks


def with_details(benchmark: Benchmark, marks: pl.DataFrame, replies: Mapping[str, Reply], k: int) -> pl.DataFrame:
    """Adds `error`, `recall` (the share of evidence turns among the first k retrieved) and `history_tokens`."""
    cited: dict[str, set[str]] = {}
    for task_id, turn_id in benchmark.table("evidence").select("task_id", "turn_id").iter_rows():
        cited.setdefault(task_id, set()).add(turn_id)
    details = []
    for task_id in marks["task_id"]:
        reply, turns = replies.get(task_id, {}), cited.get(task_id)
        retrieved = reply.get("retrieved")
        recall = len(turns.intersection(retrieved[:k])) / len(turns) if turns and retrieved is not None else None
        details.append((reply.get("error"), recall))
    added = pl.DataFrame(details, schema={"error": pl.String, "recall": pl.Float64}, orient="row")
    return marks.hstack(added).join(_history_tokens(benchmark), on="task_id", how="left", maintain_order="left")


def _history_tokens(benchmark: Benchmark) -> pl.DataFrame:
    sizes = benchmark.scan("turns").group_by("session_id").agg(size=pl.col("text").str.len_chars().sum())
    sessions = benchmark.scan("sessions").join(sizes, on="session_id").sort("started_at")
    so_far = sessions.select("persona_id", "started_at", tokens=pl.col("size").cum_sum().over("persona_id") // 4)
    tasks = benchmark.scan("tasks").select("task_id", "persona_id", "asked_at").sort("asked_at")
    joined = tasks.join_asof(
        so_far,
        left_on="asked_at",
        right_on="started_at",
        by="persona_id",
        allow_exact_matches=False,
        check_sortedness=False,
    )
    return joined.select("task_id", history_tokens=pl.col("tokens").fill_null(0)).collect(engine="streaming")


def misses(benchmark: Benchmark, marks: pl.DataFrame, replies: Mapping[str, Reply]) -> list[dict[str, Any]]:
    """The lowest-scoring few of each family, with their evidence, so that `compare` needs no release."""
    lost = marks.filter(pl.col("score") < 1).sort("family", "score", "task_id")
    shown = lost.group_by("family", maintain_order=True).head(_MISSES_PER_FAMILY).select("task_id", "score", "error")
    task_ids = shown["task_id"].to_list()
    evidence, examples = evidence_turns(benchmark, task_ids), []
    for task in shown.join(tasks_with_keys(benchmark, task_ids), on="task_id", maintain_order="left").to_dicts():
        reply = replies.get(task["task_id"], {})
        turns, retrieved = evidence.get(task["task_id"], []), reply.get("retrieved")
        example = {name: task[name] for name in ("task_id", "family", "question", "options", "score", "error")}
        example |= {"key": _shown(json.loads(task["answer"])), "answer": _shown(reply.get("answer"))}
        flagged = [turn | {"retrieved": None if retrieved is None else turn["turn_id"] in retrieved} for turn in turns]
        examples.append(example | {"evidence": flagged[-_MOST_EVIDENCE_SHOWN:], "evidence_turns": len(turns)})
    return examples


def _shown(answer: str | list[str] | None) -> str | None:
    text = "; ".join(answer) if isinstance(answer, list) else answer
    return f"{text[:_LONGEST_SHOWN]}…" if text and len(text) > _LONGEST_SHOWN else text
