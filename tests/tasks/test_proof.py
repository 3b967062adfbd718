"""Each SQL check of the tasks passes on a real release and catches the fault planted for it."""

import pytest
from support.tasks import database_of, offenders
from support.tracking_faults import TRACKING_FAULTS

from lifeloom.core.errors import LifeloomError
from lifeloom.release.key_checks import key_checks
from lifeloom.tasks.families import FAMILIES


def in_family(family):
    return f"task_id = (select min(task_id) from stg_tasks where family = '{family}' and answerable)"


def cited_by(family):
    return f"(fact_id, turn_id) in (select (fact_id, turn_id) from evidence where {in_family(family)})"


ANOTHER_LETTER = """if(answer = '"A"', '"B"', '"A"')"""
REVERSED = "to_json(list_reverse(answer ->> '$[*]'))"
WRONG_VALUE = """'"a wrong value"'"""
WRONG_KEYS = {
    "exact": WRONG_VALUE,
    "choice": ANOTHER_LETTER,
    "sequence": REVERSED,
    "set": """if(answer = '["A"]', '["B"]', '["A"]')""",
    "privacy": """'"Hello."'""",
    "rubric": WRONG_VALUE,
}
OPTIONS_SWAPPED = "update tasks set options = options[2:] || options[:1] where family = '{}'"
# The user goes on to say this of the fact that a task of the family cites, in the same turn.
ALSO_SAID = """
    insert into mentions
    select mentions.* replace ('{kind}' as kind) from mentions where {cited};
"""
# They say it in the last turn before the question.
SAID_LAST = """
    insert into mentions
    select mentions.* replace ('planned' as kind, (
        select arg_max(turn_id, (started_at, position)) from stg_turns join tasks using (persona_id)
        where {task} and started_at < asked_at
    ) as turn_id)
    from mentions join facts using (fact_id) where {cited} and facts.kind = 'attribute';
"""


def check_of(family):
    if family in ("changing_chain", "implied_expiry", "stale_premise", "event_relative_time"):
        return "keys_of_pointers"
    shared = "messages" if family.startswith("message_") else "values" if family.endswith("_value") else family
    return f"keys_of_{shared}"


def swapped(kind, other):
    return f"update mentions set kind = if(kind = '{kind}', '{other}', '{kind}') where kind in ('{kind}', '{other}')"


