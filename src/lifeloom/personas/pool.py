"""The weighted candidates that personas are drawn from, whether they come from fitted tables or a user's rows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lifeloom.personas.categories import AGE_BANDS, AGES
from lifeloom.personas.ipf import Floats, Ints
from lifeloom.personas.population import AXES, Population

DEMOGRAPHICS = ("country", "sex", "age_band", "area", "education", "employment", "marital")


class Dimension(NamedTuple):
    categories: tuple[str, ...]
    codes: Ints  # each candidate's place in `categories`


@dataclass(frozen=True)
class Pool:
    weights: Floats
    sources: Ints  # each candidate's cell or row, in rising order; one source has a candidate per way to fill it in
    ages: Ints
    dimensions: dict[str, Dimension]

    def shares(self, name: str) -> Floats:
        categories, codes = self.dimensions[name]
        return np.bincount(codes, self.weights, len(categories)) / float(self.weights.sum())


def demographics(population: Population, codes: dict[str, Ints], ages: Ints) -> dict[str, Dimension]:
    bands = Dimension(tuple(AGE_BANDS), np.digitize(ages, [low for low, _ in AGE_BANDS.values()]) - 1)
    return {
        name: bands if name == "age_band" else Dimension(population.categories(name), codes[name])
        for name in DEMOGRAPHICS
    }


def census_pool(population: Population) -> Pool:
    """A candidate for every cell and year of age."""
    codes = dict(zip(AXES, np.nonzero(population.shares), strict=True))
    ages = codes["age"] + AGES[0]
    dimensions = demographics(population, codes, ages)
    in_table_order = [dimensions[name] for name in (*AXES[:-1], "age_band")]
    cells = np.ravel_multi_index([d.codes for d in in_table_order], [len(d.categories) for d in in_table_order])
    return Pool(population.shares[population.shares > 0], np.asarray(cells), ages, dimensions)
