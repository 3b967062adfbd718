-- Every action of a finished visit has a thought before it and a reflection after it.
select steps.visit_id, steps.position
from steps
join visits using (visit_id)
where visits.failure is null and (trim(steps.thought) = '' or coalesce(trim(steps.reflection), '') = '')
