attributes:
  - id: wind_down
    domains: [mental_health]
    label: how I wind down before bed
    cues: [wind down, wind-down, unwind before bed]
    values: [a foot soak | foot soak | soaking my feet | foot bath, the radio | radio, stargazing | star gazing | looking at the stars, slow breathing | breathing exercises | deep breathing, a hand massage | hand massage, meditation | meditating, podcasts | podcast, old photos | photos | photographs]
    stated:
      - ["I wind down before bed with {value}.", "Doing the same quiet thing each night is half the benefit. After a while the body takes it as notice that the day is over."]
      - ["My bedtime wind-down is ten minutes with {value}, and I get quite grumpy when anything interrupts it. Is it unreasonable to guard it like that?", "Ten minutes is a modest claim on a whole day. Let people know when it is, and most will happily leave it alone."]
      - ["To unwind before bed I rely on {value}, but on the busiest days, when I need it most, I skip it. Why are people like this?", "Tiredness makes even pleasant things look like tasks. Keep a two-minute version for those nights, so the habit survives until there's more time."]
    passing:
      - ["Right in the middle of my nightly wind-down with {value}, I remembered the name I'd been hunting for all day. Why then?", "Straining for a name keeps the wrong guesses active. Once you relax they fade, and the right one has room to come up."]
    changed:
      - ["Trying a different end to the day: I now wind down with {value}, and it suits me.", "Keep it at roughly the same time each night. The regularity is what turns a pleasant ten minutes into a signal for sleep."]
      - ["On an aunt's advice, I've taken to unwinding before bed with {value}. Annoyingly, she was right.", "Aunts do have a maddening way of being right. You could tell her, though you should expect a good deal more advice to follow."]
      - ["I'd stopped finding {old} relaxing, so I wind down with {value} these days.", "A ritual can get so automatic that your mind carries on working straight through it. Something new holds the attention just enough."]
      - ["I've traded {old} for {value} as my bedtime wind-down. Yawning already, just mentioning it.", "That's a promising review. Keep the lights low afterwards and go to bed on the first wave of sleepiness, before it passes."]
    hypothetical:
      - ["If I were one of those serene people, I suppose I'd end each day with {value}. Can't picture it myself.", "Serene people probably fidget more than they let on. Whatever helps you switch off is the right method, however it looks."]
    planned: ["I'm thinking of winding down with {value} for a change. Haven't tried it yet.", "Give it several nights if you do. The first is mostly spent wondering whether it's working, which isn't very restful."]
    called_off: ["Never got round to ending the day with {value}, and I've let the idea go. Bedtime is as it was.", "If a way of relaxing starts to feel like a chore, it's best dropped. Your usual routine will do nicely."]
    questions:
      current: ["How do I wind down before bed these days?", "What's my current bedtime wind-down?", "What do I now use to unwind at the end of the day?"]
      past: ["As of {date}, how did I wind down before bed?", "As of {date}, what was my bedtime wind-down?"]

  - id: exercise
    domains: [sport_health]
    label: what I do for exercise
    cues: [regular exercise, for exercise]
    values:
      - yoga
      - tai chi | taichi | taiji
      - brisk walking | walking | brisk walks
      - dancing | dance
      - stair climbing | climbing stairs | stairs
      - shadow boxing | shadowboxing
      - aerobics
      - {value: jogging, aliases: [running], who: {age: [18, 68]}}
    stated:
      - ["For exercise I do {value}. Nothing heroic.", "Unheroic and regular is the combination that works. The biggest health gains come from the step between doing nothing and doing something."]
      - ["My regular exercise is {value}, and the first five minutes feel dreadful every single time, after which I'm fine. Is that how it is for everyone?", "For many, as the body takes a few minutes to warm up, so start more gently. Chest pain or dizziness is different: stop and get it checked."]
      - ["A few times a week I do {value} for exercise, and I can't tell whether it's making any difference. What should I be looking for?", "Notice ordinary things: carrying shopping, getting up from a low seat, how soon your breath settles. Those improve well before anything shows in a mirror."]
    passing:
      - ["A small boy copied my every move during my regular {value} session, with a completely straight face. Was I being mocked?", "More likely studied. Small children copy whatever looks interesting, and the straight face suggests he was taking his training very seriously."]
    changed:
      - ["I've switched to {value} for exercise and discovered several new muscles.", "Unfamiliar movement does that, and the soreness usually peaks around the second day. Go gently until it eases, and stop if you feel a sharp pain."]
      - ["Got talked into one session of {value}, and it's now my regular exercise.", "Wanting to go back is the best sign there is. Build up a little each week, so that your joints have time to adjust."]
      - ["Was bored stiff with {old}, so my regular exercise is {value} now.", "Boredom ends more routines than difficulty does, so it was sensible to act on it. Some of your fitness will carry straight over."]
      - ["Left {old} behind and took up {value} as my exercise. Humbling to be a beginner.", "Fitness is quite specific to the activity, so everyone feels that. The first month usually brings the quickest improvement you'll ever see."]
    hypothetical:
      - ["If I had a twin to send in my place, I might sign up for {value}. Otherwise, no.", "The twin would get all the benefit, unfortunately. Sticking with exercise you're willing to turn up for in person is the better deal."]
    planned: ["Considering {value} as my regular exercise. So far it's all talk.", "Try ten easy minutes and see how you feel the next day. That will tell you more than any amount of weighing it up."]
    called_off: ["The switch to {value} never happened, and I've stopped pretending it will. Same exercise as before.", "You're still moving, which is the part that matters. A routine you keep beats a more interesting one that stays in the planning."]
    other:
      - ["{who} does {value} for exercise and has become a bit of a preacher about it.", "Feeling better makes people want to spread the word. Tell {him} it's clearly doing {him} good, and the sermon may end there."]
      - ["To keep fit, {who} has a regular {value} routine. How do I cheer {him} on without nagging?", "Ask what {he} enjoys about it, and never whether {he} has done it yet. Interest feels like support, while checking feels like supervision."]
    questions:
      current: ["What do I do for regular exercise now?", "What's my current form of exercise?", "How am I keeping fit these days?"]
      past: ["As of {date}, what did I do for exercise?", "As of {date}, what was my regular way of keeping fit?"]
      other: ["What does my {role} do for exercise?", "How does my {role} keep fit?"]

  - id: saving_for
    who: {means: [low, middle]}
    domains: [money]
    label: what I'm saving up for
    cues: [saving up for, saving for, savings jar]
    values: [mattress, sewing machine, wristwatch | wrist watch, pressure cooker, armchair, water filter | water purifier, wardrobe, blender | mixer]
    stated:
      - ["I'm saving up for a {value}. Slowly.", "Slowly still gets there. Keep that money apart from the rest, since savings with a name on them are much harder to spend."]
      - ["Whatever is left at the end of the week goes towards a {value} I'm saving for, and some weeks that's nothing at all. Any better method?", "Put a small fixed amount aside when money comes in, before any spending. Even a tiny sum taken first usually beats waiting for leftovers."]
      - ["The shop keeps offering instalments on the {value} I'm saving up for, and my patience is wearing thin. How do I tell if it's a bad deal?", "Multiply the payment by the number of payments and add any fees. The gap between that and the cash price is what you'd pay extra to have it now."]
    passing:
      - ["Found a torn banknote in the jar where I'm saving for a {value}. Is it still worth anything?", "Usually, yes. Banks will generally exchange a damaged note if more than half of it is there, so take along all the pieces."]
    changed:
      - ["Change of target: I'm now saving up for a {value}.", "What you've put by so far gives you a head start. Check the price in two or three places so you know what you're aiming at."]
      - ["Had a hard look at what I'd really use, and my savings are going towards a {value} now.", "That's the right test. It's one of the quiet benefits of saving first that you get time to change your mind for free."]
      - ["Decided I can live without the {old}. I'm saving for a {value} these days.", "Good to discover that before paying for it. If the {value} still appeals in a month, you can be fairly sure of this one."]
      - ["The money I'd put by for the {old} has been reassigned. I'm saving up for a {value} now.", "Then you aren't starting from nothing. Label the money with the new goal, and you'll be less tempted to dip into it."]
    hypothetical:
      - ["If money fell from the sky, I might get a {value} as well. It isn't on my real list.", "It's handy to keep the daydreams separate from the real list. Saving for a single thing at a time gets you there much sooner."]
    planned: ["I'm thinking about putting my savings towards a {value}. Haven't made up my mind.", "For a couple of weeks, note each time you'd have been glad of one. A short tally will settle it better than the shop display."]
    called_off: ["Thought better of the {value}. My savings are going where they were always going.", "Then the original goal has passed a useful test. Nothing was spent on the other idea, so you're as close as you ever were."]
    other:
      - ["{who} is saving up for a {value} and refuses all offers of help.", "Getting there unaided may be part of what {he} wants. You could keep an eye out for a good price, which is help that's easy to accept."]
      - ["Every spare coin {who} gets is going towards a {value}. Such discipline.", "A definite goal makes it much easier. Suggest free things when you meet, and {he} won't have to choose between your company and the fund."]
    questions:
      current: ["Which item am I saving up for now?", "What purchase are my savings currently going towards?", "What thing am I putting money aside to buy these days?"]
      past: ["As of {date}, which item was I saving up for?", "As of {date}, what purchase was I putting money aside for?"]
      other: ["What is my {role} saving up for?", "Which purchase is my {role} putting money aside for?"]

  - id: cause
    who: {means: [middle, high]}
    domains: [money, elder_care]
    label: which good cause I give to
    cues: [cause I give to, cause I support, small donation]
    values: [orphanage | children's home, animal shelter | animal rescue, food bank | foodbank, eye hospital | eye clinic, literacy project | literacy, tree-planting group | tree planting | tree-planting, hospice, night shelter | homeless shelter]
    stated:
      - ["The cause I give to is a local {value}.", "Giving locally has the advantage that you can see what comes of it. Small organisations also tend to notice every regular supporter."]
      - ["When I can spare a little, it goes to a {value}. That's the one cause I support, and the amounts are tiny. Does it really help?", "Yes. Many small gifts are what keep such places steady, and money with no conditions attached pays for the dull essentials that others overlook."]
      - ["Since I already give what I can to a {value}, I have to turn other collectors down, and I never know what to say. Any wording?", "Try saying that you've chosen one cause and put everything there, then wish them luck. It's true, it's friendly, and it leaves nothing to argue with."]
    passing:
      - ["Ran into an old acquaintance while dropping off my usual small donation at the {value}, and blanked on her name. What should I have done?", "Offer your own name first, as though she might have forgotten. People nearly always answer with theirs, and everyone's dignity survives."]
    changed:
      - ["After meeting the people who run it, I've made a {value} the cause I give to.", "Meeting them is about the best check there is. Ask what they're shortest of, since the answer is often something unglamorous and cheap."]
      - ["My bit of giving goes to a {value} now. Felt like time for a change.", "There's no shortage of good places for it. Pay them directly where you can, so that none of it is lost along the way."]
      - ["The {old} found a big sponsor, so the cause I support now is a {value}.", "Good news for them, and sensible of you. A small gift goes furthest where there are few other people giving."]
      - ["Moved my small donation from the {old} to a {value}. Should I feel bad?", "No. What you gave before has already done some good, and a gift was never a promise to continue for ever."]
    questions:
      current: ["Which good cause do I give to now?", "What kind of organisation currently gets my donations?", "Where does my bit of charity money go these days?"]
      past: ["As of {date}, which good cause was I giving to?", "As of {date}, what kind of organisation got my donations?"]

  - id: thinking_spot
    domains: [mental_health]
    label: where I go to think
    cues: [thinking spot, go to think]
    values: [footbridge | bridge, pond, doorstep | front step, water tower, old well, playing field | sports field, cemetery | graveyard, big tree | tree]
    stated:
      - ["My thinking spot is by the {value}.", "It helps to have a place set aside for that. After enough visits, simply arriving there starts to put your thoughts in order."]
      - ["When something needs working out, I go and sit by the {value}. It's my thinking spot. Why should a problem look different there than it does indoors?", "Indoors you're surrounded by reminders of things to do. A change of view and nothing to attend to lets the mind wander to new angles."]
      - ["All my best ideas come at my thinking spot by the {value}, and they've evaporated by the time I'm back inside. How do I hang on to them?", "Say them into your phone's voice recorder before you get up. One sentence is usually enough to bring the whole thought back later."]
    passing:
      - ["Got bitten all round the ankles down by the {value}, where I always go to think. What helps the itching?", "Wash the bites and hold a cold, wet cloth on them for ten minutes. Try not to scratch, and get advice if you become feverish."]
    changed:
      - ["Found a better thinking spot. I go and sit by the {value} now.", "A good one is worth having. Try it at a few different times of day, since most places have an hour when they're at their best."]
      - ["Sat down for a rest by the {value}, solved two problems, and have made it my thinking spot.", "Two problems on the first visit is a very good start. Don't hold it against the place if some days produce nothing."]
      - ["Too many people kept finding me by the {old}, so I go to think by the {value} now.", "That's the trouble with being known to sit somewhere. Be a little vague about the new place and it should last longer."]
      - ["My thinking spot has moved from the {old} to the {value}. Same worries, different view.", "A different view is sometimes all that a worry needs. Somewhere new can stop your thoughts going round in the same circles."]
    questions:
      current: ["Where's my thinking spot these days?", "Where do I now go when I need to think?", "Which place do I currently sit by to work things out?"]
      past: ["As of {date}, where was my thinking spot?", "As of {date}, where did I go to think things over?"]

  - id: habit_to_break
    domains: [mental_health, sport_health]
    label: which habit I'm trying to break
    cues: [habit I'm trying to break, bad habit]
    values: [nail biting | biting my nails | nail-biting, slouching | bad posture, knuckle cracking | cracking my knuckles, interrupting | interrupting people, mumbling, pen chewing | chewing pens, leg jiggling | jiggling my leg | leg shaking, swearing | cursing]
    stated:
      - ["The habit I'm trying to break is {value}.", "Start by just noticing when it happens, without scolding yourself. Most habits have two or three favourite moments, so concentrate on those."]
      - ["I'm working on one bad habit, {value}, and the trouble is that I'm well into it before I notice. How do you catch something that automatic?", "Ask someone you like to give a discreet signal, and keep a tally for a week. You'll find yourself noticing earlier and earlier."]
      - ["Managed four good days in my campaign against {value}, the habit I'm trying to break, then slipped badly. Does that put me back at the start?", "No, those four days of practice still count. A single lapse makes little difference, provided you carry on the next day as though it hadn't happened."]
    passing:
      - ["Saw myself in a wedding video, and there was the {value} I'm trying to cure, plain as day. Does everyone hate seeing themselves on film?", "Nearly everyone. You're used to a mirror, so the real view looks wrong, and the other guests will be busy wincing at themselves."]
    changed:
      - ["New self-improvement target: the habit I'm trying to break now is {value}.", "One at a time is the right way to do it. Decide what you'll do in its place, as replacing a habit is easier than simply stopping."]
      - ["A blunt remark from a cousin has changed my priorities. The bad habit I'm tackling now is {value}.", "Blunt cousins have their uses. Since this one is so observant, you could ask them to mention it when they see improvement too."]
      - ["Pretty much beaten the {old}, so I've moved on to my next bad habit, {value}.", "Well done, that takes persistence. Whatever worked the first time is the place to start, and you now have proof that you can do it."]
      - ["Called a truce with {old}. The habit I'm trying to break these days is {value}.", "Choosing your battles is allowed. Getting better at catching yourself in one habit often makes the other easier when you return to it."]
    questions:
      current: ["Which habit am I trying to break now?", "What bad habit am I currently working on?", "Which of my habits am I tackling these days?"]
      past: ["As of {date}, which habit was I trying to break?", "As of {date}, what bad habit was I working on?"]
