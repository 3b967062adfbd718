-- Nobody takes part in an event before their birth or after their death.
select events.event_id, events.companion as who
from events
left join relations on relations.persona_id = events.persona_id and relations.name = events.companion
where events.companion is not null
    and (
        relations.name is null
        or events.local_time[:10]::date < relations.born_on
        or events.occurred_at > relations.died_at
    )

union all

select events.event_id, 'self'
from events
join personas using (persona_id)
where events.occurred_at not between personas.starts_at and personas.ends_at
