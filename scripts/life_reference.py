"""Computes assets/reference/life/ from the public data: python scripts/life_reference.py DATA_FOLDER"""

import json
import sys
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import minimize

from lifeloom.lives.places import place_of_category
from lifeloom.lives.schedules import ACTIVITIES, group_of
from lifeloom.lives.weather import harmonics

OUT = Path(__file__).resolve().parent.parent / "assets" / "reference" / "life"
COUNTRIES = "BGD BRA CHN COL DEU EGY ESP ETH FRA GBR IDN IND ITA JPN KEN MEX NGA PAK PHL RUS THA TUR USA ZAF"
CITIES_PER_COUNTRY = 14
# GeoNames gives these the population of a whole district.
NOT_CITIES = ["Arifwala", "Bandarban", "Bannu", "Budta", "Esna", "Kakamega", "Malingao", "Shibganj", "Wuzhong"]
MINUTE_COLUMNS = {
    "C": "sleep", "F": "work", "H": "eating", "D": "leisure", "E": "household", "A": "sports",
    "J": "shopping", "O": "religious", "M": "education", "I": "care_household",
}  # fmt: skip


def write(name, credit, figures):
    OUT.mkdir(parents=True, exist_ok=True)
    lines = ",\n".join(f"{json.dumps(k)}: {json.dumps(v, separators=(',', ':'))}" for k, v in figures.items())
    (OUT / f"{name}.json").write_text(f'{{"credit": {json.dumps(credit)}, "figures": {{\n{lines}\n}}}}\n')


def without_suburbs(cities):
    """Drops each place within about 40 km of a larger one."""
    degrees = cities.select("latitude", "longitude").to_numpy()
    return cities.filter([all(np.hypot(*(here - degrees[:i]).T) > 0.38) for i, here in enumerate(degrees)])


def climates(data):
    cru = pl.read_csv(data / "weather/city_normals_cru_1961_1990.csv", infer_schema_length=None)
    wmo = pl.read_csv(data / "weather/city_normals_wmo_1991_2020.csv", infer_schema_length=None)
    stations = {row["geonameid"]: row for row in wmo.iter_rows(named=True) if row["differs_from_cru"] == 0}
    basis = np.array([harmonics(15 + 30.4 * month) for month in range(12)])

    def curve(row, prefix, scale=1.0):
        monthly = [row[f"{prefix}_{month:02}"] * scale for month in range(1, 13)]
        return np.linalg.lstsq(basis, monthly)[0].round(2).tolist()

    figures = {}
    for country in COUNTRIES.split():
        cities = cru.filter(iso3=country).sort("population", descending=True).unique("city", maintain_order=True)
        cities = without_suburbs(cities.filter(~pl.col("city").is_in(NOT_CITIES))).head(CITIES_PER_COUNTRY)
        figures[country] = [
            {
                "name": row["city"],
                "timezone": row["timezone"],
                "share": round(row["population"] / cities["population"].sum(), 3),
                "high": curve(stations.get(row["geonameid"], row), "tmax"),
                "wet": curve(row, "wetdays", 1 / 30.4),
            }
            for row in cities.iter_rows(named=True)
        ]
    credit = "Seasonal curves fitted to WMO Normals 1991-2020 and CRU CL 2.0 (New et al., 2002). Cities: GeoNames."
    write("climates", credit, figures)


def with_groups(path):
    people = pl.read_csv(path, infer_schema_length=None).filter(pl.col("age") >= 18)
    status = [
        "employed"
        if row["labor_status"].startswith("employed")
        else "student"
        if row["student_status"] == "yes"
        else ""
        for row in people.iter_rows(named=True)
    ]
    return people.with_columns(group=pl.Series([group_of(s, a) for s, a in zip(status, people["age"], strict=True)]))


def weekend_weights(slots, respondents):
    """Tilts the weekday diaries until their totals change as the survey's do from weekdays to weekends."""
    weekend = pl.col("weekday").is_in(["Sat", "Sun"])

    def mean_slots(rows):
        return np.array([np.average(rows[f"min_{c}"], weights=rows["wt"]) / 30 for c in MINUTE_COLUMNS.values()])

    counts = np.stack([(slots == ACTIVITIES.index(letter)).sum(axis=1) for letter in MINUTE_COLUMNS], axis=1)
    ratio = (mean_slots(respondents.filter(weekend)) + 0.01) / (mean_slots(respondents.filter(~weekend)) + 0.01)
    # The ratio is capped and the tilt penalised, so that a rare activity cannot hand all weight to a few diaries.
    centred = counts - counts.mean(axis=0) * np.minimum(ratio, 3)
    tilt = minimize(lambda t: np.log(np.exp(centred @ t).mean()) + 0.5 * t @ t, np.zeros(len(MINUTE_COLUMNS))).x
    return np.exp(centred @ tilt)


