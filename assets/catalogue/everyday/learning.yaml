# The goals of the topic "learning", and the facts that come up in them. Model-written.
attributes:
  - id: language
    who: {education: [secondary, tertiary], means: [middle, high]}
    domains: [education, travel]
    label: which language I'm learning
    cues: [language I'm learning, language practice]
    values: [Korean, Swedish, Greek, Dutch, Finnish, Vietnamese, Hungarian, Norwegian]
    stated:
      - ["I'm learning {value}, purely for fun.", "Fun is a durable reason. With no exam to pass, you can go straight to the songs, jokes and food words that interest you."]
      - ["The language I'm learning is {value}, and words fall out of my head about as fast as I put them in. Is there a better way?", "Test yourself before looking at the answer, after a day, then three, then a week. The effort of dragging a word back is what fixes it."]
      - ["On paper I can manage a bit of {value}, which I'm studying, but real speakers sound like one enormous word. When does it start to separate?", "It happens sooner if you replay one short clip with its transcript until you hear every word. Thirty seconds studied closely teaches more than an hour of half listening."]
    passing:
      - ["Got odd looks in a queue for muttering phrases in {value}, the language I'm learning. Do many people talk to themselves in public?", "Loads do, particularly when trying to remember something. Hold your phone to your ear and nobody will give it a second thought."]
    changed:
      - ["Fell for a song and changed course. The language I'm learning now is {value}.", "Begin with that song, then. You'll have the pronunciation of a few dozen words by heart before you've opened a lesson."]
      - ["Back to hello and thank you, because I've switched my language practice to {value}.", "Add a phrase for asking someone to speak slowly, and you have a working kit. Spend the first weeks on the sounds, as those habits set early."]
      - ["The grammar of {old} defeated me. I'm learning {value} now.", "Every language keeps a few traps somewhere, but a fresh start helps. Try learning whole phrases this time and leave the rules until later."]
      - ["Dropped {old} and took up {value}, and the old words keep barging in. Normal?", "Completely. The brain reaches for whichever foreign word is nearest, and that settles down as your {value} vocabulary grows."]
    hypothetical:
      - ["If I were ever shipwrecked with one textbook, I imagine I'd come home fluent in {value}. Short of that, no.", "A desert island does remove the distractions. You'd return with perfect grammar and an accent that nobody on earth had heard before."]
    planned: ["Thinking about switching my studies to {value}. So far I've only admired it from a distance.", "Listen to ten minutes of ordinary conversation first. You'd be spending many hours with those sounds, so it helps a lot to like them."]
    called_off: ["The {value} plan is off. Couldn't face starting from zero, so I'm staying with the language I had.", "Reasonable. You've already done the dullest part of that one, and the stage where you start understanding things is the reward."]
    other:
      - ["{who} is learning {value} and has stuck labels on everything in the house.", "It works well for nouns, until the labels become invisible. Point at something and quiz {him} now and then to help the words stick."]
      - ["Lately {who} has been studying {value} and greets me in it. No clue what's being said.", "Ask {him} to teach you the reply. Explaining is excellent practice for a learner, and you'll find out whether you've been greeted or teased."]
    questions:
      current: ["Which language am I learning at the moment?", "What foreign language am I studying now?", "Which language am I currently practising?"]
      past: ["As of {date}, which language was I learning?", "As of {date}, what foreign language was I studying?"]
      other: ["Which language is my {role} learning?", "What language did I say my {role} studies?"]
  - id: instrument
    who: {means: [middle, high]}
    domains: [entertainment, education]
    label: which instrument I'm learning
    cues: [instrument I'm learning, my instrument]
    values: [harmonica | mouth organ, flute | bamboo flute, guitar, ukulele | uke, violin | fiddle, hand drum | drum | drums, mandolin, accordion]
    stated:
      - ["I'm learning the {value}. Apologies to the street.", "The street will survive. Short sessions at a civilised hour are easiest on listeners, and they happen to be the best way to learn too."]
      - ["The instrument I'm learning is the {value}. I practise on a borrowed one, and I trip at the same spot in the same piece every time. What's the cure?", "Play only that spot, so slowly that you can't get it wrong, five times running. Then add the bit just before it and join them up."]
      - ["Alone, I sound nearly decent on the {value}, which I'm learning. The moment anyone listens, my hands forget everything. How do I get past that?", "Record yourself on your phone. It brings on a mild version of the same pressure, so you get used to carrying on through a slip."]
    passing:
      - ["A goat-like noise from outside interrupted my practice on the {value}, the instrument I'm learning, and it turned out to be a gate. What stops a hinge squeaking?", "Wipe off the dirt, put a few drops of oil at the top of the hinge and swing the gate until it works its way down."]
    changed:
      - ["Been lent a {value}, so that's the instrument I'm learning now.", "A loan is the ideal way to begin. Ask the owner to show you how to hold it, since that's the hardest habit to correct later."]
      - ["I've changed instruments and am learning the {value}. Back to making horrible noises.", "The horrible stage should be shorter this time. Your sense of rhythm came with you, and you already know how to practise."]
      - ["The {old} and I have parted ways. My instrument is the {value} now.", "Sometimes it's simply a poor match. The right instrument is the one you pick up without being told to, so leave the {value} where you can see it."]
      - ["Handed back the {old} and started learning the {value}. Was all that practice wasted?", "No, your ear and your timing stay with you. Start with a piece you already know, so only the hands have something new to learn."]
    hypothetical:
      - ["If I could wake up magically able to play something, I'd pick the {value}. No intention of doing the work, mind you.", "The magic method is by far the most popular. Happily, enjoying a good {value} player takes no practice whatsoever."]
    planned: ["I'm considering a move to the {value}, provided I can borrow one. Nothing settled.", "Ask for half an hour with one before deciding. How an instrument feels to hold matters nearly as much as how it sounds."]
    called_off: ["Couldn't get hold of a {value}, so that idea's dead. Same instrument as before.", "At least the practice you've put in keeps adding up. Learning a new piece might give you some of the freshness you were after."]
    other:
      - ["{who} is learning the {value} and sends me recordings. What do I say when they're awful?", "Find one true thing, such as a steadier beat than last time, and say that. Beginners mostly need to know that somebody listened."]
      - ["Guess what, {who} has been learning the {value} in secret for months.", "Months of private practice shows real determination. Ask for a short piece when nobody else is around, as a crowd might be too much for {him}."]
    questions:
      current: ["Which instrument am I learning now?", "What musical instrument am I currently practising?", "What am I learning to play music on these days?"]
      past: ["As of {date}, which instrument was I learning?", "As of {date}, what instrument was I practising?"]
      other: ["Which instrument is my {role} learning?", "What instrument did I say my {role} practises?"]
  - id: childhood_ambition
    domains: [education, childcare]
    label: what I wanted to be as a child
    cues: [as a child I wanted, childhood ambition]
    changes: never
    values: [astronaut, pilot, magician, firefighter | fireman | fire fighter, acrobat, explorer, film star | movie star | actor, zookeeper | zoo keeper]
    stated:
      - ["As a child I wanted to be a {value}.", "A fine choice, made with no thought for the hours or the pay. Children go by how exciting a job looks, and the fondness often lasts."]
      - ["My childhood ambition was to be a {value}, and I announced it to every visitor with total confidence. Where does that kind of certainty go?", "It gets crowded out by knowing how things work. Children can't see the obstacles, which makes them poor planners and wonderful company."]
      - ["At eight I was set on becoming a {value}, and I even rehearsed. Do many people end up as what they wanted to be when small?", "Only a minority, partly because children have heard of about ten jobs. The rehearsing shows admirable professionalism for an eight-year-old."]
    passing:
      - ["An aunt told a whole roomful of guests how I wanted to be a {value} when I was little, with actions. How do I get my own back?", "Ask her warmly, in front of the same people, what she was like at that age. There is usually an older relative eager to answer."]
    questions:
      current: ["What did I want to be when I was a child?", "What was my childhood ambition?", "When I was little, what did I hope to grow up to be?"]
preferences:
  - id: technology
    topic: using technology
    domains: [work, money, education, home, elder_care]
    trait: openness
    levels:
      low:
        description: I like pen and paper, and things I can hold in my hand.
        wish: favour simple, low-tech methods
        shown:
          - ["A young man offered to show me an app for lists. <<Everything of mine goes in a paper notebook>>, and this chat is about as modern as I get.", "I'm honoured to be the exception. A notebook opens instantly and has never once asked anybody for a password."]
          - ["<<I always insist on cash and a paper receipt>>. Clerks sigh.", "Let them sigh. Shiny till receipts fade, though, so keep any important ones away from heat and light."]
          - ["My wall calendar has run out of room in the margins. <<Dates, numbers, sums, I do them all in pencil>>, never on the phone.", "Clip a blank sheet behind each month for the overflow. You'll keep the great advantage of seeing everything at a glance."]
        became:
          - ["Apart from talking to you, <<I've lately moved everything onto paper>>. Bought a little notebook and a pencil, and I'm absurdly fond of them both.", "Tie the pencil to the notebook, as they tend to drift apart. Putting things down by hand often helps them stick, too."]
          - ["These days <<I skip the apps and use a pencil>>.", "A pencil has excellent battery life, and it never shows you something else when you only picked it up to make a note."]
      middle:
        description: I use both paper and apps, whichever suits the job at hand.
        wish: mix simple phone tools with paper
        shown:
          - ["The shopkeeper laughed at me, phone in one hand and scrap of paper in the other. <<I always pay by app but keep my list in pencil>>.", "Each is doing what it's good at. Crossing off with a pencil is much easier than unlocking a screen at every shelf."]
          - ["<<Reminders on the phone, sums on paper>>. That's always been my way. Odd?", "Quite logical. Paper can't ring at the right moment, and a phone is a cramped place to see your working."]
          - ["Spent five minutes searching my phone for an address that was in my notebook. <<Half my life is in apps and half on paper>>, and mostly that suits me.", "Give each kind of thing one home, with all addresses in the notebook, say. Then you only ever search once."]
        became:
          - ["I've recently settled on <<a couple of apps for some jobs, a notebook for others>>. They sit side by side like two colleagues who don't speak.", "They needn't speak as long as their duties are clear. An occasional photo of the notebook's pages makes a handy spare."]
          - ["Nowadays <<I'm about half screen, half paper>>. Works nicely.", "It also means that neither a flat battery nor a mislaid page can take out everything at once."]
      high:
        description: I like apps and gadgets, and do all I can on my phone.
        wish: favour clever apps and gadgets
        shown:
          - ["Somebody asked to borrow a pen and I couldn't think when I'd last held one. <<Lists, payments, dates, I have an app for each>>.", "Your thumbs have taken over the whole business. With so much in one place, it's worth checking that the backup is running."]
          - ["Storage full. <<I run my whole life through apps>>. What should I delete?", "Start with old videos in your chats, then clear the caches. Those usually take more room than the apps you need."]
          - ["They handed me a paper slip and I'd scanned it and handed it back before the man looked up. <<I keep everything digital, always>>.", "Give the scan a name you would search for later. For anything official, hang on to the original too, as some offices insist."]
        became:
          - ["Over the last few weeks <<I've moved every list and payment onto my phone>>. There's even an app telling me to drink water, and I obey it.", "At least its advice is sound. Put a good screen lock on, now that the phone knows all your business."]
          - ["Lately <<I find an app for every little job>>. Love it.", "There's pleasure in a tool that does one thing well. Glance at the permissions as you go, since some ask for far too much."]
