"""Computes assets/reference/population/ from the public data.

Usage: python scripts/population_reference.py DATA_FOLDER [OUT_FOLDER]
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
import polars as pl

from lifeloom.core.bundled import bundled
from lifeloom.personas.categories import AGE_BANDS, AGES, CATEGORIES, COUNTRIES, category_of

ATUS_COLUMNS = {"education": "edu", "employment": "labor_status", "marital": "marital"}
PRIOR_PEOPLE = 5  # spread over each sex and age band of the seed, so that no cell is impossible only by chance
YOUNGEST = {"tertiary": 21, "separated": 21, "widowed": 23}
OLDEST = {"unemployed": 74, "employed": 82}

Shares = dict[str, float]


def respondents(data: Path) -> pl.DataFrame:
    survey = pl.read_csv(data / "time_use/atus_2016_respondent_minutes.csv").filter(pl.col("age") >= 18)
    named = {
        dimension: pl.col(column).replace_strict({v: category_of(dimension, v) for v in survey[column].unique()})
        for dimension, column in ATUS_COLUMNS.items()
    }
    return survey.select("sex", "age", weight=pl.col("wt") / pl.col("wt").mean(), **named)


def surveyed_as(category: str) -> str:
    """The survey's lowest level of education stands for both of our two lowest."""
    return "primary" if category == "none" else category


def seed_table(people: pl.DataFrame) -> pl.DataFrame:
    cells = list(product(*(CATEGORIES[dimension] for dimension in ATUS_COLUMNS)))
    rows = []
    for sex, (band, ages) in product(CATEGORIES["sex"], AGE_BANDS.items()):
        group = people.filter(pl.col("sex") == sex, pl.col("age").is_between(*ages))
        seen = {tuple(row[:3]): row[3] for row in group.group_by(*ATUS_COLUMNS).agg(pl.sum("weight")).rows()}
        for cell in cells:
            weight = seen.get(tuple(map(surveyed_as, cell)), 0) + PRIOR_PEOPLE / len(cells)
            rows.append((sex, band, *cell, weight))
    frame = pl.DataFrame(rows, schema=["sex", "age_band", *ATUS_COLUMNS, "share"], orient="row")
    return frame.with_columns((pl.col("share") / pl.sum("share")).round(8))


def shares_by_age(people: pl.DataFrame) -> pl.DataFrame:
    columns: dict[str, list[float]] = {}
    for age in AGES:
        nearness = np.exp(-0.5 * ((people["age"].to_numpy() - age) / (age / 18)) ** 2) * people["weight"].to_numpy()
        for dimension in ATUS_COLUMNS:
            for category in CATEGORIES[dimension]:
                share = np.average((people[dimension] == surveyed_as(category)).to_numpy(), weights=nearness)
                possible = YOUNGEST.get(category, 0) <= age <= OLDEST.get(category, 120)
                columns.setdefault(category, []).append(max(round(float(share), 4), 0.0001) if possible else 0.0)
    return pl.DataFrame({"age": list(AGES), **columns})


def five_year_group(age: int) -> str:
    return f"{age // 5 * 5}-{age // 5 * 5 + 4}"


