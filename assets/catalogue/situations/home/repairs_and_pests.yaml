situations:
  - id: home.mouse_in_stores
    need: environmental
    where: [home]
    emotion: disgust
    label: finding a mouse nest behind the food
    summary: Found that mice had shredded a {detail} to make a nest near the food.
    thought: They have been walking over everything I eat from.
    implicit: [eco, self_reliance]
    detail:
      values: [calendar, scarf, tea towel | dish towel | dishcloth, map, glove, straw hat | hat]
      questions:
        - What of mine had the mice used to build their nest?
        - I found a nest behind the food. Which of my things was it made from?
    advice:
      - pack the gap tightly with steel wool
      - fix a flattened tin lid over the hole
      - fill the opening with a little cement
      - cover the hole with fine metal mesh
    opening:
      terse: "Found a mouse nest behind the food {when}. Made from my {detail}."
      casual: "Well, I've solved the mystery of my missing {detail}. Moved the food things {when} and there it was, chewed into a cosy little nest, with droppings all round. We have mice, and they have taste."
      formal: "Behind the food stores {when}, I found a mouse nest made from the shredded remains of my {detail}. I would like them gone."
      plain: "I moved our food {when} and found my lost {detail} behind it. Mice had chewed it into a nest, and there were droppings all around."
      reply: "A warm nest right beside the food is just what mice look for. Have you seen where they get in?"
    follow:
      terse: "Small hole, bottom of the wall."
      casual: "There's a little hole at the bottom of the wall, barely thumb-sized."
      formal: "I believe so. There is a small hole at the foot of the wall."
      plain: "There is a small hole at the bottom of the wall."
      reply: "That is all a mouse needs. Move the food into hard containers, then {advice}."
    feeling:
      terse: "Disgusting. Put me off eating."
      casual: "I'm disgusted. I keep thinking of tiny feet on the plates."
      formal: "The thought of them near the food disgusts me."
      plain: "I am disgusted. They may have walked on the plates."
      reply: "That reaction exists to protect you. Mice get into spotless homes too, and hot soapy water will make your plates safe again."
    asks:
      droppings:
        want: the safe way to clean up droppings
        terse: "How do I clean up droppings safely?"
        casual: "There are more droppings further back. Can I just sweep them out?"
        formal: "What is the safe way to remove the remaining droppings?"
        plain: "Can I just sweep up the droppings?"
        reply: "Don't sweep them dry, as the dust can carry disease. Air the room, soak them with one part bleach to ten of water, and wipe up wearing gloves."
      food:
        want: to know which food must be thrown away
        terse: "What food has to go?"
        casual: "Do I have to throw out all the food that was near it?"
        formal: "Which of the food must be discarded?"
        plain: "Which food do I have to throw away?"
        reply: "Anything open, gnawed or stained, including paper and thin plastic packets with holes. Sealed tins and jars are fine once the outsides are washed."
      trap:
        want: advice on where to place a trap
        terse: "Where does a trap go?"
        casual: "In case any are still indoors, where's the best spot for a trap?"
        formal: "Where should a trap be placed for the best result?"
        plain: "Where is the best place for a trap?"
        reply: "Against the wall, bait end touching it, since mice run along edges. Check it daily. Avoid loose poison, which endangers children and animals."
      gone:
        want: a way to tell whether the mice have gone
        terse: "How will I know they're gone?"
        casual: "How do I know when they've really left and aren't just being discreet?"
        formal: "How can I confirm that they have gone?"
        plain: "How will I know when the mice are gone?"
        reply: "Dust a thin strip of flour along the wall at night and look for tracks. A week with no prints or fresh droppings is a good sign."
    closing:
      terse: "Right. They're moving out."
      casual: "Okay. They can keep the {detail}, but they're leaving."
      formal: "Thank you. I will deal with it promptly."
      plain: "The {detail} is ruined, but I will get the mice out."
      reply: "Look over any nearby wiring while you are down there. They chew that too."

  - id: home.shelf_came_down
    need: environmental
    where: [home]
    emotion: embarrassment
    label: the shelf that fell while I was showing it off
    summary: Showed visitors a newly fitted shelf, which collapsed under a {detail}.
    thought: I had just said the words 'solid as a rock'.
    implicit: [detail, pace]
    appeals: {risk: high}
    detail:
      values: [potted plant | plant, dictionary, pumpkin, clock, saucepan | pan, photo album | album]
      questions:
        - What did I put on my new shelf just before it fell in front of visitors?
        - Which object brought down the shelf I was showing to visitors?
    advice:
      - drill fresh holes and use proper wall plugs
      - screw a long wooden batten to the wall beneath it
      - stand it on two uprights that reach the floor
      - refit it with three larger brackets and masonry screws
    opening:
      terse: "Showed visitors my new shelf {when}. Put a {detail} on it. It collapsed."
      casual: "I put up a shelf all by myself, and {when} I made some visitors come and admire it. Said 'solid as a rock', set a {detail} on it to demonstrate, and the whole thing slid off the wall."
      formal: "While showing visitors {when} a shelf that I had fitted myself, I placed a {detail} on it. The shelf came away from the wall immediately."
      plain: "I put up a shelf by myself and showed it to some visitors {when}. I set a {detail} on it, and the whole shelf fell down."
      reply: "Shelves do wait for an audience. What is the wall made of, and how was the shelf attached?"
    follow:
      terse: "Plastered brick. Nails."
      casual: "Brick under plaster. I used nails, and a lot of confidence."
      formal: "It is plastered brick, and I used nails."
      plain: "It is brick with plaster on top. I used nails."
      reply: "The nails were holding only plaster. Keeping clear of any wires or pipes, {advice}."
    feeling:
      terse: "Embarrassed. They tried not to laugh."
      casual: "So embarrassing. The worst part was how kind they were about it."
      formal: "I was most embarrassed, having spoken so highly of it."
      plain: "I was embarrassed that they saw it fall."
      reply: "Every competent fixer has one of these behind them. Yours simply had witnesses."
    masked:
      - "<<I had just finished boasting, so I picked up the pieces very slowly to avoid facing my visitors>>. I am not making a fuss about a shelf."
      - "Plaster holds nails badly, whoever puts them in. The shelf itself can go up again."
    asks:
      holes:
        want: a way to patch the holes in the plaster
        terse: "How do I patch the holes?"
        casual: "The wall looks like it's been shot at. How do I patch it?"
        formal: "How should I repair the damaged plaster?"
        plain: "How do I fill the holes in the wall?"
        reply: "Brush out the loose bits, dampen the holes and press in filler until it stands just above the surface. Sand it flat once dry. Don't put new fixings into the patches."
      level:
        want: a way to get it level without special tools
        terse: "How do I get it straight without a spirit level?"
        casual: "How do I get it straight without buying one of those bubble things?"
        formal: "Can a shelf be levelled without a spirit level?"
        plain: "How can I get it level without buying a tool?"
        reply: "Stand a wide, straight-sided glass of water on it and adjust until the water is parallel to the rim. A marble that stays put confirms it."
      wires:
        want: to know where hidden wires usually run
        terse: "Where do hidden wires run?"
        casual: "How do I avoid hitting a wire? One disaster is enough."
        formal: "How can I avoid concealed wiring?"
        plain: "How do I avoid hitting a wire in the wall?"
        reply: "Stay out of the lines running straight up, down and sideways from sockets and switches. Wiring doesn't always follow rules, so borrow a detector and turn the power off."
      test:
        want: a safe way to test a shelf's strength
        terse: "How to test it next time?"
        casual: "How do I test it privately before the next grand opening?"
        formal: "How can I test its strength before using it?"
        plain: "How can I test if the shelf is strong?"
        reply: "Add full plastic water bottles one at a time, to a bit more than it will carry, and leave them overnight. Keep feet and beds out from under it."
    closing:
      terse: "Second attempt coming."
      casual: "Thanks. Version two will open without a ceremony."
      formal: "Thank you. I will do it properly this time."
      plain: "Thank you. I will put it up properly this time."
      reply: "When they next visit, have the {detail} sitting up there and say nothing."

  - id: home.repairman_no_show
    need: environmental
    where: [home]
    when: {hours: [13, 20]}
    emotion: annoyance
    label: the repairman who kept saying he was nearly there
    summary: Waited in for hours for a man to mend the {detail}.
    thought: He has been ten minutes away since breakfast.
    implicit: [directness, self_reliance]
    detail:
      values: [front door | door, window frame | window, stove | cooker, bed frame | bed, water pipe | pipe, ceiling fan | fan]
      questions:
        - What was the repairman who kept me waiting five hours supposed to mend?
        - I waited in for hours for someone who was always ten minutes away. What needed fixing?
    advice:
      - give him a firm time after which you are going out
      - ask him to name the street he is on
      - rebook for his very first job of another day
      - tell him you are now ringing someone else
    opening:
      terse: "Five hours waiting for a man to fix the {detail}. Always 'ten minutes away'."
      casual: "The man coming to fix the {detail} has been ten minutes away for five hours. I've rung three times. I daren't leave, I daren't start anything, I'm just haunting my own home."
      formal: "I have waited five hours for a man to repair the {detail}. Each time I telephone, he assures me that he is ten minutes away."
      plain: "I have waited five hours for a man to come and fix the {detail}. I called him three times, and he always says ten more minutes."
      reply: "He has probably promised the same ten minutes to several people. Have you paid him anything yet?"
    follow:
      terse: "Not a thing."
      casual: "Not a coin, which is my one comfort."
      formal: "No, I have paid nothing so far."
      plain: "No, I have not paid anything."
      reply: "Then you hold the stronger hand. Ring him once more and {advice}."
    feeling:
      terse: "Very annoyed. Day wasted."
      casual: "I'm so annoyed. If he'd just said he was busy, I'd have had my day."
      formal: "I am extremely annoyed to have my time treated as worthless."
      plain: "I am annoyed. He has wasted my day."
      reply: "A truthful 'not today' would have cost him nothing. Being strung along is the galling part."
    masked:
      - "<<I have already decided to pay him in ten more minutes, and see how he likes it>>. I am not making a fuss over a repair."
      - "Five hours is a large part of your day. It helps that you have not paid yet."
    asks:
      price:
        want: a way to agree a fair price beforehand
        terse: "How to avoid overpaying?"
        casual: "If he ever appears, how do I make sure I'm not overcharged as well?"
        formal: "How can I make sure that the price is fair?"
        plain: "How do I make sure he does not charge too much?"
        reply: "Have him look first, then name one figure for parts and labour before he starts. Agree that anything extra needs your yes."
      reliable:
        want: a way to find a more reliable worker
        terse: "How do I find someone reliable?"
        casual: "Where do people find the ones who turn up?"
        formal: "How might I find a more dependable tradesperson?"
        plain: "How do I find a repair man who comes on time?"
        reply: "Ask at the hardware shop, where they know who gets repeat work. Ask people nearby whom they have used twice."
      inspect:
        want: to know what to check before paying
        terse: "What to check before paying?"
        casual: "What should I check before I hand over the money?"
        formal: "What should I verify before I pay for the work?"
        plain: "What should I check before I pay him?"
        reply: "Try the {detail} yourself several times while he is there, and ask to see any old parts. Get him to say how long he guarantees it."
      discount:
        want: an opinion on asking for money off
        terse: "Can I ask for a discount for the wait?"
        casual: "Can I knock something off for my lost day?"
        formal: "Would it be reasonable to request a reduction for the delay?"
        plain: "Can I pay less because he is so late?"
        reply: "You can ask, while agreeing the price and before any work. He may find it easier to throw in a second small job than to drop the figure."
    closing:
      terse: "Ringing him now."
      casual: "Right, call number four. Let me guess how far away he is."
      formal: "Thank you. I will telephone him now."
      plain: "I will call him one more time."
      reply: "Keep it short and even. A calm customer is harder to put off than a cross one."

  - id: home.scorch_smell_socket
    need: physical
    where: [home]
    emotion: fear
    label: the socket that began to smoke
    summary: Saw a socket smoke and scorch while a {detail} was plugged in.
    thought: I had been just about to go out.
    implicit: [detail, spending]
    detail:
      values: [kettle, rice cooker, blender | mixer, hotplate | hot plate, hairdryer | hair dryer, water heater]
      questions:
        - What was plugged in when the socket started smoking?
        - Which borrowed appliance was in the wall socket that began to smoke?
    advice:
      - have the other sockets checked on the same visit
      - ask whether a safety trip switch can be fitted
      - get the electrician to say what each circuit can carry
      - have the appliance and its plug tested as well
    opening:
      terse: "Socket started smoking {when}. Borrowed {detail} plugged in. Cut the power in time."
      casual: "Smelled something like burning fish {when}, and it was the wall socket, with a borrowed {detail} plugged in and a thread of smoke coming out. I got the power off. There's a brown scorch mark up the wall."
      formal: "A wall socket began to smoke {when} while a borrowed {detail} was plugged into it. I was able to switch off the supply in time."
      plain: "Smoke came out of a wall socket {when}, while a borrowed {detail} was plugged in. I turned the power off. There is a burn mark on the wall."
      reply: "Cutting the power was exactly right. Is that socket still disconnected, with no more heat or smell?"
    follow:
      terse: "Circuit's off. Cold, no smell."
      casual: "That whole circuit is staying off. It's stone cold now and the smell's gone."
      formal: "Yes, that circuit remains off, and there is no heat or smell."
      plain: "Yes, it is still off. It is cold and the smell is gone."
      reply: "Leave it off until an electrician has replaced the socket and seen the wire behind it. It is also wise to {advice}."
    feeling:
      terse: "Frightened me badly."
      casual: "I'm still scared. I go round sniffing the walls before I can sleep."
      formal: "It frightened me, and I have been uneasy at home since."
      plain: "I am still scared. I keep checking for smoke."
      reply: "Home is where you expect to be safe, so it shakes you. You noticed and acted, and the fear should ease once it is repaired."
    asks:
      fire:
        want: to know what to do in an electrical fire
        terse: "What should I do if one catches fire?"
        casual: "If there are ever real flames, what should I do?"
        formal: "What is the correct response to an electrical fire?"
        plain: "What should I do if a socket catches fire?"
        reply: "Never use water. Cut the power if you safely can, get everyone out, close the door and call the fire service. Don't go back for anything."
      signs:
        want: the early warning signs of a bad socket
        terse: "Warning signs in other sockets?"
        casual: "How can I tell if any of the others are plotting the same thing?"
        formal: "Which warning signs should I look for in other sockets?"
        plain: "What signs show that another socket is not safe?"
        reply: "Warmth, buzzing, browning, a fishy smell or plugs that sit loosely. Stop using any socket with one of those signs, and don't open them yourself."
      load:
        want: to know which appliances draw the most power
        terse: "Which things draw most power?"
        casual: "Which gadgets are the greedy ones I should be careful with?"
        formal: "Which appliances place the greatest load on a socket?"
        plain: "Which things use the most power?"
        reply: "Anything that makes heat, and big motors. Run those one at a time, straight from the wall with no adaptor, and only while you are in the room."
      alarm:
        want: advice on where to put a smoke alarm
        terse: "Where would a smoke alarm go?"
        casual: "If I get hold of a smoke alarm, where's the best place for it?"
        formal: "Where would a smoke alarm be best placed?"
        plain: "Where should I put a smoke alarm if I get one?"
        reply: "On the ceiling near where people sleep, a few metres from cooking smoke. A basic battery one is enough. Press the test button monthly."
    closing:
      terse: "Getting an electrician."
      casual: "Okay. This is one job I'm not having a go at myself."
      formal: "Thank you. I will have it seen to without delay."
      plain: "I will not try to fix this one myself."
      reply: "Tape over that switch meanwhile, so nobody turns it back on. Warn the owner of the {detail} too."

  - id: home.paint_wrong_colour
    need: environmental
    who: {housing: [owns, family]}
    where: [home]
    when: {hours: [10, 21]}
    emotion: disappointment
    label: the paint that dried the wrong colour
    summary: Painted a wall and watched it dry to the colour of {detail}.
    thought: It looked so gentle on the lid.
    implicit: [pace, novelty]
    detail:
      values: [mustard, toothpaste, pea soup | soup, bubble gum | bubblegum, wet cement | cement, cough syrup | syrup]
      questions:
        - What did I compare the colour of my freshly painted wall to?
        - The paint dried all wrong. What did I say it looked like?
    advice:
      - live with it for a week before deciding
      - mix white into the leftover paint for a second coat
      - break it up with a large hanging cloth
      - paint the upper half white and keep the rest
    opening:
      terse: "Painted a wall. It's dried the colour of {detail}. Nothing like the tin."
      casual: "Saved up for paint, moved all the furniture, did the whole wall with such care. On the tin it was soft and lovely. It has now dried, and I'm sitting in a room the exact colour of {detail}."
      formal: "I have just painted a wall, and it has dried to the colour of {detail}. It bears little resemblance to the shade on the tin."
      plain: "I saved up for paint and painted a whole wall. The colour looked nice on the tin. Now it is dry, and it is the colour of {detail}."
      reply: "Colour always looks stronger across a whole wall. How many coats are on, and is there any paint left?"
    follow:
      terse: "One coat. Half a tin left."
      casual: "Just the one, and there's half a tin left, looking at me."
      formal: "There is one coat, and half of the tin remains."
      plain: "One coat, and I have half a tin left."
      reply: "Then you have options short of starting again. I would {advice}."
    feeling:
      terse: "So disappointed, after all that work."
      casual: "I'm really disappointed. This was meant to make the whole place feel new."
      formal: "I am very disappointed after so much effort."
      plain: "I am disappointed. I wanted the room to look new."
      reply: "You did all the work and didn't get the moment at the end. The preparation still counts, whatever colour ends up on top."
    masked:
      - "It is only a wall. <<I keep holding up the tin and looking at the lovely room I was going to have>>."
      - "Paint often dries to a different colour. With one coat on, there is still room to change it."
    asks:
      sample:
        want: a way to test a colour before buying
        terse: "How to test colours next time?"
        casual: "How do people find out what a colour's really like before it's too late?"
        formal: "How should a colour be tested in future?"
        plain: "How can I test a colour before I paint?"
        reply: "Paint a big piece of card and move it round the room by daylight and lamplight. Then buy one shade paler than the one you like."
      smell:
        want: a way to clear the smell of paint
        terse: "How do I get rid of the paint smell?"
        casual: "It smells as loud as it looks. How do I clear the fumes?"
        formal: "How can I clear the smell of the paint?"
        plain: "How do I get rid of the paint smell?"
        reply: "Keep air moving through for two or three days, and sleep elsewhere at first if you can. Get into fresh air if you feel dizzy or headachy."
      brushes:
        want: a way to keep brushes usable between coats
        terse: "How do I keep the brush usable?"
        casual: "I can't face washing the brush. Will it survive?"
        formal: "How can I keep the brush from hardening?"
        plain: "Can I leave the brush and wash it later?"
        reply: "Wrapped tightly in a plastic bag, it stays soft for a day or two. Any longer and it needs cleaning as the tin directs."
      refund:
        want: to know whether the shop might exchange the paint
        terse: "Will the shop take it back?"
        casual: "Any chance the shop will do something about this?"
        formal: "Is the shop likely to offer an exchange?"
        plain: "Will the shop change the paint for me?"
        reply: "Only if it was wrongly mixed or labelled. Dry a dab on white card and compare it with their chart. If they differ, take both to the counter."
    closing:
      terse: "Okay. Not giving up."
      casual: "Thanks. I'll sit facing the other way for now."
      formal: "Thank you. I will look at it afresh after a rest."
      plain: "Thank you. I will leave the wall for now."
      reply: "Press the lid on firmly so the rest keeps. A strong colour often looks calmer once there's furniture in front of it."

  - id: home.mended_myself
    need: environmental
    where: [home]
    emotion: pride
    label: the dragging door I fixed by myself
    summary: Fixed a dragging door alone, with a {detail} wedged beneath it as a prop.
    thought: Two years of lifting that door, and it took twenty minutes.
    implicit: [spending, eco]
    detail:
      values: [slipper, magazine, chopping board | cutting board, brick, spade | shovel, rolled towel | towel]
      questions:
        - What did I prop the door on while I fixed it myself?
        - Which object served as my prop when I mended the dragging door?
    advice:
      - give the screws a quarter turn in a month
      - put a drop of oil on each hinge
      - stop hanging heavy bags on the handle
      - set a doorstop so it cannot swing too far
    opening:
      terse: "Fixed the dragging door myself {when}. Propped it on a {detail}."
      casual: "That door has scraped the floor for two years, and {when} I finally fixed it. Me! Wedged a {detail} under it, took the hinge off, put it all back, and now it closes with one finger."
      formal: "I repaired a door {when} that had dragged on the floor for two years. I managed alone, using a {detail} to support it."
      plain: "My door scraped the floor for two years, and {when} I fixed it myself. I put a {detail} under it while I worked on the hinge. Now it closes easily."
      reply: "That is a daily irritation gone for good. What turned out to be wrong?"
    follow:
      terse: "Loose top hinge. Packed holes with matchsticks."
      casual: "Top hinge screws were just spinning, so I stuffed the holes with matchsticks."
      formal: "The top hinge was loose, so I packed the screw holes with matchsticks."
      plain: "The top screws were loose, so I filled the holes with matchsticks."
      reply: "That is just what a carpenter would do. To make it last, {advice}."
    feeling:
      terse: "Ridiculously proud of that door."
      casual: "I'm so proud I keep going and opening it for no reason."
      formal: "I am prouder of it than the job perhaps deserves."
      plain: "I am proud that I did it myself."
      reply: "You worked out the cause and cured it. Now you get to enjoy it every time the door opens."
    asks:
      tools:
        want: a short list of basic tools worth having
        terse: "Basic tools worth having?"
        casual: "Now that I'm an expert, which few tools should I own?"
        formal: "Which basic tools are most worth owning?"
        plain: "Which few tools should I have at home?"
        reply: "A flat and a cross-head screwdriver, pliers, a hammer and a tape measure. Second-hand is fine, and anything bigger can be borrowed."
      drawer:
        want: a cure for a drawer that sticks
        terse: "How do I fix a drawer that sticks?"
        casual: "There's a sticky drawer that's next on my list. What's the trick?"
        formal: "How would I cure a wooden drawer that sticks?"
        plain: "How do I fix a drawer that sticks?"
        reply: "Pull it out and look for shiny patches, where it rubs. Sand those lightly, then run a candle or dry soap along the runners."
      limits:
        want: to know which repairs to leave to professionals
        terse: "What should I not attempt?"
        casual: "Before this goes to my head, what should I leave well alone?"
        formal: "Which repairs ought to be left to a professional?"
        plain: "Which repairs should I never do myself?"
        reply: "Gas, fixed wiring, anything that holds the building up, and work on the roof. If a mistake would only be ugly, have a go."
      rusty:
        want: a way to shift a rusted screw
        terse: "How do I shift a rusted screw?"
        casual: "One screw on another hinge is rusted solid. How do I shift it?"
        formal: "How can a rusted screw be loosened?"
        plain: "How do I get a rusty screw out?"
        reply: "Scrape the slot clean, add oil and wait an hour. Seat the screwdriver, tap its end, then turn slowly while pushing hard."
    closing:
      terse: "Thanks. On to the next repair."
      casual: "Thanks! Everything loose in this place should be worried."
      formal: "Thank you. I am encouraged to attempt more."
      plain: "Thank you. Now I want to fix more things."
      reply: "Give the {detail} some credit as your apprentice, and keep the spare screws in a jar."

  - id: home.mystery_noise
    need: physical
    where: [home]
    when: {hours: [6, 24]}
    emotion: confusion
    label: the night-time noise I could not trace
    summary: Lost sleep to an untraceable noise like a {detail}.
    thought: Wherever I stand, it is coming from somewhere else.
    implicit: [evidence, self_reliance]
    detail:
      values: [woodpecker, typewriter, bouncing marble | marble, tiny drum | drum, knitting needle | knitting, ticking clock | clock]
      questions:
        - What did I say the untraceable noise at night sounded like?
        - A sound in the house kept me awake. What did I liken it to?
    advice:
      - leave your phone recording in a different spot each night
      - listen along the walls through a cardboard tube
      - note the time it starts for three nights
      - have a second person point to it from across the room
    opening:
      terse: "Noise at night lately, like a {detail}. Can't find it. Losing sleep."
      casual: "Three nights running there's been a noise somewhere in this place, like a {detail}. I get up, I go towards it, and it's behind me. I've stood on a chair in the dark. I've listened to a cupboard."
      formal: "For several nights I have been kept awake by a sound resembling a {detail}. I have searched repeatedly and cannot find its source."
      plain: "For three nights I have heard a noise like a {detail} in my home. I get up and look, but I cannot find where it comes from."
      reply: "Small sounds travel oddly through a building. Does it come at any particular stage of the night?"
    follow:
      terse: "Soon after everything goes quiet."
      casual: "Usually not long after everything's gone quiet. Then it stops, then it starts."
      formal: "It generally begins soon after the household has settled."
      plain: "It starts soon after everything goes quiet. It comes and goes."
      reply: "Roofs and pipes click as they cool, though a drip or a small animal could do it too. To narrow it down, {advice}."
    feeling:
      terse: "Completely baffled about where it's coming from."
      casual: "I'm so confused. It can't be in two places, and yet it is."
      formal: "I am entirely perplexed by it."
      plain: "I am confused. It seems to come from two places."
      reply: "Ears are poor at locating short sounds among echoes. The explanation will probably be very dull, and very satisfying."
    asks:
      sleep:
        want: a way to sleep through it meanwhile
        terse: "How to sleep through it?"
        casual: "Until I catch it, how do I get some sleep?"
        formal: "How can I sleep in spite of it for now?"
        plain: "How can I sleep with this noise?"
        reply: "Cover it with a steady sound, such as soft radio hiss. Decide before bed that you won't investigate, since listening for it is what keeps you up."
      danger:
        want: to know which household noises are dangerous
        terse: "Which noises are dangerous?"
        casual: "Are there any house noises that mean I should really worry?"
        formal: "Which household noises would indicate danger?"
        plain: "Which noises in a house mean danger?"
        reply: "Crackling from wiring needs the power off and an electrician. Hissing with a gas smell, or loud cracks with new gaps in a wall, means get out and call for help."
      animal:
        want: the signs that an animal is responsible
        terse: "How would I know if it's an animal?"
        casual: "How would I know if it's something with legs?"
        formal: "What would suggest that an animal is responsible?"
        plain: "How can I tell if it is an animal?"
        reply: "An animal moves about, and goes quiet when you knock. By day, look for droppings, greasy smears or little piles of wood dust. Don't reach into gaps."
      leak:
        want: a way to rule out a hidden drip
        terse: "How do I rule out a hidden drip?"
        casual: "Could it be water dripping somewhere I can't see? How do I check?"
        formal: "How could I rule out a concealed drip?"
        plain: "How do I check if water is dripping somewhere?"
        reply: "Lay dry paper under any pipe, tank or water container overnight, and look for spots. Check the ceiling for new stains too."
    closing:
      terse: "The hunt continues."
      casual: "Right. That {detail} impersonator's nights are numbered."
      formal: "Thank you. I will investigate more methodically."
      plain: "I will find what is making that {detail} noise."
      reply: "Take a light with you, and do any climbing by day."

  - id: home.one_mosquito
    need: physical
    where: [home]
    when: {hours: [21, 24], weather: [hot]}
    emotion: annoyance
    label: the single mosquito that ruined my night
    summary: Spent half a night chasing one mosquito with a {detail}.
    thought: It weighs nothing and it beat me.
    implicit: [eco, spending]
    detail:
      values: [pillowcase, newspaper, slipper, notebook, wet towel | towel, dustpan]
      questions:
        - What did I use as a weapon against that one mosquito?
        - I lost sleep chasing a single mosquito. What was I chasing it with?
    advice:
      - sleep under a well-tucked net
      - fit fine mesh over the window
      - close up the room before dusk
      - put on repellent just before bed
    opening:
      terse: "Up before dawn {when} chasing one mosquito with a {detail}. It won."
      casual: "One mosquito. One! It had me up in the small hours {when}, standing on the bed with a {detail}. Light on, silence. Light off, right in my ear. I hit the wall, the lamp and myself."
      formal: "A single mosquito kept me awake for hours {when}. I pursued it round the room with a {detail}, entirely without success."
      plain: "One mosquito kept me awake in the night {when}. It kept buzzing in my ear. I tried to hit it with a {detail}, but I missed every time."
      reply: "They follow your breath, which is why it is always the ear. Do you know how it got in?"
    follow:
      terse: "Open window, probably."
      casual: "The window, I expect. I'd had it open for some air."
      formal: "Most probably through a window that I had left open."
      plain: "I think by the window. I left it open for air."
      reply: "Keeping them off you is far easier than hunting them. From now on, {advice}."
    feeling:
      terse: "Still annoyed about the lost sleep."
      casual: "I'm so annoyed. Take the blood, fine, but why the singing?"
      formal: "I remain unreasonably annoyed with the creature."
      plain: "I am so annoyed that I lost my sleep."
      reply: "Broken sleep shortens anyone's temper, and that whine is very hard to ignore. The grudge is understandable."
    masked:
      - "It was only a mosquito. <<I have searched every wall since, because I want that little devil dead>>."
      - "One small insect can take a whole night from you. At least you know how it got in."
    asks:
      itch:
        want: something to stop the bites itching
        terse: "How do I stop the bites itching?"
        casual: "It got my ankle four times. What stops the itch?"
        formal: "What will relieve the itching of the bites?"
        plain: "It bit my ankle four times. What stops the itching?"
        reply: "Wash them, then hold something cold on for ten minutes. Calamine helps too. Press instead of scratching, so the skin stays unbroken."
      breeding:
        want: to know where mosquitoes breed around a home
        terse: "Where do they breed?"
        casual: "Where are they coming from in the first place?"
        formal: "Where do mosquitoes tend to breed around a home?"
        plain: "Where do mosquitoes breed?"
        reply: "In any still water, even a bottle top's worth: plant saucers, tyres, gutters, open tanks. Empty and scrub or cover them weekly."
      fever:
        want: the symptoms to watch for after bites
        terse: "Symptoms to watch for?"
        casual: "Is there anything I should watch for after being bitten?"
        formal: "Which symptoms after a bite would require attention?"
        plain: "What signs of illness should I watch for after the bites?"
        reply: "Fever, chills, severe headache, joint pain or a rash in the coming weeks. Where malaria or dengue occurs, get any fever tested the same day."
      catch:
        want: a technique for finding one in a room
        terse: "How do I find it?"
        casual: "It's still in there somewhere. Where do they hide?"
        formal: "Is there a technique for locating one in a room?"
        plain: "How do I find where it is hiding?"
        reply: "Hold a light flat against the wall so that it throws a long shadow. Try low, dark places: behind the bed and among hanging clothes."
    closing:
      terse: "Rematch, then."
      casual: "Thanks. The {detail} stays by the bed, just in case."
      formal: "Thank you. I hope for a quieter night."
      plain: "Thank you. I will keep the {detail} by my bed."
      reply: "I hope your next night is a quiet one, with nothing whining in your ear."

  - id: home.mouldy_trunk
    need: environmental
    where: [home]
    emotion: sadness
    label: the keepsake that damp had spoiled
    summary: Opened a stored box and found a late grandmother's {detail} spoiled by damp.
    thought: I put it away so carefully, to keep it safe.
    implicit: [tradition, self_reliance]
    detail:
      values: [shawl, tablecloth, quilt, headscarf, apron, cushion cover]
      questions:
        - Which of my grandmother's things did the damp get to?
        - I opened a stored box and found a keepsake spoiled by damp. What was it?
    advice:
      - wash it by hand in cool water and mild soap
      - test weak vinegar on a corner and then sponge it
      - show it to an experienced cleaner of old fabrics
      - soak it briefly in a colour-safe oxygen cleaner
    opening:
      terse: "Opened a stored box. Damp's got my late grandmother's {detail}."
      casual: "I've just opened the box I keep against the back wall, and the damp has been in. My grandmother's {detail} is covered in grey spots. It's about the only thing of hers I've got, and I thought it was safe."
      formal: "I have just found that damp has entered a box in which I kept my late grandmother's {detail}. It is badly marked with mildew."
      plain: "I just opened a box I keep by the wall, and it is damp inside. My grandmother's {detail} has grey spots all over. It is all I have of hers."
      reply: "I'm sorry. It may be less final than it looks. Is the cloth still strong, or does it tear when handled?"
    follow:
      terse: "Mostly strong. One corner's gone."
      casual: "Most of it feels sound. One corner just came away in my fingers."
      formal: "It is mostly sound, though one corner has rotted."
      plain: "Most of it is strong, but one corner tore off."
      reply: "Then much can be saved. Dry it and brush it gently outdoors, with your nose and mouth covered. After that, {advice}."
    feeling:
      terse: "So sad. It smelled of her."
      casual: "I'm just sad. It used to smell of her, and now it smells of wall."
      formal: "I am very sad, as it had still carried her scent."
      plain: "I feel sad. It does not smell like her any more."
      reply: "That is a small second goodbye, and worth a few tears. Even without the scent, it is still something she handled and used."
    asks:
      store:
        want: a safer way to store old fabric
        terse: "How should I store it?"
        casual: "How do I keep it from now on so this never happens again?"
        formal: "How ought old fabric to be stored?"
        plain: "How should I store it from now on?"
        reply: "Bone dry, wrapped in clean cotton, off the floor and away from outside walls. Air it and refold it differently every few months."
      corner:
        want: a way to mend the rotted corner
        terse: "Can I mend the corner?"
        casual: "Can anything be done about the corner that's gone?"
        formal: "Can the damaged corner be repaired?"
        plain: "Can I mend the torn corner?"
        reply: "Lay a piece of similar cloth behind it and stitch loosely into the sound part. Avoid glue. A visible patch from your own clothing can be rather lovely."
      wall:
        want: a way to find where the damp comes from
        terse: "How do I find where the damp comes from?"
        casual: "How do I work out why it's damp there?"
        formal: "How can I trace the source of the damp?"
        plain: "How do I find out why that wall is damp?"
        reply: "Tape a square of plastic to the wall for two days. Wet on the room side means poor airflow, while wet underneath means water coming through."
      papers:
        want: a way to rescue damp papers from the same box
        terse: "Damp papers in there too. Can I save them?"
        casual: "There are some papers in the box as well, all soft. Can I save those?"
        formal: "Some papers in the box are also damp. Can they be saved?"
        plain: "Some papers in the box are damp too. Can I save them?"
        reply: "Photograph them first, then dry them flat in moving air, away from heat. Don't pull apart any that have stuck together."
    closing:
      terse: "I'll try. Thanks."
      casual: "Thank you. She'd have told me to stop moping and get on with it."
      formal: "Thank you. I will do what I can for it."
      plain: "Thank you. I will start cleaning it now."
      reply: "Once it is clean, you might keep it where you can see it. Things in daily sight get looked after."

  - id: home.burnt_pot_alarm
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR], area: [rural]}
    where: [home]
    emotion: embarrassment
    label: the burnt pot that brought people running
    summary: Burned a pot of {detail} so badly that people came running with buckets.
    thought: Six people, three buckets and one very small pot.
    implicit: [technology, spending]
    detail:
      values: [beans, rice, milk, porridge, potatoes | potato, lentils]
      questions:
        - What was in the pot I burned when people came running with buckets?
        - My cooking made so much smoke that people turned up with buckets. What was in the pot?
    advice:
      - boil water and baking soda in it
      - soak it overnight in hot soapy water
      - simmer some vinegar and water in it
      - scour it with coarse salt and half a lemon
    opening:
      terse: "Burned a pot of {detail} {when}. So much smoke people came with buckets."
      casual: "I left a pot of {detail} on {when} and got chatting outside. Next thing, smoke's pouring out and half the street is charging in with buckets to save me. I had to show them the pot."
      formal: "I forgot a pot of {detail} on the heat {when}. There was so much smoke that several people arrived with buckets, believing the place was on fire."
      plain: "I left a pot of {detail} cooking {when} and went outside to talk. It made so much smoke that the neighbours ran in with buckets of water."
      reply: "You live among good people, at least. Was anybody hurt, or left coughing?"
    follow:
      terse: "All fine. Pot's black."
      casual: "Everyone's fine. The only casualty is the pot, which is solid black."
      formal: "Nobody was affected, but the pot is completely black."
      plain: "Everyone is fine. Only the pot is burnt black."
      reply: "Good. A plain metal pot will usually recover if you {advice}. A scorched non-stick one should be retired."
    feeling:
      terse: "Can't face them. So embarrassed."
      casual: "I'm so embarrassed. One of them now calls me 'chef'."
      formal: "I am thoroughly embarrassed to have caused such a commotion."
      plain: "I am so embarrassed. The whole street knows."
      reply: "They ran in fearing the worst and got a funny story instead. That was a happy ending for them."
    masked:
      - "It was only some smoke. <<The whole street knows I cannot watch a pot, so I go out when it is empty>>."
      - "Everyone is safe, and your neighbours came quickly. Those are good people to live near."
    asks:
      smell:
        want: a way to get the smoke smell out of the room
        terse: "How do I get the smoke smell out?"
        casual: "Everything still smells like a bonfire. How do I shift it?"
        formal: "How can I remove the lingering smell of smoke?"
        plain: "How do I get the smoke smell out of my home?"
        reply: "It clings to surfaces, so wipe the walls and shelves with soapy water and wash any curtains. Then keep a through-draught going for a day."
      remember:
        want: a trick for not forgetting a pot on the heat
        terse: "How not to forget again?"
        casual: "How do I stop myself wandering off from a pot again?"
        formal: "How can I avoid forgetting a pot in future?"
        plain: "How do I remember that I have a pot cooking?"
        reply: "Carry the cooking spoon with you whenever you step away, as it is hard to forget why you are holding it. If you go outside, take the pot off."
      flames:
        want: to know what to do if a pan catches fire
        terse: "What if a pan really catches fire?"
        casual: "And if it had been real flames, would buckets even have been right?"
        formal: "What should be done if a pan does catch fire?"
        plain: "If there had been flames, would water have been right?"
        reply: "Never throw water on burning oil. Cover the pan with a metal lid, cut the heat if you can and leave it. If it spreads, get out and call for help."
      thanks:
        want: a way to thank the people who came running
        terse: "How to thank them?"
        casual: "I ought to thank my fire brigade. What would be nice?"
        formal: "How might I thank those who came to help?"
        plain: "How can I thank the neighbours who came?"
        reply: "Take round something to eat, and mention that you didn't cook it. Tell them you are glad they came, so they come as fast another time."
    closing:
      terse: "Off to scrub."
      casual: "Thanks. I'm off {detail} for a while."
      formal: "Thank you. I will be more attentive."
      plain: "Thank you. I will not cook {detail} for a while."
      reply: "Before you cook again, check that nothing near the heat was melted or scorched."
