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
            plain: "I have decided to look for work properly, every day. Until now I did not try very hard. I am not sure where to start."
            reply: "A daily routine will carry you further than bursts of effort. How have you been looking so far?"
          - terse: "Only adverts on my phone."
            casual: "Scrolling adverts on my phone, mostly, and then feeling tired."
            formal: "So far I have only read advertisements on my phone."
            plain: "Mostly I look at job adverts on my phone."
            reply: "Many jobs are filled before they're advertised. Tell ten people exactly what you can do and when you can start, and ask each for one more name."
          - terse: "What do I say about the gap?"
            casual: "And when they ask why I'm not working at the moment? I always mumble."
            formal: "How should I explain the time that I have spent out of work?"
            plain: "What do I say when they ask why I have no work now?"
            reply: "One true sentence, then move forward: 'I've been between jobs, and I can start at once.' And walk away from anyone who charges you a fee to be hired."
          - terse: "What if I really try and still get nothing?"
            casual: "I think I kept it half-hearted on purpose. If I really try and still get nothing, what does that say about me?"
            formal: "I am afraid of what it would mean if I tried in earnest and still found nothing."
            plain: "I am afraid to try hard. If I do and still find nothing, does it mean I am no good?"
            reply: "It would mostly mean that many people are after few jobs. Nearly every search brings far more refusals than offers. Judge each week by the approaches you made, since that part is in your hands."
        retold:
          - plain: "I need steady work, and I am starting to search seriously. Can you help me plan my week?"
            casual: "I'm starting a serious search for steady work. Could you help me structure the first week?"
            reply: "Here's a week you can repeat:\n- Day one: choose two kinds of work you could start now, and gather your identity papers and any certificates.\n- Day two: ask two people who know your work if they'll speak for you.\n- Day three: tell relatives, neighbours and shopkeepers what you're looking for.\n- Day four: visit five places in person, at a quiet hour, and ask for whoever does the hiring.\n- Day five: answer adverts, and register at any public job office.\n- Day six: go back to anyone who said maybe.\n- Day seven: rest.\nKeep a note of each place, who you spoke to and when to ask again. Set a limit for fares too, so the search doesn't use up your food money."
          - plain: "What do I say when I walk into a place?"
            casual: "When I walk in somewhere, what should my opening line be?"
            reply: "Give your name, then say: 'I live nearby and I'm looking for steady work. I'm reliable and I learn quickly. Do you need anyone?' Add one thing you do well. If they say no, ask to leave your number."
          - plain: "How can I tell if a job advert is false?"
            casual: "How do I spot a fake job advert?"
            reply: "Be careful of high pay for easy work, an offer with no meeting, or any charge for forms or training. Check that the place exists, and never let anyone keep your identity papers."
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
            plain: "I almost got a job. They called me back twice, and it was between me and one other person. They chose the other one."
            reply: "That's harder than never hearing back, though it proves that you can get very close. Did they give a reason?"
          - terse: "The other one had more experience."
            casual: "Just that the other one had done that exact work before. They were nice about it, which was worse."
            formal: "They said only that the other candidate had more direct experience."
            plain: "They said the other person had done that work before."
            reply: "Then there was nothing wrong in how you came across. Thank them and ask to be first on the list, since new starters quite often drop out."
          - terse: "Hard to start again."
            casual: "I can't face starting from the bottom again, though."
            formal: "I am finding it difficult to begin again."
            plain: "I do not feel able to start looking all over again."
            reply: "Take one day off, then make just two approaches. Where experience is the obstacle, offer a paid trial day so that they can see you work."
        retold:
          - plain: "I was one of the last two people for a job, and they did not choose me. They told me in a short message."
            casual: "I made it to the final two for a job, and I've just had a short message saying it went to the other candidate."
            reply: "I'm sorry. It's hard to come so close. Being in the last two does mean that they could see you doing the work."
          - plain: "Should I answer them? Help me with the words."
            casual: "Is it worth replying? I could use some help with the wording."
            reply: "Yes, a good answer keeps you in their minds. You could send:\n'Thank you for telling me, and for the time you gave me. I am sorry not to be joining you, because I liked what I saw of the work. If another place comes up, I would be very glad to hear from you, even for a short time or at short notice. Could you tell me one thing I could do better next time? And if you know of anyone else who is hiring, I would be grateful if you passed on my name.'\nSend it within a day or two, and don't argue with any reason they give. If you hear nothing, greet them again in about a month."
          - plain: "One question was hard for me. They asked why they should choose me. What is a good answer?"
            casual: "I stumbled when they asked why they should pick me. How could I answer that next time?"
            reply: "Name one thing the job needs, give a true example of when you did it, and say you'd do the same for them. The example can come from home or unpaid work. Practise it aloud until it takes half a minute."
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
            plain: "I found a job, and I am now working as a {value}! I was so happy when they said yes."
            reply: "Congratulations! You kept going after a hard near miss, and here's the result. How did this one come about?"
          - terse: "Someone I'd asked passed my name on."
            casual: "Somebody I'd spoken to ages ago passed my name along. I'd forgotten I even asked."
            formal: "A person I had approached some time ago recommended me."
            plain: "Someone I asked a long time ago gave them my name."
            reply: "Tell them how it turned out, as they'll be thrilled. Then get your rate, hours and pay day confirmed in a message that you can keep."
          - terse: "Out of work so long. Scared I won't keep up."
            casual: "After so long out, I keep thinking they'll notice I'm rusty and realise they've made a mistake."
            formal: "Having been out of work for so long, I worry that I shall not keep up."
            plain: "I was out of work for a long time. I am afraid they will think I am too slow."
            reply: "They expect a new person to need some weeks, and stamina comes back with routine. Ask questions early, and at the end of the first month ask what you could do better."
          - terse: "Advice for the first pay?"
            casual: "That first pay has about nine people waiting for it. Any advice?"
            formal: "How would you advise me to use my first pay?"
            plain: "Many people are waiting for money from my first pay. What should I pay first?"
            reply: "Set aside food and fares to reach the second one, then pay something on the costliest debt. Keep a little for one small celebration."
        retold:
          - plain: "My search for work is finished. I have been taken on as a {value}, and I have just started!"
            casual: "I've been taken on as a {value} and I've just started, so the job search is finally over!"
            reply: "Congratulations! All that asking has paid off. Have the pay and hours been made clear?"
          - plain: "Only the pay. What else should I ask about?"
            casual: "Just the pay so far. What else should I get clear early on?"
            reply: "Ask for a few minutes with the person in charge, and go through these:\n- Which day is pay day, and how is the money paid?\n- Is anything taken out of it?\n- What are the hours, breaks and days off?\n- Are extra hours paid?\n- Is there a trial period, and how long is it?\n- Who do I tell if I'm ill or late?\n- Do I need any tools, clothing or safety training, and who pays?\nYou can begin with: 'I want to get things right from the start, so may I check a few points?' These are ordinary questions that a fair employer will expect. Ask for the answers in writing, and keep your own record of the days you work."
          - plain: "Another place wants to see me next week. What do I tell them?"
            casual: "Another place I applied to wants to see me next week. How do I decline?"
            reply: "If you're happy where you are, say: 'Thank you for thinking of me. I've just accepted another job, so I won't take your time.' Tell them soon, and keep their number."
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
            plain: "I am stopping my search for work. I have tried for months, and nobody has offered me a job."
            reply: "I'm sorry. You gave it a real effort, and a shortage of jobs is no measure of you. Can you cover the basics for now?"
          - terse: "Just. Relatives help."
            casual: "Just about. Some relatives are helping, and I try not to need much."
            formal: "Narrowly, with some help from relatives."
            plain: "Only just. Some relatives help me, and I spend very little."
            reply: "Ask at the local government office whether any support or public work scheme applies to you. People often qualify without ever being told."
          - terse: "Hate having to take my relatives' help."
            casual: "It's taking help from my relatives that gets me. They never say a word about it, and I can hardly look at them."
            formal: "I find it very hard to accept my relatives' help."
            plain: "It is hard to take help from my relatives. They never complain, but I feel bad."
            reply: "It is hard, especially when you'd rather be the one giving. You would probably do the same for them. Offering an errand, a repair or some of your time can make it feel less one-sided."
          - terse: "What do I do with the days?"
            casual: "What do I do with myself all day, though, if I'm not looking?"
            formal: "How should I occupy my days in the meantime?"
            plain: "What should I do all day, now that I am not looking?"
            reply: "Keep a regular time for getting up, one useful task and one conversation outside the house. If the heaviness stops you eating or sleeping, tell a health worker."
        retold:
          - plain: "I have looked for work every day for months and had no offer. The fares cost too much, so I am stopping the daily search."
            casual: "After months without a single offer, I'm stopping the daily job search. I can't keep paying the fares for nothing."
            reply: "I'm sorry that so much effort hasn't brought a job. It makes sense to protect your money and your strength for a while."
          - plain: "Can I still hear about work without going out to look?"
            casual: "Is there a way to keep hearing about openings without actively searching?"
            reply: "Yes. Tell the three people who know the most people: 'I've stopped going round, but I still want work. Please call me if you hear of any, even for a day.' Keep the same phone number, and remind them monthly."
          - plain: "My relatives will say I gave up. How do I explain?"
            casual: "My relatives will think I've just given up. How do I explain it to them?"
            reply: "Give them the facts: 'I tried for months, and it was costing money I don't have. I'm taking a break from going round, and I'll gladly follow up anything you hear of.' That gives them a way to help."
    moods:
      - feeling: hopeful
        emotion: optimism
        lines:
          - ["I am still looking for work, but <<I have a good feeling. I believe the right job is close and things will get better.>> How do I use this day well?", "Go to the place you'd most like to work, since you'll come across well today. Then call back two people who said to ask again later. Have clean clothes and your papers ready in case someone says yes."]
          - ["Nothing is settled in my job search. Still, <<I woke up sure that good news will come. The future looks brighter to me.>> What should I have ready for a call?", "Keep your phone charged and answer unknown numbers with your name. Know the first day you could start and the lowest pay you could accept. Put aside one fare, so you can go at short notice."]
      - feeling: invisible
        emotion: sadness
        lines:
          - ["I ask for work and people do not even look up. <<They look straight through me, as though I were not there at all.>> How can I get them to notice me?", "Go at a quiet hour, learn the name of the person who hires, and ask for them. Better still, have someone they know introduce you. Being overlooked by busy people is painful, and it's no measure of your worth."]
          - ["In my job search, my messages get no answer, not even a no. <<It is like I do not exist. Nobody sees me or hears me.>> What can I send that will get a reply?", "Ask one person something they can answer in a word: 'I applied last month. Is the place still open?' Call if you can. And spend some time this week with someone who knows you and is glad to see you."]
      - feeling: restless
        emotion: nervousness
        lines:
          - ["I am waiting to hear about work, and <<I cannot sit still. I walk up and down, pick things up and put them down again.>> What can I do with myself?", "Take a fast half-hour walk with your phone's sound on. Then choose a job for your hands that has a clear end, such as cleaning or repairing one thing. Check for messages only when it's done."]
          - ["Looking for a job leaves me with many empty hours. <<My legs keep jiggling, and I wander from place to place, unable to settle to anything.>> Help me fill the afternoon.", "Split it in three: an hour of hard physical work or exercise, an hour helping someone nearby, and half an hour practising a skill. Start with the physical part, as it makes sitting down easier afterwards."]
      - feeling: envious
        emotion: desire
        lines:
          - ["I am still looking for work, and my cousin got a good job at the first try. <<I want that job for myself. It eats at me that it went to him and not me.>> What do I say to him?", "A short, true line is enough: 'Congratulations, and good luck with it.' You can feel the sting and still say it. Once he has settled in, ask how he heard about it and whether they need anyone else."]
          - ["While I search for a job, I watch my neighbours leave for work each day. <<I wish I had what they have. I look at their pay and their new things and want them for me.>> How do I stop?", "It's natural when they have the very thing you're working towards. Give yourself somewhere to be at that hour, so you aren't watching. You could also tell the friendliest one that you're looking, since people in work hear of openings first."]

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
            plain: "I met someone who has done my job for thirty years, and I do not want that for myself. I will keep working and quietly look for something different."
            reply: "Looking while you still have an income lets you be choosy. What would most need to be different?"
          - terse: "Some chance of getting ahead."
            casual: "I want it to lead somewhere. At the moment, doing well just gets me more of the same."
            formal: "I would like some prospect of advancement."
            plain: "I want work where I can move up. Where I am now, nothing changes even when I do well."
            reply: "Then ask people in other trades where they were three years ago. Their answers will show you which jobs have a ladder."
          - terse: "How do I keep it quiet?"
            casual: "How do I ask around without it getting straight back to work?"
            formal: "How can I make enquiries without word reaching my workplace?"
            plain: "How can I ask around so that people at work do not hear?"
            reply: "Use your own phone and your own time, and tell nobody you work with. Asking how someone got into their trade sounds like ordinary conversation."
          - terse: "What if this job's the only thing I can do?"
            casual: "My fear is that I've been at this so long it's the only thing I know how to do."
            formal: "I worry that my present work may be the only thing that I am able to do."
            plain: "I have done this work for so long. Maybe I cannot do anything else."
            reply: "Go through one working day and name what it takes: dealing with people, spotting problems, finishing on time. Much of that carries over to other trades, and the rest can usually be taught."
        retold:
          - plain: "I want to do a different kind of work. I will stay in my job and look quietly. How do I find out what would suit me?"
            casual: "I've decided to look for a different line of work, discreetly, while I keep my current job. How do I figure out what would suit me?"
            reply: "Start from what you already know about yourself. Over the next week, answer these:\n- Which parts of your day pass quickly, and which do you dread?\n- What do people come to you for help with?\n- Do you prefer working with people, with your hands, or with numbers and words?\n- What's the lowest pay you could live on?\n- How far could you travel, and at what hours?\n- How long could you spend learning something new?\nThen list three kinds of work near you that fit most of your answers. Find one person in each, and ask what a bad day is like and how beginners get in. Don't pay for any course until someone who hires tells you it's needed."
          - plain: "I know someone whose work I might like. How do I ask her about it?"
            casual: "There's an acquaintance whose work appeals to me. How do I ask her about it?"
            reply: "Try: 'I'm thinking about other kinds of work, and yours interests me. Could I ask you about it for fifteen minutes? Please keep it between us for now.' Asking for advice is easier on her than asking for a job."
          - plain: "What if someone at my work asks if I am leaving?"
            casual: "What do I say if someone at work asks whether I'm planning to leave?"
            reply: "You can truthfully say, 'I have nothing arranged. If that changes, I'll give proper notice.' Then carry on doing your job well, as you may want their good word later."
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
            plain: "I heard about a job in a different kind of work, and they would teach me. But it pays less for the first few months. I do not know if I should change."
            reply: "A dip can be worth it if the climb afterwards is real. Have you spoken to anybody who works there?"
          - terse: "Only the one hiring."
            casual: "Only the person doing the hiring, who naturally says it's paradise."
            formal: "Only to the person who is recruiting."
            plain: "Only the person who is hiring. He says it is a very good place."
            reply: "Find someone who joined a year ago. Ask whether the pay rose when promised, whether it comes on time, and why the last person left."
          - terse: "How do I know I can afford it?"
            casual: "And how do I work out whether I can survive the thin months?"
            formal: "How can I judge whether the lower pay is affordable?"
            plain: "How can I know if I can live on the lower pay?"
            reply: "Live on that amount for a month now, and save the difference. Give up nothing until you have a definite rate and starting date."
        retold:
          - plain: "I want to change jobs, and I heard of a place in another trade. The pay is lower for the first six months. I will meet the owner soon."
            casual: "An opening has come up in another trade, which could be the job change I've wanted. It pays less for the first six months, and I'm meeting the owner soon."
            reply: "That's worth a careful look. The meeting is your chance to learn what happens after those six months."
          - plain: "What should I ask the owner?"
            casual: "Which questions should I take to the meeting?"
            reply: "Begin with the work, then move to the money:\n- What would I do in the first month, and who would teach me?\n- What must I be able to do before the pay goes up?\n- What exactly will it be then, and can that be written down?\n- How many learners have you had, and where are they now?\n- What are the hours, and is there work all year?\n- Must I pay for tools or training, or repay anything if I leave?\n- Could I watch for a day before deciding?\nClear numbers and names are a good sign. Be careful if the answer to most things is 'we'll see'. Ask for a few days to think, and keep your present job until the offer is firm."
          - plain: "Can I ask for a little more pay at the start?"
            casual: "Would it be reasonable to negotiate the starting pay?"
            reply: "Yes, once they've said they want you. Try: 'I'm new to this trade, but I bring working experience. Could you start me a little higher, or review it after three months?' Help with fares is another thing to ask for."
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
            plain: "I have changed jobs, and now I work as a {value}! It still feels strange to say it."
            reply: "Congratulations on making the jump. Plenty of people think about it for decades. How are the first days going?"
          - terse: "Slow at everything. Worn out."
            casual: "I'm the slowest person there and I come home wrecked. I'd forgotten what not knowing things is like."
            formal: "I am slow at everything, and very tired by the end of the day."
            plain: "I am the slowest one there, and I come home very tired."
            reply: "Nothing is automatic yet, so every task costs full attention. That usually eases within a couple of months; judge the move after that."
          - terse: "Miss being the one who knew everything."
            casual: "I didn't expect to miss the old place, but people used to come and ask me things. Here I'm nobody."
            formal: "I miss being the experienced person whom others came to for help."
            plain: "I miss my old work a little. People there asked me for help. Here nobody knows me."
            reply: "That standing took a long time to earn, and it's natural to miss it. You were a beginner there once too. Keep a note of one thing you learn each week, so you can see it building again."
          - terse: "How to make a good impression?"
            casual: "How do I make the new lot glad they took a chance on me?"
            formal: "How can I make a good impression while I am still learning?"
            plain: "How can I show the new people that I am a good worker?"
            reply: "Learn names, own up to mistakes quickly and go easy on 'at my old place'. After a fortnight, ask what one thing you should improve."
        retold:
          - plain: "I left my old job, and I have started work as a {value}. There is so much to learn."
            casual: "I've made the job change and started as a {value}. There's an enormous amount to learn."
            reply: "Congratulations! That's a big step, and nobody will expect you to know it all yet. What's proving hardest?"
          - plain: "They show me things once, and I forget. How can I remember better?"
            casual: "I get shown things once and then forget them. How can I make it stick?"
            reply: "Ask to do it yourself straight away while they watch, and say each step aloud. At your next break, put the steps in a note or voice message. Go over that day's notes on the way home."
          - plain: "I do not like to ask the same thing twice. What can I say?"
            casual: "I hate having to ask the same question twice. Is there a good way to do it?"
            reply: "Show what you do remember: 'I've got the first two steps, but I want to be sure of the next. Could you show me once more?' People much prefer that to fixing a mistake, especially where safety is involved."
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
            plain: "I have decided to stay in my job. I thought hard about the other one and said no. I feel better now."
            reply: "Looking properly and saying no is a real decision. What settled it for you?"
          - terse: "Nobody there ever got the rise."
            casual: "I found someone who works there. Two years in, and still on the 'starting' pay."
            formal: "I learned that the promised increase in pay is never given."
            plain: "I talked to someone who works there. After two years, he still gets the starting pay."
            reply: "Then your checking saved you from an expensive mistake. It's far better to learn that before joining than after."
          - terse: "Scared I'll still be here in ten years."
            casual: "Part of me is scared that was my one go, and I'll look up in ten years and still be here."
            formal: "I do fear that I may still be in the same position in ten years."
            plain: "I am afraid that was my only chance, and I will still be here in ten years."
            reply: "Turning down one poor offer doesn't commit you to that. You now know how to find an opening and check it. Pick a date a year from now to ask yourself whether staying still suits you."
          - terse: "How do I not go stale here?"
            casual: "So how do I stay put without going mouldy?"
            formal: "How can I avoid stagnating in my present job?"
            plain: "How can I keep learning if I stay in this job?"
            reply: "Choose one skill that a better-paid person near you has, and ask to learn it. It makes the days fresher and would travel with you anywhere."
        retold:
          - plain: "I have chosen not to take the job in the other trade. I cannot live on the lower pay, so I will stay where I am."
            casual: "I've decided to turn down the opening in the other trade and stay in my current job. The lower pay just wasn't manageable."
            reply: "That's a sound reason, and you looked into it properly first. Does the owner know?"
          - plain: "I said no on the phone, but very quickly. Can you write a better message for me?"
            casual: "I said no on the phone, rather abruptly. Could you write a more gracious follow-up?"
            reply: "Here's one you could send:\n'I am sorry that I was so brief on the phone. I want to thank you properly for meeting me and for being willing to teach someone new. I thought about it carefully, and I liked the work very much. The only reason I said no is that I cannot manage on the starting pay at present. I hope you find a good person for the place. If things change on your side or mine, I would be glad to talk again. As my present employer does not know that we spoke, I would be grateful if you kept it private.'\nSend it in the next day or two. If you know someone who would suit the job, offer to introduce them."
          - plain: "How can I ask for something new to do in my own job?"
            casual: "Since I'm staying, how do I ask for more variety where I am?"
            reply: "Pick one task you'd like to learn, and speak to whoever decides at a quiet moment: 'I know my own work well now. Could I spend a few hours a week on this too?' Suggest trying it for a month."
    moods:
      - feeling: trapped
        emotion: sadness
        lines:
          - ["I want to change jobs, but I need my pay. <<I feel shut in, with every door locked and no way out.>> Is there anything I can do?", "Start with something that needs nobody's permission. Put a very small sum aside each pay day, and spend an hour a week learning about other work. Neither risks your pay, and both give you more choices over time."]
          - ["I went to work today thinking about changing jobs. <<It felt like a cage. I am stuck there and cannot get free.>> How do I get through the week?", "Take your breaks away from the work, outside if possible, and plan one thing after hours that's only for you. Then name the single biggest thing holding you there. One named problem is easier to work on than all of it."]
      - feeling: guilty
        emotion: remorse
        lines:
          - ["I am looking for another job in secret, and someone at work was very kind to me today. <<I feel I am betraying them, and my conscience is bothering me.>> Am I doing wrong?", "No. Looking at other work is normal, and so is keeping it private until something is certain. You can repay their kindness by working well now and, if you do go, giving fair notice and a good handover."]
          - ["If I change jobs, the others will have to do my share. <<I feel I am wronging them, and I keep wanting to say sorry.>> What do I owe them?", "You owe them honest work while you're there, proper notice, and clear instructions for whoever follows. Finding enough people is the employer's task. You could start now by showing someone the things only you know."]
      - feeling: eager
        emotion: excitement
        lines:
          - ["I keep thinking about moving to a new kind of work. <<I cannot wait to learn something new. I am keen and ready to jump in!>> What can I start on today?", "Choose one basic skill that the new work needs, and find a free lesson or a person who'll show you. Practise for twenty minutes a day. It will give you something real to mention when you meet an employer."]
          - ["About my plan to change jobs: <<I am raring to go. I look forward to a fresh start so much that I got up early to work on it.>> Give me a useful task.", "Prepare a half-minute answer to 'Why do you want this work?' Say what draws you to it and one thing you'd bring from your present job. Record it, listen once, and try it again more slowly."]
      - feeling: torn
        emotion: confusion
        lines:
          - ["I think about changing jobs all the time. <<Half of me wants to go and half wants to stay, and both pull just as hard.>> How do I choose?", "Live for one day as though you had decided to stay, and the next as though you had decided to go. Notice which day feels lighter. Then name the one fact that would settle it, and try to find that out."]
          - ["Should I keep my job or move to other work? <<I want the safe pay and I want the new start. I swing between the two and cannot pick.>> Help me compare them.", "Choose the three things that matter most to you, such as pay, health and room to grow. Mark which path wins on each, now and in three years. Then ask which mistake would be easier to undo."]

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
            plain: "They told us there is not enough work, and some of us will lose our jobs. They have not said who."
            reply: "Not knowing is a strain of its own. If the pay stopped, how long could you manage?"
          - terse: "A month, maybe."
            casual: "A month? Bit longer if nothing breaks and nobody gets ill."
            formal: "For about a month, I believe."
            plain: "About a month, if nobody gets ill."
            reply: "Then use this warning to stretch it. Put off what can wait, take on no new debt, and collect anything that you're owed."
          - terse: "Anything I can do at work?"
            casual: "Is there anything I can do there, or do I just keep my head down?"
            formal: "Is there anything that I can do to improve my position?"
            plain: "Is there anything I can do at work to keep my job?"
            reply: "Let it be known what else you can turn your hand to. Quietly keep proof of your pay and starting date, and get back in touch with old contacts."
          - terse: "Started seeing workmates as rivals. Hate it."
            casual: "I caught myself hoping it'd be someone else, someone I like, too. What kind of person does that make me?"
            formal: "I dislike the fact that I have begun to see my workmates as rivals."
            plain: "I hoped that someone else would lose their job and not me. It is a person I like. Am I a bad person?"
            reply: "Fear does that to decent people, and the others are probably having the same thoughts. What counts is how you behave. Share any solid news, and stay out of talk about who deserves to go."
        retold:
          - plain: "Work is drying up where I am, and we heard that some people will be sent away. I do not know if I am one of them. What should I ask?"
            casual: "We've been told that work is drying up and there will be job cuts. I don't know yet whether I'm affected, so what should I be asking?"
            reply: "I'm sorry, that's unsettling news. Ask the person in charge, privately or together with others:\n- When will the decision be made, and how will we be told?\n- How many people will go, and how will they be chosen?\n- Could shorter hours or different tasks save some jobs?\n- How much notice would we get?\n- What would be paid, including unused leave?\n- Will you give a written reference?\nYou might open with: 'I want to stay, and I also need to plan. Can you tell me what's known so far?' Note the answers and the date. A union or labour office can tell you what the law requires where you live, so you can compare that with what you hear."
          - plain: "Should I leave now, before they choose?"
            casual: "Would it be smarter to resign before they decide?"
            reply: "Usually not, unless you have another job firmly agreed. Leaving by choice can cost you any payment or support that's due, and you may not be picked at all. You can look around while you stay."
          - plain: "How do I tell my relatives without scaring them?"
            casual: "How do I mention it to my relatives without causing a panic?"
            reply: "Say what's known and what you're doing: 'There may be cuts at work. I still have my job, and I'm spending less just in case. I'll tell you as soon as I hear.'"
      - id: kept
        after_days: [30, 75]
        summary: Kept the job, though others were let go.
        emotion: relief
        thought: I wanted it to be someone else, and then it was.
        talk:
          - terse: "The cuts at work are over. I'm staying. Two others went."
            casual: "The business about people being let go is settled, and I've still got my job. I held it together until I got outside and then had to sit on a wall. Two others weren't so lucky."
            formal: "The threatened cuts at work have now been made, and my job is safe. Two other people, however, have been let go."
            plain: "They have decided who must leave work, and I still have my job. Two other people lost theirs."
            reply: "I'm glad that your income is safe, after weeks of holding your breath. Were you close to the two who left?"
          - terse: "One of them. Don't know what to say."
            casual: "One of them, yes. I keep not ringing, because what do I say? Sorry it wasn't me?"
            formal: "To one of them, and I do not know what to say."
            plain: "Yes, to one of them. I have not called, because I do not know what to say."
            reply: "Ring anyway, since silence is what people remember. Say that you miss them, offer to vouch for their work, and pass on any opening you hear of."
          - terse: "Never want to be that exposed again."
            casual: "I never want to be that close to the edge again, I can tell you."
            formal: "I would like to be better prepared should it recur."
            plain: "I never want to be so close to having no money again."
            reply: "Keep up one of the economies you made, and put that money aside each pay day. Even two weeks' worth changes how such news feels."
          - terse: "Same work, fewer people. Scared to complain."
            casual: "Now we've got their work on top of ours, and I daren't say a word, because I'm meant to be grateful."
            formal: "Fewer of us must now do the same work, and I am afraid to object."
            plain: "Now we must do their work too. I am afraid to complain."
            reply: "You can raise it without complaining. List what's on your plate and ask whoever is in charge which things should come first. That shows you're willing, and makes the extra load visible."
        retold:
          - plain: "The job cuts are over, and I was not chosen. I am keeping my work, but several others had to go."
            casual: "The cuts have been announced and my job is safe, although several colleagues have been let go."
            reply: "I'm relieved for you, and sorry about the others. It's common to feel glad and sad together after this."
          - plain: "One of them asked me to write a few good words about her work. Can you help?"
            casual: "One of them has asked me for a reference. Could you give me a draft?"
            reply: "Here's a draft. Keep only what you know to be true:\n'I worked beside her until our workplace had to reduce its staff. She lost her job because there was not enough work, and it was no fault of hers. In our time together I found her honest, careful and on time. She got on well with others and was ready to help when things were busy. I would gladly work with her again. I am writing as a fellow worker, and you are welcome to call me with any questions.'\nPut in her full name, how long you worked together, and one real example of something she did well. Sign it with your number and the date. She should ask the employer for a letter too."
          - plain: "Can I ask if there will be more cuts?"
            casual: "Is it acceptable to ask whether more cuts are coming?"
            reply: "Yes. After a week or so, ask: 'How does the work look for the next six months, and where can I be most useful?' They may not be able to promise anything, so keep saving a little if you can."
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
            plain: "I lost my job in the cuts. They said I did nothing wrong. There is just not enough work."
            reply: "I'm so sorry. That takes away the shape of the day along with the money. Have they paid everything they owe you?"
          - terse: "Not yet. They want me to sign something."
            casual: "Not yet. There's a paper they want me to sign first."
            formal: "Not yet. I have been asked to sign a document first."
            plain: "Not yet. They want me to sign a paper first."
            reply: "Don't sign that you've been paid in full until you have. A labour office or union can check what's due. Ask your employer for a reference now, too."
          - terse: "Haven't told anyone yet."
            casual: "You're the first I've told. I can't get the words out to anybody."
            formal: "I have not yet been able to tell anyone."
            plain: "I have not told anyone else. I do not know how to say it."
            reply: "Start with the person least likely to panic. 'The work ran out and my job went with it' is the whole truth, and people can only help once they know."
        retold:
          - plain: "They cut jobs at my work, and mine was one of them. I have had my last day. I do not know what to do first."
            casual: "I've been let go in the job cuts, and I've already had my last day. I don't know where to begin."
            reply: "I'm very sorry. It's a shock even when you knew it might come. Would a short plan for this week help?"
          - plain: "Yes, but keep it simple."
            casual: "Yes please, nothing too demanding."
            reply: "Take one thing a day:\n- First, rest, and tell one person who will be kind about it.\n- Ask your employer for a letter saying that the job ended because of cuts.\n- Check your last pay against the days you worked, plus any leave or notice owed.\n- Ask the labour office what support you can claim, as there may be a deadline.\n- Count the money you have, and work out how many weeks of food and housing it covers.\n- Tell anyone you pay regularly, before a payment is missed.\n- Save the numbers of people you worked with.\nLooking for work can start next week. If you receive a final payment, don't lend it or put it into a business while the news is fresh."
          - plain: "What do I write to ask for that letter?"
            casual: "How should I word the request for that letter?"
            reply: "'Please could you give me a signed letter with my job, the dates I worked, and a line saying that I left because of staff cuts? I need it this week to apply for work and support. Thank you.'"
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
            plain: "I have work again, after losing my job in the cuts. I was taken on as a {value}!"
            reply: "That's very good to hear. You came through a frightening stretch. How does it feel to be back?"
          - terse: "Good. But keep expecting to be dropped."
            casual: "Lovely, except that whenever anyone says 'got a minute?' I think it's happening again."
            formal: "It is welcome, although I keep expecting to be dismissed."
            plain: "It feels good. But when someone asks to talk to me, I think I will lose this job too."
            reply: "That flinch is common after losing a job, and it fades with ordinary weeks. Ask how you're doing after a month, so that you have facts to lean on."
          - terse: "Still hurts that the old place let me go."
            casual: "It still hurts, you know, the old place. I gave them so much and they got rid of me in four minutes."
            formal: "It still hurts that my former employer let me go so easily."
            plain: "I worked so hard at the old place, and they sent me away so quickly. It still hurts."
            reply: "A new job mends the income sooner than it mends that. The work ran out, and what you gave there was still worth giving. The skill and experience came away with you."
          - terse: "Borrowed while out of work. Who do I repay first?"
            casual: "I borrowed here and there to get through. Who gets paid back first?"
            formal: "I borrowed while out of work. In what order should I repay?"
            plain: "I borrowed from a few people while I had no work. Who should I pay first?"
            reply: "Catch up on essentials, then whatever charges most interest. Give those who lent out of kindness a date and a small first payment."
        retold:
          - plain: "I am earning again after the job cuts. My new job is as a {value}."
            casual: "I've started work as a {value}, my first job since the cuts."
            reply: "Congratulations! That must be a great relief after those weeks without pay. Is there anything to sort out as you begin?"
          - plain: "My first pay is three weeks away, and I have very little. How do I manage?"
            casual: "I won't be paid for three weeks and I'm nearly out of money. How do I bridge the gap?"
            reply: "Set aside fares and basic food first, and carry meals from home. Give anyone you owe the date of your pay. You can also ask whether the employer gives a small advance, which is usually far cheaper than a quick loan."
          - plain: "Some people helped me when I had no work. What can I send them?"
            casual: "A few people helped me through the time without work. What could I send to thank them?"
            reply: "Try: 'I wanted you to be among the first to know that I'm working again. You stood by me when things were hard, and I won't forget it.' Name the thing each person did."
      - id: still_out
        after_days: [60, 110]
        summary: Was still without work months after the cuts, and settled in for a long wait.
        emotion: disappointment
        thought: I said a few weeks. I told everyone a few weeks.
        talk:
          - terse: "Months since I lost my job. Still nothing."
            casual: "It's been months since the cuts and I'm still out of work. Everywhere I ask, they're letting people go too. I've stopped telling myself it'll be next week, and I suppose I need to plan for a long haul."
            formal: "Some months have passed since I lost my job, and I remain unemployed. I think that I must now plan for a longer wait."
            plain: "I lost my job months ago, and I still have no work. Other places are sending people away too. I think this will take a long time."
            reply: "I'm sorry that it's dragging on. When a whole area is slow, effort alone can't fix it. What's pressing hardest?"
          - terse: "Bills piling up."
            casual: "The bills. I've started putting them under things so I can't see them."
            formal: "The unpaid bills, which are accumulating."
            plain: "The bills. I have stopped looking at them."
            reply: "List them all once, then contact each before they chase you and offer a small regular sum. Ask local officials about hardship support before borrowing more."
          - terse: "Don't know who I am without work."
            casual: "It's not only the money. I don't really know who I am when I've got nowhere to be."
            formal: "Without work, I find that I hardly know who I am."
            plain: "It is not only about money. Without work, I do not know who I am."
            reply: "Work gives people a place, so losing it goes deep. Try to have one thing each week where somebody counts on you. If you start to feel worthless or hopeless, tell someone close or a health worker."
          - terse: "Been avoiding people too."
            casual: "I dodge people as well, because they always ask if I've found anything."
            formal: "I have also been avoiding people, as they ask about work."
            plain: "I stay away from people, because they always ask if I found a job."
            reply: "Try 'Not yet, keep an ear out for me', and change the subject. You need their company now, and they're also how word of a job will reach you."
        retold:
          - plain: "Months have passed since the job cuts, and I have found nothing. I must plan for a long time without work."
            casual: "I'm still unemployed months after the cuts, and I think I have to plan for this lasting a good while."
            reply: "I'm sorry it has gone on so long. Planning for a long wait is sensible, and it doesn't mean you've stopped trying. Where would you like to start?"
          - plain: "With money. How do I make the little I have last?"
            casual: "With money, I think. How do I stretch what's left?"
            reply: "Work a week at a time:\n- Put food, housing, medicine and phone credit first, since employers need to reach you.\n- Divide what you have into weekly amounts, and keep the later ones out of easy reach.\n- Build meals around the cheapest filling foods, and share cooking or buying with others.\n- Ask about help with food or bills, even if you were refused before.\n- Ask anyone you owe for a pause or a smaller payment.\n- Take day work when it's safe and the pay is agreed first.\nIf you need to sell something, keep your phone and any tools you could earn with. Stay away from betting, quick loans and offers that ask you to pay in order to earn."
          - plain: "Is there something useful I can learn for free while I wait?"
            casual: "Is there anything worth learning for free in the meantime?"
            reply: "Ask two or three employers which skill they struggle to find, then ask the job office about free training in it. Helping a skilled person one day a week can teach you too, and gives you someone recent to speak for you."
    moods:
      - feeling: anxious
        emotion: nervousness
        lines:
          - ["Since I first heard about the job cuts, <<my chest is tight and my mind races with all that could go wrong. I keep expecting bad news.>> How can I quiet it?", "Breathe in gently, then out for longer, for two minutes. Next, choose one fear you can act on today and take one step. If this keeps you from sleeping or eating, tell a health worker, and get urgent help for chest pain."]
          - ["These job cuts have made my future so unsure. <<I lie awake with my heart thumping, afraid of what next month will bring.>> What can I do at night?", "Before bed, note the fear and one thing you'll do about it tomorrow. If it comes back, get up and sit in dim light until you're sleepy. Leave sums and messages for the daytime, when you can act on them."]
      - feeling: bitter
        emotion: anger
        lines:
          - ["I keep thinking about the job cuts. <<We gave that place our best, and to them we are just numbers. It has turned me sour, and I will not forgive it.>> How do I keep this out of my voice?", "Say all of it to one trusted person who has no link to that workplace. For everyone else, have a plain line ready: 'Work dropped, and they decided on cuts.' Keep it out of written messages, which can be passed on."]
          - ["The people who decided on the job cuts will lose nothing. <<Hard work gets you nowhere. I was a fool to be loyal, and I hold a deep grudge.>> What do I do with this?", "It's a fair thing to be hurt by. Put some of that energy into learning exactly what workers are owed, and into helping the others affected. Your skill and good name belong to you, whatever the employer does."]
      - feeling: calm
        emotion: relief
        lines:
          - ["I thought about the job cuts today, and <<I felt steady and at ease. My mind is quiet, and I can take what comes.>> What is good to do with a clear head?", "Look at the numbers you usually avoid: what you have, what a basic month costs, and what you'd cut first. Put your work papers together in one place. Then you'll have a plan ready for harder days."]
          - ["Everyone is upset about the job cuts, but <<I am sleeping well and breathing easily. Inside I am still and untroubled.>> How can I help a workmate who is not?", "Ask how they are and listen, without telling them that it will be fine. Offer one practical thing, such as going through their costs together. Check on them again in a few days."]
      - feeling: drained
        emotion: sadness
        lines:
          - ["This whole matter of the job cuts <<has used up all my strength. I am empty and can hardly get off the bed.>> What is the least I need to do today?", "Eat something, drink water, wash, and do only what has a deadline today. Ten minutes outside may help a little. Long strain is very tiring, but if you're like this most days for two weeks, see a health worker."]
          - ["I have talked and thought about the job cuts so much. <<I am worn out, with no energy left even to speak.>> Give me a short answer for people who ask.", "Try: 'Thanks for asking. I'm too tired to go into it today, and I'll tell you when there's news.' You could ask one relative to keep the others informed, so you only have to say things once."]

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
            plain: "Someone asked me how long I will keep working, and I thought about it all day. I want to retire while I am still strong."
            reply: "Choosing your moment is worth a lot. Which is the bigger unknown, the money or the days?"
          - terse: "Money. Never added it up."
            casual: "The money. I've never dared add it all up."
            formal: "The money, which I have never properly calculated."
            plain: "The money. I have never added it all up."
            reply: "Track one month's spending, then list whatever would still come in. Ask the local office about any old-age payment, as claims can take months."
          - terse: "Knew a man who stopped work and just faded."
            casual: "I knew a man who stopped work and just faded, like a plant in a cupboard. That's at the back of my mind."
            formal: "I once knew a man who declined quickly after retiring, and the memory troubles me."
            plain: "I knew a man who stopped work and then became weak and sad. I do not want that to happen to me."
            reply: "It does happen, often when work was someone's only company and purpose, and many others thrive. Think about who you'd see and what would get you out of the door, and start on one of those now."
          - terse: "Should I tell people at work yet?"
            casual: "Should I say anything at work, or keep it under my hat?"
            formal: "Should I mention my intention at work at this stage?"
            plain: "Should I tell the people at work now?"
            reply: "Wait until the sums are done. Once it's said, people start planning around your absence, and you want to stay free to change your mind."
        retold:
          - plain: "I am getting older, and I have started to plan seriously for stopping work. What do I need to find out?"
            casual: "I've started planning seriously for retirement. What do I need to find out before I can set a date?"
            reply: "There are five main things to learn:\n- What will come in. Ask about any pension or old-age payment, the age it starts, and whether waiting raises it.\n- What you have, including savings and anything that could bring in rent or food.\n- What you owe, and whether you can clear it while still earning.\n- How you'll pay for health care once work stops.\n- Who depends on you, and what help you can really count on from others.\nCheck early that your name and date of birth match on all your papers, because small differences can hold up a claim. Start with the first point, as offices can be slow to answer. You needn't fix a date until you have these figures."
          - plain: "How do I talk to my relatives about it?"
            casual: "How should I raise it with my relatives?"
            reply: "Bring it up as a plan you're still making: 'I'm thinking about stopping work. I'd like us to talk about what would change for each of us.' Ask what they expect of your time as well as your money."
          - plain: "Is it better to stop all at once or slowly?"
            casual: "Do people generally do better stopping outright or winding down?"
            reply: "Many find it easier to cut down first, as some money keeps coming in while they get used to free days. Check whether fewer hours would lower any pension. If the work is harming your health, sooner may be better."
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
            plain: "I worked out the money for retiring. It is just enough, if I live simply and nothing big goes wrong."
            reply: "A tight answer is still better than a fog. Did you allow for medicines, repairs and prices going up?"
          - terse: "Not prices."
            casual: "The first two, yes. I forgot that prices won't be retiring with me."
            formal: "I did not allow for rising prices."
            plain: "I counted medicines and repairs. I forgot that prices go up."
            reply: "Run it again with costs a fifth higher, and take off what working itself costs you. Beware of anyone offering to close the gap with a guaranteed investment."
          - terse: "Any way to test it first?"
            casual: "I wish I could try it on before buying, like a coat."
            formal: "Is there some way to test the plan before committing?"
            plain: "Is there a way to try it before I really stop working?"
            reply: "Live on the retirement amount for two months while you're still earning. You'll learn where it pinches, and what you save becomes your cushion."
        retold:
          - plain: "I have counted what I would live on if I retire. It covers food and bills, with very little left over."
            casual: "I've run the numbers on retiring, and it's possible but tight. The basics are covered, with hardly anything to spare."
            reply: "It's good to know that while you're still earning and have time to widen the gap. Is there anything in the figures that troubles you?"
          - plain: "Yes. I give money to a younger relative every month. How do I say it must get smaller?"
            casual: "I help a younger relative every month, and that would have to shrink. How do I tell him?"
            reply: "Tell him early: 'I've been glad to help. When I stop work I'll have much less, so I'll need to lower it step by step. I'm telling you now so you can plan.' Then agree on amounts and dates."
          - plain: "What should I pay for now, while I still earn?"
            casual: "Are there things I should get paid for while I still have an income?"
            reply: "Clear any debt that charges interest, then see to your eyes, teeth and any repair that will get worse. After that, build up some money for emergencies. Avoid buying anything with payments that would run past your last day."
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
            plain: "I have worked my last day, and now I am retired. We ate {snack}, and someone said kind words about me."
            reply: "Congratulations on a whole working life. That's a great many days of being relied on. What was the first free morning like?"
          - terse: "Woke as usual. Didn't know what to do."
            casual: "Woke at the usual time, got dressed, and stood there like a parcel nobody had come for."
            formal: "I woke at the usual hour and had no idea what to do."
            plain: "I woke at the usual time and got dressed. Then I did not know what to do."
            reply: "The habit will take some months to loosen. Give the week two or three fixed points, at least one with people who expect you."
          - terse: "They're managing fine without me. Stings a bit."
            casual: "I hear they're getting on perfectly well without me. I'd hoped for at least a small collapse."
            formal: "I gather that they are managing well without me, which stings a little."
            plain: "I hear the work goes well without me. I hoped they would miss me more."
            reply: "It's natural to want to be missed. Things probably run well partly because of what you showed people and left in order. They can manage the work and still miss you."
          - terse: "Everyone has errands for me now."
            casual: "Mind you, everybody's already got little jobs lined up for me."
            formal: "Several people have already proposed uses for my time."
            plain: "Everybody already has small jobs they want me to do."
            reply: "Say that you're promising nothing regular for three months. It's much easier to add a duty later than to hand one back."
        retold:
          - plain: "I have retired. My last day of work is behind me, and I said goodbye to everyone."
            casual: "I'm officially retired. I've finished my last day and said my goodbyes."
            reply: "Congratulations! That's the end of many years of work, and you planned for it carefully. How would you like to start?"
          - plain: "I do not want to sit all day. Can you help me plan a simple week?"
            casual: "I don't want the days to blur together. Could you suggest a simple shape for the week?"
            reply: "Keep it loose, with one thing to get up for each day:\n- Every morning: rise at a regular time, and move about outside as much as suits you.\n- Two days: see people, at a set time, so that it happens without arranging.\n- One day: shopping and household matters, with a quick look at your spending.\n- One day: help someone, or pass on something you know.\n- One day: something you never had time for, such as growing or making things.\n- Two days: nothing planned.\nSince money is tight, choose things that are free and close to home. You may want a lot of sleep for the first few weeks, which is normal. After a month, keep the parts you looked forward to and change the rest."
          - plain: "I want to stay in touch with one person from work. What can I send?"
            casual: "There's one person from work I'd hate to lose touch with. What could I send?"
            reply: "Try: 'I don't miss the work yet, but I do miss our talks. Shall we have tea on your next free day?' Suggest making it monthly, since you now have the easier week to arrange."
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
            plain: "I will not retire yet. I tried living on less money, but one repair was too much for me. I must keep working."
            reply: "That's a hard answer, though far better found now than after leaving. How is your body coping with the work?"
          - terse: "Managing. Long days are hard."
            casual: "Not too badly. It's only the long days that flatten me."
            formal: "Reasonably well, although the longer days are difficult."
            plain: "Not badly. Only the long days are hard."
            reply: "See whether you can trade some of those for teaching newer people or for lighter tasks. Your experience is worth more than your stamina."
          - terse: "What if I can never afford to stop?"
            casual: "What frightens me is that there may never be a right time, and I'll just go on until something gives."
            formal: "I am afraid that I may never be able to afford to stop."
            plain: "I am afraid I will never be able to stop, and I will work until I get ill."
            reply: "That's a heavy worry, and the trial has at least shown you the size of the gap. Check whether any old-age payment starts or rises later, and whether you could stop gradually by working fewer days."
          - terse: "Had plans for the free time."
            casual: "I had such a nice list of things I was going to do, too."
            formal: "I had made a number of plans for my free time."
            plain: "There were so many things I wanted to do after I stopped."
            reply: "Take the smallest one and do it on your next day off. Some of those plans may not have to wait for retirement."
        retold:
          - plain: "I have put off retiring. Prices went up, and the money would not be enough. I will go on working for now."
            casual: "I've shelved my retirement plans. Prices have risen enough that the figures no longer work, so I'm carrying on for now."
            reply: "I'm sorry, when you'd begun to look forward to it. The planning will still be useful when you come back to it. Would anything make the work easier meanwhile?"
          - plain: "A shorter day once a week would help. How do I ask for it?"
            casual: "One shorter day a week would make a real difference. How could I ask for that?"
            reply: "Choose a quiet moment with whoever you'd need to agree it with, and say something like:\n'I plan to keep working, and I want to go on doing it well. It would help me a lot to finish early one day a week. I'd choose our quietest day and make sure the important things are done first. Could we try it for two months and then see how it has gone?'\nBefore you ask:\n- Work out how much pay you could afford to lose, if any.\n- Check whether it would affect a pension.\n- Have a second idea ready, such as a later start or a longer break.\nIf the answer is yes, confirm the day and the pay in a message."
          - plain: "I told some people I was stopping. What do I say to them now?"
            casual: "I'd already told a few people I was retiring. What do I say to them now?"
            reply: "'I looked at the costs and decided to work a while longer' is enough. Many people change their date for the same reason. If they ask when, say you'll look again next year."
    moods:
      - feeling: wistful
        emotion: sadness
        lines:
          - ["Planning to retire makes me think of my first days at work. <<We were so young. I feel a gentle sadness that those years will never come again.>> How can I keep them with me?", "Record a few stories, starting with your first day and the person who taught you most. If anyone from that time can be reached, call and remember it together. A younger worker might love to hear one too."]
          - ["When I think about stopping work, <<I look at the old familiar things and sigh. I already miss them, and all the years gone by.>> What could I save to remember it by?", "Take photos of the ordinary things: the way in, the place you sit or stand, the people at break time. Keep one small object that's yours and that you've used for years, with a note of its story."]
      - feeling: impatient
        emotion: annoyance
        lines:
          - ["I want to retire, and it is all moving too slowly. <<I am tired of waiting. I watch the clock and want it to be over right now.>> Can I hurry it along?", "Find the one thing that's holding up the date, whether it's a paper, a debt or a savings figure, and work only on that. Don't give notice in haste. A few days off could ease the wait meanwhile."]
          - ["I asked an office a question about retiring, and they said to come back later. <<Later, always later! I cannot stand any more delay. I want the answer today.>> What can I do?", "Ask for a reference number, the name of the person dealing with it, and an exact date. Check that no paper is missing, as that's a common cause. If the date passes, ask for their supervisor."]
      - feeling: uneasy
        emotion: nervousness
        lines:
          - ["My plan to retire is moving along, but <<something does not feel right. There is a small, nagging worry that I cannot name.>> How do I find out what it is?", "Picture an ordinary day a year after stopping, from waking to bedtime. Notice where the feeling gets stronger: paying for something, being alone, or having nothing to do. That shows which part of the plan needs another look."]
          - ["Whenever I talk about retiring, <<I get an uncomfortable feeling in my stomach, as though I have missed something and trouble is coming>>. What do people often forget?", "Common ones are yearly bills, replacing things that wear out, family ceremonies, and needing more care later on. There can also be a gap before any pension starts. Ask someone who has retired what surprised them."]
      - feeling: cheerful
        emotion: joy
        lines:
          - ["I was thinking about retiring, and <<I have been whistling and smiling all day. I am in a lovely, sunny mood.>> Give me something fun to do with it.", "Make a list of ten small things you'd do with a free morning, the cheaper the better. Ask a friend to add two. Then try one on your next day off."]
          - ["My plans for retiring came up over a meal, and <<I laughed and joked the whole time. My heart is light and everything pleases me today.>> Give me a funny answer for when people ask what I will do.", "Try: 'Nothing at all, and I won't start that before noon.' Or tell them you'll be your own boss, and that you plan to be very generous about breaks."]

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
            plain: "I had to ask someone for {money_small} and explain why I needed it. I am busy all day, but I want paid work and my own money."
            reply: "Money of your own changes more than the budget. What do you expect to be the main obstacle?"
          - terse: "No experience to show."
            casual: "They all want experience, and nothing I do all day seems to count."
            formal: "I have no recent experience that an employer would recognise."
            plain: "They all want someone who has worked before. What I do every day does not count."
            reply: "List what people already rely on you for: deadlines met, money stretched, things organised. Then find two respected people who'll say that you're dependable."
          - terse: "First step?"
            casual: "Okay. What's the first actual thing I do?"
            formal: "What would you suggest as a first step?"
            plain: "What is the first thing I should do?"
            reply: "Work out which hours you could free and how far you can travel safely. Then ask people who have recently started jobs how they got in."
          - terse: "Not sure how my family will take it."
            casual: "I haven't said a word to the family yet. They're used to me being where I am, and I don't know how they'll take it."
            formal: "I am unsure how my family will respond to the idea."
            plain: "I have not told my family yet. I do not know what they will say."
            reply: "Start with the relative most likely to back you. Go with a rough plan for the hours and for your present commitments, since people often object less once they can see how it would work."
        retold:
          - plain: "I have decided to look for paid work, so I can have money of my own. I have no job history to show. How do I describe myself?"
            casual: "I've decided to look for paid work and start earning for myself. With no real job history, how do I present myself?"
            reply: "Say what you can do and when you're free. Here's a short introduction to speak or send:\n'Hello. I live nearby and I am looking for paid work. I am used to planning my day, finishing things on time and being careful with money. I learn quickly when I am shown, and I am happy to start with simple tasks. I can give you the names of two people who know me well. If you need someone, I would be glad to come for a trial day.'\nAdd your name, your free hours and one real example, such as an event you helped to run or someone you looked after. Mention any languages you speak too. Change anything that isn't true of you, so it's easy to say."
          - plain: "Who can I ask to speak for me?"
            casual: "Who could I use as references?"
            reply: "Choose people outside your family who have seen you keep your word, such as a teacher, a community leader or a neighbour you've helped. Ask them first, and tell them what kind of work you want."
          - plain: "How do I know what pay is fair?"
            casual: "How can I find out what a fair starting wage is?"
            reply: "Ask three people in that kind of work what a beginner gets, and for how many hours. Find out whether there's a legal minimum where you live. Settle on your lowest figure before anyone asks."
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
            plain: "I want to start earning, and someone has offered me a trial day! If it goes well, I can work full time. I do not know how I will find the hours."
            reply: "That's real progress, and somebody clearly thinks you could do the job. Have they told you the hours and the pay?"
          - terse: "The hours, yes, and they're long. Not the pay."
            casual: "The hours, yes, and they're long. I was too shy to ask about money."
            formal: "The hours, which are long, but not the pay."
            plain: "They told me the hours, and they are long. I did not ask about the pay."
            reply: "Ask before you go, including whether the trial is paid. Subtract fares and meals to see the real gain, and never hand over original documents or a deposit."
          - terse: "Tips for the day?"
            casual: "And on the day, how do I look like someone who knows what they're doing?"
            formal: "How should I conduct myself on the day?"
            plain: "How can I do well on that day?"
            reply: "Arrive early, repeat instructions back and ask what's next when you finish. Tell someone where you'll be, and notice how the others there are treated."
        retold:
          - plain: "I have been looking for paid work, and one place asked me to come for a trial day. But the job starts early, and I have duties at that hour."
            casual: "My search for paid work has led to a trial day! The problem is that the job starts early, and I have other commitments at that hour."
            reply: "Well done on getting the trial. The hours may be open to change, so it's worth asking before you rule anything out."
          - plain: "How do I ask if I can start later?"
            casual: "How could I ask about a later start without putting them off?"
            reply: "Say: 'I'm glad to come for the trial. If you take me on, could I start an hour later and finish an hour later? I want to agree on hours I can always keep.' Ask whether the trial day is paid, too."
          - plain: "If they say no, how can I find out if I can manage?"
            casual: "If they can't be flexible, how do I test whether I could cope?"
            reply: "For three days, get up and be ready as if you had the job, allowing for the journey. Note what gets left undone, and see whether each thing could move to another hour or another person."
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
            plain: "I am earning my own money! I work full time as a {value}, and I just got my first pay."
            reply: "Congratulations. You turned a private wish into a wage. How is the rest of life fitting round it?"
          - terse: "Badly. Chores piling up."
            casual: "It isn't! I get home and all the chores are sitting there waiting for me."
            formal: "With difficulty, as the household tasks are accumulating."
            plain: "Not well. When I get home, all the housework is still waiting."
            reply: "Something has to be shared, simplified or dropped, since your day hasn't grown. Pick the two chores that matter most and let the others slip for now."
          - terse: "First thing I bought, I didn't have to explain."
            casual: "I bought myself one small thing out of my pay, and had my explanation all ready, and then realised nobody was going to ask."
            formal: "I made one small purchase, and realised that I need not explain it to anyone."
            plain: "I bought one small thing with my pay, and I did not have to explain it to anyone."
            reply: "That is a large part of what you were working for. The urge to account for every coin may linger for a while, so keep choosing one small thing each pay day."
          - terse: "Want to keep some of the money for myself."
            casual: "How do I make sure a bit of this money stays mine?"
            formal: "How can I ensure that some of the money remains my own?"
            plain: "How can I keep some of this money for myself?"
            reply: "Have it paid into an account in your name alone, with a private PIN. Move a fixed share aside on pay day, before any requests arrive."
        retold:
          - plain: "I have paid work at last. I started as a {value}, and we agreed on hours that I can keep."
            casual: "I've started paid work as a {value}, and we managed to agree on hours that suit me."
            reply: "Congratulations! You found the job and solved the hours as well. Is there anything you'd like to plan for?"
          - plain: "My first pay comes soon. How should I divide it?"
            casual: "My first pay is due soon. What's a sensible way to split it?"
            reply: "First count it, and check it against the days you worked. Then divide it in this order:\n- What you need to keep working until the next pay, such as fares, meals and phone credit.\n- Your share of household costs, if you have one. Agree on a fixed amount.\n- Savings, about a tenth if you can, kept where only you can reach them.\n- Something just for you, however small.\nIf you'd like to give a gift from your first pay, make it clear that it's for this once. Wait three months before promising regular help or buying anything on credit, because you'll know by then what working really costs you. Keep each pay slip or message, as it's proof of your experience."
          - plain: "Someone has already asked to borrow from me. What do I say?"
            casual: "I've already had someone ask for a loan. How do I say no nicely?"
            reply: "Try: 'I've only just started, and my pay is already planned, so I can't lend.' Say it warmly and leave it there. You don't have to tell anyone how much you earn."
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
            plain: "I am giving up the idea of paid work for now. The trial day went well and they wanted me. But the hours do not fit with my other duties."
            reply: "That's a painful one to turn down. Was it your own decision, in the end?"
          - terse: "Mine. Still stings."
            casual: "It was mine, yes. Doesn't stop it stinging."
            formal: "It was, although that does not make it easy."
            plain: "Yes, I decided it myself. It still hurts."
            reply: "A right decision can still cost something. You set out thinking that you had nothing to show, and an employer has now disagreed."
          - terse: "Back to asking for money. That's the worst part."
            casual: "The worst part is going back to asking for every little bit of money, now I've had a glimpse of not having to."
            formal: "The hardest part is that I must go on asking others for money."
            plain: "Now I must go on asking for every bit of money. That is the worst part."
            reply: "If it's safe to raise, ask for a small fixed sum each month that needs no explaining. Occasional work that you can do in your own hours might also bring in a little that is yours."
          - terse: "How do I keep the door open with that employer?"
            casual: "Is there a way to leave the door open a crack with that employer?"
            formal: "How might I keep the possibility open with that employer?"
            plain: "What can I say to that employer, so I can ask again one day?"
            reply: "Thank them, say which hours you could do, and ask if you may give their name as a reference. A greeting every few months will help them remember you."
        retold:
          - plain: "I passed the trial day, but they cannot change the hours. So I said no, and I will not look for paid work for now."
            casual: "I passed the trial, but they couldn't move the hours, so I've declined. I'm setting the idea of paid work aside for the time being."
            reply: "I'm sorry the hours got in the way. Passing the trial shows that you can do the work, and that will still be true later."
          - plain: "Can I ask them for a note that says I did well? What do I write?"
            casual: "Could I ask them for something in writing to say I passed? How would I word that?"
            reply: "Yes, and now is the time, while they remember you. Try: 'Thank you for the trial and the offer. Would you write two lines saying what I did and that you offered me the job? It would help me in future.'"
          - plain: "They have not paid me for the trial day yet. They said they would."
            casual: "They also promised to pay for the trial day, and haven't yet."
            reply: "That's still owed, even though you turned down the job. Ask in a separate message, giving the date and the agreed sum: 'Could you tell me when I can collect my pay for the trial day?' Follow up after a week."
    moods:
      - feeling: daunted
        emotion: nervousness
        lines:
          - ["I want to start earning, but <<the world of work looks so big, and I feel so small before it. I do not see how I can ever manage.>> Give me one small step.", "Ask one person you know how their first week at work went, and what they didn't know then. That's all for this week. Every job is learnt one task at a time, with someone showing you."]
          - ["I listed what I must do to get paid work. <<It is such a huge climb that I lost heart just looking at it.>> Can you make it smaller?", "Cover everything but the first item, and cut that down to something you can do in ten minutes, such as finding your identity card. Do one such piece a day. Many of the later items won't matter until someone offers you a job."]
      - feeling: bold
        emotion: optimism
        lines:
          - ["I want to earn my own money, and today <<I fear nobody. I could walk straight up to any boss and ask for a job.>> What should I say?", "Go at a quiet hour and say: 'I want to work here. I learn fast and I keep my word. Give me one paid day and judge for yourself.' Then stop talking and let them answer."]
          - ["About my plan to start earning: <<I feel daring. I am ready to speak up, take a risk and ask for more than anyone expects.>> How do I ask for good pay?", "Find out the usual rate, then name a figure a little above it, in a steady voice and with no apology. Give one reason you're worth it. If they refuse, ask what you'd need to show to reach it."]
      - feeling: selfish
        emotion: remorse
        lines:
          - ["I want paid work so I can have my own money. But <<I feel I am putting myself before everyone else, and caring only about what I want>>. Is that so?", "Wanting some money of your own is an ordinary need, and it doesn't mean you care less for anyone. Think about who would really be affected and how, then talk with them. Your earning could make them more secure too."]
          - ["Looking for paid work takes time that I used to give to other people. <<I feel greedy, like someone who thinks only of me, me, me.>> How can I be fair to them?", "Ask them which of the things you do matters most, and protect that one. Tell them early what will change, so they can plan. Being fair includes counting your own needs along with theirs."]
      - feeling: dreamy
        emotion: desire
        lines:
          - ["I was thinking about earning my own money, and <<I floated off into lovely pictures of my first pay. I sat gazing at nothing for half an hour.>> Help me choose one wish to keep.", "Choose the one you kept returning to, especially if it's small enough for a first pay and will last. Find out its price, and keep a picture of it where you'll see it."]
          - ["My mind keeps wandering to the day when I have a job. <<I drift away, imagining my new life, and do not even hear people call me.>> Can I make use of this?", "Yes. Next time, notice the details: where you are, who's around you and what your hands are doing. They're clues to the work you'd enjoy. Pick one, and ask who nearby does something like it."]
