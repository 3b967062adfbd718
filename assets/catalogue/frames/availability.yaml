# Model-written.
frames:
- id: availability
  acts:
    busy:
      said:
      - '{subject} has taken on something every {value}.'
      replies:
      - Noted.
      records:
        group:
        - I can no longer do any {value}, sorry.
    freed:
      said:
      - '{subject} has every {value} free again.'
      replies:
      - Noted.
      records:
        group:
        - I can do a {value} again.
    avoids:
      said:
      - '{subject} has to keep off {value}.'
      replies:
      - Noted.
      records:
        group:
        - No {value} for me from now on.
    resumed:
      said:
      - '{subject} is fine with {value} again.'
      replies:
      - Noted.
      records:
        group:
        - I am fine with {value} again.
    offered:
      said:
      - '{subject} is busy this {value}, just the once.'
      replies:
      - Noted.
      records:
        group:
        - Busy this {value} only.
    claimed:
      said:
      - I heard {subject} was off {value}, but {he} says that is nonsense.
      replies:
      - Noted.
    voided:
      said:
      - What I told you about {subject} on {then} was about someone else altogether. Undo it.
      replies:
      - Noted.
