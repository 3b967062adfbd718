import json
import shutil

import dagster as dg
import polars as pl
import pytest
from support.audited import altered, resealed, with_value
from support.cli import lifeloom
from support.model_server import model_server
from support.tiny import in_two_shards

from lifeloom import open_release


@pytest.fixture
def rebuild_own(own_release, tmp_path, no_dagster):
    """With a copy of the build's own work, where the test is not about doing that work again."""

    def rebuild(release, *options):
        shutil.copytree(own_release.parent / "work", tmp_path / "work")
        files = ("--profiles", own_release.parent / "people.csv", "--work-dir", tmp_path / "work")
        return lifeloom("rebuild", release, "--out", tmp_path / "again", "--workers", 1, *files, *options)

    return rebuild


def test_an_offline_release_rebuilds_from_a_moved_folder_and_nothing_else(own_release, tmp_path):
    moved = shutil.copytree(own_release, tmp_path / "moved [1]")
    people = shutil.copy(own_release.parent / "people.csv", tmp_path / "renamed.csv")
    ran = lifeloom("rebuild", moved, "--out", tmp_path / "again", "--profiles", people, "--workers", 1)
    assert (ran.status, "The content matches" in ran.out) == (0, True), ran.err
    assert "reused" not in ran.err
    before, after = open_release(own_release), open_release(tmp_path / "again")
    assert after.content_id == before.content_id
    assert after.manifest.recipe["catalogue"] == ["catalogue/boats.yml", "catalogue/deep/kites.yaml"]
    assert {path.name for path in tmp_path.iterdir()} == {"moved [1]", "renamed.csv", "again"}


def test_a_rebuild_is_recorded_in_a_work_directory_that_it_reuses(tiny, tiny_build):
    with in_two_shards("lifeloom.workflows.rebuild_benchmark"):
        assert (
            lifeloom("rebuild", tiny_build / "release", "--out", "again", "--work-dir", "work", "--workers", 1).status
            == 0
        )
    with dg.DagsterInstance.from_config(str(tiny / "work/dagster")) as ui:
        assert [run.is_success for run in ui.get_runs()] == [True, True]


def test_a_model_written_release_replays_its_calls_and_keeps_them_out_of_the_users_cache(
    written_release, tmp_path, monkeypatch
):
    moved = shutil.copytree(written_release, tmp_path / "moved")
    with model_server(lambda body: "unused") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        options = ("--work-dir", tmp_path / "work", "--workers", 1, "--json")
        ran = lifeloom("rebuild", moved, "--out", tmp_path / "again", *options)
    result = json.loads(ran.out)
    assert (ran.status, result["matches"], server.requests) == (0, True, [])
    assert result["content_id"] == open_release(written_release).content_id
    assert open_release(tmp_path / "again").table("calls").equals(open_release(moved).table("calls"))
    assert not list((tmp_path / "work").iterdir())


def test_a_call_that_was_never_recorded_stops_the_rebuild_with_its_stage_and_cause(
    written_release, tmp_path, monkeypatch
):
    copy = shutil.copytree(written_release, tmp_path / "copy")
    (copy / "prompts" / "session.md").write_text("Write it coldly.\n$brief")
    with model_server(lambda body: "unused") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ran = lifeloom("rebuild", copy, "--out", tmp_path / "again", "--workers", 1)
    assert (ran.status, server.requests) == (1, [])
    assert "stopped in the dialogues stage.\nLikely cause: source prompts/session.md changed." in ran.err
    assert not (tmp_path / "again").exists()


def test_a_mismatch_names_the_first_stage_and_only_the_causes_that_reach_it(own_release, rebuild_own, tmp_path):
    def as_if_older(manifest):
        manifest["content_id"] = "0" * 64
        manifest["code"] |= {"dialogues": "older", "tasks": "older"}
        manifest["sources"] |= {"assets/voice/phrases.yaml": "older", "assets/tasks/memory.yaml": "older"}
        manifest["dependencies"] = [
            f"{name}==0.1" if (name := pin.partition("==")[0]) in ("faker", "typer") else pin
            for pin in manifest["dependencies"]
        ]

    older = altered(own_release, tmp_path / "older", as_if_older, turns=with_value("text", "Hello.", position=0))
    ran = rebuild_own(older)
    assert ran.status == 1
    assert "The first stage that differs is dialogues." in ran.out
    causes = ran.out.partition("Likely cause:\n")[2].partition("\n\n")[0].splitlines()
    assert [cause.strip().partition(" went from")[0] for cause in causes] == [
        "source assets/voice/phrases.yaml changed",
        "the code of the dialogues stage changed",
        "dependency faker",
    ]


