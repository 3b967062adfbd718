# The goals of the topic "outings", and the facts that come up in them. Model-written.
goals:
  - id: outings.free_day
    draw:
      hours: {number: [6, 8]}
      fare: {money: [0.6, 1.3]}
      food: {money: "fare * 2"}
      budget: {money: "fare * 4"}
      start: {time: [9, 10]}
      lunch: {time: "hours * 30 + start"}
      end: {time: "hours * 60 + start"}
      home: {time: "end - 90"}
      later: {time: "start + 120"}
      dish: {local: dish}
      snack: {local: snack}
      ride: {local: transport}
    requests:
      - "I have a free day coming up, about {hours} hours with nothing I must do. [What could I do|How could I spend it] for {budget} or less?"
      - "[Plan|Put together] a free day for me: {hours} hours, and no more than {budget}."
      - "My free days [always|usually] [slip by|pass] without my doing anything. Give me ideas and a plan for {hours} hours, on about {budget}."
      - "What is a [good|nice] way to spend {hours} free hours near home with {budget}?"
      - "I [want|would like] to make the most of my next free day. I'll have around {hours} hours and {budget} to spend, so please [suggest|make] a plan."
      - "[Can|Could] you suggest a day out that takes about {hours} hours and costs under {budget}?"
      - "For once I will have {hours} hours free, and I don't know what to do with them. [Help me|I'd like to] plan something, keeping within {budget}."
      - "[I need|I could do with] a break from [the usual things|my routine]. How would you fill a day of {hours} hours, with {budget} for everything?"
      - "[Give me|I'd like] some ideas for a free day, with times. My limits are {hours} hours and {budget}."
      - "I can spare {budget} for a day out soon. [Work out|Write] a simple plan for {hours} hours, with something to eat in it."
    answer:
      - - "With {hours} hours and {budget}, you have room for one main outing, a meal and an easy finish at home."
        - "Here is a day that runs from {start} to {end} and should stay within {budget}."
        - "I would build the {hours} hours around one thing in the morning, and let the rest of the day be slower."
        - "You can have a full day on {budget} if you stay fairly near home and spend mainly on food."
      - - "{start}: set off for your main outing\n{lunch}: stop for a meal, perhaps {dish}\n{home}: back home for a film, some music or a game\n{end}: finish"
        - "Leave at {start} and give the morning to one of the ideas below. Eat at about {lunch}, then come back slowly. From {home}, settle down with a story, a game or some music."
        - "Morning, from {start}: one of the outings below\nLunch, at {lunch}: {dish}, or whatever looks good\nAfterwards: an easy journey back\nFrom {home}: music, a game or a film at home"
        - "1. Go out at {start}, with some {snack} for the way.\n2. Have lunch at around {lunch}.\n3. Be home by {home}.\n4. Spend the time until {end} on a film, a game or music."
      - take: 3
        as: bullets
        head: "For the main outing, [choose|pick] one of these:"
        from:
          - "Take the {ride} to a nearby place that you usually pass through, and spend the morning looking around."
          - "Find the oldest building in your area, and ask someone there [what they know of|about] its history."
          - "Carry some {snack} to a spot with a good view, and stay as long as you like."
          - "Look round the stalls or shops in a part of the area you [rarely|seldom] visit, with no list to follow."
          - "Ask whether a local match is being played that day, as these are often free or [cheap|very cheap] to watch."
          - "See whether a school or hall nearby has a show, talk or display that you could reach by {later}."
          - "Go to a garden or some farmland nearby, and see what is [growing|in flower] at this time of year."
          - "Choose one subject, such as doors or trees, and take the best pictures of it you can before {lunch}."
          - "Go back to a place that you liked years ago, and [see|find out] how much it has changed."
          - "Visit a workshop where things are made by hand, and ask [politely|the owner] whether you may watch for a while."
          - "Find out who sells the best {snack} in the area, by asking around and trying a little from two sellers."
          - "Ask a neighbour to name the [nicest|most interesting] place within an hour of home, and go there."
      - - "Allow about {food} for food and {fare} for travel, which leaves {fare} spare."
        - "Keep {fare} of the {budget} aside for getting home, and tell me if anything here doesn't suit you."
        - "Food should take about {food}, so the other half of your money covers fares and any entry fee."
        - "If you tell me what you like or want to avoid, I can fit the {hours} hours to that."
    refinements:
      - ["Make it {food} [instead|in all].", "Then bring food from home and choose something free that is close by. Keep {fare} for a fare if you need one, and {fare} for a small treat."]
      - ["[What if|And if] it [rains|is wet]?", "Wait until {later} to see whether it clears. If it doesn't, go somewhere with a roof for lunch, and move the film or game earlier."]
      - ["{start} is too early [this time|for that day].", "Leave at {later}, and choose something close so that little time goes on travel. Eat when you get hungry, and you can still be home by {end}."]
      - ["I [don't feel like|am not in the mood for] {dish} [this time|that day].", "Have whatever is freshly made where you are at {lunch}, or take some {snack} with you. Either should fit within the {food} for food."]
      - ["What [should|do] I [take|need to bring] with me?", "Take water, a charged phone and something for sun or rain. Carry the {budget} in small amounts, with {fare} in a separate pocket for the way back."]
      - ["I may [have|need] to be back by {lunch} after all.", "Then keep only the main outing. Leave at {start}, stay within half an hour of home, and have your meal once you are back."]
  - id: outings.free_evening
    draw:
      hours: {number: [3, 4]}
      fare: {money: [0.5, 1.1]}
      food: {money: "fare * 2"}
      budget: {money: "fare * 3"}
      start: {time: [17, 17.7]}
      meal: {time: "start + 70"}
      end: {time: "hours * 60 + start"}
      home: {time: "end - 60"}
      later: {time: "start + 60"}
      dish: {local: dish}
      snack: {local: snack}
    requests:
      - "I have a free evening soon, about {hours} hours. What [can|could] I do with it for {budget}?"
      - "[Plan|Suggest] an evening for me that lasts {hours} hours and costs {budget} at most."
      - "I [nearly always|usually] spend a free evening looking at my phone, and I [want|would like] a change. What else could fill {hours} hours, for under {budget}?"
      - "How [should|would you suggest] I spend {hours} free hours one evening, with {budget} in my pocket?"
      - "[Give me|I need] a few ideas for an evening off, and a [rough|simple] order to do things in. I have {hours} hours and up to {budget}."
      - "It has been a [long|tiring] week, and I [want|would like] one good evening. Please plan {hours} hours for me, with food, on about {budget}."
      - "[Can|Could] you put together {hours} pleasant hours for an evening near home? I don't want to go over {budget}."
      - "One of my evenings has [come free|turned out to be empty], and I [have no plans|haven't planned anything]. What would you do with {hours} hours and {budget}?"
      - "[I'd like|I want] to go out for a bit one evening and then relax at home. Make me a plan for {hours} hours, within {budget}."
      - "With {budget} to spend, what is a [nice|good] plan for a free evening of about {hours} hours?"
    answer:
      - - "In {hours} hours you can have a short outing, something to eat and an hour at home, all within {budget}."
        - "I would stay close to home, so that little of your {hours} hours or your {budget} goes on travel."
        - "Here is an evening in three parts, from {start} to {end}, that should cost less than {budget}."
        - "Go out first and come home for the last hour, and {budget} should cover the whole evening."
      - - "{start}: head out for one of the ideas below\n{meal}: eat, perhaps {dish}\n{home}: home for a film, a game or some music\n{end}: finish"
        - "Set off at {start} and spend about an hour on one thing nearby. Have your meal at {meal}. Be back by {home}, and end with music, a story or a game."
        - "From {start}: a short outing near home\nFrom {meal}: supper, such as {dish}, without hurrying\nFrom {home} to {end}: a game, a serial or some music"
        - "1. Leave at {start} for a short outing.\n2. Stop to eat at around {meal}.\n3. Pick up some {snack} on the way back.\n4. From {home}, put on a film or music, or play a game."
      - take: 3
        as: bullets
        head: "For the first part, [try|choose] one of these:"
        from:
          - "Find a place with a clear view to the west, and watch the sky change until about {meal}."
          - "Look round the evening food stalls, and buy some {snack} from a seller you haven't tried."
          - "Ask whether any singers or actors are [performing|rehearsing] nearby, since local groups often let people watch for free."
          - "Stop by wherever people play sport at the end of the day, and watch a [game|match] from the side."
          - "Take a slow stroll along a well-lit road that you [rarely|don't often] use, and come back another way."
          - "Sit with a drink somewhere you can watch people go by, which should cost no more than {fare}."
          - "Call on someone nearby whom you haven't seen for a while, and take some {snack} to share."
          - "Browse a shop or stall that sells second-hand things, with a limit of {fare} if something catches your eye."
          - "See whether a hall or school nearby has a talk or an open class at around {start}."
          - "Take five pictures of your area in the evening light, and send the best one to [someone|a friend] far away."
          - "Go and see something that has been built or opened nearby [lately|this year], and that you have only heard about."
          - "Find a garden or a group of trees, and watch the birds come in [for the night|as the light fades]."
      - - "Allow about {food} for the meal, and keep the other {fare} for a small extra or the fare home."
        - "Check that you have a safe way back before {home}, and keep {fare} aside in case you need a ride."
        - "Tell me if any of this isn't for you, and I'll find another way to fill the {hours} hours."
        - "If the first part is going well, stay longer and eat later than {meal}, since nothing needs booking."
    refinements:
      - ["Only {fare}, [actually|on second thoughts].", "Then eat at home before or after you go, and choose an outing that is free. The {fare} can go on some {snack} for the last hour."]
      - ["[Start|Begin] an hour later, [please|if possible].", "Leave at {later} and keep the outing to half an hour, so there is still time to eat. You can finish at {end} as before."]
      - ["What if the weather [is|turns] bad [that evening|on the day]?", "Skip the first part and spend that hour making {dish} at home. You will save some of the {budget}, and have time for a full film afterwards."]
      - ["I [may|might] be too tired for [all of that|three things].", "Then just go out for the meal at {meal} and come straight back. Decide when you get home whether you want anything more than a rest."]
      - ["[Can|Could] I eat first and [go out|do the outing] afterwards?", "Yes. Have something light at {start}, go out at {later}, and turn back in time to be home by {home}. Keep to places that are well lit."]
      - ["How do I make sure I [stay within|don't go over] {budget}?", "Take only that much with you, and ask the price before you order. Stop at {food} for food, and leave the last {fare} until you are nearly home."]
  - id: outings.with_partner
    with: partner
    draw:
      hours: {number: [4, 6]}
      fare: {money: [1, 2]}
      food: {money: "fare * 2"}
      budget: {money: "fare * 4"}
      start: {time: [10, 11]}
      lunch: {time: "start + 120"}
      end: {time: "hours * 60 + start"}
      home: {time: "end - 60"}
      later: {time: [14.5, 15.5]}
      dish: {local: dish}
      snack: {local: snack}
      ride: {local: transport}
    requests:
      - "{who} and I will have about {hours} free hours together soon. What [can|could] we do for {budget}?"
      - "[Plan|Suggest] a day out for {who} and me: {hours} hours, and {budget} for the two of us."
      - "I [want|would like] to take {who} out for the day, as we haven't done that for a while. We have {hours} hours and can spend up to {budget}."
      - "What is a [nice|good] way to spend {hours} hours of a free day with {who}, for under {budget}?"
      - "{who} [says|has said] it is my turn to plan our next free day. [Give me|I need] ideas and times for {hours} hours, costing {budget} at most."
      - "[Can|Could] you put together a simple outing with lunch for {who} and me? It should take around {hours} hours and stay within {budget}."
      - "[Lately|These days] {who} and I [only|mostly] talk about things that need doing. Help me plan {hours} hours of a free day together, on about {budget}."
      - "I have put aside {budget} for a day with {who}. How [should|could] we fill {hours} hours?"
      - "[I'd like|I want] to surprise {who} with a small day out near home. Please make a plan for {hours} hours that costs no more than {budget}."
      - "With {hours} hours in the daytime and {budget} between us, where could {who} and I go, and [in what order|at what times]?"
    answer:
      - - "In {hours} hours you and {name} can fit in one outing and a good lunch, and {budget} should cover both."
        - "Here is a plan for the two of you from {start} to {end}, with time to talk and little travelling."
        - "I would choose one thing to do together and keep the rest of the {hours} hours loose."
        - "With {budget} for two, spend most on the meal and choose an outing that costs little or nothing."
      - - "{start}: leave together for the main outing\n{lunch}: lunch, perhaps {dish}\n{home}: home for a film, a game or some music\n{end}: finish"
        - "Set off at {start} for one of the ideas below. Sit down to eat at {lunch}, and let {him} choose where. Be back by {home} for some music, a game or a serial."
        - "From {start}: the outing\nFrom {lunch}: an unhurried meal, such as {dish}\nOn the way back: some {snack} to share\nFrom {home}: a story, a game or music at home"
        - "1. Go out at {start}, once the chores are out of the way.\n2. Have lunch together at about {lunch}.\n3. Get home by {home}.\n4. End with a game, a film or a few songs."
      - take: 3
        as: bullets
        head: "[Ideas|Some choices] for the outing:"
        from:
          - "Go back to a place that you both remember well, and see whether you remember it [the same way|differently]."
          - "Take the {ride} somewhere close that neither of you knows, and look around until lunch at {lunch}."
          - "Visit some stalls, and each choose a small surprise for the other, spending {fare} between you."
          - "Pack some {snack} and find a place with a view where the two of you can sit and talk."
          - "Ask {name} to show you a place that {he} likes and that you have [never|not yet] seen properly."
          - "Watch a local match together, and each [pick|choose] a side before it starts, even if you know neither team."
          - "Look for a small show, fair or display nearby, with entry for two at under {fare}."
          - "Wander through a garden or past some fields, and take a [proper|good] picture of the two of you."
          - "Try the {snack} from two or three different sellers, and see whether you agree on the best."
          - "Visit the oldest place in your area, and ask someone there to tell you both [about it|its story]."
          - "Take turns choosing left or right at each corner for half an hour, and [see|find out] where you end up."
          - "Go and watch a potter, weaver or other maker at work, and ask whether you can [have a go|try it] together."
      - - "Allow about {food} for lunch, {fare} for fares and {fare} for anything else."
        - "Check the {start} start with {name}, and tell me if there is anything you would like changed."
        - "Keep {fare} of the {budget} back for the journey home, so you can relax about the rest."
        - "Tell me more about what suits you, and I can shape the {hours} hours around it."
    refinements:
      - ["[Cut it|Bring it down] to {food}.", "Pack lunch at home and choose a free outing close by. That leaves {fare} for fares and {fare} for some {snack} to share."]
      - ["What if {he} [doesn't like|isn't keen on] [the idea|my choice]?", "Offer two of the ideas and let {him} pick, or ask for one of {his} own. Lunch at {lunch} works with almost any of them."]
      - ["[Afternoon|After lunch] [instead|would be better].", "Then leave at {later}, and turn the lunch into an early supper after the outing. The {budget} stays the same, but check when the last ride home goes."]
      - ["How [can|could] I make it feel [special|more special] without spending more?", "Both dress a little better than usual, and keep your phones away over lunch. Tell {name} one thing {he} did lately that you were glad of."]
      - ["[Write|Give me] a short message to [invite|ask] {him}.", "You could send: \"Will you keep {hours} hours for me on our next free day? We leave at {start}, and lunch is part of the plan.\""]
      - ["What [do|should] we do if it [rains|is raining]?", "Go straight to somewhere with a roof and make lunch the main event. If it is too wet to leave, cook {dish} together and save the outing for another day."]
  - id: outings.with_child
    with: child
    with_age: [5, 12]
    draw:
      hours: {number: [4, 5]}
      fare: {money: [0.7, 1.5]}
      food: {money: "fare * 2"}
      budget: {money: "fare * 4"}
      start: {time: [9.7, 10.5]}
      lunch: {time: "start + 120"}
      end: {time: "hours * 60 + start"}
      home: {time: "end - 60"}
      later: {time: [14, 15]}
      dish: {local: dish}
      snack: {local: snack}
      ride: {local: transport}
    requests:
      - "I have a free day with {who} soon. What [can|could] we do for {hours} hours on {budget}?"
      - "[Plan|Suggest] {hours} hours out with {who}, for no more than {budget}."
      - "{who} [keeps asking|has asked again] when we will [go somewhere|have a day out] together. Give me ideas and a plan for about {hours} hours and {budget}."
      - "How [can|could] {who} and I have a good day near home, with {hours} hours and {budget}?"
      - "I [promised|told] {who} that we would do something [nice|fun] on my next free day. We'll have {hours} hours, and I can spend {budget}."
      - "[Can|Could] you make a plan for a day out that {who} and I would both like? It needs to fit into {hours} hours and {budget}, with lunch."
      - "I've been [busy|very busy] lately and [want|would like] some proper time with {who}. What could we do in {hours} hours of a free day, for under {budget}?"
      - "[I need|I'd like] a few outing ideas for {who} and me, with times. We have about {hours} hours in the daytime and {budget} for everything."
      - "{who} gets [bored|restless] when we have [nothing planned|no plans]. Please fill {hours} hours of a free day for us, costing {budget} at most."
      - "With {budget} for the two of us, where could I take {who} for around {hours} hours, starting in the morning?"
    answer:
      - - "One outing, lunch and a rest will fill {hours} hours with {name}, and should fit within {budget}."
        - "Here is a plan from {start} to {end}, with the busiest part first, while {name} is fresh."
        - "Children rarely need much spent on them, so {budget} should be enough for {hours} good hours together."
        - "I would keep the journey short and give most of the {hours} hours to one thing that {name} helps to choose."
      - - "{start}: set off, with water and some {snack}\n{lunch}: lunch, perhaps {dish}\n{home}: home for a story, a game or some music\n{end}: finish"
        - "Leave at {start} for one of the ideas below. Eat at {lunch}, before {he} gets too hungry. Be home by {home}, and finish with a game, some songs or a short film."
        - "From {start}: the main outing\nAt {lunch}: a sit-down and a meal, such as {dish}\nAfterwards: a slow trip back\nFrom {home}: music, a story or a game together"
        - "1. Pack a bag together and leave at {start}.\n2. Stop for lunch at about {lunch}.\n3. Get home by {home}.\n4. Rest until {end} with a story, a game or some music."
      - take: 3
        as: bullets
        head: "[Some ideas|A few choices] for the outing:"
        from:
          - "Take a short trip on the {ride}, and let {him} watch for the place where you get off."
          - "Make a list of ten things to spot, such as a red door, and go looking for them until {lunch}."
          - "Give {him} {fare} to spend at some stalls, and let {him} ask the prices and count the change."
          - "Take a ball to an open space, and let {name} make up the rules for the first game."
          - "Show {him} a place that matters to you, and tell {him} what you were like at {his} age."
          - "Have a small picnic of {snack} at a spot that {he} picks, with {him} carrying the cloth."
          - "Collect leaves, seeds and stones of different shapes, and help {him} arrange them into a picture."
          - "Go and watch people at work, such as a baker or a tailor, and let {him} ask one question."
          - "Make a simple kite or paper plane together, and find a clear space where {he} can fly it."
          - "Look for a children's show, fair or library nearby, where entry is free or under {fare}."
          - "Let {name} lead the way round your area, drawing a map of it as you go."
          - "Watch a local match for a while, and let {him} choose which side you both cheer for."
      - - "Allow about {food} for food, {fare} for fares and {fare} for {him} to enjoy."
        - "Tell {name} beforehand that you'll be home by {home}, so that leaving is no surprise."
        - "It should be a good {hours} hours for you too, so tell me what you would like added or left out."
        - "Keep {fare} for the way home, and agree where {he} should wait if you lose sight of each other."
    refinements:
      - ["[Make it|Keep it under] {food}.", "Take lunch from home and choose something free nearby. Keep {fare} for fares, and let {name} pick one small treat with the other {fare}."]
      - ["What if {he} gets [tired|worn out] [halfway|early]?", "Sit down with water and some {snack} for ten minutes. If that doesn't help, go home before {lunch} and have the meal there as an indoor picnic."]
      - ["[And if|What if] it [rains|is wet]?", "Build a den at home from chairs and a sheet, and have lunch inside it at {lunch}. Give {name} a new day for the outing straight away."]
      - ["{he} [may|might] ask me to buy [everything|lots of things].", "Tell {him} before you leave that {he} has {fare} and no more. When {he} asks for something, let {him} work out whether it fits."]
      - ["[Can|Could] we go [after lunch|in the afternoon] instead?", "Yes. Eat at home, leave at {later} and carry some {snack} for halfway. You will save most of the {food} meant for food."]
      - ["{name} [may|might] want to bring [a friend|another child] along.", "Ask the other parent first, and tell them you'll be back by {home}. Bring food from home for all three of you, so that {budget} is still enough."]
