import pytest

from lifeloom import open_release


@pytest.fixture(scope="session")
def tables(smoke_release):
    release = open_release(smoke_release)
    return {name: release.table(name) for name in release.tables}
