-- One domain, local hour and group of emotions, with its number of events.
select domain, local_hour, emotion_group, count(*) as events
from stg_events
group by all
