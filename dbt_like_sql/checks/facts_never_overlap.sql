-- One attribute of one subject has one value at a time, over an interval that runs forwards.
with ordered as (
    select
        fact_id, valid_from, valid_to,
        lead(valid_from) over (partition by persona_id, subject, attribute order by valid_from) as next_from
    from facts
)

select fact_id, valid_from, valid_to, next_from
from ordered
where valid_to <= valid_from or next_from < coalesce(valid_to, 'infinity')
