"""Faults to plant in the affairs and tracking tasks of a release, each with the check that must catch it."""

TIES = "('nicknamed', 'described', 'renamed')"
# What was said before each of these then lapses, so the whole history gives another answer than the key.
SWITCHED_UNCITED = """
    update entries set act = 'switched' where act = 'linked' and fact_id not in (select fact_id from evidence)
    and affair_id in (select affair_id from affairs where frame = 'arrangement')
"""


def uncited(family, acts):
    """The entries stay in the history, so only the derivation from the cited turns can notice."""
    return f"""
        delete from evidence where fact_id in (select fact_id from entries where act in ({acts}))
        and task_id in (select task_id from tasks where family = '{family}')
    """


def relabelled(act, other):
    return f"update entries set act = '{other}' where act = '{act}'"


def changed(change, act):
    return f"update entries set {change} where act = '{act}'"


TRACKING_FAULTS = [
    ("keys_of_running_balance", uncited("running_balance", "'corrected', 'voided'")),
    ("keys_of_running_balance", relabelled("offered", "added")),
    ("keys_of_period_total", uncited("period_total", "'refunded'")),
    ("keys_of_period_total", relabelled("offered", "paid")),
    ("keys_of_period_total", "update entries set happened_on = happened_on + 20"),
    ("keys_of_current_list", uncited("current_list", "'joined'")),
    ("keys_of_current_list", relabelled("left", "joined")),
    ("keys_of_pointers", uncited("changing_chain", "'swapped'")),
    ("keys_of_pointers", relabelled("swapped", "copied")),
    ("keys_of_pointers", SWITCHED_UNCITED),
    ("keys_of_pointers", changed("happened_on = happened_on + 400", "linked")),
    ("keys_of_next_commitment", relabelled("delayed", "advanced")),
    ("keys_of_next_commitment", uncited("next_commitment", "'booked'")),
    ("keys_of_joint_constraints", uncited("joint_constraints", "'avoids'")),
    ("keys_of_joint_constraints", "update wordings set value = 'air' where kind = 'trait'"),
    ("keys_of_unstated_habit", changed("happened_on = happened_on - 1", "ordered")),
    ("keys_of_standing_instruction", "update wordings set line = 'on the moon' where kind = 'case'"),
    ("keys_accept_only_aliases", """update keys set grading = '{"aliases": ["x"]}' where query like '%"start"%'"""),
    ("labels_match_their_wordings", "update facts set attribute = 'added' where attribute = 'offered'"),
    ("entries_are_told_once", changed("told_at = told_at + interval 1 hour", "paid")),
    ("entries_are_told_once", changed("happened_on = happened_on + 30", "paid")),
    ("entries_are_told_once", changed("needs = [fact_id]", "paid")),
    ("entries_are_told_once", "delete from mentions where fact_id in (select fact_id from entries where act = 'paid')"),
    ("entries_are_told_once", relabelled("offered", "added")),
    ("entries_name_their_entities", "update entries set needs = []"),
    ("entries_name_their_entities", f"update entries set value = 'Nobody' where act in {TIES}"),
    ("entries_name_their_entities", changed("value = 'the moon'", "linked")),
    ("entries_name_their_entities", "update affairs set title = 'the moon' where shape = 'account'"),
    ("entries_state_their_figures", changed("amount = amount * 10 + 1", "taken")),
    ("entries_state_their_figures", changed("amount = 6", "delayed")),
    ("entries_state_their_figures", "update entries set due_on = due_on + 1"),
    ("entries_state_their_figures", changed("happened_on = happened_on - 1", "paid")),
    ("entries_state_their_figures", changed("refers_to = (select min(fact_id) from entries)", "corrected")),
    ("entries_name_their_entities", "delete from wordings where kind = 'recalled'"),
    (
        "entries_recall_one_thing",
        "update sessions set local_time = left(local_time, 8) || '01'",
    ),
    ("entries_keep_to_their_topics", changed("topic = 'another'", "excepted")),
    ("entries_keep_to_their_topics", relabelled("swapped", "copied")),
    ("entries_keep_to_their_topics", changed("""lines = replace(lines, '", "', '", "not ')""", "bought")),
    ("records_add_up", changed("amount = amount + 1", "quoted")),
    ("records_add_up", changed("amount = amount + 1", "charged")),
    ("records_add_up", changed("amount = amount * 100", "refunded")),
    ("records_add_up", "update turns set text = 'Thank you' where channel = 'receipt'"),
    ("reminders_agree_with_bookings", changed("due_on = due_on + 1", "reminded")),
    ("tracking_tasks_are_well_formed", "update tasks set question = 'How much?' where family = 'period_total'"),
    ("tracking_tasks_are_well_formed", uncited("running_balance", TIES[1:-1])),
    ("tracking_tasks_are_well_formed", "update keys set wrong_answers = json_object('stale_value', json(answer))"),
    ("tracking_tasks_are_well_formed", "update keys set difficulty = null"),
]
