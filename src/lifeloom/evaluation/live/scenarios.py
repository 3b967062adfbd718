"""Turns a life's situation events into scenarios."""

import json
import random
from collections import Counter
from datetime import datetime

from lifeloom.catalogue.entries import Beat
from lifeloom.core.clock import local
from lifeloom.core.seeds import make_id
from lifeloom.dialogues.biography import Biography
from lifeloom.dialogues.dates import ways_to_say
from lifeloom.evaluation.live.scripts import Scenario, ScriptedAsk
from lifeloom.evaluation.live.texts import filled, lines_for, sayable, texts
from lifeloom.evaluation.protocol import time_text
from lifeloom.lives.records import Event


def chosen_events(bio: Biography, rng: random.Random, most: int) -> list[tuple[Event, datetime]]:
    """Events with the time of their telling: one from each stretch of the life, as even across domains as can be."""
    told_at = {session.event_id: session.started_at for session in bio.life.sessions}
    situations = [event for event in bio.life.events if event.origin == "situation"]
    timed = [(event, told_at[event.event_id]) for event in situations if event.event_id in told_at]
    timed = sorted(timed or [(event, event.occurred_at) for event in situations], key=lambda pair: pair[1])
    count, chosen = min(most, len(timed)), []
    used: Counter[str] = Counter()
    for number in range(count):
        stretch = timed[number * len(timed) // count : (number + 1) * len(timed) // count]
        chosen.append(min(stretch, key=lambda pair: (used[pair[0].domain], rng.random())))
        used[chosen[-1][0].domain] += 1
    return chosen


def scenario_of(bio: Biography, rng: random.Random, event: Event, at: datetime, seed: int) -> Scenario:
    """In the catalogue's words where it has them, and otherwise from the event's own columns."""
    persona, situation = bio.persona, bio.catalogue.situations.get(event.kind)
    now, then = local(at, persona.timezone), local(event.occurred_at, persona.timezone)
    when = "earlier today" if then.date() == now.date() else ways_to_say(then.date(), now.date())[0]
    slots = _slots(event) | {"when": when}
    voice = "plain" if "plain" in persona.habits else "terse" if persona.voice == "terse" else persona.register

    def said(beat: Beat | None) -> str:
        return "".join(sayable([beat.voices.get(voice, beat.casual)], slots)) if beat else ""

    def ask(want: str) -> ScriptedAsk:
        entry = next((ask for ask in situation.asks.values() if ask.want == want), None) if situation else None
        line = said(entry) or filled(rng.choice(lines_for(persona.register, "ask")), want=want)
        return ScriptedAsk(want, line, entry.reply if entry else "")

    opening = said(situation.opening if situation else None)
    is_happening = not (situation and situation.is_told_later) and then.date() == now.date()
    setting = {"now": time_text(now), "city": bio.value_at(at, "city") or persona.city}
    whereabouts = {"place": event.place, "weather": f"{event.weather}, up to {event.temperature} °C"}
    setting |= whereabouts if is_happening else {"happened": f"{time_text(then)}; {', '.join(whereabouts.values())}"}
    return Scenario(
        conversation_id=make_id("live", seed, persona.persona_id, event.event_id),
        at=now,
        event_id=event.event_id,
        domain=event.domain,
        summary=event.narrative or event.summary,
        thought=event.thought,
        emotion=event.emotion,
        setting=setting,
        opening=f"{opening or event.summary} {_whereabouts(event) if is_happening else ''}".strip(),
        expected_question=situation.opening.reply if situation else "",
        follow=said(situation.follow if situation else None),
        feeling=said(situation.feeling if situation else None),
        asks=[ask(want) for want in event.explicit_intents],
        from_catalogue=bool(opening),
    )


def _slots(event: Event) -> dict[str, str]:
    """A companion is introduced in full, since the assistant may never have heard of them."""
    slots: dict[str, str] = json.loads(event.slots)
    if "name" not in slots:
        return slots
    kin = slots.get("kin", "")
    if kin in ("mother", "father"):
        return slots | {"name": f"my {kin}", "who": f"my {kin}"}
    return slots | {"who": f"my {kin} {slots['name']}" if kin else slots["name"]}


def _whereabouts(event: Event) -> str:
    lines = texts("lines")
    place, weather = lines["places"].get(event.place), lines["weather"].get(event.weather)
    return filled(lines["setting"], place=place, weather=weather) if place and weather else ""
