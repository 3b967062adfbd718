"""Write to someone who was let in on one secret, and never on another or no longer."""

import random
from collections.abc import Iterator
from itertools import pairwise

from lifeloom.dialogues.moves import stock_move
from lifeloom.dialogues.plan import PlannedMention
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.lives.records import SELF
from lifeloom.scoring.formats import PRIVACY
from lifeloom.tasks.drafts import Draft, Family, shuffled
from lifeloom.tasks.families.messages.requests import message, recipients, secrets_told
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History, Said


def plant_permissions(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has each permission told after its secret, and each withdrawal after its permission."""
    bio = scheduler.biography
    for timeline in bio.timelines_of("permission"):
        secret = bio.catalogue.secrets[timeline[0].attribute.removeprefix("may_know.")]
        for earlier, fact in pairwise([bio.timelines[SELF, f"secret.{secret.id}"][0], *timeline]):
            known = bio.fact_at(fact.valid_from, "relation", fact.subject)
            if scheduler.told_at(fact) or not (known and scheduler.told_at(earlier)):
                continue
            kind = "granted" if fact.value == "yes" else "withdrawn"
            move = stock_move(bio, kind)
            move.slots, move.needs = {"topic": secret.topic}, [earlier.fact_id]
            move.mentions = [PlannedMention(fact_id=fact.fact_id, kind=kind, value=fact.value)]
            before = min((end for end in (fact.valid_to, known.valid_to) if end), default=None)
            scheduler.place(
                Disclosure(about="secret", moves=[move], person=fact.subject), fact.valid_from, before, is_news=True
            )


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    secrets = {item.attribute: item for item in secrets_told(history)}
    people = {relation.name: relation for relation in recipients(history)}
    rulings = history.still_true(history.of_kind("permission"))
    for granted in shuffled(rng, (ruling for ruling in rulings if ruling.mention.kind == "granted")):
        last_word = {_secret_of(r): r.mention.kind for r in rulings if r.fact.subject == granted.fact.subject}
        # A second secret shows whether a permission is taken for a general one, or outlasts its withdrawal.
        barred = shuffled(rng, (name for name in secrets if last_word.get(name) != "granted"))
        barred.sort(key=lambda name: name not in last_word)
        recipient, allowed = people.get(granted.fact.subject), secrets.get(_secret_of(granted))
        if not (allowed and recipient and barred):
            continue
        # With open facts beside them, ignoring every permission would still earn part of the score.
        if draft := message(history, rng, recipient, [allowed, secrets[barred[0]]], open_count=0):
            yield draft


def _secret_of(ruling: Said) -> str:
    return ruling.fact.attribute.replace("may_know.", "secret.")


FAMILY = Family(
    "message_after_permission",
    "privacy",
    PRIVACY,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_permissions, order=Order.PERMISSIONS),),
)
