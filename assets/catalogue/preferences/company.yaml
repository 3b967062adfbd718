preferences:
  - id: sociability
    topic: spending time with people
    domains: [relationships, entertainment, travel, sport_health, mental_health]
    trait: extraversion
    levels:
      low:
        description: I enjoy my own company, and recharge best by myself.
        wish: keep any socialising to a minimum
        shown:
          - ["A get-together was called off and I had to act sorry. <<My best hours are always the ones with nobody else in them>>, and I'd just been given four.", "An unexpected free stretch is a fine present. Send a short, polite reply and then enjoy having the time to yourself."]
          - ["<<I always eat alone by choice>>. Why the pitying looks?", "They're imagining how they would feel. Plenty of people find a meal tastes better with no conversation to keep up."]
          - ["A cousin kindly offered to come along on my errand, and I had to think fast. <<I go everywhere on my own, and love it>>.", "Saying that it's your thinking time usually works. It's true, and it makes clear that the cousin isn't the trouble."]
        became:
          - ["These past weeks <<I've been choosing to spend my free time by myself>>, and it's so refreshing. I turn out to be good company.", "Time alone that you've chosen can be very restoring. You also never have to negotiate over what to do next."]
          - ["Lately <<I'm happiest with nobody around>>. Not sad, just content.", "Solitude and loneliness are quite different things, and contentment is a good way of telling which one you've got."]
      middle:
        description: I enjoy a little company and a little time to myself.
        wish: involve just one or two other people
        shown:
          - ["At any gathering <<I enjoy an hour of people, then want an hour alone>>. My cousin can tell the exact moment I've had enough.", "Leaving while you're still enjoying it is a good way to be glad of the next invitation. Your cousin is observant."]
          - ["<<One or two companions always suits me. Not none, not ten>>.", "That's about the largest number that can share a single conversation, and everyone still fits on one bench."]
          - ["Said yes to one invitation and no to the next, as usual. <<Half my free days are for people, half for me>>. I hope nobody's comparing.", "If they do, offering another date settles it. You'll be better company for having had some days to yourself."]
        became:
          - ["Lately I've settled into <<seeing people a couple of times a week, otherwise being alone>>. Each makes me look forward to the other, which is convenient.", "It also gives you time to collect some news between meetings, so there's always something to say."]
          - ["These days <<I want company about half the time>>.", "That's where a lot of people are happiest. Short visits help, since they let one day hold some of each."]
      high:
        description: I love company, and recharge best with people around me.
        wish: make room for plenty of socialising
        shown:
          - ["Went to buy salt and somehow three people came with me. <<I never do anything alone if I can gather a group>>. We forgot the salt.", "The salt was only ever a pretext. Now there's a reason for a second expedition, possibly with more members."]
          - ["<<After an hour by myself, I always go visiting>>.", "Every neighbourhood needs someone who does the rounds. You're probably the reason several people get a chat at all."]
          - ["They were stacking the chairs around me at the last gathering. <<The more people I see, the more energy I have>>, so I'm always last out.", "Hosts secretly like proof that it went well. Carry a few chairs while you talk and you'll be asked to everything."]
        became:
          - ["For the past month <<I've wanted people around me every spare minute>>. I've eaten with somebody different nearly every day and I'm thriving on it.", "Shared meals are among the surest ways to lift a mood. Introduce a few of those people to each other and the invitations will keep coming."]
          - ["Lately <<I join every gathering going>>. Can't get enough.", "Turning up is most of how friendships get made, and each gathering tends to produce the invitation to another."]
  - id: noise
    topic: noise and bustle
    domains: [home, dining, entertainment, travel, mental_health]
    trait: extraversion
    levels:
      low:
        description: I love peace and quiet, and seek out places that are calm.
        wish: keep the surroundings quiet
        shown:
          - ["Before I sit down anywhere I look for the loudspeaker, and <<I always take the spot furthest from any sound>>. Once that meant sitting beside the brooms.", "Brooms are very restful neighbours. Corners with curtains or cloth nearby are good too, since they soak up the echo."]
          - ["<<I never have anything playing at home>>. Silence is delicious.", "It lets the small sounds through as well, like a pot beginning to simmer or somebody's gate a long way off."]
          - ["Wrapped the clock in a towel because of the ticking. <<I like a room hushed enough to hear myself breathe>>, and it was spoiling that.", "If you ever replace it, ask for one with a sweeping second hand. They make almost no sound and need no towel."]
        became:
          - ["In the last few weeks <<I've started seeking out the most hushed places I can find>>. Even my phone is on silent, and I feel far less tense.", "Background sound keeps the body slightly on guard, and you often only notice once it stops. No wonder you feel more relaxed."]
          - ["Lately <<I switch off anything that makes a sound>>. Heaven.", "That moment when a hum stops is one of the best free pleasures there is, and you can have it daily."]
      middle:
        description: I like a gentle background hum, neither silent nor loud.
        wish: have a gentle buzz, short of loud
        shown:
          - ["My aunt turns the radio off and my cousin turns it right up. <<I always want it murmuring, low enough to talk over>>. That knob is wearing out.", "Your setting sounds like the fair compromise. A dot of paint on the knob would show everyone where to leave it."]
          - ["<<Silence bothers me, so does a din>>. A hum's perfect.", "A steady low sound covers the sudden little ones without demanding attention. A fan or a distant street does it well."]
          - ["At celebrations <<I always sit halfway back, with the music present but soft>>. By the speakers is too much and round the corner is too dead.", "Halfway back is often where the sound is best balanced, and you can still hear what the next person says."]
        became:
          - ["Recently I've come to like <<a bit of sound around me, kept at a moderate level>>. Window half open, so I get the street but not all of it.", "A window makes a good volume control. You can tell that life is going on without being distracted by it."]
          - ["These days <<I like some background noise, nothing loud>>.", "Many people think best that way. Sound without clear words tends to work well, since there's nothing to listen in on."]
      high:
        description: I love a lively din, and seek out places full of sound.
        wish: keep the surroundings lively
        shown:
          - ["Somebody asked how I can think with the radio blaring and the street roaring in. <<The louder a place is, the better I feel>>, always have.", "For some people constant noise is less distracting than one dripping tap. Give your ears an occasional break and enjoy it."]
          - ["<<I always head straight for the drums and loudspeakers>>. Glorious racket.", "You feel it in your ribs there, which is half the point. Earplugs would keep that part and protect your hearing."]
          - ["Stayed somewhere peaceful once and couldn't sleep a wink. <<I need horns, hawkers and music going all day>>, or it feels as though the world has shut.", "In a hush every creak becomes an event. A recording of a busy street might help you sleep next time you stay somewhere quiet."]
        became:
          - ["This past month <<I've developed a taste for real din>>. Music up, window wide, the market at its most deafening. It makes me feel awake.", "A market in full cry is quite a piece of music, with every seller on a different tune. No wonder it's bracing."]
          - ["Lately <<I want everything loud and bustling>>. Quiet feels flat.", "Sound does lend its energy to whatever you're doing. Even sweeping goes better with a strong beat behind it."]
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
  - id: family_involvement
    topic: involving my family
    domains: [relationships, childcare, elder_care, money]
    trait: agreeableness
    levels:
      low:
        description: I make my own decisions, and let my relatives know afterwards.
        wish: leave the wider family out of it
        shown:
          - ["An uncle complains that he only ever gets announcements from me. He's right: <<my relatives hear about my decisions once they're made>>. I'm fond of them all the same.", "You can be fond of people without giving them a vote. Being first to get the announcement might be enough to console him."]
          - ["<<I never consult the family on anything>>. Saves hours.", "It also means that however things turn out, no relative has to be thanked, blamed or told they were right."]
          - ["Someone asked what my people thought of my plans, and I was puzzled. <<I've always kept relatives out of running my life>>. We meet, we eat, nobody votes.", "That can make for very pleasant meals, with nothing on the agenda but the food and each other's news."]
        became:
          - ["These last months <<I've been settling my affairs without bringing relatives into it>>. An aunt asked when the discussion would be, and I said I'd already decided.", "Neatly done. She may take a little while to get used to it, and a visit with nothing to decide will help."]
          - ["These days <<the family gets no say in my choices>>.", "You're the one who lives with the results, after all. They can still be the first to hear how it went."]
      middle:
        description: I consult my relatives on big matters, and settle the rest myself.
        wish: bring relatives in on the big points only
        shown:
          - ["My aunt wanted to know why she wasn't asked about my haircut. <<The family gets consulted on big things, never small ones>>, and she thinks a haircut is a big thing.", "Hair grows back, so I'd call it a small thing. She can save her advice for decisions that are harder to undo."]
          - ["<<I always hear a relative or two out, then choose myself>>.", "That gets you the benefit of their experience without a full assembly, and people mostly just like to have been asked."]
          - ["An uncle says he's like a part-time adviser to me. It's about right, as <<I bring relatives in on roughly half my decisions>>. He'd like more hours.", "Part-time advisers tend to be listened to more closely. You could tell him you're saving him for the important questions."]
        became:
          - ["Lately I've arrived at <<asking the family about major matters and handling the everyday ones myself>>. They get a call about once a month and rise to the occasion.", "Saving them for the large questions probably gets you their best thinking, and they know a call means it matters."]
          - ["Nowadays <<relatives get some say, but only on serious things>>.", "Those are the ones most likely to affect them too, so it's a natural place to draw the line."]
      high:
        description: I involve my relatives in everything, and like deciding things together.
        wish: bring the wider family in on it
        shown:
          - ["Choosing a blanket took two aunts, an uncle and a cousin on the phone. <<I never decide anything without the whole family weighing in>>, and I wouldn't want to.", "That blanket has been more thoroughly vetted than most officials. Everyone will feel a share in it when they visit."]
          - ["<<Every plan of mine goes past the relatives first>>. Gladly.", "Between them they've probably made most of the available mistakes already, which makes them a valuable panel to have."]
          - ["The seller wanted an answer on the spot and I said I'd have to ask my people. <<With me everything is a family decision, large or small>>.", "It's an excellent defence against pushy sellers as well. A sound offer will still be there after everyone has spoken."]
        became:
          - ["Over recent weeks <<I've started bringing my relatives into every decision>>. An uncle now rings to ask if there's anything to be discussed, and there always is.", "He's clearly delighted to be needed. People who helped choose a thing are also quicker to help you see it through."]
          - ["Lately <<I talk everything over with the whole family first>>.", "It takes a little longer, but you set off with everybody behind you and the objections already heard."]
  - id: competition
    topic: competing
    domains: [sport_health, entertainment, work, education]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I play for the fun of it, and like everyone to do well.
        wish: be free of scores and rivalry
        shown:
          - ["They told me afterwards that I'd won, which was news to me. <<I never keep score in any game>>, and I'd been helping the other side with their moves.", "Winning while coaching the opposition is quite a feat. You were probably the one who enjoyed it most, too."]
          - ["<<Once anything becomes a contest, I always lose interest>>.", "A score does change what people pay attention to. Games where everyone is on the same side might suit you nicely."]
          - ["A cousin keeps trying to race me at things, and I keep saying well done. <<Winning has never mattered to me at all>>, and it drives him wild.", "It's hard to beat someone who is sincerely pleased for you. He may have to take up racing the clock."]
        became:
          - ["Recently <<I've found I don't care in the least who wins>>. Lost five games running and had a lovely time, mostly admiring the other person's cleverness.", "That way every game goes well for you. You'll never be short of people wanting to play, either."]
          - ["These days <<I only play if nobody's counting points>>.", "People try sillier and more inventive things when nothing is being counted, so those are often the better games."]
      middle:
        description: I enjoy a friendly contest, and soon forget who won.
        wish: add a light, friendly bit of rivalry
        shown:
          - ["Whatever the game, <<I try to win while it lasts, then forget the result>>. My cousin asked for revenge and I had to ask what for.", "That's about the ideal opponent: worth beating and no trouble afterwards. Your cousin evidently remembers the results well enough for both of you."]
          - ["<<I always like keeping score, provided nobody takes it seriously>>.", "A score gives a game a shape and an ending. Making the loser fetch the drinks keeps the stakes suitably low."]
          - ["Lost at a board game and minded for about a minute, which is my usual. <<A little rivalry is fun, but I never need a rematch>>.", "A minute is just enough to show that you were trying, and it lets the winner feel they've earned something."]
        became:
          - ["Lately I've come to like <<a bit of a contest, as long as it stays friendly>>. I'll give a small cheer if I win and shrug if I don't.", "A small cheer and a shrug will see you through nearly any game, and get you invited to the next."]
          - ["Nowadays <<I care about winning, but only mildly>>.", "Mildly is enough to keep you paying attention, and not so much that it follows you home afterwards."]
      high:
        description: I thrive on competition, and love giving my all to win.
        wish: offer a score or a rival to beat
        shown:
          - ["Apparently shelling peas is not a race. Well, I won it. <<I turn everything into a contest and always keep the score>>.", "People who say it isn't a race are generally behind. On the bright side for them, the peas got done early."]
          - ["<<I always demand rematches until I win>>. Cousin's hiding from me.", "Hiding is one way to stay ahead. Offering to stop at best of five might lure them out."]
          - ["I can still list every move of a game I lost six years ago. <<Coming second is unbearable to me, at anything>>, and it keeps me sharp.", "Going over defeats is how strong players get strong. Whoever beat you probably has no idea they're still being studied."]
        became:
          - ["These past weeks <<I've got a real hunger for beating people at things>>. I've begun privately racing strangers to the corner, and my record is excellent.", "It helps that they don't know they're racing. An opponent who knows about it would make the victories even sweeter."]
          - ["Lately <<I play everything to win>>. It's thrilling.", "Having something at stake sharpens the whole experience. A rival slightly better than you will bring you on fastest."]
  - id: self_reliance
    topic: doing things myself or getting help
    domains: [home, work, money, education, elder_care]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I like to call on people who know the job better than I do.
        wish: point me to someone who can help
        shown:
          - ["A hinge started squeaking and I had someone round before it squeaked twice. <<Whatever needs fixing, I fetch a person who knows how>>.", "Knowing whom to fetch is a skill of its own, and the job gets done once. That hinge never stood a chance."]
          - ["<<I always ask for help straight away>>. Why struggle?", "There's little reason to struggle. Most people enjoy being asked about something they're good at."]
          - ["The tailor says I'm the only customer who brings in single buttons. <<I never attempt a job that somebody else does better>>, and his buttons stay on.", "He'll be winding the thread into a little stem underneath, which is the secret. Loyal customers get the quick service, too."]
        became:
          - ["Recently <<I've taken to handing every tricky job to someone who knows it>>. Watching a capable person sort it out in five minutes is a real pleasure.", "Those five minutes have years of practice in them. Keep the good ones' numbers, because such people are worth finding again."]
          - ["These days <<I get help with everything fiddly>>. Such a relief.", "It spares you a lot of frustration, and leaves you free for the things you do best."]
      middle:
        description: I have a go myself first, and get help when I need it.
        wish: pair my own effort with some help
        shown:
          - ["With anything broken, <<I give it one good try, then call someone>>. The repair man says my tries are getting easier to undo.", "From a repair man that's warm praise. Tell him what you tried each time and you'll pick up the next step for nothing."]
          - ["<<Small repairs I always do; big ones I hand over>>.", "A sensible rule. Anything involving gas or mains wiring counts as a big one, however small it looks."]
          - ["Put up a shelf in my usual way: <<I do half and get someone handy for the hard half>>. We both tell people we did it.", "You both have a fair claim. Seeing the hard half done up close is a good lesson, too."]
        became:
          - ["Lately my rule is <<twenty minutes on my own, and then I ask for help>>. About half of my problems give in before the time's up.", "That's a good limit. For the other half you arrive with a much clearer question, having ruled out the obvious."]
          - ["Nowadays <<I tackle the easy part and get help finishing>>.", "That makes good use of the helper, who gets the interesting bit, and you still know how it all went together."]
      high:
        description: I like to work things out and do them with my own hands.
        wish: show me how to manage by myself
        shown:
          - ["Three people offered to help with the door and I sent them all away. <<I fix everything myself, even if it takes four attempts>>. It shuts now.", "And you know that door better than anyone alive. The next one should only take two attempts."]
          - ["<<I never call a repairer>>. Any tip for a stuck screw?", "Lay a wide rubber band over the head for grip and press hard as you turn. A drop of oil left overnight helps too."]
          - ["My cousin asked who does my mending, my forms and my haircuts, and got the same answer three times. <<If it needs doing, I teach myself>>.", "That's quite a range of skills. Cutting the back of your own hair must be the hardest of the lot."]
        became:
          - ["Over the past month <<I've started doing every repair and chore unaided>>. Took a latch apart, put it back with one piece left over, and it works.", "Keep the piece, in case its purpose emerges. Next time, a photo at each stage will make it easier to put things back together."]
          - ["Lately <<I work everything out myself, without calling anyone>>. Satisfying.", "Each problem you solve makes the next less mysterious, and you get the satisfaction every time."]
