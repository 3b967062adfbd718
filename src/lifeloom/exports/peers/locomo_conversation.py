"""A persona's history as the numbered sessions of a LoCoMo sample."""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise
from typing import Any

import polars as pl

from lifeloom.core.clock import MONTHS
from lifeloom.exports.conversations import Conversations, Row, has_talk
from lifeloom.lives.records import PLAIN_KINDS

MAX_SESSIONS = 100  # memorybench reads no further, and does not say so
_ASSISTANT = "Assistant"


class LocomoConversation:
    """Each numbered session is a block: one session of the history, or several neighbours joined."""

    def __init__(self, found: Conversations, *, keep_sessions: bool) -> None:
        self._found = found
        self.user: str = found.persona["name"]
        opening = _sessions_until_both_speak(found.sessions)
        self.has_both_speakers = opening is not None
        # The harness takes the two speakers' names from the first session.
        first, rest = found.sessions[: opening or 1], found.sessions[opening or 1 :]
        self._blocks = [first, *_in_blocks(rest, len(rest) if keep_sessions else MAX_SESSIONS - 1)]
        self._places = {
            turn["turn_id"]: (number, place)
            for number, block in enumerate(self._blocks, start=1)
            for place, turn in enumerate((turn for session in block for turn in session["turns"]), start=1)
        }

    def dia_ids(self, turn_ids: Iterable[str]) -> list[str]:
        return [_dia_id(place) for place in sorted(self._places[turn_id] for turn_id in turn_ids)]

    def as_json(self) -> dict[str, Any]:
        found, user = self._found, self.user
        summaries = dict(found.tables["events"].select("event_id", "summary").rows())
        plain = set(found.tables["mentions"].filter(pl.col("kind").is_in(PLAIN_KINDS))["turn_id"])
        conversation: dict[str, Any] = {"speaker_a": user, "speaker_b": _ASSISTANT}
        events, observations, session_summaries = {}, {}, {}
        for number, block in enumerate(self._blocks, start=1):
            turns, observed, told, summary = [], [], [], list[str]()
            for session in block:
                moment = found.local(session["started_at"])
                # A block has one date, and harnesses retrieve single turns, so each turn needs its own.
                stamp = f"[{_date_time(moment)}] " if len(block) > 1 else ""
                for turn in session["turns"]:
                    is_user, dia_id = turn["role"] == "user", _dia_id(self._places[turn["turn_id"]])
                    text = stamp + turn["content"]
                    turns.append({"speaker": user if is_user else _ASSISTANT, "dia_id": dia_id, "text": text})
                    if is_user and turn["turn_id"] in plain:
                        observed.append([text, dia_id])
                own = [summaries[session["event_id"]]] if session["event_id"] else []
                told += own
                arrival = f"{user} {'wrote' if has_talk(session) else 'received records'} on {_day(moment)}."
                summary += own if arrival in summary[-2:] else [arrival, *own]  # a day may have dozens of sessions
            name, began = f"session_{number}", found.local(block[0]["started_at"])
            conversation |= {f"{name}_date_time": _date_time(began), name: turns}
            events[f"events_{name}"] = {user: told, _ASSISTANT: [], "date": _day(began)}
            session_summaries[f"{name}_summary"] = " ".join(summary)
            observations[f"{name}_observation"] = {user: observed, _ASSISTANT: []}
        return {
            "sample_id": found.persona["persona_id"],
            "conversation": conversation,
            "event_summary": events,
            "observation": observations,
            "session_summary": session_summaries,
        }


def _sessions_until_both_speak(sessions: list[Row]) -> int | None:
    roles = set()
    for count, session in enumerate(sessions, start=1):
        roles |= {turn["role"] for turn in session["turns"]}
        if len(roles) > 1:
            return count
    return None


def _in_blocks(sessions: list[Row], most: int) -> list[list[Row]]:
    count = min(len(sessions), most)
    bounds = [0, *(len(sessions) * number // count for number in range(1, count + 1))]
    return [sessions[start:end] for start, end in pairwise(bounds)]


def _dia_id(place: tuple[int, int]) -> str:
    return f"D{place[0]}:{place[1]}"


def _date_time(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02d} {'am' if moment.hour < 12 else 'pm'} on {_day(moment)}"


def _day(moment: datetime) -> str:
    return f"{moment.day} {MONTHS[moment.month - 1]}, {moment.year}"
