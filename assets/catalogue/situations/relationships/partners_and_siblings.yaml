situations:
  - id: relationships.partner_moved_things
    need: environmental
    with: partner
    where: [home]
    emotion: annoyance
    label: the time my partner reorganised my things
    summary: Could not find my {detail} after {name} reorganised everything.
    thought: It was not a mess. It was a map.
    implicit: [planning, directness]
    detail:
      values: [scissors, nail clippers | clippers, receipts | receipt, earphones | headphones | earbuds, spare keys | keys, socks]
      questions:
        - What couldn't I find after my partner's big tidy-up?
        - My partner rearranged everything and I spent half an hour hunting for what?
    advice: [claim one shelf that nobody else touches, agree on a single box for anything that gets moved, ask for a guided tour of the new system, redo the most-used spots together]
    opening:
      terse: "Everything's been reorganised by {who}. Half an hour hunting for my {detail}."
      casual: "While I was out, {who} had a burst of energy and reorganised the whole place. It looks lovely. I've now spent half an hour searching for my {detail}, and {he} can't remember, only that it's 'somewhere logical'."
      formal: "Without consulting me, {who} has rearranged our belongings, and I have spent half an hour searching in vain for my {detail}."
      plain: "While I was out, {who} tidied the whole place and moved everything. I have been looking for my {detail} for half an hour, and {he} can't remember where to look."
      reply: "It's no help having things tidy if you can't find them. Is it the tidying you mind, or not being asked?"
    follow:
      terse: "Not being asked."
      casual: "The not asking. I knew where everything was!"
      formal: "Chiefly that I was not asked."
      plain: "I mind not being asked. I knew where everything was."
      reply: "Then thank {him} for the effort first, so that {he}'ll listen to the rest. After that, {advice}."
    feeling:
      terse: "Annoyed, frankly. They're my things."
      casual: "I'm annoyed, and I'm not even allowed to be, because it was a nice thing to do."
      formal: "I am annoyed, however good the intention."
      plain: "I am annoyed, even though it was a kind thing to do."
      reply: "A favour can be well meant and still inconvenient. You can appreciate the effort and still mind."
    masked:
      - "<<I have a good mind to hide every shoe my partner owns and then forget where>>. I can live with a tidy home."
      - "You knew where each thing was, and half an hour is a long search. It is sure to be somewhere near."
    asks:
      find:
        want: a way to work out where things went
        terse: "Where would a tidy person put things?"
        casual: "Help me think like a tidy person. Where do I look?"
        formal: "Where is a tidy-minded person likely to have put things?"
        plain: "Where should I look first?"
        reply: "Look inside boxes and bags, among things of the same shape or material. Ask which container {he} filled last, as that gets the leftovers."
      when:
        want: to choose a good moment to bring it up
        terse: "When do I bring it up?"
        casual: "Do I say something now or wait till I'm nicer?"
        formal: "When would be the best time to discuss it?"
        plain: "Should I say something now or wait until later?"
        reply: "Wait until the search is over and you've both eaten. Do raise it within a day, though, before it turns into a grudge."
      standards:
        want: a way to live with different standards
        terse: "How do we live with different ideas of tidy?"
        casual: "How do two people with different ideas of tidy share a home?"
        formal: "How do couples reconcile differing standards of order?"
        plain: "How can two people share a home if one is tidier?"
        reply: "Each of you names the one thing that bothers you most, and you both respect those two. Let the rest go."
      thrown:
        want: a way to ask if anything was thrown out
        terse: "How to ask what got thrown out?"
        casual: "How do I ask if {he} threw stuff away without it sounding like a trial?"
        formal: "How can I ask tactfully whether anything was discarded?"
        plain: "How do I ask nicely if {he} threw anything away?"
        reply: "'Is there a pile for throwing out that I could look through first?' Ask soon, while it may still be in the house."
    closing:
      terse: "Back to hunting."
      casual: "Right. Off to look somewhere logical."
      formal: "Thank you. I will resume the search more calmly."
      plain: "Thanks. I will go and look again."
      reply: "Good hunting. Try to look pleased if the hiding place turns out to be sensible."

  - id: relationships.partner_did_not_notice
    need: psychological
    with: partner
    where: [home]
    emotion: disappointment
    label: getting something mended as a surprise that my partner failed to notice
    summary: Secretly mended {name}'s {detail}, and it went unnoticed.
    thought: I stood nearby for ten minutes like a waiter.
    implicit: [directness, pace]
    detail:
      values: [bag | handbag, watch | wristwatch, radio, coat | jacket, mirror, slippers | slipper]
      questions:
        - What did I secretly get mended for my partner, who never noticed?
        - My surprise repair for my partner went unremarked. What had I had fixed?
    advice: [ask playfully whether anything seems different, simply say what you did and why, tell the story of the repair over a meal, hand it over again with a small flourish]
    opening:
      terse: "As a surprise for {who}, got {his} {detail} mended {when}. Still hasn't been noticed."
      casual: "Went to a lot of trouble {when} for {who}, getting {his} {detail} mended in secret. Put everything back and hovered, waiting for the big moment. And {he} looked right past it and asked if we had any onions."
      formal: "As a surprise for {who}, I had {his} {detail} repaired {when}. So far {he} has shown no sign of having noticed."
      plain: "I wanted to surprise {who} {when}, so I got {his} {detail} mended in secret. I put it back and waited, but {he} did not notice."
      reply: "The trouble with repairs is that things just go back to seeming normal. Have you said anything?"
    follow:
      terse: "No. Waiting."
      casual: "No, I'm waiting to be discovered."
      formal: "No, I had hoped not to need to."
      plain: "No, I am still waiting for it to be noticed."
      reply: "Waiting turns a gift into a test {he} doesn't know about. Give {him} the chance to be pleased: {advice}."
    feeling:
      terse: "Bit disappointed. I wanted {him} to notice."
      casual: "I'm disappointed. I really wanted to see {his} face light up."
      formal: "I will admit to being disappointed."
      plain: "I am disappointed. I wanted to see {his} smile."
      reply: "Seeing {him} pleased was the part you were looking forward to, and that can still happen."
    masked:
      - "<<I keep walking past it, hoping for the happy shout I imagined at the repair shop>>. I can live without thanks."
      - "It was a thoughtful thing to do. A mended thing is easy to miss because it simply works."
    asks:
      miss:
        want: to understand how people miss such things
        terse: "How could {he} miss that?"
        casual: "How can somebody look straight at a thing and not see it?"
        formal: "How can a person overlook so evident a change?"
        plain: "How can a person look right at something and not see it?"
        reply: "We see familiar objects mostly from memory, particularly when tired. People miss far bigger changes in experiments, with no lack of love involved."
      more:
        want: a way to ask for more appreciation
        terse: "How to ask for more thanks?"
        casual: "How do I ask to be noticed a bit more without whining?"
        formal: "How might I ask for more appreciation generally?"
        plain: "How do I ask to be noticed more without complaining?"
        reply: "Name a time {he} got it right: 'I loved it when you noticed that. I could do with more of those.'"
      likes:
        want: to learn which gestures my partner values
        terse: "How do I learn what gestures {he} likes?"
        casual: "How do I find out what would make {him} feel spoilt?"
        formal: "How can I learn which gestures {he} values?"
        plain: "How do I find out what would really please {him}?"
        reply: "Ask about a time {he} felt really looked after. Watch what {he} does for others too, since people often give what they'd like."
      blind:
        want: to spot what I overlook in return
        terse: "Am I missing {his} efforts too?"
        casual: "Uncomfortable thought: what's {he} doing that I never spot?"
        formal: "Might I be overlooking {his} efforts in turn?"
        plain: "Maybe {he} does things for me that I don't notice. How can I tell?"
        reply: "You probably miss a few things too. For one day, notice what gets filled, cleaned or paid for without you, and thank {him} for one of them."
    closing:
      terse: "Okay. I'll tell {him}."
      casual: "Fine, I'll stop hovering and speak. Thanks."
      formal: "Thank you. I will let {him} know."
      plain: "All right, I will stop waiting and speak up."
      reply: "Enjoy the look on {his} face. It will be just as good for coming late."

  - id: relationships.partner_sleep_talk
    need: physical
    with: partner
    where: [home]
    when: {hours: [6, 14]}
    emotion: amusement
    label: the thing my partner announced while fast asleep
    summary: Was woken by {name} talking about a {detail} in {his} sleep.
    thought: I need to know how it ended.
    implicit: [detail, evidence]
    detail:
      values: [goat, helicopter, pineapple, trumpet, penguin, wheelbarrow]
      questions:
        - What did my partner talk about while sound asleep?
        - I was woken by an urgent sleep-talking announcement. What was it about?
    advice: [take a twenty-minute rest after midday, get some daylight and a short walk soon, turn in half an hour early, save your simplest jobs for the afternoon dip]
    opening:
      terse: "Woken by {who} sleep-talking: 'Don't give the {detail} any money.' Tired now."
      casual: "In the dead of night {who} said, clear as anything, 'Don't give the {detail} any money.' Then rolled over. I lay awake for an hour needing to know more, and now I'm yawning my head off."
      formal: "During the night {who}, fast asleep, instructed me not to give the {detail} any money. I was awake for some time afterwards and am now rather tired."
      plain: "In the night {who} spoke while asleep and said, 'Don't give the {detail} any money.' I lay awake for an hour after that, and now I am sleepy."
      reply: "Sound financial advice, at least. Does {he} remember any of it?"
    follow:
      terse: "Nothing. Slept beautifully."
      casual: "Not a thing. Fresh as a daisy, the criminal."
      formal: "Nothing at all, having slept very well."
      plain: "No, nothing at all. I am the only one who is tired."
      reply: "It's always the listener who ends up tired. To make up for your lost sleep, {advice}."
    feeling:
      terse: "Still laughing."
      casual: "It's the funniest thing {he}'s ever said and {he} wasn't there for it."
      formal: "I have been laughing about it at intervals ever since."
      plain: "It is the funniest thing {he} has ever said."
      reply: "You've gained a household saying. That's worth a little lost sleep."
    asks:
      mean:
        want: to know whether sleep talk reveals anything
        terse: "Does sleep talk mean anything?"
        casual: "Do people let out their secrets like that?"
        formal: "Does sleep-talking reveal a person's real thoughts?"
        plain: "Do people tell their secrets in their sleep?"
        reply: "No, sleep talk is mostly random nonsense. You needn't investigate {his} dealings with the {detail}."
      wake:
        want: to know whether to wake a sleep talker
        terse: "Wake {him} next time?"
        casual: "Should I wake {him} when it happens, or join in?"
        formal: "Ought I to wake {him} on such occasions?"
        plain: "Should I wake {him} when it happens?"
        reply: "There's no need unless {he} seems distressed. A soft 'all right, go to sleep' often ends the broadcast."
      cause:
        want: to know what brings it on
        terse: "What brings it on?"
        casual: "What sets off a thing like that?"
        formal: "What tends to cause such episodes?"
        plain: "What makes a person talk in their sleep?"
        reply: "Short sleep, stress, fever and irregular hours all make it likelier. It also runs in families."
      doctor:
        want: to know when it would need a doctor
        terse: "Ever a medical issue?"
        casual: "Is it ever something to get checked?"
        formal: "Are there circumstances in which it needs attention?"
        plain: "Is it ever a reason to see a doctor?"
        reply: "If {he} starts hitting out or acting out dreams, gasps or stops breathing in sleep, or it suddenly becomes frequent, see a doctor."
    closing:
      terse: "Thanks. Guarding the money."
      casual: "Thanks. The {detail} won't get a thing out of me."
      formal: "Thank you. I will follow {his} instruction regardless."
      plain: "Thanks. I will not give the {detail} any money."
      reply: "Very prudent. I hope the next night passes without announcements."

  - id: relationships.partner_rubbed_shoulders
    need: physical
    with: partner
    where: [home]
    emotion: love
    label: the way my partner looked after me when I was aching
    summary: Came home aching from carrying {detail}, and {name} quietly rubbed my shoulders.
    thought: All this time, and it still catches me off guard.
    implicit: [tradition, spending]
    detail:
      values: [flour, groceries | shopping, paint | paint tins, potatoes | potato, books | book, tiles | tile]
      questions:
        - What had I been carrying on the day my partner rubbed my shoulders unasked?
        - I came home aching and was quietly looked after. What had I lugged back?
    advice: [take over the chore your partner likes least, bring a warm drink before it's asked for, say exactly what that moment meant, arrange an hour of rest with nothing expected]
    opening:
      terse: "Came home aching from carrying {detail} {when}. Got my shoulders rubbed by {who}, unasked."
      casual: "Lugged a load of {detail} home {when} and sat down like a dropped sack. Didn't complain, even. And {who} just came and stood behind me and worked on my shoulders for ten minutes, talking about nothing."
      formal: "I came home sore {when} after carrying {detail}. Without my saying a word, {who} sat me down and rubbed my shoulders until they eased."
      plain: "I carried a heavy load of {detail} home {when} and sat down tired. I did not ask, but {who} came and rubbed my shoulders for ten minutes."
      reply: "How lovely to be looked after without asking. Would you like to do something in return?"
    follow:
      terse: "Yes. Something small."
      casual: "I would. Nothing showy, or {he}'ll think I've broken something."
      formal: "Yes, in some modest way."
      plain: "Yes, but something small, or {he} will wonder why."
      reply: "Something small and thoughtful is just right. One day this week, {advice}."
    feeling:
      terse: "I love {him}."
      casual: "I just love {him}. It came over me like a wave, sitting there."
      formal: "It reminded me how much I love {him}."
      plain: "I just love {him} so much."
      reply: "Love often shows itself in ordinary moments like that. I'm glad you were paying attention."
    asks:
      how:
        want: to learn to give a decent shoulder rub
        terse: "How to give a good shoulder rub?"
        casual: "Mine feel like being pecked, apparently. How's it done properly?"
        formal: "How does one give a good shoulder massage?"
        plain: "I am not good at rubbing shoulders. How is it done?"
        reply: "Use warm, whole hands and squeeze the muscle between neck and shoulder slowly. Keep off the spine and throat, and ask about pressure."
      touch:
        want: to know why a familiar touch eases pain
        terse: "Why does touch help so much?"
        casual: "Why does it work so much better when it's {him} doing it?"
        formal: "Why is a familiar touch so soothing?"
        plain: "Why does it work better when it comes from {him}?"
        reply: "Pressure competes with ache signals on their way to the brain, and feeling safe lowers pain further. Someone you trust supplies both."
      carry:
        want: a way to carry loads with less strain
        terse: "How do I carry loads with less strain?"
        casual: "How do I haul things home without needing repairs after?"
        formal: "How can I carry loads with less strain?"
        plain: "How can I carry heavy things without getting sore?"
        reply: "Split the weight evenly between both sides or wear it high on your back. Put it down before you need to."
      busy:
        want: to stay close during busy weeks
        terse: "Staying close when busy?"
        casual: "We get so busy. How do we have more moments like that?"
        formal: "How can we remain close in busy periods?"
        plain: "We are always busy. How can we have more times like that?"
        reply: "Make the most of the moment one of you comes home. Stop, look up and give each other two minutes before any practical business."
    closing:
      terse: "Lucky, aren't I."
      casual: "Thanks. I did all right there, didn't I?"
      formal: "Thank you. I know that I am fortunate."
      plain: "Thank you. I am lucky, aren't I?"
      reply: "By the sound of it, so is {name}."

  - id: relationships.sibling_old_story
    need: psychological
    with: sibling
    with_age: [16, 100]
    where: [home]
    emotion: embarrassment
    label: the childhood story my sibling told in company
    summary: Had to sit there while {name} told guests about my childhood wedding to a {detail}.
    thought: There were actions. There was a voice.
    implicit: [directness, family_involvement]
    detail:
      values: [chicken | hen, broom, tree, pillow, scarecrow, calf]
      questions:
        - What did I marry at the age of five, in the story my sibling told in company?
        - My sibling told people about my pretend childhood wedding. Who or what was the other party?
    advice: [ask privately for that story to be retired, agree on a signal that means stop, offer a different story that you don't mind, tell it first yourself in two flat sentences]
    opening:
      terse: "In company {when}, {who} told how I married a {detail}, aged five."
      casual: "There I was {when}, making a good impression on some new people, when {who} launched into the story of how I held a wedding with a {detail} when I was five. With the vows. In my voice."
      formal: "Before some new acquaintances {when}, {who} recounted in full how, at the age of five, I staged a wedding to a {detail}."
      plain: "I was meeting some new people {when}, and {who} told them an old story about me. At five years old I played at getting married to a {detail}."
      reply: "Siblings remember everything and never check who's listening. Does {he} know you mind?"
    follow:
      terse: "No. I always laugh along."
      casual: "Doubt it. I always do a big fake laugh."
      formal: "Probably not, as I have always laughed along."
      plain: "I don't think so. I always pretend to laugh."
      reply: "Then {he} probably thinks you enjoy it too. Before the next gathering, {advice}."
    feeling:
      terse: "So embarrassed that they all heard it."
      casual: "I was embarrassed right down to my feet."
      formal: "I found it extremely embarrassing."
      plain: "I was so embarrassed in front of them."
      reply: "You wanted to introduce yourself in your own way. For what it's worth, such stories usually make people like you more."
    masked:
      - "I am not making a fuss over an old story. <<I drank from an empty cup for five minutes, just to have something to hide behind>>."
      - "Most people did something like that at five. The new people probably have such stories too."
    asks:
      guests:
        want: a reply if those people bring it up
        terse: "If they bring it up?"
        casual: "One of them's bound to mention it. What do I say?"
        formal: "How should I respond if they refer to it?"
        plain: "What do I say if one of them brings it up?"
        reply: "'We were young, and it didn't last.' Say it gravely and move on."
      revenge:
        want: to know whether to tell one back
        terse: "Should I tell a story about {him} in return?"
        casual: "I've got far worse on {him}. Do I use it?"
        formal: "Would it be unwise to retaliate with a story of my own?"
        plain: "I know worse stories about {him}. Should I tell them?"
        reply: "That would start a contest, and {he} probably has more stories about you. Keep yours to yourself."
      why:
        want: to understand why siblings do this
        terse: "Why do siblings do this?"
        casual: "Why do brothers and sisters always go for the worst one?"
        formal: "Why are siblings so given to this?"
        plain: "Why do brothers and sisters tell such stories?"
        reply: "It's often a way of showing newcomers 'I knew this person first'. A reliable laugh is also hard to give up."
      adult:
        want: to be treated as an adult by my family
        terse: "How do I get family to treat me as an adult?"
        casual: "How do I get my family to notice I've grown up?"
        formal: "How can I encourage my family to see me as I am now?"
        plain: "How do I get my family to see that I have grown up?"
        reply: "Spend time with them one at a time, doing something new. Old roles are strongest when the whole cast is together."
    closing:
      terse: "Okay. Will have a word."
      casual: "Thanks. And for the record, it was a beautiful ceremony."
      formal: "Thank you. I will speak to {him}."
      plain: "Thanks. I was only five, after all."
      reply: "My regards to the {detail}, if you're still in touch."

  - id: relationships.sibling_left_the_work
    need: physical
    with: sibling
    with_age: [16, 80]
    where: [home]
    emotion: annoyance
    label: the family clean-up my sibling slipped away from
    summary: Was left scrubbing the {detail} alone when {name} slipped off after a family meal.
    thought: That phone rings every time there is a cloth in sight.
    implicit: [directness, family_involvement]
    detail:
      values: [pots | pans, floor, stove | cooker, steps | stairs, trays | tray, tables | table]
      questions:
        - What was I left scrubbing when my sibling vanished after the family meal?
        - After the family meal my sibling slipped off and I cleaned something alone. What?
    advice: [divide the jobs aloud before anyone eats, hand over one whole task by name, leave half of the work plainly undone, take turns by occasion and say whose turn it is]
    opening:
      terse: "Family meal {when}. Then {who} vanished and I scrubbed the {detail} alone."
      casual: "Big family meal {when}, and the second it was time to clear up, {who} got a very important phone call. Lasted exactly as long as it took me to scrub the {detail}. My back's still complaining."
      formal: "After a family meal {when}, {who} disappeared to take a call, leaving me to scrub the {detail} alone until my back ached."
      plain: "We had a big family meal {when}. When it was time to clean up, {who} went off to talk on the phone. I scrubbed the {detail} alone and my back still hurts."
      reply: "Remarkable timing. Had you agreed to share it, or was that just understood?"
    follow:
      terse: "Understood. By me."
      casual: "Understood. Well, understood by me."
      formal: "It was assumed, at least on my part."
      plain: "We never agreed. I just thought we would share it."
      reply: "When nothing's agreed, the work falls to whoever minds the mess most. Next time, {advice}."
    feeling:
      terse: "Very annoyed at being left with it all."
      casual: "I'm so annoyed. And {he} came back and said 'oh, I'd have done that'!"
      formal: "I am annoyed at being taken for granted."
      plain: "I am annoyed. {he} only came back when it was all done."
      reply: "You'd have liked to sit down after the meal too. Fairness matters at any age."
    masked:
      - "I am not making a fuss about cleaning. <<At the next meal I am putting every dirty dish on a certain person's lap>>."
      - "That was a big job for one back. I hope you get a chance to rest it."
    asks:
      back:
        want: a way to ease my aching back
        terse: "My back aches from it. What helps?"
        casual: "What do I do for a back that's been bent over too long?"
        formal: "How can I ease the ache in my back?"
        plain: "What helps a sore back after bending for a long time?"
        reply: "Keep moving gently and put something warm on it. See a health worker if it lasts, and urgently for numbness, weakness or bladder trouble."
      say:
        want: a way to mention it without a quarrel
        terse: "Mention it without a row?"
        casual: "How do I bring it up without us both turning twelve?"
        formal: "How can I raise it without provoking a quarrel?"
        plain: "How do I bring it up without a fight?"
        reply: "Stick to this one occasion: 'I did the {detail} alone and I was worn out.' The word 'always' only starts an argument about the past."
      easier:
        want: a way to make scrubbing less work
        terse: "How do I make scrubbing easier?"
        casual: "If it's me again, how do I make it less of a fight?"
        formal: "Is there a less laborious way to do such cleaning?"
        plain: "If I have to scrub again, how can I make it easier?"
        reply: "Wet the dirt with warm soapy water and walk away for twenty minutes. Soaking does most of the work for you."
      bad:
        want: to know what to do if the help is sloppy
        terse: "If {he} does it badly?"
        casual: "And when {he} helps so badly that I want to take over?"
        formal: "What if {he} helps, but does it poorly?"
        plain: "What if {he} helps but does it badly?"
        reply: "Leave the room. If you redo it, the job becomes yours again; if it's really not clean, hand it back pleasantly."
    closing:
      terse: "Next time's different."
      casual: "Thanks. I might have an important call myself next time."
      formal: "Thank you. Matters will be arranged differently."
      plain: "Thank you. I don't want to do it all alone next time."
      reply: "I hope the next meal ends with you sitting down."

  - id: relationships.sibling_short_call
    need: psychological
    who: {housing: [rents, owns]}
    with: sibling
    with_age: [18, 100]
    where: [home]
    emotion: sadness
    label: the call when my sibling and I ran out of things to say
    summary: Had a three-minute call with {name} that never got past the price of {detail}.
    thought: We used to get told off for talking all night.
    implicit: [technology, family_involvement]
    detail:
      values: [fuel | petrol | gas, eggs | egg, electricity | power, tomatoes | tomato, cement, sugar]
      questions:
        - The price of what was all my sibling and I found to talk about?
        - A call with my sibling dried up after we had discussed one price. The price of what?
    advice: [send an old photo with one question about it, ring while you're both doing chores, ask for advice on something small and real, swap one short voice note each week]
    opening:
      terse: "Rang {who} {when}. Discussed the price of {detail}. Then nothing. Three minutes."
      casual: "Called {who} {when} for a proper chat. We did health, we did the price of {detail}, and then we both listened to the line. Three minutes in all. We used to get shouted at for whispering all night."
      formal: "I telephoned {who} {when}, and after some remarks on the price of {detail} we found nothing further to say. We were once very close."
      plain: "I called {who} {when}. We talked about health and the price of {detail}, and after three minutes we had nothing to say. We used to talk all night."
      reply: "It's hard to run out of things to say to someone you've known so long. Has anything gone wrong between you?"
    follow:
      terse: "No. Just different lives."
      casual: "Nothing at all. Life just went two ways."
      formal: "No, our lives have simply diverged."
      plain: "No, nothing. Our lives are just different now."
      reply: "Then you may just be short of things to talk about. To find some, {advice}."
    feeling:
      terse: "Made me sad. I miss {him}."
      casual: "It left me sad. I miss {him}, and {he} was right there."
      formal: "It saddened me a good deal."
      plain: "It made me sad. {he} was right there, and I still miss {him}."
      reply: "Missing someone while hearing their voice is a particular ache. It's possible {he} put the phone down feeling the same."
    asks:
      normal:
        want: to know whether siblings usually drift
        terse: "Do all siblings drift?"
        casual: "Does this happen to everybody, or did we do it wrong?"
        formal: "Is such distance usual between siblings?"
        plain: "Does this happen in every family?"
        reply: "It's very common when lives are full, and many grow close again later. You'll always have your shared past."
      miss:
        want: a way to say that I miss them
        terse: "How to say I miss {him}?"
        casual: "How do I say I miss {him} without it sounding like a complaint?"
        formal: "How can I say that I miss {him} without reproach?"
        plain: "How do I say I miss {him} without sounding like I am complaining?"
        reply: "Tie it to something happy: 'I was remembering how we used to talk. I miss that, and you.'"
      pause:
        want: a way to handle silences on the phone
        terse: "What to do in the silences?"
        casual: "When it goes quiet, I panic and say bye. What else could I do?"
        formal: "How should I handle pauses in such calls?"
        plain: "What can I do when we both go quiet on the phone?"
        reply: "Let the silence run a few seconds, then mention whatever you can see or are doing. Closeness is mostly made of unimportant remarks."
      effort:
        want: to know how long to keep making the effort
        terse: "If it's all one-way?"
        casual: "What if I'm the only one trying?"
        formal: "How long should I persist if the effort is mine alone?"
        plain: "What if I am the only one who tries?"
        reply: "Choose an amount you can keep up without resentment and give it some months. Notice how warmly {he} answers, as well as who calls first."
    closing:
      terse: "I'll try again."
      casual: "Thanks. We've got more in us than the price of {detail}."
      formal: "Thank you. I will not leave it there."
      plain: "Thanks. We can talk about more than the price of {detail}."
      reply: "You rang, and {he} picked up. That's something to build on."

  - id: relationships.sibling_out_of_reach
    need: physical
    with: sibling
    with_age: [18, 100]
    where: [home]
    when: {hours: [17, 24]}
    emotion: relief
    label: the five hours when I could not reach my sibling
    summary: Finally heard from {name}, whose journey had been held up by a {detail}.
    thought: I had got as far as what I would wear to the hospital.
    implicit: [detail, technology]
    detail:
      values: [flat tyre | puncture | flat tire, fallen tree | tree, procession | parade, broken axle | axle, roadblock | checkpoint, wrong turning | wrong turn]
      questions:
        - What had delayed my sibling when I couldn't get through for five hours?
        - After five hours without news, my sibling turned out to be safe. What had caused the delay?
    advice: [eat something plain and warm, walk slowly about for five minutes, wash your face and sit with a hot drink, lie down with your feet up for a while]
    opening:
      terse: "Couldn't reach {who} for five hours. Safe, just delayed by a {detail}. I'm wobbly."
      casual: "Five hours with no word from {who}, who was on the road and should have arrived ages before. Just rang, perfectly cheerful: a {detail} and a dead phone. And now my legs have turned to noodles."
      formal: "After five hours without news, I have heard that {who} has arrived safely, having been delayed by a {detail}. I now feel rather weak."
      plain: "I heard nothing for five hours from {who}, who was travelling. I just got a call, and it was only a {detail} and a dead phone. Now my legs feel weak."
      reply: "I'm so glad {he}'s safe. The wobble often comes once it's over. Did you eat or sit down in all that time?"
    follow:
      terse: "No. Paced."
      casual: "Neither. I've worn a groove in the floor."
      formal: "I did neither, and paced throughout."
      plain: "No, I just walked up and down the whole time."
      reply: "Then it's your turn to be looked after. Have some water and {advice}."
    feeling:
      terse: "So relieved that {he}'s safe."
      casual: "I'm so relieved I could kiss {him} and then strangle {him}."
      formal: "My relief is beyond words."
      plain: "I am so relieved to hear from {him}."
      reply: "After five hours of imagining the worst, a dull explanation is the best news there is."
    asks:
      shake:
        want: to know why I went weak only afterwards
        terse: "Why shaky only now?"
        casual: "I was fine while it was happening. Why fall apart now?"
        formal: "Why has the weakness come only afterwards?"
        plain: "I was all right while I waited. Why am I shaking now?"
        reply: "Stress hormones kept you braced, and you feel the cost as they ebb. It should pass within the hour; get help if you faint or have chest pain."
      system:
        want: an arrangement for future journeys
        terse: "System for next trip?"
        casual: "What can we set up so I never do those five hours again?"
        formal: "What arrangement would prevent a recurrence?"
        plain: "What can we do so this does not happen again?"
        reply: "Have {him} carry your number on paper, so any borrowed phone will do. Agree how long a delay should be before {he} rings you."
      scold:
        want: to say how it felt without scolding
        terse: "How do I say I was worried, without scolding?"
        casual: "How do I tell {him} what that was like without shouting?"
        formal: "How can I convey my worry without rebuking {him}?"
        plain: "How do I tell {him} how hard it was, without shouting?"
        reply: "Wait until you've both slept. Then try 'I couldn't sit down until you rang. That's how much you matter.'"
      sleep:
        want: a way to wind down enough to sleep
        terse: "How will I sleep after that?"
        casual: "I'm still buzzing. How do I get to sleep later?"
        formal: "How can I settle sufficiently to sleep?"
        plain: "I am still wide awake. How will I get to sleep later?"
        reply: "Tell anyone you alerted that all is well, then stay up for a dull half hour in low light. Let sleepiness come before you go to bed."
    closing:
      terse: "All's well. Thanks."
      casual: "Thanks. Never been so fond of a {detail}."
      formal: "Thank you. All has ended well."
      plain: "Thank you. It was only a {detail}, and nothing worse."
      reply: "Everyone is where they should be. You can stand down now."

  - id: relationships.sibling_hidden_talent
    need: environmental
    with: sibling
    with_age: [16, 90]
    where: [home]
    emotion: surprise
    label: my sibling giving me a huge handmade present
    summary: Was given a large {detail} that {name} had secretly made by hand.
    thought: Since when can anyone in this family make things?
    implicit: [tidiness, tradition]
    detail:
      values: [wall hanging | tapestry, lampshade | lamp, footstool | stool, basket, painting | picture, clay pot | pot | vase]
      questions:
        - What did my sibling make by hand and turn up with?
        - My sibling surprised me with a big handmade present. What was it?
    advice: [put it where you'll see it on waking, give it the spot facing the door, swap out something you never liked, try it in a new place each day for a week]
    opening:
      terse: "Out of nowhere {when}, {who} gave me a huge {detail} {he}'d made by hand!"
      casual: "So {who} turned up {when} with an enormous {detail} and mumbled that {he}'d made it. Made it! With hands! Been learning in secret for months, and it's really good."
      formal: "I was presented {when} with a large {detail} that {who} had made by hand. I had no notion that {he} possessed any such skill."
      plain: "I got a very big {detail} from {who} {when}. {he} made it by hand. {he} has been learning in secret for months, and it is really good."
      reply: "Even people you know well can surprise you. Have you found a place for it?"
    follow:
      terse: "Not yet. Little room."
      casual: "Not yet. It's in the middle of the floor and I walk round it."
      formal: "Not yet, as space is rather short."
      plain: "Not yet. It is in the middle of the floor."
      reply: "Something made for you has earned a bit of room. You could {advice}."
    feeling:
      terse: "Still astonished that {he} made it."
      casual: "I'm stunned. I keep looking at it and saying 'what?'"
      formal: "I have rarely been so surprised."
      plain: "I am stunned. I keep looking at it."
      reply: "And you were the one {he} chose to show. That's a second present."
    asks:
      praise:
        want: a way to praise it that will mean something
        terse: "How to praise it properly?"
        casual: "All I managed was 'you?!' How do I do better?"
        formal: "How can I praise the work meaningfully?"
        plain: "I hardly said anything. What is a good way to praise it?"
        reply: "Pick one detail and ask how it was done. Close attention means more to a maker than any compliment."
      care:
        want: to know how to look after it
        terse: "How to look after it?"
        casual: "How do I keep it nice? I'm scared to touch it."
        formal: "How should I care for it?"
        plain: "How do I keep it in good shape?"
        reply: "Keep it from damp, flames and strong sun, and dust it with something dry. Ask {him} before using water on it."
      secret:
        want: to understand why it was kept secret
        terse: "Why keep it secret?"
        casual: "Why wouldn't {he} tell me {he} was learning?"
        formal: "Why might {he} have concealed the interest?"
        plain: "Why did {he} not tell me {he} was learning?"
        reply: "Being a beginner is easier without family watching. Perhaps your opinion mattered enough to wait until it was good."
      sell:
        want: to know whether to suggest selling them
        terse: "Suggest {he} sells them?"
        casual: "Should I tell {him} {he} could make money at this?"
        formal: "Should I encourage {him} to sell such work?"
        plain: "Should I tell {him} {he} could sell things like this?"
        reply: "Say once that people would pay for it, then leave it. A hobby can stop being fun once it has to earn money."
    closing:
      terse: "Thanks. Who knew."
      casual: "Thanks. Now I'm wondering what the rest of the family's hiding."
      formal: "Thank you. I will find it a worthy place."
      plain: "Thanks. I wonder what else my family can do."
      reply: "Send {him} a picture once the {detail} is settled in."

  - id: relationships.partner_ate_the_treat
    need: physical
    with: partner
    where: [home]
    when: {hours: [14, 23]}
    emotion: disappointment
    label: the treat I had saved and my partner ate
    summary: Came home hungry to find that {name} had eaten the saved {detail}.
    thought: That was what got me up the last stretch of road.
    implicit: [planning, directness]
    detail:
      from: snack
      questions:
        - What had I put aside for myself that my partner ate?
        - I came home hungry and my partner had eaten what I was saving. Which treat was gone?
    advice: [have some fruit while you think, put together whatever is quickest from the shelf, ask your partner to make you something now, go out together for a small replacement]
    opening:
      terse: "Saved some {detail} for later. Came home hungry, and {who} had eaten the lot."
      casual: "All day I've been thinking about the {detail} I'd put aside. Got home starving, went straight to the spot, and found crumbs. Apparently {who} thought it was all going spare, and says it was delicious."
      formal: "I came home very hungry, looking forward to the {detail} I had set aside, and found that {who} had eaten every bit."
      plain: "I saved some {detail} for myself and looked forward to eating all day. I came home hungry and found nothing left, because {who} ate it all."
      reply: "A small loss with terrible timing. Did {he} know you were saving any?"
    follow:
      terse: "No. Never said."
      casual: "Well, no. I'd put a plate on top, which I felt was clear."
      formal: "In fairness, I had not said so."
      plain: "No. I only put a plate on top."
      reply: "Then it was an honest mistake. Deal with the hunger before any discussion, and {advice}."
    feeling:
      terse: "Stupidly disappointed over a snack."
      casual: "I'm more disappointed than a grown person should be."
      formal: "My disappointment is greater than the matter deserves."
      plain: "It is a small thing, but I am disappointed."
      reply: "You were hungry and looking forward to it. Of course it was a blow to find nothing left."
    masked:
      - "I am not making a fuss about food. <<I lifted the plate twice, just wishing that one last bite was under it>>."
      - "You came home hungry after a long day. A plate on top is an easy sign to miss."
    asks:
      system:
        want: a way to mark food as saved
        terse: "System for saved food?"
        casual: "How do we mark something as 'mine, keep off' without being petty?"
        formal: "How might we indicate that food is reserved?"
        plain: "How can we show which food someone is saving?"
        reply: "Choose one container that always means 'spoken for', and let either of you use it. Everything outside it is fair game."
      petty:
        want: to know whether it is petty to mention
        terse: "Petty to mention it?"
        casual: "Is it petty to tell {him} I minded?"
        formal: "Would it be petty to say that I minded?"
        plain: "Is it silly to tell {him} that I minded?"
        reply: "Not if it's said once and lightly. It's the unmentioned snack that turns up in an argument months later."
      gap:
        want: to avoid arriving home so hungry
        terse: "How do I avoid coming home this hungry?"
        casual: "How do I stop arriving home ready to eat the door?"
        formal: "How can I avoid returning home so hungry?"
        plain: "How can I avoid coming home so hungry?"
        reply: "Have something small about two hours before you head back, and drink water. Beans or lentils earlier in the day last well."
      tease:
        want: a playful penalty for the culprit
        terse: "Suitable punishment?"
        casual: "Suggest a sentence for the guilty party. Something I'll enjoy."
        formal: "Could you propose a light-hearted penalty?"
        plain: "Just for fun, how should I be paid back for this?"
        reply: "Double repayment in {detail} within the week, to be eaten by you while {he} watches. One bite may be granted for good behaviour."
    closing:
      terse: "Fine. Food first."
      casual: "Okay, the relationship will probably survive. Going to eat."
      formal: "Thank you. I will find something to eat."
      plain: "All right. I am going to find something to eat."
      reply: "Good plan. Most things look more forgivable after a few mouthfuls."
