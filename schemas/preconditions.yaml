grain: One thing that had to hold just before an event.
key: [event_id, subject, attribute]
columns:
  event_id: {about: The event, references: events.event_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  subject: {about: self or a relation's name}
  attribute: {about: "A ledger attribute, or age"}
  allowed: {type: strings, about: "The allowed values; for age, the lowest and the highest"}
