preferences:
  - id: risk
    topic: taking risks
    domains: [money, work, travel, sport_health]
    trait: neuroticism
    direction: -1
    levels:
      low:
        description: I am careful, and prefer a sure thing to a gamble.
        wish: stick to the safe, sure option
        shown:
          - ["A cousin has a scheme that might triple our money, and I stopped listening at 'might'. <<I take the small sure thing every time>>.", "'Might' is the most important word in that sentence. Anything that can triple can usually vanish as well."]
          - ["<<I never take a chance I can avoid>>. Dull?", "Hardly. The rewards are just difficult to show off, since they consist of all the things that didn't go wrong."]
          - ["They tease me for waiting to cross when the only cart is a speck in the distance. <<If it could possibly go wrong, I don't do it>>.", "Specks have been known to speed up. It costs you half a minute, and you've reached the other side every time."]
        became:
          - ["These last weeks <<I've found myself choosing the safest course in everything>>. Somebody offered me double or nothing on a favour, and I took the single.", "At least you're sure of getting that one. Knowing where you stand is worth a good deal in itself."]
          - ["Lately <<I only go for what's guaranteed>>. Sleeping beautifully.", "Good sleep is a fine reward for playing safe. Just look twice at anyone who guarantees something remarkable."]
      middle:
        description: I will take a modest chance when I have something to fall back on.
        wish: allow a modest risk with a fallback
        shown:
          - ["When a cousin brings me a scheme, <<I chance a little, never more than I could shrug off>>. So far I've had two shrugs and one nice surprise.", "Those are losses you can afford. Deciding your limit before you hear the pitch helps keep the amount small."]
          - ["<<I'll always take a chance, provided there's a way back>>.", "Whether it can be undone is one of the best questions to ask. It lets you say yes fairly often without much harm."]
          - ["An uncle says I'm half brave. <<I'll try the wobbly footbridge, but only holding the rail>>, and that's how I am with most things.", "Half brave gets you over the river, which the wholly timid and the wholly reckless don't always manage."]
        became:
          - ["Recently I've settled on <<taking small gambles and passing on the big ones>>. There's enough suspense to keep life interesting and not enough to spoil my dinner.", "Whether you can still enjoy dinner is a good test. Small chances also let you try out your judgement cheaply."]
          - ["These days <<I risk a bit and keep the rest safe>>.", "Keeping most of it safe is what lets you enjoy the risk. It works best if you set a limit and stick to it."]
      high:
        description: I am bold, and happily take a chance for a bigger reward.
        wish: accept some risk for a better result
        shown:
          - ["Offered a sure small prize or a one-in-five shot at a big one, I didn't even blink. <<I always go for the long shot>>.", "Win or lose, you'll have the better story to tell. Just never stake anything you can't do without."]
          - ["<<Tell me it might go wrong and I'm always keener>>.", "Uncertainty does make a thing vivid. Anyone wanting to put you off should try calling it perfectly safe."]
          - ["My aunt covers her ears when I begin a story. <<I've always staked a lot on things that could easily flop>>, and the good ones were worth it.", "She might cope better if you began with the ending. Bold tries do reach places that careful ones never get to."]
        became:
          - ["Over the past month <<I've got a taste for sticking my neck out>>. I keep saying yes to things with no guarantee at all, and I feel wonderfully alive.", "Few interesting things come with a guarantee. Keep enough in hand to survive a miss and you can go on saying yes."]
          - ["Lately <<I pick the daring option every time>>. What a feeling.", "Nerves and excitement feel much alike, and you seem to be getting mostly the excitement. Enjoy it."]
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
  - id: evidence
    topic: trusting my gut or the facts
    domains: [money, sport_health, work, education, childcare]
    trait: neuroticism
    levels:
      low:
        description: I trust my instincts, and go with what feels right.
        wish: appeal to instinct and feel
        shown:
          - ["A cousin showed me a whole table of figures comparing two phones, and I picked the one that felt friendly. <<I always go by my gut>>.", "You're the one who has to hold it all day. A feeling like that often takes in things the table left out."]
          - ["<<I never check ratings. I just get a feeling>>.", "A gut feeling often comes from experience, so it's most reliable with things you've chosen many times before."]
          - ["People ask for my reasons and I have to invent some afterwards. <<Every good choice I've made was a hunch>>, and statistics just slide off me.", "More people invent the reasons afterwards than would admit it. At least you're honest about it."]
        became:
          - ["Recently <<I've begun deciding things purely on how they feel>>. If my stomach says no, then it's no, whatever the numbers have to say for themselves.", "A stomach can notice something off before you can name it. With medicines, though, let the numbers on the label win."]
          - ["These days <<intuition makes all my decisions>>. Going well so far.", "Your intuition draws on everything you've ever liked or regretted, so it knows your tastes better than any chart could."]
      middle:
        description: I check a few facts, and then let my instincts have a say.
        wish: balance a few facts with gut feeling
        shown:
          - ["Whenever I choose anything, <<the facts narrow it to two and my gut picks the winner>>. My cousin says that's cheating at both methods.", "It just uses each method for what it does best. Once two options are close on the facts, liking one is a perfectly good reason."]
          - ["<<I always check a few ratings, then go by feel>>.", "A few are enough to warn you off a disaster, and after that they mostly describe other people's tastes."]
          - ["Buying a melon, I look at the scale and then I give it a knock and consult my soul. <<Half figures, half hunch, as with everything>>.", "That's a thorough examination. Heavy for its size is a good sign, so the scale and the soul should often agree."]
        became:
          - ["Lately <<I've been giving the numbers and my instinct one vote each>>. When they agree I go ahead, and when they don't I have a cup of something.", "A disagreement usually means one of them has spotted something the other missed, so the pause is well spent."]
          - ["Nowadays <<I want some proof and a good feeling, both>>.", "Anything that passes both tests is seldom regretted, and each catches a kind of mistake that the other lets through."]
      high:
        description: I trust the evidence, and go with what the figures show.
        wish: rest on figures and evidence
        shown:
          - ["An uncle swore his way to the market was shorter, so I timed both, five trips each. <<I never believe anything until I've seen numbers>>.", "That's more evidence than most arguments ever get. Whether your uncle will accept the result is another matter."]
          - ["<<I always ask how a product was tested>>. Sellers hate me.", "The ones with a good answer won't. A useful second question is what it was compared with."]
          - ["Someone told me to just follow my heart, and I asked what its success rate was. <<I measure and compare before every decision>>.", "You could find out, by noting what your heart predicted each time and checking later. It would make an interesting table."]
        became:
          - ["Over the last month <<I've started wanting hard proof for everything>>. I'm currently counting how many washes two different soaps give, with marks on the wall.", "That's a proper trial. Weigh the bars first if you can, or the bigger one will win on size alone."]
          - ["Lately <<I let the data decide, never my hunches>>.", "It's a good guard against one vivid story outweighing a hundred dull ones. Check how many cases are behind each figure."]
