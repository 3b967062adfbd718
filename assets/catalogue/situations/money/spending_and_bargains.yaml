situations:
  - id: money.vanishing_credit
    need: environmental
    where: [home, transit, outdoors]
    emotion: annoyance
    label: the phone subscription I never signed up for
    summary: Discovered daily phone charges for an unwanted {detail} service.
    thought: Small enough that I would not notice. That is the whole design.
    implicit: [technology, self_reliance]
    detail:
      values: [horoscope | horoscopes | astrology, joke | jokes, ringtone | ringtones | caller tune, quiz | trivia, beauty tips | beauty, sports news | sports]
      questions:
        - What kind of service was my phone being charged for without my knowing?
        - My phone was charging me daily for a service I never asked for. What was it for?
    advice:
      - ring your network and have them cancel it while you wait
      - take the phone to the network's own shop
      - cancel it through the network's official account menu
      - message customer care so you have the answer in writing
    opening:
      terse: "Phone's charging me daily for a {detail} service. Never signed up."
      casual: "Solved the mystery of where my phone money goes. It seems I'm a loyal subscriber to a daily {detail} service. I never asked for it, I've never seen it, and it's been having a little nibble every single day."
      formal: "I have just discovered that my phone account is being charged every day for a {detail} service to which I never knowingly subscribed."
      plain: "I found out where my phone money goes. They charge me every day for a {detail} service. I never asked for it and I have never used it."
      reply: "One stray tap on a pop-up can start those, and some begin without any tap at all. How long has it been running?"
    follow:
      terse: "Months. About {money_small} a fortnight."
      casual: "Months, by the look of it. It comes to about {money_small} a fortnight."
      formal: "For some months, at a cost of roughly {money_small} a fortnight."
      plain: "For months. It takes about {money_small} every two weeks."
      reply: "That adds up. Take a screenshot of the charges first, and then {advice}."
    feeling:
      terse: "Very annoyed. It's so sneaky."
      casual: "I'm so annoyed. I'd respect them more if they'd just picked my pocket."
      formal: "I am extremely annoyed at the slyness of it."
      plain: "I am annoyed that they took it without asking me."
      reply: "With reason. It relies on each charge being too small to fight over, and you've noticed anyway."
    masked:
      - "<<Those thieves are going to give back every coin, even when I have to call all day>>. That much money is nothing."
      - "Small charges are easy to miss for months. You have done well to find where it was going."
    asks:
      refund:
        want: "a way to get the charges refunded"
        terse: "Can I get it refunded?"
        casual: "Any hope of seeing that money again, or has it gone to heaven?"
        formal: "Is there any prospect of having the charges refunded?"
        plain: "Can I get that money back?"
        reply: "Often, at least in part. Ask them to show proof that you consented, and get a complaint number. If they can't and won't repay, try the telecoms regulator."
      block:
        want: "a way to block such services for good"
        terse: "How to block these for good?"
        casual: "How do I lock the door so nothing else signs me up?"
        formal: "How can I prevent any such subscription in future?"
        plain: "How do I stop other services from signing me up?"
        reply: "Most networks can bar premium and third-party charges on your number. Request it in those words, and close pop-ups with the back button instead of tapping them."
      others:
        want: "a test for other hidden phone charges"
        terse: "How do I check for other hidden charges?"
        casual: "Now I'm suspicious. How do I know nothing else is feeding off me?"
        formal: "How can I check whether there are other hidden charges?"
        plain: "How can I check if anything else is taking my money?"
        reply: "Note your balance or running bill at night, switch off data, and look again after a day without calls. Any change is something to ask about."
      relatives:
        want: "a way to check older relatives' phones"
        terse: "Could older relatives have this too?"
        casual: "I bet half my older relatives are paying for this too. How do I bring it up?"
        formal: "How might I raise this with older relatives who may be affected?"
        plain: "My older relatives may be paying for this too. How do I tell them?"
        reply: "Tell them it caught you, so nobody feels foolish, and offer to look together. Let them hold the phone and enter any PIN themselves."
    closing:
      terse: "Cancelling it now."
      casual: "Right. They're about to lose their most faithful customer."
      formal: "Thank you. I will have it stopped today."
      plain: "I am going to cancel it now."
      reply: "Look at your account again in three days, to be sure that it really has stopped."

  - id: money.bargain_fell_apart
    need: physical
    who: {employment: [unemployed, student, retired, homemaker]}
    where: [shop, outdoors, home]
    emotion: disappointment
    label: the day my half-price shoes rubbed my heels raw
    summary: Bought bargain {detail} shoes that rubbed both heels raw on their first outing.
    thought: They looked so well on me for those first hundred steps.
    implicit: [self_reliance, tradition]
    detail:
      values: [brown | tan, white, blue | navy, grey | gray, green, red | maroon]
      questions:
        - What colour were the bargain shoes that rubbed my heels raw?
        - I got some shoes at half price and couldn't return them when they hurt. Which colour were they?
    advice:
      - ask a cobbler to soften and pad the backs
      - sell them on while they still look new
      - work the backs with your thumbs and a little wax
      - glue a strip of soft cloth inside each heel
    opening:
      terse: "Wore my half-price {detail} shoes {when}. Both heels raw. No returns."
      casual: "Thought I was so clever, getting those {detail} shoes for half price. Wore them out for the first time {when} and came home with two raw heels, walking like a duck. No returns, naturally. Now I know why they were smiling."
      formal: "I bought some {detail} shoes at half price, with no returns allowed. When I first wore them {when}, they rubbed both of my heels raw."
      plain: "I bought some {detail} shoes at half price and wore them for the first time {when}. They rubbed the skin off both my heels. The seller will not take them back."
      reply: "That's a painful way to save money. Are they too small, or just stiff at the back?"
    follow:
      terse: "Right size. Backs like tin."
      casual: "The size is fine, it's the backs. They might be made of tin."
      formal: "The size is correct, but the backs are extremely stiff."
      plain: "The size is right, but the backs are very hard."
      reply: "Then the money isn't lost yet. Keep out of them until the skin has healed, and {advice}."
    feeling:
      terse: "Disappointed. Really liked them."
      casual: "I'm disappointed. I don't often get new shoes and I really liked these."
      formal: "I am disappointed, as I had been so pleased with them."
      plain: "I am disappointed. I liked them, and I don't often get new shoes."
      reply: "You had the pleasure of new shoes and of a good deal, and lost both on one walk. That's a fair bit to lose."
    masked:
      - "That is how it goes with cheap shoes. <<For one hour I owned a nice pair for special days, and now they will just sit behind the door>>."
      - "The size was right, so it was a fair choice. Your heels need a few days first."
    asks:
      heels:
        want: "the right care for my raw heels"
        terse: "What do I do for the heels?"
        casual: "What do I put on these poor heels in the meantime?"
        formal: "How should I care for the broken skin?"
        plain: "What should I put on my sore heels?"
        reply: "Wash with soap and clean water, and cover with a fresh dressing daily. Spreading redness, pus or fever needs a clinic, as does any foot wound in someone with diabetes."
      test:
        want: "a way to test shoes before buying"
        terse: "How to test shoes before buying?"
        casual: "They felt fine for the ten seconds I tried them. How do I test properly?"
        formal: "How can I test a pair more thoroughly before buying?"
        plain: "How can I test shoes well before I buy them?"
        reply: "Try both on late in the day, walk briskly for two minutes, and run a finger round the inside for ridges. Any rub you notice then will be ten times worse later."
      value:
        want: "a way to judge whether cheap is good value"
        terse: "When is cheap a false economy?"
        casual: "How do I tell a real bargain from an expensive mistake with a low price?"
        formal: "How can I judge whether a cheap item is good value?"
        plain: "How do I know if a cheap thing is really a good buy?"
        reply: "Divide the price by the number of times you'll really use it. A pair costing double but lasting three times as long is the cheaper one."
      sale:
        want: "a way to tell whether a discount is real"
        terse: "Was the half price even real?"
        casual: "Do you reckon they were ever the full price at all?"
        formal: "How can one tell whether a discount is genuine?"
        plain: "Do you think the old price was real?"
        reply: "Ignore the crossed-out figure, which anyone can write. Compare what you're asked to pay with similar goods at two other sellers."
    closing:
      terse: "Old shoes for now."
      casual: "Thanks. Back to my old pair, who are being very smug about it."
      formal: "Thank you. I will return to my old pair for now."
      plain: "Thanks. I will wear my old shoes for now."
      reply: "Give the heels a week or so. Anything open at the back will be kindest until then."

  - id: money.put_it_back
    need: physical
    who: {means: [low, middle]}
    where: [shop]
    when: {hours: [7, 21]}
    emotion: embarrassment
    label: having to put shopping back in front of a queue
    summary: Came up short at the counter and had to put back the {detail}.
    thought: He called the total out twice, in case anyone had missed it.
    implicit: [technology, planning]
    detail:
      values: [biscuits | biscuit | cookies, tea, honey, cooking oil | oil, jam, bananas | banana]
      questions:
        - What did I have to put back when I came up short at the counter?
        - With a queue watching, I gave up one item of my food shopping. Which?
    advice:
      - round each price up and keep a running total
      - add it up on your phone as you go
      - hand over the essentials first and the extras last
      - ask for the total before anything is packed
    opening:
      terse: "Came up short buying food {when}. Had to put the {detail} back. Big queue."
      casual: "Was buying food {when}, everything already packed, and the total came out higher than what I had on me. So there I stood with a queue breathing down my neck, choosing what to give up. The {detail} went back."
      formal: "While buying food {when}, I found that the total exceeded the money I had with me, and had to return the {detail} in front of a long queue."
      plain: "I was buying food {when} and did not have enough money for it all. People were waiting behind me. I had to put the {detail} back."
      reply: "Those are long seconds, with everything already on the counter. Were you short by much?"
    follow:
      terse: "Hardly anything. Prices had crept up."
      casual: "By next to nothing! A few things had crept up since last time."
      formal: "By very little. Several prices had risen slightly."
      plain: "Only a little. Some prices had gone up."
      reply: "So your sums were right for the old prices. To avoid being caught by the new ones, {advice}."
    feeling:
      terse: "Embarrassed. Knew people in the queue."
      casual: "So embarrassing, and of course there was someone I know right behind me."
      formal: "It was embarrassing, particularly as I knew someone in the queue."
      plain: "It was embarrassing. Someone I know was right behind me."
      reply: "Money moments feel very exposed. Anyone in that queue is paying the same new prices, and was probably checking their own money."
    masked:
      - "That is how prices are. <<I said loudly that I had picked it up by mistake, so the line would think I had the money>>."
      - "Prices have gone up for everyone. You were short by very little, and you got the rest."
    asks:
      line:
        want: "an easy thing to say at the counter"
        terse: "What to say if it happens again?"
        casual: "What does a cool, unbothered person say at that moment?"
        formal: "What could I say with dignity if it happened again?"
        plain: "What should I say if it happens again?"
        reply: "'I'll leave that one for today, thanks.' No apology and no explanation, and it sounds like a decision, which it is."
      filling:
        want: "the most nourishing foods for the price"
        terse: "Most nourishing food for the money?"
        casual: "If I've got to choose, which foods give me the most for my money?"
        formal: "Which foods offer the most nourishment for their price?"
        plain: "Which foods give me the most for my money?"
        reply: "Dried beans or lentils, your local staple grain, and whichever vegetable is piled highest that week. Packet snacks and sweet drinks give the least."
      packs:
        want: "a way to compare different pack sizes"
        terse: "Are big packs really cheaper?"
        casual: "Is the big packet always the better deal, or is that another trick?"
        formal: "Is a larger pack invariably better value?"
        plain: "Is the big packet always better value?"
        reply: "Usually, though not always, so divide price by weight. Watch the weight on familiar packets too, since makers often shrink them and keep the price."
      credit:
        want: "to know whether to ask the shop for credit"
        terse: "Should I have asked for credit?"
        casual: "Should I have just asked to owe them the difference?"
        formal: "Would it have been better to ask for credit?"
        plain: "Should I have asked to pay the rest later?"
        reply: "For a tiny sum at a shop that knows you, it's a reasonable request. Settle it on the next visit, as a running tab makes spending harder to see."
    closing:
      terse: "Okay. Counting next time."
      casual: "Thanks. Next time I'll know the total before they do."
      formal: "Thank you. I will keep a closer count."
      plain: "Thank you. Next time I will add it up before I pay."
      reply: "You spent what you had and no more, which is the part that many people find hardest."

  - id: money.accused_the_shopkeeper
    need: environmental
    where: [shop]
    when: {hours: [7, 21]}
    emotion: embarrassment
    label: wrongly accusing a shopkeeper of short-changing me
    summary: Accused a shopkeeper of giving short change for a {detail}, then found the note.
    thought: I used the word 'principle'. Loudly.
    implicit: [directness, pace]
    detail:
      values: [light bulb | bulb, broom, padlock | lock, toothbrush, notebook, torch | flashlight]
      questions:
        - What was I buying when I wrongly accused the shopkeeper over my change?
        - I said a shopkeeper had short-changed me, and I was wrong. What had I just bought?
    advice:
      - go back while there are customers and say he was right
      - apologise simply on your next ordinary visit
      - make a special trip to apologise, buying nothing
      - take him something small to eat along with an apology
    opening:
      terse: "Bought a {detail} {when}. Accused the shopkeeper of short change. I was wrong."
      casual: "Bought a {detail} {when}, counted my change, and gave the shopkeeper a stirring speech about honesty in front of his customers. He listened to the end. Then he pointed at the missing note, which was stuck behind another one, in my hand."
      formal: "After buying a {detail} {when}, I publicly accused the shopkeeper of giving me too little change. The missing note proved to be in my own hand."
      plain: "I bought a {detail} {when} and told the shopkeeper he had cheated me on the change. His customers heard. But the missing note was in my hand, stuck behind another one."
      reply: "Checking your change was sensible, even if you spoke too soon. Is it a shop you need to go on using?"
    follow:
      terse: "It's my nearest shop. Never apologised to him."
      casual: "It's the nearest one there is, and I scuttled out without even saying sorry."
      formal: "It is my nearest shop, and I regret that I left without apologising."
      plain: "Yes, it is the nearest shop. I left without saying sorry."
      reply: "A shopkeeper lives on his good name, so it's worth putting this right. I'd {advice}."
    feeling:
      terse: "Deeply embarrassed. Other customers heard."
      casual: "I'm so embarrassed I've considered doing without shopping altogether."
      formal: "I am profoundly embarrassed by my performance."
      plain: "I am too embarrassed to go back in there."
      reply: "Being wrong in public is a special kind of awful. The feeling tends to shrink quickly once you've shown your face."
    masked:
      - "<<I now walk to a shop much farther off, because I cannot show myself to him after that>>. A mix-up over change is nothing."
      - "Notes do stick together. A shopkeeper sees that often, and a few words can put it right."
    asks:
      query:
        want: "a polite way to query my change"
        terse: "Polite way to query change?"
        casual: "Next time I think it's short, how do I ask without starting a trial?"
        formal: "How can I query my change without making an accusation?"
        plain: "How can I ask politely when my change looks short?"
        reply: "Lay it on the counter and say, 'Can we count this together? I may have it wrong.' That works whichever of you is mistaken."
      count:
        want: "a reliable way to count banknotes"
        terse: "How to count notes properly?"
        casual: "How do the market people count notes so they never miss one?"
        formal: "What is the most reliable way to count banknotes?"
        plain: "How do I count notes so I don't miss one?"
        reply: "Rub each between finger and thumb and put it down separately. Then count from the other end, since stuck notes often part on one side only."
      purse:
        want: "a tidier way to carry my cash"
        terse: "My cash is a crumpled mess. How should I carry it?"
        casual: "My money lives in a sort of nest. How should I be carrying it?"
        formal: "How might I keep my cash in better order?"
        plain: "My notes are always mixed up. How should I carry them?"
        reply: "Flatten the notes, sort them with the smallest outside, and fold once. Say the value aloud as you hand one over, so you both know what was given."
      grudge:
        want: "to know whether he will hold it against me"
        terse: "Will he hold it against me?"
        casual: "Am I going to get the dented tins from him for the rest of my life?"
        formal: "Is he likely to bear a grudge?"
        plain: "Will he treat me badly from now on?"
        reply: "Unlikely. Shopkeepers are doubted every week and very seldom hear anyone admit the mistake, so you may end up better liked than before."
    closing:
      terse: "Will go and say sorry."
      casual: "Okay. One more speech, and a much shorter one this time."
      formal: "Thank you. I will make my apology."
      plain: "All right, I will go and tell him I am sorry."
      reply: "Two sentences will do it. If he teases you about counting your change afterwards, you're forgiven."

  - id: money.instalment_puzzle
    need: environmental
    who: {area: [urban]}
    where: [shop]
    when: {hours: [9, 21]}
    emotion: confusion
    label: the 'zero interest' instalments that came to more than the price
    summary: Tried to make sense of a 'zero interest' instalment offer on a {detail}.
    thought: If it is zero, why is it more?
    implicit: [directness, detail]
    detail:
      values: [mattress, fan, stove | cooker, cupboard | wardrobe, television | TV, water filter | filter]
      questions:
        - What was I looking at when I was offered 'zero interest' instalments?
        - The instalments added up to more than the price. The price of what?
    advice:
      - have him write down the total of everything you'd pay
      - take the terms home and go through them with someone
      - get the same offer priced at two other shops
      - ask what he would take for cash in three months
    opening:
      terse: "In a shop. 'Zero interest' instalments on a {detail} total more than the price."
      casual: "I've stepped behind a display to ask you this. The salesman's offering me a {detail} on twelve easy payments, zero interest. But I've added the twelve up, twice, and they come to a good bit more than the price on the label."
      formal: "I am being offered a {detail} on instalments described as 'zero interest', yet the payments add up to noticeably more than the marked price."
      plain: "I am in a shop. The salesman says I can buy a {detail} in twelve payments with no interest. But the payments add up to much more than the price."
      reply: "Your addition is the thing to trust here. How does the seller explain the difference?"
    follow:
      terse: "'Processing' and 'protection'. He talks fast."
      casual: "He said 'processing' and 'protection' very fast and offered me a chair."
      formal: "He referred, rather quickly, to 'processing' and 'protection'."
      plain: "He said something fast about processing and protection."
      reply: "Whatever they're called, those are the cost of borrowing. Sign nothing today, and {advice}."
    feeling:
      terse: "Confused. Is it me?"
      casual: "I'm so confused. It all makes sense while he's talking and then it evaporates."
      formal: "I am confused, and beginning to doubt my own arithmetic."
      plain: "I am confused. I can't follow what he says."
      reply: "Offers like this are often built to be hard to follow. You found the one number that matters."
    asks:
      missed:
        want: "to know what happens if I miss a payment"
        terse: "What if I missed a payment?"
        casual: "He hasn't mentioned what happens if I miss one. What usually does?"
        formal: "What generally happens if a payment is missed?"
        plain: "What happens if I miss a payment?"
        reply: "Typically a late fee, sometimes interest backdated to the start, and under some contracts they take the {detail} back and keep what you've paid. Find that clause first."
      protection:
        want: "to know whether the protection plan is needed"
        terse: "Do I need the 'protection'?"
        casual: "This 'protection', do I have to have it? What's it protecting?"
        formal: "Is the protection plan something that I need?"
        plain: "Do I have to pay for this protection?"
        reply: "Seldom. It's usually insurance or an extended warranty that earns the shop a commission. Ask whether it is optional, and what the maker's guarantee already covers."
      afford:
        want: "a test of whether I can afford the payments"
        terse: "How do I know I can afford it?"
        casual: "The monthly bit sounds so small. How do I know if I can really manage it?"
        formal: "How can I tell whether the payments are affordable?"
        plain: "How do I know if I can pay it every month?"
        reply: "Think of your worst month in the past year and ask whether you could have paid it then. There will probably be another such month before this ends."
      exit:
        want: "a polite way to leave the shop"
        terse: "How do I get out politely?"
        casual: "He's been so nice and he says it ends today. How do I escape?"
        formal: "He says that the offer ends today. How do I leave politely?"
        plain: "He says the offer ends today. How do I leave politely?"
        reply: "'Thank you, I never decide on the day.' Keep moving as you say it. Offers that end today have a way of being there next week."
    closing:
      terse: "Not signing today."
      casual: "Okay, pen stays in my pocket. He's spotted me, got to go."
      formal: "Thank you. I will not commit myself today."
      plain: "I will not sign anything. He is coming, so I have to go."
      reply: "Hold on to your identity card and any codes sent to your phone, as those can be enough to start a loan."

  - id: money.snack_total
    need: physical
    where: [home]
    emotion: surprise
    label: adding up a week of my small spending
    summary: Tracked a week of small spending and found that the biggest share went on {detail}.
    thought: I would have sworn it was twice. It was nine times.
    implicit: [cooking, planning]
    detail:
      from: snack
      questions:
        - Which snack topped the list when I tracked a week of small spending?
        - I counted every little purchase for seven days. What had I bought nine times?
    advice:
      - carry something from home for that hour
      - make your midday meal a little bigger
      - pick two days a week for it and enjoy them
      - set aside a fixed weekly sum just for snacks
    opening:
      terse: "Tracked my small spending for a week. Top item: {detail}. Nine times."
      casual: "As an experiment I kept track of every little thing I bought this past week, expecting to uncover some great injustice. The great injustice is {detail}. Nine times! I only remember about three of them."
      formal: "I have kept a record of my minor purchases for a week. The largest item turns out to be {detail}, bought on nine separate occasions."
      plain: "I kept count of every small thing I bought this past week. I bought {detail} nine times. I only remember three of those times."
      reply: "Well done for counting, as most people never do. Is there a pattern to when you bought?"
    follow:
      terse: "Late afternoon. Hungry."
      casual: "Nearly all late afternoon, when my stomach starts making the decisions."
      formal: "Almost always in the late afternoon, when I was hungry."
      plain: "It was mostly late in the afternoon, when I get hungry."
      reply: "Then it's real hunger at a predictable time, which you can plan for. Try this: {advice}."
    feeling:
      terse: "Really surprised it was nine times."
      casual: "I'm amazed. If you'd asked me I would have sworn it was twice."
      formal: "I am very surprised, having expected nothing of the kind."
      plain: "I am amazed. I thought it was much less."
      reply: "Almost everyone who tries this gets a surprise of some kind. We remember the big purchases and forget the little ones."
    asks:
      year:
        want: "a quick way to work out the yearly cost"
        terse: "Quick way to get the yearly cost?"
        casual: "Do I dare work out what that is in a year? What's the quick way?"
        formal: "How can I quickly estimate the cost over a year?"
        plain: "How do I work out what that costs in a year?"
        reply: "Halve the week's total and multiply by a hundred, which gives you fifty weeks. Bear in mind that one week may not be typical."
      filling:
        want: "cheap snacks that keep hunger away longer"
        terse: "Cheap snack that keeps me full longer?"
        casual: "What's cheap and would keep me quiet until the evening meal?"
        formal: "Which inexpensive snacks would satisfy me for longer?"
        plain: "What cheap food will fill me until the evening meal?"
        reply: "Things with fibre or protein: roasted chickpeas, boiled maize, a cold sweet potato. Sweet or very light snacks tend to bring the hunger back within the hour."
      record:
        want: "an easier way to keep tracking"
        terse: "Easier way to keep tracking?"
        casual: "Noting down every little thing was a pain. Is there a lazy version?"
        formal: "Is there a less laborious way to continue the record?"
        plain: "Keeping count of everything was hard. Is there an easier way?"
        reply: "Follow just the one item that surprised you, with a mark each time. Then do a full week again every few months as a check."
      treats:
        want: "to know whether small treats are wasteful"
        terse: "Are small treats just waste?"
        casual: "Is it so wrong, though? Aren't little treats what it's all for?"
        formal: "Should I regard such small pleasures as wasteful?"
        plain: "Is it wrong to spend money on small treats?"
        reply: "Treats that you notice and enjoy can be very good value. Just drop those you can't remember eating."
    closing:
      terse: "Useful. Will adjust."
      casual: "Thanks. Somewhere a snack seller just felt a chill."
      formal: "Thank you. It has been an instructive week."
      plain: "Thanks. I will buy fewer snacks and save the money."
      reply: "Put whatever you save somewhere you can see it, or it will just get spent on something else."

  - id: money.good_haggle
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [shop, outdoors]
    when: {hours: [7, 20]}
    emotion: pride
    label: the price I bargained down on a whole sack of food
    summary: Bargained a fifth off the price of a sack of {detail}.
    thought: I walked away, and he called me back. It really works.
    implicit: [self_reliance, exertion]
    detail:
      values: [rice, flour, potatoes | potato, lentils | lentil, beans, maize | corn]
      questions:
        - What was in the sack that I bargained a fifth off?
        - I haggled the price down and then had to get my purchase home. It was a sack of what?
    advice:
      - pay a porter a small part of what you saved
      - split it between two bags and balance the load
      - borrow a cart or trolley from one of the stalls
      - leave it with the trader and come back with a helper
    opening:
      terse: "Just haggled a fifth off a sack of {detail}. Now to get it home."
      casual: "You are speaking to a master of commerce. I just got a fifth knocked off a whole sack of {detail}. Did the slow head shake, did the walking away, he called me back! Only now I have to get it home."
      formal: "I have just negotiated a fifth off the price of a sack of {detail}. I had not, however, considered how I would get it home."
      plain: "I just bargained for a whole sack of {detail} and got a fifth off the price. I walked away and the seller called me back. Now I have to get it home."
      reply: "A fifth off a staple is a real saving. How heavy is it, and how far must it go?"
    follow:
      terse: "Twenty kilos. Fifteen minutes' walk."
      casual: "Twenty kilos, and it's a fifteen-minute walk. I didn't think this through."
      formal: "It weighs twenty kilos, and the walk takes fifteen minutes."
      plain: "It is twenty kilos, and the walk is fifteen minutes."
      reply: "That's heavy enough to hurt your back over that distance. I'd {advice}."
    feeling:
      terse: "Pretty proud of getting that price."
      casual: "I'm so proud. I want to tell everyone in the market what I paid."
      formal: "I am really quite proud of having held my nerve."
      plain: "I am proud of the price I got."
      reply: "Holding out for a better price takes nerve. You'll taste that discount in every meal."
    asks:
      lift:
        want: "the safe way to lift a heavy sack"
        terse: "Safe way to lift it?"
        casual: "At some point I've got to get it off the ground. How, without snapping?"
        formal: "What is the safe way to lift such a weight?"
        plain: "How do I lift it without hurting my back?"
        reply: "Stand it on end, squat close, hug it and rise with your legs, without twisting. If it feels too heavy in the first second, put it down and get help."
      store:
        want: "a way to store a large amount"
        terse: "How to store this much?"
        casual: "It's no bargain if it goes bad. Where do I keep it all?"
        formal: "How should I store so large a quantity?"
        plain: "Where should I keep it so it does not go bad?"
        reply: "Somewhere cool, dark and dry, raised off the floor and clear of the wall. Take out a week's worth at a time, and check the rest as you do."
      fair:
        want: "to know whether I bargained too hard"
        terse: "Did I squeeze him too hard?"
        casual: "He looked so tragic. Have I taken food from the man's table?"
        formal: "Might I have pressed the trader too hard?"
        plain: "The seller did not look pleased. Did I pay him too little?"
        reply: "A trader with sacks to sell knows his lowest price, and he agreed to yours. Go gentler with someone selling a few things from a cloth on the ground."
      again:
        want: "a way to get the same price next time"
        terse: "How to get that price again?"
        casual: "How do I get that price next time without the whole performance?"
        formal: "How can I secure the same price on future visits?"
        plain: "How can I get that price next time without bargaining?"
        reply: "Learn his name, go back to him, and greet him with 'Same as last time?' A regular who pays promptly is worth a discount."
    closing:
      terse: "Right. Moving it."
      casual: "Okay, me and my trophy are setting off. Thanks!"
      formal: "Thank you. I will see about getting it home."
      plain: "Thank you. I am taking the sack home now."
      reply: "Check the seams before it moves, so that you don't leave your profit in a trail behind you."

  - id: money.cheaper_same_thing
    need: physical
    where: [shop, clinic]
    when: {hours: [8, 21]}
    emotion: gratitude
    label: the pharmacist who showed me the same thing for a third of the price
    summary: Was steered by a pharmacist to a far cheaper version of the {detail}.
    thought: She lost money by telling me, and told me anyway.
    implicit: [detail, self_reliance]
    detail:
      values: [painkillers | painkiller | pain relief, antiseptic, eye drops, antacid | antacids, rehydration salts | ORS, throat lozenges | lozenges]
      questions:
        - What was I buying when the pharmacist pointed me to a cheaper version?
        - A pharmacist showed me how to save two thirds of the price on one thing. What was it?
    advice:
      - ask for the unbranded version each time you buy
      - keep a photo of the cheaper packet to show
      - learn the ingredient name and ask by that
      - take your next list to that same pharmacist
    opening:
      terse: "Buying {detail} {when}. Pharmacist showed me the same for a third of the price."
      casual: "Went to stock up on {detail} {when} and asked for the kind in the adverts. The pharmacist looked left and right like a spy, and slid over a plain packet. Same stuff, she said, for a third of the price."
      formal: "When I went to buy {detail} {when}, the pharmacist pointed out an equivalent product at a third of the price of the one I had requested."
      plain: "I went to buy {detail} {when} and asked for the famous kind. The woman at the pharmacy gave me a plain packet. She said it is the same, for a third of the price."
      reply: "That's a professional putting you ahead of the till. Had you known there were cheaper equivalents?"
    follow:
      terse: "No. Assumed dearer meant better."
      casual: "No idea! I thought the shiny box meant it worked harder."
      formal: "I had not. I assumed that the dearer one must be better."
      plain: "No. I thought the costly one worked better."
      reply: "Much of the difference pays for advertising. To go on saving, {advice}."
    feeling:
      terse: "Grateful. She didn't have to."
      casual: "I'm really grateful. She could have said nothing and I'd never have known."
      formal: "I am grateful to her, since she had nothing to gain by it."
      plain: "I am grateful to her. She did not have to tell me."
      reply: "She gave up a bigger sale to be honest with you. She'd probably like to hear that you appreciated it."
    asks:
      compare:
        want: "a way to check two products are the same"
        terse: "How to check they're the same?"
        casual: "How can I tell for myself that two packets are really the same thing?"
        formal: "How can I verify that two products are equivalent?"
        plain: "How can I tell that two packets have the same medicine?"
        reply: "Match the active ingredient, the strength and the form, all printed on the pack. Never use both together, as that would double the dose."
      fakes:
        want: "a way to tell cheap medicine from fake"
        terse: "Cheap or fake, how to tell?"
        casual: "How do I tell good cheap from dodgy cheap? You hear about fakes."
        formal: "How does one distinguish an inexpensive medicine from a counterfeit?"
        plain: "How do I know a cheap medicine is not fake?"
        reply: "Buy from a licensed pharmacy, and look for an intact seal, a batch number, an expiry date and the maker's name. Avoid loose tablets from street sellers."
      prescribed:
        want: "to know if prescriptions can be swapped too"
        terse: "Does that work for prescribed medicines too?"
        casual: "If a doctor ever prescribes something pricey, does the same trick work?"
        formal: "Does the same apply to medicines that a doctor prescribes?"
        plain: "Can I ask for a cheaper kind of what a doctor gives me?"
        reply: "Very often, but ask the prescriber or pharmacist before switching. A few, such as some epilepsy and thyroid medicines, are best kept to one make."
      stock:
        want: "to know whether to stock up while it's cheap"
        terse: "Should I stock up?"
        casual: "At that price, should I go back and buy a heap?"
        formal: "Would it be sensible to buy a larger supply?"
        plain: "Should I go back and buy a lot at that price?"
        reply: "One spare is plenty, because these things expire and heat shortens their life. Store it somewhere cool and dry, out of children's reach."
    closing:
      terse: "Good lesson. Thanks."
      casual: "Thanks. I'm a plain packet person from now on."
      formal: "Thank you. I will remember it."
      plain: "Thanks. I will ask for the plain packet from now on."
      reply: "Pass it on to anyone who buys medicine regularly. For them the same tip could be worth a great deal."

  - id: money.too_much_change
    need: psychological
    where: [outdoors, shop]
    when: {hours: [9, 22]}
    emotion: remorse
    label: keeping the extra change a street seller gave me
    summary: Kept {money_small} of extra change from an old man selling {detail}.
    thought: I noticed. That is the trouble. I noticed and kept walking.
    implicit: [directness, pace]
    detail:
      values: [socks | sock, combs | comb, flowers | flower, brooms | broom, lemons | lemon, pens | pen]
      questions:
        - What was the old man selling who gave me too much change?
        - I kept money that a street seller handed me by mistake. What did he sell?
    advice:
      - hand it back, saying the change was wrong
      - return it and buy something else while you're there
      - tell him the whole truth as you give it back
      - take it back early, before he starts the day short
    opening:
      terse: "Old man selling {detail} gave me {money_small} too much change {when}. I kept it."
      casual: "Not my finest hour. An old man selling {detail} on the street gave me {money_small} too much in change {when}. I saw it straight away, and I thought 'lucky me', and I kept walking. It's still in my pocket."
      formal: "An elderly street seller, from whom I bought {detail} {when}, gave me {money_small} too much in change. I noticed at once, and kept it."
      plain: "An old man selling {detail} on the street gave me {money_small} too much in change {when}. I saw it at once, but I kept walking. I still have the money."
      reply: "A quick decision that you've evidently gone on thinking about. Could you find him again?"
    follow:
      terse: "Yes. Same corner daily."
      casual: "Easily, he's on the same corner every day. That's half the problem."
      formal: "Yes, he is at the same corner every day."
      plain: "Yes, he is on the same corner every day."
      reply: "Then this is one of the rare mistakes that can be undone completely. I would {advice}."
    feeling:
      terse: "Feel guilty for keeping it."
      casual: "I feel so guilty. He said 'go well' to me as I left."
      formal: "I am ashamed, and I very much regret it."
      plain: "I feel guilty. He wished me well when I left."
      reply: "You kept it on a moment's impulse. What you do now, having had time to think, says more about you."
    asks:
      cost:
        want: "to know what the loss would mean to him"
        terse: "Would he even miss it?"
        casual: "Would he even have noticed an amount like that?"
        formal: "Is he likely to have felt the loss of such a sum?"
        plain: "Would he notice that the money is missing?"
        reply: "Probably. Street sellers keep only a thin slice of each sale, so {money_small} could be the profit on quite a few customers."
      why:
        want: "to understand why I kept walking"
        terse: "Why did I keep walking?"
        casual: "I'd never take it out of his tin. So why did I keep walking?"
        formal: "Why did I keep it, when I would never have stolen it?"
        plain: "I would never steal from him. So why did I keep it?"
        reply: "Doing nothing feels less like a choice than taking does, so it slips past the conscience. Then each step makes turning round more awkward."
      refuses:
        want: "to know what to do if he refuses it"
        terse: "What if he won't take it?"
        casual: "What if he doesn't remember and won't take it off me?"
        formal: "What should I do if he declines to accept it?"
        plain: "What if he does not remember and will not take it?"
        reply: "Say you're certain, and offer once more. If he still refuses, let him have his dignity and become a regular customer."
      sight:
        want: "a tactful way to help him avoid mistakes"
        terse: "Think his sight's poor. Can I help?"
        casual: "I think he can't see the notes very well. Is there a kind way to help?"
        formal: "I suspect that his eyesight is poor. Could I help tactfully?"
        plain: "I think he can't see the notes well. How can I help him?"
        reply: "Pay him the exact amount and name each note as you hand it over. If you hear of a free eye clinic nearby, mention it as ordinary news."
    closing:
      terse: "Taking it back."
      casual: "It's going back. Heaviest little bit of money I ever carried."
      formal: "Thank you. I will return it to him."
      plain: "I am going to give it back to him."
      reply: "He'll most likely be pleased and a little astonished, and you'll be able to pass that corner with a clear conscience."

  - id: money.low_valuation
    need: environmental
    where: [shop]
    when: {hours: [9, 20]}
    emotion: disappointment
    label: the family treasure that a dealer said was worth very little
    summary: Had an old family {detail} valued and was offered only {money_small}.
    thought: Three generations have dusted that thing with respect.
    implicit: [tradition, evidence]
    detail:
      values: [clock, vase, lamp, tray, teapot, radio]
      questions:
        - Which old family object did I take to a dealer to be valued?
        - A family piece was supposed to be precious, but a dealer offered very little. What was it?
    advice:
      - get two more opinions without mentioning the first
      - look up what similar ones have really sold for
      - show it to a repairer, who has no reason to buy
      - ask a collectors' group what they make of it
    opening:
      terse: "Had the old family {detail} valued {when}. Supposedly precious. Dealer offered just {money_small}."
      casual: "All my life I've been told the old family {detail} is worth a fortune. So {when} I wrapped it in two blankets and took it to a dealer. He turned it over, sniffed, and offered me {money_small}."
      formal: "I took an old {detail}, which my family has always believed valuable, to a dealer {when}. He offered me no more than {money_small} for it."
      plain: "My family always said our old {detail} was worth a lot of money. I took it to a dealer {when}. He offered me only {money_small}."
      reply: "That's a long way down from the family legend. Did he seem keen to buy it all the same?"
    follow:
      terse: "Hard to tell. I brought it home."
      casual: "Couldn't tell, the man had a face like a shut door. I brought it home."
      formal: "It was difficult to tell. I have brought it home again."
      plain: "I could not tell. I brought it back home."
      reply: "Good. He may be right, but a buyer isn't a neutral judge. Before you settle on his figure, {advice}."
    feeling:
      terse: "Disappointed. Had plans for that money."
      casual: "I'm disappointed. It was always there at the back of my mind, just in case."
      formal: "I am disappointed, having long thought of it as a kind of reserve."
      plain: "I am disappointed. I thought I could sell it if times got hard."
      reply: "You lost a bit of imagined safety as well as a good story. It's better learnt now than on a day when you needed it."
    masked:
      - "<<I had spent that fortune ten ways in my head, and I said goodbye to each on the road home>>. The price is nothing to me."
      - "That story has been in your family a long time. One dealer gives just one opinion."
    asks:
      clean:
        want: "to know whether polishing would raise its value"
        terse: "Would polishing it help?"
        casual: "Would it fetch more if I gave it a really good scrub?"
        formal: "Would cleaning or polishing it increase its value?"
        plain: "Will I get more for it if I clean it well?"
        reply: "It can do the opposite, because collectors like an original surface. Dust it with a soft dry cloth and leave the rest alone."
      marks:
        want: "to learn what makes an old object valuable"
        terse: "What makes old things valuable?"
        casual: "It's really old, though! Doesn't that count for anything?"
        formal: "What, other than age, makes such an object valuable?"
        plain: "It is very old. Why is it not worth more?"
        reply: "Value comes from rarity, condition, a known maker and somebody wanting one. Things that every household once treasured were made in huge numbers, and most were carefully kept."
      family:
        want: "a way to break the news to the family"
        terse: "How do I tell the family?"
        casual: "How do I break it to the relatives? Some of them have been eyeing it for years."
        formal: "How should I break the news to my relatives?"
        plain: "How do I tell my relatives what he said?"
        reply: "Say that one dealer thought it was worth more to the family than to anyone else. It's true, and it may prevent a quarrel some day."
      keep:
        want: "help deciding whether to keep it"
        terse: "Keep it or let it go?"
        casual: "If it's worth nothing, does it still deserve its place of honour?"
        formal: "If it has little value, is there reason to keep it?"
        plain: "Should I still keep it if it is worth so little?"
        reply: "Ask whether you'd pay {money_small} to get it back from a stranger's stall. If so, keep it, and enjoy not having to be so careful."
    closing:
      terse: "Back on the shelf for now."
      casual: "Thanks. It's back in its place, looking not the least bit sorry."
      formal: "Thank you. It can return to its place for now."
      plain: "Thank you. I have put it back in its place."
      reply: "And it has one more story attached to it than it had before."
