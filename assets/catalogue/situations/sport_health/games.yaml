situations:
  - id: sport_health.ground_taken
    need: environmental
    who: {age: [18, 62]}
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: annoyance
    label: turning up for a game and finding the playing space taken over
    summary: Turned up for a friendly game and found the space covered in {detail}.
    thought: It took three weeks to get everyone there at once.
    appeals: {exertion: high}
    implicit: [directness, planning]
    detail:
      values: [scaffolding, plastic chairs | chairs, parked vans | vans, pipes | pipe, tents | tent, rubble | debris]
      questions:
        - What was all over our playing space when we turned up for a game?
        - We turned up to play and found the whole place covered with what?
    advice: [have someone look at the place the day before, agree on a second venue in advance, get your slot promised by whoever runs it, ask a nearby school about using its space]
    opening:
      terse: "Turned up for {sport} {when}. Whole place covered in {detail}."
      casual: "Took three weeks to get enough people together for a bit of {sport}, and when we turned up {when} the whole place was covered in {detail}. No notice, no sorry. A man just shrugged at us."
      formal: "A few of us met {when} for some {sport}, only to find the entire space taken up with {detail}, of which nobody had warned us."
      plain: "It took three weeks to find enough people to play {sport}. When we got there {when}, the place was covered with {detail}. A man there just shrugged at us."
      reply: "What a waste of a trip. Had you made any arrangement to use the space?"
    follow:
      terse: "Nothing formal."
      casual: "Nothing official. People just go, and it's normally fine."
      formal: "There was no formal arrangement."
      plain: "No. People just go there, and it is usually free."
      reply: "Then it could happen again. Before you round everyone up next time, {advice}."
    feeling:
      terse: "Still annoyed that nobody warned us."
      casual: "It's the shrug that annoys me most."
      formal: "I remain annoyed by the lack of consideration."
      plain: "It annoys me that the man did not even care."
      reply: "A word of warning would have cost them nothing, and it cost all of you a trip."
    masked:
      - "<<I keep wishing I had told that man what he could do with his shrug>>. One game does not matter."
      - "It took real work to bring so many people together. They came once, so they may well come again."
    asks:
      small:
        want: a game that needs very little space
        terse: "Any game that works in a tiny space?"
        casual: "What could we play in a scrap of a corner if it happens again?"
        formal: "What could a group play in a very confined area?"
        plain: "What can we play in a small space if it happens again?"
        reply: "Try target contests with a chalk circle, or short relays where the loser picks the next rule. Just stay well away from traffic."
      rally:
        want: a message to get everyone back again
        terse: "What do I send so everyone comes again?"
        casual: "What do I send so they'll all bother to come a second time?"
        formal: "How might I persuade the others to try again?"
        plain: "What message can I send so everyone comes again?"
        reply: "'Lost the first round to {detail}. Rematch next week, same time. Say yes and you're in.' One fixed time gets more answers than a choice."
      complain:
        want: a way to complain that gets results
        terse: "How to complain usefully?"
        casual: "If I complain, how do I make it more than a moan?"
        formal: "How can I make an effective complaint?"
        plain: "How do I complain so that they listen?"
        reply: "Say how many people use the place and ask for one concrete thing, such as a date for clearing it. Several names carry more weight."
      surface:
        want: to know what to check before playing there again
        terse: "What to check once it's cleared?"
        casual: "Once they've shifted it all, is it safe to just run on?"
        formal: "What should we inspect once the space is cleared?"
        plain: "Is it safe to play there once they clear it?"
        reply: "Walk it together in a line, looking for nails, glass, holes and oily patches. Five minutes can save someone's foot."
    closing:
      terse: "We'll get our game."
      casual: "Right. We will play, if I have to guard the place overnight."
      formal: "Thank you. We will try again."
      plain: "All right. We will play that game one way or another."
      reply: "I hope the only obstacle next time is the other side."

  - id: sport_health.self_appointed_coach
    need: psychological
    who: {age: [18, 65]}
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: annoyance
    label: the man who criticised me all through a casual game
    summary: Was lectured about my {detail} all through a casual game.
    thought: He was not even any good.
    appeals: {exertion: high}
    implicit: [directness, evidence]
    detail:
      values: [footwork | feet, posture, timing, breathing, elbows | elbow, balance]
      questions:
        - What did one man keep finding fault with when I played a casual game?
        - One man criticised the same thing all through our casual game. What was it?
    advice: [tell him beforehand that you're only there for fun, allow him exactly one tip per game, arrange to be well away from him when sides are picked, answer each remark with a cheerful thanks and nothing else]
    opening:
      terse: "Casual {sport} {when}. One man criticised my {detail} nonstop."
      casual: "Joined in some {sport} {when}, purely for a laugh, and one man appointed himself my coach. On and on about my {detail}. By the end I couldn't remember how to stand, and he wasn't even good!"
      formal: "During some informal {sport} {when}, another participant commented continuously on my {detail}, although I had not asked for his opinion at any point."
      plain: "I played some {sport} {when}, just for fun. One man kept telling me what was wrong with my {detail}. He was not even good himself."
      reply: "It's hard to play well with someone picking at your every move. Would you go again if he were quieter?"
    follow:
      terse: "Yes. Others were nice."
      casual: "Definitely, the rest of them were lovely."
      formal: "Gladly, as the others were good company."
      plain: "Yes, the other people were very nice."
      reply: "Then don't let him cost you the game. Next time, {advice}."
    feeling:
      terse: "He really annoyed me."
      casual: "I've rarely been so annoyed by someone being helpful."
      formal: "I found him exceedingly annoying."
      plain: "He really annoyed me, even if he meant to help."
      reply: "You came to play and were enrolled in a lesson. Help that wasn't asked for wears thin fast."
    masked:
      - "I don't mind a bit of advice. <<One more lesson from him, and he can show me his medals or shut up>>."
      - "You went there for fun, and the others were good company. One player is not the whole group."
    asks:
      right:
        want: to find out whether he had a point
        terse: "How to check if he's right?"
        casual: "Horrible thought: what if he's right? How would I check?"
        formal: "How could I establish whether he has a point?"
        plain: "How can I check if he is right?"
        reply: "Have someone film you for a minute, or ask the best player there for one observation. If they don't mention your {detail}, forget it."
      focus:
        want: a way to concentrate through chatter
        terse: "How to tune him out?"
        casual: "How do I keep my head in the game with that going on?"
        formal: "How can I concentrate despite such commentary?"
        plain: "How do I keep my mind on the game while he talks?"
        reply: "Put your attention on something outside your body, like the spot you're aiming for. People move better that way than when monitoring their limbs."
      why:
        want: to understand why people do that
        terse: "Why do people do that?"
        casual: "What makes a person carry on like that?"
        formal: "What prompts people to offer unwanted instruction?"
        plain: "Why do some people act like that?"
        reply: "Often it's how they join in, or how they feel expert when their own game isn't going well. Newcomers usually get the worst of it."
      give:
        want: to give tips myself without being like him
        terse: "How do I never become him?"
        casual: "If I ever have a tip for someone, how do I avoid being that man?"
        formal: "How might I offer advice without the same fault?"
        plain: "How can I give someone a tip without being like him?"
        reply: "Wait for a break, ask whether they want it, and say one thing. Then praise them when they get it right."
    closing:
      terse: "Good. Going back."
      casual: "Thanks. Now that was advice I asked for."
      formal: "Thank you. I will not be put off."
      plain: "Thank you. That advice was useful."
      reply: "Enjoy the next game, with your {detail} exactly as you please."

  - id: sport_health.left_on_the_side
    need: psychological
    who: {age: [18, 55]}
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: disappointment
    label: the local match where I never got a turn
    summary: Spent a whole local match minding the {detail} and never got to play.
    thought: I warmed up three times.
    appeals: {exertion: high}
    implicit: [competition, directness]
    detail:
      values: [bags | bag, scoreboard | score, water bottles | bottles | water, phones | phone, bicycles | bikes, first-aid box | first aid | first-aid kit]
      questions:
        - What was I left minding during the match I never played in?
        - They invited me to play and then had me look after what?
    advice: [ask the organiser what would earn you a turn, suggest a fixed rotation for everyone, come to a practice so they can see you play, confirm that you'll play before agreeing to go]
    opening:
      terse: "Invited to a {sport} match {when}. Never played. Minded the {detail}."
      casual: "They asked me along to make up the numbers for a local {sport} match {when}, and I practised and everything. Then more people showed up. I spent the entire thing minding the {detail}, warming up now and then."
      formal: "I was invited to take part in a local {sport} match {when}, but was never called upon, and spent it looking after the {detail}."
      plain: "They asked me to play in a local {sport} match {when}, and I practised for it. Then more people came. I just looked after the {detail} the whole time."
      reply: "You gave up your time and got a job instead of a game. Did anyone say why?"
    follow:
      terse: "No. Think they forgot."
      casual: "Not a word. It got close and I think they forgot I existed."
      formal: "No; I believe they simply forgot about me."
      plain: "No. I think they forgot about me."
      reply: "Obliging people are easy to overlook. If they ask you again, {advice}."
    feeling:
      terse: "Gutted I never got a turn."
      casual: "I was so disappointed. Five minutes would have done me."
      formal: "It was a real disappointment, as I had prepared."
      plain: "I was disappointed. Even five minutes would have been enough."
      reply: "You turned up ready, and wanting your chance was entirely fair."
    masked:
      - "<<I warmed up at every break, sure that my turn was next, and my shirt went home clean>>. It was only a local match."
      - "You practised and you turned up. The people who run it may not know how that day went for you."
    asks:
      alone:
        want: a way to practise on my own
        terse: "How to practise alone?"
        casual: "What can I work on by myself so I'm harder to ignore?"
        formal: "How might I improve without a partner?"
        plain: "What can I practise alone so they pick me?"
        reply: "Choose the most basic skill in {sport} and repeat it for ten minutes, counting clean attempts. Organisers value reliability more than flair."
      warm:
        want: to stay ready while waiting to play
        terse: "How to stay warm waiting?"
        casual: "How do subs stay ready without wearing themselves out?"
        formal: "How does one stay ready while waiting to play?"
        plain: "How do I stay ready to play while I wait?"
        reply: "Move for two minutes in every fifteen: a little jog, leg swings, a few side steps. Keep a layer on if it's cool."
      other:
        want: to find a group where everyone plays
        terse: "How do I find a group where everyone plays?"
        casual: "How do I find people who just let everybody have a go?"
        formal: "How can I find a more inclusive group?"
        plain: "How can I find a group where everyone gets to play?"
        reply: "Look for games with mixed ages and no spectators, and ask 'Do you rotate?' Groups that are short of numbers are the most welcoming."
      answer:
        want: an answer for people who ask how it went
        terse: "People will ask how I did."
        casual: "What do I say when people ask how I played?"
        formal: "What shall I tell those who ask how I performed?"
        plain: "What do I say when people ask how I played?"
        reply: "Try 'Faultless. Not one complaint about the {detail}.' Then, to anyone close, add that you'd have liked a turn."
    closing:
      terse: "Okay. I'll speak up."
      casual: "Thanks. My minding days are over."
      formal: "Thank you. I will be less easily overlooked."
      plain: "Thanks. Next time I want to play."
      reply: "Good. I hope you get a proper turn at the next match."

  - id: sport_health.wrong_way_in_class
    need: psychological
    where: [gym, outdoors, venue]
    when: {hours: [6, 21]}
    emotion: embarrassment
    label: the group exercise session where I went the wrong way
    summary: Went the wrong way in a free exercise session and knocked over a {detail}.
    thought: Thirty people went left.
    appeals: {exertion: high}
    implicit: [directness, pace]
    detail:
      values: [speaker | loudspeaker, flask | thermos, banner, cone | traffic cone, potted plant | plant, bicycle | bike]
      questions:
        - What did I knock over when I stepped the wrong way at group exercise?
        - I went the wrong way at a free exercise group, and down went what?
    advice: [stand right behind someone who knows the moves, follow only the feet and forget the arms, ask the leader to show you the basic step first, take a spot in the middle with people on every side]
    opening:
      terse: "Tried a free exercise group {when}. Went the wrong way. Toppled a {detail}."
      casual: "Joined one of those free group exercise sessions {when}. Thirty people stepped left and I stepped right, with total commitment, straight into a {detail}. Over it went. The leader said 'welcome to our new member'."
      formal: "At a free group exercise session {when}, I moved in the opposite direction to everyone else and knocked over a {detail}, which halted proceedings."
      plain: "I joined a free exercise group {when}. Everyone stepped left, but I stepped right and knocked over a {detail}. The leader told them all that I was new."
      reply: "A memorable debut. Until that moment, were you enjoying it?"
    follow:
      terse: "Yes, oddly."
      casual: "I was, that's the tragedy of it."
      formal: "I was, rather more than I had expected."
      plain: "Yes, I was enjoying it until then."
      reply: "Then it deserves a second visit. To make that one smoother, {advice}."
    feeling:
      terse: "Mortified that everyone saw."
      casual: "I was so embarrassed I considered moving to another town."
      formal: "I have seldom been so embarrassed."
      plain: "I was so embarrassed in front of all those people."
      reply: "Everyone there was new once, and plenty of them will have gone the wrong way too."
    masked:
      - "I am fine about the class. <<I have already thought of wearing different clothes next time, so they take me for someone else>>."
      - "Everyone in that group had a first day. You were enjoying it, and the steps come with time."
    asks:
      mirror:
        want: to understand why I mix up left and right
        terse: "Why do I mix up sides?"
        casual: "I do know left from right. Why did it desert me?"
        formal: "Why did I confuse left and right?"
        plain: "I know left from right. Why did I mix them up?"
        reply: "When a leader faces you, your brain has to flip every move, and some leaders mirror while others don't. It trips up most beginners."
      sessions:
        want: to know how many sessions it takes to keep up
        terse: "How many sessions until I can keep up?"
        casual: "How many times before I stop being a hazard?"
        formal: "After how many sessions might I keep pace?"
        plain: "How many times must I go before I know the steps?"
        reply: "Usually four or five. Most routines recycle a handful of steps, and suddenly you'll know what's coming."
      easier:
        want: a way to make hard moves gentler
        terse: "How do I make the hard moves easier?"
        casual: "Some of it was a bit bouncy for me. Can I cheat?"
        formal: "How can I adapt the more strenuous movements?"
        plain: "The jumping was hard for me. Can I do it an easier way?"
        reply: "Step instead of jumping, halve the size of the move and march when you need a rest. Stop if anything hurts or you feel dizzy."
      benefit:
        want: to know whether clumsy exercise still counts
        terse: "Does it count if done badly?"
        casual: "Do I still get the health bit if I'm doing it all wrong?"
        formal: "Is the exercise beneficial even when done poorly?"
        plain: "Is it still good for me if I get the steps wrong?"
        reply: "Your heart can't tell left from right. You still get the full benefit, plus extra work for your coordination."
    closing:
      terse: "Might go back."
      casual: "Okay, I'll go back. Somebody should warn the {detail}."
      formal: "Thank you. I may show my face again."
      plain: "I will go back, and keep away from the {detail}."
      reply: "You have one advantage over other newcomers: they already know who you are."

  - id: sport_health.first_game_in_years
    need: psychological
    who: {age: [24, 62]}
    where: [home, transit]
    when: {hours: [7, 19]}
    emotion: nervousness
    label: the game I agreed to with much better players
    summary: Was about to play {detail} with much better players, badly out of practice.
    thought: Why did I say I was not bad?
    appeals: {exertion: high}
    implicit: [competition, risk]
    detail:
      from: sport
      questions:
        - Which sport had I agreed to play with people far better than me?
        - I was out of practice and due to play really good people in an hour. At what?
    advice: [tell them cheerfully at the start that you're rusty, aim to do only the simple things well, arrive early for a few quiet practice goes, ask for short spells with rests between]
    opening:
      terse: "Playing {detail} in an hour with really good people. I'm out of practice."
      casual: "In one hour I'm meant to be playing {detail} with some people who turn out to be really good. I may have described myself as 'not bad'. That was based on very old information."
      formal: "I have agreed to play {detail} in an hour's time with people who are far more skilled than I am, and I am badly out of practice."
      plain: "In one hour I am playing {detail} with some very good players. I told them I was not bad, but I have not played for years."
      reply: "An hour is enough to get your head straight. Is anything riding on it, or is it a friendly?"
    follow:
      terse: "Just a friendly."
      casual: "Only a friendly. Nothing at stake but my good name."
      formal: "It is merely a friendly game."
      plain: "It is only a friendly game."
      reply: "Then they'll mainly be glad of another player. To take the pressure off, {advice}."
    feeling:
      terse: "Nervous as anything."
      casual: "I'm as nervous as if it were a national final."
      formal: "I am absurdly nervous about it."
      plain: "I am very nervous about playing with them."
      reply: "That usually goes within the first few minutes, once you're moving and busy with the game."
    masked:
      - "<<I keep running to the toilet, and I have an excuse about my ankle ready for the start>>. I am fine about the game."
      - "It is a friendly game, and they asked you along. Old skills often return after a few minutes."
    asks:
      warm:
        want: a quick warm-up to do beforehand
        terse: "Quick warm-up?"
        casual: "What's a warm-up that'll stop anything going twang?"
        formal: "Could you suggest a brief warm-up?"
        plain: "How should I warm up so I don't get hurt?"
        reply: "Five minutes of brisk walking into a jog, then leg swings, arm circles and side steps. Finish with three short bursts, each a bit quicker."
      eat:
        want: to know whether to eat before playing
        terse: "Eat first or not?"
        casual: "Should I eat something now, or will I regret it?"
        formal: "Is it wise to eat beforehand?"
        plain: "Should I eat something before the game?"
        reply: "With an hour to go, keep it to something like a banana and some water. Have the real meal afterwards."
      stop:
        want: to know which pains mean I should stop
        terse: "Which pains mean stop?"
        casual: "How do I tell normal suffering from the kind where I sit down?"
        formal: "Which sensations should make me stop?"
        plain: "What kind of pain means I should stop playing?"
        reply: "Stop for any sharp pain, a pop or a limp. Chest pain, faintness or breathlessness that won't settle means stop and get medical help immediately."
      error:
        want: a way to recover from a bad mistake
        terse: "After a bad mistake, then what?"
        casual: "When I do something awful, how do I not fall apart?"
        formal: "How should I recover from a glaring error?"
        plain: "How do I stay calm after a bad mistake?"
        reply: "Raise a hand, breathe out once and get back into position. Repeated apologies distract people more than the mistake did."
    closing:
      terse: "Right. Here goes."
      casual: "Okay, off to lower some expectations. Thanks!"
      formal: "Thank you. I will do what I can."
      plain: "Thank you. I am going to get ready now."
      reply: "Have fun. Being good company gets people invited back more often than being good."

  - id: sport_health.childrens_game
    need: psychological
    who: {age: [18, 72]}
    where: [outdoors]
    when: {hours: [7, 19]}
    emotion: joy
    label: the children's game I got pulled into
    summary: Was pulled into a game of {detail} by local children and loved it.
    thought: I had forgotten you can move about for no reason.
    appeals: {exertion: high}
    implicit: [competition, planning]
    detail:
      values: [hopscotch, tag | chase, skipping | jump rope, hide-and-seek | hide and seek, dodgeball, statues | freeze]
      questions:
        - Which game did the children outside pull me into?
        - Some local kids got me to join in and I had a wonderful time. What were we playing?
    advice: [keep a ball by the door as a prompt, put on one song a day and dance to it, talk some adults into a silly game, turn your next walk into a set of small dares]
    opening:
      terse: "Local kids pulled me into {detail} {when}. Best twenty minutes in ages."
      casual: "Some children outside were a player short {when}, and before I knew it I'd put my shopping down and was deep in a game of {detail}. I was terrible. I laughed till I had to hold on to a wall."
      formal: "Some local children recruited me {when} for a game of {detail}. I played for twenty minutes and cannot recall when I last enjoyed myself so much."
      plain: "Some children outside needed one more player {when}. I put down my shopping and played {detail} with them. I was very bad at it and laughed a lot."
      reply: "You were clearly the signing of the season. Did it feel anything like exercise?"
    follow:
      terse: "Not at all. Want more of that."
      casual: "Not one bit, and I was dripping. I want more of that kind."
      formal: "Not in the least, and I should like more of it."
      plain: "Not at all, but I was sweating. I want to do more of that."
      reply: "Movement you enjoy is the kind that lasts. To keep some play in your week, {advice}."
    feeling:
      terse: "Pure joy, like being a kid again."
      casual: "I was so happy. I grinned all the way through cooking afterwards."
      formal: "It gave me real joy."
      plain: "I was happy for hours after it."
      reply: "Your playful side was evidently in good working order, just waiting to be asked."
    asks:
      count:
        want: to know whether play counts as exercise
        terse: "Does that count as exercise?"
        casual: "Can I count it as a workout, even though it was fun?"
        formal: "Does such play qualify as proper exercise?"
        plain: "Does playing like that count as exercise?"
        reply: "Yes, it counts. Short bursts with changes of direction work your heart, bones and balance, and suffering isn't a requirement."
      knees:
        want: a way to spare my knees when playing
        terse: "How to spare my knees?"
        casual: "My knees aren't eight any more. How do I keep them on side?"
        formal: "How can I protect my knees in such games?"
        plain: "How do I play without hurting my knees?"
        reply: "Start gently, keep them slightly bent and slow down before you turn. Level ground and shoes that stay on help a lot."
      energy:
        want: to know why children never seem to tire
        terse: "Why don't kids get tired?"
        casual: "They weren't even puffing. What are children made of?"
        formal: "Why do children tire so much less than adults?"
        plain: "Why don't children get tired like we do?"
        reply: "Their muscles resist fatigue and recover remarkably fast, about as well as trained endurance athletes in one study. They also have less to carry."
      exit:
        want: a fun way to bow out when tired
        terse: "How do I stop without upsetting the kids?"
        casual: "They didn't want to let me go. How do I retire gracefully?"
        formal: "How can I withdraw without spoiling their game?"
        plain: "They did not want me to stop. How can I leave a game kindly?"
        reply: "Announce a last round, lose it spectacularly and name a successor. Or promote yourself to referee, seated."
    closing:
      terse: "Great. Thanks."
      casual: "Thanks! I hear I'm wanted for a rematch."
      formal: "Thank you. It was a pleasure to relive it."
      plain: "Thanks. The children want me to play again."
      reply: "Long may your career in {detail} continue."

  - id: sport_health.stitch_mid_jog
    need: physical
    who: {age: [18, 55]}
    where: [outdoors]
    when: {hours: [6, 20]}
    emotion: curiosity
    label: the stitch that stopped my jog
    summary: Got a stitch while jogging soon after eating {detail}.
    thought: What is even in there, to hurt like that?
    appeals: {exertion: high}
    implicit: [detail, evidence]
    detail:
      from: snack
      questions:
        - What had I eaten just before the jog that gave me a stitch?
        - Which snack did I suspect of causing the pain in my side while jogging?
    advice: [walk with that arm stretched overhead, press the spot and lean forward slightly, breathe slowly into your belly as you stroll, bend gently away from the sore side a few times]
    opening:
      terse: "Jogging, got a stitch in my side. Ate {detail} just before. Connected?"
      casual: "Thought I'd try a little jog, and five minutes in I've got a stitch like a knitting needle under my right ribs. I did have {detail} just before coming out. Is that a coincidence, or have I been foolish?"
      formal: "A stitch in my side has interrupted a short jog. I ate {detail} shortly before setting out, and wonder whether the two are related."
      plain: "I went for a short run and got a sharp pain under my right ribs after five minutes. I ate {detail} just before. Is that why?"
      reply: "Quite possibly, since eating just beforehand is a classic trigger. Is it easing now that you've stopped?"
    follow:
      terse: "Yes, fading."
      casual: "Yes, it's down to a small poke."
      formal: "It is fading steadily."
      plain: "Yes, it hurts only a little now."
      reply: "Good. Pain that persists at rest or reaches your chest would need urgent care. To see this off, {advice}."
    feeling:
      terse: "Mostly just curious about why it happens."
      casual: "I'm more curious than hurt. Bodies are so odd."
      formal: "Chiefly, it has aroused my curiosity."
      plain: "It does not hurt much. I am just curious about it."
      reply: "You're in good company. People have been writing about stitches for two thousand years and still argue over them."
    asks:
      what:
        want: to know what a stitch really is
        terse: "What is a stitch, exactly?"
        casual: "What's the thing that's hurting in there?"
        formal: "What precisely causes a stitch?"
        plain: "What is it that hurts in there?"
        reply: "Nobody is certain. The leading idea is that the lining of the abdomen gets irritated by jolting, especially with a full stomach pressing on it."
      gap:
        want: to know how long to wait after eating
        terse: "How long to wait after food?"
        casual: "How big a gap should I leave between eating and trotting?"
        formal: "How long after eating should I wait to run?"
        plain: "How long should I wait after eating before I run?"
        reply: "About two hours after a meal and up to one after a snack. Sips of water are fine, but sweet drinks often set it off."
      resume:
        want: to know whether I can carry on jogging
        terse: "Can I carry on?"
        casual: "Am I allowed to start again, or is that my lot?"
        formal: "May I safely resume the jog?"
        plain: "Can I start running again now?"
        reply: "Once it has gone completely, yes, at a slower pace. If it returns straight away, finish with a walk."
      fit:
        want: to know whether fit people get them too
        terse: "Do fit people get them?"
        casual: "Does this happen to real runners or only impostors?"
        formal: "Are trained athletes also affected?"
        plain: "Do good runners get this pain too?"
        reply: "Even trained runners get them, as do swimmers and horse riders. Stitches get less frequent with training and with age."
    closing:
      terse: "Interesting. Moving on."
      casual: "Good to know. Snack afterwards next time, as a prize."
      formal: "Thank you. That was most informative."
      plain: "Good to know. Next time I will eat after I run."
      reply: "Enjoy the rest of the outing, at whatever speed your side allows."

  - id: sport_health.old_woman_exercising
    need: physical
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: admiration
    label: the very old woman I saw doing her exercises
    summary: Watched a woman of over ninety do squats while holding on to a {detail}.
    thought: I make a noise just getting off a chair.
    implicit: [planning, outdoors]
    appeals: {exertion: high}
    detail:
      values: [railing | rail, lamp post | lamppost | street light, tree trunk | tree, gatepost | gate, bench, hand pump | pump]
      questions:
        - What was the very old woman holding while she did her squats?
        - I saw a woman past ninety exercising. What did she use for support?
    advice: [rise from a seat five times without your hands, do ten slow heel raises holding a wall, try eight gentle push-ups against a wall, step up and down one low step for a minute]
    opening:
      terse: "Saw a woman over ninety doing squats {when}, holding a {detail}."
      casual: "There was a tiny old woman outside {when}, one hand on a {detail}, going up and down in perfect squats. Someone told me she's ninety-three. She did twenty, dusted her hands and went off faster than me."
      formal: "I saw a woman {when}, said to be over ninety, performing squats with one hand on a {detail}. Her ease of movement was remarkable."
      plain: "I saw a small old woman outside {when}, holding a {detail} and doing squats. She did twenty of them. Someone told me she is ninety-three."
      reply: "That's probably decades of small sessions on display. Has she given you ideas?"
    follow:
      terse: "Yes. Where do I start?"
      casual: "She has. What's the easiest first step towards being like her?"
      formal: "She has, and I should like an easy starting point."
      plain: "Yes. What is an easy way to start being like her?"
      reply: "Start with something very small. Once a day, stopping if anything hurts, {advice}."
    feeling:
      terse: "Full of admiration for her."
      casual: "I admire her enormously. I nearly clapped."
      formal: "I have nothing but admiration for her."
      plain: "I admire her very much."
      reply: "She's earned it, one ordinary day at a time, and mostly with nobody watching."
    asks:
      late:
        want: to know whether strength can be built at any age
        terse: "Can you build strength at any age?"
        casual: "Is there an age when it's too late to get stronger?"
        formal: "Can strength be gained at any stage of life?"
        plain: "Is it ever too late to get stronger?"
        reply: "Muscle responds at every age tested. In trials, even frail people in their nineties grew markedly stronger within a couple of months."
      knees:
        want: to know whether squats harm the knees
        terse: "Aren't squats bad for knees?"
        casual: "I always heard squats wreck your knees. Not so?"
        formal: "Are squats not harmful to the knees?"
        plain: "I heard that squats are bad for the knees. Is that true?"
        reply: "Within a comfortable depth they strengthen the muscles that protect the joint. If a knee is already painful or swollen, ask a health worker first."
      food:
        want: to know which foods support muscle
        terse: "What food helps muscle?"
        casual: "What do you suppose she eats? What keeps muscles going?"
        formal: "Which foods help to maintain muscle?"
        plain: "What food keeps muscles strong?"
        reply: "Some protein at each meal does most of it. Beans, lentils and peas are cheap sources, and no special powder is needed."
      luck:
        want: to know how much of it is luck
        terse: "How much is just luck?"
        casual: "Or did she just get handed better parts than the rest of us?"
        formal: "To what extent is such vigour a matter of luck?"
        plain: "Is she just lucky to have a strong body?"
        reply: "Reaching her age takes a good deal of luck. Staying strong and mobile, though, depends much more on regular exercise."
    closing:
      terse: "Starting small. Thanks."
      casual: "Right, she's my hero now and she has no idea."
      formal: "Thank you. I will try to follow her example."
      plain: "I want to be like her at that age."
      reply: "If you see her again, say hello. She may have tips of her own."

  - id: sport_health.old_kit_found
    need: psychological
    who: {age: [40, 90]}
    where: [home]
    emotion: sadness
    label: the old piece of sports kit that reminded me how quick I used to be
    summary: Came across an old {detail} and felt how much my body had changed.
    thought: I never knew which time was the last time.
    implicit: [exertion, sociability]
    detail:
      values: [racket | racquet, skipping rope | rope | jump rope, jersey | team shirt, whistle, medal, running shoe | shoe | trainer]
      questions:
        - What old thing did I come across that made me miss being quick on my feet?
        - Which relic of my sporty youth did I come across?
    advice: [try a walking-pace version of an old game, help out where youngsters are playing, throw and catch with someone for ten minutes, go and watch a local match from close up]
    opening:
      terse: "Found my old {detail} from when I was young. Used to be so quick."
      casual: "Was looking for something else and found an old {detail} from when I was young. I could run all day then and never think about it. Now I plan how I'm going to get up off the floor."
      formal: "I have come across an old {detail} from my youth, and it has reminded me how quickly and carelessly I was once able to move."
      plain: "I found an old {detail} from when I was young. I could run all day then. Now it is hard even to get up from the floor."
      reply: "Objects keep that feeling very fresh. Is it the speed you miss most, or the playing?"
    follow:
      terse: "The playing."
      casual: "The playing, I think. All that shouting and not wanting to go home."
      formal: "The playing itself, on reflection."
      plain: "I think I miss the playing most."
      reply: "Some of that is still within reach. When you feel like it, {advice}."
    feeling:
      terse: "Bit sad those days are gone."
      casual: "It's made me sad. Nobody tells you which game is your last."
      formal: "It has left me with a gentle sadness."
      plain: "It makes me sad that those days are over."
      reply: "Those were good times, so of course you miss them. There's no hurry to put the {detail} away."
    asks:
      back:
        want: to know how much fitness I could regain
        terse: "How much could I get back?"
        casual: "Realistically, how much of that could I get back?"
        formal: "How much fitness might I realistically recover?"
        plain: "How much of my old strength can I get back?"
        reply: "You won't regain much top speed, but you can get back a surprising amount of stamina, strength and balance. Three months of steady, gentle work usually shows in daily life."
      check:
        want: to know whether I need a check-up first
        terse: "Check-up before getting active?"
        casual: "Should someone look me over before I get ideas?"
        formal: "Should I be examined before becoming more active?"
        plain: "Should I see a health worker before I start exercising?"
        reply: "Gentle walking suits nearly everyone. Ask a health worker before anything harder if you have heart trouble, diabetes, dizzy spells or chest discomfort."
      floor:
        want: an easier way to get up from the floor
        terse: "Easier way up off the floor?"
        casual: "Is there an easier method for getting up off the floor?"
        formal: "What is the easiest way to rise from the floor?"
        plain: "Is there an easier way to get up from the floor?"
        reply: "Go onto hands and knees beside a firm seat, bring your stronger foot forward and push up with both hands. Pause before walking off."
      keep:
        want: an idea for what to do with the old thing
        terse: "What do I do with it?"
        casual: "Do I keep it, or is that just asking for more sighing?"
        formal: "What would you suggest I do with it?"
        plain: "Should I keep it or let it go?"
        reply: "Leave the {detail} out for a week and tell one person a story about it. You'll know by then whether it's for keeping."
    closing:
      terse: "Thanks. Good memories, anyway."
      casual: "Thanks. I really was quick, you know."
      formal: "Thank you. They were good days."
      plain: "Thank you. I was very fast in those days."
      reply: "They're memories worth keeping. Those legs have carried you a long way since, too."
