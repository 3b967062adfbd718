"""Pick the one day and the one dish or outing that suit four people, whose limits have come and gone."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from lifeloom.core.clock import WEEKDAYS
from lifeloom.lives.affairs.rows import Entry, standing
from lifeloom.lives.affairs.rules import BARS, Rules
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, shuffled, topic_of
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, letter_of, over_affairs
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=4))
_PARTY, _TRIES = 4, 3
_BARRED = 2  # days, and as many dishes. The options are every pair, so none stands out


def query(people: Sequence[str], pairs: Sequence[tuple[str, str]], entries: Sequence[Entry]) -> Solution | None:
    offered = {item for pair in pairs for item in pair}
    words = [entry for entry in Rules(entries).values() if entry.subject in people and entry.value in offered]
    barred = {entry.value: entry for entry in words if entry.act in BARS}
    fitting = [pair for pair in pairs if barred.keys().isdisjoint(pair)]
    lifted = [entry for entry in words if entry.value not in barred]
    return Solution(fitting[0], [*barred.values(), *lifted], steps=2) if len(fitting) == 1 else None


def _offered(rng: random.Random, items: Sequence[str], rules: Rules, people: Sequence[str]) -> list[str] | None:
    """The one that suits is, where possible, one that was barred once, or is for somebody else."""
    barred = {value for (person, value), entry in rules.items() if person in people and entry.act in BARS}
    spoken_of = {value for _, value in rules}
    bad = [item for item in shuffled(rng, items) if item in barred][:_BARRED]
    good = sorted((item for item in shuffled(rng, items) if item not in barred), key=lambda item: item not in spoken_of)
    return shuffled(rng, [*bad, good[0]]) if good and len(bad) == _BARRED else None


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    rules = Rules(standing(heard.entries))
    for _ in range(_TRIES):
        people = rng.sample(heard.pools["parties"], _PARTY)
        days, traits = (_offered(rng, items, rules, people) for items in (WEEKDAYS, list(heard.kind.options)))
        if not days or not traits:
            continue
        pairs, mistaken_for = list(product(days, traits)), {"offered": "busy", "claimed": "avoids"}
        if working := work_out(partial(query, people, pairs), heard.entries, LIMITS, mistaken_for=mistaken_for):
            texts = {trait: rng.choice(heard.kind.options[trait]) for trait in traits}
            party = f"{', '.join(people[:-1])} and {people[-1]}"
            yield draft_of(
                heard,
                working,
                worded(rng, history.pool, "joint_constraints", people=party, ask=clause(rng, heard.kind.asks, heard)),
                {"people": people},
                topic=topic_of(working.answer),
                key_of=letter_of(pairs),
                options=[f"{day}: {texts[trait]}" for day, trait in pairs],
            )


FAMILY = Family("joint_constraints", LEVEL, CHOICE, over_affairs(ask, "availability"), per_life=4)
