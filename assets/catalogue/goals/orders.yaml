# Work that a user asks for around a place they order from: offers, messages and ways to choose. Model-written.
goals:
  - id: orders.pay_ahead_offer
    after: [ordered]
    draw:
      weeks: {number: [3, 6]}
      days: {number: "weeks * 7"}
      bonus: {money: [0.5, 1]}
      weekly: {money: "bonus * 2"}
      credit: {money: "weekly * weeks"}
      pay: {money: "credit - bonus"}
      even: {money: "pay / weeks"}
      half: {money: "credit / 2"}
      loss: {money: "pay - half"}
      decide: {day: [3, 8]}
    requests:
      - "Would it be worth paying them {pay} ahead to get {credit} to spend there, if it must be used in {weeks} weeks?"
      - "They have an offer where you pay {pay} and get {credit} of credit, good for {weeks} weeks. Should I [take|try] it, or [keep paying|just pay] each time?"
      - "[Compare|Weigh up] two ways to pay there for me: each time as I go, or {pay} in advance for {credit} that lasts {weeks} weeks."
      - "I saw this on their [sign|notice], and I [am not sure|can't decide] about it:\n\"Pay {pay} now, enjoy {credit} with us. Valid for {weeks} weeks.\"\nWhat [do you think|is your advice] about paying {pay}?"
      - "Is {credit} of credit there for {pay} [a real saving|a good buy]? It runs out after {weeks} weeks."
      - "I am [wondering|thinking] about their [prepaid|pay-ahead] offer, which I have not taken. It costs {pay}, gives {credit} to spend, and ends after {weeks} weeks, so how much would I need to use it?"
      - "[Help me|I need to] decide about an offer of theirs: {pay} first, then {credit} to use within {weeks} weeks."
      - "If I gave them {pay} at once, they would let me spend {credit} over {weeks} weeks. Is there [a catch|any risk] in paying {pay} like that?"
      - "Before I go back, [check|work out] whether {pay} for {credit} of credit makes sense with a limit of {weeks} weeks."
      - "They sell {weeks} weeks of credit, {credit} for the price of {pay}. [Can|Could] you [tell me|explain] when that is better than paying as I go?"
    answer:
      - - "I've [noted|recorded] {value}. The offer saves you {bonus}, but only if you use all the credit, which means spending {weekly} a week there for {weeks} weeks."
        - "That order is [saved|noted]. Paying {pay} for {credit} gains you {bonus} at most, and you would need to spend about {even} a week just to get your money back."
        - "I have {value} [down|noted] for you. The offer is good if you would spend {weekly} a week there anyway, as you would then be {bonus} better off."
        - "[Okay|Got it], that one is added. You would gain {bonus} by using the whole {credit} in {days} days, but if you used only half, you would lose about {loss}."
        - "I've [added|saved] that order. To finish {credit} in {weeks} weeks you must use {weekly} a week, and below about {even} a week it is cheaper to pay each time."
        - "That's [recorded|written down] with your orders. The most you can save is {bonus}, and in return you hand over {pay} early and have {days} days to use it."
      - take: 4
        as: bullets
        from:
          - "Ask what happens to any credit left after {weeks} weeks, and whether they would [extend it|give you longer]."
          - "Check that the {credit} can be used for everything they offer, on any day and at [any hour|all hours]."
          - "Find out whether the {days} days start when you pay or when you first [use|spend] it."
          - "Think whether you may be away or very busy in the next {weeks} weeks, since one missed week would [cost you|wipe out] the gain."
          - "Only hand over {pay} if you will not need that money for something more [important|urgent]."
          - "Get a receipt that shows the {credit} and the last day, in case the staff [change|are different]."
          - "Ask how you can see what is left of the {credit}, and keep your own [count|note] as well."
          - "Money already paid is easy to spend, and a few extras could [quickly|soon] use up the {bonus} you saved."
          - "Ask whether a friend may use some of the {credit}, which would make it [easier|simpler] to finish in time."
          - "See whether there is a smaller offer than {pay}, so that you can try it with less [risk|to lose]."
          - "Make sure that paying once does not [tie|commit] you to paying again when the {weeks} weeks are over."
          - "If the business closed, the {pay} could be hard to get back, so pay ahead only if it seems [steady|well run]."
          - "Check that no fee is added on top, because that would come straight [out of|off] your {bonus}."
          - "Ask whether you can add cash to the last of the {credit}, so that no small amount is [wasted|left over]."
          - "Find out whether their other discounts still apply, as losing those could cost more than {bonus} [in all|altogether]."
          - "Consider whether you would mind being tied to one place for {days} days, when you might [want|feel like] a change."
      - - "If you are unsure, pay as usual until {decide} and see how near you come to {weekly} [a|per] week."
        - "I would take it only if {weekly} a week there needs no [effort|change] on your part."
        - "There is no need to answer at once, so give yourself until {decide} to [think|decide]."
        - "Missing the offer costs you {bonus} at worst, so it is [fine|all right] to say no."
        - "The {pay} is only an offer for now, and I haven't [recorded|noted] it as anything more."
        - "If you do take it, write down the day the {weeks} weeks end, somewhere you will [see|notice] it."
    refinements:
      - - "[So,|Well,] yes or no[ then|]?"
        - "Yes if you would spend {weekly} a week there even without the offer. If you are not sure of that, no."
      - - "[Show|Explain] the [sum|working]."
        - "The credit of {credit} less the {pay} you pay is a gain of {bonus}. Divide {credit} by {weeks} weeks, and you have {weekly} to use each week."
      - - "What if I [only|just] use half of the {credit}?"
        - "You would get about {half} of value for your {pay}, so you would lose about {loss}, unless they let you keep the rest for later."
      - - "{pay} is a lot for me to [pay|find] at once."
        - "Then keep paying each time. A saving of {bonus} is not worth being short of money for {weeks} weeks, and certainly not worth borrowing for."
      - - "How [do|can] I ask them for more than {weeks} weeks?"
        - "Try: \"I am interested in the {credit} offer, but I may not finish it in {weeks} weeks. Could you give me longer, and write that on the receipt?\""
      - - "Give me a [polite|nice] way to [say no|turn it down]."
        - "\"Thank you, but I would rather pay each time for now.\" You don't need to give a reason, even if they mention the {bonus} again."
  - id: orders.thank_the_staff
    after: [ordered]
    draw:
      trait: {one_of: [patient, polite, friendly, helpful, welcoming, kind, cheerful, considerate, attentive]}
      by: {day: [2, 6]}
      minutes: {number: [2, 5]}
      wait: {number: [3, 7]}
      few: {number: [2, 3]}
    requests:
      - "[Write|Draft] a short thank-you to the people there for being so {trait}."
      - "The staff are {trait}, and I would like to tell them so. What [can|could] I [say|write]?"
      - "[Can|Could] you give me a few words to thank them for being {trait}?"
      - "I [never|rarely] [say|tell them] more than a quick thanks. Please write a proper note for the people who work there, saying that I find them {trait}."
      - "[Help me|I want to] send them a message about how {trait} they are."
      - "How do I thank them for being {trait}, without making it [too long|sound strange]?"
      - "Please write a thank-you note for their {trait} staff[ from me|]."
      - "People there [probably|must] hear [a lot of|many] complaints. I want to tell them they are {trait}, so make me a small note."
      - "They have been {trait} with me. [Put|Turn] that into a [nice|warm] message I can give them."
      - "What would be a [good|nice] way to let them know I notice how {trait} they are?"
    answer:
      - - "I've [noted|recorded] {value}. Here is a note that tells them how {trait} they are:"
        - "That order is [saved|noted]. A few plain words about how {trait} they are will be enough, such as these:"
        - "I have {value} [down|noted] for you. You could [send|give] the staff this:"
        - "[Okay|Got it], that one is added. This should take only {minutes} minutes to copy out for the staff:"
        - "I've [added|saved] that order. Here is something you could [pass on|get] to them by {by}:"
        - "That's [recorded|written down] with your orders. To thank them for being {trait}, I would write this:"
      - - "\"Hello, I want to thank all of you for being so {trait}. It may seem a small thing in a busy day, but I [notice it|do notice], and it makes a real difference to me. Please share this with [everyone|the whole team].\""
        - "\"Thank you for the way you treat your customers. You are {trait} even when there is a lot to do, and I know that is not always easy. I [wanted|just wanted] you to hear that it is [appreciated|valued].\""
        - "\"Hello, this is just a note from a [grateful|thankful] customer. Not every place has such {trait} people working in it. Thank you for your hard work, and I hope that business [goes|is going] well for you.\""
        - "\"To everyone on the team, thank you for being {trait} with me. It is one of the reasons I am [glad|happy] to be your customer. I don't say it often, so I thought I would put it in [writing|a note].\""
        - "\"Hello, I have no complaint and no request, only [thanks|a thank-you]. Your staff are {trait}, and dealing with them is a pleasure. I hope that whoever is in charge knows what a good [job they do|team this is].\""
        - "\"I would like to say how much I [value|appreciate] your {trait} service. A lot of work must go on that customers never see. My thanks to [each|every one] of you, including those I have not met.\""
      - take: 3
        as: bullets
        from:
          - "Add one example of a time when they were {trait}, because a real moment is what people [remember|like to hear]."
          - "If you know the name of someone who was especially {trait}, put it in, and [check|ask about] the spelling."
          - "Choose a quiet time, so that the staff have a moment to stop and [read|take in] what you wrote."
          - "Try to send it by {by}, as a thank-you that is put off [often|easily] gets forgotten."
          - "Let the owner or manager see it too, since being called {trait} by a customer can [help|count for] a worker."
          - "Sign it with your first name, so that they know [who|which customer] the kind words came from."
          - "Keep any request or complaint for another day, or the praise for being {trait} will [seem|sound] less sincere."
          - "Don't be put off if you hear nothing for {wait} days, because small businesses [often|usually] have little time to reply."
          - "No gift or tip is needed with it, as a few [sincere|honest] words of thanks are [enough|worth a lot] by themselves."
          - "If you post it in public as well, [ask|check] first before you [name|mention] anyone who works there."
          - "If you would not normally call someone {trait}, pick another word, so that the note [sounds|reads] like you."
          - "On paper, take {minutes} minutes to write it large and clear, in case they want to [put it up|pin it on the wall]."
          - "Telling {few} friends about the place is another kind of thanks, and one that [helps|is good for] the business."
          - "Write it in the language you [use|speak] with them, so that everyone who works there can [read|understand] it."
          - "If you add anything, keep it to {few} lines, since a short note is more likely to be [passed around|shared]."
          - "Mention those who clean and prepare as well, as the {trait} staff at the front [depend|rely] on them."
      - - "It is a small effort for you, and it may well be the [best|nicest] message they get [that day|all week]."
        - "If writing feels [awkward|too formal], just tell them they are {trait} the next time you speak."
        - "Even one sentence calling them {trait} would be [welcome|enough], so use as much as you like."
        - "Read it through once before {by}, and [cut|drop] anything that you would not say aloud."
        - "People seldom hear that they are {trait}, so I expect they will be [pleased|glad]."
        - "Any time before {by} is fine for sending it, and they will not [expect|need] anything more."
    refinements:
      - - "[Too|That's too] [long|wordy]."
        - "\"Thank you all for being so {trait}. It makes a difference, and I appreciate it.\""
      - - "[Less|Not so] [formal|serious], please."
        - "\"Just wanted to say you're all great, and so {trait}. Thanks for looking after me!\""
      - - "[Make it|I want it] for one person, not the whole [team|staff]."
        - "\"I wanted to thank you in particular for being so {trait}. You do your job very well, and it does not go unnoticed.\""
      - - "[Can|Could] you turn it into a [review|few lines] for other customers?"
        - "\"The people here are {trait} and treat their customers well. I am happy to recommend them, and I hope more people give them a try.\""
      - - "I [feel|am] too shy to [hand it over|give it to them] myself."
        - "Send it as a message, or leave it folded where they will find it, marked \"For the staff\". They will be just as pleased to be called {trait}."
      - - "And if I ever [need|have] to complain, how do I do it [kindly|nicely]?"
        - "Begin with the good and name one thing: \"You are usually so {trait}, so I thought you would want to know that something was not right this time. Could you look into it?\""
  - id: orders.ask_about_a_group
    after: [ordered]
    kinds: [work.canteen_meals, home.bakery_orders, social.evening_drink_stall, home.delivered_dinners, health.salad_counter]
    draw:
      n: {number: [4, 10]}
      more: {number: "n + 2"}
      each: {money: [0.5, 1.1]}
      limit: {money: "each * n"}
      bigger: {money: "each * more"}
      day: {day: [7, 16]}
      ask: {day: "day - 5"}
      confirm: {day: "day - 2"}
      few: {number: [2, 3]}
    requests:
      - "I might get something from them for {n} people on {day}, at up to {each} each. [Write|Draft] a message asking if they can do it."
      - "How [do|should] I ask them about an order for {n} on {day}, with {each} a person to spend? I [only|just] want to [ask|find out] for now."
      - "That gave me [an|the] idea of [treating|ordering for] a few people. Help me ask what they could do for {n} of us on {day}, for {each} a head."
      - "[Can|Could] you word a question to them about serving {n} people on {day}, for no more than {each} each?"
      - "Nothing is [decided|fixed] yet, but a few of us may [get together|meet] soon. There would be {n} of us on {day}, and we could pay about {each} each. What should I [ask|say to] that place before I [promise|agree to] anything?"
      - "[I need|I'd like] a short message to ask them for a price: {n} people, {day}, {each} each at most."
      - "Suppose I wanted enough from there for {n} on {day}. [Give me|Write] the words to ask whether {each} a person would cover it."
      - "Before I plan anything for {day}, I want to know if they can manage {n} people at {each} each. [Put|Write] that [politely|nicely] for me."
      - "[Help me|I want to] find out if they take group orders, say for {n} on {day} at around {each} a person."
      - "I may treat {n} people on {day}, and I can spend {each} on each of them. What is a [clear|good] way to ask the staff what that would buy?"
    answer:
      - - "I've [noted|recorded] {value}. For {n} people at {each}, your limit would be {limit}, and you could ask like this:"
        - "That order is [saved|noted]. The group would have up to {limit} to spend, and this message asks without promising anything:"
        - "I have {value} [down|noted] for you. Here is a question for them about {day}, based on {limit} in all:"
        - "[Okay|Got it], that one is added. At {each} each, {n} people come to {limit}, so try this:"
        - "I've [added|saved] that order. You could send this by {ask}, keeping a total of {limit} in mind:"
        - "That's [recorded|written down] with your orders. These words ask what {limit} would cover, and leave you free to decide:"
      - - "\"Hello, I am thinking of an order for {n} people on {day}. What could you [offer|do] for up to {each} a person? This is only a question for now, and I will confirm if we go ahead.\""
        - "\"Hello, do you take orders for groups? There may be {n} of us on {day}, with about {each} each to spend. Please [tell me|let me know] what you would suggest and how much notice you need.\""
        - "\"Hello, could you give me a price for {n} people on {day}? I would like to stay within {limit} for everything. Please don't prepare anything yet, as I [still have|need] to ask the others.\""
        - "\"Hello, would you be able to serve {n} people on {day}, at no more than {each} each? If so, what would the choices be? I am [only|just] asking at this stage.\""
        - "\"Hello, I may need enough for {n} on {day}. Is that possible for {limit} in total, with no extra charges? Please also tell me the last day on which I could [decide|give you an answer].\""
        - "\"Hello, I have a question about {day}. If I ordered for {n} people, what would {each} a person cover? Once I [hear|have heard] from you, I will let you know either way.\""
      - take: 4
        as: bullets
        from:
          - "Ask all {n} people about allergies or things they avoid, and [pass that on|tell the staff] before you agree to anything."
          - "Offer the group only {few} choices, which is easier for the staff and [leads to|means] fewer mistakes."
          - "Check whether the {limit} would include containers, delivery and any [service charge|other charge]."
          - "Try to have their answer by {ask}, so that there is time to [look|ask] somewhere else."
          - "Find out whether you could still change the number from {n} as late as {confirm}[ without a charge|]."
          - "If they want part of the {limit} first, ask whether you would get it back should the plan [fall through|be cancelled]."
          - "Ask whether they give a lower price for {n}, or would add something small [for free|at no cost]."
          - "Ask when they are least busy on {day}, because a large order is [easier|quicker] for them then."
          - "Settle with the others whether each pays their own {each} or one person [pays for all|covers it]."
          - "Get the price for {n} in a message or on paper, so that nobody has to [rely|depend] on memory."
          - "Find out how big one serving is, so that you know whether {n} will [really |]be enough."
          - "Ask whether all {n} can be ready at the same time, so that nobody is left [waiting|with nothing]."
          - "Note the name of the person who answers, and ask for them again if you [confirm|go ahead] on {confirm}."
          - "Keep a little of the {limit} back, in case one more person [comes|turns up] on the day."
          - "Ask how they would like to be paid, since {n} separate payments may not [suit|be easy for] them."
          - "If it has to be carried anywhere, ask how they would pack enough for {n} so that nothing [spills|is spoiled]."
    refinements:
      - - "[Make it|It may be] {more} people."
        - "At {each} each, that raises the limit to {bigger}. Ask: \"Could you serve {more} people on {day}, for up to {bigger} in all? I am only asking for now.\""
      - - "[Shorter|Fewer words], [please|if you can]."
        - "\"Hello, what could you do for {n} people on {day}, at up to {each} each? Just asking for now.\""
      - - "I [would rather not|prefer not to] tell them about the {each} at first."
        - "Then ask: \"Hello, what would you charge for {n} people on {day}? Please give me your simplest choice and one other.\" Compare their answer with your {limit}."
      - - "What if they [want|ask for] more than {limit}?"
        - "Ask what they could leave out or make smaller to reach {limit}. If that is too little, tell the others the real price before you agree to it."
      - - "What [do|should] I say if the plan for {day} doesn't go ahead?"
        - "Tell them by {confirm} if you can: \"Thank you for your help with my question about {day}. We will not be ordering this time.\""
      - - "And if they [don't|do not] answer by {ask}?"
        - "Call or ask in person at a quiet time, as messages are easily missed. If you still have no clear answer by {confirm}, try another place."
  - id: orders.keep_orders_apart
    after: [voided]
    kinds: [health.drop_in_classes, home.delivered_dinners, health.salad_counter]
    draw:
      tone: {one_of: [polite, short, friendly, simple, clear]}
      by: {day: [2, 7]}
      check: {day: "by + 14"}
      few: {number: [2, 4]}
      minutes: {number: [2, 5]}
      weeks: {number: [2, 4]}
    requests:
      - "[Write|Draft] a {tone} message asking them to keep other people's orders apart from mine in future."
      - "How do I ask them, in a {tone} way, to put someone else's order on its own bill [next time|in future]?"
      - "I don't want that [mix-up|confusion] over names and bills to happen again. Give me something {tone} to tell the staff when an order is not for me."
      - "[Can|Could] you write them a {tone} note, so that only my own orders go under my name?"
      - "It is [easy|very easy] to [lose track of|forget] whose order was whose. Please make a {tone} request that I can send to that place, asking them to mark it when something is for another person."
      - "[I need|I'd like] a few {tone} words to ask them for separate bills from now on."
      - "What {tone} thing can I say there so that other people's orders [do not|don't] look like mine?"
      - "[Help me|I want to] stop that happening again, with a {tone} message to them about keeping orders separate."
      - "Next time it should be [clear|plain] from the start who [an|each] order is for. How would you put that to them in a {tone} note?"
      - "A {tone} message for them, please, about not mixing my orders with [anyone else's|other people's]."
    answer:
      - - "I've [taken|left] the order of {then} out of your own. Here is a {tone} message for the staff:"
        - "The order on {then} no longer counts as yours. To [prevent|avoid] another mix-up, you could send this:"
        - "[Okay|Understood], the one from {then} is removed from your orders. This should be {tone} enough to send as it is:"
        - "I won't go by the order of {then} any more. For next time, [try|use] these {tone} words:"
        - "That order from {then} is [out of|off] your history now. You could [ask|tell] them this by {by}:"
        - "I've [dropped|removed] the one from {then}, and your other orders stay. A {tone} request to them could read:"
      - - "\"Hello, an order on {then} was not for me, and I would like to keep such things separate. In future, could you put another person's order on its own bill, with their name? Thank you [very much|for your help].\""
        - "\"Hello, I have a small request. When an order is for someone else, as it was on {then}, please [mark|note] it that way. It helps me to see which ones are really mine. [Many thanks|Thank you].\""
        - "\"Hello, could you keep only my own orders under my name from now on? The one on {then} was for another person. If you are ever [unsure|not sure] who something is for, please ask me.\""
        - "\"Hello, is it possible to have separate bills when an order is not for me? I got mixed up over one from {then}. This is not a complaint, and I [only|just] want to keep things clear.\""
        - "\"Hello, I am trying to keep my orders apart from other people's, after some confusion about {then}. Would you add a name to any that is not mine? Please tell me if there is [an easier|a better] way.\""
        - "\"Hello, the order of {then} was someone else's choice and not mine. Next time, may I give you a different name for an order like that? I would be [grateful|glad] if the receipt could show it.\""
      - take: 4
        as: bullets
        from:
          - "Say who it is for before the order is taken, since a bill like the one on {then} is harder to [change|split] afterwards."
          - "Send it by {by}, at a time when they are not busy and can [read it properly|make a note]."
          - "Expect to remind them the first {few} times, because the message may not reach [everyone|all the staff]."
          - "If they cannot split a bill, take {minutes} minutes afterwards to write the right name on [your copy|it] yourself."
          - "When you tell me about an order like the one on {then}, add \"not for me\" and I'll [leave it out|skip it]."
          - "Look over your last {few} receipts from them, in case another one was [also not yours|for someone else too]."
          - "Read each confirmation as it comes for the next {weeks} weeks, while a mistake is still easy to [fix|put right]."
          - "Ask by {by} whether they keep a list of what you like, and have that order taken off it [too|as well]."
          - "If they give points or stamps, ask who should get them when you pay for [another person|someone else], as you did on {then}."
          - "Let the other person order in their own name when they can, which [prevents|avoids] a mix-up like the one on {then}."
          - "Agree who is paying before anything is ordered, as {minutes} minutes of talk then can [save|prevent] an awkward moment later."
          - "For an order like the one on {then}, a first name is enough to keep it [apart|separate]."
          - "If you bring up {then} in person, keep it light, since the staff [probably|most likely] had no way to know."
          - "Put other people's receipts in a different place from yours, starting with {then} if you [still have|kept] it."
          - "Ask on {check} or so whether the new way is any trouble for them, and [thank them|say thanks] if it is working."
          - "If you ever see an order that you know nothing about, ask them about it within {few} days[ at most|]."
    refinements:
      - - "[Too|That's too] [long|wordy]."
        - "\"Hello, please put orders for other people on a separate bill from mine. Thank you.\""
      - - "[Make it|A bit] [warmer|softer]."
        - "\"Hello, sorry to trouble you with something so small. When an order is for someone else, like the one on {then}, would you mind noting that? It would really help me.\""
      - - "[Leave out|Don't mention] {then}, as I don't want anyone blamed."
        - "\"Hello, from now on, could you put any order that is for another person under their own name? It just helps me keep track. Thank you.\""
      - - "I [would rather|prefer to] just say it when I [order|am ordering]."
        - "Then one sentence is enough: \"This one is for someone else, so please put it on its own bill.\" Say it first, before you name what you want."
      - - "What if they [say|tell me] they can't do [that|it]?"
        - "Then keep the two apart yourself. Write the other person's name on the receipt straight away, and tell me it was not yours, as you did for {then}."
      - - "Is one order on {then} [really|even] worth a message?"
        - "If it is unlikely to happen again, no, since I have already left it out. Send the message only if you expect more orders like it."
  - id: orders.score_the_choices
    draw:
      halves: {number: [1, 2]}
      top: {number: "halves * 5"}
      weeks: {number: [3, 6]}
      days: {number: "weeks * 7"}
      start: {day: [1, 4]}
      end: {day: "start + days"}
      few: {number: [2, 3]}
    requests:
      - "I want to score the things I have had at {affair}, out of {top}, over the next {weeks} weeks. [Make|Give] me a list to start with and a fair way to do it."
      - "[Can|Could] you make a score sheet for {affair}, with marks out of {top}? I would fill it in for {weeks} weeks."
      - "[Help me|I'd like to] compare the choices at {affair} for {weeks} weeks, giving each a mark out of {top}."
      - "I [often|sometimes] choose at {affair} without [thinking|much thought]. For {weeks} weeks I want to mark what I get out of {top}, so please name a few I have tried and tell me how to judge them."
      - "How [do|would] I rate my choices at {affair} fairly, out of {top}, in a test of {weeks} weeks? [Start|Begin] with some I have [already had|had before]."
      - "A {weeks}-week score card for {affair}, please, marked out of {top}."
      - "[List|Name] some things I have tried at {affair}, so I can give them marks out of {top} in the coming {weeks} weeks."
      - "It [would|might] be [fun|useful] to find out what is really best at {affair}. Set up a simple test for me, {weeks} weeks long, with scores out of {top}."
      - "For the next {weeks} weeks I plan to give a mark out of {top} to whatever I have at {affair}. What [should go|goes] on the [sheet|page]?"
      - "[Draw up|Write] a short list from {affair} that I can score out of {top}, and some rules to follow for {weeks} weeks."
    answer:
      - - "Here are some things that have come up in your orders at {affair}, in no special order, each to be [marked|scored] out of {top}."
        - "You could [start|begin] the {weeks} weeks with these, which are taken from your past orders and are not ranked."
        - "These choices from {affair} have come up before, so they make a [good|handy] first list for marks out of {top}."
        - "Copy this list, which is a sample from your orders, and leave room for {weeks} weeks of [marks|scores] beside each line."
        - "For a test from {start} to {end}, here are a few that have [appeared|come up] in your orders, in no order of merit."
        - "Your sheet can [open|start] with these names from earlier orders, with space for a mark out of {top} after each."
      - take: 4
        as: bullets
        rows:
          names:
            - "{name}"
      - take: 4
        as: bullets
        head: "To keep it fair:"
        from:
          - "Give the mark out of {top} straight afterwards, because by the next day you will remember it less [clearly|well]."
          - "Try to have each one at least {few} times before {end}, so that one bad day does not [decide|settle] it."
          - "Let {top} mean that you would gladly have it again tomorrow, and 1 that you would [never|not] choose it again."
          - "Write the price beside each mark from {start}, so that you can judge value as well as [enjoyment|pleasure]."
          - "Add a few words about why you gave each mark out of {top}, as those will tell you more than the number [alone|itself]."
          - "Cover your earlier marks when you give a new one out of {top}, so that they don't [sway|influence] you."
          - "Note it if you were tired or rushed, since your mood can [push|move] a mark out of {top} up or down."
          - "Judge the waiting and the service apart from the thing itself, with their own mark out of {top} if you [like|wish]."
          - "Start fresh on {start}, and don't give marks from memory for [earlier|past] times."
          - "Add one choice that is new to you during the {weeks} weeks, in case the best is not on the list [yet|at all]."
          - "Use the whole range from 1 to {top}, because marks that are all alike will not help you [choose|decide]."
          - "Give your own mark out of {top} before you ask anyone else what they [think|thought]."
          - "Don't go more often just to fill the sheet, as you can always carry on [past|after] {end}."
          - "Keep all {weeks} weeks of marks on one page or in one note, so that they are easy to [compare|look over]."
          - "Write the date with every mark until {end}, since the same thing may be better on some days than [on others|others]."
          - "If you really dislike one, cross it off at once, without waiting for the {weeks} weeks to [end|finish]."
      - - "On {end}, add up each one's marks and divide by the number of times you [had|tried] it."
        - "If two are level after {weeks} weeks, let the lower price [decide|settle it]."
        - "By {end} you should have {few} choices that you can [rely|count] on."
        - "The list is only a start, so add or remove names as you [like|please] before {start}."
        - "Keep telling me what you have during the {weeks} weeks, [just as|the same as] before."
        - "The winner on {end} need not be your choice every time, but it is [useful|good] to know."
    refinements:
      - - "[Something|Anything] [simpler|easier], please."
        - "Forget the marks out of {top}. After each time, write yes, maybe or no for whether you would have it again, and count each one's yeses on {end}."
      - - "[You|Please] [rank|score] them for me."
        - "Only you can say how much you enjoyed each one, and having something often is not the same as liking it most. Give your first mark on or after {start}."
      - - "{weeks} weeks [feels|seems] too long."
        - "Then compare just two of them, once each, and keep the better one. Next time, set that against another. You can stop whenever you like."
      - - "What if I [forget|fail] to give a mark out of {top} one day?"
        - "Leave that time blank. A guess made days later is not worth much, and {weeks} weeks leaves room for another try."
      - - "I think I [will|might] give everything {top}."
        - "Then ask a harder question: was this better or worse than the last one I had? Move its name up or down the list, and see what is on top by {end}."
      - - "[Can|Could] a friend [join in|take part] too?"
        - "Yes, with a separate sheet, and without seeing your marks until {end}. When you tell me about orders, give me only your own."
  - id: orders.plan_the_cost
    draw:
      fifth: {money: [0.3, 0.7]}
      weekly: {money: "fifth * 5"}
      month: {money: "weekly * 4"}
      spare: {money: "weekly / 5"}
      lower: {money: "weekly - spare"}
      lower_month: {money: "lower * 4"}
      start: {day: [1, 5]}
      middle: {day: "start + 14"}
      end: {day: "start + 27"}
      few: {number: [2, 3]}
    requests:
      - "I want to keep {affair} to {weekly} a week from {start}. [List|Name] some things I have had there, and help me plan."
      - "[Help me|I'd like to] spend no more than {weekly} a week at {affair}, starting {start}. Which of my past choices should I [check|ask] the [price|cost] of?"
      - "How [can|do] I enjoy {affair} on {weekly} a week from {start}? [Use|Start from] things I have [ordered|had] before."
      - "A plan for {affair}, please: {weekly} a week from {start}, with a few of my earlier choices to price."
      - "I [do not|don't] want to give up {affair}, but I [need|want] to watch the cost. From {start} I would like to try a limit of {weekly} a week, so remind me of some things I have had and tell me how to fit them in."
      - "[Can|Could] you make me a short price list to fill in for {affair}? I am trying {weekly} a week there from {start}."
      - "Starting {start}, I might allow myself {weekly} a week for {affair}. What have I [tried|had] there, and how do I make the money [last|stretch]?"
      - "[Give me|Write down] a few of my choices at {affair}, with tips for staying under {weekly} a week from {start}."
      - "Suppose I had only {weekly} a week for {affair} from {start}. How [should|would] I [choose|decide] among the things I have had before?"
      - "Before {start} I want to work out what {weekly} a week gets me at {affair}. [Set|Lay] out some of my past choices and [say|tell me] what to do."
    answer:
      - - "At {weekly} a week, four weeks from {start} come to {month}. [Start|Begin] by finding the current price of these, which have come up in your orders."
        - "That limit comes to {month} between {start} and {end}. Here are some choices from past orders whose prices you could [check|ask about] first."
        - "To see how far {weekly} goes at {affair}, write today's price beside each of these [earlier|past] choices."
        - "A limit of {weekly} is easier to keep when you know the prices. These have come up before, so [check|ask] what each costs by {start}."
        - "Four weeks at {weekly} would be {month} in all. Below is a sample from your orders, with the prices for you to [add|fill in]."
        - "The first job before {start} is a small price list. You could [use|take] these from your earlier orders, and see which fit inside {weekly}."
      - take: 4
        as: bullets
        rows:
          names:
            - "{name}"
      - take: 4
        as: bullets
        head: "Once you have the prices:"
        from:
          - "Divide {weekly} by each price, to see how many times a week that choice would [fit|be possible]."
          - "Decide on {start} which days matter most to you, and [save|keep] the money for those."
          - "Keep the {weekly} apart from your other money, so that you can see when it is [running low|nearly gone]."
          - "Plan to use only {lower}, which leaves {spare} for a price rise or a day you didn't [expect|plan for]."
          - "Count every extra and fee inside the {weekly}, since those are what [usually|most often] break a limit."
          - "Follow a costly choice with a cheaper one, so that the week still [ends|comes out] near {weekly}."
          - "Ask before {start} whether they have cheaper days or hours, or a lower price for [regular customers|regulars]."
          - "Make up your mind before you see what is on offer, as the {weekly} goes faster when you choose [in a hurry|on the spot]."
          - "If you go over by {spare} one week, allow {lower} the next, and you will be [back within the limit|back on plan]."
          - "Carry forward whatever is left of the {weekly}, and use it for something you [really|most] enjoy."
          - "Check on {middle} whether about half of the {month} is still [there|left]."
          - "Have {few} free or cheaper things in mind for days when the week's money is [gone|used up]."
          - "Pay each time and avoid running up a bill, which would hide how much of the {weekly} has [gone|been spent]."
          - "Compare going {few} times for something cheap with going once for something better, and pick what you would [enjoy|like] more."
          - "Take an offer only if it is for something you would have chosen anyway and it [fits|stays] within {weekly}."
          - "If you pay for someone else after {start}, decide first whether that comes out of the same [money|limit]."
      - - "Look at it again on {end}, and [change|adjust] the limit if it was too tight."
        - "Prices can change, so [check|look over] your list again around {middle}."
        - "The {weekly} is a limit, so there is no need to [use|spend] all of it every week."
        - "One costly week does not spoil the plan, as long as the four weeks stay [near|close to] {month}."
        - "Keep telling me what you have after {start}, whether or not it [fits|is in] the plan."
        - "By {end} you should know which choices are really worth [their price|the money] to you."
    refinements:
      - - "[Make it|Try] {lower} instead."
        - "That comes to {lower_month} over four weeks. Divide {lower} by each price to see what fits, and drop your least important day first."
      - - "[Just|Only] one [tip|rule], please."
        - "Put {weekly} aside on {start} and pay them only from that. When it is gone, wait for the next week."
      - - "Which of [them|those] [is the cheapest|costs the least]?"
        - "I can't be sure of their current prices, so ask them before {start}. Ask for the full amount you would pay, with any extras."
      - - "What if the one I [want|like] costs more than half of the {weekly}?"
        - "Then have it once that week and choose something cheaper, or nothing, on the other days. You could also carry money over from a quiet week."
      - - "I [may|might] find it hard to stop at {weekly}."
        - "Choose your days ahead, and have another plan ready for the rest. If you are still going over by {middle}, set a limit that you can keep and lower it slowly."
      - - "Could I think of it as {month} for the whole four weeks instead?"
        - "Yes, and that leaves room for an uneven week. Just check on {middle} that about half is left, so that it lasts until {end}."
