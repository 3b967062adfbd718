# The goals of the topic "health", and the facts that come up in them. Model-written.
attributes:
  - id: exercise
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
      - ["For exercise I do {value}. Nothing heroic.", "Unheroic and regular is the combination that works. The biggest health gains come from the step between doing nothing and doing something."]
      - ["My regular exercise is {value}, and the first five minutes feel dreadful every single time, after which I'm fine. Is that how it is for everyone?", "For many, as the body takes a few minutes to warm up, so start more gently. Chest pain or dizziness is different: stop and get it checked."]
      - ["A few times a week I do {value} for exercise, and I can't tell whether it's making any difference. What should I be looking for?", "Notice ordinary things: carrying shopping, getting up from a low seat, how soon your breath settles. Those improve well before anything shows in a mirror."]
    passing:
      - ["A small boy copied my every move during my regular {value} session, with a completely straight face. Was I being mocked?", "More likely studied. Small children copy whatever looks interesting, and the straight face suggests he was taking his training very seriously."]
    changed:
      - ["I've switched to {value} for exercise and discovered several new muscles.", "Unfamiliar movement does that, and the soreness usually peaks around the second day. Go gently until it eases, and stop if you feel a sharp pain."]
      - ["Got talked into one session of {value}, and it's now my regular exercise.", "Wanting to go back is the best sign there is. Build up a little each week, so that your joints have time to adjust."]
      - ["Was bored stiff with {old}, so my regular exercise is {value} now.", "Boredom ends more routines than difficulty does, so it was sensible to act on it. Some of your fitness will carry straight over."]
      - ["Left {old} behind and took up {value} as my exercise. Humbling to be a beginner.", "Fitness is quite specific to the activity, so everyone feels that. The first month usually brings the quickest improvement you'll ever see."]
    hypothetical:
      - ["If I had a twin to send in my place, I might sign up for {value}. Otherwise, no.", "The twin would get all the benefit, unfortunately. Sticking with exercise you're willing to turn up for in person is the better deal."]
    planned: ["Considering {value} as my regular exercise. So far it's all talk.", "Try ten easy minutes and see how you feel the next day. That will tell you more than any amount of weighing it up."]
    called_off: ["The switch to {value} never happened, and I've stopped pretending it will. Same exercise as before.", "You're still moving, which is the part that matters. A routine you keep beats a more interesting one that stays in the planning."]
    other:
      - ["{who} does {value} for exercise and has become a bit of a preacher about it.", "Feeling better makes people want to spread the word. Tell {him} it's clearly doing {him} good, and the sermon may end there."]
      - ["To keep fit, {who} has a regular {value} routine. How do I cheer {him} on without nagging?", "Ask what {he} enjoys about it, and never whether {he} has done it yet. Interest feels like support, while checking feels like supervision."]
    questions:
      current: ["What do I do for regular exercise now?", "What's my current form of exercise?", "How am I keeping fit these days?"]
      past: ["As of {date}, what did I do for exercise?", "As of {date}, what was my regular way of keeping fit?"]
      other: ["What does my {role} do for exercise?", "How does my {role} keep fit?"]
  - id: health_condition
    sensitive: true
    domains: [sport_health]
    label: which long-term health condition I have
    cues: [long-term condition, diagnosed with]
    changes: never
    values: [eczema | dermatitis, asthma, tinnitus | ringing ears, psoriasis, migraine | migraines, acid reflux | reflux | heartburn, sinusitis | sinus trouble, dry eye | dry eyes]
    stated:
      - ["I have mild {value}. Mostly just a nuisance.", "Even a mild thing is tiring when it never quite leaves. If the pattern ever changes or it gets worse, that's worth a check-up."]
      - ["Years ago I was diagnosed with mild {value}, and it always behaves perfectly on the day of an appointment. How do I describe it properly?", "Keep a brief record of bad days: the date, how long it lasted and what helped. A few weeks of that tells a clinician more than a single appointment can."]
      - ["Whenever people learn that I have {value}, a mild long-term thing, they produce a miracle cure from some relative. How do I decline nicely?", "Thank them and say you have a plan that's working. If a suggestion does tempt you, ask a pharmacist before trying it."]
    passing:
      - ["Waited two hours at the clinic for a routine check on my long-term {value}, and the visit took four minutes. Is there a best time to go?", "The first slot of the day is usually safest, before delays pile up. The reception staff will also know which day tends to be quietest."]
    questions:
      current: ["Which mild long-term health condition do I have?", "What ongoing medical condition have I told you I live with?", "A form asks about long-term conditions. Which one should I put down?"]
  - id: habit_to_break
    domains: [mental_health, sport_health]
    label: which habit I'm trying to break
    cues: [habit I'm trying to break, bad habit]
    values: [nail biting | biting my nails | nail-biting, slouching | bad posture, knuckle cracking | cracking my knuckles, interrupting | interrupting people, mumbling, pen chewing | chewing pens, leg jiggling | jiggling my leg | leg shaking, swearing | cursing]
    stated:
      - ["The habit I'm trying to break is {value}.", "Start by just noticing when it happens, without scolding yourself. Most habits have two or three favourite moments, so concentrate on those."]
      - ["I'm working on one bad habit, {value}, and the trouble is that I'm well into it before I notice. How do you catch something that automatic?", "Ask someone you like to give a discreet signal, and keep a tally for a week. You'll find yourself noticing earlier and earlier."]
      - ["Managed four good days in my campaign against {value}, the habit I'm trying to break, then slipped badly. Does that put me back at the start?", "No, those four days of practice still count. A single lapse makes little difference, provided you carry on the next day as though it hadn't happened."]
    passing:
      - ["Saw myself in a wedding video, and there was the {value} I'm trying to cure, plain as day. Does everyone hate seeing themselves on film?", "Nearly everyone. You're used to a mirror, so the real view looks wrong, and the other guests will be busy wincing at themselves."]
    changed:
      - ["New self-improvement target: the habit I'm trying to break now is {value}.", "One at a time is the right way to do it. Decide what you'll do in its place, as replacing a habit is easier than simply stopping."]
      - ["A blunt remark from a cousin has changed my priorities. The bad habit I'm tackling now is {value}.", "Blunt cousins have their uses. Since this one is so observant, you could ask them to mention it when they see improvement too."]
      - ["Pretty much beaten the {old}, so I've moved on to my next bad habit, {value}.", "Well done, that takes persistence. Whatever worked the first time is the place to start, and you now have proof that you can do it."]
      - ["Called a truce with {old}. The habit I'm trying to break these days is {value}.", "Choosing your battles is allowed. Getting better at catching yourself in one habit often makes the other easier when you return to it."]
    questions:
      current: ["Which habit am I trying to break now?", "What bad habit am I currently working on?", "Which of my habits am I tackling these days?"]
      past: ["As of {date}, which habit was I trying to break?", "As of {date}, what bad habit was I working on?"]
  - id: childhood_scar
    domains: [sport_health, childcare]
    label: where my childhood scar is
    cues: [childhood scar, old scar]
    changes: never
    values: [chin, elbow, eyebrow | brow, knee, ankle, thumb, shin, forehead]
    stated:
      - ["I've a childhood scar on my {value}. Fell off a wall.", "Walls do catch out a lot of children. At least you came away with a permanent souvenir and a story to go with it."]
      - ["There's an old scar on my {value} from falling off a wall when I was six. If skin keeps renewing itself, why is it still there?", "Only the surface layer renews like that. A scar sits deeper, where the repair was made with differently arranged fibres, and the body keeps that pattern."]
      - ["Children keep asking about the scar on my {value}, and the truth, that I fell off a wall when small, disappoints them. Got a better story?", "Say that you promised the crocodile never to discuss it, and change the subject. The less you tell them, the better it gets."]
    passing:
      - ["After years apart, a cousin only recognised me by the childhood scar on my {value}. Have I really changed that much?", "Probably less than you fear. People carry an out-of-date picture of each other, and a scar is simply the one detail that stays put."]
    questions:
      current: ["Where on my body is my childhood scar?", "Which part of me has a scar from when I was little?", "Where's the old scar I got as a child?"]
constraints:
  - id: weak_joint
    domains: [sport_health, home, elder_care]
    share: 0.35
    implied:
      knee:
        - ["Fell off a wall at twelve, showing off, and <<my right knee has never bent properly since>>. The person I was impressing had already gone home.", "A lasting souvenir of a performance nobody saw. Strong thigh muscles take some of the strain, if a clinic can show you how."]
        - ["<<This knee's been giving way for years>>. Clicks like a gate.", "Clicking alone is usually harmless, but giving way is worth getting examined, even after years. A support may steady it."]
        - ["At gatherings somebody always fetches me a chair unasked. They all know that <<if my bad knee folds, it won't unfold>>, and nobody fancies lifting me.", "Kindness and self-interest make a dependable team. A higher seat is the easiest sort to get out of again."]
      shoulder:
        - ["Everything I own lives on the lower shelves, since <<my shoulder hasn't let me lift that arm for years>>. The top one is a mystery to me.", "Arranging the place around it is sensible. Old stiffness can sometimes still be improved, should you ever get it examined."]
        - ["<<My shoulder pops out whenever I reach up>>. Old injury.", "Once it has happened it tends to recur. A physiotherapist can teach ways to stabilise it, even long afterwards."]
        - ["Getting into a shirt is a whole procedure, bad side first. <<That shoulder never healed after a childhood fall>>, and it won't go past halfway.", "Bad side in first and out last is just what nurses teach. Anything that opens down the front makes it easier."]
      thumbs:
        - ["Had to ask a passing schoolboy to open my bottle. <<My thumb joints have been weak and sore for years>>, and he was unbearably gracious about it.", "He'll have enjoyed that all the way home. A damp towel round the lid means using less force."]
        - ["<<Pinching anything has always hurt my thumbs>>. Buttons are the enemy.", "A button hook is a cheap ally, and thickening handles with tape spares those joints in plenty of other ways."]
        - ["Caught a ball badly as a teenager, quite spectacularly, and <<my thumbs have never gripped properly since>>. I did hold on to the ball.", "At least you made the catch. Using your palms where you can takes the strain off, and a splint helps some people."]
      jaw:
        - ["Yawned at a wedding once and couldn't shut my mouth until the speeches ended. <<My jaw has locked easily ever since>>, so I yawn very cautiously.", "A fist under the chin keeps a yawn modest. A dentist is the person to ask if it starts happening more."]
        - ["<<My jaw joint's been bad for years>>. I dunk all my food to soften it.", "Dunking is sound practice. Smaller mouthfuls and a warm cloth on the side of the face can also ease it."]
        - ["People across the room can hear me click at mealtimes. <<Any hard use makes my jaw ache for days>>, thanks to an elbow in the face at fifteen.", "That elbow has a lot to answer for. Letting your mouth rest slightly slack between meals gives the joint a break."]
    requests:
      - wordings:
          - "There are four contests at a village fair. Which should I sit out?"
          - "Friends want to enter me in one of four party games. Which should I refuse?"
          - "Our street is having a fun afternoon with four events. Which is a poor idea for me?"
        options:
          knee: [The longest squat contest, The hopping race on one leg]
          shoulder: [The overarm throwing contest, The longest hang from a bar]
          thumbs: [The clothes-peg squeezing contest, The fastest marble flicking game]
          jaw: [The toffee chewing contest, The biggest bubblegum bubble game]
      - wordings:
          - "Four chores are being shared out before a celebration. Which should I leave to others?"
          - "A neighbour needs one of four favours. Which shouldn't I offer?"
          - "I'm lending a hand at a community kitchen. Which of four tasks should I pass on?"
        options:
          knee: [Crouching to watch the low oven, Squatting to rinse the vegetables]
          shoulder: [Hanging garlands above the doorway, Dusting the ceiling fans overhead]
          thumbs: [Snipping thick card with scissors, Shelling a bowl of pistachios]
          jaw: [Chewing samples of the sugarcane, Biting the crusty loaves to test them]
      - wordings:
          - "An amateur play has four small parts left. Which should I decline?"
          - "I've been offered four roles in a comic sketch. Which wouldn't suit me?"
          - "A student filming a short story needs an extra. Which of four roles should I avoid?"
        options:
          knee: [A servant who curtsies deeply throughout, A gardener who stays crouched throughout]
          shoulder: [A statue with a torch raised overhead, A porter steadying a basket overhead]
          thumbs: [A barber who snips scissors throughout, A clerk who squeezes a stapler throughout]
          jaw: [A guard who chews gum throughout, A guest who gnaws sugarcane throughout]
  - id: weak_sense
    domains: [sport_health, elder_care, work]
    share: 0.25
    implied:
      hearing:
        - ["Agreed warmly with a man for five minutes before learning he'd been asking for directions. <<My ears have been poor since a childhood fever>>.", "He must have found you very supportive. Asking people to face you helps a lot, since watching their lips fills in much of what you miss."]
        - ["<<I've been half deaf for years>>. Typing suits me nicely.", "Nobody mumbles in text. If it has been a long while since your last test, ask for another, as hearing aids have improved a good deal."]
        - ["An aunt thought for years that I was proud, because I never answered when she greeted me from behind. <<Soft sounds have simply never reached me>>.", "That misunderstanding is very common. A wave or a tap on the arm solves it, once people know."]
      taste:
        - ["Drank a whole cup of tea that everybody had spat out, and thanked the host. <<My tongue has registered almost nothing for years>>.", "You must be a very restful guest. Go by dates and appearance with leftovers, since your tongue won't warn you."]
        - ["<<I've barely tasted anything since an old illness>>. Crunch is everything.", "Texture and temperature can carry a lot of the pleasure. Something crisp on top of something soft is a dependable trick."]
        - ["Cousins have me eat raw bitter gourd to entertain them. <<My taste buds have never really worked>>, so I just look at them calmly.", "The calm look is what makes the act. Just never do it with bottle gourd, where bitterness is a warning of poison."]
      distance sight:
        - ["Waved for some time at an uncle who turned out to be a post. <<Anything beyond a few paces has always been a blur>>, even with glasses.", "The post will have appreciated it. People who know can help by saying who they are as they come up."]
        - ["<<Faraway things have always been fog to me>>. Close up's fine.", "Your phone camera can stand in for a telescope: take a picture and enlarge it. An eye test is worthwhile too."]
        - ["People think I snub them in the street. The fact is <<I've never made out a face until it's near>>, and no lens has quite fixed it.", "A friendly expression for everyone helps avoid offence. Many people in your position become experts at recognising a walk."]
      colour vision:
        - ["Drew a tree with a green trunk at seven and was praised for my imagination. <<Red, green and brown have always looked alike to me>>.", "An accidental artist. It's usually inherited and quite common, and there are phone apps that will announce a shade for you."]
        - ["<<I was born colour-blind>>. Apparently my socks don't match.", "Buying every pair in the same colour solves that for good. Until then, most people never look below the ankle."]
        - ["My charger has a little light that changes when it's done, or so I'm told. <<I've never been able to tell red from green>>.", "Designers keep relying on the very worst pair for that. The battery percentage on the screen is easier to go by."]
    requests:
      - wordings:
          - "Four jobs are open at a community feast. Which should I leave to others?"
          - "The organisers of a wedding have four duties to hand out. Which am I wrong for?"
          - "I've offered to assist at a big family lunch. Which of four tasks should I decline?"
        options:
          hearing: [Listening out for a knock at the gate, Taking whispered messages during the speeches]
          taste: [Checking the soup for enough salt, Judging whether the lemonade needs sugar]
          distance sight: [Spotting the guests far down the road, Reading table cards from across the hall]
          colour vision: [Separating ripe tomatoes from unripe by eye, Sorting the scarlet ribbons from the olive]
      - wordings:
          - "A fair has four contests. In which would I have the least chance?"
          - "My team must put me in one of four rounds at a games night. Which should we avoid?"
          - "Which of these four party challenges should I sit out?"
        options:
          hearing: [Passing a whisper along a line, Identifying a faintly hummed tune]
          taste: [Ranking five syrups by sweetness, Identifying juices from a single sip]
          distance sight: [Reading a placard across a field, Counting flags on a distant hill]
          colour vision: [Matching threads of similar hue, Finding crimson beads among emerald ones]
      - wordings:
          - "A market trader would like a favour and names four. Which shouldn't I accept?"
          - "A neighbour wants a second opinion on four matters. On which am I no use?"
          - "Which of these four errands should I hand to somebody else?"
        options:
          hearing: [Finding where a faint rattle starts, Checking a radio for a slight hiss]
          taste: [Sampling which oranges are less sour, Sampling which pickle is too salty]
          distance sight: [Checking a billboard from across the square, Watching for a van on the horizon]
          colour vision: [Choosing the dye that matches a rust cloth, Picking out the chillies that have ripened]
preferences:
  - id: exertion
    topic: physical effort
    domains: [sport_health, travel, entertainment, elder_care]
    trait: extraversion
    levels:
      low:
        description: I like my free time restful, and save my strength for what matters.
        wish: take little physical effort
        shown:
          - ["A cousin's idea of a treat is a steep hill. <<My free time is spent sitting or, ideally, lying down>>, so I offered to mind the bags.", "Every expedition needs a base camp. You'll also be the only one in a fit state to enjoy lunch."]
          - ["<<I never break a sweat for fun>>. Why would anyone?", "Some get a pleasant glow afterwards. Others get much the same from a gentle stretch and a good seat, with less laundry."]
          - ["Wherever we go, I've found the bench within a minute. <<I always choose whatever asks least of my muscles>>, and I could give tours of the local seating.", "That tour would have more takers than you'd think. Shade, a backrest and something to watch make a five-star bench."]
        became:
          - ["These last weeks <<I've wanted only pastimes I can do with my feet up>>. Nothing's wrong, I've simply discovered what a fine thing resting is.", "It's an underrated skill. Get up for a stretch now and then, and sitting down again will feel even better."]
          - ["Lately <<I avoid anything strenuous>>, and feel splendid.", "Feeling splendid is a good sign. A little easy pottering keeps the joints content without spoiling the effect."]
      middle:
        description: I like moderate activity, enough to get moving without wearing myself out.
        wish: take a moderate physical effort
        shown:
          - ["My rule for any exercise is that <<I get warm but can always still chat>>. Once the sentences start breaking up, I've done enough for the day.", "You've arrived at the talk test, which is how health workers define moderate effort. It needs no equipment except someone to listen."]
          - ["<<Two flights of stairs, gladly. Six, never>>. Reasonable?", "Very. A couple of flights taken regularly does the heart and legs some good, and you arrive able to say hello."]
          - ["One cousin wanted to run and the other wanted to lie down. As usual <<I voted for moving a bit, then resting a bit>>, and annoyed them both.", "Yours was the only proposal with something in it for everybody. It's also close to what a doctor would have suggested."]
        became:
          - ["Lately I've settled into <<half an hour of light exercise, stopping before I'm tired>>. Just enough to feel I've got a body, without it complaining.", "Done most days, that adds up nicely. Stopping with something left is what makes it easy to begin the next time."]
          - ["These days <<I like some exercise, but nothing punishing>>.", "Much of the health benefit comes from that first moderate amount, so you're getting the best part of the deal."]
      high:
        description: I like a strenuous challenge, and enjoy using all my strength.
        wish: give the body a real workout
        shown:
          - ["Somebody needed sacks shifting and I was there before they'd finished asking. <<A day isn't good unless my muscles ache by the end>>.", "You must be a popular person to know. Keep the load close and let your legs lift, so that it's the right kind of ache."]
          - ["<<I always take the steepest way, just for the burn>>.", "Slopes give you a lot of training for the distance. Shorter steps on the way down will spare your legs for the next one."]
          - ["They told me to relax on my day off, so I did. <<For me that always means exercising until I'm dripping>>, which apparently wasn't what they meant.", "Hard effort does quiet the mind for a lot of people. Drink plenty afterwards and you can report that you followed the advice."]
        became:
          - ["Over the past month <<I've come to crave really hard physical effort>>. I go looking for heavy things to carry, and I sleep like a stone.", "That sleep is one of the best rewards. Add the load gradually, since tendons take longer to catch up than muscles do."]
          - ["Lately <<I push my body to its limit daily>>. Loving it.", "It's a great feeling. Slip in an easier day now and then, because recovery is when the strength gets built."]
  - id: evidence
    topic: trusting my gut or the facts
    domains: [money, sport_health, work, education, childcare]
    trait: neuroticism
    levels:
      low:
        description: I trust my instincts, and go with what feels right.
        wish: appeal to instinct and feel
        shown:
          - ["A cousin showed me a whole table of figures comparing two phones, and I picked the one that felt friendly. <<I always go by my gut>>.", "You're the one who has to hold it all day. A feeling like that often takes in things the table left out."]
          - ["<<I never check ratings. I just get a feeling>>.", "A gut feeling often comes from experience, so it's most reliable with things you've chosen many times before."]
          - ["People ask for my reasons and I have to invent some afterwards. <<Every good choice I've made was a hunch>>, and statistics just slide off me.", "More people invent the reasons afterwards than would admit it. At least you're honest about it."]
        became:
          - ["Recently <<I've begun deciding things purely on how they feel>>. If my stomach says no, then it's no, whatever the numbers have to say for themselves.", "A stomach can notice something off before you can name it. With medicines, though, let the numbers on the label win."]
          - ["These days <<intuition makes all my decisions>>. Going well so far.", "Your intuition draws on everything you've ever liked or regretted, so it knows your tastes better than any chart could."]
      middle:
        description: I check a few facts, and then let my instincts have a say.
        wish: balance a few facts with gut feeling
        shown:
          - ["Whenever I choose anything, <<the facts narrow it to two and my gut picks the winner>>. My cousin says that's cheating at both methods.", "It just uses each method for what it does best. Once two options are close on the facts, liking one is a perfectly good reason."]
          - ["<<I always check a few ratings, then go by feel>>.", "A few are enough to warn you off a disaster, and after that they mostly describe other people's tastes."]
          - ["Buying a melon, I look at the scale and then I give it a knock and consult my soul. <<Half figures, half hunch, as with everything>>.", "That's a thorough examination. Heavy for its size is a good sign, so the scale and the soul should often agree."]
        became:
          - ["Lately <<I've been giving the numbers and my instinct one vote each>>. When they agree I go ahead, and when they don't I have a cup of something.", "A disagreement usually means one of them has spotted something the other missed, so the pause is well spent."]
          - ["Nowadays <<I want some proof and a good feeling, both>>.", "Anything that passes both tests is seldom regretted, and each catches a kind of mistake that the other lets through."]
      high:
        description: I trust the evidence, and go with what the figures show.
        wish: rest on figures and evidence
        shown:
          - ["An uncle swore his way to the market was shorter, so I timed both, five trips each. <<I never believe anything until I've seen numbers>>.", "That's more evidence than most arguments ever get. Whether your uncle will accept the result is another matter."]
          - ["<<I always ask how a product was tested>>. Sellers hate me.", "The ones with a good answer won't. A useful second question is what it was compared with."]
          - ["Someone told me to just follow my heart, and I asked what its success rate was. <<I measure and compare before every decision>>.", "You could find out, by noting what your heart predicted each time and checking later. It would make an interesting table."]
        became:
          - ["Over the last month <<I've started wanting hard proof for everything>>. I'm currently counting how many washes two different soaps give, with marks on the wall.", "That's a proper trial. Weigh the bars first if you can, or the bigger one will win on size alone."]
          - ["Lately <<I let the data decide, never my hunches>>.", "It's a good guard against one vivid story outweighing a hundred dull ones. Check how many cases are behind each figure."]
