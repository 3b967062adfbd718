# Places where the user often orders, and what may be chosen there. Model-written.
affairs:
  - id: work.canteen_meals
    frame: orders
    titles: ["{brand} Canteen | my lunch place | the cheap restaurant"]
    every: 3
    depends_on: [city]
    choices:
      - "the fried rice"
      - "the vegetable soup | the soup"
      - "the bean stew | the stew"
      - "the omelette"
      - "the fried cabbage"
      - {value: "the potato curry", aliases: ["the curry"], who: {country: [IND, PAK, BGD, IDN, THA, KEN, ZAF, GBR, JPN]}}
      - {value: "the tomato pasta", aliases: ["the pasta"], who: {country: [USA, BRA, MEX, COL, RUS, DEU, GBR, FRA, ITA, ESP, TUR, EGY]}}
      - {value: "the grilled chicken", aliases: ["the chicken"], who: {diet: [meat]}}
      - {value: "the fried fish", aliases: ["the fish"], who: {diet: [meat]}}
    asks: ["what do you order for me at {affair}", "which dish should you ask for on my behalf at {affair}"]
    described_as:
      "{brand} Canteen": ["the canteen", "the place where I eat lunch", "my usual canteen", "the canteen I go to"]
      "the fried rice": ["the rice dish", "the plate of rice"]
      "the vegetable soup": ["the bowl of soup", "the soup with vegetables"]
      "the bean stew": ["the bean dish", "the bowl of beans"]
      "the omelette": ["the egg dish", "the plate of eggs"]
      "the fried cabbage": ["the cabbage dish", "the plate of cabbage"]
      "the potato curry": ["the potato dish", "the curry with potatoes"]
      "the tomato pasta": ["the pasta dish", "the pasta with tomato sauce"]
      "the grilled chicken": ["the chicken dish", "the plate of chicken"]
      "the fried fish": ["the fish dish", "the plate of fish"]
    opening:
      - - "I eat at {affair} a few times a week. I'll tell you what I have, so that one day you can order for me."
        - "Tell me the dish and the day each time, and I'll learn what you usually have."
      - - "Please keep a note of my meals at {affair}. I take too long to choose, and I want you to learn what I like."
        - "I'll note each meal when you tell me what you had."
      - - "Can you remember which dishes I order at {affair}, and on which days? I go there often now."
        - "Yes, and only your own orders will count, so tell me if one was for somebody else."
      - - "I often have lunch at {affair}. Write down what I order for myself, so you can choose for me later."
        - "I'll write down each dish with its day, and leave out anything you order for other people."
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
    titles: ["{brand} Bakery | the bread shop | the cake shop"]
    every: 4
    depends_on: [city]
    choices:
      - "the sweet bun | the bun"
      - "the sponge cake | the cake"
      - "the crusty roll | the roll"
      - "the doughnut"
      - "the butter biscuit | the biscuit"
      - "the vegetable pastry"
      - {value: "the custard tart", aliases: ["the tart"], who: {means: [middle, high]}}
      - {value: "the croissant", who: {means: [middle, high], education: [secondary, tertiary]}}
      - {value: "the lemon muffin", aliases: ["the muffin"], who: {means: [middle, high], education: [secondary, tertiary]}}
    asks: ["what do you order for me at {affair}", "what should you have put aside for me at {affair}"]
    described_as:
      "{brand} Bakery": ["the bakery", "the shop where I buy bread", "my usual bakery", "the baker's shop"]
      "the sweet bun": ["the soft bun", "the sugary bun"]
      "the sponge cake": ["the slice of cake", "the piece of cake"]
      "the crusty roll": ["the bread roll", "the roll with a hard crust"]
      "the butter biscuit": ["the butter cookie", "the plain biscuit"]
      "the vegetable pastry": ["the pastry with vegetables", "the vegetable puff"]
      "the custard tart": ["the egg tart", "the tart with custard"]
    opening:
      - - "I pass {affair} several times a week and usually buy something. Note what I pick, so you can order it for me some day."
        - "Tell me what you chose and on which day, and I'll note it."
      - - "Things sell out fast at {affair}. If I tell you what I get each time, can you learn what to order for me?"
        - "Yes, I'll note each order and learn what you usually get."
      - - "Please keep track of what I buy for myself at {affair}. I go there a lot these days."
        - "I'll keep track of each visit, and you can tell me if I get one wrong."
      - - "I like to get something to eat at {affair}. Can you remember what I choose on each day?"
        - "I can, as long as you tell me each time you buy something for yourself."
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
    titles:
      - {value: "{brand} Tea Stall", aliases: ["the tea place", "the tea stand"], who: {country: [IND, PAK, BGD, IDN, THA, NGA, KEN, ETH, EGY]}}
      - {value: "{brand} Tea House", aliases: ["the tea place", "the tea shop"], who: {country: [CHN, JPN, TUR]}}
      - {value: "{brand} Cafe", aliases: ["the cafe", "the coffee shop"], who: {country: [PHL, ZAF, RUS, DEU, GBR, FRA, ITA, ESP, USA, BRA, MEX, COL]}}
    every: 3
    depends_on: [city]
    choices:
      - "the milk tea"
      - "the lemon tea"
      - "the mint tea"
      - "the hot milk"
      - "the sweet coffee | the coffee"
      - {value: "the masala tea", aliases: ["the masala chai"], who: {country: [IND, PAK, BGD, KEN]}}
      - {value: "the jasmine tea", who: {country: [CHN, JPN, IDN, THA]}}
      - {value: "the hot chocolate", aliases: ["the cocoa"], who: {means: [middle, high]}}
    asks: ["what do you order for me at {affair}", "which drink should you ask them to make for me at {affair}"]
    described_as:
      "{brand} Tea Stall": ["the tea stall", "my usual tea stall", "the stall where I get my hot drink", "my regular tea place"]
      "{brand} Tea House": ["the tea house", "my usual tea house", "the shop where I get my hot drink", "my regular tea place"]
      "{brand} Cafe": ["my usual cafe", "the cafe where I get my hot drink"]
      "the milk tea": ["the tea with milk", "the milky tea"]
      "the lemon tea": ["the tea with lemon", "the hot tea with lemon"]
      "the mint tea": ["the tea with mint", "the tea with mint leaves"]
      "the hot milk": ["the glass of milk", "the cup of warm milk"]
      "the sweet coffee": ["the coffee with sugar", "the cup of coffee"]
      "the masala tea": ["the spiced tea", "the tea with spices"]
      "the hot chocolate": ["the chocolate drink", "the cup of cocoa"]
    opening:
      - - "I often stop at {affair} for a hot drink. Remember what I have, so you can order for me one day."
        - "Tell me the drink and the day each time, and I'll remember them."
      - - "I like to take a break with a hot drink at {affair}. Will you keep a note of what I order?"
        - "Yes, I'll note each drink that you tell me about."
      - - "Please keep track of my hot drinks at {affair}. I want to see what I choose most."
        - "Just say what you had whenever you go, and I'll keep track."
      - - "I go to {affair} a few times a week. Write down which drink I get for myself each time."
        - "I'll write down your own drinks, with the day you had each one."
    talk:
      - - "Which hot drinks are likely to keep me awake?"
        - "Coffee has the most caffeine, followed by anything made from true tea leaves, including green and spiced milk teas. Cocoa has a little. Most herbal infusions have none, though mate and guayusa are exceptions. About half the caffeine remains in your body after five hours, and people vary widely. If you sleep badly, try going without it late in the day for a week."
      - - "Can a drink be too hot to be good for you?"
        - "Yes. Regularly drinking things scalding hot can damage the lining of the throat, and is linked to a higher risk of cancer of the gullet. It's the temperature that matters, whatever the drink. Let it stand for a few minutes, or add something cool. If you have to slurp to bear it, or can't hold the cup comfortably, wait a little longer."
      - - "How do I get used to less sugar in hot drinks?"
        - "Cut it by about a quarter and stay there for a couple of weeks, until that tastes normal. Then cut a little more. When you buy one, ask for the sugar separately, or find out whether the pot is sweetened in advance. Spices can make a drink seem sweeter than it is. After a month or two, the old amount will probably taste too strong."
      - - "How do I get talking with the other regular customers?"
        - "Begin by greeting them each time, with nothing more expected. Once your face is familiar, remark on something you can both see, or ask a small local question. The owner often makes a natural go-between. Keep early conversations short, and remember one detail to ask about later. These acquaintances grow through repetition, so you don't need to be especially interesting on any one visit."
      - - "How long can I decently sit over one cup?"
        - "It depends on whether anybody needs the seat. When it's quiet, most owners are glad of someone who makes the place look open and welcoming. When people are standing, finish and make room, or order something more. Watch what the regulars do, and take the hint when the wiping and stacking begin. If you're unsure, ask whether it's all right to stay."
      - - "Why do people drink hot things in hot countries?"
        - "Partly custom and hospitality, and partly because boiling has long made water safer. There's some science in it as well: a hot drink makes you sweat more, and if that sweat can evaporate, it may carry off more heat than the drink added. That works in dry, moving air with loose clothes. In humid weather, something cool will serve you better."

  - id: health.drop_in_classes
    frame: orders
    who: {area: [urban], means: [middle, high], education: [secondary, tertiary], age: [18, 66]}
    clashes: [exercise, childcare.expecting, sport_health.turned_ankle, constraint.weak_joint, constraint.taken_weekday]
    titles: ["{brand} Fitness Studio | the studio | the fitness centre"]
    every: 4
    depends_on: [city]
    choices:
      - "the pilates class"
      - "the spin class | the cycling class"
      - "the circuit class"
      - "the weights class | the strength class"
      - "the stretching class"
      - "the core class | the abs class"
      - "the rowing class"
      - "the kickboxing class"
    asks: ["which class do you book for me at {affair}", "which session should you reserve for me at {affair}"]
    described_as:
      "{brand} Fitness Studio": ["the fitness studio", "the place where I take exercise classes", "my exercise studio", "the studio where I work out"]
      "the pilates class": ["the pilates session", "the pilates workout"]
      "the spin class": ["the indoor cycling session", "the exercise bike class"]
      "the circuit class": ["the circuit training session", "the circuit workout"]
      "the weights class": ["the weight training session", "the lifting class"]
      "the stretching class": ["the flexibility class", "the stretch session"]
      "the core class": ["the abs workout", "the core workout"]
      "the rowing class": ["the rowing machine workout", "the indoor rowing session"]
      "the kickboxing class": ["the kickboxing session", "the kickboxing workout"]
    opening:
      - - "I've started going to {affair}, where you choose a class each visit. Note which one I take, so you can book for me later."
        - "Tell me the class and the day each time you go, and I'll note them."
      - - "Would you keep track of the classes I pick at {affair}? Later on I'd like you to do the booking."
        - "Yes, tell me about each one and I'll learn what you usually take."
      - - "I go to {affair} a few times a week now. Please remember which class I choose on each visit."
        - "I'll remember them, counting only the ones that you take yourself."
      - - "I take different classes at {affair} during the week. Can you keep a record of which one I do on which day?"
        - "I can, so let me know after each class."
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
    who: {area: [urban], means: [middle, high], education: [secondary, tertiary]}
    titles: ["{brand} Takeaway | the takeaway | the delivery place"]
    every: 4
    depends_on: [city]
    choices:
      - "the mushroom pizza | the pizza"
      - "the falafel wrap | the wrap"
      - "the tofu stir-fry | the stir-fry"
      - "the veggie burger | the burger"
      - "the spinach lasagne | the lasagne"
      - {value: "the paneer biryani", aliases: ["the biryani"], who: {country: [IND, PAK, BGD, GBR, USA, KEN, ZAF]}}
      - {value: "the cheese quesadilla", aliases: ["the quesadilla"], who: {country: [USA, MEX, COL]}}
      - {value: "the lamb kebab", aliases: ["the kebab"], who: {diet: [meat]}}
    asks: ["what do you order for me from {affair}", "which dinner should you choose for me at {affair}"]
    described_as:
      "{brand} Takeaway": ["the restaurant that delivers", "the place I order food from", "the takeaway I usually use", "my usual delivery restaurant"]
      "the mushroom pizza": ["the pizza with mushrooms", "the mushroom-topped pizza"]
      "the falafel wrap": ["the falafel", "the falafel sandwich"]
      "the tofu stir-fry": ["the tofu dish", "the stir-fried tofu"]
      "the veggie burger": ["the vegetarian burger", "the meat-free burger"]
      "the spinach lasagne": ["the lasagne with spinach", "the vegetarian lasagne"]
      "the paneer biryani": ["the paneer dish", "the biryani with paneer"]
      "the lamb kebab": ["the lamb dish", "the grilled lamb"]
    opening:
      - - "When I'm too tired to cook, I order dinner from {affair}. Keep a note of what I get, so that you can choose for me later."
        - "Tell me the dish and the day, or pass on their confirmation."
      - - "I take a long time to choose from the menu at {affair}. Will you track my orders and learn what I like on which day?"
        - "Yes, let me know each dinner that you order for yourself."
      - - "Please remember the dinners I order from {affair}. I do it a few nights a week now."
        - "I'll remember each one that you mention, along with its day."
      - - "I often get dinner delivered from {affair}. Can you keep a list of what I order for myself?"
        - "I'll keep that list, and leave out anything that was for someone else."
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
    titles: ["{brand} Salad Bar | the salad place | the salad shop"]
    every: 4
    depends_on: [city]
    choices:
      - "the quinoa bowl | the quinoa"
      - "the Greek salad"
      - "the avocado salad"
      - "the chickpea salad"
      - "the beetroot salad"
      - "the sweetcorn salad"
      - {value: "the tuna salad", who: {diet: [meat]}}
      - {value: "the Caesar salad", aliases: ["the Caesar"], who: {diet: [meat]}}
    asks: ["what do you order for me at {affair}", "what should you ask them to make up for me at {affair}"]
    described_as:
      "{brand} Salad Bar": ["the salad bar", "the place where I buy salads", "my usual salad bar", "the healthy lunch place"]
      "the quinoa bowl": ["the quinoa salad", "the salad with quinoa"]
      "the Greek salad": ["the feta salad", "the salad with feta and olives"]
      "the avocado salad": ["the avocado bowl", "the salad with avocado"]
      "the chickpea salad": ["the chickpea bowl", "the salad with chickpeas"]
      "the beetroot salad": ["the beetroot bowl", "the salad with beetroot"]
      "the sweetcorn salad": ["the corn salad", "the salad with corn"]
      "the tuna salad": ["the tuna bowl", "the salad with tuna"]
    opening:
      - - "I'm trying to eat more fresh food, so I go to {affair} a few days a week. Note my orders, so that later you can place them."
        - "Tell me what you had and on which day, and I'll note each order."
      - - "I don't have to wait at {affair} if I order ahead. Can you learn what I choose there if I tell you after each visit?"
        - "I can, and the more orders I see, the better I'll know what you like."
      - - "Please keep a record of what I pick for myself at {affair}. I'd like you to know what I usually have."
        - "I'll keep the record, so let me know if an order was really for someone else."
      - - "I buy a salad at {affair} several times a week. Will you remember which one I get each time?"
        - "Yes, just give me the salad and the day."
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
