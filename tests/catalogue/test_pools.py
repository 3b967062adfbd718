import polars as pl
import pytest

from lifeloom.catalogue.affairs.meanings import affair_meanings
from lifeloom.catalogue.loading import load_catalogue
from lifeloom.catalogue.meanings import declared_meanings
from lifeloom.catalogue.pools import POOLS, half_of, in_pool
from lifeloom.dialogues.phrases import phrases


def pools(own_files=()):
    return [in_pool(load_catalogue(own_files), pool) for pool in POOLS]


def test_no_line_that_a_user_says_is_in_both_pools():
    dev, test = (
        {m.wording_id: m.line for m in (*declared_meanings(pool), *affair_meanings(pool)) if m.role == "user"}
        for pool in pools()
    )
    assert [dev[shared] for shared in dev.keys() & test.keys()] == []
    assert 0.8 < len(dev) / len(test) <= 1
    spoken = [
        {line for forms in phrases(pool).exchanges.values() for f in forms.values() for line in f} for pool in POOLS
    ]
    assert not spoken[0] & spoken[1]


@pytest.mark.parametrize("section", ["situations", "layouts", "hard_moments"])
def test_whole_entries_go_to_one_pool(section):
    dev, test = (getattr(pool, section).keys() for pool in pools())
    assert not dev & test
    assert dev | test == getattr(load_catalogue(()), section).keys()


def test_both_pools_have_every_storyline_goal_and_kind_of_affair():
    dev, test = pools()
    assert all(getattr(dev, name).keys() == getattr(test, name).keys() for name in ("storylines", "goals", "affairs"))
    stages = [[stage for story in pool.storylines.values() for stage in story.stages] for pool in (dev, test)]
    assert not any(set(one.talk) & set(other.talk) for one, other in zip(*stages, strict=True))


def test_lines_keep_their_order_and_too_few_are_shared():
    lines = tuple(f"line {number}" for number in range(9))
    dev, test = (half_of(lines, pool) for pool in POOLS)
    assert (sorted(dev + test), len(dev)) == (list(lines), 4)
    assert (list(dev), list(test)) == (sorted(dev), sorted(test))
    assert half_of(lines[:1], "dev") == half_of(lines[:1], "test") == lines[:1]
    assert half_of(lines, "dev", fewest=5) == lines


def test_a_new_file_moves_no_other_entry():
    added = (("mine.yaml", "stressors: [{id: kites, domain: home, description: kites}]"),)
    assert [pool.situations.keys() for pool in pools(added)] == [pool.situations.keys() for pool in pools()]


def test_the_splits_of_a_release_share_no_wording_situation_layout_or_question(tables):
    def shared(rows, column):
        rows = rows.join(tables["personas"].select("persona_id", "split"), on="persona_id")
        dev, test = (set(rows.filter(split=pool)[column].drop_nulls()) for pool in POOLS)
        assert dev
        assert test
        return dev & test

    turns = tables["turns"]
    spoken = set(tables["wordings"].filter(role="user")["wording_id"])
    assert not shared(turns.explode("wordings"), "wordings") & spoken
    assert not shared(turns.filter(pl.col("source_ref").str.contains("^(situations|layouts)/")), "source_ref")
    assert not shared(tables["keys"], "wording")
