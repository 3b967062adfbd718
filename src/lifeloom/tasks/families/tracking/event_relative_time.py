"""Say how things stood on the day of another event, whose date must be found first."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache, partial

from lifeloom.catalogue.slots import mid_sentence
from lifeloom.core.clock import instant
from lifeloom.lives.affairs.rows import Entry, standing
from lifeloom.scoring.formats import EXACT
from lifeloom.scoring.normalising import LAPSED
from lifeloom.tasks.drafts import Draft, Family, shuffled
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, grading_of_a_name, over_affairs
from lifeloom.tasks.families.tracking.pointers import MISTAKEN_FOR, Lookup, is_upset, lookups_of
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=2), most_entries=30, growth=0.7)
_TRIES = 3
# A change is told a little after it happens, so none may be told near the day.
_CLEAR_BEFORE, _CLEAR_AFTER = timedelta(1), timedelta(10)


@dataclass(frozen=True, kw_only=True)
class _Landmark:
    label: str
    day: date
    told: Entry | Said


@lru_cache(maxsize=1)
def _landmarks(history: History) -> tuple[list[_Landmark], list[_Landmark]]:
    """Episodes of the story that were told with their day; and sums that are alone in their purpose."""
    episodes = [
        _Landmark(label=episode.situation.label, day=date.fromisoformat(said.fact.value), told=said)
        for episode in history.episodes_with("date")
        for said in [episode.said["date"]]
    ]
    sums = []
    for heard in history.affairs:
        labels = history.catalogue.frames[heard.kind.frame].words.get("landmarks")
        times = Counter(entry.detail for entry in heard.entries) if labels else Counter()
        for entry in heard.entries if labels else ():
            if labels and entry.act == "added" and entry.detail and times[entry.detail] == 1:
                slots = {"affair": heard.affair.title, "detail": entry.detail}
                label = mid_sentence(labels[entry.number % len(labels)], slots.__getitem__)
                sums.append(_Landmark(label=label, day=entry.happened_on, told=entry))
    return episodes, sums


def as_of(lookup: Lookup, day: date, entries: Sequence[Entry]) -> Solution | None:
    found = lookup([entry for entry in entries if entry.happened_on <= day])
    return found and replace(found, steps=found.steps + 1)


def _ask_of(history: History, heard: HeardAffair, lookup: Lookup, mark: _Landmark, rng: random.Random) -> Draft | None:
    entries, last_day = standing(heard.entries), mark.day + _CLEAR_AFTER
    before, after = (as_of(lookup, day, entries) for day in (mark.day - _CLEAR_BEFORE, last_day))
    now = lookup(entries)
    if not (before and after and now) or before.used != after.used or before.answer in (LAPSED, now.answer):
        return None
    if is_upset(
        history, heard, min(e.told_at for e in before.used), instant(last_day, 0, history.bio.persona.timezone)
    ):
        return None
    told = mark.told
    query = partial(as_of, lookup, mark.day)
    also = [told] if isinstance(told, Entry) else []
    limits = LIMITS.at_length(history.tokens)
    if (working := work_out(query, heard.entries, limits, mistaken_for=MISTAKEN_FOR, also_cited=also)) is None:
        return None
    ask = clause(rng, lookup.asked_then, heard, subject=lookup.start)
    return draft_of(
        heard,
        replace(working, wrong_answers=working.wrong_answers | {"present_value": now.answer}),
        worded(rng, history.pool, "event_relative_time", label=mark.label, ask=ask),
        lookup.as_query | {"landmark": told.fact_id},
        topic=lookup.start,
        grading=grading_of_a_name(history, working.answer, lookup.values),
        also_cited=[told] if isinstance(told, Said) else [],
    )


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft | None]:
    for lookup in lookups_of(heard, rng):
        marks = [mark for sort in _landmarks(history) for mark in rng.sample(sort, min(len(sort), _TRIES))]
        yield next(filter(None, (_ask_of(history, heard, lookup, mark, rng) for mark in shuffled(rng, marks))), None)


FAMILY = Family("event_relative_time", LEVEL, EXACT, over_affairs(ask, "chain", "arrangement"), per_life=4)
