"""LongMemEval's format: each question with its own copy of the history before it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import accumulate, chain
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import Any

from lifeloom.core.clock import WEEKDAYS
from lifeloom.exports.conversations import Conversations, Row, posed
from lifeloom.exports.peers.format import (
    NO_HISTORY,
    Conversion,
    ConvertedPersonas,
    ExportSize,
    PeerFormat,
    PeerQuestion,
    open_text,
)
from lifeloom.exports.peers.json_arrays import ArrayFile, JsonArrays, count_arrays, named_files

_HELD_FORMATS = ("exact", "choice", "set", "sequence")
_PREFERENCE = "single-session-preference"
_TYPE_OF = {
    "recommendation": "single-session-assistant",
    "preference_profile": _PREFERENCE,
    "implicit_constraint": _PREFERENCE,
    "current_value": "knowledge-update",
    "current_list": "knowledge-update",
    "changing_chain": "knowledge-update",
    "next_commitment": "knowledge-update",  # as temporal reasoning, its judge would forgive the wrong day
    "implied_expiry": "knowledge-update",
    "stale_premise": "knowledge-update",
    "standing_instruction": "knowledge-update",
    "event_relative_time": "temporal-reasoning",
    "multi_hop": "multi-session",
    "count_across_sessions": "multi-session",
    "past_value": "temporal-reasoning",
    "dates_and_durations": "temporal-reasoning",
    "event_order": "temporal-reasoning",
    "emotion_chain": "temporal-reasoning",
}
_TYPES = sorted({"single-session-user", *_TYPE_OF.values()})
_ABSTENTION = "unanswerable"
_UNANSWERABLE = "The conversations do not say this, so the answer is unknown."  # its judge expects an explanation
_REFERENCES = "scoring/references.json"


@dataclass(frozen=True, kw_only=True)
class LongMemEval(PeerFormat):
    name = "longmemeval"

    mark_answer_sessions: bool
    max_file_size: int

    def convert(self, found: Conversations) -> Conversion:
        return _Haystacks(found, self.mark_answer_sessions)

    def legend(self) -> dict[str, Any]:
        return {"answer_sessions_marked": self.mark_answer_sessions}

    def count_files(self, size: ExportSize) -> int:
        largest = size.largest_question
        return count_arrays(items=size.tasks, total=size.total, largest=largest, max_size=self.max_file_size)

    def write(self, folder: Path, size: ExportSize, personas: ConvertedPersonas) -> list[str]:
        arrays = JsonArrays(folder / "longmemeval.json", count=self.count_files(size), max_size=self.max_file_size)
        questions: Iterator[PeerQuestion] = (question for _, own in personas for question in own)
        if is_split := len(arrays.files) > 1:
            questions = _with_references(folder / _REFERENCES, questions)
        for question in questions:
            arrays.add(question.pieces(), [question.kind] if question.answerable else [_ABSTENTION, question.kind])
        warnings = [*arrays.finish(), *_gaps(arrays.files)]
        if is_split:
            warnings.append(f"For figures over all the files, join their hypotheses and score them on {_REFERENCES}.")
        if not self.mark_answer_sessions:
            warnings.append("Evidence sessions are unmarked, so LongMemEval's retrieval scorer will print a false 1.0.")
        return warnings


def _with_references(path: Path, questions: Iterator[PeerQuestion]) -> Iterator[PeerQuestion]:
    """Passes the questions on, and writes each without its history, which the judge does not read."""
    path.parent.mkdir()
    with open_text(path) as file:
        for number, question in enumerate(questions):
            file.write(f"{',' if number else '['}\n{question.pieces()[0]}}}")
            yield question
        file.write("\n]\n")


def _gaps(files: list[ArrayFile]) -> Iterator[str]:
    for tag in (*_TYPES, _ABSTENTION):
        if lacking := [file.path.name for file in files if not file.tags[tag]]:
            figure = "abstention accuracy" if tag == _ABSTENTION else "task-averaged accuracy"
            where = "this export" if len(lacking) == len(files) else named_files(lacking)
            yield f"There is no {tag} question in {where}, for which LongMemEval will print NaN as the {figure}."


class _Haystacks(Conversion):
    def __init__(self, found: Conversations, mark_answer_sessions: bool) -> None:
        super().__init__(found)
        self._prefix = "answer_" if mark_answer_sessions else ""
        self._ids = [session["session_id"] for session in found.sessions]
        self._places = {
            turn["turn_id"]: (number, place)
            for number, session in enumerate(found.sessions)
            for place, turn in enumerate(session["turns"])
        }

    def reason_against(self, task: Row) -> str | None:
        if task["format"] not in _HELD_FORMATS:
            return "LongMemEval's judge compares with one right answer, and this task has none"
        if not self.found.history_length(task):
            return NO_HISTORY
        flagged = ((number, place) for number, places in self._gold(task).items() for place in places)
        if task["answerable"] and not any(self._turns(number)[place]["role"] == "user" for number, place in flagged):
            return "LongMemEval retrieves only the user's turns, and this task's evidence is near none"
        return None

    def question(self, task: Row) -> PeerQuestion:
        length, gold = self.found.history_length(task), self._gold(task)
        ids = {number: self._prefix + self._ids[number] for number in sorted(gold)}
        changed: dict[str, Mapping[int, Any]] = {
            "haystack_session_ids": ids,
            "haystack_dates": {},
            "haystack_sessions": {number: self._messages(number, places) for number, places in gold.items()},
        }
        kind = _TYPE_OF.get(task["family"], "multi-session" if len(gold) > 1 else "single-session-user")
        answer = _answer(task)
        asked = {
            "question_id": task["task_id"] + ("" if task["answerable"] else "_abs"),
            "question_type": kind,
            "question": posed(task) if task["options"] else task["question"],
            # The judge reads this type's answer as a rubric, and would pass any reply that sounds personal.
            "answer": f"The response must choose this and nothing else: {answer}" if kind == _PREFERENCE else answer,
            "question_date": _date(self.found.local(task["asked_at"])),
        }
        # The history is encoded once for all questions, so the object is put together as text.
        head = [json.dumps(asked)[:-1], f', "answer_session_ids": {json.dumps(list(ids.values()))}']
        members = [(self._haystack[name], items) for name, items in changed.items()]
        return PeerQuestion(
            kind=kind,
            answerable=task["answerable"],
            size=sum(map(len, head)) + sum(member.size(length, items) for member, items in members) + len("}"),
            pieces=lambda: [
                *head,
                *chain.from_iterable(member.pieces(length, items) for member, items in members),
                "}",
            ],
        )

    def _gold(self, task: Row) -> dict[int, set[int]]:
        """The places of the turns to flag, by session.

        The retrieval scorer sees only the user's turns, and prints a recall of 1.0 if none is flagged. So where
        the assistant alone is cited, the user's turn of that round is flagged too.
        """
        gold: dict[int, set[int]] = {}
        for number, place in (self._places[cited["turn_id"]] for cited in task["evidence"]):
            gold.setdefault(number, set()).add(place)
        for number, places in gold.items():
            users = [place for place, turn in enumerate(self._turns(number)) if turn["role"] == "user"]
            if users and places.isdisjoint(users):
                places.add(max((place for place in users if place < min(places)), default=users[0]))
        return gold

    def _turns(self, number: int) -> list[Row]:
        turns: list[Row] = self.found.sessions[number]["turns"]
        return turns

    @cached_property
    def _haystack(self) -> dict[str, "_EncodedList"]:
        lists: dict[str, Iterable[Any]] = {
            "haystack_session_ids": self._ids,
            "haystack_dates": (_date(self.found.local(session["started_at"])) for session in self.found.sessions),
            "haystack_sessions": (self._messages(number, set()) for number in range(len(self._ids))),
        }
        return {name: _EncodedList(name, items) for name, items in lists.items()}

    def _messages(self, number: int, flagged: set[int]) -> list[Row]:
        return [
            {"role": turn["role"], "content": turn["content"], "has_answer": place in flagged}
            for place, turn in enumerate(self._turns(number))
        ]


class _EncodedList:
    """A member of a JSON object, of which each question takes the first `length` items, with a few of them changed."""

    def __init__(self, name: str, items: Iterable[Any]) -> None:
        self._start = f', "{name}": ['
        self._items = [self._encoded(number, item) for number, item in enumerate(items)]
        self._ends = [0, *accumulate(map(len, self._items))]

    def size(self, length: int, changed: Mapping[int, Any]) -> int:
        growth = sum(len(self._encoded(number, item)) - len(self._items[number]) for number, item in changed.items())
        return len(self._start) + self._ends[length] + growth + len("]")

    def pieces(self, length: int, changed: Mapping[int, Any]) -> list[str]:
        items = self._items[:length]
        for number, item in changed.items():
            items[number] = self._encoded(number, item)
        return [self._start, *items, "]"]

    @staticmethod
    def _encoded(number: int, item: Any) -> str:
        return (", " if number else "") + json.dumps(item)


def _answer(task: Row) -> str:
    """Letters with their texts, so that the judge accepts either."""
    if not task["answerable"]:
        return _UNANSWERABLE
    answer, options = json.loads(task["answer"]), task["options"]
    if task["format"] == "exact":
        return str(answer)
    if task["format"] == "sequence":
        places, lead = [options.index(item) for item in answer], "In this order: "
    else:
        places, lead = [LETTERS.index(letter) for letter in answer], "Only these: " if task["format"] == "set" else ""
    return lead + "; ".join(f"{LETTERS[place]}. {options[place]}" for place in places)


def _date(moment: datetime) -> str:
    return f"{moment:%Y/%m/%d} ({WEEKDAYS[moment.weekday()][:3]}) {moment:%H:%M}"
