-- Nothing happens while the day's schedule says sleep, unless it is about not sleeping.
with timed as (
    select event_id, sleepless, schedule, 60 * local_time[12:13]::int + local_time[15:16]::int as minute
    from events
)

-- The schedule starts at 04:00, with a letter for each half hour.
select event_id, minute
from timed
where not sleepless and schedule[((minute + 1200) % 1440) // 30 + 1] = 'C'
