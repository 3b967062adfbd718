-- One task, one source that it rests on, and a file that held the source. A model call has no file: see `calls`.
select origins.task_id, origins.persona_id, origins.via, origins.source_ref, sources.file, sources.sha256
from stg_task_origins as origins
left join sources on sources.source_ref = origins.entry
