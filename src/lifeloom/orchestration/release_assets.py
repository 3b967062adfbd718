"""The Dagster assets that every kind of release ends in: SQL models, the checked warehouse, and the release."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import dagster as dg

from lifeloom.engine.assembly import Assembly
from lifeloom.orchestration.partitions import VERSIONS
from lifeloom.release.checks import CheckResult, count_checks
from lifeloom.release.environment import code_hash
from lifeloom.release.expectations import contract_promise
from lifeloom.release.kinds import Kind
from lifeloom.release.manifest import FORMAT_VERSION, hash_of_json
from lifeloom.release.sql_files import sql_checks, sql_models, tables_behind

_GATE = "shortcut_gate"
_CODE_VERSION_LENGTH = 16


@dataclass(frozen=True)
class AssetNames:
    """Names the assets of one kind. A benchmark's are bare; another kind's bear its name, in a group of their own."""

    kind: Kind

    @property
    def resource(self) -> str:
        """The key of the resource that holds the run's Assembly."""
        return self.step("build")

    def key(self, name: str) -> dg.AssetKey:
        return dg.AssetKey(name if self.kind.name == "benchmark" else [self.kind.name, name])

    def step(self, name: str) -> str:
        return "_".join(self.key(name).path)

    def source_step(self, name: str) -> str:
        return self.step(f"hash_{name}")

    def group(self, name: str) -> str:
        return self.key(name).path[0]

    def spec(
        self, name: str, about: str, group: str, upstream: Iterable[str], code: object, **more: Any
    ) -> dg.AssetSpec:
        """`code` is all that is installed and decides the asset. The UI shows the asset as stale when it changes."""
        deps = [self.key(other) for other in sorted(upstream) if other not in self.kind.optional_tables]
        return dg.AssetSpec(
            self.key(name),
            description=about,
            group_name=self.group(group),
            deps=deps,
            code_version=hash_of_json(code)[:_CODE_VERSION_LENGTH],
            partitions_def=VERSIONS,
            **more,
        )


