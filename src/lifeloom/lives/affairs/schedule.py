"""Schedules: appointments that are booked, moved and cancelled."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import ClassVar

from lifeloom.core.clock import WEEKDAYS
from lifeloom.lives.affairs.rows import VOIDED, Entry, standing
from lifeloom.lives.affairs.run import Odds, Run, Today
from lifeloom.lives.calendar import is_day_off

DATED = ("booked", "moved", "reminded")
SHIFTS = {"delayed": 1, "advanced": -1}
_LEAD_DAYS, _SHIFT_DAYS = (25, 140), (1, 2, 3, 4, 5, 7, 7, 10, 14, 14, 21)
_MOST_PENDING = 4
_NOTICE, _REST = timedelta(2), timedelta(20)  # before any change; and before a purpose is booked again
_OLDEST_NEWS = 45


@dataclass(frozen=True, slots=True)
class Booking:
    due_on: date
    is_cancelled: bool
    trail: tuple[Entry, ...]  # the last entry that gave its date, and all since
    was_due_on: date | None = None
    was_set_on: date | None = None


class Diary(dict[str, Booking]):
    """By purpose."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        for entry in entries:
            self.apply(entry)

    def apply(self, entry: Entry) -> None:
        purpose = entry.detail or ""
        old = self.get(purpose)
        was = (old.due_on, old.trail[-1].happened_on) if old and entry.act != "booked" else (None, None)
        if entry.act in DATED and entry.due_on:
            self[purpose] = Booking(entry.due_on, False, (entry,), *was)
        elif old and (entry.act in SHIFTS or entry.act == "cancelled"):
            due_on = old.due_on + timedelta(SHIFTS.get(entry.act, 0) * (entry.amount or 0))
            self[purpose] = Booking(due_on, old.is_cancelled or entry.act == "cancelled", (*old.trail, entry), *was)

    def pending(self, day: date) -> dict[str, Booking]:
        return {purpose: b for purpose, b in self.items() if b.due_on >= day and not b.is_cancelled}


class ScheduleRun(Run):
    SAID: ClassVar[Odds] = {
        "booked": 3, "moved": 0.8, "delayed": 4, "advanced": 2.5, "cancelled": 0.8,
        "outdated": 0.3, "offered": 0.7, "claimed": 0.4, VOIDED: 1.2,
    }  # fmt: skip
    RECEIVED: ClassVar[Odds] = {
        "booked": 4, "moved": 1, "delayed": 1.5, "cancelled": 0.5, "reminded": 0.8, "outdated": 1.5, "offered": 1.2,
    }  # fmt: skip

    def reset(self) -> None:
        self.diary = Diary(standing(self.entries))

    def apply(self, entry: Entry) -> None:
        self.diary.apply(entry)

    def make(self, act: str, today: Today) -> Entry | None:
        rng, pending = today.rng, self.diary.pending(today.day + _NOTICE)
        due_on = today.day + timedelta(rng.randint(*_LEAD_DAYS))
        if act == VOIDED:
            return self._undoing(today)
        if act == "claimed":
            return today.entry(act, subject=self.names.someone(rng), due_on=due_on)
        if act == "booked":
            free = [p for p in self.kind.purposes if p not in self.diary or self.diary[p].due_on + _REST < today.day]
            is_possible = free and len(pending) < _MOST_PENDING and self._is_free(due_on, today)
            return today.entry(act, detail=rng.choice(free), due_on=due_on) if is_possible else None
        changeable = [purpose for purpose, booking in pending.items() if booking.trail[-1].happened_on < today.day]
        if not changeable:
            return None
        purpose = rng.choice(changeable)
        booking = pending[purpose]
        if act in SHIFTS:
            days = rng.choice(_SHIFT_DAYS)
            is_free = self._is_free(booking.due_on + timedelta(SHIFTS[act] * days), today)
            return today.entry(act, detail=purpose, amount=days) if is_free else None
        if act == "outdated":
            return self._old_reminder(today, purpose, booking)
        if act in ("cancelled", "reminded"):
            return today.entry(act, detail=purpose, due_on=booking.due_on if act == "reminded" else None)
        return today.entry(act, detail=purpose, due_on=due_on) if self._is_free(due_on, today) else None

    def _is_free(self, day: date, today: Today) -> bool:
        life = self.around.life
        is_taken = life.shuns(WEEKDAYS[day.weekday()]) or any(booking.due_on == day for booking in self.diary.values())
        return day >= today.day + _NOTICE and not is_taken and not is_day_off(life.persona.country, day)

    def _old_reminder(self, today: Today, purpose: str, booking: Booking) -> Entry | None:
        """The planted conflict: it was sent before the last change, and arrives after it."""
        sent_on = booking.trail[-1].happened_on - timedelta(today.rng.randint(2, 6))
        if not booking.was_set_on or booking.was_due_on == booking.due_on or sent_on <= booking.was_set_on:
            return None
        is_recent = (today.day - sent_on).days < _OLDEST_NEWS
        return today.entry("outdated", sent_on, detail=purpose, due_on=booking.was_due_on) if is_recent else None

    def _undoing(self, today: Today) -> Entry | None:
        for old in self.recent(today, "delayed", "advanced", "moved", "cancelled"):
            booking = self.diary[old.detail or ""]
            is_to_come = min(booking.due_on, booking.was_due_on or today.day) > today.day + _NOTICE
            if booking.trail[-1] is old and is_to_come:
                return today.entry(VOIDED, refers_to=old, detail=old.detail)
        return None
