import shutil

import pytest

from lifeloom.release import environment

STAGES = {"lives": "lifeloom.lives.stage:simulate_lives", "tasks": "lifeloom.tasks.stage:build_tasks"}


@pytest.fixture
def hashes_after_editing(tmp_path, monkeypatch):
    package = shutil.copytree(environment._PACKAGE, tmp_path / "lifeloom", ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setattr(environment, "_PACKAGE", package)

    def forget():
        environment.code_hash.cache_clear()
        environment._read_package.cache_clear()

    def hashes(name=None):
        if name:
            (package / name).write_text((package / name).read_text() + "# edited\n")
        forget()
        return {stage: environment.code_hash(function) for stage, function in STAGES.items()}

    yield hashes
    forget()


@pytest.mark.parametrize(
    ("edited", "changed"),
    [("tasks/stage.py", {"tasks"}), ("core/seeds.py", {"lives", "tasks"}), ("cli/main.py", set())],
)
def test_an_edit_changes_the_hash_of_just_the_stages_that_can_reach_it(hashes_after_editing, edited, changed):
    before, after = hashes_after_editing(), hashes_after_editing(edited)
    assert {stage for stage in STAGES if before[stage] != after[stage]} == changed
