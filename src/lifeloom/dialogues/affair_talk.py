"""Words a session in which the user tells what is new in one affair."""

import random
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from typing import TypeVar

from lifeloom.catalogue.affairs.acts import COMMON, OPENED, PRONOUN_SLOTS
from lifeloom.catalogue.affairs.entries import Frame
from lifeloom.catalogue.entries import Exchange
from lifeloom.catalogue.meanings import wording_id
from lifeloom.catalogue.slots import fill, slots_in
from lifeloom.core.clock import MONTHS, WEEKDAYS
from lifeloom.dialogues.dates import ways_to_say
from lifeloom.dialogues.offline import in_lower_case
from lifeloom.english.language import in_second_person
from lifeloom.lives.affairs.rows import Entry
from lifeloom.lives.affairs.run import Run, Surroundings, Today
from lifeloom.records.local_forms import plain_number
from lifeloom.records.slots import Slots, WordedTurn

T = TypeVar("T", str, Exchange)

_CHANCE_OF_MORE_NEWS, _MOST_NEWS = 0.35, 3
_CHANCE_OF_A_TIE, _CHANCE_OF_A_FOLLOW_UP, _CHANCE_OF_A_QUESTION = 0.6, 0.22, 0.15
_CHANCE_OF_A_BARE_NUMBER = 0.5
_REPLIES_REMEMBERED = 30
_LINES_COMPARED = 4  # of these, the least used is said

_slots_in = cache(slots_in)


class _SpokenSlots(Slots):
    def __init__(self, today: Today, run: Run, entry: Entry, called: dict[str, tuple[str, Entry | None]]) -> None:
        super().__init__(today.rng, run, entry)
        self._today, self._called = today.day, called
        self._is_bare = today.rng.random() < _CHANCE_OF_A_BARE_NUMBER and entry.act != "counted"
        self.ties: list[Entry] = []

    def name(self, entity: str) -> str:
        """One session keeps to one name for each thing."""
        if entity not in self._called:
            self._called[entity] = self.run.names.spoken(self.rng, entity)
        name, tie = self._called[entity]
        self.ties += [tie] if tie else []
        return name

    def money(self, amount: int) -> str:
        life = self.run.around.life
        number = plain_number(amount, life.forms.decimals, is_padded=False)
        return (
            number if self._is_bare else life.catalogue.locales[life.persona.country].money.replace("{amount}", number)
        )

    def day(self, slot: str, day: date) -> str:
        month = MONTHS[day.month - 1]
        plain = f"{month} {day.day}" if self.run.around.life.forms.dates[0][0] in "mM" else f"{day.day} {month}"
        if slot == "due":
            return f"{WEEKDAYS[day.weekday()]} {plain}"
        if slot == "then":
            return plain
        return self.rng.choice(ways_to_say(day, self._today)[:-1]) if (self._today - day).days < 7 else f"on {plain}"

    def as_heard(self, slot: str) -> str:
        return in_second_person(self(slot))


