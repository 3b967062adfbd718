situations:
  - id: education.homework_stumped
    need: psychological
    with: child
    with_age: [8, 13]
    where: [home]
    when: {hours: [15, 22]}
    emotion: embarrassment
    label: the fractions homework I couldn't help with
    summary: Could not do a child's fractions problem about {detail}.
    thought: Until today I was the person who knew things.
    implicit: [technology, tradition]
    detail:
      values: [marbles | marble, mangoes | mango | mangos, pencils | pencil, buttons | button, goats | goat, stamps | stamp]
      questions:
        - What was being counted in the fractions homework that stumped me?
        - My child brought me a sum I couldn't do, three quarters of twenty-four somethings. Of what?
    advice:
      - deal out twenty-four beans into four piles together
      - draw a long bar and split it into four boxes
      - fold a sheet of paper in four and share out dots
      - act it out as a shop with four customers
    opening:
      terse: "Helping {who} with homework. Three quarters of 24 {detail}. My mind's blank."
      casual: "Help, quickly. I've got {who} waiting with the maths homework, and it wants three quarters of 24 {detail}. I said 'oh, that's easy' and then my mind went completely white. I'm pretending to look for something."
      formal: "I am helping {who} with some homework, which asks for three quarters of 24 {detail}. I find that I cannot think how it is done."
      plain: "I am helping {who} with maths homework. It asks for three quarters of 24 {detail}. I said it was easy, but I cannot work it out."
      reply: "Split 24 into four equal groups, which gives 6 in each, then take three of the groups: 18. Does {he} need to show the working?"
    follow:
      terse: "Yes, and explain it."
      casual: "Yes, and explain it in class, so I can't just announce 'eighteen' and run."
      formal: "Yes, and {he} must be able to explain it."
      plain: "Yes, {he} has to explain it in class."
      reply: "Then let {him} see it happen: {advice}. Once {he} has found one quarter, {he} can probably finish it alone."
    feeling:
      terse: "Embarrassed I didn't know."
      casual: "I'm embarrassed, really. It's a child's sum and I'm supposed to be the grown-up."
      formal: "I am embarrassed to have been defeated by a child's exercise."
      plain: "I am embarrassed. It is a sum for children."
      reply: "Anyone can blank with a child watching. Seeing you get stuck and find out teaches {him} something that the sum doesn't."
    masked:
      - "<<After saying it was easy, I am typing this in secret so my child believes I did it myself>>. It is only homework."
      - "Fractions slip away when you do not use them. Sitting down to help is the part that counts."
    asks:
      words:
        want: the names of the top and bottom numbers
        terse: "Top and bottom numbers are called what?"
        casual: "What are the posh names for the top and bottom numbers, before I'm asked?"
        formal: "What are the correct terms for the two parts of a fraction?"
        plain: "What are the top and bottom numbers of a fraction called?"
        reply: "The bottom is the denominator, which says how many equal parts there are. The top is the numerator, which says how many you take."
      practice:
        want: a few similar sums to practise on
        terse: "Few more like it, with answers?"
        casual: "Give me a couple more to try on {him}. With the answers, please!"
        formal: "Could you supply some similar problems, with their answers?"
        plain: "Give me more sums for {him} to try, with the answers."
        reply: "Two thirds of 12 is 8. Three fifths of 20 is 12. Five sixths of 18 is 15. Divide by the bottom, then multiply by the top."
      bigger:
        want: a way to show which fraction is bigger
        terse: "{he} thinks a quarter is bigger than a third. Help?"
        casual: "{name} swears a quarter is bigger than a third, because four's bigger. How do I argue with that?"
        formal: "{name} believes that a quarter is larger than a third. How can I correct this?"
        plain: "{name} thinks a quarter is bigger than a third. How do I explain?"
        reply: "Ask whether {he} would rather share a favourite treat among three people or four. More sharers means smaller pieces, and children grasp that instantly."
      tired:
        want: to know when to stop for the day
        terse: "When should we stop?"
        casual: "How long do I keep {him} at it before it does more harm than good?"
        formal: "For how long should we persevere in one sitting?"
        plain: "How long should {he} work before we stop?"
        reply: "Stop after about twenty minutes, or sooner if {he} starts guessing wildly. End on one {he} gets right, and let the teacher know what was hard."
    closing:
      terse: "Eighteen. Going back in."
      casual: "Eighteen {detail}. I return in triumph. Thank you!"
      formal: "Thank you. I can now return to the homework."
      plain: "So it is eighteen {detail}. Thank you."
      reply: "Enjoy it. Let {him} be the one who says the answer out loud, and look suitably impressed."

  - id: education.teacher_wants_a_word
    need: psychological
    with: child
    with_age: [6, 16]
    where: [home]
    emotion: nervousness
    label: the note I found asking me to see the teacher
    summary: Found a note from a child's teacher, asking for a meeting, inside a {detail}.
    thought: Schools never send for you to say all is well.
    implicit: [planning, directness]
    detail:
      values: [lunchbox | lunch box | tiffin, shoe, pencil case, dictionary, cap, sock]
      questions:
        - Where did I find the teacher's note asking to see me?
        - The note calling me in to school turned up inside something. Inside what?
    advice:
      - send word asking what the meeting is about
      - ask your child casually what is hardest at school just now
      - look through the recent exercise books together
      - decide on the three things you most want to find out
    opening:
      terse: "Found a note in a {detail} {when}. Teacher wants me in about {who}. No reason given."
      casual: "Found a crumpled note {when}, stuffed inside a {detail} belonging to {who}. It's from the teacher: 'Please come and see me at your earliest convenience.' No reason given. Not one clue as to what it's about."
      formal: "I discovered a note {when} inside a {detail} belonging to {who}. The teacher asks me to come in for a meeting, but gives no reason."
      plain: "{who} had a note from the teacher inside {his} {detail}, and I found it {when}. The teacher wants to see me but does not say why."
      reply: "A note with no reason leaves plenty of room for the imagination. Has {he} said anything about it?"
    follow:
      terse: "Just shrugged."
      casual: "I got a shrug. A world-class, gold-medal shrug."
      formal: "{he} merely shrugged when I mentioned it."
      plain: "No. I asked, and {he} only shrugged."
      reply: "Then {he} may not know either. Teachers also ask to meet about small things, or even good news. So that you don't go in unprepared, {advice}."
    feeling:
      terse: "Nervous about going."
      casual: "I'm as nervous as if I were the one in trouble."
      formal: "I feel nervous, almost as though I had been summoned myself."
      plain: "I am nervous about going to the school."
      reply: "School corridors do that to adults. You're going as the person who knows {him} best, and the teacher needs that."
    masked:
      - "<<I have held it up to the light for clues and listed nine things it could mean>>. I am not making a fuss over a note."
      - "A note like that tells you very little. Teachers ask to meet for many ordinary reasons."
    asks:
      bring:
        want: to know whether to bring my child along
        terse: "Should {he} come too?"
        casual: "Do I take {name} in with me, or is it better just grown-ups?"
        formal: "Should {name} be present at the meeting?"
        plain: "Should I take {name} in with me?"
        reply: "Unless the note says so, begin without {him}, so you can both speak freely. {he} can join for the last few minutes to hear what's agreed."
      criticism:
        want: a calm response if there is a complaint
        terse: "If it's a complaint, what do I say?"
        casual: "If the teacher starts complaining, how do I keep from either arguing or grovelling?"
        formal: "How should I respond if the teacher has a complaint?"
        plain: "What do I say if the teacher complains?"
        reply: "Say 'Can you give me an example?' and then 'What would help?' You can promise to hear {his} side before agreeing to anything."
      jargon:
        want: a way to get school jargon explained
        terse: "What if I don't follow the school jargon?"
        casual: "Teachers use such long words. What if I don't follow and just sit there nodding?"
        formal: "What should I do if the teacher uses terms I do not know?"
        plain: "What if I do not understand the teacher's words?"
        reply: "Ask, 'What does that look like in the classroom?' Then say it back in your own words, so that any misunderstanding shows up on the spot."
      hiding:
        want: a way to get school notes delivered in future
        terse: "How do I get notes handed over in future?"
        casual: "How do I get {him} to hand me notes instead of burying them?"
        formal: "How can I encourage {him} to pass on notes promptly?"
        plain: "How do I get {him} to give me notes from school?"
        reply: "Choose one place where school papers go, and thank {him} for each one whatever it says. Children hide notes less when delivering them is safe."
    closing:
      terse: "I'll go and see."
      casual: "Okay. Clean shirt, deep breath, off to school I go."
      formal: "Thank you. I will arrange to go in shortly."
      plain: "All right, I will go and see the teacher."
      reply: "Good. Simply by turning up, you show both the teacher and {name} that you take {his} schooling seriously."

  - id: education.neighbour_phone_lesson
    need: physical
    with: neighbour
    with_age: [50, 95]
    where: [home, visiting]
    emotion: caring
    label: the phone lesson I gave my neighbour
    summary: Taught a neighbour with unsteady hands to make video calls to a {detail}.
    thought: All that effort just to see one face.
    implicit: [detail, self_reliance]
    detail:
      values: [niece, nephew, classmate | schoolmate | school friend, cousin, workmate | colleague | coworker, sister-in-law]
      questions:
        - Who did my neighbour want to video call when I gave the phone lesson?
        - I was teaching my neighbour to use the phone to reach someone by video. What is that person to my neighbour?
    advice:
      - lay the phone flat on a table for tapping
      - lengthen the touch-and-hold delay in the settings
      - try a cheap rubber-tipped stylus
      - set up a voice command to place the call
    opening:
      terse: "Taught {who} video calls {when}, to reach a {detail}. Fingers kept missing."
      casual: "Spent an hour {when} showing {who} how to make a video call, because there's a {detail} far away that {he} hasn't seen in years. {he} understands it fine, but {his} fingers just won't do what the screen wants."
      formal: "I tried {when} to teach {who} to make video calls to a {detail} who lives far away. {he} had great difficulty tapping the screen accurately."
      plain: "I spent an hour {when} teaching {who} to make a video call to a {detail} far away. {he} understands it, but {his} fingers have trouble with the screen."
      reply: "Touchscreens are made for quick, light fingers and forgive very little. What happens when {he} taps?"
    follow:
      terse: "Hand wobbles, presses too long."
      casual: "{his} hand wobbles, so {he} presses really hard and long, and some menu pops up."
      formal: "{his} hand is unsteady, and {he} presses for too long."
      plain: "{his} hand shakes, so {he} presses too long and a menu opens."
      reply: "Then the phone is mistaking a tap for a hold, which is not {his} fault. At the next lesson, {advice}."
    feeling:
      terse: "I care about {him}. Want this to work."
      casual: "I really care about getting this right for {him}. {he} combed {his} hair for the practice call."
      formal: "I care about {him}, and would dearly like {him} to manage it."
      plain: "I care about {him} and want this to work."
      reply: "It shows. Sitting patiently beside someone is worth a good deal, quite apart from the call."
    asks:
      text:
        want: a way to make the screen easier to see
        terse: "How to make the screen easier to see?"
        casual: "{he} squints at it too. Can I make everything bigger?"
        formal: "How can I make the screen easier for {him} to see?"
        plain: "How do I make things bigger on {his} screen?"
        reply: "In the settings, under display or accessibility, raise both font size and display size. A plain, dark background makes the icons stand out."
      reminder:
        want: a memory aid to leave with my neighbour
        terse: "Something to leave as a reminder?"
        casual: "What can I leave with {him} for when I'm not there to ask?"
        formal: "What sort of memory aid could I leave with {him}?"
        plain: "What can I leave to help {him} when I am not there?"
        reply: "One card with no more than four steps, each a large drawing of the button. Add how to get back to the start, since that rescues most mistakes."
      scams:
        want: one simple rule to protect against scam calls
        terse: "One rule against scam calls?"
        casual: "Now {he}'ll be answering calls, what's the one thing to drum in about scammers?"
        formal: "Which single rule would best protect {him} from fraudulent callers?"
        plain: "What should I tell {him} about callers who cheat people?"
        reply: "If any caller asks for money or a code, hang up and ring someone you trust. That holds even when the voice or face seems familiar."
      tremor:
        want: to know whether shaky hands need a doctor
        terse: "Should a doctor see that wobble?"
        casual: "Is a shaky hand just one of those things, or should I nudge {him} to get it checked?"
        formal: "Ought {he} to mention the unsteadiness to a doctor?"
        plain: "Should {he} see a doctor about the shaking hand?"
        reply: "It's worth getting checked, particularly if it's new or worsening, as several causes are treatable. Sudden weakness on one side or slurred speech would be an emergency."
    closing:
      terse: "Lesson two soon."
      casual: "We'll get that {detail} on the screen if it takes all year."
      formal: "Thank you. I will arrange a second lesson."
      plain: "We will keep trying until {he} can call that {detail}."
      reply: "Keep the phone in {his} hands throughout, however much yours itch to help. That's how {he} will learn."

  - id: education.grandchild_plays_teacher
    need: psychological
    with: grandchild
    with_age: [5, 10]
    where: [home, visiting]
    emotion: love
    label: the pretend school where I was my grandchild's pupil
    summary: Was taught about {detail} in a grandchild's pretend school.
    thought: I would sit on that floor every day if my knees allowed it.
    implicit: [novelty, tradition]
    detail:
      values: [planets | planet, butterflies | butterfly, shapes | shape, rainbows | rainbow, teeth | tooth, penguins | penguin]
      questions:
        - What was the lesson about when my grandchild played teacher?
        - I was the pupil in a pretend school. What subject did the little teacher cover?
    advice:
      - hand in a drawing with one mistake to be found
      - bring three questions for the teacher to answer
      - make up a short rhyme about the lesson
      - teach it back while a toy plays the new pupil
    opening:
      terse: "Played school with {who} {when}. I was the pupil. Lesson on {detail}."
      casual: "I was sent to school {when} by {who}, who had a stick for pointing and a very stern voice. The lesson was on {detail}. I was told off twice for talking and had to put my hand up to cough."
      formal: "I was made the only pupil in a pretend school {when}, with {who} as the teacher. The lesson, which was strictly conducted, concerned {detail}."
      plain: "{who} played at being my teacher {when} and gave me a lesson on {detail}. {he} was very strict and scolded me for talking."
      reply: "Teaching you is one of the best ways for {him} to learn it. Did you get away without homework?"
    follow:
      terse: "No. Must show what I learned."
      casual: "Certainly not. I have to show what I've learned next time, or there'll be trouble."
      formal: "I did not. I must demonstrate what I have learned at the next lesson."
      plain: "No, I have to show what I learned next time."
      reply: "Then take it as seriously as {he} does. You could {advice}, which will get {him} thinking it through again."
    feeling:
      terse: "Love that child so much."
      casual: "I love that child so much it hurts. Even while being told off."
      formal: "I sat there quite overcome with love for {him}."
      plain: "I love that child, even when {he} scolds me."
      reply: "{he} chose you as the person to show everything {he} knows. That's how children say it back."
    asks:
      wrong:
        want: to know whether to correct the little teacher
        terse: "Some facts were wrong. Correct {him}?"
        casual: "Some of the facts were, let's say, original. Do I put {him} right?"
        formal: "Should I correct {him} when a fact is mistaken?"
        plain: "Some things {he} said were wrong. Should I correct {him}?"
        reply: "Stay in character. Raise your hand and ask, 'Teacher, how could we check that?' {he} keeps {his} dignity and learns to look things up."
      strict:
        want: to know if the strictness meant anything
        terse: "Very strict. Copying a real teacher?"
        casual: "Where does all that sternness come from? Should I wonder about the real school?"
        formal: "Might {his} strictness reflect something at {his} real school?"
        plain: "Why is {he} so strict? Is something wrong at school?"
        reply: "Children usually exaggerate authority for the fun of having it. If the game includes hitting or shaming, ask gently who does that, and tell {his} parents."
      swap:
        want: something I could teach in return
        terse: "What could I teach {him} in return?"
        casual: "If I'm ever allowed a turn as teacher, what would be a good lesson?"
        formal: "What might I teach {him} in return?"
        plain: "What could I teach {him} when it is my turn?"
        reply: "Something no textbook has: a game from your childhood, an old word nobody uses now, or the names of your own grandparents."
      board:
        want: a home-made board for the classroom
        terse: "Cheap board for {his} classroom?"
        casual: "I'd like to rig up a little board for the school. Anything that costs nothing?"
        formal: "How could I make {him} a classroom board inexpensively?"
        plain: "How can I make {him} a writing board for free?"
        reply: "Chalk works well on the plain side of a flattened carton. A tray of sand or flour is good too, and wipes clean with a shake."
    closing:
      terse: "Better do my homework."
      casual: "Must go, I've got homework. At my age!"
      formal: "Thank you. I had better prepare for class."
      plain: "I must go and do my homework now."
      reply: "Sit up straight and don't talk at the back. There may be a gold star in it."

  - id: education.loudspeaker_memorising
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    when: {hours: [8, 20]}
    emotion: annoyance
    label: the loudspeaker that kept interrupting my memorising
    summary: Tried to memorise phone numbers while a loudspeaker advertised {detail}.
    thought: I now know his announcement by heart and not one number.
    implicit: [pace, detail]
    detail:
      values: [watermelons | watermelon, blankets | blanket, saucepans | saucepan | pans, carpets | carpet | rugs, brooms | broom, coconuts | coconut]
      questions:
        - What was the loudspeaker advertising while I tried to learn phone numbers?
        - A van's loudspeaker kept breaking into my memorising. What was it selling?
    advice:
      - move to the side of the home furthest from the road
      - play a steady rain sound to cover the words
      - take the list for a walk out of earshot
      - do a chore now and return to it when the van has gone
    opening:
      terse: "Trying to memorise emergency phone numbers. Van's loudspeaker outside, blaring about {detail}."
      casual: "I decided to learn a few important phone numbers by heart, in case I ever lose this thing. And the minute I sat down, a van parked outside with a loudspeaker going on and on about {detail}."
      formal: "I am trying to memorise several telephone numbers for emergencies, but a van has stopped outside and is advertising {detail} through a loudspeaker."
      plain: "I am trying to learn some important phone numbers by heart. But a van outside has a loudspeaker that keeps shouting about {detail}."
      reply: "Speech is the worst noise for this, because it competes with the voice in your head. Is it a recording on a loop?"
    follow:
      terse: "Same ten seconds. With prices."
      casual: "The same ten seconds, forever, and it's got prices in, which keep getting into my numbers."
      formal: "It is, and it includes prices, which I keep mixing with my numbers."
      plain: "Yes, and it says prices, which get mixed up with my numbers."
      reply: "Numbers on top of numbers will beat anyone's concentration. You'll get further if you {advice}."
    feeling:
      terse: "Very annoyed with that van."
      casual: "I'm so annoyed. I do one sensible thing and this is my reward."
      formal: "I am exceedingly annoyed by it."
      plain: "I am so annoyed by this noise."
      reply: "Noise you didn't choose and can't switch off is the most wearing kind. It's no reflection on your memory."
    masked:
      - "<<I would pay good money to see someone cut the wire on that loudspeaker>>. It is only a van."
      - "Numbers are hard to learn with other numbers in your ear. They will come more easily later."
    asks:
      chunks:
        want: a method for memorising long numbers
        terse: "Best way to learn a long number?"
        casual: "Is there a knack to getting ten digits to stay put?"
        formal: "Is there a reliable method for memorising a long number?"
        plain: "What is a good way to remember a long number?"
        reply: "Break it into groups of three or four and give them a rhythm. Then tap it out on the keypad from memory, so your thumb learns it too."
      which:
        want: to know which numbers were worth learning
        terse: "Which numbers matter most?"
        casual: "If I can only fit three in my head, whose should they be?"
        formal: "Which numbers would be most useful to know by heart?"
        plain: "Which three numbers should I learn first?"
        reply: "The local emergency number, the person most likely to pick up, and someone in another household who could come and fetch you."
      review:
        want: a schedule for testing myself afterwards
        terse: "How often to test myself?"
        casual: "Once they're in, how often do I need to check they're still there?"
        formal: "At what intervals should I test myself?"
        plain: "How often should I test myself on them?"
        reply: "After an hour, the next day, three days later and then weekly. Try to recall before you look, because the effort is what fixes it."
      jingle:
        want: a way to get the announcement out of my head
        terse: "The advert's stuck in my head. Cure?"
        casual: "And how do I get that announcement out of my skull?"
        formal: "How can I stop the announcement repeating in my mind?"
        plain: "How do I get that announcement out of my head?"
        reply: "Chewing gum helps some people, and so does singing a short song right through to its end. Fighting it directly tends to keep it going."
    closing:
      terse: "Will try again."
      casual: "Right. And I'm never buying {detail} from that man."
      formal: "Thank you. I will make another attempt."
      plain: "I will keep trying, and forget about the {detail}."
      reply: "It's worth the bother. Keep the numbers on a slip of paper too, somewhere separate from the phone."

  - id: education.campus_talk
    need: environmental
    who: {education: [none, primary, secondary], employment: [employed, unemployed, retired, homemaker]}
    where: [home, transit, outdoors]
    emotion: nervousness
    label: the pass I was given for a college talk
    summary: Was given a pass for a public talk on {detail} at a college.
    thought: Somebody at that gate will know at a glance that I don't belong.
    implicit: [planning, sociability]
    detail:
      values: [earthquakes | earthquake, snakes | snake, eclipses | eclipse, rivers | river, dreams | dream | dreaming, fossils | fossil]
      questions:
        - What was the subject of the college talk I got a pass for?
        - I was given a pass for a talk at a college I had never been inside. What was it on?
    advice:
      - walk over a day early to find the hall
      - show the pass at the gate and ask to be pointed the way
      - ask someone you know to go in with you
      - ring the number on the pass for directions
    opening:
      terse: "Got a pass {when} for a college talk on {detail}. Never been inside the place."
      casual: "Somebody handed me a free pass {when} for a public talk on {detail}, at the big college. I'd really like to go. Only I've never set foot in there, and it's all gates and guards and people carrying files."
      formal: "I was given a pass {when} for a public talk on {detail} at a college. I would like to attend, but I have never been inside the grounds."
      plain: "Someone gave me a free pass {when} for a talk on {detail} at the big college. I want to go, but I have never been inside."
      reply: "Talks like that are put on precisely for people from outside. What is the main thing that might keep you away?"
    follow:
      terse: "Getting lost, walking in late."
      casual: "Wandering round lost, then opening the door late with everyone turning to look."
      formal: "The thought of losing my way and entering late."
      plain: "I might get lost and walk in late."
      reply: "Campuses baffle their own students, so that's worth planning for. To take the guesswork out, {advice}."
    feeling:
      terse: "Nervous they'll see I don't belong."
      casual: "Places like that make me nervous. I feel as though I'll be found out."
      formal: "I am nervous of seeming out of place there."
      plain: "I am nervous. I feel I do not belong there."
      reply: "You have every right to be there. You have a pass and an interest in {detail}, which is everything the speaker hopes for."
    masked:
      - "It is only a building. <<I plan to arrive two hours early, with an answer ready in case the guard stops me>>."
      - "You have a pass, and the talk is meant for people like you. Someone there can show you the room."
    asks:
      dress:
        want: to know what people wear to such talks
        terse: "Dress code?"
        casual: "Do I need to dress up for this sort of thing?"
        formal: "Is any particular dress expected at such an event?"
        plain: "Do I need to wear my best clothes?"
        reply: "Clean everyday clothes are fine, and the students will probably be scruffier than you. Bring some identification in case the gate asks."
      follow_it:
        want: a way to keep up with a difficult talk
        terse: "What if it's over my head?"
        casual: "Suppose it all goes sailing over my head. How do I get something out of it?"
        formal: "How can I benefit if parts of the talk are beyond me?"
        plain: "What if the talk is too hard for me?"
        reply: "Listen hardest to the first and last five minutes, where speakers put things plainly. Coming away with two new facts is a success."
      question:
        want: a good question to put to the speaker
        terse: "Good question for the speaker?"
        casual: "If I felt very brave, what's a question that wouldn't sound silly?"
        formal: "Could you suggest a question I might ask the speaker?"
        plain: "What is a good question to ask the speaker?"
        reply: "'What do most people get wrong about {detail}?' Experts love that one. You can go up and ask it quietly afterwards if you prefer."
      leave:
        want: to know if leaving early would be rude
        terse: "Rude to leave early?"
        casual: "If it runs long, will anybody be offended when I slip out?"
        formal: "Would it be impolite to leave before the end?"
        plain: "Is it rude to leave before the end?"
        reply: "Not at all. Sit at the end of a row and go during the applause, before questions begin. Several others will do the same."
    closing:
      terse: "I'll go."
      casual: "Go on then, I'll go to college. For one hour."
      formal: "Thank you. I believe I will attend."
      plain: "All right, I will go to the talk."
      reply: "I'm glad. The second time through any gate is far easier, so see what else is on their noticeboard."

  - id: education.showed_youngsters_north
    need: environmental
    who: {age: [26, 90]}
    where: [outdoors, home]
    when: {hours: [9, 17]}
    emotion: pride
    label: the time I taught some teenagers to find directions by shadow
    summary: Taught some teenagers to find directions from the shadow of a {detail}.
    thought: They put their phones down. For me.
    implicit: [detail, planning]
    detail:
      values: [broom | broomstick, ruler, spade | shovel, crutch, ladle, bottle]
      questions:
        - What object did I use to show the teenagers how to find directions?
        - I taught some youngsters east and west from a shadow. What object cast it?
    advice:
      - turn the same spot into a sundial with them
      - have them pace out a map of the street
      - hide something and give only directions and steps
      - measure a tree's height from its shadow together
    opening:
      terse: "Showed some teenagers {when} how to find east with a {detail} and its shadow."
      casual: "Some teenagers were arguing {when} about which way was east, so I stood a {detail} in the ground, marked the shadow, made them wait twenty minutes and marked it again. They checked on a phone and I was nearly spot on."
      formal: "I showed a group of teenagers {when} how to find east from the moving shadow of a {detail}. They confirmed the result on a phone."
      plain: "I showed some teenagers how to find east {when}. I stood a {detail} in the ground and marked its shadow twice. They checked on a phone, and I was right."
      reply: "That method is thousands of years old and needs no battery. Did it leave them wanting more?"
    follow:
      terse: "They want another lesson."
      casual: "They've asked what else I know! Which is awkward, because that was my best one."
      formal: "They have asked me for a second lesson."
      plain: "Yes, but I do not know what to show them next."
      reply: "Then build on what they've just seen: {advice}. Let them do the work while you look wise."
    feeling:
      terse: "Quite proud I could teach them something."
      casual: "I'm proud of myself, I don't mind saying. One of them called me a genius."
      formal: "I felt proud to have something worth passing on."
      plain: "I am proud of myself. They really listened to me."
      reply: "You've earned that. Holding a teenager's attention with a shadow is more than many trained teachers manage."
    asks:
      why:
        want: a simple explanation of why the method works
        terse: "Why does it work, simply?"
        casual: "They'll ask me why it works. What's the short version?"
        formal: "How can I explain simply why the method works?"
        plain: "How do I explain why it works?"
        reply: "The earth's turning carries the sun from east to west, so the shadow's tip creeps the opposite way. Mark the tip twice, and the first mark is west and the second east."
      accuracy:
        want: to know when the method is least accurate
        terse: "When does it go wrong?"
        casual: "Is there any time it would let me down? I have a reputation now."
        formal: "Under what conditions is the method least accurate?"
        plain: "When does the shadow give a wrong answer?"
        reply: "Early and late in the day it can be well off, and sloping ground skews it. It's best near midday on a flat patch."
      night:
        want: a way to find directions after dark
        terse: "Anything similar for night?"
        casual: "Is there a version for after dark, in case they try to catch me out?"
        formal: "Is there a comparable method for use at night?"
        plain: "How can I find east at night?"
        reply: "Line a star up with two fixed sticks and wait. If it rises you're facing roughly east, and if it sinks, roughly west."
      quiet:
        want: a way to involve the shy one in the group
        terse: "One kid hung back. How to include her?"
        casual: "One girl stood at the back watching everything and saying nothing. How do I bring her in?"
        formal: "One girl watched from a distance. How might I include her?"
        plain: "One girl watched but said nothing. How do I include her?"
        reply: "Give her a job that needs no talking, such as placing the markers. Quiet watchers have often understood it best."
    closing:
      terse: "Class continues."
      casual: "Looks like I'm running a school now. Thanks!"
      formal: "Thank you. I shall prepare the next lesson."
      plain: "Thank you. I will teach them more."
      reply: "One of them will probably show this to a child some day and remember exactly who taught it."

  - id: education.donated_books_corner
    need: environmental
    who: {education: [primary, secondary, tertiary]}
    where: [home, outdoors, shop]
    emotion: excitement
    label: the sixty children's books I was given
    summary: Was given children's books by a {detail} and planned a lending corner.
    thought: There are children on this street who have never owned a story.
    implicit: [tidiness, planning]
    appeals: {sociability: high}
    detail:
      values: [dentist, barber, librarian, printer, headteacher | head teacher | principal, lawyer]
      questions:
        - What was the profession of the person who gave me all those children's books?
        - Someone gave me sixty books for the local children. What was their line of work?
    advice:
      - ask a friendly shopkeeper for one low shelf
      - keep them in a lidded trunk that opens once a week
      - hang them in cloth pockets in a covered entrance
      - send them from house to house in three small bags
    opening:
      terse: "A {detail} gave me sixty children's books {when}. Want local kids to borrow them."
      casual: "You'll never guess. A {detail} who was clearing out gave me a whole box of children's books {when}, sixty of them, full of pictures! I want to set up some way for the kids round here to borrow them."
      formal: "A {detail} who was clearing some cupboards gave me sixty children's books {when}. I would like to make them available for local children to borrow."
      plain: "A {detail} gave me a box of sixty children's books {when}. I want to lend them to the children who live near me."
      reply: "Sixty is enough for a real little library. Do you have somewhere to keep them?"
    follow:
      terse: "Not really. No spare room."
      casual: "That's the snag. There's no room, I keep tripping over the box."
      formal: "Not yet, as I have very little space."
      plain: "Not really. I have very little room."
      reply: "They need only to be dry and within a child's reach. One way that takes hardly any space is to {advice}."
    feeling:
      terse: "Excited to get them lent out!"
      casual: "I'm ridiculously excited. I keep imagining their faces when the lid comes off."
      formal: "I am more excited than I have been about anything for a while."
      plain: "I am excited to see the children's faces."
      reply: "With good cause. For some child nearby, one of those sixty will be the book they remember all their life."
    asks:
      track:
        want: a simple way to track who borrows what
        terse: "Simple way to track loans?"
        casual: "How do I keep track of who's got what, without turning into an office?"
        formal: "What is the simplest way to keep a record of loans?"
        plain: "How do I keep track of who has each book?"
        reply: "One book each, and the next only when it comes back. Put an older child in charge of the list, and expect to lose a few."
      sort:
        want: a way to sort the books by difficulty
        terse: "How to sort by level?"
        casual: "They're all jumbled, baby ones and hard ones. Quick way to sort them?"
        formal: "How might I sort the books by difficulty?"
        plain: "How can I quickly sort the easy books from the hard ones?"
        reply: "Make three piles by eye: mostly pictures, half and half, mostly words. Mark each pile with a colour instead of an age, so nobody feels behind."
      protect:
        want: a cheap way to make the books last
        terse: "Cheap way to make them last?"
        casual: "Sticky little hands are coming. How do I help these books survive?"
        formal: "How can I protect the books at little cost?"
        plain: "How do I keep the books from getting damaged?"
        reply: "Cover them in clean, clear packaging plastic, and mend tears while they're small. Ask children to report damage, with a promise of no scolding."
      launch:
        want: an idea for getting children to come
        terse: "How to get kids interested?"
        casual: "What if nobody comes? How do I lure the first few in?"
        formal: "How could I attract the first young borrowers?"
        plain: "How do I get the first children to come?"
        reply: "Have someone read the funniest one aloud where children play, and stop just before the end. Then mention that it can be borrowed."
    closing:
      terse: "Library opening soon."
      casual: "The smallest library in the country opens shortly. Thank you!"
      formal: "Thank you. I hope to begin lending very soon."
      plain: "Thank you. I will start lending them soon."
      reply: "Let the {detail} know once they're going out. People love hearing where their books ended up."
