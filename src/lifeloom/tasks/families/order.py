"""The order in which families plant. Room is limited, so what has the narrowest window goes first."""

from enum import IntEnum, auto


class Order(IntEnum):
    WISHES_IN_SCENARIOS = auto()
    MOODS = auto()
    MISHAPS = auto()
    CONSTRAINTS = auto()
    OWN_VALUES = auto()
    SECRETS = auto()
    PERMISSIONS = auto()
    DRIFTS = auto()
    SUPPORT_NEEDS = auto()
    PROFILE = auto()
    WISHES = auto()
    OTHER_PEOPLE = auto()
    FORGETTING = auto()
    FALSE_LEADS = auto()
    FOLLOW_UPS = auto()
