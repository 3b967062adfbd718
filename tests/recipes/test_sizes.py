"""What sizes a history: `history_tokens`, or else `sessions` or `scenarios`."""

import pytest
from support.cli import lifeloom

from lifeloom.core.errors import InputError
from lifeloom.engine.sources import recorded_recipe
from lifeloom.recipes.loading import load_recipe
from lifeloom.recipes.recipe import Recipe


@pytest.fixture
def load(tmp_path):
    def load_text(text, **overrides):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return load_recipe(tmp_path / "mine.yaml", overrides)

    return load_text


def size_of(recipe):
    return recipe.history_tokens, recipe.scenarios or recipe.sessions


@pytest.mark.parametrize(
    ("text", "overrides", "size"),
    [
        ("sessions: 40", {}, (None, 40)),
        ("scenarios: 10", {}, (None, 10)),
        ("sessions: 12", {"months": 60}, (None, 12)),
        ("personas: 3", {}, (128_000, 40)),
        ("months: 6", {}, (32_000, 25)),
        ("months: 1", {}, (8_000, 6)),
        ("history_tokens: 8000", {}, (8_000, 6)),
        ("history_tokens: 64000\nsessions: 12", {}, (64_000, 12)),
        ("sessions: 12", {"history_tokens": 64_000}, (64_000, 12)),
        ("history_tokens: 64000", {"sessions": 12}, (None, 12)),
        ("history_tokens: 64000", {"sessions": 12, "history_tokens": 9000}, (9_000, 12)),
    ],
)
def test_a_size_is_kept_when_its_recipe_is_recorded_or_written_by_init(load, tmp_path, text, overrides, size):
    recipe = load(text, **overrides)
    assert size_of(recipe) == size_of(Recipe(**recorded_recipe(recipe, ()))) == size
    assert lifeloom("init", tmp_path / "mine.yaml", "--out", tmp_path / "copy.yaml").status == 0
    assert size_of(load_recipe(tmp_path / "copy.yaml")) == size_of(load(text))


@pytest.mark.parametrize(
    ("name", "overrides", "size"),
    [
        ("smoke", {}, (32_000, 25)),
        ("standard", {}, (128_000, 40)),
        ("full", {}, (32_000, 25)),
        ("long", {}, (1_000_000, 312)),
        ("decade", {}, (10_000_000, 1080)),
        ("scenarios", {}, (None, 10)),
        ("smoke", {"sessions": 5}, (None, 5)),
        ("long", {"scenarios": 7}, (None, 7)),
        ("smoke", {"sessions": None}, (32_000, 25)),
        ("standard", {"months": 3}, (128_000, 27)),
        ("long", {"months": "2-6"}, (840_000, 36)),
    ],
)
def test_a_bundled_recipe_has_its_size_unless_that_is_overridden(name, overrides, size, caplog):
    assert size_of(load_recipe(name, overrides)) == size
    assert ("in place of 1,000,000" in caplog.text) == (size[0] == 840_000)


def test_sessions_follow_the_tokens_in_a_recipe_that_init_wrote(tmp_path):
    lifeloom("init", "smoke", "--out", tmp_path / "mine.yaml")
    assert size_of(load_recipe(tmp_path / "mine.yaml", {"history_tokens": "8k"})) == (8_000, 6)


@pytest.mark.parametrize(
    "typed",
    [
        *("1500000", "1,500,000", "1.500.000", "1 500 000", "1\u202f500\u202f000", "1'500'000", "1_500_000"),
        *("1.5M", "1,5m", "1.500 M", "1500k", "1500 K", "1.5 million", "1.5e6", "1.5M tokens", "1.500.000 tokens"),
    ],
)
def test_tokens_are_read_as_people_type_them(load, typed):
    assert load(f"history_tokens: {typed}").history_tokens == 1_500_000
    assert load("seed: 1", history_tokens=typed).history_tokens == 1_500_000


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("50000001", "not 50,000,001. For more text, add personas"),
        ("1B", "not 1,000,000,000"),
        ("128", "give sessions instead"),
        ("20M", "Raise months to 48"),
        ("12,500k", "a decimal mark or one for thousands"),
        ("1,50,0", "Write it as 128000, 128k or 1.5M"),
        ("lots", "Write it as 128000, 128k or 1.5M"),
    ],
)
def test_a_length_that_cannot_be_read_or_met_is_refused(load, typed, named):
    with pytest.raises(InputError, match=f"history_tokens: .*{named}"):
        load(f"history_tokens: {typed}")
