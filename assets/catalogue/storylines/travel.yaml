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
            reply: "A wish that has lasted that long deserves a date. What has stood in the way until now?"
          - terse: "Two days' travel. Always something more urgent."
            casual: "It's two days' travel, and there's always been something more sensible to do with the time and money."
            formal: "It is two days away, and something else has always been more pressing."
            reply: "Something always will be, so give the trip its own pot of money. Price the fares, the beds and the food, and add a fifth."
          - terse: "Best time to go?"
            casual: "Is there a right time of year for a waterfall?"
            formal: "Is there a best time of year at which to go?"
            reply: "Usually just after the wettest months, when the flow is strong and the paths have reopened. Ask someone local, since a dam upstream can change everything."
          - terse: "Used to imagine living behind it, as a child."
            casual: "When I was small I was sure there was a dry room behind the water, and that I'd live in it. I'd planned the furniture."
            formal: "As a child I used to imagine that I could live in a room behind the water."
            reply: "No wonder it has stayed with you. Find a picture of it and keep it with the trip money, for the days when something more urgent comes asking."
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
            reply: "Halfway is good going, and other people's wishes always look optional. Has it shaken you?"
          - terse: "A bit. What if it's a let-down?"
            casual: "A little. What if I get all the way there and it's just, you know, wet?"
            formal: "Somewhat. I wonder whether it can live up to my expectations."
            reply: "It will differ from the picture, which had no noise or spray. Allow yourself two visits, so that the first needn't carry everything."
          - terse: "How to keep costs down?"
            casual: "Any way of shrinking the half I haven't got yet?"
            formal: "Is there any way to reduce the remaining cost?"
            reply: "Avoid public holidays, sleep in the nearest ordinary town rather than by the entrance, and carry food for the outward journey."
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
            reply: "You kept a promise to a child, and not many people do. What was the first moment like?"
          - terse: "Heard it first. Felt it in my chest. Cried."
            casual: "You hear it long before you see it, right in your chest. Then I came round a rock and just cried."
            formal: "I felt the sound in my chest before I saw anything, and I confess that I wept."
            reply: "That's the part no picture could have told you. It's also about the best place in the world to cry unnoticed."
          - terse: "Wish I hadn't waited so many years."
            casual: "Standing there, I did think, it was only ever two days away. Why did I leave it all those years?"
            formal: "I do regret having waited so many years to go."
            reply: "Those years had real demands in them, and you met them. The waiting may be part of why it moved you so much. If you have another old wish, give that one a date sooner."
          - terse: "Feels odd now it's done."
            casual: "It's strange not having it ahead of me any more. Bit of a gap."
            formal: "It feels strange no longer to have it to look forward to."
            reply: "The wish kept you company for a long time. Put your own picture of it on a wall, low enough for a child to stare at."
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
            reply: "That was generous, and it cost you more than the sum. Does your cousin know what it was for?"
          - terse: "No. Didn't say."
            casual: "No, I said it was just lying around. No sense in two of us feeling bad."
            formal: "No, I thought it kinder not to say."
            reply: "Then I'm glad you could say it here, at least. You can be sure it was right and still be sorry to lose the trip."
          - terse: "Catch myself resenting my cousin. Hate that."
            casual: "I saw my cousin laughing about something and had a really mean thought about my waterfall. I don't like that in myself."
            formal: "I sometimes catch myself resenting my cousin, and I dislike the feeling."
            reply: "A flash of resentment doesn't undo the kindness. It shows how much the trip meant to you. If you hope to be repaid some day, say so gently, before the feeling hardens."
          - terse: "Can't face starting again."
            casual: "I haven't the heart to start from nothing again, so don't tell me to."
            formal: "I do not have the heart to begin again."
            reply: "You needn't start again. The waterfall will still be there if you ever want it, and nothing has to be decided now."
    moods:
      - feeling: dreamy
        emotion: desire
        lines: [["All dreamy about the waterfall trip today. Somebody emptied a bucket and I was miles away.", "Enjoy it. That part of the journey is free and can be taken as often as you like."]]
      - feeling: selfish
        emotion: remorse
        lines: [["Wanting this waterfall trip makes me feel selfish, when there's so much else that money could do.", "One wish in all these years is a modest ration. Wanting something for yourself takes nothing from your care for others."]]
      - feeling: impatient
        emotion: annoyance
        lines: [["So impatient about the waterfall trip. All those years of waiting, and now each week drags.", "It drags because it has become real. Learning the route stop by stop might give the itch something to do."]]
      - feeling: daunted
        emotion: nervousness
        lines: [["Feeling daunted by the journey to the waterfall. It's such a long way from anyone I know.", "Taken whole, it is. In practice it's a few ordinary rides, each full of people who do it all the time."]]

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
            reply: "That's a promise {he} will be turning over with pleasure already. How demanding is the journey?"
          - terse: "Full day's travel. Then queues and steps."
            casual: "A full day to get there, and then it's queues and steps and more queues."
            formal: "It involves a full day of travel, followed by long queues and many steps."
            reply: "Then go outside the busiest dates and leave a rest day after arriving. Many sites have a separate line or chairs for older visitors."
          - terse: "What do I do first?"
            casual: "Where do I even begin with organising it?"
            formal: "What should my first step be?"
            reply: "A health check for {him}, mentioning the trip. Then ask which single moment matters most to {him}, and build everything round that."
          - terse: "Hit me that {he} is getting old."
            casual: "It's only really hit me now that {he} is getting old. I looked at {his} hands and had to leave the room."
            formal: "Making the promise has brought home to me that {he} is growing old."
            reply: "That often arrives all at once, and it hurts. Let {him} share in the planning, and ask why this place matters so much. Those talks may mean as much to you as the journey."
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
            reply: "For {him} the effort may be part of the offering. Has a health worker given a view?"
          - terse: "Said maybe, slowly, with practice."
            casual: "The nurse said maybe, if {he} practises and goes slowly. Of course {he} only heard 'yes'."
            formal: "We were told that it may be possible, slowly and with practice."
            reply: "Then make the practice the test, a few more steps each week. You'll both be looking at the same evidence."
          - terse: "And if {he} can't on the day?"
            casual: "And if we're halfway up and {he} can't go on but won't admit it?"
            formal: "What if {he} proves unable to finish on the day?"
            reply: "Agree now that dizziness, chest pain or real breathlessness ends the climb. It may help to hear from a religious figure {he} respects that accepting help is allowed."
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
            reply: "A promise kept in full. How did {he} manage the steps?"
          - terse: "Four hours. Took my arm for the last part."
            casual: "Four hours, with rests. Near the top {he} took my arm, and said it was in case I slipped."
            formal: "It took four hours, and {he} accepted my arm for the final stretch."
            reply: "So {he} did it on foot and you got to help, and both of you won the argument."
          - terse: "First thing {he} prayed for was me."
            casual: "All those years of waiting, and at the top the first thing {he} prayed for was me."
            formal: "I learnt that {his} first prayer at the top was for me."
            reply: "That's one to keep. Record {him} telling the story soon, while it's fresh and before the steps have doubled in number."
          - terse: "Now {he} says {he} can die content. Unsettles me."
            casual: "Only now {he} keeps telling people {he} can die content, and I wish {he} wouldn't. It goes right through me."
            formal: "It unsettles me that {he} now speaks of being able to die content."
            reply: "People often say that to mean a great wish has been met. Tell {him} you'd like plenty more years, and ask what {he} fancies next. If {he} seems low or unwell, ask about that directly."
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
            reply: "I'm sorry. That must have been hard for {him} to say and for you to hear. How is {he} now?"
          - terse: "Peaceful. I wish I'd offered years ago."
            casual: "More at peace than I am. I keep thinking I should have offered ten years ago."
            formal: "Quite serene. I only wish that I had offered years earlier."
            reply: "You offered as soon as you saw how much it mattered, and {he} has had these weeks of knowing you meant it. If the tiredness is new, do have it checked."
          - terse: "Did my fussing make {him} give up?"
            casual: "I can't help wondering if all my fussing about the steps put the idea in {his} head that {he} couldn't."
            formal: "I wonder whether my caution persuaded {him} to give up."
            reply: "From what you've told me, {he} was not easily talked out of anything. It sounds as though {he} tested {his} own strength and made up {his} own mind, and you gave {him} the chance to do that."
          - terse: "Anything I can do instead?"
            casual: "Is there some small thing I can do in place of the trip?"
            formal: "Is there anything that I might do instead?"
            reply: "Ask whether {he} would like another pilgrim to carry an offering in {his} name and bring something back. Many traditions honour that."
    moods:
      - feeling: tender
        emotion: love
        lines: [["Feeling tender about this pilgrimage with {name}. It's my turn to be the one holding the tickets.", "The roles change over so quietly. It's a gentle way to return some of what you were given."]]
      - feeling: worried
        emotion: nervousness
        lines: [["I'm worried about taking {name} on the pilgrimage. I keep imagining losing {him} in the crowd.", "A card with your number in {his} pocket and an agreed meeting place would cover most of that."]]
      - feeling: overwhelmed
        emotion: confusion
        lines: [["Overwhelmed by everything there is to think of for the pilgrimage with {name}. Everybody has different advice.", "Choose one person who has been recently with someone elderly, and listen only to them."]]
      - feeling: honoured
        emotion: pride
        lines: [["I feel honoured that I'm the one {name} wants beside {him} for the pilgrimage.", "It's a lot of trust, from somebody who has known you from the very start."]]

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
            reply: "Being asked to a friend's family wedding is a kind of adoption. Do you want to go?"
          - terse: "Very much. But there's the fare, a gift and clothes."
            casual: "So much! But it's the fare, and a gift, and something to wear, all at once."
            formal: "Very much, although there will be the fare, a gift and clothing to consider."
            reply: "Put the fare first, since that's the only one you can't improvise. Clothes can be borrowed, and guests from far away are seldom expected to give much."
          - terse: "What should I ask {name}?"
            casual: "What do I need to find out from {name} before I get carried away?"
            formal: "What ought I to ask {name} at this stage?"
            reply: "Ask which days you're really expected for, where guests will sleep, and whether a group is travelling together."
          - terse: "Worried I'll look poor beside the other guests."
            casual: "If I'm truthful, I'm afraid of turning up looking like the poor relation, and I'm not even a relation."
            formal: "I am a little afraid of appearing shabby beside the other guests."
            reply: "Most eyes will be on the couple, and the family will chiefly remember that you travelled to be there. Ask {name} to look over what you plan to wear, and then trust {his} answer."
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
            reply: "Two surprises for the price of one. Had you already bought a ticket?"
          - terse: "No. Seats are going fast."
            casual: "Not yet, thank goodness, but seats for the new date are disappearing."
            formal: "I had not, but seats for the new date are selling quickly."
            reply: "Ask {name} whether the venue is paid for, since the date is unlikely to move after that. If it is, book as soon as you can, with a changeable ticket if possible."
          - terse: "What do I say? Barely know the couple."
            casual: "And what do I say about a couple I couldn't pick out of a crowd?"
            formal: "What can I say about a couple whom I scarcely know?"
            reply: "Speak about what you do know: one kindness that {name} has shown you, and your hope that the couple's home will be as kind. A minute is plenty."
      - id: attended
        after_days: [35, 80]
        summary: "Went to the wedding in {other_city} with {name} and was treated as family."
        emotion: joy
        thought: I went knowing two people and left owing visits to forty.
        talk:
          - terse: "Back from the wedding in {other_city} with {who}. Wonderful."
            casual: "Home from the wedding in {other_city}, with no voice and somebody else's comb. I slept in a row of eleven people, ate every two hours, and saw {who} dance, which I'll be bringing up for the rest of {his} life."
            formal: "I have returned from the wedding in {other_city}, which I attended with {who}. It was a wonderful occasion from beginning to end."
            reply: "Worth all the arranging, then. How did your few words go?"
          - terse: "Forgot half. The grandmother cried anyway."
            casual: "I forgot the middle, but the grandmother cried and then made me sit next to her."
            formal: "I forgot part of the speech, but the grandmother was moved to tears."
            reply: "Only you knew what was missing, and the most important judge was satisfied."
          - terse: "Saw a different side of {name} among family."
            casual: "It was funny seeing {name} with {his} own people, answering to a baby nickname and being sent to fetch things. A whole different person!"
            formal: "Among {his} family, I saw a side of {name} that was quite new to me."
            reply: "Relatives bring out a much earlier version of us. Being allowed to see it is a sign of trust, so tease {him} gently, and only in private."
          - terse: "How do I thank the family?"
            casual: "How do I thank that many people for that much food?"
            formal: "How should I thank the family for their hospitality?"
            reply: "Send any pictures you took of the people working behind the scenes, whom the photographer usually misses, and ring whoever found you a place to sleep."
      - id: missed
        after_days: [35, 80]
        summary: "Could not get to the wedding in {other_city}, and {name} went alone."
        emotion: disappointment
        thought: I had the words by heart, too.
        talk:
          - terse: "Never got to the wedding in {other_city}. No seats. So {who} went without me."
            casual: "The wedding in {other_city} has been and gone, and I wasn't there. By the time I was sure of the date there wasn't a seat to be had at any sane price. I waved {who} off and went home."
            formal: "In the end I could not obtain a seat to {other_city}, and {who} attended the family wedding without me."
            reply: "That's a sore one, after months of looking forward to it. What became of your few words?"
          - terse: "Sent a recording. They played it."
            casual: "I recorded them, and {name} held the phone up to the microphone. Apparently people clapped."
            formal: "I sent a recording, which was played at the feast."
            reply: "So you did speak at the wedding, and {name} made sure of it. That's a good friend."
          - terse: "Should have booked sooner. Does the family think I didn't care?"
            casual: "I keep kicking myself for not booking sooner. What if the family think I just couldn't be bothered?"
            formal: "I regret not booking sooner, and fear the family may think that I did not care."
            reply: "Someone who didn't care wouldn't have sent a speech, and they know that the date was moved. A short message to the couple, saying you were sorry to miss it, will settle any doubt."
          - terse: "Hard hearing all the stories."
            casual: "Now {name} is full of stories and I have to keep smiling. It's a bit hard."
            formal: "I find it a little hard to listen to all the stories."
            reply: "You can tell {him} both things, that you want to hear and that you wish you'd been there. Very likely {he} wished it too."
    moods:
      - feeling: eager
        emotion: excitement
        lines: [["So eager for that faraway wedding in {name}'s family. I caught myself practising dance steps.", "Keep practising. Every wedding needs a guest who's willing to get up first."]]
      - feeling: shy
        emotion: nervousness
        lines: [["Feeling shy about the wedding in {name}'s family. All those people who've known each other for ever.", "Ask for a small job when you meet them. Nobody carrying chairs stays a stranger for long."]]
      - feeling: frazzled
        emotion: annoyance
        lines: [["Frazzled by all the messages about the wedding in {name}'s family, and it isn't even my family.", "Most of them won't need you. Ask {name} to tell you the ones that do, and let the rest go by."]]
      - feeling: touched
        emotion: gratitude
        lines: [["Still touched that {name} wanted me at a family wedding. I didn't know I counted that much.", "An invitation is often how people tell you that you matter to them."]]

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
            reply: "That's a journey with a puzzle at the front of it. What do you have to go on?"
          - terse: "Half a name. A river and two hills."
            casual: "A name that everyone pronounces differently, and a story about a river and two hills."
            formal: "Only an uncertain name, and a story that mentions a river and two hills."
            reply: "Start with the oldest relatives, one at a time, and record how each says the name. Ask which market he went to, as towns are easier to find."
          - terse: "Any records worth trying?"
            casual: "Would anything have been written down, for ordinary people like us?"
            formal: "Are there any records that might be worth consulting?"
            reply: "Possibly land papers, marriage or burial records, or registers at a place of worship. The backs of old photographs are often better than any of them."
          - terse: "What if he left because of something shameful?"
            casual: "It has crossed my mind that he might have had a very good reason never to go back. What if I dig up something nasty?"
            formal: "I do wonder whether he left because of something shameful."
            reply: "It's possible, though most people left for work or land. Whatever he did would be no fault of yours. If something painful turns up, you can choose when and how to tell the family."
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
            reply: "From anywhere at all down to two is a big step. Can you visit both?"
          - terse: "Only one trip possible."
            casual: "I can manage one trip, so I need to pick right."
            formal: "I am able to make only one journey."
            reply: "Then ring first. A teacher or shopkeeper in each could tell you whether your family name is known there, and what the skyline looks like."
          - terse: "Will they think I want land?"
            casual: "Won't they think I'm some long-lost cousin sniffing after a field?"
            formal: "Might people suspect that I intend to claim land?"
            reply: "They might, so say at the start that you only want to see the place and hear about him. Offering an old family story helps."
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
            reply: "The story carried its directions safely all that time. Did anyone there know of him?"
          - terse: "Yes, his brother's grandson. He has my ears."
            casual: "They fetched an old man who's his brother's grandson. He's got my ears! We just stood there pointing."
            formal: "I met his brother's grandson, who unmistakably has my ears."
            reply: "No document could be as convincing. You've given that side of the family the end of a story too."
          - terse: "Expected to feel at home. Felt like a guest."
            casual: "I'd thought I'd feel I'd come home, and really I felt like a very welcome guest. Is that a let-down?"
            formal: "I had expected to feel at home there, but I felt more like a guest."
            reply: "Many people who make that journey say the same. Three generations is a long time away, and this was a first visit. The place can be part of your story without having to be home."
          - terse: "How do I keep the link?"
            casual: "I don't want it all lost again. What should I do?"
            formal: "How can I make sure that the connection is not lost again?"
            reply: "Get the number of someone young there, and send the village's name and location to all your cousins. Ring once a year on a day you'll remember."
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
            reply: "I'm sorry, that's a flat ending to a lot of careful work. Did anyone have an explanation?"
          - terse: "Maybe a third village, long abandoned."
            casual: "One man thought there used to be a third village of that name, emptied long ago. No one knows where."
            formal: "There may once have been a third village of the name, long since abandoned."
            reply: "That might even be why he never went back. It can't be proved, but it would fit."
          - terse: "Feel I've let him down somehow."
            casual: "It's daft, I never even met the man, but I feel I've let him down. Like I've left him standing on a road somewhere."
            formal: "Although I never knew him, I feel that I have somehow let him down."
            reply: "Three generations on, somebody cared enough to go asking after him, and few people get that. You could also visit the place where he settled, since that is the home he made."
          - terse: "Was it wasted effort?"
            casual: "Was the whole thing a waste of time, do you think?"
            formal: "I wonder whether the effort was wasted."
            reply: "You recovered the name, and got the oldest people in your family talking while they still can. Pass that on, and the next searcher starts where you stopped."
    moods:
      - feeling: intrigued
        emotion: curiosity
        lines: [["More intrigued than ever by my great-grandfather's village. What makes a young man leave and never go back?", "Work, a quarrel, hunger or love, most often. What he refused to talk about may be a clue."]]
      - feeling: wistful
        emotion: sadness
        lines: [["This search for the old family village has me wistful. So many people I could have asked are gone.", "The questions nearly always arrive a generation late. You're asking them now, which somebody will be glad of."]]
      - feeling: frustrated
        emotion: annoyance
        lines: [["Frustrated with the hunt for the family village. No two people ever tell a story the same way.", "Look for the small detail that they all keep. The dull parts of a story are the least likely to have been made up."]]
      - feeling: hopeful
        emotion: optimism
        lines: [["Woke up hopeful about finding my great-grandfather's village, for no reason I could name.", "A good day to ask one more person, then. People tell more to someone who expects an answer."]]
