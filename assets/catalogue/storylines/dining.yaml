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
            plain: "I want to try to stop eating meat. I have thought about it for months."
            reply: "It's a change you can try on for size before committing. What started you thinking about it?"
          - terse: "Saw a lorry of caged chickens. Stuck with me."
            casual: "I got stuck behind a lorry full of caged chickens, and one of them looked at me. That was it, really."
            formal: "I saw a lorry loaded with caged chickens, and the sight has stayed with me."
            plain: "I saw a lorry full of chickens in small cages. I can't forget them."
            reply: "One clear picture often does more than any argument. Begin with the meat-free meals you already like, and simply have them more often."
          - terse: "Will I get enough protein?"
            casual: "Everyone's going to ask about protein, so you'd better tell me the answer."
            formal: "Will I be able to obtain enough protein without it?"
            plain: "Can my body get enough protein without meat?"
            reply: "You can get plenty, if something takes the meat's place. Have beans, lentils or soya at most meals, and count any eggs or dairy you eat as extra help."
          - terse: "All my best childhood meals had meat. Will miss those."
            casual: "What gives me pause is that every happy meal I remember from childhood had meat in the middle of it. I'd hate to lose those."
            formal: "My hesitation is that the meals I remember most fondly from childhood all contained meat."
            plain: "All the best meals of my childhood had meat in them. I will miss that food."
            reply: "Much of what you remember is the seasoning, the smell and who was at the table. Try making one of those dishes with everything the same except the meat, and see how much comes back."
        retold:
          - plain: "I have decided to eat less meat, and later to stop. I will begin with three days a week."
            casual: "I'm going to try giving up meat, starting with three days a week to see how I get on."
            reply: "Three days is a sensible start, and gives you time to find meals you like. What do you usually have in when there's no meat?"
          - plain: "I usually have rice, beans and some vegetables. Can you plan the three days for me?"
            casual: "Rice, beans and whatever vegetables are around. Could you plan the main meals for those three days?"
            reply: "Here is a plan that needs only one big pot of beans:\n- Day one: beans stewed with onion, tomato and your usual spices, over rice. Cook extra beans.\n- Day two: mash some of them with fried onion, shape them into small cakes and brown them. Serve with greens.\n- Day three: a thick soup of the remaining beans and any vegetables, with rice on the side.\nIf you can't keep the cooked beans cold, make a fresh, smaller pot each day. Take a bigger helping than you would of meat, and use a little oil, or you will be hungry again soon. Note which meal you liked best, and repeat it next week."
          - plain: "Beans give me gas. What can I do about that?"
            casual: "Beans tend to leave me bloated. Is there a way round that?"
            reply: "Soak them overnight, throw that water away and boil them until very soft. Build up the amount over a few weeks. Lentils are often gentler while your stomach adjusts."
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
            plain: "I am still trying to give up meat. It is easy at home, but hard when I eat at other people's houses."
            reply: "Other people's tables are where most attempts wobble. What happens when you decline?"
          - terse: "Aunt picked the meat out, said 'there'. I ate it."
            casual: "My aunt fished the pieces out of my bowl with her fingers and said 'there, vegetables'. So I ate it."
            formal: "An aunt removed the meat from my portion and declared the problem solved, so I ate it."
            plain: "My aunt took the meat out of my bowl and said it was vegetables now. So I ate it."
            reply: "In her own mind, she met you halfway. Tell hosts a day ahead and offer to bring a dish, so that nobody is refused at the table."
          - terse: "Any vitamins to watch?"
            casual: "She also says I'll fade away. Is there anything I really could run short of?"
            formal: "Are there any nutrients that I should be careful about?"
            plain: "Is there anything my body may not get enough of?"
            reply: "Iron and B12. Eat pulses and greens with something sour, and get B12 from dairy, eggs or a supplement. Lasting tiredness is worth a blood test."
        retold:
          - plain: "I eat very little meat now. But when I visit people, they keep putting it on my plate, and it annoys me."
            casual: "I've cut out most meat, but eating at other people's homes is a problem. They keep serving it to me and asking why I won't have it."
            reply: "Many hosts show their welcome with meat, so a refusal can be hard for them to hear. Do you have another visit coming up?"
          - plain: "Yes, my cousin has invited me. What message can I send before I go?"
            casual: "Yes, a meal at my cousin's. Could you word a message I can send in advance?"
            reply: "Try: 'Thank you for inviting me. I am eating without meat these days, so please don't cook any for me. I will be very happy with the other dishes, and I can bring one to share.'"
          - plain: "And what do I say when they ask me why?"
            casual: "What's a short answer to 'why?' that won't start a debate?"
            reply: "'I wanted to try it, and it suits me so far' is enough. Then praise something on the table and ask how it was made. People mostly want to know that you aren't judging their food."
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
            plain: "I am a vegetarian now. I have stopped eating meat completely."
            reply: "Congratulations, that's a real change, made one meal at a time. How has your aunt taken it?"
          - terse: "Made me my own pot. Complained throughout."
            casual: "She made me a separate little pot, complaining the entire time, and then everybody else wanted some."
            formal: "She prepared a separate pot for me, although she complained throughout."
            plain: "She cooked a separate pot for me. She complained the whole time."
            reply: "A pot of your own is full recognition, whatever the commentary. Praise it lavishly and it will be there every time."
          - terse: "What if I eat some by accident?"
            casual: "One thing nags at me. Sooner or later somebody's soup will have meat hiding in it. Am I back to zero then?"
            formal: "If I should eat some meat unknowingly, would that undo what I have achieved?"
            plain: "What if there is meat in a soup and I eat it by mistake?"
            reply: "It wouldn't undo anything, and it happens to nearly every vegetarian. When others cook, ask about the stock and the cooking fat, which people often forget to count as meat."
          - terse: "Still miss the savoury taste sometimes."
            casual: "I do still get a pang when I smell a grill. Is there a cure?"
            formal: "I occasionally miss that deep savoury flavour."
            plain: "I still miss the taste of grilled meat sometimes."
            reply: "Much of that is browning and smoke. Char your onions, tomatoes or mushrooms darker than feels polite, and you'll get a good deal of it back."
        retold:
          - plain: "It is more than a month since I ate any meat, and I don't want it again. I have become a vegetarian."
            casual: "I haven't had meat for over a month and I'm not going back, so I'm now a vegetarian. I'm quite proud of that."
            reply: "Well done. You made the change gradually, which gives it a good chance of lasting. Is there anything you want to get right now that it's permanent?"
          - plain: "I want to stay strong. What should I eat every day?"
            casual: "Nutrition, mainly. Can you give me a daily checklist?"
            reply: "Aim for these on most days, skipping anything you can't eat:\n- Beans, lentils, peas or soya at two meals, for protein and iron.\n- Rice, bread or another staple, for energy.\n- Dark green leaves, with tomato, lemon or fruit to help you take in the iron.\n- A small handful of seeds.\n- Milk, yoghurt or eggs, for vitamin B12. If you have few of these, ask a pharmacist about a B12 tablet.\n- Salt with iodine in your cooking.\nDrink tea or coffee between meals, since they make iron harder to absorb. If you become unusually tired or breathless, or your hands and feet tingle, ask a clinic for a blood test."
          - plain: "What should I ask when I buy cooked food outside?"
            casual: "What's the best way to check a dish when I'm eating out?"
            reply: "Ask 'What is it cooked with?' and mention meat stock, animal fat, and dried fish or fish sauce by name. A seller may honestly call a dish vegetable when it has one of those in it."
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
            plain: "I tried to give up meat, but I have stopped trying. I will go on eating it."
            reply: "You gave it a fair trial, and now you know more than you did. What tipped it?"
          - terse: "Missed sharing the same food as everyone."
            casual: "I missed eating out of the same pot as everybody. Being the special case wore me out."
            formal: "I missed sharing the same food as everyone else at the table."
            plain: "I missed eating the same food as everyone else."
            reply: "Eating together is a real value too, and you had two good things pulling against each other. There's no disgrace in how it came out."
          - terse: "Still think about those caged chickens."
            casual: "I still think about those chickens on the lorry, you know. I haven't stopped minding."
            formal: "I must admit that I still think about those caged chickens."
            plain: "I still feel bad about those chickens in the cages."
            reply: "You can go on caring about them. Eating meat less often, wasting none and choosing better-kept birds when you can afford to are all ways of acting on it."
          - terse: "Kept a few bean dishes, though."
            casual: "I've hung on to three bean dishes I'd never have found otherwise, so there's that."
            formal: "I have at least kept several bean dishes that I discovered."
            plain: "I learned three new bean dishes, and I still cook them."
            reply: "Then part of it stuck without any rule to enforce it. Those will probably be with you for life."
        retold:
          - plain: "I am not going to give up meat after all. It was too hard for me, but I still make some of the new dishes."
            casual: "I've abandoned my attempt to give up meat, which is a bit disappointing. A few of the new dishes have stayed on the menu, though."
            reply: "You tried it for a good while, and you have more to cook than before. Which dishes have you kept?"
          - plain: "A lentil soup and a bean stew. How can I still eat less meat than before?"
            casual: "A lentil soup and a bean stew. How do I avoid sliding back to as much meat as I used to eat?"
            reply: "Give each of those a fixed day of the week. On other days, cut the meat small and cook it with beans or vegetables, so that half the amount flavours the whole pot."
          - plain: "My cousin still cooks special food for me. How do I say it is not needed now?"
            casual: "My cousin is still making separate food for me. What should I say?"
            reply: "Tell your cousin before the next meal: 'Thank you for taking so much trouble for me. I am eating meat again, so I will gladly have the same as everyone else.' No more explanation is needed."
    moods:
      - feeling: determined
        emotion: optimism
        lines:
          - ["I am working on giving up meat. <<I said I would do it, and I will, no matter how hard it gets.>> What should I do this week to keep on track?", "Decide your main meals before you shop, and keep something quick and filling at hand. Look ahead for the one meal most likely to be difficult, and settle now what you will eat there."]
          - ["Some people say I will never manage to stop eating meat. <<My mind is set, and nothing is going to turn me back.>> Give me a goal for the next two weeks.", "Add one more meat-free day each week, and learn one new bean or lentil dish well enough to make it when you're tired. Mark off each day that you manage, so you can see it building."]
      - feeling: tempted
        emotion: desire
        lines:
          - ["I am trying to give up meat, and someone near me is grilling it. <<My mouth is watering, and I am very close to going over for just one piece.>> What can I do right now?", "Move away from the smell and eat something hot and salty, such as fried onions with beans. Give it fifteen minutes before you decide. The urge usually fades once you are full."]
          - ["Today is meant to be a day without meat for me. <<There is a stall selling chicken, and I want some so badly that I keep walking back to it.>> Help me say no.", "Buy something else now, warm and filling, and eat it out of sight of that stall. Then go home another way. It is much easier to choose when you aren't hungry and can't smell it."]
      - feeling: lonely
        emotion: sadness
        lines:
          - ["Nobody I know is trying to give up meat. <<I am all by myself in this, and I wish I had even one person to share it with.>> How can I find someone?", "Ask at a place that sells meat-free food, or look for a local cooking group on your phone. You could also invite a friend to join you for one such meal a week."]
          - ["When I go without meat, I eat different food from everyone else. <<I sit apart with my own plate and have no one to talk to, and I miss having company.>> What would help?", "Take your plate and sit with the others, even if the food differs. Next time, make enough of your dish for everybody to have some beside their own, so that there is something you all share."]
      - feeling: amused
        emotion: amusement
        lines:
          - ["I told a friend I am cutting out meat, and he asked whether chicken counts. <<It was so funny that I am still laughing.>> Give me a joke to send back.", "You could send: 'I checked with the chicken, and she is quite sure that she counts.' Then offer him a taste of something you've cooked, so he can see what you do eat."]
          - ["A seller heard I am giving up meat and said his goats only eat grass, so they are vegetables. <<I laughed until my sides hurt.>> What can I say to him next time?", "Try: 'Then I'll save the goat some work and eat the greens myself.' He sounds like someone who would enjoy an answer, and he may know who sells the best vegetables."]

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
            plain: "An old woman near me cooked for weddings for forty years. She has agreed to teach me her feast dishes."
            reply: "That's knowledge you couldn't get from any book. What does she want in return?"
          - terse: "I bring ingredients and wash up."
            casual: "I bring the ingredients, I wash the pots, and I don't have opinions."
            formal: "I am to supply the ingredients and do the washing up."
            plain: "I must bring the food to cook and wash the pots."
            reply: "That's how apprentices have always paid. Ask her to come shopping with you once, because how she chooses things is probably half of the recipe."
          - terse: "Ate her food at a wedding once. Never forgot it."
            casual: "I ate her cooking at a wedding years ago, and I couldn't tell you who got married, but I remember every mouthful."
            formal: "I tasted her cooking at a wedding many years ago, and have never forgotten it."
            plain: "Years ago I ate her food at a wedding. I still remember the taste."
            reply: "Tell her that, and describe the dish as closely as you can. Cooks seldom hear what people remember, and you already have a taste to aim for."
          - terse: "She measures nothing. How do I learn?"
            casual: "She doesn't measure a thing, though. How am I meant to take it in?"
            formal: "She never measures anything. How should I go about learning?"
            plain: "She never measures anything. How can I learn from her?"
            reply: "Taste at every stage, and whenever she moves on to the next step, ask what told her it was time. The signals are her measurements."
        retold:
          - plain: "I asked a retired wedding cook to teach me the old feast dishes, and at last she said yes. I start next week."
            casual: "After a lot of asking, a retired wedding cook in our area has agreed to teach me the traditional feast dishes. My first lesson is next week."
            reply: "That is a rare chance, since such dishes are seldom written down. Have you agreed how the lessons will work?"
          - plain: "Not yet. What should I ask her before I go?"
            casual: "Not in any detail. What should I settle with her beforehand?"
            reply: "A short visit to ask these would start things well:\n- Which day suits her, and how long can she work before she tires?\n- Which dish should come first?\n- What should you buy, and from which seller?\n- Should you bring fuel, a knife or a pot?\n- Would she like payment, or help of another kind?\n- May you take pictures or record her voice?\n- Is there any recipe that she wants kept private?\nOn the day, arrive early with clean hands and clothes you can work in. Expect to watch and chop for the first few weeks. Offer to do all the heavy lifting, and stay until the kitchen is clean."
          - plain: "How can I remember everything after each lesson?"
            casual: "What's the best way to hold on to what she shows me?"
            reply: "As soon as you leave, say the steps into your phone, including how the food looked and smelled at each one. Cook a small amount at home within two days, and take your questions back to her."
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
            plain: "The old wedding cook let me cook for the first time. She said it was wrong, and she did not even taste it."
            reply: "Being allowed to fail at her stove is a step up. Did she say what was wrong?"
          - terse: "Onions. Said I was impatient."
            casual: "The onions. She says I stopped when I got bored instead of when they were done."
            formal: "She said that I had been impatient with the onions."
            plain: "She said I did not cook the onions long enough."
            reply: "Listen to them next time: the hiss turns to a crackle once their water has gone. Give them twice as long as seems reasonable."
          - terse: "Is she always going to be this harsh?"
            casual: "Do you think she even likes me? I've never had one kind word."
            formal: "I do wonder whether she will always be so severe."
            plain: "She never says a kind word to me. Why is she so hard?"
            reply: "She may simply be teaching the way she was taught. Notice what she lets you do rather than what she says, and tell her if it ever stops being worth it."
        retold:
          - plain: "The old wedding cook finally let me make a dish. She tasted it and pushed it away in front of her visitors. I was so ashamed."
            casual: "I was finally allowed to cook a dish at my lesson with the old wedding cook, and she rejected it in front of her visitors. I was mortified."
            reply: "That would sting, especially with people watching. First tries at a dish like that rarely come right. Did she give a reason?"
          - plain: "She said I burned the spices. How do I stop that from happening?"
            casual: "She said I'd scorched the spices. How can I practise that before I go back?"
            reply: "Practise with a spoonful at a time. Use low heat, keep stirring, and have a little water beside you. Add it as soon as the smell rises, because ground spices can burn in seconds."
          - plain: "What should I say to her at the next lesson?"
            casual: "How do I ask her for another try?"
            reply: "Say: 'I have been practising the spices. Will you watch me and tell me the moment to stop?' It shows that you listened, and gives her one clear thing to teach."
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
            plain: "I cooked the old wedding cook's dishes for thirty people, all by myself. She sat and watched."
            reply: "From washing her pots to feeding thirty is a long road. What was her verdict?"
          - terse: "'Needs salt.' Then had seconds."
            casual: "She said it needed salt. Then she held out her plate for more, looking the other way."
            formal: "She remarked that it needed salt, and then took a second helping."
            plain: "She said it needed salt. Then she asked for more."
            reply: "She has a reputation to keep up, so she had to say something. The second helping was her real verdict."
          - terse: "She gave me her ladle."
            casual: "And afterwards she left her big ladle in my bag. Says she didn't."
            formal: "Afterwards, she made me a present of her ladle."
            plain: "After the meal she gave me her own big cooking spoon."
            reply: "That's your certificate. Keep visiting her, and when somebody asks to learn from you one day, say yes."
          - terse: "Mine tastes slightly different from hers. Does that matter?"
            casual: "Between us, mine doesn't taste exactly like hers, even when I do everything right. Am I losing something she gave me?"
            formal: "My cooking does not taste quite like hers. Am I failing to preserve it?"
            plain: "My food does not taste quite the same as hers. Is that a problem?"
            reply: "Hers probably differed a little from her own teacher's. Note down her way while you can still check it with her, and then let your cooking have its own small differences."
        retold:
          - plain: "I made the old feast dishes for a big gathering. The wedding cook who taught me ate one plate and then took another!"
            casual: "I cooked the full set of feast dishes for a gathering, and my teacher, the old wedding cook, went back for a second helping. I couldn't be prouder."
            reply: "Congratulations! After she turned down your first try, that second helping must mean a great deal. How did the other guests like it?"
          - plain: "They finished it all. One family wants me to cook for their party. What should I ask them?"
            casual: "There was nothing left, and one family has asked me to cook for their celebration. What do I need to know before I agree?"
            reply: "Get clear answers to these first:\n- What is the date, and when must the food be ready?\n- How many guests are coming, and does anyone avoid certain foods?\n- Which dishes do they want?\n- Who buys the ingredients and the fuel?\n- Is there clean water, and are there enough big pots?\n- Who will help you chop, serve and wash?\n- Is this a favour or paid work, and if paid, how much?\nHave the money for ingredients in your hand before you shop. Plan to serve the food soon after it is cooked. Then go over the amounts with your teacher, who will know from experience how much a crowd eats."
          - plain: "I also want to thank my teacher. What would be a good way?"
            casual: "I'd also like to thank my teacher properly. Any ideas?"
            reply: "Cook her favourite dish and take it to her, on a day when she has nothing to do but eat. And whenever someone praises your food, tell them her name."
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
            plain: "My cooking lessons have ended. The old wedding cook went to live with her son, far from here."
            reply: "That's sudden, and you've lost her company along with the teaching. How far had you got?"
          - terse: "Two dishes of twelve. Leaving it there."
            casual: "Two dishes out of twelve. I'm leaving it there, it's no good without her at my elbow."
            formal: "I had learnt two of her twelve dishes, and will not attempt the rest without her."
            plain: "I learned two of her twelve dishes. I will not go on without her."
            reply: "That's two of her dishes that won't be lost. Cook them often enough that they stay exact."
          - terse: "Never thanked her properly."
            casual: "I never thanked her properly, that's what gets me. At the last lesson I just washed the pots and said see you next week."
            formal: "I regret that I never thanked her properly while she was here."
            plain: "I did not thank her well before she left."
            reply: "You didn't know that time was short. There is still a chance to say it, and she may like it best if you name one thing you now do her way."
          - terse: "Should I ring her?"
            casual: "Should I ring her, do you think? We never exactly chatted."
            formal: "Would it be appropriate for me to telephone her?"
            plain: "Do you think I should phone her?"
            reply: "Do ring her, and have a question about onions ready. In someone else's house she may badly miss being the person who knows."
        retold:
          - plain: "The wedding cook who was teaching me has moved to her son's home in another town. My lessons are finished, and I am sad."
            casual: "My lessons in the feast dishes have ended early, because the old cook has moved away to live with her son. I'll really miss her."
            reply: "I'm sorry. It's hard to lose a teacher with so much still to learn. Do you have a way to reach her?"
          - plain: "I have her son's number. Please write something he can read to her."
            casual: "I have her son's number. Could you draft a message for him to read out to her?"
            reply: "Here is one you could send:\n\n'Hello, I am the person your mother was teaching to cook. Would you please read this to her?\n\nDear teacher, I hope the journey was not too tiring and that you are comfortable in your new home. Thank you for letting me into your kitchen, and for correcting me when I got things wrong. I think of you every time I put spices in the pan. I wish we had had more time, but I will take good care of what you taught me. When people ask where I learned it, I will tell them about you. Please keep well. I would love to hear your voice whenever you feel like a call.'"
          - plain: "How do I keep from forgetting the things she did teach me?"
            casual: "What should I do now so I don't lose what I did learn?"
            reply: "Cook each dish once in the next few weeks, and record yourself explaining it as you go. Include her own words for each step, while you can still remember them clearly."
    moods:
      - feeling: intimidated
        emotion: nervousness
        lines:
          - ["The old wedding cook who teaches me is so stern. <<One look from her and I feel tiny, and I don't dare open my mouth.>> How can I ask her a question?", "Prepare one short question and ask it when the pot is off the heat. Start with 'I want to do it your way.' Strict teachers often soften when they see that someone is paying close attention."]
          - ["I have another lesson with the old wedding cook soon. <<She is such a master that I shrink in front of her and can't meet her eyes.>> How do I get some courage?", "Arrive a little early and start on a job you already know, such as washing the vegetables. She agreed to teach you knowing that you were a learner, so you don't have to match her."]
      - feeling: fascinated
        emotion: curiosity
        lines:
          - ["I am learning feast dishes from an old wedding cook. <<I can't take my eyes off her work, and I want to know the reason for every little step.>> What should I ask her first?", "Pick one step and ask what would happen without it. That often brings out both the reason and a story. You could also ask which dish has changed most since she was young."]
          - ["The old wedding cook adds the same spice at two different times. <<It is the most interesting thing, and I could think about it for hours.>> Why would she do that?", "Spice that goes in early spreads through the oil and turns mellow. The same spice added late keeps its fresh smell. Try a small pot each way, and tell her what difference you notice."]
      - feeling: clumsy
        emotion: embarrassment
        lines:
          - ["My hands let me down at my lessons with the old wedding cook. <<I drop the spoon, spill the water and knock things over all the time.>> How can I get steadier?", "Set everything within reach before you start, and keep your hands dry. Move one thing at a time, at half your usual speed. A damp cloth under the bowl or board will stop it sliding."]
          - ["I was chopping at my feast cooking lesson. <<My fingers fumble everything, and the pieces shot all over the floor.>> What can I practise at home?", "Cut an onion in half and lay it flat side down, so it can't roll. Curl your fingertips under and slice slowly with a sharp knife. One onion a day will soon make a difference."]
      - feeling: lucky
        emotion: gratitude
        lines:
          - ["The old wedding cook never took a pupil before me. <<Of all the people here, this good fortune fell to me, and I can hardly believe it.>> How do I make the most of it?", "Go every time she will have you, and cook each thing again at home while it is fresh. Ask for the stories behind the dishes as well, since those may be known only to her."]
          - ["I only met the old wedding cook who teaches me by chance. <<What a gift to land in my lap, when I could so easily have missed it.>> What small thing can I take her?", "Take something she uses often, such as good tea or a spice she likes. Or offer to do a heavy errand. Tell her, too, how glad you are that your paths crossed."]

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
            plain: "{who} and I agreed to eat together once a week. We will take turns to cook."
            reply: "That's a night off for each of you every fortnight, with company thrown in. Who goes first?"
          - terse: "Me. Thinking {dish}."
            casual: "Me, worse luck. I was thinking {dish}, unless that's too ordinary."
            formal: "I do, and I am thinking of making {dish}."
            plain: "I cook first. I think I will make {dish}."
            reply: "Good, keep it everyday, because the first meal sets the standard for both of you. Check whether there's anything {name} doesn't eat."
          - terse: "Any rules we should set?"
            casual: "Should we have rules, or does that kill it?"
            formal: "Would it be wise to agree on any rules?"
            plain: "Do we need any rules for this?"
            reply: "Only two: a fixed day, and either of you can skip a week without giving a reason."
          - terse: "Bit embarrassed for {him} to see how I live."
            casual: "It's only just hit me that {he} will see the inside of my home, odd plates and all. I'm a bit embarrassed."
            formal: "I am a little embarrassed at the thought of {him} seeing how I live."
            plain: "My home is very simple. I feel shy about letting {him} see it."
            reply: "Very likely {he} is thinking the same about your visit. Clear two places to sit and leave the rest, which gives {him} permission to do likewise."
        retold:
          - plain: "Once a week, {who} and I are going to share a meal. One week I will cook, and the next week {he} will."
            casual: "{who} and I have agreed to share one meal a week, alternating who cooks. I think it could be really nice."
            reply: "That sounds like a good way to save some work and get to know each other. Have you fixed the first one?"
          - plain: "Not yet. Write me a short message to ask {him} about the day."
            casual: "Not yet. Could you write a quick message to pin down a day?"
            reply: "Try: 'I'm looking forward to our meals. Which day next week suits you? I can cook first, just something simple. Is there anything you don't eat?'"
          - plain: "Who should pay for the food?"
            casual: "How should we handle the cost?"
            reply: "It's simplest if whoever cooks pays that week, so there are no sums to do. Agree to keep to everyday food, and it will come out about even."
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
            plain: "{who} and I keep trying to cook more than each other at our weekly meal. Last time there were three dishes."
            reply: "An arms race of hospitality, with each of you trying not to look mean. Are you still enjoying it?"
          - terse: "The talk, yes. Not the cost."
            casual: "The talking, very much. The cost and the two days of planning, not at all."
            formal: "I enjoy the conversation, but not the expense."
            plain: "I like the talking. But it costs too much and takes too long."
            reply: "Then {name} very likely feels the same and is waiting for you to blink. Whoever simplifies first does the other a favour."
          - terse: "How do I say it?"
            casual: "How do I call a truce without insulting {his} cooking?"
            formal: "How might I suggest that without giving offence?"
            plain: "What can I say so that {he} is not hurt?"
            reply: "Try: 'I like this too much to let it get tiring. One pot each from now on?' Then stick to it on your turn."
        retold:
          - plain: "My weekly meal with {who} gets bigger every time. Each of us tries to do better than the other, and I can't keep up."
            casual: "The weekly meal with {who} has turned competitive. Every turn is more elaborate than the last, and I don't think either of us can sustain it."
            reply: "That happens easily when two people both want to be generous. One of you needs to suggest going back to ordinary food. Whose turn is next?"
          - plain: "It is mine. Help me write to {him} before then."
            casual: "Mine. Could you draft a message to send first, so a simple meal doesn't look like a snub?"
            reply: "You could send this a few days before:\n\n'I have been enjoying our meals very much, and your last one was wonderful. I have to admit that I have been trying harder each time, and I can't keep it up. It is taking more time and money than I meant it to, and I wonder whether it is the same for you. What I like best is sitting down and talking. So on my turn I am going to make just one everyday dish, the kind I would cook anyway. Please take that as a sign that I feel at home with you. I would be really pleased if you did the same on yours.'"
          - plain: "What simple thing should I cook?"
            casual: "And what should I actually make?"
            reply: "Choose the dish you cook most often, and shop only for what you would normally buy. Don't add an extra at the last minute, or {he} will feel that {he} has to as well."
      - id: fixture
        after_days: [50, 110]
        summary: "The weekly meal with {name} settled into an easy fixture."
        emotion: joy
        thought: Nobody knocks any more.
        talk:
          - terse: "Weekly meal with {who} is a fixture now. One pot, no fuss."
            casual: "Just realised the weekly meal with {who} has become part of the furniture. We called our truce, it's one pot and whatever's lying about, and last time {he} walked in without knocking and started stirring."
            formal: "The weekly meal with {who} has become a settled custom. We now keep to a single pot, and all the ceremony has gone."
            plain: "{who} and I still eat together every week, and it is easy now. I asked to keep it to one pot, and we do."
            reply: "So the truce held. What did {he} say when you proposed it?"
          - terse: "'Thank goodness.' Turns out {he}'d been borrowing serving dishes."
            casual: "'Oh, thank goodness.' Turns out {he}'d been borrowing serving dishes to keep up with me!"
            formal: "That it was a great relief, as {he} had been borrowing dishes to keep up."
            plain: "{he} was very glad. {he} had been borrowing bowls to serve all that food."
            reply: "So you were both wearing yourselves out to impress each other. It's a good thing that one of you spoke."
          - terse: "Lived so close all that time and barely spoke."
            casual: "I keep thinking of all that time we lived a few steps apart and only ever nodded. What a waste!"
            formal: "It is strange to think how long we lived so close and scarcely spoke."
            plain: "We lived so near each other all that time, and we only said hello."
            reply: "Many neighbours never get past nodding, because each is waiting for a reason. Cooking gave you one, and all those small greetings probably made it easier to say yes."
          - terse: "That meal's the best part of my week."
            casual: "That meal is the bit of the week I look forward to. Who'd have thought, from so few steps away?"
            formal: "Our meal has become the part of the week that I most look forward to."
            plain: "Now I like that meal more than anything else in my week."
            reply: "You also each have someone who would notice if you didn't turn up. That's a lot to get from one meal a week."
        retold:
          - plain: "Eating with {who} each week is now a normal part of my life. We went back to simple food, and we both enjoy it."
            casual: "The weekly meal with {who} has settled into an easy routine. We've both stopped showing off, and I look forward to it."
            reply: "That is good to hear. It sounds like something you can both keep up for a long time."
          - plain: "I keep cooking the same thing. Give me some easy ideas for my next turns."
            casual: "My only problem is that I keep repeating myself. Can you suggest a few easy meals to rotate?"
            reply: "Here are five to take in turn, using whatever you both eat:\n- Lentils or beans cooked with onion and tomato, served with rice.\n- A thick vegetable soup made from what is cheapest that week.\n- Freshly cooked rice, fried with garlic, peas and chopped greens.\n- Potatoes or sweet potatoes simmered in a spiced sauce.\n- Pumpkin and chickpea stew, with whichever staple you usually have.\nEach needs little attention, so you can talk while it cooks. Changing the spices or adding a squeeze of lemon will make the same dish taste new. It is also worth asking {name} which meal of yours {he} likes best, as {he} may be happy to have it often."
          - plain: "{he} asked to bring a friend one time. Should I say yes?"
            casual: "{he} has asked about bringing a friend along sometimes. Would that spoil it?"
            reply: "Try it once and see how it feels. Ask for a day's notice so that you can cook a little more, and keep most weeks for the two of you if that's what you prefer."
      - id: faded
        after_days: [50, 110]
        summary: "The weekly meal with {name} petered out, with no hard feelings."
        emotion: sadness
        thought: We never had a last one. There just was not a next one.
        talk:
          - terse: "Weekly meal with {who} has fizzled out."
            casual: "I think the weekly meal with {who} has quietly died. One of us was busy, then the other one was, then nobody could remember whose turn it was. It's been over a month and we've both stopped saying 'next week'."
            formal: "The weekly meal that I shared with {who} has lapsed. We missed a few weeks, and neither of us has proposed resuming."
            plain: "{who} and I have stopped having our weekly meal. We missed a few weeks and never started again."
            reply: "Many good arrangements end like that, without anyone deciding. Are things still easy between you?"
          - terse: "Friendly. Think it got too much."
            casual: "Perfectly friendly. I think it had just got to be too much of a production for us both."
            formal: "We remain friendly. I believe that it had become too demanding."
            plain: "Yes, we are still friendly. I think it was too much work for both of us."
            reply: "Then the timetable has ended and the goodwill hasn't. You know each other far better than you did."
          - terse: "Keep wondering if {he} got bored of me."
            casual: "A small voice keeps saying it wasn't the cooking at all, and {he} just got bored of me."
            formal: "I do sometimes wonder whether {he} simply tired of my company."
            plain: "Sometimes I wonder if {he} got tired of me."
            reply: "Since {he} is still friendly, the work is the likelier reason. You stopped suggesting it too, so {he} may be wondering the very same about you."
          - terse: "Still have {his} bowl."
            casual: "I've still got one of {his} bowls. It looks at me."
            formal: "I find that I still have one of {his} bowls."
            plain: "One of {his} bowls is still in my home."
            reply: "Send it home with something in it, on no particular day. That says you enjoyed it all, and obliges nobody."
        retold:
          - plain: "{who} and I don't eat together each week any more. There was no quarrel, we just got busy. I miss it a little."
            casual: "My weekly meal with {who} has gradually stopped happening. There's no bad feeling, but I'm a little sad about it."
            reply: "It's natural to miss it. A weekly date is a lot to keep up, even between people who like each other. Would you still like to see {him} now and then?"
          - plain: "Yes, but not every week. What can I say to {him}?"
            casual: "Yes, just without a schedule. How could I put that to {him}?"
            reply: "Next time you meet, say: 'I enjoyed our meals, even though we couldn't keep them up. Come and have some tea whenever you have a moment.'"
          - plain: "It was my turn when we stopped. Do I owe {him} a meal?"
            casual: "It was my turn when it lapsed. Do I still owe {him} one?"
            reply: "I doubt {he} is counting. If it's on your mind, take over a portion the next time you cook plenty, and say that you were thinking of {him}."
    moods:
      - feeling: curious
        emotion: curiosity
        lines:
          - ["At our weekly meal, {name} mentioned living somewhere else as a child. <<Now I am full of questions and really want to know the whole story.>> How do I ask politely?", "Start with food, since you'll be eating: 'What did you have for dinner there when you were small?' If {he} enjoys answering, ask more. If the answers are short, leave it for another time."]
          - ["{name} cooked for our weekly meal, and there was a taste I did not know. <<I keep wondering what it was, and I am itching to find out.>> Is it rude to ask?", "Most cooks are pleased to be asked. Say: 'There was a flavour I couldn't place. What did you put in?' You could also ask to watch the next time {he} makes it."]
      - feeling: pressured
        emotion: nervousness
        lines:
          - ["It is soon my turn to cook the weekly meal for {name}. <<So much is expected of me, and I feel I must get it just right or else.>> What should I make?", "Make something you have cooked many times, and do the chopping early. One familiar dish is enough. You can tell {him} beforehand that it will be simple, so that there is nothing to live up to."]
          - ["{name} keeps asking what I will cook for our weekly meal. <<I feel pushed to come up with something good, and the time is running out.>> What can I answer?", "Say: 'Something ordinary, and I'll decide on the day.' Then choose from what you already have. {he} may be asking only out of interest, or to avoid cooking the same thing."]
      - feeling: weary
        emotion: annoyance
        lines:
          - ["My weekly meal with {name} is coming round again. <<I am worn out, with no strength left for cooking or even talking.>> How do I ask to miss one week?", "Send: 'I need a quiet week, so may we skip this one? I'll see you at the next.' That is all the reason you need. Have something easy to eat and go to bed early."]
          - ["I have the shared meal with {name} this week. <<I am so tired and drained that I only want to lie down.>> How can I make it less effort?", "Tell {him} that you're low on energy, and suggest an early, short meal of whatever is easiest. Eating quietly together is fine. If even that is too much, move it to next week."]
      - feeling: thankful
        emotion: gratitude
        lines:
          - ["{name} and I share a meal every week. <<I owe that neighbour so much for the kindness, and I appreciate every plate.>> How can I say so?", "At the end of the next meal, say: 'It means a lot that you cook for me. My week is better for it.' Mention one dish or one conversation that you especially enjoyed."]
          - ["I was thinking about my weekly meals with {name}. <<It is so good of a neighbour to feed me, and I want to show how much I value it.>> What small thing could I do?", "Do something that saves {him} work, such as washing the pots or carrying some shopping. A little fruit would be welcome too. Keep it small, so that {he} doesn't feel a need to match it."]
