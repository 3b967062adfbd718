# The goals of the topic "meals", and the facts that come up in them. Model-written.
goals:
  - id: meals.four_days
    draw:
      a: {local: dish}
      b: {local: dish}
      c: {local: dish}
      d: {local: dish}
      daily: {money: [1.3, 2.1]}
      total: {money: "daily * 4"}
      half: {money: "daily * 2"}
      start: {day: [1, 4]}
      third: {day: "start + 2"}
      last: {day: "start + 3"}
    requests:
      - "[Plan|Work out|Sort out] my meals for four days from {start}. I can spend [about|around] {daily} a day."
      - "[I need|I'd like] a food plan for four days, starting {start}, at {daily} a day."
      - "What [can|should] I eat for the four days from {start} on {daily} a day?"
      - "I [keep|often end up] buying food with no plan, and some of it [goes bad|gets wasted]. Give me four days of meals from {start}, for {daily} a day."
      - "Four days of meals, [please|for me], from {start}, at [about|roughly] {daily} a day."
      - "[Can|Could] you choose my main meals from {start} to {last}? My food money is {daily} a day."
      - "I have {total} for my food from {start} to {last}. [Help me|Please] decide what to [eat|have] each day."
      - "I [can't|don't want to] think about what to eat every [single |]day. Make me a menu for {start} and the three days after, costing no more than {total} in all."
      - "With {daily} a day for food, what would you [suggest|put on my menu] from {start} until {last}?"
      - "[Make|Write] me a four-day meal plan that begins on {start}. The shopping has to [stay under|fit within] {total}."
    answer:
      - - "At {daily} a day you have {total} for the four days. Here is one main meal for each day from {start}."
        - "This plan runs from {start} to {last} and should [stay within|fit inside] {total}, which is {daily} a day."
        - "You can eat well on {total} for four days. These are the main meals I [suggest|would choose], beginning on {start}."
        - "Here are four main meals for {start} onwards. The aim is {daily} a day, or {total} [in all|altogether]."
      - - "Day 1: {a}\nDay 2: {b}\nDay 3: {c}\nDay 4: {d}"
        - "First day: {a}\nSecond day: {b}\nThird day: {c}\nLast day: {d}"
        - "1. {a}\n2. {b}\n3. {c}\n4. {d}"
        - "Day one: {a}\nDay two: {b}\nDay three: {c}\nDay four: {d}"
      - take: 4
        as: bullets
        from:
          - "Before {start}, look at what you already have at home and take those things off the shopping list."
          - "Spend about {half} on the first shopping trip, and keep the other half for fresh things on {third}."
          - "Ask for small amounts of anything that only the {c} will use, so that you aren't left with the rest."
          - "Compare [two|a few] sellers for the main ingredients of the {a}, because prices can differ even on the same street."
          - "Make a little extra of the {b} for your next meal, but only if you can keep it cold."
          - "Put a vegetable beside the {c}, and choose whichever one is [freshest|cheapest] on the day that you shop."
          - "If something for the {d} costs too much that day, have the {a} a second time instead."
          - "The order can change, so move the {b} forward if the things you bought for it start to spoil."
          - "Write down what you pay each day, and if you go over {daily}, make the next day a little cheaper."
          - "Keep the smaller meals plain until {last}, so that most of each day's money goes on the main one."
          - "Store dry goods in closed containers, away from damp, and they will still be good long after {last}."
          - "On {last}, use up any vegetables that are left by serving them on the side with the {d}."
      - - "If any of the {total} is left at the end, put it towards the next few days."
        - "Prices near you may differ, so treat {daily} as a guide and tell me what to [change|adjust]."
        - "Tell me before {start} if any of this doesn't suit you, and I'll [change|rework] it."
        - "Is there anything I should [add|allow for] or leave out before you shop for {start}?"
    refinements:
      - ["[Make|Get] it [cheaper|cost less].", "Drop the {d} and have the {a} twice. You will buy fewer different things, and can use up the whole of each packet."]
      - ["[Fewer|Not so many] [dishes|different meals], please.", "Then keep just two: {a} on the first and third days, and {b} on the second and fourth. One short list covers both."]
      - ["I can only [shop|get to the shops] once before {last}.", "Take the whole {total} with you, then. Eat the soft and leafy things in the first two days, and buy firm vegetables and dry goods for the last two."]
      - ["What if I [am out|eat somewhere else] on {third}?", "Skip the {c} and buy nothing for it. The other three days stay as they are, and about {daily} is free for eating out."]
      - ["[Can|Could] you [add|give me] a fifth day?", "Have the {b} again on the day after {last}, using what is left of its dry ingredients. Allow up to {daily} more."]
      - ["That's [a lot|too much] to remember, so [just give me|I only want] the main points.", "From {start}, have {a}, then {b}, then {c}, then {d}. Try to keep each day within {daily}."]
  - id: meals.guests_staying
    draw:
      a: {local: dish}
      b: {local: dish}
      c: {local: dish}
      guests: {number: [2, 4]}
      people: {number: "guests + 1"}
      each: {money: [1.3, 1.9]}
      daily: {money: "each * people"}
      total: {money: "daily * 3"}
      start: {day: [3, 9]}
      eve: {day: "start - 1"}
      last: {day: "start + 2"}
    requests:
      - "I [may have|am expecting] {guests} guests for three days from {start}. What can I feed them and myself on {total}?"
      - "[Plan|Work out] three days of meals for me and {guests} visitors, from {start}, for [about|around] {total}."
      - "{guests} people want to [visit|come and stay] from {start} to {last}. I have {total} for their food and mine, and I need a menu."
      - "What should I [serve|give] {guests} guests from {start} until {last}? Counting my own food, I can spend {daily} a day."
      - "[Help me|I need to] feed myself and {guests} guests for three days on {total}, starting {start}."
      - "I [worry|am worried] about [running out of|not having enough] food when people stay. Please plan meals for me and {guests} visitors from {start} to {last}, within {total}."
      - "A menu for {guests} guests and me, [please|if you can]: three days from {start}, {daily} a day."
      - "[Can|Could] you choose the main meals for a three-day visit that begins on {start}? It is for {guests} guests plus me, with {total} to spend."
      - "I'd like to [look after|take good care of] {guests} visitors from {start} to {last}. How do I make {total} cover their meals and mine?"
      - "With {daily} a day, what can {guests} guests and I eat for three days? They would [arrive|get here] on {start}."
    answer:
      - - "With you, that makes {people} people. The {total} gives {daily} a day, which is {each} for each person."
        - "For {people} people over three days, {total} works out at {each} each per day. These main meals should fit."
        - "You have {daily} a day to feed {people}, counting yourself. I would plan one good shared meal for each day."
        - "Three days for {people} people on {total} is possible. Allow {each} a person each day, and serve these as the main meals."
      - - "Arrival day: {a}\nMiddle day: {b}\nLast day: {c}"
        - "Day 1: {a}\nDay 2: {b}\nDay 3: {c}"
        - "When they arrive: {a}\nThe next day: {b}\nBefore they leave: {c}"
        - "First day: {a}\nSecond day: {b}\nThird day: {c}"
      - take: 4
        as: bullets
        from:
          - "Ask your {guests} guests before {eve} whether there is anything they can't eat, while the list can still change."
          - "Do the main shopping on {eve}, so that you aren't out buying food when your visitors reach the door."
          - "Check that you have plates, cups and seats for {people}, and borrow what is missing instead of buying it."
          - "Guests can be late, so get everything ready for the {a} but finish it only when they arrive."
          - "Make the {b} the biggest meal of the visit, as everyone will be rested and nobody has to travel."
          - "Put the {a} in the middle and let people serve themselves, because less gets left on plates that way."
          - "Measure for {people} and add one extra portion, which covers a big appetite or a caller you didn't expect."
          - "If a guest offers to help, say yes, and hand over the washing and chopping for the {b}."
          - "Hold back about {each} of the money for small things that run out faster when there are visitors."
          - "Have enough drinking water ready for {people} people, and offer it as soon as they come in."
          - "Buy the fresh things for the {c} last, when you have seen how much everyone really eats."
          - "On {last}, serve the {c} well before they set off, so that nobody has to eat in a hurry."
      - - "If you learn more about their tastes before {start}, tell me and I'll [adjust|change] the menu."
        - "You'll be eating these meals too, so say if anything needs [changing|swapping] before {eve}."
        - "The {total} is a limit, and you don't need to spend it all to make people welcome."
        - "Would you like anything [added|put in] or taken out before you shop on {eve}?"
    refinements:
      - ["[One more|An extra] person [might|may] come.", "Add {each} a day for that person, or keep to {total} and make the side dishes bigger. The three main meals can stay the same."]
      - ["[That seems|It looks] [too|a bit] plain.", "Make one meal special. Serve the {b} with two small side dishes and something sweet afterwards, and keep the other two days modest to pay for it."]
      - ["What if they [leave|go home] the day before {last}?", "Then drop the {c}, which saves about {daily}. Don't buy anything fresh for it until you know that they are staying."]
      - ["{total} is [really|honestly] more than I want to spend.", "Serve the {a} on the last day as well as the first, and drop the {c}. If your guests ask what to bring, name something from the list."]
      - ["I [won't|may not] have time to shop on {eve}.", "Get the dry goods on any earlier day, since they keep. On {start} you then need only the fresh things for the {a}."]
      - ["[Should|Do] I give them [food|something] for the journey home?", "It's a kind thing to do. On {last}, pack water and something dry for each of the {guests}, as cooked food spoils quickly in a warm bag."]
  - id: meals.budget_for_two
    with: partner
    draw:
      a: {local: dish}
      b: {local: dish}
      c: {local: dish}
      each: {money: [1.1, 1.6]}
      daily: {money: "each * 2"}
      total: {money: "daily * 6"}
      half: {money: "daily * 3"}
      start: {day: [1, 4]}
      fourth: {day: "start + 3"}
      last: {day: "start + 5"}
    requests:
      - "{who} and I want to keep our food [costs|spending] to {total} for six days from {start}. What [should|can] we [eat|have]?"
      - "[Plan|Work out] six days of meals for me and {who}, from {start}, on {daily} a day."
      - "How can {who} and I eat [properly|well] on {total} from {start} to {last}?"
      - "[I need|I'd like] a menu for {who} and me. It should cover {start} to {last} and come to {total} at most."
      - "Six days, two people, {total}: [can|could] you plan meals for me and {who} from {start}?"
      - "Food is taking [too much|a lot] of our money, and {who} and I [want|would like] to try a budget. Give us meals for six days from {start}, at {daily} a day for both."
      - "[Help me|Please] make {total} last from {start} until {last}. That is for all the meals for {who} and me, so [tell me|suggest] what to [make|have]."
      - "What would you [suggest|choose] for {who} and me to eat on {daily} a day between us? The plan is for six days, beginning {start}."
      - "I want to show {who} a meal plan that costs [only|no more than] {total} for the two of us. Make it run from {start} to {last}."
      - "Starting {start}, {who} and I [will try|are going to try] six days of meals on {total}. [Write|Make] the [menu|plan] for us."
    answer:
      - - "Over six days, {total} is {daily} a day, or {each} each. Having three dishes twice keeps the shopping list short."
        - "You and {name} have {daily} a day between you. To stay within {total}, I would repeat three main meals."
        - "For two people, {total} allows {each} each per day. This menu from {start} uses each dish twice, so little is wasted."
        - "Here is a plan for you and {name} up to {last}. It has only three main dishes, to keep the cost near {daily} a day."
      - - "Days 1 and 4: {a}\nDays 2 and 5: {b}\nDays 3 and 6: {c}"
        - "First and fourth days: {a}\nSecond and fifth days: {b}\nThird and sixth days: {c}"
        - "Days 1 and 3: {a}\nDays 2 and 5: {b}\nDays 4 and 6: {c}"
        - "Days one and five: {a}\nDays two and four: {b}\nDays three and six: {c}"
      - take: 4
        as: bullets
        from:
          - "Go through the menu with {name} before {start}, since a budget only works when you both agree to it."
          - "Split the money into two lots of {half}, and don't touch the second lot until {fourth}."
          - "Buy the dry ingredients for both days of {a} together, as a bigger pack often costs less by weight."
          - "Share one shopping list with {name}, so that you don't both come home with the things for the {b}."
          - "Choose loose vegetables in season to go with the {c}, because packed or cut ones usually cost more."
          - "Count drinks and small bites as part of the {daily}, because that is where a food budget often slips."
          - "Change the side dish when you have the {b} again, and it will feel like a different meal."
          - "Ask the price before anything is weighed, and put it back if it takes the day over {daily}."
          - "If either of you will be out at midday before {last}, carry food from home instead of buying it."
          - "Serve smaller first helpings of the {a} and go back for more, so that nothing is thrown away."
          - "On {fourth}, add up what you have both spent and see what food is left before you buy more."
          - "Try the sellers near closing time for the fresh part of the {c}, when prices are often lower."
      - - "After {last}, you'll know whether {daily} a day is [enough|realistic] for the two of you."
        - "If you or {name} would like something changed before {start}, [tell me|let me know]."
        - "Going a little over {daily} once is fine, as long as another day comes in under it."
        - "Tell me what else has to fit into the {total}, and I'll [make room|allow] for it."
    refinements:
      - ["[Too|That's too] [repetitive|much the same].", "Keep the three dishes for the first half, then let {name} pick a new one for {fourth}. Buy only enough for that meal, so it stays near {daily}."]
      - ["[Any|Is there] room for [a treat|something nice]?", "Yes, if you spend a little under {daily} on each of the first five days. Put the difference aside and choose something together on {last}."]
      - ["What if {name} [is away|eats somewhere else] on {fourth}?", "Make one portion that day instead of two. That leaves about {each}, which {he} can put towards eating out."]
      - ["[Can|Could] you [make it|stretch it to] a full week?", "Add a seventh day after {last} with the {c} and whatever vegetables remain. At the same rate, you would need {daily} more."]
      - ["How should {name} and I [share|divide] the [work|jobs]?", "One of you shops for {start} while the other handles the meals and washing up. Swap on {fourth}, so that each of you does three days."]
      - ["What do we do if the {total} [runs low|is nearly gone] before {last}?", "Stop buying extras and look at what is still in the house. Repeat whichever dish cost least, with a bigger helping of the filling part."]
  - id: meals.with_a_child
    with: child
    with_age: [4, 12]
    draw:
      a: {local: dish}
      b: {local: dish}
      c: {local: dish}
      daily: {money: [2, 3]}
      total: {money: "daily * 3"}
      start: {day: [1, 4]}
      second: {day: "start + 1"}
      last: {day: "start + 2"}
    requests:
      - "[Plan|Work out] three days of meals that {who} and I can both eat, from {start}, for {daily} a day."
      - "What can I [give|feed] {who} from {start} to {last}? I'll eat the same, and I have {total} for us both."
      - "I don't want to make [separate|different] food for {who} and for [me|myself]. Give me three days of shared meals from {start}, within {total}."
      - "[I need|I'd like] a menu for me and {who}, for three days from {start}, at about {daily} a day."
      - "Meals for {who} and me, {start} to {last}, {total} in all. What do you [suggest|recommend] we [eat|have]?"
      - "[Help me|Please help me] get {who} to eat proper meals [with me|at the table with me]. Plan three days for us both, starting {start}, on {daily} a day."
      - "[Can|Could] you pick three main meals for {who} and me, one a day from {start}? Our food has to [stay under|fit within] {total}."
      - "I have [run out of|no more] ideas for what {who} and I [can|could] eat. We need something for {start} and the two days after, at {daily} a day."
      - "With {total} to spend, how do I feed {who} and myself [well|properly] from {start} until {last}?"
      - "[Make|Write] a three-day food plan that suits {who} as well as me. It starts on {start}, and the limit is {daily} a day."
    answer:
      - - "Here are three main meals that you and {name} can share from {start}, for about {daily} a day."
        - "Sharing one main dish a day until {last} keeps the cost near {total}. Just give {name} a smaller helping."
        - "With {daily} a day, or {total} in all, I would serve these to you and {name}, with no separate children's food."
        - "This covers {start} to {last} for you and {name}, and should come to no more than {total}."
      - - "Day 1: {a}\nDay 2: {b}\nDay 3: {c}"
        - "First day: {a}\nSecond day: {b}\nThird day: {c}"
        - "Start with: {a}\nThe next day: {b}\nThe day after: {c}"
        - "Day one: {a}\nDay two: {b}\nDay three: {c}"
      - take: 4
        as: bullets
        from:
          - "Show {name} the three meals before {start}, because children often eat better when they know what is coming."
          - "Let {him} choose one vegetable to go with the {a}, from two that you are happy to buy."
          - "Start with a small helping of the {a}, about half of yours, and let {him} ask for more."
          - "Give {him} a safe job when you have the {b}, such as washing vegetables or setting out the plates."
          - "Take out {his} share of the {b} before you add any strong seasoning, and then finish yours as you like."
          - "Leave about two hours with no snacks before the {c}, so that {he} comes to the meal hungry."
          - "Sit down and eat the {c} together, since children copy what they see more than what they are told."
          - "If {he} refuses the {b}, stay calm and offer something plain beside it, without making a second meal."
          - "Offer water with the meals, as sweet drinks fill a child up and use a lot of the {daily}."
          - "Cut any firm or round pieces in the {a} small, and check that {his} food isn't too hot."
          - "Buy the fresh things for the {c} on {second}, once you have seen how much {he} is eating."
          - "Don't make {him} clear the plate, but look at how much {he} has eaten over all the days up to {last}."
      - - "After {last}, keep whichever meal {he} liked best and use it in the next plan."
        - "Tell me if anything here won't work for you or for {him}, and I'll change it before {start}."
        - "These are your meals too, so say what you'd like [added|included] within the {total}."
        - "A child's appetite changes from day to day, so some of the {total} may be left over."
    refinements:
      - ["What if {he} [won't eat|refuses] [any of it|all three]?", "Put one food that {he} usually accepts beside each meal, with just a spoonful of the {a} to start. If {he} keeps refusing food or loses weight, see a health worker."]
      - ["[Smaller|Less] [cost|spending], please.", "Have the {a} again on {last} and drop the {c}. Buying for two dishes instead of three should bring it under {total}."]
      - ["[More|Add more] vegetables, [please|if you can].", "Chop one vegetable finely and serve it with the {a}, then put a different one beside the {b}. Keep them where {he} can see and try them, a spoonful at a time."]
      - ["[Can|Could] {he} take some [along|out] for the middle of the day on {second}?", "Only if it can stay cold until {he} eats it. Otherwise pack something dry and a washed piece of fruit, and keep the {b} for home."]
      - ["I [want|would like] {name} to have [a say|some choice] in it.", "Let {him} decide the order. Offer the {a} or the {b} for {start}, and then let {him} choose again from the two that remain."]
      - ["What do I [give|offer] {him} if {he} gets hungry [between meals|before the meal is ready]?", "Give water and something small, such as half a piece of fruit or a few slices of carrot. That costs little of the {daily} and won't spoil {his} appetite."]
