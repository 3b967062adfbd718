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
            plain: "My rent has gone up again. I am thinking about leaving {city}."
            reply: "That is worth examining properly. Do you know people in any other city?"
          - terse: "Relatives in a couple of places."
            casual: "I've got relatives dotted about in a couple of places, all saying come."
            formal: "I have relatives in two other cities, who have been encouraging."
            plain: "Yes, I have relatives in two other cities."
            reply: "Start with those, since one familiar person makes a move far easier. Ask what they really pay for rent, water, food and fares."
          - terse: "How do I decide sensibly?"
            casual: "How do I tell if it's a good idea or just a bad mood?"
            formal: "How can I reach a sensible decision?"
            plain: "How can I know if moving is a good idea?"
            reply: "Compare what would be left at the end of a month in each place, and list the help you get here for free. Then visit on ordinary days before promising anything."
          - terse: "Leaving would feel like admitting defeat."
            casual: "Part of me feels that if I go, the city's won. I had such plans for my life here."
            formal: "I cannot help feeling that to leave would be an admission of defeat."
            plain: "I had big plans for my life here. If I leave, I will feel that I failed."
            reply: "Rents rise for reasons that have nothing to do with your efforts. Think back to what you hoped for from living here, and ask where you'd have the best chance of it now."
        retold:
          - plain: "The landlord has raised my rent one more time. I am starting to think I should leave {city} and live in a cheaper city."
            casual: "After yet another rent increase, I've started to wonder seriously about leaving {city} for somewhere cheaper."
            reply: "It makes sense to look, and looking doesn't commit you to anything. Do you know anyone who could tell you what another city is really like?"
          - plain: "I have a friend who moved away last year. What should I ask her?"
            casual: "A friend of mine moved away last year. Could you list what I should ask her?"
            reply: "Ask for her real figures, and put your own beside them:\n- What is her rent, and how much did she pay in advance?\n- What do water, power and cooking fuel add?\n- What does she spend on food and fares in a week?\n- How easy is it to earn a living there?\n- Which areas are safe, and which ones flood?\n- How far away is a good clinic?\n- Does she need another language?\n- What did the move itself cost?\n- What does she wish she had known?\nIf the answers sound promising, ask whether you could stay for two nights and look around. A lower rent only helps if your income holds up."
          - plain: "What do I tell my landlord for now?"
            casual: "What should I say to my landlord in the meantime?"
            reply: "Don't give notice yet. Ask for the new rent and its starting date in writing, and find out how much warning you must give if you leave. It is also fair to ask for a smaller increase."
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
            plain: "I went to look at another city, because I may move. I saw a place there that is bigger and cheaper than mine."
            reply: "So it has become a real choice. What is holding you back?"
          - terse: "Moving costs. And leaving people."
            casual: "What it costs to get there, and leaving everyone who knows my face."
            formal: "The cost of moving, and the people I would leave behind."
            plain: "Moving costs a lot. And I would have to leave the people I know."
            reply: "Divide the full moving cost by the monthly saving to see when you would break even, and be sure your income travels with you. Give the people equal weight, even though you can't put a figure on them."
          - terse: "Agent wants a deposit to hold it."
            casual: "The agent's pushing for a deposit, says three other people are desperate for it."
            formal: "The agent is pressing me for a deposit to reserve it."
            plain: "The agent wants me to pay a deposit now to keep the place."
            reply: "Pay nothing until you have confirmed who owns it and have the terms in writing. Ask a relative to knock next door and enquire about water, flooding and the landlord."
        retold:
          - plain: "I spent two days in the city where I might move. I found a place to rent that I like, and now I am nervous."
            casual: "I've visited the city I'm thinking of moving to and viewed a place to rent. I liked it, which has made me rather nervous."
            reply: "Seeing a real place makes the choice feel much bigger. You can find out more before deciding. What do you still not know about it?"
          - plain: "I forgot to ask many things. Please write a message to the owner."
            casual: "Quite a lot, as I forgot to ask about the terms. Could you draft a message to the owner?"
            reply: "You could send this:\n\n'Hello, thank you for showing me the place. I am interested, and I have a few questions before I decide. What is the full monthly rent, and does it include water and power? How much must be paid in advance, and when is the deposit returned? How long would the rent stay the same? Who pays for repairs? Has the building had any trouble with flooding or the water supply? How much notice would each of us have to give? Please also tell me the earliest date I could move in, and send a copy of the agreement for me to look at.'\n\nDon't send money until you have seen proof of ownership."
          - plain: "How do I ask for more time to decide?"
            casual: "How can I ask for a bit longer to decide without losing it?"
            reply: "Name a date: 'I can give you a firm answer in two weeks. Would you tell me first if someone else wants it?' The owner may not wait, but there will be other places."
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
            plain: "I live in {value} now. The move is done, and my things are still in bags."
            reply: "Welcome to {value}. That took months of weighing up and a good deal of nerve. How does it feel so far?"
          - terse: "Strange. Got lost buying soap."
            casual: "Like wearing someone else's shoes. I got lost going out for soap."
            formal: "Rather strange. I lost my way while going to buy soap."
            plain: "Everything is new to me. I went out to buy soap and got lost."
            reply: "Getting lost is how you learn a place. Use the same stall and the same shop every day, and in a fortnight somebody will know your face."
          - terse: "Cried handing back the old key. Was this a mistake?"
            casual: "I cried when I handed back the old key, after all my moaning about that place. Does that mean I've made a mistake?"
            formal: "I wept on returning the key to my old home. Might that mean I chose wrongly?"
            plain: "I cried when I gave back the key to my old home. Was I wrong to move?"
            reply: "It means that a lot of your life happened there. People miss a place even after a good move. Give this one six months before judging, and keep ringing the people you left."
          - terse: "What to sort out first?"
            casual: "What should I get done before the energy wears off?"
            formal: "Which practical matters should I attend to first?"
            plain: "What should I do first in the new place?"
            reply: "Photograph any damage and the meters, and send them to the landlord. Find the nearest clinic, update your address wherever money comes from, and greet the people next door."
        retold:
          - plain: "I have moved to {value}. I got the keys to my new home, and I am very excited."
            casual: "I've moved to {value} at last. The keys are in my hand, and I can't wait to explore."
            reply: "Congratulations on your new home in {value}! How far have you got with settling in?"
          - plain: "I have only opened one bag. Help me plan my first week."
            casual: "I've barely unpacked. Could you plan out my first week?"
            reply: "Take one or two things a day:\n- Day one: make the bed, check the locks, and get drinking water and simple food.\n- Day two: take pictures of anything broken, and keep them with your agreement and receipts.\n- Day three: set up the cooking area and find the nearest market.\n- Day four: ask a neighbour about rubbish, water times and streets to avoid after dark.\n- Day five: find the clinic and a pharmacy.\n- Day six: ask whether new residents must register, and pass on your new address.\n- Day seven: try the journey you will make most often, then rest.\nSave your address and a nearby landmark in your phone before you go far."
          - plain: "What can I say when I meet my new neighbours?"
            casual: "What's an easy way to introduce myself to the neighbours?"
            reply: "Give your name, say which door is yours and ask one small question, such as where they buy vegetables. People like being asked for advice, and it gives you something to mention next time."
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
            plain: "I have decided not to move. I will stay in {city}, where people know me."
            reply: "Looking hard at leaving and choosing to stay is a real decision. Does the rent still need solving?"
          - terse: "Landlord halved the rise."
            casual: "Partly. Once the landlord heard I might go, half the increase melted away."
            formal: "In part, as the landlord has agreed to halve the increase."
            plain: "It is better now. The landlord heard I might leave and cut the increase by half."
            reply: "Then the scouting paid for itself. Get the new figure in writing, along with how long it will hold."
          - terse: "Did I choose to stay, or just lose my nerve?"
            casual: "Now and then I wonder whether I really chose to stay or just lost my nerve and called it a decision."
            formal: "I sometimes wonder whether I truly chose to stay or merely lost my nerve."
            plain: "Did I really choose to stay, or was I just afraid to go?"
            reply: "You travelled there, looked at a home and weighed the cost, which took some nerve. Look at the question again in a year, if you like. Staying now doesn't rule out going later."
          - terse: "What do I tell the relatives?"
            casual: "Now I have to tell the relatives who were all set to welcome me."
            formal: "How should I inform the relatives who expected me?"
            plain: "My relatives there were waiting for me. How do I tell them?"
            reply: "Ring them before they hear it elsewhere, thank them for the particular things they did, and fix a visit. They mostly wanted to see more of you."
        retold:
          - plain: "I thought hard about moving, and my answer is no. I am staying in {city}, and I feel at peace."
            casual: "I've decided against the move and I'm staying in {city}. Mostly what I feel is relief."
            reply: "Relief is a good sign that the choice suits you, and you made it after a proper look. Is anyone still waiting for your answer?"
          - plain: "Yes, the owner of the place I saw. What should I write?"
            casual: "The owner of the place I viewed. Can you word a polite no?"
            reply: "Send: 'Thank you for your time and for answering my questions. I have decided not to move, so please offer the place to someone else.' There is no need to give a reason."
          - plain: "My rent here is still high. How do I ask the landlord to lower it?"
            casual: "That leaves the higher rent here. How do I negotiate it down?"
            reply: "Find the prices of two similar places nearby. Then say: 'I would like to stay. If I agree to another full year, could you bring the rent closer to these?' Get any new amount in writing."
    moods:
      - feeling: torn
        emotion: confusion
        lines:
          - ["I may move to another city. <<Half of me wants to go and half wants to stay, and both pull just as hard.>> How do I choose?", "Name the three things that matter most to you, and ask which place does better on each. Then consider which choice would be easier to undo. Set a date to decide, so the question doesn't run on."]
          - ["I still have to decide about leaving this city. <<I say yes, then no, then yes again, because I want both lives.>> What would settle it?", "Find the one fact that would change your answer, such as what you could earn there, and check it this week. Also ask whether you could try the other city for a month before giving up your home."]
      - feeling: adventurous
        emotion: excitement
        lines:
          - ["I am thinking about moving to another city. <<I feel bold and ready for the unknown, and I want new streets, new food and new faces.>> How can I get a taste of that now?", "Spend half a day in a part of your own city that you have never seen. Eat something unfamiliar and ask a local person what is worth a look. It's good practice for arriving somewhere new."]
          - ["A move to another city is on my mind. <<I am hungry to take a leap and explore a place where anything could happen.>> What should I try first in a new city?", "Ride a busy public route from end to end in daylight, then walk through the main market. Join one weekly activity early on. Keep the fare home aside, and let someone know where you're going."]
      - feeling: sentimental
        emotion: love
        lines:
          - ["I may leave this city, so I walked round my old streets. <<Every wall and doorway holds a memory, and I got tearful over an old bench.>> How can I keep these places with me?", "Take a picture of each one and record a few words about what happened there. Include the people you see every day. You will be glad to have them whether you go or stay."]
          - ["I started sorting my things in case I move to another city. <<I can't part with even a cracked cup, because each thing is full of dear memories.>> How do I choose what to keep?", "Fill one small box with the things that mean most, and take pictures of the rest. Giving something to a person who will use it can be easier than throwing it away. Nothing has to go until you've decided."]
      - feeling: overwhelmed
        emotion: nervousness
        lines:
          - ["Moving to another city would mean so many jobs. <<Money, papers, packing, a home, it is all too much and I am buried under it.>> Give me just one thing to do.", "Work out what one month of living there would cost, even roughly, and then stop for today. Packing and papers only matter if you decide to go, so you can put them aside."]
          - ["I tried to plan a possible move to another city. <<A hundred things came at me at once, and my head is so full that I can't cope.>> Can you make it simple?", "There are only three questions for now. Can you support yourself there? Can you afford the move? Would you have someone to call on? Take one each week, and leave every other detail until later."]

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
            plain: "A woman near me looks after street animals. I am thinking of taking a dog or a cat from her."
            reply: "It could be ten or fifteen years together, so it is worth thinking through. What are you hoping for from an animal?"
          - terse: "Company, mostly."
            casual: "Company, mainly. Someone who's pleased when I come in."
            formal: "Companionship, more than anything else."
            plain: "Most of all I want company."
            reply: "Either can give that. A dog needs walks and most of your day, while a cat copes better alone. With a grown animal, you can already see the character."
          - terse: "What should I check first?"
            casual: "What do I need to sort out before my heart runs off with me?"
            formal: "What should I establish before going any further?"
            plain: "What must I check before I say yes?"
            reply: "That animals are allowed where you live and everyone affected agrees. Then price a month's food, vaccinations and neutering, and decide who would step in when you are away."
          - terse: "Loved a street dog as a child. Losing him was awful."
            casual: "There was a street dog I loved when I was small, and when he died I howled for a week. Can I face that again?"
            formal: "As a child I loved a street dog, and I remember how much it hurt to lose him."
            plain: "I loved a street dog when I was a child. It hurt so much when he died."
            reply: "That grief is part of having an animal, and it's fair to weigh it. Try remembering the ordinary days with him as well, since there would be thousands of those first."
        retold:
          - plain: "I would like to give a home to a dog or a cat. There is a woman in our area who rescues them, but I have not decided yet."
            casual: "I've started thinking about adopting a dog or a cat from a woman who rescues them locally. Nothing is decided, but I'd love one."
            reply: "That could be good for you and for the animal. Visiting her would tell you a lot without committing you. Have you been in touch?"
          - plain: "Not yet. What should I ask her when I go?"
            casual: "Not so far. What questions should I take along?"
            reply: "Tell her about your home and how long you are out each day, then ask:\n- Which animals would suit that kind of life?\n- How old are they, and where were they found?\n- Have they been vaccinated, treated for worms and neutered?\n- Has any of them been ill, or bitten someone?\n- How are they with children and other animals?\n- What do they eat, and what does it cost each month?\n- Is there a fee?\n- Would she take the animal back if it didn't work out?\nLook for clear eyes, a healthy coat and clean water in the bowls. Plan on visiting at least twice, so that you don't have to choose on the first day."
          - plain: "Which costs less to keep, a dog or a cat?"
            casual: "Which usually works out cheaper, a dog or a cat?"
            reply: "Usually a cat, because it eats less and needs smaller doses of medicine. Both need vaccinations and some money put by for illness. A local vet can give you real prices."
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
            plain: "I went to see the street animals that the woman looks after. I like a brown dog and a grey cat, and I can't choose."
            reply: "Both sound hard to resist. What does she know about their health and history?"
          - terse: "Both adults, off the street. Not vaccinated yet."
            casual: "Both grown, both off the street, and neither has had any injections yet."
            formal: "Both are adult strays, and neither has yet been vaccinated."
            plain: "Both are fully grown and came from the street. They have had no injections yet."
            reply: "A vet's check and a rabies vaccination should come before either moves in. Meanwhile, wash any bite or scratch with soap for fifteen minutes and get medical care that day."
          - terse: "How do I choose?"
            casual: "How am I supposed to choose between those two faces?"
            formal: "On what basis should I choose between them?"
            plain: "How can I decide which one to take?"
            reply: "Picture your most tired, busiest week, and ask which you could still look after well. If the answer is neither, that is a responsible answer too."
        retold:
          - plain: "At the animal rescuer's home I met a brown dog and a grey cat. They both made me laugh, and I don't know which to take."
            casual: "I've been to the animal rescuer's and met a very funny brown dog and an equally funny grey cat. I came away unable to choose."
            reply: "It's a pleasant problem, and you needn't settle it after one meeting. Would she let you spend time with each of them alone?"
          - plain: "Yes, I can go again. What should I look for with each one?"
            casual: "Yes, she's invited me back. What should I try with each of them?"
            reply: "Take the dog for a short walk, and see how he copes with noise and strangers. Sit quietly near the cat and let her come to you. Notice which visit you would happily repeat every day."
          - plain: "What do I tell the woman while I think about it?"
            casual: "How do I tell her I need more time without seeming unreliable?"
            reply: "Say: 'I like them both, and I want to be sure before I promise. May I visit a few more times? If another good home comes up, please tell me.'"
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
            plain: "I have a dog now. I brought the brown one home after he got his injections."
            reply: "Congratulations to you both. How is he settling?"
          - terse: "Follows me everywhere. Gulps his food."
            casual: "Follows me absolutely everywhere, and eats like it's about to be confiscated."
            formal: "He follows me constantly and eats extremely fast."
            plain: "He follows me everywhere, and he eats very fast."
            reply: "Both are common after street life. Feed him at fixed times, undisturbed, and practise leaving for a minute or two so he learns that you come back."
          - terse: "He flinches at brooms. Hate to think why."
            casual: "I picked up the broom and he flattened himself to the floor. I hate to think what's happened to him."
            formal: "He cowers at the sight of a broom, and I hate to think why."
            plain: "He is afraid when I pick up the broom. I think someone used to hit him."
            reply: "You may never know, but he can learn that it's safe here. Leave the broom lying still with treats nearby, let him approach in his own time, and never scold him for being afraid."
          - terse: "Which scraps are dangerous?"
            casual: "He's already begging. What must he never have off my plate?"
            formal: "Which human foods must he never be given?"
            plain: "Which of my foods are bad for a dog?"
            reply: "Onions, garlic, grapes, raisins, chocolate, cooked bones and anything sweetened with xylitol. Keep fresh water down, and a tag with your number on his collar."
        retold:
          - plain: "The brown dog from the rescuer lives with me now. I chose him in the end, and I am so happy to have a dog."
            casual: "I chose the brown dog from the rescuer, and he's now home with me. I'm delighted to have a dog."
            reply: "Congratulations! He may need a few weeks to understand that he is staying, and a steady routine will help him most."
          - plain: "Please give me a simple routine for his first week."
            casual: "Could you set out a routine for his first week?"
            reply: "Keep every day much the same:\n- Take him out to the toilet on waking, after meals and before bed. Praise him when he gets it right.\n- Feed him twice a day, on the food he is used to, with fresh water always there.\n- Give two short walks on a lead, since a new dog may run off.\n- Let him have a quiet corner where nobody disturbs him.\n- Spend five minutes saying his name and rewarding him for coming.\n- Keep visitors few, and stay close when children are near.\nBook a vet's check this week too, and take any papers the rescuer gave you. Make sure his rabies vaccination is up to date."
          - plain: "He chews my shoes. How do I stop him?"
            casual: "He's already chewed one of my shoes. How do I discourage that?"
            reply: "Put shoes out of reach and give him a strong toy made for chewing. If he takes the wrong thing, swap it calmly and praise him. Scolding afterwards won't teach him, as he can't connect it to the shoe."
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
            plain: "I have a cat now. The grey one got her injections and came home with me, and she is hiding."
            reply: "Congratulations. Hiding is how a cat reads a new place. Is she eating and drinking?"
          - terse: "At night. Bowl's empty by morning."
            casual: "Only when I'm asleep. The bowl's licked clean every morning."
            formal: "Yes, though only during the night."
            plain: "Yes, but only when I sleep. Her bowl is empty when I wake up."
            reply: "Then she is doing fine. Sit nearby, blink slowly and let her make the first move. Keep her indoors for three weeks or so, until this smells like home."
          - terse: "What if she never takes to me?"
            casual: "But what if she never takes to me? Maybe she was happier on the street and I've just kidnapped her."
            formal: "I do worry that she may never grow attached to me."
            plain: "What if she never likes me?"
            reply: "Grown strays often take weeks or months, and the first signs are small. Watch for her washing herself in your sight or sleeping in the open. Both mean she is starting to trust you."
          - terse: "Anything dangerous for cats?"
            casual: "Is there anything about the place that could poison her?"
            formal: "Which household things are dangerous to a cat?"
            plain: "What things in a home can poison a cat?"
            reply: "Paracetamol, lilies, rat poison, onions and flea treatments made for dogs can all kill. See a vet promptly if she stops eating for a day or strains to pass urine."
        retold:
          - plain: "I picked the grey cat and carried her home from the rescuer. So I have a cat, and I love her already."
            casual: "I've adopted the grey cat from the rescuer, and she's now home with me. I'm already completely attached to her."
            reply: "Congratulations! Cats settle best when they start with a small, quiet space. Have you set one up for her?"
          - plain: "Not really. Tell me what she needs."
            casual: "Only roughly. Can you list what she needs for the first couple of weeks?"
            reply: "Give her one quiet room, with the windows secured, and these things:\n- A box on its side with a soft cloth in it, for hiding.\n- A tray of litter or clean sand, scooped every day.\n- Food and fresh water, placed well away from the tray.\n- The same food she had before. Skip milk, which upsets many cats.\n- Something to scratch, such as thick cardboard.\n- A string to chase, put away when you aren't there.\nOpen up the rest of your home once she is eating well and coming to you. Have a vet check her vaccinations and whether she has been neutered, and go promptly if she eats nothing for a day."
          - plain: "She cries at night. What can I do?"
            casual: "She's been miaowing through the night. What might help?"
            reply: "Play with her before you go to bed, then give her a meal. Leave something that smells of you near her box. It usually eases in a week or two, but see a vet if she seems to be in pain."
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
            plain: "I told the woman with the street animals that I will not take the dog or the cat. I can't look after one well right now."
            reply: "That was a decision made in their interest, and at some cost to you. How did she take it?"
          - terse: "Kindly. Said come by anyway."
            casual: "She said she wished more people thought first, and to come by whenever I like."
            formal: "Very kindly, and she invited me to continue visiting."
            plain: "She was kind. She said I can still visit them."
            reply: "Do go. Strays that are used to gentle visitors find homes more easily, so your company would be of real use."
          - terse: "Feel like I got their hopes up."
            casual: "I can't stop feeling I got their hopes up. That dog knows my footsteps now."
            formal: "I feel as though I raised the animals' hopes, only to disappoint them."
            plain: "I feel bad. I think the animals were hoping to come home with me."
            reply: "They knew nothing of the plan, so they haven't lost anything. All they know is that somebody kind came to see them, and they are still being fed and looked after."
          - terse: "Other ways to help them?"
            casual: "Is there anything else I can do for those two, without money?"
            formal: "Is there another way in which I could help them?"
            plain: "Can I help those two in some other way?"
            reply: "Take a good photo of each at their eye level, add a line about their character and pass it round. Old towels are always welcome as well."
        retold:
          - plain: "I have decided that this is not the right time for a dog or a cat. I am away from home too much. It makes me sad."
            casual: "I've decided not to adopt the dog or the cat for now, as I'm out too much to be fair to either. I'm sad about it."
            reply: "It's understandable to be down after getting to know them. You put their needs first. Does the rescuer know?"
          - plain: "No, she is still waiting. Help me tell her."
            casual: "Not yet. Would you help me write to her?"
            reply: "You could send: 'Thank you for letting me meet the dog and the cat. I am not at home enough to care for either properly, so I must say no for now. I hope they both find good homes.'"
          - plain: "Can you write a few lines to help them find a home?"
            casual: "Could you also write a short notice I can share to help them get adopted?"
            reply: "Here is one: 'A brown dog and a grey cat, both rescued, are each looking for a home. I have met them, and they are great fun. Message me to be put in touch with their rescuer.' Check with her before you share it."
    moods:
      - feeling: eager
        emotion: excitement
        lines:
          - ["I may take in a dog or a cat soon. <<I can hardly wait, and I want to get started this very minute.>> What can I do today?", "Walk round your home and look for gaps, loose wires and poisons within an animal's reach. Then find the nearest vet and ask about prices. Both are useful whichever animal you choose."]
          - ["I am thinking of adopting an animal. <<I am so keen that I am counting the hours until I can go and see them.>> What can I get ready now?", "Choose a quiet corner for a bed, and put aside an old blanket and two bowls. Hold off buying anything else until you have decided, since size and food depend on the animal."]
      - feeling: doubtful
        emotion: nervousness
        lines:
          - ["I have been thinking about taking in a dog or a cat. <<I am not at all sure it is a good idea, and I keep questioning whether it would work.>> How can I test it?", "For two weeks, put aside what the food would cost and be home at feeding times. You could also look after a friend's animal for a day or two. That will show you how it fits your life."]
          - ["People tell me that adopting an animal is easy. <<I am not convinced, and I can't quite believe it would go well in my home.>> What are the hard parts?", "The main ones are vet bills, mess and noise in the first months, and finding care when you're away. It can last fifteen years. See whether you have an answer for each before you agree to anything."]
      - feeling: heartbroken
        emotion: sadness
        lines:
          - ["Looking for an animal to adopt, I learned how many are never chosen. <<I cried all the way home, and my chest still aches for them.>> What can I do for them?", "That is painful to see. Pick one small thing you can keep up, such as giving food to a rescuer or helping to pay for neutering. Sharing an animal's picture can also bring the right person."]
          - ["While I was asking about adopting, I heard that a sick stray puppy had died. <<I am crushed, and I can't stop crying over that poor little thing.>> How do I get through today?", "I'm sorry. Let yourself cry, and talk to someone who loves animals too. Make no decision about adopting today. Later, you might give a blanket or some food to a rescuer in the puppy's memory."]
      - feeling: irritated
        emotion: annoyance
        lines:
          - ["I told a relative that I may adopt an animal. <<Now she goes on about fleas every time we speak, and it is getting on my nerves.>> How do I make her stop?", "Say once: 'I've heard you, and I will ask a vet about fleas. I'll tell you when I have decided.' If she starts again, change the subject without defending the idea."]
          - ["Since I said I might take in a dog or a cat, a friend sends me animal pictures all day. <<The constant beeping is so annoying that I snap at my phone.>> What can I write to him?", "Try: 'Thanks for looking, but please hold off on the pictures. I need some quiet to make up my mind.' You can also mute that chat for a week without him being told."]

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
            plain: "A man came to look at a wet mark under my roof. He says a big part of the roof is bad and must be made again."
            reply: "Water often works unseen for years. Is anything sagging or cracking, and does anyone sleep beneath it?"
          - terse: "Slight sag. Moved the bed."
            casual: "There's a bit of a sag. I've dragged the bed to the other side."
            formal: "It sags slightly, so I have moved the bed away."
            plain: "It hangs down a little. I moved the bed away from that spot."
            reply: "Keep everyone out of that room until a builder has propped it, and have any wiring there switched off. New cracks or creaking mean leaving the building."
          - terse: "Saw that stain a year ago. Ignored it."
            casual: "The worst of it is I first saw that stain a year ago, and just stopped looking up. Have I made it worse?"
            formal: "I first noticed the stain a year ago, and I regret having ignored it."
            plain: "I first saw the mark a year ago and did nothing. Did I make it worse?"
            reply: "It may have spread since, but much of the damage was probably there before any stain showed. You have found it before anyone was hurt. Tell the builder how long it has been visible."
          - terse: "How do I not get cheated?"
            casual: "I know nothing about roofs and it shows. How do I avoid being fleeced?"
            formal: "How can I protect myself when engaging a builder?"
            plain: "How can I make sure a builder does not cheat me?"
            reply: "Get three prices for the same list of work, and go and see a roof each one did. Pay in stages as parts are finished, holding some back until it has been tested."
        retold:
          - plain: "There was a brown mark above my room, so I asked a builder to look. He says the roof is badly damaged and needs a big repair."
            casual: "What I thought was a minor stain overhead turns out to be serious roof damage. A builder says it needs a major repair, and I'm worried."
            reply: "That's unwelcome news, though it is better found now. Keep people and beds away from that spot until you know it is safe. Has he given you a price?"
          - plain: "Not yet. He is coming back soon. What should I ask him?"
            casual: "He's coming back to quote. What should I be asking him?"
            reply: "Ask him to show you the damage, then go through these:\n- Is it safe to stay here, and does anything need propping now?\n- Where is the water getting in?\n- Which parts must be replaced, and which can stay?\n- What will materials cost, and what will labour cost?\n- How many days will it take, and when can he start?\n- How will he keep rain out during the work?\n- What happens if he finds more damage?\n- Will he come back for free if it leaks?\nGet the answers in a message, and compare them with another builder's. Keep the advance as small as you can, and ask for a receipt each time you pay."
          - plain: "What can I do if it rains before the work starts?"
            casual: "How do I limit the damage if it rains before then?"
            reply: "Move papers and bedding away, and put a bucket under any drip. Turn off the power to that area if water is near wires. Don't go on the roof, and get everyone out if it sags or creaks."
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
            plain: "The builder took off part of my roof and tied a tarpaulin over the hole. He has not come back for two weeks."
            reply: "He has probably started another job while yours waits. How much of the price has he had?"
          - terse: "Half."
            casual: "Half. Which seemed so reasonable at the time."
            formal: "I have paid him half of the agreed sum."
            plain: "I have paid him half of it."
            reply: "Pay no more for now. Photograph everything and send him a date to resume, after which you will hire someone else and seek the difference. Tell whoever recommended him."
          - terse: "Tarpaulin's coming loose. Climb up?"
            casual: "One corner of the tarpaulin's working loose. Should I get up there myself?"
            formal: "The tarpaulin is loosening. Should I climb up to secure it?"
            plain: "The tarpaulin is coming loose. Should I climb up and tie it?"
            reply: "Please don't, as a half-stripped roof may not hold you. Pay someone experienced for an hour to batten it down, and move papers and bedding well clear."
        retold:
          - plain: "The builder opened up my roof, took his advance and stopped coming. There is only a tarpaulin over us, and I am very angry."
            casual: "My builder has walked off halfway through the roof, leaving me under a tarpaulin. He's had an advance and isn't answering calls, and I'm furious."
            reply: "You have every reason to be angry. It's time to put things in writing, in case you need proof later. Do you have a record of what you paid?"
          - plain: "Yes, I have a receipt. Write him a strong message from me."
            casual: "Yes, there's a receipt. Could you draft a firm message with a deadline?"
            reply: "Add the amount and the dates, and keep a copy:\n\n'You agreed to repair my roof, and I paid you an advance, for which I have a receipt. The work is half done, you have stopped coming, and my home is covered only by a tarpaulin. Please reply within two days, and start work again within seven. If you can't finish the job, return the money for the work and materials that you have not supplied. If I hear nothing, I will hire another builder and make a formal complaint to recover what I am owed. I have photographs of the roof as you left it. I would much prefer to settle this directly with you.'"
          - plain: "What should I do while I wait for his answer?"
            casual: "What should I be doing during those seven days?"
            reply: "Take the photographs now, and lock away any materials you paid for. Ask another builder to check that the tarpaulin is secure and to price the remaining work. Sleep in a part that still has its roof."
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
            plain: "I found a new builder for the roof, and he comes every day. But he has found more damage."
            reply: "Hidden damage is common once a roof is open. Did he show it to you, and name a price?"
          - terse: "Showed me. {money_medium} extra."
            casual: "Brought a piece down and crumbled it in my hand. Another {money_medium}."
            formal: "He showed me, and it will cost a further {money_medium}."
            plain: "Yes, he showed me the bad part. He wants {money_medium} more."
            reply: "Showing you first is a good sign, and it is cheapest to fix while open. Agree the new total in a message before he goes on."
          - terse: "What to check before final payment?"
            casual: "When he says he's done, how do I know he's done?"
            formal: "What should I check before making the final payment?"
            plain: "What should I check before I pay him the last of the money?"
            reply: "Have him pour water over the joins while you watch from inside with a light. See that it runs off away from the walls, and ask for photos of what you can't reach."
        retold:
          - plain: "Work on my roof has started again with a different builder. It will cost more, but at last I think it will get done."
            casual: "I've hired a second builder, and the roof is moving again. It's costing extra, but I finally believe it will be finished."
            reply: "That's good progress after such a long wait. Have you agreed how he will be paid?"
          - plain: "Not fully. I don't want to lose money again. How should I pay him?"
            casual: "Not in detail. How should I structure the payments so I'm not caught out twice?"
            reply: "Pay for materials when they arrive at your home, and for labour as each part is finished. Keep about a tenth until the roof has been tested with water. Agree that any extra work needs your yes first."
          - plain: "Put that in a short message for him, please."
            casual: "Can you turn that into a short, friendly message to him?"
            reply: "Here it is: 'Thank you for taking on my roof. May we agree that I pay for materials on delivery, labour as each part is done, and the last tenth after a water test? Please ask me before doing anything extra.'"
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
            plain: "My roof is finished at last. The builder poured water on it, and none came through."
            reply: "You saw it through a vanishing builder and a growing bill. Enjoy never thinking about that ceiling."
          - terse: "Can I paint over the old stains?"
            casual: "Can I paint over the old stains now? I want no reminders."
            formal: "May I now paint over the old water stains?"
            plain: "There are still old water marks inside. Can I paint them now?"
            reply: "Give it a month to dry right through. Pencil round the edges meanwhile, and if nothing spreads past the line, seal and paint."
          - terse: "Still wake up listening for drips."
            casual: "Silly, but I still wake in the night and lie there listening for drips. When does that stop?"
            formal: "I still wake during the night and find myself listening for drips."
            plain: "I still wake up at night and listen for water coming in."
            reply: "You spent months on guard, so it will take a while to wear off. After the next heavy downpour, check the ceiling once. Finding it dry will help more than any reassurance."
          - terse: "How do I make the roof last?"
            casual: "And how do I make sure I never go through this again?"
            formal: "How should I maintain the roof from now on?"
            plain: "What can I do so that the roof lasts a long time?"
            reply: "Have the gutters and drains cleared of leaves twice a year, keep branches off it, and look up with a light after any storm. Save that builder's number."
        retold:
          - plain: "The second builder has completed my roof. We tested it, and everything inside stayed dry. I can rest at last."
            casual: "The roof repair is finally complete, and it's watertight. I can't tell you what a relief that is."
            reply: "I'm very glad, after all the delay and extra cost. Is there anything still to settle with the builder?"
          - plain: "Only the last payment. What should I get from him when I pay?"
            casual: "Just the final payment. What should I ask for in return?"
            reply: "Get a receipt marked paid in full, and a note of how long he will fix leaks for free. Ask him to leave any spare materials, and to clear away nails and rubbish."
          - plain: "He did good work. Write a few words I can send to people who need a builder."
            casual: "He's done a good job. Could you write a short recommendation I can pass around?"
            reply: "Try: 'This builder took over my roof when another had left it half done. He finished the job, and it is watertight. I am happy to recommend him.' Ask him before you add his number."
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
            plain: "The roof builder ran off with my money, and I can't pay again. My relatives covered the hole with old sheets, and it will have to stay like that."
            reply: "I'm sorry. Paying part in advance is normal, and the wrong here is his. Has anyone checked that what lies under the patch is sound?"
          - terse: "A carpenter propped it. Says okay for now."
            casual: "A carpenter put in two props and says it'll hold for a year or so."
            formal: "A carpenter has added props and considers it safe for the present."
            plain: "Yes, a carpenter put two posts under it. He says it will hold for now."
            reply: "Good. Leave those props exactly where they are, keep beds out from under it, and have him look again after any strong wind."
          - terse: "Feel a fool for trusting him."
            casual: "I feel such a fool. I made that man tea every day. I asked after his children!"
            formal: "I feel very foolish for having trusted that builder."
            plain: "I trusted that builder, and now I feel stupid."
            reply: "He turned up and began the work, which would have convinced most people. You also held back half the price, and that kept the loss from being far worse."
          - terse: "Any point chasing the money?"
            casual: "Is there any point going after the money, or do I just swallow it?"
            formal: "Is it worth attempting to recover the money?"
            plain: "Should I try to get my money back?"
            reply: "It's worth one cheap attempt. Take your messages, photos and proof of payment to a consumer office or local mediator. Others may have reported him, which strengthens every claim."
        retold:
          - plain: "I will never see the money I gave the roof builder. I can't afford a proper repair now, so I had the hole roughly covered."
            casual: "I've accepted that the builder's advance is gone. A proper roof repair is out of reach now, so I've settled for a rough patch."
            reply: "I'm sorry, that is a lot to lose through no fault of yours. A patch can last a while if it's watched closely."
          - plain: "Tell me how to look after it."
            casual: "What should I be checking, and how often?"
            reply: "Check from inside or from the ground, once a month and after every storm:\n- Look for daylight, drips or new stains, and take a picture to compare next time.\n- See whether any edge has lifted or any fixing has come loose.\n- Look for beams that are bending, cracking or staying damp.\n- Make sure water runs off without forming a pool.\n- Keep beds, papers and wires away from the area below.\nHave someone experienced refix loose parts quickly, while it is still a small job, and ask them to check the supports. If the roof sags, creaks or starts dropping pieces, get everyone out and stay out until it has been inspected."
          - plain: "I want to warn my neighbours about that builder. What can I say?"
            casual: "I'd like to warn people about that builder. How do I word it safely?"
            reply: "Keep to what you can prove: 'I paid him an advance to repair my roof. He left it unfinished and has not returned the money.' Leave out insults, and keep your receipt and messages."
    moods:
      - feeling: fed up
        emotion: annoyance
        lines:
          - ["This roof repair goes on and on. <<I am sick and tired of the whole thing, and I have had enough of hearing the word roof.>> How can I get a break from it?", "Give it one fixed quarter of an hour a day for calls and checks, and leave it alone otherwise. Ask someone to take over for a day, and spend that day somewhere else."]
          - ["Everyone keeps asking me about my roof repair. <<I have had it up to here with the subject, day after day after day.>> What can I say to end the questions?", "Try: 'It isn't done yet, and I'll tell you the day it is. Tell me your news instead.' Give the same answer each time, and people will soon stop asking."]
      - feeling: frightened
        emotion: fear
        lines:
          - ["My roof is still not repaired, and it made a noise in the wind. <<I lay there shaking, terrified that it would come down on me.>> What should I do?", "Stay out from under the damaged part, and have a builder check it today if you can. If you see sagging or new cracks, or hear creaking again, leave the building and sleep somewhere else."]
          - ["I keep thinking about a storm coming before my roof is fixed. <<My heart pounds and I go cold with dread at every dark cloud.>> How can I be ready?", "Agree now on somewhere you can go, and keep papers, medicines and a torch in a plastic bag by the door. Know how to turn off the power. Leave before strong wind arrives, and never climb up during it."]
      - feeling: serene
        emotion: neutral
        lines:
          - ["My roof is still waiting to be finished. <<Today I am completely at peace about it, and nothing can disturb me.>> What is a good job to do while my mind is so quiet?", "Gather the prices, receipts and messages about the roof in one place, and note what has been paid and what remains. It is much easier on a day like this, and will help with any later decision."]
          - ["The roof repair will take as long as it takes. <<I feel still and easy inside, with no worry left in me.>> How can I hold on to this feeling?", "Notice what helped today, whether it was sleep, company or time outside, and make room for it again. Keep one regular time for checking on the roof, so that it needn't be on your mind in between."]
      - feeling: jealous
        emotion: desire
        lines:
          - ["My roof is still damaged, and the house across the road has a fine new one. <<I want it for myself, and it eats at me that they have it and I don't.>> How do I stop staring at it?", "It's hard to see that every day while yours is unfinished. Try asking them what it cost and what went wrong along the way. You may get useful advice, and hear that theirs was a struggle too."]
          - ["My cousin showed me his perfect, dry house while my roof is still not fixed. <<Why should he have all that? I wished so badly it was mine that I could not praise it.>> What can I say to him now?", "Send: 'Your home looks lovely. I was quiet because my own roof is on my mind.' That is honest and enough. He may even offer a hand once he knows how things are."]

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
            plain: "I share a drain with {who}, and it keeps overflowing by my door. We shouted at each other about whose fault it is."
            reply: "Drains start a great many feuds, because nobody can see the evidence. Has anyone looked inside it?"
          - terse: "No. Just poked it with a stick."
            casual: "Only me, with a stick. It clears for two days and comes back."
            formal: "No. I have only cleared it temporarily with a stick."
            plain: "No, I only pushed a stick in. It gets blocked again after two days."
            reply: "A blockage that keeps returning often means a cracked or sunken section, which would be nobody's fault. Suggest finding the cause before discussing who pays."
          - terse: "Is the overflow a health risk?"
            casual: "In the meantime, is that puddle going to make anyone ill?"
            formal: "Does the overflow pose a risk to health meanwhile?"
            plain: "Can the dirty water make us sick?"
            reply: "It can. Keep children away, store drinking water covered and well clear, and leave shoes outside. Wear gloves near it, and never climb into a drain or pit."
          - terse: "We always got on before. That's what bothers me."
            casual: "What bothers me more than the smell is that we always got on. We've been lending each other things for ages."
            formal: "What troubles me most is that we had always been on good terms."
            plain: "We were always good neighbours before this. That is what hurts most."
            reply: "That history is on your side. When you next speak, start with it: 'We've always got on, and I don't want a drain to spoil that.' Leave the question of blame out altogether."
        retold:
          - plain: "The drain between my home and the next one is blocked. {who} says I caused it, and we had a bad argument."
            casual: "I've fallen out with {who} over the drain our homes share. It's blocked, and {he} insists that it's my doing."
            reply: "That is unpleasant, both the drain and the quarrel. It will be easier to talk once you know the cause. Would {he} agree to have someone look at it?"
          - plain: "Maybe, if I ask nicely. Write a message for me."
            casual: "Possibly, if I put it well. Could you draft a message that calms things down?"
            reply: "You could send this, or say it at the door:\n\n'I am sorry that our talk about the drain turned into an argument. I don't want bad feeling between us. Neither of us can see what is down there, and it may be nobody's fault. It is a problem for both homes, so I would like us to find out together. Could we ask someone who knows drains to look at it, at a time when we can both be there? We would hear the cause and the price at the same moment, and nothing would be agreed without you. If you know a good person for the job, I am happy to use them. Which day suits you?'"
          - plain: "What can I do about the blockage until then?"
            casual: "Is there anything I can do about the blockage in the meantime?"
            reply: "Send as little water down as you can, and keep food scraps and oil out. Wear gloves to clear anything you can see at the opening. Avoid strong chemicals, and keep children away from the dirty water."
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
            plain: "A plumber says our shared drain is cracked. {who} will not pay half, and now we don't speak."
            reply: "Both homes use it, so asking to share is fair. Could something else be behind the refusal?"
          - terse: "Money may be tight there."
            casual: "Now you say it, I think money's been tight over there lately."
            formal: "It is possible that {he} is short of money at present."
            plain: "I think {he} may be short of money."
            reply: "Many people would sooner seem unreasonable than poor. Privately offer instalments, or labour in place of cash. Check too whether an owner or the local authority is responsible for it."
          - terse: "What if {he} still won't talk?"
            casual: "And if I can't even get {him} to open the door?"
            formal: "What if {he} still declines to discuss it?"
            plain: "What can I do if {he} still refuses to talk to me?"
            reply: "Ask someone you both respect to sit down with you, and keep the subject to the drain alone. Go on saying good morning, answered or not."
        retold:
          - plain: "A repair man found that our shared drain is broken. I asked {who} to pay part of the cost, and {he} said no. I am so angry."
            casual: "It turns out the shared drain is actually broken, and {who} has flatly refused to split the repair bill. I'm really angry."
            reply: "That's frustrating when both homes depend on it. Before you ask again, find out who is responsible under local rules, because it may not be either of you."
          - plain: "Who do I ask, and what do I say?"
            casual: "Where would I find that out, and what should I ask?"
            reply: "Try the local council or water office, and the owner if either home is rented. Take pictures and the repair price, and ask:\n- Is this drain public or private?\n- If it is public, how do I report it, and how long do repairs take?\n- If it is private, how is the cost normally divided?\n- Does it matter whose land the broken part is under?\n- Do I need permission before anyone digs?\n- If I pay first, can I claim a share afterwards?\n- Is there someone who helps neighbours reach an agreement?\nNote the name of the person you speak to. Then pass the answer to {name} calmly, as information for you both."
          - plain: "The price seems high. Can I get it lower?"
            casual: "The quote seems steep, too. Is there a way to bring it down?"
            reply: "Get a second price, and ask whether only the broken length can be replaced. Have the pipe and the labour priced separately. A smaller bill may also be easier for {name} to agree to."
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
            plain: "Our shared drain is fixed. I bought the pipe, and {who} came and did the digging."
            reply: "A fair split, with everyone's pride intact. Are you two speaking again?"
          - terse: "Yes. Nobody's apologised."
            casual: "Chatting away. Neither of us has mentioned the shouting."
            formal: "We are, although neither of us has apologised."
            plain: "Yes, we talk again. But neither of us has said sorry."
            reply: "The digging was very likely the apology. You can make yours with a warm thank-you and something to eat."
          - terse: "Thought {he} was just mean. Feel bad now."
            casual: "All those weeks I had {him} down as plain mean, and I said so to a few people. I feel bad about that now."
            formal: "I regret that I spent those weeks believing {him} to be simply mean."
            plain: "I told people that {he} was selfish. Now I feel bad about it."
            reply: "You could only see the refusal, and now you have seen more. Make a point of telling people how {he} helped, and keep any guesses about {his} money to yourself."
          - terse: "How do we keep the drain clear?"
            casual: "How do we keep that drain running so we never have to do this again?"
            formal: "How can we keep the drain clear in future?"
            plain: "How can we stop the drain from blocking again?"
            reply: "Fit a mesh over each inlet, and keep oil, sand and rags out. Agree now, while you are friends, how any future bill will be split."
        retold:
          - plain: "{who} changed {his} mind, and we repaired the shared drain together. The water runs well, and we are friends again."
            casual: "{who} came round in the end, and we've had the shared drain mended between us. We're back on good terms, which is a big relief."
            reply: "I'm glad that both the drain and the friendship are mended. This is a good time to agree what happens if it ever goes wrong again."
          - plain: "Yes, we want that. Can you write a simple agreement for us?"
            casual: "We've said the same. Could you draft a simple, friendly agreement?"
            reply: "Here is one to go through together:\n\n'Our two homes share one drain, and we agree to look after it together.\n- We will keep oil, food scraps and rubbish out of it.\n- We will take turns to check it and clear the openings each month.\n- Whoever notices a problem will tell the other straight away.\n- We will find the cause before we discuss the cost.\n- We will both agree to a price before any work starts.\n- We will share repairs equally, in money or in work.\n- If we can't agree, we will ask someone we both trust.'\n\nAdd your names and the date, and each keep a picture of it."
          - plain: "I said some hard things to {him} before. Should I say sorry now?"
            casual: "I said some harsh things during the quarrel. Is it worth apologising now?"
            reply: "Yes, briefly: 'I'm sorry for what I said back then, and I'm glad we sorted it out.' Don't wait for an apology in return, or go back over who was right."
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
            plain: "I paid for the whole repair of our shared drain. {who} did not give anything."
            reply: "You bought a clean doorstep, at an unfair price. Do you want to pursue {his} share?"
          - terse: "No. Want it over."
            casual: "No, I haven't the stomach. I just want it finished."
            formal: "No, I would prefer to put the matter behind me."
            plain: "No, I just want this to end."
            reply: "That is a reasonable trade. Keep the receipt and photographs anyway, so the next repair starts from the facts."
          - terse: "Will {he} think I'm a pushover now?"
            casual: "My worry is I've taught {him} that if {he} just waits long enough, I'll pay for anything."
            formal: "I am concerned that {he} will now expect me to pay for everything we share."
            plain: "Will {he} think now that I will always pay?"
            reply: "One calm sentence can head that off: 'I covered this one, and I'd expect us to share the next.' In future, agree the split before any work begins."
          - terse: "How do I behave towards {him}?"
            casual: "How am I meant to act when I see {him} every day?"
            formal: "How should I conduct myself towards {him} now?"
            plain: "I see {him} every day. How should I act?"
            reply: "Civil and brief is enough. You needn't pretend to warmth, and an ordinary greeting costs less effort than a daily silence."
        retold:
          - plain: "The shared drain is repaired, but all the money came from me. {who} would not help at all."
            casual: "I ended up paying for the entire drain repair myself, with no contribution from {who}. It works, but I feel let down."
            reply: "It's good to have it working, and understandable that you feel let down. Would you like to ask {him} once more, or leave it?"
          - plain: "I will ask one last time. Write something short and polite."
            casual: "I'll ask one final time. Could you word it so there's no new argument?"
            reply: "Send a picture of the receipt with this: 'The drain is mended, and I have paid the bill. As we both use it, I would welcome any share you can manage, even a little at a time. I won't ask again.'"
          - plain: "What should I keep in case it breaks again?"
            casual: "What records should I hold on to in case of future trouble?"
            reply: "Keep the receipt, the repairer's number and any promise about the work. Add a picture showing where the new part lies, and your messages to {name}."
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
            plain: "I have given up on fixing our drain. {who} will not pay, and I can't pay it all. I put a plank over the wet place and clear the drain each week."
            reply: "You tried the reasonable routes, and it is tiring to be the only one trying. Is the water staying outside?"
          - terse: "So far."
            casual: "So far, yes, as long as I keep poking it."
            formal: "It is, provided that I clear it regularly."
            plain: "Yes, it has not come inside yet."
            reply: "Then fix the plank so it can't slip, sweep away standing water before mosquitoes use it, and wash well after each clearing."
          - terse: "Too embarrassed to have visitors now."
            casual: "I've stopped inviting people round. I can't bear watching them walk the plank and pretend not to smell anything."
            formal: "I have become too embarrassed by the drain to invite anyone to visit."
            plain: "I am ashamed of the smell, so I don't invite anyone now."
            reply: "It would be a pity to lose your company over a pipe. Most people have lived with a bad drain at some time. Warn them about the plank, and invite them just after you've cleared it."
          - terse: "What would make it urgent?"
            casual: "What would mean I can't leave it any longer?"
            formal: "Which developments would make action unavoidable?"
            plain: "What signs would mean that it can't wait any longer?"
            reply: "Sewage coming indoors, damp climbing a wall, the ground sinking, or any seepage near drinking water. Report those to the local health office, which may be able to order a repair."
        retold:
          - plain: "{who} and I can't agree about the broken drain, so I have stopped trying. I will have to live with it."
            casual: "I've given up on getting {who} to help repair the shared drain. It's irritating, but I'm going to work around it."
            reply: "That's a frustrating place to end up. A few habits can keep it manageable, as long as the water stays outside and away from anything you drink."
          - plain: "Tell me what to do each week to keep it under control."
            casual: "Can you give me a routine to keep it under control?"
            reply: "These should keep the worst away:\n- Every day, scrape plates and oily pans into the rubbish before washing them.\n- Keep a strainer over your outlet, and pour water away a little at a time.\n- Once a week, clear the opening, wearing gloves and closed shoes.\n- Brush away puddles so that mosquitoes can't breed.\n- Lay firm stepping stones over the wet ground, and keep children off it.\n- Wash your hands with soap afterwards, and keep those tools outside.\nNever mix cleaning chemicals or put your head into the drain. If dirty water comes indoors or gets near a well or water pipe, report it to the local health office at once."
          - plain: "What do I say if {he} complains about the smell?"
            casual: "What should I say if {he} complains to me about the smell?"
            reply: "Keep it calm and short: 'It bothers me too. I'm ready to share the repair whenever you are.' That leaves the offer open without starting the argument again."
    moods:
      - feeling: indignant
        emotion: anger
        lines:
          - ["{name} told people that the trouble with our shared drain is all my fault. <<How dare anyone say that about me! It is an insult, and completely unjust.>> How do I answer?", "Speak to {him} privately, once you can keep your voice level: 'Please don't tell people I caused this. We both use that drain.' If others ask, give them the same plain fact and leave it there."]
          - ["In our quarrel over the drain, {name} called me dirty. <<Me, who sweeps every day! I am outraged, and I did nothing to deserve it.>> What should I say back?", "Try: 'That was unfair, and I won't be spoken to like that. I am willing to talk about the drain.' Say it once, without an insult in return, and walk away if it starts again."]
      - feeling: awkward
        emotion: embarrassment
        lines:
          - ["I met {name} in the street after our quarrel about the drain. <<We both stood there, not knowing where to look or what to say, and it was so uncomfortable.>> What do I do next time?", "Decide on your words beforehand: a simple hello with {his} name, and keep walking. You needn't stop or mention the drain. After a few times it will feel much more ordinary."]
          - ["{name} and I have argued over our drain, and we are both invited to the same gathering. <<I go stiff and tongue-tied when we meet, and the silences make me squirm.>> How should I behave?", "Greet {him} early, so that it isn't hanging over you, then join other people. If you end up side by side, talk about the food or the host. Leave the drain for another day."]
      - feeling: regretful
        emotion: remorse
        lines:
          - ["I said hard things to {name} about our shared drain. <<I wish I could take those words back, and I should never have said them.>> How do I apologise?", "Find a private moment and say: 'I spoke badly to you about the drain, and I am sorry.' Don't add a 'but'. The question of who pays can be raised on a different day."]
          - ["I keep going over the day I argued with {name} about the drain. <<I handled it all wrong, and I would give a lot to go back and do it differently.>> Is it too late to fix?", "Probably not. Tell {him}: 'I wish I had come to you more calmly. Could we start again?' {he} may need time to answer, so keep greeting {him} kindly in the meantime."]
      - feeling: amused
        emotion: amusement
        lines:
          - ["A frog has moved into the blocked drain that {name} and I are quarrelling over. <<He looks so pleased with himself that I burst out laughing every time.>> Give me a good name for him.", "How about 'the Inspector', since he is always on site and never fixes anything? Or 'the Landlord', as he clearly thinks the place is his. Enjoy him from a distance, because that water is dirty."]
          - ["I caught {name} and myself both peeping out at our blocked drain at the same moment. <<It was so comical that I have been giggling ever since.>> Should I share the joke with {him}?", "You could, if the joke includes you: 'Look at the two of us, guarding a drain.' Say it in person with a smile. If {he} doesn't smile back, just give a greeting and leave it."]
