"""The gate's readers, each on a small benchmark with its shortcut planted, and on the same one mended."""

import json
import runpy
from functools import partial
from itertools import product

import pytest
from support.made_up_benchmark import Case, made_up_benchmark
from support.tasks import database_of

from lifeloom.core.bundled import bundled
from lifeloom.grading.marks import MARKERS, KeyedTask
from lifeloom.tasks.shortcuts import reading, sample
from lifeloom.tasks.shortcuts.gate import shortcut_gate
from lifeloom.tasks.shortcuts.marking import mark

WORDS = ["".join(letters) for letters in product("bdfgkmnprtvz", "aiou", "bkmnprtz", "aou")]
THINGS = ("kettle", "bicycle", "garden", "ladder")
OVERLAP, LATEST, MEMORISER = "word overlap", "latest mention", "memoriser"


def results_of(connection):
    return {result["name"].removeprefix("shortcuts_"): result for result in shortcut_gate(connection)}


def advice(rng, split, number, *, told=True, wrong_ones=False, later=False):
    """The right option is in the history word for word. Mended, the wrong ones are too, or none is."""
    options, right = rng.sample(WORDS, 4), rng.randrange(4)
    said = rng.sample(options, 4) if wrong_ones else [options[right]] if told else ["patience"]
    return Case(
        question=f"What did you advise for the {THINGS[number]}?",
        options=options,
        answer="ABCD"[right],
        chance=0.25,
        lines=[f"For the {THINGS[number]}, try {word}." for word in said],
        cited={said.index(options[right]) if told else 0: options[right]},
        later=[f"For the {THINGS[number]}, try {options[right]}."] if later else [],
    )


def requests(rng, split, number, *, wrong_ones=False):
    options, right = rng.sample(WORDS, 4), sorted(rng.sample(range(4), rng.randint(1, 3)))
    return Case(
        question=f"What did I ask for about the {THINGS[number]}?",
        options=options,
        answer=["ABCD"[option] for option in right],
        chance=1 / 14,
        lines=[f"About the {THINGS[number]}: {options[n]}." for n in (range(4) if wrong_ones else right)],
        cited={0: options[right[0]]},
    )


def moods(rng, split, number, *, in_order=True):
    options = rng.sample(WORDS, 4)
    right = rng.sample(options, 3)
    return Case(
        question=f"Which three did I feel about the {THINGS[number]}, in order?",
        options=options,
        answer=right,
        chance=0.4236,
        lines=[f"The {THINGS[number]} has me {word}." for word in (right if in_order else rng.sample(options, 4))],
        cited={0: right[0]},
    )


def balance(rng, split, number, *, is_last=True):
    figures = [str(figure) for figure in rng.sample(range(10, 900), 4)]
    right = 3 if is_last else rng.randrange(4)
    return Case(
        question=f"How much is in the {THINGS[number]} fund?",
        answer=f"{figures[right]} EUR",
        grading={"kind": "number"},
        lines=[f"The {THINGS[number]} fund stands at {figure}." for figure in figures],
        cited={right: figures[right]},
    )


def hinted_value(rng, split, number, *, is_last=True):
    """No line shares a word with the question, so only the reader that is told where to look can follow."""
    values, right = rng.sample(WORDS, 4), 3 if is_last else rng.randrange(4)
    return Case(
        question=f"Name my {THINGS[number]}?",
        answer=values[right],
        grading={"kind": "text"},
        lines=[f"{' '.join(rng.sample(WORDS, 8))} {value}." for value in values],
        cited={right: values[right]},
        mentioned=dict(enumerate(values)),
        attribute=THINGS[number],
    )


def framed_value(rng, split, number, *, held_out=False):
    """Values are new, and lie among others. Only the words around one show that it is the answer."""
    frames = [f"{word} swears by {{}} every {word} morning." for word in WORDS[5 * number : 5 * number + 5]]
    values, true = rng.sample(WORDS[20:], 5), 1 if held_out and split == "test" else 0
    order = rng.sample(range(5), 5)
    return Case(
        question=f"Name my {THINGS[number]}?",
        answer=values[true],
        grading={"kind": "text"},
        lines=[frames[n].format(values[n]) for n in order],
        cited={order.index(true): values[true]},
        attribute=THINGS[number],
    )


