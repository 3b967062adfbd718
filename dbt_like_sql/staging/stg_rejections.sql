-- One reason for which a critic rejected one draft.
with reasons as (
    select stage, subject_id, persona_id, attempt, critic, unnest(reasons) as reason
    from verdicts
    where not accepted
)

select *, split_part(reason, ':', 1) as code
from reasons
