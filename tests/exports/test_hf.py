import json
import shutil

import polars as pl
import pytest
import yaml
from polars.testing import assert_frame_equal
from support.cli import lifeloom

from lifeloom import open_release
from lifeloom.core.errors import InputError, LifeloomError
from lifeloom.exports.hf_card import require_sound_card
from lifeloom.exports.opening import open_benchmark
from lifeloom.exports.withholding import require_secret_seed
from lifeloom.release.card import CANARY
from lifeloom.release.reader import Release

WITHHELD = ("hf", "--withhold-keys")


def with_manifest(release, **changes):
    return Release(release.path, release.manifest.model_copy(update=changes))


def test_an_export_reads_back_as_the_release(smoke_release, exported):
    release, export = open_release(smoke_release), open_benchmark(exported(smoke_release, "hf"))
    assert (export.content_id, export.tables) == (release.content_id, release.tables)
    for table in release.tables:
        assert_frame_equal(export.table(table), release.table(table))


@pytest.mark.parametrize("options", [("hf",), WITHHELD])
def test_datasets_loads_every_config(versions, exported, user, options):
    release, folder = versions[1], exported(versions[1].path, *options)
    loaded = user.load_every_config(folder)
    assert loaded == {config: rows for config, rows in open_benchmark(folder).index.rows.items() if rows}
    assert loaded["prompts"] == dict(release.table("personas")["split"].value_counts().rows())
    assert sum(loaded["turns"].values()) == release.manifest.tables["turns"].rows
    assert set(loaded["keys"]) == ({"dev"} if options == WITHHELD else {"dev", "test"})


def test_datasets_tells_apart_two_exports_in_folders_of_one_name(versions, exported, user):
    folders = [exported(release.path, "hf") for release in versions]
    assert folders[0].name == folders[1].name
    loaded = [sum(user.load_every_config(folder)["tasks"].values()) for folder in folders]
    assert loaded == [release.manifest.tables["tasks"].rows for release in versions]
    assert loaded[0] != loaded[1]


def test_a_prompt_has_its_options_and_only_the_sessions_before_it(versions, exported):
    release = versions[1]
    tasks = {task["task_id"]: task for task in release.table("tasks").to_dicts()}
    sessions = release.table("sessions")
    for person in pl.read_parquet(exported(release.path, "hf") / "data/prompts").to_dicts():
        own = sessions.filter(persona_id=person["persona_id"])
        for posed in person["tasks"]:
            task = tasks.pop(posed["task_id"])
            history = [session["session_id"] for session in person["sessions"][: posed["history_sessions"]]]
            assert history == own.filter(pl.col("started_at") < task["asked_at"])["session_id"].to_list()
            assert all(text in posed["prompt"] for text in [task["question"], *(task["options"] or ())])
    assert not tasks


def test_withholding_leaves_dev_whole_and_test_public(versions, exported):
    release = versions[1]
    export = open_benchmark(exported(release.path, *WITHHELD))
    is_dev = pl.col("persona_id").is_in(release.table("personas").filter(split="dev")["persona_id"].to_list())
    for name in release.tables:
        columns, shown, held = release.kind.contracts[name].columns, export.table(name), release.table(name)
        if "persona_id" in columns:
            assert_frame_equal(shown.filter(is_dev), held.filter(is_dev))
            shown, held = shown.filter(~is_dev), held.filter(~is_dev)
        public = [column for column in columns if columns[column].public]
        assert shown.select(public).rows() == held.select(public).rows()
        assert public or shown.is_empty()
        assert all(column.is_null().all() for column in shown.drop(public))


def test_withholding_keeps_back_the_affairs_of_test_personas(versions, exported):
    release, folder = versions[1], exported(versions[1].path, *WITHHELD)
    test_people = release.table("personas").filter(split="test").select("persona_id")
    for table in ("affairs", "entities", "entries", "keys"):
        assert release.table(table).join(test_people, on="persona_id").height > 0
        assert [path.name for path in (folder / "data" / table).iterdir()] == ["dev-00000.parquet"]
        assert pl.read_parquet(folder / "data" / table).join(test_people, on="persona_id").is_empty()
    keys = release.table("keys").join(test_people, on="persona_id")
    assert keys["difficulty"].count() > 0 and keys["wrong_answers"].count() > 0
    assert set(pl.read_parquet(folder / "data/turns/test-00000.parquet")["channel"]) > {"chat"}


def test_a_prompt_has_every_turn_and_labels_the_records(versions, exported):
    people = pl.read_parquet(exported(versions[1].path, "hf") / "data/prompts").to_dicts()
    shown = {session["session_id"]: session["messages"] for person in people for session in person["sessions"]}
    turns = versions[1].table("turns")
    assert sum(map(len, shown.values())) == turns.height > turns.filter(channel="chat").height
    for turn in turns.to_dicts():
        label = "" if turn["channel"] == "chat" else f"[record: {turn['channel'].replace('_', ' ')}] "
        assert shown[turn["session_id"]][turn["position"]] == {"role": turn["role"], "content": label + turn["text"]}


def test_withholding_leaves_no_trace_of_the_seed_or_of_hidden_rows(versions, exported):
    release, folder = versions[1], exported(versions[1].path, *WITHHELD)
    documents = {"README.md", "lifeloom.json", "live-catalogue.json"}
    assert {path.name for path in folder.iterdir()} == {*documents, "data"}
    text = "".join((folder / name).read_text(encoding="utf-8") for name in documents)
    text += "".join(pl.read_parquet(path).write_ndjson() for path in folder.glob("data/*/*"))
    test_ids = release.table("personas").filter(split="test")["persona_id"].to_list()
    facts = release.table("facts").filter(pl.col("persona_id").is_in(test_ids))["fact_id"]
    affairs = release.table("affairs").filter(pl.col("persona_id").is_in(test_ids))["affair_id"]
    secrets = [str(release.manifest.seed), release.manifest.tables["keys"].content_hash, *facts, *affairs]
    assert not [secret for secret in secrets if secret in text]
    assert "Offline text can be decoded" in text
    assert secrets[0] in (exported(release.path, "hf") / "README.md").read_text()


