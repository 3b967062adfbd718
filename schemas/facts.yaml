grain: One value of one attribute of one subject, over an interval.
key: [fact_id]
order: [valid_from]
columns:
  fact_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  kind: {about: Layer of the ledger, values: [standing, relation, attribute, constraint, preference, secret, permission, support, goal, stressor, episode, entry]}
  subject: {about: "self, a relation's name, an event's id, or the id of a goal, stressor or entry"}
  attribute: {about: "What is known of the subject; for an entry, its act"}
  value: {about: The value}
  aliases: {type: strings, about: Other accepted spellings}
  valid_from: {type: timestamp, about: Inclusive}
  valid_to: {type: timestamp, about: Exclusive; null while it holds, nullable: true}
  event_id: {about: The event that made it true, nullable: true, references: events.event_id}
  source_ref: {about: "Catalogue entry as <section>/<id>, or the persona's own source"}
