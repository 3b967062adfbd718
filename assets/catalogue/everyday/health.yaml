# The goals of the topic "health", and the facts that come up in them. Model-written.
# Every goal covers both a check-up and getting fitter, so that a fact may bear on either.
goals:
  - id: health.check_up
    draw:
      visit: {day: [7, 20]}
      eve: {day: "visit - 1"}
      start: {day: [1, 3]}
      mins: {number: [10, 20]}
      times: {number: [3, 5]}
      asks: {number: [3, 4]}
    requests:
      - "I want to go for a check-up around {visit}. [What|Which things] should I tell the nurse, and how can I [start getting|begin to get] fitter before then?"
      - "[Help me prepare|Get me ready] for a health check around {visit}, with a [short|small] fitness plan too."
      - "When I see a nurse I [forget|lose track of] what I [meant|wanted] to say. Can you prepare me for a check-up around {visit}, and give me a way to get fitter?"
      - "What should I say and ask at a [general|routine] check-up around {visit}? I'd also like to [be|get] a bit fitter, so [add|put in] something for that."
      - "[Make|Write] me a list for a check-up around {visit}: what to tell, what to ask, and how to get fitter."
      - "It's time I had a check-up, and I'm aiming for {visit}. [Tell|Show] me how to prepare, and how to [work on|improve] my fitness until then."
      - "Check-up around {visit}. [Need|I need] tips for the visit and for [getting|becoming] fitter."
      - "How do I [get the most from|make good use of] a short visit to the clinic around {visit}? It's [only|just] a check-up, and my [main aim|aim] is to get fitter."
      - "I'd like a nurse to check my health around {visit}, because I want to be fitter. What [should|can] I do [before I go|to be ready]?"
      - "[Please give|Give] me a simple plan for my health and fitness, leading up to a check-up around {visit}."
    answer:
      - - "A check-up goes quickly, so it helps to know what you want to say before {visit}."
        - "You have enough time before {visit} to prepare for the visit and make a start on your fitness."
        - "Here is how to get ready for a check-up around {visit}, one small job at a time."
        - "The nurse can help you more if you arrive around {visit} with a few things already thought through."
      - take: 4
        as: bullets
        from:
          - "From {start}, notice any pain, tiredness or shortness of breath, and how long it lasts each time it comes."
          - "Before {visit}, ask the clinic whether you should come without eating, because some blood tests need an empty stomach."
          - "Find out before {visit} whether close relatives have had diabetes, heart trouble or a stroke, and at what age."
          - "On {eve}, gather the packets of any medicines or herbal remedies that you use, so the nurse can see them."
          - "Look for old test results or a vaccination card by {eve}, and put them in the bag you will take."
          - "Choose your {asks} most important questions, and ask them at the start of the visit while there is still time."
          - "Get to the clinic about half an hour early and sit quietly, since hurrying can push up your blood pressure for a while."
          - "Tell the nurse [honestly|plainly] how you sleep and eat, and whether your weight or mood has changed [lately|in recent months]."
          - "Ask which tests [make sense|are useful] at your age, what each one costs, and how you will [get|hear] the results."
          - "Ask [whether|if] there is any kind of exercise that you should avoid, and which signs mean you [must|should] stop."
          - "Say the nurse's advice back in your own words, so that any [mistake|misunderstanding] is put right [on the spot|at once]."
          - "Before you leave the clinic, ask when to come back, and [who|which person] to contact if something [worries|troubles] you before then."
      - - "For fitness, walk for {mins} minutes on {times} days a week, beginning on {start}. Chest pain or faintness means you should stop and get help at once, without waiting for {visit}."
        - "To get fitter meanwhile, add {mins} minutes of steady movement to your day from {start}. Do it {times} times a week, and stop and get help if you have chest pain or feel faint."
        - "Start on your fitness on {start}, with {mins} minutes of walking at a pace that lets you talk. Aim for {times} days each week, and tell the nurse how it went."
        - "As for getting fitter, {times} outings a week of {mins} minutes on foot will make a good beginning. Around {visit} you can ask the nurse whether it is safe to do more."
    refinements:
      - ["What if I can't [go|get there] around {visit}?", "A routine check-up can move by a week or two. Keep your questions ready and carry on from {start}, but go sooner if anything new or painful appears."]
      - ["[Shorter|Make it shorter], [please|if you can].", "Take any medicine packets, say what has changed, and ask your {asks} main questions first. Until {visit}, move for {mins} minutes on {times} days a week."]
      - ["I [get|feel] [nervous|shy] in front of nurses and doctors.", "Say that first, as they hear it every day. Practise your opening sentence aloud on {eve}, and take along someone you trust if that would help."]
      - ["What if I don't [understand|follow] what the nurse [says|tells me]?", "Say: \"Please tell me again in simple words, and show me what to do first.\" Practise that sentence on {eve}, so that it comes easily."]
      - ["[And|What about] the [cost|price]?", "It differs from clinic to clinic, so ask before {visit}. Find out what the visit itself costs, which tests are extra, and whether a public clinic does any of them free."]
      - ["I may not have {mins} minutes [free|to spare] in one go.", "Then split the {mins} minutes into two short turns, one early in the day and one later. They add up to much the same benefit."]
  - id: health.feel_fitter
    draw:
      start: {day: [1, 4]}
      weeks: {number: [4, 8]}
      mins: {number: [10, 18]}
      more: {number: "mins + 5"}
      times: {number: [3, 5]}
      second: {day: "start + 7"}
      review: {day: "start + 14"}
    requests:
      - "I want to feel fitter in {weeks} weeks. [Make|Give] me a simple plan, and tell me what to [ask|bring up] at a check-up."
      - "[Plan|Set out] {weeks} weeks of getting fitter for me, with a check-up [included|somewhere in it]."
      - "How can I have more energy {weeks} weeks from now? I'm [willing|happy] to see a nurse for a check-up [as well|too]."
      - "[I'd like|I want] to take better care of my [health|body]. What can I do over {weeks} weeks, and when should I have a check-up?"
      - "A {weeks}-week fitness plan, please, [with|plus] advice on a check-up."
      - "Can you [suggest|work out] a way to get fitter that costs nothing and takes {weeks} weeks? [Say|Tell me] what I should ask a nurse [too|as well]."
      - "I'm giving myself {weeks} weeks to get fitter and have a check-up. Where [do|should] I [begin|start]?"
      - "My aim for the next {weeks} weeks is to be stronger and less tired. [Write|Draw up] the steps for me, including a [visit to the clinic|check-up]."
      - "What would a [sensible|safe] {weeks}-week fitness plan look like, and what should a nurse check?"
      - "[Help me|Show me how to] get in better shape over {weeks} weeks. I [mean|intend] to have a check-up [along the way|during that time]."
    answer:
      - - "You can feel a real difference in {weeks} weeks. Begin on {start} with {mins} minutes of walking, {times} days a week."
        - "Here is a plan for {weeks} weeks. Its base is a {mins}-minute walk on {times} days each week, from {start}."
        - "Over {weeks} weeks, doing a little often works best. From {start}, set aside {mins} minutes on {times} days a week to move."
        - "Make {start} the first day of your {weeks} weeks. Aim for {mins} minutes of steady movement, {times} times a week."
      - take: 4
        as: bullets
        from:
          - "Before {start}, choose a fixed time of day to exercise, so that you don't have to decide again each morning."
          - "On {start}, notice how far you get and how your breath feels, so you have something to compare with later."
          - "Take the first three of your {mins} minutes slowly, to give your muscles and your heart time to warm up."
          - "On each of the {times} days, go at a pace where you breathe faster but can still speak a whole sentence."
          - "Spread the {times} days across the week, because your muscles grow stronger during the rest that comes between them."
          - "From {second}, go up to {more} minutes, as long as the first week left you with no lasting pain."
          - "After {second}, add some balance practice: hold a firm support and stand on each foot in turn for ten seconds."
          - "Through all {weeks} weeks, get up and move about for a moment whenever you have been sitting for an hour."
          - "Add vegetables or beans to one meal every day from {start}, and go easy on fried food and sugar."
          - "Keep to regular sleeping hours during the {weeks} weeks, since tiredness is a common reason for giving up early."
          - "When it is very hot or wet outside, do your {mins} minutes indoors by stepping on the spot."
          - "If you miss a day, just do the usual {mins} minutes next time, without trying to make up for it."
      - - "Try to have a check-up by {review}, and ask the nurse about your blood pressure and blood sugar. Stop and get help at once if you [have|get] chest pain or feel [faint|dizzy]."
        - "See a nurse for a check-up before {review}, and describe this plan. Ask whether {more} minutes at a time is safe for you, and mention any pain or dizziness."
        - "A check-up around {review} would fit well, as you will know by then what feels hard. Tell the nurse about that, and ask what to change for the rest of the {weeks} weeks."
        - "Go for your check-up by {review}, taking the packets of any medicines you use. Ask the nurse [whether|if] anything in your health should [limit|change] how hard you exercise."
    refinements:
      - ["I can't [begin|start] on {start}.", "Then make {second} your first day and move everything back by a week. Begin with the same {mins} minutes, and go ahead with the check-up when you can."]
      - ["[Too much|That's a lot] to [remember|keep in mind].", "Remember just two things: move for {mins} minutes on {times} days a week, and see a nurse by {review}. The rest can be added later."]
      - ["How will I [know|tell] that it's [working|doing any good]?", "Go the same way on {start} and again on {review}. If it takes less time, or your breath settles sooner afterwards, you are getting fitter."]
      - ["What if I'm [sore|stiff] the [next day|day after]?", "Mild stiffness is normal in the days after {start}, and it passes. Sharp pain or a swollen joint is different, so rest and have it looked at."]
      - ["[Do|Will] I need [equipment|anything special]?", "You need nothing special for these {weeks} weeks. Loose clothes, something comfortable on your feet and a safe, level place are enough."]
      - ["What [happens|do I do] after the {weeks} weeks?", "Keep your {times} days and slowly make them longer. A common aim for adults is about 150 minutes a week, if the nurse agrees that it suits you."]
  - id: health.check_up_with_partner
    with: partner
    draw:
      visit: {day: [7, 20]}
      eve: {day: "visit - 1"}
      start: {day: [1, 3]}
      mins: {number: [12, 20]}
      times: {number: [3, 5]}
      asks: {number: [3, 4]}
    requests:
      - "{who} wants me to have a check-up around {visit} and will come with me. How [do|should] we prepare, and how can I [get|become] fitter?"
      - "I'm taking {who} along when I go for a check-up around {visit}. [Tell|Show] me how {he} can help with that and with [getting me fitter|my fitness]."
      - "[Plan|Help me plan] my check-up around {visit} and some exercise, with {who} helping."
      - "{who} [says|thinks] I should get fitter and [see|talk to] a nurse. What can we do together before I go, around {visit}?"
      - "What should {who} and I [get ready|prepare] for my check-up around {visit}? I [also want|would also like] to [work on|improve] my fitness."
      - "I promised {who} that I'd have a check-up around {visit} and try to get fitter. [Give|Make] us a plan, since {he} [wants|has offered] to help."
      - "My check-up will be around {visit}, with {who} there too. [Any advice|What do you advise] for the visit, and for [getting|becoming] fitter?"
      - "How can {who} be [useful|a help] at my check-up around {visit}, and in getting me fitter?"
      - "[I'd like|I want] to look after my health better, and {who} is [ready|glad] to help. Prepare us for my check-up around {visit}, with some exercise too."
      - "[Make|Write] a list for {who} and me, covering my fitness and my check-up around {visit}."
    answer:
      - - "Having {name} with you around {visit} will help, because two people remember more than one."
        - "Here is how you and {name} can share the work between now and {visit}."
        - "With {name} helping, you can be well prepared by {visit} without much trouble."
        - "You do the talking at the visit around {visit}, and {name} can do the listening and reminding."
      - take: 4
        as: bullets
        from:
          - "On {start}, ask {name} what {he} has noticed about your sleep, appetite and mood, as you may have missed something."
          - "Check with the clinic before {visit} that {name} may come into the room, and whether you should eat beforehand."
          - "Agree on {asks} questions together, and ask {name} to remind you of any that you have not asked by the end."
          - "Go over the illnesses in your side of the family with {name} before {visit}, since the nurse is likely to ask."
          - "Tell {name} before {visit} about anything you would rather discuss alone, so {he} can step outside for that part."
          - "On {eve}, go through the home together and collect every medicine or remedy that you use, in its packet."
          - "Practise on {eve} by telling {name}, in two or three sentences, how your health has been this year."
          - "Set out for the clinic with {name} earlier than you need to, so that you are calm when your blood pressure is taken."
          - "Answer the nurse's questions yourself, and let {name} add [anything|whatever] you have left out [afterwards|when you finish]."
          - "Have {name} [listen for|keep track of] the names of any tests, and for when and where the results will be [ready|given]."
          - "Ask the nurse which changes to your meals would [help most|do most good], while {name} is there to hear [them|the answer] too."
          - "On the way home from the clinic, [compare|go over] what you each heard, and ask again about anything you [remember|understood] differently."
      - - "For your fitness, walk together for {mins} minutes on {times} days a week from {start}. Let the slower one set the pace, and ask the nurse around {visit} about doing more."
        - "Begin getting fitter on {start}, with {name} keeping you company for {mins} minutes on foot. Repeat that {times} times a week, but stop and get help for chest pain or faintness."
        - "Until the visit, pick {times} days each week for a {mins}-minute walk with {name}. If either of you feels faint or has chest pain, get help at once and don't wait for {visit}."
        - "Exercise is easier to keep up as a pair, so invite {name} to move with you for {mins} minutes from {start}. Doing it {times} times a week will give you something useful to tell the nurse."
    refinements:
      - ["What if {name} can't [come|make it] around {visit}?", "Go anyway, and practise your {asks} questions with {him} on {eve}. Ask the nurse to write the advice down, so that you can go over it together at home."]
      - ["{name} [worries|gets worried] more than I do about [these things|health].", "Let {him} choose one of the {asks} questions. Hearing the answer straight from the nurse will probably calm {him} more than hearing it from you."]
      - ["[Just|Only] the main [points|things], please.", "Agree on {asks} questions with {name}, and take any medicines you use to the visit. From {start}, move together for {mins} minutes, {times} times a week."]
      - ["Should {name} [have|get] a check-up [too|as well]?", "It could save you a second trip. Ask the clinic before {visit} whether they can see you one after the other, and let {him} prepare questions too."]
      - ["We're [rarely|not often] free at the same [time|hour].", "Then do your {mins} minutes alone on most days, and keep one day a week for going together. Tell {name} each time you have done it."]
      - ["[What|Which question] do I ask [first|at the start]?", "Start with whatever worries you most. If nothing does, ask: \"What one change would do my health the most good?\" Tell {name} your choice by {eve}."]
  - id: health.keep_up_with_child
    with: child
    with_age: [5, 12]
    draw:
      start: {day: [1, 4]}
      weeks: {number: [4, 8]}
      mins: {number: [10, 18]}
      more: {number: "mins + 5"}
      times: {number: [3, 4]}
      second: {day: "start + 7"}
      review: {day: "start + 14"}
    requests:
      - "I want to be fit enough to keep up with {who}. [Give|Make] me a plan for {weeks} weeks that {he} can join, and [say|tell me] what to ask at my check-up."
      - "{who} has [far|much] more energy than I [do|have]. How can I get fitter with {him} over {weeks} weeks, and should I have a check-up?"
      - "[Plan|Set out] {weeks} weeks of exercise I can do with {who}, plus a check-up for me."
      - "How do I get fitter in {weeks} weeks when {who} is with me in my free time? I [mean|intend] to see a nurse for a check-up [too|as well]."
      - "I'd like to stay healthy for {who}, so I'm giving {weeks} weeks to my fitness and a check-up. How can {he} [take part|join in] [with me|too]?"
      - "{who} [wants|would like] to [help me|join me as I] get fitter. What can we do for {weeks} weeks, and what should I ask a nurse about my health?"
      - "[I need|I'd like] a {weeks}-week fitness plan for me and {who}, with my own check-up in it."
      - "Can you [turn|make] getting fitter into something {who} will [enjoy|like] doing with me? Make it {weeks} weeks long, and include a check-up for me."
      - "I want to set a good example for {who} over the next {weeks} weeks. [Suggest|Give me] some exercise for us, and tell me when to [have|get] my health checked."
      - "What can {who} and I do together for {weeks} weeks to make me fitter? [Add|Put in] what to ask at my [check-up|health check]."
    answer:
      - - "Treat it as play, and {name} will keep you going for the {weeks} weeks. Start on {start} with {mins} minutes, {times} days a week."
        - "You and {name} can do this together from {start}. Plan on {mins} minutes, {times} times a week, for the {weeks} weeks."
        - "Short turns suit both you and {name}, so begin with {mins} minutes on {start}. Keep to {times} days in each of the {weeks} weeks."
        - "Here are some ideas for {weeks} weeks with {name}. From {start}, give them {mins} minutes on {times} days a week."
      - take: 4
        as: bullets
        from:
          - "Before {start}, find a level place away from traffic, where {name} can go ahead and still be in your sight."
          - "Open each of the {times} days with a slow warm-up, in which {name} makes a movement and you copy it."
          - "Let {name} choose the way on {start}, and turn back when about half of the {mins} minutes have gone."
          - "Take turns to call out fast and slow as you walk, changing every minute or so through the {mins} minutes."
          - "Give {name} three things to find along the way, so that the {mins} minutes pass without any complaints."
          - "On one of the {times} days, pass a ball back and forth with your feet, moving a little further apart each time."
          - "When the weather is bad, spend the {mins} minutes indoors, following {name} around and moving like different animals."
          - "From {second}, see who can balance longer on one foot, with a wall close enough for you to touch."
          - "If the first week goes well, make it {more} minutes from {second}, and let {name} pick the extra game."
          - "Whenever you are too breathless to talk during the {mins} minutes, slow down and let {name} circle back to you."
          - "Finish each of the {times} days with a slow stroll, so that you both cool down before you sit."
          - "Have {name} draw a mark for each day you finish, and count the marks together at the end of the {weeks} weeks."
      - - "For yourself, have a check-up by {review}, and ask the nurse how hard it is safe to go. Get help [at once|straight away] if you ever have chest pain or feel [faint|dizzy]."
        - "Fit your own check-up in before {review}, and ask for your blood pressure and blood sugar to be tested. Tell the nurse how you feel after {mins} minutes with {name}."
        - "Around {review}, see a nurse for your check-up and mention any pain or unusual tiredness. Ask whether you can safely build up past {more} minutes at a time."
        - "Try to get your check-up done by {review}, with someone minding {name} so you can talk freely. Ask the nurse if anything should change for the rest of the {weeks} weeks."
    refinements:
      - ["What if {name} [gets bored|loses interest] [halfway|after a few days]?", "Let {him} make up the rules for a day, or bring a friend. If {he} still wants to stop, finish your own {mins} minutes while {he} plays nearby."]
      - ["Is {mins} minutes [enough|long enough] for a child?", "Children need about an hour of active play a day, so the {mins} minutes are only part of it for {name}. For you, they are a good start."]
      - ["[Simpler|Make it simpler], [please|if you can].", "Go out with {name} for {mins} minutes, {times} times a week, and keep moving the whole time. See a nurse about your own health by {review}."]
      - ["We can't [start|begin] on {start}.", "Start on {second} instead, with the same {mins} minutes. Tell {name} the new day now, and {he} will probably remind you when it comes."]
      - ["[Any|What about a] [reward|prize]?", "Let {name} choose an outing for the end of the {weeks} weeks. A small one around {review} will help too, since that is a long wait for a child."]
      - ["Some days I'm [too|just too] tired to [play|go out].", "On those days do five slow minutes with {name} and count it as done. If the tiredness is still there around {review}, be sure to tell the nurse."]
