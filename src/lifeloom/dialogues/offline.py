"""The offline writer: a user and a responder who speak from the catalogue."""

import random
import re
from collections import Counter

from lifeloom.catalogue.slots import fill, outside_code, slots_in
from lifeloom.catalogue.vocabulary import PERSON_SLOTS
from lifeloom.core.clock import MONTHS, WEEKDAYS
from lifeloom.core.seeds import rng_for
from lifeloom.dialogues.phrases import phrases
from lifeloom.dialogues.plan import Draft, DraftTurn, Move, SessionPlan, Wording
from lifeloom.lives.records import Life

_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))(?:<<)?(?:[A-Z][a-z]+|A\b)")
_ALWAYS_CAPITAL = frozenset((*MONTHS, *WEEKDAYS, "English"))
_CHANCE_OF_A_TERSE_LINE = {
    ("terse", "casual"): 0.8,
    ("terse", "formal"): 0.9,
    ("chatty", "casual"): 0.17,
    ("chatty", "formal"): 0,
}
_CHANCE_OF_RUNNING_ON = 0.45
_NEEDS_ITS_OWN_MESSAGE = frozenset({"slip", "correction", "secret", "granted", "withdrawn", "forget", "support"})


def in_lower_case(prose: str) -> str:
    return _SENTENCE_START.sub(lambda m: m.group() if m.group() in _ALWAYS_CAPITAL else m.group().lower(), prose)


class User:
    """Speaks in the persona's voice, and says nothing twice while there is another way to say it."""

    def __init__(self, life: Life) -> None:
        self._persona = life.persona
        self._said = Counter(wording for turn in life.turns if turn.role == "user" for wording in turn.wordings)

    def choose(self, rng: random.Random, move: Move, may_be_brief: bool) -> Wording:
        terse = _CHANCE_OF_A_TERSE_LINE[self._persona.voice, self._persona.register] * (
            0.5 if move.purpose in ("opening", "stage") else 1
        )
        brief = may_be_brief and rng.random() < terse
        voices = (None, "terse", self._persona.register)

        def unsuited(wording: Wording) -> tuple[int, float]:
            is_brief = wording.voice == "terse" if wording.voice else len(wording.line) < 80
            return self._said[move.id_of(wording)], (is_brief != brief) * (1 if wording.voice else 0.4) + rng.random()

        wording = min((wording for wording in move.wordings if wording.voice in voices), key=unsuited)
        self._said[move.id_of(wording)] += 1
        return wording

    def runs_on(self, rng: random.Random, before: Move, move: Move) -> bool:
        """Chatty people pour several pieces of news into one message."""
        joinable = 0 < before.aside < move.aside and not {before.purpose, move.purpose} & _NEEDS_ITS_OWN_MESSAGE
        return joinable and self._persona.voice == "chatty" and rng.random() < _CHANCE_OF_RUNNING_ON

    def say(self, rng: random.Random, move: Move, wording: Wording, running_on: bool) -> str:
        line, habits = wording.line, self._persona.habits
        if move.lead:
            leads = phrases().leads["also" if running_on else move.lead][self._persona.register]
            lead = min(leads, key=lambda lead: (self._said[lead], rng.random()))
            self._said[lead] += 1
            line = f"{lead} {line}"
        if "lowercase" in habits:  # before the slots are filled, so that names keep their capitals
            line = outside_code(line, in_lower_case)
        return move.spoken(line)

    def finish(self, rng: random.Random, text: str) -> str:
        habits = self._persona.habits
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

    def __init__(self, life: Life, seed: int) -> None:
        self._user, self._seed = User(life), seed

    def write(self, plan: SessionPlan, attempt: int) -> Draft:
        rng, responder, draft = rng_for(self._seed, "write", plan.session_id, attempt), Responder(), Draft()
        for moves in self._messages(rng, plan.moves):
            lines, replies, used, first = [], [], [], moves[0]
            for move in moves:
                wording = self._user.choose(rng, move, may_be_brief=len(moves) == 1)
                lines.append(self._user.say(rng, move, wording, running_on=move is not first))
                used.append(move.id_of(wording))
                voiced = slots_in(wording.line) | (set(PERSON_SLOTS) & move.slots.keys())
                responder.hear({slot: move.slots[slot] for slot in voiced})
                replies.append(responder.reply(wording.reply, move.slots.get("advice", "")))
            draft.append(
                DraftTurn("user", self._user.finish(rng, " ".join(lines)), first.source_ref, first, tuple(used))
            )
            draft.append(DraftTurn("assistant", "\n\n".join(replies), first.source_ref, first, tuple(used)))
        return draft

    def _messages(self, rng: random.Random, moves: list[Move]) -> list[list[Move]]:
        messages: list[list[Move]] = []
        for move in moves:
            if messages and len(messages[-1]) < 3 and self._user.runs_on(rng, messages[-1][-1], move):
                messages[-1].append(move)
            else:
                messages.append([move])
        return messages