def test_altered_rows_do_not_match_though_the_manifest_keeps_its_content_id(own_release, rebuild_own, tmp_path):
    forged = altered(own_release, tmp_path / "forged", keys=lambda keys: keys.with_columns(answer=pl.lit('"A"')))
    ran = rebuild_own(forged)
    assert (ran.status, "it was altered" in ran.out, "answer (" in ran.out) == (1, True, True)


def test_a_release_that_lost_a_file_is_made_whole_again(own_release, rebuild_own, tmp_path):
    copy = shutil.copytree(own_release, tmp_path / "copy")
    (copy / "data/turns/part-00000.parquet").unlink()
    ran = rebuild_own(copy, "--json")
    result = json.loads(ran.out)
    assert (ran.status, result["damage"]) == (1, ["data/turns/part-00000.parquet is missing"])
    assert result["content_id"] == result["expected_content_id"]


def test_the_users_table_is_asked_for_and_verified(own_release, tmp_path, monkeypatch):
    monkeypatch.chdir(own_release.parent)  # where a file of the recorded name lies, which must not be picked up
    (tmp_path / "other.csv").write_text("age\n30\n")
    for options, message in (
        ((), 'Give --profiles FILE ("people.csv", sha256 '),
        (("--profiles", tmp_path / "other.csv"), "is not the file that the release was built from"),
        (("--profiles", tmp_path / "absent.csv"), "no such file"),
        (("--profiles", "people.csv", "--targets", "people.csv"), "was built without such a file"),
        (("--profiles", "people.csv", "--work-dir", own_release / "work"), "is in the release"),
    ):
        ran = lifeloom("rebuild", own_release, "--out", tmp_path / "again", *options)
        assert (ran.status, message in ran.err) == (2, True), ran.err
    assert lifeloom("rebuild", own_release, "--out", own_release, "--profiles", "people.csv").status == 2


def test_a_recorded_recipe_cannot_name_a_path_a_server_or_a_cluster(written_release, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("not: [valid")
    with model_server(lambda body: "unused") as server:
        planted = [
            ({"scheduler": server.url}, {}),
            ({"out": str(tmp_path / "elsewhere")}, {}),
            ({"work_dir": str(tmp_path / "elsewhere")}, {}),
            ({"catalogue": [str(outside)]}, {}),
            ({"catalogue": ["catalogue/../../outside.yaml"]}, {}),
            ({"targets": str(outside)}, {}),
            ({}, {"prompts": {"session": "../outside.yaml"}}),
            ({}, {"base_url": server.url}),
            ({}, {"replay": False}),
            ({}, {"roles": {"critic": {"base_url": server.url}}}),
        ]
        for number, (settings, model) in enumerate(planted):

            def plant(manifest, settings=settings, model=model):
                manifest["recipe"] |= settings | {"model": manifest["recipe"]["model"] | model}

            copy = altered(written_release, tmp_path / str(number), plant)
            ran = lifeloom("rebuild", copy, "--out", tmp_path / "again")
            assert (ran.status, "YAML" in ran.err) == (2, False), ran.err
    assert not server.requests
    assert not (tmp_path / "elsewhere").exists()


def test_a_link_out_of_the_release_is_not_followed(written_release, tmp_path):
    copy = shutil.copytree(written_release, tmp_path / "copy")
    (copy / "prompts/session.md").rename(tmp_path / "outside.md")
    (copy / "prompts/session.md").symlink_to(tmp_path / "outside.md")
    ran = lifeloom("rebuild", resealed(copy), "--out", tmp_path / "again")
    assert (ran.status, "prompts/session.md leads outside the release" in ran.err) == (1, True)
