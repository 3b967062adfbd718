# Model-written.
frames:
- id: orders
  acts:
    ordered:
      said:
      - Went for {value} at {affair} today.
      - It was {value} at {affair} {when}.
      replies:
      - Noted.
      records:
        notice:
        - 'Your order at {affair}: {value}'
    voided:
      said:
      - The order at {affair} on {then} was for someone else, not me.
      replies:
      - Noted.
    offered:
      said:
      - '{affair} tried to tempt me with {value}, and I walked on.'
      replies:
      - Noted.
    claimed:
      said:
      - '{subject} always has {value} at {affair}.'
      replies:
      - Noted.
