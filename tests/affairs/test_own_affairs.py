"""A user's own kinds of affair and layouts."""

import json
import re
from datetime import date
from pathlib import Path

import pytest
import yaml

from lifeloom.catalogue.loading import load_catalogue, read_files
from lifeloom.core.errors import InputError
from lifeloom.engine.preview import preview_persona
from lifeloom.recipes.recipe import Recipe
from lifeloom.records.local_forms import printed_date, printed_money

MANUAL = (Path(__file__).parents[2] / "docs" / "writing-affairs.md").read_text(encoding="utf-8")
(KIND,) = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1])["affairs"]
LAYOUT = {"id": "mine", "channel": "sms", "form": "message", "text": "{sender} {date}: {body}"}


def faults_in(**sections):
    return "\n".join(read_files([("mine.yaml", json.dumps(sections))])[1])


def test_the_manuals_example_gives_sessions_records_and_tasks(tmp_path):
    starts = [f"{story}/start" for story in load_catalogue(()).storylines]
    path = tmp_path / "mine.yaml"
    path.write_text(json.dumps({"affairs": [KIND | {"who": {}, "every": 2, "after": starts}]}))
    tables = preview_persona(Recipe(personas=1, history_tokens=32_000, catalogue=[path]), 1)
    own = tables["affairs"].filter(source_ref=f"affairs/{KIND['id']}")
    assert tables["entries"].join(own, on="affair_id")["told_by"].n_unique() > 1
    assert f"affairs/{KIND['id']}" in tables["keys"]["source_ref"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"id": "loans"}, "must begin with one of money"),
        ({"frame": "lendings"}, 'frame "lendings" is unknown.*lending'),
        ({"adds": []}, "needs adds"),
        ({"amounts": [6, 1]}, "the least first"),
        ({"titles": ["Ana"]}, "an account with one person"),
        ({"with": "uncle"}, 'with "uncle" is unknown'),
        ({"who": {"means": "vast"}}, 'who.means "vast" is unknown'),
        ({"opening": [["Keep count.", "I will."]]}, r"must use \{affair\}"),
        ({"talk": [["Is {cost} a lot?", "No."]]}, r"may not use \{cost\}"),
        ({"unit": "sack"}, "the singular and the plural"),
        ({"frame": "orders", "choices": ["tea", "soup"], "asks": ["what"]}, "choices has 2, and needs at least 4"),
        (
            {"frame": "spending", "senders": ["x"], "categories": [{"name": "c", "items": {"a": 1, "b|": 1, "c|": 1}}]},
            '"a" must be written',
        ),
    ],
)
def test_a_faulty_kind_is_refused_with_its_place(change, fault):
    assert faults_in(affairs=[KIND]) == ""
    assert re.search(rf"mine.yaml, [\w.]+: .*{fault}", faults_in(affairs=[KIND | change]))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"text": "{sender} {date}"}, "must use {body}"),
        ({"text": "{sender} {date} {body} {body}"}, "only once"),
        ({"text": "{sender} {date} {body} {chat1}"}, "may not use {chat1}"),
        ({"form": "till"}, "must use {lines}"),
    ],
)
def test_a_faulty_layout_is_refused(change, fault):
    assert faults_in(layouts=[LAYOUT]) == ""
    assert fault in faults_in(layouts=[LAYOUT | change])


@pytest.mark.parametrize(
    ("wordings", "fault"),
    [
        ({"said": ["{affair} paid."], "replies": ["Good."]}, "must use {amount}"),
        ({"said": ["Got {amount}."], "replies": ["Good."]}, "a line that can begin a session"),
        ({"said": ["{affair} paid {amount}."], "replies": ["On {when}."]}, "may not use {when}"),
        ({"said": ["{affair} paid {amount}."]}, "needs a reply"),
        ({"records": {"bank": ["In: {amount}"]}}, "must use {affair}"),
    ],
)
def test_a_faulty_frame_is_refused(wordings, fault):
    faults = faults_in(frames=[{"id": "lending", "acts": {"taken": wordings}}])
    assert fault in faults
    assert 'the act "added" has no wordings' in faults


@pytest.mark.parametrize("field", ["after", "clashes"])
def test_a_reference_to_nothing_is_refused(field):
    with pytest.raises(InputError, match=f'mine.yaml, {KIND["id"]}: {field} "nothing" is unknown'):
        load_catalogue((("mine.yaml", json.dumps({"affairs": [KIND | {field: ["nothing"]}]})),))


@pytest.mark.parametrize(
    ("country", "money", "day"),
    [
        ("USA", "$1,234.05", "03/04/2024"),
        ("DEU", "1.234,05 €", "04.03.2024"),
        ("IDN", "Rp 123.405", "04/03/2024"),
        ("JPN", "¥123,405", "2024/03/04"),
    ],
)
def test_records_print_money_and_dates_as_the_country_does(country, money, day):
    forms = load_catalogue(()).local_forms[country]
    assert (printed_money(forms, 123405), printed_date(forms.dates[0], date(2024, 3, 4))) == (money, day)
