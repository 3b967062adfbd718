"""Put three or four episodes in the order in which they were told."""

import random
from collections.abc import Iterator

from lifeloom.scoring.formats import SEQUENCE
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled, topic_of
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    episodes = shuffled(rng, history.episodes)
    while len(episodes) >= (size := rng.choice((3, 4))):
        offered = [episodes.pop() for _ in range(size)]
        told = sorted(offered, key=lambda episode: episode.session.started_at)
        yield Draft(
            topic=topic_of(episode.source_ref for episode in offered),
            question=worded(rng, history.pool, "event_order", count=("three", "four")[size - 3]),
            source_ref=offered[0].source_ref,
            query={"meanings": [episode.situation.id for episode in offered]},
            evidence=[episode.opening for episode in told],
            answer=[capitalised(episode.situation.label) for episode in told],
            options=[capitalised(episode.situation.label) for episode in offered],
        )


FAMILY = Family("event_order", "memory", SEQUENCE, build, per_life=3)
