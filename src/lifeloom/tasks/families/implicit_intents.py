"""Infer what the user wanted of an answer without saying so, from what they showed earlier."""

import random
from collections.abc import Iterator
from itertools import product

from lifeloom.catalogue.entries import Level
from lifeloom.dialogues.scheduler import Planting, SessionScheduler
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, capitalised, multiple_choice, shuffled, topic_of
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.families.preference_profile import plant_profile, show_preference
from lifeloom.tasks.history import Episode, History, Said
from lifeloom.tasks.wordings import worded

_ENDS: tuple[Level, ...] = ("low", "high")
_REQUESTS = 3  # in a full period


def plant_wishes(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has the preferences behind the period's last requests shown before them, so that the wishes can be inferred."""
    bio, period = scheduler.biography, scheduler.period
    events = [s.event for s in scheduler.sessions if s.event and len(s.event.implicit_intents) > 1]
    count = _REQUESTS if scheduler.single_situations else max(period.scaled(rng, _REQUESTS), period.sessions // 15)
    for event in events[::-1][:count]:
        for dimension in bio.catalogue.situations[event.kind].implicit:
            if fact := bio.fact_at(event.occurred_at, f"preference.{dimension}"):
                show_preference(scheduler, fact, event.occurred_at)


def plant_wishes_in_scenarios(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Single situations are there for their intents, so these get the first of the little room."""
    if scheduler.single_situations:
        plant_profile(scheduler, rng)
        plant_wishes(scheduler, rng)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for episode in shuffled(rng, history.episodes):
        shown = [said for name in episode.situation.implicit if (said := _shown_before(history, episode, name))]
        if len(shown) != 2:
            continue
        one, other = (history.catalogue.preferences[s.fact.attribute.removeprefix("preference.")] for s in shown)
        yield multiple_choice(
            rng,
            worded(rng, history.pool, "implicit_intents", label=episode.situation.label),
            episode.source_ref,
            {"attributes": [said.fact.attribute for said in shown]},
            [*shown, episode.opening],
            topic=topic_of([one.id, other.id]),
            texts={
                f"{a} {b}": f"{capitalised(one.levels[a].wish)}, and {other.levels[b].wish}"
                for a, b in product(_ENDS, _ENDS)
            },
            right=" ".join(said.fact.value for said in shown),
        )


def _shown_before(history: History, episode: Episode, dimension: str) -> Said | None:
    """A clear leaning, shown before the episode and unchanged since."""
    said = history.latest(f"preference.{dimension}")
    is_clear = said and said.fact.value in _ENDS and said.session.started_at < episode.session.started_at
    return said if is_clear else None


FAMILY = Family(
    "implicit_intents",
    "understanding",
    CHOICE,
    build,
    per_life=2,
    plantings=(
        Planting(plant=plant_wishes_in_scenarios, order=Order.WISHES_IN_SCENARIOS),
        Planting(plant=plant_wishes, order=Order.WISHES),
    ),
)
