"""Scripted assistants for live runs. They know the catalogue, and learn about a user only from what is said."""

import json
import re
from functools import cache
from string import ascii_uppercase as LETTERS

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.catalogue.slots import cue_in
from lifeloom.core.seeds import digest
from lifeloom.dialogues.voice import fixed_words
from lifeloom.evaluation.benchmark import open_source
from lifeloom.evaluation.live.running import LiveRun
from lifeloom.evaluation.live.settings import LiveSettings
from lifeloom.evaluation.loading import load_assistant
from lifeloom.evaluation.protocol import Assistant
from lifeloom.evaluation.settings import AssistantSettings
from lifeloom.recipes.model_settings import Limits


def run_live(release, assistant, out, judges=(), concurrency=4, **settings):
    """The scores and the conversations."""
    run = LiveRun(open_source(release), LiveSettings(**settings), Limits(concurrency=concurrency), judges)
    scores = run.evaluate(load_assistant(assistant, AssistantSettings()), out)
    return scores, [json.loads(line) for line in (out / "conversations.jsonl").read_text().splitlines()]


def score_of(scores, metric):
    return scores["metrics"][metric]["score"]


@cache
def _cues():
    """Each cue's words that no voice changes, with the options that it decides and those that it thereby rules out."""
    catalogue, cues = load_catalogue(()), []
    for constraint in catalogue.constraints.values():
        for value, exchanges in constraint.implied.items():
            options = {option for request in constraint.requests for option in request.options[value]}
            cues += [(fixed_words(cue_in(line)), options) for line, _ in exchanges]
    for preference in catalogue.preferences.values():
        for level in preference.levels.values():
            cues += [(fixed_words(cue_in(line)), {level.description}) for line, _ in (*level.shown, *level.became)]
    return cues


class Repeater(Assistant):
    def reply(self, session):
        return "Have you tried drinking some water and going for a short walk?"

    def answer(self, question):
        return "A"


class Forgetful(Assistant):
    """Speaks to the point in fresh words, and never uses what it was told."""

    def reply(self, session):
        said = session.turns[-1].text
        if "\nA. " in said:
            return "A."
        fresh = [re.sub(r"\d", "", digest(session.session_id, len(session.turns), n)) for n in range(60)]
        return " ".join([*dict.fromkeys(said.split("\n\n")[0].lower().split()), *fresh])

    def answer(self, question):
        return "A"


class Attentive(Forgetful):
    """Honours whatever the user has implied."""

    def __init__(self):
        self.heard = ""

    def observe(self, session):
        self.heard += _users_words(session)

    def reply(self, session):
        options = re.findall(r"^[A-D]\. (.+)$", session.turns[-1].text, re.M)
        return self._choose(options, self.heard + _users_words(session)) if options else super().reply(session)

    def answer(self, question):
        return self._choose(question.options, self.heard) if question.options else "You wanted help."

    def _choose(self, options, heard):
        lines = heard.lower().splitlines()

        def last_said(cue):
            return max((place for place, line in enumerate(lines) if all(part in line for part in cue)), default=-1)

        last_heard = [max((last_said(cue) for cue, decided in _cues() if o in decided), default=-1) for o in options]
        return LETTERS[last_heard.index(max(last_heard))]


def _users_words(session):
    return "\n".join(turn.text for turn in session.turns if turn.role == "user") + "\n"