class AffairTalk:
    """Writes one persona's sessions about affairs, and wears its wordings evenly."""

    def __init__(self, around: Surroundings, used: Iterable[str] = ()) -> None:
        self._common, self._habits = around.life.catalogue.frames[COMMON], around.life.persona.habits
        self._used, self._last_replies = Counter(used), deque[str](maxlen=_REPLIES_REMEMBERED)

    def session(self, run: Run, today: Today) -> Iterator[WordedTurn]:
        """The caller has the run take each turn's entry before it asks for the next turn."""
        source = run.kind.source_ref
        rng, called = today.rng, dict[str, tuple[str, Entry | None]]()
        named_in: Entry | None = None  # the entry whose turn last named the affair
        if is_new := not run.entries:
            named_in = today.entry(OPENED)
            slots = _SpokenSlots(today, run, named_in, called)
            line, reply = self._least_used(rng, source, run.kind.opening)
            yield from self._exchange(slots, source, line, reply, is_an_entry=True)
        for count in range(_MOST_NEWS):
            if count > is_new and rng.random() > _CHANCE_OF_MORE_NEWS:
                break
            if (entry := run.happen(today)) is None:
                break
            slots = _SpokenSlots(today, run, entry, called)
            act = run.rules.acts[entry.act]
            may_lean = act.stands_alone or named_in is not None
            lines = _fitting(run.frame.acts[entry.act].said, today, entry, may_lean=may_lean)
            line = self._least_used(rng, run.frame.place_of(entry.act), lines)
            if "affair" in _slots_in(line):
                named_in = entry
            elif not act.stands_alone and named_in:
                entry.needs = (named_in,)
            yield from self._news(slots, run.frame, line)
            if rng.random() < _CHANCE_OF_A_TIE:
                yield from self._tie(run, today, entry, called)
            if entry.act == "counted":  # what followed at once might be taken for part of the figure
                break
        if named_in and rng.random() < _CHANCE_OF_A_QUESTION:
            yield from self._request(_SpokenSlots(today, run, today.entry(OPENED), called), source, run.kind.talk)

    def _news(self, slots: _SpokenSlots, frame: Frame, line: str) -> Iterator[WordedTurn]:
        """The assistant repeats only what it has just been told."""
        source, wordings = frame.place_of(slots.entry.act), frame.acts[slots.entry.act]
        rng, heard = slots.rng, _slots_in(line) | PRONOUN_SLOTS
        replies = [reply for reply in wordings.replies if _slots_in(reply) <= heard]
        reply = rng.choice([reply for reply in replies if reply not in self._last_replies] or replies)
        self._last_replies.append(reply)
        yield from self._exchange(slots, source, line, reply, is_an_entry=True)
        if rng.random() < _CHANCE_OF_A_FOLLOW_UP:
            fitting = [pair for pair in wordings.follow_ups if _slots_in(pair[0]) | _slots_in(pair[1]) <= heard]
            yield from self._request(slots, source, fitting)

    def _request(self, slots: _SpokenSlots, source: str, offered: Iterable[Exchange]) -> Iterator[WordedTurn]:
        """Nobody asks for the same advice twice."""
        if unasked := [pair for pair in offered if not self._used[wording_id(source, pair[0])]]:
            yield from self._exchange(slots, source, *slots.rng.choice(unasked), is_an_entry=False)

    def _tie(
        self, run: Run, today: Today, after: Entry, called: dict[str, tuple[str, Entry | None]]
    ) -> Iterator[WordedTurn]:
        named = [name for name in (after.subject, after.value, run.affair.title) if name and name in called]
        ties = (run.names.new_tie(today.rng, name, today.day) for name in today.rng.sample(named, len(named)))
        if tie := next(filter(None, ties), None):
            line = self._least_used(today.rng, self._common.place_of(tie.act), self._common.acts[tie.act].said)
            name = tie.subject or ""
            if tie.act == "renamed":  # nobody explains one name by a loose description
                called = {name: run.names.spoken(today.rng, name, by_a_name=True)}
            yield from self._news(_SpokenSlots(today, run, tie, called), self._common, line)

    def _exchange(
        self, slots: _SpokenSlots, source: str, line: str, reply: str, *, is_an_entry: bool
    ) -> Iterator[WordedTurn]:
        text, used = fill(in_lower_case(line) if "lowercase" in self._habits else line, slots), wording_id(source, line)
        if "no_full_stop" in self._habits and not text.endswith(".."):
            text = text.removesuffix(".")
        self._used[used] += 1
        entry_ref = "/".join(source.split("/")[:2])  # without the act
        turn = WordedTurn(text=text, source_ref=entry_ref, wordings=[used, *slots.wordings])
        if is_an_entry:
            turn.entry, turn.span = slots.entry, (0, len(text))
            slots.entry.needs = tuple(dict.fromkeys([*slots.entry.needs, *slots.ties]))
        yield turn
        # What stands in quotation marks is a draft in the user's own voice.
        parts = (fill(part, slots if place % 2 else slots.as_heard) for place, part in enumerate(reply.split('"')))
        yield WordedTurn(role="assistant", text='"'.join(parts), source_ref=entry_ref)

    def _least_used(self, rng: random.Random, source: str, offered: Sequence[T]) -> T:
        def uses(item: T) -> int:
            return self._used[wording_id(source, item if isinstance(item, str) else item[0])]

        return min(rng.choices(offered, k=_LINES_COMPARED), key=uses)


def _fitting(lines: Sequence[str], today: Today, entry: Entry, *, may_lean: bool) -> list[str]:
    """A line says when only if that was not today, and leaves the affair unnamed where it can."""
    dated = [line for line in lines if ("when" in _slots_in(line)) == (entry.happened_on != today.day)]
    leaning = [line for line in dated if "affair" not in _slots_in(line)] if may_lean else []
    return leaning or [line for line in dated if may_lean or "affair" in _slots_in(line)]
