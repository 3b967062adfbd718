"""Lives that are taken up again from their rows, a few months at a time."""

from itertools import pairwise

import pytest

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.lives.records import lives_from, tables_from
from lifeloom.lives.stage import TABLES, live
from lifeloom.personas.sampling import sample_people
from lifeloom.recipes.recipe import Recipe


def grown(person, life, months, generation):
    (past,) = lives_from(tables_from([life], TABLES))
    recipe = Recipe(months=months, sessions=round(months * 40 / 12))
    return live(person, load_catalogue(()), recipe, past=past, generation=generation)


@pytest.fixture(scope="module")
def lives():
    """Each life after a year, and after three more that were added in uneven steps."""
    pairs = []
    for person in sample_people(Recipe(personas=10)).people.to_dicts():
        first = life = live(person, load_catalogue(()), Recipe(months=12))
        for generation, months in enumerate((13, 18, 19, 30, 48), 1):
            life = grown(person, life, months, generation)
        pairs.append((first, life))
    return pairs


def stages_of(life):
    chains = {}
    for event in life.events:
        if event.origin == "stage":
            story, stage = event.kind.split("/")
            chains.setdefault(event.chain_id, []).append(load_catalogue(()).storylines[story].stage(stage))
    return chains


def test_storylines_under_way_finish_by_their_own_branches(lives):
    unfinished = 0
    for first, life in lives:
        later = stages_of(life)
        for chain, stages in stages_of(first).items():
            unfinished += bool(stages[-1].next)
            assert later[chain][: len(stages)] == stages
            assert not later[chain][-1].next
        for stages in later.values():
            assert all(after.id in before.next for before, after in pairwise(stages))
    assert unfinished > 0


def test_later_periods_bring_new_storylines_and_changes(lives):
    for first, life in lives:
        assert len(stages_of(life)) > len(stages_of(first))
        assert {event.origin for event in life.events[len(first.events) :]} >= {"situation", "stage", "change"}
        assert [period.number for period in life.periods] == list(range(6))
        assert sum(period.sessions for period in life.periods) == 160
