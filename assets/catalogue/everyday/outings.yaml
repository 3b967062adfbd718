# The goals of the topic "outings", and the facts that come up in them. Model-written.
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
constraints:
  - id: unbearable_story
    aversion: true
    domains: [entertainment, mental_health, education]
    share: 0.3
    implied:
      war:
        - ["An uncle told me far too much about his army years when I was small, and <<I've never been able to sit through anything about war>>. I go and wash the dishes instead.", "That was a lot to hand to a child. Slipping out is a perfectly good answer, and the dishes get done too."]
        - ["<<War stories always give me nightmares>>, so I leave the room.", "Knowing that about yourself saves some bad nights. A quick look at the summary beforehand prevents most nasty surprises."]
        - ["My cousins check everything for soldiers before inviting me, because <<any tale of armies fighting upsets me for days>>. It's always been so.", "That's considerate of them. Feeling it so strongly is hardly an unreasonable response to the subject, either."]
      hospitals:
        - ["Fainted at a hospital scene once and had to be fanned by strangers. <<I've never got through anything with doctors at work>>, even pretend ones.", "Pretend ones are designed to look convincing. If that swimmy feeling comes, lie down or tense your legs hard."]
        - ["<<Medical dramas always make me ill>>. I catch every symptom.", "Medical students are famous for doing just the same. Staying away is the one cure that needs no prescription."]
        - ["An aunt adores anything set among sickbeds, and I sit on the step until it's over. <<Hospital stories have always been more than I can bear>>.", "The step seems a fair compromise. She can tell you afterwards who married whom, which is usually the main thing."]
      courtrooms:
        - ["Was blamed as a child for something I hadn't done, and <<I still can't bear any story set in court>>. I start shouting at the judge.", "An old injustice can stay surprisingly fresh. There are plenty of other stories in which nobody has to prove anything."]
        - ["<<Courtroom dramas always tie my stomach in knots>>. Never finished one.", "They're built to keep you helpless while others decide. There's no rule that you have to find that entertaining."]
        - ["The moment somebody on a screen says 'all rise', I get up and leave. <<Stories about lawyers and judges have always distressed me>>.", "That's admirably obedient. At least court scenes announce themselves clearly, which gives you time to get away."]
      ghosts:
        - ["A cousin told me one tale about a woman in a well when I was eight, and <<ghost stories have cost me sleep ever since>>. I still hurry past wells.", "Cousins do choose their moment. A good imagination is the real culprit, and it's useful the rest of the time."]
        - ["<<Anything about the restless dead always keeps me awake>>. No thanks.", "A sensible refusal. An hour of shivers is a poor trade for a night spent listening to every creak."]
        - ["When the talk turns to spirits I put my fingers in my ears and hum, at my age. <<I've never been able to stand ghost stories>>.", "It's a proven method at any age. Going to fetch the drinks does the same job with a little more dignity."]
    requests:
      - wordings:
          - "Four films are showing nearby. Which should I skip?"
          - "A neighbour offers me a choice of four films. Which should I rule out?"
          - "Our group is voting on a film. Which of four should I vote against?"
        options:
          war: [A platoon holds a bridge under fire, Two privates share a trench at the front]
          hospitals: [A surgeon faces her first transplant, Two nurses share a shift in intensive care]
          courtrooms: [A jury argues over its verdict, A barrister defends a rival at trial]
          ghosts: [A family moves into a haunted mill, A phantom visits a lonely innkeeper]
      - wordings:
          - "The radio has four new serials. Which isn't for me?"
          - "I want a series to follow and have four suggestions. Which should I drop?"
          - "Which of these four audio serials would I regret beginning?"
        options:
          war: [Letters from the Battlefield, The Siege and the Regiment]
          hospitals: [Notes from the Operating Theatre, The Surgeon and the Ward]
          courtrooms: [Voices from the Witness Box, The Prosecutor and the Jury]
          ghosts: [Whispers from the Haunted Wing, The Poltergeist and the Lodger]
      - wordings:
          - "A travelling company is staging four plays. Which ticket should I pass up?"
          - "I can have a free seat at one of four performances. Which should I decline?"
          - "Amateurs are putting on four short plays. Which had I better miss?"
        options:
          war: [A general on the eve of an invasion, A sniper in a bombarded town]
          hospitals: [A patient on the eve of an operation, A junior medic in a crowded ward]
          courtrooms: [A defendant on the eve of the verdict, An attorney in a tense cross-examination]
          ghosts: [A medium on the eve of a seance, A spectre in an abandoned mansion]
  - id: unbearable_sound
    aversion: true
    domains: [home, entertainment, mental_health]
    share: 0.25
    implied:
      bells:
        - ["Stuffed a sock into the bell over my aunt's door, and she hasn't noticed yet. <<Bells have always gone through me like a needle>>.", "She may just think that visitors have become rare. Certain pitches do hurt some people, and a soft earplug blunts them."]
        - ["<<Any kind of bell has always set my teeth on edge>>.", "That lingering metallic note is hard to shut out. Setting your phone to vibrate removes one source of it."]
        - ["A goat with something tinkling round its neck followed me down the lane, and I ran. <<I've never been able to bear ringing metal>>.", "The goat will have taken it personally. Most people have one sound like that, and it's bad luck that yours came after you."]
      drums:
        - ["When a procession comes our way I take the long road round. <<Drumming has always made my chest feel horrible>>, though I like the rest of the music.", "Low beats are felt as much as heard, so covering your ears does little. Distance is the right remedy."]
        - ["<<I've never been able to stand drums>>. Even fingers on tables.", "Some repeated sounds provoke a reaction far beyond their volume. Handing the offender something to hold often stops it."]
        - ["A cousin's little boy was given a drum, and I haven't visited since. <<That thudding has been unbearable to me all my life>>.", "Such toys tend to have brief lives, often with help from the parents. You should be able to return before long."]
      whistling:
        - ["An uncle whistles through his teeth without knowing, and I have to go and stand outside. <<Whistling has always made my skin crawl>>.", "People who do it rarely hear themselves. An agreed signal is kinder than bottling it up, and saves you going outside."]
        - ["<<Any shrill whistle has always hurt my ears>>. Am I odd?", "Not at all. Ears are most sensitive around those pitches, which is exactly why they're used to get attention."]
        - ["Once crossed a whole market to get away from a man selling toy pipes. <<High, piping, whistly sounds have always been torture to me>>.", "Those pitches carry a long way, so a whole market was about right. Soft earplugs are especially good at blocking them."]
      power tools:
        - ["They were making holes in a wall down the lane and I spent the day under a pillow. <<The whine of a drill has always been unbearable>>.", "It travels through walls very efficiently. Builders will often tell you their hours, so that you can be elsewhere."]
        - ["<<Power tools have always set my nerves jangling>>. That screech!", "It's a harsh, wavering pitch that is very hard to ignore. Foam earplugs block much of it."]
        - ["A cousin was keen to show me his new electric saw, and I admired it from the far end of the street. <<I've never been able to endure motorised tools>>.", "That's a sensible distance. Next time he might be willing to show it to you unplugged."]
    requests:
      - wordings:
          - "A fair has four demonstrations. Which should I skip?"
          - "I can watch one of four displays at an open weekend. Which is wrong for me?"
          - "Our group is choosing among four free events. Which should I vote against?"
        options:
          bells: [A recital on the town carillon, A display of tuned wind chimes]
          drums: [A recital by a tabla master, A display by a taiko troupe]
          whistling: [A recital by a piccolo soloist, A display by a birdcall imitator]
          power tools: [A display of chainsaw carving, A lesson in using an angle grinder]
      - wordings:
          - "I can rent a kiosk at a bazaar in one of four spots. Which should I reject?"
          - "I have a lengthy wait ahead and four places to sit. Which is worst for me?"
          - "A friend suggests four meeting points. Which should I rule out?"
        options:
          bells: [Beside the wind chime stall, Beneath the chiming town clock]
          drums: [Beside the bongo maker's stall, Beside the djembe players' corner]
          whistling: [Beside the referee training ground, Beside the ocarina maker's stall]
          power tools: [Beside the machine sanding booth, Beside the crew with the jackhammer]
      - wordings:
          - "I'm offered four rooms for a week's stay. Which should I decline?"
          - "A guest house has four vacancies. Which shouldn't I book?"
          - "Four households have offered to put me up during a wedding. Which would suit me least?"
        options:
          bells: [Next to a belfry that peals hourly, Next to a porch hung with chimes]
          drums: [Next to a tabla teacher's studio, Next to a conga band's practice room]
          whistling: [Next to a piccolo teacher's studio, Next to a coach who trains referees]
          power tools: [Next to a busy timber mill, Next to a mason's grinding machines]
preferences:
  - id: sociability
    topic: spending time with people
    domains: [relationships, entertainment, travel, sport_health, mental_health]
    trait: extraversion
    levels:
      low:
        description: I enjoy my own company, and recharge best by myself.
        wish: keep any socialising to a minimum
        shown:
          - ["A get-together was called off and I had to act sorry. <<My best hours are always the ones with nobody else in them>>, and I'd just been given four.", "An unexpected free stretch is a fine present. Send a short, polite reply and then enjoy having the time to yourself."]
          - ["<<I always eat alone by choice>>. Why the pitying looks?", "They're imagining how they would feel. Plenty of people find a meal tastes better with no conversation to keep up."]
          - ["A cousin kindly offered to come along on my errand, and I had to think fast. <<I go everywhere on my own, and love it>>.", "Saying that it's your thinking time usually works. It's true, and it makes clear that the cousin isn't the trouble."]
        became:
          - ["These past weeks <<I've been choosing to spend my free time by myself>>, and it's so refreshing. I turn out to be good company.", "Time alone that you've chosen can be very restoring. You also never have to negotiate over what to do next."]
          - ["Lately <<I'm happiest with nobody around>>. Not sad, just content.", "Solitude and loneliness are quite different things, and contentment is a good way of telling which one you've got."]
      middle:
        description: I enjoy a little company and a little time to myself.
        wish: involve just one or two other people
        shown:
          - ["At any gathering <<I enjoy an hour of people, then want an hour alone>>. My cousin can tell the exact moment I've had enough.", "Leaving while you're still enjoying it is a good way to be glad of the next invitation. Your cousin is observant."]
          - ["<<One or two companions always suits me. Not none, not ten>>.", "That's about the largest number that can share a single conversation, and everyone still fits on one bench."]
          - ["Said yes to one invitation and no to the next, as usual. <<Half my free days are for people, half for me>>. I hope nobody's comparing.", "If they do, offering another date settles it. You'll be better company for having had some days to yourself."]
        became:
          - ["Lately I've settled into <<seeing people a couple of times a week, otherwise being alone>>. Each makes me look forward to the other, which is convenient.", "It also gives you time to collect some news between meetings, so there's always something to say."]
          - ["These days <<I want company about half the time>>.", "That's where a lot of people are happiest. Short visits help, since they let one day hold some of each."]
      high:
        description: I love company, and recharge best with people around me.
        wish: make room for plenty of socialising
        shown:
          - ["Went to buy salt and somehow three people came with me. <<I never do anything alone if I can gather a group>>. We forgot the salt.", "The salt was only ever a pretext. Now there's a reason for a second expedition, possibly with more members."]
          - ["<<After an hour by myself, I always go visiting>>.", "Every neighbourhood needs someone who does the rounds. You're probably the reason several people get a chat at all."]
          - ["They were stacking the chairs around me at the last gathering. <<The more people I see, the more energy I have>>, so I'm always last out.", "Hosts secretly like proof that it went well. Carry a few chairs while you talk and you'll be asked to everything."]
        became:
          - ["For the past month <<I've wanted people around me every spare minute>>. I've eaten with somebody different nearly every day and I'm thriving on it.", "Shared meals are among the surest ways to lift a mood. Introduce a few of those people to each other and the invitations will keep coming."]
          - ["Lately <<I join every gathering going>>. Can't get enough.", "Turning up is most of how friendships get made, and each gathering tends to produce the invitation to another."]
  - id: noise
    topic: noise and bustle
    domains: [home, dining, entertainment, travel, mental_health]
    trait: extraversion
    levels:
      low:
        description: I love peace and quiet, and seek out places that are calm.
        wish: keep the surroundings quiet
        shown:
          - ["Before I sit down anywhere I look for the loudspeaker, and <<I always take the spot furthest from any sound>>. Once that meant sitting beside the brooms.", "Brooms are very restful neighbours. Corners with curtains or cloth nearby are good too, since they soak up the echo."]
          - ["<<I never have anything playing at home>>. Silence is delicious.", "It lets the small sounds through as well, like a pot beginning to simmer or somebody's gate a long way off."]
          - ["Wrapped the clock in a towel because of the ticking. <<I like a room hushed enough to hear myself breathe>>, and it was spoiling that.", "If you ever replace it, ask for one with a sweeping second hand. They make almost no sound and need no towel."]
        became:
          - ["In the last few weeks <<I've started seeking out the most hushed places I can find>>. Even my phone is on silent, and I feel far less tense.", "Background sound keeps the body slightly on guard, and you often only notice once it stops. No wonder you feel more relaxed."]
          - ["Lately <<I switch off anything that makes a sound>>. Heaven.", "That moment when a hum stops is one of the best free pleasures there is, and you can have it daily."]
      middle:
        description: I like a gentle background hum, neither silent nor loud.
        wish: have a gentle buzz, short of loud
        shown:
          - ["My aunt turns the radio off and my cousin turns it right up. <<I always want it murmuring, low enough to talk over>>. That knob is wearing out.", "Your setting sounds like the fair compromise. A dot of paint on the knob would show everyone where to leave it."]
          - ["<<Silence bothers me, so does a din>>. A hum's perfect.", "A steady low sound covers the sudden little ones without demanding attention. A fan or a distant street does it well."]
          - ["At celebrations <<I always sit halfway back, with the music present but soft>>. By the speakers is too much and round the corner is too dead.", "Halfway back is often where the sound is best balanced, and you can still hear what the next person says."]
        became:
          - ["Recently I've come to like <<a bit of sound around me, kept at a moderate level>>. Window half open, so I get the street but not all of it.", "A window makes a good volume control. You can tell that life is going on without being distracted by it."]
          - ["These days <<I like some background noise, nothing loud>>.", "Many people think best that way. Sound without clear words tends to work well, since there's nothing to listen in on."]
      high:
        description: I love a lively din, and seek out places full of sound.
        wish: keep the surroundings lively
        shown:
          - ["Somebody asked how I can think with the radio blaring and the street roaring in. <<The louder a place is, the better I feel>>, always have.", "For some people constant noise is less distracting than one dripping tap. Give your ears an occasional break and enjoy it."]
          - ["<<I always head straight for the drums and loudspeakers>>. Glorious racket.", "You feel it in your ribs there, which is half the point. Earplugs would keep that part and protect your hearing."]
          - ["Stayed somewhere peaceful once and couldn't sleep a wink. <<I need horns, hawkers and music going all day>>, or it feels as though the world has shut.", "In a hush every creak becomes an event. A recording of a busy street might help you sleep next time you stay somewhere quiet."]
        became:
          - ["This past month <<I've developed a taste for real din>>. Music up, window wide, the market at its most deafening. It makes me feel awake.", "A market in full cry is quite a piece of music, with every seller on a different tune. No wonder it's bracing."]
          - ["Lately <<I want everything loud and bustling>>. Quiet feels flat.", "Sound does lend its energy to whatever you're doing. Even sweeping goes better with a strong beat behind it."]
  - id: outdoors
    topic: being outdoors
    domains: [sport_health, travel, entertainment, mental_health, childcare]
    trait: openness
    levels:
      low:
        description: I am happiest indoors, snug with a roof over my head.
        wish: keep things indoors
        shown:
          - ["Why do people carry perfectly good food outside to eat it? <<Given any choice, I'm always inside four walls>>, where nothing lands in the dish.", "They like the fresh air enough to put up with the ants. A seat by the window gets you the view with none of the wildlife."]
          - ["<<All my free time is spent indoors>>, gladly. Nature can wait.", "It isn't going anywhere. A bit of daylight through the window will keep your body clock on track in the meantime."]
          - ["Everybody dragged their chairs out to sit under the sky, and I talked to them through the doorway. <<I never sit outside if there's a room available>>.", "The doorway is a fine diplomatic position. You also get the pick of the remaining furniture, if they left any."]
        became:
          - ["These past weeks <<I've found I want to spend every spare hour inside>>. There's one corner of the room I've grown so fond of that I miss it on errands.", "A good corner is worth having. Once the light and the seat are right, few places can compete with it."]
          - ["Lately <<I pick the indoor option every time>>. No flies.", "No flies, no dust, and no need to consult the sky before deciding anything. It has a lot going for it."]
      middle:
        description: I enjoy some fresh air and some time indoors, in equal measure.
        wish: mix time indoors with some fresh air
        shown:
          - ["Every day off goes the same way with me: <<an hour in the open, then glad to be back inside>>, and later the other way round. The door gets a lot of use.", "Each makes the other feel good, so you get the pleasure of arriving several times a day. Oil the hinges."]
          - ["<<I always sit in the doorway, half in, half out>>.", "A breeze on one side and a roof on the other. Verandas were invented by people who felt just the same."]
          - ["Asked whether I wanted to sit inside or outside, I held up the whole queue. <<My free time splits evenly between the two>>, and I like both.", "Next time, just take the best free seat, wherever it is. The queue will be grateful."]
        became:
          - ["Recently I've got into <<spending half my spare time outside and half in>>. Too long in either and I start looking wistfully at the other.", "That's a handy signal to follow. A change of air and light is often all that a flat hour needs."]
          - ["These days <<a bit of sky, a bit of roof>> suits me.", "A good ration. Even twenty minutes of daylight does something for sleep, and the roof is there when you've had enough."]
      high:
        description: I am happiest outdoors, with the open sky over my head.
        wish: take things outdoors
        shown:
          - ["Visitors have given up knocking and just look for me under the nearest tree. <<I eat, sit and think outside whenever I possibly can>>.", "As addresses go, that's a good one. You must know the habits of all the local birds by now."]
          - ["<<After an hour indoors, I'm always itching to get outside>>.", "Even a bright room is far dimmer than an overcast day outside, so your body can certainly tell the difference."]
          - ["A cousin showed me round a lovely room and I asked if we could talk in the yard. <<Every free minute I have goes on the open air>>.", "Conversation often runs more easily out there, with something to look at in the pauses. I hope your cousin didn't mind."]
        became:
          - ["For the last month <<I've been taking everything I can outside>>, meals included. I only really go in to sleep, and I'm reconsidering that.", "Food does seem to taste better out there. If you do start sleeping outside, take a mosquito net."]
          - ["Lately <<I can't get enough of the open air>>.", "It's a good appetite to have. Go back to one spot often and you'll begin to see it change from week to week."]
  - id: competition
    topic: competing
    domains: [sport_health, entertainment, work, education]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I play for the fun of it, and like everyone to do well.
        wish: be free of scores and rivalry
        shown:
          - ["They told me afterwards that I'd won, which was news to me. <<I never keep score in any game>>, and I'd been helping the other side with their moves.", "Winning while coaching the opposition is quite a feat. You were probably the one who enjoyed it most, too."]
          - ["<<Once anything becomes a contest, I always lose interest>>.", "A score does change what people pay attention to. Games where everyone is on the same side might suit you nicely."]
          - ["A cousin keeps trying to race me at things, and I keep saying well done. <<Winning has never mattered to me at all>>, and it drives him wild.", "It's hard to beat someone who is sincerely pleased for you. He may have to take up racing the clock."]
        became:
          - ["Recently <<I've found I don't care in the least who wins>>. Lost five games running and had a lovely time, mostly admiring the other person's cleverness.", "That way every game goes well for you. You'll never be short of people wanting to play, either."]
          - ["These days <<I only play if nobody's counting points>>.", "People try sillier and more inventive things when nothing is being counted, so those are often the better games."]
      middle:
        description: I enjoy a friendly contest, and soon forget who won.
        wish: add a light, friendly bit of rivalry
        shown:
          - ["Whatever the game, <<I try to win while it lasts, then forget the result>>. My cousin asked for revenge and I had to ask what for.", "That's about the ideal opponent: worth beating and no trouble afterwards. Your cousin evidently remembers the results well enough for both of you."]
          - ["<<I always like keeping score, provided nobody takes it seriously>>.", "A score gives a game a shape and an ending. Making the loser fetch the drinks keeps the stakes suitably low."]
          - ["Lost at a board game and minded for about a minute, which is my usual. <<A little rivalry is fun, but I never need a rematch>>.", "A minute is just enough to show that you were trying, and it lets the winner feel they've earned something."]
        became:
          - ["Lately I've come to like <<a bit of a contest, as long as it stays friendly>>. I'll give a small cheer if I win and shrug if I don't.", "A small cheer and a shrug will see you through nearly any game, and get you invited to the next."]
          - ["Nowadays <<I care about winning, but only mildly>>.", "Mildly is enough to keep you paying attention, and not so much that it follows you home afterwards."]
      high:
        description: I thrive on competition, and love giving my all to win.
        wish: offer a score or a rival to beat
        shown:
          - ["Apparently shelling peas is not a race. Well, I won it. <<I turn everything into a contest and always keep the score>>.", "People who say it isn't a race are generally behind. On the bright side for them, the peas got done early."]
          - ["<<I always demand rematches until I win>>. Cousin's hiding from me.", "Hiding is one way to stay ahead. Offering to stop at best of five might lure them out."]
          - ["I can still list every move of a game I lost six years ago. <<Coming second is unbearable to me, at anything>>, and it keeps me sharp.", "Going over defeats is how strong players get strong. Whoever beat you probably has no idea they're still being studied."]
        became:
          - ["These past weeks <<I've got a real hunger for beating people at things>>. I've begun privately racing strangers to the corner, and my record is excellent.", "It helps that they don't know they're racing. An opponent who knows about it would make the victories even sweeter."]
          - ["Lately <<I play everything to win>>. It's thrilling.", "Having something at stake sharpens the whole experience. A rival slightly better than you will bring you on fastest."]
