grain: One mention that a key rests on.
key: [task_id, turn_id, fact_id]
columns:
  task_id: {about: The task, references: tasks.task_id}
  turn_id: {about: Where it was said; mentions has the span, references: turns.turn_id}
  fact_id: {about: What was said, references: facts.fact_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
