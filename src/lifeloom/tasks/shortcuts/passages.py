"""Text as arrays of word codes, cut into passages (sentences and lines), and the search of it by shared words."""

import re
import zlib
from collections.abc import Iterable
from datetime import date, datetime
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lifeloom.scoring.intervals import Codes, Floats
from lifeloom.scoring.normalising import plain, singular

Phrase = tuple[int, ...]  # the codes of its words

END = 0  # the code of what ends a passage
_TOKEN = r"\d+(?:[.,/-]\d+)*|[^\W\d_]+(?:['’][^\W\d_]+)?|[.!?\n]"
_SUFFIX = re.compile(r"(?<=[a-z]{3})(?:ing|ed|ly|e)$")
_COMMON = 0.02  # a word that comes more often than this, per passage, says nothing
_FEW = 10  # times: never common, however short the history
_SIEVE_BITS = 21
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@lru_cache(maxsize=65536)
def _code_of(word: str) -> int:
    return END if word in ".!?\n" else zlib.crc32(_SUFFIX.sub("", singular(plain(word))).encode()) + 1


@lru_cache(maxsize=8192)
def phrase_of(text: str) -> Phrase:
    return tuple(code for code in map(_code_of, re.findall(_TOKEN, text.lower())) if code != END)


class Sieve:
    """Rules out most n-grams that are not among some, faster than a search can."""

    def __init__(self, hashes: NDArray[np.uint64]) -> None:
        self._is_taken = np.zeros(1 << _SIEVE_BITS, bool)
        self._is_taken[hashes >> (64 - _SIEVE_BITS)] = True

    def may_hold(self, hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        return self._is_taken[(hashes >> (64 - _SIEVE_BITS)).view(np.int64)]


class CodedText:
    """Texts laid end to end. A place is the number of a word among them all."""

    def __init__(self, texts: pl.Series) -> None:
        tokens = (texts.str.to_lowercase() + "\n").str.extract_all(_TOKEN)
        encoded = tokens.explode().to_arrow().dictionary_encode()
        self._spellings: list[str] = encoded.dictionary.to_pylist()
        self._spelling_at = pl.Series(encoded.indices).to_numpy()  # Arrow's own to_numpy imports pandas
        vocabulary, word_of = np.unique(np.array(list(map(_code_of, self._spellings)), np.int64), return_inverse=True)
        words = word_of.astype(np.min_scalar_type(len(vocabulary)))[self._spelling_at]  # narrow, to sort fast
        self.codes: NDArray[np.int64] = vocabulary[words]
        ends = self.codes == END
        self.passage_at: Codes = np.cumsum(ends) - ends
        self.starts: Codes = np.append(0, np.flatnonzero(ends) + 1)  # of each passage, and of what would follow
        self.text_of: Codes = np.repeat(np.arange(len(texts)), tokens.list.len().to_numpy())[self.starts[:-1]]
        self._places = np.argsort(words, kind="stable")
        self._bounds = np.append(0, np.cumsum(np.bincount(words)))
        self._numbers = {code: number for number, code in enumerate(vocabulary.tolist())}

    def holds(self, code: int) -> bool:
        return code in self._numbers

    def places_of(self, code: int) -> Codes:
        number = self._numbers.get(code)
        return self._places[:0] if number is None else self._places[self._bounds[number] : self._bounds[number + 1]]

    def words(self, start: int, stop: int) -> list[str]:
        return [self._spellings[number] for number in self._spelling_at[start:stop].tolist()]

    def span_of(self, passage: int) -> tuple[int, int]:
        """The places of its words, without what ends it."""
        return int(self.starts[passage]), int(self.starts[passage + 1]) - 1

    def ngrams(self, sieve: Sieve | None = None) -> tuple[NDArray[np.uint64], Codes]:
        """A hash of every run of one to three words that the sieve lets through, and the passage of each."""
        codes = self.codes.view(np.uint64)
        hashes, is_whole, found = np.zeros_like(codes), np.ones(len(codes), bool), []
        for shift in range(3):
            following = np.roll(codes, -shift)
            hashes, is_whole = (hashes + following) * _MIXER, is_whole & (following != END)
            kept = np.flatnonzero(is_whole & sieve.may_hold(hashes) if sieve else is_whole)
            found.append((hashes[kept], self.passage_at[kept]))
        return np.concatenate([pair[0] for pair in found]), np.concatenate([pair[1] for pair in found])


class CodedLife(CodedText):
    """One person's turns, in order."""

    def __init__(self, turns: pl.DataFrame) -> None:
        super().__init__(turns["text"])
        self.session_of: Codes = turns["session_id"].rle_id().to_numpy().astype(np.intp)[self.text_of]
        self.day_of: NDArray[np.datetime64] = turns["day"].to_numpy()[self.text_of]
        self._time_of = turns["started_at"].to_numpy()[self.text_of]

    def before(self, moment: datetime) -> "Passages":
        return Passages(self, int(np.searchsorted(self._time_of, np.datetime64(moment))))


class Postings(NamedTuple):
    places: Codes
    passages: Codes
    weight: float  # the rarer the word, the more; 0 for a common one


class Passages:
    """The first passages of a life: the history of a question. Nothing later is found or counted."""

    def __init__(self, life: CodedLife, count: int) -> None:
        self.life, self.count = life, count
        self._end = life.starts[count]
        self._postings: dict[int, Postings] = {}

    def postings(self, code: int) -> Postings:
        if code not in self._postings:
            places = self.life.places_of(code)
            places = places[: places.searchsorted(self._end)]
            is_common = len(places) > max(_COMMON * self.count, _FEW)
            weight = 0.0 if is_common else log(2 + self.count / (len(places) + 1))
            self._postings[code] = Postings(places, self.life.passage_at[places], weight)
        return self._postings[code]

    def find(self, phrase: Phrase) -> Codes:
        """The places where it begins."""
        if not all(map(self.life.holds, phrase)):
            return self.life.starts[:0]
        places = self.postings(phrase[0]).places
        for shift, code in enumerate(phrase[1:], 1):
            if len(places):
                places = places[self.life.codes[places + shift] == code]
        return places

    def coverage(self, words: Iterable[int]) -> tuple[Codes, Floats]:
        """The passages that hold any of the words, and the share of the words' weight that each holds."""
        found = [self.postings(code) for code in dict.fromkeys(words)]
        weights = [postings.weight for postings in found]
        weights = weights if any(weights) else [1.0] * len(found)
        shares, total = np.zeros(self.count), sum(weights)
        for postings, weight in zip(found, weights, strict=True):
            if weight:
                shares[postings.passages] += weight / total
        passages = np.flatnonzero(shares > 0)
        return passages, shares[passages]

    def relevance(self, question: str, day: date | None) -> Floats:
        """From 0 to 1, how well each passage, its turn and its session match the question's words and its day."""
        turn_of, session_of = self.life.text_of[: self.count], self.life.session_of[: self.count]
        own, turns, sessions = np.zeros(self.count), np.zeros(turn_of[-1] + 1), np.zeros(session_of[-1] + 1)
        for postings in map(self.postings, dict.fromkeys(phrase_of(question))):
            if postings.weight and len(postings.passages):
                own[postings.passages] += postings.weight
                turns[turn_of[postings.passages]] += postings.weight
                sessions[session_of[postings.passages]] += postings.weight / 2
        scores = own + (turns[turn_of] + sessions[session_of])
        if day:
            scores[self.of_day(day)] += scores.max() / 2
        return np.asarray(scores / (scores.max() or 1))

    def of_day(self, day: date) -> slice:
        days, wanted = self.life.day_of[: self.count], np.datetime64(day)
        return slice(int(days.searchsorted(wanted)), int(days.searchsorted(wanted, "right")))
