# How offices, calendars and devices print what they send. Model-written.
layouts:
  - id: notice_text
    form: notice
    channel: sms
    text: |-
      {sender}: {body}
      Sent {date} {time}, ref {ref}. This number does not take replies. For help call +999 555 0120. If this text was not meant for you, please let us know.

  - id: notice_named_text
    form: notice
    channel: sms
    text: |-
      Msg from {sender}, sent {date}
      Hello {customer}.
      {body}
      Questions? Reply HELP or ring +999 555 0121 and quote {ref}. Your network's usual rates apply. Reply STOP to end these texts.

  - id: notice_letter
    form: notice
    channel: document
    text: |-
      {sender}
      {city}
      Telephone +999 555 0122

      Our reference: {ref}
      Date of this letter: {date}

      Dear {customer},

      {body}

      Please keep this letter, and tell us if your contact details change.

      Yours sincerely,
      for {sender}

  - id: notice_slip
    form: notice
    channel: document
    text: |-
      [Printed slip, filled in by hand]
      FROM THE DESK OF {sender}
      For: {customer}
      Written on: {date}
      Slip no. {ref}

      {body}

      If anything here is unclear, ask at the counter and bring this slip with you.
      [Office stamp]

  - id: notice_recorded_call
    form: notice
    channel: sms
    text: |-
      Recorded call from {sender}, turned into text
      Call received {date}, {time}
      "This is a message for {customer}. {body} To hear this message once more, press one. To speak to someone, call +999 555 0123. Goodbye."

  - id: notice_folded_mailer
    form: notice
    channel: document
    text: |-
      PRIVATE. Tear along the dotted edge to open.
      - - - - - - - - - - - - - - - -
      ADDRESSEE: {customer}, {city}
      ISSUED BY: {sender}
      ISSUED ON: {date}
      NOTICE NO: N/{ref}

      {body}

      {notice}
      - - - - - - - - - - - - - - - -
      If undelivered, please return to the sender.

  - id: notice_by_hand
    form: notice
    channel: document
    who: {area: [rural]}
    text: |-
      [Note brought by hand, on lined paper]
      Written {date}
      To {customer}, with greetings.

      {body}

      Kindly send word with the bearer, or ring +999 555 0124, if you have a question.
      From {sender}
      Entered in our book as no. {ref}

  - id: notice_business_chat
    form: notice
    channel: sms
    who: {education: [primary, secondary, tertiary]}
    text: |-
      {sender} ✓
      This business uses an automated service to manage its chats.
      {date}
      Hi {customer}!
      {body}
      Ref {ref} · {time}
      [Ask a question] [Speak to a person] [Main menu]

  - id: notice_email_formal
    form: notice
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      From: {sender} <office@{domain}>
      To: {customer}
      Date: {date} {time}
      Subject: For your attention (ref. {ref})

      Dear {customer},

      {body}

      Kind regards,
      Front office, {sender}
      {city} | +999 555 0125

      {notice}

  - id: notice_email_branded
    form: notice
    channel: email
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      {sender} <hello@{domain}>
      to me, {date}, {time}
      A message about your account

      [logo]
      Hi {customer},

      {body}

      [View in your account]

      Need a hand? Just reply, and a real person will answer.
      Message ID {ref} · Preferences · Privacy

  - id: notice_email_forwarded
    form: notice
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      ---------- Forwarded message ----------
      From: {sender} <admin@{domain}>
      Originally sent: {date} at {time}
      Subject: Notification {ref}
      To: {customer}

      > {body}
      >
      > Administration, {sender}
      > This email is meant only for the person named. If it reached you by mistake, please tell us and delete it.

  - id: notice_ticket
    form: notice
    channel: email
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      ## Please type your reply above this line ##
      From: desk@{domain}
      Subject: [{sender}] New comment on #{ref}

      Service desk wrote on {date} at {time}:

      {body}

      Customer: {customer}
      Attachments: none
      To add a comment, answer this email without changing its subject.

  - id: notice_portal
    form: notice
    channel: document
    who: {education: [secondary, tertiary]}
    text: |-
      {sender} | My account | Messages | Sign out
      Signed in as {customer}

      Inbox › Message {ref}
      Posted: {date}, {time}
      From: Customer office

      {body}

      [Print] [Archive] [Write to us]
      On a shared device, sign out when you have finished reading.

  - id: notice_push
    form: notice
    channel: sms
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      {sender} app
      Notification received {date} · {time}
      {body}
      Swipe to dismiss, or tap to open message {ref} in your inbox. You can choose which alerts you get under Profile › Notifications.

  - id: notice_mail_tool
    form: notice
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "mail.get_message",
        "id": "msg_{ref}",
        "from": {"name": "{sender}", "address": "notices@{domain}"},
        "sent": "{date} {time}",
        "labels": ["inbox", "updates"],
        "text": "{body}",
        "footer": "{notice}"
      }

  - id: calendar_card
    form: calendar
    channel: document
    text: |-
      APPOINTMENT CARD
      {sender}, {city}
      Name: {customer}
      Card written on: {date}

      {body}

      Card no. {ref}
      Please give us as much warning as you can of any change: +999 555 0130. Keep this card somewhere safe.

  - id: calendar_text
    form: calendar
    channel: sms
    text: |-
      {sender} bookings desk (text sent {date})
      For {customer}:
      {body}
      Msg no. {ref}. To talk to us about dates, call +999 555 0131 during opening hours. Replies to this text are not read.

  - id: calendar_diary_print
    form: calendar
    channel: receipt
    text: |-
      {sender}
      RECEPTION DIARY PRINTOUT
      PRINTED AND HANDED OVER ON {date}
      ------------------------------
      CLIENT: {customer}
      {body}
      ------------------------------
      SLIP {ref}
      PLEASE CHECK THE DETAILS AND TELL RECEPTION OF ANY MISTAKE

  - id: calendar_phone
    form: calendar
    channel: calendar
    text: |-
      Phone calendar: message from an organiser
      {body}
      Organiser: {sender}
      Shared with: {customer}
      This message was sent on {date}
      Reference {ref}
      [Open calendar] [Call organiser] [Close]

  - id: calendar_postcard
    form: calendar
    channel: document
    text: |-
      [Postcard]
      To: {customer}, {city}
      Posted on {date}

      From the appointments book of {sender}:
      {body}

      If you need an interpreter or help with access, ring +999 555 0132 and quote {ref}.

  - id: calendar_ical
    form: calendar
    channel: calendar
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      BEGIN:VCALENDAR
      VERSION:2.0
      PRODID:-//{sender}//Bookings//EN
      BEGIN:VEVENT
      UID:{ref}@{domain}
      COMMENT:Message sent on {date}
      ORGANIZER;CN={sender}:mailto:diary@{domain}
      ATTENDEE;CN={customer}
      DESCRIPTION:{body}
      CLASS:PRIVATE
      END:VEVENT
      END:VCALENDAR

  - id: calendar_invitation
    form: calendar
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      From: {sender} <bookings@{domain}>
      Sent: {date}
      Subject: Calendar message for {customer}
      Attachment: event-{ref}.ics

      {body}

      Organiser: {sender}
      Open the attachment to see this in your own calendar. Forwarding it may let others see the details.

  - id: calendar_feed
    form: calendar
    channel: calendar
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      Calendar › Inbox
      {sender} sent this on {date}

      {body}

      Calendar: Personal
      Visibility: only you
      Organiser's address: schedule@{domain}
      Notification {ref}
      [View] [Message organiser] [Dismiss]

  - id: calendar_booking_tool
    form: calendar
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "calendar.get_notification",
        "notification_id": "cal_{ref}",
        "sent_on": "{date}",
        "organiser": {"name": "{sender}", "email": "diary@{domain}"},
        "attendee": "{customer}",
        "message": "{body}"
      }

  - id: device_text
    form: device
    channel: sms
    text: |-
      {sender} report for {customer}, dated {date}:
      {body}
      Report no. {ref}. If this looks wrong, call +999 555 0141 and quote the number. Reply STOP to end these reports.

  - id: device_slip
    form: device
    channel: receipt
    text: |-
      {sender}
      RECORD SLIP
      ========================
      NAME   {customer}
      DATE   {date}
      SLIP   {ref}
      ========================
      {body}
      ========================
      PRINTED AUTOMATICALLY. KEEP FOR YOUR OWN RECORDS.

  - id: device_card
    form: device
    channel: document
    text: |-
      [Photo of a record card, one row showing]
      Issued by {sender}
      Holder: {customer}
      Card serial: {ref}

      Date | Entry | Checked
      {date} | {body} | (ticked)

      This card is personal to its holder.

  - id: device_phone_screen
    form: device
    channel: sms
    text: |-
      [Phone screen]
      {sender} › My records › Day view
      ‹ {date} ›

      {body}

      Profile: {customer}
      Item no. {ref}
      Saved on this phone. No connection needed.
      Share | Help | Back

  - id: device_app_summary
    form: device
    channel: tool_result
    who: {education: [primary, secondary, tertiary]}
    text: |-
      {sender}: daily summary
      Day: {date}
      Account: {customer}

      {body}

      Connection to your assistant: on (read only)
      Summary ID: {ref}
      Manage what you share under Settings › Connected apps.

  - id: device_json
    form: device
    channel: tool_result
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "records.fetch",
        "source": "{sender}",
        "profile": "{customer}",
        "record": {"id": "rec_{ref}", "date": "{date}", "summary": "{body}"},
        "request_status": "ok",
        "next_cursor": null
      }

  - id: device_csv
    form: device
    channel: document
    who: {education: [secondary, tertiary]}
    text: |-
      # records_{ref}.csv
      # exported from {sender} for {customer}
      # encoding: UTF-8, comma separated
      record_id,date,source,entry
      {ref},"{date}","{sender}","{body}"

  - id: device_email
    form: device
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      From: {sender} <reports@{domain}>
      Subject: Your report for {date}

      Hello {customer},

      {body}

      Report {ref} can be downloaded from your account. To get these less often, change your email settings.
      {notice}
