-- One entry of an affair, with where it was told.
select
    entries.*,
    mentions.turn_id,
    turns.channel,
    sessions.started_at as said_at,
    left(sessions.local_time, 10)::date as day,
    epoch_ms(sessions.started_at) * 10000 + turns.position as place,  -- sorts a persona's entries as told
    coalesce(earlier.happened_on, entries.happened_on) as counts_on  -- a refund counts on the day of its purchase
from entries
join mentions using (fact_id)
join turns using (turn_id)
join sessions using (session_id)
left join entries as earlier on earlier.fact_id = entries.refers_to
