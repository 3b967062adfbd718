-- A key that recalls a value is the last plain statement of it, or "unknown" if the history never touches on it.
with asked as (
    select task_id, persona_id, family, asked_at, source_ref, attribute, role, as_of, answer
    from stg_tasks
    where family in ('episodic_recall', 'current_value', 'past_value', 'multi_hop')
),

holders as (
    select asked.task_id, min(said.subject) as subject, count(distinct said.subject) as people
    from asked
    join stg_mentions as said
        on said.persona_id = asked.persona_id and said.attribute = 'relation' and said.said_value = asked.role
    where said.said_at < asked.asked_at
    group by all
),

heard as (
    select
        asked.task_id,
        arg_max(said.said_value, said.place) filter (said.is_plain and said.day <= coalesce(asked.as_of, said.day)) as value,
        count(distinct said.subject) as subjects,
        bool_or(said.kind = 'forget') as is_forgotten
    from asked
    left join holders using (task_id)
    join stg_mentions as said on said.persona_id = asked.persona_id and said.attribute = asked.attribute
    where said.said_at < asked.asked_at
        and case asked.family
            when 'episodic_recall' then said.source_ref = asked.source_ref
            when 'multi_hop' then said.subject = holders.subject
            else said.subject = 'self'
        end
    group by all
)

select asked.task_id, asked.answer, heard.value as derived
from asked
left join holders using (task_id)
left join heard using (task_id)
where asked.answer is distinct from if(heard.task_id is null, 'unknown', heard.value)
    or heard.subjects > 1
    or heard.is_forgotten
    or (asked.family = 'multi_hop' and holders.people is distinct from 1)
