storylines:
  - id: mental_health.sleep_repair
    title: the effort to sleep properly again
    goal: get back to sleeping through the night
    stages:
      - id: start
        summary: Resolved to do something about weeks of broken sleep.
        emotion: annoyance
        thought: Babies can do this. Why can I not?
        next: {routine: 1}
        talk:
          - terse: "Three weeks of broken sleep. Want to fix it properly."
            casual: "For three weeks now I've been waking in the middle of the night like somebody's called my name, and then that's me up for hours. I put salt in my tea. It's time I did something about it."
            formal: "My sleep has been broken for three weeks, and the days are beginning to suffer. I would like to set about repairing it in an orderly way."
            plain: "For three weeks I have been waking in the night, and then I stay awake for hours. I want to fix my sleep."
            reply: "Three weeks is long enough to take seriously. What have you been doing to cope?"
          - terse: "Long naps. Early to bed. Phone when awake."
            casual: "Big naps when I can, bed really early, and then the phone for company when I wake."
            formal: "I take long naps, go to bed very early and look at my phone when awake."
            plain: "I take long naps and go to bed very early. When I wake in the night, I look at my phone."
            reply: "All natural, and all likely to keep it going. Get up at one fixed time, see daylight soon after, and go to bed only when sleepy."
          - terse: "Even after a bad night?"
            casual: "Same getting-up time even when I've had a shocker? That's cruel."
            formal: "Does the fixed hour apply even after a poor night?"
            plain: "Must I get up at the same time even after a bad night?"
            reply: "Especially then, since it builds the next night's sleep. Take a short nap if safety needs it, and never drive or use machinery while drowsy."
          - terse: "Scared it's damaging my health."
            casual: "Lying there in the dark, I start thinking about what all this is doing to my health, and then I'm really awake."
            formal: "When I lie awake, I worry that the lack of sleep is damaging my health."
            plain: "When I lie awake, I worry that so little sleep will make me ill."
            reply: "A few bad weeks feel awful but are unlikely to do lasting harm, and people often sleep more than they think. If you have pain, night sweats or low mood as well, tell a health worker."
        retold:
          - plain: "I have slept badly for almost a month, and I have decided to do something about it. Can you give me a simple plan?"
            casual: "I haven't had an unbroken night's sleep in nearly a month, and I've decided to tackle it. Could you give me a simple plan to follow?"
            reply: "Try this for the next few weeks:\n- Choose one time to get up, and keep to it every day, however the night went.\n- Spend some time outside in the first hour after you rise.\n- Have no tea, coffee or cola after midday, and don't use alcohol to get to sleep.\n- Do something quiet in low light for the last half hour of the day.\n- Lie down only when your eyes feel heavy.\n- Keep any daytime sleep to twenty minutes.\nThe first week may be tiring, so stay away from driving and dangerous tools when you're sleepy. Have a health worker see you soon if pain, fever or trouble breathing is what wakes you. Which step looks hardest?"
          - plain: "The one about tea. I drink it all day to stay awake."
            casual: "Cutting the tea, probably. I've been drinking it all day just to keep going."
            reply: "That may be part of what disturbs your nights. Drop the last cup of the day first, then another every three days, so you don't get headaches. Hot water can take its place."
          - plain: "Should I buy sleeping pills too?"
            casual: "Would it be worth buying some sleeping tablets as well?"
            reply: "I'd leave them unless a health worker advises it. Some are hard to stop, leave you unsteady, or mix badly with other medicines. Give the fixed rising time a few weeks first."
      - id: routine
        after_days: [25, 40]
        summary: Kept a fixed rising time, with mixed results.
        emotion: confusion
        thought: Two good nights, then a terrible one, and no pattern I can see.
        next: {mended: 3, clinic: 2, shelved: 1}
        talk:
          - terse: "Sleep update: fixed waking time kept. Some good nights, some awful."
            casual: "Report from the sleep project. I've been getting up at the same time every day like a soldier, and I get two lovely nights and then one where I could count the hairs on my own head."
            formal: "I have kept to a fixed rising time in order to mend my sleep. The results are uneven, with good nights followed by very poor ones."
            plain: "I get up at the same time every day now, to fix my sleep. Some nights are good and some are still very bad."
            reply: "Uneven is what early improvement usually looks like. What goes through your head on the bad nights?"
          - terse: "Everything I haven't done."
            casual: "A parade of every job I haven't done, with a band."
            formal: "Chiefly a list of unfinished tasks."
            plain: "I think about all the jobs I have not finished."
            reply: "Give that list ten minutes early in the evening, with one next step for each item. At night, remind yourself that it has all been dealt with until morning."
          - terse: "How long before I ask for help?"
            casual: "And how long do I plug away before I show my face at a clinic?"
            formal: "At what point should I seek professional help?"
            plain: "When should I go to a clinic about this?"
            reply: "If another few weeks don't shift it. Go sooner for pain, gasping in your sleep, low mood or trouble staying awake by day."
        retold:
          - plain: "To help my sleep, I have got up at the same hour for some weeks. About half my nights are better. I cannot see why the others are bad."
            casual: "I've stuck to the same rising time for a few weeks to sort out my sleep. Roughly half the nights are better, and I can't work out what goes wrong on the rest."
            reply: "Half is a real gain at this point. A simple record may show the cause. Each morning, mark the night as good or bad, along with when you last ate, drank tea and napped. Is anything waking you that you know of?"
          - plain: "Sometimes I need the toilet. After that I cannot sleep again."
            casual: "Sometimes it's needing the toilet, and then I can't drop off afterwards."
            reply: "Drink most of your water earlier in the day, and little in the last two hours. Use just enough light to walk safely. If you go several times a night or are very thirsty, ask for a blood sugar test."
          - plain: "What can I do when I am back in bed and wide awake?"
            casual: "Is there something I can try once I'm back in bed and wide awake?"
            reply: "Breathe in for a count of four and out for six, and let your jaw and shoulders go loose. Don't check the time. If sleep still seems far off, sit somewhere dim until you start yawning."
      - id: mended
        after_days: [30, 60]
        summary: Was sleeping through most nights again.
        emotion: relief
        thought: I had forgotten that mornings could be neutral.
        goal: achieved
        talk:
          - terse: "Sleep's back. Straight through, most nights."
            casual: "Remember my broken nights? Somebody asked how I'd been sleeping and I had to stop and think, because I've just been doing it. Lie down, nothing, morning. Most nights for a fortnight now."
            formal: "I am pleased to report that, after my long spell of broken nights, I now sleep through on most of them without giving it much thought."
            plain: "My sleep is good again after all those bad weeks. Most nights I do not wake until morning."
            reply: "That's lovely news, and all those mornings of getting up on time have paid off. What difference do you notice?"
          - terse: "People are less irritating."
            casual: "Everyone around me has become much nicer. Funny coincidence."
            formal: "Other people seem considerably easier to bear."
            plain: "Other people seem nicer now. They do not annoy me so much."
            reply: "Remarkable how they all improved at once. Patience is one of the first things sleep gives back."
          - terse: "Was short with people for weeks. Should I apologise?"
            casual: "Looking back, I bit a lot of heads off during those weeks. Do I owe people an apology?"
            formal: "I was short-tempered with people during those weeks. Ought I to apologise?"
            plain: "I spoke sharply to people when I was not sleeping. Should I say sorry?"
            reply: "A brief apology would be welcome to whoever got the worst of it. Try: 'I was hardly sleeping and I took it out on you. I'm sorry.'"
          - terse: "What if the bad nights return?"
            casual: "What do I do when I get a bad one again?"
            formal: "What should I do in the event of a relapse?"
            plain: "What should I do if I have a bad night again?"
            reply: "As little as possible. Everyone has the odd bad night; get up at your usual time and don't chase the lost hours."
        retold:
          - plain: "I sleep the whole night now, five or six nights a week. My sleep trouble seems to be over."
            casual: "My sleep problem seems to have cleared up. I'm going right through on five or six nights out of seven."
            reply: "I'm glad to hear it. That's as much as most good sleepers manage, and you got there by keeping at it when the results were mixed."
          - plain: "Which rules must I keep, and which can I drop?"
            casual: "How much of the routine do I need to keep, and what can I ease up on?"
            reply: "Keep the parts that do the most work, and loosen the rest slowly.\nWorth keeping:\n- Getting up at about the same time, within an hour.\n- Some daylight early in the day.\n- Waiting until you're sleepy before you lie down.\nFine to relax:\n- Any notes or counting of hours. You no longer need to watch your sleep.\n- A late night now and then for a visit or a celebration.\n- A short rest in the day when you want one.\nChange only one thing each week, so that you can tell what caused it if your nights get worse. Should you have four or five poor nights in a row, go back to the full routine for two weeks."
          - plain: "Can I have tea late in the day again?"
            casual: "Does that mean I can go back to tea later in the day?"
            reply: "Try one weak cup in the middle of the afternoon for a week and see how you sleep. Tea can keep working for six hours or more, so I'd still avoid it near bedtime."
      - id: clinic
        after_days: [30, 60]
        summary: Took the sleep trouble to a clinic and improved with help.
        emotion: gratitude
        thought: I should have walked in there a month sooner.
        goal: achieved
        talk:
          - terse: "Took my sleep trouble to a clinic. Followed their plan. Sleeping well now."
            casual: "My own efforts with the sleep only got me halfway, so I went to a clinic. They asked about a hundred questions, gave me a plan for my nights, and a few weeks on I'm sleeping like a normal person."
            formal: "As my sleep had only partly improved, I consulted a clinic and followed the plan they gave me. I am now sleeping well on most nights."
            plain: "I could not fix my sleep alone, so I went to a clinic. I followed their plan, and now I sleep well."
            reply: "Going was a good decision. Which part helped the most?"
          - terse: "Leaving the bed when awake."
            casual: "Getting out of bed when I'm awake instead of stewing. Hated it. Worked."
            formal: "Leaving the bed whenever I was lying awake."
            plain: "Getting out of bed when I cannot sleep. I did not like it, but it worked."
            reply: "It teaches your body that bed is for sleeping again. Almost nobody enjoys it, and it's among the best-tested methods."
          - terse: "Nearly didn't go. Seemed too small a problem."
            casual: "I nearly turned round at the clinic door, you know. All those properly ill people, and there's me saying I can't sleep."
            formal: "I very nearly did not go, as the problem seemed too small for a clinic."
            plain: "I almost did not go. I thought a clinic was only for people who are very ill."
            reply: "Many people put up with it for years for that very reason. Sleep affects your mood, health and safety, so it was a perfectly good use of their time."
          - terse: "Still go to the follow-up?"
            casual: "They want to see me once more. Do I bother, now I'm fine?"
            formal: "Is the follow-up visit still necessary?"
            plain: "They asked me to come one more time. Do I still need to go?"
            reply: "Yes, go. Ask which rules you can relax and what to do first if the waking comes back."
        retold:
          - plain: "A nurse at the clinic helped me with my bad sleep. She told me to go to bed later for some weeks, and now I sleep much better."
            casual: "I ended up taking my sleep problem to a clinic. The nurse had me go to bed later for a few weeks, and it's made a big difference."
            reply: "That's very good news. Spending less time in bed makes sleep deeper and less broken, which is probably why it worked. Will you see her again?"
          - plain: "Yes, one more time. What should I ask her?"
            casual: "There's one last appointment. What would be useful to ask?"
            reply: "Ask how quickly you can move your bedtime earlier, how many hours in bed she thinks you need, and how many bad nights should bring you back. Tell her if you still get sleepy in the day."
          - plain: "I want to thank her too. Give me a few words to say."
            casual: "I'd like to thank her as well. Could you suggest a line or two?"
            reply: "You could say: 'I came here worn out, and you took it seriously. I did what you told me and I'm sleeping again. Thank you for giving me your time.'"
      - id: shelved
        after_days: [30, 60]
        summary: Gave up the sleep routine and settled for patchy nights.
        emotion: disappointment
        thought: Trying to sleep had become a second job.
        goal: dropped
        talk:
          - terse: "Dropped the sleep routine. Too many rules. Nights still patchy."
            casual: "I've given up on the great sleep project. Life kept trampling the timetable, and I was lying there marking my own performance. The nights are still patchy, but at least I'm not sitting an exam in them."
            formal: "I have abandoned my sleep routine, as the rules had become a burden of their own. My nights remain somewhat broken."
            plain: "I have stopped following the sleep plan. It had too many rules for me. I still wake up on some nights."
            reply: "Trying hard can get in sleep's way, so easing off is understandable. How are the days?"
          - terse: "Manageable. Tired after lunch."
            casual: "I get by. There's a swamp after lunch, but I wade through."
            formal: "They are manageable, apart from tiredness after midday."
            plain: "I manage. I only get tired after the midday meal."
            reply: "Then keep anything risky out of that dip. A quiet ten minutes there may be worth more than any rule."
          - terse: "Maybe I'll try again sometime."
            casual: "Maybe I'll have another crack when things are calmer."
            formal: "I may return to it at a calmer time."
            plain: "Maybe I will try again when life is quieter."
            reply: "You needn't do it alone when you do. Long-running poor sleep is worth mentioning at a clinic, and it responds well to treatment."
          - terse: "Miss being someone who just slept."
            casual: "I do miss the old me, who could just lie down and be gone. I never knew it was a talent."
            formal: "I miss the days when I slept without having to think about it."
            plain: "I miss the time when I could lie down and just sleep."
            reply: "That's a real thing to miss, and the ability hasn't gone for good. On wakeful nights, aim only to be comfortable. Sleep often comes more easily when nobody is checking for it."
        retold:
          - plain: "I gave up getting up at a fixed time. My sleep is still broken some nights, but I will live with it for now."
            casual: "I've dropped the fixed rising time and the rest of the sleep routine. My nights are still hit and miss, and I've decided to live with that for now."
            reply: "That's your decision to make, and a routine is hard to keep when it only half works. Is there anything you'd like help with in the meantime?"
          - plain: "Tell me how to get through the day after a bad night."
            casual: "Mainly how to get through the day when I've slept badly."
            reply: "A few things make those days easier:\n- Wash your face and get out into the light soon after rising.\n- Eat something and drink water, since hunger and thirst add to the tiredness.\n- Do whatever needs the most care in your best hours, often the late morning.\n- Move about for five minutes when your eyes get heavy.\n- Lie down for a quarter of an hour after midday, if you can.\n- Leave hard talks and big choices for another day.\nDon't drive, climb or work with blades or fire when you're fighting sleep. That evening, go to bed at about your usual hour. Your body makes up for a poor night mostly by sleeping more deeply."
          - plain: "How will I know if it is getting serious?"
            casual: "What would be a sign that I shouldn't just put up with it?"
            reply: "See a health worker if you fall asleep without meaning to, wake up choking, lose weight, or feel low on most days. Three more months of poor nights is also reason enough to go."
    moods:
      - feeling: drained
        emotion: sadness
        lines:
          - ["I am still working on my sleep. <<I have no strength left at all, and even lifting my arms is hard work.>> What is the easiest thing I can eat?", "Choose something that needs no cooking, such as fruit, bread, nuts or safe leftovers, and drink some water with it. Keep away from the fire and sharp knives while you're like this. If the weakness lasts, have it checked."]
          - ["These bad nights of sleep have gone on so long. <<I am worn out, with nothing left in me for anything.>> Help me decide what to skip today.", "Keep meals, any medicine, and whatever another person's safety depends on. Cleaning, visits and anything that can be done as well tomorrow can all wait. Do the one necessary task first, then sit down for a while."]
      - feeling: hopeful
        emotion: optimism
        lines:
          - ["I have been thinking about my sleep trouble. <<I really believe good nights are coming, and that I will be well again.>> How do I remember this on a bad night?", "Record a short voice message to yourself now, saying what you just told me and why you believe it. Play it in the morning after a poor night, so the phone doesn't keep you awake."]
          - ["My sleep is not fixed yet. But <<something tells me it will come right, and better days are ahead>>. What small signs of progress can I look for?", "Look for falling back to sleep a little sooner, waking fewer times, and thinking less about sleep during the day. These often come before a full night does. Compare whole weeks, since single nights vary a lot."]
      - feeling: envious
        emotion: annoyance
        lines:
          - ["I am trying so hard to fix my sleep, and my neighbour can sleep anywhere. <<I want what he has. Why should he get it and not me?>> How can I think less about him?", "People differ in how lightly they sleep, so his ease says nothing about your effort. When you catch yourself comparing, set this week beside your own worst one. It's also fine to change the subject when he talks about sleep."]
          - ["My sleep is still poor, and a relative keeps saying how well she sleeps. <<It stings that she has it so easy. I wish her nights were mine.>> What can I say to her?", "Try: 'I'm glad you sleep well. I'm having a hard time with it, so could we talk about something else?' She probably has no idea how it sounds to you, and most people stop once they're told."]
      - feeling: curious
        emotion: curiosity
        lines:
          - ["Working on my sleep has made me think about sleep itself. <<I keep wondering how it works, and I would love to find out.>> What does the brain do all night?", "It moves through light sleep, deep sleep and dreaming, about every ninety minutes. Deep sleep comes mostly early and helps the body recover. Dreams come more towards morning. Along the way, the brain sorts and stores what you learnt that day."]
          - ["Since I began fixing my sleep, <<I am full of questions about it, just because it is so interesting>>. How does the body know that it is night?", "A small part of the brain works as a clock, and light entering your eyes sets it each day. When darkness comes, it has the body release a substance called melatonin, which prepares you for sleep. Bright light delays that."]

  - id: mental_health.lonely_spell
    title: the lonely spell
    goal: have people to talk to every week
    stages:
      - id: start
        summary: Admitted to months of loneliness and decided to seek company.
        emotion: sadness
        thought: People all round me, and nobody who asks a second question.
        next: {turning_up: 1}
        talk:
          - terse: "Been lonely for months. People around, no real talk. Want that to change."
            casual: "Haven't said this to anyone, but I've been lonely for months. There are people about, it isn't that. It's that all we ever discuss is what needs doing. I'd like that to change and I don't know where you start."
            formal: "I have been lonely for some months. Although I see people, I seldom have a real conversation, and I would like to alter that."
            plain: "I have been lonely for months. There are people around me, but we only talk about what needs doing. I want this to change."
            reply: "Thank you for saying it; that's often the hardest part. Is there anywhere nearby where the same people gather each week?"
          - terse: "A group tidies the neighbourhood weekly."
            casual: "There's a bunch who tidy up the neighbourhood once a week and then stand about drinking tea."
            formal: "A small group meets weekly to tidy the neighbourhood."
            plain: "Some people meet every week to clean up our area."
            reply: "That's close to ideal. A shared job means nobody has to be interesting, and newcomers are useful from the first minute."
          - terse: "What if nobody talks to me?"
            casual: "And if I go and just stand there like a post?"
            formal: "Suppose that nobody speaks to me?"
            plain: "What if I go and nobody speaks to me?"
            reply: "The first time, they may not say much. Go four times before judging, and aim only to learn one name per visit."
          - terse: "Had someone to talk to once. We drifted apart."
            casual: "I did have someone I could say anything to, once. No quarrel, we just drifted, and I never noticed how much went with them."
            formal: "I once had someone in whom I could confide, but we gradually drifted apart."
            plain: "I once had a friend I could tell everything to. We did not fight. We just slowly stopped talking."
            reply: "So you know that you can be close to someone, and what you're missing. Consider sending them a short message too. People are usually gladder to hear from an old friend than we expect."
        retold:
          - plain: "For months I have had nobody to really talk to, and I am lonely. I have decided to look for company. Where can I find it without spending money?"
            casual: "I've had to admit that I've been lonely for months, and I've decided to go looking for some company. Where could I find it without spending much?"
            reply: "It's good that you've said so. Look for something close by where the same people return every week, because seeing a face again and again is how most friendships start. Some places to try:\n- A group that sings, walks or plays games together.\n- People who look after a shared garden, a well or a meeting place.\n- A place of worship, if you have one, especially the jobs done before and after.\n- A free class for adults.\n- Anyone who cooks or collects for people in need.\nA shopkeeper or health worker will often know what goes on nearby. Choose the one that's easiest to get to, since you'll be more likely to keep going. Does any of these exist near you?"
          - plain: "Some neighbours grow vegetables together on a shared plot. They meet once a week."
            casual: "There's a neighbourhood group that grows vegetables on a shared plot once a week."
            reply: "That would suit well. There's always something to do with your hands and something to ask about, and such groups are usually short of helpers."
          - plain: "What do I say when I go there the first time?"
            casual: "How should I introduce myself when I first turn up?"
            reply: "Go to whoever is nearest, give your name, and say: 'I live close by and I'd like to help. What needs doing?' As you leave, tell them you'll be back next week."
      - id: turning_up
        after_days: [28, 50]
        summary: Went to a neighbourhood group several times but still felt on the edge of it.
        emotion: nervousness
        thought: They have jokes that are older than my membership.
        next: {belonging: 3, one_person: 2, lapsed: 1}
        talk:
          - terse: "Been to the neighbourhood tidying group three times. Still feel like an outsider."
            casual: "That neighbourhood tidying group I joined for the company: three visits so far. Everyone's pleasant, but they've got years of jokes between them, and I laugh half a second late like a badly dubbed film."
            formal: "In search of company, I have now attended the neighbourhood tidying group three times. They are courteous, but I remain on the outside of things."
            plain: "I have gone three times to the group that cleans our area, to find company. They have known each other for years, and I still feel left out."
            reply: "Three visits against their years is very early. Is there anyone who's a little easier to be near?"
          - terse: "One quiet woman. Lent me gloves."
            casual: "There's a quiet woman who lent me her spare gloves without making a thing of it."
            formal: "One quiet woman, who lent me a pair of gloves."
            plain: "There is one quiet woman. She lent me her gloves."
            reply: "Start with her. Groups are joined one person at a time, so work alongside her and ask how she first came."
          - terse: "I leave straight after. Bad?"
            casual: "I do tend to scuttle off the second the work's done. Is that bad?"
            formal: "I generally leave as soon as the work ends. Is that a mistake?"
            plain: "I go home as soon as the work is done. Should I stay longer?"
            reply: "You're missing the part where people talk. Stay ten minutes and help put things away, which gives your hands an excuse."
        retold:
          - plain: "I have been to the neighbours' vegetable garden four times, to meet people. They give me work to do, but they mostly talk to each other."
            casual: "I've now been to the neighbourhood garden group four times in the hope of meeting people. They find me jobs, but I'm still on the edge of every conversation."
            reply: "That's uncomfortable, and very usual after four visits. People who know each other well often forget to make room. Has anyone spoken to you a bit more than the rest?"
          - plain: "An older man showed me how to tie up the beans."
            casual: "One older man took the time to show me how to tie up the beans."
            reply: "He's a good person to begin with. Greet him by name next time, and ask him to look at how your beans are doing. People like being asked about what they know."
          - plain: "I never know what to say next. Give me some things to ask him."
            casual: "I tend to run out of things to say. Could you give me a few questions for him?"
            reply: "Ask who taught him to grow things, what the place was like when he first came, and which crop gives him the most trouble. After each answer, add something small about yourself, so he has something to ask back."
      - id: belonging
        after_days: [45, 90]
        summary: Became a regular in the neighbourhood group and was missed when absent.
        emotion: joy
        thought: Somebody noticed that I was not there.
        goal: achieved
        talk:
          - terse: "Missed one week of the tidying group. Three people checked on me."
            casual: "You know how lonely I'd been? Well, I missed one week of the neighbourhood tidying group and three separate people wanted to know where I was. One of them was quite cross about it. I was delighted."
            formal: "When I missed a single meeting of the neighbourhood tidying group, three members enquired after me. After so lonely a period, it meant a great deal."
            plain: "I missed one week of the clean-up group, and three people asked where I was. I was so lonely before, and this made me very happy."
            reply: "Being missed is about the clearest proof of belonging there is. When did it start to change?"
          - terse: "When they started teasing me."
            casual: "The day I fell over a sack and they gave me a nickname."
            formal: "At about the time they began to tease me."
            plain: "When they started to tease me and gave me a nickname."
            reply: "Teasing often means people have stopped treating you as a guest. You earned it by turning up while it was still awkward."
          - terse: "They don't know how lonely I was. Should I say?"
            casual: "None of them has any idea what a state I was in when I first turned up. Should I ever tell them?"
            formal: "They do not know how lonely I was when I joined. Should I tell them?"
            plain: "They do not know I was lonely when I joined. Is it good to tell them?"
            reply: "Only if you'd like to. You could start with the one you trust most, and say that the group came at a good time. You may hear that they joined for the same reason."
          - terse: "There's a newcomer now."
            casual: "There's a new one now, hovering at the edge exactly like I did."
            formal: "We now have a newcomer, who stands rather apart."
            plain: "A new person has joined us. They stand to one side, like I did."
            reply: "You're the best qualified person there. Learn their name, and explain one of the old jokes."
        retold:
          - plain: "I am one of the regular people at the vegetable garden now. When I stayed home with a cold, two of them came to my door to look for me."
            casual: "I've become a regular at the neighbourhood garden group. When a cold kept me away one week, two of them came round to see where I'd got to."
            reply: "That's a big change from standing at the edge. They noticed you were gone and cared enough to come. Are you well again?"
          - plain: "Yes, I am fine. I want to ask them all to my home for tea. How should I do it?"
            casual: "Completely, thanks. I'd like to have them all over for tea, so how do I go about it?"
            reply: "Keep it small and easy, so that you'd gladly do it again. Ask them in person, or send something like this:\n'Thank you for coming to look for me when I was ill. It meant a lot. Would you all come to my place for tea after the garden next week? It will be very simple, and muddy clothes are welcome.'\nThen:\n- Hold it straight after the work, when everyone is already together.\n- Offer one drink and one thing to eat.\n- Say yes to anyone who offers to bring something.\n- Borrow cups or seats if you're short.\nDon't count it against yourself if some can't come. Three people staying for an hour would be a success."
          - plain: "My home is small. Will they mind?"
            casual: "I don't have much space. Is that likely to bother anyone?"
            reply: "I doubt it. They're coming for your company, and they're used to sitting wherever they can at the garden. Clear a place for the cups, and don't apologise for the room."
      - id: one_person
        after_days: [45, 90]
        summary: Left the group but kept up a weekly talk with one of its members.
        emotion: gratitude
        thought: It turns out I needed only one.
        goal: achieved
        talk:
          - terse: "Left the tidying group. But the glove woman and I talk weekly now."
            casual: "The tidying group never really became my crowd and I've stopped going. But the quiet woman who lent me gloves? We sit and talk every week now, about real things. The loneliness has mostly packed up and gone."
            formal: "I no longer attend the neighbourhood tidying group, but I now meet the woman who lent me gloves for a long conversation every week."
            plain: "I stopped going to the clean-up group. But I meet the woman who lent me gloves every week, and we talk. I am much less lonely."
            reply: "Then the group did its job. How did the two of you get started?"
          - terse: "Told her I'd been lonely. She had been too."
            casual: "I blurted out that I'd been lonely, and she said 'why do you think I come?'"
            formal: "I admitted to being lonely, and she said the same of herself."
            plain: "I told her I was lonely. She said she was lonely too."
            reply: "You took the risk first, and that made it safe for her to admit it too."
          - terse: "Is one person enough?"
            casual: "Is it all right for it to be just one person?"
            formal: "Is a single companion sufficient?"
            plain: "Is it enough to have only one person to talk to?"
            reply: "One real confidante makes a very large difference. Keep greeting the others too, so there's a little spare warmth when she's away."
          - terse: "Afraid of leaning on her too much."
            casual: "I've got so much saved up to say that I'm scared of wearing her out. How would I know?"
            formal: "I am afraid of relying on her more than she would wish."
            plain: "I am afraid I talk too much and she will get tired of me. How can I tell?"
            reply: "Notice whether she suggests meeting too, and whether she does about half the talking. If so, it is probably as good for her as for you. You can also simply ask."
        retold:
          - plain: "I left the vegetable garden group, but I still see the older man from there. We sit and talk once a week, and I do not feel so alone."
            casual: "I've stopped going to the garden group, but the older man who helped me there and I meet for a talk every week. I feel far less alone."
            reply: "You went looking for someone to talk to, and you found him. A weekly talk with one person can do more than a whole group. How does he feel about your leaving?"
          - plain: "He does not mind. But I never told the others. What can I say to them?"
            casual: "He's fine with it. I never actually told the others, though, so what should I say?"
            reply: "Keep it short and friendly: 'Thank you for letting me join in. I won't be coming each week now, but I learnt a lot, and I hope the crops do well.' You needn't give a reason."
          - plain: "He always brings food when we meet. How can I give something back?"
            casual: "He brings something to eat every time we meet. What's a good way to return that?"
            reply: "Tell him it's your turn next time, and bring something you've heard him say he likes. You could also offer to carry or fetch something for him. Your company probably matters to him as much as his does to you."
      - id: lapsed
        after_days: [40, 80]
        summary: Stopped going to the neighbourhood group and put the search for company aside.
        emotion: disappointment
        thought: It was lonelier among them than at home.
        goal: dropped
        talk:
          - terse: "Stopped going to the tidying group. Never clicked. Leaving it for now."
            casual: "I've let the tidying group go. I kept turning up and kept coming home feeling more on my own than before. Nobody was unkind, it just never caught. I haven't the energy to try somewhere else yet."
            formal: "I have ceased attending the neighbourhood tidying group, where I never found the company I wanted. For the present I will not look elsewhere."
            plain: "I do not go to the clean-up group any more. Nobody was unkind, but I made no friends there. I will not try another place for now."
            reply: "I'm sorry, you gave it a fair try. How are you in yourself?"
          - terse: "Flat some days. Coping."
            casual: "Bit flat some days, but I'm eating and getting on with things."
            formal: "Somewhat flat at times, though I am managing."
            plain: "Some days I feel low. But I eat, and I do what I need to do."
            reply: "Keep up the small contacts, even a greeting at a stall. If the flat days start joining up, tell a health worker or someone you trust."
          - terse: "Was it me?"
            casual: "Be truthful, was it me?"
            formal: "I do wonder whether the fault was mine."
            plain: "Do you think it was my fault?"
            reply: "One group is a very small sample. What it does show is that you can walk up to strangers and keep going back."
          - terse: "What if it's always like this?"
            casual: "The thought I can't shake is that this is just how it's going to be from now on."
            formal: "I am afraid that things may always be like this."
            plain: "I am afraid I will always be this lonely."
            reply: "It can feel permanent from the inside, but lonely spells do end, often through one person rather than a crowd. When you have the energy, a message to someone you used to know is a small start."
        retold:
          - plain: "I have stopped going to the vegetable garden. I made no friends there, and I want a rest from trying to meet people."
            casual: "I've given up on the neighbourhood garden group, since no friendships came of it. I'm taking a break from trying to meet people."
            reply: "I'm sorry it didn't give you what you went for. Going back week after week took effort, and it's reasonable to rest. Which times are hardest to be alone?"
          - plain: "The days when I have nothing to do. Can you help me plan one?"
            casual: "Days with nothing planned are the worst. Could you help me give one some shape?"
            reply: "Here is a gentle plan that doesn't ask you to make friends with anyone:\n- Morning: wash, dress and go outside, even just to buy one thing. Say a few words to whoever serves you.\n- Before midday: do one task that you can see is finished, such as mending or cleaning something.\n- Midday: make a proper meal and sit down to eat it.\n- Afternoon: spend half an hour somewhere with people passing by.\n- Evening: listen to music or a story, or call a relative for five minutes.\nChoose the task the night before, so you wake with something to do. If you find you can't get up, eat or enjoy anything for two weeks, please tell a health worker."
          - plain: "What do I say if I meet someone from the garden?"
            casual: "And if I bump into someone from the group, what do I tell them?"
            reply: "'I'm taking a break from it. How is everything growing?' is enough. It explains nothing private, and it leaves you free to go back one day."
    moods:
      - feeling: shy
        emotion: nervousness
        lines:
          - ["I want to find people to talk to. But <<when someone new looks at me, my face gets hot, I look down and no words come>>. What is an easy way to begin?", "Have one short line ready, such as 'Hello, how has your day been?' Practise it aloud at home, then use it with someone you'll only see for a moment. A nod and a smile count too."]
          - ["I am trying to have more company in my life. <<Around people I hardly know, I hang back and my voice goes very small.>> How can I join in a little?", "Stand beside one person instead of facing a whole group, and ask about something you can both see. Listening is a way of joining in as well. One question each time is enough to begin with."]
      - feeling: wistful
        emotion: sadness
        lines:
          - ["Trying to be less lonely makes me think of the friends I had as a child. <<I miss those days with a soft ache, and I wish I could have just one back.>> How can I keep those memories?", "Choose one friend and one day, and tell it into your phone with all the names and small details. If you can still reach that friend, send it to them. They may remember parts that you've lost."]
          - ["Looking for company has brought back old times, when friends just came to the door. <<Those were sweet years, and I sigh to think they are gone.>> Can I bring any of that back?", "Perhaps a part of it. Think about what you did together, such as eating, singing or just sitting outside, and do that one thing again where others can join you. An old friend might also be glad of a call."]
      - feeling: brave
        emotion: pride
        lines:
          - ["I did something about my loneliness today. <<My knees shook, but I walked up to a stranger and spoke anyway. I can face hard things.>> What should I try next while I feel like this?", "Well done for going ahead. Take one step that's only a little bigger: greet the same person again, ask their name and tell them yours. Decide now where and when you'll do it."]
          - ["I am done hiding from my loneliness. <<It scares me, but today I have the courage to knock on a door anyway.>> What can I say to a neighbour I hardly know?", "Try: 'We've lived near each other for a while and never really talked, so I came to say hello.' Stay about five minutes. If they're busy, ask when would be a better time."]
      - feeling: impatient
        emotion: annoyance
        lines:
          - ["Finding people to talk to is so slow. <<I have had enough of waiting. I want close friends right now, not months from now.>> Is there a faster way?", "A little faster, yes. Friendship grows with hours spent together, so see the same person twice a week instead of many people once. Share a task or a walk, and be the first to say something personal."]
          - ["I set out to end my loneliness, and <<it is taking far too long. I keep asking myself why it cannot hurry up>>. How long does it take to make a friend?", "Often about fifty hours together for an easy friendship, and much more for a close one. At a couple of hours a week, that's some months. Walking home with someone or staying on to chat adds hours quickly."]

  - id: mental_health.running_on_empty
    title: the stretch of doing too much
    weight: 1.2
    stages:
      - id: start
        summary: Realised I was worn out from looking after everyone's business.
        emotion: realization
        thought: I envied someone for having a fever.
        next: {handing_back: 2, crash: 1}
        talk:
          - terse: "Caught myself envying someone ill in bed. Think I'm doing too much."
            casual: "Heard that someone I know was stuck in bed with a fever, and my first thought was 'lucky thing'. That can't be right, can it? I seem to have become the person everybody hands things to."
            formal: "On hearing that an acquaintance was ill in bed, I felt envy. I take this as a sign that I have been doing far too much."
            plain: "Someone I know is in bed with a fever, and I thought they were lucky to rest. I think I am doing too much for everybody."
            reply: "It's a telling one: illness has started to look like the only permitted rest. What's filling your days?"
          - terse: "Own duties plus everyone's errands."
            casual: "My own stuff, plus forms, errands and quarrels for half the people I know."
            formal: "My own duties, together with a great many errands for others."
            plain: "My own tasks, and then many errands for other people."
            reply: "Sort them into what only you can do, what someone else could, and what nobody would miss. The first group is usually smaller than it feels."
          - terse: "They all rely on me."
            casual: "But they all count on me, that's the trouble."
            formal: "The difficulty is that people depend upon me."
            plain: "But all of them need me."
            reply: "Then it matters that you last. Start with the one errand whose owner is most capable, and give it back."
          - terse: "Would they still want me around if I stopped helping?"
            casual: "If I'm really truthful, I'm not sure people would bother with me if I stopped being useful."
            formal: "I am not certain that people would value me if I ceased to be useful."
            plain: "I am not sure people will want me around if I stop helping them."
            reply: "That fear keeps a lot of people saying yes. Think of someone you love, and ask whether it's for the errands they run. Those who care about you would want to know you're this tired."
        retold:
          - plain: "I see now that I am worn out. I take care of everybody's problems, and I have not had a free day in months."
            casual: "It's dawned on me that I'm worn out from handling everybody else's problems. I can't remember a free day in months."
            reply: "Months without a break would tire anyone. What are you doing for other people at the moment?"
          - plain: "I buy things for a neighbour, take a relative to the clinic, and collect money for a group. Which can I stop?"
            casual: "I shop for a neighbour, take a relative to clinic visits and collect the money for a local group. Which of those could go?"
            reply: "Start with the one where nobody is harmed if you step back.\n- The group's money is the easiest. It belongs to all the members, so someone else can take a turn. Give them a date, and count it with a witness when you hand it over.\n- The neighbour's shopping can shrink. Offer to do it once a week, when you're going anyway, and ask who else could help.\n- The clinic visits matter most, so keep those for now. Ask the family whether someone could take every second one.\nThen choose half a day each week that's yours, and treat it as already taken when people ask. If proper rest doesn't lift the tiredness, get a health check, as there may be another cause."
          - plain: "People will keep asking me for new things. What do I tell them?"
            casual: "New requests will keep coming, though. What's a polite way to turn them down?"
            reply: "Say: 'I'm sorry, I have too much on to do that properly.' Leave out long reasons, because people will try to solve them for you. If saying no is too hard at first, say you'll answer tomorrow."
      - id: handing_back
        after_days: [25, 50]
        summary: Handed back some errands and put up with the grumbling.
        emotion: remorse
        thought: I sat down for an hour and felt like a thief.
        next: {room: 3, same_again: 1}
        talk:
          - terse: "Cutting back on other people's errands. Gave two back. One person's sulking."
            casual: "I've started on the doing-less plan. Gave two errands back to their rightful owners. One said 'oh, of course' and the other is sulking so loudly you could hear it from the next street."
            formal: "In an effort to do less, I have returned two errands to the people concerned. One accepted readily, while the other has taken offence."
            plain: "I am trying to do less for others, so I gave two errands back. One person did not mind. The other one is sulking."
            reply: "One out of two is a good start. Has the sulker's errand got done?"
          - terse: "Yes. Managed fine."
            casual: "Well, yes. Perfectly well, in fact, with sighing."
            formal: "It has, and quite competently."
            plain: "Yes. They complained a little, but they did it well."
            reply: "So the cost was some sighing. Stay warm towards them, and don't buy back their good mood with the errand."
          - terse: "Can't relax in the free time."
            casual: "Trouble is, I sit down in my free hour and feel like I've stolen it."
            formal: "I find that I cannot enjoy the time I have gained."
            plain: "Now I have a free hour, but I feel bad when I sit down."
            reply: "That unease is habit, and it fades with repetition. Take the hour anyway; it doesn't have to be enjoyable yet to do you good."
        retold:
          - plain: "I was doing too much for others, so I gave up the group's money and most of my neighbour's shopping. They are both complaining, but I have not given in."
            casual: "To cut down on what I do for everyone, I've handed back the group's money and most of my neighbour's shopping. There's been grumbling, but I've held firm."
            reply: "That's two real changes, and some complaining was likely. They had an easy arrangement and need time to get used to a new one. What are they saying?"
          - plain: "My neighbour tells people I have become proud. How do I answer that?"
            casual: "My neighbour's telling people I think I'm too good to help now. How should I respond?"
            reply: "Speak to your neighbour alone, and kindly: 'I was glad to help, and I still care how you are. I got too tired to do it all.' If others mention it, tell them the same in one sentence."
          - plain: "The group wants me back for just one more month."
            casual: "Meanwhile the group is asking me to do just one more month."
            reply: "One month easily turns into six. Offer something that ends: 'I can't take it back, but I'll sit with the new person once and show them how I did it.'"
      - id: crash
        after_days: [25, 50]
        summary: Kept overdoing it until exhaustion forced three days of rest.
        emotion: sadness
        thought: I stood at the tap and could not think what came next.
        next: {room: 2, same_again: 1}
        talk:
          - terse: "Didn't cut back. Hit a wall. Three days barely able to do anything."
            casual: "I never did cut back on running about for everybody, and then one day I just stopped, like a toy. Three days of doing next to nothing. I'm up again now, but it's given me a fright."
            formal: "I failed to reduce my commitments, and eventually became so exhausted that I could do almost nothing for three days. I am now on my feet again."
            plain: "I kept doing everything for everybody, and then I had no strength left. For three days I could do almost nothing. I am up again now."
            reply: "I'm sorry it came to that. Have you had anyone check you over?"
          - terse: "Yes. Clinic said rest, come back if it lasts."
            casual: "Went to the clinic. They said rest, eat, and come back if it drags on."
            formal: "Yes, the clinic advised rest and a further visit if it persists."
            plain: "Yes, at the clinic. They told me to rest and eat, and to come back if it goes on."
            reply: "Good, and do go back if the tiredness stays or your mood sinks. Restart at about half of what you were doing."
          - terse: "Everyone coped without me."
            casual: "The odd thing is, everybody managed. I didn't know whether to be insulted."
            formal: "I notice that everyone managed in my absence."
            plain: "Everybody managed without me on those days. That surprised me."
            reply: "That's worth remembering. Before you pick anything up again, look at who's holding it now and consider leaving it there."
        retold:
          - plain: "I went on doing everyone's errands until my body stopped me. I had to stay in bed for three days. Now I can get up again."
            casual: "I carried on running everyone's errands until I was so exhausted that I spent three days in bed. I'm only just back on my feet."
            reply: "I'm sorry, that sounds frightening. Please have a health worker check you if nobody has, and go at once for chest pain, fainting or trouble breathing. How are you now?"
          - plain: "Better, but weak. A nurse saw me and said I need rest. Help me plan the next week."
            casual: "Better, though still weak. A nurse checked me and told me to rest, so could you help me plan the coming week?"
            reply: "Build up slowly, and do less than you think you can.\n- Days one and two: only wash, eat three meals and sit outside for a while. No errands for anyone.\n- Days three and four: add one of your own tasks each day, and lie down afterwards.\n- Days five and six: add a short walk or one trip out.\n- Day seven: rest again, and see how you feel.\nIf you wake up worse, go back a step. Ask one person to take over anything urgent, and let them tell the others that you're resting. Whatever someone else did while you were in bed can stay with them. Go back to the nurse if you're no stronger by the end of the week."
          - plain: "People are already asking when I can help again. What do I tell them?"
            casual: "I'm already being asked when I'll be available again. What can I send them?"
            reply: "Try: 'I've been unwell and the nurse has told me to rest. Please find someone else for now, and I'll tell you if that changes.' Don't name a date."
      - id: room
        after_days: [40, 90]
        summary: Settled into a lighter load with time of my own.
        emotion: relief
        thought: I was bored for a moment, and it was delicious.
        talk:
          - terse: "Doing much less for everyone these days. Was even bored once."
            casual: "Remember when I was running everybody's errands and falling to bits? The other day I was bored. Properly bored, for about a quarter of an hour, watching an ant. I could have wept with pleasure."
            formal: "Since reducing what I do for other people, I have regained some time of my own. I recently experienced boredom, and found it delightful."
            plain: "I do far fewer errands for people now, and I have time for myself. One day I even had nothing to do, and I liked it."
            reply: "That's a milestone worth reporting. What did you decide to keep?"
          - terse: "Only helping one old man with forms."
            casual: "Just one old man and his forms. Turns out I like that one when I'm not rushing."
            formal: "Only helping one elderly man with his forms."
            plain: "I only help one old man with his papers. I enjoy it now that I am not in a hurry."
            reply: "So the kindness was always real; there was just too much of it to carry. Now it has room to be a pleasure."
          - terse: "Some people stopped calling once the favours stopped."
            casual: "A couple of people have gone very quiet since I stopped being handy. That stung more than I expected."
            formal: "I have noticed that some people no longer call now that I do less for them."
            plain: "Some people stopped calling when I stopped helping them. That hurt me."
            reply: "That hurts, after all you did for them. Some may only be unsure how to approach you now. Give your time first to the ones who still ring just to ask how you are."
          - terse: "How do I stop the errands creeping back?"
            casual: "How do I stop all those errands creeping back on?"
            formal: "How can I prevent the load from rebuilding?"
            plain: "How do I keep from taking on too much again?"
            reply: "Never agree on the spot, and put one thing down for each you pick up. If being ill in bed ever looks tempting again, that's your alarm."
        retold:
          - plain: "My days are lighter now that I do less for everybody. The only errand I kept is taking my relative to the clinic. I have two free afternoons a week."
            casual: "I've settled into doing much less for other people. My relative's clinic visits are the only thing I've kept, and I have two afternoons a week to myself."
            reply: "That's a real change, and you've kept the part that matters most. How are you spending the time?"
          - plain: "Mostly I sit. I have forgotten what I like to do. How can I find out?"
            casual: "Mostly just sitting, as I seem to have forgotten what I enjoy. How do I work that out?"
            reply: "Sitting is fine for as long as you want it. When you'd like more, think of three things you enjoyed at fifteen, and try one each week. Keep whichever makes you forget the time."
          - plain: "Is it all right to help someone now and then?"
            casual: "Can I still do the occasional favour without undoing it all?"
            reply: "Of course. Choose favours that are over in a day and that you'd be glad to do. Be careful with anything weekly, and keep those two afternoons out of it."
      - id: same_again
        after_days: [40, 90]
        summary: Slid back into doing everything for everyone.
        emotion: disappointment
        thought: Each one was only a small favour.
        talk:
          - terse: "Back to doing everyone's errands. Crept up one favour at a time."
            casual: "So much for doing less. It all came back one tiny favour at a time, each with a good reason attached, and here I am with other people's papers in my bag again. I didn't even see it happen."
            formal: "I regret to say that I am once more doing too much for others. The obligations returned gradually, each seeming reasonable by itself."
            plain: "I am doing errands for everybody again. I said yes to one small thing, then another, and now it is like before."
            reply: "That's how it usually returns, and some needs really can't be refused. Has anything survived from the attempt?"
          - terse: "Ten quiet minutes after eating."
            casual: "I still sit for ten minutes after I eat, and nobody's allowed to need me."
            formal: "I still keep ten quiet minutes after my meal."
            plain: "I still sit quietly for ten minutes after I eat. People leave me alone then."
            reply: "Guard those. They show that people will respect a limit of yours when it's the same every day."
          - terse: "Was always praised for being helpful as a child."
            casual: "I think it goes way back. When I was small, 'such a helpful child' was the best thing anyone ever said about me."
            formal: "As a child I was praised chiefly for being helpful, and I suspect that it began there."
            plain: "When I was a child, people always praised me for helping. I think it started there."
            reply: "Then saying no goes against a very old lesson, and it's no wonder one attempt didn't undo it. Just noticing that pull when someone asks you for something is a useful start."
          - terse: "No energy for another overhaul."
            casual: "I can't face another big reform, though."
            formal: "I have no appetite for a further reform at present."
            plain: "I do not have the strength to try another big change."
            reply: "Then skip the reform and just tell one person how tired you are. If rest stops helping, take that to a clinic."
        retold:
          - plain: "I wanted to do less for others, but it did not last. I have the group's money and my neighbour's shopping again, and some new errands too."
            casual: "My attempt to do less for everyone hasn't lasted. The group's money and my neighbour's shopping are both mine again, with a few new errands on top."
            reply: "I'm sorry. It's hard to hold back when the people asking are right in front of you. Do you want to cut down again, or just make it easier to carry?"
          - plain: "Just make it easier. I cannot say no to them now."
            casual: "Just easier, please. I'm not up to refusing anyone at the moment."
            reply: "These can save you hours without turning anyone down:\n- Put all the errands on two set days, and tell people which days they are.\n- Make one trip for everybody's shopping, with their money given to you first.\n- Have the group bring their payments to you, at one time and place.\n- Ask each person to do their part, such as finding their papers before you come.\n- Take someone younger along, so that another person learns how it's done.\n- Stop answering requests after your evening meal, unless someone is in danger.\nStart with the two set days, since that will help the most. And eat before you go out on anyone's behalf, even when they're in a hurry."
          - plain: "How do I tell them about the two days?"
            casual: "How would you word the bit about the two set days?"
            reply: "Say: 'I'm doing all my errands on two days each week now. Tell me what you need the day before, and I'll fit in what I can.' Use the same words with everyone."
    moods:
      - feeling: guilty
        emotion: remorse
        lines:
          - ["I have been thinking about doing less for people. <<I feel I am doing them wrong, and I keep wanting to say sorry for resting.>> Do I owe them that?", "No. An apology is for harm, and needing rest harms nobody. If you promised something and can't do it, tell that person early. Otherwise, try 'Thank you for understanding' wherever you'd have said sorry."]
          - ["With so many errands for others, I forgot one that I had promised. <<It was my fault, I let her down, and my conscience will not leave me alone.>> What should I say to her?", "Say it once and simply: 'I said I'd do it and I forgot. I'm sorry. Is it still needed?' Put that one thing right if you can, but don't offer extra favours to make up for it."]
      - feeling: resentful
        emotion: anger
        lines:
          - ["I have done so much for everybody for so long. <<They take and take and never give back, and I hold it against them.>> How do I say this without a fight?", "Choose one person and ask for one thing: 'I've helped you often, and now I need a hand with this.' A clear request is easier to hear than a list of old favours, and their answer will tell you a lot."]
          - ["I keep going over all the errands I have run for people. <<Not one of them thanked me. It is unfair, and I have not forgiven them.>> What do I do with this feeling?", "Take it as a sign that you gave more than you could spare. Pick the person it stings most with, and tell them privately that a thank you would have mattered. From now on, offer only what you'd give without thanks."]
      - feeling: determined
        emotion: optimism
        lines:
          - ["I have carried too much for other people. <<I will get my own time back, and nothing is going to stop me.>> Give me one thing to do today.", "Choose one hour this week that will be yours, and tell the person most likely to call on you that you won't be free then. Decide where you'll spend it, somewhere you're not easy to find."]
          - ["About all the errands people bring me: <<my mind is made up. I will change this, however many tries it takes.>> Give me a rule I can hold to.", "Make it this: no new errand until an old one is finished or handed over. It's easy to remember and the same for everyone. Tell one person the rule, and ask them to check on you each week."]
      - feeling: foggy
        emotion: confusion
        lines:
          - ["I have so many things to do for people. <<My head is thick and slow, and my thoughts slip away before I finish them.>> How do I keep track?", "Don't try to hold it in your head. Say each errand into your phone as soon as you get it, and deal with one at a time. Have some water and food now. If this came on suddenly or keeps happening, get checked."]
          - ["I tried to sort out all my duties to other people. <<I cannot think clearly. Everything blurs, and I forget what I was just doing.>> Give me one very simple step.", "Ask yourself only this: does anyone need food or medicine from me today? If so, do that one thing. If not, sit somewhere quiet for twenty minutes, and leave the sorting until after you've slept."]
