"""What a peer's format must provide. An export goes through it twice: once to measure, and once to write."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal, TextIO

from lifeloom.exports.conversations import Conversations, Row

TABLES = ("sessions", "turns", "tasks", "keys", "evidence")
NO_HISTORY = "the task has no history to put before a model"


@dataclass(frozen=True, kw_only=True)
class PeerQuestion:
    """A task as the peer's file holds it."""

    kind: str  # the peer's type of question, for which its harness prints a figure
    answerable: bool
    size: int  # of its text, known without making it
    pieces: Callable[[], list[str]]  # of its text; a persona's questions share those of their history

    @classmethod
    def of(cls, text: str, *, kind: str, answerable: bool) -> "PeerQuestion":
        return cls(kind=kind, answerable=answerable, size=len(text), pieces=lambda: [text])


class Conversion(ABC):
    """One persona in a peer's format."""

    def __init__(self, found: Conversations) -> None:
        self.found = found

    @property
    def shared(self) -> str:
        """The text that is written once for all the persona's questions."""
        return ""

    @abstractmethod
    def reason_against(self, task: Row) -> str | None:
        """Why the harness could not ask this task, or score it truly."""

    @abstractmethod
    def question(self, task: Row) -> PeerQuestion: ...


@dataclass(kw_only=True)
class ExportSize:
    """What an export will hold. Sizes are in bytes."""

    tasks: int = 0
    personas: int = 0
    total: int = 0
    largest_question: int = 0
    largest_persona: int = 0
    kinds: Counter[str] = field(default_factory=Counter)

    def add_persona(self, shared: int, own: list[tuple[str, int]]) -> None:
        """Counts a persona, with the kind and size of each of its questions."""
        sizes = [size for _, size in own]
        self.tasks += len(own)
        self.personas += 1
        self.total += shared + sum(sizes)
        self.largest_question = max(self.largest_question, *sizes)
        self.largest_persona = max(self.largest_persona, shared + sum(sizes))
        self.kinds.update(kind for kind, _ in own)


ConvertedPersonas = Iterator[tuple[Conversion, Iterator[PeerQuestion]]]


class PeerFormat(ABC):
    name: ClassVar[str]
    tables: ClassVar[tuple[str, ...]] = TABLES

    @abstractmethod
    def convert(self, found: Conversations) -> Conversion: ...

    @abstractmethod
    def count_files(self, size: ExportSize) -> int:
        """How many data files `write` will make."""

    @abstractmethod
    def write(self, folder: Path, size: ExportSize, personas: ConvertedPersonas) -> list[str]:
        """Writes the data files, and returns warnings about what a harness will make of them."""

    def legend(self) -> dict[str, Any]:
        """What a harness's user needs in order to read the files."""
        return {}


def open_text(path: Path, mode: Literal["w", "a"] = "w") -> TextIO:
    return path.open(mode, encoding="utf-8", newline="")
