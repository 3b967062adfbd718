import json
import math
import random
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.lives import lives_of

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.catalogue.vocabulary import DOMAINS
from lifeloom.core.errors import InputError
from lifeloom.english.language import contains_any
from lifeloom.lives.cognition import Desire, draw_intention
from lifeloom.lives.ledger import Ledger
from lifeloom.lives.persona_critic import elaboration_faults, expansion_faults
from lifeloom.lives.stage import create_persona, live
from lifeloom.lives.world import ruled_out
from lifeloom.personas.sampling import sample_people
from lifeloom.recipes.recipe import Recipe


@pytest.fixture(scope="module")
def lives():
    return lives_of(Recipe(personas=16, seed=3))


@pytest.fixture
def person():
    return sample_people(Recipe(personas=8)).people.filter(marital="partnered").row(0, named=True)


def test_every_life_is_layered_and_changes(lives):
    for life in lives:
        assert 4 <= len(life.relations) <= 10
        assert len({fact.attribute for fact in life.facts if fact.kind == "preference"}) >= 20
        assert {fact.kind for fact in life.facts} >= {"stressor", "goal", "support", "secret", "permission"}
        assert len({event.chain_id for event in life.events if event.chain_id}) >= 2
        assert len({(fact.subject, fact.attribute) for fact in life.facts if fact.valid_to}) >= 8
        assert {verdict.stage for verdict in life.verdicts if verdict.accepted} == {"expansion", "elaboration"}


def test_each_intention_keeps_its_beliefs_and_nine_candidates(lives):
    for life in lives:
        kind_of = {event.event_id: event.kind for event in life.events if event.origin == "situation"}
        assert {intention.event_id for intention in life.intentions} == kind_of.keys()
        for intention in life.intentions:
            candidates = json.loads(intention.candidates)
            assert set(Counter(candidate["need"] for candidate in candidates).values()) == {3}
            assert kind_of[intention.event_id] in [c["situation"] for c in candidates if c["rank"] and not c["dropped"]]
            assert json.loads(intention.beliefs)["short_term"].keys() == {"physical", "psychological", "environmental"}


def test_the_draw_falls_off_as_exp_minus_rank():
    rng, desires = random.Random(0), [Desire(name, "physical") for name in "abc"]
    drawn = Counter(draw_intention(rng, desires).situation for _ in range(5000))
    assert drawn["a"] / drawn["b"] == pytest.approx(math.e, rel=0.1)


def test_scenarios_cover_the_eight_domains():
    lives = lives_of(Recipe(personas=12, scenarios=10, months=(6, 6)))
    for life in lives:
        domains = Counter(event.domain for event in life.events if event.origin == "situation")
        assert (domains.keys(), domains.total()) == (set(DOMAINS), 10)


def test_domain_weights_steer_events_and_are_checked():
    events = [
        e for life in lives_of(Recipe(personas=12, domain_weights={"travel": 0, "dining": 9})) for e in life.events
    ]
    domains = Counter(event.domain for event in events if event.origin == "situation")
    assert (domains["travel"], domains.most_common(1)[0][0]) == (0, "dining")
    with pytest.raises(InputError, match='Did you mean "dining"'):
        lives_of(Recipe(personas=1, domain_weights={"dinning": 2}))


def test_checkins_supply_times_and_places(person):
    checkins = [[day * 1440 + 18 * 60 + 7, "Coffee Shop"] for day in range(14)]
    life = live(person | {"trajectory": json.dumps(checkins)}, load_catalogue(()), Recipe())
    assert {(e.local_time[-5:], e.place) for e in life.events if e.origin == "situation"} == {("18:07", "cafe")}


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda world: world.ledger.set("standing", "education", "other", ""), "constraint: education"),
        (lambda world: world.ledger.end_all(world.with_role("partner")[0].name), "constraint: having a partner"),
        (lambda world: setattr(world.with_role("partner")[0], "born_on", date(1900, 1, 1)), "age: a partner"),
        (lambda world: world.life.relations.extend(world.life.relations * 3), "structure"),
    ],
)
def test_the_expansion_critic_sees_a_planted_fault(person, spoil, reason):
    world = create_persona(person, load_catalogue(()), Recipe())
    assert list(expansion_faults(world, person)) == []
    spoil(world)
    assert any(fault.startswith(reason) for fault in expansion_faults(world, person))


def test_the_elaboration_critic_sees_planted_faults(person):
    world = create_persona(person, load_catalogue(()), Recipe())
    stable = list(world.ledger.facts)
    world.ledger.set("attribute", "city", world.ledger.holding("secret")[0].value, "")
    assert {fault.partition(":")[0] for fault in elaboration_faults(world, stable)} == {"fidelity", "collision"}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from("ab"), st.sampled_from(["x", "y", None])), max_size=25))
def test_the_ledger_never_overlaps_and_holds_the_last_value(steps):
    ledger, expected = Ledger("p", datetime(2024, 1, 1, tzinfo=UTC)), {}
    for days, attribute, value in steps:
        ledger.advance(ledger.now + timedelta(days))
        ledger.set("attribute", attribute, value, "") if value else ledger.end(attribute)
        expected[attribute] = value
    assert len({fact.fact_id for fact in ledger.facts}) == len(ledger.facts)
    for attribute, value in expected.items():
        facts = [fact for fact in ledger.facts if fact.attribute == attribute]
        assert all(a.valid_from < a.valid_to <= b.valid_from for a, b in pairwise(facts))
        assert [fact.value for fact in facts if fact.holds_at(ledger.now)] == ([value] if value else [])


def test_a_constraint_and_a_storyline_keep_out_of_the_life_what_they_rule_out():
    catalogue, checked = load_catalogue(()), Counter()
    for life in lives_of(Recipe(personas=60, seed=3, sessions=40)):
        own = [fact for fact in life.facts if fact.kind == "attribute" and fact.subject == "self"]
        for constraint in (fact for fact in life.facts if fact.kind == "constraint"):
            words = ruled_out(catalogue, constraint)
            labels = [catalogue.situations[e.kind].label for e in life.events if e.origin == "situation"]
            assert not contains_any(
                " | ".join([*labels, *(f.value for f in own if f.attribute != "occupation")]), words
            )
            checked["constraints"] += bool(words)
        for chain in {event.chain_id for event in life.events if event.origin == "stage"}:
            first, *_, last = [event for event in life.events if event.chain_id == chain] * 2
            words = catalogue.storylines[first.kind.split("/")[0]].rules_out
            held = [
                f.value
                for f in own
                if f.holds_at(first.occurred_at) or first.occurred_at < f.valid_from < last.occurred_at
            ]
            assert not contains_any(" | ".join(held), words)
            checked["storylines"] += bool(words)
    assert min(checked.values()) > 2
