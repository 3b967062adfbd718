grain: One matter that runs for months in a life, and changes often.
key: [affair_id]
order: [opened_at]
columns:
  affair_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  shape: {about: What its entries do, values: [account, log, roster, links, schedule, rules]}
  frame: {about: The general wordings that it uses}
  title: {about: "The entity that names it, unique within the life"}
  opened_at: {type: timestamp, about: When it was first told}
  ends_on: {type: date, about: "Nothing is told of it after this day; null if it runs while it fits the life", nullable: true}
  unit: {about: "Of its amounts: a currency's code or a measure", nullable: true}
  decimals: {type: int, about: An amount of 1250 with 2 decimals is 12.50, range: [0, 2]}
  depends_on: {type: strings, about: The attributes of the life whose change upsets it}
  relation: {about: The name of the relation whom it concerns, nullable: true}
  pools: {about: "JSON of the members, values and hidden habits that were drawn for it"}
  event_id: {about: The stage of a storyline that it grew out of, nullable: true, references: events.event_id}
  source_ref: {about: "Its kind, as affairs/<id>"}
