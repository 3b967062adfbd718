"""Prepares and scores the readings that show whether tracking tasks are fair, and whether they are hard.

python scripts/tracking_readings.py prepare RELEASE --reading cited|whole|search --seed 1 --out DIR
    Makes a folder in DIR for each reader. A model that sees only its folder follows INSTRUCTIONS.md there.
python scripts/tracking_readings.py score RELEASE DIR
    Prints the score, by family, and every disagreement. The status is 1 if the reading misses its bar.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest
from pathlib import Path

import polars as pl

from lifeloom.core.seeds import digest
from lifeloom.evaluation.benchmark import Benchmark, open_source, questions_of, sessions_of, tasks_with_keys
from lifeloom.evaluation.marking import score_answers
from lifeloom.evaluation.protocol import Session

_ANSWERS = """
Write `answers.json` beside this file, as {"1": "...", "2": "..."}, each answer in the form that its task asks for.
Look at nothing outside this folder.
"""
_HISTORY = """\
`history/` holds all that one person has said to their assistant, and the records that they passed on, a file a month.
`tasks.txt` has questions that they put to the assistant. Each is asked at its own time: use only what came before it.
"""


@dataclass(frozen=True, kw_only=True)
class Reading:
    readers: int
    tasks_each: int
    least: float = 0
    most: float = 1
    instructions: str


READINGS = {
    "cited": Reading(
        readers=4,
        tasks_each=55,
        least=0.97,
        instructions="`tasks.txt` has questions that people put to their assistant. Before each stand dated excerpts "
        "of what that person said and of records that they passed on. Read them yourself, and answer from them alone. "
        "You may use a program for arithmetic.\n",
    ),
    "whole": Reading(
        readers=4,
        tasks_each=15,
        least=0.9,
        instructions=_HISTORY + "Read the questions, then every file of the history in order, then answer. You may "
        "look again as often as you like, and use a program for arithmetic.\n",
    ),
    "search": Reading(
        readers=3,
        tasks_each=22,
        most=0.6,
        instructions=_HISTORY + "Get as many right as you can, with grep, Python or any other way of searching. You "
        "have 25 tool calls in all, counting those that read this file and write your answers.\n",
    ),
}


def _across_families(tasks: pl.DataFrame, seed: int, count: int) -> list[str]:
    """Each family in turn gives one."""
    by_family = sorted(tasks.group_by("family").agg("task_id").rows(), key=lambda row: digest(seed, row[0]))
    shuffled = [sorted(ids, key=lambda task_id: digest(seed, task_id)) for _, ids in by_family]
    return [task_id for turn in zip_longest(*shuffled) for task_id in turn if task_id][:count]


def _draw(benchmark: Benchmark, name: str, seed: int) -> list[list[str]]:
    """The tasks of each reader."""
    reading, keys = READINGS[name], benchmark.scan("keys").select("task_id", "answerable")
    tasks = benchmark.scan("tasks").filter(level="tracking").join(keys, on="task_id").collect()
    if name == "cited":
        drawn = _across_families(tasks.filter("answerable"), seed, reading.readers * reading.tasks_each)
        return [drawn[reader :: reading.readers] for reader in range(reading.readers)]
    people = sorted(set(tasks["persona_id"]), key=lambda persona_id: digest(seed, persona_id))[: reading.readers]
    return [
        _across_families(tasks.filter(persona_id=persona_id), seed + number, reading.tasks_each)
        for number, persona_id in enumerate(people)
    ]


def _only(sessions: list[Session], turn_ids: set[str]) -> Iterator[str]:
    for session in sessions:
        if turns := tuple(turn for turn in session.turns if turn.turn_id in turn_ids):
            yield Session(session.session_id, session.started_at, turns).transcript


def _write_folder(benchmark: Benchmark, name: str, task_ids: list[str], folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "INSTRUCTIONS.md").write_text(READINGS[name].instructions + _ANSWERS, encoding="utf-8")
    wanted = pl.col("task_id").is_in(task_ids)
    owners = benchmark.scan("tasks").filter(wanted).join(benchmark.scan("personas"), on="persona_id")
    evidence, texts = benchmark.scan("evidence").filter(wanted).collect(), {}
    for persona_id, timezone in owners.select("persona_id", "timezone").unique().collect().rows():
        sessions = sessions_of(benchmark, persona_id, timezone)
        for question in questions_of(benchmark, persona_id, timezone, task_ids):
            cited = set(evidence.filter(task_id=question.task_id)["turn_id"]) if name == "cited" else set()
            texts[question.task_id] = "\n\n".join([*_only(sessions, cited), question.prompt])
        for month, told in groupby(sessions if name != "cited" else [], lambda each: f"{each.started_at:%Y-%m}"):
            (folder / "history").mkdir(exist_ok=True)
            text = "\n\n".join(session.transcript for session in told)
            (folder / "history" / f"{month}.txt").write_text(text + "\n", encoding="utf-8")
    numbered = (f"===== TASK {number}\n\n{texts[task_id]}\n" for number, task_id in enumerate(task_ids, 1))
    (folder / "tasks.txt").write_text("\n".join(numbered), encoding="utf-8")


def prepare(benchmark: Benchmark, name: str, seed: int, out: Path) -> None:
    drawn = _draw(benchmark, name, seed)
    for number, task_ids in enumerate(drawn, 1):
        _write_folder(benchmark, name, task_ids, out / f"reader_{number}")
    record = {"content_id": benchmark.content_id, "reading": name, "seed": seed, "tasks": drawn}
    (out / "draw.json").write_text(json.dumps(record), encoding="utf-8")
    print(f"{sum(map(len, drawn))} tasks for {len(drawn)} readers are in {out}.")


def score(benchmark: Benchmark, folder: Path) -> bool:
    record = json.loads((folder / "draw.json").read_text(encoding="utf-8"))
    if record["content_id"] != benchmark.content_id:
        sys.exit(f"{folder}: was prepared from another release. Give that one.")
    answers, places = {}, {}
    for reader, task_ids in enumerate(record["tasks"], 1):
        path = folder / f"reader_{reader}" / "answers.json"
        if not path.exists():
            sys.exit(f"{path}: is missing. Have that reader follow INSTRUCTIONS.md first.")
        given = json.loads(path.read_text(encoding="utf-8"))
        for number, task_id in enumerate(task_ids, 1):
            answers[task_id], places[task_id] = given.get(str(number), ""), f"reader {reader}, task {number}"
    _, marks = score_answers(benchmark, answers, list(answers))
    keyed = tasks_with_keys(benchmark, answers).join(marks.select("task_id", "score"), on="task_id")
    for task in keyed.filter(pl.col("score") < 1).sort("family", "task_id").to_dicts():
        print(f"{places[task['task_id']]} ({task['family']}, {task['task_id']}): key {task['answer']},", end=" ")
        print(f"read as {answers[task['task_id']]!r}; named mistakes {task['wrong_answers']}")
    for family, right, count in keyed.group_by("family").agg(pl.col("score").sum(), pl.len()).sort("family").rows():
        print(f"{family}: {right:.0f} of {count}")
    reading, mean = READINGS[record["reading"]], keyed["score"].sum() / keyed.height
    print(
        f"{record['reading']}, seed {record['seed']}: {keyed['score'].sum():.0f} of {keyed.height}, {mean:.3f}", end=""
    )
    print(f" (model-labelled; the bar is {reading.least} to {reading.most})")
    return reading.least <= mean <= reading.most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    preparing, scoring = commands.add_parser("prepare"), commands.add_parser("score")
    for command in (preparing, scoring):
        command.add_argument("release", type=Path)
    preparing.add_argument("--reading", choices=READINGS, required=True)
    preparing.add_argument("--seed", type=int, default=1)
    preparing.add_argument("--out", type=Path, required=True)
    scoring.add_argument("folder", type=Path)
    given = parser.parse_args()
    if given.command == "score":
        sys.exit(not score(open_source(given.release), given.folder))
    if given.out.exists():
        sys.exit(f"{given.out}: exists already. Give --out a new folder.")
    prepare(open_source(given.release), given.reading, given.seed, given.out)


if __name__ == "__main__":
    main()
