# The words that a voice changes: from how the catalogue writes each, to how people with that habit do. Model-written.
swaps:
  american:
    {aeroplane: airplane, afterwards: afterward, aluminium: aluminum, anticlockwise: counterclockwise, apologise: apologize,
    apologised: apologized, apologising: apologizing, behaviour: behavior, cancelled: canceled, cancelling: canceling,
    catalogue: catalog, centre: center, cheque: check, colour: color, coloured: colored, colours: colors, cosy: cozy,
    defence: defense, favour: favor, favourite: favorite, favourites: favorites, favours: favors, fibre: fiber,
    flavour: flavor, flavours: flavors, grey: gray, honour: honor, humour: humor, instalment: installment,
    instalments: installments, jewellery: jewelry, judgement: judgment, kilometre: kilometer, kilometres: kilometers,
    labelled: labeled, labour: labor, learnt: learned, licence: license, litre: liter, litres: liters, maths: math,
    memorise: memorize, metre: meter, metres: meters, mould: mold, neighbour: neighbor, neighbourhood: neighborhood,
    neighbours: neighbors, offence: offense, organise: organize, organised: organized, organiser: organizer,
    organisers: organizers, organising: organizing, petrol: gas, practise: practice, practised: practiced,
    practising: practicing, programme: program, pyjamas: pajamas, realise: realize, realised: realized,
    recognise: recognize, recognised: recognized, rumour: rumor, savoury: savory, summarise: summarize, theatre: theater,
    torch: flashlight, towards: toward, travelled: traveled, travelling: traveling, tyre: tire, tyres: tires,
    whilst: while, "a fortnight": two weeks, "washing-up": dishes, "at the weekend": on the weekend}
  shorthand:
    {please: pls, thanks: thx, because: bc, tomorrow: tmrw, minutes: mins, message: msg, people: ppl, something: smth,
    appointment: appt, probably: prob, though: tho, okay: ok}
  ampersands: {and: "&"}
  spells_out:
    {"I'm": I am, "I've": I have, "I'll": I will, "we're": we are, "we've": we have, "we'll": we will,
    "they're": they are, "they've": they have, "you're": you are, "don't": do not, "doesn't": does not,
    "didn't": did not, "can't": cannot, "won't": will not, "isn't": is not, "wasn't": was not, "aren't": are not,
    "haven't": have not, "hasn't": has not, "hadn't": had not, "couldn't": could not, "wouldn't": would not}
  contracts:
    {do not: "don't", does not: "doesn't", did not: "didn't", cannot: "can't", will not: "won't", is not: "isn't",
    was not: "wasn't", are not: "aren't", have not: "haven't", has not: "hasn't", could not: "couldn't"}
# Each person keeps to one word of each set.
own_words:
  - [someone, somebody]
  - [anyone, anybody]
  - [everyone, everybody]
  - [no one, nobody]
  - [maybe, perhaps]
  - [until, till]
  - [straight away, right away]
# Each person who greets, signs off or ends on an emoji keeps to one of these.
greetings: {casual: [Hi, Hey, Hello, Hi there, Hey there, Hi again], formal: [Hello, Good day, Hello again, Greetings]}
thanks: {casual: [thanks, thanks a lot, thank you, thanks so much], formal: [thank you, many thanks, thank you kindly]}
emoji: ["🙂", "🙏", "👍", "😊", ":)"]
