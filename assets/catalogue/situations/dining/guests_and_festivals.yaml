situations:
  - id: dining.cooking_for_twenty
    need: physical
    who: {age: [18, 40]}
    where: [home]
    when: {hours: [7, 23]}
    emotion: nervousness
    label: agreeing to cook for twenty relatives
    summary: Agreed to make {detail} for twenty relatives, having never cooked for more than six.
    thought: My mouth said yes before the rest of me had counted the pots.
    implicit: [planning, self_reliance]
    detail:
      from: dish
      questions:
        - Which dish did I agree to make for twenty relatives?
        - I had never cooked for more than six, then took on a crowd. What was I making?
    advice:
      - borrow a second stove and split the cooking
      - cook in three batches of a size you know
      - recruit two helpers and give each one job
      - do a half-size rehearsal a few days before
    opening:
      terse: "Said I'd make {detail} for twenty relatives. Never cooked for more than six."
      casual: "Somebody at a family gathering said 'who'll do the food next time?' and I heard a voice say 'me'. So that's {detail} for twenty relatives, from a person whose lifetime record is six. What have I done?"
      formal: "I have agreed to prepare {detail} for twenty relatives at a family gathering, although I have never cooked for more than six people before."
      plain: "I said I would make {detail} for twenty relatives at our next family gathering. I have never cooked for more than six people."
      reply: "Twenty is mostly a problem of space and timing. What do you have to cook on?"
    follow:
      terse: "One small stove, ordinary pots."
      casual: "One small stove and some very ordinary pots. That's the whole army."
      formal: "I have one small stove and pots of an ordinary size."
      plain: "I have one small stove and a few normal pots."
      reply: "Then don't try it all in one giant pot, as it would burn below and stay raw above. I'd {advice}."
    feeling:
      terse: "Pretty nervous about feeding them all."
      casual: "I'm nervous, and these people will remember it for thirty years either way."
      formal: "I am decidedly nervous about feeding so many."
      plain: "I am nervous. The whole family will remember this meal."
      reply: "It's over three times your record, so a few nerves are in proportion. Hungry relatives are a kinder audience than you'd think."
    masked:
      - "<<I wake in the night and measure my pots again, doubting that it can be done>>. One meal is a small thing."
      - "Twenty is a big step from six. Much of the work can be done ahead of the day."
    asks:
      amount:
        want: "to know how much food twenty people eat"
        terse: "How much per person?"
        casual: "How much do twenty people even eat? I can't picture it."
        formal: "What quantity should I allow for each person?"
        plain: "How much food do I need for twenty people?"
        reply: "About half a kilo of cooked food per adult, everything included, so ten kilos or so. Count two small children as one adult, and a teenager as two."
      safe:
        want: "a way to keep cooked food safe"
        terse: "How long can it sit out?"
        casual: "They'll all turn up late. How long can food wait without going dodgy?"
        formal: "For how long may the cooked food safely stand?"
        plain: "How long can cooked food wait if they come late?"
        reply: "Two hours, or one in real heat. Beyond that, keep hot food steaming over a low flame, and don't top up an old dish with a new one."
      back:
        want: "a way to spare my back and feet"
        terse: "How to last hours on my feet?"
        casual: "That's hours of standing. How do I come out of it with a working back?"
        formal: "How can I avoid an aching back after hours of cooking?"
        plain: "How do I cook for hours without hurting my back?"
        reply: "Sit for anything that can be done sitting, raise your board so you aren't stooping, and ladle food out rather than lifting full pots. Eat something yourself, too."
      side:
        want: "a cheap side dish needing no stove"
        terse: "Cheap side, no cooking?"
        casual: "Is there some cheap extra I can put out that needs no stove at all?"
        formal: "Can you suggest an inexpensive side dish that needs no cooking?"
        plain: "What cheap side dish can I make without the stove?"
        reply: "Finely shredded cabbage, carrot and onion with salt and lemon. One big cabbage goes a very long way, and it improves while it waits."
    closing:
      terse: "Okay. Twenty it is."
      casual: "Okay, it's starting to look like a meal rather than an emergency. Thanks!"
      formal: "Thank you. The task seems more manageable now."
      plain: "Thank you. I think I can do it now."
      reply: "Put your own plate aside before you call them in. The cook is the one who usually goes without."

  - id: dining.food_ran_out
    need: physical
    where: [home]
    when: {hours: [11, 22]}
    emotion: embarrassment
    label: the time the food ran out in front of my guests
    summary: Ran out of {detail} before the last two guests had been served.
    thought: The sound of that spoon on the bottom of the pot.
    implicit: [spending, tradition]
    detail:
      from: dish
      questions:
        - Which dish ran out before all my guests were served?
        - Two guests of mine went without because there wasn't enough. What dish was I serving?
    advice:
      - invite those two back for a meal of their own
      - take a covered dish round to their home
      - ring them and make a light joke of it
      - serve those two first at the next gathering
    opening:
      terse: "Had guests {when}. Ran out of {detail}. Two got nothing."
      casual: "Had people over {when} and ran out of {detail} with two guests still holding empty plates. I kept scraping the pot as if there might be a cellar under it. They both said they'd eaten earlier. They had not."
      formal: "I had guests {when}, and I ran out of {detail} before everyone was served. Two of them were left with nothing at all on their plates."
      plain: "I had guests {when}, and I ran out of {detail}. Two people got nothing. They said they had already eaten, but it was not true."
      reply: "Every host meets the bottom of the pot at some point. Did more people come than you expected?"
    follow:
      terse: "Three extra, unannounced."
      casual: "Three extra, brought along by someone who 'knew I wouldn't mind'."
      formal: "Three additional people arrived without any warning."
      plain: "Yes, one guest brought three more people."
      reply: "Then your sums were right and the guest list was wrong. For the pair who went without, you could {advice}."
    feeling:
      terse: "Embarrassed. Guests left hungry."
      casual: "I'm so embarrassed. People walked out of my home hungry!"
      formal: "I am embarrassed that anyone left my home hungry."
      plain: "I am so embarrassed that people left my home hungry."
      reply: "Feeding people matters to you, so it cuts deep. Your guests saw the three extra people arrive, though, and will know why you ran short."
    masked:
      - "One short meal is a small thing. <<They will remember me as the host with the empty pot, and I have apologised to them five times>>."
      - "You cooked for the number you were told. Three more people would stretch any pot."
    asks:
      standby:
        want: "an emergency dish to keep in store"
        terse: "What backup food should I keep at home?"
        casual: "What can I keep in the house that turns into food in ten minutes?"
        formal: "What might I keep in store for such an emergency?"
        plain: "What can I keep at home that cooks in ten minutes?"
        reply: "Dried noodles and a couple of onions. They keep for weeks, cook in minutes, and with a little spice they look like part of the plan."
      portions:
        want: "a way to share out a short pot evenly"
        terse: "How to share it out evenly?"
        casual: "If I can see it's going to be tight, how do I make it go round?"
        formal: "How can I divide food evenly when there is barely enough?"
        plain: "How do I share the food when there is too little?"
        reply: "Fill all the plates out of sight, a small spoonful on each, then go round again. Put something plain in the middle for the big appetites."
      bringer:
        want: "words for the guest who brought extras"
        terse: "What do I say to whoever brought the extra guests?"
        casual: "How do I tell the one who brought the extras not to do that again?"
        formal: "What should I say to the guest who brought the others?"
        plain: "How do I ask that guest to tell me first next time?"
        reply: "Try: 'Your people are always welcome, just ring me first so I can feed them properly.' It's hard to take offence at that."
      margin:
        want: "to know how much extra to cook"
        terse: "How much extra should I cook?"
        casual: "How much spare should I make in future, without feeding the whole district?"
        formal: "What margin should I allow when cooking for guests?"
        plain: "How much extra should I cook for guests?"
        reply: "About one extra portion for every four guests, and make it up in the cheapest part of the meal so that leftovers cost you little."
    closing:
      terse: "Thanks. Bigger pot next time."
      casual: "Thanks. Next time I'm counting heads at the door like a conductor."
      formal: "Thank you. I will not be caught out again."
      plain: "Thank you. Next time I will count the people first."
      reply: "It's worth remembering that the pot was scraped clean. Nobody does that to bad cooking."

  - id: dining.sibling_cancelled
    need: psychological
    with: sibling
    with_age: [18, 100]
    who: {housing: [rents, owns]}
    where: [home]
    when: {hours: [12, 22]}
    emotion: disappointment
    label: the meal my sibling cancelled once it was cooked
    summary: "Had the {detail} ready when {name} cancelled."
    thought: I had saved up so many things to say.
    implicit: [directness, eco]
    detail:
      from: dish
      questions:
        - What had I cooked when my sibling cancelled at the last minute?
        - Which dish was ready and waiting for the sibling who didn't come?
    advice:
      - knock next door and offer the spare portion
      - sit down and eat yours properly while it's fresh
      - ring someone else who can come at short notice
      - pack up a portion and have it sent over
    opening:
      terse: "Made {detail} for {who}. All ready, and {he} just cancelled."
      casual: "Well, that's that. I spent half the day making {detail} because {who} was finally coming over, and the message arrived just as I put the plates out. Can't make it, so sorry, another time."
      formal: "I prepared {detail} for {who}, who was due to arrive at any moment. I have just received a message cancelling, with everything ready to serve."
      plain: "I spent half the day making {detail} because {who} was coming. The food was ready when {he} sent a message to say {he} cannot come."
      reply: "The timing could hardly be worse, with all the work already done. Did {he} give a reason?"
    follow:
      terse: "'Something came up.' Loads of food here."
      casual: "Only that something came up. And here I sit with all this food."
      formal: "Only that something had come up. I am left with a great deal of food."
      plain: "Only that something came up. Now I have all this food."
      reply: "That could cover anything, so I'd wait before judging it. The food deserves a better fate, so {advice}."
    feeling:
      terse: "Disappointed. Wanted the company."
      casual: "I'm disappointed, and it isn't even the cooking. I just wanted to see {him}."
      formal: "I am disappointed, chiefly because I had wanted {his} company."
      plain: "I am disappointed. I really wanted to see {him}."
      reply: "Of course, it was the visit you were looking forward to. Missing {him} says something good about the two of you."
    masked:
      - "One visit is a small thing. <<The second plate is still on the table, and I had so much news to share over it>>."
      - "Half a day of cooking is a generous thing. Much of the food should last for another meal."
    asks:
      answer:
        want: "a reply to send to my sibling"
        terse: "What do I reply?"
        casual: "Help me answer without sounding either frosty or like a doormat."
        formal: "How should I reply to {his} message?"
        plain: "What can I write back that is honest but kind?"
        reply: "How about: 'What a shame, I'd cooked and was looking forward to it. Hope all's well. You pick the next day.' It's true, and leaves the door open."
      leftovers:
        want: "to know how long the food will keep"
        terse: "How long will it keep?"
        casual: "Whatever doesn't get eaten, how long have I got?"
        formal: "For how long can any leftovers be kept?"
        plain: "How long will the leftover food keep?"
        reply: "Chilled within two hours, a day or two, and only one day for anything with rice. With no way to chill it, it needs eating at this meal."
      check:
        want: "to know whether to check on my sibling"
        terse: "Should I check {he}'s okay?"
        casual: "Should I be asking whether {he}'s all right, or is that nosy?"
        formal: "Would it be intrusive to ask whether {he} is all right?"
        plain: "Should I ask if {he} is all right?"
        reply: "One gentle question tomorrow isn't prying. A vague excuse sometimes covers a thing that is awkward to type, and {he} can always say it was nothing."
      next:
        want: "a lower-effort plan for meeting next time"
        terse: "Lower-effort plan for next time?"
        casual: "What can we do next time that doesn't leave me stranded with a feast?"
        formal: "How might we meet next time with less effort at stake?"
        plain: "How can we meet next time without wasting food?"
        reply: "Meet for a walk and a snack, or start cooking only once {he} arrives and hand {him} the chopping. Either way nothing is lost by a cancellation."
    closing:
      terse: "Okay. Thanks."
      casual: "Thanks. It does smell good, I'll give myself that."
      formal: "Thank you. I will make the best of it."
      plain: "Thank you. At least the food smells good."
      reply: "You made a good meal for someone you care about, and that stays true whoever ends up eating it."

  - id: dining.festival_batch
    need: psychological
    where: [home]
    when: {hours: [7, 23], festival: true}
    emotion: excitement
    label: my plan to make festival treats for the whole street
    summary: Planned to make {detail} for twelve households for {festival}.
    thought: This year I get to be the one who knocks with a plate.
    implicit: [tradition, planning]
    appeals: {sociability: high}
    detail:
      from: snack
      questions:
        - Which snack did I plan to make for the whole street for the festival?
        - I decided on something homemade for all the neighbours at the festival. What was it?
    advice:
      - make a small trial batch to time yourself
      - measure out all the ingredients the day before
      - get two people round and form a line
      - spread the households over two separate days
    opening:
      terse: "Plan for {festival}: homemade {detail} for the whole street."
      casual: "I've had an idea and nobody can stop me. For {festival} this year I'm making {detail} for the whole street, a plate for every door. I've been going round the house counting anything that could pass for a tray."
      formal: "For {festival} this year, I have decided to make {detail} myself and take a plate to every household in the street."
      plain: "For {festival} this year I want to make {detail} for my whole street. I will take a plate to every home."
      reply: "That should make you very popular by the end of {festival}. How many households does it come to?"
    follow:
      terse: "Twelve. Never made so much."
      casual: "Twelve! Which is about eleven more than I've ever made for."
      formal: "There are twelve, far more than I have catered for before."
      plain: "Twelve. I have never made that much before."
      reply: "Twelve is within reach, but big batches always take longer than you expect. To stay ahead of it, {advice}."
    feeling:
      terse: "Excited. Can't wait."
      casual: "I'm as excited as a six-year-old. I want to start right now."
      formal: "I have not been so excited about the festival in years."
      plain: "I am so excited. I want to start now."
      reply: "Having something to give changes the whole run-up. You get the pleasure once in the planning and again at each of the twelve doors."
    asks:
      wrap:
        want: "a cheap way to wrap each portion"
        terse: "Cheap way to wrap them?"
        casual: "How do I wrap twelve lots nicely without spending more than the food cost?"
        formal: "How can I wrap the portions attractively at little cost?"
        plain: "What is a cheap way to wrap the food?"
        reply: "Plain food paper folded into parcels and tied with bright thread. Let anything hot cool first, and keep newspaper ink away from the food."
      diets:
        want: "a way to allow for neighbours' diets"
        terse: "What if some can't eat it?"
        casual: "What about people who can't eat certain things? I don't know everyone's rules."
        formal: "How should I allow for neighbours with dietary restrictions?"
        plain: "What if some people cannot eat certain things?"
        reply: "Say what went in as you hand it over, including the kind of oil or fat. Carry some fruit as well, so that anyone who has to refuse still gets something."
      cost:
        want: "a way to estimate the total cost"
        terse: "How do I estimate the cost?"
        casual: "How do I work out what this will cost before I'm in too deep?"
        formal: "How might I estimate the total cost in advance?"
        plain: "How do I work out the cost before I start?"
        reply: "Price one household's plate and multiply by fourteen, which covers breakages and tasting. Remember fuel and wrapping, the two that people leave out."
      strangers:
        want: "words for neighbours I barely know"
        terse: "What to say at doors I don't know?"
        casual: "A couple of those doors I've never knocked on. What do I say?"
        formal: "What should I say to the neighbours I hardly know?"
        plain: "What do I say to the neighbours I have never met?"
        reply: "Give your name, point to where you live, and say you made extra for {festival}. Add 'nothing to send back', so they don't feel they owe you."
    closing:
      terse: "Great. Shopping next."
      casual: "Brilliant. This street has no idea what's coming."
      formal: "Thank you. I will begin gathering what I need."
      plain: "Good. I hope the neighbours like it."
      reply: "Allow plenty of time for the deliveries. At least three of those doors will insist that you come in."

  - id: dining.festival_prices
    need: environmental
    where: [shop, outdoors]
    when: {hours: [7, 21], festival: true}
    emotion: annoyance
    label: the price that doubled just before the festival
    summary: Found the price of {detail} doubled ahead of {festival}.
    thought: Same shelf, same dust on it, twice the price.
    implicit: [planning, tradition]
    detail:
      values: [sugar, cooking oil | oil, flour, coconuts | coconut, raisins | raisin, onions | onion]
      questions:
        - Which ingredient had doubled in price just before the festival?
        - I was doing the festival food shopping and one thing cost twice as much. What was it?
    advice:
      - try the sellers furthest from the main entrance
      - split a wholesale amount with another household
      - come back near closing time and make an offer
      - buy half and make one dish fewer this year
    opening:
      terse: "Shopping for {festival}. Price of {detail} has doubled."
      casual: "I'm at the market in a crush of elbows, shopping for {festival}, and the price of {detail} has doubled. Doubled! I asked the man why and he shrugged and pointed at the decorations."
      formal: "I am at the market buying food for {festival}, and I find that the price of {detail} has doubled since my last visit."
      plain: "I am at the market shopping for {festival}, and it is very crowded. The price of {detail} has doubled."
      reply: "Sellers know just what everyone needs before {festival}. Is it something you could do without?"
    follow:
      terse: "No. Need quite a lot."
      casual: "Not a chance, I need heaps, and he knows it."
      formal: "Unfortunately not. I need a fair quantity."
      plain: "No, I need a lot for the cooking."
      reply: "Then don't pay the first price you've been given for the full amount. You could {advice}."
    feeling:
      terse: "Annoyed. Every single year."
      casual: "It makes me so annoyed. All those good wishes, and then they pick your pocket."
      formal: "I am annoyed that a celebration should be exploited in this way."
      plain: "I am annoyed. They charge more just when we need it."
      reply: "It's galling to be charged extra for caring about the occasion. Most of that crowd is thinking the same."
    masked:
      - "A price is a small thing. <<I called the seller greedy three times, loud enough for his other customers>>."
      - "You have a lot to cook and a crowd around you. Other stalls may ask a different price."
    asks:
      haggle:
        want: "a good line for bargaining"
        terse: "Good line for haggling?"
        casual: "Give me something to say that brings a price down without starting a war."
        formal: "What might I say to negotiate a better price?"
        plain: "What can I say to get a lower price?"
        reply: "'If I get my whole list from you, what can you do?' Say it quietly, because a seller can't give way with a crowd listening."
      why:
        want: "to know who is behind the price rise"
        terse: "Is it the seller's fault?"
        casual: "Is it this man being greedy, or is someone doing it to him too?"
        formal: "Is the seller responsible for the increase?"
        plain: "Is the high price the seller's fault?"
        reply: "Often only partly. Wholesale and transport prices jump as well when everyone buys at once. If every stall asks the same, the rise probably came from higher up."
      quality:
        want: "a way to spot old stock being passed off"
        terse: "How to spot old stock?"
        casual: "I bet this is when they drag out the old stock. How do I spot it?"
        formal: "How can I tell whether old stock is being passed off?"
        plain: "How can I tell if they are selling old goods?"
        reply: "Check packets for broken seals and stickers over the date. With loose goods, reach below the top and use your nose, as stale food smells musty or like paint."
      crowd:
        want: "a way to keep my money safe in the crush"
        terse: "How do I keep my money safe in this crowd?"
        casual: "It's shoulder to shoulder here. How do I hang on to my money?"
        formal: "How should I protect my money in such a crowd?"
        plain: "How do I keep my money safe in this crowd?"
        reply: "Keep small change handy and the rest in an inner pocket, with your bag in front. Put the phone away too, once we've finished."
    closing:
      terse: "Back into the crush."
      casual: "Right, elbows out, I'm going back in."
      formal: "Thank you. I will continue with my shopping."
      plain: "All right, I will go and finish my shopping."
      reply: "Leave the heavy things until last so you aren't hauling them round. I hope {festival} itself makes up for this part."

  - id: dining.festival_handover
    need: psychological
    who: {age: [18, 58]}
    where: [home, visiting]
    when: {hours: [7, 23], festival: true}
    emotion: nervousness
    label: being handed the festival dish my aunt always made
    summary: Was asked to take over making the {detail} for {festival} from an elderly aunt.
    thought: She will take one bite and say nothing, and I will know.
    implicit: [detail, planning]
    detail:
      from: dish
      questions:
        - Which festival dish did my aunt hand over to me?
        - After forty years my aunt said it was my turn to cook something. What was the dish?
    advice:
      - seat her by the stove as your supervisor
      - take her a practice portion to criticise privately
      - have her measure the seasonings out for you
      - get her to list the three commonest mistakes
    opening:
      terse: "Aunt's made the {detail} for {festival} for forty years. Now it's my turn."
      casual: "Big news from the family. My aunt, who has made the {detail} every {festival} for forty years, has announced that her wrists have had enough and I'm doing it. She didn't ask. She just pointed."
      formal: "My aunt has prepared the {detail} for {festival} for forty years. She has now decided that the responsibility should pass to me, beginning this year."
      plain: "My aunt has made the {detail} every {festival} for forty years. Now her wrists hurt, and she says I must do it this year."
      reply: "That is a promotion, whether or not you applied for it. Will she be there to eat it?"
    follow:
      terse: "Yes. She misses nothing."
      casual: "Oh, she'll be there. She can taste a shortcut from the next room."
      formal: "She will, and nothing escapes her notice."
      plain: "Yes, and she will notice every mistake."
      reply: "Then bring her on to your side before she becomes the judge. If she's willing, {advice}."
    feeling:
      terse: "Nervous. Big shoes to fill."
      casual: "I'm so nervous. Forty years, and I could be the one who ruins it."
      formal: "I am nervous of falling short of her standard."
      plain: "I am nervous that I will spoil it."
      reply: "She had a first year too, with somebody's aunt watching. And a woman that particular didn't choose you by accident."
    masked:
      - "I am all right with the cooking. <<I had her repeat the steps until she was tired, and in my sleep it all goes wrong>>."
      - "Forty years is a long time for one cook. She chose you, and she is there to ask."
    asks:
      twist:
        want: "to know whether to add my own touch"
        terse: "Add my own touch or not?"
        casual: "Dare I change anything, or do I copy her to the last grain?"
        formal: "Should I introduce any touch of my own?"
        plain: "Should I make it her way, or can I change it?"
        reply: "Copy her this year, since people will be hoping for the taste they know. Your own touches will creep in over time without your trying."
      remarks:
        want: "an answer for relatives who compare"
        terse: "What if they say it's not like hers?"
        casual: "Someone's bound to say it's not like hers. What do I say back?"
        formal: "How should I respond if relatives compare mine with hers?"
        plain: "What do I answer if someone says hers was better?"
        reply: "Smile and say, 'Give me another thirty-nine years.' It agrees with them, flatters her, and leaves nothing to argue about."
      timing:
        want: "a way to time the cooking on the day"
        terse: "When do I start on the day?"
        casual: "How early do I start on the day, with everyone under my feet?"
        formal: "How should I plan my timing on the day itself?"
        plain: "How early should I start on the day?"
        reply: "Take the time she needs and add half again, then count back from the meal. Claim your place at the stove in advance, as festival kitchens fill up."
      honour:
        want: "a way to honour her years of cooking"
        terse: "How to honour her forty years?"
        casual: "It must be odd for her, giving it up. How do I mark that?"
        formal: "How might I acknowledge her forty years of cooking?"
        plain: "How can I honour her for all those years?"
        reply: "Serve her first, and say in front of everybody that it's her recipe. She may never have had a festival plate brought to her before."
    closing:
      terse: "Okay. I'll talk to her."
      casual: "Okay, I'll go and speak to the management. Wish me luck."
      formal: "Thank you. I will speak to her soon."
      plain: "I will go and talk to my aunt."
      reply: "If she finds only one fault on the day, take it as the highest honour available."

  - id: dining.insulted_the_cook
    need: psychological
    where: [visiting, venue]
    when: {hours: [11, 23]}
    emotion: embarrassment
    label: criticising the food to the person who had cooked it
    summary: Criticised the {detail} at a gathering to the very woman who had done the cooking.
    thought: I even did a little face.
    implicit: [directness, pace]
    detail:
      from: dish
      questions:
        - Which dish did I criticise to the very person who made it?
        - At a gathering I complained about the food to a woman who turned out to be the cook. Which dish was it?
    advice:
      - call on her and apologise in two sentences
      - send her a short private message of apology
      - take her some fruit and own up simply
      - have the host pass on that you'd like to apologise
    opening:
      terse: "Criticised the {detail} to a woman at a gathering {when}. She was the cook."
      casual: "At a get-together {when} I leaned over to the woman beside me and whispered, 'Skip the {detail}, somebody's had a bad day.' She put down her cup and said, 'Yes, I was up at five making that.'"
      formal: "At a gathering {when}, I made an unkind remark about the {detail} to the woman sitting beside me. It emerged that she was the cook."
      plain: "At a gathering {when} I told the woman next to me not to eat the {detail}, because I did not like the taste. She was the cook."
      reply: "Of all the seats in the room, it had to be that one. What did you say next?"
    follow:
      terse: "Nothing. Fled. I'll see her again."
      casual: "Nothing! I went to fetch water and never came back. And I'm bound to run into her."
      formal: "Nothing at all; I slipped away. I am certain to meet her again."
      plain: "Nothing, I walked away. I am sure to see her again."
      reply: "Then it's better mended before chance puts you side by side again. I would {advice}."
    feeling:
      terse: "Mortified that I said it."
      casual: "I'm so embarrassed I could move to {other_city} and change my name."
      formal: "I have seldom been so embarrassed."
      plain: "I am so embarrassed that I want to move to {other_city}."
      reply: "It stings because you would never have said it to hurt her. One clumsy sentence can be repaired."
    masked:
      - "<<When she said who had cooked it, I wished I could crawl under the table>>. I am all right about it now."
      - "You had no way to know who she was. One remark is a small part of a whole gathering."
    asks:
      retract:
        want: "to know whether to pretend I liked it"
        terse: "Should I claim I liked it really?"
        casual: "Could I say I was joking and it was delicious really?"
        formal: "Would it help to claim that I had in fact enjoyed it?"
        plain: "Can I tell her I was only joking?"
        reply: "She wouldn't believe it, and then you'd have two things to be sorry for. Regret the rudeness, recognise the work, and leave the flavour out of it."
      cold:
        want: "to know what to do if she stays cold"
        terse: "What if she stays frosty?"
        casual: "And if she just gives me a look and stays frosty?"
        formal: "What should I do if she remains cool towards me?"
        plain: "What if I say sorry and she is still cold to me?"
        reply: "Let her, and go on greeting her normally. Repeating an apology makes her responsible for comforting you, while a few ordinary meetings usually thaw things."
      tact:
        want: "a tactful remark for food I don't enjoy"
        terse: "Safe thing to say about bad food?"
        casual: "What's a safe, true thing to say when I don't like the food?"
        formal: "What can I truthfully say about food that I do not enjoy?"
        plain: "What polite thing can I say when I do not like the food?"
        reply: "Praise whatever you did like, or the effort: 'Somebody has worked hard on all this.' Save the review until you are well down the road."
      spread:
        want: "a response if others bring the story up"
        terse: "What if others have heard?"
        casual: "If the story's got round and people tease me, what do I say?"
        formal: "How should I respond if other people mention it?"
        plain: "What do I say if other people tease me about it?"
        reply: "'Yes, that was rude of me, and she deserved better.' Keep the joke on yourself, and don't let anyone draw you into discussing her cooking."
    closing:
      terse: "Right. Will face her."
      casual: "Okay. Humble pie, and I'll say it's delicious."
      formal: "Thank you. I will put it right with her."
      plain: "All right, I will say sorry to her."
      reply: "Sooner is easier than later. Some decent friendships have started from worse opening lines than yours."

  - id: dining.ate_their_share
    need: psychological
    with: partner
    where: [home]
    emotion: remorse
    label: eating the treat my partner had been saving
    summary: "Ate the {detail} that {name} had been saving for the end of a hard day."
    thought: If only there had been shouting. It was the little 'oh'.
    implicit: [spending, cooking]
    detail:
      from: snack
      questions:
        - Which snack had my partner been saving when I ate it all?
        - I finished off a plate that my partner was keeping for later. What had been on it?
    advice:
      - fetch a double portion and hand it over untouched
      - try making a batch yourself as a peace offering
      - take over the chore your partner hates most
      - suggest going out together for a fresh lot
    opening:
      terse: "Ate all the {detail} {when}. Turns out {who} was saving that plate."
      casual: "Confession. There was a covered plate of {detail} at home {when}, and I had a taste, and then I tidied the edges, and then there was no plate to speak of. Turns out {who} had been saving it all day."
      formal: "I finished a plate of {detail} {when}, and then learned that {who} had been saving it as a reward at the end of a hard day."
      plain: "I found a covered plate of {detail} at home {when} and ate all of it. Then I learned that {who} had been saving it all day."
      reply: "Ah. A treat matters far more when someone has been saving it. What did {he} say on finding out?"
    follow:
      terse: "Just 'oh'. Went quiet."
      casual: "Just 'oh', very small, and then {he} washed the plate. That was the worst part."
      formal: "Only 'oh', after which {he} became very quiet."
      plain: "{he} only said 'oh' and washed the plate."
      reply: "Then {he} had really been counting on it. Say sorry without any joke attached, and {advice}."
    feeling:
      terse: "Feel so guilty for eating it all."
      casual: "I feel really guilty. It was the one nice thing {he} had lined up."
      formal: "I am truly sorry, and it has been weighing on me."
      plain: "I feel guilty. It was {his} one treat."
      reply: "You noticed that it hurt, where plenty would have shrugged. That is most of what {name} will want to know."
    asks:
      deeper:
        want: "to know whether it's about more than food"
        terse: "Is it about more than food?"
        casual: "Do you think this is about more than a snack?"
        formal: "Might {his} reaction concern something more than the food?"
        plain: "Could {he} be upset about more than the food?"
        reply: "Possibly, since small losses land hardest on tired people. Ask how {his} week has been, and listen without defending yourself."
      system:
        want: "a way to mark food as spoken for"
        terse: "How do we mark food as saved for someone?"
        casual: "We need some signal for 'this is mine, hands off'. Ideas?"
        formal: "How might we show that some food is spoken for?"
        plain: "How can we mark food that one of us is saving?"
        reply: "Give each of you one particular bowl. Whatever sits in it is untouchable, and anywhere else the last piece needs a quick question first."
      nibble:
        want: "a way to stop after one bite"
        terse: "How do I stop at one bite?"
        casual: "Why can't I have a taste and walk away like a normal person?"
        formal: "How can I stop myself after a single taste?"
        plain: "Why can I not stop after one taste?"
        reply: "Standing over the plate, there's never a natural end. Put your portion on a saucer, cover the rest, and carry it somewhere else to eat."
      wording:
        want: "the wording for a proper apology"
        terse: "How do I word the apology?"
        casual: "How do I word it so it doesn't come out as 'but I was hungry'?"
        formal: "How should I phrase my apology to {him}?"
        plain: "How do I say sorry without making excuses?"
        reply: "'You were looking forward to that and I didn't stop to ask. I'm sorry.' End there, because anything beginning with 'but' cancels it."
    closing:
      terse: "Going to make it up to {him}."
      casual: "Thanks. Time to go and earn back my good name."
      formal: "Thank you. I intend to make amends."
      plain: "Thank you. I will go and make it right."
      reply: "Good. And if {name} offers you a bite of anything in the next few days, it may be a test."

  - id: dining.food_for_sick_neighbour
    need: physical
    with: neighbour
    where: [home]
    when: {hours: [7, 20]}
    emotion: caring
    label: taking food to my neighbour who was weak after a fever
    summary: "Set out to feed {name}, who had no appetite after a fever and fancied only {detail}."
    thought: Nobody should have to cook for themselves on legs like that.
    implicit: [tradition, spending]
    detail:
      values: [porridge | gruel, pumpkin | squash, noodles | noodle | noodle soup, bananas | banana, yoghurt | yogurt | curd, potatoes | potato]
      questions:
        - What was the only food my neighbour fancied after the fever?
        - My neighbour had lost all appetite except for one thing. What was it?
    advice:
      - take over a cupful at a time, several times a day
      - stay and eat a little of the same yourself
      - leave a small covered portion within arm's reach
      - go at whatever hour the appetite is strongest
    opening:
      terse: "Taking food to {who}, weak after a fever. Only fancies {detail}."
      casual: "Just looked in on {who}, who's getting over a fever and has gone thin as a broom. I said I'd bring food. I went through everything I could think of and the only flicker I got was for {detail}."
      formal: "I have offered to take food to {who}, who is weak after a fever. The only thing that seems to appeal at present is {detail}."
      plain: "I just visited {who}, who had a fever and is very thin now. I said I would bring food. {he} only wants {detail}."
      reply: "Wanting anything at all is a good sign, so start there. Has the fever gone, and is {he} drinking?"
    follow:
      terse: "Gone. Drinking fine. Barely eats."
      casual: "Fever's gone and {he}'s drinking fine, but it's two spoonfuls and done."
      formal: "It has gone and {he} is drinking well, but {he} eats very little."
      plain: "The fever is gone and {he} drinks well, but eats very little."
      reply: "Appetite often trails a few days behind. Keep the {detail} soft and plain, and {advice}."
    feeling:
      terse: "Just want to look after {him}."
      casual: "I just want to look after {him} a bit. I care about that stubborn creature."
      formal: "I care about {him}, and would like to see {him} properly looked after."
      plain: "I care about {him} and want to help."
      reply: "It shows. Knowing that somebody is going to knock can do nearly as much as what's in the bowl."
    asks:
      strength:
        want: "foods that rebuild strength after illness"
        terse: "Which foods will build {his} strength back up?"
        casual: "Once {he} can face more, what puts the strength back fastest?"
        formal: "Which foods would best restore {his} strength?"
        plain: "What food will make {him} strong again?"
        reply: "Soft protein, such as well-cooked lentils, mashed beans or egg if {he} eats it. A spoon of oil stirred in adds energy without making the portion bigger."
      warning:
        want: "the signs that a doctor is needed"
        terse: "When to get a doctor?"
        casual: "What should I watch for that means clinic rather than cooking?"
        formal: "Which signs would mean that {he} needs a doctor?"
        plain: "What signs mean {he} must go to the clinic?"
        reply: "Confusion, breathlessness, chest or belly pain, bleeding, a stiff neck or hardly passing urine need care at once. So does the fever returning, or several more days without eating."
      catch:
        want: "a way to avoid catching it myself"
        terse: "How do I avoid catching it?"
        casual: "I'd rather not be next. How do I visit without catching it?"
        formal: "How can I avoid catching the illness when I visit?"
        plain: "How can I visit without getting sick too?"
        reply: "Keep a door or window open while you're there, wash your hands with soap afterwards, and don't share spoons or finish {his} leftovers."
      pride:
        want: "a way to help without it feeling like charity"
        terse: "How to help without hurting {his} pride?"
        casual: "I don't want {him} feeling like a charity case. How do I play it?"
        formal: "How can I help without making {him} feel indebted?"
        plain: "How do I give the food without hurting {his} pride?"
        reply: "Say you were making some anyway, and mention a small favour you'll be wanting once {he} is well. People accept more easily when it runs both ways."
    closing:
      terse: "Getting it ready now."
      casual: "Lovely, I'll get on with it. Three spoonfuls is the target."
      formal: "Thank you. I will prepare something straight away."
      plain: "Good, I will start cooking now."
      reply: "Use your smallest bowl. Finishing a little one feels like progress, while a big one can defeat a person on sight."

  - id: dining.communal_pots
    need: physical
    who: {age: [18, 78]}
    where: [outdoors, venue]
    when: {hours: [7, 21], festival: true}
    emotion: joy
    label: helping at the neighbourhood's big festival cook-up
    summary: Spent hours preparing {detail} at the neighbourhood cook-up for {festival}.
    thought: My hands hurt and I do not want to go home.
    implicit: [pace, comfort]
    appeals: {tradition: high, exertion: high}
    detail:
      values: [onions | onion, potatoes | potato, garlic, carrots | carrot, ginger, pumpkins | pumpkin]
      questions:
        - What was I given to peel at the neighbourhood festival cook-up?
        - Which ingredient did I spend three hours peeling with the neighbours?
    advice:
      - swap to washing or serving for a while
      - stop every quarter hour to open and shake your hands
      - wrap the knife handle in cloth to fatten it
      - trade your knife for a sharper, lighter one
    opening:
      terse: "Neighbourhood cook-up for {festival}. Three hours peeling {detail} so far."
      casual: "Wandered over to look at the neighbourhood cook-up for {festival} and somebody put a knife in my hand. That was three hours ago. I'm on an upturned bucket behind a hill of {detail}, and we've started singing."
      formal: "I am helping at the neighbourhood's shared cooking for {festival}, and have now spent three hours peeling {detail} in very cheerful company."
      plain: "I am helping the neighbours cook for {festival}. I have been sitting on a bucket peeling {detail} for three hours, and we are all singing."
      reply: "Three hours makes you one of the regulars. How are your hands holding up?"
    follow:
      terse: "Cramping. Don't want to leave."
      casual: "The knife hand's turning into a claw, but I'm not leaving for anything."
      formal: "My knife hand is beginning to cramp, but I would like to stay."
      plain: "My knife hand is stiff, but I want to stay."
      reply: "You can stay, but a cramped hand is the one that slips. Rest it for a few minutes now, then {advice}."
    feeling:
      terse: "So happy to be part of this."
      casual: "I'm just really happy. Sore, filthy and happy."
      formal: "I cannot remember when I last felt so happy."
      plain: "I am tired but very happy."
      reply: "Easy work, side by side, for a meal everyone will share. People have been finding that hard to beat for a very long time."
    asks:
      smell:
        want: "a way to get my hands clean afterwards"
        terse: "How to get hands clean after?"
        casual: "Will my fingers ever look and smell normal again? What shifts it?"
        formal: "How can I remove the stains and smell from my hands?"
        plain: "How do I get the stains and smell off my hands?"
        reply: "Soap and cool water first, then a rub with lemon if you have no cuts. Finish with a drop of oil, since the skin will be dry."
      seat:
        want: "a more comfortable way to sit"
        terse: "Back aches on this low seat. Tips?"
        casual: "My back's complaining about this low seat. Is there a better way to sit?"
        formal: "My seat is low and my back aches. How should I sit?"
        plain: "My back hurts on this low seat. How should I sit?"
        reply: "Bring the work up to you by putting the basin on a crate, and get your back against a wall. Stand and stretch whenever you empty the peelings."
      nick:
        want: "to know what to do about a cut finger"
        terse: "What if I nick a finger?"
        casual: "Sooner or later I'll nick a finger. What's the drill, with food about?"
        formal: "What should I do if I cut a finger while handling food?"
        plain: "What should I do if I cut my finger near the food?"
        reply: "Step away, rinse it, and press until it stops. Cover it fully, discard anything it touched and wash the knife. A deep or gaping cut needs the clinic."
      names:
        want: "a trick for remembering the helpers' names"
        terse: "Met ten people. How do I remember their names?"
        casual: "I've made about ten new friends and lost all their names. Any trick?"
        formal: "How can I remember the names of the people I have met?"
        plain: "How can I remember the names of all these new people?"
        reply: "Ask again now, while it's still easy, and tie each name to the job they're doing. Use it once when you say goodbye."
    closing:
      terse: "Another sack's arrived. Bye."
      casual: "Oh no, they've found another sack. Back to my post!"
      formal: "More has just been delivered, so I must return. Thank you."
      plain: "They have brought another sack. I must get back to work."
      reply: "Wash your hands after the phone, and make sure you get a plate at the end. The peelers have earned theirs."
