"""LifeSim's belief-desire-intention engine: when something happens, and what."""

import json
import math
import random
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from lifeloom.catalogue.emotions import valence
from lifeloom.catalogue.entries import Situation
from lifeloom.catalogue.loading import Catalogue
from lifeloom.catalogue.vocabulary import NEEDS
from lifeloom.lives.calendar import coming_festival
from lifeloom.lives.environment import Moment
from lifeloom.lives.schedules import ACTIVITY_NAMES, SLEEP
from lifeloom.lives.world import World

_DESIRES_PER_NEED = 3
_EVENTS_BEFORE_A_REPEAT = 55


def trigger_chance(hours_since_event: float, mean_gap_hours: float) -> float:
    """LifeSim's logistic trigger at one point a day, with base, k and t0 scaled to the recipe's pace."""
    base, k, t0 = min(6 / mean_gap_hours, 0.5), 4 / mean_gap_hours, 1.35 * mean_gap_hours - 75
    return base + (1 - base) / (1 + math.exp(min(-k * (hours_since_event - t0), 50)))


@lru_cache(maxsize=64)
def places_of_domain(catalogue: Catalogue, domain: str) -> frozenset[str]:
    counts = Counter(p for s in catalogue.situations.values() if s.domain == domain for p in s.where if p != "home")
    return frozenset(place for place, _ in counts.most_common(2))


@dataclass(frozen=True)
class Beliefs:
    goals: list[str]
    stressors: list[str]
    focus: str  # the domain on their mind
    activity: str
    mood: float
    place: str
    weather: str
    festival: str | None

    def as_json(self) -> str:
        long_term = {"goals": self.goals, "stressors": self.stressors}
        short_term = {
            "physical": {"activity": self.activity},
            "psychological": {"mood": self.mood, "focus": self.focus},
            "environmental": {"place": self.place, "weather": self.weather, "festival": self.festival},
        }
        return json.dumps({"long_term": long_term, "short_term": short_term})


@dataclass
class Desire:
    situation: str
    need: str
    dropped: str | None = None
    rank: int | None = None


def desires_json(desires: list[Desire]) -> str:
    return json.dumps([vars(desire) for desire in desires])


def form_beliefs(world: World, moment: Moment, focus: str, mood: float) -> Beliefs:
    country = world.persona.country
    return Beliefs(
        goals=[fact.subject for fact in world.ledger.holding("goal") if fact.value in ("held", "pursued")],
        stressors=[fact.subject for fact in world.ledger.holding("stressor")],
        focus=focus,
        activity=ACTIVITY_NAMES[moment.activity],
        mood=round(mood, 2),
        place=moment.place,
        weather=moment.day.weather.sky,
        festival=coming_festival(country, world.catalogue.locales[country].festivals, moment.day.date),
    )


@lru_cache(maxsize=4096)
def _pool(catalogue: Catalogue, need: str, place: str, focus: str, asleep: bool) -> tuple[list[Situation], list[float]]:
    situations = [s for s in catalogue.situations.values() if s.need == need]
    relevance = [
        (1 if place in s.where and asleep == s.when.sleepless else 0.002)
        * (8 if s.domain == focus else 1)
        * (3 if s.when.festival or s.when.weather else 1)  # these are seldom possible, so they are offered more often
        for s in situations
    ]
    return situations, list(accumulate(relevance))


def retrieve_desires(world: World, rng: random.Random, moment: Moment, beliefs: Beliefs) -> list[Desire]:
    desires = []
    for need in NEEDS:
        situations, cumulative = _pool(world.catalogue, need, moment.place, beliefs.focus, moment.activity == SLEEP)
        found: dict[str, None] = {}
        while len(found) < min(_DESIRES_PER_NEED, len(situations)):
            found[rng.choices(situations, cum_weights=cumulative)[0].id] = None
        desires += [Desire(situation, need) for situation in found]
    return desires


def filter_desires(world: World, moment: Moment, beliefs: Beliefs, desires: list[Desire], domains: set[str]) -> None:
    recent = [event.kind for event in world.life.events if event.origin == "situation"][-_EVENTS_BEFORE_A_REPEAT:]
    for desire in desires:
        situation = world.catalogue.situations[desire.situation]
        when = situation.when
        obstacles = {
            "domain": situation.domain not in domains,
            "repeated": situation.id in recent,
            "place": moment.place not in situation.where,
            "time": not _within(when.hours, moment.minute // 60)
            or when.sleepless != (moment.activity == SLEEP)
            or when.day == ("workday" if moment.day.off else "day_off")
            or (when.festival and not beliefs.festival),
            "weather": bool(when.weather) and beliefs.weather not in when.weather,
            "person": not world.can_stage(situation)
            or world.shuns(f"{situation.label} | {situation.summary}")
            or (world.is_laid_up and "exertion" in (*situation.appeals, *situation.implicit)),
        }
        desire.dropped = next((reason for reason, applies in obstacles.items() if applies), None)


def _within(hours: tuple[int, int], hour: int) -> bool:
    first, last = hours
    return first <= hour < last if first < last else hour >= first or hour < last


def rank_desires(
    world: World, rng: random.Random, beliefs: Beliefs, desires: list[Desire], weights: dict[str, float]
) -> list[Desire]:
    """The desires still standing, the most fitting first."""
    on_their_mind = {goal.split(".")[0] for goal in beliefs.goals} | {beliefs.focus}

    def appeal(desire: Desire) -> float:
        situation = world.catalogue.situations[desire.situation]
        score = rng.random() + 0.5 * (situation.domain in on_their_mind) + beliefs.mood * valence(situation.emotion)
        score += math.log(weights[situation.domain] or 1)
        for dimension, level in situation.appeals.items():
            own = world.ledger[f"preference.{dimension}"]
            score += 0.6 if own == level else 0 if own == "middle" else -1.5
        return score + 0.3 * bool(situation.role or situation.who.allowed)  # what is particular to them comes first

    return sorted((desire for desire in desires if desire.dropped is None), key=appeal, reverse=True)


def draw_intention(rng: random.Random, ranked: list[Desire]) -> Desire:
    for rank, desire in enumerate(ranked, 1):
        desire.rank = rank
    return rng.choices(ranked, [math.exp(-rank) for rank in range(1, len(ranked) + 1)])[0]
