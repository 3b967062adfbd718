grain: One simulated adult.
key: [persona_id]
columns:
  persona_id: {about: "Hashes the seed, the cell or source row, and the ordinal there", public: true}
  split: {about: The part of the benchmark that holds all of this persona's tasks, public: true, values: [dev, test]}
  name: {about: A generated name that fits country and sex}
  country: {about: ISO3 code}
  sex: {about: As sampled, values: [female, male]}
  age: {type: int, about: Years at starts_at, range: [18, 120]}
  age_band: {about: The band that the age was sampled in}
  area: {about: As sampled, values: [urban, rural]}
  education: {about: Highest level completed, values: [none, primary, secondary, tertiary]}
  employment: {about: As sampled; facts has the finer and changing status, values: [employed, unemployed, inactive]}
  marital: {about: As sampled, values: [single, partnered, separated, widowed]}
  city: {about: "Home at starts_at, or the nearest city for a rural persona"}
  timezone: {about: IANA time zone of the persona's local time, public: true}
  source_ref: {about: "The IPF cell (ipf/...) or the row of the user's file (profiles/<row>)"}
  profile: {about: JSON of the source columns that the recipe lists}
  born_on: {type: date, about: Fictitious date of birth}
  starts_at: {type: timestamp, about: When the simulated life begins}
  ends_at: {type: timestamp, about: When it ends}
  openness: {type: float, about: Big Five score, range: [1, 6]}
  conscientiousness: {type: float, about: Big Five score, range: [1, 6]}
  extraversion: {type: float, about: Big Five score, range: [1, 6]}
  agreeableness: {type: float, about: Big Five score, range: [1, 6]}
  neuroticism: {type: float, about: Big Five score, range: [1, 6]}
  voice: {about: How much they write, values: [terse, chatty]}
  register: {about: How they write, values: [formal, casual]}
  habits: {type: strings, about: Their own habits of writing}
  monthly_income_usd: {type: int, about: Income at starts_at, range: [0, null]}
  phone: {about: A number that cannot be dialled}
  address: {about: A plainly fictitious address}
  portrait: {about: The stable persona in words (LifeSide's second stage)}
  biography: {about: The elaboration in words (LifeSide's third stage)}
