"""A toy kind of release and its pipeline. `python -m support.toy ARGUMENTS` is the command line, wired to them."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import patch

from support import toy_stages
from support.toy_stages import CONTRACTS

from lifeloom.engine.progress import Progress
from lifeloom.engine.stages import PEOPLE, Pipeline, Source, Stage
from lifeloom.recipes.loading import load_recipe
from lifeloom.release.kinds import KINDS, Kind, read_sql
from lifeloom.release.presentation import Presentation
from lifeloom.release.report.page import render_report

TOY_KIND = Kind(
    "toy",
    CONTRACTS,
    read_sql(Path(__file__).parent / "toy_sql"),
    logs=frozenset({"calls"}),
    gate=toy_stages.gate,
)
TOY = Pipeline(
    "toy",
    sources=(
        Source("user_files", "Tables.", settings=("profiles",)),
        Source("catalogue", "Files.", settings=("catalogue",)),
    ),
    sample=Stage("sample", toy_stages.sample, (), (PEOPLE, "marginals"), ("seed", "personas"), ("user_files",)),
    stages=(
        Stage(
            "write",
            toy_stages.write,
            (PEOPLE,),
            ("personas", "notes", "remarks"),
            ("seed", "domain_weights"),
            ("catalogue",),
        ),
        Stage("quiz", toy_stages.quiz, ("notes",), ("quizzes", "remarks"), ("retire",)),
    ),
    presentation=Presentation(figures=toy_stages.figures, card=toy_stages.card, report=render_report),
    sessions_per_shard=50,  # the smoke recipe's 8 personas make 4 shards
)
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}


class Steps(Progress):
    """Records how many pieces of each step had to be done."""

    def __init__(self):
        self.done, self.notes = {}, []

    def begin(self, label, total, reused):
        if total > reused:
            self.done[label] = self.done.get(label, 0) + total - reused

    def note(self, text):
        self.notes.append(text)


def toy_kind_known():
    return patch.dict(KINDS, toy=lambda: TOY_KIND)


def build_toy(folder, progress=None, pipeline=TOY, **settings):
    from lifeloom.orchestration.run import build_release

    defaults = {"out": folder / "release", "work_dir": folder / "work", "workers": 1}
    return build_release(load_recipe("smoke", defaults | settings), progress, pipeline)


def content_id(release):
    return json.loads((release / "manifest.json").read_text())["content_id"]


def steps_holding(folder, name):
    return sorted(path.parent for path in folder.glob(f"work/steps/*/{name}"))


def forget(folder, *names):
    """Deletes the steps that made these files, so that the next build repeats only those."""
    for name in names:
        for step in steps_holding(folder, name):
            shutil.rmtree(step)


def start_toy(folder, *arguments, hold="", **options):
    command = [sys.executable, "-m", "support.toy", "build", "smoke", "--work-dir", "work", "--out", "release"]
    return subprocess.Popen(
        [*command, *arguments],
        cwd=folder,
        env=ENVIRONMENT | {"TOY_HOLD": f"{hold}:{folder}"} | options.pop("env", {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        **options,
    )


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "the awaited thing never happened"
        time.sleep(0.05)
    return found


if __name__ == "__main__":
    import signal

    from lifeloom.__main__ import run

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background passes on "ignore"
    with toy_kind_known(), patch("lifeloom.orchestration.run.pipeline_for", lambda recipe: TOY):
        run()
