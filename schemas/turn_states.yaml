grain: The user's hidden state at one of their turns.
key: [turn_id]
columns:
  turn_id: {about: A user turn, references: turns.turn_id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  felt_emotion: {about: GoEmotions label}
  shown_emotion: {about: GoEmotions label}
  thought: {about: What they think and do not say}
