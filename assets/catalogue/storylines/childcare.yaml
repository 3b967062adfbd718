storylines:
  - id: childcare.expecting
    laid_up: true
    title: the pregnancy
    who: {sex: [female], age: [20, 42], marital: [partnered]}
    weight: 3
    stages:
      - id: start
        summary: Had a pregnancy confirmed at about two months.
        emotion: surprise
        thought: Everything looks the same, and everything is different.
        impact: Pregnant
        next: {kicks: 1}
        talk:
          - terse: "I'm pregnant. Clinic confirmed it. About two months."
            casual: "Big news, and you're nearly the first to hear: I'm pregnant! About two months, the clinic says. I only went because the smell of frying onions had started to feel like a personal attack."
            formal: "I have some important news. The clinic has confirmed that I am pregnant, and they estimate that I am about two months along."
            reply: "That is big news, and I hope it goes gently for you. How are you feeling in yourself?"
          - terse: "Queasy all day. Exhausted."
            casual: "Queasy from morning to night, and so sleepy I could lie down in the road."
            formal: "I am nauseous for much of the day, and extremely tired."
            reply: "Both usually ease by the fourth month. Try something dry before getting up, and small, frequent meals. If you can't keep fluids down for a day, go back to the clinic."
          - terse: "Lifted heavy things before I knew. Any harm?"
            casual: "I keep going back over the weeks before I knew. I was hauling heavy things about without a thought. Could I have done any harm?"
            formal: "Before I knew, I did some heavy lifting. Could that have harmed the baby?"
            reply: "It is very unlikely, as the baby is tiny and well cushioned at this stage. Mention it at your next visit, along with any medicines you took in those weeks."
          - terse: "What matters most right now?"
            casual: "Everyone's going to have advice. What are the things that really matter?"
            formal: "What are the most important things to do at this stage?"
            reply: "Take folic acid, book your check-ups, avoid smoke and alcohol, and ask before using any medicine or herb. Bleeding, severe pain or fainting means getting care straight away."
      - id: kicks
        after_days: [72, 82]
        summary: Felt the baby move for the first time.
        emotion: joy
        thought: There really is somebody in there.
        next: {preparing: 1}
        talk:
          - terse: "Pregnancy update: felt the baby move. Like bubbles."
            casual: "Pregnancy news: the baby moved! I'd been blaming my dinner for days, and then came this tiny definite flick, like a fish turning over. I stopped dead with one shoe on and waited for another."
            formal: "I am nearly halfway through the pregnancy, and I have felt the baby move for the first time. It was like a small stream of bubbles."
            reply: "A first hello. The movements will come and go for a few weeks before they settle into a pattern. Has the sickness let up?"
          - terse: "Gone. But midwife says low iron."
            casual: "Gone, thank goodness. The midwife says my iron's a bit low, though, so I've got tablets."
            formal: "It has, although the midwife has given me tablets for low iron."
            reply: "That is very common, as your blood supply is growing fast. Keep the tablets a couple of hours away from tea and milk, and add beans and dark greens where you can."
          - terse: "Everyone's guessing boy or girl from my shape."
            casual: "Meanwhile total strangers are studying my bump and announcing what I'm having."
            formal: "People have begun predicting the baby's sex from my shape."
            reply: "They will be right about half the time, and remember only those occasions. The shape comes from your build and how the baby lies."
      - id: preparing
        after_days: [74, 82]
        summary: Began preparing for the birth, at seven months.
        emotion: nervousness
        thought: It has to come out somehow, and soon.
        next: {on_time: 3, early: 1}
        talk:
          - terse: "Seven months pregnant now. Need a plan for the birth."
            casual: "Seven months pregnant, can't see my feet, and it has dawned on me that this ends with an actual birth. Every woman I meet wants to tell me her worst story. I'd like a plan instead."
            formal: "I am now about seven months pregnant, and I would like to make practical arrangements for the birth while I still have the energy."
            reply: "Settle where you will give birth, who goes with you and how you would get there at night. How far away is the maternity unit?"
          - terse: "Forty minutes. Cousin can take me."
            casual: "About forty minutes, and a cousin has sworn to come at any hour."
            formal: "It is about forty minutes away, and a cousin has offered to take me."
            reply: "Good, and line up a second ride in case. Pack your clinic notes, pads, loose clothes, wraps for the baby and some money, and keep the bag by the door."
          - terse: "Which signs mean go at once?"
            casual: "And what means drop everything and go, even if it's too early?"
            formal: "Which symptoms would require me to go in immediately?"
            reply: "Bleeding, leaking waters, regular pains, fever, a severe headache, blurred sight, sudden swelling, or the baby moving less. Go at any hour, and never wait to see if it passes."
      - id: on_time
        after_days: [56, 68]
        birth: true
        impact: Childbirth
        summary: Gave birth to {baby}, close to the due date.
        emotion: love
        thought: So it was you, all that time.
        talk:
          - terse: "Had the baby. Name's {baby}. We're both well and home."
            casual: "The baby's here! Fourteen hours, some language I didn't know I had, and then there was {baby}, looking at me like a tiny cross landlord. We're both well, we're home, and I'm typing this with one thumb."
            formal: "I am delighted to tell you that I have had the baby, whom we have named {baby}. We are both well and have come home."
            reply: "Congratulations, and welcome to {baby}. How is feeding going?"
          - terse: "Constant. Is that normal?"
            casual: "It never stops. Is it meant to be this constant?"
            formal: "It seems almost continuous. Is that to be expected?"
            reply: "Eight to twelve feeds a day is normal, and about six wet nappies shows enough is going in. Poor feeding, fever, yellow skin or unusual sleepiness needs a health worker at once."
          - terse: "Expected instant love. Took three days. Is that bad?"
            casual: "Can I admit something? I expected a great rush of love straight away, and it didn't turn up until the third day. Is that awful?"
            formal: "I had expected to feel love at once, but it took three days to come. Should that trouble me?"
            reply: "It is very common, and for some mothers it takes weeks. You were worn out and meeting someone new, and {baby} was being held and fed all the while."
          - terse: "What should I watch for in my own recovery?"
            casual: "Everyone asks about the baby. Is there anything I should watch in myself?"
            formal: "Is there anything I should watch for in my own recovery?"
            reply: "Heavy bleeding, fever, a bad headache, chest pain or a swollen leg is urgent. Some tears are usual, but tell someone if the low feeling lasts two weeks or frightens you."
      - id: early
        after_days: [36, 46]
        birth: true
        impact: Childbirth
        summary: Gave birth to {baby} a few weeks early.
        emotion: relief
        thought: So small, and so determined to be here.
        talk:
          - terse: "Baby came a few weeks early. {baby}. Small but well. Home now."
            casual: "Well, nobody told the baby about the plan. {baby} arrived a few weeks early, in a tremendous hurry, and too small for every single thing we'd got ready. They kept us in a little while, but we're home and well."
            formal: "My baby, {baby}, was born a few weeks early. Although small, the baby is well, and we have now been allowed to come home."
            reply: "Congratulations. That must have been quite a start, and I'm glad {baby} is safely here. What did the nurses ask you to do?"
          - terse: "Skin to skin. Wake for feeds."
            casual: "Lots of skin-to-skin, and wake the little thing for feeds, which feels like a crime."
            formal: "They advised skin-to-skin contact, and waking the baby for feeds."
            reply: "Both matter, as early babies lose heat and sleep through hunger. Go straight back for poor feeding, yellow skin, fast breathing, or a body that feels cold or feverish."
          - terse: "Keep wondering if I brought it on early."
            casual: "During the night feeds I go over that last week, wondering if something I did brought it on early."
            formal: "I keep wondering whether something I did caused the early birth."
            reply: "Many early births have no cause that anyone can find, and ordinary daily activity is seldom to blame. Ask the midwife to go through your notes with you, so you aren't left guessing."
          - terse: "Everyone wants to visit. Can I say no?"
            casual: "The entire family wants to come and have a hold. Can I say no?"
            formal: "Many relatives wish to visit. May I reasonably put them off?"
            reply: "Yes, and you can blame the nurses. Allow a few, with washed hands, no coughs and no kissing. The best ones bring food and leave while you sleep."
    moods:
      - feeling: impatient
        emotion: annoyance
        lines: [["Getting impatient with this pregnancy. Who decided it should take the best part of a year?", "It is a long time to wait for someone so close by. Counting to the next check-up may feel shorter."]]
      - feeling: dreamy
        emotion: love
        lines: [["Being pregnant has made me all dreamy. I keep trying out names under my breath and forgetting what I was doing.", "Try calling each one loudly across a room. That is how it will mostly be used."]]
      - feeling: apprehensive
        emotion: nervousness
        lines: [["Feeling apprehensive about the pregnancy, for no reason I can point to. It's just such a big thing to be carrying.", "It is big, and unease needs no reason. Bring it up at your next visit, or sooner if anything feels different."]]
      - feeling: cherished
        emotion: gratitude
        lines: [["People are so gentle with me now that I'm expecting. I feel cherished, which I could get used to.", "Do get used to it. Note who offers help, because you can call on them later."]]

  - id: childcare.partner_expecting
    title: the baby on the way
    who: {sex: [male], age: [22, 48], marital: [partnered]}
    with: partner
    with_age: [18, 42]
    weight: 3
    stages:
      - id: start
        summary: Learned that {name} is about two months pregnant.
        emotion: excitement
        thought: I need to fix everything in this house immediately.
        impact: Pregnant
        next: {heartbeat: 1}
        talk:
          - terse: "{who} is pregnant. About two months. Still taking it in."
            casual: "I have to tell somebody, and we're not telling people yet. {who} is pregnant! About two months. I said 'are you sure' three times and then went and tightened a screw that wasn't loose."
            formal: "We have learned that {who} is expecting a baby and is about two months pregnant. I am still absorbing the news, and I want to be useful."
            reply: "Congratulations to you both. It can take a while to feel real. How is {he} doing?"
          - terse: "Sick a lot. Can't stand cooking smells."
            casual: "Sick as anything, poor love, and can't be anywhere near cooking."
            formal: "The sickness is considerable, and cooking smells make it worse."
            reply: "Then the kitchen is a good place for you to start. Keep plain snacks by the bed and any smoke far away. If fluids won't stay down for a day, {he} needs the clinic."
          - terse: "What else should I be doing?"
            casual: "Give me more jobs. I feel like a spare wheel."
            formal: "What else can I do that would be of real help?"
            reply: "Help get the first check-up booked, ask about folic acid, and start putting a little money by. Bleeding, severe pain or fainting means taking {him} in at once."
          - terse: "Not sure what kind of father I'll be to this one."
            casual: "I lay awake thinking about the men I grew up around, and wondering what kind of father this baby is getting."
            formal: "I find myself wondering what kind of father I shall be to this child."
            reply: "Think of one thing a grown-up did for you that you want to pass on, and one that you don't. Ask {name} for {his} two as well, and you have the beginnings of a plan."
      - id: heartbeat
        after_days: [65, 78]
        summary: Went to a check-up with {name} and heard the baby's heartbeat.
        emotion: joy
        thought: That sound is a person.
        next: {sums: 1}
        talk:
          - terse: "Went to the pregnancy check with {who}. Heard the heartbeat. Very fast."
            casual: "Went along to the pregnancy check-up with {who} and they let us hear the heartbeat. It's so fast, like a tiny horse galloping under water. I had something in my eye for quite a while afterwards."
            formal: "I accompanied {who} to a pregnancy check-up, where we heard the baby's heartbeat. I was moved, and surprised by how fast it was."
            reply: "About twice your own rate is just as it should be. Was the midwife happy with everything?"
          - terse: "Yes. Said more rest, less lifting."
            casual: "All good. She said more rest and less lifting, and looked straight at me."
            formal: "She was, though she recommended more rest and less lifting."
            reply: "Take over the heavy jobs for good, so that {name} doesn't have to ask each time. The asking is tiring in itself."
          - terse: "Can the baby hear me?"
            casual: "Daft question, but is there any point in me talking to the bump?"
            formal: "Is the baby able to hear my voice yet?"
            reply: "Hearing is only beginning, and by about six months voices get through. Low ones carry well, so there is no harm in starting now."
      - id: sums
        after_days: [78, 86]
        summary: Worked out costs and plans for the birth with {name}.
        emotion: nervousness
        thought: How can someone that size need so much?
        next: {present: 2, missed: 1}
        talk:
          - terse: "{who} is about seven months along. Did the baby sums. Ouch."
            casual: "With {who} about seven months along, I sat down and added up everything people say a baby needs. Then I added it up again, hoping I was bad at sums. How does someone so small cost so much?"
            formal: "Now that {who} is about seven months pregnant, I have been estimating the cost of the baby's arrival. The total is rather alarming."
            reply: "Much of the usual list can be borrowed or skipped. Protect the money for the birth and getting there first. Is the transport arranged?"
          - terse: "One driver lined up."
            casual: "I've got one man who says ring any time. I've seen him sleep, though."
            formal: "I have the agreement of one driver, but no alternative."
            reply: "Find a second, and keep the fare with the clinic notes. Go at once for bleeding, leaking waters, regular pains, a bad headache, blurred sight or the baby moving less."
          - terse: "What's my job during labour?"
            casual: "And on the day, what am I for, exactly?"
            formal: "What should my role be during the labour?"
            reply: "Ask {name} now what {he} wants, and whom. Mostly it is water, back rubs, a steady voice and fetching staff when something seems wrong."
      - id: present
        after_days: [56, 68]
        birth: true
        impact: Childbirth
        summary: Was on hand when {name} gave birth to {baby}.
        emotion: love
        thought: That whole hand fits round one of my fingers.
        talk:
          - terse: "{who} had the baby. {baby}. Both well. I was there in time."
            casual: "We have a baby! {who} was magnificent, I was there holding the bag, and {baby} came out shouting. Both doing well. I've counted the fingers about forty times and keep getting the same wonderful answer."
            formal: "I am very happy to say that {who} has given birth to our baby, {baby}. I was there, and both of them are well."
            reply: "Congratulations to all of you, and welcome to {baby}. How are the nights?"
          - terse: "No sleep. How do I help?"
            casual: "What nights? It's one long day. How do I take some of the load?"
            formal: "Very broken. How can I best share the burden?"
            reply: "Take the changing, winding and settling, and bring {name} water at each feed. Always put {baby} down face up, on a firm, clear surface."
          - terse: "Can't forget seeing {name} in so much pain."
            casual: "What I can't shake is seeing {name} in that much pain, and not being able to take any of it off {him}."
            formal: "I keep remembering how much pain {name} was in, and how little I could do."
            reply: "Watching is hard, and having you near probably helped more than you could see. Compare memories when {he} is ready. If the pictures keep intruding after a month, tell a health worker."
          - terse: "Danger signs in mother or baby?"
            casual: "I'm appointing myself lookout. What am I watching for, in both of them?"
            formal: "Which warning signs should I watch for in each of them?"
            reply: "In the baby: poor feeding, fever, coldness, yellow skin or fast breathing. In {name}: heavy bleeding, fever, bad headache, breathlessness or despair. Any of those needs care straight away."
      - id: missed
        after_days: [44, 56]
        birth: true
        impact: Childbirth
        summary: Arrived just after {name} had given birth to {baby}, sooner than expected.
        emotion: relief
        thought: Twenty minutes late, and I will be early for everything else.
        talk:
          - terse: "{who} had the baby sooner than expected. {baby}. Both fine. I arrived too late."
            casual: "Months of planning, and {who} had the baby ahead of time while I was stuck on the {transport}. I ran in twenty minutes late and there was {baby}, already wrapped up and unimpressed. They're both fine."
            formal: "Our baby, {baby}, arrived sooner than expected, and {who} gave birth before I could get there. Thankfully, both of them are well."
            reply: "Congratulations. They are both well, and that matters most. Did {name} have someone with {him}?"
          - terse: "An aunt and the midwife. Feel bad though."
            casual: "An aunt and a very good midwife. I still feel I let {him} down."
            formal: "Yes, an aunt and the midwife, but I regret my absence."
            reply: "You couldn't have known the baby would come so soon. Ask {name} to tell you the whole story, as often as {he} wants to, and listen without apologising over it."
          - terse: "How do I bond with {baby}?"
            casual: "Having missed the opening, how do I catch up with {baby}?"
            formal: "How can I begin to build a bond with {baby}?"
            reply: "You have lost no ground. Hold {baby} against your bare chest while you are wide awake, and take charge of changing. The bond grows out of hundreds of those small turns."
          - terse: "What do I tell {baby} one day about missing it?"
            casual: "One day {baby} is going to ask about being born, and where I was. What do I say?"
            formal: "When {baby} is old enough to ask where I was that day, what shall I say?"
            reply: "Tell the truth: that somebody was in a great hurry, and you came as fast as you could. Then describe your first sight of {baby}, which is the part children ask to hear again."
    moods:
      - feeling: protective
        emotion: caring
        lines: [["With the baby on the way I've turned so protective. I glared at a man for sneezing near {name}.", "The instinct has arrived ahead of the baby. Ask {name} which kinds of guarding are welcome."]]
      - feeling: daunted
        emotion: nervousness
        lines: [["Feeling daunted about this baby coming. A whole person is going to assume I know what I'm doing.", "Luckily, babies begin with only a few demands, and you learn each stage as it comes."]]
      - feeling: giddy
        emotion: excitement
        lines: [["Saw some tiny socks on a stall and went completely giddy about the baby we're expecting.", "Socks that size have undone many a grown man. Tell {name}, who may enjoy hearing it."]]
      - feeling: useless
        emotion: sadness
        lines: [["I feel a bit useless in this pregnancy. All the hard work falls on {name} and I just hover.", "You can't take a turn at carrying, but you can take over almost everything else. Pick one chore and own it."]]

  - id: childcare.slow_to_read
    title: the struggle with reading
    goal: help my child catch up in reading
    with: child
    with_age: [7, 10]
    weight: 2
    stages:
      - id: start
        summary: Heard from the teacher that {name} is well behind in reading.
        emotion: sadness
        thought: All that time pretending, and all alone with it.
        next: {practice: 1}
        talk:
          - terse: "Teacher says {who} can barely read. Been memorising pages to hide it."
            casual: "The teacher took me aside about {who}. Turns out {he} can hardly read, and has been learning the pages by heart from listening to the others. Only got caught because the book was open at the wrong place."
            formal: "The teacher has told me that {who} is well behind in reading, and has been concealing it by memorising the pages."
            reply: "Memorising whole pages takes a good mind and a lot of effort. Have {his} eyes and hearing ever been checked?"
          - terse: "Never."
            casual: "No, never. It didn't cross my mind."
            formal: "No, neither has ever been tested."
            reply: "Start there, since either can be the whole cause. Then ask the teacher which letters and sounds {he} knows for certain."
          - terse: "Why didn't {he} tell me?"
            casual: "What hurts is {him} sitting there every day, dreading being found out. Why didn't {he} just tell me?"
            formal: "I keep asking myself why {he} felt unable to tell me."
            reply: "Children often think that being behind means being in trouble. Tell {him} that you know, that you aren't cross, and that {he} can stop pretending now."
          - terse: "I'm no teacher. What can I do?"
            casual: "I'm no teacher, though. What can I do at home that's any use?"
            formal: "I have no training as a teacher. How can I help at home?"
            reply: "Ten friendly minutes a day. Play at spotting first sounds in words, tell stories, and listen while {he} tries. An older child who reads well can help with the rest."
      - id: practice
        after_days: [35, 65]
        summary: Hit tears and resistance in daily reading practice with {name}.
        emotion: annoyance
        thought: The same word, on the very next line.
        next: {clicks: 3, extra_help: 2, shelved: 1}
        talk:
          - terse: "Reading practice with {who}: tears most days. Eyes and ears tested fine."
            casual: "Report on the reading with {who}: eyes fine, ears fine, practice awful. We fight through a word, it turns up again on the next line, and {he} greets it like a total stranger. Somebody cries most days."
            formal: "The tests showed nothing wrong with sight or hearing, but reading practice with {who} is going badly and often ends in tears."
            reply: "A child may need to see a word dozens of times before it sticks. What is {he} practising on, and at what time of day?"
          - terse: "Class book. Just before bed."
            casual: "The class book, last thing before bed, when we're both half dead."
            formal: "We use the class textbook, shortly before bedtime."
            reply: "That is the hardest book at the hardest hour. Go earlier, after food, with something so easy that {he} gets nine words in ten."
          - terse: "Says {he} is stupid. What do I say?"
            casual: "The bit that gets me is {he} has started saying 'I'm stupid'. What do I say?"
            formal: "How should I respond when {he} says that {he} is stupid?"
            reply: "Try: 'Reading is hard for you just now, and that doesn't make you stupid.' Then name something clever you really saw {him} do, and protect time for what {he} is good at."
      - id: clicks
        after_days: [60, 110]
        goal: achieved
        summary: Heard {name} read a sign aloud unprompted; the teacher says the gap has nearly closed.
        emotion: pride
        thought: The finest notice about rubbish ever written.
        talk:
          - terse: "Reading's clicked. {who} read a street sign aloud, unasked."
            casual: "After all those months of battling with reading, {who} stopped in the street and said, slowly, 'Do not dump rubbish here.' Nobody asked! I nearly kissed the sign. Now every wall and packet gets read out to me."
            formal: "There has been a breakthrough in reading. Without any prompting, {who} read a street sign aloud, and has been attempting everything since."
            reply: "That is when reading becomes {his} own. Has the teacher seen the change?"
          - terse: "Yes. Nearly caught up."
            casual: "Yes! Still a bit slow, but very nearly up with the rest."
            formal: "Yes, and I am told that {he} has almost caught up."
            reply: "The rest will come with practice. Remind {him} that {he} got here by sticking at it, a lesson {he} can use on other things."
          - terse: "Nearly gave up during the tears. Snapped at {him}, too."
            casual: "I keep thinking how close I came to giving up, back when it was all tears. I said some sharp things to {him}, too."
            formal: "During the worst weeks I nearly gave up, and I sometimes spoke sharply to {him}."
            reply: "You can still say sorry for the sharp words. Tell {him} that you found it hard as well, and that you are glad you both kept going."
          - terse: "Stop the daily practice?"
            casual: "Can we retire the daily ten minutes now?"
            formal: "Should we continue with the daily practice?"
            reply: "Keep the time and let {him} choose what to read. Jokes, comics and the same story five times all count."
      - id: extra_help
        after_days: [50, 100]
        summary: Was told that {name} may have dyslexia, and that extra lessons will begin.
        emotion: relief
        thought: It has a name, and it was nobody's fault.
        talk:
          - terse: "About the reading: visiting teacher thinks {who} has dyslexia. Extra lessons starting."
            casual: "We may have an answer on the reading. A visiting teacher spent an hour with {who} and thinks it's dyslexia. There'll be extra lessons twice a week. And to think of all the times I said 'just concentrate'."
            formal: "A visiting specialist has looked into the reading difficulty and believes that {who} has dyslexia. Extra lessons are to begin shortly."
            reply: "That would explain so much effort for so little return. Dyslexia makes it hard to link sounds to letters, and says nothing about intelligence."
          - terse: "Will {he} ever read properly?"
            casual: "Tell me straight, will {he} get there in the end?"
            formal: "Is {he} likely to become a capable reader?"
            reply: "Most do, with step-by-step teaching of sounds, though it may stay slower and spelling may lag. Ask whether {he} can answer some tests aloud meanwhile."
          - terse: "How do I explain it to {him}?"
            casual: "How do I tell {him} without it sounding like an illness?"
            formal: "How should I explain this to {him}?"
            reply: "'Your brain learns reading by a different road, and now we've found someone who knows the way.' Many children are glad to hear there was a reason."
          - terse: "Worried the other children will tease {him} about the lessons."
            casual: "My next worry is the other children. They'll see {him} going off for extra lessons, and you know what they're like."
            formal: "I am concerned that the other children will tease {him} about the extra lessons."
            reply: "Practise one easy answer together, such as 'I've got a reading coach.' Ask the class teacher to watch for teasing, and never to make {him} read aloud without warning."
      - id: shelved
        after_days: [40, 80]
        goal: dropped
        summary: Gave up the home reading lessons with {name} and left them to the school.
        emotion: disappointment
        thought: I would like to be the parent again for a while.
        talk:
          - terse: "Stopped the reading lessons with {who}. All we did was fight."
            casual: "I've called off the home reading lessons with {who}. It got so {he} would hide when I picked up the book, and one day I heard my own voice and didn't like it. The school will have to do it."
            formal: "I have decided to end the reading lessons at home with {who}. They had become a daily quarrel and were harming us both."
            reply: "Plenty of children can't learn this from a parent, because failing in front of you matters too much. How is {he} since you stopped?"
          - terse: "Happier. Still behind."
            casual: "Much sunnier. Still miles behind, though."
            formal: "Much happier, although still well behind the class."
            reply: "Then {he} still needs help, and it can come from someone else. Tell the teacher, and ask about a small group or an assessment for dyslexia."
          - terse: "Feels like I failed."
            casual: "I can't help feeling I've let {him} down."
            formal: "I cannot help regarding it as a failure on my part."
            reply: "You noticed what it was costing and changed course. Keep telling {him} stories, as the words {he} hears now will help when the letters come."
          - terse: "What if {he} hates books for life now?"
            casual: "What keeps me awake is that I might have put {him} off books for life. Have I?"
            formal: "Might those quarrels have turned {him} against books for good?"
            reply: "That is unlikely at {his} age. Leave something with good pictures lying about, on a subject {he} loves, and make no remark when {he} picks it up."
    moods:
      - feeling: determined
        emotion: optimism
        lines: [["Woke up determined about the reading. If it takes a year of ten-minute goes, {name} will get a year.", "That long view suits the job. Let {him} see the patience more than the resolve."]]
      - feeling: guilty
        emotion: remorse
        lines: [["I feel guilty about the reading trouble. How did I live with {name} every day and not notice?", "Children hide it best from the people they most want to please. You acted once you knew."]]
      - feeling: envious
        emotion: sadness
        lines: [["Heard a tiny child rattling through a book and felt envious, thinking of {name} and our reading struggle.", "A natural pang. The age a child starts says little about how much they will come to enjoy it."]]
      - feeling: tender
        emotion: love
        lines: [["This reading business has me feeling so tender towards {name}. That little finger, pressing under each letter.", "You are seeing {him} be brave at close range. That is worth telling {him}."]]

  - id: childcare.silent_teenager
    title: the distance from my teenager
    goal: get my teenager talking to me again
    with: child
    with_age: [13, 16]
    weight: 2
    stages:
      - id: start
        summary: Realised that {name} has almost stopped talking at home.
        emotion: sadness
        thought: I miss someone who lives in my house.
        next: {row: 1}
        talk:
          - terse: "{who} has stopped talking to me. Shrugs only. Weeks now."
            casual: "I counted, and {who} said eleven words to me in a whole day, and four of them were 'I don't know, okay'. It's been like this for weeks. This child used to follow me about, narrating."
            formal: "For several weeks {who} has hardly spoken to me beyond single words. We used to be close, and I would like to be so again."
            reply: "Some pulling away is the work of that age, though it hurts. Is {he} still eating, sleeping and seeing friends?"
          - terse: "Yes. Chatty with everyone else."
            casual: "Oh yes. Laughs like a drain with everybody who isn't me."
            formal: "Yes, and {he} talks quite freely with other people."
            reply: "That is reassuring. If {he} withdrew from them too, or spoke of hopelessness or self-harm, it would be time to get help promptly."
          - terse: "I went quiet at that age too. Nobody asked why."
            casual: "Funny thing is, I went quiet at that age myself. Nobody asked why, and I remember half wishing they would."
            formal: "I was withdrawn at that age myself, and nobody ever asked me why."
            reply: "Then you know that a quiet child may still want to be noticed. Think about what you would have welcomed back then, and offer {him} a little of it."
          - terse: "How do I get back in?"
            casual: "So how do I get back in? Questions just bounce off."
            formal: "How might I reopen the conversation between us?"
            reply: "Ask less and be around more. Teenagers talk side by side, during errands or chores, and at inconvenient hours. When something comes, listen without correcting it."
      - id: row
        after_days: [30, 60]
        summary: Had a fierce row with {name}, who said that every talk becomes a lecture.
        emotion: anger
        thought: The worst of it is that some of it was true.
        next: {thaw: 3, other_adult: 2, truce: 1}
        talk:
          - terse: "Silence broke. Huge row with {who} over coming home late."
            casual: "Well, I wanted {who} to talk to me, and I got my wish at full volume. It began with {him} coming home two hours late and ended with a door nearly leaving its frame."
            formal: "After weeks of near silence, {who} and I have had a serious argument. It began when {he} came home very late without explanation."
            reply: "Rows sometimes carry what wouldn't come out quietly. Did {he} say anything that stuck with you?"
          - terse: "That I turn everything into a lecture."
            casual: "'I can't tell you anything, you turn it all into a lecture.' So I lectured."
            formal: "That I turn everything {he} tells me into a lecture."
            reply: "Painful, and useful, since it suggests there are things {he} would like to tell you. You can admit that much without giving way on lateness."
          - terse: "Can I apologise and still keep the rule?"
            casual: "So I can say sorry and still keep the rule?"
            formal: "Can I apologise and still enforce the rule?"
            reply: "Yes, in two separate conversations. In the second, let {him} help set the time, and promise that if {he} ever rings in trouble, you will help first and ask questions later."
      - id: thaw
        after_days: [45, 100]
        goal: achieved
        summary: Had a long, unprompted talk with {name} after months of distance.
        emotion: joy
        thought: I did not dare move in case it stopped.
        talk:
          - terse: "After all that silence, {who} talked to me for an hour."
            casual: "After months of shrugs, {who} wandered in while I was washing up, picked up a cloth and talked for an hour. I washed the same pot three times so as not to break the spell."
            formal: "After months of distance between us, {who} came to me unprompted and talked for a full hour. I managed simply to listen."
            reply: "Your patience has paid off. Did you learn what was behind the quiet?"
          - terse: "Fell out with a best friend. Thought I'd interfere."
            casual: "A falling-out with a best friend. Didn't tell me in case I marched round there."
            formal: "A quarrel with a close friend, in which {he} feared I would interfere."
            reply: "At that age it can feel like a divorce. Keep it to yourself, including from relatives, because {he} will be watching what happens to it."
          - terse: "Was my lecturing why {he} kept it from me?"
            casual: "It does sting that {he} carried that alone for so long. Was it my lecturing that did it?"
            formal: "I wonder whether my lecturing was the reason {he} kept it from me."
            reply: "It may have played a part, though most teenagers try to manage such things alone first. In the end {he} did choose you, and you gave {him} a whole hour of listening."
          - terse: "How do I keep this going?"
            casual: "How do I not ruin it now?"
            formal: "How can I preserve this new openness?"
            reply: "Don't make a fuss of it, and expect the shrugs to return some days. When {he} does start, ask whether {he} wants ideas or only an ear."
      - id: other_adult
        after_days: [40, 90]
        summary: Learned that {name} has been confiding in an aunt instead.
        emotion: realization
        thought: I wanted it to be me, but mostly I wanted it to be someone.
        talk:
          - terse: "{who} still won't talk to me, but confides in an aunt."
            casual: "Turns out {who} has been doing plenty of talking all this time, just to an aunt. Long heart-to-hearts, I gather. At home I still get the shrug, though it's a slightly friendlier shrug lately."
            formal: "Although {who} remains reserved with me, I have learned that {he} has been confiding regularly in an aunt of ours."
            reply: "That may sting, yet a trusted adult is one of the best protections a teenager can have. Do you trust her judgement?"
          - terse: "Yes. Tempted to ask her what {he} says."
            casual: "Completely. And I'm itching to get her alone and extract everything."
            formal: "I do, and I am tempted to ask her what has been said."
            reply: "Ask only for a promise that she will come to you if {he} is ever in danger. If she becomes your informer, {he} loses the one outlet."
          - terse: "Hurts that it's her and not me."
            casual: "I'm not proud of this, but it hurts. I did all the fevers and the sleepless nights, and she gets the secrets."
            formal: "I confess it hurts that {he} has chosen her rather than me."
            reply: "Of course it does. An aunt is often easier to tell because she sets no rules and her opinion weighs less. It doesn't mean that {he} loves you any less."
          - terse: "And my role?"
            casual: "So what does that leave for me?"
            formal: "What part is left for me to play?"
            reply: "You are the steady one who is always there. Keep offering small things, food and company, without keeping score. Parents often get their turn a few years on."
      - id: truce
        after_days: [50, 100]
        goal: dropped
        summary: Stopped pressing {name} to talk and settled for a quiet truce.
        emotion: disappointment
        thought: The door stays open, even if nobody uses it.
        talk:
          - terse: "Given up trying to get {who} talking. Quiet truce now."
            casual: "I've stopped trying to prise conversation out of {who}. No more clever questions, no more invented errands. We pass the salt, we say goodnight. It's peaceful, in the way an empty room is."
            formal: "I have stopped trying to draw {who} into conversation. We are civil with each other, and I have decided to accept that for now."
            reply: "Easing off can be a kindness, though a lonely one for you. Does {he} still seem all right otherwise?"
          - terse: "Seems fine. Just private."
            casual: "Seems fine, yes. Just a closed shop where I'm concerned."
            formal: "Yes, {he} appears well, and merely private."
            reply: "Then this may simply be how {he} gets through these years. Keep a quiet eye on sleep, appetite and friends, and keep the safety rules in place."
          - terse: "What if {he} thinks I've stopped caring?"
            casual: "My one fear is that {he} will take all this peace and quiet to mean I've stopped caring."
            formal: "I worry that {he} may mistake my silence for a lack of interest."
            reply: "Show it in ways that need no answer: save {him} the best piece at dinner, or turn up to something that matters to {him}. Teenagers notice far more than they let on."
          - terse: "Anything worth saying, once?"
            casual: "Is there one thing I should say before I leave {him} be?"
            formal: "Is there anything I ought to tell {him}, just once?"
            reply: "'I like having you around, and there is nothing you couldn't tell me.' Say it in passing and leave the room, so no answer is needed."
    moods:
      - feeling: nostalgic
        emotion: sadness
        lines: [["All this teenage silence has me nostalgic for when {name} was four and wouldn't stop asking why.", "That child is still in there, busy growing up. Missing the earlier one is allowed."]]
      - feeling: exasperated
        emotion: annoyance
        lines: [["Trying to get {name} to talk leaves me exasperated. I've had better conversations with a wall.", "Walls have the advantage of not being teenagers. Take a day off from trying, and just share the room."]]
      - feeling: hopeful
        emotion: optimism
        lines: [["For no good reason I'm hopeful that {name} and I will find our way back to talking.", "Most parents and teenagers do. Feeling that way will probably make you easier to approach, too."]]
      - feeling: uneasy
        emotion: nervousness
        lines: [["The distance between me and {name} makes me uneasy. I fill in the blanks with awful things.", "Silence leaves a lot of room for imagining. Go by what you can see, and ask directly if something specific worries you."]]
