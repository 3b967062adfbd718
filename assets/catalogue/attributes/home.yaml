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

  - id: windowsill_plant
    domains: [home, dining]
    label: what grows on my windowsill
    cues: [on my windowsill, windowsill pot]
    values: [mint, basil | tulsi, coriander | cilantro, aloe vera | aloe, lemongrass | lemon grass, parsley, thyme, oregano]
    stated:
      - ["I grow {value} on my windowsill. My whole estate.", "A manageable amount of land. Turn the pot a little every few days and the whole estate will grow evenly towards the light."]
      - ["There's a pot of {value} on my windowsill, and I never know whether I'm drowning it or neglecting it. How do you tell when it needs water?", "Push a finger into the soil, and water only when the top feels dry. Make sure the pot drains, as soggy roots kill more plants than thirst."]
      - ["Tiny black flies have moved into the {value} on my windowsill. They don't seem to bite, they just drift about looking smug. What do I do?", "Those are probably fungus gnats, which breed in damp soil. Let the surface dry between waterings and cover it with a thin layer of sand."]
    passing:
      - ["Hunted everywhere for my comb and found it behind the {value} I grow on the windowsill. Why do I put things in such daft places?", "Something interrupted you while you were holding it, and your hand chose the nearest ledge. Next time, think back to what last distracted you."]
    changed:
      - ["Replanted the pot on my windowsill, and it's {value} in there now.", "Water it in once and keep it out of the fiercest sun for a few days. A little sulking after planting is normal."]
      - ["Came home with a gift of {value}, which has taken over my one windowsill spot.", "That's a nice present to be given. Ask the giver how often they watered it, and start with the same."]
      - ["The {old} died, sadly. I've got {value} growing on my windowsill in its place.", "Every grower loses a few. Fresh soil and a clear drainage hole will give the {value} the best chance of lasting longer."]
      - ["Passed my {old} on to a cousin, and I'm growing {value} on the windowsill now.", "At least you can still visit the old plant. Watch the new one for a week or two, as it may need a different amount of water."]
    hypothetical:
      - ["If my windowsill were twice as long, maybe I'd grow {value} too. There's room for one pot and that's it.", "One pot does get your undivided attention. Gardeners with acres also believe that a little more space would solve everything."]
    planned: ["Planning to put {value} in my windowsill pot at some point, if I can find a young plant.", "Ask around before buying, because people who grow {value} often have some to spare. Look under the leaves for pests before bringing it home."]
    called_off: ["Couldn't find any decent {value}, so I've given up on that. The plant already on my windowsill stays.", "A plant that has proved it likes your window is worth keeping. A little fresh soil on top would be a fair reward."]
    questions:
      current: ["What's growing on my windowsill now?", "Which plant do I currently keep in my windowsill pot?", "What am I growing at my window these days?"]
      past: ["As of {date}, what was growing on my windowsill?", "As of {date}, which plant was in my windowsill pot?"]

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

  - id: bedsheet_pattern
    domains: [home]
    label: what pattern is on my bedspread
    cues: [my bedspread, bed cover]
    values: [stripes | striped | stripy, polka dots | dots | spots, zigzags | zigzag | chevrons, peacocks | peacock, palm leaves | palm leaf | palms, diamonds | diamond, elephants | elephant, butterflies | butterfly]
    stated:
      - ["My bedspread has {value} all over it. Subtle.", "A bed is the right place for a bit of boldness. A busy pattern also hides creases, so the bed looks neat with very little effort."]
      - ["The {value} on my bedspread are fading down one side only, which makes the whole bed look lopsided. What would cause that?", "Most likely daylight reaching that side. Turn the cover round each time you wash it and the fading will at least even out."]
      - ["When sleep is slow to come I count the {value} on my bedspread, and I've never got the same total twice. Should I be concerned?", "Losing count is rather the point, as it means your attention is drifting. An exact total would only prove you were wide awake."]
    passing:
      - ["Lost a needle somewhere among the {value} on my bedspread and now I daren't sit down. How do I find it?", "Darken the room and shine your phone's light low across the cloth to catch the glint. A magnet passed slowly over it works too."]
    changed:
      - ["Treated myself to a new bedspread, covered in {value}. It's quite a change.", "You'll soon get used to it. Wash the cover by itself the first time, since new printed cloth often lets go of some dye."]
      - ["A relative gave me a bed cover with {value} on it, so that's what I sleep under now.", "Send them a picture of it on the bed. People love proof that a present is in use, and it takes ten seconds."]
      - ["The one with {old} finally tore. My bedspread now has {value} on it.", "Keep the sound parts of the old one. Cloth softened by that much washing makes very good pillow covers or cleaning rags."]
      - ["Out with the {old}: my new bedspread is printed with {value}. Bit stiff, though.", "That's usually the finish put on at the factory. A couple of washes with a thorough rinse should soften it a good deal."]
    questions:
      current: ["What pattern is on my bedspread now?", "What is my current bed cover printed with?", "Which design is on the bedspread I use these days?"]
      past: ["As of {date}, what pattern was on my bedspread?", "As of {date}, what was my bed cover printed with?"]

  - id: worst_chore
    domains: [home, mental_health]
    label: which chore I dislike most
    cues: [worst chore, most hated chore, least favourite chore]
    values: [ironing, dusting, mopping, sweeping, washing dishes | dishes | washing up | washing-up, cleaning windows | windows | window cleaning, cleaning drains | drains, folding clothes | folding]
    stated:
      - ["My most hated chore is {value}. Ugh.", "Everybody has one. Try timing it once, because a hated job often turns out to take far less time than you spend dreading it."]
      - ["Of all the jobs at home, the one I loathe most is {value}. I'll invent whole other tasks to avoid it. How do I make myself start?", "Promise yourself just three minutes, with full permission to stop. Starting is the hardest part, and you'll often carry on once you've begun."]
      - ["Met a woman who finds {value} relaxing. For me it's the worst chore there is. How can two people feel so differently about one job?", "She may enjoy the repetition, while you notice how soon it all needs doing again. If she hates a job you don't mind, there's a trade to be made."]
    passing:
      - ["Ended up phoning three old acquaintances purely to put off {value}, my least favourite chore. Lovely chats, though. Should I ring people more?", "By the sound of it, yes. People are usually gladder of an unexpected call than we predict, and you needn't wait for housework to drive you to it."]
    changed:
      - ["There's a new holder of the title: my worst chore is now {value}.", "Commiserations. Try getting it done before the other jobs, so that it isn't looming over them all."]
      - ["After one truly dreadful session, {value} has become my most hated chore.", "One marathon can sour a job for ages. Doing it little and often is the best protection against ever having another session like that."]
      - ["Made my peace with {old}, oddly. These days my least favourite chore is {value}.", "So a truce is possible. Think about what made the first one bearable, because the same trick might work on {value}."]
      - ["And to think I complained about {old}. The chore I hate most now is {value}, by a mile.", "A worse job does make the old one look easy. Line up a small reward, and only let yourself have it once you've finished."]
    questions:
      current: ["Which chore do I hate most these days?", "What's my least favourite household job now?", "Which bit of housework do I currently dislike the most?"]
      past: ["As of {date}, which chore did I hate most?", "As of {date}, what was my least favourite household job?"]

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

  - id: favourite_flower
    domains: [home, relationships]
    label: which flowers I like best
    cues: [favourite flowers, favourite flower]
    values: [marigolds | marigold, roses | rose, sunflowers | sunflower, lilies | lily, orchids | orchid, dahlias | dahlia, carnations | carnation, daisies | daisy]
    stated:
      - ["My favourite flowers are {value}. Instant good mood.", "That's useful to know about yourself. Mention it freely, because people like having a sure way to please someone and rarely think to ask."]
      - ["Whenever I'm given {value}, my favourite flowers, I want them to last for ever and they never do. How do I get a few more days out of them?", "Trim the stems, remove any leaves below the waterline and change the water daily. Keep them somewhere cool, away from ripening fruit."]
      - ["Of all flowers I love {value} most, but every photo I take of them comes out as a bright smudge. What am I doing wrong?", "Probably standing too close in hard sun. Step back a little, find some shade, and tap the bloom on the screen so that the phone focuses there."]
    passing:
      - ["Walked straight into a post while turning to look at some {value}, my favourite flowers. Only my dignity was hurt. Do witnesses remember these things?", "Much less than we imagine. They'll have forgotten by their next meal, and as reasons for hitting a post go, yours is rather charming."]
    changed:
      - ["Saw a whole bank of {value} in bloom, and they're my favourite flowers now.", "Seeing a flower by the hundred is a different experience from seeing one. Remember the spot, since they may well be back next year."]
      - ["A small kindness involving a bunch of {value} has made them my new favourite flowers.", "That's the best way to come by a favourite. Every time you pass some now, you'll get a little of that moment back."]
      - ["Seen {old} at one function too many. My favourite flowers these days are {value}.", "Anything can turn into mere decoration if you see enough of it. Here's hoping the organisers of functions leave {value} alone."]
      - ["With apologies to {old}, I've decided that {value} are now my favourite flowers.", "That's very polite of you. You may want to tell anyone who knew your old favourite, or they'll loyally keep bringing the wrong ones."]
    questions:
      current: ["What are my favourite flowers now?", "Which flowers do I like best these days?", "Which flower is my current favourite?"]
      past: ["As of {date}, what were my favourite flowers?", "As of {date}, which flower did I like best?"]
