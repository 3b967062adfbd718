preferences:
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
  - id: technology
    topic: using technology
    domains: [work, money, education, home, elder_care]
    trait: openness
    levels:
      low:
        description: I like pen and paper, and things I can hold in my hand.
        wish: favour simple, low-tech methods
        shown:
          - ["A young man offered to show me an app for lists. <<Everything of mine goes in a paper notebook>>, and this chat is about as modern as I get.", "I'm honoured to be the exception. A notebook opens instantly and has never once asked anybody for a password."]
          - ["<<I always insist on cash and a paper receipt>>. Clerks sigh.", "Let them sigh. Shiny till receipts fade, though, so keep any important ones away from heat and light."]
          - ["My wall calendar has run out of room in the margins. <<Dates, numbers, sums, I do them all in pencil>>, never on the phone.", "Clip a blank sheet behind each month for the overflow. You'll keep the great advantage of seeing everything at a glance."]
        became:
          - ["Apart from talking to you, <<I've lately moved everything onto paper>>. Bought a little notebook and a pencil, and I'm absurdly fond of them both.", "Tie the pencil to the notebook, as they tend to drift apart. Putting things down by hand often helps them stick, too."]
          - ["These days <<I skip the apps and use a pencil>>.", "A pencil has excellent battery life, and it never shows you something else when you only picked it up to make a note."]
      middle:
        description: I use both paper and apps, whichever suits the job at hand.
        wish: mix simple phone tools with paper
        shown:
          - ["The shopkeeper laughed at me, phone in one hand and scrap of paper in the other. <<I always pay by app but keep my list in pencil>>.", "Each is doing what it's good at. Crossing off with a pencil is much easier than unlocking a screen at every shelf."]
          - ["<<Reminders on the phone, sums on paper>>. That's always been my way. Odd?", "Quite logical. Paper can't ring at the right moment, and a phone is a cramped place to see your working."]
          - ["Spent five minutes searching my phone for an address that was in my notebook. <<Half my life is in apps and half on paper>>, and mostly that suits me.", "Give each kind of thing one home, with all addresses in the notebook, say. Then you only ever search once."]
        became:
          - ["I've recently settled on <<a couple of apps for some jobs, a notebook for others>>. They sit side by side like two colleagues who don't speak.", "They needn't speak as long as their duties are clear. An occasional photo of the notebook's pages makes a handy spare."]
          - ["Nowadays <<I'm about half screen, half paper>>. Works nicely.", "It also means that neither a flat battery nor a mislaid page can take out everything at once."]
      high:
        description: I like apps and gadgets, and do all I can on my phone.
        wish: favour clever apps and gadgets
        shown:
          - ["Somebody asked to borrow a pen and I couldn't think when I'd last held one. <<Lists, payments, dates, I have an app for each>>.", "Your thumbs have taken over the whole business. With so much in one place, it's worth checking that the backup is running."]
          - ["Storage full. <<I run my whole life through apps>>. What should I delete?", "Start with old videos in your chats, then clear the caches. Those usually take more room than the apps you need."]
          - ["They handed me a paper slip and I'd scanned it and handed it back before the man looked up. <<I keep everything digital, always>>.", "Give the scan a name you would search for later. For anything official, hang on to the original too, as some offices insist."]
        became:
          - ["Over the last few weeks <<I've moved every list and payment onto my phone>>. There's even an app telling me to drink water, and I obey it.", "At least its advice is sound. Put a good screen lock on, now that the phone knows all your business."]
          - ["Lately <<I find an app for every little job>>. Love it.", "There's pleasure in a tool that does one thing well. Glance at the permissions as you go, since some ask for far too much."]
  - id: spice
    topic: spicy food
    domains: [dining, travel]
    trait: openness
    levels:
      low:
        description: I like my food mild, so that the gentler flavours come through.
        wish: keep the food mild
        shown:
          - ["They promised it wasn't hot at all, and I drank three glasses of water. <<I always ask for mine with no chilli whatsoever>>, and people never believe I mean it.", "Their idea of none may be your idea of plenty. Plain rice or bread will calm it better than water does."]
          - ["<<I pick every speck of chilli out, always>>. Slow work.", "It is, and some heat stays in the sauce. It's quicker to have your share set aside before the chilli goes in."]
          - ["At big meals my aunt seats me near the pot made for the toddlers, since <<even black pepper is too fiery for me>>. It's very good, that pot.", "That pot often gets the most care, since there's no heat to hide behind. The toddlers know what they're doing."]
        became:
          - ["For a few weeks now <<I've wanted everything without any chilli>>, and I'm enjoying it. Who knew that an onion was so sweet underneath?", "Onions get even sweeter when cooked slowly. Herbs, cumin and a little lemon will add plenty more flavour with no burn."]
          - ["These days <<I only enjoy food with no heat>>.", "There's a lot to enjoy there. Toasting and browning give a dish depth without making anybody's eyes water."]
      middle:
        description: I like a moderate warmth in my food, enough to notice.
        wish: give the food a moderate warmth
        shown:
          - ["The man at the stall says medium isn't a real answer. But <<I always want a tingle, never a burn>>, and what else am I meant to call that?", "Try giving him a quantity, such as half his usual spoonful. Cooks trust a measure more than an adjective."]
          - ["<<One chilli in the pot, never none, never three>>. Correct?", "A sound rule, though chillies vary. Slit it and leave it whole, and you can fish it out once the dish is spicy enough."]
          - ["There were three sauces on the table, and as ever <<I passed over the bland one and the fierce one>>. The middle bowl always empties first, I notice.", "You have a lot of quiet allies, then. Hosts would do well to make twice as much of that one."]
        became:
          - ["My tongue has lately settled on <<a little chilli, just enough to warm the lips>>. If my nose starts running, it's gone too far.", "That's a reliable gauge. Keeping the hot sauce on the side lets you creep up to the line without crossing it."]
          - ["Nowadays <<I order everything medium hot>>. Just right.", "At that level the chilli wakes the dish up and you can still tell what else is in it."]
      high:
        description: I like my food fiery, with all the heat it can carry.
        wish: make the food fiery
        shown:
          - ["The cook came out to watch me eat, in case I needed help. <<I always ask for the hottest they can make>>, and this time I added chilli sauce too.", "You'll be a story in that kitchen for some time. Expect the cook to treat your next visit as a personal challenge."]
          - ["<<I munch raw chillies with every meal>>. Any vitamins there?", "Plenty of vitamin C, weight for weight more than an orange. Just wash your hands before they go near your eyes."]
          - ["Nobody ever steals from my plate, since <<I pile on chilli until my eyes stream>>. A cousin tried it once and had to go and lie down.", "That's one way to protect your dinner. Should your cousin try again, a spoonful of yoghurt works faster than lying down."]
        became:
          - ["This last month or so <<I can't get my food hot enough>>. I'm putting chilli on fruit now, and looking thoughtfully at my tea.", "Tolerance builds quickly with regular practice. Chilli on fruit has millions of supporters, and for the tea you might begin with ginger."]
          - ["Lately <<I add extra chilli to everything>>. Sweating, but happy.", "That's the usual bargain. Fresh, dried and fried chillies each have a different heat, so there is plenty of variety ahead."]
  - id: tradition
    topic: customs and traditions
    domains: [relationships, childcare, elder_care, dining, entertainment]
    trait: openness
    direction: -1
    levels:
      low:
        description: I take a modern approach, and mark occasions in my own way.
        wish: favour modern ways of doing things
        shown:
          - ["An elder told me that's how it has always been done, as if that settled it. <<I skip the old ceremonies and formalities every time>>, and the sky hasn't fallen yet.", "Most customs were somebody's new idea once. A warm word to the elder usually matters more to them than the ceremony."]
          - ["<<I never bother with the old customs>>. My aunt despairs.", "She may mostly want to know that you still care about the people. An ordinary visit can show that quite well."]
          - ["Apparently there's a correct order for greeting everyone at a wedding. I said one big hello to the room, since <<inherited rules have never meant much to me>>.", "One big hello has the merit of ranking nobody. It also gives the guests something to discuss until the food arrives."]
        became:
          - ["Recently <<I've let the old observances go and do occasions my own way>>. The last one was ten minutes and a plate of something nice, and I loved it.", "That kept the essentials, which are noticing the day and eating something. Everything else is open to design."]
          - ["These days <<custom gets no say in what I do>>.", "That leaves you to pick things on their merits. People generally adjust once they see the affection is still there."]
      middle:
        description: I keep the customs that matter to me and adapt the others.
        wish: blend custom with a modern touch
        shown:
          - ["At weddings <<I always do the main rites and skip the minor ones>>. The elders think I'm slipping and the youngsters think I'm ancient.", "Mild complaints from both ends suggest you're somewhere sensible. It's also roughly how customs have always been passed along."]
          - ["<<Customary dress for the ceremony, modern for the party>>, as ever.", "That way both sets of photographs come out well, and the good outfit is safely away before the food starts flying."]
          - ["My aunt asked whether I follow the old ways and I said about half. <<I keep the big customs, in shortened form>>, and let the rest go by.", "A shortened custom that gets kept will outlast a full one that everybody dreads. She may know which half matters most to her."]
        became:
          - ["Lately I've taken to <<keeping some old customs and updating the rest>>. The elders got the proper greeting from me, word for word, but as a voice message.", "They can play it twice that way, and to their friends. The words were always the important part."]
          - ["Nowadays <<my celebrations are half old custom, half modern>>.", "Everyone gets something they recognise, then. Give it twenty years and your mixture will be a tradition itself."]
      high:
        description: I treasure tradition, and mark occasions the way they were handed down.
        wish: favour customary ways of doing things
        shown:
          - ["Somebody suggested shortening the ceremony and I gave them a look. <<I keep every custom exactly as our forebears did>>, including the parts nobody can explain.", "The unexplained parts are often the oldest. There's something in knowing that the same gestures were made by people you never met."]
          - ["<<I always greet elders the full, old way>>. Few still do.", "They will certainly have noticed who does. It takes a few seconds and tells them that what they were taught still counts."]
          - ["Cousins ring me before any wedding to ask what comes in which order, because <<I never leave out a single one of the old rites>>.", "You've become the archive. Have a younger cousin stand beside you at the next one, so that somebody else learns it all too."]
        became:
          - ["Over recent months <<I've come to care about observing every old custom properly>>. I kept an elder talking for two hours about how each one should go.", "That was probably the best afternoon the elder had all month. With permission, record the next one, since the asides are what get lost."]
          - ["Lately <<I do every occasion just as our ancestors did>>.", "It gives the year a shape, and there's company in doing what so many did before you."]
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
  - id: exertion
    topic: physical effort
    domains: [sport_health, travel, entertainment, elder_care]
    trait: extraversion
    levels:
      low:
        description: I like my free time restful, and save my strength for what matters.
        wish: take little physical effort
        shown:
          - ["A cousin's idea of a treat is a steep hill. <<My free time is spent sitting or, ideally, lying down>>, so I offered to mind the bags.", "Every expedition needs a base camp. You'll also be the only one in a fit state to enjoy lunch."]
          - ["<<I never break a sweat for fun>>. Why would anyone?", "Some get a pleasant glow afterwards. Others get much the same from a gentle stretch and a good seat, with less laundry."]
          - ["Wherever we go, I've found the bench within a minute. <<I always choose whatever asks least of my muscles>>, and I could give tours of the local seating.", "That tour would have more takers than you'd think. Shade, a backrest and something to watch make a five-star bench."]
        became:
          - ["These last weeks <<I've wanted only pastimes I can do with my feet up>>. Nothing's wrong, I've simply discovered what a fine thing resting is.", "It's an underrated skill. Get up for a stretch now and then, and sitting down again will feel even better."]
          - ["Lately <<I avoid anything strenuous>>, and feel splendid.", "Feeling splendid is a good sign. A little easy pottering keeps the joints content without spoiling the effect."]
      middle:
        description: I like moderate activity, enough to get moving without wearing myself out.
        wish: take a moderate physical effort
        shown:
          - ["My rule for any exercise is that <<I get warm but can always still chat>>. Once the sentences start breaking up, I've done enough for the day.", "You've arrived at the talk test, which is how health workers define moderate effort. It needs no equipment except someone to listen."]
          - ["<<Two flights of stairs, gladly. Six, never>>. Reasonable?", "Very. A couple of flights taken regularly does the heart and legs some good, and you arrive able to say hello."]
          - ["One cousin wanted to run and the other wanted to lie down. As usual <<I voted for moving a bit, then resting a bit>>, and annoyed them both.", "Yours was the only proposal with something in it for everybody. It's also close to what a doctor would have suggested."]
        became:
          - ["Lately I've settled into <<half an hour of light exercise, stopping before I'm tired>>. Just enough to feel I've got a body, without it complaining.", "Done most days, that adds up nicely. Stopping with something left is what makes it easy to begin the next time."]
          - ["These days <<I like some exercise, but nothing punishing>>.", "Much of the health benefit comes from that first moderate amount, so you're getting the best part of the deal."]
      high:
        description: I like a strenuous challenge, and enjoy using all my strength.
        wish: give the body a real workout
        shown:
          - ["Somebody needed sacks shifting and I was there before they'd finished asking. <<A day isn't good unless my muscles ache by the end>>.", "You must be a popular person to know. Keep the load close and let your legs lift, so that it's the right kind of ache."]
          - ["<<I always take the steepest way, just for the burn>>.", "Slopes give you a lot of training for the distance. Shorter steps on the way down will spare your legs for the next one."]
          - ["They told me to relax on my day off, so I did. <<For me that always means exercising until I'm dripping>>, which apparently wasn't what they meant.", "Hard effort does quiet the mind for a lot of people. Drink plenty afterwards and you can report that you followed the advice."]
        became:
          - ["Over the past month <<I've come to crave really hard physical effort>>. I go looking for heavy things to carry, and I sleep like a stone.", "That sleep is one of the best rewards. Add the load gradually, since tendons take longer to catch up than muscles do."]
          - ["Lately <<I push my body to its limit daily>>. Loving it.", "It's a great feeling. Slip in an easier day now and then, because recovery is when the strength gets built."]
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
