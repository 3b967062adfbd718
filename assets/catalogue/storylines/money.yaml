storylines:
  - id: money.clearing_a_debt
    title: the effort to clear a debt
    goal: pay off the debt
    who: {means: [low, middle], age: [20, 90]}
    weight: 1.5
    stages:
      - id: start
        summary: Faced up to a debt of {money_large} and resolved to clear it.
        emotion: nervousness
        thought: At least now it has a size.
        next: {setback: 1}
        talk:
          - terse: "Added up what I owe. {money_large}. Want it gone."
            casual: "I finally did the thing I've been dodging and added up everything I owe. It comes to {money_large}. It was only ever a bit here and a bit there, and they've been breeding in the dark. I want it gone."
            formal: "I have at last added up my debts, which come to {money_large} in all. I have resolved to pay them off."
            reply: "Adding it up is the step that people put off longest. Who is it owed to?"
          - terse: "A lender, a shop, a cousin. Only the lender charges."
            casual: "A lender, a shop and a cousin. The lender's the only one charging interest, the cousin just looks at me."
            formal: "To a lender, a shop and a cousin. Only the lender charges interest."
            reply: "Then, after food and housing, anything spare goes to the lender, since that debt grows. Give the other two a small regular amount and tell them the plan."
          - terse: "Someone's offered one new loan to cover all. Good?"
            casual: "Somebody's offered me one big new loan to pay off the lot. Is that clever or stupid?"
            formal: "I have been offered a single new loan to cover all three. Would that be wise?"
            reply: "Be wary, as it would put interest on two debts that are now free. Compare the total you'd repay, and never pay a fee in advance to get a loan."
          - terse: "Been avoiding my cousin because of it."
            casual: "The part I hate most is my cousin. We used to talk all the time, and now I take a different street."
            formal: "What I regret most is that I have been avoiding my cousin because of it."
            reply: "The silence may be hurting more than the money. Go and say: 'I haven't forgotten, and this is what I can pay each month.' Then talk about something else, as you used to."
      - id: setback
        after_days: [35, 75]
        summary: Paid off a third of the debt, then missed a payment.
        emotion: disappointment
        thought: Weeks of going without, and one bad week eats it.
        next: {cleared: 3, stretched: 2}
        talk:
          - terse: "Debt update: paid off a third. Then missed a payment."
            casual: "I was doing so well with the debt. A third of it gone, I'd been saying no to everything, I was practically a saint. Then there was a funeral to travel to for a distant relation, and I missed a payment to the lender."
            formal: "I had repaid a third of my debt, but an unavoidable expense has now caused me to miss a payment to the lender."
            reply: "A third is real progress, and one missed payment doesn't erase it. Have you spoken to the lender?"
          - terse: "No. Ignoring the calls."
            casual: "I've been watching the phone ring, if that counts."
            formal: "I have not. I am afraid that I have been avoiding the calls."
            reply: "Ring them first, with a sum and a date you can really keep, and ask for any late fee to be dropped. Keep a record, and report any threats."
          - terse: "How do I stop it happening again?"
            casual: "There'll always be something, though. How do I stop the next thing knocking me over?"
            formal: "How can I prevent the next surprise from having the same effect?"
            reply: "Hold back a little from each spare amount until you have one payment in reserve. A slightly slower plan that survives surprises finishes sooner."
      - id: cleared
        after_days: [75, 110]
        goal: achieved
        summary: Made the last payment and cleared the debt.
        emotion: relief
        thought: The phone rang and I just answered it.
        talk:
          - terse: "Debt's cleared. All of it."
            casual: "It's gone. The debt, the whole thing, lender, shop and cousin. I made the last payment and then stood outside for a bit not knowing what to do with my arms. I don't owe anybody anything."
            formal: "I am very glad to tell you that I have made the final payment, and that my debt is now entirely cleared."
            reply: "That's months of small refusals added together, and you came back from a setback to do it. Who was paid last?"
          - terse: "Cousin. Said he'd never doubted me."
            casual: "The cousin, who said he'd never doubted me and then counted it twice."
            formal: "My cousin, who assured me that he had never doubted it."
            reply: "Let him have his version. Get written confirmation from the lender that nothing is owing, and keep it for good."
          - terse: "Stomach still drops when the phone rings."
            casual: "My stomach hasn't heard the news, though. It still drops every time the phone goes."
            formal: "I find that I still feel a moment of dread whenever the telephone rings."
            reply: "You spent months bracing for those calls, and the habit takes a while to fade. If the lender does ring, it may well be to offer a new loan, and you can simply say no."
          - terse: "What now with the spare money?"
            casual: "What do I do with the money that isn't marching out of the door any more?"
            formal: "What should I do with the money that used to go on repayments?"
            reply: "Have one modest celebration. Then put half of the old payment into savings each month, so that you won't need to borrow in the next emergency."
      - id: stretched
        after_days: [55, 110]
        goal: dropped
        summary: Gave up on clearing the debt soon and settled for small long-term payments.
        emotion: sadness
        thought: It will be living with me for a good while, so we had better be civil.
        talk:
          - terse: "Given up on clearing the debt soon. Agreed tiny payments over years."
            casual: "I've stopped trying to beat the debt. The sums only worked if I never ate properly or had any bad luck. So I went to the lender and we've agreed tiny payments that go on for years. No grand finish for me."
            formal: "I have abandoned my aim of clearing the debt quickly, and have instead agreed to very small payments over several years."
            reply: "Going to them and renegotiating took some courage. Is the amount you owe still growing?"
          - terse: "No. Interest's frozen if I keep paying."
            casual: "No, they've frozen the interest, as long as I don't miss any."
            formal: "No, the interest is frozen provided that I keep up the payments."
            reply: "That's a good concession, because every payment now shrinks it. Make sure you have it in writing, and keep each receipt."
          - terse: "What if I'm ill and miss a payment?"
            casual: "Years is a long time to have no bad luck, though. What happens if I get ill and miss one?"
            formal: "What would happen if illness caused me to miss a payment?"
            reply: "Ask the lender now whether one late payment would restart the interest, and have the answer added to the agreement. When you can, put one payment aside, and always ring before the due date."
          - terse: "Still feels like failing."
            casual: "It still feels like I lost, though. I wanted to come and tell you it was gone."
            formal: "It nevertheless feels like a failure."
            reply: "You wanted to be free of it, so that's a real loss. But you began with a debt you couldn't look at, and now have one that's under control."
    moods:
      - feeling: ashamed
        emotion: embarrassment
        lines: [["Feeling ashamed about the debt today. Everybody else seems to manage without owing people.", "Plenty of them owe and keep it quiet, just as you do. Debt usually means that bills came before the money did, and it's no measure of your character."]]
      - feeling: determined
        emotion: optimism
        lines: [["I'm determined about this debt today. It's going to find out who it's dealing with.", "A good mood in which to look for one cost you wouldn't miss. Leave the food money alone, though."]]
      - feeling: resentful
        emotion: anger
        lines: [["Resentful about the debt. I'm paying for things that were eaten or worn out long ago.", "It's the dreariest kind of spending, with nothing to carry home. What it buys is a quieter future."]]
      - feeling: calm
        emotion: relief
        lines: [["Oddly calm about the debt at the moment. It's just a number, and I know what the number is.", "Knowing takes away much of its power. Enjoy the quiet while it's here."]]

  - id: money.saving_for_wheels
    title: the saving for a motorbike
    goal: save up for a motorbike
    who: {vehicle: [none], age: [18, 60], employment: [employed, homemaker, student], means: [low, middle]}
    weight: 1.5
    stages:
      - id: start
        summary: Began saving for a second-hand motorbike.
        emotion: desire
        thought: To leave when I am ready, and not when something turns up.
        next: {middle: 1}
        talk:
          - terse: "Starting to save for a second-hand motorbike."
            casual: "I was standing at the roadside waiting for a ride, again, watching other people sail past, and something in me snapped. I'm going to save up for a motorbike. Second-hand, any colour, as long as it goes when I do."
            formal: "I have decided to begin saving for a second-hand motorbike, as I am tired of depending on other transport for every journey."
            reply: "That could give you back a good many hours. Do you have anything put by yet?"
          - terse: "{money_medium}. Long way to go."
            casual: "I've got {money_medium}, which I think buys one mirror and part of a seat."
            formal: "I have {money_medium}, so there is a long way to go."
            reply: "It's a start. Move a set amount aside the moment any money comes in, to somewhere that takes effort to reach."
          - terse: "Costs besides the bike?"
            casual: "What am I forgetting, apart from the bike itself?"
            formal: "Which costs should I expect besides the price of the machine?"
            reply: "A proper helmet, lessons and a licence if you need them, the transfer of papers, insurance and a first service. Allow about a fifth on top."
          - terse: "Tried saving before. Always ended up dipping in."
            casual: "I should confess I've saved for things before, and every time I've nibbled the pile away to nothing."
            formal: "I have tried to save before, and have always ended by spending the money."
            reply: "Often that's because one pot has to cover every surprise. Keep a second, smaller one that you're allowed to raid, and set a weekly amount you could manage even in a bad week."
      - id: middle
        after_days: [50, 100]
        summary: Was halfway to a motorbike, and was offered a suspiciously cheap one.
        emotion: confusion
        thought: It is exactly what I have. That is what bothers me.
        next: {motorbike: 3, bicycle: 2, spent: 1}
        talk:
          - terse: "Motorbike fund's at half. Man's offering one for exactly that."
            casual: "The motorbike fund has reached halfway, and as if by magic a man has appeared who'll sell me one for exactly that much. It's shiny, it starts first time, and he needs an answer very quickly for some reason."
            formal: "I have saved half the price of a motorbike, and a man has now offered to sell me one for precisely that sum."
            reply: "Well done on the half. A bike at half price needs explaining, though. Has he shown you its papers?"
          - terse: "Says the papers are 'with his brother'."
            casual: "The papers are 'with his brother', who is 'travelling'."
            formal: "He says that the papers are with his brother."
            reply: "Then walk away. It may be stolen or have a loan against it, and you could lose both the bike and your savings."
          - terse: "Fine. What to check on a real one?"
            casual: "I knew you'd say that. What do I check when an honest one comes along?"
            formal: "Very well. What should I check when I find a legitimate one?"
            reply: "That the frame and engine numbers match the papers, and the papers match the seller. Start it from cold, and pay a mechanic of your own choosing to look."
      - id: motorbike
        after_days: [70, 110]
        sets: {vehicle: motorbike}
        goal: achieved
        summary: Bought a second-hand motorbike with the savings.
        emotion: pride
        thought: Every part of it is something I did not buy.
        talk:
          - terse: "Saving's done. I bought a motorbike. Papers and all."
            casual: "I own a motorbike! All that saving, and it's standing outside, with real papers that have my name on them. It's got a dent and a previous owner's sticker, and I've been out to look at it six times."
            formal: "My saving has come to fruition, and I have bought a second-hand motorbike. All of its papers are in order."
            reply: "Congratulations, and it was worth waiting for an honest one. Did the money stretch to a helmet?"
          - terse: "Yes. Licence sorted too."
            casual: "A new one, and the licence is sorted. I look like a beetle and I don't care."
            formal: "It did, and my licence is also in order."
            reply: "Excellent. Fasten it for even the shortest ride, and keep to daylight and quiet roads, without passengers, for the first few weeks."
          - terse: "Bit scared in traffic. Didn't expect that."
            casual: "Don't tell anyone, but the first time a lorry came past me I nearly got off and walked. I never pictured being scared."
            formal: "I had not expected to feel so frightened in traffic."
            reply: "Some fear is sensible in a new rider. Practise braking and turning on empty ground until both are automatic, stay well back from lorries, and take a few more lessons if you can."
          - terse: "Everyone wants to borrow the bike."
            casual: "I've suddenly got a lot of close friends who only need the bike for ten minutes."
            formal: "Several people have already asked to borrow the motorbike."
            reply: "Make the rule today, while it's easy: nobody else rides it. Any fines and damage would come back to you."
      - id: bicycle
        after_days: [40, 90]
        sets: {vehicle: bicycle}
        goal: dropped
        summary: Gave up on the motorbike and bought a good bicycle instead.
        emotion: relief
        thought: It runs on breakfast.
        talk:
          - terse: "Dropped the motorbike plan. Bought a bicycle instead."
            casual: "Plot twist in the motorbike saga: I've bought a bicycle. I sat down and worked out fuel and repairs and all the rest, and saw that I'd be saving for ever just to feed the thing. So I've got pedals, and change left over."
            formal: "I have given up the idea of a motorbike, in view of the running costs, and have bought a sturdy bicycle instead."
            reply: "Changing the plan when the sums change is good judgement. How is it to ride?"
          - terse: "Lovely. Sore backside."
            casual: "Wonderful, I go wherever I like. Sitting down afterwards is another matter."
            formal: "It is a pleasure, although the saddle has left me rather sore."
            reply: "That usually passes within a fortnight. Set the saddle level, and high enough that your knee is only slightly bent at the bottom."
          - terse: "Still get a pang when a motorbike passes."
            casual: "I do still get a little pang when a motorbike sails past me on a hill. Did I give up too soon?"
            formal: "I still feel some regret whenever a motorbike passes me."
            reply: "You wanted one for months, so the pang is natural. Much of what you were after was leaving whenever you liked, and you have that now, with no fuel to buy."
          - terse: "What should I buy with what's left?"
            casual: "Is there anything I ought to get for the bicycle with the leftover money?"
            formal: "Is there anything I should buy with the remaining money?"
            reply: "A strong lock, lights, a helmet and a pump. Keep the rest as a cushion, since you've proved that you can build one."
      - id: spent
        after_days: [40, 100]
        goal: dropped
        summary: The motorbike savings went on urgent repairs at home.
        emotion: disappointment
        thought: I had already worked out where I would park it.
        talk:
          - terse: "No motorbike. Savings went on urgent repairs at home."
            casual: "You can stop picturing me on a motorbike. Water got in at home and ruined the bedding and half the floor, and the fund was the only money there was. It took months to build and one afternoon to spend."
            formal: "I am sorry to say that there will be no motorbike. The whole of my savings was needed for urgent repairs at home."
            reply: "That's hard, after so much going without. Did it cover everything?"
          - terse: "Just. No borrowing."
            casual: "Just about, and I didn't have to borrow, I'll say that for it."
            formal: "It did, narrowly, and I had no need to borrow."
            reply: "So the fund kept you out of debt. It's a much duller prize than the one you were saving for, but a large one."
          - terse: "Every time I get ahead, something takes it."
            casual: "It's always the way, though, isn't it? The minute I get a little bit ahead, something comes along and eats it."
            formal: "It seems that whenever I get a little ahead, something takes the money away."
            reply: "With little to spare, ordinary bad luck takes everything, and that is unfair and wearing. It says nothing against the way you handled the money. You're allowed to be angry about it."
          - terse: "Not starting again. Too tired."
            casual: "I'm not starting over. I want to buy a snack without thinking about handlebars."
            formal: "I do not intend to start again, as I am tired of economising."
            reply: "Have a break from it, as you've earned one. You know now that you can save, and that will keep until you want it."
    moods:
      - feeling: impatient
        emotion: annoyance
        lines: [["So impatient about saving for this motorbike. Every one that goes past feels like a personal remark.", "Use them for research. Owners love being asked what theirs costs to run."]]
      - feeling: excited
        emotion: excitement
        lines: [["Excited about the motorbike fund today. I've been listing all the places I'd go.", "Keep that list with the money. It's good reading when you feel like dipping in."]]
      - feeling: deprived
        emotion: sadness
        lines: [["Saving for the motorbike has me feeling deprived. It's no to every little nice thing.", "Allow one small treat a week on purpose. Plans with no pleasure in them tend to snap."]]
      - feeling: doubtful
        emotion: confusion
        lines: [["A bit doubtful about saving for a motorbike. Is it really what I should be doing with money?", "You needn't be sure yet. Until you hand it over, it's savings, and could become anything."]]

  - id: money.side_business
    title: the little snack business
    goal: earn a bit extra by selling snacks
    who: {age: [18, 78], means: [low, middle]}
    weight: 1.2
    stages:
      - id: start
        summary: Decided to sell homemade {snack} on the side.
        emotion: excitement
        thought: People say 'you should sell these'. Let us see whether they meant it.
        next: {middle: 1}
        talk:
          - terse: "Going to sell homemade {snack} on the side. A few hours a week."
            casual: "I made {snack} for a gathering and three separate people said I should go into business. They were probably being polite, but it's too late, I believed them. Just a few hours a week, to bring in a bit extra."
            formal: "I intend to start a very small sideline selling homemade {snack}, for a few hours each week, in order to earn a little extra."
            reply: "Food is a good thing to test cheaply, since you find out the same day. How much can you afford to risk?"
          - terse: "{money_medium}. No more."
            casual: "I've set aside {money_medium}, and if that goes, it goes."
            formal: "I can spare {money_medium}, and no more than that."
            reply: "A firm limit is wise. Use the pots you have, make less than you think you'll sell, and ask locally what permit or hygiene rules apply."
          - terse: "How do I set a price?"
            casual: "What do I charge? I feel rude asking anything at all."
            formal: "How should I decide on a price?"
            reply: "Add up ingredients, fuel and wrapping for one batch, divide by the portions, and aim for at least double. Then see how that compares with sellers nearby."
          - terse: "What if nobody buys, with everyone watching?"
            casual: "I keep picturing myself standing there with a full tray while everyone I know walks past being kind. What if nobody buys?"
            formal: "My fear is that nobody will buy, and that people I know will see it."
            reply: "Take a few orders before you cook, so that part of the first batch is already sold. Call it a trial, and then a slow day only tells you to try another spot or hour."
      - id: middle
        after_days: [30, 65]
        summary: The snacks sold well, but credit and free samples ate the profit.
        emotion: confusion
        thought: How can I sell out every time and have nothing in the tin?
        next: {steady: 3, closed: 2}
        talk:
          - terse: "Snack business: selling out every time. No profit. Why?"
            casual: "Riddle for you. My little snack business sells out every single time, people are stopping me in the street about my {snack}, and when I look in the tin there's no more in it than when I began."
            formal: "My small snack business sells everything that I make, and yet I appear to have earned no profit from it at all."
            reply: "Selling out means the hard part is working, and there's a leak somewhere. Does everyone pay on the spot?"
          - terse: "Lots say 'tomorrow'. Relatives eat free."
            casual: "Well, a lot of them say 'tomorrow'. And you can't charge relatives. I seem to have a great many relatives."
            formal: "Many promise to pay later, and I do not charge my relatives."
            reply: "That's where your profit is going. Count what goes unpaid for one week, and keep the business money completely apart from your own."
          - terse: "How do I stop credit without offending?"
            casual: "How do I start saying no without the whole neighbourhood sulking?"
            formal: "How can I end the credit without causing offence?"
            reply: "Blame tomorrow's ingredients, which have to be paid for today, and apply it to everyone from the same date. Relatives can have the broken pieces."
      - id: steady
        after_days: [50, 110]
        goal: achieved
        summary: The snack sideline began to make a small, steady profit.
        emotion: pride
        thought: I made that money out of a pot and my own two hands.
        talk:
          - terse: "Snack business is in profit. Cleared {money_medium} last month."
            casual: "The chairman is pleased to announce that the snack business cleared {money_medium} last month. That's after everything, I checked it three times. It won't buy a palace, but it's there, and it wasn't there before."
            formal: "I am pleased to report that my snack business made a clear profit of {money_medium} last month, after all its costs."
            reply: "Real profit, properly counted, is further than many businesses get. How did people take the end of credit?"
          - terse: "Lost three customers. The non-paying ones."
            casual: "I lost three customers, and it turns out they were the three who never paid."
            formal: "I lost three customers, none of whom had ever paid."
            reply: "The most profitable loss you'll ever make. The rest have shown that they think your cooking is worth the money."
          - terse: "Can't bring myself to spend any of it."
            casual: "Funny thing, I can't bring myself to spend any of it. I know exactly how many hours at the pot each bit took."
            formal: "Knowing the work that went into it, I find that I cannot spend any of the profit."
            reply: "Give it three jobs: the next batch, a reserve for a bad month, and a share for you. Buy one small, lasting thing with your share, so that you can see what the work earned."
          - terse: "Should I expand?"
            casual: "People say I should go bigger now. Should I?"
            formal: "Would it be sensible to expand?"
            reply: "Only out of profit, one step at a time, and only if you want the extra hours. Small and dependable is a perfectly good size."
      - id: closed
        after_days: [45, 100]
        goal: dropped
        summary: Closed the snack sideline after working out what it paid by the hour.
        emotion: disappointment
        thought: I was the cheapest thing in the recipe.
        talk:
          - terse: "Closed the snack business. Hours weren't worth it."
            casual: "I've shut the snack business. I did get people paying in the end, but then ingredients went up, and I worked out what I was making per hour and had to go and lie down. Sold my last batch and washed the pot."
            formal: "I have closed my snack business. Once I calculated what it earned for each hour of work, I could not justify continuing."
            reply: "Doing that sum and acting on it is sound business, even when the answer is no. Did you lose much?"
          - terse: "Broke even, roughly."
            casual: "About broke even, if you don't count sleep."
            formal: "I more or less recovered what I had put in."
            reply: "Then you learnt pricing, selling and saying no without paying for the lessons or owing anyone."
          - terse: "Used to love making {snack}. Can't face it now."
            casual: "The sad part is I used to love making {snack}, and now I can't even look at the pot."
            formal: "I am sorry to find that I no longer take any pleasure in making {snack}."
            reply: "Doing something against the clock can wear the pleasure out of it. Leave it until you miss it, then make one small batch for people you like, with nothing to count."
          - terse: "People keep asking when I'm back."
            casual: "Now everyone's asking when I'll be back. Where were they with their money?"
            formal: "People continue to ask when I will resume."
            reply: "Take it as a compliment to the cooking. 'I've stopped, but I'm glad you miss it' is a complete answer."
    moods:
      - feeling: exhausted
        emotion: sadness
        lines: [["Exhausted by the snack business. Even my pillow smells of cooking and I dream about wrapping things.", "A sideline takes its hours out of your rest. One day a week with no business in it would be a good investment."]]
      - feeling: ambitious
        emotion: optimism
        lines: [["Feeling ambitious about my snack selling today. I caught myself designing a sign in my head.", "Sketch it, since that costs nothing. A name that people can repeat is the cheapest advertising there is."]]
      - feeling: awkward
        emotion: embarrassment
        lines: [["I feel so awkward about the snack business when it's people I know. Naming a price makes me squirm.", "Put the price on a card and let the card say it. Most people prefer knowing."]]
      - feeling: cheerful
        emotion: joy
        lines: [["The snack business has me cheerful today. There's something about watching a person bite into what you made.", "Few trades get their reviews so quickly. That part is yours whatever the day's takings."]]

  - id: money.buying_a_home
    title: the attempt to buy a home
    goal: buy a home
    who: {housing: [rents], means: [middle, high], employment: [employed], age: [25, 62]}
    weight: 2
    stages:
      - id: start
        summary: Began looking for a small home to buy in the same area.
        emotion: optimism
        thought: I would like to put a nail in a wall without asking.
        next: {offer: 1}
        talk:
          - terse: "Tired of renting. Going to try buying a small place nearby."
            casual: "I worked out how much rent I've paid in my life, which I don't recommend, and I've decided to try to buy somewhere. Nothing grand, same area, just a small place where I can knock in a nail without asking permission."
            formal: "After years of renting, I have decided to try to buy a small home of my own in the area where I already live."
            reply: "A big step, and knowing the area gives you a head start. How would you pay for it?"
          - terse: "Savings for a deposit. Borrow the rest."
            casual: "I've scraped together something like a deposit, and the rest would have to be borrowed."
            formal: "I have savings for a deposit, and would need finance for the remainder."
            reply: "Find out what you can borrow before viewing anything. Keep payments to about a third of income or less, and hold money back for taxes, fees and repairs."
          - terse: "What to look for at viewings?"
            casual: "When I go and see places, what should I be looking at besides the nice bits?"
            formal: "What should I pay attention to when viewing?"
            reply: "Ceilings, cracks, water pressure and any single freshly painted wall. Go back at a different hour, and ask the neighbours what happens in heavy rain."
          - terse: "Years of payments. What if I lose my job?"
            casual: "What wakes me up at night is all those years of payments. Suppose I lose my job halfway through?"
            formal: "The payments would last for many years. What if I were to lose my job?"
            reply: "It's the right question to ask before signing. Aim to keep at least three months of payments in reserve, and ask each lender what happens if you fall behind. A cheaper place leaves you more room."
      - id: offer
        after_days: [45, 100]
        summary: Agreed a price on a home, but a question arose over its papers.
        emotion: nervousness
        thought: I have already put the furniture in, in my head.
        next: {bought: 3, fell_through: 2}
        talk:
          - terse: "Home hunt: found one, price agreed. But a problem with the papers."
            casual: "I've found the one! Eleventh place I saw, a bit shabby, lovely light, and we've agreed a price. Only now it turns out there's something funny about the papers, and the seller keeps telling me not to trouble myself about it."
            formal: "I have found a home that I wish to buy and have agreed a price, but a difficulty has arisen over the ownership papers."
            reply: "Good news with a catch, and the papers matter more than anything else about the place. What's the difficulty?"
          - terse: "Inherited. Seller's brother hasn't signed."
            casual: "It was inherited, and there's a brother who owns half and hasn't signed anything."
            formal: "The property was inherited, and the seller's brother has not given his signature."
            reply: "Then the seller may have no right to sell it alone. Have a lawyer of your own check the official register and get every heir's written consent."
          - terse: "Seller wants the deposit now."
            casual: "Meanwhile the seller wants my deposit right away, to 'hold' it."
            formal: "The seller is pressing me to pay the deposit immediately."
            reply: "Pay nothing until your lawyer is satisfied, and then only by a traceable route under a written agreement. A sound sale can survive a short wait."
      - id: bought
        after_days: [50, 110]
        sets: {housing: owns}
        goal: achieved
        impact: Moved
        summary: Completed the purchase and moved into the new home.
        emotion: joy
        thought: That damp patch is my damp patch.
        talk:
          - terse: "Purchase went through. Moved in. I own my home."
            casual: "I'm sitting on the floor of a home that I own! The brother signed, the lawyer nodded, I wrote my name about ninety times, and I've moved in. I can't find a single spoon and I've never been happier."
            formal: "The purchase has been completed, with all the papers in order, and I have moved in. I now own my home."
            reply: "Congratulations! Holding out for proper papers means it's yours beyond argument. What was the first thing you did?"
          - terse: "Put a nail in the wall."
            casual: "Banged a nail into the wall. Haven't got anything to hang on it, I just wanted to."
            formal: "I put a nail in the wall, purely because I could."
            reply: "That's the proper way to celebrate. Before the second nail, find out where the pipes and wires run, and where to shut off the water."
          - terse: "Woke up panicking about how much I owe."
            casual: "Mind you, I woke up on the first night in a cold sweat, thinking about how much I owe. Is that normal?"
            formal: "On the first night I woke in some alarm at the amount that I now owe."
            reply: "Many new owners do. You only ever have to meet one month's payment at a time, so set it to go out just after pay day. The total feels less alarming once that becomes routine."
          - terse: "What should I sort first?"
            casual: "There are a hundred jobs and no money left. What comes first?"
            formal: "Which matters should I attend to first?"
            reply: "Change the locks, confirm that the transfer is registered, and store the deeds safely. Then leaks and wiring. Anything decorative can wait until you've rebuilt some savings."
      - id: fell_through
        after_days: [35, 90]
        goal: dropped
        summary: The purchase fell through, and the plan to buy was put aside.
        emotion: disappointment
        thought: I still slow down when I pass it.
        talk:
          - terse: "Home purchase fell through. Brother won't sign. Still renting."
            casual: "The home's gone. The brother won't sign, it seems the two of them haven't spoken for nine years, and I was never going to be the thing that fixed it. I've told the landlord I'm staying, and I've stopped looking."
            formal: "My purchase has fallen through, as the seller's brother refuses to sign. I will continue to rent, and have stopped looking."
            reply: "I'm sorry. You had probably half moved in already, in your mind. Is your deposit safe?"
          - terse: "Never paid it. Only lost the lawyer's fee."
            casual: "Never handed it over, thank goodness. I'm only down the lawyer's fee."
            formal: "I never paid it, so I have lost only the lawyer's fee."
            reply: "That fee kept you out of somebody else's family quarrel, with your savings whole. It was money well spent."
          - terse: "Still go out of my way to walk past it."
            casual: "I still go the long way round so I can walk past it. I'd decided where everything was going to go."
            formal: "I confess that I still go out of my way to walk past the place."
            reply: "You had begun to imagine a life there, and that takes time to let go of. Note down what you loved about it, in case you look again, and try another route for a while."
          - terse: "What do I do with the savings?"
            casual: "What do I do with the deposit now it's got nowhere to go?"
            formal: "What should I do with the savings in the meantime?"
            reply: "Keep them with a regulated institution, separate from everyday money, and make no big decisions for a month or two. Be wary of anyone who suddenly has an opportunity."
    moods:
      - feeling: hopeful
        emotion: optimism
        lines: [["Hopeful about buying a home today. I keep noticing other people's front doors and choosing colours.", "Choosing colours is free, and it tells you something about what you want from the place."]]
      - feeling: terrified
        emotion: fear
        lines: [["The size of the numbers in buying a home has me terrified. I've never signed for anything with so many noughts.", "It would be odd to feel nothing. Bring it down to the monthly figure, and test that against a bad month."]]
      - feeling: baffled
        emotion: confusion
        lines: [["Baffled by the language of buying a home. Everyone says these words at me as if I'd been born knowing them.", "Ask each of them to say it again as what you pay, when, and what happens if you don't. Explaining is part of their job."]]
      - feeling: envious
        emotion: desire
        lines: [["Trying to buy a home makes me envious of people who were simply handed one.", "It is an uneven race, and noticing that isn't petty. Their head start says nothing about how well you're running."]]
