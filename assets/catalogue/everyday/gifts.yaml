# The goals of the topic "gifts", and the facts that come up in them. Model-written.
attributes:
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
  - id: footwear
    domains: [travel, sport_health]
    label: what I usually wear on my feet
    cues: [everyday footwear, on my feet most days]
    values: [sandals | sandal, trainers | sneakers, loafers | loafer, flip-flops | flip flops | flipflops, ankle boots | boots, clogs | clog, canvas shoes | plimsolls, moccasins | moccasin]
    stated:
      - ["Given the choice, I live in {value}.", "When you find something your feet agree with, there's little reason to argue. Just glance at the soles now and then for lost grip."]
      - ["My everyday footwear is a pair of {value}, and they always wear down at the outer edge of the heel first. Does that mean I walk oddly?", "It's the commonest pattern, because most people land there. It's only worth checking if one side wears much faster or something hurts."]
      - ["Most days I wear {value}, and the left one has developed a squeak that announces me wherever I go. How do I silence it?", "Squeaks usually come from trapped moisture or two layers rubbing. Dry it thoroughly, then dust a little talc wherever the parts meet."]
    passing:
      - ["Stepped in chewing gum in the {value} I wear every day. Who are these people who just drop it? And how do I get it off?", "Harden it with ice or very cold water and scrape with a blunt edge. A little oil lifts the rest, but wash that off so you don't slip."]
    changed:
      - ["I've gone over to {value} for everyday wear, and my feet are still getting used to them.", "Keep the first few outings short, and cover any spot that rubs before it blisters. They should feel comfortable within a fortnight."]
      - ["Tried on some {value} for a laugh, and now they're my everyday footwear.", "They must be comfortable, then. Note the size and the seller, so you can find the same again when they wear out."]
      - ["Wore right through my {old}. These days I go about in {value}.", "Wearing a pair right through means you got full value. Take care on wet floors at first, as new soles can be slick."]
      - ["The {old} have been put away, and I wear {value} every day now. Even my footsteps sound different.", "People who know your tread may be puzzled for a while. You'll be using slightly different muscles too, so mild stiffness at first is normal."]
    hypothetical:
      - ["If I lived in a film, I imagine I'd stroll about in {value} all day. Real pavements have other ideas.", "People in films never have to walk further than the edge of the picture. Choosing for the ground you really cover is much wiser."]
    planned: ["Thinking of getting {value} for everyday wear. Only looked so far.", "Try them on late in the day, when feet are at their largest, and walk about properly. Don't count on them stretching."]
    called_off: ["None of the {value} I tried on would fit, so that's off. Same footwear as before.", "Right decision. A pair that's wrong in the shop is far worse an hour down the road, however good it looks."]
    questions:
      current: ["What's my everyday footwear now?", "What do I wear on my feet most days at the moment?", "Which kind of footwear do I currently go about in?"]
      past: ["As of {date}, what was my everyday footwear?", "As of {date}, what did I wear on my feet most days?"]
