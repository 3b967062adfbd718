"""Prepares and scores the readings that show whether talk makes sense, and whether people sound like themselves.

python scripts/talk_readings.py prepare RELEASE --seed 1 --out DIR
    Makes the folders `sense` and `voices` in DIR. A model that sees only its folder follows INSTRUCTIONS.md there.
python scripts/talk_readings.py score DIR
    Prints both scores and every fault found. The status is 1 if a reading misses its bar.
"""

import argparse
import json
import re
import sys
from pathlib import Path
from string import ascii_uppercase as LETTERS

import polars as pl

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.core.seeds import digest
from lifeloom.evaluation.benchmark import Benchmark, open_source
from lifeloom.lives.world import local_values

SESSIONS, FEWEST_SOUND = 60, 56
AUTHORS, SAMPLES, UNSIGNED, LEAST_ASSIGNED = 5, 3, 4, 0.6  # the middle two for each author

_OUTSIDE = "\nLook at nothing outside this folder.\n"
_SENSE = """\
`sessions.txt` has conversations between people and their AI assistant, each under a portrait of that person from
up to two years before. Each is one of hundreds in that person's history, so it may lean on earlier ones, and on records
that they passed on. All is written in English, whatever the person's own language, and people type informally.

Read each, and judge whether it has a non sequitur, broken grammar, a contradiction, or something implausible for that
person. Write `answers.json` beside this file, as {"1": "", "2": "the fault, with the words at fault", ...}, with an
empty text for a conversation that has none.
"""
_VOICES = """\
`samples.txt` has conversations that five people, A to E, had with their AI assistant. `unsigned.txt` has twenty more by
the same people. Names, places and currencies are masked. Say who wrote each, going by how they write.
Write `answers.json` beside this file, as {"1": "A", "2": "D", ...}.
"""


def _transcript(benchmark: Benchmark, session_id: str) -> str:
    turns = benchmark.scan("turns").filter(session_id=session_id).sort("position").collect()
    return "\n".join(f"{role}: {text}" for role, text in turns.select("role", "text").rows())


def _mask(benchmark: Benchmark, people: list[str]) -> re.Pattern[str]:
    catalogue, own = load_catalogue(), pl.col("persona_id").is_in(people)
    personas = benchmark.table("personas").filter(own)
    hidden = {*benchmark.table("relations").filter(own)["name"], *" ".join(personas["name"]).split()}
    hidden |= set(benchmark.table("entities").filter(own, pl.col("kind") != "thing")["name"])
    for country in personas["country"]:
        hidden |= {city.value for city in local_values(catalogue, country, "city")}
        hidden.add(catalogue.locales[country].money.replace("{amount}", "").strip())
    ordered = sorted(hidden, key=lambda name: (-len(name), name))
    return re.compile("|".join(rf"\b{re.escape(n)}\b" if n[-1].isalpha() else re.escape(n) for n in ordered))


def _write(folder: Path, instructions: str, **files: list[str]) -> None:
    folder.mkdir(parents=True)
    (folder / "INSTRUCTIONS.md").write_text(instructions + _OUTSIDE, encoding="utf-8")
    for name, texts in files.items():
        (folder / f"{name}.txt").write_text("\n\n".join(texts) + "\n", encoding="utf-8")


def prepare(benchmark: Benchmark, seed: int, out: Path) -> None:
    talk = benchmark.scan("sessions").filter(pl.col("focus") != "records")
    rows = talk.join(benchmark.scan("personas"), on="persona_id").select(
        "session_id", "persona_id", "portrait", "local_time"
    )
    drawn = sorted(rows.collect().rows(), key=lambda row: digest(seed, row[0]))
    read = [
        f"===== {number}\n{portrait}\n[{time}]\n{_transcript(benchmark, session_id)}"
        for number, (session_id, _, portrait, time) in enumerate(drawn[:SESSIONS], 1)
    ]
    _write(out / "sense", _SENSE, sessions=read)

    people = sorted({row[1] for row in drawn}, key=lambda persona_id: digest(seed, persona_id))[:AUTHORS]
    mask, samples, unsigned = _mask(benchmark, people), list[str](), list[tuple[str, str]]()
    for letter, persona_id in zip(LETTERS, people, strict=False):
        own = [row[0] for row in drawn if row[1] == persona_id][: SAMPLES + UNSIGNED]
        texts = [mask.sub("_", _transcript(benchmark, session_id)) for session_id in own]
        samples += [f"===== By {letter}\n{text}" for text in texts[:SAMPLES]]
        unsigned += [(letter, text) for text in texts[SAMPLES:]]
    unsigned.sort(key=lambda pair: digest(seed, pair[1]))
    numbered = [f"===== {number}\n{text}" for number, (_, text) in enumerate(unsigned, 1)]
    _write(out / "voices", _VOICES, samples=samples, unsigned=numbered)
    record = {"content_id": benchmark.content_id, "seed": seed, "read": len(read), "authors": [a for a, _ in unsigned]}
    (out / "draw.json").write_text(json.dumps(record), encoding="utf-8")
    print(f"The folders of two readers are in {out}.")


def _answers(folder: Path, count: int) -> list[str]:
    path = folder / "answers.json"
    given = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    if missing := [number for number in range(1, count + 1) if str(number) not in given]:
        sys.exit(f"{path}: has no answer {missing[0]}. Have that reader follow INSTRUCTIONS.md.")
    return [given[str(number)] for number in range(1, count + 1)]


def score(folder: Path) -> bool:
    record = json.loads((folder / "draw.json").read_text(encoding="utf-8"))
    faults, authors = _answers(folder / "sense", record["read"]), record["authors"]
    for number, fault in enumerate(faults, 1):
        if fault:
            print(f"session {number}: {fault}")
    sound = faults.count("")
    right = sum(a == b for a, b in zip(_answers(folder / "voices", len(authors)), authors, strict=True))
    print(f"Seed {record['seed']}, model-labelled.")
    print(f"Sound: {sound} of {len(faults)}; the bar is {FEWEST_SOUND} of {SESSIONS}.")
    print(f"Assigned to their authors: {right} of {len(authors)}; the bar is {LEAST_ASSIGNED:.0%}.")
    return sound >= FEWEST_SOUND and right >= LEAST_ASSIGNED * len(authors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    preparing = commands.add_parser("prepare")
    preparing.add_argument("release", type=Path)
    preparing.add_argument("--seed", type=int, default=1)
    preparing.add_argument("--out", type=Path, required=True)
    commands.add_parser("score").add_argument("folder", type=Path)
    given = parser.parse_args()
    if given.command == "score":
        sys.exit(not score(given.folder))
    if given.out.exists():
        sys.exit(f"{given.out}: exists already. Give --out a new folder.")
    prepare(open_source(given.release), given.seed, given.out)


if __name__ == "__main__":
    main()
