-- No question is asked twice at one time or has a repeated option, and each names the date or person of its query.
select task_id, question
from stg_tasks
qualify count(*) over (partition by persona_id, asked_at, question) > 1
    or (options is not null) <> (format in ('choice', 'set', 'sequence'))
    or len(list_distinct(options)) < len(options)
    or not contains(question, coalesce(strftime(coalesce(as_of, said_on), '%-d %B %Y'), role, recipient, ''))
