"""What the toy shows of the machinery holds for the real stages too."""

import shutil
import signal

import pytest
from support.tiny import TINY, build_tiny, strike_tiny, tiny_recipe
from support.toy import Steps, content_id, forget

from lifeloom.engine.build import open_build
from lifeloom.release import environment


@pytest.mark.parametrize(
    ("blow", "status", "step", "table"),
    [(signal.SIGKILL, -signal.SIGKILL, "Dialogues", "turn_states"), (signal.SIGINT, 130, "Tasks", "keys")],
    ids=["kill_9", "ctrl_c"],
)
def test_a_build_stopped_between_two_shards_resumes_to_the_same_content(tiny, tiny_build, blow, status, step, table):
    forget(tiny, f"{table}.parquet")
    stopped = strike_tiny(tiny, blow, step, pieces_done=1)
    assert (stopped.returncode, "Traceback" in stopped.stderr) == (status, False), stopped.stderr
    assert not list(tiny.rglob("manifest.json"))

    steps = Steps()
    assert build_tiny(tiny, steps).release.content_id == content_id(tiny_build / "release")
    assert steps.done == {step: 1, "Writing the release": 1}
    assert not list(tiny.rglob(".lifeloom-scratch-*"))


def test_an_edit_repeats_the_steps_whose_code_can_reach_it(tiny, monkeypatch):
    package = shutil.copytree(environment._PACKAGE, tiny / "lifeloom", ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setattr(environment, "_PACKAGE", package)

    def forget_hashes():
        environment.code_hash.cache_clear()
        environment._read_package.cache_clear()

    def repeated_after_editing(name):
        (package / name).write_text((package / name).read_text() + "# edited\n")
        forget_hashes()
        with open_build(tiny_recipe(tiny), TINY, steps := Steps()) as build:
            build.pack(["tasks"])
        return steps.done

    try:
        assert repeated_after_editing("cli/main.py") == {}
        assert repeated_after_editing("tasks/stage.py") == {"Dialogues": 2, "Tasks": 2, "Packing tables": 1}
    finally:
        forget_hashes()
