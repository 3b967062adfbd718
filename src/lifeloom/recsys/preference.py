"""The preference model: a logistic regression over the signals, so that each choice splits into its reasons."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from lifeloom.core.errors import InputError
from lifeloom.core.seeds import seed_of
from lifeloom.recsys.history import Floats, Item, Log
from lifeloom.recsys.signals import SIGNALS, Signals, UserSignals

EARLIER_SHARE = 7 / 8
_MOST_USERS, _MOST_TAKEN, _PASSED_PER_TAKEN = 1000, 20, 4
_STARS_WITHOUT_RATINGS = 3.25


class PreferenceModel:
    """Learns from the last eighth of each history how to weigh the signals of the rest, then reads all of it."""

    def __init__(self, log: Log, use: Collection[str] = SIGNALS) -> None:
        with threadpool_limits(1):  # sums split over threads end in other digits
            earlier, later = log.cut(EARLIER_SHARE)
            values, taken = _lessons(Signals(earlier), later, log)
            self.centre: Floats = values.mean(0).round(4)
            values = (values - self.centre) * [name in use for name in SIGNALS]
            regression = LogisticRegression(solver="newton-cholesky", tol=1e-8).fit(values, taken)
            self.signals = Signals(log)
        self.log, self.ratings = log, self.signals.ratings
        self.weights: Floats = regression.coef_[0].round(4)
        self.base = round(float(regression.intercept_[0]), 4)
        self.for_user = lru_cache(maxsize=32)(lambda user: UserSignals(self.signals, user))

    def leanings(self, user: int, item: Item) -> Floats:
        """How far each signal lies above what is usual. Times `weights`, they add up to the log-odds above `base`."""
        return np.asarray(self.for_user(user).of(item) - self.centre)

    def pull(self, user: int, item: Item) -> float:
        """The log-odds that this user takes this item, against four drawn at random."""
        return round(self.base + float(self.leanings(user, item) @ self.weights), 6)

    def stars(self, user: int, item: Item) -> float:
        """Without ratings to learn from, people are taken to like what draws them."""
        if self.ratings is None:
            return round(min(max(_STARS_WITHOUT_RATINGS + 0.2 * self.pull(user, item), 1), 5), 6)
        stars = self.ratings.usual(user) + sum(self.for_user(user).rating_parts(item).values())
        return round(min(max(stars, self.ratings.lowest), self.ratings.highest), 6)


def _lessons(signals: Signals, later: Log, whole: Log) -> tuple[Floats, Floats]:
    values, taken = [], []
    for user in sorted(range(len(whole.user_ids)), key=lambda user: seed_of("lessons", user))[:_MOST_USERS]:
        rng = np.random.default_rng(seed_of("lessons", user))
        had = rng.permutation(later.of(user)["item"].to_numpy())[:_MOST_TAKEN]
        others = np.delete(np.arange(len(whole.items)), whole.of(user)["item"].to_numpy())
        passed = rng.choice(others, min(len(others), len(had) * _PASSED_PER_TAKEN), replace=False)
        values.append(UserSignals(signals, user).known[np.concatenate([had, passed])])
        taken += [1.0] * len(had) + [0.0] * len(passed)
    if all(taken):
        raise InputError("Every user has had every item, so no preference shows. Give a log with more items.")
    return np.concatenate(values), np.array(taken)
