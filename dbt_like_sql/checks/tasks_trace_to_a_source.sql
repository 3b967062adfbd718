-- Every task traces to a source: all that it rests on comes from a hashed file or, in a model's session, a model call.
with model_turns as (
    select turns.source_ref
    from turns
    join sessions using (session_id)
    where sessions.writer = 'model' and turns.source_ref like 'calls/%'
),

rooted as (
    select task_id from keys semi join personas using (persona_id)
)

select task_id, via, source_ref
from task_sources
anti join model_turns using (source_ref)
where file is null
union all
select task_id, 'persona', null
from tasks
anti join rooted using (task_id)
