attributes:
  - id: morning_drink
    domains: [dining]
    label: what I drink first thing
    cues: [drink first thing, morning drink, first cup]
    values: [black tea, green tea, black coffee | coffee, lemon water | water with lemon, ginger tea, hibiscus tea, barley tea, honey water | water with honey]
    stated:
      - ["My morning drink is {value}. Talking comes later.", "A sensible order of events. The few minutes it takes to finish a cup probably do as much for you as what's in it."]
      - ["Every day I drink {value} first thing, and every day I wander off and find half of it stone cold. Any trick for keeping it warm?", "Rinse the cup with hot water before you fill it, then put a saucer on top. A lot of the heat escapes from the surface."]
      - ["Is it bad to have a drink before eating anything? My first cup of the day is always {value}, and an aunt has been tutting about it.", "For most people a cup of {value} on an empty stomach is fine. If it ever leaves you queasy or gives you heartburn, have a bite with it."]
    passing:
      - ["Knocked my usual wake-up cup of {value} all over a receipt I need. Can the paper be saved?", "Blot it without rubbing, photograph whatever is readable, and dry it flat. Keep it away from heat, which turns many till receipts black."]
    changed:
      - ["Switched my morning drink to {value}, and my hands still reach for the wrong thing.", "Your hands are going by habit. Put whatever you need for the {value} where the old supplies stood, and they'll catch up within a week or two."]
      - ["New routine: I drink {value} first thing now. Surprised how quickly I've taken to it.", "It helps that the habit was already there. You kept the cup and the moment and changed only the contents, which is the easiest sort of change."]
      - ["Went off {old} quite suddenly, so my first cup of the day is now {value}. Does that just happen?", "It does. Having the same thing daily can wear out its appeal, and one disappointing cup is sometimes enough to finish the job."]
      - ["I've swapped {old} for {value} as my morning drink. Bit like waking up in another person's house.", "The first taste of the day is a strong signal, so you notice when it's different. Give {value} a fortnight and it should feel like yours."]
    hypothetical:
      - ["If I were a grand person with servants, I'd have {value} brought to my bedside every morning. Just a silly thought.", "As fantasies of wealth go, that is admirably modest. The real luxury would be never seeing what happens to the cup afterwards."]
    planned: ["I'm thinking of making {value} my morning drink. Haven't bought anything for it yet.", "Get only enough for a few days to begin with. Something that tastes good in the afternoon can be less appealing when you're half asleep."]
    called_off: ["That idea of starting the day with {value} came to nothing. Same morning drink as before.", "No loss there. If you still enjoy your usual first cup, there's no need to change it."]
    other:
      - ["{who} drinks {value} first thing every day and credits it for absolutely everything.", "It's a generous review for one cup. Still, a daily ritual that {he} enjoys may deserve a little of the credit for a good mood."]
      - ["Found out that {who} starts every morning with a cup of {value}. Any ideas for a small present to go with that?", "A lidded cup would suit, or a little flask. Something {he} picks up every morning gets far more notice than a grander thing on a shelf."]
    questions:
      current: ["What do I drink first thing in the morning these days?", "Which drink do I currently start my day with?", "What goes in my first cup of the day now?"]
      past: ["As of {date}, what was I drinking first thing in the morning?", "As of {date}, which drink did I start the day with?"]
      other: ["What does my {role} drink first thing?", "Which drink does my {role} start the day with?"]

  - id: breakfast
    domains: [dining]
    label: what I usually have for breakfast
    cues: [usual breakfast, for breakfast]
    values: [porridge | oatmeal, toast, flatbread | flatbreads | roti | chapati, leftover rice | rice, noodles, sweet potato | sweet potatoes, cornflakes | corn flakes | cereal, steamed buns | steamed bun | buns]
    stated:
      - ["Having {value} for breakfast daily: boring or wise?", "Wise enough. It's one less decision while you're barely awake, and you can get your variety from the other meals of the day."]
      - ["My usual breakfast is {value}, and about two hours later my stomach starts making announcements. What would help me last until the middle of the day?", "Add some protein alongside, such as beans, lentils or whatever suits you. A mostly starchy meal digests quickly, and protein keeps you full for longer."]
      - ["Got teased for eating the same thing every morning. I have {value} for breakfast, I enjoy it, and I fail to see the problem. Back me up?", "Gladly. People who want a different dinner each night very often repeat breakfast for years, so your critic may well be guilty of the same."]
    passing:
      - ["Was halfway through my usual breakfast of {value} when a man came to the door selling brooms. Now I own a broom I didn't need.", "He picked his moment well, since people agree to things faster with a meal waiting. At least a spare broom keeps until you do need one."]
    changed:
      - ["Breakfast has had a shake-up. I have {value} every morning now.", "See how you feel about three hours afterwards. That's the real test of a breakfast, and it will tell you whether the portion is right."]
      - ["Lately I've gone over to {value} for breakfast, and I keep misjudging how much I need.", "Use the same bowl or plate every time and adjust a little each day. With a fixed measure, you'll have it right within a week."]
      - ["Couldn't face another morning of {old}, so my usual breakfast is {value} now.", "Fair enough. Once you're sighing at a meal before you've started it, a change is overdue, and you're less likely to skip it this way."]
      - ["After all those mornings of {old}, I've switched to {value} for breakfast. Feels faintly disloyal.", "Your old breakfast won't mind. It's better to start the day with something you look forward to eating."]
    hypothetical:
      - ["If I ever ran a guest house, I'd serve {value} for breakfast and eat with the guests. Pure daydream.", "One thing done well is a sound plan for a guest house. Eating with the guests would also get you the most truthful reviews."]
    planned: ["Toying with having {value} for breakfast in future. Still only an idea.", "Try it first on a morning with no rush. You'll find out how long it takes and how long it keeps you full."]
    called_off: ["Never did move to {value} for breakfast, and I've dropped the idea. The old one stays.", "A breakfast you can put together half asleep is hard to beat. Keeping it is a perfectly good result of thinking it over."]
    other:
      - ["{who} eats {value} for breakfast every single day, standing up, at tremendous speed.", "That's a well-rehearsed performance. Sitting down for five minutes might be kinder to {his} stomach, though a habit like that is hard to change."]
      - ["Turns out {who} always has {value} for breakfast. Should I serve that when {he} next stays, or something special?", "Serve the familiar thing and save the special effort for later in the day. Guests tend to be least adventurous just after waking."]
    questions:
      current: ["What do I usually have for breakfast now?", "What's my regular breakfast at the moment?", "Which food do I start most days with lately?"]
      past: ["As of {date}, what was my usual breakfast?", "As of {date}, what did I eat most mornings?"]
      other: ["What does my {role} have for breakfast?", "What did I say my {role} eats every morning?"]

  - id: favourite_fruit
    domains: [dining]
    label: which fruit I like best
    cues: [favourite fruit, best fruit]
    values: [mangoes | mango | mangos, guavas | guava, papayas | papaya | pawpaw, pineapples | pineapple, pears | pear, grapes | grape, plums | plum, pomegranates | pomegranate]
    stated:
      - ["Favourite fruit: {value}. I'll hear no arguments.", "You'll get none from me. The only real case against {value} is that a poor batch is so disappointing once you've had a good one."]
      - ["My favourite fruit is {value}, and yet I manage to pick out bad ones about half the time. What should I be checking at the stall?", "Choose ones that feel heavy for their size, and look around the stem for mould or leaking. A sour, fermented smell means they're past it."]
      - ["Of all fruit I love {value} most, which is why I bought far too many again. How do I stop them going off before I get through them?", "Keep them dry, unwashed and as cool as you can, with room between them. Eat any bruised ones first, since those spoil the rest."]
    passing:
      - ["The seller short-changed me while I was busy admiring the {value}, my favourite fruit. Is it too late to go back?", "Go back and mention it pleasantly, with what you bought and what you handed over. A seller who wants your custom will often put it right."]
    changed:
      - ["One perfect batch has converted me. My favourite fruit is now {value}.", "Remember who sold you that batch and ask which variety it was. With {value}, that can make all the difference next time."]
      - ["Didn't expect a new favourite fruit at my age, but {value} have won me over completely.", "Tastes keep shifting all through life. Often it only takes tasting a fruit properly ripe to see what everyone else was talking about."]
      - ["Overdid it with {old} and lost the taste for them. My favourite fruit these days is {value}.", "Too much of a good thing will do that. Leave a few days between helpings of {value} and you're less likely to tire of them too."]
      - ["There's been an upset in my fruit rankings: {value} have taken first place from {old}.", "A hard-fought contest, no doubt. The nice thing about this league is that the judge gets to eat all the competitors."]
    hypothetical:
      - ["Maybe if I'd grown up on a farm full of {value}, they'd be my favourite fruit. We'll never know.", "It could have gone either way. Some growers' children love the crop for life, and others can't look at it after all that picking."]
    other:
      - ["{who} loves {value} above any other fruit and hides them from visitors.", "Hiding them is the mark of true devotion. Turn up with a bag of {value} and you may be the one visitor who gets offered some."]
      - ["According to {who}, the best fruit in the world is {value}. We argued for twenty minutes.", "Twenty minutes well spent. Nobody has ever been talked out of a favourite fruit, so a tasting is your only hope of persuading {him}."]
    questions:
      current: ["What's my favourite fruit at the moment?", "Which fruit do I like best these days?", "If you were buying me the fruit I now love most, what would you get?"]
      past: ["As of {date}, what was my favourite fruit?", "As of {date}, which fruit did I like best?"]
      other: ["Which fruit does my {role} like best?", "What is my {role}'s favourite fruit?"]

  - id: comfort_dish
    domains: [dining, mental_health]
    label: what my comfort food is
    cues: [comfort food, comfort dish]
    from: dish
    stated:
      - ["My comfort food is {value}. Works every time.", "It's good to have something that reliable. Knowing exactly how the first mouthful will taste is a large part of the comfort."]
      - ["When a day goes badly, all I want is {value}. That's my comfort dish. Why does one particular meal have that much power over a person?", "Smell and taste are closely tied to memory, so a dish can bring back the feeling of being looked after before you've recalled any particular occasion."]
      - ["People name such fancy things when you ask about comfort food. Mine is {value}, eaten slowly, with nobody asking me anything until the plate is empty.", "The no-questions rule may be the key ingredient. A familiar meal and ten undisturbed minutes will take the edge off most ordinary bad days."]
    passing:
      - ["Queued two hours at an office only to be told I had the wrong form, so it was home to {value}, my comfort food. How do I avoid a repeat?", "Before you join the queue next time, ask someone at the door to look over your papers. Take copies of everything, plus the originals."]
    changed:
      - ["Seems I have a new comfort food: {value}. Had some after a rotten day and that settled it.", "That's often how it happens. A meal arrives just when you need it, and from then on you connect the taste with things getting better."]
      - ["Recently the comfort dish I crave has changed to {value}. No idea what brought that on.", "There needn't be a deep reason. A couple of good meals in good company can be enough to give {value} that job."]
      - ["The magic went out of {old} for me. These days my comfort food is {value}.", "Comfort can wear thin with use. It's good that you've found another dish to turn to when a bad day comes along."]
      - ["For comfort food I now turn to {value}, where once it would have been {old}.", "Then it's worth knowing the easiest way to get hold of {value}, since the days you need comfort are the days you have least energy."]
    hypothetical:
      - ["If I'd been raised in a different household, perhaps my comfort food would be {value}. Strange to think.", "Quite possibly. So much depends on what someone happened to put in front of you at the moment you needed cheering up."]
    other:
      - ["When {who} is low, the only comfort food that helps is {value}. Worth remembering, I suppose.", "Very much so. Turning up with {value} on a hard day says a good deal, and spares you both from hunting for the right words."]
      - ["{who} says {his} comfort dish is {value}, and described it with actual tears in {his} eyes.", "There's probably a person or a kitchen behind those tears. Ask who first made {value} for {him} and you may get a lovely story."]
    questions:
      current: ["What's my comfort food these days?", "Which dish do I now turn to after a bad day?", "What is my current comfort dish?"]
      past: ["As of {date}, what was my comfort food?", "As of {date}, which dish did I turn to for comfort?"]
      other: ["What is my {role}'s comfort food?", "Which dish does my {role} turn to for comfort?"]

  - id: go_to_snack
    domains: [dining]
    label: what my go-to snack is
    cues: [go-to snack, usual snack, regular snack]
    from: snack
    stated:
      - ["Go-to snack? For me, {value}, no contest.", "Having a settled answer saves a lot of dithering. It also makes you very easy to please for anyone who wants a favour."]
      - ["My go-to snack is {value}, and I always mean to have a little and end up having the lot. Any way to slow myself down?", "Put one portion on a plate and sit down away from the rest. Having to get up for more gives you a moment to decide."]
      - ["Between meals I nearly always snack on {value}, and I'm convinced the portions are shrinking while the price stays put. Am I going mad?", "Probably not. When costs rise, sellers often trim the amount before touching the price, because customers notice a smaller portion much less quickly."]
    passing:
      - ["Popped out for my usual snack of {value} and got stuck for half an hour with a talkative acquaintance. How do people escape those chats?", "Say it was good to see them, in the past tense, and start moving as you say it. Naming where you're headed helps too."]
    changed:
      - ["I've got a new go-to snack, {value}, and I'm being a bore about it to everyone.", "Enthusiasm is forgiven quickly when it comes with samples. Hand some round and you'll either win converts or have more left for yourself."]
      - ["A shopkeeper talked me into {value}, and now that's my regular snack. Good salesmanship or good luck?", "A bit of both. Salesmanship can get you to try something once, but going back for more was entirely your own verdict."]
      - ["Got tired of {old} at last. My go-to snack is {value} from here on.", "A fresh favourite makes a small break feel like a treat again. Try a few different sellers while you're still curious enough to compare."]
      - ["The snack money I once spent on {old} all goes on {value} now. That's my new regular.", "At least it's still being spent on snacks. Add it up after a week, just to see whether the change has cost you anything."]
    hypothetical:
      - ["If there were a stall right outside my door, I might end up snacking on {value} daily. Luckily there isn't.", "Distance is an underrated form of willpower. People eat noticeably more of whatever is within easy reach, so the missing stall is doing you a service."]
    planned: ["Considering {value} as my regular snack, for a bit of variety. Haven't decided.", "Buy a small amount a few times before you decide. The third helping tells you more about a regular snack than the first does."]
    called_off: ["So much for making {value} my regular snack. The urge passed and I'm sticking with my usual.", "Some things are better as an occasional treat anyway. Your usual has now seen off a challenger, which says something for it."]
    other:
      - ["{who} snacks on {value} constantly, then wonders why {he} has no appetite at dinner.", "A mystery with one obvious suspect. Moving the snack an hour or two earlier would let {him} keep it and still want a meal."]
      - ["Apparently {who} has a go-to snack, {value}, and will cross town for the right kind.", "Anyone that particular has done the research for you. Ask where {he} goes, since that's likely to be the best around."]
    questions:
      current: ["What's my go-to snack now?", "What do I usually snack on these days?", "Which snack is my current regular?"]
      past: ["As of {date}, what was my go-to snack?", "As of {date}, what did I usually snack on?"]
      other: ["What is my {role}'s go-to snack?", "What does my {role} usually snack on?"]

  - id: favourite_vegetable
    domains: [dining, sport_health]
    label: which vegetable I like best
    cues: [favourite vegetable, best vegetable]
    values: [okra | ladies' fingers | lady's finger, aubergine | eggplant | brinjal | aubergines, cauliflower, pumpkin, spinach, cabbage, beetroot | beets | beet, broccoli]
    stated:
      - ["Unpopular opinion: the best vegetable is {value}.", "Plenty of people who object have only had it badly cooked. With enough seasoning and the right timing, {value} wins over a lot of doubters."]
      - ["My favourite vegetable is {value} and I'd happily eat it three times a week. Is there any harm in leaning so much on one thing?", "For most people that's perfectly fine. Have other vegetables of different colours on the remaining days and you'll cover whatever it lacks."]
      - ["Said out loud that my favourite vegetable is {value}, and the whole table looked at me as though I'd confessed to a crime. Why such strong feelings?", "Vegetable grudges usually date from childhood, when something overcooked had to be finished. They're probably remembering a bad plateful from many years ago."]
    passing:
      - ["The bag split on my way home and my favourite vegetable, {value}, ended up in the road. Can a torn cloth bag be mended?", "Easily. Sew a patch on the inside, larger than the tear, and go over the bottom seam twice, as that's where the weight pulls."]
    changed:
      - ["Had {value} cooked properly at a wedding, and it's my favourite vegetable now.", "Wedding cooks are seldom shy with oil or salt, which may be the secret. It's worth asking the hosts who did the food."]
      - ["To my own surprise, {value} has become my favourite vegetable. Ten-year-old me would be appalled.", "Children are more sensitive to strong flavours and odd textures, so your younger self had an excuse. It's nice that you can enjoy it now."]
      - ["I've cooled on {old}. My favourite vegetable these days is {value}.", "It does no harm to rotate. Different vegetables bring different nutrients, so changing favourites now and then is rather good for you."]
      - ["Move over, {old}. I've decided the best vegetable is {value}, after having it three meals running.", "Three meals running and still keen is a proper trial. Have it cooked a different way next, and see whether the verdict holds."]
    questions:
      current: ["What's my favourite vegetable now?", "Which vegetable do I currently like best?", "Which vegetable is top of my list these days?"]
      past: ["As of {date}, what was my favourite vegetable?", "As of {date}, which vegetable did I rate highest?"]

  - id: visiting_gift
    domains: [relationships, dining, elder_care]
    label: what I take along when I visit people
    cues: [visiting gift, when I visit people, empty-handed]
    values: [biscuits | cookies | biscuit, candles | candle, dried figs | figs, homemade pickle | pickle | pickles, jam, sponge cake | cake, fruit juice | juice, toffees | toffee]
    stated:
      - ["When I visit people, I always bring {value}.", "A signature gift saves a lot of last-minute worry. It's also something that gets used up, so nobody has to find a shelf for it."]
      - ["Can't turn up at a house empty-handed, so I take {value} every time. Do you think hosts mind getting the same thing over and over?", "Most like it. A repeated gift becomes part of your arrival, and some hosts would be a little put out if you came with anything else."]
      - ["My standard visiting gift is {value}, and hosts always say I shouldn't have, then whisk the bag away at speed. Which bit should I believe?", "Believe the way they grab the bag. The protest is just good manners, much as it's good manners for you to say that it's only something small."]
    passing:
      - ["Stood at the wrong door for five minutes, holding the {value} I always take on visits, before noticing the number. Why do I do these things?", "It's easily done when doors look alike and your mind is elsewhere. You did at least look like an excellent guest to the wrong household."]
    changed:
      - ["I've started taking {value} as my visiting gift, and the reception has been much warmer.", "Then you've found a winner. Hosts may also be pleased that you put fresh thought into it, which is what counts in a small gift."]
      - ["New policy: when I visit people, I bring {value}. No more dithering on the way.", "Deciding once is a fine way to be rid of a small recurring worry. It should get you to the door a bit earlier too."]
      - ["Spotted my last gift of {old} untouched in a host's cupboard. I take {value} on visits now.", "A painful discovery, but useful research. They may have been saving it, of course, though a change does no harm either way."]
      - ["Everyone else began turning up with {old} too, so I've changed my visiting gift to {value}.", "Being copied is a compliment of sorts. Enjoy having {value} to yourself until the others notice how well that goes down."]
    hypothetical:
      - ["If I were ever invited to a palace, I suppose I'd bring {value}. What else do you give people who have everything?", "Something ordinary is probably the right answer. People who have everything get plenty of grand objects and very little that they can simply use."]
    planned: ["I'm thinking of taking {value} when I visit people, for a change. Good idea?", "It should go down well. Try it first on a host who speaks their mind, and see how it survives the journey."]
    called_off: ["Dropped the notion of bringing {value} on visits. People expect my usual, so my usual they get.", "Being expected is a kind of success. It means the gift has become a small tradition, and those are worth more than novelty."]
    questions:
      current: ["What do I take as a gift when I visit people these days?", "What's my standard present for a host now?", "What do I currently bring so as not to arrive empty-handed?"]
      past: ["As of {date}, what did I take along as a gift on visits?", "As of {date}, what was my standard present for a host?"]
