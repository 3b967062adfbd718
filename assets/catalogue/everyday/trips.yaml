# The goals of the topic "trips", and the facts that come up in them. Model-written.
goals:
  - id: trips.to_a_wedding
    draw:
      day: {day: [10, 35]}
      wedding: {day: "day + 1"}
      back: {day: "day + 3"}
      ask_by: {day: "day - 5"}
      cheap: {money: [2.2, 3.2]}
      dear: {money: [3.8, 5.5]}
      gap: {money: "dear - cheap"}
      cheap_return: {money: "cheap * 2"}
      dear_return: {money: "dear * 2"}
      mixed: {money: "cheap + dear"}
      fast: {number: [3, 5]}
      lost: {number: [2, 3]}
      slow: {number: "fast + lost"}
      leave: {time: [7.5, 10]}
      early: {time: "leave - 30"}
      fast_in: {time: "fast * 60 + leave"}
      slow_in: {time: "slow * 60 + leave"}
    requests:
      - "I'm invited to a wedding on {wedding} and would travel the day before. Going direct is {dear} and takes {fast} hours, and with a change it's {cheap} and {slow} hours. Which [is better|should I take]: the [quick|fast] one or the [cheap|cheaper] one?"
      - "[Compare|Look at] two ways to get to a wedding on {wedding}, travelling the day before. One is direct, {fast} hours, for {dear}. The other has a change, {slow} hours, for {cheap}."
      - "Should I pay {dear} to go direct in {fast} hours, or {cheap} to go with a change in {slow}? I'd leave on {day} for a wedding the next day."
      - "[Help me|I need to] choose how to travel on {day} for a wedding the day after. The direct fare is {dear} for {fast} hours. With one change it is {cheap} for {slow} hours."
      - "There is a wedding in another town on {wedding}, and I want to get there a day early. I was told {cheap} with a change, which takes {slow} hours, or {dear} direct, which takes {fast}. What [would|do] you [advise|suggest]?"
      - "Wedding on {wedding}, travelling {day}. Direct: {dear}, {fast} hours. With a change: {cheap}, {slow} hours. [Please|Can you] [pick one|choose] for me?"
      - "Is it worth paying {dear} instead of {cheap} to avoid a change? It makes the journey {fast} hours instead of {slow}. I'm going on {day}, and there's a wedding the next day."
      - "I [can't|just can't] decide how to reach a wedding that is on {wedding}. The day before, I can go direct for {dear} in {fast} hours, or change once for {cheap} in {slow} hours."
      - "[Work out|Tell me] the best way to go on {day}, the day before a wedding. A ticket with a change costs {cheap} and takes {slow} hours. A direct one costs {dear} and takes {fast}."
      - "I'd like to stay a few days for a wedding on {wedding}, arriving the day before. Set out the times and costs of going direct ({dear}, {fast} hours) and with a change ({cheap}, {slow} hours)."
    answer:
      - - "Going direct costs {gap} more each way and saves {lost} hours. Here are both, supposing that you leave at {leave}."
        - "The choice is between saving {gap} and saving {lost} hours. With a start at {leave} on {day}, it looks like this."
        - "Either way gets you there on {day}, in time for the wedding. I've used {leave} as an example starting time."
        - "You would pay {gap} extra to arrive {lost} hours sooner. If you set off at {leave}, the two compare as follows."
      - - "Direct: arrive {fast_in}, {dear_return} there and back\nWith a change: arrive {slow_in}, {cheap_return} there and back"
        - "Direct: {fast} hours, in at {fast_in}, {dear_return} for both ways\nOne change: {slow} hours, in at {slow_in}, {cheap_return} for both ways"
        - "Faster way: there by {fast_in}, round trip {dear_return}\nCheaper way: there by {slow_in}, round trip {cheap_return}"
        - "No change: {dear_return} return, arriving at {fast_in}\nOne change: {cheap_return} return, arriving at {slow_in}"
      - take: 3
        as: bullets
        from:
          - "Ask about seats by {ask_by}, because other wedding guests may be trying to travel on the same day."
          - "Check that the {dear} includes your luggage, as a charge for bags would make the difference bigger."
          - "Find out how long the wait is at the change, and whether the {cheap} still covers you if you miss the connection."
          - "Be at the departure point by {early}, so that you have time to find your place and load your bag."
          - "Pack your clothes for {wedding} on top, and hang them up as soon as you arrive."
          - "Keep any gift in the bag that stays with you for the {fast} hours or more, not with the luggage."
          - "Carry water and food for {slow} hours whichever way you go, in case there is a delay."
          - "Tell the hosts that you'll arrive on {day}, and ask how far the wedding is from where you get off."
          - "Settle where you'll sleep before {ask_by}, since beds nearby fill up quickly around a wedding."
          - "Coming home on {back} would give you a free day after the wedding to rest or look around."
          - "Put at least {cheap} in a separate pocket for the way home, so that it isn't spent at the wedding."
          - "Ask whether other guests are going on {day}, as you could watch each other's bags on the way."
      - - "I would go direct and come back the cheaper way, for {mixed} in all. A delay matters less once the wedding is over."
        - "If you can spare the {gap}, go direct on the way there. You'll be less tired on {wedding}."
        - "As you have a day in hand, going with a change for {cheap} is safe enough. Pay more only if {slow} hours feels too long."
        - "My choice would be direct on {day}, with no connection to miss. You can save the {gap} on the way home."
    refinements:
      - ["[Money|The cost] matters [most|more].", "Then take the change both ways, for {cheap_return} in all. Choose the first departure on {day}, so that there's a later connection if you miss yours."]
      - ["What if I travel on {wedding} itself?", "Only do that if the wedding is late in the day, and go direct. Leaving at {leave} gets you in at {fast_in}, and you'd want two spare hours after that."]
      - ["I'll have a [heavy|big] [bag|case] with me.", "That makes going direct worth the extra {gap}, because you load it only once. Ask about any luggage charge before you pay."]
      - ["[Just|Simply] [pick|choose] one.", "Go direct on {day}, for {dear}. It takes {fast} hours, and there is no connection to miss."]
      - ["What if the tickets at {dear} are sold out?", "Go with the change for {cheap}, and expect to arrive around {slow_in}. That still leaves you the night before the wedding to rest."]
      - ["How much [extra|spare] money should I [carry|take] for the journey?", "Carry about {cheap} on top of your fares. That would replace a missed connection, and otherwise it covers food and the last stretch at the other end."]
  - id: trips.short_stay
    draw:
      day: {day: [8, 30]}
      middle: {day: "day + 1"}
      back: {day: "day + 2"}
      ask_by: {day: "day - 4"}
      unit: {money: [2.4, 3.6]}
      total: {money: "unit * 10"}
      fares: {money: "unit * 2"}
      bed: {money: "unit * 5"}
      night: {money: "bed / 2"}
      food: {money: "unit * 2"}
      hours: {number: [2, 4]}
      leave: {time: [7.5, 10]}
      arrive: {time: "hours * 60 + leave"}
      home: {time: [12, 14]}
      home_in: {time: "hours * 60 + home"}
    requests:
      - "[Plan|Work out] a two-night stay in a town {hours} hours away, from {day}. I have {total} for everything."
      - "I want to go away from {day} to {back}, to a place about {hours} hours from home. How should I [use|divide] {total}?"
      - "Can I manage two nights away on {total}? The journey is {hours} hours, and I'd leave on {day}."
      - "[I need|I'd like] a plan for a short trip: out on {day}, back on {back}, {hours} hours each way, {total} to spend."
      - "There is a town {hours} hours from here that I would like to spend some time in. [Help me|Please] plan two nights there from {day}, within {total}."
      - "Two nights away, leaving {day}, {hours} hours' travel, {total} in all. [Can|Could] you [set it out|plan it] for me?"
      - "I'm [thinking of|hoping for] a short break from {day} until {back}. With {hours} hours of travel each way and {total}, what is possible?"
      - "[Make|Write] me a budget and a simple plan for a trip from {day} to {back}. It takes {hours} hours to get there, and my limit is {total}."
      - "How do I make {total} cover the fares, a bed and food for two nights? I would go on {day}, and it's a journey of {hours} hours."
      - "I [could do with|would like] a few days somewhere [else|different]. Please plan {day} to {back} for a place {hours} hours away, costing no more than {total}."
    answer:
      - - "Two nights on {total} can work. Leaving at {leave} on {day} gets you there by {arrive}, and you have all of the next day."
        - "Set off at about {leave} on {day} and you'll arrive around {arrive}. I would divide the {total} like this."
        - "With {hours} hours each way, you get one full day there, on {middle}. Here is a way to share out the {total}."
        - "Go out at {leave} on {day}, and start home at {home} on {back}. These are the limits I'd set within {total}."
      - - "Fares, both ways: {fares}\nA bed for two nights: {bed}\nFood: {food}\nOutings and spare money: {unit}"
        - "Travel: {fares}\nSomewhere to sleep: {bed}\nMeals: {food}\nEverything else: {unit}"
        - "Getting there and back: {fares}\nRoom: {bed}\nEating: {food}\nSights and extras: {unit}"
        - "Two nights' lodging: {bed}\nReturn fare: {fares}\nFood and drink: {food}\nLeft for outings: {unit}"
      - take: 4
        as: bullets
        from:
          - "Check the real fare by {ask_by}, and if it's over {unit} each way, take the difference from the room money."
          - "Look for a room at {night} a night or less, and ask whether that is the full price."
          - "Stay near the centre, so that you don't spend the {unit} for extras on getting around the town."
          - "On {day}, drop your bag at your room first, and then find your way around the nearest streets while it's light."
          - "Use {middle} for the place you most want to see, and check beforehand that it's open that day."
          - "Carry food from home for the {hours} hours out, which leaves more of the {food} for meals there."
          - "Markets, parks and old streets usually cost nothing, so they can fill much of {middle} for free."
          - "Keep {unit} for the fare home apart from your other money, and don't touch it while you're there."
          - "When you arrive, ask about departures for {back}, since one at about {home} would get you home by {home_in}."
          - "Pack one small bag for the two nights, so that you can carry it with you on {back}."
          - "Give someone at home the address where you'll be, and tell them to expect you on {back}."
          - "Eat your main meal where local people eat, away from the sights, and the {food} will go further."
      - - "These amounts are guides, so check prices before {ask_by} and tell me what doesn't fit."
        - "The bed is the biggest cost, so anything you save on the {bed} helps most."
        - "Is there anything about you or the journey that I should allow for before {day}?"
        - "Tell me what matters most to you on {middle}, and I'll [adjust|shape] the plan."
    refinements:
      - ["[Make it|What about] [just|only] one night?", "That saves {night} on the bed, and some food money too. Arrive by {arrive} on {day}, and come home on the afternoon of {middle}."]
      - ["I [can't|won't be able to] leave until [the afternoon|after midday].", "Then treat {day} as a travel day only. Arrange the bed beforehand, and choose a departure that lets you finish the {hours} hours before dark."]
      - ["What if it rains on {middle}?", "Spend the wet hours somewhere covered, such as an indoor market or a museum. Move anything outdoors to the morning of {back}, before you leave."]
      - ["[Cheaper|Lower cost], [please|if possible].", "Start with the bed, as it takes {bed}. Ask for the smallest room or a shared one, bring food for the first day, and keep to free sights."]
      - ["What should I [pack|take] for [two nights|a stay that short]?", "Take two changes of clothes, washing things, any medicines, your ID and a phone charger. Add water for the {hours} hours, and one warm or waterproof layer."]
      - ["[Can|Could] I stay [one more|an extra] night?", "You would need about {night} more for the bed and {unit} for food. The fares stay the same, so it's a cheap way to add a day."]
  - id: trips.family_visit_for_two
    with: partner
    draw:
      day: {day: [8, 30]}
      back: {day: "day + 3"}
      ask_by: {day: "day - 4"}
      cheap: {money: [2, 3]}
      dear: {money: [3.5, 5]}
      cheap_two: {money: "cheap * 2"}
      cheap_all: {money: "cheap * 4"}
      dear_all: {money: "dear * 4"}
      gap_all: {money: "dear_all - cheap_all"}
      gap_half: {money: "gap_all / 2"}
      mixed: {money: "cheap + dear * 2"}
      fast: {number: [3, 5]}
      lost: {number: [2, 3]}
      slow: {number: "fast + lost"}
      leave: {time: [7.5, 10]}
      early: {time: "leave - 30"}
      fast_in: {time: "fast * 60 + leave"}
      slow_in: {time: "slow * 60 + leave"}
    requests:
      - "{who} and I want to visit family from {day} to {back}. The fast service is {dear} each and takes {fast} hours, and the slow one is {cheap} each and takes {slow}. Which [should we|is better to] [take|choose]?"
      - "[Compare|Add up] the fares for me and {who} to see relatives, out on {day} and back on {back}. One way, it's {cheap} a person for {slow} hours, or {dear} a person for {fast} hours."
      - "Is it worth {dear} a ticket instead of {cheap}, to travel for {fast} hours instead of {slow}? {who} and I would go to see family on {day} and return on {back}."
      - "{who} and I can't agree how to travel to our relatives on {day}. The slow way takes {slow} hours at {cheap} each, and the fast way takes {fast} at {dear} each. We'd come home on {back}."
      - "Family visit with {who}, {day} to {back}. Fast: {fast} hours, {dear} each. Slow: {slow} hours, {cheap} each. What [would|do] you [advise|suggest]?"
      - "[Help me|I need to] choose tickets for {who} and me, to visit relatives between {day} and {back}. A single is {dear} for the {fast}-hour journey, or {cheap} for the {slow}-hour one."
      - "What would it cost {who} and me to go and see family on {day} and come back on {back}? We can pay {cheap} each for a journey of {slow} hours, or {dear} each for {fast} hours."
      - "I'd like to take {who} to see some relatives for three nights from {day}. [Set out|Show me] the times and totals for the fast service ({dear} each, {fast} hours) and the slow one ({cheap} each, {slow} hours)."
      - "There are two ways for {who} and me to reach our relatives on {day}, for a stay until {back}. One costs {cheap} a person and takes {slow} hours. The other costs {dear} and takes {fast}."
      - "[Work out|Tell me] the better way for me and {who} to make a family visit from {day} to {back}. I was quoted {dear} each for {fast} hours, and {cheap} each for {slow} hours."
    answer:
      - - "You and {name} need four single fares in all, so the fast way costs {gap_all} more. The times below suppose a start at {leave}."
        - "For two people going both ways, the difference comes to {gap_all}. Here is how {day} would look if you left at {leave}."
        - "The fast way saves {lost} hours in each direction, for {gap_all} extra in total. I've taken {leave} as an example start."
        - "Counting you and {name}, there and back, the slow way saves {gap_all}. Leaving at {leave}, the two compare like this."
      - - "Fast: arrive {fast_in}, {dear_all} in all\nSlow: arrive {slow_in}, {cheap_all} in all"
        - "Fast service: {fast} hours, in at {fast_in}, total {dear_all}\nSlow service: {slow} hours, in at {slow_in}, total {cheap_all}"
        - "Quicker way: there by {fast_in}, {dear_all} for all fares\nCheaper way: there by {slow_in}, {cheap_all} for all fares"
        - "At {dear} each: {dear_all} altogether, arriving {fast_in}\nAt {cheap} each: {cheap_all} altogether, arriving {slow_in}"
      - take: 3
        as: bullets
        from:
          - "Ask for both seats at the same time, by {ask_by} if you can, so that you and {name} sit together."
          - "See whether a return ticket for {back} costs less than two singles, as that could change the totals."
          - "On a journey of {slow} hours you'll both need a meal, so bring one or it will use up part of the saving."
          - "Check with your relatives before {ask_by} that the dates suit them, and only then pay for tickets."
          - "Share one large bag with {name} for the three nights, in case the fare of {cheap} doesn't include luggage."
          - "Get to the departure point by {early}, so that one of you can watch the bags while the other finds the seats."
          - "Split the money between you, and each keep at least {cheap} for the way home in case a bag goes missing."
          - "If you take a gift for the family, choose something that won't spoil or break in {slow} hours."
          - "Send word when you set off on {day}, so that nobody waits for you longer than they need to."
          - "Agree with {name} on some time for yourselves before {back}, as family visits fill up quickly."
          - "Ask how often the slow service runs late, because {slow_in} could turn into an arrival after dark."
          - "Find out the departure times for {back} when you arrive, since they may differ from those on the way out."
      - - "I would go out the fast way and come home the slow way, which makes {mixed} for the two of you."
        - "If {gap_all} is a lot for you just now, go slow. You'll have each other for company during the extra {lost} hours."
        - "On a visit of three nights, {lost} more hours with the family counts for a lot. I'd go fast at least on {day}."
        - "Show {name} both totals. Unless you need to be there by {fast_in}, I would keep the {gap_all}."
    refinements:
      - ["What if {name} [can't come|has to stay home] on {day}?", "Then every total is halved. Going alone, the fast way would cost you {gap_half} more than the slow way, there and back."]
      - ["[Cheapest|The lowest price], [please|thanks].", "Take the slow service both ways, for {cheap_all}. Bring food and water from home, so that the fares are your only cost on the way."]
      - ["We [need|have] to be home [early|in good time] on {back}.", "Then go out the slow way and come back the fast way, for {mixed} in all. Leaving at {leave} would get you back at about {fast_in}."]
      - ["[Write|Draft] a [short|quick] message to tell the family.", "You could send: \"We would love to come and see you from {day} to {back}. Do those days suit you? I'll tell you our arrival time once we have tickets.\""]
      - ["[Too|That's too] many [numbers|figures].", "Slow costs {cheap_all} for everything, and fast costs {dear_all}. Go slow if money is tight, and fast if it isn't."]
      - ["How much should we [keep|hold] back for [emergencies|problems on the way]?", "Keep about {cheap_two} aside, which would buy two new tickets on the slow service. Carry half each, apart from your spending money."]
  - id: trips.away_with_a_child
    with: child
    with_age: [4, 12]
    draw:
      day: {day: [8, 30]}
      middle: {day: "day + 1"}
      back: {day: "day + 2"}
      eve: {day: "day - 1"}
      ask_by: {day: "day - 4"}
      fare: {money: [1.8, 3.2]}
      fares: {money: "fare * 4"}
      reduced: {money: "fare * 3"}
      hours: {number: [2, 4]}
      leave: {time: [8, 10]}
      early: {time: "leave - 30"}
      arrive: {time: "hours * 60 + leave"}
      home: {time: [12, 13.5]}
      home_in: {time: "hours * 60 + home"}
    requests:
      - "[Plan|Work out] two nights away for me and {who}, from {day}. The journey is {hours} hours and a single fare is {fare}."
      - "I want to take {who} to another town from {day} to {back}. It's {hours} hours away, at {fare} a ticket. How [should|can] I [arrange|organise] the days?"
      - "[Help me|I need to] plan a short trip with {who}, leaving on {day} and returning on {back}. Each way takes {hours} hours and costs {fare} a person."
      - "Trip with {who}: out {day}, back {back}, {hours} hours each way, {fare} a seat. [Can|Could] you [make|give me] a plan?"
      - "{who} keeps asking to go somewhere, and I have found a place {hours} hours away for {fare} a ticket. What would two nights from {day} look like?"
      - "What do I need to think about for a {hours}-hour journey with {who} and a stay of two nights? We would go on {day}, and the fare is {fare} one way."
      - "[I'd like|I want] times and travel costs for taking {who} away from {day} until {back}. One ticket is {fare}, for a ride of {hours} hours."
      - "{who} and I may spend two nights in a town {hours} hours from home, starting {day}. Tickets are {fare} each way, so please [plan the trip|set out the days] and add up the fares."
      - "How do I make a trip from {day} to {back} go well for {who} and me? We'd travel {hours} hours each way, at {fare} a ticket."
      - "[Make|Write] a simple three-day plan for going away with {who} on {day}. Allow {hours} hours for the journey and {fare} for each single fare."
    answer:
      - - "At full price, the fares for you and {name} come to {fares}, there and back. The days could go like this."
        - "Allow {fares} for the four single tickets, with the bed and food on top. Here is an outline for you and {name}."
        - "A journey of {hours} hours is manageable with a child. Budget {fares} for travel, or less if {he} gets a child's fare."
        - "You and {name} would have one full day there, on {middle}. The return fares for both of you are {fares} at most."
      - - "{day}: leave at {leave}, arrive {arrive}, settle in\n{middle}: the main outing\n{back}: leave at {home}, home by {home_in}"
        - "Day 1: set off around {leave} and get there by {arrive}\nDay 2: a day out together\nDay 3: start back around {home}"
        - "Going: {day}, about {leave} to {arrive}\nFree day: {middle}\nComing home: {back}, about {home} to {home_in}"
        - "First day: travel from {leave}, then rest\nSecond day: see the town\nLast day: travel from {home}, back by {home_in}"
      - take: 4
        as: bullets
        from:
          - "Ask about a child's fare before {ask_by}, because half price for {him} would bring the total down to {reduced}."
          - "Write your name and phone number on a card, and keep it in {his} pocket until {back}."
          - "Pack on {eve}, and let {him} choose one small toy or book to carry for the journey."
          - "Be at the departure point by {early}, so that {he} can use the toilet before you set off."
          - "Bring water and a few small things to eat, and hand them out one at a time over the {hours} hours."
          - "Keep a change of clothes for {him} at the top of the bag, where you can reach it during the {hours} hours."
          - "Settle where you'll sleep by {ask_by}, and check that there is a proper place for {him} too."
          - "Let {name} choose between two things to do on {middle}, both of which you can afford."
          - "Look for an open space where {he} can play after you arrive at {arrive}, as {he} will have been sitting for hours."
          - "Before you go out on {middle}, agree what {he} should do if {he} loses sight of you."
          - "Keep to {his} usual bedtime on {day}, since a tired child won't enjoy the one full day."
          - "Carry something that shows {his} age, in case you are asked when you buy the tickets for {day}."
      - - "The times are only examples, so check the real departures before {ask_by}."
        - "Tell me what else you or {name} will need, and I'll fit it in before {day}."
        - "Keep at least {fare} spare, in case a delay means buying an extra meal."
        - "It's your trip too, so say what you would like from {middle}."
    refinements:
      - ["{he} [gets|will get] bored [quickly|very fast] on the way.", "Break the {hours} hours into short turns: a counting game, something to eat, a story, then quiet time. Save one small surprise for the last half hour."]
      - ["[Only|Just] one night, [please|I think].", "Then arrive by {arrive} on {day} and have your outing that afternoon. Start home at {home} on {middle}. The fares are the same, but you save a night's costs."]
      - ["What if {he} is [ill|unwell] on {eve}?", "Put the trip off, especially if {he} has a fever or is being sick. Before you pay the {fares}, ask whether the tickets can be moved to another day."]
      - ["What [should|do] I [pack|bring] for {him}?", "Pack three sets of clothes, a warm layer, washing things and any medicine that {he} takes. Add something familiar from home to help {him} sleep."]
      - ["[Can|Could] we leave later than {leave}?", "Yes, as long as the {hours} hours end before dark. Give {him} a meal before you go, and plan nothing else for {day}."]
      - ["[Free|No-cost] [outings|activities] only.", "Spend {middle} at a park or playground, then look around the market with a list of things for {him} to spot. Carry your own water and food."]
