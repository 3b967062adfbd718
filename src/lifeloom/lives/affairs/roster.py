"""Rosters: who or what joins, leaves and is swapped."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import ClassVar, NamedTuple

from lifeloom.catalogue.entries import Value
from lifeloom.lives.affairs.rows import VOIDED, Entry, standing
from lifeloom.lives.affairs.run import SAME_DAY, Drawing, Odds, Pools, Run, Today

_FEWEST_MEMBERS, _MOST_MEMBERS, _TOKENS_A_DAY_PER_MEMBER = 12, 22, 22
_FEWEST_IN = 3
_CHANCE_OF_OLD_NEWS, _OLDEST_NEWS = 0.12, 30


class Place(NamedTuple):
    is_in: bool
    entry: Entry


class Roster(dict[str, Place]):
    """The last word on each member, by the day on which it was given and not the day on which it was told."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        for entry in entries:
            self.apply(entry)

    def apply(self, entry: Entry) -> None:
        changes = {
            "joined": [(entry.subject, True)],
            "left": [(entry.subject, False)],
            "swapped": [(entry.subject, True), (entry.value, False)],
        }
        for member, is_in in changes.get(entry.act, ()):
            if member and (member not in self or self[member].entry.happened_on <= entry.happened_on):
                self[member] = Place(is_in, entry)


class RosterRun(Run):
    SAID: ClassVar[Odds] = {"joined": 5, "left": 3, "swapped": 2, "offered": 1, "claimed": 0.8, VOIDED: 1.5}
    RECEIVED: ClassVar[Odds] = {"joined": 5, "left": 3.5, "swapped": 1, "offered": 1}

    @classmethod
    def draw_pools(cls, drawing: Drawing) -> Pools:
        hosts = [name for name in drawing.around.names.people if name in drawing.slots["affair"]]
        size = min(max(round(drawing.around.busyness / _TOKENS_A_DAY_PER_MEMBER), _FEWEST_MEMBERS), _MOST_MEMBERS)
        return {"members": drawing.some(drawing.kind.members or [Value(value="{person}")], size, besides=hosts)}

    def reset(self) -> None:
        self.roster = Roster(standing(self.entries))

    def apply(self, entry: Entry) -> None:
        self.roster.apply(entry)

    def make(self, act: str, today: Today) -> Entry | None:
        rng = today.rng
        if act == VOIDED:
            return self.taking_back(today, "joined", "left", "swapped")
        # Nobody changes twice in a day, as the order would then rest on minutes.
        earlier = today.moment - SAME_DAY
        free = [m for m in self.pools["members"] if m not in self.roster or self.roster[m].entry.told_at < earlier]
        inside = [member for member in free if member in self.roster and self.roster[member].is_in]
        outside = [member for member in free if member not in inside]
        if act in ("joined", "left") and rng.random() < _CHANCE_OF_OLD_NEWS:
            return self._old_news(act, today, outside if act == "joined" else inside)
        if act != "joined" and len(inside) < _FEWEST_IN:
            return None
        pool = {"left": inside, "claimed": [member for member in free if member in self.roster]}.get(act, outside)
        if not pool:
            return None
        # Everyone is heard from once before anyone has changed their mind very often.
        unheard = [member for member in pool if member not in self.roster]
        member = rng.choice(unheard) if unheard and rng.random() < 0.7 else today.pick(pool, self.pools["members"])
        leaver = today.pick(inside, self.pools["members"]) if act == "swapped" else None
        day = today.day
        if act in ("joined", "left"):
            day = today.or_earlier(after=self._day_of(member) if member in self.roster else self.opened_on)
        return today.entry(act, happened_on=day, subject=member, value=leaver)

    def is_overtaken(self, entry: Entry) -> bool:
        member = entry.subject or ""
        return member in self.roster and self._day_of(member) > entry.happened_on

    def _old_news(self, act: str, today: Today, members: list[str]) -> Entry | None:
        """Word that arrives after what has overtaken it."""
        overtaken = [m for m in members if m in self.roster and (today.day - self._day_of(m)).days < _OLDEST_NEWS]
        if not overtaken:
            return None
        member = today.rng.choice(overtaken)
        day = self._day_of(member) - timedelta(today.rng.randint(2, 6))
        is_clear = all(entry.happened_on != day for entry in self.entries if member in (entry.subject, entry.value))
        return today.entry(act, happened_on=day, subject=member) if is_clear and day > self.opened_on else None

    def _day_of(self, member: str) -> date:
        return self.roster[member].entry.happened_on
