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
from lifeloom.evaluation.live.cast import biography_of, catalogue_of
from lifeloom.evaluation.live.planning import plan_for
from lifeloom.evaluation.live.settings import LiveSettings
from lifeloom.exports.hf import write_hf
from lifeloom.exports.opening import open_benchmark
from lifeloom.release.checks import recorded_validation
from lifeloom.release.live_catalogue import LIVE_CATALOGUE, read_live_catalogue, write_live_catalogue
from lifeloom.release.reader import DamagedReleaseError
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
    dev = release.table("personas").filter(split="dev").select("persona_id")
    lived = release.table("events").join(dev, on="persona_id").filter(origin="situation")["kind"]
    assert read_live_catalogue(export / LIVE_CATALOGUE).situations.keys() == set(lived)
    with pytest.raises(InputError, match="only the lives of dev personas"):
        run_live(export, Repeater, tmp_path / "test", split="test")


def test_a_release_and_its_export_play_as_before_once_another_catalogue_is_installed(smoke_release, tmp_path, request):
    release, settings = open_release(smoke_release), LiveSettings(scenarios=50)
    write_hf(release, recorded_validation(release), tmp_path / "hf")

    def plans(source, catalogue):
        personas = release.table("personas")["persona_id"][:3]
        return [plan_for(biography_of(source, catalogue, persona), settings) for persona in personas]

    with_the_whole_catalogue = plans(release, load_catalogue(()))
    request.getfixturevalue("other_catalogue")
    for source in (release, open_benchmark(tmp_path / "hf")):
        assert plans(source, catalogue_of(source)) == with_the_whole_catalogue
    assert (
        run_live(tmp_path / "hf", Repeater, tmp_path / "run", personas=1)[0]["scenarios_without_catalogue_entry"] == 0
    )


def test_the_users_own_entries_are_carried_if_the_rows_use_them(tmp_path):
    text = next(text for name, text in bundled_files() if "/situations/" in name)
    entry = yaml.safe_load(text)["situations"][0]
    own = json.dumps({"situations": [entry | {"id": "home.used"}, entry | {"id": "home.unused"}]})
    pl.DataFrame({"kind": ["home.used"], "attribute": ["city"]}).write_parquet(rows := tmp_path / "rows.parquet")
    write_live_catalogue([("catalogue/own.yaml", own)], [rows], [rows], tmp_path)
    assert list(read_live_catalogue(tmp_path / LIVE_CATALOGUE).situations) == ["home.used"]


def test_a_release_that_lost_its_lines_is_not_played_with_others(smoke_release, tmp_path):
    copy = shutil.copytree(smoke_release, tmp_path / "copy")
    (copy / LIVE_CATALOGUE).unlink()
    with pytest.raises(DamagedReleaseError, match=f"{LIVE_CATALOGUE} is missing"):
        run_live(copy, Repeater, tmp_path / "run")


def test_the_user_is_played_from_their_story_while_the_assistant_also_gets_their_affairs(
    smoke_release, tables, tmp_path
):
    release, observed = open_release(smoke_release), []

    class Listener(Repeater):
        def observe(self, session):
            observed.extend(session.turns)

    scores, rows = run_live(smoke_release, Listener, tmp_path, personas=1)
    assert {turn.channel for turn in observed} > {"chat"}
    banded = [band["gave_up"]["n"] for band in scores["by_long_history_tokens"].values()]
    assert sum(banded) == scores["by_history_tokens"]["16K+"]["gave_up"]["n"]
    life = biography_of(release, catalogue_of(release), rows[0]["persona_id"]).life
    assert not {row.fact_id for row in (*life.facts, *life.mentions)} & set(tables["entries"]["fact_id"])
    of_affairs = tables["sessions"].filter(pl.col("focus").is_in(["affair", "records"]))["session_id"]
    assert not {row.session_id for row in (*life.sessions, *life.turns)} & set(of_affairs)
