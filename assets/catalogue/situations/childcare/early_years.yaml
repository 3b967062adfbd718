situations:
  - id: childcare.back_teeth
    need: physical
    with: child
    with_age: [1, 2]
    where: [home]
    emotion: caring
    label: the new tooth that was hurting my child
    summary: Comforted {name}, who was teething and gnawing on a {detail}.
    thought: So small, and no way to tell me where it hurts.
    implicit: [tradition, evidence]
    detail:
      values: [spoon | wooden spoon, slipper | slippers, hairbrush | brush, towel, book | picture book, ladle]
      questions:
        - What was my child gnawing on while that tooth came through?
        - Which object did I say my teething toddler kept chewing?
    advice:
      - rub the gum gently with a clean finger
      - offer a cool, damp cloth to bite on
      - give a chilled solid teething ring
      - serve soft, cold food such as mashed fruit
    opening:
      terse: "{who} has a tooth coming. Grizzling, chewing a {detail}."
      casual: "Poor {who} has a tooth on the way and has been grizzling for ages. Right now {he} is sitting on the floor chewing a {detail} and looking at me as though I arranged all this."
      formal: "A new tooth is troubling {who}, who is very fretful and keeps chewing on a {detail}. I would like to ease things if I can."
      plain: "A new tooth is hurting {who}. {he} has been crying a lot and keeps chewing on a {detail}."
      reply: "Pressure eases a sore gum, which explains the chewing. Does {he} have a fever, and is {he} drinking normally?"
    follow:
      terse: "No fever. Drinking fine."
      casual: "No fever, and drinking plenty, though about half of it comes back as dribble."
      formal: "There is no fever, and {he} is drinking as much as usual."
      plain: "There is no fever, and {he} is drinking well."
      reply: "Good, that fits ordinary teething. Swap the {detail} for a cuddle and {advice}. A real fever would have some other cause and should be checked."
    feeling:
      terse: "Just want to look after the poor mite."
      casual: "It makes me feel so tender towards {him}. I'd take the sore gum myself if I could."
      formal: "I feel very protective, and I only want {him} to be comfortable."
      plain: "I care about {him} so much. I want to take the pain away."
      reply: "Being held by you does help. Small children settle faster in familiar arms, even while the ache is still there."
    asks:
      duration:
        want: to know how long one tooth takes to come through
        terse: "How many days of this?"
        casual: "Give me a number to cling to. How long does one tooth take?"
        formal: "For how long does a single tooth usually cause discomfort?"
        plain: "How many days does one tooth take to come?"
        reply: "Roughly a week, with the worst in the few days before it breaks the surface. The big back ones can drag on a little longer."
      rash:
        want: a way to protect a chin sore from dribble
        terse: "Chin's sore from dribble. Fix?"
        casual: "All that dribbling has made {his} chin sore. Anything I can put on it?"
        formal: "The dribbling has irritated {his} chin. How can I protect the skin?"
        plain: "{his} chin is always wet and now it is sore. What helps?"
        reply: "Pat it dry instead of wiping, then smear on a little plain petroleum jelly. Change wet tops promptly so the neck stays dry too."
      powders:
        want: to know whether teething powders are safe to use
        terse: "Are teething powders safe?"
        casual: "Someone told me to buy teething powder. Is that stuff all right?"
        formal: "Teething powders have been suggested to me. Are they safe?"
        plain: "Someone told me to buy teething powder. Is it safe?"
        reply: "Best left alone. There is little sign that they work, and some have contained lead or sedatives. A pharmacist can advise on pain relief for {his} weight."
      brushing:
        want: advice on brushing teeth while the gum is sore
        terse: "Keep brushing or skip it?"
        casual: "Do I still clean {his} teeth while this goes on? I'd like to keep my fingers."
        formal: "Should I continue to brush {his} teeth while the gum is sore?"
        plain: "Should I still clean {his} teeth while it hurts?"
        reply: "Keep going twice a day, with a soft brush and a smear of fluoride paste the size of a rice grain. Go lightly over the swollen part."
    closing:
      terse: "Off to get the {detail} back."
      casual: "Right, I have a {detail} to negotiate for. Wish me luck."
      formal: "Thank you. I will go and sit with {him} now."
      plain: "I will go and take the {detail} from {him} now."
      reply: "Have something else ready before you take it away. Toddlers accept a swap far better than a loss."

  - id: childcare.vegetable_standoff
    need: physical
    with: child
    with_age: [2, 8]
    where: [home]
    when: {hours: [11, 21]}
    emotion: annoyance
    label: the mealtime standoff over one vegetable
    summary: Sat through a standoff when {name} refused a meal with {detail} in it.
    thought: That was good food, and it was eaten happily last time.
    implicit: [cooking, directness]
    detail:
      values: [onion | onions, carrot | carrots, cabbage, aubergine | eggplant | brinjal, pumpkin, spinach]
      questions:
        - Which vegetable made my child refuse a whole plate of food?
        - What did my child spot in the meal that started our standoff?
    advice:
      - let the unwanted bits go on a side saucer
      - eat your own portion and talk about something else
      - hand over the job of serving everyone
      - start again with a much smaller helping
    opening:
      terse: "{who} spotted {detail} in the food. Refusing the whole plate."
      casual: "We have a standoff. {who} found one speck of {detail} in the food and has declared the entire plate ruined. Arms folded, lips sealed, twenty minutes and counting, while everything goes cold."
      formal: "Having noticed a little {detail} in our meal, {who} is refusing to eat any of it. We have been sitting here for twenty minutes."
      plain: "{who} saw a little {detail} in the food and now will not eat any of it. It has been twenty minutes and the food is getting cold."
      reply: "One ingredient can condemn a whole meal at that age. Has {he} eaten {detail} before without a fuss?"
    follow:
      terse: "Loads of times."
      casual: "Dozens of times! With second helpings, I might add."
      formal: "Yes, on many occasions, and with no complaint at all."
      plain: "Yes, many times. {he} even asked for more."
      reply: "Then this is probably about who decides. Take the contest out of it: {advice}, and end the meal calmly whatever gets eaten."
    feeling:
      terse: "So annoyed. Good food wasted."
      casual: "I'm properly annoyed. All that effort, and it gets inspected like a crime scene."
      formal: "I admit I am annoyed to see a perfectly good meal rejected."
      plain: "I am annoyed. I worked hard to cook that food."
      reply: "Anyone would be, watching it go cold. Cover the plate and put it somewhere cool, so that at least nothing is wasted."
    masked:
      - "It is only one meal. <<One more push of that plate, and that child can do the cooking in this home>>."
      - "Twenty minutes is a long time at one plate. A child who liked it before will usually come back to it."
    asks:
      hungry:
        want: to know whether one missed meal does any harm
        terse: "One missed meal, any harm?"
        casual: "If {he} eats nothing at all this time, is that going to hurt {him}?"
        formal: "Would missing this one meal do {him} any harm?"
        plain: "Will it harm {him} to miss this one meal?"
        reply: "Not for a child who is well and growing. Offer water, and food again at the next usual time. Appetite tends to even out over a week."
      bribe:
        want: an opinion on offering a treat as a bribe
        terse: "Bribe with {snack}?"
        casual: "I'm this close to promising {snack} in exchange for three bites. Terrible idea?"
        formal: "Would it be a mistake to offer {snack} as a reward for eating?"
        plain: "Should I promise {him} {snack} if {he} eats a little?"
        reply: "It may win today, but it teaches that the meal is the chore and the treat is the prize. Children often like the vegetable less afterwards."
      hide:
        want: to know whether hiding vegetables is worth doing
        terse: "Just hide it next time?"
        casual: "Should I mash it to nothing next time and keep a straight face?"
        formal: "Is it worthwhile to disguise vegetables in future meals?"
        plain: "Next time, should I mash it and hide it in the food?"
        reply: "Blending some in is fine, so long as you tell the truth if asked. Keep serving visible pieces as well, because familiarity is what wins in the end."
      warning:
        want: the signs that fussy eating needs a doctor
        terse: "When is fussiness a medical thing?"
        casual: "At what point does picky turn into something a doctor should hear about?"
        formal: "Which signs would suggest that fussy eating needs medical attention?"
        plain: "What signs mean a child who refuses food needs a doctor?"
        reply: "Losing weight, unusual tiredness, regular gagging or pain on swallowing, or a list of accepted foods that keeps shrinking. Any of those deserves a clinic visit."
    closing:
      terse: "Back to the table."
      casual: "Okay, going back in with my most boring face on."
      formal: "Thank you. I will return to the meal and keep my voice level."
      plain: "I will go back to {him} and stay calm."
      reply: "If a bite does go in, pretend you never saw it. Applause can start the whole thing again."

  - id: childcare.market_tantrum
    need: psychological
    with: child
    with_age: [2, 5]
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: embarrassment
    label: the tantrum in the middle of the market
    summary: Carried {name} out of the market after a tantrum over a {detail}.
    thought: Every one of those people thinks they could do it better.
    implicit: [planning, directness]
    detail:
      values: [balloon, whistle, toy drum | drum, lollipop | lolly, pinwheel | toy windmill, water pistol | water gun]
      questions:
        - What did my child want so badly at the market that it caused a tantrum?
        - My child lay down screaming among the stalls. What had I refused to buy?
    advice:
      - agree beforehand on the one thing you are buying
      - give the child something to carry and guard
      - go straight after a meal and a rest
      - turn the trip into a game of spotting colours
    opening:
      terse: "{who} lay down screaming in the market {when}. I wouldn't buy a {detail}."
      casual: "You should have seen {who} at the market {when}. I said no to a {detail} and down {he} went, flat on the ground, screaming like I was a kidnapper. People had to step around us."
      formal: "At the market {when}, I refused to buy {who} a {detail}. The result was a screaming fit on the ground, in front of everyone."
      plain: "I took {who} to the market {when} and said no to a {detail}. {he} lay on the ground and screamed in front of everyone."
      reply: "Children that age want things badly and can't yet calm themselves down. Did you end up buying it?"
    follow:
      terse: "No. Carried {him} out."
      casual: "Nope. Tucked {him} under one arm like a rolled mat and left."
      formal: "I did not. I picked {him} up and we left."
      plain: "No. I picked {him} up and we left."
      reply: "Then {he} learned that screaming buys nothing, so the hard part is done. For the next trip, {advice}."
    feeling:
      terse: "So embarrassed. Everyone stared."
      casual: "I've never been so embarrassed. One woman put her bags down to watch."
      formal: "I was deeply embarrassed to have so many people looking on."
      plain: "I was so embarrassed. People stopped to watch us."
      reply: "Most of that audience has carried a howling child out of somewhere. They were probably remembering it more than judging you."
    masked:
      - "It was only a few minutes. <<I keep thinking what kind of parent those sellers took me for, and I shop at the far end now>>."
      - "Many children do this at a market. You kept to your word and got you both home."
    asks:
      words:
        want: something to say in the middle of a tantrum
        terse: "What do I say mid-scream?"
        casual: "Is there anything worth saying while the screaming is going on, or am I wasting breath?"
        formal: "Which words are most useful while a tantrum is in progress?"
        plain: "What words should I use while {he} is screaming?"
        reply: "Very few, spoken low: 'You wanted it. The answer is no. I'm right here.' Explanations only go in once the crying has stopped."
      strangers:
        want: a reply for strangers who offer their opinions
        terse: "Comeback for strangers with opinions?"
        casual: "There's always some expert passing by. What can I say to get rid of them nicely?"
        formal: "How might I answer a stranger who comments on my parenting?"
        plain: "What can I say to strangers who tell me what to do?"
        reply: "'We're managing, thank you,' and turn back to your child. It is polite and gives them nothing to argue with."
      outgrow:
        want: to know at what age tantrums die down
        terse: "When do tantrums stop?"
        casual: "Please tell me they grow out of this. When, roughly?"
        formal: "At what age do such outbursts generally become less frequent?"
        plain: "At what age do children stop these tantrums?"
        reply: "They peak at about two or three and thin out by five or six, as words catch up with feelings. Tiredness can bring one back at any age."
      punish:
        want: to know whether a later punishment would help
        terse: "Should there be a punishment?"
        casual: "Should there be some consequence now, or has that ship sailed?"
        formal: "Would a punishment after the event serve any purpose?"
        plain: "Should I punish {him} for it now?"
        reply: "No. A child that young won't connect a late penalty with the market. Praising {him} the next time {he} accepts a no will teach far more."
    closing:
      terse: "Okay. We'll try again."
      casual: "Fine, we'll show our faces there again. Possibly by the other entrance."
      formal: "Thank you. I feel better prepared for our next outing."
      plain: "All right, I will take {him} there again."
      reply: "Make the first trip back a short one, so that you both come home with a success."

  - id: childcare.wall_mural
    need: environmental
    with: child
    with_age: [3, 7]
    where: [home]
    when: {hours: [8, 21]}
    emotion: amusement
    label: the picture my child drew on the wall
    summary: Found that {name} had drawn a huge {detail} on the wall in crayon.
    thought: I must not laugh until I am out of the room.
    implicit: [tidiness, eco]
    detail:
      values: [elephant, crocodile, giraffe, helicopter, octopus, tractor]
      questions:
        - What was my child's crayon drawing on the wall meant to be?
        - My child drew a huge picture on our wall. What did it show?
    advice:
      - dab on a paste of baking soda and water
      - work at it with warm water and washing-up soap
      - rub in a little plain white toothpaste
      - go over it lightly with a pencil eraser
    opening:
      terse: "{who} has crayoned a giant {detail} on the wall."
      casual: "Ten minutes of lovely silence, and now I know why. {who} has drawn a {detail} on the wall in crayon, as high as {he} can reach, and is giving me a guided tour of it."
      formal: "I have just found a very large {detail} drawn in crayon on our wall. The artist is {who}, who appears to expect congratulations."
      plain: "{who} has drawn a big {detail} on the wall with a crayon. Now {he} is showing it to me."
      reply: "An ambitious choice of subject, and of canvas. Is the wall painted, or is it bare?"
    follow:
      terse: "Painted. Pale, naturally."
      casual: "Painted, and nice and pale so the work really stands out."
      formal: "It is painted, unfortunately in a pale colour."
      plain: "It is painted, in a light colour."
      reply: "Crayon mostly sits on top of paint, so there is hope. Test a low corner first, then {advice}."
    feeling:
      terse: "Can't stop laughing. It has eyelashes."
      casual: "Trouble is, I find it hilarious. The {detail} has eyelashes. I keep having to turn away."
      formal: "I am far too amused to be stern. It has been given eyelashes."
      plain: "I think it is so funny. The {detail} even has eyelashes."
      reply: "Eyelashes show real commitment. Take a photo before anything else, since you will want it in fifteen years."
    asks:
      rule:
        want: a way to set the rule without discouraging drawing
        terse: "How to say no without crushing {him}?"
        casual: "How do I ban walls without putting {him} off drawing for life?"
        formal: "How can I forbid this without discouraging {him} from drawing?"
        plain: "How do I tell {him} to draw, but not on walls?"
        reply: "Separate the picture from the place: 'I like your {detail}. Walls are not for drawing.' Then show {him} straight away where drawing is allowed."
      surface:
        want: a cheap surface for very big drawings
        terse: "Cheap thing to draw big on?"
        casual: "Clearly a little page isn't enough. What's big and costs next to nothing?"
        formal: "Could you suggest an inexpensive surface for large drawings?"
        plain: "What is big and cheap for {him} to draw on?"
        reply: "A cardboard box opened out flat, which shops often give away. A wet brush on outdoor paving is good too, and it erases itself."
      help:
        want: to know whether the child should help clean up
        terse: "Make {him} help clean?"
        casual: "Should the artist be made to join the cleaning crew?"
        formal: "Is it reasonable to expect {him} to help with the cleaning?"
        plain: "Should {he} help me clean the wall?"
        reply: "Yes, for a few minutes with a damp rag. Keep the tone matter-of-fact: when we make a mess, we help put it right."
      hands:
        want: to know whether nibbled crayon is harmful
        terse: "One crayon's been bitten. Harmful?"
        casual: "Hmm, one of the crayons has tooth marks and no tip. Is that a problem?"
        formal: "The tip of one crayon has been bitten off. Could that be harmful?"
        plain: "I think {he} bit the end off a crayon. Is that dangerous?"
        reply: "A nibble of a children's wax crayon is rarely harmful. Rinse {his} mouth, and get help at once for coughing, trouble breathing or repeated vomiting."
    closing:
      terse: "Gallery's closing. Thanks."
      casual: "Right, the exhibition closes shortly. Thanks for the help!"
      formal: "Thank you. I will go and collect the crayons."
      plain: "Thank you. I will clean the wall soon."
      reply: "Look behind the door while you are there. Artists of that age often have an earlier work hidden somewhere."

  - id: childcare.nearly_swallowed
    need: environmental
    with: child
    with_age: [1, 3]
    where: [home]
    emotion: fear
    label: the thing my toddler nearly swallowed
    summary: Got a {detail} out of {name}'s mouth just in time.
    thought: If I had looked up five seconds later.
    implicit: [directness, detail]
    detail:
      values: [marble, bottle cap | bottle top, bead, screw, pebble | stone, pen lid | pen cap]
      questions:
        - What did I get out of my toddler's mouth just in time?
        - Which small object did my child almost swallow?
    advice:
      - crawl round each room at child height
      - keep a lidded tin up high for small things
      - sweep the play area before every playtime
      - fence off one corner that is always kept clear
    opening:
      terse: "{who} had a {detail} in {his} mouth {when}. Got it out just in time."
      casual: "We had a near thing {when}. I noticed {who} had gone quiet with one cheek sticking out, and there was a {detail} in there. Got it out, but I've no idea where it even came from."
      formal: "I found {who} with a {detail} in {his} mouth {when}. I managed to remove it in time, but I do not want it to happen again."
      plain: "{who} put a {detail} in {his} mouth {when}. I got it out in time. I do not know where it came from."
      reply: "Well spotted. Has there been any coughing, wheezing or trouble swallowing since then?"
    follow:
      terse: "None. Completely normal."
      casual: "Not a thing. Eating, shouting, and cross that I took it."
      formal: "None at all. I have watched closely and {he} is quite well."
      plain: "No, none of that. {he} is eating and playing as usual."
      reply: "Good. If any of those appear, get {him} seen straight away. To stop the next find reaching {his} mouth, {advice}."
    feeling:
      terse: "Still scared thinking about it."
      casual: "It frightened the life out of me. I keep seeing it go the other way."
      formal: "I was badly frightened, and the fear has not quite left me."
      plain: "I was so scared. I keep thinking of what could have happened."
      reply: "The mind replays a near miss for a while. Let the replay run to the real ending, where you noticed and acted."
    asks:
      choking:
        want: the first aid steps for a choking toddler
        terse: "If {he} ever chokes, what do I do?"
        casual: "Tell me exactly what to do if {he} ever really chokes."
        formal: "Please tell me the correct first aid for a choking toddler."
        plain: "What must I do if {he} ever chokes?"
        reply: "If {he} can cough, encourage it. If not, shout for emergency help, lean {him} forward, give five firm blows between the shoulder blades, then five abdominal thrusts, and repeat. If {he} goes limp, start CPR."
      size:
        want: a test for which objects are too small
        terse: "How small is too small?"
        casual: "Is there a quick way to tell if something's small enough to be dangerous?"
        formal: "How can I judge whether an object is dangerously small?"
        plain: "How can I tell if a thing is too small for {him}?"
        reply: "Make a ring with your thumb and forefinger. Anything that passes through, or has a part that could break off and pass through, stays out of reach."
      worst:
        want: to know which household items are most dangerous
        terse: "Worst things to swallow?"
        casual: "Which things around a house are the really bad ones to swallow?"
        formal: "Which household items are the most dangerous if swallowed?"
        plain: "Which things at home are the most dangerous to swallow?"
        reply: "Button batteries, magnets, medicines, kerosene and cleaning or pest chemicals. Even a suspicion means hospital at once, and never try to make a child vomit."
      food:
        want: advice on cutting food so it cannot choke
        terse: "Risky foods?"
        casual: "Now I'm eyeing {his} food as well. What should I be cutting up?"
        formal: "Are there foods that I should cut up or avoid?"
        plain: "Which foods should I cut up for {him}?"
        reply: "Quarter round fruit lengthways, cook hard vegetables until soft, and hold back whole nuts, popcorn and boiled sweets. Have {him} sit down to eat."
    closing:
      terse: "Starting now. Thanks."
      casual: "Okay. I'm going to get on with it while it's fresh in my head."
      formal: "Thank you. I will make the changes without delay."
      plain: "I will start on that right now."
      reply: "Tell anyone else who looks after {him} as well. Visitors' bags and pockets are a common source of small things."

  - id: childcare.jabs_due
    need: physical
    with: child
    with_age: [0, 1]
    where: [clinic]
    when: {hours: [8, 17]}
    emotion: nervousness
    label: the wait for my baby's injections
    summary: Waited with {name} for vaccinations, under a poster of a {detail}.
    thought: I am the one who has to hold that little leg still.
    implicit: [evidence, detail]
    detail:
      values: [lion, rabbit | bunny, penguin, rainbow, butterfly, panda]
      questions:
        - What was on the poster I stared at while waiting for my baby's jabs?
        - Which picture hung in the vaccination queue?
    advice:
      - give a feed while the needle goes in
      - hold the baby upright against your bare arms and chest
      - hum a familiar tune close to one ear
      - begin rocking the moment the needle is out
    opening:
      terse: "Queuing for jabs with {who}. Staring at a {detail} poster."
      casual: "Here we are in the vaccination queue, me and {who}, under a faded poster of a {detail}. Every few minutes a baby goes through that door happy and comes out furious. Three more and it's us."
      formal: "I am waiting at the clinic for {who} to be vaccinated. We are seated opposite a poster of a {detail}, and our turn is close."
      plain: "I am waiting with {who} for a vaccination, under a picture of a {detail}. The other babies come out crying. There are three more before us."
      reply: "The waiting is usually longer than the crying. How is {he} doing at the moment?"
    follow:
      terse: "Calm. Suspects nothing."
      casual: "Perfectly peaceful. Trusts me completely, which makes it worse."
      formal: "Quite content, having no idea what is coming."
      plain: "{he} is quiet and calm for now."
      reply: "Calm is the best way to go in. It takes only seconds, and it helps to {advice}."
    feeling:
      terse: "I'm the nervous one."
      casual: "I'm so nervous you'd think the needle was for me."
      formal: "I must confess that I am very nervous about it."
      plain: "I am very nervous about the needle."
      reply: "Plenty of parents are. Drop your shoulders and breathe out slowly, and feel free to look at {his} face instead of the needle."
    masked:
      - "<<I keep rolling the little sleeve up and down, and I nearly let the next mother go ahead of us>>. It is only an injection."
      - "You have brought your child for something that protects. The visit itself is usually very short."
    asks:
      after:
        want: to know which reactions are normal afterwards
        terse: "What's normal afterwards?"
        casual: "What should I expect later on, so I don't panic over nothing?"
        formal: "Which reactions are normal after a vaccination?"
        plain: "What is normal for a baby after the injection?"
        reply: "A sore spot, fussiness and mild fever for a day or two. Trouble breathing, facial swelling, a fit or floppiness needs emergency care. Ask the nurse what temperature should bring you back."
      several:
        want: reassurance about several vaccines in one visit
        terse: "Several at once, is that safe?"
        casual: "Some babies are getting more than one. Isn't that a lot for such a small body?"
        formal: "Is it safe for a baby to receive several vaccines together?"
        plain: "Is it safe for a baby to get several injections at once?"
        reply: "Yes, the combinations are well studied. Babies meet far more germs on an ordinary day, and giving them together means earlier protection and fewer visits."
      bath:
        want: to know whether bathing afterwards is allowed
        terse: "Can {he} have a bath after?"
        casual: "Can I still wash {him} afterwards, or does the spot need to stay dry?"
        formal: "May I bathe {him} as usual afterwards?"
        plain: "Can I wash {him} after the injection?"
        reply: "Yes, an ordinary gentle wash is fine. Avoid rubbing the spot, and don't put oils or herbs on it."
      card:
        want: a way to keep the vaccination record safe
        terse: "How do I not lose the card?"
        casual: "This vaccination card has to survive for years. Any tips?"
        formal: "What is the best way to safeguard the vaccination record?"
        plain: "How do I keep the vaccination card safe for years?"
        reply: "Photograph it after each visit and keep the original in a plastic sleeve. Before leaving, check that today's doses and the next date are written in."
    closing:
      terse: "They're calling us."
      casual: "Oh, that's our name. Here we go."
      formal: "We are being called in. Thank you for the company."
      plain: "They are calling us in now."
      reply: "Off you go. Mention any recent illness or past reaction to the nurse, and stay nearby for fifteen minutes afterwards."

  - id: childcare.settled_by_sound
    need: physical
    with: child
    with_age: [0, 1]
    where: [home]
    emotion: relief
    label: the odd sound that finally settled my baby
    summary: Ended a long bout of crying when {name} fell asleep to the sound of a {detail}.
    thought: Nobody move. Nobody even think loudly.
    implicit: [technology, self_reliance]
    detail:
      values: [fan, running tap | tap | faucet, sewing machine, broom | sweeping, kettle, passing train | train]
      questions:
        - Which sound finally sent my crying baby to sleep?
        - After two hours of crying, what did my baby nod off listening to?
    advice:
      - make a long, steady shushing noise yourself
      - dim the room at the very first yawn
      - walk slowly with the baby against your shoulder
      - pat the back in a slow, even rhythm
    opening:
      terse: "{who} cried two hours {when}. Then heard a {detail} and slept."
      casual: "Two solid hours of crying from {who} {when}. I tried feeding, changing, singing, begging. And what did it in the end? The sound of a {detail}. Out like a light, as if nothing had ever been wrong."
      formal: "After crying for two hours {when}, {who} fell asleep at the sound of a {detail}. Nothing that I tried had made any difference."
      plain: "{who} cried for two hours {when}, and nothing I did helped. Then {he} heard the sound of a {detail} and fell asleep."
      reply: "A dull, steady noise can switch off an overtired baby. Was {he} back to normal on waking, feeding well and with no fever?"
    follow:
      terse: "Yes, totally fine."
      casual: "Right as rain. Fed like a champion, no fever, no apology."
      formal: "Yes, {he} fed well and had no fever."
      plain: "Yes, {he} fed well and had no fever."
      reply: "Then tiredness is the likeliest cause. For times when there is no {detail} to call on, {advice}."
    feeling:
      terse: "The relief was enormous."
      casual: "I could have wept with relief. I just sat there listening to {him} breathe."
      formal: "I can hardly describe the relief when the crying stopped."
      plain: "I was so relieved when the crying stopped."
      reply: "Two hours of that wears through anybody. You stayed with it the whole way, and you earned the quiet."
    asks:
      limit:
        want: a plan for when I reach my own limit
        terse: "What if I can't take it next time?"
        casual: "I was near the end of my rope. What do I do if I get there?"
        formal: "What should I do if the crying becomes more than I can bear?"
        plain: "What should I do if I cannot bear the crying any more?"
        reply: "Lay {him} on {his} back somewhere safe, step away for five minutes and call someone. Crying briefly alone does no harm, but shaking a baby can be fatal."
      cry:
        want: to know which crying means illness
        terse: "Which crying means a doctor?"
        casual: "How would I tell a tired cry from a something's-wrong cry?"
        formal: "How can I recognise crying that needs medical attention?"
        plain: "How do I know if {he} is crying because {he} is sick?"
        reply: "Get help urgently for a weak or unusually shrill cry, or crying with fever, refused feeds, green vomit, fast breathing or floppiness. Trust your sense that something is different."
      spoil:
        want: to know whether so much holding spoils a baby
        terse: "Does holding spoil {him}?"
        casual: "People keep saying I'll spoil {him} with all the carrying. Will I?"
        formal: "Is there any truth in the idea that holding spoils a baby?"
        plain: "Will I spoil {him} if I carry {him} a lot?"
        reply: "No. Babies cry because they need something, and being comforted is how they gradually learn to calm down. Carry {him} as much as your arms allow."
      volume:
        want: to know how loud is safe for a baby's ears
        terse: "Can noise hurt {his} ears?"
        casual: "If background noise works so well, how loud is too loud for little ears?"
        formal: "At what level might background noise harm {his} hearing?"
        plain: "How loud can the sound be for a baby's ears?"
        reply: "Keep it softer than ordinary conversation, with the source a couple of metres away. If you have to raise your voice over it, it is too loud."
    closing:
      terse: "Thanks. Going to rest."
      casual: "Thanks. I owe that {detail} more than I can say."
      formal: "Thank you. I intend to rest whenever the chance comes."
      plain: "Thank you. I am glad the {detail} worked."
      reply: "Take any rest on offer, even twenty minutes. The chores can wait."

  - id: childcare.repeated_remark
    need: psychological
    with: child
    with_age: [3, 8]
    where: [home, visiting]
    emotion: embarrassment
    label: the private remark my child repeated to my aunt
    summary: Heard {name} tell a visiting aunt what had been said in private about her {detail}.
    thought: Word for word, and in my own voice too.
    implicit: [directness, family_involvement]
    detail:
      values: [singing, perfume | scent, snoring | snores, cooking, handbag | purse, haircut | hairstyle]
      questions:
        - What had I criticised about my aunt, in the remark my child passed on to her?
        - My child quoted me to a visiting aunt. What of hers was the quote about?
    advice:
      - ring her and apologise in one plain sentence
      - call round with something nice to eat
      - send a warm voice message owning the remark
      - invite her back and say sorry at the door
    opening:
      terse: "Aunt visited {when}. {who} repeated my rude private remark about her {detail}."
      casual: "My aunt came round {when}, and {who} marched up and repeated, word for word, the rude thing I'd said in private about her {detail}. Even did my voice. You could have heard an ant cross the floor."
      formal: "During a visit from my aunt {when}, {who} repeated an unkind comment that I had made in private about her {detail}, and named me as the source."
      plain: "I said something rude in private about my aunt's {detail}. She visited {when}, and {who} told her every word of it."
      reply: "Small children make flawless witnesses at the worst moments. How did your aunt take it?"
    follow:
      terse: "Went quiet. Left early."
      casual: "She said 'I see', went very quiet, and left well before she normally would."
      formal: "She became rather quiet and left earlier than planned."
      plain: "She went very quiet and left early."
      reply: "Then she was hurt, and saying nothing will only make it worse. I would {advice}, without blaming your child."
    feeling:
      terse: "Mortified that she heard it."
      casual: "I'm so embarrassed I could move to another country."
      formal: "I have seldom been so embarrassed in my own home."
      plain: "I am so embarrassed. I cannot face her."
      reply: "Nearly everyone says things at home that they would hate to hear quoted. You just happened to have a small reporter listening."
    masked:
      - "<<When my own words came out, I wanted to climb into the cupboard and stay there>>. I am fine about the visit."
      - "Children repeat things without knowing their weight. You and your aunt have many years behind you."
    asks:
      tact:
        want: a way to teach tact without teaching lying
        terse: "Teach tact without teaching lying?"
        casual: "How do I explain not repeating things, when I'm always telling {him} to be truthful?"
        formal: "How can I teach discretion without encouraging dishonesty?"
        plain: "How do I teach {him} to be honest but not repeat everything?"
        reply: "Try 'Some thoughts stay in our heads because they could hurt.' Add that {he} can always tell you anything, especially if someone says to keep a secret."
      trouble:
        want: to know whether the child deserves a telling-off
        terse: "Does {he} get told off?"
        casual: "Is it fair to tell {him} off when every word was mine?"
        formal: "Would it be fair to reprimand {him} for this?"
        plain: "Should I scold {him} for telling her?"
        reply: "No, {he} had no idea it was private. Saying 'I was unkind, and I'm going to put it right' gives {him} a better lesson."
      really:
        want: an answer in case my aunt asks if I meant it
        terse: "If she asks whether I meant it?"
        casual: "What on earth do I say if she asks me whether it's true?"
        formal: "How should I respond if she asks whether I meant it?"
        plain: "What do I say if she asks if I really said it?"
        reply: "Don't deny it. 'It was a careless grumble, and you matter far more to me than that' is true and saves you from discussing her {detail} again."
      listening:
        want: to know how much children take in from adult talk
        terse: "How much do they overhear?"
        casual: "I thought {he} was busy playing! How much are they taking in?"
        formal: "How much adult conversation does a young child absorb?"
        plain: "How much do small children hear when adults talk?"
        reply: "Far more than they show, and lowered voices attract them most. Assume anything said within earshot may be performed later, without its context."
    closing:
      terse: "Right. Time to grovel."
      casual: "Okay, off to eat my words. Thanks."
      formal: "Thank you. I will put it right with her soon."
      plain: "I will tell her I am sorry."
      reply: "Handled kindly, this could end up as a story she tells against you with great pleasure."

  - id: childcare.wet_bed_away
    need: physical
    with: child
    with_age: [4, 9]
    where: [visiting]
    when: {hours: [6, 12]}
    emotion: embarrassment
    label: the wet bed at my cousin's house
    summary: Had to tell a cousin that {name} had wet the bed and soaked a new {detail}.
    thought: Of all the beds in the world, it had to be that one.
    implicit: [directness, evidence]
    detail:
      values: [quilt | duvet | comforter, pillow, blanket, cushion, sleeping bag, rug]
      questions:
        - Which new thing of my cousin's got soaked when my child wet the bed?
        - My child had a night-time accident at my cousin's. What new item was soaked?
    advice:
      - pack a waterproof sheet of your own
      - fit in two toilet trips before sleep
      - move most drinks to earlier in the day
      - practise the route to the toilet before dark
    opening:
      terse: "{who} wet the bed at my cousin's {when}. Soaked her new {detail}."
      casual: "We stayed over at my cousin's and woke up {when} to find {who} had wet the bed, including a brand new {detail} she'd brought out specially. I had to go and announce it to the whole household."
      formal: "While we were guests of my cousin {when}, {who} wet the bed and soaked her new {detail}. I had to tell her in front of the whole household."
      plain: "We slept at my cousin's house, and {when} {who} wet the bed. My cousin's new {detail} got wet too. I had to tell the whole family."
      reply: "That happens to a great many children, particularly away from home. Is {he} usually dry at night?"
    follow:
      terse: "Mostly, yes."
      casual: "Mostly, yes. It was a late night and a strange room."
      formal: "On most nights, yes, so I had not expected it."
      plain: "Yes, most nights. {he} went to bed late in a strange room."
      reply: "Then deep sleep in an unfamiliar place is the likely cause. Next time you stay anywhere, {advice}."
    feeling:
      terse: "Really embarrassed in front of my cousin."
      casual: "I was so embarrassed, standing there with the wet bundle while everybody looked up."
      formal: "I felt acutely embarrassed, though I tried to hide it from {him}."
      plain: "I felt so embarrassed in front of them all."
      reply: "It is awkward as a guest, but it says nothing about your parenting. A sleeping bladder takes no instructions from anybody."
    masked:
      - "One wet bed does not matter. <<I have owned up in a whisper, and I had us out of that house before they all sat down to eat>>."
      - "A late night in a strange room can do that. Bedding washes, and most families have been through it."
    asks:
      comfort:
        want: words to reassure my child about the accident
        terse: "What do I tell {him}?"
        casual: "I don't want {him} feeling bad about it. What's a good thing to say?"
        formal: "How can I reassure {him} about what happened?"
        plain: "What can I say so {he} does not feel bad?"
        reply: "'Your body was too fast asleep to wake you. It happens to lots of children and you're not in trouble.' Then let the subject drop."
      smell:
        want: a method for getting the smell out of fabric
        terse: "How do I get the smell out?"
        casual: "I've offered to clean the {detail}. How do I get the smell out completely?"
        formal: "I have offered to clean the {detail}. How is the odour best removed?"
        plain: "How do I get the smell out of the {detail}?"
        reply: "Rinse in cold water, soak with a cup of white vinegar in the bucket, then wash with soap. Dry it right through, outdoors if possible."
      doctor:
        want: to know when bedwetting needs a doctor
        terse: "When does it need a doctor?"
        casual: "If it starts happening more, when should I get it looked at?"
        formal: "In what circumstances should bedwetting be seen by a doctor?"
        plain: "If it keeps happening, when should we see a doctor?"
        reply: "Go promptly for pain on passing urine, fever, great thirst or weight loss. Daytime wetting, constipation or a run of wet nights after months of dry ones is worth a visit too."
      teasing:
        want: a way to stop relatives teasing about it
        terse: "How to stop relatives teasing?"
        casual: "Somebody in that family is bound to make a joke of it. How do I head that off?"
        formal: "How can I prevent relatives from teasing {him} about it?"
        plain: "How do I stop my relatives from teasing {him}?"
        reply: "Ask your cousin privately to let it be forgotten. If someone jokes anyway, say 'We don't tease about that' in front of {him}, and change the subject."
    closing:
      terse: "Good. Moving on."
      casual: "Thanks. We might even accept another invitation some day."
      formal: "Thank you. I will treat the matter as closed."
      plain: "Thank you. Maybe we will visit them again."
      reply: "Do keep accepting invitations. One wet night is a poor reason for either of you to miss the fun."

  - id: childcare.homemade_toy_ignored
    need: environmental
    with: child
    with_age: [2, 7]
    where: [home]
    when: {hours: [8, 21]}
    emotion: disappointment
    label: the cardboard toy I built that got ignored
    summary: Built {name} a cardboard {detail}, which held attention for about a minute.
    thought: Three evenings of cutting, beaten by the offcuts.
    implicit: [eco, novelty]
    appeals: {self_reliance: high}
    detail:
      values: [castle | fort, rocket | spaceship, boat | ship, lorry | truck, aeroplane | plane | airplane, stove | cooker]
      questions:
        - What did I build out of cardboard for my child, who barely looked at it?
        - I spent three evenings making a toy that my child ignored. What was the toy?
    advice:
      - start playing with it yourself without a word
      - put it away and bring it out in a week
      - hide a familiar toy inside to be discovered
      - hand over some colours and ask for decoration
    opening:
      terse: "Built {who} a cardboard {detail}. Took three evenings. Ignored after one minute."
      casual: "Three evenings I spent making {who} a {detail} out of cardboard, with moving parts and everything. Just did the big unveiling. It got about one minute of polite attention and then {he} wandered off."
      formal: "I have just presented {who} with a cardboard {detail} that took me three evenings to build. It held {his} attention for about a minute."
      plain: "I spent three evenings making a cardboard {detail} for {who}. I just gave it to {him}. {he} looked at it for one minute and walked away."
      reply: "A tough audience for three evenings' work. What is {he} playing with instead?"
    follow:
      terse: "The leftover scraps."
      casual: "The offcuts. The bits I was about to throw away."
      formal: "The scraps that were left over from making it."
      plain: "The bits of cardboard that were left over."
      reply: "Scraps can be anything, which is their charm. New toys often catch on late, so {advice}."
    feeling:
      terse: "Disappointed, after all that work."
      casual: "I'm disappointed, I can't lie. I'd been looking forward to that little face for days."
      formal: "I am disappointed, as I had imagined a very different reception."
      plain: "I am disappointed. I thought {he} would be so pleased."
      reply: "You made it with a particular moment in mind, and the moment didn't come. {he} may still come to love it."
    masked:
      - "It is only cardboard. <<All through those evenings I pictured us playing with it until bedtime>>."
      - "Three evenings is a lot of care. Children often come round to a thing in their own time."
    asks:
      span:
        want: to know how long young children concentrate
        terse: "Is one minute a normal attention span?"
        casual: "Should {he} be able to stick with something longer than that?"
        formal: "How long can a young child be expected to concentrate?"
        plain: "How long should a child that age play with one thing?"
        reply: "A rough guide is two or three minutes per year of age, and only on things they chose. One quick dismissal tells you nothing worrying."
      sturdy:
        want: a way to make the cardboard last longer
        terse: "How to make it last?"
        casual: "In case it ever does get played with, how do I stop it collapsing?"
        formal: "How could I strengthen the cardboard against rough use?"
        plain: "How can I make the toy stronger?"
        reply: "Glue a second layer inside with its ridges running the other way, and tape the corners. Pull out any staples, and keep it off damp floors."
      quick:
        want: ideas for playthings that take no making
        terse: "Toys that take no work?"
        casual: "Lesson learned. What entertains a child and takes me thirty seconds to set up?"
        formal: "Could you suggest playthings that require no construction at all?"
        plain: "What game can I set up for {him} very quickly?"
        reply: "Pots with lids to match, a sheet over two chairs, or rolled socks to throw into a basket. Things with no fixed purpose last longest."
      store:
        want: a way to store toys in a small space
        terse: "Where do I keep all this stuff?"
        casual: "We haven't got room for all these creations. How do people store them?"
        formal: "How can playthings be stored when space is limited?"
        plain: "We have little room. Where do I keep all these toys?"
        reply: "Allow one basket for small things and one big item at a time. Slit large cardboard along a corner so that it folds flat behind the furniture."
    closing:
      terse: "Fine. The {detail} can wait."
      casual: "Okay. The {detail} and I will bide our time."
      formal: "Thank you. I will give it a little longer."
      plain: "I will keep the {detail} and wait."
      reply: "Hang on to the scraps too. They are clearly a hit already."
