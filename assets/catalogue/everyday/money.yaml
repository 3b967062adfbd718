# The goals of the topic "money", and the facts that come up in them. Model-written.
attributes:
  - id: saving_for
    who: {means: [low, middle]}
    domains: [money]
    label: what I'm saving up for
    cues: [saving up for, saving for, savings jar]
    values: [mattress, sewing machine, wristwatch | wrist watch, pressure cooker, armchair, water filter | water purifier, wardrobe, blender | mixer]
    stated:
      - ["I'm saving up for a {value}. Slowly.", "Slowly still gets there. Keep that money apart from the rest, since savings with a name on them are much harder to spend."]
      - ["Whatever is left at the end of the week goes towards a {value} I'm saving for, and some weeks that's nothing at all. Any better method?", "Put a small fixed amount aside when money comes in, before any spending. Even a tiny sum taken first usually beats waiting for leftovers."]
      - ["The shop keeps offering instalments on the {value} I'm saving up for, and my patience is wearing thin. How do I tell if it's a bad deal?", "Multiply the payment by the number of payments and add any fees. The gap between that and the cash price is what you'd pay extra to have it now."]
    passing:
      - ["Found a torn banknote in the jar where I'm saving for a {value}. Is it still worth anything?", "Usually, yes. Banks will generally exchange a damaged note if more than half of it is there, so take along all the pieces."]
    changed:
      - ["Change of target: I'm now saving up for a {value}.", "What you've put by so far gives you a head start. Check the price in two or three places so you know what you're aiming at."]
      - ["Had a hard look at what I'd really use, and my savings are going towards a {value} now.", "That's the right test. It's one of the quiet benefits of saving first that you get time to change your mind for free."]
      - ["Decided I can live without the {old}. I'm saving for a {value} these days.", "Good to discover that before paying for it. If the {value} still appeals in a month, you can be fairly sure of this one."]
      - ["The money I'd put by for the {old} has been reassigned. I'm saving up for a {value} now.", "Then you aren't starting from nothing. Label the money with the new goal, and you'll be less tempted to dip into it."]
    hypothetical:
      - ["If money fell from the sky, I might get a {value} as well. It isn't on my real list.", "It's handy to keep the daydreams separate from the real list. Saving for a single thing at a time gets you there much sooner."]
    planned: ["I'm thinking about putting my savings towards a {value}. Haven't made up my mind.", "For a couple of weeks, note each time you'd have been glad of one. A short tally will settle it better than the shop display."]
    called_off: ["Thought better of the {value}. My savings are going where they were always going.", "Then the original goal has passed a useful test. Nothing was spent on the other idea, so you're as close as you ever were."]
    other:
      - ["{who} is saving up for a {value} and refuses all offers of help.", "Getting there unaided may be part of what {he} wants. You could keep an eye out for a good price, which is help that's easy to accept."]
      - ["Every spare coin {who} gets is going towards a {value}. Such discipline.", "A definite goal makes it much easier. Suggest free things when you meet, and {he} won't have to choose between your company and the fund."]
    questions:
      current: ["Which item am I saving up for now?", "What purchase are my savings currently going towards?", "What thing am I putting money aside to buy these days?"]
      past: ["As of {date}, which item was I saving up for?", "As of {date}, what purchase was I putting money aside for?"]
      other: ["What is my {role} saving up for?", "Which purchase is my {role} putting money aside for?"]
