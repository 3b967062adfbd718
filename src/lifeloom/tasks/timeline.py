"""Where each turn lies in a whole history, with the talk and records of its affairs."""

import hashlib
from bisect import bisect_left
from datetime import datetime
from typing import NamedTuple

import polars as pl

from lifeloom.english.language import count_tokens


class Place(NamedTuple):
    tokens_so_far: int  # up to the end of the turn
    session_number: int


class Timeline:
    def __init__(self, persona_id: str, sessions: pl.DataFrame, turns: pl.DataFrame) -> None:
        ordered = sessions.sort("started_at").select("session_id", "started_at").with_row_index("number")
        self.starts: list[datetime] = ordered["started_at"].to_list()
        self.tokens_by_session = [0] * len(self.starts)  # running totals
        self.digest_by_session = [""] * len(self.starts)  # of all that was said up to its end
        self.places: dict[str, Place] = {}
        said = turns.join(ordered, on="session_id").sort("number", "position")
        total, so_far = 0, hashlib.sha256(persona_id.encode())
        for number, turn_id, role, channel, text in said.select(
            "number", "turn_id", "role", "channel", "text"
        ).iter_rows():
            total += count_tokens(text)
            so_far.update(f"\x1e{self.starts[number].isoformat()}\x1f{role}\x1f{channel}\x1f{text}".encode())
            self.tokens_by_session[number], self.digest_by_session[number] = total, so_far.hexdigest()
            self.places[turn_id] = Place(total, number)

    def last_session_before(self, moment: datetime) -> int:
        return bisect_left(self.starts, moment) - 1
