-- What an event presumes (a job, a child of the right age, a car) was true just before it.
with needs as (
    select preconditions.*, events.occurred_at, events.local_time[:10]::date as local_day
    from preconditions
    join events using (event_id)

    union all by name

    select event_id, persona_id, 'self' as subject, 'employment' as attribute, ['employed'] as allowed, occurred_at
    from events
    where place = 'work'
),

births as (
    select persona_id, 'self' as subject, born_on from personas
    union all
    select persona_id, name, born_on from relations
),

ages as (
    select
        needs.*,
        year(local_day) - year(born_on) - (strftime(local_day, '%m%d') < strftime(born_on, '%m%d'))::int as age
    from needs
    left join births using (persona_id, subject)
    where attribute = 'age'
),

lasting_facts as (
    select * from facts where kind in ('standing', 'relation')
)

select needs.event_id, needs.subject, needs.attribute, lasting_facts.value as found
from needs
left join lasting_facts
    on lasting_facts.persona_id = needs.persona_id
    and lasting_facts.subject = needs.subject
    and lasting_facts.attribute = needs.attribute
    and lasting_facts.valid_from < needs.occurred_at
    and needs.occurred_at <= coalesce(lasting_facts.valid_to, 'infinity')
where needs.attribute != 'age' and not coalesce(list_contains(needs.allowed, lasting_facts.value), false)

union all

select event_id, subject, attribute, age::varchar
from ages
where not coalesce(age between allowed[1]::int and allowed[2]::int, false)
