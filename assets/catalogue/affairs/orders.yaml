# Places where the user often orders, and what may be chosen there. Model-written.
affairs:
  - id: work.canteen_meals
    frame: orders
    titles: ["{brand} Canteen | the tray place | the long tables | the steamy window"]
    every: 3
    depends_on: [city]
    choices:
      - "the lentil soup | the thick bowl | the spoon job"
      - "the fried rice | the wok plate | the heaped one"
      - "the bean stew | the slow pot | the rib-sticker"
      - "the vegetable curry | the fiery one | the cook's pride"
      - "the stuffed peppers | the little boats | the pair with lids"
      - "the potato omelette | the thick wedge | the skillet slice"
      - "the tomato pasta | the red tangle | the shirt-stainer"
      - {value: "the grilled chicken", aliases: ["the charred one", "the bird plate"], who: {diet: [meat]}}
    asks: ["what do you order for me at {affair}", "which dish should you ask for on my behalf at {affair}"]
    described_as:
      "{brand} Canteen":
        - "the cafeteria"
        - "the dining hall"
        - "the self-service place"
        - "the lunchroom"
        - "the place where I queue with a tray"
      "the lentil soup":
        - "the dal broth"
        - "the thin dal"
        - "the bowl of dal"
      "the fried rice":
        - "the nasi goreng"
        - "the grain stir-fry"
      "the bean stew":
        - "the meatless cassoulet"
        - "the haricot casserole"
        - "the pinto hotpot"
      "the vegetable curry":
        - "the veggie masala"
        - "the Indian dish with mixed veg"
        - "the spicy veg dish"
      "the stuffed peppers":
        - "the filled capsicum"
        - "the baked capsicum dish"
      "the potato omelette":
        - "the Spanish tortilla"
        - "the frittata"
        - "the egg dish"
      "the tomato pasta":
        - "the spaghetti in red sauce"
        - "the penne marinara"
        - "the spaghetti pomodoro"
      "the grilled chicken":
        - "the barbecued poultry"
        - "the poultry dish"
    opening:
      - - "I've begun eating at {affair} a few times a week. I'll tell you what I have, so that one day you can order for me."
        - "Good. Tell me the dish and the day, and I'll get to know your habits."
      - - "Keep a note of my meals at {affair}, would you? I hold up the queue deciding, and I'd like you to learn what I go for."
        - "I will. Just mention what you had each time."
      - - "I seem to be a regular at {affair} now. Please remember which dishes I order there, and when."
        - "Certainly. Only your own orders will count, so say if one was for somebody else."
    talk:
      - - "Why do I get sleepy after a canteen meal?"
        - "A large meal makes most people drowsy, and it often lands on a natural dip in alertness. A short night makes both worse. Try a slightly smaller portion, eat it more slowly and have water with it. A few minutes outdoors afterwards helps more than sitting on. If you're overwhelmingly tired after every meal, it's worth mentioning to a doctor."
      - - "How do I ask for a smaller portion without offending the cook?"
        - "Ask before they start serving, and pair it with a compliment: 'A bit less for me, please. It's good and I hate leaving any.' Cooks generally prefer that to seeing food come back. Don't expect a lower price unless they list a half portion. If you'd like the full amount for later, ask whether you can bring your own container."
      - - "What's the polite way to share a table with strangers?"
        - "Ask whether the seat is free, keep your things on your own side and leave bags off the chairs. A nod or greeting is enough. If they answer briefly and look back at their plate, they'd like quiet. Keep calls short and videos silent. When it's busy, clear your place and give it up soon after you've finished eating."
      - - "What should I do if a meal is served lukewarm?"
        - "Take it back straight away and say, 'This isn't hot. Could I have a fresh one, please?' It's a reasonable request, because cooked food that sits warm for long can make people ill. Speak quietly to whoever served you. If it happens often, go when the trays have just come out, or choose something that is cooked while you wait."
      - - "Is it safe to take canteen leftovers home?"
        - "Only if you can get them cold soon, within about two hours, or one in hot weather. Use a clean, covered container and eat them by the next day, reheated once until steaming throughout. Take particular care with rice, which can become unsafe without smelling any different. If it has been in your bag for half the day, throw it away."
      - - "How can I learn to eat more slowly when I'm short of time?"
        - "Even ten minutes can feel like a meal if you do nothing else in them. Sit down, put the phone away and finish each mouthful before preparing the next. Pause halfway for some water, and notice whether you're as hungry as you were. Arriving just before or after the rush may give you back more minutes than hurrying your food ever did."

  - id: home.bakery_orders
    frame: orders
    titles: ["{brand} Bakery | the oven place | the floury counter | the shop that smells good"]
    every: 4
    depends_on: [city]
    choices:
      - "the cinnamon roll | the sticky coil | the finger-licker"
      - "the cheese scone | the crumbly lump | the savoury one"
      - "the custard tart | the wobbly one | the little sun"
      - "the apple turnover | the flaky triangle | the folded one"
      - "the coconut bun | the snowy one | the soft dome"
      - "the lemon muffin | the sharp one | the paper-case special"
      - "the sugar doughnut | the sweet ring | the lifebelt"
      - "the onion bagel | the chewy one | the breath-spoiler"
    asks: ["what do you order for me at {affair}", "what should you have put aside for me at {affair}"]
    described_as:
      "{brand} Bakery":
        - "the bread shop"
        - "the patisserie"
        - "the place that sells fresh loaves"
        - "the pastry place"
        - "the cake shop"
      "the cinnamon roll":
        - "the spiced swirl"
        - "the spiral pastry"
        - "the sweet swirly pastry"
      "the cheese scone":
        - "the cheddar biscuit"
        - "the savoury bake with cheddar"
      "the custard tart":
        - "the pastel de nata"
        - "the little flan"
        - "the sweet egg pastry"
      "the apple turnover":
        - "the fruit-filled puff pastry"
        - "the fruit pastry"
        - "the folded pastry with fruit in"
      "the lemon muffin":
        - "the citrus cupcake"
        - "the zesty little cake"
        - "the little citrus cake"
      "the sugar doughnut":
        - "the sweet fried ring"
        - "the deep-fried treat"
        - "the fried one with the hole"
      "the onion bagel":
        - "the savoury bread with the hole"
        - "the chewy bread ring"
        - "the savoury ring"
    opening:
      - - "I pass {affair} several times a week and rarely get by without stopping. Note what I pick, so you can reserve it for me some day."
        - "I will. Tell me what you chose and on which day."
      - - "Things sell out fast at {affair}. If I tell you what I get each visit, can you learn what to have put aside?"
        - "I can try. Keep the orders coming and I'll watch for a pattern."
      - - "Please keep track of what I order for myself at {affair}. I've become quite a regular."
        - "Happily. Mention each visit, and tell me if I've got one wrong."
    talk:
      - - "How do I bring a day-old pastry back to life?"
        - "Gentle dry heat works best. Give it about five minutes in a moderate oven, or warm it in a covered pan over a low flame, then let it stand for a minute to crisp. Sprinkle plain buns with a little water first. A microwave softens them briefly and then makes them tough. Anything with cream or custard should have been kept cold overnight."
      - - "Why does bread go stale faster in the fridge?"
        - "Staling is mostly the starch firming up, and that happens fastest at temperatures just above freezing. So the fridge delays mould while making bread hard sooner. For a day or two, keep it wrapped at room temperature. For longer, slice and freeze it if you can. In very humid weather, buying smaller amounts more often is the simplest answer."
      - - "What makes some pastry flaky and some crumbly?"
        - "It depends on how the fat goes in. When cold fat is left in sheets or lumps, it separates layers of dough, and steam pushes them apart in the oven. That gives flakes. When the fat is rubbed right into the flour, it stops long, stretchy strands from forming, so the result breaks into crumbs. Both kinds suffer from warm hands and too much handling."
      - - "How can I tell if a bakery's goods are fresh?"
        - "Look for pastry that is crisp and dry, glaze that hasn't turned wet, and cut edges that haven't hardened. Grease soaked far into the paper suggests a long wait. Trays that empty and get refilled are a good sign. The easiest way is to ask what came out most recently, since bakers are usually pleased to tell someone who cares."
      - - "How do I get baked things home without squashing them?"
        - "Ask for a box, or bring a rigid container and carry it flat above everything else. Leave the lid or bag slightly open while they're warm, because trapped steam turns them soggy. Keep sticky things apart from dry ones, and sweet apart from savoury. A bit of crumpled clean paper in the gaps will stop them sliding into each other."
      - - "Why do bakers start work so early?"
        - "Dough can't be hurried. It needs mixing, hours of rising, shaping and another rise before it's baked, and then time to cool. With only so much oven space, the batches have to follow one another, and customers want most of them at opening time. Many bakers now let dough rise slowly in the cold overnight, which buys some sleep and improves the flavour."

  - id: social.evening_drink_stall
    frame: orders
    clashes: [constraint.taken_hours]
    titles: ["{brand} Tea Stall | the kettle corner | the benches | the lamplit counter"]
    every: 3
    depends_on: [city]
    choices:
      - "the hot cocoa | the dark mug | the childhood cup"
      - "the spiced chai | the long pour | the bubbling one"
      - "the chamomile infusion | the sleepy cup | the meadow brew"
      - "the malted milk | the pale mug | the old-fashioned one"
      - "the peppermint brew | the cool-tasting one | the leafy glass"
      - "the almond steamer | the nutty cup | the silky one"
      - "the apple punch | the orchard glass | the amber one"
      - "the rooibos latte | the red froth | the fancy cup"
    asks: ["what do you order for me at {affair}", "which drink should you ask them to make for me at {affair}"]
    described_as:
      "{brand} Tea Stall":
        - "the hot-drinks kiosk"
        - "the evening drinks stand"
        - "the place I stop for a cuppa"
        - "the stand that does hot drinks"
        - "my evening cuppa spot"
      "the hot cocoa":
        - "the drinking chocolate"
        - "the chocolate drink"
        - "the mug of chocolate"
      "the spiced chai":
        - "the masala tea"
        - "the milky Indian tea"
        - "the cardamom and ginger tea"
      "the chamomile infusion":
        - "the flower tea"
        - "the calming floral tea"
        - "the tea with the little daisies"
      "the malted milk":
        - "the Horlicks-style drink"
        - "the Ovaltine sort of thing"
        - "the creamy barley drink"
      "the peppermint brew":
        - "the menthol tea"
        - "the tea that tastes like toothpaste"
      "the almond steamer":
        - "the frothed nut milk"
        - "the warm nutty drink"
        - "the drink that tastes of marzipan"
      "the apple punch":
        - "the mulled cider"
        - "the warm fruit drink"
        - "the hot fruit juice"
      "the rooibos latte":
        - "the milky redbush"
        - "the milky South African tea"
        - "the red cappuccino"
    opening:
      - - "Some evenings I stop at {affair} for something hot. Remember what I have, and you'll be able to order ahead for me."
        - "I will. Tell me the drink and which day it was."
      - - "I've found a nice way to end the day: a hot drink at {affair}. Would you keep a note of what I order?"
        - "Gladly. Mention each one and I'll learn your ways."
      - - "Please track my evening orders at {affair}. I wonder whether I'm as predictable as the owner thinks."
        - "We'll find out. Just say what you had whenever you go."
    talk:
      - - "Which hot drinks are likely to keep me awake?"
        - "Coffee has the most caffeine, followed by anything made from true tea leaves, including green and spiced milk teas. Cocoa has a little. Most herbal infusions have none, though mate and guayusa are exceptions. About half the caffeine remains in your body after five hours, and people vary widely. If you sleep badly, try going without it late in the day for a week."
      - - "Can a drink be too hot to be good for you?"
        - "Yes. Regularly drinking things scalding hot can damage the lining of the throat, and is linked to a higher risk of cancer of the gullet. It's the temperature that matters, whatever the drink. Let it stand for a few minutes, or add something cool. If you have to slurp to bear it, or can't hold the cup comfortably, wait a little longer."
      - - "How do I get used to less sugar in hot drinks?"
        - "Cut it by about a quarter and stay there for a couple of weeks, until that tastes normal. Then cut a little more. At a stall, ask for the sugar separately, or find out whether the pot is sweetened in advance. Spices can make a drink seem sweeter than it is. After a month or two, the old amount will probably taste too strong."
      - - "How do I get talking with the other regulars at a stall?"
        - "Begin by greeting them each time, with nothing more expected. Once your face is familiar, remark on something you can both see, or ask a small local question. The owner often makes a natural go-between. Keep early conversations short, and remember one detail to ask about later. These acquaintances grow through repetition, so you don't need to be especially interesting on any one visit."
      - - "How long can I decently sit over one cup?"
        - "It depends on whether anybody needs the seat. When it's quiet, most owners are glad of someone who makes the place look open and welcoming. When people are standing, finish and make room, or order something more. Watch what the regulars do, and take the hint when the wiping and stacking begin. If you're unsure, ask whether it's all right to stay."
      - - "Why do people drink hot things in hot countries?"
        - "Partly custom and hospitality, and partly because boiling has long made water safer. There's some science in it as well: a hot drink makes you sweat more, and if that sweat can evaporate, it may carry off more heat than the drink added. That works in dry, moving air with loose clothes. In humid weather, something cool will serve you better."

  - id: health.drop_in_classes
    frame: orders
    who: {area: [urban], means: [middle, high], age: [18, 66]}
    clashes: [exercise, constraint.weak_joint, constraint.taken_weekday]
    titles: ["{brand} Studio | the mirror room | the mat place | the sweaty attic"]
    every: 4
    depends_on: [city]
    choices:
      - "the pilates class | the slow burn | the tummy hour"
      - "the spin class | the pedal party | the ride to nowhere"
      - "the circuits class | the stations | the round-and-round"
      - "the kettlebell class | the iron hour | the big swing"
      - "the stretching class | the gentle one | the bendy hour"
      - "the barre class | the tiptoe hour | the leg-trembler"
      - "the rowing class | the dry regatta | the long pull"
      - "the trampoline class | the bounce | the springy hour"
    asks: ["which class do you book for me at {affair}", "which session should you reserve for me at {affair}"]
    described_as:
      "{brand} Studio":
        - "the drop-in fitness place"
        - "the group exercise place"
        - "the place with the drop-in workouts"
        - "the place I go for group workouts"
        - "the pay-as-you-go fitness place"
      "the pilates class":
        - "the core workout"
        - "the reformer session"
        - "the posture and core session"
      "the spin class":
        - "the indoor cycling session"
        - "the exercise bike workout"
        - "the bike session"
      "the circuits class":
        - "the workout with the stations"
        - "the boot camp session"
        - "the session where you rotate between exercises"
      "the kettlebell class":
        - "the weights session"
        - "the workout where you swing weights"
        - "the one with the cast-iron weights"
      "the stretching class":
        - "the flexibility session"
        - "the mobility workout"
        - "the session for loosening tight muscles"
      "the barre class":
        - "the ballet workout"
        - "the ballet-style session"
        - "the workout with all the pliés"
      "the rowing class":
        - "the erg session"
        - "the erg workout"
      "the trampoline class":
        - "the rebounder session"
        - "the bouncing workout"
        - "the session where you bounce around"
    opening:
      - - "I've started dropping in at {affair}, where you choose a class each visit. Note which I take, so you can book for me later."
        - "I will. Tell me the class and the day each time you go."
      - - "Would you keep track of the classes I pick at {affair}? I'd like to hand the booking over to you eventually."
        - "Of course. Report them as you go and I'll learn your pattern."
      - - "I go to {affair} a few times a week now. Please remember which session I choose on each visit."
        - "Certainly. I'll count only the ones that you take yourself."
    talk:
      - - "What should I tell an instructor before trying a new class?"
        - "Arrive a few minutes early and say that it's your first time. Mention any injury, condition or recent operation that might affect what you do, and ask for easier versions of the hard moves. Have them check how your equipment is set up. Choose a place where you can see them clearly. A good instructor will be glad to know, and won't single you out."
      - - "I feel self-conscious in group classes. Does that pass?"
        - "For most people it fades after a few visits, once they know where things are and what comes next. The others are mostly watching the instructor or themselves. Wear something that you don't have to adjust, and stand to one side with someone experienced in view. When you lose the sequence, keep moving gently and join in at the next part you recognise."
      - - "Should I eat before an exercise class?"
        - "Leave two or three hours after a full meal, or you may feel sick when bending and jumping. If you're hungry nearer the time, something small and plain about an hour before is usually comfortable. Drink normally through the day and take water with you. For a class of an hour or less, you don't need special drinks or bars, just your next ordinary meal."
      - - "Is it rude to rest in the middle of a class?"
        - "Not at all. Step out of other people's way, breathe, have some water and rejoin when you're ready. A quick nod tells the instructor that you're fine. The pace is set for a whole room, so it can't be right for everyone. If you feel faint, or have chest pain or a sharp pain anywhere, stop completely and tell them at once."
      - - "Is a block of classes better value than paying each time?"
        - "Only if you use it before it expires. Divide the price by the number that you would realistically attend, going by the last couple of months, and compare that with the single rate. Ask about late cancellations, pausing for illness and automatic renewal. Start with the smallest block on offer, since a large discount is little comfort if your timetable changes."
      - - "How do I know if classes are doing me any good?"
        - "Look for changes in what you can do: fewer rests, steadier balance, a heavier weight or getting your breath back sooner. Everyday tasks feeling easier is the best sign. Compare across six to eight weeks, because single sessions vary a lot. Soreness and sweat are poor measures. If you feel more drained week by week, you probably need more recovery between visits."

  - id: home.delivered_dinners
    frame: orders
    who: {area: [urban], means: [middle, high]}
    titles: ["{brand} Takeaway | the scooter people | the foil-box place | the no-cooking option"]
    every: 4
    depends_on: [city]
    choices:
      - "the mushroom pizza | the flat box | the eight slices"
      - "the falafel wrap | the rolled one | the drippy parcel"
      - "the tofu noodles | the slurpy box | the chopstick test"
      - "the paneer biryani | the fragrant pot | the layered one"
      - "the cheese quesadilla | the melted half-moon | the stringy one"
      - "the leek dumplings | the pleated ones | the little pillows"
      - "the pesto gnocchi | the green tub | the soft pebbles"
      - {value: "the lamb kebab", aliases: ["the skewer", "the five-napkin dinner"], who: {diet: [meat]}}
    asks: ["what do you order for me from {affair}", "which dinner should you choose for me at {affair}"]
    described_as:
      "{brand} Takeaway":
        - "the restaurant that delivers"
        - "the place I order in from"
        - "the food delivery place"
        - "the takeout place"
        - "the place that brings my dinner round"
      "the mushroom pizza":
        - "the funghi"
        - "the thin crust with funghi"
      "the falafel wrap":
        - "the chickpea fritter roll"
        - "the pitta with chickpea balls"
        - "the Middle Eastern veggie sandwich"
      "the tofu noodles":
        - "the bean curd chow mein"
        - "the bean curd stir-fry"
        - "the lo mein with bean curd"
      "the paneer biryani":
        - "the spiced rice with Indian cheese"
        - "the Indian rice dish"
        - "the cottage cheese pilau"
      "the cheese quesadilla":
        - "the Mexican toastie"
        - "the folded tortilla with melted cheddar"
        - "the Mexican dish"
      "the leek dumplings":
        - "the portion of gyoza"
        - "the box of potstickers"
        - "the dim sum"
      "the pesto gnocchi":
        - "the potato pasta in basil sauce"
        - "the Italian potato dish"
        - "the potato pasta with green sauce"
      "the lamb kebab":
        - "the mutton shish"
        - "the doner"
        - "the meat skewer"
    opening:
      - - "When I can't face cooking, I order dinner from {affair}. Keep a note of what I get, so that I can leave the choosing to you."
        - "I will. Tell me the dish and the day, or pass on their confirmation."
      - - "I spend longer on the menu at {affair} than on eating. Will you track my orders and learn what I like when?"
        - "Gladly. Let me know each dinner that you order for yourself."
      - - "Please remember the dinners I order from {affair}. It's turning into a habit a few nights a week."
        - "All right. Mention them as they happen and I'll keep them straight."
    talk:
      - - "What should I write when a delivery arrives with something missing?"
        - "Send it promptly, with a picture of what came and the order number. For example: 'My order has just arrived without one of the items I paid for. The photo shows everything that was in the bag. Please send it or refund that part.' Say which you would prefer. Contact whoever took the payment, as the rider usually hasn't packed it and can't refund you."
      - - "How do I write directions that a delivery rider can follow?"
        - "Put them in the order that the rider will need: a landmark visible from the road, the right entrance, then the floor and door. Use short phrases and things that can be seen after dark. Mention the usual mistake, such as a second gate with the same number. Check that the map pin is on your entrance, and keep your phone within hearing."
      - - "Is it cheaper to order directly from a restaurant?"
        - "Often, because delivery platforms charge restaurants a commission, and menu prices may be raised to cover it. Compare the final sum for the same order, with service, delivery and small-order fees included. Collecting it yourself is usually cheapest. A platform may make refunds easier, though, and an offer there sometimes wins. Be careful of discounts that need you to buy more than you wanted."
      - - "Can I reuse takeaway containers?"
        - "Sturdy plastic tubs are fine for dry goods or cold leftovers after a good wash. Heat food in them only if they're marked as suitable, and throw them out once they're cracked or warped. Foam boxes and greasy card aren't worth keeping. If they pile up, use them for screws or seedlings, and ask the restaurant to leave out cutlery you don't need."
      - - "Why does delivered food go soggy?"
        - "Steam gets trapped in the box and settles back on whatever was crisp. Ask for sauces separately, order from somewhere close and open the lids as soon as it arrives. A few minutes in a hot, dry pan will rescue most fried or baked things. Dishes that are meant to be moist travel best, so they're the safer choice when deliveries are slow."
      - - "How can I make a takeaway a bit more balanced?"
        - "Serve it onto a plate, and put any extra away in the cold before you start, since portions are often larger than you'd cook. Add something fresh from home, even just a sliced vegetable. Have sauces on the side and water to drink. These meals tend to be salty, so go lighter on salt elsewhere that day. No single dinner matters as much as the overall pattern."

  - id: health.salad_counter
    frame: orders
    who: {area: [urban], means: [middle, high], education: [secondary, tertiary]}
    titles: ["{brand} Salad Bar | the leafy place | the virtuous counter | the big-bowl shop"]
    every: 4
    depends_on: [city]
    choices:
      - "the quinoa bowl | the tiny beads | the worthy one"
      - "the feta salad | the salty cubes | the island plate"
      - "the avocado plate | the buttery fan | the pricey one"
      - "the halloumi platter | the squeaky one | the griddle stripes"
      - "the tabbouleh box | the chopped herbs | the green confetti"
      - "the artichoke medley | the thistle | the tender hearts"
      - "the edamame crunch | the popping pods | the noisy bowlful"
      - {value: "the salmon poke", aliases: ["the pink cubes", "the surfer's lunch"], who: {diet: [meat]}}
    asks: ["what do you order for me at {affair}", "what should you ask them to make up for me at {affair}"]
    described_as:
      "{brand} Salad Bar":
        - "the healthy lunch place"
        - "the place with all the dressings"
        - "the fresh greens place"
        - "the rabbit food place"
        - "the lunch spot that does raw veg"
      "the quinoa bowl":
        - "the superfood grain dish"
        - "the South American grain one"
      "the feta salad":
        - "the Greek one"
        - "the greens with crumbly white cheese"
        - "the one with the salty Greek cheese"
      "the halloumi platter":
        - "the grilled Cypriot cheese"
        - "the squeaky cheese"
        - "the grilling cheese"
      "the tabbouleh box":
        - "the parsley and bulgur mix"
        - "the Lebanese herb salad"
        - "the bulgur salad"
      "the edamame crunch":
        - "the green soybean mix"
        - "the soya bean salad"
        - "the Japanese bean dish"
      "the salmon poke":
        - "the Hawaiian bowl"
        - "the raw fish bowl"
        - "the raw fish on rice"
    opening:
      - - "I'm trying to eat more fresh food, so I go to {affair} a few days a week. Note my orders, and in time you can place them."
        - "I will. Tell me what you had and on which day."
      - - "You can skip the queue at {affair} by ordering ahead. Learn what I choose there, would you? I'll report each visit."
        - "Good plan. Give me each order as it happens."
      - - "Please keep a record of what I pick for myself at {affair}. I'd like you to know my habits there."
        - "Happy to. If an order was really for someone else, let me know."
    talk:
      - - "Why am I hungry so soon after a salad?"
        - "Leaves are mostly water, so a large bowl can hold very little energy. To work as a meal it needs some protein, something starchy and a little fat. Beans, eggs, cheese, grains or bread will all help, as will a proper dressing. If you regularly need a snack an hour later, the salad was too small, and a bigger one is the sensible fix."
      - - "How can I tell if a salad counter is hygienic?"
        - "The food should be properly chilled and behind a guard, with a separate utensil for each tray. Watch whether staff replace a tray or just pile new on old. Leaves should look crisp, with no slime or pooled liquid. Whoever handles money should clean their hands before touching food. Nothing here gets cooked afterwards, so go elsewhere if you have doubts."
      - - "Are raw vegetables better for you than cooked ones?"
        - "Neither wins outright. Heat reduces some vitamins, especially when vegetables are boiled for a long time, but it makes other nutrients easier to absorb, as in carrots and tomatoes. Cooking also shrinks them, so you tend to eat more. A mixture is ideal. The amount and variety matter much more than the method, so have them in whichever way you enjoy."
      - - "How do I keep a bought salad crisp until later?"
        - "Ask for the dressing in its own pot, since salt and acid wilt leaves within minutes. Have wet and heavy ingredients put at the bottom, with anything crunchy packed apart. Keep it cold, and eat it the same day. Without a fridge or a cool pack, it shouldn't wait more than a couple of hours, and less than that in hot weather."
      - - "What's a simple dressing I could make myself?"
        - "Put three spoons of oil and one of vinegar or lemon juice in a jar, add a pinch of salt and shake hard. A little mustard helps it stay mixed. Taste it on a leaf, then adjust: more oil if it's harsh, more acid if it's dull. Dry the leaves well so that it clings, and add it just before eating."
      - - "Is it normal to feel bloated after eating more raw vegetables and pulses?"
        - "It's common when fibre goes up quickly, because gut bacteria produce gas as they break it down. It usually eases over a few weeks. Increase the amount gradually, chew well and drink enough water. Cooked vegetables are often gentler in the meantime. See a doctor if the bloating persists or comes with pain, weight loss, blood or a lasting change in your bowels."
