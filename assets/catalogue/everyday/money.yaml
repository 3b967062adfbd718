# The goals of the topic "money", and the facts that come up in them. Model-written.
goals:
  - id: money.two_offers
    draw:
      item: {one_of: [table, cupboard, bed frame, set of chairs, set of shelves, large rug]}
      price: {money: [21, 26]}
      delivery: {money: [1, 2]}
      part: {money: [5.3, 5.6]}
      n: {number: [6, 7]}
      first: {money: "price + delivery"}
      second: {money: "part * n"}
      gap: {money: "second - first"}
    requests:
      - "One seller wants {price} for a {item}, plus {delivery} to bring it. Another wants {part} a month for {n} months, with free delivery. Which [is cheaper|costs less] [in the end|in all]?"
      - "[Compare|Check] two offers for a {item}.\nFirst: {price} now, delivery {delivery}.\nSecond: {n} monthly payments of {part}, delivery free."
      - "I [can|could] get a {item} for {price} plus {delivery} delivery. A second shop offers it at {part} a month for {n} months, delivered free. [Help me choose|Tell me which is better][, please|]."
      - "Which is the better [deal|offer] on a {item}: {price} and {delivery} for delivery, or {n} monthly payments of {part} with delivery included?"
      - "I am looking at the same {item} in two shops. The first asks {price}, and {delivery} more to deliver. The second delivers free and takes {part} monthly for {n} months."
      - "Two sellers sent me prices for a {item}.\n\"Our price is {price}. Delivery is {delivery}.\"\n\"Only {part} a month for {n} months, delivered free!\"\nWhat [would|will] each [really|actually] cost me?"
      - "[Work out|Add up] the full cost of a {item} both ways. It is {price} with {delivery} extra for delivery, or {part} a month for {n} months with nothing extra."
      - "Should I pay {price} plus {delivery} delivery for a {item}? The other [choice|offer] is {part} each month for {n} months, and they bring it free."
      - "I [can't decide|keep changing my mind] about a {item}. One place charges {price} and {delivery} for delivery, and the other charges {n} monthly payments of {part} for everything."
      - "A {item} costs {price} at one shop, with {delivery} on top for delivery. How does that compare with {part} a month for {n} months, delivery included?"
    answer:
      - - "The first offer is cheaper by {gap}, even after you add the {delivery} for delivery."
        - "Paying at once for the {item} costs {gap} less than paying by the month."
        - "The monthly offer looks small at {part} a time, but it costs {gap} more in the end."
        - "If you can find {first} at once, take the first offer, as it leaves you {gap} better off."
      - - "First offer: {price} + {delivery} for delivery = {first}\nSecond offer: {n} payments of {part} = {second}\nDifference between the two: {gap}"
        - "Paying now: {price}, and {delivery} to bring it, so {first} in all\nPaying monthly: {part} for {n} months, so {second} in all"
        - "With the first seller, {price} and {delivery} make {first}. With the second, {part} paid {n} times makes {second}, and nothing is added for delivery."
        - "Full cost at the first shop: {first} ({price} plus {delivery})\nFull cost at the second shop: {second} ({n} times {part})"
      - take: 5
        as: bullets
        head: "[Before you decide|Before you agree to either|A few things to check]:"
        from:
          - "Look at the {item} itself in both places, and make sure that the size and material are the same."
          - "Ask the first seller to drop the {delivery} for delivery, since you would be paying everything at once."
          - "Find out what happens if one payment of {part} is late, because a fine would make the gap wider."
          - "Ask whether the second seller wants a deposit or a fee on top of the {second}."
          - "Tell the second seller that you can get it for {first} elsewhere, and see whether the price comes down."
          - "If paying {first} at once would leave nothing for food or bills, it is better to wait a while."
          - "Ask who repairs the {item} if it breaks in the first year, and get the answer in writing."
          - "Check whether you may finish the {n} payments early, and whether you would pay less by doing so."
          - "Measure the space and the doorway first, as sending the {item} back could cost you a second delivery."
          - "Ask how long the price of {price} will hold, so that nobody can hurry you into a choice."
          - "Look at what a used {item} sells for nearby, as a sound one may cost far less than either."
          - "Whichever you choose, get a dated receipt that names the {item} and shows the seller's phone number."
    refinements:
      - ["[Just|Only] the [totals|two totals], please.", "It is {first} if you pay at once, and {second} if you pay by the month. The difference is {gap}."]
      - ["What if I collect the {item} myself?", "Then the first offer falls to {price}, plus whatever the journey costs you. The second stays at {second}, so the first wins by even more."]
      - ["{first} is [a lot|too much] to find at once.", "You could put {part} aside each month yourself and buy when you reach {first}. You would wait for the {item}, but keep the {gap}."]
      - ["[Write|Give me] a [line|message] asking the first seller for a lower price.", "You could send: \"Hello, I am interested in the {item}. If I pay {price} at once, could you include delivery?\""]
      - ["Why {gap} more?", "The second seller waits {n} months for the money and charges you for the wait. It works like interest on a loan, even if they don't use that word."]
      - ["The second shop's {item} [looks|seems] better made.", "Then ask what they would take if you paid at once. It may be well under {second}, and a {item} that lasts longer can be worth a little more."]
  - id: money.check_an_estimate
    draw:
      job: {one_of: [mending a door, fixing a window, repairing a cupboard, putting up shelves, repairing a bed, mending a table]}
      n: {number: [3, 6]}
      each: {money: [0.4, 0.9]}
      labour: {money: [4, 8]}
      travel: {money: [0.4, 0.8]}
      over: {money: [1, 2]}
      wood: {money: "each * n"}
      right: {money: "wood + labour + travel"}
      quoted: {money: "right + over"}
      no_travel: {money: "wood + labour"}
    requests:
      - "[Check|Look over] this estimate for {job}.\nWood, {n} pieces at {each} each\nLabour {labour}\nTransport {travel}\nTotal {quoted}"
      - "A carpenter wants {quoted} for {job}. That is for {n} pieces of wood at {each} each, {labour} for the work and {travel} for transport. Is [the|that] total [right|correct]?"
      - "Does this add up to {quoted}? It is an estimate for {job}, with {labour} for labour, {travel} for transport and {n} pieces of wood at {each} each."
      - "I asked a price for {job} and got this message.\n\"I need {n} pieces of wood, {each} each. My work is {labour} and transport is {travel}. Altogether {quoted}.\"\n[Can|Could] you [check|go over] the sum?"
      - "{quoted} [seems|feels] high for {job}. The paper lists labour at {labour}, transport at {travel}, and {n} pieces of wood at {each} each."
      - "Before I agree to {quoted} for {job}, please [do|check] the sums. Wood is {each} a piece for {n} pieces, labour is {labour} and transport is {travel}."
      - "Add up {n} pieces of wood at {each} each, {labour} for labour and {travel} for transport. The estimate for {job} says {quoted}, and I [want|need] to know if that is right."
      - "Here is a quote for {job}.\nWork: {labour}\nTransport: {travel}\nWood: {n} x {each}\nTo pay: {quoted}\n[Is there|Do you see] [a mistake|anything wrong] in it?"
      - "Am I being asked too much for {job}? The total is {quoted}, made up of {n} pieces of wood at {each} each, labour of {labour} and transport of {travel}."
      - "[Help me|I want to] understand a price of {quoted} for {job}. The carpenter listed {travel} for transport, {labour} for the work, and {n} pieces of wood costing {each} each."
    answer:
      - - "The items come to {right}, so the total of {quoted} is {over} too high."
        - "There is {over} in this estimate that no line explains. I get {right}, where it says {quoted}."
        - "The sum is out by {over}. Going by what is listed, {job} should cost {right}."
        - "Don't agree to {quoted} yet, because the listed costs only reach {right}, which is {over} less."
      - - "Wood: {n} pieces at {each} = {wood}\nLabour: {labour}\nTransport: {travel}\nCorrect total: {right}"
        - "The {n} pieces of wood cost {wood}. Adding {labour} for the work makes {no_travel}, and {travel} for transport brings it to {right}."
        - "Wood ({n} x {each}): {wood}\nWith {labour} for labour: {no_travel}\nWith {travel} for transport: {right}"
        - "Start with the wood, which is {n} times {each}, or {wood}. Then add labour of {labour} and transport of {travel} to get {right}."
      - take: 5
        as: bullets
        head: "[What I would do next|Before the work starts|Some things to settle first]:"
        from:
          - "Ask politely what the extra {over} is for, since it may be a slip or an item that was left off."
          - "Check whether nails, screws and glue are included in the {labour}, or will be added at the end."
          - "Ask a wood seller the price of one piece, to see whether {each} is the usual rate."
          - "Get a second price for {job}, and describe the work in the same words to both people."
          - "Find out whether the {travel} for transport covers every visit, or would be charged again for a second one."
          - "Offer no more than the {wood} for wood in advance, and pay the rest when the work is done."
          - "Agree that if more than {n} pieces are needed, you will be asked before any are bought."
          - "Have the corrected total written down with the words \"final price\", so that {right} can't grow later."
          - "Ask how many hours the work will take, which helps you judge whether {labour} is fair."
          - "Settle who pays if the work fails within a few months, as you should only pay once for {job}."
          - "Ask to keep any wood that is left over, since you would be paying for all {n} pieces."
          - "Fix a finishing day for {job}, and look the work over in good light before the carpenter leaves."
    refinements:
      - ["How do I [bring up|mention] the {over} without being rude?", "Try this: \"Thank you for the estimate. When I add the items I get {right}, and your total is {quoted}. Have I missed something?\""]
      - ["[Shorter|Briefly], [please|if you can].", "The right total is {right}. Ask about the other {over} before you agree to anything."]
      - ["What if I get the {n} pieces of wood myself?", "Then {wood} comes off the estimate, and you pay the wood seller directly. Ask the carpenter for the exact sizes first, as cut wood can seldom be returned."]
      - ["Could the {over} be tax?", "It could be, but then it should have its own line with the rate shown. Ask for a new estimate that explains the step from {right} to {quoted}."]
      - ["I [think|believe] the carpenter lives close by, so why {travel} for transport?", "It may be for carrying the wood, so ask. If the carpenter agrees to drop it, the listed items come to {no_travel}."]
      - ["Is {labour} fair?", "I can't tell without knowing the rates near you. Ask two other carpenters what they charge for {job}, for the work alone, and compare those with {labour}."]
  - id: money.ready_for_a_bill
    with: partner
    draw:
      thing: {one_of: [a door repair, a stove repair, some furniture repairs, a window repair, a floor repair, some small repairs]}
      each: {money: [1, 2]}
      half: {number: [3, 6]}
      weeks: {number: "half * 2"}
      longer: {number: "weeks * 2"}
      weekly: {money: "each * 2"}
      midway: {money: "weekly * half"}
      total: {money: "weekly * weeks"}
      double: {money: "weekly * 2"}
    requests:
      - "{who} and I were quoted {total} for {thing}. [Make|Give] us a plan to have the money in {weeks} weeks."
      - "How much must {who} and I put aside each week to pay {total} for {thing} in {weeks} weeks?"
      - "We need {total} in {weeks} weeks for {thing}. [Work out|Write] a simple plan that I can show to {who}."
      - "{who} found a price of {total} for {thing}. How can the two of us get that together in {weeks} weeks?"
      - "[Help|Please help] {who} and me find {total} for {thing}. We have {weeks} weeks and [don't want|would prefer not] to borrow."
      - "Split {total} over {weeks} weeks for {who} and me. It is for {thing}, and we [need|would like] some ideas for keeping to it."
      - "I talked with {who} about {thing}, which would cost {total}. What would we have to do to be ready in {weeks} weeks?"
      - "In {weeks} weeks, {who} and I want to pay for {thing}. The price is {total}, so what is that per week?"
      - "[Can|Could] you turn {total} into weekly amounts for {who} and me? We have {weeks} weeks before we pay for {thing}."
      - "The price we were given for {thing} is {total}. {who} says we can have it ready in {weeks} weeks, and I [want|would like] to see how."
    answer:
      - - "To have {total} in {weeks} weeks, you and {name} need to put aside {weekly} a week."
        - "It takes {weekly} a week between the two of you to pay for {thing} in {weeks} weeks."
        - "Spread over {weeks} weeks, the {total} comes to {weekly} a week for you and {name} together."
        - "You and {name} will reach {total} on time if {weekly} goes in every week for {weeks} weeks."
      - - "Each of you, if you share equally: {each} a week\nAfter {half} weeks: {midway}\nAfter {weeks} weeks: {total}"
        - "An equal share is {each} each. You should have {midway} by the end of week {half}, and the full {total} by week {weeks}."
        - "Week 1: {weekly}, or {each} from each of you\nWeek 2: {double} so far\nWeek {half}: {midway} so far\nWeek {weeks}: {total}"
        - "That is {each} per person if you go halves. The halfway mark is {midway}, which you should pass after {half} weeks."
      - take: 5
        as: bullets
        head: "[To keep to it|To make it work|Some things that will help]:"
        from:
          - "Put the {weekly} away before other spending, because there is seldom anything left at the end of a week."
          - "Keep the money for {thing} apart from everyday money, somewhere safe that you both know."
          - "Draw {weeks} boxes on a page, and tick one together each time that the week's money goes in."
          - "Ask the seller whether the price of {total} will still hold in {weeks} weeks, and get that in writing."
          - "If one of you has less coming in, share the {weekly} unevenly and agree on the shares now."
          - "After a missed week, add a little to each of the next few, as finding {double} at once is hard."
          - "Count the money with {name} in week {half}, while there is still time to make up any gap."
          - "Each choose one small cost to cut that is worth about {each} a week, and leave the rest alone."
          - "Get a second price for {thing} while you wait, since a lower one would let you finish early."
          - "Agree with {name} on what would be urgent enough to use this money, such as medicine."
          - "Check whether the {total} includes transport, and allow an extra week or two if it doesn't."
          - "Put in part of any gift or extra money, so that a bad week later won't delay {thing}."
    refinements:
      - ["{weekly} is too much.", "Then take {longer} weeks and put in {each} a week between you. You reach the same {total}, but ask whether the price will hold that long."]
      - ["What if {name} can't put in anything?", "The whole {weekly} a week would fall to you. If that is too heavy, {each} a week gets you there alone in {longer} weeks."]
      - ["[Can|Could] we [go faster|finish sooner]?", "Yes, {double} a week reaches {total} in {half} weeks. Try that amount for one week first, to see whether it leaves enough for food and bills."]
      - ["Put it in a short message for {name}.", "You could send: \"If we each put aside {each} a week, we will have {total} for {thing} in {weeks} weeks. Shall we start this week?\""]
      - ["Would it be better to borrow the {total}?", "Only if {thing} can't wait. A loan usually costs more than {total} in the end, and you would still have to find money every week."]
      - ["What if we only have {midway} when the time is up?", "You would be halfway there. Ask the seller for more time, or whether {midway} would do as a first payment with nothing added to the price."]
  - id: money.school_clothes
    with: child
    with_age: [6, 15]
    draw:
      n: {number: [2, 3]}
      market: {money: [1.5, 2]}
      fare: {money: [0.2, 0.4]}
      tailor: {money: [2.6, 3]}
      shop: {money: [3.4, 4]}
      market_all: {money: "market * n + fare"}
      tailor_all: {money: "tailor * n"}
      shop_all: {money: "shop * n"}
      step: {money: "tailor_all - market_all"}
      gap: {money: "shop_all - market_all"}
      one_market: {money: "market + fare"}
    requests:
      - "{who} needs {n} sets of school clothes. One set is {shop} at the shop, {tailor} from a tailor, or {market} at the market, which costs {fare} to reach. Which [is best|should I choose] [for us|here]?"
      - "Compare prices for {n} sets of school clothes for {who}.\nMarket: {market} a set, plus {fare} in fares\nTailor: {tailor} a set\nShop: {shop} a set"
      - "Where should I get {n} sets of school clothes for {who}? A tailor asks {tailor} a set and the shop asks {shop}. The market asks {market}, but the trip costs {fare}."
      - "I have three prices per set for school clothes for {who}: shop {shop}, tailor {tailor}, market {market} plus one fare of {fare}. [Work out|Show me] the cost of {n} sets."
      - "Is it worth paying {fare} to travel to the market for school clothes for {who}? A set is {market} there, {tailor} from a tailor and {shop} in the shop, and I need {n}."
      - "[Help me|I need to] choose school clothes for {who}, {n} sets in all. Each set costs {tailor} at the tailor's, {shop} at the shop or {market} at the market, with {fare} for the journey there."
      - "What will {n} sets of school clothes for {who} come to? The market price is {market} each plus {fare} for my fare, the tailor's is {tailor} and the shop's is {shop}."
      - "{who} has grown and needs {n} new sets of clothes for school. The shop wants {shop} each and a tailor wants {tailor}. At the market they are {market}, with {fare} for the trip."
      - "Put these offers in order for {n} sets of school clothes for {who}. The tailor says {tailor} a set, the shop says {shop}, and the market says {market} with a fare of {fare} on top."
      - "The shop charges {shop} a set for the school clothes that {who} needs. For {n} sets, how much less would I pay at a tailor for {tailor} each, or at the market for {market} each plus {fare} in fares?"
    answer:
      - - "The market is the cheapest for {n} sets, at {market_all} with the fare counted in."
        - "Even after the {fare} for the journey, the market costs least for {name}'s school clothes."
        - "On price alone the market wins, as it comes to {gap} less than the shop."
        - "You would pay least at the market, and {step} more than that to have the clothes made for {name}."
      - - "Market: {n} x {market} + {fare} = {market_all}\nTailor: {n} x {tailor} = {tailor_all}\nShop: {n} x {shop} = {shop_all}"
        - "For {n} sets you pay {market_all} at the market, fare included. The tailor comes to {tailor_all}, and the shop to {shop_all}."
        - "Lowest: the market, {market_all} with the journey\nMiddle: the tailor, {tailor_all} for {n} sets\nHighest: the shop, {shop_all} for {n} sets"
        - "The shop's total is {shop_all} and the tailor's is {tailor_all}. At the market, {n} sets at {market} and the fare make {market_all}."
      - take: 5
        as: bullets
        head: "[Before you buy|Check these before you pay|Price is only part of it]:"
        from:
          - "Ask the school which colours and styles it allows, as a set at {market} is wasted if {name} can't wear it."
          - "Check that the tailor's {tailor} includes the cloth and buttons as well as the sewing."
          - "Take {name} along to try things on, or bring a piece of clothing that fits {him} well."
          - "Choose a slightly larger size or a deep hem, so that all {n} sets last while {he} grows."
          - "Pull gently at the seams of any set at {market}, because weak stitching could mean buying twice."
          - "Ask each seller for a lower price on {n} sets together, and mention the other offers."
          - "Find out whether you can exchange a wrong size, since going back to the market costs another {fare}."
          - "Ask how many days the tailor needs for {n} sets, in case {name} has to have them soon."
          - "See whether the shop's {shop} covers anything extra, such as a badge, that you would pay for elsewhere."
          - "Ask other parents about clothes that their children have outgrown, which could replace one of the {n} sets."
          - "Have {name} feel the cloth, as {he} will be wearing it all day and rough cloth can itch."
          - "Wash one set before the others are worn, so you can return the rest of the {n} if it shrinks."
    refinements:
      - ["What about [just|only] one set [for now|to start]?", "One set is {one_market} at the market with the fare, {tailor} from the tailor, or {shop} at the shop. You would need to wash it more often."]
      - ["I [don't have|can't find] time to go to the market.", "Then the tailor is next, at {tailor_all} for {n} sets. That is {step} more than the market, and still below the shop's {shop_all}."]
      - ["Which [lasts|will last] [longest|best]?", "That depends on the cloth and the seams more than the price. A tailor can strengthen the weak places and leave room to grow, which may be worth the extra {step}."]
      - ["{name} wants the ones from the shop.", "Ask what {he} likes about them. If it is the shape or the pockets, the tailor may be able to copy that for {tailor} a set."]
      - ["[Just|Only] the [totals|figures].", "For {n} sets it is {market_all} at the market, {tailor_all} at the tailor's and {shop_all} at the shop."]
      - ["What can I say to get the tailor below {tailor}?", "Try this: \"I need {n} sets for {name}, and the market sells them at {market} each. I would prefer yours, so what is your best price?\""]
