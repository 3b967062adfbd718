"""What rating a user would give: ridge regression on user, item and genre, then recent drift and like-minded users."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from lifeloom.recsys.history import Floats, Item, Log

_PENALTY = 5.0
_OWN_GENRE_SCALE = 0.6  # below 1, so that a user's own view of a genre needs more evidence than everyone's
_DRIFT_PRIOR, _LIKENESS_PRIOR, _NEIGHBOUR_PRIOR = 5.0, 3.0, 0.3


class RatingModel:
    """Works in stars from 1 to 5, or 0.5 to 5. Any other scale is stretched to that, and back by `in_own_scale`."""

    def __init__(self, log: Log) -> None:
        given = log.rows["rating"].to_numpy()
        rated = ~np.isnan(given)
        low, high = float(given[rated].min()), float(given[rated].max())
        is_stars = low >= 0.5 and 3 < high <= 5
        self._stretch = 1.0 if is_stars or low == high else 4 / (high - low)
        self._shift = 0.0 if is_stars else 1 - low * self._stretch if low < high else 4 - low
        self.lowest, self.highest = self.in_stars(low), self.in_stars(high)
        self._log, self._shares = log, log.genre_shares(log.items)

        users, items = log.rows["user"].to_numpy(), log.rows["item"].to_numpy()
        design, stars = self._design(users[rated], items[rated]), given[rated] * self._stretch + self._shift
        ridge = Ridge(_PENALTY, solver="sparse_cg", tol=1e-9).fit(design, stars)
        weights, self.mean = ridge.coef_.round(5), round(float(ridge.intercept_), 5)
        ends = np.cumsum([len(log.user_ids), len(log.items), len(log.genres)])
        self._generosity, self._acclaim, self._genre, own = np.split(weights, ends)
        self._own_genre = own.reshape(len(log.user_ids), len(log.genres)) * _OWN_GENRE_SCALE

        surprises = np.zeros(len(given))
        surprises[rated] = stars - design @ weights - self.mean
        self.spread = round(float(surprises[rated].std()), 3)
        recency = log.recency * rated
        self._drift = np.bincount(users, recency * surprises) / (np.bincount(users, recency) + _DRIFT_PRIOR)
        self._surprises, self._rated = log.matrix(surprises), log.matrix(rated.astype(float))
        self._lengths = np.sqrt(np.bincount(users, surprises**2)) + _LIKENESS_PRIOR

    def in_stars(self, rating: float) -> float:
        return rating * self._stretch + self._shift

    def in_own_scale(self, stars: float) -> float:
        return (stars - self._shift) / self._stretch

    def usual(self, user: int) -> float:
        return float(self.mean + self._generosity[user] + self._drift[user])

    def parts(self, user: int) -> dict[str, Floats]:
        """For every known item, what lifts or lowers its rating from this user's usual one."""
        likeness = self._surprises @ self._surprises[[user]].toarray()[0] / self._lengths / self._lengths[user]
        likeness[user] = 0
        return {
            "acclaim": self._acclaim,
            "genre_rating": self._shares @ (self._genre + self._own_genre[user]),
            "like_minded": likeness @ self._surprises / (np.abs(likeness) @ self._rated + _NEIGHBOUR_PRIOR),
        }

    def parts_of_new(self, user: int, item: Item) -> dict[str, float]:
        shares = self._log.genre_shares([item])[0]
        return {"genre_rating": float(shares @ (self._genre + self._own_genre[user]))}

    def _design(self, users: Any, items: Any) -> Any:
        count, genres = len(users), len(self._log.genres)

        def one_hot(codes: Any, width: int) -> Any:
            return sparse.csr_array((np.ones(count), (np.arange(count), codes)), shape=(count, width))

        shares = sparse.csr_array(self._shares)[items].tocoo()
        own = sparse.csr_array(
            (shares.data * _OWN_GENRE_SCALE, (shares.row, users[shares.row] * genres + shares.col)),
            shape=(count, len(self._log.user_ids) * genres),
        )
        blocks = [one_hot(users, len(self._log.user_ids)), one_hot(items, len(self._log.items)), shares, own]
        return sparse.hstack(blocks).tocsr()
