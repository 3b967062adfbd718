grain: One named person in a persona's life.
key: [relation_id]
columns:
  relation_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  name: {about: "Given name, unique within the life; the subject of facts about this person"}
  role: {about: Role when first known, values: [partner, child, parent, sibling, friend, colleague, neighbour, grandchild, stranger]}
  sex: {about: Sex, values: [female, male]}
  born_on: {type: date, about: Date of birth}
  died_at: {type: timestamp, about: Null while alive, nullable: true}
  in_household: {type: bool, about: Lives with the persona when first known}
