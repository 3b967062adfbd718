situations:
  - id: relationships.borrowed_and_kept
    need: environmental
    who: {area: [urban]}
    with: neighbour
    where: [home]
    emotion: annoyance
    label: learning that my neighbour had lent something of mine to a stranger
    summary: Learnt that {name} had passed my {detail} on to a stranger.
    thought: I now have to apply to borrow my own property.
    implicit: [directness, pace]
    detail:
      values: [hammer, big pot | pot | cooking pot, spade | shovel, extension lead | extension cord, stepladder | ladder, iron]
      questions:
        - What did my neighbour borrow and then lend on to a stranger?
        - When I asked my neighbour for it back, which of my things turned out to be with a stranger?
    advice: [name the day you need it back, offer to go together and fetch it, ask for it to be collected before the week is out, ask to borrow a replacement until it comes home]
    opening:
      terse: "Asked {who} for my {detail} back {when}. It's been lent on to a stranger."
      casual: "Went to get my {detail} back from {who} {when}, a month after {he} took it 'for an hour'. Turns out {he}'s lent it to somebody I've never heard of. It's seeing more of the world than I am."
      formal: "When I asked {who} {when} to return my {detail}, I learnt that {he} had lent it to a stranger without consulting me."
      plain: "I asked {who} {when} to give back my {detail}. {he} borrowed it a month ago. Now I hear {he} lent it to someone I don't know."
      reply: "That's rather too generous with your belongings. Did {he} offer to get it back?"
    follow:
      terse: "Said 'sometime'."
      casual: "Waved a hand and said it'd turn up sometime."
      formal: "Only vaguely, and without any date."
      plain: "No. I was only told it will come back some time."
      reply: "A promise that vague is easily forgotten. Keep it friendly and {advice}."
    feeling:
      terse: "Pretty annoyed that {he} didn't ask."
      casual: "I'm annoyed, and more so because {he} can't see why."
      formal: "The casualness of it annoys me."
      plain: "I am annoyed, and {he} can't see why."
      reply: "You lent it to someone you know, and now a stranger has it. That's worth objecting to."
    masked:
      - "One loan is no big thing. <<I would like to give away my neighbour's bed to a stranger and call it fair>>."
      - "You lent it to one person, and it has travelled further than that. It still belongs to you."
    asks:
      refuse:
        want: a kind way to refuse the next loan
        terse: "How to refuse next time?"
        casual: "When {he} comes for the next thing, how do I say no nicely?"
        formal: "How might I decline a future request kindly?"
        plain: "How do I say no nicely when {he} wants to borrow again?"
        reply: "'I'm keeping that at home now, but you're welcome to use it here.' That's still neighbourly, and your things stay with you."
      damage:
        want: to know what is fair if it comes back damaged
        terse: "If it comes back damaged?"
        casual: "Say it comes home wrecked. Who owes me?"
        formal: "Who should answer for it if it is damaged?"
        plain: "If it comes back broken, who should pay?"
        reply: "Any damage is for {name} to put right, since that's who you lent it to. Look it over together at the handover and mention anything then."
      mark:
        want: a way to mark things as mine
        terse: "How to mark my stuff?"
        casual: "How do I mark my things without looking like a miser?"
        formal: "How can I identify my belongings discreetly?"
        plain: "How can I mark my things without looking mean?"
        reply: "Use a dab of bright paint or a twist of coloured thread. It quietly reminds people each time they pick the thing up."
      peace:
        want: to stay on good terms through this
        terse: "How to keep things friendly?"
        casual: "We've got to live side by side. How do I keep this small?"
        formal: "How do I preserve good relations meanwhile?"
        plain: "We live next to each other. How do I avoid a quarrel?"
        reply: "Keep greeting {him} as usual and don't tell the other neighbours. A complaint heard second-hand stings far more."
    closing:
      terse: "Right. Getting it back."
      casual: "Okay, the rescue mission begins. Thanks."
      formal: "Thank you. I will raise it with {him}."
      plain: "Thanks. I will try to get it back."
      reply: "I hope the {detail} is home soon, and none the worse for its travels."

  - id: relationships.friend_called_off
    need: psychological
    with: friend
    where: [home]
    when: {hours: [10, 21]}
    emotion: disappointment
    label: the visit my friend called off after I had cooked
    summary: Made {detail} for {name}, who cancelled at the last minute.
    thought: I had been saving things up to tell.
    implicit: [directness, planning]
    detail:
      from: dish
      questions:
        - What had I cooked when my friend cancelled at the last minute?
        - My friend called off a visit after I had done the cooking. What dish had I made?
    advice: [ask your friend to choose the next date, suggest a short call while you both eat, say plainly that you'd been looking forward to it, offer to meet nearer your friend's place next time]
    opening:
      terse: "Made {detail} for {who}, who just cancelled on me."
      casual: "Made {detail} specially because {who} was coming over, and the message has just arrived: so sorry, can't make it, another time. Twenty minutes before. I'd even found two plates that match."
      formal: "I had prepared {detail} for a visit from {who}, who has just sent word, at very short notice, that {he} cannot come."
      plain: "I cooked {detail} because {who} was coming to eat with me. Now, twenty minutes before the time, I got a message that the visit is off."
      reply: "Hard news to get with the food ready. Does {he} often do this?"
    follow:
      terse: "Second time lately."
      casual: "Second time in a row. Never used to."
      formal: "It is the second occasion recently."
      plain: "This is the second time in a row. It never happened before that."
      reply: "Twice may just mean that {he}'s very busy. When you answer, {advice}."
    feeling:
      terse: "Feel really let down after all that cooking."
      casual: "I'm so disappointed. I had a month of things to tell {him}."
      formal: "I am more disappointed than I shall let {him} see."
      plain: "I am disappointed. I had so much to tell {him}."
      reply: "You cooked because you wanted {his} company, and that's the part that's missing."
    masked:
      - "One visit is no big thing. <<I woke up happy because of this meal, and now I hardly feel like lifting the lid>>."
      - "You went to real trouble for a friend. Twenty minutes is very little notice."
    asks:
      keep:
        want: to know how to keep the extra food safe
        terse: "How do I store the extra food?"
        casual: "What do I do so the second helping isn't wasted?"
        formal: "How should I store the remaining food?"
        plain: "What should I do with the extra food?"
        reply: "Cover it and chill it within an hour or so, then eat it by tomorrow. With no way to keep it cold, offer it to someone nearby now."
      drift:
        want: to tell busyness from drifting apart
        terse: "Is {he} just busy, or are we drifting apart?"
        casual: "How do I know if {he}'s busy or going off me?"
        formal: "How can I tell whether we are drifting apart?"
        plain: "How do I know if {he} is busy or does not want to see me?"
        reply: "Watch whether {he} ever gets in touch unprompted over the next month or two. Even busy friends send the odd message."
      okay:
        want: a way to check that my friend is all right
        terse: "How to check {he}'s okay?"
        casual: "Maybe something's up with {him}. How do I ask?"
        formal: "How might I ask whether anything is wrong?"
        plain: "Maybe something is wrong with {him}. How do I ask?"
        reply: "In a day or two, separately from any plans, send 'You've been on my mind. How are things, really?'"
      effort:
        want: to know whether to go to less trouble in future
        terse: "Less effort next time?"
        casual: "Should I stop going to so much trouble for people?"
        formal: "Should I take fewer pains on future occasions?"
        plain: "Should I stop working so hard for guests?"
        reply: "Keep inviting {him}, but confirm that {he}'s coming before you start cooking, or make the meal together once {he} arrives."
    closing:
      terse: "Okay. Eating now."
      casual: "Thanks. I'll have the nicer plate, at least."
      formal: "Thank you. I will sit down and eat."
      plain: "Thank you. I will go and eat my share."
      reply: "Enjoy your meal. It was made with care and you deserve it as much as any guest."

  - id: relationships.message_to_its_subject
    need: psychological
    with: friend
    where: [home, transit]
    emotion: embarrassment
    label: the message about my friend that I sent to that same friend
    summary: Sent a joke about {name}'s {detail} to {name} by mistake.
    thought: I watched it turn to read.
    implicit: [directness, technology]
    detail:
      values: [haircut | hair, singing, sunglasses | glasses, dancing, poetry | poems, new jacket | jacket]
      questions:
        - What was my joke about in the message I sent to the wrong person?
        - My friend received my unflattering remark by accident. What had I mocked?
    advice: [ring and apologise in one plain sentence, go round and say sorry in person, send a short voice note owning it, write a brief apology with no jokes in it]
    opening:
      terse: "Texted a joke about a friend's {detail} {when}. Sent it straight to {who}, the target."
      casual: "Wrote a rather cutting joke {when} about {who} and {his} {detail}. It was meant for someone else. Guess whose name was in my head when I picked who to send it to? It's been read."
      formal: "I wrote an unflattering joke {when} concerning {who} and {his} {detail}, and then sent it to {him} by mistake."
      plain: "I wrote an unkind joke {when} about {who} and {his} {detail}. It was for someone else, but I sent it to the person it was about. It has been seen."
      reply: "That's easily done when someone's name is on your mind. Has either of you said anything since?"
    follow:
      terse: "Got one full stop back."
      casual: "I got a single full stop in reply. I've said nothing."
      formal: "I received a single full stop and have not answered."
      plain: "I got back only a dot. I have said nothing."
      reply: "Then {he}'s waiting for you to say something. Don't claim it was about someone else; {advice}."
    feeling:
      terse: "So embarrassed that {he} read it."
      casual: "I'm so embarrassed I could climb inside a cupboard."
      formal: "My embarrassment is complete."
      plain: "I am very embarrassed about it."
      reply: "It's a horrible feeling, and a very common mistake. Friendships survive it when you own up quickly."
    masked:
      - "One message is no big thing. <<I can only open that chat with one eye shut, and I feel about as tall as an ant>>."
      - "It takes one wrong tap to do that. A friendship is usually bigger than a single joke."
    asks:
      truth:
        want: an answer if I am asked whether I meant it
        terse: "If {he} asks whether I meant it?"
        casual: "What if {he} asks if that's what I really think?"
        formal: "What should I say if asked whether I meant it?"
        plain: "What if {he} asks whether I really think that?"
        reply: "Stay truthful: 'I exaggerated to get a laugh, and it was cheap. I think the world of you.'"
      delete:
        want: to know whether to delete the message
        terse: "Delete it now?"
        casual: "Any point deleting it at this stage?"
        formal: "Is there any merit in deleting the message?"
        plain: "Should I delete the message now?"
        reply: "Not before you've apologised, as it would look like hiding the evidence. Afterwards, yes, so {he} needn't scroll past it."
      wait:
        want: to know how long to allow for a thaw
        terse: "How long till {he} thaws?"
        casual: "How long do I let {him} be frosty?"
        formal: "How much time should I allow {him}?"
        plain: "How long should I give {him} to forgive me?"
        reply: "Give it about a week after the apology, then invite {him} to something ordinary. If you keep apologising, {he} will end up having to comfort you."
      trust:
        want: a way to rebuild trust afterwards
        terse: "How to rebuild trust?"
        casual: "Now {he}'ll wonder what else I say. How do I fix that?"
        formal: "How can I restore {his} confidence in me?"
        plain: "Now {he} will not trust me. How do I fix that?"
        reply: "Speak well of absent people when you're with {him}. That's how {he} will judge what you say when {he} is the absent one."
    closing:
      terse: "Okay. Facing it."
      casual: "Right. Deep breath, and checking the name twice."
      formal: "Thank you. I will not delay further."
      plain: "All right. I will say sorry now."
      reply: "Good. The minute before is worse than the apology itself."

  - id: relationships.asking_for_money_back
    need: psychological
    who: {area: [rural]}
    with: friend
    where: [home, transit]
    when: {hours: [8, 20]}
    emotion: nervousness
    label: the day I had to ask my friend to repay me
    summary: Prepared to ask {name} to repay money lent for a {detail}.
    thought: It is my money, so why do I feel like the one begging?
    implicit: [directness, planning]
    detail:
      values: [phone repair | phone | phone repairs, mattress, train ticket | ticket, wedding gift | gift | present, fan, school uniform | uniform]
      questions:
        - What had my friend borrowed the money for, when I had to ask for it back?
        - I was working up to mentioning a small loan. What had it paid for?
    advice: [raise it in the first five minutes, send a friendly warning message beforehand, bring it up while walking side by side, open by asking which date would suit for repaying]
    opening:
      terse: "Seeing {who} soon. Must ask for the {money_medium} I lent for a {detail}."
      casual: "Meeting {who} in a bit, and I've promised myself I'll finally mention the {money_medium} I lent {him} for a {detail}. It's been three months. I've practised the sentence so often it's stopped sounding like words."
      formal: "I am shortly to meet {who}, and must ask {him} to return the {money_medium} that I lent some months ago for a {detail}."
      plain: "I am meeting {who} soon. Three months ago I lent {him} {money_medium} for a {detail}. Today I want to ask for it back."
      reply: "It's odd how the lender ends up feeling like the debtor. Did you ever agree when it would be repaid?"
    follow:
      terse: "No. Said 'whenever'."
      casual: "No, I said 'whenever you can', like a big shot."
      formal: "No, I said that there was no hurry."
      plain: "No, I said to pay whenever it was possible."
      reply: "Then {he} may believe there's still no hurry. Just let {him} know that you'd like it back now, and {advice}."
    feeling:
      terse: "Nervous it'll spoil things."
      casual: "I'm nervous it'll put a crack in us."
      formal: "I am nervous of harming the friendship."
      plain: "I am nervous that it will spoil our friendship."
      reply: "Leaving it unsaid can strain a friendship too. Asking kindly is likely to clear the air."
    masked:
      - "<<I have tried the sentence eleven ways on the wall, and I almost hope my friend does not turn up>>. One question is no big thing."
      - "You helped when it was needed. Three months is a fair time after which to ask."
    asks:
      cant:
        want: a plan in case my friend cannot pay
        terse: "If {he} can't pay?"
        casual: "What if {he} just hasn't got it?"
        formal: "What if {he} is unable to repay at present?"
        plain: "What if {he} does not have the money?"
        reply: "Ask what {he} could manage each week, however small. Little regular amounts protect both {his} pride and your money."
      reason:
        want: to know whether I must give a reason
        terse: "Do I need a reason?"
        casual: "Should I invent some bill that I need it for?"
        formal: "Must I explain why I need the money?"
        plain: "Should I make up a reason why I need it?"
        reply: "You don't need to give a reason, real or invented. It was a loan, and that's reason enough to ask."
      denies:
        want: a reply if my friend remembers it differently
        terse: "If {he} thought it was a gift?"
        casual: "Worst case, {he} thinks it was a present. Then what?"
        formal: "Suppose {he} understood it to be a gift?"
        plain: "What if {he} thinks it was a gift?"
        reply: "Say 'I can see how that happened. I meant it as a loan, so let's find something fair.' Avoid arguing about the exact words."
      future:
        want: a rule for lending to friends in future
        terse: "Rule for future loans?"
        casual: "What's a good rule so I never end up here again?"
        formal: "What principle should govern future loans?"
        plain: "What is a good rule for lending money?"
        reply: "Lend only what you could bear to lose, and name a date as you hand it over."
    closing:
      terse: "Okay. Saying it."
      casual: "Right, I'm going to say it. Out loud and everything."
      formal: "Thank you. I feel readier now."
      plain: "All right, I am going to ask for it."
      reply: "Once it's said, move on to something else, so you both see that the friendship is still there."

  - id: relationships.neighbour_hears_all
    need: environmental
    with: neighbour
    where: [home]
    emotion: embarrassment
    label: my neighbour complimenting an impression I thought was private
    summary: Learnt that {name} can hear everything, including my impression of a {detail}.
    thought: How long? How long has this been going on?
    implicit: [self_reliance, spending]
    detail:
      values: [newsreader | news anchor, rooster | cockerel, football commentator | commentator, politician, opera singer | opera, donkey]
      questions:
        - Which impression of mine did my neighbour turn out to have heard?
        - My neighbour complimented a private performance. What had I been imitating?
    advice: [hang something thick on that side, move your noisier moments to the far side, keep a radio murmuring near that wall, block the gaps round the door and window]
    opening:
      terse: "Got complimented {when} by {who} on my {detail} impression. Thought that was private."
      casual: "So {who} stopped me {when} and said, very kindly, that my {detail} impression is really coming along. I have only ever done that at home, alone, with the door shut. Which means {he} can hear everything."
      formal: "I was congratulated {when} by {who} on my imitation of a {detail}, which I had performed only in what I believed was the privacy of my home."
      plain: "At home I sometimes pretend to be a {detail} for fun, with the door shut. Then {who} told me {when} that I am getting good at it. So {he} can hear everything."
      reply: "An audience you never knew you had. Was {he} complaining, do you think, or just teasing?"
    follow:
      terse: "Teasing. Still want privacy."
      casual: "Only teasing. But I'd like to be ridiculous in peace."
      formal: "Merely teasing, but I should like more privacy."
      plain: "Only teasing. But I don't want to be heard."
      reply: "You won't get silence, but you can blur things. To start, {advice}."
    feeling:
      terse: "Horribly embarrassed that {he} heard that."
      casual: "I'm embarrassed backwards through time, for every day I've lived here."
      formal: "I am profoundly embarrassed."
      plain: "I am embarrassed about all the things people may have heard."
      reply: "What {he} heard was someone enjoying being at home. There are far worse things to have next door."
    masked:
      - "<<I have gone back over every noise I ever made, and now I tiptoe past my neighbour's door>>. I can live with thin walls."
      - "You were having fun in your own home. It sounds as if your neighbour meant it kindly."
    asks:
      test:
        want: a way to test how far sound carries
        terse: "How do I test how much {he} can hear?"
        casual: "How do I find out exactly how much gets out?"
        formal: "How can I establish how much is audible?"
        plain: "How can I check how much sound gets out?"
        reply: "Leave a talk programme playing at speaking volume, shut the door and stand outside. Note whether you catch words or only a murmur."
      comeback:
        want: a comeback for our next meeting
        terse: "Comeback for next time?"
        casual: "I need a line for when I next see {him}."
        formal: "What might I say when we next meet?"
        plain: "What can I say the next time I see {him}?"
        reply: "'The {detail} is resting between engagements, but thanks you for your support.' Joining the joke ends it fastest."
      disturb:
        want: to ask whether I ever disturb them
        terse: "How to ask if I'm too loud?"
        casual: "What if I've been keeping {him} awake? How do I ask?"
        formal: "How should I ask whether I cause any disturbance?"
        plain: "How do I ask if I have been keeping {him} awake?"
        reply: "Ask which hours {he} most likes quiet. People will answer that, where they'd politely deny being disturbed."
      hear:
        want: the etiquette for things I overhear myself
        terse: "Etiquette for what I overhear?"
        casual: "It must go both ways. What's the rule for things I hear from {his} side?"
        formal: "What is the etiquette regarding what I overhear?"
        plain: "What should I do about things I hear from {his} home?"
        reply: "Act as though you heard nothing and never pass it on. The exception is anything suggesting someone is hurt or in danger."
    closing:
      terse: "Whispering from now on."
      casual: "Thanks. I'm typing this very quietly."
      formal: "Thank you. I will moderate the volume."
      plain: "Thanks. I will be quieter now."
      reply: "Don't retire the act entirely. It seems to have a fan."

  - id: relationships.food_at_the_door
    need: physical
    with: neighbour
    where: [home]
    emotion: gratitude
    label: the food my neighbour brought when I was worn out
    summary: Came home exhausted and was brought {detail} by {name}.
    thought: I had not said a word. It must have shown in how I walked.
    implicit: [cooking, tradition]
    detail:
      from: dish
      questions:
        - What did my neighbour bring round when I came home exhausted?
        - Which dish did my neighbour turn up with on the day I got home worn out?
    advice: [send it back with some fruit inside, return it with something you've made, take it back and stay for a proper chat, hand it over with an offer to run an errand]
    opening:
      terse: "Came home exhausted {when}. Then {who} appeared with {detail}."
      casual: "Dragged myself home {when} too tired to even think about food, and ten minutes later there's a knock. It's {who} with {detail}, saying {he}'d 'made too much'. Nobody makes exactly one plate too much."
      formal: "I returned home {when} too tired to prepare a meal. Shortly afterwards {who} came to the door with {detail}, entirely unasked."
      plain: "I came home {when} too tired to cook. Ten minutes later {who} came to my door with {detail}. {he} said {he} had made too much."
      reply: "What a kind thing to do, and such good timing. Have you still got the dish it came in?"
    follow:
      terse: "Yes. Washed, waiting."
      casual: "Yes, it's washed and sitting there looking expectant."
      formal: "I have; it is washed and ready to return."
      plain: "Yes, I have washed it and it is still here."
      reply: "Then returning it is your chance to say thank you. In the next day or two, {advice}."
    feeling:
      terse: "So grateful that {he} thought of me."
      casual: "I was so grateful I nearly cried into it."
      formal: "I am deeply grateful for the kindness."
      plain: "I was so grateful that I almost cried."
      reply: "Being fed when you're spent goes straight to the heart. You have a good neighbour."
    asks:
      words:
        want: words of thanks that will not embarrass them
        terse: "How to thank without fuss?"
        casual: "How do I say thanks without making {him} squirm?"
        formal: "How can I thank {him} without causing awkwardness?"
        plain: "How can I thank {him} in a simple way?"
        reply: "Praise the food and mention the effect: 'That was delicious, and I slept like a child.' Short and specific is easiest to receive."
      pay:
        want: to know whether to offer money
        terse: "Offer money?"
        casual: "Food isn't free. Should I offer {him} something for it?"
        formal: "Would it be proper to offer payment?"
        plain: "Should I offer {him} money for the food?"
        reply: "Better not, as it turns a kindness into a sale. If you suspect things are tight, share some groceries another week."
      spare:
        want: something to keep in for exhausted days
        terse: "Backup food for tired days?"
        casual: "What should I keep in, so I'm not relying on angels?"
        formal: "What might I keep at home for such days?"
        plain: "What food can I keep at home for days like that?"
        reply: "Keep something that needs only hot water, like oats or another quick porridge, plus fruit that lasts. Keep it apart so it's still there when needed."
      notice:
        want: to notice when my neighbour needs help
        terse: "How to spot when {he} needs help?"
        casual: "I'd like to catch {his} bad days too. What do I look for?"
        formal: "How might I recognise when {he} needs help?"
        plain: "How can I tell when it is one of {his} bad days?"
        reply: "Look for changes in routine: a door still shut late in the day, washing left out, a shorter greeting. Then it's your turn to take some food round."
    closing:
      terse: "Will do. Lucky me."
      casual: "Thanks. I've landed next to a good one."
      formal: "Thank you. I am fortunate in my neighbour."
      plain: "Thank you. I have a good neighbour."
      reply: "With luck that dish will be going back and forth for years."

  - id: relationships.friend_coming_to_stay
    need: environmental
    with: friend
    where: [home]
    emotion: excitement
    label: my friend's plan to stay a night when I had no spare bed
    summary: Got ready for {name} to stay a night on the way back from {detail}.
    thought: We will not sleep anyway, so does the bed matter?
    implicit: [comfort, tidiness]
    detail:
      from: other_city
      questions:
        - Which city would my friend be coming back from before staying a night with me?
        - My friend was going to stay over after a trip. A trip to where?
    advice: [layer folded blankets into a floor bed, borrow a spare mattress for the night, give up your own bed and take the floor, tie cushions together inside a sheet]
    opening:
      terse: "Next week {who} stays a night, coming back from {detail}. No spare bed."
      casual: "Guess what, {who} is going to stay the night next week on the way back from {detail}! We haven't had a whole evening to talk in ages. Only snag is that I said yes before remembering there's no spare bed."
      formal: "I have invited {who} to stay for a night next week on {his} return from {detail}, although I have no spare bed to offer."
      plain: "Next week {who} will stay one night with me on the way back from {detail}. We have not had a long talk in ages. But I have no spare bed."
      reply: "The welcome matters more than the furniture. Is there enough floor for one person to stretch out?"
    follow:
      terse: "Just about."
      casual: "Just, if I move a few things and nobody opens the door."
      formal: "There is, with a little rearrangement."
      plain: "Yes, if I move a few things."
      reply: "Then you have a guest room. For one night, {advice}."
    feeling:
      terse: "So excited to have {him} here."
      casual: "I'm excited like it's a school holiday."
      formal: "I am very excited at the prospect."
      plain: "I am so excited about the visit."
      reply: "It's a lovely thing to look forward to. The best talk often comes after the light's out."
    asks:
      arrive:
        want: to know what a tired traveller wants first
        terse: "What will {he} want on arrival?"
        casual: "What's the nicest thing to have ready when {he} staggers in?"
        formal: "What would a weary traveller most appreciate?"
        plain: "What should I have ready when {he} arrives?"
        reply: "A drink, a wash and somewhere to charge a phone, in that order. Hold the questions for a quarter of an hour."
      meal:
        want: a meal that can wait for a late arrival
        terse: "Food that can wait if {he}'s late?"
        casual: "Who knows when {he}'ll get in. What do I feed {him}?"
        formal: "Which meal would tolerate an uncertain arrival?"
        plain: "I don't know what time {he} will come. What can I feed {him}?"
        reply: "Something quick that you finish once {he}'s there, with the chopping done beforehand. Keep fruit and bread out to bridge the gap."
      private:
        want: a way to give a guest some privacy
        terse: "Privacy in a small space?"
        casual: "How do I give {him} a bit of privacy with so little room?"
        formal: "How can I afford {him} some privacy?"
        plain: "There is little room. How can I give {him} some privacy?"
        reply: "String up a sheet, clear one spot for {his} bag and find a ten-minute errand when {he} needs to change."
      talk:
        want: a good question to get us really talking
        terse: "Good question for catching up?"
        casual: "What do I ask to get past 'so, how's everything'?"
        formal: "Which question might lead to a real conversation?"
        plain: "What can I ask to start a really good talk?"
        reply: "'What's been taking up most of your head lately?' It skips the routine news and gets to what {he}'d really like to talk about."
    closing:
      terse: "Great. Counting days."
      casual: "Brilliant. Off to move furniture far too early."
      formal: "Thank you. I will begin preparing."
      plain: "Good. I will go and make some space."
      reply: "Have a wonderful time, and don't plan much for the next morning."

  - id: relationships.wandering_object
    need: environmental
    with: neighbour
    where: [home]
    emotion: confusion
    label: seeing my neighbour put something at my door for the third time
    summary: Could not work out why {name} keeps moving a {detail} to my door.
    thought: Is it a gift, a hint or a declaration of war?
    implicit: [directness, pace]
    detail:
      values: [flowerpot | plant pot, bin | dustbin | trash can, doormat | mat, brick, watering can, plastic chair | chair]
      questions:
        - What kept reappearing at my door, put there by my neighbour?
        - Three times my neighbour left something at my door that wasn't mine. What was it?
    advice: [knock and ask whose it is, mention it with a smile next time you meet, carry it over and ask where it should live, send a photo of it with a friendly question]
    opening:
      terse: "Saw {who} put a {detail} by my door {when}. Third time. Not mine."
      casual: "There's a {detail} that keeps appearing by my door. It isn't mine, so I move it away, and back it comes. Then {when} I saw {who} carefully putting it there. That's three rounds now, without a word spoken."
      formal: "A {detail} that is not mine has three times been placed at my door. I saw {who} doing it {when}, and cannot think why."
      plain: "A {detail} keeps turning up by my door, but it is not mine. I have moved it away three times. Then {when} I saw {who} putting it there."
      reply: "That's a puzzling thing to keep finding at your door. Is {he} friendly otherwise?"
    follow:
      terse: "Perfectly friendly."
      casual: "All smiles! That's what makes it so strange."
      formal: "Entirely so, which deepens the mystery."
      plain: "Yes, always friendly. That is what is strange."
      reply: "Then {he} may think it's yours and be trying to return it. Before it happens a fourth time, {advice}."
    feeling:
      terse: "Baffled. No idea what {he} means by it."
      casual: "I'm so confused. I've lain there trying to decode it."
      formal: "I am wholly perplexed."
      plain: "I am confused. I can't work out what it means."
      reply: "With no words to go on, every theory fits. The real answer will probably take five seconds."
    asks:
      hint:
        want: to know whether it could be a hint
        terse: "Could it be a hint?"
        casual: "Could {he} be trying to tell me something?"
        formal: "Might it be intended as a hint?"
        plain: "Is {he} trying to tell me something?"
        reply: "At most, {he} may mean that it's in the way. Pointed hints usually come with a cooler greeting, and you haven't had that."
      owner:
        want: to know what to do if nobody owns it
        terse: "If it's nobody's?"
        casual: "What if it turns out to belong to neither of us?"
        formal: "What should we do if it has no owner?"
        plain: "What if it does not belong to either of us?"
        reply: "Ask the nearest households and give it a week. After that, whoever has a use for a {detail} can adopt it."
      shared:
        want: a way to agree on the space between our doors
        terse: "How to agree on shared space?"
        casual: "How do neighbours sort out whose bit is whose without a treaty?"
        formal: "How might we agree on the use of the space between us?"
        plain: "How can neighbours agree on whose space is whose?"
        reply: "Stand there together and ask what {he} needs kept clear. Then say what you need kept clear. Two small rules are usually enough."
      gift:
        want: a polite way to decline if it is a present
        terse: "If it's a gift I don't want?"
        casual: "Oh no, what if it's a present and I've rejected it three times?"
        formal: "If it proves to be a gift, how do I decline it?"
        plain: "What if it is a gift and I keep pushing it away?"
        reply: "Laugh, explain you thought it was lost, and thank {him} for the thought. Then say you haven't a good spot for it."
    closing:
      terse: "I'll just ask."
      casual: "Okay, I'll try using words. Radical."
      formal: "Thank you. I will seek an explanation."
      plain: "All right, I will just go and ask."
      reply: "You may both be a little sorry when the game ends."

  - id: relationships.forgot_to_help_carry
    need: physical
    with: friend
    where: [home]
    emotion: remorse
    label: the heavy job I left my friend to do alone
    summary: Forgot a promise to help {name} carry a {detail}.
    thought: I was lying down doing nothing at that very moment.
    implicit: [directness, technology]
    detail:
      values: [cupboard | cabinet, mattress, water drum | drum | barrel, desk, fridge | refrigerator, sofa | couch]
      questions:
        - What did my friend end up carrying alone because I forgot to come?
        - I broke a promise to help with some lifting. What was the load?
    advice: [take over the heavy chores for a few days, bring round a meal so there's no cooking to do, do the next shopping trip and carry it all, go and finish whatever is left of the job]
    opening:
      terse: "Forgot to help {who} move a {detail} {when}. Now {he}'s aching from doing it alone."
      casual: "I promised {who} I'd help shift a {detail} {when}, and it went completely out of my head. So {he} waited an hour, then wrestled it alone, and now {he}'s aching all over. I was having a lie-down."
      formal: "I had promised to help {who} move a {detail} {when} and forgot entirely. In the end {he} managed alone, and is now stiff and sore."
      plain: "I promised to help {who} move a {detail} {when}, but I forgot. {he} waited an hour and then moved it alone. Now {he} is sore all over."
      reply: "An honest lapse, with a real cost to {him}. Have you said sorry yet?"
    follow:
      terse: "Yes. Got a flat 'it's fine'."
      casual: "Straight away. I got a very flat 'it's fine'."
      formal: "I have, and was told rather flatly that it was fine."
      plain: "Yes, at once. The answer was 'it's fine', but it sounded cold."
      reply: "Then some practical help will say more than another apology. If {he}'ll let you, {advice}."
    feeling:
      terse: "Feel awful. My fault."
      casual: "I feel so guilty. There's no way {he}'d have forgotten me."
      formal: "I am very sorry indeed to have failed {him}."
      plain: "I feel guilty. {he} would never forget me like that."
      reply: "One forgotten promise doesn't make you a bad friend. You'll feel better once you've done something to help."
    asks:
      ache:
        want: to know what would ease the aching
        terse: "What helps the aches?"
        casual: "What's good for someone who's fought a {detail} and lost?"
        formal: "What might relieve {his} soreness?"
        plain: "What helps someone who is sore from moving a {detail}?"
        reply: "Warmth and gentle movement, with no more lifting for a few days. Severe pain, numbness, leg weakness or bladder trouble needs urgent care."
      remember:
        want: a way to stop forgetting promises
        terse: "How to stop forgetting?"
        casual: "How do I make sure a promise never falls out of my head again?"
        formal: "How can I avoid forgetting such commitments?"
        plain: "How do I make sure I never forget a promise again?"
        reply: "Set a phone alarm while the person is still in front of you, timed for when you'd need to leave."
      fine:
        want: to know whether to take it's fine at face value
        terse: "Is 'fine' really fine?"
        casual: "Do I believe the 'fine' or not?"
        formal: "Should I take {his} reassurance at face value?"
        plain: "Should I believe that it is really fine?"
        reply: "Take it to mean that it will be fine in time. Let {him} be a bit cool without asking for more reassurance."
      excuse:
        want: to know whether to explain why I forgot
        terse: "Explain why, or not?"
        casual: "Would it help to explain how it slipped my mind?"
        formal: "Would an explanation improve matters?"
        plain: "Would it help to explain why I forgot?"
        reply: "Explain only if {he} asks. 'I forgot and you paid for it' shows you understand, while a long account moves the attention to you."
    closing:
      terse: "Going to make it up to {him}."
      casual: "Right. I'm {his} personal porter until further notice."
      formal: "Thank you. I will make amends."
      plain: "I will do all {his} carrying from now on."
      reply: "Turn up five minutes early when you do. That will say a lot."

  - id: relationships.friend_spoke_up
    need: psychological
    with: friend
    where: [outdoors, transit, shop, cafe]
    when: {hours: [7, 22]}
    emotion: admiration
    label: the time my friend stood up for someone being mocked
    summary: Watched {name} calmly defend a man who was being mocked for his {detail}.
    thought: I was still deciding whether it was my business.
    implicit: [directness, detail]
    detail:
      values: [accent, stammer | stutter, shoes | footwear, handwriting, old phone | phone, height]
      questions:
        - What was the man being mocked for when my friend stepped in?
        - My friend stopped a group making fun of someone. What were they picking on?
    advice: [go and stand beside the person targeted, change the subject loudly and firmly, be the second voice as soon as anyone objects, ask the joker to explain what's funny]
    opening:
      terse: "People mocked a man's {detail} {when}. Then {who} calmly stopped it."
      casual: "A few people were making fun of a man's {detail} {when}, and everyone was sort of smiling at the floor. Then {who} said, quite quietly, 'That's enough now.' And it was! I'd just been standing there."
      formal: "When some people began mocking a man's {detail} {when}, {who} put a stop to it with a few quiet words, while I stood by."
      plain: "Some people were making fun of a man's {detail} {when}. Then {who} quietly told them that was enough, and they stopped. I had just stood there."
      reply: "Being the first to speak up is hard. Would you like to be able to do that yourself?"
    follow:
      terse: "Yes. Not that brave though."
      casual: "I would, but I need a beginner's version."
      formal: "I would, though I doubt I could be so direct."
      plain: "Yes, but I need an easy way to start."
      reply: "There are smaller moves that work. Next time, provided it feels safe, {advice}."
    feeling:
      terse: "Really admire {him}."
      casual: "I admire {him} so much. I saw a whole new side."
      formal: "My admiration for {him} has grown considerably."
      plain: "I admire {him} a lot for doing that."
      reply: "It's a fine thing to be impressed by someone you already know well."
    asks:
      tell:
        want: a way to tell my friend what it meant
        terse: "How do I tell {him} I was impressed?"
        casual: "How do I tell {him} it was great without getting soppy?"
        formal: "How might I express my respect to {him}?"
        plain: "How do I tell {him} it was a good thing to do?"
        reply: "'I keep thinking about what you did for that man. I was glad to be your friend.' Then let {him} shrug it off."
      silent:
        want: to understand why everyone stayed silent
        terse: "Why did we all stay quiet?"
        casual: "None of us liked it, so why did we all just stand there?"
        formal: "Why did the rest of us remain silent?"
        plain: "None of us liked it. Why did we all keep quiet?"
        reply: "Each person checks the others' faces, sees no objection and concludes they're alone. One voice breaks that spell."
      man:
        want: to know what to say to the man afterwards
        terse: "If I see the man again?"
        casual: "Should I say something to the man if I run into him?"
        formal: "What should I say if I meet the man again?"
        plain: "Should I say something if I see that man again?"
        reply: "Greet him warmly, as you would anyone else. If you're alone, 'That was out of line the other day' is enough."
      unsafe:
        want: to know when stepping in is unsafe
        terse: "When is it unsafe to step in?"
        casual: "When's it wiser to keep my mouth shut?"
        formal: "In what circumstances should one not intervene?"
        plain: "When is it safer to say nothing?"
        reply: "Don't step in when there are threats, weapons or people out of control. Then keep your distance, fetch help and check on the person afterwards."
    closing:
      terse: "Good friend to have."
      casual: "Thanks. I do pick good friends, I'll say that for me."
      formal: "Thank you. I hope to do as well one day."
      plain: "Thank you. I am lucky to have such a friend."
      reply: "Now that you've seen it done, you'll find it easier to speak up yourself."

  - id: relationships.neighbour_smoke
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    with: neighbour
    where: [home]
    when: {hours: [8, 20]}
    emotion: nervousness
    label: working up to speak to my neighbour about the smoke
    summary: Worked up to asking {name} to stop burning {detail} so close by.
    thought: One wrong sentence and it is ten years of not saying hello.
    implicit: [directness, evidence]
    detail:
      values: [leaves | leaf, cardboard | boxes, wood scraps | wood, weeds, incense, charcoal]
      questions:
        - What was my neighbour burning when I had to go and say something?
        - Smoke from my neighbour kept drifting into my home. From burning what?
    advice: [ask for a warning so you can close up first, suggest a spot further from your side, invite your neighbour in to smell it, propose one agreed time in the week for it]
    opening:
      terse: "Smoke coming in again, {who} burning {detail}. About to go and say something."
      casual: "For the fourth time this week {who} is burning {detail} and the smoke's coming straight into my place. Even my pillow smells of it. I've decided to go and say something, and have got as far as my own door."
      formal: "Smoke is once again entering my home because {who} is burning {detail}. I have resolved to speak to {him}, but have not yet gone."
      plain: "For the fourth time this week, {who} is burning {detail}. The smoke comes right into my home. I have decided to go and say something."
      reply: "It's a fair thing to raise. Do you think {he} knows where the smoke ends up?"
    follow:
      terse: "Probably not."
      casual: "Probably no idea. It all blows away from {him}."
      formal: "I doubt that {he} has any idea."
      plain: "I don't think so. It blows away from {him}."
      reply: "Then you only need to let {him} know, without accusing. Greet {him} as usual, explain, and {advice}."
    feeling:
      terse: "Nervous it'll turn sour."
      casual: "I'm nervous. You can't exactly avoid a neighbour afterwards."
      formal: "I am nervous of giving lasting offence."
      plain: "I am nervous, because I have to go on living next door."
      reply: "Caring about that will show in your voice. Most such talks are over in two friendly minutes."
    masked:
      - "I can live with one short visit. <<My shoes have been on and off again, because this could turn into a quarrel and I am not brave>>."
      - "Four times in a week is a lot of smoke. Your neighbour may not know where it goes."
    asks:
      angry:
        want: a plan in case my neighbour takes offence
        terse: "If {he} gets cross?"
        casual: "What do I do if {he} flares up at me?"
        formal: "How should I respond if {he} takes offence?"
        plain: "What do I do if {he} gets angry?"
        reply: "Lower your voice, say 'I just wanted you to know, have a think,' and leave. People often refuse at the door and adjust quietly later."
      health:
        want: to know whether the smoke is harmful
        terse: "Is the smoke harmful?"
        casual: "Is breathing this bad for me, or just unpleasant?"
        formal: "Does such smoke pose a risk to health?"
        plain: "Is it bad for me to breathe this smoke?"
        reply: "Any smoke irritates the lungs, especially for children, older people and anyone with asthma. Get medical help for wheezing or a tight chest."
      smell:
        want: a way to get the smell out of my things
        terse: "Getting the smell out?"
        casual: "How do I stop everything I own smelling of it?"
        formal: "How can I remove the odour from my belongings?"
        plain: "How do I get the smell out of my things?"
        reply: "Once the air is clear, open up and hang bedding outside. Wash what you can and wipe hard surfaces with a damp cloth."
      again:
        want: to know what to do if nothing changes
        terse: "And if nothing changes?"
        casual: "Say {he} smiles and carries right on. What then?"
        formal: "What is my next step if it continues?"
        plain: "What if {he} agrees but keeps on burning?"
        reply: "Remind {him} once, kindly. After that, ask someone you both respect to have a word before going to any authority."
    closing:
      terse: "Going now."
      casual: "Okay. Door, path, smile, sentence. Going."
      formal: "Thank you. I will go while I have the resolve."
      plain: "All right, I am going over there now."
      reply: "Good luck. It's much easier to raise it now than after months of putting up with it."
