"""A country's weekends, public holidays and festivals."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache

import holidays

FESTIVAL_LEAD_DAYS = 10


@cache
def _holidays(country: str, year: int) -> holidays.HolidayBase:
    # Without a language the names would follow the machine's locale.
    return holidays.country_holidays(country, years=year, language="en_US", expand=False)


def is_day_off(country: str, day: date) -> bool:
    return not _holidays(country, day.year).is_working_day(day)


def coming_festival(country: str, festivals: Mapping[str, str], day: date) -> str | None:
    """The festival that starts within the next days, unless it has already begun."""

    def festival_on(when: date) -> str | None:
        names = _holidays(country, when.year).get(when) or ""
        return next((spoken for part, spoken in festivals.items() if part in names), None)

    under_way = {festival_on(day - timedelta(back)) for back in range(4)}
    ahead = (festival_on(day + timedelta(days)) for days in range(1, FESTIVAL_LEAD_DAYS + 1))
    return next((festival for festival in ahead if festival and festival not in under_way), None)
