"""Catch a request that rests on something no longer true, beside twins in which it still is."""

import random
from collections.abc import Iterator

from lifeloom.lives.affairs.rows import standing
from lifeloom.scoring.formats import CHOICE
from lifeloom.scoring.normalising import LAPSED
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, letter_of, over_affairs
from lifeloom.tasks.families.tracking.pointers import MISTAKEN_FOR, Lookup, is_upset, lookups_of
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=2), most_entries=30, growth=0.7)
_OPTIONS, _LOOKS_BACK = 4, 25
STILL_TRUE, NOW = "Go ahead, as that is still right", "Point out that this has changed, to "


def _former_values(heard: HeardAffair, lookup: Lookup, now: str) -> list[str]:
    """Latest first."""
    entries = standing(heard.entries)
    found = (lookup(entries[:end]) for end in range(len(entries), max(0, len(entries) - _LOOKS_BACK), -2))
    return list(dict.fromkeys(each.answer for each in found if each and each.answer not in (now, LAPSED)))


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for lookup in lookups_of(heard, rng):
        working = work_out(lookup, heard.entries, LIMITS.at_length(history.tokens), mistaken_for=MISTAKEN_FOR)
        if not working or working.answer == LAPSED:
            continue
        # Twins are drawn from the same lookups, so that having changed says nothing of the answer.
        former = _former_values(heard, lookup, working.answer)
        if not former or is_upset(history, heard, working.cited[0].told_at, history.asked_at):
            continue
        premise = working.answer if rng.random() < 1 / _OPTIONS else former[0]
        meanings = list(dict.fromkeys([premise, working.answer, *former, *shuffled(rng, lookup.values)]))[:_OPTIONS]
        if len(meanings) == _OPTIONS:
            rng.shuffle(meanings)
            request = capitalised(clause(rng, lookup.requests, heard, subject=lookup.start, value=premise))
            yield draft_of(
                heard,
                working,
                worded(rng, history.pool, "stale_premise", request=request),
                lookup.as_query | {"premise": premise},
                topic=lookup.start,
                key_of=letter_of(meanings),
                options=[STILL_TRUE if meaning == premise else NOW + meaning for meaning in meanings],
            )


FAMILY = Family("stale_premise", LEVEL, CHOICE, over_affairs(ask, "chain", "arrangement"), per_life=4)
