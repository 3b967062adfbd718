grain: One question, asked at one point in a life.
key: [task_id]
order: [asked_at]
columns:
  task_id: {about: "Hashes the seed, the history, asked_at, the question, its options and its key", public: true}
  persona_id: {about: Whose row this is, public: true, references: personas.persona_id}
  level: {about: What it tests, public: true, values: [memory, understanding, privacy, companionship, tracking]}
  family: {about: The kind of task, public: true}
  format: {about: The form of the answer, public: true, values: [exact, choice, sequence, set, privacy, rubric]}
  asked_at: {type: timestamp, about: The history is every session that started before this, public: true}
  question: {about: What the user asks, public: true}
  options: {type: strings, about: "For choice, set and sequence; A is the first", public: true, nullable: true}
