-- One entry that calls something by the day on which the user spoke of it, with the entry of that day.
with spoken_of as (
    select told.*, affairs.shape, affairs.frame, affairs.title
    from stg_entries as told
    join affairs using (affair_id)
    where told.channel = 'chat'
),

recalling as (
    select distinct turn_id, slot
    from (select turn_id, unnest(wordings) as wording_id from turns where channel = 'chat')
    join (from wordings where kind = 'recalled') using (wording_id)
),

needing as (
    select spoken_of.*, slot, unnest(needs) as earlier_id from spoken_of join recalling using (turn_id)
)

select
    needing.fact_id,
    needing.persona_id,
    slot,
    case slot when 'affair' then needing.shape when 'subject' then 'person' else needing.frame end as sort,
    earlier.day as recalled_day,
    case slot
        when 'affair' then earlier.title when 'subject' then earlier.subject when 'value' then earlier.value
        else earlier.detail
    end as name
from needing
join spoken_of as earlier on earlier.fact_id = needing.earlier_id and earlier.affair_id = needing.affair_id
where earlier.day < needing.day and earlier.act not in ('nicknamed', 'described', 'renamed')
