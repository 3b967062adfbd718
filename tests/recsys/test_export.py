import json

from polars.testing import assert_frame_equal
from support.cli import lifeloom

from lifeloom import open_release
from lifeloom.exports.opening import open_benchmark


def test_a_simulation_is_exported_whole_under_its_own_card(simulated, tmp_path):
    release = open_release(simulated / "release")
    ran = lifeloom("export", release.path, "--format", "hf", "--out", tmp_path / "hf", "--json")
    assert {split for counts in json.loads(ran.out)["rows"].values() for split in counts} == {"train"}
    export = open_benchmark(tmp_path / "hf")
    for table in release.tables:
        assert_frame_equal(export.table(table), release.table(table))
    card = (tmp_path / "hf/README.md").read_text()
    assert "license: other" in card
    assert (release.path / "README.md").read_text() in card
    refused = lifeloom("score", tmp_path / "hf", "predictions.jsonl")
    assert (refused.status, "has no tasks" in refused.err) == (2, True)
