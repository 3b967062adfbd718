"""PersonaMem's format: four-way choices in a CSV file, each pointing into its persona's shared context."""

import csv
import io
import json
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

from lifeloom.exports.conversations import Conversations, Row, has_talk
from lifeloom.exports.peers.format import (
    NO_HISTORY,
    TABLES,
    Conversion,
    ConvertedPersonas,
    ExportSize,
    PeerFormat,
    PeerQuestion,
    open_text,
)
from lifeloom.exports.prompts import shown_time
from lifeloom.release.query import spreadsheet_safe

_COLUMNS = (
    "persona_id", "question_id", "question_type", "topic", "context_length_in_tokens", "context_length_in_letters",
    "distance_to_ref_in_blocks", "distance_to_ref_in_tokens", "num_irrelevant_tokens",
    "distance_to_ref_proportion_in_context", "user_question_or_message", "correct_answer", "all_options",
    "shared_context_id", "end_index_in_shared_context",
)  # fmt: skip
_TYPE_OF = {
    "preference_drift": "track_full_preference_evolution",
    "fitting_reply": "provide_preference_aligned_recommendations",
    "implicit_constraint": "generalizing_to_new_scenarios",
    "implicit_intents": "generalizing_to_new_scenarios",
    "unstated_habit": "provide_preference_aligned_recommendations",
    "joint_constraints": "generalizing_to_new_scenarios",
    "standing_instruction": "generalizing_to_new_scenarios",
}
_OTHER_TYPE = "recall_user_shared_facts"
_SIZES = {"32k": 32_000, "128k": 128_000, "1M": 1_000_000}  # tokens; the harness knows no other name
_LETTERS_PER_TOKEN = 4


class PersonaMem(PeerFormat):
    """Its harness reads a row and a line at a time, so the two files are never split."""

    name = "personamem"
    tables = (*TABLES, "events")

    def convert(self, found: Conversations) -> Conversion:
        return _Context(found)

    def count_files(self, size: ExportSize) -> int:
        return 2

    def write(self, folder: Path, size: ExportSize, personas: ConvertedPersonas) -> list[str]:
        longest = 0
        questions, contexts = folder / "questions.csv", folder / "shared_contexts.jsonl"
        with open_text(questions) as question_file, open_text(contexts) as context_file:
            question_file.write(_csv_line(_COLUMNS))
            for context, own in personas:
                if lines := [line for question in own for line in question.pieces()]:
                    context_file.write(context.shared)
                    question_file.writelines(lines)
                    rows = csv.DictReader(lines, _COLUMNS)
                    longest = max(longest, *(int(row["context_length_in_tokens"]) for row in rows))
        label = next((name for name, tokens in _SIZES.items() if longest <= tokens), "1M")
        for path in (questions, contexts):
            path.rename(path.with_stem(f"{path.stem}_{label}"))
        if longest > _SIZES[label]:
            return [
                f"Contexts reach {longest:,} tokens, though the files are named {label}. PersonaMem sends each one "
                "whole, and leaves a question that the model refuses out of its score."
            ]
        return []


def _csv_line(cells: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(spreadsheet_safe, cells))
    return line.getvalue()


class _Context(Conversion):
    def __init__(self, found: Conversations) -> None:
        super().__init__(found)
        self.messages: list[dict[str, str]] = []
        self.session_ends = [0]  # messages in the first n sessions
        self.places: dict[str, tuple[int, int]] = {}  # by turn: the sessions and the messages up to and with it
        for number, session in enumerate(found.sessions, start=1):
            began = shown_time(found.local(session["started_at"]))
            opening = "A new conversation begins" if has_talk(session) else "Records arrive"
            self.messages.append({"role": "system", "content": f"{opening} on {began}."})
            for turn in session["turns"]:
                self.messages.append({"role": turn["role"], "content": turn["content"]})
                self.places[turn["turn_id"]] = number, len(self.messages)
            self.session_ends.append(len(self.messages))
        self.letters = [0, *accumulate(len(message["content"]) for message in self.messages)]
        self.domains = dict(found.tables["events"].select("event_id", "domain").rows())

    @cached_property
    def shared(self) -> str:
        return json.dumps({self.found.persona["persona_id"]: self.messages}) + "\n"

    def reason_against(self, task: Row) -> str | None:
        if task["format"] != "choice":
            return "PersonaMem holds only single choices"
        if len(task["options"]) != 4:
            return "PersonaMem needs exactly four options"
        return None if self.found.history_length(task) else NO_HISTORY

    def question(self, task: Row) -> PeerQuestion:
        row = self._row(task)
        line = _csv_line(row[name] for name in _COLUMNS)
        return PeerQuestion.of(line, kind=row["question_type"], answerable=task["answerable"])

    def _row(self, task: Row) -> dict[str, Any]:
        """Distances run to the latest evidence, as PersonaMem's do."""
        sessions = self.found.history_length(task)
        end = self.session_ends[sessions]
        session, message = max((self.places[row["turn_id"]] for row in task["evidence"]), default=(sessions, end))
        letters, distance = self.letters[end], self.letters[end] - self.letters[message]
        options = [f"({letter}) {option}" for letter, option in zip("abcd", task["options"], strict=True)]
        return {
            "persona_id": task["persona_id"],
            "question_id": task["task_id"],
            "question_type": _TYPE_OF.get(task["family"], _OTHER_TYPE),
            "topic": self.domains.get(self.found.sessions[session - 1]["event_id"], "general"),
            "context_length_in_tokens": letters // _LETTERS_PER_TOKEN,
            "context_length_in_letters": letters,
            "distance_to_ref_in_blocks": sessions - session,
            "distance_to_ref_in_tokens": distance // _LETTERS_PER_TOKEN,
            "num_irrelevant_tokens": 0,  # nothing is padded
            "distance_to_ref_proportion_in_context": f"{distance / letters:.2%}",
            "user_question_or_message": task["question"],
            "correct_answer": f"({json.loads(task['answer']).lower()})",
            "all_options": json.dumps(options, ensure_ascii=False),  # also a Python literal, which some harnesses want
            "shared_context_id": task["persona_id"],
            "end_index_in_shared_context": end,
        }
