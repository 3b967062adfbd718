"""Each SQL check of the tasks passes on a real release and catches the fault planted for it."""

import pytest
from support.tasks import database_of

from lifeloom.core.bundled import bundled


def in_family(family):
    return f"task_id = (select min(task_id) from stg_tasks where family = '{family}' and answerable)"


def cited_by(family):
    return f"(fact_id, turn_id) in (select (fact_id, turn_id) from evidence where {in_family(family)})"


ANOTHER_LETTER = """if(answer = '"A"', '"B"', '"A"')"""
REVERSED = "to_json(list_reverse(answer ->> '$[*]'))"
WRONG_KEYS = [
    *(
        ("keys_of_values", f, "'\"a wrong value\"'")
        for f in ("episodic_recall", "current_value", "past_value", "multi_hop")
    ),
    ("keys_of_dates_and_counts", "count_across_sessions", "'\"9\"'"),
    ("keys_of_sequences", "event_order", REVERSED),
    ("keys_of_sequences", "emotion_chain", REVERSED),
    ("keys_of_options", "explicit_intents", """if(answer = '["A"]', '["B"]', '["A"]')"""),
    *(
        ("keys_of_options", family, ANOTHER_LETTER)
        for family in (
            "recommendation",
            "implicit_constraint",
            "implicit_intents",
            "felt_emotion",
            "preference_profile",
            "preference_drift",
            "fitting_reply",
        )
    ),
    ("keys_of_messages", "message_to_recipient", "'\"Hello.\"'"),
]
FAULTS = [
    *((check, f"update keys set answer = {wrong} where {in_family(family)}") for check, family, wrong in WRONG_KEYS),
    (
        "keys_of_dates_and_counts",
        """update keys set answer = '"2001-01-01"' where answerable and query like '%"date"%'""",
    ),
    ("keys_of_dates_and_counts", """update keys set answer = '"0"' where answerable and query like '%between%'"""),
    ("keys_of_dates_and_counts", "update mentions set quote = 'yesterday' where quote like '% days ago'"),
    ("keys_of_dates_and_counts", "update mentions set kind = 'implied' where kind = 'near_miss'"),
    ("keys_of_values", """update keys set answer = '"unknown"' where """ + in_family("episodic_recall")),
    ("keys_of_values", """update keys set answer = '"tea"' where not answerable"""),
    ("keys_of_values", "update mentions set kind = 'update' where kind in ('hypothetical', 'called_off')"),
    ("keys_of_values", "update mentions set value = 'friend' where starts_with(quote, 'my ')"),
    ("keys_of_options", f"update tasks set options = list_reverse(options) where {in_family('recommendation')}"),
    ("keys_of_options", "update keys set query = replace(query, 'middle', 'low')"),  # two options fit
    ("keys_of_messages", "update mentions set kind = 'withdrawn' where kind = 'granted'"),
    ("keys_of_messages", "delete from mentions where kind = 'forget'"),
    ("keys_of_messages", """update keys set grading = json_merge_patch(grading, '{"protected": []}')"""),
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
]


def offenders(connection, check):
    query = bundled("dbt_like_sql", "checks", f"{check}.sql").read_text(encoding="utf-8")
    return connection.sql(f"select count(*) from ({query})").fetchall()[0][0]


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
