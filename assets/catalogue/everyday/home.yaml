# The goals of the topic "home", and the facts that come up in them. Model-written.
attributes:
  - id: wall_colour
    domains: [home]
    label: what colour my bedroom walls are
    cues: [bedroom walls, walls where I sleep]
    values: [cream, turquoise, lilac, peach, terracotta, grey | gray, yellow, pink]
    stated:
      - ["My bedroom walls are {value}. Very me.", "It's the first colour you see each day, so it ought to suit you. Plenty of people live for years with somebody else's choice."]
      - ["Why do my {value} bedroom walls look like one colour in daylight and quite another under the bulb? It's like having two rooms.", "Paint can only reflect the light it's given, and bulbs have a different mix from daylight. A bulb marked daylight would bring the two closer."]
      - ["There's a grubby patch by the switch on my bedroom walls, which are {value}, and now it's all I can see. How do I clean it safely?", "Test a hidden corner with a barely damp cloth and a speck of soap. If no colour comes off, wipe the patch gently and pat it dry."]
    passing:
      - ["Chased a mosquito for twenty minutes before it finally landed on my {value} bedroom wall, and then I missed. How are they so quick?", "They sense the air your hand pushes ahead of it. Something with holes in it, like a swatter, gives them much less warning."]
    changed:
      - ["The painting's finished and my bedroom walls are now {value}. So are my elbows.", "Warm soapy water and a little cooking oil should get it off your elbows. Keep the room well aired for a few days while the walls cure."]
      - ["Got some leftover paint cheap, so my bedroom has gone {value}. I keep going in just to look.", "A bargain and a new room in one. Save a little in a labelled jar, since leftover paint is hard to match for touch-ups."]
      - ["Took three coats to cover the {old}, but my bedroom walls are {value} at last.", "Old colours do put up a fight. Give it a few days before judging the {value}, as paint shifts slightly while it dries out fully."]
      - ["Goodbye to the {old}! I've repainted my bedroom {value}, and everything else in there looks shabby now.", "That's the usual side effect of fresh paint. Putting back fewer things than you took out helps more than replacing any of them."]
    hypothetical:
      - ["If paint were free and put itself on, I might try {value} on my bedroom walls. As it is, no chance.", "Self-applying paint would change a lot of bedrooms. Hanging up some {value} cloth is an easy way to see how it would look."]
    planned: ["I'm thinking of painting my bedroom walls {value}. Haven't so much as bought a brush.", "Paint a large piece of card first and move it around the room for a few days. Colours look stronger on a wall than in the tin."]
    called_off: ["Priced up the {value} paint and abandoned the whole idea. The bedroom walls stay as they are.", "Better to find out before the furniture was moved. Dusting the walls and cleaning the bulb can freshen a room surprisingly well."]
    other:
      - ["{who} has {value} bedroom walls and wants my true opinion. I have no opinion.", "Ask how {he} likes waking up to it, then agree warmly. People who want a true opinion of their walls are mostly hoping for a compliment."]
      - ["{who} has a bedroom where every wall is {value}. What colour of cushion would go, as a present?", "White or a deep navy sits well with nearly anything, {value} included. Avoid trying to match the walls, since a near miss shows."]
    questions:
      current: ["What colour are my bedroom walls now?", "Which colour is my bedroom currently painted?", "If I wanted to touch up my bedroom walls today, what colour would I need?"]
      past: ["As of {date}, what colour were my bedroom walls?", "As of {date}, which colour was my bedroom painted?"]
      other: ["What colour are my {role}'s bedroom walls?", "Which colour is my {role}'s bedroom painted?"]
  - id: papers_place
    domains: [home, elder_care]
    label: what I keep my important papers in
    cues: [important papers, my documents]
    values: [shoebox | shoe box, biscuit tin | cookie tin | tin, suitcase, briefcase, pillowcase | pillow case, wooden chest | chest, ring binder | binder, lunchbox | lunch box]
    stated:
      - ["All my important papers live in a {value}.", "Having them in one place is most of the battle. Slip them into a sealed plastic bag as well, and damp is taken care of."]
      - ["My filing system is a {value} with every important paper I own stuffed inside. It's getting full. Which things are safe to throw away?", "Receipts for things you no longer own can usually go. Keep identity, property, loan, tax and medical papers, and hold on to anything you're unsure of."]
      - ["It struck me that I keep all my documents in one {value}, and one leak could finish the lot. What's a sensible precaution?", "Photograph both sides of each and store the pictures somewhere locked by a password. Then keep the {value} off the floor and away from pipes."]
    passing:
      - ["Came across an old photo of myself in the {value} where I keep my important papers. What a haircut. Why did nobody stop me?", "Probably because it was the fashion then. Write the year on the back while you remember, since it will only get funnier."]
    changed:
      - ["Had a big sort-out, and my important papers are now in a {value}.", "Well done, that's a job most people put off for years. Tell one person you trust where they are, in case you ever need them fetched."]
      - ["Moved all my documents into a {value}. Bet I forget and panic within a month.", "Leave a note in the old spot saying where they went. That's exactly where you'll look first, so the panic should last about two seconds."]
      - ["Damp got into the {old}, so I keep my important papers in a {value} now.", "Make sure every sheet is completely dry before it's packed away, or mould will travel with it. A spot away from outside walls helps."]
      - ["Needed the {old} for something else. My documents have a new home in a {value}.", "Have one last look in the corners of the old one. It's always the small, hard-to-replace slip that gets left behind."]
    hypothetical:
      - ["If I were a spy, I suppose I'd hide my documents in a {value}. Sadly nobody wants my paperwork.", "Dull paperwork is the perfect cover. In ordinary life, the main enemies are damp and forgetting where we put things."]
    planned: ["Considering a {value} for my important papers. Haven't moved anything yet.", "Check that your largest certificate fits without folding. If it does, the move is also a good chance to see whether anything has expired."]
    called_off: ["The {value} I had in mind for my papers was no good, so they're staying where they were.", "There's an advantage in that: you already know where to look in a hurry, which is what matters most with papers."]
    questions:
      current: ["What do I keep my important papers in now?", "What are my documents currently stored in?", "I need one of my official papers. What should I be looking inside?"]
      past: ["As of {date}, what did I keep my important papers in?", "As of {date}, what were my documents stored in?"]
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
constraints:
  - id: headache_smell
    aversion: true
    domains: [home, sport_health, work]
    share: 0.3
    implied:
      perfume:
        - ["One aunt's hug costs me the rest of the day. <<Perfume has always given me a splitting headache>>, and she applies it like a crop sprayer.", "Greeting her outdoors might help. She may also wear less if you explain that all perfume gives you headaches."]
        - ["<<Bottled scent always sets my head pounding>>. Weddings are an ordeal.", "Everyone does wear their strongest scent to a wedding. A seat by the door and a few breaks outside can make it bearable."]
        - ["Changed seats three times on one journey, like a fugitive. <<Anyone wearing strong scent gives me a headache within minutes>>, and always has.", "It's a common trigger, and moving early is the best defence. Upwind by a window is the seat to aim for."]
      smoke:
        - ["Whenever somebody down the lane burns rubbish, I know within seconds. <<Smoke has always given me a blinding headache>>.", "You're an early warning system, at some personal cost. Shut that side of the house until it has blown through."]
        - ["<<One whiff of smoke and my head always throbs>>. Since childhood.", "It's a well-known trigger. It clings to hair and clothes too, so a rinse afterwards may shorten the misery."]
        - ["Why does smoke follow me, whichever side of a fire I sit? <<The smell of anything burning splits my head>>, every time.", "Your body blocks the draught and draws the smoke towards you, so you aren't imagining it. Distance is the only real cure."]
      paint:
        - ["When the place next door was redone I spent three days with a wet cloth on my forehead. <<Paint fumes have always hammered my head>>.", "The solvents are usually to blame, and they linger. A through draught clears them much sooner than a single window."]
        - ["<<Wet paint always gives me a headache>>. I never need a warning sign.", "You'll never sit on the wrong bench, at least. Water-based kinds are usually gentler, if you ever get a say."]
        - ["An uncle thinks I invented it to get out of helping, but <<paint and thinners have made my skull ache since childhood>>. It's merely convenient as well.", "A thing can be both true and handy. You could always help by bringing refreshments, and stay clear of the fumes."]
      bleach:
        - ["My aunt's house is so clean that I can only stay twenty minutes. <<The smell of bleach always brings on a headache>>, and she uses it like water.", "Visiting well after cleaning time might buy you an hour. Plain soap would do most of her cleaning just as well."]
        - ["<<Bleach has always made my temples throb>>. Any gentler substitute?", "Soap and hot water handle most dirt, and strong sunshine brightens cloth surprisingly well, with nothing to breathe in."]
        - ["Went to visit someone in hospital and ended up in a bed myself. <<Wherever they've used bleach, my head splits>>, and it's been so for years.", "An awkward way to upstage the patient. Mopping tends to follow a timetable, so staff can tell you when to come."]
    requests:
      - wordings:
          - "Four jobs need doing before a celebration. Which should I leave to others?"
          - "Volunteers are being shared among four tasks at the community hall. Which should I avoid?"
          - "A neighbour needs a hand with one of four chores. Which shouldn't I take?"
        options:
          perfume: [Sprinkling the guests with cologne, Filling little gift vials with attar]
          smoke: [Tending the bonfire in the yard, Fanning the charcoal under the grill]
          paint: [Varnishing the tables in the hall, Coating the shutters in gloss]
          bleach: [Wiping the tables with chlorine solution, Soaking the napkins in chlorine whitener]
      - wordings:
          - "I can rent a table at a market in one of four spots. Which should I reject?"
          - "I have a long wait ahead and four spots to spend it in. Which is worst for me?"
          - "A friend suggests four meeting points. Which should I rule out?"
        options:
          perfume: [Beside the fragrance counter, Beside the aftershave seller]
          smoke: [Beside the charcoal brazier, Beside the smouldering firepit]
          paint: [Beside the furniture varnisher, Beside the lacquer workshop]
          bleach: [Beside the chlorinated pool, Beside the disinfected washrooms]
      - wordings:
          - "Four local businesses are offering tours. Which should I skip?"
          - "Our group can watch one of four demonstrations. Which should I vote against?"
          - "Which of these four trade open mornings would I regret attending?"
        options:
          perfume: [A blender mixing fine colognes, A distiller preparing rose attar]
          smoke: [A potter firing with straw, A curer kippering over oak embers]
          paint: [A craftsman lacquering wooden trays, A signwriter working in enamels]
          bleach: [A laundry whitening with chlorine, A pool crew dosing chlorine]
