"""The life simulation: when, where and why a person comes to the site. It knows nothing of the recommenders."""

import random
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import takewhile

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.core.clock import WEEKDAYS, instant, local
from lifeloom.core.seeds import make_id, rng_for
from lifeloom.lives.calendar import coming_festival, is_day_off
from lifeloom.lives.environment import Day, Moment
from lifeloom.lives.places import draw_place
from lifeloom.lives.schedules import ACTIVITY_NAMES, draw_schedule, slot_of
from lifeloom.lives.weather import cities_of, weather_on
from lifeloom.recsys.people import Person
from lifeloom.recsys.settings import Settings
from lifeloom.recsys.wording import asset

SHORT_BREAK = 30  # minutes, at most
_VISITS_A_DAY = (0.2, 0.8)  # of the least and the most active user
_READY_HALF_HOURS = 11  # about what `visits_during` adds up to over a day
_GOALS = {"pass_time": "pass the time", "unwind": "unwind", "discover": "discover something new"}


@dataclass(frozen=True)
class Occasion:
    occasion_id: str
    persona_id: str
    # Temporal.
    started_at: datetime
    local_time: str
    daypart: str
    day_off: bool
    weather: str
    festival: str | None
    # Spatial.
    place: str
    # Situational.
    activity: str
    mood: str
    # Goal.
    goal: str
    wanted_genre: str | None
    # Constraint.
    minutes: int
    budget: float

    def describe(self) -> str:
        weekday = WEEKDAYS[date.fromisoformat(self.local_time[:10]).weekday()]
        festival = f" {self.festival} is near." if self.festival else ""
        aim = f"find something in {self.wanted_genre}" if self.wanted_genre else _GOALS[self.goal]
        return (
            f"It is {weekday} {self.local_time[11:]}, a {'day off' if self.day_off else 'workday'}; weather: "
            f"{self.weather}.{festival} Place: {self.place}. Activity: {self.activity}. Mood: {self.mood}. "
            f"You came to {aim}, with {self.minutes} minutes and a budget of {self.budget:g}."
        )


def occasions_of(person: Person, settings: Settings) -> list[Occasion]:
    figures, found = asset("context"), list[Occasion]()
    rate = (_VISITS_A_DAY[0] + (_VISITS_A_DAY[1] - _VISITS_A_DAY[0]) * person.habits["activity"]) / _READY_HALF_HOURS
    for offset in range(settings.days):
        day = _day(person, settings.seed, settings.start + timedelta(offset))
        rng = rng_for(settings.seed, "visits", person.persona_id, day.date.isoformat())
        lift = figures["visits_in_weather"].get(day.weather.sky, 1)
        lift *= figures["visits_before_a_festival"] if _festival(person, day.date) else 1
        for minute in range(5 * 60, 24 * 60, 30):
            activity = day.schedule[slot_of(minute)]
            chance = (
                rate * lift * figures["visits_during"].get(ACTIVITY_NAMES[activity], 0) * person.hours[minute // 60]
            )
            if rng.random() >= chance:
                continue
            moment = Moment(day, minute + rng.randrange(10), draw_place(rng, activity, minute // 60))
            is_busy = found and moment.at < found[-1].started_at + timedelta(minutes=found[-1].minutes)
            if not is_busy and (moment.place == "home" or rng.random() < figures["visits_away_from_home"]):
                found.append(_occasion(rng, person, moment))
    return found


def occasion_at(person: Person, seed: int, at: datetime) -> Occasion:
    """A plausible setting for something that the log says happened at this instant."""
    clock = local(at, person.timezone)
    day, minute = _day(person, seed, clock.date()), clock.hour * 60 + clock.minute
    if ACTIVITY_NAMES[day.schedule[slot := slot_of(minute)]] not in asset("context")["visits_during"]:
        leisure = next(letter for letter, name in ACTIVITY_NAMES.items() if name == "leisure")
        day = Day(
            day.date, day.off, day.weather, day.schedule[:slot] + leisure + day.schedule[slot + 1 :], day.timezone
        )
    rng = rng_for(seed, "setting", person.persona_id, at.isoformat())
    return _occasion(rng, person, Moment(day, minute, draw_place(rng, day.schedule[slot], clock.hour)))


def _day(person: Person, seed: int, when: date) -> Day:
    off, rng = is_day_off(person.country, when), rng_for(seed, "schedule", person.persona_id, when.isoformat())
    weather = weather_on(seed, cities_of(person.country)[person.city], when)
    return Day(when, off, weather, draw_schedule(rng, person.employment, person.age, off), person.timezone)


def _festival(person: Person, when: date) -> str | None:
    return coming_festival(person.country, load_catalogue().locales[person.country].festivals, when)


def _occasion(rng: random.Random, person: Person, moment: Moment) -> Occasion:
    figures, day, hour = asset("context"), moment.day, moment.minute // 60
    activity = ACTIVITY_NAMES[moment.activity]
    if activity == "leisure" and moment.place == "home":
        ahead = day.schedule[slot_of(moment.minute) :]
        minutes = min(30 * len(list(takewhile(moment.activity.__eq__, ahead))), 180)
    else:
        minutes = rng.choice((10, 15, 20, 25))
    goals = figures["goals"]["short" if minutes <= SHORT_BREAK else "long"]
    [goal] = rng.choices(list(goals), list(goals.values()))
    goal = "discover" if goal == "find_genre" and not person.favourite_genres else goal
    return Occasion(
        occasion_id=make_id("o", person.persona_id, day.date.isoformat(), moment.minute),
        persona_id=person.persona_id,
        started_at=instant(day.date, moment.minute, day.timezone),
        local_time=f"{day.date.isoformat()} {hour:02d}:{moment.minute % 60:02d}",
        daypart="night"
        if hour >= 22 or hour < 5
        else "evening"
        if hour >= 18
        else "afternoon"
        if hour >= 12
        else "morning",
        day_off=day.off,
        weather=day.weather.sky,
        festival=_festival(person, day.date),
        place=moment.place,
        activity=activity,
        mood=_mood(rng, person, moment),
        goal=goal,
        wanted_genre=rng.choice(person.favourite_genres) if goal == "find_genre" else None,
        minutes=minutes,
        budget=float(rng.choice(figures["budgets"])),
    )


def _mood(rng: random.Random, person: Person, moment: Moment) -> str:
    so_far = [ACTIVITY_NAMES[letter] for letter in moment.day.schedule[: slot_of(moment.minute)]]
    hours_worked, unease = (so_far.count("work") + so_far.count("study")) / 2, person.traits["neuroticism"] / 3
    chances = {
        "calm": 3.0,
        "cheerful": person.traits["extraversion"] / 3 + moment.day.off + (moment.day.weather.sky == "clear") / 2,
        "tired": 0.5 + hours_worked / 5 + 2 * (moment.minute >= 22 * 60),
        "stressed": unease * (0.4 + hours_worked / 6),
        "low": unease * (0.4 + 0.4 * (moment.day.weather.sky in ("rain", "snow"))),
    }
    return rng.choices(list(chances), list(chances.values()))[0]
