"""The dialogue stage with a model."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from itertools import chain, zip_longest
from pathlib import Path

import polars as pl

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.core.contracts import Tables
from lifeloom.core.errors import LifeloomError
from lifeloom.dialogues.critic import Found
from lifeloom.dialogues.gate import write_offline
from lifeloom.dialogues.model_writer import ModelWriter
from lifeloom.dialogues.offline import OfflineWriter
from lifeloom.dialogues.plan import SessionPlan
from lifeloom.dialogues.scheduler import Planting, extra_sessions
from lifeloom.dialogues.stage import TABLES, PlannedPeriod, plan_period
from lifeloom.lives.records import Life, growing_lives, tables_from
from lifeloom.llm.shard_calls import ShardModelCalls, Shards, map_shards
from lifeloom.llm.usage import ModelUsage
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe

_SESSIONS_BEFORE_JUDGING = 20


def _too_many_failed(failed: int, sessions: int, limit: float, reasons: Counter[str]) -> LifeloomError:
    commonest = ", ".join(f"{code} ({count})" for code, count in reasons.most_common(4))
    return LifeloomError(
        f"The model failed {failed} of {sessions} sessions, past the limit of {limit:.0%}. Commonest reasons: "
        f"{commonest}. Use a stronger model, or raise max_attempts or model.max_rejected_share."
    )


def require_enough_accepted(verdict_files: list[Path], recipe: Recipe) -> None:
    verdicts = pl.scan_parquet(verdict_files, glob=False).drop("draft").collect()
    sessions = verdicts["subject_id"].n_unique()
    failed = sessions - verdicts.filter(critic="model", accepted=True).height
    if failed > recipe.model.max_rejected_share * sessions:
        codes = Counter(reason.partition(":")[0] for reasons in verdicts["reasons"] for reason in reasons)
        raise _too_many_failed(failed, sessions, recipe.model.max_rejected_share, codes)


class SessionTally:
    """Counts outcomes, and ends a build whose model is plainly not up to the job."""

    def __init__(self, materials: Materials) -> None:
        recipe = materials.recipe
        # A replay finishes its sessions in another order, and must not stop where the first build went on.
        self._limit = 1 if recipe.model.replay else recipe.model.max_rejected_share
        self._started = time.monotonic()
        extra = 0 if recipe.scenarios else extra_sessions(recipe.sessions, recipe.history_tokens or 0)
        self._expected = materials.new_sessions * (1 + extra / recipe.sessions)
        self.accepted = self.given_up = self.rejected_drafts = 0
        self._reasons: Counter[str] = Counter()

    def add(self, life: Life, plan: SessionPlan, accepted: bool) -> None:
        rejections = [v for v in life.verdicts if v.subject_id == plan.session_id and not v.accepted]
        self.rejected_drafts += len(rejections)
        self._reasons.update(reason.partition(":")[0] for verdict in rejections for reason in verdict.reasons)
        self.accepted += accepted
        self.given_up += not accepted
        done = self.accepted + self.given_up
        margin = 4 * math.sqrt(self._limit * (1 - self._limit) / done)
        if done >= _SESSIONS_BEFORE_JUDGING and self.given_up / done > self._limit + margin:
            raise _too_many_failed(self.given_up, done, self._limit, self._reasons)

    def __str__(self) -> str:
        done = self.accepted + self.given_up
        left = (time.monotonic() - self._started) * max(self._expected - done, 0) / done if done else 0
        return (
            f"{self.accepted:,} accepted, {self.rejected_drafts:,} drafts rejected, {self.given_up:,} given up, "
            f"about {timedelta(seconds=round(left))} left"
        )


def write_dialogues(
    shards: Shards,
    materials: Materials,
    status: Callable[[str], None],
    usage: ModelUsage,
    plantings: Sequence[Planting],
) -> Shards:
    catalogue, recipe, tally = load_catalogue(materials.catalogue_files), materials.recipe, SessionTally(materials)
    # A session under way finishes before new ones start, so that a failing model shows early.
    under_way = asyncio.Semaphore(2 * recipe.model.concurrency)

    async def session(
        writer: ModelWriter, period: PlannedPeriod, plan: SessionPlan, earlier: list[asyncio.Task[list[Found]]]
    ) -> list[Found]:
        try:
            plan = plan.given(period.said_before | {found.mention.fact_id for task in earlier for found in await task})
            if not plan.moves:
                return []
            found = await writer.write(plan)
            tally.add(period.life, plan, accepted=found is not None)
        finally:
            under_way.release()
        if found is None and recipe.model.when_rejected == "offline":
            attempts = range(recipe.max_attempts + 1, 2 * recipe.max_attempts + 1)
            return write_offline(
                period.life, plan, OfflineWriter(period.past, catalogue, recipe.seed), catalogue, attempts
            )
        return found or []

    async def work(model_calls: ShardModelCalls, tables: Tables) -> Tables:
        # Long computations go to a thread, so that replies are taken in and new calls sent meanwhile.
        lives = await asyncio.to_thread(growing_lives, tables, materials.generation)
        periods = [await asyncio.to_thread(plan_period, life, catalogue, recipe, plantings) for life in lives]
        planned = [[(period, plan) for plan in period.plans] for period in periods]
        telling: dict[str, asyncio.Task[list[Found]]] = {}  # by fact: the first session that plans to say it
        try:
            async with asyncio.TaskGroup() as group:
                # Personas take turns, so that the first outcomes are not all those of one life.
                for period, plan in filter(None, chain.from_iterable(zip_longest(*planned))):
                    await under_way.acquire()
                    earlier = [telling[fact] for move in plan.moves for fact in move.needs if fact in telling]
                    writer = ModelWriter(model_calls, period.life, catalogue, recipe)
                    task = group.create_task(session(writer, period, plan, earlier))
                    for mention in plan.mentions:
                        telling.setdefault(mention.fact_id, task)
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        return await asyncio.to_thread(tables_from, [period.life for period in periods], TABLES)

    return map_shards(shards, work, recipe, usage, lambda: status(f"{tally}; {usage}"))
