"""A life's facts, indexed to say what held at any moment."""

from collections import defaultdict
from datetime import date, datetime

from lifeloom.catalogue.loading import Catalogue
from lifeloom.core.clock import local
from lifeloom.lives.records import SELF, Fact, Life


class FactTimelines:
    def __init__(self, life: Life, catalogue: Catalogue) -> None:
        self.life, self.persona, self.catalogue = life, life.persona, catalogue
        self.timelines: dict[tuple[str, str], list[Fact]] = defaultdict(list)
        for fact in life.facts:
            self.timelines[fact.subject, fact.attribute].append(fact)

    def fact_at(self, moment: datetime, attribute: str, subject: str = SELF) -> Fact | None:
        return next((fact for fact in self.timelines.get((subject, attribute), ()) if fact.holds_at(moment)), None)

    def value_at(self, moment: datetime, attribute: str, subject: str = SELF) -> str:
        fact = self.fact_at(moment, attribute, subject)
        return fact.value if fact else ""

    def day_of(self, moment: datetime) -> date:
        return local(moment, self.persona.timezone).date()
