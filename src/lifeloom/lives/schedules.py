"""A day's activities by the half hour: a Markov chain fitted to time-use diaries."""

import random
from bisect import bisect
from functools import cache
from itertools import accumulate

from lifeloom.lives.reference import figures

ACTIVITIES = "ABCDEFGHIJKLMNO"
ACTIVITY_NAMES = dict(
    zip(
        ACTIVITIES,
        (
            "exercise", "personal care", "sleep", "leisure", "housework", "work", "appointment", "meal",
            "family care", "shopping", "other", "helping others", "study", "volunteering", "worship",
        ),
        strict=True,
    )
)  # fmt: skip
SLEEP, WORK, MEAL, OTHER = "C", "F", "H", "K"
_DAY_STARTS = 4 * 60


def group_of(employment: str, age: int) -> str:
    if employment == "student":
        return "student"
    band = "18-34" if age < 35 else "35-59" if age < 60 else "60+"
    return f"{'employed' if employment == 'employed' else 'not_employed'}/{band}"


@cache
def _chain(name: str) -> list[dict[str, tuple[str, list[int]]]]:
    return [
        {before: ("".join(chances), list(accumulate(chances.values()))) for before, chances in step.items()}
        for step in figures("schedules")[name]
    ]


def draw_schedule(rng: random.Random, employment: str, age: int, day_off: bool) -> str:
    """48 letters, one for each half hour from 04:00."""
    letters, current = [], SLEEP
    for step in _chain(f"{group_of(employment, age)}/{'day_off' if day_off else 'workday'}"):
        choices, cumulative = step[current]
        current = choices[bisect(cumulative, rng.random() * cumulative[-1])]
        letters.append(current)
    schedule = "".join(letters)
    return schedule if employment == "employed" else schedule.replace(WORK, OTHER)


def slot_of(minute: int) -> int:
    return (minute - _DAY_STARTS) % 1440 // 30


_DAYTIME = [(minute, slot_of(minute)) for minute in range(6 * 60, 24 * 60, 30)]


def waking_minutes(schedule: str) -> list[int]:
    """The start of each half hour awake between 06:00 and midnight."""
    return [minute for minute, slot in _DAYTIME if schedule[slot] != SLEEP]
