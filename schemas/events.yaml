grain: One thing that happened, whether or not it was told.
key: [event_id]
order: [occurred_at]
columns:
  event_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  occurred_at: {type: timestamp, about: When}
  local_time: {about: "The same in local time, as YYYY-MM-DD HH:MM"}
  origin: {about: What produced it, values: [situation, stage, mood, tally, change]}
  domain: {about: Area of life}
  kind: {about: "The situation's id, <storyline>/<stage or feeling>, the tally's id, or the attribute that changed"}
  chain_id: {about: The run of a storyline that it belongs to, nullable: true}
  caused_by: {about: The earlier event that led to it, nullable: true, references: events.event_id}
  place: {about: Kind of place}
  weather: {about: That day's weather, values: [clear, cloudy, rain, snow, hot, cold]}
  temperature: {type: int, about: That day's high in degrees Celsius, range: [-60, 60]}
  day_off: {type: bool, about: A weekend day or public holiday}
  schedule: {about: "That day's activities: 48 time-use letters, one per half hour from 04:00; C is sleep"}
  sleepless: {type: bool, about: It is about not sleeping}
  companion: {about: The name of the relation involved, nullable: true}
  emotion: {about: GoEmotions label}
  emotion_group: {about: Ekman group, values: [anger, disgust, fear, joy, neutral, sadness, surprise]}
  explicit_intents: {type: strings, about: What the persona will ask for}
  implicit_intents: {type: strings, about: What they want and will not say}
  summary: {about: The skeleton in a sentence}
  narrative: {about: A model's expansion of the skeleton, nullable: true}
  thought: {about: What they privately thought}
  slots: {about: JSON of the particulars that were drawn for it}
  source_ref: {about: "Catalogue entry, as <section>/<id>"}
