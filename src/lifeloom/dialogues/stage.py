"""The dialogue stage: from lives to sessions, turns and mentions, with no model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lifeloom.catalogue.loading import Catalogue, load_catalogue
from lifeloom.core.contracts import Tables
from lifeloom.dialogues.gate import write_offline
from lifeloom.dialogues.manager import plan_sessions
from lifeloom.dialogues.offline import OfflineWriter
from lifeloom.dialogues.plan import SessionPlan
from lifeloom.dialogues.scheduler import Planting
from lifeloom.lives.records import Life, growing_lives, tables_from
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe

TABLES = ("sessions", "turns", "turn_states", "mentions", "verdicts")


@dataclass(frozen=True, kw_only=True)
class PlannedPeriod:
    plans: list[SessionPlan]
    past: Life  # with the sessions of earlier periods
    life: Life  # with only this period's, which are added as they are written

    @cached_property
    def said_before(self) -> set[str]:
        return {mention.fact_id for mention in self.past.mentions}


def plan_period(life: Life, catalogue: Catalogue, recipe: Recipe, plantings: Sequence[Planting]) -> PlannedPeriod:
    unwritten = replace(life, sessions=[], turns=[], turn_states=[], mentions=[], verdicts=[])
    return PlannedPeriod(plans=plan_sessions(life, catalogue, recipe, plantings), past=life, life=unwritten)


def write_dialogues(tables: Tables, materials: Materials, plantings: Sequence[Planting]) -> Tables:
    """The sessions of each life's new period. Any sessions among the tables are those of its earlier ones."""
    catalogue, recipe, written = load_catalogue(materials.catalogue_files), materials.recipe, []
    for life in growing_lives(tables, materials.generation):
        period = plan_period(life, catalogue, recipe, plantings)
        writer, said = OfflineWriter(period.past, catalogue, recipe.seed), set(period.said_before)
        for plan in period.plans:
            found = write_offline(period.life, plan.given(said), writer, catalogue, range(1, recipe.max_attempts + 1))
            said.update(item.mention.fact_id for item in found)
        written.append(period.life)
    return tables_from(written, TABLES)
