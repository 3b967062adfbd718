"""The people and things of a life's affairs, and the names that the history has tied to each."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from lifeloom.catalogue.affairs.acts import COMMON
from lifeloom.catalogue.entries import Value
from lifeloom.catalogue.slots import mid_sentence
from lifeloom.core.seeds import make_id
from lifeloom.lives.affairs.circumstances import Circumstances
from lifeloom.lives.affairs.rows import THING, Entity, Entry
from lifeloom.lives.household import SEXES
from lifeloom.personas.names import full_name, given_name

_LARGEST_CIRCLE = 48
_CHANCE_OF_A_NEW_FACE = 0.5
_CHANCE_OF_A_DESCRIPTION, _CHANCE_OF_ANOTHER_NAME = 0.7, 0.75
_USES_PER_NAME, _MOST_NAMES = 12, 4
_TRIES = 20


class Names:
    def __init__(self, circumstances: Circumstances, entities: Iterable[Entity] = ()) -> None:
        self._life, self._persona = circumstances, circumstances.persona
        common = circumstances.catalogue.frames[COMMON]
        self._words, self._known_as = common.words, common.described_as
        self.entities = {entity.name: entity for entity in entities}
        self.people = [name for name, entity in self.entities.items() if entity.kind != THING]
        self._ties: dict[str, list[Entry]] = defaultdict(list)
        self._uses = Counter[str]()
        self._meanings = Counter[str]()  # how many of the things spoken of each description fits
        self._taken = {*self.entities, *self._persona.name.split(), *(r.name for r in circumstances.life.relations)}

    def note(self, entry: Entry, title: str) -> None:
        if entry.is_tie:
            self._ties[entry.subject or ""].append(entry)
            self._taken.add(entry.value or "")
            return
        for name in (title, entry.subject, entry.value, entry.detail):
            if name in self.entities:
                if not self._uses[name]:
                    self._meanings.update(self.entities[name].descriptions)
                self._uses[name] += 1

    def spoken(self, rng: random.Random, name: str) -> tuple[str, Entry | None]:
        """What the user calls it now, and the entry that ties those words to it. Recent names are the likelier."""
        if not self._uses[name]:
            return name, None
        ties = self._ties.get(name, ())
        if rng.random() < _CHANCE_OF_A_DESCRIPTION:
            if known_as := next((tie for tie in ties if tie.act == "described"), None):
                return rng.choice(self._known_as[known_as.value or ""]), known_as
            if plain := [words for words in self.entities[name].descriptions if self._meanings[words] == 1]:
                return rng.choice(plain), None
        if not ties or rng.random() > _CHANCE_OF_ANOTHER_NAME:
            return name, None
        (tie,) = rng.choices(ties, range(1, len(ties) + 1))
        return tie.value or name, tie

    def new_tie(self, rng: random.Random, name: str, day: date) -> Entry | None:
        """Another name for it, if it has come up often enough since the last. A person is first described."""
        entity, count = self.entities.get(name), len(self._ties.get(name, ()))
        if entity is None or count >= _MOST_NAMES or self._uses[name] <= count * _USES_PER_NAME:
            return None
        act, offered = "renamed", tuple(n for n in entity.other_names if n not in entity.descriptions)
        if entity.kind != THING:
            act, offered = ("nicknamed", self._words["nicknames"]) if count else ("described", tuple(self._known_as))
        free = [other for other in offered if other not in self._taken]
        return Entry(act=act, happened_on=day, subject=name, value=rng.choice(free)) if free else None

    def is_a_person(self, name: str | None) -> bool:
        return name in self.entities and self.entities[name].kind != THING

    def someone(self, rng: random.Random, besides: Iterable[str] = ()) -> str:
        """People turn up in several affairs, so a name alone does not find one."""
        excluded = set(besides)
        known = [name for name in self.people if name not in excluded]
        if known and (len(self.people) >= _LARGEST_CIRCLE or rng.random() > _CHANCE_OF_A_NEW_FACE):
            return rng.choice(known)
        sex = rng.choice(SEXES)
        self.people.append(self._add(self._given_name(rng, sex), sex, (), ()))
        return self.people[-1]

    def draw(
        self,
        rng: random.Random,
        value: Value,
        besides: Iterable[str] = (),
        descriptions: Iterable[str] = (),
        **slots: str,
    ) -> str:
        """Fills a catalogue value's slots, and makes it an entity."""

        def drawn(slot: str) -> str:
            if slot in slots:
                return slots[slot]
            if slot == "person":
                return self.someone(rng, besides)
            if slot == "child":
                return self._given_name(rng, rng.choice(SEXES))
            if slot == "teacher":
                return self._teacher(rng)
            return self.brand(rng) if slot == "brand" else str(rng.randint(11, 399))

        name = mid_sentence(value.value, drawn)
        return self.thing(name, value.aliases, descriptions)

    def thing(self, name: str, other_names: Iterable[str] = (), descriptions: Iterable[str] = ()) -> str:
        return name if name in self.entities else self._add(name, THING, other_names, descriptions)

    def brand(self, rng: random.Random) -> str:
        return f"{rng.choice(self._words['brand_firsts'])} {rng.choice(self._words['brand_seconds'])}"

    def _teacher(self, rng: random.Random) -> str:
        country, sex = self._persona.country, rng.choice(SEXES)
        given = given_name(rng, country, sex)
        family = next(part for part in full_name(rng, country, sex, given).split() if part != given)
        # A family name alone must mean one person.
        known = (name for title in ("Ms", "Mr") if (name := f"{title} {family}") in self.entities)
        return next(known, f"{'Ms' if sex == 'female' else 'Mr'} {family}")

    def _given_name(self, rng: random.Random, sex: str) -> str:
        for _ in range(_TRIES):
            if (name := given_name(rng, self._persona.country, sex)) not in self._taken:
                return name
        while name in self._taken:
            name += f"-{given_name(rng, self._persona.country, sex)}"
        return name

    def _add(self, name: str, kind: str, other_names: Iterable[str], descriptions: Iterable[str]) -> str:
        persona_id = self._persona.persona_id
        self._taken.add(name)
        self.entities[name] = Entity(
            entity_id=make_id("entity", persona_id, name),
            persona_id=persona_id,
            number=len(self.entities),
            name=name,
            kind=kind,
            other_names=list(other_names),
            descriptions=list(descriptions),
        )
        return name
