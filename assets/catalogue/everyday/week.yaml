# The goals of the topic "week", and the facts that come up in them. Model-written.
attributes:
  - id: laundry_day
    domains: [home]
    label: which day I do my laundry
    cues: [laundry day, wash day]
    values: [Monday | Mondays, Tuesday | Tuesdays, Wednesday | Wednesdays, Thursday | Thursdays, Friday | Fridays, Saturday | Saturdays, Sunday | Sundays]
    stated:
      - ["My laundry day is {value}. Comes round awfully fast.", "It's the one job that you undo just by getting dressed. A fixed day at least lets you ignore the pile for the other six."]
      - ["Every {value} is my laundry day, and every week I end up with one item that's still damp when I need it. Any way to speed up drying?", "Roll it tightly in a dry towel and press hard, then hang it where the air moves. Space between garments matters as much as warmth."]
      - ["I do all my washing on {value}, in one great heap, and the dark things are starting to look tired. Am I doing something wrong?", "Turn them inside out, use cool water and go easy on the soap. Dry them in shade, because sunlight fades dark cloth faster than washing does."]
    passing:
      - ["An aunt likes to ring for an hour every {value}, right in the middle of my laundry day. How do I shorten the calls kindly?", "Tell her at the start that you have ten minutes, or get in first by ringing her at a time that suits you better."]
    changed:
      - ["Rearranged my week, and my laundry day is now {value}.", "The changeover week is the awkward one. Check that you have enough clean things to bridge the gap, and after that it runs itself."]
      - ["The drying space is less crowded on {value}, so I've made that my wash day.", "Good thinking. Clothes with room between them dry faster and crease less, so the move should save you some work as well."]
      - ["Doing the washing on {old} had become a scramble. My laundry day is {value} from now on.", "A chore that's always rushed is usually just in the wrong slot. Sorting the pile the night before will make {value} easier still."]
      - ["Shifted my wash day from {old} to {value}, and now I never know what day it is.", "Chores are how a lot of people tell the days apart. Your inner calendar should reset after three or four rounds of the new arrangement."]
    hypothetical:
      - ["If I could design my week from scratch, perhaps laundry would go on {value}. Too much bother to shift it, though.", "Weeks are like that: move one thing and three others have to shuffle. A slot that works tolerably is worth leaving alone."]
    planned: ["Thinking about moving my laundry day to {value}. Need to see how it fits first.", "Look at the following day too, since drying and putting away spill over. That second half is what usually catches people out."]
    called_off: ["Moving the laundry to {value} turned out to clash with too much, so I never did. Same day as ever.", "Then your usual day is clearly the one that fits. At least you've been spared a changeover week of running short of clean clothes."]
    questions:
      current: ["Which day of the week is my laundry day now?", "On what day do I currently do my washing?", "What's my wash day these days?"]
      past: ["As of {date}, which day of the week was my laundry day?", "As of {date}, on what day each week did I wash my clothes?"]
  - id: wind_down
    domains: [mental_health]
    label: how I wind down before bed
    cues: [wind down, wind-down, unwind before bed]
    values: [a foot soak | foot soak | soaking my feet | foot bath, the radio | radio, stargazing | star gazing | looking at the stars, slow breathing | breathing exercises | deep breathing, a hand massage | hand massage, meditation | meditating, podcasts | podcast, old photos | photos | photographs]
    stated:
      - ["I wind down before bed with {value}.", "Doing the same quiet thing each night is half the benefit. After a while the body takes it as notice that the day is over."]
      - ["My bedtime wind-down is ten minutes with {value}, and I get quite grumpy when anything interrupts it. Is it unreasonable to guard it like that?", "Ten minutes is a modest claim on a whole day. Let people know when it is, and most will happily leave it alone."]
      - ["To unwind before bed I rely on {value}, but on the busiest days, when I need it most, I skip it. Why are people like this?", "Tiredness makes even pleasant things look like tasks. Keep a two-minute version for those nights, so the habit survives until there's more time."]
    passing:
      - ["Right in the middle of my nightly wind-down with {value}, I remembered the name I'd been hunting for all day. Why then?", "Straining for a name keeps the wrong guesses active. Once you relax they fade, and the right one has room to come up."]
    changed:
      - ["Trying a different end to the day: I now wind down with {value}, and it suits me.", "Keep it at roughly the same time each night. The regularity is what turns a pleasant ten minutes into a signal for sleep."]
      - ["On an aunt's advice, I've taken to unwinding before bed with {value}. Annoyingly, she was right.", "Aunts do have a maddening way of being right. You could tell her, though you should expect a good deal more advice to follow."]
      - ["I'd stopped finding {old} relaxing, so I wind down with {value} these days.", "A ritual can get so automatic that your mind carries on working straight through it. Something new holds the attention just enough."]
      - ["I've traded {old} for {value} as my bedtime wind-down. Yawning already, just mentioning it.", "That's a promising review. Keep the lights low afterwards and go to bed on the first wave of sleepiness, before it passes."]
    hypothetical:
      - ["If I were one of those serene people, I suppose I'd end each day with {value}. Can't picture it myself.", "Serene people probably fidget more than they let on. Whatever helps you switch off is the right method, however it looks."]
    planned: ["I'm thinking of winding down with {value} for a change. Haven't tried it yet.", "Give it several nights if you do. The first is mostly spent wondering whether it's working, which isn't very restful."]
    called_off: ["Never got round to ending the day with {value}, and I've let the idea go. Bedtime is as it was.", "If a way of relaxing starts to feel like a chore, it's best dropped. Your usual routine will do nicely."]
    questions:
      current: ["How do I wind down before bed these days?", "What's my current bedtime wind-down?", "What do I now use to unwind at the end of the day?"]
      past: ["As of {date}, how did I wind down before bed?", "As of {date}, what was my bedtime wind-down?"]
  - id: occupation
    who: {employment: [employed]}
    domains: [work, education]
    label: what I do for a living
    cues: [work as, for a living]
    from: occupation
    changes: story
    stated:
      - ["I work as a {value}. Underrated job.", "Most work looks simple from outside. People see the result and miss the dozens of small judgements a good {value} makes to get there."]
      - ["A child asked what I do for a living, so I said I'm a {value}, and the next question was why. How do you even answer that?", "Tell them one thing that would go wrong if nobody did your job for a week. Children understand a small disaster much better than a job title."]
      - ["Whenever people hear that I work as a {value}, they start explaining the job to me. Is there a polite way to make that stop?", "Try asking, with real interest, where they picked that up. Then offer one detail only a {value} would know, and the lecture usually turns into questions."]
    passing:
      - ["Nodded off halfway through a phone call, which is what a full day of my work as a {value} does to a person. Should I ring back and apologise?", "Yes, and just tell the truth. Most people find it funny, particularly if you ask them to pick up from the last bit you remember."]
    changed:
      - ["Big news: I've started a new job as a {value}. Any advice for the first few weeks?", "Congratulations. Find the person everyone goes to when stuck, and ask your basic questions now, while nobody expects you to know the answers."]
      - ["My time as a {old} is over. I work as a {value} now, and it's odd being the beginner again.", "It is odd, though more carries over than you'd expect. You already know how to pace a day and get on with people, and both help in any job."]
    other:
      - ["Apparently {who} works as a {value} these days. What can I ask about it without sounding clueless?", "Ask what outsiders always get wrong about being a {value}. Nearly everyone has an answer ready, and it needs no knowledge on your side."]
      - ["{who} earns a living as a {value} and comes home too tired to talk. Should I ring less?", "Keep in touch, but make it easy. A short voice message lets {him} enjoy hearing from you and answer when there's energy to spare."]
    questions:
      current: ["What do I do for a living?", "Which line of work am I in at the moment?", "Someone wants my current occupation for a form. What should it say?"]
      past: ["As of {date}, what did I do for a living?", "As of {date}, which job was I doing?"]
      other: ["What does my {role} do for a living?", "Which job did I say my {role} has?"]