attributes:
  - id: saving_for
    comes_up_in: money
    who: {means: [low, middle]}
    domains: [money]
    label: what I'm saving up for
    cues: [saving up for, saving for, savings jar]
    values: [mattress, sewing machine, wristwatch | wrist watch, pressure cooker, armchair, water filter | water purifier, wardrobe, blender | mixer]
    stated:
      - ["<<I'm saving up for a {value}>>, so this can't come out of my savings.", "Then leave those savings alone and meet this cost from everyday money. If that is too tight, ask for more time before you agree to a price."]
      - ["I have to be careful with this cost, because <<I am saving for a {value}>>.", "Decide on the most you can pay here while still adding something to your savings. Tell the seller that figure, and be ready to look elsewhere."]
      - ["<<My savings are going towards a {value}>>. Will this set me back?", "It may slow you down. Divide this cost by what you usually save in a week, and you will see how many weeks of delay it means."]
      - ["<<I am putting money by to buy a {value}>>, and I don't want to stop for this.", "You needn't stop. Put by a smaller amount until this is paid, keep the two sums apart, and then go back to your usual amount."]
    passing:
      - ["Anything I can knock off this price goes to the {value} I'm saving for. Is it rude to ask for less?", "No, as long as you ask politely and before you agree. Name a figure a little under the price, and give the seller time to answer."]
      - ["Should I write this cost on the same page as my savings for a {value}?", "Give it a page of its own, with the price at the top and each payment below. That way you won't count the same money twice."]
    changed:
      - ["I'm now saving up for a {value}, so this cost has to fit round that.", "Find out the price of the {value} first, and set a weekly amount for it. What remains after that and your basic needs is the limit for this cost."]
      - ["My savings have a new purpose, which is a {value}. I don't want to use them for this.", "Keep them for the {value}, then. Pay for this from new money as it comes in, even if that means asking the seller to wait a little."]
      - ["I changed my mind about my savings, and they are for a {value} now. Should this cost come first?", "Put first whichever would cause more trouble if it waited. What you have saved for the {value} can stay where it is while you deal with this."]
      - ["These days the thing I am saving for is a {value}, so I have little to spare for this.", "Then ask for a lower price or more time before you agree. Keep a small amount going towards the {value}, so that it doesn't stop altogether."]
      - ["I gave up on the {old}, and I'm saving for a {value} now. Does that change what I can pay here?", "Only if the two prices are far apart. Check what the {value} costs, take away what you have saved, and see how much room is left for this."]
      - ["The money I kept for the {old} is now going towards a {value}. Leave it out of these sums.", "I haven't counted it, so the figures stay the same. This cost will need to come from other money, and the savings stay whole for the {value}."]
    hypothetical:
      - ["If this cost nothing, I might save for a {value} as well. That is only a dream.", "I'll leave that out of the sums, then. One extra cost at a time is easier to manage, and you can look at it again afterwards."]
      - ["Suppose I were saving for a {value}. Would I check the price in the same way?", "Yes. You would get two or three prices, add any extra charges to each, and divide the best total by what you could spare each week."]
      - ["If I had twice the money, I would pay this and start saving for a {value}. But I don't.", "Then we'll keep to the money you really have. Settle this cost first, and try not to take on another payment until it is done."]
      - ["Maybe one day I'll save for a {value}, but don't count that in these figures.", "It isn't counted. The figures cover only the cost you asked about, so you can use them just as they are."]
    planned:
      - ["I'm thinking about putting my savings towards a {value}, but I haven't decided. Should I settle this cost first?", "Yes, settle this first. Then you will know how much is left, and can compare it with the price of a {value} before you choose."]
      - ["I might switch to saving for a {value} once this is paid. Nothing is fixed yet.", "Then change nothing for now. While you are asking about this price, ask what a {value} costs too, so that you have a real figure to think about."]
    called_off:
      - ["I had an idea of saving for a {value}, but I've dropped it. With costs like this, I'll keep to my old goal.", "That keeps things simple. Your savings carry on as before, and this cost is the only new thing that you need to find money for."]
      - ["I decided against moving my savings to a {value}, so there is no need to allow for that here.", "Then the figures stand as they are. Keep your savings for what you first meant them for, and treat this as a separate cost."]
    other:
      - ["{who} is saving up for a {value}, so I can't ask {him} to help with this.", "Then don't count on extra money from {him}. If the cost is too much without it, ask the seller for more time or a lower price."]
      - ["{who} is putting money by for a {value}. Would sums like these help {him} too?", "Yes. Have {him} find the full price with any extra charges, then divide it by what {he} can spare each week to see how long it will take."]
      - ["I'd like some money left after this to help {who}, who is saving for a {value}.", "Pay this first, and promise {him} nothing until you know the final price. Whatever you manage to get taken off could be your gift."]
      - ["{who} is saving to buy a {value} and wants to know how to check a price like this.", "Tell {him} to ask at least two sellers for the total in writing, with every charge included. Then {he} can compare them fairly."]
    questions:
      current: ["Which item am I saving up for now?", "What purchase are my savings currently going towards?", "What thing are my savings meant to buy these days?", "What do I now intend to buy with my savings?"]
      past: ["As of {date}, which item was I saving up for?", "As of {date}, what purchase were my savings meant for?"]
      other: ["What is my {role} saving up for?", "Which purchase is my {role} putting money aside for?"]
  - id: money_day
    comes_up_in: money
    who: {employment: [employed, retired, student, homemaker]}
    domains: [money]
    label: which day of the month my money comes in
    cues: [my money comes in, my money arrives, my monthly money]
    values: [5th, 7th, 10th, 12th, 15th, 18th, 20th, 25th, 28th]
    stated:
      - ["<<My money comes in on the {value} of each month>>. Can this fit round that?", "Yes. Set aside the money for this on the day yours arrives, and ask to pay two or three days later, in case it is ever late."]
      - ["The timing matters, because <<I get my money on the {value} of the month>>.", "Then avoid promising any payment in the week before that, when money is tightest. Tell the seller which day suits you before you agree."]
      - ["<<My monthly money arrives on the {value}>>, and I can't pay for anything big just before then.", "Ask the seller to hold the price until just after that day. Many will wait if you name a clear date and keep to it."]
      - ["<<I receive my money once a month, on the {value}>>. When should I put some aside for this?", "Do it that same day, right after you have covered food and regular bills. Keep it apart, so it isn't spent later in the month."]
    passing:
      - ["Is it all right to ask a seller to wait until my money comes in on the {value} of the month?", "Yes, that is a common request. Ask before you agree to anything, and check that the price will stay the same while they wait."]
      - ["I'll look at these figures again when my monthly money arrives on the {value}. What should I check then?", "Check that the price hasn't changed, and that you can still cover food and bills after paying. If either has moved, we can redo the sums."]
    changed:
      - ["My money now comes in on the {value} of the month, so the timing of this has to change.", "The amounts stay the same. Aim to pay a few days after the {value}, and check whether any regular bills need moving as well."]
      - ["The day I get my money has moved to the {value} of each month. Does that affect this?", "It affects when you can pay, but the cost is the same. Wait until the money has arrived once on the new day before you promise a date."]
      - ["From now on my monthly money arrives on the {value}. Plan this round the new day.", "Then take out the money for this on the {value}, before other spending begins. Keep a little extra back in the first month, while you get used to it."]
      - ["I have a new day for my money, the {value} of every month. What do I tell the seller?", "You could say: \"I can pay just after the {value} of the month. Will you keep the price the same until then?\""]
      - ["My money used to come on the {old}, but now it comes on the {value} of the month. When should I pay for this?", "Two or three days after the {value} is safest. That leaves time for a delay, and the money won't yet have gone on other things."]
      - ["I don't get my money on the {old} any more, so don't plan for that. It reaches me on the {value} of each month now.", "I'll go by the {value}. Arrange any payment for shortly after it, and tell anyone who still expects money from you on the earlier schedule."]
    hypothetical:
      - ["If my money came in on the {value} of the month, would this cost any less? I'm only curious.", "No, the total would be the same. The day only matters if it makes you pay late or borrow, since either can add charges."]
      - ["I wish my money arrived on the {value}, as this would be easier to plan. But I can't choose the day.", "You can get much the same result by keeping part of your money untouched until then. Put it somewhere separate as soon as it comes."]
      - ["Suppose I got my money on the {value} of each month. Would your advice be different?", "Only the timing would differ. You would still set this money aside as soon as yours came, and pay a few days afterwards."]
      - ["If I could pick, I'd have my money on the {value} of the month and pay this straight away. It isn't up to me.", "Then work from the day you really get it. The seller's date is usually easier to move, so ask about that before you agree."]
    planned:
      - ["My money might start coming on the {value} of the month, but it isn't settled. Should I wait before agreeing to this?", "You can agree on the price now and leave the payment date open. Don't count on the {value} until the change has been confirmed."]
      - ["I'm thinking of asking to get my monthly money on the {value}, to make costs like this easier. I haven't asked yet.", "Plan this on your present day for now. If you do ask, find out whether the change would mean one longer wait between payments."]
    called_off:
      - ["There was talk of my money coming on the {value} of the month, but that is off. Plan this on my usual day.", "Then nothing needs to move. Set the money for this aside on your usual day, and arrange to pay shortly after it."]
      - ["The idea of moving my monthly money to the {value} came to nothing, so I can fix a date for this.", "Good, that makes it easier to promise. Choose a date two or three days after your money normally arrives, and give that to the seller."]
    questions:
      current: ["On which day of the month does my money come in now?", "What date each month do I currently get my money?", "When in the month does my money arrive these days?", "Which date of the month is now the day I receive my money?"]
      past: ["As of {date}, on which day of the month did my money come in?", "As of {date}, what date each month was I getting my money?"]
  - id: instalments
    comes_up_in: money
    domains: [money]
    label: how I like to split a large payment
    cues: [split a large payment, split big costs]
    values:
      - two instalments | two installments | 2 instalments | 2 installments
      - three instalments | three installments | 3 instalments | 3 installments
      - four instalments | four installments | 4 instalments | 4 installments
      - five instalments | five installments | 5 instalments | 5 installments
      - six instalments | six installments | 6 instalments | 6 installments
      - eight instalments | eight installments | 8 instalments | 8 installments
      - ten instalments | ten installments | 10 instalments | 10 installments
      - twelve instalments | twelve installments | 12 instalments | 12 installments
    stated:
      - ["<<I like to pay big costs in {value}>>. Could I do that here?", "It is worth asking. Have the seller write down each amount and its date, and check that they add up to no more than the price paid at once."]
      - ["<<My usual way with a large bill is to pay in {value}>>, so I'd want the same for this.", "Say so before you agree on the price. If the seller adds a charge for waiting, count it in the total before you decide."]
      - ["Allow for paying this bit by bit, because <<I prefer to split any large payment into {value}>>.", "Then ask for equal amounts on fixed dates, with nothing added. If the seller refuses, put the same amounts aside yourself and pay when you have it all."]
      - ["<<I always ask to pay for bigger things in {value}>>. What should I watch for with this one?", "Watch for a fee at the start and a fine for paying late. Get a receipt each time that shows how much is still left to pay."]
    passing:
      - ["When I ask to pay this in {value}, as I do with all big costs, should I get it in writing?", "Yes. A short message is enough if it gives the total, each amount and each date, and the seller replies to agree."]
      - ["Will a seller charge more for this when I pay in {value}, my usual way for large bills?", "Some do and some don't. Ask for both totals, paid at once and spread out, and the difference is what the extra time costs you."]
    changed:
      - ["I now prefer to pay big costs in {value}. Would that work for this?", "It can, if the seller agrees. Ask for {value} of equal size, and make sure that the total doesn't rise because of it."]
      - ["I've changed how I handle large bills, and I pay them in {value} now. Keep that in mind here.", "Then propose {value} when you talk about the price. Write down the dates, as a new pattern is easy to forget at first."]
      - ["My new rule is to split every large payment into {value}, including this one.", "Tell the seller at the start, so it is part of the deal. You could say: \"I would like to pay in {value}. Is the price the same?\""]
      - ["These days I ask for {value} whenever I pay for something big. How do I arrange that for this?", "Agree on the full price first, and then ask to spread it over {value}. In that order, any added charge is easy to see."]
      - ["I used to pay big costs in {old}, but now I prefer {value}. Can this be done that way?", "Ask the seller for {value}, and work out the size of each before you agree. Every one should fit beside your regular bills."]
      - ["Paying in {old} stopped suiting me, so I split large bills into {value} now. That goes for this too.", "Then {value} is what to ask for. Check whether the seller wants a deposit, and whether it counts as the first of them."]
    hypothetical:
      - ["If I paid big costs in {value}, would this come out cheaper? I'm only asking.", "No. Splitting a price changes when you pay it, and can add fees, but it very seldom brings the total down."]
      - ["Suppose I paid for things like this in {value}. I don't, but how would I check the total?", "You would add up every payment, with any deposit or fee, and compare the result with the price for paying at once."]
      - ["If my life were different, I might pay large bills like this in {value}. I'm keeping to my own way.", "Then use the way you know for this one. What matters most is that you can meet each payment on time without borrowing."]
      - ["Imagine I asked for {value} on a cost like this. I won't, but would a seller agree?", "It depends on the seller and how well they know you. Most care about getting a fair amount at the start and clear dates for the rest."]
    planned:
      - ["I'm thinking about paying big costs in {value} in future, but I haven't decided. Should I try it with this?", "Ask what this would cost in {value}, without agreeing yet. Seeing the real amounts will show whether it suits you better than your present way."]
      - ["I might change to {value} for large bills like this one. I'm still making up my mind.", "Keep to your usual way until you are sure. Meanwhile, work out what each payment would be, and see if it would fit in a bad month."]
    called_off:
      - ["I thought about changing to {value} for big costs, but I decided against it. I'll pay this my usual way.", "Then ask the seller for the same arrangement that you normally use. Get the amounts and dates written down before you pay anything."]
      - ["Forget my idea of paying large bills in {value}. It doesn't apply to this or anything else.", "I'll leave that idea out. The price is the same as above, and you can offer to split it the way you did before."]
    other:
      - ["{who} always pays big costs in {value}, and says I should ask about spreading this one.", "It does no harm to ask, as long as the total stays the same. Find out from {him} whether sellers have ever added a fee."]
      - ["{who} likes to split large bills into {value}. Would a seller allow that for something like this?", "Some would, especially for a customer they know. Ask {him} how {he} brings it up, and whether {he} has to leave a deposit."]
      - ["{who} prefers to pay for bigger things in {value}. Could {he} check a price with sums like these?", "Yes. Tell {him} to add up all the payments and any fees, then compare that with the price for paying at once."]
      - ["I'll show these figures to {who}, who pays every large bill in {value} and knows about such deals.", "Ask {him} to look for charges that are easy to miss, such as a starting fee or a fine for being late. Then put those questions to the seller."]
    questions:
      current: ["How do I now like to split a large payment?", "What instalment arrangement do I currently prefer for big costs?", "How do I prefer to spread a large bill these days?", "What split do I now ask for when I pay for something big?"]
      past: ["As of {date}, how did I like to split a large payment?", "As of {date}, what instalment arrangement did I prefer for big costs?"]
      other: ["How does my {role} like to split a large payment?", "What instalment arrangement does my {role} prefer for big costs?"]
  - id: supported_relative
    comes_up_in: money
    who: {employment: [employed]}
    domains: [money, relationships]
    label: which relative I send money to
    cues: [I send money to, relative I support]
    values:
      - {value: my eldest aunt, aliases: [eldest aunt, oldest aunt], who: {age: [18, 58]}}
      - {value: my youngest aunt, aliases: [youngest aunt], who: {age: [18, 62]}}
      - {value: my eldest uncle, aliases: [eldest uncle, oldest uncle], who: {age: [18, 58]}}
      - {value: my youngest uncle, aliases: [youngest uncle], who: {age: [18, 62]}}
      - my eldest cousin | eldest cousin | oldest cousin
      - my youngest cousin | youngest cousin
      - my second cousin | second cousin
      - my widowed cousin | widowed cousin
      - {value: my eldest niece, aliases: [eldest niece, oldest niece], who: {age: [45, 120]}}
      - {value: my eldest nephew, aliases: [eldest nephew, oldest nephew], who: {age: [45, 120]}}
      - {value: my youngest niece, aliases: [youngest niece], who: {age: [55, 120]}}
      - {value: my youngest nephew, aliases: [youngest nephew], who: {age: [55, 120]}}
    stated:
      - ["<<I send money to {value} every month>>, so I have less to spend than it seems.", "Take that money out first, along with food and bills. Compare this cost only with what remains, and ask for more time if it doesn't fit."]
      - ["<<The relative I support with money is {value}>>, and I can't cut that to pay for this.", "Then treat it as a fixed bill. Keep it apart as soon as you are paid, and find this money from things that can wait."]
      - ["<<Part of what I earn goes to {value} each month>>. How do I manage this cost as well?", "Try not to let both payments fall in the same week. Send the family money as usual, and put a little aside for this in the other weeks."]
      - ["<<I help {value} with money regularly>>. Would it be wrong to send less while I pay for this?", "No, but say so early, and say how long it will last. Ask first whether that money is needed for food or medicine, because those can't wait."]
    passing:
      - ["I have just sent the usual monthly money to {value}, so I'm a bit short. Can I ask to pay for this later?", "You can ask. Name a day when you are sure to have the money, and check that the price stays the same if you wait."]
      - ["I pay a fee each time I send the monthly money to {value}. Could there be a fee on this payment too?", "There could be, depending on how you pay. Ask for the full amount with every charge included, and whether paying in person costs less."]
    changed:
      - ["The relative I send money to is now {value}, and I'm still learning how much is needed. Is it safe to take on this cost?", "Agree on a monthly amount with {value} first. Once that is fixed, you can see what is left and whether this fits without borrowing."]
      - ["My monthly help goes to {value} now, as the relative I helped before can manage alone. Does that change anything here?", "Not if you send the same amount. If {value} needs more, take the difference out of your spare money before you agree to this cost."]
      - ["I've switched to sending money to {value}, who needs it most these days. I have to cover that before this.", "Put the share for {value} aside on the day you are paid. If the rest won't cover this, ask how long the price can be held."]
      - ["The family has changed who helps whom, and I now send money to {value}. How do I keep it apart from the money for this?", "Keep the two amounts in separate places, and fill the family one first. Count both once a week, so that you notice early if either is short."]
      - ["I've stopped sending money to {old}, and I send it to {value} instead. So I have nothing extra for this.", "Then this has to come from your everyday spending. Look for one or two small things to go without, and leave the money for {value} as it is."]
      - ["{old} no longer needs my money, so each month it goes to {value} now. Should I mention that I have this to pay for too?", "Yes, it helps to be clear from the start. Tell {value} what you can send each month, and that you can't add to it until this is paid."]
    hypothetical:
      - ["If I had to send money to {value}, I could never pay for this. Luckily nobody has asked me to.", "Then count only what you really pay out now. Keep a little in reserve if you can, so that one surprise doesn't leave you short."]
      - ["I wish I could send money to {value}, but I can't with costs like this one.", "It is sensible not to promise money that you don't have. Get this paid first, and remember that a call or some practical help can matter too."]
      - ["Suppose I were supporting {value}, which I'm not. Would you tell me something different?", "The sums would be the same, but you would have less room to pay. As things are, just check this cost against what you have left each month."]
      - ["If I were rich, I would send money to {value} and not worry about this price. As it is, should I ask for a discount?", "Yes, it does no harm to ask politely. Say what you can pay and when, and check that the quality will be the same at the lower price."]
    planned:
      - ["I might start sending my monthly help to {value} instead, but it isn't settled. Should I wait before paying for this?", "You needn't wait if the amount you send would stay the same. If it might go up, avoid any long run of payments until you know."]
      - ["Maybe I will send my monthly money to {value} in future. Nothing is agreed, so do I count it here?", "Count only what you send today. Tell the family about this cost before you decide, so that they don't expect more than you can give."]
    called_off:
      - ["We talked about me sending money to {value}, but that idea was dropped. Don't count it against this.", "Then your monthly costs are the same as before. Set aside what you usually send, and see whether the rest covers this."]
      - ["I won't be supporting {value} after all, because someone else is doing it. Can I go ahead with this?", "Yes, if it fits after food, bills and the help you already give. Confirm the full price before you hand over any money."]
    questions:
      current: ["Which relative do I send money to now?", "Who in my family gets money from me each month these days?", "Which relative am I currently supporting with money?"]
      past: ["As of {date}, which relative was I sending money to?", "As of {date}, who in my family got money from me each month?"]
  - id: side_sales
    comes_up_in: money
    who: {age: [18, 72], means: [low, middle]}
    domains: [money, work]
    label: what I sell for extra money
    cues: [for extra money, sell on the side]
    values: [soap | soaps, candles | candle, spices | spice, second-hand clothes | used clothes | secondhand clothes, seedlings | seedling, phone cases | phone covers, brooms | broom, hair clips | hairclips]
    stated:
      - ["<<I sell {value} for extra money>>. Could that pay for some of this?", "It could, but count only what is left after your own costs. Go by a slow week, so that you aren't relying on sales that may not come."]
      - ["<<I earn a little on the side by selling {value}>>, but it's different every week.", "Then don't promise a fixed payment out of it. Put something towards this after each good week, and let your steadier money cover the rest."]
      - ["<<My extra income comes from selling {value}>>, and I need to keep some cash for that too.", "Set aside what you need for your next lot of goods before paying for this. If you spend that part, the extra income stops as well."]
      - ["<<In my spare time I sell {value}>>, and a few buyers still owe me. Should I count that money here?", "Not until it is in your hand. Remind each buyer politely and agree on a day, then put whatever comes in towards this cost."]
    passing:
      - ["People always bargain with me over the {value} that I sell on the side. Can I bargain over this too?", "Yes. Ask for the best price, then offer a little below it and give a reason. Be clear about what is included before you agree."]
      - ["I get a lot of small change from selling {value} in my spare time. Is it all right to pay for this with it?", "Usually, but ask first. Sort and count it at home, then count it again together when you pay, and get a receipt."]
    changed:
      - ["I've switched to selling {value} for extra money, and I don't know yet what it will bring in. Can I count on it for this?", "Not yet. Watch your sales and costs for about a month, and until then plan to pay for this from money that you are sure of."]
      - ["What I sell on the side now is {value}, and the change used up my spare cash. Should this wait?", "If it isn't urgent, let it wait until your first sales have come in. Ask how long the price will hold, so you know how much time you have."]
      - ["These days my extra money comes from selling {value}, as my old goods stopped selling. How much of it should go to this?", "First keep enough to replace what you sell. Then put about half of the profit towards this, and hold the rest for slow weeks."]
      - ["I changed my side trade and now sell {value}, which is going better. Could I pay for this sooner?", "Perhaps, but wait a few weeks to see whether sales hold up. Save the extra meanwhile, and ask whether paying early would lower the price."]
      - ["I gave up selling {old} and now sell {value} for extra money. Would it help with this to clear my leftover goods cheaply?", "Yes, since they earn nothing while they sit at home. Try to get back what they cost you, and put that money straight towards this."]
      - ["I sell {value} on the side now instead of {old}, so money is coming in slowly while I find buyers.", "Then keep any payment for this as small as you can at first. Tell your old buyers what you sell now, as they already know and trust you."]
    hypothetical:
      - ["If I sold {value} on the side, would this be easier to pay for? I'm only wondering, and won't do it.", "Not straight away, because new goods cost money before they earn any. It is safer to plan this around what already comes in."]
      - ["I wish I could sell {value} to help pay for this, but too many people here already do.", "Then prices would be low and sales slow. Look for a small weekly saving instead, and keep it apart until you need to pay."]
      - ["Suppose I made extra money from {value}, which I don't. Should money like that go on a cost like this?", "It can suit a cost that comes only once, provided that it has already been earned. For this one, go by the money you really have."]
      - ["I would sell {value} to cover this if I had the money to start. I don't, so should I borrow for this instead?", "Avoid it if this can wait, because a loan usually adds to the price. Ask first whether you can have more time to pay at no extra charge."]
    planned:
      - ["I'm thinking of selling {value} for extra money instead, but I haven't decided. Can I afford that and this together?", "Find out what a small first lot would cost, and add it to this. If the total leaves nothing spare, pay for this first."]
      - ["I might change my side trade to {value} in a month or two. Should I count on more money for this?", "No, leave it out until you have made the change and seen some sales. A new trade often brings in less for the first few weeks."]
    called_off:
      - ["I had thought of selling {value} on the side, but I decided against it. Can the money I kept for that go to this?", "Yes, if no bill is waiting for it. Keep a small part for emergencies, and put the rest towards this cost."]
      - ["My idea of selling {value} came to nothing, so there will be no new income to help with this.", "Then work from what you usually have left at the end of a month. If that is too little, ask for more time before you agree to anything."]
    other:
      - ["{who} sells {value} for extra money and has offered to help me pay for this. Should I accept?", "Ask first whether it is a gift or a loan, and whether {he} can spare it. If it is a loan, agree on when you will pay it back."]
      - ["{who} earns a bit on the side by selling {value}, and is good at bargaining. Should I ask {him} about this price?", "Yes, show {him} the figures and ask what {he} would offer. Decide your own limit beforehand, since you are the one paying."]
      - ["{who} makes extra money selling {value} and knows a lot of traders. Could {he} find me a better price?", "It is worth asking. Tell {him} exactly what you need, so that any price {he} finds is for the same thing and the same quality."]
      - ["{who} sells {value} in {his} spare time and says never to pay everything in advance. Is that right for this?", "It is good advice when you haven't received the goods or the work yet. Pay a small part if you must, and the rest once you have checked it."]
    questions:
      current: ["What do I sell for extra money now?", "What am I selling on the side these days?", "Which goods currently bring me a little extra income?"]
      past: ["As of {date}, what was I selling for extra money?", "As of {date}, which goods did I sell on the side?"]
      other: ["What does my {role} sell for extra money?", "Which goods does my {role} sell on the side?"]