attributes:
  - id: morning_drink
    comes_up_in: meals
    domains: [dining]
    label: what I drink first thing
    cues: [drink first thing, morning drink, first cup]
    values: [black tea, green tea, black coffee | coffee, lemon water | water with lemon, ginger tea, hibiscus tea, barley tea, honey water | water with honey]
    stated:
      - ["<<My morning drink is {value}>>, so add that too.", "I'll add enough for one cup each morning. Check what you have at home first, as a few days' supply is very little."]
      - ["<<I drink {value} first thing every day>>. Can the money cover that as well?", "It should, since a cup made at home costs little. Buy the smallest amount that will last, and take it from the money for extras."]
      - ["Leave a little money for my first cup, because <<I start every morning with {value}>>.", "I'll count that as a fixed cost, before the meals. Get what you need for it on the first shopping trip, so it's there on day one."]
      - ["<<The first thing I drink each morning is {value}>>, and I want it in the plan.", "Each day now opens with that cup, and the meals stay as they are. Put it at the top of the shopping list so it isn't missed."]
    passing:
      - ["I'd like to do the shopping right after my usual morning cup of {value}. Is that a good time to go?", "Yes, fresh food is usually at its best early in the day. Write the list the night before, and bring anything that spoils straight home."]
      - ["Is there a job I can get done while I have my daily wake-up cup of {value}?", "Use those minutes to look at that day's main meal. Check that you have everything for it, and note what is missing before you go out."]
    changed:
      - ["My morning drink is {value} now, so put that on the shopping list.", "I'll put down enough {value} for a cup a day. There's no need to restock what you drank before, so the cost should hardly move."]
      - ["I've switched to {value} as the first thing I drink each day. Does that change the plan?", "Only the shopping. The meals stay the same, and you buy what you need for {value} in place of your old drink."]
      - ["These days I start the morning with a cup of {value}, which is new. Please allow for it.", "I'll allow one cup of {value} for each morning. Buy a small amount at first, until you know how fast you get through it."]
      - ["The list needs to cover my new morning drink, {value}.", "I'll add {value} with the things that you buy once. Get it before the first day, so that you needn't go out early for it."]
      - ["I've gone from {old} to {value} as my morning drink, so shop for the new one.", "Then the list has {value} for each morning, and nothing for the old drink. Use the same bit of money for it, and leave the meals alone."]
      - ["Don't buy anything for {old}. I drink {value} first thing now.", "That stays off, and {value} goes on. A cup a day takes very little, so one small purchase should last the whole plan."]
    hypothetical:
      - ["If I drank {value} first thing, would the shopping cost more? I'm only curious.", "Hardly, as one cup a day made at home is a small part of the total. Since you're only asking, I'll leave the list as it is."]
      - ["Suppose my morning drink were {value}, though it isn't. Would you plan different meals?", "No, a cup of {value} early in the day goes with any of them. It would only change one line of the shopping list."]
      - ["If I ever started the day with {value}, how much would I need to buy? Don't add it yet.", "Just enough for one cup a day, so the smallest amount sold would probably do. I'll keep it off the list, as you say."]
      - ["Imagine I had {value} as my first cup of the day. Would that be hard to fit in?", "Not at all, since it takes a few minutes and costs little. I won't put it in the plan unless you really do take it up."]
    planned:
      - ["I'm thinking of making {value} my morning drink, but I haven't decided. Should it go on the list?", "Put down just enough for two or three cups, as a trial. Keep buying your usual drink until you know that you like it."]
      - ["I might change my morning drink to {value} soon. Leave a little room for that.", "I'll keep a small amount of the money free for it. If you decide against the change, spend that on vegetables instead."]
    called_off:
      - ["A while ago I thought of making {value} my morning drink, but I've dropped that. Don't put it on the list.", "It stays off the list. I'll allow only for the drink that you already have each morning, and the meals don't change."]
      - ["I never did switch to {value} in the mornings, and I won't now. Plan for my same drink as before.", "Your usual cup stays, then, and there's nothing new to buy. Just check that you have enough at home to last these days."]
    other:
      - ["{who} drinks {value} first thing every day, and I'm shopping for {him} too.", "Then add what {he} needs for one cup of {value} a day. Keep it on a separate line, so you can see what it adds."]
      - ["{who} starts each morning with a cup of {value}. Can I pick some up for {him} with this shopping?", "Yes, a small amount won't add much. Ask {him} how {he} likes it made before you go, so that you get the right things."]
      - ["For {who}, the morning drink is always {value}. I'd like to have some ready for {him}.", "I'll add a little {value} to the first shopping trip. It doesn't affect the meals, and a few cups will cost very little."]
      - ["Add something for {who}, whose first cup of the day is {value}.", "I'll put down enough {value} for {his} mornings. Check with {him} first, in case {he} already has a supply."]
    questions:
      current: ["What do I drink first thing in the morning these days?", "Which drink do I currently start my day with?", "What goes in my first cup of the day now?"]
      past: ["As of {date}, what was I drinking first thing in the morning?", "As of {date}, which drink did I start the day with?"]
      other: ["What does my {role} drink first thing?", "Which drink does my {role} start the day with?"]
  - id: breakfast
    comes_up_in: meals
    domains: [dining]
    label: what I usually have for breakfast
    cues: [usual breakfast, for breakfast]
    values: [porridge | oatmeal, toast, flatbread | flatbreads | roti | chapati, leftover rice | rice, noodles, sweet potato | sweet potatoes, cornflakes | corn flakes | cereal, steamed buns | steamed bun | buns]
    stated:
      - ["<<My usual breakfast is {value}>>, so count that in.", "I'll put that down for every morning. Set its cost aside first, and use the rest of each day's money for the later meals."]
      - ["You needn't think up morning meals, because <<I have {value} for breakfast every day>>.", "That makes it easier. Your mornings stay as they are, and I'll just add enough for one serving a day to the shopping list."]
      - ["<<I eat {value} for breakfast most days>>. Does that go with these meals?", "Yes, it goes well enough. That breakfast is mostly starch, so have vegetables and something like beans or lentils later in the day."]
      - ["<<Breakfast for me is nearly always {value}>>, and that has to come out of the same money.", "Then buy for the breakfasts first, since you know how much you use. If money runs short, trim the side dishes and keep the mornings as they are."]
    passing:
      - ["I could get things ready early, once I've had my usual breakfast of {value}. What can be done ahead?", "Measure out the dry ingredients and wash what needs washing. Leave the cutting until nearer the meal, unless you can keep things cold."]
      - ["My everyday breakfast of {value} only holds me until about midday. When should I have the main meal?", "Have it at midday if you can, and keep the evening light. If it has to be later, plan a small meal for around noon."]
    changed:
      - ["I have {value} for breakfast now, so the shopping needs to cover that.", "I'll allow one serving of {value} for each morning, in place of your old breakfast. The main meals can stay as they are."]
      - ["My usual breakfast has changed to {value}. Please work that into the days.", "Every day now starts with {value}. Note how much you eat on the first morning, and use that to judge the rest."]
      - ["Lately I've gone over to {value} for breakfast. Will the money still be enough?", "It should be, because you are swapping one breakfast for another. Check the cost on your first shopping trip, and cut an extra if it is higher."]
      - ["Put down my new everyday breakfast, {value}, for each of the mornings.", "Done, that's {value} every morning. Make sure that you have what you need the evening before the plan starts."]
      - ["I've swapped {old} for {value} at breakfast, so plan the mornings around that.", "The mornings now have {value}. Finish anything that is left from the old breakfast as a side dish, so it isn't wasted."]
      - ["I got tired of {old}, and my usual breakfast is {value} now. Change the list to match.", "I'll list what you need for {value}, one serving a day, and nothing for the old breakfast. The rest of the shopping is the same."]
    hypothetical:
      - ["If I had {value} for breakfast, would these days cost less? I'm just asking.", "Probably not by much, since most plain breakfasts cost about the same. The main meals matter more, so I'll leave your mornings alone."]
      - ["Suppose I ate {value} every morning, which I don't. Would the main meals need to change?", "No, they could stay. You would only need one more line on the shopping list, and I won't add it for now."]
      - ["If my breakfast were {value}, would it keep me going until the next meal? It's only a question.", "For three or four hours, most likely, and longer with some protein beside it. I'll keep the plan built around what you really eat."]
      - ["Imagine I had {value} for breakfast every day. How would you shop for that?", "I'd work out one serving, multiply it by the number of days, and buy that with the first shopping. As it's only imagined, the list stays the same."]
    planned:
      - ["I'm considering {value} as my regular breakfast, but it's still just an idea. Could I try it during these days?", "Yes, try it on one morning when you aren't rushed. Buy for that single serving, and keep your usual breakfast on the other days."]
      - ["I might start having {value} for breakfast before long. Should I buy for that now?", "Wait until you've decided, so that nothing is wasted. It is easy to add later, and none of the main meals would have to change."]
    called_off:
      - ["I once talked about having {value} for breakfast, but I've given that idea up. Keep my mornings as they were.", "I'll plan for the breakfast that you already have. There's nothing extra to buy, so the money for the main meals is unchanged."]
      - ["That idea I had of moving to {value} for breakfast came to nothing, so don't shop for it.", "I won't. The list will cover your same breakfast as before, one serving for each morning, along with the main meals."]
    other:
      - ["{who} has {value} for breakfast every day, and I may be feeding {him} on one of these mornings.", "Then allow one serving of {value} for {him}. Check the day before, so that you only get it ready if it's needed."]
      - ["{who} always eats {value} in the morning. Can I add {his} breakfast to this shopping?", "Yes. Ask how much {he} gets through in a few days, and keep that cost apart so that it doesn't cut into the main meals."]
      - ["I want to make breakfast for {who} once, and {his} usual one is {value}.", "Choose the least busy morning and serve {value} the way {he} is used to. One extra serving will add very little to the cost."]
      - ["For {who}, breakfast is always {value}, so leave a bit of money for that.", "I'll hold a little back for {his} breakfast. Take it from the extras, and the main meals can stay just as they are."]
    questions:
      current: ["What do I usually have for breakfast now?", "What's my regular breakfast at the moment?", "Which food do I start most days with lately?"]
      past: ["As of {date}, what was my usual breakfast?", "As of {date}, what did I eat most mornings?"]
      other: ["What does my {role} have for breakfast?", "What did I say my {role} eats every morning?"]
  - id: comfort_dish
    comes_up_in: meals
    domains: [dining, mental_health]
    label: what my comfort food is
    cues: [comfort food, comfort dish]
    from: dish
    stated:
      - ["<<My comfort food is {value}>>, so save a day for it.", "Give it the day that you expect to be hardest, and let it be the main meal then. The other days can move around it."]
      - ["<<The dish that comforts me after a bad day is {value}>>. Can I keep it ready as a backup?", "Yes. Buy the ingredients that keep, and get anything fresh on the day. If you need it, move that day's meal along by one."]
      - ["I'd like one meal to look forward to, and <<my comfort dish is {value}>>.", "Then make that the last main meal of the plan. Put its cost aside at the start, so the money is still there when you reach it."]
      - ["<<I always turn to {value} when I need comfort>>. Make sure there's room for that.", "I'll treat the second day as open, so you can have it then or trade with another day. Buy that day's fresh things only once you've chosen."]
    passing:
      - ["On a hard day I may drop the plan and have my comfort food, {value}. Would that waste the shopping?", "Not if you just push the meals back a day. Use up anything soft or leafy as a side dish, and the dry goods will wait."]
      - ["I tend to make too much of {value}, my comfort dish, whenever I have it. How do I get the amounts right for these meals?", "Measure one serving for each person with the same cup or bowl every time. See what is left after the first meal, and adjust from there."]
    changed:
      - ["My comfort food these days is {value}, which is a change. Can one of the days have that?", "Yes, have {value} on the second day, and shift the other meals around it. Check the price of the ingredients before you buy the rest."]
      - ["I have a new comfort dish, {value}, and I'd like it at the end.", "Then the last main meal is {value}. Keep enough money back for it, and buy its fresh ingredients that day or the day before."]
      - ["Lately the meal I want after a bad day has become {value}. Keep a place for it.", "I'll leave one main meal free to be swapped for {value}. Get the things that keep now, so it's easy when you need it."]
      - ["My comfort food has become {value} lately, so that's the dish to have in reserve.", "I'll make {value} the reserve meal. If you use it, drop the planned dish whose ingredients you haven't bought yet."]
      - ["My comfort food has changed from {old} to {value}, so make room for the new one.", "I'll give {value} one of the main meals. Choose the day that you expect to be most tiring, and shop for it the day before."]
      - ["I don't get much comfort from {old} any more. My comfort dish is {value} now, so plan on that once.", "Then have {value} once, around the middle of the plan. It takes that day's main meal, so you aren't paying for an extra one."]
    hypothetical:
      - ["If my comfort food were {value}, would you plan the days differently? It isn't, I'm just curious.", "I'd only make sure that it came on your hardest day. Since it isn't your comfort food, there's no reason to move anything."]
      - ["Suppose I craved {value} after every bad day, though I don't. Could a budget like this cope?", "Once or twice, yes, as long as it replaced that day's main meal. Paying for both is what would take you over."]
      - ["If I ever came to rely on {value} for comfort, how often could it go in a plan like this?", "About twice, with different vegetables beside it each time. For now I'll leave the meals as they are, since that hasn't happened."]
      - ["Imagine my comfort dish was {value}. Would you put it first or last?", "Last, so that there was something to look forward to. As we're only imagining it, the order can stay the way it is."]
    planned:
      - ["I'm thinking of trying {value} as my comfort food, but I don't know yet. Could it go in once?", "Yes, have it as the main meal on a quiet day and see how you feel. Buy only enough for that one meal."]
      - ["I might make {value} my new comfort dish. Should I stock up for it with this shopping?", "Not yet. Try it after one tiring day first, and only keep the ingredients at home if it really does help."]
    called_off:
      - ["Some time back I thought {value} could become my comfort food, but it didn't. No need to save a day for it.", "Then I won't hold a day for it. If you want a comforting meal during the plan, swap in the one you have always had."]
      - ["I've dropped my old idea of making {value} my comfort dish, so don't buy extra for it.", "Nothing extra goes on the list. Your comfort food stays what it was, and the shopping only needs to cover the planned meals."]
    other:
      - ["{who} says {his} comfort food is {value}, and I'd like to make it for {him} on one of these days.", "Have {value} as that day's main meal, so that you only make one thing. Ask {him} which day suits, and count {his} portion when you shop."]
      - ["When {who} feels low, the dish that helps {him} is {value}. Can I fit that in?", "Yes, keep the last main meal open for {value}. You can bring it forward if {he} needs cheering up sooner."]
      - ["I want to cheer up {who}, whose comfort dish is {value}. Which day is best for it?", "Pick a day when you can both sit and eat without hurrying. Serve {value} as the main meal then, and move the others around it."]
      - ["For {who}, comfort food means {value}, so I want enough money left to make {him} some.", "Put the cost of that meal aside before you do the other shopping. If it's tight, repeat your cheapest dish once to make up the difference."]
    questions:
      current: ["What's my comfort food these days?", "Which dish do I now turn to after a bad day?", "What is my current comfort dish?"]
      past: ["As of {date}, what was my comfort food?", "As of {date}, which dish did I turn to for comfort?"]
      other: ["What is my {role}'s comfort food?", "Which dish does my {role} turn to for comfort?"]
  - id: go_to_snack
    comes_up_in: meals
    domains: [dining]
    label: what my go-to snack is
    cues: [go-to snack, usual snack, regular snack]
    from: snack
    stated:
      - ["<<My usual snack is {value}>>, so allow for that.", "I'll allow one small portion a day. Have it halfway between meals, and count it as part of that day's food money."]
      - ["I'll get hungry between those meals, and <<my go-to snack is {value}>>.", "Then plan for it, with a small portion in the longest gap of the day. Leave about two hours before the main meal, so you still want that."]
      - ["<<I nearly always snack on {value} between meals>>. Is there money for that too?", "There should be, if you keep to small portions. Set aside about a tenth of the money for snacks, and stop when that is gone."]
      - ["<<The snack I have most days is {value}>>, and I don't want to give it up for this plan.", "You don't have to. Keep it once a day, and make the lighter meal a little smaller if you need to balance the cost."]
    passing:
      - ["I always come back from shopping with {value}, my regular snack, and other things I didn't plan. How do I stick to the list?", "Eat before you go, and carry only the money for that trip. Write the snack on the list too, so that it's your one planned extra."]
      - ["By the time I've had my usual snack of {value}, I'm often not hungry until late. Can the main meal wait?", "Yes, the plan doesn't depend on the hour. If others are eating with you, have the snack earlier or halve it, so you can sit down together."]
    changed:
      - ["My go-to snack is {value} now, so that's the one to budget for.", "I'll put the snack money towards {value}, one small portion a day. Check the price, in case it differs from what you had before."]
      - ["I've taken to a new regular snack, {value}. Where does it fit in the day?", "Put it in the longest gap between meals, at least two hours before the main one. A small portion won't upset the rest of the plan."]
      - ["These days I snack on {value} rather than what I had before. Add some to the list.", "I'll add {value} in place of the old snack. Get only a day or two's worth at a time, so that it doesn't all go at once."]
      - ["Between meals I've switched to {value} as my usual snack. Do the meals need to change?", "No, they can stay. Just move the snack money over to {value}, and keep the portion small on days with a heavy main meal."]
      - ["I've gone off {old}, and my usual snack is {value} now. Plan for that instead.", "The snack for each day is now {value}. I'll keep the same share of the money for it, so the meals aren't affected."]
      - ["My regular snack has changed from {old} to {value}, so the list should show that.", "I'll list {value} as the only snack. If the new one costs more, have it every other day and keep the meals the same."]
    hypothetical:
      - ["If I snacked on {value} every day, would it break the budget? I don't, I'm only wondering.", "A small portion probably wouldn't, though a daily snack adds up faster than people expect. I'll leave it out, as it isn't your habit."]
      - ["Suppose my usual snack were {value}. Would you make the meals smaller?", "Only if the portions were large. A small snack fits between normal meals, so the plan would look much the same as it does now."]
      - ["If I ever made {value} my regular snack, where would it go in a day like these? Don't add it.", "It would go in the longest gap between two meals, well before the main one. I haven't added it, so the cost is the same."]
      - ["Imagine my go-to snack was {value}, though it's not. Would I buy it all at once?", "I'd get a little at a time, because snacks kept at home tend to go quickly. For this plan, nothing needs to change."]
    planned:
      - ["I'm thinking about making {value} my regular snack. Is there room to try it once?", "Yes, have it in place of your usual snack on one of the days. That costs about the same, and you can decide afterwards."]
      - ["I might move to {value} as my usual snack, but nothing is settled. What should I put on the list?", "Just write down an amount for snacks, without naming one. You can then choose on the day, and the total stays the same."]
    called_off:
      - ["I had an idea a while back of making {value} my regular snack, but I've let it go. Budget for my old one.", "I'll keep the snack money for what you usually have. One small portion a day fits, and the meals stay as planned."]
      - ["In the end I didn't take up {value} as my usual snack, so leave that off this time.", "It's off the list. Your snack stays the same as before, and you already know what that costs, which makes the total easier to judge."]
    other:
      - ["{who} snacks on {value} more than anything, and I'd like to get {him} some with this shopping.", "Add one portion of {value} for {him}. Get it close to when you'll hand it over, and count it with the extras."]
      - ["Leave a little money for {who}, whose go-to snack is {value}.", "I'll keep back enough for a portion or two of {value}. Buy the food for the meals first, and use the change for that."]
      - ["{who} has {value} as {his} regular snack. Would it spoil {his} appetite for one of these meals?", "Not if the portion is small and comes about two hours before. Tell {him} when the meal will be, so {he} can time it."]
      - ["I want something in for {who} between meals, and {his} usual snack is {value}.", "Then you cannot go wrong with {value}. Get a small amount on the day that {he} will want it, so none goes to waste."]
    questions:
      current: ["What's my go-to snack now?", "What do I usually snack on these days?", "Which snack is my current regular?"]
      past: ["As of {date}, what was my go-to snack?", "As of {date}, what did I usually snack on?"]
      other: ["What is my {role}'s go-to snack?", "What does my {role} usually snack on?"]
  - id: favourite_fruit
    comes_up_in: meals
    domains: [dining]
    label: which fruit I like best
    cues: [favourite fruit, best fruit]
    values: [mangoes | mango | mangos, guavas | guava, papayas | papaya | pawpaw, pineapples | pineapple, pears | pear, grapes | grape, plums | plum, pomegranates | pomegranate]
    stated:
      - ["<<I like {value} best of all fruit>>, so add some.", "I'll add a small amount to follow the main meals. If they are out of season and costly, buy them for just one of the days."]
      - ["<<My favourite fruit is {value}>>. Can I have that after the main meal?", "Yes, a serving of fruit is a good way to finish. Buy enough for two days at a time, and eat the ripest first."]
      - ["I'd like something sweet in the plan, and <<the fruit I love most is {value}>>.", "Then let that be the sweet thing, once a day. Look at the price before you choose how much, since it changes a lot with the season."]
      - ["<<I would pick {value} over any other fruit>>, so spend any spare money on those.", "I'll put them last on the list, to buy with whatever is left. Choose ones with no soft or leaking spots, so none is wasted."]
    passing:
      - ["The seller who has {value}, my favourite fruit, also sells vegetables. Should I get everything for these meals there?", "Check the prices of two or three things elsewhere first. If they are close, buy it all in one place and ask for a little off."]
      - ["I always overspend when I see {value}, the fruit I like best. How do I protect the money for the meals?", "Buy everything for the meals before you look at the fruit. Decide on a small sum for it, and carry that in a different pocket."]
    changed:
      - ["My favourite fruit is {value} now, so those are the ones to buy.", "I'll put {value} on the list as the fruit for these days. Get a small amount first, and more later if the price is good."]
      - ["Lately I've come to like {value} more than any other fruit. Can they go in the plan?", "Yes, have some {value} after the main meal or between meals. Wash them just before eating, as they keep better dry."]
      - ["I have a new favourite fruit, {value}, and I'd like some on at least one day.", "Have {value} on the day that you shop, while they're at their best. One day's worth shouldn't take much from the meals."]
      - ["The fruit I like best has changed to {value}. Use those for something sweet.", "Then the sweet course is {value}, served plain. If they're expensive at the moment, have them every other day instead of daily."]
      - ["I used to like {old} best, but my favourite fruit is {value} now. Put those on the list.", "The fruit on the list is now {value}. Buy them with the fresh things, and use any bruised ones first so the rest last."]
      - ["My favourite fruit has gone from {old} to {value}, so spend the fruit money on the new one.", "All the fruit money goes on {value}, then. The price may be different, so buy by what you can spend and not by number."]
    hypothetical:
      - ["If my favourite fruit were {value}, could I afford them on this budget? I'm just curious.", "In season, a small amount would probably fit. Out of season they can cost much more, but as you're only asking, I'll leave them off."]
      - ["Suppose I liked {value} best of all fruit, which I don't. Would they go with these meals?", "Yes, fruit goes after almost any meal. But there's no reason to buy {value} specially when you like something else more."]
      - ["If I ever came to love {value} more than other fruit, how often would you put them in?", "Once a day while they were cheap, and once or twice a week otherwise. For these days I'll leave the list as it is."]
      - ["Imagine the fruit I liked most was {value}. Would I need an extra shopping trip?", "Probably not, as most fruit lasts a few days if you buy it firm and keep it cool. Nothing changes in the real plan."]
    planned:
      - ["I might make {value} my new favourite fruit, but I need to taste them again first. Can I get a few?", "Yes, buy the smallest amount you can, and ask the seller for ripe ones. Keep the rest of the fruit money for what you know you like."]
      - ["I'm thinking of giving {value} a try, to see whether they become my favourite fruit. Which day is best?", "Try them on a shopping day, so they are fresh. One serving is enough to judge, and it will hardly change the total."]
    called_off:
      - ["I thought a while ago that {value} could become my favourite fruit, but they didn't. Don't buy them specially.", "I'll leave them off the list. Any money for fruit can go on the one that you still like best."]
      - ["My idea of taking up {value} as a favourite fruit went nowhere, so stay with my old favourite for these days.", "Your old favourite it is. Buy a little with the fresh things, and have it after the main meal while it lasts."]
    other:
      - ["{who} likes {value} more than any other fruit. Can I get {him} a few with this shopping?", "Yes, add a small amount of {value} at the end, once the meals are paid for. Choose firm ones if {he} won't eat them that day."]
      - ["I'd like a small treat for {who}, whose favourite fruit is {value}.", "Then {value} will do nicely, with no extra cooking. Buy them with the fresh things, and keep {his} share apart from the rest."]
      - ["{who} says the best fruit of all is {value}, so I want to serve {him} some after one of these meals.", "Serve them plain after the lightest main meal, when {he} will still have room. Wash them well, and get them ready just before eating."]
      - ["The fruit that {who} loves most is {value}. Is there room on the list for those?", "There should be room for a few. If {value} are costly just now, get one serving for {him} and skip another extra."]
    questions:
      current: ["What's my favourite fruit at the moment?", "Which fruit do I like best these days?", "If you were buying me the fruit I now love most, what would you get?"]
      past: ["As of {date}, what was my favourite fruit?", "As of {date}, which fruit did I like best?"]
      other: ["Which fruit does my {role} like best?", "What is my {role}'s favourite fruit?"]
  - id: food_to_cut_down
    comes_up_in: meals
    domains: [dining, sport_health]
    label: which food a health worker told me to cut down on
    cues: [told me to cut down on, told me to cut back on, advised me to cut down]
    values: [salt | salty food, sugar | sugary food, fried food | fried foods, white bread, pickles | pickle, butter, cake | cakes, tinned food | canned food]
    stated:
      - ["<<A nurse told me to cut down on {value}>>, so allow for that.", "I'll keep that low on every day. Leave it off the shopping list where you can, and follow any limit that the nurse gave you."]
      - ["<<My doctor has told me to cut back on {value}>>. Can these meals allow for that?", "Yes. Meals made at home let you decide what goes in, so use less of it or leave it out. Watch the sides and snacks too."]
      - ["Keep my share healthy, because <<the health worker advised me to cut down on {value}>>.", "I'll plan your share with as little of that as possible. Anyone else who wants it can have it separately, so you still need only one meal."]
      - ["<<The food I've been told by the clinic to cut down on is {value}>>. What should I do differently when I shop?", "Buy less of it than usual, or none, since it's easier to skip what isn't in the house. Put the money towards fresh vegetables."]
    passing:
      - ["I pass the market on my way from the clinic, where the nurse told me to cut down on {value}. Is one shopping trip enough for all this?", "One is enough for the dry goods, with a short second trip for fresh things. I'll keep {value} to a minimum on both lists."]
      - ["I'm already cutting back on {value}, as my doctor ordered, so I don't want small portions as well. Will these meals fill me up?", "They should, and you needn't shrink them. If you're still hungry, add more vegetables or beans, which fill you up for little money."]
    changed:
      - ["The nurse has changed my advice, and the one thing to cut down on now is {value}. Adjust the meals for that.", "I'll keep {value} low from the first day, in place of the earlier limit. Check the sides and snacks as well as the main meals."]
      - ["After my latest check-up, the food I have to cut down on is {value} instead. Does the plan still work?", "Yes, with small changes. Keep the same meals, use hardly any {value} with them, and follow the amount that you were given."]
      - ["My doctor has lifted the old limit and now wants me to cut back on {value}. Please shop with that in mind.", "Then buy hardly any {value} this time. The food that you were limiting before can come back in normal amounts, as your doctor says."]
      - ["I have new advice from the health worker, which is to cut down on {value} and nothing else. Keep it low on these days.", "I'll make {value} the one thing to watch. Decide each morning whether you'll have a little, and leave it out of the other meals."]
      - ["The clinic says I can stop worrying about {old}, but I must cut down on {value} now. Plan for that.", "I'll drop the old limit and keep {value} low instead. Go through the shopping list once with that in mind before you buy."]
      - ["My doctor's advice on what to cut down has moved from {old} to {value}, so the meals should follow.", "They will. Keep the main meals, cut back on {value} in and around them, and add more vegetables if the plate looks bare."]
    hypothetical:
      - ["If a doctor ever told me to cut down on {value}, would this plan still do? Nobody has said that.", "Mostly, yes. You would keep the meals and go easy on {value} with them. Since you haven't been told to, I'll change nothing."]
      - ["Suppose the nurse asked me to cut back on {value}, which hasn't happened. Would the shopping cost more?", "It shouldn't, because you would mainly be buying less of something. For now the list can stay just as it is."]
      - ["If I were ever advised to cut down on {value}, where would I start with meals like these? I'm only wondering.", "You'd start by noting how often you have it over a few days, then halve that. There's no need to alter this plan for it."]
      - ["Imagine the clinic wanted me to limit {value}. Would I need separate meals from other people?", "No, you could share the same meals and just go without it in your own portion. As it's only a thought, I'll leave the plan alone."]
    planned:
      - ["The nurse might switch me to cutting down on {value} at my next visit, but it isn't decided. Should I change these meals now?", "Keep to the advice you have until you hear. Just don't buy a large supply of {value}, in case it does change."]
      - ["My doctor is thinking about having me cut down on {value} instead, and will tell me later. What do I buy meanwhile?", "Shop for the plan as it stands, under your present advice. Get only a small amount of {value}, if any, so nothing is wasted."]
    called_off:
      - ["There was talk a while ago of me cutting down on {value}, but the clinic decided against it. Plan by my earlier advice.", "I'll go by the advice that you already had. There's no special limit on {value}, so ordinary amounts can stay in the meals."]
      - ["The idea of having me cut back on {value} was dropped at my check-up, so don't plan around it.", "I won't. The meals only need to follow the limit that you were given before, and the shopping list can stay the same."]
    other:
      - ["{who} has been told by a nurse to cut down on {value}, and {he} may share some of these meals.", "Then keep {value} out of what you share, or serve it separately. That way {he} can eat the same meal as you."]
      - ["The doctor wants {who} to cut back on {value}. Can I give {him} a portion of these meals?", "Yes, as long as {his} portion comes with hardly any {value}. Ask {him} what limit the doctor set, and go by that."]
      - ["I'd like to set some food aside for {who}, who has to cut down on {value} on a health worker's advice.", "Keep {value} out of {his} share as far as you can, and add extra vegetables. Keep it covered and cold until {he} eats it."]
      - ["{who} is cutting down on {value} because the clinic said to. What should I watch when {he} eats with me?", "Watch the extras as much as the main dish. Don't put {value} on the table, and tell {him} what went into the meal."]
    questions:
      current: ["Which food am I now meant to cut down on, on medical advice?", "What does my latest health advice say I should eat less of?", "Which food has a health worker most recently told me to cut down on?"]
      past: ["As of {date}, which food was I meant to be cutting down on?", "As of {date}, what did my health advice say to eat less of?"]
      other: ["Which food has my {role} been told to cut down on?", "What is my {role} meant to eat less of, on medical advice?"]
  - id: cooking_oil
    comes_up_in: meals
    domains: [dining, home]
    label: which oil I cook with
    cues: [my cooking oil, oil I cook with]
    values:
      - sunflower oil | sunflower
      - soybean oil | soya oil | soy oil | soya bean oil
      - corn oil | maize oil
      - palm oil
      - coconut oil
      - rapeseed oil | canola oil | canola | rapeseed
      - rice bran oil | rice bran
      - cottonseed oil | cottonseed
      - {value: olive oil, who: {means: [middle, high]}}
      - {value: mustard oil, who: {country: [IND, BGD, PAK]}}
    stated:
      - ["<<I cook with {value}>>. Will that do for these meals?", "Yes, use it wherever a dish needs oil. Start with a spoonful on medium heat, and add more only if the food begins to stick."]
      - ["<<My usual cooking oil is {value}>>, and I don't want to buy another kind for this.", "You won't need to. One oil is enough for all of these meals, so just check how much you have left before you shop."]
      - ["<<The oil I cook with at home is {value}>>, and I have plenty. Leave oil off the shopping list.", "That is one thing less to buy. Put the money towards fresh vegetables, or keep it in case something costs more than you expect."]
      - ["<<I use {value} for all my cooking>>. How do I make it last through these meals?", "Measure it with a spoon instead of pouring. Boil or steam what you can, and add a splash of water when the pan gets dry."]
    passing:
      - ["I'm nearly out of the {value} that I cook with. Should I get a big bottle for these meals?", "A small one should be enough for these few days. The big one is worth it only if it is cheaper by the litre and leaves enough money for the food."]
      - ["Can I use my cooking oil, {value}, a second time during these meals?", "Once more is usually fine, if it didn't smoke. Cool it, strain it and keep it covered, and throw it out if it turns thick or smells bad."]
    changed:
      - ["I've switched to cooking with {value}. Do these meals need to change?", "No, use the same amount as before. The taste may be a little different, so try each dish before you add more seasoning."]
      - ["My cooking oil is {value} now, because I found it at a good price. Put that on the list.", "Add one small bottle of {value}, unless you still have enough at home. Keep it closed and away from the heat, and it will last well past these meals."]
      - ["I cook with {value} these days, and I'm still getting used to it. What should I watch for in these dishes?", "Heat it gently, and test it with one small piece of food. A soft sizzle means that it is ready, and smoke means that the pan is too hot."]
      - ["I couldn't get my old oil any more, so I've changed to {value} for all my cooking. Is that all right here?", "Yes, {value} will work for everyday dishes like these. Use a little less in the first meal, until you know how you like the taste."]
      - ["I used to cook with {old}, but now I use {value}. Do I need more of it for these meals?", "No, a spoonful of {value} does the same work as a spoonful of {old}. Keep your usual amounts, and watch the heat the first few times."]
      - ["I've stopped buying {old} and cook with {value} instead. Will that change the cost of these meals?", "Only slightly, since each meal takes just a few spoonfuls. If {value} costs more where you shop, buy a small bottle and measure it out."]
    hypothetical:
      - ["Would these meals taste better if I cooked with {value}? I'm just curious, and won't be changing.", "They might taste a little different, but fresh ingredients and good seasoning matter more. The oil you already use will do the job."]
      - ["I would cook with {value} if I could get it near me, but I can't. Does that matter for this menu?", "Not at all. Nothing here depends on one kind of oil, so use your usual one and save yourself the journey."]
      - ["Suppose my cooking oil were {value}, which it isn't. Would you have picked other dishes?", "No, the dishes would be the same. They were chosen to suit your budget, and any ordinary cooking oil works for them."]
      - ["If someone gave me {value} for free, I would use it for these meals. Nobody will, so how much of my own oil do I need?", "Allow about a tablespoon per person for each cooked meal. Anything deep-fried takes far more, so cook it in a shallow pan instead."]
    planned:
      - ["I'm thinking of changing my cooking oil to {value}, but I haven't decided. Should I wait until after these meals?", "Yes, finish the oil you have first. Later you can buy the smallest bottle of {value} and try it in a dish that you know well."]
      - ["I might start cooking with {value} next month. Do I need any for this menu?", "No, your present oil is fine for all of it. Look at the price of {value} while you are shopping, as that may help you decide."]
    called_off:
      - ["I thought about changing to {value} for cooking, but I've dropped the idea. Keep my usual oil for these meals.", "Then nothing in the menu needs to change. Check your bottle before the first meal, and buy more of the same if it is low."]
      - ["Don't put {value} on the list. I considered cooking with it a while ago and decided not to.", "All right, it stays off. Use the oil that you already cook with, in the same amounts as you normally would."]
    other:
      - ["{who} cooks with {value} and says I should use it for these meals. Do I need to?", "No, any ordinary cooking oil will work here. If you are curious, ask {him} for a few spoonfuls before you spend money on a bottle."]
      - ["{who} uses {value} for all {his} cooking. Could {he} make these same dishes with it?", "Yes, with the same amounts. Tell {him} to keep the heat at medium and to taste near the end, as the oil can change the flavour a little."]
      - ["The oil that {who} cooks with is {value}, and {he} has offered me some. Can I use it up in these meals?", "Yes, if it smells fresh and suits everyone who will be eating. Try it in one dish first, to see whether you like the taste."]
      - ["{who} always cooks in {value}, and {his} food is never greasy. How do I get these meals like that?", "It comes mostly from the amount and the heat. Use a spoonful or two, let it get hot before the food goes in, and don't crowd the pan."]
    questions:
      current: ["Which oil do I cook with now?", "What kind of cooking oil am I using these days?", "What is my usual cooking oil at present?"]
      past: ["As of {date}, which oil did I cook with?", "As of {date}, what kind of cooking oil was I using?"]
      other: ["Which oil does my {role} cook with?", "What kind of cooking oil does my {role} use?"]
  - id: food_shop
    comes_up_in: meals
    domains: [dining, money]
    label: where I buy most of my food
    cues: [most of my food, my main food shopping]
    values:
      - the covered market | covered market | indoor market
      - the corner shop | corner shop | corner store
      - the co-operative shop | co-operative | cooperative | co-op
      - the roadside stalls | roadside stalls | roadside stall
      - the wholesale shop | wholesale shop | wholesale store | wholesaler
      - the farmers' market | farmers' market | farmers market
      - the small supermarket | supermarket
      - the shop by the school | by the school | near the school
    stated:
      - ["<<I buy most of my food at {value}>>. What if something for these meals is missing there?", "Swap it for the nearest thing on sale, such as one green vegetable for another. That is usually cheaper than a second journey for one item."]
      - ["<<I do my main food shopping at {value}>>, and I only want to go once for all this.", "Then take a full list, and buy things that keep for the later days. Cook whatever spoils fastest first, even if that changes the order of the meals."]
      - ["<<My usual place to buy food is {value}>>. How do I stay within the budget there?", "Take only the money for these meals, and get the main ingredients first. Ask prices as you go, and leave any extras until the end."]
      - ["<<Most of my groceries come from {value}>>, and I have to carry them home myself.", "Split the shopping into two trips if you can, with the heavy dry goods on the first. Use two bags of equal weight, and put soft things on top."]
    passing:
      - ["It gets crowded at {value}, where I buy most of my food. How can I get the things for these meals quickly?", "Group your list into fresh food and dry goods, so that you don't have to go back for anything. Ask a seller which hour is quietest."]
      - ["I always come back from my usual food shopping at {value} with more than I need. How do I avoid that this time?", "Check what you have at home, then decide an amount for each thing before you go. Eating something first also makes it easier to keep to the list."]
    changed:
      - ["I now buy most of my food at {value}, and I don't know the prices there well yet. Will the budget hold?", "Keep about a tenth of it back until you have seen them. Buy for the first two days, then choose cheaper sides if you need to."]
      - ["I've moved my main food shopping to {value}, because things are fresher there. Can I buy for all these meals at once?", "You can for dry goods and firm vegetables. Buy anything that spoils quickly close to the day you cook it, unless you can keep it cold."]
      - ["My usual place for food has changed to {value}. I'm not sure I'll find everything for this menu there.", "Think of a second choice for each main ingredient before you go. If something is missing, ask when it comes in, and move that meal to a later day."]
      - ["These days I get my groceries at {value}, as it's easier to reach than the old place. Does that help with these meals?", "Yes, you can buy smaller amounts more often and waste less. Get the dry goods in one go, and pick up fresh things as you need them."]
      - ["I used to buy my food at {old}, but now I go to {value}. Should the list change?", "The list can stay the same. Check the sizes and prices at {value} as you go, because the same money may buy a different amount."]
      - ["I do my food shopping at {value} now instead of {old}. Is it worth going to both for these meals?", "Probably not for only a few days of food. Get what you can at {value}, and swap any missing item for something similar."]
    hypothetical:
      - ["If I bought my food at {value}, would these meals cost less? I'm only asking, as I won't change where I go.", "Some things might, and others could cost more. You can save where you already shop by choosing what is in season and buying only what you need."]
      - ["I wish I could do my food shopping at {value}, but it's too far. Can I manage this menu without going there?", "Yes, these are everyday dishes. Get the ingredients at your usual place, and replace anything missing with what you would normally use."]
      - ["Suppose I got my groceries at {value}, which I don't. Would the menu be any different?", "Not much, as the same dishes can be made from what most food sellers have. Keep the menu, and shop where you know the prices."]
      - ["I would buy the food for this at {value} if the hours suited me, but they never do.", "Then stay with your usual place, and go the day before the first meal. That leaves time to change a dish if something is sold out."]
    planned:
      - ["I'm thinking of buying most of my food at {value} in future, but I haven't decided. Should I try it for these meals?", "Use your usual place this time, since you know what things cost there. Note the prices of five basics, and compare them at {value} another day."]
      - ["I might move my food shopping to {value} in a few weeks. Does that affect this plan?", "No, these meals will be over by then. Keep the shopping list, though, as it will give you an easy way to compare the two places."]
    called_off:
      - ["I had an idea of doing my food shopping at {value}, but I gave it up. I'll get all this at the usual place.", "That makes the budget easier, because you know the prices there. Check what you have at home, and list only what is missing."]
      - ["I decided against changing to {value} for my groceries, so don't plan these meals around it.", "The menu works just as well from your usual place. Buy the main ingredients first, and choose the sides from whatever looks fresh that day."]
    questions:
      current: ["Where do I buy most of my food now?", "Where do I do my main food shopping these days?", "What is my usual place for groceries at present?"]
      past: ["As of {date}, where did I buy most of my food?", "As of {date}, where was I doing my main food shopping?"]
