grain: One critic's judgement of one draft.
key: [stage, subject_id, attempt, critic]
columns:
  stage: {about: What was drafted, values: [expansion, elaboration, narrative, dialogue]}
  subject_id: {about: "The persona, event or session; a dropped session has only verdicts"}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  attempt: {type: int, about: From 1, range: [1, null]}
  critic: {about: Who judged, values: [rules, model]}
  accepted: {type: bool, about: The verdict}
  reasons: {type: strings, about: "Each as <code>: <detail>"}
  draft: {about: Kept for rejections, nullable: true}
