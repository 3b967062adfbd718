# Kinds of affair made of rules: standing instructions, and what the people of a group can manage. Model-written.
affairs:
  - id: travel.coach_seat
    frame: instructions
    clashes: [constraint.travel_sickness]
    titles: ["my coach seat booking | the where-I-sit question | my long-distance perch | the bus ticket routine"]
    every: 20
    opening:
      - ["I take long-distance coaches now and then, and I'm tired of explaining where I like to sit. Can I give you standing orders for {affair}?", "Yes. Give me a usual choice, then any exceptions as they occur to you."]
      - ["I'd like some rules for {affair}. There'll be a normal choice and a few special cases, and I expect I'll keep changing my mind.", "Change it as often as you like. I'll go by your latest word on each case."]
      - ["Please take charge of {affair}. What suits me depends on the journey.", "Certainly. Tell me what to pick ordinarily, and which journeys call for something different."]
    choices:
      - "a seat in the front row | a spot just behind the driver"
      - "a seat in the back row | a spot at the very rear"
      - "a window seat midway | a central spot by the glass"
      - "an aisle seat midway | a central spot on the gangway"
      - "a seat by the side exit | a spot beside the second door"
      - "a seat on the top deck | a spot up the stairs"
    conditions:
      - id: overnight
        says: ["I travel overnight", "the trip runs through the night", "it's a night service", "I have to spend the night on board", "I'm on the road from bedtime until morning", "I'll be sleeping on the bus till morning", "I leave in the evening and arrive the next morning", "it's a red-eye", "I'm still on the road in the small hours"]
        case: "the coach leaves at eleven in the evening and gets in at dawn"
      - id: luggage
        says: ["I have heavy luggage", "I'm loaded down with baggage", "there's a lot for me to carry", "I'm not travelling light", "my bags weigh a great deal", "I'm weighed down by what I've packed", "I'm lugging a hefty amount of stuff", "my cases are hard to lift", "I've packed a ton"]
        case: "I'm hauling three enormous suitcases"
      - id: company
        says: ["someone is travelling with me", "I have company on the trip", "I'm not going alone", "I have a companion on board", "another person is coming with me", "there are at least two of us in my party", "I'm accompanied", "it isn't a solo journey for me", "I've got somebody to share the ride"]
        case: "my cousin is coming along"
      - id: wet
        says: ["wet weather is forecast", "it's going to rain on the way", "the journey looks like being a rainy one", "rain is expected on the route", "showers are likely during the ride", "it looks like umbrella weather for the trip", "drizzle or worse is on the cards for the trip", "the skies are due to open while I'm on the road"]
        case: "they predict downpours from start to finish"
      - id: unfamiliar
        says: ["I'm going somewhere for the first time", "the destination is new to me", "I've never been to the place before", "it's my first visit to wherever I'm headed", "I have yet to set foot where I'm going", "it's a place I haven't visited yet", "I haven't travelled there before"]
        case: "I'm bound for a town I know only from photographs"
    asks: ["which coach seat should you book", "where on the coach do you put me", "what seat do you reserve for me"]
    described_as:
      "my coach seat booking": ["my place on long bus trips", "my spot on the intercity bus", "my long-distance bus reservation", "the question of where I sit on buses", "my bus reservation"]
      "a seat in the front row": ["a place right behind the driver", "a spot at the head of the bus", "a place nearest the windscreen"]
      "a seat in the back row": ["a place right at the rear", "a spot at the tail end of the bus", "a place with nobody behind me"]
      "a window seat midway": ["a place halfway down with a view", "a spot in the middle with a view out", "a place halfway along, by the glass"]
      "an aisle seat midway": ["a place halfway down by the walkway", "a spot in the middle by the gangway", "a place halfway along, on the corridor"]
      "a seat by the side exit": ["a place by the middle door", "a spot near the second door", "a place next to the centre doors"]
      "a seat on the top deck": ["a place upstairs", "a spot on the upper level", "a place on the upper floor"]
    talk:
      - ["How do I avoid getting stiff on a long coach ride?", "Get off and walk at every stop, even if you need nothing. In your seat, circle your ankles, press your heels up and down and shift position often. A rolled piece of clothing behind the lower back helps. Keep drinking water. If one calf becomes painful or swollen afterwards, get medical advice that day, and treat sudden breathlessness as an emergency."]
      - ["How do I keep my belongings safe on a coach?", "Keep money, phone and identification on your body, in a pocket that closes, and never on the overhead rack. Split your cash between two places. Get a tag for anything that goes in the hold, and glance out when the hold is opened along the way. At rest stops take your valuables with you, however friendly the other passengers seem."]
      - ["What should I do if the coach is cancelled?", "Join the queue at the counter and ring the company while you wait, since either may be quicker. Ask for the next departure, a transfer to another operator or a refund, and get the cancellation in writing. Keep your ticket and any receipts. Be wary of strangers offering a lift outside the station, and tell whoever is expecting you."]
      - ["How can I judge whether a coach company is safe?", "Look for a licensed operator that leaves from a proper terminal and issues real tickets. Ask whether long routes have a second driver. Before boarding, glance at the tyres, and check that there are working seat belts and clear exits. Passengers' reports of speeding or overloading tell you more than complaints about comfort. A slightly higher fare is often worth paying."]
      - ["I'm always afraid of being left behind at a rest stop. Any tips?", "Ask the driver for the exact leaving time as you get off, and set an alarm for five minutes earlier. Photograph the number plate, because coaches look alike and sometimes move to refuel. Let a fellow passenger know that you are coming back. Use the toilet before queuing for food, and keep your ticket and phone with you."]
      - ["What's a polite way to deal with someone sitting in my reserved seat?", "Assume it is a mistake, since it usually is. Hold out your ticket and say: \"Excuse me, I think I have this one. Could we check?\" Make sure that you are both on the right vehicle. If they refuse, don't argue, but ask the driver or attendant before departure. You may agree to an exchange, though you never owe anyone one."]

  - id: home.parcel_handover
    frame: instructions
    who: {area: urban, means: [middle, high]}
    titles: ["my parcel delivery routine | the courier question | the where-to-leave-it business | my package drill"]
    every: 16
    opening:
      - ["Every order form asks how I want the thing delivered. I'd like to settle {affair} with you so you can fill that in.", "Good idea. Tell me your usual option, and any kinds of order that should be treated differently."]
      - ["Another package went astray. Let's have proper rules for {affair}, with exceptions where they make sense.", "Let's. I'll keep a default and your exceptions, and you can amend either at any time."]
      - ["Would you remember my instructions for {affair}? They will vary with the order.", "I will. Start with what you want most of the time."]
    choices:
      - "drop-off with a neighbour | the next-door option"
      - "pickup from a parcel locker | the code-and-hatch option"
      - "collection at the post office | the counter-queue option"
      - "handover at my own door | the face-to-face option"
      - "holding at the courier depot | the warehouse option"
      - "drop-off at the corner kiosk | the newspaper-stand option"
    conditions:
      - id: fragile
        says: ["the item is fragile", "it's something breakable", "the contents could shatter", "the goods would not survive being dropped", "a knock could crack what's inside", "the thing is delicate", "it needs a handle-with-care sticker", "what's in the box smashes easily", "rough treatment would leave it in pieces"]
        case: "I've ordered a set of thin wine glasses"
      - id: gift
        says: ["it's a gift for someone", "I'm buying it as a present", "the order is something I mean to give away", "I've bought it to give to somebody else", "somebody is going to unwrap it as a treat from me", "I'll be giving it to someone", "it's meant as a present from me", "I'm treating someone else to it"]
        case: "the purchase is a surprise for my cousin's birthday"
      - id: abroad
        says: ["it comes from abroad", "the seller is in another country", "it's an international shipment", "the order is being imported", "it's sent from a foreign country", "it has to cross a national border to get here", "the sender is overseas", "it ships from outside the country", "it isn't a domestic shipment"]
        case: "the package has to clear customs on its way here"
      - id: unpaid
        says: ["I haven't paid in advance", "payment is due on receipt", "it's a pay-on-delivery order", "the bill is not settled beforehand", "I still owe for it when it turns up", "it's sent COD", "nothing is charged until it arrives", "the price is collected at handover", "I get billed on arrival and not at checkout"]
        case: "they will take my money only once the goods reach me"
      - id: express
        says: ["it's sent by express", "I've chosen fast shipping", "it's a rush shipment", "the order goes by priority service", "I've paid for quicker delivery", "I've gone for expedited shipping", "it's coming the fast way rather than standard", "it's being sent as urgent"]
        case: "I picked the quickest speed that the shop offers"
    asks: ["which delivery option should you select", "how do you arrange for me to get the parcel", "what do you put in the delivery box on the form"]
    described_as:
      "my parcel delivery routine": ["the way my online orders reach me", "the way I get my packages", "my arrangement for incoming packages", "my shipping preference", "the question of where my orders get sent"]
      "drop-off with a neighbour": ["delivery next door", "a handoff to the people next door", "delivery to the folks next door"]
      "pickup from a parcel locker": ["the self-service box option", "collection from one of those code-operated boxes", "delivery to a self-service cabinet"]
      "collection at the post office": ["pickup at the mail counter", "pickup from the local mail branch", "delivery to the place I buy stamps"]
      "handover at my own door": ["home delivery in person", "delivery straight to me at home", "in-person delivery at my address"]
      "holding at the courier depot": ["pickup from the carrier's hub", "collection from the delivery firm's warehouse", "pickup at the shipping company's sorting centre"]
      "drop-off at the corner kiosk": ["delivery to the newsstand", "pickup from the little street booth", "collection from the newspaper stall"]
    talk:
      - ["Tracking says delivered but I have nothing. What now?", "Look around the drop-off point and ask anyone who might have taken it in, since parcels are sometimes marked early or left nearby. Then write to the seller, who normally has the contract with the courier. Ask for the proof of delivery, including any picture or signature. Give them a date to replace or refund, and keep the whole exchange."]
      - ["I got a text asking for a small fee to release a package. Is it real?", "Treat it as a scam until you have checked. Don't open the link or ring the number in it. Go to your original order, find the tracking reference and look it up on the courier's own site, where any real charge will appear. If you have already entered card details, tell your bank at once and have the card stopped."]
      - ["What should I do if a box arrives crushed?", "Photograph it from every side before opening, with the label showing. If the courier is present, have the damage recorded, or refuse the parcel if it is clearly ruined. Photograph the contents as you unpack, and keep all the wrapping. Report it to the seller the same day, because the time allowed for such claims can be short."]
      - ["How should I pack something that I'm sending back?", "Use a firm box with a little room on each side, and fill the gaps until nothing moves when you shake it. Put the order reference inside, and cover any old barcodes. Take a picture of the item and of the sealed parcel. Get a receipt when you hand it over, and keep that until the refund has actually arrived."]
      - ["How do I write an address so couriers stop getting lost?", "Give the official address first, in the order that the postal service uses. Then add one line for a stranger in a hurry: the nearest permanent landmark, which side of the street, and what the entrance looks like. Include a phone number that you answer. Check that the map pin sits on the entrance, as it often lands behind the building."]
      - ["What can I do with all the packaging that piles up?", "Keep a few sound boxes in different sizes, flattened, for returns. Small traders and people who are moving home are often glad of the rest, padding included. Take off or ink out the labels first, because they show your name and address. Clean, dry cardboard is widely recycled, while plastic film usually has to be handed in separately."]

  - id: home.reminder_manner
    frame: instructions
    titles: ["my reminder setup | the nudge policy | the nagging agreement | my memory prod"]
    every: 15
    opening:
      - ["Some reminders I miss and others drive me mad. I want to lay down how {affair} should work.", "Tell me the usual way you'd like to be reminded, and which cases deserve something else."]
      - ["Can we agree on {affair}? One normal way of reminding me, plus special cases. I'll adjust as I find out what works.", "Agreed. Each rule holds until you change it or drop it."]
      - ["I would like to give you standing instructions for {affair}, as not everything should reach me in the same way.", "Of course. Begin with the default, and add exceptions whenever you wish."]
    choices:
      - "a plain text message | an ordinary SMS"
      - "a short phone call | a quick ring"
      - "a silent screen banner | a mute pop-up"
      - "a loud repeating alarm | the full siren"
      - "a recorded voice note | a spoken clip"
      - "a single long vibration | one pocket buzz"
    conditions:
      - id: money
        says: ["it's about paying for something", "money is due", "the reminder concerns a payment", "I have a sum to hand over", "it's about money I have to pay out", "it's about sending money I owe", "somebody is waiting for money from me", "the job is to cough up what something costs", "it's to do with clearing a charge"]
        case: "the thing to remember is settling a bill"
      - id: away
        says: ["I'm away from my home area", "I'm out of town", "I'm off on a trip", "it falls while I'm travelling", "I'm far from my own neighbourhood at the time", "I'm away somewhere when it comes up", "I've left my own district for a while", "I'm visiting some other part of the world", "I'm not in my own area then"]
        case: "I'll be staying several hundred kilometres from where I live"
      - id: for_another
        says: ["I'm doing it on someone else's behalf", "it's a favour for another person", "the errand isn't for myself", "somebody else has asked me to do it for them", "the task is for somebody else's sake", "I'm doing it in someone else's place", "it's a good turn I'm doing someone", "it's really someone else's job and I'm helping out", "I'm doing it as a kindness to someone"]
        case: "I'm only taking this on to help out my cousin"
      - id: put_off
        says: ["I've already put it off", "it's something I have postponed before", "I've delayed the task at least once", "I've pushed it back already", "I've procrastinated on it", "I have deferred it previously", "I shelved it on an earlier occasion", "it's a job I've kicked down the road", "I've left it for later once or more"]
        case: "I meant to do it last week and kept saying tomorrow"
      - id: weekend
        says: ["it falls on a weekend", "the reminder is for a weekend day", "it's due over the weekend", "the task is a weekend one", "it lands on a Saturday or Sunday", "it isn't on a weekday", "it's outside the Monday-to-Friday week"]
        case: "the day in question is a Saturday"
    asks: ["how should you remind me", "what form does the reminder take", "which kind of reminder do you use"]
    described_as:
      "my reminder setup": ["the way you nudge me about things", "my notification arrangement", "the way you stop me forgetting things", "my system for to-do alerts", "the way you prompt me about tasks"]
      "a plain text message": ["a simple SMS", "a regular SMS to my mobile", "a few typed words to my number"]
      "a short phone call": ["a brief ring", "a quick word on my mobile", "a quick ring that I pick up"]
      "a silent screen banner": ["a pop-up with no sound", "a muted notification", "a quiet notice on my display"]
      "a loud repeating alarm": ["a noisy ringer that keeps going off", "a blaring tone that won't stop", "a full-volume beep until I stop it"]
      "a recorded voice note": ["an audio message", "an audio clip I can play back", "a spoken memo"]
      "a single long vibration": ["one drawn-out buzz", "one steady buzz in my pocket", "just one buzz of my phone"]
    talk:
      - ["Why do I dismiss reminders and then forget anyway?", "Usually because they arrive when you can't act on them. Dismissing one feels a little like finishing the task, so the mind lets go. Time it for a moment when you will be in the right place with your hands free. If you can't do the thing at once, choose a new time before clearing it from the screen."]
      - ["How should a reminder be worded so that I act on it?", "Start with a verb and name the first physical step. \"Put the form by the door\" works better than a single word such as \"form\", which you may not even understand later. Include whatever you would otherwise have to look up, like a number or an address. Keep to one action, since a bundle of tasks invites putting it off."]
      - ["How can I remember things when my phone is flat?", "Put something in your own way. Leave the thing you must take on top of your shoes, or move a familiar object to an odd place so that it makes you ask why. Tying a task to something you always do, like locking up, works well too. For anything that really matters, keep a note on paper and tell another person."]
      - ["Is it possible to have too many reminders?", "Yes. When most alerts don't matter, you learn to ignore all of them. Keep them for things that have a real time attached and a real cost if missed. Everything else can go on one list that you look at daily. If you have dismissed the same one several times running, either do the task, shrink it or admit that you won't."]
      - ["How do I remind another adult of something without nagging?", "Agree on a time when you first ask, and find out whether they would like a prompt. Then remind them once, briefly, with the reason it matters to you and no history of past failures. A question such as \"Does that still work for you?\" leaves them room to be honest. If it keeps slipping, talk about whether the task should be theirs."]
      - ["When is forgetfulness something to see a doctor about?", "Mislaying things and remembering a name later are ordinary, especially with stress or poor sleep. It is worth a visit if it is steadily getting worse, if other people notice, or if you get lost in familiar places or struggle with tasks you know well. Many causes can be treated. Sudden confusion, particularly with weakness or slurred speech, needs emergency help."]

  - id: money.paying_method
    frame: instructions
    who: {means: [middle, high]}
    titles: ["my bill-paying routine | the settling-up policy | the which-pocket question | my invoice drill"]
    every: 18
    opening:
      - ["When a bill comes I dither over how to pay it. I'd like fixed rules for {affair}, so that you can line up the right method for me to approve.", "Sensible. Give me the method you normally want, and the cases where you want another."]
      - ["Let's sort out {affair}. I have too many ways to pay and I pick one at random each time.", "Tell me your default first. You can add or drop exceptions as you go."]
      - ["Please keep my standing instructions for {affair}. I revise them whenever the fees or my habits change.", "I will, and I'll always go by the most recent version of each."]
    choices:
      - "a direct bank transfer | the account-to-account route"
      - "a debit card payment | the everyday plastic"
      - "a credit card payment | the pay-later plastic"
      - "a mobile wallet payment | the phone-money route"
      - "cash paid at a counter | the notes-and-coins route"
      - "a prepaid voucher code | the scratch-off route"
    conditions:
      - id: new_payee
        says: ["I've never paid them before", "the payee is new to me", "it's my first payment to that business", "the bill is from someone I have no history with", "not a penny of mine has ever gone to them", "they've never had any money from me", "they appear nowhere among my past transactions", "I'm sending money to that outfit for the very first time", "I haven't sent them money before"]
        case: "this firm and I have had no dealings until now"
      - id: overdue
        says: ["the bill is overdue", "I'm late paying", "the deadline has already gone by", "I've fallen behind on that payment", "I'm in arrears on it", "it's past the due date", "I've missed the cut-off date", "the time allowed to pay has run out", "I should have paid it by now"]
        case: "it should have been settled ten days ago"
      - id: medical
        says: ["it's a medical bill", "the charge is for health care", "I'm paying for treatment", "the cost has to do with somebody's health", "the money is for a doctor's or hospital's services", "it's a clinic's fee", "it's for someone's medical care", "it's for tests or treatment for an illness", "it's from a doctor, clinic or hospital"]
        case: "the invoice covers an X-ray and a blood test"
      - id: shared
        says: ["I'm splitting the cost with someone", "the expense is a shared one", "somebody else is chipping in", "I'm not bearing the whole cost alone", "another person covers a portion", "more than one of us is footing it", "we're dividing the amount between us", "only part of it comes from my pocket and the rest from someone else's", "it's a joint expense"]
        case: "my cousin and I are going halves"
      - id: disputed
        says: ["I think I've been overcharged", "the amount looks too high to be right", "I doubt that the total is correct", "I suspect a mistake in the figures", "I reckon they're asking for more than I really owe", "the sum looks higher than it should be", "I believe they've got their arithmetic wrong", "I'm not convinced the amount is right", "I have a feeling I'm being billed in error for part of it"]
        case: "they seem to have listed the same item twice"
    asks: ["which payment method should you line up", "how is the bill to be paid", "what way of paying do you choose for me"]
    described_as:
      "my bill-paying routine": ["the way I settle invoices", "my system for settling what I owe", "the way I send companies their money", "my arrangement for settling up", "my method for dealing with invoices"]
      "a direct bank transfer": ["a wire from my account", "a wire straight to their account", "money sent from my account to theirs"]
      "a debit card payment": ["the plastic linked to my current account", "a swipe straight off my balance", "the plastic for my checking account"]
      "a credit card payment": ["the plastic I pay off later", "the plastic that charges interest", "a swipe on borrowed money"]
      "a mobile wallet payment": ["the money app on my phone", "e-money from my phone", "a tap with my phone"]
      "cash paid at a counter": ["notes and coins in person", "banknotes handed over at the desk", "paper money at the till"]
      "a prepaid voucher code": ["a coupon I bought in advance", "a top-up token", "the PIN from a scratch-off coupon"]
    talk:
      - ["What should I check on a bill before paying it?", "Check that the name, reference and period are yours, and that your last payment has been credited. See whether any quantity was measured or only estimated. Compare the total with the one before, and look for newly added fees. If the payment details have changed, confirm them through a number that you already had, since that is a common fraud."]
      - ["I sent money to the wrong account once. What's the right thing to do in that case?", "Contact your bank or provider immediately, with the time, amount and reference, and ask them to attempt a recall. Speed matters more than anything else. Get a case number. Don't pay anyone who offers to recover it for a fee. Tell the intended recipient about the delay, and in future check the displayed name before you confirm."]
      - ["How long should I keep proof of payment?", "For routine bills, keep it at least until a later statement shows the payment, and preferably for a year. Anything under guarantee should be kept as long as the guarantee lasts. Tax, property and loan records need several years, depending on local law. Till paper fades, so photograph it, and name the picture with the date and the payee."]
      - ["Can you give me wording to ask for a late fee to be waived?", "Try this: \"I see that a late fee has been added to my account. The delay was an oversight, and I have now paid the bill in full. As I normally pay on time, would you remove the fee as a gesture of goodwill? Please confirm in writing.\" Send it only once those statements are true, and include your account reference."]
      - ["If I can't cover every bill in a month, which come first?", "Go by the consequences of not paying, whoever is shouting loudest. Housing, food, essential medicine, power, water and anything with a legal penalty usually come first. Contact the others before the due date and offer what you can really manage. Many will agree to instalments. Get any agreement in writing, and avoid expensive short loans to bridge the gap."]
      - ["How do I spot hidden charges when paying?", "Look at the final confirmation screen, since that is where service and processing fees tend to appear. Compare what leaves your account with what the other side receives. Untick any extras that were selected for you. With foreign currency, the exchange rate can cost more than the stated fee. Reading one full statement line by line usually shows up the rest."]

  - id: study.summary_shape
    frame: instructions
    titles: ["my summary format | the boil-it-down rule | the short-version policy | my digest style"]
    every: 17
    opening:
      - ["Sometimes I'll ask you to sum up an article or a leaflet for me. I'd like to fix {affair} now, so I needn't explain each time.", "Good. Tell me the shape you usually want, and any kinds of text that need a different one."]
      - ["I want to understand more of the long pieces people send me. Can I set some rules for {affair}? It'll depend on the piece.", "Certainly. One default and as many exceptions as you like, all of which you can change later."]
      - ["Please remember my wishes about {affair}. They apply only when I hand you a document and ask to have it summed up.", "Understood. I'll use them for that and nothing else."]
    choices:
      - "a list of bullet points | the dot-by-dot layout"
      - "a single flowing paragraph | the one-block layout"
      - "a table with two columns | the grid layout"
      - "a set of questions and answers | the interview layout"
      - "a headline with key quotations | the newspaper layout"
      - "a branching outline diagram | the tree layout"
    conditions:
      - id: long
        says: ["the original is very long", "the text runs to a great many pages", "it's a lengthy document", "there's a huge amount to get through", "the source is enormous", "reading it all would take many hours", "the word count is massive", "the material goes on and on", "it's a really big read"]
        case: "the thing is as thick as a novel"
      - id: foreign
        says: ["it's in a language I can't read", "the text needs translating for me", "the original is in a language I don't know", "I don't understand the language it's written in", "it's in a language I never learned", "I'd need an interpreter to make sense of the wording", "it isn't in any language I speak", "I'd have to look up every word in a bilingual dictionary", "it's all foreign words that mean nothing to me"]
        case: "it's all in Icelandic, of which I haven't a word"
      - id: health
        says: ["the subject is health", "it deals with a medical matter", "the piece is about illness or treatment", "the topic is one for doctors", "it's about a medical condition or its cure", "the material is clinical", "the theme is sickness and staying well", "it belongs to the field of medicine", "it's to do with diseases or the care of patients"]
        case: "it explains how measles spreads and how to nurse it"
      - id: pass_on
        says: ["I mean to pass the summary on", "someone else will be reading your version", "the summary is for sharing", "I'm not the only one who will see the result", "your recap is going to another person afterwards", "I plan to circulate the digest", "other people will see what you write", "I intend to show the gist to somebody", "the short version isn't just for me"]
        case: "I'll be forwarding what you write to my cousin"
      - id: hurry
        says: ["I'm in a hurry", "I'm short of time", "I need it urgently", "I can't afford to wait", "I'm pressed for time", "I'm rushing", "every second counts for me", "I haven't a moment to spare", "I want it at once, with no delay"]
        case: "I have to dash out of the door in three minutes"
    asks: ["what shape should your summary take", "how do you lay out the summary", "which format do you sum it up in"]
    described_as:
      "my summary format": ["the way you sum things up for me", "the layout of your recaps", "the way you shorten documents for me", "my preferred recap style", "the way you give me the gist"]
      "a list of bullet points": ["an itemised rundown", "a series of one-line takeaways", "a few short items, one per line"]
      "a single flowing paragraph": ["one block of prose", "one continuous passage", "one piece of running text"]
      "a table with two columns": ["a side-by-side chart", "a simple grid", "a left-and-right grid"]
      "a set of questions and answers": ["an FAQ", "a Q-and-A", "an interview-style write-up"]
      "a headline with key quotations": ["a title plus the main excerpts", "a heading and some word-for-word extracts", "a title with the author's best lines"]
      "a branching outline diagram": ["a mind map", "a tree chart", "a tree of topics and subtopics"]
    talk:
      - ["When is a summary not enough?", "Whenever you are going to sign, pay, take a medicine or accuse somebody on the strength of it. Summaries drop conditions and exceptions, and those are often the part that matters. Use one to find your way around, then go to the exact wording of the passages that affect you. If those are unclear, ask the issuer to explain them in writing."]
      - ["How can I remember more of what I read?", "Stop at the end of a section, look away and say the main point in your own words. Then check what you missed. That small effort does much more than reading it twice. Connect it to something you already know, and try recalling it the next day. Telling another person about it will quickly show which parts you really understood."]
      - ["How do I tell whether a forwarded article can be trusted?", "Find out who first published it and when, since old stories often return as new ones. See whether it names sources that can be checked, and whether an unconnected outlet reports the same thing. Be most careful when it makes you angry or urges you to share it quickly. If you can't trace where it came from, don't send it on."]
      - ["What's the trick to summing something up myself?", "Go through it once without taking notes, then finish the sentence: \"The writer wants me to know that...\" Add the two or three reasons that hold that up, and any important exception. Leave out the examples and the repetition. Finally, ask whether the writer would agree that it is fair. Keep your own opinion separate, and mark it as yours."]
      - ["I get stuck on hard words and give up. What should I do?", "Carry on to the end of the paragraph first, because the meaning often becomes clear, and many hard words turn out not to matter. Look up only those that keep returning. Ask for an everyday example along with the definition. Reading aloud or listening can help too. Often the fault is the writer's, so don't take it as a verdict on you."]
      - ["How do I avoid being misled by numbers in a report?", "Ask what the number is out of and what it is being compared with. A risk that doubles may have gone from one in a million to two. Check how many people were counted and who chose them. An average can hide big differences, and two things rising together doesn't show that one caused the other. Notice who paid for the report."]

  - id: social.invitation_answers
    frame: instructions
    titles: ["my way of answering invitations | the RSVP policy | the yes-or-no routine | my guest etiquette"]
    every: 22
    opening:
      - ["I leave invitations unanswered because I can't decide how to reply. Let's fix {affair}, so you know what to prepare, whether I'm going or not.", "That should make it easier. Tell me the usual form of reply, and the occasions that call for another."]
      - ["I'd like standing rules for {affair}. I'll decide whether to go, and you get the reply ready in the right form.", "Agreed. Give me a default, and add special cases as you think of them."]
      - ["Could you remember {affair}? Different hosts and occasions need different handling, and my views on it shift.", "I can. Tell me whenever a rule is added, changed or dropped."]
    choices:
      - "a brief typed message | a quick couple of lines"
      - "a handwritten card | the pen-and-ink treatment"
      - "a personal telephone call | a proper chat down the line"
      - "a short video greeting | a wave at the camera"
      - "a visit to the host | a knock at their door"
      - "word sent through a friend | the go-between method"
    conditions:
      - id: elder
        says: ["the host is elderly", "an old person is inviting me", "the invitation comes from someone very old", "the person asking is well on in years", "whoever is throwing the event is a senior citizen", "it's an elderly person who wants me there", "the person holding it is in their old age", "someone of the oldest generation is putting it on"]
        case: "the host has just turned ninety-six"
      - id: declining
        says: ["I'm turning it down", "my answer is no", "I have to decline", "I won't be attending", "I'm refusing", "I'm telling them to count me out", "I'm giving the event a miss", "I'm saying I can't come", "I'm letting them know I won't be there"]
        case: "I've decided to stay away and send my regrets"
      - id: wedding
        says: ["it's for a wedding", "the occasion is a marriage", "I'm invited to see a couple get married", "the event is a wedding celebration", "two people are tying the knot", "the do is somebody's nuptials", "a couple are getting hitched", "it's a marriage ceremony"]
        case: "a bride and groom will be making their vows"
      - id: short_notice
        says: ["it comes at short notice", "I'm asked at the last minute", "I get hardly any warning", "the invitation arrives only just before the event", "there's almost no time between being told and the day itself", "it's sprung on me at the eleventh hour", "the do is nearly upon us by the time I hear", "they've left asking me extremely late", "I only hear about it right before"]
        case: "I was invited this morning for something happening tonight"
      - id: relative
        says: ["the host is a relative", "it comes from within the family", "one of my relations is inviting me", "I'm related to the person asking", "the person throwing the party is family", "whoever is holding it is on my family tree", "one of my own family has asked me", "it's an aunt, a sibling or some other relative hosting"]
        case: "the sender and I are second cousins"
    asks: ["what form should my reply take", "which kind of reply do you prepare", "how is the invitation to be answered"]
    described_as:
      "my way of answering invitations": ["my RSVP routine", "my system for replying to hosts", "my approach to accepting or declining events", "my method of getting back to hosts", "my habit for party replies"]
      "a brief typed message": ["a short text", "a quick text", "a line or two by text"]
      "a handwritten card": ["a note in pen and ink", "a proper note on paper", "a note I've penned myself"]
      "a personal telephone call": ["a ring from me", "a chat on my mobile", "a proper talk after ringing them myself"]
      "a short video greeting": ["a quick clip of me", "a little filmed hello", "a quick selfie clip"]
      "a visit to the host": ["a trip round to their place", "a reply in person at their home", "a stop at their house"]
      "word sent through a friend": ["a reply passed on by a pal", "an answer via someone we both know", "a reply via a mate"]
    talk:
      - ["How do I say no to an invitation without making up an excuse?", "Thank them, say clearly that you can't come, and wish them well. For example: \"It was kind of you to think of me. I won't be able to join you, but I hope it's a lovely day.\" A detailed reason invites people to solve it for you. If you do want to see them, suggest something else in the same breath."]
      - ["Is it rude to ask whether I can bring someone?", "It depends on whether places are counted. For a seated meal or a formal occasion, assume that only those named are invited. For a relaxed gathering you can ask, well ahead, in a way that is easy to refuse: \"No problem at all if numbers are tight.\" Customs differ a great deal, so check with another guest if you are unsure."]
      - ["What if I've accepted and then can't go?", "Tell the host as soon as you know, since the delay causes more trouble than the absence. Apologise once, give a short and truthful reason, and honour anything you had promised to bring or pay for. Afterwards, ask how it went. Try not to withdraw merely because something better has come up, as that has a way of becoming known."]
      - ["I'd like to go to things but can't always afford what's expected. What can I do?", "Most hosts would much prefer your company to your gift. Decide what you can spare before you answer, and keep to it. Offer help with preparing or clearing up, or join for only the part that costs little. With someone close, simply say that things are tight. Clothes can be borrowed, and no celebration is worth going into debt for."]
      - ["How do I manage at a gathering where I know only the host?", "Arrive near the start, before people have settled into groups, and ask the host to introduce you to one person. Asking how someone knows the host is an opening that always works. Offering to carry or pour something gives you a reason to move about. Aim for two decent conversations, and feel free to count that as a success."]
      - ["Two invitations fall on the same day. How do I choose?", "If you have already accepted one, that normally settles it. Otherwise, ask which occasion will never come again, and where your absence would be felt more. Going to both works only when they are close together and neither has a fixed meal or ceremony. Answer both promptly, and find another way to mark the one that you miss."]

  - id: social.shared_table
    frame: availability
    titles: ["our shared meal circle | the eating club | the common pot | the hungry gang"]
    every: 5
    depends_on: [city]
    opening:
      - ["A few of us eat together when we can, and I organise {affair}. Somebody is always tied up on some weekday or off some food. Will you keep track?", "Yes. Tell me who can't do which day and who is avoiding what, and tell me when a limit is lifted."]
      - ["I've been put in charge of {affair}. We make one simple dish each time, and finding a day and a dish that suit everyone is beyond me.", "Pass on people's limits as you hear them. I'll keep the lasting ones apart from the one-off clashes."]
      - ["Please help me plan for {affair}. The members' weekly commitments and diets change surprisingly often.", "Gladly. Once I know each person's days and foods, I can help you choose for whoever is coming."]
    options:
      eggs: ["a plain rolled omelette", "a tray of plain meringues", "a dish of salted yolks"]
      mushrooms: ["a pan of grilled shiitake", "a tray of roast portobellos", "a dish of porcini in oil"]
      potatoes: ["a heap of French fries", "a pot of boiled spuds", "a tray of baked russets"]
      corn: ["a bowl of salted popcorn", "a pot of plain polenta", "a pile of roast maize cobs"]
      soya: ["a plate of steamed tofu", "a bowl of salted edamame", "a pan of plain fried tempeh"]
      cheese: ["a plate of grilled halloumi", "a pan of seared paneer", "a dish of sliced mozzarella"]
      wheat: ["a stack of plain chapatis", "a bowl of steamed couscous", "a basket of plain baguettes"]
    asks: ["which day and dish should I pick", "what day should we eat together, and what should I serve", "which pairing of day and dish works"]
    described_as:
      "eggs": ["omelettes, frittatas and the like", "yolks and whites"]
      "mushrooms": ["edible fungi", "fungi of any kind", "chanterelles, morels and the like"]
      "potatoes": ["taters", "mash, chips and the like", "spuds in any form"]
      "corn": ["maize in any form", "foods made from maize"]
      "soya": ["bean curd, miso and the like", "miso, tofu and similar foods"]
      "cheese": ["cheddar, brie and the like", "gouda, parmesan and so on", "things like feta and cheddar"]
      "wheat": ["ordinary flour and anything made with it", "regular bread and flour", "foods made with normal flour"]
    talk:
      - ["How can we share the cost of meals fairly when some have less than others?", "Set the usual contribution at what the person with least can comfortably manage, and keep the food within that. Let people give work in place of money, by shopping, cooking or washing up. Anyone who wants something grander can bring it as a gift. Ask about difficulty in private, since few will admit to it in front of the group."]
      - ["How do I cook safely for someone with a food allergy?", "Ask them exactly what they react to, and read the label on everything, including sauces and stock. Wash hands, pans, boards and spoons before you begin, and don't reuse frying oil. Picking an ingredient out afterwards doesn't make a dish safe. Know where they keep their medicine, and get emergency help for any throat swelling or trouble breathing."]
      - ["How long can cooked food sit out at a gathering?", "About two hours, or one in very hot weather. Keep hot dishes properly hot, and bring food out in batches so that it isn't all waiting at once. Cover it against flies. Leftovers should be cooled quickly in shallow containers, kept cold and reheated only once. Where there is no way to chill them, cook only what will be eaten."]
      - ["What goes wrong when you scale a recipe up for a crowd?", "Mostly the seasoning and the timing. Add about two thirds of the multiplied salt and chilli, then taste your way up. A big pot takes much longer to boil and loses less water, so start early and hold some liquid back. Fry in batches, because a crowded pan steams. Check beforehand that you can safely lift the pot when it is full."]
      - ["One person does all the talking at the table. What can a host do?", "Wait for a breath, pick up something they said and hand it to another guest by name. Seat the talker beside you, where they catch fewer eyes, and give them a job such as serving. A question that goes round the table gives everyone a turn. If it continues, ask them privately to help you draw out the quieter ones."]
      - ["I always end up with the washing-up. How do I change that?", "Ask before the meal, while everyone is willing, and ask particular people. A simple rule is that whoever cooks doesn't clean. Have a basin of soapy water ready so that plates go straight in, and soak the pot as soon as it is empty. When somebody offers to help, say yes the first time, and let them do it their way."]

  - id: family.days_out
    frame: availability
    titles: ["our outing group | the get-out-of-the-house club | the fresh-air gang | the excursion crowd"]
    every: 6
    depends_on: [city]
    opening:
      - ["I arrange little outings for some friends of the family. Help me with {affair}: each of them has days they can't do and activities they're keeping away from, and it keeps changing.", "Happy to. Tell me each limit as it comes up, and when it no longer applies."]
      - ["Every plan I make for {affair} turns out to be on the wrong day for one person and the wrong activity for another. Can you keep track of them?", "Yes. Give me their regular commitments and what they're avoiding, and I'll help you find a plan that fits."]
      - ["I am the organiser of {affair}, made up of old family friends. I would like you to remember who is unavailable when, and who must avoid what.", "I will. A single busy date won't count as a standing limit unless you say so."]
    options:
      swimming: ["a few lengths of the pool", "a front-crawl lesson", "a breaststroke relay"]
      cycling: ["a ride on borrowed bikes", "a spin on a tandem", "a mountain-bike trail"]
      singing: ["a turn each at karaoke", "a try-out with a choir", "a vocal harmony class"]
      animals: ["a wander round the zoo", "a visit to a goat farm", "an hour at a dog shelter"]
      films: ["a trip to the cinema", "a documentary screening", "a thriller on the big screen"]
      ball games: ["a friendly football match", "a few sets of tennis", "an hour of basketball"]
      gardening: ["a session planting seedlings", "an hour weeding flower beds", "a rose-pruning workshop"]
    asks: ["which day and outing should I pick", "what day should we go, and what should we do", "which pairing of day and activity works"]
    described_as:
      "swimming": ["going in the pool", "doing laps in the water", "going for a dip"]
      "cycling": ["riding a bike", "biking", "going anywhere by bike"]
      "singing": ["belting out tunes", "karaoke, choirs and the like", "joining in with songs"]
      "animals": ["pets, livestock and wildlife", "creatures of any kind", "being around pets or other creatures"]
      "films": ["movies", "watching movies", "going to the pictures"]
      "ball games": ["sports like cricket, rugby and tennis", "sports played with a ball", "football, tennis and the like"]
      "gardening": ["looking after plants", "planting and weeding", "digging and growing things"]
    talk:
      - ["How do I get a group to commit to a plan?", "Offer one definite plan with a time to answer by, since an open question produces only chatter. Say that it goes ahead with whoever can come. Ask for a plain yes or no, and count a maybe as a no when booking. If there is anything to pay, collect it first. A short reminder the day before saves most of the rest."]
      - ["How do I plan for people with very different energy levels?", "Choose somewhere with a comfortable base, with seats, shelter and toilets, so that some can rest while others do more. Put the main activity early and make the remainder optional. Tell everyone honestly how much walking or standing there will be. Make sure that there is an easy way to leave early, and ask people privately what would help."]
      - ["What should the organiser carry on a day out?", "Take drinking water, a charged phone, a little cash and a few plasters, along with something against sun or rain. Keep everyone's numbers on paper in case the battery fails. Ask people to bring their own medicines, and to tell you of anything you should know in an emergency. Share out the heavy things, so that you aren't the porter too."]
      - ["Someone is always late and the rest of us stand waiting. What's fair?", "Give a meeting time and a leaving time, and say beforehand that the group will go at the second. Send directions so that anyone delayed can catch up. Then really leave, without any scolding. Meeting somewhere pleasant to sit takes the sting out of a short wait. It is worth asking privately whether transport or caring duties are the real cause."]
      - ["What do we do if somebody gets separated from the group?", "Settle it when you arrive: choose one unmistakable meeting place, and agree that anyone lost goes there and stays. Count heads each time you move on. If someone is missing, ring them, leave one person at the meeting place and search in pairs. For a child or anyone who may be confused, tell staff or the police straight away."]
      - ["How can I keep outings cheap without them feeling cheap?", "Give the day one small point, such as something to see, learn or finish, and people will remember that more than what was spent. Bring your own food and eat it together. Ask about group rates and free days, and borrow equipment. State the whole cost, fares included, when you invite people, so that nobody is embarrassed on the day."]

  - id: work.committee_lunch
    frame: availability
    who: {employment: employed, workplace: [office, school, clinic, shop], diet: meat}
    clashes: [constraint.allergy]
    titles: ["the staff committee lunch | the working meal | the agenda-and-plates session | the midday meeting"]
    every: 5
    depends_on: [occupation, city]
    opening:
      - ["I've been landed with arranging {affair} at work. The members' shifts and diets never stay the same for long. Can you keep track of both?", "Yes. Tell me which weekdays each person can't do and which foods they're avoiding, as you find out."]
      - ["Last time I booked {affair}, one person couldn't come and another couldn't eat. Help me do better.", "Let's keep a note of everyone's standing limits. Tell me when they end too, so that we don't rule out more than we must."]
      - ["I am responsible for {affair}, for which I choose a day and order a single dish. Please remember the members' restrictions.", "Certainly. Pass on their messages or tell me yourself, whichever is easier."]
    options:
      fish: ["a platter of grilled sardines", "a tray of baked salmon", "a dish of steamed tilapia"]
      poultry: ["a platter of roast turkey", "a tray of grilled chicken", "a dish of sliced duck breast"]
      red meat: ["a platter of lamb chops", "a tray of roast mutton", "a dish of grilled venison"]
      shellfish: ["a platter of grilled prawns", "a pot of steamed mussels", "a dish of boiled crab claws"]
      rice: ["a platter of steamed basmati", "a pot of plain water congee", "a dish of buttered basmati"]
      pulses: ["a pot of plain lentil dal", "a bowl of spiced chickpeas", "a dish of boiled kidney beans"]
      pasta: ["a bowl of spaghetti in oil", "a tray of buttered macaroni", "a dish of penne with tomato"]
    asks: ["which day and dish should I book", "what day should the committee meet, and what should I order", "which pairing of day and lunch order works"]
    described_as:
      "fish": ["cod, tuna and the like", "things like trout and mackerel", "haddock, tuna and so on"]
      "poultry": ["chicken and other birds", "chicken, turkey and the like", "meat from birds"]
      "red meat": ["beef, lamb and the like", "steak, mutton and so on", "things like beef and venison"]
      "shellfish": ["lobster, oysters and the like", "shrimp, clams and so on", "things like crab and scallops"]
      "rice": ["risotto, pilaf and the like", "basmati, jasmine and so on"]
      "pulses": ["legumes", "beans and lentils", "lentils, split peas and the like"]
      "pasta": ["fusilli, tagliatelle and the like", "things like lasagne and linguine", "spaghetti and so on"]
    talk:
      - ["How do we get any business done while people are eating?", "Give the first quarter of an hour to the food, and don't pretend otherwise. Follow with the items that need only listening, and take decisions once the plates are aside. Three items is plenty. Send the papers round beforehand, and see that whoever takes the notes gets to eat first. Finish on time, since people are giving up their break."]
      - ["How do I ask colleagues about their diets without prying?", "Ask everyone the same question, privately, and ask only what they need you to leave out. The reason may be medical, religious or personal, and you don't need to know it. Do ask whether small traces matter, because the kitchen must be told. Pass on the requirement without the name where you can, and make it easy to update."]
      - ["What should go in the minutes of a small committee?", "Record the date, who was there, each decision, and each action with an owner and a deadline. Add a sentence of reasoning where someone may later wonder why. Leave out who said what, unless a person asks for their objection to be noted. Send the minutes within a day or two, with the actions at the top where they will be read."]
      - ["What should I confirm with a caterer?", "Confirm in writing the date, the arrival time, the number of portions and the full price including delivery. Ask whether plates and serving spoons come with it, and how late you may change the numbers. Get a list of ingredients, and ask how they keep allergens apart. Give them the number of someone who will be free to meet the driver."]
      - ["How can I get the quieter committee members to speak?", "Send the main question ahead, so that those who like to think first can do so. In the meeting, give everyone a minute to note their view, then go round, with the most senior person last. Step in when someone is interrupted. Accept comments afterwards too, and give credit by name when you use an idea, if they are happy with that."]
      - ["Management never acts on what the committee suggests. How do we change that?", "Bring one proposal at a time, with the problem, how many people it affects, the cost and a small trial that could be reversed. Find out who can really approve it, and talk to them before sending anything formal. Ask for an answer by a date. Report the outcome to the staff either way, and keep unanswered items on the agenda."]

  - id: health.company_hour
    frame: availability
    after: [mental_health.lonely_spell/belonging]
    titles: ["our drop-in social | the good-company hour | the chat circle | the open-door gathering"]
    every: 6
    depends_on: [city]
    opening:
      - ["The neighbourhood group did me so much good that I've offered to run {affair} for a few people who could use the company. I need to remember their busy days and what they can't have.", "What a good thing to pass on. Tell me each person's limits as you learn them, and when any are lifted."]
      - ["Now that I'm a regular at the neighbourhood group, they've asked me to arrange {affair}. I pick a day and bring one refreshment. Will you keep track of what suits whom?", "I will. Let me know who is tied up on which weekday, and who is keeping off what."]
      - ["I have taken on {affair}, an offshoot of the neighbourhood group. I know how it feels to be left out, so I want the day and the refreshments to suit everyone invited.", "Then let's keep careful notes. Pass on whatever people tell you about their weeks and their diets."]
    options:
      coffee: ["a round of black espressos", "a jug of iced americano", "a pot of black arabica"]
      citrus fruits: ["a jug of fresh lemonade", "a bowl of peeled tangerines", "a plate of grapefruit halves"]
      nuts: ["a bowl of roasted cashews", "a dish of salted almonds", "a bag of shelled pistachios"]
      dairy products: ["a tub of plain yoghurt", "a jug of cold buttermilk", "a plate of cheddar cubes"]
      melons: ["a plate of cantaloupe slices", "a bowl of chilled honeydew", "a tray of watermelon wedges"]
      berries: ["a bowl of fresh strawberries", "a dish of fresh raspberries", "a tub of fresh blueberries"]
      dried fruit: ["a bowl of seedless raisins", "a dish of pitted prunes", "a bag of golden sultanas"]
    asks: ["which day and refreshment should I pick", "what day should we gather, and what should I bring", "which pairing of day and refreshment works"]
    described_as:
      "coffee": ["lattes, cappuccinos and the like", "espresso and similar drinks", "java in any form"]
      "citrus fruits": ["oranges, limes and the like", "things like lemons and mandarins", "oranges, lemons and so on"]
      "nuts": ["pecans, macadamias and the like", "things like almonds and pecans", "cashews, pecans and so on"]
      "dairy products": ["milk and anything made from it", "milk-based foods", "milk, cream, butter and so on"]
      "melons": ["cantaloupe, honeydew and the like", "things like galia and honeydew"]
      "berries": ["soft fruit", "brambles, redcurrants and the like"]
      "dried fruit": ["raisins, dates and the like", "things like prunes and sultanas", "raisins, prunes and so on"]
    talk:
      - ["How do I make a first-timer feel welcome?", "Offer to meet them outside, because walking in alone is the hardest part. Introduce them to one or two people, with something they have in common, and spare them a speech to the whole room. Explain any running jokes. A small job gives the hands something to do. Afterwards, send a short message to say you were glad that they came."]
      - ["Someone has stopped coming. Should I get in touch or leave them be?", "Get in touch, lightly. People who miss a few times often assume that nobody noticed, or feel awkward about returning. Try: \"We missed you, and I wondered how you are. No need to explain anything.\" Offer a chat with just you, if the group feels like too much. If they would like to be left alone, respect that and leave the invitation open."]
      - ["What are some conversation starters that aren't too personal?", "Ask about things that everyone has and nobody is judged by: a food they hated as a child, the best thing they ever found, or how the area has changed. An old photograph or an odd object on the table works well too. Be careful with questions about family and work, which can be sore subjects. Always let people pass."]
      - ["One member leans on me much more than I can manage. How do I set a limit kindly?", "Say what you can offer, and then keep to it: \"I like our talks. I can't pick up every day, but I can ring once a week.\" Being dependable matters more than being always available. Help them get to know others, so that you aren't their only support. If they seem deeply low or unsafe, help them reach a health worker promptly."]
      - ["How can we include someone who has trouble hearing?", "Choose a quiet room, turn off any background music and sit in a small circle with light on people's faces. Ask where they would like to sit. Have one person speak at a time, clearly and without shouting. If something is missed, say it in different words, and never wave it away as unimportant. Write down names and arrangements."]
      - ["Hardly anyone turned up once and I took it badly. Is it worth carrying on?", "A thin turnout usually reflects weather, health and errands far more than anything you did. For the few who came, it may have been the best conversation of their week, and small numbers often make for better talk. Judge it over several months. Personal invitations help more than notices, and sharing the organising with someone makes the quiet days easier."]
