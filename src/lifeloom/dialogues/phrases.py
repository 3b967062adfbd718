"""The connecting phrases in assets/voice/phrases.yaml."""

from functools import cache

from lifeloom.catalogue.entries import Exchange
from lifeloom.core.bundled import bundled
from lifeloom.core.documents import Model, parse_model, parse_yaml

_PATH = "assets/voice/phrases.yaml"


class Phrases(Model):
    leads: dict[str, dict[str, tuple[str, ...]]]
    exchanges: dict[str, dict[str, tuple[Exchange, ...]]]

    def exchanges_for(self, purpose: str, register: str) -> tuple[Exchange, ...]:
        forms = self.exchanges[purpose]
        return forms.get(register) or forms["any"]


@cache
def phrases() -> Phrases:
    return parse_model(Phrases, parse_yaml(bundled(_PATH).read_text(encoding="utf-8"), _PATH), _PATH)