attributes:
  - id: dream_city
    comes_up_in: trips
    domains: [travel]
    label: which city I'd most like to visit
    cues: [most like to visit, dream trip, list of places to see]
    from: other_city
    stated:
      - ["<<My dream trip is to {value}>>. Could I add it on?", "It would need its own fare and at least one more night. Ask the price of going on from where you'll be, and compare that with a separate trip."]
      - ["Keep this trip cheap, because <<the city I'd most like to visit is {value}>> and I want something left for that.", "Then take the lowest fare that you can find, and bring food from home. Put what you save aside as soon as you're back."]
      - ["<<I want to see {value} more than any other city>>. Can I use this trip as practice for going there?", "Yes. Write down what you really spend each day, and what you packed but never used. That will give you a budget and a list for the bigger trip."]
      - ["<<The city at the top of my list of places to see is {value}>>. Should I ask about fares there while I'm getting these tickets?", "Yes, it costs nothing to ask. Get the price, the journey time and the cheapest days to go, but pay only for this trip for now."]
    passing:
      - ["I spend so long reading about {value}, the city I'd most like to visit, that I've done nothing about this trip. What comes first?", "Confirm the departure times and the fare first, as the rest depends on them. Then settle where you'll sleep, and leave the packing until last."]
      - ["I need a travel bag that will also do for my dream trip to {value}. What size is right for this one?", "A bag that you can lift easily and keep beside you is enough for a few nights. Choose strong straps and a good zip, and it will do for both."]
    changed:
      - ["The city I'd most like to visit is now {value}. Could I go on there after this trip?", "You could, if you add a couple of nights and another fare. Check the connections to {value} before you pay for the ticket home."]
      - ["My dream trip has changed to {value}, so I don't want to overspend on this one.", "Set a firm limit for extras, and carry only that much beyond your fares and basic costs. Whatever comes home with you can go towards {value}."]
      - ["These days the city I most want to see is {value}. What should I ask about it when I get these tickets?", "Ask the ticket seller for the fare to {value}, how long it takes, and which days cost least. Write the answers down for later."]
      - ["I have a new first choice of city to visit, {value}. Would it be silly to make this trip before that one?", "Not at all. A short trip shows you what travel really costs you, so keep a note of your spending and use it to plan for {value}."]
      - ["I've gone off {old}, and the city I'd most like to visit is {value} now. Can this trip take me any nearer?", "Look at a map before you buy the tickets. If {value} lies in the same direction, ask the onward fare. If not, keep it for a separate trip."]
      - ["My dream trip used to be {old}, but now it's {value}. Anything I save on this journey goes towards that.", "Then look for savings on food and extras first, as they are the easiest to cut. Keep that money apart, marked for {value}."]
    hypothetical:
      - ["If {value} were the city I most wanted to see, would you tell me to join it to this trip? It isn't, I'm just curious.", "Only if it lay close to your route, since a detour adds a fare and a night. As it isn't your first choice, keep the trip as it is."]
      - ["Suppose my dream trip were to {value}, though it's not. Would a plan like this one work there?", "The same steps would work, but the fares and times would need checking again. There's no reason to change anything for this trip."]
      - ["If I ever set my heart on seeing {value}, would a stay this short be enough?", "It would be enough for a first look, provided that the journey wasn't too long. For now, I'll keep to the trip that you asked about."]
      - ["Imagine I wanted to visit {value} more than anywhere. Would I do better to skip this trip and save?", "That would depend on how much this one matters to you. Since you're only imagining it, I'd go ahead with the plan you have."]
    planned:
      - ["I'm thinking of making {value} my dream trip instead, but I haven't decided. Could I find out about it on this journey?", "Yes, ask other passengers whether they've been there, and check the fare when you get your tickets. Neither adds any cost to this trip."]
      - ["I might put {value} at the top of my list of places to see. Should I hold money back from this trip for it?", "Cover this trip properly first, since that one is still undecided. Anything left over can be saved for whichever city you choose."]
    called_off:
      - ["A while ago I thought of making {value} my dream trip, but I've dropped that. Don't plan any detour there.", "There will be no detour. You go out and come straight home, with no extra fare or night to pay for."]
      - ["I never did move {value} to the top of my places to see, and my old choice stands. No need to check fares there on this trip.", "Then you only need to ask about this journey. Check the times out and back, and whether luggage is included in the fare."]
    other:
      - ["{who} wants to visit {value} more than any other city. Could I ask the fare for {him} when I get these tickets?", "Yes, ask for the return fare to {value} and how long it takes. Write both down for {him}, with the date, as prices change."]
      - ["For {who}, the dream trip is {value}, so I'd like to keep some money from this one to help {him} go.", "Decide the amount now and leave it at home. Then make it up on food and extras, without touching your fare back."]
      - ["The city that {who} would most like to see is {value}. Would a plan like this work for {him} there?", "The same outline would, with different fares and times. Keep a note of what this trip really costs, and {he} can start from that."]
      - ["{who} dreams of seeing {value} above anywhere else, and asked me whether this trip goes near it.", "Check the route on a map, or ask the ticket seller for the list of stops. Even if it's close, a proper visit would need an extra day."]
    questions:
      current: ["Which city would I most like to visit now?", "What city currently tops my list of places to see?", "Where is my dream trip to these days?"]
      past: ["As of {date}, which city did I most want to visit?", "As of {date}, what city topped my list of places to see?"]
      other: ["Which city does my {role} most want to visit?", "Where is my {role}'s dream trip to?"]
  - id: city
    comes_up_in: trips
    who: {area: [urban]}
    domains: [home, travel]
    label: which city I live in
    cues: [I live in, moved to]
    from: city
    changes: story
    stated:
      - ["<<I live in {value}>>, so the trip starts there.", "Then check which part of the city your service leaves from, as there may be more than one place. Add the time to get there to your start."]
      - ["<<My home is in {value}>>. How much time should I allow for getting across the city first?", "Allow an hour, or more if you'll be crossing at a busy time. Keep a little money for that first stretch, and for the same on your return."]
      - ["The journey has to end in the right place, because <<I live in {value}>> and it's a big city.", "Ask exactly where the return service stops, and whether it makes an earlier stop nearer your home. Try to get back while local transport is still running."]
      - ["<<The city I live in is {value}>>. Where should I look for the tickets?", "Try the operator's own counter or website first, since agents may add a fee. Ask for departures from {value}, and get the exact boarding place."]
    passing:
      - ["Traffic near my home here in {value} can be very slow. What if I miss the departure?", "Ask before you pay whether the ticket can be used on a later one. Then leave home half an hour sooner than you think you need to."]
      - ["I'd like to take a small gift from {value}, where I live, for anyone who helps on the trip. What travels well?", "Choose something dry and sealed, such as local sweets or tea. A few small packets are easier to carry and share than one big one."]
    changed:
      - ["I've moved to {value}, so the journey starts from there now.", "Then make sure that the fare and times you have are for departures from {value}. Find the boarding place a few days ahead, as it will be new to you."]
      - ["I live in {value} now, and I don't know my way around yet. How do I avoid missing the departure?", "Go to the boarding place once before the day, and time how long it takes. Add half an hour to that when you really travel."]
      - ["My home is in {value} since the move. Does that change the plan?", "The outline holds, as long as your figures are for leaving from {value}. Add the time and cost of getting from your new home to the departure point."]
      - ["The return ticket has to be to {value}, because I've made my home there now.", "Ask for {value} as both the start and the end. Save your new address on your phone, so it's easy to show for the last stretch home."]
      - ["I've left {old} and I live in {value} now, so plan from there.", "I'll take {value} as the starting point. Ask a neighbour where long-distance services leave from, and confirm the fare there before the day."]
      - ["Since moving from {old} to {value}, I haven't made a trip like this. What should I check?", "Check where you board in {value}, how long it takes to get there from home, and how late local transport runs on the day you return."]
    other:
      - ["{who} lives in {value}. Could I stop there on the way back?", "Only if {value} is on or near your route, so check a map first. Ask whether you can break the journey on one ticket, and whether {he} will be home."]
      - ["{who} is living in {value} and may want to join me from there.", "Then {he} should check the fare and times from {value} separately. Meet at the destination, which is easier than trying to meet on the way."]
      - ["I'd like to post something from the trip to {who}, whose home is in {value}.", "Get {his} full address before you leave, and choose something light and flat. You can send it after you're back if time runs short."]
      - ["{who} has {his} home in {value}. Can {he} still be my contact while I'm travelling?", "Yes, all {he} needs is a phone. Give {him} your times and where you'll sleep, and tell {him} when you have arrived."]
    questions:
      current: ["Which city do I live in?", "What city is home for me now?", "In which city is my current address?"]
      past: ["As of {date}, which city was I living in?", "As of {date}, what city was my home in?"]
      other: ["Which city does my {role} live in?", "What city did I say is home for my {role}?"]
  - id: pickup_landmark
    comes_up_in: trips
    domains: [travel, home]
    label: at which landmark near my home I get picked up and dropped off
    cues: [pick-up point, get picked up, get dropped off]
    values: [water tower, post office, primary school, petrol station | gas station | filling station, pharmacy | chemist, sports ground, police station, market gate, bakery, clock tower]
    stated:
      - ["<<My pick-up point near home is the {value}>>, so start from there.", "I'll take that as the start and the end of the trip. Be there ten minutes early, and add the ride to the departure point to your times."]
      - ["<<I always get picked up and dropped off at the {value} near my home>>. How do I fit that in?", "Arrange the pick-up for about an hour before your departure, or earlier if it's far. For the way back, send word once you know your arrival time."]
      - ["My door is hard to find, so <<I get picked up at the {value}, the landmark nearest my home>>.", "Give that landmark when you arrange the ride, and say which side you'll stand on. Pack only what you can carry that far from your door."]
      - ["<<The landmark by my home where I get dropped off is the {value}>>. I'd like to be back there before dark.", "Then choose a return that gets in at least two hours before sunset. That leaves time for a delay and for the last stretch home."]
    passing:
      - ["There's nowhere to sit at the {value}, where I get picked up near home. How early do I really need to be out there?", "Five or ten minutes is enough. Ask whoever is collecting you to call when they're close, and wait at home with your bag ready until then."]
      - ["I have to carry my bag from home to my usual pick-up point at the {value}. How do I keep it light for this trip?", "Wear your heaviest clothes and shoes, and pack one light change for each day. Take small amounts of washing things instead of full bottles."]
    changed:
      - ["My pick-up point near home is the {value} now, so the trip starts there.", "I'll start and end the trip at the {value}. Tell whoever is collecting you, so that they don't wait at the old place."]
      - ["The way to my home has changed, and I get picked up and dropped off at the {value} these days. Should I leave earlier?", "Time the way from your door to the {value} once before the trip. Add ten minutes to that for your bag, and set off accordingly."]
      - ["I now get dropped off at the {value} when I come home, and picked up there too. Put that in the plan.", "The first and last stop is now the {value}. Name it when you arrange each ride, and agree any charge before you set off."]
      - ["Use my new pick-up spot, the {value} near my home, for both ends of the journey.", "Both ends are at the {value}, then. As it's new, say exactly where you'll stand, and keep your phone on while you wait."]
      - ["My pick-up point near home has moved from the {old} to the {value}. Does that affect the times?", "Only by the few minutes that it takes you to reach the {value}. The main journey is the same, so just confirm the new spot the day before."]
      - ["They can't stop at the {old} any more, so I get picked up at the {value} near my home. Plan from there.", "I'll plan from the {value}. Be there a little early on the day, and ask to be dropped at the same place when you return."]
    hypothetical:
      - ["If I got picked up at the {value} instead, would it change the times much? I'm only asking.", "Probably by just a few minutes, if it's also near your home. Since you aren't changing, I'll keep your usual spot as the start."]
      - ["Suppose my pick-up point were the {value}, which it isn't. Would the trip cost more?", "The main fare would be the same, and only the short ride at the start might differ. Nothing in the plan needs to change."]
      - ["If I ever had to be dropped off at the {value} on my way home, what would I need to think about?", "Mainly how far you'd have to carry your bag, and whether the way is lit. For this trip, ask for your usual place."]
      - ["Imagine my rides from home started at the {value}. Would I have to pack differently?", "Only if it were much further from your door, when a lighter bag would help. As it's just a thought, pack as you normally would."]
    planned:
      - ["I might change my pick-up point to the {value}, but it isn't settled. Which place do I give for this trip?", "Give your present one for now. If you do move to the {value} before you travel, tell whoever is collecting you at least a day ahead."]
      - ["I'm thinking of getting picked up at the {value} in future. Should I try it for this journey?", "Try it first on a day with no departure to catch. For this journey, the spot that people already know is safer."]
    called_off:
      - ["I talked a while ago about moving my pick-up point to the {value}, but that's off. Start from the same place as before.", "The trip starts and ends at your usual spot, then. You know how long it takes to get there, so the times needn't change."]
      - ["My idea of getting picked up at the {value} came to nothing, so don't use it for this trip.", "I won't. Give your usual landmark when you arrange the ride out, and ask to be dropped there on the way back."]
    questions:
      current: ["At which landmark near my home do I get picked up now?", "Where near home do I currently get picked up and dropped off?", "What is my pick-up point near home these days?"]
      past: ["As of {date}, at which landmark near my home was I getting picked up?", "As of {date}, what was my pick-up point near home?"]
  - id: host_relative
    comes_up_in: trips
    domains: [travel, relationships]
    label: which relative I stay with when I travel
    cues: [relative I stay with, I always stay with]
    changes: never
    values:
      - {value: "my mother's sister", aliases: ["mother's sister", maternal aunt], who: {age: [18, 62]}}
      - {value: "my mother's brother", aliases: ["mother's brother", maternal uncle], who: {age: [18, 62]}}
      - {value: "my father's sister", aliases: ["father's sister", paternal aunt], who: {age: [18, 62]}}
      - {value: "my father's brother", aliases: ["father's brother", paternal uncle], who: {age: [18, 62]}}
      - my eldest cousin | eldest cousin | oldest cousin
      - my youngest cousin | youngest cousin
      - my second cousin | second cousin
      - {value: my eldest niece, aliases: [eldest niece, oldest niece], who: {age: [45, 120]}}
      - {value: my eldest nephew, aliases: [eldest nephew, oldest nephew], who: {age: [45, 120]}}
      - {value: my youngest niece, aliases: [youngest niece], who: {age: [55, 120]}}
      - {value: my youngest nephew, aliases: [youngest nephew], who: {age: [55, 120]}}
    stated:
      - ["<<When I travel, I always stay with {value}>>, who lives over that way.", "Then you needn't pay for a room. Ask now whether those nights suit, and keep a little money for a gift or some food for the house."]
      - ["I won't need a room, because <<the relative I stay with on my trips is {value}>>.", "That takes lodging out of the cost. Check how far the house is from where you get off, and send your arrival time the day before."]
      - ["<<On trips away I sleep at the home of {value}>>, and it's near enough for this one. What should I take for the house?", "Take something that the household will use up, such as fruit, tea or a food from your area. Offer to pay for one meal while you're there, too."]
      - ["<<I stay with {value} whenever I travel>>, so the times have to suit that house too.", "Ask what time someone will be home before you choose a departure. Aim to arrive in daylight, and say at the start which day you'll leave."]
    passing:
      - ["I left my charger with {value}, the relative I always stay with when I travel. How do I avoid forgetting things on this trip?", "Write a short list as you pack, and check it again before you start home. Keep small things in one pouch, and put each back after use."]
      - ["I always get too much food to carry home from {value}, who puts me up whenever I travel. Should I take a spare bag?", "Yes, pack a strong one that folds flat. Check whether a second bag costs extra on the way back, and eat anything cooked soon."]
    questions:
      current: ["Which relative do I stay with when I travel?", "Who in my family puts me up on my trips?", "At which relative's home do I sleep when I'm away?"]
