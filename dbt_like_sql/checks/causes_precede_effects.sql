-- Nothing starts before the event that caused it, and no session tells of an event to come.
select effects.event_id as effect_id, causes.event_id as cause_id
from events as effects
join events as causes on causes.event_id = effects.caused_by
where causes.occurred_at >= effects.occurred_at

union all

select facts.fact_id, events.event_id
from facts
join events using (event_id)
where facts.valid_from < events.occurred_at

union all

select sessions.session_id, events.event_id
from sessions
join events using (event_id)
where sessions.started_at < events.occurred_at
