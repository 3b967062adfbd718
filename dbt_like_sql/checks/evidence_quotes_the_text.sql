-- Every piece of evidence is a mention whose span holds its quote.
with spans as (
    select mentions.fact_id, mentions.turn_id
    from mentions
    join turns using (turn_id)
    where substring(turns.text, mentions.span_start + 1, mentions.span_end - mentions.span_start) = mentions.quote
)

select task_id, turn_id, fact_id
from evidence
anti join spans using (fact_id, turn_id)
