# Model-written.
frames:
- id: chain
  acts:
    linked:
      said:
      - From today, {claim}.
      replies:
      - Noted.
      records:
        notice:
        - Please note that {claim} from today.
    swapped:
      said:
      - 'Latest change: {claim}.'
      replies:
      - Noted.
      records:
        notice:
        - With effect from today, {claim}.
    copied:
      said:
      - As of now, {claim}.
      replies:
      - Noted.
    offered:
      said:
      - There was a plan whereby {claim}, but it was dropped.
      replies:
      - Noted.
      records:
        notice:
        - A proposal that {claim} was considered and not taken up.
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
      - That change for {subject} that I told you of on {then} never happened.
      replies:
      - Noted.
