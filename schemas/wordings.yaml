grain: One meaning that the catalogue declares for one of its lines. It stays out of content_id.
key: [wording_id, number]
columns:
  wording_id: {about: "Hashes the entry and the line, as in turns.wordings"}
  number: {type: int, about: "Counts the meanings of one line, from 0", range: [0, null]}
  source_ref: {about: The catalogue entry or phrase list that holds it}
  role: {about: "Who says it; or an option of a task; or a name for the entry", values: [user, assistant, option, name]}
  kind: {about: "For a spoken line, the kind of mention that it makes; otherwise the field that it is listed in"}
  attribute: {about: What it bears on; null if it serves for any, nullable: true}
  value: {about: The value that its words convey, nullable: true}
  slot: {about: The slot that carries the value instead, nullable: true}
  line: {about: "The words, with their slots unfilled"}
  fixed_words: {type: strings, about: "Its stretches that no slot, choice or voice changes, in lower case"}