def transitions(slots, weights):
    """For each half hour: the previous activity, to the per-mille chance of each next one."""
    steps = []
    for step in range(48):
        table = np.zeros((len(ACTIVITIES), len(ACTIVITIES)))
        before = slots[:, step - 1] if step else np.full(len(slots), ACTIVITIES.index("C"))
        np.add.at(table, (before, slots[:, step]), weights)
        steps.append(
            {
                ACTIVITIES[i]: {ACTIVITIES[j]: int(p) for j, p in enumerate((1000 * row / row.sum()).round()) if p}
                for i, row in enumerate(table)
                if row.sum()
            }
        )
    return steps


def schedules(data):
    diaries = with_groups(data / "time_use/atus_weekday_diaries.csv")
    respondents = with_groups(data / "time_use/atus_2016_respondent_minutes.csv")
    figures = {}
    for group in sorted(set(diaries["group"])):
        slots = np.array([[ACTIVITIES.index(c) for c in day] for day in diaries.filter(group=group)["slots"]])
        figures[f"{group}/workday"] = transitions(slots, np.ones(len(slots)))
        figures[f"{group}/day_off"] = transitions(slots, weekend_weights(slots, respondents.filter(group=group)))
    write("schedules", "Fitted to the American Time Use Survey, US Bureau of Labor Statistics, 2010-2016.", figures)


def places(data):
    checkins = pl.read_csv(data / "mobility/nyc_category_by_hour.csv")
    kinds = pl.Series([place_of_category(category) for category in checkins["category"]])
    totals = checkins.drop("category").group_by(kinds.alias("place")).sum().sort("place")
    shares = totals.with_columns((pl.exclude("place") / pl.exclude("place").sum()).round(3))
    credit = "Share of each hour's check-ins, from Foursquare New York (Yang, Zhang, Zheng and Yu, 2015)."
    write("places", credit, {row[0]: list(row[1:]) for row in shares.iter_rows()})


def personality(data):
    summary = json.loads((data / "profiles/big_five_summary.json").read_text())
    mixing = np.linalg.cholesky(np.array(summary["residual_correlation"]))
    figures = {}
    for i, trait in enumerate(summary["traits"]):
        male, gap = summary["mean_male_aged_30"][i], summary["female_minus_male"][i]
        figures[trait] = {
            "at_30": {"male": male, "female": round(male + gap, 2)},
            "per_year": round(summary["per_decade_of_age"][i] / 10, 4),
            "loadings": (mixing[i] * summary["residual_sd"][i]).round(3).tolist(),
        }
    write("personality", "From the SAPA bfi responses (Revelle, Wilt and Rosenthal, 2010).", figures)


def economies(data):
    wdi = pl.read_csv(data / "population/wdi_latest.csv")
    ilo = pl.read_csv(data / "population/ilo_labour_by_sex_age.csv")
    figures = {}
    for country in COUNTRIES.split():
        value = dict(wdi.filter(iso3=country).select("indicator", "value").iter_rows())
        sectors = ilo.filter(pl.col("measure").str.starts_with("share_"), iso3=country)
        sectors = sectors.group_by(pl.col("measure").str.strip_prefix("share_")).agg(pl.col("pct").mean() / 100)
        figures[country] = {
            "monthly_income_usd": round(value["gni_per_capita_usd"] / 12),
            "monthly_income_ppp": round(value["gni_per_capita_ppp"] / 12),
            "children": round(value["total_fertility_rate"], 1),
            "lifespan": round((value["life_expectancy_female"] + value["life_expectancy_male"]) / 2),
            "sectors": {sector: round(share, 2) for sector, share in sorted(sectors.iter_rows())},
        }
    write("economies", "From the World Bank's World Development Indicators and ILOSTAT, 2023-2025.", figures)


def impacts(data):
    effects = pl.read_csv(data / "life_events/hilda_wellbeing_effects.csv").filter(outcome="affective")
    figures = {}
    for (event,), rows in effects.sort("event").group_by("event", maintain_order=True):
        estimate = dict(rows.select("term", "estimate").iter_rows())
        first, later = estimate["post03"], estimate["post12"]
        left_after_nine_months = min(max(later / first, 0.05), 0.7)
        half_life = 270 * np.log(0.5) / np.log(left_after_nine_months)
        figures[event] = {"size": round(first, 2), "half_life_days": round(half_life)}
    write("impacts", "Fitted to effects on affective wellbeing in HILDA, 2002-2016 (Kettlewell et al.).", figures)


if __name__ == "__main__":
    for compute in (climates, schedules, places, personality, economies, impacts):
        compute(Path(sys.argv[1]))
