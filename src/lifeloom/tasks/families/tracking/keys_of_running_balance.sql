-- The balance is the last count, with what has been added and taken since.
-- Families: running_balance
with moves as (
    select task_id, scope, if(act = 'taken', -amount, amount) as amount
    from stg_heard
    where family = 'running_balance' and act in ('counted', 'added', 'taken')
    qualify place >= max(if(act = 'counted', place, null)) over (partition by task_id, scope)
),

balances as (
    select task_id, scope, sum(amount)::bigint as total from moves group by all
)

select task_id, to_json(concat_ws('.', total // (10 ** decimals)::bigint, if(decimals > 0, right('00' || total, decimals), null)) || ' ' || unit) as answer
from stg_queries
left join balances using (task_id, scope)
