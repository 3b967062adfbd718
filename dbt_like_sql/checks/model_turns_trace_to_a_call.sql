-- Every turn that a model wrote names a call in the log, made for the same persona.
select turns.turn_id, turns.source_ref
from turns
anti join calls on turns.source_ref = 'calls/' || calls.call_id and turns.persona_id = calls.persona_id
where turns.source_ref like 'calls/%'
