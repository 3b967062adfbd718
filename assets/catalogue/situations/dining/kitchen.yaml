situations:
  - id: dining.burnt_pot
    need: environmental
    who: {area: [urban]}
    where: [home]
    emotion: disappointment
    label: the meal that burnt while I was talking at the door
    summary: Burnt the {detail} while chatting at the door, and blackened the pot.
    thought: It smelled perfect right up until I walked away.
    implicit: [spending, eco]
    detail:
      from: dish
      questions:
        - Which dish did I burn while I stood talking at the door?
        - I was chatting at the door and my pot went black. What had I been cooking?
    advice:
      - simmer some vinegar and water in it
      - leave it soaking in hot soapy water overnight
      - scour it with coarse salt and a rag
      - cover the crust with a baking soda paste
    opening:
      terse: "Burnt the {detail} {when}, chatting at the door. Pot's still black."
      casual: "Somebody came to the door {when} while I was making {detail}, and I thought, two minutes, what can happen? Twenty minutes of gossip later I smelled exactly what can happen. The pot is still black."
      formal: "While making {detail} {when}, I was drawn into a conversation at the door and the food burnt. The bottom of the pot is still quite black."
      plain: "I was making {detail} {when}, and someone came to the door. We talked for twenty minutes and the food burned. The pot is still black."
      reply: "It only takes a few minutes, but most pots survive it. Is yours plain metal, or does it have a non-stick coating?"
    follow:
      terse: "Plain metal. Thick crust."
      casual: "Just plain metal, with a crust on it like a tarred road."
      formal: "It is plain metal, and the burnt layer is rather thick."
      plain: "It is plain metal, with a thick black crust."
      reply: "Good, plain metal forgives almost anything. I'd {advice}, then ease off what has loosened with a wooden spoon."
    feeling:
      terse: "Disappointed. It was going so well."
      casual: "I'm just disappointed, you know? It was shaping up to be the best I'd made in ages."
      formal: "It left me disappointed, because the meal had been coming along beautifully."
      plain: "I am disappointed. It was going to be a good meal."
      reply: "It's hard to lose a meal with all the work already done. Whatever you got right before that, you can do again."
    masked:
      - "<<I could almost taste that meal while it cooked, and in the end I ate something dry and cold>>. I am all right about the pot."
      - "Twenty minutes goes quickly at the door. A plain metal pot can take a lot and recover."
    asks:
      rescue:
        want: "a way to save food that has caught"
        terse: "Can burnt food be saved, next time?"
        casual: "If it ever happens again, is there any saving the part that isn't black?"
        formal: "Should this happen again, could any of the food be rescued?"
        plain: "If it happens again, can I save the food on top?"
        reply: "Often, yes. Don't stir. Lift the top layers straight into a clean pan, leave anything that is stuck, and taste before adding more seasoning."
      smell:
        want: "to get the smoky smell out of the room"
        terse: "Room still smells of smoke. What helps?"
        casual: "The whole room still smells like a bonfire. How do I shift that?"
        formal: "A smell of smoke lingers in the room. How can I remove it?"
        plain: "How do I get the burnt smell out of the room?"
        reply: "Smoke clings to cloth and grease, so wash the towels and any curtain nearby, wipe the wall behind the stove, and get air moving through."
      cause:
        want: "to understand why food sticks at the bottom"
        terse: "Why does the bottom catch so fast?"
        casual: "Why does it go from fine to charcoal so suddenly? There's no warning at all."
        formal: "Could you explain why food catches at the bottom so suddenly?"
        plain: "Why does food burn so suddenly?"
        reply: "While there is water at the base, it can't get much hotter than boiling. Once that dries out, the temperature leaps and food scorches within a minute or two."
      callers:
        want: "a polite line for cutting a chat short"
        terse: "Polite way to escape a talker?"
        casual: "Give me something nice to say to a talker when I've got food on."
        formal: "What might I say to end a conversation politely when I am cooking?"
        plain: "How do I politely tell a visitor that I am cooking?"
        reply: "Try: 'Hold that thought, I've got a pot on and I want to hear this properly.' Then turn off the heat before you go back."
    closing:
      terse: "Off to fight the pot."
      casual: "Right, sleeves up. That pot and I have unfinished business."
      formal: "Thank you. I will make a start on the pot."
      plain: "I will go and clean the pot now."
      reply: "It may take two rounds. A brown stain left on smooth metal is harmless, so stop when it feels clean."

  - id: dining.salted_twice
    need: physical
    with: partner
    where: [home]
    when: {hours: [11, 22]}
    emotion: annoyance
    label: the meal that got salted twice
    summary: "The {detail} got salted twice, once by {name} in passing."
    thought: One question, that is all it would have taken.
    implicit: [cooking, detail]
    detail:
      from: dish
      questions:
        - Which dish did my partner and I both put salt in?
        - What was I cooking the time my partner salted it after I already had?
    advice:
      - make a small unsalted batch and combine the two
      - serve small portions with something plain and starchy
      - bulk the meal out with unseasoned boiled vegetables
      - keep half back to mix into tomorrow's cooking
    opening:
      terse: "I salted the {detail}. Then {who} did too. We're hungry."
      casual: "Two cooks, one kitchen. I salted the {detail}, turned my back, and {who} strolled past and helpfully did the same without a word. Now we're both starving and the food tastes like the sea."
      formal: "I had already salted the {detail} when {who} came past and added more without asking. We are both hungry, and the meal is now far too salty."
      plain: "I put salt in the {detail}, and then {who} added more without asking. Now the food is too salty and we are both hungry."
      reply: "A generous contribution from {name}, then. Is it just too salty to enjoy, or impossible to swallow?"
    follow:
      terse: "Can swallow it. Barely."
      casual: "You can get it down, but your eyebrows go up with every mouthful."
      formal: "It can be swallowed, although only with some effort."
      plain: "We can swallow it, but it is not nice."
      reply: "Then it can be saved. Salt won't come out, but it can be spread thinner, so {advice}."
    feeling:
      terse: "Annoyed. Just ask first."
      casual: "I'm so annoyed. Four words, 'have you salted this', that's all it takes!"
      formal: "I confess I am annoyed, since a simple question would have prevented it."
      plain: "I am annoyed. {he} could have asked me first."
      reply: "Fair enough, you did the work and a passer-by undid it. It will probably be easier to raise once you've both eaten."
    masked:
      - "<<Some people had no business touching my pot, and I have a speech ready about it>>. I am all right with salty food."
      - "Two cooks and one pot can easily end this way. The meal can probably still be saved."
    asks:
      potato:
        want: "to know whether the potato trick works"
        terse: "Does a raw potato soak up salt?"
        casual: "People swear a raw potato sucks the salt out. True, or kitchen fairy tale?"
        formal: "Is it true that a raw potato will draw out excess salt?"
        plain: "Does a raw potato take the salt out?"
        reply: "Not really. It soaks up a little liquid, salt and all, and what remains tastes just the same. You gain one salty potato."
      health:
        want: "to know if one salty meal does harm"
        terse: "Is one salty meal harmful?"
        casual: "Will one really salty meal do us any damage, or just make us thirsty?"
        formal: "Could a single very salty meal do either of us harm?"
        plain: "Can one very salty meal harm us?"
        reply: "For most people it only means thirst, so have water handy. Anyone told to limit salt for their heart, kidneys or blood pressure should eat something else."
      rule:
        want: "a rule for sharing the kitchen"
        terse: "Need a rule for two cooks."
        casual: "We clearly need a kitchen treaty. What should it say?"
        formal: "Can you propose a simple rule for two people sharing a kitchen?"
        plain: "What rule can we make so this does not happen again?"
        reply: "Whoever starts the pot owns the seasoning. The other person may taste and comment as much as they like, but adds things only to their own plate."
      timing:
        want: "the best stage at which to add salt"
        terse: "Salt early or late?"
        casual: "When's the right moment to salt anyway, at the start or at the end?"
        formal: "At what stage of cooking is it best to add salt?"
        plain: "Should salt go in at the start or at the end?"
        reply: "About half at the start, so it gets inside the food, and the rest after tasting at the end. Liquid boils away as you cook and the salt stays."
    closing:
      terse: "Okay. Hiding the salt."
      casual: "Okay, rescue under way. The salt is going somewhere only I can find it."
      formal: "Thank you. I will see what can be done, and move the salt."
      plain: "All right, I will try to fix it now."
      reply: "Sip some water before you taste again, because after a few salty spoonfuls your tongue stops being a fair judge."

  - id: dining.finally_right
    need: psychological
    where: [home]
    emotion: pride
    label: the dish I finally got right on the fifth try
    summary: Got the {detail} right at the fifth attempt.
    thought: Nobody spoke, they just kept eating.
    implicit: [technology, novelty]
    appeals: {cooking: high}
    detail:
      from: dish
      questions:
        - Which dish took me five attempts to get right?
        - After four failures I cracked something in the kitchen. What was the dish?
    advice:
      - write down exactly what you did while it's fresh
      - cook it again within the week, changing nothing
      - talk someone else through it step by step
      - record yourself describing each stage out loud
    opening:
      terse: "Fifth try at {detail} {when}. Finally got it right."
      casual: "Let it be known that {when}, on attempt number five, I made {detail} properly. Not 'quite nice', not 'interesting', properly! I took one bite standing by the stove and had to go and tell somebody."
      formal: "After four unsuccessful attempts, I made {detail} {when} and the result was exactly as it should be. I had begun to think I would never manage it."
      plain: "I made {detail} {when}, and at last I got it right. It was my fifth try, and it tasted very good."
      reply: "Five attempts is real persistence, and it paid. What did you do differently this time?"
    follow:
      terse: "Stopped rushing. Hope I can repeat it."
      casual: "Mostly I stopped rushing each step. Now I just hope it wasn't a fluke."
      formal: "I took my time over each step. I only hope that I can repeat it."
      plain: "I did each step slowly. I hope I can do it again."
      reply: "If patience made the difference, you can do it again. To fix the method in your memory, {advice}."
    feeling:
      terse: "Proud of myself for sticking with it."
      casual: "I'm ridiculously proud. You'd think I'd built a bridge."
      formal: "I feel rather proud of having kept at it."
      plain: "I am very proud of myself."
      reply: "You had four failures and came back for a fifth go. That result was earned."
    asks:
      double:
        want: "to know how to double the quantity"
        terse: "Can I just double everything?"
        casual: "If I want twice as much, do I just double the lot?"
        formal: "To make twice the quantity, may I simply double each ingredient?"
        plain: "To make twice as much, do I double everything?"
        reply: "Double the main ingredients, but start with one and a half times the salt and spice, then taste. Use a wider pan so nothing gets crowded."
      next:
        want: "an idea for my next cooking challenge"
        terse: "What should I learn next?"
        casual: "Now I've got the bug. What should I take on next?"
        formal: "What would you suggest as my next challenge in the kitchen?"
        plain: "What should I learn to make next?"
        reply: "Whatever is traditionally served alongside. You would end up with a complete meal of your own, and you already know how it ought to taste."
      serve:
        want: "tips on making the plate look good"
        terse: "How do I make it look good?"
        casual: "It tastes the part, but how do I make the plate look it too?"
        formal: "How might I present the dish more attractively?"
        plain: "How can I make it look nice on the plate?"
        reply: "Put less on the plate, heap it rather than spreading it, wipe the rim, and add something fresh and green just before it goes out."
      opinions:
        want: "a way to get truthful opinions on it"
        terse: "How to get truthful opinions?"
        casual: "Everyone just says 'lovely'. How do I find out what they really think?"
        formal: "How can I obtain frank opinions rather than polite ones?"
        plain: "How do I get people to say what they really think of it?"
        reply: "Ask which one thing they would change, since that gives them permission. Then watch who goes back for more without being offered."
    closing:
      terse: "Good. Number six soon."
      casual: "Thanks! Attempt six is going to be a victory lap."
      formal: "Thank you. I am looking forward to the sixth attempt."
      plain: "Thank you. I will make it again soon."
      reply: "If the sixth comes out a little different, don't lose heart. Ingredients vary, and adjusting to them is the next skill."

  - id: dining.weevils
    need: environmental
    who: {area: [rural]}
    where: [home]
    when: {hours: [7, 21]}
    emotion: disgust
    label: the tiny beetles in my food store
    summary: Found tiny beetles crawling through the {detail}.
    thought: How many meals have I already made from that bag?
    implicit: [evidence, spending]
    detail:
      values: [rice, flour, lentils | lentil, dried beans | beans, maize meal | cornmeal | maize, millet]
      questions:
        - Which food did I find tiny beetles crawling in?
        - Small brown beetles had got into one of my foods. Which one?
    advice:
      - move everything else into jars with tight lids
      - empty the shelf and scrub into every crack
      - buy dry goods in smaller amounts for a while
      - bag each packet separately and inspect it weekly
    opening:
      terse: "Tiny brown beetles crawling in the {detail}."
      casual: "Went to scoop out some {detail} just now and the scoop was moving. Tiny brown beetles, strolling about like they pay rent. I've put the bag on the floor and I'm standing well back from it."
      formal: "I have just opened the bag of {detail} and found small brown beetles crawling through the contents. I have set it aside for the moment."
      plain: "I just opened my bag of {detail} and saw tiny brown beetles moving inside. I have put the bag on the floor."
      reply: "Those are probably weevils or their cousins, which don't bite or sting. Have they reached anything else stored nearby?"
    follow:
      terse: "Only that bag so far."
      casual: "I've peered into the rest and it looks like just the one bag, so far."
      formal: "As far as I can see, only the one bag is affected."
      plain: "I checked the rest. It seems to be only this bag."
      reply: "Then you've caught it early. Take that bag out of the kitchen, and to stop them settling in, {advice}."
    feeling:
      terse: "Disgusted. Skin's crawling."
      casual: "Ugh, I'm so disgusted. I keep feeling them on my arms."
      formal: "I am thoroughly disgusted, and my skin is crawling."
      plain: "I am disgusted. I feel like they are on my arms."
      reply: "Very natural, when food moves. It says nothing about how clean your home is, as they turn up in spotless kitchens too."
    asks:
      eaten:
        want: "to know if I was harmed by eating some"
        terse: "Probably ate some already. Dangerous?"
        casual: "I've been cooking from that bag. Have I been poisoning myself?"
        formal: "I have already cooked from this bag. Could that have harmed me?"
        plain: "I already ate from that bag. Will I get sick?"
        reply: "Very unlikely. These beetles aren't poisonous, and people have been eating the odd one, well cooked and unnoticed, for as long as food has been stored."
      keep:
        want: "to know whether the bag can be saved"
        terse: "Keep the bag or throw it?"
        casual: "Does the whole bag have to go? That's a lot of food."
        formal: "Must I discard the whole bag, or can it be saved?"
        plain: "Do I have to throw away the whole bag?"
        reply: "If there are only a few, sieve or pick them out and cook the food thoroughly soon. If it is damp, musty, clumped or heavily infested, throw it away."
      origin:
        want: "to learn how the insects got in"
        terse: "Bag was closed. How did they get in?"
        casual: "The bag was tied shut! Where did they even come from?"
        formal: "How could they have entered a bag that was closed?"
        plain: "The bag was closed. Where did they come from?"
        reply: "Most likely they came home with it as eggs too small to see. A few warm weeks on a shelf is all they need to hatch."
      spray:
        want: "to know whether insect spray is safe there"
        terse: "Can I use insect spray?"
        casual: "I'm tempted to blast the whole corner with insect spray. Bad idea?"
        formal: "Would it be safe to use an insecticide where I store food?"
        plain: "Can I use insect spray near the food?"
        reply: "Please don't. The residue is riskier than the beetles and won't reach the eggs. Never use grain fumigation tablets at home either, as their gas can kill."
    closing:
      terse: "Right. Eviction time."
      casual: "Okay. Deep breath, and the lodgers are leaving."
      formal: "Thank you. I will deal with them straight away."
      plain: "I will take the bag out now."
      reply: "A straggler or two over the next fortnight is normal. A steady trickle would mean there's a second bag involved."

  - id: dining.neighbours_sack
    need: environmental
    with: neighbour
    where: [home]
    emotion: gratitude
    label: the half sack of vegetables my neighbour gave me
    summary: "Was given half a sack of {detail} by {name}."
    thought: Of all the doors on the way, they stopped at mine.
    implicit: [planning, novelty]
    detail:
      values: [carrots | carrot, cabbages | cabbage, onions | onion, sweet potatoes | sweet potato, pumpkins | pumpkin, turnips | turnip]
      questions:
        - Which vegetable did my neighbour bring me half a sack of?
        - My neighbour gave me half a sack of something for nothing. What was in it?
    advice:
      - pass a third along to other households
      - slice some thinly and dry them for later
      - cook one huge pot and invite people round
      - swap some with a stallholder for other things
    opening:
      terse: "Got half a sack of {detail} from {who} {when}. Free."
      casual: "There was a thump outside {when} and it was {who} with half a sack of {detail}. Wouldn't take a thing for them, just waved and left. I've been stepping round that sack ever since."
      formal: "I was given half a sack of {detail} {when} by {who}, who refused any payment. It is a remarkable quantity to have in the house."
      plain: "{who} brought me half a sack of {detail} {when}. {he} would not take any money for them."
      reply: "That is a properly generous neighbour. Can you get through that many before they spoil?"
    follow:
      terse: "No chance. Half, maybe."
      casual: "Not a hope. Half of them, if I eat them at every meal."
      formal: "I doubt it. I might manage half of them at most."
      plain: "No, I can only eat about half in time."
      reply: "Then act while they're still firm. So that none of the gift is wasted, {advice}."
    feeling:
      terse: "Really grateful. Good timing."
      casual: "I'm so grateful, and {he} has no idea how well timed it was."
      formal: "I am very grateful, as the gift came at a good moment."
      plain: "I am so grateful. It came just when I needed it."
      reply: "Being thought of is half the present. It might please {name} to hear that the timing mattered."
    asks:
      store:
        want: "the best way to store the pile"
        terse: "Best way to store them?"
        casual: "Where should they live in the meantime? Is the sack all right?"
        formal: "How should I store them in the meantime?"
        plain: "Where should I keep them? Can they stay in the sack?"
        reply: "Tip them out and keep them somewhere cool, dark and airy, unwashed and off the floor. Use the bruised ones first, since those spread rot."
      thank:
        want: "a fitting way to thank my neighbour"
        terse: "How do I thank {him}?"
        casual: "Money's been refused, so how do I thank {name} without making it awkward?"
        formal: "What would be a suitable way to thank {name}?"
        plain: "How can I thank {name} without giving money?"
        reply: "Return the sack folded, along with a bowl of something you made from what was in it. Few people can refuse that."
      recipe:
        want: "a simple way to cook them"
        terse: "Easy way to cook them?"
        casual: "Give me one easy way to cook them that I won't tire of."
        formal: "Could you suggest a simple way of cooking them?"
        plain: "What is an easy way to cook them?"
        reply: "Slice thinly, fry in a little oil until the edges brown, add garlic, salt and a splash of water, then cover until tender. Finish with something sour."
      spoiled:
        want: "to know the signs that one has gone bad"
        terse: "How do I spot a bad one?"
        casual: "How do I tell a bad one from one that's merely ugly?"
        formal: "By what signs would I know that one has spoiled?"
        plain: "How can I tell which ones have gone bad?"
        reply: "Odd shapes and dry scars are fine. Wet soft patches, slime, black spots, fur or a sour smell mean that one should go."
    closing:
      terse: "Good. Plenty to chop."
      casual: "Lovely, thanks. If anyone wants me, I'll be chopping."
      formal: "Thank you. I evidently have a good deal of chopping ahead."
      plain: "Thank you. I will start cutting them up."
      reply: "Put a damp cloth under the board so it doesn't slide. With that many to get through, your fingers will be glad."

  - id: dining.oil_flare
    need: environmental
    where: [home]
    emotion: fear
    label: the pan of oil that caught fire
    summary: A pan of oil caught fire, and the flames scorched the {detail}.
    thought: I had the water jug in my hand. I very nearly threw it.
    implicit: [detail, spending]
    detail:
      values: [shelf | shelves, curtain | curtains, calendar, apron, basket, towel | tea towel | dish towel]
      questions:
        - What got scorched when my pan of oil caught fire?
        - My cooking oil went up in flames and marked one thing. Which was it?
    advice:
      - keep a metal lid within reach whenever you fry
      - clear everything that burns well away from the stove
      - do all the chopping before the oil goes on
      - fry in a deeper pot with much less oil
    opening:
      terse: "Pan of oil caught fire {when}. Scorched the {detail}. Nobody hurt."
      casual: "Had a bad moment {when}. I was heating oil to fry {snack}, looked away, and whoomph, flames up to my chin. They scorched the {detail} before it was over. Nobody's hurt, but I keep seeing it."
      formal: "A pan of oil caught fire {when} while I was cooking, and the flames scorched the {detail}. Fortunately, nobody was injured in any way."
      plain: "I was heating oil to fry {snack} {when}, and it caught fire. The flames burned the {detail} a little. Nobody was hurt."
      reply: "I'm very glad nobody was hurt, because oil fires move fast. How did you put it out?"
    follow:
      terse: "Heat off, tray on top."
      casual: "Killed the heat and slapped a metal tray over it, more by luck than thinking."
      formal: "I stopped the heat and covered the pan with a metal tray."
      plain: "I turned off the heat and covered it with a metal tray."
      reply: "Exactly right, no heat and no air. As a precaution from now on, {advice}."
    feeling:
      terse: "Still frightened of that stove."
      casual: "It really frightened me. My heart thumps whenever I go near the stove."
      formal: "I remain quite frightened whenever I approach the stove."
      plain: "It frightened me. My heart beats fast near the stove now."
      reply: "Your body is still on guard, and that usually fades. Boil or steam things for a few days, and fry again when someone can keep you company."
    asks:
      water:
        want: "to understand why water makes it worse"
        terse: "Why can't you throw water on burning oil?"
        casual: "Everyone says never throw water on it. What would have happened?"
        formal: "Why is water so dangerous on burning oil?"
        plain: "What happens if water goes on burning oil?"
        reply: "It sinks, flashes into steam and hurls burning oil across the room. If a fire is ever too big to cover, get everyone out and call for help."
      signs:
        want: "the warning signs of overheated oil"
        terse: "Signs that oil's too hot?"
        casual: "Does oil give any warning before it goes up like that?"
        formal: "Are there warning signs that oil is becoming too hot?"
        plain: "How can I tell when oil is getting too hot?"
        reply: "It shimmers when it's ready, then smokes and smells sharp when it is too hot. At the first wisp of smoke, turn off the heat and let it cool."
      pan:
        want: "to know whether the pan is still usable"
        terse: "Is the pan still usable?"
        casual: "Can I use that pan again, or has it had its day?"
        formal: "Would it be safe to use the same pan again?"
        plain: "Can I use that pan again?"
        reply: "Bare iron or steel is fine after a scrub, if it sits flat and the handle is firm. Replace it if it had a non-stick coating."
      burns:
        want: "first aid for a burn from hot oil"
        terse: "First aid for an oil burn?"
        casual: "Say I'm less lucky another time. What do I do for a burn?"
        formal: "What is the correct first aid for a burn from hot oil?"
        plain: "What should I do if I ever get burned?"
        reply: "Cool running water for twenty minutes, rings off, then a clean loose cover. No toothpaste or ice. Get medical care for anything large, deep, or on the face or hands."
    closing:
      terse: "Noted. Eyes on the pan."
      casual: "Thanks. I'm never turning my back on a pan again."
      formal: "Thank you. I will be a great deal more watchful."
      plain: "I will never leave hot oil alone again."
      reply: "You did the right thing with seconds to decide. Tell the people around you how you put it out, so they know too."

  - id: dining.aunts_recipe
    need: psychological
    where: [home]
    when: {hours: [11, 23]}
    emotion: sadness
    label: my attempt at my late great-aunt's recipe
    summary: Tried to make {detail} the way a late great-aunt did, and could not find the taste.
    thought: I sat in that kitchen so often and never once asked.
    implicit: [technology, family_involvement]
    detail:
      from: dish
      questions:
        - Which dish of my great-aunt's was I trying to recreate?
        - I cooked something my great-aunt's way and it didn't taste like hers. What was the dish?
    advice:
      - ask the oldest relative who ever cooked beside her
      - find a cook from the place where she grew up
      - change just one ingredient each time you try
      - have a cousin taste it and say what's missing
    opening:
      terse: "Just made {detail} my late great-aunt's way. Doesn't taste like hers."
      casual: "Been trying to make {detail} the way my great-aunt did. She's been gone for years and I suddenly wanted that exact taste. I've got the plate in front of me now, and it's nice, and it isn't hers."
      formal: "I have just tried to prepare {detail} as my late great-aunt used to. The result is perfectly pleasant, but it does not taste like hers."
      plain: "I tried to make {detail} the way my great-aunt did. She died years ago. The food is good, but it does not taste like hers."
      reply: "A taste can stay exact in the memory for decades, which makes a near miss hard. Did she leave any instructions?"
    follow:
      terse: "None. All in her head."
      casual: "Not a word. It was all in her head and her hands."
      formal: "She left none. She cooked entirely from memory."
      plain: "No, she kept it all in her head."
      reply: "Then it's detective work, and the trail may not be cold. To get closer, {advice}."
    feeling:
      terse: "Makes me sad. Should've asked her."
      casual: "It's made me really sad. All those years I could have just asked her."
      formal: "It makes me sad that I never thought to ask her."
      plain: "I feel sad. I wish I had asked her."
      reply: "Hardly anyone thinks to ask while the food keeps arriving. You paid enough attention to know the difference all these years later, and that came from her."
    asks:
      older:
        want: "to know why older cooking tasted different"
        terse: "Why did food taste different then?"
        casual: "Did food really taste different back then, or is that just me?"
        formal: "Is there a reason that the cooking of her day tasted different?"
        plain: "Is there a real reason why food tasted different back then?"
        reply: "Often there is: a different fat, hand-ground spices, wood smoke, older crop varieties, a well-worn pot. Any one of those can shift a dish."
      memory:
        want: "to know how reliable a taste memory is"
        terse: "Could I be remembering it wrong?"
        casual: "Is it possible I'm chasing a taste that I've half made up?"
        formal: "How far can I trust my memory of a flavour?"
        plain: "Could I be remembering the taste wrong?"
        reply: "People recognise a flavour much better than they can describe it. Memory does blend in the room and the company, though, so part of what you remember may not have come from the food."
      preserve:
        want: "a way to preserve other family recipes"
        terse: "How do I save other family recipes?"
        casual: "I don't want any more family recipes vanishing. How do I catch them?"
        formal: "How can I make sure that other family recipes are not lost?"
        plain: "How can I save our other family recipes?"
        reply: "Film the cook's hands on your phone, and catch each handful in a cup before it goes in. The steps they forget to mention are usually the secret."
      honour:
        want: "a small way to remember her at a meal"
        terse: "Small way to remember her?"
        casual: "I'd like to do some little thing for her when I eat this. Any thoughts?"
        formal: "Could you suggest a modest way to remember her at a meal?"
        plain: "What small thing can I do to remember her?"
        reply: "Call the dish by her name, and tell one story about her whenever you serve it. People who never met her will start asking for it that way."
    closing:
      terse: "Thanks. Going to eat it anyway."
      casual: "Thanks. I'll go and finish it. She'd have had words about letting food sit."
      formal: "Thank you. I will finish my plate, as she would have insisted."
      plain: "Thank you. I will go and finish my plate."
      reply: "Enjoy it as a first try, made with her in mind. The next one may come nearer."

  - id: dining.child_cooks
    need: psychological
    with: child
    with_age: [9, 11]
    where: [home]
    emotion: love
    label: the meal my child cooked for me in secret
    summary: "Was served {detail} that {name} had cooked in secret."
    thought: That face, watching me take the first bite.
    implicit: [pace, tidiness]
    detail:
      from: dish
      questions:
        - Which dish did my child cook for me in secret?
        - My child surprised me with some secret cooking. What was the dish?
    advice:
      - hand over one meal a week as a regular job
      - teach one new kitchen skill each month
      - swap roles and be the assistant next time
      - start with a trip to choose ingredients together
    opening:
      terse: "Got a surprise {when}: {who} secretly cooked me {detail}."
      casual: "You'll like this. I was ordered to sit down and shut my eyes {when}, and {who} brought out {detail}, cooked in total secrecy. There was even a folded cloth over one arm, like a waiter."
      formal: "Without a word to me beforehand, {who} cooked {detail} for me {when}. I was told to sit down, and was served with great ceremony."
      plain: "{who} made {detail} for me {when} without telling me. {he} told me to sit down and close my eyes, then brought the plate."
      reply: "That took planning as well as nerve on the part of {name}. And how did it taste?"
    follow:
      terse: "Bit undercooked. Now {he} wants to do more."
      casual: "Crunchy in places that shouldn't crunch! But now {he} wants to cook all the time."
      formal: "It was slightly undercooked, but {he} is now eager to cook more."
      plain: "Some of it was not cooked well. Now {he} wants to cook every day."
      reply: "The eagerness is the part that can't be taught. To keep it alive, {advice}."
    feeling:
      terse: "Love that child so much."
      casual: "I love that child so much I could hardly swallow."
      formal: "I felt such love for {him} that I could scarcely speak."
      plain: "I love that child so much."
      reply: "Somebody has been watching how you look after people, and decided it was your turn."
    asks:
      knife:
        want: "a safe way to teach knife skills"
        terse: "How to teach knife safety?"
        casual: "The thought of {him} with a knife! How do I teach that safely?"
        formal: "How can I teach {him} to use a knife safely?"
        plain: "How can {he} learn to cut food safely?"
        reply: "Show {him} the claw: fingertips curled under, knuckles forward. Cut a flat side on anything round first, and begin with soft things while you watch."
      correct:
        want: "a kind way to point out mistakes"
        terse: "How to correct without crushing {him}?"
        casual: "How do I mention what went wrong without squashing {him} flat?"
        formal: "How might I point out mistakes without discouraging {him}?"
        plain: "How do I point out the mistakes without hurting {him}?"
        reply: "Don't criticise that meal, since it was a present. Next time, have {him} taste before serving and say what it needs. Children learn more from mistakes they spot themselves."
      stove:
        want: "ground rules for using the stove"
        terse: "Stove rules for {him}?"
        casual: "We need some stove rules before the next surprise. Which ones matter?"
        formal: "What rules should I set about {his} use of the stove?"
        plain: "What rules should {he} follow at the stove?"
        reply: "Tell an adult before lighting it, keep sleeves and hair back, point handles inward, and never deep-fry alone. The menu can still be a secret."
      easy:
        want: "easy dishes for a young beginner"
        terse: "Easy things for {him} to make?"
        casual: "What could {he} make that's nearly impossible to get wrong?"
        formal: "Which dishes would suit a young beginner?"
        plain: "What easy things can {he} learn to make?"
        reply: "A chopped salad to learn cutting, a vegetable soup for seasoning, then boiled and fried potatoes for handling heat. All three are hard to spoil."
    closing:
      terse: "Thanks. Best meal in ages."
      casual: "Thanks. Crunch and all, I wouldn't swap that meal for anything."
      formal: "Thank you. It is a meal that I will long remember."
      plain: "Thank you. I will always remember that meal."
      reply: "Tell someone about it while {name} is within earshot. Overheard praise goes in deeper than the direct kind."

  - id: dining.vague_recipe
    need: psychological
    where: [home]
    when: {hours: [9, 21]}
    emotion: confusion
    label: my cousin's voice-note recipe with no amounts
    summary: Tried to follow a cousin's voice note that said to add enough {detail}.
    thought: Enough compared with what?
    implicit: [detail, spice]
    detail:
      values: [ginger, cumin | jeera, turmeric | haldi, black pepper | pepper, coriander | cilantro, cinnamon]
      questions:
        - Which spice did my cousin's voice note tell me to add enough of?
        - That recipe with no amounts left me stuck on one seasoning. What was it?
    advice:
      - add a pinch at a time and taste between
      - test it on a spoonful in a saucer first
      - ask your cousin for a photo of the amount
      - use half a teaspoon now and judge it afterwards
    opening:
      terse: "Cousin's voice-note recipe says add 'enough' {detail}. No amounts anywhere."
      casual: "Help me decode my cousin. She's sent a recipe as a voice note, six minutes long, without one single amount in it. I've reached the part where I add 'enough' {detail} and I'm standing here holding a spoon."
      formal: "My cousin has sent me a recipe as a voice message, with no quantities at all. I am now instructed to add 'enough' {detail}, and cannot proceed."
      plain: "My cousin sent me a recipe in a voice message, but she gave no amounts. She says to add 'enough' {detail}. How much is that?"
      reply: "Your cousin has clearly made it too often to need measures. How many people are you cooking for?"
    follow:
      terse: "Four portions, roughly."
      casual: "It's meant to make four portions, though she never says that either."
      formal: "I am aiming for about four portions."
      plain: "I am making enough for four people."
      reply: "For four it won't be much, and too little is easier to mend than too much. I would {advice}."
    feeling:
      terse: "Totally confused by her instructions."
      casual: "I've played it three times and I get more confused with each one."
      formal: "I am more confused now than before I listened to it."
      plain: "I have listened three times and I am still confused."
      reply: "No wonder. She cooks by feel, and probably stopped measuring years ago."
    asks:
      ready:
        want: "to know what 'until it smells right' means"
        terse: "She says fry 'until it smells right'. Meaning?"
        casual: "There's a bit where I fry the spices 'until it smells right'. Which is when?"
        formal: "She says to fry the spices 'until it smells right'. What does that mean?"
        plain: "She says to fry the spices until they smell right. When is that?"
        reply: "The sharp, dusty smell turns warm and rounded, usually within a minute on gentle heat. If it turns bitter or catches your throat, it has gone too far."
      handful:
        want: "a rough size for a handful and a pinch"
        terse: "How big is a handful? A pinch?"
        casual: "Roughly what's a handful, and what's a pinch? Her hands are tiny."
        formal: "Approximately how much is meant by a handful and by a pinch?"
        plain: "How much is a handful, and how much is a pinch?"
        reply: "A handful of something dry is about a quarter to half a cup. A pinch is what thumb and finger hold, at most an eighth of a teaspoon."
      overdone:
        want: "a remedy for adding too much spice"
        terse: "What if I overdo it?"
        casual: "Suppose my hand slips and it's far too much. Any way back?"
        formal: "If I add too much, can the dish be corrected?"
        plain: "What can I do if I add too much?"
        reply: "Add more of the plain main ingredient to spread it out. A little fat softens harshness, and something sour draws attention away from the rest."
      order:
        want: "to know whether the order of steps matters"
        terse: "She jumps about. Does order matter?"
        casual: "She keeps going 'oh, and before that'. Does the order really matter?"
        formal: "Her steps are given out of sequence. Is the order important?"
        plain: "Does it matter what goes in the pot first?"
        reply: "Mostly it does. The usual run is oil, onions, spices, whatever takes longest to cook, then liquid. Tender leaves and anything sour go in last."
    closing:
      terse: "Okay. Guessing bravely."
      casual: "Right, in it goes. If it's awful I'm sending her a six-minute review."
      formal: "Thank you. I will carry on and hope for the best."
      plain: "All right, I am adding it now."
      reply: "Give it a couple of minutes in the pot before you pass judgement, as spices take a moment to settle in."

  - id: dining.chilli_hands
    need: physical
    where: [home]
    when: {hours: [9, 22]}
    emotion: surprise
    label: the mild-looking chillies that set my hands burning
    summary: Got burning hands from chopping harmless-looking {detail} chillies.
    thought: The seller said mild, and looked me in the eye.
    implicit: [detail, evidence]
    detail:
      values: [yellow, orange, purple, green, red, white]
      questions:
        - What colour were the chillies that left my hands burning?
        - The chillies sold to me as mild stung my fingers badly. Which colour were they?
    advice:
      - rub them with cooking oil, then wash with soap
      - soak them in a bowl of cool milk
      - wash them several times with dishwashing soap
      - coat them in plain yoghurt for ten minutes
    opening:
      terse: "Chopped some {detail} chillies sold as mild. Hands on fire."
      casual: "Typing this with one knuckle. I bought some sweet little {detail} chillies that the seller swore were mild, chopped the whole heap bare-handed, and now my fingers feel as if I've been sorting hot coals."
      formal: "I have just chopped some {detail} chillies that were sold to me as mild, and both of my hands are now burning quite fiercely."
      plain: "I bought some small {detail} chillies, and the seller said they were mild. I cut them all with bare hands. Now my fingers are burning."
      reply: "Keep those fingers well away from your face. Is the skin blistered or broken, or only stinging?"
    follow:
      terse: "Only stinging. Water did nothing."
      casual: "No blisters, just stinging, and rinsing them made no difference at all."
      formal: "It is only stinging, but rinsing with water has not helped."
      plain: "They only sting. Water did not help."
      reply: "The hot part is oily, so plain water slides past it. For your hands, {advice}. Get them seen if blisters appear."
    feeling:
      terse: "Surprised. Didn't know chillies could burn hands."
      casual: "I'm mostly just surprised! They looked like something you'd give a baby."
      formal: "I am astonished that anything so small could have this effect."
      plain: "I am surprised. They did not look hot at all."
      reply: "They give no warning, and the burn on skin arrives late, just when you've finished the whole pile."
    asks:
      duration:
        want: "to know how long the burning lasts"
        terse: "How long will this last?"
        casual: "Please tell me this wears off. How long am I in for?"
        formal: "For how long is the burning likely to continue?"
        plain: "How long will the burning last?"
        reply: "Usually a few hours, occasionally into the next day. Warm water can wake it up again, so wash in cool for now."
      eyes:
        want: "to know what to do if it reaches an eye"
        terse: "What if I touch my eye?"
        casual: "I just know I'll forget and rub my eye. What do I do then?"
        formal: "What should I do if I accidentally touch my eye?"
        plain: "What do I do if I touch my eye?"
        reply: "Rinse with clean, cool water for fifteen minutes, blinking and never rubbing. If pain or blurred sight carries on after that, get medical care."
      use:
        want: "a way to tame the chopped chillies"
        terse: "Can I tone the chopped ones down?"
        casual: "There's a whole heap of them chopped. Can they be tamed, or are they a weapon?"
        formal: "Can the chillies that I have chopped be made any milder?"
        plain: "How can I make these chillies less hot?"
        reply: "Pick out the pale pith with a spoon, since most of the heat lives there. Then use a quarter of what you planned, and taste."
      protect:
        want: "a way to protect my hands in future"
        terse: "How to protect hands next time?"
        casual: "How do I chop these in future without maiming myself?"
        formal: "How can I protect my hands on another occasion?"
        plain: "How can I protect my hands next time?"
        reply: "Slip a clean plastic bag over the hand that holds them, or hold each by its stalk and snip it with scissors straight into the pan."
    closing:
      terse: "Going to try it. Ow."
      casual: "Off to try that. The seller and I will be discussing the word 'mild'."
      formal: "Thank you. I will attend to my hands at once."
      plain: "I will go and try that on my hands."
      reply: "Clean under your nails too, and wipe the phone afterwards, or it will pass the heat straight back."

  - id: dining.left_out
    need: physical
    where: [home]
    when: {hours: [8, 16]}
    emotion: nervousness
    label: the leftovers I ate after they sat out all night
    summary: Ate some leftover {detail} before realising the pot had stood out all night.
    thought: Was that a gurgle? That was a gurgle.
    implicit: [evidence, detail]
    detail:
      from: dish
      questions:
        - Which leftovers did I eat after they had sat out all night?
        - I ate from a pot and only then realised it had stood out overnight. What was the dish?
    advice:
      - carry on as normal with water close at hand
      - stay near home for the next few hours
      - tell someone nearby, in case you need anything
      - note the time you ate and keep meals light
    opening:
      terse: "Ate leftover {detail}, then realised the pot sat out all night."
      casual: "Quick question, possibly urgent. I'd had about five mouthfuls of leftover {detail} when it dawned on me that the pot had been sitting out in a warm room all night. It tasted normal. I've put the spoon down."
      formal: "I have just eaten some leftover {detail}, and only afterwards realised that the pot had been standing in a warm room for the whole night."
      plain: "I just ate a little leftover {detail}. Then I remembered that the pot was in a warm room all night. It tasted normal."
      reply: "Leave the rest and throw it out, to be safe. Do you feel unwell at all so far?"
    follow:
      terse: "Nothing yet. Only had a little."
      casual: "Nothing so far, and it really was only a small amount."
      formal: "Not as yet, and I ate only a small amount."
      plain: "No, I feel fine. I only had about five bites."
      reply: "Then the odds are in your favour. Don't try to make yourself sick; just {advice}."
    feeling:
      terse: "Nervous, waiting for it."
      casual: "I'm so nervous now. It's like sitting next to a ticking parcel."
      formal: "The waiting is making me distinctly nervous."
      plain: "I am nervous that I will get sick."
      reply: "Waiting is unpleasant, and worry can churn a stomach all by itself. A flutter on its own doesn't mean you're ill."
    masked:
      - "<<There is now a bucket by the bed, and I stop to listen to every little sound inside me>>. That is how it goes with leftovers."
      - "Five bites is a small amount, and you feel well so far. You noticed quickly."
    asks:
      onset:
        want: "to know how soon symptoms would start"
        terse: "How soon would it hit?"
        casual: "If it's going to get me, when? I'd like to know when I'm clear."
        formal: "How soon would any symptoms be likely to appear?"
        plain: "If I get sick from it, how soon will it start?"
        reply: "With food left out, sickness tends to start within six hours, and cramps or diarrhoea within a day. After a quiet day you're very probably clear."
      danger:
        want: "the signs that would need a doctor"
        terse: "When would I need a doctor?"
        casual: "What would turn this from a bad day into a trip to the clinic?"
        formal: "Which symptoms would call for medical attention?"
        plain: "What signs mean I should go to the clinic?"
        reply: "Being unable to keep fluids down, blood, high fever, severe pain, faintness, blurred vision or very little urine. Go sooner if you're elderly, pregnant or already unwell."
      reheat:
        want: "to know whether reheating makes food safe"
        terse: "Wouldn't reheating make it safe?"
        casual: "Couldn't I just boil the life out of what's left?"
        formal: "Would thorough reheating not make the remainder safe?"
        plain: "Will boiling make the rest safe to eat?"
        reply: "Not reliably. Heat kills the bacteria, but some leave toxins behind that survive boiling, and you can't smell or taste those."
      drink:
        want: "a home-made drink for replacing fluids"
        terse: "What to drink if I get sick?"
        casual: "If the worst happens, what's that sugar and salt drink people make?"
        formal: "If I do become ill, what should I drink to replace fluids?"
        plain: "How do I make the sugar and salt drink for diarrhoea?"
        reply: "Rehydration sachets are best. Otherwise, stir six level teaspoons of sugar and half a level teaspoon of salt into a litre of safe water, and sip often."
    closing:
      terse: "Okay. Wait and see."
      casual: "Okay. It's between me and my stomach now. Thanks."
      formal: "Thank you. I will wait and see how I get on."
      plain: "Thank you. I will wait and see."
      reply: "Most likely this ends up a very dull story. Give that pot a good hot wash before its next outing."
