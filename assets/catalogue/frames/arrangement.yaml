# Model-written.
frames:
- id: arrangement
  acts:
    switched:
      said:
      - I have left the old one behind, and now {claim}.
      replies:
      - Noted.
    linked:
      said:
      - For your notes, {claim}.
      replies:
      - Noted.
      records:
        notice:
        - We confirm that {claim}.
    offered:
      said:
      - There was talk of a change so that {claim}, but it fell through.
      replies:
      - Noted.
      records:
        notice:
        - We are unable to confirm that {claim}. Nothing has changed.
    outdated:
      said:
      - I found a note written {when} saying {claim}. Old news.
      - An old note says {claim}. Out of date now.
      replies:
      - Noted.
      records:
        notice:
        - 'For your records: {claim}.'
    voided:
      said:
      - What I told you on {then} about {affair} was a mix-up. Undo that change.
      replies:
      - Noted.
