grain: One item shown in one visit, with the user's last word on it.
key: [visit_id, item_id]
order: [visit_id, page, slot]
columns:
  visit_id: {about: The visit, references: visits.visit_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  item_id: {about: The item, references: items.item_id}
  page: {type: int, about: From 1, range: [1, 20]}
  slot: {type: int, about: Its place on the page, range: [1, 4]}
  watched: {type: bool, about: Or else skipped}
  clicked: {type: bool, about: Its details were opened}
  rating: {type: float, about: Stars, nullable: true, range: [0.5, 5]}
  thought: {about: Why it was watched or skipped}
  factors: {about: "JSON of the embedded policy's factors in log-odds; it watches if they add up to more than 0", nullable: true}
