import json
import re
from collections import Counter

import pytest
from support.lives import lives_of

from lifeloom.catalogue.loading import as_written, bundled_files, load_catalogue, read_files
from lifeloom.catalogue.slots import fill
from lifeloom.catalogue.vocabulary import DOMAINS
from lifeloom.core.bundled import bundled
from lifeloom.core.errors import InputError
from lifeloom.recipes.recipe import Recipe

EXAMPLE = re.search(r"```yaml\n(situations:.*?)```", bundled("docs", "catalogue.md").read_text(), re.S).group(1)
ATTRIBUTE = """
attributes:
  - id: kite
    domains: [home]
    label: my kite's shape
    cues: [my kite]
    changes: never
    values: [fish, bird, box, star, dragon, diamond]
    stated: [["My kite is a {value}.", "A fine shape."]]
    questions: {current: ["What shape is my kite?"]}
"""


def test_the_bundled_catalogue_has_its_promised_size():
    catalogue = load_catalogue(())
    domains = Counter(situation.domain for situation in catalogue.situations.values())
    assert min(domains[domain] for domain in DOMAINS) >= 30
    assert domains.total() >= 320
    assert len(catalogue.storylines) >= 40
    assert len(catalogue.attributes) + len(catalogue.constraints) >= 60


def test_the_documented_domain_can_be_added_and_happens():
    lives = lives_of(Recipe(personas=6, domain_weights={"gardening": 30}), (("gardening.yaml", EXAMPLE),))
    assert "gardening.seedlings_eaten" in {event.kind for life in lives for event in life.events}


@pytest.mark.parametrize(
    ("text", "old", "new", "says"),
    [
        (EXAMPLE, "emotion: disappointment", "emotion: disapointment", 'Did you mean "disappointment"'),
        (EXAMPLE, "housing:", "house:", 'who "house" is unknown'),
        (EXAMPLE, "Found my {detail}", "Found my", "must contain {detail}"),
        (EXAMPLE, "Trails everywhere.", "Trails on {name}.", "{name} cannot be used"),
        (EXAMPLE, "Trails everywhere.", "Trails yesterday.", "may disagree with the session's date"),
        (EXAMPLE, "Trails everywhere.", "Trails on the okra.", "spelt out"),
        (EXAMPLE, "Will they grow back?", "So disappointed.", "cannot be masked"),
        (EXAMPLE, "<<", "", "must mark its telling words"),
        (EXAMPLE, "okra, ", "", "at least 6 values"),
        (EXAMPLE, ", {advice}.", ".", "advice needs"),
        (EXAMPLE, "appeals: {outdoors", "appeals: {eco", "would give away"),
        (ATTRIBUTE, "is a {value}", "is not a {value}", "negates"),
        (ATTRIBUTE, "is a {value}", "might be a {value}", "hedges"),
        (ATTRIBUTE, "My kite is", "My sister has", "wrong person"),
        (ATTRIBUTE, "box,", "big fish,", "Make the values distinct"),
        (ATTRIBUTE, "changes: never", "changes: often", "needs past questions"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_file(text, old, new, says):
    assert read_files([("mine.yaml", text)])[1] == []
    _, faults = read_files([("mine.yaml", text.replace(old, new, 1))])
    assert any(fault.startswith("mine.yaml, ") and says in fault for fault in faults)


def test_repeated_ids_and_unknown_preferences_are_refused():
    with pytest.raises(InputError, match=r'(?s)already in a\.yaml.*Did you mean "spending"'):
        load_catalogue((("a.yaml", EXAMPLE), ("b.yaml", EXAMPLE.replace("[spending,", "[spendng,"))))


def test_slots_agree_with_their_sentence_and_values_stay_text():
    values = {"job": "engineer", "name": "my mother", "odd": "{job}"}
    assert fill("A {job}. {name} has an {odd}.", values.__getitem__) == "An engineer. My mother has a {job}."


def test_an_id_that_was_free_in_the_first_release_stays_the_users():
    def own(entry_id):
        entry = next(a for a in bundled_entries("attributes") if a["id"] == "craft") | {"id": entry_id}
        return (("mine.yaml", json.dumps({"attributes": [entry]})),)

    assert (
        load_catalogue(own("shoe_size")).attributes["shoe_size"].label == load_catalogue(()).attributes["craft"].label
    )
    with pytest.raises(InputError, match="craft: this id is already in"):
        load_catalogue(own("craft"))


def bundled_entries(section):
    return [entry for name, text in bundled_files() for entry in as_written(name, text).get(section, ())]
