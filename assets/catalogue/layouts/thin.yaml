layouts:
- id: thin_till
  form: till
  channel: receipt
  text: '{sender}

    {city}

    {date} {time}  No. {ref}

    {lines}

    {body}'
  line: '{item}  {price}'
- id: thin_bank
  form: bank
  channel: bank
  text: '{sender} {date} {time}: {body}. Card *{card}. Ref {ref}'
  line: ''
- id: thin_statement
  form: statement
  channel: document
  text: '{sender}, {date}

    {body}

    {lines}'
  line: '{date}  {item}  {price}'
- id: thin_message
  form: message
  channel: sms
  text: '{sender}, {date} {time}

    {body}'
  line: ''
- id: thin_group
  form: group
  channel: group_chat
  text: 'Group chat, {date}

    {chat1}

    {sender}: {body}

    {chat2}'
  line: ''
- id: thin_notice
  form: notice
  channel: email
  text: 'From: {sender} <office@{domain}>

    Date: {date}


    Dear {customer},

    {body}


    {notice}'
  line: ''
- id: thin_calendar
  form: calendar
  channel: calendar
  text: '{body}

    Organiser: {sender}

    Sent: {date}'
  line: ''
- id: thin_device
  form: device
  channel: tool_result
  text: 'source: {sender}

    date: {date}

    result: {body}'
  line: ''
