-- One tracking task, one scope, and one entry of its affair that stands in that scope, with its amount as corrected.
with entries_in_scope as (
    select
        asked.task_id, asked.scope, asked.family,
        told.fact_id, told.act, told.subject, told.value, told.topic, told.detail, told.amount, told.due_on, told.lines,
        told.refers_to, told.happened_on, told.counts_on, told.said_at, told.place
    from stg_queries as asked
    join stg_entries as told using (affair_id)
    where told.said_at < asked.asked_at
        and told.counts_on >= coalesce(asked.since, '-infinity')
        and told.counts_on <= coalesce(asked.until, 'infinity')
        and (asked.scope = 'history' or (asked.task_id, told.fact_id) in (select (task_id, fact_id) from evidence))
),

mended as (
    select
        *,
        bool_or(act = 'voided') over with_its_mends as is_voided,
        max(if(act = 'corrected', amount, null)) over with_its_mends as corrected_amount
    from entries_in_scope
    window with_its_mends as (
        partition by family, task_id, scope, if(act in ('voided', 'corrected', 'refunded'), refers_to, fact_id)
    )
)

select * exclude (is_voided, corrected_amount) replace (coalesce(corrected_amount, amount) as amount)
from mended
where not is_voided and act <> 'corrected'
