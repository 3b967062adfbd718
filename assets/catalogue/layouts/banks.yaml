# How banks and mobile money print alerts and statements. Model-written.
layouts:
  - id: bank_short_text
    form: bank
    channel: sms
    text: |-
      {sender}: {body}
      On {date} at {time}, a/c ending {card}. Ref {ref}.
      Not you? Call +999 555 0101 at once. We will never ask for your PIN or a one-time code.

  - id: bank_field_text
    form: bank
    channel: bank
    text: |-
      {sender} ALERT
      Acct: ******{card}
      Desc: {body}
      Date: {date}
      Time: {time}
      Ref: {ref}
      Enquiries: +999 555 0102
      Keep your PIN secret, even from our staff. Do not reply to this number.

  - id: bank_dear_customer
    form: bank
    channel: sms
    text: |-
      Dear Customer, activity on your account XX{card} dated {date}:
      {body}
      Txn no. {ref}. To dispute, text BLOCK to +999 555 0103 or visit any branch with your ID. - {sender}

  - id: bank_advice_slip
    form: bank
    channel: document
    text: |-
      {sender}
      {city} BRANCH
      TRANSACTION ADVICE

      ACCOUNT NAME  {customer}
      ACCOUNT NO.   ....{card}
      VALUE DATE    {date}
      ADVICE NO.    {ref}

      {body}

      This advice is printed by computer and needs no signature. Please report any error to your branch.

  - id: bank_slashed
    form: bank
    channel: bank
    text: |-
      {sender}/ACCT NOTICE/{date}/{time}/AC*{card}/REF{ref}
      {body}
      Free msg. Never tap links in texts that claim to be from us. Lost phone or card? +999 555 0104, day or night.

  - id: bank_mobile_money
    form: bank
    channel: sms
    who: {country: [KEN, ETH, NGA, EGY]}
    text: |-
      TX{ref}K {body}
      {date} at {time}. {sender} Mobile Money, linked to a/c {card}.
      Dial the menu code for a mini statement. No agent needs your secret PIN. Wrong transaction? Forward this text to +999 555 0105.

  - id: bank_wallet
    form: bank
    channel: sms
    who: {country: [BGD, PAK, PHL, IDN]}
    text: |-
      {sender} Wallet
      {body}
      TrxID W{ref} at {date} {time}
      Linked a/c: ***{card}
      Never share your OTP or wallet PIN, even with someone who says they are calling from us. Helpline +999 555 0106.

  - id: bank_menu_screen
    form: bank
    channel: bank
    who: {country: [NGA, KEN, ETH, ZAF, BGD, PAK]}
    text: |-
      [Phone menu screen]
      {sender} Quick Banking
      My account *{card} > Activity > Details
      {date} {time}
      {body}
      Ref:{ref}
      1. Send to me by SMS
      2. Report a problem
      0. Back
      CANCEL | SEND

  - id: bank_india_text
    form: bank
    channel: sms
    who: {country: [IND]}
    text: |-
      Dear {customer}, update for A/c no. XXXX{card} on {date} {time} IST: {body}
      (RRN {ref}). If not recognised, kindly call +999 555 0107 immediately. Do not share OTP/CVV with anyone. -{sender}

  - id: bank_nigeria_alert
    form: bank
    channel: bank
    who: {country: [NGA]}
    text: |-
      Transaction Notification
      Acc#: 01****{card}
      Name: {customer}
      Narration: {body}
      Branch: E-CHANNELS, {city}
      Doc No: {ref}
      DT: {date} {time}
      {sender} will never call to ask for your card details or token.

  - id: bank_bracketed
    form: bank
    channel: sms
    who: {country: [CHN]}
    text: |-
      [{sender}] Account movement reminder for your account with tail number {card}, {date} {time}:
      {body}
      Serial {ref}. Beware of telephone fraud and tell no one your verification code. Service line +999 555 0108.

  - id: bank_chat_assistant
    form: bank
    channel: bank
    who: {country: [BRA, MEX, COL], education: [primary, secondary, tertiary]}
    text: |-
      {sender} ✓ verified account
      {date} {time}
      Hi, {customer}! There is news on your account ending {card}:
      {body}
      Authentication code: {ref}
      Do you recognise this? If so, there is nothing to do.
      [Talk to an agent] [Main menu]

  - id: bank_push
    form: bank
    channel: bank
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      {sender} app · notification
      {date} · {time}
      {body}
      Everyday account ••{card} · ID {ref}
      Tap to see details, add a note or freeze your card.
      [Open] [Mute alerts like this]

  - id: bank_app_detail
    form: bank
    channel: bank
    who: {education: [secondary, tertiary]}
    text: |-
      Activity › Details
      {body}

      When: {date}, {time}
      Account: Personal ({card})
      Provider: {sender}
      Reference: {ref}
      Your note: none added

      Download confirmation
      Something wrong? Get help

  - id: bank_email
    form: bank
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      From: {sender} Alerts <alerts@{domain}>
      Date: {date} {time}
      Subject: Activity on your account ending {card}

      Dear {customer},

      {body}

      Reference: {ref}

      You are getting this because you turned on account alerts. To change them, sign in and choose Settings. We will never send you a link that asks for your password.

  - id: bank_postbox
    form: bank
    channel: document
    who: {country: [DEU, FRA, ITA, ESP, GBR], education: [secondary, tertiary]}
    text: |-
      {sender} online banking: secure postbox
      Notification of an account entry
      Holder: {customer}
      IBAN ending: {card}
      Booking date: {date}
      End-to-end reference: E2E-{ref}

      {body}

      Please check this notification and raise any objection without delay. A permanent copy stays in your postbox.

  - id: bank_feed
    form: bank
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "accounts.get_activity",
        "institution": "{sender}",
        "account": {"mask": "{card}", "type": "personal"},
        "activity": {"id": "act_{ref}", "date": "{date}", "time": "{time}", "text": "{body}"},
        "access": "read_only"
      }

  - id: statement_posted
    form: statement
    channel: document
    line: '{date}   {item}   {price}'
    text: |-
      {sender}
      STATEMENT EXTRACT

      {customer}
      {city}
      Card ending {card}    Sheet {ref}    Issued {date}

      {body}

      DATE   DETAILS   AMOUNT
      {lines}

      This extract shows selected entries only. Please check them and tell us of any that you do not recognise.

  - id: statement_cash_machine
    form: statement
    channel: receipt
    line: '{date} {item} {price}'
    text: |-
      {sender}
      MINI STATEMENT
      MACHINE 06, {city}
      PRINTED {date} {time}
      CARD XXXXXXXXXXXX{card}
      ------------------------
      {lines}
      ------------------------
      {body}
      SEQ {ref}
      PLEASE TAKE YOUR CARD AND DISPOSE OF THIS SLIP WITH CARE

  - id: statement_text
    form: statement
    channel: sms
    line: '{date}: {item}, {price}'
    text: |-
      {sender} mini stmt for card *{card}, sent {date}.
      {body}
      {lines}
      End of list. Request no. {ref}. For a full printed statement take your ID to a branch or agent. Queries: +999 555 0109

  - id: statement_counter_print
    form: statement
    channel: document
    line: '{date} | {item} | {price} Dr'
    text: |-
      [Printed at the counter and stamped]
      {sender}, {city} branch
      Account enquiry {ref}, run on {date}
      Holder: {customer}

      Txn date | Particulars | Amount
      {lines}

      {body}
      Selected entries only. Alterations are not valid unless signed by an officer of the bank.

  - id: statement_csv
    form: statement
    channel: document
    who: {education: [secondary, tertiary]}
    line: '"{date}","{item}","{price}"'
    text: |-
      # card_{card}_export_{ref}.csv
      # bank: {sender}
      # holder: {customer}
      # exported: {date} {time}
      # filter: selected merchants
      # {body}
      transaction_date,merchant,amount
      {lines}

  - id: statement_email
    form: statement
    channel: email
    who: {education: [secondary, tertiary]}
    line: '{item}, on {date}: {price}'
    text: |-
      From: {sender} <statements@{domain}>
      Date: {date}
      Subject: Your card summary, no. {ref}

      Dear {customer},

      {body}

      {lines}

      This summary covers selected merchants for the card ending {card}. Your full statement is under Documents when you sign in.
      {notice}

  - id: statement_app_list
    form: statement
    channel: bank
    who: {education: [secondary, tertiary], means: [middle, high]}
    line: "{item}\n  {date} · {price}"
    text: |-
      {sender} › Card ••{card} › History
      Filter: selected shops | Sort: oldest first
      Viewed {date}, {time}

      {body}

      {lines}

      You have reached the end of these results.
      [Change filter] [Export] [Query an entry]

  - id: statement_json_lines
    form: statement
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    line: '{"date": "{date}", "merchant": "{item}", "amount": "{price}"}'
    text: |-
      {"tool": "cards.list_history", "bank": "{sender}", "card": "{card}", "retrieved": "{date}", "request": "{ref}"}
      {"note": "{body}"}
      {lines}
      {"filter": "selected_merchants", "next_page": null}
