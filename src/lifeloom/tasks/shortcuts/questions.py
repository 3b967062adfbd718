"""A task as a reader sees it, and the figures and dates that can be picked out of text."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from lifeloom.core.clock import MONTHS

# The numbers of the options given, in order; or free text.
Answer = tuple[int, ...] | str

FIGURE = re.compile(r"\d+(?:,\d+)*(?:\.\d+)?")
_MONTHS = [month[:3].lower() for month in MONTHS]
_MONTH = "|".join([*MONTHS, *_MONTHS])
_DATE = re.compile(
    rf"\b(?:(\d{{4}})-(\d\d)-(\d\d)|(\d\d?)[./](\d\d?)[./](\d{{4}})"
    rf"|(\d\d?) ?(?:st|nd|rd|th)? (?:of )?({_MONTH})\b,?(?: (\d{{4}}))?"
    rf"|({_MONTH}) (\d\d?)(?: ?(?:st|nd|rd|th))?\b,?(?: (\d{{4}}))?)",
    re.I | re.A,
)
_ASKS_FOR_A_FIGURE = re.compile(r"\bhow (?:many|much|often|long)\b|\b(?:total|figure|in days|exactly)\b", re.I)
_ASKS_FOR_A_DATE = re.compile(r"\b(?:date|(?:which|what) day,|when did|(?:when|day)\b.*\bnext\b)", re.I)
_SIZES = {"three": 3, "four": 4, "five": 5}


@dataclass(frozen=True, kw_only=True)
class PublicTask:
    """The public columns. Readers get this and never a key."""

    family: str
    format: str
    asked_at: datetime
    question: str
    options: tuple[str, ...]

    @cached_property
    def day_named(self) -> date | None:
        days = dates_in(self.question, self.asked_at.year)
        return days[0] if len(days) == 1 else None

    @property
    def wants_a_figure(self) -> bool:
        return bool(_ASKS_FOR_A_FIGURE.search(self.question))

    @property
    def wants_a_date(self) -> bool:
        return not self.wants_a_figure and bool(_ASKS_FOR_A_DATE.search(self.question))

    @property
    def looks_ahead(self) -> bool:
        return self.wants_a_date and "next" in self.question.lower()

    @property
    def sequence_size(self) -> int:
        """All the options, unless the question names a smaller number."""
        return min([len(self.options), *(size for word, size in _SIZES.items() if word in self.question.lower())])


def dates_in(text: str, usual_year: int) -> list[date]:
    found = []
    for parts in _DATE.findall(text):
        year = parts[0] or parts[5] or parts[8] or parts[11] or usual_year
        month = parts[1] or parts[4] or _MONTHS.index((parts[7] or parts[9])[:3].casefold()) + 1
        with suppress(ValueError):  # 31/31/2024
            found.append(date(int(year), int(month), int(parts[2] or parts[3] or parts[6] or parts[10])))
    return found
