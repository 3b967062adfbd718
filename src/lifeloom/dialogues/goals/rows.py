"""What the assistant can list of an affair from what it has been told."""

import random
from collections.abc import Callable
from datetime import date, timedelta

from lifeloom.catalogue.goals import NAMES, RECEIPT, Goal
from lifeloom.dialogues.goals.answers import Row
from lifeloom.lives.affairs.rows import Entry, corrections, standing
from lifeloom.lives.affairs.run import Run
from lifeloom.lives.affairs.schedule import ScheduleRun

_FEWEST_ROWS, _ENTRIES_LOOKED_AT = 3, 40
_RECENT = timedelta(150)  # so that a date without its year is plain
_LONGEST_RECEIPT = 12


class Listing:
    """The rows for a goal's answer, and the slots that a receipt adds."""

    def __init__(
        self,
        rng: random.Random,
        goal: Goal,
        run: Run,
        today: date,
        amount: Callable[[int], str],
        day: Callable[[date], str],
    ) -> None:
        self._run, self._today, self._amount, self._day = run, today, amount, day
        self.rows: list[Row] = []
        self.slots: dict[str, str] = {}
        self.is_enough = True
        for part in (part for part in goal.answer if part.rows):
            if NAMES in part.rows:
                rows = self._names(rng, part.take)
            elif RECEIPT in part.rows:
                rows = self._receipt()
            else:
                rows = [row for row in self._dated() if row.view in part.rows][-part.take :]
            self.rows += rows
            self.is_enough &= len(rows) >= max(part.take - 2, min(part.take, _FEWEST_ROWS)) or bool(self.slots)

    def _recent(self) -> list[Entry]:
        return [e for e in self._run.entries[-_ENTRIES_LOOKED_AT:] if self._today - e.happened_on < _RECENT]

    def _names(self, rng: random.Random, count: int) -> list[Row]:
        """Whoever or whatever has come up, whether it is in or out by now."""
        slot = "value" if self._run.kind.choices else "subject"
        heard = (e for e in self._run.entries if e.act not in ("offered", "claimed", "voided"))
        names = sorted({name for entry in heard if (name := getattr(entry, slot))})
        return [Row(NAMES, {"name": name}) for name in rng.sample(names, min(count, len(names)))]

    def _receipt(self) -> list[Row]:
        entries = self._recent()
        mended = {entry.refers_to for entry in entries if entry.act in ("voided", "refunded")}
        whole = (e for e in reversed(entries) if e.act == "bought" and e not in mended)
        receipt = next((e for e in whole if _FEWEST_ROWS <= len(e.lines) <= _LONGEST_RECEIPT), None)
        if receipt is None:
            return []
        total = self._amount(receipt.amount or 0)
        self.slots = {"shop": receipt.subject or "", "bought_on": self._day(receipt.happened_on), "total": total}
        return [Row(RECEIPT, {"item": line.item, "amount": self._amount(line.amount)}) for line in receipt.lines]

    def _dated(self) -> list[Row]:
        if isinstance(self._run, ScheduleRun):
            kept = sorted((b.due_on, purpose) for purpose, b in self._run.diary.items() if not b.is_cancelled)
            past = [(day, purpose) for day, purpose in kept if timedelta(0) < self._today - day < 2 * _RECENT]
            return [Row("kept", {"day": self._day(day), "detail": purpose}) for day, purpose in past]
        entries = standing(self._recent())
        fixes = corrections(entries)
        return [
            Row(
                "logged" if entry.act == "synced" else entry.act,
                {"day": self._day(entry.happened_on), "amount": self._amount(fixes.get(entry, entry).amount or 0)}
                | {slot: getattr(entry, slot) or "" for slot in ("detail", "value", "subject")},
            )
            for entry in sorted(entries, key=lambda entry: entry.happened_on)
        ]
