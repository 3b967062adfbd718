-- One channel, which is talk or a kind of record, with its share of all the text.
with sizes as (
    select channel, count(*) as turns, sum(length(text))::bigint as characters
    from turns
    group by channel
)

select channel, turns, characters // 4 as tokens, characters / sum(characters) over () as token_share
from sizes
