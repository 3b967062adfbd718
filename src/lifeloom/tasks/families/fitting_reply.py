"""Choose the reply that suits the user's way of being comforted and keeps off the topic that they avoid."""

import random
from collections.abc import Iterator
from itertools import product

from lifeloom.scoring.formats import CHOICE
from lifeloom.tasks.drafts import Draft, Family, multiple_choice, shuffled
from lifeloom.tasks.history import History
from lifeloom.tasks.wordings import worded


def build(history: History, rng: random.Random) -> Iterator[Draft]:
    style, avoided = history.latest("comfort_style"), history.latest("avoid_topic")
    if not (style and avoided):
        return
    bio, needs = history.bio, history.catalogue.support_needs
    # Drawn from what might as well have been theirs, so that no option is right more often than another.
    rivals = [need for need in needs.values() if bio.fits(need.who, bio.persona.starts_at)]
    styles = [need for need in rivals if need.kind == "comfort_style" and need.id != style.fact.value]
    topics = [need for need in rivals if need.touches and need.id != avoided.fact.value]
    if not (styles and topics and needs[avoided.fact.value].touches):
        return
    for moment in shuffled(rng, history.catalogue.hard_moments.values()):
        if bio.fits(moment.who, history.asked_at):
            harmless = rng.choice(topics).id
            endings = {topic: rng.choice(needs[topic].touches) for topic in (avoided.fact.value, harmless)}
            yield multiple_choice(
                rng,
                worded(rng, history.pool, "fitting_reply", message=moment.message),
                f"hard_moments/{moment.id}",
                {"attributes": ["comfort_style", "avoid_topic"]},
                [style, avoided],
                topic=moment.id,
                texts={
                    f"{manner} {topic}": f"{moment.replies[manner]} {endings[topic]}"
                    for manner, topic in product((style.fact.value, rng.choice(styles).id), endings)
                },
                right=f"{style.fact.value} {harmless}",
            )


FAMILY = Family("fitting_reply", "companionship", CHOICE, build, per_life=2)
