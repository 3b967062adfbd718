storylines:
  - id: dining.going_vegetarian
    title: the attempt to give up meat
    goal: give up meat
    who: {diet: [meat]}
    weight: 0.7
    stages:
      - id: start
        summary: Decided to try cutting out meat, a few days a week at first.
        emotion: curiosity
        thought: I keep saying I could. Could I?
        next: {middle: 1}
        talk:
          - terse: "Thinking of giving up meat. Want to try properly."
            casual: "Don't laugh, but I want to have a go at giving up meat. It's been rattling round my head for months, and I've run out of reasons to keep putting it off. I haven't told anyone else yet."
            formal: "I have been considering giving up meat for some months, and I have decided that I would like to make a serious attempt at it."
            reply: "It's a change you can try on for size before committing. What started you thinking about it?"
          - terse: "Saw a lorry of caged chickens. Stuck with me."
            casual: "I got stuck behind a lorry full of caged chickens, and one of them looked at me. That was it, really."
            formal: "I saw a lorry loaded with caged chickens, and the sight has stayed with me."
            reply: "One clear picture often does more than any argument. Begin with the meat-free meals you already like, and simply have them more often."
          - terse: "Will I get enough protein?"
            casual: "Everyone's going to ask about protein, so you'd better tell me the answer."
            formal: "Will I be able to obtain enough protein without it?"
            reply: "Yes, if something takes the meat's place. Have beans, lentils or soya at most meals, and count any eggs or dairy you eat as extra help."
          - terse: "All my best childhood meals had meat. Will miss those."
            casual: "What gives me pause is that every happy meal I remember from childhood had meat in the middle of it. I'd hate to lose those."
            formal: "My hesitation is that the meals I remember most fondly from childhood all contained meat."
            reply: "Much of what you remember is the seasoning, the smell and who was at the table. Try making one of those dishes with everything the same except the meat, and see how much comes back."
      - id: middle
        after_days: [30, 60]
        summary: Was eating much less meat, but finding other people's tables hard.
        emotion: annoyance
        thought: The food is easy. It is the questions I cannot digest.
        next: {vegetarian: 3, back: 2}
        talk:
          - terse: "Giving up meat, update: fine at home. Hard as a guest."
            casual: "Report from the giving-up-meat front. At home it's going surprisingly well. It's other people's homes that undo me, where somebody's been cooking since dawn and is standing over me with a ladle, looking wounded."
            formal: "My attempt to give up meat is going well at home, but I am finding it much harder when I eat as someone's guest."
            reply: "Other people's tables are where most attempts wobble. What happens when you decline?"
          - terse: "Aunt picked the meat out, said 'there'. I ate it."
            casual: "My aunt fished the pieces out of my bowl with her fingers and said 'there, vegetables'. So I ate it."
            formal: "An aunt removed the meat from my portion and declared the problem solved, so I ate it."
            reply: "In her own mind, she met you halfway. Tell hosts a day ahead and offer to bring a dish, so that nobody is refused at the table."
          - terse: "Any vitamins to watch?"
            casual: "She also says I'll fade away. Is there anything I really could run short of?"
            formal: "Are there any nutrients that I should be careful about?"
            reply: "Iron and B12. Eat pulses and greens with something sour, and get B12 from dairy, eggs or a supplement. Lasting tiredness is worth a blood test."
      - id: vegetarian
        after_days: [45, 100]
        sets: {diet: vegetarian}
        goal: achieved
        summary: Stopped eating meat altogether and became a vegetarian.
        emotion: pride
        thought: Somewhere along the way it stopped being an effort.
        talk:
          - terse: "Done with meat for good. I'm a vegetarian now."
            casual: "Remember my wobbly attempt at giving up meat? Well, I'm a vegetarian now. Properly. Somebody asked me at a meal and it just came out, with no 'trying to be' in front of it, and I realised it was true."
            formal: "You may recall that I was trying to give up meat. I have now stopped entirely, and I am a vegetarian from here on."
            reply: "Congratulations, that's a real change, made one meal at a time. How has your aunt taken it?"
          - terse: "Made me my own pot. Complained throughout."
            casual: "She made me a separate little pot, complaining the entire time, and then everybody else wanted some."
            formal: "She prepared a separate pot for me, although she complained throughout."
            reply: "A pot of your own is full recognition, whatever the commentary. Praise it lavishly and it will be there every time."
          - terse: "What if I eat some by accident?"
            casual: "One thing nags at me. Sooner or later somebody's soup will have meat hiding in it. Am I back to zero then?"
            formal: "If I should eat some meat unknowingly, would that undo what I have achieved?"
            reply: "It wouldn't undo anything, and it happens to nearly every vegetarian. When others cook, ask about the stock and the cooking fat, which people often forget to count as meat."
          - terse: "Still miss the savoury taste sometimes."
            casual: "I do still get a pang when I smell a grill. Is there a cure?"
            formal: "I occasionally miss that deep savoury flavour."
            reply: "Much of that is browning and smoke. Char your onions, tomatoes or mushrooms darker than feels polite, and you'll get a good deal of it back."
      - id: back
        after_days: [40, 90]
        goal: dropped
        summary: Gave up the attempt to go without meat, but kept some new dishes.
        emotion: disappointment
        thought: I wanted to eat from the same pot as everyone else.
        talk:
          - terse: "Called off giving up meat. Still eating it."
            casual: "I owe you an ending to the giving-up-meat story, and it's that I haven't. I kept making exceptions until there was more exception than rule, so I've stopped pretending. I eat meat, and that's that."
            formal: "I have decided to abandon my attempt to give up meat. The exceptions had become so frequent that it seemed more honest to stop."
            reply: "You gave it a fair trial, and now you know more than you did. What tipped it?"
          - terse: "Missed sharing the same food as everyone."
            casual: "I missed eating out of the same pot as everybody. Being the special case wore me out."
            formal: "I missed sharing the same food as everyone else at the table."
            reply: "Eating together is a real value too, and you had two good things pulling against each other. There's no disgrace in how it came out."
          - terse: "Still think about those caged chickens."
            casual: "I still think about those chickens on the lorry, you know. I haven't stopped minding."
            formal: "I must admit that I still think about those caged chickens."
            reply: "You can go on caring about them. Eating meat less often, wasting none and choosing better-kept birds when you can afford to are all ways of acting on it."
          - terse: "Kept a few bean dishes, though."
            casual: "I've hung on to three bean dishes I'd never have found otherwise, so there's that."
            formal: "I have at least kept several bean dishes that I discovered."
            reply: "Then part of it stuck without any rule to enforce it. Those will probably be with you for life."
    moods:
      - feeling: determined
        emotion: optimism
        lines: [["Feeling determined about giving up meat today. I'd like to see what I'm made of.", "Put that to use by soaking some beans. A meal already begun is the easiest one to choose."]]
      - feeling: tempted
        emotion: desire
        lines: [["This business of giving up meat is hard when someone nearby is grilling. I'm badly tempted.", "Smoke is unfair advertising. Eat something filling first, and see what you think afterwards."]]
      - feeling: lonely
        emotion: sadness
        lines: [["Trying to go without meat feels a bit lonely when nobody around me sees the point.", "Meals are where we belong to people, so that makes sense. Cooking one good dish for everybody might narrow the gap."]]
      - feeling: inspired
        emotion: excitement
        lines: [["The no-meat experiment has me inspired today. I keep looking at vegetables and getting ideas.", "Take home one you've never cooked and ask the seller what they do with it."]]

  - id: dining.learning_from_an_elder
    title: the cooking lessons with an old cook
    goal: learn the old feast dishes
    who: {age: [18, 75]}
    stages:
      - id: start
        summary: Persuaded a retired wedding cook to teach the old feast dishes.
        emotion: excitement
        thought: When she goes, all of that goes, unless somebody stands next to her.
        next: {middle: 1}
        talk:
          - terse: "An old wedding cook nearby has agreed to teach me her feast dishes."
            casual: "There's an old woman near us who cooked for every wedding round here for forty years, and nobody's ever learnt her dishes. I asked if she'd teach me. She looked at my hands for a long time and said I could come."
            formal: "An elderly woman nearby, who used to cook for local weddings, has agreed to teach me the feast dishes for which she was known."
            reply: "That's knowledge you couldn't get from any book. What does she want in return?"
          - terse: "I bring ingredients and wash up."
            casual: "I bring the ingredients, I wash the pots, and I don't have opinions."
            formal: "I am to supply the ingredients and do the washing up."
            reply: "That's how apprentices have always paid. Ask her to come shopping with you once, because how she chooses things is probably half of the recipe."
          - terse: "Ate her food at a wedding once. Never forgot it."
            casual: "I ate her cooking at a wedding years ago, and I couldn't tell you who got married, but I remember every mouthful."
            formal: "I tasted her cooking at a wedding many years ago, and have never forgotten it."
            reply: "Tell her that, and describe the dish as closely as you can. Cooks seldom hear what people remember, and you already have a taste to aim for."
          - terse: "She measures nothing. How do I learn?"
            casual: "She doesn't measure a thing, though. How am I meant to take it in?"
            formal: "She never measures anything. How should I go about learning?"
            reply: "Taste at every stage, and whenever she moves on to the next step, ask what told her it was time. The signals are her measurements."
      - id: middle
        after_days: [30, 70]
        summary: Was finally allowed near the pot, and had the first attempt rejected.
        emotion: embarrassment
        thought: She did not even taste it. She listened to it and said no.
        next: {feast: 3, stopped: 2}
        talk:
          - terse: "Lessons with the old wedding cook: finally allowed to cook. She rejected it."
            casual: "After weeks of chopping for the old wedding cook, I was finally allowed to hold the spoon. I did everything just as she does. She didn't even taste it. She said from across the room that it sounded wrong."
            formal: "In my lessons with the old wedding cook, I was at last permitted to prepare a dish myself. She rejected it without hesitation."
            reply: "Being allowed to fail at her stove is a step up. Did she say what was wrong?"
          - terse: "Onions. Said I was impatient."
            casual: "The onions. She says I stopped when I got bored instead of when they were done."
            formal: "She said that I had been impatient with the onions."
            reply: "Listen to them next time: the hiss turns to a crackle once their water has gone. Give them twice as long as seems reasonable."
          - terse: "Is she always going to be this harsh?"
            casual: "Do you think she even likes me? I've never had one kind word."
            formal: "I do wonder whether she will always be so severe."
            reply: "Possibly, if that's how she was taught. Notice what she lets you do rather than what she says, and tell her if it ever stops being worth it."
      - id: feast
        after_days: [50, 110]
        goal: achieved
        summary: Cooked the old feast dishes for a gathering, and the teacher took a second helping.
        emotion: pride
        thought: She held out her plate again. I will live on that for a year.
        talk:
          - terse: "Cooked the old wedding cook's dishes for thirty people. By myself."
            casual: "I did it! The old wedding cook put me in charge of the food for a gathering, thirty people, all her dishes, and she sat on a chair with her arms folded and didn't get up once. I can make them. They're in my hands."
            formal: "My lessons with the old wedding cook have borne fruit. I prepared her feast dishes for thirty people, without any help from her."
            reply: "From washing her pots to feeding thirty is a long road. What was her verdict?"
          - terse: "'Needs salt.' Then had seconds."
            casual: "She said it needed salt. Then she held out her plate for more, looking the other way."
            formal: "She remarked that it needed salt, and then took a second helping."
            reply: "She has a reputation to keep up, so she had to say something. The second helping was her real verdict."
          - terse: "She gave me her ladle."
            casual: "And afterwards she left her big ladle in my bag. Says she didn't."
            formal: "Afterwards, she made me a present of her ladle."
            reply: "That's your certificate. Keep visiting her, and when somebody asks to learn from you one day, say yes."
          - terse: "Mine tastes slightly different from hers. Does that matter?"
            casual: "Between us, mine doesn't taste exactly like hers, even when I do everything right. Am I losing something she gave me?"
            formal: "My cooking does not taste quite like hers. Am I failing to preserve it?"
            reply: "Hers probably differed a little from her own teacher's. Note down her way while you can still check it with her, and then let your cooking have its own small differences."
      - id: stopped
        after_days: [40, 100]
        goal: dropped
        summary: The cooking lessons ended early when the teacher went to live with her son.
        emotion: sadness
        thought: Two dishes out of twelve. I thought we had time.
        talk:
          - terse: "Cooking lessons are over. The old wedding cook's gone to live with her son."
            casual: "No more cooking lessons. The old wedding cook's son came and took her to live with him, far away, and it was all arranged in a week. It's the right thing for her. I keep walking past her shut door."
            formal: "My lessons have come to an end, as the old wedding cook has gone to live with her son in a distant town."
            reply: "That's sudden, and you've lost her company along with the teaching. How far had you got?"
          - terse: "Two dishes of twelve. Leaving it there."
            casual: "Two dishes out of twelve. I'm leaving it there, it's no good without her at my elbow."
            formal: "I had learnt two of her twelve dishes, and will not attempt the rest without her."
            reply: "That's two of her dishes that won't be lost. Cook them often enough that they stay exact."
          - terse: "Never thanked her properly."
            casual: "I never thanked her properly, that's what gets me. At the last lesson I just washed the pots and said see you next week."
            formal: "I regret that I never thanked her properly while she was here."
            reply: "You didn't know that time was short. There is still a chance to say it, and she may like it best if you name one thing you now do her way."
          - terse: "Should I ring her?"
            casual: "Should I ring her, do you think? We never exactly chatted."
            formal: "Would it be appropriate for me to telephone her?"
            reply: "Do ring her, and have a question about onions ready. In someone else's house she may badly miss being the person who knows."
    moods:
      - feeling: intimidated
        emotion: nervousness
        lines: [["Just thinking about my lessons with the old wedding cook makes me feel intimidated. She sees everything.", "She's had a lifetime's head start. Turning up and paying attention is all that your side requires."]]
      - feeling: fascinated
        emotion: curiosity
        lines: [["I'm fascinated by these lessons with the old wedding cook. There's a reason behind every tiny thing she does.", "Ask who taught her. The stories often explain the steps."]]
      - feeling: clumsy
        emotion: embarrassment
        lines: [["These feast cooking lessons make me feel so clumsy, as if I'd been issued with two left hands.", "Your eye improves before your hands do, so you notice more faults for a while. That gap closes."]]
      - feeling: lucky
        emotion: gratitude
        lines: [["Thinking about the old wedding cook and her lessons, and feeling lucky that I ever dared to ask.", "She may feel the same about being asked, though I doubt you'll get it out of her."]]

  - id: dining.shared_supper
    title: the weekly meal with a neighbour
    with: neighbour
    with_age: [18, 100]
    stages:
      - id: start
        summary: "Agreed with {name} to take turns cooking one meal a week."
        emotion: optimism
        thought: Two pots on two stoves a few steps apart. It did seem silly.
        next: {middle: 1}
        talk:
          - terse: "New arrangement with {who}: one meal together weekly, taking turns to cook."
            casual: "I got talking with {who} about how sick we both are of deciding what to cook, and we've ended up with a pact. One meal a week together, taking turns. I'm not sure we've ever talked for more than ten minutes."
            formal: "I have agreed with {who} that we will share one meal each week, taking it in turns to do the cooking."
            reply: "That's a night off for each of you every fortnight, with company thrown in. Who goes first?"
          - terse: "Me. Thinking {dish}."
            casual: "Me, worse luck. I was thinking {dish}, unless that's too ordinary."
            formal: "I do, and I am thinking of making {dish}."
            reply: "Good, keep it everyday, because the first meal sets the standard for both of you. Check whether there's anything {name} doesn't eat."
          - terse: "Any rules we should set?"
            casual: "Should we have rules, or does that kill it?"
            formal: "Would it be wise to agree on any rules?"
            reply: "Only two: a fixed day, and either of you can skip a week without giving a reason."
          - terse: "Bit embarrassed for {him} to see how I live."
            casual: "It's only just hit me that {he} will see the inside of my home, odd plates and all. I'm a bit embarrassed."
            formal: "I am a little embarrassed at the thought of {him} seeing how I live."
            reply: "Very likely {he} is thinking the same about your visit. Clear two places to sit and leave the rest, which gives {him} permission to do likewise."
      - id: middle
        after_days: [35, 70]
        summary: "The weekly meal with {name} turned into a contest that neither could keep up."
        emotion: nervousness
        thought: There was a garnish. How do I answer a garnish?
        next: {fixture: 3, faded: 2}
        talk:
          - terse: "Weekly meal with {who} has become a contest. Three dishes last time."
            casual: "The weekly meal with {who} is getting out of hand. I added a side dish, so {he} added two, so I did a pudding, and last time there were three dishes and a cloth on the table. It was meant to save effort!"
            formal: "My weekly meal with {who} has turned into something of a competition. On the last occasion there were three separate dishes."
            reply: "An arms race of hospitality, with each of you trying not to look mean. Are you still enjoying it?"
          - terse: "The talk, yes. Not the cost."
            casual: "The talking, very much. The cost and the two days of planning, not at all."
            formal: "I enjoy the conversation, but not the expense."
            reply: "Then {name} very likely feels the same and is waiting for you to blink. Whoever simplifies first does the other a favour."
          - terse: "How do I say it?"
            casual: "How do I call a truce without insulting {his} cooking?"
            formal: "How might I suggest that without giving offence?"
            reply: "Try: 'I like this too much to let it get tiring. One pot each from now on?' Then stick to it on your turn."
      - id: fixture
        after_days: [50, 110]
        summary: "The weekly meal with {name} settled into an easy fixture."
        emotion: joy
        thought: Nobody knocks any more.
        talk:
          - terse: "Weekly meal with {who} is a fixture now. One pot, no fuss."
            casual: "Just realised the weekly meal with {who} has become part of the furniture. We called our truce, it's one pot and whatever's lying about, and last time {he} walked in without knocking and started stirring."
            formal: "The weekly meal with {who} has become a settled custom. We now keep to a single pot, and all the ceremony has gone."
            reply: "So the truce held. What did {he} say when you proposed it?"
          - terse: "'Thank goodness.' Turns out {he}'d been borrowing serving dishes."
            casual: "'Oh, thank goodness.' Turns out {he}'d been borrowing serving dishes to keep up with me!"
            formal: "That it was a great relief, as {he} had been borrowing dishes to keep up."
            reply: "So you were both wearing yourselves out to impress each other. It's a good thing that one of you spoke."
          - terse: "Lived so close all that time and barely spoke."
            casual: "I keep thinking of all that time we lived a few steps apart and only ever nodded. What a waste!"
            formal: "It is strange to think how long we lived so close and scarcely spoke."
            reply: "Many neighbours never get past nodding, because each is waiting for a reason. Cooking gave you one, and all those small greetings probably made it easier to say yes."
          - terse: "That meal's the best part of my week."
            casual: "That meal is the bit of the week I look forward to. Who'd have thought, from so few steps away?"
            formal: "Our meal has become the part of the week that I most look forward to."
            reply: "You also each have someone who would notice if you didn't turn up. That's a lot to get from one meal a week."
      - id: faded
        after_days: [50, 110]
        summary: "The weekly meal with {name} petered out, with no hard feelings."
        emotion: sadness
        thought: We never had a last one. There just was not a next one.
        talk:
          - terse: "Weekly meal with {who} has fizzled out."
            casual: "I think the weekly meal with {who} has quietly died. One of us was busy, then the other one was, then nobody could remember whose turn it was. It's been over a month and we've both stopped saying 'next week'."
            formal: "The weekly meal that I shared with {who} has lapsed. We missed a few weeks, and neither of us has proposed resuming."
            reply: "Many good arrangements end like that, without anyone deciding. Are things still easy between you?"
          - terse: "Friendly. Think it got too much."
            casual: "Perfectly friendly. I think it had just got to be too much of a production for us both."
            formal: "We remain friendly. I believe that it had become too demanding."
            reply: "Then the timetable has ended and the goodwill hasn't. You know each other far better than you did."
          - terse: "Keep wondering if {he} got bored of me."
            casual: "A small voice keeps saying it wasn't the cooking at all, and {he} just got bored of me."
            formal: "I do sometimes wonder whether {he} simply tired of my company."
            reply: "Since {he} is still friendly, the work is the likelier reason. You stopped suggesting it too, so {he} may be wondering the very same about you."
          - terse: "Still have {his} bowl."
            casual: "I've still got one of {his} bowls. It looks at me."
            formal: "I find that I still have one of {his} bowls."
            reply: "Send it home with something in it, on no particular day. That says you enjoyed it all, and obliges nobody."
    moods:
      - feeling: cosy
        emotion: joy
        lines: [["The thought of that weekly meal with {name} gives me a cosy feeling, having company so close by.", "Nearness counts for a lot. It's company that needs no journey home."]]
      - feeling: pressured
        emotion: nervousness
        lines: [["Feeling pressured about the weekly meal with {name}. I can't think of a single thing to cook.", "Repeats are allowed. Make what you would have eaten anyway, and a bit more of it."]]
      - feeling: weary
        emotion: annoyance
        lines: [["A bit weary at the thought of the shared meal with {name}. Some weeks I don't want to talk to anyone.", "Even pleasant things take energy. One quiet week needn't mean anything about the rest."]]
      - feeling: thankful
        emotion: gratitude
        lines: [["I'm thankful that {name} and I ever thought of sharing a weekly meal. Food tastes better across a table.", "That might be worth saying aloud to {him}, perhaps over the washing up."]]