constraints:
  - id: rash
    aversion: true
    domains: [home, sport_health, money]
    share: 0.3
    implied:
      wool:
        - ["In every childhood picture I'm scratching, because an aunt kept making me jumpers. <<Wool brings me out in a rash to this day>>, and she still doesn't know.", "That is a long and loving silence. A smooth layer underneath helps if you're ever obliged to appear in one."]
        - ["<<Anything off a sheep's back always makes my skin flare>>.", "The sheep seem to manage, but plenty of people can't. Blends are worth checking, as even a little can do it."]
        - ["Spent a night as a guest lying rigid on top of the covers. <<Wool has always raised red welts on me>>, and I was too polite to say.", "Most hosts would much prefer to be told. Bringing your own sheet provides a barrier without any conversation."]
      nickel:
        - ["There's a neat red circle on my stomach wherever a trouser button has been. <<Cheap metal has always given me a rash>>. The doctor says it's the nickel.", "That's the classic spot for it. A patch of cloth stitched over the back of the button keeps it off you."]
        - ["<<Nickel has blistered my skin for years>>. Even keys do it.", "Plastic covers for the keys help a lot. Sweat makes it worse, so brief dry contact is the least troublesome."]
        - ["An uncle says I have aristocratic skin, since <<any shiny base metal has me itching for days>>. It's been so since I was small.", "Expensive tastes through no fault of your own. Nickel is the usual cause, and a clinic can confirm it with a patch test."]
      latex:
        - ["The nurse examined my rash and left a second one in the shape of her fingers. <<Latex has always done that to me>>. We both stared.", "A very clear diagnosis, at least. Mention it at the start of every appointment, since clinics keep alternatives and reactions can worsen."]
        - ["<<Latex always makes my skin blister>>. Who invented the stuff?", "A tree, originally. It turns up in surprising places, so tell any doctor or dentist before they begin."]
        - ["A cousin thought I was dodging the washing-up until she saw my wrists. <<Anything with latex in it has always raised welts on me>>.", "That's about the best excuse there is, and it's true. Nitrile or vinyl gloves would sadly put you back on duty."]
      leather:
        - ["You could trace the outline of my last pair of smart shoes on my feet for a month. <<Leather has always given me a rash>>.", "It's often the chromium used in tanning that does it. Canvas is the easy way round, and breathes better too."]
        - ["<<My skin has never tolerated leather>>. String holds my trousers up.", "String has a long and honourable record. A woven cloth strap would do the same with a little more dignity."]
        - ["Sat on a rich man's sofa for an hour and itched for a week. <<Tanned animal skin does it to me every time>>.", "That's a high price for an hour of luxury. A cloth spread over the seat is usually enough to keep the peace."]
    requests:
      - wordings:
          - "I may choose one of four prizes in a raffle. Which should I rule out?"
          - "A neighbour is giving away four things. Which shouldn't I take?"
          - "Friends have four ideas for my birthday present. Which should I steer them away from?"
        options:
          wool: [A soft merino scarf, A knitted Shetland hat]
          nickel: [A chrome-plated alloy bracelet, A silver-look costume necklace]
          latex: [A natural rubber pillow, A stretchy rubber wristband]
          leather: [A soft suede waistcoat, A stitched cowhide wristband]
      - wordings:
          - "There are four costumes available for a parade. Which should I avoid?"
          - "An amateur play offers me four outfits. Which would I regret?"
          - "Which of these four fancy-dress ideas is wrong for me?"
        options:
          wool: [A detective in a tweed cape, A shepherd in a lambswool vest]
          nickel: [A monarch in plated alloy chains, A dancer in a necklace of coins]
          latex: [A monster in a rubber mask, A clown wrapped in party balloons]
          leather: [A rider in a suede vest, A warrior in a buckskin tunic]
      - wordings:
          - "Four jobs are going at a charity sale. Which should I leave to others?"
          - "A stallholder wants a hand with one of four tasks. Which should I decline?"
          - "I've offered to assist in a shop for an afternoon. Which of four chores should I pass on?"
        options:
          wool: [Folding the merino shawls, Unpacking the tweed jackets]
          nickel: [Counting the loose coins, Untangling the plated necklaces]
          latex: [Blowing up the balloons, Sorting the rubber bands]
          leather: [Brushing the suede jackets, Unpacking the calfskin wallets]
  - id: shunned_colour
    aversion: true
    domains: [relationships, home, money]
    share: 0.3
    implied:
      yellow:
        - ["Somebody once asked if I had jaundice, when all I had was a new shirt. <<I haven't worn yellow since, and never will>>.", "One review like that is enough for a lifetime. There are plenty of other colours that won't get you sent to a doctor."]
        - ["<<Nothing yellow ever goes on my body>>. Long story, involving ducks.", "The ducks make it sound entirely justified. Banning a colour does make getting dressed a little quicker."]
        - ["An aunt keeps buying me things to wear and they keep going to a cousin. She can't grasp that <<I never, ever put on yellow>>.", "Your cousin must be very well dressed by now. Admiring some other colour loudly in her presence might redirect the supply."]
      blue:
        - ["Three different shoppers once asked me where the rice was, because I matched the staff. <<I've refused to wear blue ever since>>. I did know where the rice was.", "At least they found their rice. Blue is a hard colour to escape, so keeping that up shows real determination."]
        - ["<<I never wear blue, in any shade>>. Shopping takes ages.", "It does seem to fill half of every rack. Telling the seller at the start saves a lot of unfolding."]
        - ["Everything that ever went badly for me happened in one particular shirt, so <<blue is banned from my clothes for life>>. Unscientific, but things have improved.", "The shirt had its chances. As precautions go it's harmless, and you may as well feel lucky when you get dressed."]
      purple:
        - ["Was called the Aubergine for two years on account of one outfit. <<I will never wear purple again>>, and some people still grin at me by the vegetable stall.", "Two years is a harsh sentence for one outfit. Nobody could blame you for avoiding the colour now."]
        - ["<<Purple's the one colour I never put on>>. Makes me look bruised.", "It can bring out the shadows under the eyes. Knowing what doesn't suit you is half of dressing well."]
        - ["The cloth seller has learned to slide one whole pile out of sight when I arrive. <<He knows I won't be seen in purple, ever>>.", "That's attentive service. Emperors once banned everybody else from wearing it, so you'd have got along with them nicely."]
      black:
        - ["Promised my grandmother long ago that <<I would never wear black, not even a sock>>. She thought it invited trouble, and I've kept my word.", "That's a nice way to carry her about with you. It also spares you from showing every speck of dust."]
        - ["<<I never dress in black>>. Feels like attending my own funeral.", "That's reason enough. Clothes do affect the mood of the person inside them, and there's plenty else to choose."]
        - ["A cousin says that black goes with everything, and I say it doesn't go with me. <<Not one black thing have I worn in years>>.", "Whether it suits you is what matters. Lighter clothes are also much easier for drivers to see after sunset."]
    requests:
      - wordings:
          - "A shop will swap my gift for one of four scarves. Which should I rule out?"
          - "A neighbour is giving away four scarves. Which would I leave in the drawer?"
          - "Friends are picking a scarf for my birthday. Which should I steer them away from?"
        options:
          yellow: [The mustard cotton scarf, The canary cotton scarf]
          blue: [The navy cotton scarf, The cobalt cotton scarf]
          purple: [The violet cotton scarf, The mauve cotton scarf]
          black: [The ebony cotton scarf, The jet cotton scarf]
      - wordings:
          - "I can join any of four teams at a community fun event. Which should I avoid?"
          - "Volunteers at a fair are split into four crews. Which is wrong for me?"
          - "Which of four groups in a parade should I stay out of?"
        options:
          yellow: [The group in lemon sashes, The group in sunflower caps]
          blue: [The group in sapphire sashes, The group in azure caps]
          purple: [The group in amethyst sashes, The group in plum caps]
          black: [The group in onyx sashes, The group in raven caps]
      - wordings:
          - "A tailor has four bargains in my size. Which should I pass over?"
          - "I'm borrowing something smart for a wedding. Which of four should I decline?"
          - "Which of these four raffle prizes would be wasted on me?"
        options:
          yellow: [A daffodil linen jacket, A buttercup linen tunic]
          blue: [A cornflower linen jacket, An ultramarine linen tunic]
          purple: [A lilac linen jacket, A lavender linen tunic]
          black: [A coal-dark linen jacket, An obsidian linen tunic]
