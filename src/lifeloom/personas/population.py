"""Each country's adults as a joint table, fitted to the figures in assets/reference/population/."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl

from lifeloom.core.bundled import bundled
from lifeloom.core.errors import InputError
from lifeloom.personas.categories import AGE_BANDS, AGES, CATEGORIES
from lifeloom.personas.ipf import Floats, fit_table

AXES = ("country", "sex", "area", "education", "employment", "marital", "age")
_BY_SEX_AND_AGE = ("education", "employment", "marital")
_AGE_SWEEPS = 30
_URBAN_ODDS_PER_LEVEL = 1.7  # ours: the survey has no urban share, and each level of education is more urban


@dataclass(frozen=True)
class Population:
    countries: tuple[str, ...]
    shares: Floats  # over AXES, with age in single years; sums to 1
    residual: float

    def categories(self, dimension: str) -> tuple[str, ...]:
        return self.countries if dimension == "country" else CATEGORIES[dimension]


def population_of(countries: tuple[str, ...]) -> Population:
    adults = dict(_reference("countries").select("country", "adults").rows())
    tables, residuals = zip(*map(_fitted, countries), strict=True)
    shares = np.stack([table * adults[country] for country, table in zip(countries, tables, strict=True)])
    return Population(countries, shares / shares.sum(), max(residuals))


@cache
def _reference(name: str) -> pl.DataFrame:
    return pl.read_csv(bundled("assets", "reference", "population", f"{name}.csv"))


@cache
def _seed() -> Floats:
    """Over sex, area, education, employment, marital status and age band."""
    sizes = [len(CATEGORIES[dimension]) for dimension in _BY_SEX_AND_AGE]
    joint = np.moveaxis(_reference("seed")["share"].to_numpy().reshape(2, len(AGE_BANDS), *sizes), 1, -1)
    odds = _URBAN_ODDS_PER_LEVEL ** np.arange(sizes[0])
    urban = odds / (1 + odds)
    seed: Floats = joint[:, None] * np.stack([urban, 1 - urban])[None, :, :, None, None, None]
    return seed


@cache
def _fitted(country: str) -> tuple[Floats, float]:
    by_age = _ages(country)
    by_band = np.add.reduceat(by_age, [low - AGES[0] for low, _ in AGE_BANDS.values()], axis=1)
    urban = _reference("countries").filter(country=country)["urban_share"].item()
    figures = _reference("margins").filter(country=country)
    margins: dict[str, tuple[tuple[int, ...], Floats]] = {"area": ((1,), np.array([urban, 1 - urban]))}
    for axis, dimension in enumerate(_BY_SEX_AND_AGE, start=2):
        shares = figures.select(CATEGORIES[dimension]).to_numpy().reshape(2, len(AGE_BANDS), -1)
        shares = shares / shares.sum(axis=2, keepdims=True) * by_band[:, :, None]
        margins[dimension] = ((0, axis, 5), shares.transpose(0, 2, 1))
    try:
        table, residual = fit_table(_seed(), margins)
    except InputError as error:
        raise InputError(f"assets/reference/population, {country}: {error}") from None
    return _spread_over_years(table, by_age), residual


def _ages(country: str) -> Floats:
    """Shares over sex and year of age."""
    groups = _reference("ages").filter(country=country)
    widths = (groups["to_age"] - groups["from_age"] + 1).to_numpy()
    shares: Floats = np.repeat(groups.select(CATEGORIES["sex"]).to_numpy().T / widths, widths, axis=1)
    return shares / float(shares.sum())


def _spread_over_years(table: Floats, by_age: Floats) -> Floats:
    """Splits each band into years, so that its graduates and widows are its older members. Cells keep their share."""
    education, employment, marital = (
        _reference("shares_by_age").select(CATEGORIES[dimension]).to_numpy().T for dimension in _BY_SEX_AND_AGE
    )
    leaning = education[:, None, None] * employment[None, :, None] * marital[None, None, :]
    parts = []
    for band, (low, high) in enumerate(AGE_BANDS.values()):
        years = slice(low - AGES[0], high - AGES[0] + 1)
        cells = table[..., band].reshape(2, -1, 1)
        part = np.broadcast_to(leaning[..., years], (*table.shape[:-1], high - low + 1)).reshape(2, cells.shape[1], -1)
        for _ in range(_AGE_SWEEPS):
            part = part * (by_age[:, None, years] / part.sum(axis=1, keepdims=True))
            part *= cells / np.maximum(part.sum(axis=2, keepdims=True), 1e-300)
        parts.append(part.reshape(*table.shape[:-1], -1))
    return np.concatenate(parts, axis=-1)
