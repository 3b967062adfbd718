-- Links are followed back from the question, through swaps and copies. A particular lapses with what it hangs on.
-- Families: changing_chain, implied_expiry, stale_premise, event_relative_time
with recursive asked as (
    select * from stg_queries
    where family in ('changing_chain', 'implied_expiry', 'stale_premise', 'event_relative_time')
),

-- What the story says of the home or job that the affair depends on.
life_changes as (
    select asked.task_id, asked.scope, said.fact_id, said.kind, facts.attribute, facts.value, facts.valid_from
    from asked
    join facts on facts.persona_id = asked.persona_id and facts.kind = 'attribute' and facts.subject = 'self'
    join stg_mentions as said using (fact_id)
    where asked.family = 'implied_expiry' and list_contains(asked.depends_on, facts.attribute)
        and said.said_at < asked.asked_at
        and (asked.scope = 'history' or (asked.task_id, fact_id) in (select (task_id, fact_id) from evidence))
),

landmarks as (
    select distinct asked.task_id, coalesce(entries.happened_on, try_cast(facts.value as date)) as day
    from asked
    join evidence on evidence.task_id = asked.task_id and evidence.fact_id = (asked.query ->> 'landmark')
    join facts using (fact_id)
    left join entries using (fact_id)
),

links as materialized (
    select task_id, scope, act, coalesce(subject, topic) as subject, value, place, said_at
    from stg_heard
    left join landmarks using (task_id)
    where family in ('changing_chain', 'implied_expiry', 'stale_premise', 'event_relative_time')
        and act in ('linked', 'switched', 'swapped', 'copied')
        and (family <> 'event_relative_time' or happened_on <= landmarks.day)
),

changes as materialized (
    select * from links
    union all
    select * replace (value as subject, subject as value) from links where act = 'swapped'
),

walk (task_id, scope, node, steps_left, before, place, said_at) as (
    select task_id, scope, query ->> 'start', (query ->> 'steps')::int, null::bigint, null::bigint, null::timestamptz
    from asked
    union all
    select
        walk.task_id,
        walk.scope,
        changes.value,
        walk.steps_left - (changes.act in ('linked', 'switched'))::int,
        if(changes.act in ('swapped', 'copied'), changes.place, null),
        changes.place,
        changes.said_at
    from walk
    join changes on changes.task_id = walk.task_id and changes.scope = walk.scope and changes.subject = walk.node
    where walk.steps_left > 0 and coalesce(changes.place < walk.before, true)
    qualify changes.place = max(changes.place) over (partition by walk.task_id, walk.scope)
),

upsets as (
    select task_id, scope, place from links where act = 'switched'
    union all
    select task_id, scope, epoch_ms(valid_from) * 10000 from life_changes where kind = 'update'
),

found as (
    select
        asked.task_id,
        asked.family,
        asked.query ->> 'premise' as premise,
        case
            when walk.node is null then 'unknown'
            when lapsing.value is not null and last_upset.place > walk.place then 'no longer known'
            else walk.node
        end as value
    from asked
    left join walk on walk.task_id = asked.task_id and walk.scope = asked.scope and walk.steps_left = 0
    left join (select task_id, scope, max(place) as place from upsets group by all) as last_upset
        on last_upset.task_id = asked.task_id and last_upset.scope = asked.scope
    left join wordings as lapsing
        on lapsing.source_ref = asked.source_ref and lapsing.kind = 'lapses' and lapsing.value = (asked.query ->> 'start')
)

select found.task_id, to_json(if(found.family = 'stale_premise', offered.letter, found.value)) as answer
from found
left join stg_options as offered
    on offered.task_id = found.task_id
    and offered.option = if(value = premise, 'Go ahead, as that is still right', 'Point out that this has changed, to ' || value)
