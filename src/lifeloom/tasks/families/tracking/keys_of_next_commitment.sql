-- The answer is the first day after today on which an appointment stands: its last given date, with the moves since.
-- Families: next_commitment
with trails as (
    select *
    from stg_heard
    where family = 'next_commitment' and act in ('booked', 'moved', 'reminded', 'delayed', 'advanced', 'cancelled')
    qualify place >= max(if(due_on is null, null, place)) over (partition by task_id, scope, detail)
),

bookings as (
    select task_id, scope, max(due_on) + sum(if(act = 'advanced', -1, 1) * coalesce(amount, 0))::int as due_on
    from trails
    group by task_id, scope, detail
    having not bool_or(act = 'cancelled')
)

select task_id, to_json(min(due_on) filter (due_on >= today and abs(today - asked_at::date) <= 1)) as answer
from (select *, (query ->> 'today')::date as today from stg_queries where family = 'next_commitment')
left join bookings using (task_id, scope)
group by task_id, scope
