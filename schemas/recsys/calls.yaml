grain: One call to a model. Only simulations with a model policy have this log, and it stays out of content_id.
key: [call_id]
columns:
  call_id: {about: "Hashes the model, its settings, the prompt, the subject and the attempt"}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  purpose: {about: The prompt that was used}
  subject: {about: "The persona, visit and step, with slashes between"}
  attempt: {type: int, about: From 1, range: [1, null]}
  model: {about: The model's name}
  prompt_hash: {about: SHA-256 of the messages and the schema}
  sent: {about: JSON of the settings that the server accepted}
  reply: {about: "The reply, without any reasoning; empty on failure"}
  failure: {about: "As <cause>: <detail>", nullable: true}
  prompt_tokens: {type: int, about: Usage, range: [0, null]}
  completion_tokens: {type: int, about: Usage, range: [0, null]}
  usage_estimated: {type: bool, about: The server gave no usage}
  seconds: {type: float, about: Latency, range: [0, null]}
