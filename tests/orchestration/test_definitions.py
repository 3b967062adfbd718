from unittest.mock import patch

import dagster as dg
import pytest
import yaml
from support.launching import launch
from support.toy import content_id

from lifeloom import open_release
from lifeloom.core.bundled import bundled
from lifeloom.core.contracts import contracts
from lifeloom.engine.pipeline import BENCHMARK
from lifeloom.orchestration import definitions, stage_assets
from lifeloom.release.environment import code_hash


def test_the_workspace_names_a_graph_with_every_table_model_and_check():
    [location] = yaml.safe_load(bundled("workspace.yaml").read_text())["load_from"]
    assert location["python_module"]["module_name"] == definitions.__name__
    defs = getattr(definitions, location["python_module"]["attribute"])()
    dg.Definitions.validate_loadable(defs)
    graph = defs.resolve_asset_graph()
    checks = {key.name for key in graph.asset_check_keys}
    assert {f"contract_{table}" for table in contracts().keys() - {"calls"}} <= checks
    assert {path.stem for path in bundled("dbt_like_sql", "checks").glob("*.sql")} <= checks
    assert all(graph.get_check_spec(key).blocking for key in graph.asset_check_keys)
    assert graph.get(dg.AssetKey("stg_turns")).parent_keys == {dg.AssetKey("turns"), dg.AssetKey("sessions")}
    assert not graph.external_asset_keys


def test_a_table_with_several_makers_follows_them_all_and_is_stale_when_any_changes():
    def specs():
        return {spec.key.path[-1]: spec for assets in definitions.pipeline_assets(BENCHMARK) for spec in assets.specs}

    def parents(table):
        return {dep.asset_key.path[-1] for dep in before[table].deps}

    before = specs()
    assert {"events", "catalogue"} <= parents("turn_states")
    assert all({"events", "turn_states"} <= parents(table) for table in ("facts", "sessions", "turns", "entries"))
    assert {"facts", "turns", "mentions", "affairs", "entries"} <= parents("keys")
    dialogues = BENCHMARK.stage("dialogues").function
    with patch.object(stage_assets, "code_hash", lambda code: "edited" if code is dialogues else code_hash(code)):
        changed = {name for name, spec in specs().items() if spec.code_version != before[name].code_version}
    assert changed == {"sessions", "turns", "turn_states", "mentions", "verdicts", "release"}


def _launch(selection=None, **config):
    with dg.DagsterInstance.ephemeral() as instance:
        return launch(instance, selection, "3.1.4", **config)


def test_a_partition_is_a_version_with_row_counts_and_checks(toy, toy_build):
    result = _launch()
    assert content_id(toy / "releases/smoke/3.1.4") == content_id(toy_build / "release")
    made = {event.asset_key.path[-1]: event.materialization for event in result.get_asset_materialization_events()}
    assert [made[name].metadata["dagster/row_count"].value for name in ("notes", "note_counts")] == [24, 8]
    passed = {check.check_name for check in result.get_asset_check_evaluations() if check.passed}
    assert {"contract_notes", "unique_notes", "notes_say_something", "shortcut_gate"} <= passed


def test_the_release_asset_alone_still_requires_the_checks(toy):
    (toy / "faulty.yaml").write_text("personas: 2\ndomain_weights: {promise: 1}\n")
    with pytest.raises(Exception, match="No note is empty"):
        _launch(["release"], recipe="faulty.yaml")
    assert not list(toy.rglob("manifest.json"))


def test_every_launch_setting_reaches_the_recipe(toy):
    _launch(recipe=None, personas=2, history_tokens=9000, seed=7, out="there", work_dir="elsewhere", workers=1)
    manifest = open_release(toy / "there").manifest
    assert (manifest.name, manifest.seed, manifest.tables["personas"].rows) == ("standard", 7, 2)
    assert manifest.recipe["history_tokens"] == 9000
    assert (toy / "elsewhere/steps").exists()


def test_a_simulation_is_launched_with_its_own_settings(tmp_path):
    config = {"recommenders": ["random"], "users": 8, "days": 7, "seed": 3, "context": False}
    folders = {"out": str(tmp_path / "release"), "work_dir": str(tmp_path / "work")}
    with dg.DagsterInstance.ephemeral() as instance:
        instance.add_dynamic_partitions("version", ["2.0.0"])
        job = definitions.simulation_definitions().resolve_job_def("recsys_simulate")
        run_config = {"resources": {"recsys_build": {"config": config | folders}}}
        job.execute_in_process(run_config, instance=instance, partition_key="2.0.0")
    recipe = open_release(tmp_path / "release").manifest.recipe
    assert recipe == recipe | config | {"version": "2.0.0"}
