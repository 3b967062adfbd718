"""A life's facts, indexed to say what held at any moment."""

from collections import defaultdict
from datetime import date, datetime

from lifeloom.catalogue.entries import Scene, Who
from lifeloom.catalogue.loading import Catalogue
from lifeloom.core.clock import local, years_between
from lifeloom.lives.records import SELF, Fact, Life, Relation
from lifeloom.lives.world import KIN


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

    def fits(self, who: Who, moment: datetime) -> bool:
        allowed = all(self.value_at(moment, name) in values for name, values in who.allowed.items())
        return allowed and who.age[0] <= years_between(self.persona.born_on, self.day_of(moment)) <= who.age[1]

    def relations_for(self, scene: Scene, moment: datetime) -> list[Relation]:
        kin, (youngest, oldest) = {*KIN[scene.role or ""], scene.role}, scene.role_age
        return [
            relation
            for relation in self.life.relations
            if self.value_at(moment, "relation", relation.name) in kin
            and youngest <= years_between(relation.born_on, self.day_of(moment)) <= oldest
        ]
