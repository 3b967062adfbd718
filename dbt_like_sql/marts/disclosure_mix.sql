-- One layer of the ledger and one way of saying it, with how often that happens.
select fact_kind, kind as mention_kind, count(*) as mentions, count(distinct fact_id) as facts
from stg_mentions
group by all
