"""The real client, in a process of its own, against a stand-in Hub."""

import json

import polars as pl
import pytest
from support.hub_server import TOKEN

from lifeloom import open_release
from lifeloom.release.manifest import record_of

REPO = "me/lives"


def publish(user, release, *options, **settings):
    return user.lifeloom("publish", release, "--repo-id", REPO, *options, **settings)


def reseal(folder, **changes):
    (folder / "manifest.json").write_text(open_release(folder).manifest.model_copy(update=changes).sealed_text())


def evaluate(user, source, out, *options):
    ran = user.lifeloom("eval", source, "--assistant", "lexical", "--out", out, "--json", *options)
    assert ran.status == 0, ran.err
    return {name: json.loads(ran.out)[name] for name in ("overall", "ci", "families", "levels", "groups")}


def test_two_versions_are_published_through_a_failure_and_score_as_they_do_locally(versions, hub, user, tmp_path):
    first, second = versions
    hub.faults["put"] = 5
    failed = publish(user, first.path)
    assert (failed.status, "Run the same command again" in failed.err) == (1, True)
    assert "signed-secret" not in failed.err
    repo = hub.repos[REPO]
    assert (len(hub.blobs), len(repo.commits), repo.tags) == (5, 1, {})

    hub.faults.clear()
    hub.requests.clear()
    assert publish(user, first.path).status == 0
    assert hub.requests.count("put") == len(hub.blobs) - 5
    repo.commit(repo.files() | {"data/old/test-00000.parquet": b"stale"})
    before = len(repo.commits)
    done = json.loads(publish(user, second.path, "--json").out)
    assert (done["status"], done["removed"]) == ("published", ["data/old/test-00000.parquet"])
    assert (repo.private, len(repo.commits), list(repo.tags)) == (True, before + 1, ["1.0.0", "1.0.1"])
    assert set(repo.files("1.0.1")) == {".gitattributes", *done["files"]}

    for release in versions:
        tag = release.manifest.version
        assert json.loads(repo.files(tag)["lifeloom.json"])["content_id"] == release.content_id
        local = evaluate(user, release.path, tmp_path / f"local-{tag}")
        assert local["overall"] > 0
        assert evaluate(user, f"hf://{REPO}@{tag}", tmp_path / f"hub-{tag}") == local

    refused = publish(user, second.path, "--withhold-keys")
    assert (refused.status, "already shows this seed" in refused.err) == (2, True)
    written = [path.read_bytes() for root in (user.home, tmp_path) for path in root.rglob("*") if path.is_file()]
    assert not any(TOKEN.encode() in data for data in [*written, *repo.files().values()])


def test_withheld_keys_give_dev_scores_and_stay_withheld(versions, hub, user, tmp_path):
    first, second = versions
    assert publish(user, first.path, "--withhold-keys", "--public").status == 0
    assert not hub.repos[REPO].private
    scores = evaluate(user, f"hf://{REPO}@1.0.0", tmp_path / "hub")
    assert scores == evaluate(user, first.path, tmp_path / "local", "--split", "dev")
    answered = pl.read_ndjson(tmp_path / "hub/predictions.jsonl", schema={"task_id": pl.String})
    assert set(answered["task_id"]) == set(first.table("tasks")["task_id"])

    hub.requests.clear()
    forgetful = publish(user, second.path)
    assert (forgetful.status, "Add --withhold-keys" in forgetful.err) == (2, True)
    assert not {"preupload", "put", "commit"} & set(hub.requests)


@pytest.mark.parametrize("resealed", [False, True])
def test_a_tampered_release_is_refused_before_any_request(toy_release, hub, user, resealed):
    name = "data/quizzes/part-00000.parquet"
    pl.read_parquet(toy_release / name).with_columns(answer=pl.lit("other")).write_parquet(toy_release / name)
    if resealed:
        reseal(toy_release, files=open_release(toy_release).manifest.files | {name: record_of(toy_release / name)})
    ran = publish(user, toy_release)
    assert (ran.status, "nothing was sent" in ran.err, hub.requests) == (1, True, [])


def test_a_dry_run_lists_the_files_and_sends_nothing(toy_release, hub, user):
    ran = publish(user, toy_release, "--dry-run")
    assert (ran.status, "data/notes/train-00000.parquet" in ran.out, hub.requests) == (0, True, [])


def test_a_failure_before_the_tag_is_mended_and_the_tag_never_moves(toy_release, hub, user):
    hub.faults["tag"] = 0
    failed = publish(user, toy_release)
    assert (failed.status, "Bearer <token>" in failed.err, TOKEN in failed.err) == (1, True, False)
    hub.faults.clear()
    assert "Published: hf://me/lives@1.0.0 (private" in publish(user, toy_release).out
    assert "Already published" in publish(user, toy_release).out
    repo = hub.repos[REPO]
    assert (len(repo.commits), repo.tags) == (2, {"1.0.0": repo.head})

    other = json.loads(repo.files()["lifeloom.json"]) | {"content_id": "0" * 64}
    repo.tags["1.0.0"] = repo.commit(repo.files() | {"lifeloom.json": json.dumps(other).encode()})
    refused = publish(user, toy_release)
    assert (refused.status, "never moved" in refused.err) == (2, True)
    assert (len(repo.commits), repo.tags) == (3, {"1.0.0": repo.head})
    assert not [request for request in hub.requests if request.startswith("unknown")]  # such as telemetry
    assert not [agent for agent in hub.agents if "agent/" in agent or "torch/" in agent]


def test_another_dataset_is_not_overwritten(toy_release, hub, user):
    repo = hub.add_repo(REPO)
    repo.commit({"train.csv": b"theirs"})
    ran = publish(user, toy_release)
    assert (ran.status, "holds another dataset" in ran.err, repo.files()) == (2, True, {"train.csv": b"theirs"})


def test_a_card_that_the_hub_rejects_stops_the_upload(toy_release, hub, user):
    ran = publish(user, toy_release, "--license", "unheard-of")
    assert (ran.status, "license" in ran.err, hub.blobs) == (2, True, {})


def test_a_wrong_token_or_name_is_bad_input(toy_release, hub, user):
    ran = publish(user, toy_release, token="hf_wrong")
    assert (ran.status, "HF_TOKEN" in ran.err, "hf_wrong" in ran.err) == (2, True, False)
    hub.requests.clear()
    assert user.lifeloom("publish", toy_release, "--repo-id", "lives").status == 2
    reseal(toy_release, version="main")
    assert "cannot be a tag" in publish(user, toy_release).err
    assert hub.requests == []


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("hf://me/none@1", "no such dataset"),
        ("hf://me/plain@7", "no such tag"),
        ("hf://me/plain@main", "has no lifeloom.json"),
        ("hf://me/plain", "names no version"),
        ("hf://plain@1", "OWNER/NAME"),
    ],
)
def test_a_wrong_address_is_explained(hub, user, address, message):
    hub.add_repo("me/plain")
    ran = user.lifeloom("score", address, "predictions.jsonl")
    assert (ran.status, message in ran.err) == (2, True)
