# How a person's message looks when it is passed on, alone or in a group. Model-written.
layouts:
  - id: message_text
    form: message
    channel: sms
    text: |-
      Text message
      From: {sender} (mobile)
      Received: {date}, {time}

      {body}

      Reply | Forward | Delete

  - id: message_basic_phone
    form: message
    channel: sms
    text: |-
      Inbox > Read message
      {body}
      -- Message details --
      Sender: {sender}
      Sent: {date} {time}
      Type: text
      Message centre: +999 555 0110
      Stored on: SIM
      Options        Back

  - id: message_chat_screen
    form: message
    channel: sms
    text: |-
      ‹ {sender}
      Messages in this chat are private to the two of you.
      —— {date} ——
      1 unread message
      {sender}, {time}
      {body}
      [Type a message]

  - id: message_voice_note
    form: message
    channel: sms
    text: |-
      Voice message from {sender}
      Recorded {date} at {time}
      Turned into text by your phone:
      "{body}"
      Play | Call back | Keep

  - id: message_paper_note
    form: message
    channel: document
    text: |-
      [Photo of a handwritten note, folded once]
      On the outside: For {customer}
      Dated at the top: {date}

      {body}

      Signed: {sender}

  - id: message_voicemail
    form: message
    channel: sms
    who: {education: [primary, secondary, tertiary]}
    text: |-
      Voicemail to text: {sender} left you a message on {date} at {time}.
      "{body}"
      To hear it, call +999 555 0111 and choose message {ref}. To turn this service off, reply STOP.

  - id: message_email
    form: message
    channel: email
    who: {education: [secondary, tertiary]}
    text: |-
      From: {sender}
      To: {customer}
      Date: {date} {time}
      Subject: (no subject)

      {body}

      {sender}

      Sent from my phone

  - id: message_chat_export
    form: message
    channel: document
    who: {education: [secondary, tertiary]}
    text: |-
      Chat with {sender}.txt
      Exported without media. Selected messages: 1

      [{date}, {time}] {sender}: {body}

  - id: message_inbox_tool
    form: message
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "messages.read",
        "thread": {"id": "dm_{ref}", "kind": "direct"},
        "from": "{sender}",
        "to": "{customer}",
        "sent": "{date} {time}",
        "text": "{body}",
        "attachments": []
      }

  - id: group_screen
    form: group
    channel: group_chat
    text: |-
      Group chat
      —— {date} ——
      {chat1}
      {chat2}
      {sender}: {body}
      {chat3}
      [Type a message]

  - id: group_unread
    form: group
    channel: group_chat
    text: |-
      Your group (muted)
      {date}
      {chat1}
      —— unread messages, from {time} ——
      {sender}: {body}
      {chat2}
      {chat3}
      {chat4}

  - id: group_texts
    form: group
    channel: sms
    text: |-
      Group text, received {date}
      Replies go to everyone in this conversation.
      {chat1}
      {sender}: {body}
      {chat2}
      Last message at {time}

  - id: group_forwarded
    form: group
    channel: group_chat
    text: |-
      Forwarded from a group, 4 messages, all sent on {date}
      > {chat1}
      > {chat2}
      > {chat3}
      > {sender}: {body}

  - id: group_lock_screen
    form: group
    channel: group_chat
    text: |-
      Notifications · {date} · {time}
      New messages in your group
      • {sender}: {body}
      • {chat1}
      • {chat2}
      Reply | Mark as read | Mute

  - id: group_export
    form: group
    channel: group_chat
    who: {education: [secondary, tertiary]}
    text: |-
      Group chat export (media left out)
      Only members of this group can read its messages.
      [{date}] {chat1}
      [{date}] {chat2}
      [{date}] {sender}: {body}
      [{date}] {chat3}
      [{date}] {chat4}

  - id: group_digest
    form: group
    channel: email
    who: {education: [secondary, tertiary], means: [middle, high]}
    text: |-
      From: Group notifications
      To: {customer}
      Date: {date} {time}
      Subject: What you missed in the group today

      {chat1}

      {sender}: {body}

      {chat2}

      {chat3}

      Open the app to answer. You get this digest when messages go unread, and can turn it off in the group's settings.

  - id: group_history_tool
    form: group
    channel: tool_result
    who: {education: [tertiary], means: [middle, high]}
    text: |-
      {
        "tool": "groups.history",
        "group_id": "g_{ref}",
        "day": "{date}",
        "messages": [
          "{chat1}",
          "{chat2}",
          "{sender}: {body}",
          "{chat3}"
        ],
        "truncated": false
      }