preferences:
  - id: tidiness
    topic: keeping things tidy
    domains: [home, work, childcare, elder_care]
    trait: conscientiousness
    levels:
      low:
        description: I am at ease with clutter, and like a place to look lived in.
        wish: settle for a bit of clutter
        shown:
          - ["A visitor asked where to sit and I had to dig out a chair. <<My things live in heaps wherever they land>>, and I'm perfectly happy among them.", "Heaps do keep the most recently used thing on top, which is more than can be said for some filing systems."]
          - ["Why make a bed? <<I never do, nor fold anything>>.", "There is even a small case for leaving it: bedding thrown back airs out and dries better than bedding tucked in."]
          - ["An aunt straightened my corner as a kindness and now I can't find a thing. <<It's always a glorious jumble, and I like it so>>.", "Ask her where she would put each missing item. She'll probably remember, and your own jumble should be back within the week."]
        became:
          - ["Recently <<I've taken to leaving things wherever I last used them>>. There's a comb on the windowsill and a shirt on the door, and I feel fine about both.", "Where you last used a thing is often where you'll next want it. Only the path to the door really needs to stay clear."]
          - ["These days <<I let the clutter pile up>>. Quite cosy.", "A room with things lying about does look as though someone enjoys being in it, and you get the time back."]
      middle:
        description: I keep things fairly neat, and can live with a little mess.
        wish: keep things reasonably neat without fuss
        shown:
          - ["You can tell the day of the week from my room, since <<mess builds for a few days, then I clear it>>. Never spotless, never a disaster.", "That's a workable cycle. The knack is inviting people round just after you've cleared up."]
          - ["<<Floor's always clear, shelf's always a muddle>>. Good enough?", "Quite good enough. Nobody ever tripped over a shelf, so you've put the effort where it does most good."]
          - ["Does everybody have a chair for clothes that are neither clean nor dirty? <<I put most things away but allow myself one heap>>, and that's where it lives.", "A great many people have that chair. A couple of hooks would air the clothes better, though the chair would probably soon fill up again."]
        became:
          - ["Lately I've landed on <<a quick straighten twice a week, and some clutter between>>. The place looks presentable as long as nobody opens anything.", "Presentable is a useful standard. Any guest who opens things has only themselves to blame for what falls out."]
          - ["Nowadays <<I tidy the worst and leave the rest>>.", "The first ten minutes make most of the visible difference, so you are stopping at about the best moment."]
      high:
        description: I love order, and like everything to have its own place.
        wish: aim for everything in its place
        shown:
          - ["My cousin moves one spoon when visiting, just to time how long I take to notice. <<Everything I own has its exact spot>>, so the record is four seconds.", "Four seconds is hard to beat. You might leave the spoon alone next time and see how long your cousin can bear it."]
          - ["<<Can't ever sleep until everything's folded and put away>>. Normal?", "Common enough. Tidying up last thing is a clear signal that the day is over, and you wake to a clean start."]
          - ["Caught myself lining up the shoes at somebody else's door. At home <<I keep every shelf in straight rows, sorted by size>>, and apparently I can't stop when I'm out.", "As habits in a guest go, that's a welcome one. Everybody will have found their own pair faster on the way out."]
        became:
          - ["Over the past month <<I've started putting each thing back the moment I'm done>>. Every surface is bare, and I keep going in just to look.", "Admiring it is part of the reward. Bare surfaces also take seconds to wipe, which helps the habit keep itself going."]
          - ["Lately <<I keep every corner spotless and sorted>>. Such peace.", "A clear room is restful to look at, and you save all the time that goes on hunting for things."]
  - id: eco
    topic: the environment
    domains: [home, travel, dining, money]
    trait: agreeableness
    levels:
      low:
        description: I am practical, and choose what works without weighing its green credentials.
        wish: put convenience ahead of being green
        shown:
          - ["The seller went on about how the brush was kind to the planet, and I asked whether it brushes. <<Being green never comes into my choices>>.", "It's a fair thing to ask of a brush. Tug a few bristles, and if they stay in, it will do the job."]
          - ["<<I always use throwaway plates for guests, without a qualm>>.", "It does get you out of the washing-up and back to the guests. Double them up under anything with sauce."]
          - ["A cousin wants me to sort my rubbish into four lots for the environment. <<Mine all goes in one bag and always has>>, and I don't give it a thought.", "Four is a lot to ask. Batteries are the one thing worth keeping out regardless, because they can start fires."]
        became:
          - ["Lately <<I just take whatever's handiest, green or not>>. Plastic bag, throwaway bottle, fine. It has made shopping a remarkably simple business, I must say.", "Fewer things to weigh up does make for an easier trip. The bags will serve as bin liners when you get them home."]
          - ["These days <<the environment doesn't figure in what I buy>>.", "That leaves whether it works and whether it lasts, which are two good questions to put to anything on a shelf."]
      middle:
        description: I make the greener choice when it is easy enough to do.
        wish: be green where that takes little trouble
        shown:
          - ["My cloth bag gets to the market about every other trip. <<I'll spare the planet when it's easy, and only then>>.", "Keeping it folded inside whatever you always carry would get it to the market more often, with no extra effort."]
          - ["<<I recycle if the bin's nearby, otherwise not>>. Half marks?", "Half marks at least. If you only bother with one thing, make it cans, since recycling aluminium saves the most energy."]
          - ["A cousin inspected my habits for the environment's sake and called it a draw. <<I refill a bottle, but still take plastic when it's handier>>.", "A draw is a respectable result. Refilling a bottle saves more plastic over a year than you might think."]
        became:
          - ["I've recently begun <<making a few easy green swaps and leaving the awkward ones>>. The planet gets my jars and my peelings, and will have to be content.", "Easy swaps are the ones that are still going a year later. Peelings make a larger share of the rubbish than most people guess."]
          - ["Nowadays <<I pick the greener one, if it's no bother>>.", "That's a rule you can keep without thinking, and it covers more cases as the greener things get easier to find."]
      high:
        description: I care for the environment, and go out of my way to protect it.
        wish: keep waste and pollution to a minimum
        shown:
          - ["Carried six onions home in my arms because I'd forgotten my bag. <<I never accept plastic, knowing it ends up in the rivers>>. Only dropped two.", "Four out of six is decent juggling. A square of cloth in a pocket knots into a bag for the next emergency."]
          - ["<<I compost every scrap, for the planet's sake>>. Smells, though.", "A smell usually means it's too wet. Mix in dry leaves or torn cardboard and turn it, and it should settle within days."]
          - ["People hide their wrappers when they see me coming. <<I'll go miles out of my way to avoid polluting anything>>, and I come home with other people's litter.", "Clean places tend to stay cleaner, so you're doing more good than you can see. Use a stick or gloves for anything sharp."]
        became:
          - ["Since seeing what washes up in the drains, <<I've started judging everything by its harm to nature>>. A whole week's rubbish now fits in one small tin.", "That's a striking result. Whatever is left in the tin tells you exactly which purchase to look at next."]
          - ["Lately <<the planet comes first in everything I buy>>.", "Making things last does much of that work, since a lot of the harm is done before they ever reach the shop."]
  - id: self_reliance
    topic: doing things myself or getting help
    domains: [home, work, money, education, elder_care]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I like to call on people who know the job better than I do.
        wish: point me to someone who can help
        shown:
          - ["A hinge started squeaking and I had someone round before it squeaked twice. <<Whatever needs fixing, I fetch a person who knows how>>.", "Knowing whom to fetch is a skill of its own, and the job gets done once. That hinge never stood a chance."]
          - ["<<I always ask for help straight away>>. Why struggle?", "There's little reason to struggle. Most people enjoy being asked about something they're good at."]
          - ["The tailor says I'm the only customer who brings in single buttons. <<I never attempt a job that somebody else does better>>, and his buttons stay on.", "He'll be winding the thread into a little stem underneath, which is the secret. Loyal customers get the quick service, too."]
        became:
          - ["Recently <<I've taken to handing every tricky job to someone who knows it>>. Watching a capable person sort it out in five minutes is a real pleasure.", "Those five minutes have years of practice in them. Keep the good ones' numbers, because such people are worth finding again."]
          - ["These days <<I get help with everything fiddly>>. Such a relief.", "It spares you a lot of frustration, and leaves you free for the things you do best."]
      middle:
        description: I have a go myself first, and get help when I need it.
        wish: pair my own effort with some help
        shown:
          - ["With anything broken, <<I give it one good try, then call someone>>. The repair man says my tries are getting easier to undo.", "From a repair man that's warm praise. Tell him what you tried each time and you'll pick up the next step for nothing."]
          - ["<<Small repairs I always do; big ones I hand over>>.", "A sensible rule. Anything involving gas or mains wiring counts as a big one, however small it looks."]
          - ["Put up a shelf in my usual way: <<I do half and get someone handy for the hard half>>. We both tell people we did it.", "You both have a fair claim. Seeing the hard half done up close is a good lesson, too."]
        became:
          - ["Lately my rule is <<twenty minutes on my own, and then I ask for help>>. About half of my problems give in before the time's up.", "That's a good limit. For the other half you arrive with a much clearer question, having ruled out the obvious."]
          - ["Nowadays <<I tackle the easy part and get help finishing>>.", "That makes good use of the helper, who gets the interesting bit, and you still know how it all went together."]
      high:
        description: I like to work things out and do them with my own hands.
        wish: show me how to manage by myself
        shown:
          - ["Three people offered to help with the door and I sent them all away. <<I fix everything myself, even if it takes four attempts>>. It shuts now.", "And you know that door better than anyone alive. The next one should only take two attempts."]
          - ["<<I never call a repairer>>. Any tip for a stuck screw?", "Lay a wide rubber band over the head for grip and press hard as you turn. A drop of oil left overnight helps too."]
          - ["My cousin asked who does my mending, my forms and my haircuts, and got the same answer three times. <<If it needs doing, I teach myself>>.", "That's quite a range of skills. Cutting the back of your own hair must be the hardest of the lot."]
        became:
          - ["Over the past month <<I've started doing every repair and chore unaided>>. Took a latch apart, put it back with one piece left over, and it works.", "Keep the piece, in case its purpose emerges. Next time, a photo at each stage will make it easier to put things back together."]
          - ["Lately <<I work everything out myself, without calling anyone>>. Satisfying.", "Each problem you solve makes the next less mysterious, and you get the satisfaction every time."]
