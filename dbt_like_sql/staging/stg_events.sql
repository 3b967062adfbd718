-- One event, with its local date and hour.
select
    event_id,
    persona_id,
    occurred_at,
    left(local_time, 10)::date as local_date,
    substr(local_time, 12, 2)::integer as local_hour,
    origin,
    domain,
    kind,
    emotion,
    emotion_group
from events