preferences:
  - id: spending
    comes_up_in: money
    topic: spending money
    domains: [money, dining, travel, entertainment, home]
    trait: conscientiousness
    direction: -1
    levels:
      low:
        description: I am thrifty, and like to make every bit of money go far.
        wish: keep the cost down
        shown:
          - ["<<I always buy the cheapest thing that will do>>. Can this be brought any lower?", "Ask one more seller for a price, and ask whether anything used or simpler would do the job. Then take the lowest figure back to the others and see who will beat it."]
          - ["Look for anything I can cut here, because <<I never spend a coin that I could save>>.", "Have the price listed item by item, and cross out whatever you can do or carry yourself. Then ask for something off the rest before you agree."]
          - ["<<I have bargained hard over every price all my life>>, and I'll do it with this one.", "Start well below the asking price and come up in small steps. Have another seller's figure ready, and be willing to leave without buying."]
          - ["<<I would always sooner go without than pay extra>>, so leave out anything that isn't needed.", "Then ask for the plainest version, with no added services. Tell the seller that nothing may be added to the price unless you agree first."]
        became:
          - ["<<I have started cutting my spending to the bare minimum>>, and I mean to stay that way. Does this fit?", "It fits if it is something you truly need now. If it can wait, take the time to collect more prices and look for a used or simpler choice."]
          - ["I've changed lately, and <<I now choose the lowest price on everything>>. Go by that here.", "Then judge by the final total alone, with transport and fees included. Get at least one more price, and take the lowest that still does the job."]
      middle:
        description: I am sensible with money, saving on some things and treating myself on others.
        wish: offer fair value at a moderate price
        shown:
          - ["<<I always pass over the cheapest and the dearest and buy in between>>. How do I do that here?", "Have three prices in front of you for the same thing, and look hardest at the middle one. Ask what it gives you that the lowest doesn't."]
          - ["<<I generally watch what I spend but allow myself a few nice extras>>, so this needn't be the very lowest figure.", "Then set your limit a little above the basic cost. Use the difference for one thing that you will notice every day, and refuse the other extras."]
          - ["<<My habit is to be careful on basics and pay a bit more now and then>>. Which kind of cost is this?", "If it will get daily use for a long time, a bit more for better materials is worth it. Be careful about transport and fees, which add nothing that lasts."]
          - ["Aim for something in the middle, as <<I have never been either tight or lavish with what I have>>.", "Then look for sound, ordinary quality at the usual local rate. Ask once for a better price, and accept if the answer is close to what others charge."]
        became:
          - ["<<I have lately settled on buying mid-range, neither the cheapest nor the best>>. Use that for this too.", "Then rule out anything that looks badly made, and anything priced for its name or finish. Among what remains, take the one with the lower total."]
          - ["My habits have changed, and <<I now keep half of what is spare and enjoy the other half>>. Where does this cost go?", "Count it as a need, and take it out before you divide what is spare. Any nicer extras can then come from the half that you enjoy."]
      high:
        description: I am free with money, and like to enjoy what it can buy.
        wish: put quality before cost
        shown:
          - ["<<I always buy the best I can get, whatever the price>>. Don't just look for the lowest figure.", "Then ask what the best materials and workmanship would add to the price. Look at an example first, so that paying more really gets you something better."]
          - ["I don't need to squeeze this, because <<I have always spent gladly and never counted the change>>.", "Then skip the bargaining, and ask for a better finish or quicker service. Just have the final price agreed, so that you get everything you pay for."]
          - ["<<I happily pay extra for the nicer thing every time>>. What would more get me here?", "Usually it gets you stronger materials, neater work and a longer promise of repairs. Ask the seller to price each of those, and pick the ones you want."]
          - ["<<Whatever I have, I love spending it on good things>>, so a higher price won't put me off.", "Then choose by how well it is made and how much you like it. Ask to see the best on offer, and put your regular bills aside before you pay."]
        became:
          - ["<<I have stopped hunting for bargains and now go for the finest every time>>. Does that change your advice?", "Yes, the lowest total matters less then. Find out who has the best name for good work nearby, and ask for a price on their best materials."]
          - ["Lately <<I spend generously on everything and don't look at prices>>, so allow more for this.", "Then treat these figures as the starting point, and ask what a better version would cost. Put the extra towards things that make it last longer."]
  - id: risk
    comes_up_in: money
    topic: taking risks
    domains: [money, work, travel, sport_health]
    trait: neuroticism
    direction: -1
    levels:
      low:
        description: I am careful, and prefer a sure thing to a gamble.
        wish: stick to the safe, sure option
        shown:
          - ["<<I never take a chance that I can avoid>>. How do I make sure nothing goes wrong with this?", "Use a seller whom someone you know has used, and get the full price in writing. Hand over as little as possible until you have seen what you are paying for."]
          - ["I want a fixed price for this, because <<I always choose what is certain, even when I gain less>>.", "Ask for a written total that can't rise, with the date it holds until. It may be slightly higher than a rough price, but there will be no surprises."]
          - ["<<I have always stayed away from any deal that could go badly>>, so I won't use a seller nobody knows.", "Then keep to someone with a fixed address and customers you can talk to. Ask those customers whether the final price matched the first one."]
          - ["<<In everything I do, I want a guarantee before I commit>>. What should I ask for here?", "Ask for a receipt and a written promise to repair, replace or refund if something is wrong. If the seller refuses, go to someone else."]
        became:
          - ["<<I have become very cautious lately and avoid anything uncertain>>. Is there a danger in this?", "The main dangers are a price that grows and paying for something that never comes. A written total and paying on delivery protect you from both."]
          - ["I've changed, and <<I now turn down anything that isn't guaranteed>>. Keep that in mind with this cost.", "Then don't wait in hope of a lower price, or trust a spoken promise. Go with a known seller who will put the price and the terms on paper."]
      middle:
        description: I will take a modest chance when I have something to fall back on.
        wish: allow a modest risk with a fallback
        shown:
          - ["<<I'll usually try something uncertain, as long as I have a second plan>>. Could I look for a better deal on this?", "Yes. Ask for the present price to be held for a week, and use that week to try other sellers. If nothing better turns up, you have lost nothing."]
          - ["<<I only ever stake what I could afford to lose>>, but I don't mind a small gamble on a new seller.", "Then try a new seller with a small deposit only, and pay the rest when you are satisfied. Keep a known seller's number in case it fails."]
          - ["<<My way has always been to take little gambles and refuse big ones>>. What counts as little here?", "Waiting a week or two for a better price is a little one. Paying everything in advance to a stranger is a big one, however good the discount."]
          - ["I could bargain a bit over this, since <<I am generally willing to try my luck when there is a way back>>.", "Make a lower offer in a friendly way, without saying that it is your last. If the seller refuses, you can still accept the first price."]
        became:
          - ["<<These days I gamble a little but always keep a reserve>>, which is new for me. How would that work here?", "Keep enough aside to pay the ordinary price, and then try for a cheaper deal elsewhere. If the cheaper one falls through, you are still covered."]
          - ["I've lately found a balance, and <<I now accept small uncertainties but never large ones>>. Apply that to this.", "Then an untried seller is fine if you pay after seeing the result. Say no to a large deposit, or to any deal where the total is left open."]
      high:
        description: I am bold, and happily take a chance for a bigger reward.
        wish: accept some risk for a better result
        shown:
          - ["<<I always go for the long shot when there is more to win>>. Is there one here?", "You could make a very low offer and walk away if it is refused. You may get a much better price, or lose the deal and have to start again."]
          - ["I'd try an unknown seller for this, because <<I have always loved a gamble, even when I could lose>>.", "Then look for someone just starting out, who may charge far less to win customers. The quality is less certain, so look closely before you pay the last part."]
          - ["<<I pick the daring choice over the certain one every time>>, so don't be too cautious with this.", "Then hold off and see whether a sale or a keener seller turns up. The price could rise while you wait, but you could also pay a good deal less."]
          - ["<<The danger of losing has never stopped me from trying for more>>. How hard can I push on this price?", "Ask several sellers to beat each other, and tell them you will decide that day. Some will drop out, but the one who stays may go well below the rest."]
        became:
          - ["<<I have become much more daring lately, and I jump at uncertain deals>>. What would you try here?", "Try clearance stock or a seller who is new and wants the business. There may be no refund if it disappoints you, but the price can be far lower."]
          - ["I used to hold back, but <<I now go for the biggest gain even when it could all go wrong>>. That goes for this too.", "Then name your own price, well under these figures, and be ready to hear no. Just keep the money for food and bills out of it."]
