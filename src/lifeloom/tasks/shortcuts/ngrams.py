"""Learns which n-grams of dev evidence go with which label, and finds them again in another life."""

from collections.abc import Hashable, Iterable

import numpy as np
import polars as pl
from scipy import sparse

from lifeloom.scoring.intervals import Codes, Floats
from lifeloom.tasks.shortcuts.passages import CodedText, Sieve

_TELLING = 0.24  # the least share of an n-gram's sentences that must have the label


class LabelledNgrams:
    def __init__(self, examples: Iterable[tuple[str, str, Hashable]]) -> None:
        """Each example is a session, one of its sentences, and a label of that sentence."""
        sentences: dict[tuple[str, str], int] = {("", ""): 0}
        self.labels: dict[Hashable, int] = {None: 0}
        pairs = [
            (sentences.setdefault((session, text), len(sentences)), self.labels.setdefault(label, len(self.labels)))
            for session, text, label in examples
        ]
        coded = CodedText(pl.Series([text for _, text in sentences]))
        hashes, passages = coded.ngrams()
        known, ngrams = np.unique(hashes, return_inverse=True)
        held = _incidence(ngrams, coded.text_of[passages], (len(known), len(sentences)))
        rows, columns = np.array([(0, 0), *pairs]).T
        labelled = _incidence(rows, columns, (len(sentences), len(self.labels)))
        held.data /= np.repeat(np.diff(held.indptr) + 1, np.diff(held.indptr))
        shares = held @ labelled
        shares.data[shares.data < _TELLING] = 0
        shares.eliminate_zeros()
        shares.data **= 2
        telling = np.flatnonzero(np.diff(shares.indptr))
        self._hashes, self._weights = known[telling], shares[telling]
        self._sieve = Sieve(self._hashes)

    def scores_in(self, text: CodedText) -> "LabelScores":
        hashes, passages = text.ngrams(self._sieve)
        distinct, which = np.unique(hashes, return_inverse=True)
        ngrams = np.minimum(self._hashes.searchsorted(distinct), len(self._hashes) - 1)
        is_known = (self._hashes[ngrams] == distinct)[which]
        held = _incidence(ngrams[which][is_known], passages[is_known], (len(self._hashes), len(text.text_of)))
        # An n-gram that this person uses all the time marks nothing.
        times = np.diff(held.indptr)
        held.data /= np.repeat(times, times)
        return LabelScores(self.labels, sparse.csr_array(self._weights.T @ held))


class LabelScores:
    """How strongly each passage of one life shows each label."""

    def __init__(self, labels: dict[Hashable, int], scores: sparse.csr_array) -> None:
        self._labels, self._scores = labels, scores

    def of(self, label: Hashable, within: slice) -> tuple[Codes, Floats]:
        row = self._labels.get(label, 0)
        cells = slice(self._scores.indptr[row], self._scores.indptr[row + 1])
        passages, scores = self._scores.indices[cells], self._scores.data[cells]
        inside = (passages >= within.start) & (passages < within.stop)
        return passages[inside], scores[inside]


def _incidence(rows: Codes, columns: Codes, shape: tuple[int, int]) -> sparse.csr_array:
    matrix = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)
    matrix.data[:] = 1
    return matrix
