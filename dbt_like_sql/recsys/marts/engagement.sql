-- One row per recommender: means for each visit, over the occasions that finished under every recommender.
with finished as (
    select * from visits
    qualify count(failure) over (partition by occasion_id) = 0
)

select
    recommender,
    count(*) as visits,
    avg(likes) as likes,
    avg(watched / greatest(shown, 1)) as viewing_ratio,
    avg(likes / greatest(shown, 1)) as like_ratio,
    avg(exit_page) as exit_page,
    avg(satisfaction) as satisfaction
from finished
group by recommender
