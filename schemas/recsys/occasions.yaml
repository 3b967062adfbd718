grain: One time at which a persona comes to the site, with its five contexts. It is the same under every recommender.
key: [occasion_id]
order: [started_at]
columns:
  occasion_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  started_at: {type: timestamp, about: When}
  local_time: {about: "The same in local time, as YYYY-MM-DD HH:MM"}
  daypart: {about: Temporal context, values: [morning, afternoon, evening, night]}
  day_off: {type: bool, about: A weekend or a public holiday}
  weather: {about: The day's sky}
  festival: {about: One that starts within ten days, nullable: true}
  place: {about: Spatial context}
  activity: {about: Situational context}
  mood: {about: Situational context, values: [calm, cheerful, tired, stressed, low]}
  goal: {about: Goal context, values: [pass_time, unwind, discover, find_genre]}
  wanted_genre: {about: For find_genre, nullable: true}
  minutes: {type: int, about: The time available, range: [1, null]}
  budget: {type: float, about: The most that one item may cost, range: [0, null]}