attributes:
  - id: meeting_place
    comes_up_in: outings
    domains: [relationships, entertainment]
    label: where I usually meet my friends
    cues: [meet my friends, meet friends, usual meeting place]
    values: [the market | market | marketplace, the main square | square, the sports ground | sports ground | sports field, the community hall | community hall, the bus stop | bus stop, the corner shop | corner shop | corner store, the old bridge | bridge, the crossroads | crossroads]
    stated:
      - ["<<I usually meet my friends at {value}>>. Can the plan pass that way, so I can say hello?", "Yes, go that way on the journey back and allow twenty minutes. Tell them roughly when you'll pass, so you don't miss each other."]
      - ["<<My usual place for meeting friends is {value}>>, so I'd like to go somewhere different for this.", "Then head the other way from home, and pick the idea that takes you somewhere you know least. You can tell your friends about it next time."]
      - ["<<My friends and I always meet at {value}>>. Where would they join in, if one or two wanted to come?", "Have them wait at your usual spot ten minutes before the outing begins, and go on together. Let them know that everyone pays for their own food."]
      - ["Add a short stop on the way home, because <<I normally meet up with friends at {value}>>.", "Take a quarter of an hour from the meal and spend it there. If nobody is around, carry on home and start the last part early."]
    passing:
      - ["Is there time for me to drop something off at {value}, where I usually meet my friends?", "Yes, if you leave a quarter of an hour earlier. Do it first, so that you don't have to carry the thing around for the whole outing."]
      - ["I know the way from {value} best, since that's where I always meet my friends. Could the outing start there?", "It could. Make that your starting point and choose something within twenty minutes of it, so the times still work and the way back is easy."]
    changed:
      - ["I meet my friends at {value} now, so I'd like the route to go past there.", "Go past {value} on the way home, when there is nothing left to be late for. Allow twenty minutes, and shorten the last part to match."]
      - ["Our usual meeting place has changed, and I see my friends at {value} these days. Can I fit in a stop?", "Yes, just after the meal. Check how long it takes to get home from {value}, and leave yourself that much time plus ten minutes."]
      - ["My friends and I have moved our regular meeting spot to {value}. I'd like to end the outing there.", "Then do the furthest part first and work back towards {value}. Send your friends word when you finish eating, so they know when to expect you."]
      - ["Lately I always meet my friends at {value}, so going there wouldn't feel like a treat.", "Leave {value} out, then. Choose whichever idea is least like your usual meetings, and eat somewhere that you haven't been with them."]
      - ["I used to meet my friends at {old}, but now we meet at {value}. Can the plan take me by there?", "Yes. Come back by way of {value} and stay for a quarter of an hour. If it is a long way round, leave home a little earlier."]
      - ["We've stopped gathering at {old}, and I meet my friends at {value} now. I'd like to look in on them on the way.", "Make {value} your first stop, and tell them at the start that you have only ten minutes. That keeps the main outing on time."]
    hypothetical:
      - ["If I met my friends at {value}, I could see them on the way. We don't meet there, so no stop is needed.", "Then go straight to the main outing and use the time there. You can see your friends at your usual place on another day."]
      - ["I wish my friends would meet at {value}, but they never will. Is it worth going by there anyway?", "Only if it lies on your way. Give it ten minutes on the trip back, and don't cut the main outing short for it."]
      - ["Suppose I usually met my friends at {value}, which I don't. Would you plan this any differently?", "Only the route home, which could then pass {value}. As you meet them somewhere else, take whichever way back is easiest."]
      - ["If it were nearer, I might meet my friends at {value}. It's too far for us, so leave it out of this too.", "It's left out. Keep the whole outing close to home, and you will have more time for the meal and less to pay in fares."]
    planned:
      - ["I'm thinking of asking my friends to make {value} our meeting place. Could I have a look at it on the way?", "Yes, ten minutes will do. See whether there is somewhere to sit and some shelter, and tell your friends what you find before anyone decides."]
      - ["My friends and I might start meeting at {value}, but nothing is agreed. Should the plan go past it?", "It can, on the way back. Time the trip home from {value}, which will help you judge whether it would suit you as a regular place."]
    called_off:
      - ["There was talk of my friends and me meeting at {value}, but we've kept our old place. No need to go that way.", "Then leave {value} off the route. If you want to see them, come back past your usual place and allow an extra quarter of an hour."]
      - ["I've dropped my idea of meeting my friends at {value}, so don't add a stop there. We still meet where we did.", "No stop at {value}, then. Go directly to the outing and back, and keep the spare minutes for a slower meal."]
    other:
      - ["{who} usually meets {his} friends at {value}. Could I stop there to see {him} on the way?", "Yes, allow a quarter of an hour. Ask first whether {he} will be at {value} that day, so you don't go round for nothing."]
      - ["{who} always gathers with friends at {value}, and has asked me to look in. Where would that fit?", "Put it after the meal, on your way home. Tell {him} that you can stay about twenty minutes, and start the last part a little later."]
      - ["The place where {who} meets friends is {value}, and I have something to hand to {him} there.", "Go to {value} first if {he} will be there then, so your hands are free afterwards. Otherwise make it the last stop before home."]
      - ["{who} normally sees {his} friends at {value}, so that's where I'd find {him}. Is there time to say hello?", "There is, if you keep it to ten minutes or so. Go by {value} on the way back, when running late matters least."]
    questions:
      current: ["Where do I usually meet my friends these days?", "What is my current usual place for meeting friends?", "Where do my friends and I normally get together now?"]
      past: ["As of {date}, where did I usually meet my friends?", "As of {date}, what was my usual place for meeting friends?"]
      other: ["Where does my {role} usually meet friends?", "What is my {role}'s usual place for meeting friends?"]
  - id: sport_followed
    comes_up_in: outings
    domains: [entertainment, sport_health]
    label: which sport I follow
    cues: [sport I follow, follow closely]
    from: sport
    stated:
      - ["<<The sport I follow is {value}>>. Can you work some of that in?", "Use the last part, at home, to watch or listen to a recent contest. If a local club is practising that day, that could be the outing too."]
      - ["<<I follow {value} closely>>, so leave me time to catch up on the results.", "Keep a quarter of an hour for that once you are home. Saving the results until then means that a bad one can't spoil the outing."]
      - ["<<I'm a big fan of {value}>>, and I'd rather watch that than a film.", "Then swap it in for the last part. Find the highlights or a replay before you go out, so it is ready when you get back."]
      - ["<<The only sport I follow is {value}>>, so any match in the plan should be that.", "Ask around for a club or school that has it on, and check the time. If there is nothing nearby, watch some at home at the end."]
    passing:
      - ["How do I keep this from clashing with a big event in {value}, the sport I follow?", "Check the start time the day before, and move the part at home to match it. The outing and the meal can go before or after."]
      - ["How do I stop myself checking the news about {value}, my favourite sport to follow, all through the outing?", "Turn off the alerts before you leave, and allow yourself one look after the meal. You can catch up properly when you get home."]
    changed:
      - ["The sport I follow now is {value}, so put some of that in.", "Give the last part to {value}, and pick a well-known contest with commentary. That will help you learn the names while you watch."]
      - ["I've switched sports, and I follow {value} these days. Could I see some as part of this?", "Ask whether there is any {value} nearby, and when you could watch. If the times don't match, look for highlights to see at home afterwards."]
      - ["My interest has moved to {value}, and it's the only sport I follow now. Leave time for it.", "Keep half an hour for {value} once you are back. That is enough for the latest results and the best moments, without shortening the outing."]
      - ["I've become a fan of {value} in place of my old sport. Can that be the last part of the plan?", "Yes. Choose something to watch or listen to before you leave, and bring a snack home, so you can settle straight down to the {value}."]
      - ["I've lost interest in {old} and I follow {value} now, so plan with that in mind.", "Then don't go out of your way for {old}. Look for some {value} nearby, or save the time at home for watching it."]
      - ["I don't keep up with {old} any more. My sport is {value} now, and I'd like to watch some.", "Put {value} in the last part, in place of a film or game. If there is something live that day, move the meal so you don't miss the start."]
    hypothetical:
      - ["If I followed {value}, I could go and watch that. I don't, so there's no need to look for any.", "Then leave {value} out and choose one of the other ideas. There is no point paying to watch something you don't care about."]
      - ["I might be a fan of {value} if I had grown up with it, but I'm not. Don't build the plan around that sport.", "I won't. Keep the outing as it is, and use the time at home for something you already know you like."]
      - ["Suppose I were a fan of {value}, though I'm not. Would watching it fit in the time?", "An hour of it would, in place of the main outing. As it isn't your sport, the plan is better left as it stands."]
      - ["If I had more free time, maybe I would follow {value} too. One sport is enough, so don't add it.", "It stays out. If you want some sport in the plan, give twenty minutes at home to the one you already follow."]
    planned:
      - ["I'm thinking of making {value} the sport I follow, but I'm not sure yet. Could I try watching some?", "Yes, try twenty minutes of highlights when you get home. If you want to see more afterwards, plan a later outing around it."]
      - ["I might start following {value} instead of my usual sport. Is it worth putting in the plan?", "Only a small taste, since you haven't decided. Watch a short clip of {value} in the last part, and don't spend money on it yet."]
    called_off:
      - ["I had thought of following {value}, but I never got interested. Leave that sport out.", "No {value}, then. Any time for sport can go to the one you have followed all along, once you are back home."]
      - ["Don't look for any {value} for me. I gave up the idea of following it, and I've kept to my usual sport.", "Then there is no need to change the outing. Keep a little time at the end to catch up on your usual sport."]
    other:
      - ["{who} follows {value} and may drop in for the last part. What could we do?", "Have some {value} ready to watch or listen to, and ask {him} to explain what to look for. Bring home a little extra to eat."]
      - ["The sport that {who} follows is {value}. How can I avoid a clash if I ask {him} along?", "Ask {him} whether any big {value} event is on that day before you fix the time. If there is one, finish the outing before it starts."]
      - ["{who} is a big fan of {value}, and I'd like to bring {him} back something small.", "Look for a sticker, a picture or a sports paper about {value} while you are out. Pay for it from what is left after the meal."]
      - ["{who} only follows one sport, {value}. Could I use this plan with {him} another time?", "Yes. Keep the meal, and make the main outing a trip to watch {value}. Let {him} choose the day, as {he} will know when something good is on."]
    questions:
      current: ["Which sport do I follow these days?", "What sport am I currently a fan of?", "Which sport's results do I keep up with now?"]
      past: ["As of {date}, which sport did I follow?", "As of {date}, what sport was I keeping up with?"]
      other: ["Which sport does my {role} follow?", "What sport is my {role} a fan of?"]
  - id: music
    comes_up_in: outings
    domains: [entertainment]
    label: what music I listen to most
    cues: [music I listen to, taste in music, on repeat]
    values:
      - folk music | folk songs | folk
      - classical music | classical
      - film songs | film music | movie songs | soundtracks
      - pop music | pop songs | pop
      - love songs | ballads
      - rock music | rock
      - reggae
      - {value: hip-hop, aliases: [hip hop, rap], who: {age: [18, 55]}}
      - {value: jazz, who: {education: [secondary, tertiary]}}
    stated:
      - ["<<I mostly listen to {value}>>, so that is what I'd want for the music.", "Then pick about ten favourites before you go out, and have them ready for when you get back. Add one or two that you haven't heard before."]
      - ["<<The music I listen to most is {value}>>. Can the plan include some?", "Yes. Ask whether anyone is performing nearby that day, and make that the outing if so. Otherwise give the last part to listening at home."]
      - ["Keep the last part for music, because <<I love listening to {value} more than anything else>>.", "Give it the whole of that time, then. Choose one singer or group and listen right through, with a drink and no chores to do."]
      - ["<<My favourite kind of music is {value}>>, and I'd like some on the way too.", "Save half an hour of it on your phone before you leave, so you don't need a signal. Keep one ear free wherever there is traffic."]
    passing:
      - ["How can I find out whether anyone nearby is performing {value}, my favourite music, that day?", "Ask at a hall or a music shop, and look at the local notices. Check the price and the finishing time before you swap it into the plan."]
      - ["Will my phone last the whole outing while playing {value}, the music I listen to most?", "It should, if you charge it fully and play saved music with the screen off. Stop when it gets low, so you can still make a call."]
    changed:
      - ["My taste in music has changed, and I mostly listen to {value} now. Use that for the last part.", "Then end with {value}. Start from the piece that first caught your ear, and go on to others by the same people."]
      - ["These days I listen to {value} more than anything, so I'd like time for that.", "Keep at least half an hour for {value} when you get home. Choose what to play beforehand, so the time doesn't go on searching."]
      - ["I've gone off my old music and now I play {value} all the time. Can the outing have some?", "Ask whether there is any live music of that kind nearby. If there isn't, take some {value} with you and listen when you stop for a rest."]
      - ["What I most like to listen to now is {value}, and I want to hear more. Where does that fit?", "It fits best at the end, when you can sit and listen properly. Ask someone who knows {value} for three suggestions, and begin with those."]
      - ["I got tired of {old}, and I listen to {value} now. Keep that in mind for the music.", "I'll leave out {old}, then. Put {value} on while you get ready to go, and come back to it for the last part."]
      - ["I used to play {old} all day, but now my music is {value}. I'd like to finish with that.", "Finish with {value}, then, and let it replace the film or game. Get home on time, so you have long enough to enjoy it."]
    hypothetical:
      - ["If I liked {value}, I could look for a concert. It isn't my music, so don't plan on one.", "No concert, then, which also saves the price of a ticket. Play your usual music at home for the last part."]
      - ["I wish I could get into {value}, but I never have. Keep to my usual music.", "Your usual music it is. A free few hours are better spent on what you like, so choose some old favourites for when you get back."]
      - ["Suppose I listened to {value}, which I don't. Would you have suggested a different outing?", "Only if some were being performed nearby that day. Since you don't listen to it, keep the outing and choose your own music for the end."]
      - ["If I had grown up in another place, maybe I would love {value}. As it is, please leave that music out.", "It's out. If that is what is playing where you stop to eat, try the next place, and save the listening for home."]
    planned:
      - ["I'm thinking of listening to {value} for a change, but I haven't started. Could I try some then?", "Yes, try three or four well-known pieces once you are home. Keep your usual music ready too, in case you don't take to them."]
      - ["I might switch to {value} as my main music. Should I spend the last part on it?", "Spend half of it that way, and the other half on what you usually play. Hearing them side by side will help you decide."]
    called_off:
      - ["I had meant to start listening to {value}, but I've let that idea go. Plan on my usual music.", "Then there's no need to look for any {value}. Pick a few things you already love, and have them ready for the last part."]
      - ["Leave out {value}. I thought about switching to that music a while ago, but my taste hasn't changed.", "It's left out. Keep the time at home for the music you have been playing all along, and the rest of the plan stays the same."]
    other:
      - ["{who} listens to {value} all the time, and may come by at the end. What should I put on?", "Start with some {value}, and ask {him} to choose the first few. After that, take turns, so you each hear something you like."]
      - ["{who} loves {value} more than any other music. Could I find {him} something while I'm out?", "Look for a poster or a second-hand recording, if you pass a stall. Or choose some {value} when you get home and send it to {him} for nothing."]
      - ["{who} likes listening to {value} best of all. How would I change this plan to do it with {him} one day?", "Look for a day when someone is performing {value} nearby, and make that the outing. Eat beforehand, and check how you will both get home."]
      - ["{who} mostly plays {value} and has sent me some to hear. Where can I fit that in?", "Listen on the way back, or in the first ten minutes at home. Then tell {him} which one you liked most, while you still remember."]
    questions:
      current: ["What kind of music do I listen to most now?", "Which style of music am I into these days?", "What is my favourite kind of music at the moment?"]
      past: ["As of {date}, what music did I listen to most?", "As of {date}, which style of music was I into?"]
      other: ["What music does my {role} listen to?", "Which style of music is my {role} into?"]
  - id: game
    comes_up_in: outings
    domains: [entertainment, elder_care]
    label: which game I play
    cues: [game I play, my regular game]
    values:
      - chess
      - ludo
      - dominoes | dominos
      - draughts | checkers
      - rummy
      - backgammon
      - snakes and ladders | chutes and ladders
      - {value: carrom, who: {country: [IND, PAK, BGD]}}
      - {value: mahjong, aliases: [mah-jong], who: {country: [CHN, JPN, PHL]}}
    stated:
      - ["<<The game I play most is {value}>>, so make that the game at the end.", "Then set it out before you leave, and ask in good time who wants to play. Agree on a finishing time, so the last round doesn't run late."]
      - ["<<My regular game is {value}>>. Is there time for it in this plan?", "Yes, give it the whole last part, in place of a film or music. If you want longer, bring the food home and eat while you play."]
      - ["<<I play {value} whenever I get the chance>>, and I'd like to fit some in.", "Keep about an hour for it after the meal. If nobody is free to play then, a version on your phone will do for a round or two."]
      - ["I'd pick a game over a film, because <<I love playing {value}>>.", "Drop the film, then. Check beforehand that nothing is missing from the set, and bring home a snack that won't make your fingers sticky."]
    passing:
      - ["I always lose track of time over {value}, my regular game. How do I stop the last part running late?", "Set an alarm for a quarter of an hour before you want to finish. When it goes, play out that round and don't start another."]
      - ["Could I look for a new set for {value}, the game I usually play, while I'm out?", "Yes, allow a quarter of an hour at a stall or second-hand shop. Check that it is complete, and you can use it as soon as you get home."]
    changed:
      - ["The game I play now is {value}, so put that in the last part.", "The last part is for {value}, then. Ask someone to join you before the day, and leave a few minutes to go over the rules together."]
      - ["I've taken up {value} in place of my old game, and I want more practice. Can you fit it in?", "Give {value} a full hour once you are home. Take your time over each round, and keep the outing short enough that you aren't tired."]
      - ["My regular game has changed to {value}. Could I play some while I'm out?", "Yes, if you can find players or take a set along. Look for a flat place to sit after the meal, and allow about forty minutes for {value}."]
      - ["These days I play {value} more than any other game, so I'd like to end with that.", "Then get home on time and go straight to {value}. Clear a space for it before you leave, so there is nothing to do but sit down."]
      - ["I've stopped playing {old}, and my game is {value} now. Use that one.", "Put {value} in the last part, and leave {old} on the shelf. If whoever joins you is new to it, make the first round a practice."]
      - ["I got bored with {old}, so I play {value} now. Is there room for a round or two?", "There is, once you are back from the meal. Let {value} take the place of the film or music, and the finishing time stays the same."]
    hypothetical:
      - ["If I played {value}, that would fill the last part nicely. I don't, so leave it out.", "It's out. Use a game you already play, so that none of the time goes on finding a set or learning rules."]
      - ["I wish I had people to play {value} with, but nobody I know plays it. Don't plan on that one.", "Then keep to your usual game for the last part. It will be much easier to find someone who is ready to sit down and play."]
      - ["Suppose my game were {value}, which it isn't. Would it take too long for this plan?", "No, a short game of {value} would fit in the last part. That same time will do for the game you really play."]
      - ["If I had a set, maybe I would play {value}. I'm not going to buy one, so don't count on it.", "I won't. Keep the money for the meal, and finish with your usual game or something else that you have at home."]
    planned:
      - ["I'm thinking of taking up {value} as my regular game. Could I try it in the last part?", "Yes, but borrow a set or use your phone before you buy anything. Try one slow round, and go back to your usual game if it drags."]
      - ["I might change my game to {value}, though I haven't decided. Is there a way to see it played while I'm out?", "Ask whether people play {value} anywhere along your route, and stop to watch for a quarter of an hour. Most players are glad to explain."]
    called_off:
      - ["I had an idea of taking up {value}, but I never did. Plan on the same game as before.", "Then there is nothing new to buy or learn. Put your usual game in the last part, and ask someone to be ready when you get back."]
      - ["There's no need to make time for {value}. I thought of switching to that game, but decided against it.", "No {value}, then. The time at home can go to the game you already play, and the outing stays as it is."]
    other:
      - ["{who} plays {value} more than any other game, and may join in at the end. Will that fit?", "Yes, keep the last part for it. Ask {him} to bring what is needed for {value}, and tell {him} what time you expect to be home."]
      - ["The game that {who} loves is {value}, and {he} wants a round with me. Can it go in this plan?", "Put it after the meal and allow up to an hour. Ask {him} whether that time suits, and drop the film or music to make room."]
      - ["{who} is keen on playing {value}. Could I look for a set for {him} on the way?", "Yes, if you pass a toy stall or a second-hand shop. Check the price before you eat, so you know how much is left for food."]
      - ["{who} always plays {value}. Would this plan suit {him}, if we did it together another time?", "It should, with more time for {value}. Shorten the outing by half an hour, and let {him} set up the game while you get the drinks."]
    questions:
      current: ["Which tabletop game do I play these days?", "What's my regular indoor game now?", "Which indoor game am I currently playing most?"]
      past: ["As of {date}, which tabletop game was I playing?", "As of {date}, what was my regular indoor game?"]
      other: ["Which tabletop game does my {role} play?", "What indoor game is my {role} keen on?"]
  - id: story_genre
    comes_up_in: outings
    domains: [entertainment]
    label: what kind of stories I'm into
    cues: [kind of stories, stories I'm into]
    values: [ghost stories | horror | ghost, detective stories | mysteries | detective | whodunnits, romances | romance | love stories, comedies | comedy, spy thrillers | spy stories | spy, historical dramas | period dramas | historical, science fiction | sci-fi | scifi, folk tales | folktales | folklore]
    stated:
      - ["<<I like {value} more than any other kind of story>>, so that's what I'd want at the end.", "Then choose one before you go out, and check that it suits whoever is with you. A short film or a single episode will fit the time best."]
      - ["<<My favourite stories are {value}>>. Can you work one in?", "Yes, use the last part for it. Pick something of an hour or less, to watch or to listen to, so you reach the ending without running late."]
      - ["Keep time for a story, because <<I always go for {value} when I have a free hour>>.", "The last hour is yours for that. Have it ready before you leave, and bring a snack back so you needn't get up halfway through."]
      - ["<<The stories I enjoy most are {value}>>, and I'd rather have one of those than a game.", "Drop the game, then. Ask someone with the same taste to name a good one, so you don't spend half the time choosing."]
    passing:
      - ["With {value}, my favourite kind of story, I can never stop at one episode. How do I keep to the plan?", "Choose a story that ends in one sitting, and turn off anything that plays the next by itself. Save longer serials for a day with more time."]
      - ["Where could I look for {value}, the stories I like best, while I'm out?", "Try a library or a second-hand stall, and ask about recordings as well as books. Allow twenty minutes, and start on your find when you get home."]
    changed:
      - ["My taste in stories has changed, and I'm into {value} now. Plan the last part around that.", "Then keep the last hour for {value}. Start with one that is short and well known, and check that it suits anyone who is joining you."]
      - ["These days I like {value} better than any other stories, so leave time for one.", "There is time for one after the meal. Choose it the day before, and if it is a long one, set off for home a little earlier."]
      - ["I've moved on to {value} as my favourite kind of story. Could the outing include that?", "It could, if a cinema or a local group is showing something of that kind. Check the price first, and otherwise enjoy one at home at the end."]
      - ["One good serial has won me over, and now my favourite stories are {value}. I'd like to end with one.", "End with another by the same writer or makers, if you can find it. One episode will fit the last part without changing anything else."]
      - ["I've had enough of {old}, and I prefer {value} now. Keep that in mind for any film or story.", "No {old}, then. Look for {value} when you choose something for the last part, and have a second choice ready in case the first is dull."]
      - ["I used to love {old}, but now I go for {value}. Can I fit one in?", "Yes, in place of the game or music. Since {value} may still be new to you, begin with a short one that many people recommend."]
    hypothetical:
      - ["If I liked {value}, there would be plenty to watch at the end. I don't, so leave them out.", "They're out. Choose the kind of story you normally like, or use that time for music or a game if nothing appeals."]
      - ["I wish I enjoyed {value}, but that kind of story has never held me. Don't plan on one.", "I won't. Keep the last part for a story you know you'll like, even if it is one you have seen or heard before."]
      - ["Suppose I were a fan of {value}, though I'm not. Would a whole film fit?", "A whole film of any kind would need about two hours, so the outing would have to shrink. An episode of something you do like fits more easily."]
      - ["If I had more patience, maybe I would get into {value}. For this plan, keep to my usual kind of story.", "Your usual kind it is. Pick one before you set off, so that you can start it as soon as you are home."]
    planned:
      - ["I'm thinking of giving {value} a try instead of my usual stories. Would this be a good time?", "Yes, as you'll have an hour with nothing else to do. Try a short one, and switch back after twenty minutes if it doesn't hold you."]
      - ["I might move on to {value} when my present serial ends. Should I start in this plan?", "There's no hurry. Use the last part to carry on with your serial, and ask around for a good place to begin with {value} later."]
    called_off:
      - ["I had meant to try {value}, but I never got started and I've dropped the idea. Keep to my usual stories.", "Then choose from the kind you already like for the last part. There is no need to hunt for {value} while you are out."]
      - ["Don't put in {value} for me. I thought about trying that kind of story, but my taste is the same as before.", "I'll leave that kind out. Finish with a story of your usual sort, and keep the outing and the meal as they are."]
    other:
      - ["{who} likes {value} more than any other stories, and may come for the last part. What should I choose?", "Ask {him} to suggest a short one of that kind, since {he} will know the good ones. Tell {him} when you'll be home, so you can start on time."]
      - ["The stories that {who} enjoys most are {value}. Could I pick one up for {him} while I'm out?", "Yes, try a second-hand stall and allow a quarter of an hour. Ask for something less well known, as {he} may know the famous ones already."]
      - ["{who} only cares for one kind of story, {value}. How would I change this plan for a day with {him}?", "Look for a film or play of that kind, and make it the main outing. Have the meal afterwards, so that you can talk it over with {him}."]
      - ["{who} is a great fan of {value} and wants me to watch one. Is there room for that?", "There is room for about an hour at the end. Ask {him} for a single episode or a short film, and tell {him} afterwards what you thought."]
    questions:
      current: ["What kind of stories am I into now?", "Which sort of story do I go for these days?", "What's my current favourite genre of story?"]
      past: ["As of {date}, what kind of stories was I into?", "As of {date}, which genre of story did I go for?"]
      other: ["What kind of stories does my {role} like?", "Which genre of story is my {role} into?"]
constraints:
  - id: unbearable_story
    comes_up_in: outings
    aversion: true
    domains: [entertainment, mental_health, education]
    share: 0.3
    rules_out:
      war: [war film, war films, war story, war stories, wartime, battlefield]
      hospitals: [medical drama, medical dramas, hospital drama]
      courtrooms: [courtroom, legal drama, legal dramas]
      ghosts: [ghost, ghost film, ghost stories, haunted, horror]
    implied:
      war:
        - ["<<I have never been able to sit through anything about war>>, so any film or story has to be free of it.", "Read or ask what it is about before you start, and take care with anything set in the past. A nature programme is a safe choice for the last part."]
        - ["<<War stories always give me nightmares>>. Please keep them out of the plan.", "They are out, both at home and at any show or display. Choose something about everyday life, and have music ready in case it takes a bad turn."]
        - ["Nothing with soldiers in it, because <<any tale of armies fighting upsets me for days, and always has>>.", "Then skip military displays on the outing, and check the story before you put anything on. If you are unsure, finish with a game."]
        - ["<<I have avoided films about battles all my life>>, as I can't bear them. What is safe for the last part?", "A cooking, travel or wildlife programme should be safe. If you want a story, choose one you know, or ask someone who has seen it to the end."]
      hospitals:
        - ["<<I have never been able to watch hospital scenes>>, even acted ones. Any film has to be without them.", "Check the story first, and pass over anything about an illness or an accident. A travel programme or a game is a safe way to finish."]
        - ["<<Medical dramas always make me feel ill>>, so keep them out of the plan.", "They are out. Many long serials have a sickbed scene sooner or later, so a short, light film that someone has checked is a better choice."]
        - ["No stories about doctors, please. <<Anything set among sickbeds has always been more than I can bear>>.", "Then ask where a story takes place before you begin it, at home or at a show. Keep some music ready, so you can switch at once."]
        - ["<<Stories about doctors and patients have upset me all my life>>. What can I have for the last part instead?", "Try something about food, music or faraway places, where that is unlikely to come up. An old favourite is safer still, since you know every scene."]
      courtrooms:
        - ["<<I have never been able to bear a story set in court>>, so any film has to stay away from that.", "Then be careful with crime stories too, as many end before a judge. Something about travel or family life is a safer choice for the last part."]
        - ["<<Courtroom dramas always make me sick with worry>>. Please keep them out of the plan.", "They are out. Check what a film or show is about before you begin, and pass over any in which someone is accused of a crime."]
        - ["Nothing with a trial in it, because <<stories about lawyers and judges have always distressed me>>.", "Then choose something light with no crime in the plot. If you can't find out beforehand, use that time for music or a game."]
        - ["<<All my life I have had to leave the room when a film shows someone on trial>>. What is safe for the last part?", "A nature or cooking programme won't have that. For a story, go back to one you know well, or ask someone who has seen the whole thing."]
      ghosts:
        - ["<<I have never been able to stand ghost stories>>, so any film or tale has to be free of them.", "Choose something cheerful that is set in ordinary life, and check the description first. On the outing, skip any place that is known for such tales."]
        - ["<<Anything about the dead coming back always keeps me awake>>. Please keep that out of the plan.", "It's out. Look at what a film is about before you start it, and have a game ready in case the story turns that way."]
        - ["Nothing with spirits in it, because <<tales of ghosts have frightened me since I was small>>.", "Then ask about any show or story beforehand, as even some funny ones have them. A wildlife programme or some music is a safe way to finish."]
        - ["<<Stories about spirits have always cost me a night's sleep>>. What can I have for the last part instead?", "Try a light story about family life, or a programme about food or travel. If someone else is choosing, tell them your rule first."]
    requests:
      - wordings:
          - "Four films are showing nearby. Which should I skip?"
          - "A neighbour has offered to lend me any of these films. Which one isn't for me?"
          - "My friends are voting on a film to watch. Which of these should I vote against?"
        options:
          war: [A platoon holds a bridge under fire, Two privates share a trench at the front]
          hospitals: [A surgeon faces her first transplant, Two nurses share a shift in intensive care]
          courtrooms: [A jury argues over its verdict, A barrister defends a rival before a jury]
          ghosts: [A family moves into a haunted mill, A phantom visits a lonely innkeeper]
      - wordings:
          - "The radio has four new serials. Which isn't for me?"
          - "I want a series to follow and have four suggestions. Which should I drop?"
          - "Going by the titles, which of these audio serials should I stay away from?"
        options:
          war: [Letters from the Trenches, The Siege and the Regiment]
          hospitals: [Notes from the Operating Theatre, The Surgeon and the Ward]
          courtrooms: [Voices from the Witness Box, The Prosecutor and the Jury]
          ghosts: [Whispers from the Haunted Wing, The Poltergeist and the Lodger]
      - wordings:
          - "A travelling company is putting on four plays. Which one should I avoid?"
          - "I've been offered a free seat at any of these plays. Which should I turn down?"
          - "A local drama group is doing four short plays. Which had I better miss?"
        options:
          war: [A general on the eve of an invasion, A sniper in a bombarded town]
          hospitals: [A patient on the eve of an operation, A junior medic in a crowded ward]
          courtrooms: [A defendant on the eve of the verdict, An attorney in a tense cross-examination]
          ghosts: [A medium on the eve of a seance, A spectre in an abandoned mansion]
  - id: unbearable_sound
    comes_up_in: outings
    aversion: true
    domains: [home, entertainment, mental_health]
    share: 0.25
    rules_out:
      bells: [bell, chime, chimes, wind chime, wind chimes]
      drums: [drum, drummer, drummers, drumming, tabla, percussion]
      whistling: [whistle, whistles, whistled, flute]
      power tools: [drill, drills, drilling, chainsaw, grinder, sander, sanding]
    implied:
      bells:
        - ["<<The sound of bells has always hurt my ears>>, so the outing has to stay away from them.", "Then keep clear of clock towers and places of worship, above all on the hour. Listen for a moment before you choose where to sit and eat."]
        - ["<<I have never been able to bear any kind of bell>>. Can the plan avoid them?", "Yes. Check that no procession or ceremony is due along your way, and avoid lanes full of bicycles. Take earplugs for any you can't foresee."]
        - ["Nowhere with ringing, please. <<Bells have set my teeth on edge all my life>>.", "Choose a route that passes no tower or school, since both tend to ring at set times. If it starts anyway, move on and eat somewhere else."]
        - ["<<I always have to leave when bells start ringing>>, even small ones. What should I watch for?", "Watch for weddings, festivals and sellers who ring to draw customers. Ask what is on that day, and pick a spot that you can leave easily."]
      drums:
        - ["<<Drumming has always made my chest feel horrible>>, so the outing has to stay away from it.", "Then check for parades, weddings and bands before you choose a place. A deep beat gets through earplugs, so keep a few streets between you and it."]
        - ["<<I have never been able to stand drums>>. Can the plan avoid them?", "Yes. Skip live shows and big matches, where they are common. For any music at home, pick recordings that are mostly voice or strings."]
        - ["No processions or bands, please. <<The beat of a drum has been unbearable to me all my life>>.", "They are out. Ask whether any celebration is planned that day, and go the other way. Have a second place to eat in mind, just in case."]
        - ["<<I always have to leave when someone starts drumming>>. What should I watch for?", "Watch for street performers, festivals and groups of sports fans. Choose a spot that you can leave easily, and don't pay for a show without asking what is played."]
      whistling:
        - ["<<Whistling has always made my skin crawl>>, so the outing has to stay away from it.", "Then skip watching any match in person, and avoid junctions where police direct the traffic. Take earplugs, which work well against high sounds."]
        - ["<<I have never been able to bear the sound of a whistle>>. Can the plan avoid that?", "Mostly, yes. Stay away from playing fields, stations and toy sellers, and listen for a moment before you choose where to sit and eat."]
        - ["Nowhere with people blowing whistles, please. <<High, piping sounds have hurt my ears all my life>>.", "Then leave out sports events and parades, and ask what instruments are played before going to a show. A garden or a side street should be safer."]
        - ["<<I always have to walk away when someone whistles>>, even a tune. What should I watch for?", "Watch for games in progress, guards and people guiding cars. Pick a place with room to move away, and carry earplugs for the journey."]
      power tools:
        - ["<<The whine of a drill has always been unbearable to me>>, so the outing has to stay away from building work.", "Ask a neighbour where work is going on, and plan your route around it. Skip any workshop visit, and check next door before you sit down to eat."]
        - ["<<I have never been able to stand the noise of power tools>>. Can the plan avoid them?", "Yes. Keep away from streets with repair shops, carpenters or half-built houses. Take earplugs in case you meet roadworks on the way."]
        - ["No workshops or building sites, please. <<Electric saws and drills have set my nerves on edge all my life>>.", "They are out. Choose somewhere away from new building, and have a second place in mind in case work has started near the first."]
        - ["<<I always have to leave when someone switches on a power tool>>. What should I watch for?", "Watch for scaffolding, piles of planks and signs for roadworks. If you see them, go round by another street, and allow ten extra minutes for that."]
    requests:
      - wordings:
          - "A fair has these four things on its programme. Which should I skip?"
          - "I'm going to a local festival with these four events. Which one is wrong for me?"
          - "My friends are choosing among four free events. Which should I vote against?"
        options:
          bells: [A concert of church tower chimes, A display of tuned wind chimes]
          drums: [A concert by a tabla player, A display by a percussion group]
          whistling: [A concert by a piccolo player, A display by a birdcall imitator]
          power tools: [A display of chainsaw carving, A lesson in using an angle grinder]
      - wordings:
          - "I'm helping at a fair all day and can choose where my table goes. Which spot should I turn down?"
          - "I'll have a long wait at a fair, and there are four places to sit. Which is worst for me?"
          - "A friend suggests four places to sit and talk at the fair. Which should I rule out?"
        options:
          bells: [Beside the wind chime stall, Beneath the chiming town clock]
          drums: [Beside the bongo maker's stall, Beside the percussion players' corner]
          whistling: [Beside the referees' training ground, Beside the toy flute stall]
          power tools: [Beside the machine sanding booth, Beside the crew with the jackhammer]
      - wordings:
          - "I'm offered four rooms for a week's stay. Which should I decline?"
          - "I've found four guest houses at the same price. Which shouldn't I book?"
          - "Four households have offered to put me up during a wedding. Which would suit me least?"
        options:
          bells: [Next to a clock tower that strikes hourly, Next to a porch hung with chimes]
          drums: [Next to a tabla teacher's studio, Next to a percussion band's practice room]
          whistling: [Next to a piccolo teacher's studio, Next to a field where referees train]
          power tools: [Next to a busy timber mill, Next to a mason's grinding machines]
preferences:
  - id: sociability
    comes_up_in: outings
    topic: spending time with people
    domains: [relationships, entertainment, travel, sport_health, mental_health]
    trait: extraversion
    levels:
      low:
        description: I enjoy my own company, and recharge best by myself.
        wish: keep any socialising to a minimum
        shown:
          - ["<<I always feel most rested after time alone>>, so don't add any more people to this.", "Nobody else needs to be invited. Choose an outing where you won't have to chat, and save half an hour at the end just for you."]
          - ["<<Being among people has always worn me out>>. Can I do this without much talking to anyone?", "Yes. Pick something where you only look and wander, and take food with you or buy it to carry away. Skip anything done in a group."]
          - ["Leave out anything with a group, because <<I am happiest when nobody else is around>>.", "Then go for a place that few people visit, and stay away from organised events. Leave a stretch at home afterwards with no visitors."]
          - ["<<I nearly always turn down gatherings, as I like solitude far more>>. The plan should leave me some.", "Set aside the last half hour to be alone, and tell anyone who needs to know. For the outing, choose the idea with the fewest people in it."]
        became:
          - ["<<Over the past few weeks I have come to prefer being alone to seeing people>>. Can the plan allow for that?", "Yes. Don't invite anyone extra, and choose an outing that needs no conversation. Take some of the time at home as yours alone."]
          - ["<<These days I am most content with nobody around>>, which is new for me. Leave out any groups.", "Groups are out. Go somewhere with room to sit apart, bring the food along, and let messages wait until the next day."]
      middle:
        description: I enjoy a little company and a little time to myself.
        wish: involve just one or two other people
        shown:
          - ["<<I always like an hour with friends and then an hour alone>>. Can the plan have both?", "Yes. Make the meal the shared part, perhaps with a friend joining, and keep some of the last part for being on your own."]
          - ["<<A couple of companions has always suited me better than a crowd or nobody>>, so keep it small.", "Then make it three of you at most. Choose an outing where you can talk as you go, and skip anything arranged for a large group."]
          - ["Don't make it all visiting or all solitude, because <<I need about equal amounts of each to feel right>>.", "Split it in half, then. Be with others for the outing and the meal, and take a stretch alone once you are home."]
          - ["<<I am usually glad to see a few friends, and equally glad to be alone afterwards>>. How would that fit?", "Ask a friend to meet you for the meal, and say beforehand when you'll be leaving. That keeps the end of the plan free of visitors."]
        became:
          - ["<<Lately I have settled into wanting friends around for about half of my free hours>>. Can you balance it that way?", "Share the first half, up to the end of the meal, and leave the second half without guests. Tell anyone you invite when it will finish."]
          - ["<<Recently I have found that a small group for a short while suits me, with a spell alone after>>. Plan for that.", "Keep the meal to three people or so, and to about an hour. Then go home and take the last part at your own pace."]
      high:
        description: I love company, and recharge best with people around me.
        wish: make room for plenty of socialising
        shown:
          - ["<<The more friends I see, the more energy I always have>>. Can others come too?", "Yes, invite several and give them one time and place to join you. If everyone brings some food to share, it needn't cost you more."]
          - ["<<I never do anything alone when I can gather a group>>, so plan for a crowd.", "Then choose an outing that needs no tickets, so any number can come. Ask them all back afterwards, and pick a game that everyone can join."]
          - ["Put in more chances to chat, because <<I have always felt most alive at a big gathering>>.", "Pick whichever outing will draw the most people, and eat somewhere with shared tables. Call on a neighbour or two on the way home."]
          - ["<<I get restless after an hour without someone to talk to, and always have>>. I'd like lots of friends in this.", "Send word to everyone the day before, and let them join for any part they can. Make the meal the main meeting point, and allow extra time for it."]
        became:
          - ["<<For the past month I have wanted friends with me every spare minute>>, and I feel better for it. Can more of them join?", "Of course. Invite a few for the outing and more for the meal, with each paying their own share. Keep the last part open to whoever stays."]
          - ["<<These days I join every gathering I can and come home full of energy>>, which is new for me. Make it more sociable.", "Look for a local event that day and use it as the outing. Bring anyone you know along to eat afterwards, and let the meal run long."]
  - id: noise
    comes_up_in: outings
    topic: noise and bustle
    domains: [home, dining, entertainment, travel, mental_health]
    trait: extraversion
    levels:
      low:
        description: I love peace and quiet, and seek out places that are calm.
        wish: keep the surroundings quiet
        shown:
          - ["<<I always choose the most silent spot I can find>>, so nowhere loud, please.", "Then stay away from main roads, matches and loudspeakers. Take the food somewhere still, and keep anything you play at home turned low."]
          - ["<<Noise has always tired me, and I feel happiest where I can hear almost nothing>>. Which outing suits that?", "Choose the one that takes you furthest from traffic and crowds. Go by the back ways, and eat a little before or after the busy time."]
          - ["Leave out anything with loudspeakers, because <<I have always liked a hush better than any sound>>.", "Shows and busy stalls are out, then. Look for a garden, a reading room or an empty lane, and finish with something that makes no noise."]
          - ["<<I never stay long anywhere noisy, as stillness is what I like>>. Can the meal be somewhere like that too?", "Yes. Look for a small place off the main road with no television on, or carry the food away and eat where nothing is going on."]
        became:
          - ["<<In the last few weeks I have started wanting silence wherever I go>>. Can the plan be less noisy?", "Yes. Swap any event or busy street for somewhere nearly empty, and take the food with you. At home, keep the sound low or off."]
          - ["<<These days I switch off every sound I can and feel much better for it>>, which is new for me. Nothing loud, please.", "Nothing loud, then. Choose the stillest of the outings, put your phone on silent, and eat away from the road."]
      middle:
        description: I like a gentle background hum, neither silent nor loud.
        wish: have a gentle buzz, short of loud
        shown:
          - ["<<I always want some sound around me, but low enough to talk over>>. Where should I eat?", "Choose a place that is about half full, and sit away from any speaker. You will hear some life around you without having to raise your voice."]
          - ["<<A dead hush has always bothered me as much as a din>>, so find me something in between.", "Go where a few people are coming and going, such as a side street with some stalls. Skip both big events and deserted spots."]
          - ["Nothing deafening and nothing deserted, because <<I am always most at ease with a soft murmur of voices nearby>>.", "Then stay at the edge of wherever the activity is. Eat just after the rush, and have something playing softly when you get home."]
          - ["<<At any event I sit halfway back, where the sound is there but mild>>. I'd want the same here.", "Use that rule for the whole plan: near enough to hear what is going on, and far enough to chat. A table just off the main street would do."]
        became:
          - ["<<Recently I have come to prefer a moderate amount of noise, with no extremes>>. Can the plan match that?", "Yes. Pick somewhere with a steady flow of people and no loudspeakers. If it gets too much or too empty, move a street or so."]
          - ["<<These days I feel best with a bit of soft chatter going on around me>>, and no more than that. Plan for it.", "Then have the meal somewhere small with a few other customers. Choose an outing that is mildly busy, and leave before any crowd builds up."]
      high:
        description: I love a lively din, and seek out places full of sound.
        wish: keep the surroundings lively
        shown:
          - ["<<The louder it is around me, the better I always feel>>. Can the outing be somewhere noisy?", "Yes. Go wherever the crowd is that day, such as a fair or a busy street. Eat in the thick of it, and turn the music up at home."]
          - ["<<I have always been happiest amid shouting sellers, traffic and blaring music>>, so nowhere sleepy, please.", "Then head for the busiest street you can reach, at its busiest time. Buy your food from a stall there, and stay to eat it."]
          - ["Skip anything peaceful, because <<silence makes me restless and a real racket always cheers me up>>.", "Gardens and views are out, then. Look for a match, a show or a celebration, and choose the most crowded place for the meal."]
          - ["<<At any event I go straight to the front, where the noise is greatest>>. Give me more of that.", "Ask what is on nearby with a stage or a cheering crowd, and arrive early for a place at the front. Give your ears a short rest afterwards."]
        became:
          - ["<<This past month I have developed a taste for really noisy, bustling streets>>. Can the plan have more of that?", "It can. Move the outing and the meal to the busiest part of your area, and go when it is most crowded. Keep your money somewhere safe."]
          - ["<<Lately I want everything loud, and a hush feels dull to me>>. Make it noisier.", "Choose an event with a crowd over anything restful, and eat where music is playing. Finish with a sing-along at home, if the neighbours won't mind."]
  - id: outdoors
    comes_up_in: outings
    topic: being outdoors
    domains: [sport_health, travel, entertainment, mental_health, childcare]
    trait: openness
    levels:
      low:
        description: I am happiest indoors, snug with a roof over my head.
        wish: keep things indoors
        shown:
          - ["<<I always choose to be inside when I can>>, whatever the weather. Can the plan stay under cover?", "Yes. Make the outing a hall, a library or some covered shops, and eat at an inside table. Take the shortest way there and back."]
          - ["<<I have never liked sitting or wandering about in the open>>, so no picnics or views.", "Those are out. Visit one building with something to see in it, have the meal there or next door, and give the extra time to home."]
          - ["Swap anything in the open air, because <<I have always felt most comfortable within four walls>>.", "Then look for a show, a display or a workshop held inside. If nothing is on, go out just for the meal and make the last part longer."]
          - ["<<I spend nearly all my free time in a cosy room, by choice>>. I don't want to be outside for long.", "Keep the time outside to the journey, and choose somewhere close. Bring the food back with you, and do the rest in comfort at home."]
        became:
          - ["<<These past weeks I have found that I want to spend every spare hour inside>>. Can you change the plan to suit?", "Yes. Replace any time in the open with a visit to somewhere covered, and eat inside. The times and the cost can stay about the same."]
          - ["<<Lately I have gone off the open air and would always rather be in a room>>. Leave out the outside parts.", "They're out. Go straight to one place with seats inside, have the meal there, and come home early for a longer last part."]
      middle:
        description: I enjoy some fresh air and some time indoors, in equal measure.
        wish: mix time indoors with some fresh air
        shown:
          - ["<<I always like to spend half my free hours outside and half inside>>. Can you split it that way?", "Yes. Have the outing in the open, and go inside from the meal onwards. If that leaves too little outside, take a longer way home."]
          - ["<<After an hour in the open I always want a roof, and after an hour inside I want the sky>>. Plan for both.", "Then take them in turns: outside for the outing, inside for the meal, outside for a slow trip back, and inside to finish."]
          - ["Don't make it all outside or all inside, because <<I have always liked the two about the same>>.", "Choose a place that has both, such as a building with a garden or a yard. Spend a while in each, and eat wherever there is a good seat."]
          - ["<<My ideal free day has always been part open sky, part comfortable room>>. I'd like this to be the same.", "Keep the first half outside and the second half under a roof. If the weather looks better later on, just swap the two halves."]
        became:
          - ["<<Recently I have taken to dividing my spare hours evenly between outside and inside>>, and it suits me. Can this do the same?", "It can. Stay out until the meal is over, eating in the open if it is dry, and spend the rest under a roof."]
          - ["<<These days I want a spell under the sky and then a spell in a room>>, with neither for too long. Arrange it like that.", "Change over about once an hour. Begin outside, go in to eat, and sit out for a few minutes before you settle down at home."]
      high:
        description: I am happiest outdoors, with the open sky over my head.
        wish: take things outdoors
        shown:
          - ["<<I eat, sit and rest outside whenever I possibly can>>. Can all of it be out there?", "Yes. Choose an outing with no buildings in it, and make the meal a picnic. For the last part, take a mat or a chair out near home."]
          - ["<<I have always felt shut in after an hour inside>>, so keep me out in the air.", "Then skip halls and shops, and buy food that you can carry. Stay out for the last part too, with something to cover you if the weather turns."]
          - ["Leave out anything inside a building, because <<I have always felt best among trees and fields>>.", "Head for the nearest green place and spend the whole outing there. Take food and water along, so there is no need to go in anywhere."]
          - ["<<Every free minute I get is spent in the fresh air, in any weather>>. I don't want to finish in a room.", "Then move the last part to a doorstep, a yard or a bench near home. Music or a game works just as well there."]
        became:
          - ["<<For the last month I have been doing everything I can outside>>, and I love it. Can the plan follow that?", "Yes. Pick an outing in the fresh air, eat on a bench or a mat, and stay out for the last part as long as it is comfortable."]
          - ["<<Lately I can't get enough fresh air, and I hate going back in>>. Put more of this outside.", "Then make the outing longer and drop the time at home. Carry the meal with you, and take a layer in case it turns cool."]
  - id: competition
    comes_up_in: outings
    topic: competing
    domains: [sport_health, entertainment, work, education]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I play for the fun of it, and like everyone to do well.
        wish: be free of scores and rivalry
        shown:
          - ["<<I always lose interest once something becomes a contest>>, so any game has to be without winners.", "Then choose something you solve together, such as a puzzle or a story told in turns. With an ordinary game, help each other and count nothing."]
          - ["<<Winning has never mattered to me at all>>. Can the game be one where nobody loses?", "Yes. Put all the players on one side with a shared aim, such as building the tallest tower you can. Stop whenever you have had enough."]
          - ["Leave out any counting of points, because <<I have never liked trying to beat anyone>>.", "No points, then. Let players take back a move and give each other hints, and end the game by the clock with no winner named."]
          - ["<<In any game I end up helping the other side, as I hate to see someone lose>>. What would suit me?", "A guessing game in which all of you work on the same answer would suit you. So would drawing or making something together in the last part."]
        became:
          - ["<<Recently I have stopped caring in the least who wins anything>>. Can any game be just for passing the time?", "Of course. Don't count points, change sides whenever you like, and stop in the middle if the talk gets more interesting."]
          - ["<<These days I only join a game when nobody is counting points>>, which is new for me. Keep contests out of it.", "Contests are out. For the last part, try a puzzle or make up a story together, so there is nothing to win or lose."]
      middle:
        description: I enjoy a friendly contest, and soon forget who won.
        wish: add a light, friendly bit of rivalry
        shown:
          - ["<<I always try to win while a game lasts, but the result never stays with me>>. Can the game have small stakes?", "Yes. Play three short rounds, and let the loser fetch the drinks. That gives you something to try for, and nothing to mind afterwards."]
          - ["<<I have always liked keeping score, as long as nobody takes it seriously>>. Put in something like that.", "Try guessing the price of things while you are out, with a point for the nearest guess. The winner picks the snack, and that is the end of it."]
          - ["A small challenge would be nice, because <<I like a mild tussle and am never upset to lose>>.", "Then see who can spot five agreed things first on the way. Keep the prize tiny, such as choosing what to put on at home."]
          - ["<<I usually care about winning for a minute or so, and never need a rematch>>. One easy-going game would do.", "Have one game in the last part, with the points counted but no prize. When it is over, move on to music or a chat."]
        became:
          - ["<<Lately I have come to like competing a little, provided it stays good-natured>>. Can the plan have some of that?", "Yes, finish with a short quiz or a game of three rounds. Count the points, cheer the winner, and leave it there."]
          - ["<<These days I care about winning, but only mildly>>, which is a change for me. Keep any game relaxed.", "Then choose a game with some luck in it, so anyone can come first. Count the points for that sitting only, and don't carry them over."]
      high:
        description: I thrive on competition, and love giving my all to win.
        wish: offer a score or a rival to beat
        shown:
          - ["<<I turn everything into a contest and always have to come first>>. Can the plan have a real one?", "Yes. Make the last part a match of five rounds against the strongest player you can find. Agree on the rules first, and write down the points."]
          - ["<<I have always demanded rematches until I come out on top>>, so leave plenty of time for the game.", "Then shorten the outing by half an hour and give that to the game. Fix the number of rounds beforehand, so there is a clear champion."]
          - ["Make any game a serious one, because <<nothing has ever excited me as much as defeating a strong opponent>>.", "Invite someone who will push you hard, and allow no hints or moves taken back. Keep a record, so you have something to defend next time."]
          - ["<<I hate coming second at anything, and the fight is what I live for>>. The plan needs a challenge.", "Look for a quiz or tournament nearby that you can enter as the outing. If there is none, hold your own at home, with a prize for first place."]
        became:
          - ["<<These past weeks I have developed a real hunger for coming first at things>>. Can you add a proper contest?", "Yes. Turn the last part into a small tournament, with points written down and a final round. Ask the best player you know to take part."]
          - ["<<Lately I go flat out for victory in every game, and I find it thrilling>>. Give me something to fight for.", "Set a match of five rounds, with the winner choosing the next outing. Get home in good time, so that you start fresh and can finish it."]
