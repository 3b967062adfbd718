-- A reminder gives the date at which its appointment stands. Only an entry marked outdated may give another.
with standing as (
    select *
    from entries
    where act in ('booked', 'moved', 'reminded', 'delayed', 'advanced')
        and fact_id not in (select refers_to from entries where act = 'voided')
),

shifted as (
    select
        *,
        sum(case act when 'delayed' then amount when 'advanced' then -amount else 0 end) over (
            partition by affair_id, detail order by number
        )::int as days_so_far
    from standing
)

select fact_id, due_on
from shifted
where due_on is not null
qualify act = 'reminded'
    and due_on - days_so_far
        is distinct from lag(due_on - days_so_far) over (partition by affair_id, detail order by number)
