-- Where an entry calls something by a day, the user spoke of no other thing of that sort on that day.
with spoken_of as (
    select
        told.persona_id,
        told.day as recalled_day,
        told.affair_id,
        unnest(['affair', 'subject', 'value', 'detail']) as slot,
        unnest([shape, frame, frame, frame]) as sort,
        unnest([title, subject, value, detail]) as name
    from stg_entries as told
    join affairs using (affair_id)
    where told.channel = 'chat' and told.act not in ('nicknamed', 'described', 'renamed')
)

select stg_recalls.fact_id, stg_recalls.name, spoken_of.name as other
from stg_recalls
join spoken_of using (persona_id, recalled_day, slot, sort)
where spoken_of.name is not null and (spoken_of.name, spoken_of.affair_id) <> (stg_recalls.name, stg_recalls.affair_id)
