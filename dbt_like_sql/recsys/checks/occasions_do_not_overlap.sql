-- Nobody starts a visit before the time for their last one is over.
select occasion_id
from occasions
qualify started_at < lag(started_at + to_minutes(minutes)) over (partition by persona_id order by started_at)
