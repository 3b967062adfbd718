-- One stage, critic and reason, with the number of drafts rejected for it.
select stage, critic, code, count(distinct (subject_id, attempt)) as drafts
from stg_rejections
group by all
