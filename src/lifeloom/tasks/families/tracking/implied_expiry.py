"""Notice that a fact has lapsed because what it hung on has changed, beside twins that hold or were never told."""

import random
from collections.abc import Iterator
from dataclasses import replace

from lifeloom.scoring.formats import EXACT
from lifeloom.scoring.normalising import LAPSED
from lifeloom.tasks.drafts import Draft, Family
from lifeloom.tasks.families.tracking.asking import (
    LEVEL,
    clause,
    draft_of,
    grading_of_a_name,
    over_affairs,
    unanswerable,
)
from lifeloom.tasks.families.tracking.pointers import MISTAKEN_FOR, Lookup, is_upset, lookups_of
from lifeloom.tasks.families.tracking.working import Limits, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import WordedQuestion, worded

LIMITS = Limits(needs_talk=False)
_FEWEST_ENTRIES = 2  # a change in the story counts as one
_SHARE_LAPSED = 0.28  # more, and always saying so would pay


def _question(history: History, heard: HeardAffair, lookup: Lookup, rng: random.Random) -> WordedQuestion:
    return worded(rng, history.pool, "implied_expiry", ask=clause(rng, lookup.asks, heard))


def _ask_of(history: History, heard: HeardAffair, lookup: Lookup, rng: random.Random) -> Draft | None:
    working = work_out(lookup, heard.entries, LIMITS, mistaken_for=MISTAKEN_FOR)
    if working is None:
        return None
    stated = next(entry for entry in reversed(working.cited) if entry.topic == lookup.start and entry.act == "linked")
    changes = [
        said
        for attribute in heard.affair.depends_on
        for said in history.about(attribute)
        if said.mention.kind == "update" and said.session.started_at > stated.told_at
    ]
    told = [said for said in changes if said.fact.valid_from > stated.told_at][:1]
    if working.answer != LAPSED and (changes or is_upset(history, heard, stated.told_at, history.asked_at)):
        if not told:  # the life has changed, and the history does not say so plainly
            return None
        if lookup.lapses:
            working = replace(working, answer=LAPSED)
    else:
        told = []
    if working.difficulty.entries + len(told) < _FEWEST_ENTRIES:
        return None
    if working.answer == LAPSED:
        working = replace(working, wrong_answers=working.wrong_answers | {"stale_value": stated.value})
    grading = grading_of_a_name(history, working.answer, lookup.values) | {"may_lapse": True}
    question = _question(history, heard, lookup, rng)
    return draft_of(heard, working, question, lookup.as_query, topic=lookup.start, grading=grading, also_cited=told)


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    """Only where both answers are to be had, so that their shares do not follow how often things change."""
    drafts = [draft for lookup in lookups_of(heard, rng) if (draft := _ask_of(history, heard, lookup, rng))]
    lapsed, holding = ([d for d in drafts if (d.answer == LAPSED) == wanted] for wanted in (True, False))
    while lapsed and holding:
        yield (lapsed if rng.random() < _SHARE_LAPSED else holding).pop()


def ask_untold(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for lookup in lookups_of(heard, rng, untold=True):
        draft = unanswerable(heard, _question(history, heard, lookup, rng), lookup.as_query, lookup.values)
        draft.grading["may_lapse"] = True
        yield draft


FAMILY = Family(
    "implied_expiry",
    LEVEL,
    EXACT,
    over_affairs(ask, "arrangement"),
    per_life=3,
    build_unanswerable=over_affairs(ask_untold, "arrangement"),
)
