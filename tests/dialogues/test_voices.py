import random
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.lives import planned_sessions

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.catalogue.slots import fill
from lifeloom.dialogues.dates import apart_from_dates
from lifeloom.dialogues.voice import Voice, fixed_words
from lifeloom.english.language import in_second_person
from lifeloom.lives.writing_habits import draw_habits

HABITS = ["american", "shorthand", "ampersands", "spells_out", "says_please", "lowercase", "greets", "no_full_stop"]


def voice(*habits, country="GBR"):
    persona = replace(planned_sessions()[0][0].persona, habits=list(habits), country=country, register="casual")
    return Voice(persona, load_catalogue(()))


@pytest.mark.parametrize(
    ("habit", "line", "said"),
    [
        ("american", "My favourite colour is {colour}.", "My favorite color is {colour}."),
        ("spells_out", "I'm sure it doesn't fit. Why doesn't it?", "I am sure it does not fit. Why doesn't it?"),
        ("plain", "I do not know.", "I don't know."),
        ("shorthand", "Please ask, because `people and rows` fails.", "Pls ask, bc `people and rows` fails."),
        (
            "says_please",
            "Can you list it? Could you do it, please?",
            "Can you please list it? Could you do it, please?",
        ),
        ("lowercase", "Tuesday suits. The rest is {Ana}'s.", "Tuesday suits. the rest is {Ana}'s."),
    ],
)
def test_a_habit_changes_the_words_and_leaves_slots_and_code_alone(habit, line, said):
    assert voice(habit).line(line) == said


def test_dates_times_and_units_are_the_persons_own():
    british, american = voice("ordinal_dates"), voice("miles", "pounds", "twelve_hours", "short_months", country="USA")
    said = [
        (v.date(date(2024, 3, 22)), v.time(19 * 60 + 40), v.distance(16), v.weight(5), v.temperature(20))
        for v in (british, american)
    ]
    assert said == [
        ("22nd March", "19:40", "16 km", "5 kg", "20°C"),
        ("Mar 22", "7:40 pm", "10 miles", "11 pounds", "68°F"),
    ]


def test_habits_fit_schooling_and_country():
    def share(habit, **person):
        person = {"country": "NGA", "age": 79, "education": "none"} | person
        return sum(habit in draw_habits(random.Random(seed), person, "casual") for seed in range(100)) / 100

    assert (share("plain"), share("shorthand"), share("american"), share("american", country="USA")) == (1, 0, 0, 1)
    assert share("plain", education="tertiary") < 0.25


LINES = [
    line for frame in load_catalogue(()).frames.values() for act in frame.acts.values() for line in act.said + act.plain
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(range(len(LINES))), st.sets(st.sampled_from(HABITS)), st.randoms(use_true_random=False))
def test_no_voice_changes_the_words_that_the_proof_looks_for(number, habits, rng):
    own = voice(*habits)
    said = own.finished(rng, fill(own.greeted(rng, own.line(LINES[number], rng)), lambda slot: "Ana"))
    assert all(part in said.lower() for part in fixed_words(LINES[number]))


def test_the_proof_still_has_words_to_look_for():
    assert fixed_words("I [just |]lent out to {affair} a {amount} note, and it's gone.") == [
        "out to",
        "note,",
        "it's gone",
    ]


@pytest.mark.parametrize(
    ("habit", "news", "request_", "said"),
    [
        ("plain", "Ana paid.", "Write a thank-you.", "Ana paid, so write a thank-you."),
        ("dashes", "Ana paid.", "Write a thank-you.", "Ana paid - write a thank-you."),
        ("plain", "Ana asked, so I paid.", "Write to her.", "Ana asked, so I paid. Write to her."),
        ("plain", "Ana paid.", "I want to thank her.", "Ana paid. I want to thank her."),
    ],
)
def test_news_joins_the_request_that_it_prompts_where_that_reads_well(habit, news, request_, said):
    assert voice(habit).because(news, request_) == said


def test_the_assistant_says_a_recalled_thing_back_from_its_own_side():
    assert in_second_person("the visit I told you about on Monday") == "the visit you told me about on Monday"


def test_a_sum_is_kept_apart_from_a_date_that_ends_in_a_number():
    assert apart_from_dates("On Mar 3 260 left, and on 3 March 5 came.") == "On Mar 3, 260 left, and on 3 March 5 came."
