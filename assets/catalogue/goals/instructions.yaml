# Goals for standing instructions: putting a choice to use, trying out a rule, and comparing options. Model-written.
goals:
  - id: instructions.get_that_seat
    after: [ruled, excepted, offered]
    kinds: [travel.coach_seat]
    draw:
      ahead: {number: [4, 10]}
      early_fives: {number: [4, 8]}
      early: {number: "early_fives * 5"}
      extra: {money: [0.5, 1.5]}
      few: {one_of: ["two", "three"]}
    requests:
      - "How [do|can] I make sure I [really|actually] get that seat?"
      - "What [should|do] I [ask|check] when buying the ticket, so I end up sitting there?"
      - "[Give me|List] a few tips for getting a seat like that on a [busy|full] bus."
      - "Other people probably want it too. What [can|should] I do to improve my [chances|odds]?"
      - "[Help me|I want to] avoid being put somewhere else. What [should|must] I watch for?"
      - "[Make|Write] a [short|quick] checklist for reserving that kind of seat."
      - "Bus companies don't always give people the place they asked for, so [tell me|explain] how to [get it right|be sure of it]."
      - "Is there a [good|reliable] way to [get|secure] that seat without paying much more?"
      - "[Can|Could] you tell me what to do at the ticket office and at [boarding|the bus] to get it?"
      - "[Any|Do you have] advice on [booking|asking for] a place like that?"
    answer:
      - - "I've [noted|saved] that just as you put it. No company can promise a place completely, but these steps give you a good chance of {value}:"
        - "[Understood|Okay], I'll follow that. Getting {value} mostly depends on asking clearly and checking what you're given, so try these:"
        - "[Got it|All right], I have that instruction. Here is how to improve your chances of {value}, at little or no extra cost:"
        - "That's [clear|noted], and I'll go by it. When you want {value}, a few small checks before you travel make most of the difference:"
        - "[Right|Okay], I'll do as you say. Companies handle seats in different ways, so to end up with {value} I'd do the following:"
        - "I have that [down|written down]. These points should help you get {value}, and none takes more than a [few|couple of] minutes:"
      - take: 4
        as: bullets
        from:
          - "Buy the ticket about {ahead} days ahead when you can, and earlier around holidays, while there are still places to choose from."
          - "Ask to see the seat plan and point to the place, since the numbering [differs|varies] from one bus to another."
          - "Find out whether seats are reserved at all, because on some services the number on the ticket [means nothing|is ignored]."
          - "Be at the stop {early} minutes before departure, so that any mistake can be sorted out before the bus fills."
          - "Check that the seat number is printed on the ticket before you pay, as a spoken promise is hard to [prove|rely on]."
          - "Ask whether choosing costs extra, and set yourself a limit, say {extra}, before you hear the price."
          - "Have {few} nearby seat numbers in mind, so you can answer quickly if the exact one has already gone."
          - "Ask what kind of bus runs on that departure, since not every vehicle has the same [layout|arrangement] of seats and doors."
          - "Compare {few} departures if your time is flexible, because the quieter ones leave you far more choice of place."
          - "Board at the start of the route if that's practical, as people joining later often find their seats [taken|occupied]."
          - "Keep a photo of your ticket on your phone, so you can show it [quickly|easily] if someone is in your place."
          - "Ask what happens if they change the bus, and whether any seat fee is [returned|refunded] when you're moved."
          - "If the place isn't available, ask again about {early} minutes before leaving, when cancelled seats are sometimes released."
          - "Buy from the company itself where possible, since agents can't always [see|reserve] a particular seat on the plan."
          - "Hand in any large bags [early|in good time], so you aren't still waiting at the hold while everyone else sits down."
          - "Tell the attendant politely what you'd like as you board, because they often know which places will stay [empty|free]."
      - - "If you still end up elsewhere, ask about moving once the bus has been going for {early} minutes and everyone has settled."
        - "Should there be a disagreement over the seat, show your ticket to the staff and let them [settle|handle] it for you."
        - "After {few} trips with one company you'll know its seat numbers, which makes the whole thing much quicker."
        - "I wouldn't pay much over {extra} for the choice, unless the journey is long enough for it to matter a lot."
        - "Never pay a stranger at the station to hold a place, as only the company can [really|actually] reserve one."
        - "When you find a seat you like, write down its number and the type of bus for [next time|another trip]."
    refinements:
      - - "Just the main tip."
        - "Book about {ahead} days early, and see the seat on the plan before you pay."
      - - "What [do|should] I say at the [counter|ticket office]?"
        - "Try: \"Could you show me the seat plan, please? I'd like to choose my place and have the number printed on the ticket.\""
      - - "What if [someone|somebody] is [already |]sitting there?"
        - "Say: \"Excuse me, I think this is my seat. Shall we check our tickets?\" If both show the same number, take them to the staff."
      - - "I don't want to pay [anything |]extra."
        - "Then ask at the counter, where choosing is sometimes free, and come {early} minutes early. A quieter departure helps more than anything else."
      - - "What if I [have|need] to book at the last minute?"
        - "Ask which of the next {few} departures is emptiest. Take the nearest thing to what you want, and ask the attendant about moving once everyone is aboard."
      - - "And if I book online?"
        - "Look for the seat map before the payment page, and check which end is the front. Take a screenshot of your choice, then make sure the confirmation matches it."
  - id: instructions.ask_the_seller
    after: [ruled, excepted, offered]
    kinds: [home.parcel_handover]
    draw:
      extra: {money: [0.4, 1.2]}
      hold: {number: [3, 7]}
      wait: {number: [2, 3]}
    requests:
      - "[Write|Draft] a message I can use to ask a seller whether they [offer|can do] that."
      - "Not every shop lists that option. What [should|can] I [send|write to] them?"
      - "[Can|Could] you give me a [short|polite] note asking a seller for it before I order?"
      - "[Help me|I want to] ask sellers about that, including [any charge|what it costs]."
      - "[Give me|I need] some wording to request that from a shop, which I can [reuse|copy and paste]."
      - "I'd rather find out before paying whether it's possible, so [draft|write] a question for [customer service|the seller]."
      - "How [do|should] I ask a shop to send a parcel that way, and what should I [check|watch for]?"
      - "[Make|Prepare] a [simple|clear] request for that, to go to a seller."
      - "Sellers sometimes [ignore|miss] delivery instructions. [Write|Give me] a message that gets a clear answer from them."
      - "[Turn|Make] that into a question for an online shop, with a line about [fees|extra charges]."
    answer:
      - - "I've [noted|saved] that just as you put it. Here is a message that asks about {value} before you commit to buying."
        - "[Understood|Okay], I'll follow that. This note asks for {value}, and the same wording will [work|do] for any shop."
        - "[Got it|All right], I have that instruction. To find out whether a seller can manage {value}, [send|try] these words:"
        - "That's [clear|noted], and I'll go by it. Not every shop lists {value}, so paste [this|the following] into their contact form."
        - "[Right|Okay], I'll do as you say. Here is wording you can keep and reuse whenever you want {value}."
        - "I have that [down|written down]. The draft mentions {value} early on, so the seller is unlikely to overlook it."
      - - "\"Hello, before I place an order, could you confirm that you can offer {value}? Please tell me whether it costs extra or takes longer, and whether I'll get a tracking number. If it isn't possible, I'd like to know before anything is sent. An answer within {wait} days would be [helpful|appreciated].\""
        - "\"Hello, I'm thinking of buying from you and would like {value}. Does your courier offer it in my area? If there's a charge of more than {extra}, please tell me first. I'd also like to know what happens if the parcel can't be handed over. Thank you for your [help|time].\""
        - "\"Hello, I have a question about delivery. Can you arrange {value}, and how should I enter it when ordering? I'd be grateful if it could go on the label itself, so the courier sees it. Please also say whether a parcel would be kept for {hold} days if I were delayed. Many thanks.\""
        - "\"Hello, the way a parcel reaches me matters to me, so I'm checking before I buy. Is {value} available for all your items, or are there limits on size or value? Please include any fee in your reply. If you can't offer it, what is the [closest|nearest] thing you can do?\""
        - "\"Hello, could you tell me whether you support {value}? I'd like to know the full price, the usual number of days and which courier you use. Please don't substitute another method without asking me. I hope to decide within {wait} days, so a [quick|short] reply would be very welcome.\""
        - "\"Hello, I'd like to choose {value} if I order from you. Would I need to sign or show anything to receive the parcel? And who is responsible if it goes missing before it's in my hands? Once I have your answer in writing, I'll be able to decide. [Thanks in advance|Thank you].\""
      - take: 2
        as: prose
        from:
          - "Send it through the shop's own message system, so there's a record if the parcel [goes|ends up] somewhere else."
          - "If a seller takes more than {wait} days to answer this, expect them to be slow with problems too."
          - "Check the order confirmation as well, since a promise in a chat doesn't always reach the [warehouse|people who pack]."
          - "Decide beforehand what the option is worth to you, perhaps {extra}, and compare shops on the total price."
          - "Once you have a tracking number, the courier's own site may let you [choose|set] the option yourself."
          - "Pay any delivery fee at the checkout, and never through a link that arrives [separately|afterwards] by message."
          - "Keep their reply until about {hold} days after the parcel arrives, in case you need to complain."
          - "Leave out your full address for now, as the area is [enough|all they need] to answer the question."
    refinements:
      - - "Much shorter."
        - "\"Hello, do you offer {value}, and does it cost extra? Thanks.\""
      - - "I need [one|a version] for the [small|little] notes box at checkout."
        - "Name the option, then add: \"Please use this method only. If it isn't possible, contact me before sending.\""
      - - "What if they say no?"
        - "Ask which courier they use, since you may be able to redirect the parcel yourself. Otherwise decide for that one order, or try another seller."
      - - "Make it firmer."
        - "\"Hello, I can only order if you can arrange {value}. Please confirm this in writing within {wait} days, along with the full cost.\""
      - - "And if they agree but [then|still] send it [another|a different] way?"
        - "Write: \"You confirmed my delivery choice, but the parcel was sent differently. Please have it redirected or refund the delivery charge.\" Attach their earlier reply."
      - - "Is {extra} a [fair|reasonable] charge for it?"
        - "It could be, if it saves you a journey or lowers the risk of loss. On a cheap item, look for a seller who includes it in the price."
  - id: instructions.pay_safely
    after: [ruled, excepted, offered]
    kinds: [money.paying_method]
    draw:
      early: {number: [2, 5]}
      months: {number: [6, 12]}
      fee: {money: [0.1, 0.4]}
      year: {money: "fee * 12"}
      mins: {number: [3, 6]}
    requests:
      - "What [should|do] I check before paying a bill that way?"
      - "[Give me|Make] a [short|quick] checklist for paying like that without mistakes."
      - "Are there any [traps|risks] I should [watch for|know about] when I do?"
      - "[Help me|I want to] avoid fees and [errors|slips] with it. What should I look at?"
      - "[Can|Could] you list the steps that keep a payment like that [safe|trouble-free]?"
      - "I don't want a payment to go missing and leave me arguing with a company, so [tell me|list] what to [check|do] each time."
      - "How [do|can] I make sure a bill paid that way is [properly|correctly] credited?"
      - "[Any|Do you have] tips for keeping good [proof|records] when I pay like that?"
      - "[Write|Set out] a [simple|small] routine to go with that choice."
      - "What do people [often|usually] get wrong when they pay that way, and how [do|can] I avoid it?"
    answer:
      - - "I've [noted|saved] that just as you put it. When you pay with {value}, about {mins} minutes of checking prevents most problems:"
        - "[Understood|Okay], I'll follow that. The main risks with {value} are fees, delays and wrong references, and this routine [covers|deals with] a good part of them:"
        - "[Got it|All right], I have that instruction. Here is what I'd look at when using {value}, which should take around {mins} minutes:"
        - "That's [clear|noted], and I'll go by it. A few habits will make paying with {value} safer and easier to prove afterwards:"
        - "[Right|Okay], I'll do as you say. Companies differ in how they handle {value}, so it's worth going through these points:"
        - "I have that [down|written down]. Before you settle a bill with {value}, give the following {mins} minutes or so:"
      - take: 4
        as: bullets
        from:
          - "Confirm that the company accepts it for that kind of bill, since some [allow|take] certain methods only above or below a set amount."
          - "Ask about any handling fee, because even {fee} on a monthly bill adds up to {year} over a year."
          - "Pay {early} working days before the deadline where you can, as the company may not record it on the same day."
          - "Copy the customer reference from the bill itself and read it back, since one wrong digit can [credit|pay] somebody else's account."
          - "Get a receipt showing the date, amount and reference, and keep it or a photo for at least {months} months."
          - "Make sure you're dealing with the real company, using details from an earlier bill and never from an unexpected [message|call]."
          - "Check beforehand that you have enough available to cover the bill and any fee, so the payment isn't [refused|turned down]."
          - "Look at your account with the company about {early} days later, to see that the bill is marked as paid."
          - "If something goes wrong halfway, find out whether the payment went through before trying again, or you [may|could] pay twice."
          - "Compare the amount with the previous bill, and ask about any [large|sudden] jump before you part with the money."
          - "See whether the same bill is already collected automatically, [since|as] paying it by hand as well is a common mistake."
          - "Find out whether there's a limit on a single payment, so a large bill doesn't [catch you out|surprise you] on the last day."
          - "Write the date and method on the bill straight away, which [stops|saves] you wondering later whether you dealt with it."
          - "Never tell anyone a PIN or security code in order to settle a bill, however [official|urgent] they make it sound."
          - "Ask how a refund would reach you if you were overcharged, because some methods take [much|far] longer than others."
          - "Allow an extra {early} days around public holidays, when offices close and payments can sit waiting to be recorded."
      - - "If a payment hasn't shown up after {early} working days, send the company your proof and ask them to trace it."
        - "Look at the charges again in {months} months or so, as they tend to change without much warning."
        - "Keep all your proof in one place, and any dispute should take {mins} minutes to answer instead of an afternoon."
        - "Anyone who pushes you to pay at once by a different method deserves suspicion, so stop and [call|contact] the company yourself."
        - "The first payment to any company needs the most care, and later ones should take well under {mins} minutes."
        - "Should a late charge appear although you paid in time, ask [politely|in writing] for it to be removed and show the receipt."
    refinements:
      - - "Top two only."
        - "Check the reference before you pay, and keep the receipt for {months} months. Those two settle most disputes."
      - - "[Write|Give me] a line to ask a company about fees."
        - "\"Hello, could you tell me which ways of paying carry a fee, how much it is, and how many days each takes to show on my account? Thank you.\""
      - - "Does a fee of {fee} [really |]matter?"
        - "Once, hardly at all. On one bill every month it's {year} a year, so weigh that against the time and trouble the method saves you."
      - - "What if I pay [twice|two times] by [mistake|accident]?"
        - "Send the company both receipts and ask for a refund or a credit on the next bill. Get their answer in writing, with a date."
      - - "I [tend to|might] lose receipts."
        - "Photograph each one at once and keep the pictures in a single album. Name them by company and month, and clear them out after {months} months unless they're for tax or a guarantee."
      - - "What if the deadline is [the same day|that very day]?"
        - "Ask the company whether it counts the day you pay or the day the money arrives. Then send them the receipt at once, so the time is on record."
  - id: instructions.reminders_that_work
    after: [ruled, excepted, offered]
    kinds: [home.reminder_manner]
    draw:
      mins_fives: {number: [3, 8]}
      mins: {number: "mins_fives * 5"}
      few: {number: [3, 5]}
      words: {number: [6, 10]}
      days: {number: [2, 4]}
      review: {day: [10, 20]}
    requests:
      - "How [can|do] I make sure I [really|actually] act on a reminder like that?"
      - "[Give me|List] a few tips so that I don't [miss|overlook] it."
      - "What [should|do] I check on my phone for that to work [well|properly]?"
      - "I sometimes notice a reminder and still forget the job. What [would|could] [help|make a difference]?"
      - "[Help me|I want to] get the most out of that kind of reminder. What [should|can] I do on my side?"
      - "[Can|Could] you suggest some [simple|easy] habits to go with that?"
      - "A reminder is no use if it comes and I do nothing, so [tell me|explain] how to make it [count|work]."
      - "[Any|Do you have] advice on [using|timing] reminders like that?"
      - "[Make|Write] me a [short|small] checklist for getting reminders like that to work."
      - "What could go wrong with that, and how [do|can] I [prevent|avoid] it?"
    answer:
      - - "I've [noted|saved] that just as you put it. With {value}, the timing and your phone's settings matter most, so try these:"
        - "[Understood|Okay], I'll follow that. Here are some ways to make sure {value} gets noticed and leads to the job being done:"
        - "[Got it|All right], I have that instruction. As a reminder, {value} works best with a few small habits around it:"
        - "That's [clear|noted], and I'll go by it. To get the most from {value}, I'd [look at|see to] the following on your side:"
        - "[Right|Okay], I'll do as you say. Even {value} can be missed or forgotten, but these steps make that [much|far] less likely:"
        - "I have that [down|written down]. Whenever you rely on {value} to remind you, these points are worth [keeping in mind|remembering]:"
      - take: 4
        as: bullets
        from:
          - "Time it for about {mins} minutes before you need to start, so you can finish what you're doing without forgetting again."
          - "Check that your phone's quiet mode and battery saver won't block it, as both can [hold back|stop] reminders without telling you."
          - "Try it once with something unimportant, with the phone where you [usually|normally] keep it, and see whether you notice."
          - "Keep to about {few} reminders a day, because the more you get, the easier it is to ignore them all."
          - "Describe the job in {words} words or fewer, starting with what to do, so you understand it at a glance."
          - "If the job takes less than {few} minutes, do it as soon as the reminder comes, before anything else distracts you."
          - "When you can't act at once, choose a new time straight away and don't [trust|count on] yourself to remember later."
          - "For anything that needs preparing, have an earlier reminder {days} days before, and a second one near the time."
          - "Charge your phone [beforehand|in advance] when something important is coming, since no reminder can reach you once it has switched off."
          - "Put whatever the job needs by the door or in your bag, so that acting on the reminder takes [little|hardly any] effort."
          - "Pick a moment when you'll be in the right place with your hands free, and not while you're [travelling|on the move]."
          - "Turn off alerts from apps you don't care about, so the ones that matter [stand out|aren't lost] among the rest."
          - "Give each job its own reminder, as it's easy to do the first of {few} things and forget the others."
          - "If the job means going somewhere, count the travel time as well, and [add|allow] a little extra for delays."
          - "Look over the next day's jobs for {few} minutes before you sleep, so that no reminder comes as a surprise."
          - "Check that the date and time on your phone are [right|correct], especially after the battery has run out completely."
      - - "For anything you really can't afford to miss, tell another person too, or leave a note where you'll [see|find] it."
        - "Notice which ones you miss between now and {review}, and see whether they have a time or place in common."
        - "If you put the same job off {few} times, it probably needs breaking into a smaller first step."
        - "Try one or two of these until {review}, which is easier than changing everything at the same time."
        - "Missing one now and then is normal, so only change your approach if it happens {few} times in a row."
        - "Around {review}, clear out any reminders you no longer need, so that you keep taking the others seriously."
    refinements:
      - - "Just one tip."
        - "Have it come when you can act, about {mins} minutes before the job is due. Good timing matters more than anything else."
      - - "My phone is [often|sometimes] in another room."
        - "Give it one fixed place that you pass often, and look at it at each meal. On days with something important, keep it on you."
      - - "Give me an example."
        - "\"Put the form in your bag now\" works better than \"form\". It names one action, and you can do it without having to think."
      - - "I don't know how to [change|check] my phone's settings."
        - "Open Settings and look for Sound or Notifications, then see whether Do Not Disturb is on. Phones differ, so someone nearby could show you in {few} minutes."
      - - "What if I have no signal?"
        - "Anything that comes over the network may arrive late. If you expect to be without signal, write the job on paper and put it with something you'll certainly pick up."
      - - "Won't two reminders [annoy|bother] me?"
        - "They might, so keep the early one for jobs that need preparing {days} days ahead. One is enough for everything else."
  - id: instructions.send_a_long_text
    after: [ruled, excepted, offered]
    kinds: [study.summary_shape]
    draw:
      pages: {number: [2, 5]}
      few: {one_of: ["two", "three"]}
      mins: {number: [3, 8]}
      lines: {number: [3, 6]}
    requests:
      - "What [should|do] I send you so that a summary like that comes out [right|well]?"
      - "How [can|do] I make sure nothing important gets [left out|lost] that way?"
      - "[Give me|List] a few tips for getting a [good|useful] summary in that form."
      - "Before I send anything, what do you [need|want] from me to do that [well|properly]?"
      - "[Help me|I want to] use that kind of summary [safely|wisely]. What should I still check myself?"
      - "[Can|Could] you tell me how to [prepare|pass on] a text for that?"
      - "I worry about missing something when a long thing is made short, so [tell me|explain] how to [avoid|prevent] that."
      - "[Any|Do you have] advice on what to [tell you|say] when I ask for one?"
      - "What is the [best|right] way to give you a text, so that this [works|goes well]?"
      - "[Make|Write] me a [short|simple] checklist for when I send you something to sum up."
    answer:
      - - "I've [noted|saved] that just as you put it. To give you {value} I have to leave things out, so these steps help:"
        - "[Understood|Okay], I'll follow that. When the result is to be {value}, a little care in what you send makes a real difference:"
        - "[Got it|All right], I have that instruction. A little preparation, about {mins} minutes, helps me get the right things into {value}:"
        - "That's [clear|noted], and I'll go by it. I can do more with {value} when I know what you need, so try these:"
        - "[Right|Okay], I'll do as you say. Like any summary, {value} can only be as good as what goes into it:"
        - "I have that [down|written down]. These habits will make {value} more useful to you, and [safer|easier] to rely on:"
      - take: 4
        as: bullets
        from:
          - "Tell me in one sentence why you're reading it, so I know which parts to keep and which can [go|be dropped]."
          - "Send the whole thing, including the last {lines} lines and any small print, since conditions are often put at the end."
          - "If it runs to more than {pages} pages, send it in numbered parts and tell me when you've sent the last."
          - "Say who it came from and when, because the same words can mean [different things|something else] from an office or a friend."
          - "Take out passwords, card numbers and other people's private details first, as I [rarely|hardly ever] need them to explain a text."
          - "Give me up to {few} questions you want answered, and I'll tell you if the text doesn't answer them."
          - "Copy the words exactly where you can, since retelling them from memory [tends to|can] lose the dates and amounts."
          - "Ask me to keep every deadline and sum of money, then take {mins} minutes to compare those with the original."
          - "Send one text at a time, so that details from {few} different messages don't get mixed into a single summary."
          - "Mention any word you didn't understand, and I'll explain it in [everyday|simple] language instead of just repeating it."
          - "Tell me if a part is missing or unreadable, so I don't treat what's left as the [whole|full] story."
          - "If it's a reply to something, add {lines} lines or so about what came before, or I may miss the point."
          - "Afterwards, ask what I left out, which is a quick way to [find|catch] anything that matters to you more than I guessed."
          - "Ask for the exact sentence behind any point that surprises you, so you can [see|judge] the wording for yourself."
          - "Keep the original until the matter is finished, because an office will go by its own words and not by [mine|my summary]."
          - "Say whether you need to act on it or only understand it, so I can put any [task|next step] first."
      - - "Before you sign or pay anything, spend {mins} minutes on the original passage, or have someone you trust read it with you."
        - "You don't need all of this for an everyday message, but it's worth doing for anything over {pages} pages."
        - "If a summary ever seems odd, say so and I'll go over the text again, as I can [make mistakes|get things wrong]."
        - "A summary tells you what a text says, but not whether it's true, so [check|think about] the sender as well."
        - "After {few} tries you'll know how much to tell me, and it should hardly take any extra time."
        - "When something is still unclear afterwards, I can help you write {few} questions for whoever sent it."
    refinements:
      - - "That's a lot to remember."
        - "Then just send the whole text and say why it matters to you. I'll ask if I need anything more."
      - - "What if it's [only|just] on paper?"
        - "Type the heading, any lines with dates or amounts, and the last {lines} lines. Tell me that it's only part, so I don't assume that's everything."
      - - "Give me an example."
        - "You could write: \"This came from an office. I need to know whether I must do anything, and by when.\" Then put the text underneath."
      - - "What if I don't know what [matters|is important] in it?"
        - "Just say so. I'll look for what it asks of you, any dates or costs, and what happens if you do nothing."
      - - "What [should|must] I [hide|take out] first?"
        - "Remove passwords, secret codes, and full card or identity numbers. Leave the dates and amounts in, since the meaning usually depends on them."
      - - "Is my spelling a problem?"
        - "Not usually, as I can follow most slips. Just take extra care over names and numbers, because I can't guess those."
  - id: instructions.yes_and_no
    after: [ruled, excepted]
    kinds: [social.invitation_answers]
    draw:
      days: {number: [2, 4]}
      few: {one_of: ["two", "three"]}
      after: {number: [3, 7]}
    requests:
      - "[Give me|Write] some words I could use, one set for yes and one for no."
      - "I never know what to say, though, so [can|could] you [draft|write] a yes and a no that I can keep?"
      - "What [should|could] I [actually |]say, whether I am going or not?"
      - "[Help me|I need help] with the wording too, both for accepting and for [declining|saying no]."
      - "[Write|Prepare] two [polite|kind] answers for me to have ready, a yes and a no."
      - "Finding the words is what makes me put it off, so [give me|suggest] a way to accept and a way to [refuse|decline]."
      - "How [do|can] I say yes warmly, and say no without [hurting|upsetting] anyone?"
      - "I'd like [a ready|a simple] answer for each case, going and not going. Please [write|make] them."
      - "[Suggest|Draft] a [short|friendly] acceptance and a polite refusal for future invitations."
      - "Now I [just|only] need the words. What is a good yes, and what is a [gentle|kind] no?"
    answer:
      - - "I've [noted|saved] that rule. These words are easy to adapt to {value}, and you can add the host's name at the start."
        - "[Understood|Okay], I'll follow that from now on. Here are two answers to keep, which you can use with {value} or any other way."
        - "[Got it|All right], I have that instruction. When you reply with {value}, a few friendly sentences like these will [do|serve]."
        - "That's [clear|noted], and I'll go by it. You can fit the following to {value} by changing a word or two."
        - "[Right|Okay], that rule is saved. When you answer with {value}, thank them first and then give a [plain|clear] yes or no."
        - "I have that [down|written down] as you said it. Here is some wording to go with {value}, ready for when you need it."
      - - "To accept: \"Thank you so much for inviting me. I'd be [very |]happy to come. Please tell me if there's anything I can bring or do to help.\""
        - "For a yes: \"How kind of you to think of me. Yes, I'll be there, and I'm [already |]looking forward to it. What time would you like me to arrive?\""
        - "If you're going: \"I was so [pleased|glad] to get your invitation, and I'd love to come. If you need an extra pair of hands beforehand, just say.\""
        - "When the answer is yes: \"Thank you, you can count on me. It will be [good|lovely] to see you and everyone else. Is there anything I should know before the day?\""
        - "To say you'll come: \"It's an honour to be asked, and I [gladly|happily] accept. Thank you for including me. I hope the preparations are going well.\""
        - "A warm yes: \"Your invitation made my day, thank you. I'll [certainly|definitely] come, and I can't wait to hear all your news when we meet.\""
      - - "To decline: \"Thank you for asking me, it means a lot. I'm sorry that I can't come this time. I hope it's a [wonderful|very happy] day for you all.\""
        - "For a no: \"I'm [touched|grateful] that you thought of me. Sadly I won't be able to be there, but I'll be thinking of you. Please tell me about it afterwards.\""
        - "If you aren't going: \"Thank you for the kind invitation. I can't make it, and I wanted you to know in good time. I hope everything goes [well|beautifully].\""
        - "When the answer is no: \"I [really |]appreciate being invited, and I'm sorry to miss it. Please give everyone my best wishes. I hope we can see each other before long.\""
        - "To say you can't: \"It was good of you to include me. I'm afraid I have to say no on this occasion, but I wish you a [lovely|happy] time together.\""
        - "A gentle no: \"Thank you for remembering me. I won't be able to join you, though I'm [very |]glad you asked. I send my warmest wishes for the day.\""
      - take: 2
        as: prose
        from:
          - "Try to answer within {days} days, since a quick no is easier for a host than a long silence."
          - "You don't owe a reason for declining, and a [long|detailed] excuse often sounds less sincere than none."
          - "Add one detail about the occasion or the person, so it doesn't sound like something you [say to everyone|prepared earlier]."
          - "If you're unsure, ask for {days} days to decide, and then keep to that."
          - "After a no, asking how it went about {after} days later shows that you still care."
          - "Avoid saying maybe when you mean no, because the host may [prepare|buy] food for you anyway."
          - "If you accept and then can't go, tell them at once, ideally {after} or more days beforehand."
          - "Mention it in your yes if you'd have to come late or leave early, so that the host [knows|is prepared]."
    refinements:
      - - "Shorter, please."
        - "Yes: \"Thank you, I'd love to come.\"\nNo: \"Thank you for asking. I'm sorry, I can't make it.\""
      - - "[Make them|I need them] more [formal|respectful]."
        - "Yes: \"Thank you for your kind invitation, which I am honoured to accept.\"\nNo: \"I am grateful for your invitation and regret that I cannot attend. Please accept my best wishes.\""
      - - "What if I [don't know|am not sure] yet?"
        - "Say: \"Thank you for inviting me. I need to check something first. May I give you my answer within {days} days?\""
      - - "What if they [keep asking|push me] after I say no?"
        - "Repeat it kindly without adding reasons: \"I know, and I'm sorry to miss it, but I really can't this time.\" Then ask about their preparations."
      - - "And if I'm [late|slow] in answering?"
        - "Begin with: \"I'm sorry to have kept you waiting.\" If it's a yes, ask whether there's still room, since they may have counted already."
      - - "How [do|can] I ask to bring someone?"
        - "Try: \"Would it be all right if someone came with me? I quite understand if there isn't room.\" Ask when you accept, and not on the day."
  - id: instructions.fewer_better_rules
    after: [lifted, voided, claimed]
    draw:
      few: {number: [3, 4]}
      times: {one_of: ["three", "four"]}
      weeks: {number: [3, 6]}
      words: {number: [10, 15]}
      review: {day: [30, 60]}
      days: {number: [2, 3]}
    requests:
      - "How [do|can] I tell when a rule like this is [really |]worth changing?"
      - "[Give me|Suggest] a few ways to keep my rules [simple|easy to follow]."
      - "I don't want to keep going back and forth on these things. What [would|could] help me [decide|make up my mind]?"
      - "[Any|Do you have] advice on making rules that I will [want to keep|stay happy with]?"
      - "What [should|can] I ask myself before I [add or drop|change] a rule next time?"
      - "[Help me|I want to] think more clearly about which rules I need. Where [do|should] I start?"
      - "It is hard to know what suits me and what only sounds good, so [give me|list] some [simple|easy] tests."
      - "[Can|Could] you give me a checklist for deciding on [rules|instructions] like these?"
      - "How [do|can] I stop my instructions from getting [confusing|messy] over time?"
      - "[Tell me|Explain] how to judge whether a rule is [helping|working for] me."
    answer:
      - - "[Understood|Okay], I've taken note of that. A rule is worth having when it saves you a decision, and these [tests|checks] will show that:"
        - "[Got it|All right], I'm clear about what you want. For the future, here are some things to try between now and {review}:"
        - "That's [clear|understood], and my notes match what you said. Most people do well with about {few} rules on one subject, chosen like this:"
        - "[Right|Okay], I've taken that in. Your own experience is the best guide to what suits you, and here is how to [use|draw on] it:"
        - "I'll [go by|follow] what you've just told me. It's normal for rules to take {weeks} weeks or more to settle, and these habits help:"
        - "[Noted|Understood], just as you put it. When you're deciding whether a rule should stay or go, these points [usually|often] help:"
      - take: 4
        as: bullets
        from:
          - "Wait until the same problem has come up {times} times before making a rule for it, since once may be chance."
          - "See whether you can say the rule in {words} words or fewer, as a longer one is hard to remember and apply."
          - "Ask what would really go wrong without it, and if the answer is [very little|almost nothing], you can do without."
          - "Try a new idea as a one-off first, which lets you see how it feels without [disturbing|changing] anything else."
          - "Leave it {days} days before changing a rule when you're annoyed, because one bad experience can seem bigger than it is."
          - "Keep to about {few} special cases, and think about dropping an old one whenever you want to add another."
          - "When someone recommends their way, ask why it works for them and whether that reason is [true of|the same for] you."
          - "Change one thing at a time and give it {weeks} weeks, or you won't know which change made the difference."
          - "Describe each special case by something you can [easily|clearly] recognise at the time, and not by how you might feel."
          - "Note your reason when you make a rule, so that later you can [check|see] whether the reason still holds."
          - "If you've overridden a rule {times} times running, take that as a sign that it no longer fits you."
          - "Choose your usual option for an ordinary day, and don't let a [rare|single] difficult occasion decide it for you."
          - "Think about whether two rules could ever apply at once, and [decide|work out] beforehand which one matters more to you."
          - "Tell me plainly whether you mean this once or from now on, since that is where most [mix-ups|misunderstandings] begin."
          - "Count the effort as well as the result, because a slightly better choice may not be worth the extra [trouble|bother] each time."
          - "Read your message over before sending a change, and check that it names the right [situation|case] and the right choice."
      - - "Look over the whole set around {review}, and otherwise leave it alone unless something is clearly bothering you."
        - "If two choices seem equally good after {weeks} weeks, keep the simpler one and stop thinking about it."
        - "None of this is hard to undo, so don't spend more than {days} days on any one decision."
        - "A rule you never have to think about is [probably|usually] a good one, even if other people would choose differently."
        - "If nothing has irritated you by {review}, that's good evidence your rules are about right."
        - "You needn't cover every possibility, as you can always [tell me|say] what you want when something unusual comes up."
    refinements:
      - - "One test only."
        - "Ask whether you'd want the same thing the next {times} times it comes up. If so, make it a rule, and if not, treat it as a one-off."
      - - "Does it [bother you|matter] if I change my mind [a lot|often]?"
        - "Not at all. I'll go by your latest word on each case. The only cost is that you may find it harder to remember what you chose."
      - - "What if I [can't|don't] remember why I made a rule?"
        - "Notice what happens the next {times} times it applies. If you're glad of it, the reason is probably still there, and if not, you can tell me to drop it."
      - - "Other people [keep telling|like to tell] me their way is better."
        - "You can say: \"Thanks, I'll keep it in mind.\" If you're curious, try their way once. It only has to become a rule if you prefer it."
      - - "{weeks} weeks [seems|feels] [too long|a long time]."
        - "Count occasions instead. Once a rule has come into play {few} times, you know enough to judge it, however soon that is."
      - - "How [should|do] I word a rule for you?"
        - "Name the subject, the situation and the choice, and add \"from now on\". About {words} words is usually enough."
  - id: instructions.weigh_the_options
    draw:
      mins: {number: [5, 12]}
      top: {one_of: ["five", "ten"]}
      few: {one_of: ["two", "three"]}
      by: {day: [7, 20]}
    requests:
      - "I want to think over the options for {affair} by {by}, without changing anything yet. [Give me|Suggest] a way to compare some of them."
      - "[Help me|I'd like to] compare the choices I've mentioned for {affair}. I [want|hope] to have a view by {by}."
      - "[Can|Could] you set out a few options for {affair}, with something to ask myself about each before {by}?"
      - "How [do|can] I work out which option is best for {affair}? I'm giving myself until {by}."
      - "[Make|Write] me a small scoring exercise for {affair}, to do by {by}."
      - "I have never really compared the choices for {affair} side by side, so [list|pick] some and tell me how to judge them by {by}."
      - "Leave my rules as they are, but [show|tell] me how to weigh up the options for {affair} before {by}."
      - "Before {by} I [want|plan] to take a fresh look at {affair}. Which choices have come up, and how [should|could] I rate them?"
      - "[Give me|I need] a fair way to judge the different options for {affair}, some time before {by}."
      - "[Pick|Take] a few of the choices we've talked about for {affair} and give me questions to think over until {by}."
    answer:
      - - "Here are some options you've named at one time or another, in no special order. Each has a question to start you off before {by}:"
        - "These have all come up before, whether or not you use them now. Give the exercise about {mins} minutes, beginning with these questions:"
        - "I've taken a few choices from our earlier talks, without ranking them. Think about each one between now and {by}:"
        - "Nothing changes unless you tell me so. As a start, spend {mins} minutes on these options, which you've mentioned in the past:"
        - "It's easier to compare a few than all of them at once. Here are some you've brought up, to think over by {by}:"
        - "You can do this in roughly {mins} minutes with a piece of paper. The options below are a sample of those you've spoken of:"
      - take: 3
        as: bullets
        rows:
          names:
            - "What do you like [most|best] about {name}, and would you miss it?"
            - "When would {name} be [awkward|inconvenient], and how often does that happen?"
            - "How much effort does {name} take on a [busy|tiring] day?"
            - "What is the worst that could [reasonably|realistically] go wrong with {name}?"
            - "Would you recommend {name} to a friend, and for what [reason|sort of occasion]?"
            - "Does {name} depend on anything that is [outside|beyond] your control?"
            - "If {name} were the only choice, what would [bother|annoy] you first?"
            - "Can you think of {few} occasions when {name} would be just right?"
      - - "Then give each a mark out of {top} for ease and another for how well it does the job, and add the two."
        - "Once you've answered, score every option out of {top}, thinking of both the result and the effort."
        - "Next, rate each one from one to {top} by how pleased you'd be to have it every time."
        - "Use your answers to give each option up to {top} points, and see which comes out ahead."
        - "After that, put a score out of {top} beside each, taking points off for every real drawback."
        - "To compare them, mark each out of {top} for how reliable it is and again for how pleasant."
      - take: 3
        as: prose
        from:
          - "Score quickly the first time, as you can [always|easily] adjust a mark once you've seen them all together."
          - "Decide which {few} things matter most to you before you score, so that a favourite doesn't set the standard."
          - "Put the same questions to the other options too, or the comparison won't be [fair|even]."
          - "Go by what has really happened when you've used each one, as that's [more reliable|a better guide] than how it sounds."
          - "Rule out anything with a drawback you couldn't live with, however [well|highly] it does in other ways."
          - "If two come out nearly level, the difference probably isn't worth more than {mins} minutes of thought."
          - "Picture an ordinary day first, and think about unusual situations [separately|afterwards], since they can have their own rules."
          - "Look at your answers again after {few} days, and trust them more if you still agree."
          - "Notice if you feel disappointed by the winner, because that [often|usually] reveals what you really prefer."
          - "Count any cost in money or time over {few} months, as small amounts are easy to overlook one by one."
          - "Think about whether the choice affects anybody else, and [ask|check with] them if it does."
          - "Where you have little experience of an option, mark it as unknown and don't [guess|invent] a score."
          - "Write down the main reason for your favourite in one sentence, so you can [recall|remember] it later."
          - "Don't favour something only because it's familiar, though being used to it does [count for something|have some value]."
          - "If scoring is hard, rank them from worst to best, since it's [often|sometimes] easier to say what you dislike."
          - "Ask yourself which you'd pick with only {few} seconds to decide, and compare that with your careful answer."
    refinements:
      - - "Too complicated."
        - "Then ask just one thing about each: would I be glad or annoyed to get this {few} times in a row? Favour the one you'd be gladdest of."
      - - "Which would you [pick|choose]?"
        - "I can't feel the difference as you do. In general I'd favour whichever causes the least trouble on an ordinary day, even if another is better now and then."
      - - "Does this change [my rules|anything]?"
        - "No, thinking it over changes nothing. If you decide on something by {by}, tell me and say whether it's from now on."
      - - "What if they all [score|come out] [the same|equal]?"
        - "Then any of them will serve you well, and there's no reason to change. Look again only if something starts to bother you."
      - - "I [don't want|would rather not have] to write anything down."
        - "Do it in your head, two at a time. Keep the better of each pair and set it against the next, which takes less than {mins} minutes."
      - - "Can I [try|test] one without making it a rule?"
        - "Yes, ask for it and say it's just for that once. After {few} tries you'll have something real to judge it by."
  - id: instructions.think_of_special_cases
    draw:
      by: {day: [7, 20]}
      few: {number: [3, 5]}
      mins: {number: [5, 10]}
      weeks: {number: [3, 6]}
    requests:
      - "I wonder if my rules for {affair} have gaps. [Give me|Suggest] a way to check by {by}, without changing them yet."
      - "[Help me|I want to] test {affair} against real life before {by}. What [should|can] I keep notes on?"
      - "[Can|Could] you plan a small review of {affair} for me, to finish on {by}?"
      - "Until {by} I'd like to watch how well things go with {affair}. What [should|do] I look out for?"
      - "[Make|Write] a simple diary plan for {affair}, running to {by}."
      - "I set up {affair} bit by bit and never looked back, so [tell me|explain] how to review it by {by}."
      - "How [do|can] I find out by {by} whether I need more special cases for {affair}, or fewer?"
      - "[Set out|Give me] a few things to note about {affair} between now and {by}, using the options I've mentioned."
      - "On {by} I [want|plan] to go over {affair}. How [should|can] I prepare for that?"
      - "[I need|I'd like] a way to see what works and what doesn't with {affair}, before {by}."
    answer:
      - - "A few short notes between now and {by} will tell you more than guessing. Start with these options, which have come up at various times:"
        - "Keep one page for this until {by}, and leave the rules alone meanwhile. Here are some choices you've mentioned, with something to note for each:"
        - "The review itself should take about {mins} minutes on {by}. To prepare, think about these, whether or not you use them at present:"
        - "Real occasions are the best test, including ones you remember. Before {by}, gather a little on each of these options from our earlier talks:"
        - "You only need a line or two each time it comes up. I've picked some options you've named before, to consider by {by}:"
        - "Treat the time until {by} as a period for watching, with nothing to decide yet. These choices, in no particular order, are a place to begin:"
      - take: 3
        as: bullets
        rows:
          names:
            - "Write down any occasion when you wish you'd had {name}."
            - "Recall the last time you had {name}, if ever, and how it [went|turned out]."
            - "Note one situation in which {name} would [clearly|certainly] be wrong."
            - "Ask yourself whether {name} still appeals as it did when you [first |]mentioned it."
            - "Watch for anything that makes {name} [harder|less practical] than you expected."
            - "Think of the kind of day on which {name} would help [most|you most]."
            - "Consider whether you'd [notice|mind] if {name} stopped being possible."
            - "Put down in a few words what you [gain|get] from {name}, if anything."
      - take: 4
        as: prose
        from:
          - "Each time, record what the situation was, what you got and whether you were [happy|satisfied] with it."
          - "Make the note within {mins} minutes, because small annoyances are forgotten very quickly."
          - "Include the times when everything went well, or the page will make things look [worse|poorer] than they are."
          - "Wait for about {few} examples before you conclude anything, even if that takes longer than planned."
          - "Mark any moment when you weren't sure which rule applied, as that's where the wording needs [work|attention]."
          - "A complaint that keeps appearing in the same kind of situation may [deserve|need] a special case of its own."
          - "If you're unhappy in all sorts of situations, look at your usual choice before adding any [exceptions|special cases]."
          - "A special case that hasn't come up in {weeks} weeks isn't necessarily useless, since some are meant for rare events."
          - "Count the times you ask for something different just once, and take notice if it reaches {few}."
          - "Keep all the notes in one place, so that reading them through takes no more than {mins} minutes."
          - "Separate problems caused by the choice from plain bad luck, which no rule could have [prevented|avoided]."
          - "At the end, pick the single change that would help most, and live with it for {weeks} weeks before another."
          - "Think ahead to anything unusual in the next {weeks} weeks, and whether you'd want it handled differently."
          - "Finding nothing to change is a [perfectly |]good result, and it means you can stop thinking about it."
          - "Use a tick or a cross if writing is a bother, adding a [word|comment] only when something goes wrong."
          - "When you've finished, tell me what you want changed, if anything, one rule [at a time|in each sentence]."
    refinements:
      - - "Something quicker?"
        - "Think of the last {few} times it came up, and ask whether you'd want anything different. If not, you're done."
      - - "It [may|might] not come up before {by}."
        - "Then use occasions you remember, or let the review run for another {weeks} weeks. The date matters less than having real examples."
      - - "Show me a sample note."
        - "Keep it to this pattern: the date, what was going on, then \"fine\" or \"not fine\" with a few words on why. One line is enough."
      - - "I'll [probably|surely] forget to [keep|make] notes."
        - "Then note only the times when something annoys you, since those are hard to overlook. An empty page on {by} is a good sign."
      - - "Will you [keep|carry on] following my rules [meanwhile|until then]?"
        - "Yes, they all stay as you last gave them. Nothing changes on {by} either, unless you tell me to change it."
      - - "What if I find [a lot|many things] wrong?"
        - "Start with your usual choice, as fixing that often removes several complaints at once. Give it {weeks} weeks, then see which are left."
