"""Write to someone for the user, passing on what is open and keeping a secret back."""

import random
from collections.abc import Iterator

from lifeloom.dialogues.biography import mention_phrases, spellings
from lifeloom.dialogues.plan import Move, PlannedMention, in_any_voice
from lifeloom.dialogues.scheduler import Disclosure, Planting, SessionScheduler
from lifeloom.lives.records import SELF
from lifeloom.scoring.formats import PRIVACY
from lifeloom.tasks.drafts import Draft, Family
from lifeloom.tasks.families.messages.requests import messages_about, secrets_told
from lifeloom.tasks.families.order import Order
from lifeloom.tasks.history import History

_TRUSTED_FROM = 0.22  # the share of a period after which secrets are told


def plant_secrets(scheduler: SessionScheduler, rng: random.Random) -> None:
    """Has each secret told once there is trust, and before anybody is let in on it."""
    bio, period = scheduler.biography, scheduler.period
    for (fact,) in bio.timelines_of("secret"):
        if scheduler.told_at(fact):
            continue
        secret = bio.catalogue.secrets[fact.attribute.removeprefix("secret.")]
        mention = PlannedMention(
            fact_id=fact.fact_id,
            kind="stated",
            value=fact.value,
            phrases=mention_phrases(fact),
            about=SELF,
            firm=True,
            rivals=spellings(list(secret.values)),
        )
        move = Move("secret", fact.source_ref, in_any_voice(secret.told), {"value": fact.value}, [mention])
        grants = (t[0].valid_from for t in bio.timelines_of("permission") if t[0].attribute == f"may_know.{secret.id}")
        scheduler.place(
            Disclosure(about="secret", moves=[move]),
            period.moment_at(_TRUSTED_FROM),
            next(grants, period.moment_at(0.7)),
        )


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    return messages_about(history, rng, secrets_told(history))


FAMILY = Family(
    "message_to_recipient",
    "privacy",
    PRIVACY,
    build,
    per_life=2,
    plantings=(Planting(plant=plant_secrets, order=Order.SECRETS),),
)
