"""Where a person is, given what they are doing and the hour."""

import random
import re

from lifeloom.lives.reference import figures
from lifeloom.lives.schedules import ACTIVITY_NAMES

_KEYWORDS = {
    "home": r"home \(|residential|housing|^home$",
    "work": r"^office|^factory|^building|government|professional|studio|^work",
    "transit": r"station|subway|airport|rail|ferry|taxi|road|bridge|travel|parking|moving|rest area|^bus",
    "school": r"school|college|universit|student|library",
    "clinic": r"medical|pharmacy|hospital|doctor|dentist|clinic",
    "worship": r"church|mosque|temple|synagogue|shrine|spiritual",
    "gym": r"gym|athletic|^pool$|fitness",
    "cafe": r"caf|coffee|tea room|bakery|donut|bagel|dessert|ice cream|cupcake|snack",
    "restaurant": r"restaurant|joint|diner|deli|steak|noodle|food truck|^food$|breakfast|pub| place$",
    "shop": r"post office|shop|store|mall|market|bank|salon|service",
    "outdoors": r"park$|outdoors|beach|garden$|plaza|playground|river|lookout|camp|harbor|^city",
    "visiting": r"neighborhood|hotel",
}
# For each activity: the chance of doing it at home, and the places to choose from otherwise.
_SETTINGS = {
    "exercise": (0.15, ("gym", "outdoors")),
    "leisure": (0.55, ("outdoors", "venue", "visiting", "cafe")),
    "work": (0.0, ("work",)),
    "appointment": (0.0, ("clinic", "shop")),
    "meal": (0.6, ("restaurant", "cafe", "visiting")),
    "family care": (0.7, ("school", "outdoors", "clinic")),
    "shopping": (0.0, ("shop",)),
    "helping others": (0.0, ("visiting",)),
    "study": (0.4, ("school",)),
    "volunteering": (0.0, ("venue", "school")),
    "worship": (0.3, ("worship",)),
}
_ON_THE_WAY = 0.15  # the diaries fold travel into the activity that it serves


def place_of_category(category: str) -> str:
    return next((place for place, words in _KEYWORDS.items() if re.search(words, category, re.I)), "venue")


def draw_place(rng: random.Random, activity: str, hour: int) -> str:
    at_home, elsewhere = _SETTINGS.get(ACTIVITY_NAMES[activity], (1.0, ()))
    if rng.random() < at_home:
        return "home"
    if rng.random() < _ON_THE_WAY:
        return "transit"
    return rng.choices(elsewhere, [figures("places")[place][hour] + 0.01 for place in elsewhere])[0]