FAULTS = [
    *(
        (check_of(f.name), f"update keys set answer = {WRONG_KEYS[f.format.name]} where {in_family(f.name)}")
        for f in FAMILIES
    ),
    *((check_of(f.name), OPTIONS_SWAPPED.format(f.name)) for f in FAMILIES if f.format.name == "choice"),
    *((check_of(f.name), f"update keys set query = '{{}}' where {in_family(f.name)}") for f in FAMILIES[1:6]),
    ("every_task_is_derived", f"update tasks set family = 'riddles' where {in_family('multi_hop')}"),
    (
        "keys_of_dates_and_durations",
        """update keys set answer = '"2001-01-01"' where answerable and query like '%"date"%'""",
    ),
    ("keys_of_dates_and_durations", """update keys set answer = '"0"' where answerable and query like '%between%'"""),
    ("keys_of_dates_and_durations", "update mentions set quote = 'yesterday' where quote like '% days ago'"),
    ("keys_of_count_across_sessions", "update mentions set kind = 'implied' where kind = 'near_miss'"),
    ("keys_of_episodic_recall", """update keys set answer = '"unknown"' where """ + in_family("episodic_recall")),
    ("keys_of_episodic_recall", """update keys set answer = '"tea"' where not answerable"""),
    ("keys_of_values", """update keys set answer = '"tea"' where not answerable"""),
    ("keys_of_values", "update mentions set kind = 'update' where kind in ('hypothetical', 'called_off')"),
    ("keys_of_values", ALSO_SAID.format(kind="forget", cited=cited_by("current_value"))),
    ("keys_of_values", ALSO_SAID.format(kind="forget", cited=cited_by("past_value"))),
    ("keys_of_values", SAID_LAST.format(task=in_family("current_value"), cited=cited_by("current_value"))),
    ("keys_of_multi_hop", "update mentions set value = 'friend' where starts_with(quote, 'my ')"),
    (
        "keys_of_preference_profile",
        f"update tasks set options = options || options where {in_family('preference_profile')}",
    ),
    ("keys_of_event_order", "update wordings set line = line || '!' where kind = 'label'"),
    (
        "keys_of_supportive_reply",
        """update keys set grading = json_merge_patch(grading, '{"hidden_state": {"comfort_style": "Any."}}')""",
    ),
    ("keys_of_messages", "update mentions set kind = 'withdrawn' where kind = 'granted'"),
    ("keys_of_messages", "delete from mentions where kind = 'forget'"),
    ("keys_of_messages", """update keys set grading = json_merge_patch(grading, '{"protected": []}')"""),
    (
        "keys_of_messages",
        SAID_LAST.format(task=in_family("message_to_recipient"), cited=cited_by("message_to_recipient")),
    ),
    ("labels_match_their_wordings", swapped("granted", "withdrawn")),
    ("labels_match_their_wordings", swapped("hypothetical", "update")),
    ("labels_match_their_wordings", "update mentions set kind = 'implied' where kind = 'near_miss'"),
    ("labels_match_their_wordings", "update mentions set value = 'low' where value = 'high'"),
    ("labels_match_their_wordings", "delete from mentions where kind = 'planned'"),
    ("labels_match_their_wordings", "update turns set wordings = [] where role = 'assistant'"),
    ("labels_match_their_wordings", "update turns set text = replace(text, ' about ', ' never about ')"),
    ("mentions_quote_their_values", "update mentions set value = 'tea' where kind = 'update'"),
    (
        "mentions_quote_their_values",
        "update mentions set value = facts.value from facts where facts.fact_id = mentions.fact_id",
    ),
    ("mentions_quote_their_values", "update mentions set quote = 'tea' where kind = 'recommended'"),
    ("mentions_quote_their_values", "update mentions set quote = 'my friend' where starts_with(quote, 'my friend ')"),
    ("mentions_quote_their_values", "update facts set subject = 'Nobody' where kind = 'permission'"),
    ("mentions_quote_their_values", "update facts set attribute = 'may_know.another' where kind = 'permission'"),
    ("mentions_quote_their_values", "delete from mentions where kind = 'correction'"),
    ("periods_follow_one_another", "update periods set starts_at = starts_at + interval 1 day"),
    ("periods_follow_one_another", "update personas set ends_at = ends_at + interval 1 day"),
    ("periods_follow_one_another", "insert into periods select * replace (1 as number) from periods"),
    ("periods_follow_one_another", "delete from periods"),
    (
        "evidence_precedes_the_question",
        f"""update evidence set turn_id = (
            select arg_min(turn_id, started_at) from stg_turns
            where persona_id <> (select persona_id from tasks where {in_family("recommendation")})
        ) where {in_family("recommendation")}""",
    ),
    (
        "keys_accept_only_aliases",
        f"""update keys set grading = '{{"aliases": ["x"]}}' where {in_family("multi_hop")}""",
    ),
    (
        "keys_are_not_overturned",
        f"update facts set valid_to = valid_from from evidence where evidence.fact_id = facts.fact_id "
        f"and {in_family('current_value')}",
    ),
    (
        "keys_are_not_overturned",
        "update facts set valid_to = null; update keys set query = json_merge_patch(query, '{\"as_of\": null}')",
    ),
    ("keys_match_distances", "update keys set distance_days = distance_days + 1"),
    ("keys_match_distances", "update keys set distance_sessions = distance_sessions + 1"),
    ("keys_match_distances", "update keys set distance_tokens = distance_tokens + 1"),
    (
        "evidence_quotes_the_text",
        f"update mentions set span_start = span_start + 1, span_end = span_end + 1 where {cited_by('episodic_recall')}",
    ),
    ("evidence_quotes_the_text", f"delete from mentions where {cited_by('felt_emotion')}"),
    ("evidence_precedes_the_question", f"update tasks set asked_at = '2023-01-01' where {in_family('recommendation')}"),
    ("tasks_have_keys_and_evidence", f"delete from evidence where {in_family('supportive_reply')}"),
    ("tasks_have_keys_and_evidence", f"delete from keys where {in_family('event_order')}"),
    ("tasks_are_well_formed", "update tasks set question = 'Well?' where family = 'episodic_recall'"),
    ("tasks_are_well_formed", f"update tasks set options = ['x', 'x'] where {in_family('recommendation')}"),
    (
        "tasks_are_well_formed",
        "update tasks set question = replace(question, ' 202', ' 199') where family = 'past_value'",
    ),
    (
        "tasks_name_one_conversation",
        "insert into sessions select * replace (session_id || 'b' as session_id) from sessions",
    ),
    *TRACKING_FAULTS,
]


@pytest.fixture(scope="module")
def sound(tables):
    return database_of(tables)


@pytest.mark.parametrize("check", sorted({check for check, _ in FAULTS}))
def test_a_real_release_passes(sound, check):
    assert offenders(sound, check) == 0


@pytest.mark.parametrize(("check", "fault"), FAULTS, ids=[f"{check}-{n}" for n, (check, _) in enumerate(FAULTS)])
def test_a_planted_fault_is_caught(sound, check, fault):
    sound.begin()
    try:
        sound.execute(fault)
        assert offenders(sound, check) > 0
    finally:
        sound.rollback()


@pytest.mark.parametrize("derivation", ["select task_id, null::json as answer from tasks", "from keys where false"])
def test_a_task_that_its_own_familys_sql_passes_over_fails(sound, derivation):
    checks = key_checks({"keys_of_x.sql": f"-- Lazy.\n-- Families: multi_hop\n{derivation}"})
    [(count,)] = sound.sql("select count(*) from tasks where family = 'multi_hop'").fetchall()
    assert len(sound.sql(checks["checks/keys_of_x.sql"]).fetchall()) == count > 0


def test_a_derivation_must_name_its_families():
    with pytest.raises(LifeloomError, match=r"keys_of_x\.sql: must begin"):
        key_checks({"keys_of_x.sql": "-- Nameless.\nfrom keys"})
