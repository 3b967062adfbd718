-- One task and one piece of its evidence, with the rows behind it. An unanswerable task has one row, without evidence.
with quoted as (
    select fact_id, turn_id, list(quote order by span_start, kind) as quotes
    from mentions
    semi join evidence using (fact_id, turn_id)
    group by all
)

select
    tasks.task_id,
    tasks.persona_id,
    tasks.family,
    keys.answer,
    quoted.quotes,
    evidence.turn_id,
    turns.session_id,
    evidence.fact_id,
    facts.event_id,
    turns.channel,
    coalesce(entries.affair_id, keys.query ->> 'affair') as affair_id  -- the entry's, or else the one asked about
from tasks
left join keys on keys.task_id = tasks.task_id
left join evidence on evidence.task_id = tasks.task_id
left join quoted on quoted.fact_id = evidence.fact_id and quoted.turn_id = evidence.turn_id
left join turns on turns.turn_id = evidence.turn_id
left join facts on facts.fact_id = evidence.fact_id
left join entries on entries.fact_id = evidence.fact_id
