-- One row per visit, with the context of its occasion.
select
    visits.*,
    occasions.started_at,
    occasions.daypart,
    case when occasions.day_off then 'day off' else 'workday' end as day,
    case when occasions.place in ('home', 'work') then occasions.place else 'elsewhere' end as place,
    occasions.mood,
    occasions.goal,
    case when occasions.minutes <= 30 then 'up to 30 minutes' else 'over 30 minutes' end as time_available
from visits
join occasions using (occasion_id)
