"""What a run cost, what failed, and whether wrong answers come from retrieval or from reasoning."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import numpy as np
import polars as pl

from lifeloom.evaluation.asking import Reply
from lifeloom.evaluation.assistants.prompted import MEMORY_PURPOSE
from lifeloom.llm.calls import Call


def failures_of(replies: Collection[Reply]) -> dict[str, Any]:
    errors = [reply["error"] for reply in replies if reply.get("error")]
    examples = {error.partition(":")[0]: error for error in reversed(errors)}
    counts = Counter(error.partition(":")[0] for error in errors)
    return {cause: {"tasks": counts[cause], "example": examples[cause]} for cause in sorted(counts)}


def recall_of(marks: pl.DataFrame, k: int) -> dict[str, Any] | None:
    """None unless the assistant reported what it retrieved."""
    rows = marks.filter(pl.col("recall").is_not_null())
    if not rows.height:
        return None
    has_all = pl.col("recall") == 1
    families = rows.group_by("family").agg(
        n=pl.len(),
        recall=pl.col("recall").mean().round(6),
        score_with_all_evidence=pl.col("score").filter(has_all).mean().round(6),
        score_without=pl.col("score").filter(~has_all).mean().round(6),
    )
    by_family = {row.pop("family"): row for row in families.sort("family").to_dicts()}
    overall = round(float(np.mean([family["recall"] for family in by_family.values()])), 6)
    return {"k": k, "overall": overall, "families": by_family}


def usage_of(replies: Collection[Reply], calls: Iterable[Call], prices: Sequence[float] | None) -> dict[str, Any]:
    """Over the whole run, however often it was resumed. `prices` are per million tokens of the assistant's."""
    kinds = ("prompt_tokens", "completion_tokens")
    spent = {purpose: dict.fromkeys(kinds, 0) for purpose in ("answer", MEMORY_PURPOSE, "judge")}
    for call in calls:
        for kind in kinds:
            spent[call.purpose][kind] += getattr(call, kind)
    if not any(spent["answer"].values()):  # not a built-in, so its own count is all there is
        spent["answer"] = {kind: sum(reply.get(kind, 0) for reply in replies) for kind in kinds}
    own = [spent["answer"][kind] + spent[MEMORY_PURPOSE][kind] for kind in kinds]
    seconds = [reply["seconds"] for reply in replies if "seconds" in reply]
    return {
        "tokens": spent,
        "cost": round(float(np.dot(own, prices)) / 1e6, 6) if prices else None,
        "answer_seconds": {
            name: round(float(np.percentile(seconds, rank)), 4) if seconds else None
            for name, rank in (("median", 50), ("p95", 95))
        },
        "memory_seconds": round(sum(reply.get("memory_seconds", 0) for reply in replies), 3),
        "truncated": sum(bool(reply.get("truncated")) for reply in replies),
    }
