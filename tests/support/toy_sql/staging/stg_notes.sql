-- One note, with its length.
with personas as (select * from notes)  -- a step that hides a table's name

select *, length(text) as characters from personas
