"""Rules: standing instructions with their exceptions, and what the people of a group can and cannot do."""

from collections.abc import Iterable
from datetime import timedelta
from typing import ClassVar

from lifeloom.core.clock import WEEKDAYS
from lifeloom.lives.affairs.rows import VOIDED, Entry, standing
from lifeloom.lives.affairs.run import Drawing, Odds, Pools, Run, Today

BARS = {"busy": "freed", "avoids": "resumed"}  # each with the act that lifts it
_STEADY = timedelta(45)  # before a person's limit can change again
_CHOICES, _GROUP = 4, 6
_MOST_BARS = 6  # of each sort, in a group


class Rules(dict[tuple[str | None, str | None], Entry]):
    """The last word on each: by (None, condition) for an instruction, and by (person, day or trait) in a group."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        for entry in entries:
            self.apply(entry)

    def apply(self, entry: Entry) -> None:
        if entry.act in ("ruled", "excepted", "lifted"):
            self[None, entry.topic] = entry
        elif entry.act in (*BARS, *BARS.values()):
            self[entry.subject, entry.value] = entry

    def last_words(self, act: str) -> list[Entry]:
        return [entry for entry in self.values() if entry.act == act]


class _RulesRun(Run):
    def reset(self) -> None:
        self.in_force = Rules(standing(self.entries))

    def apply(self, entry: Entry) -> None:
        self.in_force.apply(entry)


class InstructionsRun(_RulesRun):
    SAID: ClassVar[Odds] = {"ruled": 1.2, "excepted": 4, "lifted": 1.5, "offered": 1.5, "claimed": 0.8, VOIDED: 1.2}

    @classmethod
    def draw_pools(cls, drawing: Drawing) -> Pools:
        conditions = drawing.rng.sample(
            [condition.id for condition in drawing.kind.conditions], len(drawing.kind.conditions)
        )
        return {"choices": drawing.some(drawing.kind.choices, _CHOICES), "conditions": conditions}

    def make(self, act: str, today: Today) -> Entry | None:
        rng, choices, usual = today.rng, self.pools["choices"], self.in_force.get((None, None))
        if usual is None:
            return today.entry("ruled", value=rng.choice(choices))
        if act == VOIDED:
            is_first = sum(entry.act == "ruled" for entry in standing(self.entries)) == 1
            return self.taking_back(today, "excepted", "lifted", *([] if is_first else ["ruled"]))
        if act == "lifted":
            exceptions = [old.topic for old in self.in_force.last_words("excepted") if old.happened_on < today.day]
            return today.entry(act, topic=today.pick(exceptions, self.pools["conditions"])) if exceptions else None
        topic = today.pick(self.pools["conditions"], self.pools["conditions"]) if act == "excepted" else None
        old = self.in_force.get((None, topic))
        if old and old.happened_on == today.day and act in ("ruled", "excepted"):
            return None
        value = rng.choice([choice for choice in choices if choice not in (usual.value, old and old.value)])
        return today.entry(act, topic=topic, value=value, subject=self.names.someone(rng) if act == "claimed" else None)


class AvailabilityRun(_RulesRun):
    SAID: ClassVar[Odds] = {
        "busy": 4, "freed": 2, "avoids": 4, "resumed": 2, "offered": 0.8, "claimed": 0.8, VOIDED: 0.8,
    }  # fmt: skip
    RECEIVED: ClassVar[Odds] = {"busy": 4, "freed": 2, "avoids": 4, "resumed": 2, "offered": 1}

    @classmethod
    def draw_pools(cls, drawing: Drawing) -> Pools:
        people: list[str] = []
        while len(people) < _GROUP:
            people.append(drawing.around.names.someone(drawing.rng, besides=[*drawing.around.parties, *people]))
        return {"parties": people}

    def make(self, act: str, today: Today) -> Entry | None:
        rng = today.rng
        if act == VOIDED:
            return self.taking_back(today, *BARS, *BARS.values())
        if act in BARS.values():
            bar = next(name for name, lift in BARS.items() if lift == act)
            held = [entry for entry in self.in_force.last_words(bar) if entry.happened_on + _STEADY < today.day]
            old = rng.choice(held) if len(held) > 3 else None
            return today.entry(act, subject=old.subject, value=old.value) if old else None
        if act in BARS and len(self.in_force.last_words(act)) >= _MOST_BARS:
            return None
        person = rng.choice(self.pools["parties"])
        value = rng.choice(WEEKDAYS if act in ("busy", "offered") else list(self.kind.options))
        last = self.in_force.get((person, value))
        is_settled = last is not None and (last.act in BARS or last.happened_on + _STEADY > today.day)
        return None if is_settled else today.entry(act, subject=person, value=value)
