"""The Dagster assets of a pipeline's sources and stages. Each table is an asset, with its contract as a check."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from lifeloom.engine.build import Build
from lifeloom.engine.source_index import SOURCES, write_source_index
from lifeloom.engine.sources import hash_bundled
from lifeloom.engine.stages import PEOPLE, Pipeline, Source, Stage
from lifeloom.engine.wording_index import WORDING_SOURCES, WORDINGS, write_wording_index
from lifeloom.orchestration.release_assets import AssetNames, contract_check, source_asset, table_results, table_spec
from lifeloom.release.environment import code_hash

_BundledFiles = dict[str, dict[str, str]]  # the hashes of each source's bundled files


def stage_assets(pipeline: Pipeline, graph: AssetNames) -> list[dg.AssetsDefinition]:
    bundled = {source.name: hash_bundled(source) for source in pipeline.sources}
    indexes = {SOURCES: (write_source_index, list(bundled)), WORDINGS: (write_wording_index, list(WORDING_SOURCES))}
    return [
        *(_source_asset(source, graph, bundled[source.name]) for source in pipeline.sources),
        *(_stage_asset(pipeline, stage, graph, bundled) for stage in (pipeline.sample, *pipeline.stages)),
        *(
            _index_asset(table, code_hash(write), {name: bundled[name] for name in sources}, graph)
            for table, (write, sources) in indexes.items()
            if table in graph.kind.contracts
        ),
    ]


def _index_asset(table: str, code: str, sources: _BundledFiles, graph: AssetNames) -> dg.AssetsDefinition:
    """A table that is read straight from the sources, beside the stages."""

    @dg.multi_asset(
        name=graph.step(f"{table.removesuffix('s')}_index"),
        specs=[table_spec(graph, table, "release", sources.keys(), [code, sources])],
        check_specs=[contract_check(graph, table)],
        required_resource_keys={graph.resource},
    )
    def indexed(context: dg.AssetExecutionContext) -> Iterator[Any]:
        yield from table_results(graph, getattr(context.resources, graph.resource), [table])

    return indexed


def _source_asset(source: Source, graph: AssetNames, bundled_files: dict[str, str]) -> dg.AssetsDefinition:
    return source_asset(graph, source.name, source.about, bundled_files, lambda build: build.source_hashes[source.name])


def _finished_inputs(pipeline: Pipeline, stage: Stage) -> list[str]:
    """A table that this stage or a later one adds to is not yet an asset. Those of its earlier makers stand for it."""
    earlier = (pipeline.sample, *pipeline.stages)[: (pipeline.sample, *pipeline.stages).index(stage)]
    finished = [table for maker in earlier for table in maker.outputs if pipeline.finisher_of(table) == maker]
    stand_ins = (
        table
        for name in set(stage.inputs).difference(finished)
        for maker in pipeline.makers_of(name)
        for table in maker.outputs
        if maker in earlier and table in finished
    )
    return sorted({*stand_ins, *(table for table in stage.inputs if table in finished)})


def _stage_asset(pipeline: Pipeline, stage: Stage, graph: AssetNames, bundled: _BundledFiles) -> dg.AssetsDefinition:
    # A table that several stages add to belongs to the last of them.
    tables = [
        table for table in graph.kind.contracts if pipeline.makers_of(table) and pipeline.finisher_of(table) == stage
    ]
    upstream = [*stage.sources, *_finished_inputs(pipeline, stage)]

    def code_of(table: str) -> list[object]:
        makers = pipeline.makers_of(table)
        return [[code_hash(maker.function), [bundled[source] for source in maker.sources]] for maker in makers]

    specs = [table_spec(graph, table, stage.name, upstream, code_of(table)) for table in tables]
    if PEOPLE in stage.outputs:
        about = "The balanced sample that the lives grow from. It is not released."
        specs.append(graph.spec(PEOPLE, about, stage.name, upstream, code_of(PEOPLE)))

    @dg.multi_asset(
        name=graph.step(stage.name),
        specs=specs,
        check_specs=[contract_check(graph, table) for table in tables],
        required_resource_keys={graph.resource},
    )
    def made(context: dg.AssetExecutionContext) -> Iterator[Any]:
        build: Build = getattr(context.resources, graph.resource)
        if PEOPLE in stage.outputs:
            metadata = {"dagster/row_count": build.people.height, "shards": build.shard_count}
            version = dg.DataVersion(build.sample.hashes[f"{PEOPLE}.parquet"])
            yield dg.MaterializeResult(asset_key=graph.key(PEOPLE), metadata=metadata, data_version=version)
        yield from table_results(graph, build, tables)

    return made
