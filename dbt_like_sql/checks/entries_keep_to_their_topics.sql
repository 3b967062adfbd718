-- The link, particular or condition of an entry is the one that its clause means, and an item is in its own category.
with clauses as (
    select turn_id, wordings.value as topic, wordings.attribute as act
    from (select turn_id, unnest(wordings) as wording_id from turns)
    join (from wordings where kind = 'claim') as wordings using (wording_id)
),

items as (
    select fact_id, source_ref, unnest(lines::json[]) as line
    from entries
    join affairs using (affair_id)
    where act <> 'listed'
)

select fact_id, topic as label
from entries
join mentions using (fact_id)
anti join clauses
    on clauses.turn_id = mentions.turn_id
    and clauses.topic = entries.topic
    and clauses.act is not distinct from if(entries.act in ('swapped', 'copied'), entries.act, null)
where topic is not null
union all
select fact_id, line ->> 1
from items
anti join wordings
    on wordings.source_ref = items.source_ref
    and wordings.kind = 'category'
    and wordings.line = (items.line ->> 0)
    and wordings.value = (items.line ->> 1)
