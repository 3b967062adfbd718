storylines:
  - id: home.move_city
    title: the question of moving to another city
    goal: make a fresh start in another city
    who: {area: [urban], housing: [rents], age: [19, 72]}
    weight: 2
    stages:
      - id: start
        summary: Began to consider leaving {city} after another rent rise.
        emotion: desire
        thought: I am paying more every year to like it less.
        next: {scouting: 1}
        talk:
          - terse: "Rent's up again. Thinking of leaving {city} altogether."
            casual: "The rent's gone up again, for the same damp corner and the same view of a wall. And for the first time, instead of working out what to cut, I thought: I don't have to live in {city} at all."
            formal: "My rent has been raised once more, and I have begun to think seriously about leaving {city} for somewhere more affordable."
            reply: "That is worth examining properly. Do you know people in any other city?"
          - terse: "Relatives in a couple of places."
            casual: "I've got relatives dotted about in a couple of places, all saying come."
            formal: "I have relatives in two other cities, who have been encouraging."
            reply: "Start with those, since one familiar person makes a move far easier. Ask what they really pay for rent, water, food and fares."
          - terse: "How do I decide sensibly?"
            casual: "How do I tell if it's a good idea or just a bad mood?"
            formal: "How can I reach a sensible decision?"
            reply: "Compare what would be left at the end of a month in each place, and list the help you get here for free. Then visit on ordinary days before promising anything."
          - terse: "Leaving would feel like admitting defeat."
            casual: "Part of me feels that if I go, the city's won. I had such plans for my life here."
            formal: "I cannot help feeling that to leave would be an admission of defeat."
            reply: "Rents rise for reasons that have nothing to do with your efforts. Think back to what you hoped for from living here, and ask where you'd have the best chance of it now."
      - id: scouting
        after_days: [35, 70]
        summary: Visited another city and saw a place to rent.
        emotion: nervousness
        thought: I could see where the bed would go, and that scared me.
        next: {moved: 3, stayed: 2}
        talk:
          - terse: "Went to scout the possible move. Saw a place. Bigger, cheaper."
            casual: "Back from my scouting trip for the possible move. Saw five places to rent: three grim, one imaginary, and one with morning light and a third off what I pay now. I've been arranging furniture in my head ever since."
            formal: "I have visited one of the cities to which I might move, and found a home to rent that is both larger and cheaper than mine."
            reply: "So it has become a real choice. What is holding you back?"
          - terse: "Moving costs. And leaving people."
            casual: "What it costs to get there, and leaving everyone who knows my face."
            formal: "The cost of moving, and the people I would leave behind."
            reply: "Divide the full moving cost by the monthly saving to see when you would break even, and be sure your income travels with you. Give the people equal weight, even though you can't put a figure on them."
          - terse: "Agent wants a deposit to hold it."
            casual: "The agent's pushing for a deposit, says three other people are desperate for it."
            formal: "The agent is pressing me for a deposit to reserve it."
            reply: "Pay nothing until you have confirmed who owns it and have the terms in writing. Ask a relative to knock next door and enquire about water, flooding and the landlord."
      - id: moved
        after_days: [40, 85]
        sets: {city: new}
        goal: achieved
        impact: Moved
        summary: Moved to {value}.
        emotion: excitement
        thought: Nobody here has any idea who I am.
        talk:
          - terse: "Made the move. I live in {value} now. Boxes everywhere."
            casual: "It's done, I live in {value} now! Everything arrived except one leg of the table. I'm sitting on a bundle of bedding, eating out of the pot, listening to a whole new set of street noises."
            formal: "The move is complete, and I now live in {value}. My belongings have arrived, although most of them are still packed."
            reply: "Welcome to {value}. That took months of weighing up and a good deal of nerve. How does it feel so far?"
          - terse: "Strange. Got lost buying soap."
            casual: "Like wearing someone else's shoes. I got lost going out for soap."
            formal: "Rather strange. I lost my way while going to buy soap."
            reply: "Getting lost is how you learn a place. Use the same stall and the same shop every day, and in a fortnight somebody will know your face."
          - terse: "Cried handing back the old key. Was this a mistake?"
            casual: "I cried when I handed back the old key, after all my moaning about that place. Does that mean I've made a mistake?"
            formal: "I wept on returning the key to my old home. Might that mean I chose wrongly?"
            reply: "It means that a lot of your life happened there. People miss a place even after a good move. Give this one six months before judging, and keep ringing the people you left."
          - terse: "What to sort out first?"
            casual: "What should I get done before the energy wears off?"
            formal: "Which practical matters should I attend to first?"
            reply: "Photograph any damage and the meters, and send them to the landlord. Find the nearest clinic, update your address wherever money comes from, and greet the people next door."
      - id: stayed
        after_days: [30, 70]
        goal: dropped
        summary: Decided against moving, and stayed in {city}.
        emotion: relief
        thought: It took nearly leaving to see what I had.
        talk:
          - terse: "Called off the move. Staying in {city}."
            casual: "I'm not moving after all. I'd got as far as collecting boxes, and then the man at the corner shop asked where I'd been, because he'd kept something aside for me. That did it. I'm staying in {city}."
            formal: "After much thought, I have decided against the move and will remain in {city}. I found that I had more here than I had counted."
            reply: "Looking hard at leaving and choosing to stay is a real decision. Does the rent still need solving?"
          - terse: "Landlord halved the rise."
            casual: "Partly. Once the landlord heard I might go, half the increase melted away."
            formal: "In part, as the landlord has agreed to halve the increase."
            reply: "Then the scouting paid for itself. Get the new figure in writing, along with how long it will hold."
          - terse: "Did I choose to stay, or just lose my nerve?"
            casual: "Now and then I wonder whether I really chose to stay or just lost my nerve and called it a decision."
            formal: "I sometimes wonder whether I truly chose to stay or merely lost my nerve."
            reply: "You travelled there, looked at a home and weighed the cost, which took some nerve. Look at the question again in a year, if you like. Staying now doesn't rule out going later."
          - terse: "What do I tell the relatives?"
            casual: "Now I have to tell the relatives who were all set to welcome me."
            formal: "How should I inform the relatives who expected me?"
            reply: "Ring them before they hear it elsewhere, thank them for the particular things they did, and fix a visit. They mostly wanted to see more of you."
    moods:
      - feeling: torn
        emotion: confusion
        lines: [["Completely torn about moving cities. I'm leaving at breakfast and staying by dinner, every single day.", "Try living one whole day as if you had decided each way, and notice which night you sleep better."]]
      - feeling: adventurous
        emotion: excitement
        lines: [["The idea of moving to another city has me feeling adventurous. I could be anybody there.", "Think about what you would do differently there. Some of it could begin before any boxes are packed."]]
      - feeling: sentimental
        emotion: love
        lines: [["Ever since I started thinking of moving away, I've gone sentimental about this place. Even the awful junction.", "Places look their best when you might leave. Notice which things keep tugging, as that is useful evidence."]]
      - feeling: overwhelmed
        emotion: nervousness
        lines: [["Overwhelmed whenever I think about a move to another city. Every question has six more inside it.", "Most of them only need answers after you decide. Pick the one that could rule it out, and leave the rest."]]

  - id: home.adopting_an_animal
    title: the idea of taking in an animal
    goal: give an animal a home
    who: {pet: [none], means: [middle, high]}
    stages:
      - id: start
        summary: Began thinking about taking in a dog or a cat.
        emotion: desire
        thought: It would be nice to be met at the door.
        next: {meeting: 1}
        talk:
          - terse: "Thinking of taking in a dog or cat. Woman nearby rescues strays."
            casual: "There's a woman near here who takes in strays, and I made the mistake of stopping at her gate. Now I can't stop thinking about having a dog or a cat. I've caught myself choosing where the bowl would go."
            formal: "I am considering giving a home to a dog or a cat. A woman nearby rescues strays and is always looking for people to take them."
            reply: "It could be ten or fifteen years together, so it is worth thinking through. What are you hoping for from an animal?"
          - terse: "Company, mostly."
            casual: "Company, mainly. Someone who's pleased when I come in."
            formal: "Companionship, more than anything else."
            reply: "Either can give that. A dog needs walks and most of your day, while a cat copes better alone. With a grown animal, you can already see the character."
          - terse: "What should I check first?"
            casual: "What do I need to sort out before my heart runs off with me?"
            formal: "What should I establish before going any further?"
            reply: "That animals are allowed where you live and everyone affected agrees. Then price a month's food, vaccinations and neutering, and decide who would step in when you are away."
          - terse: "Loved a street dog as a child. Losing him was awful."
            casual: "There was a street dog I loved when I was small, and when he died I howled for a week. Can I face that again?"
            formal: "As a child I loved a street dog, and I remember how much it hurt to lose him."
            reply: "That grief is part of having an animal, and it's fair to weigh it. Try remembering the ordinary days with him as well, since there would be thousands of those first."
      - id: meeting
        after_days: [25, 50]
        summary: Met a brown dog and a grey cat at the rescuer's, and could not choose.
        emotion: amusement
        thought: I went to interview them and was interviewed.
        next: {dog: 2, cat: 2, not_now: 1}
        talk:
          - terse: "Visited the rescued strays. Two candidates: brown dog, grey cat."
            casual: "I've been visiting the rescue woman's strays, and it's down to two. A brown dog with one ear up, who leaned on my leg and sighed. And a grey cat who ignored me for an hour and then sat on my bag."
            formal: "I have visited the rescued animals and narrowed my choice to two: a gentle brown dog and a rather reserved grey cat."
            reply: "Both sound hard to resist. What does she know about their health and history?"
          - terse: "Both adults, off the street. Not vaccinated yet."
            casual: "Both grown, both off the street, and neither has had any injections yet."
            formal: "Both are adult strays, and neither has yet been vaccinated."
            reply: "A vet's check and a rabies vaccination should come before either moves in. Meanwhile, wash any bite or scratch with soap for fifteen minutes and get medical care that day."
          - terse: "How do I choose?"
            casual: "How am I supposed to choose between those two faces?"
            formal: "On what basis should I choose between them?"
            reply: "Picture your most tired, busiest week, and ask which you could still look after well. If the answer is neither, that is a responsible answer too."
      - id: dog
        after_days: [25, 55]
        sets: {pet: dog}
        goal: achieved
        summary: Brought the brown dog home.
        emotion: joy
        thought: I only went to the gate and back, and got a hero's welcome.
        talk:
          - terse: "Adopted the brown stray. I have a dog. Vaccinated and home."
            casual: "I have a dog! The brown one from the rescue woman, vaccinated and officially mine. He inspected every corner, ignored the bed I'd made him, and fell asleep on my foot. I haven't been able to move for an hour."
            formal: "I have adopted the brown dog from the rescuer. He has been vaccinated and is now at home with me."
            reply: "Congratulations to you both. How is he settling?"
          - terse: "Follows me everywhere. Gulps his food."
            casual: "Follows me absolutely everywhere, and eats like it's about to be confiscated."
            formal: "He follows me constantly and eats extremely fast."
            reply: "Both are common after street life. Feed him at fixed times, undisturbed, and practise leaving for a minute or two so he learns that you come back."
          - terse: "He flinches at brooms. Hate to think why."
            casual: "I picked up the broom and he flattened himself to the floor. I hate to think what's happened to him."
            formal: "He cowers at the sight of a broom, and I hate to think why."
            reply: "You may never know, but he can learn that it's safe here. Leave the broom lying still with treats nearby, let him approach in his own time, and never scold him for being afraid."
          - terse: "Which scraps are dangerous?"
            casual: "He's already begging. What must he never have off my plate?"
            formal: "Which human foods must he never be given?"
            reply: "Onions, garlic, grapes, raisins, chocolate, cooked bones and anything sweetened with xylitol. Keep fresh water down, and a tag with your number on his collar."
      - id: cat
        after_days: [25, 55]
        sets: {pet: cat}
        goal: achieved
        summary: Brought the grey cat home.
        emotion: love
        thought: Two eyes under the furniture, and I am already devoted.
        talk:
          - terse: "Adopted the grey stray. I have a cat. Vaccinated. Currently hiding."
            casual: "I have a cat, or so I'm told. The grey one from the rescue woman came home vaccinated and furious, shot under the furniture, and has been two eyes in the dark ever since. I adore her."
            formal: "I have adopted the grey cat from the rescuer. She has been vaccinated and is now at home, although she remains in hiding."
            reply: "Congratulations. Hiding is how a cat reads a new place. Is she eating and drinking?"
          - terse: "At night. Bowl's empty by morning."
            casual: "Only when I'm asleep. The bowl's licked clean every morning."
            formal: "Yes, though only during the night."
            reply: "Then she is doing fine. Sit nearby, blink slowly and let her make the first move. Keep her indoors for three weeks or so, until this smells like home."
          - terse: "What if she never takes to me?"
            casual: "But what if she never takes to me? Maybe she was happier on the street and I've just kidnapped her."
            formal: "I do worry that she may never grow attached to me."
            reply: "Grown strays often take weeks or months, and the first signs are small. Watch for her washing herself in your sight or sleeping in the open. Both mean she is starting to trust you."
          - terse: "Anything dangerous for cats?"
            casual: "Is there anything about the place that could poison her?"
            formal: "Which household things are dangerous to a cat?"
            reply: "Paracetamol, lilies, rat poison, onions and flea treatments made for dogs can all kill. See a vet promptly if she stops eating for a day or strains to pass urine."
      - id: not_now
        after_days: [25, 55]
        goal: dropped
        summary: Decided against taking in an animal for now.
        emotion: sadness
        thought: I had already picked the place for the bowl.
        talk:
          - terse: "Not adopting either stray. Can't do it properly right now."
            casual: "I've told the rescue woman I won't be taking the dog or the cat. I went through it all, the costs, the hours, what happens if one gets ill, and I couldn't make it come out right. Walked home the long way."
            formal: "I have decided not to adopt either of the rescued animals. On reflection, I could not give one proper care at present."
            reply: "That was a decision made in their interest, and at some cost to you. How did she take it?"
          - terse: "Kindly. Said come by anyway."
            casual: "She said she wished more people thought first, and to come by whenever I like."
            formal: "Very kindly, and she invited me to continue visiting."
            reply: "Do go. Strays that are used to gentle visitors find homes more easily, so your company would be of real use."
          - terse: "Feel like I got their hopes up."
            casual: "I can't stop feeling I got their hopes up. That dog knows my footsteps now."
            formal: "I feel as though I raised the animals' hopes, only to disappoint them."
            reply: "They knew nothing of the plan, so they haven't lost anything. All they know is that somebody kind came to see them, and they are still being fed and looked after."
          - terse: "Other ways to help them?"
            casual: "Is there anything else I can do for those two, without money?"
            formal: "Is there another way in which I could help them?"
            reply: "Take a good photo of each at their eye level, add a line about their character and pass it round. Old towels are always welcome as well."
    moods:
      - feeling: eager
        emotion: excitement
        lines: [["I'm so eager about maybe taking in an animal that I've started greeting every stray in the street.", "Good practice, from a polite distance. Notice which temperaments you are drawn to."]]
      - feeling: doubtful
        emotion: nervousness
        lines: [["Feeling doubtful about adopting an animal. Who am I to be put in charge of a whole creature?", "They ask mainly for food, safety and routine. Doubts are worth listing, since each can be checked."]]
      - feeling: sorry
        emotion: sadness
        lines: [["Thinking about adopting has made me so sorry for all the strays that nobody will ever pick.", "Once you start seeing them, it is hard to stop. No one person can answer for all of them."]]
      - feeling: playful
        emotion: amusement
        lines: [["In a playful mood about this adoption idea. I've been inventing grand titles for an animal I don't even have.", "Enjoy it. Whatever the title, it tends to shrink to two syllables and a silly voice."]]

  - id: home.roof_repair
    title: the long roof repair
    goal: get the roof properly repaired
    who: {housing: [owns, family]}
    weight: 1.5
    stages:
      - id: start
        summary: Learned that a stain overhead meant a serious roof repair.
        emotion: nervousness
        thought: It was such a small stain.
        next: {stalled: 1}
        talk:
          - terse: "Had a roof stain looked at. Whole section's bad. Big repair."
            casual: "I got a man in to look at a little damp stain overhead. He poked it, his screwdriver went in up to the handle, and he made that sucking noise they make. A whole section of the roof has to be redone."
            formal: "What I took for a small damp stain has proved to be serious damage to the roof. I am told that a whole section must be replaced."
            reply: "Water often works unseen for years. Is anything sagging or cracking, and does anyone sleep beneath it?"
          - terse: "Slight sag. Moved the bed."
            casual: "There's a bit of a sag. I've dragged the bed to the other side."
            formal: "It sags slightly, so I have moved the bed away."
            reply: "Keep everyone out of that room until a builder has propped it, and have any wiring there switched off. New cracks or creaking mean leaving the building."
          - terse: "Saw that stain a year ago. Ignored it."
            casual: "The worst of it is I first saw that stain a year ago, and just stopped looking up. Have I made it worse?"
            formal: "I first noticed the stain a year ago, and I regret having ignored it."
            reply: "It may have spread since, but much of the damage was probably there before any stain showed. You have found it before anyone was hurt. Tell the builder how long it has been visible."
          - terse: "How do I not get cheated?"
            casual: "I know nothing about roofs and it shows. How do I avoid being fleeced?"
            formal: "How can I protect myself when engaging a builder?"
            reply: "Get three prices for the same list of work, and go and see a roof each one did. Pay in stages as parts are finished, holding some back until it has been tested."
      - id: stalled
        after_days: [30, 60]
        summary: Was left under a tarpaulin when the builder abandoned the roof half done.
        emotion: anger
        thought: His ladder has been here longer than he ever was.
        next: {resumed: 3, patched: 1}
        talk:
          - terse: "Roof's half off, under a tarpaulin. Builder vanished two weeks ago."
            casual: "Roof update: the builder took the bad part off with great energy, tied a tarpaulin over the hole, went to get some nails, and that was two weeks ago. I lie there listening to it flap."
            formal: "The roof repair has stalled. The builder removed the damaged section, covered it with a tarpaulin and has not returned for two weeks."
            reply: "He has probably started another job while yours waits. How much of the price has he had?"
          - terse: "Half."
            casual: "Half. Which seemed so reasonable at the time."
            formal: "I have paid him half of the agreed sum."
            reply: "Pay no more for now. Photograph everything and send him a date to resume, after which you will hire someone else and seek the difference. Tell whoever recommended him."
          - terse: "Tarpaulin's coming loose. Climb up?"
            casual: "One corner of the tarpaulin's working loose. Should I get up there myself?"
            formal: "The tarpaulin is loosening. Should I climb up to secure it?"
            reply: "Please don't, as a half-stripped roof may not hold you. Pay someone experienced for an hour to batten it down, and move papers and bedding well clear."
      - id: resumed
        after_days: [25, 55]
        summary: Found a second builder, who restarted the roof at extra cost.
        emotion: optimism
        thought: I never knew hammering could be so soothing.
        next: {finished: 1}
        talk:
          - terse: "New builder on the roof. Turns up daily. Found more damage."
            casual: "There are people on my roof again! I gave up on the first builder and found an older one who barely speaks and arrives every day. The bad news is he's found more damage, further along."
            formal: "A second builder has taken over the roof and is working steadily. Unfortunately, he has uncovered some further damage."
            reply: "Hidden damage is common once a roof is open. Did he show it to you, and name a price?"
          - terse: "Showed me. {money_medium} extra."
            casual: "Brought a piece down and crumbled it in my hand. Another {money_medium}."
            formal: "He showed me, and it will cost a further {money_medium}."
            reply: "Showing you first is a good sign, and it is cheapest to fix while open. Agree the new total in a message before he goes on."
          - terse: "What to check before final payment?"
            casual: "When he says he's done, how do I know he's done?"
            formal: "What should I check before making the final payment?"
            reply: "Have him pour water over the joins while you watch from inside with a light. See that it runs off away from the walls, and ask for photos of what you can't reach."
      - id: finished
        after_days: [25, 50]
        goal: achieved
        summary: Saw the roof finished and watertight at last.
        emotion: relief
        thought: Nobody will ever admire it, and it is the finest thing in the street.
        talk:
          - terse: "Roof's finished. Tested with water. Not a drop."
            casual: "The roof is finished! Months, two builders and most of my nerves. He threw bucket after bucket over it while I stood underneath with a torch, and not one drop. I keep going outside just to look up."
            formal: "After several months, the roof repair is complete. It has been tested with water, and not a drop came through."
            reply: "You saw it through a vanishing builder and a growing bill. Enjoy never thinking about that ceiling."
          - terse: "Can I paint over the old stains?"
            casual: "Can I paint over the old stains now? I want no reminders."
            formal: "May I now paint over the old water stains?"
            reply: "Give it a month to dry right through. Pencil round the edges meanwhile, and if nothing spreads past the line, seal and paint."
          - terse: "Still wake up listening for drips."
            casual: "Silly, but I still wake in the night and lie there listening for drips. When does that stop?"
            formal: "I still wake during the night and find myself listening for drips."
            reply: "You spent months on guard, so it will take a while to wear off. After the next heavy downpour, check the ceiling once. Finding it dry will help more than any reassurance."
          - terse: "How do I make the roof last?"
            casual: "And how do I make sure I never go through this again?"
            formal: "How should I maintain the roof from now on?"
            reply: "Have the gutters and drains cleared of leaves twice a year, keep branches off it, and look up with a light after any storm. Save that builder's number."
      - id: patched
        after_days: [35, 80]
        goal: dropped
        impact: Money lost
        summary: Lost the builder's advance and settled for a rough patch on the roof.
        emotion: disappointment
        thought: All that money, and I have bought a slightly different leak.
        talk:
          - terse: "Roof builder's gone with my money. Had it roughly patched. Giving up."
            casual: "The roof saga ends with a whimper. The builder has left the district, my money with him, and I can't pay for it twice. Some relatives helped fix second-hand sheets over the hole. It's ugly and it'll have to do."
            formal: "The builder has disappeared with my advance, and I have abandoned the full roof repair. The opening has been roughly patched instead."
            reply: "I'm sorry. Paying part in advance is normal, and the wrong here is his. Has anyone checked that what lies under the patch is sound?"
          - terse: "A carpenter propped it. Says okay for now."
            casual: "A carpenter put in two props and says it'll hold for a year or so."
            formal: "A carpenter has added props and considers it safe for the present."
            reply: "Good. Leave those props exactly where they are, keep beds out from under it, and have him look again after any strong wind."
          - terse: "Feel a fool for trusting him."
            casual: "I feel such a fool. I made that man tea every day. I asked after his children!"
            formal: "I feel very foolish for having trusted that builder."
            reply: "He turned up and began the work, which would have convinced most people. You also held back half the price, and that kept the loss from being far worse."
          - terse: "Any point chasing the money?"
            casual: "Is there any point going after the money, or do I just swallow it?"
            formal: "Is it worth attempting to recover the money?"
            reply: "It's worth one cheap attempt. Take your messages, photos and proof of payment to a consumer office or local mediator. Others may have reported him, which strengthens every claim."
    moods:
      - feeling: fed up
        emotion: annoyance
        lines: [["So fed up with this roof business. I used to have other topics of conversation.", "Repairs do take over. Declare one meal a day at which nobody may mention it."]]
      - feeling: exposed
        emotion: fear
        lines: [["Having trouble with the roof leaves me feeling exposed, like the house has stopped being on my side.", "Shelter is about as basic as needs get. Keeping one corner dry and orderly can help more than you would think."]]
      - feeling: philosophical
        emotion: neutral
        lines: [["I've gone philosophical about the roof repair. People managed in caves, after all.", "They did, and those dripped too. A calm spell is a good time to get the receipts in order."]]
      - feeling: jealous
        emotion: desire
        lines: [["This repair has made me jealous of other people's roofs. I walk down the street staring upwards.", "You have developed an eye for it. If one looks especially good, ask who did it."]]

  - id: home.shared_drain
    title: the dispute over the shared drain
    goal: get the shared drain fixed
    with: neighbour
    stages:
      - id: start
        summary: Fell out with {name} over a blocked drain that both homes share.
        emotion: annoyance
        thought: Years of good mornings, undone by a puddle.
        next: {cold: 1}
        talk:
          - terse: "Drain I share with {who} keeps overflowing. Each blames the other."
            casual: "The drain I share with {who} has started backing up, right by my door, and the smell could stun a goat. I mentioned it nicely. Somehow within two minutes we were both shouting about whose vegetable peelings they were."
            formal: "A drain that I share with {who} overflows repeatedly. When I raised the matter, we quarrelled over which household was to blame."
            reply: "Drains start a great many feuds, because nobody can see the evidence. Has anyone looked inside it?"
          - terse: "No. Just poked it with a stick."
            casual: "Only me, with a stick. It clears for two days and comes back."
            formal: "No. I have only cleared it temporarily with a stick."
            reply: "A blockage that keeps returning often means a cracked or sunken section, which would be nobody's fault. Suggest finding the cause before discussing who pays."
          - terse: "Is the overflow a health risk?"
            casual: "In the meantime, is that puddle going to make anyone ill?"
            formal: "Does the overflow pose a risk to health meanwhile?"
            reply: "It can. Keep children away, store drinking water covered and well clear, and leave shoes outside. Wear gloves near it, and never climb into a drain or pit."
          - terse: "We always got on before. That's what bothers me."
            casual: "What bothers me more than the smell is that we always got on. We've been lending each other things for ages."
            formal: "What troubles me most is that we had always been on good terms."
            reply: "That history is on your side. When you next speak, start with it: 'We've always got on, and I don't want a drain to spoil that.' Leave the question of blame out altogether."
      - id: cold
        after_days: [28, 60]
        summary: Learned that the drain is broken, while {name} refused to share the cost.
        emotion: anger
        thought: We now time our comings and goings to miss each other.
        next: {together: 3, alone: 1, stalemate: 1}
        talk:
          - terse: "Shared drain's cracked, plumber says. {who} won't pay half. Not speaking."
            casual: "A plumber says the shared drain has cracked and sunk, so it was nobody's peelings. I took this peace offering to {who}, who said it's on my side, so it's my bill. We now pass each other like two ships."
            formal: "A plumber has found that the shared drain is cracked. However, {who} refuses to contribute, and we are no longer on speaking terms."
            reply: "Both homes use it, so asking to share is fair. Could something else be behind the refusal?"
          - terse: "Money may be tight there."
            casual: "Now you say it, I think money's been tight over there lately."
            formal: "It is possible that {he} is short of money at present."
            reply: "Many people would sooner seem unreasonable than poor. Privately offer instalments, or labour in place of cash. Check too whether an owner or the local authority is responsible for it."
          - terse: "What if {he} still won't talk?"
            casual: "And if I can't even get {him} to open the door?"
            formal: "What if {he} still declines to discuss it?"
            reply: "Ask someone you both respect to sit down with you, and keep the subject to the drain alone. Go on saying good morning, answered or not."
      - id: together
        after_days: [30, 75]
        goal: achieved
        summary: Mended the drain, and the friendship, with {name}.
        emotion: relief
        thought: It is hard to stay enemies when you both smell like that.
        talk:
          - terse: "Drain's fixed. {who} did the digging, I bought the pipe."
            casual: "Peace has broken out over the drain. {who} turned up with a spade and a nephew and said, 'You get the pipe, we'll do the digging.' By the end we were all filthy and cheering at a bucket of water going down."
            formal: "The shared drain has been repaired at last. In the end {who} took care of the digging, and I paid for the pipe."
            reply: "A fair split, with everyone's pride intact. Are you two speaking again?"
          - terse: "Yes. Nobody's apologised."
            casual: "Chatting away. Neither of us has mentioned the shouting."
            formal: "We are, although neither of us has apologised."
            reply: "The digging was very likely the apology. You can make yours with a warm thank-you and something to eat."
          - terse: "Thought {he} was just mean. Feel bad now."
            casual: "All those weeks I had {him} down as plain mean, and I said so to a few people. I feel bad about that now."
            formal: "I regret that I spent those weeks believing {him} to be simply mean."
            reply: "You could only see the refusal, and now you have seen more. Make a point of telling people how {he} helped, and keep any guesses about {his} money to yourself."
          - terse: "How do we keep the drain clear?"
            casual: "How do we keep that drain running so we never have to do this again?"
            formal: "How can we keep the drain clear in future?"
            reply: "Fit a mesh over each inlet, and keep oil, sand and rags out. Agree now, while you are friends, how any future bill will be split."
      - id: alone
        after_days: [30, 75]
        goal: achieved
        summary: Paid for the whole drain repair, with no help from {name}.
        emotion: disappointment
        thought: The smell has gone and something else is still hanging about.
        talk:
          - terse: "Paid for the whole drain myself. {who} gave nothing."
            casual: "I couldn't stand the smell any longer, so I paid for the whole drain myself. {who} watched the work from the doorway with folded arms, and is now sending water down it as freely as anything."
            formal: "I have had the shared drain repaired entirely at my own expense. Despite benefiting equally, {who} has contributed nothing."
            reply: "You bought a clean doorstep, at an unfair price. Do you want to pursue {his} share?"
          - terse: "No. Want it over."
            casual: "No, I haven't the stomach. I just want it finished."
            formal: "No, I would prefer to put the matter behind me."
            reply: "That is a reasonable trade. Keep the receipt and photographs anyway, so the next repair starts from the facts."
          - terse: "Will {he} think I'm a pushover now?"
            casual: "My worry is I've taught {him} that if {he} just waits long enough, I'll pay for anything."
            formal: "I am concerned that {he} will now expect me to pay for everything we share."
            reply: "One calm sentence can head that off: 'I covered this one, and I'd expect us to share the next.' In future, agree the split before any work begins."
          - terse: "How do I behave towards {him}?"
            casual: "How am I meant to act when I see {him} every day?"
            formal: "How should I conduct myself towards {him} now?"
            reply: "Civil and brief is enough. You needn't pretend to warmth, and an ordinary greeting costs less effort than a daily silence."
      - id: stalemate
        after_days: [45, 100]
        goal: dropped
        summary: Gave up on getting the drain repaired with {name}, and learned to work round it.
        emotion: annoyance
        thought: That plank is now a permanent feature of my life.
        talk:
          - terse: "Given up on the drain. {who} won't budge. Put a plank over it."
            casual: "I surrender on the drain. {who} won't pay, I can't cover it all, and the elder we asked to mediate now avoids us both. I've put a plank over the wet bit and I rod it out once a week."
            formal: "I have abandoned my efforts to have the shared drain repaired, as {who} will not contribute. I have laid a plank across the overflow."
            reply: "You tried the reasonable routes, and it is tiring to be the only one trying. Is the water staying outside?"
          - terse: "So far."
            casual: "So far, yes, as long as I keep poking it."
            formal: "It is, provided that I clear it regularly."
            reply: "Then fix the plank so it can't slip, sweep away standing water before mosquitoes use it, and wash well after each clearing."
          - terse: "Too embarrassed to have visitors now."
            casual: "I've stopped inviting people round. I can't bear watching them walk the plank and pretend not to smell anything."
            formal: "I have become too embarrassed by the drain to invite anyone to visit."
            reply: "It would be a pity to lose your company over a pipe. Most people have lived with a bad drain at some time. Warn them about the plank, and invite them just after you've cleared it."
          - terse: "What would make it urgent?"
            casual: "What would mean I can't leave it any longer?"
            formal: "Which developments would make action unavoidable?"
            reply: "Sewage coming indoors, damp climbing a wall, the ground sinking, or any seepage near drinking water. Report those to the local health office, which may be able to order a repair."
    moods:
      - feeling: indignant
        emotion: anger
        lines: [["I get indignant all over again whenever I think about {name} and that drain. I make speeches while washing.", "That's the best place for the speeches. When you do talk to {him}, use only your calmest sentence."]]
      - feeling: awkward
        emotion: embarrassment
        lines: [["This drain quarrel makes everything awkward. I listen at my own door in case {name} is outside.", "That is a tiring way to live. A quick nod, given every time, soon becomes easier than the listening."]]
      - feeling: regretful
        emotion: remorse
        lines: [["Feeling regretful about how I spoke to {name} over the drain. I was right, but I was horrible.", "You can apologise for the manner and keep the point. It often loosens the other person too."]]
      - feeling: amused
        emotion: amusement
        lines: [["Today I'm mostly amused by the great drain war with {name}. Two grown adults, besieging a puddle.", "Seeing the comedy is a good sign. With luck, {he} has moments of seeing it too."]]
