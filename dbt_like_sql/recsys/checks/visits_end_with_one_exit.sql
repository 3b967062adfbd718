-- A finished visit has a satisfaction, and its steps run without a gap to one exit, on its exit page.
select visits.visit_id
from visits
left join steps using (visit_id)
where visits.failure is null
group by visits.visit_id, visits.exit_page, visits.satisfaction
having visits.satisfaction is null
    or count(*) filter (steps.action = 'exit') <> 1
    or arg_max(steps.action, steps.position) <> 'exit'
    or arg_max(steps.page, steps.position) <> visits.exit_page
    or max(steps.position) <> count(*)
