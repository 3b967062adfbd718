"""Chooses the tasks of a run. The same seed gives every assistant the same ones."""

from itertools import zip_longest

import polars as pl

from lifeloom.core.errors import InputError, suggest
from lifeloom.core.seeds import digest
from lifeloom.evaluation.benchmark import Benchmark

_SPLITS = ("all", "dev", "test")


def choose_tasks(
    benchmark: Benchmark, split: str = "all", personas: int | None = None, limit: int | None = None, seed: int = 0
) -> list[str]:
    """Sorted ids. A limited sample takes from each family in turn, as the overall score weighs them equally."""
    if split not in _SPLITS:
        raise InputError(f'--split: "{split}" is unknown. {suggest(split, _SPLITS)}')
    for flag, count in (("--personas", personas), ("--limit", limit)):
        if count is not None and count < 1:
            raise InputError(f"{flag}: is {count}. Give 1 or more.")

    def shuffled(names: list[str]) -> list[str]:
        return sorted(names, key=lambda name: digest(seed, "sample", name))

    people = benchmark.table("personas")
    people = people if split == "all" else people.filter(pl.col("split") == split)
    chosen = shuffled(people["persona_id"].to_list())[:personas]
    families: dict[str, list[str]] = {}
    tasks = benchmark.table("tasks").filter(pl.col("persona_id").is_in(chosen))
    for task_id, family in tasks.select("task_id", "family").iter_rows():
        families.setdefault(family, []).append(task_id)
    if not families:
        raise InputError(f'The release has no tasks in the split "{split}". Choose another split or release.')
    rounds = zip_longest(*(shuffled(families[family]) for family in shuffled(list(families))))
    return sorted([task_id for one_each in rounds for task_id in one_each if task_id][:limit])
