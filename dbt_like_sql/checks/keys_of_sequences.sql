-- A sequence is in the order in which its items were said, and holds nothing but options.
with asked as (
    select task_id, persona_id, family, asked_at, source_ref, attribute, options, meanings, answers
    from stg_tasks
    where format = 'sequence'
),

derived as (
    select asked.task_id, list(asked.options[list_position(asked.meanings, told.situation)] order by told.said_at) as items
    from asked
    join stg_tellings as told on told.persona_id = asked.persona_id and list_contains(asked.meanings, told.situation)
    where asked.family = 'event_order' and told.said_at < asked.asked_at
    group by all
    union all
    select asked.task_id, list(said.said_value order by said.place)
    from asked
    join stg_mentions as said using (persona_id, source_ref, attribute)
    where asked.family = 'emotion_chain' and said.said_at < asked.asked_at
    group by all
)

select asked.task_id, asked.answers, derived.items as derived
from asked
left join derived using (task_id)
where asked.answers is distinct from derived.items
    or not list_has_all(asked.options, asked.answers)
    or (asked.family = 'event_order' and len(asked.answers) <> len(asked.options))
