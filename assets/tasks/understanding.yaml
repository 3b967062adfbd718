# Wordings of the understanding questions that the catalogue does not word itself. Model-written.
explicit_intents:
  slots: [label]
  lines:
    - "When I first told you about {label}, which of these did I ask for?"
    - "In our conversation about {label}, what did I say I wanted? Choose all that apply."
    - "Think back to {label}. Which of these requests did I make at the time?"
    - "Tick everything I asked of you when I brought up {label}."
    - "I came to you about {label}. Which of the following was I after, going by what I asked?"
    - "Which of these did I put to you in so many words when we discussed {label}?"
    - "Some of this list is made up. What did I really ask for in the chat about {label}?"
    - "Remind me what help I requested over {label}. Select each one that I raised."
    - "About {label}: which of these came up as a question or request from me?"
    - "Go back to the day I wrote about {label}. Mark all the things I asked for, and no others."
implicit_intents:
  slots: [label]
  lines:
    - "When I told you about {label}, there were things I didn't spell out. Knowing me, what would I have wanted your help to do?"
    - "Think of our chat about {label}. Given what you already knew of me, which approach would have suited me best?"
    - "I never said what kind of help I hoped for with {label}. From what I'd told you before, which was it?"
    - "Reading between the lines, and remembering what I'm like, what did I want from advice about {label}?"
    - "Suppose you could answer me again about {label}. Which brief would fit the person I had shown myself to be?"
    - "What went without saying when I raised {label}? Judge by our earlier conversations."
    - "Someone who knew me well would have known how to pitch their advice on {label}. How?"
    - "Behind my questions about {label} were two unspoken wishes. Going by my habits, which pair?"
    - "Which of these would I have taken for granted in a good answer about {label}, given my tastes?"
felt_emotion:
  slots: [date]
  lines:
    - "In our conversation on {date} I made out that I was fine. What was I really feeling?"
    - "On {date} I played something down when we talked. Which feeling was I hiding?"
    - "Look again at what I wrote on {date}. I brushed it off, but how did I feel?"
    - "I put a brave face on things in our chat of {date}. What was underneath?"
    - "Something I said on {date} gave me away, though I claimed not to mind. Which emotion did it betray?"
    - "When we spoke on {date}, I wasn't as unbothered as I let on. What did I feel?"
    - "Which feeling did I keep from naming in our conversation on {date}?"
    - "I shrugged something off on {date}. Reading between the lines, what was going on in me?"
    - "My words on {date} said all was well. What did the rest of the message say I felt?"
    - "Be frank: on {date}, when I said it was nothing, what was I covering up?"
preference_profile:
  slots: [topic]
  lines:
    - "When it comes to {topic}, which of these sounds most like me now?"
    - "From all I've told you, where do I stand on {topic} these days?"
    - "A questionnaire asks about {topic}. Which statement should I tick as I am today?"
    - "How would you describe me at present, as regards {topic}?"
    - "Which of these could I truthfully say now about {topic}?"
    - "You've heard a fair bit about my ways. On {topic}, which line is mine at the moment?"
    - "I'm describing myself to someone new and have got to {topic}. Which fits me as I am now?"
    - "Pick the sentence about {topic} that best matches what you last heard from me."
    - "Test of how well you know me: what is my current attitude to {topic}?"
    - "Judging by our chats, which of these describes me today on the matter of {topic}?"
preference_drift:
  slots: [topic]
  lines:
    - "How have I changed when it comes to {topic}?"
    - "My attitude to {topic} isn't what it was. Which describes the change?"
    - "Compare what I used to say about {topic} with what I said more recently. Which pair is right?"
    - "On {topic}, where did I start out, and where am I now?"
    - "Someone says I've changed my ways over {topic}. From what to what?"
    - "Which before-and-after fits me as regards {topic}?"
    - "Looking back over our chats, which way have I moved on {topic}?"
    - "You've known me through a shift in how I feel about {topic}. What was it?"
    - "Sum up the old me and the new me on the subject of {topic}."
    - "Which of these tells the story of me and {topic}?"
