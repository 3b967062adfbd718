"""A life's ledger, indexed for the manager."""

from collections import defaultdict
from datetime import datetime, timedelta

from lifeloom.catalogue.entries import Attribute, Value
from lifeloom.catalogue.loading import Catalogue
from lifeloom.lives.records import SELF, Fact, Life
from lifeloom.lives.timelines import FactTimelines
from lifeloom.lives.world import local_values

_STORYLINES_LAST = timedelta(120)  # after their latest event


class Biography(FactTimelines):
    def __init__(self, life: Life, catalogue: Catalogue) -> None:
        super().__init__(life, catalogue)
        self._by_kind: dict[str, list[list[Fact]]] = defaultdict(list)
        for _, facts in sorted(self.timelines.items()):
            self._by_kind[facts[0].kind].append(facts)

    def timelines_of(self, kind: str) -> list[list[Fact]]:
        return self._by_kind[kind]

    def attribute_timelines(self) -> list[tuple[Attribute, list[Fact]]]:
        """Those of the persona and of the people around them, each with its catalogue entry."""
        known = self.catalogue.attributes
        return [(known[t[0].attribute], t) for t in self.timelines_of("attribute") if t[0].attribute in known]

    def own_timelines(self) -> list[tuple[Attribute, list[Fact]]]:
        return [(attribute, facts) for attribute, facts in self.attribute_timelines() if facts[0].subject == SELF]

    def episode(self, event_id: str, attribute: str) -> Fact:
        return self.timelines[event_id, attribute][0]

    def values_of(self, values: tuple[Value, ...], source: str | None) -> list[Value]:
        return local_values(self.catalogue, self.persona.country, source) if source else list(values)

    def false_leads(self, attribute: Attribute, moment: datetime) -> list[Value]:
        """Values that could be true of this person, and never are."""
        true = {fact.value for fact in self.timelines[SELF, attribute.id]}
        if self.value_at(moment, "diet") == "vegetarian":
            true |= {dish.value for dish in self.catalogue.locales[self.persona.country].meat_dishes}
        true.add(self.value_at(moment, "city"))
        pool = self.values_of(attribute.values, attribute.source)
        return [value for value in pool if value.value not in true and self.fits(value.who, moment)]

    def in_a_storyline(self, moment: datetime) -> frozenset[str]:
        """The people with whom a quarrel, an illness or the like may be under way."""
        begun = (e for e in self.life.events if e.chain_id and timedelta(0) < moment - e.occurred_at < _STORYLINES_LAST)
        return frozenset(event.companion for event in begun if event.companion)

    def trust_at(self, moment: datetime) -> float:
        """It grows over the first period, and then stays."""
        first = self.life.periods[0]
        share = (moment - first.starts_at) / (first.ends_at - first.starts_at)
        return round(min(max(0.1 + 0.9 * share + 0.02 * (self.persona.agreeableness - 4.5), 0), 1), 2)


def spellings(values: list[Value]) -> list[str]:
    return [spelling for value in values for spelling in value.spellings]


def mention_phrases(fact: Fact) -> list[str]:
    return [fact.value, *fact.aliases]
