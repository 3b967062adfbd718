# Work that a user asks for around a log of spending: limits, shared bills, offers, receipts and notes. Model-written.
goals:
  - id: spending.four_week_limit
    after: [paid]
    kinds: [home.groceries, home.household_supplies, money.treats_out, travel.fares, money.phone_costs, home.dog_costs, home.cat_costs, family.baby_costs, health.pharmacy_and_toiletries]
    draw:
      fifth: {money: [0.3, 0.8]}
      weekly: {money: "fifth * 5"}
      limit: {money: "weekly * 4"}
      half: {money: "weekly * 2"}
      spare: {money: [0.2, 0.4]}
      tight: {money: "weekly - spare"}
      reserve: {money: "spare * 4"}
      lower: {money: "tight * 4"}
      pause: {money: [0.6, 1]}
      start: {day: [1, 4]}
      second: {day: "start + 7"}
      middle: {day: "start + 14"}
      last: {day: "start + 21"}
      end: {day: "start + 27"}
      wait: {number: [2, 4]}
    requests:
      - "[Help me|Show me how to] keep all the spending in {affair} under {limit} for four weeks from {start}."
      - "How [can|could] I make {limit} cover everything in {affair} for four weeks, starting {start}?"
      - "From {start} I want to try spending only {limit} in four weeks on everything that goes in {affair}. [Make|Give] me a [simple|short] plan."
      - "Small payments add up, so please [plan|work out] four weeks of this spending from {start}, within {limit}."
      - "These costs [add up|keep coming], and I want to be more [careful|ready]. If I allow {limit} for the four weeks from {start}, how should I manage it?"
      - "[Can|Could] you turn {limit} into a four-week budget for {affair}, beginning on {start}?"
      - "I am thinking of a limit of {limit} for this sort of thing, for four weeks from {start}. What is [a good|the best] way to [stay inside it|keep to it]?"
      - "Say I put aside {limit} on {start} for four weeks of costs like this. How much is that [each|per] week, and how do I [stop it running out|make it last]?"
      - "[I need|I'd like] a plan so that things like this take no more than {limit} in the four weeks from {start}."
      - "I want a budget for {affair}, with {limit} at most for the four weeks from {start}. [How do I do it|What do you suggest]?"
    answer:
      - - "I've [noted|written down] the {amount}. Over the four weeks from {start}, a limit of {limit} gives you {weekly} a week to work with."
        - "That {amount} is [recorded|in your spending]. For the plan, divide the {limit} into four parts of {weekly}, to last from {start} to {end}."
        - "The {amount} is [saved|noted]. To make {limit} last until {end}, think of it as {weekly} a week, which is easier to keep track of."
        - "I have the {amount} [down|on record]. Your trial would run from {start} to {end}, with {weekly} to spend in each of the four weeks."
        - "[Okay|All right], {amount} is added. If you hold each week to {weekly}, the {limit} will take you all the way to {end}."
        - "I've [added|entered] that {amount}. Your plan starts fresh on {start}, and four weeks at {weekly} each come to exactly {limit}."
      - take: 4
        as: bullets
        from:
          - "Before {start}, [list|write down] the costs of this kind that you know are coming, and give those the first share of the money."
          - "Keep each week's {weekly} [apart from|separate from] your other money, so that you can see at once how much of it is left."
          - "Aim for {tight} a week if you can, because the {spare} you hold back builds up to {reserve} for [surprises|anything unexpected]."
          - "If something costs more than {pause} and is not urgent, wait {wait} days and see whether you still [want|need] it."
          - "Note even the [smallest|very small] payments from {start} on, since those are the easiest to forget and can use up {weekly} quickly."
          - "Ask the price before you agree to anything, and [compare it with|check it against] what remains of that week's {weekly}."
          - "Look back over the first week on {second}, and pick one cost that you could [most easily|easily] have done without."
          - "Count what is left on the morning of {middle}, when about {half} should remain if the plan is [working|on track]."
          - "If one week goes over by {spare}, allow {tight} for the next one, and you will be back [on course|on plan]."
          - "When you spend less than {weekly} in a week, carry the rest forward, and don't [look for|hunt for] something to spend it on."
          - "For anything over {pause}, [find out|ask] whether there is a simpler or cheaper choice that would do the same job."
          - "Try not to take things on credit before {end}, as a bill that comes later [hides|covers up] what the month really cost."
          - "Leave the last {weekly} untouched until {last}, because the final week is when a plan like this [usually|most often] runs short."
          - "Choose {wait} days in each week when you spend nothing of this kind, unless something [really|truly] cannot wait."
          - "Do not let a special offer pull you past {weekly}, since it only saves money on [something|a thing] you needed anyway."
          - "If anyone else will spend from the {limit}, tell them about the plan before {start}, so that you are [counting together|all counting the same way]."
      - - "On {end}, see how close you came, and [raise|change] the limit if {limit} was too little for real needs."
        - "Anything needed for health or safety comes first, even in a week when it takes you [over|past] {weekly}."
        - "Treat the weeks up to {end} as a test, and let the result [guide|set] your next limit."
        - "Whatever is left of the {limit} on {end} can [go towards|help with] the following four weeks."
        - "Keep telling me what you pay after {start}, and we can [compare it with|set it beside] the plan at the end."
        - "One bad week does not spoil it, so [carry on|keep going] until {end} before you judge the plan."
    refinements:
      - - "[Make it|Try] {lower} instead."
        - "With {lower} for the four weeks, you have {tight} a week. That is {spare} less each week, so cover the needs first and check what is left on {middle}."
      - - "[Shorter|Simpler], [please|if you can]."
        - "Start on {start} with {weekly} for the week. Pay for needs first and note each payment. Take the next {weekly} on {second}, and go on that way until {end}."
      - - "I may not have the whole {limit} in my hand on {start}."
        - "You don't need it all at once. Begin with {weekly} on {start}, and add the same each week as money comes in. In a thin week, pay only for what cannot wait."
      - - "What if it [is all gone|runs out] by {middle}?"
        - "Then look at where the {limit} went. If it went on real needs, the limit was too low and should go up. If it went on extras, stop those until {end}."
      - - "Four weeks [feels|is] too long, so [make it|let's try] two."
        - "Then put aside {half}, which is {weekly} from {start} and {weekly} from {second}. Look at the result on {middle} and decide whether to go on."
      - - "Could I [begin|start] on {second} instead?"
        - "Yes, it is still {weekly} a week, and every date moves seven days later. Until {second}, just note what you spend, which will show whether {limit} is realistic."
  - id: spending.share_a_bill
    after: [paid]
    kinds: [home.groceries, home.household_supplies, social.celebration_costs]
    draw:
      n: {number: [3, 5]}
      others: {number: "n - 1"}
      more: {number: "n + 1"}
      share: {money: [0.5, 1.5]}
      extra: {money: [0.2, 0.45]}
      common: {money: "share * n"}
      bill: {money: "common + extra"}
      top: {money: "share + extra"}
      rest: {money: "share * others"}
      wider: {money: "common / more"}
      even: {money: "bill / n"}
      when_to_go: {day: [4, 10]}
      settle: {day: "when_to_go + 2"}
    requests:
      - "Next time I [may|might] do a bigger shop together with [other people|friends]. How would {n} of us [split|share] {bill}, if {extra} of it is for one person only?"
      - "To save on such things, {n} of us might buy together. [Divide|Split] a bill of {bill} for me, where one person has {extra} of their own things in it."
      - "Some friends want to go shopping with me and pay together. If {n} of us [shared|split] a bill of {bill}, with {extra} of that for just one of us, who would pay what?"
      - "Buying in small amounts [costs more|is not cheap], so I am [thinking of|considering] a big shop with neighbours. Work out {bill} among {n} people, when {extra} is one person's own extra."
      - "I sometimes shop with others, and the sums confuse me. [Show me|Tell me] the fair way to share {bill} between {n} people if {extra} of it belongs to one of them."
      - "Next time {n} of us may put our shopping on one bill of about {bill}. If {extra} of that total is for one person alone, what [does each pay|is each share]?"
      - "I [may|might] go with friends on my next shopping trip. What is fair if there are {n} of us, the bill is {bill}, and {extra} of it is only for one friend?"
      - "A few of us have talked about buying together next time. [Help me|I want to] plan the bill: {n} people, {bill} in all, including {extra} that one person should pay alone."
      - "That purchase was just for me, but {n} of us may club together for a larger one. How do we [settle|divide] {bill} when {extra} of it is for one person only?"
      - "My relatives and I may share one large basket soon. [Can|Could] you split {bill} among {n} of us, with {extra} of it for one person?"
    answer:
      - - "I've [noted|recorded] your {amount}. For the shared bill, take off the {extra} first, which leaves {common} to divide by {n}. So {others} people pay {share} each, and the one with the extra pays {top}."
        - "Your {amount} is [saved|written down]. Next time, the part for everyone would be {common}, or {share} a person. Whoever has the extra adds {extra} to that and pays {top}."
        - "The {amount} is [in your spending|on record]. On a bill of {bill}, one person should pay {top} and the other {others} should pay {share} each. That way nobody else pays for the {extra}."
        - "I have the {amount} [down|noted] as yours. A fair split of the {bill} is {share} each, plus {extra} from the person with their own things. That person pays {top}, and the others pay {rest} between them."
        - "[Okay|Right], {amount} is added. Without the one person's {extra}, the future bill is {common}, so each of the {n} pays {share}. With the extra put back, that one person's part is {top}."
        - "I've [entered|added] the {amount}. In your example {others} of you would give {share} each, making {rest}. The last person gives {top}, which brings it up to {bill}."
      - take: 4
        as: bullets
        from:
          - "Tell all {n} people the likely share before anything is bought, so that anyone who finds it [too much|too high] can say so."
          - "Agree on one list [beforehand|in advance], and mark which things count towards the shared {common} and which do not."
          - "Let one person pay the seller, because {n} people counting out money at the same time [leads to|often causes] mistakes."
          - "Collect the {share} from each person first if you can, so that nobody has to [find|cover] the whole {bill} alone."
          - "Ask the seller to put the {extra} on a separate bill, which makes the rest [very easy|simple] to divide."
          - "Ask for a better price when buying for {n}, and [share|spread] any saving equally among all of you."
          - "Keep the receipt or a written list until all {n} have seen it and [agree with|are happy with] the sums."
          - "Ask people to bring [small money|the exact money], as finding change for {n} shares can be harder than the sum itself."
          - "If you went on {when_to_go}, you could ask everyone to [settle up|pay their part] by {settle}, while it is fresh in their minds."
          - "Decide now what happens if the price goes above {bill}: either everyone adds a little or you [leave something out|buy less]."
          - "Divide the things while all {n} of you are [there|present], so that no one wonders later about their part."
          - "If someone [pulls out|changes their mind], cut the list down too, or the shares will rise above {share}."
          - "Mark each name on a list as the money comes in, since {n} payments are easy to [mix up|confuse]."
          - "Add any cost of carrying or delivery to the {common} before you divide, because it [helps|serves] everyone."
          - "If one person cannot manage {share}, let them take a smaller part and pay less, and [agree it|settle that] in private."
          - "Should anything be returned, the money goes back to those who paid for it, so split it {n} ways only if it was [shared|for everyone]."
      - - "If it goes ahead, tell me [only|just] your own part, as the {bill} would not all be your spending."
        - "The {bill} is only an example, so I have not [counted|recorded] any of it."
        - "Real prices will differ from {bill}, but the same [method|steps] will work for any total."
        - "When you know the real total, [send it|give it] to me and I can work out the {n} shares again."
        - "If the {n} of you do this often, take turns at being the one who [pays the seller|holds the money]."
        - "None of the {bill} goes into your spending unless you tell me [later|afterwards] that you paid it."
    refinements:
      - - "What [about|if there are] {more} people?"
        - "If the bill stays at {bill}, the shared {common} comes to about {wider} each. The person with the extra still adds {extra} to that."
      - - "[Just|Simply] split it [evenly|equally]."
        - "Then each of the {n} pays about {even}. That is simpler, but everyone helps to pay for the {extra}, so ask whether they mind."
      - - "[Write|Give me] a message to [suggest it to|send to] the others."
        - "\"Would you like to buy together next time? With {n} of us it should be about {share} each, and anyone who wants something of their own pays for that on top.\""
      - - "How [can|do] I check that it really adds up to {bill}?"
        - "Multiply {share} by {others}, which gives {rest}. Then add the {top} from the last person, and you have {bill}."
      - - "I [don't like|feel shy about] asking people for {share}."
        - "Ask before you buy, when it is still a plan and not a debt. You could say: \"It should be about {share} each. Shall we put it together before we go?\""
      - - "What if the {extra} is for me?"
        - "Then you would pay {top}, and the other {others} would pay {share} each. Say so before anyone asks, and they will trust the rest of the sum."
  - id: spending.near_or_far
    after: [paid]
    kinds: [home.groceries, home.household_supplies, health.pharmacy_and_toiletries, money.clothes_and_mending, social.celebration_costs, home.dog_costs, home.cat_costs, family.child_costs, family.baby_costs, work.plot_inputs, study.course_supplies]
    draw:
      far: {money: [2, 4]}
      loss: {money: [0.08, 0.2]}
      gain: {money: [0.12, 0.3]}
      gap: {money: "loss + gain"}
      near: {money: "far + gap"}
      trip: {money: "gap + loss"}
      whole: {money: "far + trip"}
      twice: {money: "gap * 2"}
      half_trip: {money: "trip / 2"}
      shared: {money: "far + half_trip"}
      minutes: {number: [4, 9]}
      travel: {number: "minutes * 10"}
    requests:
      - "I [may|might] need [several more|some other] things of that kind soon. Is it better to pay {near} for them nearby, or {far} further away with {trip} in return fares?"
      - "For next time, [compare|weigh up] two prices for a whole shopping list: {near} close to home, or {far} plus {trip} to travel there and back."
      - "That has me [thinking about|looking at] where to [buy|shop]. My next shopping list would cost {near} at the near place and {far} at the far one, but going and coming back costs {trip}. Which [is cheaper|costs less] in [the end|all]?"
      - "I have a longer shopping list for next time, and a distant shop is cheaper. Is it worth [travelling|making the trip] if the return fare is {trip}, and it all costs {far} there against {near} here?"
      - "[Help me|I need to] choose where to buy my next [big|full] shopping list.\nNearby: {near}\nFurther away: {far}, plus {trip} for the trip both ways"
      - "One seller would charge {near} for my next few things of this sort. Another wants {far}, but the trip there and back is {trip}, so [which should I pick|is it worth going]?"
      - "Before I stock up on such things, [check|work out] which is [better|cheaper]: {near} for the lot with no travel, or {far} with {trip} of travel in all."
      - "People [say|tell me] things like that [cost less|are cheaper] further away. If a full bag of shopping is {far} there and {near} here, is it worth {trip} in fares both ways?"
      - "Two sellers have priced my next shopping list, at {near} and {far}. Getting to the cheaper one and home again costs {trip}, so what [would you do|do you advise]?"
      - "Next time, should I pay {near} for all my shopping [nearby|close by], or spend {trip} on a return trip to get it for {far}?"
    answer:
      - - "I've [noted|recorded] the {amount}. For the next list, staying nearby is cheaper by {loss}, because {far} and {trip} in fares come to {whole}, against {near}."
        - "That {amount} is [saved|in your spending]. Of the two offers, the near one wins, since the other saves {gap} on the price but costs {trip} to reach."
        - "[Okay|All right], {amount} is added. With the trip included, the far seller really costs {whole}, which is {loss} more than the {near} close to home."
        - "I have the {amount} down. I would [stay nearby|buy close to home] for that list, as paying {trip} to save {gap} leaves you {loss} worse off."
        - "Your {amount} is [on record|written down]. The price of {far} looks lower, but the fares bring it up to {whole}, so {near} is the better offer by {loss}."
        - "I've [entered|added] that {amount}. Next time the trip would not pay for itself, because you would spend {whole} in all where the near seller asks {near}."
      - take: 4
        as: bullets
        from:
          - "Check that the {near} and the {far} cover the same sizes and quality, or the two prices cannot be [fairly|properly] compared."
          - "Tell the near seller that you have seen the list at {far}, and ask [politely|kindly] whether they can come closer to it."
          - "If you have to go that way for another reason, the fare is spent anyway and the {gap} becomes a [real|true] saving."
          - "A list twice as long would save {twice} for the same fare, which would put you {gain} ahead [after the trip|in the end]."
          - "Count your time as well as the {trip}, since even {travel} minutes of travel is time taken from [other things|something else]."
          - "Find out before you set off whether the far seller has everything, as a wasted trip [still costs|would cost] {trip}."
          - "Think about returns too, because taking one faulty thing back to the far seller would cost [another|a second] {trip}."
          - "Sharing the fare with someone who also needs things, while one of you goes, would [cut|bring] your cost to about {shared}."
          - "Ask whether the far seller delivers, which would be worth it for any charge [below|under] {gap}."
          - "Ask for the price of each thing, since most of the difference of {gap} may come from [just|only] one or two of them."
          - "Be careful of small extras on the way, such as a drink or a snack, which would push the {whole} [higher still|even higher]."
          - "If the load is heavy or awkward, getting it home may cost more than the {trip} you have [allowed|counted]."
          - "Ask how long the price of {far} will hold, as it may be a short offer that is [over|gone] when you arrive."
          - "Make sure that nothing is added to the {near} when you pay, such as a charge for [bags or packing|packing]."
          - "Do not buy more than you can use just to make the {trip} feel worthwhile, because waste [cancels|takes away] the saving."
          - "Someone you trust may be going there already, and could bring the list back for {far} if you [give them the money first|ask them]."
      - - "As a rule, go further only when you would save [clearly|a good deal] more than the {trip} it takes to get there."
        - "The difference is only {loss}, so it is also [fine|reasonable] to choose the seller you trust more."
        - "I have not recorded the {near} or the {far}, since both are [only|just] prices for now."
        - "If the near price ever rises above {whole}, the trip starts to make sense, so [check|compare] again then."
        - "Keep {whole} in mind as the [true|full] cost of the far offer when you talk to either seller."
        - "Unless something changes, paying {near} close to home saves you both a little money and [the journey|the trip]."
    refinements:
      - - "[Just|Only] the [answer|result], please."
        - "Buy nearby for {near}. The other offer comes to {whole} with the fares, which is {loss} more."
      - - "[Show|Explain] the [sum|working]."
        - "The far price of {far} plus {trip} in fares makes {whole}. Take away the near price of {near}, and the trip leaves you {loss} worse off."
      - - "What if I [can get|find] a free ride and don't pay the {trip}?"
        - "Then the far seller is better, and you keep the full {gap}. Make sure the ride covers the way home too, with room for what you buy."
      - - "What [do|should] I say to get the {near} down?"
        - "Try: \"I can get the same things for {far} elsewhere, but I would prefer to buy from you. What is your best price for all of it?\" Then wait for their answer."
      - - "The quality [may|might] be better at the place that asks {far}."
        - "Then the question is whether it is worth {loss} more and the time on the road. If the things last longer or less is wasted, it may well be. Try a small amount when you are next that way."
      - - "Suppose I [bought|got] two lists' worth in [one trip|a single trip]."
        - "You would save {twice} on prices and pay the {trip} only once, so you would be {gain} ahead. Do that only with things that keep, and only if you can spare the money."
  - id: spending.thank_the_seller
    after: [refunded]
    kinds: [money.clothes_and_mending, social.celebration_costs, home.dog_costs, home.cat_costs, travel.vehicle_costs, family.child_costs, family.baby_costs, work.plot_inputs, study.course_supplies, home.repair_costs]
    draw:
      manner: {one_of: [polite, warm, friendly, respectful, simple, kind]}
      send: {day: [1, 2]}
      keep: {number: [2, 6]}
      quiet: {time: [10, 11.5]}
      wait: {number: [3, 7]}
    requests:
      - "[Write|Draft] a {manner} message to thank them."
      - "I [want|would like] to thank them for putting the matter right. [Can|Could] you write something {manner} that I can send or say?"
      - "What [can|should] I say to thank them, in a {manner} way?"
      - "[Give me|I need] a few {manner} words of thanks for the seller."
      - "I [may|might] need to go there again, so I want to stay on good terms[ with them|]. Please write them a {manner} thank-you."
      - "The people behind the counter [should|ought to] hear that I am [grateful|thankful]. Make me a {manner} note for them."
      - "[Help me|I'd like to] send them a {manner} note that says the money reached me and I am thankful."
      - "Please write them a {manner} thank-you [from me|that I can send]."
      - "Not every seller [gives|pays] money back, and I [want|would like] to say so. How would you put that in a {manner} message?"
      - "[Can|Could] you put my thanks to them into {manner} words, and tell me if there is anything else to do?"
    answer:
      - - "I've [noted|recorded] the {amount} as money back on your purchase of {then}. Here is a {manner} message for them:"
        - "The refund of {amount} is [recorded|saved] against what you bought on {then}. You could [send|say] this:"
        - "I have {amount} [down|noted] as returned to you from the bill of {then}. This should sound {manner}:"
        - "That {amount} now counts as a refund on the purchase of {then}. [Try|You can use] these words:"
        - "I've taken the {amount} off what you spent on {then}. A {manner} note could [go|read] like this:"
        - "Your purchase of {then} now shows {amount} [paid back|refunded]. Here is something {manner} to [send|tell] them:"
      - - "\"Hello, thank you for returning {amount} on my purchase of {then}. I [appreciate|am grateful for] the time you took over it. It is [good|a comfort] to know that I can come to you when something needs putting right.\""
        - "\"Hello, I am writing to say that the {amount} has reached me. Thank you for [looking into|dealing with] my purchase of {then}. Please pass my thanks to [everyone|the people] who helped to sort it out.\""
        - "\"Thank you for the refund of {amount}. I know that going back over a sale from {then} is extra work for you. I am [glad|pleased] that we could settle it, and I wish you [good business|all the best].\""
        - "\"Hello, this is about what I bought from you on {then}. I have received the {amount}, and I want to [thank you|say thank you] for it. Being treated fairly [means a lot|matters a great deal] to me as a customer.\""
        - "\"I wanted to thank you [properly|again] for giving me {amount} back on my purchase of {then}. Not every seller would take the trouble. I will [remember|not forget] that you put it right in the end.\""
        - "\"Hello, many thanks for settling the matter of my bill of {then}. I have the {amount} now, and the matter is [closed|finished] for me. I am [grateful|thankful] that you listened and did something about it.\""
      - take: 4
        as: bullets
        from:
          - "Send it by {send} if you can, while they still [remember|recall] who you are and what it was about."
          - "If you would rather say it in person, go at a quiet time, perhaps [around|about] {quiet}, when they can listen."
          - "Add the name of the person who [handled|arranged] the {amount} if you know it, as that makes the thanks mean more."
          - "Put your own name at the end, so that they can [match|connect] the message with the sale of {then}."
          - "Keep the slip or message about the refund for {keep} weeks or so, in case their records and yours [ever differ|do not agree]."
          - "If you have the receipt from {then}, write the refund on it so that it does not [confuse|mislead] you later."
          - "Leave out the story of what went wrong on {then}, since a thank-you [works|reads] best with no complaint in it."
          - "Don't worry if there is no reply within {wait} days, because [busy sellers|sellers] often read such notes without answering."
          - "There is no need to give a gift or buy something in return, as the {amount} was [simply|just] your own money coming back."
          - "If you also praise them in public, leave out the {amount} and any receipt or [payment|account] numbers."
          - "Use the same way of reaching them as you did about the {amount}, so that it gets to the [right|same] person."
          - "If they ask you to sign for the refund, [check|make sure] that the paper says {amount} before you do."
          - "Change any word that you would not say yourself, since a {manner} note sounds best in your own [voice|way of speaking]."
          - "If the owner is someone else, let them see it too, as a few {manner} words can help the [worker|person] who served you."
          - "Should anyone call asking for a code or a fee to confirm the {amount}, [refuse|say no] and check with the seller yourself."
          - "Read it [aloud|through] once before it goes, and make sure that {then} matches the date on their bill."
    refinements:
      - - "[Too|That's too] [long|wordy]."
        - "Here is a shorter one: \"Thank you for the {amount} you gave back. I appreciate your help.\""
      - - "[Make it|A bit] more [formal|official]."
        - "\"Dear Sir or Madam, I confirm receipt of {amount}, refunded on my purchase of {then}. Thank you for your attention to this matter.\""
      - - "[Leave|Take] the money out of it, as other people [may|might] read it."
        - "\"Thank you for your help with my purchase of {then}. You listened and put things right, and I appreciate it.\""
      - - "I also want to [ask|tell] them, [gently|nicely], to take more care next time."
        - "\"Thank you for returning the {amount}. I am glad it is settled. It would help if we could check things together before I pay next time, to save us both the trouble.\""
      - - "I [would rather|prefer to] say it [face to face|in person]."
        - "Then keep it to one breath: \"Thank you for sorting out that {amount} for me. I really appreciate it.\" Wait until they are not serving anyone."
      - - "[Can|Could] you turn it into a [review|few lines] for other customers?"
        - "\"I had to go back to this seller about a purchase from {then}, and they gave me a refund. It is good to deal with people who put things right.\""
  - id: spending.weekly_check
    after: [corrected, voided]
    draw:
      minutes: {number: [5, 15]}
      first: {day: [2, 7]}
      next: {day: "first + 7"}
      at: {time: [17, 20]}
      small: {money: [0.1, 0.25]}
      big: {money: [1, 2]}
      weeks: {number: [3, 6]}
      few: {number: [3, 5]}
    requests:
      - "How [can|do] I keep my spending notes right, with about {minutes} minutes a week?"
      - "[Give me|I need] a {minutes}-minute weekly check, so that I catch wrong entries like that one sooner."
      - "I don't want things like that to [stay|sit] in my record [unnoticed|for long]. What should I check each week, if I have {minutes} minutes?"
      - "[Make|Write] me a short routine for going over my spending, {minutes} minutes once a week."
      - "There [may|could] be other entries that need [changing|fixing]. Tell me how to look for them in {minutes} minutes a week."
      - "What is [a simple|an easy] way to find such things sooner? I can give it {minutes} minutes every week."
      - "I [want|need] to be able to trust [these|my] figures. If I sit down for {minutes} minutes each week, what should I do in that time?"
      - "[Can|Could] you list the steps for a weekly check of {minutes} minutes, to catch this sort of thing?"
      - "I think I should go over my spending [every|each] week for {minutes} minutes. [Where|How] do I [start|begin]?"
      - "[Teach me|Show me how] to check a week of spending in {minutes} minutes."
    answer:
      - - "I've [made that change|updated that entry]. For the weekly check, try {first} at about {at}, and use your {minutes} minutes like this."
        - "That entry is [dealt with|put right]. A check of {minutes} minutes is enough if you do it regularly, so you could begin on {first}."
        - "[Done|Okay], I've changed your record. Here is a routine for {minutes} minutes, which you could first try on {first}."
        - "The change is [made|saved]. Pick a fixed time for the check, such as {at} on {first}, and keep it to {minutes} minutes."
        - "I've [updated|changed] the record as you said. These checks should fit into {minutes} minutes, starting with the week that ends on {first}."
        - "That is [taken care of|sorted out] now. A week is short enough to remember, so {minutes} minutes on {first} should catch most such things."
      - take: 4
        as: bullets
        from:
          - "Gather the receipts, messages and notes from the seven days up to {first}, and put them in [order of date|date order]."
          - "Think through where you went each day up to {first}, since remembering the place often brings back a [forgotten|missing] payment."
          - "Look closely at anything over {big}, because a mistake in a large payment [changes|affects] your figures the most."
          - "Choose {few} entries and compare each with its receipt or note, reading the number [slowly|carefully] from left to right."
          - "Look for a zero too many or too few, which can make {small} look like ten times [as much|that sum]."
          - "See whether the same sum appears twice on one day, as even a payment of {small} can be [entered|written] two times."
          - "Mark any of the week's payments that you made for someone else, and [note|check] by {next} whether they have paid you back."
          - "Ask yourself whether any money came back from a seller before {first}, and [put|write] it beside the purchase it belongs to."
          - "On {first}, take out anything that was only a price you asked about, even if you still [mean|plan] to buy it."
          - "Add the little cash payments of {small} or so, which [rarely|seldom] come with a receipt and are soon forgotten."
          - "Count the cash you have on {first} and compare it with what you expected, to see whether something is [missing|left out]."
          - "Put a question mark beside any price that you guessed, and give yourself until {next} to [confirm it|find the real one]."
          - "Check the dates of the last {few} entries, because a payment noted late easily lands on the wrong [day|date]."
          - "Where a figure is wrong, [cross it out|strike it through] with one line and write the right one beside it, dated {first}."
          - "Keep the checked receipts together for at least {weeks} weeks, and longer for anything [with a guarantee|you might need to return]."
          - "Mark where you stopped, so that on {next} you can [begin|start] from there and not go over old days again."
      - - "Tell me what you find on {first}, with the day and the right amount, and I'll [change|correct] it here too."
        - "Do it again on {next}, and after {weeks} weeks you will know which [steps|checks] matter most for you."
        - "Stop when the {minutes} minutes are up, as a short check that you keep doing [beats|is better than] a long one you drop."
        - "If a gap is smaller than {small} and you cannot explain it, note it and [move on|let it go]."
        - "If you miss {first}, just cover both weeks on {next} and allow a little [longer|more time]."
        - "It may take more than {minutes} minutes at first, but it gets [quicker|faster] once the papers are in one place."
    refinements:
      - - "[Too many|Fewer] things to [do|check]."
        - "Do just one thing on {first}: check every payment over {big} against its receipt or your memory, and tell me about any that are wrong."
      - - "[Even|Still] [shorter|simpler], please."
        - "Once a week, read your entries and ask of each one: did I pay it, was it mine, and is the number right? Start on {first}."
      - - "What if I [have|get] no receipt for [something|a payment]?"
        - "Note the price as soon as you pay, on paper or in a message to me. On {first}, use those notes in place of receipts, and mark anything that you had to guess."
      - - "I [may|might] be busy on {first}."
        - "Any day will do, as long as it is about the same each week. Put the {minutes} minutes right after something you never skip, such as a meal."
      - - "Is a difference of {small} [really|even] worth looking for?"
        - "Give it a minute and no more. If {small} goes missing every week, though, there is probably one small regular cost that you are not noting."
      - - "What do I [say|tell them] if I find that a seller [charged|took] too much?"
        - "Take the receipt and say: \"I think there is a mistake on this bill. Could we go through it together?\" Go within {few} days if you can, and name the sum you want back."
  - id: spending.sheet_total
    after: [paid]
    who: {education: [secondary, tertiary], means: [middle, high]}
    draw:
      end: {number: [18, 70]}
      more: {number: [3, 12]}
      last: {number: "end + more"}
      after_end: {number: "end + 1"}
      room: {number: "last + 200"}
      col: {one_of: [C, D, E]}
    requests:
      - "I'm copying that into a spreadsheet too, but `=SUM({col}2:{col}{end})` [misses|leaves out] the newest rows, which go down to {last}. [How do I|What's the way to] [fix|mend] it?"
      - "When I add that to my own sheet, the total [doesn't move|stays the same] and I can't see why. The formula is `=SUM({col}2:{col}{end})` and the entry is in row {last}."
      - "That goes in row {last} of my spreadsheet, so why does `=SUM({col}2:{col}{end})` [ignore|skip] it?"
      - "[Can|Could] you also [fix|correct] this formula so that it counts that payment, in row {last}?\n`=SUM({col}2:{col}{end})`"
      - "My spreadsheet copy now runs to row {last} with that one. The total says `=SUM({col}2:{col}{end})` and looks too low, so what [should it be|is wrong]?"
      - "I typed it into {col}{last} in my sheet and the sum didn't change. Here's what [I have|is in the total cell]: `=SUM({col}2:{col}{end})`."
      - "[Help me|I need to] get that into my spreadsheet total as well. Amounts are in column {col} down to row {last}, and I'm using `=SUM({col}2:{col}{end})`."
      - "What should `=SUM({col}2:{col}{end})` become, now that this payment takes my sheet to row {last}?"
      - "I [tried|started] putting these in a spreadsheet, and [I'm stuck|it isn't working]. With that one I've reached row {last}, but `=SUM({col}2:{col}{end})` gives the same answer as before."
      - "[Please check|Have a look at] `=SUM({col}2:{col}{end})` for me, because it isn't picking up that amount in row {last} of my sheet."
    answer:
      - - "I've [noted|recorded] the {amount}. Your formula stops at row {end}, so the last {more} rows are left out. Use `=SUM({col}2:{col}{room})`, which covers them and leaves room to grow."
        - "The {amount} is [saved|recorded] here. In your sheet, row {last} lies outside the range, which ends at {col}{end}. Change the formula to `=SUM({col}2:{col}{room})` and new rows will count too."
        - "I have the {amount} [down|noted]. The sum only reads as far as row {end}, and misses rows {after_end} to {last}. Replace it with `=SUM({col}2:{col}{room})`, so you won't need to edit it each time."
        - "That {amount} is [in|added to] your log. The range is {more} rows too short to reach it in the spreadsheet. Try `=SUM({col}2:{col}{room})`, which allows for another 200 entries."
        - "[Okay|Right], {amount} is entered. Nothing below row {end} is being added, because that is where the range ends. Writing `=SUM({col}2:{col}{room})` takes in row {last} and plenty of empty rows after it."
        - "I've [logged|added] the {amount} on my side. On yours, the total was set up for a list ending at row {end}. Extend it to `=SUM({col}2:{col}{room})`, and the empty cells will simply be ignored."
      - take: 4
        as: bullets
        from:
          - "Put the total [outside|away from] column {col}, for example in H1, so that the formula never tries to add itself."
          - "Type only the number in {col}{last}, because a currency word beside it can turn it into text, which SUM [skips|ignores]."
          - "To test an entry, use `=ISNUMBER({col}{last})`, where FALSE means that the amount is [stored|being treated] as text."
          - "`=COUNT({col}2:{col}{room})` tells you how many amounts are being read, which should [match|equal] your number of entries."
          - "Select {col}2 to {col}{last} and look at the sum at the foot of the window, as a [quick|second] check on the result."
          - "Enter a refund in column {col} with a minus sign, and it will come off the total [by itself|automatically]."
          - "Keep subtotals out of rows 2 to {room}, or the same spending will be [counted|added] twice."
          - "If you filter the list, `=SUBTOTAL(9,{col}2:{col}{room})` adds only the rows that the filter [leaves showing|lets through]."
          - "`=MAX({col}2:{col}{room})` shows the largest amount, which is a [handy|quick] way to spot an extra zero."
          - "Before copying the formula to another cell, put a dollar sign before the 2 and the {room}, so that the rows [stay fixed|don't shift]."
          - "Format column {col} as currency if you want the symbol shown, since that changes the look [and not|but not] the value."
          - "Freeze the top row, so that the headings stay [in view|visible] when you are typing down at row {last}."
          - "Look at any other formula that mentions {col}{end}, as it [probably|very likely] stops short in the same way."
          - "If the total still doesn't move when you edit {col}{last}, check that calculation is set to automatic in the [settings|options]."
          - "Use the decimal mark that your spreadsheet expects in column {col}, because the wrong one can [spoil|change] an amount without warning."
          - "When you sort by date, select every column down to row {last}, or the amounts will be [parted|separated] from their descriptions."
      - - "Once it is changed, the total should go up by the sum of rows {after_end} to {last}, [including|with] this payment."
        - "To [be sure|confirm] it works, type 1 under row {last}, watch the total rise by one, and delete it."
        - "Any total you copied out after the list passed row {end} was too low, so [check|redo] those as well."
        - "You won't need to [touch|change] the formula again until the list gets near row {room}."
        - "If the figure still looks wrong, paste rows {after_end} to {last} here and I'll [look through|go over] them."
        - "Leave a note beside the total that it reads to row {room}, as that is easy to forget [later|after a few months]."
    refinements:
      - - "[Just|Only] the formula[, please|]."
        - "Use `=SUM({col}2:{col}{room})`, and put it in a cell outside column {col}, such as H1."
      - - "[Now it shows|I'm getting] [zero|0]."
        - "The amounts are probably stored as text. Set column {col} to a number format, remove any currency words, and retype {col}{last} to see whether the total responds."
      - - "It [warns me about|says there's] a circular [reference|reference now]."
        - "The total is sitting inside the range that it adds. Cut it from column {col} and paste it into H1, then check that it still reads `=SUM({col}2:{col}{room})`."
      - - "Can't it [just|simply] add the whole of column {col}?"
        - "Yes, `=SUM({col}:{col})` does that and ignores a text heading. The formula itself must be in a different column, and {col} must hold nothing but the amounts."
      - - "How [would|do] I get the average payment from column {col} as well?"
        - "Use `=AVERAGE({col}2:{col}{room})`. It skips empty cells but counts zeros, so leave unused rows blank."
      - - "I [only|just] want the rows that were missed, up to {last}."
        - "`=SUM({col}{after_end}:{col}{last})` adds those {more} rows alone. That is how far the old total fell short."
  - id: spending.check_a_receipt
    draw:
      by: {day: [2, 5]}
      keep: {number: [2, 6]}
      few: {number: [2, 3]}
      quiet: {time: [10, 11.5]}
      small: {money: [0.05, 0.12]}
    requests:
      - "[Show me|Read me] the receipt of {bought_on} in {affair}, and tell me what to check on it."
      - "I want to [go over|check] the bill from {shop} on {bought_on}. [What lines|Which things] do you have for it in {affair}, and what should I [look for|watch for]?"
      - "[Can|Could] you set out the {bought_on} receipt from {affair} line by line, so I can check it?"
      - "Help me check the {bought_on} bill in {affair}."
      - "There is a receipt from {shop} in {affair}, dated {bought_on}. I did not [read it closely|look at it well] at the time, so [please go|can we go] through it with me."
      - "What was I charged for on {bought_on} at {shop}? [Look|Find it] in {affair} and [tell|show] me how to know if it is right."
      - "[Read out|Write out] everything on the receipt from {shop} of {bought_on} in {affair}, with some tips for finding mistakes."
      - "I [like|want] to be sure that sellers charge me [properly|correctly]. Take the receipt of {bought_on} from {affair} and help me look it over."
      - "From {affair}, [bring up|find] the bill dated {bought_on} from {shop}. How [do|should] I check a bill like [that|this]?"
      - "Before I put away the {bought_on} receipt, [let's|I want to] check it against {affair}, one line at a time."
    answer:
      - - "The receipt from {shop} on {bought_on} came to {total}, and these are the lines [on it|it shows]."
        - "Here is what {shop} charged you for on {bought_on}, on a bill of {total} [in all|altogether]."
        - "I have that bill from {shop} at {total}, dated {bought_on} and made up [as follows|like this]."
        - "On {bought_on} the bill at {shop} was {total}, with these [items|things] listed on it."
        - "These are the [prices|charges] behind the {total} on your receipt of {bought_on} from {shop}."
        - "The {bought_on} receipt that you [sent|passed on] from {shop} shows {total} for the following."
      - take: 8
        as: bullets
        rows:
          receipt:
            - "{item}: {amount}"
      - take: 3
        as: bullets
        head: "To check it:"
        from:
          - "Make sure that you really received each thing on {bought_on}, since the paper only shows what was [charged|entered]."
          - "Look for anything listed twice, and ask yourself whether you [really|actually] had two of it on {bought_on}."
          - "Compare each price with the one you were shown or told on {bought_on}, as far as you can [remember|recall]."
          - "Spend most of your time on the {few} highest prices, because they make up the [largest|biggest] part of the {total}."
          - "Where a line gives a size or a number, [see|check] that it matches what you got on {bought_on}."
          - "Think whether you were promised any discount on {bought_on}, and whether it was [taken off|applied] before you paid."
          - "Compare the {total} with the money that actually left your hands, [counting|allowing for] any change you were given."
          - "If a name means nothing to you, ask the seller by {by}, as receipts often use [short|shortened] names."
          - "Set it beside an older bill if you have one, and note any price that differs by more than {small}[ or so|]."
          - "Check that each line is the kind you asked for on {bought_on}, and not a [more expensive|costlier] one with a similar name."
          - "Add the lines yourself from the bottom up, and see whether you also [reach|arrive at] {total}."
          - "Make sure that nothing belonging to the customer before you [got|slipped] onto your bill of {bought_on}."
          - "If your own copy is still at hand, [confirm|see] that it says {total} too and that no line is missing here."
          - "Mark any line that you doubt, and write the price you expected beside it before {by}, while you [still remember|can remember]."
          - "Think whether anything from {bought_on} was faulty or not as described, since that is worth raising even at the [right|correct] price."
          - "Take a photo of the paper or keep it dry for {keep} months, because the print can [fade|wear off] quickly."
      - - "If something is wrong, take the receipt back by {by} and [point to|show them] the exact line."
        - "I can only see what was printed on {bought_on}, so you are the [best|better] judge of whether it is right."
        - "Should the seller give any of the {total} back, tell me [how much|the amount] and what it was for."
        - "For a question about it, try the seller at a quiet hour, [perhaps|maybe] around {quiet}."
        - "If it all matches, there is nothing more to do, and the {total} [stays|can stay] as recorded."
        - "Even a mistake of {small} is fair to mention, and most sellers will [fix|correct] it if asked calmly."
    refinements:
      - - "[Write|Draft] a complaint, [just in case|in case]."
        - "\"Hello, I am writing about my bill of {bought_on} for {total}. One line does not look right to me, and I have marked it. Please check it and return any difference by {by}.\""
      - - "[Too much|That's a lot] to [check|do]."
        - "Then look only at the {few} highest prices. If you got those things and the prices seem right, most of the {total} is accounted for."
      - - "What if I [can't find|have lost] the paper from {bought_on}?"
        - "Give the seller the date, {bought_on}, and the total of {total}, and ask them to look up their copy. The lines above will help them to find it."
      - - "Is it too late to [ask|say something] about a bill from {bought_on}?"
        - "It depends on the seller, but asking costs nothing. A wrong charge is often put right later than a change of mind would be. Try to go by {by}."
      - - "How do I [ask|question it] without [sounding rude|upsetting them]?"
        - "Ask for help and leave out any blame: \"Could you explain this line on my bill from {bought_on}? I may have misunderstood the price.\""
      - - "How could I make a bill like that [lower|smaller] than {total} next time?"
        - "Mark each line as needed or just nice to have, and leave out one of the second kind. Then ask another seller's price for the {few} most expensive things."
  - id: spending.look_over_the_latest
    kinds: [home.groceries, home.household_supplies, money.treats_out, travel.fares, money.phone_costs, home.dog_costs, home.cat_costs, family.baby_costs, travel.vehicle_costs]
    draw:
      by: {day: [2, 6]}
      review: {day: "by + 14"}
      few: {number: [2, 3]}
      wait: {number: [2, 4]}
      cut: {money: [0.15, 0.4]}
      month: {money: "cut * 4"}
      big: {money: [0.8, 1.5]}
      weeks: {number: [3, 6]}
    requests:
      - "[Show me|Bring up] the last few payments in {affair}, and help me find {cut} a week to save."
      - "I [want|would like] to spend about {cut} less each week. What are the latest entries in {affair}, and [where|how] should I [start|begin]?"
      - "[Can|Could] you lay out the newest part of {affair} by date? I am looking for a way to save {cut} a week."
      - "Recent payments from {affair}, please, with ideas for saving {cut} [a|each] week."
      - "I [lose track of|forget] where the money goes [sometimes|at times]. Give me the latest lines of {affair}, then tell me how I might cut {cut} a week."
      - "What have I [paid|spent] [lately|recently], going by {affair}? [And how|How] could I [keep back|save] {cut} a week from that kind of spending?"
      - "[Pull out|Show me] the most recent spending in {affair}, so I can see if {cut} a week could be saved."
      - "If I had to save {cut} a week, how would I do it? [Start|Begin] by [showing|giving] me the last few things in {affair}."
      - "[Let's|I want to] look over the newest payments in {affair} together and try to save {cut} a week."
      - "[Read|Give] me the latest purchases in {affair} with their dates, and some advice on spending {cut} less a week."
    answer:
      - - "Here are the latest payments in {affair}, oldest first and [before|not counting] any refunds. Saving {cut} a week would give you {month} in four weeks."
        - "These are the most recent purchases I have, at the prices [first paid|paid at the time]. Your aim of {cut} a week adds up to {month} over four weeks."
        - "This is the newest part of {affair}, with refunds [left out|not shown]. Read it with the {cut} a week in mind."
        - "Below are the last few payments in date order, [without|leaving aside] any money that came back. Four weeks of saving {cut} would make {month}."
        - "To look for that {cut} a week, [start|begin] with these recent entries. Any refunds are [not taken off|not included] here."
        - "The latest spending in {affair} is below, as it stood [before|ahead of] any refund. If you find {cut} a week, that is {month} after four weeks."
      - take: 5
        as: bullets
        rows:
          paid:
            - "{day}: {amount} for {value}"
            - "{day}: {value}, {amount}"
            - "{day}: {amount} on {value}"
            - "{day}: paid {amount} for {value}"
            - "{day}: {value} for {amount}"
            - "{day}: spent {amount} on {value}"
            - "{day}: {value} at {amount}"
            - "{day}: {amount}, for {value}"
          bought:
            - "{day}: {amount} at {subject}"
            - "{day}: {subject}, {amount}"
            - "{day}: {amount} to {subject}"
            - "{day}: paid {subject} {amount}"
            - "{day}: bill from {subject}, {amount}"
            - "{day}: spent {amount} at {subject}"
            - "{day}: receipt for {amount}, {subject}"
            - "{day}: {subject} charged {amount}"
      - take: 3
        as: bullets
        head: "To find the saving:"
        from:
          - "Mark each line as a need or a wish, and try to take the {cut} from the wishes [first|before anything else]."
          - "Begin with the largest payment, where a slightly better price could [give|bring] you much of the {cut} in one go."
          - "Ask which of these were unplanned, and wait {wait} days the next time something like that [comes up|catches your eye]."
          - "Before {by}, ask {few} other sellers what they charge for the thing you pay for [most often|the most]."
          - "Put the {cut} aside at the start of the week, since money left until the end [usually|often] gets spent."
          - "Look for small costs that come back again and again, as dropping one may be [enough|all it takes] to save {cut}."
          - "Decide what you need before you go out, and from {by} take only [enough|the money] for that."
          - "Think whether anything here went unused or was wasted, because that is the [easiest|least painful] place to find {cut}."
          - "For any cost above {big}, ask whether there is a plainer choice that would [serve|do] just as well."
          - "Where something is needed regularly, ask by {by} whether paying for more at once [works out|is] cheaper each time."
          - "Ask a seller who knows you for a better price, since {few} small discounts could [cover|make up] a good part of it."
          - "Plan a week ahead from {by}, as things paid for in a hurry [often|usually] cost more."
          - "Protect anything that keeps you healthy, safe or earning, and look for the {cut} [somewhere else|in other lines]."
          - "Change only {few} things at first, so that you can [tell|see] which of them really makes a difference."
          - "See whether a friend or neighbour would share one of these costs with you for the next {weeks} weeks[ as a trial|]."
          - "Give the {month} a purpose before you begin, because it is easier to say no when you know what it is [for|going towards]."
      - - "A few entries are only a small sample, so look again on {review} before you [decide much|judge]."
        - "If {cut} turns out to be too hard, save half of it and [keep going|carry on]."
        - "Try it from {by}, and on {review} we can [look at|go through] the new entries together."
        - "Some weeks will have nothing to cut, so [judge|measure] the result over {weeks} weeks."
        - "If a line looks wrong, tell me before {by}, so that you are [planning|working] from the right figures."
        - "Keep the {cut} somewhere separate each week, where you can see it [grow|add up]."
    refinements:
      - - "[Give me|Just] one [tip|idea]."
        - "Put {cut} aside on {by}, before you spend anything, and manage that week on what is left. Do the same each week after that."
      - - "{cut} [is|seems] too much."
        - "Then start with half, or save {cut} every second week. A small sum that you keep up is worth more than a large one you give up by {review}."
      - - "But I [needed|had to have] [all of those|every one of those]."
        - "Then don't go without them. Look at the price instead, by asking {few} other sellers. If nobody is cheaper, the {cut} may have to come from a different kind of spending."
      - - "Where [should|can] I keep the {cut} so that I don't spend it?"
        - "Somewhere safe and a little hard to reach, away from your everyday money. Write its purpose on it or beside it, and don't count it until {review}."
      - - "What if I [miss|skip] a week and don't save the {cut}?"
        - "Just carry on the next week, without trying to save double. You will reach {month} one week later, and that is all."
      - - "How will I [know|tell] by {review} whether it is working?"
        - "Count what you have put aside. If you start on {by} and have saved {cut} in each of the two weeks without borrowing or missing a need, it is working."
