"""Draws how a person writes, to fit their country, age and schooling. dialogues/voice.py applies it."""

import random
from typing import Any

_CHANCE_OF_PLAIN_ENGLISH = {"none": 1, "primary": 1, "secondary": 0.5, "tertiary": 0.1}
# Where schools teach, and apps default to, American English. These lists are our own judgement.
_AMERICAN = frozenset({"USA", "PHL", "JPN", "MEX", "BRA", "COL", "CHN", "IDN", "THA"})
_MILES, _POUNDS_AND_FAHRENHEIT = frozenset({"USA", "GBR"}), frozenset({"USA"})
_TWELVE_HOURS = frozenset({"USA", "GBR", "IND", "PAK", "BGD", "PHL", "NGA", "EGY", "KEN", "MEX", "COL"})
_YOUNG = 40
_ENDINGS = {"no_full_stop": 35, "trails_off": 15, "exclaims": 12, "emoji": 20, "": 18}  # of a casual person's messages


def draw_habits(rng: random.Random, person: dict[str, Any], register: str) -> list[str]:
    country, is_casual = person["country"], register == "casual"
    is_young_and_casual = is_casual and person["age"] < _YOUNG
    chances = {
        "plain": _CHANCE_OF_PLAIN_ENGLISH[person["education"]],
        "american": country in _AMERICAN,
        "miles": country in _MILES,
        "pounds": country in _POUNDS_AND_FAHRENHEIT,
        "twelve_hours": country in _TWELVE_HOURS,
        "lowercase": 0.5 if is_young_and_casual else 0.25 * is_casual,
        "shorthand": (0.45 if is_young_and_casual else 0.1 * is_casual) * (person["education"] != "none"),
        "ampersands": 0.2 * is_casual,
        "dashes": 0.3,
        "spells_out": 0.25 if is_casual else 1,
        "says_please": 0.25 if is_casual else 0.7,
        "greets": 0.4,
        "knocks": 0.25,
        "signs_off": 0.25 if is_casual else 0.5,
        "bare_numbers": 0.55 if is_casual else 0.15,
        "ordinal_dates": 0.35,
        "short_months": 0.35 * is_casual,
    }
    endings = rng.choices(list(_ENDINGS), list(_ENDINGS.values())) if is_casual else []
    return [habit for habit, chance in chances.items() if rng.random() < chance] + list(filter(None, endings))
