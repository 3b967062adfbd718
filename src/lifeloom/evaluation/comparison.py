"""Sets finished runs side by side, on the tasks that all of them scored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import isfinite
from pathlib import Path
from typing import Any

import polars as pl
from scipy.special import stdtr

from lifeloom.core.errors import InputError
from lifeloom.evaluation.run_folder import RunFolder
from lifeloom.evaluation.running import DIAGNOSTICS, KIND, MARKS, MISSES, SCORES
from lifeloom.grading.marks import SCORER_VERSION
from lifeloom.scoring.bands import bands_of
from lifeloom.scoring.intervals import Estimate, codes_of, estimate

_MARKS = {
    **dict.fromkeys(("task_id", "persona_id", "level", "family", "format"), pl.String),
    **dict.fromkeys(("score", "chance"), pl.Float64),
    **dict.fromkeys(("distance_days", "history_tokens"), pl.Int64),
}
# Where each band starts. The long ones divide the last of the others.
_BANDS = {
    "distance_days": (0, 30, 90, 180, 365, 730),
    "history_tokens": (0, 2000, 4000, 8000, 16000, 32000, 64000, 128_000),
}
_LONG_BANDS = {"distance_days": (730, 1825), "history_tokens": (128_000, 256_000, 512_000, 1_000_000, 4_000_000)}


@dataclass(frozen=True, kw_only=True)
class Finished:
    name: str
    path: Path
    content_id: str
    scorer_version: int
    unreadable: int | None  # the first scorer did not count them
    withheld: int
    judges: dict[str, Any] | None
    diagnostics: dict[str, Any]
    marks: pl.DataFrame
    misses: list[dict[str, Any]]


def read_runs(paths: Sequence[Path]) -> list[Finished]:
    runs = [_read(path) for path in paths]
    for one, other in combinations(runs, 2):
        if one.path.resolve() == other.path.resolve():
            raise InputError(f"{other.path}: is given twice. Name each run once.")
        if one.content_id != other.content_id:
            raise InputError(
                f"{one.path} and {other.path} are from different releases (content_id {one.content_id:.12} and "
                f"{other.content_id:.12}), so their scores cannot be compared. Run both on one release."
            )
    if len({run.scorer_version for run in runs}) > 1:
        listed = ", ".join(f"{run.path} by version {run.scorer_version}" for run in runs)
        stale = [str(run.path) for run in runs if run.scorer_version != SCORER_VERSION]
        raise InputError(
            f"The runs were marked by different versions of the scorer ({listed}), so their scores cannot be compared. "
            f'For {" and ".join(stale)}, run "lifeloom eval RELEASE --out RUN --rescore", with the run\'s judges if it '
            "had any. That asks the assistant nothing."
        )
    names = Counter(run.name for run in runs)
    return [run if names[run.name] == 1 else replace(run, name=f"{run.name} ({run.path})") for run in runs]


def _read(path: Path) -> Finished:
    folder = RunFolder(path)
    record = folder.record()
    if record.get("kind") != KIND:
        raise InputError(f'{path}: is not a run of "lifeloom eval", and only those have tasks to pair. Leave it out.')
    scores, diagnostics = folder.read_json(SCORES), folder.read_json(DIAGNOSTICS)
    try:
        marks = pl.DataFrame(list(folder.read_lines(MARKS)), schema=_MARKS)
        name = " ".join(filter(None, (record["assistant"]["name"], record["assistant"].get("model"))))
        if marks.height == scores["tasks"]:
            misses = list(folder.read_lines(MISSES))
            return Finished(
                name=name,
                path=path,
                content_id=record["content_id"],
                scorer_version=int(scores.get("scorer_version", 1)),
                unreadable=scores.get("unreadable"),
                withheld=scores.get("withheld", 0),
                judges=scores.get("judges"),
                diagnostics=diagnostics,
                marks=marks,
                misses=misses,
            )
    except (KeyError, TypeError, ValueError, pl.exceptions.PolarsError):
        pass
    raise InputError(f'{path}: its results are damaged. Write them again with "lifeloom eval --rescore".')


def compare(runs: Sequence[Finished]) -> dict[str, Any]:
    """Runs come best first. A ceiling has no rank."""
    shared, notes = _shared_tasks(runs)
    marks = {run.name: run.marks.filter(pl.col("task_id").is_in(shared)).sort("task_id") for run in runs}
    entries = sorted((_entry(run, marks[run.name]) for run in runs), key=lambda entry: -entry["overall"]["score"])
    contenders = [entry["overall"]["score"] for entry in entries if not entry["ceiling"]]
    for entry in entries:
        entry["rank"] = None if entry["ceiling"] else 1 + contenders.index(entry["overall"]["score"])
    names, first = [entry["name"] for entry in entries], marks[runs[0].name]
    families = first.group_by("level", "family").agg(n=pl.len(), chance=pl.col("chance").mean().round(6))
    return {
        "format_version": 1,
        "content_id": runs[0].content_id,
        "tasks": first.height,
        "personas": first["persona_id"].n_unique(),
        "scorer_version": runs[0].scorer_version,
        "notes": [*notes, *_scorer_notes(runs)],
        "families": {row.pop("family"): row for row in families.sort("level", "family").to_dicts()},
        "runs": entries,
        "differences": _with_holm([_difference(one, other, marks) for one, other in combinations(names, 2)]),
    }


def _shared_tasks(runs: Sequence[Finished]) -> tuple[set[str], list[str]]:
    """The tasks that every run scored, and a note for each reason why others are left out."""
    scored, notes = pl.col("score").is_not_null(), []
    if len({tuple(sorted(run.judges["models"])) for run in runs if run.judges}) > 1:
        scored &= pl.col("format") != "rubric"
        notes.append(_left_out(runs, pl.col("format") == "rubric", "the runs had different judges"))
    else:
        unjudged = [run.name for run in runs if not run.judges and run.marks["score"].has_nulls()]
        why = "a judge gave no score for them"
        if unjudged:
            who = "no run had one" if len(unjudged) == len(runs) else f"{' and '.join(unjudged)} had none"
            why = f'they need a judge and {who}. "lifeloom eval --rescore --judge-model MODEL" adds one'
        notes.append(_left_out(runs, ~scored, why))
    own = [set(run.marks.filter(scored)["task_id"]) for run in runs]
    shared = set.intersection(*own)
    if not shared:
        raise InputError("No task was scored in every run. Run them with the same --limit, --seed and --split.")
    in_all = set.intersection(*(set(run.marks["task_id"]) for run in runs))
    for run, task_ids in zip(runs, own, strict=True):
        if missing := task_ids - in_all:
            notes.append(f"{run.name}: {len(missing):,} tasks that not every run scored are left out.")
        if run.withheld:
            notes.append(f"{run.name}: {run.withheld:,} tasks whose keys are withheld are left out.")
    return shared, list(filter(None, notes))


def _left_out(runs: Sequence[Finished], which: pl.Expr, why: str) -> str:
    tasks = pl.concat(run.marks.filter(which) for run in runs).unique("task_id")
    listed = " and ".join(f"{count:,} {family}" for family, count in sorted(Counter(tasks["family"]).items()))
    return f"{listed} tasks are left out, as {why}." if listed else ""


def _scorer_notes(runs: Sequence[Finished]) -> list[str]:
    notes = [
        f"{run.name}: {run.unreadable:,} answers could not be read, and score 0." for run in runs if run.unreadable
    ]
    if (version := runs[0].scorer_version) != SCORER_VERSION:
        notes.append(
            f"These marks are from version {version} of the scorer, and version {SCORER_VERSION} is installed. "
            '"lifeloom eval --rescore" marks a run again.'
        )
    return notes


def _estimate(rows: pl.DataFrame) -> Estimate:
    """The mean of the families' means, as in `overall`."""
    return estimate(rows["score"].to_numpy(), codes_of(rows["persona_id"]), codes_of(rows["family"]))


