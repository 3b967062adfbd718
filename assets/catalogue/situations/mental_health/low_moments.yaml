situations:
  - id: mental_health.quiet_spot_gone
    need: environmental
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: disappointment
    label: finding my peaceful spot fenced off
    summary: Went to clear my head by the {detail} and found the place fenced off.
    thought: I had been carrying that half hour around all week.
    implicit: [planning, novelty]
    detail:
      values: [pond, footbridge | bridge, old well | well, orchard, canal, ruined wall | ruins | ruin]
      questions:
        - Where had I gone for some peace when I found it all fenced off?
        - I set out to clear my head and found the place closed off. Which landmark had I been heading for?
    advice: [try a different turning each time you go out, ask an older local where they go to sit, look for a rooftop or rise with a long view, visit a busy place at its emptiest hour]
    opening:
      terse: "Went to clear my head by the {detail} {when}. All fenced off."
      casual: "After a heavy week I took myself off {when} to sit by the {detail}, where nobody ever wants anything from me. The whole place is behind metal sheeting now. I stood looking at it and then came home."
      formal: "Needing some peace, I went {when} to sit by the {detail}, only to find that the entire area had been closed off with fencing."
      plain: "I had a hard week, so I went {when} to sit in my quiet place by the {detail}. There is a metal fence all around it now. I had to come home."
      reply: "A quiet place like that is hard to lose. Was there any sign of when it might reopen?"
    follow:
      terse: "No sign. Looks long-term."
      casual: "Nothing, and the posts are set in concrete, so I'm not holding my breath."
      formal: "There was none, and the fence appears built to last."
      plain: "No. The fence looks like it will stay a long time."
      reply: "Then it's worth finding another spot before you next need one. To begin the search, {advice}."
    feeling:
      terse: "So disappointed. I really needed that break."
      casual: "I was so disappointed. It was the one nice thing I'd planned."
      formal: "It was a keen disappointment, as I had been looking forward to it."
      plain: "I was so disappointed. I had planned to rest there."
      reply: "You did the sensible thing for yourself and met a fence. No wonder it landed hard."
    masked:
      - "<<One hour there was what I had promised myself all week, and I carried my snack home unopened>>. I am fine without the place."
      - "That came at the end of a hard week. It can take time to find another place like it."
    asks:
      why:
        want: to understand why certain places calm people
        terse: "Why do some places calm you?"
        casual: "What is it about certain spots that makes your shoulders come down?"
        formal: "Why do particular places have such a calming effect?"
        plain: "Why do some places make a person feel calm?"
        reply: "They hold your attention lightly, with leaves or shifting light, and contain no chores. After a few visits your body starts relaxing on arrival."
      indoors:
        want: a way to get the same feeling at home
        terse: "Can I get that calm at home?"
        casual: "Any way of getting a bit of that feeling without leaving the house?"
        formal: "Could something similar be achieved indoors?"
        plain: "Can I get that same calm at home?"
        reply: "Sit facing a window or open door with your back to anything unfinished. Ten minutes of watching the sky gets you part of the way."
      plans:
        want: to find out what is being done to the site
        terse: "How do I find out what's planned?"
        casual: "Who would know what they're doing behind that fence?"
        formal: "How might I learn what is intended for the site?"
        plain: "Who can tell me what they are doing behind the fence?"
        reply: "Ask a worker at the gate or the nearest stallholder, who usually knows first. The local authority should have the official version."
      length:
        want: to know how long a break needs to be
        terse: "How long a break is enough?"
        casual: "How long do I need to sit somewhere for it to do any good?"
        formal: "How long must a quiet break last to be useful?"
        plain: "How long must I sit somewhere quiet for it to help?"
        reply: "Even ten minutes helps, and twenty to thirty seems a good return for the time. Short and frequent beats one rare long escape."
    closing:
      terse: "I'll find somewhere."
      casual: "Okay, auditions for a new spot are open. Thanks."
      formal: "Thank you. I will begin looking for another place."
      plain: "Thanks. I will look for a new place to sit."
      reply: "Give any candidate two or three visits. Places take a little while to become yours."

  - id: mental_health.scrolled_away
    need: psychological
    where: [home]
    emotion: disappointment
    label: the three free hours I lost to videos
    summary: Lost three free hours to videos about {detail}.
    thought: I waited so long for that time and I cannot remember any of it.
    implicit: [technology, planning]
    detail:
      values: [carpet cleaning | rug cleaning, cake decorating | cakes, pottery, tractors | tractor, magic tricks | magic, parrots | parrot]
      questions:
        - What were the videos about that swallowed my three free hours?
        - I had three hours to myself and spent them all watching videos. On what subject?
    advice: [choose one small treat before the free time begins, start the break with the phone inside a bag, set a fifteen-minute timer before opening any video, spend the first ten minutes outside the door]
    opening:
      terse: "Had three free hours {when}. Spent them all on videos about {detail}."
      casual: "For once I had three whole hours to myself {when}, and do you know what I did with them? Watched videos about {detail}. Not even on purpose. I looked up and it was all gone and my arm was numb."
      formal: "Three rare hours of leisure came my way {when}, and I spent all of them watching short videos about {detail}, without ever deciding to."
      plain: "I had three free hours {when}, and I spent them all watching videos about {detail}. I did not mean to. I looked up and the time was gone."
      reply: "Those feeds are built with no place to stop. Did you feel rested afterwards?"
    follow:
      terse: "No. Emptier."
      casual: "Not a bit. Sort of stuffed and hungry at the same time."
      formal: "No, I felt more depleted than when I began."
      plain: "No, I did not feel rested at all."
      reply: "Then it's worth doing things differently, without scolding yourself. Next time you're free, {advice}."
    feeling:
      terse: "Disappointed in myself."
      casual: "Mainly I'm disappointed. That was going to be my lovely bit of the week."
      formal: "I am disappointed to have so little to show for it."
      plain: "I am disappointed. That was my only free time this week."
      reply: "Tired people reach for whatever is easiest. It tells you how much you needed the break."
    masked:
      - "Three hours do not matter much. <<I had such good plans for that time, and I expected better of myself>>."
      - "Those videos are made to run on and on. It happens to a great many people."
    asks:
      hook:
        want: to understand why it is so hard to stop
        terse: "Why so hard to stop?"
        casual: "I wasn't even enjoying it by the end, so why did my thumb keep going?"
        formal: "Why did I continue after I had ceased to enjoy it?"
        plain: "I was not enjoying it, so why did I keep watching?"
        reply: "Every so often one clip is great, and you can't predict which. Unpredictable rewards keep people going long after the pleasure has worn off."
      rest:
        want: ideas for rest that really refreshes
        terse: "What counts as real rest?"
        casual: "What do people do that leaves them feeling better after?"
        formal: "Which kinds of rest are truly restorative?"
        plain: "What kind of rest would make me feel better?"
        reply: "Usually the opposite of what tired you: quiet after people, company after solitude, movement after sitting. Things with a natural end work best."
      exit:
        want: a way to break off in mid-scroll
        terse: "How to snap out mid-scroll?"
        casual: "Say I'm already forty videos deep. How do I climb out?"
        formal: "Once absorbed, how can I break off?"
        plain: "How do I stop once I have started watching?"
        reply: "Move your body first. Stand up while still watching, walk to some water, and closing it becomes much easier."
      attention:
        want: to know whether my attention is damaged
        terse: "Have I wrecked my attention?"
        casual: "Be straight with me, have I melted my brain?"
        formal: "Is this likely to have harmed my concentration?"
        plain: "Did all those videos harm my brain?"
        reply: "One long session won't do that. Slower things may feel dull for a while afterwards, and that passes once you spend time on them."
    closing:
      terse: "I'll use my next break better."
      casual: "Right. The next free afternoon belongs to me. Thanks."
      formal: "Thank you. I intend to guard the next opportunity."
      plain: "Thank you. I will use my free time better next time."
      reply: "Good. And you now know a surprising amount about {detail}, should it ever come up."

  - id: mental_health.nobody_free
    need: psychological
    where: [home]
    when: {hours: [11, 21]}
    emotion: disappointment
    label: the time I asked four people round and none could come
    summary: Asked four people round for {detail} and nobody could come.
    thought: It took me two days to work up to asking.
    implicit: [directness, planning]
    detail:
      values: [cards | card game, dominoes, draughts | checkers, ludo, chess, charades]
      questions:
        - What game had I suggested when all four people turned me down?
        - Nobody could come when I wanted company. What were we going to play?
    advice: [offer the warmest of them two other dates, ring one of them for ten minutes instead, ask each which day generally suits them, offer to drop in on one of them next week]
    opening:
      terse: "Wanted company. Asked four people round for {detail}. None can come."
      casual: "Been short of company lately, so I was brave and asked four people over for a game of {detail}. The last answer has just come in and that's four out of four who can't. It's very quiet in here."
      formal: "Feeling in need of company, I invited four people to come and play {detail}. Every one of them has now replied to decline."
      plain: "I have not had much company lately, so I asked four people to come for a game of {detail}. All four have just said they can't come."
      reply: "Four in a row is hard, especially when you'd reached out. How much notice did they have?"
    follow:
      terse: "Couple of hours."
      casual: "Er, about two hours. It was a now-or-never sort of impulse."
      formal: "Only about two hours, I must admit."
      plain: "I only gave them about two hours."
      reply: "Then it's probably down to the short notice, and nothing to do with you. While you still feel like reaching out, {advice}."
    feeling:
      terse: "Pretty disappointed that nobody's coming."
      casual: "I know it's nobody's fault, but I'm really disappointed."
      formal: "Reasonable as their excuses are, I am disappointed."
      plain: "It is nobody's fault, but I am disappointed."
      reply: "Even if they all have good reasons, it's hard to be left on your own. You were right to ask."
    masked:
      - "<<I had already set out five seats, and I could almost hear the room full of talk>>. I don't mind a day alone."
      - "It was good to ask them. Two hours is short notice, and another day may suit them better."
    asks:
      now:
        want: something to do with the empty hours
        terse: "What do I do instead?"
        casual: "So what do I do with myself for the next few hours?"
        formal: "How might I spend the time that is now empty?"
        plain: "What can I do alone for the next few hours?"
        reply: "Treat yourself as the guest: make something nice to eat and put on a programme with friendly voices. A short errand among people helps too."
      answer:
        want: a light reply to send to the four
        terse: "What do I reply?"
        casual: "What do I write back that doesn't sound like sulking?"
        formal: "How should I acknowledge their refusals?"
        plain: "How do I answer them so they don't feel bad?"
        reply: "'No trouble, it was a last-minute idea. You've escaped a beating at {detail} for now.' Light, and it leaves the door open."
      always:
        want: to know whether always asking first is a bad sign
        terse: "Bad sign if I always ask first?"
        casual: "If it's always me doing the inviting, should I take the hint?"
        formal: "Is it significant if invitations only ever come from me?"
        plain: "I am always the one who invites. Do they not want to see me?"
        reply: "Many people never organise anything and are grateful to those who do. Judge by whether they seem glad once they're with you."
      circle:
        want: a way to get to know more people
        terse: "How do I get to know more people?"
        casual: "Maybe four isn't enough people. How does an adult get more?"
        formal: "How could I widen my circle a little?"
        plain: "How can a grown person make more friends?"
        reply: "Turn up at the same place at the same time each week and offer to help with something. Familiar faces become friends mostly through repetition."
    closing:
      terse: "Okay. Not giving up."
      casual: "Thanks. They haven't heard the last of me."
      formal: "Thank you. I will not take it as a verdict."
      plain: "Thanks. I will ask them again another day."
      reply: "Good. People are usually more pleased to be asked than their replies show."

  - id: mental_health.tears_at_stall
    need: psychological
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: embarrassment
    label: the time I burst into tears in front of a stallholder
    summary: Cried at a stall on being told there was no {detail} left.
    thought: Of all the things to finally crack over.
    implicit: [self_reliance, directness]
    detail:
      values: [soap, ginger, salt, cooking oil | oil, garlic, thread]
      questions:
        - What had the stall run out of when I started crying?
        - I wept in public over one sold-out item. Which was it?
    advice: [drop one duty from the coming week, tell one person how full things have been, keep half an hour a day free of demands, hand one small job to somebody else]
    opening:
      terse: "Stall had no {detail} {when} and I cried. In front of everyone."
      casual: "A stallholder told me {when} that the {detail} was finished, and I burst into tears. Proper ones, with a queue behind me. The poor man kept offering me other things from the shelf, one at a time."
      formal: "On being told {when} that a stall had no {detail} left, I began to cry, in full view of the owner and several customers."
      plain: "A man at a stall told me {when} that he had no {detail} left, and I started crying. There were people waiting behind me."
      reply: "The {detail} was probably only the last thing on the pile. Has there been a lot on you lately?"
    follow:
      terse: "Lots of small stuff. No let-up."
      casual: "Nothing huge, just one little thing after another for weeks."
      formal: "Nothing grave, but many small demands without a pause."
      plain: "Nothing big, just many small problems for weeks."
      reply: "Small things weigh plenty when they never stop. Take the tears as a sign that you need some relief, and {advice}."
    feeling:
      terse: "So embarrassed that they all saw."
      casual: "I'm so embarrassed. Those people know my face!"
      formal: "The memory of it embarrasses me acutely."
      plain: "I am so embarrassed. Those people know me."
      reply: "Most of those people have been close to tears over something small themselves. They probably felt for you, then went on with their shopping."
    masked:
      - "<<I pay more at another stall now, because that man has seen me cry>>. I am fine now, really."
      - "Weeks of small problems add up. It can all come out at a very ordinary moment."
    asks:
      return:
        want: something to say when I next see the stallholder
        terse: "What do I say to the stallholder?"
        casual: "I'm bound to see that stallholder again. What do I say?"
        formal: "What should I say on my next visit to the stall?"
        plain: "What do I say when I see that seller again?"
        reply: "'Long week, that was. Any {detail} today?' A smile and an ordinary purchase will close the matter."
      small:
        want: to understand why a trifle set me off
        terse: "Why over something so tiny?"
        casual: "How did I hold it together through everything else and lose it over that?"
        formal: "Why would so trivial a thing provoke tears?"
        plain: "Why did I cry over such a small thing?"
        reply: "You brace for the big things. A tiny one arrives when your guard is down, on an errand that was supposed to be easy."
      hold:
        want: a trick for holding back tears in public
        terse: "Trick to hold tears back?"
        casual: "Is there a way to put tears on hold until I'm somewhere private?"
        formal: "Can tears be postponed until one is alone?"
        plain: "How can I hold back tears until I am alone?"
        reply: "Look slightly upwards, breathe out slowly and add up some prices in your head. Then do let them come later."
      serious:
        want: to know when crying points to something more
        terse: "When is it more than tiredness?"
        casual: "How would I know if this was more than being worn out?"
        formal: "Which signs would suggest something beyond fatigue?"
        plain: "How do I know if this is more than being tired?"
        reply: "If you feel low most days for two weeks, stop enjoying things, or your sleep or appetite changes, talk to a health worker. Low mood usually responds well to treatment."
    closing:
      terse: "Thanks. Bit lighter."
      casual: "Thanks, that helped. And I still need to buy the stuff."
      formal: "Thank you. I feel better for having told it."
      plain: "Thank you, that helped. I still have to go and buy it."
      reply: "Go gently for a few days, and may the shelves be fully stocked."

  - id: mental_health.overheard_pep_talk
    need: environmental
    where: [home, transit]
    emotion: embarrassment
    label: the pep talk to myself that was overheard
    summary: Was overheard by a {detail} while giving myself a pep talk.
    thought: There is not one spot in my life where nobody is listening.
    implicit: [detail, evidence]
    detail:
      values: [painter, meter reader, delivery rider | courier | delivery driver, fruit seller | fruit vendor, electrician, street sweeper | sweeper]
      questions:
        - Who overheard me giving myself a pep talk?
        - I thought I was alone for my pep talk. What was the job of the person listening?
    advice: [hold the phone to your ear while you talk, do your talking on the move along an open road, put a radio on to cover your voice, save it for bathing time when water hides it]
    opening:
      terse: "Gave myself a pep talk aloud {when}. A {detail} heard everything."
      casual: "Thought I was alone {when}, so I gave myself a good loud talking-to. Used my own name. Said 'you are a champion'. Then I turned round and there was a {detail}, standing very still and trying not to exist."
      formal: "Believing myself alone {when}, I delivered some words of encouragement to myself aloud. A {detail} turned out to have heard the whole speech."
      plain: "I thought I was alone {when}, so I told myself out loud that I was a champion. Then I turned around and a {detail} was standing there."
      reply: "They got a free motivational talk, at least. Do you have anywhere you can count on not being heard?"
    follow:
      terse: "Not really. Sound carries."
      casual: "Nowhere. Round here you sneeze and three households bless you."
      formal: "Not reliably, as sound carries a long way where I live."
      plain: "No. Where I live, people hear everything."
      reply: "Everyone needs somewhere to be unobserved, even if it has to be improvised. Next time, {advice}."
    feeling:
      terse: "Deeply embarrassed that anyone heard."
      casual: "I've never been so embarrassed. I think I did a fist in the air."
      formal: "I was extremely embarrassed to be discovered."
      plain: "I was very embarrassed when I saw them."
      reply: "You were caught being kind to yourself. Of all the things to overhear, that's one of the better ones."
    masked:
      - "A few words do not matter. <<I pretended I was on the phone, and I would gladly have turned into a stone>>."
      - "Many people talk to themselves to get going. It is hard to find a private corner where you live."
    asks:
      normal:
        want: to know whether talking to oneself is normal
        terse: "Is talking to yourself normal?"
        casual: "Other people do this, don't they? Please say they do."
        formal: "Is it common for adults to talk to themselves?"
        plain: "Do other people talk to themselves too?"
        reply: "It's very common. People do it to concentrate, remember and steady themselves, and athletes are coached to do it on purpose."
      better:
        want: to know what makes a pep talk work
        terse: "What makes a pep talk work?"
        casual: "Since I'm paying for it in dignity, how do I make the speech effective?"
        formal: "Which sort of self-encouragement is most effective?"
        plain: "What should I say to myself so it really helps?"
        reply: "Keep it believable and specific. 'You've handled worse, start with the first step' tends to beat grand praise, and saying 'you' adds useful distance."
      meet:
        want: to know how to act if we meet again
        terse: "What if I see them again?"
        casual: "What's the plan if I bump into my audience again?"
        formal: "How should I behave if we cross paths again?"
        plain: "What do I do if I meet that person again?"
        reply: "Nod and say hello as usual. If they grin, tell them the first session is free and the next one costs."
      cringe:
        want: a way to stop replaying the moment
        terse: "How do I stop replaying it?"
        casual: "It keeps popping into my head and making me groan. How do I stop that?"
        formal: "How can I stop revisiting the moment?"
        plain: "I keep remembering it. How can I stop?"
        reply: "Replay it once from their side: ten mildly amusing seconds in a long working day. Dwelling on the dull details takes the heat out."
    closing:
      terse: "Thanks. I'll keep my voice down."
      casual: "Thanks. I'll check behind me before the next rally."
      formal: "Thank you. The speeches will continue, more discreetly."
      plain: "Thanks. Next time I will look around first."
      reply: "Do keep the pep talks going. It helps to have someone in your corner."

  - id: mental_health.heap_seen
    need: environmental
    where: [home]
    when: {hours: [9, 22]}
    emotion: embarrassment
    label: the surprise visitor who saw my home in a mess
    summary: An unexpected caller saw the heap of {detail} left by a draining fortnight.
    thought: I had stopped seeing it until somebody else did.
    implicit: [tidiness, planning]
    detail:
      values: [laundry | washing | clothes, papers | paperwork, boxes | cartons, plastic bags | bags, empty bottles | bottles, bedding | blankets]
      questions:
        - What was heaped on the seat when a caller caught my home at its worst?
        - An unexpected visitor had nowhere to sit in my messy home. What was the seat buried under?
    advice: [clear only the one seat and stop there, tidy for the length of three songs, put away five things each time you stand up, start with whatever you see first from the door]
    opening:
      terse: "Surprise visitor just left. Place a mess, only seat buried in {detail}."
      casual: "An acquaintance just dropped by with no warning and saw exactly how I've been living. The only place to sit was under a mountain of {detail}, so we both stood there chatting and carefully not looking at it."
      formal: "An unexpected visitor has just seen my home in considerable disorder. I could not even offer a seat, since it was buried under {detail}."
      plain: "Someone I know just came to my home without telling me first. The only seat was under a big pile of {detail}, so we both had to stand."
      reply: "Callers never come the day after you've cleaned. Has it built up over a tiring stretch?"
    follow:
      terse: "Draining fortnight. No energy."
      casual: "Two weeks of running on empty. I kept thinking I'd do it later."
      formal: "Yes, the past fortnight has left me with no energy for it."
      plain: "Yes, I have been very tired for two weeks."
      reply: "Then your energy went where it was needed more. Start small: {advice}."
    feeling:
      terse: "Embarrassed they saw."
      casual: "So embarrassed. I wanted to climb under the heap myself."
      formal: "I am embarrassed to have been seen like this."
      plain: "I am embarrassed that they saw it."
      reply: "They saw one tired fortnight. Most people have a corner just like it, and better luck with timing."
    masked:
      - "<<I tried to block the pile with my body, and I keep wondering who will be told how I live>>. I don't mind a surprise visit."
      - "Two tiring weeks will leave a pile in any home. Your visitor came to see you."
    asks:
      link:
        want: to understand how mess and mood are linked
        terse: "Does mess affect mood?"
        casual: "Is the mess making me tired, or is being tired making the mess?"
        formal: "Is there a connection between disorder and low spirits?"
        plain: "Does the mess make me tired, or is it the other way round?"
        reply: "It runs both ways. Tiredness leaves things undone, and each undone thing nags when you see it. A little rest or a little tidying helps break the cycle."
      message:
        want: to know whether to send the visitor an apology
        terse: "Should I text an apology?"
        casual: "Do I message them to explain, or does that make it a thing?"
        formal: "Would it be appropriate to send an apology?"
        plain: "Should I send them a message to explain?"
        reply: "No need. 'Nice to see you, come again' is plenty, and it leaves them remembering the conversation."
      minimum:
        want: the bare minimum of housework for bad weeks
        terse: "What's the bare minimum of housework in bad weeks?"
        casual: "When I've got nothing left, which jobs really can't be skipped?"
        formal: "Which chores are essential when energy is short?"
        plain: "When I am very tired, which jobs must I still do?"
        reply: "Deal with food scraps, keep one pot and plate clean, and leave a clear path to bed. Everything else is cosmetic."
      door:
        want: a polite way to keep callers at the door
        terse: "How do I politely keep callers outside?"
        casual: "Next time, how do I keep someone on the doorstep without being rude?"
        formal: "How might I politely avoid asking a caller inside?"
        plain: "How can I keep a visitor at the door without being rude?"
        reply: "Step out as you greet them and say 'I was just wanting some air, let's talk here.' Bring them a drink and it still feels like hospitality."
    closing:
      terse: "Okay. Small start."
      casual: "Right, me and the mountain are going to have a short meeting."
      formal: "Thank you. I will make a modest beginning."
      plain: "All right, I will start on the pile now."
      reply: "Stop while you still have a little energy left, so that it's easier to come back to."

  - id: mental_health.dozed_in_public
    need: physical
    where: [venue, school, clinic, outdoors]
    when: {hours: [8, 20]}
    emotion: embarrassment
    label: the time I nodded off and snored at a local talk
    summary: Nodded off and snored during a talk about {detail} after a run of short nights.
    thought: I only meant to rest my eyes for one sentence.
    implicit: [directness, evidence]
    detail:
      values: [road safety, savings | saving, drainage | drains, recycling, fire prevention | fire, voting | elections]
      questions:
        - What was the talk about when I nodded off and snored?
        - I fell asleep at a local talk. What was the topic?
    advice: [go to bed half an hour sooner all week, take a short lie-down after your midday meal, set a time after which no chore gets started, give one whole evening to doing nothing]
    opening:
      terse: "Nodded off at a local talk on {detail} {when}. Snored."
      casual: "Went to a neighbourhood talk about {detail} {when}, sat near the front like a good citizen, and fell fast asleep. There was a snore. I know because it woke me, and because the speaker had stopped."
      formal: "During a local talk on {detail} {when}, I fell asleep in my seat and, I am reliably told, snored loudly enough to be noticed."
      plain: "I went to a local talk about {detail} {when} and sat near the front. I fell asleep and snored so loudly that the speaker stopped."
      reply: "Your body saw a chair and took its chance. Have you been getting less sleep than you need?"
    follow:
      terse: "Short nights. Too much on."
      casual: "Loads less. There's been so much to do that sleep got the leftovers."
      formal: "Yes, a busy spell has cut into several nights."
      plain: "Yes, much less. I have had too much to do."
      reply: "Then the lost sleep caught up with you. To make it up somewhere more private, {advice}."
    feeling:
      terse: "Very embarrassed that everyone heard."
      casual: "Still embarrassed. Half the neighbourhood was in that room."
      formal: "I am embarrassed that so many people witnessed it."
      plain: "I am still embarrassed. Many of my neighbours were there."
      reply: "Several of them were probably fighting the same battle. Being tired is no discourtesy."
    masked:
      - "A nap is a small thing. <<I crept out bent double, and next time I meet that speaker I will pretend it was my twin>>."
      - "You have had too much to do and too little sleep. You still made the effort to go."
    asks:
      awake:
        want: a trick for staying awake while seated
        terse: "How do I stay awake in meetings?"
        casual: "What do I do next time I feel my head starting to go?"
        formal: "How can I resist drowsiness during a meeting?"
        plain: "How can I stay awake at the next meeting?"
        reply: "Sit near the door for air, sip water and stand at the back at the first nod. If it ever happens while driving, stop at once."
      speaker:
        want: words of apology for the speaker
        terse: "What do I tell the speaker?"
        casual: "If I run into that poor speaker, what can I possibly say?"
        formal: "How should I apologise to the speaker?"
        plain: "What should I say if I meet the speaker?"
        reply: "'Forgive me, I'd had some short nights. What was the main thing I missed?' Being asked will please them more than the apology."
      catch:
        want: to know whether lost sleep can be made up
        terse: "Can you catch up on sleep?"
        casual: "Can I get it all back in one giant sleep, or doesn't it work like that?"
        formal: "Is it possible to recover sleep once lost?"
        plain: "Can one long sleep make up for all I missed?"
        reply: "You can make up most of it, though one long sleep is rarely enough. Alertness comes back over several decent nights in a row."
      check:
        want: to know when sleepiness needs a check-up
        terse: "When's sleepiness a medical thing?"
        casual: "When would dozing off like that be worth a trip to the clinic?"
        formal: "When should daytime sleepiness be investigated?"
        plain: "When should I go to the clinic about falling asleep like that?"
        reply: "If it continues after a couple of weeks of full nights, or someone notices you gasping or pausing in your sleep, get it checked."
    closing:
      terse: "Noted. More sleep."
      casual: "Thanks. In future I'll do my snoring at home."
      formal: "Thank you. I will take the warning seriously."
      plain: "Thank you. I will try to get more sleep at home."
      reply: "Rest well, and perhaps choose a seat at the back until you're caught up."

  - id: mental_health.eating_alone
    need: psychological
    who: {marital: [single, separated, widowed], housing: [rents, owns]}
    where: [home]
    when: {hours: [17, 23]}
    emotion: sadness
    label: the meal I ate alone after a day without a real conversation
    summary: Ate {detail} alone and realised the day had passed without a real conversation.
    thought: My voice came out rusty when I tried it.
    implicit: [technology, family_involvement]
    detail:
      from: dish
      questions:
        - What was I eating when I noticed I'd had no real conversation all day?
        - Which dish was I eating by myself after a whole day without a proper conversation?
    advice: [send a voice note to someone you miss, send someone a photo of your plate, ask an old acquaintance one real question, sit where you can greet people going by]
    opening:
      terse: "Eating {detail} alone. Haven't had a real conversation all day."
      casual: "Sitting here on my own with a plate of {detail}, and it's just hit me that I haven't had one proper conversation all day. A few words about practical things, that's it. I can hear myself chewing."
      formal: "While eating {detail} by myself this evening, I have realised that the entire day has passed without my having a real conversation with anyone."
      plain: "I am sitting alone with a plate of {detail}. I have not had a real talk with anyone all day, only a few words."
      reply: "Mealtimes are often when that shows. Is it every day lately, or has today been especially quiet?"
    follow:
      terse: "Mostly today. A few other days too."
      casual: "Today's the worst, but there've been a few like it."
      formal: "Today particularly, though it is not the first."
      plain: "Today is the worst, but there were other days like it."
      reply: "I'm glad you said it here, and you deserve a human voice as well. Before the evening is out, {advice}."
    feeling:
      terse: "Makes me sad."
      casual: "It's made me sad, in a quiet, heavy sort of way."
      formal: "I find that it has left me rather sad."
      plain: "It makes me feel sad."
      reply: "That ache is the wish for company doing its job, much as hunger does. It doesn't mean you're unwanted."
    asks:
      burden:
        want: to know whether I would be bothering people
        terse: "Won't I be bothering people?"
        casual: "Everyone's so busy. Wouldn't I just be one more thing?"
        formal: "Might an unprompted approach be unwelcome?"
        plain: "Everyone is busy. Will I bother them if I call?"
        reply: "Studies keep finding that people underestimate how glad others are to hear from them. Think how you'd feel if someone got in touch right now."
      deeper:
        want: a way to get past purely practical talk
        terse: "How to get past small talk?"
        casual: "How do I turn 'hello, fine, thanks' into an actual chat?"
        formal: "How can a routine exchange be made into a conversation?"
        plain: "How do I keep a talk going after hello?"
        reply: "Offer one true detail in place of 'fine', even just what you cooked. It gives the other person something to pick up."
      meals:
        want: to make solitary meals more pleasant
        terse: "How can I make eating alone nicer?"
        casual: "Any way to make dinner for one less bleak?"
        formal: "How might meals alone be made more enjoyable?"
        plain: "How can I make eating alone nicer?"
        reply: "Sit somewhere with good light, serve it properly and save a radio programme or story just for then. That gives you something to look forward to."
      common:
        want: to know how common loneliness is
        terse: "Is this common?"
        casual: "Is it just me, or do lots of people have days like this?"
        formal: "How widespread is loneliness of this kind?"
        plain: "Do other people have days like this too?"
        reply: "Worldwide surveys suggest that roughly one person in five or six feels lonely, including many in full households. Few say so, which makes it seem rare."
    closing:
      terse: "Thanks. Food's getting cold."
      casual: "Thanks for keeping me company. I'll finish my plate."
      formal: "Thank you. It helped to put it into words."
      plain: "Thank you for talking with me. I will finish my food."
      reply: "Enjoy the rest of your meal. I hope tomorrow has more voices in it."

  - id: mental_health.snapped_hungry
    need: physical
    where: [shop]
    when: {hours: [8, 21]}
    emotion: remorse
    label: the time I snapped at a young shop assistant
    summary: Snapped at a shop assistant over the wrong {detail} after going without food.
    thought: That youngster's face just closed.
    implicit: [planning, cooking]
    detail:
      values: [batteries | battery, candles | candle, envelopes | envelope, buttons | button, nails | nail, pegs | clothes pegs | clothespins]
      questions:
        - What had the young shop assistant brought the wrong kind of when I snapped?
        - I was sharp with a young shop assistant over a mix-up. Which items was I after?
    advice: [keep a little dry food in your bag, eat something small before any errand, fix one mealtime that nothing may move, check for hunger and thirst when your voice sharpens]
    opening:
      terse: "Snapped at a young shop assistant {when} for bringing the wrong {detail}."
      casual: "A youngster in a shop brought me the wrong {detail} {when} and I absolutely bit their head off. Over nothing! They went all quiet and careful afterwards, and I keep seeing it. I don't know where it came from."
      formal: "I spoke very sharply {when} to a young shop assistant whose only fault was to fetch the wrong {detail}. My reaction was out of all proportion."
      plain: "A young worker in a shop brought me the wrong {detail} {when}, and I shouted at them. It was such a small thing. I don't know why I did it."
      reply: "When the reaction is that much bigger than the cause, it's worth checking the basics. Had you eaten?"
    follow:
      terse: "Not for eight hours."
      casual: "Oh. No, nothing for about eight hours. I'd been rushing about."
      formal: "I had not, for some eight hours."
      plain: "No, I was busy and had not eaten for eight hours."
      reply: "That doesn't excuse it, but it does give you something to fix. On busy days, {advice}."
    feeling:
      terse: "Feel guilty. They didn't deserve that."
      casual: "I feel so guilty. They couldn't even answer back."
      formal: "I am truly sorry for it, and it weighs on me."
      plain: "I feel guilty. They could not even answer me back."
      reply: "It bothers you because you care how you treat people. Let it prompt one decent act, and then let it go."
    asks:
      sorry:
        want: the words for a short apology
        terse: "How do I apologise?"
        casual: "If I go back in, what do I say without making a speech?"
        formal: "What would be a suitable brief apology?"
        plain: "If I go back to the shop, what should I say?"
        reply: "'I was rude about the {detail}, and you'd done nothing to deserve it. I'm sorry.' Leave your reasons out."
      hunger:
        want: to understand why hunger shortens tempers
        terse: "Why does hunger do that?"
        casual: "How does an empty stomach turn me into a monster?"
        formal: "Why does hunger affect the temper so strongly?"
        plain: "Why does being hungry make me lose my temper?"
        reply: "Going without food raises stress hormones, and the brain readily blames that edgy feeling on whoever is standing nearest."
      amends:
        want: a way to make amends beyond words
        terse: "Anything beyond saying sorry?"
        casual: "Is there something I could do for them that's more use than sorry?"
        formal: "Could I make amends in some practical way?"
        plain: "What can I do for that worker besides saying sorry?"
        reply: "Tell the owner how patient the assistant was with you. For someone junior, praise in the right ear is worth a lot."
      brake:
        want: a way to stop myself in mid-sentence
        terse: "How to stop mid-snap?"
        casual: "Once it's coming out of my mouth, is there any brake?"
        formal: "Can one recover after beginning to speak sharply?"
        plain: "How can I stop myself once I start shouting?"
        reply: "You can stop, even mid-word, and say 'That came out wrong, let me start again.' People forgive a quick correction very readily."
    closing:
      terse: "I'll put it right."
      casual: "Okay. Food first, then humble pie."
      formal: "Thank you. I mean to put it right."
      plain: "I will eat something, then go and say sorry."
      reply: "Few customers ever come back to do that. It may be the part they remember."

  - id: mental_health.flat_after_finishing
    need: physical
    where: [home]
    emotion: confusion
    label: the slump that came once a long-awaited repair was done
    summary: Felt heavy and flat after finally finishing work on the {detail}.
    thought: This was supposed to be the part where I feel wonderful.
    implicit: [planning, evidence]
    detail:
      values: [roof, floor | flooring, door, ceiling, window | windows, drain | drains]
      questions:
        - What had just been repaired when I went oddly flat?
        - I spent weeks getting one part of my home fixed and then slumped. Which part?
    advice: [give yourself two deliberately easy days, stick to plain meals and early nights for a while, potter at small things that have no deadline, take a slow stroll each day and nothing more]
    opening:
      terse: "Weeks of chasing, {detail} finally fixed. Now I'm flat and heavy. Why?"
      casual: "After weeks of chasing people and moving things about, the {detail} is finally fixed. I thought I'd be dancing. Instead my arms and legs weigh a ton and I've been staring at nothing for half an hour."
      formal: "The repair to the {detail}, which took weeks to arrange, is complete at last. Instead of feeling pleased, I am heavy-limbed and entirely flat."
      plain: "The {detail} is finally fixed after weeks of trouble. I thought I would feel good. But my body is heavy and I have just been sitting here."
      reply: "Tiredness often catches up with you once the work is done. Do you feel ill at all, or only drained?"
    follow:
      terse: "Only drained."
      casual: "Not ill, no. Just like someone's pulled my plug out."
      formal: "Only drained; I have no other symptoms."
      plain: "I am not sick. I just have no strength."
      reply: "Then it may simply be the drop after a long push. Don't fight it: {advice}."
    feeling:
      terse: "Confused. I thought I'd feel pleased."
      casual: "It's confusing! I got what I wanted, so where's my good mood?"
      formal: "I am confused by a reaction so contrary to the occasion."
      plain: "It is confusing. I got what I wanted, so why don't I feel good?"
      reply: "It does feel backwards. Satisfaction often turns up a few days late, once the tiredness has worn off."
    asks:
      long:
        want: to know how long the slump should last
        terse: "How long will this last?"
        casual: "When do I get my normal self back, roughly?"
        formal: "How long does such a slump generally continue?"
        plain: "How long until I feel normal again?"
        reply: "Usually a few days. If it's still there in two weeks, or you feel unwell with it, have a health worker take a look."
      mark:
        want: a small way to mark the finish
        terse: "Low-effort way to celebrate?"
        casual: "Feels like I should mark it somehow. What takes no energy?"
        formal: "How might I mark the occasion without much effort?"
        plain: "What is an easy way to celebrate that it is done?"
        reply: "Make a hot drink and admire the {detail} for five full minutes, or show it to someone who heard all your complaining."
      next:
        want: to know when to start on the next job
        terse: "When do I start the next job?"
        casual: "There's a list of other jobs glaring at me. When do I face it?"
        formal: "When would it be wise to take up the next task?"
        plain: "I have other jobs waiting. When should I start them?"
        reply: "Wait until you catch yourself thinking about it with interest. Unless something is unsafe, it can wait a week."
      prevent:
        want: to avoid the same crash another time
        terse: "How do I avoid this slump next time?"
        casual: "Can I get through the next big thing without ending up as a puddle?"
        formal: "How could I prevent this after a future effort?"
        plain: "How do I get through the next big job without getting so tired?"
        reply: "Take one proper break each week while it's going on, and keep the day after the finish empty. The drop is gentler when you expect it."
    closing:
      terse: "Makes sense. Resting."
      casual: "Good, so I'm not broken. Back to my staring."
      formal: "Thank you. That makes it easier to accept."
      plain: "That is good to know. I will rest some more."
      reply: "Rest easy. The {detail} will still be fixed when you surface."
