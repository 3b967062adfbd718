-- Exactly one option of a choice fits what was said, and it is the key. A set's key is all the options that fit.
with asked as (
    select
        task_id, persona_id, family, format, asked_at, source_ref, said_on, options, meanings,
        coalesce(answers, [answer]) as letters,
        if(attribute is null, attributes, [attribute]) as attributes
    from stg_tasks
    where format in ('choice', 'set')
),

traits as (
    select task_id, persona_id, asked_at, unnest(attributes) as attribute, generate_subscripts(attributes, 1) as number
    from asked
    where family <> 'recommendation'
),

shown as (
    select traits.task_id, traits.number, list(said.said_value order by said.place) as levels
    from traits
    join stg_mentions as said using (persona_id, attribute)
    where said.said_at < traits.asked_at and said.subject = 'self' and said.kind = 'implied'
    group by all
),

of_the_person as (
    select task_id, list(levels[-1] order by number) as latest, flatten(list(levels order by number)) as in_turn
    from shown
    group by all
),

of_the_episode as (
    select asked.task_id, list(said.said_value) as said
    from asked
    join stg_mentions as said using (persona_id, source_ref)
    where said.said_at < asked.asked_at
        and said.kind = case asked.family
            when 'recommendation' then 'recommended'
            when 'explicit_intents' then 'asked'
            when 'felt_emotion' then 'cue'
        end
        and said.day = coalesce(asked.said_on, said.day)
    group by all
),

offered as (
    select
        task_id,
        family,
        unnest(meanings) as meaning,
        unnest(options) as option,
        chr(64 + generate_subscripts(options, 1)::int) as letter
    from asked
),

fitting as (
    select task_id, list(letter order by letter) as letters
    from offered
    left join of_the_person using (task_id)
    left join of_the_episode using (task_id)
    where case
        when family in ('recommendation', 'explicit_intents', 'felt_emotion')
            then list_contains(said, meaning) and lower(option) = lower(meaning)
        when family = 'preference_drift' then meaning = array_to_string(in_turn, ' ')
        when family = 'fitting_reply'  -- their comfort style, and any topic but the one that they avoid
            then split_part(meaning, ' ', 1) = latest[1] and split_part(meaning, ' ', 2) <> latest[2]
        else meaning = array_to_string(latest, ' ')
    end
    group by all
)

select asked.task_id, asked.letters, fitting.letters as derived
from asked
left join fitting using (task_id)
where asked.letters is distinct from fitting.letters or len(asked.letters) >= len(asked.options)
