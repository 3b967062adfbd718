# The goals of the topic "week", and the facts that come up in them. Model-written.
goals:
  - id: week.timetable
    draw:
      hours: {number: [3, 9]}
      each: {number: "hours * 10"}
      double: {number: "hours * 20"}
      half: {number: "hours * 5"}
      tasks: {number: [7, 12]}
      start: {time: [17.5, 18.5]}
      end: {time: "start + each"}
      early: {time: [8.5, 10]}
    requests:
      - "[Make|Write] me a timetable for the coming week. I have about {hours} hours of housework and errands to [fit in|get through]."
      - "How [should|can] I spread {hours} hours of chores over next week?"
      - "I [keep leaving|have been leaving] my chores until the [last minute|end of the week]. Can you [split|divide] {hours} hours of them across the next seven days?"
      - "Next week I have about {hours} hours of cleaning, shopping and small repairs to do. [Please put|Put] that into a [simple|clear] timetable."
      - "[Plan|Organise] my week, with {hours} hours for housework and errands."
      - "[I'd like|I want] a day-by-day plan for [next week|the week ahead]. The things I must do at home and at the shops add up to [about|roughly] {hours} hours."
      - "[Last week|This past week] was a [mess|rush], and I don't want another like it. Help me [set out|arrange] {hours} hours of household tasks so that no day is too heavy."
      - "There are around {hours} hours of chores waiting for me next week. [What should I do|Which ones should I do] on [each|which] day?"
      - "[Can|Could] you [draw up|put together] a weekly timetable that covers {hours} hours of housework and leaves one day for rest?"
      - "My list of errands and cleaning for the week [comes to|will take] about {hours} hours. [Show|Tell] me how to [get it done|finish it] a little at a time."
    answer:
      - - "Spread over six days, {hours} hours is {each} minutes a day, which leaves one whole day [free|for rest]."
        - "You can cover the {hours} hours with {each} minutes a day and still [have|take] one day off."
        - "I would [split|divide] the {hours} hours into six blocks of {each} minutes, each with one kind of task."
        - "Here is a week with {each} minutes of chores on six of the days, which makes {hours} hours [in all|altogether]."
      - - "Monday, {start}: sweep and tidy\nTuesday, {start}: shop for food\nWednesday, {start}: clean the cooking area\nThursday, {start}: bills, papers and errands\nFriday, {start}: small repairs\nSaturday, {early}: anything left over\nSunday: rest"
        - "Monday: buy what the week needs ({each} minutes)\nTuesday: floors ({each} minutes)\nWednesday: errands ({each} minutes)\nThursday: pots and shelves ({each} minutes)\nFriday: mending ({each} minutes)\nSaturday: catch up ({each} minutes)\nSunday: no chores"
        - "Monday: urgent errands, from {start}\nTuesday: dusting and sweeping, from {start}\nWednesday: food shopping, from {start}\nThursday: fixing things, from {start}\nFriday: day off\nSaturday: the heavy cleaning, from {early}\nSunday: unfinished tasks, from {early}"
        - "Monday, {start} to {end}: put things away\nTuesday, same time: errands nearby\nWednesday: keep free\nThursday, {start} to {end}: wash the floors\nFriday, same time: repairs\nSaturday, from {early}: the main shopping\nSunday, from {early}: whatever remains"
      - take: 3
        as: bullets
        from:
          - "Before the week begins, list up to {tasks} tasks and [mark|pick out] the three that cannot wait."
          - "Stop when the {each} minutes are up, even in the middle of a task, and carry the rest [over|to the next block]."
          - "Set an alarm for {start} on your phone, so that you don't have to [remember|decide] when to begin."
          - "Do the task you like least in the first {half} minutes, while you still have [energy|strength] for it."
          - "Group errands that lie in the same direction, or the travelling will use up most of your {each} minutes."
          - "If you miss a day, drop the least [urgent|important] task instead of trying to do {double} minutes on the next."
          - "Put the broom, cloths and bags in one place, so that none of the {each} minutes goes on searching."
          - "On a tiring day, do just {half} minutes, because a short block is easier to [face|begin] than a full one."
          - "Check what food and soap you have before you go shopping, [so that|and then] one trip will be enough."
          - "Note how long each task really takes, and you will know whether {hours} hours is right for the week after."
          - "Put the timetable where you will see it every day, and [cross out|tick off] each block as you finish."
          - "When something new comes up, let it replace a less urgent task, so that the week stays at {hours} hours."
      - - "Tell me about anything that is fixed in your week, and I'll move the {each}-minute blocks around it."
        - "The {start} start is only a suggestion, so [say|tell me] if it clashes with something."
        - "Any two days can be swapped without changing the total of {hours} hours."
        - "Is there anything else in your week that these {hours} hours [have|need] to fit around?"
    refinements:
      - ["[Fewer days|Use fewer days], [please|if possible].", "Then do {double} minutes on three days: one for shopping and errands, one for cleaning and one for repairs. Take a short break halfway through each."]
      - ["{each} minutes is too [long|much].", "Split each block into two parts of {half} minutes, with a proper rest between them. You will still get through the {hours} hours."]
      - ["What [should|can] I drop if I [fall behind|run out of time]?", "Drop the repairs first, unless something is unsafe, and then the dusting. Keep the food shopping and any bill that is due. The rest of the {hours} hours can wait a week."]
      - ["I [think|expect] I can only manage half of the {hours} hours.", "Keep the same days and cut each block to {half} minutes. Do only what is urgent or in daily use, and leave cupboards and corners for another week."]
      - ["[Can|Could] I start at {early} every day [instead|this time]?", "Yes, begin at {early} and stop after {each} minutes. Get out what you need the night before, and check that the shops will be open."]
      - ["[Give me|I need] a shorter version that I can [remember|keep in my head].", "One kind of chore a day, for {each} minutes. Urgent things come first, nothing new is added, and one day stays free."]
  - id: week.new_task
    draw:
      task: {one_of: [sorting out old clothes, cleaning the whole kitchen, clearing out the cupboards, tidying the things under the bed and on the shelves, cleaning all the doors and windows, going through boxes of old things, giving the floors and walls a deep clean, sorting out the pots and dishes]}
      hours: {number: [2, 5]}
      each: {number: "hours * 15"}
      long: {number: "hours * 30"}
      short: {number: "hours * 10"}
      extra: {number: "hours * 5"}
      start: {time: [17.5, 18.5]}
      end: {time: "start + each"}
      early: {time: [8.5, 10]}
    requests:
      - "I need to find {hours} hours next week for {task}. [Where|How] [can|could] I fit that in?"
      - "[Fit|Work] {hours} hours of {task} into my week."
      - "I [keep putting off|still haven't started] {task}. It [should|will] take about {hours} hours, so [please plan|help me plan] it into the coming week."
      - "How [do|can] I make room for {task} next week? I [think|guess] it is {hours} hours of work."
      - "On top of my usual week, I [have to|must] spend around {hours} hours {task}. [Give|Make] me a timetable for [it|that]."
      - "[Can|Could] you [break|split] {hours} hours of {task} into small parts and give each one a day?"
      - "The coming week [looks|is] [busy|quite full], but I want to finish {task} by the end of it. [Which days should I use|What is a good plan] for {hours} hours of work?"
      - "[I'd like|I want] a weekly plan with {hours} hours in it for {task}."
      - "My one extra task next week is {task}. I can't do all {hours} hours in one go, so [how should I spread them|when should I do them]?"
      - "[Help me|I need to] set aside {hours} hours over the next seven days for {task}, without falling behind on [everything else|my other chores]."
    answer:
      - - "Four sessions of {each} minutes will give you the {hours} hours, with no need to clear a whole day."
        - "I would cut the {hours} hours into four parts of {each} minutes and leave [gaps|free days] between them."
        - "It is easier to find {each} minutes four times than {hours} hours at once, so here is a week built that way."
        - "This plan gives four blocks of {each} minutes to {task}, and keeps a spare one in case it runs over."
      - - "Monday, {start} to {end}: look it over and begin\nWednesday, {start} to {end}: the hardest part\nFriday, {start} to {end}: carry on\nSaturday, from {early}: finish and clear up\nSunday: spare time, if needed"
        - "Tuesday at {start}: gather what you need and do the first part\nWednesday at {start}: the second part\nFriday at {start}: the third part\nSunday at {early}: the last part\nSaturday is there in case you miss one."
        - "1. Monday, {start}: start with the easiest section.\n2. Tuesday, {start}: take on the worst section.\n3. Thursday, {start}: do most of what remains.\n4. Saturday, {early}: finish, and put everything back.\nKeep Sunday in reserve."
        - "Monday: {each} minutes to make a start\nWednesday: {each} minutes to reach halfway\nThursday: {each} minutes on the slow parts\nSaturday: {each} minutes to finish\nSunday: only if something is left\nTry {start} on the weekdays."
      - take: 3
        as: bullets
        from:
          - "Decide before you begin how much you mean to do, or the work can easily grow past {hours} hours."
          - "Get bags, cloths and anything else ready beforehand, so that the first {each} minutes go on the work itself."
          - "Take on only as much as you can [complete|finish] in {each} minutes, so nothing lies around between sessions."
          - "Use the last five of the {each} minutes to clear up and decide where you will start next time."
          - "Put off one chore that isn't urgent, so that the week doesn't simply become {hours} hours longer."
          - "Set a reminder for {start}, and treat it as you would [an appointment|a promise to someone else]."
          - "Allow about {extra} extra minutes over the week, as this kind of work often takes longer than expected."
          - "After the second session, check whether you are halfway, and [book|plan] a fifth if you are well behind."
          - "Choose a quick meal on those four days, which may [save|free] much of the {each} minutes you need."
          - "If you notice something that needs mending, [note it|put it aside] for another week and keep going."
          - "Tell anyone who may need you that you'll be busy for {each} minutes, so there are fewer interruptions."
          - "When a day goes wrong, do ten minutes anyway, since that makes the next session [easier|less hard] to start."
      - - "If any of this clashes with your usual week, tell me and I'll find another {each} minutes."
        - "What else do these {hours} hours [have|need] to fit around?"
        - "I guessed at {start}, so [let me know|tell me] which parts of your week are already taken."
        - "The days can all move, as long as you keep four blocks of {each} minutes."
    refinements:
      - ["[Make it|Just] two [sessions|days].", "Then do {long} minutes early in the week and {long} near the end. Take the hardest part first, and rest for ten minutes halfway through each."]
      - ["Shorter [sessions|blocks], [please|if possible].", "Six sessions of {short} minutes also make {hours} hours. Do one a day from {start}, and take off whichever day is busiest."]
      - ["What if it takes [longer|more] than {hours} hours?", "Use the spare day for one more block of {each} minutes. If there is still work left after that, stop at a tidy point and carry it into the next week."]
      - ["I [want|would like] it finished in the first half of the week.", "Do {each} minutes on each of the first three days, and add a second block on whichever of them is lightest. The rest of the week is then clear."]
      - ["[I'm worried|I'm afraid] I won't [even start|get started].", "Promise yourself only the first ten minutes, at {start}, on one small corner. You may stop after that, but you will probably want to finish the {each} minutes."]
      - ["Could I do all {hours} hours in one day [after all|instead]?", "Yes, on your freest day. Start at {early}, work in four blocks of {each} minutes, and sit down with some water after each one."]
  - id: week.share_with_partner
    with: partner
    draw:
      share: {number: [4, 9]}
      hours: {number: "share * 2"}
      each: {number: "share * 10"}
      double: {number: "share * 20"}
      less: {number: "share - 2"}
      more: {number: "share + 2"}
      talk: {one_of: [five, ten, fifteen, twenty]}
      start: {time: [17.5, 18.5]}
    requests:
      - "[Share|Divide] {hours} hours of chores between {who} and me for next week."
      - "{who} and I have about {hours} hours of housework and errands in the coming week. [Can|Could] you make us a [fair|simple] timetable?"
      - "I [want|would like] to agree with {who} on who does what next week. There are [around|roughly] {hours} hours of household tasks."
      - "How [can|should] {who} and I split {hours} hours of housework [evenly|fairly] over the week?"
      - "Last week {who} and I each thought the other was doing the [shopping|errands]. [Write|Make] us a day-by-day plan for {hours} hours of chores, so it doesn't happen again."
      - "[Please plan|Plan] the week for {who} and me, with {hours} hours of chores shared equally."
      - "Cleaning, shopping and errands will take us about {hours} hours next week. [Which|What] should I do each day, and what [should|could] {who} do?"
      - "{who} has agreed to take half of next week's chores, which come to {hours} hours in all. [Set|Lay] that out by day for [us|the two of us]."
      - "[I need|We need] a weekly timetable that I can show to {who}. It [should|has to] give each of us half of {hours} hours of housework."
      - "[Help me|I'm trying to] work out turns with {who} for the week ahead. We have {hours} hours of things to do [at home|around the home] and at the shops."
    answer:
      - - "Half of {hours} hours is {share} each, or {each} minutes a day for each of you over six days."
        - "You and {name} would each do {share} hours, in six daily blocks of {each} minutes."
        - "If you both give {each} minutes on six days, the {hours} hours are covered and one day stays free."
        - "Here is an even split, with {share} hours for you and {share} for {name}, at {each} minutes a day."
      - - "Monday: you shop, {he} sweeps\nTuesday: you tidy, {he} runs errands\nWednesday: you wash the floors, {he} cleans the kitchen\nThursday: you run errands, {he} tidies\nFriday: you sweep, {he} shops\nSaturday: repairs together\nSunday: both rest"
        - "Monday and Thursday: cleaning for you, errands for {name}\nTuesday and Friday: errands for you, cleaning for {name}\nWednesday: no chores for either of you\nSaturday: the main shopping, together\nSunday: finish what is left, together"
        - "You: floors on Monday, shopping on Tuesday, bills on Wednesday, kitchen on Thursday\n{name}: kitchen on Monday, tidying on Tuesday, floors on Wednesday, shopping on Thursday\nBoth: heavy cleaning on Friday, catching up on Saturday\nFree: Sunday"
        - "Monday to Wednesday, from {start}: you take the cleaning, and {he} takes the shopping and errands\nThursday to Saturday, from {start}: swap over, so that each of you has a turn at everything\nSunday: a day off for both"
      - take: 3
        as: bullets
        from:
          - "Go through the plan with {name} for {talk} minutes before the week starts, and let {him} change things too."
          - "Whoever has a task also does the thinking for it, such as [noticing|checking] that the soap is running out."
          - "Agree on what counts as clean enough, and don't redo each other's work once the {each} minutes are over."
          - "Try to begin together at {start}, as chores feel fairer when the other person is [busy|working] too."
          - "If one of you misses a turn, swap it for another {each} minutes later in the week."
          - "Count travelling and queuing as part of the {share} hours, or the person doing errands will get more than half."
          - "Keep one shopping list that both of you add to, so that nothing is [bought twice|forgotten]."
          - "Ask {name} which chore {he} minds least, and trade tasks of the same length to suit you both."
          - "At the end of the week, take {talk} minutes to see whether it really came to {share} hours each."
          - "When one of you is ill or worn out, the other does only what is urgent, and the rest [waits|can wait]."
          - "Put the plan where you both pass it every day, so that neither has to [remind|chase] the other."
          - "Take turns at the chore you both dislike, even if it is only a small part of the {hours} hours."
      - - "Tell me what is already fixed in your week, and I'll arrange your {share} hours around it."
        - "Is there anything that your {each} minutes a day [must|should] stay clear of?"
        - "You can swap any of the days, as long as each of you ends up near {share} hours."
        - "I don't know all your other commitments, so [say|tell me] where the {each}-minute blocks need to move."
    refinements:
      - ["{name} has less time than I do [next week|in the coming week].", "Then take {more} hours yourself and give {him} {less}. Take over some of {his} errands, and agree now to even it out the week after."]
      - ["Give me [less|a smaller share].", "Make it {less} hours for you and {more} for {name}, if {he} agrees. Hand over whole tasks, such as the shopping, so it is clear who is responsible."]
      - ["[Can|Could] we take [alternate days|every other day] instead?", "Yes. Each of you does {double} minutes on three days and nothing on the others. That is still {share} hours each, with one day free for both."]
      - ["How [do|should] I [suggest this to|bring this up with] {name}?", "Pick a calm moment and say: \"I've tried sharing out next week, about {share} hours each. Have a look and tell me what you would change.\""]
      - ["[Too|That's too] [complicated|much to remember].", "Then one of you does all the cleaning and the other all the shopping and errands, about {share} hours each. Swap the following week."]
      - ["What if {he} [forgets|misses] [a turn|one of the days]?", "Mention it once, and ask when {he} can make up the {each} minutes. If the same turn keeps being missed, move it to another day."]
  - id: week.share_with_child
    with: child
    with_age: [8, 16]
    draw:
      theirs: {number: [2, 3]}
      mine: {number: [4, 8]}
      hours: {number: "theirs + mine"}
      small: {number: "theirs * 10"}
      half: {number: "theirs * 5"}
      each: {number: "mine * 10"}
      start: {time: [17.5, 18.5]}
    requests:
      - "I [want|would like] {who} to help at home next week. [Share|Divide] {hours} hours of chores between us, with a child's share for {him}."
      - "[Make|Write] a weekly timetable for {who} and me, covering {hours} hours of housework."
      - "{who} is old enough to do [a few|some] [chores|things at home] now. How [should|can] we split about {hours} hours over the coming week?"
      - "We have around {hours} hours of housework next week. [Which|What] parts can {who} do, and on which days?"
      - "[Plan|Organise] next week's {hours} hours of chores so that {who} does a small part and I do the rest."
      - "I'm tired of [asking|reminding] {who} to help [every day|again and again]. [Can|Could] you put our {hours} hours of chores into a plan for the week?"
      - "[Help me|I need to] share the week's housework with {who}. It comes to [about|roughly] {hours} hours, and {he} still needs time to play and rest."
      - "{who} has [offered|agreed] to help me [next week|in the week ahead]. [Give|Show] us who does what each day, for {hours} hours in all."
      - "What is a fair weekly plan for {who} and me, with {hours} hours of [cleaning and errands|household tasks] to get through?"
      - "[I'd like|I want] {who} to learn to look after a home. Please [set out|draw up] a week in which we do {hours} hours of chores between us."
    answer:
      - - "Of the {hours} hours, I would give {name} {theirs} and you {mine}. Over six days, that is {small} minutes a day for {him} and {each} for you."
        - "About {small} minutes a day is enough for {name}. With {each} minutes from you, six days will cover the {hours} hours."
        - "This plan has six days of chores, each with {each} minutes for you and {small} for {name}. Together that makes {hours} hours."
        - "Keep {mine} of the {hours} hours for yourself and let {name} take {theirs}. That means {each} minutes for you and {small} for {him}, on six days."
      - - "Monday: you shop, {he} puts things away\nTuesday: you clean the kitchen, {he} dries dishes\nWednesday: you run errands, {he} tidies\nThursday: you wash floors, {he} dusts\nFriday: you mend, {he} sweeps\nSaturday: catch up together\nSunday: free"
        - "Monday and Thursday: floors for you, tidying for {him}\nTuesday and Friday: errands for you, dishes for {him}\nWednesday: a day off\nSaturday: shopping together\nSunday: you finish what is left, while {he} sweeps"
        - "You: shopping on Monday and Friday, cleaning on Tuesday and Thursday, repairs on Wednesday\n{name}: sweeping on Monday, Wednesday and Friday, dishes on Tuesday and Thursday\nTogether: tidying on Saturday\nNo chores: Sunday"
        - "Monday to Wednesday, from {start}: you do the heavy cleaning, and {he} dusts and tidies\nThursday and Friday, from {start}: you do errands, and {he} washes dishes\nSaturday: shop together\nSunday: rest"
      - take: 4
        as: bullets
        from:
          - "Do each new task with {name} the first time, and let {him} try it alone after that."
          - "Let {him} stop when the {small} minutes are over, so {he} knows that chores have an end."
          - "Keep strong cleaning liquids, heavy loads and anything high up in your own {mine} hours."
          - "Begin together at {start} when you can, because children help more willingly beside an adult who is [working|busy] too."
          - "Ask for one clear thing at a time, such as putting the shoes away, and [then|only then] give the next."
          - "Thank {him} for the {small} minutes even if the result is uneven, and avoid redoing it while {he} watches."
          - "Let {name} swap one task for another of the same length, so that {he} has some say."
          - "Put a chart on the wall, and have {him} mark it after each {small}-minute turn."
          - "Homework and sleep come first, so cut {his} turn to {half} minutes on a crowded day."
          - "Give {him} five minutes' warning before {start}, so that {he} can finish what {he} is doing."
          - "If {he} misses a day, carry on as usual the next day without adding the lost {small} minutes."
          - "At the end of the week, ask {name} which task {he} liked most, and let {him} keep that one."
      - - "Tell me what else your week holds, and I'll fit your {mine} hours around it."
        - "Do your own {each} minutes need to [avoid|stay clear of] any day or time?"
        - "The days can be changed freely, as long as {his} part stays near {small} minutes."
        - "If something in your week clashes with these {hours} hours, [say so|let me know] and I'll move things."
    refinements:
      - ["[Too|That's too] much for {him}.", "Start {him} on {half} minutes a day, with the same easy task each time. Leave the dusting undone for now, so your own share doesn't grow."]
      - ["What if {he} [refuses|says no] [to help|on the day]?", "Stay calm and offer a choice of two tasks. Begin yours beside {him}, and let play start once the {small} minutes are done."]
      - ["[Should|Do you think I should] give {him} a [reward|treat] for it?", "A small one at the end of the week is enough, such as choosing a meal. After each {small} minutes, just tell {him} what {he} did well."]
      - ["[Make it|Keep it] [simpler|easier].", "Give {name} one task for the whole week: sweeping and tidying for {small} minutes at {start}. You take the rest, most urgent first."]
      - ["How [do|should] I explain [this|the plan] to {him}?", "You could say: \"We both live here, so we both help. Your part is {small} minutes a day, and I'll show you how. Which task would you like first?\""]
      - ["{name} [wants|would like] to help with the cooking [too|as well].", "Swap one of {his} turns for {small} minutes of washing vegetables and measuring things out. Stay beside {him} whenever there is a knife or a flame."]
