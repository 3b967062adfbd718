# Model-written.
frames:
- id: instructions
  acts:
    ruled:
      said:
      - For {affair}, my default from now on is {value}. Any exceptions stay.
      replies:
      - Noted.
    excepted:
      said:
      - 'A rule for {affair}: when {claim}, make it {value}.'
      replies:
      - Noted.
    lifted:
      said:
      - For {affair}, drop the special rule for when {claim}.
      replies:
      - Noted.
    offered:
      said:
      - For {affair}, just this once, {value}. The rules stay.
      replies:
      - Noted.
    claimed:
      said:
      - I told {subject} about {affair}. {subject} swears by {value}, but that is not me.
      replies:
      - Noted.
    voided:
      said:
      - What I told you on {then} about {affair} was a mix-up. Undo that change.
      replies:
      - Noted.
