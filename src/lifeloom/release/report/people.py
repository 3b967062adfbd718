"""The sample of lives that the report lets one browse."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import polars as pl

from lifeloom.core.clock import local_text
from lifeloom.release.reader import Release

Row = dict[str, Any]

MOST_PEOPLE = 6
_TURN_BUDGET = 4000  # keeps the page near 2 MB; one life is always shown whole
_TABLES = ("events", "facts", "sessions", "turns", "turn_states", "mentions", "tasks", "keys", "evidence")


def sampled_people(release: Release) -> list[Row]:
    """Dev personas come first, as the page shows keys. Ids are hashes, so their order is a random one."""
    people: list[Row] = []
    turns = 0
    for persona in release.scan("personas").sort("split", "persona_id").head(MOST_PEOPLE).collect().to_dicts():
        own = pl.col("persona_id") == persona["persona_id"]
        rows = {table: release.scan(table).filter(own).collect().to_dicts() for table in _TABLES}
        turns += len(rows["turns"])
        if people and turns > _TURN_BUDGET:
            break
        people.append(_life(persona, rows))
    return people


def _life(persona: Row, rows: dict[str, list[Row]]) -> Row:
    mentions, turns = _grouped(rows["mentions"], "turn_id"), _grouped(rows["turns"], "session_id")
    states = {state["turn_id"]: state for state in rows["turn_states"]}
    sessions = [
        session
        | {
            "turns": [
                turn | {"pieces": list(_pieces(turn["text"], mentions[turn_id])), "state": states.get(turn_id)}
                for turn in turns[session["session_id"]]
                for turn_id in [turn["turn_id"]]
            ]
        }
        for session in rows["sessions"]
    ]
    return persona | {
        "profile": json.loads(persona["profile"]),
        "sessions": sessions,
        "events": _timeline(rows),
        "tasks": list(_tasks(rows, mentions, persona["timezone"])),
    }


def _pieces(text: str, mentions: list[Row]) -> Iterator[tuple[str, list[str]]]:
    """Cuts the text at the ends of spans, which may overlap. Done here, as a browser does not count in code points."""
    cuts = sorted({0, len(text), *(mention[end] for mention in mentions for end in ("span_start", "span_end"))})
    for start, end in pairwise(cuts):
        yield text[start:end], sorted({m["fact_id"] for m in mentions if m["span_start"] <= start < m["span_end"]})


def _timeline(rows: dict[str, list[Row]]) -> list[Row]:
    made_true = _grouped((fact for fact in rows["facts"] if fact["event_id"]), "event_id")
    event_of = {fact["fact_id"]: fact["event_id"] for fact in rows["facts"]}
    session_of = {turn["turn_id"]: turn["session_id"] for turn in rows["turns"]}
    telling = {(event_of[mention["fact_id"]], session_of[mention["turn_id"]]) for mention in rows["mentions"]}
    telling |= {(session["event_id"], session["session_id"]) for session in rows["sessions"]}
    order = {session["session_id"]: number for number, session in enumerate(rows["sessions"])}
    first_told = dict(sorted(telling, key=lambda pair: -order[pair[1]]))
    return [
        event | {"told_in": first_told.get(event["event_id"]), "facts": made_true[event["event_id"]]}
        for event in rows["events"]
    ]


def _tasks(rows: dict[str, list[Row]], mentions: dict[str, list[Row]], timezone: str) -> Iterator[Row]:
    keys, evidence = {key["task_id"]: key for key in rows["keys"]}, _grouped(rows["evidence"], "task_id")
    times = {session["session_id"]: session["local_time"] for session in rows["sessions"]}
    said_at = {turn["turn_id"]: (times[turn["session_id"]], turn["position"]) for turn in rows["turns"]}
    for task in sorted(rows["tasks"], key=lambda task: (task["family"], task["asked_at"], task["task_id"])):
        quotes = [
            mention | {"day": said_at[cited["turn_id"]][0][:10]}
            for cited in sorted(evidence[task["task_id"]], key=lambda cited: said_at[cited["turn_id"]])
            for mention in mentions[cited["turn_id"]]
            if mention["fact_id"] == cited["fact_id"]
        ]
        answer = json.loads(keys[task["task_id"]]["answer"])
        if isinstance(answer, list):
            answer = (" → " if task["format"] == "sequence" else ", ").join(answer)
        yield task | {"day": local_text(task["asked_at"], timezone)[:10], "answer": answer, "quotes": quotes}


def _grouped(rows: Iterable[Row], column: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups
