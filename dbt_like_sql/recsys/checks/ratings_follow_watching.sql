-- An item has a rating exactly if a step rated it, and only if it was watched.
with rated as (
    select visit_id, item_id, true as was_rated from steps where action = 'rate'
)

select visit_id, item_id
from impressions
full join rated using (visit_id, item_id)
where (impressions.rating is not null) <> coalesce(rated.was_rated, false)
    or (impressions.rating is not null and not impressions.watched)
