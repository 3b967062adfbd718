-- No task may rest on something said after it is asked, or in another persona's life.
select tasks.task_id, sessions.session_id
from tasks
join evidence using (task_id)
join turns using (turn_id)
join sessions using (session_id)
where sessions.started_at >= tasks.asked_at or sessions.persona_id <> tasks.persona_id