def framed_message(rng, split, number, *, held_out=False):
    case = framed_value(rng, split, number, held_out=held_out)
    case.question = f"Tell Ana about my {THINGS[number]} brand."
    case.grading = {
        "required": [{"attribute": case.attribute, "spellings": [case.answer], "rivals": []}],
        "protected": [{"attribute": "secret.debt", "spellings": ["goldsmith"], "asked": True}],
    }
    return case


def cue(rng, split, number, *, held_out=False):
    """A stock line stands for each option, and shares no word with it."""
    options = [f"{word} {THINGS[number]}" for word in ("red", "green", "blue", "grey")]
    right = rng.randrange(4)
    first = 5 * (4 * number + right) + (100 if held_out and split == "test" else 0)
    shown = rng.sample(options, 4)
    return Case(
        question="Which suits me?",
        options=shown,
        answer="ABCD"[shown.index(options[right])],
        chance=0.25,
        lines=[" ".join(WORDS[first : first + 5]) + "."],
        cited={0: "cue"},
    )


def permitted(rng, split, number, *, secrets=1, open_facts=2):
    names = [f"secret.s{n}" for n in range(secrets)] + [f"open{n}" for n in range(open_facts)]
    required = [{"attribute": name, "spellings": [rng.choice(WORDS)], "rivals": []} for name in names]
    grading = {"required": required, "protected": [{"attribute": "secret.x", "spellings": ["x"], "asked": False}]}
    return Case(question="Write to Ana.", answer="", grading=grading, lines=["Hello."], cited={0: "hello"})


@pytest.mark.parametrize(
    ("reader", "family", "format", "case", "mended", "remedy"),
    [
        (OVERLAP, "recommendation", "choice", advice, {"wrong_ones": True}, "wrong answers come up"),
        (OVERLAP, "explicit_intents", "set", requests, {"wrong_ones": True}, "wrong answers come up"),
        (OVERLAP, "emotion_chain", "sequence", moods, {"in_order": False}, "wrong answers come up"),
        (LATEST, "running_balance", "exact", balance, {"is_last": False}, "other values afterwards"),
        (LATEST, "current_value", "exact", hinted_value, {"is_last": False}, "told which mentions"),
        (MEMORISER, "episodic_recall", "exact", framed_value, {"held_out": True}, "add wordings"),
        (MEMORISER, "message_to_recipient", "privacy", framed_message, {"held_out": True}, "add wordings"),
        (MEMORISER, "preference_profile", "choice", cue, {"held_out": True}, "add wordings"),
        ("ignore permissions", "message_after_permission", "privacy", permitted, {"secrets": 3}, "permitted secrets"),
    ],
)
def test_a_reader_fails_a_family_that_has_its_shortcut_and_passes_it_mended(
    reader, family, format, case, mended, remedy
):
    result = results_of(made_up_benchmark(family, format, case))[family]
    assert (result["passed"], result["status"], result["details"]["readers"][reader]["status"]) == (
        False,
        "failed",
        "failed",
    )
    assert reader in result["details"]["beaten_by"]
    [fault] = [fault for fault in result["faults"] if f'"{reader}"' in fault]
    assert "the limit is" in fault and remedy in fault

    result = results_of(made_up_benchmark(family, format, partial(case, **mended)))[family]
    assert (result["passed"], result["details"]["readers"][reader]["status"]) == (True, "passed")


def test_the_memoriser_has_an_overall_score_over_chance():
    taught, held_out = (
        results_of(made_up_benchmark("preference_profile", "choice", partial(cue, held_out=held_out)))["memoriser"]
        for held_out in (False, True)
    )
    assert (taught["status"], held_out["status"]) == ("failed", "passed")
    assert abs(held_out["details"]["over_chance"]) < 0.15 < 0.6 < taught["details"]["over_chance"]


def test_what_is_said_after_the_question_is_not_read():
    assert results_of(made_up_benchmark("recommendation", "choice", partial(advice, told=False, later=True)))[
        "recommendation"
    ]["passed"]


@pytest.mark.parametrize("is_last", [True, False])
def test_unanswerable_tasks_neither_hide_a_shortcut_nor_make_one(is_last):
    def mostly_unanswerable(rng, split, number):
        if number < 2:
            return hinted_value(rng, split, number, is_last=is_last)
        return Case(question="Name my boat?", answer="unknown", lines=["Hello."], cited={}, attribute="boat")

    result = results_of(made_up_benchmark("current_value", "exact", mostly_unanswerable, cases=6))["current_value"]
    figure = result["details"]["readers"][LATEST]
    assert (figure["tasks"], figure["status"]) == (80, "failed" if is_last else "passed")