attributes:
  - id: exercise
    comes_up_in: health
    domains: [sport_health]
    label: what I do for exercise
    cues: [regular exercise, for exercise]
    values:
      - yoga
      - tai chi | taichi | taiji
      - brisk walking | walking | brisk walks
      - dancing | dance
      - stair climbing | climbing stairs | stairs
      - shadow boxing | shadowboxing
      - aerobics
      - {value: jogging, aliases: [running], who: {age: [18, 68]}}
    stated:
      - ["<<I already do {value} for exercise>>. Can that count as part of the plan?", "Yes, count each session as one of your active days, and add new ones only on the days left over. Tell the nurse how often you do it and for how long."]
      - ["<<My regular exercise is {value}>>, and I'd like to keep it up. Should I tell the nurse?", "Do keep it up, and yes, mention it. Say how many minutes you do in a usual week, and whether it ever brings on pain, dizziness or unusual breathlessness."]
      - ["Build the plan around what I do now, because <<the exercise I do each week is {value}>>.", "Then make that the main part, and add five minutes to one session each week. Keep a rest day after the longest one, so you have time to recover."]
      - ["<<I keep fit with {value}>>, so I'm not starting from nothing.", "That gives you a good base. Use your usual sessions for the minutes I suggested, and once those feel easy, add one more day before you make any of them harder."]
    passing:
      - ["Will the check-up get in the way of the {value} I do for exercise?", "It shouldn't. On that day, do your session after the visit, because exercise raises your pulse and blood pressure for a while and could change the readings."]
      - ["On days when I do my regular exercise, {value}, do I need the extra minutes too?", "No, one lot is enough for a day. Save the extra minutes for days when you would otherwise sit a lot, and keep at least one day a week for rest."]
    changed:
      - ["I've switched to {value} for exercise, so the plan should go with that.", "Use it for your active days, then, and keep the sessions short for the first two weeks. New movements can leave you sore, even when you were used to something else."]
      - ["My regular exercise is {value} now. Does the nurse need to know that it changed?", "It's worth a sentence. Say when you began and how you feel afterwards, and point out any ache that started at about the same time."]
      - ["I've taken up {value} as my exercise in place of what I did before. How fast should I build up?", "Add about five minutes a week, and only when the last week felt comfortable. If you are still sore after two days, stay at the same length a little longer."]
      - ["These days I keep fit with {value}, which is new for me. Can it take up the minutes you suggested?", "Yes, minute for minute. Begin each session slowly while you are getting used to it, and ask at the check-up whether there is anything you should be careful about."]
      - ["I got tired of {old}, and my exercise is now {value}. Please plan with that in mind.", "I will. Put it on the same days you used before, since those are already a habit, and go a little easier than you think you need to at first."]
      - ["In place of {old}, I now do {value} for exercise. Is that still enough?", "It can be, if it makes you breathe faster and you do it on several days a week. Tell the nurse your total minutes, which matter more than the kind of exercise."]
    hypothetical:
      - ["If I did {value} for exercise, would the plan be very different? I'm only curious.", "Not very. The days and minutes would stay about the same, with a slower start while you got used to it. There is no need to change what you do."]
      - ["Suppose I did {value} as my exercise, though I have no plans to. Would the nurse ask other questions?", "They would be much the same: how often, for how long, and whether anything hurts. At the visit, just describe what you really do in a usual week."]
      - ["If I had more free time, I might put {value} in the plan. As things are, I won't.", "Then leave it out. A short plan that fits your real week will do more for you than a bigger one that you can't find time for."]
      - ["Would I get fit faster if my exercise were {value}? I don't mean to change, I just wonder.", "That depends mostly on how often and how hard you did it. You can get the same gain by adding a few minutes to the exercise you already have."]
    planned:
      - ["I'm thinking of making {value} my regular exercise, but I haven't started. Would it fit this plan?", "It would. Try ten easy minutes on one of your active days and see how you feel the next morning, then ask the nurse about it before you change over."]
      - ["I might change to {value} for exercise, though nothing is decided. Should I bring that up at the check-up?", "Yes, ask whether it suits your heart and joints, and how slowly to begin. Until you decide, keep to what you do now so that you don't lose the habit."]
    called_off:
      - ["I once thought of changing to {value} for exercise, but I've dropped that idea. Plan around what I did already.", "I'll keep your exercise as it was. Since you are used to it, you can add a few minutes to each session without needing a slow start."]
      - ["Leave out the switch to {value} that I talked about before. It never happened, and my exercise is the same.", "It's left out. Count your usual sessions towards the plan, and at the check-up describe only those, with how often you do them and for how long."]
    other:
      - ["{who} does {value} for exercise. Would it help me to ask {him} for advice?", "It could. Ask how {he} got through the first few weeks and how {he} finds the time. Keep to your own pace, though, as {he} has had longer to build up."]
      - ["{who} keeps fit with {value} and wants a copy of this plan. Would it suit {him}?", "The general advice would, and {he} can count those sessions as active days. Questions for a nurse should be {his} own, because they depend on {his} age and health."]
      - ["The regular exercise that {who} does is {value}. Could we keep each other going, even with different routines?", "Yes. Agree on how many days each of you will do, and tell each other at the end of the week. Knowing that {he} will ask makes it harder to skip one."]
      - ["{who} stays fit by doing {value} every week. Do I have to do as much as {he} does?", "No, measure yourself only against your own last week. What is worth copying from {him} is doing it regularly, so choose your days and keep to them."]
    questions:
      current: ["What do I do for regular exercise now?", "What's my current form of exercise?", "How am I keeping fit these days?"]
      past: ["As of {date}, what did I do for exercise?", "As of {date}, what was my regular way of keeping fit?"]
      other: ["What does my {role} do for exercise?", "How does my {role} keep fit?"]
  - id: daily_water
    comes_up_in: health
    domains: [sport_health]
    label: how much water I drink in a day
    cues: [water a day, water each day, daily water]
    values: [three glasses | 3 glasses, four glasses | 4 glasses, five glasses | 5 glasses, six glasses | 6 glasses, seven glasses | 7 glasses, eight glasses | 8 glasses, nine glasses | 9 glasses, ten glasses | 10 glasses]
    stated:
      - ["<<I drink {value} of water a day>>. Is that enough for someone who wants to be more active?", "It depends on the heat, your size and what else you drink. Pale urine usually means you are getting enough. Give the nurse that figure, and have some water after you exercise."]
      - ["The nurse is sure to ask about drinking, and <<my usual amount of water is {value} a day>>.", "Say it just like that, and add whatever else you drink in a day. Mention it too if you are often very thirsty or get up many times at night."]
      - ["<<On a normal day I drink {value} of water>>. How should I spread that around the exercise?", "Have one about an hour before you start and one soon after you finish. Spread the rest over the day, and drink a little extra when it is hot."]
      - ["Put water in the plan too. <<I get through {value} of water each day>>.", "Take that as your starting point, and add some on any day that makes you sweat. At the check-up, ask whether the amount is right for your age and health."]
    passing:
      - ["Should I still have my usual {value} of water on the day of the check-up?", "Yes, unless the clinic tells you otherwise. Plain water is normally allowed even before a fasting blood test, and it makes it easier to give a urine sample."]
      - ["Does it matter for my fitness when I drink my daily {value} of water?", "Only a little. Spreading it through the day is better than having it all at once, and a lot just before exercise can make your stomach uncomfortable."]
    changed:
      - ["I now drink {value} of water a day, which is a change for me. Should the nurse hear about it?", "Yes, give the new amount and say when it changed. Say also whether you chose to change it or your thirst changed by itself, because that matters to a nurse."]
      - ["My daily water has changed to {value}. Does that affect the exercise?", "The exercise can stay as it is. Keep some of that water for just afterwards, and drink more if you notice a dry mouth, a headache or dark urine."]
      - ["These days I drink {value} of water each day, so use that as my new amount.", "I'll go by that. Give the nurse the same figure, and see over the next week whether you feel any different on your active days."]
      - ["My drinking habits have changed, and I'm on {value} of water a day now. Is that all right with this plan?", "It may well be, but needs differ from person to person. Don't ignore thirst when you are active, and ask at the check-up what amount suits you."]
      - ["I've gone from {old} to {value} of water a day. Is that worth raising at the check-up?", "It is. Give both figures and the reason for the change, if you know it. The nurse can then tell you whether to stay at the new amount."]
      - ["It was {old} before, but now I drink {value} of water a day. How do I fit that round being active?", "Keep one glass for before you exercise and one for after, and have the others with meals. On hot days, take some extra along with you."]
    hypothetical:
      - ["If I drank {value} of water a day, would exercise feel any different? I'm only asking.", "You would mainly notice a difference if it left you short of water, which makes exercise feel harder. There is no need to change your amount just for this plan."]
      - ["Suppose I drank {value} of water each day, which I don't. What would a nurse say?", "A nurse would ask about the heat, your other drinks and your thirst before judging it. Give your real amount at the visit, so that the advice fits you."]
      - ["Just out of interest, would the plan change if my daily water were {value}?", "No, the days and minutes would be the same. Whatever the daily amount, the advice is to drink when you are thirsty and have some after exercise."]
      - ["Imagine I had {value} of water a day instead of my real amount. Would it show in a check-up?", "It might make a urine sample look paler or darker, but most results would be much the same. Drink as you normally do beforehand, so the nurse sees a usual day."]
    planned:
      - ["I'm thinking of changing to {value} of water a day as part of this. I haven't begun yet.", "Ask the nurse about that amount first. If you go ahead, change by one glass at a time, and let thirst overrule the number on hot or active days."]
      - ["I might make it {value} of water each day, but I haven't decided. Should that go in the plan?", "Put it down as a question for the check-up, and drink as usual until then. Changing one thing at a time makes it easier to see what helps."]
    called_off:
      - ["I had an idea of changing to {value} of water a day, but I gave it up. I drink the same as before.", "Then give the nurse your usual amount, and leave that idea out of the plan. Just have some water within reach on the days you exercise."]
      - ["Don't count on the {value} of water a day that I once talked about. I never made that change.", "I'll go by the amount you were already drinking. Nothing else in the plan depends on it, though you may want a little extra after sweating."]
    questions:
      current: ["How much water do I drink in a day now?", "What's my usual daily amount of water these days?"]
      past: ["As of {date}, how much water did I drink in a day?", "As of {date}, what was my usual daily amount of water?"]
  - id: health_condition
    comes_up_in: health
    sensitive: true
    domains: [sport_health]
    label: which long-term health condition I have
    cues: [long-term condition, diagnosed with]
    changes: never
    values: [eczema | dermatitis, asthma, tinnitus | ringing ears, psoriasis, migraine | migraines, acid reflux | reflux | heartburn, sinusitis | sinus trouble, dry eye | dry eyes]
    stated:
      - ["<<I have mild {value} as a long-term condition>>. Should I mention it even when it isn't troubling me?", "Yes, mention it near the start. Say how often it troubles you and what you use for it, and ask whether being more active could make it better or worse."]
      - ["<<I was diagnosed with {value} years ago>>, and I still have it. Does that change the plan?", "You can most likely go ahead, but build up slowly and ease off on bad days. Notice whether exercise sets it off, and ask the nurse what to do if it does."]
      - ["<<I live with long-term {value}>>, so I need a question about that for the nurse.", "Ask this: \"Is my treatment still the right one, and which signs mean I should come back sooner?\" Take along anything you use for it, in its packet."]
      - ["Please allow for some bad days, because <<I have had {value} for many years>>.", "On a bad day, cut the exercise short or rest, and carry on when it settles. Count how many such days you have before the check-up, as the nurse will want to know."]
    passing:
      - ["How do I describe my long-term {value} to the nurse without taking up the whole visit?", "Give three facts: how long you have had it, how often it is bad, and what helps. Then say whether it has changed lately, and let the nurse ask the rest."]
      - ["Can one check-up cover both my fitness and my long-term condition, {value}?", "Usually it can, if you name both at the start. When time is short, deal with the condition first, since that may affect the advice you get about exercise."]
    questions:
      current: ["Which mild long-term health condition do I have?", "What ongoing medical condition have I told you I live with?", "A form asks about long-term conditions. Which one should I put down?"]
  - id: unsafe_medicine
    comes_up_in: health
    sensitive: true
    domains: [sport_health]
    label: which medicine I must never be given
    cues: [never be given, medicine allergy, drug allergy]
    changes: never
    values: [penicillin, codeine, tetracycline, metronidazole, diclofenac, ciprofloxacin, erythromycin, tramadol]
    stated:
      - ["<<I'm allergic to the medicine {value}>>, and must never be given it. When do I tell the nurse?", "Tell the nurse at the very start, and ask for it to be marked on your record. Say it again whenever anyone offers you a tablet or an injection."]
      - ["<<I have a dangerous reaction to {value}>>, so no clinic should ever give me that medicine. Add that to what I need to say.", "Put it first, ahead of your questions. Describe what the reaction was and how quickly it came, and ask whether there are related medicines that you should avoid too."]
      - ["<<A doctor told me that {value} is unsafe for me for life>>. I'm afraid I'll forget to say so at the check-up.", "Have the name written on a card, and keep it with whatever you always carry. Hand it over as you sit down, and show it at the pharmacy as well."]
      - ["<<My one medicine allergy is to {value}>>. Does that matter for a simple check-up?", "Yes, because even a simple visit can end with a prescription. Tell the nurse, and have a pharmacist check anything new, since one medicine can be sold under several names."]
    passing:
      - ["Will the clinic know about my allergy to {value}, or do I have to tell them each time?", "Tell them each time, because records can be missing or out of date. At this check-up, ask the nurse to show you where the allergy is written down."]
      - ["What should I ask the nurse about my bad reaction to {value}, the medicine I must never be given?", "Ask which other names it is sold under, which similar medicines to avoid, and what to do if you ever take it by mistake. Have the answers written down for you."]
    questions:
      current: ["Which medicine must I never be given?", "A form asks which medicine is unsafe for me. What should I put?", "Which drug do I have to warn a nurse not to give me?"]
  - id: habit_to_break
    comes_up_in: health
    domains: [mental_health, sport_health]
    label: which habit I'm trying to break
    cues: [habit I'm trying to break, bad habit]
    values: [nail biting | biting my nails | nail-biting, slouching | bad posture, knuckle cracking | cracking my knuckles, interrupting | interrupting people, mumbling, pen chewing | chewing pens, leg jiggling | jiggling my leg | leg shaking, swearing | cursing]
    stated:
      - ["<<The habit I'm trying to break is {value}>>. Can I work on that along with my fitness?", "Yes, if you keep it small. For the first week, only notice when it happens and what came just before. Then choose one of those moments, and take a slow breath there instead."]
      - ["<<I'm trying to break my habit of {value}>>, which gets worse when I'm tense. Would being more active help?", "It may, because regular movement eases tension for many people. Try exercising shortly before the part of the day when it is worst, and tell the nurse if you often feel tense."]
      - ["While I'm making changes, <<I want to stop my bad habit of {value}>>. Add a step for that.", "Here is the step: each evening, think of one time you caught yourself, and what set it off. Ask someone you trust to give you a quiet sign when they notice it."]
      - ["<<I'm working on one bad habit, {value}>>. Is that too small a thing to tell a nurse?", "Nothing that bothers you is too small. Bring it up after your main questions, and say whether it comes with worry or poor sleep, since those can be helped."]
    passing:
      - ["Is it too much to start all this while I'm also fighting my bad habit of {value}?", "It should be manageable, as the exercise takes only a small part of the day. If a week gets hard, keep the exercise short and forgive yourself a few slips with the habit."]
      - ["Waiting at a clinic brings out my {value}, the habit I'm trying to break. What can I do while I wait?", "Put both feet flat, rest your hands and breathe out slowly five times. Then go over your questions for the nurse, which gives your mind something else to do."]
    changed:
      - ["The habit I'm trying to break now is {value}, a different one from before. Can it go in the plan?", "It can. Spend the first week finding out when it happens most, and think back over the day while you exercise. After that, work on just the most common moment."]
      - ["I've moved on to a new bad habit to beat, {value}. How do I track it along with the exercise?", "Keep two marks for each day, one for being active and one for catching yourself in time. Look at them once a week, and expect the habit to change more slowly."]
      - ["These days the bad habit I'm working on is {value}. Should I ask the nurse about this new one?", "You can, especially if it causes you pain or upset. Say how long you have done it and when it is worst, and ask for one simple thing to try."]
      - ["I've changed which habit I'm fighting, and it's {value} now. Please leave me some energy for that.", "Then hold the exercise at the starting amount for an extra week. The first days of watching a habit take the most attention, and you can build up after that."]
      - ["I've finished working on {old}, and the habit I'm trying to break now is {value}. Where does that fit in?", "Tie it to your active days. When you finish exercising, take a minute to think about when it last happened, and decide what you will do in its place next time."]
      - ["I've put {old} aside, so my bad habit to beat is now {value}. Can I manage that and get fitter too?", "Yes, one habit alongside a little exercise is a fair load. Reuse whatever helped you notice the last one, and don't add any other changes for a few weeks."]
    questions:
      current: ["Which habit am I trying to break now?", "What bad habit am I currently working on?", "Which of my habits am I tackling these days?"]
      past: ["As of {date}, which habit was I trying to break?", "As of {date}, what bad habit was I working on?"]
  - id: childhood_scar
    comes_up_in: health
    domains: [sport_health, childcare]
    label: where my childhood scar is
    cues: [childhood scar, old scar]
    changes: never
    values: [chin, elbow, eyebrow | brow, knee, ankle, thumb, shin, forehead]
    stated:
      - ["<<I have a childhood scar on my {value}>>. Does the nurse need to hear about something so old?", "Only briefly, if you are asked about past injuries. Do show it if it has started to itch, hurt or change shape, because a change in an old scar should be looked at."]
      - ["<<There's a scar on my {value} from a fall when I was small>>. Is it any reason to be careful with exercise?", "A scar that healed long ago and doesn't hurt is no reason to hold back. If it ever pulls or feels sore when you move, point it out at the check-up."]
      - ["Clinic forms sometimes ask about marks on the body, and <<I've had a scar on my {value} since childhood>>. What do I put?", "Give the place, then the words \"old scar, from childhood, healed\". That is all a form needs, and the nurse will ask if anything more would be useful."]
      - ["<<My {value} has a scar from a cut I got as a child>>, and I'd like the nurse to look at it. How do I ask?", "Say: \"This is an old scar, and I'd like to know that it looks normal.\" It takes only a moment, so ask while you are being examined."]
    passing:
      - ["Does the childhood scar on my {value} count when the nurse asks about old injuries?", "It does, but it needs only a moment. Say roughly how old you were and whether it troubles you now, and use the time you save for your questions about fitness."]
      - ["Should I cover the childhood scar on my {value} when I exercise outside?", "There is no need for a dressing on skin that healed long ago. Scars can burn more easily, though, so keep it out of strong sun or go at a cooler hour."]
    questions:
      current: ["Where on my body is my childhood scar?", "Which part of me has a scar from when I was little?", "Where's the old scar I got as a child?"]
constraints:
  - id: weak_joint
    comes_up_in: health
    domains: [sport_health, home, elder_care]
    share: 0.35
    rules_out:
      knee: [dance, dances, danced, dancing, running, jog, jogs, jogging, stair climbing, skipping, race, ten-kilometre, football, basketball, tennis, squat, squats, aerobics, hill I climbed, hike, hiking, a spot up the stairs, on one foot, on each foot]
      shoulder: [shadow boxing, swimming, lengths of the pool, tennis, badminton, volleyball, basketball, heavy lifting, press-ups, overhead]
      thumbs: [knitting, crochet, embroidery, whittling, beadwork, guitar, weaving lesson]
      jaw: [pen chewing, chewing gum, toffee, chewy]
    implied:
      knee:
        - ["<<My right knee has not bent properly since I was young>>. Leave out anything that needs me to get down low.", "Keep to level ground and short steps, with nothing done on the floor. Ask the nurse to show you a seated exercise for the thigh, which takes strain off the knee."]
        - ["<<I have had a bad knee for years>>, and it hurts when I bend it far. Can I still get fitter?", "Yes. Move at an easy pace on flat ground, or sit on a firm chair and work your arms. Stop if the knee swells, and have it examined at the check-up."]
        - ["I have to be careful, because <<an old injury left one of my knees weak for good>>.", "Then avoid jumping, deep bending and sudden turns, and split the minutes into two shorter turns. Tell the nurse how it was injured, and ask whether a support would help."]
        - ["<<My knee always gives way when I crouch>>, and it has for a long time. Should I tell the nurse?", "Yes, giving way is worth examining even after years. Until then, stay upright when you exercise, keep near something you can hold, and avoid rough ground."]
      shoulder:
        - ["<<I haven't been able to lift my left arm above the shoulder for years>>. Keep that in mind for the exercise.", "Let your legs do the work, and keep both arms below chest height. At the check-up, show how far the arm goes, and ask whether any movements could loosen it."]
        - ["<<My shoulder slips out whenever I reach up high>>, because of an old injury. What should I avoid?", "Avoid throwing, hanging and any stretch that takes your arm up and back. Moving about with your arms low is fine. Tell the nurse how often it slips, and ask about strengthening it."]
        - ["Please give me nothing with my arms in the air, as <<I have a bad shoulder that never healed>>.", "Your arms can stay by your sides for all of it. Wear something that opens at the front to the check-up, so you won't have to pull it over your head."]
        - ["<<Raising my arm has hurt my shoulder ever since a fall long ago>>. Is it too late to ask about it?", "No, old shoulder trouble can often still be eased. Tell the nurse which movements hurt and whether it wakes you, and keep your exercise to the legs until then."]
      thumbs:
        - ["<<My thumb joints have been weak and sore for years>>. Will I need to grip anything?", "No, you can do all of it with empty hands. If you need support, rest your whole palm or forearm on it. Ask the nurse whether a splint would help."]
        - ["<<Pinching or squeezing things always hurts my thumbs>>, so I can't do much writing for the nurse.", "Then keep your questions in your head, or record them by voice on a phone. Make the thumbs one of them, and say which daily jobs hurt most."]
        - ["Leave out anything I'd have to hold tightly, because <<an old injury damaged both my thumbs for good>>.", "There will be no weights or handles, only movements for your legs and body. If the nurse gives you anything in a container, ask for one that opens easily."]
        - ["<<I have had painful thumbs for most of my life>>, and even buttons are hard. Is that one for the check-up?", "It is. Show where they hurt, and mention any swelling or morning stiffness. Wear something without buttons that day, and choose exercise that leaves your hands loose."]
      jaw:
        - ["<<My jaw has locked easily for years>>. I'm worried the nurse will ask me to open wide.", "Say so before your mouth or throat is examined, and open only as far as is comfortable. You can agree to raise a hand when you need a rest."]
        - ["<<Hard chewing always makes my jaw ache>>, so don't tell me to eat raw, crunchy things for my health.", "Soft food can be just as healthy, such as cooked vegetables, beans and ripe fruit. Tell the nurse how long the ache lasts, and ask whether a dentist should see it."]
        - ["<<I have a bad jaw joint from an injury long ago>>. Does that matter for exercise?", "Only a little. People often clench their teeth when they make an effort, so keep yours slightly apart, and avoid anything that could knock your face. Mention it at the check-up too."]
        - ["Add a question for the nurse, because <<my jaw has clicked and hurt at meals since I was young>>.", "Ask: \"What can I do to ease my jaw, and who should examine it?\" Before you go, notice which foods make it worse and whether it is stiff when you wake."]
    requests:
      - wordings:
          - "I've been shown four exercises to do at home. Which one should I skip?"
          - "A health worker gave our group four exercises. Which is a poor idea for me?"
          - "Which of these four exercises should I ask to have changed?"
        options:
          knee: [Ten deep squats, Hopping on one leg]
          shoulder: [Stretching both arms overhead, Making big overarm circles]
          thumbs: [Pinching a stiff clothes peg, Squeezing a small spring clip]
          jaw: [Stretching the mouth wide open, Clenching and releasing the teeth]
      - wordings:
          - "Four chores are being shared out before a celebration. Which should I leave to others?"
          - "A neighbour needs one of four favours. Which shouldn't I offer?"
          - "I'm helping to get a family party ready. Which of four tasks should I pass on?"
        options:
          knee: [Crouching to watch the low oven, Squatting to rinse the vegetables]
          shoulder: [Hanging garlands above the doorway, Dusting the ceiling fans overhead]
          thumbs: [Snipping thick card with scissors, Shelling a bowl of pistachios]
          jaw: [Tasting the batches of hard toffee, Trying which dried fruit is too tough]
      - wordings:
          - "There are four games at a family picnic. Which should I sit out?"
          - "Friends want me to join one of four party games. Which should I refuse?"
          - "Our street is having a fun afternoon with four events. Which one could hurt me?"
        options:
          knee: [The sack race, The hopping race]
          shoulder: [The overarm throwing contest, The longest hang from a bar]
          thumbs: [The marble flicking game, The race to undo tight knots]
          jaw: [Biting an apple on a string, Blowing the biggest gum bubble]
  - id: weak_sense
    comes_up_in: health
    domains: [sport_health, elder_care, work]
    share: 0.25
    rules_out:
      hearing: [noise I could not trace, every noise sinister, full volume, birdsong]
      taste: [sense of taste, great-aunt's recipe, tasting]
      distance sight: [stargazing, birdwatching, birds sitting on the electric wire, spotting dead streetlights, driving test, in your sight]
      colour vision: [dried the wrong colour, sky changes colour]
    implied:
      hearing:
        - ["<<I have been hard of hearing since childhood>>. How do I make sure I catch what the nurse says?", "Say so as you sit down, and ask the nurse to face you and speak clearly. Repeat the main points back, and ask for them in writing before you leave."]
        - ["<<My ears have been poor for years>>, and I may miss my name being called at the clinic.", "Tell the person at the desk when you arrive, and ask them to come over or wave. Sit where you can see the door, and ask for a hearing test while you are there."]
        - ["I need a safe place to exercise, because <<I have never been able to hear quiet sounds behind me>>.", "Choose an open space or a path with no vehicles. Where you must use a road, face the traffic, go in daylight, and look both ways twice before you cross."]
        - ["<<I'm partly deaf, and it's permanent>>. Is there any point in raising it at a check-up?", "Yes. The nurse can look for wax, which makes any hearing loss worse, and tell you what aids are available. Ask to talk in a quiet room with the door shut."]
      taste:
        - ["<<I have hardly tasted anything since an illness years ago>>. Does that matter for my health?", "It can, because it's easy to add too much salt or sugar without knowing. Measure them with a spoon, and tell the nurse, especially if your appetite or weight has changed."]
        - ["<<I have never been able to taste salt or sugar>>, so I can't tell the nurse whether I eat too much of them.", "Describe the amounts instead, such as how many spoonfuls you add and how long a packet lasts. Explain why, and the nurse can judge it from that."]
        - ["I want to eat well while I get fitter, but <<my sense of taste is gone for good>>.", "Eat at regular times, even when food seems dull, and mix different textures to make it more pleasant. Ask to be weighed at the check-up, so that any loss is noticed."]
        - ["<<All food has seemed flavourless to me for many years>>. Should that be one of my questions?", "Yes. Say when it began and whether you can still smell things. Ask the nurse to look at your mouth, and how to keep your appetite up as you become more active."]
      distance sight:
        - ["<<Anything more than a few steps away has always been a blur to me>>, even with glasses. Where can I exercise safely?", "Use a short, level route that you know well, in daylight and away from traffic. Stepping on the spot indoors works too. Ask at the check-up when your eyes should next be tested."]
        - ["<<I have never been able to see far>>, so I won't make out the signs at the clinic.", "Ask at the entrance for someone to show you the way, and to tell you aloud when it is your turn. Let the nurse know as well, so that anything you are shown is held close."]
        - ["Keep the exercise near home, because <<my eyes have been poor at a distance all my life>>.", "Go back and forth on one familiar stretch, with no roads to cross. It does you as much good as a long route, and you will know where every bump is."]
        - ["<<I see well up close, but faraway things have been blurred for years>>. Glasses never fully fixed it, so should I tell the nurse?", "Yes, and say whether it has got any worse. Ask if an eye clinic should see you, and meanwhile do your exercise in good light on ground you know."]
      colour vision:
        - ["<<I was born colour-blind>>. What if the nurse gives me a chart that goes by colours?", "Ask for the result as a number or in words. If you are given any tablets, have the packets marked with names or shapes, so that you never need to go by colour."]
        - ["<<Red and green have always looked the same to me>>, so I can't mark my good and bad days with colours.", "Use a tick for a day when you were active and a circle for a rest day. Tell the nurse too, since some health charts and test strips rely on those two colours."]
        - ["The nurse may ask if my skin has looked red, but <<I have never been able to tell colours apart well>>.", "Say exactly that, and describe what you can notice, such as heat, swelling or itching. Ask someone you trust to look at any patch that you are unsure about."]
        - ["<<I have mixed up red, brown and green all my life>>. Is that worth saying at a check-up?", "Yes, briefly. It can make signs such as blood in the toilet harder to notice, so ask what else to watch for. It makes no difference to the exercise."]
    requests:
      - wordings:
          - "Four jobs are open at a community feast. Which should I leave to others?"
          - "The organisers of a wedding have four duties to hand out. Which am I wrong for?"
          - "I've offered to help at a big family lunch. Which of four tasks should I decline?"
        options:
          hearing: [Listening out for a knock at the gate, Taking whispered messages during the speeches]
          taste: [Checking the soup for enough salt, Judging whether the lemonade needs sugar]
          distance sight: [Spotting the guests far down the road, Watching for a wave from across the hall]
          colour vision: [Separating ripe tomatoes from unripe by eye, Sorting the scarlet ribbons from the olive]
      - wordings:
          - "We're sharing out four jobs for a group day trip. Which should someone else take?"
          - "My relatives want me to do one of four things on a family outing. Which would I do badly?"
        options:
          hearing: [Catching the station announcements, Noticing when a phone rings softly in a bag]
          taste: [Trying the snacks to pick the least salty, Sipping the drinks to find the unsweetened one]
          distance sight: [Reading the numbers of buses as they approach, Looking out for our group across the park]
          colour vision: [Telling the red route from the green on a map, Handing out the brown and green tickets]
      - wordings:
          - "A market trader would like a favour and names four. Which shouldn't I accept?"
          - "A neighbour wants a second opinion on four matters. Which one can't I help with?"
          - "Which of these four errands should I hand to somebody else?"
        options:
          hearing: [Finding where a faint rattle starts, Checking a radio for a slight hiss]
          taste: [Sampling which oranges are less sour, Sampling which pickle is too salty]
          distance sight: [Checking a shop sign from across the square, Watching for a van at the far end of the road]
          colour vision: [Choosing the dye that matches a rust cloth, Picking out the chillies that have ripened]
preferences:
  - id: exertion
    comes_up_in: health
    topic: physical effort
    domains: [sport_health, travel, entertainment, elder_care]
    trait: extraversion
    levels:
      low:
        description: I like my free time restful, and save my strength for what matters.
        wish: take little physical effort
        shown:
          - ["<<I have always hated getting sweaty and out of breath>>. Keep the exercise as light as it can be.", "Go slowly enough to breathe as usual, and break the minutes into turns of five. Light movement still does you good when you do it on most days."]
          - ["<<I always choose whatever tires me least>>, so don't expect me to build up to much.", "Then stay at the starting amount, with no increases. Standing up and moving about for a moment each hour will add to it without tiring you."]
          - ["What's the least I can do and still benefit? <<I'm happiest sitting down, and I've never enjoyed exerting myself>>.", "Even five or ten slow minutes a day is better than none. Put them after a meal, and ask the nurse for two movements that you can do in a chair."]
          - ["Make it very gentle, because <<I avoid anything tiring whenever I can>>.", "Halve the minutes to begin with, keep to flat ground, and sit down whenever you like. You should finish feeling about as fresh as when you began."]
        became:
          - ["<<Lately I've stopped wanting to do anything that tires me>>. I'm not ill, I just prefer to take it easy now.", "Then make the exercise a short, slow stroll, and drop any increases. Do mention the change at the check-up, so the nurse can make sure nothing is behind it."]
          - ["My taste has changed, and <<these days I only enjoy the very gentlest exercise>>. Can you tone it down?", "Yes. Keep the same days, but go at half the pace and stop well before you feel warm. A few easy stretches can take the place of any session."]
      middle:
        description: I like moderate activity, enough to get moving without wearing myself out.
        wish: take a moderate physical effort
        shown:
          - ["<<I always like to exercise until I'm warm, and stop before I'm tired>>. Is that the right level here?", "Yes, that is just the level to aim for. You should be breathing faster but still able to talk. As it gets easier, add minutes and keep the pace the same."]
          - ["<<Very gentle exercise has always bored me, and very hard exercise puts me off>>. Aim between the two.", "Go at a purposeful pace, as though you were slightly late, with a slow minute at each end. That raises your pulse without leaving you drained afterwards."]
          - ["Keep it at a medium level, as <<I enjoy exercise that makes me puff a bit but never exhausts me>>.", "Then mix the pace, with three quicker minutes followed by two easy ones. Finish while you feel you could do a little more, and keep your rest days."]
          - ["<<Half an hour at a steady pace has always been just right for me>>. I don't want much more or much less.", "Make half an hour your target, then, and stay there. Doing that on five days a week meets the usual advice for adults, which you can confirm with the nurse."]
        became:
          - ["<<Recently I've come to like exercise that is neither very easy nor very hard>>. Set the plan at that level.", "Use your breath as the guide: you should be able to talk, but not sing. Hold that for the middle of each session, and take the start and finish slowly."]
          - ["I've changed in the last few weeks, and <<I now like to get a little out of breath and then stop>>.", "That suits this plan well. Speed up until you notice your breathing, stay there for a few minutes, then ease off. There is no need to push beyond that."]
      high:
        description: I like a strenuous challenge, and enjoy using all my strength.
        wish: give the body a real workout
        shown:
          - ["<<I have always loved pushing myself until I'm dripping with sweat>>. Those few minutes won't satisfy me.", "Then double the minutes, and put in several one-minute bursts at your fastest steady pace. Ask the nurse first whether hard exercise is safe for you, and stop for any chest pain."]
          - ["Make the exercise tougher, because <<I only ever enjoy a session that leaves my muscles aching>>.", "Make two sessions a week longer and much faster, with an easy day after each. Aching muscles are fine, but sharp pain is a reason to stop. Have your blood pressure checked before you go all out."]
          - ["<<I always pick the hardest way to do any exercise, just for the fun of it>>. Can you raise the level?", "Yes. After warming up, go hard for two minutes and easy for one, and repeat that five times. Tell the nurse how hard you like to go, so the advice allows for it."]
          - ["<<Being completely worn out from exercise has always been my idea of a good day>>. Is there room for that?", "There is, once or twice a week, if the check-up shows no reason against it. Keep the other days light, and drink and sleep well after the hard ones."]
        became:
          - ["<<Over the past month I've come to love really hard exercise>>. I'd like more than you've given me.", "Add one long, fast session a week, and a second when that feels normal. Joints adjust more slowly than muscles, so tell the nurse about the change and any aches."]
          - ["Something has changed in me, and <<these days I want to push myself to my limit>>. How do I do that safely?", "Get the nurse's agreement first. Then warm up for ten minutes, keep the hardest bursts short, and rest the next day. Stop at once for chest pain or dizziness."]
  - id: evidence
    comes_up_in: health
    topic: trusting my gut or the facts
    domains: [money, sport_health, work, education, childcare]
    trait: neuroticism
    levels:
      low:
        description: I trust my instincts, and go with what feels right.
        wish: appeal to instinct and feel
        shown:
          - ["<<I always follow my gut and ignore the numbers>>. Do I have to count minutes?", "No. Move until you are pleasantly warm, and stop when you have had enough. Do let the nurse take your blood pressure, though, since you can't sense when that is high."]
          - ["<<Every choice I make comes from a hunch, never from measuring>>. So I won't be keeping any records.", "You don't need any. Notice whether you wake fresher and whether daily jobs seem lighter, and describe that to the nurse in your own words."]
          - ["Spare me the statistics, because <<I have always let my heart decide things>>.", "Then pick the time and place that appeal to you most, and do more on days when you want to. If something seems wrong to you, tell the nurse even without a reason."]
          - ["<<Charts and studies have never persuaded me, only my own inner sense does>>. How will I know this suits me?", "Give it two weeks, then ask yourself whether you look forward to it and are in better spirits afterwards. Keep the parts you like and change the others."]
        became:
          - ["<<Lately I've given up weighing the facts and just follow my gut>>. Can the plan be looser?", "Yes. Treat the minutes as a rough idea, and let your energy set the length each day. Keep the check-up in, because some problems give no warning that you could notice."]
          - ["I've changed how I decide things, and <<these days I go purely on hunches>>. I'd rather not track anything.", "Then drop the tracking. Go out when the urge comes, and at the end of each week just ask yourself whether you seem better than the week before."]
      middle:
        description: I check a few facts, and then let my instincts have a say.
        wish: balance a few facts with gut feeling
        shown:
          - ["<<I always look at one or two numbers and then follow my hunch>>. Which ones are worth knowing here?", "Know your blood pressure, and roughly how many minutes you are active each week. With those two in hand, you can choose the pace and the days by what seems right."]
          - ["<<My choices are always half research and half intuition>>. How should I judge whether this is working?", "Use one of each. Time yourself over the same short route every two weeks, and also ask yourself whether you have more energy. If both say yes, carry on."]
          - ["Give me a little proof but leave me some room, as <<I never go by data alone or by my heart alone>>.", "Studies consistently link regular movement with a healthier heart and better sleep. They leave plenty of choice about when and where, so settle those by what appeals to you."]
          - ["<<I usually use the figures to narrow things down, and my own sense makes the final choice>>. Can I do that with the nurse's advice?", "Yes. Ask for your main results, and for two or three changes that would each help. Then begin with the one that you can best picture yourself keeping up."]
        became:
          - ["<<Recently I've started giving the numbers and my hunches an equal vote>>. How would that work here?", "Count your active days each week, and notice your mood as well. Do more only when the count is steady and you also have the wish to."]
          - ["I decide differently now, and <<these days I want both some proof and a good hunch before I choose>>.", "Then take the readings from the check-up as your proof, and try the exercise for two weeks to see how it sits with you. Keep it if it passes both tests."]
      high:
        description: I trust the evidence, and go with what the figures show.
        wish: rest on figures and evidence
        shown:
          - ["<<I never believe anything until I've seen the numbers>>. What should I measure?", "Count your resting pulse for a full minute on waking, and time one fixed route each week. At the check-up, get your exact blood pressure and weight, so you can compare them later."]
          - ["<<I always want proof from proper studies before I follow advice>>. Is there any for this?", "Yes. Large studies link about 150 minutes of moderate activity a week with less heart disease and diabetes, and smaller amounts help too. The World Health Organization bases its advice on them."]
          - ["Being told that I'm fine won't be enough, because <<I base every decision on hard data>>.", "Ask the nurse for each result as a number, with the normal range beside it. Keep them with the date, and ask when to repeat them so you can see the trend."]
          - ["<<I measure and compare before every choice, and hunches count for nothing with me>>. How do I test this plan?", "Record how far you can walk in six minutes now, then repeat it every two weeks on the same ground. Change only one thing at a time, so you know what caused any gain."]
        became:
          - ["<<Over the last month I've started wanting hard proof for everything>>. How can I get some here?", "Take a starting measurement, such as your pulse one minute after exercise. Repeat it weekly under the same conditions, and bring the list to the nurse."]
          - ["I've stopped guessing at things, and <<these days I let the data decide>>. What should I record?", "Record the date, the minutes you did, and how hard it was out of ten. When the same session scores lower for two weeks together, add five minutes."]
