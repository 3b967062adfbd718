-- One task, with its key and with the parts of its query as columns.
select
    tasks.task_id,
    tasks.persona_id,
    tasks.family,
    tasks.format,
    tasks.asked_at,
    tasks.question,
    tasks.options,
    keys.answerable,
    keys.source_ref,
    keys.grading,
    keys.answer ->> '$' as answer,
    if(tasks.format in ('set', 'sequence'), keys.answer ->> '$[*]', null) as answers,
    keys.query ->> 'attribute' as attribute,
    keys.query ->> '$.attributes[*]' as attributes,
    keys.query ->> '$.meanings[*]' as meanings,
    keys.query ->> '$.between[*]' as situations,
    keys.query ->> 'role' as role,
    keys.query ->> 'recipient' as recipient,
    (keys.query ->> 'as_of')::date as as_of,
    (keys.query ->> 'on')::date as said_on
from tasks
join keys using (task_id)