attributes:
  - id: laundry_day
    comes_up_in: week
    domains: [home]
    label: which day I do my laundry
    cues: [laundry day, wash day]
    values: &weekdays [Monday | Mondays, Tuesday | Tuesdays, Wednesday | Wednesdays, Thursday | Thursdays, Friday | Fridays, Saturday | Saturdays, Sunday | Sundays]
    stated:
      - ["<<My laundry day is {value}>>. Can the plan fit around that?", "Yes. Leave the washing where it is and do nothing else heavy that day. Allow ten minutes the next day for folding and putting away."]
      - ["<<I wash my clothes every {value}>>, so I can't do much more at home that day.", "Then let the washing be that day's only real chore. Any other task that falls on it can be split between the two lightest days."]
      - ["Add the washing too, because <<I always do my laundry on {value}>>.", "Put it first on that day, so the clothes have time to dry. While they soak, you can do ten minutes of another task from the plan."]
      - ["<<{value} is my day for washing clothes>>, and that is on top of all this.", "In that case, halve any other work on that day and make it up later in the week. Sorting the clothes the night before will save some time too."]
    passing:
      - ["My arms are always tired after the laundry on {value}. Which tasks should I keep away from that day?", "Keep away scrubbing, lifting and carrying heavy bags. If something has to be done that day, choose a task that you can do sitting down."]
      - ["Where can I fit in buying soap before I do my weekly laundry on {value}?", "Buy it a day or two earlier, when you are going out anyway. Get enough for several washes, so it doesn't need a place in every week's plan."]
    changed:
      - ["My laundry day has moved to {value}. Does that change the plan?", "Only a little. If another task falls on {value}, move it to the day when you used to do the washing, which now has room."]
      - ["I now wash my clothes on {value}, so keep that day light.", "Then give {value} just ten minutes of tidying besides the washing. Share any other work from that day among the days that follow."]
      - ["From now on I do the laundry on {value}, because there is more room to dry things then. Please allow for that.", "Start the washing as early as you can on {value}, and let other chores wait. Check that you have enough clean clothes to last through the change."]
      - ["I've switched my wash day to {value}, and the plan needs to show it.", "Write the washing in for {value}, with a short time for folding on the day after. Anything heavy on that day should go to a lighter one."]
      - ["I've moved my laundry from {old} to {value}. Can you work with that?", "Yes, just swap the two days. Any task planned for {value} can take the time that the washing used to fill on {old}."]
      - ["Washing clothes on {old} was too much of a rush, so my laundry day is now {value}.", "Then keep {value} as clear as you can, or the rush will follow you there. One short task from the plan could go on {old} in its place."]
    hypothetical:
      - ["If I did my laundry on {value}, would the week be any easier? I'm only asking, and won't move it.", "Probably not by much, since the same work would just fall on another day. Keep your usual day, and put the lightest task beside it."]
      - ["Suppose my wash day were {value}, which it isn't. Would this plan still work?", "It would, with one swap: anything heavy on {value} would go to another day. As your wash day is staying put, there is no need to make it."]
      - ["I wish I could wash clothes on {value}, but that isn't possible. Can the washing be made quicker instead?", "Sort the clothes as you take them off, and soak the dirtiest ones first. That should save some time without moving anything in the plan."]
      - ["If there were room to dry things on {value}, I would do the laundry then. There never is, so don't plan on it.", "Then the washing stays on its usual day. Shake things out well and leave gaps between them, so that drying doesn't run into the next day's tasks."]
    planned:
      - ["I'm thinking of moving my laundry day to {value}, but I haven't decided. Would it fit?", "It should, if you keep the other work on {value} short. Follow the plan as it is for now, and notice how much time that day really has."]
      - ["I might start washing clothes on {value} in a few weeks. Should the plan change yet?", "Not yet. Keep the washing on its present day, and once you have decided, swap it with whatever you have on {value}."]
    called_off:
      - ["I had an idea of moving my laundry to {value}, but I've dropped it. Plan around the same day as before.", "Then the washing stays where it has been, and there is no need to save room for it on {value}. Keep your usual wash day light."]
      - ["Don't save {value} for washing clothes. I thought about that change a while ago and decided against it.", "All right, there will be no washing on {value}. Leave it on its usual day, and move any heavy task that lands on top of it."]
    questions:
      current: ["Which day of the week is my laundry day now?", "On what day do I currently do my washing?", "What's my wash day these days?"]
      past: ["As of {date}, which day of the week was my laundry day?", "As of {date}, on what day each week did I wash my clothes?"]
  - id: visit_day
    comes_up_in: week
    domains: [relationships, elder_care]
    label: which day I visit my relative
    cues: [visit my relative, visit a relative, visiting day]
    values: *weekdays
    stated:
      - ["<<I visit a relative every {value}>>, so leave me an hour for that.", "Set that hour aside first, with time to get there and back. If a task falls on the same day, shorten it and finish it on the next."]
      - ["<<{value} is the day I go to see my relative>>. It's a short visit, but I don't want to miss it.", "Then the visit comes before any chore that day. Avoid starting anything messy beforehand, so that you can leave on time and without rushing."]
      - ["Can you work in a family visit? <<I call in on a relative each {value}>>.", "Yes. Count the visit as that day's main task, and move longer chores to another day. Anything you need to buy can be picked up on the way back."]
      - ["<<My weekly visit to a relative is on {value}>>, and the plan has to allow for it.", "Give that day no more than ten minutes of chores. The time you lose can be made up with a few extra minutes on the other days."]
    passing:
      - ["I pass some shops on the way to my relative, whom I visit every {value}. Could I do an errand then?", "Yes, and it saves a separate trip. Take a short list and buy on the way home, so you don't have to carry things to the visit."]
      - ["What is a quick task for when I get home from my usual {value} visit to my relative?", "Choose something that takes ten minutes, such as clearing one shelf or getting things ready for the next day. Leave the longer work for a day with no visit."]
    changed:
      - ["I now visit my relative on {value}, so the plan needs a gap there.", "Leave an hour or so open on {value}, plus the journey. A task that no longer fits can go to the day when you used to visit."]
      - ["My weekly visit to my relative has moved to {value}. What should I shift?", "Shift only what would make {value} too long, starting with any heavy cleaning. Put it on the lightest of the other days, and leave the rest alone."]
      - ["From this week I go to see my relative every {value}, as that suits us both better. Please fit it in.", "Mark the visit on {value} before anything else. Keep that day's chores to a quick tidy, and add the missing minutes to the day after."]
      - ["We have changed the day that I visit my relative, and it's {value} now.", "Then {value} should carry as little else as possible. Set a reminder for the first couple of weeks, so that you don't start a long task by mistake."]
      - ["I used to visit my relative on {old}, but now I go on {value}. Can the week be turned around for that?", "Yes. Give {old} any task that was meant for {value}, and use the time this frees for the visit. The other days stay the same."]
      - ["My visit to my relative is no longer on {old}. I go every {value} now, so leave room.", "Keep an hour and the travelling time free on {value}. If that squeezes out a chore, try it on {old}, in the time the visit used to take."]
    hypothetical:
      - ["If I visited my relative on {value}, would that leave more time for all this? I'm not going to change it, though.", "It would only move the busy day somewhere else. Keep the visit where it is, and give that day the shortest task in the plan."]
      - ["I wish I could visit my relative on {value}, but nobody is home then. So don't plan a visit for that day.", "Then no visit goes on {value}. Keep to the day you already have, and leave enough time around it for getting there and back."]
      - ["Just suppose my visit to my relative fell on {value}. How hard would this plan be to change?", "Not hard at all, as you would only swap the tasks of two days. Since the visit isn't really moving, you can leave them as they are."]
      - ["If the journey were easier on {value}, I would visit my relative then. It isn't, so that can't go in the plan.", "An easier journey is a good reason to keep your usual day. Leave the visit there, and do any long chores on days when you aren't travelling."]
    planned:
      - ["I'm thinking about visiting my relative on {value} in future, but we haven't agreed it. Is there room?", "There can be, if that day's chores are kept short. Ask your relative first, and keep to your present day until you have an answer."]
      - ["I might move my weekly visit to my relative to {value}. Nothing is settled, so should I wait before changing the plan?", "Yes, wait. Just avoid putting anything urgent on {value}, so that the change will be easy to make if you both agree on it."]
    called_off:
      - ["We talked about moving my visit to my relative to {value}, but it came to nothing. Plan for the usual day.", "Then the visit keeps its old place in the week, and {value} needs no gap for it. Keep the chores short on the day you do go."]
      - ["There's no need to hold {value} for seeing my relative. I gave up that idea, and I go on the same day as before.", "Good, then nothing has to be swapped. Leave an hour and the journey free on your usual day, and follow the plan on the others."]
    questions:
      current: ["On which day of the week do I visit my relative now?", "What day is my weekly visit to my relative these days?", "Which day do I currently go to see my relative?"]
      past: ["As of {date}, on which day of the week did I visit my relative?", "As of {date}, what day was my weekly visit to my relative?"]
  - id: call_time
    comes_up_in: week
    domains: [relationships, work]
    label: what time I can take phone calls
    cues: [take phone calls, take calls, time for calls]
    values:                        # none lies in the hours of taken_hours
      - 9 am | 9am | 9 a.m. | 9:00 am | nine in the morning
      - 10 am | 10am | 10 a.m. | 10:00 am | ten in the morning
      - 11 am | 11am | 11 a.m. | 11:00 am | eleven in the morning
      - 2 pm | 2pm | 2 p.m. | 2:00 pm | 14:00 | two in the afternoon
      - 3 pm | 3pm | 3 p.m. | 3:00 pm | 15:00 | three in the afternoon
      - 6 pm | 6pm | 6 p.m. | 6:00 pm | 18:00 | six in the evening
      - 7 pm | 7pm | 7 p.m. | 7:00 pm | 19:00 | seven in the evening
      - 8 pm | 8pm | 8 p.m. | 8:00 pm | 20:00 | eight in the evening
    stated:
      - ["<<I take phone calls at {value} each day>>, so leave a gap there.", "Keep twenty minutes clear at that time. If a task would run into it, do the task afterwards, so you won't have to stop halfway."]
      - ["<<The time when I can take calls is {value}>>. Can the plan stay clear of it?", "Yes. Finish any chore ten minutes before then, or start it once the calls are over. The days themselves don't need to change."]
      - ["Put in some time for the phone, because <<my daily time for calls is {value}>>.", "Add a quarter of an hour there each day. When nobody rings, use it to check what the next day's task needs."]
      - ["<<I'm free for phone calls at {value}>>, and people know to ring then. I don't want to be in the middle of cleaning.", "Then keep wet or dusty work well away from that time. If you want something to do while you wait, choose light tidying that you can put down at once."]
    passing:
      - ["Is there a small chore I could do while I take my daily phone calls at {value}?", "Folding clothes or putting a shelf in order both work well, as they make no noise. Take those minutes off that day's other work."]
      - ["My phone is often flat by {value}, when I take my calls. Where in the plan should I charge it?", "Plug it in whenever you start a task at home, and leave it until you finish. Check the battery again an hour before your calls."]
    changed:
      - ["My time for phone calls has changed to {value}. Please plan around that.", "Then keep twenty minutes open at {value} each day, and let any task that overlaps begin afterwards. Tell the people who ring most often about the new time."]
      - ["I take calls at {value} now, so I can't be doing chores then.", "Leave {value} empty on every day of the plan. If a chore gets pushed out, try it at the time when you used to take calls."]
      - ["These days I can only answer the phone at {value}. Does anything need to move?", "Only a task that would be under way at {value}. Start that one half an hour later, and have the phone near you beforehand."]
      - ["I've told everyone to ring me at {value} from now on, so keep that time open.", "It stays open all week. Aim to be somewhere you can talk by {value}, and save errands and noisy work for another part of the day."]
      - ["I've moved my phone calls from {old} to {value}. How does that affect the week?", "Very little. Keep {value} clear each day, and you gain a short gap at {old}, which could hold a quick chore if you are at home."]
      - ["Taking calls at {old} wasn't working, so I take them at {value} now. Put that in.", "Write in twenty minutes for calls at {value} every day. Some people may still try at {old}, so let them wait and ring them back then."]
    hypothetical:
      - ["If I took my calls at {value}, would the days run more smoothly? I'm only curious, as I can't change it.", "Not by much. What helps is having all the calls at one time, and you can do that already. Just keep chores clear of your usual time."]
      - ["I wish I could take phone calls at {value}, but I'm never able to talk then. Don't put them there.", "I won't put any calls at {value}. Keep them at the time that works for you, with ten minutes' space between them and any chore."]
      - ["Suppose people rang me at {value}, though they don't. Would I need a different plan?", "No, you would just start any overlapping task a little later. As nobody rings at {value}, there is no need to leave a gap there."]
      - ["If the signal were better at {value}, I would take my calls then. It's always poor, so leave the calls where they are.", "They can stay at their usual time. Plan to be where the signal is strongest then, and do the chores before or after."]
    planned:
      - ["I'm thinking of taking my phone calls at {value} instead, but I haven't told anyone yet. Would that fit?", "It should, as calls need only about twenty minutes. Notice this week whether you are really free at {value} before you ask people to change."]
      - ["I may change my time for calls, perhaps to {value}. Should I leave a gap there already?", "There's no need yet. Keep your present time clear, and once you decide, move any chore that runs across {value} by half an hour."]
    called_off:
      - ["I once thought of moving my phone calls to {value}, but I've decided not to. No gap is needed there.", "Then you don't have to keep {value} open for the phone. Leave the gap at your usual time, and fit the tasks on either side of it."]
      - ["My idea of taking calls at {value} didn't suit anyone, so I never started. Plan with my old time.", "Your calls stay where they were, then. Keep twenty minutes clear for them each day, and don't hold anything back for {value}."]
    other:
      - ["{who} can only take phone calls at {value}. Where do I fit in a call this week?", "Choose the day with the least to do, and ring {him} at {value}. Allow twenty minutes, and keep any chore until after the call."]
      - ["Add a call to the plan, please. {who} takes calls at {value} each day.", "Put it at {value} on a day in the middle of the week. If {he} doesn't answer, you still have a few days left to try again."]
      - ["{who} is free for phone calls at {value}, and I want to ring {him} once this week.", "Set a reminder for just before {value} on your lightest day. Let {him} know which day it will be, so you only have to make room once."]
      - ["The time when {who} answers the phone is {value}, so I need a few free minutes then.", "Keep a quarter of an hour open at {value} on two days, one for the call and one as a spare. The rest of the plan can stay."]
    questions:
      current: ["At what time of day can I take phone calls now?", "What is my current daily time for phone calls?", "What time should people ring me these days?"]
      past: ["As of {date}, at what time of day could I take phone calls?", "As of {date}, what was my daily time for phone calls?"]
      other: ["At what time of day can my {role} take phone calls?", "What time should I ring my {role}?"]
  - id: wind_down
    comes_up_in: week
    domains: [mental_health]
    label: how I wind down before bed
    cues: [wind down, wind-down, unwind before bed]
    values:
      - a foot soak | foot soak | soaking my feet | foot bath
      - the radio | radio
      - a warm wash | warm wash
      - slow breathing | breathing exercises | deep breathing
      - a hand massage | hand massage
      - meditation | meditating
      - {value: a podcast, aliases: [podcast, podcasts], who: {education: [secondary, tertiary]}}
      - old photos | photos | photographs
      - a word puzzle | word puzzle | word puzzles
    stated:
      - ["<<I wind down before bed with {value}>>, so leave me time for that.", "Keep the last half hour of each day free. If a task isn't finished by then, carry it over to the next day and stop."]
      - ["<<Every night I relax with {value} before I sleep>>. I don't want chores to push that out.", "Then give it a fixed place in the plan, like any other task. On a crowded day, shorten the chores and keep your time before bed."]
      - ["Keep the very end of the day empty, because <<I always unwind before bed with {value}>>.", "It will stay empty. Put away anything you were working on beforehand, so there is nothing left to get up for once you have settled."]
      - ["<<My way to relax at bedtime is {value}>>. Can that go in the plan too?", "Yes, add twenty minutes for it at the end of all seven days. Look at the next day's task before you begin, so it isn't on your mind."]
    passing:
      - ["How long should I leave between the last chore and my usual bedtime wind-down with {value}?", "About half an hour after light work, and an hour after anything heavy. That gives you time to clear up and cool down before you settle."]
      - ["I often remember unfinished tasks while I'm relaxing with {value}, as I do every night before bed. How can the plan stop that?", "Add two minutes at the end of each day to go over what is left and give it a day. It is easier to rest once each thing has a place."]
    changed:
      - ["I now wind down before bed with {value}. Leave twenty minutes for it.", "The last twenty minutes of each day are kept for {value}. Finish the chores well before then, so the new habit has a chance to settle."]
      - ["My bedtime habit has changed, and I relax with {value} these days. Does the plan leave room?", "It does, as long as unfinished work waits until the next day. Choose a time to stop each night, and go straight on to {value}."]
      - ["I've started ending each day with {value} to help me sleep, in place of what I did before. Please add it.", "Add it as the final item on every day, including days without chores. Keeping to about the same time each night will help it work."]
      - ["My new way to unwind before bed is {value}, so I need the chores finished well before then.", "Aim to have them done at least an hour before you sleep. If you start late, do just the most urgent part and leave time for {value}."]
      - ["I've given up {old} at bedtime, and I wind down with {value} now. Keep some time for that.", "Use the same part of the night that you kept for {old}. Nothing else has to move, provided that no chore runs into it."]
      - ["I no longer relax with {old} before bed. These days I use {value}, so put that in the plan.", "Then each day ends with {value}, for about twenty minutes. On the busiest day, cut it to ten if you must, but try not to skip it."]
    hypothetical:
      - ["If I had longer evenings, I might wind down with {value}. I don't, so there's no need to add it.", "I'll leave it out. Keep the bedtime habit you already have, and protect it by stopping all chores a good while before you sleep."]
      - ["Suppose I relaxed with {value} before bed, which I don't. Would it even fit in a week like this?", "It would, since it needs only a quarter of an hour or so. You can give that same time to whatever you normally do before bed."]
      - ["I wish I were the kind of person who ends the day with {value}. It isn't for me, so don't put it in.", "It stays out. The plan only needs an empty half hour before bed, and you can spend that in your usual way."]
      - ["If I used {value} to wind down at night, would I have more energy for all this? I'm just wondering, and won't be changing.", "Probably no more than you get from your present habit. Going to bed at a steady time matters more, so don't let the tasks run late."]
    planned:
      - ["I'm thinking of winding down with {value} before bed, but I haven't tried it yet. Where would it go?", "It would go in the last twenty minutes of the day, in place of what you do now. If you try it, begin on a night with few chores."]
      - ["I might switch to {value} as my way to relax at bedtime. Would the plan have to change?", "No, the same free time before bed would do for {value}. Keep that time clear this week, and decide when you are ready."]
    called_off:
      - ["I had meant to try winding down with {value}, but I've dropped the idea. Just leave time for my usual bedtime habit.", "Then the end of each day stays as it was. Keep half an hour free there, and move any unfinished task to the next day."]
      - ["Leave {value} out of my bedtime. I thought about it some weeks ago, but never started and won't now.", "It's out, and nothing new is needed in its place. Finish the day's task early enough to relax in the way you normally do."]
    questions:
      current: ["How do I wind down before bed these days?", "What's my current way to relax at bedtime?", "What do I now use to unwind at the end of the day?"]
      past: ["As of {date}, how did I wind down before bed?", "As of {date}, what was my way to relax at bedtime?"]
  - id: occupation
    comes_up_in: week
    who: {employment: [employed]}
    domains: [work, education]
    label: what I do for a living
    cues: [work as, for a living]
    from: occupation
    changes: story
    stated:
      - ["<<I work as a {value}>>, so all this has to fit around my job.", "Mark your working hours first, and move any task that falls inside them. Keep the short tasks for working days, and the longest for a day when you work least."]
      - ["<<I earn my living as a {value}>>, and I'm often tired after work. Can you allow for that?", "Yes. Rest and eat before you start, and do only half a block after a hard day. Make up the time when you next have a lighter one."]
      - ["The times may slip, because <<I'm a {value}>> and my work doesn't always end when I expect.", "Then keep the order of the tasks and ignore the clock. Begin half an hour after you finish work, and skip to the next day if that is too late."]
      - ["<<I make my living as a {value}>>. What should I do with this plan when work gets busy?", "Pick the two tasks that matter most and do only those. Let the others move to the following week, so they don't come out of your sleep."]
    passing:
      - ["Is it better to do these tasks straight after my day's work as a {value}, or to rest first?", "Take fifteen minutes for a drink and a change of clothes, and then begin. After a longer rest it is usually much harder to get up again."]
      - ["Some weeks my work as a {value} takes an extra day. Which part of the plan should give way then?", "Drop whatever can wait a week without causing trouble, such as deep cleaning or sorting. Keep some time for rest, even if less gets done."]
    changed:
      - ["I've started a new job as a {value}, so the plan has to fit around that.", "Congratulations. New work is tiring, so halve the chores on working days for now. Once you know your hours well, you can add the rest back."]
      - ["I work as a {value} now, and I'm still getting used to it. Can the week be lighter?", "Yes. Keep only the urgent tasks and leave one day completely empty. Get your things ready for work the night before, ahead of any other chore."]
      - ["I'm no longer a {old}. I work as a {value} now, so my days are different.", "Then treat the times in the plan as a first guess. Notice this week when you have energy left after the new work, and move the tasks there."]
      - ["I've left my work as a {old} and become a {value}. How should I fit all this around the new job?", "Put in the new working hours first, with any travel. Do short tasks on those days, and save the longer ones for your first free day."]
    other:
      - ["{who} works as a {value}, and I want to find a time this week that suits us both. Where could it go?", "Ask which day {he} finishes work earliest, and keep an hour free then. Any task from that day can move to your lightest one."]
      - ["{who} earns a living as a {value}, so {he} can only lend a hand outside work. Which task should I ask for help with?", "Ask for help with the heaviest one, where two people save the most time. Let {him} choose the day, and move that task to match."]
      - ["{who} is a {value} and doesn't know {his} free day yet. Can I keep some time open for {him}?", "Yes. Do the urgent tasks early in the week, so that any later one can be dropped at short notice when you hear from {him}."]
      - ["{who} has a busy week ahead in {his} work as a {value}, and I offered to do an errand for {him}. Can it fit in?", "Allow half an hour, on a day when you are going out anyway. Ask {him} now what is needed and by when, so that one trip is enough."]
    questions:
      current: ["What do I do for a living?", "Which line of work am I in at the moment?", "Someone wants my current occupation for a form. What should it say?"]
      past: ["As of {date}, what did I do for a living?", "As of {date}, which job was I doing?"]
      other: ["What does my {role} do for a living?", "Which job did I say my {role} has?"]
  - id: boss_name
    comes_up_in: week
    who: {employment: [employed]}
    domains: [work]
    label: who I answer to at work
    cues: [my boss is, my supervisor, I answer to, I work under]
    values: [Mr Varrin | Varrin, Mrs Delmor | Delmor, Mr Kessan | Kessan, Mrs Tolvan | Tolvan, Mr Orvell | Orvell, Mrs Sandrel | Sandrel, Mr Brenik | Brenik, Mrs Halmet | Halmet]
    stated:
      - ["<<I work under {value}>>, who sometimes keeps me late. What do I do with the chores on those days?", "Do just ten minutes of the most urgent one, and leave the rest. You can make up the time on a day with nothing planned."]
      - ["<<At work I answer to {value}>>, and I may have to ask for an hour off to get this done. What should I say?", "Try this: \"Could I leave an hour early one day next week? I can make up the time.\" Ask a few days ahead, and let your boss pick the day."]
      - ["<<The person in charge of my work is {value}>>, who often gives me extra jobs without warning. Can the plan allow for that?", "Yes. Do the chores that matter most early in the week, and keep one day empty. If extra work comes, move that day's task there."]
      - ["<<My supervisor at work is {value}>>, and I should check my hours before I agree to this plan.", "Ask before the week begins whether any day will run late. Give that day the shortest task, and save the heavy ones for when you finish on time."]
    passing:
      - ["I am always tired after a long day with {value}, my boss. Which chores are easiest then?", "Choose ones that you can do sitting down, such as folding clothes or sorting small things. Leave scrubbing and carrying for a day when you have more strength."]
      - ["I get calls at home from {value}, who is in charge of me at work. What should I do when one comes in the middle of a chore?", "Ask whether it can wait until you have finished. If it can't, leave your things together in one safe place, so that you can start again quickly."]
    changed:
      - ["I have started working under {value}, so I don't know yet how busy my week will be.", "Then treat the days in the plan as movable. Do the most needed task first, and after a week you will know better how much time work leaves you."]
      - ["I now answer to {value} at work, and I want to make a good start. Can the chores be lighter for a while?", "Yes. Halve the time on working days, and do only what can't wait. Add the rest back once you know what {value} expects of you."]
      - ["{value} has taken over as my supervisor and may change my hours. Should I still start this plan?", "Yes, start it, and ask {value} about your hours soon. If they change, keep the same tasks and just move them to the times you have free."]
      - ["They have put {value} in charge of my work, and the days feel longer now. I may not manage all of this.", "Pick the two tasks that matter most and count the others as extras. If the long days go on, ask {value} which parts of your work can wait."]
      - ["I now work under {value} instead of {old}, so I can't count on leaving early for chores.", "Then plan on full working days. Put the longest task on a day off, and wait until you know {value} better before asking to leave early."]
      - ["I used to answer to {old} at work, but now it's {value}. Should I mention that I need some time for things at home?", "Yes, if it affects when you can stay late. Tell {value} briefly which times you need, and don't assume that {old} has passed anything on."]
    hypothetical:
      - ["If I worked under {value}, I would get home earlier for all this. That won't happen, though.", "Then go by the time you really get home. Rest a little first, and if a task won't fit, split it over two days."]
      - ["I wish I answered to {value} at work, but I don't. Those workers hear their hours early, so how can I plan without that?", "Keep the tasks in order of need, with no fixed days. Whenever you have a free spell, do the next one on the list."]
      - ["Suppose {value} were my supervisor and gave me shorter days. I'm only imagining it, but would the plan be different?", "You could do the same chores in fewer, longer turns. With your hours as they really are, short turns will be easier to keep up."]
      - ["If I had to work under {value}, I would have no strength left for chores. Luckily I don't, so can I do a bit more?", "Try the plan as it stands for the first few days. If you still feel fresh, add ten minutes each time and finish sooner."]
    planned:
      - ["I might be moved to work under {value}, but nothing is decided. Should I leave room in the week for that?", "There is no need yet. Follow the plan with your present hours, and look at it again if the change is confirmed."]
      - ["I'm thinking of asking to work under {value}, though I haven't made up my mind. Would that upset this plan?", "Only if your hours changed. Find out when people under {value} usually finish before you ask, and keep to this plan in the meantime."]
    called_off:
      - ["There was talk of {value} becoming my boss, but it came to nothing. Plan around my usual work.", "Then the chores can stay where they are. Since you know how your working days go, put the heaviest task on the one that tires you least."]
      - ["I won't be working under {value} after all, so I have the same boss as before. Can I keep this plan for later weeks too?", "Yes, as long as your hours stay steady. Keep the same times each week, and change the tasks as each one gets done."]
    questions:
      current: ["Who is my boss now?", "Who do I answer to at work these days?", "What is the name of my current supervisor at work?"]
      past: ["As of {date}, who was my boss?", "As of {date}, who did I answer to at work?"]
