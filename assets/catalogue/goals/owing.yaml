# Work that a user asks for over money that they owe: saving plans, messages, checks and offers. Model-written.
goals:
  - id: owing.save_it_up
    after: [added]
    kinds: [money.friend_who_tides_me_over, home.shop_credit, work.farm_shop_credit, money.borrowing_after_lost_work]
    draw:
      daily: {amount: "amount / 10"}
      half: {amount: "amount / 2"}
      double: {amount: "amount / 5"}
      slow: {amount: "amount / 20"}
      start: {day: [1, 4]}
      middle: {day: "start + 4"}
      end: {day: "start + 9"}
      slow_end: {day: "start + 19"}
    requests:
      - "How much [must|should] I put aside each day to have that ready in ten days, starting {start}?"
      - "[Make me|I need] a ten-day saving plan for that one, from {start}."
      - "I [don't like|hate] having it [on my mind|hanging over me]. If I begin on {start}, how can I save that sum in ten days?"
      - "Help me save up to repay that, a little [each|every] day for ten days from {start}."
      - "From {start} I want to keep something back daily, so that I can cover it after ten days. What should the [daily sum|amount] be, and how do I [stick|keep] to it?"
      - "Can you [break|cut] that into ten daily savings, beginning {start}?"
      - "Money [slips away|gets spent] when I have no [plan|target]. Give me one for gathering that much over the ten days from {start}."
      - "I'm giving myself ten days from {start} to find that money. [Show|Tell] me how to do it [bit by bit|in small steps]."
      - "What's a [simple|sensible] way to save that much in ten days, if day one is {start}?"
      - "I'd like to deal with this one [quickly|soon], before it gets [mixed up with|lost among] other things. Work out ten days of saving from {start}, with a few tips to keep me going."
    answer:
      - - "Put aside about {daily} a day, and ten days will give you the {amount} for {detail}. Any older debt is outside this plan."
        - "You need about {daily} each day to reach {amount} in ten days. That repays what you borrowed for {detail}, and leaves older debts as they are."
        - "Ten savings of about {daily} make {amount}, which is what you took on for {detail}. Here is how the money would [build up|grow]."
        - "The daily target is roughly {daily}. Keep to it for ten days and you will have the {amount} for {detail} ready to hand over."
        - "Cut into ten, the {amount} for {detail} is about {daily} a day. These are the points at which to [check|see] how you are doing."
        - "Aim for around {daily} a day, weekends included. On the tenth day you would be holding the full {amount} for {detail}."
      - - "Day 1, {start}: {daily} saved\nDay 5, {middle}: {half} saved\nDay 10, {end}: {amount} saved"
        - "Begin on {start} with {daily}.\nHave {half} by {middle}.\nReach {amount} on {end}."
        - "| By the end of | You should have |\n| --- | --- |\n| {start} | {daily} |\n| {middle} | {half} |\n| {end} | {amount} |"
        - "First day ({start}): {daily}\nHalfway ({middle}): {half}\nLast day ({end}): {amount}"
        - "{start}: put the first {daily} away\n{middle}: count it, aiming for {half}\n{end}: count again, aiming for {amount}"
        - "{daily} in hand on {start}\n{half} in hand on {middle}\n{amount} in hand on {end}"
      - take: 4
        as: bullets
        from:
          - "Keep the savings in an envelope or tin of their own, with {amount} written on the outside."
          - "Take out the {daily} before you spend anything else that day, as there is rarely much left afterwards."
          - "Draw ten boxes on a piece of paper and cross one off each time {daily} goes in."
          - "Look for one small thing costing about {daily} that you could go without for these ten days."
          - "If you miss a day, put in {double} on the next one instead of giving up the plan."
          - "When more money comes in than you expected, add some straight away and you will reach {amount} sooner."
          - "Don't cut meals or medicine to find the {daily}, because taking a few days longer does less harm."
          - "Avoid borrowing from someone else to reach {amount}, which would only change the person you have to pay."
          - "If {daily} is awkward to count out, round it up and the last day will be easier."
          - "Should you be well short of {half} on the fifth day, add a few days to the plan straight away."
          - "Tell {him} that you are saving towards the {amount}, but name a day only once you feel sure of it."
          - "Ask whether {he} would like the first {half} as soon as you have it, so you can't be tempted to spend it."
          - "Put off any purchase that can wait until the {amount} is gathered, and see if you still want it then."
          - "Think about whether you have something unused to sell, since even {double} would take two days off the plan."
          - "Let one person you trust know about the {daily} a day, and ask them to check on you halfway."
          - "Hand over the {amount} soon after you reach it, as money lying ready tends to find other uses."
    refinements:
      - ["I can't [spare|afford] {daily} a day.", "Halve it to about {slow} a day and take twenty days. You would have the {amount} on {slow_end}, so let {him} know it will take a little longer."]
      - ["[Faster|Quicker], [please|if possible].", "Save about {double} a day and it takes five days, ending on {middle}. Only try that if your food and bills are already covered."]
      - ["My money [doesn't come|never comes] in [every day|daily].", "Then forget the daily figure and use two targets: {half} by {middle} and {amount} by {end}. Put in what you can whenever something arrives."]
      - ["[Write|Give me] a line to tell {him} [about this|the plan].", "\"I haven't forgotten the {amount}. I plan to put a little aside each day, and I hope to have it by {end}. I'll tell you if that changes.\""]
      - ["I [always|usually] end up [spending|using] what I save.", "Then don't hold it for long. Ask if {he} will take {double} every second day, so there is never much in your hands."]
      - ["[Make it|Keep it] [simpler|very simple].", "Put {daily} in a safe place every day from {start}. Leave it alone, and give it all to {him} on {end}."]

  - id: owing.ask_for_time
    after: [added]
    kinds: [money.friend_who_tides_me_over, home.shop_credit, work.farm_shop_credit, money.borrowing_after_lost_work]
    draw:
      half: {amount: "amount / 2"}
      first: {day: [12, 24]}
      second: {day: "first + 14"}
      warn: {number: [3, 5]}
    requests:
      - "[Write|Draft] a message asking {him} if I can pay half of that on {first} and half on {second}."
      - "I can't pay that back [all at once|in one payment]. How do I ask {him} to take it in two halves, on {first} and {second}?"
      - "Help me ask for time on that one: half by {first}, the other half by {second}."
      - "I [feel shy|get nervous] [talking|speaking] about money. Could you give me the words to offer {him} two equal payments for it, on {first} and {second}?"
      - "I [want|would like] {him} to know when to [expect|look for] it. Suggest {first} for one half and {second} for the other, in a [respectful|polite] note."
      - "What should I say to {him} if I'd like to return that in halves, on {first} and {second}?"
      - "It's better that I [offer|suggest] dates before {he} [has to ask|asks]. Please write to {him} proposing half on {first} and the remaining half on {second}."
      - "Ask {him} [nicely|politely] for me whether half on {first} and half on {second} is all right."
      - "I think I can cover half of it by {first} and finish it by {second}. Put that in a message to {him} that [sounds|is] [honest|sincere] and doesn't beg."
      - "[I need|Give me] a few lines for {him}, offering to repay that in two equal parts, {first} and {second}."
    answer:
      - - "Half of {amount} is about {half}, so this offers that sum on each of your two dates."
        - "Each half comes to about {half}. Naming the days yourself shows that you take the debt seriously."
        - "Here's a request for two payments of {half}, worded so that {he} can still suggest something else."
        - "This thanks {him} and then makes a clear offer of {half} twice, with no long excuses."
        - "An exact offer is easier to accept than a promise to pay soon, so I've named {half} for each day."
        - "You can ask for this without begging. The note below divides the {amount} into two payments of {half}."
      - - "\"Thank you for letting me pay later for {detail}. I'd like to return the {amount} in two halves, {half} on {first} and {half} on {second}. Would that be [all right|acceptable] for you? If you need it sooner, please [say so|tell me] and I'll see what I can do.\""
        - "\"Hello, I've been working out how to repay the {amount} for {detail}. Could you accept {half} on {first}, and the other {half} on {second}? I [chose|picked] those days because I [believe|think] I can really keep to them. Thank you for your patience with me.\""
        - "\"I don't want to leave you wondering about the {amount} for {detail}. My suggestion is {half} by {first} and the same again by {second}. Please let me know [whether|if] you can wait that long. I'm [very|truly] grateful that you [trusted me|were willing to wait] for it.\""
        - "\"Hello, may I ask for a little time on the {amount} for {detail}? I should be able to bring {half} on {first}, then finish it on {second}. I know it's your money and you have your own [needs|plans] for it. Do tell me if the wait would [cause you trouble|be a problem].\""
        - "\"Your help with {detail} made things [much|a lot] easier for me. I can't return the whole {amount} in one go, so would two payments of {half} do? I was thinking of {first} and {second}. I'm [happy|ready] to hear another idea if those don't [fit|work].\""
        - "\"I'd like us to fix dates for the {amount} I owe you for {detail}. Would you be willing to take {half} on {first} and {half} on {second}? You'll hear from me [early|in good time] if anything gets in the way. Thanks again for [standing by me|helping me out].\""
      - - "Before sending it, make sure you could find {half} both times after food and bills. Asking for a later day now is [much|far] better than missing one."
        - "The offer covers just this {amount}, so be ready for {him} to ask about anything older. It's fine to say that you'll need {warn} days to work that out."
        - "Treat the dates as open until {he} says yes. If {he} wants the first {half} earlier, ask for a day to think before you promise."
        - "Pick a quiet moment to ask, when {he} isn't busy with other people. If there is no answer within {warn} days, raise it in person."
        - "Check whether {he} expects anything on top of the {amount} for waiting. That is [easier|better] to hear now than on the day you pay."
        - "You needn't add the reasons why money is short. What {he} most needs to know is when each {half} will come, and the message says that."
      - - "If {he} agrees, aim to have each {half} ready {warn} days early, in case something else comes up."
        - "Should a date start to look doubtful, tell {him} at least {warn} days ahead and bring whatever you do have."
        - "Once you have a yes, write both days where you will see them, with {half} beside each one."
        - "Try to take nothing more on credit until both payments of {half} are made, so {he} sees the debt going down."
        - "Start putting small sums towards the first {half} now, without waiting for {his} reply."
        - "Getting the first {half} to {him} on time matters most, because it makes the second wait easy to accept."
    refinements:
      - ["[Cut it|Trim it] [down|right down].", "\"Could I give you {half} on {first} and {half} on {second}? Thank you for waiting.\""]
      - ["[More|Even more] [respectful|polite].", "\"I am very grateful for your help. With your permission, I would like to repay {half} on {first} and {half} on {second}. I will of course respect your wishes.\""]
      - ["We know each other well, so it can be [more relaxed|less serious] than [that|this].", "\"You really helped me out, thanks! OK if I do {half} on {first} and the other {half} on {second}? Just say if you need it before.\""]
      - ["On second thoughts, I'd rather pay it all on {second}.", "\"Would you mind waiting until {second} for the {amount}? I'd like to bring it to you in one payment. Please tell me if that is too long.\""]
      - ["Suppose {he} [refuses|says no] and wants it [sooner|earlier]?", "Ask what {he} needs and by when, then offer only what you can truly find. A small sum now and the remainder by {first} may be a fair middle way."]
      - ["I'm not [certain|sure] I can [make|manage] {first}.", "Then don't promise it. Write: \"I'll bring what I can on {first}, and I aim to finish the {amount} by {second}. Would that be all right?\""]

  - id: owing.confirm_my_payment
    after: [taken]
    draw:
      by: {day: [2, 6]}
      months: {number: [3, 6]}
    requests:
      - "[Write|Draft] a note asking {him} to confirm that payment in writing by {by}."
      - "I'd like [proof|a record] of it from {him} by {by}. How [do|can] I ask without [offending|upsetting] {him}?"
      - "Can you word a message that thanks {him} for waiting and asks for a line by {by} to say it's been counted?"
      - "Help me get that confirmed in writing by {by}, [politely|in a friendly way]."
      - "I [trust|believe] {him}, but people [forget|do forget] things. What can I send to get that payment in writing by {by}?"
      - "I [want|need] to be able to show [later|one day] that I paid it. Give me a message for {him}, asking for a written word by {by}."
      - "Please ask {him} for me to put that payment in writing, by {by} if possible."
      - "What's a good way to ask {him} for a [simple|small] receipt for it by {by}?"
      - "It would [ease my mind|help me] to have something from {him} [on paper|in writing] about that. Could you prepare the request, with {by} as the day I'd like it by?"
      - "[I need|Make me] a short, friendly request for {him} to acknowledge it by {by}."
    answer:
      - - "It's normal to want a record of the {amount}, and this asks for one without any hint of distrust. You can send it [as it is|just like this]."
        - "This presents a receipt for the {amount} as a help to you both, which makes it easy to agree to. It asks for a reply by {by}."
        - "The request below needs only one line from {him} about the {amount}, so it shouldn't feel like a burden. Change any word that [isn't like you|you wouldn't use]."
        - "Start with thanks and then ask about the {amount}, and {he} is unlikely to take it badly. These few lines should [be enough|do the job]."
        - "I've counted the {amount} as paid, and here is a way to get {his} word on it as well. The tone is [friendly|light] all the way through."
        - "A reply in {his} own words is useful proof of the {amount}. You might ask for it like this, with a word of thanks [included|alongside]."
      - - "\"Thank you for being so patient with me. Could you send me a line by {by} saying that you received {amount} towards what I owe? I'm trying to keep [better|proper] track of my payments, and it would [help|be useful] to have each one in writing.\""
        - "\"Hello, I'm glad I was able to give you {amount}. Would you mind confirming by {by} that it has come off my debt? A few words are [plenty|enough], just so that neither of us has to [rely|depend] on memory. Thank you for waiting for it.\""
        - "\"I'm keeping a list of what I repay, so that I never leave you short. May I have a short note for the {amount}, by {by} if you can? It [only|just] needs the sum and the day you [got|received] it. I appreciate your help very much.\""
        - "\"Hello, I have a small favour to ask about the {amount} I paid you. Please could you write back by {by} to say that it's in your record? I [worry|am afraid] that I'll lose count otherwise, and I want to [return|repay] everything I should.\""
        - "\"Thanks for giving me time to pay. My notes show {amount} going to you against my debt, and I'd like to be sure yours do too. Could you let me have that in writing by {by}? A message or a [slip|scrap] of paper would [be fine|do nicely].\""
        - "\"I hope the {amount} I returned was useful. When you have a minute before {by}, would you send me a word to confirm it? I like to keep these things [tidy|in order], and it saves us both from [wondering|guessing] later on. Thank you for all your understanding.\""
      - - "A good answer gives the date, the {amount} and the fact that it was a repayment. If one of those is missing, thank {him} and ask for just that part."
        - "If {he} doesn't like writing, put the date and the {amount} on paper yourself. Then {he} only has to add a signature or a mark [beside|next to] it."
        - "If {he} keeps an account book, a picture of the line showing {amount} will do just as well. Ask {him} to cover [other people's|anyone else's] entries first."
        - "To make it easier still, offer {him} the words: \"Received {amount} towards the debt.\" Then {he} can copy them and add the day and {his} name."
        - "Send it while {he} still clearly remembers getting the {amount}. After a few weeks, one payment is [easily|often] confused with another, even by careful people."
        - "A spoken yes is better than nothing, but hard to show later. If that's all you get, note when {he} said it and who else heard about the {amount}."
      - - "Keep whatever {he} gives you for at least {months} months after the whole debt is cleared, somewhere you won't lose it."
        - "If nothing has come by {by}, mention it lightly when you next see {him}, as it has probably just slipped {his} mind."
        - "Ask the same way after every payment, and within {months} months it will be a habit that neither of you notices."
        - "When the answer comes, check that it really says {amount}, and speak up at once if the figure is different."
        - "Store the answer with your other papers about this debt, so you can still find it {months} months from now."
        - "Next time, ask at the moment you pay, which is [simpler|less awkward] than going back to {him} about it afterwards."
    refinements:
      - ["[Just|Only] one [line|sentence].", "\"Could you confirm by {by} that you got my {amount}?\""]
      - ["[Warmer|Friendlier], [please|if you can].", "\"You've been so good about waiting, and I won't forget it. Would you drop me a line to say you got the {amount}? It's only for my own list.\""]
      - ["I don't want to give {him} a [deadline|date], since I'm the one [who owes|in debt].", "That makes sense, so try: \"Whenever it suits you, could you send a word to say the {amount} is counted? There's no hurry at all.\""]
      - ["[Make|Write] a [slip|receipt] that {he} can just sign.", "Copy this onto paper: \"I have received {amount} as part payment of the money owed to me.\" Below it, write both your names and the day you paid, and leave room for {him} to sign."]
      - ["What if {he} asks why I [need|want] it [written down|in writing]?", "Tell {him}: \"It's my own memory I don't trust. With the {amount} on paper, I can't get muddled about what I've paid.\" Few people mind that."]
      - ["Should I [also |]ask how much is [left|still to pay]?", "Get the {amount} confirmed first, as that is a quick yes. Going over the whole account takes longer and is better done together, with both sets of notes."]

  - id: owing.mend_my_notes
    after: [corrected]
    draw:
      by: {day: [2, 7]}
      last: {number: [4, 8]}
      weeks: {number: [2, 4]}
    requests:
      - "How do I [stop|avoid] [mistakes|slips] like that? Give me a [simple|clear] way of noting my debts that I can start by {by}."
      - "I [don't want|would hate] to pay the wrong sum [one day|in the end]. Help me set up a careful way to write down what I owe, by {by}."
      - "That [shows|tells me] I need a better [record|system]. What should I start doing by {by}?"
      - "[Suggest|Give me] some habits, to begin by {by}, so that my debts go down correctly the first time."
      - "By {by} I'd like to have a proper page for this debt, so it doesn't happen again. What [goes|should go] on it, and how do I keep it [right|correct]?"
      - "What can I do from {by} to catch such [slips|errors] sooner?"
      - "Wrong numbers [bother|worry] me when it's [someone else's|another person's] money. Can you show me how to keep a written note of what I owe, starting by {by}?"
      - "Teach me a [safer|better] way to note these sums, one that I can start using by {by}."
      - "I'm going to sit down by {by} and sort out how I keep track of this debt. [Tell|Show] me what to write and what to [check|watch for]."
      - "Plan me a small routine, starting by {by}, to avoid another wrong figure in what I owe."
    answer:
      - - "I now have {amount} for {detail}, in place of {old}. Writing each sum down as it happens will prevent most slips of this kind."
        - "That debt now reads {amount} instead of {old}. One sheet of paper, ready by {by}, is all you need to catch the next mistake early."
        - "The entry for {detail} is changed to {amount}. It was good to find it, and a few [small|simple] habits will make another one less likely."
        - "I've replaced {old} with {amount} for {detail}. Most wrong figures come from noting things later from memory, so that is the [thing|habit] to change."
        - "You owe {amount} on that one, and the {old} is gone from my notes. Here is a way of keeping track that you can begin by {by}."
        - "It's corrected to {amount} for {detail}. A record of your own needn't take more than a minute each time, and you could have it going by {by}."
      - - "Make four columns: the day, what it was for, borrowed and paid back. This one would have {amount} in the third column."
        - "Give every sum its own line, with the day, the reason and the figure. For this one, write {amount} and the word corrected."
        - "Use the left side of a page for what you take on and the right for what you repay. The {amount} belongs on the left."
        - "Put a plus before each new debt and a minus before each payment you make. So this line would be plus {amount}, with its day and reason."
        - "Each note should answer three questions: when, what for and how much. Try it first with this {amount}, while you have the facts in mind."
        - "Start a page that is for this lender only, with one row for every debt or payment. Copy the {amount} in under its original date."
      - take: 4
        as: bullets
        from:
          - "Write the figure down before you walk away, because it is [hard|not easy] to be sure of it even an hour later."
          - "Say each new sum aloud to the lender and wait for a yes, so that you both [start|begin] with the same number."
          - "Ask to see the price or the bill whenever something is put on your account, instead of [guessing|estimating] what it cost."
          - "Keep all slips for this debt in one envelope, and match them to your page every {weeks} weeks."
          - "Go back over your last {last} entries once, since one wrong figure sometimes has another close to it."
          - "Compare your list with the lender's every {weeks} weeks, even when you have no payment to make."
          - "Never round a sum up or down to make it [neater|easier], as small differences add up over time."
          - "If you aren't sure of a figure, put a question mark beside it and [find out|ask] the same day."
          - "When you correct a number, as with this {amount}, strike the old one through and add the day of the change."
          - "Write large sums in words as well as digits, so that a [lost|dropped] zero shows up at once."
          - "Note any fee or extra charge on a separate line, so it doesn't get [hidden|buried] inside the debt itself."
          - "Take a picture of the page or copy it out every {weeks} weeks, in case it gets lost or wet."
          - "Number the lines as you go, so you can say line {last} and both be looking at the same debt."
          - "Tick a line once the lender has agreed it, and look at the unticked ones before you [pay|hand over] anything."
          - "Point out mistakes that favour you as [quickly|readily] as those that don't, and your record will be believed."
          - "When you tell me a sum, read it from your note and [look over|check] what you typed before sending it."
    refinements:
      - ["That's too [much|many things] to [remember|keep up].", "Then do one thing only: write the sum down while the lender is still there, and say it aloud. Once that is easy, add a check every {weeks} weeks."]
      - ["[Show|Give] me [an example|a sample line].", "Put the day you took it on, and after that: \"For {detail}, I owe {amount}, corrected from {old}.\" Use the line below for whatever comes next."]
      - ["I'd [rather|prefer to] [skip|do without] paper.", "Send the lender a short message each time with the sum and the reason. The messages carry their own dates, and you can read back the last {last} whenever you're in doubt."]
      - ["Do I [need|have] to copy out all the [old|earlier] ones?", "No, begin with the last {last} or so and add new ones as they come. Keep any older slips together in case a question arises."]
      - ["Won't the lender [mind|be offended by] all this [checking|writing]?", "Most are pleased, since it shows that you mean to pay. You can say: \"I had one sum wrong, so I'm being more careful with your money.\""]
      - ["[Remind me|Tell me again], which figure [stands|is right]?", "For {detail} it is {amount}, as you just told me. The {old} no longer counts."]

  - id: owing.what_went_down
    draw:
      by: {day: [2, 8]}
      n: {number: [2, 4]}
    requests:
      - "What have I borrowed from {affair} [lately|recently], and what have I [paid|paid back]? I want to look it over before {by}."
      - "[List|Pull up] the newest entries on my debt to {affair}, so I can review them by {by}."
      - "I'm hoping to go through my debt with {affair} on {by}. [Remind me of|Show me] the last few entries, and [tell me|say] how to prepare."
      - "Before {by}, I need to see the recent lines of what I owe {affair}. [No|I don't need a] total, [just|only] the entries."
      - "I [can't remember|have forgotten] what went on my account with {affair} [lately|recently]. Can you set out the last few things, for me to go over by {by}?"
      - "[Help me|I want to] review my latest borrowing from {affair} by {by}."
      - "I'd be [ashamed|sorry] to [miss|overlook] something I owe {affair}. Let me see the most recent debts and payments, so I can make sure of them by {by}."
      - "[Could|Can] I [have|see] the last few lines of my debt to {affair}? I'm setting aside some time on {by} to make sure they're right."
      - "Tell me what you have most recently on my borrowing from {affair}, and what to look out for when I check it on {by}."
      - "My debt to {affair} needs [checking|a look] by {by}. Which [entries|sums] came [last|most recently]?"
    answer:
      - - "Here is what has most recently gone on your account with {affair}, earliest at the top. It is [only|just] a part of the record."
        - "My newest notes on your debt to {affair} are below, in the order things happened. You can have them checked well before {by}."
        - "This is the latest stretch of your borrowing from {affair}. Where you have corrected a sum, I [show|give] the corrected one."
        - "For your review by {by}, these lines come last in the account with {affair}. Older ones are left off the list but still apply."
        - "I have the following for {affair}, ending with the most recent. Read each line against what you [remember|recall] of that day."
        - "The record of what you owe {affair} ends with these entries. A few quiet minutes before {by} should be enough for them."
      - take: 5
        as: bullets
        rows:
          added:
            - "{day}: you took on {amount} for {detail}."
            - "{day}: {he} covered {detail} for you, {amount}."
            - "{day}: {amount} went on your account for {detail}."
            - "{day}: a new debt of {amount}, for {detail}."
            - "{day}: {he} let you owe {amount} for {detail}."
            - "{day}: {amount} on credit, for {detail}."
            - "{day}: your debt rose by {amount} for {detail}."
            - "{day}: {amount} to pay later, for {detail}."
          taken:
            - "{day}: you paid {him} {amount}."
            - "{day}: you gave back {amount}."
            - "{day}: you cleared {amount} of the debt."
            - "{day}: a payment of {amount} from you."
            - "{day}: {he} got {amount} back from you."
            - "{day}: you brought the debt down by {amount}."
            - "{day}: {amount} came off what you owe."
            - "{day}: you repaid {amount}."
      - take: 4
        as: bullets
        head: "As you go over them:"
        from:
          - "Look first for any payment of yours that is missing, since you could [end up paying|be asked for] it twice."
          - "Try to recall anything {he} covered in the past {n} weeks that you never mentioned to me."
          - "Find a receipt or a message for each payment if you can, and [keep|put] them in date order."
          - "Make sure that each debt is the full cost you agreed, and not a [guess|rough figure] made at the time."
          - "Where a cost was shared with other people, see that only your own [part|share] has been put down to you."
          - "If you returned something or didn't use it, ask whether that sum should [still stand|stay on the account]."
          - "Ask to see {his} own notes for these days, and read the lines out to each other [in turn|one at a time]."
          - "Remember that money you sent may have reached {him} up to {n} days later, so {his} dates can differ."
          - "If someone else carried a payment for you, check that {he} got all of it and knew [who sent it|it was yours]."
          - "Write down your {n} main questions beforehand, as it's easy to lose the thread when you feel awkward."
          - "Don't accept a sum you can't place just to be polite, but ask {him} [calmly|simply] what it was for."
          - "Find out whether {he} has added any charge for waiting, because I wouldn't know of one unless [you told me|it reached me]."
          - "Notice whether the same kind of cost keeps coming up, as you might save for it over the next {n} months."
          - "Decide beforehand what you could pay in the next {n} weeks, in case {he} asks while you're comparing."
          - "If you find you owe more than is written, tell {him} yourself before {he} has to [raise it|point it out]."
          - "Bring any difference back to me after {by}, and I'll amend the line once you are sure."
    refinements:
      - ["What [matters|counts] [most|the most] here?", "That every payment you made is there. Think through the last {n} times you handed {him} money, and make sure {he} has each one too."]
      - ["[Why|How come] [so few|only these]?", "I kept to the newest entries so that you can check them properly by {by}. Nothing older has been removed from the account."]
      - ["[Draft|Write] a message asking {him} to go over it with me.", "\"I want to be certain I'm not missing anything I owe you. Could you spare ten minutes on {by} to compare our latest entries?\""]
      - ["Seeing it [written out|in a list] makes me [anxious|uneasy].", "That's a common feeling, and looking at it is the hardest part. You don't have to solve it today. Check {n} lines, then stop and come back to the others."]
      - ["I don't think {he} [writes|notes] [anything|any of it] down.", "Then your record matters all the more. Read {him} the last {n} entries, ask if they sound right, and offer {him} a copy to keep."]
      - ["I [can't|won't be able to] get to it by {by} after all.", "A delay of {n} days won't hurt. Just try to do it before you next borrow or pay, while these sums are still the latest ones."]

  - id: owing.two_other_lenders
    draw:
      tenth: {amount: [0.3, 0.8]}
      loan: {amount: "tenth * 10"}
      n: {number: [4, 6]}
      weekly: {amount: "tenth / 2"}
      cost_b: {amount: "weekly * n"}
      back_a: {amount: "loan + tenth"}
      back_b: {amount: "loan + cost_b"}
      gap: {amount: "cost_b - tenth"}
      save: {amount: "back_a / n"}
    requests:
      - "I don't want to [turn|go] to {affair} every time, so I'm [looking at|asking about] other loans. For {loan} over {n} weeks, the first lender wants one fee of {tenth} and the second wants {weekly} a week on top. Which is [cheaper|better] [for me|in the end]?"
      - "[Compare|Weigh up] these two offers, in case I [ever|one day] need someone besides {affair}:\nFirst: borrow {loan} for {n} weeks, single fee {tenth}\nSecond: borrow {loan} for {n} weeks, interest {weekly} a week"
      - "I already owe {affair}, and I'm [wondering|curious] what borrowing [elsewhere|somewhere else] would cost. One place charges {tenth} once on a loan of {loan}, and another charges {weekly} each week. What does each come to over {n} weeks?"
      - "I saw two notices and thought of my debt to {affair}, though I [haven't applied|have signed nothing] [so far|yet].\n\"Borrow {loan} for {n} weeks. One charge of {tenth}.\"\n\"Get {loan} today! Interest only {weekly} a week, repay after {n} weeks.\"\nIs the second [really|actually] the [cheaper|better] one?"
      - "If {affair} can't help me next time, I could get {loan} for {n} weeks from one of two lenders. The first adds {tenth} in all, and the second adds {weekly} per week. How [do|should] I [choose|decide] between them?"
      - "Which costs less on {loan} for {n} weeks, a single fee of {tenth} or interest of {weekly} a week? I'd like to know my [choices|options] before I [ask|go to] {affair} again."
      - "I'm [only|just] [thinking|planning] ahead, so that I depend less on {affair}. Lender one would give me {loan} for {n} weeks for a fee of {tenth}. Lender two would give the same for {weekly} a week in interest, so which is the better deal?"
      - "[Explain|Work out] these for me, as I'd like another [choice|option] besides {affair}.\nOffer 1: \"{loan} for {n} weeks, fixed fee {tenth}.\"\nOffer 2: \"{loan} for {n} weeks, weekly charge {weekly}.\""
      - "I feel I [lean|rely] on {affair} too [much|often]. Would a loan of {loan} for {n} weeks be better with one charge of {tenth}, or with a charge of {weekly} every week?"
      - "Apart from {affair}, I know of two places that lend {loan} for {n} weeks. One takes {tenth} as its fee and the other takes {weekly} weekly. [Show|Tell] me what I'd pay back at each, and what to [be careful of|ask first]."
    answer:
      - - "The single fee is cheaper by {gap}. A charge of {weekly} sounds small, but you would pay it {n} times."
        - "Over {n} weeks, the first offer wins. It costs {tenth}, while the weekly charges on the second grow to {cost_b}."
        - "If you ever need one of them, choose the fixed fee of {tenth}. The other looks lower at first and ends up costing {gap} more."
        - "The weekly offer is the more costly one, at {cost_b} against {tenth}. It catches up with the single fee after just two weeks."
        - "You would keep {gap} more with the one-off fee. Here is what each would mean on a loan of {loan}."
        - "Go by the whole cost, which is {tenth} for the first and {cost_b} for the second. On that measure the first is [clearly|plainly] better."
      - - "Single fee: {loan} + {tenth} = {back_a} to repay\nWeekly charge: {loan} + {cost_b} = {back_b} to repay"
        - "| Offer | Cost | You would repay |\n| --- | --- | --- |\n| One fee | {tenth} | {back_a} |\n| {n} weekly charges | {cost_b} | {back_b} |"
        - "With the first, you would get {loan} and return {back_a}.\nWith the second, you would get {loan} and return {back_b}."
        - "First offer: {back_a} in all, fee included\nSecond offer: {back_b} in all, after {n} weeks of interest"
        - "Paying once: {tenth} on top, making {back_a}\nPaying weekly: {n} times {weekly} on top, making {back_b}"
        - "After {n} weeks, the fixed fee loan would have taken {back_a} from you, and the weekly one {back_b}."
      - take: 4
        as: bullets
        from:
          - "Ask whether the {tenth} is taken out at the start, which would leave you with less than {loan} in hand."
          - "Find out what each lender adds if you are late, as one penalty could be more than the {gap} between them."
          - "Check whether the {weekly} stops if you repay early, because that would make a very short loan cheaper."
          - "Get the full sum to repay in writing before you accept, and see that it says {back_a} for the first offer."
          - "Even the cheaper one charges a tenth of the loan for {n} weeks, which is a high price for so short a time."
          - "To repay the cheaper loan you would need to find about {save} a week, on top of any debt you have now."
          - "Don't take either just to pay off a debt that costs you nothing, since that adds at least {tenth} for no gain."
          - "Walk away from anyone who wants a payment before giving you the {loan}, as that is a common trick."
          - "Never leave your identity papers with a lender, or pledge something worth much more than {loan}."
          - "Ask whether there are other costs, such as forms or insurance, beyond the {tenth} or the {weekly} a week."
          - "Speak to someone who has finished repaying each lender, and ask how they were treated when they were [late|behind]."
          - "See if you could manage with less than {loan}, and whether the charge would fall with a smaller loan."
          - "If the need can wait {n} weeks, saving for it instead would spare you both charges altogether."
          - "Be wary of an offer to extend after {n} weeks, which often means paying the charges all over again."
          - "A savings group or a cooperative may lend {loan} for less than either, so it's worth asking one first."
          - "Make sure the lender is allowed to lend where you live, so you have somewhere to [complain|turn] if things go wrong."
    refinements:
      - ["[Just|Simply] [pick|choose] one.", "The one with the single fee. You would repay {back_a} instead of {back_b}."]
      - ["But {weekly} is less than {tenth}.", "It is, for one week. You would pay {weekly} again every week, so after two weeks they are level and after {n} you have paid {cost_b}."]
      - ["What if I [paid it back|repaid it] after [one week|a single week]?", "Then the weekly offer would cost {weekly} and beat the {tenth} fee, provided the charges stop when you repay. Get that promise in writing first."]
      - ["[Both|They both] [sound|seem] expensive.", "They are, and you don't have to take either. Putting away even {weekly} a week would give you {cost_b} of your own after {n} weeks."]
      - ["[Give me|Write] the [exact|main] question to ask them.", "Ask each one: \"If I take {loan} for {n} weeks, how much do I get in my hand, how much do I repay in all, and what happens if I'm late?\""]
      - ["Could I [bargain|ask for a better price] with the [second|weekly] lender?", "You can try saying: \"Another lender wants only {tenth} for the whole {n} weeks. Can you do better?\" If not, you have lost nothing by asking."]
