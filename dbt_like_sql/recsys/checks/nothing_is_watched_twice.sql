-- Under one recommender, nobody watches an item twice.
select visits.persona_id, visits.recommender, impressions.item_id
from impressions
join visits using (visit_id)
where impressions.watched
group by all
having count(*) > 1
