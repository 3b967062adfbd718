situations:
  - id: money.unpaid_loan
    need: psychological
    who: {area: [urban]}
    with: friend
    where: [outdoors, visiting, cafe]
    emotion: annoyance
    label: seeing my friend with a new purchase while I was still owed money
    summary: "Saw {name} with a new {detail} while a loan of {money_medium} was still unpaid."
    thought: I believe I own about half of that.
    implicit: [directness, privacy]
    detail:
      values: [watch | wristwatch, jacket, speaker, ring, phone | mobile | smartphone | mobile phone | cell phone, bag]
      questions:
        - What had my friend just bought while still owing me money?
        - A friend who hadn't repaid me turned up with something new. What was it?
    advice:
      - name the sum and ask for a date, face to face
      - suggest repaying it in three small parts
      - send a friendly message saying when you need it by
      - ask for half now and agree a day for the rest
    opening:
      terse: "Saw {who} {when} with a new {detail}. Still owes me {money_medium}."
      casual: "Ran into {who} {when}, and was invited to admire {his} new {detail}. Which I did. Very nice. Only {he} has owed me {money_medium} for two months, and the last I heard, times were terribly hard."
      formal: "When I met {who} {when}, {he} showed me a newly bought {detail}. I am still waiting for the {money_medium} that I lent {him}."
      plain: "I met {who} {when} and {he} showed me {his} new {detail}. But {he} has owed me {money_medium} for two months. {he} told me times were hard."
      reply: "That's hard to see while you're still waiting for your money. Did the two of you ever fix a date for repayment?"
    follow:
      terse: "No. Just 'soon'."
      casual: "Not exactly. The word was 'soon', and it's been soon ever since."
      formal: "We did not. The understanding was merely 'soon'."
      plain: "No. The only promise was to pay soon."
      reply: "Debts without a date drift to the back of the queue. Leave the {detail} out of it, and {advice}."
    feeling:
      terse: "Annoyed. I went without for that."
      casual: "I'm annoyed. I went without things so I could lend that."
      formal: "I am annoyed, as lending it was not easy for me."
      plain: "I am annoyed. I went without things to lend that money."
      reply: "You helped when {he} needed it, and now you're the one kept waiting. That's worth raising before it sours the friendship."
    masked:
      - "<<I nearly snatched that new thing and said it was mine, since my money bought it>>. I am all right about the money."
      - "You helped a friend when you were asked. It is fair to bring up a date."
    asks:
      forgot:
        want: "to know whether people really forget debts"
        terse: "Could {he} have just forgotten?"
        casual: "Is it even possible {he}'s forgotten? I think about it daily!"
        formal: "Is it plausible that {he} has simply forgotten?"
        plain: "Do you think {he} just forgot about it?"
        reply: "Quite possible. Lenders remember loans much better than borrowers do, and borrowers tend to recall them as more like gifts. If you haven't mentioned it, {he} may think there's no hurry."
      excuse:
        want: "an answer for another excuse"
        terse: "What if I get another excuse?"
        casual: "And when I get the sad face and another story, what then?"
        formal: "How should I respond to a further excuse?"
        plain: "What do I say if I get another excuse?"
        reply: "Sympathise, then come back to a number: 'That's rough. What could you manage this week?' Even a little restarts the habit of paying."
      refuse:
        want: "a kind way to refuse future loans"
        terse: "How to say no next time?"
        casual: "How do I say no the next time without it being a whole drama?"
        formal: "How can I decline a future request kindly?"
        plain: "How can I say no kindly next time?"
        reply: "'I can't lend, but tell me what's going on.' Give no reasons, since they can be argued with, and offer some other help if you want to."
      write_off:
        want: "to know when to write the money off"
        terse: "When do I give up on it?"
        casual: "At what point do I just kiss that money goodbye?"
        formal: "At what point should I regard the money as lost?"
        plain: "When should I give up on that money?"
        reply: "After two clear requests and two missed dates. Then decide separately whether you still want the friendship, with no lending in it."
    closing:
      terse: "Okay. I'll ask."
      casual: "Fine, I'll ask. Nicely. Without looking at the {detail}."
      formal: "Thank you. I will raise it with {him}."
      plain: "I will ask nicely and not talk about the {detail}."
      reply: "Choose a moment when nobody else is listening, and say it as though you expect a yes."

  - id: money.fake_note
    need: environmental
    where: [shop, outdoors]
    when: {hours: [7, 21]}
    emotion: annoyance
    label: being told by a shopkeeper that my banknote was fake
    summary: Had a banknote refused as fake while paying for {detail}.
    thought: Somebody smiled at me and handed me that.
    implicit: [detail, self_reliance]
    detail:
      values: [soap, batteries | battery, bread, tomatoes | tomato, toothpaste, milk]
      questions:
        - What was I paying for when my banknote was refused as fake?
        - A shopkeeper told me my note was counterfeit. What was I trying to buy?
    advice:
      - have a bank examine it and give you a receipt
      - hand it to the police with what you remember
      - ask the central bank's public helpline where to take it
      - note its serial number and report it at your nearest bank
    opening:
      terse: "Was paying for {detail} {when}. Shopkeeper said my note was fake."
      casual: "Went to pay for {detail} {when} and the shopkeeper held my note up to the light, rubbed it, and gave it back like a dead mouse. Fake! Somebody's palmed it off on me and I've been carrying it round like a fool."
      formal: "As I was paying for {detail} {when}, the shopkeeper examined my banknote and told me that it was counterfeit. I had received it in good faith."
      plain: "I tried to pay for {detail} {when}. The shopkeeper held my note up to the light and gave it back. It is fake, and I did not know."
      reply: "Bad luck, as the loss falls on whoever is holding it. Do you know where you got it?"
    follow:
      terse: "In change somewhere. Can't prove it."
      casual: "In my change somewhere. I've got suspicions and not a scrap of proof."
      formal: "It came in change, although I cannot prove from where."
      plain: "It was in my change, but I am not sure where from."
      reply: "Keep it apart from your other money and don't try to spend it. The proper course is to {advice}."
    feeling:
      terse: "Annoyed. I pay for their crime."
      casual: "I'm so annoyed. Someone else does the crime and I get the bill."
      formal: "It annoys me that the honest party bears the loss."
      plain: "I am annoyed. Someone else cheated and I lost the money."
      reply: "It is unfair, plainly. The chain only stops when it reaches somebody decent, and this time that was you."
    masked:
      - "That is how it goes with cash. <<Whoever passed it to me knew very well, and I hope he gets ten of them back>>."
      - "Those notes are made to fool people, and it could have reached anyone. You used it in good faith."
    asks:
      spot:
        want: "a quick way to spot a fake note"
        terse: "Quick way to spot fakes?"
        casual: "What's the two-second check, so I don't hold up every queue?"
        formal: "How can I check a banknote quickly?"
        plain: "What is a quick way to check if a note is real?"
        reply: "Feel for raised print, look against the light for the watermark or clear window, and tilt it to see the shiny parts change. Compare it with one you trust."
      trouble:
        want: "to know whether I could be in trouble"
        terse: "Am I in trouble for trying to use it?"
        casual: "I did technically try to spend it. Am I a criminal now?"
        formal: "Could I be in any trouble for having offered it?"
        plain: "Can I get in trouble for trying to pay with it?"
        reply: "In general the offence is passing one knowingly, and you didn't know. Now that you do know, you mustn't try to spend it again."
      repaid:
        want: "to know whether anyone will reimburse me"
        terse: "Will anyone refund me?"
        casual: "Does anybody give me a real one in exchange, or is that it?"
        formal: "Is there any way of being reimbursed?"
        plain: "Will anyone give me a real note for it?"
        reply: "Usually not, I'm afraid, or forgers would simply cash them in. If it turns out to be genuine and merely worn, you should get its value back."
      where:
        want: "to know where fakes are usually passed"
        terse: "Where do fakes usually get passed?"
        casual: "When should I be most on my guard for these?"
        formal: "In what circumstances are fakes most often passed?"
        plain: "When am I most likely to be given a fake note?"
        reply: "In poor light, in a rush, and when you break a large note. Be wary too of anyone who takes your note out of sight and then hands it back as bad."
    closing:
      terse: "Okay. Checking notes now."
      casual: "Thanks. I'll be holding everything up to the light from now on."
      formal: "Thank you. I will deal with it properly."
      plain: "Thank you. I will check every note from now on."
      reply: "Checking just the larger notes is enough. It becomes a habit within a week, and nobody takes offence."

  - id: money.light_tin
    need: psychological
    who: {means: [low, middle]}
    where: [home]
    emotion: disappointment
    label: counting my spare-change savings and finding so little
    summary: Counted months of spare change kept in a {detail} and found far less than hoped.
    thought: It was so heavy. How can something so heavy be so little?
    implicit: [technology, planning]
    detail:
      values: [sock, biscuit tin | tin | cookie tin, bottle, teapot, clay pot, shoebox | shoe box]
      questions:
        - What had I been keeping my spare change in when I finally counted it?
        - Six months of spare change came to a third of what I had hoped. What had I kept it in?
    advice:
      - put in a fixed small sum on the same day each week
      - switch to a container that has to be broken open
      - leave an IOU inside whenever you borrow from it
      - move the money somewhere harder to reach each month
    opening:
      terse: "Just counted six months of spare change from my {detail}. A third of what I hoped."
      casual: "For six months I've been dropping my spare change in a {detail} and feeling like a person of substance. Just tipped it all out and counted. Then counted again. It's about a third of what I'd been imagining."
      formal: "I have just counted the spare change that I have been saving in a {detail} for six months. It comes to a third of what I expected."
      plain: "I have been saving my small change in a {detail} for six months. I just counted it. It is only a third of what I thought."
      reply: "A heap of small change always feels like more than it is. Did you take any out along the way?"
    follow:
      terse: "Dipped in a few times."
      casual: "I may have dipped in now and then. For emergencies. Some were snack emergencies."
      formal: "I did borrow from it on several occasions."
      plain: "Yes, I took a little out a few times."
      reply: "It's easier to remember putting money in than taking it out. For the next six months, {advice}."
    feeling:
      terse: "Disappointed. Thought I was doing well."
      casual: "I'm disappointed. I really thought I was getting somewhere for once."
      formal: "I am disappointed, as I believed that I was making progress."
      plain: "I am disappointed. I thought I was doing well."
      reply: "You were, only more slowly than it felt. Keeping anything up for six months is the harder half of saving."
    masked:
      - "<<I went twice to visit the thing I meant to buy, and now it will stay in the shop>>. I am all right with the total."
      - "Six months of saving is a real habit. What you counted is still yours."
    asks:
      worth:
        want: "to know whether tiny savings are worthwhile"
        terse: "Is saving so little even worth it?"
        casual: "Is there any point saving in crumbs like this?"
        formal: "Is it worthwhile to save such small amounts?"
        plain: "Is it worth saving such small amounts?"
        reply: "Yes. Even a small cushion covers the fare or the medicine that would otherwise be borrowed, and small urgent loans are the dearest there are."
      coins:
        want: "a way to exchange a heap of small change"
        terse: "Where to swap all this small change?"
        casual: "How do I turn this heap into something I can carry?"
        formal: "Where might I exchange so much small change?"
        plain: "Where can I swap all this small change for bigger notes?"
        reply: "Small shops and stallholders are often short of it. Bag it in round amounts and go at a quiet hour. Counting machines may take a cut."
      group:
        want: "to know whether a savings group would help"
        terse: "Would a savings group be better?"
        casual: "People keep telling me to join one of those savings circles. Any good?"
        formal: "Would I do better in a savings group?"
        plain: "People tell me to join a savings group. Is that a good idea?"
        reply: "They work well for many, since others expect your share. Join only people you know, with open records, and avoid any that promise more than members put in."
      spend:
        want: "help deciding whether to spend it now"
        terse: "Spend it or keep going?"
        casual: "Part of me wants to blow the lot out of spite. Should I?"
        formal: "Should I spend what there is, or continue?"
        plain: "I feel like spending it all now. Should I?"
        reply: "Take a tenth for something you'll enjoy and put the rest back. Starting again from something is much easier than starting from empty."
    closing:
      terse: "Okay. Round two."
      casual: "All right, round two. And I'm keeping my fingers out of it."
      formal: "Thank you. I will persevere."
      plain: "I will start again, and this time I won't take any out."
      reply: "Note today's total and count monthly, so that you always know how much is really there."

  - id: money.empty_envelope
    need: psychological
    where: [home]
    emotion: embarrassment
    label: the gift envelope I handed over with no money in it
    summary: Gave an empty gift envelope at a cousin's {detail} and found the money later.
    thought: I said 'it's only a little something'. It was not even that.
    implicit: [directness, tradition]
    detail:
      values: [engagement, housewarming | house warming, graduation, retirement party | retirement, anniversary, shop opening | opening]
      questions:
        - What was my cousin celebrating when I handed over an empty envelope?
        - At which occasion did I give a gift with the money left out?
    advice:
      - take the money round in person and laugh about it
      - ring your cousin now, before anyone starts to wonder
      - send it in a second envelope marked 'part two'
      - message a photo of the money with a short confession
    opening:
      terse: "Gave an empty gift envelope at my cousin's {detail} {when}. Just found the money."
      casual: "Oh no. Oh no no. At my cousin's {detail} {when} I presented a lovely envelope, with both hands and a little speech. I've now found the money that was meant to be in it, folded up in my other pocket."
      formal: "At my cousin's {detail} {when}, I presented a gift envelope. I have since found the money in my pocket, so the envelope must have been empty."
      plain: "I gave an envelope as a gift at my cousin's {detail} {when}. I have just found the money in my pocket. The envelope was empty."
      reply: "Oh dear, that's an easy slip to make. Was your name on the envelope?"
    follow:
      terse: "In big letters. They've said nothing."
      casual: "In my best big letters. And they haven't said a word, which is worse."
      formal: "Very clearly. They have not mentioned it."
      plain: "Yes, it was. They have not said anything."
      reply: "They can't raise it without seeming to ask for money, so it has to come from you. I'd {advice}."
    feeling:
      terse: "Mortified. They'll have opened it by now."
      casual: "I'm so embarrassed. They'll have opened it in front of people and shaken it."
      formal: "I am embarrassed beyond description."
      plain: "I am so embarrassed. Maybe they opened it in front of people."
      reply: "Nobody signs an empty envelope on purpose, and they'll know that. It reads as a muddle, and rather an endearing one."
    masked:
      - "<<I keep seeing them shake it upside down and read my name, and I want to move to another town>>. I am all right about the envelope."
      - "You meant to give it, and the money is still there. It can reach them a little late."
    asks:
      extra:
        want: "to know whether to add extra money"
        terse: "Should I add extra?"
        casual: "Do I have to put in more now, as a sort of fine?"
        formal: "Should I increase the amount by way of apology?"
        plain: "Should I give more money now because of my mistake?"
        reply: "No, give what you meant to. Adding more suggests there was an offence, and sets a figure they may feel they must match one day."
      suspicion:
        want: "to know whether someone else might be blamed"
        terse: "Could they think someone stole it?"
        casual: "Horrible thought: could they be suspecting somebody of pinching it?"
        formal: "Might they suspect that somebody removed the money?"
        plain: "Could they think that someone stole the money?"
        reply: "They might, and suspicion tends to fall on whoever minded the gifts. That's the best reason to speak soon and say clearly that it never went in."
      amount:
        want: "a rule for how much to give at celebrations"
        terse: "How much should one give, generally?"
        casual: "While we're here, how does anyone know how much to put in these things?"
        formal: "How does one decide how much to give on such occasions?"
        plain: "How much money should a person give at these events?"
        reply: "Ask a relative of similar means what's usual, and go by closeness. The ceiling is whatever you can give without borrowing."
      routine:
        want: "a habit to prevent the same slip"
        terse: "How to never do this again?"
        casual: "Give me a foolproof method, bearing in mind the fool."
        formal: "What habit would prevent a repetition?"
        plain: "How do I make sure this never happens again?"
        reply: "Money in first, name on last. That way, any envelope with writing on it already has the money inside."
    closing:
      terse: "Fixing it today."
      casual: "Right, I'm fixing this today. I'll be hearing about it at every party for ever."
      formal: "Thank you. I will put it right without delay."
      plain: "I will put it right today. The family won't forget this."
      reply: "Of all the envelopes they were given, yours is the one they'll remember fondly."

  - id: money.carrying_the_cash
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    when: {hours: [7, 22]}
    emotion: nervousness
    label: being trusted to carry the neighbourhood collection
    summary: Was chosen to take {money_large} collected by the neighbours to pay for a new {detail}.
    thought: Thirty households, and all of it under my pillow.
    implicit: [technology, detail]
    detail:
      values: [gate, water pump | pump, street light | streetlight | street lamp, drain, water tank | tank, bench]
      questions:
        - What was the neighbourhood collection I had to carry meant to pay for?
        - The neighbours trusted me with their cash. What were we buying?
    advice:
      - take another contributor with you, door to door
      - ask the supplier to come and collect it before witnesses
      - pay it into the supplier's account at the nearest counter
      - go by day in a ride with a driver you know
    opening:
      terse: "Neighbours collected {money_large} for a new {detail}. I have to deliver it. Cash."
      casual: "The neighbours have all chipped in for a new {detail}, and because I have an honest face I've been picked to take the money to the supplier. That's {money_large}, in cash, none of it mine, sitting here looking at me."
      formal: "My neighbours have collected {money_large} in cash for a new {detail}, and have chosen me to deliver the money to the supplier."
      plain: "The neighbours all gave money for a new {detail}, and they chose me to take it to the seller. I have {money_large} in cash at home, and it is not mine."
      reply: "It's a compliment to be trusted, but that's a lot to keep at home. How far away is the supplier?"
    follow:
      terse: "An hour. Crowded route."
      casual: "About an hour, through all the most crowded bits, naturally."
      formal: "About an hour away, by a crowded route."
      plain: "It is about an hour away, through crowded places."
      reply: "You needn't take that risk alone on everyone's behalf. Keep the timing to yourself, and {advice}."
    feeling:
      terse: "Nervous. Couldn't replace it."
      casual: "I'm really nervous. If it were mine I'd be half as bothered."
      formal: "I am nervous, since it is other people's money."
      plain: "I am nervous because it is other people's money."
      reply: "That carefulness is exactly why they picked you. It should lift the moment the money is handed over."
    masked:
      - "I am all right with the errand. <<The bundle is now under my pillow, and every footstep outside makes me go and feel for it>>."
      - "Your neighbours chose you because they trust you. An hour on the road can be planned with care."
    asks:
      receipt:
        want: "to know what the receipt should show"
        terse: "What should the receipt say?"
        casual: "What needs to be on the receipt so nobody can ever say a word?"
        formal: "Which details ought the receipt to include?"
        plain: "What should be written on the receipt?"
        reply: "The date, the sum in words and figures, exactly what it buys, the delivery date, and the supplier's name and signature. Share a photo with the contributors."
      advance:
        want: "to know whether to pay it all in advance"
        terse: "Pay it all up front?"
        casual: "Should the supplier get the whole lot before we've seen anything?"
        formal: "Is it wise to pay the full sum in advance?"
        plain: "Should I pay the seller everything before we get it?"
        reply: "Better to pay part now and the rest once the {detail} is in place and checked. Agree that with the neighbours first, so it's everyone's decision."
      count:
        want: "a way to protect myself against a shortfall"
        terse: "What if the total's short?"
        casual: "What if it turns out short and everyone looks at me?"
        formal: "How can I protect myself should the total prove short?"
        plain: "What if some money is missing and people blame me?"
        reply: "Count it today with a witness against the list of who gave what. Seal it, and both sign across the flap."
      theft:
        want: "to know what to do if someone tries to rob me"
        terse: "And if someone tries to rob me?"
        casual: "Worst case, somebody stops me and demands it. What do I do?"
        formal: "What should I do if someone attempts to rob me?"
        plain: "What do I do if someone tries to rob me on the way?"
        reply: "Hand it over, get somewhere safe and report it at once. No neighbour would want you hurt for the sake of a {detail}."
    closing:
      terse: "Getting it done soon."
      casual: "Thanks. The sooner it's out of here, the sooner I can blink again."
      formal: "Thank you. I will arrange it as soon as possible."
      plain: "Thanks. I want to hand this money over soon."
      reply: "Once it's done, you get to walk past that {detail} for years knowing you saw it through."

  - id: money.asked_to_guarantee
    need: psychological
    where: [home, visiting]
    emotion: nervousness
    label: my cousin asking me to guarantee a loan
    summary: Was asked to guarantee a cousin's loan for a {detail}, and owed an answer.
    thought: If I say no he is hurt. If I say yes I may be ruined.
    implicit: [directness, family_involvement]
    detail:
      values: [van, freezer, generator, boat, photocopier | copier, tractor]
      questions:
        - What did my cousin want to buy with the loan he asked me to guarantee?
        - I was asked to sign for a relative's borrowing. What was it for?
    advice:
      - tell him you have a rule against signing for anyone
      - decline, and offer a small sum you could afford to lose
      - say no, and help him look for a cheaper second-hand one
      - turn it down, and go with him to ask about a smaller loan
    opening:
      terse: "Cousin asked me {when} to guarantee his loan for a {detail}. Wants an answer."
      casual: "My cousin came round {when}, unusually polite, and asked me to be guarantor on a loan for a {detail}. He says it's only a signature, just a formality. I said I'd think about it and now he's waiting."
      formal: "A cousin asked me {when} to act as guarantor on a loan for a {detail}. He is now waiting for my answer."
      plain: "My cousin asked me {when} to be his guarantor on a loan for a {detail}. He says I only have to sign. He is waiting for my answer."
      reply: "A guarantor agrees to pay the whole debt if the borrower doesn't. Could you do that, if it came to it?"
    follow:
      terse: "Not without real hardship."
      casual: "Not without it flattening me for a very long time."
      formal: "Only at the cost of serious hardship."
      plain: "No. Paying it would ruin me for a long time."
      reply: "Then it's more than you can safely promise, however honest he is. I would {advice}."
    feeling:
      terse: "Nervous about telling him."
      casual: "I'm so nervous about that conversation. He's got such a hopeful face."
      formal: "I am nervous about giving him my answer."
      plain: "I am nervous about talking to him. He is hoping I will agree."
      reply: "You care about him, so it won't be comfortable. Ten hard minutes are still much lighter than years of watching his payments."
    masked:
      - "<<I hold my breath whenever the phone rings, in case it is him and I have to say it>>. That is how it goes in families."
      - "A signature like that is a big thing to ask. You may take the time you need."
    asks:
      liable:
        want: "to know what a lender can do to a guarantor"
        terse: "What can a lender do to a guarantor?"
        casual: "What can they really do to a guarantor if the payments stop?"
        formal: "What action may a lender take against a guarantor?"
        plain: "If he stops paying, what can they do to me?"
        reply: "It varies by country, but commonly they can demand the balance plus fees, take you to court and damage your own ability to borrow, sometimes without chasing him first."
      withdraw:
        want: "to know whether a guarantor can withdraw later"
        terse: "Can a guarantor back out later?"
        casual: "He says I could always take my name off later. Is that right?"
        formal: "Is it possible for a guarantor to withdraw afterwards?"
        plain: "He says I can take my name off later. Is that true?"
        reply: "Rarely. Once the money is paid out, you're normally bound until it is cleared or the lender agrees to release you, which it has little reason to do."
      pressure:
        want: "an answer for relatives who take his side"
        terse: "What if the family pressures me?"
        casual: "His side of the family will be on at me. What do I tell them?"
        formal: "How should I answer relatives who press me on his behalf?"
        plain: "His family will push me to sign. What do I tell them?"
        reply: "'I wish him well, and I couldn't pay it if things went wrong.' If they insist there's no risk, they are free to sign themselves."
      witness:
        want: "to know how a witness differs from a guarantor"
        terse: "Is signing as a witness different?"
        casual: "What if he asks me to sign just as a witness instead? Is that safe?"
        formal: "Would signing merely as a witness be any different?"
        plain: "Is it safe to sign only as a witness?"
        reply: "A true witness only confirms who signed. But the wording decides, so have someone independent go through the page, and never sign or thumbprint anything with blanks."
    closing:
      terse: "Will tell him soon."
      casual: "Okay. I'll tell him soon so he's not left hanging."
      formal: "Thank you. I will give him my answer promptly."
      plain: "I will give him my answer soon."
      reply: "Give your answer in the first sentence, then be as warm as you like. He can start on another plan sooner that way."

  - id: money.nine_lean_days
    need: physical
    who: {means: [low, middle]}
    where: [home]
    emotion: nervousness
    label: stretching the food money for nine days after a repair
    summary: Had nine days of food money to stretch after paying to mend the {detail}.
    thought: It works if nothing else happens. Something else always happens.
    implicit: [self_reliance, privacy]
    detail:
      values: [door, stove | cooker, bed, window, phone | mobile | mobile phone | cell phone, roof]
      questions:
        - What did I have repaired that left me stretching the food money for nine days?
        - I was down to half my food money after paying to have something mended. What was it?
    advice:
      - split the money into nine piles and touch one a day
      - buy all nine days' staples at once and hide the rest
      - plan meals from what's in the house before buying anything
      - shop every third day, just as the sellers pack up
    opening:
      terse: "Paid to fix the {detail}. Half the usual food money left for nine days."
      casual: "The {detail} had to be mended, no way round it, and it's eaten a big hole in the food money. I've got nine days to get through on about half what I'd normally spend. I've laid it all out in front of me."
      formal: "An unavoidable repair to the {detail} has left me with about half my usual food money, which must last for the next nine days."
      plain: "I had to use food money to get the {detail} fixed. Now I must get through nine days on half of what I usually spend."
      reply: "That's tight, but at least the end is in sight. Do you have any food in store?"
    follow:
      terse: "Some flour, oil, spices."
      casual: "A bit of flour, some oil, and more spices than things to put them on."
      formal: "I have some flour, a little oil and a few spices."
      plain: "I have a little flour, some oil and some spices."
      reply: "That's enough for flatbreads and seasoning, which is a start. To make the cash go the distance, {advice}."
    feeling:
      terse: "Nervous. No room for anything to go wrong."
      casual: "It makes me nervous, having no room at all for anything to go wrong."
      formal: "Having no margin whatever makes me nervous."
      plain: "I am nervous. I have nothing spare if something else goes wrong."
      reply: "Having no slack is tiring in itself, because every choice counts. You're facing it on the first day, which gives you the most options."
    masked:
      - "Nine days is nothing. <<I keep measuring the flour with a spoon and wondering what happens on day eight>>."
      - "The repair had to be done. Flour, oil and spices give you something to build on."
    asks:
      meals:
        want: "ideas for the cheapest filling meals"
        terse: "Cheapest filling meals?"
        casual: "What can I cook that costs next to nothing and still feels like dinner?"
        formal: "Which meals are the most filling for the least money?"
        plain: "What filling meals can I cook for very little money?"
        reply: "Thick lentil soup with flatbread, beans with fried onion, and cabbage fritters from your flour. Something sour or spicy on top keeps them from seeming the same."
      skip:
        want: "to know whether skipping meals is sensible"
        terse: "Should I just skip meals?"
        casual: "Would it be simpler to just eat once a day for a bit?"
        formal: "Would it be sensible simply to miss some meals?"
        plain: "Should I eat only once a day for now?"
        reply: "Plainer meals are better than fewer, especially with heavy work or regular medicines. If the food won't stretch, ask a community kitchen or place of worship early."
      fuel:
        want: "a way to use less cooking fuel"
        terse: "How to save on cooking fuel?"
        casual: "Cooking costs money too. How do I use less fuel?"
        formal: "How can I reduce the fuel that I use in cooking?"
        plain: "How can I use less fuel when I cook?"
        reply: "Choose split lentils, which cook fastest, cut vegetables small and keep the lid on. Once a pot is boiling, the lowest heat cooks it just as quickly."
      loan:
        want: "to know whether a quick loan would be wise"
        terse: "Take a quick phone loan?"
        casual: "My phone keeps offering me instant loans. Should I just take one?"
        formal: "Would a small instant loan be a reasonable solution?"
        plain: "I get offers for quick loans on my phone. Should I take one?"
        reply: "I'd keep that for last. The fees are steep, and repaying leaves next month short too. Borrowing a little food from someone you know is far cheaper."
    closing:
      terse: "Nine days. Can do."
      casual: "Okay. Nine days, and on the tenth I'm having something with a bit of luxury in it."
      formal: "Thank you. I believe that it can be done."
      plain: "All right. It is only nine days, and I will manage."
      reply: "Take stock on the fifth day, while there's still time to adjust or to ask someone for a hand."

  - id: money.scam_call
    need: psychological
    where: [home, outdoors, transit]
    when: {hours: [8, 21]}
    emotion: fear
    label: the caller who nearly frightened me into sending money
    summary: Nearly sent {money_medium} to a caller who claimed to be from the {detail}.
    thought: He knew my name. My thumb was on the button.
    implicit: [technology, privacy]
    detail:
      values: [tax office | tax department | tax, customs office | customs, court, electricity company | electricity | power company, phone company | network, post office | postal service]
      questions:
        - Where did the caller who nearly got my money claim to be from?
        - A caller threatened me with arrest unless I paid. Which organisation did he say he was from?
    advice:
      - make it a rule to hang up and ring the official number
      - agree with someone you trust to check before any urgent payment
      - let unknown numbers ring out for the next few weeks
      - wait a full hour before paying anyone who is hurrying you
    opening:
      terse: "Man 'from the {detail}' rang {when}: pay {money_medium} or be arrested. I nearly paid."
      casual: "A man rang {when} saying he was from the {detail}, and that I'd be arrested within the hour unless I sent {money_medium}. He knew my full name. I had the payment all ready before something made me hang up."
      formal: "A caller claiming to be from the {detail} told me {when} that I would be arrested unless I paid {money_medium}. I very nearly did so."
      plain: "A man called {when} and said he was from the {detail}. He knew my name. He said to send {money_medium} or be arrested. I almost paid, but I hung up."
      reply: "That's a well-known fraud, and real officials don't collect money that way. Did you give any codes or install anything?"
    follow:
      terse: "No. Nothing."
      casual: "No, nothing, though he was just getting round to asking."
      formal: "No, I gave him nothing and installed nothing."
      plain: "No, I did not do either of those."
      reply: "Then your money should be safe. Block the number, and since they sometimes try again, {advice}."
    feeling:
      terse: "Scared me badly."
      casual: "I was so scared. I still half expect a knock at the door."
      formal: "It frightened me badly, and the fear has not quite left."
      plain: "I was so scared. I still think someone will come to my door."
      reply: "Frightening people is his whole job, and he does it all day. You stopped while you were afraid, which is hard to do."
    asks:
      name:
        want: "to know how the caller got my details"
        terse: "How did he get my details?"
        casual: "How did he know who I was? Is someone watching me?"
        formal: "How could he have obtained my personal details?"
        plain: "How did he know my name? Is someone watching me?"
        reply: "Lists of names and numbers leak from shops and forms and are sold by the thousand. You were almost certainly just the next line on one."
      report:
        want: "to know where to report the call"
        terse: "Where do I report it?"
        casual: "Who do I tell, so he doesn't get the next person?"
        formal: "To whom should I report the call?"
        plain: "Who can I report him to?"
        reply: "Tell your phone network and the police fraud or cybercrime line, giving the number, the time and any account he gave. Ignore anyone who offers to investigate for a fee."
      warn:
        want: "a simple warning to give my relatives"
        terse: "Simple warning for relatives?"
        casual: "Some of my relatives would have paid. What do I tell them that'll stick?"
        formal: "What simple warning could I give to my relatives?"
        plain: "What should I tell my relatives so they don't get cheated?"
        reply: "'If a caller says hurry and tell nobody, it's a thief.' Add that it nearly caught you, so they won't be ashamed to ring you."
      paid:
        want: "the steps to take if money has been sent"
        terse: "If I'd paid, could I have got it back?"
        casual: "If I had pressed the button, would there have been any way back?"
        formal: "Had I paid, could anything have been done?"
        plain: "If I had sent the money, could I have got it back?"
        reply: "Sometimes, if you're quick. Ring the bank or payment service at once and ask them to freeze the transfer, then change your PIN and tell the police."
    closing:
      terse: "Okay. Calmer now."
      casual: "Thanks. I feel better for hearing it's just some man with a list."
      formal: "Thank you. That has steadied me."
      plain: "Thank you. I feel better now that I know it was a trick."
      reply: "You've heard the script now, and it's much easier to recognise a second time, whoever the caller claims to be."

  - id: money.washed_notes
    need: environmental
    where: [home]
    when: {hours: [7, 21]}
    emotion: relief
    label: the missing money that turned up in the wash
    summary: Found a missing {money_medium} soaked in the pocket of some washed {detail}.
    thought: I had begun to suspect people. Thank goodness I said nothing.
    implicit: [detail, pace]
    detail:
      values: [jeans, shorts, pyjamas | pajamas, overalls, tracksuit bottoms | tracksuit | sweatpants, cotton trousers | trousers]
      questions:
        - Which clothes was my missing money in when it went through the wash?
        - My lost cash turned up after being washed. Which item of clothing was it in?
    advice:
      - press them between two dry cloths under something heavy
      - lay them singly on a towel away from any draught
      - blot them and leave them flat under an upturned basket
      - tuck them between sheets of plain paper overnight
    opening:
      terse: "Found my missing {money_medium}! In my {detail}. Been through the wash."
      casual: "Found it! The {money_medium} I've been turning the place upside down for! It was in the pocket of my {detail}, which I have just washed very thoroughly. So I'm rich again, but it's all in one wet lump."
      formal: "I have found the {money_medium} that I had mislaid. It was in the pocket of my {detail}, and has unfortunately been through the wash."
      plain: "I found the {money_medium} I was looking for. It was in the pocket of my {detail}, which I just washed. The notes are wet and stuck together."
      reply: "Found and freshly laundered. Banknotes are tougher than they look. Are yours still in one piece?"
    follow:
      terse: "Whole, but stuck together."
      casual: "They look whole, just clinging to each other for dear life."
      formal: "They appear to be whole, although they are stuck together."
      plain: "They are not torn, only stuck to each other."
      reply: "Ease them apart gently while they're still damp, starting at a corner. Then {advice}."
    feeling:
      terse: "So relieved it wasn't lost."
      casual: "I'm so relieved I kissed it. It tasted of soap."
      formal: "It is an enormous relief, as I had given it up for lost."
      plain: "I am so relieved to have the money back."
      reply: "You can stop retracing your steps at last. Money that comes back always feels like more than it was."
    asks:
      iron:
        want: "to know whether I can iron the notes"
        terse: "Can I iron them?"
        casual: "Can I run an iron over them to hurry things up?"
        formal: "Would it be safe to iron the notes?"
        plain: "Can I dry them with an iron?"
        reply: "Best not. Plastic notes shrivel, and heat can spoil the security strip on paper ones. Keep them away from the stove too."
      torn:
        want: "to know what to do with a torn note"
        terse: "What if one tears?"
        casual: "If I rip one getting them apart, is it dead?"
        formal: "If a note should tear, does it lose its value?"
        plain: "If I tear one, can I still use it?"
        reply: "Usually not. Keep every piece and take it to a bank, as most will exchange a note when well over half survives and the number can be read."
      refused:
        want: "to know what to do if a shop refuses them"
        terse: "What if shops refuse them?"
        casual: "They're looking a bit faded. What if a shop turns its nose up?"
        formal: "What should I do if a shop declines to accept them?"
        plain: "They look faded. What if a shop will not take them?"
        reply: "Swap them at a bank rather than with a street changer, who will take a cut. Detergent can make real notes glow under a shop's tester, so mention the wash."
      pockets:
        want: "a habit to stop money going in the wash"
        terse: "How to stop this happening?"
        casual: "How do I stop washing my own money? I can't afford it this clean."
        formal: "What habit would prevent this in future?"
        plain: "How can I stop leaving money in clothes I wash?"
        reply: "Keep a bowl where you undress and empty your pockets into it. Pull the linings out too, so you can see which clothes you've checked."
    closing:
      terse: "Drying them now."
      casual: "Right, off to run a tiny laundry. Thanks!"
      formal: "Thank you. I will set them to dry."
      plain: "Thanks. I will go and dry them now."
      reply: "Try the other pockets while you're at it. Where there's one stowaway there is sometimes another."

  - id: money.small_banker
    need: psychological
    with: child
    with_age: [6, 11]
    where: [home]
    emotion: amusement
    label: borrowing change from my child, who then wanted interest
    summary: "Borrowed small change from {name}, who demanded interest in {detail}."
    thought: I have raised a moneylender.
    implicit: [planning, detail]
    detail:
      values: [sweets | sweet | candy, stickers | sticker, marbles | marble, piggybacks | piggyback, stories | story, balloons | balloon]
      questions:
        - What did my child demand as interest on the change I borrowed?
        - I took a tiny loan from my own child. What was the interest to be paid in?
    advice:
      - pay in full, then offer a loan on the same terms
      - bargain the rate down and shake hands on it
      - settle up with great ceremony and ask for a receipt
      - pay this once and agree that family loans are free
    opening:
      terse: "Borrowed change from {who} {when}. Now {he} wants interest. In {detail}."
      casual: "I needed some small change {when} and borrowed it from {who}. Big mistake. I've since been informed that there is interest, payable in {detail}, and that it goes up every day. I get reminders at breakfast."
      formal: "I borrowed a little change from {who} {when}, and have now been told that I owe interest on it, to be paid in {detail}."
      plain: "I borrowed some small change from {who} {when}. Now I am told I must pay interest in {detail}, and it goes up every day."
      reply: "You appear to be living with a financial institution. What rate is {he} charging?"
    follow:
      terse: "Doubles daily."
      casual: "It doubles every day. Apparently I agreed to this by saying 'mm'."
      formal: "The amount doubles daily, I am told."
      plain: "It doubles every day. I agreed without listening."
      reply: "Then move fast, because one becomes over a thousand in ten days. To make a lesson of it, you could {advice}."
    feeling:
      terse: "Hilarious. Kept a straight face."
      casual: "It's the funniest thing. I had to go and laugh in another room."
      formal: "I was so amused that I struggled to keep a straight face."
      plain: "It is so funny. I had to go away to laugh."
      reply: "Well done for not laughing in front of {him}. To {him} it's serious business, which is just what makes it so good."
    asks:
      saving:
        want: "a way to teach my child to save"
        terse: "How to teach {him} saving?"
        casual: "Can I steer this talent towards saving instead of extortion?"
        formal: "How might I teach {him} to save?"
        plain: "How can I teach my child to save money?"
        reply: "Use a clear jar with a picture of the goal on it, something reachable in about a month. Children keep going when they can watch the level rise."
      explain:
        want: "a simple way to explain real interest"
        terse: "How to explain real interest?"
        casual: "How do I explain what interest really is, in words {he}'ll get?"
        formal: "How can I explain real interest in simple terms?"
        plain: "How do I explain interest so {he} will understand?"
        reply: "Call it rent for using someone's money. Lend {him} ten beans and ask for eleven back, then ask how that would feel with no beans left."
      greedy:
        want: "to know whether this is a sign of greed"
        terse: "Is {he} turning greedy?"
        casual: "Should I be at all worried that I'm raising a tiny shark?"
        formal: "Should I be concerned that {he} is becoming grasping?"
        plain: "Should I worry that my child is getting greedy?"
        reply: "Hardly. Children this age love rules and deals, and a parent is the safest person to try them on. Let {him} see you give things freely too."
      errand:
        want: "a real money task suited to a child"
        terse: "Any real task with money {he} could do?"
        casual: "Is there some real money job I could give {him}, since {he}'s so keen?"
        formal: "Is there a real task with money that {he} could take on?"
        plain: "{he} likes money matters. What small job can I give {him}?"
        reply: "Put {him} in charge of one item when you shop together: comparing two prices, paying and checking the change."
    closing:
      terse: "Off to face my creditor."
      casual: "Thanks. I'd better go, I can hear my creditor coming."
      formal: "Thank you. I must go and meet my obligations."
      plain: "Thank you. I will go and pay what I owe."
      reply: "Be sure to return the original change as well. Your credit rating with {name} will last for years."

  - id: money.collection_for_neighbour
    need: physical
    with: neighbour
    with_age: [18, 70]
    where: [home, visiting]
    when: {hours: [7, 22]}
    emotion: caring
    label: the collection I started for my injured neighbour
    summary: "Started a collection for {name}, who was laid up with an injured {detail}."
    thought: The shelf was nearly bare and I was still offered tea.
    implicit: [planning, technology]
    detail:
      values: [ankle, wrist, knee, shoulder, hip, elbow]
      questions:
        - What had my neighbour injured when I started a collection?
        - I wanted to raise money for an injured neighbour who was short of food. Which part of the body was hurt?
    advice:
      - pass round a closed box so nobody sees who gives what
      - ask ten households for a small sum each week
      - let people give either food or money, as suits them
      - have everyone pay into a tab at the nearest food shop
    opening:
      terse: "Starting a collection for {who}. Injured {detail}, short of food money."
      casual: "Just been to see {who}, who's laid up with an injured {detail}. The treatment has swallowed whatever {he} had, and I saw the food shelf, and there's not much on it. I want to get a collection going."
      formal: "I would like to organise a collection for {who}, who is laid up with an injured {detail} and has very little money left for food."
      plain: "I just visited {who}, who is in bed with a hurt {detail}. The treatment took all the money {he} had, and there is little food left. I want to collect money to help."
      reply: "It's good that you noticed, as people seldom ask for help. Does {name} know, and how long will {he} need help?"
    follow:
      terse: "Yes, {he} agreed reluctantly. About a month."
      casual: "I got a very reluctant yes out of {him}. It'll be about a month."
      formal: "Yes, and {he} has reluctantly agreed. It should be about a month."
      plain: "Yes, I asked {him} and got a yes. It will be about a month."
      reply: "Having {his} consent matters, and a month is manageable when it's shared. You could {advice}."
    feeling:
      terse: "Can't bear {him} going hungry."
      casual: "I just care what happens to {him}. I can't eat my dinner knowing that."
      formal: "I care about {him} too much to stand by."
      plain: "I really care what happens to {him}."
      reply: "And you've turned that into something practical. Others have probably been wanting to help and waiting for someone to start."
    asks:
      asking:
        want: "words for asking without pressuring people"
        terse: "How to ask without pressuring?"
        casual: "Nobody round here has much. How do I ask without putting them on the spot?"
        formal: "How can I ask for contributions without applying pressure?"
        plain: "People here don't have much. How do I ask without pushing them?"
        reply: "'A few of us are helping {name} for a month. Anything's welcome, and nothing is fine too.' Then leave, so they can decide without you watching."
      records:
        want: "a way to keep the collection above suspicion"
        terse: "How do I show where the money goes?"
        casual: "How do I make sure nobody ever wonders where the money went?"
        formal: "How should I account for what is collected?"
        plain: "How do I show people where the money went?"
        reply: "Have a second person check everything with you, keep it apart from your own, and tell the givers the total and what it bought."
      foods:
        want: "the best foods to buy for someone healing"
        terse: "Best food to buy for healing?"
        casual: "What's the best food to spend it on, for somebody mending?"
        formal: "Which foods would best support {his} recovery?"
        plain: "What food is best for someone who is healing?"
        reply: "Make sure there's enough to eat first, then add protein such as beans and lentils, with greens and fruit. Favour things that need little preparing, since cooking will be awkward."
      hand_over:
        want: "a dignified way to hand over the help"
        terse: "How to hand it over gently?"
        casual: "How do I give it to {him} without it turning into a ceremony?"
        formal: "How can the help be given in a way that preserves {his} dignity?"
        plain: "How can I give it to {him} quietly?"
        reply: "Have one person take it, with no photographs and no list of names. Say it's from the neighbours and that it'll be somebody else's turn one day, then talk about something ordinary."
    closing:
      terse: "Starting with next door."
      casual: "Right, I'm off knocking. Softest hearts first."
      formal: "Thank you. I will begin today."
      plain: "I will go and start asking people now."
      reply: "Look in on {name} in the third week especially. That's when the visitors tend to thin out."
