grain: The reasoning behind one situation event.
key: [event_id]
columns:
  event_id: {about: The event chosen, references: events.event_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  beliefs: {about: JSON of the long-term and short-term beliefs}
  candidates: {about: "JSON of the candidate desires, each with its rank or why it was dropped"}
