tallies:
  - id: power_cut
    domain: home
    summary: Had a power cut at home.
    emotion: annoyance
    happened:
      - ["<<The power went off at home>> the other day just as I'd lathered my hair. Finished the job by feel, and found the towel with my foot.", "A fine piece of navigation. A torch kept in one fixed place is easy to find even with your eyes full of soap."]
      - ["<<Just had a power cut here>>. Phone survived on four per cent.", "A narrow escape. Dimming the screen and switching off mobile data will stretch those last few points a long way."]
      - ["You should have heard the cheer when the lights returned. <<We had a two-hour power cut at my place>>, and the whole lane greeted the end like a victory.", "It's one of the few things that everybody agrees on. Somebody usually discovers at that moment which switches they left on."]
      - ["<<Our electricity failed during dinner>> the other day. Ate by candlelight.", "Restaurants charge extra for that sort of lighting. Stand the candle in a jar and it's both brighter and safer."]
      - ["A branch came down on the line and <<my home was without electricity for a whole afternoon>>. I kept pressing switches anyway, like a fool.", "Everybody does that out of habit. Stay well clear of any wire that came down with the branch."]
      - ["There was a bang from the transformer, every dog in the district spoke up, and <<out went our power until the next morning>>. It's back now.", "The dogs like to be first with the news. After a bang like that, check that your chargers still work and don't smell scorched."]
      - ["<<Lost power at home for ten minutes>> just now. All back.", "Ten minutes is just about long enough to find the torch. Anything with a clock in it may need resetting."]
      - ["Plugged my phone in, went to sleep, and woke to find it flat, because <<our electricity had been cut off in the night>>. Some fault at the substation.", "A sneaky one, with no chance even to complain at the time. Topping up before bed gives you some insurance."]
    nearly:
      - ["Lights flickered, but <<the power stayed on after all>>.", "Only a threat, then. If it's just your place that flickers, a loose connection is worth having checked."]
      - ["A cousin rang from the other end of the country to complain that <<her whole street had a power cut>>. I listened sympathetically, with my light on.", "Tactful of you not to mention the light. She was spending precious battery on that call, so it's a compliment."]
    questions:
      - "How many times have I told you that I had a power cut at home? Count only real ones at my own place."
      - "Leaving out near misses and other people's, how many separate power cuts of mine have I mentioned?"
      - "Going by our chats, on how many occasions did the electricity really go off in my own home?"
  - id: lost_umbrella
    place: outdoors
    domain: travel
    summary: Lost an umbrella.
    emotion: annoyance
    happened:
      - ["<<Left my umbrella on a bus>> the other day and watched it ride off without me. It had the window seat, and that's the last I'll see of it.", "It's seeing the world, at least. Looping the strap round your bag handle makes it hard for the next to travel alone."]
      - ["<<Lost my umbrella at the market>>. Gone for good.", "It's easily done at a market, where you need both hands to pay. Somebody there has had a lucky day."]
      - ["Put it in the stand by the clinic door with all the others, and when I came out <<my umbrella was gone for good>>. Only a broken one remained.", "Umbrellas get mixed up in those stands all the time. A bright ribbon on the handle deters honest mistakes."]
      - ["A gust on the footbridge took it clean out of my hand, and <<I lost my umbrella to the river>>. It floated rather well, upside down.", "A brief second career as a boat. On a windy bridge, it's better to lose the umbrella than your balance."]
      - ["<<I've just lost an umbrella>>, somewhere between three shops.", "They vanish the moment they're not needed. A phone number on the handle gives the next one a chance of coming home."]
      - ["Hung it on a railing to free my hands, strolled off, and remembered an hour later. The railing was bare, so <<that's my striped umbrella lost>>.", "That hooked handle is a trap, since it makes hanging it up so easy. A folding one can go straight into a bag."]
      - ["Went to a wedding with an umbrella and came home with a box of sweets. <<The umbrella's lost, and the hall can't find it>>.", "As trades go it could be worse, though the sweets will offer little shelter. Some other guest has probably adopted it."]
      - ["<<My umbrella vanished at the tea stall>> the other day. Never found it.", "It takes only a moment with a cup in your hand. Resting it against your leg makes it harder to forget."]
    nearly:
      - ["<<Nearly lost my umbrella>>, but a boy ran after me.", "Good for him. That's a lot of effort on behalf of a stranger's umbrella, and it has saved you buying another."]
      - ["An uncle is in mourning because <<he left his umbrella at the barber's and it's gone>>. He describes it to people as though it were a missing relative.", "A good one does become a companion. He'll be eyeing every umbrella in the street for months to come."]
    questions:
      - "How many times have I told you that I lost an umbrella? Count only the times I really lost one myself."
      - "Not counting close calls or anybody else's, how many umbrellas have I told you I lost?"
      - "From what I've said, on how many separate occasions did an umbrella of mine really go missing for good?"
  - id: locked_out
    domain: home
    summary: Got locked out of home.
    emotion: embarrassment
    happened:
      - ["Stepped out to shake a mat, the door swung shut, and <<I was locked out of my own home>> for an hour. At least I had something to sit on.", "Few people in that position think to bring furnishings. A wedge by the door would stop it taking such liberties."]
      - ["<<Locked myself out>> the other day. Could see the key inside.", "Being able to see it is the cruellest version. Touching the key before you touch the door is a useful habit."]
      - ["Snapped the padlock shut with great confidence and <<locked myself out, key on the bed>>. A man with a hacksaw got me in, and enjoyed it too much.", "Padlocks that close without a key make that very easy. The kind that needs the key to lock can't do it to you."]
      - ["<<Just locked myself out, barefoot>>. Back in now, still blushing.", "The embarrassment usually fades within a day or two. Anyone who saw has very likely done the same."]
      - ["Changed my clothes at the last minute and the key stayed with the old ones, so <<I came home and found I'd locked myself out>>. Long wait for the spare.", "That's easily done when you change in a hurry. Keep the key on a hook by the door and you'll see it as you leave."]
      - ["Took the wrong bunch of keys and <<shut myself out of the house for half a day>>. I tried every one of them twice, in case it changed its mind.", "Everybody tries them twice. Something bulky on the right bunch would let your hand tell them apart without looking."]
      - ["Ran out after the vegetable seller and heard the latch click behind me. <<Locked out, with nothing but a cabbage>>, until somebody slid the catch with a ruler.", "I hope it was a good cabbage. If a ruler can open that door, though, a better lock is worth considering."]
      - ["<<Got locked out taking the rubbish out>>. Climbed in eventually.", "That errand catches people because it hardly feels like leaving. A spare with someone nearby would save you the climbing."]
    nearly:
      - ["<<Almost locked myself out>>. Caught the door with my foot.", "Excellent reflexes. That foot has saved you a long wait, and deserves to be put up for a while."]
      - ["A cousin turned up in slippers because <<he had locked himself out of his place>>. He ate everything I had while waiting for the spare key.", "Distress does sharpen the appetite. If he leaves a spare with you, his next visit could be shorter."]
    questions:
      - "How many times have I told you that I locked myself out? Count only the times it really happened to me."
      - "Leaving aside near misses and other people, how many separate times have I said I was locked out of my home?"
      - "Going by our chats, on how many occasions did I myself really end up locked out?"
  - id: wrong_number
    domain: relationships
    summary: Got a wrong-number call.
    emotion: amusement
    happened:
      - ["<<A man rang me by mistake>> the other day to order forty bags of cement. He took the news badly, and asked whether I was sure.", "It was hopeful of him to ask twice. Somewhere a wall is now running behind schedule."]
      - ["<<Just had a wrong-number call>>. Apparently I'm not the dentist.", "A disappointment for you both. I hope they find the real one before that tooth gets any worse."]
      - ["Picked up and got a full minute of scolding for not visiting, before <<the old lady realised she'd dialled the wrong number>>. I almost promised to come.", "She's had a useful rehearsal, and the real culprit will get the polished version. She must be good if you almost promised."]
      - ["Three voices sang me the whole birthday song down the phone. <<It was a wrong number>>, but I waited until the end to tell them.", "That was good manners. It's hard to find a place to interrupt that song, and you got a free concert."]
      - ["<<Someone misdialled and got me>>, asking about a goat for sale.", "It's a pity to have to disappoint a serious buyer. The goat's real owner is probably just one digit away from your number."]
      - ["A driver phoned to say he was outside and where was I. We argued about a blue gate for ages before <<it turned out he had the wrong number>>.", "Two people, both perfectly right about where they were. Somebody is probably still standing at that gate."]
      - ["<<Got woken by a wrong-number call>>. He apologised beautifully.", "A good apology is some compensation. Most phones can let only known callers ring while you sleep."]
      - ["Answered the phone and a young man launched into a prepared speech for someone's father. <<He'd rung my number in error>>. I told him it was very good.", "That may have been just the encouragement he needed. It takes courage to dial once, and now he must do it twice."]
    nearly:
      - ["Assumed it was a wrong number, but <<they really wanted me>>.", "An unfamiliar number does put one on guard. Saving it now will spare you the suspicion next time."]
      - ["<<My aunt got a wrong-number call>> and kept the poor woman talking for half an hour. They've exchanged recipes, and there's talk of a visit.", "Your aunt can clearly make a friend of anyone. The caller may have done better than with the right number."]
    questions:
      - "How many times have I told you that I got a wrong-number call? Count only real ones that came to me."
      - "Not counting false alarms or other people's calls, how many times have I said someone rang me by mistake?"
      - "From our chats, how many separate wrong-number calls did I myself really receive?"
  - id: nosebleed
    domain: sport_health
    summary: Had a nosebleed.
    emotion: annoyance
    happened:
      - ["<<My nose started bleeding in a queue>> the other day, and I've never been let to the front so fast. It stopped in five minutes.", "An effective method, if not one to recommend. Leaning forward and pinching the soft part is the quickest way to stop one."]
      - ["<<Just had a nosebleed>>. Stopped now. Shirt's a casualty.", "Rinse the shirt in cold water straight away, as hot sets the stain. Avoid blowing your nose for the rest of the day."]
      - ["One enormous sneeze and <<I had a nosebleed all over my clean towel>>. Three people gave me three different instructions about where to put my head.", "Whoever said forward was right. Tipping back only sends it down your throat, and ten minutes of pinching does the rest."]
      - ["Woke to a pillow like a crime scene. <<I'd had a nosebleed in my sleep>>, and felt perfectly well apart from the laundry.", "It always looks like more than it is. Dry air is a common cause, and frequent ones are worth mentioning at a clinic."]
      - ["<<Got a nosebleed halfway through lunch>> the other day. Very sociable.", "Noses have no sense of occasion. Any that lasts beyond fifteen minutes of firm pinching needs medical help."]
      - ["Bent down to pick up a peg and <<my nose bled for a good five minutes>>. The peg is still there, as I've lost interest in it.", "The peg can wait. Go easy on bending and heavy lifting for a day afterwards, while the spot heals."]
      - ["<<Had a small nosebleed while washing my face>>. All fine.", "At least you had water to hand. The blood vessels inside the nose are very near the surface, so a little rub can do it."]
      - ["Was making an excellent point in an argument when <<my nose began to bleed>>, and I had to finish with it pinched. Nobody took me seriously.", "Few arguments survive being delivered in that voice. You did the right thing, though, and the point will keep."]
    nearly:
      - ["Thought my nose was bleeding, but <<it was only runny>>.", "The better of the two outcomes. It's surprising how alike they feel until you've checked your hand."]
      - ["<<A boy at the bus stop had a nosebleed>>, and I gave up my handkerchief to the cause. He offered it back afterwards, which was honest of him.", "Honest, and rightly declined, I hope. Having a calm stranger nearby makes those much less alarming for a child."]
    questions:
      - "How many times have I told you that I had a nosebleed? Count only the times my own nose really bled."
      - "Leaving out false alarms and other people's, how many separate nosebleeds have I mentioned having?"
      - "Going by what I've told you, on how many occasions did I myself really get a nosebleed?"
  - id: overslept
    hour: 8
    domain: home
    summary: Overslept.
    emotion: embarrassment
    happened:
      - ["<<I overslept by two hours>> the other day, having dreamt in detail that I'd got up and dressed. All that effort, and I had to do it over.", "The brain will go to remarkable lengths to keep you lying down. It's unfair that the rehearsal doesn't count."]
      - ["Forgot to set the alarm and <<I badly overslept>>.", "At least the alarm can't be blamed. Setting it to repeat takes the remembering out of your hands."]
      - ["The phone died while I slept, took the alarm with it, and <<I woke long after I was meant to>>. Left with my shirt inside out.", "Getting dressed at all was good going. Charge the phone across the room, and you'll have to get up to stop the alarm."]
      - ["<<Slept straight through my alarm>> and missed an appointment.", "A prompt apology usually gets you another slot. Changing the alarm's tune can help, since ears learn to ignore a familiar one."]
      - ["An uncle came by at the time we'd agreed and had to hammer on the door, because <<I had overslept completely>>. I claimed to have been tidying.", "The pillow creases generally give the game away. He now has a story, which should make up for the wait."]
      - ["Shut my eyes for five more minutes and <<ended up oversleeping by an hour and a half>>. Best sleep I've had in ages, annoyingly.", "Stolen sleep always seems to be the finest quality. The only defence is to put your feet on the floor as soon as you wake."]
      - ["<<Overslept and missed my lift to the market>>. Not proud.", "It happens to everyone, and the market will be held on other days. Your body evidently needed the sleep."]
      - ["Somebody had hung a thick cloth over the window, so the room stayed dark and <<I slept far past my getting-up time>>. Breakfast and lunch had to merge.", "Light is a large part of what wakes us. Leaving a gap at one edge should keep the meals separate in future."]
    nearly:
      - ["<<Nearly overslept, but a crow woke me just in time>>.", "A reliable service, if not a tuneful one. It may expect a crust by way of payment."]
      - ["Waited forty minutes on a corner because <<my cousin had overslept>>. He arrived blaming the traffic, with the pattern of the blanket still on his cheek.", "Strong evidence for the prosecution. That should be worth at least a snack at his expense."]
    questions:
      - "How many times have I told you that I overslept? Count only the times I really did."
      - "Not counting close calls or other people, how many separate times have I said I overslept in bed?"
      - "From our chats, on how many occasions did I myself really oversleep?"
  - id: bird_indoors
    domain: home
    summary: Had a bird fly into the home.
    emotion: surprise
    happened:
      - ["<<A sparrow flew into my room>> the other day, did two laps and left by the way it came. I felt I'd been inspected.", "It seems you passed the inspection. Sparrows often come in while chasing an insect or scouting for a nesting place."]
      - ["<<A pigeon just flew into my home>>. Evicted, with difficulty.", "They are slow to take a hint. Wash anything it landed on, and your hands afterwards too."]
      - ["Spent twenty minutes waving a towel at the ceiling because <<a small brown bird had flown in at my window>>. It left once I gave up.", "Giving up is the approved technique. Darken the room and leave one bright opening, and a bird usually finds its own way out."]
      - ["<<A bird shot in through my door during lunch>> and everything on the plate went flying. It was out in a minute, much calmer than I was.", "It had the advantage of knowing that it was coming. I hope some of the lunch was recoverable."]
      - ["<<Had a crow fly into the house>>. It stole a crust.", "That was no accident, then. Crows remember a good address, so keep food covered near any openings."]
      - ["Came home to rustling, armed myself with a broom, and found <<a bird had flown in and settled on my shelf>>. We parted on good terms.", "Of all the things that rustle, that's among the best to find. A little water nearby helps one that's been shut in."]
      - ["<<A fledgling flew into my place>>, crash-landed, and left unhurt.", "Steering comes later than flapping. Its parents were probably just outside, shouting advice the whole time."]
      - ["There's a feather on my bed and a mark on the wall, both left by <<a dove that flew into my home>> the other day. So much for peace.", "Real doves are much messier than their reputation. Dampen the mark before wiping so that it doesn't turn to dust."]
    nearly:
      - ["<<A bird almost flew in, but swerved at the window>>.", "A good decision for both of you. A light curtain across the opening helps birds turn away sooner."]
      - ["<<A pigeon got into my aunt's kitchen>>, over at her place, and she's been ringing everyone to ask what it foretells. So far, mopping.", "That's the one prophecy that always comes true. Otherwise it mainly foretells that her window was open."]
    questions:
      - "How many times have I told you that a bird flew into my home? Count only those that really got inside my own place."
      - "Leaving out near misses and other people's homes, how many separate times have I had a bird indoors?"
      - "Going by our chats, on how many occasions did a bird really fly into where I live?"
  - id: hiccups
    domain: sport_health
    summary: Had a long bout of hiccups.
    emotion: annoyance
    happened:
      - ["<<I had hiccups for two solid hours>> the other day. People kept leaping out at me to help, and now I don't trust any doorway.", "Those frights can be worse than the hiccups. Slow sips of cold water work about as well and leave your nerves intact."]
      - ["<<Just got over an hour of hiccups>>. Ribs ache.", "That's a lot of involuntary exercise. Eat and drink slowly for a while so as not to restart them."]
      - ["Of all places, <<I got a long fit of hiccups during a solemn speech>>. The speaker began leaving gaps for me, which was worse.", "That's a considerate speaker, and a sort of duet. Trying to hold them in only seems to improve the volume."]
      - ["Bolted some dry bread and <<paid with hiccups for the whole afternoon>>. They stopped the moment somebody asked me to demonstrate one.", "Being asked to perform is a surprisingly good cure. A drink alongside dry food usually prevents the problem."]
      - ["<<Hiccups kept me awake for ages>> the other day. Gone now.", "Waiting for the next one is the worst of it. They're harmless unless a bout goes on for two days or so."]
      - ["Laughed too hard at a cousin's story and <<set off hiccups that lasted me ninety minutes>>. He's taking it as a compliment.", "It's about the highest praise a story can get. Gulping air while you laugh is what sets the diaphragm twitching."]
      - ["<<I hiccupped through an entire long phone call>>. Very dignified.", "The other person will have had no trouble staying awake. Holding a breath for ten seconds sometimes resets things."]
      - ["One fizzy drink, and <<I was hiccupping all the way home and long after>>. Tried drinking from the wrong side of a glass, and had to change my shirt.", "That remedy has soaked many people. Bubbles stretch the stomach, so letting a drink go a little flat can help."]
    nearly:
      - ["One hiccup, braced for more, and <<no bout ever came>>.", "A false start is the best kind. The suspense afterwards can be nearly as distracting, though."]
      - ["<<The shopkeeper had hiccups the whole time I was there>>, and every price came out in two instalments. I kept a straight face until the corner.", "That was well held. He'd probably been offered a different cure by every customer since opening."]
    questions:
      - "How many times have I told you that I had a long bout of hiccups? Count only real bouts of my own."
      - "Not counting false starts or other people's, how many separate bouts of hiccups have I mentioned?"
      - "From what I've said, on how many occasions did I myself really have hiccups for a long while?"
  - id: found_coin
    place: outdoors
    domain: money
    summary: Found a coin.
    emotion: joy
    happened:
      - ["<<Found a coin on the road>> the other day, shining up at me as if it had been waiting. It buys nothing, and I was pleased for hours.", "Hours of pleasure is an excellent rate for a coin that buys nothing. Money always feels more special when you find it."]
      - ["<<Just found a coin by the gate>>. Riches at last.", "Don't let the wealth change you. It might be wise to keep an eye on that gate for further instalments."]
      - ["Bent down to shake a stone out of my shoe and <<there was a coin, which I pocketed>>. I've forgiven the stone.", "It seems to have been trying to tell you something. Few stones pay any compensation at all."]
      - ["<<I picked up a foreign coin near the market>>, with a bird on one side and writing I can't make out. It's come further than I ever have.", "Somebody carried it a long way to drop it there. Any numerals on it may give you the year, at least."]
      - ["<<Spotted a coin in a puddle and fished it out>>.", "Already washed, too. That's the kind of fishing where nobody can dispute the size of the catch."]
      - ["Something was glinting between two paving stones, and after some undignified work with a twig <<I came away with a coin>>. People were watching by the end.", "At that point you had to succeed. Tool use and persistence deserve their reward, however small the denomination."]
      - ["<<Found a coin under a bench>>. Feeling absurdly lucky.", "Benches are good hunting grounds, since sitting down tips pockets. Enjoy the feeling for as long as it lasts."]
      - ["Kicked what I took for a bottle top, and it rang. <<Turned out I'd found an old coin>>, worn nearly smooth, and it's on my shelf now.", "It took a great many hands to wear it down like that. Don't polish it, as old coins are best left as found."]
    nearly:
      - ["Stooped for a coin and <<it was only a washer>>.", "The oldest trick on the pavement. A washer is arguably more useful, should anything of yours start dripping."]
      - ["<<The woman just ahead of me found a coin>> on the very spot I was about to step on. Two seconds earlier and it would have been mine.", "Fortunes have always turned on such margins. Let's hope her new riches don't go to her head."]
    questions:
      - "How many times have I told you that I found a coin? Count only real coins that I found myself."
      - "Leaving out false alarms and other people's luck, how many separate times have I said I found a coin?"
      - "Going by our chats, on how many occasions did I myself really come across a coin and pick it up?"
  - id: broken_cup
    domain: dining
    summary: Broke a cup.
    emotion: disappointment
    happened:
      - ["<<I broke a cup while washing it>> the other day. It shot out of my hands like a fish, and was at least perfectly clean at the end.", "It went with dignity. A cloth in the bottom of the basin gives the others a softer landing."]
      - ["<<Just smashed a cup>>. Elbow's fault entirely.", "Elbows never look where they're going. A piece of damp paper will pick up the splinters that a broom misses."]
      - ["Set my drink down on a table that was a few inches further off than I believed. <<That's a cup of mine in pieces>>, and a wet foot.", "The table should have said something. Keep shoes on there for a day, since the bits travel surprisingly far."]
      - ["Caught a falling spoon brilliantly, and in doing so <<knocked a cup off the shelf and broke it>>. The spoon would have been fine.", "A heroic rescue of the one thing in no danger. Reflexes are quick, but they're poor at setting priorities."]
      - ["<<Dropped a cup and it shattered>>. Full, naturally.", "It's always the full ones that fall. Wrap the pieces well before throwing them out, for the sake of whoever handles the rubbish."]
      - ["Poured in boiling water, heard a small tick, and <<I'd split the cup clean in two>>. It stood there for a second, thinking about it.", "Sudden heat finds any hidden crack. Warming a cup with a splash first makes that much less likely."]
      - ["<<I broke a cup at my aunt's>>. She was frighteningly nice about it.", "Niceness can be harder to bear than a scolding. Turning up with a replacement should close the matter."]
      - ["Tried to carry everything in one trip, and <<the cup on top fell and smashed>>. Clearing up took four trips, so I've learned nothing about efficiency.", "The single trip is a temptation that few resist. The larger pieces are good for drainage in a plant pot."]
    nearly:
      - ["Dropped a cup and <<it bounced, not even chipped>>.", "Now and then one lands just right. Give it a tap, and a clear ring means there's no hidden crack."]
      - ["<<A visiting cousin broke a cup>> while showing me how waiters carry them. I was across the room and am, for once, entirely blameless.", "Enjoy the innocence. The demonstration does at least show why waiters are given training first."]
    questions:
      - "How many times have I told you that I broke a cup? Count only the ones I really broke myself."
      - "Not counting narrow escapes or other people's accidents, how many cups have I told you I broke?"
      - "From our chats, on how many separate occasions did I myself really break a cup?"
  - id: sandal_strap
    place: outdoors
    domain: travel
    summary: Had a sandal strap snap.
    emotion: annoyance
    happened:
      - ["<<My sandal strap snapped in the middle of the market>> the other day. Came home with a step and a drag, like a pirate.", "Straps always seem to break far from home. A safety pin carried somewhere handy will get you back with less drama."]
      - ["<<Strap just snapped on my sandal>>. Held together with string.", "String is a respectable stopgap. Stitching will outlast glue when you come to have it mended properly."]
      - ["Somebody trod on my heel in a crowd, I kept going, and <<the strap of my sandal tore right through>>. He apologised to the wrong person.", "So somebody got a free apology and you got the damage. A mender can usually put in a new piece quickly."]
      - ["Ran three steps for a bus and <<my sandal strap gave way with a pop>>. The bus waited, so that everyone could watch me collect the sandal.", "Kind and cruel in equal parts. A sudden push-off puts far more strain on a strap than walking does."]
      - ["<<Snapped a sandal strap on the stairs>>. No injuries, except pride.", "Stairs are a bad place for it, so I'm glad that's all. Give the other one a tug, as they wear together."]
      - ["The mud wanted my sandal more than I did. I pulled, and <<the strap broke clean off>>, so I carried it home like a dead fish.", "Mud has a remarkable grip. Twisting the heel out first breaks the suction, should you meet that patch in future."]
      - ["<<My sandal strap broke as I arrived at a wedding>>.", "Perfect timing. Happily it's one occasion where a person can stay seated near the food without attracting comment."]
      - ["Wasn't even walking. Stood up from a chat, and <<a strap on my sandal simply snapped>>, as though it had heard enough of the conversation.", "Everyone's a critic. Straps weaken unseen where they join the sole, and then the smallest movement finishes the job."]
    nearly:
      - ["Thought my sandal strap had snapped, but <<it was only undone>>.", "The cheapest repair there is. If it keeps slipping, the fastening may just need a pinch to tighten it."]
      - ["<<My aunt's sandal strap snapped>> on our way to the shops, and she commandeered my arm for the rest of the trip. My own pair behaved perfectly.", "You made a fine walking stick, I'm sure. She was lucky to have you there to lean on."]
    questions:
      - "How many times have I told you that my sandal strap snapped? Count only real breaks on my own sandals."
      - "Leaving out false alarms and other people's footwear, how many separate times have I said a sandal strap broke on me?"
      - "Going by what I've told you, on how many occasions did a strap on my own sandal really break?"
  - id: sting
    domain: sport_health
    summary: Was stung by a wasp or bee.
    emotion: annoyance
    happened:
      - ["<<A wasp stung me on the arm>> the other day, in a dispute over a piece of fruit. I kept the fruit, but it wasn't worth it.", "A costly win. A cold, wet cloth eases the soreness, and the swelling should go down over a few days."]
      - ["<<Just got stung by a bee>>. Finger's throbbing, otherwise fine.", "Scrape the sting out, remove any rings and cool it. Get emergency help if your face swells or breathing gets difficult."]
      - ["Brought in the washing, put on a shirt, and met its occupant. <<The wasp stung me between the shoulders>>, just where I can't reach.", "Giving each thing a shake at the line prevents those meetings. Leaning on a cold, damp towel will reach the spot."]
      - ["<<I trod on a bee and it stung my foot>>. I can see its side of the matter, but I've been hopping ever since.", "That's generous of you. Make sure the sting is out, then keep the foot up with something cold on it."]
      - ["<<Wasp got me on the ankle>>. Itches like mad now.", "The itch is a normal stage. Cold helps more than scratching, and redness that keeps spreading should be looked at."]
      - ["Everybody says keep still and it won't hurt you. I kept beautifully still, and <<the bee stung me on the elbow>> at its leisure.", "That bee hadn't heard the advice. Walking calmly away tends to work better, and a cold cloth will help meanwhile."]
      - ["<<Got a wasp sting opening the shutters>> the other day.", "They like building in sheltered spots such as that. Look from a distance for a nest before opening them wide."]
      - ["Leaned on a fence to admire the view, and <<was stung on the palm by a bee>> that had been admiring it before me. Bit puffy, nothing worse.", "Hands do puff up readily. Keep it raised and cool, and it should be back to its usual size in a few days."]
    nearly:
      - ["A wasp landed on me but <<left without stinging>>.", "It must have decided you weren't food. Staying calm for those few seconds takes some doing."]
      - ["<<My uncle was stung by a bee>> while explaining to us all that they never sting him. He's fine, and says that it was a foreign bee.", "A theory that good can survive any evidence. I'm glad he's all right, even if his pride has suffered."]
    questions:
      - "How many times have I told you that I was stung by a wasp or bee? Count only real stings that I got myself."
      - "Not counting near misses or other people's stings, how many separate times have I said a bee or wasp stung me?"
      - "From our chats, on how many occasions was I myself really stung by a wasp or a bee?"
