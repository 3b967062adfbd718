-- One category of one balanced dimension: the share aimed for against the share drawn.
with shares as (
    select *, sampled_count / sum(sampled_count) over (partition by dimension) as sampled_share
    from marginals
)

select dimension, category, target_share, sampled_count, sampled_share, sampled_share - target_share as gap
from shares