constraints:
  - id: taken_hours
    comes_up_in: week
    domains: [work, elder_care, relationships]
    share: 0.3
    rules_out:
      early morning: [very early bus, early morning, early mornings]
      midday: [lunchtime shift, midday shift, noon shift]
      late afternoon: [late afternoon, late afternoons]
      late evening: [late evening, late evenings, night out, night shift]
    implied:
      early morning:
        - ["<<I help an old neighbour get up and dressed early every morning>>, so never put anything before half past eight.", "Then the start of each day stays clear. If you miss a task, make it up later on another day, and leave a short rest after helping your neighbour."]
        - ["<<My early mornings are always taken>>, because I make breakfast for a neighbour who is blind. Keep the plan away from them.", "Nothing will go around breakfast time on any day. If a morning task feels too close, push it back an hour so you don't have to hurry."]
        - ["Don't move any of this to the start of the day. <<I am never free before half past eight in the morning>>, as I care for a neighbour then.", "All the tasks will stay later than that. When a day is too full, pass its task to another day, and leave the early hours for your neighbour."]
        - ["<<For years I have spent the first hours of every morning looking after a sick neighbour>>. That won't change, so plan around it.", "Mark those hours as taken on all seven days. It is real work too, so sit down for a while before you begin any task from the plan."]
      midday:
        - ["<<I take lunch to an old neighbour and stay with her every midday>>, so nothing can go there.", "Then noon until about two stays clear all week. Don't begin a long task in the late morning, in case it makes you late for her."]
        - ["<<The middle of my day is always taken>>, because I help a disabled neighbour eat his lunch. Keep the plan clear of it.", "Every task will go well before or after lunchtime. If one runs over, leave the rest for later in the day, so he isn't kept waiting."]
        - ["Don't let anything run into lunchtime. <<I am never free between noon and two>>, as I look after a neighbour then.", "Stop any morning work by half past eleven, to give yourself time to get there. Whatever is unfinished can be picked up after two or the next day."]
        - ["<<For years I have spent every lunchtime caring for a sick neighbour>>. That is fixed, so work around it.", "Mark lunchtime as taken on all seven days, and allow time for your own meal too. Chores can go in the morning or towards the end of the day."]
      late afternoon:
        - ["<<I sit with an old neighbour late every afternoon>>, from four until half past five. Nothing can go there.", "That time stays clear all week. If a task is due to start soon afterwards, push it back half an hour so you can get home first."]
        - ["<<My late afternoons are always taken>>, because I look after a disabled neighbour until her son gets home. Plan around that.", "Then do each day's task either much earlier or once you are back. Choose something short for afterwards, in case her son is delayed."]
        - ["Don't move anything to the end of the afternoon. <<I am never free between four and half past five>>, as I care for a neighbour then.", "Nothing will be moved there. Start the evening tasks only when you are home and have had a short rest, even if that is later than planned."]
        - ["<<For years I have spent the last part of every afternoon helping a blind neighbour>>. That won't change, so leave it free.", "Mark that part of the afternoon as taken on all seven days. Any chore that comes too close to it can start half an hour later."]
      late evening:
        - ["<<I help an old neighbour to bed late every evening>>, so everything has to be done by half past eight.", "Then make a quarter past eight your stopping time each day. If you are late starting a task, do half and leave the rest for the next day."]
        - ["<<My late evenings are always taken>>, because I sit with a sick neighbour until she sleeps. Don't let the plan run on into them.", "It won't run that late. Begin each task on time, and put anything you miss on a lighter day, since you can't catch up at night."]
        - ["I can't catch up on any of this at night. <<I am never free between half past eight and ten in the evening>>, as I care for a neighbour then.", "Then keep one short daytime gap near the end of the week for catching up. Eat and clear away before you go, so nothing is waiting afterwards."]
        - ["<<For years I have looked after a disabled neighbour from half past eight to ten every night>>. Please keep that time clear.", "It stays clear on all seven days. Do the urgent part of each task first, so that you can stop in good time even if it isn't finished."]
    requests:
      - wordings:
          - "A clinic with long opening hours has offered me four appointments. Which should I decline?"
          - "The chemist can give me a vaccination at any of four times. Which one can't I make?"
          - "Someone selling a table has given me four times to come and see it. Which is no good for me?"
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
          late afternoon: [The group meeting at 4.15 pm, The group meeting at 4.30 pm]
          late evening: [The group meeting at 8.45 pm, The group meeting at 9 pm]
      - wordings:
          - "I've offered to help for an hour at a local fair. Which of these shifts should I turn down?"
          - "A friend needs someone to watch her shop for an hour. Which of these times can't I do?"
          - "I've been asked to cover a stall for a short while. Which of four shifts is impossible for me?"
        options:
          early morning: [Between 7 and 8 am, Between 6.45 and 7.45 am]
          midday: [Between 12 and 1 pm, Between 12.30 and 1.30 pm]
          late afternoon: [Between 4 and 5 pm, Between 4.30 and 5.30 pm]
          late evening: [Between 9 and 10 pm, Between 8.30 and 9.30 pm]
  - id: taken_weekday              # the day is full but not given wholly to one thing, so laundry_day or visit_day may fall on it
    comes_up_in: week
    domains: [relationships, elder_care, work]
    share: 0.3
    implied:
      Monday:
        - ["<<My Mondays are always full>>, because I do a housebound neighbour's errands on top of my usual things. Put nothing new there.", "Then none of these tasks goes on Monday. Start the plan a day later, and let the lightest day take whatever is left over."]
        - ["<<I can never take on anything extra on a Monday>>. I've helped at a community kitchen that day for years.", "Leave Monday as it is, then. If the plan gives you a task that day, divide it between two other days so that neither gets too long."]
        - ["<<Every Monday I spend hours caring for a disabled neighbour>>, so that day has no room for any of this.", "Take Monday out of the plan and use the other six days. Do anything urgent the day before, so it isn't on your mind while you help."]
        - ["Use the other days, please. <<I have a long volunteer shift every Monday>>, and I won't be giving it up.", "Monday will have nothing from this plan. Move any task of yours from there to later in the week, and keep the next day fairly easy."]
      Tuesday:
        - ["<<I never have time to spare on Tuesdays>>, as I take an old neighbour for treatment every week. Keep this off that day.", "Nothing from this plan will go on Tuesday. Put any task from that day on the lightest of the others, so a long wait at the clinic won't matter."]
        - ["<<Tuesday is always my fullest day>>, with a regular turn at a food bank besides everything else. I can't add to it.", "Then don't add to it. Treat Tuesday as your day off from this plan, and use one of the free days for anything that gets moved."]
        - ["<<Every Tuesday I look after a neighbour's children for hours>>. It's a lasting arrangement, so nothing more fits that day.", "Cross Tuesday out for these tasks. Add a few minutes to each of the other days, and you will still finish by the end of the week."]
        - ["Please skip one day. <<My Tuesdays have been booked up for years>>, because I help at a home for old people.", "The plan will skip Tuesday. Do anything that can't wait on the day before, and pick up the remaining tasks in the same order afterwards."]
      Thursday:
        - ["<<My Thursdays are booked every week of the year>>, because I cook for a shelter. None of this can go there.", "Then Thursday is left out. Bring any urgent task forward by a day, and let the others wait until the end of the week."]
        - ["<<I can't ever add anything to a Thursday>>, since I always give a sick neighbour's carer a long break that day.", "Keep Thursday clear of these tasks, then. If one falls there, swap it with a free day, and choose something light for the day after."]
        - ["<<Every Thursday I spend hours helping at a health post>>, so there is no time left for this.", "Count Thursday as full. Share any work from that day between the start and the end of the week, a little extra on each side."]
        - ["One day won't work for any of this. <<I have a standing duty that fills up my Thursdays>>, helping a blind neighbour.", "I'll work with the other six days. Anything of yours on Thursday moves to the day with the least on it, and the rest stays the same."]
      Saturday:
        - ["<<I'm always busy on Saturdays>>, because I clean and shop for a neighbour who can't walk. Don't count on that day.", "Then Saturday's share has to move. Add a little to each weekday, or do it in one go on the last day of the week."]
        - ["<<There is never room for anything more in my Saturdays>>. I've helped run a children's club that day for years.", "Take Saturday off the plan, and don't save unfinished work for it. Use your lightest weekday for catching up, so the club isn't squeezed."]
        - ["<<Every Saturday I do a long shift as a volunteer>>, so I can't fit these tasks in then.", "Nothing from this plan will go on Saturday. Get the heavier work done earlier in the week, and leave only something short for the day after your shift."]
        - ["I can't use the whole weekend. <<My Saturdays are always filled with helping at a community kitchen>>, on top of my usual things.", "Then leave Saturday out and move its task to a day that is still free. If none is, split the task across two of the shorter days."]
    requests:
      - wordings:
          - "A group is choosing a day for an all-day outing. Which of these should I vote against?"
          - "My neighbours are picking a day for a big picnic. Which of these suggestions won't suit me?"
          - "Old friends want to spend a whole day together. Which of these can't I manage?"
        options:
          Monday: [Mon next week, Mon the week after next]
          Tuesday: [Tue next week, Tue the week after next]
          Thursday: [Thu next week, Thu the week after next]
          Saturday: [Sat next week, Sat the week after next]
      - wordings:
          - "A first-aid course takes two full days, and the notice lists four choices. Which should I rule out?"
          - "I've been invited on a two-day trip and can choose when. Which of these is no good for me?"
          - "A friend needs two full days of help with moving house. Which of these should I say no to?"
        options:
          Monday: [Sun and Mon]
          Tuesday: [Tue and Wed]
          Thursday: [Wed and Thu, Thu and Fri]
          Saturday: [Fri and Sat, Sat and Sun]
      - wordings:
          - "A stallholder wants a regular helper for a few hours a week. Which of these must I refuse?"
          - "A club is fixing the day of its long regular meeting. Which of these would shut me out?"
          - "I'm looking at four workshops, each several hours long. Which one couldn't I attend?"
        options:
          Monday: [Every Mon, Every other Mon]
          Tuesday: [Every Tue, Every other Tue]
          Thursday: [Every Thu, Every other Thu]
          Saturday: [Every Sat, Every other Sat]
