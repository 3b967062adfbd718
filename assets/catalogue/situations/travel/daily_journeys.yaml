situations:
  - id: travel.dozed_on_stranger
    need: physical
    where: [transit]
    emotion: embarrassment
    label: dozing off on a stranger's shoulder
    summary: Dozed off on a stranger's shoulder on the {transport} and woke up by the {detail}.
    thought: There was a damp patch. I saw it and she saw me see it.
    implicit: [technology, evidence]
    detail:
      values: [hospital, stadium, university | college, river, cemetery | graveyard, courthouse | court]
      questions:
        - What were we passing when I woke up on a stranger's shoulder?
        - I nodded off against another passenger. Which landmark did I wake up by?
    advice:
      - set a vibrating alarm for just before your stop
      - tell the person beside you where you get off
      - stand up for the second half of the ride
      - take the seat nearest the door and its draught
    opening:
      terse: "Dozed on a stranger's shoulder on the {transport} {when}. Woke by the {detail}."
      casual: "I shut my eyes for one second on the {transport} {when} and woke up by the {detail}, miles past my stop, with my head on a complete stranger's shoulder. She said she hadn't liked to move."
      formal: "I fell asleep on the {transport} {when}, with my head on the shoulder of a stranger. When I woke we were by the {detail}, well beyond my stop."
      plain: "I fell asleep on the {transport} {when} and woke up near the {detail}, far past my stop. My head was on the shoulder of a woman I did not know."
      reply: "It was patient of that stranger to let you sleep. Had you been short of sleep?"
    follow:
      terse: "A bit. Don't want a repeat."
      casual: "A little, and the rocking did the rest. It really can't happen again."
      formal: "Somewhat, yes. I would not like it to happen again."
      plain: "Yes, a little. I don't want it to happen again."
      reply: "An earlier night is the real cure. On days when you board with heavy eyes, {advice}."
    feeling:
      terse: "Embarrassed. I dribbled on her."
      casual: "I'm so embarrassed. I think I dribbled, and people were smiling at me."
      formal: "It was extremely embarrassing to wake with everyone watching."
      plain: "I am so embarrassed. People were smiling at me."
      reply: "Waking up to an audience is a nasty jolt. Anyone who really minded would have shrugged you off long before."
    masked:
      - "<<I saw the wet spot I had left on her shoulder, and I fled without a word>>. One missed stop is a small thing."
      - "You were short of sleep, and she let you rest. It happens on many rides every day."
    asks:
      rocking:
        want: "to know why vehicles send people to sleep"
        terse: "Why do vehicles knock me out?"
        casual: "What is it about a moving seat that works better than my own bed?"
        formal: "Why does riding in a vehicle bring on sleep so readily?"
        plain: "Why is it so easy to fall asleep on a ride?"
        reply: "Gentle rocking, a steady hum, warm air and nothing to do. It's much the same recipe that people use on babies."
      neck:
        want: "a way to ease my cricked neck"
        terse: "Neck's still stiff. What helps?"
        casual: "She was shorter than me and my neck's still paying for it. What helps?"
        formal: "My neck has been stiff since. How might I ease it?"
        plain: "My neck still hurts from it. What will help?"
        reply: "A warm cloth for ten minutes, then slow turns and tilts a few times a day. Get it checked if there's fever, numbness or weakness in an arm."
      bag:
        want: "a way to protect my things if I doze"
        terse: "How to keep my stuff safe if I doze?"
        casual: "Anyone could have walked off with my things. How do I guard them while unconscious?"
        formal: "How can I protect my belongings if I do fall asleep?"
        plain: "How do I keep my things safe if I fall asleep?"
        reply: "Put your arm through the strap, turn the opening towards your stomach, and keep your phone in an inside pocket rather than in your hand."
      again:
        want: "something to say if I meet her again"
        terse: "What if I see that woman again?"
        casual: "What if she's on there again? Do I greet her, now we're so close?"
        formal: "What should I say if I encounter her again?"
        plain: "Should I greet that woman if I see her again?"
        reply: "A smile and 'Thank you for the loan of the shoulder' would do nicely. If she doesn't recognise you, there's no need to say anything."
    closing:
      terse: "Eyes open from now on."
      casual: "Thanks. From now on I'm riding with my eyes wide open like an owl."
      formal: "Thank you. I will try to remain awake in future."
      plain: "Thank you. I will try to stay awake from now on."
      reply: "And if a tired stranger ever nods off on your shoulder, you can pass the kindness on."

  - id: travel.loud_phone
    need: environmental
    where: [transit]
    when: {hours: [6, 22]}
    emotion: annoyance
    label: the passenger playing videos at full volume
    summary: Sat next to a man playing {detail} videos at full volume on the {transport}.
    thought: He isn't even watching. He's looking out of the window.
    implicit: [directness, technology]
    detail:
      values: [wrestling, cooking | cookery | recipe, prank | pranks, wedding | weddings, cartoon | cartoons, football | soccer]
      questions:
        - What kind of videos was the passenger beside me playing at full volume?
        - A man next to me on a ride had his phone at full volume. What were his videos about?
    advice:
      - ask him with a smile to lower it a notch
      - move along as soon as a space opens up
      - say you need to make a call and ask for quiet
      - catch his eye and mime turning a dial down
    opening:
      terse: "On the {transport}. Man beside me playing {detail} videos, full volume."
      casual: "Greetings from the {transport}, where the man next to me is sharing his {detail} videos with the entire district. No earphones. He watches eight seconds of each and flicks on, so I don't even get to hear how they end."
      formal: "I am on the {transport}, beside a man who is playing {detail} videos at the full volume of his phone, without any earphones."
      plain: "I am on the {transport}. The man next to me is playing {detail} videos very loudly on his phone, with no earphones."
      reply: "A private screening that nobody asked for. How much longer is your ride?"
    follow:
      terse: "Half an hour. He looks harmless."
      casual: "Another half hour. He seems harmless, just completely in his own world."
      formal: "About half an hour. He appears harmless, merely oblivious."
      plain: "Another half hour. He seems harmless."
      reply: "Half an hour is long enough to be worth a small effort. I'd {advice}."
    feeling:
      terse: "Seriously annoyed by the noise."
      casual: "I'm so annoyed I can't hear myself being annoyed."
      formal: "I find it intensely annoying."
      plain: "I am so annoyed by the noise."
      reply: "Noise you can't control wears you down far faster than noise you chose. You aren't being fussy."
    masked:
      - "<<I am very close to grabbing that phone, since his fare did not buy the whole vehicle>>. A video is a small thing."
      - "There is little room to move on a ride like that. He may not know how far the sound carries."
    asks:
      tune_out:
        want: "a trick for tuning out the noise"
        terse: "Trick for tuning it out?"
        casual: "Is there some mental trick for not hearing it?"
        formal: "Is there a technique for ignoring a noise of this kind?"
        plain: "How can I stop paying attention to it?"
        reply: "Keep your mind busy with words, since trying not to listen never works. Name a town for each letter of the alphabet, then start again with foods."
      hearing:
        want: "to know whether it could harm my hearing"
        terse: "Bad for my ears?"
        casual: "Is this doing my ears any damage, or only my soul?"
        formal: "Could this level of noise harm my hearing?"
        plain: "Can this harm my ears?"
        reply: "Not from a phone speaker in the next seat for one ride. The harm comes from long or repeated exposure to sound you'd have to shout over."
      rude:
        want: "a response in case he turns rude"
        terse: "What if he gets rude?"
        casual: "Suppose he notices I mind and turns nasty. Then what?"
        formal: "How should I respond if he becomes unpleasant?"
        plain: "What if he sees that I mind and gets angry?"
        reply: "Say 'No problem' and let it drop, then put some distance between you when you can. Quiet isn't worth a quarrel in a closed space."
      why:
        want: "to understand why people do this"
        terse: "Why do people do this?"
        casual: "What goes through their heads? I truly want to know."
        formal: "Why do people behave in this way in public?"
        plain: "Why do people play their phones so loudly?"
        reply: "Mostly they turn it up to beat the background rumble and forget that everybody else gets it too. Some are a little deaf, and some think of it as sharing."
    closing:
      terse: "Okay. Wish me luck."
      casual: "Thanks. If all else fails, I'm praying for his battery."
      formal: "Thank you. I will see how I get on."
      plain: "Thanks. I hope his battery runs out soon."
      reply: "Video at full volume is very hard on a battery, so time is on your side as well."

  - id: travel.roadside_breakdown
    need: physical
    where: [transit]
    when: {hours: [7, 17]}
    emotion: annoyance
    label: the bus that broke down and left us at the roadside
    summary: Was left standing at the roadside when the {detail} on the bus failed.
    thought: It was making that noise before he took our money.
    implicit: [spending, self_reliance]
    detail:
      values: [radiator, clutch, gearbox | transmission, fan belt | belt, axle, fuel pump | pump]
      questions:
        - Which part failed on the bus that left us at the roadside?
        - What did the driver blame when we all had to get off and wait?
    advice:
      - give it twenty minutes more and then find another ride
      - team up with other passengers to share an onward ride
      - press the driver to put you on the next bus
      - ring the operator and ask for a replacement vehicle
    opening:
      terse: "Bus broke down. Driver blames the {detail}. An hour at the roadside, thirsty."
      casual: "Our bus has died. The driver says it's the {detail}, and six men who know nothing about it are standing round agreeing. We've been on the roadside for an hour and my mouth is like sandpaper."
      formal: "The bus has broken down, apparently because of the {detail}. We have been standing at the roadside for an hour, and I am becoming very thirsty."
      plain: "Our bus has broken down. The driver says it is the {detail}. We have been at the side of the road for an hour and I am very thirsty."
      reply: "Keep well back from the traffic, above all. Is there any sign of a real repair?"
    follow:
      terse: "He's been saying 'ten minutes' throughout."
      casual: "He says ten minutes. He's been saying ten minutes since we stopped."
      formal: "The driver has been promising ten minutes ever since we stopped."
      plain: "He keeps saying ten minutes, but nothing changes."
      reply: "Trouble with the {detail} is rarely a ten-minute job. Get a drink if anyone is selling, and {advice}."
    feeling:
      terse: "Annoyed. Just tell us the truth."
      casual: "What's got me annoyed is the fibbing. Say two hours and I'll sit down!"
      formal: "I am annoyed chiefly that nobody will tell us the truth."
      plain: "I am annoyed that he won't tell us the truth."
      reply: "A long wait you can plan around is easier than being told 'ten minutes' again and again. You're owed a straight answer."
    masked:
      - "I am all right here by the road. <<This company takes our fares and sends us out in scrap, and I want my money back>>."
      - "An hour is a long time without water. Another passenger may have some to share."
    asks:
      refund:
        want: "to know how to get my fare back"
        terse: "Can I get my fare back?"
        casual: "I paid for the whole way. How do I get some of that back?"
        formal: "How might I recover the fare that I paid?"
        plain: "I paid for the whole trip. Can I get some money back?"
        reply: "Ask now, before the crowd scatters, for the part you haven't travelled. Keep any ticket and photograph the number plate in case you have to go to the office."
      thirst:
        want: "a way to manage thirst while I wait"
        terse: "How to cope with the thirst?"
        casual: "If I can't find a drink, how do I make this bearable?"
        formal: "How can I manage my thirst if nothing is on sale?"
        plain: "What do I do if I can't find anything to drink?"
        reply: "Ask round, as someone usually has spare water or fruit. Keep still, out of the sun, and skip salty snacks. Tell somebody at once if you feel dizzy."
      late:
        want: "a message for the people expecting me"
        terse: "Message for people expecting me?"
        casual: "What do I tell the people waiting for me, when I've no idea how long?"
        formal: "What should I write to those who are expecting me?"
        plain: "What should I tell the people who are waiting for me?"
        reply: "'Bus broke down, I'm safe. No arrival time yet, so don't wait for me. I'll message when I'm moving.' Add where you are, in case your phone dies."
      legs:
        want: "relief for legs tired from standing"
        terse: "Legs ache from standing. Help?"
        casual: "My legs are turning to wood. Anything I can do on the spot?"
        formal: "My legs ache from standing. Is there anything I can do?"
        plain: "My legs are stiff from standing. What can I do?"
        reply: "Rise on your toes twenty times and keep your knees unlocked. Standing still is harder than strolling, so pace a little on the side away from the road."
    closing:
      terse: "Okay. Saving battery."
      casual: "Right, saving my battery. They've just sent a boy off for a hammer."
      formal: "Thank you. I had better conserve my battery."
      plain: "I will stop now to save my battery."
      reply: "Wise. Keep your bag with you rather than on board, so that you can leave the moment a chance comes."

  - id: travel.fare_paid
    need: psychological
    where: [transit]
    emotion: gratitude
    label: the stranger who paid my fare
    summary: Came up short for the {transport}, and a woman carrying a {detail} paid the fare.
    thought: She didn't look as if she had much to spare, either.
    implicit: [sociability, planning]
    detail:
      values: [broom, watermelon | melon, kettle, mirror, stool, drum]
      questions:
        - What was the woman who paid my fare carrying?
        - A stranger covered my ride when I was short. What did she have with her?
    advice:
      - keep one spare fare for the next stranded person
      - give the same amount to someone who needs a meal
      - thank her publicly in a local message group
      - carry something heavy for a stranger this week
    opening:
      terse: "Short of the {transport} fare {when}. Woman carrying a {detail} paid it."
      casual: "Something nice for a change. I came up short for the {transport} {when} and was about to slink off and walk, when a woman with a {detail} under one arm reached past me and paid. Didn't even look up."
      formal: "I found that I could not cover my fare for the {transport} {when}. A woman who was carrying a {detail} paid it for me without being asked."
      plain: "I did not have enough money for the {transport} {when} and was going to walk. Then a woman carrying a {detail} paid for me."
      reply: "And with her arms already full. Did you get a chance to repay her?"
    follow:
      terse: "No, she vanished. Want to do something in return."
      casual: "No, she was gone before I'd got my words in order. I want to do something about it."
      formal: "No, she disappeared into the crowd. I would like to do something in return."
      plain: "No, she left too quickly. I want to do something in return."
      reply: "She clearly didn't expect it back, but you can pass the kindness on. You might {advice}."
    feeling:
      terse: "So grateful to her."
      casual: "I'm so grateful. It's been warming me up ever since."
      formal: "I feel a gratitude quite out of proportion to the sum."
      plain: "I am so grateful for what she did."
      reply: "She saw that you were stuck and made nothing of it. The lack of fuss is a good part of the gift."
    asks:
      meet:
        want: "to know what to do if I see her again"
        terse: "If I see her, offer the money?"
        casual: "If I spot her again, do I push the money at her or would that spoil it?"
        formal: "Should I offer her the money if we meet again?"
        plain: "If I see her again, should I give her the money?"
        reply: "Offer once, and if she waves it off, let her. Telling her what it saved you will probably please her more than the fare."
      accept:
        want: "to understand why accepting help is hard"
        terse: "Why's accepting help so hard?"
        casual: "Why was my first instinct to say 'no, no, I'm fine' when I clearly wasn't?"
        formal: "Why is it so difficult simply to accept help?"
        plain: "I needed the help, so why did I want to say no?"
        reply: "Most of us are brought up to keep accounts even, so an open debt itches. People also underestimate how much the giver enjoys it."
      stranded:
        want: "options for being stuck without a fare"
        terse: "What if nobody helps next time?"
        casual: "If I'm caught short again and there's no angel handy, what are my options?"
        formal: "What could I do if I were short again and nobody helped?"
        plain: "What can I do if I am short of the fare again?"
        reply: "Speak to the staff or driver before boarding, ride as far as your money goes, or ring someone to send it or meet you with it."
      offer:
        want: "a way to offer help without shaming anyone"
        terse: "How to help someone without shaming them?"
        casual: "She made it look so easy. How do you help someone without making them feel small?"
        formal: "How does one offer such help without humiliating the person?"
        plain: "How do I help someone without making them feel small?"
        reply: "Be quick and quiet, say 'It's happened to me too', and then turn your attention elsewhere so they don't have to keep thanking you."
    closing:
      terse: "Good people exist. Thanks."
      casual: "Thanks. Wherever she is, I hope she got a seat."
      formal: "Thank you. I will not forget her in a hurry."
      plain: "Thank you. I hope she is well, wherever she is."
      reply: "She has probably forgotten it already, which is rather the mark of someone who does it often."

  - id: travel.bag_returned
    need: psychological
    where: [transit]
    emotion: relief
    label: the bag I left behind on a ride and got back
    summary: Left a bag with a borrowed {detail} in it on the {transport}, and got it back.
    thought: I had already written the apology in my head.
    implicit: [tidiness, technology]
    detail:
      values: [drill, camera, iron, blender | mixer, radio, hairdryer | hair dryer]
      questions:
        - What borrowed thing was in the bag I left behind and got back?
        - I forgot my bag on a ride but got it back. What had I borrowed that was inside?
    advice:
      - keep the strap looped round your wrist or knee
      - turn and look at your place every time you leave
      - count your bags aloud getting on and off
      - carry one big bag in place of several small ones
    opening:
      terse: "Left my bag on the {transport} {when}, borrowed {detail} inside. Got it back!"
      casual: "Aged ten years {when}. I stepped off the {transport} feeling lovely and light, and that was because my bag was still on it, with a borrowed {detail} inside. Chased it to the end of the line and there it was, waiting for me."
      formal: "I left my bag on the {transport} {when}, with a borrowed {detail} inside it. Remarkably, it had been handed in, and I have it back."
      plain: "I left my bag on the {transport} {when}, with a borrowed {detail} inside. I went to the last stop to look for it, and it was there."
      reply: "Losing something borrowed is twice as bad, so I'm glad it turned up. How did you come to leave it?"
    follow:
      terse: "Several bags. Put that one down."
      casual: "I had several bags, and I put that one down by my feet for a moment."
      formal: "I was carrying several bags, and had set that one down."
      plain: "I had several bags, and I put that one by my feet."
      reply: "Your hands felt full, so nothing raised the alarm. In future, {advice}."
    feeling:
      terse: "Huge relief to see it again."
      casual: "The relief! My knees went. I hugged a bag in public."
      formal: "I can hardly describe my relief on seeing it."
      plain: "It was such a relief to see that bag."
      reply: "You must have been imagining the worst. It's rare for a problem to vanish as completely as that."
    asks:
      owner:
        want: "to know whether to tell the lender"
        terse: "Do I tell the owner?"
        casual: "Does the owner ever need to know about its little holiday?"
        formal: "Ought I to tell the owner what happened?"
        plain: "Should I tell the owner what happened?"
        reply: "I would, briefly, once you've checked that the {detail} still works. It's better that they hear it from you than from anybody else."
      reward:
        want: "a way to thank whoever handed it in"
        terse: "How to thank whoever handed it in?"
        casual: "Somebody could have kept it and didn't. How do I thank them?"
        formal: "How might I thank the person who handed it in?"
        plain: "How can I thank the person who handed it in?"
        reply: "Ask where you collected it. If it was a worker, a good word to their boss lasts longer than a tip, though there's no harm in both."
      label:
        want: "to know what to write on a bag label"
        terse: "What should a bag label say?"
        casual: "I'm labelling everything I own. What's safe to put on there?"
        formal: "Which details are safe to put on a luggage label?"
        plain: "I want to label my things. What is safe to put on them?"
        reply: "Your first name and two phone numbers, one of them somebody else's in case your phone is in the bag. Leave off your address."
      odds:
        want: "to know how often lost things come back"
        terse: "Was I just lucky?"
        casual: "Was that a miracle, or are people more honest than I think?"
        formal: "Is it unusual for lost property to be returned?"
        plain: "Was I just lucky, or are most people honest?"
        reply: "Lost things come back more often than people expect. In a study across forty countries, lost wallets were generally more likely to be returned when they held money than when they were empty."
    closing:
      terse: "Taking it back to its owner."
      casual: "Thanks. That thing's going back to its owner before I can lose it again."
      formal: "Thank you. I will return it to its owner promptly."
      plain: "Thanks. I am taking it back to the owner soon."
      reply: "Carry it on your lap this time, and enjoy the moment it becomes somebody else's responsibility."

  - id: travel.stop_moved
    need: environmental
    where: [transit, outdoors]
    when: {hours: [6, 20]}
    emotion: confusion
    label: the bus stop that moved opposite a place I didn't know
    summary: Found the bus stop moved to opposite the old {detail}, which nobody could place.
    thought: Three people, three directions, all completely certain.
    implicit: [self_reliance, technology]
    detail:
      values: [cinema | movie theater, bakery, post office, mill, water tower | water tank, library]
      questions:
        - Which old landmark had the bus stop supposedly moved opposite?
        - The bus stop was moved opposite an old building I couldn't place. What was it?
    advice:
      - ask the oldest shopkeeper in sight
      - watch which way the next bus turns and follow
      - walk along the route to the following stop
      - ask a waiting taxi driver to point the way
    opening:
      terse: "Bus stop's moved 'opposite the old {detail}'. No idea where that is."
      casual: "They've dug up the road and the bus stop has gone. There's a notice saying it's now 'opposite the old {detail}'. What old {detail}? I'm turning in slow circles like a chicken and nothing here looks like one."
      formal: "The bus stop has been moved, according to a notice, to a spot 'opposite the old {detail}'. I have no idea where that might be."
      plain: "They dug up the road and moved the bus stop. A notice says it is now opposite the old {detail}. I can't see anything like that here."
      reply: "That landmark may not even exist any more, which doesn't help. Have you asked anybody?"
    follow:
      terse: "Three passers-by. Three directions."
      casual: "Three people walking past, and they pointed three different ways."
      formal: "I asked three passers-by, each of whom indicated a different direction."
      plain: "I asked three people, and each pointed a different way."
      reply: "Passers-by will guess rather than let you down. For something more reliable, {advice}."
    feeling:
      terse: "Completely confused about where to go."
      casual: "I'm so confused. I thought I knew this place!"
      formal: "I am thoroughly confused, in a place I thought I knew."
      plain: "I am confused. I thought I knew this place."
      reply: "The notice was written by someone who already knew the answer. The fault is in the directions."
    asks:
      side:
        want: "a way to be sure of the right direction"
        terse: "How do I avoid going the wrong way?"
        casual: "With everything diverted, how do I make sure I don't ride off the wrong way?"
        formal: "How can I be sure of boarding in the right direction?"
        plain: "How do I make sure the bus is going the right way?"
        reply: "Before you pay, ask the driver 'Where are you heading?' An open question is safer than naming your stop, which tends to get an automatic nod."
      unmarked:
        want: "the signs of an unmarked temporary stop"
        terse: "How to spot an unmarked stop?"
        casual: "I doubt there'll be a sign. What does a temporary stop even look like?"
        formal: "How would I recognise a temporary stop that has no sign?"
        plain: "How will I know the new stop if it has no sign?"
        reply: "Look for a few people with bags all gazing the same way up the road, usually just past the works where there's room to pull in."
      works:
        want: "a safe way to get past the roadworks"
        terse: "Roadworks everywhere. Safe way past?"
        casual: "The whole edge of the road is a trench. How do I get along it in one piece?"
        formal: "How should I walk past the roadworks safely?"
        plain: "The side of the road is dug up. How do I walk there safely?"
        reply: "Cross over if the far side is clear. Otherwise face the oncoming traffic, keep off the trench edge, and never pass behind a machine whose driver can't see you."
      duration:
        want: "a way to learn how long the change lasts"
        terse: "How do I find out when the stop moves back?"
        casual: "Is this for a week or for ever? Who would know?"
        formal: "How can I find out how long this arrangement will last?"
        plain: "Who would know how long this will last?"
        reply: "The people digging will know better than any notice. Ask what's left to do, then allow yourself extra time until you see the surface go back on."
    closing:
      terse: "Off to hunt for it."
      casual: "Okay, the expedition sets out. If I find it I'm writing a better notice."
      formal: "Thank you. I will go in search of it."
      plain: "All right, I will go and look for it."
      reply: "Once you find it, you'll be the only person in the area giving correct directions."

  - id: travel.animal_passenger
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [transit]
    when: {hours: [6, 21]}
    emotion: amusement
    label: being left holding another passenger's animal
    summary: Was handed a basket with a {detail} in it by a passenger who then fell asleep.
    thought: Everyone who gets on thinks it is mine.
    implicit: [sociability, directness]
    detail:
      values: [duck, rabbit | bunny, hen | chicken, pigeon | dove, kitten | cat, tortoise | turtle]
      questions:
        - Which animal did a fellow passenger leave me holding?
        - An old man passed me his basket and went to sleep. What creature was in it?
    advice:
      - wake him gently a good five minutes before you leave
      - recruit the next passenger along as your successor
      - wedge the basket by his feet and tap his arm
      - wake him now and ask where he's getting off
    opening:
      terse: "On the {transport}. Old man handed me a {detail} in a basket. Now he's asleep."
      casual: "You need to know what's happening on this {transport}. An old man said 'hold this a second', handed me a basket with a live {detail} in it, arranged his coat, and went to sleep. The {detail} and I are looking at each other."
      formal: "An elderly man on the {transport} asked me to hold a basket for a moment. It contains a live {detail}, and he has since fallen asleep."
      plain: "I am on the {transport}. An old man asked me to hold a basket with a live {detail} in it. Then he fell asleep."
      reply: "It seems you've been put in charge. Do you get off before he does?"
    follow:
      terse: "No idea. I've twenty minutes left."
      casual: "Who knows? I've got twenty minutes to go and he looks settled for the year."
      formal: "I cannot tell. My own stop is twenty minutes away."
      plain: "I don't know. I get off in twenty minutes."
      reply: "Then you need a handover plan, or you'll be going home with a {detail}. I'd {advice}."
    feeling:
      terse: "Funniest ride ever."
      casual: "It's so funny I'm shaking, and that makes the basket shake."
      formal: "I am finding it very hard not to laugh aloud."
      plain: "It is so funny that I can't stop shaking."
      reply: "He looked over all those passengers and judged you the most trustworthy. It's an honour of sorts."
    asks:
      calm:
        want: "a way to keep the animal calm"
        terse: "How do I keep it calm?"
        casual: "It's starting to shuffle about. How do I keep it happy?"
        formal: "How can I keep the creature calm?"
        plain: "It is moving around. How do I keep it calm?"
        reply: "Hold the basket level and shade it with a light cloth, leaving a gap for air. Dim and steady suits nearly any animal."
      feed:
        want: "to know whether I may feed it"
        terse: "Can I feed it?"
        casual: "It's got a hungry look. Can I slip it a bit of something?"
        formal: "Would it be all right to give it something to eat?"
        plain: "It looks hungry. Can I give it some food?"
        reply: "Better not. Human snacks can upset a {detail}, and whatever goes in on a journey has a way of coming out on the person holding the basket."
      germs:
        want: "to know whether I could catch anything"
        terse: "Can I catch anything from it?"
        casual: "Am I going to catch anything from my new friend?"
        formal: "Is there any risk to my health in holding it?"
        plain: "Can I catch any sickness from it?"
        reply: "Very little through a basket. Keep your fingers outside and away from your face, and wash with soap before eating. Any bite or scratch needs washing and medical advice."
      name:
        want: "a temporary name for the animal"
        terse: "It needs a name."
        casual: "We've been through a lot together. What should I call it?"
        formal: "I feel it ought to have a name. Have you a suggestion?"
        plain: "What would be a good name for it?"
        reply: "The Inspector. It travels free, says little, and is looking at you as though your ticket is out of order."
    closing:
      terse: "Need both hands. Bye."
      casual: "Got to go, the lid's moving and this is a two-handed job."
      formal: "Thank you. I believe I now need both hands."
      plain: "I have to go. The lid is moving."
      reply: "Keep one hand on the lid. I hope he wakes refreshed and thanks you properly."

  - id: travel.racing_driver
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [transit]
    emotion: fear
    label: the bus driver who nearly crashed while overtaking
    summary: Rode with a bus driver who overtook blind and just missed a lorry loaded with {detail}.
    thought: I could see the other driver's teeth.
    implicit: [planning, directness]
    detail:
      values: [bricks | brick, logs | timber | wood, cement, melons | melon | watermelons, mattresses | mattress, pipes | pipe]
      questions:
        - What was the lorry carrying that our bus nearly hit?
        - My bus driver overtook on a bend and just missed a lorry. What was its load?
    advice:
      - get off at the first safe stop and wait for another
      - ask him loudly to slow down, so others join in
      - tell him a passenger feels sick and needs it slower
      - ring the operator from your seat with the bus number
    opening:
      terse: "Bus driver overtook on a bend {when}. Just missed a lorry of {detail}."
      casual: "The bus I was on {when} overtook on a blind bend, and round the corner came a lorry piled with {detail}. We missed it by about the width of my hand. The driver laughed and turned his music up."
      formal: "The driver of my bus overtook on a blind bend {when}, and we very narrowly missed an oncoming lorry that was loaded with {detail}."
      plain: "My bus {when} tried to pass on a bend, and a lorry full of {detail} came the other way. We almost hit it. Our driver just laughed."
      reply: "That is far too close, and I'm glad you're here to tell it. Did anybody say anything to him?"
    follow:
      terse: "Nobody. Froze. What should I have done?"
      casual: "Not one of us. I just froze. What should I do if it happens again?"
      formal: "Nobody did, and I froze. What ought I to do another time?"
      plain: "No, none of us spoke. What should I do next time?"
      reply: "Freezing is what most people do, each waiting for somebody else. At the first sign of a driver like that, {advice}."
    feeling:
      terse: "Terrified. Thought that was it."
      casual: "I was terrified. For one second I really thought that was the end."
      formal: "I was truly frightened, and believed that we would be killed."
      plain: "I was terrified. I thought I was going to die."
      reply: "The danger was real and you had no control over it, which is the most frightening kind. Tell someone close to you about it too."
    asks:
      seat:
        want: "to know the safest place to sit"
        terse: "Safest seat on a bus?"
        casual: "Where's the safest place to sit on those things?"
        formal: "Which part of a bus is the safest to sit in?"
        plain: "Where is the safest place to sit on a bus?"
        reply: "Generally the middle rows, on the aisle, on the side away from oncoming traffic. Wherever you are, use the belt if there is one."
      report:
        want: "to know how to report the driver"
        terse: "How do I report him?"
        casual: "He's out there doing it to other people. How do I report him?"
        formal: "How should I go about reporting the driver?"
        plain: "How do I report that driver?"
        reply: "Give the operator or traffic police the route, date, time and place, plus the plate if you have it. They can often identify him from the time alone."
      body:
        want: "to know why my body is still jumpy"
        terse: "Still jump at horns. Normal?"
        casual: "Every horn makes me leap out of my skin since. Is that normal?"
        formal: "I still start at the sound of a horn. Is that normal?"
        plain: "Now I jump every time I hear a horn. Is that normal?"
        reply: "Yes, after a near miss the body stays on alert for days or a few weeks. If it lasts beyond a month or stops you travelling, see a health worker."
      spot:
        want: "the signs of a risky driver before boarding"
        terse: "Can I spot a bad driver before boarding?"
        casual: "Is there any way of telling a maniac before I get on?"
        formal: "Can a dangerous driver be recognised before one boards?"
        plain: "How can I tell a bad driver before I get on?"
        reply: "Watch how he pulls in. Racing others for passengers, a phone in hand, red eyes, slurred speech or bald tyres are all reasons to let that one go."
    closing:
      terse: "Won't sit quiet again."
      casual: "Thanks. I'm not just sitting there gripping the seat next time."
      formal: "Thank you. I will not remain passive another time."
      plain: "Thank you. Next time I will not just sit there."
      reply: "Having decided in advance makes it much easier to act. Arriving late is a small price."

  - id: travel.split_bag
    need: environmental
    where: [transit]
    emotion: embarrassment
    label: my bag splitting on a ride and everything rolling out
    summary: Sent {detail} rolling the length of the {transport} when a bag split.
    thought: Every time we braked, another one came out to say hello.
    implicit: [eco, spending]
    detail:
      values: [oranges | orange, potatoes | potato, limes | lime, onions | onion, apples | apple, candles | candle]
      questions:
        - What rolled everywhere when my bag split on public transport?
        - My bag gave way in the middle of a ride. What was in it?
    advice:
      - sew a strong bag from an old pair of trousers
      - carry heavy shopping in a backpack worn in front
      - keep a folded cloth bag in your pocket
      - use a stiff basket that stands between your feet
    opening:
      terse: "Bag split on the {transport} {when}. My {detail} rolled everywhere."
      casual: "My bag gave way on the {transport} {when} and about twenty {detail} set off in all directions. I was on my hands and knees among people's feet, saying sorry to shoes, while a man called out sightings."
      formal: "My shopping bag split on the {transport} {when}, and the {detail} inside rolled all over the floor and under the other passengers' seats."
      plain: "My bag broke on the {transport} {when} and about twenty {detail} rolled everywhere. I had to crawl around people's feet to pick them up."
      reply: "A moving floor is the worst possible place for anything that rolls. What sort of bag was it?"
    follow:
      terse: "Thin plastic. Overloaded."
      casual: "One of those whisper-thin plastic ones, and I'd crammed it full."
      formal: "A thin plastic one, which I had rather overloaded."
      plain: "It was a thin plastic one, and it was very full."
      reply: "Those bags hold just long enough to get you on board. For the next load, {advice}."
    feeling:
      terse: "So embarrassing, crawling about after them."
      casual: "It was so embarrassing. Somebody clapped when I got the last one."
      formal: "I was very embarrassed to be the centre of attention."
      plain: "It was so embarrassing. Someone even clapped."
      reply: "Nobody enjoys chasing their shopping in public. For the other passengers, it probably just brightened up a dull ride."
    masked:
      - "I am all right about the bag. <<I left the last few under the seats, because I could not bear to be the show any longer>>."
      - "Thin bags give way with no warning. It is hard to gather anything on a moving floor."
    asks:
      floor:
        want: "a way to clean things that hit the floor"
        terse: "That floor was filthy. How to clean them?"
        casual: "You should have seen that floor. How do I clean what's been on it?"
        formal: "How should I clean things that have been on such a floor?"
        plain: "The floor was dirty. How do I clean what fell on it?"
        reply: "Rub each under clean running water and dry it well. Throw out anything edible that split, and use dented ones first."
      balance:
        want: "a way to keep my balance with full hands"
        terse: "How to balance with full hands?"
        casual: "How does anyone stay upright on there with both hands full?"
        formal: "How can I keep my balance on board while carrying shopping?"
        plain: "How do I keep from falling when both my hands are full?"
        reply: "Put the load down and free one hand to hold on. Stand side-on to the direction of travel, feet apart and knees soft."
      patch:
        want: "an emergency fix for a split bag"
        terse: "Emergency fix for a split bag?"
        casual: "If a bag goes on me again, miles from home, what's the rescue?"
        formal: "What can be done if a bag splits far from home?"
        plain: "What can I do if a bag breaks far from home?"
        reply: "Knot the torn end and carry it like a baby. Failing that, a scarf or spare shirt with its corners tied together holds a surprising amount."
      packing:
        want: "the right way to pack a shopping bag"
        terse: "Right way to pack a bag?"
        casual: "Is there an art to packing shopping that nobody taught me?"
        formal: "Is there a correct way to pack a shopping bag?"
        plain: "What is the best way to pack my shopping?"
        reply: "Something flat on the bottom to spread the weight, heavy things next, and sharp corners turned inward. Most splits start from one small puncture."
    closing:
      terse: "Lesson learnt."
      casual: "Thanks. I'm sure one of them is still on there, seeing the world."
      formal: "Thank you. I will be better equipped next time."
      plain: "Thanks. I think one of them got away."
      reply: "Any that got away will give the cleaner something to wonder about. I hope the next ride home is duller."

  - id: travel.fare_went_up
    need: psychological
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [transit]
    emotion: annoyance
    label: the driver who raised the fare on arrival
    summary: Agreed a fare with a driver who demanded double on arrival, blaming the {detail}.
    thought: We agreed. He nodded. I watched him nod.
    implicit: [directness, technology]
    detail:
      values: [traffic | traffic jam, potholes | pothole, luggage | baggage | bags, hill | slope, roadworks | road works | construction, fuel price | fuel | petrol | gas]
      questions:
        - What did the driver blame when he doubled our agreed fare?
        - A driver wanted twice the price at the end of the ride. What was his excuse?
    advice:
      - have the exact fare ready and hand it over outside
      - type the price on your phone and show it first
      - ask 'nothing extra at the end?' before you get in
      - repeat the price in front of another driver
    opening:
      terse: "Agreed a fare with a driver {when}. He doubled it on arrival. Blamed the {detail}."
      casual: "Hired a ride {when}, agreed the price, had a nice chat the whole way. We pull up and suddenly it's double, 'because of the {detail}'. As though that had all come as a terrible shock to a man who drives for a living."
      formal: "I agreed a fare with a driver {when}, but on arrival he demanded twice the amount, giving the {detail} as his reason."
      plain: "I hired a ride {when} and we agreed on the price. When we arrived, the driver asked for double because of the {detail}."
      reply: "Allowing for that was his job when he named the price. Did you end up paying?"
    follow:
      terse: "Yes. He was getting loud."
      casual: "I did, because he started getting loud and I just wanted to be gone."
      formal: "I did, as he was beginning to raise his voice."
      plain: "Yes, I paid because he started shouting."
      reply: "Paying to end a scene was a reasonable choice. To leave less room for it another time, {advice}."
    feeling:
      terse: "Annoyed with him and myself."
      casual: "I'm annoyed with him for trying it and annoyed with me for letting it work."
      formal: "I am annoyed with him, and somewhat with myself."
      plain: "I am annoyed with him, and with myself for paying."
      reply: "He has practised that moment and you hadn't. He's the one who broke the deal, so go easy on yourself."
    masked:
      - "<<I wrote down his number so I can warn everyone I know about that robber>>. That is how rides go."
      - "You were dealing with a shouting man, and you got away safely. The price you agreed was clear."
    asks:
      rate:
        want: "a way to learn the fair price for a ride"
        terse: "How to know the fair price?"
        casual: "How do I find out what a ride ought to cost before I start?"
        formal: "How can I establish the fair price of a journey beforehand?"
        plain: "How do I find out the right price before a ride?"
        reply: "Ask someone with nothing to gain, such as a shopkeeper, what they would pay. Then get a quote away from the station entrance, where prices are highest."
      line:
        want: "a calm sentence for refusing extra charges"
        terse: "How do I refuse calmly next time?"
        casual: "Give me one calm sentence I can say without my voice wobbling."
        formal: "What could I say, calmly, to refuse such a demand?"
        plain: "What can I say calmly when a driver asks for more?"
        reply: "'We agreed the price, and here it is.' Repeat it unchanged, since every new reason gives him something to argue with. If you feel unsafe, pay and go."
      fair:
        want: "to know when an extra charge is fair"
        terse: "Is an extra charge ever fair?"
        casual: "Are there times when a driver's right to ask for more?"
        formal: "In what circumstances would an additional charge be fair?"
        plain: "Is it ever fair for a driver to raise the price?"
        reply: "It's fair when you change the deal, with extra stops, a longer route or keeping him waiting. Even then he should mention it at the time."
      complain:
        want: "to know whether complaining is worthwhile"
        terse: "Worth complaining?"
        casual: "Is there any point complaining, or is that more of my life wasted?"
        formal: "Would it be worth my while to make a complaint?"
        plain: "Is it worth making a complaint?"
        reply: "If you have his number or know his stand, it's worth five minutes, since drivers' associations dislike a bad name. Without either, I'd save your energy."
    closing:
      terse: "Not falling for it twice."
      casual: "Good. The next one who tries it is meeting a different passenger."
      formal: "Thank you. I will be firmer in future."
      plain: "Good. I will be ready next time."
      reply: "When you find a driver who sticks to his word, take his number. That solves it for good."

  - id: travel.before_dawn
    need: environmental
    where: [home]
    when: {hours: [9, 23]}
    emotion: nervousness
    label: the walk in the dark to catch a very early bus
    summary: Faced a walk past the deserted {detail} before dawn to catch an early bus.
    thought: By day I never even notice that stretch.
    implicit: [self_reliance, spending]
    detail:
      values: [brickworks | brick kiln | kiln, canal, scrapyard | junkyard, warehouse, quarry, sawmill]
      questions:
        - What did I have to walk past in the dark to catch the early bus?
        - Catching a bus before dawn meant a walk in the dark. What place would I pass?
    advice:
      - arrange for someone to walk you to the stop
      - book a driver you know to collect you
      - spend the night with someone who lives near the stop
      - find another passenger for that bus and go together
    opening:
      terse: "Catching a bus before dawn soon. Means walking past the {detail} in the dark."
      casual: "I've got a trip coming up and the only bus that gets me there in time leaves before dawn. Which means walking past the {detail} in the pitch dark, with a bag, at the hour when even the birds are asleep."
      formal: "For a coming journey I must catch a bus before dawn, which will mean walking past the {detail} while it is still completely dark."
      plain: "I have a trip soon, and the only bus I can take leaves before sunrise. I will have to walk past the {detail} in the dark with my bag."
      reply: "That deserves a little planning. How long is the walk, and is anyone about at that hour?"
    follow:
      terse: "Twenty minutes. Nobody, just stray dogs."
      casual: "About twenty minutes, and not a soul, unless you count stray dogs."
      formal: "It takes twenty minutes, and there is nobody about except stray dogs."
      plain: "About twenty minutes. There is nobody around, only stray dogs."
      reply: "It would probably be fine, but there's no prize for doing it alone. If you can, {advice}."
    feeling:
      terse: "Nervous about it."
      casual: "I'm more nervous about those twenty minutes than the whole rest of the trip."
      formal: "I admit that the prospect makes me nervous."
      plain: "I am more nervous about that walk than the trip."
      reply: "Being wary of a dark, empty stretch is plain good sense. It should ease once you have an arrangement made."
    masked:
      - "<<A stick is waiting beside my bag, and I lie awake guessing where the dogs will be>>. I don't mind an early walk."
      - "Twenty minutes in the dark is worth some planning. You have thought of it in good time."
    asks:
      dogs:
        want: "to know how to handle stray dogs"
        terse: "What if dogs come at me?"
        casual: "What do I do if the dogs decide I'm interesting?"
        formal: "What should I do if stray dogs approach me?"
        plain: "What do I do if the dogs come at me?"
        reply: "Don't run or stare. Stand side-on with your bag between you, then back away slowly. Wash any bite with soap for fifteen minutes and get to a clinic that day."
      seen:
        want: "a way to be visible to traffic"
        terse: "How to be seen by traffic?"
        casual: "How do I make sure some sleepy driver sees me on the roadside?"
        formal: "How can I make myself visible to traffic in the dark?"
        plain: "How can I make sure drivers see me in the dark?"
        reply: "Wear something pale, face the oncoming traffic, and carry a light low down so that it swings. Drivers notice movement before shape."
      ready:
        want: "a list of what to prepare the night before"
        terse: "What to get ready the night before?"
        casual: "I'll have no brain at that hour. What should be ready the night before?"
        formal: "What should I prepare on the previous evening?"
        plain: "What should I get ready the night before?"
        reply: "Have your bag packed by the door, clothes laid out, phone charged, fare in a separate pocket, and water and something to eat on top."
      waiting:
        want: "guidance on waiting safely at the stop"
        terse: "Where to wait if the bus is late?"
        casual: "Say I get there and the bus is late. Where do I put myself?"
        formal: "Where is it safest to wait if the bus is delayed?"
        plain: "Where should I wait if the bus is late?"
        reply: "Near light and anyone opening up for the day, with a wall behind you and your phone out of sight. Turn down lifts from people you don't know."
    closing:
      terse: "Will sort it out today."
      casual: "Okay, I'll get that arranged instead of lying there thinking about it."
      formal: "Thank you. I will make my arrangements in good time."
      plain: "All right, I will arrange that soon."
      reply: "Let someone know once you're on board. After that, you can sit back and watch the sun come up."