constraints:
  - id: travel_sickness
    comes_up_in: trips
    domains: [travel, sport_health]
    share: 0.3
    rules_out:
      boats: [boat, boats, boating, boatman, ferry, ferries, ferryman, ship, ships, sailing, sailboat, canoe, canoeing, kayak, kayaking, rowing, raft, rafting, cruise, fisherman, fisher]
      road vehicles: [bus, buses, minibus, microbus, road trip, coach trip, coach tour, coach fares, coach seat, taxi driver, cab driver, lorry driver, truck driver, chauffeur, driving test, the driver who raised the fare]
      trains: [train, trains, railway, railways, tram, trams, metro, subway]
      riding animals: [horse riding, horseback, pony ride, pony trek, donkey ride, camel ride, camel trek]
    implied:
      boats:
        - ["<<I'm sick every time I get on a boat>>, so no part of this can be on water.", "Then ask before you pay whether the route has a ferry crossing. Choose one that stays on land, even if it takes longer."]
        - ["Don't suggest any outing on the water, because <<boats have always made me throw up>>.", "I'll keep everything on land. If there's a river or lake, you can enjoy it from the bank, and check that the journey has no crossing by ferry."]
        - ["<<I have been seasick all my life, even on calm rivers>>. What should I ask about the route?", "Ask whether any stretch is by ferry or small boat, including the very last part. If so, ask for the way round by land and its fare."]
        - ["<<Five minutes on a ferry always turns my stomach>>. I'd pay more to go round by land.", "Then keep a little extra for the fare, in case the land route is longer. Tell the ticket seller that you want no water crossings in either direction."]
      road vehicles:
        - ["<<Long rides in cars and buses always make me sick>>, so I want as little road as possible.", "Ask whether any of the route can be done by rail, and check that fare. For the road that's left, sit at the front and look straight ahead."]
        - ["<<I have been carsick all my life, and buses are just as bad>>. How do I get through this journey?", "Avoid the road where there's another way. Where there isn't, eat lightly, sit by an open window, and ask a pharmacist beforehand about travel sickness tablets."]
        - ["No road tours while I'm there, because <<I throw up on every long drive>>.", "I'll keep outings close to where you sleep. For the journey itself, choose whichever way has the least time on the road, and rest when you arrive."]
        - ["<<Travelling by road has turned my stomach since I was small>>. Leave me time to recover if I can't avoid it.", "Keep the first two hours after you arrive free, with water and somewhere to lie down. Ask first about a way by rail, which could spare you most of it."]
      trains:
        - ["<<Trains have always made me sick>>, so I can't do any of this by rail.", "Then check that every part goes by road before you pay, including any connection. If a fare you were given is for rail, ask for the road price instead."]
        - ["Keep me off the railway, because <<I throw up on every train I take>>.", "I'll plan on going by road both ways. Ask the seller to confirm that no part of the ticket is by train, and check the times again."]
        - ["<<The swaying of a train turns my stomach every time>>. What should I ask when I get the tickets?", "Ask for a service that goes by road the whole way, and how long it takes. Do the same for getting around once you're there."]
        - ["<<I have never been able to travel by rail without feeling ill>>, even for a short way.", "Then leave out trains altogether, including local ones at either end. Allow a little more time for the road, especially at busy hours."]
      riding animals:
        - ["<<Riding on any animal has always made me sick>>, so no horse or donkey rides while I'm there.", "I'll leave those out. If someone offers a ride as an outing or for the last stretch, ask for a vehicle or watch from the ground."]
        - ["Leave out any outing in a saddle, because <<I throw up whenever I ride a horse or any other animal>>.", "There will be none. Before you agree to a tour or a visit outside town, ask how people get there, in case part of it is on horseback."]
        - ["<<I get sick every time I sit on a moving animal>>. I hope the last stretch won't need one.", "It's unlikely, but ask whether vehicles can go all the way to where you'll stay. If they can't, let the animal carry only your bag."]
        - ["<<The sway of a horse, camel or donkey always turns my stomach>>, so don't plan a ride as a treat.", "I won't. A good meal or a look around the market would be a better treat, and the main journey doesn't need to change."]
    requests:
      - wordings:
          - "A neighbour has offered four outings. Which should I decline?"
          - "I can choose one of these four day trips. Which would I enjoy least?"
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
          - "A guide offers four ways to see the valley. Which should I say no to?"
          - "My relatives want to show me their area in one of four ways. Which isn't for me?"
          - "A holiday includes these four tours, and I can skip one. Which should it be?"
        options:
          boats: [An afternoon on a river barge, An afternoon on a sailing yacht]
          road vehicles: [An afternoon in a hired jeep, An afternoon on a touring coach]
          trains: [An afternoon on the mountain railway, An afternoon in a railway carriage]
          riding animals: [An afternoon on a hired camel, An afternoon on a guided horse]
  - id: fear
    comes_up_in: trips
    aversion: true
    domains: [travel, entertainment, mental_health]
    share: 0.35
    rules_out:
      heights: [big wheel, Ferris wheel, cable car, rock climbing, climbing wall, cliff, cliffs, rooftop, roofer, zip line, the hill I climbed, paragliding]
      enclosed spaces: [cave, caves, caving, tunnel, tunnels, escape room, submarine, miner]
      snakes: [cobra, cobras, viper, reptile house]
      spiders: [tarantula, tarantulas, cobweb, cobwebs]
    implied:
      heights:
        - ["<<I have always been terrified of high places>>, so no viewpoints or towers while I'm there.", "I'll keep any outings at ground level, such as markets and gardens. Ask to sleep on a low floor too, away from any balcony."]
        - ["I need to sleep on the ground floor, because <<looking down from high up always makes me panic>>.", "Say so when you arrange where to stay, and have it confirmed before you travel. Ask for a low bed as well, in case there are bunks."]
        - ["<<Any steep drop makes me freeze with fear, and it always has>>. What if the route goes through hills?", "Ask the ticket seller whether it does, and whether there's a flatter way. If not, take a seat away from the window and look ahead."]
        - ["<<I've been scared of heights since I was a child>>. Keep rooftops and cable cars out of the trip.", "They're out. If others want to go up somewhere, agree on a place to meet at the bottom, and spend that time nearby."]
      enclosed spaces:
        - ["<<I have always panicked in small, closed spaces>>, so I can't sleep in a room with no window.", "Ask for a room with a window that opens, and check it before you unpack. On the journey, choose a seat near the door or aisle."]
        - ["No caves or tunnels as outings, because <<being shut in anywhere tight has terrified me all my life>>.", "I'll keep outings in the open air or in large rooms. Before you join any tour, ask whether it goes underground or through narrow passages."]
        - ["<<I get very frightened whenever I'm boxed in with no way out>>. Where should I sit on the journey?", "Sit on the aisle near a door, and avoid the back corner. Board early to get that place, and step outside at any longer stop."]
        - ["<<Lifts and other cramped places always make me panic>>. Allow for that where I stay.", "Ask for a room on a low floor, so that you never need a lift. Check that it has a window and a door that opens easily from inside."]
      snakes:
        - ["<<Snakes have terrified me all my life>>, so I don't want to sleep anywhere near long grass or bush.", "Choose a place in a built-up area, with doors that close well and a lit path. Carry a torch if you'll be outside after dark."]
        - ["Keep animal shows out of the trip, because <<I panic every time I see a snake, even behind glass>>.", "I'll leave out zoos, reptile houses and street shows with animals. Markets and old buildings are better choices for any free time."]
        - ["<<I have always been very afraid of snakes>>. Which outings should I avoid there?", "Skip overgrown paths, rocky ground and any wildlife display. Stay on wide, busy paths in daylight, where you are very unlikely to meet one."]
        - ["<<Even a picture of a snake makes me shake, and it always has>>. Please don't plan any nature visits.", "There will be no nature parks or wildlife museums. Keep your free time in the town, and tell anyone who offers to show you around."]
      spiders:
        - ["<<I have been terrified of spiders since I was a child>>, so I can't sleep in a dusty spare room or a hut.", "Ask for a room that is in regular use and has just been swept. Have someone check the corners and under the bed before you unpack."]
        - ["No old cellars or insect displays on this trip, because <<spiders always make me panic>>.", "I'll leave those out, and keep to open, well-used places. At night, keep your bag closed and off the floor."]
        - ["<<I can never stay in a room with a spider, because I get so frightened>>. What should I ask about where I'll sleep?", "Ask whether the windows have screens, and whether the room can be cleaned on the day you arrive. Find out who to call if you do see one."]
        - ["<<Spiders have always scared me badly>>. Is there anything I should pack for that?", "Pack a torch, a bag that zips shut, and a bed net if you have one. Tuck the net in well, and keep the bed away from the wall."]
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
          - "A wildlife park needs help with four jobs. Which is wrong for me?"
          - "I can swap one of four duties at a zoo's open day. Which should go?"
        options:
          heights: [Greeting guests on the treetop walkway, Stamping tickets atop the lookout tower]
          enclosed spaces: [Greeting guests in the underground passage, Stamping tickets inside the windowless booth]
          snakes: [Greeting guests beside the boa tank, Handing out leaflets by the vipers]
          spiders: [Greeting guests beside the tarantula tank, Handing out leaflets by the orb-weavers]
      - wordings:
          - "A guided tour has these four stops. At which should I wait outside?"
          - "My relatives want to see four things at a fair. Which should I skip?"
          - "Friends have listed four things to do on our day out. Which should I sit out?"
        options:
          heights: [A walk along a rooftop ledge, A climb up an open lookout tower]
          enclosed spaces: [A crawl through a tiny cave, A turn in a sealed capsule]
          snakes: [A show with a live python, A talk with a live cobra]
          spiders: [A show with a live tarantula, A room full of live arachnids]