preferences:
  - id: early_hours
    comes_up_in: week
    topic: the hours I keep
    domains: [sport_health, work, travel, education, mental_health]
    trait: conscientiousness
    levels:
      low:
        description: I am a night owl, and at my best late in the day.
        wish: fit into the late evening
        shown:
          - ["<<I always have the most energy after dark>>, so put the hard tasks then.", "Then do the demanding work after your evening meal, whenever you are free. Only errands that depend on opening hours need to stay in the daytime."]
          - ["<<I have always been slow in the mornings and wide awake at midnight>>. Can the times move?", "Yes. Keep the same days and push the tasks at home to the last free hours before bed. Choose quiet ones if others nearby are asleep."]
          - ["Don't give me any early starts, because <<my head only clears once the sun has gone down>>.", "There will be none. Move any morning task to after sunset on the same day, and make sure you have a good light to work by."]
          - ["<<I stay up until one or two by choice, and that is when I get things done>>. The plan should use those hours.", "Put sorting, tidying and other quiet work there, and set a time to stop so you still get enough sleep. Anything noisy should be done earlier."]
        became:
          - ["<<Over the past few weeks I have started to feel most awake close to midnight>>. Can the work go later?", "It can. Shift the quiet tasks to your last free hour before bed, and leave the mornings as empty as possible so you can rest."]
          - ["<<These days I stay up long after everyone else and do everything better then>>, which is new for me. Change the times to suit.", "Keep the days as they are, but do the indoor work in those last hours. Get what you need ready earlier, so you won't wake anyone."]
      middle:
        description: I keep moderate hours, and am at my best around midday.
        wish: fit into the middle of the day
        shown:
          - ["<<I'm always sharpest between eleven and two>>, and not much use very early or very late. Can the hard tasks go then?", "Yes, on any day when you have a gap in that stretch. On the other days, keep to easy tasks that don't need much thought."]
          - ["<<I never get up at dawn or stay up late, and my energy peaks near noon>>. Plan for that.", "Then nothing goes at either end of the day. Put the heaviest task in the free time closest to noon, and the lighter ones wherever they fit."]
          - ["Move the heavy work closer to lunch, because <<I have always felt strongest when the sun is highest>>.", "Do it in whatever free time you have shortly before or after lunch. Drink some water first, and keep only quick tidying for later on."]
          - ["<<I wake and sleep at ordinary times, and late morning to early afternoon is when I get most done>>. The plan should use that.", "Move the longest task to that part of a day when you are free. The short ones can stay where they are, as they take little energy."]
        became:
          - ["<<Lately my energy has settled in the few hours either side of noon>>, with none early or late. Can the times change?", "They can. Use any free time in those hours for the harder tasks, and cut the work at other times down to ten easy minutes."]
          - ["<<My sleep has changed recently, and now I feel liveliest towards lunchtime>>. I don't want early or late tasks any more.", "Then bring the tasks as close to lunchtime as your other duties allow. Keep the same days, and leave your first and last hours empty."]
      high:
        description: I am an early bird, and at my best as the day begins.
        wish: fit into the early morning
        shown:
          - ["<<I'm always up before sunrise and full of energy>>, so I'd rather do these things then.", "Then move the tasks at home to your first free time after waking. Lay out what you need the night before, and leave errands until places open."]
          - ["<<I have always done my good work at dawn and faded by supper>>. Can the times move?", "Yes. Keep the same days, but do each task as soon after dawn as you are free. Your evenings can then be left for rest."]
          - ["Don't leave the work until evening, because <<I wake at five without an alarm and feel strongest right then>>.", "Use that first hour for the hardest task of the day. Start with the quiet parts if other people are still asleep, and keep the evening clear."]
          - ["<<My mind is always clearest at first light>>, and I go to bed soon after dark. Plan for that.", "Put anything that needs thought or effort at first light, before other duties. If you miss it, wait for the next morning and don't work late."]
        became:
          - ["<<For about a month I have been waking before the sun, feeling fresh and ready>>. Can the tasks move to then?", "Yes, make use of it. Do the day's task soon after you get up, and go to bed early enough to keep that energy coming."]
          - ["<<These days I get up at five and do everything better before breakfast>>, which is new for me. Change the times to suit.", "Move the work at home to before breakfast, on the same days. Only shopping and errands need to wait, and your evenings become free."]
