attributes:
  - id: dog_name
    who: {pet: [dog]}
    domains: [home, entertainment]
    label: what my dog is called
    cues: [my dog, dog's name]
    changes: never
    values: [Scruffy, Rocky, Simba, Bingo, Rex, Pongo, Bolt, Pluto]
    stated:
      - ["My dog is called {value}. Answers when convenient.", "Selective hearing is a common gift among dogs. If coming to you always leads to something good, {value} may find it convenient more often."]
      - ["My dog, {value}, turns round three times before lying down, every time, even on a bare floor. What is that supposed to achieve?", "It's probably left over from flattening grass and checking the ground before sleep. The floor has changed, but {value} sees no reason to alter the procedure."]
      - ["Whether I've been gone five minutes or all day, my dog {value} greets me like a sailor home from sea. Can dogs not tell the difference?", "They can, and longer absences do tend to get bigger welcomes. It seems {value} just starts from a very high level of enthusiasm."]
    passing:
      - ["Need to wash muddy prints out of a clean sheet, thanks to my dog {value}. Soak it now or let it dry?", "Let the mud dry and brush off all you can, then soak it in cool soapy water. Rubbing it wet only pushes it deeper."]
    questions:
      current: ["What's my dog's name?", "What is my dog called?", "Which name should go on a tag for my dog?"]

  - id: cat_name
    who: {pet: [cat]}
    domains: [home, entertainment]
    label: what my cat is called
    cues: [my cat, cat's name]
    changes: never
    values: [Fluffy, Whiskers, Mochi, Smokey | Smoky, Pixie, Ziggy, Socks, Misty]
    stated:
      - ["My cat is called {value}. I'm the staff.", "A demanding post, with irregular hours. If {value} ever gives you a slow blink, you can take that as a good performance review."]
      - ["My cat, {value}, ignores every comfortable place on offer and sleeps on whatever I'm about to use. Is it deliberate?", "In a way. Things you use smell of you and have your attention, so from where {value} sits they're plainly the best spots in the house."]
      - ["Several times a day my cat {value} demands to have a door opened and then just stands there. What does the creature want from me?", "Mostly information. Cats like to keep an eye on their whole territory, so {value} probably just wants a look at what's on the other side."]
    passing:
      - ["Sent an aunt a message of pure gibberish because my cat {value} walked over the phone. Can I take it back?", "In many apps you can hold down the message and delete it for everyone, if you're quick. A photo of the culprit makes a good apology."]
    questions:
      current: ["What's my cat's name?", "What is my cat called?", "If a vet asked for my cat's name, what would I say?"]

  - id: health_condition
    sensitive: true
    domains: [sport_health]
    label: which long-term health condition I have
    cues: [long-term condition, diagnosed with]
    changes: never
    values: [eczema | dermatitis, asthma, tinnitus | ringing ears, psoriasis, migraine | migraines, acid reflux | reflux | heartburn, sinusitis | sinus trouble, dry eye | dry eyes]
    stated:
      - ["I have mild {value}. Mostly just a nuisance.", "Even a mild thing is tiring when it never quite leaves. If the pattern ever changes or it gets worse, that's worth a check-up."]
      - ["Years ago I was diagnosed with mild {value}, and it always behaves perfectly on the day of an appointment. How do I describe it properly?", "Keep a brief record of bad days: the date, how long it lasted and what helped. A few weeks of that tells a clinician more than a single appointment can."]
      - ["Whenever people learn that I have {value}, a mild long-term thing, they produce a miracle cure from some relative. How do I decline nicely?", "Thank them and say you have a plan that's working. If a suggestion does tempt you, ask a pharmacist before trying it."]
    passing:
      - ["Waited two hours at the clinic for a routine check on my long-term {value}, and the visit took four minutes. Is there a best time to go?", "The first slot of the day is usually safest, before delays pile up. The reception staff will also know which day tends to be quietest."]
    questions:
      current: ["Which mild long-term health condition do I have?", "What ongoing medical condition have I told you I live with?", "A form asks about long-term conditions. Which one should I put down?"]

  - id: birth_month
    domains: [relationships]
    label: which month I was born in
    cues: [I was born in, my birthday, birth month]
    changes: never
    values: [January, February, April, June, July, September, October, November]
    stated:
      - ["I was born in {value}. Best month, obviously.", "An entirely impartial judgement, of course. Roughly one person in twelve will back you up, having been born in {value} too."]
      - ["My birthday is in {value}, and so, it seems, is that of half the people I know. Is that a real pattern or just me noticing?", "Births do vary a little through the year, but it's mostly noticing. A birthday in your own month sticks in the memory while the others slide past."]
      - ["A woman in a queue told me that being born in {value}, as I was, explains my entire personality. Is there anything in that?", "Studies haven't found that birth month tells you much about character. The descriptions feel accurate because they're broad enough to fit almost anybody."]
    passing:
      - ["Had to redo a whole form because the clerk misread my birth month, {value}. Why can't they just correct one box?", "An altered date of birth can look like tampering, so many offices insist on a clean copy. Annoying, but it prevents worse trouble later."]
    other:
      - ["{who} has a birthday in {value}, and I manage to be surprised by it every year.", "Set a yearly reminder on your phone for a week beforehand. That leaves time to do something for {him} besides apologise."]
      - ["Because {who} was born in {value}, {he} treats that entire month as a personal festival.", "One day does go by very quickly. The advantage for you is that a greeting at any point in {value} counts as on time."]
    questions:
      current: ["Which month was I born in?", "In what month is my birthday?", "What's my birth month?"]
      other: ["Which month was my {role} born in?", "In what month is my {role}'s birthday?"]

  - id: childhood_nickname
    domains: [childcare, relationships]
    label: what my childhood nickname was
    cues: [childhood nickname, nickname as a child]
    changes: never
    values: [Sparrow, Professor, Mouse, Grasshopper, Captain, Squirrel, Firecracker, Tadpole]
    stated:
      - ["My childhood nickname was {value}. Long story.", "The good ones usually are. A name like {value} suggests that somebody was watching you closely and was fond of what they saw."]
      - ["An old man from our street still calls me {value}, my childhood nickname, and I instantly feel seven again. Why does it have that effect?", "That name belongs to just one part of your life, so hearing it brings that whole time back at once."]
      - ["As a child I was known to everyone as {value}, and no two relatives agree on how the nickname started. Is there any way to find out?", "Ask the oldest ones separately and see which details overlap. You may never get the truth, but the rival versions are worth recording anyway."]
    passing:
      - ["Dropped my shopping when a voice across the street yelled {value}, my childhood nickname. We've promised to meet. What do you talk about after so long?", "Start with who you both remember and what became of them. That warms things up quickly, and the present day tends to follow by itself."]
    questions:
      current: ["What was my childhood nickname?", "What did people call me when I was little?", "Which nickname did I go by as a child?"]

  - id: lucky_number
    domains: [entertainment]
    label: what my lucky number is
    cues: [lucky number]
    changes: never
    values: [seventeen | 17, nineteen | 19, twenty-three | 23 | twenty three, twenty-seven | 27 | twenty seven, thirty-three | 33 | thirty three, forty-two | 42 | forty two, sixty-four | 64 | sixty four, eighty-eight | 88 | eighty eight]
    stated:
      - ["My lucky number is {value}. Still waiting for the luck.", "It may just be taking its time. Meanwhile it saves you from dithering whenever somebody asks you to pick a number."]
      - ["Ever since I was small my lucky number has been {value}, and I swear I see it everywhere, on doors, tickets, everything. What's going on?", "Your attention is tuned to it. You pass hundreds of numbers a day without registering them, and {value} is the only one that gets counted."]
      - ["Logically I know it means nothing, but {value} is my lucky number and I'm pleased whenever it turns up. Is that daft in a grown adult?", "It's a free pleasure that arrives at random, which is hard to object to. It only becomes a problem if money is riding on it."]
    passing:
      - ["Drew ticket {value} in a queue, my lucky number no less, and the counter shut just before my turn. Is it worth asking for priority next time?", "It's worth a polite try. Bring the old ticket and show it when you arrive, as staff sometimes fit in people who were turned away."]
    questions:
      current: ["What's my lucky number?", "Which number do I consider lucky?", "If I picked a number for luck, which would it be?"]

  - id: childhood_scar
    domains: [sport_health, childcare]
    label: where my childhood scar is
    cues: [childhood scar, old scar]
    changes: never
    values: [chin, elbow, eyebrow | brow, knee, ankle, thumb, shin, forehead]
    stated:
      - ["I've a childhood scar on my {value}. Fell off a wall.", "Walls do catch out a lot of children. At least you came away with a permanent souvenir and a story to go with it."]
      - ["There's an old scar on my {value} from falling off a wall when I was six. If skin keeps renewing itself, why is it still there?", "Only the surface layer renews like that. A scar sits deeper, where the repair was made with differently arranged fibres, and the body keeps that pattern."]
      - ["Children keep asking about the scar on my {value}, and the truth, that I fell off a wall when small, disappoints them. Got a better story?", "Say that you promised the crocodile never to discuss it, and change the subject. The less you tell them, the better it gets."]
    passing:
      - ["After years apart, a cousin only recognised me by the childhood scar on my {value}. Have I really changed that much?", "Probably less than you fear. People carry an out-of-date picture of each other, and a scar is simply the one detail that stays put."]
    questions:
      current: ["Where on my body is my childhood scar?", "Which part of me has a scar from when I was little?", "Where's the old scar I got as a child?"]

  - id: childhood_ambition
    domains: [education, childcare]
    label: what I wanted to be as a child
    cues: [as a child I wanted, childhood ambition]
    changes: never
    values: [astronaut, pilot, magician, firefighter | fireman | fire fighter, acrobat, explorer, film star | movie star | actor, zookeeper | zoo keeper]
    stated:
      - ["As a child I wanted to be a {value}.", "A fine choice, made with no thought for the hours or the pay. Children go by how exciting a job looks, and the fondness often lasts."]
      - ["My childhood ambition was to be a {value}, and I announced it to every visitor with total confidence. Where does that kind of certainty go?", "It gets crowded out by knowing how things work. Children can't see the obstacles, which makes them poor planners and wonderful company."]
      - ["At eight I was set on becoming a {value}, and I even rehearsed. Do many people end up as what they wanted to be when small?", "Only a minority, partly because children have heard of about ten jobs. The rehearsing shows admirable professionalism for an eight-year-old."]
    passing:
      - ["An aunt told a whole roomful of guests how I wanted to be a {value} when I was little, with actions. How do I get my own back?", "Ask her warmly, in front of the same people, what she was like at that age. There is usually an older relative eager to answer."]
    questions:
      current: ["What did I want to be when I was a child?", "What was my childhood ambition?", "When I was little, what did I hope to grow up to be?"]

  - id: childhood_toy
    domains: [childcare, entertainment]
    label: what my favourite childhood toy was
    cues: [childhood toy, favourite toy]
    changes: never
    values: [kite, spinning top, rag doll | doll, catapult | slingshot, yo-yo | yoyo, wooden horse | toy horse, hoop, toy truck | toy lorry | truck]
    stated:
      - ["My favourite childhood toy was a {value}. Miss it.", "Simple toys leave the deepest mark, perhaps because you supplied most of the fun yourself. You can probably still remember just how it felt to hold."]
      - ["When I was small my favourite toy was a {value}, and I can picture every mark on it, yet I forget why I walked into a room. How is that possible?", "You studied that toy for hundreds of hours and cared enormously. The reason for entering a room gets about a second of half your attention."]
      - ["Nobody in the family knows what became of my {value}, the toy I loved most as a child. Is it silly to still wonder?", "Not at all. Childhood things tend to vanish without a goodbye, which leaves the story unfinished. Very likely it went on to some smaller child."]
    passing:
      - ["Held up a whole market lane staring at a {value} just like my favourite childhood toy, and forgot what I'd come to buy. Any memory tricks for errands?", "Count the items before you set out. Knowing that there were four things nags at you until you've recalled the missing one."]
    questions:
      current: ["What was my favourite toy as a child?", "Which toy did I love most when I was small?", "What childhood toy did I tell you I treasured?"]

  - id: keepsake
    domains: [elder_care, relationships]
    label: what keepsake I have from my great-grandmother
    cues: [keepsake, family heirloom]
    changes: never
    values: [shawl, thimble, bangle | bracelet, hand mirror | mirror, teapot | tea pot, lantern, brooch, ladle]
    stated:
      - ["My one family heirloom is my great-grandmother's {value}.", "A single object can hold a lot of family history. Everyday objects often make the best heirlooms, because you know that they were really handled and used."]
      - ["The only keepsake I have from my great-grandmother is a {value}, and I can't decide whether to use it or keep it wrapped up. Thoughts?", "If it's sound, bring it out on special days and store it somewhere dry between times. That way it gathers some of your memories as well."]
      - ["A {value} came down to me from my great-grandmother, and I worry that one day nobody will know it's a keepsake at all. How do I prevent that?", "Keep a note with it giving her name and where she lived, or record yourself telling the story and send that to younger relatives."]
    passing:
      - ["While digging out the {value} I inherited from my great-grandmother, I found a leak at the back of the cupboard. What do I do first?", "Move everything out and put a bowl under the drip. Then dry the area and trace the water upwards, since the source is often higher than the stain."]
    questions:
      current: ["What keepsake do I have from my great-grandmother?", "Which object came down to me from my great-grandmother?", "What's the family heirloom of mine that was my great-grandmother's?"]
