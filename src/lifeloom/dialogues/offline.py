"""The offline writer: a user and a responder who speak from the catalogue."""

import random
import re
from collections import Counter

from lifeloom.catalogue.slots import fill, slots_in
from lifeloom.catalogue.vocabulary import PERSON_SLOTS
from lifeloom.core.clock import MONTHS, WEEKDAYS
from lifeloom.core.records import Persona
from lifeloom.core.seeds import rng_for
from lifeloom.dialogues.phrases import phrases
from lifeloom.dialogues.plan import Draft, DraftTurn, Move, SessionPlan, Wording

_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))(?:<<)?[A-Z][a-z]+")
_ALWAYS_CAPITAL = frozenset((*MONTHS, *WEEKDAYS, "English"))
_CHANCE_OF_A_TERSE_LINE = {"terse": 0.68, "chatty": 0.12}


class User:
    """Speaks in the persona's voice, and says nothing twice while there is another way to say it."""

    def __init__(self, persona: Persona) -> None:
        self._persona = persona
        self._said: Counter[str] = Counter()

    def choose(self, rng: random.Random, move: Move) -> Wording:
        terse = _CHANCE_OF_A_TERSE_LINE[self._persona.voice] * (0.5 if move.purpose in ("opening", "stage") else 1)
        brief = rng.random() < terse
        voices = (None, "terse", self._persona.register)

        def unsuited(wording: Wording) -> tuple[int, float]:
            is_brief = wording.voice == "terse" if wording.voice else len(wording.line) < 80
            return self._said[wording.line], (is_brief != brief) * (1 if wording.voice else 0.4) + rng.random()

        wording = min((wording for wording in move.wordings if wording.voice in voices), key=unsuited)
        self._said[wording.line] += 1
        return wording

    def say(self, rng: random.Random, move: Move, wording: Wording) -> str:
        line, habits = wording.line, self._persona.habits
        if move.lead:
            leads = phrases().leads[move.lead][self._persona.register]
            lead = min(leads, key=lambda lead: (self._said[lead], rng.random()))
            self._said[lead] += 1
            line = f"{lead} {line}"
        if "lowercase" in habits:  # before the slots are filled, so that names keep their capitals
            line = _SENTENCE_START.sub(lambda m: m.group() if m.group() in _ALWAYS_CAPITAL else m.group().lower(), line)
        text = move.spoken(line)
        if text.endswith(".") and not text.endswith(".."):
            if "trails_off" in habits and rng.random() < 0.15:
                return text + ".."
            if "no_full_stop" in habits:
                return text[:-1]
        return text


class Responder:
    """Knows only what the user has said aloud in this session, and its own advice."""

    def __init__(self) -> None:
        self._heard: dict[str, str] = {}

    def hear(self, particulars: dict[str, str]) -> None:
        self._heard |= particulars

    def reply(self, line: str, advice: str) -> str:
        known = self._heard | {"advice": advice}
        if known.get("name", "").startswith("my "):
            known["name"] = "your " + known["name"].removeprefix("my ")
        return fill(line, known.__getitem__)


class OfflineWriter:
    """Writes one persona's sessions, in order. A second attempt comes out in other words."""

    def __init__(self, persona: Persona, seed: int) -> None:
        self._user, self._seed = User(persona), seed

    def write(self, plan: SessionPlan, attempt: int) -> Draft:
        rng, responder, draft = rng_for(self._seed, "write", plan.session_id, attempt), Responder(), Draft()
        for move in plan.moves:
            wording = self._user.choose(rng, move)
            draft.append(DraftTurn("user", self._user.say(rng, move, wording), move.source_ref, move))
            voiced = slots_in(wording.line) | (set(PERSON_SLOTS) & move.slots.keys())
            responder.hear({slot: move.slots[slot] for slot in voiced})
            reply = responder.reply(wording.reply, move.slots.get("advice", ""))
            draft.append(DraftTurn("assistant", reply, move.source_ref, move))
        return draft