constraints:
  - id: allergy
    comes_up_in: meals
    aversion: true
    who: {diet: [meat]}
    domains: [dining, sport_health, travel]
    share: 0.2
    rules_out:
      peanuts: [groundnut, groundnuts, satay, nuts, gado-gado, pecel, suya, chikki, kolo, tempe orek, nasi uduk]
      shellfish: [prawn, prawns, shrimp, shrimps, crab, crabs, lobster, lobsters, mussel, mussels, oyster, oysters, clam, clams, scallops, crayfish, seafood, egusi soup, efo riro, ofada stew, wonton soup]
      sesame: [tahini, hummus, halva, simit, taameya, falafel, liangpi, mahua, murukku]
      kiwi: [kiwis, kiwifruit]
    implied:
      peanuts:
        - ["<<Peanuts have always made my throat swell up>>, so none of these meals can have them.", "I'll keep them out of every meal. Check sauces, pastes and cooking oil as well, and get emergency help at once if your throat ever starts to swell."]
        - ["Be careful with the shopping list, because <<I have had a peanut allergy all my life>>.", "Then nothing with peanuts goes on it. Read the label on anything packed, and avoid loose goods that are served with a shared scoop."]
        - ["<<I come out in a rash every time I eat peanuts>>. What should I watch for in these meals?", "Watch for them in toppings, thick sauces and snacks, and ask which oil was used in anything bought ready. Leave out whatever you can't check."]
        - ["<<I can never eat peanuts without getting very ill>>. Keep them out of the sides and snacks too.", "They stay out of everything, including the sides and snacks. For something crunchy, use sliced raw vegetables that you have prepared yourself."]
      shellfish:
        - ["<<Shellfish has always made my throat close up>>, so keep it out of every meal.", "None of the meals will have it. Check stock cubes, sauces and pastes for dried shrimp, and get emergency help at once if your throat tightens."]
        - ["Don't add any seafood flavouring, because <<I have a lifelong allergy to shellfish>>.", "I'll leave out shrimp paste, oyster sauce and ground crayfish. Use onion, garlic and herbs for flavour, and read the label on any mixed seasoning."]
        - ["<<I get a bad rash whenever I eat shrimp or any other shellfish>>. Is there anything to check when I shop?", "Check the labels on sauces, soup powders and crackers. Ask sellers whether their oil or scales are also used for shellfish, and go elsewhere if so."]
        - ["<<Even a little shellfish makes me very ill, and it always has>>. Please plan around that.", "I'll plan every day without it. Make the sauces from plain ingredients where you can, since bought ones sometimes contain it in small amounts."]
      sesame:
        - ["<<Sesame has made me wheeze since I was a child>>, so it can't be in any of this.", "It stays out, both the seeds and the oil. Check bread and sauces too, and treat any wheezing after a meal as an emergency."]
        - ["No seeds on top of anything, please, because <<I have always been allergic to sesame>>.", "I'll leave off the seeds, and sesame oil and paste as well. Picking seeds off isn't safe, so buy only things that were made without them."]
        - ["<<My face swells up every time I eat sesame>>. Which things on the shopping list need checking?", "Check bread, crackers, spice mixes and blended oils. If a seller can't tell you what is in something, choose a plain ingredient instead."]
        - ["<<I can never have sesame, as even the oil makes me ill>>. Make sure the meals work without it.", "They can all be made without it. Use a plain cooking oil with one named ingredient, and skip any dressing or dip that you can't check."]
      kiwi:
        - ["<<Kiwi has always made my tongue swell>>, so leave it out of any fruit you add.", "I'll leave it out completely. Avoid mixed juices and ready-cut fruit too, and get emergency help at once if your tongue ever swells."]
        - ["Be careful with anything sweet after the meals, because <<I have been allergic to kiwi all my life>>.", "Then keep to whole fruit that you know is safe, and cut it yourself. Bought desserts and fruit salads can have kiwi in them."]
        - ["<<I get a rash all over whenever I eat kiwi>>. Does that affect this plan?", "The main meals should be fine, though kiwi is sometimes used in marinades. Check those, and any drinks or jams, before you buy them."]
        - ["<<I can never eat kiwi without being very ill>>, so it mustn't be on the list at all.", "It won't be on the list. If anyone brings some into the house, wash the knife and board well before they touch your food."]
    requests:
      - wordings:
          - "My hosts have sent four ideas for lunch. Which should I ask them to drop?"
          - "Four dishes are on offer at a party. Which had I better leave alone?"
          - "I can take one of these four dishes off a set menu. Which should it be?"
        options:
          peanuts: [Chicken skewers with satay sauce, Groundnut stew over steamed rice]
          shellfish: [Prawn curry over steamed rice, Crab cakes with lemon wedges]
          sesame: [Roast cauliflower with tahini sauce, Hummus with warm flat bread]
          kiwi: [Chicken with Chinese gooseberry glaze, Salad with Chinese gooseberry slices]
      - wordings:
          - "I was given these four jars as a present. Which should I pass on to someone else?"
          - "There are four jars in a gift basket I received. Which should I give away?"
          - "Which of these four gifts for the kitchen is no good to me?"
        options:
          peanuts: [A jar of satay marinade, A jar of groundnut spread]
          shellfish: [A jar of prawn pickle, A jar of lobster paste]
          sesame: [A jar of creamy tahini, A jar of gingelly pickle]
          kiwi: [A jar of Chinese gooseberry jam, A jar of Chinese gooseberry purée]
      - wordings:
          - "Four stalls at a fair are handing out samples. Which should I walk past?"
          - "A friend wants to order these four things for us to share. Which should I not eat?"
          - "A new cafe lists four specials. Which would be a mistake for me?"
        options:
          peanuts: [Tofu in a satay dressing, Sweet brittle with whole groundnuts]
          shellfish: [Crayfish in a tomato broth, Soft dumplings filled with crab]
          sesame: [Aubergine in a tahini dressing, Carrot sticks dipped in hummus]
          kiwi: [A sorbet of Chinese gooseberries, A chilled Chinese gooseberry smoothie]
