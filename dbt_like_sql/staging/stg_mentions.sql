-- One place where the text bears on a fact, with that fact and with who said it when.
select
    mentions.persona_id,
    mentions.fact_id,
    mentions.turn_id,
    turns.session_id,
    sessions.started_at as said_at,
    turns.position,
    turns.role,
    mentions.kind,
    mentions.value as said_value,
    mentions.quote,
    facts.kind as fact_kind,
    facts.subject,
    facts.attribute,
    facts.value as fact_value
from mentions
join facts using (persona_id, fact_id)
join turns using (persona_id, turn_id)
join sessions using (persona_id, session_id)
