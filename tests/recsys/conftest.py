import json

import pytest
from filelock import FileLock
from support.cli import lifeloom
from support.recsys import write_log


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_log(tmp_path / "log")


@pytest.fixture(scope="session")
def simulated(shared_folder):
    """A folder with log/, the release/ simulated on it, and the command's result.json."""
    folder = shared_folder / "recsys"
    with FileLock(shared_folder / "recsys.lock"):
        if not (folder / "result.json").exists():
            write_log(folder / "log")
            (folder / "real.csv").write_text("Recommender;Outcome\nRandom;1,5%\nmf;4%\nitem-knn;3%\n")
            arms = ("random", "mf", "item-knn", "support.recsys:Alphabetical,reverse=true")
            ran = lifeloom(
                *("recsys", "simulate", folder / "log", "--days", 6, "--json", "--outcomes", folder / "real.csv"),
                *("--out", folder / "release", "--work-dir", folder / "work"),
                *(word for arm in arms for word in ("--recommender", arm)),
            )
            assert ran.status == 0, ran.err
            (folder / "result.json").write_text(json.dumps(json.loads(ran.out)))
    return folder
