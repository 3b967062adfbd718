situations:
  - id: education.video_too_fast
    need: physical
    where: [home]
    when: {hours: [8, 23]}
    emotion: annoyance
    label: the how-to video that gave me a stiff neck
    summary: Got a stiff neck replaying a video on how to mend a {detail}.
    thought: If he says "simply" one more time.
    implicit: [detail, technology]
    detail:
      values: [zip | zipper, torch | flashlight, padlock | lock, basket, hinge, belt]
      questions:
        - What was I trying to mend when I spent an hour on a how-to video?
        - I hurt my neck hunching over a how-to video. What was it teaching me to repair?
    advice:
      - play it at half speed
      - take a screenshot of each step
      - find another video filmed from a different angle
      - look in the comments for the missing step
    opening:
      terse: "Learning to mend a {detail} from a video. Hour gone, neck stiff."
      casual: "This video promised I could mend a {detail} in three minutes. I've been hunched over my phone for an hour, my neck has set like cement, and the man keeps cheerfully saying 'and it's as simple as that'."
      formal: "I am trying to learn from a video how to mend a {detail}. After an hour bent over the phone, I have a stiff neck and no result."
      plain: "I am trying to fix a {detail} by watching a short video on my phone. I have been at it for an hour, and my neck hurts."
      reply: "Sit up and let your shoulders drop for a moment. At what point does the video lose you?"
    follow:
      terse: "Key step's over in a second."
      casual: "The one bit that matters. His hands do a little blur and suddenly it's fixed."
      formal: "The essential step is over in about a second."
      plain: "At the most important part. The man's hands move too fast."
      reply: "Experts rush the very part that beginners need, because their hands no longer notice it. Take a short break, then {advice}."
    feeling:
      terse: "Getting annoyed with this video."
      casual: "I'm more annoyed with this stranger than I've been with anyone all month."
      formal: "I am becoming distinctly annoyed with the presenter."
      plain: "I am annoyed. He keeps saying it is easy."
      reply: "An hour of that would try anyone. The presenter has probably done it hundreds of times and cut out the failures."
    masked:
      - "One video is no big thing. <<I have shouted at the man on the screen five times to move his stupid thumb>>."
      - "Hands that know a job often go too fast for a learner. You have given it a full hour."
    asks:
      stretch:
        want: a stretch to loosen my neck
        terse: "Quick neck stretch?"
        casual: "Give me something for this neck before it stays this shape."
        formal: "Could you recommend a gentle stretch for my neck?"
        plain: "What can I do for my stiff neck?"
        reply: "Draw your chin straight back and hold for five seconds, five times. Then tip each ear towards its shoulder. Stop if pain or tingling runs down an arm."
      stand:
        want: a home-made stand for my phone
        terse: "Need the phone higher. Ideas?"
        casual: "How do I get the phone up where I can see it, with both hands busy?"
        formal: "How might I improvise a stand for my phone?"
        plain: "How can I stand the phone up while I use both hands?"
        reply: "Lean it against a full jar on top of a box, close to eye level. A folded cloth in front stops the bottom edge sliding."
      data:
        want: a way to use less data on videos
        terse: "Replays are eating my data."
        casual: "All this rewinding must be gobbling my data. Can I cut that down?"
        formal: "How can I use less mobile data while watching?"
        plain: "How can I make the video use less data?"
        reply: "Lower the picture quality in the video's settings, usually under a gear symbol. If the app lets you save it offline, replays then cost nothing."
      parts:
        want: a way to keep track of the loose bits
        terse: "Keep losing the small bits."
        casual: "I've got little bits and pieces everywhere. How do I not lose them?"
        formal: "How should I keep track of the small pieces as I work?"
        plain: "How do I keep from losing the small parts?"
        reply: "Work over a pale towel so that nothing rolls, and lay things in a row in the order you handle them. Go backwards along the row to finish."
    closing:
      terse: "One more go."
      casual: "Okay. Me versus the {detail}, final round."
      formal: "Thank you. I will make one further attempt."
      plain: "I will try the {detail} one more time."
      reply: "Good luck. If anything needs real force, stop and look again, since that usually means it's out of line."

  - id: education.first_aid_volunteer
    need: physical
    where: [venue, school, clinic, outdoors]
    when: {hours: [8, 20]}
    emotion: embarrassment
    label: the sling I got wrong at a first-aid talk
    summary: Tied a sling from a {detail} at a first-aid talk and knotted my own sleeve into it.
    thought: I put my hand up. Nobody made me. I put my own hand up.
    implicit: [evidence, detail]
    detail:
      values: [tablecloth | table cloth, shawl, bedsheet | sheet | bed sheet, curtain, towel, pillowcase | pillow case]
      questions:
        - What was I making a sling out of when I tied my own sleeve into it?
        - At the first-aid talk I made a sling from a piece of household cloth. What was it?
    advice:
      - practise on a willing friend at home
      - rehearse the knot around a chair leg
      - say each step aloud as your hands do it
      - follow a picture guide three times slowly
    opening:
      terse: "First-aid talk {when}. Volunteered to make a {detail} into a sling. Tied my sleeve in."
      casual: "Went to a free first-aid talk {when} and volunteered to make a sling out of a {detail}. Finished, stepped back to show everyone, and the patient came with me. I'd knotted my own sleeve into it."
      formal: "At a first-aid talk {when}, I volunteered to make a sling from a {detail}. In front of the audience, I tied my own sleeve into the knot."
      plain: "At a free first-aid talk {when} I tried to make an arm sling from a {detail}. I tied my own sleeve into it in front of everyone."
      reply: "The patient certainly wasn't going to be left alone. Did you get a chance to try it again properly?"
    follow:
      terse: "No. Sat straight down."
      casual: "No, the trainer untied us and I went back to my seat at speed."
      formal: "I did not. I returned to my seat as soon as I was freed."
      plain: "No, the trainer untied us and I sat down."
      reply: "Then you still need one correct go to fix it in your memory. While the steps are fresh, {advice}."
    feeling:
      terse: "Very embarrassed, with everyone watching."
      casual: "I've never been so embarrassed. Some of those people know where I live."
      formal: "I was thoroughly embarrassed, as several people there know me."
      plain: "I was so embarrassed. Some of those people know me."
      reply: "Understandably. Still, you were willing to stand up and learn how to help someone, while the rest stayed safely seated."
    masked:
      - "One knot is no big thing. <<I moved to the last row afterwards and gave a false name on the list>>."
      - "You stood up and tried, which is how a sling is learned. The trainer has seen all kinds of knots."
    asks:
      tight:
        want: to know how to tell a bandage is too tight
        terse: "How to tell if it's too tight?"
        casual: "How would I know if I'd tied somebody up too tightly?"
        formal: "How can I tell whether a sling or bandage is too tight?"
        plain: "How do I know if a bandage is too tight?"
        reply: "Press a fingernail until it pales; the colour should return within two seconds. Cold, numb or tingling fingers mean that it needs loosening."
      burn:
        want: the right first aid for a burn
        terse: "Missed the burns part. Basics?"
        casual: "I didn't take in a word of the bit about burns. What's the right thing to do?"
        formal: "I missed the section on burns. What is the correct treatment?"
        plain: "What is the right thing to do for a burn?"
        reply: "Cool it under running water for twenty minutes, remove rings and cover loosely. No ice, oil or toothpaste. Large or deep burns, or any on the face or hands, need a clinic."
      bleeding:
        want: the steps for stopping heavy bleeding
        terse: "Steps for bad bleeding?"
        casual: "Remind me what to do if someone's really bleeding, in case it's ever me standing there."
        formal: "Could you remind me how to deal with heavy bleeding?"
        plain: "What should I do if someone is bleeding badly?"
        reply: "Press hard on the wound with a clean cloth and keep pressing while someone calls for emergency help. Lay the person down, and leave any embedded object in place."
      kit:
        want: a list for a cheap first-aid box
        terse: "Cheap first-aid box contents?"
        casual: "If I put together a little box for home on the cheap, what goes in?"
        formal: "What should an inexpensive first-aid box contain?"
        plain: "What cheap things should go in a first-aid box?"
        reply: "Soap, plasters, gauze, a roll of bandage, tape, small scissors and rehydration salts. Write the emergency number inside the lid."
    closing:
      terse: "Sleeves rolled next time."
      casual: "Rule one of first aid: roll up your sleeves. Got it."
      formal: "Thank you. In future I shall roll up my sleeves first."
      plain: "Next time I will roll up my sleeves first."
      reply: "A sound rule, and you discovered it on somebody whose arm was perfectly well. That is what practice is for."

  - id: education.floating_lesson
    need: physical
    who: {age: [18, 70]}
    where: [home, transit, outdoors]
    emotion: nervousness
    label: being talked into a floating lesson
    summary: Was talked by a {detail} into signing up for a free lesson in floating.
    thought: Everybody floats, they say. Stones don't.
    implicit: [evidence, pace]
    detail:
      values: [nurse, postman | mailman, tailor, pharmacist | chemist, baker, mechanic]
      questions:
        - What was the job of the person who talked me into the floating lesson?
        - Somebody persuaded me to put my name down for water safety. What do they do for a living?
    advice:
      - ask the instructor to keep a hand under your head
      - watch another learner do it before your turn
      - agree a signal that means stop at once
      - practise standing up again before you try lying back
    opening:
      terse: "A {detail} I know talked me into a water safety lesson {when}. Learning to float."
      casual: "Bumped into a {detail} I know {when} and somehow came away signed up for a free water safety lesson. It's with a proper instructor, in the shallow end, and apparently I'm going to learn to float on my back."
      formal: "A {detail} of my acquaintance persuaded me {when} to register for a free water safety lesson, at which I am to learn to float on my back."
      plain: "I met a {detail} I know {when} and agreed to join a free water safety lesson. A teacher will show me how to float in shallow water."
      reply: "Floating is one of the most useful things to know if you ever fall in. Is there a part you can't picture yourself doing?"
    follow:
      terse: "Lifting my feet off the bottom."
      casual: "The moment where my feet leave the bottom. I like the bottom. We get on well."
      formal: "I cannot imagine taking my feet off the bottom."
      plain: "Yes, lifting my feet off the bottom."
      reply: "That is the hard moment for nearly every adult. It comes more easily when you feel in charge of it, so {advice}."
    feeling:
      terse: "Already nervous about the lesson."
      casual: "I'm nervous already, and I'm sitting here completely dry."
      formal: "I am rather nervous, although the lesson is still some way off."
      plain: "I am already nervous about it."
      reply: "A new skill in water deserves some respect. Instructors see this in every group, and you can go at your own speed."
    masked:
      - "<<My chest gets tight at the thought of letting go, and I want the teacher's word that I will be held>>. One lesson is no big thing."
      - "The water is shallow and a teacher will be beside you. It is a useful thing to learn."
    asks:
      sink:
        want: to know whether some people simply sink
        terse: "Do some people just sink?"
        casual: "Be straight with me, are some bodies just not built to float?"
        formal: "Is it true that some people are unable to float?"
        plain: "Is it true that some people cannot float?"
        reply: "Lean, muscular people sit lower and their legs often drop. With the head back and a little hand movement, nearly everyone can keep their face clear."
      wear:
        want: to know what to wear for the lesson
        terse: "No swimsuit. What can I wear?"
        casual: "Do I need proper swimming things, or can I manage with what I've got?"
        formal: "What may I wear if I do not have a swimming costume?"
        plain: "Do I need special clothes for the lesson?"
        reply: "Ask the organisers, but a close-fitting top with light leggings or shorts is often accepted. Avoid heavy cotton and anything long and loose."
      nose:
        want: a way to keep water out of my nose
        terse: "How to keep water out of my nose?"
        casual: "Is there a trick to not getting a nose full of water?"
        formal: "How can I prevent water from going up my nose?"
        plain: "How do I keep water out of my nose?"
        reply: "Hum whenever your face gets splashed. Air flowing out keeps water from flowing in, and you take your next breath through your mouth."
      eat:
        want: to know whether I could eat beforehand
        terse: "OK to eat before?"
        casual: "Is it true you mustn't eat first, or is that just something aunties say?"
        formal: "Is it safe to eat shortly before the lesson?"
        plain: "Can I eat before I go in the water?"
        reply: "A light meal is fine. There's no good evidence that eating causes dangerous cramps, though a very full stomach makes lying back uncomfortable."
    closing:
      terse: "I'll turn up."
      casual: "All right, I'll go. I promise nothing about the feet."
      formal: "Thank you. I will attend and do my best."
      plain: "All right, I will go to the lesson."
      reply: "Turning up is most of it. Save any practice in the water for when the instructor is beside you."

  - id: education.weaving_came_apart
    need: physical
    where: [home, visiting]
    emotion: disappointment
    label: the weaving lesson an elderly woman gave me
    summary: Wove a {detail} under an old woman's instruction, and it came apart.
    thought: Sore fingers and a heap of strips to show for it.
    implicit: [detail, pace]
    detail:
      values: [fan | hand fan, hat, tray, coaster, purse, bowl]
      questions:
        - What had I woven that fell apart after my lesson?
        - An elderly woman gave me a weaving lesson. What object was I trying to make?
    advice:
      - ask her to teach you the edge on its own
      - clip the ends with pegs as you go
      - cut your strips a hand longer than you need
      - unpick one of her old pieces to see how it locks
    opening:
      terse: "Elderly lady taught me weaving {when}. My {detail} fell apart. Fingers raw."
      casual: "An old lady nearby showed me how to weave with dried leaves {when}. Four hours, fingers rubbed raw, and I had an actual {detail}. Then I held it up to admire it and the whole thing slowly came undone."
      formal: "An elderly woman gave me a weaving lesson {when}. I worked until my fingers were raw, but my {detail} fell apart as soon as I lifted it."
      plain: "An old woman taught me to weave with dry leaves {when}. I worked four hours on a {detail}, until my fingers were sore. Then it all came apart."
      reply: "That's a hard way for a lesson to end. Did it give way in the middle, or from the edge?"
    follow:
      terse: "The edge. Ends slipped out."
      casual: "From the edge. One end popped out and told all its friends."
      formal: "From the edge, where the ends slipped free."
      plain: "From the edge. One end came loose first."
      reply: "Then the weaving itself was probably sound, and only the finishing failed. For your next attempt, {advice}."
    feeling:
      terse: "Disappointed. Wanted to keep it."
      casual: "I was really disappointed. For about five seconds I'd made something."
      formal: "I was disappointed, as I had hoped to keep it."
      plain: "I was disappointed after all that work."
      reply: "It is hard to have nothing to show for all that work. You still have what you learned, even so."
    masked:
      - "A few leaves are no big thing. <<I had already chosen the nail it would hang on, and the nail is bare>>."
      - "Four hours taught your fingers something. The edge is the hardest part for every learner."
    asks:
      fingers:
        want: something to soothe my raw fingertips
        terse: "Anything for sore fingertips?"
        casual: "What do I put on these poor fingertips? Even buttons hurt."
        formal: "How should I treat my sore fingertips?"
        plain: "What can I put on my sore fingers?"
        reply: "Wash with soap, dry well and rub in a little petroleum jelly. Cover any cracks, and have them seen if redness spreads or pus appears."
      reuse:
        want: to know if the strips could be used again
        terse: "Can I reuse the strips?"
        casual: "I kept all the strips. Are they any use, now they're so kinked?"
        formal: "Could the same strips be used a second time?"
        plain: "The strips are bent now. Can I use them again?"
        reply: "Usually. Wrap them in a damp cloth until they bend without cracking, then smooth out the kinks. Discard any that have split."
      time:
        want: to know how long it takes to get good
        terse: "How long to get decent?"
        casual: "How many more disasters before I make one I'd show people?"
        formal: "How much practice does a presentable piece usually require?"
        plain: "How many tries will it take to make a good one?"
        reply: "Many beginners manage something sturdy by the third or fourth try. Her evenness took years, so compare yours only with your last one."
      repay:
        want: a way to repay her for the lesson
        terse: "She won't take money. How to repay her?"
        casual: "She waved away any talk of paying. What can I do for her instead?"
        formal: "She has refused payment. How else might I repay her?"
        plain: "She will not take money. What can I do for her?"
        reply: "Take over a dull part of her work, such as carrying or preparing the material. Going back for a second lesson will please her too."
    closing:
      terse: "I'll try again."
      casual: "Once I've got fingerprints again, I'll have another go."
      formal: "Thank you. I will try again when my hands have recovered."
      plain: "I will try again when my fingers heal."
      reply: "Give them a few days. Somewhere in her past there's a first {detail} that ended much the same way."

  - id: education.finger_whistle
    need: physical
    where: [home, outdoors]
    when: {hours: [9, 21]}
    emotion: amusement
    label: my attempt to learn to whistle with my fingers
    summary: Tried to learn a two-finger whistle and sounded like a {detail}.
    thought: A grown adult, dribbling on purpose.
    implicit: [detail, competition]
    appeals: {novelty: high}
    detail:
      values: [goose | geese, kettle, donkey, puncture | flat tyre | flat tire, mosquito, pigeon]
      questions:
        - What did I say I sounded like when I was learning the finger whistle?
        - I compared my two-finger whistling to something. To what?
    advice:
      - pull your lips tighter over your teeth
      - fold the tip of your tongue further back
      - tilt your fingers a little with each breath
      - check in a mirror for gaps at the corners
    opening:
      terse: "Teaching myself the two-finger whistle. Sound like a {detail}. Bit dizzy."
      casual: "Saw a girl of about nine stop a whole street with a two-finger whistle and decided I must have this power. Twenty minutes in, I've got a wet chin, a spinning head and a noise like a {detail}."
      formal: "I am attempting to learn to whistle through two fingers. So far I have made myself slightly dizzy and produced a sound like a {detail}."
      plain: "I have been trying for twenty minutes to whistle with two fingers. I only make a noise like a {detail}, and now I am dizzy."
      reply: "Sit and breathe normally until your head clears, since that comes from blowing so much. Do you ever catch a hint of a real note?"
    follow:
      terse: "Once. No idea how."
      casual: "Once! For half a second. I've no idea what I did."
      formal: "Just once, and I cannot work out how."
      plain: "Yes, once, but I do not know how I did it."
      reply: "Then your mouth can do it, and you're only hunting for the position. When you feel steady, {advice}."
    feeling:
      terse: "Too funny. Keep laughing."
      casual: "It's so funny that I keep laughing, and you can't whistle while laughing, it turns out."
      formal: "I find the whole thing so amusing that I keep having to stop."
      plain: "It is so funny. I keep laughing at myself."
      reply: "Being cheerfully bad at something is one of the better ways to spend a spare half hour."
    asks:
      physics:
        want: to know what makes the whistling sound
        terse: "What makes the sound?"
        casual: "Where does the noise even come from? It's only air and fingers."
        formal: "What is it that produces the sound?"
        plain: "What makes the sound in a whistle?"
        reply: "A thin jet of air flutters as it passes an edge, and the hollow of your mouth rings with it, much as a bottle does."
      easier:
        want: an easier loud whistle to try
        terse: "Any easier loud whistle?"
        casual: "Is there a cheat's version, for someone who just wants to be loud?"
        formal: "Is there an easier way to produce a loud whistle?"
        plain: "Is there an easier way to make a loud whistle?"
        reply: "Stretch a clean, flat blade of grass between the sides of your thumbs and blow through the gap. It shrieks on almost the first try."
      language:
        want: to know if people can talk in whistles
        terse: "Can people talk in whistles?"
        casual: "I heard some villages hold whole conversations by whistling. Is that real?"
        formal: "Is it true that some communities converse by whistling?"
        plain: "Is it true that some people talk by whistling?"
        reply: "Yes. People on La Gomera in the Canary Islands, and around Kuşköy in Türkiye, whistle full sentences across valleys."
      dizzy:
        want: a practice routine that wouldn't make me dizzy
        terse: "How to practise without the dizziness?"
        casual: "How do I keep at it without ending up flat on the floor?"
        formal: "How can I practise without becoming light-headed?"
        plain: "How can I practise without getting dizzy?"
        reply: "Stay seated, blow softly, and take three ordinary breaths between tries. Five minutes at a time is enough, with clean hands."
    closing:
      terse: "You'll hear when it works."
      casual: "When I crack it, the entire district will be informed."
      formal: "Thank you. Everyone nearby will know when I succeed."
      plain: "I will keep trying until I get it."
      reply: "It tends to arrive suddenly and at full volume, so keep well away from other people's ears."

  - id: education.signed_greeting
    need: psychological
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: joy
    label: the sign language I tried out on a deaf seller
    summary: Greeted a deaf stallholder who sells {detail} in sign language.
    thought: Years of pointing and nodding, and it only took two signs.
    implicit: [pace, technology]
    detail:
      values: [onions | onion, socks | sock, candles | candle, lemons | lemon, combs | comb, batteries | battery]
      questions:
        - What does the deaf man I signed to sell?
        - I tried out my two signs on a deaf man. What was he selling?
    advice:
      - ask him for one new sign at each visit
      - learn the numbers so you can talk prices
      - learn to spell your name on your fingers
      - pick up the signs for again and slowly
    opening:
      terse: "Learned two signs for a deaf man who sells {detail}. Tried them {when}. Worked!"
      casual: "There's a deaf man who sells {detail} at the market, and we've only ever pointed at things. I learned 'hello' and 'thank you' in sign and tried them on him {when}. His whole face lit up!"
      formal: "I learned two signs in order to greet a deaf stallholder who sells {detail}. I used them {when}, and he understood me at once."
      plain: "A deaf man sells {detail} at the market. I learned to sign 'hello' and 'thank you', and I tried it with him {when}. He gave me a big smile."
      reply: "Few of his customers will have gone to that trouble. What did he do when he saw?"
    follow:
      terse: "Signed back fast. Lost me."
      casual: "Launched into a whole speech with his hands. I understood precisely none of it."
      formal: "He replied at length, and far too quickly for me."
      plain: "He signed a lot back to me, but I did not understand."
      reply: "He took you for a signer, which is a compliment. As a next step, {advice}."
    feeling:
      terse: "Made me so happy."
      casual: "I was so happy I grinned the whole way back."
      formal: "It made me happier than anything has for some time."
      plain: "I was happy all the way home."
      reply: "Being understood in a new language is a delight, and this time there were two of you enjoying it."
    asks:
      universal:
        want: to know if sign language is the same everywhere
        terse: "Same signs in every country?"
        casual: "Is sign language the same all over the world, or could I be learning the wrong one?"
        formal: "Is sign language the same in every country?"
        plain: "Is sign language the same in every country?"
        reply: "There are well over a hundred different sign languages, with regional differences too. Choose lessons made by deaf people in your own country."
      attention:
        want: the polite way to get his attention
        terse: "Polite way to get his attention?"
        casual: "If he's looking the other way, how do I get his attention without being rude?"
        formal: "How should I attract his attention politely?"
        plain: "How do I get his attention politely?"
        reply: "Give a small wave where he can see it, or tap the stall. Wait until he's looking at you before you begin."
      face:
        want: to know how much facial expression matters
        terse: "Does my face matter?"
        casual: "His eyebrows were doing as much as his hands. Am I meant to do that too?"
        formal: "How important is facial expression in signing?"
        plain: "Does my face matter when I sign?"
        reply: "It matters a great deal. The face carries grammar as well as feeling; in many sign languages raised eyebrows make a question. Watch his face more than his fingers."
      hand:
        want: to know which hand to sign with
        terse: "Which hand do I use?"
        casual: "Does it matter which hand I use? I kept swapping."
        formal: "Does it matter which hand I sign with?"
        plain: "Which hand should I sign with?"
        reply: "Lead with whichever hand you naturally favour, and stay with it. Swapping back and forth makes you harder to follow."
    closing:
      terse: "Going back soon."
      casual: "I can see myself buying a lot more {detail} than I need."
      formal: "Thank you. I look forward to my next visit."
      plain: "I will go and buy {detail} from him again."
      reply: "Choose a quiet hour at the stall, when he has both hands free for you."

  - id: education.workshop_full
    need: environmental
    where: [venue, school, clinic, outdoors]
    when: {hours: [8, 20]}
    emotion: disappointment
    label: the free workshop that was full when I arrived
    summary: Travelled to a free workshop on {detail} and found it full.
    thought: I could hear it starting through the wall.
    implicit: [spending, self_reliance]
    detail:
      values: [composting | compost, beekeeping | bees, soap making | soap, bookkeeping | accounts, pickling | pickles, pottery]
      questions:
        - What was the free workshop about that had no room for me?
        - I was turned away from a full workshop after travelling there. What was being taught?
    advice:
      - ask the organisers to put you first on the next list
      - find someone who got in and go through their notes
      - gather a few others and request a repeat session
      - ask the trainer whether you could watch them work one day
    opening:
      terse: "Travelled to a free {detail} workshop {when}. Full. Turned away."
      casual: "Took the {transport} all the way to a free {detail} workshop {when}, arrived early and everything, and the woman on the door said the room was full. I stood outside for a bit like a lost goat and came home."
      formal: "I travelled some distance {when} to attend a free workshop on {detail}, but the room was already full and I was not admitted."
      plain: "I took the {transport} a long way to a free {detail} class {when}. I got there early, but the room was full, so I came home."
      reply: "That's a long way to go for a closed door. Were you the only one left outside?"
    follow:
      terse: "About fifteen of us."
      casual: "No, there must have been fifteen of us, all looking at each other."
      formal: "Some fifteen people were turned away."
      plain: "No, about fifteen of us could not get in."
      reply: "Then they badly underestimated the interest, and they know it. While they still remember, {advice}."
    feeling:
      terse: "Really disappointed to miss it."
      casual: "I'm disappointed. Things like that hardly ever come round here."
      formal: "I was very disappointed, since such chances are rare."
      plain: "I am disappointed. We do not get many classes like that here."
      reply: "You made the time and the journey, and did everything right. It's fair to feel let down."
    masked:
      - "<<I bought a new notebook for it, and I came home with every page still white>>. I can live without the class."
      - "You went a long way and arrived early. With fifteen people outside, they may hold it again."
    asks:
      find:
        want: places to hear about other free classes
        terse: "Where are free classes advertised?"
        casual: "Where do people hear about these things in time? I only found out by luck."
        formal: "Where might I learn of other free classes?"
        plain: "Where can I hear about free classes early?"
        reply: "Try noticeboards at local government offices, libraries, colleges and clinics. Cooperatives and community groups often announce theirs in a messaging group you can ask to join."
      alone:
        want: a way to start learning it by myself
        terse: "Can I start {detail} on my own?"
        casual: "Could I make a start on {detail} by myself in the meantime?"
        formal: "How might I begin learning about {detail} independently?"
        plain: "How can I start learning {detail} by myself?"
        reply: "Choose one beginner's series from a college or public body, and go through it before buying anything. Leave any step with a safety warning until someone can supervise you."
      paid:
        want: to know how to judge a paid course
        terse: "Paid one costs {money_medium}. How to judge it?"
        casual: "Someone's offering a paid one for {money_medium}. How do I tell if it's any good?"
        formal: "A paid course is available for {money_medium}. How should I assess it?"
        plain: "Another class costs {money_medium}. How do I know if it is good?"
        reply: "Ask how many hours you spend practising, whether materials are included, and whether you can speak to a past learner. Distrust promises of income."
      confirm:
        want: questions to ask before travelling next time
        terse: "What to check before travelling next time?"
        casual: "Before I trek out to anything again, what should I ring up and ask?"
        formal: "What should I confirm before making such a journey again?"
        plain: "What should I ask before I travel to another class?"
        reply: "Ask how many places there are, whether yours is held by name, and when the doors open. Note who told you, and mention them on arrival."
    closing:
      terse: "Not giving up on it."
      casual: "They haven't seen the last of me. Thanks."
      formal: "Thank you. I do not intend to abandon the idea."
      plain: "Thank you. I am going to try again."
      reply: "Good. Anyone willing to travel for a lesson tends to end up learning the thing somehow."

  - id: education.missing_pages
    need: environmental
    who: {education: [primary, secondary, tertiary]}
    where: [home, transit, cafe]
    when: {hours: [9, 24]}
    emotion: disappointment
    label: the second-hand book with a chapter torn out
    summary: Found the chapter on {detail} torn out of a second-hand book.
    thought: Whoever had it before wanted exactly what I wanted.
    implicit: [technology, spending]
    detail:
      values: [volcanoes | volcano, pyramids | pyramid, whales | whale, magnets | magnet | magnetism, comets | comet, dinosaurs | dinosaur]
      questions:
        - Which chapter had been torn out of my second-hand book?
        - I bought an old general knowledge book for one subject, and those pages were gone. What subject?
    advice:
      - ask the seller to look out for another copy
      - see whether a school or library will let you read theirs
      - search for the title in a free online library
      - use the index as a list of things to look up elsewhere
    opening:
      terse: "Bought a used general knowledge book for the chapter on {detail}. Torn out."
      casual: "Picked up a fat old general knowledge book from a street stall, purely because the contents page promised a chapter on {detail}. Just got comfortable, turned to it, and there's a row of little stubs. Somebody's torn it out."
      formal: "I bought a second-hand general knowledge book for the sake of its chapter on {detail}. I have just discovered that those very pages have been torn out."
      plain: "I bought an old book of facts at a street stall because it had a chapter on {detail}. I just opened it, and someone has torn those pages out."
      reply: "Some earlier reader shared your taste and had fewer scruples. Is the rest of the book complete?"
    follow:
      terse: "All the other pages are there."
      casual: "Oh, perfectly. Forty pages on cement, not a mark on them."
      formal: "All the other pages are present, including the index."
      plain: "Yes, all the other pages are there."
      reply: "Then it's still worth its shelf space. To get at the missing part, {advice}."
    feeling:
      terse: "Disappointed. I'd been looking forward to it."
      casual: "I'm disappointed like a child, to tell the truth. It was meant to be my treat."
      formal: "I am disappointed, having looked forward to it."
      plain: "I am disappointed. That was the part I wanted to read."
      reply: "A small treat that falls through can flatten a whole day. At least you can read about the subject elsewhere."
    masked:
      - "I am not making a fuss over an old book. <<That chapter was going to be the best part of my week, and I keep turning to the gap and wishing it were there>>."
      - "It is hard to check every page at a street stall. Other books will cover the same subject."
    asks:
      dated:
        want: to know whether old books can be trusted
        terse: "Can I trust a book this old?"
        casual: "It's decades old. How much of what's left is even still true?"
        formal: "How reliable is a reference book that is several decades old?"
        plain: "The book is very old. Is what it says still true?"
        reply: "Basic science and arithmetic hold up well. Treat maps, populations, records and anything medical as history, and check those against something recent."
      smell:
        want: a cure for the book's musty smell
        terse: "Smells musty. Cure?"
        casual: "It smells like a wet cupboard, too. Can that be fixed?"
        formal: "Is there a remedy for its musty smell?"
        plain: "How do I get the damp smell out of it?"
        reply: "Stand it fanned open in dry, moving air for a few days. If there's furry mould, brush that off outdoors and keep it away from other books."
      spine:
        want: a way to secure the loosened pages
        terse: "Nearby pages coming loose. Fix?"
        casual: "The pages either side of the gap are working loose. How do I save them?"
        formal: "The neighbouring pages have loosened. How can I secure them?"
        plain: "Some pages are coming loose. How do I fix them?"
        reply: "Run a thin line of white glue along each inner edge, ease it in, and leave the book shut under a weight. Sticky tape yellows and fails."
      inspect:
        want: a quick check to make before buying used books
        terse: "Quick check before buying next time?"
        casual: "How do I spot this at the stall without counting every page?"
        formal: "How can I check a used book quickly before buying it?"
        plain: "How can I check for missing pages before I buy?"
        reply: "Look along the top edge while it's closed, since missing pages leave a gap near the spine. Then open it at the part you most want."
    closing:
      terse: "I'll read the rest meanwhile."
      casual: "Fine. I shall become an expert on everything except {detail}."
      formal: "Thank you. I will explore the other chapters for now."
      plain: "I will read the rest and leave {detail} for later."
      reply: "Open it at random. Books like that are at their best on subjects you never meant to read about."
