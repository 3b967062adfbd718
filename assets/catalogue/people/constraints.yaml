constraints:
  - id: allergy
    aversion: true
    who: {diet: [meat]}
    domains: [dining, sport_health, travel]
    share: 0.2
    implied:
      peanuts:
        - ["An aunt still tells how I swelled up at a wedding when I was six. <<One peanut closes my throat to this day>>, and she performs it with gestures.", "At least her performance keeps everybody informed. If your throat ever starts tightening, use adrenaline if you have it and get emergency help at once."]
        - ["Quizzed the biscuit seller, as ever. <<Peanuts put me in hospital>>.", "A seller can survive some questioning. Shared scoops and trays are worth a question too, since traces travel easily."]
        - ["The man beside me kindly held out his bag and I leapt back as if it were alight. <<Peanuts have always made my lips balloon>>. Poor man.", "A moment's puzzlement for him is a small price. Saying it's medical usually clears things up, with no offence taken."]
      shellfish:
        - ["My only memory of the seaside is the clinic ceiling. <<Shellfish makes my throat swell shut, and always will>>, the doctor said. I'm told the beach was lovely.", "What a way to miss the beach. Any hint of that swelling is an emergency, so make sure whoever is with you knows it."]
        - ["<<Shrimp has always brought me out in hives>>. Smells wonderful, unfairly.", "Very unfair. Even the vapour can affect some people, so admire it from a distance, and treat any wheezing as an emergency."]
        - ["A cousin has my name saved with a warning after it, ever since the night we learned that <<any shellfish has me fighting for breath>>.", "That's a cousin worth having. Shared frying oil is the trap people tend to forget, so it could go in the warning too."]
      sesame:
        - ["Who decided that every bun needs decorating? <<A few sesame seeds and my face puffs up>>, so I've spent my life inspecting crusts like a customs officer.", "Brushing them off isn't enough either, so the inspection is justified. Any trouble breathing along with the puffing needs emergency help."]
        - ["<<Sesame has made me wheeze since childhood>>. Why's it in everything?", "It's cheap and tasty, unfortunately. The oil counts too, and wheezing after eating should always be treated as an emergency."]
        - ["An uncle thought a tiny bit wouldn't count, and spent that night beside my hospital bed. <<Sesame does that to me every time>>. He now guards my plate.", "He learned it thoroughly, at least. Tiny amounts do count, and a second pair of eyes is a real help."]
      kiwi:
        - ["Somebody once brought me a get-well basket that landed me on the ward. <<Kiwi swells my tongue until I can't speak>>, and always has.", "That basket rather missed its purpose. A swelling tongue is always an emergency, and even a trace on a shared knife can set it off."]
        - ["<<Kiwis always close my throat up>>. Such harmless-looking things, too.", "They are a well-known culprit despite appearances. Mixed juices can hide them, and any tightening calls for emergency help at once."]
        - ["The juice man now washes his whole machine when he sees me. He's seen that <<a trace of kiwi covers me in welts>>, and never wants to again.", "He's doing exactly the right thing. If welts ever appear with dizziness or trouble breathing, get emergency help immediately."]
    requests:
      - wordings:
          - "My hosts have sent four ideas for lunch. Which should I ask them to drop?"
          - "Four dishes are on offer at a party. Which had I better leave alone?"
          - "I can strike one item off a set menu. Which should it be?"
        options:
          peanuts: [Chicken skewers with satay sauce, Groundnut stew over steamed rice]
          shellfish: [Prawn curry over steamed rice, Crab cakes with lemon wedges]
          sesame: [Roast cauliflower with tahini sauce, Hummus with warm flat bread]
          kiwi: [Chicken with Chinese gooseberry glaze, Salad with Chinese gooseberry slices]
      - wordings:
          - "A traveller has come home with four edible presents. Which should I pass to another person?"
          - "There are four jars in a hamper I was given. Which should I give away?"
          - "Which of these four gifts for the kitchen is no good to me?"
        options:
          peanuts: [A jar of satay marinade, A jar of groundnut spread]
          shellfish: [A jar of prawn pickle, A jar of lobster paste]
          sesame: [A jar of creamy tahini, A jar of gingelly pickle]
          kiwi: [A jar of Chinese gooseberry jam, A jar of Chinese gooseberry purée]
      - wordings:
          - "Four stalls at a fair are handing out samples. Which should I walk past?"
          - "I've been asked to judge one of four entries at a cookery contest. Which should I refuse?"
          - "A new cafe lists four specials. Which would be a mistake for me?"
        options:
          peanuts: [Tofu in a satay dressing, Sweet brittle with whole groundnuts]
          shellfish: [Crayfish in a tomato broth, Soft dumplings filled with crab]
          sesame: [Aubergine in a tahini dressing, Carrot sticks dipped in hummus]
          kiwi: [A sorbet of Chinese gooseberries, A chilled Chinese gooseberry smoothie]
  - id: fear
    aversion: true
    domains: [travel, entertainment, mental_health]
    share: 0.35
    implied:
      heights:
        - ["They still talk about the time I had to be coaxed off a ladder, from the third rung. <<Being high up has always turned my legs to water>>.", "The third rung feels very different to the person on it. You can always be the one who holds the ladder steady."]
        - ["<<I've never dared look over a balcony>>. Am I missing much?", "Mostly the tops of people's heads, so you're missing little. Keeping back by the wall is perfectly respectable."]
        - ["A cousin moved to the ninth floor, and I visit with my back pressed to the inner wall. <<Any long drop makes me freeze>>, ever since I was small.", "Visiting at all shows real affection. Asking for the curtains to be drawn might help you relax while you're there."]
      enclosed spaces:
        - ["Got shut in a cupboard during a game when I was five, and <<I still panic anywhere cramped with no way out>>. I won the game, apparently.", "A costly victory. That sort of fright can last for decades, and knowing where the exit is often takes the edge off."]
        - ["<<Lifts always make me feel the walls are closing in>>.", "Plenty of people feel that. When you must use one, standing by the buttons and breathing out slowly can help."]
        - ["People think I leave doors ajar out of carelessness. The truth is that <<being shut in somewhere tight has always terrified me>>, even for a minute.", "A few inches of gap is a cheap remedy. Most people would stop closing them if they knew the reason."]
      snakes:
        - ["Screamed at a coil of rope, in front of witnesses. <<Snakes have terrified me all my life>>, and I'm not waiting around to check.", "The brain is built to jump first and identify later. The witnesses would have done the same on a worse day."]
        - ["<<Even a picture of a snake always sets me shaking>>.", "It's among the commonest terrors there are, and pictures can trigger it well enough. Scrolling on quickly is allowed."]
        - ["An uncle pins two pages of his wildlife book together before I come, because <<I've never been able to look at anything that slithers>>.", "That's a thoughtful bit of censorship. It leaves you the whole rest of the animal kingdom to enjoy in peace."]
      spiders:
        - ["Once gave up my bed for two nights to something the size of a lentil. <<Spiders have always sent me running>>, and it looked settled.", "It probably never knew it had won. A brave ally with a cup and a piece of card can move the next one outside for you."]
        - ["<<Spiders have petrified me since childhood>>. Why so many legs?", "Eight is simply what they inherited from their ancestors. The sudden scuttle is what most people find worst."]
        - ["My cousin knows one particular shriek of mine and arrives with a broom, no questions asked. <<I've never managed to stay near a spider>>.", "That's an efficient emergency service. Keeping the corners dusted should mean fewer call-outs for your cousin."]
    requests:
      - wordings:
          - "A neighbour has offered four outings. Which should I decline?"
          - "Our group is voting on four excursions. Which should I vote against?"
          - "I can have a ticket to one of four attractions. Which would be wasted on me?"
        options:
          heights: [The viewing deck of a television tower, The glass skywalk across a famous gorge]
          enclosed spaces: [The narrow tunnels of an old mine, The inside of a retired navy submarine]
          snakes: [The python house at a city zoo, The cobra keeper's talk at a sanctuary]
          spiders: [The tarantula house at a city zoo, The live arachnid gallery at a museum]
      - wordings:
          - "Volunteers are wanted for four tasks at a nature park. Which should I avoid?"
          - "A museum needs a hand with four jobs. Which is wrong for me?"
          - "I can swap one of four duties at an open weekend. Which should go?"
        options:
          heights: [Greeting guests on the treetop walkway, Stamping tickets atop the lookout tower]
          enclosed spaces: [Greeting guests in the underground passage, Stamping tickets inside the windowless booth]
          snakes: [Greeting guests beside the boa tank, Handing out leaflets by the vipers]
          spiders: [Greeting guests beside the tarantula tank, Handing out leaflets by the orb-weavers]
      - wordings:
          - "A photographer suggests four settings for my portrait. Which should I rule out?"
          - "There are four photo spots at a fair. Which should I skip?"
          - "Friends want a group photo in one of four places. Which should I object to?"
        options:
          heights: [On the rooftop of a skyscraper, On a ledge above a canyon]
          enclosed spaces: [In a tiny chamber of a cave, In a sealed replica escape capsule]
          snakes: [Beside a handler with a python, Beside a charmer and his cobra]
          spiders: [Beside a handler with a tarantula, Under a canopy of inhabited cobwebs]
  - id: weak_joint
    domains: [sport_health, home, elder_care]
    share: 0.35
    implied:
      knee:
        - ["Fell off a wall at twelve, showing off, and <<my right knee has never bent properly since>>. The person I was impressing had already gone home.", "A lasting souvenir of a performance nobody saw. Strong thigh muscles take some of the strain, if a clinic can show you how."]
        - ["<<This knee's been giving way for years>>. Clicks like a gate.", "Clicking alone is usually harmless, but giving way is worth getting examined, even after years. A support may steady it."]
        - ["At gatherings somebody always fetches me a chair unasked. They all know that <<if my bad knee folds, it won't unfold>>, and nobody fancies lifting me.", "Kindness and self-interest make a dependable team. A higher seat is the easiest sort to get out of again."]
      shoulder:
        - ["Everything I own lives on the lower shelves, since <<my shoulder hasn't let me lift that arm for years>>. The top one is a mystery to me.", "Arranging the place around it is sensible. Old stiffness can sometimes still be improved, should you ever get it examined."]
        - ["<<My shoulder pops out whenever I reach up>>. Old injury.", "Once it has happened it tends to recur. A physiotherapist can teach ways to stabilise it, even long afterwards."]
        - ["Getting into a shirt is a whole procedure, bad side first. <<That shoulder never healed after a childhood fall>>, and it won't go past halfway.", "Bad side in first and out last is just what nurses teach. Anything that opens down the front makes it easier."]
      thumbs:
        - ["Had to ask a passing schoolboy to open my bottle. <<My thumb joints have been weak and sore for years>>, and he was unbearably gracious about it.", "He'll have enjoyed that all the way home. A damp towel round the lid means using less force."]
        - ["<<Pinching anything has always hurt my thumbs>>. Buttons are the enemy.", "A button hook is a cheap ally, and thickening handles with tape spares those joints in plenty of other ways."]
        - ["Caught a ball badly as a teenager, quite spectacularly, and <<my thumbs have never gripped properly since>>. I did hold on to the ball.", "At least you made the catch. Using your palms where you can takes the strain off, and a splint helps some people."]
      jaw:
        - ["Yawned at a wedding once and couldn't shut my mouth until the speeches ended. <<My jaw has locked easily ever since>>, so I yawn very cautiously.", "A fist under the chin keeps a yawn modest. A dentist is the person to ask if it starts happening more."]
        - ["<<My jaw joint's been bad for years>>. I dunk all my food to soften it.", "Dunking is sound practice. Smaller mouthfuls and a warm cloth on the side of the face can also ease it."]
        - ["People across the room can hear me click at mealtimes. <<Any hard use makes my jaw ache for days>>, thanks to an elbow in the face at fifteen.", "That elbow has a lot to answer for. Letting your mouth rest slightly slack between meals gives the joint a break."]
    requests:
      - wordings:
          - "There are four contests at a village fair. Which should I sit out?"
          - "Friends want to enter me in one of four party games. Which should I refuse?"
          - "Our street is having a fun afternoon with four events. Which is a poor idea for me?"
        options:
          knee: [The longest squat contest, The hopping race on one leg]
          shoulder: [The overarm throwing contest, The longest hang from a bar]
          thumbs: [The clothes-peg squeezing contest, The fastest marble flicking game]
          jaw: [The toffee chewing contest, The biggest bubblegum bubble game]
      - wordings:
          - "Four chores are being shared out before a celebration. Which should I leave to others?"
          - "A neighbour needs one of four favours. Which shouldn't I offer?"
          - "I'm lending a hand at a community kitchen. Which of four tasks should I pass on?"
        options:
          knee: [Crouching to watch the low oven, Squatting to rinse the vegetables]
          shoulder: [Hanging garlands above the doorway, Dusting the ceiling fans overhead]
          thumbs: [Snipping thick card with scissors, Shelling a bowl of pistachios]
          jaw: [Chewing samples of the sugarcane, Biting the crusty loaves to test them]
      - wordings:
          - "An amateur play has four small parts left. Which should I decline?"
          - "I've been offered four roles in a comic sketch. Which wouldn't suit me?"
          - "A student filming a short story needs an extra. Which of four roles should I avoid?"
        options:
          knee: [A servant who curtsies deeply throughout, A gardener who stays crouched throughout]
          shoulder: [A statue with a torch raised overhead, A porter steadying a basket overhead]
          thumbs: [A barber who snips scissors throughout, A clerk who squeezes a stapler throughout]
          jaw: [A guard who chews gum throughout, A guest who gnaws sugarcane throughout]
  - id: taken_hours
    domains: [work, elder_care, relationships]
    share: 0.3
    implied:
      early morning:
        - ["An old aunt won't take her tablets from anyone else, so <<the start of every morning belongs to her>>. She counts them after me, too.", "Trusted and audited at once. A routine that steady is probably doing her as much good as the tablets."]
        - ["<<Breakfast time's never free: I always see to my uncle>>.", "That's a real commitment. He gets to begin each day with a familiar face, which counts for a great deal."]
        - ["Years ago I promised to help an elderly widower get up and dressed, and <<I've been there early every morning since>>. He still criticises my buttoning.", "After so long, the criticism is probably his way of saying hello. That's a promise handsomely kept."]
      midday:
        - ["A housebound aunt expects her food on the dot, so <<I'm at her side every single lunchtime>>. If I'm late she asks whether I got married on the way.", "She has kept her wit sharp, at any rate. The company probably matters to her as much as the food."]
        - ["<<Midday's never free: I always feed my old uncle then>>.", "That's a steady kindness. Older people often eat much better when there's somebody sitting there with them."]
        - ["People have stopped inviting me to lunch, as <<I always spend the middle of the day with a blind elder>>. I get better gossip there anyway.", "Older people often do have the best stories. It seems to be an arrangement that does you both good."]
      late afternoon:
        - ["An old uncle likes to be taken round the lane as the shadows lengthen, so <<every late afternoon of mine is spoken for>>. We inspect the same wall daily.", "Somebody has to keep an eye on that wall. Regular walks like those do a lot to keep him on his feet."]
        - ["<<Late afternoons I always sit with my aunt>>. No exceptions allowed.", "She runs a strict establishment. A visit that can be counted on gives her something to look forward to."]
        - ["The woman who nurses my old aunt needs a break, so <<I take over towards the end of every afternoon>>. Three years, and I've not missed once.", "That's a remarkable record. A dependable break is often what lets a carer keep going, so you're helping two people."]
      late evening:
        - ["An old aunt won't settle unless I've checked her bolts and her pillows, so <<after supper I'm always at hers until she sleeps>>. The bolts are always fine.", "It's the checking she needs, more than the bolts. Being able to drop off feeling safe is a great gift."]
        - ["<<Late evenings are never free: I put my uncle to bed>>.", "That's faithful work. A clear path and a small light left on will help if he gets up afterwards."]
        - ["I haven't seen the end of a party in years, because <<every night I go and help an elderly widower to bed>>. He asks what I missed.", "Mostly the stacking of chairs, you can tell him. He's lucky to have someone who turns up so reliably."]
    requests:
      - wordings:
          - "The dentist has offered four appointments. Which should I decline?"
          - "A clinic can fit me in at four different points next week. Which is no use?"
          - "An office has given me a choice of four slots to fetch a document. Which can't I make?"
        options:
          early morning: ["7.00 to 7.30 am", "7.30 to 8.00 am"]
          midday: ["12.15 to 12.45 pm", "12.30 to 1.00 pm"]
          late afternoon: ["4.30 to 5.00 pm", "4.45 to 5.15 pm"]
          late evening: ["8.45 to 9.15 pm", "9.00 to 9.30 pm"]
      - wordings:
          - "A short first-aid course is held in four groups. Which should I rule out?"
          - "I'm signing up for a weekly class with four sessions to choose from. Which wouldn't suit me?"
          - "Which of these four practice groups would I be unable to attend?"
        options:
          early morning: [The group meeting at 7 am, The group meeting at 7.30 am]
          midday: [The group meeting at 12 noon, The group meeting at 12.30 pm]
          late afternoon: [The group meeting at 4.30 pm, The group meeting at 5 pm]
          late evening: [The group meeting at 9 pm, The group meeting at 9.30 pm]
      - wordings:
          - "A parcel has to be signed for in person at the depot. Which of four windows should I reject?"
          - "A repairer wants me present at the workshop and suggests four options. Which should I refuse?"
          - "I'm wanted to cover a stall for a short spell. Which of four shifts is impossible for me?"
        options:
          early morning: [Between 7 and 8 am, Between 6.45 and 7.45 am]
          midday: [Between 12 and 1 pm, Between 12.30 and 1.30 pm]
          late afternoon: [Between 4 and 5 pm, Between 4.30 and 5.30 pm]
          late evening: [Between 9 and 10 pm, Between 8.30 and 9.30 pm]
  - id: taken_weekday
    domains: [relationships, elder_care, work]
    share: 0.3
    implied:
      Monday:
        - ["My great-aunt owns no calendar, since <<every spare minute of my Mondays goes to her>>. When I appear, she knows the week has begun.", "So you're her calendar. Being that dependable is among the nicest things one can do for an old person."]
        - ["<<Mondays are never free; I always do my uncle's errands>>.", "He's fortunate to have you. A running list by his door would catch the things he remembers just as you leave."]
        - ["Missed a wedding feast once because <<my Mondays are promised for good to an old widower>>. He was so touched that he let me have the better chair.", "The better chair is high recognition. Giving up a feast showed him that you really meant your promise."]
      Tuesday:
        - ["An old uncle saves up his complaints all week, because <<I spend every Tuesday with him, without fail>>. He has started numbering them so that none get lost.", "An orderly man. Having somebody to deliver them to probably makes the rest of his week much lighter."]
        - ["<<Tuesdays always belong to my housebound aunt>>. Nothing else gets in.", "A protected visit like that gives her week a landmark, and saves you both from ever having to arrange it."]
        - ["Even my most forgetful cousin has learned that <<nobody can ever have me on a Tuesday>>. It's been my turn with our great-aunt for six years.", "Six years is enough to teach any cousin. Your great-aunt has had about three hundred visits out of it."]
      Thursday:
        - ["The clinic staff think I work there, since <<every Thursday goes on taking my old aunt for treatment>>. Someone asked me where the spare sheets were, and I knew.", "You've earned a badge. Having the same companion each time is a great help to her, and to the staff."]
        - ["<<My Thursdays are permanently booked>>, by a very demanding great-uncle.", "Demanding usually means that he looks forward to it. Few people have such a loyal arrangement at his age."]
        - ["I once tried to move my visit and my great-aunt didn't speak to me for a month. So <<Thursdays are hers, for ever and entirely>>.", "She negotiates firmly. It does show how much of her week is built on your coming through the door."]
      Saturday:
        - ["People tell me about their lazy weekends and I nod politely. <<Every Saturday I'm looking after my great-uncle>>, who has never had a lazy minute.", "He must keep you busy. That much steady attention is a big thing to give somebody."]
        - ["<<Saturdays are always taken up with my aunt's housework>>. She supervises.", "Supervising lets her stay in charge of her own home, which may matter as much as the clean floor."]
        - ["Made a vow years ago to an old widow that <<she'd have all my Saturdays, and she has>>. She greets me each time as a surprise.", "That's a gracious way never to take you for granted. It's quite a vow to have kept, too."]
    requests:
      - wordings:
          - "A group outing could be held on any of four dates. Which should I vote against?"
          - "Neighbours are choosing when to hold a picnic. Which of four suggestions won't suit me?"
          - "Four dates have been floated for a reunion. Which can't I manage?"
        options:
          Monday: [The day following Sunday's match, Two days before Wednesday's match]
          Tuesday: [The day before Wednesday's match, Two days on from Sunday's match]
          Thursday: [The day before Friday's match, The day following Wednesday's match]
          Saturday: [The day following Friday's match, The day before Sunday's match]
      - wordings:
          - "A full first-aid course runs on four different dates. Which should I rule out?"
          - "I have to pick a date for a lengthy appointment. Which of these is no use?"
          - "An office offers four dates for renewing my papers. Which should I decline?"
        options:
          Monday: ["The 8th, when the 7th is a Sunday", "The 15th, when the 17th is a Wednesday"]
          Tuesday: ["The 9th, when the 10th is a Wednesday", "The 16th, when the 14th is a Sunday"]
          Thursday: ["The 11th, when the 12th is a Friday", "The 18th, when the 17th is a Wednesday"]
          Saturday: ["The 13th, when the 12th is a Friday", "The 20th, when the 21st is a Sunday"]
      - wordings:
          - "A stallholder wants a regular helper and offers four patterns. Which must I refuse?"
          - "A club is fixing its regular meeting. Which of four proposals would shut me out?"
          - "Which of these four volunteering rotas should I say no to?"
        options:
          Monday: [The day following the Sunday market, Two days before the Wednesday market]
          Tuesday: [The day before the Wednesday market, Two days following the Sunday market]
          Thursday: [The day following the Wednesday market, The day before the Friday market]
          Saturday: [The day following the Friday market, The day before the Sunday market]
  - id: rash
    aversion: true
    domains: [home, sport_health, money]
    share: 0.3
    implied:
      wool:
        - ["In every childhood picture I'm scratching, because an aunt kept making me jumpers. <<Wool brings me out in a rash to this day>>, and she still doesn't know.", "That is a long and loving silence. A smooth layer underneath helps if you're ever obliged to appear in one."]
        - ["<<Anything off a sheep's back always makes my skin flare>>.", "The sheep seem to manage, but plenty of people can't. Blends are worth checking, as even a little can do it."]
        - ["Spent a night as a guest lying rigid on top of the covers. <<Wool has always raised red welts on me>>, and I was too polite to say.", "Most hosts would much prefer to be told. Bringing your own sheet provides a barrier without any conversation."]
      nickel:
        - ["There's a neat red circle on my stomach wherever a trouser button has been. <<Cheap metal has always given me a rash>>. The doctor says it's the nickel.", "That's the classic spot for it. A patch of cloth stitched over the back of the button keeps it off you."]
        - ["<<Nickel has blistered my skin for years>>. Even keys do it.", "Plastic covers for the keys help a lot. Sweat makes it worse, so brief dry contact is the least troublesome."]
        - ["An uncle says I have aristocratic skin, since <<any shiny base metal has me itching for days>>. It's been so since I was small.", "Expensive tastes through no fault of your own. Nickel is the usual cause, and a clinic can confirm it with a patch test."]
      latex:
        - ["The nurse examined my rash and left a second one in the shape of her fingers. <<Latex has always done that to me>>. We both stared.", "A very clear diagnosis, at least. Mention it at the start of every appointment, since clinics keep alternatives and reactions can worsen."]
        - ["<<Latex always makes my skin blister>>. Who invented the stuff?", "A tree, originally. It turns up in surprising places, so tell any doctor or dentist before they begin."]
        - ["A cousin thought I was dodging the washing-up until she saw my wrists. <<Anything with latex in it has always raised welts on me>>.", "That's about the best excuse there is, and it's true. Nitrile or vinyl gloves would sadly put you back on duty."]
      leather:
        - ["You could trace the outline of my last pair of smart shoes on my feet for a month. <<Leather has always given me a rash>>.", "It's often the chromium used in tanning that does it. Canvas is the easy way round, and breathes better too."]
        - ["<<My skin has never tolerated leather>>. String holds my trousers up.", "String has a long and honourable record. A woven cloth strap would do the same with a little more dignity."]
        - ["Sat on a rich man's sofa for an hour and itched for a week. <<Tanned animal skin does it to me every time>>.", "That's a high price for an hour of luxury. A cloth spread over the seat is usually enough to keep the peace."]
    requests:
      - wordings:
          - "I may choose one of four prizes in a raffle. Which should I rule out?"
          - "A neighbour is giving away four things. Which shouldn't I take?"
          - "Friends have four ideas for my birthday present. Which should I steer them away from?"
        options:
          wool: [A soft merino scarf, A knitted Shetland hat]
          nickel: [A chrome-plated alloy bracelet, A silver-look costume necklace]
          latex: [A natural rubber pillow, A stretchy rubber wristband]
          leather: [A soft suede waistcoat, A stitched cowhide wristband]
      - wordings:
          - "There are four costumes available for a parade. Which should I avoid?"
          - "An amateur play offers me four outfits. Which would I regret?"
          - "Which of these four fancy-dress ideas is wrong for me?"
        options:
          wool: [A detective in a tweed cape, A shepherd in a lambswool vest]
          nickel: [A monarch in plated alloy chains, A dancer in a necklace of coins]
          latex: [A monster in a rubber mask, A clown wrapped in party balloons]
          leather: [A rider in a suede vest, A warrior in a buckskin tunic]
      - wordings:
          - "Four jobs are going at a charity sale. Which should I leave to others?"
          - "A stallholder wants a hand with one of four tasks. Which should I decline?"
          - "I've offered to assist in a shop for an afternoon. Which of four chores should I pass on?"
        options:
          wool: [Folding the merino shawls, Unpacking the tweed jackets]
          nickel: [Counting the loose coins, Untangling the plated necklaces]
          latex: [Blowing up the balloons, Sorting the rubber bands]
          leather: [Brushing the suede jackets, Unpacking the calfskin wallets]
  - id: headache_smell
    aversion: true
    domains: [home, sport_health, work]
    share: 0.3
    implied:
      perfume:
        - ["One aunt's hug costs me the rest of the day. <<Perfume has always given me a splitting headache>>, and she applies it like a crop sprayer.", "Greeting her outdoors might help. She may also wear less if you explain that all perfume gives you headaches."]
        - ["<<Bottled scent always sets my head pounding>>. Weddings are an ordeal.", "Everyone does wear their strongest scent to a wedding. A seat by the door and a few breaks outside can make it bearable."]
        - ["Changed seats three times on one journey, like a fugitive. <<Anyone wearing strong scent gives me a headache within minutes>>, and always has.", "It's a common trigger, and moving early is the best defence. Upwind by a window is the seat to aim for."]
      smoke:
        - ["Whenever somebody down the lane burns rubbish, I know within seconds. <<Smoke has always given me a blinding headache>>.", "You're an early warning system, at some personal cost. Shut that side of the house until it has blown through."]
        - ["<<One whiff of smoke and my head always throbs>>. Since childhood.", "It's a well-known trigger. It clings to hair and clothes too, so a rinse afterwards may shorten the misery."]
        - ["Why does smoke follow me, whichever side of a fire I sit? <<The smell of anything burning splits my head>>, every time.", "Your body blocks the draught and draws the smoke towards you, so you aren't imagining it. Distance is the only real cure."]
      paint:
        - ["When the place next door was redone I spent three days with a wet cloth on my forehead. <<Paint fumes have always hammered my head>>.", "The solvents are usually to blame, and they linger. A through draught clears them much sooner than a single window."]
        - ["<<Wet paint always gives me a headache>>. I never need a warning sign.", "You'll never sit on the wrong bench, at least. Water-based kinds are usually gentler, if you ever get a say."]
        - ["An uncle thinks I invented it to get out of helping, but <<paint and thinners have made my skull ache since childhood>>. It's merely convenient as well.", "A thing can be both true and handy. You could always help by bringing refreshments, and stay clear of the fumes."]
      bleach:
        - ["My aunt's house is so clean that I can only stay twenty minutes. <<The smell of bleach always brings on a headache>>, and she uses it like water.", "Visiting well after cleaning time might buy you an hour. Plain soap would do most of her cleaning just as well."]
        - ["<<Bleach has always made my temples throb>>. Any gentler substitute?", "Soap and hot water handle most dirt, and strong sunshine brightens cloth surprisingly well, with nothing to breathe in."]
        - ["Went to visit someone in hospital and ended up in a bed myself. <<Wherever they've used bleach, my head splits>>, and it's been so for years.", "An awkward way to upstage the patient. Mopping tends to follow a timetable, so staff can tell you when to come."]
    requests:
      - wordings:
          - "Four jobs need doing before a celebration. Which should I leave to others?"
          - "Volunteers are being shared among four tasks at the community hall. Which should I avoid?"
          - "A neighbour needs a hand with one of four chores. Which shouldn't I take?"
        options:
          perfume: [Sprinkling the guests with cologne, Filling little gift vials with attar]
          smoke: [Tending the bonfire in the yard, Fanning the charcoal under the grill]
          paint: [Varnishing the tables in the hall, Coating the shutters in gloss]
          bleach: [Wiping the tables with chlorine solution, Soaking the napkins in chlorine whitener]
      - wordings:
          - "I can rent a table at a market in one of four spots. Which should I reject?"
          - "I have a long wait ahead and four spots to spend it in. Which is worst for me?"
          - "A friend suggests four meeting points. Which should I rule out?"
        options:
          perfume: [Beside the fragrance counter, Beside the aftershave seller]
          smoke: [Beside the charcoal brazier, Beside the smouldering firepit]
          paint: [Beside the furniture varnisher, Beside the lacquer workshop]
          bleach: [Beside the chlorinated pool, Beside the disinfected washrooms]
      - wordings:
          - "Four local businesses are offering tours. Which should I skip?"
          - "Our group can watch one of four demonstrations. Which should I vote against?"
          - "Which of these four trade open mornings would I regret attending?"
        options:
          perfume: [A blender mixing fine colognes, A distiller preparing rose attar]
          smoke: [A potter firing with straw, A curer kippering over oak embers]
          paint: [A craftsman lacquering wooden trays, A signwriter working in enamels]
          bleach: [A laundry whitening with chlorine, A pool crew dosing chlorine]
  - id: weak_sense
    domains: [sport_health, elder_care, work]
    share: 0.25
    implied:
      hearing:
        - ["Agreed warmly with a man for five minutes before learning he'd been asking for directions. <<My ears have been poor since a childhood fever>>.", "He must have found you very supportive. Asking people to face you helps a lot, since watching their lips fills in much of what you miss."]
        - ["<<I've been half deaf for years>>. Typing suits me nicely.", "Nobody mumbles in text. If it has been a long while since your last test, ask for another, as hearing aids have improved a good deal."]
        - ["An aunt thought for years that I was proud, because I never answered when she greeted me from behind. <<Soft sounds have simply never reached me>>.", "That misunderstanding is very common. A wave or a tap on the arm solves it, once people know."]
      taste:
        - ["Drank a whole cup of tea that everybody had spat out, and thanked the host. <<My tongue has registered almost nothing for years>>.", "You must be a very restful guest. Go by dates and appearance with leftovers, since your tongue won't warn you."]
        - ["<<I've barely tasted anything since an old illness>>. Crunch is everything.", "Texture and temperature can carry a lot of the pleasure. Something crisp on top of something soft is a dependable trick."]
        - ["Cousins have me eat raw bitter gourd to entertain them. <<My taste buds have never really worked>>, so I just look at them calmly.", "The calm look is what makes the act. Just never do it with bottle gourd, where bitterness is a warning of poison."]
      distance sight:
        - ["Waved for some time at an uncle who turned out to be a post. <<Anything beyond a few paces has always been a blur>>, even with glasses.", "The post will have appreciated it. People who know can help by saying who they are as they come up."]
        - ["<<Faraway things have always been fog to me>>. Close up's fine.", "Your phone camera can stand in for a telescope: take a picture and enlarge it. An eye test is worthwhile too."]
        - ["People think I snub them in the street. The fact is <<I've never made out a face until it's near>>, and no lens has quite fixed it.", "A friendly expression for everyone helps avoid offence. Many people in your position become experts at recognising a walk."]
      colour vision:
        - ["Drew a tree with a green trunk at seven and was praised for my imagination. <<Red, green and brown have always looked alike to me>>.", "An accidental artist. It's usually inherited and quite common, and there are phone apps that will announce a shade for you."]
        - ["<<I was born colour-blind>>. Apparently my socks don't match.", "Buying every pair in the same colour solves that for good. Until then, most people never look below the ankle."]
        - ["My charger has a little light that changes when it's done, or so I'm told. <<I've never been able to tell red from green>>.", "Designers keep relying on the very worst pair for that. The battery percentage on the screen is easier to go by."]
    requests:
      - wordings:
          - "Four jobs are open at a community feast. Which should I leave to others?"
          - "The organisers of a wedding have four duties to hand out. Which am I wrong for?"
          - "I've offered to assist at a big family lunch. Which of four tasks should I decline?"
        options:
          hearing: [Listening out for a knock at the gate, Taking whispered messages during the speeches]
          taste: [Checking the soup for enough salt, Judging whether the lemonade needs sugar]
          distance sight: [Spotting the guests far down the road, Reading table cards from across the hall]
          colour vision: [Separating ripe tomatoes from unripe by eye, Sorting the scarlet ribbons from the olive]
      - wordings:
          - "A fair has four contests. In which would I have the least chance?"
          - "My team must put me in one of four rounds at a games night. Which should we avoid?"
          - "Which of these four party challenges should I sit out?"
        options:
          hearing: [Passing a whisper along a line, Identifying a faintly hummed tune]
          taste: [Ranking five syrups by sweetness, Identifying juices from a single sip]
          distance sight: [Reading a placard across a field, Counting flags on a distant hill]
          colour vision: [Matching threads of similar hue, Finding crimson beads among emerald ones]
      - wordings:
          - "A market trader would like a favour and names four. Which shouldn't I accept?"
          - "A neighbour wants a second opinion on four matters. On which am I no use?"
          - "Which of these four errands should I hand to somebody else?"
        options:
          hearing: [Finding where a faint rattle starts, Checking a radio for a slight hiss]
          taste: [Sampling which oranges are less sour, Sampling which pickle is too salty]
          distance sight: [Checking a billboard from across the square, Watching for a van on the horizon]
          colour vision: [Choosing the dye that matches a rust cloth, Picking out the chillies that have ripened]
  - id: travel_sickness
    domains: [travel, sport_health]
    share: 0.3
    implied:
      boats:
        - ["Once turned green on a boat that was still tied up. <<Anything that floats has always made me sick>>, and the owner asked me to stop leaning on his rope.", "Moored ones can be dreadful, with all that slow rocking. Watching the horizon helps, though dry land helps more."]
        - ["<<Five minutes afloat and I always lose my breakfast>>. Why me?", "Your inner ear and your eyes disagree about what's moving, and some stomachs take that harder. It's no weakness."]
        - ["An uncle took me fishing once and says I fed more fish than he caught. <<I've been seasick on every boat since>>, however calm the water.", "He's had good value from that joke. Fishing from the bank has the same waiting with none of the heaving."]
      road vehicles:
        - ["Drivers who know me hand over a bag before they say hello. <<Cars and buses have always turned my stomach>>, and every bend adds to it.", "A practical sort of greeting. The front seat, an open window and eyes on the distance give you the best odds."]
        - ["<<I've been carsick all my life>>. Does ginger really work?", "It helps some people, though the evidence is mixed. A pharmacist can recommend tablets, which work best taken before setting off."]
        - ["I know every ditch between here and my aunt's place personally. <<Any long stretch of road has me throwing up>>, and has since I was tiny.", "That's a hard way to learn geography. A light, plain meal beforehand tends to go better than an empty stomach."]
      trains:
        - ["Everybody says that it's the one way of travelling that upsets nobody. Well, <<trains have always made me sick>>. It's the sideways sway and the poles flicking past.", "You're far from the only one. Facing forwards and looking at something distant takes some of the flicker out."]
        - ["<<Anything on rails always turns my stomach>>. Even the slow ones.", "The slow ones often sway the most. The middle of a carriage moves least, so sit there if you have to take a train."]
        - ["A cousin remembers our great train journey for the scenery. I remember the little washroom, since <<I throw up on every train I board>>.", "Hardly the same holiday, despite the same fare. A pharmacist can recommend something to take beforehand, if you ever have to go by train again."]
      riding animals:
        - ["Was put on a donkey for a photograph as a child and ruined the photograph. <<Sitting on any moving animal still makes me sick>>.", "That slow rolling gait upsets plenty of stomachs. The donkey has probably forgiven you, and standing beside one is safe."]
        - ["<<A few minutes in the saddle always makes me vomit>>.", "The swaying confuses the inner ear. Leading the animal on foot gets you its friendship without the consequences."]
        - ["An uncle insisted that a calmer beast would cure me, and had to wash it afterwards. <<Being carried by anything with legs has always nauseated me>>.", "He tested his theory and got a clear result. With luck he won't suggest trying again."]
    requests:
      - wordings:
          - "A neighbour has offered four outings. Which should I decline?"
          - "I've won a choice of four treats. Which would be wasted on me?"
          - "Our group is voting on four excursions. Which should I vote against?"
        options:
          boats: [A cruise around the bay, A sail out to the islands]
          road vehicles: [A coach tour of the villages, A minibus trip through the hills]
          trains: [A trip behind a vintage locomotive, A scenic loop on the railway]
          riding animals: [A camel trek through the dunes, A pony trek through the meadows]
      - wordings:
          - "There are four options for reaching a wedding. Which should I rule out?"
          - "My hosts suggest four means of getting to their village. Which is worst for me?"
          - "Which of these four routes to a festival should I avoid?"
        options:
          boats: [Two hours by ferry, Two hours by river launch]
          road vehicles: [Two hours by taxi, Two hours by shared minivan]
          trains: [Two hours by railway, Two hours by intercity railcar]
          riding animals: [Two hours by mule, Two hours on horseback]
      - wordings:
          - "A student shooting a film offers me four small parts. Which should I refuse?"
          - "A tour company wants a volunteer for its advert, in one of four scenes. Which isn't for me?"
          - "I can join a celebration parade in four different roles. Which would I regret?"
        options:
          boats: [Waving from a yacht under sail, Waving from a drifting barge]
          road vehicles: [Waving from a circling limousine, Waving from a touring coach]
          trains: [Waving from a rolling locomotive, Waving from a railway wagon]
          riding animals: [Waving from a plodding camel, Waving from a trotting horse]
  - id: shunned_colour
    aversion: true
    domains: [relationships, home, money]
    share: 0.3
    implied:
      yellow:
        - ["Somebody once asked if I had jaundice, when all I had was a new shirt. <<I haven't worn yellow since, and never will>>.", "One review like that is enough for a lifetime. There are plenty of other colours that won't get you sent to a doctor."]
        - ["<<Nothing yellow ever goes on my body>>. Long story, involving ducks.", "The ducks make it sound entirely justified. Banning a colour does make getting dressed a little quicker."]
        - ["An aunt keeps buying me things to wear and they keep going to a cousin. She can't grasp that <<I never, ever put on yellow>>.", "Your cousin must be very well dressed by now. Admiring some other colour loudly in her presence might redirect the supply."]
      blue:
        - ["Three different shoppers once asked me where the rice was, because I matched the staff. <<I've refused to wear blue ever since>>. I did know where the rice was.", "At least they found their rice. Blue is a hard colour to escape, so keeping that up shows real determination."]
        - ["<<I never wear blue, in any shade>>. Shopping takes ages.", "It does seem to fill half of every rack. Telling the seller at the start saves a lot of unfolding."]
        - ["Everything that ever went badly for me happened in one particular shirt, so <<blue is banned from my clothes for life>>. Unscientific, but things have improved.", "The shirt had its chances. As precautions go it's harmless, and you may as well feel lucky when you get dressed."]
      purple:
        - ["Was called the Aubergine for two years on account of one outfit. <<I will never wear purple again>>, and some people still grin at me by the vegetable stall.", "Two years is a harsh sentence for one outfit. Nobody could blame you for avoiding the colour now."]
        - ["<<Purple's the one colour I never put on>>. Makes me look bruised.", "It can bring out the shadows under the eyes. Knowing what doesn't suit you is half of dressing well."]
        - ["The cloth seller has learned to slide one whole pile out of sight when I arrive. <<He knows I won't be seen in purple, ever>>.", "That's attentive service. Emperors once banned everybody else from wearing it, so you'd have got along with them nicely."]
      black:
        - ["Promised my grandmother long ago that <<I would never wear black, not even a sock>>. She thought it invited trouble, and I've kept my word.", "That's a nice way to carry her about with you. It also spares you from showing every speck of dust."]
        - ["<<I never dress in black>>. Feels like attending my own funeral.", "That's reason enough. Clothes do affect the mood of the person inside them, and there's plenty else to choose."]
        - ["A cousin says that black goes with everything, and I say it doesn't go with me. <<Not one black thing have I worn in years>>.", "Whether it suits you is what matters. Lighter clothes are also much easier for drivers to see after sunset."]
    requests:
      - wordings:
          - "A shop will swap my gift for one of four scarves. Which should I rule out?"
          - "A neighbour is giving away four scarves. Which would I leave in the drawer?"
          - "Friends are picking a scarf for my birthday. Which should I steer them away from?"
        options:
          yellow: [The mustard cotton scarf, The canary cotton scarf]
          blue: [The navy cotton scarf, The cobalt cotton scarf]
          purple: [The violet cotton scarf, The mauve cotton scarf]
          black: [The ebony cotton scarf, The jet cotton scarf]
      - wordings:
          - "I can join any of four teams at a community fun event. Which should I avoid?"
          - "Volunteers at a fair are split into four crews. Which is wrong for me?"
          - "Which of four groups in a parade should I stay out of?"
        options:
          yellow: [The group in lemon sashes, The group in sunflower caps]
          blue: [The group in sapphire sashes, The group in azure caps]
          purple: [The group in amethyst sashes, The group in plum caps]
          black: [The group in onyx sashes, The group in raven caps]
      - wordings:
          - "A tailor has four bargains in my size. Which should I pass over?"
          - "I'm borrowing something smart for a wedding. Which of four should I decline?"
          - "Which of these four raffle prizes would be wasted on me?"
        options:
          yellow: [A daffodil linen jacket, A buttercup linen tunic]
          blue: [A cornflower linen jacket, An ultramarine linen tunic]
          purple: [A lilac linen jacket, A lavender linen tunic]
          black: [A coal-dark linen jacket, An obsidian linen tunic]
  - id: unbearable_story
    aversion: true
    domains: [entertainment, mental_health, education]
    share: 0.3
    implied:
      war:
        - ["An uncle told me far too much about his army years when I was small, and <<I've never been able to sit through anything about war>>. I go and wash the dishes instead.", "That was a lot to hand to a child. Slipping out is a perfectly good answer, and the dishes get done too."]
        - ["<<War stories always give me nightmares>>, so I leave the room.", "Knowing that about yourself saves some bad nights. A quick look at the summary beforehand prevents most nasty surprises."]
        - ["My cousins check everything for soldiers before inviting me, because <<any tale of armies fighting upsets me for days>>. It's always been so.", "That's considerate of them. Feeling it so strongly is hardly an unreasonable response to the subject, either."]
      hospitals:
        - ["Fainted at a hospital scene once and had to be fanned by strangers. <<I've never got through anything with doctors at work>>, even pretend ones.", "Pretend ones are designed to look convincing. If that swimmy feeling comes, lie down or tense your legs hard."]
        - ["<<Medical dramas always make me ill>>. I catch every symptom.", "Medical students are famous for doing just the same. Staying away is the one cure that needs no prescription."]
        - ["An aunt adores anything set among sickbeds, and I sit on the step until it's over. <<Hospital stories have always been more than I can bear>>.", "The step seems a fair compromise. She can tell you afterwards who married whom, which is usually the main thing."]
      courtrooms:
        - ["Was blamed as a child for something I hadn't done, and <<I still can't bear any story set in court>>. I start shouting at the judge.", "An old injustice can stay surprisingly fresh. There are plenty of other stories in which nobody has to prove anything."]
        - ["<<Courtroom dramas always tie my stomach in knots>>. Never finished one.", "They're built to keep you helpless while others decide. There's no rule that you have to find that entertaining."]
        - ["The moment somebody on a screen says 'all rise', I get up and leave. <<Stories about lawyers and judges have always distressed me>>.", "That's admirably obedient. At least court scenes announce themselves clearly, which gives you time to get away."]
      ghosts:
        - ["A cousin told me one tale about a woman in a well when I was eight, and <<ghost stories have cost me sleep ever since>>. I still hurry past wells.", "Cousins do choose their moment. A good imagination is the real culprit, and it's useful the rest of the time."]
        - ["<<Anything about the restless dead always keeps me awake>>. No thanks.", "A sensible refusal. An hour of shivers is a poor trade for a night spent listening to every creak."]
        - ["When the talk turns to spirits I put my fingers in my ears and hum, at my age. <<I've never been able to stand ghost stories>>.", "It's a proven method at any age. Going to fetch the drinks does the same job with a little more dignity."]
    requests:
      - wordings:
          - "Four films are showing nearby. Which should I skip?"
          - "A neighbour offers me a choice of four films. Which should I rule out?"
          - "Our group is voting on a film. Which of four should I vote against?"
        options:
          war: [A platoon holds a bridge under fire, Two privates share a trench at the front]
          hospitals: [A surgeon faces her first transplant, Two nurses share a shift in intensive care]
          courtrooms: [A jury argues over its verdict, A barrister defends a rival at trial]
          ghosts: [A family moves into a haunted mill, A phantom visits a lonely innkeeper]
      - wordings:
          - "The radio has four new serials. Which isn't for me?"
          - "I want a series to follow and have four suggestions. Which should I drop?"
          - "Which of these four audio serials would I regret beginning?"
        options:
          war: [Letters from the Battlefield, The Siege and the Regiment]
          hospitals: [Notes from the Operating Theatre, The Surgeon and the Ward]
          courtrooms: [Voices from the Witness Box, The Prosecutor and the Jury]
          ghosts: [Whispers from the Haunted Wing, The Poltergeist and the Lodger]
      - wordings:
          - "A travelling company is staging four plays. Which ticket should I pass up?"
          - "I can have a free seat at one of four performances. Which should I decline?"
          - "Amateurs are putting on four short plays. Which had I better miss?"
        options:
          war: [A general on the eve of an invasion, A sniper in a bombarded town]
          hospitals: [A patient on the eve of an operation, A junior medic in a crowded ward]
          courtrooms: [A defendant on the eve of the verdict, An attorney in a tense cross-examination]
          ghosts: [A medium on the eve of a seance, A spectre in an abandoned mansion]
  - id: unbearable_sound
    aversion: true
    domains: [home, entertainment, mental_health]
    share: 0.25
    implied:
      bells:
        - ["Stuffed a sock into the bell over my aunt's door, and she hasn't noticed yet. <<Bells have always gone through me like a needle>>.", "She may just think that visitors have become rare. Certain pitches do hurt some people, and a soft earplug blunts them."]
        - ["<<Any kind of bell has always set my teeth on edge>>.", "That lingering metallic note is hard to shut out. Setting your phone to vibrate removes one source of it."]
        - ["A goat with something tinkling round its neck followed me down the lane, and I ran. <<I've never been able to bear ringing metal>>.", "The goat will have taken it personally. Most people have one sound like that, and it's bad luck that yours came after you."]
      drums:
        - ["When a procession comes our way I take the long road round. <<Drumming has always made my chest feel horrible>>, though I like the rest of the music.", "Low beats are felt as much as heard, so covering your ears does little. Distance is the right remedy."]
        - ["<<I've never been able to stand drums>>. Even fingers on tables.", "Some repeated sounds provoke a reaction far beyond their volume. Handing the offender something to hold often stops it."]
        - ["A cousin's little boy was given a drum, and I haven't visited since. <<That thudding has been unbearable to me all my life>>.", "Such toys tend to have brief lives, often with help from the parents. You should be able to return before long."]
      whistling:
        - ["An uncle whistles through his teeth without knowing, and I have to go and stand outside. <<Whistling has always made my skin crawl>>.", "People who do it rarely hear themselves. An agreed signal is kinder than bottling it up, and saves you going outside."]
        - ["<<Any shrill whistle has always hurt my ears>>. Am I odd?", "Not at all. Ears are most sensitive around those pitches, which is exactly why they're used to get attention."]
        - ["Once crossed a whole market to get away from a man selling toy pipes. <<High, piping, whistly sounds have always been torture to me>>.", "Those pitches carry a long way, so a whole market was about right. Soft earplugs are especially good at blocking them."]
      power tools:
        - ["They were making holes in a wall down the lane and I spent the day under a pillow. <<The whine of a drill has always been unbearable>>.", "It travels through walls very efficiently. Builders will often tell you their hours, so that you can be elsewhere."]
        - ["<<Power tools have always set my nerves jangling>>. That screech!", "It's a harsh, wavering pitch that is very hard to ignore. Foam earplugs block much of it."]
        - ["A cousin was keen to show me his new electric saw, and I admired it from the far end of the street. <<I've never been able to endure motorised tools>>.", "That's a sensible distance. Next time he might be willing to show it to you unplugged."]
    requests:
      - wordings:
          - "A fair has four demonstrations. Which should I skip?"
          - "I can watch one of four displays at an open weekend. Which is wrong for me?"
          - "Our group is choosing among four free events. Which should I vote against?"
        options:
          bells: [A recital on the town carillon, A display of tuned wind chimes]
          drums: [A recital by a tabla master, A display by a taiko troupe]
          whistling: [A recital by a piccolo soloist, A display by a birdcall imitator]
          power tools: [A display of chainsaw carving, A lesson in using an angle grinder]
      - wordings:
          - "I can rent a kiosk at a bazaar in one of four spots. Which should I reject?"
          - "I have a lengthy wait ahead and four places to sit. Which is worst for me?"
          - "A friend suggests four meeting points. Which should I rule out?"
        options:
          bells: [Beside the wind chime stall, Beneath the chiming town clock]
          drums: [Beside the bongo maker's stall, Beside the djembe players' corner]
          whistling: [Beside the referee training ground, Beside the ocarina maker's stall]
          power tools: [Beside the machine sanding booth, Beside the crew with the jackhammer]
      - wordings:
          - "I'm offered four rooms for a week's stay. Which should I decline?"
          - "A guest house has four vacancies. Which shouldn't I book?"
          - "Four households have offered to put me up during a wedding. Which would suit me least?"
        options:
          bells: [Next to a belfry that peals hourly, Next to a porch hung with chimes]
          drums: [Next to a tabla teacher's studio, Next to a conga band's practice room]
          whistling: [Next to a piccolo teacher's studio, Next to a coach who trains referees]
          power tools: [Next to a busy timber mill, Next to a mason's grinding machines]
