"""Say who or what is on a list now, after joins, leaves, swaps and news that came out of order."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_uppercase as LETTERS

from lifeloom.lives.affairs.roster import Roster
from lifeloom.lives.affairs.rows import Entry, standing
from lifeloom.scoring.formats import SET
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled
from lifeloom.tasks.families.tracking.asking import LEVEL, clause, draft_of, over_affairs
from lifeloom.tasks.families.tracking.working import Difficulty, Limits, Solution, work_out
from lifeloom.tasks.heard_affairs import HeardAffair
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded

LIMITS = Limits(least=Difficulty(entries=5), growth=0.5)
_FEWEST_OPTIONS, _MOST_OPTIONS = 7, 20


def query(members: Sequence[str], entries: Sequence[Entry]) -> Solution | None:
    roster = Roster(entries)
    places = {member: roster[member] for member in members if member in roster}
    inside = [member for member, place in places.items() if place.is_in]
    return Solution(inside, list(dict.fromkeys(place.entry for place in places.values())))


def ask(history: History, heard: HeardAffair, rng: random.Random) -> Iterator[Draft]:
    members = shuffled(rng, Roster(standing(heard.entries)))[:_MOST_OPTIONS]
    mistaken_for = {"offered": "joined"}
    working = work_out(
        partial(query, members), heard.entries, LIMITS.at_length(history.tokens), mistaken_for=mistaken_for
    )
    if working and len(members) >= _FEWEST_OPTIONS and 1 < len(working.answer) < len(members) - 1:
        wordings = "current_list" if heard.is_running else "final_list"
        yield draft_of(
            heard,
            working,
            worded(rng, history.pool, wordings, ask=clause(rng, heard.kind.asks, heard)),
            {"meanings": members},
            key_of=lambda inside: [LETTERS[members.index(member)] for member in inside],
            options=[capitalised(member) for member in members],
        )


FAMILY = Family("current_list", LEVEL, SET, over_affairs(ask, "guests", "things", ended_too=True), per_life=7)
