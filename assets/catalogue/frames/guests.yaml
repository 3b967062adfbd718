# Model-written.
frames:
- id: guests
  acts:
    joined:
      said:
      - '{subject} is a yes for {affair}.'
      - '{subject} said yes to {affair} {when}.'
      - '{subject} is in, too.'
      replies:
      - Noted.
      records:
        group:
        - Count me in for {affair}!
    left:
      said:
      - '{subject} has pulled out of {affair}.'
      - '{subject} backed out of {affair} {when}.'
      replies:
      - Noted.
      records:
        group:
        - Sorry, I have to drop out of {affair}.
    swapped:
      said:
      - '{subject} takes the place of {value} in {affair}.'
      replies:
      - Noted.
      records:
        message:
        - '{value} is out of {affair}, so I am taking that place.'
    offered:
      said:
      - '{subject} might join {affair}, but nothing is settled.'
      replies:
      - Noted.
      records:
        group:
        - Not sure about {affair} yet, no promises.
    claimed:
      said:
      - There is gossip that {subject} will change {his} mind about {affair}. I have had no word, so leave it.
      replies:
      - Noted.
    voided:
      said:
      - What I told you on {then} about {affair} was a mix-up. Undo that change.
      replies:
      - Noted.
