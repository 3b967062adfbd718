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
            reply: "Three weeks is long enough to take seriously. What have you been doing to cope?"
          - terse: "Long naps. Early to bed. Phone when awake."
            casual: "Big naps when I can, bed really early, and then the phone for company when I wake."
            formal: "I take long naps, go to bed very early and look at my phone when awake."
            reply: "All natural, and all likely to keep it going. Get up at one fixed time, see daylight soon after, and go to bed only when sleepy."
          - terse: "Even after a bad night?"
            casual: "Same getting-up time even when I've had a shocker? That's cruel."
            formal: "Does the fixed hour apply even after a poor night?"
            reply: "Especially then, since it builds the next night's sleep. Take a short nap if safety needs it, and never drive or use machinery while drowsy."
          - terse: "Scared it's damaging my health."
            casual: "Lying there in the dark, I start thinking about what all this is doing to my health, and then I'm really awake."
            formal: "When I lie awake, I worry that the lack of sleep is damaging my health."
            reply: "A few bad weeks feel awful but are unlikely to do lasting harm, and people often sleep more than they think. If you have pain, night sweats or low mood as well, tell a health worker."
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
            reply: "Uneven is what early improvement usually looks like. What goes through your head on the bad nights?"
          - terse: "Everything I haven't done."
            casual: "A parade of every job I haven't done, with a band."
            formal: "Chiefly a list of unfinished tasks."
            reply: "Give that list ten minutes early in the evening, with one next step for each item. At night, remind yourself that it has all been dealt with until morning."
          - terse: "How long before I ask for help?"
            casual: "And how long do I plug away before I show my face at a clinic?"
            formal: "At what point should I seek professional help?"
            reply: "If another few weeks don't shift it. Go sooner for pain, gasping in your sleep, low mood or trouble staying awake by day."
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
            reply: "That's lovely news, and all those mornings of getting up on time have paid off. What difference do you notice?"
          - terse: "People are less irritating."
            casual: "Everyone around me has become much nicer. Funny coincidence."
            formal: "Other people seem considerably easier to bear."
            reply: "Remarkable how they all improved at once. Patience is one of the first things sleep gives back."
          - terse: "Was short with people for weeks. Should I apologise?"
            casual: "Looking back, I bit a lot of heads off during those weeks. Do I owe people an apology?"
            formal: "I was short-tempered with people during those weeks. Ought I to apologise?"
            reply: "A brief apology would be welcome to whoever got the worst of it. Try: 'I was hardly sleeping and I took it out on you. I'm sorry.'"
          - terse: "What if the bad nights return?"
            casual: "What do I do when I get a bad one again?"
            formal: "What should I do in the event of a relapse?"
            reply: "As little as possible. Everyone has the odd bad night; get up at your usual time and don't chase the lost hours."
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
            reply: "Going was a good decision. Which part helped the most?"
          - terse: "Leaving the bed when awake."
            casual: "Getting out of bed when I'm awake instead of stewing. Hated it. Worked."
            formal: "Leaving the bed whenever I was lying awake."
            reply: "It teaches your body that bed is for sleeping again. Almost nobody enjoys it, and it's among the best-tested methods."
          - terse: "Nearly didn't go. Seemed too small a problem."
            casual: "I nearly turned round at the clinic door, you know. All those properly ill people, and there's me saying I can't sleep."
            formal: "I very nearly did not go, as the problem seemed too small for a clinic."
            reply: "Many people put up with it for years for that very reason. Sleep affects your mood, health and safety, so it was a perfectly good use of their time."
          - terse: "Still go to the follow-up?"
            casual: "They want to see me once more. Do I bother, now I'm fine?"
            formal: "Is the follow-up visit still necessary?"
            reply: "Yes, go. Ask which rules you can relax and what to do first if the waking comes back."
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
            reply: "Trying hard can get in sleep's way, so easing off is understandable. How are the days?"
          - terse: "Manageable. Tired after lunch."
            casual: "I get by. There's a swamp after lunch, but I wade through."
            formal: "They are manageable, apart from tiredness after midday."
            reply: "Then keep anything risky out of that dip. A quiet ten minutes there may be worth more than any rule."
          - terse: "Maybe I'll try again sometime."
            casual: "Maybe I'll have another crack when things are calmer."
            formal: "I may return to it at a calmer time."
            reply: "You needn't do it alone when you do. Long-running poor sleep is worth mentioning at a clinic, and it responds well to treatment."
          - terse: "Miss being someone who just slept."
            casual: "I do miss the old me, who could just lie down and be gone. I never knew it was a talent."
            formal: "I miss the days when I slept without having to think about it."
            reply: "That's a real thing to miss, and the ability hasn't gone for good. On wakeful nights, aim only to be comfortable. Sleep often comes more easily when nobody is checking for it."
    moods:
      - feeling: drained
        emotion: sadness
        lines: [["Feeling drained by this whole business of mending my sleep. Even my hair is tired.", "Then let today be a day for the essentials only. Let everything else wait."]]
      - feeling: hopeful
        emotion: optimism
        lines: [["Oddly hopeful about getting my sleep back. I used to know how, after all.", "You did, and the ability is still there. Mostly it's a matter of removing what gets in its way."]]
      - feeling: envious
        emotion: annoyance
        lines: [["Working on my sleep has made me so envious of people who can nod off on a bench.", "They have no idea what a gift it is. They also aren't trying, which is maddeningly part of the trick."]]
      - feeling: curious
        emotion: curiosity
        lines: [["All this effort to fix my sleep has got me curious about what a brain does all night.", "Quite a lot: sorting memories and cycling between deep and dreaming sleep. Brief wakings between cycles are normal."]]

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
            reply: "Thank you for saying it; that's often the hardest part. Is there anywhere nearby where the same people gather each week?"
          - terse: "A group tidies the neighbourhood weekly."
            casual: "There's a bunch who tidy up the neighbourhood once a week and then stand about drinking tea."
            formal: "A small group meets weekly to tidy the neighbourhood."
            reply: "That's close to ideal. A shared job means nobody has to be interesting, and newcomers are useful from the first minute."
          - terse: "What if nobody talks to me?"
            casual: "And if I go and just stand there like a post?"
            formal: "Suppose that nobody speaks to me?"
            reply: "The first time, they may not say much. Go four times before judging, and aim only to learn one name per visit."
          - terse: "Had someone to talk to once. We drifted apart."
            casual: "I did have someone I could say anything to, once. No quarrel, we just drifted, and I never noticed how much went with them."
            formal: "I once had someone in whom I could confide, but we gradually drifted apart."
            reply: "So you know that you can be close to someone, and what you're missing. Consider sending them a short message too. People are usually gladder to hear from an old friend than we expect."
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
            reply: "Three visits against their years is very early. Is there anyone who's a little easier to be near?"
          - terse: "One quiet woman. Lent me gloves."
            casual: "There's a quiet woman who lent me her spare gloves without making a thing of it."
            formal: "One quiet woman, who lent me a pair of gloves."
            reply: "Start with her. Groups are joined one person at a time, so work alongside her and ask how she first came."
          - terse: "I leave straight after. Bad?"
            casual: "I do tend to scuttle off the second the work's done. Is that bad?"
            formal: "I generally leave as soon as the work ends. Is that a mistake?"
            reply: "You're missing the part where people talk. Stay ten minutes and help put things away, which gives your hands an excuse."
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
            reply: "Being missed is about the clearest proof of belonging there is. When did it start to change?"
          - terse: "When they started teasing me."
            casual: "The day I fell over a sack and they gave me a nickname."
            formal: "At about the time they began to tease me."
            reply: "Teasing often means people have stopped treating you as a guest. You earned it by turning up while it was still awkward."
          - terse: "They don't know how lonely I was. Should I say?"
            casual: "None of them has any idea what a state I was in when I first turned up. Should I ever tell them?"
            formal: "They do not know how lonely I was when I joined. Should I tell them?"
            reply: "Only if you'd like to. You could start with the one you trust most, and say that the group came at a good time. You may hear that they joined for the same reason."
          - terse: "There's a newcomer now."
            casual: "There's a new one now, hovering at the edge exactly like I did."
            formal: "We now have a newcomer, who stands rather apart."
            reply: "You're the best qualified person there. Learn their name, and explain one of the old jokes."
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
            reply: "Then the group did its job. How did the two of you get started?"
          - terse: "Told her I'd been lonely. She had been too."
            casual: "I blurted out that I'd been lonely, and she said 'why do you think I come?'"
            formal: "I admitted to being lonely, and she said the same of herself."
            reply: "You took the risk first, and that made it safe for her to admit it too."
          - terse: "Is one person enough?"
            casual: "Is it all right for it to be just one person?"
            formal: "Is a single companion sufficient?"
            reply: "One real confidante makes a very large difference. Keep greeting the others too, so there's a little spare warmth when she's away."
          - terse: "Afraid of leaning on her too much."
            casual: "I've got so much saved up to say that I'm scared of wearing her out. How would I know?"
            formal: "I am afraid of relying on her more than she would wish."
            reply: "Notice whether she suggests meeting too, and whether she does about half the talking. If so, it is probably as good for her as for you. You can also simply ask."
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
            reply: "I'm sorry, you gave it a fair try. How are you in yourself?"
          - terse: "Flat some days. Coping."
            casual: "Bit flat some days, but I'm eating and getting on with things."
            formal: "Somewhat flat at times, though I am managing."
            reply: "Keep up the small contacts, even a greeting at a stall. If the flat days start joining up, tell a health worker or someone you trust."
          - terse: "Was it me?"
            casual: "Be truthful, was it me?"
            formal: "I do wonder whether the fault was mine."
            reply: "One group is a very small sample. What it does show is that you can walk up to strangers and keep going back."
          - terse: "What if it's always like this?"
            casual: "The thought I can't shake is that this is just how it's going to be from now on."
            formal: "I am afraid that things may always be like this."
            reply: "It can feel permanent from the inside, but lonely spells do end, often through one person rather than a crowd. When you have the energy, a message to someone you used to know is a small start."
    moods:
      - feeling: shy
        emotion: nervousness
        lines: [["This plan to find more company has me feeling as shy as a child on the first day of school.", "Shy people are often the ones others find restful. You only need a hello and one question."]]
      - feeling: wistful
        emotion: sadness
        lines: [["Trying to be less lonely makes me wistful for when friends just happened, without any planning.", "They happened because you saw the same faces daily. The recipe still works; it only has to be arranged now."]]
      - feeling: brave
        emotion: pride
        lines: [["Feeling rather brave about tackling my loneliness instead of pretending that I like the quiet.", "It is brave. Wanting people, and admitting it, takes more nerve than doing without."]]
      - feeling: impatient
        emotion: annoyance
        lines: [["So impatient with this business of finding people to talk to. Can't I skip to the old-friends part?", "If only. It takes dozens of shared hours, though even the dull ones count towards the total."]]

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
            reply: "It's a telling one: illness has started to look like the only permitted rest. What's filling your days?"
          - terse: "Own duties plus everyone's errands."
            casual: "My own stuff, plus forms, errands and quarrels for half the people I know."
            formal: "My own duties, together with a great many errands for others."
            reply: "Sort them into what only you can do, what someone else could, and what nobody would miss. The first group is usually smaller than it feels."
          - terse: "They all rely on me."
            casual: "But they all count on me, that's the trouble."
            formal: "The difficulty is that people depend upon me."
            reply: "Then it matters that you last. Start with the one errand whose owner is most capable, and give it back."
          - terse: "Would they still want me around if I stopped helping?"
            casual: "If I'm really truthful, I'm not sure people would bother with me if I stopped being useful."
            formal: "I am not certain that people would value me if I ceased to be useful."
            reply: "That fear keeps a lot of people saying yes. Think of someone you love, and ask whether it's for the errands they run. Those who care about you would want to know you're this tired."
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
            reply: "One out of two is a good start. Has the sulker's errand got done?"
          - terse: "Yes. Managed fine."
            casual: "Well, yes. Perfectly well, in fact, with sighing."
            formal: "It has, and quite competently."
            reply: "So the cost was some sighing. Stay warm towards them, and don't buy back their good mood with the errand."
          - terse: "Can't relax in the free time."
            casual: "Trouble is, I sit down in my free hour and feel like I've stolen it."
            formal: "I find that I cannot enjoy the time I have gained."
            reply: "That unease is habit, and it fades with repetition. Take the hour anyway; it doesn't have to be enjoyable yet to do you good."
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
            reply: "I'm sorry it came to that. Have you had anyone check you over?"
          - terse: "Yes. Clinic said rest, come back if it lasts."
            casual: "Went to the clinic. They said rest, eat, and come back if it drags on."
            formal: "Yes, the clinic advised rest and a further visit if it persists."
            reply: "Good, and do go back if the tiredness stays or your mood sinks. Restart at about half of what you were doing."
          - terse: "Everyone coped without me."
            casual: "The odd thing is, everybody managed. I didn't know whether to be insulted."
            formal: "I notice that everyone managed in my absence."
            reply: "That's worth remembering. Before you pick anything up again, look at who's holding it now and consider leaving it there."
      - id: room
        after_days: [40, 90]
        summary: Settled into a lighter load with time of my own.
        emotion: relief
        thought: I was bored for a moment, and it was delicious.
        talk:
          - terse: "Doing much less for everyone these days. Was even bored once."
            casual: "Remember when I was running everybody's errands and falling to bits? The other day I was bored. Properly bored, for about a quarter of an hour, watching an ant. I could have wept with pleasure."
            formal: "Since reducing what I do for other people, I have regained some time of my own. I recently experienced boredom, and found it delightful."
            reply: "That's a milestone worth reporting. What did you decide to keep?"
          - terse: "Only helping one old man with forms."
            casual: "Just one old man and his forms. Turns out I like that one when I'm not rushing."
            formal: "Only helping one elderly man with his forms."
            reply: "So the kindness was always real; there was just too much of it to carry. Now it has room to be a pleasure."
          - terse: "Some people stopped calling once the favours stopped."
            casual: "A couple of people have gone very quiet since I stopped being handy. That stung more than I expected."
            formal: "I have noticed that some people no longer call now that I do less for them."
            reply: "That hurts, after all you did for them. Some may only be unsure how to approach you now. Give your time first to the ones who still ring just to ask how you are."
          - terse: "How do I stop the errands creeping back?"
            casual: "How do I stop all those errands creeping back on?"
            formal: "How can I prevent the load from rebuilding?"
            reply: "Never agree on the spot, and put one thing down for each you pick up. If being ill in bed ever looks tempting again, that's your alarm."
      - id: same_again
        after_days: [40, 90]
        summary: Slid back into doing everything for everyone.
        emotion: disappointment
        thought: Each one was only a small favour.
        talk:
          - terse: "Back to doing everyone's errands. Crept up one favour at a time."
            casual: "So much for doing less. It all came back one tiny favour at a time, each with a good reason attached, and here I am with other people's papers in my bag again. I didn't even see it happen."
            formal: "I regret to say that I am once more doing too much for others. The obligations returned gradually, each seeming reasonable by itself."
            reply: "That's how it usually returns, and some needs really can't be refused. Has anything survived from the attempt?"
          - terse: "Ten quiet minutes after eating."
            casual: "I still sit for ten minutes after I eat, and nobody's allowed to need me."
            formal: "I still keep ten quiet minutes after my meal."
            reply: "Guard those. They show that people will respect a limit of yours when it's the same every day."
          - terse: "Was always praised for being helpful as a child."
            casual: "I think it goes way back. When I was small, 'such a helpful child' was the best thing anyone ever said about me."
            formal: "As a child I was praised chiefly for being helpful, and I suspect that it began there."
            reply: "Then saying no goes against a very old lesson, and it's no wonder one attempt didn't undo it. Just noticing that pull when someone asks you for something is a useful start."
          - terse: "No energy for another overhaul."
            casual: "I can't face another big reform, though."
            formal: "I have no appetite for a further reform at present."
            reply: "Then skip the reform and just tell one person how tired you are. If rest stops helping, take that to a clinic."
    moods:
      - feeling: guilty
        emotion: remorse
        lines: [["Even thinking about doing less for people makes me feel guilty, as if I'd left a pot on the fire.", "Guilt turns up whenever a habit changes, whether it's deserved or not. Check whether anyone is really harmed before you obey it."]]
      - feeling: resentful
        emotion: anger
        lines: [["Feeling resentful about how much I've carried for everyone. Nobody ever asked who carries mine.", "That feeling tends to mark the spot where you gave more than you had. It's worth noting where it points."]]
      - feeling: determined
        emotion: optimism
        lines: [["Woke up determined to get this overload under control. I'd like some of my life to be mine.", "Good. Give that resolve one small, definite job before the day's requests arrive."]]
      - feeling: foggy
        emotion: confusion
        lines: [["I go foggy when I try to work out which of all my duties I really have to do.", "Take just one and ask what would happen if it waited a week. A tired mind does better with single questions."]]
