# The goals of the topic "letters", and the facts that come up in them. Model-written.
preferences:
  - id: privacy
    topic: my privacy
    domains: [relationships, mental_health, money, work]
    trait: extraversion
    direction: -1
    levels:
      low:
        description: I am an open book, and happily share what is going on with me.
        wish: favour being open with people
        shown:
          - ["By the time we reached the front of the queue, the woman behind knew my whole history. <<I tell anybody nearly anything about myself>>, and always have.", "Openness tends to be returned, so I expect you heard a fair part of her history too. It must have shortened the wait."]
          - ["<<Anyone's welcome to scroll through my photos>>. Is that unusual?", "More relaxed than most. Just keep pictures of cards and documents elsewhere, and the rest can be a public gallery."]
          - ["An aunt came round with some gossip about me and was put out to learn I'd started it. <<My business is always common knowledge>>, by my own doing.", "Telling everyone yourself does spoil a gossip's fun. It also means the version going round is roughly the right one."]
        became:
          - ["Lately <<I've been telling people my personal news freely, whoever asks>>. The vegetable seller now follows my affairs like a serial, and I don't mind a bit.", "People who know what's going on can help with it, and a vegetable seller hears of nearly everything that might be useful."]
          - ["These days <<I hide next to nothing about myself>>. Very freeing.", "It does save remembering who has been told what, and others often relax and do the same."]
      middle:
        description: I share some things freely, and keep others for those close to me.
        wish: share things only with a trusted few
        shown:
          - ["The shopkeeper asked what's new and got my usual short version. <<Everyday news is for anyone, personal things for a trusted few>>. He seemed happy with the headlines.", "Headlines are about all that fits across a counter. The full story is better with people who'll remember it next week."]
          - ["<<I always share about half my photos>>. The rest stay mine.", "That seems a comfortable split. People get to keep up with you, and some moments stay just as you had them."]
          - ["A fellow passenger asked me twenty questions and I answered about ten. <<I'll say where I'm from, but never what I've got saved>>. Fair, isn't it?", "Entirely fair. Ten answers make a friendly journey, and turning a question back usually disposes of the others."]
        became:
          - ["I've recently taken to <<being open about some of my affairs and discreet about others>>. It's like having a front room for visitors and a back room for me.", "That's a sensible arrangement. You can always invite someone further in once you know them better."]
          - ["Nowadays <<acquaintances get the outline, close ones get the details>>.", "Most acquaintances only wanted the outline anyway, and the details mean more for being given to a few."]
      high:
        description: I am a private person, and like to keep my affairs to myself.
        wish: favour keeping things private
        shown:
          - ["The man at the corner has asked where I'm off to for years, and all I've ever said is 'out'. <<People round here learn nothing about my affairs>>.", "By now it's a ritual, and he would be shaken to get an address. Said with a smile, it's a complete answer."]
          - ["<<I never give shops my name or number>>. Must I?", "For an ordinary purchase, rarely. It's usually for marketing, and a pleasant 'no, thank you' gets you the same goods."]
          - ["My cousin only heard about my trip a year afterwards, by accident. <<I keep even harmless news to myself>>, and turn my screen away out of habit.", "It's your news to give out or not. Hiding message previews on the lock screen would help keep your phone private too."]
        became:
          - ["Over the past few weeks <<I've become very guarded about who knows my business>>. Took my picture off everything, and I answer nosy questions with a cough.", "The cough is a classic. It's worth checking who can see when you were last online, as that gives away a surprising amount."]
          - ["Lately <<I tell people nothing personal>>. It's restful.", "Fewer people knowing does mean fewer opinions to deal with, and nobody asking for updates you don't feel like giving."]
  - id: directness
    topic: how people give me feedback
    domains: [work, relationships, education, mental_health]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I take things in best when they are put gently and kindly.
        wish: put any hard truths gently
        shown:
          - ["One aunt says 'that's wrong', and the other says 'I wonder if there's another way'. <<I only ever learn from people who put it softly>>, so guess which I visit.", "The second aunt gets the same correction across and keeps her pupil. It's easier to listen when you aren't bracing."]
          - ["<<I always need criticism wrapped in kindness>>. Is that silly?", "Not silly in the least. The kindness tells you the person is on your side, which makes the criticism easier to use."]
          - ["My shirt wouldn't button, and the tailor said the cloth must have shrunk. I could have hugged him. <<Bad news should always reach me well cushioned>>.", "That man is an artist. You learned everything you needed to, and the cloth took all of the blame."]
        became:
          - ["Lately <<I've been asking people to go gently when they correct me>>. The same point in a soft voice goes straight in, and I even act on it.", "Acting on it is the whole purpose, so that's a practical request. Most people are glad to be told how to be heard."]
          - ["These days <<I want hard truths broken to me softly>>.", "They're just as true that way, and a good deal easier to pick up and do something with."]
      middle:
        description: I take things in best when they are put clearly but tactfully.
        wish: put any hard truths clearly but with tact
        shown:
          - ["One cousin only hints and the other is brutal. <<I always want the fault named plainly, but politely>>, so I go to an aunt who can do both at once.", "Such aunts are rare and should be looked after. You leave knowing what to fix and still willing to fix it."]
          - ["<<One good point, one bad, no sugar, no sting>>. My ideal feedback.", "That tells you what to keep as well as what to change, and the first is easy to forget to mention."]
          - ["The tailor said, 'That doesn't suit you, but this one would.' That's how <<I like being told things: frank, with some manners>>. I've gone to him for years.", "He gave you the verdict and the way out in a single breath. No wonder he keeps his customers."]
        became:
          - ["Recently I've found <<I want the truth told straight, with a little padding>>. Not so much that I can't find it, just enough that it doesn't bruise.", "That's a good balance. Asking people what they would change first tends to get that sort of answer."]
          - ["Nowadays <<I like correction candid but courteous>>. Rare combination.", "It takes a moment's more thought than either flattery or rudeness, which may be why it's rare. Thank people for it and they'll do it more often."]
      high:
        description: I take things in best when they are put bluntly and plainly.
        wish: put any hard truths bluntly
        shown:
          - ["An aunt took one look at my handiwork and said it was dreadful. Best visit in ages. <<I always want it straight, with no sugar on it>>.", "You'll know it's real when she says something is good, too. Get her to name the worst part and start there."]
          - ["<<If I'm wrong, I always want it said to my face>>.", "It saves a lot of guessing. People may need telling more than once before they believe that you mean it."]
          - ["It took me three days to realise that 'interesting choice' had meant 'awful'. <<I only trust people who criticise me without softening it>>.", "Three days is a long time to wait for the truth. Asking 'what's wrong with it?' gives polite people permission to be frank."]
        became:
          - ["These past weeks <<I've started telling people to be brutal with me>>. A cousin took me up on it with alarming readiness, and it was the most useful talk I've had.", "Your cousin had evidently been keeping notes. Taking it well the first time is what keeps that kind of information coming."]
          - ["Lately <<I want criticism with the gloves off>>. Refreshing.", "There's nothing to decode that way, so all your effort can go into deciding whether they're right."]
  - id: detail
    topic: how much detail I get
    domains: [education, work, money, sport_health]
    trait: neuroticism
    levels:
      low:
        description: I like answers that are brief and go straight to the main point.
        wish: give just the main point
        shown:
          - ["Asked a man the way and got the history of the road. <<All I ever want is the one-line answer>>, which in this case was 'turn left'.", "Two words would have done it. Asking an either-or question sometimes heads off the history before it starts."]
          - ["<<I always skip to the last line of long messages>>.", "That's usually where the request is hiding. Most of what comes before is the sender warming up."]
          - ["A cousin sent a seven-minute voice message and I replied asking for it in ten words. <<The gist is all I need, on any subject>>.", "Ten words is a healthy exercise for anybody. There's a fair chance your cousin only needed six."]
        became:
          - ["Lately <<I've found I only want the short version of anything>>. When someone says 'let me give you some background', I feel my soul leave the room.", "Asking for the conclusion first often works. You can always ask for the background if it turns out to matter."]
          - ["These days <<one sentence of explanation is plenty for me>>.", "One good sentence can hold a lot, and having to produce it shows whether the speaker understands the matter."]
      middle:
        description: I like answers that give the main point and a little explanation.
        wish: give the main point with a short reason
        shown:
          - ["The chemist has got the measure of me: <<I always want the answer plus a reason or two>>. Just the name is too little, and the whole leaflet's too much.", "A reason or two is what makes an instruction stick. The warnings are the one part of the leaflet always worth reading too."]
          - ["<<A paragraph always suits me. Not a word, not a page>>.", "A paragraph has room for what, why and one exception, which is about all most questions have in them."]
          - ["One uncle explains things in a grunt and the other takes an hour. <<I like the main points with one example>>, so I need an uncle in between.", "Try asking the first for the answer and leaving the second after five minutes. Together they make one excellent uncle."]
        became:
          - ["I've recently noticed that <<a medium-length explanation is what I want now>>. Tell me what to do and roughly why, and stop before the diagrams.", "Knowing roughly why lets you adapt when things differ a little. The diagrams can stay in reserve."]
          - ["Nowadays <<I want the gist plus a little background>>.", "A little background tells you how far to trust the gist, without using up the rest of the day."]
      high:
        description: I like answers that are thorough and cover every step and reason.
        wish: explain everything in full
        shown:
          - ["The man who sold me a torch needed a sit-down afterwards. <<I always want the whole explanation, every step and every exception>>, and all he knew was how to switch it on.", "He knows his stock better now, thanks to you. Even a torch has battery type, running time and water resistance to get through."]
          - ["<<Short answers always leave me wanting the full story>>. Greedy?", "Not at all. The full story is what tells you when the short answer stops being true, which is useful to know."]
          - ["A cousin apologised for a twelve-minute voice message, and I sent back six follow-up questions. <<No explanation has ever been too long for me>>.", "You must be the listener your cousin has been waiting for. Most people's twelve minutes get played at double speed."]
        became:
          - ["For some weeks now <<I've wanted everything explained to me in full>>, down to the smallest step. When people offer to cut a long story short, I ask them not to.", "They're probably thrilled, as it's a rare request. The part that gets cut is often where the useful bit was."]
          - ["Lately <<I ask for the long version of everything>>.", "It takes longer once, and then you seldom need to ask again, because you can work out the rest yourself."]
