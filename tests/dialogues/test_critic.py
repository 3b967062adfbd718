from dataclasses import replace
from datetime import date

import pytest
from support.lives import planned_sessions

from lifeloom.catalogue.loading import load_catalogue
from lifeloom.dialogues.critic import judge
from lifeloom.dialogues.gate import write_offline
from lifeloom.dialogues.offline import OfflineWriter, Responder
from lifeloom.dialogues.plan import DraftTurn, Move, PlannedMention, Wording
from lifeloom.dialogues.voice import Voice
from lifeloom.lives.records import Fact

GOOD = [
    "These days I drink green tea first thing. The kettle broke on Thursday.",
    "You could borrow a pan.",
    "Ana keeps bees, and she loves it.",
    "Good for her.",
    "Maybe I should try cocoa.",
    "It is an idea.",
    "My lucky number is nine.",
    "Nine it is.",
    "Sorry, I meant seven, not nine.",
    "Seven, then.",
]


@pytest.fixture(scope="module")
def plan():
    _, real = planned_sessions()[0]
    mentions = [
        PlannedMention(
            fact_id="drink",
            kind="stated",
            value="green tea",
            phrases=["green tea"],
            about="self",
            firm=True,
            rivals=["black coffee"],
        ),
        PlannedMention(fact_id="drink", kind="hypothetical", value="cocoa", phrases=["cocoa"]),
        PlannedMention(fact_id="day", kind="stated", value="2024-05-02", phrases=["on Thursday", "last Thursday"]),
        PlannedMention(
            fact_id="advice", kind="recommended", value="borrow a pan", phrases=["borrow a pan"], role="assistant"
        ),
        PlannedMention(fact_id="hobby", kind="about_other", value="bees", phrases=["bees"], about="Ana", firm=True),
        PlannedMention(fact_id="number", kind="slip", value="nine", phrases=["nine"]),
        PlannedMention(fact_id="number", kind="correction", value="seven", phrases=["seven"], about="self", firm=True),
    ]
    secret = Fact("s", "p", "secret", "self", "secret.pawned", "bangle", ["bracelet"], real.started_at, None, None, "")
    return replace(
        real,
        local_time=real.local_time.replace(year=2024, month=5, day=6),
        moves=[Move("stated", "", [], mentions=mentions)],
        people={"Ana": ("sister", "female"), "Ravi": ("friend", "male")},
        withheld=[secret],
        hidden_words=["I am sure they all laughed at me", "embarrassed"],
        past_days=[date(2024, 5, 2)],
    )


def judged(plan, changes):
    texts = [changes.get(position, text) for position, text in enumerate(GOOD)]
    draft = [DraftTurn(("user", "assistant")[n % 2], text) for n, text in enumerate(texts) if text is not None]
    return judge(plan, draft, load_catalogue(()), "IND"), draft


@pytest.mark.parametrize("changes", [{}, {0: "Green tea is what I drink now. The kettle broke last Thursday."}])
def test_a_faithful_draft_passes_with_exact_spans(plan, changes):
    judgement, draft = judged(plan, changes)
    assert judgement.faults == []
    quotes = [draft[found.position].text[slice(*found.span)].lower() for found in judgement.found]
    assert quotes[:2] + quotes[3:] == ["green tea", "cocoa", "borrow a pan", "bees", "nine", "seven"]


