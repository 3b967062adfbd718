"""LoCoMo's format: one conversation per persona, with short answers that hold at its end."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from lifeloom.english.language import find_phrase
from lifeloom.exports.conversations import Conversations, Row
from lifeloom.exports.peers.format import (
    NO_HISTORY,
    TABLES,
    Conversion,
    ConvertedPersonas,
    ExportSize,
    PeerFormat,
    PeerQuestion,
)
from lifeloom.exports.peers.json_arrays import JsonArrays, count_arrays
from lifeloom.exports.peers.locomo_answers import RivalAnswers, as_scored, form_hint, is_date, is_scorable
from lifeloom.exports.peers.locomo_conversation import MAX_SESSIONS, LocomoConversation
from lifeloom.lives.records import without_affairs
from lifeloom.release.reader import Release

_MULTI_HOP, _TEMPORAL, _OPEN_DOMAIN, _SINGLE_HOP, _ADVERSARIAL = range(1, 6)
_CATEGORIES = {
    _MULTI_HOP: "multi-hop",
    _TEMPORAL: "temporal",
    _OPEN_DOMAIN: "open-domain",
    _SINGLE_HOP: "single-hop",
    _ADVERSARIAL: "adversarial",
}
_MEMORYBENCH_CATEGORIES = {1: "single-hop", 2: "multi-hop", 3: "temporal", 4: "world-knowledge", 5: "adversarial"}
# Only more talk on their own topic can change these keys. multi_hop also needs a role to name one person.
_LASTING = ("episodic_recall", "current_value", "past_value", "dates_and_durations", "count_across_sessions")
_TRACKING = "tracking"
_QA_START, _QA_SEPARATOR, _QA_END = ', "qa": [', ", ", "]}"


class Locomo(PeerFormat):
    name = "locomo"
    tables = (*TABLES, "facts", "mentions", "events")

    def __init__(self, release: Release, *, keep_sessions: bool, max_file_size: int) -> None:
        self._rivals = RivalAnswers(release)
        self._keep_sessions, self._max_file_size = keep_sessions, max_file_size

    def convert(self, found: Conversations) -> Conversion:
        return _Sample(found, self._rivals, self._keep_sessions)

    def legend(self) -> dict[str, Any]:
        return {"categories": _CATEGORIES, "categories_as_memorybench_names_them": _MEMORYBENCH_CATEGORIES}

    def count_files(self, size: ExportSize) -> int:
        largest = size.largest_persona
        return count_arrays(items=size.personas, total=size.total, largest=largest, max_size=self._max_file_size)

    def write(self, folder: Path, size: ExportSize, personas: ConvertedPersonas) -> list[str]:
        arrays = JsonArrays(folder / "locomo.json", count=self.count_files(size), max_size=self._max_file_size)
        long_histories = 0
        for sample, questions in personas:
            if qa := "".join(piece for question in questions for piece in question.pieces()):
                arrays.add([sample.shared.removesuffix(_QA_END), qa.removesuffix(_QA_SEPARATOR), _QA_END])
                long_histories += len(sample.found.sessions) > MAX_SESSIONS
        warnings = arrays.finish()
        if long_histories:
            fate = (
                "so it will miss evidence and print too low a score"
                if self._keep_sessions
                else "so neighbouring sessions were joined, and their turns begin with their own dates"
            )
            warnings.append(
                f"{long_histories:,} of the histories have more than the {MAX_SESSIONS} sessions that memorybench "
                f"reads, {fate}."
            )
        if 0 < (unanswerable := size.kinds[_CATEGORIES[_ADVERSARIAL]]) < size.tasks:
            warnings.append(
                "With --use-rag, LoCoMo counts category 5, which has no evidence, as not recalled. Multiply its "
                f"overall recall on the whole export by {size.tasks / (size.tasks - unanswerable):.3f}."
            )
        return warnings


class _Sample(Conversion):
    def __init__(self, found: Conversations, rivals: RivalAnswers, keep_sessions: bool) -> None:
        super().__init__(found)
        self._rivals = rivals
        self._conversation = LocomoConversation(found, keep_sessions=keep_sessions)
        story = without_affairs(found.tables)  # no key over an affair is lasting
        self._facts = {fact["fact_id"]: fact for fact in story["facts"].to_dicts()}
        cited = found.tables["turns"].join(found.tables["evidence"], on="turn_id", how="semi")
        self._turns = {turn["turn_id"]: turn for turn in cited.select("turn_id", "session_id", "text").to_dicts()}
        said = (
            story["mentions"]
            .join(story["facts"].select("fact_id", "source_ref"), on="fact_id")
            .join(story["turns"].select("turn_id", "session_id"), on="turn_id")
            .join(story["sessions"].select("session_id", "started_at"), on="session_id")
        )
        self._last_said = dict(said.group_by("source_ref").agg(pl.col("started_at").max()).rows())

    @cached_property
    def shared(self) -> str:
        """The sample with an empty `qa`, which comes last."""
        return json.dumps(self._conversation.as_json())[:-1] + _QA_START + _QA_END

    def reason_against(self, task: Row) -> str | None:
        if task["format"] != "exact":
            return "LoCoMo scores only short answers, by word overlap"
        if not self.found.history_length(task):
            return NO_HISTORY
        if not self._conversation.has_both_speakers:
            return "LoCoMo needs a conversation with two speakers"
        if "today" in json.loads(task["query"]) and task["level"] == _TRACKING:
            return "LoCoMo has no question date, and this key depends on it"
        if not self._holds_at_the_end(task):
            return "LoCoMo has no question date, and later sessions may change this key"
        if task["answerable"]:
            return None if is_scorable(self._key(task)) else "LoCoMo's scorer would strip this key to nothing"
        if self._rivals.wrong_answer(task) is None:
            return "LoCoMo needs a wrong answer to offer, and the release has none for this question"
        if {"{", "}"} & set(task["question"] + self._conversation.user):
            return "LoCoMo uses an unanswerable question as a format string, and this one has braces"
        return None

    def question(self, task: Row) -> PeerQuestion:
        # The harness offers the `answer` of category 5 as the wrong option, beside "Not mentioned".
        answer = self._key(task) if task["answerable"] else str(self._rivals.wrong_answer(task))
        category = self._category(task, answer)
        qa = {
            "question": f'{self._conversation.user} asks: "{task["question"]}"{form_hint(answer)}',
            "answer": as_scored(answer),
            **({} if task["answerable"] else {"adversarial_answer": as_scored(answer)}),
            "evidence": self._conversation.dia_ids({cited["turn_id"] for cited in task["evidence"]}),
            "category": category,
            "task_id": task["task_id"],
        }
        text = json.dumps(qa) + _QA_SEPARATOR
        return PeerQuestion.of(text, kind=_CATEGORIES[category], answerable=task["answerable"])

    def _key(self, task: Row) -> str:
        """The key as its evidence spells it, since the harness asks for exact words and knows no aliases."""
        key, grading = str(json.loads(task["answer"])), json.loads(task["grading"])
        if task["level"] == _TRACKING and grading.get("kind") == "number":
            return key.partition(" ")[0]  # with its unit, any wrong sum would earn half the marks
        texts = [self._turns[cited["turn_id"]]["text"] for cited in task["evidence"]]
        spellings = [key, *grading.get("aliases", ())]
        return next((spelling for spelling in spellings if any(find_phrase(text, spelling) for text in texts)), key)

    def _category(self, task: Row, answer: str) -> int:
        if not task["answerable"]:
            return _ADVERSARIAL
        if is_date(answer):  # the harness tells a model to answer every temporal question with a date
            return _TEMPORAL
        sessions = {self._turns[cited["turn_id"]]["session_id"] for cited in task["evidence"]}
        return _MULTI_HOP if len(sessions) > 1 or task["family"] == "multi_hop" else _SINGLE_HOP

    def _holds_at_the_end(self, task: Row) -> bool:
        if self.found.history_length(task) == len(self.found.sessions):
            return True
        if not task["answerable"] or task["family"] not in _LASTING:
            return False
        facts = [self._facts[cited["fact_id"]] for cited in task["evidence"]]
        if task["family"] == "current_value":
            answer = json.loads(task["answer"])
            if not any(fact["value"] == answer and fact["valid_to"] is None for fact in facts):
                return False
        return all(self._last_said[fact["source_ref"]] < task["asked_at"] for fact in facts)
