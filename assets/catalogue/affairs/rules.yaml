# Kinds of affair made of rules: standing instructions, and what the people of a group can manage. Model-written.
affairs:
  - id: travel.coach_seat
    frame: instructions
    who: {means: [middle, high], education: [primary, secondary, tertiary], age: [18, 82]}
    titles: ["my bus booking | my bus seat"]
    every: 26
    clashes: [constraint.travel_sickness]
    opening:
      - ["I take long bus trips now and then, and I don't want to explain where I like to sit each time. Can I give you some rules for {affair}?", "Yes, tell me your usual seat and any trips that need a different one. I'll go by the last thing you said about each."]
      - ["I'd like to set some rules for {affair}. I have a usual seat, but some trips are different, and I may change my mind.", "Change them as often as you like. Your latest word on each case is the one I'll use."]
      - ["Please remember what I want for {affair}. The best seat depends on the trip.", "Tell me what to pick most of the time, and then the exceptions. Each one holds until you change it."]
      - ["I had a terrible seat on my last long trip. From now on I want to plan {affair} properly.", "Let's start with the seat you normally want. You can add, change or drop special cases later."]
    choices:
      - "a seat in the front row | a front seat"
      - "a seat in the back row | a back seat"
      - "a window seat in the middle"
      - "an aisle seat in the middle"
      - "a seat by the side door"
      - "a seat on the top deck | an upstairs seat"
    conditions:
      - id: overnight
        says: ["I travel overnight", "the trip goes through the night", "I take a night bus", "I have to sleep on the bus", "I spend the night on the road", "I leave in the evening and arrive the next morning"]
        case: "the bus leaves at eleven in the evening and gets in at dawn"
      - id: luggage
        says: ["I have heavy luggage", "I have a lot to carry", "my bags are heavy", "I'm not travelling light", "I'm taking a lot of baggage", "my cases are hard to lift"]
        case: "I'm bringing three huge suitcases"
      - id: company
        says: ["someone is travelling with me", "I have company on the trip", "I'm not going alone", "another person is coming with me", "I'm making the trip with somebody", "I have a travel companion"]
        case: "my cousin is coming along"
      - id: wet
        says: ["rain is forecast for the trip", "it's going to rain on the way", "the weather for the trip looks wet", "I expect rain on the road", "showers are likely during the ride", "I'm travelling on a rainy day"]
        case: "they predict downpours from start to finish"
      - id: unfamiliar
        says: ["I'm going somewhere for the first time", "the destination is new to me", "I've never been to the place before", "the trip is my first visit there", "I'm travelling to a place I haven't visited", "I'm heading somewhere new"]
        case: "I'm going to a town I have only seen in photos"
    asks: ["which bus seat should you book", "where on the bus should I sit", "what seat should you pick for me"]
    described_as:
      "my bus booking": ["my seat on long trips", "my coach ticket", "my long-distance bus ticket"]
      "a seat in the front row": ["a place right behind the driver", "a place at the very front"]
      "a seat in the back row": ["a place at the very rear", "a place in the last row"]
      "a window seat in the middle": ["a place halfway down by the window", "a window spot halfway along the bus"]
      "an aisle seat in the middle": ["a place halfway down on the aisle", "an aisle spot halfway along the bus"]
      "a seat by the side door": ["a place next to the side exit", "a place by the side entrance"]
      "a seat on the top deck": ["a place upstairs", "a place on the upper level"]
    talk:
      - ["How do I avoid getting stiff on a long coach ride?", "Get off and walk at every stop, even if you need nothing. In your seat, circle your ankles, press your heels up and down and shift position often. A rolled piece of clothing behind the lower back helps. Keep drinking water. If one calf becomes painful or swollen afterwards, get medical advice that day, and treat sudden breathlessness as an emergency."]
      - ["How do I keep my belongings safe on a coach?", "Keep money, phone and identification on your body, in a pocket that closes, and never on the overhead rack. Split your cash between two places. Get a tag for anything that goes in the hold, and glance out when the hold is opened along the way. At rest stops take your valuables with you, however friendly the other passengers seem."]
      - ["What should I do if the coach is cancelled?", "Join the queue at the counter and ring the company while you wait, since either may be quicker. Ask for the next departure, a transfer to another operator or a refund, and get the cancellation in writing. Keep your ticket and any receipts. Be wary of strangers offering a lift outside the station, and tell whoever is expecting you."]
      - ["How can I judge whether a coach company is safe?", "Look for a licensed operator that leaves from a proper terminal and issues real tickets. Ask whether long routes have a second driver. Before boarding, glance at the tyres, and check that there are working seat belts and clear exits. Passengers' reports of speeding or overloading tell you more than complaints about comfort. A slightly higher fare is often worth paying."]
      - ["I'm always afraid of being left behind at a rest stop. Any tips?", "Ask the driver for the exact leaving time as you get off, and set an alarm for five minutes earlier. Photograph the number plate, because coaches look alike and sometimes move to refuel. Let a fellow passenger know that you are coming back. Use the toilet before queuing for food, and keep your ticket and phone with you."]
      - ["What's a polite way to deal with someone sitting in my reserved seat?", "Assume it is a mistake, since it usually is. Hold out your ticket and say: \"Excuse me, I think I have this one. Could we check?\" Make sure that you are both on the right vehicle. If they refuse, don't argue, but ask the driver or attendant before departure. You may agree to an exchange, though you never owe anyone one."]

  - id: home.parcel_handover
    frame: instructions
    who: {area: urban, means: [middle, high], education: [secondary, tertiary]}
    titles: ["my parcel delivery | my parcel shipping"]
    every: 20
    opening:
      - ["Every online order asks how I want it delivered. I'd like to set some rules for {affair} so you can fill that in.", "Tell me your usual option and any orders that need a different one. I'll always use your latest rule."]
      - ["Another package has gone missing, so let's make proper rules for {affair}, with a few exceptions.", "I'll keep one usual choice plus your exceptions, and you can change any of them at any time."]
      - ["Would you remember my instructions for {affair}? They depend on the order.", "Start with what you want most of the time. Any exception you add holds until you change it or drop it."]
      - ["I order a lot online and keep picking the wrong option for {affair}. Can I tell you what I want once and leave it with you?", "Yes, give me a default and the cases where it doesn't suit. If you change your mind, the newer instruction replaces the older one."]
    choices:
      - "delivery to a neighbour | the neighbour option"
      - "pickup from a parcel locker | locker pickup"
      - "collection at the post office | post office pickup"
      - "delivery to my door | home delivery"
      - "pickup from the courier depot | depot pickup"
      - "delivery to the corner shop | shop pickup"
    conditions:
      - id: fragile
        says: ["the item is fragile", "I order something breakable", "the contents could break easily", "the parcel has something delicate in it", "the order would break if it was dropped", "the package has to be handled with care"]
        case: "I've ordered a set of thin drinking glasses"
      - id: gift
        says: ["the order is a gift", "I'm buying a present", "I've bought something to give to someone", "the parcel is a present from me", "I plan to give the item away as a gift", "I'm ordering a treat for someone else"]
        case: "the order is a surprise for my cousin's birthday"
      - id: abroad
        says: ["the parcel comes from abroad", "the seller is in another country", "I place an international order", "the item is being imported", "the package is sent from overseas", "the order ships from outside the country"]
        case: "the package has to go through customs on its way here"
      - id: unpaid
        says: ["I haven't paid in advance", "I have to pay on delivery", "the order isn't paid for yet", "payment is due when the parcel arrives", "the order is cash on delivery", "I only pay once I get the package"]
        case: "they will take my money only when the goods reach me"
      - id: express
        says: ["the parcel is sent express", "I've chosen fast shipping", "I place a rush order", "the order goes by priority mail", "I've asked for faster delivery", "the package is marked urgent"]
        case: "I picked the quickest service the shop offers"
    asks: ["which delivery option should you choose", "how should I get the parcel"]
    described_as:
      "my parcel delivery": ["the way I get my packages", "the shipping on my online orders"]
      "delivery to a neighbour": ["delivery next door", "drop-off with the people next door"]
      "pickup from a parcel locker": ["collection from a self-service locker", "delivery to a locker"]
      "collection at the post office": ["pickup at the postal counter", "pickup from the local post branch"]
      "delivery to my door": ["delivery to me at home", "hand delivery at my address"]
      "pickup from the courier depot": ["collection from the delivery firm's warehouse", "collection at the shipping company's warehouse"]
      "delivery to the corner shop": ["pickup from the local store", "collection from the little store down the street"]
    talk:
      - ["Tracking says delivered but I have nothing. What now?", "Look around the drop-off point and ask anyone who might have taken it in, since parcels are sometimes marked early or left nearby. Then write to the seller, who normally has the contract with the courier. Ask for the proof of delivery, including any picture or signature. Give them a date to replace or refund, and keep the whole exchange."]
      - ["I got a text asking for a small fee to release a package. Is it real?", "Treat it as a scam until you have checked. Don't open the link or ring the number in it. Go to your original order, find the tracking reference and look it up on the courier's own site, where any real charge will appear. If you have already entered card details, tell your bank at once and have the card stopped."]
      - ["What should I do if a box arrives crushed?", "Photograph it from every side before opening, with the label showing. If the courier is present, have the damage recorded, or refuse the parcel if it is clearly ruined. Photograph the contents as you unpack, and keep all the wrapping. Report it to the seller the same day, because the time allowed for such claims can be short."]
      - ["How should I pack something that I'm sending back?", "Use a firm box with a little room on each side, and fill the gaps until nothing moves when you shake it. Put the order reference inside, and cover any old barcodes. Take a picture of the item and of the sealed parcel. Get a receipt when you hand it over, and keep that until the refund has actually arrived."]
      - ["How do I write an address so couriers stop getting lost?", "Give the official address first, in the order that the postal service uses. Then add one line for a stranger in a hurry: the nearest permanent landmark, which side of the street, and what the entrance looks like. Include a phone number that you answer. Check that the map pin sits on the entrance, as it often lands behind the building."]
      - ["What can I do with all the packaging that piles up?", "Keep a few sound boxes in different sizes, flattened, for returns. Small traders and people who are moving home are often glad of the rest, padding included. Take off or ink out the labels first, because they show your name and address. Clean, dry cardboard is widely recycled, while plastic film usually has to be handed in separately."]

  - id: home.reminder_manner
    frame: instructions
    titles: ["my reminder setting | my reminder style"]
    every: 19
    opening:
      - ["I miss some reminders, and others annoy me. I want to make some rules for {affair}.", "Tell me how you usually want to be reminded, and when it should be different. I'll follow the latest thing you said."]
      - ["Can we agree on {affair}? I want one normal way to be reminded, and a few special cases.", "Yes, and each rule will hold until you change it or drop it."]
      - ["Please remember what I tell you about {affair}. I don't want every reminder to come the same way.", "Start with the way you want most of the time. You can add exceptions or change them whenever you like."]
      - ["I forgot something important because I didn't notice the reminder. Help me sort out {affair}.", "Choose one usual kind of reminder, then tell me which times need another. A new rule replaces the old one for that case."]
    choices:
      - "a text message | a text"
      - "a phone call | a call"
      - "a silent pop-up | a pop-up"
      - "a loud alarm | an alarm"
      - "a voice note"
      - "one long vibration | a vibration"
    conditions:
      - id: money
        says: ["I have to pay for something", "the reminder is about a payment", "I have money to pay", "a payment is due", "someone is waiting for money from me", "I need to send money that I owe"]
        case: "the thing to remember is a bill"
      - id: away
        says: ["I'm out of town", "I'm away on a trip", "I'm travelling", "I'm far from home", "I'm staying in another town", "I'm away from my own area"]
        case: "I'll be several hundred kilometres from where I live"
      - id: for_another
        says: ["I'm doing something for someone else", "the job is a favour for another person", "the errand isn't for myself", "someone has asked me to do a job for them", "I'm helping somebody with their errand", "the task is for another person"]
        case: "I'm only doing this to help my cousin"
      - id: put_off
        says: ["I've already put the job off", "I have delayed the task before", "I've already left the job for later", "I've postponed the task at least once", "I have been putting something off", "I've pushed the job back before"]
        case: "I meant to do it last week and kept saying tomorrow"
      - id: weekend
        says: ["the reminder falls on a weekend", "the job is for the weekend", "something is due over the weekend", "the day is a Saturday or Sunday", "the reminder isn't for a weekday", "I have to do something at the weekend"]
        case: "the job has to be done on a Saturday"
    asks: ["how should you remind me", "which kind of reminder should I get"]
    described_as:
      "my reminder setting": ["the way I get reminded", "the type of reminder I get"]
      "a text message": ["an SMS", "a written message on my phone"]
      "a phone call": ["a voice call", "a call to my number"]
      "a silent pop-up": ["a notice on my screen with no sound", "a quiet note on the screen"]
      "a loud alarm": ["a loud beeping sound", "a noisy alert"]
      "a voice note": ["an audio message", "a recording I can listen to"]
      "one long vibration": ["a long buzz", "one buzz of my phone"]
    talk:
      - ["Why do I turn off a reminder and then forget the job anyway?", "Usually because they arrive when you can't act on them. Dismissing one feels a little like finishing the task, so the mind lets go. Time it for a moment when you will be in the right place with your hands free. If you can't do the thing at once, choose a new time before clearing it from the screen."]
      - ["What should a reminder say so that I really do the thing?", "Start with a verb and name the first physical step. \"Put the form by the door\" works better than a single word such as \"form\", which you may not even understand later. Include whatever you would otherwise have to look up, like a number or an address. Keep to one action, since a bundle of tasks invites putting it off."]
      - ["How can I remember things when my phone battery is dead?", "Put something in your own way. Leave the thing you must take on top of your shoes, or move a familiar object to an odd place so that it makes you ask why. Tying a task to something you always do, like locking up, works well too. For anything that really matters, keep a note on paper and tell another person."]
      - ["Is it possible to have too many reminders?", "Yes. When most alerts don't matter, you learn to ignore all of them. Keep them for things that have a real time attached and a real cost if missed. Everything else can go on one list that you look at daily. If you have dismissed the same one several times running, either do the task, shrink it or admit that you won't."]
      - ["How do I remind another adult of something without nagging?", "Agree on a time when you first ask, and find out whether they would like a prompt. Then remind them once, briefly, with the reason it matters to you and no history of past failures. A question such as \"Does that still work for you?\" leaves them room to be honest. If it keeps slipping, talk about whether the task should be theirs."]
      - ["I keep forgetting things. When should a person see a doctor about that?", "Mislaying things and remembering a name later are ordinary, especially with stress or poor sleep. It is worth a visit if it is steadily getting worse, if other people notice, or if you get lost in familiar places or struggle with tasks you know well. Many causes can be treated. Sudden confusion, particularly with weakness or slurred speech, needs emergency help."]

  - id: money.paying_method
    frame: instructions
    who: {means: [middle, high], education: [secondary, tertiary]}
    titles: ["my bill payment method | my bill paying"]
    every: 22
    opening:
      - ["I can never decide how to pay when a bill comes. I'd like fixed rules for {affair}, so you can suggest the right one.", "Give me the method you normally want and the cases where you want another. I'll go by your most recent rule for each."]
      - ["Let's sort out {affair}. I have too many ways to pay, and I pick one at random each time.", "Tell me your default first. You can add or drop exceptions as you go."]
      - ["Please keep my instructions for {affair}. I change them when the fees change.", "I'll keep them, and I'll always use the latest version of each."]
      - ["I was charged a fee for paying a bill the wrong way, so I want some rules for {affair}.", "We can set one usual method and a few exceptions. Each stays in place until you tell me otherwise."]
    choices:
      - "a bank transfer | a transfer"
      - "my debit card"
      - "my credit card"
      - "my mobile wallet | my wallet app"
      - "cash at the counter | cash"
      - "a prepaid card"
    conditions:
      - id: new_payee
        says: ["I've never paid the company before", "the payee is new to me", "I'm paying someone for the first time", "the bill is my first from that business", "they've never had money from me", "I'm dealing with a new company"]
        case: "this firm and I have had no dealings until now"
      - id: overdue
        says: ["the bill is overdue", "I'm late paying", "the deadline has passed", "I'm behind on a payment", "I've missed the due date", "I should have paid already"]
        case: "the last day to pay was ten days ago"
      - id: medical
        says: ["I get a medical bill", "the charge is for health care", "I'm paying for treatment", "the bill is from a doctor or hospital", "I owe money to a clinic", "the payment is for medical care"]
        case: "the bill covers an X-ray and a blood test"
      - id: shared
        says: ["I'm splitting the cost with someone", "the bill is shared", "somebody else is paying part", "I'm not paying the whole bill myself", "another person covers some of the cost", "the payment is a joint expense"]
        case: "my cousin and I are paying half each"
      - id: disputed
        says: ["I think I've been overcharged", "the amount looks too high to be right", "I doubt the total is correct", "I suspect a mistake in the bill", "they seem to be asking for more than I owe", "the figures look wrong to me"]
        case: "they seem to have listed the same item twice"
    asks: ["which payment method should I use", "how should the bill be paid"]
    described_as:
      "my bill payment method": ["the way I pay my bills", "the way my bills get paid"]
      "a bank transfer": ["a payment straight from my account to theirs", "a wire from my account"]
      "my debit card": ["the card for my everyday account", "the card that takes money straight from my account"]
      "my credit card": ["the card I pay off later", "the card I borrow on"]
      "my mobile wallet": ["the money app on my phone", "the payment app on my phone"]
      "cash at the counter": ["a payment in notes and coins", "paper money in person"]
      "a prepaid card": ["a card I load with money first", "a top-up card"]
    talk:
      - ["What should I check on a bill before paying it?", "Check that the name, reference and period are yours, and that your last payment has been credited. See whether any quantity was measured or only estimated. Compare the total with the one before, and look for newly added fees. If the payment details have changed, confirm them through a number that you already had, since that is a common fraud."]
      - ["What should I do if I send money to the wrong account?", "Contact your bank or provider immediately, with the time, amount and reference, and ask them to attempt a recall. Speed matters more than anything else. Get a case number. Don't pay anyone who offers to recover it for a fee. Tell the intended recipient about the delay, and in future check the displayed name before you confirm."]
      - ["How long should I keep proof of payment?", "For routine bills, keep it at least until a later statement shows the payment, and preferably for a year. Anything under guarantee should be kept as long as the guarantee lasts. Tax, property and loan records need several years, depending on local law. Till paper fades, so photograph it, and name the picture with the date and the payee."]
      - ["Can you give me wording to ask for a late fee to be waived?", "Try this: \"I see that a late fee has been added to my account. The delay was an oversight, and I have now paid the bill in full. As I normally pay on time, would you remove the fee as a gesture of goodwill? Please confirm in writing.\" Send it only once those statements are true, and include your account reference."]
      - ["If I can't cover every bill in a month, which come first?", "Go by the consequences of not paying, whoever is shouting loudest. Housing, food, essential medicine, power, water and anything with a legal penalty usually come first. Contact the others before the due date and offer what you can really manage. Many will agree to instalments. Get any agreement in writing, and avoid expensive short loans to bridge the gap."]
      - ["How do I spot hidden charges when paying?", "Look at the final confirmation screen, since that is where service and processing fees tend to appear. Compare what leaves your account with what the other side receives. Untick any extras that were selected for you. With foreign currency, the exchange rate can cost more than the stated fee. Reading one full statement line by line usually shows up the rest."]

  - id: study.summary_shape
    frame: instructions
    titles: ["my summary style | my summary format"]
    every: 22
    opening:
      - ["Sometimes I will ask you to sum up a long message or a leaflet. I want to set {affair} now, so I don't have to explain each time.", "Tell me the form you usually want, and any texts that need a different one. You can change these rules at any time."]
      - ["People send me long things that are hard to follow. Can I give you some rules for {affair}? It depends on what they send.", "Yes, give me one usual form and any exceptions. I'll follow the latest thing you said about each."]
      - ["Please remember what I tell you about {affair}. It is only for when I send you something and ask you to make it short.", "I'll use those rules for summaries and nothing else."]
      - ["I don't have time for long texts, so I will ask you to shorten them. Let's agree on {affair}.", "Start with what you want most of the time, then add special cases. They will apply only when you ask for a summary."]
    choices:
      - "a short list | a list"
      - "one paragraph"
      - {value: "a table", who: {education: [secondary, tertiary]}}
      - "a set of questions and answers"
      - "a single sentence | one line"
      - "a spoken summary"
    conditions:
      - id: long
        says: ["the text is very long", "I send something with many pages", "the document is a long one", "there is a lot to get through", "the whole thing would take hours to read", "the text goes on and on"]
        case: "the document is as thick as a novel"
      - id: foreign
        says: ["the text is in a language I don't know", "the text needs translating for me", "I don't understand the language", "I send something in a language I never learned", "the text isn't in any language I speak", "the language is foreign to me"]
        case: "it's all in Icelandic, which I can't understand"
      - id: health
        says: ["the text is about health", "the subject is medical", "I send something about illness or treatment", "the topic is a health problem", "the text gives medical advice", "the text is about a disease"]
        case: "it explains how measles spreads and how to treat it"
      - id: pass_on
        says: ["I want to pass the summary on", "someone else will read the summary", "the summary is for sharing", "the short version isn't just for me", "I plan to show the summary to somebody", "I'm going to send the short version to other people"]
        case: "I'll forward what you write to my cousin"
      - id: hurry
        says: ["I'm in a hurry", "I'm short of time", "I need the summary urgently", "I can't wait long", "I'm in a rush", "I have no time to spare"]
        case: "I have to leave in three minutes"
    asks: ["what form should your summary take", "how should you sum it up"]
    described_as:
      "my summary style": ["the layout of my summaries", "the form of my summaries"]
      "a short list": ["a few bullet points", "a few points, one on each line"]
      "one paragraph": ["one block of text", "a single short passage"]
      "a table": ["a grid with rows and columns", "a chart with columns"]
      "a set of questions and answers": ["a Q and A", "a question-and-answer version"]
      "a single sentence": ["just one line", "a one-line version"]
      "a spoken summary": ["a recording I can play", "an audio version"]
    talk:
      - ["When is a summary not enough?", "Whenever you are going to sign, pay, take a medicine or accuse somebody on the strength of it. Summaries drop conditions and exceptions, and those are often the part that matters. Use one to find your way around, then go to the exact wording of the passages that affect you. If those are unclear, ask the issuer to explain them in writing."]
      - ["How can I remember more of what I read?", "Stop at the end of a section, look away and say the main point in your own words. Then check what you missed. That small effort does much more than reading it twice. Connect it to something you already know, and try recalling it the next day. Telling another person about it will quickly show which parts you really understood."]
      - ["Someone forwarded me a news story. How can I tell if it is true?", "Find out who first published it and when, since old stories often return as new ones. See whether it names sources that can be checked, and whether an unconnected outlet reports the same thing. Be most careful when it makes you angry or urges you to share it quickly. If you can't trace where it came from, don't send it on."]
      - ["How do I sum something up in my own words?", "Go through it once without taking notes, then finish the sentence: \"The writer wants me to know that...\" Add the two or three reasons that hold that up, and any important exception. Leave out the examples and the repetition. Finally, ask whether the writer would agree that it is fair. Keep your own opinion separate, and mark it as yours."]
      - ["I get stuck on hard words and give up. What should I do?", "Carry on to the end of the paragraph first, because the meaning often becomes clear, and many hard words turn out not to matter. Look up only those that keep returning. Ask for an everyday example along with the definition. Reading aloud or listening can help too. Often the fault is the writer's, so don't take it as a verdict on you."]
      - ["How can I tell when numbers in the news are misleading?", "Ask what the number is out of and what it is being compared with. A risk that doubles may have gone from one in a million to two. Check how many people were counted and who chose them. An average can hide big differences, and two things rising together doesn't show that one caused the other. Notice who paid for the report."]

  - id: social.invitation_answers
    frame: instructions
    titles: ["my way of answering invitations | my reply to invitations"]
    every: 28
    opening:
      - ["I leave invitations unanswered because I can't decide how to reply. Let's make some rules for {affair}, whether I'm going or not.", "Tell me how you usually want to reply, and when it should be different. I'll go by your latest word on each."]
      - ["I want some rules for {affair}. I will decide whether to go, and you help me reply in the right way.", "Give me your usual way first. You can add special cases as you think of them."]
      - ["Could you remember {affair}? It depends on who is asking and what it is for, and I sometimes change my mind.", "Yes, just tell me whenever you add, change or drop a rule."]
      - ["Someone was upset by how I replied when they invited me. I'd like your help with {affair}.", "We can pick one normal way to reply and a few exceptions. Each one holds until you change it."]
    choices:
      - "a short text"
      - {value: "a handwritten card", aliases: ["a card"], who: {education: [secondary, tertiary]}}
      - "a call to the host"
      - "a short video | a video"
      - "a visit to the host | a visit"
      - "a message through a friend"
    conditions:
      - id: elder
        says: ["the host is elderly", "an old person invites me", "the invitation is from someone very old", "the person asking is in their old age", "an elderly person wants me to come", "the host is one of the old people"]
        case: "the host has just turned ninety-six"
      - id: declining
        says: ["I'm turning an invitation down", "my answer is no", "I have to refuse", "I won't be going", "I'm telling them I can't come", "I've decided not to go"]
        case: "I'm staying away and sending my apologies"
      - id: wedding
        says: ["the invitation is to a wedding", "the event is a marriage", "I'm invited to see a couple get married", "someone is getting married", "I'm asked to a wedding", "the invitation is for a marriage ceremony"]
        case: "a bride and groom will be making their vows"
      - id: short_notice
        says: ["the invitation comes at short notice", "I'm asked at the last minute", "I get hardly any warning", "the invitation arrives just before the event", "they invite me very late", "I only hear about the event right before it"]
        case: "I was invited this morning to something happening tonight"
      - id: relative
        says: ["the host is a relative", "the invitation is from family", "a relative invites me", "I'm related to the person asking", "someone in my family is the host", "one of my own family asks me to come"]
        case: "the host is my cousin"
    asks: ["how should I reply", "which kind of reply should I send"]
    described_as:
      "my way of answering invitations": ["the way I reply to invites", "my answer to an invite"]
      "a short text": ["a quick SMS", "a brief typed message"]
      "a handwritten card": ["a note on paper", "a note written by hand"]
      "a call to the host": ["a talk on the phone", "a quick word by phone"]
      "a short video": ["a little clip of me", "a clip filmed on my phone"]
      "a visit to the host": ["a reply in person at their home", "a stop at their house"]
      "a message through a friend": ["a reply passed on by a mutual friend", "a reply that a friend takes to them"]
    talk:
      - ["How do I say no to an invitation without making up an excuse?", "Thank them, say clearly that you can't come, and wish them well. For example: \"It was kind of you to think of me. I won't be able to join you, but I hope it's a lovely day.\" A detailed reason invites people to solve it for you. If you do want to see them, suggest something else in the same breath."]
      - ["Is it rude to ask whether I can bring someone?", "It depends on whether places are counted. For a seated meal or a formal occasion, assume that only those named are invited. For a relaxed gathering you can ask, well ahead, in a way that is easy to refuse: \"No problem at all if numbers are tight.\" Customs differ a great deal, so check with another guest if you are unsure."]
      - ["What if I've accepted and then can't go?", "Tell the host as soon as you know, since the delay causes more trouble than the absence. Apologise once, give a short and truthful reason, and honour anything you had promised to bring or pay for. Afterwards, ask how it went. Try not to withdraw merely because something better has come up, as that has a way of becoming known."]
      - ["I'd like to go to things but can't always afford what's expected. What can I do?", "Most hosts would much prefer your company to your gift. Decide what you can spare before you answer, and keep to it. Offer help with preparing or clearing up, or join for only the part that costs little. With someone close, simply say that things are tight. Clothes can be borrowed, and no celebration is worth going into debt for."]
      - ["What do I do at a gathering where I only know the host?", "Arrive near the start, before people have settled into groups, and ask the host to introduce you to one person. Asking how someone knows the host is an opening that always works. Offering to carry or pour something gives you a reason to move about. Aim for two decent conversations, and feel free to count that as a success."]
      - ["What should I do if two invitations fall on the same day?", "If you have already accepted one, that normally settles it. Otherwise, ask which occasion will never come again, and where your absence would be felt more. Going to both works only when they are close together and neither has a fixed meal or ceremony. Answer both promptly, and find another way to mark the one that you miss."]

  - id: social.shared_table
    frame: availability
    titles: ["our shared meal | our meal together"]
    every: 7
    depends_on: [city]
    opening:
      - ["A few of us eat together when we can, and I organise {affair}. Someone is always busy on some day or can't eat some food. Will you keep track?", "Yes, tell me who can't do which day and who is avoiding what. Tell me too when that stops."]
      - ["I am in charge of {affair}. We make one simple dish each time, and it is hard to find a day and a dish that suit everyone.", "Pass on what people tell you. I'll keep the lasting limits apart from the days they miss only once."]
      - ["Please help me plan {affair}. The others keep changing which days they are free and what they can eat.", "Once I know each person's days and foods, I can help you choose for whoever is coming. Missing a single date won't count as a regular thing."]
      - ["My friends want me to arrange {affair} from now on. Can you remember who is busy on which day of the week, and who can't eat what?", "I'll keep each of those until you tell me it has ended. A one-off busy day won't change anything."]
    options:
      eggs: ["a plain omelette", "a plate of fried yolks", "a rolled omelette"]
      mushrooms: ["a pan of grilled shiitake", "a tray of roast portobellos", "a dish of fried shiitake"]
      potatoes: ["a plate of French fries", "a plate of hash browns", "a bowl of home-made fries"]
      corn: ["a bowl of salted popcorn", "a pot of maize porridge", "a plate of roast maize cobs"]
      soya: ["a plate of steamed tofu", "a dish of fried bean curd", "a pan of fried tempeh"]
      cheese: ["a plate of grilled halloumi", "a pan of fried paneer", "a dish of sliced mozzarella"]
      wheat: ["a stack of plain chapatis", "a bowl of steamed couscous", "a basket of white bread"]
    asks: ["which day and dish should I pick", "what day should we eat together, and what should I serve"]
    described_as:
      "eggs": ["egg dishes", "food made from egg"]
      "mushrooms": ["mushroom dishes", "food cooked with mushroom"]
      "potatoes": ["potato dishes", "food made from potato"]
      "corn": ["maize", "food made from maize"]
      "soya": ["tofu and other soy foods", "food made from soybeans"]
      "cheese": ["cheesy food", "cheesy dishes"]
      "wheat": ["bread and other floury foods", "food made with ordinary flour"]
    talk:
      - ["How can we share the cost of meals fairly when some have less than others?", "Set the usual contribution at what the person with least can comfortably manage, and keep the food within that. Let people give work in place of money, by shopping, cooking or washing up. Anyone who wants something grander can bring it as a gift. Ask about difficulty in private, since few will admit to it in front of the group."]
      - ["How do I cook safely for someone with a food allergy?", "Ask them exactly what they react to, and read the label on everything, including sauces and stock. Wash hands, pans, boards and spoons before you begin, and don't reuse frying oil. Picking an ingredient out afterwards doesn't make a dish safe. Know where they keep their medicine, and get emergency help for any throat swelling or trouble breathing."]
      - ["How long can cooked food sit out at a gathering?", "About two hours, or one in very hot weather. Keep hot dishes properly hot, and bring food out in batches so that it isn't all waiting at once. Cover it against flies. Leftovers should be cooled quickly in shallow containers, kept cold and reheated only once. Where there is no way to chill them, cook only what will be eaten."]
      - ["What should I watch out for when I cook for a lot of people?", "Mostly the seasoning and the timing. Add about two thirds of the multiplied salt and chilli, then taste your way up. A big pot takes much longer to boil and loses less water, so start early and hold some liquid back. Fry in batches, because a crowded pan steams. Check beforehand that you can safely lift the pot when it is full."]
      - ["One person does all the talking at the table. What can a host do?", "Wait for a breath, pick up something they said and hand it to another guest by name. Seat the talker beside you, where they catch fewer eyes, and give them a job such as serving. A question that goes round the table gives everyone a turn. If it continues, ask them privately to help you draw out the quieter ones."]
      - ["I always end up with the washing-up. How do I change that?", "Ask before the meal, while everyone is willing, and ask particular people. A simple rule is that whoever cooks doesn't clean. Have a basin of soapy water ready so that plates go straight in, and soak the pot as soon as it is empty. When somebody offers to help, say yes the first time, and let them do it their way."]

  - id: family.days_out
    frame: availability
    titles: ["our outing group | our day-out group"]
    every: 8
    depends_on: [city]
    opening:
      - ["I plan small outings for some family friends. Help me with {affair}. Each of them has days they can't do and things they stay away from, and it keeps changing.", "Tell me each one as it comes up, and tell me when it no longer applies."]
      - ["Every plan I make for {affair} is on the wrong day for one person or the wrong activity for another. Can you keep track of them?", "Yes, give me the days they are always busy and what they avoid. Then I can help you find a plan that fits."]
      - ["I organise {affair} for some old friends. Please remember who is busy on which day, and who has to avoid what.", "I can do that for you. One busy date won't count as every week unless you say so."]
      - ["Some friends and I like to go out and do something together. I want {affair} to suit everybody, so I need to remember their busy days and what they can't do.", "Pass on whatever they tell you. I'll keep the regular limits until they end, and leave one-off clashes out."]
    options:
      swimming: ["a dip in the river", "a few lengths of a pool", "a dip in a lake"]
      cycling: ["a ride on borrowed bikes", "a bike ride to the next town", "a slow bicycle ride"]
      singing: ["an hour of karaoke", "joining in with a choir", "learning some songs together"]
      animal visits: ["a trip to a zoo", "a visit to a goat farm", "a visit to see some horses"]
      films: ["a trip to the cinema", "an outdoor movie", "a comedy on the big screen"]
      ball games: ["a friendly football match", "a game of volleyball", "an hour of basketball"]
      gardening: ["planting seedlings together", "an hour weeding flower beds", "helping to plant a vegetable patch"]
    asks: ["which day and outing should I pick", "what day should we go, and what should we do"]
    described_as:
      "swimming": ["dips in the water", "swims of any kind"]
      "cycling": ["trips by bike", "bike rides"]
      "singing": ["sing-alongs", "group songs"]
      "animal visits": ["places that keep animals", "visits to pets and livestock"]
      "films": ["movies", "movie shows"]
      "ball games": ["sports played with a ball", "football and other ball sports"]
      "gardening": ["garden work", "jobs like planting and weeding"]
    talk:
      - ["How do I get a group to commit to a plan?", "Offer one definite plan with a time to answer by, since an open question produces only chatter. Say that it goes ahead with whoever can come. Ask for a plain yes or no, and count a maybe as a no when booking. If there is anything to pay, collect it first. A short reminder the day before saves most of the rest."]
      - ["Some of our group get tired quickly. How do I plan for everyone?", "Choose somewhere with a comfortable base, with seats, shelter and toilets, so that some can rest while others do more. Put the main activity early and make the remainder optional. Tell everyone honestly how much walking or standing there will be. Make sure that there is an easy way to leave early, and ask people privately what would help."]
      - ["What should I take with me on a day out with a group?", "Take drinking water, a charged phone, a little cash and a few plasters, along with something against sun or rain. Keep everyone's numbers on paper in case the battery fails. Ask people to bring their own medicines, and to tell you of anything you should know in an emergency. Share out the heavy things, so that you aren't the porter too."]
      - ["Someone is always late and the rest of us stand waiting. What's fair?", "Give a meeting time and a leaving time, and say beforehand that the group will go at the second. Send directions so that anyone delayed can catch up. Then really leave, without any scolding. Meeting somewhere pleasant to sit takes the sting out of a short wait. It is worth asking privately whether transport or caring duties are the real cause."]
      - ["What do we do if somebody gets separated from the group?", "Settle it when you arrive: choose one unmistakable meeting place, and agree that anyone lost goes there and stays. Count heads each time you move on. If someone is missing, ring them, leave one person at the meeting place and search in pairs. For a child or anyone who may be confused, tell staff or the police straight away."]
      - ["How can I plan a good day out with very little money?", "Give the day one small point, such as something to see, learn or finish, and people will remember that more than what was spent. Bring your own food and eat it together. Ask about group rates and free days, and borrow equipment. State the whole cost, fares included, when you invite people, so that nobody is embarrassed on the day."]

  - id: work.committee_lunch
    frame: availability
    who: {employment: employed, workplace: [office, school, clinic, shop], diet: meat, education: [secondary, tertiary]}
    titles: ["the staff committee lunch | the committee lunch"]
    every: 7
    depends_on: [occupation, city]
    clashes: [constraint.allergy]
    opening:
      - ["I've been asked to arrange {affair} at work. People's shifts and diets keep changing. Can you keep track of both?", "Yes, tell me which days each person can't do and which foods they're avoiding, as you find out."]
      - ["Last time I booked {affair}, one person couldn't come and another couldn't eat the food. Help me do better.", "Let's note everyone's regular limits. Tell me when they end too, so we don't rule out more than we need to."]
      - ["I'm responsible for {affair}. I choose a day and order one dish, so please remember what doesn't work for each person.", "You can forward their messages or tell me yourself. Each limit stays until you say it's over."]
      - ["It's my turn to organise {affair}, and I can't keep everyone's free days and diets in my head.", "Tell me about them as you hear. I'll only count a day as out if it's every week."]
    options:
      fish: ["a platter of grilled sardines", "a tray of baked salmon", "a dish of steamed tilapia"]
      poultry: ["a platter of roast turkey", "a tray of grilled chicken", "a dish of roast duck"]
      red meat: ["a platter of lamb chops", "a tray of roast mutton", "a dish of grilled goat"]
      shellfish: ["a platter of grilled prawns", "a pot of steamed mussels", "a dish of boiled crab"]
      rice: ["a platter of steamed basmati", "a pot of plain congee", "a dish of plain risotto"]
      pulses: ["a pot of lentil dal", "a bowl of spiced chickpeas", "a dish of kidney beans"]
      pasta: ["a bowl of spaghetti in oil", "a tray of buttered macaroni", "a dish of penne with tomato"]
    asks: ["which day and dish should I book", "what day should the committee meet, and what should I order"]
    described_as:
      "fish": ["tuna and other fish", "fish dishes"]
      "poultry": ["chicken and other birds", "chicken, turkey and duck"]
      "red meat": ["meats like beef and lamb", "beef, mutton and similar meats"]
      "shellfish": ["seafood like shrimp and crab", "shrimp, clams and similar seafood"]
      "rice": ["rice dishes", "rice-based meals"]
      "pulses": ["legumes", "beans, peas and lentils"]
      "pasta": ["spaghetti and similar dishes", "dishes like spaghetti and lasagne"]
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
    titles: ["our neighbourhood get-together | our social hour"]
    every: 8
    depends_on: [city]
    opening:
      - ["The neighbourhood group helped me so much that I offered to run {affair} for a few people who need company. I have to remember their busy days and what they can't eat or drink.", "That's a kind thing to do. Tell me each person's limits as you learn them, and when any of them end."]
      - ["The neighbourhood group has asked me to arrange {affair}. I pick a day and bring one thing to eat or drink. Will you keep track of what suits everyone?", "Yes, let me know who is busy on which day of the week, and who is avoiding what."]
      - ["I have taken on {affair}. I know how it feels to be left out, so I want the day and the food to suit everyone.", "Pass on whatever people tell you about their days and what they can't have. I'll keep each one until you say it has changed."]
      - ["I'm starting {affair} with some people from the neighbourhood group. Help me remember when they can't come and what they can't have.", "Tell me as you find out. If someone misses just one date, I won't treat that day as out for good."]
    options:
      coffee: ["a round of espressos", "a jug of iced americano", "a round of black americanos"]
      citrus fruits: ["a jug of fresh lemonade", "a bowl of tangerines", "a plate of orange slices"]
      nuts: ["a bowl of roasted cashews", "a dish of salted almonds", "a bag of pistachios"]
      dairy products: ["a tub of plain yoghurt", "a jug of cold buttermilk", "a pot of warm milk"]
      melons: ["a plate of cantaloupe slices", "a bowl of honeydew", "a tray of watermelon slices"]
      berries: ["a bowl of fresh strawberries", "a dish of fresh raspberries", "a tub of fresh blueberries"]
      dried fruit: ["a bowl of raisins", "a dish of prunes", "a bag of sultanas"]
    asks: ["which day should I pick, and what should I serve", "what day should we meet, and what should I bring"]
    described_as:
      "coffee": ["espresso and drinks like it", "coffee drinks"]
      "citrus fruits": ["oranges, lemons and similar fruit", "fruit like oranges and limes"]
      "nuts": ["things like almonds and cashews", "cashews and other nuts"]
      "dairy products": ["milk and milk products", "food made with milk"]
      "melons": ["watermelon and other melons", "fruit like watermelon"]
      "berries": ["fruit like strawberries", "strawberries and other berries"]
      "dried fruit": ["things like raisins and prunes", "raisins and other dried fruit"]
    talk:
      - ["How do I make someone feel welcome the first time they come?", "Offer to meet them outside, because walking in alone is the hardest part. Introduce them to one or two people, with something they have in common, and spare them a speech to the whole room. Explain any running jokes. A small job gives the hands something to do. Afterwards, send a short message to say you were glad that they came."]
      - ["Someone has stopped coming. Should I get in touch or leave them be?", "Get in touch, lightly. People who miss a few times often assume that nobody noticed, or feel awkward about returning. Try: \"We missed you, and I wondered how you are. No need to explain anything.\" Offer a chat with just you, if the group feels like too much. If they would like to be left alone, respect that and leave the invitation open."]
      - ["What can I ask to get people talking without being too personal?", "Ask about things that everyone has and nobody is judged by: a food they hated as a child, the best thing they ever found, or how the area has changed. An old photograph or an odd object on the table works well too. Be careful with questions about family and work, which can be sore subjects. Always let people pass."]
      - ["One person in the group needs more from me than I can give. How do I say so kindly?", "Say what you can offer, and then keep to it: \"I like our talks. I can't pick up every day, but I can ring once a week.\" Being dependable matters more than being always available. Help them get to know others, so that you aren't their only support. If they seem deeply low or unsafe, help them reach a health worker promptly."]
      - ["How can we include someone who has trouble hearing?", "Choose a quiet room, turn off any background music and sit in a small circle with light on people's faces. Ask where they would like to sit. Have one person speak at a time, clearly and without shouting. If something is missed, say it in different words, and never wave it away as unimportant. Write down names and arrangements."]
      - ["Hardly anyone turned up once and I took it badly. Is it worth carrying on?", "A thin turnout usually reflects weather, health and errands far more than anything you did. For the few who came, it may have been the best conversation of their week, and small numbers often make for better talk. Judge it over several months. Personal invitations help more than notices, and sharing the organising with someone makes the quiet days easier."]
