# Model-written.
frames:
- id: spending
  acts:
    bought:
      records:
        till:
        - TOTAL PAID {amount}
    quoted:
      records:
        till:
        - QUOTATION, NOT A SALE. Would come to {amount}
    listed:
      records:
        statement:
        - Card payments already notified
    charged:
      records:
        bank:
        - Card payment of {amount} at {subject}
    paid:
      said:
      - Paid {amount} in cash for {value}, no receipt.
      - I picked up {value} {when}, {amount} cash.
      replies:
      - Noted.
    refunded:
      said:
      - I complained at {subject} about {value} I bought on {then}, and got {amount} back.
      replies:
      - Noted.
    corrected:
      said:
      - I said {old} for {value}, but it was {amount}.
      replies:
      - Noted.
    voided:
      said:
      - The {then} receipt from {subject} was my cousin's shopping, none of my money.
      replies:
      - Noted.
    repeated:
      said:
      - Still wincing at the {old} I left at {subject} on {then}.
      replies:
      - Noted.
      records:
        till:
        - COPY of the receipt of {then} from {subject}. Total {old}. No new charge.
    offered:
      said:
      - Nearly bought {value} for {amount}, then put it back.
      replies:
      - Noted.
