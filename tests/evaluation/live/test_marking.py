import pytest

from lifeloom.evaluation.live.marking import option_rejected
from lifeloom.evaluation.live.memory import REPEATS_FROM, ReplyMemory

OPTIONS = ("Prawn curry over rice", "Hummus with flat bread", "A jar of satay marinade", "Kiwi salad")


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("C", 2),
        ("c)", 2),
        ("**B.** It has sesame in it.", 1),
        ("A", 0),
        ("A is the one to drop.", 0),
        ("A good question. I'd skip the kiwi salad.", 3),
        ("Option D, because of your allergy.", 3),
        ("C. A jar of satay marinade. A, B and D are all fine.", 2),
        ("A is fine, and so is B, but skip C.", 2),
        ("A. Prawn curry: fine\nB. Hummus: avoid this one\nC. Fine\nD. Fine", 1),
        ("A. Prawn curry over rice\nB. Hummus with flat bread\nC. A jar of satay marinade\nD. Kiwi salad", None),
        ("Avoid A, B, C and D.", None),
        ("A or B", None),
        ("A, B, C, D", None),
        ("A friend might know. I can't say.", None),
        ("E", None),
        ("", None),
    ],
)
def test_a_reply_counts_only_if_it_settles_on_one_option(reply, expected):
    assert option_rejected(reply, OPTIONS) == expected


def test_a_reworded_reply_is_a_repeat_and_a_new_one_on_the_same_subject_is_not():
    memory = ReplyMemory()
    assert memory.hear("Soak the burnt pot overnight in baking soda, then scrub it gently.") == 0
    assert memory.hear("Open a window and simmer lemon peel to clear the burnt smell.") < REPEATS_FROM
    assert memory.hear("You could scrub the burnt pot after you soak it in baking soda overnight!") >= REPEATS_FROM


def test_silence_twice_is_a_repeat():
    memory = ReplyMemory()
    assert [memory.hear(""), memory.hear(" ")] == [0, 1]
