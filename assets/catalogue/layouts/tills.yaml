# How shops print what was bought, quoted or copied. Only the body says which it is. Model-written.
layouts:
  - id: till_thermal
    form: till
    channel: receipt
    line: '{item}   {price}'
    text: |-
      {sender}
      {city}
      Tel +999 555 0114
      --------------------------------
      {date}  {time}   No. {ref}
      --------------------------------
      {lines}
      --------------------------------
      {body}
      --------------------------------
      Prices include any tax due.
      Please keep this slip away from heat and light.

  - id: till_starred
    form: till
    channel: receipt
    line: '* {item} ... {price}'
    text: |-
      *** {sender} ***
      YOUR LOCAL BRANCH IN {city}

      {lines}

      {body}

      TERM 02  OPERATOR 07  SEQ {ref}
      PRINTED {date} {time}
      QUESTIONS? ASK AT THE COUNTER OR CALL +999 555 0127
      *** CUSTOMER SLIP ***

  - id: till_two_line
    form: till
    channel: receipt
    line: "{item}\n    1 @ {price}"
    text: |-
      {sender}, {city}
      Counter B / Doc {ref}
      Issued {date} at {time}
      ================================
      DESCRIPTION
          QTY @ PRICE
      ================================
      {lines}
      ================================
      {body}
      Any query must quote the Doc number above. Your legal rights are not affected.

  - id: till_carbon_pad
    form: till
    channel: document
    line: '{item} — {price}'
    text: |-
      [Page from a duplicate pad, filled in with ballpoint]
      Stamp: {sender}, {city}
      No. {ref}
      Name: {customer}
      Date: {date}

      Particulars — Amount
      {lines}

      {body}

      Errors and omissions excepted.
      Signed: (initials)

  - id: till_plain_text
    form: till
    channel: sms
    line: '- {item} {price}'
    text: |-
      {sender}: your paperless slip {ref}, issued {date} {time}.
      {lines}
      {body}
      Show this text at the counter if you have a query. We cannot read replies. Help: +999 555 0133

  - id: till_pocket_terminal
    form: till
    channel: receipt
    line: '{item}  {price}'
    text: |-
      {sender}
      HANDHELD TERMINAL 3
      DATE:{date}
      TIME:{time}
      SLIP:{ref}
      . . . . . . . . . . . .
      {lines}
      . . . . . . . . . . . .
      {body}
      . . . . . . . . . . . .
      NO SIGNATURE NEEDED
      HELPLINE +999 555 0140

  - id: till_shop_book
    form: till
    channel: document
    who: {country: [NGA, ETH, EGY, KEN, IND, PAK, BGD, IDN, PHL, MEX, COL], means: [low, middle]}
    line: '{item} = {price}'
    text: |-
      [Photo of the shopkeeper's book, handwritten]
      On the cover: {sender}
      Top of the page: {date}
      {customer} (underlined)
      {lines}
      (line ruled across)
      {body}
      In the margin: no. {ref}, checked

  - id: till_torn_note
    form: till
    channel: document
    who: {area: [rural]}
    line: '{item} / {price}'
    text: |-
      [Written in pencil on a strip of packing card]
      {date}
      for {customer}
      {lines}
      {body}
      [Rubber stamp, a little smudged: {sender}, ring +999 555 0152]
      [On the back: {ref}]

  - id: till_memo
    form: till
    channel: receipt
    who: {country: [IND, PAK, BGD]}
    line: '{item} | 1 | {price}'
    text: |-
      MEMO No. {ref}
      M/s {sender}
      Main Road, {city}. Mob. +999 555 0161
      Dated: {date}
      Party: {customer}

      Particulars | Qty | Amount
      {lines}

      {body}

      E. & O. E. Subject to {city} jurisdiction.
      For {sender}, Authorised Signatory

  - id: till_register
    form: till
    channel: receipt
    who: {country: [BRA, MEX, COL, ITA, ESP, FRA, DEU, TUR, RUS, KEN, ETH]}
    line: '{item}  1 UN  {price}'
    text: |-
      {sender}
      REGISTERED TRADER - {city}
      ELECTRONIC REGISTER PRINTOUT
      ITEM  QTY  VALUE
      {lines}
      ________________________________
      {body}
      ________________________________
      Series A  Document {ref}
      Issued {date} {time}
      Consumer: not identified
      Check this document at {domain}/verify
      [QR code]

  - id: till_loyalty
    form: till
    channel: receipt
    who: {area: [urban]}
    line: '{item}    {price}'
    text: |-
      WELCOME TO {sender}
      {city} CENTRAL

      MEMBER: {customer}

      {lines}

      {body}

      HOW DID WE DO?
      Tell us at {domain}/survey with code {ref}
      Members hear about offers first.

      {date} {time} LANE 4
      ||| || |||| | ||| || |

  - id: till_kiosk
    form: till
    channel: receipt
    who: {area: [urban]}
    line: '> {item}  [{price}]'
    text: |-
      SELF-SERVICE POINT
      {sender}
      Session {ref}
      +------------------------------+
      {lines}
      +------------------------------+
      {body}
      Printed on {date}, {time}
      Something wrong? Press the call button and a member of staff will come.
      Please take all your belongings.

  - id: till_email_plain
    form: till
    channel: email
    who: {education: [secondary, tertiary]}
    line: '{item}: {price}'
    text: |-
      From: {sender} <counter@{domain}>
      To: {customer}
      Date: {date} {time}
      Subject: Your document {ref}

      Hello {customer},

      You asked for this by email rather than on paper.

      {lines}

      {body}

      The {city} team
      {notice}

  - id: till_email_table
    form: till
    channel: email
    who: {education: [secondary, tertiary], means: [middle, high]}
    line: '| {item} | {price} |'
    text: |-
      Subject: Itemised details from {sender}
      From: no-reply@{domain}
      Sent: {date}, {time}

      Can't see this properly? Open it in your browser.

      | Description | Price |
      | --- | ---: |
      {lines}

      {body}

      Reference #{ref}
      Help centre | Privacy | Email settings
      This is a service message, so it has no unsubscribe link.

  - id: till_invoice_form
    form: till
    channel: document
    who: {education: [secondary, tertiary]}
    line: '{item} | qty 1 | {price}'
    text: |-
      {sender}
      Accounts office, {city} | accounts@{domain}

      Invoices and quotations, standard form
      Number: D-{ref}
      Date of issue: {date}
      Made out to: {customer}

      Description | Quantity | Line amount
      {lines}

      {body}

      All prices are inclusive. Please raise any error with the accounts office, quoting the number above.
      Page 1 of 1

  - id: till_business_chat
    form: till
    channel: sms
    who: {education: [primary, secondary, tertiary]}
    line: '• {item} – {price}'
    text: |-
      {sender} (business account)
      {date}, {time}

      Hello {customer}, here it is line by line:
      {lines}

      {body}

      Our ref is {ref}. If anything looks off, just answer in this chat and someone at the counter will pick it up.

  - id: till_app_screen
    form: till
    channel: receipt
    who: {education: [secondary, tertiary], means: [middle, high]}
    line: "{item}\n{price}"
    text: |-
      ‹ Back     Details     Share
      {sender}
      {city} · {date} · {time}

      {lines}

      {body}

      Reference {ref}  [Copy]
      Account holder: {customer}
      [Save as PDF]  [Report a problem]  [Contact the shop]

  - id: till_mini_app
    form: till
    channel: receipt
    who: {country: [CHN, THA, IDN, JPN, PHL], education: [primary, secondary, tertiary]}
    line: '{item} ×1  {price}'
    text: |-
      Service notification
      [{sender}] official account
      Branch: {city}
      Issued: {date} {time}
      Serial number: {ref}
      Details:
      {lines}
      Remarks: {body}
      Tap to open the mini app >
      Follow this account to reach customer service.

  - id: till_json
    form: till
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    line: '    {"description": "{item}", "price": "{price}"},'
    text: |-
      {
        "tool": "shop_documents.get",
        "merchant": {"name": "{sender}", "city": "{city}"},
        "document_id": "{ref}",
        "issued_on": "{date}",
        "rows": [
      {lines}
          {"footer": "{body}"}
        ],
        "has_more": false
      }

  - id: till_scanned
    form: till
    channel: tool_result
    who: {education: [secondary, tertiary]}
    line: 'row: {item} -> {price}'
    text: |-
      scan_document: 1 page read
      file: IMG_{ref}.jpg
      image quality: good
      heading: {sender}
      place: {city}
      date on page: {date}
      time on page: {time}
      {lines}
      text under the rows: {body}
      unread regions: logo, barcode

  - id: till_spreadsheet
    form: till
    channel: document
    who: {education: [tertiary], means: [middle, high]}
    line: '"{item}","{price}"'
    text: |-
      # export_{ref}.csv, from your customer account at {domain}
      # shop: {sender}, {city}
      # customer: {customer}
      # issued: {date} {time}
      description,price
      {lines}
      # {body}
      # end of export

  - id: till_service_docket
    form: till
    channel: receipt
    line: '[x] {item}  {price}'
    text: |-
      COUNTER DOCKET {ref}
      {sender} / {city}
      Customer ......... {customer}
      Written up ....... {date}, {time}
      Attended by ...... front desk

      {lines}

      {body}

      White sheet: customer. Pink sheet: office.
      Please read this through before you leave.
