-- One tracking task and one scope in which its key must be found: the whole history, or the cited turns alone.
select
    tasks.task_id,
    scopes.scope,
    tasks.persona_id,
    tasks.family,
    tasks.asked_at,
    tasks.question,
    keys.query,
    keys.source_ref,
    affairs.affair_id,
    affairs.unit,
    affairs.decimals,
    affairs.depends_on,
    (keys.query ->> 'since')::date as since,
    (keys.query ->> 'until')::date as until
from tasks
join keys using (task_id)
join affairs on affairs.affair_id = (keys.query ->> 'affair') and affairs.persona_id = tasks.persona_id
cross join (values ('history'), ('cited')) as scopes (scope)
where tasks.level = 'tracking'
