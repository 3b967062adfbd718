-- Every task has a key. It cites evidence if it is answerable, and is keyed "unknown" if it is not.
with cited as (
    select distinct task_id from evidence
)

select tasks.task_id, keys.answerable, keys.answer
from tasks
left join keys using (task_id)
left join cited using (task_id)
where keys.task_id is null
    or keys.persona_id <> tasks.persona_id
    or keys.answerable <> (cited.task_id is not null)
    or keys.answerable = (keys.answer = '"unknown"')
