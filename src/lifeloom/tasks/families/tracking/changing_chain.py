"""Follow a chain of two or three links, each of which has been changed, swapped or copied from another."""

import random
from collections.abc import Iterator

from lifeloom.scoring.formats import EXACT
from lifeloom.tasks.drafts import Draft, Family
from lifeloom.tasks.families.tracking.asking import (
    LEVEL,
    clause,
    draft_of,
    grading_of_a_name,
    over_affairs,
    unanswerable,
)
from lifeloom.tasks.families.tracking.pointers import MISTAKEN_FOR, Lookup, lookups_of
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import WordedQuestion, worded

LIMITS = Limits(least=Difficulty(entries=3), most_entries=30, growth=0.7)


def _question(history: History, heard: HeardAffair, lookup: Lookup, rng: random.Random) -> WordedQuestion:
    return worded(rng, history.pool, "changing_chain", ask=clause(rng, lookup.asks, heard, subject=lookup.start))


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for lookup in lookups_of(heard, rng):
        if working := work_out(lookup, heard.entries, LIMITS.at_length(history.tokens), mistaken_for=MISTAKEN_FOR):
            grading = grading_of_a_name(history, working.answer, lookup.values)
            yield draft_of(heard, working, _question(history, heard, lookup, rng), lookup.as_query, grading=grading)


def ask_untold(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for lookup in lookups_of(heard, rng, untold=True):
        yield unanswerable(heard, _question(history, heard, lookup, rng), lookup.as_query, lookup.values)


FAMILY = Family(
    "changing_chain",
    LEVEL,
    EXACT,
    over_affairs(ask, "chain"),
    per_life=5,
    build_unanswerable=over_affairs(ask_untold, "chain"),
)