class Country:
    def __init__(self, data: Path, iso3: str) -> None:
        def table(name: str) -> pl.DataFrame:
            return pl.read_csv(data / "population" / f"{name}.csv").filter(iso3=iso3)

        self.population = table("wpp2024_population_2025")
        self.schooling = table("wittgenstein_education_2020")
        self.labour = table("ilo_labour_by_sex_age")
        self.marriage = table("marital_shares")
        self.urban_share = round(table("wdi_latest").filter(indicator="urban_pct")["value"].item() / 100, 5)

    def people(self, sex: str, low: int, high: int) -> float:
        groups = dict(self.population.select("age_group", sex).rows())
        return float(sum(groups[five_year_group(age)] / 5 for age in range(low, high + 1)))

    def education(self, sex: str, age: int) -> Shares:
        # The 15-19 group is mostly still at school, so 18 and 19 take the figures of 20-24.
        row = self.schooling.filter(sex=sex, age_group=five_year_group(max(age, 20))).row(0, named=True)
        counts = {
            "none": row["no_education"] + row["incomplete_primary"],
            "primary": row["primary"] + row["lower_secondary"],
            "secondary": row["upper_secondary"] + (row["post_secondary"] if age < 20 else 0),
            "tertiary": row["post_secondary"] if age >= 20 else 0,
        }
        return normalised(counts)

    def employment(self, sex: str, age: int) -> Shares:
        def rate(measure: str, group: str) -> float:
            return float(self.labour.filter(sex=sex, measure=f"{measure}_rate", age_group=group)["pct"].item()) / 100

        young = rate("employment", "15-24") / (1 - rate("unemployment", "15-24"))
        prime, old = rate("participation", "25-54"), rate("participation", "65+")
        if age < 25:  # taking those aged 15 to 17 to be a third as active as the rest of 15-24
            active, jobless = min(young / 0.8, prime), rate("unemployment", "15-24")
        elif age < 55:
            active, jobless = prime, rate("unemployment", "25-54")
        elif age < 65:  # what is left of the 15-64 labour force
            force = rate("participation", "15-64") * self.people(sex, 15, 64)
            force -= young * self.people(sex, 15, 24) + prime * self.people(sex, 25, 54)
            active, jobless = min(max(force / self.people(sex, 55, 64), old), prime), rate("unemployment", "55-64")
        else:
            active, jobless = old, 0
        return {"employed": active * (1 - jobless), "unemployed": active * jobless, "inactive": 1 - active}

    def marital(self, sex: str, age: int) -> Shares:
        band = next(name for name, (_, high) in AGE_BANDS.items() if age <= high).replace("18-", "20-")
        shares = normalised(self.marriage.filter(sex=sex, age_band=band).select(CATEGORIES["marital"]).to_dicts()[0])
        if age >= 20:
            return shares
        partnered = shares["partnered"] / 3
        return {"single": 1 - partnered, "partnered": partnered, "separated": 0, "widowed": 0}

    def margins(self) -> Iterator[dict[str, str | float]]:
        for sex, (band, (low, high)) in product(CATEGORIES["sex"], AGE_BANDS.items()):
            # No figure changes within these runs of ages.
            runs = [(age, min(age // 5 * 5 + 4, high)) for age in range(low, high + 1) if age == low or age % 5 == 0]
            sizes = [self.people(sex, *run) for run in runs]
            shares = [self.education(sex, a) | self.employment(sex, a) | self.marital(sex, a) for a, _ in runs]
            means = {c: round(float(np.average([s[c] for s in shares], weights=sizes)), 4) for c in shares[0]}
            yield {"sex": sex, "age_band": band, **means}

    def ages(self) -> Iterator[dict[str, float]]:
        adults = {sex: self.people(sex, AGES[0], AGES[-1]) for sex in CATEGORIES["sex"]}
        for low in [AGES[0], *range(20, AGES[-1] + 1, 5)]:
            high = min(low // 5 * 5 + 4, AGES[-1])
            shares = {sex: round(self.people(sex, low, high) / sum(adults.values()), 6) for sex in adults}
            yield {"from_age": low, "to_age": high, **shares}


def normalised(counts: Shares) -> Shares:
    return {name: count / sum(counts.values()) for name, count in counts.items()}


def main(data: Path, out: Path) -> None:
    people = respondents(data)
    countries = {iso3: Country(data, iso3) for iso3 in COUNTRIES}
    totals = [
        {
            "country": iso3,
            "adults": round(sum(country.people(sex, AGES[0], AGES[-1]) for sex in CATEGORIES["sex"])),
            "urban_share": country.urban_share,
            "marital_year": country.marriage["year"].min(),
        }
        for iso3, country in countries.items()
    ]
    tables = {
        "seed": seed_table(people),
        "shares_by_age": shares_by_age(people),
        "countries": pl.DataFrame(totals),
        "ages": pl.DataFrame([{"country": k, **row} for k, c in countries.items() for row in c.ages()]),
        "margins": pl.DataFrame([{"country": k, **row} for k, c in countries.items() for row in c.margins()]),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        table.write_csv(out / f"{name}.csv", float_scientific=False)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else bundled("assets", "reference", "population"))
