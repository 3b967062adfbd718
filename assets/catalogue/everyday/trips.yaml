# The goals of the topic "trips", and the facts that come up in them. Model-written.
attributes:
  - id: dream_city
    domains: [travel]
    label: which city I'd most like to visit
    cues: [most like to visit, dream trip, list of places to see]
    from: other_city
    stated:
      - ["The city I'd most like to visit is {value}.", "At least you wouldn't need a passport for that one. Find out the fare, and it starts to look like something you could plan."]
      - ["Top of my list of places to see is {value}. Nothing booked, I just like picturing myself arriving. Is it silly to enjoy a trip that hasn't happened?", "Far from it. Looking forward to a journey is a large share of the pleasure, and it's the only share that costs nothing."]
      - ["My dream trip is to {value}, and I've built the place up so much that I worry the real thing would fall short. Does that happen?", "Sometimes, mostly at the famous spots. Leave a day with nothing planned, because what people remember best is usually something they hadn't known to expect."]
    passing:
      - ["Burnt the onions while watching a clip about {value}, the city I'd most like to visit. How do I get the pan clean?", "Cover the bottom with water, simmer for ten minutes and let it cool. Most of the black should then lift with a wooden spoon."]
    changed:
      - ["A stranger in a queue described {value} so well that it's now the city I'd most like to visit.", "One enthusiastic person beats any advertisement. Make a note of whatever they mentioned while you still remember, as those tips are the hardest to find."]
      - ["New number one on my list of places to see: {value}. I keep looking at pictures.", "Look at a street map as well as the pictures. Seeing what lies near what gives you a sense of how many days you'd want there."]
      - ["I've gone off the idea of {old}. My dream trip now is to {value}.", "Changing destination is wonderfully cheap at the dreaming stage. Notice what draws you to {value}, because that's the thing to build a visit around."]
      - ["Sorry, {old}, you've been overtaken. The city I'd most like to visit is now {value}.", "Your old favourite will still be there if you change your mind. Meanwhile, anyone you know who has been to {value} is worth a few questions."]
    hypothetical:
      - ["If I had relatives to stay with there, maybe {value} would top my list of places to see. But I don't, so it doesn't.", "A free bed does improve a city enormously. Without one, you may as well keep dreaming of the place that tempts you on its own merits."]
    other:
      - ["{who} wants to visit {value} more than anywhere, and brings it up at every opportunity.", "Next time, ask which month {he} would go. A practical question is sometimes all it takes to turn a favourite topic into a ticket."]
      - ["Just learnt that for {who}, the dream trip is {value}. Never would have guessed.", "There's usually a story behind a choice like that, such as a song or somebody's tale. Ask what first put {value} in {his} head."]
    questions:
      current: ["Which city would I most like to visit now?", "What city currently tops my list of places to see?", "Where is my dream trip to these days?"]
      past: ["As of {date}, which city did I most want to visit?", "As of {date}, what city topped my list of places to see?"]
      other: ["Which city does my {role} most want to visit?", "Where is my {role}'s dream trip to?"]
  - id: city
    who: {area: [urban]}
    domains: [home, travel]
    label: which city I live in
    cues: [I live in, moved to]
    from: city
    changes: story
    stated:
      - ["I live in {value} and still get lost.", "Most people know a city as a few well-worn routes with blanks between them. Getting lost now and then is how the blanks fill in."]
      - ["Funny thing: I live in {value}, yet when a visitor asks what's worth seeing, my mind goes completely blank. What do people like being shown?", "Usually your own version of the place: where you buy food, the street you like best, somewhere to sit and watch people. They can find the landmarks alone."]
      - ["Here in {value}, where I live, it feels as though one road or another is always being dug up. Why can't they do it all in one go?", "Water, power and cables usually belong to different bodies, each with its own budget and timetable. So one fills in the hole and the next reopens it."]
    passing:
      - ["A parcel went to two wrong depots before it reached my home here in {value}, and the box is squashed. Worth complaining?", "Photograph it before you open it. If anything inside is damaged, write to the sender straight away, since the delivery contract is normally theirs."]
    changed:
      - ["Well, it's done. I've moved to {value} and can't find a single thing I packed.", "Sort out the bed and something to cook with first. The rest can wait, and {value} will feel friendlier after one proper night's sleep."]
      - ["Said goodbye to {old} for good. I live in {value} now. How long before a new place feels like home?", "Often several months. Going back to the same few shops speeds it up, because a place starts to feel like home once people recognise you."]
    other:
      - ["{who} lives in {value} and talks about the place as though {he} built it personally.", "That kind of pride is useful. Ask {him} where to eat in {value} and you'll get a better list than any guidebook could manage."]
      - ["These days {who} is living in {value}. I'd like to send something for the home that won't break on the way.", "Cloth travels well: a good towel, a cushion cover or a table runner. Tuck a note into the folds so that {he} finds it while unwrapping."]
    questions:
      current: ["Which city do I live in?", "What city is home for me now?", "In which city is my current address?"]
      past: ["As of {date}, which city was I living in?", "As of {date}, what city was my home in?"]
      other: ["Which city does my {role} live in?", "What city did I say is home for my {role}?"]
