grain: One thing that was told of an affair, in talk or in a record. Each is a fact too, and has one mention.
key: [fact_id]
order: [told_at, number]
columns:
  fact_id: {about: Id, references: facts.fact_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  affair_id: {about: Its affair, references: affairs.affair_id}
  number: {type: int, about: "Its place among this life's entries, as told, from 0", range: [0, null]}
  act: {about: "What it does, such as added, left or voided"}
  told_at: {type: timestamp, about: When its session started}
  told_by: {about: "user, or the sender of its record"}
  happened_on: {type: date, about: The local day on which it happened}
  subject: {about: The entity that it is about, nullable: true}
  value: {about: "A second entity, or the choice, item or new name", nullable: true}
  topic: {about: "The link, particular or condition that it bears on", nullable: true}
  detail: {about: What a sum or an appointment is for, nullable: true}
  amount: {type: int, about: "In the affair's smallest unit; days for an appointment", nullable: true, range: [0, null]}
  due_on: {type: date, about: The day of an appointment, nullable: true}
  lines: {about: "JSON of a purchase's [item, category, amount]", nullable: true}
  refers_to: {about: "The entry that it corrects, cancels or repeats", nullable: true, references: entries.fact_id}
  needs: {type: strings, about: "The entries without which its words cannot be understood, such as the ties of its names"}
