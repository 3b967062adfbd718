"""Apply a standing instruction to a case, with the exceptions that have been made, amended and dropped since."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from lifeloom.lives.affairs.rows import Entry
from lifeloom.lives.affairs.rules import Rules
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, letter_of, over_affairs
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=2))


def query(conditions: Sequence[str], entries: Sequence[Entry]) -> Solution | None:
    """Two exceptions at once settle nothing."""
    rules = Rules(entries)
    words = [rules[None, condition] for condition in conditions if (None, condition) in rules]
    exceptions = [entry for entry in words if entry.act == "excepted"]
    if len(exceptions) == 1:
        return Solution(exceptions[0].value, words)
    usual = rules.get((None, None))
    return Solution(usual.value, [usual, *words], steps=2) if usual and not exceptions else None


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for conditions in shuffled(rng, combinations(heard.kind.conditions, 2)):
        ids = [condition.id for condition in conditions]
        if working := work_out(partial(query, ids), heard.entries, LIMITS, mistaken_for={"offered": "ruled"}):
            choices, case = shuffled(rng, heard.pools["choices"]), ", and ".join(each.case for each in conditions)
            yield draft_of(
                heard,
                working,
                worded(rng, history.pool, "standing_instruction", case=case, ask=clause(rng, heard.kind.asks, heard)),
                {"conditions": ids},
                key_of=letter_of(choices),
                options=[capitalised(choice) for choice in choices],
            )


FAMILY = Family("standing_instruction", LEVEL, CHOICE, over_affairs(ask, "instructions"), per_life=3)
