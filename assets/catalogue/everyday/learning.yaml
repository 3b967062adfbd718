# The goals of the topic "learning", and the facts that come up in them. Model-written.
goals:
  - id: learning.practice_plan
    draw:
      skill: {one_of: [neat handwriting, reading aloud, typing on a phone, speaking to a group, drawing simple objects, tying knots]}
      k: {number: [3, 6]}
      mins: {number: "k * 5"}
      main: {number: "mins - 5"}
      days: {number: [3, 5]}
      weeks: {number: [4, 8]}
      weekly: {number: "mins * days"}
      all: {number: "days * weeks"}
    requests:
      - "I want to get better at {skill}. [Make|Write] me a plan for {mins} minutes a day, {days} days a week, for {weeks} weeks."
      - "How can I improve at {skill} in {weeks} weeks? I can give it {mins} minutes on {days} days each week."
      - "[Plan|Set out] {weeks} weeks of practice in {skill}, {days} times a week, {mins} minutes each time."
      - "I am not good at {skill} and I would like to be. With {mins} minutes, {days} days a week, what should I do for the next {weeks} weeks?"
      - "[Can|Could] you help me practise {skill}? I have {weeks} weeks, and about {mins} minutes on {days} days of each."
      - "If I spend {mins} minutes on {skill} {days} times a week, how should I use the time? I want to see a difference in {weeks} weeks."
      - "Give me a [simple|clear] routine for {skill}. It has to fit into {mins} minutes, {days} days a week, over {weeks} weeks."
      - "For the next {weeks} weeks I want to work on {skill}. [Tell|Show] me how to use {days} sessions a week of {mins} minutes."
      - "I don't know where to begin with {skill}. I could do {days} days a week for {weeks} weeks, {mins} minutes at a time."
      - "What is a good way to practise {skill} without a teacher? My limit is {mins} minutes a day on {days} days a week, for {weeks} weeks."
    answer:
      - - "That gives you {all} sessions in {weeks} weeks, which is enough to see a real change in {skill}."
        - "You have {weekly} minutes a week for {skill}, and short, regular practice is a good way to use them."
        - "Here is a plan for {skill} that fits into {mins} minutes, {days} days a week."
        - "With {days} sessions a week, you can improve steadily at {skill} and still have days to rest."
      - - "First 2 minutes: repeat something easy\nNext {main} minutes: work slowly on one hard part\nLast 3 minutes: do the whole thing without stopping"
        - "Spend the first week of the {weeks} going slowly and getting it right. In the middle weeks, take one weak point at a time. In week {weeks}, use it for something real."
        - "Week 1: copy a good example, slowly\nWeek 2: do the same without the example\nWeeks 3 to {weeks}: try something a little harder each week"
        - "Begin each session with 5 minutes on what you did last time. Give the other {main} minutes to one new thing, and repeat it until it feels easy."
      - take: 5
        as: bullets
        head: "[To get the most from it|As you go|Some things that will help]:"
        from:
          - "Keep a sample or recording of your first try at {skill}, and compare it with one from week {weeks}."
          - "Choose your {days} days now, and practise at the same hour, so you needn't decide each time."
          - "Watch someone who is good at {skill}, and pick just one thing of theirs to copy."
          - "Stop after {mins} minutes even when it is going well, so that you want to come back."
          - "If you miss one of the {days} days, carry on with the next and don't double the time."
          - "Aim to be correct before you try to be quick, because mistakes in {skill} soon become habits."
          - "Make a mark for each session that you finish, and watch the row grow towards {all}."
          - "Once in the {weeks} weeks, ask a person you trust to name the one thing you should fix next."
          - "Have everything ready before you start, so that none of the {mins} minutes goes on looking for things."
          - "Expect a week when {skill} seems to get no better, and keep going with easier tasks until it passes."
          - "Find a place where nobody will interrupt you for {mins} minutes, and turn off anything that might."
          - "End each session of {skill} by deciding what you will start with the next time."
    refinements:
      - ["{mins} minutes [may be|is] too long.", "Start with 10 minutes and keep the {days} days. Spend all of it on one hard part, and add time only when you want to."]
      - ["What do I do in the very first {mins} minutes?", "Try {skill} for 5 minutes just as you do it now. Pick the one thing that you like least about the result, and work on it slowly for the other {main}."]
      - ["Can I do all {weekly} minutes on one day?", "You can, but you would forget more between sessions and tire before the end. If {days} days is too many, try two."]
      - ["And after {weeks} weeks?", "Keep one or two sessions a week, and use {skill} in daily life whenever you can. That is usually enough to hold on to what you gained."]
      - ["[Make it|Keep it] [simpler|shorter].", "On {days} days a week, practise {skill} slowly for {mins} minutes. Work on one weak point each week."]
      - ["How will I know I'm getting better at {skill}?", "Do the same small task at the end of each week, and count the mistakes. By week {weeks} there should be fewer, and it should take less effort."]
  - id: learning.sums_on_a_phone
    who: {education: [none, primary]}
    draw:
      n: {number: [3, 9]}
      price: {number: [12, 85]}
      extra: {number: [11, 40]}
      k: {number: [2, 4]}
      mins: {number: "k * 5"}
      cost: {number: "n * price"}
      total: {number: "cost + extra"}
      next: {number: "n + 1"}
      next_cost: {number: "next * price"}
      next_total: {number: "next_cost + extra"}
      twice: {number: "total * 2"}
    requests:
      - "[Teach|Show] me how to do sums on my phone, such as {n} things at {price} each plus {extra} more. I can practise for {mins} minutes a day."
      - "How do I work out {n} times {price} and then add {extra} on the phone's calculator? I want to practise sums like that for {mins} minutes a day."
      - "I want to learn to check prices with my phone, with {mins} minutes of practice a day. Start with {n} items at {price} each and one at {extra}."
      - "Which buttons do I press on my phone for {n} lots of {price}, plus {extra}? Give me a way to practise for {mins} minutes daily too."
      - "I [often|sometimes] get lost in the calculator on my phone. Take me through {n} times {price} plus {extra}, and tell me how to practise in {mins} minutes a day."
      - "Say I buy {n} things at {price} each and another for {extra}. How do I get the total on my phone, and how can I learn it in {mins} minutes a day?"
      - "[Give me|I'd like] a lesson on the phone calculator and a daily practice of {mins} minutes. Use {n} times {price}, with {extra} added, as the example."
      - "I have {mins} minutes a day to get quicker at sums on my phone. [Can|Could] we begin with {price} times {n}, and then add {extra}?"
      - "Help me learn to add up a bill on my phone, practising {mins} minutes each day. My example has {n} items costing {price} each and a charge of {extra}."
      - "What is the right way to enter {n} at {price} each, plus {extra}, in a phone calculator? I'd like to practise for {mins} minutes a day until it is easy."
    answer:
      - - "The answer is {total}, and you can get it on the phone in two short steps."
        - "Do the multiplying first and the adding second, and your phone should show {total}."
        - "Open the calculator and try this with me, and you should end up with {total}."
        - "This sum comes to {total}, so you will know at the end whether you pressed the right keys."
      - - "1. Press C or AC to clear the screen.\n2. Type {n}, press ×, type {price} and press = to see {cost}.\n3. Press +, type {extra} and press = to see {total}."
        - "Type {price}, then the × sign, then {n}, and press = to get {cost}. Without clearing it, press +, type {extra} and press = again for {total}."
        - "First: {n} × {price} = {cost}\nThen: {cost} + {extra} = {total}\nThe {cost} stays on the screen, so you don't have to type it again."
        - "The × key means times, so {n} × {price} followed by = shows {cost}. The + key adds, so + {extra} followed by = turns that into {total}."
      - take: 5
        as: bullets
        head: "For your {mins} minutes [a day|of practice|each day]:"
        from:
          - "Begin by repeating this same sum until you get {total} three times in a row."
          - "Change the {n} to {next} and do it again, and this time you should get {next_total}."
          - "Guess roughly before you press =, so that you would notice an answer far away from {total}."
          - "Practise taking away with the minus key, starting with {total} minus {extra}, which brings you back to {cost}."
          - "Try the ÷ key for sharing, and check that {cost} ÷ {n} gives you {price}."
          - "Type {price} wrongly on purpose, then use the delete key to correct it without starting again."
          - "Look at the screen after typing each number, as one extra digit in {price} changes the whole answer."
          - "Clear the screen between sums, or the old {total} may get mixed into the next one."
          - "Spend part of the {mins} minutes on a real receipt, and see if your total matches the printed one."
          - "Add {price} to itself until you have {n} of them, and see that you reach the same {cost}."
          - "Make up three sums of your own like {n} × {price}, and do each twice to check it."
          - "After a week, ask someone to call out prices such as {price} and {extra}, and add them as you listen."
    refinements:
      - ["I didn't get {total}.", "Clear the screen and do only {n} × {price} =, which should show {cost}. If that is right, the slip came when you added the {extra}."]
      - ["[Give me|I want] [another|one more] to try.", "Try {next} things at {price} each, plus {extra}. You should see {next_cost} after the first step and {next_total} at the end."]
      - ["I [can't find|don't see] the calculator on [my|this] phone.", "Look for a small picture with + and = signs on it, sometimes in a folder called Tools. Once it opens, begin with {n} × {price}."]
      - ["What if I need two lots of the whole {total}?", "With {total} still on the screen, press ×, type 2 and press =. You should see {twice}."]
      - ["Why multiply before adding the {extra}?", "Because the {extra} is counted only once. If you added it to {price} and pressed = before multiplying, you would count it {n} times."]
      - ["[Just|Only] the [keys|buttons], please.", "Press these in order: {n} × {price} = + {extra} =. The screen should then show {total}."]
  - id: learning.help_a_child_study
    with: child
    with_age: [7, 14]
    draw:
      subject: {one_of: [spelling, multiplication, reading, science, history, geography]}
      days: {number: [8, 16]}
      k: {number: [3, 6]}
      mins: {number: "k * 5"}
      main: {number: "mins - 5"}
      learn: {number: "days - 3"}
      mock: {number: "days - 2"}
      review: {number: "days - 1"}
    requests:
      - "{who} has a {subject} test in {days} days. How can I help, with {mins} minutes a day?"
      - "[Make|Write] a study plan for {who}, {mins} minutes a day. The {subject} test is {days} days away."
      - "I want to sit with {who} for {mins} minutes each day and work on {subject}. What should we do in the {days} days before the test?"
      - "There are {days} days until {who} is tested on {subject}. [Give|Show] me a way to use {mins} minutes a day together."
      - "{who} asked me for help with {subject}, and I [don't know|am not sure] how to teach it. We have {mins} minutes a day and {days} days until the test."
      - "How do I get {who} ready for a {subject} test in {days} days? We can manage about {mins} minutes a day."
      - "[Plan|Set out] {days} days of {subject} practice for {who} before a class test, at {mins} minutes a day."
      - "{who} is worried about a test in {subject}. With {days} days left and {mins} minutes a day, what [can|should] we do at home?"
      - "[Can|Could] you split {subject} practice into {mins} minutes a day for {who}? I will be helping, and the test is in {days} days."
      - "The teacher says {who} should practise {subject} before a test in {days} days. I can help for {mins} minutes daily, but I need a plan."
    answer:
      - - "{mins} minutes a day for {days} days can do a lot, if {name} spends most of it answering questions."
        - "You don't need to be good at {subject} yourself, as your part is to ask {name} questions and listen."
        - "Here is a way to use the {days} days so that {name} isn't rushing at the end."
        - "Split the {subject} work into small pieces, and go through one with {name} in each {mins} minutes."
      - - "Days 1 to {learn}: one small piece each day\nDay {mock}: a practice test with no help\nDay {review}: go over the mistakes\nDay {days}: a quick look, then rest"
        - "Start each day with 5 minutes of questions on the last piece, then give {main} minutes to a new one. Keep the last three of the {days} days for going over it all."
        - "First 3 minutes: questions that {he} can already answer\nNext {main} minutes: one thing that {he} finds hard\nLast 2 minutes: {he} tells you what {he} learned"
        - "On the first day, find out what {he} already knows in {subject}. Work on the gaps until day {learn}, give a practice test on day {mock}, and then go over what {he} missed."
      - take: 5
        as: bullets
        head: "[While you work together|To help it go well|A few things to try]:"
        from:
          - "Ask the teacher what the {subject} test will cover, so that you spend the time on the right pages."
          - "Have {name} close the book and answer from memory, which works better than reading it over again."
          - "Count slowly to ten before you help, as {name} may only need time to think."
          - "Let {name} be the teacher now and then, and explain a piece of the {subject} work to you."
          - "Keep a list of what {name} gets wrong, and ask those questions again two days later."
          - "Praise something exact, such as trying again after a mistake, so {name} knows what to keep doing."
          - "Stop when the {mins} minutes are up, and finish with a question that {he} can get right."
          - "Pick a time when {name} has eaten and isn't sleepy, and keep to it each day."
          - "Let {name} cross off each of the {days} days, so that {he} can see the work adding up."
          - "If {name} gets upset, take a short break and come back with an easier question."
          - "Ask one or two {subject} questions at other moments, such as during a meal, and keep it playful."
          - "Make sure {name} sleeps well before the {subject} test, as that helps more than a late extra hour."
    refinements:
      - ["{name} won't sit for {mins} minutes.", "Break it into pieces of about 5 minutes, and let {him} move around in between. Questions on {subject} work just as well standing up."]
      - ["What if I don't know the {subject} answers myself?", "Have {name} show you the answer in the book. Finding it is good practice for {him}, and anything you both can't work out can go to the teacher."]
      - ["Make it more fun for {name}.", "Take turns asking each other {subject} questions, with a point for each right answer. Get a few wrong on purpose, and give {him} two points for catching you."]
      - ["What if we miss [a day|one day] of the {days}?", "Carry on the next day with the usual {mins} minutes. If time runs short, drop the piece that {name} already knows best."]
      - ["[Too much|That's a lot] to [remember|follow].", "Just do this: for {mins} minutes a day, ask {name} questions on {subject}, and ask the missed ones again the next day."]
      - ["Should I promise {name} a reward?", "A small one is fine, if it is for doing the {days} days of practice, whatever the mark. Letting {him} choose a game or a meal is enough."]
  - id: learning.spreadsheet_sums
    who: {education: [secondary, tertiary], means: [middle, high]}
    with: partner
    draw:
      what: {one_of: [household costs, shopping costs, monthly bills, repair costs]}
      last: {number: [12, 40]}
      below: {number: "last + 1"}
      rows: {number: "last - 1"}
      k: {number: [3, 6]}
      mins: {number: "k * 5"}
    requests:
      - "{who} and I want to learn to add up {what} in a spreadsheet. The amounts are in B2 to B{last}, and we can practise for {mins} minutes a day."
      - "[Teach|Show] {who} and me how to total B2 to B{last} in a sheet of {what}. What else should we practise in {mins} minutes a day?"
      - "{who} typed our {what} into column B, rows 2 to {last}, and neither of us knows formulas. How do we get a total and learn the basics in {mins} minutes a day?"
      - "How do I sum cells B2 to B{last}? {who} and I are learning spreadsheets with a list of {what}, for {mins} minutes a day."
      - "[Give|Write] {who} and me a first spreadsheet lesson and {mins} minutes of daily practice. We have {what} in B2 down to B{last} to add up."
      - "I tried typing \"total B2 to B{last}\" under our {what} and nothing happened. {who} and I would like to learn this properly, at {mins} minutes a day."
      - "We have a practice sheet of {what}, with figures from B2 to B{last}. How can {who} and I learn to do sums on it in {mins} minutes a day?"
      - "{who} says a spreadsheet can add our {what} for us. They are in B2 to B{last}, so what do we type, and what should we practise for {mins} minutes each day?"
      - "[Help|Please help] {who} and me get started with formulas, {mins} minutes a day. First we need the total of the {what} in B2 to B{last}."
      - "What formula adds rows 2 to {last} of column B? It is a list of {what}, and {who} and I have {mins} minutes a day to learn more."
    answer:
      - - "One short formula will add all {rows} amounts, and you and {name} can build on it from there."
        - "The formula to learn first is SUM, which will total your {what} and keep the total up to date."
        - "You and {name} can have the total of the {what} within your first {mins} minutes."
        - "Start with the total, since most other sums on your {what} follow the same pattern."
      - - "1. Click cell B{below}, just under the last amount.\n2. Type `=SUM(B2:B{last})` and press Enter.\n3. Change one amount and watch B{below} change with it."
        - "In cell B{below}, type `=SUM(B2:B{last})` and press Enter. The equals sign starts a formula, and the colon means every cell from B2 to B{last}."
        - "Where: cell B{below}\nWhat to type: `=SUM(B2:B{last})`\nWhat it does: adds the {rows} cells from B2 down to B{last}"
        - "Select the empty cell B{below} and enter `=SUM(B2:B{last})` there. Then write Total in A{below}, so that {name} can see what the figure is."
      - take: 5
        as: bullets
        head: "For your {mins} minutes [a day|of practice|together]:"
        from:
          - "Work on a copy of the sheet, so that neither of you can spoil the real list of {what}."
          - "Try `=AVERAGE(B2:B{last})` in an empty cell, to see the typical size of one amount."
          - "Find the largest amount with `=MAX(B2:B{last})`, then change MAX to MIN for the smallest."
          - "Use `=COUNT(B2:B{last})` as a check, and look for an empty cell or stray text if it is below {rows}."
          - "Swap places with {name} halfway through, because the person typing learns more than the one watching."
          - "Type only numbers in B2 to B{last}, as a word beside an amount can make the total skip it."
          - "Enter `=B{below}/2` in a spare cell to practise dividing, and you will see half of the total."
          - "Insert a row above row {last}, and look at how the formula stretches to take it in."
          - "Put `=B2*12` in C2 and copy it down to C{last}, to see how a formula adjusts to each row."
          - "Delete the formula in B{below} on purpose, and practise bringing it back with Undo."
          - "Finish by explaining one formula to {name} in your own words, and let {him} do the same."
          - "Add the {rows} amounts once with a calculator too, so you both trust what the sheet says."
    refinements:
      - ["B{below} [just |]shows 0.", "The amounts are probably stored as text. Set B2 to B{last} to a number format, and type them again without any words or spaces."]
      - ["Can {name} do this on a phone?", "Yes, in a spreadsheet app. Tap B{below}, type `=SUM(B2:B{last})` in the formula bar and confirm it."]
      - ["What if we add more {what} later?", "Move the total to D1 and use `=SUM(B2:B500)`, so new rows are counted. Clear B{below} first, or the old total will be added in too."]
      - ["[Just|Only] the formula[, please|].", "Type `=SUM(B2:B{last})` in cell B{below}, then press Enter."]
      - ["I see the formula in B{below} and no number.", "Check that it begins with the equals sign, with no space in front. If it does, change B{below} from text to a number format and enter it again."]
      - ["{name} learns faster than I do.", "Then do the typing yourself, and ask {him} to give hints only when you want them. Repeat the total in B{below} until you can do it alone."]
