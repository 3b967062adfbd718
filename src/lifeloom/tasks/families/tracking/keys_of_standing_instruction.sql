-- The answer is the one exception in force for the case that the question describes, or else the default.
-- Families: standing_instruction
with latest as (
    select task_id, scope, topic, arg_max(act, place) as act, arg_max(value, place) as value
    from stg_heard
    where family = 'standing_instruction' and act in ('ruled', 'excepted', 'lifted')
    group by all
),

cases as (
    select distinct asked.task_id, described.value as topic
    from stg_queries as asked
    join wordings as described on described.source_ref = asked.source_ref and described.kind = 'case'
    where contains(lower(asked.question), lower(described.line))
),

chosen as (
    select
        task_id,
        scope,
        coalesce(string_agg(value) filter (act = 'excepted' and cases.topic is not null), max(value) filter (act = 'ruled'))
            as value
    from latest
    left join cases using (task_id, topic)
    group by all
)

select asked.task_id, to_json(letter) as answer
from stg_queries as asked
left join chosen using (task_id, scope)
left join stg_options as offered on offered.task_id = asked.task_id and lower(offered.option) = lower(chosen.value)
