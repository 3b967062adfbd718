import random
import runpy
from datetime import date, timedelta
from itertools import pairwise

import pytest

from lifeloom.core.bundled import bundled
from lifeloom.lives.calendar import coming_festival, is_day_off
from lifeloom.lives.places import place_of_category
from lifeloom.lives.schedules import SLEEP, WORK, draw_schedule
from lifeloom.lives.weather import cities_of, weather_on

DATA = bundled().parent / "shared" / "data"


def three_years(country, city):
    return [weather_on(0, cities_of(country)[city], date(2023, 1, 1) + timedelta(day)) for day in range(1095)]


def test_weather_fits_the_city_and_the_season_and_persists():
    moscow, lagos = three_years("RUS", "Moscow"), three_years("NGA", "Lagos")
    assert {"snow", "cold"}.isdisjoint(day.sky for day in lagos)
    assert "snow" in {day.sky for day in moscow[:45]}
    assert min(day.temperature for day in moscow[190:210]) > max(day.temperature for day in moscow[10:30])
    rained = [day.sky == "rain" for day in lagos]
    after_rain = [today for yesterday, today in pairwise(rained) if yesterday]
    assert sum(after_rain) / len(after_rain) > 1.4 * sum(rained) / len(rained)


def test_the_calendar_is_the_countrys_own():
    friday = date(2024, 5, 17)
    assert (is_day_off("EGY", friday), is_day_off("USA", friday), is_day_off("USA", date(2024, 7, 4))) == (
        True,
        False,
        True,
    )
    festivals = {"Thanksgiving": "Thanksgiving"}
    assert [coming_festival("USA", festivals, date(2024, 11, day)) for day in (1, 25, 29)] == [
        None,
        "Thanksgiving",
        None,
    ]


def test_days_off_hold_less_work_and_more_sleep():
    rng = random.Random(0)
    workdays, days_off = ("".join(draw_schedule(rng, "employed", 40, off) for _ in range(400)) for off in (False, True))
    assert days_off.count(WORK) < workdays.count(WORK) / 2
    assert days_off.count(SLEEP) > workdays.count(SLEEP)
    assert WORK not in "".join(draw_schedule(rng, "retired", 70, False) for _ in range(200))


def test_checkin_categories_become_places():
    categories = ("Home (private)", "Post Office", "Subway", "Pizza Place", "Parking", "Park", "Something New")
    assert [place_of_category(c) for c in categories] == [
        "home",
        "shop",
        "transit",
        "restaurant",
        "transit",
        "outdoors",
        "venue",
    ]


@pytest.mark.skipif(not DATA.is_dir(), reason="the time-use diaries are not distributed with the project")
def test_us_weekdays_follow_the_diaries():
    divergences = runpy.run_path(str(bundled("scripts", "rhythms.py")))["divergences"](DATA, personas=60, days=14)
    assert max(divergences.values()) <= 0.05
