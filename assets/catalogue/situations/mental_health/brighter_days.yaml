situations:
  - id: mental_health.woke_up_light
    need: physical
    where: [home, outdoors, transit]
    when: {hours: [6, 12]}
    emotion: joy
    label: the morning I woke up feeling great and caught myself singing
    summary: Woke fully rested and caught myself singing to a {detail}.
    thought: So this is what having enough of me feels like.
    implicit: [planning, evidence]
    detail:
      values: [bucket, kettle, broom, towel, comb, saucepan | pan]
      questions:
        - What object did I sing to on the morning I woke up feeling marvellous?
        - I woke up feeling great and found myself serenading something. What was it?
    advice: [stop three times today just to notice it, spend a little of it on something playful, pass it on with one sincere compliment, record a short voice note for a duller day]
    opening:
      terse: "Woke up feeling great. Caught myself singing to a {detail}."
      casual: "No problem to report, for once! I woke up with everything working, head clear, legs springy, and a little while ago I caught myself singing to a {detail}. With gestures. Nothing has even happened."
      formal: "I woke this morning feeling remarkably well, for no reason I can identify, and shortly afterwards found that I was singing to a {detail}."
      plain: "I woke up with a clear head and strong legs. A little while ago I was singing to a {detail}. Nothing special has even happened."
      reply: "Lucky {detail}. Days like this deserve reporting too. Did you sleep unusually well?"
    follow:
      terse: "Straight through."
      casual: "Like a stone. Don't think I even turned over."
      formal: "I did, without waking once."
      plain: "Yes, I slept deeply and did not wake once."
      reply: "That may be the whole secret. To get the most from this mood, {advice}."
    feeling:
      terse: "Just happy, for no reason at all."
      casual: "I'm happy, plain and simple, right down to my toes."
      formal: "I am, quite simply, happy."
      plain: "I just feel very happy today."
      reply: "It doesn't need a reason or a use. I'm glad you've got it."
    asks:
      repeat:
        want: to know how to sleep like that again
        terse: "How do I repeat that sleep?"
        casual: "How do I order another night exactly like that one?"
        formal: "How might I reproduce such a good night?"
        plain: "How can I sleep that well again?"
        reply: "Think back over when you ate, how much you moved and when you lay down. Copy those, and get up at the same time tomorrow."
      task:
        want: to know whether to tackle something hard
        terse: "Use this energy on a hard job?"
        casual: "Should I throw this energy at something horrible I've been avoiding?"
        formal: "Would this be a good day for a difficult task?"
        plain: "Should I use this energy for a hard job I keep avoiding?"
        reply: "Yes, pick one hard job and do it early. Leave the rest of the backlog alone, or good moods will start to mean extra work."
      jinx:
        want: to stop expecting something to spoil it
        terse: "Keep waiting for it to go wrong."
        casual: "A tiny voice says I'll pay for this later. How do I shush it?"
        formal: "How do I set aside the suspicion that it cannot last?"
        plain: "I keep thinking something bad will come after this. How do I stop?"
        reply: "No mood lasts for ever, so you may as well enjoy this one. Bracing wouldn't make bad news any softer."
      sing:
        want: to know why singing feels so good
        terse: "Why does singing feel good?"
        casual: "Is singing good for you, even the way I do it?"
        formal: "Is there a reason that singing lifts the spirits?"
        plain: "Is singing good for a person, even bad singing?"
        reply: "It draws out your breath, loosens your face and chest, and leaves little room for worrying. None of that depends on being in tune."
    closing:
      terse: "Off to enjoy it."
      casual: "Right, I'm off. There's a second verse to get through."
      formal: "Thank you. I intend to enjoy the day."
      plain: "I am going now. I want to sing some more."
      reply: "Have a lovely day, and keep singing if the mood takes you."

  - id: mental_health.said_no
    need: psychological
    where: [home, transit, cafe]
    emotion: pride
    label: the extra duty I managed to refuse
    summary: Said no to taking charge of the {detail} for a local event.
    thought: I said it, and the sky stayed where it was.
    implicit: [directness, planning]
    detail:
      values: [decorations | decorating, seating | chairs, invitations | invites, music, accounts | bookkeeping, raffle]
      questions:
        - What did I refuse to take charge of for the local event?
        - I said no when asked to help with a local event. Which part of the organising was it?
    advice: [repeat the same sentence without adding reasons, thank them for asking and change the subject, say you have promised yourself no more this month, wish the event well and leave a silence]
    opening:
      terse: "Asked {when} to handle the {detail} for a local event. Said no!"
      casual: "They cornered me {when} about doing the {detail} for a local event, and I'm stretched so thin already. I opened my mouth to say 'of course' and out came 'no, I can't this time'. Me! I said that!"
      formal: "I was asked {when} to take charge of the {detail} for a local event. Having too much to do already, I declined, politely and clearly."
      plain: "People asked me {when} to do the {detail} for a local event. I already have too much to do. I usually say yes, but this time I said no."
      reply: "No is a short word, but it can be very hard to say. How did they take it?"
    follow:
      terse: "Fine. But they'll ask again."
      casual: "Blinked a bit, then said they'd check back in case I change my mind."
      formal: "Calmly, though they intend to ask me again."
      plain: "They said they will ask again in case I change my mind."
      reply: "It's often harder to refuse a second time. When they ask again, {advice}."
    feeling:
      terse: "Proud of myself."
      casual: "I'm ridiculously proud. Walked home about a head taller."
      formal: "I confess to being proud of myself."
      plain: "I am proud that I said it."
      reply: "You should be. Your time is limited, and you stood up for it."
    asks:
      selfish:
        want: to know whether refusing was selfish
        terse: "Was it selfish?"
        casual: "Somebody else has to do it now, though. Was that selfish of me?"
        formal: "Could my refusal fairly be called selfish?"
        plain: "Now someone else has to do it. Was I selfish?"
        reply: "No. An early, honest refusal gives them time to find someone, which is kinder than a worn-out yes and a job half done."
      attend:
        want: to know whether I can still go to the event
        terse: "Can I still attend?"
        casual: "Am I allowed to turn up and enjoy it after that?"
        formal: "Would it be proper for me to attend nonetheless?"
        plain: "Can I still go to the event after saying no?"
        reply: "You're free to attend; events need guests. Go, and say something warm to whoever took on the {detail}."
      choose:
        want: a test for which requests to accept
        terse: "How do I decide which requests to accept?"
        casual: "How do I tell which favours deserve a yes from now on?"
        formal: "By what test should I judge future requests?"
        plain: "When people ask for help, how do I know when to say yes?"
        reply: "Ask whether you'd agree if it were happening tomorrow. Distant dates always look free, but you'll be just as busy when they arrive."
      time:
        want: to protect the time that I saved
        terse: "How do I keep the saved time?"
        casual: "How do I stop other stuff oozing into the gap I just made?"
        formal: "How can I keep the freed time from filling up?"
        plain: "How do I stop other things from taking the time I saved?"
        reply: "Set that time aside for something definite, even if it's only lying down. Then you can truthfully say you have something on."
    closing:
      terse: "Holding firm."
      casual: "Thanks! Might go and refuse something else, just for practice."
      formal: "Thank you. I will stand by my answer."
      plain: "Thank you. I will say no again when I need to."
      reply: "Saying no gets easier with practice, and your yes will mean more for it."

  - id: mental_health.dreaded_corner_cleared
    need: environmental
    where: [home]
    emotion: relief
    label: sorting out in twenty minutes the thing I had avoided for months
    summary: Finally sorted out the {detail} that had nagged at me for months.
    thought: Months of flinching, for twenty minutes of work.
    implicit: [pace, eco]
    detail:
      values: [drawer, trunk, shelf, basket, suitcase, cupboard | cabinet]
      questions:
        - What overstuffed thing did I finally sort out after months of avoiding it?
        - Which overstuffed thing at home took only twenty minutes once I faced it?
    advice: [promise yourself just two minutes on it, do it while chatting to somebody, lay out what you need the night before, tie it to a treat straight afterwards]
    opening:
      terse: "Sorted the overstuffed {detail} {when}. Avoided it for months. Took twenty minutes."
      casual: "There's a {detail} at home so crammed with junk that for months I've been steering my eyes round it. Well, {when} I tipped the lot out and dealt with it. Twenty minutes. The whole room feels bigger."
      formal: "After months of avoidance, I sorted out an overfilled {detail} {when}. The task that had so oppressed me took a mere twenty minutes."
      plain: "I had a {detail} full of old things, and I avoided it for months. I cleared it out {when}. It took only twenty minutes."
      reply: "Dread is a very poor judge of how long things take. Is there another job glaring at you in the same way?"
    follow:
      terse: "One more. Some mending."
      casual: "Ha, yes. A bag of mending that I walk past very quickly."
      formal: "There is one, a quantity of mending."
      plain: "Yes, there is a bag of clothes I need to mend."
      reply: "You now have evidence that starting is the only hard part. For the mending, {advice}."
    feeling:
      terse: "Such a relief to have it done."
      casual: "The relief! Like a hum stopping that I'd forgotten I could hear."
      formal: "My relief is quite out of scale with the task."
      plain: "It is such a relief to have it done."
      reply: "It was nagging at you a little every time you walked past. That's over now."
    asks:
      why:
        want: to understand why I put it off so long
        terse: "Why did I wait so long?"
        casual: "Why would a sensible person dodge twenty minutes for months?"
        formal: "What makes one postpone so small a task?"
        plain: "Why did I put off such a short job for months?"
        reply: "Looking away brings instant comfort, so it becomes a habit. A jumble is also dozens of tiny decisions, which tire you more than lifting does."
      keep:
        want: to stop it filling up again
        terse: "How do I stop it filling up again?"
        casual: "How do I stop it silting up again by next month?"
        formal: "How can I prevent the clutter from returning?"
        plain: "How do I stop it from filling up again?"
        reply: "Give the {detail} one purpose that you can say in three words. Things pile up wherever the rule is 'anything'."
      maybe:
        want: a rule for things I could not decide on
        terse: "Few things I can't decide on."
        casual: "There's a little pile of maybes left over. What do I do with those?"
        formal: "What should become of the items I was unsure about?"
        plain: "There are a few things I am not sure about keeping. What should I do with them?"
        reply: "Tie them in a bag out of sight for three months. Whatever you haven't gone looking for can be passed on, apart from documents."
      keepsake:
        want: ideas for a keepsake that turned up
        terse: "Found an old photo. Ideas?"
        casual: "An old photo turned up at the bottom. Seems a shame to bury it again, no?"
        formal: "I came upon an old photograph. What might I do with it?"
        plain: "I found an old photo at the bottom. What should I do with it?"
        reply: "Take a picture of it for safety and send that to someone who'd remember. Then prop the original somewhere dry and out of the sun."
    closing:
      terse: "Going to admire it again."
      casual: "Thanks. Off to have another look at it, purely for pleasure."
      formal: "Thank you. It is pleasant to have it behind me."
      plain: "Thanks. I am going to look at it again now."
      reply: "Admire it as often as you like. After months of looking away, you've earned it."

  - id: mental_health.stranger_noticed
    need: psychological
    where: [outdoors, transit, shop, cafe]
    when: {hours: [7, 22]}
    emotion: gratitude
    label: the stranger who gave me something on a bad day
    summary: A stranger saw I was worn down and handed me a {detail}.
    thought: She had no reason to look at me twice.
    implicit: [privacy, sociability]
    detail:
      values: [banana, orange, boiled sweet | sweet | candy, handkerchief | hanky, flower, biscuit | cookie]
      questions:
        - What did a woman I didn't know hand me on a rotten day?
        - A woman I'd never met gave me a small gift in the middle of a bad day. What was it?
    advice: [do the same for the next weary face you see, tell the story to someone who needs cheering, thank a person who helped you long ago, be extra patient with the next person who serves you]
    opening:
      terse: "Rotten day {when}. A woman I didn't know handed me a {detail}."
      casual: "I was slumped on a wall {when}, having a thoroughly rotten day, and a woman I'd never seen stopped, dug in her bag and gave me a {detail}. She just said 'it passes' and carried on up the road."
      formal: "In the middle of a very trying day {when}, I was approached by a woman I did not know, who gave me a {detail} and went on her way."
      plain: "I was sitting on a wall {when}, having a very bad day. A woman I did not know gave me a {detail}. She said it would pass, and walked on."
      reply: "How kind of her to notice you and stop. Did you get the chance to thank her?"
    follow:
      terse: "No. Gone too fast."
      casual: "No, by the time I found my voice she'd vanished."
      formal: "I did not; she had gone before I collected myself."
      plain: "No, she was gone before I could speak."
      reply: "She probably wasn't waiting for it. If you'd like to pass the kindness on, {advice}."
    feeling:
      terse: "So grateful that she stopped for me."
      casual: "I'm so grateful to her, and she'll never know."
      formal: "I feel a deep gratitude towards her."
      plain: "I am very grateful to her, and she will never know."
      reply: "She can probably guess what it meant. People who do such things have usually had bad days of their own."
    asks:
      power:
        want: to understand why so small a gesture worked
        terse: "Why did that help so much?"
        casual: "None of my problems changed, so why did everything feel different?"
        formal: "Why should so slight a gesture have such an effect?"
        plain: "My problems did not change, so why did I feel better?"
        reply: "A bad day tells you that you're on your own with it. One {detail} was enough to prove that part wrong."
      remember:
        want: a way to keep hold of good moments
        terse: "How do I hold on to it?"
        casual: "Bad stuff sticks for years. How do I make this stick?"
        formal: "How can I make sure that I remember it?"
        plain: "How can I remember this for a long time?"
        reply: "Go over it slowly once or twice: the light, her face, your hand closing. Memories last when they're revisited with detail."
      tell:
        want: to know when a stranger would rather be left alone
        terse: "How do you tell if a stranger wants space?"
        casual: "How did she know I wouldn't mind? How can you tell with people?"
        formal: "How does one judge whether a stranger wishes to be left alone?"
        plain: "How can you tell if a stranger wants help?"
        reply: "Catch their eye from a little distance. If they turn away or close up, leave it; if they hold the look, a few words are usually welcome."
      rescue:
        want: a way to turn a bad day round by myself
        terse: "How do I fix a bad day by myself?"
        casual: "She won't be there next time. How do I rescue a day on my own?"
        formal: "How might I recover a bad day unaided?"
        plain: "What can I do on a bad day when I am alone?"
        reply: "Make a break in it: wash your face, eat something and move to a different spot. Then treat what's left as a short new day."
    closing:
      terse: "Hope she's well."
      casual: "Wherever she is, I hope she gets a seat on everything for ever."
      formal: "Thank you. I wanted someone to know what she did."
      plain: "I hope good things come to her."
      reply: "I'm glad you told it. It was a kind thing for her to do."

  - id: mental_health.searching_while_holding
    need: physical
    where: [home]
    emotion: amusement
    label: the hunt for something I was holding all along
    summary: Searched ten minutes for the {detail} that was in my hand.
    thought: I even moved it to the other hand to lift the mattress.
    implicit: [evidence, tidiness]
    detail:
      values: [hairbrush | brush, spoon, pen, torch | flashlight, charger, cap | hat]
      questions:
        - What did I hunt for while it was in my own hand?
        - I spent ten minutes looking for something I was holding. Which object?
    advice: [sit for five minutes with nothing to do, finish one job before touching the next, empty your head into a quick list, have some water and a proper stretch]
    opening:
      terse: "Spent ten minutes hunting for my {detail}. It was in my hand."
      casual: "Please enjoy this. I've just turned the place upside down for ten minutes looking for my {detail}, which was in my hand. At one point I moved it to the other hand so I could search better."
      formal: "I have just conducted a thorough ten-minute search of my home for my {detail}, which I was holding in my hand throughout the operation."
      plain: "I just spent ten minutes looking everywhere for my {detail}. It was in my hand the whole time."
      reply: "At least it was in the last place you looked. Are you tired, or doing several things at once?"
    follow:
      terse: "Both. Five things."
      casual: "Both! Been on my feet for ages with about five jobs half done."
      formal: "Both, I am afraid; five tasks are under way."
      plain: "Both. I have been up for hours and five jobs are half done."
      reply: "Then your attention is simply spread too thin. Before carrying on, {advice}."
    feeling:
      terse: "Can't stop laughing."
      casual: "It's so funny, I had to lean on the wall. I'd started suspecting people!"
      formal: "I find the whole thing extremely amusing."
      plain: "It is so funny. I can't stop laughing."
      reply: "Laughing is the best available response, and it's a small rest in itself."
    asks:
      how:
        want: to understand how the brain misses such things
        terse: "How's that even possible?"
        casual: "How can a hand hold something and not tell the rest of me?"
        formal: "How can one fail to notice an object one is holding?"
        plain: "Why did I not feel it in my hand?"
        reply: "The brain stops reporting a steady touch, which is why you don't feel your clothes. Once you'd decided it was lost, you only looked outwards."
      memory:
        want: to know whether my memory is at fault
        terse: "Is my memory going?"
        casual: "This isn't my memory packing up, is it?"
        formal: "Should this give me any concern about my memory?"
        plain: "Does this mean my memory is getting bad?"
        reply: "A slip while tired and busy is ordinary. Get checked if lapses grow frequent, you lose your way in familiar places or others start to worry."
      search:
        want: a better method for finding lost things
        terse: "Better way to search?"
        casual: "What's the professional way to look for something, for next time?"
        formal: "Is there a more efficient way to search for things?"
        plain: "What is the best way to look for a lost thing?"
        reply: "Check your hands, head and pockets first. Then go to where you last used it and search that spot properly, including under whatever you put down afterwards."
      multi:
        want: to know whether anyone can really multitask
        terse: "Can anyone really multitask?"
        casual: "Are there people who really can do five things at once?"
        formal: "Is anybody truly capable of multitasking?"
        plain: "Can anyone really do five things at once?"
        reply: "Hardly anyone can, unless one task is automatic. The rest of us switch rapidly and drop a little at every switch."
    closing:
      terse: "Now where's my phone. Joke."
      casual: "Thanks. Now if I could only find my phone..."
      formal: "Thank you. I now have only my phone to locate."
      plain: "Thank you. Now where did I put my phone?"
      reply: "I have a strong lead on that one. Try looking in your hand."

  - id: mental_health.smell_memory
    need: environmental
    where: [outdoors, transit, shop]
    when: {hours: [7, 21]}
    emotion: curiosity
    label: the smell that took me straight back to childhood
    summary: A whiff of {detail} brought back childhood and a sudden calm.
    thought: Where has that been kept all these years?
    implicit: [detail, evidence]
    detail:
      values: [woodsmoke | wood smoke | smoke, sawdust, shoe polish | polish, cloves | clove, mothballs | camphor, chalk]
      questions:
        - Which smell suddenly made me feel six years old and calm?
        - A passing whiff carried me back to childhood. What was it of?
    advice: [stand still a moment and let the scene fill in, speak what you remember into your phone, sketch the place roughly when you can, describe it to someone who knew you then]
    opening:
      terse: "Just smelt {detail} and I was six again. Instantly calm."
      casual: "Strangest thing just now. I caught a whiff of {detail} and for about three seconds I was six years old, completely safe, with nothing to do. My whole body went quiet. I'd been fretting right up until then."
      formal: "A moment ago I caught the smell of {detail} and was returned to the age of six. An extraordinary calm came with it."
      plain: "I smelled {detail} just now, and for a moment I felt six years old and safe again. I was worrying before that, and then my whole body went quiet."
      reply: "Smell can do that faster than almost anything. Did a particular place come back with it?"
    follow:
      terse: "A doorway. Someone humming."
      casual: "Just a doorway, and somebody humming behind me. Hadn't thought of it since."
      formal: "Only a doorway, and the sound of someone humming."
      plain: "Only a doorway, and someone humming behind me."
      reply: "Fragments like that fade quickly, though there's often more attached. To hold on to the memory, {advice}."
    feeling:
      terse: "Curious what else I've got stored away."
      casual: "Now I'm so curious about what else is in my head that I can't get at."
      formal: "It has made me intensely curious about my own mind."
      plain: "Now I am curious about what else I have forgotten."
      reply: "There are probably many more memories in there, each waiting for the right reminder. It's a nice thing to wonder about."
    asks:
      why:
        want: to know why smells unlock memories
        terse: "Why do smells do that?"
        casual: "Why does a nose manage what no photo ever has?"
        formal: "Why is smell so closely tied to memory?"
        plain: "Why does a smell bring back more than a photo?"
        reply: "Smell signals have an unusually direct route to the brain's emotion and memory areas. You also meet each smell rarely, so the old link isn't overwritten."
      use:
        want: to use a scent to calm down on purpose
        terse: "Can I use this on purpose?"
        casual: "Could I bottle this somehow for stressful days?"
        formal: "Could a scent be used deliberately for calm?"
        plain: "Can I use a smell to calm myself on hard days?"
        reply: "Yes. Pick something harmless, like a particular soap or citrus peel, and smell it whenever you're already relaxed. In time it becomes a cue."
      accurate:
        want: to know whether such memories are accurate
        terse: "Is the memory even real?"
        casual: "Can I trust it, or has my brain made a nice little film?"
        formal: "How reliable is a memory of this kind?"
        plain: "Is that memory true, or did my mind make it up?"
        reply: "The feeling is probably faithful, while the picture may blend several days. Smell makes memories more vivid without making them more exact."
      past:
        want: to know whether nostalgia is healthy
        terse: "Is nostalgia good for you?"
        casual: "Is it healthy, wandering off into the past like that?"
        formal: "Is nostalgia beneficial or best avoided?"
        plain: "Is it good for me to think about the past?"
        reply: "In small doses, nostalgia tends to leave people feeling warmer and more connected. It only sours when you use it to find fault with the present."
    closing:
      terse: "Nice. Back to now."
      casual: "Lovely. Well, back to being a grown-up."
      formal: "Thank you. I must return to the present."
      plain: "That was nice. I will get back to my day now."
      reply: "Take the calm along with you for as far as it lasts."

  - id: mental_health.hands_busy_mind_quiet
    need: physical
    where: [home]
    emotion: surprise
    label: the hour of sorting that made my mind go quiet
    summary: Found that an hour of sorting {detail} by hand quietened my mind.
    thought: I went to look for my worries and they had wandered off.
    implicit: [novelty, spending]
    detail:
      values: [lentils | lentil, beads | bead, screws | screw, seeds | seed, onions | onion, ribbons | ribbon]
      questions:
        - What was I sorting when my mind went unexpectedly quiet?
        - An hour of helping with a sorting job quietened my head. What was I sorting?
    advice: [keep one fiddly job aside for restless moments, do ten minutes of handwork before bed, offer to help with the same chore again, do one daily chore slowly and in silence]
    opening:
      terse: "Helped sort {detail} for an hour {when}. Head went completely quiet."
      casual: "Got roped into helping someone sort a huge heap of {detail} {when}, with my head buzzing about ten different things. An hour later I noticed it had all just stopped. My shoulders had come down from my ears."
      formal: "I spent an hour {when} helping to sort {detail} by hand. My mind, which had been racing for days, became entirely quiet as I worked."
      plain: "I helped someone sort a big pile of {detail} {when}. My head was full of worries when I started. After an hour they had all stopped."
      reply: "People pay for retreats to get that. Did the quiet last after you'd finished?"
    follow:
      terse: "A few hours."
      casual: "Good few hours, yes. I even ate slowly."
      formal: "It lasted for several hours afterwards."
      plain: "Yes, it lasted a few hours."
      reply: "Then you've found something that works on you. To make use of it, {advice}."
    feeling:
      terse: "Surprised a dull chore could do that."
      casual: "I'm amazed, to be frank. I'd tried to get out of it!"
      formal: "I was most surprised that so dull a task could do it."
      plain: "I am amazed. I did not even want to do that job."
      reply: "It's not where you'd expect to find calm, but the dullness may be exactly what helped."
    asks:
      why:
        want: to understand why handwork calms the mind
        terse: "Why did that work?"
        casual: "What have my fingers got to do with my worrying?"
        formal: "Why does manual work quieten the mind?"
        plain: "Why does working with my hands stop the worrying?"
        reply: "It takes just enough attention to crowd out circling thoughts, with no chance of failing. Seeing a pile shrink also gives you a sense of finishing, which worrying never does."
      others:
        want: other activities with the same effect
        terse: "What else works like that?"
        casual: "What else does the trick, if there's no heap handy?"
        formal: "Which other activities might have a similar effect?"
        plain: "What other jobs can calm me like that?"
        reply: "Kneading, weeding, plaiting, polishing, simple stitching. Look for a repeated movement, something to feel and progress you can see."
      avoid:
        want: to know whether it is just avoiding problems
        terse: "Isn't it just avoidance?"
        casual: "Am I only hiding from my problems, though?"
        formal: "Is this merely a way of avoiding my concerns?"
        plain: "Am I just hiding from my problems when I do this?"
        reply: "Check what happens afterwards. If you come back more able to deal with things, it was rest; if they never get a turn, it's avoidance."
      pocket:
        want: a version that I can do away from home
        terse: "Anything similar I can do when I'm out?"
        casual: "Is there a pocket-sized version for queues and journeys?"
        formal: "Is there an equivalent that I could carry about?"
        plain: "Is there something small I can do while I wait or travel?"
        reply: "A short piece of cord to knot and unknot does well. With nothing at all, touch your thumb to each fingertip in a slow pattern."
    closing:
      terse: "Who knew. Thanks."
      casual: "Inner peace from a heap of {detail}. Who knew!"
      formal: "Thank you. I will think better of such chores."
      plain: "I did not know that sorting {detail} could calm me."
      reply: "Be careful who you tell, or people will bring you sacks of things to sort."

  - id: mental_health.foul_comments
    need: environmental
    where: [home, transit]
    emotion: disgust
    label: the cruel comments I could not shake off
    summary: Read a stream of cruel comments under a video of an elderly {detail}.
    thought: I feel as if I need to wash my eyes.
    implicit: [technology, directness]
    detail:
      values: [dancer | dancing | dance, singer | singing | sing, fisherman | fishing | fisher, weaver | weaving, drummer | drumming | drums, baker | baking]
      questions:
        - What did the old person do in the harmless video with the vile comments underneath?
        - Cruel comments under a video of an old person stuck with me. What was that person's trade or talent?
    advice: [wash your hands and face as a full stop, look at something far away for two minutes, play one song that you trust, recall three decent things people did this week]
    opening:
      terse: "Sweet video of an old {detail}. Comments were vicious. Can't shake it."
      casual: "Watched a sweet little video of an old {detail}, doing no harm to anybody, and then made the mistake of opening the comments. Hundreds of people competing to be the cruellest. It's sort of stuck to me now."
      formal: "Beneath a harmless video of an elderly {detail}, I have just read a long stream of cruel remarks, and I cannot get them out of my head."
      plain: "I watched a nice video of an old {detail}. Then I looked at the comments, and hundreds of people were saying cruel things. I keep thinking about it."
      reply: "What a nasty thing to find under something so harmless. Have you still got the comments open?"
    follow:
      terse: "Yes. Keep reading more."
      casual: "Yes, and I keep going back for another look, like an idiot."
      formal: "I have, and I keep returning to it."
      plain: "Yes, and I keep going back to look at them."
      reply: "There's nothing further down that will make it better. Close it, and then {advice}."
    feeling:
      terse: "Disgusted with people."
      casual: "It's disgusting. My lip has been curled for ten minutes."
      formal: "I am disgusted that people take pleasure in it."
      plain: "The things they said are disgusting."
      reply: "That's a sound reaction to cruelty. It would be worse to read all that and feel nothing."
    asks:
      most:
        want: to know whether most people are like that
        terse: "Are most people like this?"
        casual: "Is this what everybody's secretly like?"
        formal: "Do such comments reflect people in general?"
        plain: "Are most people really like that inside?"
        reply: "No. A small share of users write most hostile comments, and the ones that provoke get pushed upwards. Most viewers smiled and typed nothing."
      argue:
        want: to know whether to argue with them
        terse: "Should I argue back?"
        casual: "My fingers are itching to tell them off. Worth it?"
        formal: "Would there be any use in replying to them?"
        plain: "Should I answer them and tell them to stop?"
        reply: "Replies mostly lift their comments higher. Report the worst and leave one kind remark of your own, which the {detail} might really see."
      feed:
        want: to get less of this in my feed
        terse: "How do I see less of it?"
        casual: "How do I teach this phone that I don't want any more of that?"
        formal: "How can I reduce such material in my feed?"
        plain: "How do I stop my phone from showing me such things?"
        reply: "Use 'not interested', block freely and move on fast. The feed counts lingering as liking, whatever your face was doing."
      look:
        want: to understand why I kept reading
        terse: "Why did I keep reading?"
        casual: "Why couldn't I look away from something I hated?"
        formal: "What compelled me to go on reading?"
        plain: "I hated it, so why did I keep looking?"
        reply: "Attention locks on to hostility in case it's a threat, and you were probably hunting for someone to say 'enough'. It doesn't mean you enjoyed it."
    closing:
      terse: "Closed it."
      casual: "Closed. I'm keeping the video and throwing away the rest."
      formal: "Thank you. I have closed the page."
      plain: "I closed the comments. I still like the video."
      reply: "Good. The {detail} was the only one there worth your time."

  - id: mental_health.own_corner
    need: environmental
    where: [home]
    when: {hours: [8, 22]}
    emotion: excitement
    label: the little corner I claimed for doing nothing
    summary: Began making a quiet corner at home around an old {detail}.
    thought: One square metre where nothing is my job.
    implicit: [spending, comfort]
    appeals: {sociability: low}
    detail:
      values: [stool, mat | rug, cushion | pillow, crate, folding chair | chair, quilt]
      questions:
        - What old thing did I put in my new doing-nothing corner to sit on?
        - I set aside a corner just for sitting and doing nothing. What old item did I have for it?
    advice: [hang a length of cloth as a screen, add one cutting in a jar of water, pin up a single picture at eye level, turn the seat towards the best light]
    opening:
      terse: "Clearing a corner just for doing nothing. Got an old {detail} to sit on."
      casual: "Had an idea and I'm already halfway through it. I've cleared one corner at home, put an old {detail} in it, and it's going to be the place where I sit and do absolutely nothing. No chores allowed in."
      formal: "I am setting aside one corner of my home purely for sitting quietly. So far it is furnished with an old {detail} and nothing else."
      plain: "I have cleared one corner at home and put an old {detail} there. It will be my place to sit and rest. I will do no work in it."
      reply: "Everyone could do with a corner like that. How much room have you got to work with?"
    follow:
      terse: "About a square metre."
      casual: "A square metre, if I keep my elbows in."
      formal: "Approximately one square metre."
      plain: "It is small, about one step each way."
      reply: "That's enough, provided it feels distinct from the rest. As a next touch, {advice}."
    feeling:
      terse: "Weirdly excited about one little corner."
      casual: "I'm as excited as a child with a den."
      formal: "I am more excited than a corner would seem to warrant."
      plain: "I am excited to have my own corner."
      reply: "A place of your own just for resting is well worth getting excited about."
    asks:
      others:
        want: to get other people to respect it
        terse: "How to stop people using it?"
        casual: "How do I stop anyone who comes by dumping things there?"
        formal: "How can I persuade others to leave it clear?"
        plain: "How do I stop people from leaving things there?"
        reply: "Tell people it's your quiet corner, and say it as if you mean it. Move stray objects out the same day, since one bag invites another."
      habit:
        want: to make sure that I really use it
        terse: "How do I actually use it daily?"
        casual: "What if I make it lovely and then never sit in it?"
        formal: "How do I ensure that it is used regularly?"
        plain: "What if I get it ready and then never sit there?"
        reply: "Attach it to something you already do, such as your first drink of the day. Three minutes counts."
      phone:
        want: to decide whether the phone is allowed in
        terse: "Phone allowed or not?"
        casual: "Big constitutional question: does the phone get to come in?"
        formal: "Should I permit myself the phone there?"
        plain: "Should I take my phone when I sit there?"
        reply: "Try a week without it. A phone brings everybody else into the corner with you, and there's only a square metre."
      fidget:
        want: to know what to do if sitting feels odd
        terse: "What if I get restless?"
        casual: "Not sure I know how to do nothing. What if I just twitch?"
        formal: "What should I do if idleness makes me restless?"
        plain: "I am not used to doing nothing. What if I can't sit still?"
        reply: "Expect the first two minutes to be full of remembered jobs. Hold something warm, let them go by, and the itch generally settles."
    closing:
      terse: "Off to test it."
      casual: "Right, grand opening in five minutes. One guest."
      formal: "Thank you. I am going to try it out."
      plain: "I will go and sit there now and do nothing."
      reply: "May you achieve nothing whatsoever in it."

  - id: mental_health.friend_running_on_empty
    need: physical
    with: friend
    where: [home, transit]
    emotion: caring
    label: seeing my friend who was too stressed to eat properly
    summary: Noticed that {name} was too stressed to eat and living on {detail}.
    thought: Someone ought to be looking after the one who looks after everything.
    implicit: [cooking, directness]
    detail:
      values: [tea, crackers | cracker, dry bread | bread, coffee, fizzy drinks | soda | soft drinks, popcorn]
      questions:
        - What was my stressed friend living on in place of meals?
        - My friend had been too wound up to eat. What was the one thing still going down?
    advice: [turn up with food and eat it together, leave a small portion that keeps well, ask for company at one of your own meals, take over one errand around a mealtime]
    opening:
      terse: "Saw {who} {when}. Too stressed to eat, living on {detail}."
      casual: "Ran into {who} {when} and didn't like what I saw. Grey in the face, talking too fast, and it turns out {he}'s been so stressed that {he}'s living on {detail}. Laughed it off, of course."
      formal: "When I saw {who} {when}, {he} admitted to being under such strain that {he} has been missing meals and subsisting largely on {detail}."
      plain: "I met {who} {when}, and {he} did not look well. {he} has so much stress that {he} is living on {detail} and nothing else."
      reply: "Good thing someone noticed. Do you know how long it's been going on?"
    follow:
      terse: "About a week."
      casual: "A week or so, from what I could get out of {him}."
      formal: "For about a week, I understand."
      plain: "About a week, from what I could learn from {him}."
      reply: "Being told to eat rarely works, but making it easy often does. You could {advice}."
    feeling:
      terse: "Just want to look after {him}."
      casual: "I care about {him} so much. I'd like to wrap {him} in a blanket."
      formal: "I care for {him} a great deal and want to help."
      plain: "I care about {him} very much."
      reply: "That will come across, whatever you end up doing. Being noticed is a kind of nourishment too."
    asks:
      food:
        want: to know which foods suit a knotted stomach
        terse: "What food goes down easiest?"
        casual: "What can a person manage when their stomach's in a knot?"
        formal: "Which foods are easiest when appetite is poor?"
        plain: "What can a person eat when they have too much stress?"
        reply: "Small, soft and mild: soup, porridge, a banana, a little rice. A full plate can put someone off before they start."
      words:
        want: a way to ask without nagging
        terse: "How to ask without nagging?"
        casual: "How do I check on {him} without turning into a nag?"
        formal: "How can I enquire without seeming to scold?"
        plain: "How can I check on {him} without bothering {him}?"
        reply: "Leave food and looks out of it. Try 'You've got a lot on. Which part is heaviest?' and let {him} talk."
      signs:
        want: the signs that a doctor is needed
        terse: "When does {he} need a doctor?"
        casual: "What would tell me it's gone past what a friend can fix?"
        formal: "Which signs would call for medical help?"
        plain: "How will I know if it is time for a doctor?"
        reply: "Clear weight loss, another week without appetite, or withdrawing from everyone. Fainting or talk of hopelessness needs help the same day."
      why:
        want: to understand why stress kills appetite
        terse: "Why does stress kill appetite?"
        casual: "Why would being stressed make someone forget to be hungry?"
        formal: "Why does strain suppress the appetite?"
        plain: "Why does stress stop a person from feeling hungry?"
        reply: "A body on alert puts digestion on hold. Then the lack of food adds shakiness, which feels like more stress."
    closing:
      terse: "On it. Thanks."
      casual: "Thanks. {name} is about to be gently interfered with."
      formal: "Thank you. I will be in touch with {him} shortly."
      plain: "Thank you. I will try to help {name}."
      reply: "Keep it light, and stay in touch. The second check-in often matters more than the first."

  - id: mental_health.unruffled_vendor
    need: psychological
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: admiration
    label: the old vendor who just smiled when his goods spilled
    summary: Watched an old vendor stay serene as his {detail} rolled across the road.
    thought: I lose more peace than that over a slow kettle.
    implicit: [self_reliance, evidence]
    detail:
      values: [limes | lime, potatoes | potato, melons | melon, coconuts | coconut, cabbages | cabbage, guavas | guava]
      questions:
        - What did the old vendor who stayed so calm spill?
        - I wished I had the composure of a vendor whose load went everywhere. What was he selling?
    advice: [take one full breath before reacting to anything, ask yourself whether it will matter next month, describe the mishap in flat factual words, look only for the next useful movement]
    opening:
      terse: "Saw an old vendor's {detail} spill everywhere {when}. He just smiled. Want that calm."
      casual: "An old man's cart tipped over {when} and his {detail} went rolling all across the road. He watched them go, smiled a bit, and started picking them up one by one. I'd give a lot for a head like that."
      formal: "I watched {when} as an elderly vendor's {detail} spilled across the road. He merely smiled and began gathering them, and I should like to learn such composure."
      plain: "An old man's cart fell over {when} and his {detail} rolled across the road. He just smiled and picked them up one by one. I wish I was that calm."
      reply: "He skipped the part where you argue with what has already happened. What sort of thing has been knocking you off balance?"
    follow:
      terse: "Delays. Dropping things."
      casual: "Tiny stuff, lately. Delays, things slipping out of my hands."
      formal: "Minor matters, such as delays and dropped objects."
      plain: "Small things, like having to wait or dropping something."
      reply: "Those make ideal practice, being frequent and cheap. At the next one, {advice}."
    feeling:
      terse: "Really admire him."
      casual: "I admire that man more than anybody famous."
      formal: "I was filled with admiration for him."
      plain: "I really admire that man."
      reply: "What you admire is a fair guide to what you could grow. He taught a lesson without knowing he had a pupil."
    asks:
      learn:
        want: to know whether calm can be learnt
        terse: "Is calm inborn, or can you learn it?"
        casual: "Do you have to be born like that, or can anyone get there?"
        formal: "Is such calm innate, or can it be acquired?"
        plain: "Are people born calm, or can I learn it?"
        reply: "It's partly inborn and partly learnt. Starting points differ, but people tend to grow steadier with age and practice. That was probably not his first spill."
      bottle:
        want: to tell real calm from bottling things up
        terse: "How is calm different from bottling it up?"
        casual: "How's that different from just swallowing it and getting a stomach ache?"
        formal: "How does composure differ from suppression?"
        plain: "How is being calm different from hiding your anger?"
        reply: "Check how you feel an hour later. If you were really calm, it's over; if you bottled it up, you're still tense and likely to snap at someone."
      recover:
        want: to recover faster after losing my cool
        terse: "How do I recover after losing my temper?"
        casual: "I'm bound to blow up sometimes. How do I come down quicker?"
        formal: "How can I recover sooner when my temper does go?"
        plain: "When I lose my temper, how can I calm down faster?"
        reply: "Walk about for a few minutes and avoid retelling it straight away. Each heated retelling starts the clock again."
      tell:
        want: to know whether to tell him what it meant
        terse: "Should I tell him?"
        casual: "Would it be odd to go and tell him he impressed me?"
        formal: "Would it be appropriate to tell him of the impression he made?"
        plain: "Would it be strange to go and tell him he did well?"
        reply: "Tell him briefly, while buying some {detail}. He may have lost stock that day, so the custom will be as welcome as the compliment."
    closing:
      terse: "I'll try to be more like him."
      casual: "Pick them up one at a time. That's my motto now."
      formal: "Thank you. I will keep his example in mind."
      plain: "I will think of him the next time something goes wrong."
      reply: "He's a good example to remember. Be patient with yourself, since he's had many years of practice."
