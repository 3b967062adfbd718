-- Exactly one option has a day and a dish that none of the four people is barred from.
-- Families: joint_constraints
with asked as (
    select * from stg_queries where family = 'joint_constraints'
),

latest as (
    select task_id, scope, subject, value, arg_max(act, place) as act
    from stg_heard
    where family = 'joint_constraints' and act in ('busy', 'freed', 'avoids', 'resumed')
    group by all
),

barred as (
    select task_id, scope, list(value) as items
    from latest
    join asked using (task_id, scope)
    where act in ('busy', 'avoids') and list_contains(query ->> '$.people[*]', subject)
    group by all
)

select
    asked.task_id,
    to_json(string_agg(letter) filter (not list_has_any(items, [split_part(option, ': ', 1), traits.value]))) as answer
from asked
join stg_options using (task_id)
left join barred using (task_id, scope)
left join wordings as traits
    on traits.source_ref = asked.source_ref and traits.kind = 'trait' and traits.line = split_part(option, ': ', 2)
group by asked.task_id, asked.scope
