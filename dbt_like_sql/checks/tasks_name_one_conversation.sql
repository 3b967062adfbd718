-- A task that names a situation or a day points to one conversation, or to none if it is unanswerable.
with named as (
    select
        task_id,
        persona_id,
        asked_at,
        answerable or len(situations) > 0 as may_be_told,
        unnest(case
            when family = 'event_order' then meanings
            when len(situations) > 0 then situations
            else [split_part(source_ref, '/', 2)]
        end) as situation
    from stg_tasks
    where source_ref like 'situations/%' and said_on is null
)

select named.task_id, count(*) as conversations
from named
join stg_tellings as told using (persona_id, situation)
where told.said_at < named.asked_at
group by named.task_id, named.situation, named.may_be_told
having count(*) > named.may_be_told::int
union all
select tasks.task_id, count(*)
from stg_tasks as tasks
join sessions on sessions.persona_id = tasks.persona_id and left(sessions.local_time, 10)::date = tasks.said_on
where sessions.started_at < tasks.asked_at and sessions.focus <> 'records'
group by all
having count(*) > 1
