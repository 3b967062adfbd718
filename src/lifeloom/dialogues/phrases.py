"""The connecting phrases in assets/voice/phrases.yaml."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from lifeloom.catalogue.entries import Exchange
from lifeloom.catalogue.meanings import Meaning, declare
from lifeloom.catalogue.pools import half_of
from lifeloom.core.bundled import bundled_yaml
from lifeloom.core.documents import Model, parse_model

_PATH = "assets/voice/phrases.yaml"


class Phrases(Model):
    leads: dict[str, dict[str, tuple[str, ...]]]
    passing_over: dict[str, tuple[str, ...]]
    exchanges: dict[str, dict[str, tuple[Exchange, ...]]]

    def exchanges_for(self, purpose: str, register: str) -> tuple[Exchange, ...]:
        forms = self.exchanges[purpose]
        return forms.get(register) or forms["any"]


@cache
def phrases(pool: str | None = None) -> Phrases:
    """Those of one pool, or all."""
    if pool is None:
        return parse_model(Phrases, bundled_yaml("voice", "phrases"), _PATH)

    def halved(lists: Any) -> Any:
        return {name: halved(each) for name, each in lists.items()} if isinstance(lists, dict) else half_of(lists, pool)

    return Phrases(**halved(phrases().model_dump()))


def phrase_meanings() -> Iterator[Meaning]:
    """What the exchanges that bear on a fact mean, going by the list that they are in."""
    lines = {name: [line for form in forms.values() for line in form] for name, forms in phrases().exchanges.items()}
    yield from declare("phrases/correction", lines["correction"], "correction", slot="value")
    yield from declare("phrases/granted", lines["granted"], "granted", value="yes")
    yield from declare("phrases/withdrawn", lines["withdrawn"], "withdrawn", value="no")
    yield from declare("phrases/forget", lines["forget"], "forget")
