"""Give the date of the next appointment, after moves by so many days, cancellations and stale reminders."""

import random
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from lifeloom.lives.affairs.rows import Entry
from lifeloom.lives.affairs.schedule import SHIFTS, Diary
from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, over_affairs
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=3), growth=0.4)


def query(today: date, entries: Sequence[Entry]) -> Solution | None:
    """To know which comes first takes every pending one, and any that would have come sooner."""
    diary = Diary(entries)
    if any(entry.act in SHIFTS and entry.detail not in diary for entry in entries):
        return None  # a move from no known date might put anything first
    pending = diary.pending(today).values()
    first = min(pending, key=lambda booking: booking.due_on, default=None)
    if first is None or first.due_on == today:
        return None
    sooner = [booking for booking in diary.values() if today <= booking.due_on < first.due_on]
    return Solution(first.due_on, [entry for b in (*pending, *sooner) for entry in b.trail], steps=len(first.trail))


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    today, mistaken_for = history.day_of(history.asked_at), {"offered": "moved", "outdated": "moved"}
    if working := work_out(
        partial(query, today), heard.entries, LIMITS.at_length(history.tokens), mistaken_for=mistaken_for
    ):
        question = worded(rng, history.pool, "next_commitment", ask=clause(rng, heard.kind.asks, heard))
        yield draft_of(heard, working, question, {"today": today.isoformat()}, grading={"kind": "date"})


FAMILY = Family("next_commitment", LEVEL, EXACT, over_affairs(ask, "appointments"), per_life=4)
