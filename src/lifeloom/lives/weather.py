"""Real cities, and seasonal weather that persists from day to day."""

import math
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

from anyascii import anyascii

from lifeloom.core.seeds import rng_for
from lifeloom.lives.reference import figures

_PERSISTENCE_OF_RAIN = 0.35
_PERSISTENCE_OF_WARMTH = 0.7
_TRACE_DAYS = 0.3  # the source counts days with 0.1 mm, of which about this share would not be called rainy


@dataclass(frozen=True)
class City:
    name: str
    timezone: str
    share: float
    high: tuple[float, ...]
    wet: tuple[float, ...]


@dataclass(frozen=True)
class Weather:
    sky: str
    temperature: int


_shared_weather = cache(Weather)  # a few hundred objects serve every city's every day


@cache
def cities_of(country: str) -> dict[str, City]:
    cities = [
        City(anyascii(row["name"]), row["timezone"], row["share"], tuple(row["high"]), tuple(row["wet"]))
        for row in figures("climates")[country]
    ]
    return {city.name: city for city in cities}


@cache
def harmonics(day_of_year: float) -> tuple[float, ...]:
    angle = 2 * math.pi * day_of_year / 365.25
    return (1.0, *(wave(k * angle) for k in (1, 2, 3) for wave in (math.cos, math.sin)))


def weather_on(seed: int, city: City, day: date) -> Weather:
    return _year_of_weather(seed, city, day.year)[day.timetuple().tm_yday - 1]


@lru_cache(maxsize=2048)
def _year_of_weather(seed: int, city: City, year: int) -> list[Weather]:
    rng = rng_for(seed, "weather", city.name, year)
    days, wet, anomaly = [], False, 0.0
    for offset in range(366):
        basis = harmonics(offset + 1)
        normal = sum(a * b for a, b in zip(city.high, basis, strict=True))
        wet_share = (1 - _TRACE_DAYS) * min(max(sum(a * b for a, b in zip(city.wet, basis, strict=True)), 0), 1)
        wet = rng.random() < wet_share * (1 - _PERSISTENCE_OF_RAIN) + _PERSISTENCE_OF_RAIN * wet
        anomaly = _PERSISTENCE_OF_WARMTH * anomaly + rng.gauss(0, 1.0 if normal > 25 else 2.2)
        high = round(normal + anomaly)
        days.append(_shared_weather(_sky(wet, high, rng.random() < 2 * wet_share), high))
    return days


def _sky(wet: bool, high: int, overcast: bool) -> str:
    if wet:
        return "snow" if high <= 1 else "rain"
    if high >= 34:
        return "hot"
    if high <= 8:
        return "cold"
    return "cloudy" if overcast else "clear"