constraints:
  - id: taken_hours
    domains: [work, elder_care, relationships]
    share: 0.3
    implied:
      early morning:
        - ["An old aunt won't take her tablets from anyone else, so <<the start of every morning belongs to her>>. She counts them after me, too.", "Trusted and audited at once. A routine that steady is probably doing her as much good as the tablets."]
        - ["<<Breakfast time's never free: I always see to my uncle>>.", "That's a real commitment. He gets to begin each day with a familiar face, which counts for a great deal."]
        - ["Years ago I promised to help an elderly widower get up and dressed, and <<I've been there early every morning since>>. He still criticises my buttoning.", "After so long, the criticism is probably his way of saying hello. That's a promise handsomely kept."]
      midday:
        - ["A housebound aunt expects her food on the dot, so <<I'm at her side every single lunchtime>>. If I'm late she asks whether I got married on the way.", "She has kept her wit sharp, at any rate. The company probably matters to her as much as the food."]
        - ["<<Midday's never free: I always feed my old uncle then>>.", "That's a steady kindness. Older people often eat much better when there's somebody sitting there with them."]
        - ["People have stopped inviting me to lunch, as <<I always spend the middle of the day with a blind elder>>. I get better gossip there anyway.", "Older people often do have the best stories. It seems to be an arrangement that does you both good."]
      late afternoon:
        - ["An old uncle likes to be taken round the lane as the shadows lengthen, so <<every late afternoon of mine is spoken for>>. We inspect the same wall daily.", "Somebody has to keep an eye on that wall. Regular walks like those do a lot to keep him on his feet."]
        - ["<<Late afternoons I always sit with my aunt>>. No exceptions allowed.", "She runs a strict establishment. A visit that can be counted on gives her something to look forward to."]
        - ["The woman who nurses my old aunt needs a break, so <<I take over towards the end of every afternoon>>. Three years, and I've not missed once.", "That's a remarkable record. A dependable break is often what lets a carer keep going, so you're helping two people."]
      late evening:
        - ["An old aunt won't settle unless I've checked her bolts and her pillows, so <<after supper I'm always at hers until she sleeps>>. The bolts are always fine.", "It's the checking she needs, more than the bolts. Being able to drop off feeling safe is a great gift."]
        - ["<<Late evenings are never free: I put my uncle to bed>>.", "That's faithful work. A clear path and a small light left on will help if he gets up afterwards."]
        - ["I haven't seen the end of a party in years, because <<every night I go and help an elderly widower to bed>>. He asks what I missed.", "Mostly the stacking of chairs, you can tell him. He's lucky to have someone who turns up so reliably."]
    requests:
      - wordings:
          - "The dentist has offered four appointments. Which should I decline?"
          - "A clinic can fit me in at four different points next week. Which is no use?"
          - "An office has given me a choice of four slots to fetch a document. Which can't I make?"
        options:
          early morning: ["7.00 to 7.30 am", "7.30 to 8.00 am"]
          midday: ["12.15 to 12.45 pm", "12.30 to 1.00 pm"]
          late afternoon: ["4.30 to 5.00 pm", "4.45 to 5.15 pm"]
          late evening: ["8.45 to 9.15 pm", "9.00 to 9.30 pm"]
      - wordings:
          - "A short first-aid course is held in four groups. Which should I rule out?"
          - "I'm signing up for a weekly class with four sessions to choose from. Which wouldn't suit me?"
          - "Which of these four practice groups would I be unable to attend?"
        options:
          early morning: [The group meeting at 7 am, The group meeting at 7.30 am]
          midday: [The group meeting at 12 noon, The group meeting at 12.30 pm]
          late afternoon: [The group meeting at 4.30 pm, The group meeting at 5 pm]
          late evening: [The group meeting at 9 pm, The group meeting at 9.30 pm]
      - wordings:
          - "A parcel has to be signed for in person at the depot. Which of four windows should I reject?"
          - "A repairer wants me present at the workshop and suggests four options. Which should I refuse?"
          - "I'm wanted to cover a stall for a short spell. Which of four shifts is impossible for me?"
        options:
          early morning: [Between 7 and 8 am, Between 6.45 and 7.45 am]
          midday: [Between 12 and 1 pm, Between 12.30 and 1.30 pm]
          late afternoon: [Between 4 and 5 pm, Between 4.30 and 5.30 pm]
          late evening: [Between 9 and 10 pm, Between 8.30 and 9.30 pm]
  - id: taken_weekday
    domains: [relationships, elder_care, work]
    share: 0.3
    implied:
      Monday:
        - ["My great-aunt owns no calendar, since <<every spare minute of my Mondays goes to her>>. When I appear, she knows the week has begun.", "So you're her calendar. Being that dependable is among the nicest things one can do for an old person."]
        - ["<<Mondays are never free; I always do my uncle's errands>>.", "He's fortunate to have you. A running list by his door would catch the things he remembers just as you leave."]
        - ["Missed a wedding feast once because <<my Mondays are promised for good to an old widower>>. He was so touched that he let me have the better chair.", "The better chair is high recognition. Giving up a feast showed him that you really meant your promise."]
      Tuesday:
        - ["An old uncle saves up his complaints all week, because <<I spend every Tuesday with him, without fail>>. He has started numbering them so that none get lost.", "An orderly man. Having somebody to deliver them to probably makes the rest of his week much lighter."]
        - ["<<Tuesdays always belong to my housebound aunt>>. Nothing else gets in.", "A protected visit like that gives her week a landmark, and saves you both from ever having to arrange it."]
        - ["Even my most forgetful cousin has learned that <<nobody can ever have me on a Tuesday>>. It's been my turn with our great-aunt for six years.", "Six years is enough to teach any cousin. Your great-aunt has had about three hundred visits out of it."]
      Thursday:
        - ["The clinic staff think I work there, since <<every Thursday goes on taking my old aunt for treatment>>. Someone asked me where the spare sheets were, and I knew.", "You've earned a badge. Having the same companion each time is a great help to her, and to the staff."]
        - ["<<My Thursdays are permanently booked>>, by a very demanding great-uncle.", "Demanding usually means that he looks forward to it. Few people have such a loyal arrangement at his age."]
        - ["I once tried to move my visit and my great-aunt didn't speak to me for a month. So <<Thursdays are hers, for ever and entirely>>.", "She negotiates firmly. It does show how much of her week is built on your coming through the door."]
      Saturday:
        - ["People tell me about their lazy weekends and I nod politely. <<Every Saturday I'm looking after my great-uncle>>, who has never had a lazy minute.", "He must keep you busy. That much steady attention is a big thing to give somebody."]
        - ["<<Saturdays are always taken up with my aunt's housework>>. She supervises.", "Supervising lets her stay in charge of her own home, which may matter as much as the clean floor."]
        - ["Made a vow years ago to an old widow that <<she'd have all my Saturdays, and she has>>. She greets me each time as a surprise.", "That's a gracious way never to take you for granted. It's quite a vow to have kept, too."]
    requests:
      - wordings:
          - "A group outing could be held on any of four dates. Which should I vote against?"
          - "Neighbours are choosing when to hold a picnic. Which of four suggestions won't suit me?"
          - "Four dates have been floated for a reunion. Which can't I manage?"
        options:
          Monday: [The day following Sunday's match, Two days before Wednesday's match]
          Tuesday: [The day before Wednesday's match, Two days on from Sunday's match]
          Thursday: [The day before Friday's match, The day following Wednesday's match]
          Saturday: [The day following Friday's match, The day before Sunday's match]
      - wordings:
          - "A full first-aid course runs on four different dates. Which should I rule out?"
          - "I have to pick a date for a lengthy appointment. Which of these is no use?"
          - "An office offers four dates for renewing my papers. Which should I decline?"
        options:
          Monday: ["The 8th, when the 7th is a Sunday", "The 15th, when the 17th is a Wednesday"]
          Tuesday: ["The 9th, when the 10th is a Wednesday", "The 16th, when the 14th is a Sunday"]
          Thursday: ["The 11th, when the 12th is a Friday", "The 18th, when the 17th is a Wednesday"]
          Saturday: ["The 13th, when the 12th is a Friday", "The 20th, when the 21st is a Sunday"]
      - wordings:
          - "A stallholder wants a regular helper and offers four patterns. Which must I refuse?"
          - "A club is fixing its regular meeting. Which of four proposals would shut me out?"
          - "Which of these four volunteering rotas should I say no to?"
        options:
          Monday: [The day following the Sunday market, Two days before the Wednesday market]
          Tuesday: [The day before the Wednesday market, Two days following the Sunday market]
          Thursday: [The day following the Wednesday market, The day before the Friday market]
          Saturday: [The day following the Friday market, The day before the Sunday market]
