"""Follow how the user felt as a storyline went on."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator

from lifeloom.catalogue.entries import Storyline
from lifeloom.dialogues.moves import implying
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.lives.records import Event
from lifeloom.scoring.formats import SEQUENCE
from lifeloom.tasks.drafts import Draft, Family, shuffled
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History, Said
from lifeloom.tasks.wordings import worded

_COUNTS = {2: "two", 3: "three"}


def plant_moods(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has each mood voiced before the next one, and before its storyline settles."""
    bio = scheduler.biography
    events = bio.life.recent_events
    for event in (event for event in events if event.origin == "mood"):
        story, fact = bio.catalogue.storylines[event.kind.split("/")[0]], bio.episode(event.event_id, "mood")
        lines = next(mood.lines for mood in story.moods if mood.feeling == fact.value)
        move = implying(fact, "mood", lines)
        move.slots, move.mentions[0].rivals = json.loads(event.slots), [mood.feeling for mood in story.moods]
        move.felt = move.shown = event.emotion
        later = [e for e in events if e.chain_id == event.chain_id and e.occurred_at > event.occurred_at]
        until = next((e.occurred_at for e in later if e.origin == "mood" or _settles(story, e)), None)
        told = Disclosure(about=event.source_ref, moves=[move], person=event.companion, by_name_only=True)
        scheduler.place(told, event.occurred_at, until, is_news=True)


def _settles(story: Storyline, event: Event) -> bool:
    stage = story.stage(event.kind.split("/")[1])
    return bool(stage.birth or stage.death or stage.goal or not stage.next)


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    voiced: dict[str, list[Said]] = defaultdict(list)
    for said in history.transcript.said:
        if said.fact.attribute == "mood":
            voiced[said.fact.source_ref].append(said)
    for source, moods in shuffled(rng, voiced.items()):
        story = history.catalogue.storylines[source.removeprefix("storylines/")]
        if len(moods) in _COUNTS and moods[-1].session.started_at < history.asked_at:
            question = worded(rng, history.pool, "emotion_chain", title=story.title, count=_COUNTS[len(moods)])
            answer = [said.fact.value for said in moods]
            spare = shuffled(rng, (mood.feeling for mood in story.moods if mood.feeling not in answer))
            options = shuffled(rng, [*answer, *spare][:4])
            yield Draft(source, question, source, {"attribute": "mood"}, moods, answer, options)


FAMILY = Family(
    "emotion_chain", "memory", SEQUENCE, build, per_life=2, plantings=(Planting(plant=plant_moods, order=Order.MOODS),)
)
