situations:
  - id: mental_health.night_comebacks
    need: psychological
    where: [home]
    when: {sleepless: true, hours: [0, 5]}
    emotion: annoyance
    label: the night I lay awake composing comebacks
    summary: Lay awake rehearsing answers to a sneer from a {detail}.
    thought: That person is fast asleep and I am still holding up both ends of the argument.
    implicit: [directness, evidence]
    detail:
      values: [tailor, mechanic, cashier, security guard | guard | watchman, plumber, clerk]
      questions:
        - Whose sneer kept me up at night thinking of comebacks? Give me their job.
        - I once lay awake rerunning a rude remark. What did the person who made it do for a living?
    advice: [name one food for each letter of the alphabet, retrace a childhood walk turn by turn, count down from three hundred in sevens, picture every room of a house you once knew]
    opening:
      terse: "Can't sleep. A {detail} sneered at me and I keep thinking up comebacks."
      casual: "Wide awake because a {detail} spoke to me like I was five years old, and I just stood there. Now, flat on my back in the dark, I've got about nine perfect answers and nobody to say them to."
      formal: "Sleep will not come. A {detail} spoke to me with open contempt, and I have been lying here composing the replies I failed to give."
      plain: "I can't sleep because a {detail} talked to me like I was a child. I said nothing then. Now I keep thinking of things I should have said."
      reply: "The best answers do tend to arrive once the audience has gone home. Is there anything left to settle with this person, or is it over?"
    follow:
      terse: "Over. Nothing to settle."
      casual: "Completely over. The only place it's still going on is my pillow."
      formal: "It is finished, and nothing practical depends on it."
      plain: "It is over. I just keep thinking about it."
      reply: "Then your mind only needs duller work to do. Lie comfortably and {advice}, starting again whenever the argument barges in."
    feeling:
      terse: "Still so annoyed at being sneered at."
      casual: "Ugh, it annoys me that one snotty sentence gets to have my whole night."
      formal: "I remain thoroughly annoyed at having been addressed in that way."
      plain: "It annoys me that a few rude words are keeping me awake."
      reply: "You were owed ordinary courtesy and didn't get it. That stays true even if you put it down until daylight."
    masked:
      - "<<Who gave that person the right to speak to a grown adult that way>>? I am fine, it was a short talk."
      - "Few people find the right words on the spot. It is late, and nothing has to be settled now."
    asks:
      froze:
        want: to understand why I went silent at the time
        terse: "Why did I just freeze?"
        casual: "Where was all this cleverness when I needed it? Why did I go blank?"
        formal: "Why was I unable to answer in the moment?"
        plain: "Why could I not think of an answer at the time?"
        reply: "Unexpected rudeness startles you, and for a few seconds your attention goes on working out whether there's a threat. Wit comes back once you feel safe."
      line:
        want: an all-purpose answer to rude people
        terse: "One line for next time?"
        casual: "Give me something to keep in my pocket for the next person who tries it."
        formal: "Could you suggest one reply that would suit most rudeness?"
        plain: "What can I say the next time someone is rude to me?"
        reply: "Try 'Sorry, could you say that again?' in a level voice. Few people can deliver a sneer twice, and it buys you time."
      up:
        want: to know whether to get out of bed
        terse: "Stay in bed or get up?"
        casual: "Do I keep lying here, or is it better to admit defeat and get up?"
        formal: "If I remain awake, would it be wiser to leave the bed?"
        plain: "Should I stay in bed or get up?"
        reply: "If it feels like twenty minutes have passed and you're still tense, sit somewhere dim. Go back when your eyelids get heavy."
      worse:
        want: to know why things seem bigger at night
        terse: "Why's everything bigger at night?"
        casual: "How come a tiny thing turns into a court case once the lights are off?"
        formal: "Is there a reason that small matters loom so large at this hour?"
        plain: "Why do small things seem so big at night?"
        reply: "Mood dips in the small hours, a tired brain is poor at proportion, and nothing else competes for your attention. Expect it to look smaller after breakfast."
    closing:
      terse: "Case closed. Night."
      casual: "Right, I declare myself the winner. Putting the phone down now."
      formal: "Thank you. I will let the matter rest, and try to do likewise."
      plain: "I will put the phone down and try to sleep."
      reply: "Goodnight. Turn the screen face down and leave the argument where it is."

  - id: mental_health.night_clock_watching
    need: physical
    where: [home]
    when: {sleepless: true, hours: [0, 5]}
    emotion: nervousness
    label: the night I lay awake counting the hours before an early appointment
    summary: Could not sleep for watching the clock before an early appointment at the {detail}.
    thought: If I drop off this very minute it might just be enough.
    implicit: [planning, evidence]
    detail:
      values: [bank, post office, town hall | city hall, tax office, courthouse | court, water company]
      questions:
        - Where was I due first thing, the night I kept working out how much sleep was left?
        - I lay awake counting the hours before an early appointment. At what place was it?
    advice: [tighten and release each muscle from the toes up, make each out-breath twice as long as the in-breath, try gently to stay awake with your eyes open, imagine your limbs growing heavy one at a time]
    opening:
      terse: "Due at the {detail} first thing. Wide awake, counting the hours left."
      casual: "Got to be at the {detail} the moment it opens to sort out some papers, so naturally my body has decided against sleep. Every few minutes I check the time and redo the sum of how much I could still get."
      formal: "I have an early appointment at the {detail} and cannot sleep. Each time I look at the clock, I calculate how few hours remain."
      plain: "I must be at the {detail} when it opens, to sort out some papers. But I can't sleep. I keep checking the time and counting the hours left."
      reply: "That arithmetic wakes you a little more each time you do it. Is the alarm set, and is everything you need ready?"
    follow:
      terse: "Set. All ready."
      casual: "Alarm's on, papers are by the door. Only the sleeping is left to do."
      formal: "Yes, both were seen to before I lay down."
      plain: "Yes, the alarm is set and the papers are by the door."
      reply: "Then the alarm can do the watching. Put the time out of sight and {advice}."
    feeling:
      terse: "Nervous I'll mess it up."
      casual: "Mostly I'm nervous I'll get to the counter with a head full of porridge."
      formal: "I am nervous about making some mistake through tiredness."
      plain: "I am nervous that I will be too tired to think there."
      reply: "You did the preparing while you were fresh. A tired person can still hand over papers and ask for something to be repeated."
    masked:
      - "I am fine about the papers. <<I had already tested the alarm, but I got up to do it again, and every way the counter could refuse me is in my head>>."
      - "The papers are by the door and the alarm is set. Lying still gives your body some rest too."
    asks:
      harm:
        want: to know what one bad night does to a person
        terse: "How bad is one lost night?"
        casual: "Suppose I get no sleep at all. How wrecked will I be?"
        formal: "What are the effects of a single night without proper sleep?"
        plain: "What will happen to me if I don't sleep at all?"
        reply: "You'll be slower and shorter-tempered, with no lasting harm. The real risk is on the road or near machinery, so don't drive or operate anything while drowsy."
      morning:
        want: a way to get alert after getting up
        terse: "How do I wake up properly?"
        casual: "When that alarm goes, what'll get my brain switched on fastest?"
        formal: "How can I make myself alert once I am up?"
        plain: "How can I wake up quickly when the alarm rings?"
        reply: "Wash your face in cool water, get into bright light and move about for five minutes. Eat something before you leave."
      nap:
        want: to know whether to nap afterwards
        terse: "Nap afterwards, yes or no?"
        casual: "Am I allowed to collapse for a bit once I'm back?"
        formal: "Would a nap be sensible after the appointment?"
        plain: "Can I take a nap when I get back?"
        reply: "Yes, about twenty minutes, and before mid-afternoon. Anything longer or later tends to borrow from the next night."
      rest:
        want: to know whether lying still counts for anything
        terse: "Does just lying here count?"
        casual: "Is lying here with my eyes shut doing me any good whatsoever?"
        formal: "Has quiet rest any value if I do not sleep?"
        plain: "Does it help to just lie here with my eyes closed?"
        reply: "It does some good. Your muscles get a break, and people often drift through light sleep without noticing, so you may be getting more than you think."
    closing:
      terse: "Okay. No more sums."
      casual: "Fine, the maths lesson is over. Wish me luck."
      formal: "Thank you. I will leave the clock alone now."
      plain: "I will stop looking at the time. Wish me luck."
      reply: "Good luck at the counter. Nothing is required of you until the alarm rings."

  - id: mental_health.night_chased_dream
    need: physical
    where: [home]
    when: {sleepless: true, hours: [0, 5]}
    emotion: fear
    label: the dream of being chased that left me wide awake
    summary: Woke from a dream of being chased by a {detail} and could not settle.
    thought: I know it was not real, but nobody has told my legs.
    implicit: [evidence, detail]
    detail:
      values: [bull, crocodile | croc, wolf, leopard, gorilla, bear]
      questions:
        - What animal was after me in the nightmare that kept me up?
        - I woke in a sweat from a dream of being chased. Which creature was in it?
    advice: [press your feet to the floor and name five things nearby, rinse your face and wrists in cool water, wrap up tightly and hum something slow, sit up and sip some water very slowly]
    opening:
      terse: "Dreamt a {detail} was chasing me. Woke up sweating, can't settle."
      casual: "Just shot awake from a dream where a {detail} was chasing me down a lane and my legs had turned to wet sand. I'm all sweaty and there's no way I'm closing my eyes again yet."
      formal: "A nightmare has woken me, in which I was pursued by a {detail}. I am damp with sweat and quite unable to settle again."
      plain: "I just woke up from a bad dream. A {detail} was chasing me and my legs would not move. I am sweating and I don't want to close my eyes."
      reply: "You're awake now and it can't follow you here. Is your body starting to calm down?"
    follow:
      terse: "Slowly. Bit shaky."
      casual: "Bit by bit. Still wobbly, as if I'd really done the running."
      formal: "Gradually, although I am still a little unsteady."
      plain: "Slowly. I am still shaking a little."
      reply: "That's adrenaline draining away, which takes several minutes. While it does, {advice}."
    feeling:
      terse: "Properly scared me."
      casual: "A grown adult, and I'm scared to look at the dark bit by the door."
      formal: "It frightened me badly, and the fear has not quite gone."
      plain: "I am a grown person, but I am scared of the dark now."
      reply: "Dream fear is real fear at any age. Put a small light on if you'd like one."
    asks:
      meaning:
        want: to know whether the dream means anything
        terse: "Does it mean something?"
        casual: "Please tell me this isn't some kind of sign."
        formal: "Should I read any meaning into such a dream?"
        plain: "Does this dream mean something bad will happen?"
        reply: "There's no evidence that dreams predict events. Being chased is among the commonest dreams in the world, and turns up more when people are stretched or overtired."
      legs:
        want: to know why running fails in dreams
        terse: "Why can't you run in dreams?"
        casual: "Why do legs never work in dreams, just when you need them?"
        formal: "Why is it so difficult to run in a dream?"
        plain: "Why can't I run in dreams?"
        reply: "Your brain switches off the big muscles during dreaming so you don't act it out. One theory is that this stillness leaks into the story."
      again:
        want: a way to avoid falling back into it
        terse: "How do I stop the dream coming back?"
        casual: "What if I drop off and it's standing there waiting for part two?"
        formal: "Can I prevent the dream from resuming?"
        plain: "What if I sleep and the same dream comes back?"
        reply: "Give it a new ending while awake: the {detail} shrinks, yawns and wanders off. Run through that version a couple of times before lying down."
      help:
        want: to know when nightmares need a doctor
        terse: "When are nightmares a problem?"
        casual: "At what point do bad dreams become something to tell a doctor about?"
        formal: "When would nightmares justify seeking medical advice?"
        plain: "When should I tell a doctor about bad dreams?"
        reply: "See a doctor if they come most weeks, make you avoid sleep, replay something real or began with a new medicine. An occasional one is ordinary."
    closing:
      terse: "Better. Trying again."
      casual: "Okay, I feel more like a person. Going back in."
      formal: "Thank you for the company. I will try to sleep."
      plain: "I feel better now. I am going back to sleep."
      reply: "Sleep well. May the next dream be extremely dull."

  - id: mental_health.endless_noise
    need: environmental
    where: [home]
    when: {hours: [8, 20]}
    emotion: annoyance
    label: the racket nearby that stopped me thinking
    summary: Could not hold a thought for hours because of a {detail} nearby.
    thought: The gaps are the worst, because I start to hope.
    implicit: [spending, technology]
    appeals: {noise: low}
    detail:
      values: [drill | drilling, cement mixer | concrete mixer, chainsaw, water pump | pump, grinder | angle grinder, loudspeaker | speaker]
      questions:
        - What was making the racket that went on for hours and stopped me thinking?
        - Which machine nearby kept me from finishing a single thought for hours?
    advice: [play a recording of steady rain over it, move to the furthest corner and hang up a blanket, take yourself off somewhere else for an hour, switch to a noisy chore of your own]
    opening:
      terse: "Someone's had a {detail} going for hours. Can't think."
      casual: "Somewhere very near me there's a {detail} that has been going for hours, and I can feel it in my teeth. I've started the same small job four times and couldn't tell you now what it was."
      formal: "A {detail} has been in use near my home for several hours, and I find that I can no longer hold a thought from beginning to end."
      plain: "There is a {detail} near my home that has been making noise for hours. I have started one small job four times and I can't finish it."
      reply: "Hours of noise you didn't choose will drain anybody. Is it constant, or does it stop and start?"
    follow:
      terse: "Stops, then starts again."
      casual: "It stops just long enough for me to sigh, and then off it goes."
      formal: "It pauses at irregular intervals and then resumes."
      plain: "It stops for a moment and then starts again."
      reply: "That's the hardest kind, since you end up listening to the silences too. For now, {advice}."
    feeling:
      terse: "Extremely annoyed with whoever's running it."
      casual: "I'm so annoyed I've started to hate a person I've never even seen."
      formal: "My annoyance has been rising steadily since it began."
      plain: "I am very annoyed with whoever is making that noise."
      reply: "Understandably. Home is supposed to be the place where you get some say over what you hear."
    masked:
      - "The noise does not matter much. <<I would like to start that machine beside its owner's bed at midnight>>."
      - "It is hard to finish anything with that going on. The small job can wait a little."
    asks:
      approach:
        want: polite words for asking when it will end
        terse: "How do I politely ask when it'll end?"
        casual: "If I go over there, what do I say that won't start a feud?"
        formal: "How might I raise it courteously with whoever is responsible?"
        plain: "If I go over there, what can I say without starting a fight?"
        reply: "Try 'Hello, I live just there. Roughly how long will you need?' Knowing the finishing time makes noise much easier to bear."
      ears:
        want: to know whether it could harm my hearing
        terse: "Bad for my ears?"
        casual: "Could this be doing something to my ears, or only my soul?"
        formal: "Is my hearing at any risk from this?"
        plain: "Can this noise hurt my ears?"
        reply: "If you can talk normally to someone at arm's length, damage is unlikely. If you'd have to shout, get further away or protect your ears."
      tired:
        want: to understand why noise is so tiring
        terse: "Why's noise so exhausting?"
        casual: "I've done nothing and I'm worn out. Can a sound do that?"
        formal: "Why should mere noise leave me so tired?"
        plain: "I have done nothing, but I am tired. Can noise do that?"
        reply: "Every burst sets off a small alarm response, and ignoring it takes effort. A few hundred of those add up to real work."
      temper:
        want: to avoid taking it out on other people
        terse: "How do I not snap at people?"
        casual: "The next person who speaks to me is going to get it. How do I spare them?"
        formal: "How can I avoid being short with others afterwards?"
        plain: "How do I keep from shouting at the next person I see?"
        reply: "Warn them: 'I've had noise for hours and I need ten minutes.' Once it's said aloud, you're far less likely to snap."
    closing:
      terse: "There it goes again. Thanks."
      casual: "And it's off again, right on cue. Thanks for listening over the din."
      formal: "Thank you. I feel somewhat better equipped to endure it."
      plain: "It has started again. Thank you for listening."
      reply: "Whoever is running it has to stop and eat eventually. Enjoy that silence when it comes."

  - id: mental_health.cryptic_message
    need: psychological
    who: {education: [primary, secondary, tertiary]}
    where: [home, transit, outdoors, cafe]
    when: {hours: [8, 20]}
    emotion: nervousness
    label: the message that only said we need to talk
    summary: Got a bare 'we need to talk' from a {detail} and imagined the worst.
    thought: I have gone through everything I have done this year.
    implicit: [directness, planning]
    detail:
      values: [cousin, former teacher | teacher | old teacher, schoolmate | classmate | school friend, former boss | boss | old boss | ex-boss, family friend, former neighbour | neighbour | neighbor | former neighbor | old neighbour]
      questions:
        - Someone sent me 'we need to talk' and then went quiet. How did I know them?
        - I got a message saying only that we needed to talk. What was my connection to the sender?
    advice: [send one line asking what it concerns, offer a definite time for the call, think up three boring explanations for it, put the phone away for one full task]
    opening:
      terse: "A {detail} texted 'we need to talk'. Nothing since."
      casual: "A {detail} of mine has sent me four words, 'we need to talk', and then apparently dropped the phone down a well. I've been through every possible disaster and am now on my second lap."
      formal: "I have received a message from a {detail} saying only that we need to talk. No explanation has followed, and my imagination is supplying several."
      plain: "A {detail} of mine sent me a message that only says 'we need to talk'. Nothing has come since. I keep thinking of bad things it could be."
      reply: "Four words with all the useful ones left out. Do you know of anything wrong between you?"
    follow:
      terse: "Nothing I can think of."
      casual: "No! We were perfectly friendly last time, which somehow makes it worse."
      formal: "Nothing at all. We last parted on good terms."
      plain: "No, we were friendly the last time we spoke."
      reply: "Then all you know is that someone wants a conversation. Before guessing any further, {advice}."
    feeling:
      terse: "Really nervous about what it could be."
      casual: "It's made me so nervous, like being called to the front of the class."
      formal: "The waiting has made me very nervous."
      plain: "Waiting like this makes me nervous."
      reply: "Not knowing is often harder than the news itself. It should ease once you hear what it's about."
    masked:
      - "<<I carry the phone even to the toilet, and I nearly drop it at every buzz>>. One message does not matter much."
      - "Four words tell you very little. Things were friendly the last time you spoke."
    asks:
      worst:
        want: to understand why I assume the worst
        terse: "Why assume the worst?"
        casual: "How come my brain never guesses that somebody wants to give me a present?"
        formal: "Why does the mind go directly to bad explanations?"
        plain: "Why do I always think it will be bad news?"
        reply: "Missing a danger used to cost more than a false alarm, so minds fill gaps with threats. How vivid a guess feels says nothing about how likely it is."
      open:
        want: a first sentence for when we speak
        terse: "What do I say first?"
        casual: "When we do finally speak, how do I start without babbling?"
        formal: "How should I open the conversation when it comes?"
        plain: "When we talk, what should I say first?"
        reply: "'Good to hear from you. What's on your mind?' Then stop, and resist apologising for things nobody has mentioned."
      favour:
        want: a way to stall if it is a big favour
        terse: "And if it's a big favour?"
        casual: "Say it turns out to be some huge favour. How do I not agree on the spot?"
        formal: "If a large favour is requested, how can I gain time?"
        plain: "If they ask for a big favour, how do I get time to think?"
        reply: "Have this ready: 'Let me think properly and tell you in two days.' A reasonable request will survive the wait."
      blame:
        want: to know how to take criticism calmly
        terse: "What if I'm being told off?"
        casual: "If I have upset them somehow, how do I listen without getting all prickly?"
        formal: "Should it be a complaint about me, how do I receive it well?"
        plain: "If they are upset with me, how do I listen calmly?"
        reply: "Let them finish, then say back what you understood. You can accept the true part straight away and take time over the rest."
    closing:
      terse: "Fine. Waiting."
      casual: "Okay. And I vow never to send anyone those four words."
      formal: "Thank you. I will wait for the facts."
      plain: "All right. I will wait and hear what it is about."
      reply: "With luck it's something so dull that you'll laugh when you hear it."

  - id: mental_health.crush_of_people
    need: environmental
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: nervousness
    label: the crowd that I had to get out of
    summary: Felt hemmed in by a crowd at the {detail} and had to go back there.
    thought: Everyone else seemed to find it perfectly normal.
    implicit: [evidence, planning]
    appeals: {noise: low}
    detail:
      values: [market, bus station | bus terminal, ticket office, fairground | fair, shopping arcade | arcade, cloth shop | fabric shop]
      questions:
        - Where was I when the crowd got too much and I walked out?
        - Which packed place did I walk out of, knowing I would have to go back?
    advice: [pick a quiet spot to retreat to before going in, take along someone steady, keep to the edges where you can see a way out, make a five-minute trial visit first]
    opening:
      terse: "Crowd at the {detail} got too much {when}. Walked out. Have to go back."
      casual: "The {detail} was heaving {when}, elbows and voices on every side, and all at once I just had to be somewhere else. Left without doing what I went for, which means I've got to go back."
      formal: "The crowd at the {detail} overwhelmed me {when}, and I left with my errand undone. Unfortunately, I will have to go there again soon."
      plain: "The {detail} was so crowded and loud {when} that I had to get out. I left without doing what I went for, so I must go back."
      reply: "Noise and bodies on all sides can overload anyone. Did it ease once you were clear of them?"
    follow:
      terse: "Yes, within minutes."
      casual: "Five minutes with some space round me and I was nearly normal."
      formal: "It did, within a few minutes of my leaving."
      plain: "Yes, I felt almost normal after five minutes."
      reply: "Good, so you know that it passes. Going back fairly soon stops it becoming a bigger hurdle; to make that easier, {advice}."
    feeling:
      terse: "Nervous about going back."
      casual: "Just picturing the entrance makes me nervous, if I'm truthful."
      formal: "I am nervous that the same thing will happen again."
      plain: "I get nervous just thinking about going in again."
      reply: "That's natural after a bad few minutes. You can feel it and still go, at your own speed."
    masked:
      - "I don't mind going back. <<I drew a map of every way out, and I sweat whenever the trip comes nearer>>."
      - "You stepped outside and felt better in five minutes. The place will have quieter hours."
    asks:
      spot:
        want: something discreet to do if it happens again
        terse: "If it hits again, then what?"
        casual: "Is there something I can do in the thick of it that nobody will notice?"
        formal: "What could I do unobtrusively if the sensation returns?"
        plain: "How can I calm myself in a crowd without people seeing?"
        reply: "Drop your shoulders, rest your eyes on one still object and breathe out slowly, as though cooling tea. Five of those usually take the edge off."
      signs:
        want: the early signs of being overloaded
        terse: "Early warning signs?"
        casual: "It seemed to come from nowhere. What should I be noticing sooner?"
        formal: "Which signs would tell me that I am nearing my limit?"
        plain: "It came very suddenly. What signs should I watch for?"
        reply: "Shallow breathing, a tight jaw, sounds seeming sharper and trouble making tiny decisions. Hunger and thirst bring them all on sooner."
      unsafe:
        want: to know when a crowd is really unsafe
        terse: "When's a crowd really dangerous?"
        casual: "How do I tell a crowd that's just horrible from one that's unsafe?"
        formal: "At what point does a crowd become a real hazard?"
        plain: "How do I know when a crowd is not safe?"
        reply: "When you're pressed on all sides or moved without choosing to be. Keep your arms up by your chest, stay on your feet and work diagonally outwards."
      doctor:
        want: to know whether to mention it at a clinic
        terse: "Worth telling a doctor?"
        casual: "Is this a clinic sort of thing or just a bad day?"
        formal: "Ought I to mention this to a health worker?"
        plain: "Do I need to go to the clinic about this?"
        reply: "Mention it to a health worker if it keeps happening or you start avoiding places. Chest pain, fainting or breathlessness that doesn't settle needs care straight away."
    closing:
      terse: "Okay. I'll go back."
      casual: "All right, round two it is. Thanks for not making it weird."
      formal: "Thank you. I will make another attempt."
      plain: "Thank you for understanding. I will try again."
      reply: "Count it a success if you get through the entrance. The errand is a bonus."

  - id: mental_health.few_words_shakes
    need: physical
    where: [venue, visiting]
    when: {hours: [10, 22]}
    emotion: nervousness
    label: the shakes I got before saying a few words
    summary: Got the shakes on being asked to speak at a {detail}.
    thought: Surely they can see my knees from there.
    implicit: [directness, tradition]
    detail:
      values: [farewell | send-off | leaving party, housewarming | house-warming, reunion, prize-giving | award ceremony, birthday party | birthday, shop opening]
      questions:
        - At what occasion did my hands shake because I'd been asked to speak?
        - I was told at short notice to say a few words. What was the event?
    advice: [push your palms together hard for ten seconds, walk briskly to the door and back, take two sniffs in and one long sigh out, shake your arms loose somewhere out of sight]
    opening:
      terse: "At a {detail}. Just been asked to speak. Hands shaking."
      casual: "Help, I'm at a {detail} and someone has just cheerfully told me I'll be saying a few words. My hands are shaking so much that this message has taken three goes. I only came to eat."
      formal: "I am at a {detail} and have been asked, without warning, to say a few words. My hands have begun to tremble quite noticeably."
      plain: "I am at a {detail} and they just told me I have to say a few words to everyone. My hands are shaking badly. Please help."
      reply: "That's your body supplying far more energy than the job needs. How long have you got?"
    follow:
      terse: "Ten minutes or so."
      casual: "About ten minutes, unless the person before me goes on a bit."
      formal: "Roughly ten minutes, as far as I can tell."
      plain: "I have about ten minutes."
      reply: "That's long enough to settle your body a little. First, {advice}, and remember that a tremble feels much bigger than it looks."
    feeling:
      terse: "So nervous about standing up there."
      casual: "Haven't been this nervous in years, and these are people who like me."
      formal: "I am exceedingly nervous, friendly as the company is."
      plain: "I am so nervous, even though these people like me."
      reply: "It shows you want to do right by them. They are hoping for warmth, and won't be marking you."
    masked:
      - "<<I have rolled my scrap of paper into a tiny ball, and I wish these ten minutes would last all day>>. A few words are a small thing."
      - "You were given very little notice. Two or three simple sentences will be enough for the people there."
    asks:
      shape:
        want: a simple outline for what to say
        terse: "What do I even say?"
        casual: "Give me a shape for it, something I can't forget."
        formal: "Could you give me a very simple structure?"
        plain: "What should I say? Make it easy to remember."
        reply: "Three parts: thank whoever brought everyone together, mention one small thing you noticed or remember, and finish with a good wish."
      mouth:
        want: a quick fix for a dry mouth
        terse: "Mouth's gone dry. Fix?"
        casual: "My tongue feels like a bit of old carpet. Anything for that?"
        formal: "Is there a quick remedy for a dry mouth?"
        plain: "My mouth is very dry. What can I do?"
        reply: "Take small sips of water, or imagine biting a lemon. It sounds daft, but the thought alone gets saliva going."
      eyes:
        want: to know where to look while speaking
        terse: "Where do I look?"
        casual: "All those faces! Where am I meant to put my eyes?"
        formal: "Where should I direct my gaze as I speak?"
        plain: "Where should I look while I speak?"
        reply: "Find two kind faces on opposite sides and give each a sentence in turn. Everyone between them will feel included."
      blank:
        want: a rescue line in case I go blank
        terse: "What if I go blank?"
        casual: "And if every word I know leaves my head halfway through?"
        formal: "How do I recover if I lose my thread?"
        plain: "What if I forget my words in the middle?"
        reply: "Pause, smile and say 'What I most want to say is thank you.' It works as an ending from anywhere."
    closing:
      terse: "Nearly my turn. Here goes."
      casual: "Someone's looking my way. Okay, here goes nothing."
      formal: "Thank you. I believe I am about to be called."
      plain: "I think it is my turn. I have to go."
      reply: "Go slower than feels natural. Nobody has ever complained that a speech was short."

  - id: mental_health.group_chat_pings
    need: environmental
    where: [home, transit]
    emotion: annoyance
    label: the local group chat that sent ninety messages while I tried to rest
    summary: Lost an hour of rest to a group chat arguing about a {detail}.
    thought: I never asked to be added.
    implicit: [technology, directness]
    detail:
      values: [signboard | sign, gate, pothole, water tank | tank, stray goat | goat, fence]
      questions:
        - What was the local group chat discussing when it ruined my rest?
        - Ninety messages arrived while I was trying to rest. What was the subject?
    advice: [mute that one group for good, archive it and look in once a week, silence everything except calls while resting, leave the phone across the room when you lie down]
    opening:
      terse: "Tried to rest {when}. Local group chat sent ninety messages about a {detail}."
      casual: "Finally got an hour to lie down {when}, and the local group chat chose that hour to discuss a {detail}. Ninety messages. Some were voice notes. One was just a picture of a rose saying good day."
      formal: "My one hour of rest {when} was interrupted by some ninety messages from a local group, nearly all of them on the subject of a {detail}."
      plain: "I finally had an hour to lie down {when}. Then the local group chat started talking about a {detail}. My phone got ninety messages."
      reply: "Ninety small taps on the shoulder is no rest at all. Did any of it need you?"
    follow:
      terse: "None. Read them all anyway."
      casual: "Not one word. And I still read the lot, just in case."
      formal: "None did, although I read every one."
      plain: "No, none of it. But I still looked at them all."
      reply: "Each buzz hints that the next might matter, so willpower is the wrong tool. Instead, {advice}."
    feeling:
      terse: "Annoyed at all of them."
      casual: "Still annoyed, with them for sending it and with me for looking."
      formal: "I was annoyed, and I find that I still am."
      plain: "I am annoyed with them, and with myself for looking."
      reply: "You had one hour and a committee spent it for you. Anyone would grumble."
    masked:
      - "<<I typed a message asking whether none of them has any work to do>>. I don't mind the group."
      - "You had one hour to yourself, and ninety messages came into it. The group can manage without you for a while."
    asks:
      leave:
        want: a gracious way to leave the group
        terse: "How do I leave the group without offending anyone?"
        casual: "If I ever walk out of that group, how do I do it without becoming the next topic?"
        formal: "How could I withdraw from the group graciously?"
        plain: "How can I leave the group without people talking about it?"
        reply: "Tell whoever runs it privately that you're cutting down on messages and can still be rung. Then go without an announcement."
      urgent:
        want: to be sure of hearing real emergencies
        terse: "Don't want to miss real emergencies."
        casual: "One day it'll be something that matters, though. How do I make sure I hear?"
        formal: "How can I be certain of learning about anything urgent?"
        plain: "How do I make sure I still hear important news?"
        reply: "Ask one sensible member to phone you if it's ever serious. Real emergencies nearly always arrive as a call or a knock."
      rule:
        want: a house rule to propose to the group
        terse: "A rule I could suggest?"
        casual: "Is there one little rule I could propose that they might really follow?"
        formal: "Which single rule would most improve such a group?"
        plain: "What is one easy rule I could ask the group to follow?"
        reply: "Suggest that people react to a message instead of replying 'noted' or 'thanks'. It offends nobody and removes a good share of the traffic."
      phantom:
        want: to know why I feel buzzes that are not there
        terse: "Feeling fake buzzes now. Why?"
        casual: "Now I keep feeling it vibrate when it hasn't. Am I cracking up?"
        formal: "Why do I sense the phone vibrating when it has not?"
        plain: "I keep feeling my phone shake when it is still. Is that normal?"
        reply: "It's very common. A brain expecting a buzz misreads shifting cloth or a muscle twitch, and it fades as the alerts get fewer."
    closing:
      terse: "Good. Peace at last."
      casual: "Lovely. They can settle the great question of our age without me."
      formal: "Thank you. My next rest will be better defended."
      plain: "Good. They can talk about it without me."
      reply: "The {detail} will manage without your supervision. Enjoy the quiet."

  - id: mental_health.clenched_waiting
    need: physical
    where: [venue, shop]
    when: {hours: [9, 18]}
    emotion: annoyance
    label: the three-hour queue that left my jaw tight
    summary: Came away with a clenched jaw after three wasted hours waiting for a {detail}.
    thought: Come back another day, as if I had a drawer full of them.
    implicit: [self_reliance, pace]
    detail:
      values: [signature, receipt, certificate, refund, permit, parcel | package]
      questions:
        - What had I queued three hours for when I came away with a tight jaw?
        - I was sent off empty-handed with my teeth clenched. What had I gone to get?
    advice: [hold a warm cloth against each cheek, rub slow circles just in front of your ears, rest your tongue behind your top teeth and let the jaw hang, roll your shoulders and let a few big yawns come]
    opening:
      terse: "Queued three hours for a {detail} {when}. Sent away. Jaw still tight."
      casual: "Three hours I stood in line {when} for one {detail}, and the window shut with two people ahead of me. Didn't say a word. But my jaw's been tight ever since, like I've been chewing rope."
      formal: "I queued for three hours {when} to obtain a {detail} and was sent away without it. My jaw has felt tight ever since."
      plain: "I stood in line for three hours {when} for one {detail}. They closed the window just before my turn. I said nothing, but my jaw has been tight since then."
      reply: "A long wait for nothing can leave you clenching without noticing. Are your teeth pressed together right now?"
    follow:
      terse: "Huh. Yes, they are."
      casual: "Oh. Yes. Clamped shut, and I had no idea."
      formal: "They are, now that you draw my attention to it."
      plain: "Yes, they are. I did not notice."
      reply: "At rest they should be slightly apart. A few times a day, {advice}."
    feeling:
      terse: "I get annoyed just remembering it."
      casual: "Every time I think of that shutter coming down I get annoyed all over again."
      formal: "The waste of my time continues to annoy me."
      plain: "I get annoyed every time I think of that window closing."
      reply: "Those were three hours of your time, and you got nothing for them. It's a fair grievance."
    masked:
      - "One closed window is a small thing. <<I have demanded the name of whoever is in charge, because lazy people like that should be sacked>>."
      - "You gave three hours and got very near the front. That is a lot to ask of anyone."
    asks:
      body:
        want: to understand why strain ends up in muscles
        terse: "Why does stress go to muscles?"
        casual: "How does standing in a queue end up in my face, of all places?"
        formal: "Why should mental strain produce muscular tightness?"
        plain: "Why does waiting in line make my jaw tight?"
        reply: "Your body braces for action when it's thwarted. If no action comes, the jaw, neck and shoulders can stay half switched on."
      queue:
        want: a way to stay loose in the next queue
        terse: "How do I stay relaxed in the next queue?"
        casual: "I have to go back. How do I queue without tensing up again?"
        formal: "How can I remain at ease when I queue again?"
        plain: "I have to go back. How can I stay relaxed in the line?"
        reply: "Assume it will take all day, bring water and something to listen to, and unlock your knees each time the line moves."
      dentist:
        want: to know when a sore jaw needs checking
        terse: "When to get it checked?"
        casual: "If the jaw doesn't ease off, when do I show somebody?"
        formal: "When would this need professional attention?"
        plain: "If my jaw stays tight, when should I see someone?"
        reply: "See a dentist or clinic if it lasts two weeks, locks or swells. Jaw pain with chest pressure, sweating or breathlessness is an emergency."
      food:
        want: to know what to eat while it is sore
        terse: "Anything to avoid eating?"
        casual: "Should I be eating differently while it's like this?"
        formal: "Are there foods I should avoid for the moment?"
        plain: "Should I eat different food while my jaw is like this?"
        reply: "Skip gum and anything tough or very crunchy for a few days. Take small bites and chew on both sides."
    closing:
      terse: "Unclenching. Thanks."
      casual: "Sitting here with my mouth slightly open like a fish. Thanks!"
      formal: "Thank you. I will try to catch myself at it."
      plain: "Thanks. I am trying to keep my teeth apart now."
      reply: "You'll catch it dozens of times at first. Each time you notice counts as progress."

  - id: mental_health.breathing_flop
    need: physical
    where: [home]
    emotion: disappointment
    label: the breathing exercise that only made me light-headed
    summary: Tried a breathing exercise recommended by a {detail} and only got light-headed.
    thought: Apparently I cannot even breathe correctly.
    implicit: [evidence, detail]
    detail:
      values: [radio presenter | radio host | presenter, pharmacist | chemist, hairdresser | barber, taxi driver | cab driver, nurse, shopkeeper]
      questions:
        - What was the job of the person whose calming breaths only made me dizzy?
        - A breathing trick for calm flopped for me. What did the person it came from do for a living?
    advice: [breathe normally and simply count ten breaths, hum softly on each ordinary out-breath, lie with a hand on your belly and feel it move, match easy breaths to slow steps across the room]
    opening:
      terse: "Tried a {detail}'s calming breathing trick. Just got light-headed."
      casual: "Heard a {detail} swear that five minutes of deep breathing melts all your troubles away, so I sat down and gave it a proper go. Troubles all present and correct, and for a moment I was light-headed too."
      formal: "I have just attempted a breathing exercise that a {detail} recommended for calm. It left me briefly light-headed and no calmer than I was before."
      plain: "I heard a {detail} say that five minutes of deep breathing takes your troubles away. I tried it. It did not help, and I got dizzy for a moment."
      reply: "That happens to plenty of people on a first try. Were you taking the biggest breaths you could?"
    follow:
      terse: "Huge ones, quite fast."
      casual: "Enormous ones, one after another. I thought that was the whole idea."
      formal: "Yes, as large as possible and in quick succession."
      plain: "Yes, very big ones, one after another."
      reply: "Over-breathing is the likely culprit; small and slow works better. Once you feel completely steady, {advice}."
    feeling:
      terse: "Disappointed. Wanted it to work."
      casual: "Bit disappointed. I really fancied there being a free off switch."
      formal: "I had high hopes of it and am disappointed."
      plain: "I am a bit disappointed. I hoped it would work."
      reply: "You were promised a lot. Wanting some ease, and sitting down to try for it, was a good instinct."
    masked:
      - "It was a small thing to try. <<It sounded like the answer at last, and here I am, the same as before>>."
      - "You gave it an honest try. Very big breaths do that to many people the first time."
    asks:
      time:
        want: to know how long such exercises take to work
        terse: "How long till it works?"
        casual: "How many goes before I'm supposed to feel anything?"
        formal: "How much practice is usually needed to see a benefit?"
        plain: "How many times must I do it before it helps?"
        reply: "Give it a few minutes daily for two weeks. Expect a modest effect, like turning the volume down a notch or two."
      wander:
        want: to know what to do with a wandering mind
        terse: "Mind kept wandering. Does that ruin it?"
        casual: "I spent half of it thinking about onions. Does that ruin it?"
        formal: "Is the exercise spoilt if my attention repeatedly wanders?"
        plain: "I kept thinking about other things. Does that spoil it?"
        reply: "Not at all. Noticing you've drifted and coming back is the exercise, so a busy mind just gets more repetitions."
      other:
        want: a way to unwind that ignores breathing
        terse: "Anything without the breathing?"
        casual: "What's there for people who'd rather not think about their lungs?"
        formal: "Is there a method that does not involve the breath?"
        plain: "Is there a way to calm down that is not about breathing?"
        reply: "Listen for the furthest sound you can hear, then the nearest. Or do something repetitive with your hands, such as folding clothes."
      science:
        want: to know whether there is science behind it
        terse: "Any real science in it?"
        casual: "Is this stuff real, or just something people say?"
        formal: "Is there sound evidence for breathing exercises?"
        plain: "Does it really work, or do people just say that?"
        reply: "There's some good evidence. Your heart slows slightly on each out-breath, and trials find small to moderate drops in stress. It doesn't suit everyone."
    closing:
      terse: "One more try, then."
      casual: "All right, it gets a second chance, with less huffing."
      formal: "Thank you. I will try again more gently."
      plain: "All right, I will try again more gently."
      reply: "Gently is right, and stop if your head swims again."
