-- One task and one source that it rests on: by way of its persona, key, wording or affair, or what it cites.
with origins as (
    select task_id, keys.persona_id, 'persona' as via, personas.source_ref from keys join personas using (persona_id)
    union all
    select task_id, persona_id, 'key', source_ref from keys
    union all
    -- A wording is <list>/<number>, or begins with the catalogue entry that words the question itself.
    select task_id, persona_id, 'wording',
        if(starts_with(wording, source_ref || '/'), source_ref, 'wordings/' || split_part(wording, '/', 1))
    from keys
    union all
    -- A record cites its layout, but its body and the question are worded by the affair's frame.
    select task_id, keys.persona_id, 'affair', 'frames/' || affairs.frame
    from keys
    join affairs on affairs.affair_id = (keys.query ->> 'affair')
    union all
    select task_id, evidence.persona_id, 'affair', 'frames/' || affairs.frame
    from evidence
    join entries using (fact_id)
    join affairs using (affair_id)
    union all
    select task_id, evidence.persona_id, 'turn', turns.source_ref from evidence join turns using (turn_id)
    union all
    select task_id, evidence.persona_id, 'fact', facts.source_ref from evidence join facts using (fact_id)
    union all
    select task_id, evidence.persona_id, 'event', events.source_ref
    from evidence
    join facts using (fact_id)
    join events using (event_id)
)

select distinct
    *,
    -- All cells of the population share their files, as do all rows of the user's table.
    if(source_ref like 'ipf/%' or source_ref like 'profiles/%', split_part(source_ref, '/', 1), source_ref) as entry
from origins