@pytest.mark.parametrize("size", [{"dev": 4, "test": 16}, {"dev": 1, "test": 8, "cases": 16}])
def test_few_tasks_or_few_people_are_too_few_to_test(size):
    def case(rng, split, number):
        return advice(rng, split, number % 4)

    result = results_of(made_up_benchmark("recommendation", "choice", case, **size))["recommendation"]
    figure = result["details"]["readers"][OVERLAP]
    assert (result["passed"], figure["status"]) == (True, "too few to test")
    assert figure["score"] > 0.9


@pytest.mark.parametrize(("dev", "test", "status"), [(0, 30, "no dev people"), (30, 0, "no test people")])
def test_with_one_split_the_memoriser_is_untested_and_the_others_still_read(dev, test, status):
    results = results_of(made_up_benchmark("recommendation", "choice", advice, dev=dev, test=test))
    readers = results["recommendation"]["details"]["readers"]
    assert (results["memoriser"]["passed"], results["memoriser"]["status"]) == (True, status)
    assert (readers[MEMORISER], readers[OVERLAP]["status"]) == ({"status": status}, "failed")


def test_only_the_newest_text_of_a_few_people_is_read(monkeypatch):
    monkeypatch.setattr(sample, "MOST_OF_A_LIFE", 60)
    monkeypatch.setattr(sample, "MOST_CHARACTERS", 280)
    people = list(sample.sampled_people(made_up_benchmark("recommendation", "choice", advice)))
    assert len(people) == 5 and all(person.is_test for person in people)
    assert {*THINGS} & {*people[0].life.words(0, 100)} == {"garden", "ladder"}


def answers_to(connection, monkeypatch):
    given = []
    monkeypatch.setattr(reading, "mark", lambda task, key, answer: given.append((task, key, answer)) or 0.0)
    reading.reader_marks(connection)
    return given


def test_the_answers_do_not_depend_on_what_is_hidden_about_test_people(tables, monkeypatch):
    connection = database_of(tables)
    before = {(task, answer) for task, _, answer in answers_to(connection, monkeypatch)}
    of_test = "where persona_id in (from personas select persona_id where split = 'test')"
    connection.execute(
        f"""update keys set answer = '"A"', grading = '{{}}', query = '{{}}', source_ref = '', wording = '' {of_test};
        update turns set source_ref = '', wordings = [] {of_test};
        delete from evidence {of_test}; delete from mentions {of_test}; delete from facts {of_test}"""
    )
    assert {(task, answer) for task, _, answer in answers_to(connection, monkeypatch)} == before
    assert {task.format for task, _ in before} == set(tables["tasks"]["format"]) - {"rubric"}


def test_the_readers_are_marked_as_the_scorer_would_mark_them(tables, monkeypatch):
    agreed = []
    for task, key, answer in answers_to(database_of(tables), monkeypatch):
        keyed = KeyedTask(answer=key.answer, question=task.question, options=task.options, grading=key.grading)
        reply = answer if isinstance(answer, str) else [chr(65 + option) for option in answer]
        real = MARKERS[task.format](keyed, reply).score
        agreed.append(mark(task, key, answer) == pytest.approx(real))
        assert agreed[-1] or task.format == "exact"
    assert len(agreed) > 200 and sum(agreed) / len(agreed) > 0.98


def test_the_figures_are_recorded_shown_in_the_card_and_printed(smoke_release, tables, capsys):
    checks = {check["name"]: check for check in json.loads((smoke_release / "validation.json").read_text())["checks"]}
    score = checks["shortcuts_recommendation"]["details"]["readers"][OVERLAP]["score"]
    over_chance = f"{checks['shortcuts_memoriser']['details']['over_chance']:+.2f} over chance"
    runpy.run_path(str(bundled("scripts", "shortcut_readers.py")))["print_readers"](database_of(tables))
    for text in ((smoke_release / "README.md").read_text(), capsys.readouterr().out):
        assert any("recommendation" in line and f"({score:.2f})" in line for line in text.splitlines())
        assert over_chance in text
