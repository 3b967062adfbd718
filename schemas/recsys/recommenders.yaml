grain: One arm of the test.
key: [recommender]
columns:
  recommender: {about: Its name and parameters}
  real_outcome: {type: float, about: "Its result in a real A/B test, if one was given", nullable: true}
