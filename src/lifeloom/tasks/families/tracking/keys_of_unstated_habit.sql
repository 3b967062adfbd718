-- The usual is what all but at most one of the last five or six orders on that weekday were.
-- Families: unstated_habit
with orders as (
    select task_id, scope, value
    from stg_heard as heard
    join stg_queries using (task_id, scope)
    where heard.family = 'unstated_habit' and act = 'ordered' and dayname(happened_on) = (query ->> 'weekday')
    qualify row_number() over (partition by task_id, scope order by happened_on desc) <= 6
),

usual as (
    select task_id, scope, value
    from orders
    group by task_id, scope, value
    qualify count(*) >= greatest(4, sum(count(*)) over (partition by task_id, scope) - 1)
)

select asked.task_id, to_json(letter) as answer
from stg_queries as asked
left join usual using (task_id, scope)
left join stg_options as offered on offered.task_id = asked.task_id and lower(offered.option) = lower(usual.value)
