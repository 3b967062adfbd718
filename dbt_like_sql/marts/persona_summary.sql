-- One persona, with the size of their life and of their history.
with lived as (
    select persona_id, count(*) as events from stg_events group by persona_id
),

known as (
    select persona_id, count(*) as facts from facts group by persona_id
),

kept as (
    select persona_id, count(*) as affairs from affairs group by persona_id
),

said as (
    select
        persona_id,
        count(distinct session_id) as sessions,
        count(*) as turns,
        sum(tokens)::bigint as tokens,
        count(*) filter (channel <> 'chat') as records,
        (sum(tokens) filter (channel = 'chat'))::bigint as talk_tokens
    from stg_turns
    group by persona_id
)

select
    persona_id,
    personas.split,
    personas.name,
    personas.country,
    personas.sex,
    personas.age,
    coalesce(lived.events, 0) as events,
    coalesce(known.facts, 0) as facts,
    coalesce(said.sessions, 0) as sessions,
    coalesce(said.turns, 0) as turns,
    coalesce(said.tokens, 0) as tokens,
    coalesce(said.talk_tokens, 0) as talk_tokens,
    coalesce(said.records, 0) as records,
    coalesce(kept.affairs, 0) as affairs
from personas
left join lived using (persona_id)
left join known using (persona_id)
left join kept using (persona_id)
left join said using (persona_id)
