situations:
  - id: small_talk.word_quarantine
    need: psychological
    where: [home, transit, outdoors, cafe, clinic, visiting]
    emotion: curiosity
    label: the origin of the word quarantine
    summary: Wondered where the word quarantine comes from.
    thought: Somebody must have been the first to say it.
    opening:
      terse: "Where does the word quarantine come from?"
      casual: "Random one for you. The word quarantine has been rolling round my head for ten minutes and it has stopped looking like a word at all. Where did it come from?"
      formal: "A small matter of curiosity, if you have a moment. Could you tell me where the English word quarantine originally comes from?"
      plain: "I heard the word quarantine and I keep thinking about it. Where does that word come from?"
      reply: "From Venice, where ships suspected of carrying plague had to wait offshore. There is a number hidden in the word. Can you guess which?"
    follow:
      terse: "Four?"
      casual: "Ooh, it starts a bit like quarter, so I'll say four."
      formal: "Judging by the first syllable, I would guess four."
      plain: "I don't know. Is it four?"
      reply: "Close, but ten times too small. Quaranta is Italian for forty, the number of days the crew sat looking at a city they couldn't enter."
    asks:
      muscle:
        want: a word with an animal hidden in it
        terse: "Any word hiding an animal?"
        casual: "Got a word with an animal tucked away inside it somewhere?"
        formal: "Is there a common word whose origin involves an animal?"
        plain: "Is there a word that has an animal hidden in it?"
        reply: "Muscle. It is Latin for little mouse, apparently because a flexing arm looks as if one is running about under the skin."
      okay:
        want: to know how people came to say OK
        terse: "Where's OK from?"
        casual: "The whole planet says OK and I bet hardly anyone knows why. Do you?"
        formal: "Do we know how the expression OK came about?"
        plain: "Everyone says OK. Where did that come from?"
        reply: "It began as a joke in a Boston newspaper in 1839, short for a deliberately misspelt all correct. An election campaign picked it up and it never left."
      tea:
        want: to know why tea has two names worldwide
        terse: "Why is it tea in some places, chai in others?"
        casual: "How come half the world says tea and the other half says chai?"
        formal: "Why do some languages say tea while others say chai?"
        plain: "Why do some people say tea and others say chai?"
        reply: "Both come from China. Roughly, cha spread along the overland routes, while te was the word on the Fujian coast and left by sea with Dutch traders."
      drift:
        want: a word whose meaning has turned round
        terse: "A word that flipped meaning?"
        casual: "Has any word ended up meaning something totally different from how it started?"
        formal: "Can you name a word that has changed its meaning entirely?"
        plain: "Has any word changed its meaning completely?"
        reply: "Nice once meant foolish, from the Latin for ignorant. Silly went the opposite way, having started out as happy or blessed."
    closing:
      terse: "Good. Itch scratched."
      casual: "Lovely, that's going straight into my next conversation whether it fits or not."
      formal: "Thank you. That was more interesting than I had expected."
      plain: "I like that. I will tell someone about it."
      reply: "Most ordinary words have a past like that. Bring me the next one that starts looking odd."

  - id: small_talk.riddle_footsteps
    need: psychological
    where: [home, transit, outdoors, cafe, restaurant, clinic, venue]
    emotion: amusement
    label: the riddle about taking and leaving behind
    summary: Passed a few idle minutes with a riddle.
    thought: The answer will be something obvious, it always is.
    opening:
      terse: "Few minutes to kill. Give me a riddle."
      casual: "Got a few minutes with nothing in them and I've already looked at everything on this phone twice. Give me a riddle, would you? A fair one, no sums."
      formal: "I find myself with a few spare minutes and nothing to occupy them. Would you set me a riddle, preferably a fair one?"
      plain: "I have a few minutes with nothing to do. Can you give me a riddle? Not one with numbers, please."
      reply: "Here is an old one. The more of them you take, the more you leave behind. What are they?"
    follow:
      terse: "Photos?"
      casual: "Hmm. Photos? You take loads and then they just sit there."
      formal: "My best guess would be photographs."
      plain: "Is it photos?"
      reply: "The usual answer is footsteps, but anyone who has cleared out an old phone would give you half a mark for that."
    asks:
      child:
        want: an easy riddle to try on a child
        terse: "One a child could get?"
        casual: "Have you got a really easy one that would work on a little kid?"
        formal: "Could you suggest one simple enough for a young child?"
        plain: "Do you have an easy riddle for a small child?"
        reply: "Ask what has many teeth and never bites. It's a comb, and running a hand through your hair makes a good clue."
      stump:
        want: a hard riddle to stump an adult
        terse: "A hard one, with the answer."
        casual: "Arm me with a nasty one for a know-all, answer included please."
        formal: "Please give me a difficult one, together with its solution."
        plain: "Give me a hard riddle, and tell me the answer too."
        reply: "Say its name and you break it. The answer is silence, which is usually what you get while they think."
      oldest:
        want: to hear one of the oldest known riddles
        terse: "What's the oldest known riddle?"
        casual: "How long have people been tormenting each other like this? What's the oldest one?"
        formal: "Which is the oldest riddle that has come down to us?"
        plain: "What is the oldest riddle?"
        reply: "One from Sumer, nearly four thousand years old, describes a house you enter blind and leave seeing. The answer is a school."
      invent:
        want: a method for making up riddles
        terse: "How do I make one up?"
        casual: "Is there a knack to inventing these? Might have a go."
        formal: "Is there a method for composing a riddle of one's own?"
        plain: "How can I make up my own riddles?"
        reply: "Pick an object, find a body part it shares with us, then say what it can't do. A bottle has a neck and no head; a needle has an eye and can't see."
    closing:
      terse: "Ha. That'll do."
      casual: "Well, that's the minutes killed. Cheers!"
      formal: "Thank you, that passed the time very pleasantly."
      plain: "Thanks, that passed the time."
      reply: "Any time. If you pass one on, make them guess at least twice before you give in."

  - id: small_talk.sky_colours
    need: environmental
    where: [home, transit, outdoors, cafe, visiting]
    emotion: curiosity
    label: the question of why the sky changes colour
    summary: Asked why the sky is blue by day and red at sunset.
    thought: Same sun, same air, and yet a different colour.
    opening:
      terse: "Why is the sky blue by day but red at sunset?"
      casual: "Here's something I've looked at all my life and couldn't explain if you paid me. It's the same sun and the same air, so why blue in the day and red at sunset?"
      formal: "It occurs to me that I cannot explain why the sky is blue during the day and red at sunset. Could you put it simply?"
      plain: "Why is the sky blue in the day but red at sunset? It is the same sun and the same air."
      reply: "Sunlight holds every colour, and air bounces the blue part all over the sky. At sunset the light crosses far more air, so mostly reds and oranges reach you."
    follow:
      terse: "So where did the blue go?"
      casual: "Hang on, then where has all the blue gone by that point?"
      formal: "What has become of the blue light by then?"
      plain: "Then where does the blue go at sunset?"
      reply: "It was scattered on the way, over people to the west of you. Your sunset is what is left after their blue afternoon."
    asks:
      clouds:
        want: to know why rain clouds look dark
        terse: "Why are rain clouds dark?"
        casual: "What makes a rain cloud so dark when the others are white?"
        formal: "Why do rain clouds appear darker than other clouds?"
        plain: "Why are rain clouds dark when other clouds are white?"
        reply: "They are simply thicker, so little light gets through to the underside. Seen from above, the same cloud is dazzling white."
      mars:
        want: to know the colour of the sky on Mars
        terse: "What about on Mars?"
        casual: "Say I was standing on Mars. What colour would I get up there?"
        formal: "What colour would the sky be on Mars?"
        plain: "What colour is the sky on Mars?"
        reply: "Nearly the reverse of ours. Fine dust makes it a yellowish brown by day, with a blue glow round the setting sun."
      sea:
        want: to know whether the sea copies the sky
        terse: "Does the sea just reflect the sky?"
        casual: "Is the sea only blue because it's copying the sky?"
        formal: "Is the colour of the sea merely a reflection?"
        plain: "Is the sea blue because of the sky?"
        reply: "Only partly. Water soaks up red light, too faintly to notice in a glass, but a few metres of it look blue even indoors."
      demo:
        want: a way to show the effect at home
        terse: "Can I test this at home?"
        casual: "Any way of seeing this for myself with ordinary household stuff?"
        formal: "Could the effect be demonstrated with household objects?"
        plain: "Can I see how this works with things I have at home?"
        reply: "Stir a few drops of milk into a glass of water and shine a torch through it in the dark. It looks bluish from the side and orange end on."
    closing:
      terse: "Makes sense now."
      casual: "All these years and it took two minutes. Thanks!"
      formal: "Thank you. I shall look up with more understanding."
      plain: "Thank you. I never knew that."
      reply: "Next clear sunset, turn your back on it for a moment. The dark band rising opposite is the shadow of the Earth."

  - id: small_talk.fly_or_breathe_water
    need: psychological
    where: [home, transit, outdoors, cafe, restaurant, venue, visiting]
    emotion: amusement
    label: the choice between flying slowly and breathing underwater
    summary: Argued over whether slow flight beats breathing underwater.
    thought: This matters far more to me than it should.
    opening:
      terse: "Would you rather fly at walking speed or breathe underwater?"
      casual: "Serious business, so concentrate. You can either fly, but only as fast as you walk, or you can breathe underwater for as long as you like. No having both. Which is it?"
      formal: "Allow me an entirely frivolous question. Given the choice, would you rather fly at walking speed or be able to breathe underwater?"
      plain: "Let's play a game. You can fly, but only at walking speed, or you can breathe under water. Which one do you choose?"
      reply: "I'd take the water, since most of the planet is under it and hardly anyone has looked. Which would you pick?"
    follow:
      terse: "Flying. No more stairs."
      casual: "Flying, obviously. Never climbing another stair as long as I live."
      formal: "I would choose flight, chiefly to be finished with stairs."
      plain: "I would fly. Then I would never climb stairs again."
      reply: "A miracle, and you'd spend it on stairs. I respect that. People would wave at you for an awkwardly long time as you left."
    asks:
      catch:
        want: to know the catch in slow flight
        terse: "What's the catch with flying?"
        casual: "Go on, spoil it. What goes wrong with the slow flying?"
        formal: "Is there a drawback to slow flight that I have overlooked?"
        plain: "What could go wrong with flying so slowly?"
        reply: "Wind. Even a gentle breeze moves faster than you walk, so you could set off for the shop and arrive in the next district."
      another:
        want: a fresh dilemma to put to others
        terse: "Give me one to ask people."
        casual: "Give me a new one that'll split a room down the middle."
        formal: "Could you offer a similar dilemma for me to put to others?"
        plain: "Give me another choice like that to ask people."
        reply: "Try this: speak every human language, or talk to animals who all turn out to be terrible gossips. Few people answer it quickly."
      earn:
        want: to know which power would pay better
        terse: "Which would pay more?"
        casual: "Thinking practically for a second, which one makes me rich?"
        formal: "Which of the two would provide the better living?"
        plain: "Which of the two would earn me more money?"
        reply: "Breathing underwater, probably, with all those ships and cables to inspect. The flyer would be asked to fetch things off roofs for free."
      wings:
        want: to know how big human wings would be
        terse: "How big would real wings be?"
        casual: "If a person had to do it with proper wings, how huge are we talking?"
        formal: "How large would wings need to be to carry a person?"
        plain: "How big would wings have to be for a person to fly?"
        reply: "Six or seven metres across at the least, with a chest like a wardrobe to flap them. Doorways would become the great problem of your life."
    closing:
      terse: "Still picking flying."
      casual: "Nope, mind's made up. See you up there, eventually."
      formal: "I remain loyal to flight, but thank you for the debate."
      plain: "I still choose flying."
      reply: "Fair enough. Set off early, and watch out for washing lines."

  - id: small_talk.onion_tears
    need: physical
    where: [home, transit, cafe, restaurant, shop, visiting]
    emotion: curiosity
    label: the question of why onions make people cry
    summary: Asked why cutting an onion brings tears.
    thought: No other vegetable fights back like that.
    opening:
      terse: "Why do onions make people cry?"
      casual: "Explain onions to me. You can hold one all day and it's perfectly friendly, then you put a knife in it and everybody in the room is weeping. What is it doing?"
      formal: "I have been wondering why an onion, which is harmless while whole, brings tears to the eyes as soon as it is cut."
      plain: "An onion does nothing when you hold it. Why does it make people cry as soon as it is cut?"
      reply: "It stores two ingredients apart, and the knife lets them mix. They make a stinging vapour, which your eyes try to rinse away."
    follow:
      terse: "So it's a weapon."
      casual: "You're telling me it's doing it on purpose? It's armed?"
      formal: "Then it is a form of self-defence, I take it."
      plain: "So the onion does that to protect itself?"
      reply: "Yes, meant for anything that bites it underground. It worked well until an animal came along that liked the taste."
    asks:
      prevent:
        want: a way to chop without tears
        terse: "Anything that stops it?"
        casual: "Is there a trick that really stops the crying?"
        formal: "Is there a dependable way of preventing the tears?"
        plain: "How can I cut onions without crying?"
        reply: "Use a sharp knife, cut slowly, and work where a draught carries the air away from your face. A blunt blade crushes more cells and sprays more juice."
      sweet:
        want: to know why cooking makes them sweet
        terse: "Why are they sweet once cooked?"
        casual: "How does something that fierce go so sweet in the pan?"
        formal: "Why does an onion become sweet when it is cooked?"
        plain: "Why do onions turn sweet when you fry them?"
        reply: "The sugar was there all along. Heat drives off the sharp compounds that hid it, then browns it into something richer."
      hands:
        want: a way to get the smell off hands
        terse: "Getting the smell off hands?"
        casual: "What gets the smell off your fingers? It hangs about for ages."
        formal: "How can the smell be removed from one's hands?"
        plain: "How do I get onion smell off my fingers?"
        reply: "Rub them with a little salt and lemon or vinegar, then wash with soap. Skip the first part if you have any cuts."
      store:
        want: to know how best to store them
        terse: "Best way to store them?"
        casual: "Where should onions live so they don't go soft and sprout?"
        formal: "How should onions be stored so that they last?"
        plain: "Where should I keep onions so they last?"
        reply: "Somewhere dry, dark and airy, such as a basket or net. Keep them out of plastic bags and away from potatoes, which give off moisture."
    closing:
      terse: "New respect for onions."
      casual: "Can't even hold it against them now. Thanks!"
      formal: "Thank you. I shall regard them with new respect."
      plain: "Thanks. Now I know why they make me cry."
      reply: "They put up a decent fight for something with no arms."

  - id: small_talk.catching_yawns
    need: physical
    where: [transit, outdoors, cafe, restaurant, shop, clinic, venue]
    emotion: amusement
    label: the yawn caught from a stranger
    summary: Caught a yawn from a stranger and asked why that happens.
    thought: We have never met and now we share a yawn.
    opening:
      terse: "Stranger yawned, then I did. Why is it catching?"
      casual: "A complete stranger near me just did an enormous yawn, and two seconds later off I went as well, like we'd rehearsed it. Why on earth are yawns catching?"
      formal: "A stranger nearby has just yawned, and I immediately did the same without meaning to. Why should a yawn pass from one person to another?"
      plain: "A stranger near me just yawned, and then I yawned too. Why do we yawn when other people do?"
      reply: "Nobody is certain, though it may help a group stay alert together. Even reading the word yawn can set one off. Has that worked on you yet?"
    follow:
      terse: "Yes. Stop it."
      casual: "Oh, that's low. Yes, there goes another one."
      formal: "It has, I regret to say, worked perfectly."
      plain: "Yes, I just yawned again."
      reply: "My apologies. You are in a large club, as around half of adults catch them in experiments."
    asks:
      animals:
        want: to know whether animals catch yawns
        terse: "Do animals catch them?"
        casual: "Is it just us, or do animals set each other off too?"
        formal: "Are yawns contagious among animals as well?"
        plain: "Do animals catch yawns from each other too?"
        reply: "Chimpanzees, wolves and even budgerigars catch them. Tortoises were patiently tested and showed no interest whatever."
      stifle:
        want: a polite way to hold one back
        terse: "How to hold one in?"
        casual: "Any way to kill one off when somebody important is talking?"
        formal: "How might one suppress a yawn in company?"
        plain: "How can I stop a yawn when someone is talking to me?"
        reply: "Take a few slow breaths through your nose with your lips closed, or sip something cool. Clamping your jaw only makes the face more noticeable."
      ears:
        want: to know why yawning pops the ears
        terse: "Why do ears pop with it?"
        casual: "What's that little pop in the ears halfway through?"
        formal: "Why do the ears sometimes pop during a yawn?"
        plain: "Why do my ears pop when I yawn?"
        reply: "A narrow tube runs from each ear to the back of the nose. Yawning tugs it open, and the pop is the air pressure evening out."
      oxygen:
        want: to know whether it means too little air
        terse: "Isn't it lack of oxygen?"
        casual: "Someone once told me it means you're short of oxygen. True?"
        formal: "Is it true that yawning indicates a lack of oxygen?"
        plain: "Is it true that we yawn because we need more oxygen?"
        reply: "That was tested, and people given extra oxygen yawned just as much. Sleepiness, boredom and a warm head are better suspects."
    closing:
      terse: "Leaving before I do another."
      casual: "Right, I'm off before my jaw comes loose."
      formal: "Thank you. I had better stop before it spreads further."
      plain: "I am going now, before I yawn again."
      reply: "Wise. Somebody near you may already have caught that yawn."

  - id: small_talk.sixty_minutes
    need: psychological
    where: [home, transit, outdoors, cafe, clinic, shop]
    emotion: curiosity
    label: the question of why an hour has sixty minutes
    summary: Asked why an hour has sixty minutes and not a hundred.
    thought: Somebody chose that number and we all went along with it.
    opening:
      terse: "Why sixty minutes in an hour, not a hundred?"
      casual: "Been staring at the clock on my phone and it's started to bother me. Nearly everything else goes in tens and hundreds, so who decided an hour should have sixty minutes?"
      formal: "We count most things in tens and hundreds, yet an hour contains sixty minutes. Do you know how that number came to be chosen?"
      plain: "I was looking at the clock on my phone. We count most things in tens and hundreds. Who decided that an hour has sixty minutes?"
      reply: "It comes from Babylon, where people counted in sixties about four thousand years ago. Astronomers kept the habit and clockmakers inherited it."
    follow:
      terse: "Strange number to pick."
      casual: "Of all the numbers, though. What's so great about sixty?"
      formal: "It seems a curious number for them to have favoured."
      plain: "Why did they choose sixty?"
      reply: "It shares out beautifully. Sixty divides evenly by two, three, four, five and six, whereas a hundred can't even manage thirds."
    asks:
      decimal:
        want: to know whether anyone tried decimal time
        terse: "Anyone ever try a hundred?"
        casual: "Surely somebody's had a go at changing it to a hundred?"
        formal: "Has any country attempted a decimal clock?"
        plain: "Has anyone tried to change it to a hundred?"
        reply: "France did in the 1790s, with ten hours a day and a hundred minutes in each. People ignored it, and it was dropped within two years."
      second:
        want: to know how the second got its name
        terse: "Why is it called a second?"
        casual: "Why's a second called a second? Second to what?"
        formal: "How did the second come by its name?"
        plain: "Why is a second called a second?"
        reply: "The minute was the first small division of the hour, and dividing again gave the second small division. The rest of the phrase wore away."
      clockwise:
        want: to know why clock hands turn that way
        terse: "Why do clocks turn that way?"
        casual: "Who picked which way round the hands go?"
        formal: "Why do the hands of a clock turn in that direction?"
        plain: "Why do the hands of a clock go round that way?"
        reply: "They copy the shadow on a sundial in the northern half of the world. Had clocks been developed in the far south, they might run the other way."
      before:
        want: to know how time was kept before clocks
        terse: "How did they manage before clocks?"
        casual: "How did anybody time anything at night before there were clocks?"
        formal: "How was time measured at night before clocks existed?"
        plain: "How did people tell the time at night before clocks?"
        reply: "By the stars, by marked candles or incense, and by a bowl with a tiny hole that floated on water until it sank."
    closing:
      terse: "Blaming Babylon, then."
      casual: "Next time I'm late I'm blaming Babylon. Thanks!"
      formal: "Thank you. Those were minutes well spent."
      plain: "Thank you. I did not know it came from Babylon."
      reply: "The Babylonians would be pleased to know that we still count time their way."

  - id: small_talk.bad_joke
    need: psychological
    where: [home, transit, outdoors, cafe, restaurant, venue, visiting]
    emotion: amusement
    label: the deliberately terrible joke
    summary: Asked for a terrible joke and got one.
    thought: The worse it is, the longer I will remember it.
    opening:
      terse: "Tell me a joke. A bad one."
      casual: "No problem to solve for once, I just fancy a joke. And don't try to be clever, I want a properly bad one, the kind that makes people get up and leave."
      formal: "There is nothing I need help with at present. I would simply like to hear a joke, and the worse it is the better."
      plain: "I don't need help with anything today. Please just tell me a joke, a really bad one."
      reply: "Bad is well within my range. What do you call a boomerang that doesn't come back?"
    follow:
      terse: "Go on."
      casual: "Already regretting this. Go on, what?"
      formal: "I do not know. What does one call it?"
      plain: "I don't know. What do you call it?"
      reply: "A stick. You did ask for bad, and I take instructions seriously."
    asks:
      worse:
        want: an even worse joke than the first
        terse: "Worse, please."
        casual: "Is that the bottom of the barrel, or can you go lower?"
        formal: "Do you have one that is worse still?"
        plain: "Do you have an even worse joke?"
        reply: "A man spent all night wondering where the sun had gone. Then it dawned on him."
      delivery:
        want: a tip on telling jokes well
        terse: "Tip for telling one?"
        casual: "How do you tell one out loud so it really lands?"
        formal: "What is the secret of delivering a joke well?"
        plain: "How do I tell a joke so people laugh?"
        reply: "Keep a straight face, put the funny word last, and then stop talking. Never announce beforehand that it's a good one."
      translate:
        want: a joke that works in any language
        terse: "One that survives translation?"
        casual: "Got one that would still work in another language?"
        formal: "Is there one that does not depend on English wordplay?"
        plain: "Do you have a joke that works in any language?"
        reply: "A patient says it hurts when he touches his head, his knee or his stomach. The doctor has a look and tells him his finger is broken."
      groan:
        want: to know why bad jokes make people groan
        terse: "Why do we groan at them?"
        casual: "Why does everyone groan at these and then go and repeat them?"
        formal: "Why do people groan at such jokes yet enjoy them?"
        plain: "Why do people groan at bad jokes and then tell them again?"
        reply: "You are promised something clever and handed something obvious. The groan is a friendly complaint, and retelling the joke lets you play the same trick on someone else."
    closing:
      terse: "Dreadful. Thanks."
      casual: "Absolutely awful, exactly what I ordered. Thank you."
      formal: "That was quite dreadful, and I am obliged to you."
      plain: "That was really bad, just as I asked. Thank you."
      reply: "You're welcome. For a joke like that, there's no higher praise."

  - id: small_talk.birds_on_wires
    need: environmental
    where: [home, transit, outdoors, cafe, visiting]
    when: {hours: [6, 19]}
    emotion: curiosity
    label: the birds sitting on the electric wire
    summary: Wondered how birds can sit on an electric wire unharmed.
    thought: They look so comfortable up there.
    opening:
      terse: "Birds on an electric wire. Why no shock?"
      casual: "There's a whole row of birds sitting on an electric wire over there, looking like they're waiting for a meeting to start. How come not one of them gets a shock?"
      formal: "From where I am, I can see several birds perched on an electric wire. How is it that they come to no harm?"
      plain: "I can see a row of birds sitting on an electric wire. Why don't they get a shock?"
      reply: "Both feet are on the same wire, so the current has no reason to detour through the bird. It needs a route to somewhere else, such as the ground."
    follow:
      terse: "And if one touches two wires?"
      casual: "What if one stretches and touches the next wire along?"
      formal: "What would happen if one touched two wires at once?"
      plain: "What if a bird touches the next wire too?"
      reply: "That can kill it, which is why big birds are most at risk. A person on the ground completes the route too, so stay well away from any fallen line."
    asks:
      sleep:
        want: to know how birds sleep without falling
        terse: "How do they sleep without falling?"
        casual: "How do they nod off on a perch without dropping off it?"
        formal: "How does a sleeping bird keep from falling?"
        plain: "How do birds sleep without falling off?"
        reply: "Bending the legs helps curl the toes round the perch, and they have superb balance. Many can rest one half of the brain at a time."
      facing:
        want: to know why they all face one way
        terse: "Why all facing one way?"
        casual: "They're nearly all pointing the same way. Is there a reason?"
        formal: "Why do most of them face in the same direction?"
        plain: "Why are they all facing the same way?"
        reply: "Usually they are facing into the wind. It keeps their feathers flat and gives them lift the moment they take off."
      spacing:
        want: to know why they sit evenly spaced
        terse: "Why so evenly spaced?"
        casual: "Who measures out the gaps? They're so neatly spaced."
        formal: "What accounts for the even gaps between them?"
        plain: "Why do they leave the same gap between them?"
        reply: "Each sits just beyond pecking distance of the next, with room to open its wings. Good manners, enforced by beak."
      hum:
        want: to know why power lines sometimes buzz
        terse: "Why do wires buzz sometimes?"
        casual: "What's the buzzing you sometimes hear from those big lines?"
        formal: "Why do large power lines sometimes make a buzzing sound?"
        plain: "Why do big power lines sometimes buzz?"
        reply: "Very high voltage makes tiny discharges in the air around the wire. Water droplets encourage them, so it is loudest in damp weather."
    closing:
      terse: "They've flown. Thanks."
      casual: "And off they all go. Meeting over, I suppose. Thanks!"
      formal: "They have just flown away. Thank you for explaining."
      plain: "They have all flown away now. Thanks."
      reply: "They will probably be back. A wire with a clear view all round is a prized seat."

  - id: small_talk.moon_size
    need: environmental
    where: [home, transit, outdoors, cafe, restaurant, visiting]
    emotion: curiosity
    label: the question of why a low moon looks so big
    summary: Asked why the moon looks bigger when it is low.
    thought: It cannot really be shrinking on the way up.
    opening:
      terse: "Why does the moon look bigger when it's low?"
      casual: "Settle something for me. When the moon's just coming up it's enormous, and a few hours later it's a little button. Is it closer when it's low, or what's going on?"
      formal: "The moon appears far larger near the horizon than it does overhead. I would be interested to know what causes the difference."
      plain: "The moon looks very big when it comes up, and small a few hours later. Is it closer when it is low?"
      reply: "It's an illusion, as the moon measures the same in both places. Your brain probably enlarges it when there are distant trees and roofs to compare it with."
    follow:
      terse: "Hard to believe."
      casual: "No, sorry, I've seen it. You'll have to prove that one."
      formal: "That is difficult to accept without some proof."
      plain: "But I have seen it look bigger. How can I check?"
      reply: "Next time, hold your little fingernail over it at arm's length, then again when it's high. The nail covers it just as easily both times."
    asks:
      photo:
        want: a way to photograph it with a phone
        terse: "How to get a decent phone photo?"
        casual: "Can a phone get a moon picture that isn't just a white blob?"
        formal: "How can the moon be photographed well with a phone?"
        plain: "How can I take a clear photo of the moon with a phone?"
        reply: "Try at dusk, rest the phone on something solid, tap the moon and drag the brightness right down. Leave the flash off."
      follows:
        want: to know why it seems to follow people
        terse: "Why does it follow you?"
        casual: "Why does it tag along beside you when you're on the move?"
        formal: "Why does the moon seem to travel along with us?"
        plain: "Why does the moon seem to follow me when I move?"
        reply: "Near things slide past because your angle to them changes quickly. The moon is so distant that the angle hardly changes, so it seems to keep pace."
      walk:
        want: to know how long walking there would take
        terse: "How long to walk there?"
        casual: "Suppose there was a road. How long would it take to walk there?"
        formal: "If one could walk to the moon, how long would it take?"
        plain: "If there was a road to the moon, how long would the walk take?"
        reply: "Nearly nine years without stopping, at five kilometres an hour. Walk a sensible eight hours a day and it's about twenty-six."
      patches:
        want: to know what its dark patches are
        terse: "What are the dark patches?"
        casual: "What are those grey smudges on it really made of?"
        formal: "What are the darker markings on its surface?"
        plain: "What are the grey marks on the moon?"
        reply: "Plains of lava that cooled billions of years ago. Depending on where people grow up, they see a face, a rabbit or a woman weaving."
    closing:
      terse: "Will check with my finger."
      casual: "If you hear of someone pointing a little finger at the sky, that's me."
      formal: "Thank you. I intend to carry out the fingernail test."
      plain: "I will try that with my finger next time."
      reply: "A full moon is best for it, since that one rises at about sunset."
