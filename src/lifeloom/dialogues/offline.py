"""The offline writer: a user and a responder who speak from the catalogue."""

import random
import re
from collections import Counter

from lifeloom.catalogue.loading import Catalogue
from lifeloom.catalogue.slots import fill, slots_in
from lifeloom.catalogue.vocabulary import PERSON_SLOTS
from lifeloom.core.seeds import rng_for
from lifeloom.dialogues.phrases import phrases
from lifeloom.dialogues.plan import Draft, DraftTurn, Move, SessionPlan, Wording
from lifeloom.dialogues.voice import Voice
from lifeloom.lives.records import Life

_CHANCE_OF_A_TERSE_LINE = {
    ("terse", "casual"): 0.8,
    ("terse", "formal"): 0.9,
    ("chatty", "casual"): 0.17,
    ("chatty", "formal"): 0,
}
_SHORT_LINE = 80  # characters
_LIGHT = frozenset({"stated", "passing", "update", "preference", "drift", "introduction", "follow_up"})
_RESPONDERS_OWN = ("advice", "others")


class User:
    """Speaks in the persona's voice, and says nothing twice while there is another way to say it."""

    def __init__(self, life: Life, voice: Voice) -> None:
        self._persona, self._voice = life.persona, voice
        self._said = Counter(wording for turn in life.turns if turn.role == "user" for wording in turn.wordings)

    def choose(self, rng: random.Random, move: Move) -> Wording:
        terse = _CHANCE_OF_A_TERSE_LINE[self._persona.voice, self._persona.register]
        brief = rng.random() < terse * (0.5 if move.purpose in ("opening", "stage") else 1)
        voices = ("plain",) if "plain" in self._voice.habits else ("terse", self._persona.register)

        def unsuited(wording: Wording) -> tuple[int, float]:
            is_brief = wording.voice == "terse" if wording.voice else len(wording.line) < _SHORT_LINE
            return self._said[move.id_of(wording)], (is_brief != brief) * (1 if wording.voice else 0.4) + rng.random()

        # A beat may lack their voice, and then the nearest serves.
        in_voice = ([w for w in move.wordings if w.voice in these] for these in (voices, ("terse", "casual"), (None,)))
        wording = min(next(filter(None, in_voice)), key=unsuited)
        self._said[move.id_of(wording)] += 1
        return wording

    def say(self, rng: random.Random, move: Move, wording: Wording, *, opens: bool) -> str:
        if move.is_worded:
            return self._voice.finished(rng, wording.line)
        line = wording.line
        if move.lead:
            line = f"{rng.choice(phrases(self._persona.split).leads[move.lead][self._persona.register])} {line}"
        line = self._voice.line(line)
        line = self._voice.greeted(rng, line) if opens and move.purpose != "knock" else line
        return self._voice.finished(rng, fill(line, move.slots.__getitem__), is_light=move.purpose in _LIGHT)


class Responder:
    """Knows only what the user has said aloud in this session, and its own advice."""

    def __init__(self, voice: Voice) -> None:
        self._voice, self._heard = voice, dict[str, str]()

    def reply(self, move: Move, wording: Wording) -> str:
        if move.is_worded:
            return wording.reply
        known = slots_in(wording.line) | ({*PERSON_SLOTS, *_RESPONDERS_OWN} & move.slots.keys())
        self._heard |= {slot: re.sub("^my ", "your ", move.slots[slot]) for slot in known}
        return fill(self._voice.reply(wording.reply), self._heard.__getitem__)


class OfflineWriter:
    """Writes one persona's sessions, in order. A second attempt comes out in other words."""

    def __init__(self, life: Life, catalogue: Catalogue, seed: int) -> None:
        self._voice = Voice(life.persona, catalogue)
        self._user, self._seed = User(life, self._voice), seed

    def write(self, plan: SessionPlan, attempt: int) -> Draft:
        rng, responder, draft = rng_for(self._seed, "write", plan.session_id, attempt), Responder(self._voice), Draft()
        for move in plan.moves:
            wording = self._user.choose(rng, move)
            line, used = self._user.say(rng, move, wording, opens=not draft), (move.id_of(wording),)
            draft.append(DraftTurn("user", line, move.source_ref, move, used))
            draft.append(DraftTurn("assistant", responder.reply(move, wording), move.source_ref, move, used))
        return draft