preferences:
  - id: cooking
    comes_up_in: meals
    topic: cooking
    domains: [dining, home, childcare, elder_care]
    trait: conscientiousness
    levels:
      low:
        description: I keep cooking to a minimum, and like food that needs little making.
        wish: need little or no cooking
        shown:
          - ["<<I have always stayed away from the stove as much as I can>>. Can I get these meals without using it?", "Buy the main dish ready where it's cheap, and add raw vegetables yourself. That can cost more, so repeat the lowest-priced one to stay in budget."]
          - ["<<My meals are nearly always things I buy ready or just heat up>>, so I won't follow any recipes.", "Then use the plan as a list of what to buy ready. Get one day's meal at a time, and heat it right through just once."]
          - ["Cut the work right down, because <<I never spend more than five minutes preparing a meal>>.", "I'll keep it to opening, slicing and warming. Buy the main part already prepared, and swap any dish that you can't find that way."]
          - ["<<I dislike kitchen work and avoid it every day>>. What is the easiest way through this plan?", "Find one stall or shop that sells plain prepared meals, and get the closest match each day. Keep bread and fruit at home for the rest."]
        became:
          - ["<<I've lately stopped preparing meals myself, and I'm happier buying them ready>>. Change the plan to suit that.", "I'll treat each main meal as something to buy ready. Compare a couple of sellers, and choose the plainer version to keep the cost down."]
          - ["<<These days I can't be bothered with the stove at all>>, though I once used it more.", "Then plan on meals that you only unwrap or warm. Buy them prepared on the day, and skip the raw ingredients on the list."]
      middle:
        description: I cook simple things, and am happy to mix in a few shortcuts.
        wish: involve simple cooking with a few shortcuts
        shown:
          - ["<<I always make the main part of a meal myself and buy the difficult parts ready>>. Can these be done that way?", "Yes. Do the basic boiling or frying at home, and buy any dough, paste or sauce prepared. Small packs will keep the extra cost low."]
          - ["<<Half an hour at the stove is what suits me, with some help from a packet>>, so keep each meal to that.", "I'll aim for thirty minutes a meal. Use ready seasoning, and buy anything that needs long soaking or simmering already prepared."]
          - ["<<My usual way is fresh vegetables in the pan with a sauce from the shop>>. Put a ready sauce on the list.", "I'll add one that can serve for two of the meals. Start with a fresh onion, add the sauce, and taste before you season any more."]
          - ["Keep the recipes easy, because <<I make about half my meals myself and never anything complicated>>.", "Then make the easiest dishes at home and buy the hardest one ready. That gives you a day off without adding much to the cost."]
        became:
          - ["<<I've recently settled into making easy meals at home with some parts bought ready>>. Plan it that way.", "I'll keep the easy steps for you and put the slow parts on the shopping list, ready prepared. Each meal should take about half an hour."]
          - ["<<Nowadays I do a bit at the stove and let a packet do the rest>>, which is new for me.", "That works for these meals. Buy the fresh ingredients as planned, and add one ready seasoning or sauce to save the longest step."]
      high:
        description: I love cooking from scratch, and like making every part myself.
        wish: involve proper cooking from scratch
        shown:
          - ["<<I always start from raw ingredients, even for sauces and dough>>, so put nothing ready-made on the list.", "The list will have only basic ingredients, which often cost less too. Look at each meal the night before, in case something needs soaking or resting."]
          - ["<<Long hours at the stove have always been the best bit of my day>>. Don't pick the quick way for my sake.", "Then take the slow way with each dish. Prepare your own stock or sauce first, and give the longest recipe to your freest day."]
          - ["Leave out packet mixes, because <<I grind, chop and simmer everything by hand, and I enjoy it>>.", "No packet mixes, then. Buy whole seasonings in small amounts, and prepare them fresh for each meal while the rest is on the heat."]
          - ["<<I never buy anything prepared that I could do in my own kitchen>>. What can I start ahead?", "Start any stock, dough or soaking the day before it's needed, and keep it cool. Leave fresh sauces and toppings until just before the meal."]
        became:
          - ["<<I've recently taken to preparing whole meals from raw ingredients, and I enjoy it a lot>>. Plan for that.", "I'll list basic ingredients only. Allow an hour or more for each main meal, and begin with the dish that you know best."]
          - ["<<These days I do it all by hand, right down to the sauces>>, so I no longer want anything from a jar.", "Then jars and packets stay off the list. Put that money into fresh ingredients, and prepare each sauce on the day that you need it."]
  - id: spice
    comes_up_in: meals
    topic: spicy food
    domains: [dining, travel]
    trait: openness
    levels:
      low:
        description: I like my food mild, so that the gentler flavours come through.
        wish: keep the food mild
        shown:
          - ["<<I never put any chilli in what I eat>>, so leave it out of all of these.", "I'll leave it out of every meal. Use onion, herbs and a little lemon for taste, and check that any bought seasoning has no chilli."]
          - ["<<Even a little hot pepper has always been too much for me>>. Can these meals be made without it?", "Yes, all of them can. Brown the onions slowly for a fuller taste, and let anyone who wants heat add it to their own plate."]
          - ["No hot sauce on the list, because <<I only enjoy meals that don't burn my mouth at all>>.", "It stays off the list, along with hot powders and pastes. Spend that bit of money on fresh herbs or tomatoes instead."]
          - ["<<I always ask for my portion with nothing spicy in it>>. Plan my share the same way.", "Your share will have nothing spicy. If others want some, take your portion out first and use a clean spoon for it."]
        became:
          - ["<<I've lately gone off chilli completely>>, so these meals need to be without it.", "I'll plan them all without chilli. Garlic, herbs and something sour will stop them from tasting flat while you get used to it."]
          - ["<<These days I only want meals with no burn at all>>, which is a change for me.", "Then skip the hot ingredients in each dish, and don't buy more of them. Check any seasoning that you already have before you use it."]
      middle:
        description: I like a moderate warmth in my food, enough to notice.
        wish: give the food a moderate warmth
        shown:
          - ["<<I always want a little chilli, but never so much that it burns>>. Season the meals that way.", "I'll allow a small amount for each main meal. Add half at first, taste it, and stop when you feel a light tingle."]
          - ["<<Medium spicy has always been right for me>>, so don't make these bland or very hot.", "Medium it is. Use about half the chilli that a hot recipe asks for, and serve something plain on the side."]
          - ["Put just a few chillies on the list, because <<my rule is one in the pot, never none and never three>>.", "I'll list one for each main meal. Slit it and leave it whole, so you can lift it out when the taste is right."]
          - ["<<I enjoy a slight kick in my meals and no more than that>>. How do I get it with these?", "Add a pinch of hot pepper near the end, or a few drops of sauce on your plate. That's easier to control than adding it at the start."]
        became:
          - ["<<I've recently settled on medium heat, with some chilli but not a lot>>. Adjust the meals to that.", "I'll set them all at medium. Buy just a few chillies, and remove the seeds and white parts if they turn out strong."]
          - ["<<Nowadays I want a light tingle from my meals, neither bland nor burning>>, so my taste has changed.", "Then add a small pinch of chilli to each main dish and taste it. Keep a little on the side for days when it needs more."]
      high:
        description: I like my food fiery, with all the heat it can carry.
        wish: make the food fiery
        shown:
          - ["<<I always eat my meals as hot with chilli as I can get them>>, so put plenty on the list.", "I'll add plenty, both fresh and dried. If anyone else is eating, take their share out first and then make yours as strong as you want."]
          - ["<<I bite into raw chillies with every meal>>. Make sure there are enough for all the days.", "Count how many you eat in a day and buy for the whole plan at once. They last well if you keep them dry and cool."]
          - ["Make my share very spicy, because <<I have never enjoyed a meal unless it makes me sweat>>.", "Fry extra chilli in a little oil and spoon it over your own plate. That makes any of these dishes very hot without changing the rest."]
          - ["<<No pepper sauce has ever been too strong for me>>. How can I give these meals a real burn?", "Use the hottest fresh peppers that you can find, seeds included, and add dried flakes at the end. Keep that to your own portion if you're sharing."]
        became:
          - ["<<Lately I can't get enough chilli, and I pile it on everything>>. Add much more to the shopping.", "I'll add a good supply of fresh and dried chilli. It costs little, and you can pile it on your own plate at every meal."]
          - ["<<I've recently come to want every meal burning hot with pepper>>, so change the seasoning.", "I'll make your portions very hot. Crush fresh peppers into a sauce each day, and serve it separately if others are eating with you."]
