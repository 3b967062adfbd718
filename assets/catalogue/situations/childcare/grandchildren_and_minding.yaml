situations:
  - id: childcare.grandchild_first_night
    need: environmental
    with: grandchild
    with_age: [2, 8]
    where: [home, shop]
    emotion: nervousness
    label: having sole charge of my grandchild overnight
    summary: Prepared to have {name} overnight, along with an indispensable toy {detail}.
    thought: It is decades since I was the only adult in the house at night.
    implicit: [planning, tradition]
    detail:
      values: [zebra, duck, dinosaur, frog, sheep | lamb, tiger]
      questions:
        - Which toy animal did I say my grandchild cannot sleep without?
        - What kind of toy animal was coming along for my grandchild's night with me?
    advice:
      - copy the usual bedtime routine step by step
      - have a trial nap in the same spot first
      - borrow a pillowcase that smells of the parents
      - make up the sleeping place together as a game
    opening:
      terse: "Having {who} overnight soon, no parents. {he} can't sleep without a toy {detail}."
      casual: "Big assignment coming up: I'm to have {who} for a whole night with the parents away. I've been given a long briefing, most of it about a toy {detail} without which, I'm told, nobody sleeps."
      formal: "I will soon be looking after {who} overnight while the parents are away. I am told that sleep is impossible without a particular toy {detail}."
      plain: "{who} is coming to stay with me for a night without the parents. They say {he} cannot sleep without {his} toy {detail}."
      reply: "Then the {detail} is your most important guest. Has {he} spent a night away from the parents before?"
    follow:
      terse: "Never."
      casual: "Not once. We're both complete beginners at this."
      formal: "No, this will be the very first time."
      plain: "No, this will be the first time."
      reply: "Expect a wobble at dusk, however well the day goes. To soften it, {advice}."
    feeling:
      terse: "Nervous. Out of practice."
      casual: "I'm more nervous than I ever was with my own. It's different when they're borrowed."
      formal: "I am rather nervous, being so long out of practice."
      plain: "I am more nervous than I was with my own children."
      reply: "Other people's children always feel more breakable. The knack tends to come back within the first hour."
    masked:
      - "I am fine with one night. <<I had the doctor's number copied out at once, and I plan to sit up and listen for breathing>>."
      - "The parents chose you for this first night. The toy and your company will do a lot."
    asks:
      hazards:
        want: a list of hazards to clear beforehand
        terse: "What do I put away first?"
        casual: "I've stopped seeing the dangers around here. What needs moving?"
        formal: "Which hazards should I remove before the night?"
        plain: "What should I put away before {he} comes?"
        reply: "Put away any medicines first, including those in bags. Then matches, cleaning liquids and small batteries. Empty or cover water containers, and secure the outside door."
      crying:
        want: a plan for tears in the night
        terse: "If {he} cries for the parents?"
        casual: "What do I do if {he} wakes up howling for mum and dad?"
        formal: "How should I respond if {he} wakes and cries for the parents?"
        plain: "What if {he} wakes up crying for {his} parents?"
        reply: "Keep the light low, agree that {he} misses them, and say when they return in child's terms, such as 'after we eat'. Stay until the breathing slows."
      questions:
        want: the questions to put to the parents first
        terse: "What should I ask the parents?"
        casual: "Before they disappear, what must I remember to ask the parents?"
        formal: "What information should I obtain from the parents in advance?"
        plain: "What should I ask the parents before they go?"
        reply: "Any allergies or medicines, what happens about the toilet at night, and the private words {he} uses for things. Settle when they would want to be rung."
      supper:
        want: an idea for a supper that will be eaten
        terse: "What to feed {him}?"
        casual: "Should I cook something special, or is that tempting fate?"
        formal: "What sort of evening meal would be wisest?"
        plain: "Should I cook something special for {him}?"
        reply: "Make something plain that {he} already knows, served early. Don't worry if little is eaten, as appetite often dips on an unusual day."
    closing:
      terse: "Good. Ready as I'll be."
      casual: "Thanks. I'll be guarding that {detail} with my life."
      formal: "Thank you. I feel much better prepared."
      plain: "Thank you. I will keep the {detail} safe."
      reply: "Keep the following day clear if you can. One of you will need a nap."

  - id: childcare.grandchild_short_call
    need: psychological
    with: grandchild
    with_age: [6, 17]
    where: [home, outdoors]
    emotion: disappointment
    label: the very short phone call with my grandchild
    summary: Saved up a story about a {detail} for {name}, who rang off within a minute.
    thought: There was a time when I could not get that child to stop talking.
    implicit: [technology, family_involvement]
    detail:
      values: [goat, snake, parrot, donkey, owl, lizard]
      questions:
        - Which animal was in the story I never got to tell my grandchild on the phone?
        - My grandchild rang off before I could share my tale. What creature was it about?
    advice:
      - send the story as a short voice message
      - ask to be taught something the child is good at
      - start a running exchange of riddles
      - let the child choose when to talk next
    opening:
      terse: "Rang {who} {when} with a story about a {detail}. One-minute call. Never told it."
      casual: "I'd been saving up a really good story about a {detail} for {who}, and {when} I finally got {him} on the phone. 'Fine.' 'Yes.' 'Can I go now?' One minute, and I never even got to the story."
      formal: "I telephoned {who} {when}, intending to share a story about a {detail}. The conversation was over within a minute, before I could begin."
      plain: "I phoned {who} {when} and wanted to tell a story about a {detail}. {he} left after one minute, so I never told it."
      reply: "The young can be dreadful on the phone, even with people they adore. How did you open the conversation?"
    follow:
      terse: "Asked how school was."
      casual: "Same as ever, I asked how school was going."
      formal: "I asked how {he} was getting on at school."
      plain: "I asked about school, and {he} only said 'fine'."
      reply: "That question gets 'fine' in every language. Try another way in: {advice}."
    feeling:
      terse: "Disappointed. Was looking forward to it."
      casual: "It left me so disappointed. That call was going to be the best bit of my day."
      formal: "I was disappointed, having looked forward to it so much."
      plain: "I was disappointed. I had waited all day for that call."
      reply: "You had a story ready and no chance to tell it. It will keep, and one short call doesn't change your place in {his} life."
    masked:
      - "<<I have practised the voices for that story three times, and nobody got to enjoy them>>. I am fine with a short call."
      - "One minute is not much room for a story. It will still be a good one on another day."
    asks:
      openers:
        want: questions that get more than one word
        terse: "Better questions to ask?"
        casual: "Give me some questions that can't be answered with 'fine'."
        formal: "Which questions might draw a fuller answer?"
        plain: "What can I ask to get {him} talking?"
        reply: "'Who got into trouble this week?' 'What's the silliest rule you have to follow?' Small, slightly mischievous questions work far better than broad ones."
      parents:
        want: an opinion on asking the parents to step in
        terse: "Get the parents to make {him} talk?"
        casual: "Should I have a word with the parents about it?"
        formal: "Ought I to ask the parents to encourage longer calls?"
        plain: "Should I ask the parents to make {him} talk longer?"
        reply: "A call made under orders becomes a chore. Ask them instead what {he} is keen on lately, so that you arrive with inside knowledge."
      phase:
        want: to know whether the distance is only a phase
        terse: "Just a phase?"
        casual: "Is this a phase, or have I become boring for good?"
        formal: "Is this reserve likely to pass with age?"
        plain: "Will {he} want to talk to me again when {he} is older?"
        reply: "It usually passes. Friends and games crowd everything out for some years, and grandparents who stay warm without scolding are often the first people they come back to."
      telling:
        want: tips on telling a story to a young listener
        terse: "How to make my story grip {him}?"
        casual: "When I do get my chance, how do I keep {him} listening?"
        formal: "How can I tell a story so that it holds {his} attention?"
        plain: "How do I tell the story so {he} listens?"
        reply: "Begin at the moment the {detail} appears and skip the background. Stop just before the end and have {him} guess what happened."
    closing:
      terse: "I'll try again."
      casual: "All right. The {detail} will have its day."
      formal: "Thank you. I will try again before long."
      plain: "I will save the {detail} story for next time."
      reply: "Be the one to finish first next time, while it is still going well. That leaves {him} wanting more."

  - id: childcare.grandchild_keepsake
    need: psychological
    with: grandchild
    with_age: [4, 12]
    where: [home, visiting]
    emotion: love
    label: the clay present my grandchild made me
    summary: Was given a lopsided clay {detail} that {name} had made.
    thought: There is a tiny thumbprint in the side of it.
    implicit: [tradition, spending]
    detail:
      values: [snail, hen | chicken, fish, bowl, flower, camel]
      questions:
        - What had my grandchild modelled out of clay for me?
        - I was given a lopsided clay present. What was it meant to be?
    advice:
      - seal it with a thin coat of white glue
      - keep it under an upturned glass jar
      - bed it on soft cloth in a small box
      - fix it to a flat piece of wood
    opening:
      terse: "{who} gave me a clay {detail} {when}. Handmade. Very lopsided."
      casual: "Look what I got {when}. Well, you can't, so I'll tell you: {who} made me a {detail} out of clay, and presented it with both hands. It leans badly to the left and I had to be told what it was."
      formal: "I received a present from {who} {when}: a small and rather lopsided {detail}, which {he} had modelled from clay especially for me."
      plain: "{who} made a {detail} out of clay and gave it to me {when}. It leans to one side."
      reply: "The lean is how you know it's an original. Has the clay been baked, or only left to dry?"
    follow:
      terse: "Only dried. Bit crumbly."
      casual: "Just dried, and it's already dropping crumbs."
      formal: "It has only been dried, and it crumbles a little."
      plain: "It is only dried. Small bits are falling off."
      reply: "Then damp and handling are its enemies. Give it a few more days to dry right through, then {advice}."
    feeling:
      terse: "Love that child so much."
      casual: "I love that child so much it's ridiculous. There's a thumbprint in it and I keep looking at it."
      formal: "Each time I see it, I am filled with love for {him}."
      plain: "I love that child so much. I can see {his} thumb mark in it."
      reply: "All the while those hands were working, {he} was thinking about you. That is the real present."
    asks:
      return_gift:
        want: something simple to make in return
        terse: "What can I make in return?"
        casual: "I'd like to make {him} something in return. Nothing that needs talent, please."
        formal: "Could you suggest something simple that I might make in return?"
        plain: "What easy thing can I make for {him} in return?"
        reply: "A little cloth pouch or decorated tin for treasures, with the first treasure already inside: a smooth stone or an old button with a story attached."
      praise:
        want: a way to praise it that means something
        terse: "Better praise than 'lovely'?"
        casual: "I must have said 'lovely' ten times. What would mean more to {him}?"
        formal: "How can I praise the work in a way that {he} will value?"
        plain: "How can I show {him} that I really like it?"
        reply: "Pick out one detail and ask how it was done. Being questioned like a real maker pleases children more than any compliment."
      mend:
        want: to know how to mend it if a piece falls off
        terse: "If a bit breaks off?"
        casual: "Suppose a piece drops off. Can it be fixed before {he} notices?"
        formal: "How should I repair it if a piece comes away?"
        plain: "How do I fix it if a piece breaks off?"
        reply: "Brush the dust from both edges, use a dot of household adhesive and prop it overnight. Or mend it together, since children enjoy being the expert."
      dough:
        want: a homemade modelling dough to use together
        terse: "Homemade dough we could use together?"
        casual: "Is there something I can mix up so we can make things together?"
        formal: "Is there a modelling material that I could prepare at home?"
        plain: "Can I make some clay at home for us to use?"
        reply: "Knead two cups of flour with one of salt and a little under one of water. It dries hard in a few days. It is too salty to eat, so keep it from toddlers and animals."
    closing:
      terse: "It gets the best shelf."
      casual: "Thanks. The {detail} is going where every visitor has to admire it."
      formal: "Thank you. It will have a place of honour."
      plain: "I will put the {detail} where visitors can see it."
      reply: "Note {his} age somewhere with it. One day {he} will be amazed that you kept it."

  - id: childcare.grandchild_wore_me_out
    need: physical
    with: grandchild
    with_age: [2, 9]
    where: [home, outdoors, visiting]
    emotion: joy
    label: the pretend game with my grandchild that left me stiff
    summary: Played at being a {detail} for {name} and was stiff afterwards.
    thought: Worth every creak.
    implicit: [outdoors, novelty]
    appeals: {exertion: high}
    detail:
      values: [horse | pony, bear, dragon, gorilla | ape, wolf, kangaroo]
      questions:
        - What creature was I pretending to be when playing with my grandchild left me stiff?
        - Which role did my grandchild give me in that hour-long game?
    advice:
      - take a slow ten-minute stroll twice a day
      - hold a warm cloth on the stiff places
      - do some easy stretches from a chair
      - rub the muscles gently with a little oil
    opening:
      terse: "Spent an hour being a {detail} for {who} {when}. Stiff all over."
      casual: "By order of {who}, I spent a full hour {when} being a {detail}. With noises. Every time I stopped I got 'Again!', so I did it again, and now I get out of a chair in instalments."
      formal: "At the request of {who}, I played the part of a {detail} for an hour {when}. I have been decidedly stiff ever since."
      plain: "I played with {who} for an hour {when}, and I had to act like a {detail} again and again. Now my body hurts."
      reply: "A demanding role with no understudy. Is it a general ache, or a sharp pain in one place?"
    follow:
      terse: "General ache. Nothing sharp."
      casual: "Just an all-over grumble, nothing sharp anywhere."
      formal: "It is a general ache, with no sharp pain."
      plain: "I ache all over, but there is no sharp pain."
      reply: "That should ease over several days. Meanwhile, {advice}. Swelling, or an ache that keeps worsening, would need looking at."
    feeling:
      terse: "Happiest I've been in ages."
      casual: "And I was so happy! That laugh, where {he} can't breathe. I'd do it all again."
      formal: "It gave me more joy than anything has for a long while."
      plain: "I was so happy. {he} could not stop laughing."
      reply: "Few things beat being the cause of that much laughter. The stiffness will be gone long before the memory is."
    asks:
      seated:
        want: games that I can play sitting down
        terse: "Games I can play seated?"
        casual: "Got any games where {he} does the running and I do the sitting?"
        formal: "Could you suggest games in which I may remain seated?"
        plain: "What can we play while I sit down?"
        reply: "Be a ruler on a throne who sends for things: something round, something green, something soft. Or be the patient while {he} plays doctor."
      floor:
        want: a safe way to get up from the floor
        terse: "Easiest way up off the floor?"
        casual: "Getting down is easy. Is there a dignified way of getting back up?"
        formal: "What is the safest way to rise from the floor?"
        plain: "What is a safe way to get up from the floor?"
        reply: "Roll to your side, come onto hands and knees, and crawl to a solid chair. Put your stronger foot flat, push up with both hands, and sit a moment."
      ending:
        want: a way to end a game without tears
        terse: "How to stop without tears?"
        casual: "How do I ever end a game when the answer is always 'again'?"
        formal: "How can I bring a game to an end without upset?"
        plain: "How do I end a game when {he} wants more?"
        reply: "Announce two more turns and count them aloud. Then finish inside the story: the {detail} is sleepy now and needs someone to tuck it in."
      lifting:
        want: advice on lifting a child without hurting my back
        terse: "Lifting {him} without hurting my back?"
        casual: "I keep getting asked for a lift up. How do I spare my back?"
        formal: "How can I pick {him} up without straining my back?"
        plain: "How can I lift {him} without hurting my back?"
        reply: "Bend your knees, hold {him} close and never twist while lifting. Better still, sit down first and let {him} climb aboard."
    closing:
      terse: "The {detail} will rest now."
      casual: "Thanks. This old {detail} is off duty until further notice."
      formal: "Thank you. I expect a repeat performance will be required."
      plain: "Thank you. I think the {detail} game will come up again."
      reply: "It certainly will. A role like that tends to be yours for years."

  - id: childcare.grandchild_why
    need: environmental
    with: grandchild
    with_age: [4, 12]
    where: [home, outdoors, visiting]
    when: {hours: [7, 19]}
    emotion: curiosity
    label: the ants my grandchild and I were watching
    summary: Watched a line of ants with {name} as they carried off a {detail}.
    thought: All these years and I never once wondered how they do it.
    implicit: [detail, evidence]
    detail:
      values: [petal | flower petal, noodle, dead moth | moth, feather, raisin, melon seed | seed]
      questions:
        - What were the ants carrying when my grandchild and I watched them?
        - My grandchild and I followed a line of ants. What was their load?
    advice:
      - lay a twig across the line and watch them reroute
      - put down sugar and salt to see which they choose
      - follow one single ant for as long as you can
      - set a crumb to one side and count until it is found
    opening:
      terse: "Watching ants carry a {detail} with {who}. Getting questions I can't answer."
      casual: "{who} and I have been bent over a line of ants for a quarter of an hour, watching them haul a {detail} home. I'm being questioned closely and I've run out of things I know."
      formal: "I am with {who}, watching some ants carry away a {detail}. I am being asked a number of questions that I cannot answer."
      plain: "{who} and I are watching some ants carry a {detail} to their nest. {he} has many questions, and I do not know the answers."
      reply: "Then you have a young scientist on your hands. What does {he} want to know first?"
    follow:
      terse: "How they know the way."
      casual: "How they all know which way to go when nobody's telling them."
      formal: "How the ants know which way to go."
      plain: "How do the ants know which way to go?"
      reply: "Each one leaves a scent on the ground, and the rest follow it with their feelers. For a little experiment, {advice}."
    feeling:
      terse: "Now I'm curious too."
      casual: "Funny thing is, I've got more curious than {he} has. I've been stepping over them all my life."
      formal: "I find that I have become very curious myself."
      plain: "Now I am curious too. I never looked at ants closely before."
      reply: "Children are good at making adults look twice. Seeing you wonder will stay with {him} longer than the facts."
    asks:
      strength:
        want: to know why ants can carry so much
        terse: "Why are they so strong?"
        casual: "Next question from the floor: how can something so tiny be so strong?"
        formal: "How are such small creatures able to carry so much?"
        plain: "How can ants carry such heavy things?"
        reply: "Their own bodies weigh almost nothing, so their muscles have strength to spare. Many carry ten times their weight, like {him} lifting ten friends at once."
      sleep:
        want: to know whether ants ever sleep
        terse: "Do ants sleep?"
        casual: "Now we need to know whether ants go to bed."
        formal: "We should like to know whether ants sleep."
        plain: "Do ants sleep?"
        reply: "They do, in tiny naps. Workers of one kind were found to take about 250 a day, each lasting a minute or so."
      bites:
        want: to know what to do about an ant bite
        terse: "If one bites {him}?"
        casual: "Those fingers are getting very close. What do I do if {he} gets bitten?"
        formal: "What should I do if {he} is bitten?"
        plain: "What should I do if an ant bites {him}?"
        reply: "Brush the ants off, wash with soap and hold something cool on it. A swollen face, a spreading rash or difficult breathing needs emergency help."
      nest:
        want: a description of the inside of the nest
        terse: "What's inside the nest?"
        casual: "What's it like down the hole? I'm being asked if they have rooms."
        formal: "Could you describe the inside of the nest for us?"
        plain: "What is it like inside the nest? Are there rooms?"
        reply: "Tunnels lead to real rooms: nurseries, food stores and a chamber for the queen, who lays the eggs. Many even keep a rubbish heap."
    closing:
      terse: "Thanks. Back to the ants."
      casual: "Wonderful. I'm going to pass all that off as my own knowledge."
      formal: "Thank you. We will see the {detail} safely home."
      plain: "Good, I will tell {him} all of that."
      reply: "Enjoy the procession. Mind your ankles, and leave the nest as you found it."

  - id: childcare.minding_next_door
    need: psychological
    where: [home]
    when: {hours: [8, 20]}
    emotion: nervousness
    label: being left in charge of the toddler from down the road
    summary: Minded a neighbour's toddler, who stood at the door clutching a {detail}.
    thought: That lip is going to go at any second.
    implicit: [planning, self_reliance]
    detail:
      values: [sock, spatula, toothbrush, doll, sieve | strainer, hat]
      questions:
        - What was the toddler from down the road clutching while I minded her?
        - Which object would the little girl left with me not let go of?
    advice:
      - sit on the floor and stack some cups by yourself
      - roll a ball of cloth slowly in her direction
      - sing something quiet while folding clothes
      - make a hand puppet that is shyer than she is
    opening:
      terse: "Minding a toddler from down the road. She's at the door, clutching a {detail}."
      casual: "Help. A woman down the road had to rush off and has left her two-year-old with me for an hour. The little girl is standing by the door, gripping a {detail} and staring at me. Neither of us has moved."
      formal: "I have unexpectedly been asked to mind a toddler from down the road. She is standing by the door, holding a {detail}, and will come no further."
      plain: "A woman from my road left her two-year-old girl with me for an hour. The child is standing by the door, holding a {detail} and staring at me."
      reply: "She is working out whether you are safe, which is sensible of her. Is she crying?"
    follow:
      terse: "Not yet. Lip's wobbling."
      casual: "Not yet, but the bottom lip has started to go."
      formal: "Not so far, although her lip is trembling."
      plain: "Not yet, but she looks close to it."
      reply: "Make sure the door is shut, and let her come to you in her own time. Without looking straight at her, {advice}."
    feeling:
      terse: "Nervous. Not my child."
      casual: "I'm really nervous. What if I hand her back in worse condition?"
      formal: "Being responsible for someone else's child makes me nervous."
      plain: "I am nervous that I will do something wrong."
      reply: "That shows you take it seriously. Safe and kindly treated is the entire job, and she doesn't have to enjoy every minute."
    masked:
      - "<<I hardly dare to move because she could start at any second, and I am praying for her mother to come early>>. One hour does not matter much."
      - "You are new to her, and she is taking her time. Her mother trusted you for a reason."
    asks:
      mother:
        want: something to say when she asks for her mother
        terse: "If she asks for her mum?"
        casual: "What do I tell her when she starts asking for her mother?"
        formal: "What should I say if she asks for her mother?"
        plain: "What do I say if she asks for her mother?"
        reply: "'Mama is coming back, and you're with me until then.' Use the same words each time, since the repetition is what soothes."
      snack:
        want: to know what is safe to feed her
        terse: "What can I feed her?"
        casual: "Can I give her something to eat? What's safe for one this small?"
        formal: "Is there anything that I may safely give her to eat?"
        plain: "What is safe for her to eat?"
        reply: "Message her mother about allergies first. Clean water and soft banana are good choices, eaten sitting down. No nuts, hard sweets or whole grapes."
      danger:
        want: a quick safety check of the room
        terse: "Quick safety check?"
        casual: "This place isn't set up for her. What do I move in the next thirty seconds?"
        formal: "Which dangers in the room should I deal with first?"
        plain: "What dangerous things should I move away from her?"
        reply: "Hot drinks and flames, buckets of water, medicines, blades and anything small enough to swallow. Then keep her in one room, always in sight."
      handover:
        want: to know what to report at the handover
        terse: "What do I tell her mum after?"
        casual: "When her mum gets back, what will she want to know?"
        formal: "What should I report when her mother returns?"
        plain: "What should I tell her mother when she comes back?"
        reply: "Anything eaten or drunk, any toilet trips, and any bump, however slight. Add one nice thing she did, as parents love to hear that."
    closing:
      terse: "She took a step. Going."
      casual: "Oh! She's taken one step this way. Putting the phone down."
      formal: "She has come a little closer, so I will stop here."
      plain: "She is coming towards me now. I have to go."
      reply: "That is a good sign. If she offers you the {detail}, admire it and hand it straight back."

  - id: childcare.cousins_children_squabble
    need: environmental
    who: {age: [18, 52]}
    where: [home, visiting]
    when: {hours: [8, 21]}
    emotion: annoyance
    label: my cousin's two boys fighting over one thing
    summary: Refereed a cousin's two boys as they fought over a {detail}.
    thought: Nobody wanted it until the other one picked it up.
    implicit: [directness, competition]
    detail:
      values: [cardboard box | box | carton, stool, magnifying glass | magnifier, spinning top, bucket | pail, yo-yo | yoyo]
      questions:
        - What were my cousin's two boys fighting over while I minded them?
        - Which object caused all the shrieking between the two boys I was watching?
    advice:
      - give turns that each last one song
      - have one set the turns and the other choose who starts
      - hold on to it until they bring you a deal
      - invent a game in which it takes two to play
    opening:
      terse: "Minding my cousin's two boys. Endless screaming over one {detail}."
      casual: "I'm watching my cousin's two boys and they've been at war for forty minutes over a {detail}. It sat there untouched all day until one of them looked at it. The noise is going through my skull."
      formal: "I am looking after my cousin's two sons, who are quarrelling at great volume over a single {detail}. It shows no sign of ending."
      plain: "I am looking after my cousin's two boys. They have been fighting over a {detail} for forty minutes, and they are very loud."
      reply: "Nothing is as precious as what a brother is holding. How old are they, and is anyone getting hurt?"
    follow:
      terse: "Five and seven. Just noise."
      casual: "Five and seven. No injuries, unless you count my ears."
      formal: "They are five and seven, and so far it is only noise."
      plain: "They are five and seven. Nobody is hurt."
      reply: "Old enough to follow a fair system, then. Skip the inquiry into who had it first, and {advice}."
    feeling:
      terse: "Thoroughly annoyed with both of them."
      casual: "I'm so annoyed with the pair of them. I was told they'd be no trouble."
      formal: "My patience is nearly gone, and I am very annoyed."
      plain: "I am so annoyed with both of them."
      reply: "Constant shrieking would fray anyone. Drink some water before you step in, so that yours is the calm voice in the room."
    masked:
      - "<<My cousin had no right to dump this racket on me, and can find another fool in future>>. I am fine with the boys."
      - "Two boys of that age are a lot for one person. It is good of you to have them."
    asks:
      quiet:
        want: a game that will keep them quiet
        terse: "A quiet game, please."
        casual: "Is there any game on earth that makes boys silent?"
        formal: "Could you suggest a game that is played in silence?"
        plain: "Is there a game that will keep them quiet?"
        reply: "Sleeping lions: both lie perfectly still, and you patrol for twitches. Or shut your eyes and have them creep up on you without being heard."
      energy:
        want: a way to use up their energy in little space
        terse: "How do I tire them out?"
        casual: "They've got far too much energy and we haven't got much room. Ideas?"
        formal: "How can they use up some energy in a small space?"
        plain: "How can they use up their energy in a small room?"
        reply: "Call out animals for them to be on the spot: frog, crab, flamingo, elephant. Ten minutes of that, ending with a tortoise, slows most children."
      hitting:
        want: to know what to do if one hits the other
        terse: "If one hits?"
        casual: "It's going to come to blows, I can feel it. What then?"
        formal: "How should I act if one of them strikes the other?"
        plain: "What do I do if they start hitting each other?"
        reply: "Step between them and say 'No hitting.' Attend to the hurt one first, then seat them apart for five minutes. Leave any punishment to their parent."
      report:
        want: advice on how much to tell my cousin
        terse: "Tell my cousin or not?"
        casual: "When my cousin asks if they were good, do I tell the truth?"
        formal: "How frank should I be with my cousin afterwards?"
        plain: "Should I tell my cousin that they fought?"
        reply: "Keep it truthful and light: 'They fought over the {detail} and were very loud.' Your cousin won't be shocked, and may tell you what works at home."
    closing:
      terse: "Going in."
      casual: "Right, the peacekeeping force is moving in."
      formal: "Thank you. I will go and restore order."
      plain: "I will go and talk to them now."
      reply: "Try speaking very softly. They will have to stop shouting to find out what you said."

  - id: childcare.baby_on_best_clothes
    need: physical
    where: [home, visiting]
    emotion: embarrassment
    label: the relative's baby who was sick on me
    summary: Bounced a relative's baby, who brought up milk over a borrowed {detail}.
    thought: And I had just announced that babies love me.
    implicit: [self_reliance, spending]
    detail:
      values: [jacket, scarf, shirt, waistcoat | vest, cardigan, tunic]
      questions:
        - Which borrowed garment was I wearing when a relative's baby was sick on me?
        - What piece of clothing caught the milk after I bounced that baby?
    advice:
      - soak the patch in cold water with a little detergent
      - work mild soap into it from the back
      - sponge it with a weak baking soda solution
      - take it to a laundry and tell them it is milk
    opening:
      terse: "Bounced a relative's baby {when}. He spewed milk down my borrowed {detail}. Everyone watching."
      casual: "At a family gathering {when} I announced that I'm wonderful with babies, took a relative's, and gave him a good bounce. He returned all his milk down the {detail} I'd borrowed for the occasion. Full audience, naturally."
      formal: "At a family gathering {when}, I bounced a relative's baby, who brought up his milk over the {detail} I had borrowed. Everybody saw it."
      plain: "At a family gathering {when} I bounced a relative's baby. He threw up his milk on the {detail} I had borrowed. Everyone saw it."
      reply: "Babies have a fine sense of occasion. Was he all right, and has it left a mark?"
    follow:
      terse: "He's fine. Faint yellow patch."
      casual: "Oh, he was delighted. There's still a faint yellow patch, though."
      formal: "He was perfectly well, but a faint yellow patch remains."
      plain: "The baby was fine. There is a light yellow mark."
      reply: "Heat sets milk stains, so keep it away from the iron. Check the fabric can take it, then {advice}."
    feeling:
      terse: "So embarrassing, with everyone looking."
      casual: "So embarrassing. I had to stand there dripping while three aunts explained babies to me."
      formal: "I was extremely embarrassed before the whole family."
      plain: "I was embarrassed. My aunts all told me what I did wrong."
      reply: "Everyone there who has raised a baby has been covered in milk too. Your turn just happened to come in public."
    masked:
      - "<<I held my arm over the mark and stood behind the others in every photo>>. I don't mind a bit of milk."
      - "Babies do that with no warning. He was fine, and milk usually washes out."
    asks:
      hold:
        want: the right way to hold a baby after a feed
        terse: "How should I have held him?"
        casual: "For future reference, what do you do with a baby who's just been filled up?"
        formal: "How ought a baby to be held after a feed?"
        plain: "How should I hold a baby who has just been fed?"
        reply: "Upright and fairly still for twenty minutes, with the head supported and no pressure on the tummy. Put a cloth over your shoulder first."
      owner:
        want: words for telling the garment's owner
        terse: "What do I tell the owner?"
        casual: "How do I break it to the person who lent me the {detail}?"
        formal: "How should I explain this to the owner of the {detail}?"
        plain: "What do I tell the person who lent me the {detail}?"
        reply: "Before returning it: 'A baby was sick on it. I'm getting it clean, and I'll make it good if it shows.' Most people laugh."
      normal:
        want: to know why babies bring milk up so easily
        terse: "Why do they spit up so easily?"
        casual: "Why does it come back up so easily? Is there no lid on them?"
        formal: "Why do babies bring up milk so readily?"
        plain: "Why do babies bring up milk so easily?"
        reply: "The muscle at the top of the stomach is still weak, and usually firms up by a year. Forceful or green vomit, or poor weight gain, needs a doctor."
      amuse:
        want: gentler ways to entertain a baby
        terse: "How to amuse a baby without bouncing?"
        casual: "Bouncing was my only trick. What else do babies like?"
        formal: "How might I entertain a baby more gently in future?"
        plain: "How can I play with a baby without bouncing him?"
        reply: "Your face is their best toy. Raise your eyebrows slowly, copy each sound he makes and wait for his answer. When he looks away, he wants a rest."
    closing:
      terse: "Lesson learned."
      casual: "Thanks. From now on I ask when they last ate."
      formal: "Thank you. I will be more cautious with the next baby."
      plain: "Thank you. I will be more careful next time."
      reply: "Do hold him again when you get the chance. He bears no grudge at all."

  - id: childcare.brought_home_safe
    need: environmental
    with: child
    with_age: [3, 9]
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: gratitude
    label: the time I lost my child in a crowd
    summary: Lost {name} in a crowd until a woman selling {detail} kept {him} safe.
    thought: I never even asked her name.
    implicit: [directness, technology]
    detail:
      values: [brooms | broom, bangles | bracelets, lemons | lemon, candles | candle, baskets | basket, flowers | flower]
      questions:
        - What was the woman selling who looked after my lost child?
        - A woman kept my child safe when we were separated in a crowd. What did she sell?
    advice:
      - tuck your number into a pocket before outings
      - teach your number as a little song
      - choose one bright top for crowded places
      - practise standing still and calling out
    opening:
      terse: "Lost {who} in a crowd {when}. Woman selling {detail} kept {him} safe."
      casual: "I lost {who} in a crowd {when}, for the longest six minutes there have ever been. A woman selling {detail} had stood {him} on her crate where I'd see, and was bellowing for me like a foghorn."
      formal: "I was separated from {who} in a crowd {when}. A woman selling {detail} kept {him} safely at her stall until I arrived."
      plain: "I lost {who} in a crowd {when} for six minutes. A woman selling {detail} stood {him} on her box and shouted until I came."
      reply: "She did exactly the right thing by keeping {him} in one place. How has {he} been since?"
    follow:
      terse: "Fine. Bit clingy."
      casual: "Mostly fine, just sticking to me like a wet leaf."
      formal: "Well enough, although a little more clingy than usual."
      plain: "{he} is fine, but stays very close to me."
      reply: "That is natural, and it should fade with some extra closeness. Before the next crowd, {advice}."
    feeling:
      terse: "So grateful to her."
      casual: "I'm so grateful to that woman I could cry. She let her customers wait."
      formal: "I am more grateful to her than I can say."
      plain: "I am so grateful to her. She left her customers to help."
      reply: "Someone with every reason to be busy noticed one small lost face. That is worth holding on to."
    asks:
      thank:
        want: a fitting way to thank the stallholder
        terse: "How do I thank her?"
        casual: "I want to go back and thank her properly. Would money be rude?"
        formal: "What would be a fitting way to thank her?"
        plain: "How should I thank that woman? Should I give her money?"
        reply: "Go back together, buy some {detail} without haggling, and say what she did within hearing of her customers. A drawing from {him} would top it off."
      whom:
        want: to know which adults a lost child should approach
        terse: "Who should {he} ask for help?"
        casual: "I've always said don't talk to strangers. So who is {he} meant to go to?"
        formal: "Whom should I tell {him} to approach if lost?"
        plain: "Who should {he} ask for help if {he} gets lost again?"
        reply: "Someone working behind a counter, or a parent with children. The key rule is to get help on the spot and never leave with anyone."
      search:
        want: the right steps for a parent in the first minutes
        terse: "What should I do first, if it happens again?"
        casual: "I just ran about like a headless thing. What should I have done?"
        formal: "What should a parent do in the first minutes of a search?"
        plain: "What should I do first if I lose {him} again?"
        reply: "Shout a description, with age and clothing, so everyone looks. Check any water or road first, send someone to the exits, and alert staff or police straight away."
      talk:
        want: a way to discuss it without causing fear
        terse: "Talk about it without scaring {him}?"
        casual: "How do I go over it with {him} without making {him} scared of going out?"
        formal: "How can I discuss it without making {him} fearful?"
        plain: "How do I talk about it without scaring {him}?"
        reply: "Tell it as a story that ends well: we lost each other, a kind person helped, and I came. Let {him} retell it as often as {he} likes."
    closing:
      terse: "Thanks. Holding tighter now."
      casual: "Thanks. That little hand is getting held very firmly for a while."
      formal: "Thank you. We will be better prepared in future."
      plain: "I will hold {his} hand tightly from now on."
      reply: "Go easy on yourself as well. A child can slip away in three seconds, and it happens to very careful parents."

  - id: childcare.teaching_to_ride
    need: environmental
    with: child
    with_age: [5, 11]
    where: [home, outdoors]
    when: {hours: [7, 20]}
    emotion: excitement
    label: the plan to teach my child to ride a borrowed bicycle
    summary: Borrowed a small {detail} bicycle to teach {name} to ride.
    thought: I can still remember the moment my own teacher let go.
    implicit: [planning, pace]
    appeals: {outdoors: high}
    detail:
      values: [yellow, purple | violet, green, orange, silver, red]
      questions:
        - What colour was the bicycle I borrowed for my child's first lesson?
        - I had a little bike hidden as a surprise for my child. Which colour was it?
    advice:
      - lower the seat and begin with scooting
      - steady the rider by the shoulders and leave the bike free
      - start by coasting down a very slight slope
      - loop a long cloth under the arms as a harness
    opening:
      terse: "Borrowed a little {detail} bicycle. Teaching {who} to ride. Still a secret."
      casual: "There's a little {detail} bicycle hidden under a sheet, lent by a family whose child has outgrown it, and {who} has no idea. First riding lesson is about to be sprung. I keep going to peek at it."
      formal: "I have borrowed a small {detail} bicycle in order to teach {who} to ride. It is hidden for now, as the lesson is to be a surprise."
      plain: "A family lent us a small {detail} bicycle for {who}. I have hidden it as a surprise. I am about to teach {him} to ride."
      reply: "That will be a day to remember. Do you have somewhere to practise away from traffic?"
    follow:
      terse: "Yes. Open ground, packed earth."
      casual: "There's a patch of open ground nearby, packed earth, no traffic at all."
      formal: "Yes, there is some open ground of packed earth nearby."
      plain: "Yes, there is a patch of firm earth nearby with no traffic."
      reply: "Firm earth is ideal. Balance comes before pedalling, so {advice}, and get a helmet on {him} if you can borrow one."
    feeling:
      terse: "So excited for the first lesson."
      casual: "I'm so excited I nearly gave it away twice already."
      formal: "I believe I am more excited than {he} will be."
      plain: "I am so excited. I almost told {him} already."
      reply: "Enjoy this part. You get the secret, the unveiling and the first wobbly metres, all from one borrowed bicycle."
    asks:
      check:
        want: a safety check for a second-hand bicycle
        terse: "What to check on the bike?"
        casual: "It's been sitting in someone's shed. What should I check first?"
        formal: "Which parts of the bicycle should I inspect beforehand?"
        plain: "What should I check on the bicycle first?"
        reply: "Firm tyres, brakes that small fingers can reach and that stop the wheels, a chain that stays on, and no wobble in the seat or handlebars."
      falls:
        want: the best way to react to a fall
        terse: "When {he} falls?"
        casual: "There's bound to be a tumble. How do I react so {he} gets back on?"
        formal: "How should I respond when {he} falls?"
        plain: "What should I do when {he} falls off?"
        reply: "Walk over calmly, check {him}, and rinse any graze with clean water. Offer one more short go. After a knock to the head, stop, and seek care for vomiting or drowsiness."
      length:
        want: to know how long each lesson should be
        terse: "How long per lesson?"
        casual: "How long do we keep at it in one go? I could go all day."
        formal: "How long should each lesson last?"
        plain: "How long should each lesson be?"
        reply: "Twenty minutes or so, stopping on a success. Most children get it within a handful of sessions, often just after one where nothing seemed to work."
      brakes:
        want: a game for teaching how to brake
        terse: "How do I teach {him} to stop?"
        casual: "It occurs to me that stopping matters too. How do I teach that?"
        formal: "Is there a good way to teach braking?"
        plain: "How do I teach {him} to use the brakes?"
        reply: "Have {him} walk beside the bicycle and squeeze gently whenever you call 'Stop'. Later, scratch a line in the earth and see how near to it {he} can halt."
    closing:
      terse: "Time to reveal the bike."
      casual: "Right, I can't wait any longer. Thanks!"
      formal: "Thank you. I think we are ready to begin."
      plain: "Thank you. I will go and show {him} now."
      reply: "Tell {him} to look ahead instead of at the wheel. A bicycle goes where the eyes go."
