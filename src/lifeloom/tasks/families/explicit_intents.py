"""Pick out all that the user asked for in one conversation."""

import random
from collections.abc import Iterator
from string import ascii_uppercase as LETTERS

from lifeloom.scoring.formats import SET
from lifeloom.tasks.drafts import Draft, Family, capitalised, shuffled
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    for episode in shuffled(rng, history.episodes):
        asks = [said for said in episode.said.values() if said.mention.kind == "asked"]
        wanted = [said.fact.value for said in asks]
        meant = history.transcript.events[episode.opening.fact.subject].explicit_intents
        unwanted = [ask.want for ask in episode.situation.asks.values() if ask.want not in wanted]
        if asks and unwanted and len(asks) == len(meant):
            wants = shuffled(rng, [*wanted, *shuffled(rng, unwanted)][:4])
            yield Draft(
                topic=episode.source_ref,
                question=worded(rng, history.pool, "explicit_intents", label=episode.situation.label),
                source_ref=episode.source_ref,
                query={"meanings": wants},
                evidence=[*asks, episode.opening],
                answer=[LETTERS[position] for position, want in enumerate(wants) if want in wanted],
                options=[capitalised(want) for want in wants],
            )


FAMILY = Family("explicit_intents", "understanding", SET, build, per_life=5)
