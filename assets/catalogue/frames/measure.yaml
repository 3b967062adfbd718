# Model-written.
frames:
- id: measure
  acts:
    logged:
      said:
      - '{claim} today.'
      - '{claim} {when}.'
      replies:
      - Noted.
    synced:
      records:
        device:
        - 'Added to {affair}: {amount}'
    corrected:
      said:
      - In {affair}, the figure for {then} should be {amount}.
      replies:
      - Noted.
    voided:
      said:
      - Take {then} out of {affair}, that one was entered by mistake.
      replies:
      - Noted.
    repeated:
      said:
      - Looking back over {affair}, I keep noticing the {old} on {then}.
      replies:
      - Noted.
      records:
        device:
        - 'Reminder from {affair}: {old} on {then}'
    offered:
      said:
      - I had hoped to add {amount} to {affair}, but it came to nothing.
      replies:
      - Noted.
    claimed:
      said:
      - I showed {affair} to {subject}, whose own figure for yesterday was {amount}.
      replies:
      - Noted.
