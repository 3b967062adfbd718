-- Every occasion is visited exactly once under every recommender, by its own persona.
select occasions.occasion_id, recommenders.recommender, count(visits.visit_id) as visit_count
from occasions
cross join recommenders
left join visits
    on visits.occasion_id = occasions.occasion_id
    and visits.persona_id = occasions.persona_id
    and visits.recommender = recommenders.recommender
group by all
having count(visits.visit_id) <> 1
