# Wordings of the memory questions that the catalogue does not word itself. Model-written.
date:
  slots: [label]
  lines:
    - "I told you about {label} a little after the event. On what date did it happen?"
    - "Think back to {label}. What was the date of the thing itself, as opposed to the day I told you?"
    - "For my diary: on which day, month and year did it happen, the business of {label}?"
    - "You heard about {label} after the fact. Can you work out the full date on which it took place?"
    - "What date should I put on {label}? I mean when it happened, not when I mentioned it."
    - "About {label}: going by what I said at the time, on what date did that happen?"
    - "I'm putting together a timeline and have got as far as {label}. What was the date of the event itself?"
    - "Remember {label}? Give me the exact date it happened, which was before the day we spoke."
    - "When exactly was it, the matter of {label}? The full date of the event, please, not of our chat."
    - "Our chat about {label} came afterwards. Which calendar date was I describing?"
duration:
  slots: [one, other]
  lines:
    - "How many days apart were the conversation in which I first told you about {one} and the one in which I first told you about {other}?"
    - "Take the date I first brought up {one} and the date I first brought up {other}. How many days apart are they?"
    - "One day I told you about {one}, and another day about {other}. Going by the first mention of each, how many days apart were those chats?"
    - "What is the gap, in days, between our first chat about {one} and our first chat about {other}?"
    - "Subtract one chat date from the other: when you first heard about {one}, and when you first heard about {other}. How many days is that?"
    - "By how many days do these two dates differ: the day I first wrote to you about {one}, and the day I first wrote about {other}?"
    - "I first mentioned {one} in one conversation and {other} in another. How many days passed from the earlier conversation to the later?"
    - "Going by the dates of our chats, how many days separate my first message about {one} from my first about {other}?"
    - "You first heard about {one} on one date and about {other} on another. How many days later was the later of the two?"
recommendation:
  slots: [label]
  lines:
    - "When I told you about {label}, what did you recommend?"
    - "Remind me which way you preferred when we talked about {label}."
    - "You gave me a piece of advice about {label}. Which was it?"
    - "I've forgotten your tip from our chat about {label}. Which of these did you favour?"
    - "Back when I brought up {label}, what did you say I should do?"
    - "Which of these did you advise in our conversation about {label}?"
    - "Someone has a situation like mine with {label}, and I'd like to pass on your advice. What was it?"
    - "What was your first choice, that time I wrote to you about {label}?"
    - "Thinking back to {label}: which course did you think best?"
    - "You recommended only one of these when we discussed {label}. Which?"
    - "I meant to write down what you told me to try first about {label}, and never did. What was it?"
    - "On the subject of {label}, what was your advice at the time?"
event_order:
  slots: [count]
  lines:
    - "Put these {count} in the order in which I first told you about them."
    - "In what order did I first bring up these {count} things?"
    - "Here are {count} things from our chats. Sort them by when you first heard of each, earliest first."
    - "Which of these {count} did I mention first, which next, and so on to the last?"
    - "I've lost track of the order of our conversations. Arrange these {count} by when I first raised them."
    - "List all {count} of these from the one I told you about longest ago to the most recent."
    - "Going by the dates of our chats, in what sequence did these {count} first come up?"
    - "Help me with a timeline of what I've told you: order these {count} by first mention."
    - "These {count} stories are shuffled. In which order did you first hear them from me?"
    - "Rank these {count} by the day I first wrote to you about each, starting with the earliest."
emotion_chain:
  slots: [title, count]
  lines:
    - "Over the course of {title}, I showed {count} of these feelings. Which, and in what order?"
    - "Think back over {title}. Of these words, {count} fit how I felt about it. Give them in the order I felt them."
    - "How did my mood about {title} move? Pick the {count} feelings that came through, earliest first."
    - "At different times I let you see how I felt about {title}. List those {count} feelings, from first to last."
    - "Of these feelings, I went through {count} during {title}. Put those in order."
    - "Trace my feelings about {title}: which {count} of these did I show, and in what sequence?"
    - "I'm writing about {title} and want my moods in the right order. Which {count} did I go through, first to last?"
    - "Regarding {title}, choose the {count} words below that describe how I felt, in the order I felt them."
    - "You could tell that I felt {count} of these while I was going through {title}. In what order did they come?"
