# Logs of spending: their shops, and what is bought there, priced in small sums. Model-written.
affairs:
  - id: home.groceries
    frame: spending
    titles: ["my grocery log | my food spending list | my grocery record"]
    every: 2
    depends_on: [city]
    senders:
      - "{brand} Supermarket | the supermarket | the big shop"
      - "{brand} Grocers | the corner shop | the small grocery shop"
      - "{brand} Food Market | the market | the covered market"
      - "{brand} Provisions | the wholesaler | the wholesale shop"
    asks: ["how much did I spend on food and drink to take home", "what is the total of everything in {affair}"]
    described_as:
      "my grocery log": ["my record of food shopping", "the list of what I spend on food"]
    opening:
      - - "Please keep {affair}, with all the food and drink I buy to take home. I'll send receipts and tell you when I pay cash."
        - "I'll count both, so tell me about refunds and mistakes as well."
      - - "I spend a lot on food and I don't know where it goes. Can we start {affair}, with all the food and drink I bring home?"
        - "Yes, send the receipts, and when there isn't one, say what you bought and what it cost."
      - - "Help me with {affair}. It covers food and drink bought for home, and nothing that I eat while I'm out."
        - "I'll go by the receipts you share and the cash purchases you mention."
      - - "I want to know how much I pay for food and drink for the house. Will you write it all in {affair}?"
        - "I'll write down each purchase, with or without a receipt."
    talk:
      - - "How do I stop fresh food going off before I get to it?"
        - "Sort it by how soon it will spoil, and cook in that order: leaves and soft fruit first, roots last. Don't wash anything until you need it, since damp speeds up rot. Keep onions away from potatoes, and ripe fruit away from everything else. One meal a week made from whatever is left catches most of the rest."
      - - "Is buying food in bulk really cheaper?"
        - "Only when you finish it. Divide the price by the weight and compare that with the small pack, because the big one doesn't always win. Dry goods that you cook every week are the safest bet, provided you can keep them sealed and off the floor. For anything that spoils, try splitting a large pack with a neighbour."
      - - "I always come home with more food than I meant to buy. Any way round that?"
        - "Look at what you have before you leave, decide on a few meals, and list only the gaps. Eat something first, because hunger makes everything look necessary. Allow yourself one unplanned thing, so the list doesn't feel like a punishment. Taking a smaller bag helps more than you would expect: you stop when it gets heavy."
      - - "What keeps weevils out of dry food?"
        - "Move it into clean jars or tubs with tight lids as soon as you get home, as they chew through paper and thin plastic. Finish the old before adding the new, and wash the container in between. If you find them, throw out what is badly affected and wipe the shelf, corners included. Keep insect spray away from food."
      - - "What's the difference between best before and use by?"
        - "Use by is about safety. It goes on food that spoils quickly, and you shouldn't eat it after that day even if it smells fine. Best before is about quality: dry and tinned food is usually good well beyond it, if the pack is sound. Labels vary by country, but a bulging or leaking tin should always be thrown away."
      - - "How can I eat decently when food prices keep climbing?"
        - "Build meals on a cheap staple and a pulse, then add whichever vegetable is most plentiful that week. Buy plain ingredients where you can, since you pay for every step someone else has done. Cook enough for two meals if you can keep the second one cold. Sellers often lower the price of fresh produce near closing time."
    categories:
      - name: "fruit"
        items:
          "Bananas 1kg | the bananas": 0.14
          "Oranges 1kg | the oranges": 0.2
          "Apples 1kg | the apples": 0.26
          "Watermelon small | the watermelon": 0.24
          "Lemons x4 | the lemons": 0.12
          "Tangerines 750g | the tangerines": 0.21
          "Melon | the melon": 0.25
          "Limes x6 | the limes": 0.1
      - name: "vegetables"
        items:
          "Onions 1kg | the onions": 0.13
          "Carrots 1kg | the carrots": 0.12
          "Cabbage head | the cabbage": 0.1
          "Potatoes 1kg | the potatoes": 0.15
          "Radishes bunch | the radishes": 0.08
          "Cucumbers 500g | the cucumbers": 0.11
          "Spinach bunch | the spinach": 0.12
          "Aubergines 500g | the aubergines": 0.14
          "Green peppers 500g | the green peppers": 0.11
          "Pumpkin 1kg | the pumpkin": 0.12
      - name: "grains and things made from grain"
        items:
          "White rice 2kg | the bag of white rice": 0.36
          "Long-grain rice 1kg | the long-grain rice": 0.3
          "Wheat flour 2kg | the wheat flour": 0.2
          "Maize meal 1kg | the maize meal": 0.15
          "Bread loaf | the bread": 0.12
          "Millet 1kg | the millet": 0.21
          "Oats 500g | the oats": 0.15
          "Rice flour 1kg | the rice flour": 0.16
      - name: "pulses"
        items:
          "Red lentils 500g | the dried red lentils": 0.16
          "Chickpeas dried 500g | the dried chickpeas": 0.15
          "Kidney beans dried 500g | the dried kidney beans": 0.17
          "Split peas 500g | the split peas": 0.12
          "Mung beans dried 500g | the dried mung beans": 0.17
          "Black-eyed beans dried 1kg | the dried black-eyed beans": 0.26
          "Soya beans dried 500g | the dried soya beans": 0.15
          "White beans dried 1kg | the dried white beans": 0.25
      - name: "dairy products"
        items:
          "Whole milk 1L | the milk": 0.13
          "Plain yoghurt 500g | the yoghurt": 0.16
          "Butter 200g | the butter": 0.25
          "Milk powder 400g | the milk powder": 0.42
          "Evaporated milk tin | the tin of evaporated milk": 0.12
          "Condensed milk tin | the tin of condensed milk": 0.1
      - name: "spices"
        items:
          "Cumin ground 50g | the cumin": 0.11
          "Turmeric powder 100g | the turmeric": 0.11
          "Cinnamon sticks | the cinnamon": 0.13
          "Black pepper 50g | the black pepper": 0.16
          "Chilli powder 50g | the chilli powder": 0.11
          "Cloves whole 25g | the cloves": 0.12
          "Nutmeg whole x3 | the nutmeg": 0.14
          "Cardamom pods 25g | the cardamom": 0.2
      - name: "table sauces"
        items:
          "Ketchup 340g | the bottle of ketchup": 0.17
          "Soy sauce 250ml | the soy sauce": 0.15
          "Hot sauce 200ml | the hot sauce": 0.2
          "Garlic sauce 250ml | the garlic sauce": 0.18
      - name: "meat, including poultry"
        who: {diet: [meat]}
        items:
          "Chicken whole | the whole chicken": 0.75
          "Chicken thighs 500g | the chicken thighs": 0.38
          "Chicken wings 500g | the chicken wings": 0.3
          "Minced lamb 400g | the minced lamb": 0.55
          "Goat pieces 500g | the goat meat": 0.62
          "Mutton chops 500g | the mutton chops": 0.68
      - name: "fish"
        who: {diet: [meat]}
        items:
          "Sardines in brine 120g | the sardines": 0.12
          "Mackerel 500g | the mackerel": 0.36
          "Tilapia whole | the tilapia": 0.42
          "Tuna chunks 160g | the tuna": 0.16
          "Anchovies dried 100g | the dried anchovies": 0.2
      - name: "nuts"
        who: {means: [middle, high]}
        items:
          "Almonds raw 500g | the bag of raw almonds": 0.6
          "Cashews raw 400g | the bag of raw cashews": 0.58
          "Pistachios 200g | the pistachios": 0.55
          "Walnuts 200g | the walnuts": 0.45
      - name: "alcoholic drinks"
        who: {age: [21, 120], means: [middle, high], country: [USA, BRA, MEX, COL, ZAF, JPN, RUS, DEU, GBR, FRA, ITA, ESP]}
        items:
          "Red wine 75cl | the bottle of red wine": 0.75
          "Lager 4x330ml | the four-pack of beer": 0.45
          "Dry gin 35cl | the gin": 0.9
          "White wine 75cl | the bottle of white wine": 0.68
          "Dark rum 35cl | the rum": 0.85
          "Stout 500ml | the bottle of stout": 0.2

  - id: home.household_supplies
    frame: spending
    titles: ["my household supplies log | my house supplies list | my household record"]
    every: 5
    depends_on: [city]
    senders:
      - "{brand} Homewares | the home goods shop | the kitchenware shop"
      - "{brand} General Store | the general store | the local store"
      - "{brand} Discount House | the discount shop | the cheap shop"
    asks: ["how much did I spend on cleaning things, pest control, lighting and kitchenware together", "what is the total of all the purchases in {affair}"]
    described_as:
      "my household supplies log": ["my record of things bought for the house", "the list of what I spend on household things"]
    opening:
      - - "Can you keep {affair} for me? It's for cleaning things, pest control, lights and kitchen things, but no food."
        - "Yes, pass on the receipts, and tell me about anything you buy without one."
      - - "Small things for the house cost more than I thought. I'm starting {affair}, for what I spend on cleaning, pests, lights and kitchen things."
        - "Give me each purchase as it happens, and I'll keep them together."
      - - "I want one list of what I spend on kitchen things, lights, cleaning and keeping pests out. Call it {affair}."
        - "Receipts and cash will both count, and I'll take off any refunds."
      - - "Please write down in {affair} what I pay for cleaning things, pest control, lights and kitchen tools."
        - "I'll write down each one when you give me the price or the receipt."
    talk:
      - - "Which cleaning products should never be mixed?"
        - "The safe rule is to mix none of them. Anything with chlorine gives off poisonous gas when it meets ammonia, vinegar or an acid toilet cleaner. Use one product at a time, rinse well before trying another, and keep a door or window open. If your eyes sting or you start coughing, get into fresh air, and seek help if it continues."
      - - "How do I rescue a pot with food burnt onto the bottom?"
        - "Cover the burnt layer with water, simmer it for ten minutes and leave it to cool. Most of it will then lift with a wooden spoon. For what remains, rub with baking soda or coarse salt and a damp cloth. Don't use metal on a non-stick coating, and never put a very hot pot straight into cold water, which can warp it."
      - - "Am I likely to be using too much detergent?"
        - "Many people do. The signs are clothes that feel stiff or slippery, and rinse water that stays foamy. Try half your usual amount on an ordinary wash and see if you can tell the difference. Dissolve powder before the clothes go in, and treat stains directly. Soaking does more for heavy dirt than an extra scoop, and costs nothing."
      - - "What works against ants, apart from buying more stuff?"
        - "Follow the line back to where they come in, and block that gap. Wash the trail with soapy water, since they follow its scent. Then remove the reason for the visit: seal anything sweet, wipe up crumbs and take rubbish out daily. Standing a food container in a dish of water keeps them off it while you sort out the rest."
      - - "How do I compare light bulbs when every box says something different?"
        - "Look at lumens for brightness and watts for the electricity used. Around eight hundred lumens suits a small room, and an LED gives that for under ten watts. Warm white is easier to relax in, while cool white is better for close work. Take the old bulb along so that you get the right fitting, as that is the commonest mistake."
      - - "Where should I keep cleaning things if there's hardly any space?"
        - "Put them all in one bucket or box, high up or behind a door that shuts, and well away from food and heat. Leave everything in its own labelled container, never in a drink bottle. Hang cloths and brushes so that they dry. You probably need fewer products than you think: one for dishes, one for clothes and one for surfaces."
    categories:
      - name: "cleaning and laundry supplies"
        items:
          "Dish liquid 500ml | the dishwashing liquid": 0.15
          "Washing powder 1kg | the washing powder": 0.34
          "Scouring pads x5 | the scouring pads": 0.1
          "Mop head | the mop head": 0.27
          "Floor disinfectant 1L | the floor disinfectant": 0.22
          "Scrubbing brush | the scrubbing brush": 0.14
          "Laundry soap x3 | the laundry soap": 0.23
          "Dustpan | the dustpan": 0.12
          "Broom soft bristle | the broom": 0.38
      - name: "pest control"
        items:
          "Mousetrap x2 | the mousetraps": 0.2
          "Cockroach bait gel | the cockroach bait": 0.35
          "Fly swatter | the fly swatter": 0.12
          "Ant powder 150g | the ant powder": 0.22
          "Mothballs 100g | the mothballs": 0.13
          "Mosquito coils x10 | the mosquito coils": 0.24
      - name: "lighting"
        items:
          "LED bulb 9W | the LED bulb": 0.2
          "Hand torch | the torch": 0.45
          "Fluorescent tube 60cm | the tube light": 0.3
          "Small lamp | the small lamp": 0.7
          "Candles x6 | the candles": 0.35
      - name: "kitchenware"
        items:
          "Wooden spoon | the wooden spoon": 0.11
          "Kitchen knife | the kitchen knife": 0.28
          "Chopping board | the chopping board": 0.42
          "Frying pan 24cm | the frying pan": 1.0
          "Strainer | the strainer": 0.3
          "Mixing bowl | the mixing bowl": 0.29
          "Ladle | the ladle": 0.24

  - id: money.treats_out
    frame: spending
    titles: ["my treats log | my snack list | my snack record"]
    every: 4
    depends_on: [city]
    senders:
      - "{brand} Kiosk | the kiosk | the little stall"
      - "{brand} Snack Bar | the snack bar | the snack shop"
      - "{brand} Refreshments | the drinks cart | the drinks stand"
    asks: ["how much did I spend on snacks, sweets, ices and cold drinks while out", "what is the total of all the entries in {affair}"]
    described_as:
      "my treats log": ["my record of snacks and drinks", "the list of what I spend on snacks"]
    opening:
      - - "I often buy snacks, sweets, ice cream and cold drinks when I'm out, and I never count them. Help me keep {affair}."
        - "Send the receipt if there is one, or just tell me the thing and the price."
      - - "Please start {affair}. Any snack, sweet, ice cream or cold drink that I buy while I'm out goes in, but meals don't."
        - "I'll leave meals out, and small cash purchases are easy to forget, so tell me soon."
      - - "I want to know what I spend on cold drinks, ice cream, sweets and snacks when I'm out. Will you keep {affair}?"
        - "Yes, buy what you usually buy and tell me as you go."
      - - "Can you count the money I spend outside on snacks, sweets, ice cream and cold drinks? Put it in {affair}."
        - "I'll add each one when you tell me what it cost."
    talk:
      - - "How do I cut down on treats without giving them up?"
        - "Decide beforehand how much you're happy to spend in a week, and carry that apart from the rest of your money. Then spend it on what you really enjoy, with no guilt. The ones to drop are those you buy because you happened to be passing or waiting. Having water with you removes a surprising number of them."
      - - "How can I tell whether a street stall is safe to buy from?"
        - "Pick one that is busy, since the stock moves quickly. Hot food should be cooked in front of you or kept steaming, and everything else covered. See whether the seller can wash their hands, and whether the same hand takes money and touches food. Check seals on bottles, and skip the ice if you doubt the local water."
      - - "Why do I want something sweet whenever I'm tired?"
        - "Short sleep raises appetite and makes quick energy look more appealing, just when you have the least patience to argue with it. Habit adds to that: the same place and hour start to prompt the wish. Regular meals help most. When it strikes, drink some water and wait ten minutes. If you want it after that, have it and enjoy it."
      - - "Is it worse for my teeth to sip a sweet drink slowly or finish it fast?"
        - "Slow sipping is worse. Each mouthful gives the bacteria on your teeth fresh sugar, so the acid attack keeps restarting. Having the drink in one sitting, ideally with food, gives your mouth time to recover. Rinse with plain water afterwards, and wait about half an hour before brushing if it was fizzy or sour, as the enamel is softer then."
      - - "What do I say when everyone's buying something and I'd rather save the money?"
        - "Keep it light and short: 'Nothing for me, but I'll come along.' People mostly want your company, and a long explanation only invites persuasion. If they take turns paying, step out before the first round so that nobody feels owed. Should someone insist on treating you, it's fine to accept now and then and simply say thanks."
      - - "Why does something icy give me a sudden headache?"
        - "Cold on the roof of your mouth makes the blood vessels there tighten and widen quickly. The nerve that reports it also serves your forehead, so that's where you feel it. It's harmless and usually gone within a minute. Press your tongue against the roof of your mouth to warm it, and take smaller bites, keeping them near the front."
    categories:
      - name: "frozen desserts"
        items:
          "Ice cream cone | the ice cream cone": 0.2
          "Ice lolly | the ice lolly": 0.12
          "Shaved ice | the shaved ice": 0.19
          "Ice cream cup | the cup of ice cream": 0.32
          "Choc ice cream bar | the ice cream bar": 0.27
      - name: "cold drinks"
        items:
          "Cola can chilled | the can of cola": 0.12
          "Lemonade cup with ice | the cup of lemonade": 0.16
          "Iced tea cup | the iced tea": 0.17
          "Bottled water chilled | the bottle of cold water": 0.11
          "Orange soda can | the can of orange soda": 0.12
          "Fruit juice chilled | the cold fruit juice": 0.15
      - name: "savoury snacks"
        items:
          "Salted popcorn cone | the salted popcorn": 0.15
          "Fries small portion | the portion of fries": 0.22
          "Potato crisps 30g | the packet of crisps": 0.1
          "Salted crackers 40g | the salted crackers": 0.11
          "Roasted corn | the roasted corn": 0.27
          "Corn puffs 30g | the corn puffs": 0.09
      - name: "confectionery"
        items:
          "Chocolate bar 45g | the chocolate bar": 0.12
          "Mints roll | the mints": 0.07
          "Toffees x5 | the toffees": 0.11
          "Lollipop | the lollipop": 0.1
          "Candyfloss stick | the candyfloss": 0.15
          "Jelly sweets | the jelly sweets": 0.12

  - id: travel.fares
    frame: spending
    titles: ["my fares log | my travel cost list | my fares record"]
    every: 4
    depends_on: [city]
    clashes: [constraint.travel_sickness]
    senders:
      - "{brand} Transport | the bus company | the bus office"
      - "{brand} Travel Desk | the travel agent | the booking desk"
      - "{brand} Transit | the ticket office | the station counter"
    asks: ["how much did I spend on fares and luggage charges together", "what is the total of every payment in {affair}"]
    described_as:
      "my fares log": ["my record of what I pay for rides", "the list of my transport costs"]
    opening:
      - - "I want to see what I pay to get around. Please keep {affair}, with tickets, taxi rides and any luggage charges."
        - "Send me the tickets you get, and tell me the cash fares yourself."
      - - "I pay small amounts for buses, taxis and luggage, and then I forget them. Can you help me with {affair}?"
        - "Yes, say what each one was and what it cost, and tell me if you get any money back."
      - - "From now on every fare I pay goes in {affair}, for shared or private rides. Luggage fees count too."
        - "I'll add each one as you report it, with or without a ticket."
      - - "Will you write down all my fares and luggage charges in {affair}? I want to know how much they come to."
        - "I'll write down each fare or charge with its day."
    talk:
      - - "How do I avoid being overcharged when there's no meter?"
        - "Ask someone local what the trip should cost, then settle the price before you get in. Say whether it's for the whole vehicle and whether bags are included. Carry small notes, so that change can't become an argument. If the figure is silly, thank the driver and try the next one. Vehicles a short way from a station often ask less."
      - - "How do I work out if a travel pass is worth it?"
        - "Divide its price by the single fare that you usually pay. That's the number of trips you need to break even. Compare it with what you really did in a typical recent week or month, leaving out the trips you only intended. Check which routes and hours it covers. If it comes out close, paying as you go is the safer choice."
      - - "What's the best way to keep my things safe on a crowded bus?"
        - "Have the fare ready before you board, so that you never show where the rest is. Keep your bag closed and in front of you with a hand on it, and your phone away from doors and open windows. Most thefts happen in the push to get on or off. Splitting your money between two places means that one loss won't strand you."
      - - "What should I do if I leave something in a taxi?"
        - "Act quickly, while the driver may be nearby. Write down the time, both ends of the trip and anything you recall of the vehicle. Call the firm, or go back to the stand, where drivers usually know each other. Describe the thing but hold back one detail to prove that it's yours. Block any bank card or phone straight away."
      - - "How do I ask for my money back when a service is cancelled?"
        - "Keep the ticket and take a picture of any notice. Then say or write: 'The service I paid for did not run. Here is my ticket, and I would like the fare returned.' Go to whoever sold it, and do it soon, because there is often a deadline. If they offer a voucher, ask whether you can have money before you accept."
      - - "Any tips for a long ride on a hard seat?"
        - "Roll up a spare piece of clothing for the small of your back, and empty your back pockets. Keep both feet on the floor and flex your ankles often. Get out at every stop that allows it, after asking how long you have. Take water and one extra layer. Seats near the middle generally bounce least, and those at the back most."
    categories:
      - name: "bus and coach fares"
        items:
          "Bus single | the one-way bus ticket": 0.15
          "Bus return | the return bus ticket": 0.27
          "Bus to market | the bus ride to the market": 0.4
          "Minibus route seat | the minibus ride": 0.14
          "Express bus single | the express bus ticket": 0.28
          "Long-distance bus seat | the long-distance bus ticket": 0.9
          "Night bus single | the night bus ticket": 0.22
      - name: "taxis and hired cars"
        who: {means: [middle, high]}
        items:
          "Taxi short hop | the short taxi trip": 0.55
          "Taxi across town | the taxi across town": 1.2
          "Taxi night rate | the late-night taxi": 1.4
          "Taxi pre-booked | the taxi I booked ahead": 0.95
          "Taxi to station | the taxi to the station": 0.8
          "Car with driver 1 hr | the hired car and driver": 1.8
      - name: "luggage charges"
        items:
          "Extra bag fee | the ticket for an extra bag": 0.2
          "Bag storage half day | the bag storage": 0.25
          "Large suitcase fee | the ticket for a large suitcase": 0.22
          "Porter for bags | the porter for my bags": 0.16
          "Overweight baggage | the heavy luggage ticket": 0.38

  - id: money.phone_costs
    frame: spending
    titles: ["my phone spending log | my phone cost list | my phone money record"]
    every: 7
    depends_on: [city]
    senders:
      - "{brand} Mobile | the network shop | the mobile shop"
      - "{brand} Telecom | the top-up shop | the SIM seller"
      - "{brand} Phone Centre | the phone stall | the accessories shop"
    asks: ["how much did I spend on phone bundles and accessories together", "what is the total of all the payments in {affair}"]
    described_as:
      "my phone spending log": ["my record of what my phone costs", "the list of what I spend on my phone"]
    opening:
      - - "I spend money on my phone a little at a time. Keep {affair} for me, with internet, calls, texts and accessories."
        - "Pass on the confirmations, and tell me when you pay someone in cash."
      - - "I'd like to start {affair}. It covers data, calls and texts, and any small things I buy for the phone."
        - "Tell me what each one was and its price, and I'll keep the list."
      - - "Can you track what I pay for phone bundles and accessories? I'm calling it {affair}."
        - "Yes, and if a bundle fails and the money comes back, tell me that as well."
      - - "I don't know how much I pay for data, calls, texts and phone accessories. Please write it all in {affair}."
        - "I'll write down each payment that you send or tell me about."
    talk:
      - - "Why does my data run out when I've hardly used the phone?"
        - "Usually something is working in the background: updates, photo backups, or videos downloading by themselves in chats. Open the data usage page in settings and see what comes top. Turn on data saver, stop automatic downloads and set updates to wait for wifi. Check the bundle's expiry as well, since some vanish on a date whether used or not."
      - - "How can I make a phone battery last more years?"
        - "Heat does the most harm, so keep it out of the sun and don't charge it under a pillow. Small top-ups are fine, and better than running it flat. Lower the screen brightness so that it needs fewer charges. If the back or screen begins to lift, the battery is swelling: stop charging it and have it replaced by someone qualified."
      - - "How do I spot a scam text that claims to be from my network?"
        - "It will hurry you, with a prize or a threat to cut you off, and then ask for a code, a payment or a tap on a link. Your real network doesn't need your PIN. Don't answer, and don't trust the sender's name, which can be faked. Check through the number on your SIM pack or at one of the network's shops."
      - - "What should I do first if a phone gets wet?"
        - "Switch it off and don't plug it in. Take off the case, remove the SIM and dry the outside, with the charging socket facing down. Then leave it somewhere airy for at least a day. Avoid hot air, and don't bother with rice, which mostly adds dust. After salt water or a sugary drink, a repairer should clean it promptly."
      - - "Why do charging cables break so quickly?"
        - "The wires snap just behind the plug, where they bend most. Using the phone while it charges is the usual cause, followed by pulling it out by the cord. Hold the plug, coil the cable loosely and avoid sharp angles. Before replacing one, look for fluff in the phone's socket. Stop using any cable that shows bare wire or gets hot."
      - - "What's the fair way to compare two phone bundles?"
        - "Start from what you really use, then work out what each would cost over the same number of days. A large cheap bundle is poor value if half expires, or if much of it works only at night. Look for automatic renewal and for the rate charged once it runs out. Ask neighbours about the signal before you change networks for a deal."
    categories:
      - name: "mobile data"
        items:
          "Internet 500MB | the 500MB internet bundle": 0.14
          "Internet 1GB | the 1GB internet bundle": 0.25
          "Internet 3GB | the 3GB internet bundle": 0.55
          "Internet 10GB | the 10GB internet bundle": 1.1
          "Night internet pack | the night internet pack": 0.16
          "Video pack 2GB | the video data pack": 0.35
          "Internet 5GB | the 5GB internet bundle": 0.7
      - name: "calls and texts"
        items:
          "Voice 50 min | the 50-minute call bundle": 0.18
          "Voice 200 min | the 200-minute call bundle": 0.5
          "SMS x100 | the pack of 100 texts": 0.12
          "SMS x500 | the pack of 500 texts": 0.3
          "Weekend minutes | the weekend call bundle": 0.6
          "Evening minutes | the evening call bundle": 0.22
      - name: "phone accessories"
        items:
          "USB charging cable | the charging cable": 0.35
          "Screen protector | the screen protector": 0.3
          "Phone case | the phone case": 0.45
          "Wired earphones | the earphones": 0.55
          "Wall charger | the wall charger": 0.7
          "Phone stand | the phone stand": 0.28

  - id: health.pharmacy_and_toiletries
    frame: spending
    titles: ["my pharmacy log | my pharmacy spending list | my pharmacy record"]
    every: 7
    depends_on: [city]
    senders:
      - "{brand} Pharmacy | the main pharmacy | the pharmacy by the clinic"
      - "{brand} Chemist | the chemist | the small medicine shop"
      - "{brand} Health and Beauty | the beauty shop | the toiletries shop"
    asks: ["how much did I spend on my own medicines, first aid and toiletries together", "what is the total of everything entered in {affair}"]
    described_as:
      "my pharmacy log": ["my record of spending on medicine and toiletries", "the list of what I spend at the pharmacy"]
    opening:
      - - "Please keep {affair}. It's for my own everyday medicines, first aid and toiletries."
        - "Send the receipts, or tell me the item and its price when you don't get one."
      - - "I never know how much I spend on toiletries, first aid and ordinary medicine. Can we start {affair} and find out?"
        - "Yes, give me each purchase as you make it, and tell me if you return something."
      - - "I'm starting {affair}, for medicines, first aid, and what I need for my teeth and hair."
        - "I'll note what you paid for each, with or without a receipt."
      - - "Will you write down what I pay for my own medicine, bandages and things for my teeth and hair? Call it {affair}."
        - "I'll write each one down when you tell me the price."
    talk:
      - - "Are unbranded medicines as good as the famous ones?"
        - "From a licensed pharmacy, generally yes. The same active ingredient at the same strength has to meet the same standard, though the colour and fillers may differ. Compare the small print on the two boxes, and ask the pharmacist if you're unsure. Avoid loose tablets from unlicensed sellers, since you can't check what they are or how they've been kept."
      - - "Where's the best place to store medicines?"
        - "Somewhere cool, dry and dark that no child or animal can reach. Bathrooms and kitchens are poor choices because of steam and heat. Keep each one in its box with the leaflet, and write the opening date on liquids. Go through them a couple of times a year, and ask a pharmacy how to dispose of anything that has expired."
      - - "What belongs in a basic first-aid kit?"
        - "Plasters in several sizes, sterile pads, a roll of bandage, tape, small scissors and tweezers will handle most minor injuries. Add disposable gloves that suit your skin, and a card with emergency numbers. Keep it all in one box that everyone can find. Clean running water matters more than anything in it, both for washing cuts and for cooling burns."
      - - "What should I ask a pharmacist before taking something new?"
        - "Tell them about everything else that you take, herbal remedies included, and about any allergy or condition. Then ask how much to take, how often, for how long, and whether it can make you drowsy. Find out which signs mean you should stop or see a doctor. Ask about overlap, because many cold remedies already contain a common painkiller."
      - - "Does expensive toothpaste do anything the cheap kind doesn't?"
        - "For most people, very little. Fluoride is the ingredient that prevents decay, and basic pastes usually have as much as costly ones, so check the tube. A pea-sized amount is enough. Brush gently for two minutes, twice a day, and spit without rinsing. Pastes for sensitive teeth can help, but lasting pain needs a dentist to look at it."
      - - "How do I make toiletries last longer?"
        - "Start with half of what you normally squeeze out, and add more only if you need it. Wet your hair thoroughly before shampoo, which then spreads much further. Keep bars on something that drains, and close lids so that nothing dries out. Cut open a tube that seems empty. Don't water down a whole bottle, as germs can then grow in it."
    categories:
      - name: "medicines"
        items:
          "Paracetamol 500mg x16 | the paracetamol": 0.12
          "Ibuprofen 200mg x16 | the ibuprofen": 0.17
          "Cough syrup 100ml | the cough syrup": 0.38
          "Cold and flu tablets | the cold tablets": 0.33
          "Diarrhoea tablets x6 | the diarrhoea tablets": 0.22
          "Pain balm 25g | the pain balm": 0.2
      - name: "wound dressings"
        items:
          "Sticking plasters x20 | the plasters": 0.16
          "Sterile gauze pads x5 | the gauze pads": 0.15
          "Cotton bandage roll | the roll of bandage": 0.14
          "Large wound pad | the large wound pad": 0.3
          "Bandage tape | the bandage tape": 0.13
      - name: "dental care"
        items:
          "Toothpaste 100ml | the toothpaste": 0.19
          "Toothbrush medium | the toothbrush": 0.14
          "Toothpicks x100 | the toothpicks": 0.17
          "Mouthwash 250ml | the mouthwash": 0.27
          "Tooth powder 50g | the tooth powder": 0.15
      - name: "hair care"
        items:
          "Shampoo 250ml | the shampoo": 0.28
          "Conditioner 250ml | the conditioner": 0.3
          "Wide-tooth comb | the comb": 0.12
          "Hair oil 150ml | the hair oil": 0.26
          "Hairbrush | the hairbrush": 0.33

  - id: money.clothes_and_mending
    frame: spending
    titles: ["my clothing log | my clothes spending list | my clothes record"]
    every: 12
    depends_on: [city]
    senders:
      - "{brand} Outfitters | the clothes shop | the big clothes store"
      - "{brand} Clothing and Repairs | the tailor | the mending shop"
      - "{brand} Garment Bazaar | the clothes market | the bazaar"
    asks: ["how much did I spend on my own clothes, tailoring, sewing supplies and shoe care together", "what is the total of all the spending in {affair}"]
    described_as:
      "my clothing log": ["my record of spending on clothes", "the list of what I spend on clothes and mending"]
    opening:
      - - "I'd like to keep {affair}. It's for my own clothes, tailoring, sewing things and shoe care."
        - "Show me the receipts, and tell me when you pay cash or take something back."
      - - "I don't know if it's cheaper to mend clothes or buy new ones. Help me keep {affair}, with my own new clothes, tailoring, sewing things and shoe care."
        - "Tell me each cost as it comes, and you'll be able to compare."
      - - "Will you track what I spend on my own clothes, on altering and sewing them, and on shoe care? That will be {affair}."
        - "Yes, small repairs count as well as new things, so pass them all on."
      - - "Please write in {affair} what I pay for my own clothes, the tailor, sewing things and looking after my shoes."
        - "I'll write down each payment with its day."
    talk:
      - - "How can I tell if a piece of clothing is well made?"
        - "Turn it inside out. The stitches should be small and even, with the raw edges finished. Pull gently across a seam and check that no gaps open. Hold the cloth to the light to see how dense it is, and scrunch a corner to see if it recovers. Work every fastening, then sit down and raise your arms while wearing it."
      - - "When is something worth mending?"
        - "When the cloth around the damage is sound and you like wearing it. Open seams, fallen hems and broken fastenings are quick jobs that leave it as good as before. If the fabric has worn thin all over, it will only tear beside the repair. As a rough guide, mend if it costs under half of what an equally good replacement would."
      - - "How do I keep dark clothes from fading?"
        - "Wash them less often, inside out, in cool water and with only a little detergent. Rubbing wears the colour off the surface, so go gently and avoid long soaks. Dry them in the shade, since sunlight fades dye faster than washing does. Between washes, airing a garment overnight and sponging off any small marks is often all that it needs."
      - - "How do I explain to a tailor what I want?"
        - "Bring something that already fits the way you like, and put on the piece to be altered so that it can be pinned on you. Describe the trouble, such as pulling when you sit, and let the tailor suggest the cure. Ask for spare cloth to be left inside the seam. Agree the price first, and try it on before leaving."
      - - "What's the simplest way to close a split seam by hand?"
        - "Turn the garment inside out and pin the edges together. Begin a little before the gap, following the old line of holes. Use backstitch: bring the needle up one stitch ahead, then put it down at the end of the previous stitch. Carry on a little past the gap, and finish with three small stitches in one spot. Keep the thread snug without puckering."
      - - "What's the right way to dry soaked shoes?"
        - "Wipe off the mud, loosen them fully and take out any insoles. Stuff them with paper or dry rags, and change the stuffing after a couple of hours. Leave them in moving air, away from a fire or strong sun, because heat weakens glue and cracks the uppers. Let them dry right through before you wear them, or they'll stretch and smell."
    categories:
      - name: "new garments"
        items:
          "T-shirt adult | the T-shirt": 0.7
          "Cotton trousers adult | the cotton trousers": 1.7
          "Socks adult 3 pairs | the pack of socks": 0.42
          "Long-sleeved shirt adult | the long-sleeved shirt": 1.4
          "Underwear adult x3 | the pack of underwear": 0.65
          "Pyjamas adult | the pyjamas": 1.2
          "Rain jacket adult | the rain jacket": 2.2
      - name: "tailoring work"
        items:
          "Trouser hemming | the hemming of my trousers": 0.55
          "Jacket zip fitted | the zip repair on my jacket": 0.75
          "Waist adjustment | the waist alteration": 0.65
          "Sleeve shortening | the sleeve alteration": 0.6
          "Pocket repair | the pocket repair": 0.3
      - name: "sewing supplies"
        items:
          "Thread reel | the thread": 0.1
          "Hand needles x10 | the packet of needles": 0.09
          "Pins box | the box of pins": 0.12
          "Elastic 2m | the elastic": 0.11
          "Buttons x12 | the buttons": 0.14
      - name: "shoe care"
        items:
          "Footwear polish tin | the tin of shoe polish": 0.18
          "Laces 1 pair | the shoelaces": 0.11
          "Insoles 1 pair | the insoles": 0.3
          "Sole glue | the shoe glue": 0.2
          "Footwear brush | the shoe brush": 0.28

  - id: social.celebration_costs
    frame: spending
    who: {means: [middle, high], education: [secondary, tertiary]}
    titles: ["my celebrations log | my party spending list | my celebrations record"]
    every: 12
    depends_on: [city]
    senders:
      - "{brand} Gifts | the gift shop"
      - "{brand} Flowers and Cards | the florist | the flower shop"
      - "{brand} Party Store | the party shop | the decorations shop"
    asks: ["how much did I spend on flowers, cards, wrapping and party decorations together", "what is the total of every purchase in {affair}"]
    described_as:
      "my celebrations log": ["my record of spending on special occasions", "the list of what I spend on cards, flowers and parties"]
    opening:
      - - "Somebody always has a birthday or a wedding coming. Please keep {affair}, for what I spend on flowers, cards, wrapping and party decorations."
        - "Send me each receipt, or just say what you got and the price."
      - - "I want to start {affair}. Cards, flowers, gift wrapping and decorations go in it, whoever they're for."
        - "Tell me about the cash purchases as well as the ones with a receipt."
      - - "I always forget to count wrapping, cards, decorations and flowers. Can you track those in {affair}?"
        - "Yes, mention each one while you remember the price."
      - - "Will you note what I pay for flowers, cards, gift wrap and party decorations? Call it {affair}."
        - "I'll note each purchase, and take off anything that is refunded."
    talk:
      - - "How do I make cut flowers last?"
        - "Start with a really clean container. Trim the stems at a slant and strip off any leaves that would sit under water. Change the water every day or two, cutting a little more off each time. Keep them out of the sun and away from ripening fruit. When buying, choose firm stems with some buds that are only just opening."
      - - "I never know what to write in a card. Is there a formula?"
        - "Three sentences will do. Name the occasion, say one thing that is true only of that person, and end with a wish. For instance: 'Happy birthday. I often think of how you turned up when I needed help. I hope this year is as good to you as you are to others.' The middle sentence is the one they'll keep it for."
      - - "How do I wrap something with an awkward shape?"
        - "Either give it a simpler shape or stop fighting it. A spare box, padded with scrap paper, solves most cases. Otherwise stand it in the middle of a large square of soft paper or cloth, gather the sides upward and tie them at the top. Cover any sharp corners first. Cloth is more forgiving than paper, and can be used many times."
      - - "What if someone gives me far more than I can afford to give back?"
        - "Thank them warmly and don't apologise, as that turns their pleasure into awkwardness. Later, tell them how you've used it. Most people give according to their means and don't expect a match. When their occasion comes, offer something that takes thought or time, such as help with the preparations. If it keeps happening, suggest a limit well before the next event."
      - - "How can I make a room look festive on very little?"
        - "Put everything in one place, such as the wall behind the food, because decorations spread thinly just disappear. Stick to two colours and hang things at eye level or above, where a crowd won't hide them. Clear away everyday clutter, and lay a clean cloth on the table. Take it all down carefully afterwards and you'll have it for next time."
      - - "I missed someone's big day. What do I say now?"
        - "Say it soon, and keep the apology shorter than the good wishes. Try: 'I'm late, and I'm sorry, but I didn't want it to pass without telling you how happy I am for you. How did it go?' Leave out the story of how busy you were. A late message often gets more attention, since it arrives after the rush is over."
    categories:
      - name: "flowers"
        items:
          "Tulips bunch | the bunch of tulips": 0.6
          "Chrysanthemums bunch | the chrysanthemums": 0.5
          "Roses x5 | the roses": 0.52
          "Lilies x5 | the lilies": 0.58
          "Mixed fresh bouquet | the mixed bouquet": 1.1
      - name: "written greetings"
        items:
          "Birthday card | the birthday card": 0.18
          "Wedding card | the wedding card": 0.24
          "Thank-you cards x5 | the thank-you cards": 0.3
          "Get-well card | the get-well card": 0.17
          "Congratulations card | the congratulations card": 0.2
      - name: "wrapping materials"
        items:
          "Gift paper roll | the wrapping paper": 0.2
          "Gift bag medium | the gift bag": 0.15
          "Gift ribbon 5m | the gift ribbon": 0.11
          "Gift box empty | the gift box": 0.24
          "Gift bows stick-on x6 | the gift bows": 0.1
      - name: "party decorations"
        items:
          "Party flags 5m | the string of party flags": 0.3
          "Crepe streamers x4 | the streamers": 0.16
          "Balloons x20 | the packet of balloons": 0.18
          "Party banner | the party banner": 0.25
          "Paper garland 3m | the paper garland": 0.22

  - id: money.post_and_paperwork
    frame: spending
    who: {education: [secondary, tertiary]}
    titles: ["my post and paperwork log | my paperwork cost list | my paperwork record"]
    every: 11
    depends_on: [city]
    senders:
      - "{brand} Post and Print | the post shop | the parcel shop"
      - "{brand} Business Centre | the photocopy shop | the print shop"
      - "{brand} Document Services | the documents office | the forms office"
    asks: ["how much did I spend on postage, packing, printing and official paperwork together", "what is the total of all the charges in {affair}"]
    described_as:
      "my post and paperwork log": ["my record of postage and document costs", "the list of what I spend on post and forms"]
    opening:
      - - "Every form I fill in and every parcel I send costs me something. Keep {affair} for me, with postage, packing, printing and fees for official papers."
        - "Pass on the receipts, and tell me about any cash you pay without one."
      - - "I'd like to start {affair}. It's for sending things, packing them, printing pages and getting documents certified."
        - "Let me know each charge and what it was for, and any that is paid back."
      - - "Can you keep {affair}? I want to know what postage, packing, copies and official fees cost me."
        - "Yes, report them as you go, however small they are."
      - - "Please write down my costs for post, packing, printing and official papers in {affair}."
        - "I'll write down each cost when you send it or mention it."
    talk:
      - - "How should I pack something breakable for the post?"
        - "Wrap each piece separately and fill any hollows. Use a stiff box with about three fingers of padding on every side, then shake it gently: nothing should move. Tape all the seams, and put a second copy of the address inside. A fragile label helps less than good packing, so assume that it will be dropped from waist height."
      - - "How do I avoid being sent away from an office for a missing paper?"
        - "Ask for the full list beforehand, including whether they want originals, plain copies or certified ones, and how recent each must be. Check that your name is spelt the same on all of them. Take a spare copy of everything. If you're turned away regardless, ask the clerk to write down all that is missing, so that one more visit is enough."
      - - "What's the difference between a photocopy and a certified copy?"
        - "Anyone can make a photocopy, and it proves nothing by itself. A certified copy has been compared with the original by an authorised person, who signs and dates it to say that they match. Who may do that depends on the country and on the office that wants it, so ask them first. Bring the original, and take it home with you."
      - - "When is tracked post worth the extra?"
        - "When the contents would be hard to replace, or when you may have to prove that something arrived by a deadline. For an ordinary letter it adds little. Tracking isn't the same as insurance, so ask what would be paid if it were lost. Keep the slip until delivery is confirmed, and take a picture of the addressed parcel before handing it over."
      - - "Is it safe to have my ID copied at a shop?"
        - "Usually, with a little care. Stay where you can see it, take away any spoiled sheets and check that the original isn't left on the glass. If you sent a file, ask them to delete it while you're there. Where the receiving office allows it, write the purpose and date across the copy, which makes it harder to use for anything else."
      - - "A parcel I sent seems to be lost. How do I chase it?"
        - "First ask the receiver to check with neighbours and the local delivery office, where many missing parcels are waiting. Then take your slip to the carrier and ask for a trace, with a case number. Describe the outside and the contents. Find out the deadline for a claim, and what proof of value they need. It is normally the sender who has to claim."
    categories:
      - name: "postage"
        items:
          "Letter standard delivery | the stamp for a letter": 0.1
          "Registered letter | the registered letter": 0.42
          "Small parcel delivery | the postage on a small parcel": 0.55
          "Airmail letter | the airmail letter": 0.24
          "Next-day courier | the next-day courier": 0.95
      - name: "packing materials"
        items:
          "Padded envelope | the padded envelope": 0.1
          "Parcel tape roll | the parcel tape": 0.16
          "Bubble wrap 2m | the bubble wrap": 0.2
          "Shipping box empty | the shipping box": 0.18
          "Cardboard mailing tube | the mailing tube": 0.17
      - name: "printing and copying"
        items:
          "Photocopies x10 | the photocopies": 0.1
          "Colour pages x5 | the colour printing": 0.22
          "A3 copy x2 | the large A3 copies": 0.08
          "Printout from email x8 | the printout of an email": 0.13
      - name: "official fees"
        items:
          "Notary seal | the notary's seal": 0.8
          "Sworn statement | the sworn statement": 0.7
          "Signature witnessing | the witnessing of my signature": 0.4
          "Records search | the records search": 0.6
          "Official application form | the official application form": 0.65

  - id: home.dog_costs
    frame: spending
    who: {pet: [dog], means: [middle, high]}
    titles: ["my dog spending log | my dog cost list | my dog record"]
    every: 6
    depends_on: [city]
    senders:
      - "{brand} Pet Supplies | the pet supplies shop | the big pet shop"
      - "{brand} Animal Care | the animal care shop | the vet's shop"
      - "{brand} Dog Store | the dog shop | the dog food shop"
    asks: ["how much did I spend on the dog", "what is the total of all the costs in {affair}"]
    described_as:
      "my dog spending log": ["my record of what the dog costs", "the list of what I spend on the dog"]
    opening:
      - - "I think I spend a lot on the dog. Keep {affair} for me, with everything I buy for it."
        - "Send the receipts, and tell me what you pay in cash."
      - - "I want to know what the dog costs in food, treatments, grooming and toys. Let's call the list {affair}."
        - "Give me each purchase as it happens, and any refund."
      - - "Can you help me with {affair}? Anything that I pay for the dog goes there."
        - "Yes, tell me the thing and its price, or just pass on the receipt."
      - - "Please write down all the money I spend on my dog in {affair}."
        - "I'll write down each thing you buy for the dog, with its day."
    talk:
      - - "How do I change a dog's food without upsetting its stomach?"
        - "Take about a week over it. Begin with a quarter new food and three quarters old, go to half and half after a couple of days, and carry on from there. If the stools turn loose, go back a step. Keep treats the same meanwhile, so that you know what caused what. Repeated vomiting, blood or listlessness means calling a vet."
      - - "Which human foods are dangerous for dogs?"
        - "Chocolate, grapes, raisins, onions, garlic, alcohol and anything sweetened with xylitol are the main ones. Cooked bones can splinter, and corn cobs can block the gut. Keep the rubbish covered, since that's where most dogs find them. If yours eats any of these, ring a vet with the amount and the time, and don't wait for symptoms or try to make it sick."
      - - "How can I tell if my dog is overweight?"
        - "Run your hands along its sides. You should feel the ribs easily under a thin covering, without pressing. From above there should be a waist, and from the side the belly should rise towards the back legs. If not, measure the meals and count treats as part of them. Make changes gradually, and ask a vet about any sudden gain or loss."
      - - "What's the safe way to get a tick off a dog?"
        - "Use fine tweezers or a tick hook, and grip as close to the skin as you can without squeezing the body. With tweezers, pull straight out, slowly and steadily. Don't burn it or smother it in oil. Wash the spot and your hands, then check the ears, neck and toes for more. Fever, limping or tiredness in the following weeks needs a vet."
      - - "How do I keep a dog amused without buying more toys?"
        - "Let it use its nose. Scatter part of a meal over clean ground, or hide pieces around a room and send it searching. Five minutes of learning a trick can tire a dog more than you'd expect. Put half its toys away and swap them round every so often, which makes them interesting. Take away anything that starts coming to bits."
      - - "How often does a dog really need a bath?"
        - "Most need one only when they're dirty or smelly, which may be every couple of months. Too much washing dries the skin, and regular brushing does more for the coat. Use lukewarm water and a product made for dogs, keep it out of the eyes and ears, and rinse very well. A smell that returns within days is worth showing to a vet."
    categories:
      - name: "food for the dog"
        items:
          "Dog food dry 2kg | the bag of dry dog food": 0.7
          "Dog food tins x4 | the tinned dog food": 0.42
          "Dog biscuits 500g | the dog biscuits": 0.22
          "Dog chew sticks | the dog's chew sticks": 0.26
          "Dog food pouches x6 | the dog food pouches": 0.38
          "Dog treats 300g | the dog treats": 0.27
      - name: "parasite treatments for the dog"
        items:
          "Dog flea drops | the flea drops for the dog": 0.75
          "Dog worming tablets | the dog's worming tablets": 0.5
          "Dog tick spray | the tick spray for the dog": 0.58
          "Dog ear mite drops | the dog's ear mite drops": 0.48
      - name: "grooming the dog"
        items:
          "Dog coat shampoo | the dog shampoo": 0.4
          "Dog slicker brush | the dog brush": 0.42
          "Dog nail trim | the dog's nail trim": 0.5
          "Dog wash and dry | the dog's bath": 1.3
      - name: "toys for the dog"
        items:
          "Dog tug rope | the dog's rope toy": 0.32
          "Dog ball | the dog's ball": 0.18
          "Dog squeaky toy | the dog's squeaky toy": 0.36
          "Dog flying disc | the dog's flying disc": 0.3

  - id: home.cat_costs
    frame: spending
    who: {pet: [cat], means: [middle, high]}
    titles: ["my cat spending log | my cat cost list | my cat record"]
    every: 6
    depends_on: [city]
    senders:
      - "{brand} Pet Corner | the small pet shop"
      - "{brand} Veterinary Shop | the shop at the animal clinic"
      - "{brand} Cat Supplies | the cat shop | the cat food shop"
    asks: ["how much did I spend on the cat", "what is the total of all the outgoings in {affair}"]
    described_as:
      "my cat spending log": ["my record of what the cat costs", "the list of what I spend on the cat"]
    opening:
      - - "Feeding and looking after the cat costs more than I expected. Will you keep {affair}, with all I buy for it?"
        - "Yes, send the receipts, or tell me when you pay cash."
      - - "I'm starting {affair}, for the cat's food, litter, treatments and toys."
        - "Pass me each cost as it comes up, and tell me if you return anything."
      - - "Please put whatever I spend on the cat into {affair}, so I can see it apart from everything else."
        - "Just let me know what you bought and what you paid."
      - - "I'd like to know how much I spend on my cat. Can you write every purchase in {affair}?"
        - "I can, and I'll keep each one under the day you bought it."
    talk:
      - - "How do I get a cat to drink more water?"
        - "Move the water away from both the food and the tray, and offer it in more than one spot. Many cats prefer a wide, shallow dish filled near the top, changed daily. Wet food helps a good deal, and you can stir a spoonful of water into it. If a cat suddenly begins drinking much more than usual, have a vet check it."
      - - "Why would a cat stop using its tray?"
        - "Common reasons are a dirty tray, a new kind of litter, a noisy spot or stress in the home. Scoop daily, go back to what it knew, and offer a second tray somewhere quiet. Don't punish it. Pain can cause this, so see a vet if it lasts. A cat that strains and passes no urine needs a vet immediately."
      - - "Can flea treatment meant for dogs be used on a cat?"
        - "No. Many dog products contain permethrin, which can kill a cat even in a small amount. Use only one labelled for cats, at the dose for its weight, and put it where the cat can't lick. Wash the bedding at the same time. If a dog product ever gets on a cat, wash it off and call a vet straight away."
      - - "How do I stop a cat scratching the furniture?"
        - "It has to scratch something, so give it a better option right beside the place it has chosen. That should be steady, rough and tall enough for a full stretch. Cover the furniture with a smooth sheet for a few weeks, and reward every use of the new spot. Shouting only teaches a cat to wait until you have left the room."
      - - "What's the trick to giving a cat a tablet?"
        - "Ask the vet whether it can go in food, and if so hide it in a small mouthful before a meal. Otherwise wrap the cat in a towel, tip its head up gently, and place the tablet far back on the tongue. Close the mouth and wait for a swallow. Follow with a little wet food, so that it doesn't stick on the way down."
      - - "Why does my cat ignore the toys I buy?"
        - "A toy that lies still isn't prey. Make it move away from the cat, in short dashes with pauses, and let it vanish behind something. Allow a catch every so often. A few minutes before a meal is usually the best time. Put toys away between games so that they stay interesting, especially anything with string, which is dangerous if swallowed."
    categories:
      - name: "food for the cat"
        items:
          "Cat food dry 1kg | the bag of dry cat food": 0.48
          "Cat food pouches x6 | the cat food pouches": 0.34
          "Cat food tins x4 | the tinned cat food": 0.3
          "Cat crunchy treats | the crunchy cat treats": 0.14
          "Cat salmon sticks | the cat's salmon sticks": 0.16
      - name: "the cat's toilet supplies"
        items:
          "Cat litter clumping 5L | the clumping cat litter": 0.42
          "Cat litter wood pellet | the wood pellet cat litter": 0.38
          "Litter tray liners | the litter tray liners": 0.18
          "Litter scoop | the litter scoop": 0.14
      - name: "parasite treatments for the cat"
        items:
          "Cat flea drops | the cat's flea drops": 0.68
          "Cat worming paste | the cat's worming paste": 0.46
          "Cat tick drops | the tick drops for the cat": 0.6
          "Cat ear mite lotion | the cat's ear mite lotion": 0.44
      - name: "toys for the cat"
        items:
          "Cat feather toy | the cat's feather toy": 0.25
          "Catnip cloth mouse | the catnip mouse": 0.17
          "Cat balls x3 | the cat's toy balls": 0.15
          "Cat play tunnel | the cat's play tunnel": 0.65

  - id: travel.vehicle_costs
    frame: spending
    who: {vehicle: [car, motorbike]}
    titles: ["my vehicle spending log | my vehicle cost list | my vehicle record"]
    every: 5
    depends_on: [city]
    senders:
      - "{brand} Service Station | the big petrol station | the station on the main road"
      - "{brand} Motors | the garage | the workshop"
      - "{brand} Auto Stop | the small petrol station | the all-night station"
    asks: ["how much did I spend on fuel, parts, parking and cleaning for my own vehicle", "what is the total of all the bills in {affair}"]
    described_as:
      "my vehicle spending log": ["my record of what my vehicle costs", "the list of my fuel and vehicle costs"]
    opening:
      - - "I want to know what my vehicle really costs. Keep {affair}, with fuel, parts, parking and washing."
        - "Send the receipts, and tell me about anything you pay in cash."
      - - "I notice what I pay for fuel, but I forget parts, parking and washing. Can we put all four in {affair}?"
        - "Yes, give me each amount and say what it was for."
      - - "Please start {affair}. It's for running my own vehicle, so fares I pay as a passenger stay out of it."
        - "I'll leave fares out, so send me the other costs and any refunds."
      - - "Will you write down what I spend on fuel, parts, parking and washing for my own vehicle? Call it {affair}."
        - "I'll write down each payment as you report it."
    talk:
      - - "What really makes a difference to how much fuel I use?"
        - "Smoothness and speed matter most. Look well ahead, ease off early and avoid racing up to a queue. Keep the tyres at the maker's pressure, leave unnecessary weight at home and switch off during long waits. Combine short errands, as a cold engine burns more. Additives and gadgets that promise savings rarely pay for themselves, whereas routine servicing generally does."
      - - "How do I know a mechanic isn't inventing work?"
        - "Describe the symptom and let them find the cause. Ask to be shown the worn part, and whether the job is needed now for safety or can wait. Get a price for parts and labour before they start, and say that anything extra needs a call first. Ask to keep the old parts. For a large bill, a second opinion is entirely normal."
      - - "What should I check before a long trip on the road?"
        - "With the engine cold and on level ground, check the oil and any coolant. Look over the tyres for pressure, tread and cuts. Try every light, the horn and the brakes, and look underneath for fresh drips. Take your documents, water and a charged phone. Do all this a few days ahead, so there is time to fix what you find."
      - - "How can I tell when tyres need replacing?"
        - "Look in the grooves for small raised bars. When the tread is level with them, the tyre is finished, and wet grip fades well before that. Replace one at once if it has a bulge, a deep cut or cords showing. Fine cracks in the side mean that it's ageing. Uneven wear points to wrong pressure or alignment, which needs fixing first."
      - - "Is premium fuel worth paying for?"
        - "Only if the handbook calls for it. A higher octane number means that the fuel resists knocking, which matters in engines designed around it. It doesn't hold more energy, so an ordinary engine gains little or nothing. Use the grade that the maker specifies, and buy from a busy, reputable seller, since dirty or diluted fuel does far more harm than a basic grade."
      - - "Which noises mean I should stop straight away?"
        - "Pull over safely for loud knocking from the engine, grinding brakes, or a sudden flapping or thumping from a wheel. The same goes for steam, a smell of fuel, or an oil pressure warning. Light squeaks and rattles can usually wait for a prompt check. Notice when the sound happens, such as braking or turning, because that helps a mechanic find it."
    categories:
      - name: "fuel"
        items:
          "Petrol 3L | the 3 litres of petrol": 0.36
          "Petrol 5L | the 5 litres of petrol": 0.6
          "Petrol 8L | the 8 litres of petrol": 0.96
          "Petrol 10L | the 10 litres of petrol": 1.2
          "Premium petrol 6L | the 6 litres of premium petrol": 0.82
          "Premium petrol 12L | the 12 litres of premium petrol": 1.64
      - name: "replacement parts"
        items:
          "Spark plug | the spark plug": 0.45
          "Engine air filter | the air filter": 0.75
          "Brake pads set | the brake pads": 1.7
          "Indicator bulb | the indicator bulb": 0.18
          "Tyre valve | the tyre valve": 0.15
      - name: "parking"
        who: {area: [urban]}
        items:
          "Parking 2 hrs | the two-hour parking": 0.2
          "Parking all day | the all-day parking": 0.55
          "Parking overnight | the overnight parking": 0.45
          "Covered parking 4 hrs | the covered parking": 0.38
      - name: "cleaning the vehicle"
        who: {means: [middle, high]}
        items:
          "Pressure wash | the pressure wash": 0.35
          "Hand wash and wax | the wash and wax": 0.8
          "Wheel cleaning | the wheel cleaning": 0.25
          "Bodywork polish | the polish for the paintwork": 0.5

  - id: family.child_costs
    frame: spending
    with: child
    with_age: [6, 12]
    titles: ["my log of spending on {name} | my school and toys list"]
    every: 9
    depends_on: [city]
    senders:
      - "{brand} Kids | the children's shop | the toy shop"
      - "{brand} School and Play | the uniform shop | the school shop"
      - "{brand} Junior Store | the children's store by the school"
    asks: ["how much did I spend on children's uniform, toys and books together", "what is the total of all the items in {affair}"]
    described_as:
      "my log of spending on {name}": ["my record of spending on uniform, toys and books", "the list of what I spend on my child's things"]
    opening:
      - - "I'd like to see what I spend on uniform, toys and books for my {kin}. Will you keep {affair}?"
        - "Yes, pass on the receipts, and tell me when you pay cash or take something back."
      - - "Children grow so fast that they always need something new. Help me with {affair}, for school clothes, toys and things to read."
        - "Let me know each purchase and its price as you go."
      - - "Please start {affair}. School uniform, toys and children's books go in, and nothing of my own."
        - "I'll take them from the receipts and from what you tell me."
      - - "Can you write down what I pay for my {kin}'s school clothes, toys and books? Put it in {affair}."
        - "I'll write down each one with its price and day."
    talk:
      - - "How do I say no in a shop without a scene?"
        - "Say before you go in what you're there for, and whether there will be anything extra. When the asking starts, agree that the thing looks good, give one short no and keep moving. Offering to remember it for a special occasion often helps. Stay calm and don't reopen the question, because giving in after ten requests teaches a child to make eleven."
      - - "How much growing room should I allow in school clothes?"
        - "About one size for tops and outer layers. Much more gets in the way, and the garment wears out before it fits. Look for adjustable waists and deep hems that can be let down. Have the child sit, crouch and reach while trying things on. Shoes are different: allow roughly a finger's width at the toe, with a heel that doesn't slip."
      - - "How can I teach a child of this age about money?"
        - "Give a small, regular amount that is really theirs, and let them make mistakes with it. Don't top it up once it's gone. A clear jar makes saving visible, especially with a picture of the goal on it. When shopping, let them compare two prices and count the change. Hearing you decide against buying something teaches as much as any lecture."
      - - "What makes a toy last beyond the first week?"
        - "It can be used in more than one way, and the child supplies the action. Things to build with, throw, draw with or play together usually outlast anything that performs a single trick. Watch what your child already returns to, and add to that. Check for sturdy joins, and avoid loose magnets or coin batteries that can be got at without a tool."
      - - "How do I stop school things getting lost?"
        - "Put a name on everything, in two places if labels tend to come off. A small bright mark helps a child to spot theirs in a heap. Teach one short check before leaving anywhere, counting the same few things each time, and give them a fixed place at home. When something goes missing, let the child do the asking and looking, with you nearby."
      - - "Do comics count as proper reading for a child?"
        - "They do. Comics ask a child to follow a plot, work out what happens between the pictures and meet plenty of new words. Most importantly, children choose them, and enjoyment is what builds the habit. Keep other things within reach on the same subjects, and ask about the story with real interest. Swapping with other families keeps up the supply cheaply."
    categories:
      - name: "school uniform"
        items:
          "Pupil's shirt with crest | the school shirt": 0.6
          "Pupil's sweater with crest | the school sweater": 0.95
          "Pupil's regulation socks | the school socks": 0.25
          "Pupil's regulation shorts | the school shorts": 0.55
          "Pupil's tie | the school tie": 0.32
          "Pupil's jacket | the school jacket": 1.8
      - name: "toys and games"
        items:
          "Kids' puzzle 100 pc | the children's puzzle": 0.48
          "Building blocks set | the building blocks": 0.95
          "Marbles bag | the bag of marbles": 0.16
          "Kids' skipping rope | the child's skipping rope": 0.24
          "Spinning top | the spinning top": 0.12
          "Toy truck | the toy truck": 0.6
          "Water pistol | the water pistol": 0.27
      - name: "things for a child to read"
        items:
          "Kids' map book | the children's map book": 0.75
          "Picture dictionary | the picture dictionary": 0.62
          "Kids' comic | the children's comic": 0.24
          "Story book | the story book": 0.5
          "Kids' animal book | the children's animal book": 0.9
          "Kids' joke book | the children's joke book": 0.34

  - id: family.baby_costs
    frame: spending
    with: child
    with_age: [0, 1]
    after: [childcare.expecting/on_time, childcare.expecting/early, childcare.partner_expecting/present, childcare.partner_expecting/missed]
    titles: ["my baby spending log | my baby cost list | my baby shopping record"]
    every: 4
    depends_on: [city]
    senders:
      - "{brand} Baby | the baby shop | the baby clothes shop"
      - "{brand} Mother and Child | the mother and baby shop | the shop near the clinic"
      - "{brand} Infant Supplies | the nappy shop | the baby supplies store"
    asks: ["how much did I spend on things for the baby", "what is the total of everything recorded in {affair}"]
    described_as:
      "my baby spending log": ["my record of what I buy for the baby", "the list of what I spend on the baby"]
    opening:
      - - "I'm too tired to remember what I've bought for {name}. Please keep {affair}, with all the baby things."
        - "Send me a receipt or a few words each time, and I'll keep the list."
      - - "I had no idea that one small baby would need so many things. I want to start {affair}, for nappies, feeding things and clothes."
        - "Send each cost when you have a moment, and mention anything you return."
      - - "Can you track what I pay for the baby, apart from the rest of the household? Call it {affair}."
        - "Yes, tell me what you got and what it cost, with or without a receipt."
      - - "I want to know how much the baby's things cost us. Will you write each one in {affair}?"
        - "I'll write down everything you buy for the baby as you tell me."
    talk:
      - - "How do I know when a baby needs the next nappy size?"
        - "Go by the fit more than the weight on the pack. Red marks on the thighs or waist, tabs that barely reach and frequent leaks all suggest moving up. You should be able to slip two fingers under the waistband. Gaps at the legs mean it's too big. Babies grow in spurts, so avoid storing many packs of one size."
      - - "Which baby things are fine to get second-hand?"
        - "Clothes, cloths, baths and simple toys are all fine after a good wash, provided nothing is coming loose. Buy teats new, and a cot mattress if you can. Avoid a used car seat unless you know its whole history, as crash damage may not show. For cots and carriers, check that every part is there and that the model hasn't been recalled."
      - - "What helps prevent nappy rash?"
        - "Change wet or dirty nappies promptly, clean gently with water or unscented wipes, and pat the skin dry, including the folds. A thin layer of barrier cream and some time with no nappy both help. Skip talcum powder. See a health worker if the rash blisters, spreads, comes with a fever or hasn't begun to improve after a few days."
      - - "How can I tell if a baby is dressed too warmly?"
        - "Feel the chest or the back of the neck, which should be warm and dry. Hands and feet are often cool, so they're a poor guide. Sweat, damp hair or flushed skin means taking a layer off. One light layer more than you need yourself is usually enough. Leave hats off for sleep indoors, and keep loose covers away from the face."
      - - "What should I take when I go out with a baby?"
        - "A nappy for every couple of hours plus a spare, something to clean with, a cloth to lay the baby on and a bag for dirty things. Add a full change of clothes, whatever you need for feeding, and protection from the weather. Take water for yourself. Refill the bag as soon as you get home, so leaving is quick next time."
      - - "Everyone tells me about some baby product I must have. How do I decide?"
        - "Wait until you have the problem that it claims to solve, then borrow one if you can. A baby needs feeding, warmth, clean nappies, a firm, flat, clear place to sleep and a safe way to travel. Most other things are conveniences that last a few months. Be especially wary of pillows, wedges and padded nests sold for sleep, which can be unsafe."
    categories:
      - name: "changing supplies"
        items:
          "Nappies x24 | the small pack of nappies": 0.55
          "Nappies x60 | the big pack of nappies": 1.2
          "Baby bottom wipes x64 | the baby wipes": 0.16
          "Nappy barrier cream | the nappy cream": 0.3
          "Nappy bags x100 | the bags for dirty nappies": 0.12
          "Cloth nappy | the cloth nappy": 0.55
          "Changing cloth | the changing cloth": 0.22
      - name: "feeding equipment"
        items:
          "Baby bottle 150ml | the baby bottle": 0.38
          "Silicone teats x2 | the bottle teats": 0.26
          "Baby bottle brush | the baby bottle brush": 0.18
          "Baby cup and spoon | the baby's cup and spoon": 0.4
          "Baby flask | the flask for the baby's bottle": 0.5
      - name: "clothes for the baby"
        items:
          "Infant sleepsuit | the baby's pyjamas": 0.5
          "Infant shirts x3 | the baby's shirts": 0.62
          "Infant socks | the baby's socks": 0.24
          "Infant cotton hat | the baby's cotton hat": 0.22
          "Infant sweater | the baby's sweater": 0.58
          "Infant trousers | the baby's trousers": 0.32

  - id: work.plot_inputs
    frame: spending
    who: {area: [rural], housing: [owns, family], age: [18, 78]}
    titles: ["my farm spending log | my farm cost list | my farm book"]
    every: 9
    depends_on: [city]
    senders:
      - "{brand} Agro Dealers | the seed shop | the seed dealer"
      - "{brand} Farmers' Cooperative | the cooperative | the co-op"
      - "{brand} Farm Supplies | the farm shop | the farm supply store"
    asks: ["how much did I spend on things for growing crops", "what is the total of all the inputs in {affair}"]
    described_as:
      "my farm spending log": ["my record of what I spend on my crops", "the list of what I buy for my land"]
    opening:
      - - "I grow some crops on a bit of land, and I want to know what it costs. Keep {affair}, with seed, fertiliser, tools and things for watering."
        - "Send the dealer's receipts, and tell me what you pay in cash."
      - - "Help me with {affair}. Whatever I buy for my plot goes in, from seed to hoses."
        - "Tell me each thing and its price, and say if you take any of it back."
      - - "I can't tell if my crops pay unless I know the costs. Can we start {affair}, for all I buy for the plot?"
        - "Yes, pass on each purchase as you make it."
      - - "Please write down in {affair} everything I buy to grow my crops. I forget the prices later."
        - "I'll write down each purchase with its price and day."
    talk:
      - - "How can I test whether old seed is any good?"
        - "Count out twenty seeds, roll them in a damp cloth and keep it somewhere warm, moist but not dripping. Check daily for a week or two and count those that sprout. Sixteen or more is good. At around half, sow twice as thickly. Much below that, fresh seed is cheaper than the time and land you would lose to a patchy crop."
      - - "How do I avoid wasting fertiliser?"
        - "Put it on moist soil when the crop is growing, a little way from the stems, and cover it lightly. Two small doses usually do more than one large one. Weed first, or you'll be feeding the weeds, and hold off when heavy rain is coming. A soil test or a local farm adviser can tell you what your ground really lacks."
      - - "How do I get the most from limited water on a plot?"
        - "Water early in the day, at the roots, and deeply every few days once plants are established. Cover bare soil with straw or dry leaves to slow the drying. A shallow basin around each plant stops run-off. If you must choose, favour seedlings and crops in flower. Push a finger into the ground first, since it's often damp below a dry surface."
      - - "Why does everyone say to rotate crops?"
        - "Pests and diseases build up in the soil when the same family of plants keeps returning, and the same nutrients get drawn down. Moving crops breaks that cycle. A simple order is beans or peas, then a hungry grain or leaf crop, then roots. Remember that relatives count as one, such as potatoes, tomatoes and peppers. A rough sketch of each planting helps."
      - - "How can I avoid being sold fake seed?"
        - "Buy from a registered dealer who will be there next season, and take only sealed packs with a lot number, a test date and the producer's name. Be wary of blurred printing, restitched bags and prices far below everyone else's. Use the verification code if there is one. Keep the pack, the receipt and a spoonful of seed in case you need to complain."
      - - "What's the best way to look after hand tools for the field?"
        - "Knock off the soil after use, dry the metal and store them under cover, off the ground. A wipe of oil holds back rust. File cutting edges little and often, following the original angle, because a sharp hoe saves a great deal of effort. Smooth rough handles before they cause blisters, and fix a loose head before you swing it even once."
    categories:
      - name: "seed"
        items:
          "Maize for sowing 2kg | the maize seed": 0.8
          "Beans for sowing 1kg | the bean seed": 0.45
          "Tomato sowing packet | the packet of tomato seed": 0.18
          "Onion sowing packet | the packet of onion seed": 0.2
          "Cabbage sowing packet | the packet of cabbage seed": 0.2
          "Pumpkin sowing packet | the packet of pumpkin seed": 0.16
      - name: "fertiliser"
        items:
          "Urea 46% N 10kg | the bag of urea": 1.1
          "NPK 15-15-15 10kg | the bag of NPK": 1.3
          "Rotted manure sack | the sack of manure": 0.35
          "Potash 5kg | the potash": 0.7
          "Superphosphate 5kg | the superphosphate": 0.62
      - name: "tools for digging and cutting"
        items:
          "Hoe | the hoe": 0.85
          "Sickle | the sickle": 0.55
          "Pruning shears | the pruning shears": 0.75
          "Planting trowel | the trowel": 0.3
          "Spade | the spade": 1.1
      - name: "irrigation equipment"
        items:
          "Field hose 10m | the hose": 0.95
          "Watering can 10L | the watering can": 0.5
          "Water pipe 25m | the water pipe": 0.8
          "Sprinkler head | the sprinkler head": 0.4

  - id: study.course_supplies
    frame: spending
    who: {employment: [student]}
    titles: ["my study spending log | my study cost list | my course spending record"]
    every: 9
    depends_on: [city]
    senders:
      - "{brand} Campus Store | the campus shop | the student shop"
      - "{brand} Academic Supplies | the study supplies shop"
      - "{brand} Books and Stationery | the bookshop | the stationery shop"
    asks: ["how much did I spend on supplies and books for my own studies", "what is the total of all the expenses in {affair}"]
    described_as:
      "my study spending log": ["my record of what I buy for my course", "the list of what I spend on my studies"]
    opening:
      - - "Being a student costs a good deal more than just the fees. Please keep {affair}, for my own stationery, course books and instruments."
        - "Send the receipts and mention anything you buy with cash."
      - - "I need to budget for my course, so I'm starting {affair}. It's for books, stationery and things for measuring and calculating."
        - "Give me each purchase as it comes, plus any refunds."
      - - "Can you track the supplies and books I buy for my studies? We'll call it {affair}."
        - "Yes, tell me what each one was and how much you paid."
      - - "I want to know what I spend on books, stationery and instruments for my own course. Will you note it in {affair}?"
        - "I'll note each item that you send or tell me about."
    talk:
      - - "Do I need to buy every book on a reading list?"
        - "Rarely. Ask the teacher which ones are used every week, and ask last year's students which they really opened. Wait until classes begin before buying the rest. The library may keep copies for short loan, and a classmate may share. Buy only what you'll need for the whole course or want to write in, and look for a used copy first."
      - - "Is an older edition of a textbook good enough?"
        - "Often, in subjects whose basics change slowly. Compare its contents page with the current one, and check whether homework is set by exercise number, since those get shuffled. Be careful in law, medicine and anything else governed by current rules. Ask whether the course needs an online access code, because the one in a used book will usually have been spent."
      - - "How do I take notes that I'll really use later?"
        - "Write less, and in your own words. Leave a wide margin, and soon after class fill it with questions that the notes answer. To revise, cover the notes and try the questions. Put the date and topic at the top of every page, and mark whatever you didn't follow, so that you can ask about it while the lesson is recent."
      - - "Does highlighting help me remember anything?"
        - "Not much by itself. It makes a page feel familiar, which is easy to mistake for knowing it. Read a whole section first, then mark just one or two key lines. After that, close the book and explain them from memory. The effort of recalling is what makes things stick, so treat the marked lines as a list of things to test yourself on."
      - - "What should I check before buying a used course book?"
        - "Confirm the author, edition and volume against your list. Flip through for missing pages, water damage and answers written into the exercises. Open it in the middle to test the binding. Light notes in the margin do no harm and are a reason to ask for less. Students who have just finished the course often give the best price and useful advice."
      - - "How do I share a book with a classmate without falling out?"
        - "Agree three things at the start: who has it on which days, whether you can write in it, and who keeps or sells it at the end. Settle the week before exams now, because that's when you'll both want it. Hand it over at a class you both attend. If either of you loses it, that person pays for the replacement."
    categories:
      - name: "stationery"
        items:
          "Notepad A4 | the notepad": 0.2
          "Ballpoint pens x5 | the ballpoint pens": 0.14
          "Highlighters x3 | the highlighters": 0.2
          "Flashcards blank | the blank flashcards": 0.15
          "Sticky notes | the sticky notes": 0.12
          "Pencils HB x6 | the pencils": 0.11
          "Folder dividers | the folder dividers": 0.13
      - name: "course books"
        items:
          "Main textbook used | the second-hand textbook": 1.5
          "Exam revision guide | the exam revision guide": 0.85
          "Essay writing guide | the essay writing guide": 1.0
          "Intro to Statistics | the statistics book": 1.4
          "Research Methods 3rd ed. | the research methods textbook": 1.8
          "Practice Questions vol. 1 | the book of practice questions": 0.9
      - name: "measuring and calculating instruments"
        items:
          "Scientific calculator | the scientific calculator": 1.2
          "Protractor | the protractor": 0.08
          "Steel ruler | the steel ruler": 0.2
          "Stopwatch | the stopwatch": 0.5
          "Measuring tape | the measuring tape": 0.25

  - id: home.repair_costs
    frame: spending
    who: {housing: [owns, family]}
    after: [home.roof_repair/start]
    titles: ["my house repair log | my repair cost list | my house repair record"]
    every: 5
    lasts: [100, 160]
    depends_on: [city]
    senders:
      - "{brand} Builders' Merchants | the timber yard | the builders' yard"
      - "{brand} Hardware | the hardware shop"
      - "{brand} Roofing and Trade | the roofing shop | the roofing supplier"
    asks: ["how much did I spend on building materials and workers for the house", "what is the total of all the materials and labour in {affair}"]
    described_as:
      "my house repair log": ["my record of what the repairs cost", "the list of what I spend on fixing the house"]
    opening:
      - - "The roof is not the only thing in this house that needs fixing. Keep {affair} for me, with materials and labour."
        - "Pass on the bills, and tell me about cash you give to workers."
      - - "Repairs on this house could cost a lot. I'm starting {affair}, for wood, nails and screws, waterproofing and the people I hire."
        - "Send each cost as it comes, and anything that is refunded."
      - - "Please track what I pay for building materials and workers, for the roof and any later repairs. Call it {affair}."
        - "I'll count what you really pay, so a quote alone won't go in."
      - - "I need to know how much fixing the house costs me. Will you write the materials and the workers' pay in {affair}?"
        - "I'll write down each payment once you've made it."
    talk:
      - - "How do I compare quotes from two builders?"
        - "Give both the same written description of the job, and ask for materials and labour separately. Check what each leaves out, such as transport, clearing rubbish or replacing rot found along the way. Ask how long it will take and what happens if the fault returns. A much lower price usually means that something is missing, so ask about it before accepting."
      - - "How much should I pay a worker in advance?"
        - "As little as gets the job started, and never the whole sum. If the advance is for materials, offer to buy them yourself. Tie later payments to finished stages that you can see, and hold a last part back until you've checked the work. Write down each payment and have it signed or confirmed by message, which protects both of you."
      - - "What should I look for when choosing timber?"
        - "Look along each length from one end to spot bends and twists. Reject pieces with long splits, large loose knots, soft patches or fresh insect holes. Wood that feels damp and unusually heavy may shrink and warp later. For a roof, ask for a treated structural grade in the size your carpenter specifies. Store it flat, under cover and off the ground."
      - - "Why does a leak show up far from the hole?"
        - "Water runs along beams and the underside of the covering until something makes it drip, so the entry point is usually higher than the stain. From inside, follow the marks uphill with a torch, checking joins and fixings first. Mark the place while it's wet. Stay off a wet roof, and turn off the power if water is near any wiring."
      - - "Which house repairs should come first when money is short?"
        - "Start with anything that could hurt someone: faulty wiring, gas, or a sagging beam or ceiling. Next comes whatever lets water in, because that damage grows with every rain. Then deal with doors and locks. Appearance can wait. Fix the cause before the mark that it left, or you'll pay to do the same patch twice, and hold something back for surprises."
      - - "How do I store leftover building materials?"
        - "Keep everything dry and off the floor. Close tubes and tins tightly, label them with where they were used, and store them away from flames and out of reach of children. Put nails and screws in jars by size. Lay boards flat with strips between them. Ask soon whether unopened stock can go back, as many sealants won't keep for more than a year."
    categories:
      - name: "timber"
        items:
          "Wooden strip 3m | the strip of wood": 0.35
          "Wooden beam 4m | the wooden beam": 1.5
          "Plywood sheet | the sheet of plywood": 1.9
          "Hardwood plank 2m | the hardwood plank": 1.1
          "Wooden board 3m | the wooden board": 1.2
      - name: "fasteners"
        items:
          "Roofing nails 1kg | the roofing nails": 0.4
          "Screws x100 | the screws": 0.55
          "Bolts x10 | the bolts": 0.45
          "Rivets x50 | the rivets": 0.25
          "Wall plugs x12 | the wall plugs": 0.38
      - name: "waterproofing materials"
        items:
          "Silicone sealant tube | the silicone sealant": 0.45
          "Roof tar 2L | the roof tar": 1.1
          "Tarpaulin 3x4m | the tarpaulin": 1.0
          "Plastic sheeting 5m | the plastic sheeting": 1.4
          "Gutter sealer | the gutter sealer": 0.55
      - name: "hired labour"
        items:
          "Roofer half day | the roofer's work": 5.0
          "Carpenter 2 hrs | the carpenter's work": 2.8
          "Labourer 1 day | the labourer's work": 3.5
          "Plasterer 3 hrs | the plasterer's work": 3.8
