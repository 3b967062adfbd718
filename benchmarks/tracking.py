"""Measures a release's histories and tracking tasks, with no model: python benchmarks/tracking.py RELEASE"""

import sys
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lifeloom.english.language import count_tokens
from lifeloom.evaluation.assistants.retrieval import Bm25History, query_of
from lifeloom.evaluation.benchmark import Benchmark, hidden_of, open_source, questions_of, sessions_of

BUDGET = 8000  # tokens


def found_by_bm25(benchmark: Benchmark, task_ids: set[str]) -> Iterator[tuple[str, bool]]:
    """Whether the best turns that fit the budget hold all of each task's evidence."""
    for persona_id, timezone in benchmark.table("personas").select("persona_id", "timezone").rows():
        evidence, history = hidden_of(benchmark, persona_id).evidence, Bm25History()
        unread = sessions_of(benchmark, persona_id, timezone)[::-1]
        for question in questions_of(benchmark, persona_id, timezone, task_ids):
            while unread and unread[-1].started_at < question.asked_at:
                history.add(unread.pop())
            left, read = BUDGET, set()
            for passage in history.search(query_of(question), BUDGET // 4):
                if (left := left - count_tokens(passage.turn.text)) < 0:
                    break
                read.add(passage.turn.turn_id)
            yield question.task_id, read.issuperset(evidence[question.task_id])


def print_histories(benchmark: Benchmark) -> None:
    tokens, is_talk = pl.col("text").str.len_chars() / 4, pl.col("channel") == "chat"
    lengths = benchmark.scan("turns").group_by("persona_id").agg(all=tokens.sum(), talk=tokens.filter(is_talk).sum())
    lengths = lengths.with_columns(share=pl.col("talk") / pl.col("all")).collect(engine="streaming")
    affairs = benchmark.table("affairs")
    each = affairs["persona_id"].value_counts()["count"]
    records = benchmark.scan("turns").filter(~is_talk).select(pl.col("channel", "source_ref").n_unique()).collect()
    print(f"Tokens a history: {lengths['all'].min():,.0f} to {lengths['all'].max():,.0f}")
    print(f"Share of talk: {lengths['share'].min():.2f} to {lengths['share'].max():.2f}")
    print(f"Affairs a life: {each.min()} to {each.max()}, of {affairs['source_ref'].n_unique()} kinds")
    print("Records: {} channels, {} layouts".format(*records.row(0)))


def print_tasks(benchmark: Benchmark) -> None:
    turns = benchmark.scan("turns").select("turn_id", "session_id", is_talk=pl.col("channel") == "chat")
    needs = benchmark.scan("evidence").join(turns, on="turn_id").group_by("task_id")
    needs = needs.agg(
        sessions=pl.col("session_id").n_unique(), talk=pl.col("is_talk").any(), only=pl.col("is_talk").all()
    )
    everything = benchmark.table("tasks")
    tasks = everything.filter(level="tracking").join(needs.collect(), on="task_id", how="left")
    found = found_by_bm25(benchmark, set(tasks.filter(pl.col("sessions") > 0)["task_id"]))
    tasks = tasks.join(pl.DataFrame(found, ["task_id", "found"], orient="row"), on="task_id", how="left")
    figures = (
        pl.len(),
        pl.col("sessions").median(),
        (pl.col("sessions") >= 15).mean().alias("long"),
        pl.col("talk").mean(),
        (pl.col("talk") & ~pl.col("only")).mean().alias("both"),
        pl.col("found").mean(),
    )
    print(f"Tracking: {tasks.height / everything.height:.0%} of {everything.height:,} tasks\n")
    print("| Family | Tasks | Median sessions | 15 or more | Need talk | Talk and a record | BM25 finds all |")
    print("| --- |" + " ---: |" * 6)
    by_family = tasks.group_by(pl.format("`{}`", "family").alias("family")).agg(figures).sort("family")
    for family, count, median, *shares in [*by_family.rows(), ("All", *tasks.select(figures).row(0))]:
        print(f"| {family} | {count:,} | {median:.0f} | {' | '.join(f'{share:.0%}' for share in shares)} |")


if __name__ == "__main__":
    release = open_source(Path(sys.argv[1]))
    print_histories(release)
    print_tasks(release)
