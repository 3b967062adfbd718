-- Every entry is a fact with its act, told in one turn, at its time and not before it happened. What it refers to or
-- needs came before it.
with earlier as (
    select fact_id, persona_id, place, unnest(list_append(needs, refers_to)) as earlier_id from stg_entries
)

select entries.fact_id, 'it is not told once, at its time' as fault
from entries
left join stg_entries as told using (fact_id)
group by entries.fact_id
having (count(*) = 1 and bool_and(told.said_at = entries.told_at and entries.happened_on <= told.day)) is not true
union all
select fact_id, 'its fact has another act'
from entries
join facts using (fact_id)
where facts.kind <> 'entry' or facts.attribute <> entries.act
union all
select earlier.fact_id, 'it rests on what was not yet told'
from earlier
left join stg_entries as told on told.fact_id = earlier.earlier_id
where earlier.earlier_id is not null and (told.persona_id = earlier.persona_id and told.place < earlier.place) is not true
