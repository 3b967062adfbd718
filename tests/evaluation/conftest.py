import sys

import pytest

import lifeloom


@pytest.fixture(scope="session")
def release(smoke_release):
    return lifeloom.open_release(smoke_release)


@pytest.fixture(scope="session")
def baselines(smoke_release, tmp_path_factory):
    """A folder with finished runs of oracle, lexical and random."""
    folder = tmp_path_factory.mktemp("baselines")
    for name in ("oracle", "lexical", "random"):
        lifeloom.evaluate(smoke_release, name, folder / name)
    return folder


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """The current folder, for an assistant's module, which is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for path in tmp_path.glob("*.py"):
        sys.modules.pop(path.stem, None)