attributes:
  - id: language
    comes_up_in: learning
    who: {education: [secondary, tertiary], means: [middle, high]}
    domains: [education, travel]
    label: which language I'm learning
    cues: [language I'm learning, language practice]
    values: [Korean, Swedish, Greek, Dutch, Finnish, Vietnamese, Hungarian, Norwegian]
    stated:
      - ["<<I'm learning {value}>>, so this has to leave time for that too.", "Keep the two at different times of day, so they don't compete. On a busy day, do five minutes of each and count that as done."]
      - ["<<I am studying {value} as a foreign language>>. Would the same kind of practice work for that?", "Yes. Short, regular sessions suit a language well. Take a few phrases at a time, say them from memory, and go back to the ones you miss."]
      - ["Keep the sessions short, because <<I also spend time every day learning {value}>>.", "Then start with ten minutes on this, and cover one small thing each time. Leave a break before your language study, so you come to it fresh."]
      - ["<<The language I'm learning is {value}>>, and I don't want this to push it out.", "Do your language study first, since that habit is already there. Put this straight after it, and shorten this one when time is tight."]
    passing:
      - ["Could this practice go right after my {value} language lesson, or is that too much at once?", "It can, with ten minutes of rest in between. If you notice more mistakes than usual, move it to another part of the day."]
      - ["I forget my {value} words within days, the same as with anything I study. How do I stop that happening with this?", "Go back over each new thing the next day, then three days later, then after a week. Try it from memory before looking anything up."]
    changed:
      - ["The language I'm learning now is {value}, and starting again takes a lot of my time. Can this plan be lighter?", "Yes. Halve these sessions while you get used to the sounds of {value}, and keep to one small step each time."]
      - ["I've switched my language study to {value}, so this has to fit beside that.", "Give each its own time of day. The first weeks of {value} will need more attention, so keep this practice to the basics for now."]
      - ["I have changed languages and am studying {value} now. Is it too much to begin this as well?", "Not if both stay short. Try them together for a week, and if you start skipping {value}, cut this one down to ten minutes."]
      - ["I am now learning {value} in place of my last language. Could I use a routine like this for it?", "Yes. Keep the short, regular sessions, and fill them with listening to a few phrases of {value} and saying them back from memory."]
      - ["I dropped {old} and I'm learning {value} now. How do I keep from dropping this plan too?", "Make the first goal small, such as one week of sessions. Then look at what got in the way, and change that before you think of stopping."]
      - ["The time I gave to {old} now goes to learning {value}, so I have no extra time for this.", "Then begin with just five or ten minutes at a different point in the day. It will go more slowly, but your {value} keeps its place."]
    hypothetical:
      - ["If I ever studied {value}, would a routine like this work? I have no plans to.", "It would, with more listening and speaking added. Short sessions and going back over mistakes help with nearly anything that you learn."]
      - ["If I had endless time, I'd learn {value} alongside this. But I don't.", "Then keep your time for what you have already taken on. This plan needs only a short session, and doing it regularly matters most."]
      - ["Suppose I were learning {value} as well as doing this. Would that be too much? I'm only wondering.", "It could be, as a new language needs time almost every day. It would be easier to get this routine settled before adding anything."]
      - ["Maybe one day I'll try {value}, but don't leave room for it in this plan.", "I haven't left any. The sessions stay as they are, and you can think about other things once these have become a habit."]
    planned:
      - ["I'm thinking about changing my language study to {value}, but I haven't decided. Should I start this first?", "Yes, start this now and give it two weeks. By then you will know how much energy is left for beginning {value} from nothing."]
      - ["I might switch languages to {value}, though nothing is settled. Would this plan need to change?", "Not for now. If you do switch, shorten these sessions for the first few weeks, since the start of a language takes extra effort."]
    called_off:
      - ["I gave up the idea of switching to {value}, and I'm keeping the language I had. So this plan needn't make room for it.", "Then you can use the plan as it is. Keep your language study at its usual time, and give this a different one."]
      - ["I did think of taking up {value}, but I decided against it. This is enough new work for me.", "That leaves you just one new habit to build. Carry on with your present language as before, and start this with the easiest step."]
    other:
      - ["{who} is learning {value}. Would practice like this help {him} with that?", "Yes, the short, regular sessions would. Suggest that {he} takes a few phrases each time and says them from memory the next day."]
      - ["{who} studies {value} every day, so maybe we could keep each other going.", "That often helps. Send each other a word when the day's practice is done, and ask {him} once a week what {he} has learned."]
      - ["I'd ask {who} to help with this, but {he} is busy learning {value}.", "Then ask for just five minutes once a week, to see how things are going. You could test {him} on a few words in return."]
      - ["{who} is taking {value} lessons and says a little every day works best. Is that true for this too?", "Yes, {he} is right. Several short sessions are remembered better than one long one, so keep them regular even when they have to be brief."]
    questions:
      current: ["Which language am I learning at the moment?", "What foreign language am I studying now?", "Which language am I currently practising?", "What language am I trying to learn these days?"]
      past: ["As of {date}, which language was I learning?", "As of {date}, what foreign language was I studying?"]
      other: ["Which language is my {role} learning?", "What language did I say my {role} studies?"]
  - id: instrument
    comes_up_in: learning
    who: {means: [middle, high]}
    domains: [entertainment, education]
    label: which instrument I'm learning
    cues: [instrument I'm learning, my instrument]
    values: [harmonica | mouth organ, flute | bamboo flute, guitar, ukulele | uke, violin | fiddle, hand drum | drum | drums, mandolin, accordion]
    stated:
      - ["<<I'm learning to play the {value}>>, so this has to fit round my music.", "Leave your music where it is, and put this at another time of day. When you can't do both fully, do a few minutes of each."]
      - ["<<I am teaching myself the {value}>>. Can I practise that in the same way?", "Yes. Keep the sessions short and regular, take one hard bit at a time, and play it slowly until it comes out right."]
      - ["I can't give this any more time, because <<I also practise the {value} most days>>.", "You don't need to. The time you named is enough, and on a full day you can just go over the last thing without adding anything new."]
      - ["<<The instrument I'm learning is the {value}>>, and I get bored repeating things on it. Will this be the same?", "Some repeating is needed, but you can vary it. Change the example each time, and stop after three correct tries in a row."]
    passing:
      - ["Should this come before or after I practise the {value}, which I'm learning to play?", "Do this first, while your attention is fresh. The music can then be something to look forward to when the session is over."]
      - ["Going slowly helped me in my {value} lessons. Does that apply here?", "It does. Take each step slowly enough to get it right, and let the speed come later, just as you would with a new tune."]
    changed:
      - ["The instrument I'm learning now is the {value}, and it needs a lot of practice. Can this plan be shorter?", "Yes, cut these sessions to ten minutes while the {value} is new. Keep them regular, and lengthen them when the playing gets easier."]
      - ["I've changed instruments and am learning the {value}, so I'd be starting two things at once.", "That can work if each has one small goal a week. Keep this at a different time from the {value}, so that you aren't tired for either."]
      - ["I have moved over to the {value} for my music practice. Would a routine like this suit that too?", "Yes. Use short sessions on the {value}, starting with how to hold it and make a clean sound, and add one thing at a time."]
      - ["These days my instrument is the {value}, and I want to keep time free for it.", "Fix your time for the {value} first, and fit this into what is left. If they clash, shorten this session and keep both going."]
      - ["I stopped the {old} and I'm learning the {value} now. Can this fit beside a new instrument?", "It can, as these sessions are short. Take only the easiest steps here for the first two weeks, while the {value} needs the most attention."]
      - ["My practice time for the {old} now goes to the {value}, so this will need a time of its own.", "Then attach it to something that you already do daily, such as just after a meal. That leaves your time with the {value} untouched."]
    hypothetical:
      - ["If I ever took up the {value}, would short sessions like these be enough? I'm only curious.", "They would be enough for simple tunes after a few months. As with this plan, practising regularly would matter more than practising for long."]
      - ["I wish I could play the {value} without practising at all. Is there a shortcut for this, at least?", "The nearest thing is to spend the time on whatever goes wrong most. Going over the easy parts feels good, but teaches much less."]
      - ["If I had another free hour, I might learn the {value} as well as doing this. That won't happen.", "Then we'll keep to the time that you have. The plan fits into it, and there is no need to add anything more."]
      - ["Suppose I were learning the {value}. I'm not, but would you plan it like this?", "Much the same, yes: a little at a time, slowly at first, with a regular look back at mistakes. Only the exercises would be different."]
    planned:
      - ["I'm thinking of changing my instrument to the {value}, but it isn't decided. Should this plan wait?", "No, begin now. If you do move to the {value}, this will already be a habit, and you can shorten it for a while."]
      - ["I might switch to learning the {value}, if I can borrow one. Would there still be time for this?", "There should be, if the {value} takes over your present music time. Keep this plan as it is until you know."]
    called_off:
      - ["I've dropped my idea of changing to the {value}, and I'm staying with the same instrument. So I can give this proper attention.", "Then use the full sessions from the start. Your music can stay at its usual time, with nothing new to fit in there."]
      - ["The switch to the {value} that I was considering is off, so there is no need to plan round it.", "Then the plan stands as it is. Carry on with your present instrument, and choose a separate time of day for this."]
    other:
      - ["{who} is learning the {value} and never knows what to practise. Could {he} use a plan like this?", "Yes. Have {him} choose one short piece a week, and spend most of each session playing its hardest part slowly."]
      - ["{who} practises the {value} every day, and I'd like to be as steady with this.", "Ask {him} what gets {him} started on the days when {he} doesn't feel like it. A fixed time and having things ready usually help most."]
      - ["{who} has been learning the {value} for months and says progress comes in jumps. Will this be like that?", "Quite likely. There may be a week when nothing seems to change, and then a step becomes easy. Keep the sessions going through it, as {he} did."]
      - ["I want to show this to {who}, who is learning to play the {value}. Which part would help {him}?", "The idea of working on one small thing in each short session. {he} can take a few notes at a time and repeat them until they are easy."]
    questions:
      current: ["Which instrument am I learning now?", "What musical instrument am I currently practising?", "What am I learning to play music on these days?", "Which instrument does my practice time go to at the moment?"]
      past: ["As of {date}, which instrument was I learning?", "As of {date}, what instrument was I practising?"]
      other: ["Which instrument is my {role} learning?", "What instrument did I say my {role} practises?"]
  - id: childhood_ambition
    comes_up_in: learning
    domains: [education, childcare]
    label: what I wanted to be as a child
    cues: [as a child I wanted, childhood ambition]
    changes: never
    values: [astronaut, pilot, magician, firefighter | fireman | fire fighter, acrobat, explorer, film star | movie star | actor, zookeeper | zoo keeper]
    stated:
      - ["<<As a child I wanted to be a {value}>>, and I only worked at things that led there. Does this need a goal like that?", "A goal helps, and it can be much smaller. Choose one real thing that this practice should make possible within a month, and check on it each week."]
      - ["<<My childhood dream was to be a {value}>>, but nobody showed me how to work towards anything. What matters most in this plan?", "Doing the next short session matters most. Pick the day and time for the first one now, and think only one week ahead."]
      - ["<<When I was little I hoped to become a {value}>>, and I gave up as soon as it looked hard. I don't want that to happen with this.", "Then decide now what to do on a hard day: five minutes on something easy, and stop. That keeps the practice going until it gets easier."]
      - ["<<I grew up wanting to be a {value}>>, and I learned a lot just by pretending. Can this be made into a game too?", "Yes. Set one small challenge in each session, give a point for every correct try, and aim to beat the last score."]
    passing:
      - ["Learning felt easy back when I was a child who wanted to be a {value}. Does a plan like this work at any age?", "Yes. Short, regular practice and going back over mistakes help children and adults alike. The pace may differ, so stay on each step until it is easy."]
      - ["When I was small and wanted to be a {value}, I always rushed into things and soon got tired. Is it better to start this slowly?", "Yes, keep to the planned time for the first week. Stopping while it is still enjoyable makes it much easier to come back the next day."]
    questions:
      current: ["What did I want to be when I was a child?", "What was my childhood ambition?", "When I was little, what did I hope to grow up to be?", "Which job did I dream of as a child?"]
  - id: best_subject
    comes_up_in: learning
    who: {education: [primary, secondary, tertiary]}
    domains: [education]
    label: which subject I was best at in school
    cues: [my best subject, my strongest subject]
    changes: never
    values: [maths | math | mathematics | arithmetic, science, history, geography, art, music, grammar, physical education | PE]
    stated:
      - ["<<My best subject at school was {value}>>, because the teacher showed us each step. Can this be done that way?", "Yes. Begin each session with one good example, and go through it a step at a time. Then put it away and have a try without it."]
      - ["<<At school I did best in {value}>>, and everything else came slowly. What if this goes slowly too?", "Slow progress still counts. Stay on one small part until it is easy, and compare each week only with the week before."]
      - ["<<My strongest school subject was {value}>>, and I never had to practise it. Does this really need so much practice?", "Most things do, and short sessions make it easier. Keep to the plan for a week, then spend less time on whatever is already going well."]
      - ["<<I got my highest marks at school in {value}>>, where we had a small test every week. Would that help here?", "Yes, a short test shows what has stuck. Do five minutes without any help once a week, and start the next session with the mistakes."]
    passing:
      - ["Even in {value}, my best subject at school, I forgot things after the holidays. How do we stop that happening with this?", "Go back over it for five minutes once a week after the plan ends. Trying from memory first works better than just looking at it again."]
      - ["At school I was best at {value}, and I often explained it to the class. Does explaining things help with this kind of learning too?", "It does. End each session by saying the main steps aloud in simple words. Any step that is hard to explain is the one to practise next."]
    questions:
      current: ["Which subject was I best at in school?", "What was my strongest school subject?", "In which subject did I do best at school?"]
preferences:
  - id: technology
    comes_up_in: learning
    topic: using technology
    domains: [work, money, education, home, elder_care]
    trait: openness
    levels:
      low:
        description: I like pen and paper, and things I can hold in my hand.
        wish: favour simple, low-tech methods
        shown:
          - ["<<I always write things in a notebook and avoid apps wherever I can>>. How do I keep track of this practice?", "Give it one page of the notebook. Write the date, what was practised and one thing to try next, and read that line before each session."]
          - ["Don't suggest any learning apps for this, because <<I have always got on better with a pencil than a screen>>.", "You won't need one. Copy the steps onto a card, keep it where you practise, and tick off each session with your pencil."]
          - ["<<I only use a screen when I have to, and keep all my lists handwritten>>. Can I copy this plan out?", "Yes, and writing it out will help you remember it. Put the steps at the top of a sheet, with a row of boxes underneath for the sessions."]
          - ["<<I have never liked phone reminders and go by a wall calendar for everything>>. How do I remember these sessions?", "Circle the practice days on the calendar, and cross each one off when it is done. Leave a written note of the next step beside it."]
        became:
          - ["<<I have gone back to a notebook for nearly everything and deleted most of my apps>>, so I'll track this by hand.", "Draw three columns, for the day, the task and what was hard. At the end of each week, the last column tells you what to practise next."]
          - ["I've tired of screens lately, and <<I now keep all my plans and lists in pencil>>. What should I write down from this?", "Write the steps in your own words, and the two tips that seem most useful. Leave space below for a tick after each session."]
      middle:
        description: I use both paper and apps, whichever suits the job at hand.
        wish: mix simple phone tools with paper
        shown:
          - ["<<I always put reminders on my phone but keep my notes in a notebook>>. How should I set this up?", "Set a repeating reminder for the practice time. After each session, write one line in the notebook about what to start with next."]
          - ["<<I have always done about half my things on a screen and half by hand>>. Which is better for tracking this?", "Use each for one part. Let the phone time the sessions, and mark them off on a sheet that you can see without unlocking anything."]
          - ["I'll save this on my phone and copy the steps onto a card, since <<I am equally at home with a screen and a pencil>>.", "Keep the card where you practise, for a quick look. The saved copy is there for the tips, or in case the card goes missing."]
          - ["<<I generally use a couple of basic apps and write the rest down>>. Do I need anything more for this?", "No. The alarm and timer on your phone cover the sessions, and a written list of mistakes shows what needs more work."]
        became:
          - ["<<I have lately settled on the phone for some things and a notebook for others>>. Where does this plan go?", "Put the times in the phone, so it can remind you. Put the steps and your notes in the notebook, where you can see a whole week at once."]
          - ["My habits have changed, and <<I now split my planning evenly between a screen and handwritten lists>>. Fit this to that.", "Write the week's tasks on a list, and set an alarm for each session. Take a photo of the finished list, so you can compare the weeks later."]
      high:
        description: I like apps and gadgets, and do all I can on my phone.
        wish: favour clever apps and gadgets
        shown:
          - ["<<I run my whole life through apps>>, so how do I track this in one?", "Add it to a habit tracker with a reminder and a timer. Log a score after each session, and let the app chart how it changes."]
          - ["Don't ask me to write any of this down, because <<I keep everything digital and always have>>.", "Save the steps as a pinned note with tick boxes, and put the sessions in your calendar as a repeating event that links to it."]
          - ["<<I always look for a new tool or device to do a job for me>>. What would help with this?", "Try a flashcard app that brings back whatever was missed, and a focus timer that silences messages. Both can show your progress week by week."]
          - ["<<I never carry a notebook, as every list and reminder of mine is on a screen>>. How would you set this up?", "Make a repeating task for the sessions, and put it on your home screen. Add a photo or voice note after each one as a record."]
        became:
          - ["<<I have moved all my lists and plans into apps>>, and I'm not going back to writing things down. Can this go there too?", "Yes. Paste the steps into your task app, make the session repeat, and turn on the weekly summary to see how many were done."]
          - ["I've changed lately, and <<I now use an app for every little task>>. Which kind suits this practice?", "A habit app with a built-in timer suits it best. Set the session length, switch on a reminder, and use its notes for what to try next."]
