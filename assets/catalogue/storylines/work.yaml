storylines:
  - id: work.job_search
    title: the job search
    goal: find steady work
    who: {employment: [unemployed], age: [18, 62]}
    weight: 4
    stages:
      - id: start
        summary: Began looking for work in earnest.
        emotion: nervousness
        thought: What if I try properly and still nobody wants me?
        next: {near_miss: 1}
        talk:
          - terse: "Starting a proper job search. Every day, until something turns up."
            casual: "I've been looking for work in a half-hearted way, and I've decided that stops now. From here on it's a proper search, every day, like a job in itself. I just don't quite know where to put my feet first."
            formal: "I have decided to begin searching for work in earnest, and to give some time to it every day. I would welcome help in getting started."
            reply: "A daily routine will carry you further than bursts of effort. How have you been looking so far?"
          - terse: "Only adverts on my phone."
            casual: "Scrolling adverts on my phone, mostly, and then feeling tired."
            formal: "So far I have only read advertisements on my phone."
            reply: "Many jobs are filled before they're advertised. Tell ten people exactly what you can do and when you can start, and ask each for one more name."
          - terse: "What do I say about the gap?"
            casual: "And when they ask why I'm not working at the moment? I always mumble."
            formal: "How should I explain the time that I have spent out of work?"
            reply: "One true sentence, then move forward: 'I've been between jobs, and I can start at once.' And walk away from anyone who charges you a fee to be hired."
          - terse: "What if I really try and still get nothing?"
            casual: "I think I kept it half-hearted on purpose. If I really try and still get nothing, what does that say about me?"
            formal: "I am afraid of what it would mean if I tried in earnest and still found nothing."
            reply: "It would mostly mean that many people are after few jobs. Nearly every search brings far more refusals than offers. Judge each week by the approaches you made, since that part is in your hands."
      - id: near_miss
        after_days: [25, 55]
        summary: Reached the last two for a job and was not chosen.
        emotion: disappointment
        thought: Second place pays the same as last.
        next: {hired: 3, paused: 1}
        talk:
          - terse: "Job search news. Got to the last two. They picked the other one."
            casual: "Update on the job search. After weeks of nothing, one place called me back twice and it came down to me and one other person. I'd started spending the wages in my head. They went with the other person."
            formal: "My search for work produced one serious prospect, for which I was among the final two candidates. Unfortunately, the other person was chosen."
            reply: "That's harder than never hearing back, though it proves that you can get very close. Did they give a reason?"
          - terse: "The other one had more experience."
            casual: "Just that the other one had done that exact work before. They were nice about it, which was worse."
            formal: "They said only that the other candidate had more direct experience."
            reply: "Then there was nothing wrong in how you came across. Thank them and ask to be first on the list, since new starters quite often drop out."
          - terse: "Hard to start again."
            casual: "I can't face starting from the bottom again, though."
            formal: "I am finding it difficult to begin again."
            reply: "Take one day off, then make just two approaches. Where experience is the obstacle, offer a paid trial day so that they can see you work."
      - id: hired
        after_days: [30, 80]
        summary: Was taken on as a {value}.
        emotion: joy
        thought: Somebody is expecting me in the morning.
        sets: {employment: employed, occupation: new}
        goal: achieved
        impact: Hired
        talk:
          - terse: "Job search is over. I'm now working as a {value}."
            casual: "The job search is over! I'm working as a {value}, properly, with pay and everything. When they said yes I made them repeat it, and then I went round the corner and had a little shout."
            formal: "I am delighted to report that my search for work has ended. I have been taken on as a {value}, and have already begun."
            reply: "Congratulations! You kept going after a hard near miss, and here's the result. How did this one come about?"
          - terse: "Someone I'd asked passed my name on."
            casual: "Somebody I'd spoken to ages ago passed my name along. I'd forgotten I even asked."
            formal: "A person I had approached some time ago recommended me."
            reply: "Tell them how it turned out, as they'll be thrilled. Then get your rate, hours and pay day confirmed in a message that you can keep."
          - terse: "Out of work so long. Scared I won't keep up."
            casual: "After so long out, I keep thinking they'll notice I'm rusty and realise they've made a mistake."
            formal: "Having been out of work for so long, I worry that I shall not keep up."
            reply: "They expect a new person to need some weeks, and stamina comes back with routine. Ask questions early, and at the end of the first month ask what you could do better."
          - terse: "Advice for the first pay?"
            casual: "That first pay has about nine people waiting for it. Any advice?"
            formal: "How would you advise me to use my first pay?"
            reply: "Set aside food and fares to reach the second one, then pay something on the costliest debt. Keep a little for one small celebration."
      - id: paused
        after_days: [50, 100]
        summary: Called off the daily job search after months without an offer.
        emotion: sadness
        thought: I can't keep paying fares to be told no.
        goal: dropped
        talk:
          - terse: "Stopping the job search. Months of it, no offers."
            casual: "I'm calling off the job search. It's been months, I've worn out a pair of shoes, and there hasn't been a single offer. I can't keep getting dressed up to be told they'll let me know."
            formal: "After several months without an offer, I have decided to stop my search for work. I no longer have the energy to continue it daily."
            reply: "I'm sorry. You gave it a real effort, and a shortage of jobs is no measure of you. Can you cover the basics for now?"
          - terse: "Just. Relatives help."
            casual: "Just about. Some relatives are helping, and I try not to need much."
            formal: "Narrowly, with some help from relatives."
            reply: "Ask at the local government office whether any support or public work scheme applies to you. People often qualify without ever being told."
          - terse: "Hate having to take my relatives' help."
            casual: "It's taking help from my relatives that gets me. They never say a word about it, and I can hardly look at them."
            formal: "I find it very hard to accept my relatives' help."
            reply: "It is hard, especially when you'd rather be the one giving. You would probably do the same for them. Offering an errand, a repair or some of your time can make it feel less one-sided."
          - terse: "What do I do with the days?"
            casual: "What do I do with myself all day, though, if I'm not looking?"
            formal: "How should I occupy my days in the meantime?"
            reply: "Keep a regular time for getting up, one useful task and one conversation outside the house. If the heaviness stops you eating or sleeping, tell a health worker."
    moods:
      - feeling: hopeful
        emotion: optimism
        lines: [["Woke up hopeful about the job search, for no reason that I can point to.", "No reason is needed. Use it on the approach you've been putting off, since it will come through in your voice."]]
      - feeling: invisible
        emotion: sadness
        lines: [["Looking for work makes me feel invisible. Everybody else in the street seems to be on the way somewhere.", "It can be a lonely business. Spend an hour with someone who knows you as more than an applicant."]]
      - feeling: restless
        emotion: nervousness
        lines: [["This job hunt has me so restless that I check my phone every two minutes, even while washing.", "Turn the ringer up and put it across the room. A real call will still reach you, and your mind gets a rest."]]
      - feeling: determined
        emotion: optimism
        lines: [["Feeling determined about finding work today. Somebody out there needs me and just hasn't been informed.", "Then go and inform them. Pick a number of people to speak to, and count the day a success when you reach it."]]

  - id: work.changing_jobs
    title: the plan to change jobs
    goal: move to a better job
    who: {employment: [employed], age: [19, 57]}
    weight: 1.5
    stages:
      - id: start
        summary: Decided to look quietly for a different line of work.
        emotion: desire
        thought: I can see every day of the next ten years from here.
        next: {lead: 1}
        talk:
          - terse: "Want a different job. Going to look quietly while I keep this one."
            casual: "I met someone who's been doing my job for thirty years, and I went cold all over. I want to try something else. I'm going to start looking around quietly, while hanging on to what I've got."
            formal: "I have concluded that I would like a different line of work. I intend to look discreetly, while continuing in my present job."
            reply: "Looking while you still have an income lets you be choosy. What would most need to be different?"
          - terse: "Some chance of getting ahead."
            casual: "I want it to lead somewhere. At the moment, doing well just gets me more of the same."
            formal: "I would like some prospect of advancement."
            reply: "Then ask people in other trades where they were three years ago. Their answers will show you which jobs have a ladder."
          - terse: "How do I keep it quiet?"
            casual: "How do I ask around without it getting straight back to work?"
            formal: "How can I make enquiries without word reaching my workplace?"
            reply: "Use your own phone and your own time, and tell nobody you work with. Asking how someone got into their trade sounds like ordinary conversation."
          - terse: "What if this job's the only thing I can do?"
            casual: "My fear is that I've been at this so long it's the only thing I know how to do."
            formal: "I worry that my present work may be the only thing that I am able to do."
            reply: "Go through one working day and name what it takes: dealing with people, spotting problems, finishing on time. Much of that carries over to other trades, and the rest can usually be taught."
      - id: lead
        after_days: [30, 70]
        summary: Heard of an opening in another trade, with lower pay at first.
        emotion: confusion
        thought: It was easier to want it when it wasn't possible.
        next: {moved: 3, stayed: 2}
        talk:
          - terse: "About changing jobs: there's a possible opening. Different trade, less pay at first."
            casual: "You know I've been wanting to change jobs? Well, there might be an opening, in a completely different line. They'd teach me. The catch is that it pays less for the first few months, and now I can't think straight."
            formal: "My wish to change jobs has led to a possible opening in another trade. However, the pay would be lower for the first few months."
            reply: "A dip can be worth it if the climb afterwards is real. Have you spoken to anybody who works there?"
          - terse: "Only the one hiring."
            casual: "Only the person doing the hiring, who naturally says it's paradise."
            formal: "Only to the person who is recruiting."
            reply: "Find someone who joined a year ago. Ask whether the pay rose when promised, whether it comes on time, and why the last person left."
          - terse: "How do I know I can afford it?"
            casual: "And how do I work out whether I can survive the thin months?"
            formal: "How can I judge whether the lower pay is affordable?"
            reply: "Live on that amount for a month now, and save the difference. Give up nothing until you have a definite rate and starting date."
      - id: moved
        after_days: [30, 70]
        summary: Changed jobs and began working as a {value}.
        emotion: excitement
        thought: I know nothing again, and it's wonderful.
        sets: {occupation: new}
        goal: achieved
        impact: Hired
        talk:
          - terse: "Changed jobs. I work as a {value} now."
            casual: "I did it, I changed jobs! I work as a {value} now. It still feels like someone else's sentence when I say it, and twice I've set off in the direction of the old place by mistake."
            formal: "I have made the change of job that I was contemplating. I now work as a {value}, having left my previous position on good terms."
            reply: "Congratulations on making the jump. Plenty of people think about it for decades. How are the first days going?"
          - terse: "Slow at everything. Worn out."
            casual: "I'm the slowest person there and I come home wrecked. I'd forgotten what not knowing things is like."
            formal: "I am slow at everything, and very tired by the end of the day."
            reply: "Nothing is automatic yet, so every task costs full attention. That usually eases within a couple of months; judge the move after that."
          - terse: "Miss being the one who knew everything."
            casual: "I didn't expect to miss the old place, but people used to come and ask me things. Here I'm nobody."
            formal: "I miss being the experienced person whom others came to for help."
            reply: "That standing took a long time to earn, and it's natural to miss it. You were a beginner there once too. Keep a note of one thing you learn each week, so you can see it building again."
          - terse: "How to make a good impression?"
            casual: "How do I make the new lot glad they took a chance on me?"
            formal: "How can I make a good impression while I am still learning?"
            reply: "Learn names, own up to mistakes quickly and go easy on 'at my old place'. After a fortnight, ask what one thing you should improve."
      - id: stayed
        after_days: [25, 60]
        summary: Turned down the opening and chose to stay in the same job.
        emotion: relief
        thought: It's different, staying because I chose to.
        goal: dropped
        talk:
          - terse: "Not changing jobs after all. Turned that opening down."
            casual: "I've decided against changing jobs. I looked hard at that opening, did the sums three different ways, and said no thank you. I thought I'd feel like a coward, but I slept better than I have in weeks."
            formal: "I have decided not to change jobs after all. Having examined the opening carefully, I declined it and will remain where I am."
            reply: "Looking properly and saying no is a real decision. What settled it for you?"
          - terse: "Nobody there ever got the rise."
            casual: "I found someone who works there. Two years in, and still on the 'starting' pay."
            formal: "I learned that the promised increase in pay is never given."
            reply: "Then your checking saved you from an expensive mistake. It's far better to learn that before joining than after."
          - terse: "Scared I'll still be here in ten years."
            casual: "Part of me is scared that was my one go, and I'll look up in ten years and still be here."
            formal: "I do fear that I may still be in the same position in ten years."
            reply: "Turning down one poor offer doesn't commit you to that. You now know how to find an opening and check it. Pick a date a year from now to ask yourself whether staying still suits you."
          - terse: "How do I not go stale here?"
            casual: "So how do I stay put without going mouldy?"
            formal: "How can I avoid stagnating in my present job?"
            reply: "Choose one skill that a better-paid person near you has, and ask to learn it. It makes the days fresher and would travel with you anywhere."
    moods:
      - feeling: trapped
        emotion: sadness
        lines: [["Some days the idea of changing jobs only makes me feel more trapped in the one I have.", "Seeing a door can make the room look smaller. Think of three things you can do that would be useful anywhere."]]
      - feeling: guilty
        emotion: remorse
        lines: [["Somebody was kind to me at work and now I feel guilty about wanting a different job.", "Their kindness and your plans can both be real. Doing the job well while you're there is all that you owe."]]
      - feeling: eager
        emotion: excitement
        lines: [["I'm so eager for a change of job that I catch myself studying everyone I pass and wondering what they do.", "Ask one of them. Most people enjoy explaining their work, and five minutes tells you more than an advert."]]
      - feeling: torn
        emotion: confusion
        lines: [["Completely torn about changing jobs. I'm sure at breakfast and sure of the opposite by supper.", "Notice what has just happened each time you switch. If it's only tiredness talking, give more weight to the rested opinion."]]

  - id: work.job_at_risk
    title: the threat to my job
    who: {employment: [employed], age: [20, 60], workplace: [office, site, school, clinic]}
    weight: 0.8
    stages:
      - id: start
        summary: Heard that work is drying up and some people will be let go.
        emotion: fear
        thought: I keep counting who came after me.
        next: {kept: 3, let_go: 2}
        talk:
          - terse: "Work's drying up. They say some of us will be let go."
            casual: "Things have been slow at work for a while, and now it's been said out loud: there isn't enough to keep everybody on. No names yet. We're all being terribly polite to each other and nobody's eating much."
            formal: "There is no longer enough work where I am, and we have been warned that some of us will be let go. No names have been given."
            reply: "Not knowing is a strain of its own. If the pay stopped, how long could you manage?"
          - terse: "A month, maybe."
            casual: "A month? Bit longer if nothing breaks and nobody gets ill."
            formal: "For about a month, I believe."
            reply: "Then use this warning to stretch it. Put off what can wait, take on no new debt, and collect anything that you're owed."
          - terse: "Anything I can do at work?"
            casual: "Is there anything I can do there, or do I just keep my head down?"
            formal: "Is there anything that I can do to improve my position?"
            reply: "Let it be known what else you can turn your hand to. Quietly keep proof of your pay and starting date, and get back in touch with old contacts."
          - terse: "Started seeing workmates as rivals. Hate it."
            casual: "I caught myself hoping it'd be someone else, someone I like, too. What kind of person does that make me?"
            formal: "I dislike the fact that I have begun to see my workmates as rivals."
            reply: "Fear does that to decent people, and the others are probably having the same thoughts. What counts is how you behave. Share any solid news, and stay out of talk about who deserves to go."
      - id: kept
        after_days: [30, 75]
        summary: Kept the job, though others were let go.
        emotion: relief
        thought: I wanted it to be someone else, and then it was.
        talk:
          - terse: "The cuts at work are over. I'm staying. Two others went."
            casual: "The business about people being let go is settled, and I've still got my job. I held it together until I got outside and then had to sit on a wall. Two others weren't so lucky."
            formal: "The threatened cuts at work have now been made, and my job is safe. Two other people, however, have been let go."
            reply: "I'm glad that your income is safe, after weeks of holding your breath. Were you close to the two who left?"
          - terse: "One of them. Don't know what to say."
            casual: "One of them, yes. I keep not ringing, because what do I say? Sorry it wasn't me?"
            formal: "To one of them, and I do not know what to say."
            reply: "Ring anyway, since silence is what people remember. Say that you miss them, offer to vouch for their work, and pass on any opening you hear of."
          - terse: "Never want to be that exposed again."
            casual: "I never want to be that close to the edge again, I can tell you."
            formal: "I would like to be better prepared should it recur."
            reply: "Keep up one of the economies you made, and put that money aside each pay day. Even two weeks' worth changes how such news feels."
          - terse: "Same work, fewer people. Scared to complain."
            casual: "Now we've got their work on top of ours, and I daren't say a word, because I'm meant to be grateful."
            formal: "Fewer of us must now do the same work, and I am afraid to object."
            reply: "You can raise it without complaining. List what's on your plate and ask whoever is in charge which things should come first. That shows you're willing, and makes the extra load visible."
      - id: let_go
        after_days: [30, 70]
        summary: Lost the job in the cuts.
        emotion: sadness
        thought: It took four minutes.
        sets: {employment: unemployed}
        impact: Fired
        next: {rehired: 3, still_out: 1}
        talk:
          - terse: "The cuts came. I've lost my job."
            casual: "Well, the cuts came and I was one of them. I've lost my job. They said it was nothing I'd done, shook my hand, and that was it. I still woke at the usual time with nowhere to go."
            formal: "The cuts that we were warned about have been made, and I have lost my job. I was assured that it was no reflection on my work."
            reply: "I'm so sorry. That takes away the shape of the day along with the money. Have they paid everything they owe you?"
          - terse: "Not yet. They want me to sign something."
            casual: "Not yet. There's a paper they want me to sign first."
            formal: "Not yet. I have been asked to sign a document first."
            reply: "Don't sign that you've been paid in full until you have. A labour office or union can check what's due. Ask your employer for a reference now, too."
          - terse: "Haven't told anyone yet."
            casual: "You're the first I've told. I can't get the words out to anybody."
            formal: "I have not yet been able to tell anyone."
            reply: "Start with the person least likely to panic. 'The work ran out and my job went with it' is the whole truth, and people can only help once they know."
      - id: rehired
        after_days: [40, 110]
        summary: Found work again, as a {value}.
        emotion: relief
        thought: I can stop doing sums in the night.
        sets: {employment: employed, occupation: new}
        impact: Hired
        talk:
          - terse: "Back in work after the cuts. I'm a {value} now."
            casual: "Good news at last, after losing my job in those cuts. I've been taken on as a {value}! It's a different world from what I did before, and I have never been so pleased to hear an alarm go off."
            formal: "Having lost my job in the cuts, I am glad to say that I am employed again. I have started work as a {value}."
            reply: "That's very good to hear. You came through a frightening stretch. How does it feel to be back?"
          - terse: "Good. But keep expecting to be dropped."
            casual: "Lovely, except that whenever anyone says 'got a minute?' I think it's happening again."
            formal: "It is welcome, although I keep expecting to be dismissed."
            reply: "That flinch is common after losing a job, and it fades with ordinary weeks. Ask how you're doing after a month, so that you have facts to lean on."
          - terse: "Still hurts that the old place let me go."
            casual: "It still hurts, you know, the old place. I gave them so much and they got rid of me in four minutes."
            formal: "It still hurts that my former employer let me go so easily."
            reply: "A new job mends the income sooner than it mends that. The work ran out, and what you gave there was still worth giving. The skill and experience came away with you."
          - terse: "Borrowed while out of work. Who do I repay first?"
            casual: "I borrowed here and there to get through. Who gets paid back first?"
            formal: "I borrowed while out of work. In what order should I repay?"
            reply: "Catch up on essentials, then whatever charges most interest. Give those who lent out of kindness a date and a small first payment."
      - id: still_out
        after_days: [60, 110]
        summary: Was still without work months after the cuts, and settled in for a long wait.
        emotion: disappointment
        thought: I said a few weeks. I told everyone a few weeks.
        talk:
          - terse: "Months since I lost my job. Still nothing."
            casual: "It's been months since the cuts and I'm still out of work. Everywhere I ask, they're letting people go too. I've stopped telling myself it'll be next week, and I suppose I need to plan for a long haul."
            formal: "Some months have passed since I lost my job, and I remain unemployed. I think that I must now plan for a longer wait."
            reply: "I'm sorry that it's dragging on. When a whole area is slow, effort alone can't fix it. What's pressing hardest?"
          - terse: "Bills piling up."
            casual: "The bills. I've started putting them under things so I can't see them."
            formal: "The unpaid bills, which are accumulating."
            reply: "List them all once, then contact each before they chase you and offer a small regular sum. Ask local officials about hardship support before borrowing more."
          - terse: "Don't know who I am without work."
            casual: "It's not only the money. I don't really know who I am when I've got nowhere to be."
            formal: "Without work, I find that I hardly know who I am."
            reply: "Work gives people a place, so losing it goes deep. Try to have one thing each week where somebody counts on you. If you start to feel worthless or hopeless, tell someone close or a health worker."
          - terse: "Been avoiding people too."
            casual: "I dodge people as well, because they always ask if I've found anything."
            formal: "I have also been avoiding people, as they ask about work."
            reply: "Try 'Not yet, keep an ear out for me', and change the subject. You need their company now, and they're also how word of a job will reach you."
    moods:
      - feeling: anxious
        emotion: nervousness
        lines: [["Ever since the talk of job cuts began, I get anxious over every little thing I spend.", "Settle on a weekly amount for essentials. Inside that, the decision has been made and you needn't make it at every stall."]]
      - feeling: bitter
        emotion: anger
        lines: [["Feeling bitter about the job cuts. The people who decide these things never seem to be on the list.", "It is unfair that the cost lands on those with least say. Tell someone you trust, well away from anyone who writes references."]]
      - feeling: calm
        emotion: relief
        lines: [["Oddly calm about the whole job cuts business today. I've come through bad patches before.", "You have, and that's evidence worth keeping. A steady day is a good one for any paperwork you've been avoiding."]]
      - feeling: drained
        emotion: sadness
        lines: [["Thinking about the job cuts has left me drained, as if I'd carried something heavy all day.", "Uncertainty is tiring in itself. Eat something, do one easy thing and give yourself the rest of the day off from it."]]

  - id: work.retiring
    title: my retirement
    goal: retire from work
    who: {employment: [employed], age: [58, 90]}
    weight: 4
    stages:
      - id: start
        summary: Began seriously planning to stop work.
        emotion: realization
        thought: I always assumed somebody would tell me when.
        next: {sums: 1}
        talk:
          - terse: "Think it's time to plan for stopping work."
            casual: "Someone at work asked how much longer I mean to go on, and I laughed, and then thought about nothing else all day. I believe I'd like to retire while I've still got the legs to enjoy it."
            formal: "I have begun to think seriously about retiring. I would prefer to choose the time myself, and to prepare for it properly."
            reply: "Choosing your moment is worth a lot. Which is the bigger unknown, the money or the days?"
          - terse: "Money. Never added it up."
            casual: "The money. I've never dared add it all up."
            formal: "The money, which I have never properly calculated."
            reply: "Track one month's spending, then list whatever would still come in. Ask the local office about any old-age payment, as claims can take months."
          - terse: "Knew a man who stopped work and just faded."
            casual: "I knew a man who stopped work and just faded, like a plant in a cupboard. That's at the back of my mind."
            formal: "I once knew a man who declined quickly after retiring, and the memory troubles me."
            reply: "It does happen, often when work was someone's only company and purpose, and many others thrive. Think about who you'd see and what would get you out of the door, and start on one of those now."
          - terse: "Should I tell people at work yet?"
            casual: "Should I say anything at work, or keep it under my hat?"
            formal: "Should I mention my intention at work at this stage?"
            reply: "Wait until the sums are done. Once it's said, people start planning around your absence, and you want to stay free to change your mind."
      - id: sums
        after_days: [30, 70]
        summary: Worked out that retiring would be possible but tight.
        emotion: nervousness
        thought: It works, provided nothing ever goes wrong again.
        next: {retired: 3, carried_on: 1}
        talk:
          - terse: "Did the retirement sums. Possible, but tight."
            casual: "I've finally done the sums for retiring, with every scrap of paper I own spread out around me. The answer seems to be yes, just, as long as I live quietly and nothing expensive ever happens."
            formal: "I have now completed the calculations for my retirement. It appears that I could manage, though with very little to spare."
            reply: "A tight answer is still better than a fog. Did you allow for medicines, repairs and prices going up?"
          - terse: "Not prices."
            casual: "The first two, yes. I forgot that prices won't be retiring with me."
            formal: "I did not allow for rising prices."
            reply: "Run it again with costs a fifth higher, and take off what working itself costs you. Beware of anyone offering to close the gap with a guaranteed investment."
          - terse: "Any way to test it first?"
            casual: "I wish I could try it on before buying, like a coat."
            formal: "Is there some way to test the plan before committing?"
            reply: "Live on the retirement amount for two months while you're still earning. You'll learn where it pinches, and what you save becomes your cushion."
      - id: retired
        after_days: [60, 110]
        summary: Worked a last day and retired.
        emotion: pride
        thought: All those mornings, and I turned up for them.
        sets: {employment: retired}
        goal: achieved
        impact: Retired
        talk:
          - terse: "Done it. Worked my last day. I'm retired."
            casual: "Well, that's that. I've worked my last day and I'm retired. We had {snack} and a little speech, and somebody I'd always thought disliked me cried. I walked home very slowly with my things in a bag."
            formal: "I have completed my final day of work and am now retired. The people I worked with gave me a very kind farewell."
            reply: "Congratulations on a whole working life. That's a great many days of being relied on. What was the first free morning like?"
          - terse: "Woke as usual. Didn't know what to do."
            casual: "Woke at the usual time, got dressed, and stood there like a parcel nobody had come for."
            formal: "I woke at the usual hour and had no idea what to do."
            reply: "The habit will take some months to loosen. Give the week two or three fixed points, at least one with people who expect you."
          - terse: "They're managing fine without me. Stings a bit."
            casual: "I hear they're getting on perfectly well without me. I'd hoped for at least a small collapse."
            formal: "I gather that they are managing well without me, which stings a little."
            reply: "It's natural to want to be missed. Things probably run well partly because of what you showed people and left in order. They can manage the work and still miss you."
          - terse: "Everyone has errands for me now."
            casual: "Mind you, everybody's already got little jobs lined up for me."
            formal: "Several people have already proposed uses for my time."
            reply: "Say that you're promising nothing regular for three months. It's much easier to add a duty later than to hand one back."
      - id: carried_on
        after_days: [50, 100]
        summary: Shelved retirement and carried on working.
        emotion: disappointment
        thought: I'd already started saying goodbye to things.
        goal: dropped
        talk:
          - terse: "Retirement's off. Money won't stretch. Carrying on working."
            casual: "I've put the retirement idea back on the shelf. I tried living on the smaller amount, one repair came along, and the whole thing fell over. So it's back to work as usual, for a good while yet."
            formal: "I have set aside my plan to retire. A trial of the smaller budget showed that it would not be enough, so I shall continue working."
            reply: "That's a hard answer, though far better found now than after leaving. How is your body coping with the work?"
          - terse: "Managing. Long days are hard."
            casual: "Not too badly. It's only the long days that flatten me."
            formal: "Reasonably well, although the longer days are difficult."
            reply: "See whether you can trade some of those for teaching newer people or for lighter tasks. Your experience is worth more than your stamina."
          - terse: "What if I can never afford to stop?"
            casual: "What frightens me is that there may never be a right time, and I'll just go on until something gives."
            formal: "I am afraid that I may never be able to afford to stop."
            reply: "That's a heavy worry, and the trial has at least shown you the size of the gap. Check whether any old-age payment starts or rises later, and whether you could stop gradually by working fewer days."
          - terse: "Had plans for the free time."
            casual: "I had such a nice list of things I was going to do, too."
            formal: "I had made a number of plans for my free time."
            reply: "Take the smallest one and do it on your next day off. Some of those plans may not have to wait for retirement."
    moods:
      - feeling: wistful
        emotion: sadness
        lines: [["With retirement on my mind, I've turned wistful about the silliest parts of work, even the walk in.", "The small routines are often what people miss. Notice which ones, because they hint at what you'd want to keep in some form."]]
      - feeling: impatient
        emotion: annoyance
        lines: [["Now that I've let myself think about retiring, I'm impatient with every single working day.", "Imagining an end makes the middle feel longer. Put something pleasant into this week, so that it isn't all waiting."]]
      - feeling: uneasy
        emotion: nervousness
        lines: [["The thought of retiring makes me uneasy. What will I say when people ask what I do?", "Work has answered that for a long time. Ask someone who has stopped what they say, and how long it took to feel natural."]]
      - feeling: cheerful
        emotion: joy
        lines: [["Feeling cheerful about the idea of retirement. I saw an old man doing absolutely nothing and admired his technique.", "It takes years to reach that standard. There's no harm in getting some practice on your next free afternoon."]]

  - id: work.first_paid_work
    title: my plan to start earning
    goal: start earning my own money
    who: {employment: [homemaker, student], age: [20, 55]}
    weight: 2
    stages:
      - id: start
        summary: Decided to look for paid work.
        emotion: desire
        thought: I'd like to buy one thing without explaining it.
        next: {trial: 1}
        talk:
          - terse: "Want to start earning my own money. Looking for paid work."
            casual: "I had to ask someone for {money_small} and explain what it was for, and something in me just said: enough. I want paid work and money that's my own, even though my days are hardly empty as it is."
            formal: "I have decided that I would like to take up paid work and have an income of my own, although my days are already quite full."
            reply: "Money of your own changes more than the budget. What do you expect to be the main obstacle?"
          - terse: "No experience to show."
            casual: "They all want experience, and nothing I do all day seems to count."
            formal: "I have no recent experience that an employer would recognise."
            reply: "List what people already rely on you for: deadlines met, money stretched, things organised. Then find two respected people who'll say that you're dependable."
          - terse: "First step?"
            casual: "Okay. What's the first actual thing I do?"
            formal: "What would you suggest as a first step?"
            reply: "Work out which hours you could free and how far you can travel safely. Then ask people who have recently started jobs how they got in."
          - terse: "Not sure how my family will take it."
            casual: "I haven't said a word to the family yet. They're used to me being where I am, and I don't know how they'll take it."
            formal: "I am unsure how my family will respond to the idea."
            reply: "Start with the relative most likely to back you. Go with a rough plan for the hours and for your present commitments, since people often object less once they can see how it would work."
      - id: trial
        after_days: [30, 70]
        summary: Was offered a trial day, with the hours still to be solved.
        emotion: nervousness
        thought: I asked for this. Why do I want to hide?
        next: {started: 3, not_now: 2}
        talk:
          - terse: "My plan to start earning: been offered a trial day. Full-time if it goes well."
            casual: "Remember I wanted to start earning? Someone's offered me a trial day! If it goes well there's a full-time place. I said yes very calmly and then came home and wondered how on earth I'd fit my life around it."
            formal: "My search for paid work has led to the offer of a trial day. If it goes well, a full-time position may follow."
            reply: "That's real progress, and somebody clearly thinks you could do the job. Have they told you the hours and the pay?"
          - terse: "The hours, yes, and they're long. Not the pay."
            casual: "The hours, yes, and they're long. I was too shy to ask about money."
            formal: "The hours, which are long, but not the pay."
            reply: "Ask before you go, including whether the trial is paid. Subtract fares and meals to see the real gain, and never hand over original documents or a deposit."
          - terse: "Tips for the day?"
            casual: "And on the day, how do I look like someone who knows what they're doing?"
            formal: "How should I conduct myself on the day?"
            reply: "Arrive early, repeat instructions back and ask what's next when you finish. Tell someone where you'll be, and notice how the others there are treated."
      - id: started
        after_days: [30, 70]
        summary: Started paid work as a {value}.
        emotion: pride
        thought: I counted it twice, only for the pleasure.
        sets: {employment: employed, occupation: new}
        goal: achieved
        impact: Hired
        talk:
          - terse: "Earning at last. I work as a {value} now. First pay's in."
            casual: "I'm earning! I work as a {value} now, full time, and I've just had my first pay. I keep looking at it. It isn't a fortune, but every bit of it has my name on."
            formal: "My plan to start earning has succeeded. I am now employed full time as a {value}, and have received my first pay."
            reply: "Congratulations. You turned a private wish into a wage. How is the rest of life fitting round it?"
          - terse: "Badly. Chores piling up."
            casual: "It isn't! I get home and all the chores are sitting there waiting for me."
            formal: "With difficulty, as the household tasks are accumulating."
            reply: "Something has to be shared, simplified or dropped, since your day hasn't grown. Pick the two chores that matter most and let the others slip for now."
          - terse: "First thing I bought, I didn't have to explain."
            casual: "I bought myself one small thing out of my pay, and had my explanation all ready, and then realised nobody was going to ask."
            formal: "I made one small purchase, and realised that I need not explain it to anyone."
            reply: "That is a large part of what you were working for. The urge to account for every coin may linger for a while, so keep choosing one small thing each pay day."
          - terse: "Want to keep some of the money for myself."
            casual: "How do I make sure a bit of this money stays mine?"
            formal: "How can I ensure that some of the money remains my own?"
            reply: "Have it paid into an account in your name alone, with a private PIN. Move a fixed share aside on pay day, before any requests arrive."
      - id: not_now
        after_days: [25, 60]
        summary: Passed the trial but gave up the idea of paid work for now.
        emotion: disappointment
        thought: They wanted me, though. I'm keeping that.
        goal: dropped
        talk:
          - terse: "Dropping the plan to earn. Passed the trial, but the hours can't work."
            casual: "I'm letting go of the paid work idea. The trial went well and they wanted me, that's the maddening part. But I tried the hours every way round and they just won't fit with everything I'm already committed to."
            formal: "I have set aside my plan to take paid work. The trial was successful, but the hours could not be reconciled with my existing commitments."
            reply: "That's a painful one to turn down. Was it your own decision, in the end?"
          - terse: "Mine. Still stings."
            casual: "It was mine, yes. Doesn't stop it stinging."
            formal: "It was, although that does not make it easy."
            reply: "A right decision can still cost something. You set out thinking that you had nothing to show, and an employer has now disagreed."
          - terse: "Back to asking for money. That's the worst part."
            casual: "The worst part is going back to asking for every little bit of money, now I've had a glimpse of not having to."
            formal: "The hardest part is that I must go on asking others for money."
            reply: "If it's safe to raise, ask for a small fixed sum each month that needs no explaining. Occasional work that you can do in your own hours might also bring in a little that is yours."
          - terse: "How do I keep the door open with that employer?"
            casual: "Is there a way to leave the door open a crack with that employer?"
            formal: "How might I keep the possibility open with that employer?"
            reply: "Thank them, say which hours you could do, and ask if you may give their name as a reference. A greeting every few months will help them remember you."
    moods:
      - feeling: daunted
        emotion: nervousness
        lines: [["Feeling daunted by the whole idea of starting paid work. Everyone else seems to have been born knowing how.", "Each of them had a first day and got things wrong on it. Ask one about theirs, and you'll probably feel better."]]
      - feeling: bold
        emotion: optimism
        lines: [["This plan to earn my own money has me feeling bold. I even argued over a price and won.", "That's a working skill, and you've just demonstrated it. Remember the feeling when it's your own rate being discussed."]]
      - feeling: selfish
        emotion: remorse
        lines: [["Part of me feels selfish for wanting paid work when there's so much else I'm meant to be doing.", "Wanting some security of your own takes nothing from anyone. You wouldn't judge a friend for wanting the same."]]
      - feeling: dreamy
        emotion: desire
        lines: [["Gone all dreamy about earning my own wage. I've spent it six different ways in my head.", "That's the cheapest shopping there is. See which of the six keeps coming back, because that one is worth aiming at."]]