def _figure(rows: pl.DataFrame) -> dict[str, Any]:
    found = _estimate(rows)
    return {"score": found.mean, "n": rows.height, "ci": found.interval()}


def _entry(run: Finished, marks: pl.DataFrame) -> dict[str, Any]:
    def by(column: str) -> dict[str, Any]:
        return {name: _figure(marks.filter(pl.col(column) == name)) for name in sorted(set(marks[column]))}

    return {
        "name": run.name,
        "path": str(run.path),
        "ceiling": run.diagnostics["assistant"]["ceiling"],
        "overall": _figure(marks),
        "levels": by("level"),
        "families": by("family"),
        **{column: _by_band(marks, column, starts) for column, starts in _BANDS.items()},
        **{f"long_{column}": _by_band(marks, column, starts) for column, starts in _LONG_BANDS.items()},
        "unreadable": run.unreadable,
        "judges": run.judges,
        "diagnostics": run.diagnostics,
    }


def _by_band(marks: pl.DataFrame, column: str, starts: Sequence[int]) -> dict[str, Any]:
    return {name: _figure(band) for name, band in bands_of(marks, column, starts)}


def _difference(one: str, other: str, marks: dict[str, pl.DataFrame]) -> dict[str, Any]:
    """A t-test on the differences task by task, with each persona as one cluster."""
    found = _estimate(marks[one].with_columns(marks[one]["score"] - marks[other]["score"]))
    interval, p = None, None
    if isfinite(found.error):
        half = found.critical_value(0.025) * found.error
        interval = [round(max(found.mean - half, -1), 6), round(min(found.mean + half, 1), 6)]
        if found.error > 1e-12:
            p = float(2 * stdtr(found.clusters - 1, -abs(found.mean) / found.error))
        else:  # every persona differs alike, which leaves the sign test
            p = 1.0 if abs(found.mean) < 1e-12 else 0.5 ** (found.clusters - 1)
    return {"run": one, "against": other, "difference": found.mean, "ci": interval, "p": p, "p_holm": None}


def _with_holm(differences: list[dict[str, Any]]) -> list[dict[str, Any]]:
    tested, floor = sorted((pair for pair in differences if pair["p"] is not None), key=lambda pair: pair["p"]), 0.0
    for place, pair in enumerate(tested):
        pair["p_holm"] = floor = min(1.0, max(floor, pair["p"] * (len(tested) - place)))
    return differences
