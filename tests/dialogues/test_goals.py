import random
import re
from functools import cache
from pathlib import Path

import polars as pl
import pytest
from support.lives import planned_sessions

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.core.errors import InputError
from lifeloom.dialogues.goals.answers import Answers
from lifeloom.dialogues.goals.everyday import EverydayGoals
from lifeloom.dialogues.voice import Voice
from lifeloom.lives.affairs.circumstances import Circumstances

DOCUMENTED = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/writing-goals.md").read_text(), re.S)[1]


@cache
def circumstances():
    catalogue = load_catalogue((("seeds.yaml", DOCUMENTED),))
    lives = (Circumstances(life, catalogue) for life, _ in planned_sessions())
    return next(life for life in lives if life.value_at(life.persona.starts_at, "housing") == "owns")


def numbers_in(text):
    return [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


@pytest.mark.parametrize("seed", range(5))
def test_the_documented_goal_is_worded_with_its_sum_worked_out(seed):
    life = circumstances()
    goals = EverydayGoals(life, Voice(life.persona, life.catalogue))
    request = goals.moves(random.Random(seed), "gardening", life.persona.starts_at, busy=frozenset())[0].wordings[0]
    assert not re.search(r"[{\[|]", request.line + request.reply)
    asked, answered = numbers_in(request.line), numbers_in(request.reply.splitlines()[0])
    assert any(total == pytest.approx(a * b) for total in answered for a in asked for b in asked)
    assert request.reply.count("\n- ") == 2


def test_a_goal_is_given_up_once_its_sentences_are_worn_out():
    life, rng = circumstances(), random.Random(0)
    goal, answers = life.catalogue.goals["gardening.seed_order"], Answers(life, Voice(life.persona, life.catalogue), [])
    tries = [answers.to_goal(rng, goal, lambda slot: "the very same words") for _ in range(6)]
    assert tries[0]
    assert tries[-1] is None
    assert answers.to_goal(rng, goal, lambda slot: "some quite other words")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("price * packets", "price * weeks", "earlier figures"),
        ("price * packets", "__import__('os')", "earlier figures"),
        ("[4, 8]", "[8, 4]", "least, most"),
        ("{money: [0.3, 0.6]}", "{amount: [1, 2]}", "only a frame's goal has amounts"),
        ("{day: [10, 20]}", "{local: river}", "local takes one of"),
        ("take: 2", "take: 5", "takes 5 of only 4"),
        ("on {sowing}.", "on {harvest}.", "may not use {harvest}"),
        ("    who: {housing: [owns, family]}", "    after: [added]", "no act of gardening"),
        ("    who: {housing: [owns, family]}", "    kinds: [money.nothing]", "kind of affair"),
        ("id: gardening.seed_order", "id: lending.seed_order", "must use {affair}"),
        ("        from:\n", "        rows:\n         names:\n", "cannot be listed here"),
    ],
)
def test_a_faulty_goal_is_refused_with_its_place(old, new, fault):
    assert old in DOCUMENTED
    with pytest.raises(InputError, match=f"seeds.yaml, \\w+.seed_order: .*{re.escape(fault)}"):
        load_catalogue((("seeds.yaml", DOCUMENTED.replace(old, new)),))


def test_a_fact_needs_a_goal_of_its_topic_that_suits_everybody():
    fact = """
preferences:
  - {id: soil, topic: soil, domains: [home], trait: openness, comes_up_in: gardening, levels: {low: &level
      {description: d, wish: w, shown: [["<<I dig>>.", "Good."]], became: [["<<I dig now>>.", "Good."]]},
      middle: *level, high: *level}}
"""
    with pytest.raises(InputError, match='soil: comes_up_in "gardening" has no goal that suits everybody'):
        load_catalogue((("seeds.yaml", DOCUMENTED + fact),))


def test_a_fact_comes_up_in_a_goal_of_its_topic_or_opens_its_session():
    catalogue, seen = load_catalogue(()), set()
    for _, plan in planned_sessions():
        for move in (move for move in plan.moves if move.disclosure and move.purpose != "correction"):
            section, name = move.source_ref.split("/")
            topic = getattr(getattr(catalogue, section, {}).get(name), "comes_up_in", None)
            assert plan.moves[0].source_ref.startswith(f"goals/{topic}.") if topic else plan.moves[0] is move
            seen.add(bool(topic))
    assert seen == {True, False}


def test_there_are_enough_goals_and_people_mention_their_families(tables):
    assert len(load_catalogue(()).goals) >= 60
    asked = tables["turns"].filter(pl.col("source_ref").str.starts_with("goals/"), role="user")
    assert asked["text"].str.contains(r"(?i)my (wife|husband|son|daughter)").any()


def test_a_listed_loan_is_one_that_was_told_with_its_correction_applied(tables):
    entries = tables["entries"].join(tables["affairs"].select("affair_id", "frame", "decimals"), on="affair_id")
    lists = tables["turns"].filter(pl.col("source_ref").str.contains("^goals/(lending|owing|fund)"), role="assistant")
    checked = 0
    for turn in lists.join(tables["sessions"].select("session_id", "started_at"), on="session_id").to_dicts():
        if not any(part.rows for part in load_catalogue(()).goals[turn["source_ref"].removeprefix("goals/")].answer):
            continue
        told = entries.filter(pl.col("told_at") < turn["started_at"], persona_id=turn["persona_id"]).to_dicts()
        mends = {entry["refers_to"]: entry["amount"] for entry in told if entry["act"] in ("corrected", "voided")}
        moves = [e for e in told if e["act"] in ("added", "taken") and e["detail"] and mends.get(e["fact_id"], 1)]
        for row in turn["text"].splitlines():
            if same := [
                e for e in moves if e["detail"].lower() in row.lower() and e["happened_on"].day in numbers_in(row)
            ]:
                assert {mends.get(e["fact_id"], e["amount"]) / 10 ** e["decimals"] for e in same} & set(numbers_in(row))
                checked += 1
    assert checked > 3


def test_the_assistant_names_the_advice_that_it_passes_over(tables):
    said = tables["mentions"].join(tables["facts"].select("fact_id", "source_ref"), on="fact_id")
    advised = said.filter(kind="recommended").join(tables["turns"].select("turn_id", "text"), on="turn_id")
    assert advised.height > 20
    for source, text in advised.select("source_ref", "text").rows():
        assert all(way.lower() in text.lower() for way in load_catalogue(()).situations[source.split("/")[1]].advice)
