grain: One simulated user, made from the training history of one user of the log.
key: [persona_id]
columns:
  persona_id: {about: Id}
  user_rank: {type: int, about: "The user's place, from 0, among the sorted ids of those with enough history", range: [0, null]}
  name: {about: Invented}
  sex: {about: "From the data's table of users if it has one, else invented", values: [female, male]}
  age: {type: int, about: Likewise, range: [18, 120]}
  country: {about: ISO3}
  city: {about: Invented}
  timezone: {about: IANA name}
  occupation: {about: Invented}
  openness: {type: float, about: Big Five, range: [1, 6]}
  conscientiousness: {type: float, about: Big Five, range: [1, 6]}
  extraversion: {type: float, about: Big Five, range: [1, 6]}
  agreeableness: {type: float, about: Big Five, range: [1, 6]}
  neuroticism: {type: float, about: Big Five, range: [1, 6]}
  activity: {type: float, about: Rank among the users by length of history, range: [0, 1]}
  conformity: {type: float, about: "Rank by closeness to the items' mean ratings, or else by popularity", range: [0, 1]}
  diversity: {type: float, about: Rank by effective number of genres, range: [0, 1]}
  pickiness: {about: "Mean rating, cut at 3.5 and 4.5", nullable: true, values: [very picky, moderately picky, not picky]}
  taste: {about: A summary of the history}
  fit: {type: float, about: "The kept candidate's log-likelihood, up to a constant"}
  runner_up_fit: {type: float, about: That of the next best candidate}
