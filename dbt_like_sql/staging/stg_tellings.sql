-- One session in which a situation was told.
select
    sessions.persona_id,
    sessions.session_id,
    sessions.started_at as said_at,
    left(sessions.local_time, 10)::date as day,
    events.kind as situation,
    events.source_ref
from sessions
join events using (event_id)
where events.origin = 'situation'
