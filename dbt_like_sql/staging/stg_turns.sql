-- One message or record, with the time of its session and its size in tokens of four characters.
select
    turns.turn_id,
    turns.session_id,
    turns.persona_id,
    sessions.started_at,
    turns.position,
    turns.role,
    turns.text,
    (length(turns.text) + 3) // 4 as tokens,
    turns.source_ref,
    turns.channel
from turns
join sessions using (persona_id, session_id)