preferences:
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
  - id: family_involvement
    topic: involving my family
    domains: [relationships, childcare, elder_care, money]
    trait: agreeableness
    levels:
      low:
        description: I make my own decisions, and let my relatives know afterwards.
        wish: leave the wider family out of it
        shown:
          - ["An uncle complains that he only ever gets announcements from me. He's right: <<my relatives hear about my decisions once they're made>>. I'm fond of them all the same.", "You can be fond of people without giving them a vote. Being first to get the announcement might be enough to console him."]
          - ["<<I never consult the family on anything>>. Saves hours.", "It also means that however things turn out, no relative has to be thanked, blamed or told they were right."]
          - ["Someone asked what my people thought of my plans, and I was puzzled. <<I've always kept relatives out of running my life>>. We meet, we eat, nobody votes.", "That can make for very pleasant meals, with nothing on the agenda but the food and each other's news."]
        became:
          - ["These last months <<I've been settling my affairs without bringing relatives into it>>. An aunt asked when the discussion would be, and I said I'd already decided.", "Neatly done. She may take a little while to get used to it, and a visit with nothing to decide will help."]
          - ["These days <<the family gets no say in my choices>>.", "You're the one who lives with the results, after all. They can still be the first to hear how it went."]
      middle:
        description: I consult my relatives on big matters, and settle the rest myself.
        wish: bring relatives in on the big points only
        shown:
          - ["My aunt wanted to know why she wasn't asked about my haircut. <<The family gets consulted on big things, never small ones>>, and she thinks a haircut is a big thing.", "Hair grows back, so I'd call it a small thing. She can save her advice for decisions that are harder to undo."]
          - ["<<I always hear a relative or two out, then choose myself>>.", "That gets you the benefit of their experience without a full assembly, and people mostly just like to have been asked."]
          - ["An uncle says he's like a part-time adviser to me. It's about right, as <<I bring relatives in on roughly half my decisions>>. He'd like more hours.", "Part-time advisers tend to be listened to more closely. You could tell him you're saving him for the important questions."]
        became:
          - ["Lately I've arrived at <<asking the family about major matters and handling the everyday ones myself>>. They get a call about once a month and rise to the occasion.", "Saving them for the large questions probably gets you their best thinking, and they know a call means it matters."]
          - ["Nowadays <<relatives get some say, but only on serious things>>.", "Those are the ones most likely to affect them too, so it's a natural place to draw the line."]
      high:
        description: I involve my relatives in everything, and like deciding things together.
        wish: bring the wider family in on it
        shown:
          - ["Choosing a blanket took two aunts, an uncle and a cousin on the phone. <<I never decide anything without the whole family weighing in>>, and I wouldn't want to.", "That blanket has been more thoroughly vetted than most officials. Everyone will feel a share in it when they visit."]
          - ["<<Every plan of mine goes past the relatives first>>. Gladly.", "Between them they've probably made most of the available mistakes already, which makes them a valuable panel to have."]
          - ["The seller wanted an answer on the spot and I said I'd have to ask my people. <<With me everything is a family decision, large or small>>.", "It's an excellent defence against pushy sellers as well. A sound offer will still be there after everyone has spoken."]
        became:
          - ["Over recent weeks <<I've started bringing my relatives into every decision>>. An uncle now rings to ask if there's anything to be discussed, and there always is.", "He's clearly delighted to be needed. People who helped choose a thing are also quicker to help you see it through."]
          - ["Lately <<I talk everything over with the whole family first>>.", "It takes a little longer, but you set off with everybody behind you and the objections already heard."]
