-- Where an entry calls something by a day, the user spoke of no other thing of that sort on that day.
with named as (
    select
        told.persona_id,
        told.day as recalled_day,
        unnest(['affair', 'value', 'detail', 'subject', 'subject', 'subject']) as slot,
        unnest([shape, frame, frame, 'person', 'person', 'person']) as sort,
        unnest([title, value, detail, subject, value, title]) as name
    from stg_entries as told
    join affairs using (affair_id)
    where told.channel = 'chat' and told.act not in ('nicknamed', 'described', 'renamed')
),

spoken_of as (
    select named.*
    from named
    left join entities using (persona_id, name)
    where sort <> 'person' or entities.kind <> 'thing'
)

select stg_recalls.fact_id, stg_recalls.name, spoken_of.name as other
from stg_recalls
join spoken_of using (persona_id, recalled_day, slot, sort)
where spoken_of.name <> stg_recalls.name
