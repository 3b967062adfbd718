situations:
  - id: childcare.grazed_knee_nearby
    need: physical
    where: [home, outdoors, visiting]
    when: {hours: [7, 20]}
    emotion: caring
    label: "the neighbour's boy who grazed his knee"
    summary: "Looked after a neighbour's boy who tripped over a {detail} and grazed his knee."
    thought: "He came straight to me, so I had better get this right."
    implicit: [detail, self_reliance]
    detail:
      values: ["brick", "bucket", "rope", "tree root | root", "plank", "broom"]
      questions:
        - "What did the neighbour's boy trip over when he grazed his knee?"
        - "I helped a little boy with a grazed knee. What had made him fall?"
    advice:
      - "let him pour the water himself"
      - "ask him to count slowly to twenty with you"
      - "have him blow out long breaths"
      - "get him to tell you about his favourite game"
    opening:
      terse: "Neighbour's boy, six, tripped over a {detail}. Grazed knee. His mother's out."
      casual: "My neighbour's six-year-old just tripped over a {detail} and grazed his knee. His mum's out, so he's come to me in tears."
      formal: "A neighbour's six-year-old son has tripped over a {detail} and grazed his knee. His mother is out, so I am looking after him."
      plain: "My neighbour's boy fell over a {detail} and scraped his knee. He is six, and his mother is not here."
      reply: "Sit him down and have a good look. Did he hit his head, and can he stand on that leg?"
    follow:
      terse: "Head's fine, he can walk. Won't let me wash it."
      casual: "He didn't hit his head and he's walking fine. He just won't let me wash it."
      formal: "He did not hit his head and can walk normally, but he will not let me wash the knee."
      plain: "He did not hit his head, and he can walk. But he will not let me wash the knee."
      reply: "It does need a good rinse with clean water, so wash your hands first. To keep him calm while it is rinsed, {advice}."
    feeling:
      terse: "Feel for him. He's trying not to cry."
      casual: "I really feel for him, he's trying so hard to be brave."
      formal: "I feel very tender towards him, as he is trying to be brave."
      plain: "I care about this boy, and I do not like to see him in pain."
      reply: "He is with someone kind, and that helps a lot. Tell him it is fine to cry when something hurts."
    asks:
      cover:
        want: "to know whether to cover the graze"
        terse: "Cover it or leave it open?"
        casual: "Once it's clean, should I cover it or let the air get to it?"
        formal: "Should the graze be covered once it is clean?"
        plain: "Should I cover the knee after I wash it?"
        reply: "Cover it. Pat it dry and use a plaster or a clean cloth that will not stick. It should be changed daily, and whenever it gets wet."
      clinic:
        want: "to know when a graze needs a clinic"
        terse: "When would it need a clinic?"
        casual: "How do I tell if this needs a nurse to look at it?"
        formal: "Which signs would mean that he needs medical attention?"
        plain: "How do I know if he must go to the clinic?"
        reply: "He should go if the cut gapes, dirt will not rinse out, or it still bleeds after ten minutes of pressure. In the days after, watch for pus, fever or spreading redness."
      ointment:
        want: "to know what to put on the graze"
        terse: "Put anything on it?"
        casual: "Do I need to put anything on it, like salt or alcohol?"
        formal: "Ought I to apply anything to the broken skin?"
        plain: "Is it good to put salt on the knee?"
        reply: "Skip salt and alcohol, which sting and can harm the skin. Clean water is enough, with a thin layer of petroleum jelly afterwards if you have some."
      mother:
        want: "to know what to tell his mother"
        terse: "What does his mother need to know?"
        casual: "What should I say to his mum when she's back?"
        formal: "What ought I to tell his mother about the fall?"
        plain: "What should I tell his mother about this?"
        reply: "Tell her how he fell and what you did for the knee. Ask her to check that his tetanus injections are up to date, since dirt may have got in."
    closing:
      terse: "Washing it now."
      casual: "Okay, I think he's ready to let me try. Thanks."
      formal: "Thank you. I will attend to his knee now."
      plain: "Thank you. I will get the water now."
      reply: "Go gently, and tell him when it is nearly over."

  - id: childcare.carried_sleeping_girl
    need: physical
    where: [home, visiting, outdoors]
    when: {hours: [7, 22]}
    emotion: annoyance
    label: "the sore back I got from carrying my cousin's daughter"
    summary: "Carried a cousin's sleeping daughter back from the {detail} and got a sore back."
    thought: "I could have swapped sides at any point."
    implicit: [exertion, comfort]
    detail:
      values: ["market", "bus stop", "park", "clinic", "tailor", "bakery"]
      questions:
        - "Where was I coming back from when I carried my cousin's sleeping daughter?"
        - "I hurt my back carrying my cousin's little girl. From which place had I carried her?"
    advice:
      - "hold a warm cloth on it for fifteen minutes"
      - "take a short slow walk every few hours"
      - "rest on your side with a pillow between your knees"
      - "rub the sore muscles gently with a little oil"
    opening:
      terse: "Carried my cousin's sleeping daughter back from the {detail} {when}. Back's still sore."
      casual: "My cousin's four-year-old fell asleep on the way back from the {detail} {when}, so I carried her on one hip. My back's been sore ever since."
      formal: "I carried my cousin's sleeping daughter back from the {detail} {when}, and my back has been sore since."
      plain: "I carried my cousin's little girl back from the {detail} {when}, because she was asleep. Now my back hurts."
      reply: "A sleeping child is hard to carry, because she does not hold on. Is it a dull ache, or does the pain run down a leg?"
    follow:
      terse: "Dull ache, one side. Legs fine."
      casual: "Just a dull ache, low down on one side. My legs are fine."
      formal: "It is a dull ache on one side, and my legs are unaffected."
      plain: "It only aches on one side of my back. My legs do not hurt."
      reply: "That sounds like a strained muscle, which usually settles within a week or two. To ease it, {advice}."
    feeling:
      terse: "Annoyed with myself."
      casual: "I'm annoyed with myself for not stopping to rest."
      formal: "I am annoyed that I did not stop to rest on the way."
      plain: "I am annoyed with myself, because I did not stop to rest."
      reply: "You were trying not to wake her, and strains often only show afterwards. It was an easy thing to miss."
    masked:
      - "It doesn't bother me. <<I grumble at myself every time I have to bend down>>, that's all."
      - "It sounds as if it does bother you a little. An ache that interrupts everything is tiring."
    asks:
      lift:
        want: "a safer way to lift a child"
        terse: "Safer way to lift her?"
        casual: "How should I pick her up next time so this doesn't happen?"
        formal: "What is the safest way to lift a child of her size?"
        plain: "How can I lift her next time and not hurt my back?"
        reply: "Bend your knees, bring her close to your chest and stand up without twisting. Keep her weight in the middle instead of on one hip."
      rest:
        want: "to know whether to rest or keep moving"
        terse: "Rest or keep moving?"
        casual: "Am I better off lying down or carrying on as normal?"
        formal: "Would it be wiser to rest or to remain active?"
        plain: "Should I stay in bed until it stops hurting?"
        reply: "Keep moving gently, since long spells in bed make a back stiffer. Just leave heavy lifting for a few days."
      signs:
        want: "to know when back pain needs a doctor"
        terse: "When to get it checked?"
        casual: "At what point should I get my back looked at?"
        formal: "In what circumstances should I consult a doctor about it?"
        plain: "When should I see a health worker about my back?"
        reply: "Go at once for weak legs, numbness between the legs, fever, or trouble controlling your bladder or bowels. Otherwise go if it gets worse or is no better in two weeks."
      refuse:
        want: "a kind way to say no to carrying her"
        terse: "How do I say no if she wants carrying?"
        casual: "She'll want to be picked up when I next see her. How do I say no nicely?"
        formal: "How can I kindly decline if she asks to be carried?"
        plain: "What do I say if she wants me to carry her again?"
        reply: "Try, 'My back is sore, but I can hold your hand.' You could also sit down and have her sit beside you. There is no need to tell her how it happened."
    closing:
      terse: "Will go easy on it."
      casual: "Thanks, I'll go easy on my back for a bit."
      formal: "Thank you. I will be careful with it for a few days."
      plain: "I will not lift heavy things for some days. Thank you."
      reply: "Good. It should loosen a little each day."

  - id: childcare.visitors_nosebleed
    need: physical
    where: [home, visiting]
    when: {hours: [7, 21]}
    emotion: nervousness
    label: "the nosebleed my cousin's son had while I minded him"
    summary: "Minded a cousin's son, whose nose began to bleed while he played with a {detail}."
    thought: "It looks like so much blood for a small nose."
    implicit: [detail, evidence]
    detail:
      values: ["toy car", "spinning top", "ball", "puzzle", "drum", "paper boat"]
      questions:
        - "What was my cousin's son playing with when his nose began to bleed?"
        - "The boy I was minding had a nosebleed. Which toy did he have at the time?"
    advice:
      - "tell him a story"
      - "hum a song he knows"
      - "name animals in turn with him"
      - "let him watch the minutes pass on your phone"
    opening:
      terse: "Minding my cousin's son, eight. Nosebleed while playing with a {detail}."
      casual: "I'm watching my cousin's eight-year-old and his nose has just started bleeding. He was only sitting there playing with a {detail}."
      formal: "My cousin's son, who is eight, is in my care and has a nosebleed. It began while he was playing with a {detail}."
      plain: "I am looking after my cousin's son, who is eight. He was playing with a {detail}, and his nose started to bleed."
      reply: "Sit him up, lean him forward and pinch the soft part of his nose shut. Did he get a knock, or put anything up his nose?"
    follow:
      terse: "No to both. Pinching now. He's fidgeting."
      casual: "No, nothing like that. We're pinching it, but he won't sit still."
      formal: "Neither, he says. His nose is being pinched, although he is restless."
      plain: "No, he did not. We are holding his nose, but he keeps moving."
      reply: "Keep it pinched for ten full minutes without checking, while he breathes through his mouth. To help him stay still, {advice}."
    feeling:
      terse: "Blood makes me nervous."
      casual: "Seeing the blood has made me pretty nervous."
      formal: "I admit that the sight of the blood makes me nervous."
      plain: "I get nervous when I see blood on a child."
      reply: "A little blood can look like a lot. Nosebleeds are common at his age, and most stop with steady pressure."
    masked:
      - "I'm perfectly calm. <<My hands won't stop shaking>>, but I'm calm."
      - "Shaking hands are normal when a child is bleeding. Rest your elbow on something, and take a slow breath."
    asks:
      head:
        want: "to know whether to tip his head back"
        terse: "Not head back?"
        casual: "I always heard you tip the head back. Is that wrong?"
        formal: "Is it a mistake to tilt the head backwards?"
        plain: "People say to put the head back. Is that right?"
        reply: "Keep his head forward. Tipping it back sends blood down his throat, which can make him cough or vomit. He should spit out any that reaches his mouth."
      help:
        want: "to know when a nosebleed is urgent"
        terse: "When is it urgent?"
        casual: "What if it doesn't stop? When do I get help?"
        formal: "At what point would a nosebleed require urgent care?"
        plain: "When must I take him to a doctor?"
        reply: "Get urgent care if it is still bleeding after twenty minutes of pressure. Go sooner if it is very heavy, or he becomes faint, pale or short of breath."
      after:
        want: "to know what he should avoid afterwards"
        terse: "Anything to avoid afterwards?"
        casual: "Once it stops, can he go straight back to playing?"
        formal: "What should he avoid once the bleeding has stopped?"
        plain: "Can he play again when the blood stops?"
        reply: "Quiet play is fine. For about a day he should avoid rough games, hot drinks, and blowing or picking his nose."
      cause:
        want: "to know what causes a nosebleed"
        terse: "Why would it just start?"
        casual: "Why would a kid's nose bleed out of nowhere?"
        formal: "What might cause a nosebleed without any injury?"
        plain: "Why does a child's nose bleed like this?"
        reply: "Usually a tiny blood vessel has broken because of dry air, a cold or picking. Tell your cousin, who should have him checked if it happens often or he bruises easily."
    closing:
      terse: "Seems to be slowing. Going."
      casual: "I think it's slowing down. I'll get back to him."
      formal: "It appears to be slowing, so I will return to him."
      plain: "There is less blood now. I will stay with him."
      reply: "That is encouraging. Finish the full ten minutes before you let go."

  - id: childcare.shy_girls_drawing
    need: psychological
    where: [home, outdoors, visiting]
    when: {hours: [7, 22]}
    emotion: joy
    label: "the drawing a neighbour's shy daughter gave me"
    summary: "Was given a drawing of a {detail} by a neighbour's shy daughter."
    thought: "I did not think she had even noticed me."
    implicit: [sociability, tidiness]
    detail:
      values: ["horse", "boat", "butterfly", "mountain", "train", "peacock"]
      questions:
        - "What had my neighbour's shy daughter drawn for me?"
        - "A quiet little girl gave me a picture. What did it show?"
    advice:
      - "draw her a small picture in return"
      - "give her a few sheets of clean paper"
      - "fold her a paper flower"
      - "send your thanks through her mother"
    opening:
      terse: "Neighbour's shy daughter gave me a drawing of a {detail} {when}. She never speaks to me."
      casual: "My neighbour's little girl has always been too shy to talk to me, but {when} she came up and handed me a drawing of a {detail}."
      formal: "My neighbour's daughter, who is usually too shy to speak to me, gave me her drawing of a {detail} {when}."
      plain: "My neighbour's little girl gave me a picture of a {detail} {when}. She drew it herself. She is shy and never talks to me."
      reply: "That probably took some courage. Did you get a chance to thank her?"
    follow:
      terse: "No, she ran off."
      casual: "No, she ran off before I could get a word out."
      formal: "I did not, as she ran home immediately."
      plain: "No. She gave it to me and ran away."
      reply: "A quiet thank-you will suit her better than a fuss. When you have a moment, {advice}."
    feeling:
      terse: "Made me really happy."
      casual: "It's made me so happy. I keep looking at it."
      formal: "It has given me a great deal of happiness."
      plain: "I feel happy every time I look at the picture."
      reply: "She spent time making something and chose you to give it to. That is worth enjoying."
    asks:
      keep:
        want: "a way to keep the drawing in good condition"
        terse: "How do I keep it nice?"
        casual: "How do I stop the drawing getting ruined?"
        formal: "How can I best preserve the drawing?"
        plain: "How can I keep the paper from getting spoiled?"
        reply: "Slide it into a clear plastic bag with a piece of card behind it. Keep it away from damp walls and direct sun."
      talk:
        want: "a way to talk to a shy child"
        terse: "How to talk to a shy child?"
        casual: "How do I chat to her without scaring her off?"
        formal: "How should I speak to her without overwhelming her?"
        plain: "How can I talk to her so she is not afraid?"
        reply: "Say hello softly when her family is nearby, and do not wait for an answer. If she stays, ask something she can answer by nodding."
      praise:
        want: "a good way to praise her drawing"
        terse: "Best way to praise it?"
        casual: "What's a better thing to say about it than just 'very nice'?"
        formal: "What sort of praise would mean most to her?"
        plain: "What good thing can I say about her picture?"
        reply: "Name one thing you really noticed, such as the shape or how carefully she did the edges. That shows her you looked properly."
      shy:
        want: "to know whether her shyness is normal"
        terse: "Is being that shy normal?"
        casual: "Is it normal for a kid to be that quiet with a neighbour?"
        formal: "Is such shyness usual in a young child?"
        plain: "Is it normal for a child to be so shy?"
        reply: "Yes, many children are quiet with adults outside the family and warm up slowly. Try not to call her shy in her hearing, as it can make speaking harder."
    closing:
      terse: "Keeping it. Thanks."
      casual: "Thanks. I'm definitely hanging on to this one."
      formal: "Thank you. I intend to take good care of it."
      plain: "Thank you. I will keep her picture for a long time."
      reply: "She will be pleased to know that you kept it."

  - id: childcare.boy_owned_up
    need: psychological
    where: [home, outdoors]
    when: {hours: [7, 22]}
    emotion: admiration
    label: "the neighbour's boy who owned up to breaking something"
    summary: "A neighbour's boy broke a {detail} with his ball and came to own up."
    thought: "He could have run, and I would never have known."
    implicit: [directness, spending]
    detail:
      values: ["flowerpot", "bowl", "jug", "lamp", "mirror", "water jar | jar"]
      questions:
        - "What did the neighbour's boy break with his ball and then own up to?"
        - "A boy came to tell me he had broken something of mine. What was it?"
    advice:
      - "tell him that owning up took courage"
      - "shake his hand and say that the matter is closed"
      - "tell him about something you broke as a child"
      - "greet him by name as warmly as ever"
    opening:
      terse: "Neighbour's boy broke my {detail} with his ball {when}. Nobody saw, but he owned up."
      casual: "My neighbour's ten-year-old kicked a ball through my open door {when} and broke my {detail}. Nobody saw it, but he came and told me himself."
      formal: "A neighbour's son broke my {detail} with his ball {when}. Although nobody had seen it happen, he came to tell me."
      plain: "My neighbour's boy broke my {detail} with his ball {when}. Nobody saw him, but he came and told me the truth."
      reply: "That is a hard thing for a child to do. What did you say to him?"
    follow:
      terse: "Not much. He left looking scared."
      casual: "Hardly anything, I was so surprised. He went off looking scared."
      formal: "Very little, as I was taken by surprise. He left looking frightened."
      plain: "I was surprised, so I did not say much. He looked afraid when he left."
      reply: "He may still be waiting to hear if he is in trouble. Next time you see him, {advice}."
    feeling:
      terse: "I admire him for it."
      casual: "I really admire him. At his age I'd have run."
      formal: "I admire his honesty a great deal."
      plain: "I admire that boy. Many adults would say nothing."
      reply: "It deserves admiring. How you respond will help him decide to be honest next time too."
    asks:
      parents:
        want: "to know whether to tell his parents"
        terse: "Tell his parents?"
        casual: "Should I mention it to his parents, or leave it?"
        formal: "Ought I to inform his parents?"
        plain: "Do I need to tell his mother and father?"
        reply: "For a small accident you do not have to. If you do, begin with how honest he was, and say that you are not asking for him to be punished."
      pay:
        want: "to know whether to accept payment"
        terse: "Accept money if the family offers?"
        casual: "If his family offers to pay for it, should I take the money?"
        formal: "Would it be proper to accept payment if his family offers it?"
        plain: "If his family wants to pay me, should I say yes?"
        reply: "It is fair to accept if you need to replace it, but take no more than it cost. If you can manage without, thank them and say that his honesty was enough."
      ball:
        want: "a way to keep the ball away from the door"
        terse: "How do I stop it happening again?"
        casual: "How do I get him to play somewhere else without sounding mean?"
        formal: "How might I ask him to play further from my door?"
        plain: "How do I ask him to keep the ball away from my door?"
        reply: "Show him a safe spot away from doors and traffic, and ask him to kick in that direction. Children follow 'play there' more easily than 'stop playing'."
      amends:
        want: "a fair way for him to make amends"
        terse: "Should he make up for it somehow?"
        casual: "Would it be good for him to do something to make up for it?"
        formal: "Would it be reasonable to let him make amends?"
        plain: "Is it fair to give him a small job to make up for it?"
        reply: "One short, safe job such as sweeping outside can help him feel it is settled. Check with his parents first, and keep him away from any sharp pieces."
    closing:
      terse: "I'll speak to him."
      casual: "Thanks, I'll have a word next time he's around."
      formal: "Thank you. I will speak to him kindly."
      plain: "I will talk to him when I see him. Thank you."
      reply: "He will probably be very relieved."

  - id: childcare.toddler_at_the_water
    need: environmental
    where: [home, outdoors, visiting]
    when: {hours: [7, 22]}
    emotion: fear
    label: "finding a neighbour's toddler leaning over a tub of water"
    summary: "Pulled a neighbour's toddler back from a tub of water as he reached for a {detail}."
    thought: "One more minute and I would have been too late."
    implicit: [planning, self_reliance]
    detail:
      values: ["leaf", "cup", "feather", "spoon", "sandal", "sponge"]
      questions:
        - "What was the neighbour's toddler reaching for in the tub of water?"
        - "I pulled a small boy back from a tub of water. What was he trying to get?"
    advice:
      - "tie a firm lid over the top"
      - "keep the tub behind a latched door"
      - "store the water in cans with screw caps instead"
      - "put a fence with a latched gate around the tub"
    opening:
      terse: "Caught a neighbour's toddler leaning into their water tub {when}, after a {detail}. Pulled him back, he's fine."
      casual: "I found my neighbour's toddler leaning right over their big tub of water {when}, reaching for a {detail}. I grabbed him before he went in, but I keep thinking about it."
      formal: "I found a neighbour's toddler leaning over the family's water tub {when}, reaching for a {detail}. I pulled him back before he fell in."
      plain: "My neighbour's small boy almost fell into their big tub of water {when}. He wanted a {detail} that was in it. I pulled him back in time."
      reply: "I am very glad you were there. Is the tub still open where he can reach it?"
    follow:
      terse: "Yes. They need the water."
      casual: "Yes, it is. They store water in it, so they can't just tip it out."
      formal: "It is, because the family needs to store water."
      plain: "Yes. The family keeps water in it for washing."
      reply: "Then talk to them as soon as you can, because he will try again. Suggest that they {advice}."
    feeling:
      terse: "Still scares me."
      casual: "It scares me to think what would've happened if I hadn't looked."
      formal: "I am still frightened by how close it was."
      plain: "I feel afraid when I remember it."
      reply: "A near miss can stay with you for a while. He is safe because you acted, and you can help prevent another."
    asks:
      depth:
        want: "to know how much water is dangerous"
        terse: "How little water is dangerous?"
        casual: "Would it be safe if they only kept a bit of water in it?"
        formal: "Would a smaller depth of water be safe?"
        plain: "Is it safe if there is only a little water?"
        reply: "No. A toddler can drown in about five centimetres, quickly and without a sound. He needs an adult within reach whenever he is near open water."
      words:
        want: "a way to raise it without blaming the parents"
        terse: "How to raise it without blame?"
        casual: "How do I bring it up without making his parents feel accused?"
        formal: "How can I discuss the danger without appearing to blame his parents?"
        plain: "How can I talk to his parents and not make them angry?"
        reply: "Say, 'He is so quick now, and he can reach into the tub. Can I help you make it safe?' Speak to them in private, and keep to what you saw."
      rescue:
        want: "to know what to do if a child falls in"
        terse: "What if he ever goes in?"
        casual: "If he ever did fall in, what would I do?"
        formal: "What should I do if a child does fall into water?"
        plain: "What must I do if a child falls in the water?"
        reply: "Lift the child out and have someone call emergency help. If the child is unresponsive and not breathing normally, give five gentle breaths, then repeat thirty chest pushes and two breaths. Even a child who recovers needs a doctor."
      others:
        want: "to know what other water to check"
        terse: "Other water to check?"
        casual: "What other water should I look out for around there?"
        formal: "Which other water hazards are worth checking?"
        plain: "What other places with water are dangerous for him?"
        reply: "Look for buckets, wash basins, open drains, wells, ponds and pits that fill after rain. Small containers should be emptied and turned over after use."
    closing:
      terse: "Will talk to them."
      casual: "Right, I'll talk to them as soon as I can."
      formal: "Thank you. I will raise it with the family promptly."
      plain: "I will speak to his family very soon."
      reply: "Good. Until the tub is safe, someone needs to stay close to him."

  - id: childcare.cousins_girl_to_stay
    need: environmental
    where: [home, outdoors, transit]
    when: {hours: [7, 22]}
    emotion: excitement
    label: "getting ready for my cousin's daughter to stay"
    summary: "Planned a sleeping place for a cousin's daughter, who loves {detail}."
    thought: "I want her to ask to come again."
    implicit: [planning, tidiness, comfort]
    detail:
      values: ["birds", "football", "dancing", "elephants", "drawing", "stars"]
      questions:
        - "What did I say my cousin's daughter loves, when she was coming to stay?"
        - "I was planning where my cousin's girl would sleep. What is she so keen on?"
    advice:
      - "hang a cloth to screen off her corner"
      - "give her an empty box for her own things"
      - "leave a small torch beside her pillow"
      - "let her arrange the bedding herself"
    opening:
      terse: "Cousin's daughter, seven, is coming for two nights. Loves {detail}. Need to get ready."
      casual: "My cousin's seven-year-old is coming to stay for two nights soon. She loves {detail}, and that's about all I've got to go on. I want her to feel at home."
      formal: "My cousin's seven-year-old daughter will soon stay with me for two nights, and I would like to prepare. I know that she loves {detail}."
      plain: "My cousin's daughter will come to stay with me for two nights. She is seven and she loves {detail}. I want to get ready for her."
      reply: "Knowing what she loves gives you something to talk about straight away. Where will she sleep?"
    follow:
      terse: "On a mat in a corner."
      casual: "I was thinking a mat and some bedding in a corner."
      formal: "I plan to make up a bed on a mat in one corner."
      plain: "I will put a mat for her in a corner."
      reply: "That will do well at her age, as long as it is clean and dry. To make the spot feel like hers, {advice}."
    feeling:
      terse: "Excited to have her."
      casual: "I'm really excited, I've never had her to stay before."
      formal: "I am quite excited about her visit."
      plain: "I am excited that she is coming."
      reply: "She will notice that you are glad to have her, and that matters more than the sleeping place."
    asks:
      check:
        want: "to know what to ask her parents beforehand"
        terse: "What to ask my cousin first?"
        casual: "What should I find out from my cousin before she comes?"
        formal: "What should I ask my cousin in advance?"
        plain: "What should I ask my cousin before the girl comes?"
        reply: "Ask about allergies, medicines, her usual bedtime and anything she is afraid of. Agree how to reach your cousin at night."
      homesick:
        want: "a way to help if she is homesick"
        terse: "If she gets homesick?"
        casual: "What do I do if she gets homesick at bedtime?"
        formal: "How should I comfort her if she misses home?"
        plain: "What can I do if she cries for her home?"
        reply: "Sit with her, say that missing home is normal, and tell her exactly when she goes back. Ask your cousin to pack something familiar for her to hold."
      away:
        want: "to know what to put out of reach"
        terse: "What to put away?"
        casual: "Is there anything I should put away with a seven-year-old around?"
        formal: "What should be put out of reach of a child of seven?"
        plain: "What things should I put where she cannot get them?"
        reply: "Medicines, matches, blades, and any fuel, poison or cleaning liquid, especially if it is in a drink bottle. Clear the way to the toilet too, so she will not trip in the dark."
      do:
        want: "free things to do with her"
        terse: "Free things to do with her?"
        casual: "How do I keep her busy without spending anything?"
        formal: "How might I occupy her at no cost?"
        plain: "What can we do together that costs nothing?"
        reply: "Let her help make a meal, show her around the neighbourhood, and tell her about your cousin as a child. Then ask her to teach you something about {detail}."
    closing:
      terse: "Enough to start on. Thanks."
      casual: "Great, I feel much more ready for her now."
      formal: "Thank you. I now know how to prepare for her."
      plain: "Now I know what to do before she comes. Thank you."
      reply: "I hope you both enjoy the visit."

  - id: childcare.glass_where_they_play
    need: environmental
    where: [home, outdoors]
    when: {hours: [7, 19]}
    emotion: anger
    label: "the broken glass where the neighbours' children play"
    summary: "Found broken bottles where the neighbours' children play {detail}."
    thought: "Whoever left this knew that children come here."
    implicit: [self_reliance, sociability, eco]
    detail:
      values: ["football", "tag", "marbles", "hopscotch", "hide-and-seek", "catch"]
      questions:
        - "Which game do the children play on the ground where I found broken glass?"
        - "I found smashed bottles where the neighbours' children play. What game did I say they play there?"
    advice:
      - "mark off the patch with a line of stones"
      - "lay branches around the glass"
      - "tie a string around the area"
      - "ask another adult to stand beside the glass"
    opening:
      terse: "Broken bottles where the neighbours' kids play {detail}. Some go barefoot."
      casual: "Someone's smashed bottles on the patch of ground near my place where the neighbours' kids play {detail}. Half of them run around barefoot."
      formal: "Somebody has left broken bottles on the ground where my neighbours' children play {detail}. Several of them go barefoot."
      plain: "There are broken bottles near my home, where the neighbours' children play {detail}. Some of them play with no shoes."
      reply: "That could cause a bad cut. Are any children there at the moment?"
    follow:
      terse: "Not now. They'll be back."
      casual: "Not right now, but they could turn up any time."
      formal: "Not at present, though they may return at any time."
      plain: "No, but they can come back at any time."
      reply: "Warn their families, and do not let the children help pick it up. To keep them off until it is cleared, {advice}."
    feeling:
      terse: "Angry. Everyone knows kids play there."
      casual: "It makes me so angry. Everybody knows kids play there."
      formal: "I am angry that anyone could be so careless."
      plain: "I am angry with the person who left that glass."
      reply: "That is understandable. Someone was careless, and it is children who could get hurt."
    asks:
      clear:
        want: "a safe way to clear the glass"
        terse: "Safest way to clear it?"
        casual: "How do I get it all up without cutting myself?"
        formal: "How can the glass be cleared safely?"
        plain: "How can I pick up the glass and not cut my hands?"
        reply: "Wear closed shoes, and sweep it onto stiff card instead of touching it. Sweep well beyond the pieces you can see, then look from low down for any that shine."
      dispose:
        want: "to know how to dispose of the glass"
        terse: "Where do the pieces go?"
        casual: "What do I do with the glass once it's swept up?"
        formal: "How should the broken pieces be disposed of?"
        plain: "Where should I put the broken pieces?"
        reply: "Close them in a tin or a strong box, since they cut through bags. Tell whoever takes the rubbish that it holds glass, and do not bury it where people walk."
      cut:
        want: "to know what to do if a child is cut"
        terse: "If a child steps on some?"
        casual: "What should I do if one of the kids cuts a foot?"
        formal: "What is the correct first aid for a cut foot?"
        plain: "What do I do if a child steps on the glass?"
        reply: "Press with a clean cloth until the bleeding stops, then rinse and cover the cut. If glass is stuck in it, leave it there and press around it. That, a deep cut or heavy bleeding needs a clinic straight away."
      again:
        want: "a way to stop it happening again"
        terse: "How to stop it recurring?"
        casual: "How do we stop people leaving bottles there?"
        formal: "What might discourage people from leaving bottles there?"
        plain: "How can we stop people from throwing bottles there?"
        reply: "Ask the neighbours to put a container for empty bottles nearby, and to check the ground in turns. If it keeps happening, go together to whoever looks after the area."
    closing:
      terse: "Fetching a broom."
      casual: "Okay, I'm off to find a broom."
      formal: "Thank you. I will see that it is cleared."
      plain: "I will get a broom and clean it up."
      reply: "Take it slowly, and check the soles of your shoes afterwards."
