-- Besides its answer, a key accepts only the aliases of the fact that it cites.
with cited as (
    select evidence.task_id, facts.value, facts.aliases
    from evidence
    join facts using (fact_id)
)

select tasks.task_id, tasks.grading
from stg_tasks as tasks
left join cited on cited.task_id = tasks.task_id and cited.value = tasks.answer
where tasks.answerable
    and tasks.family in ('episodic_recall', 'current_value', 'past_value', 'multi_hop')
    and (tasks.grading ->> '$.aliases[*]') is distinct from cited.aliases
