storylines:
  - id: travel.great_waterfall
    title: the trip to see a great waterfall
    goal: see the great waterfall
    stages:
      - id: start
        summary: Resolved to travel to a great waterfall first seen in a picture as a child.
        emotion: desire
        thought: I have been going to go since I was seven.
        next: {middle: 1}
        talk:
          - terse: "Decided to go and see a waterfall I've wanted to since childhood."
            casual: "When I was small there was a calendar on a wall with a huge waterfall on it, and I used to stare at it and think, I'll go there. It's just struck me that nobody is going to come and take me. So I'm going."
            formal: "Since childhood I have wanted to see a great waterfall that I knew from a picture, and I have finally resolved to make the journey."
            plain: "As a child I saw a picture of a great waterfall, and I always wanted to go there. Now I have decided that I will."
            reply: "A wish that has lasted that long deserves a date. What has stood in the way until now?"
          - terse: "Two days' travel. Always something more urgent."
            casual: "It's two days' travel, and there's always been something more sensible to do with the time and money."
            formal: "It is two days away, and something else has always been more pressing."
            plain: "It takes two days to get there. I always needed the time and money for other things."
            reply: "Something always will be, so give the trip its own pot of money. Price the fares, the beds and the food, and add a fifth."
          - terse: "Best time to go?"
            casual: "Is there a right time of year for a waterfall?"
            formal: "Is there a best time of year at which to go?"
            plain: "What time of year is best to see a waterfall?"
            reply: "Usually just after the wettest months, when the flow is strong and the paths have reopened. Ask someone local, since a dam upstream can change everything."
          - terse: "Used to imagine living behind it, as a child."
            casual: "When I was small I was sure there was a dry room behind the water, and that I'd live in it. I'd planned the furniture."
            formal: "As a child I used to imagine that I could live in a room behind the water."
            plain: "When I was small, I thought there was a room behind the water. I wanted to live in it."
            reply: "No wonder it has stayed with you. Find a picture of it and keep it with the trip money, for the days when something more urgent comes asking."
        retold:
          - plain: "I have made up my mind to visit a great waterfall. I saw its picture on a wall when I was a child. How do I work out what the trip will cost?"
            casual: "I've decided to finally visit a great waterfall that I first saw in a picture as a child. How do I work out a budget for the trip?"
            reply: "What a good thing to do at last. Find a price for each of these, then add them up:\n- The fare there and back.\n- Local rides between the station, your bed and the falls.\n- A bed for each night, including any on the way.\n- Food and drinking water for each day.\n- The entry fee, and a guide if one is required.\n- Anything you won't earn, or must pay someone to do, while you're away.\n- Enough for one extra day, in case of delays.\nAsk at the ticket office, and ask someone who has been lately, since prices near famous places are often higher. Divide the total by what you can save each week, and you'll know roughly when you can go."
          - plain: "How many days should I stay there?"
            casual: "How long is it worth staying once I'm there?"
            reply: "Two nights is a good length. It gives you one whole day at the falls, and a second chance the next morning if the weather is poor or the paths are crowded."
          - plain: "I have never gone so far alone. Should I join a group?"
            casual: "I've never travelled that far on my own. Would a group trip be better?"
            reply: "A group arranges the beds and rides, but it may allow only an hour or two at the falls. Ask about that, and speak to a past customer before paying. Going by yourself is quite manageable if you arrive in daylight."
      - id: middle
        after_days: [35, 80]
        summary: Had half the waterfall money together, and met doubts from relatives.
        emotion: nervousness
        thought: Said aloud, it does sound like a long way to go to look at water.
        next: {went: 3, shelved: 2}
        talk:
          - terse: "Waterfall trip: half the money's there. Relatives think it's daft."
            casual: "I've got about half of what I need for the waterfall trip, and I made the mistake of mentioning it to the relatives. One of them offered to pour a bucket off the roof for me at half the price."
            formal: "I have put by half the cost of my trip to the waterfall. My relatives, however, consider the whole idea rather foolish."
            plain: "I have saved half the money for my trip to the waterfall. I told my relatives, and they laughed at the idea."
            reply: "Halfway is good going, and other people's wishes always look optional. Has it shaken you?"
          - terse: "A bit. What if it's a let-down?"
            casual: "A little. What if I get all the way there and it's just, you know, wet?"
            formal: "Somewhat. I wonder whether it can live up to my expectations."
            plain: "A little. What if I go so far and it is not like the picture?"
            reply: "It will differ from the picture, which had no noise or spray. Allow yourself two visits, so that the first needn't carry everything."
          - terse: "How to keep costs down?"
            casual: "Any way of shrinking the half I haven't got yet?"
            formal: "Is there any way to reduce the remaining cost?"
            plain: "How can I make the trip cost less?"
            reply: "Avoid public holidays, sleep in the nearest ordinary town rather than by the entrance, and carry food for the outward journey."
        retold:
          - plain: "Half the money for my waterfall trip is saved. But my relatives say it is a waste, and that the journey is not safe."
            casual: "I've put together half the money for the waterfall trip, but my relatives think it's wasteful and say the journey isn't safe."
            reply: "Reaching half is a real step. They've raised two separate things, and the one about safety is easier to answer with facts."
          - plain: "What can I do so they worry less?"
            casual: "What could I offer that would reassure them?"
            reply: "Check the route with someone who has travelled it lately. Then give your relatives the times, the name of the place you'll sleep, and a promise to call each evening. Tell them you'll keep to the marked paths."
          - plain: "And what do I say about the money?"
            casual: "And how do I answer the part about wasting money?"
            reply: "If your needs are covered, you can say: 'I've wanted this since I was a child, and I'm saving for it little by little. I'm not borrowing from anyone.' They don't have to agree for you to go."
      - id: went
        after_days: [55, 110]
        goal: achieved
        summary: Made the journey and saw the waterfall at last.
        emotion: joy
        thought: The picture never said it would shake the ground.
        talk:
          - terse: "Back from the waterfall. I really saw it."
            casual: "I've been! I'm home, everything I own is damp, and I have seen my waterfall. Two days there and two days back, and I would set off again this minute if somebody handed me a ticket."
            formal: "I have returned from my journey to the waterfall. After so many years of intending to, I have seen it with my own eyes."
            plain: "I have seen the waterfall I wanted to see since I was a child! It took two days each way, and now I am home."
            reply: "You kept a promise to a child, and not many people do. What was the first moment like?"
          - terse: "Heard it first. Felt it in my chest. Cried."
            casual: "You hear it long before you see it, right in your chest. Then I came round a rock and just cried."
            formal: "I felt the sound in my chest before I saw anything, and I confess that I wept."
            plain: "I heard it long before I saw it. Then I walked around a rock, and there it was. I cried."
            reply: "That's the part no picture could have told you. It's also about the best place in the world to cry unnoticed."
          - terse: "Wish I hadn't waited so many years."
            casual: "Standing there, I did think, it was only ever two days away. Why did I leave it all those years?"
            formal: "I do regret having waited so many years to go."
            plain: "It was only two days away. Why did I wait so many years?"
            reply: "Those years had real demands in them, and you met them. The waiting may be part of why it moved you so much. If you have another old wish, give that one a date sooner."
          - terse: "Feels odd now it's done."
            casual: "It's strange not having it ahead of me any more. Bit of a gap."
            formal: "It feels strange no longer to have it to look forward to."
            plain: "I looked forward to it for so long. Now I feel a little empty."
            reply: "The wish kept you company for a long time. Put your own picture of it on a wall, low enough for a child to stare at."
        retold:
          - plain: "I made the journey and saw the great waterfall at last! It was much bigger than in the picture. I got home safely."
            casual: "I've finally seen the great waterfall, and I'm safely home! It was far bigger than the picture ever suggested."
            reply: "I'm so pleased for you. You saved for it, heard the doubts and went anyway. What stays with you most?"
          - plain: "The cold spray, and a rainbow over the water. Help me tell my relatives about it."
            casual: "The cold spray, and a rainbow hanging over the water. Could you help me describe it for my relatives?"
            reply: "Here's something you could send or say:\n'I'm home, and I saw it. You know I've wanted to go since I was a child, when all I had was a picture. The real one is so much bigger that I could hardly take it in. The spray was cold on my face, and there was a rainbow right over the water. I know some of you worried about the journey, and I'm grateful that you care. It was worth every week of saving. Come and sit with me soon, and I'll tell you all about it.'\nAdd one small thing that only you would know, such as what you ate or who you met there. If you took photos, choose your best three to go with it."
          - plain: "My photos are only on my phone. How do I keep them safe?"
            casual: "All the photos are on my phone and nowhere else. How do I make sure I don't lose them?"
            reply: "Send the best ones to someone you trust today, and turn on your phone's photo backup if it has one. Have your favourite printed at a shop, with the date written on the back."
      - id: shelved
        after_days: [45, 100]
        goal: dropped
        summary: Gave the waterfall money to a cousin in trouble and shelved the trip.
        emotion: sadness
        thought: It was the right thing. I would just like to be sad about it for a minute.
        talk:
          - terse: "Waterfall trip's off. Gave the money to a cousin in trouble."
            casual: "There won't be a waterfall trip. A cousin got into real difficulty, and there I was with a pot of money marked 'looking at water'. I couldn't sit on it. I handed it over and I've put the whole idea away."
            formal: "I have given up my trip to the waterfall. A cousin was in serious difficulty, and I handed over the money that I had set aside."
            plain: "I am not going to the waterfall. My cousin was in real trouble, so I gave my cousin the money I had saved."
            reply: "That was generous, and it cost you more than the sum. Does your cousin know what it was for?"
          - terse: "No. Didn't say."
            casual: "No, I said it was just lying around. No sense in two of us feeling bad."
            formal: "No, I thought it kinder not to say."
            plain: "No. I said it was spare money. I did not want my cousin to feel bad."
            reply: "Then I'm glad you could say it here, at least. You can be sure it was right and still be sorry to lose the trip."
          - terse: "Catch myself resenting my cousin. Hate that."
            casual: "I saw my cousin laughing about something and had a really mean thought about my waterfall. I don't like that in myself."
            formal: "I sometimes catch myself resenting my cousin, and I dislike the feeling."
            plain: "I saw my cousin laughing, and I felt angry about my lost trip. I do not like feeling that way."
            reply: "A flash of resentment doesn't undo the kindness. It shows how much the trip meant to you. If you hope to be repaid some day, say so gently, before the feeling hardens."
          - terse: "Can't face starting again."
            casual: "I haven't the heart to start from nothing again, so don't tell me to."
            formal: "I do not have the heart to begin again."
            plain: "I do not want to start saving for it again."
            reply: "You needn't start again. The waterfall will still be there if you ever want it, and nothing has to be decided now."
        retold:
          - plain: "My cousin needed money for a hospital bill, so I gave what I had saved for the waterfall. I have put the trip aside."
            casual: "I've given my waterfall savings to a cousin who couldn't pay a hospital bill, so the trip is shelved."
            reply: "That was a kind thing to do, and I'm sorry it cost you the trip. How is your cousin now?"
          - plain: "Getting better. We never said if it was a gift or a loan. How do I ask?"
            casual: "Recovering, thankfully. We never said whether it was a gift or a loan, so how do I bring that up?"
            reply: "First decide which you want it to be. If it's a loan, wait until your cousin is stronger, then say: 'There's no hurry, but could we talk about paying it back a little at a time?' If it's a gift, saying so will ease you both."
          - plain: "Is there a cheap way to have a small trip near home?"
            casual: "Can you suggest a small outing I could manage instead, for almost nothing?"
            reply: "Ask around for a river, lake or hilltop you could reach and return from in a day. Take food from home and someone you like. It won't replace the waterfall, but you deserve a day out."
    moods:
      - feeling: dreamy
        emotion: desire
        lines:
          - ["I was thinking about the waterfall I want to visit. <<I drifted off for an hour, gazing at nothing and seeing myself in the mist.>> Describe it for me, so I can stay there a little longer.", "You hear a low rumble through the trees, and the air turns cool. The path bends, and there's white water falling from higher than you expected. Fine drops settle on your arms, and the sun makes colours in them."]
          - ["My mind keeps floating away to the waterfall trip. <<I stare out at the sky, lost in lovely pictures of it, and forget where I am.>> What can I do with these pictures in my head?", "Draw one, or describe it into your phone, and keep it with your trip savings. Note what you're doing in it, such as sitting on a rock at sunrise. That tells you what to leave time for."]
      - feeling: selfish
        emotion: remorse
        lines:
          - ["I am saving for the waterfall trip while people around me need things. <<I feel I am only thinking of myself, and keeping for me what I should share.>> Is it wrong to want this?", "No. If the people who depend on you have what they need, it's fair to keep something for yourself. You could choose a small amount for helping others and keep it separate from the trip money."]
          - ["I put some money into my waterfall savings and did not buy a relative a present. <<I put my own pleasure first, like a greedy person who cares for nobody else.>> How can I make it up?", "Give some time instead: visit, cook something, or help with a task they dislike. Tell them you were thinking of them. Saving for one old wish doesn't undo the care you show people."]
      - feeling: impatient
        emotion: annoyance
        lines:
          - ["The waterfall trip is still so far off. <<I am sick of waiting. The weeks crawl, and I want to leave this minute.>> How can I go sooner?", "See whether a slower, cheaper ride or one night less would bring the cost down. Sharing a room with a companion helps too. Then work out the new leaving date, and avoid borrowing to bring it closer."]
          - ["Saving for the waterfall takes too long. <<I keep counting the days and snapping at how slowly they go. I have waited enough.>> What can I do in the meantime?", "Finish one piece of the trip each week: learn the route, find a place to sleep, borrow a bag, try your shoes on a long walk. Each one is real progress that doesn't depend on the money."]
      - feeling: daunted
        emotion: nervousness
        lines:
          - ["I looked at the whole journey to the waterfall. <<It is so far, with so many changes, that my courage fails. It looks too big for me.>> Can you make it simpler?", "Treat it as a few short trips, one after another. For each, you need only where it starts, when it leaves and what it costs. Find that out for the first one this week, and leave the others for later."]
          - ["I have never planned anything like this waterfall trip. <<The size of it makes me shrink. I do not see how a person like me could manage it all.>> Where do I begin?", "Begin with one conversation. Find someone who has made that journey, or ask at the ticket office, and have them take you through it in order. Many people go for the first time knowing no more than you do."]

  - id: travel.elders_pilgrimage
    title: the pilgrimage with a parent
    goal: take a parent on a long-wished-for pilgrimage
    with: parent
    with_age: [55, 92]
    stages:
      - id: start
        summary: "Promised to take {name} on a long-wished-for pilgrimage."
        emotion: caring
        thought: It was said so lightly, 'while I still can'.
        next: {middle: 1}
        talk:
          - terse: "Promised to take {who} on a pilgrimage {he}'s always wanted to make."
            casual: "There's a holy place {who} has talked about for as long as I can remember, always 'one day'. This time {he} said 'while I still can', quite casually, and I heard myself promise to take {him}."
            formal: "I have promised to take {who} on a pilgrimage that {he} has wished to make for a great many years."
            plain: "There is a holy place that {who} has always wanted to visit. Now {he} is getting older, and I promised to take {him}."
            reply: "That's a promise {he} will be turning over with pleasure already. How demanding is the journey?"
          - terse: "Full day's travel. Then queues and steps."
            casual: "A full day to get there, and then it's queues and steps and more queues."
            formal: "It involves a full day of travel, followed by long queues and many steps."
            plain: "It takes a whole day to get there. Then there are long queues and many steps."
            reply: "Then go outside the busiest dates and leave a rest day after arriving. Many sites have a separate line or chairs for older visitors."
          - terse: "What do I do first?"
            casual: "Where do I even begin with organising it?"
            formal: "What should my first step be?"
            plain: "What should I do first?"
            reply: "A health check for {him}, mentioning the trip. Then ask which single moment matters most to {him}, and build everything round that."
          - terse: "Hit me that {he} is getting old."
            casual: "It's only really hit me now that {he} is getting old. I looked at {his} hands and had to leave the room."
            formal: "Making the promise has brought home to me that {he} is growing old."
            plain: "I looked at {his} hands and saw how old {he} is now. It made me very sad."
            reply: "That often arrives all at once, and it hurts. Let {him} share in the planning, and ask why this place matters so much. Those talks may mean as much to you as the journey."
        retold:
          - plain: "I gave {who} my word that we will go on a pilgrimage together. {he} has wished for it for many years. What should I find out before we choose a date?"
            casual: "I've promised to take {who} on the pilgrimage {he} has wanted to make for years. What do I need to find out before we fix a date?"
            reply: "That's a lovely promise. These are the things to ask, ideally of someone who has taken an older person there:\n- Which weeks have mild weather and smaller crowds?\n- Do you need to register, or get a permit or vaccination?\n- How much walking and standing is there?\n- Is there a place to sleep close by, with no stairs and a toilet near the room?\n- Where is the nearest clinic?\n- What does it all cost for two, including offerings?\nAsk {name} as well whether a certain day matters to {him}, as that may decide it. Have {him} see a health worker before you pay for anything, and choose tickets that can be changed in case {he} isn't well on the day."
          - plain: "{he} takes medicine every day. How do we manage that on the way?"
            casual: "{he} is on daily medication. How should we handle that while travelling?"
            reply: "Take enough for the trip and a week more, in the original packets, in a bag that stays with you. Keep a photo of the labels and set an alarm for each dose. If {he} plans to fast, ask the health worker first."
          - plain: "How do I ask my relatives to help with the cost?"
            casual: "I'd like to ask relatives to contribute. How could I put it?"
            reply: "Try: 'I'm taking {him} on the pilgrimage at last. If you'd like to be part of it, you could pay for a night's stay or some of the fare. Any amount is welcome, and so are good wishes.'"
      - id: middle
        after_days: [30, 70]
        summary: "Struggled with {name} over how hard the pilgrimage ought to be."
        emotion: annoyance
        thought: I am trying to make it easy and easy is apparently the wrong idea.
        next: {made: 3, given_up: 1}
        talk:
          - terse: "Pilgrimage planning: {who} refuses every comfort. Wants to climb all the steps."
            casual: "Planning this pilgrimage with {who} is like arguing with a wall. I found out you can be carried up the steps in a chair, and {he} looked at me as if I'd suggested sending somebody else. Every step, on foot, {he} says."
            formal: "In planning our pilgrimage, I find that {who} rejects every comfort I propose, and insists on climbing all the steps on foot."
            plain: "I am arguing with {who} about the pilgrimage. People can be carried up the steps in a chair, but {he} wants to climb them all."
            reply: "For {him} the effort may be part of the offering. Has a health worker given a view?"
          - terse: "Said maybe, slowly, with practice."
            casual: "The nurse said maybe, if {he} practises and goes slowly. Of course {he} only heard 'yes'."
            formal: "We were told that it may be possible, slowly and with practice."
            plain: "A nurse said it may be possible, with practice and many rests. {he} thinks that means yes."
            reply: "Then make the practice the test, a few more steps each week. You'll both be looking at the same evidence."
          - terse: "And if {he} can't on the day?"
            casual: "And if we're halfway up and {he} can't go on but won't admit it?"
            formal: "What if {he} proves unable to finish on the day?"
            plain: "What if {he} gets too tired on the steps and will not say so?"
            reply: "Agree now that dizziness, chest pain or real breathlessness ends the climb. It may help to hear from a religious figure {he} respects that accepting help is allowed."
        retold:
          - plain: "I cannot agree with {who} about our pilgrimage. {he} wants the cheapest seats and no rest days, because {he} says it should be hard."
            casual: "I'm at odds with {who} over the pilgrimage. {he} insists on the cheapest seats and no rest days, because it's supposed to be hard."
            reply: "That's difficult, when you're the one looking after {him}. The hardship may be part of what it means to {him}. Which part troubles you most?"
          - plain: "Sitting up all night on the way, and then walking with no sleep. How can I change {his} mind?"
            casual: "Sitting up all night and then doing the walk without sleep. How do I talk {him} round?"
            reply: "Connect the rest to what {he} wants: 'I want you to arrive with the strength to pray properly. Let me choose how we travel, and you choose what we do there.' That leaves the part that matters in {his} hands."
          - plain: "What if {he} still says no?"
            casual: "And if {he} won't budge?"
            reply: "Ask a health worker which parts would be unsafe for {him}, and hold firm only on those. Try a short day trip together first. You can also say honestly that you need the night's sleep yourself."
      - id: made
        after_days: [45, 100]
        goal: achieved
        summary: "Completed the pilgrimage with {name}."
        emotion: love
        thought: I had never seen that face with nothing left to want.
        talk:
          - terse: "Home from the pilgrimage with {who}. We made it."
            casual: "We're back, and we did it. I took {who} all the way there and all the way home, and nobody was lost, ill or disowned. I could sleep for a week, and {he}'s already out telling the entire neighbourhood."
            formal: "I have returned from the pilgrimage with {who}. I am glad to say that we completed it and are both safely home."
            plain: "I took {who} to the holy place, and we are safely home. I am very tired. {he} is telling all the neighbours about it."
            reply: "A promise kept in full. How did {he} manage the steps?"
          - terse: "Four hours. Took my arm for the last part."
            casual: "Four hours, with rests. Near the top {he} took my arm, and said it was in case I slipped."
            formal: "It took four hours, and {he} accepted my arm for the final stretch."
            plain: "{he} climbed them all in four hours, with rests. Near the top {he} held my arm."
            reply: "So {he} did it on foot and you got to help, and both of you won the argument."
          - terse: "First thing {he} prayed for was me."
            casual: "All those years of waiting, and at the top the first thing {he} prayed for was me."
            formal: "I learnt that {his} first prayer at the top was for me."
            plain: "At the top, the first thing {he} prayed for was me."
            reply: "That's one to keep. Record {him} telling the story soon, while it's fresh and before the steps have doubled in number."
          - terse: "Now {he} says {he} can die content. Unsettles me."
            casual: "Only now {he} keeps telling people {he} can die content, and I wish {he} wouldn't. It goes right through me."
            formal: "It unsettles me that {he} now speaks of being able to die content."
            plain: "Now {he} tells people {he} can die happy. It hurts me to hear it."
            reply: "People often say that to mean a great wish has been met. Tell {him} you'd like plenty more years, and ask what {he} fancies next. If {he} seems low or unwell, ask about that directly."
        retold:
          - plain: "The pilgrimage is done. I went with {who} to the holy place, and {he} prayed there as {he} always wished. We are both home now."
            casual: "I've completed the pilgrimage with {who}, and we're both home. {he} got to pray there just as {he} had always hoped."
            reply: "I'm so glad. You kept your promise, and you'll both have that memory. How is {he} after the journey?"
          - plain: "Happy, but very tired. How do I look after {him} this week?"
            casual: "Very happy and very tired. What should I do for {him} over the next few days?"
            reply: "Give {him} a quiet week:\n- Let {him} sleep as much as {he} wants, with a little walking about each day.\n- Offer plenty to drink, and simple food that {he} is used to.\n- Check that {his} medicines are back at the usual times.\n- Look at {his} feet for blisters or cuts, and keep any clean and covered.\n- Ask visitors to come at one time of day, and not to stay long.\nOrdinary tiredness should ease day by day. Have {him} seen promptly for a fever, a bad cough, diarrhoea or a sore that isn't healing. Get help at once for chest pain, trouble breathing, confusion or one swollen leg, and mention the long journey. Take some rest yourself as well."
          - plain: "Many people want to come and hear about it. What do I tell them?"
            casual: "Lots of people want to visit and hear all about it. How do I hold them off politely?"
            reply: "Say: 'We're home and all went well. Please give us a few days to rest, then come and hear the story.' One gathering next week would let {him} tell it to everyone together."
      - id: given_up
        after_days: [40, 90]
        goal: dropped
        summary: "The pilgrimage was called off when {name} judged it too much."
        emotion: sadness
        thought: I would have given anything to go on losing that argument.
        talk:
          - terse: "Pilgrimage is off. It was {who} who decided. Too much for {him}."
            casual: "We're not going on the pilgrimage. After all that stubbornness it was {who} who called it off. Came in from a practice walk, sat down, and said very calmly that {he}'d left it too late and we would say no more."
            formal: "The pilgrimage will not take place. After some weeks of practice, {who} has concluded that the journey is beyond {him}."
            plain: "We will not go on the pilgrimage. After a practice walk, {who} sat down and said it is too late for {him} now."
            reply: "I'm sorry. That must have been hard for {him} to say and for you to hear. How is {he} now?"
          - terse: "Peaceful. I wish I'd offered years ago."
            casual: "More at peace than I am. I keep thinking I should have offered ten years ago."
            formal: "Quite serene. I only wish that I had offered years earlier."
            plain: "{he} is at peace, but I am not. I should have offered ten years ago."
            reply: "You offered as soon as you saw how much it mattered, and {he} has had these weeks of knowing you meant it. If the tiredness is new, do have it checked."
          - terse: "Did my fussing make {him} give up?"
            casual: "I can't help wondering if all my fussing about the steps put the idea in {his} head that {he} couldn't."
            formal: "I wonder whether my caution persuaded {him} to give up."
            plain: "I talked so much about the steps. Did I make {him} think {he} could not do it?"
            reply: "From what you've told me, {he} was not easily talked out of anything. It sounds as though {he} tested {his} own strength and made up {his} own mind, and you gave {him} the chance to do that."
          - terse: "Anything I can do instead?"
            casual: "Is there some small thing I can do in place of the trip?"
            formal: "Is there anything that I might do instead?"
            plain: "Is there something small I can do for {him} instead?"
            reply: "Ask whether {he} would like another pilgrim to carry an offering in {his} name and bring something back. Many traditions honour that."
        retold:
          - plain: "Our pilgrimage is off. After thinking for some days, {who} told me the journey is too much for {him}."
            casual: "We've called off the pilgrimage. After a few days' thought, {who} told me the journey would be too much for {him}."
            reply: "I'm sorry. That's a loss for both of you, and it can't have been easy for {him} to admit. If {his} strength has dropped lately, a health check would be wise."
          - plain: "I did not know what to answer. What can I say to {him}?"
            casual: "I didn't know how to respond at the time. What could I say to {him} now?"
            reply: "Sit with {him} and say: 'Thank you for telling me honestly. You haven't let me down, and I loved planning it with you.' Then let {him} talk or be quiet. Avoid trying to change {his} mind."
          - plain: "Some relatives gave money for the trip. What should I do with it?"
            casual: "A few relatives had contributed towards it. What's the right thing to do with their money?"
            reply: "Tell each of them soon, and offer it back. Ask {name} first how {he} would like the news put. If they want {him} to keep it, {he} can choose its use, perhaps an offering or a visit somewhere closer."
    moods:
      - feeling: tender
        emotion: love
        lines:
          - ["I was talking about the pilgrimage with {name}, and {he} fell asleep in the chair. <<My heart melted. I wanted to wrap a blanket round those thin shoulders and kiss that dear head.>> How can I show my love?", "Small comforts often say it best. Bring {him} a warm drink when {he} wakes, and sit close for a while with nothing else to do. You might add, 'I like having this time with you.'"]
          - ["{name} has started putting things in a little bag for our pilgrimage. <<Seeing it, I felt such soft, gentle love that I just wanted to hold those old hands.>> What small thing can I add to the bag?", "Add something for {his} comfort, such as soft socks, a light shawl or a favourite sweet. A small family photo would be lovely too. Tuck it in for {him} to find later."]
      - feeling: worried
        emotion: nervousness
        lines:
          - ["I keep thinking about taking {name} on the pilgrimage. <<I lie awake, afraid of a fall or an illness far from home. My stomach is in knots.>> How can I be ready?", "Make a card for {his} pocket with {his} name, medicines and your number. Find out where the nearest clinic is, and keep some money aside for getting home early. Take your two biggest fears to {his} health worker."]
          - ["There will be big crowds on the pilgrimage with {name}. <<I cannot stop fretting that we will lose each other. I keep imagining the worst.>> What can we do about it?", "Have {him} wear something bright and carry your number. Each day, take a photo of {him} and agree on one meeting place. If you're separated, {he} should stay put and ask an official to call you."]
      - feeling: curious
        emotion: curiosity
        lines:
          - ["Planning the pilgrimage has made me wonder why {name} chose that place. <<I am full of questions, and I really want to know the story behind it.>> What should I ask {him}?", "Ask who first told {him} about it, how old {he} was, and whether anyone in the family has been. Then ask what {he} imagines doing on arriving. Go one question at a time, and record the answers if {he} agrees."]
          - ["Since I promised {name} the pilgrimage, <<I keep wondering how such journeys began. I find it so interesting and want to learn more.>> Why do so many faiths have them?", "Many faiths hold that a place stays special where something holy happened. Leaving home and making an effort also helps people give thanks, ask for help or start afresh. Travelling together binds them, which keeps the custom alive."]
      - feeling: honoured
        emotion: pride
        lines:
          - ["{name} could have asked anyone to go on the pilgrimage. <<I am the one trusted with it. It is a great privilege, and I hold my head high.>> How do I tell {him} that?", "Say it simply, when you're alone together: 'Of everyone you could have gone with, I'm proud that it's me. Thank you for trusting me.' Then ask what {he} would most like from you on the way."]
          - ["An elder praised me in front of everyone for planning the pilgrimage with {name}. <<To be shown such respect is more than I ever expected. I felt lifted up.>> What is a good way to reply?", "Accept it and pass some on: 'Thank you, that means a great deal from you. I'm only returning a little of what I was given.' You could also ask the elder for advice or a blessing for the journey."]

  - id: travel.faraway_wedding
    title: the plan to attend a friend's family wedding far away
    with: friend
    with_age: [18, 100]
    stages:
      - id: start
        summary: "Was invited by {name} to a family wedding in {other_city}."
        emotion: excitement
        thought: I was asked as if I were one of them.
        next: {middle: 1}
        talk:
          - terse: "Invited by {who} to a family wedding in {other_city}. Few months off."
            casual: "I've been invited to a wedding in {other_city}! The invitation came from {who}, whose relative is the bride, and {he} says the family won't hear of my not coming. It's a few months off, it lasts three days, and I've met about two of them."
            formal: "I have been invited by {who} to a family wedding in {other_city}, which is to take place in a few months."
            plain: "I got an invitation from {who} to a wedding in {his} family. It is in {other_city} in a few months, and it lasts three days."
            reply: "Being asked to a friend's family wedding is a kind of adoption. Do you want to go?"
          - terse: "Very much. But there's the fare, a gift and clothes."
            casual: "So much! But it's the fare, and a gift, and something to wear, all at once."
            formal: "Very much, although there will be the fare, a gift and clothing to consider."
            plain: "Yes, very much. But I must pay for the travel, a gift and clothes."
            reply: "Put the fare first, since that's the only one you can't improvise. Clothes can be borrowed, and guests from far away are seldom expected to give much."
          - terse: "What should I ask {name}?"
            casual: "What do I need to find out from {name} before I get carried away?"
            formal: "What ought I to ask {name} at this stage?"
            plain: "What should I ask {name} before I make plans?"
            reply: "Ask which days you're really expected for, where guests will sleep, and whether a group is travelling together."
          - terse: "Worried I'll look poor beside the other guests."
            casual: "If I'm truthful, I'm afraid of turning up looking like the poor relation, and I'm not even a relation."
            formal: "I am a little afraid of appearing shabby beside the other guests."
            plain: "I am afraid I will look poor next to the other guests."
            reply: "Most eyes will be on the couple, and the family will chiefly remember that you travelled to be there. Ask {name} to look over what you plan to wear, and then trust {his} answer."
        retold:
          - plain: "{who} has asked me to come to {his} cousin's wedding in {other_city}. It is a few months from now. I want to say yes."
            casual: "I've had an invitation from {who} to {his} cousin's wedding in {other_city}, a few months from now. I'd love to accept."
            reply: "How nice to be included. Would you like help with your answer, or with planning the trip?"
          - plain: "My answer first. I want to say yes, but I cannot pay for a hotel."
            casual: "The answer first. I want to accept while being honest that I can't afford a hotel."
            reply: "Try: 'Thank you, I'd love to come. I can manage the fare, but not a hotel. Is there anywhere I could sleep with the other guests? A mat would be fine.' Families often expect to find room for people from far away."
          - plain: "What gift is easy to carry so far?"
            casual: "What sort of gift would travel well?"
            reply: "Money in an envelope is usual in many families and easy to carry, so ask {name} what {his} family does. Otherwise take something light from your own area, such as a cloth. Set your limit before you look."
      - id: middle
        after_days: [30, 60]
        summary: "The wedding date in {other_city} moved, and {name} asked for a few words at the feast."
        emotion: nervousness
        thought: I agreed to eat. Nobody mentioned speaking.
        next: {attended: 3, missed: 1}
        talk:
          - terse: "That wedding in {other_city}: date's moved. And {who} wants me to say a few words."
            casual: "Developments on the wedding in {other_city}. They've moved the date, right into the busiest travelling week they could find. And {who} has volunteered me to stand up and say a few words on behalf of the family's friends."
            formal: "The date of the wedding in {other_city} has been changed, and {who} has also asked me to say a few words at the feast."
            plain: "The wedding in {other_city} now falls in a week when everybody travels. Also, {who} wants me to say a few words at the feast."
            reply: "Two surprises for the price of one. Had you already bought a ticket?"
          - terse: "No. Seats are going fast."
            casual: "Not yet, thank goodness, but seats for the new date are disappearing."
            formal: "I had not, but seats for the new date are selling quickly."
            plain: "Not yet. The seats for that week are selling fast."
            reply: "Ask {name} whether the venue is paid for, since the date is unlikely to move after that. If it is, book as soon as you can, with a changeable ticket if possible."
          - terse: "What do I say? Barely know the couple."
            casual: "And what do I say about a couple I couldn't pick out of a crowd?"
            formal: "What can I say about a couple whom I scarcely know?"
            plain: "I do not know the couple. What can I say about them?"
            reply: "Speak about what you do know: one kindness that {name} has shown you, and your hope that the couple's home will be as kind. A minute is plenty."
        retold:
          - plain: "The family changed the date of the wedding in {other_city}. Now {who} has also asked me to speak for a minute at the feast."
            casual: "The wedding in {other_city} has a new date, and {who} has asked me to say a few words at the feast."
            reply: "That's a lot of news at once, and being asked shows how {he} thinks of you. Can you still go on the new date?"
          - plain: "I think so, but I must move some plans. Can you write the words for me? I hardly know the couple."
            casual: "Probably, once I've rearranged a few things. Could you draft the speech, given that I barely know the couple?"
            reply: "Here's one that takes about a minute:\n'Greetings to you all. I have come a long way to be here, as a friend of this family. I don't know the couple as well as you do, but I know the people they come from, and I have seen how they make room for a guest. Two people who start with that around them have a good beginning. To the couple: may you have good health, patience on the hard days, and many reasons to laugh. May your door be as open as this one has been to me. Thank you for letting me share your joy.'\nAdd the couple's names, and ask {name} how to say them and which elders to greet first."
          - plain: "How do I remember it all?"
            casual: "What's the best way to learn it by heart?"
            reply: "Remember just three parts: who you are, what you've seen of the family, and your wish. Say it aloud once a day for a week. If you lose your place, go straight to the wish."
      - id: attended
        after_days: [35, 80]
        summary: "Went to the wedding in {other_city} with {name} and was treated as family."
        emotion: joy
        thought: I went knowing two people and left owing visits to forty.
        talk:
          - terse: "Back from the wedding in {other_city} with {who}. Wonderful."
            casual: "Home from the wedding in {other_city}, with no voice and somebody else's comb. I slept in a row of eleven people, ate every two hours, and saw {who} dance, which I'll be bringing up for the rest of {his} life."
            formal: "I have returned from the wedding in {other_city}, which I attended with {who}. It was a wonderful occasion from beginning to end."
            plain: "I am home from the wedding in {other_city}. I went with {who}, and {his} family treated me like one of them. We ate and danced a lot."
            reply: "Worth all the arranging, then. How did your few words go?"
          - terse: "Forgot half. The grandmother cried anyway."
            casual: "I forgot the middle, but the grandmother cried and then made me sit next to her."
            formal: "I forgot part of the speech, but the grandmother was moved to tears."
            plain: "I forgot the middle part. But the grandmother cried and asked me to sit with her."
            reply: "Only you knew what was missing, and the most important judge was satisfied."
          - terse: "Saw a different side of {name} among family."
            casual: "It was funny seeing {name} with {his} own people, answering to a baby nickname and being sent to fetch things. A whole different person!"
            formal: "Among {his} family, I saw a side of {name} that was quite new to me."
            plain: "The family calls {name} by a baby name and sends {him} to fetch things. I never saw {him} like that before."
            reply: "Relatives bring out a much earlier version of us. Being allowed to see it is a sign of trust, so tease {him} gently, and only in private."
          - terse: "How do I thank the family?"
            casual: "How do I thank that many people for that much food?"
            formal: "How should I thank the family for their hospitality?"
            plain: "How can I thank the family?"
            reply: "Send any pictures you took of the people working behind the scenes, whom the photographer usually misses, and ring whoever found you a place to sleep."
        retold:
          - plain: "I went to the wedding in {other_city} with {who}, and I gave my little speech. The family even put me in their family photo."
            casual: "I'm back from the wedding in {other_city} with {who}. The speech went fine, and they treated me so much like family that I'm in the family photo."
            reply: "That's a warm welcome indeed. I'm glad you got there after the change of date. Who looked after you?"
          - plain: "{his} aunt gave me a bed and fed me. Help me write to thank her."
            casual: "{his} aunt put me up and fed me the whole time. Could you help me write her a thank-you?"
            reply: "You could send this, or say it in a voice message:\n'I have reached home safely, and I keep thinking about your kindness. You had a wedding to see to and so many people to care for, and you still gave me a bed and made sure I ate well. I arrived as a guest and left feeling like one of the family. I will always remember being called into the photo. Please give my good wishes to the couple and to everyone at home. If you ever come this way, it would make me very happy to cook for you.'\nBegin with whatever the younger people in the family call her. If one dish stood out, name it, as that will please her most."
          - plain: "I want to thank {name} too. What can I do?"
            casual: "I'd like to do something for {name} as well. What would you suggest?"
            reply: "Ask {him} over for a simple meal and look through the pictures together. If you have a good one of {him} with {his} relatives, have it printed as a gift."
      - id: missed
        after_days: [35, 80]
        summary: "Could not get to the wedding in {other_city}, and {name} went alone."
        emotion: disappointment
        thought: I had the words by heart, too.
        talk:
          - terse: "Never got to the wedding in {other_city}. No seats. So {who} went without me."
            casual: "The wedding in {other_city} has been and gone, and I wasn't there. By the time I was sure of the date there wasn't a seat to be had at any sane price. I waved {who} off and went home."
            formal: "In the end I could not obtain a seat to {other_city}, and {who} attended the family wedding without me."
            plain: "I missed the wedding in {other_city}. The date changed, and the only seats left cost too much. {who} had to go alone."
            reply: "That's a sore one, after months of looking forward to it. What became of your few words?"
          - terse: "Sent a recording. They played it."
            casual: "I recorded them, and {name} held the phone up to the microphone. Apparently people clapped."
            formal: "I sent a recording, which was played at the feast."
            plain: "I recorded them on my phone, and {name} played them at the feast. People clapped."
            reply: "So you did speak at the wedding, and {name} made sure of it. That's a good friend."
          - terse: "Should have booked sooner. Does the family think I didn't care?"
            casual: "I keep kicking myself for not booking sooner. What if the family think I just couldn't be bothered?"
            formal: "I regret not booking sooner, and fear the family may think that I did not care."
            plain: "I should have bought a ticket earlier. Will the family think I did not care?"
            reply: "Someone who didn't care wouldn't have sent a speech, and they know that the date was moved. A short message to the couple, saying you were sorry to miss it, will settle any doubt."
          - terse: "Hard hearing all the stories."
            casual: "Now {name} is full of stories and I have to keep smiling. It's a bit hard."
            formal: "I find it a little hard to listen to all the stories."
            plain: "{name} keeps telling me about the wedding. It is hard for me to listen."
            reply: "You can tell {him} both things, that you want to hear and that you wish you'd been there. Very likely {he} wished it too."
        retold:
          - plain: "I could not get away on the new date of the wedding in {other_city}. So {who} went alone, and I stayed home."
            casual: "In the end I couldn't get away on the new date, so {who} went to the wedding in {other_city} without me."
            reply: "I'm sorry, after you'd looked forward to it and even prepared to speak. A changed date was outside your control."
          - plain: "I want to send the couple my good wishes. What should I write?"
            casual: "I'd still like to congratulate the couple. Could you write something I can send?"
            reply: "Here's a message for them:\n'Congratulations on your marriage! It was so kind of your family to invite me, and I am very sorry that I could not be there. I thought of you both on the day. I had been asked to say a few words at the feast, so here is the part that matters most: I wish you a long life together, a peaceful home, and good friends around you. I hope we can meet one day soon. Please give my thanks and greetings to both your families.'\nPut their names at the start, and ask {name} to pass it on if you don't have their number. There's no need to explain your reasons, so the message can stay about them."
          - plain: "Is it too late to send a gift?"
            casual: "Would a gift still be appropriate this long afterwards?"
            reply: "A gift is welcome for months after a wedding. Something small is plenty, and {name} may know who is next travelling to {other_city} and could carry it."
    moods:
      - feeling: eager
        emotion: excitement
        lines:
          - ["I keep thinking about the wedding in {name}'s family. <<I can hardly wait to go! I am so keen that I have already started packing.>> What should I remember to take?", "Take your wedding clothes, shoes you can stand in for hours, a light cover for sleeping, any medicine, your identity card and a phone charger. Keep the gift and your money in a bag that stays with you."]
          - ["{name} was telling me about the family wedding we are invited to. <<It cannot come soon enough for me. I want to join in everything!>> What can I learn before I go?", "Ask {him} to teach you how the elders are greeted, the main relatives' names, and one song or dance that everyone will know. Find out too which parts guests join and which they only watch."]
      - feeling: shy
        emotion: nervousness
        lines:
          - ["I will know almost nobody at the wedding in {name}'s family. <<With strangers I blush, look at my feet and cannot get a word out.>> What can I say to them?", "One question works with everyone: 'How do you know the couple?' Ask {name} to introduce you to one easy relative early on. Offering to help carry or serve lets you be with people without much talking."]
          - ["{name} wants me to greet {his} relatives on a call before the wedding. <<I go quiet and timid with new people, and I want to hide behind someone.>> How do I get through it?", "Ask {him} to keep it to two minutes and to stay on the call. Have one line ready: 'Thank you for inviting me, it's very kind of you.' After that you can smile and let them talk."]
      - feeling: frazzled
        emotion: annoyance
        lines:
          - ["There is so much to arrange for the wedding in {name}'s family. <<I am running in five directions, dropping things, and my nerves are worn thin.>> Help me put it in order.", "Sit down for a moment. Getting there comes first, then a place to sleep, then whatever needs covering at home. Clothes and the gift can wait until the last week. Do one thing from the top today and then stop."]
          - ["Messages about the wedding in {name}'s family keep coming while I do my own tasks. <<I am rushed off my feet and all in a fluster, starting ten things and finishing none.>> What can I do?", "Silence the wedding messages and read them once a day. Ask {name} to call if anything really needs your answer. For now, finish the one task that's closest to done."]
      - feeling: touched
        emotion: gratitude
        lines:
          - ["{name} says {his} family asked what food I like, so they can make it at the wedding. <<They hardly know me. Such kindness brought tears to my eyes.>> What should I answer?", "Name something simple they're likely to cook anyway, and mention anything you can't eat. Then add: 'Please tell them it means so much that they asked.' They'll be pleased to have a real answer."]
          - ["An old aunt of {name}'s sent word that there is a place for me at the family wedding. <<It warmed my heart so much that I had to wipe my eyes.>> How do I reply to her?", "A voice message may please her most: 'Your words reached me and made me very happy. Thank you for thinking of me among so many guests.' Ask {name} how she likes to be addressed."]

  - id: travel.ancestral_village
    title: the search for the family's old village
    goal: find the village the family came from
    weight: 0.8
    stages:
      - id: start
        summary: Set out to find the village that a great-grandfather had left.
        emotion: curiosity
        thought: Somewhere there is a place where my face is ordinary.
        next: {middle: 1}
        talk:
          - terse: "Want to find the village my great-grandfather left. Then go there."
            casual: "It came up at a family meal that nobody knows exactly where my great-grandfather came from. He left some village as a young man and never went back. It's been nagging at me, and I want to find it and go and stand in it."
            formal: "I would like to identify the village that my great-grandfather left as a young man, and, if possible, to travel there."
            plain: "Nobody in my family knows which village my great-grandfather came from. He left when he was young and never went back. I want to find it and go there."
            reply: "That's a journey with a puzzle at the front of it. What do you have to go on?"
          - terse: "Half a name. A river and two hills."
            casual: "A name that everyone pronounces differently, and a story about a river and two hills."
            formal: "Only an uncertain name, and a story that mentions a river and two hills."
            plain: "A village name that we all say differently, and a story about a river and two hills."
            reply: "Start with the oldest relatives, one at a time, and record how each says the name. Ask which market he went to, as towns are easier to find."
          - terse: "Any records worth trying?"
            casual: "Would anything have been written down, for ordinary people like us?"
            formal: "Are there any records that might be worth consulting?"
            plain: "Would there be any old papers about a family like ours?"
            reply: "Possibly land papers, marriage or burial records, or registers at a place of worship. The backs of old photographs are often better than any of them."
          - terse: "What if he left because of something shameful?"
            casual: "It has crossed my mind that he might have had a very good reason never to go back. What if I dig up something nasty?"
            formal: "I do wonder whether he left because of something shameful."
            plain: "Maybe he left because of something bad. What if I find that out?"
            reply: "It's possible, though most people left for work or land. Whatever he did would be no fault of yours. If something painful turns up, you can choose when and how to tell the family."
        retold:
          - plain: "My great-grandfather left his village long ago, and our family has forgotten where it is. I have decided to look for it. The oldest woman in our family may remember something."
            casual: "I've decided to trace the village my great-grandfather left, since the family has lost track of where it is. My oldest relative is my best chance, as she grew up hearing about him."
            reply: "She's the best place to start, and it's worth going soon. Small details she thinks unimportant may be the ones that lead you there."
          - plain: "I will visit her this week. What should I ask?"
            casual: "I'm seeing her this week. Could you give me some questions to take along?"
            reply: "Ask for stories, and let her wander:\n- What was his full name, and did he have another one at home?\n- What did he call the place he came from?\n- Did he mention a town, a market or a place of worship near it?\n- How did he travel when he left, and how long did it take?\n- What did his people grow or make?\n- Did he use words or cook food that others didn't?\n- Did anyone from there ever visit or write?\n- Who has his old things now?\nAsk if you may record her, and don't suggest answers, as she might agree just to be helpful. Stop when she tires. People often remember more a few days later, so plan a second visit."
          - plain: "What if she tells it differently from my other relatives?"
            casual: "What do I do if her version contradicts what other relatives say?"
            reply: "Keep every version, with who said it and who they heard it from. Trust most the details that two people give separately. Dates often drift, while names of places and kinds of work tend to last."
      - id: middle
        after_days: [30, 80]
        summary: Narrowed the search for the family village to two places with the same name.
        emotion: confusion
        thought: Of course there are two. Of course they both have a river.
        next: {found: 3, lost: 2}
        talk:
          - terse: "Great-grandfather's village: found the name. Two places have it."
            casual: "Progress on my great-grandfather's village, of a sort. A very old relative sang me a rhyme with the proper name in it. The trouble is that there are two villages called that, a day apart, and each has a river."
            formal: "I have established the name of my great-grandfather's village. Unfortunately, there are two places of that name, a considerable distance apart."
            plain: "An old relative told me the right name of my great-grandfather's village. But two villages have that name, and both have a river. They are a day apart."
            reply: "From anywhere at all down to two is a big step. Can you visit both?"
          - terse: "Only one trip possible."
            casual: "I can manage one trip, so I need to pick right."
            formal: "I am able to make only one journey."
            plain: "No, I can only make one trip."
            reply: "Then ring first. A teacher or shopkeeper in each could tell you whether your family name is known there, and what the skyline looks like."
          - terse: "Will they think I want land?"
            casual: "Won't they think I'm some long-lost cousin sniffing after a field?"
            formal: "Might people suspect that I intend to claim land?"
            plain: "Will the people there think I want their land?"
            reply: "They might, so say at the start that you only want to see the place and hear about him. Offering an old family story helps."
        retold:
          - plain: "My oldest relative remembered the name of my great-grandfather's village. But I found two places with that same name, and I do not know which is ours."
            casual: "My oldest relative came up with the name of my great-grandfather's village, but it turns out two different places share it."
            reply: "Getting the name is a big step. Did she remember anything else that could tell them apart?"
          - plain: "She said his family made clay pots. I have a number for a teacher in each village. What do I say?"
            casual: "Only that his family were potters. I've got a teacher's number in each place, so what should I send them?"
            reply: "Try: 'Greetings. I'm looking for the village my great-grandfather left long ago. His family made clay pots. Could you ask the oldest people whether they know the name? I only want to learn our history.' Add his full name and roughly when he left."
          - plain: "What if both villages say yes?"
            casual: "How will I choose if both of them say yes?"
            reply: "Hold back one fact, such as the name of his father or a brother, and see who offers it without being told. Be careful if anyone asks for money before they'll answer."
      - id: found
        after_days: [45, 110]
        goal: achieved
        summary: Found and visited the family's old village, and met distant relatives.
        emotion: joy
        thought: They had a story about him too. In theirs he was coming back.
        talk:
          - terse: "Found my great-grandfather's village. Been there and back."
            casual: "I found it. I've been to my great-grandfather's village and I'm home again with a bag of its dirt. The bus came round a bend and there were the two hills, exactly where the story left them."
            formal: "I have found my great-grandfather's village, and have just returned from visiting it. The river and the two hills were just as described."
            plain: "I found my great-grandfather's village and went there! I saw the two hills from our family story. Now I am home."
            reply: "The story carried its directions safely all that time. Did anyone there know of him?"
          - terse: "Yes, his brother's grandson. He has my ears."
            casual: "They fetched an old man who's his brother's grandson. He's got my ears! We just stood there pointing."
            formal: "I met his brother's grandson, who unmistakably has my ears."
            plain: "Yes. They brought an old man, the grandson of his brother. His ears are just like mine!"
            reply: "No document could be as convincing. You've given that side of the family the end of a story too."
          - terse: "Expected to feel at home. Felt like a guest."
            casual: "I'd thought I'd feel I'd come home, and really I felt like a very welcome guest. Is that a let-down?"
            formal: "I had expected to feel at home there, but I felt more like a guest."
            plain: "They were very kind, but I felt like a guest. I thought it would feel like home."
            reply: "Many people who make that journey say the same. Three generations is a long time away, and this was a first visit. The place can be part of your story without having to be home."
          - terse: "How do I keep the link?"
            casual: "I don't want it all lost again. What should I do?"
            formal: "How can I make sure that the connection is not lost again?"
            plain: "How do I make sure our family does not forget the place again?"
            reply: "Get the number of someone young there, and send the village's name and location to all your cousins. Ring once a year on a day you'll remember."
        retold:
          - plain: "I have been to my great-grandfather's village! A family there still makes clay pots, and they are our relatives. They knew his name."
            casual: "I found the right village and I've been to visit! There's a family of potters there who knew my great-grandfather's name, and they're our distant relatives."
            reply: "That's wonderful. Your oldest relative's memory led you all the way there. Does she know yet?"
          - plain: "I will see her soon. How can I share it with her and keep it for the family?"
            casual: "I'm going to see her soon. How should I share it with her, and record it for the rest of the family?"
            reply: "Show her a few things at a time, starting with the faces, and say the names slowly. Record what she says, since it may bring back more.\nThen make one page or voice recording for the family, with:\n- The village's name, its district and how to get there.\n- Your great-grandfather's full name, and those of his parents if you learnt them.\n- Each relative you met, and how they're related.\n- What they told you about why he left.\n- One or two phone numbers, shared with permission.\n- The date of your visit.\nMark which parts are certain and which are only stories. Put names to your photos now, while you remember who is who, and give copies to at least two younger relatives."
          - plain: "The new relatives want to speak to her. How do I arrange that?"
            casual: "The relatives there would like to talk to her. What's the best way to set that up?"
            reply: "Ask her first, then pick her best time of day and sit beside her for the call. Have just one or two people speak, for about ten minutes. Tell her their names beforehand."
      - id: lost
        after_days: [45, 110]
        goal: dropped
        summary: Ended the search for the family village after the trail gave out.
        emotion: disappointment
        thought: One generation sooner and somebody would have known.
        talk:
          - terse: "Ending the search for my great-grandfather's village. Neither place knew us."
            casual: "I'm calling off the hunt for my great-grandfather's village. I got through to people in both places, and they were lovely, and they asked all their old folk, and nobody has ever heard of us. That was my last lead."
            formal: "I have ended my search for my great-grandfather's village. Enquiries in both places produced no trace of the family."
            plain: "I have stopped looking for my great-grandfather's village. I called people in both places. They asked the old people, and nobody knows our family."
            reply: "I'm sorry, that's a flat ending to a lot of careful work. Did anyone have an explanation?"
          - terse: "Maybe a third village, long abandoned."
            casual: "One man thought there used to be a third village of that name, emptied long ago. No one knows where."
            formal: "There may once have been a third village of the name, long since abandoned."
            plain: "One man said there was a third village with that name. Everyone left it long ago, and nobody knows where it was."
            reply: "That might even be why he never went back. It can't be proved, but it would fit."
          - terse: "Feel I've let him down somehow."
            casual: "It's daft, I never even met the man, but I feel I've let him down. Like I've left him standing on a road somewhere."
            formal: "Although I never knew him, I feel that I have somehow let him down."
            plain: "I never met my great-grandfather, but I feel I have failed him."
            reply: "Three generations on, somebody cared enough to go asking after him, and few people get that. You could also visit the place where he settled, since that is the home he made."
          - terse: "Was it wasted effort?"
            casual: "Was the whole thing a waste of time, do you think?"
            formal: "I wonder whether the effort was wasted."
            plain: "Did I waste my time?"
            reply: "You recovered the name, and got the oldest people in your family talking while they still can. Pass that on, and the next searcher starts where you stopped."
        retold:
          - plain: "Neither village knows my great-grandfather's name, and the old records are lost. I have nowhere else to ask, so I am ending the search."
            casual: "I'm ending the search for my great-grandfather's village. Nobody in either place knows his name, and the old records haven't survived."
            reply: "I'm sorry. You followed it as far as it could go. Many families left no written trace, so this doesn't mean that your oldest relative was wrong."
          - plain: "She keeps asking if I found it. How do I tell her?"
            casual: "She keeps asking for news. How do I break it to her?"
            reply: "Tell her in person if you can: 'I asked in both places, and it was too long ago for anyone to remember. But because of you we know the name, and that they made pots.' Then ask for another story about him."
          - plain: "I want to thank the two teachers who helped me. What can I send?"
            casual: "I'd also like to thank the two teachers who asked around for me. What should I write?"
            reply: "'Thank you for taking so much trouble for a stranger. I'm ending my search, but please keep my number in case anyone remembers something. My greetings to the elders who tried to help.'"
    moods:
      - feeling: intrigued
        emotion: curiosity
        lines:
          - ["While looking for my great-grandfather's village, I heard that he used a different name when he was young. <<What a mystery! It has caught hold of me, and I want to know more.>> Why did people change names?", "Often an official wrote it down wrongly, or a new employer couldn't say it. Some people changed it with a new faith, or took the name of their trade or home place. Ask about both names, as the village would know the earlier one."]
          - ["The search for our family's old village raises so many questions. <<I am fascinated. Each small clue makes me want to dig deeper.>> What can a village's name tell me?", "Quite a lot. Many are named after a river, a tree, a founder or a trade. The language of the name, and especially its ending, can point to a region. Ask an older speaker what the parts mean."]
      - feeling: wistful
        emotion: sadness
        lines:
          - ["Looking for my great-grandfather's village makes me think of the old people who knew the way. <<They are gone, and I never asked them. I feel a soft, sad longing for those lost days.>> How can I remember them?", "Choose one of them and note three things you do remember, such as a saying, a dish or how they laughed. Share it with a relative and ask for theirs. Together you may hold more than you think."]
          - ["I think about the family village I have never seen. <<I sigh for the life we might have had there. It is a sweet, quiet ache.>> Is there a small way to feel close to it?", "Cook something the oldest people in your family used to make, or learn a song they sang. Such things often came from the old home, even when nobody says so. Teach it to someone younger."]
      - feeling: frustrated
        emotion: annoyance
        lines:
          - ["I am getting nowhere this week with the search for our old village. <<Every way I try is blocked. I keep hitting a wall, and I could throw my phone.>> What else can I try?", "Put it down for two days. Then try sideways: ask about your great-grandfather's brothers, sisters or the people who travelled with him. Their families may have kept what yours lost."]
          - ["I asked an office about records of my great-grandfather's village. <<They sent me from desk to desk for nothing. All that effort, and I am stuck and grinding my teeth.>> How do I get a real answer?", "Ask for one exact thing, such as land records for one family name over ten years. Put it in writing and get the clerk's name and a date to return. If they don't hold it, ask which office does."]
      - feeling: hopeful
        emotion: optimism
        lines:
          - ["I have not found my great-grandfather's village yet. But <<I believe I will. Something tells me good news is on its way.>> What should I have ready for that day?", "Gather the names of his children and grandchildren, any old photo, and one story about his later life. People there would want to know what became of him. It's worth having for your own family in any case."]
          - ["About the search for our family's village: <<I have a bright feeling that it will end well, and that someone there still remembers us.>> What is a good step for this week?", "Send his name and all you know to your wider family, and ask each person to show it to their oldest relative. One more voice could supply the missing detail."]
