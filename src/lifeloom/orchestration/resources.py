"""The settings that the launch dialog shows. Each resource opens the work that its run's assets then share."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from lifeloom.core.documents import parse_model
from lifeloom.core.errors import LifeloomError
from lifeloom.engine.assembly import Assembly
from lifeloom.engine.build import open_build
from lifeloom.engine.pipeline import pipeline_for
from lifeloom.engine.progress import Progress
from lifeloom.engine.stages import Pipeline
from lifeloom.orchestration.partitions import PARTITION_TAG, published_folder, version_of
from lifeloom.orchestration.release_assets import AssetNames
from lifeloom.recipes.loading import bundled_recipes, load_recipe
from lifeloom.recipes.recipe import Recipe
from lifeloom.recsys.settings import BUILT_IN, Settings
from lifeloom.release import staging


class _RunLog(Progress):
    def __init__(self, context: dg.InitResourceContext) -> None:
        self._log = context.log

    def begin(self, label: str, total: int, reused: int) -> None:
        self.note(f"{label}: {total - reused} to do, {reused} reused")

    def note(self, text: str) -> None:
        if self._log:
            self._log.info(text)


class ReleaseSettings(dg.ConfigurableResource[Assembly]):
    def open(self, version: str, progress: Progress) -> AbstractContextManager[Assembly]:
        raise NotImplementedError

    def given(self, *left_out: str) -> dict[str, Any]:
        """The settings that have a value."""
        values = {name: getattr(self, name) for name in type(self).model_fields if name not in left_out}
        return {name: value for name, value in values.items() if value is not None}

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Generator[Assembly, None, None]:
        if not context.run or not context.instance or PARTITION_TAG not in context.run.tags:
            raise dg.Failure("Choose one partition: it is the version of the release.")
        partition = context.run.tags[PARTITION_TAG]
        with ExitStack() as stack:
            with _shown_as_failure():
                assembly = stack.enter_context(self.open(version_of(partition), _RunLog(context)))
                graph = AssetNames(assembly.kind)
                shown = published_folder(context.instance, graph.key("release"), partition)
                if shown and shown != assembly.out.resolve() and self.given() == type(self)().given():
                    raise dg.Failure(
                        f'The partition "{partition}" shows {shown}, but the default settings build {assembly.out}. '
                        "Give the settings of that release in the launchpad, or add another partition."
                    )
                # Refuses before any asset reports figures, which would replace those of the published release.
                if (shown or staging.release_at(assembly.out)) and not _only_hashes_sources(context.run, graph):
                    assembly.require_publishable()
            yield assembly


def _only_hashes_sources(run: dg.DagsterRun, graph: AssetNames) -> bool:
    """Such a run is how the UI learns that a user's own file has changed."""
    steps = run.step_keys_to_execute
    return bool(steps) and all(step.startswith(graph.source_step("")) for step in steps or ())


@contextmanager
def _shown_as_failure() -> Iterator[None]:
    try:
        yield
    except LifeloomError as error:
        raise dg.Failure(str(error), allow_retries=False) from None


def _overriding(setting: str) -> Any:
    return Field(default=None, description=f"{Recipe.model_fields[setting].description} Overrides the recipe.")


class BuildSettings(ReleaseSettings):
    """The recipe to build. The partition gives its version."""

    recipe: str = Field(default="standard", description=f"A YAML file, or one of {', '.join(bundled_recipes())}.")
    personas: int | None = _overriding("personas")
    history_tokens: int | None = _overriding("history_tokens")
    seed: int | None = _overriding("seed")
    out: str | None = _overriding("out")
    work_dir: str | None = _overriding("work_dir")
    workers: int | None = _overriding("workers")

    def pipeline_for(self, recipe: Recipe) -> Pipeline:
        return pipeline_for(recipe)

    def open(self, version: str, progress: Progress) -> AbstractContextManager[Assembly]:
        recipe = load_recipe(self.recipe, self.given("recipe") | {"version": version})
        return open_build(recipe, self.pipeline_for(recipe), progress)


class SimulationSettings(ReleaseSettings):
    """The simulation to run, with the rule policy. The partition gives its version."""

    data: str | None = Field(default=None, description="A ratings file or folder. Default: synthetic.")
    user_share: float = Field(default=1.0, description="The share of the log's users to read.")
    recommenders: list[str] = Field(default=list(BUILT_IN), description="Built-in names, or module:Class.")
    users: int | None = Field(default=None, description="How many users to simulate.")
    days: int | None = Field(default=None, description="How many days the test runs.")
    seed: int | None = Field(default=None, description="Decides every draw.")
    context: bool | None = Field(default=None, description="Whether the users' lives shape their visits.")
    out: str | None = Field(default=None, description="The release folder. Default: releases/<name>/<version>.")
    work_dir: str = Field(default=".lifeloom", description="Keeps finished work, so that a rerun resumes.")

    def open(self, version: str, progress: Progress) -> AbstractContextManager[Assembly]:
        from lifeloom.engine.simulation import open_simulation
        from lifeloom.recsys.experiment import RunOptions

        settings = parse_model(
            Settings, self.given("data", "out", "work_dir") | {"version": version}, "The run's config"
        )
        data, out = (Path(path) if path else None for path in (self.data, self.out))
        return open_simulation(data, settings, RunOptions(Path(self.work_dir)), out, progress)