constraints:
  - id: travel_sickness
    domains: [travel, sport_health]
    share: 0.3
    implied:
      boats:
        - ["Once turned green on a boat that was still tied up. <<Anything that floats has always made me sick>>, and the owner asked me to stop leaning on his rope.", "Moored ones can be dreadful, with all that slow rocking. Watching the horizon helps, though dry land helps more."]
        - ["<<Five minutes afloat and I always lose my breakfast>>. Why me?", "Your inner ear and your eyes disagree about what's moving, and some stomachs take that harder. It's no weakness."]
        - ["An uncle took me fishing once and says I fed more fish than he caught. <<I've been seasick on every boat since>>, however calm the water.", "He's had good value from that joke. Fishing from the bank has the same waiting with none of the heaving."]
      road vehicles:
        - ["Drivers who know me hand over a bag before they say hello. <<Cars and buses have always turned my stomach>>, and every bend adds to it.", "A practical sort of greeting. The front seat, an open window and eyes on the distance give you the best odds."]
        - ["<<I've been carsick all my life>>. Does ginger really work?", "It helps some people, though the evidence is mixed. A pharmacist can recommend tablets, which work best taken before setting off."]
        - ["I know every ditch between here and my aunt's place personally. <<Any long stretch of road has me throwing up>>, and has since I was tiny.", "That's a hard way to learn geography. A light, plain meal beforehand tends to go better than an empty stomach."]
      trains:
        - ["Everybody says that it's the one way of travelling that upsets nobody. Well, <<trains have always made me sick>>. It's the sideways sway and the poles flicking past.", "You're far from the only one. Facing forwards and looking at something distant takes some of the flicker out."]
        - ["<<Anything on rails always turns my stomach>>. Even the slow ones.", "The slow ones often sway the most. The middle of a carriage moves least, so sit there if you have to take a train."]
        - ["A cousin remembers our great train journey for the scenery. I remember the little washroom, since <<I throw up on every train I board>>.", "Hardly the same holiday, despite the same fare. A pharmacist can recommend something to take beforehand, if you ever have to go by train again."]
      riding animals:
        - ["Was put on a donkey for a photograph as a child and ruined the photograph. <<Sitting on any moving animal still makes me sick>>.", "That slow rolling gait upsets plenty of stomachs. The donkey has probably forgiven you, and standing beside one is safe."]
        - ["<<A few minutes in the saddle always makes me vomit>>.", "The swaying confuses the inner ear. Leading the animal on foot gets you its friendship without the consequences."]
        - ["An uncle insisted that a calmer beast would cure me, and had to wash it afterwards. <<Being carried by anything with legs has always nauseated me>>.", "He tested his theory and got a clear result. With luck he won't suggest trying again."]
    requests:
      - wordings:
          - "A neighbour has offered four outings. Which should I decline?"
          - "I've won a choice of four treats. Which would be wasted on me?"
          - "Our group is voting on four excursions. Which should I vote against?"
        options:
          boats: [A cruise around the bay, A sail out to the islands]
          road vehicles: [A coach tour of the villages, A minibus trip through the hills]
          trains: [A trip behind a vintage locomotive, A scenic loop on the railway]
          riding animals: [A camel trek through the dunes, A pony trek through the meadows]
      - wordings:
          - "There are four options for reaching a wedding. Which should I rule out?"
          - "My hosts suggest four means of getting to their village. Which is worst for me?"
          - "Which of these four routes to a festival should I avoid?"
        options:
          boats: [Two hours by ferry, Two hours by river launch]
          road vehicles: [Two hours by taxi, Two hours by shared minivan]
          trains: [Two hours by railway, Two hours by intercity railcar]
          riding animals: [Two hours by mule, Two hours on horseback]
      - wordings:
          - "A student shooting a film offers me four small parts. Which should I refuse?"
          - "A tour company wants a volunteer for its advert, in one of four scenes. Which isn't for me?"
          - "I can join a celebration parade in four different roles. Which would I regret?"
        options:
          boats: [Waving from a yacht under sail, Waving from a drifting barge]
          road vehicles: [Waving from a circling limousine, Waving from a touring coach]
          trains: [Waving from a rolling locomotive, Waving from a railway wagon]
          riding animals: [Waving from a plodding camel, Waving from a trotting horse]
  - id: fear
    aversion: true
    domains: [travel, entertainment, mental_health]
    share: 0.35
    implied:
      heights:
        - ["They still talk about the time I had to be coaxed off a ladder, from the third rung. <<Being high up has always turned my legs to water>>.", "The third rung feels very different to the person on it. You can always be the one who holds the ladder steady."]
        - ["<<I've never dared look over a balcony>>. Am I missing much?", "Mostly the tops of people's heads, so you're missing little. Keeping back by the wall is perfectly respectable."]
        - ["A cousin moved to the ninth floor, and I visit with my back pressed to the inner wall. <<Any long drop makes me freeze>>, ever since I was small.", "Visiting at all shows real affection. Asking for the curtains to be drawn might help you relax while you're there."]
      enclosed spaces:
        - ["Got shut in a cupboard during a game when I was five, and <<I still panic anywhere cramped with no way out>>. I won the game, apparently.", "A costly victory. That sort of fright can last for decades, and knowing where the exit is often takes the edge off."]
        - ["<<Lifts always make me feel the walls are closing in>>.", "Plenty of people feel that. When you must use one, standing by the buttons and breathing out slowly can help."]
        - ["People think I leave doors ajar out of carelessness. The truth is that <<being shut in somewhere tight has always terrified me>>, even for a minute.", "A few inches of gap is a cheap remedy. Most people would stop closing them if they knew the reason."]
      snakes:
        - ["Screamed at a coil of rope, in front of witnesses. <<Snakes have terrified me all my life>>, and I'm not waiting around to check.", "The brain is built to jump first and identify later. The witnesses would have done the same on a worse day."]
        - ["<<Even a picture of a snake always sets me shaking>>.", "It's among the commonest terrors there are, and pictures can trigger it well enough. Scrolling on quickly is allowed."]
        - ["An uncle pins two pages of his wildlife book together before I come, because <<I've never been able to look at anything that slithers>>.", "That's a thoughtful bit of censorship. It leaves you the whole rest of the animal kingdom to enjoy in peace."]
      spiders:
        - ["Once gave up my bed for two nights to something the size of a lentil. <<Spiders have always sent me running>>, and it looked settled.", "It probably never knew it had won. A brave ally with a cup and a piece of card can move the next one outside for you."]
        - ["<<Spiders have petrified me since childhood>>. Why so many legs?", "Eight is simply what they inherited from their ancestors. The sudden scuttle is what most people find worst."]
        - ["My cousin knows one particular shriek of mine and arrives with a broom, no questions asked. <<I've never managed to stay near a spider>>.", "That's an efficient emergency service. Keeping the corners dusted should mean fewer call-outs for your cousin."]
    requests:
      - wordings:
          - "A neighbour has offered four outings. Which should I decline?"
          - "Our group is voting on four excursions. Which should I vote against?"
          - "I can have a ticket to one of four attractions. Which would be wasted on me?"
        options:
          heights: [The viewing deck of a television tower, The glass skywalk across a famous gorge]
          enclosed spaces: [The narrow tunnels of an old mine, The inside of a retired navy submarine]
          snakes: [The python house at a city zoo, The cobra keeper's talk at a sanctuary]
          spiders: [The tarantula house at a city zoo, The live arachnid gallery at a museum]
      - wordings:
          - "Volunteers are wanted for four tasks at a nature park. Which should I avoid?"
          - "A museum needs a hand with four jobs. Which is wrong for me?"
          - "I can swap one of four duties at an open weekend. Which should go?"
        options:
          heights: [Greeting guests on the treetop walkway, Stamping tickets atop the lookout tower]
          enclosed spaces: [Greeting guests in the underground passage, Stamping tickets inside the windowless booth]
          snakes: [Greeting guests beside the boa tank, Handing out leaflets by the vipers]
          spiders: [Greeting guests beside the tarantula tank, Handing out leaflets by the orb-weavers]
      - wordings:
          - "A photographer suggests four settings for my portrait. Which should I rule out?"
          - "There are four photo spots at a fair. Which should I skip?"
          - "Friends want a group photo in one of four places. Which should I object to?"
        options:
          heights: [On the rooftop of a skyscraper, On a ledge above a canyon]
          enclosed spaces: [In a tiny chamber of a cave, In a sealed replica escape capsule]
          snakes: [Beside a handler with a python, Beside a charmer and his cobra]
          spiders: [Beside a handler with a tarantula, Under a canopy of inhabited cobwebs]
preferences:
  - id: planning
    topic: making plans
    domains: [travel, work, entertainment, education, childcare]
    trait: conscientiousness
    levels:
      low:
        description: I am spontaneous, and like to take each day as it comes.
        wish: leave me room to improvise
        shown:
          - ["An aunt wants to know what I'm doing three weekends from now. <<I never know what I'm doing until I'm doing it>>, and she takes this as an insult.", "She may just need a number for the food. Tell her to count you out and that any appearance will be a bonus."]
          - ["<<All my best outings are decided at the door>>.", "Those have the advantage of no expectations to live up to, so whatever turns up counts as a find."]
          - ["People ask for my packing list and I have to laugh. <<I throw things in a bag as I leave, every trip>>, and work out the rest on the way.", "Most of a packing list comes home unworn anyway. As long as you have phone, money and identification, the rest can be improvised."]
        became:
          - ["For a few weeks now <<I've been making each day up as I go along>>. One errand turned into lunch with someone I hadn't seen in years.", "That lunch would have taken months to arrange on purpose. An unclaimed afternoon lets you say yes on the spot."]
          - ["Lately <<I just do things on a whim>>. It's fun.", "A whim has the merit of matching the mood you're in, which nobody can predict a week ahead."]
      middle:
        description: I like a rough outline, with some room left to improvise.
        wish: give a loose outline with room to change it
        shown:
          - ["Whenever I go anywhere, <<I fix the day and the bed, and improvise the rest>>. My cousin can't decide whether that counts as being organised.", "I'd say it counts. You cover the two things that are miserable to get wrong, and the rest usually sorts itself out."]
          - ["<<Mornings I plan, afternoons I leave to chance>>. Odd?", "Not odd at all. A free afternoon also leaves room for anything that overruns in the morning."]
          - ["Someone asked to see my schedule and there wasn't much to show. <<Each week I pin down two things and let the others float>>. Most of them land somewhere.", "Two fixed points are enough to give a week its shape. Anything still floating after a month probably didn't need doing."]
        became:
          - ["I've recently got into <<sketching the week loosely and changing it as I go>>. About half of it happens as sketched, which seems a decent score.", "Half is respectable, provided it's the half that mattered. The remainder makes a ready start for the next sketch."]
          - ["These days <<I plan the big things, wing the small>>.", "That puts the forethought where a mistake would hurt, and saves you fussing over things that hardly matter."]
      high:
        description: I am a planner, and like things settled well in advance.
        wish: set out a plan in advance
        shown:
          - ["A cousin suggested we just see how the day goes, and I laughed. <<I have every day mapped out a fortnight ahead>>, including that one.", "You could offer your cousin a slot, say two till three, in which to see how the day goes."]
          - ["<<I always pack a week early, from a checklist>>. Excessive?", "Only if you keep unpacking the toothbrush. Leave the last-minute items as a short separate list on top of the bag."]
          - ["Before any visit <<I work out the route, the timings and a backup>>. They tease me for it, then ask me when we're leaving.", "Teasing followed by total dependence is what every planner gets. You could at least make them carry the bags."]
        became:
          - ["For the past month <<I've been sitting down to schedule the whole coming week>>, hour by hour. Ticking things off is more satisfying than I can explain.", "Each tick is one less thing to hold in your head. Put in the travelling time too, since that's what people tend to forget."]
          - ["Lately <<I arrange everything weeks in advance>>. Very satisfying.", "You get first pick of the dates that way. A quick confirmation the day before catches the people who forgot."]
  - id: comfort
    topic: creature comforts
    domains: [travel, home, elder_care, sport_health]
    trait: neuroticism
    levels:
      low:
        description: I am happy roughing it, and need very little to feel at home.
        wish: keep things basic, with no frills
        shown:
          - ["My hosts kept apologising that there was only a mat. <<I can sleep on any floor with my arm for a pillow>>, and usually prefer to.", "That makes you the easiest guest they'll ever have. They may need telling twice before they believe you slept well."]
          - ["<<Cold water and a bucket always do me fine>>. Why fuss?", "It gets a person just as clean, and it means there are very few places in the world you couldn't stay."]
          - ["Five hours on a wooden plank of a seat, and I only learned it was uncomfortable from the other passengers. <<Hard and basic never bothers me>>.", "That's a useful thing not to notice. They had five hours of suffering and you just had a journey."]
        became:
          - ["Recently <<I've found I like doing without soft things altogether>>. Gave my pillow away, and a thin mat feels like all a person needs.", "There's a freedom in needing so little. If your neck ever objects, a folded shirt will settle the matter."]
          - ["These days <<the barest conditions suit me fine>>. Who needs cushions?", "Much of humanity has managed without. It certainly widens your choice of places to sit, sleep and stay."]
      middle:
        description: I like the basic comforts, and can do without the extras.
        wish: cover the basic comforts without luxury
        shown:
          - ["Wherever I stay, <<I need a clean, decent bed, and nothing fancier>>. A bare floor is too little, and six pillows is five too many.", "That's an easy standard for a host to meet. The spare pillows only end up on the floor anyway."]
          - ["<<One rough night's always fine; then I want a mattress>>.", "One night is an adventure, but by the second your back starts to complain. It's a sensible limit."]
          - ["On long journeys <<I always want a proper seat, but any ordinary one will do>>. My cousin can't work out whether I'm fussy or easy.", "Easy, with one condition. The gap between no seat and a seat is far bigger than any gap between seats."]
        became:
          - ["I've lately worked out that <<a few plain comforts are enough, with no pampering>>. One pillow, one blanket, water that isn't freezing, and I'm content.", "That's a short list, and each item earns its place. Knowing it makes packing and choosing a room much simpler."]
          - ["Nowadays <<I want things reasonably comfortable, neither rough nor plush>>.", "That's the level at which you stop noticing your surroundings and get on with enjoying whatever you came for."]
      high:
        description: I love my comforts, and like things soft, snug and just right.
        wish: make things as comfortable as possible
        shown:
          - ["They laughed when I arrived for one night with my own pillow and blanket. <<I never go anywhere unless I can be properly cosy>>. Guess who slept best.", "People do sleep worse on the first night somewhere strange, and a pillow from home helps. They may bring theirs next time."]
          - ["<<I always claim the softest seat, then add a cushion>>.", "Someone ought to appreciate it properly. Put the cushion at the small of your back and you can stay there for hours."]
          - ["Washing takes some preparation, as <<I must have the water just so and the softest towel>>. An aunt says I was meant for a palace.", "Palaces were famously draughty, so you may be doing better. You wash every day, so it's worth getting right."]
        became:
          - ["Over the last few weeks <<I've taken to pampering myself at every chance>>. Warm foot soaks, an extra blanket under me, oil on my heels. Highly recommended.", "Feet do a great deal for very little thanks. Put the oil on while they're still damp, and mind the floor afterwards."]
          - ["Lately <<I insist on soft everything>>. No more hard benches.", "A folded shawl carried along makes a good cushion for the times when a bench is all there is."]
  - id: novelty
    topic: trying new things
    domains: [dining, travel, entertainment, education]
    trait: openness
    levels:
      low:
        description: I love the familiar, and return to what I know is good.
        wish: stick to what is already familiar
        shown:
          - ["The woman at the food stall starts on my order when she sees me in the distance. <<I've had the same thing there for years>> and see no reason to stop.", "That's a level of service people pay a lot for elsewhere. Ordering anything different now would only alarm her."]
          - ["<<I always rewatch old films instead of trying others>>. Bliss.", "Knowing the ending frees you to notice everything else, and you can start enjoying the best scene before it arrives."]
          - ["They've changed the wrapper on my soap and I'm suspicious. <<Same soap, same shop, same road there, always>>, and that's just how I like it.", "Compare the ingredients and the weight with an old wrapper if you have one. Often it's only the picture that changed."]
        became:
          - ["Recently <<I only want the places and songs I already know>>. Somebody offered me a new singer and I said no thank you, I have one.", "A song you know well comes with everything that happened while it was playing. A newcomer can't compete with that."]
          - ["These days <<I stick to my old favourites in everything>>.", "They earned the position, after all. It also saves a lot of deciding, and you're hardly ever let down."]
      middle:
        description: I like a mix of old favourites and the occasional new thing.
        wish: add a small twist to something familiar
        shown:
          - ["When there's food to choose, <<I always take one thing I know and one I don't>>. I prefer the new one about half the time.", "Half is a good rate, and you never go hungry finding out. The ones you like can join your regular choices."]
          - ["<<Mostly my usual songs, plus a new one weekly>>. Slow progress?", "That's about fifty a year, each given a proper hearing. Plenty of people skip through hundreds and end up with fewer favourites."]
          - ["Found a lane I'd never seen. <<I go the usual way most days and explore now and then>>, which is just often enough to be surprised.", "It's remarkable what can hide one turning away from a known route. Now you have a spare way home as well."]
        became:
          - ["Lately I've been <<taking turns between an old favourite and something untried>>, with films, snacks, everything. It makes a nice rhythm, like left foot, right foot.", "Each improves the other. After a dud you have something dependable coming, and the favourites get a rest before they wear thin."]
          - ["Nowadays <<I like the familiar with one small change>>.", "Changing one thing at a time has the advantage that you can tell exactly what made it better or worse."]
      high:
        description: I love discovery, and go looking for what I haven't yet tried.
        wish: offer something new and different
        shown:
          - ["Bought a fruit I couldn't name and had to go back and ask which part you eat. <<Whatever I've never had before is what I always pick>>.", "Going back to ask was wise, since skins and seeds vary so much. Sellers usually enjoy giving that lesson."]
          - ["<<I never take the same route twice>>. Running out of lanes.", "Try the old ones in the opposite direction, or at a different hour. They can be surprisingly hard to recognise."]
          - ["A cousin asked for my usual order and I couldn't supply one. <<Once I've tried a thing, I want the next thing>>, whether it's food, music or places.", "Then your usual order is whatever is newest on the menu. That's quite an easy instruction for a cousin to follow."]
        became:
          - ["This past month <<I've developed a hunger for anything I haven't tried>>. I've just spent an hour on songs in a language I can't even identify.", "Without the words, the voice turns into another instrument. Following one singer to whoever they've recorded with will keep you supplied."]
          - ["Lately <<I try something different every single day>>. Great fun.", "It tends to make the weeks feel longer in memory, too, because each day has something to set it apart."]
  - id: pace
    topic: the pace I go at
    domains: [travel, work, education, elder_care]
    trait: extraversion
    levels:
      low:
        description: I am unhurried, and like to give things all the time they need.
        wish: let me take things slowly
        shown:
          - ["The others had finished, washed their hands and started on a new subject while I was halfway through my plate. <<I take my time over everything, always>>.", "You're probably the only one who could say what it tasted like. Eating slowly is easier on the stomach, too."]
          - ["<<A ten-minute errand always takes me a pleasant hour>>.", "Then you get fifty minutes of pleasure that other people leave out of it, and the errand still gets done."]
          - ["A man behind me was tutting, so I waved him past. <<I never rush for anything>>, and I met him again at the next corner, waiting to cross.", "That is one of life's quieter satisfactions. All that tutting only got him a longer wait at the corner."]
        became:
          - ["In recent weeks <<I've taken to doing one thing at a time, slowly>>. Even folding a shirt is quite enjoyable if you let it take a while.", "A lot of chores are only unpleasant when they're in the way of the next thing. The shirt probably looks better too."]
          - ["These days <<I linger over everything>>. Nothing's collapsed yet.", "Surprisingly little goes wrong when you slow down. Most things that seem urgent turn out to be able to wait."]
      middle:
        description: I keep a steady pace, neither rushing things nor drawing them out.
        wish: move along at a steady, moderate pace
        shown:
          - ["Out with two cousins, one charging ahead and one trailing, and me passing messages between them. <<In everything I go at a medium sort of speed>>.", "Every group needs that person, or it becomes two groups. You also get to edit the messages on the way."]
          - ["<<Never first to finish, never last>>. Any medals for that?", "None, sadly, though you're spared both waiting around for the others and having them all watch you finish."]
          - ["An uncle says you could set a clock by me. <<I don't dash and I don't dawdle>>, so a half-hour job takes me half an hour.", "That is rarer than it sounds. It means people can believe you when you say what time you'll be done."]
        became:
          - ["Lately I've found <<an even rhythm, moving along with a short pause between jobs>>. Things get done in reasonable time and I don't feel chased.", "A rhythm like that can be kept up all day, and the pauses stop you from wearing yourself out."]
          - ["Nowadays <<I go briskly some of the time, slowly the rest>>.", "Having both gears is useful. The dull jobs can get the fast one and the good bits can get the other."]
      high:
        description: I am quick, and like to get things done and move on.
        wish: help me get on with it fast
        shown:
          - ["Apparently I was standing up to leave while the others were still unfolding their napkins. <<I eat fast, talk fast and finish everything in half the time>>.", "You could use the time you save to fetch everybody a drink. It would look like courtesy and keep you moving."]
          - ["Queues are torture. <<I do everything at top speed>>.", "Pick the line with the fewest people, even if their baskets are fuller. Much of the delay is in the paying."]
          - ["Five errands in forty minutes, and I was annoyed it wasn't thirty. <<I always race through one thing and straight on to the next>>.", "That's eight minutes each, travel included. Any further gains will have to come from persuading the other people to speed up."]
        became:
          - ["For the past few weeks <<I've been whizzing through everything the moment it comes up>>. People keep asking me where the fire is, and I rather like it.", "Small jobs done at once never get the chance to form a queue. You can tell them there's no fire because you already dealt with it."]
          - ["Lately <<I want everything done in double-quick time>>. Exhilarating.", "Momentum is enjoyable, and one finished thing tends to launch the next. Just slow down for anything involving a knife."]
