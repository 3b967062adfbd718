import json
import shutil
from dataclasses import replace

import polars as pl
import pytest
import yaml
from support.live import Repeater, run_live

from lifeloom import open_release
from lifeloom.catalogue.loading import bundled_files, load_catalogue
from lifeloom.core.errors import InputError
from lifeloom.core.seeds import seed_of
from lifeloom.exports.hf import write_hf
from lifeloom.release.manifest import record_of
from lifeloom.release.validation import Validation


def words(rows):
    return [[turn["text"] for turn in row["turns"]] for row in rows]


def test_an_export_with_keys_withheld_plays_its_dev_personas_as_the_release_does(smoke_release, tmp_path):
    release, export = open_release(smoke_release), tmp_path / "hf"
    with_a_long_seed = replace(release, manifest=release.manifest.model_copy(update={"seed": seed_of("drawn")}))
    validation = Validation.model_validate_json((smoke_release / "validation.json").read_text())
    write_hf(with_a_long_seed, validation, export, withhold_keys=True)
    scores, rows = run_live(export, Repeater, tmp_path / "export", scenarios=3)
    _, dev_rows = run_live(smoke_release, Repeater, tmp_path / "release", scenarios=3, split="dev")
    assert words(rows) == words(dev_rows)
    assert scores["personas_without_situations"] == len(release.table("personas").filter(pl.col("split") == "test")) > 0
    with pytest.raises(InputError, match="only the lives of dev personas"):
        run_live(export, Repeater, tmp_path / "test", split="test")


def test_a_releases_own_catalogue_file_gives_the_user_their_lines(smoke_release, tmp_path):
    size = {"personas": 1, "scenarios": 1}
    event_id = run_live(smoke_release, Repeater, tmp_path / "plain", **size)[1][0]["script"]["event_id"]
    kind = open_release(smoke_release).table("events").filter(pl.col("event_id") == event_id)["kind"].item()
    text = dict(bundled_files())[load_catalogue(()).file_of[f"situations/{kind}"]]
    entry = next(entry for entry in yaml.safe_load(text)["situations"] if entry["id"] == kind)
    entry["opening"] |= {voice: f"Ahoy. {entry['opening'][voice]}" for voice in ("terse", "casual", "formal")}

    copy = shutil.copytree(smoke_release, tmp_path / "copy")
    (copy / "catalogue").mkdir()
    (copy / "catalogue" / "own.yaml").write_text(json.dumps({"situations": [entry]}))
    manifest = json.loads((copy / "manifest.json").read_text())
    manifest["files"]["catalogue/own.yaml"] = record_of(copy / "catalogue" / "own.yaml").model_dump()
    (copy / "manifest.json").write_text(json.dumps(manifest))
    assert words(run_live(copy, Repeater, tmp_path / "own", **size)[1])[0][0].startswith("Ahoy. ")
