"""Name the feeling that the user hid, from the cue that betrayed it."""

import random
from collections.abc import Iterator

from lifeloom.catalogue.emotions import MASKABLE
from lifeloom.core.clock import spoken_date
from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, capitalised, multiple_choice, shuffled
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    cues = [said for said in history.of_kind("episode") if said.mention.kind == "cue"]
    for emotion in shuffled(rng, MASKABLE):
        for said in cues:
            if said.fact.value == emotion and history.is_alone_on_its_day(said.session):
                # The date alone names the conversation, since its subject would suggest the feeling.
                question = worded(rng, history.pool, "felt_emotion", date=spoken_date(said.day))
                query, texts = {"on": said.day.isoformat()}, {name: capitalised(name) for name in MASKABLE}
                source = said.fact.source_ref
                yield multiple_choice(
                    rng, question, source, query, [said], topic=said.fact.fact_id, texts=texts, right=emotion
                )


FAMILY = Family("felt_emotion", "understanding", CHOICE, build, per_life=3)
