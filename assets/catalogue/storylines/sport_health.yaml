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
            plain: "I gave my name for a ten-kilometre race. It is in about three months, and anyone can join."
            reply: "Three months is a workable stretch. How long can you jog comfortably at the moment?"
          - terse: "Maybe five minutes."
            casual: "Five minutes, if something's chasing me."
            formal: "For approximately five minutes."
            plain: "Only about five minutes."
            reply: "Start with three outings a week, alternating a minute of jogging with two of walking. With any heart trouble, chest pain or dizzy spells, get checked first."
          - terse: "Need special gear?"
            casual: "Do I need to buy all that shiny gear?"
            formal: "Will I require any special equipment?"
            plain: "Do I need to buy special clothes or shoes?"
            reply: "Only comfortable shoes that stay on, and a safe route. Go slowly enough to talk, and keep a rest day between outings."
          - terse: "Always came last as a child. Dread that again."
            casual: "I was the child who came in last while everyone waited. I can still hear the kind clapping. What if it's that all over again?"
            formal: "As a child I always finished last, and I dread repeating the experience."
            plain: "As a child I always came last in races, and everyone waited for me. What if that happens again?"
            reply: "Open races usually have plenty of joggers and walkers, so you're likely to have company. Ask the organisers about the time limit, and make reaching the finish your only target."
        retold:
          - plain: "I have signed up for a ten-kilometre race in three months. I walk a lot, but I never run. Can you make me a plan?"
            casual: "I've entered a ten-kilometre race that's three months away. I walk plenty but never run, so could you sketch out a training plan?"
            reply: "Go out three times a week, never two days in a row, and begin each time with five minutes of walking.\n- Weeks 1 and 2: jog one minute and walk two, for twenty minutes.\n- Weeks 3 and 4: jog three minutes and walk two, for half an hour.\n- Weeks 5 and 6: jog five minutes and walk one, working up to five kilometres.\n- Weeks 7 to 11: keep two outings short, and add half a kilometre to the third each week.\n- Week 12: two easy jogs, then the race.\nRepeat any week that feels hard. See a health worker before starting if you have a heart or breathing problem, are pregnant, or get chest pain or dizziness with effort."
          - plain: "How fast should I go?"
            casual: "What sort of pace should I be aiming for?"
            reply: "Slow enough to say a whole sentence without gasping. At first that may be hardly faster than your walk, which is fine. Most beginners struggle because they go too fast."
          - plain: "Should I eat before I run?"
            casual: "Is it better to eat beforehand or go on an empty stomach?"
            reply: "For short outings, either is fine. Leave two hours after a full meal, or have something small, such as a banana, half an hour before. Drink some water, and avoid the hottest hours."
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
            plain: "I am training for the race, and I can do five kilometres now! I only walk a few short parts."
            reply: "Half the distance already. How are your legs the day after?"
          - terse: "Shins grumble a bit."
            casual: "Shins have a little grumble, then they get over it."
            formal: "My shins ache mildly for a time."
            plain: "My shins hurt a little, and then it goes away."
            reply: "Hold the distance steady until that settles, and try shorter steps. Pain in one spot, at rest, or that makes you limp needs checking."
          - terse: "Must I do the full ten beforehand?"
            casual: "Do I need to do the whole ten before the day?"
            formal: "Is it necessary to cover the full distance in training?"
            plain: "Must I run the full ten kilometres before the race?"
            reply: "No, seven or eight is plenty. Lengthen just one outing a week, and make the final week an easy one."
        retold:
          - plain: "I ran five kilometres for the first time in my race training! It took me forty minutes."
            casual: "I've reached five kilometres in my training for the race! It took forty minutes."
            reply: "Well done! That's half the race, from no running at all a few weeks ago. Did anything give you trouble?"
          - plain: "I got a sharp pain in my side for a few minutes. It stopped when I walked."
            casual: "Only a sharp pain in my side for a few minutes, which went when I walked."
            reply: "That sounds like a stitch, which is common. Start more slowly, leave longer after eating, and breathe out fully when it comes. Pain in your chest, or pain that stays after you stop, needs medical help."
          - plain: "How long will the whole race take me?"
            casual: "What finishing time does that suggest for the full ten?"
            reply: "Probably about an hour and a half, since most people slow a little over a longer distance. Check the race's time limit. Add distance gradually, and ease off if your shins or knees start to hurt."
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
            plain: "I finished the race, and I ran all ten kilometres! A little girl cheered for me near the end."
            reply: "Congratulations! That was built on all the outings nobody clapped for. Which part was hardest?"
          - terse: "Kilometre seven."
            casual: "Number seven. I'm sure they measured that one wrong."
            formal: "The seventh kilometre, without question."
            plain: "The seventh kilometre. It felt very long."
            reply: "By then you're tired and the finish is still a long way off. You kept going through the worst of it."
          - terse: "Cried at the finish. No idea why."
            casual: "I burst into tears just after the line, which I wasn't expecting. What was that about?"
            formal: "To my surprise, I wept at the finish, and I am not sure why."
            plain: "I started crying just after the finish. Why did that happen?"
            reply: "Lots of people do, when the effort stops and the relief arrives all at once. Three months ago you could jog for five minutes, and that may be the moment the change sank in."
          - terse: "What now?"
            casual: "What do I do with myself now?"
            formal: "What would you advise me to do next?"
            plain: "What should I do now that the race is over?"
            reply: "Take an easy week and tell everyone. After that, two relaxed runs a week will keep most of what you've gained."
        retold:
          - plain: "I ran the whole ten-kilometre race and did not walk once! My legs are very stiff now."
            casual: "I ran the ten-kilometre race from start to finish without walking! My legs are extremely stiff now."
            reply: "Congratulations! Three months ago you didn't run at all. Stiff legs are normal, and are often worst on the second day."
          - plain: "What should I do this week to help them?"
            casual: "How should I handle the next week so they recover properly?"
            reply: "Give them an easy week:\n- First two days: walk gently for ten or fifteen minutes, drink enough and eat full meals. Hold on to something when you go down steps.\n- Days three and four: take longer walks, with light stretching if it feels good.\n- Day five or six: try a very slow twenty-minute jog, but only if walking no longer hurts.\n- Next week: return to short runs, with rest days between.\nExtra sleep helps more than any cream or special drink. Ordinary soreness is in both legs and eases day by day. Have it checked if one spot stays sharply painful or you're limping, and go the same day for a hot, swollen calf or very dark urine."
          - plain: "I want to tell my relatives. Write me a short message."
            casual: "Could you write me a short message to share it with my relatives?"
            reply: "'I finished my first ten-kilometre race, and I ran every step! I only started training three months ago. My legs hurt and I'm very proud.' Add a photo if you have one."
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
            plain: "I finished the ten-kilometre race, but I was almost last. I started too fast and had to walk the last four kilometres."
            reply: "The distance is the same at the back, and you covered it. Did you have company there?"
          - terse: "A man of seventy. He beat me."
            casual: "A lovely man of seventy, who told me his life story and then sprinted off."
            formal: "A gentleman of seventy, who beat me at the line."
            plain: "Yes, a man of seventy. He talked with me for a while, and then he ran ahead."
            reply: "Experience counts for a lot. He has probably started too fast often enough to have learned better."
          - terse: "Does it count if I walked?"
            casual: "People keep saying 'so you ran ten kilometres' and I feel a fraud. Does it really count if I walked?"
            formal: "Can I fairly claim the race, given that I walked part of it?"
            plain: "People say I ran ten kilometres, but I walked part of it. Does it still count?"
            reply: "It counts in full, and many experienced runners walk part of a race. You kept going when your plan had fallen apart and stopping would have been easy. Just say that you finished."
          - terse: "What should I change next time?"
            casual: "If I were mad enough to try again, what would I change?"
            formal: "What should I do differently on another occasion?"
            plain: "If I race again, what should I do differently?"
            reply: "Start at the back and run the first two kilometres so slowly it feels silly. You'll spend the second half passing the people who shot off."
        retold:
          - plain: "I got to the end of the ten-kilometre race, with only a few people behind me. I followed the fast runners at the start and used up my strength."
            casual: "I completed the ten-kilometre race, very near the back. I tried to keep up with the fast runners at the start and paid for it later."
            reply: "Congratulations on finishing! Nearly everyone gets pulled along at their first race, and carrying on after that is hard work."
          - plain: "It did not feel fast at the time. Why was that?"
            casual: "The odd thing is that it didn't feel fast at the time. Why not?"
            reply: "You were rested, the crowd lifted you, and everyone around was moving at the same speed. Breathing takes a few minutes to catch up with effort, so the warning comes late."
          - plain: "How can I learn to keep one speed?"
            casual: "Is there a way to practise holding an even pace?"
            reply: "Once your legs have recovered, run out for fifteen minutes, then turn round and come back the same way. If the return takes longer, you set off too fast. Repeat it weekly until both halves match."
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
            plain: "I cannot run in the race. My shins got worse, and the clinic said no running for some weeks. I took my name off the list."
            reply: "I'm sorry, after all that work. Stopping was the right call. Did they say what you can do meanwhile?"
          - terse: "Easy walking, if painless."
            casual: "Gentle walks, as long as nothing hurts. Thrilling."
            formal: "Gentle walking, provided it causes no pain."
            plain: "They said I can walk slowly if it does not hurt."
            reply: "Use your old running times for it, so the habit keeps its place. Go back to them if it hurts at rest or isn't easing."
          - terse: "Felt the shins getting worse and kept running. My fault?"
            casual: "If I'm truthful, I felt them getting worse and ran on it anyway. Did I do this to myself?"
            formal: "I continued to run as the pain increased. Have I brought this on myself?"
            plain: "I felt the pain getting worse, and I kept running. Is this my fault?"
            reply: "Running on probably didn't help, but new runners have little way of telling ordinary aches from warnings. Now you know the difference. When the clinic clears you, build up more slowly than feels necessary."
          - terse: "Was the training all wasted?"
            casual: "Was it all for nothing, then?"
            formal: "Has the training been wasted?"
            plain: "Was all my training wasted?"
            reply: "No. You got from five minutes to five kilometres, and fitness returns faster the second time. There will be other races."
        retold:
          - plain: "Both my shins are sore from training, and a nurse told me to stop running for six weeks. So I have pulled out of the race."
            casual: "I've had to withdraw from the ten-kilometre race. My shins became really sore, and a nurse has told me not to run for six weeks."
            reply: "I'm sorry, especially when you'd already reached five kilometres. Resting now gives your shins the best chance of healing fully."
          - plain: "I paid to enter. Can you write a message to ask for my money back?"
            casual: "I'd already paid the entry fee. Could you draft a note to the organisers about a refund?"
            reply: "Here's one you can send:\n'Hello. I entered your ten-kilometre race, but I have had to withdraw because of a leg injury. A nurse has told me not to run for six weeks. Would it be possible to have my entry fee returned? If not, could you move my entry to your next race, or let me pass my place to someone else? I can send a note from the clinic if you need one. Thank you, and I hope the day goes well.'\nAdd your full name and entry number. Many races don't give refunds but will move an entry, so it's worth offering both. Send it before race day, while they can still give the place to another runner."
          - plain: "How will I know when I can run again?"
            casual: "How will I be able to tell that I'm ready to run again?"
            reply: "A good sign is walking briskly for half an hour with no pain then or the next day. Check with the nurse before you start, and go back sooner if one spot on the bone hurts or it aches at night."
    moods:
      - feeling: daunted
        emotion: nervousness
        lines:
          - ["I looked at the route of the ten-kilometre race. <<It is so long that my heart sank. It seems far too big for someone like me.>> How can I make it seem smaller?", "Split it into five parts of two kilometres, and give each a landmark. You only ever have to reach the next one, and walking is allowed. For now, think no further than your next outing."]
          - ["I was thinking about the race I entered. <<Ten kilometres looks like more than I could ever do, and I lose my nerve at the size of it.>> What should I aim for this week?", "Aim only to go out three times, at a speed where you can talk. Don't measure any of it against the full distance. Training adds a little at a time, so you aren't meant to be ready yet."]
      - feeling: eager
        emotion: excitement
        lines:
          - ["My next training run for the race is tomorrow. <<I can hardly wait! My shoes are already by the door, and I am keen to get going.>> Can I go today as well?", "Keep the rest day, because that's when your legs get stronger. Use the energy for a walk to look at a new route, or for a few slow heel raises. You'll enjoy tomorrow's run more on fresh legs."]
          - ["I keep thinking about the ten-kilometre race. <<I am looking forward to it so much. I wish I could stand at the start line right now!>> What can I prepare early?", "Find out the start time, how you'll get there and where water is given out. Choose the clothes and breakfast you'd use, and try both on a training day, so nothing is new when it counts."]
      - feeling: bored
        emotion: annoyance
        lines:
          - ["Training for the race is the same every time. <<The same road, the same steps. It is so dull that I yawn just thinking of it.>> How can I change it?", "Run your route the other way round, or run to somewhere you need to go. Try speeding up gently between two trees, then slowing again. Asking someone to come along changes it most of all."]
          - ["I go out to train for the ten kilometres, and <<nothing about it interests me. The minutes crawl, and there is nothing to think about.>> What can I do with my mind?", "Give each outing a small task, such as spotting five things you've never noticed, or remembering a whole song. On a path with no traffic, you could listen to a story and save the next part for the next run."]
      - feeling: embarrassed
        emotion: embarrassment
        lines:
          - ["I was training for the race and tripped in front of my neighbours. I am not hurt, but <<I went red to my ears and wanted the ground to swallow me>>. What do I say when I see them?", "Say it first and lightly: 'Did you see my fall? I'm fine, and still training.' They were most likely only wondering whether you were hurt. Once you've mentioned it, there's little left for anyone to say."]
          - ["Some children copied the way I run while I trained for the race. Everyone looked. <<My face burned, and I felt so silly that I hid round a corner.>> How do I go out again?", "Go at a quieter hour next time, just to get one ordinary run done. If the children are there again, wave and keep going, since they soon lose interest. Most adults who see you will respect the effort."]

  - id: sport_health.turned_ankle
    laid_up: true
    title: the recovery from the turned ankle
    rules_out: [stair climbing, shadow boxing, aerobics, jogging, jog, skipping, cycling, lifting weights, ten-kilometre race, weekly game, pilgrimage on foot, brisk walking, dancing, daily walk, great waterfall, out walking, hot walk, footpath, unlit road, walk in the dark, blister, aching from carrying, ride a borrowed bicycle, tumble]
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
            plain: "I turned my ankle on a broken step, and it is very swollen. The clinic says it is a sprain and no bone is broken."
            reply: "I'm glad you had it seen. What did they tell you to do?"
          - terse: "Raise it, then walk as it allows."
            casual: "Keep it up for a couple of days, then walk on it as much as it lets me."
            formal: "To keep it raised at first, then walk as comfort allows."
            plain: "Keep my foot up for two days. After that, walk as much as I can without much pain."
            reply: "Follow that, and keep what you need within reach. Go back if you can't put weight on it, the foot goes numb or your calf swells."
          - terse: "How long till normal?"
            casual: "How long till I'm walking like a person again?"
            formal: "How long is a full recovery likely to take?"
            plain: "How long until I can walk well again?"
            reply: "Often a few weeks for everyday walking, and a few months to trust it fully. Ask for help with carrying now, while it still looks impressive."
          - terse: "Can't afford to sit still. Too much to do."
            casual: "The trouble is, life hasn't sprained anything. There's a heap of things that only get done if I'm on my feet."
            formal: "I am worried about everything that will go undone while I am off my feet."
            plain: "I have many things to do, and I need to stand for most of them."
            reply: "Pick the two things that really can't wait and ask someone to take each, naming the day. Do what you can sitting down. Pushing through in the first week often makes the recovery longer."
        retold:
          - plain: "My foot slipped on a broken step and my ankle turned. A nurse checked it and said it is a sprain. How do I look after it at home?"
            casual: "I twisted my ankle on a broken step, and the nurse who examined it says it's a sprain. How should I look after it at home?"
            reply: "Follow whatever the nurse told you first. For the next two or three days, this usually helps:\n- Rest with the foot raised on something soft.\n- Hold a cold, wet cloth or wrapped ice on it for fifteen minutes, a few times a day.\n- If you have a bandage, keep it snug but not tight, and take it off to sleep.\n- Move the foot gently up and down now and then.\n- Avoid heat and hard rubbing, which can add to the swelling.\nAfter that, walk a little more each day as the pain allows. Ask a pharmacist which pain medicine is safe for you. Go back if the toes turn cold or numb, the pain grows, or you can't take four steps."
          - plain: "A neighbour gave me a stick. Which hand do I hold it in?"
            casual: "I've borrowed a stick from a neighbour. Which side should I use it on?"
            reply: "Hold it on the side of your good leg, and move it forward together with the hurt foot. Its top should reach your wrist when your arm hangs down."
          - plain: "How do I go up and down steps?"
            casual: "And what's the safe way to manage steps?"
            reply: "Going up, lead with the good leg. Going down, put the stick and the hurt foot first. Take one step at a time, hold a rail or wall, and let someone else carry things."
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
            plain: "My sprained ankle is much less swollen. I can walk on flat ground, but it shakes on stones."
            reply: "A sprain dulls the joint's sense of position, which needs retraining. Have you been doing any exercises?"
          - terse: "None."
            casual: "Does glaring at it count?"
            formal: "I have not, I am afraid."
            plain: "No, I have not done any."
            reply: "Draw the alphabet with your foot while seated. If that's painless, practise standing on that leg, holding something firm."
          - terse: "How often?"
            casual: "How much of that do I have to do?"
            formal: "How frequently should I practise?"
            plain: "How often should I do that?"
            reply: "A couple of minutes, twice a day. Keep on for some weeks after it feels fine, since that lowers the chance of another sprain."
        retold:
          - plain: "I can walk on my sprained ankle without a stick now. It only feels unsteady when the ground is rough."
            casual: "I'm walking on the sprained ankle without a stick now, though it still wobbles on uneven ground."
            reply: "That's good progress. Balance is usually the last thing to come back after a sprain. Do you have to cross rough ground often?"
          - plain: "Yes, the path to the market is full of holes. How can I walk there safely?"
            casual: "The way to the market is full of potholes. How can I manage it without turning the ankle again?"
            reply: "Wear closed shoes that fasten firmly, go in daylight and take short steps. Bring the stick for that stretch, and carry light loads in a bag on your back. Take a longer way if it's smoother."
          - plain: "Should I wear the bandage all the time?"
            casual: "Is it a good idea to keep it strapped all day?"
            reply: "Use it just for rough ground or long outings, as the ankle needs to work to get stronger. At home, practise rising slowly onto your toes while holding a wall. Have it checked if it keeps giving way."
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
            plain: "My sprained ankle felt better, so I did many errands in one day. Now it is swollen again."
            reply: "Pain often fades before strength returns, which fools a lot of people. Did it twist again, and can you stand on it?"
          - terse: "No twist. Can stand."
            casual: "No new twist, and I can stand. It's just sulking."
            formal: "It did not twist, and it bears my weight."
            plain: "I did not twist it again, and I can stand."
            reply: "Then ease off and raise it for a couple of days. Have it rechecked if it doesn't settle, and the same day if the calf is hot or swollen."
          - terse: "How do I judge what's too much?"
            casual: "How am I meant to know what's too much, if it lies to me?"
            formal: "How can I judge the right amount of activity?"
            plain: "How can I know when I have walked too much?"
            reply: "Go by the next morning. If it's no worse, add a little; if it's puffier, drop back a step."
        retold:
          - plain: "I stood for many hours at a gathering, and my sprained ankle has swollen up again. It was almost better before that."
            casual: "My sprained ankle was nearly better, and then I spent hours on my feet at a gathering. It's swollen right back up."
            reply: "That's discouraging, but a flare after too much use often settles within days. Get seen today if you can't stand on it, or if your calf is painful or warm. Is it only the ankle?"
          - plain: "Only the ankle, and I can stand. Help me plan the next few days."
            casual: "Just the ankle, and it takes my weight. Could you map out the next few days for me?"
            reply: "Step back for a short while, then build up again:\n- Today and tomorrow: walk only for what's necessary. Raise the foot whenever you sit, and cool it for fifteen minutes a few times.\n- Days three and four: if the swelling is going down, take three walks of five minutes on level ground.\n- Days five to seven: add a few minutes each day, and sit down after every quarter of an hour standing.\nKeep moving the foot gently while you rest, so it doesn't stiffen. Do tasks such as preparing food sitting down. Compare your two ankles at the same time each day, and if the hurt one is no smaller after four or five days, show it to the nurse again."
          - plain: "I promised to help a neighbour carry things this week. How do I say I cannot?"
            casual: "I'd promised to help a neighbour move some things this week. How do I back out?"
            reply: "Tell them today, so they can find someone else: 'I'm sorry, my ankle has swollen again and I can't carry anything. I can come and pack things sitting down, if that's useful.'"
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
            plain: "The ankle I sprained is well again. I hurried across a road and did not even think about it."
            reply: "Forgetting about it is the real finish line. Is there anything you still avoid?"
          - terse: "That step."
            casual: "Only that step. We're not on speaking terms."
            formal: "Only the step on which it happened."
            plain: "Only that broken step. I walk around it."
            reply: "That's reasonable, since your ankle has mended and the step hasn't. Getting it repaired or marked could spare someone else a sprain."
          - terse: "Never noticed before how hard it is for people who limp."
            casual: "All that hobbling opened my eyes. I'd never noticed how many people round here struggle with every kerb, and theirs won't heal."
            formal: "Until this injury, I had never noticed how hard our streets are for people who limp."
            plain: "When I could not walk well, I saw how many people here have that trouble every day."
            reply: "A few slow weeks teach that better than anything. You know now which kinds of help were welcome: being asked first, having a bag carried, and not being hurried."
          - terse: "Anything to keep doing?"
            casual: "Anything I should keep up so the ankle stays good?"
            formal: "Is there anything I should continue to do?"
            plain: "What can I do to keep my ankle strong?"
            reply: "A minute of balancing on each leg most days, with a support in reach. The first year is when repeats are likeliest."
        retold:
          - plain: "My ankle has healed from the sprain. I walked for an hour on rough ground, with no pain and no swelling after."
            casual: "The sprained ankle seems fully healed. I walked for an hour on rough ground and had no pain or swelling afterwards."
            reply: "That's a good test to pass, and I'm glad. You can go back to your usual activities, adding any running or heavy loads gradually."
          - plain: "That step is still broken. Help me ask the person in charge to fix it."
            casual: "The step that caused it still hasn't been repaired. Could you word a request to whoever's responsible?"
            reply: "Try: 'One of your steps is broken. I sprained my ankle on it and couldn't walk properly for weeks, and an older person could be hurt far worse. Could you tell me when it can be repaired?' Say exactly where it is, and include a photo."
          - plain: "What if they do nothing?"
            casual: "What's my next move if they ignore it?"
            reply: "Ask again after two weeks, with a neighbour or two who also use it. Then take it to the local office or community leader. Meanwhile, ask for it to be marked with something bright."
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
            plain: "It has been months, and the ankle I sprained is still stiff. I limp a little by evening. I have decided to live with it."
            reply: "That's a long time to pay for one bad step. Has anyone looked at it again?"
          - terse: "Yes. Said some take a year."
            casual: "Yes, they waggled it about and said some take a year. A year!"
            formal: "Yes, and I was told that some take a year."
            plain: "Yes. They said some ankles take a year to heal."
            reply: "So it may keep improving without being watched. Go back if it gives way, locks or starts hurting more."
          - terse: "Hate being the one everyone waits for."
            casual: "What I really mind is being the one everybody has to wait for. They're nice about it, and I hate that too."
            formal: "What troubles me most is that other people must now wait for me."
            plain: "People always have to wait for me now. They are kind about it, but I do not like it."
            reply: "That can be harder than the stiffness itself. Say at the start, 'I'm slower these days, so go ahead if you like.' Many will choose your pace because they want your company."
          - terse: "How can I make long days easier?"
            casual: "Anything that'd make the long days easier meanwhile?"
            formal: "How can I make long days more comfortable?"
            plain: "What can help on days when I must walk a lot?"
            reply: "Wear shoes that hold the heel, sit before it starts aching, and circle the foot a few times before you stand."
        retold:
          - plain: "The ankle I sprained is still a little stiff, and the nurse says it just needs more time. I have stopped pushing it to get better."
            casual: "My sprained ankle is still a bit stiff, and the nurse says it simply needs time. I've accepted that and stopped trying to force it."
            reply: "It's disappointing when healing is this slow. Ordinary daily use will keep helping it, even without a special effort. When does it bother you most?"
          - plain: "When I first get up, and when I squat. What can I do about that?"
            casual: "First thing after getting up, and whenever I squat. Are there ways round that?"
            reply: "A few small changes can make both easier.\nWhen you get up:\n- Before standing, point and lift the foot slowly ten times.\n- Warm the ankle with your hands or a warm cloth, as long as it isn't swollen.\n- Hold something steady for the first few steps.\nInstead of a deep squat:\n- Use a low stool for tasks near the ground.\n- When you do need to squat, put that foot a little forward, or rest the heel on a folded cloth.\n- Keep a hand on a wall as you rise.\nA mild pulling feeling is fine, but don't press into sharp pain. Tell the nurse if it starts to catch, swell or give way, and ask whether a physiotherapist could see you."
          - plain: "People keep telling me about cures. What can I say to them?"
            casual: "Everyone keeps recommending remedies. How do I politely close the subject?"
            reply: "'Thank you, a nurse has seen it and it only needs time' should do. Then ask them about something else. Be careful of anyone who offers to pull or crack the joint."
    moods:
      - feeling: restless
        emotion: annoyance
        lines:
          - ["Because of my sprained ankle I have to sit a lot. <<I cannot keep still. I fidget and tap and itch to get up and move.>> What can I do sitting down?", "Work the rest of your body: circle your arms, punch the air for a minute, and lift each knee in turn. Then give your hands a task, such as mending or sorting. Changing seats every half hour helps too."]
          - ["My ankle is still not right, and I must go easy on it. <<I have so much energy and nowhere to put it. I keep shifting about and cannot settle.>> How do I use it up safely?", "Try ten minutes of seated exercise to music, lifting two bottles of water as weights. Do it two or three times a day. Sitting outside, where there's something to watch, can also take the edge off."]
      - feeling: wary
        emotion: nervousness
        lines:
          - ["Since I sprained my ankle, <<I do not trust any step. I test the ground first and watch for danger everywhere.>> How do I know what is safe?", "Dry, level, well-lit ground is a good place to start. Save your full attention for wet patches, loose stones and steps with no rail. Firm shoes and one free hand will protect you more than staring at your feet."]
          - ["Someone offered to rub my sprained ankle with a strong oil. <<I am on my guard. I do not quite trust it, and I want to be careful.>> What should I ask first?", "Ask what's in the oil, and whether they press hard or twist the joint. Say no to any force, and to rubbing while it's hot or swollen. Never let anyone rub a painful, swollen calf, which needs a clinic."]
      - feeling: touched
        emotion: gratitude
        lines:
          - ["A neighbour heard about my sprained ankle and brought me a meal without being asked. <<Her kindness went straight to my heart, and my eyes filled up.>> How can I thank her?", "Tell her what it meant: 'You thought of me when I couldn't get about, and I won't forget it.' When you're walking easily, return her dish with something small in it."]
          - ["A boy saw me limping on my bad ankle and carried my bag all the way home. <<I was so moved by that kindness that I had a lump in my throat.>> What can I do for him?", "Thank him by name when you next see him, and tell his family what he did. Praise that reaches home often means more to a child than a gift, and they'll be glad to hear it."]
      - feeling: amused
        emotion: amusement
        lines:
          - ["With my sprained ankle, I walk just like a duck. <<I saw my shadow and laughed until I cried. It is so funny.>> Give me a joke for when people ask.", "Try: 'I had an argument with a step, and the step won.' Or tell them you're learning a new dance and have only done one leg so far."]
          - ["Everyone has a cure for my sprained ankle, and one man told me to tie an onion to it. <<I still chuckle every time I think of it. What a comic idea!>> Give me a playful answer for him.", "You could say: 'I tried, but I got hungry and cooked it.' Then thank him for thinking of you. The onion wouldn't help the ankle, so you lose nothing by keeping it for dinner."]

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
            plain: "These days I only go to places where I can sit down. I want my legs to stay strong, so I will walk every day."
            reply: "It's one of the best things you could choose. How long can you go comfortably now?"
          - terse: "Ten minutes, strolling."
            casual: "Ten minutes at a stroll, and then I start admiring walls to lean on."
            formal: "About ten minutes at an easy pace."
            plain: "About ten minutes, slowly. Then I need to lean on a wall."
            reply: "Then begin with four minutes out and four back, on level ground in daylight. Add a minute or two each week."
          - terse: "Anything to be careful of?"
            casual: "Anything I should watch out for, at my vintage?"
            formal: "Are there any precautions I should take?"
            plain: "Is there anything I should be careful about at my age?"
            reply: "Wear shoes that grip and carry your phone. Chest pain or faintness means stop and get help, and mention any falls or dizzy spells to a health worker first."
          - terse: "Watched an aunt end up stuck in her chair. Scares me."
            casual: "I had an aunt who sat down one year and more or less never got up. I think about her more than I let on."
            formal: "An aunt of mine gradually became confined to her chair, and I fear the same."
            plain: "My aunt stopped walking when she got old, and she never started again. I often think about her."
            reply: "That is a hard thing to have watched, and it needn't be your story. Legs respond to regular use even in very old age, and you are starting while you can still get about."
        retold:
          - plain: "I sit too much now that I am older. I have decided to take a short walk every day. When is the best time to go?"
            casual: "I've been sitting far too much as I've got older, so I've decided on a short walk every day. What's the best time for it?"
            reply: "Choose a time with daylight and mild air, and tie it to something you already do, such as your first meal. Ten easy minutes is enough to start. Speak to a health worker first if you've had falls, chest pain or dizziness."
          - plain: "How do I choose a good way to walk?"
            casual: "What should I look for in a route?"
            reply: "Look for one that makes it easy to go every day:\n- It starts at your own door.\n- The ground is even, with few steps or holes.\n- There's little traffic and no busy road to cross.\n- You pass somewhere to sit about halfway.\n- There's shade or shelter along part of it.\n- People are around who would notice if you needed help.\n- It avoids loose dogs.\nA small circle is better than a long straight line, because you're never far from home. If there's a slope, go up it first, while you're fresh. Walk it once with someone if you can, and tell a neighbour which way you usually go. Turn back while you still feel you could do more."
          - plain: "How can I remember to go each day?"
            casual: "Any tips for making sure I actually go every day?"
            reply: "Leave your shoes where you'll see them at that hour, and make a mark on a calendar after each walk. If you miss a day, just go the next. There's no need to make it up."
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
            plain: "I can walk for twenty minutes now, and I go about five days a week. On the other days I cannot make myself go out."
            reply: "That's twice what you could do. What's different about the days you miss?"
          - terse: "Stiff knees at the start."
            casual: "The knees are stiff when I get up, and they make a very persuasive case."
            formal: "My knees are stiff at the outset."
            plain: "On those days my knees are stiff when I get up."
            reply: "Bend and straighten them while seated, then promise yourself just three minutes. A hot, swollen or increasingly painful knee should be seen, though."
          - terse: "Need ten thousand steps?"
            casual: "Somebody told me it's no good unless it's ten thousand steps. True?"
            formal: "Is it true that one needs ten thousand steps?"
            plain: "Someone said walking only helps if I take ten thousand steps. Is that true?"
            reply: "No, that number began as a sales slogan. Benefits start far lower, and the biggest gain comes from going from little to some."
        retold:
          - plain: "My daily walk has grown to twenty minutes. I go on most days, and only stay home when the weather is bad."
            casual: "I've built my walk up to twenty minutes, and I manage it most days unless the weather's bad."
            reply: "That's steady progress, and enough to do your heart and legs real good. Most days is a fine target."
          - plain: "What can I do at home on the days I cannot go out?"
            casual: "Is there something I could do indoors on the days I miss?"
            reply: "March on the spot for two minutes, holding something firm. Then take ten steps sideways each way along a wall, and rise onto your toes ten times. Rest, and do it all once more."
          - plain: "I breathe harder when I go uphill. Is that all right?"
            casual: "I get a bit out of breath on slopes. Is that anything to be concerned about?"
            reply: "It's normal if you can still talk and it settles within a few minutes. Have it checked if it's getting worse. Stop and get help at once for chest tightness, faintness, or pain spreading to your arm or jaw."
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
            plain: "I have company on my daily walk now. Two people of my age walk at the same hour, so we go together and talk."
            reply: "Nothing protects a habit like being expected. Do your speeds match?"
          - terse: "One's slower. We wait."
            casual: "One's slow, but she has the best gossip, so we wait."
            formal: "One is slower, and we adjust to her."
            plain: "One woman is slow. We wait for her, because we like her stories."
            reply: "A sound arrangement. If you want more effort, go ahead to a corner and loop back to her."
          - terse: "Hadn't expected new friends at my age."
            casual: "I'd thought I was done making friends. At my age you mostly count the ones you've lost."
            formal: "I had not expected to make new friends at my time of life."
            plain: "I did not think I would make new friends at my age."
            reply: "Seeing the same people day after day makes friends at any age. Swap numbers if you haven't, so that when one of you is missing, the others can check that all is well."
          - terse: "Anything we should add to the walk?"
            casual: "Anything we should add, now that we're an institution?"
            formal: "Is there anything we might usefully add?"
            plain: "Is there another exercise we can do together?"
            reply: "Stop at a firm seat and stand up from it five times. It builds the strength that walking alone misses."
        retold:
          - plain: "Two neighbours of my age now come on my walk. We meet at the same corner every day, and I have not missed a day for weeks."
            casual: "My daily walk has become a fixture with two neighbours about my age. We meet on the same corner, and I haven't missed one in weeks."
            reply: "That's lovely. You've made the habit stick, and gained company as well. Is there anything the three of you need to arrange?"
          - plain: "One of them felt dizzy once. What do we do if someone falls?"
            casual: "One of them had a dizzy moment once. What should we do if somebody falls?"
            reply: "Agree on this together beforehand:\n- Don't pull the person up. Let them lie still, and ask where it hurts.\n- Call for emergency help if they fainted, hit their head, have chest or hip pain, or can't move a limb.\n- Do the same for a drooping face or unclear speech.\n- If they don't respond and aren't breathing normally, call for help and press hard and fast on the centre of the chest.\n- If nothing hurts, let them roll onto hands and knees and rise slowly, holding something solid.\nOne of you should stay while the other finds help. Each of you could carry a card with a relative's number and your medicines. Encourage your neighbour to tell a health worker about that dizziness."
          - plain: "How do I tell her that without upsetting her?"
            casual: "How can I suggest that to her without seeming to interfere?"
            reply: "Say it privately: 'I keep thinking about when you felt dizzy. Would you have it checked? I'll come with you if you like.' It may be something simple, such as a medicine that needs changing."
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
            plain: "My daily walks have made me stronger. I walked to the far market for the first time in years."
            reply: "You've won back a piece of your map. How were you the next day?"
          - terse: "Fine. Did my normal walk."
            casual: "Perfectly all right! Went out for my ordinary walk like nothing had happened."
            formal: "Quite well, and I took my walk as normal."
            plain: "I was fine. I went for my usual walk."
            reply: "That's the best sign of all. It was within your strength, and the habit carried straight on."
          - terse: "Wonder what else I gave up too soon."
            casual: "It's got me wondering what else I've crossed off too soon, telling myself I was past it."
            formal: "It makes me wonder what else I may have given up too soon."
            plain: "Maybe there are other things I gave up too early because of my age."
            reply: "Name three things you miss, and pick the one you'd most like back. Some may really be out of reach, but others might need only what the market did, a little practice each day."
          - terse: "Do I have to keep going further?"
            casual: "Do I have to keep going further and further now?"
            formal: "Must I continue to increase the distance?"
            plain: "Must I keep making my walks longer?"
            reply: "Only if you fancy it. Holding on to what you have is a real achievement, and the market once a week would do that."
        retold:
          - plain: "I walked all the way to the far market! I had not gone there on foot for years. My daily walks made it possible."
            casual: "Thanks to the daily walks, I made it to the far market on foot, for the first time in years!"
            reply: "That's wonderful, and it shows how much strength you've built. How was the way home?"
          - plain: "Harder, because I had shopping. What is the best way to carry it?"
            casual: "Harder, since I had shopping with me. What's the easiest way to carry it?"
            reply: "Use a small bag on your back, so your hands are free, or a bag on wheels if the road is smooth. Buy heavy things nearer home. Walking there and getting a ride back is a good choice too."
          - plain: "I want to go every week. Should I rest the day after?"
            casual: "I'd like to make it a weekly trip. Do I need a rest day afterwards?"
            reply: "A short, slow walk the next day is usually better than none. Take water on market days and sit for a while before starting home. If you're still tired two days later, go every second week for now."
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
            plain: "I have stopped my daily walk. A cough kept me at home for ten days, and after that I did not want to go."
            reply: "An interruption is how most habits end, so don't be hard on yourself. Are you fully over the cough?"
          - terse: "Yes. Just lost interest."
            casual: "Oh yes, right as rain. Just gone off the idea."
            formal: "Entirely; I have merely lost the inclination."
            plain: "Yes, I am well. I just do not feel like walking."
            reply: "Fair enough. If other things lose their appeal too, or you tire more easily than before, mention it at a clinic."
          - terse: "Bit scared to find out how much I've lost."
            casual: "I suppose part of it is I don't want to find out I'm back to leaning on walls, after all that work."
            formal: "I am also somewhat afraid to discover how much strength I have lost."
            plain: "I am afraid to find out that my legs are weak again, after all that work."
            reply: "Some will have slipped, as it does after any illness, but it usually returns with gentle use. Nobody is timing you, and even a stroll to the corner would tell you where you stand."
          - terse: "What's the least exercise I can get away with?"
            casual: "What's the least I can do and still keep my legs?"
            formal: "What is the minimum that would preserve my mobility?"
            plain: "What is the least I must do to keep my legs working?"
            reply: "Get up and move about every hour, and do small errands on foot. That keeps the door open if the wish comes back."
        retold:
          - plain: "I had a cough and stayed inside for two weeks. It is gone now, but I never went back to my daily walk. The habit is lost."
            casual: "A cough kept me indoors for a fortnight, and although it's cleared up, I never got back to my daily walk. The habit's gone."
            reply: "That happens easily after an illness, and the weeks you did walk were still good for you. Would you like to restart, or leave it for now?"
          - plain: "Leave it for now. But I want to move a little at home. What can I do?"
            casual: "I'll leave it for now, but I'd like to stay a bit active at home. What would you suggest?"
            reply: "You can fit these into things you already do:\n- While water heats, hold a firm surface and rise onto your toes a few times.\n- Before each meal, stand up from your seat and sit down slowly, three times.\n- When you talk on the phone, straighten one knee and then the other.\n- Carry things in two small trips instead of one.\n- Do some sweeping or tidying on your feet each day.\n- Step outside the door once a day for some light and air.\nPick just two to begin with. Stand up slowly, as people can be unsteady after time indoors. See a health worker if the cough returns, you're more breathless than before, or you've lost weight or your appetite."
          - plain: "A neighbour keeps asking why I stopped. What do I tell her?"
            casual: "A neighbour keeps asking why she doesn't see me out any more. What should I say?"
            reply: "'I had a cough and got out of the habit, but I'm well now' is all she needs. She may simply miss seeing you, so you could ask her in for a chat."
    moods:
      - feeling: sprightly
        emotion: joy
        lines:
          - ["I went for my walk today, and <<there was a spring in my step. I felt twenty years younger, light and full of life.>> Is it all right to do a bit more?", "Yes, add about five minutes, or walk a little faster between two landmarks. Keep to a speed where you can talk. Stop while it still feels good, and see how your legs are tomorrow."]
          - ["My daily walk is doing something for me. <<My legs feel so quick and lively that I could skip like a child.>> What can I add for fun?", "Swing your arms and walk in time to a song, or try a new lane. At home, dance to one tune with something steady close by. Both are good for balance as well."]
      - feeling: reluctant
        emotion: annoyance
        lines:
          - ["It is time for my daily walk, and <<I really do not want to go. I keep dragging my feet and finding reasons to stay in.>> How do I get myself out?", "Agree with yourself to go only as far as the nearest corner, with full permission to come back. Put your shoes on now, before deciding anything more. If you feel ill rather than unwilling, rest instead."]
          - ["I said I would walk every day. Today <<I would much rather not. I have put it off three times already.>> Give me a reason to go.", "Make it an errand: buy one small thing, or go and greet someone. Have a drink you like when you get back. Even five minutes will loosen your legs and make tomorrow's start easier."]
      - feeling: self-conscious
        emotion: embarrassment
        lines:
          - ["When I take my daily walk, <<I feel that every eye is on me. I keep thinking about how I look and how I move.>> What can help?", "Carry a bag, so it feels like any other errand, and greet people first. Most are thinking about their own day. Looking out for something, such as birds or new plants, also moves your attention off yourself."]
          - ["Some people sit outside on the way I walk each day. <<I am sure they watch me and judge my slow steps, and I go stiff as I pass.>> Should I go another way?", "You can, if it's as safe and level. First try a nod and a hello for a few days. People who sit outside watch everyone, and once you're greeting each other you'll just be a familiar neighbour."]
      - feeling: peaceful
        emotion: relief
        lines:
          - ["On my walk today I stopped under a tree. <<Everything inside me went quiet and still, and I had not one worry.>> How can I keep some of that at home?", "Sit for five minutes when you come in, before any task or phone. Near a door or window, breathe slowly and listen as you did under the tree. You could make that stop a part of every walk."]
          - ["My daily walk has become my quiet time. <<My mind settles, my breath is slow, and all feels well with the world.>> Is there a simple way to go deeper into that?", "For a few minutes, match your breath to your steps, about three steps in and four out. Then notice the farthest sound you can hear, and the nearest. Keep your eyes on the path as you do it."]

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
            plain: "People here always say we need exercise. So I will start a game of {sport} for adults, once a week. I have never organised anything before."
            reply: "A fine thing to give a neighbourhood. Have you got a place, and anyone who's definitely in?"
          - terse: "A place, yes. Two definites."
            casual: "There's a place we can use, and I've two definites and about twenty 'oh, lovely's."
            formal: "I have a place, and two firm commitments."
            plain: "We have a place. Two people said yes, and many said maybe."
            reply: "Three is a start. Fix one day and hour, never move it, and ask people one by one."
          - terse: "Should I charge anything?"
            casual: "Should I be collecting money off people?"
            formal: "Ought I to ask for any payment?"
            plain: "Should I ask people to pay?"
            reply: "Not yet. Borrow what you can for the first month, and split any real costs openly once there are regulars."
          - terse: "Miss playing outside as a child, with everyone just turning up."
            casual: "Really I just miss being ten, when you went outside and everyone was there and you played till it got dark."
            formal: "In truth, I miss how, in childhood, everyone simply came out to play."
            plain: "I miss being a child, when we all played outside until dark."
            reply: "Plenty of adults miss exactly that, so say it when you invite them. 'Come and play like we used to' will tempt more people than any talk of exercise."
        retold:
          - plain: "I want to get the adults near me playing {sport} once a week. Can you write a message to invite them?"
            casual: "I'm setting up a weekly game of {sport} for adults in my area. Could you write an invitation I can send round?"
            reply: "Here's one to send or read out:\n'Would you like to play {sport} once a week? I'm starting a friendly game for adults who live nearby. You don't need to be fit or to have played before, and we'll explain the rules as we go. It will last about an hour. Wear something you can move in, and bring water. You're welcome to bring a friend, or just to watch the first time. Tell me if you'd like to come, and whether you have any equipment we could borrow.'\nPut the day, time and place at the top. Ask two or three people in person before you send it, so you can say that they're already coming. Have you found somewhere to play?"
          - plain: "The school has space. How do I ask to use it?"
            casual: "The local school has a suitable space. How should I approach them?"
            reply: "Visit the head teacher and ask for one fixed hour when no children are there. Offer a month's trial, promise to leave it clean, and give your number. Ask about any fee, and who is responsible if someone is hurt."
          - plain: "What should we do on the first day?"
            casual: "How would you run the first session?"
            reply: "Spend five minutes on names and ten on warming up and the basic rules. Then play short, gentle games, changing sides often. Finish on time, and ask each person whether they'll come next week."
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
            plain: "Twelve people came to my weekly game of {sport} one week. The next week only three came."
            reply: "That's typical for the second month. Do you know why the missing ones stayed away?"
          - terse: "Two keen ones scare the beginners."
            casual: "I gather two of them take it like a world final, and the beginners got scared."
            formal: "It seems that two very competitive members alarm the beginners."
            plain: "Two players care too much about winning. The new players got scared."
            reply: "Make those two responsible for a beginner each, and keep the first half unscored. Keen people often soften when given a job."
          - terse: "Cancel if only three come?"
            casual: "Do I call it off when there's only three of us?"
            formal: "Should I cancel when numbers are very low?"
            plain: "Should I cancel when only three of us come?"
            reply: "Play anyway, in whatever form works. People come back to something they're sure is happening."
        retold:
          - plain: "I never know how many will come to our weekly {sport}. Some weeks there are ten people, and some weeks only two."
            casual: "Turnout at my weekly {sport} is all over the place. It can be ten people one week and two the next."
            reply: "That makes it hard to plan, though it's common in a new group. Have you asked anyone why they miss it?"
          - plain: "Most say they forget, or they think nobody else will come."
            casual: "Mostly they say they forgot, or assumed nobody else would be there."
            reply: "A reminder can help with both. The day before, send: 'We're playing tomorrow, same time and place. Reply yes if you're coming.' Then share the names, since people come when they know who'll be there."
          - plain: "Some people say the time is bad for them. Should I change it?"
            casual: "A few say the time doesn't suit them. Is it worth moving it?"
            reply: "Ask your most regular players first, as you could lose them for people who still don't come. If most prefer another hour, change it once and keep it there for two months."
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
            plain: "I could not go to our weekly {sport} one time, and they played without me. Fourteen people came, and one of the beginners led it."
            reply: "Then it's become a local institution. How does it feel not to be needed?"
          - terse: "Wonderful, mostly."
            casual: "Ninety per cent wonderful, ten per cent how dare they."
            formal: "Very gratifying, on the whole."
            plain: "Mostly very good. I am also a little sad that they did not need me."
            reply: "You've earned it. All those people move and laugh once a week because you kept turning up when it was three."
          - terse: "Nearly quit the week only three came."
            casual: "Nobody there knows how close I came to packing it in, that week when only three showed up."
            formal: "I came very close to giving up in the week when only three attended."
            plain: "They do not know that I almost gave up when only three came."
            reply: "Tell that story to whoever helps you run it. There will be thin weeks again, and it will steady them to know that the game has already survived one."
          - terse: "How to keep it alive?"
            casual: "How do I keep it going for years?"
            formal: "How can I ensure that it endures?"
            plain: "What will help the game last for years?"
            reply: "Rotate the organising, keep a small first-aid kit, and make sure every newcomer is greeted by name."
        retold:
          - plain: "Our weekly {sport} goes on even without me now. I was busy for two weeks, and the others arranged everything themselves."
            casual: "The weekly {sport} has become a proper fixture. I had to miss two weeks, and the others ran it perfectly well without me."
            reply: "You've built something that people want enough to keep going themselves. That's a real success, after those uncertain early weeks."
          - plain: "They want to collect money for new equipment. How do we do it fairly?"
            casual: "They're now talking about a shared fund for equipment. How do we set that up fairly?"
            reply: "Agree on a few rules before any money is collected:\n- Find the price of what you need, and collect only that much.\n- Set a small share that the person with the least can afford.\n- Let anyone who can't pay help in another way, without it being announced.\n- Have one person hold the money and another keep the record.\n- Show everyone the receipts and what's left each month.\n- Let newcomers play free for their first few weeks.\n- Decide where the equipment stays, and who gets it if the group ever stops.\nSay the rules aloud when most people are there, and ask if anyone objects. It would be good for two others to take the money jobs, since you've done so much already."
          - plain: "How do I thank the people who ran it for me?"
            casual: "What's a good way to thank the ones who stepped in?"
            reply: "Do it in front of everyone, by name, before you next play: 'I was away for two weeks and nothing stopped, thanks to you.' Then ask whether they'd like to lead one week each month."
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
            plain: "I have ended the weekly {sport}. Fewer people came each time, and the last time I waited alone. They all say they are busy."
            reply: "That's a lonely wait, and I'm sorry. Did anything good come out of it?"
          - terse: "Know more people now."
            casual: "I can't get down the street without being greeted, I'll give it that."
            formal: "I know many more local people than I did."
            plain: "Many more people greet me on the road now."
            reply: "That will outlast the game. Free hours are scarce for most adults, and it's no verdict on your organising."
          - terse: "Still took it personally when nobody came."
            casual: "I know, but standing there on my own, it felt like nobody coming to my birthday. I can't help taking it personally."
            formal: "I confess that I took it personally when nobody came."
            plain: "It still hurt to stand there alone. I felt that they did not care about me."
            reply: "Almost anyone would. Most likely each of them assumed that the others would be there, and had no idea you were waiting alone. It's fine to tell one of them that it stung."
          - terse: "Don't want to stop moving."
            casual: "I'd got to like the exercise, though. Shame to lose that."
            formal: "I should be sorry to lose the exercise."
            plain: "I liked the exercise, and I do not want to lose it."
            reply: "Keep the same hour for yourself and invite the most reliable one along for a brisk walk. Two is much easier to gather."
        retold:
          - plain: "I have decided to stop the weekly {sport}. For a month we have not had enough players."
            casual: "I'm winding up the weekly {sport}, as we haven't had enough players for a month."
            reply: "I'm sorry. You put a lot of time into it, and a game can't run on one person's effort. Have you told the others?"
          - plain: "Not yet. Write something for me that does not blame anyone."
            casual: "Not yet. Could you write an announcement that doesn't sound like I'm blaming them?"
            reply: "You could send this:\n'Hello, everyone. I've decided to end our weekly {sport}, because we no longer have enough people for a game. I know how full everybody's days are, and there are no hard feelings. Thank you to all who came, even once. I enjoyed playing with you and getting to know you. If you lent us anything, tell me and I'll bring it back this week. If someone would like to start it up again one day, I'll gladly pass on what I know.'\nSpeak to your most faithful players before it goes out, so they hear it from you first. Some people may now promise to come. It's fine to say that you need a break, and to let them organise it."
          - plain: "Do I need to say anything to the school where we played?"
            casual: "Should I also let the school know that we won't need the space?"
            reply: "Yes, so they can offer the hour to someone else. Thank the head teacher, return any key, and check that nothing is owed. They'll be more willing if you ever ask again."
    moods:
      - feeling: enthusiastic
        emotion: excitement
        lines:
          - ["I have been planning our weekly game. <<I am full of ideas and fired up about it. I tell everyone I meet how great it will be!>> What should I try first?", "Choose the idea that brings in people, such as a week when everyone comes with a friend. Keep the others on a list and try one a month, so the game stays simple and familiar."]
          - ["About the weekly game I am organising: <<I love this project! I am bursting with energy for it and want to throw myself in.>> Give me something useful to do today.", "Visit three people who haven't played yet and invite each in person. Then make a bright sign with the day, time and place, and ask a busy shop to put it up."]
      - feeling: unappreciated
        emotion: disappointment
        lines:
          - ["I do all the work for our weekly game. <<Nobody notices, and not one person has said thank you. They take me for granted.>> Should I say something?", "Yes, simply. They may not know what it takes. Try: 'I spend a few hours on this each week, and it would mean a lot to hear that it's worth it.' Then ask one person to take over one task."]
          - ["I arrange everything for the weekly game, and people only speak to me to complain. <<All my effort counts for nothing with them.>> How do I answer the next complaint?", "Say evenly: 'I do this in my own time, as well as I can. Would you like to take charge of that part?' Some will help and others will stop. It also lets those listening see how much you do."]
      - feeling: jittery
        emotion: nervousness
        lines:
          - ["Our weekly game is in a few hours, and I am in charge. <<My hands are shaky, my stomach is fluttering, and I jump at every message.>> How do I steady myself?", "Check once that you have what you need, then put the phone away for half an hour. Skip strong tea or coffee, and take a short walk. Decide your first sentence, since it usually gets easier once people start moving."]
          - ["I have to speak to everyone before our next weekly game. <<I am all nerves. My knee keeps bouncing and my heart is racing.>> Give me something short to say.", "Try: 'Thanks for coming. We're here to have fun, so go gently and help anyone who's new. Let's warm up.' Say it aloud twice beforehand, and look at one friendly face while you speak."]
      - feeling: fond
        emotion: love
        lines:
          - ["I was thinking about the people who said yes to my weekly game. <<They have become dear to me. I like every one of them, even their odd little ways.>> How can I show it?", "Tell each one something you've noticed, such as 'You always make people laugh.' Remember what they tell you about their lives and ask about it later. Sharing some fruit after a game is a nice touch too."]
          - ["One man in my weekly game always arrives early and plays badly. <<I have such a soft spot for him. I smile with affection whenever I think of him.>> What is a kind thing to say to him?", "You could say: 'It does me good to see you here before everyone else. The game wouldn't be the same without you.' Leave his playing out of it, unless he asks for tips."]
