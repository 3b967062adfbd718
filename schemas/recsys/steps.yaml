grain: One action in a visit.
key: [visit_id, position]
columns:
  visit_id: {about: The visit, references: visits.visit_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  position: {type: int, about: From 1, range: [1, null]}
  page: {type: int, about: Where the user was, range: [0, 20]}
  action: {about: What they did, values: [next, previous, click, search, rate, exit]}
  item_id: {about: For click and rate, nullable: true, references: items.item_id}
  query: {about: For search, nullable: true}
  fatigue: {type: float, about: Before the action, range: [0, 1]}
  curiosity: {type: float, about: Before the action, range: [0, 1]}
  boredom: {type: float, about: Before the action, range: [0, 1]}
  thought: {about: Before the action}
  reflection: {about: After it; null only where the model failed, nullable: true}