preferences:
  - id: early_hours
    topic: the hours I keep
    domains: [sport_health, work, travel, education, mental_health]
    trait: conscientiousness
    levels:
      low:
        description: I am a night owl, and at my best late in the day.
        wish: fit into the late evening
        shown:
          - ["Why do people think it's virtuous to be cheerful at dawn? <<My head only switches on after dark>>, and I get my best ideas around midnight.", "Early risers got to write the proverbs. Body clocks differ, partly by inheritance, and a midnight idea is as good as any."]
          - ["<<I'm always the last one awake>>, and I love it.", "Those hours have a special quality, mostly because nobody is left to ask you for anything or interrupt a thought."]
          - ["An uncle says he uses my window as a street lamp, since <<I'm happily pottering past one most nights>>. He has learned not to expect sense from me at breakfast.", "You're providing a public service, then. Excusing you from breakfast conversation seems a fair fee for the lighting."]
        became:
          - ["Over the last few weeks <<I've found I come alive around eleven at night>>. All my little jobs get done then, and I enjoy them.", "It's worth using the energy when it arrives. Just get up a little later if you can, so you still get enough sleep."]
          - ["These days <<I stay up well past midnight, by choice>>.", "Late hours suit plenty of people. Keeping roughly the same ones each night matters a good deal for feeling rested."]
      middle:
        description: I keep moderate hours, and am at my best around midday.
        wish: fit into the middle of the day
        shown:
          - ["One cousin rings at dawn and another at midnight, and both complain that I'm asleep. <<I'm always up around half seven and in bed by eleven>>. Hardly mysterious.", "They should ring each other, if they can find an hour in common. You're awake for over fifteen hours a day, and they both manage to miss it."]
          - ["<<I'm no use at dawn or midnight, but always sharp near noon>>.", "That's a handy peak to have, since it falls when everything is open and everybody else is awake too."]
          - ["We were arguing about larks and owls and nobody could place me. <<I never see the sunrise and never see midnight>>. Is there a bird for that?", "Some sleep writers say hummingbird. Most people fall in between like you, so you have plenty of company."]
        became:
          - ["My sleep has recently settled into <<bed neither early nor late, and up at an ordinary hour>>. Late morning is when I get things done now.", "Many people are most alert a few hours after waking, so that's a good place for anything that needs real thought."]
          - ["Lately <<midday's my best time, with no early or late hours>>.", "Then give midday the hard jobs, and keep something undemanding for the dip that tends to follow lunch."]
      high:
        description: I am an early bird, and at my best as the day begins.
        wish: fit into the early morning
        shown:
          - ["Got told off for ringing a cousin at six. I forget, because <<I'm always wide awake before sunrise with no alarm>>, and by then it feels like lunchtime.", "A voice message might keep the peace. You can be as lively as you like, and your cousin can face it at nine."]
          - ["<<Up at five daily, gladly>>. Why's nothing open?", "The world runs a few hours behind you. Bakers and vegetable sellers are your natural allies, and you get their freshest stock."]
          - ["People save the good gossip for after nine at night, when I'm long gone. <<Dawn has always been my best hour>>, and nobody has any news then.", "Appoint someone to give you a morning summary. You'll get a shorter version, probably with fewer exaggerations."]
        became:
          - ["For about a month now <<I've been springing out of bed before first light>>, full of energy. Half my day's jobs are done by seven.", "That's a fine head start. Let bedtime come early to match, and the energy should keep turning up."]
          - ["Nowadays <<I rise with the birds and love it>>.", "They do put on their best performance then, and you get a stretch of the day before anyone else has a claim on it."]
