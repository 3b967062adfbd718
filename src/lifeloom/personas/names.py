"""Names that fit a country and a sex, from Faker's lists and assets/voice/names.yaml."""

import random
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import accumulate
from typing import Any

from lifeloom.core.bundled import bundled
from lifeloom.core.documents import Model, parse_model, parse_yaml

_SEXES = ("female", "male")


class _Entry(Model):
    faker: str | None = None
    share: float = 1
    female: str = ""
    male: str = ""
    family: str = ""
    feminine: str = ""
    pattern: str = "{given} {family}"


class _NamesFile(Model):
    words: str
    countries: dict[str, tuple[_Entry, ...]]


class _Pool:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self.names = sorted(weights)
        self.known = frozenset(weights)
        # The square root keeps common names common, yet a family of ten is not half Marias.
        self._cumulative = list(accumulate(weights[name] ** 0.5 for name in self.names))

    def draw(self, rng: random.Random) -> str:
        return rng.choices(self.names, cum_weights=self._cumulative)[0]


@dataclass(frozen=True)
class _Tradition:
    share: float
    pattern: str
    given: dict[str, _Pool]
    family: dict[str, _Pool]


def given_name(rng: random.Random, country: str, sex: str, like: str = "") -> str:
    """One word in Latin script that is no ordinary English word; of the same tradition as the full name `like`."""
    traditions, parts = _traditions(country), set(like.split())
    shared = [sum(len(parts & pool.known) for pool in (*t.given.values(), *t.family.values())) for t in traditions]
    nearest = tuple(t for t, count in zip(traditions, shared, strict=True) if count == max(shared))
    return _pick(rng, nearest).given[sex].draw(rng)


def full_name(rng: random.Random, country: str, sex: str, given: str) -> str:
    """The given name with a family name of the same tradition, in the country's order."""
    traditions = _traditions(country)
    tradition = _pick(rng, tuple(t for t in traditions if given in t.given[sex].known) or traditions)
    parts = [given]
    while len(parts) < 3:
        if (family := tradition.family[sex].draw(rng)) not in parts:
            parts.append(family)
    return tradition.pattern.format(given=given, family=parts[1], second=parts[2])


def _pick(rng: random.Random, traditions: tuple[_Tradition, ...]) -> _Tradition:
    return rng.choices(traditions, [tradition.share for tradition in traditions])[0]


@cache
def _names_file() -> _NamesFile:
    text = bundled("assets", "voice", "names.yaml").read_text(encoding="utf-8")
    return parse_model(_NamesFile, parse_yaml(text, "names.yaml"), "names.yaml")


@cache
def _traditions(country: str) -> tuple[_Tradition, ...]:
    return tuple(_tradition(entry) for entry in _names_file().countries[country])


def _tradition(entry: _Entry) -> _Tradition:
    provider = import_module(f"faker.providers.person.{entry.faker}").Provider if entry.faker else None
    listed = {sex: _listed(getattr(entry, sex), provider, f"first_names_{sex}") for sex in _SEXES}
    # Faker files some names under both sexes.
    unusable = {word.capitalize() for word in _names_file().words.split()} | (listed["female"].keys() & listed["male"])
    given = {sex: {n: w for n, w in listed[sex].items() if n not in unusable and len(n) > 2} for sex in _SEXES}

    family = {}
    for sex in _SEXES:
        if entry.family == "father":
            names = given["male"]
        else:
            names = _listed(entry.family, provider, "last_romanized_names", f"last_names_{sex}", "last_names")
        family[sex] = _Pool({name + (entry.feminine if sex == "female" else ""): w for name, w in names.items()})
    return _Tradition(entry.share, entry.pattern, {sex: _Pool(given[sex]) for sex in _SEXES}, family)


def _listed(written: str, provider: Any, *attributes: str) -> dict[str, float]:
    names = written.split() or next(getattr(provider, name) for name in attributes if hasattr(provider, name))
    weights = names if isinstance(names, Mapping) else dict.fromkeys(names, 1.0)
    return {name: weight for name, weight in weights.items() if _is_latin_word(name)}


def _is_latin_word(name: str) -> bool:
    return name.istitle() and all(unicodedata.name(letter, "").startswith("LATIN") for letter in name)
