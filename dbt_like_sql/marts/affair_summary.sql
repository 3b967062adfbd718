-- One affair, with how much was told of it and how often it is asked about.
with told as (
    select affair_id, count(*) as entries, count(*) filter (turns.channel <> 'chat') as records, max(told_at) as last_told_at
    from entries
    join mentions using (fact_id)
    join turns using (turn_id)
    group by affair_id
),

asked as (
    select query ->> 'affair' as affair_id, count(*) as tasks from keys group by all
)

select
    affair_id,
    affairs.persona_id,
    affairs.title,
    affairs.shape,
    affairs.source_ref,
    affairs.opened_at,
    told.last_told_at,
    coalesce(told.entries, 0) as entries,
    coalesce(told.records, 0) as records,
    coalesce(asked.tasks, 0) as tasks
from affairs
left join told using (affair_id)
left join asked using (affair_id)
