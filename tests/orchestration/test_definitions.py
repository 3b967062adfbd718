import dagster as dg
import pytest
import yaml
from support.toy import TOY, content_id

from lifeloom.core.bundled import bundled
from lifeloom.core.contracts import contracts
from lifeloom.orchestration import definitions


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


def _launch(selection=None, **config):
    job = definitions.make_definitions(TOY, lambda recipe: TOY).resolve_job_def("toy_build_release")
    with dg.DagsterInstance.ephemeral() as instance:
        instance.add_dynamic_partitions("version", ["3.1.4"])
        return job.execute_in_process(
            {"resources": {"toy_build": {"config": {"recipe": "smoke", "work_dir": "work", "workers": 1, **config}}}},
            instance=instance,
            partition_key="3.1.4",
            asset_selection=selection,
        )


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
        _launch([dg.AssetKey(["toy", "release"])], recipe="faulty.yaml")
    assert not list(toy.rglob("manifest.json"))
