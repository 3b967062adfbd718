# Model-written.
frames:
- id: lending
  asks:
  - how much does {affair} still owe me
  words:
    landmarks:
    - the day I lent {affair} money for {detail}
  acts:
    counted:
      said:
      - '{affair} and I have gone over it, and as of today {he} owes me {amount} in all.'
      replies:
      - Noted.
    added:
      said:
      - I covered {detail} for {affair}, {amount}. It goes on what {he} owes.
      - '{affair} was short for {detail} {when}, so I lent {him} {amount}.'
      - I also put up {amount} for {detail}, to be paid back.
      replies:
      - Noted.
      records:
        bank:
        - 'Sent {amount} to {affair}. Note: loan, {detail}'
        message:
        - Got the {amount} for {detail}, thank you. Add it to what I owe you.
    taken:
      said:
      - '{affair} handed me back {amount}.'
      - '{affair} paid {amount} off {when}.'
      - And {he} has given me {amount} back.
      replies:
      - Noted.
      records:
        bank:
        - 'Received {amount} from {affair}. Note: paying you back'
    offered:
      said:
      - '{affair} asked for {amount} for {detail} and I said no.'
      replies:
      - Noted.
      records:
        message:
        - Could you spare {amount} for {detail}? Actually never mind, sorted it.
    claimed:
      said:
      - '{affair} reckons the total is {amount}, which is plain wrong. We keep my figures.'
      replies:
      - Noted.
    corrected:
      said:
      - The {old} for {detail} was really {amount}, I had it wrong.
      replies:
      - Noted.
    voided:
      said:
      - Strike out the {old} for {detail}. In the end it never went through.
      replies:
      - Noted.
    repeated:
      said:
      - I was telling someone about the {old} for {detail}, the one from {then}.
      replies:
      - Noted.
