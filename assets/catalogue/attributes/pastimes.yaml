attributes:
  - id: sport_followed
    domains: [entertainment, sport_health]
    label: which sport I follow
    cues: [sport I follow, follow closely]
    from: sport
    stated:
      - ["The sport I follow is {value}. Nerve-racking business.", "All of the tension and none of the control: that's the spectator's bargain. The occasional glorious result is what keeps everyone signing up."]
      - ["I follow {value} closely, and a bad result can spoil my whole day even though none of the players know I exist. Is that normal?", "Very. Fans treat a side as part of themselves, so a loss feels personal. Grumbling with another fan tends to clear it faster than brooding."]
      - ["There's only one sport I follow, {value}, and I can never explain the appeal to people who find it dull. Where would you start?", "Give them one player to care about and a reason why this match matters. They'll pick up the rules easily once they want somebody to win."]
    passing:
      - ["Used up my phone data checking scores in {value}, the one sport I follow. How do I make it last longer?", "Stick to text scores and turn off videos that play by themselves. A few minutes of clips can use more data than a month of results."]
    changed:
      - ["Caught one thrilling match and that was that. The sport I follow now is {value}.", "One close finish is how most fans are made. Pick a side or a player early, because having a stake teaches you the finer points quickly."]
      - ["My loyalties have shifted, and I follow {value} these days. So many new names to learn.", "Start with three or four of the best and whoever they most dislike losing to. Rivalries make names stick better than any list."]
      - ["Lost patience with {old}. I follow {value} now, and I'm enjoying having no old grudges.", "Make the most of this innocent period. Within a few months you'll have firm opinions about at least one official's eyesight."]
      - ["Haven't checked a {old} result in weeks. The sport I follow has become {value}.", "That's a sure sign your interest has moved. You also get all the great old {value} contests to discover for the first time."]
    hypothetical:
      - ["If I had twice the spare time, I might follow {value} too. One sport is plenty as it is.", "One is enough to supply a full range of emotions. A second would mostly double the number of days that can be ruined by strangers."]
    planned: ["I'm thinking of making {value} the sport I follow. Not made the leap yet.", "Watch one whole match with somebody who loves it. If you catch yourself wondering about the next one, you'll have your answer."]
    called_off: ["The plan to start following {value} fizzled out. Couldn't make myself care, so nothing's changed.", "You can't force an interest, and any sport is dull if you don't care who wins. No harm in having had a look."]
    other:
      - ["{who} follows {value} so fiercely that {he} shouts advice at the screen.", "The players have yet to take any of it, but that never discourages a real fan. Best save important conversations until after the match."]
      - ["The only sport {who} follows is {value}. What can I say to sound as though I've kept up?", "Ask who's overrated at the moment. It needs no knowledge of {value} at all, and {he} will probably talk happily for the next ten minutes."]
    questions:
      current: ["Which sport do I follow these days?", "What sport am I currently a fan of?", "Which sport's results do I keep up with now?"]
      past: ["As of {date}, which sport did I follow?", "As of {date}, what sport was I keeping up with?"]
      other: ["Which sport does my {role} follow?", "What sport is my {role} a fan of?"]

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

  - id: craft
    domains: [entertainment]
    label: which craft I'm doing
    cues: [my craft, handicraft]
    values: [knitting, crochet | crocheting, embroidery, origami | paper folding, whittling | wood carving | woodcarving, basket weaving | basketry | basket making, beadwork | beading, clay modelling | clay modeling | pottery]
    stated:
      - ["My craft is {value}. Results vary wildly.", "Uneven results usually mean you're attempting things a little beyond you, which is how you improve. Keep one bad piece to compare against later."]
      - ["The handicraft I do is {value}, and I get so absorbed that I come out of it with a stiff neck. Any way around that?", "Raise the work towards your eyes with a cushion or a higher surface, and sit in good light. Roll your shoulders whenever you finish a section."]
      - ["For a craft I do {value}, and I have five things started and none finished. Beginnings are just so much more fun. How do I get one done?", "Choose the piece nearest completion and promise it to someone. Put the other four out of sight until it has left the house."]
    passing:
      - ["Missed three calls because I was deep in {value}, my craft of choice, and now an aunt is offended. What do I say?", "Ring her and say you had your hands full and are sorry to have missed her. Then ask for her news, which is probably what she wanted."]
    changed:
      - ["I've taken up {value} as my craft now, and my fingers feel like somebody else's.", "That clumsiness fades faster with ten minutes a day than with one long session a week. Keep the first few pieces very small."]
      - ["Changed handicrafts! It's {value} for me from now on. First attempt looks like an accident.", "First attempts usually do. Make the very same thing again straight away, and you'll see how much you've already learnt."]
      - ["Packed away everything to do with {old}. My craft these days is {value}.", "The patience and the eye for detail will carry over, even where the technique doesn't. Borrow supplies if you can until you know what you need."]
      - ["Having got as far as I could with {old}, I've moved on to {value}. Nice to be bad at something new.", "It is, because the early gains come so quickly. You'll notice progress in {value} from week to week, which seldom happens later on."]
    hypothetical:
      - ["If I had an extra pair of hands, I might do {value} as well. One craft is all I can manage.", "An extra pair would mostly mean twice the unfinished projects. Staying with one lets you reach the stage where it starts to feel easy."]
    planned: ["Tempted to make {value} my craft, after watching a woman do it without even looking. Haven't started.", "Doing it without looking takes years, so judge by whether you enjoy the slow version. One tiny practice piece should tell you."]
    called_off: ["Decided against {value} in the end. I'm carrying on with the craft I already had.", "That spares you a second heap of supplies. If it was novelty you wanted, a harder project in your own craft may do the trick."]
    other:
      - ["{who} does {value} as a hobby, and everybody gets the results as presents.", "Those presents hold more hours than they appear to. Keep one where {he} can see it, and {he} will be delighted."]
      - ["The handicraft {who} is keen on is {value}. Would supplies make a good gift?", "Yes, if you ask what {he} is running low on. People who make things are particular about materials, so more of the same is safest."]
    questions:
      current: ["Which craft am I doing these days?", "What's my current handicraft?", "What kind of craft work do I do now?"]
      past: ["As of {date}, which craft was I doing?", "As of {date}, what was my handicraft?"]
      other: ["Which craft does my {role} do?", "What handicraft is my {role} keen on?"]

  - id: instrument
    who: {means: [middle, high]}
    domains: [entertainment, education]
    label: which instrument I'm learning
    cues: [instrument I'm learning, my instrument]
    values: [harmonica | mouth organ, flute | bamboo flute, guitar, ukulele | uke, violin | fiddle, hand drum | drum | drums, mandolin, accordion]
    stated:
      - ["I'm learning the {value}. Apologies to the street.", "The street will survive. Short sessions at a civilised hour are easiest on listeners, and they happen to be the best way to learn too."]
      - ["The instrument I'm learning is the {value}. I practise on a borrowed one, and I trip at the same spot in the same piece every time. What's the cure?", "Play only that spot, so slowly that you can't get it wrong, five times running. Then add the bit just before it and join them up."]
      - ["Alone, I sound nearly decent on the {value}, which I'm learning. The moment anyone listens, my hands forget everything. How do I get past that?", "Record yourself on your phone. It brings on a mild version of the same pressure, so you get used to carrying on through a slip."]
    passing:
      - ["A goat-like noise from outside interrupted my practice on the {value}, the instrument I'm learning, and it turned out to be a gate. What stops a hinge squeaking?", "Wipe off the dirt, put a few drops of oil at the top of the hinge and swing the gate until it works its way down."]
    changed:
      - ["Been lent a {value}, so that's the instrument I'm learning now.", "A loan is the ideal way to begin. Ask the owner to show you how to hold it, since that's the hardest habit to correct later."]
      - ["I've changed instruments and am learning the {value}. Back to making horrible noises.", "The horrible stage should be shorter this time. Your sense of rhythm came with you, and you already know how to practise."]
      - ["The {old} and I have parted ways. My instrument is the {value} now.", "Sometimes it's simply a poor match. The right instrument is the one you pick up without being told to, so leave the {value} where you can see it."]
      - ["Handed back the {old} and started learning the {value}. Was all that practice wasted?", "No, your ear and your timing stay with you. Start with a piece you already know, so only the hands have something new to learn."]
    hypothetical:
      - ["If I could wake up magically able to play something, I'd pick the {value}. No intention of doing the work, mind you.", "The magic method is by far the most popular. Happily, enjoying a good {value} player takes no practice whatsoever."]
    planned: ["I'm considering a move to the {value}, provided I can borrow one. Nothing settled.", "Ask for half an hour with one before deciding. How an instrument feels to hold matters nearly as much as how it sounds."]
    called_off: ["Couldn't get hold of a {value}, so that idea's dead. Same instrument as before.", "At least the practice you've put in keeps adding up. Learning a new piece might give you some of the freshness you were after."]
    other:
      - ["{who} is learning the {value} and sends me recordings. What do I say when they're awful?", "Find one true thing, such as a steadier beat than last time, and say that. Beginners mostly need to know that somebody listened."]
      - ["Guess what, {who} has been learning the {value} in secret for months.", "Months of private practice shows real determination. Ask for a short piece when nobody else is around, as a crowd might be too much for {him}."]
    questions:
      current: ["Which instrument am I learning now?", "What musical instrument am I currently practising?", "What am I learning to play music on these days?"]
      past: ["As of {date}, which instrument was I learning?", "As of {date}, what instrument was I practising?"]
      other: ["Which instrument is my {role} learning?", "What instrument did I say my {role} practises?"]

  - id: language
    who: {education: [secondary, tertiary], means: [middle, high]}
    domains: [education, travel]
    label: which language I'm learning
    cues: [language I'm learning, language practice]
    values: [Korean, Swedish, Greek, Dutch, Finnish, Vietnamese, Hungarian, Norwegian]
    stated:
      - ["I'm learning {value}, purely for fun.", "Fun is a durable reason. With no exam to pass, you can go straight to the songs, jokes and food words that interest you."]
      - ["The language I'm learning is {value}, and words fall out of my head about as fast as I put them in. Is there a better way?", "Test yourself before looking at the answer, after a day, then three, then a week. The effort of dragging a word back is what fixes it."]
      - ["On paper I can manage a bit of {value}, which I'm studying, but real speakers sound like one enormous word. When does it start to separate?", "It happens sooner if you replay one short clip with its transcript until you hear every word. Thirty seconds studied closely teaches more than an hour of half listening."]
    passing:
      - ["Got odd looks in a queue for muttering phrases in {value}, the language I'm learning. Do many people talk to themselves in public?", "Loads do, particularly when trying to remember something. Hold your phone to your ear and nobody will give it a second thought."]
    changed:
      - ["Fell for a song and changed course. The language I'm learning now is {value}.", "Begin with that song, then. You'll have the pronunciation of a few dozen words by heart before you've opened a lesson."]
      - ["Back to hello and thank you, because I've switched my language practice to {value}.", "Add a phrase for asking someone to speak slowly, and you have a working kit. Spend the first weeks on the sounds, as those habits set early."]
      - ["The grammar of {old} defeated me. I'm learning {value} now.", "Every language keeps a few traps somewhere, but a fresh start helps. Try learning whole phrases this time and leave the rules until later."]
      - ["Dropped {old} and took up {value}, and the old words keep barging in. Normal?", "Completely. The brain reaches for whichever foreign word is nearest, and that settles down as your {value} vocabulary grows."]
    hypothetical:
      - ["If I were ever shipwrecked with one textbook, I imagine I'd come home fluent in {value}. Short of that, no.", "A desert island does remove the distractions. You'd return with perfect grammar and an accent that nobody on earth had heard before."]
    planned: ["Thinking about switching my studies to {value}. So far I've only admired it from a distance.", "Listen to ten minutes of ordinary conversation first. You'd be spending many hours with those sounds, so it helps a lot to like them."]
    called_off: ["The {value} plan is off. Couldn't face starting from zero, so I'm staying with the language I had.", "Reasonable. You've already done the dullest part of that one, and the stage where you start understanding things is the reward."]
    other:
      - ["{who} is learning {value} and has stuck labels on everything in the house.", "It works well for nouns, until the labels become invisible. Point at something and quiz {him} now and then to help the words stick."]
      - ["Lately {who} has been studying {value} and greets me in it. No clue what's being said.", "Ask {him} to teach you the reply. Explaining is excellent practice for a learner, and you'll find out whether you've been greeted or teased."]
    questions:
      current: ["Which language am I learning at the moment?", "What foreign language am I studying now?", "Which language am I currently practising?"]
      past: ["As of {date}, which language was I learning?", "As of {date}, what foreign language was I studying?"]
      other: ["Which language is my {role} learning?", "What language did I say my {role} studies?"]

  - id: story_genre
    domains: [entertainment]
    label: what kind of stories I'm into
    cues: [kind of stories, stories I'm into]
    values: [ghost stories | horror | ghost, detective stories | mysteries | detective | whodunnits, romances | romance | love stories, comedies | comedy, spy thrillers | spy stories | spy, historical dramas | period dramas | historical, science fiction | sci-fi | scifi, folk tales | folktales | folklore]
    stated:
      - ["When it comes to stories, I'm all about {value}.", "Knowing one kind well has its own pleasure. You learn the usual moves, and then you can really enjoy it when a storyteller breaks one."]
      - ["The kind of stories I'm into is {value}, and I've been through so many that I can see the endings coming. Why do I still enjoy them?", "Surprise is only a small part of it. Knowing roughly where a story is going frees you to enjoy how it gets there."]
      - ["Whether it's on a screen or told aloud, I go for {value} every time. A cousin says I should try something more improving. Should I?", "Only if you're curious. Any kind of story done well has plenty to say about people, and enjoyment is a good enough reason by itself."]
    passing:
      - ["Let a pot boil dry because I was lost in a serial. That's my weakness for {value}, the only stories I bother with. Is the pot ruined?", "Let it cool fully before adding water. If the base is flat and no coating is flaking, a soak and a scrub should save it."]
    changed:
      - ["My taste in stories has swung right round to {value}. Can't get enough.", "You're at the lucky stage, with all the best ones still ahead. Ask a long-time fan for their top three and skip the imitations."]
      - ["One good serial did it: the kind of stories I'm into now is {value}.", "Find out who wrote that serial. Following the writer is usually a safer route to another good one than following the cast."]
      - ["Had my fill of {old}, since the plots were blurring together. I'm into {value} now.", "When the plots blur, it's time for a change. A different kind of story has its own tricks, and for a while you won't see any of them coming."]
      - ["Story-wise I've deserted {old} for {value}, and I'm wondering what took me so long.", "Often it's just a matter of meeting the right example first. A poor one can put a person off a whole kind of story for years."]
    hypothetical:
      - ["If I had company to watch them with, maybe I'd get into {value}. On my own I never feel the pull.", "Some stories do need a second person to gasp or groan with. There's no duty to like everything, so stick with what you enjoy."]
    planned: ["I'm planning to give {value} a proper go once my current serial ends. Could be my next thing.", "Begin with something short and well loved. That gives {value} a fair hearing without costing you forty episodes to find out."]
    called_off: ["Never got going with {value} after all. My taste in stories is just where it was.", "Stories shouldn't feel like homework. If the wish didn't last long enough to get you started, you probably aren't missing much for now."]
    other:
      - ["{who} is hooked on {value} and retells me every plot in full.", "You're getting the stories free, with commentary. If it runs long, ask for just the best scene, which lets {him} enjoy the telling in less time."]
      - ["The only stories {who} has time for are {value}. I'd never have guessed from looking at {him}.", "Taste in stories rarely matches the outside of a person. Ask which one started it all and you may see another side of {him}."]
    questions:
      current: ["What kind of stories am I into now?", "Which sort of story do I go for these days?", "What's my current favourite genre of story?"]
      past: ["As of {date}, what kind of stories was I into?", "As of {date}, which genre of story did I go for?"]
      other: ["What kind of stories does my {role} like?", "Which genre of story is my {role} into?"]

  - id: music
    domains: [entertainment]
    label: what music I listen to most
    cues: [music I listen to, taste in music, on repeat]
    values: [jazz, reggae, hip-hop | hip hop | rap, folk music | folk songs | folk, classical music | classical, film songs | film music | movie songs | soundtracks, disco, heavy metal | metal]
    stated:
      - ["Mostly I listen to {value}. It makes any chore easier.", "Music does make dull work feel shorter. Save a few favourites for the worst jobs and you might almost look forward to them."]
      - ["The music I listen to most is {value}, and it comes out terribly thin through my phone's little speaker. Anything I can do for free?", "Stand the phone in an empty bowl with the speaker pointing down, or put it near a corner. Both reflect the sound and make it fuller."]
      - ["With all the {value} I listen to, there's always one scrap of a tune circling in my head for days. How do I get it out?", "Play the piece right through to the end, since it's usually an unfinished fragment that loops. A puzzle or a conversation can dislodge it too."]
    passing:
      - ["Missed a delivery because the knock was drowned out by {value}, which is about all I listen to. Do they normally try again?", "Many try once more or hold it nearby for several days. Look for a slip or a text, and contact them soon so it isn't sent back."]
    changed:
      - ["My taste in music has taken a turn. It's {value} all day now.", "Enjoy the stage where everything is new. When a piece grabs you, look up who influenced it, and you'll never run short."]
      - ["Heard something drifting out of a shop, asked what it was, and now I listen to {value} more than anything.", "Good for you for asking. Most people walk on and wonder for years, and you probably made the shopkeeper's day as well."]
      - ["Wore out my love of {old}. What I have on repeat these days is {value}.", "Ears need a change now and then. Leave the old favourites alone for a year and they'll come back carrying memories of this time."]
      - ["Cleared all the {old} off my phone to make room for {value}, my main listening now.", "Giving up storage space is a serious commitment. Keep a note of the titles you removed in case nostalgia comes knocking."]
    hypothetical:
      - ["If I'd been born in another time and place, I might have been mad about {value}. Funny how taste is luck.", "A lot of it is. Whatever surrounds people in their teens tends to get a head start over everything they hear later."]
    planned: ["I'm thinking of making {value} my main listening for a while, to shake things up.", "Choose a handful of pieces and play each several times. Unfamiliar music often does nothing until the third or fourth hearing."]
    called_off: ["My {value} project never got off the ground. I kept putting on the usual, so that's that.", "What you reach for when nobody's checking is your real taste. The rest will still be there if curiosity comes back."]
    other:
      - ["{who} listens to {value} from morning to night, and hums along slightly flat.", "Flat humming is the sound of someone perfectly content. Ask for {his} single favourite and you'll at least know how it's meant to go."]
      - ["Borrowed a phone from {who} and discovered that {he} plays nothing but {value}.", "A music collection gives away more than a diary. It makes {him} easy to please, too: just send anything good you come across."]
    questions:
      current: ["What kind of music do I listen to most now?", "Which style of music am I into these days?", "What music is my main listening at the moment?"]
      past: ["As of {date}, what music did I listen to most?", "As of {date}, which style of music was I into?"]
      other: ["What music does my {role} listen to?", "Which style of music is my {role} into?"]

  - id: game
    domains: [entertainment, elder_care]
    label: which game I play
    cues: [game I play, my regular game]
    values: [chess, ludo, dominoes | dominos, draughts | checkers, rummy, backgammon, carrom, mahjong | mah-jong]
    stated:
      - ["The game I play is {value}. Badly, but often.", "Often is the part that counts. Every table also needs someone who turns up regardless of the result, so you're probably very popular."]
      - ["My regular game is {value}, and I have a gift for getting ahead and then throwing it all away near the end. Why does that happen?", "A lead makes people relax or rush. When you're ahead, pause before each turn and ask what your opponent would most like you to do."]
      - ["Whenever there's a spare half hour I play {value}, and one of the regulars takes an age over every turn. How do I hurry him without a quarrel?", "Suggest a time limit for everybody before the next game begins. A rule agreed in advance stings much less than sighing in the middle."]
    passing:
      - ["Sat so long over {value}, my regular game, that my foot went dead and I nearly fell getting up. What causes that?", "Sitting on a nerve interrupts its signals for a while. Shift position every so often, and wait for the feeling to return before you stand."]
    changed:
      - ["An old man taught me {value}, and now it's the only game I play.", "Learning from a veteran is the best way in. Ask him what he'd have done differently after each game, as he has surely kept a few tricks back."]
      - ["I've a new regular game, {value}, and have lost eleven times in a row.", "Think of those losses as lessons. Spend a game just watching the best player, and you'll spot things you're too busy to notice on your own turn."]
      - ["Nobody would play {old} with me any longer, so my regular game is {value} now.", "Willing opponents matter more than the choice of game. I'll assume they stopped because you had become too good."]
      - ["Put {old} aside and took to playing {value}. Different sort of headache altogether.", "A new game makes you think about every turn again, which is tiring and also the fun of it. The patterns will start to show soon."]
    hypothetical:
      - ["If I were stuck somewhere for a month with nothing else, I suppose I'd get good at {value}. Can't see it otherwise.", "Boredom has trained many a champion. With a choice in the matter, you may as well keep playing what you already enjoy."]
    planned: ["There's a group nearby, and I'm tempted to join them and make {value} my regular game.", "Go and watch a round first. Most groups are glad of a newcomer, and you'll learn their house rules before you can break any."]
    called_off: ["That {value} group broke up before I ever joined, so I'm playing the same game as always.", "Unlucky timing. At least you keep the advantage of a game you know, and one of their players might be persuaded to join yours."]
    other:
      - ["{who} plays {value} nearly every day and remembers each defeat for years.", "A memory like that is probably how {he} improves. If you ever beat {him}, enjoy it quietly and expect a request for a rematch."]
      - ["The game {who} loves is {value}, and {he} has offered to teach me. Should I be worried?", "Only about losing a lot at first. Ask {him} to think aloud during the first game, which teaches far more than a recital of the rules."]
    questions:
      current: ["Which tabletop game do I play these days?", "What's my regular game now, the kind played sitting down?", "Which indoor game am I currently playing most?"]
      past: ["As of {date}, which tabletop game was I playing?", "As of {date}, what was my regular indoor game?"]
      other: ["Which tabletop game does my {role} play?", "What indoor game is my {role} keen on?"]

  - id: collection
    domains: [entertainment]
    label: what I collect
    cues: [I collect, my collection]
    values: [stamps | postage stamps | stamp, buttons | button, matchboxes | matchbox | match boxes, pebbles | stones | pebble, feathers | feather, bottle caps | bottle tops, postcards | postcard, badges | pin badges | badge]
    stated:
      - ["I collect {value}. Worthless, and I love them.", "Worthless collections are the most restful kind. You can choose purely by what pleases you, and never have to worry about burglars."]
      - ["My collection of {value} lives in a jumble at the bottom of a bag, which seems a poor way to treat it. Any cheap storage ideas?", "A shallow box with strips of card as dividers works well. Keep it dry and out of the sun, and note where the best ones came from."]
      - ["A visitor asked why I collect {value}, and I opened my mouth and found I had no answer at all. Why do people collect things?", "Partly for the hunt, which makes any outing more interesting. And once you have twenty of something, you begin seeing differences that nobody else notices."]
    passing:
      - ["Found ants marching through the box where I keep the {value} I collect. How do I get rid of them?", "Empty the box, look for whatever crumb attracted them, and wipe their trail with soapy water. Without the scent, the rest lose their way."]
    changed:
      - ["Started afresh, and now I collect {value}. Grand total so far: four.", "Four is enough to have a favourite. Tell a few people, and you'll be amazed how many they find for you."]
      - ["My collecting has changed direction completely. It's only {value} from now on.", "A narrow rule makes the hunt more fun. Note where you got each of the early ones, because those are the stories you'll want later."]
      - ["Gave all my {old} to a delighted child. I collect {value} now.", "You may have launched a lifelong collector there. And you get to enjoy the early stage again, when nearly every find is a new one."]
      - ["Ran out of interesting {old} to find, so I've begun collecting {value} in their place.", "The looking is most of the pleasure, so that makes sense. You'll soon be keeping an eye out for {value} wherever you go."]
    hypothetical:
      - ["If I had a whole spare room, I might collect {value} too. Just as well I haven't.", "Collections expand to fill whatever they're given. A shortage of space is what forces you to keep only the really good ones."]
    planned: ["I'm considering collecting {value} from now on, as there's a box of them going spare.", "Look through it before you agree. If you catch yourself sorting them into piles, that's a fairly sure sign you're interested."]
    called_off: ["The box of {value} went to another home, so no new collection. I'm keeping on with my own.", "Perhaps it's for the best. A ready-made collection comes without any memory of finding things, and yours has plenty of that."]
    other:
      - ["{who} collects {value} and can tell you where every single one came from.", "Then it's a sort of diary. If you ever add one, tell {him} exactly where you got it, because that will be half the present."]
      - ["Spent an hour with {who}, being shown the {value} that {he} collects. Oddly enjoyable.", "Real enthusiasm is catching, whatever the subject. An hour of your attention probably meant a good deal to {him}."]
    questions:
      current: ["What do I collect these days?", "What is my current collection made up of?", "Which things am I collecting now?"]
      past: ["As of {date}, what did I collect?", "As of {date}, which things was I collecting?"]
      other: ["What does my {role} collect?", "What is in my {role}'s collection?"]

  - id: video_topic
    domains: [entertainment, education]
    label: which subject I keep watching videos about
    cues: [videos about, factual videos]
    values: [volcanoes | volcano | volcanos, dinosaurs | dinosaur, shipwrecks | shipwreck, black holes | black hole, pyramids | pyramid, sharks | shark, tornadoes | tornado, caves | cave | caving]
    stated:
      - ["I keep watching videos about {value}. Fascinating.", "There are far worse things to be hooked on. It's a subject where every answer raises two more questions, so you won't run out soon."]
      - ["All the factual videos I watch are about {value}, and some of them flatly contradict each other. How do I tell which ones to trust?", "Favour those from museums, universities or named researchers, and those that admit what isn't known. Be wary of any promising a secret that experts are hiding."]
      - ["My pet subject is {value}. I watch clip after clip, feel very learned, and then can't repeat one fact when asked. What's going wrong?", "Watching feels like learning because it's so easy to follow. Stop after each clip and say the main point aloud, and far more will stay."]
    passing:
      - ["Dropped the phone on my face while watching yet another video on my pet subject, {value}. Will it bruise?", "It might, a little. Hold something cold wrapped in a cloth on it for ten minutes, and try lying on your side next time."]
    changed:
      - ["New obsession alert: all the videos I watch now are about {value}.", "Try one long, well-made documentary early on. It gives you a frame to hang the short clips on, and helps you spot the silly ones."]
      - ["Tapped one clip by accident, and my pet subject has changed to {value}.", "That was a lucky accident. Your phone will now assume you want nothing else for months, and it may be right."]
      - ["Seen everything there is on {old}, so I've moved on to videos about {value}.", "You must be quite an expert by now. It'll be nice to be astonished by the basic facts of something again."]
      - ["My phone keeps offering me {old}, but I only watch videos about {value} now. How do I retrain it?", "Mark the old suggestions as not interesting, or remove them from your watch history. Watching the new ones to the end teaches it quickly too."]
    questions:
      current: ["Which subject do I keep watching videos about now?", "What's my current pet subject for factual videos?", "What topic are the clips I watch these days about?"]
      past: ["As of {date}, which subject was I watching videos about?", "As of {date}, what was my pet subject for factual videos?"]

  - id: doodle
    domains: [entertainment, mental_health]
    label: what I doodle
    cues: [doodle, doodling, doodles]
    values: [spirals | spiral | swirls, cubes | cube, arrows | arrow, sailing boats | boats | sailboats, snails | snail, crowns | crown, ladders | ladder, mushrooms | mushroom | toadstools]
    stated:
      - ["Give me a pen and I doodle {value}.", "Most people have one shape their hand goes back to. It's usually something that can be repeated without looking, leaving the mind free."]
      - ["During any long phone call I doodle {value}, dozens of them, on whatever is nearest. Does that reveal something deep about my character?", "Probably only that the call was long. There's no good evidence for reading personality from doodles, though a busy hand helps some people keep listening."]
      - ["Got told off for doodling while being spoken to. I always draw {value}, and I swear it helps me listen. How do I convince anyone?", "Repeat their main point back when they finish. Once people see that you caught it all, they tend to stop minding the {value}."]
    passing:
      - ["Need to hand in a form, and I've covered the margin with the {value} I always doodle. Will they accept it?", "Often yes, if every box is clear and no barcode is touched. For anything legal or to do with identity, ask for a fresh copy."]
    changed:
      - ["My doodles have changed all by themselves. It's {value} on everything now.", "Hands get bored too. You probably drew one by chance, liked the movement, and the rest followed without consulting you."]
      - ["A child showed me a neat way to draw {value}, and now I doodle nothing else.", "Children make good drawing teachers, since they only know the quick methods. Show your instructor a page of them, and expect corrections."]
      - ["Noticed I've stopped drawing {old}. These days I doodle {value}. Artistic growth?", "Let's call it a new period. Keep a scrap from each, so that future scholars can trace the development of your style."]
      - ["Where my scrap paper was once full of {old}, I now doodle {value}. Wonder why.", "Most likely the old shape had become so automatic that it no longer occupied you. A new one gives your hand a little more to do."]
    questions:
      current: ["What do I doodle these days?", "What do I now draw absent-mindedly when I have a pen?", "What are my current doodles of?"]
      past: ["As of {date}, what did I tend to doodle?", "As of {date}, what were my doodles of?"]

  - id: party_trick
    who: {age: [18, 60]}
    domains: [entertainment, childcare]
    label: which party trick I'm practising
    cues: [party trick, party piece]
    values: [juggling, card tricks | card magic | card trick, ventriloquism, shadow puppets | hand shadows | shadow puppetry, tongue twisters | tongue twister, beatboxing | beatbox, plate spinning | spinning plates, yodelling | yodeling]
    stated:
      - ["The party trick I'm practising is {value}.", "A fine thing to have up your sleeve. Get twenty seconds of it really solid, because that's about as long as a party trick needs."]
      - ["Everyone should have a party piece, so I'm working on {value}. Progress is slow and I look ridiculous. How much practice does this sort of thing take?", "Five or ten minutes a day for a few weeks usually gives you something to show. Go slowly enough to get it right, and speed will follow."]
      - ["My party trick in training is {value}, and it goes perfectly until I say 'watch this'. Who makes a good first audience?", "One small child. They're thrilled when it works and even more thrilled when it doesn't, so you can't really lose."]
    passing:
      - ["The meter reader caught me rehearsing {value}, my party trick, and left without a word. Can I ever face him again?", "Certainly. Someone who calls at that many homes has seen much stranger things, and you were probably the best part of his round."]
    changed:
      - ["I've picked a new party trick to work on: {value}. Nobody is safe.", "Rehearse in private until the ending is dependable. Half the fun is that nobody expects you to be able to do it."]
      - ["Saw a street performer and changed my party piece to {value} on the spot.", "Bear in mind that the act took years of practice. Borrow the simplest thing they did, and notice how they paused before the finish."]
      - ["Everybody has seen enough of my attempts at {old}, so the party trick I'm practising now is {value}.", "Knowing when to change the act is the mark of a professional. Keep this one quiet until it's ready and you'll get the full effect."]
      - ["Admitted defeat with {old}. My new party piece is {value}, and it's going better already.", "Early progress is a good sign that this one suits you. Stop each practice on a success, and you'll want to come back to it."]
    questions:
      current: ["Which party trick am I practising now?", "What's my current party piece?", "What am I working on these days to show off at gatherings?"]
      past: ["As of {date}, which party trick was I practising?", "As of {date}, what was my party piece?"]