preferences:
  - id: planning
    comes_up_in: trips
    topic: making plans
    domains: [travel, work, entertainment, education, childcare]
    trait: conscientiousness
    levels:
      low:
        description: I am spontaneous, and like to take each day as it comes.
        wish: leave me room to improvise
        shown:
          - ["<<I always decide what to do at the last minute, and I'm happiest that way>>. Don't fix anything but the journey.", "Then only the way out and the way back are fixed. Ask for a ticket that can be changed, and choose the rest when you're there."]
          - ["Don't give me a timetable for the stay, because <<I never follow a schedule in anything I do>>.", "No timetable, then. Just note the time of the last departure home, and keep that fare apart, so you're free to do as you please."]
          - ["<<I do most things on a whim, and arranging them ahead spoils them for me>>. Can I just buy the ticket when I turn up?", "Often you can, though it may cost more or sell out at busy times. Turn up early, and be ready to take the next departure."]
          - ["<<I have always made things up as I go>>, so tell me the least I must settle.", "Settle only how you'll get there and where you'll sleep on the first night. Everything else can wait until you feel like deciding."]
        became:
          - ["<<I've lately given up arranging things ahead, and I just see what happens>>. Keep this trip open.", "I'll keep it open. Know your departure out and have the fare home, and choose what to do each morning when you wake."]
          - ["<<These days I decide everything on the spot>>, though I never used to. Take the details out.", "Then all that remains is the day you go and the day you return. Get a changeable ticket if you can, in case you want to stay on."]
      middle:
        description: I like a rough outline, with some room left to improvise.
        wish: give a loose outline with room to change it
        shown:
          - ["<<I always fix the main things ahead and decide the small ones on the day>>. Which are the main ones here?", "The main ones are the tickets and where you'll sleep. Settle those this week, and leave meals and outings until you're there."]
          - ["Give me one set thing a day and no more, because <<I work best with a day that is half arranged and half free>>.", "Then the journey is the set thing on travel days, and each day between gets one main event. The other hours stay free."]
          - ["<<A general idea is all I ever want, neither a strict timetable nor a blank page>>. Can you keep it to that?", "Yes: travel out in the morning, have one aim for each day there, and start home in daylight. Fill in the rest as you go."]
          - ["<<My habit is to make a short list and then adjust it as I go>>, so don't tie down every hour.", "I won't. Write down the two departures and two or three things that you hope to do, and move those around once you've arrived."]
        became:
          - ["<<I've recently taken to settling just the big things and letting the rest wait>>. Do this trip that way.", "Then settle the tickets and the bed now. Keep a couple of ideas for your free time, and choose between them on the day."]
          - ["<<Nowadays I arrange about half of what I do and keep the other half open>>, which is new for me.", "For this trip, arrange the mornings and keep the afternoons open. The journeys out and back are the only parts that need exact times."]
      high:
        description: I am a planner, and like things settled well in advance.
        wish: set out a plan in advance
        shown:
          - ["<<I always arrange every detail weeks ahead>>, so tell me what to do first.", "Confirm the departures both ways today, then get the tickets and fix where you'll sleep. Next, write down each day's times and a packing list."]
          - ["I want exact times for all of it, because <<I never start anything without a full schedule>>.", "Get the exact departure and arrival times from the seller, and build each day back from those. Write in meals and rests too, with a spare half hour around each journey."]
          - ["<<I can only relax once everything is decided and written down, and I've always been so>>. What is still open?", "The exact tickets, the bed, and the short ride at each end all need confirming. Put each on one sheet with a time, a price and a phone number."]
          - ["<<I make a checklist and a backup for everything I do>>. What's the backup here?", "Note the next departure after yours in each direction, and a second place to sleep. Keep enough money apart for one extra fare."]
        became:
          - ["<<Lately I've started scheduling everything long before it happens>>, and I want this trip done the same way.", "Then get both tickets as soon as they're on sale, and confirm the bed at the same time. After that, write out each day hour by hour."]
          - ["<<These days I want every step decided beforehand>>, much more than I used to.", "List the steps from your door to your bed there, each with a time and a cost. Do the same for the return, and confirm both two days before."]
  - id: comfort
    comes_up_in: trips
    topic: creature comforts
    domains: [travel, home, elder_care, sport_health]
    trait: neuroticism
    levels:
      low:
        description: I am happy roughing it, and need very little to feel at home.
        wish: keep things basic, with no frills
        shown:
          - ["<<Hard seats and thin mats have never bothered me>>, so don't add anything for comfort.", "Then ask for the ordinary seat and the plainest place to sleep. Just make sure that it's safe and has clean drinking water."]
          - ["<<I can sleep on any floor, and I always prefer the plainest option>>. What can I cut?", "Cut any seat upgrade, and skip the pillow and extra bedding. A light sheet and your washing things are enough for a few nights."]
          - ["Don't worry about where I wash or sleep, because <<a bucket of cold water and a blanket always do me fine>>.", "That leaves you plenty of choice. Take whatever bed is nearest to where you need to be, and pack a small towel and soap."]
          - ["<<I have always liked living with the bare minimum>>. One small bag is all I want to take.", "One will do. Put in a change of clothes, washing things, any medicines and water, and keep it with you on the journey."]
        became:
          - ["<<I've recently found that I'm content without soft beds or any extras>>, so strip this trip down.", "I'll strip it down to an ordinary seat, a plain place to sleep and one light bag. Say no to any upgrade that you're offered."]
          - ["<<These days the barest conditions suit me fine>>, though I was fussier once.", "Then you needn't pay more for a better seat or bed. Choose by safety and location alone, and leave the extra bedding behind."]
      middle:
        description: I like the basic comforts, and can do without the extras.
        wish: cover the basic comforts without luxury
        shown:
          - ["<<I always want a clean bed and a proper seat, but nothing fancier than that>>. Plan at that level.", "Then get a standard ticket with a seat included, and check that you'll have a real bed with clean sheets. Skip any upgrades beyond those."]
          - ["<<Ordinary and decent has always suited me, neither harsh nor grand>>. What should I ask about where I'll sleep?", "Ask whether there's a mattress, a clean place to wash and a door that locks. If all three are there, you needn't look further."]
          - ["Aim for the middle, because <<I never sleep on floors, and I never need pampering either>>.", "I'll aim for a plain room with a proper bed, and a normal seat on the way. Confirm the bed before you go, so there are no surprises."]
          - ["<<One pillow, one blanket and a warm wash are all I ever ask for>>. Do I need to bring anything?", "Ask whether bedding and warm water are provided, as they usually are. If so, your own towel is the only thing worth adding to the bag."]
        became:
          - ["<<I've lately settled on wanting things decent but plain, with no hardship and no pampering>>. Keep the trip like that.", "Then choose a standard seat and a simple, clean bed. Pay a little more only if the alternative is standing or sleeping on the floor."]
          - ["<<Nowadays a reasonable bed and seat are enough for me, though I do want those>>, so my needs have changed.", "Make those two things certain before you pay for anything. Once you have a reserved seat and a bed, leave out the add-ons."]
      high:
        description: I love my comforts, and like things soft, snug and just right.
        wish: make things as comfortable as possible
        shown:
          - ["<<I always need a well-padded seat and a really good bed, wherever I am>>. Put that first.", "Then ask for the best seat that you can afford, and check the mattress before you agree where to sleep. Save on outings instead, if you need to."]
          - ["Leave space in the bag, because <<I never go anywhere without my own pillow and a cosy blanket>>.", "Roll them together and carry them on top, so you can use them on the journey too. Check whether a second bag costs extra."]
          - ["<<Being warm, cushioned and well looked after has always mattered a lot to me>>. How do I make the journey nicer?", "Reserve a seat with legroom, and bring a cushion, a shawl and a drink that you enjoy. Arrange to have hot water and a made bed waiting."]
          - ["<<I can't bear hard benches or cold washes, and I pamper myself whenever I can>>. I'd give up other things for that.", "Then spend on a better seat and make sure there's hot water where you stay. Bring your own towel and slippers, and keep the outings free."]
        became:
          - ["<<I've recently become someone who wants the cosiest option every time>>, so improve the seat and the bed.", "Ask what the next class of seat costs, and choose the bed by its mattress and warmth. Take a small cushion for the journey as well."]
          - ["<<These days I insist on cushions, hot water and good bedding>>, though I used to manage without.", "Then confirm hot water and proper bedding before you settle where to stay. Pack your own cushion, and reserve a seat so you aren't left with a hard one."]
  - id: novelty
    comes_up_in: trips
    topic: trying new things
    domains: [dining, travel, entertainment, education]
    trait: openness
    levels:
      low:
        description: I love the familiar, and return to what I know is good.
        wish: stick to what is already familiar
        shown:
          - ["<<I always choose the same foods, places and routines over anything untried>>, so don't add any surprises.", "No surprises, then. Carry some of your usual food, keep your normal meal times, and once you find a place that suits you, go back to it."]
          - ["Don't send me exploring, because <<I have never enjoyed trying things I haven't had before>>.", "I won't. Spend any free time on the kinds of things that you do at home, and use the same route each day."]
          - ["<<I keep to my old habits wherever I am, and that's how I like it>>. How do I make this trip feel like home?", "Get up, eat and sleep at your usual times, and pack your own cup and a food that you always have. Travel with an operator you've used, if you can."]
          - ["<<I order the same meal every time and never want a change>>. Will I manage away from home?", "You should. Look for a place that serves your usual meal on the first day, and bring enough food from home to cover the journey."]
        became:
          - ["<<Lately I only want things that I've done and liked before>>, so keep experiments out of this trip.", "I'll keep them out. Choose your usual kind of food and your usual way of spending free time, and come back by a route you've already seen."]
          - ["<<I've recently lost all interest in trying anything different>>. Plan the stay around my usual ways.", "Then keep your home routine while you're there, with the same meal times and the same sort of food. Nothing else needs adding."]
      middle:
        description: I like a mix of old favourites and the occasional new thing.
        wish: add a small twist to something familiar
        shown:
          - ["<<I mostly keep to what I know, but I always try one thing I haven't before>>. What could that be on this trip?", "Make it one local dish, at a meal when you aren't in a hurry. Keep the other meals and the journey the way you're used to."]
          - ["Put in just one fresh experience, because <<I enjoy my usual ways with a bit of change now and then>>.", "Ask someone there for one place worth seeing, and give it an hour or two. The rest of the stay can follow your normal routine."]
          - ["<<I always like about half of what I eat and do to be things I know, and half untried>>. Can the stay be split that way?", "Yes. Have your usual kind of meal at midday and a local one in the evening, and do the same with any free time."]
          - ["<<I have always liked a little variety, as long as most things stay the same>>, so don't overdo it.", "Then change only one part of each day, such as where you eat or which street you take. Everything else can stay as you're used to."]
        became:
          - ["<<I've lately begun taking turns between my usual choices and untried ones>>. Work that into the trip.", "Keep the travel days to what you're used to, and try something local on a day in between. That gives you some of each."]
          - ["<<Nowadays I want mostly what I'm used to, plus one change>>, which wasn't always so.", "Then let the one change be a local meal or a short visit somewhere you haven't been. Leave the rest of the trip as it is."]
      high:
        description: I love discovery, and go looking for what I haven't yet tried.
        wish: offer something new and different
        shown:
          - ["<<I always pick whatever I have never done before>>, so fill any free time with that.", "Ask people there what their town has that others don't, and start with that. At meals, order the dish whose name you don't recognise."]
          - ["<<I hate doing anything the same way twice>>. Can I come back by another route?", "Ask the ticket seller whether there's a second route, and compare its fare and time. If there is, buy two singles instead of a return."]
          - ["<<Unknown foods and places have always excited me more than anything>>. How do I find them on a short stay?", "Go to the main market early, and ask the sellers what is made only in that area. Then explore a part of town that visitors usually miss."]
          - ["<<I get bored with anything I've had once, and I'm forever hunting for the next experience>>. Don't repeat anything.", "Then eat somewhere else at every meal, and take another street each time you go out. Ask about any local event on the days you're there."]
        became:
          - ["<<Recently I've become hungry for experiences I have never had>>, so make this trip count.", "Aim for one first each day: a local dish, a craft to watch, or a part of town you haven't seen. Ask for ideas as soon as you arrive."]
          - ["<<These days I say yes to anything unfamiliar>>, which is quite a change for me.", "Then leave a few hours free for whatever people there suggest. Keep a little money for it, and let someone know where you're going."]
  - id: pace
    comes_up_in: trips
    topic: the pace I go at
    domains: [travel, work, education, elder_care]
    trait: extraversion
    levels:
      low:
        description: I am unhurried, and like to give things all the time they need.
        wish: let me take things slowly
        shown:
          - ["<<I never rush anything, and I hate being pushed along>>. Leave wide gaps in the trip.", "Get to each departure an hour early, and plan nothing else on the travel days. While you're there, one thing a day is plenty."]
          - ["Don't pack the days, because <<I have always lingered over everything I do>>.", "I'll keep them nearly empty, with long meals and one event at most. Pack the evening before you leave, so the morning is calm too."]
          - ["<<I spend twice as long as other people on most things, and I enjoy it>>. Should I allow for that?", "Yes, double what you'd allow for getting ready and reaching the departure point. Avoid tight connections, and choose a later start if there is one."]
          - ["<<A gentle, leisurely day is the only kind I ever want>>, even when I'm travelling.", "Then make the journey the only task on those days. Sit down for a meal when you arrive, and leave everything else for the next morning."]
        became:
          - ["<<I've lately stopped rushing, and I now linger over whatever I do>>. Loosen the times for me.", "Add an extra hour before each departure, and keep the rest of the arrival day free. Drop anything that would make you watch the clock."]
          - ["<<These days I do everything at my leisure, with long pauses>>, far more than I used to.", "Then give each day of the trip a single purpose. Choose departures that let you get up, eat and pack without any hurry."]
      middle:
        description: I keep a steady pace, neither rushing things nor drawing them out.
        wish: move along at a steady, moderate pace
        shown:
          - ["<<I always go at an ordinary speed, with no hurry and no dawdling>>. How much fits in a day there?", "About two things, with a meal and a short rest between them. On travel days, add just one small thing besides the journey."]
          - ["Make the days neither packed nor empty, because <<an even rhythm with short breaks has always suited me>>.", "Then have one thing in the morning and one in the afternoon. Allow half an hour spare before each departure, which avoids both a scramble and a long wait."]
          - ["<<I'm never the first to finish anything and never the last>>, so normal timings will do.", "I'll use normal timings, with about thirty minutes in hand at each departure. Take a short rest on arrival and then carry on with the day."]
          - ["<<I like to keep going at a medium speed in everything>>. Don't give me tight connections or long waits.", "Look for about forty minutes at any connection, which is enough to get across calmly. Space the rest of each day in the same way."]
        became:
          - ["<<I've recently found a middle speed that suits me, not hurried and not idle>>. Set the trip to that.", "Then plan two things for each full day, with a break between. Reach each departure half an hour early, and no more than that."]
          - ["<<Nowadays I get through things at an even rate, with a pause between them>>, which is a change.", "I'll space the trip that way: travel, a short rest, and then the next thing. Twenty or thirty minutes is enough for each pause."]
      high:
        description: I am quick, and like to get things done and move on.
        wish: help me get on with it fast
        shown:
          - ["<<I do everything at top speed and can't stand waiting around>>. Cut the gaps out.", "Take the service with the fewest stops, and get your ticket beforehand to skip the queue. Carry one bag, so you can leave as soon as you arrive."]
          - ["Pack the days tightly, because <<I always race from one thing straight to the next>>.", "Then start as soon as you've dropped your bag, and group things that are close together. Eat on the way between them, and leave spare minutes only for departures."]
          - ["<<I have always been in a hurry, and I like it that way>>. Where can I save time?", "Choose the shortest journey you can afford, have the exact fare ready, and sit near the door. Sleep close to where you need to be."]
          - ["<<I finish most things in half the time that others take>>, so don't allow long for anything.", "I'll keep every stop short, with no rest periods. Have two or three extra things in mind, since you're likely to be finished early."]
        became:
          - ["<<Lately I want everything over with as rapidly as possible>>, so speed this trip up.", "Take the most direct service both ways, and buy both tickets at once. Travel light, and go straight to what you came for."]
          - ["<<I've recently turned into someone who hurries through everything, and I enjoy it>>. Tighten the times.", "Cut the rests and long meals, and put each thing right after the last. Keep fifteen minutes before each departure, as missing one would cost you hours."]
