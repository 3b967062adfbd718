"""The real pipeline at its smallest, in two shards, for tests that stop it or spread it over processes."""

import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from support.toy import ENVIRONMENT

from lifeloom.engine.pipeline import BENCHMARK
from lifeloom.engine.progress import Progress
from lifeloom.recipes.loading import load_recipe

TINY = replace(BENCHMARK, sessions_per_shard=1)
_RECIPE = "personas: 2\nsessions: 10\nmonths: 8\nworkers: 1\nwork_dir: work\nout: release\n"


def tiny_recipe_file(folder) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "tiny.yaml").write_text(_RECIPE)
    return folder / "tiny.yaml"


def tiny_recipe(folder, **settings):
    return load_recipe(tiny_recipe_file(folder), settings)


def build_tiny(folder, progress=None, **settings):
    from lifeloom.orchestration.run import build_release

    return build_release(tiny_recipe(folder, **settings), progress, TINY)


def in_two_shards(module="lifeloom.orchestration.run"):
    return patch(f"{module}.pipeline_for", lambda recipe: TINY)


def strike_tiny(folder, blow, step, pieces_done):
    """Runs the command with two workers. It signals its own process group when so much of the step is done."""
    command = [sys.executable, "-m", "support.tiny", str(int(blow)), step, str(pieces_done), tiny_recipe_file(folder)]
    return subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, start_new_session=True, timeout=300
    )


class _Striking(Progress):
    def __init__(self, blow, step, pieces_done):
        self._blow, self._moment = blow, (step, pieces_done)

    def begin(self, label, total, reused):
        self._label, self._done = label, reused

    def advance(self):
        self._done += 1
        if (self._label, self._done) == self._moment:
            os.killpg(os.getpid(), self._blow)


if __name__ == "__main__":
    from contextlib import nullcontext

    from lifeloom.__main__ import run

    blow, step, pieces_done, recipe = sys.argv[1:]
    sys.argv[1:] = ["build", recipe, "--workers", "2"]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background passes on "ignore"
    progress = _Striking(int(blow), step, int(pieces_done))
    with in_two_shards(), patch("lifeloom.cli.progress.shown_progress", lambda: nullcontext(progress)):
        run()
