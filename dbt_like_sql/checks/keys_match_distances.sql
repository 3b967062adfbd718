-- A key's distances are those from its earliest evidence to the end of its history.
with sized as (
    select persona_id, turn_id, started_at, position, tokens from stg_turns
),

running as (
    select
        persona_id,
        turn_id,
        started_at,
        sum(tokens) over (partition by persona_id order by started_at, position) as tokens,
        dense_rank() over (partition by persona_id order by started_at) as sessions
    from sized
),

session_ends as (
    select persona_id, started_at, max(tokens) as tokens, max(sessions) as sessions from running group by all
),

earliest as (
    select task_id, min(started_at) as started_at, min(tokens) as tokens, min(sessions) as sessions
    from evidence
    join running using (turn_id)
    group by all
)

select tasks.task_id, keys.distance_days, keys.distance_sessions, keys.distance_tokens
from tasks
asof join session_ends on session_ends.persona_id = tasks.persona_id and session_ends.started_at < tasks.asked_at
join keys using (task_id)
left join earliest using (task_id)
where keys.distance_days is distinct from (epoch_ms(tasks.asked_at) - epoch_ms(earliest.started_at)) // 86400000
    or keys.distance_sessions is distinct from session_ends.sessions - earliest.sessions
    or keys.distance_tokens is distinct from session_ends.tokens - earliest.tokens
