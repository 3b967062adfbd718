grain: One stretch of a life that was planned at once, from the past alone. Each version with more months adds one.
key: [persona_id, number]
columns:
  persona_id: {about: Whose row this is, references: personas.persona_id}
  number: {type: int, about: "Its place in this life, from 0", range: [0, null]}
  generation: {type: int, about: "The version that added it: 0 for the first, 1 for its child, and so on", range: [0, null]}
  starts_at: {type: timestamp, about: Inclusive}
  ends_at: {type: timestamp, about: Exclusive}
  sessions: {type: int, about: How many sessions the recipe asked of it, range: [0, null]}
  tokens: {type: int, about: "How many tokens the recipe asked of it; 0 if it goes by sessions alone", range: [0, null]}
