"""Finds the turns of a history that bear on a question."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lifeloom.evaluation.protocol import Question, Session, Turn, time_text


@dataclass(frozen=True)
class Passage:
    number: int  # its place in the history
    said_at: datetime
    turn: Turn


class PassageLog:
    def __init__(self) -> None:
        self.passages: list[Passage] = []

    def add(self, session: Session) -> None:
        first = len(self.passages)
        self.passages += [Passage(first + n, session.started_at, turn) for n, turn in enumerate(session.turns)]

    def best(self, scores: NDArray[Any], k: int) -> list[Passage]:
        """Best first; of equals, the later."""
        return [self.passages[number] for number in np.argsort(scores, kind="stable")[::-1][:k]]


class Bm25History(PassageLog):
    """One turn is one document, with the library's default parameters and English stop words."""

    def __init__(self) -> None:
        super().__init__()
        self._index: Any = None
        self.documents: list[list[str]] = []  # the terms of each passage, as of the last search

    def scores(self, query: str) -> NDArray[Any]:
        import bm25s

        if len(self.documents) < len(self.passages):
            logging.getLogger("bm25s").setLevel(logging.WARNING)
            self.documents += terms_of([passage.turn.text for passage in self.passages[len(self.documents) :]])
            if any(self.documents):
                self._index = bm25s.BM25()
                self._index.index(self.documents, show_progress=False)
        terms = terms_of([query])[0]
        return np.asarray(self._index.get_scores(terms)) if self._index and terms else np.zeros(len(self.passages))

    def search(self, query: str, k: int) -> list[Passage]:
        scores = self.scores(query)
        return [passage for passage in self.best(scores, k) if scores[passage.number] > 0]


def terms_of(texts: Sequence[str]) -> list[list[str]]:
    import bm25s

    terms: list[list[str]] = bm25s.tokenize(list(texts), stopwords="en", return_ids=False, show_progress=False)
    return terms


def query_of(asked: Question | Session) -> str:
    """A question with its options, or what the user has said so far in a live session."""
    if isinstance(asked, Question):
        return "\n".join([asked.text, *asked.options])
    return "\n".join(turn.text for turn in asked.turns if turn.role == "user")


def ids_of(passages: Iterable[Passage]) -> list[str]:
    return [passage.turn.turn_id for passage in passages]


def excerpts(passages: Iterable[Passage]) -> str:
    in_order = sorted(passages, key=lambda passage: passage.number)
    return "\n".join(f"[{time_text(p.said_at)}] {p.turn.role}: {p.turn.labelled_text}" for p in in_order)
