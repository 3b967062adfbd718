"""What a log says about how likely each user is to take each item next."""

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from lifeloom.recsys.history import Floats, Item, Log
from lifeloom.recsys.rating_model import RatingModel

SIGNALS = ("taste", "recent", "genre", "era", "fame", "promise")
_MOST_FACTORS = 64
_POPULARITY_PRIOR = 5
_FLOOR = 0.1


class Signals:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.ratings = RatingModel(log) if log.rows["rating"].count() else None
        had = log.matrix()
        sizes = np.maximum(had.sum(1), 1)
        damped = had @ sparse.diags_array((log.popularity + _POPULARITY_PRIOR) ** -0.5)
        self.had, self.recent = had, log.matrix(log.recency)
        self.links = sparse.csr_array(sparse.diags_array(sizes**-0.25) @ damped)
        self.balanced = sparse.csr_array(sparse.diags_array(sizes**-0.5) @ damped)
        factors = max(1, min(_MOST_FACTORS, min(had.shape) // 10))
        _, self.strengths, self.factors = randomized_svd(self.balanced, factors, random_state=0)
        self.shares, self.years = log.genre_shares(log.items), np.array([item.year for item in log.items])


class UserSignals:
    """One user's signals for every item at once, which costs little more than for one."""

    def __init__(self, signals: Signals, user: int) -> None:
        self._signals, self._user = signals, user
        recent = signals.recent[[user]].toarray()[0]
        place = (signals.balanced[[user]] @ signals.factors.T)[0]
        taste = (place * signals.strengths) @ signals.factors
        nearness = (signals.links @ recent) @ signals.links
        profile = (signals.had[[user]] @ signals.shares)[0]
        self._profile = profile / (np.linalg.norm(profile) or 1)
        dated = recent * ~np.isnan(signals.years)
        self._year = np.nan_to_num(signals.years) @ dated / dated.sum() if dated.any() else np.nan
        self._parts = signals.ratings.parts(user) if signals.ratings else {}
        self._no_taste = float(np.arcsinh(-taste.mean() / (taste.std() + 1e-9)))
        self.known: Floats = np.column_stack(
            [
                np.arcsinh((taste - taste.mean()) / (taste.std() + 1e-9)),
                np.log(nearness / (nearness.mean() + 1e-12) + _FLOOR),
                signals.shares @ self._profile,
                self._closeness_in_time(signals.years),
                np.log1p(signals.log.popularity),
                sum(self._parts.values(), np.zeros(len(taste))),
            ]
        )

    def of(self, item: Item) -> Floats:
        """In the order of SIGNALS. An item that nobody has had yet has only its own description."""
        if item.index < len(self.known):
            return np.asarray(self.known[item.index])
        genre = self._signals.log.genre_shares([item])[0] @ self._profile
        era = self._closeness_in_time(np.array([item.year]))[0]
        return np.array([self._no_taste, np.log(_FLOOR), genre, era, 0, sum(self.rating_parts(item).values())])

    def rating_parts(self, item: Item) -> dict[str, float]:
        if item.index < len(self.known):
            return {name: float(values[item.index]) for name, values in self._parts.items()}
        return self._signals.ratings.parts_of_new(self._user, item) if self._signals.ratings else {}

    def _closeness_in_time(self, years: Floats) -> Floats:
        """0 for a gap of ten years, and for an item without a year."""
        return np.asarray(np.nan_to_num(np.log(11) - np.log1p(np.abs(years - self._year))))