def test_withholding_refuses_a_seed_that_can_be_guessed(smoke_release, versions, tmp_path):
    ran = lifeloom("export", smoke_release, "--out", tmp_path / "out", "--format", *WITHHELD)
    assert (ran.status, "--seed random" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
    for seed in (20261225, 2**64 + 12345, 2**127, 2**128 - 1, 10**38):
        with pytest.raises(InputError):
            require_secret_seed(with_manifest(versions[0], seed=seed))


def test_withholding_refuses_a_seed_spelt_out_elsewhere(versions, tmp_path):
    copy = open_release(shutil.copytree(versions[0].path, tmp_path / "copy"))
    recipe = copy.manifest.recipe | {"retire": {"task_0": f"Unclear with seed {copy.manifest.seed}"}}
    (copy.path / "manifest.json").write_text(with_manifest(copy, recipe=recipe).manifest.sealed_text())
    ran = lifeloom("export", copy.path, "--out", tmp_path / "out", "--format", *WITHHELD)
    assert (ran.status, "would show the seed" in ran.err, (tmp_path / "out").exists()) == (2, True, False)


def test_score_takes_an_export_and_old_predictions(versions, exported, predictions):
    def score(source, *options):
        return lifeloom("score", source, predictions, "--json", *options)

    release = versions[1].path
    on_release = score(release)
    assert json.loads(on_release.out)["retired"] == 1
    assert score(exported(release, "hf")).out == on_release.out
    dev, whole = json.loads(score(release, "--split", "dev").out), json.loads(on_release.out)
    assert 0 < dev["overall"] < 1
    assert json.loads(score(exported(release, *WITHHELD)).out) == dev | {"withheld": whole["tasks"] - dev["tasks"]}
    refused = score(exported(release, *WITHHELD), "--split", "test")
    assert (refused.status, "withheld" in refused.err) == (2, True)


def test_the_cards_give_the_account_and_keep_markup_as_text(versions, exported):
    release = versions[1]
    hub_card = (exported(release.path, "hf") / "README.md").read_text()
    assert yaml.safe_load(hub_card.split("---\n")[1])["license"] == "apache-2.0"
    for card in (hub_card, (release.path / "README.md").read_text()):
        for expected in ("synthetic", "## How it was made", "## Licence", "## Limits", "## Errata", CANARY):
            assert expected in card
        for channel, count in release.table("turns")["channel"].value_counts().rows():
            assert f"| {channel} | {count:,} |" in card
        credited = [name for name in release.manifest.sources if name.startswith("assets/reference/")]
        assert credited
        assert all(name.removeprefix("assets/") in card for name in credited if not name.endswith(".md"))
        [erratum] = [line for line in card.splitlines() if "drop table" in line]
        assert erratum.endswith(
            r"| &lt;script&gt;alert(1)&lt;/script&gt; \{\{ x \}\} '; drop table tasks; \| =1+1 --- \# \[link\](x) |"
        )


def test_a_changed_or_newer_export_is_refused(versions, exported, predictions, tmp_path):
    folder = shutil.copytree(exported(versions[1].path, "hf"), tmp_path / "copy")
    shutil.copy(folder / "data/keys/dev-00000.parquet", folder / "data/keys/test-00000.parquet")
    ran = lifeloom("score", folder, predictions)
    assert (ran.status, "data/keys/test-00000.parquet has changed" in ran.err) == (1, True)
    (folder / "data/keys/test-00000.parquet").unlink()
    with pytest.raises(LifeloomError, match="would not load"):
        require_sound_card(folder)
    (folder / "lifeloom.json").write_text('{"format_version": 3}')
    ran = lifeloom("score", folder, predictions)
    assert (ran.status, "Upgrade Lifeloom" in ran.err) == (2, True)


def test_a_damaged_release_is_not_exported(toy_release, toy):
    (toy_release / "README.md").write_text("changed")
    ran = lifeloom("export", toy_release, "--format", "hf", "--out", "out")
    assert (ran.status, "README.md has changed" in ran.err, (toy / "out").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--format locmo --out out", 'Did you mean "locomo"?'),
        ("--format locomo --out out", "has no conversations"),
        ("--format locomo --out out --withhold-keys", "--split dev"),
        ("--format locomo --out out --split train", "--split"),
        ("--format hf --out out --split dev", "does not apply"),
        ("--format hf --out out --limit 5", "does not apply"),
        ("--format hf --out out --max-gb 5", "does not apply"),
        ("--format personamem --out out --max-file-mb 5", "does not apply"),
        ("--format locomo --out out --no-mark-answer-sessions", "does not apply"),
        ("--format locomo --out out --seed 3", "Add --limit"),
        ("--format hf --out out --withhold-keys", "has no test keys"),
        ("--format hf --out out --license `MIT`", "licence id"),
        ("--format hf --out work", "not an empty folder"),
        ("--format hf --out copy/out", "inside the release"),
    ],
)
def test_bad_options_are_refused(toy_release, toy, options, message):
    ran = lifeloom("export", toy_release, *options.split())
    assert (ran.status, message in ran.err, (toy / "out").exists()) == (2, True, False)
