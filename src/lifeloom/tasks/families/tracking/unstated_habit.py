"""Name the usual choice for one weekday. It is never said, and shows only in what was ordered when."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial

from lifeloom.core.clock import WEEKDAYS
from lifeloom.lives.affairs.rows import Entry
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, letter_of, over_affairs
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=5))
_LATEST = 6  # orders on that weekday make the habit. All but one must agree, and the last among them
_LAPSES_AFTER = timedelta(120)


def query(weekday: int, entries: Sequence[Entry]) -> Solution | None:
    orders = [entry for entry in entries if entry.act == "ordered" and entry.happened_on.weekday() == weekday]
    latest = sorted(orders, key=lambda entry: entry.happened_on)[-_LATEST:]
    if len(latest) < LIMITS.least.entries:
        return None
    ((usual, times),) = Counter(entry.value for entry in latest).most_common(1)
    return Solution(usual, latest, steps=2) if times >= len(latest) - 1 and latest[-1].value == usual else None


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    for weekday in shuffled(rng, heard.pools["weekdays"]):
        working = work_out(partial(query, weekday), heard.entries, LIMITS, mistaken_for={"offered": "ordered"})
        if working and history.asked_at - working.cited[-1].told_at < _LAPSES_AFTER:
            choices = shuffled(rng, heard.pools["choices"])
            yield draft_of(
                heard,
                working,
                worded(
                    rng,
                    history.pool,
                    "unstated_habit",
                    weekday=WEEKDAYS[weekday],
                    ask=clause(rng, heard.kind.asks, heard),
                ),
                {"weekday": WEEKDAYS[weekday]},
                key_of=letter_of(choices),
                options=[capitalised(choice) for choice in choices],
            )


FAMILY = Family("unstated_habit", LEVEL, CHOICE, over_affairs(ask, "orders"), per_life=4)
