-- One persona, with their number of notes.
select persona_id, count(*) as notes from stg_notes join personas using (persona_id) group by all;
