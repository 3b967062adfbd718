import random

import pytest
from anyascii import anyascii

from lifeloom.personas.categories import COUNTRIES
from lifeloom.personas.names import full_name, given_name


@pytest.mark.parametrize("country", COUNTRIES)
def test_each_sex_has_its_own_forty_one_word_names(country):
    rng = random.Random(0)
    female, male = ({given_name(rng, country, sex) for _ in range(2000)} for sex in ("female", "male"))
    assert min(len(female), len(male)) >= 40
    assert not female & male
    assert not (female | male) & {"Will", "May", "Hope", "An", "He", "Long", "Mark", "Grace", "Said"}
    assert all(name.isalpha() and max(name) < "\u0250" and anyascii(name).istitle() for name in female | male)


def test_full_names_follow_the_country():
    rng = random.Random(0)
    assert full_name(rng, "CHN", "female", "Xiulan").endswith(" Xiulan")
    assert len(full_name(rng, "ESP", "male", "Pedro").split()) == 3
    for _ in range(20):
        assert full_name(rng, "RUS", "female", "Olga").endswith("a")
        assert not full_name(rng, "RUS", "male", "Ivan").endswith("a")
    igbo = {full_name(rng, "NGA", "male", "Emeka").split()[1] for _ in range(300)}
    assert "Okafor" in igbo
    assert not igbo & {"Abubakar", "Balogun"}
