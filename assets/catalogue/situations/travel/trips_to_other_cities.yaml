situations:
  - id: travel.nobody_to_meet_me
    need: psychological
    where: [home]
    when: {hours: [7, 23]}
    emotion: nervousness
    label: the trip where my cousin could no longer meet me off the bus
    summary: Learnt that nobody could meet the bus in {detail} on a coming trip.
    thought: I will step down with my bag and everyone will see I know nothing.
    implicit: [self_reliance, technology]
    detail:
      from: other_city
      questions:
        - In which city was my cousin unable to meet me off the bus?
        - Where was I going when my cousin could no longer meet my bus and I didn't know the area?
    advice:
      - have your cousin record the directions as a voice note
      - get photos of each turning on the way
      - ask your cousin to send a trusted driver
      - wait in a busy tea stall until your cousin is free
    opening:
      terse: "Going to {detail} soon. Cousin can't meet my bus now. Don't know that area."
      casual: "Slight change to my trip to {detail}. My cousin was going to meet me off the bus, and now can't, and says 'just make your own way, it's easy'. I don't know that side of the city at all. Easy for who?"
      formal: "I am shortly travelling to {detail}, and my cousin can no longer meet the bus. I must find my own way through an area I do not know."
      plain: "I am going to {detail}. My cousin was going to meet me at the bus, but now I must find my own way. I don't know that part of the city."
      reply: "It's always easy to the person who lives there. What have you been given to go on?"
    follow:
      terse: "District name and 'blue gate'."
      casual: "The name of the district, and that there's a blue gate. That's it."
      formal: "Only the name of the district, and a mention of a blue gate."
      plain: "Only the name of the area, and that there is a blue gate."
      reply: "There will be more than one blue gate in {detail}. Get the full address before you leave, and {advice}."
    feeling:
      terse: "Nervous about arriving."
      casual: "I'm nervous. It's that first minute off the bus that I keep imagining."
      formal: "I am rather nervous about the moment of arrival."
      plain: "I am nervous about getting off the bus alone."
      reply: "That first minute is the hardest part, and nothing has to be decided in it. You can stand still and get your bearings."
    masked:
      - "Finding a house is a small thing. <<I say blue gate to myself all day, and I see night coming with me still in the wrong street>>."
      - "An area and a gate is not much to go on. Your cousin can probably tell you more."
    asks:
      touts:
        want: "a way to get past touts at the station"
        terse: "How to handle touts at the station?"
        casual: "What about those men who swarm you at the station, grabbing for your bag?"
        formal: "How should I deal with touts at the bus station?"
        plain: "What do I do if men at the station grab for my bag?"
        reply: "Keep hold of your bag, say 'No thanks, I'm sorted' and go on walking. Anyone who tells you your destination is closed or has moved is selling something."
      dead_phone:
        want: "a backup in case my phone dies"
        terse: "What if my phone dies?"
        casual: "Everything's in my phone. What if it dies on the way?"
        formal: "What precaution should I take against my phone failing?"
        plain: "What if my phone dies on the way?"
        reply: "Carry your cousin's number on paper, in a different pocket from the phone. Almost any shopkeeper will make one call for you."
      money:
        want: "a safe way to carry money on the trip"
        terse: "Safest way to carry money?"
        casual: "Where do I keep my money so I'm not patting it every ten seconds?"
        formal: "How should I carry my money on the journey?"
        plain: "Where is the safest place to keep my money?"
        reply: "In three places: small change handy, the main sum under your clothes, and the fare home somewhere separate that you don't touch."
      hour:
        want: "the best time of day to arrive"
        terse: "Best time to arrive?"
        casual: "I could still swap buses. What's the best time of day to land somewhere strange?"
        formal: "At what time of day would it be best to arrive?"
        plain: "What is the best time of day to arrive in a new place?"
        reply: "Late morning, if there's a choice. The rush is over, the shops are open, and even a three-hour delay leaves you in daylight."
    closing:
      terse: "Okay. Ringing my cousin."
      casual: "Right, my cousin is about to be questioned very thoroughly."
      formal: "Thank you. I will speak to my cousin again."
      plain: "I will ask my cousin for better directions."
      reply: "By the journey home you'll probably be telling somebody else that it's easy."

  - id: travel.sold_out
    need: psychological
    where: [transit, outdoors]
    when: {hours: [7, 20]}
    emotion: disappointment
    label: the tickets that sold out after I had queued for two hours
    summary: Queued two hours for a ticket to a family reunion in {detail}, and they sold out.
    thought: Three people ahead. If only I had skipped breakfast.
    implicit: [comfort, spending]
    detail:
      from: other_city
      questions:
        - Which city did I queue two hours for a ticket to, only to find them sold out?
        - I queued two hours for nothing before a family reunion. Where was it being held?
    advice:
      - try doing the journey in two shorter legs
      - ask what time cancelled seats go back on sale
      - look for a seat a day earlier than planned
      - ask round the family for anyone driving that way
    opening:
      terse: "Queued two hours for a ticket to {detail}. Sold out. Family reunion."
      casual: "Two hours in the queue for a ticket to {detail}, and with three people left in front of me, down comes the shutter. Sold out. It's for a family reunion, the first time all the cousins will be in one place for years."
      formal: "I have just queued for two hours for a ticket to {detail}, where there is to be a family reunion, only to be told that none remain."
      plain: "I waited in line two hours for a ticket to {detail}, and they sold out just before my turn. All my cousins are meeting there for the first time in years."
      reply: "A hard way to end two hours on your feet. How long is there until the reunion?"
    follow:
      terse: "About a week."
      casual: "About a week, so it's not as if I left it to the last minute."
      formal: "It is roughly a week away."
      plain: "It is about a week from now."
      reply: "A week leaves room, and only one way of getting there has closed. Next, I'd {advice}."
    feeling:
      terse: "Really disappointed, after all that queuing."
      casual: "I'm so disappointed. In my head I was already there."
      formal: "I am bitterly disappointed, having come so close."
      plain: "I am so disappointed. I really want to be there."
      reply: "You'd had two hours to picture it, and near misses hurt most. The reunion itself isn't lost yet."
    masked:
      - "<<I have a present wrapped for each cousin, and now I will only see that day in their photos>>. A ticket is a small thing."
      - "You gave two hours to that line. A week leaves some time to find another way there."
    asks:
      tout:
        want: "to know whether to buy from a tout"
        terse: "Man outside has a ticket at double the price. Should I buy it?"
        casual: "There's a man outside who 'has a ticket', at double. Tempting. Should I?"
        formal: "A man outside is offering a ticket at twice the price. Should I accept?"
        plain: "A man outside is selling a ticket for double. Should I buy it?"
        reply: "I wouldn't. It may be forged, sold twice or in another name, and you would find out only when boarding, with him long gone."
      tell:
        want: "a way to tell the family I may not come"
        terse: "What do I tell the family?"
        casual: "What do I say to the family without setting off forty phone calls?"
        formal: "How should I let the family know of the difficulty?"
        plain: "How do I tell the family without upsetting everyone?"
        reply: "Tell one calm person: 'Tickets sold out, I'm trying other ways, and I'll know in three days.' Giving a date stops everybody asking."
      remote:
        want: "a way to take part from a distance"
        terse: "If I can't go, how to join in?"
        casual: "If I really can't get there, how can I still join in somehow?"
        formal: "If I cannot attend, how might I still take part?"
        plain: "If I can't go, how can I still take part?"
        reply: "Record a short greeting for them to play at the meal, then have someone carry the phone round afterwards. One at a time works better than a whole shouting room."
      return:
        want: "to know whether to secure the return first"
        terse: "Will the way back be full too?"
        casual: "If I do get there, am I going to be stuck for the way home too?"
        formal: "Is the return journey likely to be fully booked as well?"
        plain: "If I get there, will it be hard to get a ticket home?"
        reply: "Quite possibly, as crowds tend to go home together. Check before you set off, and look at midweek or very early departures, which fill last."
    closing:
      terse: "Not giving up yet."
      casual: "Okay, I'm not beaten. Those cousins aren't getting rid of me so easily."
      formal: "Thank you. I will not give up just yet."
      plain: "I will not give up. I want to see my cousins."
      reply: "Good. If you make it, you'll arrive with the best journey story in the room."

  - id: travel.sick_on_the_bends
    need: physical
    where: [transit]
    emotion: embarrassment
    label: making the whole bus stop because I was sick
    summary: Had to stop a full bus to be sick on a winding road, after eating {detail}.
    thought: Forty faces at the windows, all in a row.
    implicit: [evidence, comfort]
    detail:
      from: snack
      questions:
        - What had I eaten before I had to make the bus stop?
        - Which snack did I regret on that winding road?
    advice:
      - take a front seat and watch the road ahead
      - sit by an open window with your head held still
      - ask a pharmacist about a tablet to take beforehand
      - lean back with your eyes shut through the bends
    opening:
      terse: "Ate {detail} before a winding bus ride {when}. Had to stop the bus to be sick."
      casual: "Coming home {when} I had a big helping of {detail} and then got on a bus that took the bendy road. I had to shout for the driver to stop, and be sick in a ditch, with every window full of faces."
      formal: "I ate {detail} shortly before a bus journey on a winding road {when}, and had to ask the driver to stop so that I could be sick."
      plain: "I ate a lot of {detail} {when} and then took a bus home on a winding road. I had to stop the driver so I could vomit. Everyone watched."
      reply: "Calling out in time was the considerate option, grim as it was. Where were you sitting, and what were you doing?"
    follow:
      terse: "At the back, on my phone."
      casual: "Right at the back, watching things on my phone. Yes, I know."
      formal: "I was at the very back, looking at my phone."
      plain: "I was at the very back, looking at my phone."
      reply: "The back seat, a screen and a full stomach would make even a sailor sick. If you take that road again, put the phone away and {advice}."
    feeling:
      terse: "Embarrassed. Everyone watched."
      casual: "So embarrassing. A small child gave a running commentary."
      formal: "I was dreadfully embarrassed to have such an audience."
      plain: "It was embarrassing to have them all see me."
      reply: "It's miserable to be ill and on show at once. Several of them were probably glad of the stop for the same reason."
    masked:
      - "<<I rode the rest of the way with a cloth over my head, so the passengers would not remember my looks>>. That is how it goes on such roads."
      - "The back seat is the hardest place on a winding road. You did well to call out in time."
    asks:
      cause:
        want: "to understand what causes motion sickness"
        terse: "Why do bends make people sick?"
        casual: "Why should going round a corner have anything to do with my stomach?"
        formal: "Why does a winding road cause sickness?"
        plain: "Why does a winding road upset my stomach?"
        reply: "Your inner ear reports swinging about while your eyes report sitting still. The brain responds to that mismatch much as it would to poison."
      eat:
        want: "to know what to eat before a journey"
        terse: "Travel on an empty stomach instead?"
        casual: "Should I just not eat at all before a ride like that?"
        formal: "Would it be wiser to travel on an empty stomach?"
        plain: "Should I eat nothing before a ride like that?"
        reply: "Empty can be just as bad. Have something small, plain and dry an hour or so before, and sip water on the way."
      kit:
        want: "a list of things to carry just in case"
        terse: "What to carry just in case?"
        casual: "What should be in my pocket in case there's no ditch next time?"
        formal: "What should I carry with me as a precaution?"
        plain: "What should I carry in case I feel sick again?"
        reply: "Two bags checked for holes, a damp cloth, water for rinsing and a mint. Knowing they're within reach often helps in itself."
      aversion:
        want: "to know if I will enjoy that snack again"
        terse: "Can't face {detail} now. Will that last?"
        casual: "I can't even think about {detail} now. Is that for life?"
        formal: "I can no longer face {detail}. Is that likely to last?"
        plain: "I can't even think about {detail} now. Will that pass?"
        reply: "It usually fades in weeks or months. The brain blames the last thing eaten, so wait a while, then try a little on a day when you aren't travelling."
    closing:
      terse: "Thanks. Never again."
      casual: "Thanks. I'd like the next journey to be one nobody remembers."
      formal: "Thank you. I hope for a less eventful journey next time."
      plain: "Thank you. I hope the next trip is better."
      reply: "A few small changes usually make a big difference. Here's to a ride with no unscheduled stops."

  - id: travel.sight_closed
    need: environmental
    where: [transit, outdoors, venue]
    when: {hours: [8, 18]}
    emotion: disappointment
    label: the day trip to a sight that was shut for repairs
    summary: Travelled three hours to see the {detail} and found the place shut for repairs.
    thought: I saw about a tenth of it, through a hole in a fence.
    implicit: [technology, novelty]
    detail:
      values: [fort | fortress, caves | cave, palace, lighthouse, botanical garden | gardens | garden, museum]
      questions:
        - What had I travelled three hours to see when it was shut for repairs?
        - After three hours of travelling I found the place closed for repairs. What had I gone to see?
    advice:
      - ring a shop near the gate before setting out
      - look for visitors' photos posted that same week
      - ask the drivers on that route whether it's open
      - go only when you have a second sight lined up
    opening:
      terse: "Travelled three hours to see the {detail} {when}. Shut for repairs."
      casual: "Finally made the trip to see the {detail} {when}. Three hours there, food packed, good clothes on. And what I saw was a green fence, a padlock, and a watchman who said 'repairs' without opening his eyes."
      formal: "I travelled for three hours {when} in order to visit the {detail}, and found on arrival that the whole site was closed for repairs."
      plain: "I travelled three hours {when} to see the {detail}. When I got there, the gate was locked. The guard said it was closed for repairs."
      reply: "Six hours of travelling is a lot to pay for a closed gate. Would you try again?"
    follow:
      terse: "Maybe. Only if I know it's open."
      casual: "Maybe one day, but I'm not going all that way on hope again."
      formal: "Possibly, though not without some assurance beforehand."
      plain: "Maybe, but only if I know it is open."
      reply: "Sensible, since official reopening dates tend to slip. Next time, {advice}."
    feeling:
      terse: "Disappointed. Wanted to go for years."
      casual: "I'm so disappointed. I've wanted to see that place for years."
      formal: "It was a great disappointment, as I had long wished to go."
      plain: "I am disappointed. I have wanted to see it for years."
      reply: "Getting round to it was the hard part, and you'd done that. It's a real let-down to be stopped in the last ten steps."
    masked:
      - "I am all right about the trip. <<I have wanted to go inside for years, and all I got was a piece of it through the bars>>."
      - "Three hours each way is a big part of a day. Repairs do come to an end."
    asks:
      repairs:
        want: "to know how long such repairs usually take"
        terse: "How long do such repairs take?"
        casual: "How long do they usually keep a place like that shut?"
        formal: "How long do repairs to such sites generally last?"
        plain: "How long do such places stay closed for repairs?"
        reply: "Paths and railings take weeks, while structural work can run for years. Sites often reopen in sections, so it's worth asking how much can be seen."
      nearer:
        want: "a way to find an outing nearer home"
        terse: "How to find something nearer?"
        casual: "How do I find something worth seeing that isn't three hours off?"
        formal: "How might I find a worthwhile outing closer to home?"
        plain: "How can I find good places to see closer to home?"
        reply: "Ask three older people where they were taken as children, and where they bring visitors. Any place that's mentioned twice is worth the fare."
      salvage:
        want: "a way to rescue a trip that goes wrong"
        terse: "How to rescue a day like that?"
        casual: "I just turned round and came home. How could I have rescued the day?"
        formal: "How could such a day be salvaged on the spot?"
        plain: "I came straight home. What else could I have done there?"
        reply: "Eat first, then ask whoever served you where they would go with two free hours. Towns with one famous sight usually have a quieter one that locals prefer."
      watchman:
        want: "to know whether tipping my way in was an option"
        terse: "Should I have tipped my way in?"
        casual: "Should I have slipped somebody a little something for a quick peek?"
        formal: "Ought I to have offered a tip to be let in briefly?"
        plain: "Should I have paid the guard to let me look?"
        reply: "You did well not to. Closed sites have loose stone and open holes, and it could cost a guard his job. Asking for the best view from outside is free."
    closing:
      terse: "It'll still be there, I suppose."
      casual: "Ah well, it'll still be there. Thanks for listening to my fence review."
      formal: "Thank you. I suppose it will still be there."
      plain: "Thanks for listening. The place will still be there."
      reply: "It will, and in better condition. You also know the way now."

  - id: travel.puffy_ankles
    need: physical
    where: [transit]
    emotion: surprise
    label: my feet swelling up on the long ride home
    summary: Came home from {detail} with feet too swollen for shoes.
    thought: Those were not the feet I set out with.
    implicit: [evidence, comfort]
    detail:
      from: other_city
      questions:
        - Which city was I coming back from when my feet swelled up?
        - My shoes wouldn't go back on after a very long ride. Where had I set out from?
    advice:
      - get off and walk about at every single stop
      - pump your ankles thirty times each half hour
      - take an aisle seat and stretch your legs out often
      - keep the floor clear so your feet can move
    opening:
      terse: "Long ride back from {detail} {when}. Feet swelled, shoes wouldn't go on."
      casual: "Did you know feet can change size? I slipped my shoes off on the long ride back from {detail} {when}, and at the other end they wouldn't go on. I walked out of the station standing on the heels like slippers."
      formal: "During the long journey home from {detail} {when}, my feet swelled so much that I was unable to put my shoes back on at the end."
      plain: "I took off my shoes on the long ride back from {detail} {when}. At the end my feet were so swollen that I could not put them on."
      reply: "That's common after hours of sitting, but worth one check. Was it both feet equally, and has it gone down?"
    follow:
      terse: "Both. Back to normal now. No pain."
      casual: "Both the same, no pain, and they've shrunk back to normal since."
      formal: "Both were affected equally, without pain, and are now back to normal."
      plain: "Both were the same, with no pain. They are normal now."
      reply: "Then it was very likely just fluid pooling while you sat still. On the next long ride, {advice}."
    feeling:
      terse: "Really surprised my shoes wouldn't fit."
      casual: "I was so surprised I checked they were my shoes."
      formal: "It took me entirely by surprise."
      plain: "I was surprised. I thought I had the wrong shoes."
      reply: "It comes on so slowly that you notice nothing until your shoes won't go on. It catches plenty of people out."
    asks:
      clot:
        want: "the warning signs of a blood clot"
        terse: "When would swelling be serious?"
        casual: "I've heard about clots from sitting. How would I know the difference?"
        formal: "Which signs would suggest something more serious, such as a clot?"
        plain: "I heard sitting can cause blood clots. How would I know?"
        reply: "One calf that is swollen, painful or warm needs a doctor the same day, even weeks after travel. Sudden breathlessness or chest pain is an emergency."
      why:
        want: "to understand why sitting makes feet swell"
        terse: "Why does sitting do that?"
        casual: "All I did was sit! How does sitting inflate a person?"
        formal: "Why should merely sitting cause the feet to swell?"
        plain: "Why does sitting make feet swell?"
        reply: "Your calf muscles are the pump that sends blood back uphill. When they rest for hours, gravity wins and fluid seeps into the lowest place available."
      drink:
        want: "to know whether drinking less would help"
        terse: "Should I drink less on journeys?"
        casual: "If it's fluid, should I be drinking less on the way?"
        formal: "Would drinking less during a journey prevent it?"
        plain: "Should I drink less water on a long ride?"
        reply: "No, keep drinking normally, as going dry won't prevent it. Cutting down on salty travel snacks is more useful."
      shoes:
        want: "the best footwear for long journeys"
        terse: "Best shoes for long rides?"
        casual: "What should I have on my feet for a ride that long?"
        formal: "What footwear is best for a lengthy journey?"
        plain: "What shoes are best for a long ride?"
        reply: "Something with laces or straps you can let out as you go, and no socks that bite at the top. Loosen rather than remove them."
    closing:
      terse: "Good to know."
      casual: "Thanks. Nice to have my own feet back, I'd grown attached."
      formal: "Thank you. That is useful to know."
      plain: "Thank you. It is good to have my feet back to normal."
      reply: "If they ever swell without a journey to explain it, have that looked at. Otherwise, no harm done."

  - id: travel.family_courier
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    when: {hours: [7, 23]}
    emotion: annoyance
    label: the parcels relatives piled on me to deliver
    summary: Was loaded with relatives' parcels for a trip to {other_city}, including a {detail}.
    thought: I mentioned the trip to one person. One.
    implicit: [planning, directness]
    detail:
      values: [ceiling fan | fan, pressure cooker | cooker, wall clock | clock, rug | carpet, sewing machine, tricycle]
      questions:
        - What did my uncle add to the parcels my relatives wanted me to deliver?
        - Everyone brought parcels when they heard I was travelling. What did my uncle turn up with?
    advice:
      - announce one bag's worth of space and let them fight for it
      - have your uncle send his item as paid freight
      - accept only what will be collected at the station
      - take the small parcels and return the big one today
    opening:
      terse: "Going to {other_city}. Relatives keep bringing parcels to deliver. Uncle brought a {detail}."
      casual: "Word got out that I'm going to {other_city} and I have become the postal service. Parcels keep arriving at the door. My uncle has just left a {detail}, saying it's 'only small' and 'on my way'. It is neither."
      formal: "Since learning that I am going to {other_city}, my relatives have been bringing parcels for me to deliver. My uncle has now added a {detail}."
      plain: "My relatives heard I am going to {other_city}, and they keep bringing parcels for me to carry. My uncle just left a {detail}. It is not small."
      reply: "No trip stays secret from a family with things to send. How much can you really carry?"
    follow:
      terse: "Two bags. Pile's already four."
      casual: "Two bags, as I have two hands. The pile's at four and none of it's mine."
      formal: "I can manage two bags, and the pile would already fill four."
      plain: "I can carry two bags. They have already left enough for four."
      reply: "Then something has to stay, and it shouldn't be your own clothes. I would {advice}."
    feeling:
      terse: "Annoyed. Nobody asked."
      casual: "I'm annoyed because nobody asks. They just put it down and say thanks."
      formal: "What annoys me is that nobody thought to ask first."
      plain: "I am annoyed because nobody asks me first."
      reply: "A favour you weren't allowed to refuse feels like a chore. Each of them sees one parcel, and only you see the heap."
    masked:
      - "A few parcels are nothing. <<They treat me as the family donkey behind my back, and the next parcel stays out in the street>>."
      - "You have two hands and four bags. It is fair to choose what goes with you."
    asks:
      sealed:
        want: "to know whether to carry sealed parcels"
        terse: "One's sealed. Carry it?"
        casual: "One parcel's taped up like a mummy and nobody will say what's in it. Do I take it?"
        formal: "One parcel is sealed, with contents unknown. Should I carry it?"
        plain: "One parcel is taped shut and nobody says what is inside. Should I take it?"
        reply: "Only once you've seen inside, since you answer for whatever you carry. Say that you need to repack everything to fit, and open it in front of the sender."
      leak:
        want: "a way to pack jars so they don't leak"
        terse: "There are jars. How do I stop them leaking?"
        casual: "Naturally there are jars of something oily. How do I stop them getting into everything?"
        formal: "How should I pack jars so that they do not leak?"
        plain: "How do I pack jars of oily food so they don't leak?"
        reply: "Put plastic over each mouth before screwing the lid on, tape round it, and bag each separately. Stand them upright in the middle, padded with cloth."
      track:
        want: "a way to keep track of whose parcel is whose"
        terse: "How to track what goes to whom?"
        casual: "I've already forgotten which is for who. How do I keep it straight?"
        formal: "How can I keep track of which parcel is for whom?"
        plain: "How can I remember which parcel is for which person?"
        reply: "Mark each with the receiver's name and number, and photograph it. Send that photo to both ends, and let them chase each other."
      back:
        want: "a way to avoid parcels on the return trip"
        terse: "How do I avoid parcels on the way back?"
        casual: "They'll load me up for the way home too, won't they? How do I dodge that?"
        formal: "How can I avoid being similarly laden on my return?"
        plain: "How do I avoid carrying more things on the way home?"
        reply: "Mention on arrival that you have room for one small thing going back, first come first served. Leave any empty bag behind, or it will be filled."
    closing:
      terse: "Someone's at the door. Another parcel."
      casual: "Thanks. There's someone at the door, and I can hear them putting something down."
      formal: "Thank you. I believe another parcel has just arrived."
      plain: "Thanks. Someone is at the door with another parcel."
      reply: "A perfect chance to practise. Pack your own things first, before the space is spoken for."

  - id: travel.old_street_gone
    need: environmental
    who: {age: [28, 120]}
    where: [outdoors, visiting, transit]
    when: {hours: [8, 18]}
    emotion: sadness
    label: going back to a childhood holiday spot and finding it built over
    summary: Went back to a childhood holiday spot and found a {detail} in its place.
    thought: I could still point to where the tree was.
    implicit: [family_involvement, technology]
    detail:
      values: [petrol station | gas station | filling station, warehouse, car park | parking lot, bank, factory, hotel]
      questions:
        - What had been built on the spot where I spent childhood holidays?
        - I went back to the place of my childhood holidays. What stood there instead?
    advice:
      - draw a map of the place as you remember it
      - ask your cousins to dig out any old photographs
      - record yourself describing a walk through it
      - plant the same kind of tree somewhere you can visit
    opening:
      terse: "Went back {when} to where I spent childhood holidays. It's a {detail} now."
      casual: "Took a detour {when} to see the place where we cousins spent our holidays as children. There was a yard, a big tree, a wall we jumped off. I walked past it twice, because it's a {detail} now."
      formal: "I returned {when} to the place where I spent holidays as a child, and found that a {detail} has been built on the spot."
      plain: "I went {when} to see the place where my cousins and I spent our holidays as children. It had a yard and a big tree. Now it is a {detail}."
      reply: "It's strange to know the way perfectly and arrive somewhere else. Was anything left that you recognised?"
    follow:
      terse: "Only the road's curve. Even our tree's gone."
      casual: "Just the curve of the road. Even our tree has gone, and the cousins don't know yet."
      formal: "Only the curve of the road. Even our tree has been felled."
      plain: "Only the road. Even the tree is gone. My cousins don't know yet."
      reply: "Then the best record of it is now in a few heads, yours among them. While it's vivid, you could {advice}."
    feeling:
      terse: "Sadder than I expected."
      casual: "I've been so sad about it. I suppose I thought it was waiting for me."
      formal: "It has left me sadder than I would have predicted."
      plain: "I am sad. I thought it would always be there."
      reply: "As long as it stood, going back was possible. Losing that is a real loss, even after years of not going."
    asks:
      smaller:
        want: "to know why childhood places seem smaller"
        terse: "Why did it all look so small?"
        casual: "The whole plot looked tiny. How did so much ever fit in there?"
        formal: "Why did the place seem so much smaller than I remembered?"
        plain: "Why does the place look so small to me now?"
        reply: "You measured it with shorter legs, from a lower viewpoint. Memory also gives more room to places where a lot happened."
      tell:
        want: "to know whether to tell older relatives"
        terse: "Tell the older relatives or not?"
        casual: "Do I tell the older ones in the family, or let them keep it as it was?"
        formal: "Should I tell my older relatives what has become of it?"
        plain: "Should I tell the older people in my family?"
        reply: "Answer truthfully if they ask, but hold back any picture unless they want it. Starting with a memory of the place gives them something to add."
      people:
        want: "a way to trace the people who lived nearby"
        terse: "How to trace the old neighbours?"
        casual: "I wonder where the people next door went. Could I find out?"
        formal: "How might I trace the families who lived nearby?"
        plain: "How can I find the people who lived next door?"
        reply: "Try the oldest shop or place of worship in the area, with a family name and a nickname. Someone generally knows who went where."
      others:
        want: "to know whether to revisit other old places"
        terse: "Should I stop revisiting old places?"
        casual: "There are other places I meant to go back to. Better to leave them alone?"
        formal: "Would it be wiser not to revisit other places from my past?"
        plain: "Should I still go back to other places I remember?"
        reply: "Go, if they call to you, but ask ahead what has changed and take someone who remembers. It hurts most when the change takes you by surprise."
    closing:
      terse: "Thanks. It was a good place."
      casual: "Thanks. It really was a wonderful tree, you know."
      formal: "Thank you. I was fortunate to have known it."
      plain: "Thank you. It was a very good tree."
      reply: "You had it at the age when it could matter most, and no building on the site alters that."

  - id: travel.trip_with_friend
    need: psychological
    with: friend
    where: [home, cafe, outdoors]
    when: {hours: [8, 23]}
    emotion: excitement
    label: the two-day trip my friend and I finally booked
    summary: "Bought tickets with {name} for two days in {detail}, after talking about it for ages."
    thought: We have said 'one day' so often, and now it has a seat number.
    implicit: [planning, spending]
    appeals: {novelty: high}
    detail:
      from: other_city
      questions:
        - Which city did my friend and I finally buy tickets for?
        - With the tickets bought at last, where were my friend and I going for two days?
    advice:
      - each choose one thing that the other can't veto
      - take turns being in charge, a day each
      - plan the mornings and leave the afternoons empty
      - pick one district and explore only that
    opening:
      terse: "Two days in {detail} with {who}. Tickets finally bought!"
      casual: "It's happening! After saying 'we should go to {detail} one day' about four hundred times, {who} and I have gone and bought the tickets. Two whole days. I keep taking mine out to check it's real."
      formal: "After discussing it for a very long time, {who} and I have at last bought tickets to spend two days in {detail}."
      plain: "I am going to {detail} for two days with {who}. We talked about it for a long time, and now we have bought the tickets."
      reply: "Now that you have tickets, it's really happening. Do you and {name} want the same things from it?"
    follow:
      terse: "No. Our lists would fill a week."
      casual: "Not remotely! Put our two lists together and we'd need a week."
      formal: "Not entirely. Our combined wishes would fill a week."
      plain: "No. We would need a week to do it all."
      reply: "Two days can't hold that, and trying would wear you both out. To keep it friendly, {advice}."
    feeling:
      terse: "So excited that we're really going."
      casual: "I'm so excited I've half packed, and we don't go for ages."
      formal: "I am tremendously excited at the prospect."
      plain: "I am so excited that I have started packing already."
      reply: "Enjoy this stretch. Looking forward to a trip is a good share of its pleasure, and it costs nothing."
    asks:
      costs:
        want: "a fair way to share the costs"
        terse: "How do we split costs?"
        casual: "How do we handle money without doing sums over every cup of tea?"
        formal: "What is a fair way for us to share expenses?"
        plain: "What is an easy way to share the costs?"
        reply: "Put equal amounts in one purse for fares and meals, and keep shopping separate. Let whoever has less to spend set the size of the purse."
      pack:
        want: "a short packing list for two days"
        terse: "What to pack for two days?"
        casual: "Stop me packing for a month. What do two days really need?"
        formal: "What do I need to pack for only two days?"
        plain: "What do I need to pack for two days?"
        reply: "One change of clothes, something to sleep in, wash things, identification, a charger, any medicines, and shoes that you have already walked miles in."
      eat:
        want: "a way to find good cheap food there"
        terse: "How to find good cheap food there?"
        casual: "How do we find where the locals eat and skip the visitor traps?"
        formal: "How can we find good, inexpensive food while there?"
        plain: "How do we find the places where local people eat?"
        reply: "Walk five minutes away from any sight and look for a short menu and a crowd in work clothes. If someone is outside beckoning, keep going."
      keepsake:
        want: "an idea for a keepsake of the trip"
        terse: "Cheap keepsake idea?"
        casual: "I'd like us to bring back something better than a keyring. Ideas?"
        formal: "Could you suggest an inexpensive keepsake of the trip?"
        plain: "What is a good thing to bring back from the trip?"
        reply: "Buy each other an ordinary useful thing from a market there, a spoon or a comb. You'll handle it every day for years."
    closing:
      terse: "Telling {name} now."
      casual: "Perfect. I'm off to tell {name} all this as if I'd thought of it."
      formal: "Thank you. I will pass this on to {name}."
      plain: "Good. I will go and tell {name} all this."
      reply: "Have a wonderful time in {detail}. Whatever goes wrong will be the part you two quote for years."

  - id: travel.rest_stop
    need: physical
    where: [transit]
    emotion: disgust
    label: the dreadful toilet at the rest stop
    summary: Met an appalling rest-stop toilet on the way back from {detail}.
    thought: And there was a man outside charging for it.
    implicit: [spending, planning]
    detail:
      from: other_city
      questions:
        - Which city was I returning from when we stopped at that dreadful toilet?
        - Where had I been before the rest stop that turned my stomach?
    advice:
      - buy a drink at an eating place and use theirs
      - ask the driver at the start which stop is cleanest
      - try the nearest fuel station during the break
      - follow the families with children, who usually know
    opening:
      terse: "Rest-stop toilet coming back from {detail} {when}. Worst I've ever seen. No water."
      casual: "I need to tell somebody about the toilet at the rest stop on the way back from {detail} {when}. No water, no light, and a floor that held on to my shoes. I have seen things. And I paid to see them."
      formal: "On the way home from {detail} {when}, we halted at a rest stop whose toilet was the filthiest I have ever seen. There was not even water."
      plain: "I used the toilet at a rest stop on the way back from {detail} {when}. It was very dirty, with no water and no light. I even had to pay."
      reply: "You have my sympathy, and I won't ask for a fuller description. Will you be using that route again?"
    follow:
      terse: "Sooner or later, yes."
      casual: "Sooner or later I'll have to, and I'm never going in there again."
      formal: "I expect that I will have to, sooner or later."
      plain: "Yes, one day. But I will never use that toilet again."
      reply: "There's often a better one within a short walk of where the vehicles pull in. Next time, {advice}."
    feeling:
      terse: "Still disgusted when I think of it."
      casual: "I'm still disgusted. I've washed twice and I can smell it in my memory."
      formal: "I feel disgusted whenever I recall it."
      plain: "I still feel disgusted, and I have washed twice."
      reply: "Disgust is built to linger, so that you don't go back. It has made its point, and should fade soon."
    asks:
      catch:
        want: "to know what I could have caught"
        terse: "Could I have caught something?"
        casual: "What are the chances I've brought something home from in there?"
        formal: "Is it likely that I caught an infection there?"
        plain: "Could I get sick from that place?"
        reply: "The main risk is a stomach bug passed from hands to mouth, and most visits lead to nothing. See a health worker for fever, blood or diarrhoea that persists."
      kit:
        want: "a small hygiene kit for journeys"
        terse: "What hygiene stuff should I carry?"
        casual: "What should be in my bag so I'm never at their mercy again?"
        formal: "What should a small hygiene kit for travelling contain?"
        plain: "What should I carry with me for toilets like that?"
        reply: "A sliver of soap, a small bottle of water kept for washing, some tissue and a spare bag. A hole in the bottle cap makes a decent tap."
      hold:
        want: "to know whether holding on is harmful"
        terse: "Bad to just hold it?"
        casual: "Can I just not drink and hold on for the entire journey?"
        formal: "Would it be harmful simply to wait until I arrive?"
        plain: "Can I just drink nothing and hold it for the whole trip?"
        reply: "Waiting a while now and then is harmless, but going all day without drinking or passing urine invites headaches and infections. Sip steadily and go when you can."
      shoes:
        want: "a way to clean my shoes properly"
        terse: "How do I clean the shoes?"
        casual: "My shoes are still outside in disgrace. How do I make them wearable?"
        formal: "How should I clean the shoes that I was wearing?"
        plain: "How do I clean the shoes I wore in there?"
        reply: "Scrub the soles outdoors with soapy water and an old brush, away from anywhere food is handled. Let them dry right through, and wash your hands."
    closing:
      terse: "Let's never mention it again."
      casual: "Thank you. I feel cleaner for having told someone."
      formal: "Thank you. I will now try to forget it."
      plain: "Thank you. It helped to tell someone."
      reply: "One good thing comes of it: nearly every other toilet you meet will seem rather nice."

  - id: travel.parent_travelling
    need: physical
    with: parent
    with_age: [58, 95]
    where: [home, visiting]
    when: {hours: [7, 23]}
    emotion: caring
    label: my parent's plan to make a ten-hour journey alone
    summary: "Prepared {name} for a long journey alone to {detail}."
    thought: Somebody used to pack my bag and tell me not to talk to strangers.
    implicit: [technology, spending]
    detail:
      from: other_city
      questions:
        - Which city was my parent making that long journey alone to?
        - My parent was going to travel ten hours alone to see a friend. Where to?
    advice:
      - ask a family seated nearby to keep a friendly eye out
      - have a quiet word with the driver or attendant
      - agree on one phone call at the halfway stop
      - arrange for someone to be waiting right at the door
    opening:
      terse: "Seems {who} is going to {detail} alone, to see a friend. Ten hours."
      casual: "Guess who's decided to go to {detail} alone to visit an old friend? Yes, {who}. It's ten hours each way, and I've been informed that {he} was travelling before I was born. I just want it to go smoothly."
      formal: "To visit an old friend, {who} intends to travel alone to {detail}. The journey takes ten hours, and I would like it to go smoothly."
      plain: "Soon {who} is going to {detail} alone to visit an old friend. It takes ten hours each way. I hope {he} has an easy trip."
      reply: "A friend worth ten hours is a fine thing to have. Is {he} fairly steady on {his} feet?"
    follow:
      terse: "Mostly. Gets tired, and never asks for help."
      casual: "Mostly, but {he} gets tired, and would sooner walk there than ask for help."
      formal: "On the whole, though {he} tires and will never ask for assistance."
      plain: "Mostly, but {he} gets tired and never asks for help."
      reply: "Then have help in place that doesn't need asking for. With {his} agreement, {advice}."
    feeling:
      terse: "Just want {him} looked after."
      casual: "I just want to wrap {him} in a blanket and carry {him} there myself."
      formal: "I care very much that {he} should be comfortable."
      plain: "I just want to look after {him} and keep {him} safe."
      reply: "Helping {him} go, when it would be easier to talk {him} out of it, is a generous way of caring."
    asks:
      food:
        want: "ideas for food to pack for the journey"
        terse: "What food should I pack {him}?"
        casual: "What do I pack for {him} to eat that'll survive the trip?"
        formal: "What food would be suitable for {his} journey?"
        plain: "What food can I pack for {him} that will not spoil?"
        reply: "Plain bread, bananas and something dry to nibble, in packets that open easily. Two small bottles of water are easier to lift than one big one."
      medicines:
        want: "a way to handle medicines on the trip"
        terse: "What about any medicines?"
        casual: "If {he}'s taking any tablets along, what's the sensible way to pack them?"
        formal: "How should any medicines be packed for the trip?"
        plain: "If {he} takes medicine along, how should it be packed?"
        reply: "In the bag that stays on {his} lap, in their own packets, with three days' extra. Keep a photo of the labels on your phone."
      card:
        want: "to know what to put on an emergency card"
        terse: "What goes on an emergency card?"
        casual: "I want to tuck a card in {his} pocket, just in case. What goes on it?"
        formal: "What should I include on an emergency card for {him}?"
        plain: "I want to put a card in {his} pocket. What should it say?"
        reply: "{his} name, your number, the friend's number and address, and any conditions or allergies. Make it large and clear, and show {him} where it is."
      seat:
        want: "the most comfortable seat to book"
        terse: "Which seat is best for {him}?"
        casual: "If I get a choice of seat for {him}, which do I grab?"
        formal: "Which seat would be most comfortable for {him}?"
        plain: "Which seat is best for {him}?"
        reply: "On the aisle, near the door but not over the wheels, with no stairs to climb. A rolled shawl behind the lower back helps over ten hours."
    closing:
      terse: "Thanks. Will try not to fuss."
      casual: "Thanks. I'll do all that and try to look like I'm not fussing."
      formal: "Thank you. I will try to help without fussing."
      plain: "Thanks. I will do all that without making a fuss."
      reply: "When {he} rings, ask about the friend before the journey. That's the part {he} will want to tell."
