grain: One person, place or thing that the affairs of a life refer to.
key: [entity_id]
order: [number]
columns:
  entity_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  number: {type: int, about: "Its place in this life, from 0", range: [0, null]}
  name: {about: "Its first name, unique within the life. Entries refer to it by this, and tie others to it"}
  kind: {about: "A person's sex, or thing", values: [female, male, thing]}
  other_names: {type: strings, about: Those that the catalogue offers for a thing}
  descriptions: {type: strings, about: "Other words for a thing that any reader understands, and so need no tie"}