preferences:
  - id: spending
    topic: spending money
    domains: [money, dining, travel, entertainment, home]
    trait: conscientiousness
    direction: -1
    levels:
      low:
        description: I am thrifty, and like to make every bit of money go far.
        wish: keep the cost down
        shown:
          - ["The stallholder groans when he sees me coming, because <<I haggle over everything and always take the cheapest>>. He has started offering me a stool.", "A stool is a mark of respect between old opponents. He would probably be hurt if you ever paid the first price."]
          - ["Any use for soap slivers? <<I never buy until I must>>.", "Wet them, press them onto the next bar and leave it overnight. They fuse, and you get every last wash."]
          - ["My cousin says my coins must be tired of the sight of me. It's true that <<whatever is left over, I put by instead of spending>>, however small.", "Small amounts are the ones that vanish unnoticed, so those are the ones worth catching. Your cousin may want a loan of them one day."]
        became:
          - ["Something has clicked these past weeks and <<I now question every purchase and put most things back>>. The shopkeeper must think I come in to visit.", "Shopkeepers are used to visitors. The useful part is finding out how few of those things you miss once you're home."]
          - ["Lately <<I always pick the cheapest one>>. Nobody's noticed.", "With basics such as salt and soap there is often little to notice, since much of the difference is the wrapper."]
      middle:
        description: I am sensible with money, saving on some things and treating myself on others.
        wish: offer fair value at a moderate price
        shown:
          - ["Shown three buckets, <<I skip the cheapest and the dearest, as with everything>>. The man in the shop had the middle one down before I'd finished pointing.", "He knows his customers. With buckets the handle goes first, so give that a good tug before you carry it off."]
          - ["<<Spare cash always goes half to savings, half to treats>>. Sensible?", "Yes, as long as the essentials are covered first. A rule with some pleasure built into it tends to last."]
          - ["An aunt calls me stingy and an uncle calls me a spendthrift, all because <<I scrimp on everyday things and pay up for occasions>>. They should compare notes.", "It seems she sees you on ordinary days and he only turns up for the celebrations. He gets the better deal."]
        became:
          - ["These days I've settled on <<one small treat a week and careful spending otherwise>>. Choosing the treat takes up a ridiculous amount of my attention.", "Looking forward to it is a good share of the enjoyment, so all that choosing is free extra value."]
          - ["Lately <<I buy mid-priced everything>>. No regrets so far.", "The biggest gain in quality is usually between the cheapest and the middle. Beyond that you are often paying for the finish."]
      high:
        description: I am free with money, and like to enjoy what it can buy.
        wish: put quality before cost
        shown:
          - ["Somebody asked what I paid for my bag and I had no idea. <<If I like something I buy it without asking the price>>, and sellers adore me.", "You must get a warm welcome all down the street. At least the bag was chosen for the right reason, which is liking it."]
          - ["Bought everyone's snacks, as usual. <<Money's for spending, I say>>.", "Few purchases please so many people at once. I hope somebody left you one of the good ones."]
          - ["Went in for one comb and came out with both hands full. <<Whenever I have cash I splash it on the nicest things>>, and I enjoy every minute.", "The real test is whether the comb made it home too. It's usually the first casualty of that kind of trip."]
        became:
          - ["Over the last month or so <<I've begun buying the dearer one whenever I fancy it>>. There is a towel in this house so good that I show it to visitors.", "A thing you use daily gives a lot back. Dry it fully between uses and it will stay fit for exhibition."]
          - ["These days <<I treat myself and ignore the price>>. Lovely.", "Enjoy it. The treats people remember longest are often the ones they shared, should you need an excuse for another."]
  - id: risk
    topic: taking risks
    domains: [money, work, travel, sport_health]
    trait: neuroticism
    direction: -1
    levels:
      low:
        description: I am careful, and prefer a sure thing to a gamble.
        wish: stick to the safe, sure option
        shown:
          - ["A cousin has a scheme that might triple our money, and I stopped listening at 'might'. <<I take the small sure thing every time>>.", "'Might' is the most important word in that sentence. Anything that can triple can usually vanish as well."]
          - ["<<I never take a chance I can avoid>>. Dull?", "Hardly. The rewards are just difficult to show off, since they consist of all the things that didn't go wrong."]
          - ["They tease me for waiting to cross when the only cart is a speck in the distance. <<If it could possibly go wrong, I don't do it>>.", "Specks have been known to speed up. It costs you half a minute, and you've reached the other side every time."]
        became:
          - ["These last weeks <<I've found myself choosing the safest course in everything>>. Somebody offered me double or nothing on a favour, and I took the single.", "At least you're sure of getting that one. Knowing where you stand is worth a good deal in itself."]
          - ["Lately <<I only go for what's guaranteed>>. Sleeping beautifully.", "Good sleep is a fine reward for playing safe. Just look twice at anyone who guarantees something remarkable."]
      middle:
        description: I will take a modest chance when I have something to fall back on.
        wish: allow a modest risk with a fallback
        shown:
          - ["When a cousin brings me a scheme, <<I chance a little, never more than I could shrug off>>. So far I've had two shrugs and one nice surprise.", "Those are losses you can afford. Deciding your limit before you hear the pitch helps keep the amount small."]
          - ["<<I'll always take a chance, provided there's a way back>>.", "Whether it can be undone is one of the best questions to ask. It lets you say yes fairly often without much harm."]
          - ["An uncle says I'm half brave. <<I'll try the wobbly footbridge, but only holding the rail>>, and that's how I am with most things.", "Half brave gets you over the river, which the wholly timid and the wholly reckless don't always manage."]
        became:
          - ["Recently I've settled on <<taking small gambles and passing on the big ones>>. There's enough suspense to keep life interesting and not enough to spoil my dinner.", "Whether you can still enjoy dinner is a good test. Small chances also let you try out your judgement cheaply."]
          - ["These days <<I risk a bit and keep the rest safe>>.", "Keeping most of it safe is what lets you enjoy the risk. It works best if you set a limit and stick to it."]
      high:
        description: I am bold, and happily take a chance for a bigger reward.
        wish: accept some risk for a better result
        shown:
          - ["Offered a sure small prize or a one-in-five shot at a big one, I didn't even blink. <<I always go for the long shot>>.", "Win or lose, you'll have the better story to tell. Just never stake anything you can't do without."]
          - ["<<Tell me it might go wrong and I'm always keener>>.", "Uncertainty does make a thing vivid. Anyone wanting to put you off should try calling it perfectly safe."]
          - ["My aunt covers her ears when I begin a story. <<I've always staked a lot on things that could easily flop>>, and the good ones were worth it.", "She might cope better if you began with the ending. Bold tries do reach places that careful ones never get to."]
        became:
          - ["Over the past month <<I've got a taste for sticking my neck out>>. I keep saying yes to things with no guarantee at all, and I feel wonderfully alive.", "Few interesting things come with a guarantee. Keep enough in hand to survive a miss and you can go on saying yes."]
          - ["Lately <<I pick the daring option every time>>. What a feeling.", "Nerves and excitement feel much alike, and you seem to be getting mostly the excitement. Enjoy it."]
