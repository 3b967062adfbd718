"""Turns a user's rows into candidates, drawing what a row leaves open from the fitted tables, given what it says."""

import numpy as np
import polars as pl

from lifeloom.personas.balance import locate
from lifeloom.personas.categories import AGES
from lifeloom.personas.ipf import Floats
from lifeloom.personas.pool import Pool, demographics
from lifeloom.personas.population import AXES, Population

_CANDIDATES = 100_000  # a small file's rows are each filled in several ways, which gives the balanced draw a choice
_MAX_WAYS = 2000


def profile_pool(people: pl.DataFrame, population: Population, rng: np.random.Generator) -> Pool:
    known = people.select(
        *(pl.col(a).cast(pl.Enum(population.categories(a))).to_physical().cast(pl.Int64) for a in AXES[:-1]),
        "youngest",
        "oldest",
    ).fill_null(-1)
    is_open = pl.any_horizontal(pl.col(AXES[:-1]) < 0) | (pl.col("youngest") < pl.col("oldest"))
    ways = min(max(_CANDIDATES // people.height, 1), _MAX_WAYS)
    copies = np.where(known.select(is_open).to_series().to_numpy(), ways, 1)
    sources = np.repeat(np.arange(people.height), copies)
    first_copy = np.cumsum(copies) - copies

    codes = {axis: known[axis].to_numpy()[sources] for axis in AXES[:-1]}
    ages = known["youngest"].to_numpy()[sources]
    lots = (np.arange(len(sources)) - first_copy[sources] + rng.random(len(sources))) / copies[sources]
    alike = known.with_row_index("rows").filter(is_open).group_by(known.columns).agg("rows")
    for *pattern, youngest, oldest, rows in alike.iter_rows():
        members = (first_copy[rows][:, None] + np.arange(ways)).ravel()
        shares = _conditional(population.shares, pattern, youngest, oldest)
        *drawn, years = np.unravel_index(locate(np.cumsum(shares), lots[members]), shares.shape)
        ages[members] += years
        for axis, code, values in zip(AXES[:-1], pattern, drawn, strict=True):
            if code < 0:
                codes[axis][members] = values

    weights = people["weight"].to_numpy()
    weights = (weights / weights.max() / copies)[sources]
    return Pool(weights / weights.sum(), sources, ages, demographics(population, codes, ages))


def _conditional(shares: Floats, pattern: list[int], youngest: int, oldest: int) -> Floats:
    """The part of the table that agrees with a row; each axis that the row settles has length one."""
    years = slice(min(youngest, AGES[-1]) - AGES[0], min(oldest, AGES[-1]) - AGES[0] + 1)
    picks = [slice(None) if code < 0 else slice(code, code + 1) for code in pattern]
    part: Floats = shares[*picks, years]
    if not part.any():  # a real person whom the table does not foresee: go by country, sex and age alone
        settled = tuple(axis for axis, code in enumerate(pattern) if code >= 0 and axis >= 2)
        part = shares[*picks[:2], ..., years].sum(axis=settled, keepdims=True)
    return part