def source_asset(
    graph: AssetNames,
    name: str,
    about: str,
    bundled_files: Mapping[str, str],
    files_of: Callable[[Any], Mapping[str, str]],
) -> dg.AssetsDefinition:
    """Its code version covers the bundled files. Its data version covers the user's too, which only a run knows."""

    @dg.multi_asset(
        name=graph.source_step(name),
        specs=[graph.spec(name, about, "sources", [], bundled_files)],
        required_resource_keys={graph.resource},
    )
    def hashed(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
        files = files_of(getattr(context.resources, graph.resource))
        content_hash = hash_of_json(files)
        return dg.MaterializeResult(
            metadata={"files": len(files), "content_hash": content_hash}, data_version=dg.DataVersion(content_hash)
        )

    return hashed


def table_spec(graph: AssetNames, table: str, group: str, upstream: Iterable[str], code: object) -> dg.AssetSpec:
    contract = graph.kind.contracts[table]
    columns = [dg.TableColumn(name, column.type, column.about) for name, column in contract.columns.items()]
    metadata = {"dagster/column_schema": dg.TableSchema(columns)}
    return graph.spec(
        table, contract.grain, group, upstream, [code, contract.model_dump()], metadata=metadata, kinds={"parquet"}
    )


def contract_check(graph: AssetNames, table: str) -> dg.AssetCheckSpec:
    promise = contract_promise(graph.kind.contracts[table])
    return dg.AssetCheckSpec(f"contract_{table}", asset=graph.key(table), description=promise, blocking=True)


def table_results(graph: AssetNames, assembly: Assembly, tables: Sequence[str]) -> Iterator[Any]:
    """Makes the tables, and reports each with the result of its contract check."""
    for table, record in assembly.pack(tables).items():
        yield dg.MaterializeResult(
            asset_key=graph.key(table),
            metadata={"dagster/row_count": record.rows, "content_hash": record.content_hash},
            data_version=dg.DataVersion(record.content_hash),
        )
    for table, result in zip(tables, assembly.check_contracts(tables), strict=True):
        yield _check_result(graph.key(table), result)


def ending_in_a_release(graph: AssetNames, tables: Sequence[dg.AssetsDefinition]) -> list[dg.AssetsDefinition]:
    """Dagster does not pass staleness on, so the release's code version covers those of all the assets before it."""
    earlier = [*tables, _model_assets(graph), _warehouse_asset(graph)]
    versions = {spec.key.to_user_string(): spec.code_version for assets in earlier for spec in assets.specs}
    return [*earlier, _release_asset(graph, [FORMAT_VERSION, sorted(versions.items())])]


def _model_assets(graph: AssetNames) -> dg.AssetsDefinition:
    models = sql_models(graph.kind)
    optional = {model.name for model in models if tables_behind(model, models) & graph.kind.optional_tables}

    @dg.multi_asset(
        name=graph.step("sql_models"),
        specs=[
            graph.spec(m.name, m.about, m.layer, m.reads, m.text, kinds={"duckdb"}, skippable=m.name in optional)
            for m in models
        ],
        required_resource_keys={graph.resource},
    )
    def counted(context: dg.AssetExecutionContext) -> Iterator[Any]:
        assembly: Assembly = getattr(context.resources, graph.resource)
        for name, rows in assembly.model_rows().items():
            yield dg.MaterializeResult(asset_key=graph.key(name), metadata={"dagster/row_count": rows})

    return counted


def _warehouse_asset(graph: AssetNames) -> dg.AssetsDefinition:
    kind, key, models = graph.kind, graph.key("warehouse"), sql_models(graph.kind)
    promises = {check.name: check.about for check in sql_checks(kind)}
    gate = {_GATE: "Neither guessing nor reading without understanding beats the tasks."} if kind.gate else {}
    code = [[check.text for check in sql_checks(kind)], kind.gate and code_hash(kind.gate)]
    upstream = [*kind.content_tables, *(m.name for m in models if not tables_behind(m, models) & kind.optional_tables)]

    @dg.multi_asset(
        name=graph.step("warehouse"),
        specs=[graph.spec("warehouse", "All tables and SQL models, checked together.", "release", upstream, code)],
        check_specs=[
            dg.AssetCheckSpec(name, asset=key, description=about, blocking=True)
            for name, about in (promises | gate).items()
        ],
        required_resource_keys={graph.resource},
    )
    def checked(context: dg.AssetExecutionContext) -> Iterator[Any]:
        assembly: Assembly = getattr(context.resources, graph.resource)
        results = {result.name: result for result in assembly.sql_results}
        yield dg.MaterializeResult(
            asset_key=key,
            metadata={"content_id": assembly.content_id},
            data_version=dg.DataVersion(assembly.content_id),
        )
        for name in promises:
            if name in results:
                yield _check_result(key, results[name])
            else:
                yield dg.AssetCheckResult(
                    asset_key=key, check_name=name, passed=True, description="Untested: this build keeps no such log."
                )
        if gate:
            is_sound = all(result.passed for result in results.values())
            gates = assembly.gate_results if is_sound else []
            yield dg.AssetCheckResult(
                asset_key=key,
                check_name=_GATE,
                passed=is_sound and all(result.passed for result in gates),
                description=count_checks(gates).describe() if is_sound else "Not run, because an SQL check failed.",
                metadata={result.name: result.status for result in gates},
            )

    return checked


def _release_asset(graph: AssetNames, code: object) -> dg.AssetsDefinition:
    @dg.multi_asset(
        name=graph.step("publish"),
        specs=[graph.spec("release", "The release folder, renamed into place.", "release", ["warehouse"], code)],
        required_resource_keys={graph.resource},
    )
    def published(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
        assembly: Assembly = getattr(context.resources, graph.resource)
        outcome = assembly.publish()
        release = outcome.release
        return dg.MaterializeResult(
            metadata={
                "path": dg.MetadataValue.path(release.path),
                "content_id": release.content_id,
                "new": outcome.is_new,
            },
            data_version=dg.DataVersion(release.content_id),
        )

    return published


def _check_result(key: dg.AssetKey, result: CheckResult) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(
        asset_key=key,
        check_name=result.name,
        passed=result.passed,
        description=None if result.passed else result.describe(),
        metadata={"failures": result.failures},
    )
