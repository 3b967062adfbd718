grain: One occasion under one recommender.
key: [visit_id]
columns:
  visit_id: {about: Id}
  persona_id: {about: Whose row this is, references: personas.persona_id}
  occasion_id: {about: When and why, references: occasions.occasion_id}
  recommender: {about: The arm, references: recommenders.recommender}
  shown: {type: int, about: Items seen, range: [0, 80]}
  watched: {type: int, about: Items watched, range: [0, 80]}
  likes: {type: int, about: Ratings above 3, range: [0, 80]}
  exit_page: {type: int, about: The page on which the user left; 0 if there was none to show, range: [0, 20]}
  satisfaction: {type: int, about: Null after a failure, nullable: true, range: [1, 10]}
  failure: {about: Why the model gave no usable answer, nullable: true}
