attributes:
  - id: occupation
    who: {employment: [employed]}
    domains: [work, education]
    label: what I do for a living
    cues: [work as, for a living]
    from: occupation
    changes: story
    stated:
      - ["I work as a {value}. Underrated job.", "Most work looks simple from outside. People see the result and miss the dozens of small judgements a good {value} makes to get there."]
      - ["A child asked what I do for a living, so I said I'm a {value}, and the next question was why. How do you even answer that?", "Tell them one thing that would go wrong if nobody did your job for a week. Children understand a small disaster much better than a job title."]
      - ["Whenever people hear that I work as a {value}, they start explaining the job to me. Is there a polite way to make that stop?", "Try asking, with real interest, where they picked that up. Then offer one detail only a {value} would know, and the lecture usually turns into questions."]
    passing:
      - ["Nodded off halfway through a phone call, which is what a full day of my work as a {value} does to a person. Should I ring back and apologise?", "Yes, and just tell the truth. Most people find it funny, particularly if you ask them to pick up from the last bit you remember."]
    changed:
      - ["Big news: I've started a new job as a {value}. Any advice for the first few weeks?", "Congratulations. Find the person everyone goes to when stuck, and ask your basic questions now, while nobody expects you to know the answers."]
      - ["My time as a {old} is over. I work as a {value} now, and it's odd being the beginner again.", "It is odd, though more carries over than you'd expect. You already know how to pace a day and get on with people, and both help in any job."]
    other:
      - ["Apparently {who} works as a {value} these days. What can I ask about it without sounding clueless?", "Ask what outsiders always get wrong about being a {value}. Nearly everyone has an answer ready, and it needs no knowledge on your side."]
      - ["{who} earns a living as a {value} and comes home too tired to talk. Should I ring less?", "Keep in touch, but make it easy. A short voice message lets {him} enjoy hearing from you and answer when there's energy to spare."]
    questions:
      current: ["What do I do for a living?", "Which line of work am I in at the moment?", "Someone wants my current occupation for a form. What should it say?"]
      past: ["As of {date}, what did I do for a living?", "As of {date}, which job was I doing?"]
      other: ["What does my {role} do for a living?", "Which job did I say my {role} has?"]

  - id: city
    who: {area: [urban]}
    domains: [home, travel]
    label: which city I live in
    cues: [I live in, moved to]
    from: city
    changes: story
    stated:
      - ["I live in {value} and still get lost.", "Most people know a city as a few well-worn routes with blanks between them. Getting lost now and then is how the blanks fill in."]
      - ["Funny thing: I live in {value}, yet when a visitor asks what's worth seeing, my mind goes completely blank. What do people like being shown?", "Usually your own version of the place: where you buy food, the street you like best, somewhere to sit and watch people. They can find the landmarks alone."]
      - ["Here in {value}, where I live, it feels as though one road or another is always being dug up. Why can't they do it all in one go?", "Water, power and cables usually belong to different bodies, each with its own budget and timetable. So one fills in the hole and the next reopens it."]
    passing:
      - ["A parcel went to two wrong depots before it reached my home here in {value}, and the box is squashed. Worth complaining?", "Photograph it before you open it. If anything inside is damaged, write to the sender straight away, since the delivery contract is normally theirs."]
    changed:
      - ["Well, it's done. I've moved to {value} and can't find a single thing I packed.", "Sort out the bed and something to cook with first. The rest can wait, and {value} will feel friendlier after one proper night's sleep."]
      - ["Said goodbye to {old} for good. I live in {value} now. How long before a new place feels like home?", "Often several months. Going back to the same few shops speeds it up, because a place starts to feel like home once people recognise you."]
    other:
      - ["{who} lives in {value} and talks about the place as though {he} built it personally.", "That kind of pride is useful. Ask {him} where to eat in {value} and you'll get a better list than any guidebook could manage."]
      - ["These days {who} is living in {value}. I'd like to send something for the home that won't break on the way.", "Cloth travels well: a good towel, a cushion cover or a table runner. Tuck a note into the folds so that {he} finds it while unwrapping."]
    questions:
      current: ["Which city do I live in?", "What city is home for me now?", "In which city is my current address?"]
      past: ["As of {date}, which city was I living in?", "As of {date}, what city was my home in?"]
      other: ["Which city does my {role} live in?", "What city did I say is home for my {role}?"]
