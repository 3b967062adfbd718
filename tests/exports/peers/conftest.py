import json

import polars as pl
import pytest

from lifeloom import open_release


@pytest.fixture(scope="session")
def release(smoke_release):
    return open_release(smoke_release)


@pytest.fixture(scope="session")
def tasks(release):
    """By id, each with its key, its split, and the turns of its history and of its evidence, as they are shown."""
    turns = release.table("turns").join(release.table("sessions"), on="session_id")
    turns = turns.sort("started_at", "session_id", "position")
    label = pl.format("[record: {}] ", pl.col("channel").str.replace("_", " "))
    turns = turns.with_columns(text=pl.when(channel="chat").then("text").otherwise(label + pl.col("text")))
    splits, evidence, found = (
        dict(release.table("personas")["persona_id", "split"].rows()),
        release.table("evidence"),
        {},
    )
    for task in release.table("tasks").join(release.table("keys"), on="task_id").to_dicts():
        history = turns.filter(pl.col("started_at") < task["asked_at"], persona_id=task["persona_id"])
        cited = history.join(evidence.filter(task_id=task["task_id"]), on="turn_id", how="semi")
        read = {"answer": json.loads(task["answer"]), "split": splits[task["persona_id"]]}
        found[task["task_id"]] = task | read | {"history": history["text"], "cited": cited}
    return found
