-- No note
-- is empty.
select note_id from stg_notes where characters = 0
