-- The right options are the members whose latest word, by the day on which it was given, puts them on the list.
-- Families: current_list
with heard as (
    select * from stg_heard where family = 'current_list' and act in ('joined', 'left', 'swapped')
),

words as (
    select task_id, scope, subject as member, act <> 'left' as is_in, happened_on, place from heard
    union all
    select task_id, scope, value, false, happened_on, place from heard where act = 'swapped'
),

latest as (
    select task_id, scope, lower(member) as member, arg_max(is_in, (happened_on, place)) as is_in from words group by all
)

select asked.task_id, to_json(list(offered.letter order by offered.letter) filter (latest.is_in)) as answer
from stg_queries as asked
join stg_options as offered using (task_id)
left join latest on latest.task_id = asked.task_id and latest.scope = asked.scope and latest.member = lower(offered.option)
where asked.family = 'current_list'
group by asked.task_id, asked.scope
