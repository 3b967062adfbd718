situations:
  - id: small_talk.miles_to_kilometres
    need: environmental
    where: [home, transit, outdoors, cafe, shop, visiting]
    emotion: neutral
    label: the sum for turning miles into kilometres
    summary: Had a distance in miles turned into kilometres.
    thought: One set of measures would have been enough for one planet.
    opening:
      terse: "Video said 35 miles. In kilometres?"
      casual: "Quick one. A man in a video says he walked 35 miles in a day and I can't decide how impressed to be. What does that come to in kilometres?"
      formal: "A video I was watching mentioned a distance of 35 miles. Would you tell me what that amounts to in kilometres, please?"
      plain: "A man in a video says he walked 35 miles in one day. How many kilometres is that?"
      reply: "About 56 kilometres, as a mile is just over 1.6 of them. On foot that would be eleven hours or more."
    follow:
      terse: "Any way to do it in my head?"
      casual: "Is there a lazy way of working that out in my head?"
      formal: "Is there a simple way to calculate it mentally?"
      plain: "Is there an easy way to work that out in my head?"
      reply: "Take the miles, add half, then add a tenth. For 35 that is 17.5 and 3.5 on top, which makes 56."
    asks:
      pounds:
        want: a rule for turning pounds into kilos
        terse: "Pounds to kilos?"
        casual: "Got a similar shortcut for turning pounds into kilos?"
        formal: "How does one convert pounds into kilograms?"
        plain: "Is there an easy way to change pounds into kilos?"
        reply: "Halve the number, then take off a tenth of what's left. A hundred pounds becomes 50, then 45 kilos."
      degrees:
        want: a rule for turning Fahrenheit into Celsius
        terse: "Fahrenheit to Celsius?"
        casual: "Do Fahrenheit for me. How do I get Celsius out of it?"
        formal: "Is there a quick rule for converting Fahrenheit to Celsius?"
        plain: "How do I change Fahrenheit into Celsius?"
        reply: "Subtract 30 and halve it, so 80 becomes about 25. That's fine for weather, but too rough for a fever."
      origin:
        want: to know where the mile came from
        terse: "Who invented the mile?"
        casual: "Who came up with the mile in the first place?"
        formal: "What is the origin of the mile as a measure?"
        plain: "Who first used the mile?"
        reply: "The Romans, who counted a thousand double steps and called it mille passus. The English later stretched it to fit their field measures."
      pacing:
        want: a way to judge a kilometre on foot
        terse: "How many steps in a kilometre?"
        casual: "Roughly how many steps would make a kilometre, if I counted?"
        formal: "Approximately how many steps make up a kilometre?"
        plain: "About how many steps are in one kilometre?"
        reply: "Around 1,300 to 1,500 for most adults, or twelve to fifteen minutes at an ordinary pace."
    closing:
      terse: "Got it."
      casual: "Perfect, back to my video. Cheers!"
      formal: "Thank you, that is all I needed."
      plain: "Thanks. I will go back to my video."
      reply: "You're welcome. Five miles to eight kilometres is the pair worth remembering."

  - id: small_talk.tea_stain
    need: environmental
    where: [home, cafe, restaurant, visiting]
    emotion: neutral
    label: the splash of tea on a sleeve
    summary: Asked how to get a splash of tea out of a sleeve.
    thought: Better to deal with it before it dries.
    opening:
      terse: "Tea on my sleeve. How do I get it out?"
      casual: "Somebody's tea has found its way onto my sleeve, just a splash, no harm done to the arm inside. I'd like to keep wearing this, though. What gets it out?"
      formal: "A little tea has been splashed on my sleeve, and I would prefer it not to leave a mark. What should I do?"
      plain: "Someone spilled a little tea on my sleeve. I am not hurt. How do I get the stain out?"
      reply: "Tea usually comes out if you get to it early. Is the patch still wet?"
    follow:
      terse: "Still wet."
      casual: "Yep, it only happened a minute ago, still damp."
      formal: "Yes, it has not yet had time to dry."
      plain: "Yes, it happened only a minute ago."
      reply: "Good. Run cold water through it from the inside, work in a little liquid soap with your fingers and rinse. Dab it dry without scrubbing."
    asks:
      shadow:
        want: to know what to do if a mark remains
        terse: "If a mark stays?"
        casual: "And if there's still a brown ghost of it afterwards?"
        formal: "What should I try if a faint mark remains?"
        plain: "What if a brown mark is still there after that?"
        reply: "Soak it for half an hour in water with a splash of white vinegar, then wash as usual. Don't iron it until the mark has gone."
      oil:
        want: a way to lift cooking oil from cloth
        terse: "Same for oil stains?"
        casual: "Would that work on cooking oil, or is that a different battle?"
        formal: "Does a cooking oil stain need different treatment?"
        plain: "Does the same thing work for cooking oil?"
        reply: "Oil is different, as it needs drawing out first. Cover it with talc or cornflour for twenty minutes, brush that off, then use dish soap and warm water."
      salt:
        want: to know whether salt helps with stains
        terse: "Does salt help?"
        casual: "People always shout for salt at these moments. Does it do anything?"
        formal: "Is there any merit in putting salt on a stain?"
        plain: "People say to put salt on a stain. Does it help?"
        reply: "It soaks up a little liquid and that's about all. Plenty of plain water does far more."
      dry:
        want: a quick way to dry the wet patch
        terse: "How do I dry it fast?"
        casual: "How do I dry the sleeve quickly so I'm not dripping about the place?"
        formal: "How can I dry the sleeve quickly afterwards?"
        plain: "How can I dry my sleeve quickly?"
        reply: "Press it hard between two layers of dry cloth, move to a fresh spot and press again. Moving air will finish the job."
    closing:
      terse: "Off to find water."
      casual: "Right, off to give one arm a bath. Thanks!"
      formal: "Thank you. I will rinse it straight away."
      plain: "Thank you. I will go and wash it now."
      reply: "Work from the edge of the mark inwards and it won't spread."

  - id: small_talk.stuck_lid
    need: physical
    where: [home, visiting]
    emotion: amusement
    label: the jar lid that would not turn
    summary: Lost a contest with a jar lid and asked for tactics.
    thought: It is a jar. I ought to be able to outwit it.
    opening:
      terse: "Jar lid won't turn. Jar is winning."
      casual: "Currently losing a wrestling match to a jar. I've tried my right hand, my left hand and speaking to it firmly, and the lid hasn't moved a hair. Any ideas?"
      formal: "I have been defeated by the lid of a jar, which refuses to turn in spite of several attempts. Can you suggest anything?"
      plain: "I can't open this jar. I have tried with both hands and the lid will not move. What can I do?"
      reply: "We can probably beat it without any more strength. Is the lid metal or plastic?"
    follow:
      terse: "Metal."
      casual: "Metal, and looking very pleased with itself."
      formal: "It is a metal lid on a glass jar."
      plain: "It is a metal lid."
      reply: "Slip the tip of a spoon under the rim and lever gently until it hisses or pops. With the seal broken, it should turn easily."
    asks:
      grip:
        want: a way to get a better grip
        terse: "Hand keeps slipping."
        casual: "My hand just skids round it. How do I get a proper hold?"
        formal: "How can I stop my hand from slipping on it?"
        plain: "My hand keeps slipping. How can I hold it better?"
        reply: "Dry both hand and lid, then stretch a rubber band round the rim. A rubber glove works even better."
      why:
        want: to know why new jars are so tight
        terse: "Why are they so tight?"
        casual: "Who is tightening these things at the factory, a gorilla?"
        formal: "Why are new jars closed so very tightly?"
        plain: "Why are the lids on new jars so tight?"
        reply: "They are sealed hot. As the contents cool, the pressure inside drops and the outside air holds the lid down."
      heat:
        want: to know whether hot water would help
        terse: "Would hot water work?"
        casual: "Is the hot water thing real or just something people say?"
        formal: "Would warming the lid in water be of any use?"
        plain: "Does hot water really help to open a jar?"
        reply: "Hot water does help, as metal expands more than glass. Give the lid half a minute in hot water, never boiling, and dry it before twisting."
      reuse:
        want: a way to rid an empty jar of its smell
        terse: "How do I get the smell out to reuse the jar?"
        casual: "Once it's empty I'm keeping it as a trophy. How do I get the smell out?"
        formal: "How would I remove the smell in order to reuse the jar?"
        plain: "I want to keep the empty jar. How do I get the smell out?"
        reply: "Soak it overnight with a spoonful of baking soda, then leave jar and lid apart in the sun. The lid holds most of the smell."
    closing:
      terse: "Round two, then."
      casual: "Okay, going back in. Tell my story if I don't return."
      formal: "Thank you. I shall return to the contest better prepared."
      plain: "All right, I will try again now."
      reply: "If anyone else ends up opening it, remember that you loosened it for them."

  - id: small_talk.percent_in_head
    need: psychological
    where: [home, transit, outdoors, cafe, shop]
    emotion: neutral
    label: the sum with fifteen per cent
    summary: Checked how to work out fifteen per cent of a number.
    thought: There must be a quicker way than the one I half remember.
    opening:
      terse: "What's 15 per cent of 240?"
      casual: "Lend me your brain for a second, mine has wandered off somewhere. What's 15 per cent of 240? I've had two goes at it and come out with two different answers."
      formal: "Would you check a small calculation for me, please? I need to know what 15 per cent of 240 comes to."
      plain: "What is 15 per cent of 240? I tried twice and got two different answers."
      reply: "It's 36. If you are taking it off, that leaves 204; if you are adding it on, you get 276."
    follow:
      terse: "How did you get there?"
      casual: "Show me how you did that so I can look clever next time."
      formal: "Could you show me how that is worked out?"
      plain: "Please show me how you did that."
      reply: "Ten per cent is the number divided by ten, so 24. Five per cent is half of that, 12. Add the two together."
    asks:
      double:
        want: to know how two discounts combine
        terse: "Two 10 per cent discounts make 20?"
        casual: "If it's 10 per cent off and then another 10, is that 20?"
        formal: "Do two discounts of 10 per cent amount to 20?"
        plain: "If I get 10 per cent off and then 10 more, is that 20?"
        reply: "They make 19, because the second comes off a smaller price. A hundred drops to 90, and then to 81."
      calculator:
        want: to know what to press on a calculator
        terse: "What do I press on a calculator?"
        casual: "What do I tap on the phone calculator? That per cent button does strange things."
        formal: "How should I enter such a sum on a calculator?"
        plain: "How do I work out a per cent on the phone calculator?"
        reply: "Multiply the number by the percentage, then divide by 100. That works on every calculator, with no special button."
      trick:
        want: a number trick to show someone
        terse: "Any neat number trick?"
        casual: "Know any trick with these that would make someone go ooh?"
        formal: "Is there a trick with percentages that might impress someone?"
        plain: "Do you know a clever trick for these sums?"
        reply: "They can be swapped round. Eight per cent of 50 looks hard, but it equals 50 per cent of eight, which is four."
      meaning:
        want: to know what the words per cent mean
        terse: "Why's it called per cent?"
        casual: "What does per cent even mean, as words?"
        formal: "What is the literal meaning of per cent?"
        plain: "What do the words per cent mean?"
        reply: "For each hundred, from the Latin centum. The same hundred turns up in century and centimetre."
    closing:
      terse: "Clear. Thanks."
      casual: "Brain's back, thanks for covering for it."
      formal: "Thank you, that is perfectly clear."
      plain: "Thanks, I understand it now."
      reply: "Find the ten per cent first and most of these sums fall into place."

  - id: small_talk.stuck_zip
    need: environmental
    where: [home, transit, outdoors, cafe, gym, visiting]
    emotion: neutral
    label: the bag zip that stuck halfway
    summary: Asked how to free a zip that had stuck halfway.
    thought: One hard pull would either fix it or finish it.
    opening:
      terse: "Bag zip stuck halfway. Fix?"
      casual: "The zip on my bag has stopped exactly halfway and won't go forwards or back. Before I give it the big yank I'll probably regret, is there a smarter way?"
      formal: "The zip of my bag has jammed halfway along and will not move in either direction. How can I free it without damage?"
      plain: "The zip on my bag is stuck halfway and will not move either way. How can I free it without breaking it?"
      reply: "Don't force it yet. Look closely at the slider: is any cloth or thread caught in there?"
    follow:
      terse: "Bit of lining."
      casual: "Ah. Yes, it's eaten a little fold of the lining."
      formal: "A small fold of the lining appears to be trapped."
      plain: "Yes, a bit of the lining is caught in it."
      reply: "Pull the lining gently sideways, away from the teeth, while you wiggle the slider back the way it came. It should creep out a little at a time."
    asks:
      smooth:
        want: a way to make a zip run smoothly
        terse: "How do I make it run more smoothly?"
        casual: "Anything I can rub on it so it glides a bit better?"
        formal: "What would make the zip run more smoothly?"
        plain: "What can I rub on a zip so it moves easily?"
        reply: "Rub dry soap or a candle along the teeth and run it up and down a few times. Avoid cooking oil, which stains and gathers dirt."
      splits:
        want: a cure for a zip that splits open
        terse: "What if it splits open behind the slider?"
        casual: "What about when a zip closes and then just gapes open again behind?"
        formal: "What can be done when a zip parts behind the slider?"
        plain: "What if a zip closes and then opens again by itself?"
        reply: "The slider has usually worn loose. Squeeze each side very lightly with pliers, or ask a tailor to replace just that piece."
      tab:
        want: a stand-in for a broken pull tab
        terse: "If the tab snaps off?"
        casual: "That little tab looks tired. What do I use if it comes off?"
        formal: "What could replace the tab, should it break?"
        plain: "What can I use if the little tab breaks off?"
        reply: "Thread a loop of string or a paper clip through the hole. It is often easier to hold than the original."
      works:
        want: to know how a zip works
        terse: "How does a zip even work?"
        casual: "Now I'm looking this closely, how does a zip even hold together?"
        formal: "By what means does a zip hold itself closed?"
        plain: "How does a zip hold together?"
        reply: "Each tooth has a bump on one side and a hollow on the other. The slider angles them so that every bump drops into the hollow opposite."
    closing:
      terse: "It's moving. Thanks."
      casual: "Ha, it's let go! Bag and I are friends again."
      formal: "It has come free. Thank you for your help."
      plain: "It is free now. The bag closes again."
      reply: "Good. A finger behind the slider as you close it will keep the lining out of the way."

  - id: small_talk.egg_freshness
    need: physical
    where: [home, shop, outdoors, visiting]
    emotion: curiosity
    label: the claim about floating eggs
    summary: Checked whether it is true that an old egg floats.
    thought: Half of these tips are nonsense, but which half?
    opening:
      terse: "Heard old eggs float. True?"
      casual: "Fact check, please. Somebody was saying with enormous confidence that you can tell an old egg because it floats in water. Is that real, or one of those things that just gets passed around?"
      formal: "I have heard it claimed that an old egg will float in water while a fresh one sinks. Is there any truth in that?"
      plain: "Someone said that an old egg will float if you put it in water. Is that true?"
      reply: "It's true. A fresh one lies flat on the bottom, an older one stands on end, and one that floats is best thrown away."
    follow:
      terse: "But why?"
      casual: "Huh! But it's sealed, so what's changing in there?"
      formal: "What changes inside it to cause that?"
      plain: "But the shell is closed. What changes inside it?"
      reply: "The shell has thousands of tiny pores. Water slowly escapes and air takes its place, so the test shows age, though it can't detect germs."
    asks:
      spin:
        want: a way to tell boiled from raw
        terse: "How do I tell a boiled egg from a raw one?"
        casual: "Is there a way of telling a boiled one from a raw one without cracking it?"
        formal: "Can a boiled egg be told from a raw one unopened?"
        plain: "How can I tell a boiled egg from a raw one without breaking it?"
        reply: "Spin it. A boiled one whirls neatly, while a raw one wobbles and slows because the liquid inside lags behind."
      colour:
        want: to know whether shell colour matters
        terse: "Are brown eggs better than white?"
        casual: "Are the brown ones any better, or do they just look more wholesome?"
        formal: "Does the colour of the shell make any difference?"
        plain: "Are brown eggs better than white ones?"
        reply: "There's no real difference. Shell colour depends on the breed of hen, and what is inside depends on her feed."
      melon:
        want: a test for a ripe watermelon
        terse: "Any test like that for watermelon?"
        casual: "What about people knocking on watermelons? Is there a better test?"
        formal: "Is there an equally simple test for a watermelon?"
        plain: "How can I tell if a watermelon is ripe?"
        reply: "Look for a creamy yellow patch where it lay on the ground, and choose one that is heavy for its size. Knocking takes practice."
      first:
        want: a ruling on the chicken and the egg
        terse: "Chicken or egg first?"
        casual: "While we're here, you may as well settle it. Chicken or egg?"
        formal: "Which came first, in your view, the chicken or the egg?"
        plain: "Which came first, the chicken or the egg?"
        reply: "The egg, by hundreds of millions of years. The first chicken hatched from one laid by a bird that was very nearly a chicken."
    closing:
      terse: "So they were right."
      casual: "Well, well. A confident person who was right, for once."
      formal: "Thank you. I am glad to have it confirmed."
      plain: "So that person was right. Thank you."
      reply: "You're welcome. That is one kitchen tip you can safely pass along."

  - id: small_talk.tangled_string
    need: environmental
    where: [home, outdoors, transit, visiting]
    emotion: amusement
    label: the string that knotted itself
    summary: Asked how a length of string had tangled itself untouched.
    thought: It was perfectly straight when I put it away.
    opening:
      terse: "Put string away neat. Now all knots. How?"
      casual: "Put a length of string in a bag, nice and neat, and never touched it. It has come out with knots a sailor would be proud of. How does it do that?"
      formal: "A length of string that I put away tidily has emerged full of knots, although nobody touched it. How is that possible?"
      plain: "I put some string neatly in a bag and did not touch it. Now it is full of knots. How does that happen?"
      reply: "Every jiggle lets a loose end slip through a loop. There are countless ways to be tangled and only one to be straight, so the odds are against you."
    follow:
      terse: "Someone studied this?"
      casual: "Please tell me nobody has been paid to study this."
      formal: "Has anyone seriously investigated the matter?"
      plain: "Has anyone really studied this?"
      reply: "Two physicists tumbled string in a box more than three thousand times. Knots often formed within seconds, so you have been let off lightly."
    asks:
      undo:
        want: a way to undo a tight knot
        terse: "One knot's really tight."
        casual: "There's one knot like a little stone. How do I get into it?"
        formal: "How can I loosen a particularly tight knot?"
        plain: "One knot is very tight. How do I undo it?"
        reply: "Twist the string beside it until it goes stiff, then push that stiff part into the knot. Tapping the knot with a spoon first softens it."
      store:
        want: a way to store it without tangles
        terse: "How do I stop it happening again?"
        casual: "How do I put it away so it behaves itself?"
        formal: "How should it be stored to prevent this?"
        plain: "How do I put string away so it does not tangle?"
        reply: "Wind it round a scrap of card and tuck the end into a slit. With no free ends, it can hardly knot."
      useful:
        want: one useful knot to learn
        terse: "One knot worth knowing?"
        casual: "If I learn one knot on purpose, which should it be?"
        formal: "Which single knot is most worth learning?"
        plain: "Which knot is the most useful one to learn?"
        reply: "The reef knot, for parcels and bundles: right over left and under, then left over right and under. Don't trust it with anyone's weight."
      cut:
        want: to know when to give up and cut it
        terse: "When do I just cut it?"
        casual: "At what point am I allowed to fetch the scissors?"
        formal: "At what stage would it be reasonable simply to cut it?"
        plain: "When should I give up and cut it?"
        reply: "Give it five minutes. Legend says Alexander the Great used a sword on his, and people called it genius."
    closing:
      terse: "Back to picking at it."
      casual: "Good to know it isn't personal. Back to the picking."
      formal: "Thank you. I shall resume with more patience."
      plain: "Thanks. I will keep working on the knots."
      reply: "Keep the whole bundle loose as you go, since pulling on an end tightens everything."

  - id: small_talk.recorded_voice
    need: psychological
    where: [home, transit, outdoors, cafe, visiting]
    emotion: amusement
    label: the question of why recorded voices sound wrong
    summary: Played back a voice message and asked why it sounded like a stranger.
    thought: Who is that, and why are they saying my words?
    opening:
      terse: "Played back my voice message. Why do I sound like that?"
      casual: "Made the mistake of listening to my own voice message, and some squeaky stranger was reading out my words. Why does a recording sound nothing like the voice in my head?"
      formal: "Having just played back a voice message of my own, I scarcely recognised the speaker. Why does a recording sound so different?"
      plain: "I listened to my own voice message and it did not sound like me. Why does my voice sound so different in a recording?"
      reply: "When you speak, some sound reaches your ears through your skull, which adds depth. A microphone only gets the part that travels through air."
    follow:
      terse: "So that's what everyone hears?"
      casual: "Wait, so that's the one everybody else has been getting all along?"
      formal: "Is that, then, the voice that everyone else hears?"
      plain: "So is that how other people hear me?"
      reply: "More or less, though a phone speaker makes it tinnier. Everyone else is used to it, and only you hear the deeper version."
    asks:
      clearer:
        want: a way to record clearer messages
        terse: "How do I record clearer messages?"
        casual: "Any way to make my messages come out a bit clearer?"
        formal: "How could I make my recordings clearer?"
        plain: "How can I make my voice messages clearer?"
        reply: "Hold the phone a hand's width away and slightly to one side, with your back to any wind. Rooms with curtains or bedding cut the echo."
      photos:
        want: to know why photos look wrong too
        terse: "Same reason photos look wrong?"
        casual: "Is this why my face looks a bit off in photos?"
        formal: "Does something similar explain why photographs look unfamiliar?"
        plain: "Is that also why my face looks odd in photos?"
        reply: "It's a similar effect. You know your face from mirrors, which reverse it, so the true version seems slightly lopsided to you alone."
      morning:
        want: to know why voices are deeper on waking
        terse: "Why is my voice deeper after sleep?"
        casual: "How come everyone sounds like a bear when they've just woken up?"
        formal: "Why is the voice deeper just after waking?"
        plain: "Why is a person's voice deeper just after waking up?"
        reply: "The vocal folds get slightly puffy overnight, and thicker folds vibrate more slowly. Some water and a little talking bring them back."
      singing:
        want: to know why singing sounds better in washrooms
        terse: "Why's singing better in a washroom?"
        casual: "Then why does anybody sound like a star singing in a washroom?"
        formal: "Why does singing sound so much better in a washroom?"
        plain: "Why does singing sound better in a washroom?"
        reply: "Hard walls bounce the sound back many times, making it fuller and blurring the wobbles. Studios add the same effect on purpose."
    closing:
      terse: "Never listening back again."
      casual: "Right. From now on I send them and never look back."
      formal: "Thank you. I shall try to make peace with it."
      plain: "All right. I will stop listening to my own messages."
      reply: "The strangeness fades after a few listens, should you ever feel brave."

  - id: small_talk.ant_lines
    need: environmental
    where: [home, outdoors, cafe, visiting]
    emotion: curiosity
    label: the question of how ants keep in line
    summary: Wondered how ants know where they are going.
    thought: No signs, no shouting, and nobody gets lost.
    opening:
      terse: "How do ants know where to go? Who's in charge?"
      casual: "Idle thought. Ants march about in those perfect lines, straight to one crumb, with no map and nobody shouting orders. How do they know where to go, and who's in charge?"
      formal: "I have often seen ants travelling in orderly lines and never understood it. How do they find the way, and which of them is in charge?"
      plain: "Ants walk in a line straight to a bit of food. How do they know where to go? Who is in charge of them?"
      reply: "Nobody is in charge. An ant that finds food leaves a scent on the way home, others follow and add to it, and the best route ends up smelling strongest."
    follow:
      terse: "Not even the queen?"
      casual: "Not even the queen? What's she for, then?"
      formal: "Does the queen not direct them at all?"
      plain: "Not even the queen? Then what does she do?"
      reply: "She lays the eggs and gives no orders. The whole city runs on each ant reacting to what is right in front of it."
    asks:
      number:
        want: to know how many ants there are
        terse: "How many are there in total?"
        casual: "Has anyone tried to work out how many there are in the world?"
        formal: "Is there an estimate of how many ants exist?"
        plain: "How many ants are there in the world?"
        reply: "About twenty thousand million million, by one careful estimate. Your personal share is roughly two and a half million."
      sleep:
        want: to know whether ants ever sleep
        terse: "Do they sleep?"
        casual: "Do they ever get a lie-down, the poor things?"
        formal: "Do ants sleep at any point?"
        plain: "Do ants ever sleep?"
        reply: "They do, in tiny naps. Fire ant workers were found to take about 250 a day, each lasting around a minute."
      strength:
        want: to know why ants are so strong
        terse: "Why are they so strong?"
        casual: "How do they carry things so much bigger than themselves?"
        formal: "How can they lift so many times their own weight?"
        plain: "How can ants carry things bigger than they are?"
        reply: "Mostly by being small. Shrink a body and its weight falls much faster than its muscle strength, leaving plenty spare for crumbs."
      rain:
        want: to know how nests survive heavy rain
        terse: "What do they do in rain?"
        casual: "What happens to them all down there when it pours?"
        formal: "How does a nest survive heavy rain?"
        plain: "What happens to ants when it rains hard?"
        reply: "Many plug the entrances and shelter in chambers that trap air. Fire ants link legs and float away as a living raft."
    closing:
      terse: "Better organised than us."
      casual: "All that and not one meeting. We could learn something."
      formal: "Thank you. They seem better organised than we are."
      plain: "They do all that with no leader. People could learn from them."
      reply: "Engineers have even borrowed the ants' trail method for planning delivery routes."

  - id: small_talk.phone_storage
    need: environmental
    where: [home, transit, outdoors, cafe, restaurant, shop, clinic, visiting]
    emotion: neutral
    label: the difference between megabytes and gigabytes
    summary: Asked what megabytes and gigabytes amount to.
    thought: Those letters are everywhere and nobody ever explains them.
    opening:
      terse: "MB and GB. How do they compare?"
      casual: "There's a poster going on about so many MB for this and so many GB for that, and I've realised I just nod along. How do the two compare, in plain words?"
      formal: "Advertisements for phones refer constantly to MB and GB. Could you explain in plain terms how the two measures compare with each other?"
      plain: "I saw a poster that talks about MB and GB, and I don't understand them. What is the difference?"
      reply: "One GB is about a thousand MB, just as a kilo is a thousand grams. So 500 MB is half of one GB."
    follow:
      terse: "What does one GB hold?"
      casual: "Okay, and what does one GB get you in real things?"
      formal: "What would one GB hold in practice?"
      plain: "And what can I get with one GB?"
      reply: "Very roughly 300 photos, 250 songs or an hour or two of ordinary video. Typed messages take next to nothing."
    asks:
      data:
        want: to know how data differs from storage
        terse: "Data and storage the same thing?"
        casual: "Is the GB in a data pack the same as the GB in the phone?"
        formal: "Is mobile data the same thing as storage?"
        plain: "Is the GB in a data pack the same as the GB in my phone?"
        reply: "Same unit, different things. Storage is the size of your bucket, and data is how much you may draw from the tap."
      save:
        want: a way to use less mobile data
        terse: "How to use less data?"
        casual: "What's the easiest way of making data last longer?"
        formal: "What is the simplest way to reduce data use?"
        plain: "How can I make my data last longer?"
        reply: "Lower the picture quality on videos and switch off automatic downloads in chat apps. Video accounts for most of it."
      space:
        want: a safe way to free up space
        terse: "Safest thing to delete?"
        casual: "When a phone fills up, what can go without anyone crying?"
        formal: "What can most safely be deleted from a full phone?"
        plain: "What can I safely delete when my phone is full?"
        reply: "Start with forwarded videos in group chats and apps you never open. Check that your own photos are copied somewhere before touching those."
      five_g:
        want: to know what the G in 5G means
        terse: "Same G as in 5G?"
        casual: "Is that the same G as in 4G and 5G?"
        formal: "Does the G in 5G mean the same thing?"
        plain: "Is it the same G as in 4G and 5G?"
        reply: "No, that one stands for generation, as in the fifth design of the mobile network. It tells you about speed and nothing about amount."
    closing:
      terse: "Simple enough."
      casual: "Now I can nod along and mean it. Thanks!"
      formal: "Thank you for putting it so plainly."
      plain: "Thank you. Now I know what they mean."
      reply: "You're welcome. If you meet TB, that is the next step up, a thousand GB."
