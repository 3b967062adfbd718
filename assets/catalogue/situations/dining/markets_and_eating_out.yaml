situations:
  - id: dining.short_weight
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [shop, outdoors]
    when: {hours: [7, 20]}
    emotion: annoyance
    label: the market seller whose scales were off
    summary: Paid for two kilos of {detail} and was given a kilo and a half.
    thought: And he threw in one extra as if it were a favour.
    implicit: [directness, self_reliance]
    detail:
      values: [tomatoes | tomato, potatoes | potato, onions | onion, aubergines | aubergine | eggplant | eggplants | brinjal, cucumbers | cucumber, green beans | beans]
      questions:
        - What was I buying when the seller gave me short weight?
        - My two kilos from the market turned out to be less. Two kilos of what?
    advice:
      - mention it quietly and ask him to make it up
      - take your custom to another stall without a word
      - report the scales to whoever runs the market
      - have him weigh a sealed kilo packet next time
    opening:
      terse: "Paid for two kilos of {detail} at the market {when}. Got one and a half."
      casual: "Listen to this. I bought two kilos of {detail} at the market {when}, and the bag felt suspiciously easy to carry. Had it weighed somewhere else: a kilo and a half. And the man had called me his best customer!"
      formal: "At the market {when} I paid for two kilos of {detail}. When the bag was weighed elsewhere, it came to only a kilo and a half."
      plain: "I paid for two kilos of {detail} at the market {when}. The bag felt light, so I had it weighed again. It was only one and a half."
      reply: "A quarter missing is far beyond an innocent wobble of the needle. Have you bought from that seller before?"
    follow:
      terse: "From him, many times."
      casual: "Loads of times, which is what's got me doing sums in my head."
      formal: "I have bought from him on many occasions."
      plain: "Yes, I have bought from him many times."
      reply: "His scales may be faulty or fiddled, and one bag can't tell you which. In your place I'd {advice}."
    feeling:
      terse: "Really annoyed. I trusted him."
      casual: "It's the smiling that has me so annoyed. Rob me or be my friend, pick one."
      formal: "I am annoyed, less by the sum than by being taken for a fool."
      plain: "I am annoyed. He always acts like my friend."
      reply: "You gave him your trust along with the money, so of course it rankles more than half a kilo should."
    masked:
      - "That is how markets are. <<From now on I bring my own scale and make that cheat read it aloud>>."
      - "You have bought from him many times, and it was sensible to have the bag weighed."
    asks:
      tricks:
        want: "to learn the common tricks with scales"
        terse: "How do sellers rig scales?"
        casual: "What are the usual tricks with scales, so I know what to watch for?"
        formal: "In what ways are market scales commonly manipulated?"
        plain: "How do sellers cheat with scales?"
        reply: "A needle that starts above zero, a heavy bowl, a resting thumb, hollowed weights, or whisking the goods off before the reading settles. Look at the empty scale first."
      home:
        want: "a way to check weight without scales"
        terse: "Can I check a weight without scales?"
        casual: "Is there a way to check a weight myself with no scales?"
        formal: "Can I check a weight without owning any scales?"
        plain: "How can I check the weight without scales?"
        reply: "A litre of water weighs a kilo. Hang full bottles from one end of a stick and your shopping from the other, then balance it at the exact middle."
      shrink:
        want: "to know whether produce loses weight by itself"
        terse: "Could they have just dried out?"
        casual: "To be fair to him, could they have lost that much just sitting in the bag?"
        formal: "Might the vegetables have lost that weight naturally?"
        plain: "Could they lose that much weight just sitting in the bag?"
        reply: "Not that much. Vegetables lose a few parts in a hundred over a day or two, and they would be visibly shrivelled long before losing a quarter."
      warn:
        want: "to know whether to warn other shoppers"
        terse: "Should I warn people?"
        casual: "Do I tell everyone I know, or is that unfair on the strength of one bag?"
        formal: "Would it be right to warn other customers about him?"
        plain: "Should I warn other people about him?"
        reply: "Stick to what you know: one bag came up short, and they might check theirs. That protects them without branding him a cheat on a single weighing."
    closing:
      terse: "Fine. Watching the needle now."
      casual: "Thanks. From now on I'm watching that needle like a hawk."
      formal: "Thank you. I will pay closer attention to the weighing."
      plain: "From now on I will watch the scales."
      reply: "Simply being seen to look does a lot. Scales tend to be at their best for customers who watch them."

  - id: dining.stall_gone
    need: physical
    where: [outdoors]
    when: {hours: [10, 21]}
    emotion: disappointment
    label: the long walk to a food stall that had vanished
    summary: Walked forty minutes for {detail} and found the stall gone.
    thought: I could taste it the whole way here.
    implicit: [spending, spice]
    appeals: {exertion: high}
    detail:
      from: snack
      questions:
        - Which snack did I walk a long way for, only to find the stall gone?
        - What did the stall sell that had vanished when I got there hungry?
    advice:
      - join whichever nearby stall has the longest queue
      - buy some fruit to get you home
      - ask a passing driver where he eats round there
      - sit down with a drink before deciding anything
    opening:
      terse: "Walked forty minutes for {detail}. Stall's gone. Starving."
      casual: "Forty minutes I walked, on an empty stomach, because there's a woman on this corner who makes wonderful {detail}. And here I am looking at a clean square of ground where her stall used to be."
      formal: "I have walked for forty minutes to buy {detail} from a particular stall, only to find that it is no longer here. I am extremely hungry."
      plain: "I walked forty minutes to buy {detail} from a woman who sells on this corner. Her stall is gone, and I am very hungry."
      reply: "A long way to come for an empty spot. Is there anything else to eat close by?"
    follow:
      terse: "A few stalls. Don't know them."
      casual: "There's a handful of other stalls, all total strangers to me."
      formal: "There are a few other stalls, none of which I know."
      plain: "There are a few other stalls, but I do not know them."
      reply: "Then you won't have to walk back empty. Before the hunger makes the choice for you, {advice}."
    feeling:
      terse: "So disappointed, after all that walking."
      casual: "I'm properly disappointed. Nothing else is going to be the thing I wanted."
      formal: "I am sorely disappointed, having thought of little else on the way."
      plain: "I am disappointed. I only wanted her food."
      reply: "Forty minutes of anticipation builds a very particular appetite. It's hard for anything else to live up to it."
    masked:
      - "That is how it goes with stalls. <<The promise of her cooking carried me the whole way, and nothing else here looks worth eating>>."
      - "Forty minutes is a long walk with no food. Someone nearby may know where she has gone."
    asks:
      trace:
        want: "a way to find where the stall went"
        terse: "How do I find where it went?"
        casual: "How do you track down a stall? It's not like there's a forwarding address."
        formal: "How might I discover where the stall has moved to?"
        plain: "How can I find out where she went?"
        reply: "Try the nearest fixed shop. Stallholders rely on their neighbours for change, water and storage, so somebody there probably has a phone number."
      hygiene:
        want: "the signs of a clean food stall"
        terse: "Signs a stall is clean?"
        casual: "What tells you at a glance that a stall won't upset your stomach?"
        formal: "How can I judge whether an unfamiliar stall is hygienic?"
        plain: "How can I tell if a food stall is clean?"
        reply: "Look for food cooked in front of you and served steaming, covered ingredients, and a seller who serves with tongs or a spoon after handling money."
      shaky:
        want: "to know why hunger makes me shaky"
        terse: "Bit shaky. Why does hunger do that?"
        casual: "My legs have gone a bit wobbly. Why does being hungry do that?"
        formal: "I feel slightly shaky. Why does hunger have that effect?"
        plain: "Why do my legs shake when I am hungry?"
        reply: "As blood sugar dips, your body releases adrenaline to raise it, and that makes you tremble. It should pass soon after eating. If you feel faint, sit and get help."
      copy:
        want: "to know why stall food beats home-made"
        terse: "Why is stall food better than mine?"
        casual: "Why can I never make things taste at home the way a stall does?"
        formal: "Why does food from a stall so often surpass the home-made version?"
        plain: "Why does stall food taste better than mine?"
        reply: "It comes down to one recipe made thousands of times, more salt and fat than you would dare, and about ten seconds between the cook's hand and your mouth."
    closing:
      terse: "Okay. Food first."
      casual: "Right, stomach first, detective work later. Thanks."
      formal: "Thank you. I had better see to my hunger."
      plain: "Thank you. I will eat something first."
      reply: "Go gently on the walk back. With luck the stall is only having a day off."

  - id: dining.no_money_for_bill
    need: psychological
    where: [restaurant, cafe]
    when: {hours: [11, 22]}
    emotion: embarrassment
    label: the time I finished a meal and had no way to pay
    summary: Ate a plate of {detail} at a small eating place, then had no way to pay.
    thought: The whole room watched me pat the same pocket three times.
    implicit: [directness, pace]
    detail:
      from: dish
      questions:
        - What had I just eaten when I found I couldn't pay?
        - I ate at a little place and then found I had no money on me. Which dish did I have?
    advice:
      - go in at a quiet hour and pay with a brief thanks
      - pay and stay for another meal while you're there
      - take the exact money with a little extra on top
      - bring someone along as a new customer when you pay
    opening:
      terse: "Ate {detail} at a little place {when}. Then found I'd no money on me."
      casual: "Picture me {when} in a packed little eating place, wiping up the last of my {detail}, very pleased with life. Then picture me going through every pocket, twice, with a queue behind me. No money. None at all."
      formal: "I finished a plate of {detail} at a small eating place {when}, and only then discovered that I had come out with no means of paying."
      plain: "I ate {detail} at a busy little place {when}. When it was time to pay, I found I had left my money behind."
      reply: "That's a horrible thing to discover once you've already eaten. What did the owner say?"
    follow:
      terse: "'Pay next time.' Loudly. Haven't been back."
      casual: "She said 'pay me next time', in a voice that reached the street. I haven't been back yet."
      formal: "She told me, rather loudly, to pay next time. I have not yet returned."
      plain: "She said loudly, 'Pay me next time.' I have not gone back yet."
      reply: "Loud or not, she decided you were good for it. Prove her right soon, and {advice}."
    feeling:
      terse: "So embarrassed. Everyone heard."
      casual: "I've never been so embarrassed. Even the man washing plates came out to look."
      formal: "I was acutely embarrassed in front of the other customers."
      plain: "I was so embarrassed. Everyone there looked at me."
      reply: "It's a very public kind of slip. Most of that room will have been remembering the time it happened to them."
    masked:
      - "That is how it goes with money. <<Every table heard her, so I would like to send a child in with the money for me>>."
      - "Leaving money behind is easy to do. The owner trusted you enough to let you go."
    asks:
      words:
        want: "the right words for when I go back"
        terse: "What do I say to her?"
        casual: "Give me a line for when I walk in, or I'll make a whole speech."
        formal: "What should I say to the owner when I return?"
        plain: "What should I say when I go back to pay?"
        reply: "'I owe you for a meal. Thank you for trusting me.' That covers everything, and she'll have pots to get back to."
      backup:
        want: "a way never to be caught without money"
        terse: "How do I avoid a repeat?"
        casual: "How do I make sure I'm never stood there empty-handed again?"
        formal: "How can I avoid being caught without money in future?"
        plain: "How can I make sure I always have money with me?"
        reply: "Fold the price of one meal behind your phone cover and keep it for emergencies. Replace it the same day if you ever use it."
      remembered:
        want: "to know whether onlookers will remember"
        terse: "Will people there remember?"
        casual: "Be straight with me, am I now a famous story in that place?"
        formal: "Are the other customers likely to remember the incident?"
        plain: "Will the people there still be talking about me?"
        reply: "Hardly. Studies keep finding that we greatly overestimate how much others notice us. They were hungry, and you were a thirty-second interruption."
      etiquette:
        want: "the proper thing to offer if it recurs"
        terse: "Should I have left something as security?"
        casual: "Was I supposed to leave something behind as a promise? What's the done thing?"
        formal: "Ought I to have offered something as security?"
        plain: "Should I have left something with her as a promise?"
        reply: "Your name, your number and a time you'll return are plenty. Avoid leaving your phone or identity card, which are worth far more than any meal."
    closing:
      terse: "Will go and settle up."
      casual: "Okay, I'll go and clear my name. With money. Checked twice."
      formal: "Thank you. I will settle the debt promptly."
      plain: "All right, I will go back and pay her."
      reply: "It will be over in ten seconds, and she'll know you ever after as someone who comes back."

  - id: dining.unknown_greens
    need: environmental
    where: [shop, outdoors]
    when: {hours: [7, 19]}
    emotion: curiosity
    label: the unfamiliar greens at the market
    summary: Came across unfamiliar greens at the market that smelled of {detail}.
    thought: All these years of markets, and there is still something new.
    implicit: [cooking, spice]
    appeals: {novelty: high}
    detail:
      values: [lemon | lemons, aniseed | anise | liquorice | licorice, mustard, garlic, cucumber | cucumbers, mint]
      questions:
        - What did the unfamiliar greens at the market smell of?
        - I came across a leafy vegetable I'd never seen at the market. What was its scent like?
    advice:
      - fry a small handful with nothing but salt
      - wilt a few leaves into a soup you know
      - boil one sprig briefly and taste it plain
      - mix them half and half with familiar greens
    opening:
      terse: "At the market. Found greens I've never seen. They smell of {detail}."
      casual: "There's a woman here at the market with bundles of a leaf I have never seen in my life. Long, a bit crinkled, and when you crush one it smells of {detail}. I've walked past three times now."
      formal: "I am at the market, where one stall has a leafy vegetable that I have never encountered. The leaves smell distinctly of {detail} when crushed."
      plain: "A woman here at the market is selling long green leaves that I have never seen before. They smell like {detail}. What could they be?"
      reply: "Several plants share that scent, so I can't safely name it from a description. What does the seller say about it?"
    follow:
      terse: "She grows it. Says cook it."
      casual: "She grows it herself and eats it all the time. Her entire recipe was 'cook it'."
      formal: "She grows it for her own table, and says only that it should be cooked."
      plain: "She grows them and eats them often. She only said to cook them."
      reply: "A grower who eats it is a good reference. Take one bundle, and to get to know the flavour, {advice}."
    feeling:
      terse: "Very curious to know what it is."
      casual: "I'm so curious that I've forgotten what I came here to buy."
      formal: "It has made me thoroughly curious."
      plain: "I am very curious about them."
      reply: "Small growers often keep plants that never reach the big stalls. You may have found an old family variety."
    asks:
      fresh:
        want: "to know how to pick a fresh bundle"
        terse: "How to pick a good bundle?"
        casual: "How do I choose a good bundle when I don't know what good looks like?"
        formal: "How should I choose the freshest bundle?"
        plain: "How do I choose a fresh bundle?"
        reply: "The signs are the same for any leaf: moist cut ends, stems that snap, no yellowing, and no slime under the string."
      wash:
        want: "the right way to wash leafy greens"
        terse: "Best way to wash them?"
        casual: "They're pretty gritty. What's the proper way to get them clean?"
        formal: "What is the best way to wash the grit from them?"
        plain: "They have sand on them. How should I wash them?"
        reply: "Swish them in a big bowl of clean water, wait a minute, then lift them out so the grit stays behind. Repeat until the bottom is clear."
      keep:
        want: "a way to keep the leaves from wilting"
        terse: "How do I stop them wilting?"
        casual: "If I don't cook them straight away, how do I keep them perky?"
        formal: "How can I keep them fresh for a day or two?"
        plain: "How do I keep them fresh until I cook them?"
        reply: "Wrap them unwashed in a damp cloth and put them in the coolest place you have. Limp ones often revive after ten minutes in cold water."
      questions:
        want: "useful questions to put to the seller"
        terse: "What else should I ask her?"
        casual: "While I've got her here, what should I be asking?"
        formal: "Which further questions would be worth putting to her?"
        plain: "What else should I ask the seller?"
        reply: "Ask its local name, whether the stalks are eaten, whether the cooking water is thrown away, and whether anyone, such as pregnant women, avoids it."
    closing:
      terse: "Buying a bundle."
      casual: "That's it, I'm buying one before she thinks I'm planning a robbery."
      formal: "Thank you. I will buy a bundle and experiment."
      plain: "I am going to buy one bundle."
      reply: "Have just a small helping the first time, as with any new food, and tell her next visit how it went."

  - id: dining.forgotten_order
    need: physical
    where: [restaurant, cafe]
    when: {hours: [11, 22]}
    emotion: annoyance
    label: the order I was still waiting for while later arrivals ate
    summary: Waited fifty minutes for {detail} while later arrivals were served.
    thought: That man sat down after me and he is picking his teeth.
    implicit: [directness, detail]
    detail:
      from: dish
      questions:
        - What had I ordered the time people who came after me were served first?
        - Which dish did I sit waiting fifty minutes for?
    advice:
      - go to the counter and check the order exists
      - switch to whatever they have ready right now
      - give them five more minutes and say so
      - ask for whoever is in charge of the place
    opening:
      terse: "Ordered {detail} fifty minutes ago. People who came later are eating."
      casual: "Live from the table where hope goes to die. I ordered {detail} fifty minutes ago. A family who came in after me has been served, eaten and started arguing about the bill, and I have a spoon."
      formal: "I ordered {detail} fifty minutes ago and have received nothing, although several people who arrived after me have already been served their meals."
      plain: "I ordered {detail} fifty minutes ago and I am still waiting. A family who came after me has already finished eating."
      reply: "When later tables are eating, the order has often gone astray. Have you asked anyone about it?"
    follow:
      terse: "Twice. Waiter says 'coming'."
      casual: "Twice! The waiter says 'coming, coming' without even slowing down."
      formal: "I have asked twice, and the waiter merely says that it is coming."
      plain: "Yes, twice. The waiter only says it is coming."
      reply: "It's easy to say 'coming' without checking with the kitchen. You've been patient enough, so {advice}."
    feeling:
      terse: "Hungry and annoyed."
      casual: "I'm getting more annoyed with every plate that sails past my head."
      formal: "By now I am thoroughly annoyed."
      plain: "I am getting very annoyed. Everyone else has food."
      reply: "Being skipped grates far more than plain slowness does, and an empty stomach is no help."
    masked:
      - "<<That waiter has lied to me twice, and he can forget about any thanks from me>>. The wait is nothing to me."
      - "You came in to eat, and fifty minutes is a long time. Someone in the kitchen will know about the order."
    asks:
      leave:
        want: "to know whether I can leave without paying"
        terse: "Can I just leave?"
        casual: "Am I allowed to simply get up and go, or do I owe them something?"
        formal: "Would I be entitled to leave without paying?"
        plain: "Can I leave without paying if the food has not come?"
        reply: "Generally you can cancel food that hasn't arrived after so long. Tell someone before you go, and pay for anything you've already had."
      discount:
        want: "a way to ask for something off the bill"
        terse: "How do I ask for a discount?"
        casual: "If it ever turns up, how do I get something knocked off?"
        formal: "How might I ask for a reduction in the bill?"
        plain: "How do I ask to pay less because of the wait?"
        reply: "Say it pleasantly when you pay: 'I waited nearly an hour. What can you do about the bill?' Then stay quiet and let them offer."
      gulp:
        want: "a way to avoid bolting the food"
        terse: "How not to gulp it down?"
        casual: "I'm so hollow I'll inhale it and get a stomach ache. How do I slow down?"
        formal: "How can I avoid eating too quickly after such a wait?"
        plain: "I am very hungry. How do I keep from eating too fast?"
        reply: "Have some water now. When food comes, pause for a minute at the halfway point, since fullness takes a while to register."
      kitchen:
        want: "to understand how orders get out of turn"
        terse: "Why do orders come out of turn?"
        casual: "What goes on back there that later people get fed first?"
        formal: "Why would a kitchen serve orders out of sequence?"
        plain: "Why do people who came later get their food first?"
        reply: "Some dishes sit ready while others start from nothing, and cooks batch matching orders. Or they've run out of something and nobody wants to be the one to tell you."
    closing:
      terse: "Right. Doing it now."
      casual: "Okay, here goes. If I faint on the way, tell them I ordered first."
      formal: "Thank you. I will take it up with them now."
      plain: "I will go and speak to them now."
      reply: "Being calm and firm usually works best. I hope the food is worth at least some of the wait."

  - id: dining.vendors_memory
    need: psychological
    where: [outdoors, transit]
    when: {hours: [8, 22]}
    emotion: admiration
    label: the street vendor who kept a dozen orders in his head
    summary: Watched a man selling {detail} keep a dozen orders straight from memory.
    thought: Nobody will ever give that man a certificate, and he is a master.
    implicit: [evidence, detail]
    detail:
      from: snack
      questions:
        - What was the vendor with the astonishing memory selling?
        - I watched a man keep a dozen orders in his head without a mistake. Which snack did he sell?
    advice:
      - tell him plainly that you noticed his skill
      - ask him in a lull how he learnt it
      - send a few hungry people his way
      - leave him the change when you pay
    opening:
      terse: "Watching a man sell {detail}. Twelve orders in his head, no mistakes."
      casual: "I'm at a stall waiting for {detail} and I can't take my eyes off the man running it. Twelve people shouting orders, nothing written down, and every one gets the right thing and the right change, in turn."
      formal: "I am watching a street vendor who sells {detail}. He is holding about twelve orders in his head at once and has not made a single mistake."
      plain: "I am waiting for {detail} at a stall. Twelve people are shouting orders, and the man writes nothing down. He gets every order and all the change right."
      reply: "That is expert work, done in the open for the price of a snack. Does anyone else seem to notice?"
    follow:
      terse: "Nobody. Seems a shame."
      casual: "Not a soul, they just grab and go. Seems a shame, somehow."
      formal: "Nobody does, which seems rather a pity."
      plain: "No, they just take their food and go."
      reply: "Skill that smooth makes itself invisible. Since you did see it, you could {advice}."
    feeling:
      terse: "Really admire how good he is at it."
      casual: "I admire him so much. I forget why I've walked into a room."
      formal: "I have the greatest admiration for him."
      plain: "I really admire him. I could never do that."
      reply: "It's a pleasure to watch anybody do a thing that well. There are years of long days behind those few minutes."
    asks:
      how:
        want: "to understand how he remembers it all"
        terse: "How does he do it?"
        casual: "What's going on in his head? How does anybody hold all that?"
        formal: "How is a person able to remember so many orders?"
        plain: "How does he remember so many orders?"
        reply: "Experts remember only what differs from the usual order and pin it to a face or a spot. He probably lays things out as markers too, then forgets each once served."
      practise:
        want: "an exercise for my own memory"
        terse: "Can I train my memory like that?"
        casual: "Could I get even a bit like that? Give me an exercise."
        formal: "Is there an exercise that would improve my own memory?"
        plain: "How can I train my own memory?"
        reply: "Take your next shopping list and picture each item, absurdly large, at a spot along a path you know. Walk the path in your mind when you get there."
      change:
        want: "the trick for working out change quickly"
        terse: "Trick for fast change?"
        casual: "How do sellers work out change so fast? I'd still be on my fingers."
        formal: "By what method do vendors calculate change so rapidly?"
        plain: "How do sellers count change so fast?"
        reply: "They count up instead of subtracting. For thirty-five out of a hundred, five makes forty and sixty makes a hundred, and the money's already in their hand."
      film:
        want: "to know whether filming him would be rude"
        terse: "Rude to film him?"
        casual: "Would it be cheeky to take a little video of him at work?"
        formal: "Would it be impolite to film him working?"
        plain: "Is it all right to take a video of him?"
        reply: "Ask first, and ask separately before posting it. Some vendors love the publicity, while others would rather officials didn't learn where they stand."
    closing:
      terse: "My turn. Bye."
      casual: "Ooh, he's pointing at me, and I never even repeated my order. Bye!"
      formal: "My order appears to be ready. Thank you."
      plain: "My food is ready now. Goodbye."
      reply: "Enjoy it. Food tends to taste better once you've seen the care that went into it."

  - id: dining.bad_underneath
    need: environmental
    where: [shop, outdoors]
    when: {hours: [7, 20]}
    emotion: disappointment
    label: buying the box of fruit that was only good on top
    summary: Bought a box of {detail} as a treat and found the lower layers spoiled.
    thought: I carried it home so carefully, too.
    implicit: [eco, cooking]
    detail:
      values: [mangoes | mango | mangos, guavas | guava, peaches | peach, plums | plum, pears | pear, papayas | papaya | pawpaw]
      questions:
        - Which fruit did I buy a box of that was only good on top?
        - Under a perfect top layer, the box I bought was all mush. What fruit was it?
    advice:
      - stew the soft ones with a little sugar
      - mash the soft ones into a cold drink
      - cook the soft ones into a sharp relish
      - stir the soft ones into a hot porridge
    opening:
      terse: "Bought a box of {detail} {when}. Lovely on top, mush underneath."
      casual: "Treated myself to a whole box of {detail} {when}. The top layer could have won prizes. Then I dug down and found the rest of the family, all squashed and brown and leaking into the cardboard."
      formal: "I bought a box of {detail} {when} as a treat. The top layer was flawless, but the fruit beneath it proved to be soft and damaged."
      plain: "I bought a whole box of {detail} {when} as a treat. The ones on top looked very good, but the ones underneath are soft and brown."
      reply: "The oldest display trick in the market. Are the lower ones mouldy, or just bruised and overripe?"
    follow:
      terse: "Some mouldy. Most only soft."
      casual: "A few have grown beards, but most are just very soft."
      formal: "A few are mouldy, though most are merely soft."
      plain: "A few have mould. Most are just very soft."
      reply: "Throw out the mouldy ones and any that are split or smell fermented. Wash and trim the rest, then {advice}."
    feeling:
      terse: "Disappointed. Was my treat."
      casual: "I'm so disappointed. I hardly ever buy a whole box of anything."
      formal: "It was meant as a treat, so I am rather disappointed."
      plain: "I am disappointed. I do not often buy a whole box."
      reply: "A treat carries more hope than ordinary shopping, so it has further to fall. Have the best one yourself."
    masked:
      - "<<I was counting on a sweet one after every meal, and now there goes my treat>>. A box of fruit is nothing."
      - "Anyone would have judged by the top layer. Some of the soft ones may still be of use."
    asks:
      mould:
        want: "to know whether mould can be cut off"
        terse: "Can't I cut the mould off?"
        casual: "Can't I just slice off the furry part and eat the other side?"
        formal: "Would it not be enough to cut away the mould?"
        plain: "Can I cut off the mould and eat the rest?"
        reply: "Not with soft fruit. The threads run through juicy flesh well beyond the patch you can see, so the whole fruit should go."
      inspect:
        want: "a way to inspect a box before buying"
        terse: "How to check a box next time?"
        casual: "How do I check a box next time without unpacking the man's whole stall?"
        formal: "How can I inspect a box before buying it?"
        plain: "How can I check a box before I buy it?"
        reply: "Lift it and look underneath for damp stains, sniff for anything sour, and pull one out from a bottom corner. A confident seller won't object."
      flies:
        want: "a way to get rid of fruit flies"
        terse: "Got fruit flies now. How do I clear them?"
        casual: "The box came with free fruit flies. How do I see them off?"
        formal: "The box has attracted fruit flies. How can I be rid of them?"
        plain: "How do I get rid of the little fruit flies?"
        reply: "Put the cardboard outside and wipe where it stood. A saucer of vinegar with one drop of soap will catch the ones that stay behind."
      good:
        want: "a way to make the good ones last"
        terse: "How to keep the good ones?"
        casual: "How do I stop the few beauties going the same way?"
        formal: "How can I make the sound fruit last longer?"
        plain: "How do I keep the good ones from going bad?"
        reply: "Move them well away from the rest, since overripe fruit gives off a gas that hurries its neighbours. Keep them dry, cool and not touching."
    closing:
      terse: "Okay. Sorting them."
      casual: "Right, time to sort the living from the dead. Thanks."
      formal: "Thank you. I will go through the box carefully."
      plain: "Thank you. I will sort them now."
      reply: "Do it soon, as soft fruit won't wait. The very ripe ones are often the sweetest, for what that's worth."

  - id: dining.sauce_on_stranger
    need: environmental
    where: [restaurant, cafe, outdoors]
    when: {hours: [10, 22]}
    emotion: embarrassment
    label: the sauce I squirted over a stranger
    summary: Squirted sauce over a stranger's {detail} while eating out.
    thought: And then I dabbed at him. Why did I dab at him?
    implicit: [spending, directness]
    detail:
      values: [shirt, jacket, trousers | pants, scarf, cap | hat, backpack | rucksack | bag]
      questions:
        - What of the stranger's did I squirt sauce over?
        - When the blocked sauce bottle went off in my hand, which of a stranger's things took the hit?
    advice:
      - send one short apology and offer to pay for washing
      - ring him briefly to ask if the mark came out
      - offer to collect it and have it cleaned yourself
      - offer to buy his next meal at the same place
    opening:
      terse: "Squeezed a blocked sauce bottle {when}. It went all over a stranger's {detail}."
      casual: "I can never eat in public again. I was having {snack} {when}, the sauce bottle was blocked, so I squeezed harder. It cleared. Sideways. All over the {detail} of a man who was just sitting there."
      formal: "While eating out {when}, I squeezed a blocked sauce bottle too hard, and it emptied itself over the {detail} of a stranger sitting beside me."
      plain: "I was eating {snack} {when}, and the sauce bottle was blocked. I squeezed it hard, and sauce went all over a stranger's {detail}."
      reply: "Blocked bottles always save it all up for one go. How did he take it?"
    follow:
      terse: "Politely. I took his number. Haven't used it."
      casual: "Horribly politely. I took his number to make it right, and haven't dared use it."
      formal: "He was very polite. I took his number, but have not yet contacted him."
      plain: "He was polite. I took his number but have not called yet."
      reply: "Taking the number was decent of you, and using it will close the matter. I would {advice}."
    feeling:
      terse: "Still embarrassed. Everyone saw."
      casual: "I'm so embarrassed. The entire place stopped chewing."
      formal: "I remain deeply embarrassed by the whole scene."
      plain: "I am so embarrassed. Everybody there saw it."
      reply: "An audience makes anything worse. What they saw, though, was a faulty bottle and somebody who tried to put it right."
    masked:
      - "<<I said sorry eleven times and left my food there, just to get away from the people watching>>. A bit of sauce is nothing."
      - "The bottle was blocked, and he was polite about it. Taking his number was a decent thing to do."
    asks:
      stain:
        want: "a way to get sauce out of cloth"
        terse: "Got my sleeve too. How to clean it?"
        casual: "My own sleeve caught some as well. What gets sauce out?"
        formal: "Some landed on my own sleeve. How should I remove it?"
        plain: "How do I get the sauce out of my own sleeve?"
        reply: "Run cold water through from the back, work in some dish soap, leave it ten minutes and wash. Don't iron it until the mark has gone."
      replace:
        want: "to know whether I owe him a replacement"
        terse: "Do I owe him a replacement?"
        casual: "If the stain never comes out, am I on the hook for a brand new replacement?"
        formal: "If the stain is permanent, ought I to pay for a replacement?"
        plain: "If the stain stays, must I pay for a new one?"
        reply: "A fair share of its used value would be generous for an accident. Most people in his place won't ask for anything."
      bottle:
        want: "a safe way to unblock a sauce bottle"
        terse: "Right way to unblock those bottles?"
        casual: "For the safety of the public, what should I do with a blocked bottle?"
        formal: "What is the safe way to deal with a blocked bottle?"
        plain: "What should I do with a blocked bottle next time?"
        reply: "Stop squeezing, stand it upright and clear the nozzle with a clean toothpick. Or hand it back and ask for another, which is safer still."
      replay:
        want: "a way to stop replaying the moment"
        terse: "How to stop replaying it?"
        casual: "It keeps playing in my head in slow motion. How do I switch that off?"
        formal: "How can I stop going over the moment in my mind?"
        plain: "How do I stop thinking about it?"
        reply: "Tell it aloud to somebody who will laugh, with the sound effect. After two or three tellings it usually becomes just a funny story."
    closing:
      terse: "Okay. Will contact him."
      casual: "Okay, I'll get in touch with the poor man. From a safe distance."
      formal: "Thank you. I will get in touch with him."
      plain: "All right, I will contact the man."
      reply: "Once is enough, and whatever he answers, take him at his word. He has probably got a good story out of it too."

  - id: dining.smart_restaurant
    need: psychological
    who: {means: [middle, high], area: [urban]}
    where: [home, transit]
    when: {hours: [9, 20]}
    emotion: nervousness
    label: the invitation to a very grand restaurant
    summary: Was invited to a grand {detail} restaurant and did not know how to behave there.
    thought: There will be some small dish and I will drink it and it will be for fingers.
    implicit: [planning, novelty]
    detail:
      values: [French | France, Japanese | Japan, Lebanese | Lebanon, Italian | Italy, Korean | Korea, Greek | Greece]
      questions:
        - What cuisine did the very grand restaurant I was invited to serve?
        - A well-off cousin asked me to a grand restaurant. What kind of cuisine was it?
    advice:
      - look through the menu beforehand and choose two options
      - stay half a step behind your host and copy
      - tell the waiter it's your first time and ask
      - invite your cousin to order for you both
    opening:
      terse: "Rich cousin's invited me to a grand {detail} restaurant. Out of my depth."
      casual: "My cousin who's done very well for himself is taking me to a grand {detail} restaurant. I've seen photos. There's a person whose whole job is the door. I have no idea how to behave in a place like that."
      formal: "A wealthy cousin has invited me to a very grand {detail} restaurant. I have never been anywhere of the kind and am unsure how to conduct myself."
      plain: "My cousin has done well, and he is taking me to an expensive {detail} restaurant. I do not know how to act in a place like that."
      reply: "Such places are much easier inside than they look from the street. Which part is most on your mind?"
    follow:
      terse: "Ordering the wrong thing, or eating it wrongly."
      casual: "Ordering something I can't pronounce and then eating it the wrong way."
      formal: "Chiefly that I may order badly, or eat something incorrectly."
      plain: "I may order the wrong thing or eat it the wrong way."
      reply: "Half the room is guessing too. To take most of the guesswork out, {advice}."
    feeling:
      terse: "Nervous, and it's only a meal."
      casual: "How am I this nervous about being given free food?"
      formal: "I am nervous, absurd as that may be over a meal."
      plain: "I feel nervous about going there."
      reply: "Unwritten rules make anyone feel examined. Your cousin asked for your company, though, and you already know how to give that."
    masked:
      - "A meal out is nothing. <<I have been practising how to order in front of the mirror, and part of me hopes he cancels>>."
      - "Your cousin asked you because he wants your company. The staff explain dishes all day."
    asks:
      clothes:
        want: "guidance on what to wear there"
        terse: "What do I wear?"
        casual: "What on earth do I wear? I'm not buying anything new."
        formal: "What would be appropriate for me to wear?"
        plain: "What should I wear? I will not buy new clothes."
        reply: "The plainest smart thing you own, well pressed, with clean shoes. Choose something you can sit in for two hours without adjusting."
      bill:
        want: "to know whether to offer to pay"
        terse: "Do I offer to pay?"
        casual: "When the bill comes, do I reach for it and pray he stops me?"
        formal: "Should I offer to contribute to the bill?"
        plain: "Should I offer to pay?"
        reply: "Having invited you and chosen the place, your cousin will expect to pay. Say a warm thank you and offer to host next time, somewhere of your choosing."
      dislike:
        want: "a polite way to leave food I dislike"
        terse: "What if I hate a dish?"
        casual: "Say something arrives and I can't stand it. What's the graceful way out?"
        formal: "How may I politely leave a dish that I dislike?"
        plain: "What do I do if I do not like the food?"
        reply: "Try a bite or two, then leave it and keep talking. If asked, 'I'm glad I tried it, I'm saving room' is all anyone needs."
      talk:
        want: "some things to talk about at the table"
        terse: "What do we talk about?"
        casual: "Our lives are so different now. What do I talk to him about for two hours?"
        formal: "Which subjects might carry the conversation with my cousin?"
        plain: "Our lives are so different now. What can we talk about?"
        reply: "Start with something you both remember from years back, then ask what your cousin misses. People who have done well get asked about money a lot and about themselves very little."
    closing:
      terse: "Okay. I can eat a meal."
      casual: "Right. I've been eating all my life, I can probably do it there too."
      formal: "Thank you. I feel somewhat better prepared."
      plain: "Thank you. I think I can manage it."
      reply: "Have a bite of something before you go. Grand portions can be small, and they take their time arriving."

  - id: dining.endless_helpings
    need: physical
    who: {age: [18, 58]}
    where: [visiting]
    when: {hours: [11, 22]}
    emotion: amusement
    label: the visit when my aunt fed me five helpings
    summary: Was given five helpings of {detail} by an aunt who would not take no.
    thought: She pointed at the window, and I looked, like a fool.
    implicit: [tradition, directness]
    detail:
      from: dish
      questions:
        - Which dish did my aunt give me five helpings of?
        - My plate kept being refilled on a family visit. What with?
    advice:
      - leave a little on the plate at all times
      - eat at half the speed of everyone else
      - ask to take the next helping home instead
      - take charge of the serving spoon yourself
    opening:
      terse: "Visited an aunt {when}. She got five helpings of {detail} into me."
      casual: "Went to see an aunt {when} and was fed five helpings of {detail}. Five. For the last one she said 'who's that at the window?' and when I turned back my plate was full again. I had to be helped up."
      formal: "I visited an aunt {when}, and she succeeded in serving me five helpings of {detail}. I could barely rise from my seat afterwards."
      plain: "I visited my aunt {when}, and she gave me five plates of {detail}. When I looked away, she filled my plate again."
      reply: "Five is the work of a seasoned professional. Did you try saying no?"
    follow:
      terse: "Constantly. And I'm invited back."
      casual: "Over and over! She hears it as 'yes, please'. And she's asked me back."
      formal: "Repeatedly, to no effect. She has also invited me to return."
      plain: "Many times, but she does not listen. She has invited me again."
      reply: "Then words are useless and you need tactics. On the return visit, {advice}."
    feeling:
      terse: "Too funny. Still laughing."
      casual: "It's so funny, she's tiny and I was completely powerless."
      formal: "I find it very amusing to have been so thoroughly outwitted."
      plain: "It is so funny. She is tiny, but I could not stop her."
      reply: "You were beaten by someone with decades of practice and no respect for the rules. There's no shame in it."
    asks:
      settle:
        want: "a way to ease an overfull stomach"
        terse: "What helps when overfull?"
        casual: "For when she wins again, what helps a stomach that's stretched like a drum?"
        formal: "What relieves the discomfort of having eaten too much?"
        plain: "What helps when my stomach is too full?"
        reply: "A slow ten-minute stroll, a loose waistband and small sips of water. Stay upright for two or three hours, as lying down invites heartburn."
      sleepy:
        want: "to know why big meals cause sleepiness"
        terse: "Why so sleepy after a big meal?"
        casual: "Why did I nearly nod off in her chair afterwards?"
        formal: "Why does a large meal make one so drowsy?"
        plain: "Why did I get so sleepy after eating?"
        reply: "A full gut sends hormone and nerve signals that tip the body towards rest. The bigger and richer the meal, the stronger the message."
      gift:
        want: "an idea for what to bring her"
        terse: "What should I take her?"
        casual: "What do I bring a woman like that? Clearly not food."
        formal: "What small gift might I take when I next visit?"
        plain: "What gift can I take her that is not food?"
        reply: "A printed photo of the two of you, or a good new serving spoon if you can bear to arm her further."
      why:
        want: "to understand why hosts push food"
        terse: "Why do hosts do this?"
        casual: "What is it that makes some people unable to see an empty plate?"
        formal: "Why do some hosts press food on guests so insistently?"
        plain: "Why do some people keep giving guests more food?"
        reply: "Many were raised where a polite guest refuses twice, so they don't take a refusal seriously. For some it's also the easiest way to say they have missed you."
    closing:
      terse: "Ready for the rematch."
      casual: "Ha, thanks. I'm going into the rematch with a plan and loose clothes."
      formal: "Thank you. I will be better prepared next time."
      plain: "Thank you. I will be ready next time."
      reply: "Aim to get away with three helpings. She needs to feel she has won something."
