-- A tracking question names what its query asks. It cites all that its entries need, and no wrong answer is its key.
with asked as (
    select tasks.task_id, tasks.question, keys.query, keys.answer, keys.difficulty, keys.wrong_answers, affairs.frame
    from tasks
    join keys using (task_id)
    left join affairs on affairs.affair_id = (keys.query ->> 'affair')
    where tasks.level = 'tracking'
),

named as (
    select
        task_id,
        question,
        unnest(coalesce(query ->> '$.people[*]', []) || [
            query ->> 'category',
            query ->> 'weekday',
            query ->> 'premise',
            if(frame = 'chain', query ->> 'start', null),
            strftime((query ->> 'since')::date, 'from %-d %B %Y'),
            strftime((query ->> 'until')::date, 'to %-d %B %Y')
        ]) as part
    from asked
),

needed as (
    select task_id, unnest(list_append(needs, refers_to)) as fact_id from evidence join entries using (fact_id)
)

select task_id, 'the question does not name ' || part as fault
from named
where not contains(lower(question), lower(part))
union all
select task_id, 'it does not cite ' || fact_id
from needed
anti join evidence using (task_id, fact_id)
where fact_id is not null
union all
select task_id, 'it lacks its difficulty, or a wrong answer is its key'
from asked
where difficulty is null or list_contains(wrong_answers -> '$.*', json(answer)) is not false
