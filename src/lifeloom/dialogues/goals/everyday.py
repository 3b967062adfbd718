"""Words the goals of everyday life, in which the facts of the story come up."""

import random
from collections import Counter
from datetime import datetime

from lifeloom.catalogue.goals import Goal
from lifeloom.catalogue.slots import fill
from lifeloom.dialogues.goals.answers import Answers
from lifeloom.dialogues.goals.figures import Figures
from lifeloom.dialogues.plan import Move, Wording
from lifeloom.dialogues.voice import Voice
from lifeloom.lives.affairs.circumstances import Circumstances
from lifeloom.lives.chronicle import PRONOUNS
from lifeloom.lives.records import Relation

_CHANCE_OF_REFINING = 0.4


class EverydayGoals:
    def __init__(self, life: Circumstances, voice: Voice) -> None:
        self._life, self._voice, turns = life, voice, life.life.turns
        self._answers = Answers(life, voice, (turn.text for turn in turns if turn.role == "assistant"))
        self._used = Counter(source for source, _ in {(turn.source_ref, turn.session_id) for turn in turns})

    def moves(self, rng: random.Random, topic: str, moment: datetime, *, busy: frozenset[str]) -> list[Move]:
        """A request with its answer, and perhaps a refinement. It involves nobody who is `busy`."""
        life = self._life
        offered = [
            (goal, relation)
            for goal in life.catalogue.goals.values()
            if goal.domain == topic and life.fits(goal.who, moment)
            for relation in (life.relations_for(goal, moment) if goal.role else [None])
            if relation is None or relation.name not in busy
        ]
        # What involves their own people comes first.
        goal, relation = min(offered, key=lambda o: self._used[o[0].source_ref] + rng.random() - 0.3 * bool(o[1]))
        self._used[goal.source_ref] += 1
        slots = Figures(life=life, voice=self._voice, rng=rng, moment=moment).words_for(goal)
        slots |= self._of_a_person(relation, moment) if relation else {}
        answer = self._answers.to_goal(rng, goal, slots.__getitem__, at_any_cost=True)
        moves = [self._move(rng, goal, "request", rng.choice(goal.requests), answer or "", slots)]
        if goal.refinements and rng.random() < _CHANCE_OF_REFINING:
            line, reply = rng.choice(goal.refinements)
            if self._answers.is_fresh(reply := self._answers.worded(rng, reply, slots.__getitem__)):
                moves.append(self._move(rng, goal, "refinement", line, self._answers.note(reply), slots))
        return moves

    def _of_a_person(self, relation: Relation, moment: datetime) -> dict[str, str]:
        """By kin alone, as a name beside it would tell the assistant something that a task may ask."""
        called = f"my {self._life.value_at(moment, 'relation', relation.name)}"
        return {"who": called, "name": called, **PRONOUNS[relation.sex]}

    def _move(self, rng: random.Random, goal: Goal, purpose: str, line: str, reply: str, slots: dict[str, str]) -> Move:
        line = self._voice.line(line, rng)
        line = self._voice.greeted(rng, line) if purpose == "request" else line
        return Move(purpose, goal.source_ref, [Wording(fill(line, slots.__getitem__), reply)], is_worded=True)
