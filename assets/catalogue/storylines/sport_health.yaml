storylines:
  - id: sport_health.first_race
    title: training for the ten-kilometre race
    goal: finish a ten-kilometre race
    who: {age: [18, 55], means: [middle, high]}
    weight: 0.8
    stages:
      - id: start
        summary: Put my name down for a ten-kilometre race.
        emotion: excitement
        thought: It looked shorter on the poster.
        next: {training: 1}
        talk:
          - terse: "Signed up for a ten-kilometre race. About three months away."
            casual: "I've done something rash. There's a ten-kilometre race in about three months, open to anybody, and a cheerful person with a list caught me at a weak moment. My name is on it now, in ink."
            formal: "I have entered a local ten-kilometre race, which takes place in about three months, and would value some guidance on how to prepare."
            reply: "Three months is a workable stretch. How long can you jog comfortably at the moment?"
          - terse: "Maybe five minutes."
            casual: "Five minutes, if something's chasing me."
            formal: "For approximately five minutes."
            reply: "Start with three outings a week, alternating a minute of jogging with two of walking. With any heart trouble, chest pain or dizzy spells, get checked first."
          - terse: "Need special gear?"
            casual: "Do I need to buy all that shiny gear?"
            formal: "Will I require any special equipment?"
            reply: "Only comfortable shoes that stay on, and a safe route. Go slowly enough to talk, and keep a rest day between outings."
          - terse: "Always came last as a child. Dread that again."
            casual: "I was the child who came in last while everyone waited. I can still hear the kind clapping. What if it's that all over again?"
            formal: "As a child I always finished last, and I dread repeating the experience."
            reply: "Open races usually have plenty of joggers and walkers, so you're likely to have company. Ask the organisers about the time limit, and make reaching the finish your only target."
      - id: training
        after_days: [35, 50]
        summary: Reached five kilometres in training.
        emotion: pride
        thought: The tea seller has started nodding at me.
        next: {finished: 3, walked_in: 2, withdrew: 1}
        talk:
          - terse: "Race training: managed five kilometres, with short walks."
            casual: "News from the race training: five kilometres, with only a few little walks! A man on my route who used to look at me with concern has started giving me a nod instead. I live for that nod."
            formal: "My training for the ten-kilometre race is progressing. I have now covered five kilometres, with only a few short intervals of walking."
            reply: "Half the distance already. How are your legs the day after?"
          - terse: "Shins grumble a bit."
            casual: "Shins have a little grumble, then they get over it."
            formal: "My shins ache mildly for a time."
            reply: "Hold the distance steady until that settles, and try shorter steps. Pain in one spot, at rest, or that makes you limp needs checking."
          - terse: "Must I do the full ten beforehand?"
            casual: "Do I need to do the whole ten before the day?"
            formal: "Is it necessary to cover the full distance in training?"
            reply: "No, seven or eight is plenty. Lengthen just one outing a week, and make the final week an easy one."
      - id: finished
        after_days: [42, 55]
        summary: Ran the whole ten-kilometre race.
        emotion: pride
        thought: Strangers shouted for me as if I were winning.
        goal: achieved
        talk:
          - terse: "Did the ten-kilometre race. Ran all of it."
            casual: "I did the race! All ten kilometres, running, or something closely related. A small girl held out her hand for a slap near the end and I swear it carried me the rest of the way."
            formal: "I am delighted to tell you that I have completed the ten-kilometre race, and that I ran the entire distance without stopping."
            reply: "Congratulations! That was built on all the outings nobody clapped for. Which part was hardest?"
          - terse: "Kilometre seven."
            casual: "Number seven. I'm sure they measured that one wrong."
            formal: "The seventh kilometre, without question."
            reply: "By then you're tired and the finish is still a long way off. You kept going through the worst of it."
          - terse: "Cried at the finish. No idea why."
            casual: "I burst into tears just after the line, which I wasn't expecting. What was that about?"
            formal: "To my surprise, I wept at the finish, and I am not sure why."
            reply: "Lots of people do, when the effort stops and the relief arrives all at once. Three months ago you could jog for five minutes, and that may be the moment the change sank in."
          - terse: "What now?"
            casual: "What do I do with myself now?"
            formal: "What would you advise me to do next?"
            reply: "Take an easy week and tell everyone. After that, two relaxed runs a week will keep most of what you've gained."
      - id: walked_in
        after_days: [42, 55]
        summary: Finished the race near the back after starting too fast.
        emotion: amusement
        thought: They were stacking the chairs, but the line was still there.
        goal: achieved
        talk:
          - terse: "Finished the race. Started too fast, walked the end. Nearly last."
            casual: "Well, I finished the ten kilometres. Shot off at the start like a firework, fizzled out at six and walked the rest. They were stacking the chairs when I came in, nearly last, and I took a bow."
            formal: "I completed the ten-kilometre race, although I set off much too quickly, had to walk the final part and arrived very nearly last."
            reply: "The distance is the same at the back, and you covered it. Did you have company there?"
          - terse: "A man of seventy. He beat me."
            casual: "A lovely man of seventy, who told me his life story and then sprinted off."
            formal: "A gentleman of seventy, who beat me at the line."
            reply: "Experience counts for a lot. He has probably started too fast often enough to have learned better."
          - terse: "Does it count if I walked?"
            casual: "People keep saying 'so you ran ten kilometres' and I feel a fraud. Does it really count if I walked?"
            formal: "Can I fairly claim the race, given that I walked part of it?"
            reply: "It counts in full, and many experienced runners walk part of a race. You kept going when your plan had fallen apart and stopping would have been easy. Just say that you finished."
          - terse: "What should I change next time?"
            casual: "If I were mad enough to try again, what would I change?"
            formal: "What should I do differently on another occasion?"
            reply: "Start at the back and run the first two kilometres so slowly it feels silly. You'll spend the second half passing the people who shot off."
      - id: withdrew
        after_days: [25, 38]
        summary: Withdrew from the race with sore shins.
        emotion: disappointment
        thought: I had just begun to think of myself as someone who could.
        goal: dropped
        talk:
          - terse: "Pulled out of the race. Shins got worse. Clinic said stop running."
            casual: "I'm out of the race. The shins went from grumbling to shouting, so I had them looked at, and was told no running for several weeks. I've taken my name off the list and I'm avoiding the poster."
            formal: "I have withdrawn from the ten-kilometre race. The pain in my shins increased, and the clinic has advised several weeks without running."
            reply: "I'm sorry, after all that work. Stopping was the right call. Did they say what you can do meanwhile?"
          - terse: "Easy walking, if painless."
            casual: "Gentle walks, as long as nothing hurts. Thrilling."
            formal: "Gentle walking, provided it causes no pain."
            reply: "Use your old running times for it, so the habit keeps its place. Go back to them if it hurts at rest or isn't easing."
          - terse: "Felt the shins getting worse and kept running. My fault?"
            casual: "If I'm truthful, I felt them getting worse and ran on it anyway. Did I do this to myself?"
            formal: "I continued to run as the pain increased. Have I brought this on myself?"
            reply: "Running on probably didn't help, but new runners have little way of telling ordinary aches from warnings. Now you know the difference. When the clinic clears you, build up more slowly than feels necessary."
          - terse: "Was the training all wasted?"
            casual: "Was it all for nothing, then?"
            formal: "Has the training been wasted?"
            reply: "No. You got from five minutes to five kilometres, and fitness returns faster the second time. There will be other races."
    moods:
      - feeling: daunted
        emotion: nervousness
        lines: [["Feeling daunted by this race. I went ten kilometres on wheels and it took ages even sitting down.", "You needn't think about all ten at once. Just run the stretch to the next corner, and then the next."]]
      - feeling: eager
        emotion: excitement
        lines: [["So eager about the race that I keep imagining my finish, in slow motion, with music.", "Enjoy the film. Just don't let it talk you out of your rest days."]]
      - feeling: bored
        emotion: annoyance
        lines: [["Nobody warned me I could get this bored of race training. Left foot, right foot, no plot.", "Try the route backwards, or bring someone along to complain with. Dull outings count in full."]]
      - feeling: sheepish
        emotion: embarrassment
        lines: [["I feel sheepish telling people I've entered a race. They look me up and down first.", "Let them look. Start lines are full of every shape, most of them feeling the same."]]

  - id: sport_health.turned_ankle
    laid_up: true
    title: the recovery from the turned ankle
    goal: walk normally on the ankle again
    stages:
      - id: start
        summary: Turned an ankle on a broken step and was told it was a sprain.
        emotion: annoyance
        thought: I have used that step a thousand times.
        next: {mending: 2, setback: 1}
        talk:
          - terse: "Turned my ankle on a broken step. Clinic says sprain, nothing broken."
            casual: "Went over on my ankle on a broken step, doing nothing more athletic than carrying a bag. It's puffed up like a loaf. The clinic says it's a sprain and nothing's broken, which is hard to believe from the look of it."
            formal: "I have turned my ankle on a broken step. The clinic has examined it and tells me that it is sprained, with no fracture."
            reply: "I'm glad you had it seen. What did they tell you to do?"
          - terse: "Raise it, then walk as it allows."
            casual: "Keep it up for a couple of days, then walk on it as much as it lets me."
            formal: "To keep it raised at first, then walk as comfort allows."
            reply: "Follow that, and keep what you need within reach. Go back if you can't put weight on it, the foot goes numb or your calf swells."
          - terse: "How long till normal?"
            casual: "How long till I'm walking like a person again?"
            formal: "How long is a full recovery likely to take?"
            reply: "Often a few weeks for everyday walking, and a few months to trust it fully. Ask for help with carrying now, while it still looks impressive."
          - terse: "Can't afford to sit still. Too much to do."
            casual: "The trouble is, life hasn't sprained anything. There's a heap of things that only get done if I'm on my feet."
            formal: "I am worried about everything that will go undone while I am off my feet."
            reply: "Pick the two things that really can't wait and ask someone to take each, naming the day. Do what you can sitting down. Pushing through in the first week often makes the recovery longer."
      - id: mending
        after_days: [25, 35]
        summary: Could walk on the ankle again, though it wobbled on rough ground.
        emotion: optimism
        thought: I went a whole hour without thinking about my foot.
        next: {recovered: 4, lingering: 1}
        talk:
          - terse: "Sprained ankle's improving. Fine on the flat, wobbly on rough ground."
            casual: "The sprained ankle has been through every colour there is and is nearly ankle-shaped again. Flat ground is fine. Give it one pebble, though, and it wobbles like it's never seen the world before."
            formal: "My sprained ankle is much improved. I can walk comfortably on level ground, but it still feels unsteady wherever the surface is uneven."
            reply: "A sprain dulls the joint's sense of position, which needs retraining. Have you been doing any exercises?"
          - terse: "None."
            casual: "Does glaring at it count?"
            formal: "I have not, I am afraid."
            reply: "Draw the alphabet with your foot while seated. If that's painless, practise standing on that leg, holding something firm."
          - terse: "How often?"
            casual: "How much of that do I have to do?"
            formal: "How frequently should I practise?"
            reply: "A couple of minutes, twice a day. Keep on for some weeks after it feels fine, since that lowers the chance of another sprain."
      - id: setback
        after_days: [25, 35]
        summary: Did too much on the ankle and it swelled up again.
        emotion: remorse
        thought: It felt fine, so I believed it.
        next: {recovered: 2, lingering: 1}
        talk:
          - terse: "Overdid it on the sprained ankle. Swollen again."
            casual: "The sprained ankle felt so much better that I did three weeks of errands in one day. You can guess the rest. It's puffed up again and I'm back on my seat with my foot in the air."
            formal: "Believing my sprained ankle to be healed, I spent a whole day on my feet, and it has become swollen once again."
            reply: "Pain often fades before strength returns, which fools a lot of people. Did it twist again, and can you stand on it?"
          - terse: "No twist. Can stand."
            casual: "No new twist, and I can stand. It's just sulking."
            formal: "It did not twist, and it bears my weight."
            reply: "Then ease off and raise it for a couple of days. Have it rechecked if it doesn't settle, and the same day if the calf is hot or swollen."
          - terse: "How do I judge what's too much?"
            casual: "How am I meant to know what's too much, if it lies to me?"
            formal: "How can I judge the right amount of activity?"
            reply: "Go by the next morning. If it's no worse, add a little; if it's puffier, drop back a step."
      - id: recovered
        after_days: [35, 70]
        summary: Recovered fully from the sprained ankle.
        emotion: relief
        thought: I had to stop and think which one it was.
        goal: achieved
        talk:
          - terse: "Ankle's healed. Hurried across a road and never thought about it."
            casual: "Guess who hurried across a road and only realised on the other side? Not a peep from the ankle I sprained. Somebody asked after it later and I had to think for a second which one it was."
            formal: "My sprained ankle appears to have healed completely. I recently hurried across a road and realised only afterwards that I had felt nothing."
            reply: "Forgetting about it is the real finish line. Is there anything you still avoid?"
          - terse: "That step."
            casual: "Only that step. We're not on speaking terms."
            formal: "Only the step on which it happened."
            reply: "That's reasonable, since your ankle has mended and the step hasn't. Getting it repaired or marked could spare someone else a sprain."
          - terse: "Never noticed before how hard it is for people who limp."
            casual: "All that hobbling opened my eyes. I'd never noticed how many people round here struggle with every kerb, and theirs won't heal."
            formal: "Until this injury, I had never noticed how hard our streets are for people who limp."
            reply: "A few slow weeks teach that better than anything. You know now which kinds of help were welcome: being asked first, having a bag carried, and not being hurried."
          - terse: "Anything to keep doing?"
            casual: "Anything I should keep up so the ankle stays good?"
            formal: "Is there anything I should continue to do?"
            reply: "A minute of balancing on each leg most days, with a support in reach. The first year is when repeats are likeliest."
      - id: lingering
        after_days: [45, 80]
        summary: Accepted that the ankle would stay a little stiff for now and stopped pushing it.
        emotion: disappointment
        thought: Such a small step to have cost so many months.
        goal: dropped
        talk:
          - terse: "Sprained ankle still stiff. Slight limp when tired. Done chasing perfect."
            casual: "Months on, the ankle I sprained is still not quite the one I had. It does the job, but I limp a bit by evening. I've stopped testing it every day and decided we'll just have to get along."
            formal: "The ankle I sprained remains stiff, and I limp slightly when tired. I have decided to stop striving for a complete recovery."
            reply: "That's a long time to pay for one bad step. Has anyone looked at it again?"
          - terse: "Yes. Said some take a year."
            casual: "Yes, they waggled it about and said some take a year. A year!"
            formal: "Yes, and I was told that some take a year."
            reply: "So it may keep improving without being watched. Go back if it gives way, locks or starts hurting more."
          - terse: "Hate being the one everyone waits for."
            casual: "What I really mind is being the one everybody has to wait for. They're nice about it, and I hate that too."
            formal: "What troubles me most is that other people must now wait for me."
            reply: "That can be harder than the stiffness itself. Say at the start, 'I'm slower these days, so go ahead if you like.' Many will choose your pace because they want your company."
          - terse: "How can I make long days easier?"
            casual: "Anything that'd make the long days easier meanwhile?"
            formal: "How can I make long days more comfortable?"
            reply: "Wear shoes that hold the heel, sit before it starts aching, and circle the foot a few times before you stand."
    moods:
      - feeling: restless
        emotion: annoyance
        lines: [["Having to mind this ankle makes me so restless. I never wanted to go anywhere until it was difficult.", "Give the energy to the parts that work. Seated stretches or a job for your hands can take the edge off."]]
      - feeling: wary
        emotion: nervousness
        lines: [["Since turning my ankle I'm wary of every kerb and pebble. The ground looks full of plots.", "That's common after a sprain. Confidence comes back through lots of uneventful steps."]]
      - feeling: touched
        emotion: gratitude
        lines: [["Really touched by how many people have asked after my ankle. Even the man at the corner stall.", "More people keep an eye on you than you knew. It's a pity it took an ankle to find out."]]
      - feeling: amused
        emotion: amusement
        lines: [["I'm amused by how everyone has a cure for my ankle. So far: cabbage, mud and positive thinking.", "Thank them all warmly. Just decline anything involving pulling, hard rubbing or burning."]]

  - id: sport_health.daily_walk
    title: the daily walk
    goal: make a habit of walking every day
    who: {age: [58, 90]}
    weight: 3
    stages:
      - id: start
        summary: Decided to walk a little every day.
        emotion: optimism
        thought: My world has been getting smaller without asking me.
        next: {finding_feet: 1}
        talk:
          - terse: "Legs not what they were. Want to start a daily walk."
            casual: "I noticed I've started choosing where to go by whether there's somewhere to sit, and I didn't care for that. So I'm going to take a walk every day, on purpose, before my legs get any more ideas."
            formal: "My legs are less dependable than they were, and I have decided to take a walk every day in order to keep the use of them."
            reply: "It's one of the best things you could choose. How long can you go comfortably now?"
          - terse: "Ten minutes, strolling."
            casual: "Ten minutes at a stroll, and then I start admiring walls to lean on."
            formal: "About ten minutes at an easy pace."
            reply: "Then begin with four minutes out and four back, on level ground in daylight. Add a minute or two each week."
          - terse: "Anything to be careful of?"
            casual: "Anything I should watch out for, at my vintage?"
            formal: "Are there any precautions I should take?"
            reply: "Wear shoes that grip and carry your phone. Chest pain or faintness means stop and get help, and mention any falls or dizzy spells to a health worker first."
          - terse: "Watched an aunt end up stuck in her chair. Scares me."
            casual: "I had an aunt who sat down one year and more or less never got up. I think about her more than I let on."
            formal: "An aunt of mine gradually became confined to her chair, and I fear the same."
            reply: "That is a hard thing to have watched, and it needn't be your story. Legs respond to regular use even in very old age, and you are starting while you can still get about."
      - id: finding_feet
        after_days: [28, 50]
        summary: Built the walk up to twenty minutes, on most days.
        emotion: pride
        thought: I know which dog lives behind which gate.
        next: {company: 2, landmark: 2, faded: 1}
        talk:
          - terse: "Daily walk's up to twenty minutes. Miss some days."
            casual: "My daily walk is now twenty minutes, and daily about five days out of seven. I've become an authority on who is painting what and whose plants are dying. Some days, though, I just can't get out of the door."
            formal: "I have extended my daily walk to twenty minutes, although there are a couple of days each week on which I fail to go."
            reply: "That's twice what you could do. What's different about the days you miss?"
          - terse: "Stiff knees at the start."
            casual: "The knees are stiff when I get up, and they make a very persuasive case."
            formal: "My knees are stiff at the outset."
            reply: "Bend and straighten them while seated, then promise yourself just three minutes. A hot, swollen or increasingly painful knee should be seen, though."
          - terse: "Need ten thousand steps?"
            casual: "Somebody told me it's no good unless it's ten thousand steps. True?"
            formal: "Is it true that one needs ten thousand steps?"
            reply: "No, that number began as a sales slogan. Benefits start far lower, and the biggest gain comes from going from little to some."
      - id: company
        after_days: [45, 100]
        summary: Made the walk a fixture with two other older walkers.
        emotion: joy
        thought: If I stay in, they come and knock.
        goal: achieved
        talk:
          - terse: "Walk every day now, with two others I met on the route."
            casual: "My daily walk has acquired members. Two others about my age were going round at the same hour, and after weeks of nodding we gave in and joined up. We take up the whole path and discuss everybody."
            formal: "My walk is now truly a daily one, as I have fallen in with two others of my own age who follow the same route."
            reply: "Nothing protects a habit like being expected. Do your speeds match?"
          - terse: "One's slower. We wait."
            casual: "One's slow, but she has the best gossip, so we wait."
            formal: "One is slower, and we adjust to her."
            reply: "A sound arrangement. If you want more effort, go ahead to a corner and loop back to her."
          - terse: "Hadn't expected new friends at my age."
            casual: "I'd thought I was done making friends. At my age you mostly count the ones you've lost."
            formal: "I had not expected to make new friends at my time of life."
            reply: "Seeing the same people day after day makes friends at any age. Swap numbers if you haven't, so that when one of you is missing, the others can check that all is well."
          - terse: "Anything we should add to the walk?"
            casual: "Anything we should add, now that we're an institution?"
            formal: "Is there anything we might usefully add?"
            reply: "Stop at a firm seat and stand up from it five times. It builds the strength that walking alone misses."
      - id: landmark
        after_days: [45, 100]
        summary: Walked to the far market for the first time in years.
        emotion: pride
        thought: I had quietly crossed that place off.
        goal: achieved
        talk:
          - terse: "Daily walks paid off. Reached the far market on foot. First time in years."
            casual: "All those daily walks have added up. I went to the far market on my own two feet, which I haven't done in years and had privately decided I never would again. Bought one lemon, for proof."
            formal: "Thanks to my daily walks, I have been able to reach the far market on foot, for the first time in several years."
            reply: "You've won back a piece of your map. How were you the next day?"
          - terse: "Fine. Did my normal walk."
            casual: "Perfectly all right! Went out for my ordinary walk like nothing had happened."
            formal: "Quite well, and I took my walk as normal."
            reply: "That's the best sign of all. It was within your strength, and the habit carried straight on."
          - terse: "Wonder what else I gave up too soon."
            casual: "It's got me wondering what else I've crossed off too soon, telling myself I was past it."
            formal: "It makes me wonder what else I may have given up too soon."
            reply: "Name three things you miss, and pick the one you'd most like back. Some may really be out of reach, but others might need only what the market did, a little practice each day."
          - terse: "Do I have to keep going further?"
            casual: "Do I have to keep going further and further now?"
            formal: "Must I continue to increase the distance?"
            reply: "Only if you fancy it. Holding on to what you have is a real achievement, and the market once a week would do that."
      - id: faded
        after_days: [45, 100]
        summary: Lost the walking habit after a cough kept me indoors.
        emotion: disappointment
        thought: The shoes are still by the door, looking at me.
        goal: dropped
        talk:
          - terse: "Daily walk's lapsed. Had a cough, never restarted."
            casual: "I must own up that the daily walk has died. A cough kept me in for ten days, and when it went, the wish to go out had gone with it. I'm not going to pretend I'll start again tomorrow."
            formal: "My daily walk has lapsed. A cough kept me indoors for a time, and I have not resumed it, nor do I expect to at present."
            reply: "An interruption is how most habits end, so don't be hard on yourself. Are you fully over the cough?"
          - terse: "Yes. Just lost interest."
            casual: "Oh yes, right as rain. Just gone off the idea."
            formal: "Entirely; I have merely lost the inclination."
            reply: "Fair enough. If other things lose their appeal too, or you tire more easily than before, mention it at a clinic."
          - terse: "Bit scared to find out how much I've lost."
            casual: "I suppose part of it is I don't want to find out I'm back to leaning on walls, after all that work."
            formal: "I am also somewhat afraid to discover how much strength I have lost."
            reply: "Some will have slipped, as it does after any illness, but it usually returns with gentle use. Nobody is timing you, and even a stroll to the corner would tell you where you stand."
          - terse: "What's the least exercise I can get away with?"
            casual: "What's the least I can do and still keep my legs?"
            formal: "What is the minimum that would preserve my mobility?"
            reply: "Get up and move about every hour, and do small errands on foot. That keeps the door open if the wish comes back."
    moods:
      - feeling: sprightly
        emotion: joy
        lines: [["Just thinking about my daily walk has me feeling sprightly. I may overtake somebody.", "Give them a wave as you pass. Enjoy the spring in your step while it's on offer."]]
      - feeling: reluctant
        emotion: annoyance
        lines: [["Very reluctant about the daily walk at the moment. My seat and I have so much in common.", "Put your shoes on and decide at the door. A very short one still keeps the appointment."]]
      - feeling: self-conscious
        emotion: embarrassment
        lines: [["I feel self-conscious on my daily walk. People keep asking where I'm going, and I'm not going anywhere.", "Tell them you're inspecting the district. A few of them probably wish they were doing the same."]]
      - feeling: peaceful
        emotion: relief
        lines: [["There's something about having a daily walk that makes me feel peaceful. Nobody can ask me for anything.", "That may do you as much good as the steps. There's no need to hurry it."]]

  - id: sport_health.weekly_game
    title: the attempt to start a weekly game
    goal: get a weekly game going nearby
    who: {age: [18, 60]}
    weight: 0.8
    stages:
      - id: start
        summary: Set out to organise a weekly game of {sport} for local adults.
        emotion: excitement
        thought: Everyone says somebody should, so it may as well be me.
        next: {thin: 1}
        talk:
          - terse: "Want to start weekly {sport} for local adults. Any standard."
            casual: "Everyone round here keeps patting their stomach and saying we ought to do something, so I've decided to be the somebody. Weekly {sport}, grown-ups only, no talent required. I've never organised so much as a queue."
            formal: "I would like to organise a weekly session of {sport} for adults in my area, open to all standards, and am unsure how to begin."
            reply: "A fine thing to give a neighbourhood. Have you got a place, and anyone who's definitely in?"
          - terse: "A place, yes. Two definites."
            casual: "There's a place we can use, and I've two definites and about twenty 'oh, lovely's."
            formal: "I have a place, and two firm commitments."
            reply: "Three is a start. Fix one day and hour, never move it, and ask people one by one."
          - terse: "Should I charge anything?"
            casual: "Should I be collecting money off people?"
            formal: "Ought I to ask for any payment?"
            reply: "Not yet. Borrow what you can for the first month, and split any real costs openly once there are regulars."
          - terse: "Miss playing outside as a child, with everyone just turning up."
            casual: "Really I just miss being ten, when you went outside and everyone was there and you played till it got dark."
            formal: "In truth, I miss how, in childhood, everyone simply came out to play."
            reply: "Plenty of adults miss exactly that, so say it when you invite them. 'Come and play like we used to' will tempt more people than any talk of exercise."
      - id: thin
        after_days: [28, 50]
        summary: Struggled with uneven turnout at the weekly game.
        emotion: annoyance
        thought: Eleven thumbs-up and three human beings.
        next: {fixture: 3, folded: 2}
        talk:
          - terse: "Weekly {sport} turnout all over the place. Twelve, then three."
            casual: "My weekly {sport} is a roller coaster. Twelve people one week, and I went home feeling like a president. Next week, three, one of whom had only come to tell me he couldn't come."
            formal: "Attendance at the weekly {sport} I organise has been most irregular, with twelve people present one week and only three the next."
            reply: "That's typical for the second month. Do you know why the missing ones stayed away?"
          - terse: "Two keen ones scare the beginners."
            casual: "I gather two of them take it like a world final, and the beginners got scared."
            formal: "It seems that two very competitive members alarm the beginners."
            reply: "Make those two responsible for a beginner each, and keep the first half unscored. Keen people often soften when given a job."
          - terse: "Cancel if only three come?"
            casual: "Do I call it off when there's only three of us?"
            formal: "Should I cancel when numbers are very low?"
            reply: "Play anyway, in whatever form works. People come back to something they're sure is happening."
      - id: fixture
        after_days: [50, 100]
        summary: The weekly game became a fixture that ran without me.
        emotion: pride
        thought: They did not even need me, and I have never been so pleased.
        goal: achieved
        talk:
          - terse: "Missed our weekly {sport} once. It ran without me. Fourteen came."
            casual: "I couldn't get to the weekly {sport} for once and assumed it would collapse. Fourteen turned up, sorted themselves out and sent me a photo. One of the shy beginners was in charge and bossing everyone."
            formal: "The weekly {sport} that I started has now taken place in my absence, with fourteen people attending and everything running smoothly."
            reply: "Then it's become a local institution. How does it feel not to be needed?"
          - terse: "Wonderful, mostly."
            casual: "Ninety per cent wonderful, ten per cent how dare they."
            formal: "Very gratifying, on the whole."
            reply: "You've earned it. All those people move and laugh once a week because you kept turning up when it was three."
          - terse: "Nearly quit the week only three came."
            casual: "Nobody there knows how close I came to packing it in, that week when only three showed up."
            formal: "I came very close to giving up in the week when only three attended."
            reply: "Tell that story to whoever helps you run it. There will be thin weeks again, and it will steady them to know that the game has already survived one."
          - terse: "How to keep it alive?"
            casual: "How do I keep it going for years?"
            formal: "How can I ensure that it endures?"
            reply: "Rotate the organising, keep a small first-aid kit, and make sure every newcomer is greeted by name."
      - id: folded
        after_days: [50, 100]
        summary: Wound up the weekly game for lack of players.
        emotion: disappointment
        thought: I waited forty minutes, and a dog came.
        goal: dropped
        talk:
          - terse: "Ended the weekly {sport}. Last time, nobody came."
            casual: "I've called time on the weekly {sport}. It dwindled and dwindled, and at the last one nobody came at all, unless you count a dog. Everybody's very sorry and everybody's very busy."
            formal: "I have brought the weekly {sport} to an end. Numbers fell steadily, and on the final occasion nobody attended but myself."
            reply: "That's a lonely wait, and I'm sorry. Did anything good come out of it?"
          - terse: "Know more people now."
            casual: "I can't get down the street without being greeted, I'll give it that."
            formal: "I know many more local people than I did."
            reply: "That will outlast the game. Free hours are scarce for most adults, and it's no verdict on your organising."
          - terse: "Still took it personally when nobody came."
            casual: "I know, but standing there on my own, it felt like nobody coming to my birthday. I can't help taking it personally."
            formal: "I confess that I took it personally when nobody came."
            reply: "Almost anyone would. Most likely each of them assumed that the others would be there, and had no idea you were waiting alone. It's fine to tell one of them that it stung."
          - terse: "Don't want to stop moving."
            casual: "I'd got to like the exercise, though. Shame to lose that."
            formal: "I should be sorry to lose the exercise."
            reply: "Keep the same hour for yourself and invite the most reliable one along for a brisk walk. Two is much easier to gather."
    moods:
      - feeling: enthusiastic
        emotion: excitement
        lines: [["Wildly enthusiastic about my weekly game idea right now. I've been thinking up team names while washing.", "Let the players vote on them. People turn up for things they've helped to name."]]
      - feeling: unappreciated
        emotion: disappointment
        lines: [["Organising this weekly game leaves me feeling unappreciated. People think these things just happen.", "Good organising is invisible, unfortunately. Hand out a small job or two and they'll start to see it."]]
      - feeling: jittery
        emotion: nervousness
        lines: [["I get jittery about the weekly game, like someone giving a party and watching the door.", "Every host knows that feeling. Your part is to be there and be glad to see whoever comes."]]
      - feeling: fond
        emotion: love
        lines: [["Trying to run a weekly game has made me fond of people round here, excuses and all.", "Asking people to play shows you a softer side of them. The excuses are part of the entertainment."]]