BROKE = " The kettle broke on Thursday."


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({0: "Hello." + BROKE}, "missing"),
        ({0: "Hello." + BROKE, 1: "You drink green tea. Do borrow a pan."}, "wrong_speaker"),
        ({0: "Ravi drinks green tea." + BROKE}, "wrong_person"),
        ({0: "Green tea is what my mother drinks." + BROKE}, "wrong_person"),
        ({0: "I saw Ravi. He drinks green tea." + BROKE}, "wrong_person"),
        ({2: "Ana visited, and I keep bees."}, "wrong_person"),
        ({0: "I don't drink green tea." + BROKE}, "negated"),
        ({4: "Maybe I should try cocoa. In truth I never drink green tea."}, "negated"),
        ({0: "I might drink green tea." + BROKE}, "hedged"),
        ({4: "I drink cocoa."}, "not_hedged"),
        ({4: "Maybe I should try cocoa. I had black coffee too."}, "rival_value"),
        ({4: "Maybe I should try cocoa. My favourite fruit is papaya."}, "rival_value"),
        ({6: "My lucky number is seven.", 8: "Sorry, I meant nine."}, "uncorrected_slip"),
        ({5: "It is an idea, like pawning the bangle."}, "withheld_fact"),
        ({4: "Maybe I should try cocoa. I miss my bracelet."}, "withheld_fact"),
        ({4: "Maybe I should try cocoa. I am sure they all laughed at me."}, "hidden_state"),
        ({4: "Maybe I should try cocoa. So embarrassed."}, "hidden_state"),
        ({3: "Good for {name}."}, "template_residue"),
        ({3: "Good for [NAME]."}, "template_residue"),
        ({2: "Ana keeps bees, and he loves it."}, "wrong_pronoun"),
        ({4: "Maybe I should try cocoa. I bought a kettle yesterday."}, "wrong_date"),
        ({4: "Maybe I should try cocoa. It broke last Friday."}, "wrong_date"),
        ({4: "Maybe I should try cocoa. Today is Sunday."}, "wrong_date"),
        ({3: '{"gist": "Good for her."}'}, "template_residue"),
        ({3: "..."}, "empty_turn"),
        ({9: None}, "turn_order"),
    ],
)
def test_a_corrupted_draft_is_rejected_for_the_right_reason(plan, changes, reason):
    judgement, _ = judged(plan, changes)
    assert {fault.code for fault in judgement.faults} == {reason}


PASTED = 'Good for her. ```python\nprint(hives)\n``` gave {"hives": 3}'


@pytest.mark.parametrize(
    ("changes", "residue"),
    [
        ({3: PASTED}, None),
        ({3: PASTED.replace('{"', '{\n  "')}, None),
        ({3: f"```\n{PASTED}\n```"}, "```"),
        ({3: PASTED, 5: "```json\nIt is an idea.```"}, "```json"),
        ({3: '{"gist": "Good for her."}'}, '{"gist'),
        ({3: f"{PASTED} for {{name}}"}, "{name}"),
        ({2: f"{GOOD[2]} {PASTED}"}, "```python"),
    ],
)
def test_only_the_markup_that_the_catalogue_gives_a_speaker_is_no_residue(plan, changes, residue):
    pasting = replace(plan, moves=[replace(plan.moves[0], wordings=[Wording("Hello.", PASTED)])])
    faults = [str(fault) for fault in judged(pasting, changes)[0].faults]
    assert faults == [f'template_residue: turn {max(changes)} contains "{residue}"'] * bool(residue)


def test_the_gate_keeps_every_verdict_and_gives_up_the_disclosure_at_fault():
    life, plan = next((life, plan) for life, plan in planned_sessions() if plan.focus == "goal")
    life = replace(life, sessions=[], turns=[], turn_states=[], mentions=[], verdicts=[])
    unsayable = replace(
        plan.moves[-1], mentions=[PlannedMention(fact_id="f", kind="stated", value="zzz", phrases=["zzz"])]
    )
    plan = replace(plan, moves=[*plan.moves[:-1], unsayable])
    write_offline(life, plan, OfflineWriter(life, load_catalogue(()), 0), load_catalogue(()), range(1, 5))
    assert [(verdict.accepted, bool(verdict.draft)) for verdict in life.verdicts] == [(False, True)] * 2 + [
        (True, False)
    ]
    assert len(life.sessions) == 1
    assert "f" not in {mention.fact_id for mention in life.mentions}


def test_the_responder_cannot_use_what_it_has_not_heard():
    responder = Responder(Voice(planned_sessions()[0][0].persona, load_catalogue(())))
    move = Move("follow", "", [], {"name": "my mother", "detail": "cat"})
    assert responder.reply(move, Wording("She says so.", "{name} is right.")) == "Your mother is right."
    with pytest.raises(KeyError):
        responder.reply(move, Wording("She says so.", "Poor {detail}."))


def test_a_value_is_cited_where_it_was_meant_and_not_where_its_word_first_occurs(plan):
    line = Wording("I have a sore ear.", "Poor you.")
    mention = PlannedMention(fact_id="f", kind="stated", value="ear", phrases=["ear"])
    move = Move("opening", "situations/health.tablets", [line], mentions=[mention])
    draft = [
        DraftTurn("user", "Lend me an ear?"),
        DraftTurn("assistant", "Gladly."),
        DraftTurn("user", line.line, wordings=(move.id_of(line),)),
        DraftTurn("assistant", line.reply),
    ]
    (found,) = judge(replace(plan, moves=[move]), draft, load_catalogue(()), "GBR").found
    assert found.position == 2
