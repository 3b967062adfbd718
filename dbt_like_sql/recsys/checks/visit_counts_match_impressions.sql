-- A visit's shown, watched and likes are those of its impressions.
with counted as (
    select visit_id, count(*) as shown, count_if(watched) as watched, count(*) filter (rating > 3) as likes
    from impressions
    group by visit_id
)

select visits.visit_id
from visits
left join counted using (visit_id)
where visits.shown <> coalesce(counted.shown, 0)
    or visits.watched <> coalesce(counted.watched, 0)
    or visits.likes <> coalesce(counted.likes, 0)
