# Model-written.
frames:
- id: appointments
  acts:
    booked:
      said:
      - I have booked {detail} with {affair} for {due}.
      replies:
      - Noted.
      records:
        calendar:
        - 'Confirmed: {detail} with {affair}, {due}'
    moved:
      said:
      - '{affair} has moved {detail} to {due}.'
      replies:
      - Noted.
      records:
        calendar:
        - 'New date for {detail} with {affair}: {due}'
    delayed:
      said:
      - '{affair} has put {detail} off by {amount}.'
      - Also, {detail} is now {amount} later than it was.
      replies:
      - Noted.
      records:
        notice:
        - We regret that {detail} with {affair} is postponed by {amount}.
    advanced:
      said:
      - '{affair} can do {detail} {amount} sooner, and I took it.'
      replies:
      - Noted.
    cancelled:
      said:
      - I cancelled {detail} with {affair}.
      replies:
      - Noted.
      records:
        calendar:
        - 'Cancelled: {detail} with {affair}'
    reminded:
      records:
        calendar:
        - 'Reminder: {detail} with {affair}, {due}'
    outdated:
      said:
      - A card from {affair} posted {when} gives {due} for {detail}. That was before the change.
      - An old card from {affair} gives {due} for {detail}. That was before the change.
      replies:
      - Noted.
      records:
        calendar:
        - 'Reminder: {detail} with {affair}, {due}'
    offered:
      said:
      - '{affair} offered {due} for {detail}, and I turned it down.'
      replies:
      - Noted.
      records:
        notice:
        - A slot on {due} is free should you wish to move {detail} with {affair}. Nothing changes unless you call.
    claimed:
      said:
      - '{subject} goes to {affair} too, on {due}.'
      replies:
      - Noted.
    voided:
      said:
      - The change to {detail} from {then} is off. {affair} has put it back as it stood before.
      replies:
      - Noted.
