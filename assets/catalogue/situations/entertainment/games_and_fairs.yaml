situations:
  - id: entertainment.stream_froze
    need: environmental
    where: [home, visiting]
    when: {hours: [11, 24]}
    emotion: annoyance
    label: the match that kept freezing on my phone
    summary: A {detail} stream kept freezing while cheers nearby gave away the action.
    thought: I'm watching history, in the sense that it has already happened.
    implicit: [technology, sociability]
    detail:
      from: sport
      questions:
        - Which sport was I trying to watch when the picture kept freezing?
        - People nearby were cheering a minute before my phone caught up. What sport was it?
    advice:
      - drop the picture to its lowest quality
      - switch to live audio commentary
      - prop the phone by a window and leave it still
      - go and ask to watch with the people cheering
    opening:
      terse: "Watching {detail} on my phone. Keeps freezing. People nearby cheer a minute early."
      casual: "Trying to watch the {detail} on my phone and it freezes every time anything's about to happen. Worse, somebody nearby has it working, so I hear them roar and then sit looking at a little spinning circle for a minute."
      formal: "I am attempting to watch {detail} on my phone, but the picture keeps freezing. People nearby are cheering a full minute before I see why."
      plain: "I am watching the {detail} on my phone, but it keeps freezing. People nearby cheer before I can see what happened."
      reply: "So you get every surprise second-hand. Is your connection usually this poor?"
    follow:
      terse: "No. Only during big events."
      casual: "No, it's fine for rubbish. It only does this when the whole country's watching."
      formal: "No, it happens only when a great many people are watching."
      plain: "No, only when everyone is watching at once."
      reply: "Then the network is probably crowded, and it may stay so until the finish. Your best chance is to {advice}."
    feeling:
      terse: "So annoyed with this stream."
      casual: "I'm so annoyed I've started to hate those happy people."
      formal: "I am becoming very annoyed indeed."
      plain: "I am so annoyed. I miss all the good parts."
      reply: "The whole point of live sport is finding out together, and you keep finding out a minute late."
    masked:
      - "A frozen picture is nothing. <<This useless phone has one more chance before it goes in the bucket>>."
      - "Many people are on the same signal just now. It often improves when a few of them leave."
    asks:
      delay:
        want: to know why streams run behind television
        terse: "Why is mine behind theirs?"
        casual: "It says 'live' in the corner. How can their live be earlier than my live?"
        formal: "Why does my picture run behind theirs?"
        plain: "It says 'live', so why do others see it before me?"
        reply: "Streams are chopped into pieces and stored briefly before playing, and each freeze adds to the lag. Tapping the 'live' marker usually jumps you forward."
      data:
        want: to know how much data a match uses
        terse: "How much data is this using?"
        casual: "Dare I ask how much data I'm burning to watch a still photograph?"
        formal: "Roughly how much data does such a broadcast consume?"
        plain: "How much data does watching use?"
        reply: "Around 700 megabytes an hour at ordinary quality, and two or three gigabytes in high definition. Your phone's data settings will show the exact figure."
      hot:
        want: a way to stop my phone overheating
        terse: "Phone's getting hot. Fix?"
        casual: "The phone's hot enough to cook on. Should I be doing something?"
        formal: "The phone has become very warm. What should I do?"
        plain: "My phone is very hot. What should I do?"
        reply: "Take off the case, dim the screen and avoid charging while you watch. Let it cool in the open air, never against ice."
      links:
        want: to know if free streaming links are safe
        terse: "Someone sent a 'free HD' link. Safe?"
        casual: "Someone's sent round a link promising it free in perfect quality. Tempting. Safe?"
        formal: "I have been sent a link offering a free broadcast. Is it safe?"
        plain: "Someone sent a link to watch for free. Is it safe?"
        reply: "Treat it as a trap if it asks you to install anything, sign in or enter payment details. Such links multiply during big events."
    closing:
      terse: "They're cheering again. Going."
      casual: "Another roar. I'd better go and find out what I'm pleased about."
      formal: "Thank you. It appears that something else has just happened."
      plain: "They are cheering again. I will go and see why."
      reply: "Go and catch up. I hope that it turns out to be your side they're cheering."

  - id: entertainment.sibling_house_rules
    need: psychological
    with: sibling
    with_age: [12, 95]
    where: [home, visiting]
    emotion: annoyance
    label: the rule my sibling produced just as I was winning
    summary: A sibling invented a rule to avoid losing at {detail}.
    thought: All these years, and it's still the same innocent face.
    implicit: [novelty, directness]
    detail:
      values: [ludo, dominoes, draughts | checkers, rummy, backgammon, marbles]
      questions:
        - Which game was I winning when my sibling came up with a new rule?
        - I was about to win until my sibling produced a rule I'd never heard of. What were we playing?
    advice:
      - write the rules down together before you start
      - appoint someone else as referee
      - agree that new rules only begin in the following game
      - take turns choosing whose rules apply
    opening:
      terse: "About to win at {detail} {when}. Then {who} 'remembered' a new rule."
      casual: "I was one move from winning at {detail} {when}, one move, and {who} suddenly 'remembers' a rule that says I can't do that. Apparently we've always played it that way. We have never played it that way."
      formal: "I was on the point of winning at {detail} {when}, until {who} announced a rule, previously unknown to me, which forbade my final move."
      plain: "I was about to win at {detail} {when}. Then {who} said there was a rule against my move. We have never had that rule."
      reply: "Remarkable timing for a memory to return. Who ended up winning?"
    follow:
      terse: "{he} did, of course. And wants a rematch."
      casual: "Who do you think? And now {he} is graciously offering me a rematch."
      formal: "Naturally {he} did, and has proposed a rematch."
      plain: "{he} won, and now {he} wants to play again."
      reply: "Accept, on one condition that will protect you both from sudden recollections: {advice}."
    feeling:
      terse: "Annoyed. Like being ten again."
      casual: "Nobody on earth can get me this annoyed this fast. It's a gift."
      formal: "I was as annoyed as I would have been in childhood."
      plain: "I am annoyed. {he} always does this to me."
      reply: "Brothers and sisters know where all the buttons are, having installed most of them."
    masked:
      - "<<I had won fairly, and I refuse to sit down again with a person who invents rules>>. One game is no big thing."
      - "You played well to get that far. Games in a family often carry a long history."
    asks:
      official:
        want: to know whether official rules exist
        terse: "Are there official rules for {detail}?"
        casual: "Is there some higher authority on {detail} that I can wave at {him}?"
        formal: "Is there an authoritative set of rules for {detail}?"
        plain: "Are there official rules for {detail}?"
        reply: "There are published rules, but several versions, and households add their own. You may each find a source that proves you right."
      message:
        want: a teasing message to accept the challenge
        terse: "Cheeky message to send {him}?"
        casual: "Write me something to send {name}. Loving, but with a point on it."
        formal: "Could you draft a good-humoured challenge for me to send?"
        plain: "Write a short teasing message for me to send {name}."
        reply: "'Looking forward to our next game. Do bring any rules you plan to remember halfway through.'"
      improve:
        want: a general tip for playing better
        terse: "One tip to win outright?"
        casual: "I need to win by so much that no rule can save {him}. Any tips?"
        formal: "Is there a general habit that would improve my play?"
        plain: "How can I beat {him} next time?"
        reply: "Before each turn, work out what {he} most hopes you'll do. Casual players study only their own position, so that alone gives you an edge."
      together:
        want: a game we could play on the same side
        terse: "Any game where we're on one side?"
        casual: "For the sake of peace, is there something we could play as a team?"
        formal: "Is there a game in which we might cooperate instead?"
        plain: "What game can we play as a team?"
        reply: "Each say a random word at the same moment, then both try to say the word that links them. Repeat until you match. Siblings are uncannily good at it."
    closing:
      terse: "Rematch is on."
      casual: "The rematch is on, and history will be corrected."
      formal: "Thank you. I shall accept the rematch."
      plain: "We will play again, and I plan to win."
      reply: "Good luck. If you win, try to be only slightly unbearable about it."

  - id: entertainment.cheered_wrong_side
    need: psychological
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: embarrassment
    label: the moment I cheered for the wrong side
    summary: Cheered alone for the visitors, who wore {detail}, at a local match.
    thought: I have never heard a silence like it.
    implicit: [directness, detail]
    detail:
      values: [orange, purple | violet, yellow, maroon, green, pink]
      questions:
        - Which colour was the side I cheered for by mistake wearing?
        - I cheered by mistake for the visitors at a local match. What colour were they in?
    advice:
      - ask the person beside you who is who
      - wait one second for the crowd before you react
      - watch the warm-up to learn the faces
      - pick one home player and follow only them
    opening:
      terse: "Local {sport} match {when}. Cheered loudly for the side in {detail}. Wrong side: the visitors."
      casual: "Went along to a local {sport} match {when}, and when the side in {detail} did something brilliant I jumped up and roared. On my own. In the middle of the home supporters. That was the visitors."
      formal: "At a local {sport} match {when}, I rose and cheered for the side wearing {detail}. They were the visitors, and I was among the home supporters."
      plain: "At a local {sport} match {when} I jumped up and cheered for the side in {detail}. They were the visitors, and I was sitting with the home fans."
      reply: "A rare display of sportsmanship, however accidental. How did the people round you take it?"
    follow:
      terse: "Silence. Then a granny said 'sit'."
      casual: "Dead silence, and then a tiny grandmother tugged my sleeve and said 'sit down, dear'."
      formal: "There was silence, until an elderly lady advised me to sit."
      plain: "They went quiet. An old woman told me to sit down."
      reply: "You got off lightly, and with coaching. At your next match, {advice}."
    feeling:
      terse: "Embarrassed for the whole match."
      casual: "I was so embarrassed. Both my arms were in the air, and I had to just lower them."
      formal: "I remained embarrassed until the very end."
      plain: "I was so embarrassed. I was the only one standing."
      reply: "It's a lonely few seconds. All you really did was enjoy good play, which is hard to hold against anyone."
    masked:
      - "<<I sank as low as I could and pulled my collar up, in case anyone there knew my family>>. That is how it goes at a match."
      - "It is easy to mix up two sides in a quick game. Most people were there for the match."
    asks:
      safe:
        want: something safe to shout at any match
        terse: "Something always safe to shout?"
        casual: "Is there anything I can yell that's right no matter what's going on?"
        formal: "Is there an all-purpose cheer that cannot go wrong?"
        plain: "What can I shout that is always safe?"
        reply: "'Come on!' serves for triumph, disaster and boredom alike, and names no side. Nodding and saying 'better' also sounds very expert."
      back:
        want: a line for when I see those supporters again
        terse: "Line for when I see them again?"
        casual: "If I go back they'll know me. What do I say as I sit down?"
        formal: "What might I say if I meet the same supporters again?"
        plain: "What do I say to those fans if I go back?"
        reply: "'I've thought it over, and I've decided to support us.' Sharing round something to eat should complete the pardon."
      applaud:
        want: to know if applauding opponents is acceptable
        terse: "Ever OK to applaud the other side?"
        casual: "Is it ever allowed, clapping for the other lot when they're good?"
        formal: "Is it ever acceptable to applaud the opposition?"
        plain: "Is it ever all right to clap for the other side?"
        reply: "Brief, seated applause for real skill or an injured player is respected in most places. In a heated rivalry, admire silently."
      tribal:
        want: to know why crowds take sides so fiercely
        terse: "Why do people care so much?"
        casual: "It's a tiny local match. Why does everybody take it so personally?"
        formal: "Why do spectators take sides so passionately?"
        plain: "Why do people care so much about a small match?"
        reply: "People form loyalties astonishingly fast, even to groups picked at random. At local level they also know the players, so it is personal."
    closing:
      terse: "Not {detail}. Got it."
      casual: "Whatever happens, not the ones in {detail}. Thanks!"
      formal: "Thank you. I shall know better next time."
      plain: "I will remember not to cheer for the ones in {detail}."
      reply: "The visitors, meanwhile, probably went home talking fondly about their one fan."

  - id: entertainment.big_wheel_promise
    need: physical
    who: {age: [18, 52]}
    where: [venue, outdoors]
    when: {hours: [11, 23]}
    emotion: nervousness
    label: the queue for the big wheel at the fair
    summary: Queued for a big wheel on a cousin's dare, with a {detail} at stake.
    thought: It looked much smaller from the entrance.
    implicit: [evidence, directness]
    detail:
      values: [milkshake, keyring | key ring | keychain, hat, teddy | teddy bear, coconut, bracelet]
      questions:
        - What did my cousin bet me that I wouldn't ride the big wheel?
        - I queued for a fairground ride on a dare. What did I stand to win?
    advice:
      - fix your eyes on the horizon
      - breathe out slowly each time it drops
      - press your feet firmly into the floor
      - keep your head still against the seat back
    opening:
      terse: "At a fair, queuing for the big wheel. Cousin bet me a {detail}."
      casual: "I'm at a fair, in the queue for the big wheel, because my cousin bet me a {detail} that I wouldn't. From underneath it's a lot taller, and it goes round a good deal faster than I'd realised."
      formal: "I am queuing for the big wheel at a fair, as my cousin has wagered a {detail} that I will not ride it. It is larger than I thought."
      plain: "I am at a fair, waiting to ride the big wheel. My cousin bet me a {detail} that I would not do it. It looks very high and fast."
      reply: "Everything looks taller from directly below. Is it the height you're thinking about, or the motion?"
    follow:
      terse: "The stomach drop coming down."
      casual: "That swoop on the way down, where your stomach stays at the top."
      formal: "The sensation in the stomach as it descends."
      plain: "The motion. I do not like the drop on the way down."
      reply: "That lasts only a second or two, and it softens after the first few turns. If you do ride, {advice}."
    feeling:
      terse: "Getting nervous about going up."
      casual: "I'm getting more nervous with every step this queue takes."
      formal: "I am growing more nervous as the queue shortens."
      plain: "I get more nervous as the line moves."
      reply: "The queue is often the worst part of the ride. It's your choice right up until you sit down."
    masked:
      - "<<I have let two people go before me, and I am studying the bolts that hold it up>>. I am all right with the ride."
      - "It does look tall from below. The choice is yours, whatever your cousin bet."
    asks:
      check:
        want: signs that a ride is badly run
        terse: "Signs a ride's unsafe?"
        casual: "While I'm standing here, what would tell me this thing's badly looked after?"
        formal: "Which signs would suggest that the ride is poorly maintained?"
        plain: "What signs would show that the ride is not safe?"
        reply: "Latches that don't close, overloaded seats, grinding noises, makeshift props or a distracted operator. Looking can't prove it safe, but any of those is reason to walk away."
      loose:
        want: to know what to do with loose belongings
        terse: "What about phone and loose stuff?"
        casual: "What do I do with my phone and bits so they don't rain on people?"
        formal: "What should I do with my belongings during the ride?"
        plain: "What should I do with my phone and other things?"
        reply: "Zip them away or leave them with your cousin. Tie back long hair and tuck in any scarf or loose cloth, which can catch in machinery."
      exit:
        want: a dignified way to back out
        terse: "Dignified way to back out?"
        casual: "Supposing I bolted. How do I do it with my head high?"
        formal: "How might I withdraw with some dignity?"
        plain: "What can I tell my cousin if I change my mind?"
        reply: "'I've been meaning to buy you a {detail} anyway.' Then stroll off at a leisurely pace. No bet obliges you to ride."
      sick:
        want: a remedy for feeling sick afterwards
        terse: "If I feel sick after?"
        casual: "And if I come off green, what's the cure?"
        formal: "What should I do if I feel sick afterwards?"
        plain: "What helps if I feel sick after the ride?"
        reply: "Sit somewhere airy, away from the frying smells, and sip water. Leave your phone alone for ten minutes, since reading makes it worse."
    closing:
      terse: "Nearly my turn."
      casual: "Oh no, the queue's moving. Decision time!"
      formal: "Thank you. I have almost reached the front."
      plain: "The line is moving. I have to decide now."
      reply: "If you go up, stay seated and take one good look from the top. It's the best view of the fair."

  - id: entertainment.hosting_the_final
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home, shop, transit]
    emotion: nervousness
    label: the crowd I accidentally invited to watch the final
    summary: Invited a few people to watch a {detail} final on a borrowed screen, and twenty are coming.
    thought: If that screen goes black, twenty heads will turn to me.
    implicit: [comfort, planning]
    detail:
      from: sport
      questions:
        - Which sport's final did twenty people decide to come and watch with me?
        - My invitation to three people spread to a crowd. What sport were they coming to see?
    advice:
      - raise the screen and seat people in rows on the floor
      - put the screen in a corner so that the room fans out
      - carry everything you can out of the room beforehand
      - face the screen to the doorway so some can sit outside
    opening:
      terse: "Invited three people {when} to watch the {detail} final. Now twenty are coming."
      casual: "I mentioned {when} that I'm borrowing a screen for the {detail} final and that three people could come and watch. Word has got round. I'm now being thanked in the street by people I don't know. It's about twenty."
      formal: "I invited three people {when} to watch the {detail} final at my home on a borrowed screen. Word has spread, and some twenty now intend to come."
      plain: "I am borrowing a screen for the {detail} final, and {when} I invited three people to watch. The news spread, and now about twenty are coming."
      reply: "You seem to have founded a stadium. How many can the room hold as it is?"
    follow:
      terse: "Eight, squeezed."
      casual: "Eight, if they're fond of each other."
      formal: "About eight, with some discomfort."
      plain: "About eight, if they sit close."
      reply: "People put up with a squeeze as long as they can see. Keep a clear way out, and {advice}."
    feeling:
      terse: "Nervous it'll go wrong."
      casual: "I'm more nervous than the players. They only have to play."
      formal: "I am nervous of letting so many people down."
      plain: "I am nervous about having so many people."
      reply: "They're coming for the final and for each other. A crowded room is half of what they're hoping for."
    masked:
      - "That is how it goes with a final. <<I try the plug every hour, because the day is close and twenty people could end up facing a dead screen>>."
      - "Twenty is a lot more than three. People come to these things mostly for the company."
    asks:
      food:
        want: a cheap way to feed the crowd
        terse: "Must I feed them all?"
        casual: "Am I expected to feed this multitude? I can't."
        formal: "How can I provide refreshments without great expense?"
        plain: "Do I have to feed them all? I cannot."
        reply: "You're supplying the venue, so supply only water. Tell everyone to bring a cup and something to share; you'll probably end up with too much."
      test:
        want: a checklist for testing the screen
        terse: "What to test beforehand?"
        casual: "What should I try out in advance so it doesn't die on me?"
        formal: "Which checks should I make on the equipment in advance?"
        plain: "What should I test before the day?"
        reply: "Run the same channel or app for half an hour the day before. Check for glare at that hour, and keep a charged phone ready as a fallback."
      protect:
        want: a way to protect the borrowed screen
        terse: "How to protect the screen?"
        casual: "It's not my screen, and these people leap about. How do I keep it alive?"
        formal: "How can I protect the borrowed screen from damage?"
        plain: "How do I keep the borrowed screen from getting broken?"
        reply: "Tie it to something solid, run the cable along a wall and allow no drinks near it. Put your calmest guest closest."
      leave:
        want: a polite way to clear the room afterwards
        terse: "How to get them out after?"
        casual: "And when it's over, how do I make twenty people go home?"
        formal: "How might I politely bring the gathering to an end?"
        plain: "How do I get everyone to go home afterwards?"
        reply: "Switch off after the prize-giving, hand someone a rubbish bag and carry the conversation outside. A crowd follows whoever is talking."
    closing:
      terse: "Stadium opens soon."
      casual: "Okay. I should have sold tickets. Thanks!"
      formal: "Thank you. I will begin making arrangements."
      plain: "Thank you. I will get the room ready."
      reply: "Reserve your own spot before anyone arrives. Hosts have a way of ending up behind the door."

  - id: entertainment.radio_quiz_callback
    need: psychological
    where: [home, transit, outdoors]
    emotion: nervousness
    label: the radio quiz that picked me as a contestant
    summary: Was picked for a live radio quiz with a {detail} as the prize.
    thought: Everyone I know will hear me not know something.
    implicit: [technology, planning]
    detail:
      values: [kettle, rice cooker, suitcase, wall clock | clock, blanket, toolbox | tool kit]
      questions:
        - What is the prize in the radio quiz that picked me?
        - I was chosen to answer questions live on air. What could I win?
    advice:
      - have someone fire questions at you against a timer
      - play along aloud with the show until your turn comes
      - practise repeating each question before you answer
      - rehearse over a real phone call with a friend
    opening:
      terse: "Picked {when} for a live radio quiz. Prize is a {detail}."
      casual: "I texted a radio quiz as a joke, and {when} they rang to say I'm on! Live, on one of the next shows, five general knowledge questions. If I get them all I win a {detail}."
      formal: "A radio station informed me {when} that I have been chosen for its live quiz. The prize for five correct answers is a {detail}."
      plain: "A radio station phoned {when} to say I will be on their quiz. If I answer five questions right, I win a {detail}."
      reply: "Someone has to win that {detail}, and it may as well be you. How long do they give you for each answer?"
    follow:
      terse: "Five seconds."
      casual: "Five seconds, with a ticking noise. I couldn't give my own name over that ticking."
      formal: "Five seconds, accompanied by a loud ticking."
      plain: "Only five seconds, with a ticking sound."
      reply: "Then staying unflustered will count for more than knowing a lot. To get used to the pressure, {advice}."
    feeling:
      terse: "Getting nervous about being on air."
      casual: "I'm so nervous. Why did I tell people to listen?"
      formal: "I am increasingly nervous at the thought of being heard."
      plain: "I am nervous. I told people to listen."
      reply: "Listeners are mostly busy shouting their own wrong answers. They'll be on your side from the first hello."
    masked:
      - "<<I hear that ticking in my sleep, and I have written down my own name in case I forget it>>. A quiz is nothing, really."
      - "You were picked, and there is nothing to pay for a wrong answer. Five seconds is longer than it sounds."
    asks:
      line:
        want: tips for sounding clear over the phone
        terse: "How to sound clear on air?"
        casual: "How do I avoid being that caller who sounds like they're down a well?"
        formal: "How can I make sure that I am heard clearly?"
        plain: "How do I make sure they hear me clearly on the phone?"
        reply: "Find a quiet spot with good signal, hold the phone to your ear, and turn your radio off. The broadcast runs late and will echo."
      greeting:
        want: a short introduction for the presenter
        terse: "What do I say when introduced?"
        casual: "They always go 'tell us about yourself'. What on earth do I say?"
        formal: "How should I introduce myself to the presenter?"
        plain: "What do I say when they ask about me?"
        reply: "Give your first name, your general area and one cheerful line: 'I've already cleared a space for the {detail}.' Keep your address off the air."
      guess:
        want: a strategy for questions I don't know
        terse: "Guess or pass?"
        casual: "When I've no idea, do I guess or own up?"
        formal: "If I do not know an answer, is it better to guess?"
        plain: "Should I guess if I do not know an answer?"
        reply: "Guess, unless wrong answers are penalised. Choose the most famous possibility, because radio quizzes like their callers to do well."
      genuine:
        want: a way to be sure the call was genuine
        terse: "Could the call be a scam?"
        casual: "It has crossed my mind that it might not really be the station. How would I tell?"
        formal: "How can I confirm that the invitation is genuine?"
        plain: "How can I check that it was really the radio station?"
        reply: "Ring the number the station gives out on air. A real quiz won't ask for a delivery fee, your PIN or a code sent to your phone."
    closing:
      terse: "Wish me luck."
      casual: "Right. That {detail} is practically mine. Thanks!"
      formal: "Thank you. I shall do my best on the day."
      plain: "Thank you. I hope I win the {detail}."
      reply: "Good luck. Ask somebody to record it, since you probably won't remember a word you said."

  - id: entertainment.ring_toss
    need: environmental
    where: [venue, outdoors]
    when: {hours: [14, 24]}
    emotion: disappointment
    label: the fairground prize I couldn't win
    summary: Threw thirty rings at a fair, trying in vain for a giant toy {detail}.
    thought: One ring sat on it. It sat there, and then it thought better of it.
    implicit: [evidence, directness]
    detail:
      values: [panda, gorilla, unicorn, dolphin, lion, octopus]
      questions:
        - Which giant toy was I trying to win at the ring toss?
        - I threw thirty rings at a fair and came away with a comb. What animal had I been after?
    advice:
      - watch ten other people play before you pay
      - put your game money in a separate pocket
      - choose a stall where players compete and one must win
      - ask to see the stallholder do it from your side
    opening:
      terse: "Ring toss at a fair {when}. Thirty throws for a giant toy {detail}. Got a comb."
      casual: "There was an enormous toy {detail} at the ring toss at a fair {when}, and I decided it was coming home with me. Thirty rings later the man felt sorry for me and gave me a plastic comb."
      formal: "At a fair {when}, I threw thirty rings in the hope of winning a giant toy {detail}. I received only a comb, as a consolation."
      plain: "At a fair {when} I tried to win a big toy {detail} by throwing rings. I paid for thirty rings and only got a plastic comb."
      reply: "That may be among the dearest combs in the district. Were you missing, or were the rings bouncing off?"
    follow:
      terse: "Bouncing. Good throws too."
      casual: "Bouncing! Dead on target, and they'd ping off like they'd been stung."
      formal: "They were on target, but bounced away."
      plain: "They hit the right place but bounced off."
      reply: "Then your aim was fine. The rings are hard and barely wider than the target, by design. At the next fair, {advice}."
    feeling:
      terse: "Disappointed, silly as it is."
      casual: "I'm a bit disappointed, truly. I wanted to be the person carrying that thing through the crowd."
      formal: "I was more disappointed than an adult should be."
      plain: "I am disappointed. I really wanted to take it home."
      reply: "You wanted to walk home in triumph with that prize. There's no age limit on wanting that."
    masked:
      - "<<I had given the big toy a name, and I looked back at it all the way to the gate>>. That is how fairs are."
      - "Thirty rings is a good try, and your aim was right. Those games are built to be hard."
    asks:
      throw:
        want: the best technique for throwing a ring
        terse: "Is there a right way to throw?"
        casual: "Is there a secret throw that the professionals use?"
        formal: "Is there a technique that improves one's chances?"
        plain: "What is the best way to throw the ring?"
        reply: "Keep the ring flat, spin it with a flick of the wrist and lob it softly so it lands with little speed. That improves poor odds only slightly."
      again:
        want: to know why I kept paying for more
        terse: "Why did I keep paying?"
        casual: "Why did I keep handing over money? I could see myself doing it."
        formal: "Why did I find it so difficult to stop?"
        plain: "Why did I keep paying for more tries?"
        reply: "A near miss feels like progress, though each throw starts from nothing. And once you've spent something, stopping feels like making the loss official."
      worth:
        want: to know what such prizes really cost
        terse: "What's that toy really worth?"
        casual: "Go on, what does a giant {detail} like that cost the stall?"
        formal: "What is such a prize likely to cost the stallholder?"
        plain: "How much does the stall pay for a big {detail} like that?"
        reply: "Much less than it looks, as it's bought wholesale and filled with cheap foam. Its main job is to hang there as the advertisement."
      homemade:
        want: a fair version to make at home
        terse: "Home version for local kids?"
        casual: "I'd like to set up an honest one for the kids nearby. How?"
        formal: "How could I make a fairer version for some children?"
        plain: "How can I make a fair ring game for children?"
        reply: "Weight six bottles with sand and make wide rings from rope and tape. Rope hardly bounces, so good throws stay put."
    closing:
      terse: "Nice comb, at least."
      casual: "Well, my hair's going to look very expensive. Thanks."
      formal: "Thank you. I shall try to appreciate the comb."
      plain: "At least I got a comb. Thank you."
      reply: "Display it with honour. Few combs have been so hard fought for."

  - id: entertainment.beat_the_champion
    need: psychological
    where: [home, outdoors, cafe, transit]
    emotion: pride
    label: my win at draughts against an old man
    summary: Beat the local draughts champion, who is known as the {detail}.
    thought: I saw it three moves ahead. Me.
    implicit: [planning, evidence]
    detail:
      values: [Professor, Crocodile, General, Minister, Fox, Hammer]
      questions:
        - What is the nickname of the old draughts player I beat?
        - I won a board game against an old man with a nickname. What do people call him?
    advice:
      - replay the winning moves until you know why they worked
      - watch him play other people for an hour
      - solve a few draughts puzzles each day
      - play some warm-up games against a different opponent
    opening:
      terse: "Beat an old man at draughts {when}. They call him the {detail}. Never loses."
      casual: "There's an old man round here who plays draughts against all comers, and everyone calls him the {detail}. He waved me over {when}, I sat down to be polite, and I beat him! People came out of shops to look."
      formal: "I was invited {when} to play draughts against an elderly local champion known as the {detail}. To everyone's astonishment, I won the game."
      plain: "An old man near here is very good at draughts. Everyone calls him the {detail}. I played him {when}, and I won."
      reply: "That will be talked about for a while. Did he slip up, or did you lay a trap?"
    follow:
      terse: "Trap. Gave one, took three."
      casual: "A trap! I let him take one and then went hop, hop, hop."
      formal: "I sacrificed one piece in order to capture three."
      plain: "I set a trap. I gave him one piece and took three."
      reply: "A real combination, so you earned it. He'll want revenge and won't underestimate you twice. Before then, {advice}."
    feeling:
      terse: "Proud that I beat him."
      casual: "I'm so proud. I've been walking about like I own the place."
      formal: "I am quietly but extremely proud."
      plain: "I am so proud that I beat him."
      reply: "So you should be. You saw something on that board which a far more practised player missed."
    asks:
      opening_moves:
        want: some sound principles for the opening
        terse: "Basic opening principles?"
        casual: "I mostly shove pieces forward at the start. What should I be doing?"
        formal: "Which principles should guide my opening moves?"
        plain: "What are good moves at the start of a game?"
        reply: "Move towards the centre, keep pieces backing each other up, and leave most of your back row at home. When you're ahead, trade evenly."
      gracious:
        want: a gracious thing to say to him
        terse: "Gracious thing to say to him?"
        casual: "I don't want to rub it in. What do I say when I see him?"
        formal: "What would be a gracious remark when we next meet?"
        plain: "What kind words can I say when I see him?"
        reply: "'I'll be telling people about that game for years, because of who it was against.' It's true, and it lets him keep his dignity."
      let_win:
        want: a way to tell if he had let me win
        terse: "Could he have let me win?"
        casual: "A nasty little thought: how would I know if he let me win?"
        formal: "How could I tell whether he allowed me to win?"
        plain: "How would I know if he let me win?"
        reply: "Someone who lets you win tends to praise you straight away. Someone who has been beaten stares at the board and starts setting it up again."
      history:
        want: to know how old the game is
        terse: "How old is draughts?"
        casual: "How long have people been doing this to each other over a draughts board?"
        formal: "How far back does the game of draughts go?"
        plain: "How old is the game of draughts?"
        reply: "It grew from a Middle Eastern game called alquerque, over a thousand years old, and moved onto the chessboard in medieval Europe."
    closing:
      terse: "One-nil to me."
      casual: "Or I could retire now, undefeated. Tempting! Thanks."
      formal: "Thank you. I shall enjoy the victory while it lasts."
      plain: "Thank you. Maybe I will play him again."
      reply: "Whatever happens in the next game, you'll always be someone who beat the {detail}."

  - id: entertainment.street_magician
    need: psychological
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: curiosity
    label: the street magician's trick with my card
    summary: Watched a magician pull a marked card out of a {detail}.
    thought: I never took my eyes off his hands. Which is probably the problem.
    implicit: [evidence, detail]
    detail:
      values: [lemon, loaf | bread, cabbage, melon, matchbox, balloon]
      questions:
        - What did the street magician pull my marked card out of?
        - A card I had marked for a street magician turned up inside something. Inside what?
    advice:
      - watch his empty hand the whole time
      - stand at the very edge of the crowd
      - pay closest attention whenever people laugh
      - keep your eyes on his bag from the start
    opening:
      terse: "Street magician {when} pulled my marked card out of a {detail}. How?"
      casual: "A street magician got me to scribble on a card {when}, made it vanish, and then opened up a {detail} and there it was inside. My card, my scribble. I was standing close enough to smell his hair oil."
      formal: "A street magician asked me to mark a playing card {when}. He made it disappear, then produced that same card from inside a {detail}."
      plain: "A street magician had me mark a card {when}. He made it disappear, then opened a {detail}, and my card was inside. How did he do it?"
      reply: "Usually the card is stolen from the pack early, then slipped in or behind as the object is opened. Did he let you hold the {detail} first?"
    follow:
      terse: "No. Only he touched it."
      casual: "Now that you say it, no. I feel like I did, but I didn't."
      formal: "On reflection, he did not. Only he handled it."
      plain: "No, I never held it myself."
      reply: "Then that was probably his chance to slip the card in. If you catch his act again, {advice}."
    feeling:
      terse: "So curious how he did it."
      casual: "I'm eaten up with curiosity. I keep miming it with my own hands."
      formal: "I am intensely curious to understand it."
      plain: "I am so curious. I keep thinking about it."
      reply: "That is just the effect he was after. He's given you days of entertainment from a few minutes' work."
    asks:
      learn:
        want: an easy trick to learn for myself
        terse: "Easy trick I can learn?"
        casual: "Teach me one I could do, with ordinary clumsy fingers."
        formal: "Could you teach me a simple trick of my own?"
        plain: "Can you teach me an easy card trick?"
        reply: "Peek at the bottom card. Have someone put their card on top, then cut the pack. Spread it face up: theirs lies next to the one you saw."
      attention:
        want: to know how misdirection fools the eye
        terse: "How does misdirection work?"
        casual: "How can I be staring right at something and not see it?"
        formal: "How does misdirection succeed against a careful observer?"
        plain: "I was watching closely. Why did I not see it?"
        reply: "You see sharply only in a tiny patch, and that patch follows faces and big movements. He looks where he wants you to look."
      ask:
        want: to know if asking for the secret is rude
        terse: "Rude to ask him how?"
        casual: "Could I just go and ask him, or is that terribly bad manners?"
        formal: "Would it be impolite to ask him for the method?"
        plain: "Would he mind if I asked how he did it?"
        reply: "He won't mind, and he won't tell. Ask after the crowd has left how long it took to learn, and you may get a better story."
      cheats:
        want: a way to tell performers from street swindlers
        terse: "Performer or con man, how to tell?"
        casual: "How do I tell a proper magician from those find-the-card crooks?"
        formal: "How can one distinguish an entertainer from a swindler?"
        plain: "How can I tell a real magician from a cheat?"
        reply: "An entertainer passes a hat afterwards, while a swindler invites you to bet. The people you see winning those games are working with him."
    closing:
      terse: "I'll work it out."
      casual: "I'll crack it yet. No {detail} is safe from inspection."
      formal: "Thank you. I will observe more shrewdly next time."
      plain: "Next time I will watch the {detail} closely."
      reply: "If you do spot it, keep it to yourself and drop something in his hat. The skill is even better once you can see it."

  - id: entertainment.rope_walker
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [outdoors, venue]
    when: {hours: [8, 21]}
    emotion: admiration
    label: the rope walker who made me test my own balance
    summary: Watched a woman cross a rope with a {detail} on her head, then tested my own balance.
    thought: She looked as if she was waiting for a bus.
    implicit: [exertion, evidence]
    detail:
      values: [teapot, chair, pumpkin, birdcage | cage, wheel, suitcase]
      questions:
        - What was the rope walker balancing on her head?
        - I tested my own balance after watching a performer on a rope. What had she been carrying?
    advice:
      - stand on one leg while you brush your teeth
      - walk heel to toe along a line on the floor
      - rise slowly onto your toes ten times a day
      - step sideways along the room with your knees bent
    opening:
      terse: "Saw a rope walker {when} with a {detail} on her head. Tested my own balance after."
      casual: "Watched a woman at a fair {when} walk along a rope, higher than a doorway, with a {detail} on her head, looking slightly bored. Naturally I went home and tried standing on one leg to see how I compare."
      formal: "At a fair {when} I watched a woman cross a rope with a {detail} balanced on her head. It prompted me to test my own balance afterwards."
      plain: "At a fair {when} I saw a woman walk on a high rope with a {detail} on her head. At home I tried standing on one leg."
      reply: "She has probably practised since childhood to look that casual. How did your own test go?"
    follow:
      terse: "Six seconds on one leg."
      casual: "Six seconds on one leg, on a flat floor, with a great deal of arm-waving."
      formal: "I managed six seconds on one leg."
      plain: "I only lasted six seconds."
      reply: "Balance responds to practice within weeks, at any age. With a wall in easy reach, {advice}."
    feeling:
      terse: "I really admire her."
      casual: "I'm full of admiration. All that skill, for a few coins and some clapping."
      formal: "I have the greatest admiration for her."
      plain: "I admire her. She has so much skill."
      reply: "Trying it yourself is the sincerest way to see how good she is. Thousands of hours went into that short walk."
    asks:
      pole:
        want: to know why rope walkers carry a pole
        terse: "Why do they carry a pole?"
        casual: "Why do rope walkers lug those long poles? Isn't it just more to hold?"
        formal: "What purpose does a rope walker's pole serve?"
        plain: "Why do rope walkers carry a long pole?"
        reply: "Weight spread far out to the sides makes the body tip more slowly, giving time to correct. If the ends droop, it lowers the centre of gravity too."
      eyes:
        want: to know why closing my eyes makes me wobble
        terse: "Why's it harder with eyes shut?"
        casual: "I shut my eyes and went over like a tree. Why?"
        formal: "Why is balancing so much harder with the eyes closed?"
        plain: "Why do I lose my balance when I close my eyes?"
        reply: "Balance draws on your eyes, your inner ears and the feeling in your feet and joints. Remove one and the others must cope, so keep yours open for now."
      doctor:
        want: to know when poor balance needs checking
        terse: "When is bad balance a medical thing?"
        casual: "At what point is being wobbly something to tell a doctor about?"
        formal: "When should poor balance be mentioned to a doctor?"
        plain: "When should I see a doctor about poor balance?"
        reply: "If it's getting worse, or comes with spinning, numb feet or falls. A sudden loss of balance with weakness or slurred speech is an emergency."
      training:
        want: to know how performers first learn it
        terse: "How do they learn without falling?"
        casual: "How does anyone survive being a beginner at that?"
        formal: "How do such performers learn without serious injury?"
        plain: "How do people learn to walk on a rope safely?"
        reply: "They begin on a rope at knee height, with a hand to hold, and step off thousands of times. It's raised only once the low one has become dull."
    closing:
      terse: "Aiming for ten seconds."
      casual: "Ten seconds is the goal. The {detail} can come later."
      formal: "Thank you. I shall aim for ten seconds, at ground level."
      plain: "I will try for ten seconds, without a {detail}."
      reply: "A good target. Time both legs, because one is nearly always the better performer."

  - id: entertainment.stranger_gave_seat
    need: physical
    where: [venue, outdoors]
    when: {hours: [14, 24]}
    emotion: gratitude
    label: the stranger who looked after me when I felt faint at a show
    summary: Felt faint in the crowd at an outdoor play and was sat on a {detail} by a stranger.
    thought: She missed the ending for someone she'll never see again.
    implicit: [comfort, planning]
    detail:
      values: [crate, tyre | tire, sack, bucket, cool box | cooler | ice box, log]
      questions:
        - What did the stranger sit me on when I felt faint at the outdoor play?
        - A woman found me a makeshift seat when I felt faint in a packed audience. What was it?
    advice:
      - eat a proper meal before you set out
      - carry water and sip it throughout
      - stay at the edge where the air moves
      - take something to sit on from the start
    opening:
      terse: "Felt faint at packed outdoor play {when}. Woman I didn't know sat me on a {detail}."
      casual: "I was wedged in the crowd at an outdoor play {when}, been standing for hours, and everything went grey and sparkly. A woman I'd never seen steered me out, sat me on a {detail} and fanned me until I was right."
      formal: "After standing for hours at a crowded outdoor play {when}, I began to feel faint. A woman I did not know led me out and seated me on a {detail}."
      plain: "I stood for hours in the crowd at an outdoor play {when} and nearly fainted. A woman I did not know sat me on a {detail} and fanned me."
      reply: "She acted quickly and well. Did you black out at all, and have you felt normal since?"
    follow:
      terse: "Didn't black out. Fine since."
      casual: "Never went right out, no. Ten minutes later I was fine, and I have been since."
      formal: "I did not lose consciousness, and have felt well since."
      plain: "I did not black out. I have felt fine since."
      reply: "Long standing in a crowd often does that. See a doctor if it recurs, urgently with chest pain or a racing heart. For the next show, {advice}."
    feeling:
      terse: "So grateful to her."
      casual: "I'm so grateful. Hundreds of people there, and she was the one who noticed."
      formal: "I am deeply grateful to her for noticing."
      plain: "I am so grateful. She was the only one who noticed."
      reply: "She was watching the people as well as the play. It's good to know that crowds have such people in them."
    asks:
      warning:
        want: to know what to do at the first warning
        terse: "If it starts again, what do I do?"
        casual: "If the sparkles come back and there's no kind lady, what do I do?"
        formal: "What should I do if I notice the same signs again?"
        plain: "What should I do if I feel faint again?"
        reply: "Tell someone, get clear and lie down with your legs raised, or at least sit. If you're stuck, cross your legs and squeeze the muscles hard."
      others:
        want: to know how to help someone else who faints
        terse: "How do I help someone who faints?"
        casual: "I'd like to be her for somebody one day. What's the right thing to do?"
        formal: "How should I assist another person who faints?"
        plain: "How do I help someone else who faints?"
        reply: "Lay them flat, raise their legs and make space. Call emergency help if they aren't awake within a minute, and start chest compressions if they aren't breathing normally."
      find:
        want: a way to get my thanks to her
        terse: "Never got her name. How to thank her?"
        casual: "I never even asked her name. Any way of getting a thank-you to her?"
        formal: "I did not learn her name. How might my thanks reach her?"
        plain: "I do not know her name. How can I thank her?"
        reply: "Ask the organisers to read out or post a line for the woman with the {detail}. She, or someone who has heard her tell it, will recognise that."
      ending:
        want: a way to find out how the play ended
        terse: "Missed the ending. How to find out?"
        casual: "And I missed the end! How do I find out what happened?"
        formal: "How could I discover how the play concluded?"
        plain: "How can I find out how the play ended?"
        reply: "Ask two people who stayed, and enjoy the differences. Travelling companies usually repeat a play nearby, so you may also catch the last act there."
    closing:
      terse: "Good people about."
      casual: "Wherever she is, I hope she gets the best seat at everything forever."
      formal: "Thank you. It has rather restored my faith in crowds."
      plain: "I hope good things come to her."
      reply: "She probably went home glad to have been useful. I'm pleased that you came through it well."

  - id: entertainment.charades_stitch
    need: physical
    where: [home, visiting]
    emotion: amusement
    label: the miming game that left my ribs aching
    summary: Laughed until it hurt at a dignified guest miming a {detail}.
    thought: I will never be able to greet that man normally again.
    implicit: [competition, novelty]
    detail:
      values: [helicopter, ostrich, sewing machine, volcano, kangaroo, jellyfish]
      questions:
        - What was the dignified old man trying to mime when I laughed until it hurt?
        - My ribs ached after a miming game. What did the dignified old man have to be?
    advice:
      - hug a pillow when you feel a laugh coming
      - hold a warm cloth against the sore part
      - stretch gently with your arms overhead
      - take ten slow, deep breaths every few hours
    opening:
      terse: "Miming game {when}. Very dignified old man did a {detail}. My ribs still hurt."
      casual: "We played a miming game at a gathering {when}, and the most dignified old man I know had to be a {detail}. He gave it everything, for four minutes, with a completely straight face. My ribs still hurt from laughing."
      formal: "During a miming game {when}, a most dignified elderly gentleman was required to portray a {detail}. I laughed so hard that my ribs are still sore."
      plain: "We played an acting game at a gathering {when}. A very serious old man had to be a {detail}. I laughed so much that my ribs still hurt."
      reply: "The straighter the face, the worse the damage. Did anybody manage to guess it?"
    follow:
      terse: "No. Best guess was 'toothache'."
      casual: "Nobody! Someone shouted 'toothache' and he just started again from the beginning."
      formal: "Nobody did. The nearest suggestion was 'toothache'."
      plain: "No, nobody did. He just started again."
      reply: "Poor man. You've given those muscles a workout, so {advice}. Sharp pain or shortness of breath would need a doctor."
    feeling:
      terse: "Still funny. Keep giggling."
      casual: "It's still so funny. I keep remembering it in serious places and snorting."
      formal: "I continue to be amused at the most unsuitable moments."
      plain: "It is still so funny when I think of it."
      reply: "That one may last for years. A memory that makes you laugh on demand is worth a few sore ribs."
    asks:
      prompts:
        want: some good prompts for the next game
        terse: "Good prompts for next time?"
        casual: "Give me some more to hand him next time. Be cruel."
        formal: "Could you suggest some prompts for our next game?"
        plain: "What other hard things can we give him to act?"
        reply: "A hen crossing hot sand, a mosquito at a wedding, someone carrying a mattress in a gale, and a king who has sat on something wet."
      another:
        want: another party game needing no equipment
        terse: "Another game, no equipment?"
        casual: "What else can a roomful of all ages play with nothing at all?"
        formal: "Which other game suits all ages and needs no equipment?"
        plain: "What other game can all ages play with no equipment?"
        reply: "Line up facing one way and pass a mime down the row, each person seeing it only once. Then have the first and last perform side by side."
      straight:
        want: a way to keep a straight face around him
        terse: "How to keep a straight face around him?"
        casual: "I have to meet this man again. How do I not burst?"
        formal: "How can I keep my composure when I next meet him?"
        plain: "How do I keep from laughing when I see him again?"
        reply: "Get it over with: tell him at once that it was the finest {detail} you've ever seen. Bottled laughter only grows, and he's probably pleased with himself."
      catching:
        want: to know why laughter is so catching
        terse: "Why is laughing so catching?"
        casual: "Why is everything ten times funnier when the person next to you has lost it?"
        formal: "Why does laughter spread so readily through a room?"
        plain: "Why do we laugh more when others are laughing?"
        reply: "Hearing a laugh primes the brain areas that move your own face. People laugh far more in company than alone, as it's mainly a way of joining in."
    closing:
      terse: "Ow. Worth it."
      casual: "Ow, I've pictured it again. Got to go."
      formal: "Thank you. The discomfort was entirely worthwhile."
      plain: "I am laughing again and it hurts. Goodbye."
      reply: "Of all the ways to get sore ribs, you picked the best. Make sure that he's invited next time."
