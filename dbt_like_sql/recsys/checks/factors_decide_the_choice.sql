-- Where factors are stored, the item was watched exactly if they add up to more than 0.
select visit_id, item_id
from impressions
where factors is not null
    and watched <> (round(list_sum(map_values(factors::json::map(varchar, double))), 2) > 0)
