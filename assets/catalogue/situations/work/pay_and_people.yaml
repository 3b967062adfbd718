situations:
  - id: work.pay_late
    need: psychological
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [home, work, transit]
    emotion: annoyance
    label: asking about my late pay and getting an excuse
    summary: Was told that overdue pay was held up by a {detail}.
    thought: My work was never late.
    implicit: [directness, self_reliance]
    detail:
      values: [wedding, password, bank holiday | public holiday, signature, tax audit | audit, computer fault | computer]
      questions:
        - What was blamed when the money for my work was ten days late?
        - I asked for my overdue pay and got an excuse. What was supposedly holding it up?
    advice:
      - ask for half now and the rest on a named day
      - send a polite message stating the sum and the date due
      - speak directly to whoever releases the money
      - find out who else is waiting and ask together
    opening:
      terse: "Pay's ten days late. Asked {when}. Apparently held up by a {detail}."
      casual: "I'm ten days past when I should have been paid, so {when} I went and asked. Apparently it's all been held up by a {detail}. Funny how nothing ever holds up the work they want from me."
      formal: "Payment for my work is now ten days overdue. When I enquired {when}, I was told that the delay had been caused by a {detail}."
      plain: "My pay is ten days late, so I asked about it {when}. They said it is held up because of a {detail}."
      reply: "Whatever the reason, you're the one lending them money in the meantime. Did they give you a date?"
    follow:
      terse: "Just 'soon'."
      casual: "They gave me a 'soon'. I've tried spending a 'soon' and the shops won't take it."
      formal: "I was told only that it would be 'soon'."
      plain: "No, they only said soon."
      reply: "They can go on saying 'soon' for ever, so you need something firmer. Stay friendly, and {advice}."
    feeling:
      terse: "Annoyed at having to ask."
      casual: "What annoys me most is having to ask for my own money like it's a favour."
      formal: "I am annoyed at having to request what I have already earned."
      plain: "It annoys me that I have to ask for my own money."
      reply: "It is yours already, and asking for it is no imposition. The awkwardness belongs on their side."
    masked:
      - "<<It would serve them right to have me turn up ten days late, saying soon, soon>>. Ten days is no big thing."
      - "You have done the work, and the money is yours. Asking about it was the right step."
    asks:
      record:
        want: to know what records I should be keeping
        terse: "What records should I keep?"
        casual: "In case this drags on, what should I be keeping hold of?"
        formal: "Which records should I keep in case of a dispute?"
        plain: "What records should I keep in case this goes on?"
        reply: "The days you worked, the agreed rate, what has been paid, and any messages about it. Photograph anything you sign, and never sign for money you haven't received."
      stretch:
        want: a way to decide which bills come first
        terse: "Which bills do I pay first meanwhile?"
        casual: "Until it comes, who do I pay and who do I keep waiting?"
        formal: "How should I rank my expenses until the money arrives?"
        plain: "What should I pay for first until the money comes?"
        reply: "Food, medicine, shelter and getting to work come first. Tell anyone else before their payment is due, since people are more patient when warned."
      loan:
        want: to know whether a quick loan was wise
        terse: "Should I use a loan app until it comes?"
        casual: "There's an app offering me cash in five minutes. Bad idea?"
        formal: "Would a short-term loan from an app be a sensible stopgap?"
        plain: "An app is offering me a quick loan. Is that a bad idea?"
        reply: "It's risky when your repayment depends on their 'soon'. Fees climb fast, and some apps harass your contacts. Credit from someone who knows you is usually safer."
      complain:
        want: to know where to turn if it never comes
        terse: "If they never pay, who helps?"
        casual: "And if it just never turns up, is there anybody I can go to?"
        formal: "To whom could I turn if the payment is never made?"
        plain: "Who can I go to if they never pay me?"
        reply: "Try the local labour office, a workers' association or a free legal aid service. Rules vary and claims have time limits, so ask within weeks."
    closing:
      terse: "Will chase it."
      casual: "Right. I'm about to become very politely unforgettable."
      formal: "Thank you. I will pursue the matter."
      plain: "I will keep asking them politely."
      reply: "People who keep asking politely usually get paid first. Check the amount carefully when it does come."

  - id: work.day_off_withdrawn
    need: psychological
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [home, work, transit]
    emotion: disappointment
    label: hearing that I had to work on my day off
    summary: Had to give up a day off that was meant for a trip to a {detail}.
    thought: I've been living on that day for three weeks.
    implicit: [planning, directness]
    detail:
      values: [waterfall, lake, zoo, fort | fortress, cave | caves, museum]
      questions:
        - Where had I planned to go on the day off that work took back?
        - I had to give up an outing because I was needed on my day off. What kind of place was I going to?
    advice:
      - get a replacement day agreed straight away
      - try swapping with someone who owes you a turn
      - see whether you could work just the first half
      - ask the others to move the trip by a week
    opening:
      terse: "Heard {when} I must work my day off. Was going to a {detail}."
      casual: "I had a day off coming, all arranged, a few of us going to see a {detail}. Then {when} I found out somebody's dropped out at work and I'm needed after all. I'd been looking forward to it for weeks."
      formal: "I learned {when} that I am needed at work on a day I had arranged to take off. I had planned to visit a {detail} with some others."
      plain: "I had a day off coming, and some of us planned to go and see a {detail}. I found out {when} that I have to work that day instead of someone else."
      reply: "That's a poor reward for planning ahead. Could you afford to refuse, or isn't that realistic?"
    follow:
      terse: "Can't refuse outright."
      casual: "Not flat out, no. It'd be remembered."
      formal: "An outright refusal would not be wise."
      plain: "I can't just say no. They would hold it against me."
      reply: "Then look for something between yes and no. While they still feel they owe you, {advice}."
    feeling:
      terse: "Really disappointed to lose that day."
      casual: "I'm so disappointed. That day was what was getting me through all the others."
      formal: "I am very disappointed, as I had been counting on it."
      plain: "I am so disappointed. I waited weeks for that day."
      reply: "Having a day to look forward to helps you through the others, so you've lost more than one outing."
    masked:
      - "<<My clothes for the trip were already laid out, and I folded them away very slowly>>. One day off is no big thing."
      - "You planned ahead, and you had little choice in this. The others may be glad to go another time."
    asks:
      message:
        want: a message to warn the others on the trip
        terse: "Message for the others?"
        casual: "How do I break it to the others without making them feel bad?"
        formal: "How should I explain the position to my companions?"
        plain: "How do I tell the others who were going with me?"
        reply: "'Work has claimed that day and I'm seeing what can be done. I really want to come, so don't think I've gone off the idea.'"
      extra:
        want: a way to ask if the day is paid extra
        terse: "Can I ask for extra pay?"
        casual: "Is it cheeky to ask whether there's anything extra in it for me?"
        formal: "Would it be reasonable to ask about additional pay?"
        plain: "Is it rude to ask for extra pay for that day?"
        reply: "Perfectly reasonable, and easiest beforehand: 'What's the rate for that day?' Many places require more for working a rest day, though it depends on your terms."
      always:
        want: a way to stop always being the one asked
        terse: "How to avoid becoming the default cover?"
        casual: "How do I keep from turning into the one they always ring?"
        formal: "How can I avoid becoming the first person they ask?"
        plain: "How do I keep them from always calling on me?"
        reply: "Name it as an exception: 'I'll help this time, and I'd like the next one to go to someone else.' Keep count, so that you can quote it."
      treat:
        want: a small treat to rescue that day
        terse: "Small treat if I'm stuck working?"
        casual: "If I do end up working it, how do I make the day less grim?"
        formal: "If I must work, how might I make the day more pleasant?"
        plain: "If I have to work, how can I make that day better?"
        reply: "Take something you'd have eaten on the trip, and go home by a different way. Leave anyone's holiday pictures until you've rested."
    closing:
      terse: "I'll see what I can do."
      casual: "That {detail} hasn't escaped me yet. Thanks."
      formal: "Thank you. I will see what can be arranged."
      plain: "Thanks. I still hope to see that {detail}."
      reply: "I hope you get there. Rest that's postponed has a way of vanishing unless someone insists on it."

  - id: work.voice_note_to_boss
    need: psychological
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [home, transit, work]
    emotion: embarrassment
    label: the voice note I sent to my boss by mistake
    summary: Sent the boss a voice note meant for a cousin, ending "bye bye, {detail}".
    thought: Two ticks. It has been heard.
    implicit: [technology, directness]
    detail:
      values: [dumpling, pumpkin, monkey, sugarplum | sugar plum, noodle | noodles, chipmunk]
      questions:
        - What did I call my boss in the voice note that was meant for my cousin?
        - A recording meant for my cousin went to my boss. Which pet name did it end with?
    advice:
      - send one line saying it was meant for family
      - mention it with a smile when you next meet
      - follow it with an ordinary message about work
      - apologise in person before the day gets busy
    opening:
      terse: "Sent my boss a voice note {when}, meant for my cousin. Ended 'bye bye, {detail}'."
      casual: "Recorded a voice note for my cousin {when}, in the stupid baby voice we use, finishing with 'bye bye, {detail}' and a kissing noise. Sent it. Looked at the name at the top. It was my boss."
      formal: "I accidentally sent my boss a voice message {when} that was intended for a cousin. It was delivered in a comic voice and ended, 'bye bye, {detail}'."
      plain: "I made a voice note for my cousin {when} in a silly baby voice. It ended with 'bye bye, {detail}' and a kiss. I sent it to my boss by mistake."
      reply: "At least it was affectionate, which beats the other kind of misdirected message. Has there been any answer?"
    follow:
      terse: "A thumbs-up. Nothing else."
      casual: "One thumbs-up. Nothing else. What does it mean?"
      formal: "Only a thumbs-up symbol, and it has not been mentioned since."
      plain: "Only a thumbs-up. What does that mean?"
      reply: "That most likely means 'obviously not for me, no harm done'. To close the matter, {advice}, and then let it go."
    feeling:
      terse: "Mortified that my boss heard it."
      casual: "I'm so embarrassed I'm considering a new life at sea."
      formal: "I could hardly be more embarrassed."
      plain: "I am too embarrassed to face my boss."
      reply: "Your two worlds met for ten seconds. All that your boss learned is that you're nice to your relatives."
    masked:
      - "<<My boss has heard me blow a kiss, and I would like a new name and a job among strangers>>. One voice note is no big thing."
      - "Names sit very close together on a phone. It was a friendly message, and the answer was friendly too."
    asks:
      delete:
        want: to know if deleting it now would help
        terse: "Delete it now?"
        casual: "Is there any point deleting it, or does that look worse?"
        formal: "Would anything be gained by deleting the message now?"
        plain: "Should I delete it, or will that look worse?"
        reply: "Very little, since it has been heard, and most apps leave a notice where it was. Ordinary messages will soon push it out of sight."
      prevent:
        want: a way to stop picking the wrong chat
        terse: "How to stop picking the wrong chat?"
        casual: "How do I make it physically impossible to do this again?"
        formal: "How can I avoid choosing the wrong conversation in future?"
        plain: "How do I make sure I never do this again?"
        reply: "Give work chats a glaringly different wallpaper, if your app allows it, and pin your cousin to the top. Check the name before you start speaking."
      spread:
        want: a reply in case others at work hear of it
        terse: "What do I say if word gets round?"
        casual: "If this gets out at work I'll be '{detail}' forever. What do I say?"
        formal: "How should I respond if others at work hear of it?"
        plain: "What do I say if people at work start calling me '{detail}'?"
        reply: "'That title is reserved for family and senior management.' Deliver it calmly, once, and you'll own the joke."
      reputation:
        want: to know if it would hurt my standing
        terse: "Will it hurt how I'm seen?"
        casual: "Be truthful, can anyone take me seriously after that?"
        formal: "Is this likely to affect my standing at work?"
        plain: "Will this harm my good name at work?"
        reply: "Very unlikely. People overestimate how long others dwell on their slips, and a harmless one often makes a capable person better liked."
    closing:
      terse: "Checking names from now on."
      casual: "Thanks. I'd sign off affectionately but I've lost my nerve."
      formal: "Thank you. I shall check the recipient twice in future."
      plain: "Thank you. I will check the name before I send anything."
      reply: "Your cousin still hasn't had the message, remember, and now gets a much better story along with it."

  - id: work.asking_for_more
    need: psychological
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [home, transit, work]
    when: {hours: [6, 23]}
    emotion: nervousness
    label: my plan to ask for better pay
    summary: Resolved to ask for better pay after seeing the price of {detail}.
    thought: I can say it perfectly to the wall.
    implicit: [evidence, risk]
    detail:
      values: [onions | onion, cooking oil | oil, soap, flour, sugar, toothpaste]
      questions:
        - The price of what finally made me decide to ask for better pay?
        - Seeing what one item cost pushed me into asking for more for my work. Which item?
    advice:
      - open with one example of the extra you now do
      - quote what others nearby get for the same work
      - name your figure in the first two sentences
      - ask for ten private minutes on a calm day
    opening:
      terse: "Just saw the price of {detail}. Decided to ask for more pay."
      casual: "That's it. I've just seen what they're charging for {detail} and I've decided I'm asking for more money for my work. Everything's gone up except me. Now I only have to say it out loud to an actual person."
      formal: "Having just seen the current price of {detail}, I have resolved to ask for better pay. I am unsure how to approach the conversation."
      plain: "I just saw the new price of {detail}. Everything costs more, but my pay is the same. I have decided to ask for more money."
      reply: "Rising prices are a fair prompt, though your value makes the stronger argument. Are you doing more than when the rate was agreed?"
    follow:
      terse: "A lot more."
      casual: "Loads more. It crept up on me one little favour at a time."
      formal: "Considerably more, although it was never formally discussed."
      plain: "Yes, much more. They added it little by little."
      reply: "Then you're asking for the pay to catch up with the job, which is easy to defend. When you go in, {advice}."
    feeling:
      terse: "Nervous about asking."
      casual: "I'm nervous as anything. What if they think I'm ungrateful?"
      formal: "I am nervous that the request may be taken badly."
      plain: "I am nervous. What if they think I am ungrateful?"
      reply: "That's natural when it matters so much. People who pay for work expect this conversation, and a courteous request seldom does harm."
    masked:
      - "<<My voice wobbles when I try the number aloud, and I lower it each time the day gets nearer>>. Asking is nothing, really."
      - "You do much more than you did at the start. That is a fair thing to bring up."
    asks:
      amount:
        want: a way to decide how much to ask for
        terse: "How much do I ask for?"
        casual: "How do I pick a number that's not silly in either direction?"
        formal: "How should I decide on the amount?"
        plain: "How much should I ask for?"
        reply: "Work out what would cover price rises since your rate was set, then add a little for the extra duties. Decide privately on the least you'd be content with."
      refusal:
        want: something to say if the answer is no
        terse: "What if they say no?"
        casual: "Say it's a flat no. What comes out of my mouth next?"
        formal: "How should I respond to a refusal?"
        plain: "What do I say if they tell me no?"
        reply: "'What would need to change, and can we look again in three months?' Avoid threatening to leave unless you have somewhere to go."
      perks:
        want: things to ask for other than money
        terse: "Anything besides money to ask for?"
        casual: "If there really is no money, what else is worth having?"
        formal: "What might I request if more money is not available?"
        plain: "If they have no money, what else can I ask for?"
        reply: "Meals, travel costs, steadier hours, a paid day off or training. Choose whichever would save you most, since these are often easier to grant."
      confirm:
        want: a way to make a promised rise stick
        terse: "If it's yes, how to make it stick?"
        casual: "If I get a yes, how do I stop it being conveniently forgotten?"
        formal: "If they agree, how can I ensure that it takes effect?"
        plain: "If they say yes, how do I make sure they don't forget?"
        reply: "Ask which payment it starts from. Then send a thank-you message that repeats the amount and the date, which doubles as a record."
    closing:
      terse: "Going to do it."
      casual: "Okay. I'm doing it, before I talk myself out of it."
      formal: "Thank you. I intend to raise it shortly."
      plain: "All right. I will ask before I change my mind."
      reply: "Good. Once you've asked, stop talking and let the silence be theirs to fill."

  - id: work.snapped_at_newcomer
    need: psychological
    who: {employment: [employed], workplace: [office, shop, site, school, clinic]}
    where: [work]
    emotion: remorse
    label: the time I snapped at the new lad at work
    summary: Snapped at a newcomer who asked once more where to find the {detail}.
    thought: Somebody spoke to me like that once, and I still remember his face.
    implicit: [directness, privacy]
    detail:
      values: [keys | key, scissors, string | twine, broom, torch | flashlight, gloves | glove]
      questions:
        - What was the new lad asking about when I snapped at him?
        - I lost my temper with a newcomer at work over a simple question. What was it about?
    advice:
      - catch him alone before work starts
      - bring him a drink at the next break
      - offer to walk him round the place again
      - tell him about a blunder from your own first week
    opening:
      terse: "Snapped at a new lad at work {when}. He only asked about the {detail}."
      casual: "There's a young lad just started where I work, and {when} he asked me for the third time where to find the {detail}. I bit his head off. In front of people, too. He said sorry about four times."
      formal: "I spoke very sharply {when} to a young man who is new at my place of work. He had merely asked, once again, where to find the {detail}."
      plain: "A young man is new at my work. He asked me {when} for the third time where to find the {detail}, and I shouted at him in front of people."
      reply: "A repeated question at a bad moment catches most people out sooner or later. How has he been since?"
    follow:
      terse: "Stopped asking anything."
      casual: "Very quiet. He's stopped asking anybody anything, he just hovers."
      formal: "He has stopped asking questions altogether."
      plain: "He is very quiet. He has stopped asking anyone anything."
      reply: "That's worth mending soon, since a newcomer who guesses makes bigger mistakes. Say sorry simply, and to make it easier, {advice}."
    feeling:
      terse: "Feel rotten about it."
      casual: "I feel rotten, and so sorry. He's only trying to get it right."
      formal: "I very much regret it."
      plain: "I am so sorry I did it. He is only trying to learn."
      reply: "You noticed, and you mind, which is where repair starts. He may remember the apology longer than the snap."
    asks:
      words:
        want: the words for a proper apology
        terse: "What exactly do I say to him?"
        casual: "What do I say, exactly? I don't want it turning into a speech."
        formal: "How would you word the apology?"
        plain: "What exactly should I say to him?"
        reply: "'I was sharp with you and you didn't deserve it. I'm sorry. Please keep asking.' Leave out any sentence that begins with 'but'."
      busy:
        want: a kind way to say I am busy
        terse: "Kind way to say 'not now'?"
        casual: "Next time he catches me with my hands full, what do I say instead?"
        formal: "How can I put off a question kindly when I am occupied?"
        plain: "What can I say next time he asks while I am busy?"
        reply: "'Give me five minutes and I'll come and find you.' Then do go. Being given a definite time feels nothing like being brushed off."
      remember:
        want: a way to help him remember things
        terse: "How to help things stick for him?"
        casual: "He really does forget everything. How do I get it to stay in?"
        formal: "How might I help him to retain what he is told?"
        plain: "He forgets everything. How can I help him remember?"
        reply: "Give him one thing at a time and have him show it back to you. Beginners forget mostly because they're taking in fifty things while afraid."
      temper:
        want: a way to catch my temper in time
        terse: "How to catch it before I snap?"
        casual: "It was out before I knew it. Can you catch a thing like that in time?"
        formal: "Is there a way to check my temper before I speak?"
        plain: "How can I stop myself before I shout?"
        reply: "Put down whatever you're holding and breathe out once before answering. Notice, too, whether it happens when you're hungry or behind, as that's your warning."
    closing:
      terse: "I'll put it right."
      casual: "Okay, I'll go and be decent to him. Thanks."
      formal: "Thank you. I will put matters right with him."
      plain: "Thanks. I will go and be kind to him."
      reply: "You'll know that it has worked when he asks you about the {detail} again."

  - id: work.two_instructions
    need: psychological
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [work]
    when: {hours: [7, 19], day: workday}
    emotion: confusion
    label: the two opposite instructions I was given at work
    summary: Was told by one person to send off the {detail} and by another to keep them.
    thought: Whichever I do, somebody will ask what I was thinking.
    implicit: [pace, directness]
    detail:
      values: [crates | crate, sacks | sack, chairs | chair, ladders | ladder, barrels | barrel | drums, buckets | bucket]
      questions:
        - What was I told both to send away and to keep?
        - Two people at work gave me opposite orders about some things. Which things?
    advice:
      - send them both the same message asking which it is
      - ring whoever spoke last and mention the other order
      - get everything ready to go but hold it there
      - ask someone who has been there longer whose decision it is
    opening:
      terse: "At work. One boss says send the {detail} back, another says keep them."
      casual: "Small puzzle at work. One person told me to send the {detail} back straight away. Ten minutes later another told me on no account to let them go. Both of them get to tell me what to do, and both have now vanished."
      formal: "I have received contradictory instructions at work from two people in authority. One wants the {detail} sent back, while the other insists that they stay."
      plain: "One boss told me to send the {detail} back at once. Then another boss told me to keep them here. Now I can't find either boss."
      reply: "You can't do both, so this is their puzzle more than yours. Does either know what the other said?"
    follow:
      terse: "Doubt it."
      casual: "I doubt it. They mostly communicate through me, it seems."
      formal: "I do not believe so."
      plain: "I don't think so. They don't talk to each other much."
      reply: "Then one of them probably knows something that the other doesn't. Before doing anything that's hard to undo, {advice}."
    feeling:
      terse: "Confused. Did I mishear?"
      casual: "I'm so confused I've started wondering if I misheard them both."
      formal: "I am confused, and have begun to doubt my own hearing."
      plain: "I am confused. Maybe I heard them wrong."
      reply: "Confusion is the correct response to two opposite orders. It shows that you were listening both times."
    asks:
      neutral:
        want: wording that doesn't take either side
        terse: "How to raise it without taking sides?"
        casual: "How do I bring it up without seeming to set one against the other?"
        formal: "How can I describe the conflict without appearing to take sides?"
        plain: "How do I tell them without causing trouble between them?"
        reply: "'I've been given two plans for the {detail}, and I'm happy to do either.' That describes the problem and makes nobody wrong."
      blame:
        want: a way to protect myself from blame
        terse: "How do I avoid the blame?"
        casual: "I can feel this becoming my fault somehow. How do I cover myself?"
        formal: "How can I protect myself from being blamed later?"
        plain: "How do I make sure I don't get the blame?"
        reply: "Note who said what and roughly when, while it's fresh. A calm, exact account tends to end arguments before they start."
      idle:
        want: a way not to look idle in the meantime
        terse: "Don't want to look idle meanwhile."
        casual: "Meanwhile I'm standing here like a post. What do I do with myself?"
        formal: "How should I occupy myself until it is settled?"
        plain: "What should I do while I wait?"
        reply: "Count the {detail} and check their condition, which is useful either way. Then take up a task that you can drop at a moment's notice."
      future:
        want: a habit that prevents mixed orders in future
        terse: "How do I stop this happening again?"
        casual: "Is there something I could say at the time, so I don't land here again?"
        formal: "Is there a habit that would prevent this in future?"
        plain: "What can I say next time I get two different orders?"
        reply: "Repeat each instruction back, and mention any clash on the spot: 'That changes what I was told earlier. Is that intended?'"
    closing:
      terse: "Right. Sorting it."
      casual: "Okay. The fate of the {detail} will soon be known."
      formal: "Thank you. I will try to get it settled."
      plain: "All right. I will find out what to do with the {detail}."
      reply: "Good luck. Whichever way it goes, make sure that the other one hears about it too."

  - id: work.money_short
    need: psychological
    who: {employment: [employed]}
    where: [work]
    emotion: relief
    label: the work money I thought I had lost
    summary: Came up short on money held for work, then found it in a {detail}.
    thought: It was never the amount. It was how they'd have looked at me.
    implicit: [tidiness, technology]
    detail:
      values: [glove, notebook, lunchbox | lunch box, newspaper, cap | hat, calendar]
      questions:
        - What was the missing work money inside when it turned up?
        - I was short on cash I'd been trusted with until I looked inside something. Inside what?
    advice:
      - keep it in a zipped pouch used for nothing else
      - count it aloud with someone at each handover
      - finish putting it away before you answer anyone
      - seal it in an envelope with the sum written on
    opening:
      terse: "Holding cash for work {when}, came up {money_small} short. Found it in a {detail}."
      casual: "I was trusted with some cash for work {when}, and when I counted it I was {money_small} short. Counted five times. I'd got my whole confession ready, and then there it was, tucked in a {detail}."
      formal: "While responsible for some money at work {when}, I found that I was short by {money_small}. After a long search, I discovered it inside a {detail}."
      plain: "I was holding some cash for work {when}, and it was {money_small} short. I counted it five times. Then I found the missing money inside a {detail}."
      reply: "Even a small gap feels huge when the money isn't yours. Do you know how it got there?"
    follow:
      terse: "Me. Got interrupted mid-count."
      casual: "Me, I think. Someone called me while I was counting and my hand just put it somewhere."
      formal: "I must have put it there myself when I was interrupted."
      plain: "I think I put it there when someone called me while I was counting."
      reply: "Interruptions are behind most of these, because your hands carry on while your mind is elsewhere. Whenever you hold work money, {advice}."
    feeling:
      terse: "Massively relieved it turned up."
      casual: "I was so relieved that my legs went. I had to sit down on the spot."
      formal: "I was immensely relieved to find it."
      plain: "I was so relieved that I had to sit down."
      reply: "No wonder, since it must have felt as though your good name was at stake as well as the money."
    asks:
      tell:
        want: to know whether I needed to mention it
        terse: "Need I mention it?"
        casual: "It all added up in the end. Do I have to tell anyone?"
        formal: "Since the total was correct in the end, need I report it?"
        plain: "All the money is there. Do I need to tell anyone?"
        reply: "If nobody was misinformed and the full sum is there, there's nothing to report. If anyone saw you searching, tell them it turned up."
      count:
        want: a reliable way to count notes
        terse: "Reliable way to count notes?"
        casual: "How do bank people count so it comes out the same every time?"
        formal: "Is there a dependable method for counting banknotes?"
        plain: "How do I count money so I get it right every time?"
        reply: "Sort by value with all the notes facing one way, then lay them down in piles of ten. Count a second time from the other end, as new notes stick."
      real:
        want: to know what to do about a real shortfall
        terse: "What if the money's ever really short?"
        casual: "Suppose one day it really is gone. Do I just quietly make it up myself?"
        formal: "What should I do if there is ever a genuine shortfall?"
        plain: "If money is really lost one day, should I quietly pay it myself?"
        reply: "Recount once, then say so promptly with the exact amount. Quietly topping it up hides the cause, which might be someone else's error."
      replay:
        want: a way to stop replaying the scare
        terse: "Keep replaying it. How to stop?"
        casual: "It ended fine, so why do I keep reliving it, and how do I stop?"
        formal: "How can I stop going over the incident in my mind?"
        plain: "It ended well. Why do I keep thinking about it?"
        reply: "The mind replays near misses in order to learn from them. Each time, run the memory on to the moment you found it, and it should fade in days."
    closing:
      terse: "All accounted for."
      casual: "I'll never look at a {detail} the same way. Thanks!"
      formal: "Thank you. I am glad that it is behind me."
      plain: "Thank you. Next time I will look in the {detail} first."
      reply: "Someone who hunts that hard for {money_small} is exactly the right person to hold the cash."

  - id: work.colleague_shared_lunch
    need: physical
    who: {employment: [employed]}
    with: colleague
    where: [work]
    emotion: gratitude
    label: the day a workmate split lunch with me
    summary: Went to work without food, and a colleague shared some {detail}.
    thought: And pretended to have brought too much.
    implicit: [cooking, spending]
    detail:
      from: dish
      questions:
        - Which dish did my workmate share when I had left my food at home?
        - I had nothing to eat at work until a colleague split theirs with me. What was the dish?
    advice:
      - tie your lunch to something you can't leave without
      - put it on top of your shoes as you get ready
      - stick a note at eye level on the door
      - pack it into your bag before you eat breakfast
    opening:
      terse: "Forgot my lunch {when}. Then {who} split some {detail} with me."
      casual: "Got to my break {when}, starving, and realised my food was still sitting at home. I was busy pretending not to be hungry when {who} pushed half {his} {detail} over and claimed {he} had brought too much."
      formal: "I went to work without my lunch {when}. On noticing this, {who} insisted on giving me half of {his} own {detail}."
      plain: "I forgot my food at home {when} and had nothing to eat at work. Then {who} gave me half of {his} {detail} and said {he} had brought too much."
      reply: "Half of a working person's lunch is a real gift. How did yours come to be left behind?"
    follow:
      terse: "Rushed out. Left it on the side."
      casual: "I packed it beautifully, put it down for one second and rushed out without it."
      formal: "I had packed it, but left in a hurry without picking it up."
      plain: "I packed it, put it down and left in a hurry."
      reply: "Memory is at its worst on the way out of the house, so don't rely on it. Next time, {advice}."
    feeling:
      terse: "Grateful to {him} for sharing without any fuss."
      casual: "I'm so grateful. And {he} did it without making me feel like a beggar."
      formal: "I am grateful, above all for the tact with which it was done."
      plain: "I am grateful. {he} did not make me feel bad about it."
      reply: "Sharing without making you feel awkward takes real tact. It makes work easier, knowing that somebody looks out for you."
    asks:
      repay:
        want: a way to return the favour naturally
        terse: "How to return the favour?"
        casual: "How do I pay {him} back without making it a whole thing?"
        formal: "How might I return the kindness without fuss?"
        plain: "What is a simple way to pay {him} back?"
        reply: "In a week or so, bring extra food yourself and casually offer {him} some. Find out first whether there's anything {he} doesn't eat."
      stash:
        want: some emergency food to keep at work
        terse: "Emergency food that keeps?"
        casual: "What could I stash for emergencies that won't go off or attract wildlife?"
        formal: "Which foods could I keep in reserve at work?"
        plain: "What food can I keep at work that will not spoil?"
        reply: "Roasted chickpeas, plain crackers or raisins last for weeks. Keep them in a tin or screw-top jar, out of the sun."
      fresh:
        want: a way to keep a packed lunch safe
        terse: "How do I keep packed food safe without a fridge?"
        casual: "With no fridge handy, how do I stop a packed lunch turning on me?"
        formal: "How can I keep a packed meal safe without refrigeration?"
        plain: "How do I keep my lunch from going bad with no fridge?"
        reply: "Pack it piping hot in a food flask, or cold beside a frozen bottle. Otherwise choose dry foods and whole fruit, since cooked dishes spoil within hours."
      recipe:
        want: a good way to ask for the recipe
        terse: "Tasted great. OK to ask for the recipe?"
        casual: "It was better than anything I'd have brought. Can I ask how it's made?"
        formal: "The food was excellent. Would it be proper to ask for the recipe?"
        plain: "It tasted very good. Can I ask how it is made?"
        reply: "It's one of the best compliments you can pay. Ask who made it and what they do differently, and the praise will reach the cook."
    closing:
      terse: "I owe {him} one."
      casual: "Best lunch I ever forgot to bring. Thanks!"
      formal: "Thank you. I shall not forget {his} kindness."
      plain: "Thanks. It was a very good lunch."
      reply: "Plenty of long friendships at work have begun with half a lunch."

  - id: work.colleague_unwell
    need: physical
    who: {employment: [employed]}
    with: colleague
    where: [work]
    when: {hours: [8, 18], day: workday}
    emotion: caring
    label: the workmate who wouldn't go home with a fever
    summary: A feverish colleague kept working because of a payment due on a {detail}.
    thought: Everyone can see it, and everyone's looking the other way.
    implicit: [directness, evidence]
    detail:
      values: [roof, sewing machine, water pump | pump, bed, stove | cooker, gravestone | headstone]
      questions:
        - What did my feverish workmate, who refused to go home, have a payment due on?
        - Someone at work stayed on while ill because of an instalment. An instalment on what?
    advice:
      - offer to finish the rest of the day's tasks
      - offer to swap a day so that no pay is lost
      - go along as support to ask about paid time off
      - ask the others to each cover an hour
    opening:
      terse: "At work, {who} is feverish but won't leave. Payment due on a {detail}."
      casual: "I'm at work and {who} is clearly running a fever, all shivery and glassy-eyed. Won't hear of going home, because there's a payment due on a {detail} and {he} can't lose the day's money."
      formal: "I am at work with {who}, who appears to have a fever. Because of a payment due on a {detail}, {he} refuses to go home."
      plain: "I am at work and {who} has a fever. {he} will not go home, because {he} needs today's money for a payment on a {detail}."
      reply: "Then telling {him} to rest won't work unless the money is dealt with. Is {he} alert, breathing easily and able to drink?"
    follow:
      terse: "Yes. Just shivery and slow."
      casual: "Yes, all that. Talking sense, just shivery and moving at half speed."
      formal: "Yes, {he} is, though shivering and rather slow."
      plain: "Yes, all of that. Just shivering and moving slowly."
      reply: "Good. Get {him} sitting with some water, away from driving, heights or machinery. To make leaving possible, {advice}."
    feeling:
      terse: "I care about {him}. Hard to watch."
      casual: "I do care about {him}, and I can't just get on with my day watching that."
      formal: "I care about {him}, and find it hard to stand by."
      plain: "I care about {him}. I can't just watch this."
      reply: "It's a hard choice that {he} has been left with. Having one person take it seriously will mean a lot."
    asks:
      danger:
        want: the signs that would make it an emergency
        terse: "What would make it an emergency?"
        casual: "What should I be watching for that means drop everything?"
        formal: "Which signs would call for urgent help?"
        plain: "What signs mean I must get help at once?"
        reply: "Confusion, trouble breathing, chest pain, a stiff neck, a fit, or a rash that doesn't fade when pressed. Hot skin with odd behaviour after working in heat is an emergency too."
      clinic:
        want: to know how soon a fever needs a clinic
        terse: "How soon should {he} see someone?"
        casual: "How long can {he} leave it before I start nagging about a clinic?"
        formal: "How soon ought {he} to visit a clinic?"
        plain: "How soon should {he} go to a clinic?"
        reply: "The same day if malaria or dengue occurs in your area, or if {he} has another health condition. Otherwise, if it worsens or lasts beyond two or three days."
      catch:
        want: a way to avoid catching it myself
        terse: "How do I not catch it?"
        casual: "Selfish question, but how do I help without going down with it too?"
        formal: "How can I help without becoming ill myself?"
        plain: "How can I help without getting sick too?"
        reply: "Stay where the air moves, wash your hands often and don't share cups. If there's coughing, a mask for either of you helps."
      text:
        want: a message to check in later
        terse: "Message to send {him} later?"
        casual: "What do I send later on that won't just get 'I'm fine'?"
        formal: "What might I write later to find out how {he} is?"
        plain: "What message can I send later to check properly?"
        reply: "Ask something specific: 'Have you had anything to drink, and is somebody with you? I can drop off food.' That's harder to wave away."
    closing:
      terse: "Going over to {him}."
      casual: "Right, I'm going over there to be bossy. Thanks."
      formal: "Thank you. I will go and speak to {him}."
      plain: "Thank you. I am going over there now."
      reply: "Do it quietly, so that {he} can say yes without an audience. See that {he} has a safe way home."

  - id: work.borrowed_again
    need: environmental
    who: {employment: [employed]}
    with: colleague
    where: [work]
    when: {hours: [7, 19], day: workday}
    emotion: annoyance
    label: the thing my workmate keeps walking off with
    summary: A colleague took the {detail} yet again without asking.
    thought: I spend more time looking for it than using it.
    implicit: [tidiness, directness]
    detail:
      values: [charger | phone charger, stool, marker | marker pen, flask | thermos, calculator, penknife | pocket knife]
      questions:
        - Which thing of mine does my workmate keep taking without asking?
        - For the third time in a week I had to hunt for something that a colleague had borrowed. What?
    advice:
      - wind some bright tape round it
      - keep it in your bag between uses
      - agree on one spot that it always goes back to
      - ask for something to hold as a deposit
    opening:
      terse: "My {detail} has vanished at work. It's {who}. Third time in a week."
      casual: "Reached for my {detail} just now and closed my hand on thin air, because {who} has wandered off with it again. Third time in a week. It's my own, too, I brought it from home."
      formal: "For the third time in a week, {who} has taken my {detail} without asking. It is my own property, which I bring to work."
      plain: "I need my {detail} at work, but {who} has taken it again. That is three times this week. It is my own, and I brought it from home."
      reply: "By the third time it has become a habit. Does {he} bring it back?"
    follow:
      terse: "No. Leaves it wherever."
      casual: "Never. It just gets released into the wild wherever {he} finishes with it."
      formal: "No, it is left wherever {he} last used it."
      plain: "Never. {he} just leaves it somewhere."
      reply: "Then {he} has probably stopped thinking of it as anybody's. Once you've tracked it down, {advice}."
    feeling:
      terse: "Annoyed. Just ask me."
      casual: "I'm annoyed, and the silly part is that I'd say yes if {he} asked."
      formal: "I am annoyed, chiefly because I am never asked."
      plain: "I am annoyed. I would say yes if {he} asked."
      reply: "It belongs to you, so wanting to be asked first is perfectly reasonable, however small the object."
    masked:
      - "I can live with sharing. <<I have already written BUY YOUR OWN on a label to stick on it>>."
      - "You brought it from home because you need it. Three times in a week is quite a lot."
    asks:
      say:
        want: a friendly sentence to raise it with
        terse: "Friendly way to bring it up?"
        casual: "How do I say something without sounding like I'm five?"
        formal: "How can I raise it without seeming petty?"
        plain: "How do I bring it up without sounding childish?"
        reply: "'I lose ten minutes every time my {detail} goes for a walk. Give me a shout first, would you?' Lost time sounds practical to anybody."
      own:
        want: a way to get a spare one provided
        terse: "How do I get work to supply a spare?"
        casual: "Clearly we need two. How do I get someone else to pay for the second?"
        formal: "How might I have a second one provided for general use?"
        plain: "How can I get my work to pay for a second one?"
        reply: "Tell whoever buys supplies how often it's wanted and what it costs. A small, priced request is much easier to approve than a complaint."
      broken:
        want: to know who pays if it gets lost
        terse: "If {he} loses it, who pays?"
        casual: "When it finally disappears for good, can I ask {him} to replace it?"
        formal: "If it is lost, could I reasonably ask {him} to replace it?"
        plain: "If it gets lost, can I ask {him} to replace it?"
        reply: "Yes, the borrower replacing it is ordinary fairness. It's easier if {he} already knows that you bought it yourself, so mention that early."
      prank:
        want: to know if getting my own back was wise
        terse: "Tempted to hide {his} things. Bad idea?"
        casual: "I'm tempted to make one of {his} things disappear, just for an hour. Thoughts?"
        formal: "Would it be unwise to make the point by borrowing something in return?"
        plain: "Should I hide one of {his} things to teach a lesson?"
        reply: "It's fun to imagine, but {he} may never make the connection, and you'd lose the high ground. Keep that one as a daydream."
    closing:
      terse: "Off to find it."
      casual: "Right, off on the daily {detail} hunt. Thanks."
      formal: "Thank you. I will go and retrieve it."
      plain: "Thanks. I will go and look for my {detail}."
      reply: "Start wherever {he} was last interrupted. That's where borrowed things usually come to rest."
