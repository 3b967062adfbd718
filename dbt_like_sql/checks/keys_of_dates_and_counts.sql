-- A date follows from the words used and the day they were said; a duration from two sessions; a count from mentions.
with asked as (
    select task_id, persona_id, asked_at, source_ref, attribute, situations, answer
    from stg_tasks
    where family in ('dates_and_durations', 'count_across_sessions')
),

heard as (
    select asked.task_id, said.attribute, said.kind, said.turn_id, said.day, lower(said.quote) as words
    from asked
    join stg_mentions as said using (persona_id, source_ref, attribute)
    where said.said_at < asked.asked_at
),

days_back as (
    select
        task_id,
        day,
        case
            when words = 'yesterday' then 1
            when words = 'the day before yesterday' then 2
            when words like '% ago'
                then list_position(['one', 'two', 'three', 'four', 'five', 'six'], split_part(words, ' ', 1))
            else list_position([lower(dayname(day - back)) for back in [1, 2, 3, 4, 5, 6, 7]], split_part(words, ' ', 2))
        end as back
    from heard
    where attribute = 'date'
),

derived as (
    select task_id, string_agg(coalesce((day - back::int)::varchar, 'unreadable')) as answer
    from days_back
    group by all
    union all
    select task_id, count(distinct turn_id)::varchar
    from heard
    where attribute = 'tally' and kind = 'implied'
    group by all
    union all
    select asked.task_id, (max(told.day) - min(told.day))::varchar
    from asked
    join stg_tellings as told on told.persona_id = asked.persona_id and list_contains(asked.situations, told.situation)
    where told.said_at < asked.asked_at
    group by all
    having count(distinct told.situation) = 2
)

select asked.task_id, asked.answer, derived.answer as derived
from asked
left join derived using (task_id)
where asked.answer is distinct from coalesce(derived.answer, 'unknown')
