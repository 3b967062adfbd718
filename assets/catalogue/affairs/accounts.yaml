# Kinds of affair that keep a balance: money lent, money owed, funds and stocks. Model-written.
affairs:
  - id: money.friend_who_runs_short
    frame: lending
    titles: ["{person}"]
    every: 8
    lasts: [400, 1000]
    amounts: [2, 12]
    adds: [
      "cooking gas", "a phone repair", "the rent", "medicine", "a new ID card", "a radio",
      "the electricity bill", "a pair of glasses", "a wedding gift", "a visit to the dentist", "a funeral",
      "a blood test", "a pair of shoes", "food", "a trip to see family", "a doctor's visit", "a blanket",
      "the water bill", "new clothes", "a used phone", "an eye test", "a stove repair", "a relative's treatment",
      "a family celebration", "a mattress", "a late fee", "a bus ticket", "an X-ray", "a cooking pot",
      "a big family dinner", "a warm coat", "a door repair",
    ]
    opening:
      - - "{affair} is an old friend who is often short of money, and I help. Please keep the account. Anything I lend {him} or pay for {him} goes on it, and any transfer between us counts, both ways."
        - "I'll keep it that way, and take off what is paid back. What does {he} owe you now?"
      - - "I have known {affair} for years and I do not want us to argue about money. Add whatever I lend or pay for {him}, and take off whatever {he} gives back. Money we send each other counts too."
        - "I'll keep a clear record of all of it. Tell me the amount to start from."
      - - "Can you keep track of what my friend {affair} owes me? None of it is a gift. Cash I give {him}, bills I pay for {him} and transfers either way all count."
        - "Yes, I'll keep it all as one account. How much is owed today?"
      - - "My friend {affair} borrows from me often, and I forget the amounts. Please count all that I lend or pay for {him}, all that {he} pays back, and every transfer between us."
        - "I will. How much does {he} owe you at the moment?"
    talk:
      - - "How do I bring up repayment without sounding like a debt collector?"
        - "Pick a calm moment in private, and ask about a plan before you ask for money. You could say: \"I'm glad I've been able to help. Could we agree on something small and regular, so that neither of us has to keep thinking about it?\" Let {him} name the amount. People keep to a figure they chose far better than to one they were given."
      - - "Should I be getting any of this in writing?"
        - "Yes, though it needn't look like a contract. Whenever money moves, send a short message saying how much and what for, and ask for a one-word reply. That gives you both a dated record that was agreed while memories were fresh. For a sum you couldn't bear to lose, write a page with the repayment terms, and each sign it and keep a copy."
      - - "How do I work out how much I can afford to lend anyone?"
        - "Imagine it never comes back, and ask what you would have to go without. If the answer touches food, housing, health or your own debts, it's too much. Set a private ceiling on the whole amount outstanding, because small loans slip past a limit on single ones. When you reach it, you can honestly say that you have nothing more set aside for lending."
      - - "Is it petty to count the small amounts between friends?"
        - "No. Small amounts are the ones that get remembered differently, and a vague feeling of being used does more harm than an exact figure. What would feel petty is mentioning each one aloud. Record them quietly, go over them together now and then, and if you ever want something to be a present, say so at the time so that nobody has to guess."
      - - "Give me a kind way to say no, for whenever I need one."
        - "Try: \"I can't do this one, and I'd rather say so now than leave you waiting. If it would help, I'll sit down with you and look for another way.\" Keep the reason short, since a detailed excuse invites solutions to it. Then get in touch soon about something unrelated, so that it's clear the refusal was only about the money and the friendship is intact."
      - - "I sometimes wonder whether lending really helps a person or just delays things."
        - "It depends on the kind of gap. A loan helps when the trouble is timing: the bill comes before the pay does. It only delays things when spending is always above income, because each repayment then creates the next shortfall. You could ask {him}, gently, which it feels like. If it's the second, free debt advice or help with a budget would do more than cash."

  - id: home.acquaintance_doing_up_a_house
    frame: lending
    titles: ["{person}"]
    every: 10
    lasts: [400, 1000]
    amounts: [4, 25]
    adds: [
      "cement", "a load of sand", "roofing sheets", "a window frame", "the builder's labour", "electric cable",
      "floor tiles", "a new door", "clearing the rubble", "a water tank", "a door lock", "ceiling boards", "a gutter",
      "some carpentry", "bricks", "termite treatment", "a toilet", "water pipes", "window glass",
      "the welder's bill", "a gate", "nails and screws", "timber", "paint", "plaster", "gravel", "the plumbing",
      "the wiring", "steel rods", "the front steps", "a roof repair", "the delivery of materials",
    ]
    opening:
      - - "My friend {affair} is slowly repairing an old house, and I agreed to help with loans. Please keep the account. All that I lend {him} or pay for {him} goes on it, and transfers between us count both ways."
        - "I will, and whatever is paid back will come off. How much is owed so far?"
      - - "I need to know what {affair} owes me. {he} is a friend who is fixing a house little by little. If I pay a seller for {him}, that is a loan just like cash, and every transfer between us counts."
        - "Understood, I'll keep one account for all of it. What does {he} owe now?"
      - - "Building work keeps leaving my friend {affair} short of money. Will you keep count? Everything I lend or pay for {him} must be paid back, and any money we send each other counts."
        - "Yes. Tell me what {he} owes today and I'll start from there."
      - - "{affair} is a friend who borrows from me for house repairs. Please add what I lend or pay for {him}, and take off what comes back. Count every transfer between the two of us."
        - "I'll keep that account. What amount should I start with?"
    talk:
      - - "When you help with someone's building costs, is it better to pay the supplier directly?"
        - "Often, yes. You get a receipt, you know where the money went, and nobody has to explain it afterwards. The risk is that the borrower never handles the cash and so doesn't feel it as a debt. Send {him} a photo of each receipt with a line saying that it's part of the loan, and have the goods put in {his} name so that any faults are {his} to chase."
      - - "Why does work on an old house always cost more than people expect?"
        - "Estimates cover what can be seen, and old houses hide things: rot behind plaster, tired wiring, pipes that crumble when touched. Then come the costs nobody lists, such as delivery, waste and wasted material. Working slowly adds more, since prices rise and half-finished parts get damaged. A sensible plan keeps a good margin in reserve and finishes one part completely before opening up another."
      - - "Does lending for repairs give a person any claim on the house?"
        - "Usually not. In most places an informal loan gives you a claim against the borrower, and nothing over the building, unless a formal charge on it is signed and registered. The rules vary, so ask a local legal adviser if the amount ever worries you. A simpler protection is a signed note of the debt, saying that it must be settled if the house is sold."
      - - "What order should repairs be done in when money is tight?"
        - "Safety first, then water, then everything else. That means anything that could fall or catch fire, followed by the roof, gutters and drains, because damp ruins whatever is done after it. Pipes and wiring come before plaster, and plaster before floors and decoration. It's tempting to finish a pretty room early, but it often has to be torn open later to reach something behind it."
      - - "Is it my place to say something if I think the money is being spent badly?"
        - "You can speak before you lend, and much less afterwards. Once the money is handed over, the choices belong to {him} and your interest is in being repaid. If something looks wasteful, ask it as a question, such as whether {he} has had another quote. If you really can't support a purchase, decline to fund that one and leave {his} taste out of it."
      - - "What's a fair way to be repaid by someone whose income comes in lumps?"
        - "Agree on a share of each lump, since a fixed date will be missed whenever work is thin. Ask for it to be sent on the day the money arrives, before it finds other uses. Add a token payment for the lean stretches, so that the habit survives. Then look over the record together from time to time, and check that the debt is really shrinking."

  - id: money.friend_who_farms
    frame: lending
    who: {area: rural}
    titles: ["{person}"]
    every: 9
    lasts: [400, 1000]
    amounts: [3, 16]
    adds: [
      "seed", "fertiliser", "animal feed", "a new hoe", "the ploughing", "hired labour", "a pump repair",
      "pump diesel", "a vet's visit", "young chickens", "empty sacks", "a fence repair",
      "a water hose", "insect spray", "the rent on a field", "taking crops to market", "the weeding",
      "harvest labour", "fruit tree seedlings", "a wheelbarrow", "a shed roof", "a load of manure",
      "a pair of boots", "a plastic sheet", "a spade", "a cart repair", "digging a ditch", "a chicken house",
      "weedkiller", "a water drum",
    ]
    opening:
      - - "My friend {affair} has a small farm and often needs money before the crops are sold. Please keep the account. All that I lend or pay for {him} goes on it, and transfers between us count both ways."
        - "I will, and I'll take off what {he} pays back. How much is owed now?"
      - - "I lend money to {affair}, a friend who farms near here. Can you keep count? Cash I give {him}, things I pay for {him} and any money we send each other all count."
        - "Yes, I'll keep it as one account. What does {he} owe you today?"
      - - "{affair} is a friend who borrows from me for farm costs and pays back little by little. Add whatever I lend or pay for {him}. Every transfer between us counts, either way."
        - "I'll keep track of all of it. Tell me the amount to start from."
      - - "Help me remember what {affair} owes me. {he} is a farmer I know well. Everything I lend or pay for {him} is a loan, and all transfers between us belong on the account."
        - "Of course. How much does {he} owe at the moment?"
    talk:
      - - "When is a good time to ask a farmer to pay me back?"
        - "Ask just before {he} sells a crop, so that {he} can plan for it. Agree on the amount then, and meet soon after the sale. Planting time is the hardest, because money is going out and none is coming in."
      - - "Should I accept crops in place of money?"
        - "You can, if you would use them or can sell them easily. Agree on the price first, using that day's market price, and weigh them together. Then both of you should say aloud how much of the debt they cover."
      - - "What should I do if my friend has a bad harvest?"
        - "Talk early and in private. Ask what {he} can pay without going hungry or selling tools. Smaller payments over a longer time are more likely to reach you. Be honest about how long you can wait."
      - - "How much is it safe for me to lend?"
        - "Lend only what you could manage without for a whole season. Keep back enough for your own food, health and bills. Choose a limit for the total, and stop when you reach it, even if the next loan is small."

  - id: study.student_i_help
    frame: lending
    who: {means: [middle, high], age: [28, 120], education: [secondary, tertiary]}
    titles: ["{person}"]
    every: 11
    lasts: [400, 1000]
    amounts: [2, 12]
    adds: [
      "tuition", "an exam fee", "the room deposit", "a lab coat", "a statistics textbook", "a calculator",
      "a field trip", "a laptop battery", "printing a thesis", "course software", "a library fine",
      "a copy of a transcript", "the registration fee", "art supplies", "student insurance", "retaking an exam",
      "past exam papers", "a conference ticket", "a desk lamp", "a language test", "a hard drive",
      "project materials", "private lessons", "internet access", "a scholarship application", "a workshop",
      "a bus pass", "a medical check", "a revision course", "a dictionary", "the lab fee", "a laptop repair",
    ]
    opening:
      - - "I'm helping my friend {affair} with course costs, and we've agreed that it's a loan. Everything I lend or pay for {him} goes on the account, and transfers between us count both ways."
        - "I'll keep the account. What is owed at present?"
      - - "Please keep a record of what {affair} owes me. {he} is a friend who has gone back to studying. Fees I pay for {him} count the same as cash I lend, and so does any transfer between us."
        - "I'll record all of it, and take off repayments. What's the starting amount?"
      - - "{affair} is a friend who is studying for a qualification and won't take money as a gift. Whatever I lend or pay for {him} is added, and money we send each other always counts. Can you keep the total?"
        - "I can. How much does {he} owe you now?"
      - - "My friend {affair} is taking a course and borrows from me for it. Keep track of all that I lend or pay for {him} and all that comes back, including every transfer between us."
        - "I will. Tell me what {he} owes today."
    talk:
      - - "Where can an adult student look for money that doesn't have to be repaid?"
        - "Start at the college's own student office, since hardship funds and fee waivers are often poorly advertised and go unclaimed. After that, try professional bodies in the subject, local government, community associations and employers who are short of that skill. Small local awards attract far fewer applicants than famous ones. Warn {him} that any scheme charging money to release a grant is almost certainly a fraud."
      - - "Is it fair to ask about someone's marks when I'm helping with their costs?"
        - "Asking with interest is fine, but asking for reports changes the relationship. Since this is a loan, what {he} owes you is money, and the results are {his} own affair. Try \"What are you enjoying?\" or \"What's hardest at the moment?\" You will hear more that way, including early signs of trouble, which people tend to hide from anyone they're afraid of disappointing."
      - - "What ought to happen to a loan like this if the person leaves the course?"
        - "It's best settled before it ever arises. The usual understanding is that the debt stands, new lending stops, and there's a breathing space before repayments are expected. Saying so aloud is a kindness, because some students stay on a course that's wrong for them out of shame towards whoever helped. Make clear that you'd want to hear early, and that you wouldn't take it as a betrayal."
      - - "How can a student keep the cost of books and equipment down?"
        - "Wait until teaching begins before buying, because much of a recommended list is barely used. Ask lecturers whether an older edition will do, and buy from students who are just finishing. Libraries can often borrow from each other, and departments sometimes lend equipment to those who ask. For software, look for a student licence or a free equivalent before paying the ordinary price."
      - - "Would it be wrong to charge interest on a personal loan for study?"
        - "It isn't wrong in itself, but it shouldn't be introduced afterwards on money already lent. Many people charge nothing and regard the lost value as their contribution. Where prices rise fast, some agree beforehand to adjust for that and no more. Bear in mind that interest may have tax or legal consequences where you live, and that some people object to it on principle."
      - - "How do I stop someone feeling that they have to keep thanking me?"
        - "Say it once, plainly: \"You've thanked me, and I know you mean it. From here on it's just an arrangement.\" Then behave that way. Keep money talk short and separate from the rest, never mention it in company, and let {him} do you the occasional favour. Being able to give something back does more for a person's dignity than any amount of reassurance."

  - id: work.customer_on_credit
    frame: lending
    after: [money.side_business/steady]
    titles: ["{person}"]
    every: 7
    lasts: [400, 900]
    amounts: [2, 10]
    adds: [
      "the stall rent", "a stall roof", "a seller's permit", "a folding table", "a cool box",
      "weighing scales", "paper bags", "serving trays", "a cart repair", "a price board", "storing the goods", "ice",
      "a porter's charge", "a cash box", "a health certificate", "a glass cabinet", "charcoal",
      "the traders' association fee", "a rechargeable lamp", "a place at a fair", "a large pan", "food covers",
      "takeaway boxes", "a stool", "the market cleaning fee", "crates of drinks", "a painted sign", "a cart wheel",
      "a helper's wages", "a big umbrella",
    ]
    opening:
      - - "{affair} buys my snacks and sells them at a stall, and I lend {him} money for the stall. Everything I lend or pay for {him} goes on the account, and transfers between us count both ways."
        - "I'll keep that account. What does {he} owe now?"
      - - "I want a credit book for {affair}, who has a stall and buys the snacks I make. {he} pays cash for the snacks. Whatever I lend {him} or pay for the stall goes in the book, and all transfers between us count."
        - "I'll keep the loans apart from the sales. What amount should the book start with?"
      - - "My best snack customer is {affair}, and I help keep {his} stall going with loans. Please add all that I lend or pay for {him} and take off what {he} pays back. Any transfer between us counts."
        - "I will. How much is owed today?"
      - - "Can you keep count of what {affair} owes me? {he} sells my snacks and borrows from me for stall costs. Count every loan, everything I pay for {him} and every transfer between us."
        - "Yes, I'll keep it as one account. Tell me the amount to start from."
    talk:
      - - "How much credit is safe for a tiny business to give?"
        - "No more than you could lose and still buy your next lot of ingredients. Judge it against profit, since takings flatter you: one unpaid debt can cancel the gain on a great many sales. Give each customer a ceiling, tell them what it is, and raise it only after a run of prompt payments. Be most careful with your biggest buyer, who is the hardest to refuse."
      - - "How do I chase a good customer for money without losing the custom?"
        - "Make it routine, so that it isn't personal. Go through the book at the same point in every round, whether the figure is large or small, and say: \"I'm buying supplies soon, so what can you put towards the account?\" Ask out of earshot of {his} own customers, and after a busy spell if you can. Always accept a part payment, and thank {him} for it."
      - - "What are the signs that a stall is getting into trouble?"
        - "Look at the display first: a thinner range usually means that suppliers have stopped giving credit. Other signs are irregular opening, sudden price cuts, borrowing for everyday running costs, and payments that arrive only when something new is wanted. None of them is proof by itself. If you see several together, ask kindly how trade is going, and hold off on advances until you understand the answer."
      - - "Other people want credit from me too. What can I tell them?"
        - "Give a rule, because a rule offends less than a judgement: \"I'm too small to open new accounts, but I can do you a smaller portion for what you have.\" Say it the same way to everybody. If someone points to an exception, you can answer that it's a trade arrangement. For large orders, ask for enough in advance to cover your ingredients."
      - - "Should I keep my snack business money apart from my household money?"
        - "Yes, even if it's only a separate purse. Put all takings in, pay all supplies from it, and draw a set amount for yourself as a wage. Otherwise household spending swallows the money for the next batch and you can't tell whether you're making anything. Keep money owed to you on its own page, and don't think of it as income until it's in your hand."
      - - "Is it risky to depend so much on one buyer?"
        - "It is, particularly when that buyer owes you money, because one bad spell could cost you both the sales and the debt. You needn't sell {him} any less. Just add a second outlet far enough away that the two don't compete, such as a tea shop or a workplace that takes a regular order. Even a small one makes it easier to be firm about terms."

  - id: money.friend_who_tides_me_over
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    titles: ["{person}"]
    every: 9
    lasts: [400, 1000]
    amounts: [2, 10]
    adds: [
      "a stove repair", "a set of shelves", "pest spraying", "a fan", "a bed repair", "a blocked drain",
      "a new kettle", "a furniture delivery", "a window repair", "a storage box", "a pair of curtains",
      "a kitchen cupboard", "a floor mat", "a small table", "a phone battery", "the electricity bill", "cooking gas",
      "a visit to the dentist", "a doctor's visit", "an eye test", "a new lock", "a pair of shoes",
      "a trip to see relatives", "a phone repair", "a warm jacket", "a water filter", "a big family dinner",
      "a relative's medicine", "a new pillow", "a travel bag",
    ]
    opening:
      - - "{affair} is an old friend who helps me when I am short of cash, and I want to know what I owe. Everything {he} lends me or pays for me goes on the account, and transfers between us count both ways."
        - "I'll keep it, and take off whatever you pay back. What do you owe {him} now?"
      - - "I sometimes borrow from my friend {affair}, and {he} never writes it down. Please do it for us. Cash from {him}, bills {he} pays for me and any transfer between us all count."
        - "I will. Tell me the amount to start from."
      - - "Help me keep track of my debt to {affair}, a friend I have known for a long time. All that {he} lends me or pays for me is owed, and any money we send each other counts."
        - "I'll keep one account and take off your repayments. How much do you owe today?"
      - - "My friend {affair} lends me money when I need it, and I want to pay it all back. Count every loan, everything {he} pays for me and every transfer between us."
        - "I'll count all of those. How much do you owe at the moment?"
    talk:
      - - "Is it better to repay a friend in small bits or wait until I have it all?"
        - "Small bits, nearly always. A lump sum has a way of staying just out of reach, and in the meantime your friend sees nothing happening. Regular payments show that you remember, which is what most lenders care about. Pay when your own money comes in, before it's spent elsewhere, and send a short message each time so that you both have a record."
      - - "How do I thank someone for lending without making it awkward?"
        - "Be specific and brief: say what the help spared you, and leave it there. Avoid costly presents while you owe money, because the lender may wonder why the cash didn't come to them. Time and effort go down better, such as an errand run or a hand with a dull job. The most convincing thanks is paying when you said you would, without needing a reminder."
      - - "What should I say if I'm ever going to be late with a repayment?"
        - "Say it before the day comes, and bring a new plan with you. For example: \"I won't manage the full amount when I promised. I can give you part now and the rest once my next money arrives. Does that cause you any difficulty?\" The question matters, as {he} may be counting on it. Choose a new date you're sure of, since a second delay hurts more than the first."
      - - "I feel guilty buying anything nice while I owe a friend. Is that silly?"
        - "It shows that you take the debt seriously, but it needn't rule your life. If you're keeping to what you agreed, modest pleasures are your own business. It becomes a fair worry when a treat takes the place of a promised payment. If nothing definite was ever agreed, that's probably where the guilt comes from, and settling on a regular amount should ease it."
      - - "How do I get out of the habit of borrowing for every unexpected cost?"
        - "Look back over what the loans were for. Each was a surprise, but together they probably come to a fairly steady amount, and that is a regular expense you can plan for. Put a little aside whenever money comes in, even while you're repaying. Before asking for help, wait a night and see whether the purchase can be delayed, mended or found second-hand."
      - - "If a lender and I ever remember things differently, how should I handle it?"
        - "Start from the assumption that one of you has simply forgotten something. Go through the entries in order, side by side, using messages and transfer records, until you find the first place where you part. It's usually a cash payment or something counted twice. Talk about that single item and leave the total alone until it's settled. Afterwards, confirm in a message what you both agreed."

  - id: social.friend_who_pays_up_front
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    titles: ["{person}"]
    every: 8
    lasts: [400, 1000]
    amounts: [0.6, 4]
    adds: [
      "a group gift", "a picnic", "a farewell gift", "a get-well gift", "a funeral collection", "a birthday cake",
      "party decorations", "a group photo", "a housewarming gift", "a baby gift", "the music at a party",
      "an engagement gift", "a wedding gift", "a day trip", "a shared taxi", "a meal with friends", "festival food",
      "a neighbourhood party", "tickets to a show", "a day at the fair", "a bunch of flowers",
      "a hospital fruit basket", "hired party chairs", "the ride to a wedding", "a thank-you gift",
      "a birthday gift", "shared snacks", "tickets to a match", "a boat ride", "a farewell meal",
    ]
    opening:
      - - "Among my friends, {affair} always pays first and I pay my part later. Keep track of what I owe. Anything {he} lends me or pays for me goes on, and transfers between us count both ways."
        - "I will. I'll take each amount you give me as your own part. What do you owe at the moment?"
      - - "{affair} arranges things for our group of friends and often pays my share. Please add everything {he} pays for me or lends me, and take off what I give back. All transfers between us count."
        - "I'll keep that account. Tell me the amount to start from."
      - - "Can you keep count of what I owe my friend {affair}? {he} pays first for gifts and outings, and the amounts I tell you are only my share. Whatever {he} lends me or pays for me is owed, and any money we send each other counts."
        - "Yes, I'll keep it as one account. How much do you owe today?"
      - - "When my friends and I share a cost, {affair} usually pays. I will tell you only my own part. Count all that {he} pays for me or lends me, and every transfer between us."
        - "I will, and I'll take off what you pay back. What do you owe {him} now?"
    talk:
      - - "How do I tell friends that a plan costs more than I want to spend?"
        - "Speak before anything is booked, and offer something you would enjoy in the same breath: \"That's more than I want to spend, but I'd love to join you afterwards.\" You don't need to explain your finances. There is often someone else in the group who is relieved to hear it. Suggesting the next outing yourself is the easiest way to set the price."
      - - "If someone drops out after a friend has paid for their place, who should bear the cost?"
        - "Normally the person who dropped out, since the friend spent the money on the strength of their yes. They can try to find someone to take the place or ask for a refund, but the chasing should be theirs to do. Groups often make an exception for illness or bereavement and share the loss. The one person who shouldn't be left carrying it is the organiser."
      - - "What's a fair way to split a group gift when people have different means?"
        - "Collect first and choose afterwards. Ask everyone to give what suits them, privately, to one person, and buy something that fits the total. All names go on the card in the same way, whatever each gave. Trouble usually begins when someone picks an expensive thing and then announces the shares. Anyone who can't give money can wrap it, deliver it or write the message."
      - - "How can I take some of the load off the friend who organises everything?"
        - "Offer a particular job, because \"let me know if I can help\" leaves the thinking to {him}. You could gather the replies, compare prices or remind the slow payers, which is the part organisers dislike most. Answer messages promptly, even when the answer is no. And once in a while arrange something from start to finish, so that {he} only has to turn up."
      - - "How often should friends settle up a shared tab?"
        - "Often enough that the figure never surprises either of you. Many people tie it to when their money comes in, or agree on a level at which they'll pay something off. Go by what is comfortable for the person who is out of pocket, and ask directly, because they may be too polite to say. Before a big booking, it's courteous to offer your part in advance."
      - - "For the next outing my friends plan, write a message asking what my share will cost before I agree."
        - "You could send: \"That sounds good, and thanks for sorting it out. Before I say yes, roughly what will it come to for each of us, with any booking charges? And when would you need the money? Please don't pay for me until I've confirmed.\" It's friendly, it shows that you mean to pay, and it leaves you free to decline without anyone losing a deposit."

  - id: home.shop_credit
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    who: {means: low}
    titles: ["{person}"]
    every: 9
    lasts: [400, 1000]
    amounts: [2, 10]
    adds: [
      "a blanket", "bed sheets", "a mosquito net", "a sleeping mat", "a plastic chair", "a water drum",
      "a set of plates", "a large pot", "a solar lamp", "a padlock", "towels", "a length of cloth",
      "a pair of sandals", "an umbrella", "a tin trunk", "a wash tub", "a plastic sheet", "a wall clock",
      "a sack of charcoal", "a pair of rubber boots", "a set of cups", "a small stove", "a tin of paint",
      "a coil of rope", "a wooden stool", "a shawl", "storage jars", "a big basket", "a hand saw", "a roll of wire",
    ]
    opening:
      - - "My friend {affair} has a shop near me and lets me pay later. I want my own record. Goods on credit, cash {he} lends me and anything {he} pays for me all count, and so do transfers between us, both ways."
        - "I'll keep it, and count goods at the price you tell me. How much do you owe now?"
      - - "I buy things for the house on credit from {affair}, a friend who keeps a shop. Please keep count of my debt. Everything {he} lends me or pays for me goes on it, and every transfer between us counts."
        - "I will, and I'll take off what you pay. What is the debt today?"
      - - "Can you keep track of what I owe {affair}? {he} is a shopkeeper I know well. Goods I have not paid for count the same as money {he} lends or pays for me. Any money we send each other counts too."
        - "Yes, I'll keep it all in one account. Tell me the amount to start from."
      - - "{affair} sells household goods and trusts me to pay little by little. Add all that I take on credit, all that {he} lends me and all that {he} pays for me. Count every transfer between us."
        - "I'll do that. How much do you owe {him} at the moment?"
    talk:
      - - "Does a shop charge me more when I buy on credit?"
        - "Sometimes. Ask for the cash price and the credit price of the same thing. If the credit price is higher, the difference is what you pay for waiting. Check the price at another shop now and then too."
      - - "How can I ask to see the shop's book politely?"
        - "Go when the shop is quiet. You could say: \"I want to plan my payments. Can we go through my page together?\" Take one line at a time. Most shopkeepers are glad when a customer cares about paying."
      - - "What should I say if I cannot pay on time?"
        - "Tell {him} before the day comes, and bring a small part if you can. Say when you expect to have the rest. Do not stay away from the shop, because that worries a shopkeeper more than a late payment."
      - - "How do I stop my debt at the shop from growing?"
        - "Choose a highest amount, and take nothing more on credit when you reach it. Pay something each time money comes in. Before you take a new thing, ask yourself whether it can wait until you have the cash."

  - id: work.farm_shop_credit
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    who: {area: rural, employment: employed, workplace: field, means: [low, middle]}
    depends_on: [occupation]
    titles: ["{person}"]
    every: 8
    lasts: [400, 1000]
    amounts: [2, 14]
    adds: [
      "fertiliser", "a hoe", "maize seed", "a sprayer", "weedkiller", "fencing wire", "pump diesel",
      "a sickle", "chicken feed", "a water hose", "a plastic sheet", "empty sacks", "rope", "tractor hire",
      "a watering can", "vegetable seedlings", "a saw", "animal medicine", "a shovel", "bird netting", "cattle feed",
      "insect spray", "the threshing", "a plough blade", "fence posts", "a sprayer repair", "shade netting",
      "a pump part", "rat poison", "a load of manure", "a pickaxe", "bean seed",
    ]
    opening:
      - - "{affair} runs the farm shop here and lets me buy on credit. I want my own record. Goods on credit, cash {he} lends me and anything {he} pays for me all go in, and transfers between us count both ways."
        - "I'll keep it, and count goods at the price you tell me. How much do you owe now?"
      - - "I get farm supplies on credit from {affair}, a shopkeeper I know, who also lends me money when I must buy somewhere else. Please track my debt. Everything {he} lends or pays for me is on it, and so is every transfer between us."
        - "I'll keep it all in one account and take off what you pay. What is the debt today?"
      - - "Keep count of what I owe {affair}, who sells farm supplies. It is all a loan, whether {he} gives me goods, gives me cash or pays someone for me. Any transfer between us counts."
        - "Understood. Tell me the amount to start from."
      - - "My friend {affair} sells what I need for the fields and lets me pay later. Can you keep the account? Count goods on credit, money {he} lends or pays for me, and all transfers between us."
        - "Yes. How much do you owe {him} at the moment?"
    talk:
      - - "How can I tell what buying on credit really costs me?"
        - "Ask the cash price and the credit price of the same item, and compare them. The gap is interest, even if nobody calls it that. Then think about how long you take to pay, since a small gap over a short time can be a very high rate. Count any other conditions too, such as having to sell your produce to the same trader at the trader's price."
      - - "Which farm supplies are worth going into debt for?"
        - "Those that bring back clearly more than they cost, even in a poor year. Sound seed, timely treatment of a sick animal and a repair that keeps water flowing usually qualify. Be slower with things that merely save a little effort, or with an untried product for the whole plot. Test anything new on a small strip, and judge it by what you actually harvest."
      - - "I do not want to go into debt for fake seed or chemicals. How do I avoid them?"
        - "Buy sealed packs with a maker's name, a batch number and an expiry date, and be wary of anything repacked or unusually cheap. Keep the packet and receipt until harvest. For seed, sprout a counted handful in a damp cloth before sowing, and see how many come up. If a product fails, show the seller and the local agriculture office the packet and photographs of the crop."
      - - "What should a person do about shop credit if a harvest fails?"
        - "Go to the shopkeeper as soon as the loss is plain, before the payment is missed. Explain what happened, offer something small, and ask to spread the rest without extra charges. Traders depend on their growers surviving, so many will agree. Check whether any relief or crop insurance applies. Try hard not to sell tools or breeding animals, since those are what you'll recover with."
      - - "Is it worth joining with other growers to buy supplies?"
        - "It often is. A group can get the wholesale price, share transport and own a tool that each member needs only occasionally. Begin with a single order among people you trust, with money collected beforehand and the goods divided in front of everybody. Stay on good terms with the local shop, though, because a distant wholesaler won't help you on the day something breaks."
      - - "How do I ask to see the shop's book without giving offence?"
        - "Make it about your own planning: \"I'm working out my costs. Could we read through my page together when you're not busy?\" Go when the shop is quiet, and take the entries one at a time. Ask to mark each new one as it's written, or photograph the page. An honest trader usually welcomes this, since it protects the shop from disputes as much as it protects you."

  - id: money.borrowing_after_lost_work
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    who: {means: [low, middle]}
    after: [work.job_at_risk/let_go, work.job_at_risk/still_out, work.job_search/paused]
    titles: ["{person}"]
    every: 8
    lasts: [400, 800]
    amounts: [1.5, 8]
    adds: [
      "the late electricity bill", "the water bill", "passport photos", "phone credit",
      "the fare to an interview", "copies of my papers", "a short training course", "a used phone", "the gas bill",
      "a medical certificate", "a copy of my birth certificate", "a furniture payment", "a set of tools",
      "a safety course", "a leaking pipe", "the week's food", "interview clothes", "a pair of work shoes",
      "a job-hunting trip", "medicine", "a clinic visit", "cooking fuel", "an overdue bill", "a job agent's fee",
      "a new ID card", "a haircut", "a tooth filling", "a phone screen", "a sack of rice", "household basics",
    ]
    opening:
      - - "I fell behind while I had no work, and my old friend {affair} is helping until I catch up. I will pay it all back. Whatever {he} lends me or pays for me goes on the account, and transfers between us count both ways."
        - "I'm glad you have that help. I'll keep the account carefully. How much do you owe so far?"
      - - "I have had to borrow from my friend {affair} because I was not earning. I want the record to be exact. Count every loan, every bill {he} pays for me and every transfer between us."
        - "I'll count them all, and take off each repayment. What do you owe now?"
      - - "It has been hard without pay, and my friend {affair} has been lending me money. Please add all that {he} lends or pays for me and take off what I give back. Any money we send each other counts."
        - "I will. What is the amount today?"
      - - "{affair} is a friend who offered to help while I am short of work. It is a loan, not a gift. Can you keep track of all that {he} lends or pays for me, and every transfer between us?"
        - "Yes, I'll keep it as one account. Tell me the amount to start from."
    talk:
      - - "When there isn't enough for every bill, which ones come first?"
        - "Go by what happens if you don't pay, and ignore who shouts loudest. Housing, food, essential medicine, power and water come first, along with whatever you need in order to earn. Next are debts with legal penalties, such as taxes and fines. Unsecured lenders come after those. Tell anyone you're delaying, and offer a token amount, because silence is what tends to set off harsher steps."
      - - "I feel ashamed about needing a friend's money. How do I get past that?"
        - "A gap in earnings can happen to anyone, and few people have enough put by to cover one. Think how you'd regard a friend in the same position. Shame mostly does its damage by making people avoid the one who helped, which looks like ingratitude. So stay in touch, be open about how things are, and talk about other subjects too. You're the same friend you were before."
      - - "I would borrow less if my bills could wait. Draft a note asking a company for more time to pay."
        - "Try this: \"My income was interrupted and I am working to catch up. I want to keep my account in order. Please tell me what hardship arrangements you offer, and whether late charges can be paused while I pay in smaller instalments. I would be grateful for your answer in writing.\" Add your account number, keep a copy, and offer only what you could manage in a bad month."
      - - "Would a quick loan from an app be better than leaning on someone I know?"
        - "Rarely. Such loans feel more private, but fees and short deadlines can make them very costly, and some lenders harass the people in your contacts. If you want to spread the load, ask a credit union or cooperative, or request instalments from whoever sent the bill. Whatever you consider, compare the total you'd repay, check that the lender is licensed, and never pay a fee in advance."
      - - "How fast should a person repay once money is coming in properly?"
        - "Steadily, at a pace that can last. The urge is to hand over most of the first pay, which often leads straight to borrowing it back. Cover essentials and any arrears with penalties first, keep a small cushion, and then fix a regular share for your friend. Tell {him} the plan, so that {he} isn't left wondering. Windfalls can go on top whenever they come."
      - - "How can I tell whether I'm asking too much of the person helping me?"
        - "Ask in a way that makes the honest answer easy: \"I'd hate for this to leave you short. Is there a limit I should plan around?\" Watch for slower replies or mentions of {his} own bills, which may be a polite signal. It helps if {he} can see that you're trying other sources too, and if you give notice of a need before it becomes urgent."

  - id: social.shared_place_fund
    frame: fund
    titles:
      - "the community hall fund | the hall money"
      - "the playground fund | the playground money"
      - "the sports ground fund | the sports money"
      - {value: "the community garden fund", aliases: ["the garden money"], who: {area: urban}}
      - {value: "the local library fund", aliases: ["the library money"], who: {education: [secondary, tertiary]}}
      - {value: "the village well fund", aliases: ["the well money"], who: {area: rural, means: low}}
    every: 9
    lasts: [400, 900]
    amounts: [3, 16]
    adds: [
      "the door-to-door collection", "a sale of used clothes", "the donation box", "a shopkeeper's gift",
      "a food stall", "a local government grant", "a sale of scrap metal", "a former neighbour's donation", "a tea stall",
      "a music evening", "a sale of empty bottles", "a plant sale", "the monthly collection",
      "an unnamed donation", "a local firm's donation", "a collection at a meeting", "a collection at a festival",
      "the women's group collection", "the youth group's concert", "a retired teacher's gift", "a new family's contribution", "a visitor's gift",
      "a sale of old chairs", "a local leader's donation", "a late contribution", "a gift sent from abroad",
      "a sale of spare bricks", "a gift in someone's memory",
    ]
    takes: [
      "a new bench", "a gate repair", "a rubbish bin", "the watchman's wages", "a sign", "cutting the grass",
      "a padlock", "an outside light", "a fence repair", "new brooms", "clearing the drain", "paint", "a ramp",
      "trimming the trees", "a new tap", "repairing the path", "a shade roof", "the helpers' tea", "cement",
      "a load of sand", "the cleaner's wages", "a receipt book", "a wall repair", "removing rubbish",
      "some carpentry", "new steps", "a pipe repair", "hand tools",
    ]
    described_as:
      "the community hall fund": ["the fund for our local meeting place", "our meeting hall's cash box"]
      "the playground fund": ["the fund for the children's play area", "the play area's cash box"]
      "the sports ground fund": ["the fund for the playing field", "our playing field's account"]
      "the community garden fund": ["the fund for the shared vegetable plot", "our shared plot's cash box"]
      "the local library fund": ["the fund for our reading room", "the reading room's account"]
      "the village well fund": ["the fund for the village water supply", "our water point's cash box"]
    opening:
      - - "I have been chosen to look after {affair}. It is other people's money, so help me keep the total right as money comes in and goes out."
        - "I will. Tell me each amount and what it was for. How much is in it now?"
      - - "People here have asked me to take care of {affair}. Can you keep the account? I will tell you what we collect and what we spend."
        - "Yes. Pass on any messages or receipts about it too. What is the starting amount?"
      - - "Nobody else wanted to keep {affair}, so I am doing it. I need to know how much is in it when someone asks."
        - "I'll keep a running total for you. How much is there today?"
      - - "My neighbours trust me with {affair}, and I do not want to make a mistake. Please keep count of the money that goes in and out."
        - "I'll keep count. Tell me the amount to start from."
    talk:
      - - "How do I show people that community money is being handled honestly?"
        - "Make it easy to check before anyone thinks of asking. Count cash with a second person, give a receipt for everything received, and keep one for everything spent. Put up a short statement where people pass, showing what came in and what went out. Invite someone who isn't close to you to look through the book now and then. It protects you as much as it does them."
      - - "What gets people to give to a local cause?"
        - "Something they can picture. A request for one particular repair, with its price, does better than an appeal for general upkeep. Have people ask those they already know, face to face, and make it clear that small amounts and offers of labour are welcome. Afterwards, show the finished work and thank everybody alike. Seeing a result is the main reason that people give a second time."
      - - "Should every little purchase need the committee's approval?"
        - "No, or nothing will get mended. Agree on a modest limit below which you and one other person can act, and report those purchases at the next meeting. Above it, get more than one quote and a recorded decision. Add a rule for emergencies that affect safety, and another that anyone whose relative is bidding for the work stays out of the vote."
      - - "What can we do about people who use the place but never contribute?"
        - "Expect some, and don't let them sour the rest. Lists of non-payers tend to start feuds, and they shame those who truly can't afford it. A friendly personal request works better, especially with the choice of giving time. Some have simply never been asked, or doubt where the money goes. Keep the place open to all, since those who come to value it often end up helping."
      - - "How much should a small community fund hold in reserve?"
        - "Enough to cover the most likely urgent repair and the fixed bills through a quiet stretch. Work that out from what has actually gone wrong before, agree it at a meeting, and treat it as the floor. Holding far more has a cost too, because people stop giving to a fund that looks rich and idle. If you're building up for something large, tell them what it is."
      - - "What would the next treasurer need from me, whenever that day comes?"
        - "The book, the receipts in order, and a count of the money made together and signed by you both. Add a page on what isn't obvious: regular bills, promises made, gifts that were given for a set purpose, and which tradespeople are reliable. If there's an account, change the signatories promptly. Keep a copy of the signed page yourself, in case questions come up long afterwards."

  - id: family.relatives_welfare_fund
    frame: fund
    titles:
      - "the cousins' fund | the cousins' money"
      - "the fund for my mother's side | my mother's family fund"
      - "the fund for my father's side | my father's family fund"
      - {value: "the home town fund", aliases: ["the home town money"], who: {area: urban}}
      - "the family emergency fund | the emergency money"
    every: 10
    lasts: [400, 900]
    amounts: [4, 25]
    adds: [
      "the monthly family collection", "a relative's donation", "a cousin's overseas transfer",
      "the collection at a family gathering", "a cousin's gift", "a relative's bonus", "the sale of old furniture",
      "a small inheritance", "the rent on the family land", "a thank-you gift", "the elders' contribution",
      "a cousin's late payment", "the sale of fruit from the family trees", "a newly married couple's gift",
      "the young people's collection", "a family friend's donation", "a wedding's leftover cash", "a special collection",
      "a young relative's first wages", "a city relative's transfer", "a relative's loan repayment",
      "a relative's shop profits", "the sale of old tools", "a collection at a wedding", "a visiting relative's present",
      "the sale of an old bicycle", "the women's collection", "a relative's extra share",
    ]
    takes: [
      "a relative's clinic bill", "cleaning the family graves", "an old relative's walking stick", "a widow's rent",
      "a young relative's school fees", "a funeral", "a relative's glasses", "a relative's flood repairs",
      "a ride to the hospital", "a new mother's gift", "a relative's dental work", "a young relative's training",
      "a sick relative's care", "an old relative's blankets", "a relative's legal advice",
      "a repair to the old family house", "a visit to a sick relative", "a young relative's school books",
      "an old relative's cooking fuel", "the land papers", "a relative's new tools", "a relative's medicine",
      "a jobless relative's food", "a relative's wedding", "a relative's roof repair", "a school uniform",
      "a relative's journey home", "a relative's blood test",
    ]
    described_as:
      "the cousins' fund": ["the savings pot I keep with my cousins", "the fund I share with my cousins"]
      "the fund for my mother's side": ["the savings pot of my mother's relatives", "the fund for my mum's family"]
      "the fund for my father's side": ["the savings pot of my father's relatives", "the fund for my dad's family"]
      "the home town fund": ["the fund for relatives where I grew up", "the welfare pot of our people back home"]
      "the family emergency fund": ["our family's crisis pot", "our family's hardship reserve"]
    opening:
      - - "My relatives have put me in charge of {affair}. They pay in, and the money goes to whoever needs help. Will you keep the total for me?"
        - "I will. How much is in it at the moment?"
      - - "It is my turn to keep {affair}, and I am afraid of getting it wrong. I will tell you about all the money that comes in and goes out."
        - "That's all I need, and we can correct any mistakes as we go. What amount are you starting with?"
      - - "Please keep the account for {affair}. My relatives use it to help each other, and I am responsible for the money."
        - "I'll follow what goes in and what comes out. How much is there now?"
      - - "Can you help me count {affair}? My relatives often ask how much is left, and I want to give the right answer."
        - "Yes. Tell me today's total, and then each payment in or out."
    talk:
      - - "How should a family decide who gets help from a common fund?"
        - "Agree on the kinds of need before there's a name attached. Most families put illness, death and loss of shelter first, with schooling next. Set a usual limit for each, and let a small group from different households decide, so that it never rests on you alone. Anyone closely involved should step aside. Write down the reason each time, since today's decision will be quoted in the next case."
      - - "Should better-off relatives be expected to put in more?"
        - "Many families set a low basic amount that nearly everyone can meet, and invite those with more to add to it freely. That avoids guessing at each other's incomes, which is usually done badly, especially about those who live abroad. Let people in difficulty pause without explanation. It also helps to agree that a bigger contribution doesn't buy a bigger say in who is helped."
      - - "How do I report on the money without embarrassing those who were helped?"
        - "Report by purpose and leave out the names: so much for health, so much for schooling. Keep the full details in a private record that one or two trusted relatives can inspect, so that discretion doesn't look like concealment. Ask the person before sharing anything more, even good news. People who fear becoming the talk of the family tend to ask for help far too late."
      - - "Write a gentle reminder about contributions that I can send to all the relatives."
        - "Here's one: \"Dear all, thank you for keeping our fund going. It means that nobody among us has to face trouble alone. If you've been meaning to send your contribution, now would be a good time. If things are tight, just tell me privately, and no more will be said. The record is open to anyone with a question.\" Send it to everyone, so that no one feels singled out."
      - - "What do I say if an older relative leans on me to bend the rules?"
        - "Be respectful, and make clear that the decision isn't yours: \"I understand why you're asking, and I'll put it to the others straight away. I only hold the money, and I promised not to release it alone.\" Then do raise it promptly. If the pressure continues, ask another elder to have a word. One private exception soon becomes known, and after that every refusal looks personal."
      - - "What's a safe way to hold money that belongs to the whole family?"
        - "Keep it apart from your own, ideally in an account that needs a second person's approval for withdrawals. Hold only a little in cash for emergencies. Make sure that someone else knows where the records are and could reach the money if you were ill. Confirm any urgent request by calling the relative on a number you already have, since fraudsters often pose as family."

  - id: money.savings_circle
    frame: fund
    clashes: [saving_for]
    who: {means: [low, middle]}
    titles:
      - "the market savings fund | the market group's money"
      - "the neighbours' savings fund | the street group's money"
      - {value: "the old classmates' savings fund", aliases: ["the school group's money"], who: {education: [secondary, tertiary]}}
      - {value: "the women's savings fund", aliases: ["the women's group money"], who: {sex: female}}
      - {value: "the village savings fund", aliases: ["the village group's money"], who: {area: rural}}
    senders: ["{brand} Savings Cooperative"]
    every: 7
    lasts: [400, 900]
    amounts: [4, 30]
    adds: [
      "the members' payments", "a joining fee", "the lateness fines", "a member's loan repayment",
      "the interest on loans", "a member's extra savings", "renting out the chairs", "a member's late payment",
      "a member's early payment", "the group's cooking job", "the absence fines", "a new member's deposit",
      "a returning member's dues", "renting out the cooking pots", "a government grant", "a special collection",
      "a member's double payment", "the group's market stall", "a well-wisher's donation", "the sale of woven baskets",
      "the group's cleaning job", "the meeting's collection", "a gift to the group", "the sale of homemade soap",
      "an overdue repayment", "renting out the tent", "an absent member's dues", "the group's vegetable sales",
    ]
    takes: [
      "a member's payout", "a member's business loan", "new record books", "a member's emergency loan",
      "the meeting room", "a departing member's refund", "the group's registration",
      "a member's school loan", "the secretary's allowance", "chairs to rent out", "the account fees",
      "a funeral in a member's family", "receipt books", "a member's trading loan", "a rubber stamp",
      "a member's rent loan", "a new cash box", "a member's baby gift", "a calculator",
      "a member's hospital loan", "tea at the meeting", "a member's wedding loan", "a member's roofing loan",
      "pots to rent out", "the fare to the bank", "a member's equipment loan", "a stronger padlock",
      "the group's yearly meal",
    ]
    described_as:
      "the market savings fund": ["the traders' savings pot", "the stallholders' savings box"]
      "the neighbours' savings fund": ["our road's savings box", "the savings pot for our street"]
      "the old classmates' savings fund": ["the savings box of my old class", "my school friends' savings pot"]
      "the women's savings fund": ["the ladies' savings box", "the savings pot of our women's group"]
      "the village savings fund": ["the villagers' savings box", "our village's savings pot"]
    opening:
      - - "I keep the book for {affair}. We all pay in and take turns to use the money. Please follow the total for the whole group, not only my part."
        - "I'll follow the whole amount, in and out. How much is there at the moment?"
      - - "Our group chose me to count {affair}. Can you keep a second record of all the money we hold together?"
        - "Yes. Tell me how much the group has today."
      - - "Help me with {affair}. Members pay in, and money goes out as loans and payouts. I must always know how much we really have in hand."
        - "I'll take money off when it leaves and add it when it arrives. How much is in hand now?"
      - - "I look after {affair} for all the members. Please keep count of the whole amount, and count money only when it has really come in or gone out."
        - "I will. What is the total to start from?"
    talk:
      - - "What rules does a savings group really need?"
        - "A few, agreed aloud and written down: how much is paid and when, who may borrow and how much, what happens after a missed payment, and how someone leaves. Add what is done if a member dies or moves away. Say who holds the money and who checks it, and make those different people. Read the rules out whenever someone joins, so that nobody can claim surprise."
      - - "What's the fairest way to decide whose turn comes first?"
        - "Drawing lots in front of everybody is the hardest method to argue with. An early turn is really a loan and a late one is really saving, so many groups reverse the order in the next cycle. New members usually go near the end, until they've shown that they keep paying. Let people exchange turns by agreement, provided the exchange is announced and written in the book."
      - - "What should a group do when someone takes their money and then stops paying?"
        - "Send a couple of calm members to visit privately and find out whether it's hardship or avoidance. For hardship, agree smaller payments over longer. Otherwise follow your rules in order: set their savings against the debt, approach their guarantor, then ask a respected local person to mediate. Avoid public shaming or seizing belongings, which can be unlawful and usually ends any chance of being paid."
      - - "If I am ever invited to join another savings circle, how do I tell that it is not a scam?"
        - "In a real one, the members know each other, the books are open, and what comes out is roughly what went in, plus any interest members paid. Be wary if you're promised far more than you contribute, if you're rewarded for recruiting, or if the organiser is someone you know only online. Pressure to join quickly is another warning. Ask where the profit comes from, and leave if the answer is new members."
      - - "How should we count the cash at meetings so that there's no argument?"
        - "Do it in the open, with everyone seated. Call each member up in turn, say the amount aloud, and have it written down before the next one comes. At the end, have two people count separately and compare their result with the book. Announce the figure and get it signed. If there's a difference, record it honestly and look for it before anybody goes home."
      - - "Is a bigger circle better than a small one?"
        - "A bigger one gathers more money and can survive a missed payment more easily. But turns come round slowly, meetings drag, and people no longer know each other well, which is what really keeps them paying. A good test is whether every member could find every other member's door. Once that stops being true, it's usually better to help a second group start than to keep growing."

  - id: travel.trips_fund
    frame: fund
    clashes: [saving_for]
    who: {means: [middle, high], education: [secondary, tertiary]}
    titles:
      - "my beach holiday fund | my beach money"
      - "my countryside trips fund | my countryside money"
      - "my city trips fund | my city money"
      - "my foreign travel fund | my overseas money"
      - "my history trips fund | my history tour money"
    senders: ["{brand} Savings"]
    every: 10
    lasts: [400, 900]
    amounts: [2, 14]
    adds: [
      "a tax refund", "my spare change", "the sale of an old camera", "a cashback reward", "interest on my savings",
      "a cancelled subscription", "an insurance refund", "leftover travel cash", "a cash gift",
      "leftover grocery cash", "a returned deposit", "the sale of an old phone", "a paid survey",
      "a refund on a bill", "a small prize", "my regular saving", "an online sale", "delay compensation",
      "the sale of some books", "the sale of old clothes", "a shop refund", "a cancelled booking",
      "a gift from a relative", "a week of eating at home", "the sale of an old chair", "a refunded ticket",
      "a closed bank account", "a small side job",
    ]
    takes: [
      "a guesthouse deposit", "travel insurance", "a small suitcase", "a local guide", "the tourist tax",
      "a guidebook", "luggage storage", "a hotel night", "a booking fee", "a day tour", "roaming data",
      "a backpack", "a sightseeing pass", "a holiday rental", "a late checkout", "train tickets", "coach tickets",
      "meals on a trip", "souvenirs", "museum tickets", "a boat trip", "a taxi to the hotel", "walking shoes",
      "a suitcase repair", "a homestay booking", "a seat reservation", "a hotel breakfast", "entry tickets",
    ]
    described_as:
      "my beach holiday fund": ["my savings pot for trips to the sea", "my seaside travel pot"]
      "my countryside trips fund": ["my savings pot for rural getaways", "my country weekend pot"]
      "my city trips fund": ["my savings pot for visiting big cities", "my city break pot"]
      "my foreign travel fund": ["my savings pot for going abroad", "my international travel pot"]
      "my history trips fund": ["my savings pot for visiting historic sites", "my heritage travel pot"]
    opening:
      - - "I've started {affair}, separate from my everyday money. Spare money goes in and travel costs come out. Can you keep the balance?"
        - "I can. What's in it so far?"
      - - "I never know whether I can afford a trip, so please track {affair} for me. I'll tell you what I put in and what I take out."
        - "I will, and you can send me any notices about it. What's the starting amount?"
      - - "Please keep count of {affair}, including the small extras. I want to pay for those trips only from that money."
        - "I'll count every amount you give me. How much is there today?"
      - - "Can you keep a running total for {affair}? I add to it when I have something spare and use it when I travel."
        - "Yes. Tell me the current balance and I'll go from there."
    talk:
      - - "Which costs do people forget when they budget for a trip?"
        - "Mostly the ones at the edges: getting to and from the station or airport, baggage charges, meals on the journey, tips and local visitor taxes. Then there's phone data, fees for drawing cash, and presents to bring home. Walk through the trip in your head from your own door and back, noting each time you'd reach for your wallet, and add a margin for one thing going wrong."
      - - "Is it worth paying extra for a booking I can cancel?"
        - "Compare the extra with what you'd lose, and with how likely your plans are to change. Far ahead, or when the trip depends on other people, flexibility is usually worth having. Close to the day it seldom is. Read what the word means in each case, since some refunds come only as vouchers. One approach is to reserve a cancellable room early and check prices nearer the time."
      - - "Where's a sensible place to keep money that's meant for travel?"
        - "Somewhere safe, separate and easy to reach, such as a savings account with no withdrawal penalty at a regulated bank. Money you'll want fairly soon doesn't belong in anything whose value jumps about. Giving the account a name makes it surprisingly harder to raid. Keep it distinct from what you'd need in an emergency, so that a holiday never leaves you without a cushion."
      - - "When I book a room with these savings, how do I avoid fake listings?"
        - "Be suspicious of a price well below similar places, and of any host who wants to be paid outside the booking site. Check that the address exists and that the photographs don't appear elsewhere under another name. Read the recent reviews, including the middling ones. Pay by a method that allows disputes. If a message asks you to confirm your card details, contact the place through a number you found yourself."
      - - "Do I get more out of one long trip or several short ones?"
        - "Short trips give you more to look forward to, and much of the pleasure lies in that. A long one spreads the cost and effort of the journey over more days, and lets you slow down. So let distance decide: go briefly to near places and stay longer in far ones. If you tend to come home tired, choose fewer stops before you choose fewer days."
      - - "What's worth spending on when I travel, and where can I cut back?"
        - "Spend on sleep, safety and location, since a cheap room far from everything costs you time and transport every day. Pay for the one experience you really went for. Cut back on meals beside famous sights, bundled passes you won't use fully, and souvenirs bought in a hurry. Travelling just outside the busiest period often saves more than all the small economies put together."

  - id: home.upkeep_fund
    frame: fund
    clashes: [saving_for]
    who: {housing: [owns, family]}
    after: [home.roof_repair/finished, home.roof_repair/patched, money.buying_a_home/bought]
    titles:
      - "the house repair fund | the repair money"
    every: 11
    lasts: [400, 900]
    amounts: [3, 20]
    adds: [
      "this month's saving", "a relative's contribution", "the sale of spare tiles", "a builder's refund",
      "the sale of old pipes", "a home repair grant", "the return of unused materials", "the sale of an old door",
      "a refund on a bill", "renting out a ladder", "the sale of old furniture", "an odd job",
      "the sale of leftover wood", "a shop refund", "a visitor's gift", "the sale of scrap metal", "my spare change",
      "a cash gift", "the sale of spare bricks", "a neighbour's share of a repair", "the sale of an old window",
      "leftover shopping cash", "the sale of an old stove", "the sale of leftover paint",
      "a returned deposit", "a gift from a cousin", "the sale of old tools", "the sale of spare cement",
    ]
    takes: [
      "clearing the gutter", "a cracked step", "a damp wall", "a door that sticks", "cleaning the water tank",
      "a loose railing", "removing mould", "a new tap", "a broken window", "a ceiling repair", "painting the gate",
      "a floor repair", "a rotten window frame", "filling cracks", "a leaking pipe", "painting the outside walls",
      "the builder's labour", "a new door lock", "a blocked drain", "a bag of cement", "a wiring repair",
      "termite treatment", "a new light switch", "a toilet repair", "some carpentry", "new hinges",
      "plastering a wall", "a kitchen shelf",
    ]
    described_as:
      "the house repair fund": ["my home maintenance pot", "my savings pot for work on the house", "the household upkeep reserve"]
    opening:
      - - "I have learned how much a house can cost, so I started {affair}. Keep the total for me as I save and pay for jobs."
        - "I will. How much is in it to start with?"
      - - "I want to have money ready when something breaks at home. Please track {affair}, with what goes in, what comes out and what it was for."
        - "I'll track it. How much is there now?"
      - - "Can you keep count of {affair}? It is money for work on my home and nothing else."
        - "Yes, I'll keep it separate from your other money. What is the starting amount?"
      - - "Whenever I can, I put a little into {affair}. Help me remember how much is there after each saving and each repair."
        - "Of course. Tell me today's total first."
    talk:
      - - "How do I decide how much to put by for a building's upkeep?"
        - "List the big parts that wear out, such as the roof, the pipes and the outside finish. For each, guess the cost of renewing it and the years it has left, and divide the one by the other. Add something for small repairs. If the result is beyond you, put by what you can regardless, because having part of the cost ready is much better than borrowing it all."
      - - "Repairs cost less when they are caught early, so what should I check around the house?"
        - "Follow the water. During or just after heavy rain, look at ceilings, gutters and the foot of the walls, and see where puddles gather. Indoors, feel under sinks and notice musty smells. Press on exposed wood for softness, and look for insect dust. Photograph any crack beside a coin so that you can tell later whether it has grown. Warm or scorched sockets need attention at once."
      - - "How should I pay a tradesperson so that the job gets finished?"
        - "Tie the money to stages that you can see completed, and put those in writing first. Keep any advance small, or buy the materials yourself and have them delivered to you. Never let payments run ahead of the work. Hold back a final part until you've tested everything and the mess is cleared. Then pay promptly, since good workers return to the customers who do."
      - - "When builders quote very different prices for one repair, how do I compare them?"
        - "First check that they describe the same job. Ask each person to separate labour from materials, name the materials, and say what's excluded, such as clearing waste or making good afterwards. Ask what they think caused the fault, too. A very low price often treats only the symptom, while a very high one may mean they don't want the work. Speak to a past customer before choosing."
      - - "When is a patch good enough, and when should a thing be replaced?"
        - "Patch when the damage is local, the rest is sound and you've dealt with the cause. Replace when the same fault keeps returning, when the material around it is failing, or when a breakdown could hurt someone. Compare the cost for each year of life you'd gain. A patch is also a reasonable way to buy time, as long as you use that time to save."
      - - "To spend less on workers, which house repairs are safe to do myself?"
        - "Those where a mistake is cheap and can't injure anyone: filling small cracks, easing doors, sealing gaps and changing a tap washer with the water off. Leave gas, fixed wiring, anything that holds the building up and work at height to qualified people. In an older place, ask before sanding or drilling unknown boards and coatings, since some contain asbestos or lead. Stop whenever a job reveals something you don't recognise."

  - id: work.leave_balance
    frame: stock
    who: {employment: employed, workplace: [office, clinic], means: [middle, high]}
    depends_on: [occupation]
    titles:
      - "my leave balance | my time-off balance"
    senders: ["{brand} Staff Portal"]
    every: 14
    amounts: [1, 4]
    unit: "day | days"
    takes: [
      "a long weekend", "a relative's visit", "a friend's graduation", "a rest at home", "a big clean-up at home",
      "a cousin's engagement", "some personal paperwork", "a short trip", "helping a friend move",
      "a friend's wedding", "some volunteering", "a family ceremony", "a visit to relatives", "some errands",
      "looking after a sick friend", "painting a room", "hosting a guest from abroad", "a community event",
      "a trip to see old friends", "repairs at home", "a family gathering", "a short course",
      "a break after a busy month", "a trip to the coast", "a school reunion", "a local festival",
      "some appointments", "a trip to the mountains",
    ]
    asks:
      - "how many days are left in {affair}"
      - "how many days do I have in {affair}"
      - "how many days can I still take from {affair}"
    described_as:
      "my leave balance": ["my holiday allowance", "my vacation balance", "my paid time off"]
    opening:
      - - "Keep count of {affair} for me. Days are added as I earn them, including for extra duty, and I count them as used once I've applied for them."
        - "I'll count it the same way. How many days do you have at present?"
      - - "I can never remember {affair}. At work the days are added a few at a time through the year. I'll tell you what I earn and what I use."
        - "I'll keep the count, and you can pass on any notices from work. How many days are there today?"
      - - "Could you track {affair}? I earn days through the year and for covering other people, and I want to know how many I have before I ask for time off."
        - "Of course. Give me the current number of days and I'll go from there."
      - - "I'd like my own record of {affair} at work. Add days when I earn them, and take them off as soon as I book them."
        - "I will. How many days should I start from?"
    talk:
      - - "How do I ask for time off so that it's likely to be approved?"
        - "Ask early, and answer your manager's real question, which is how the work will get done. Give the dates, say what you'll finish beforehand, and name the person who has agreed to cover anything urgent. Check for busy periods and other people's absences first. You seldom need to give a reason. Get the approval in writing before you pay for anything that can't be refunded."
      - - "Is it better to take leave in long stretches or odd days?"
        - "A mixture serves most people best. The good effect of a break fades fairly soon however long it was, so frequent short ones keep you steadier. But it takes a while to stop thinking about work, which only a longer stretch allows. Try to keep some days purely for rest, because leave spent wholly on errands and obligations doesn't restore you much."
      - - "When I go on leave, what should I put in the handover note for my colleagues?"
        - "Only what someone might need to act on while you're gone. For each matter, say where it stands, what could come up, what you'd do about it and where the papers are. Name one person for each, and list what can simply wait. Put the most urgent thing at the top. Share it before your last afternoon, so that there's time for questions while you're there to answer."
      - - "How do I stop work from contacting me when I'm off?"
        - "Set the expectation before you go. Tell people who is covering, and give that one person a way to reach you for a true emergency, with an example of what counts. Turn off work notifications. Above all, don't answer small things, because each reply teaches people that you're available. Returning the courtesy when others are away makes it much easier to ask for."
      - - "If my count and the official one ever differ, what should I do?"
        - "Ask for the full statement of days credited and taken, and compare it line by line with your own record. Common causes are a public holiday charged as leave, a withdrawn request that was never restored, or extra duty that nobody entered. Send a polite note naming the exact entry and attaching the approval. Do it promptly, while the people who signed things can remember them."
      - - "I always feel guilty about taking days off. Any advice?"
        - "Leave is part of your pay, and you wouldn't feel guilty about collecting the rest of it. If things can't run without you for a short while, that's a staffing matter for your employer to solve. Prepare a decent handover, which is all you owe. It may help to remember that colleagues find it easier to take their own days when they see you take yours."

  - id: home.grain_store
    frame: stock
    who: {area: rural, employment: employed, workplace: field, means: [low, middle]}
    depends_on: [occupation]
    titles:
      - "my grain store | my grain stock"
    every: 10
    amounts: [1, 6]
    unit: "sack | sacks"
    takes: [
      "the family's food", "a sale to the trader", "the workers' share", "a wedding", "animal feed",
      "a swap to get firewood", "sowing", "a gift to a relative", "the miller's share", "a funeral meal",
      "the landowner's share", "a sale at the market", "a sale to the school kitchen", "a gift to a widow",
      "the village feast", "a swap to get beans", "the ploughing fee", "a delivery to relatives in town",
      "a sale to the cooperative", "a sale to a baker", "the cart driver's fee", "a swap to get roof poles",
      "grinding into flour", "a sale to a neighbour", "a debt repayment", "a swap to get seed", "a festival meal",
      "a sale to the shop",
    ]
    asks:
      - "how many sacks are left in {affair}"
      - "how many sacks do I have in {affair}"
      - "how many sacks should I find if I count {affair}"
    described_as:
      "my grain store": ["my stored harvest", "my harvest reserve", "my granary"]
    opening:
      - - "Help me count the sacks in {affair}. Some come from the harvest, some I buy or get as pay, and I use them for many things."
        - "I'll keep the count in whole sacks. How many are there now?"
      - - "I want to know what is in {affair} without moving all the sacks. I will tell you when sacks go in or come out."
        - "Count them once for me, and I'll keep the total from there."
      - - "Please keep track of {affair}. Sacks come and go all year, and I lose count."
        - "I will. How many sacks should I start from?"
      - - "Can you remember how many sacks are in {affair}? I need to know before I sell any."
        - "Yes. Tell me the number today, and then each time you add or take some."
    talk:
      - - "How can I tell whether grain is dry enough to put away?"
        - "Shake a handful in a clean, dry jar with some thoroughly dried salt, close it and let it stand a while. If the salt clumps or sticks to the glass, the grain needs more drying. Dry kernels also feel hard and crack sharply. Dry it on a sheet, clear of bare earth, and let it cool before bagging. A buyer or cooperative may let you use a moisture meter."
      - - "What keeps weevils out without a lot of chemicals?"
        - "Clean, dry grain in an airtight container does most of the work, because the insects run out of air. Sealed storage bags or drums are good, provided they stay closed and unpunctured. Sweep the store thoroughly before new grain comes in, and never pour new on top of old. Check a sample regularly. Don't use field pesticides on food grain, or fumigant tablets anywhere near where people sleep."
      - - "What's the right way to stack sacks?"
        - "Raise them off the floor on pallets or poles, and leave a gap from the walls wide enough to inspect. Lay each layer across the one below so that the stack holds together, and keep it low enough to handle safely. Mark each sack with when it came in, and put the oldest where you'll reach it first. Keep fuel and farm chemicals somewhere else entirely."
      - - "Is it better to sell grain early or hold it for a higher price?"
        - "Prices are usually lowest just after harvest, so holding often pays, but only if the rise beats your storage losses and the interest on anything you owe. Set aside food and seed first. Then sell the rest in several lots over time, which spares you from having to guess the peak. Ask more than one buyer, and check the weight on a scale you trust."
      - - "Can mouldy grain be fed to animals?"
        - "It isn't safe to assume so. Some moulds leave poisons that cooking doesn't destroy, and these can sicken animals, especially poultry, and pass into milk. Don't eat it or mix it into good grain. Take it away from the rest, covering your nose and mouth as you work, and ask the agriculture office how to dispose of it. Then find where the damp got in."
      - - "How do I keep rats away from stored grain?"
        - "Shut them out and leave them nothing to eat. Block gaps with metal mesh or mortar, fit a metal strip along the foot of the door, and sweep up spills straight away. Clear weeds and rubbish from around the building. Set traps along the walls, where rats run. Poison is a poor choice near food, children or animals, so get local advice before using any."

  - id: home.firewood_store
    frame: stock
    who: {area: rural, means: low}
    titles:
      - "my firewood store | my woodpile"
    every: 9
    amounts: [1, 6]
    unit: "bundle | bundles"
    takes: [
      "several days of cooking", "boiling drinking water", "heating bath water", "a big family dinner", "a wedding meal",
      "a funeral meal", "a gift to a neighbour", "a sale at the market", "a swap to get vegetables",
      "a gift to a relative", "the village feast", "roasting nuts", "cooking beans", "a festival meal",
      "a sale to the tea shop", "some evening fires", "heating laundry water", "a swap to get salt",
      "heating a sick neighbour's room", "the helpers' meals", "a sale to a neighbour", "a gift to the school kitchen", "baking bread",
      "drying food", "a family gathering", "a swap to get soap", "an old neighbour's cooking", "cooking food to sell",
    ]
    asks:
      - "how many bundles are left in {affair}"
      - "how many bundles do I have in {affair}"
      - "how many bundles should I find if I count {affair}"
    described_as:
      "my firewood store": ["my stack of fuel wood", "my supply of cooking wood"]
    opening:
      - - "Help me count the bundles in {affair}. I will tell you when I get more and when I use some."
        - "I'll keep the count in whole bundles. How many are there now?"
      - - "I do not want to run out of wood for cooking. Can you keep track of {affair} in bundles?"
        - "Yes. Tell me how many bundles you have today."
      - - "Please keep count of {affair}. Add the bundles I collect or buy, and take off the ones I burn, sell or give away."
        - "I will. How many bundles should I start from?"
      - - "I want you to count the bundles in {affair}, because wood goes quickly at my house and I forget how much is left."
        - "I can do that. Count them once for me, and I'll go on from there."
    talk:
      - - "How do I keep firewood dry?"
        - "Stack it on stones or poles, so that it does not touch the ground. Cover the top, but leave the sides open for air. Keep a little dry wood indoors for lighting the fire, well away from the flames."
      - - "How can I use less wood when I cook?"
        - "Use dry wood, split small, and keep a lid on the pot. Shield the fire from wind. Soak beans before you cook them, and have everything ready before you light the fire. A closed stove uses much less wood than an open fire."
      - - "I burn this wood to cook. Is the smoke bad for me?"
        - "Yes, over time it harms the lungs and eyes, and it is worse for children. Cook outside or near an open window, or use a stove with a chimney. Dry wood makes less smoke. Never burn plastic, and never sleep in a closed room with a fire."
      - - "How do I keep insects out of stored wood?"
        - "Keep the pile dry, off the ground and away from the house wall. Use the oldest wood first and clear the grass around it. Do not spray it with poison, because you would breathe that in when it burns."

  - id: home.flour_store
    frame: stock
    who: {means: low}
    titles:
      - "my flour store | my flour stock"
    every: 9
    amounts: [1, 6]
    unit: "kilo | kilos"
    takes: [
      "the week's meals", "a big family dinner", "making bread", "a wedding meal", "a funeral meal",
      "a gift to a neighbour", "a gift to a relative", "festival cooking", "a swap to get vegetables", "fried snacks",
      "a family gathering", "packed meals", "a sick neighbour's meals", "feeding some helpers",
      "a swap to get sugar", "a birthday meal", "several breakfasts", "a community meal", "a gift to a poor family",
      "a visit from relatives", "making pancakes", "a swap to get cooking oil", "snacks to sell", "a friend's party",
      "making dumplings", "a sale to a neighbour", "several evening meals", "a batch of sweet cakes",
    ]
    asks:
      - "how many kilos are left in {affair}"
      - "how many kilos do I have in {affair}"
      - "how many kilos should I find if I weigh {affair}"
    described_as:
      "my flour store": ["my flour reserve at home", "my supply of flour"]
    opening:
      - - "I buy flour when it is cheap and keep it at home. Please count the kilos in {affair} as I add and use them."
        - "I will. How many kilos are there now?"
      - - "Can you keep track of {affair} in kilos? I want to know before it runs out."
        - "Yes. Tell me how many kilos you have today."
      - - "Help me keep count of {affair}. Add the kilos I buy or am given, and take off what I cook, sell or give away."
        - "I'll keep it in kilos. What amount should I start from?"
      - - "I never know how much is left in {affair}. I will tell you each time some goes in or comes out, in kilos."
        - "That will work. Weigh it once for me, and I'll keep the total from there."
    talk:
      - - "How do I keep insects out of flour?"
        - "Keep it in a clean, dry container with a tight lid, off the floor. Finish the old flour before you start the new, and do not mix them. Wash and dry the container before you fill it again."
      - - "How can I tell if flour has gone bad?"
        - "Smell it and look at it in good light. Good flour has almost no smell. If it smells sour or damp, or has mould or wet lumps, throw it away. Cooking does not make mouldy flour safe."
      - - "Is it cheaper to buy a big sack of flour?"
        - "Usually, but check by dividing the price by the number of kilos. Buy only what you can keep dry and use in about two months. If a sack is too much, share one with a neighbour."
      - - "How can I measure flour without scales?"
        - "Ask a shopkeeper to weigh one kilo, then see how many times it fills a cup you have at home. Always use that same cup, filled level with the top. That is close enough for keeping count."

  - id: study.copy_shop_credit
    frame: stock
    who: {education: [secondary, tertiary], area: urban}
    titles:
      - "my copy shop credit | my page credit"
    senders: ["{brand} Print and Copy"]
    every: 10
    amounts: [4, 40]
    unit: "page | pages"
    takes: [
      "copies of my ID", "an application form", "some recipes", "song sheets", "an instruction manual", "a petition",
      "meeting notes", "some flyers", "old family letters", "a friend's class notes", "some puzzles", "a calendar",
      "address labels", "a complaint letter", "warranty papers", "some maps", "a neighbour's forms", "sign-up sheets",
      "a long article", "invitations", "a weekly planner", "practice worksheets", "travel tickets", "medical records",
      "a contract", "copies of certificates", "some old bills", "a book chapter",
    ]
    asks:
      - "how many pages are left in {affair}"
      - "how many pages do I have in {affair}"
      - "how many pages can I still print with {affair}"
    described_as:
      "my copy shop credit": ["my printing balance", "my prepaid printing", "my photocopying balance"]
    opening:
      - - "The shop where I print things sells pages in advance. Will you keep count of {affair}? It goes by pages, never by money."
        - "I will, in pages. How many do you have at the moment?"
      - - "I'd like my own record of {affair}. I pay for pages in advance, use them for myself or other people, and never know how many are left."
        - "Tell me each time you add some or use some. How many are there today?"
      - - "Please track {affair} for me. Pages are added when I buy or am given them, and come off when I print or copy something."
        - "I'll do that. How many pages should I start from?"
      - - "Can you remember how many pages are in {affair}? The shop keeps a count, but I want to be able to check it."
        - "Yes. Give me today's number, and then each top-up and print job."
    talk:
      - - "How can I use fewer pages when I have something printed?"
        - "Look through it first and ask for only the part you need, since covers, adverts and nearly empty last pages add up. Narrower margins help, and things you'll only glance at can go two to a side. Ask whether the shop counts a double-sided sheet once or twice. For a large batch, have a single copy made and check it before the rest are run."
      - - "Is it safe to have personal documents copied at a shop?"
        - "Usually, with a little care. Stay while it's done, take any spoiled sheets with you, and check the glass for your original before leaving. If you send a file, ask them to delete it afterwards, and avoid signing in to your own accounts on their computer. On a copy of an identity document, write who it's for and why, provided the office receiving it allows that."
      - - "When the shop prints a file from my phone, why does it look different on paper?"
        - "The shop's computer may lack the same lettering or use another paper size, so lines shift. Saving the file as a PDF fixes the layout before you send it. Pictures sent through chat apps are often shrunk and come out blurred, so send them as documents. Pale colours can vanish on an ordinary copier too. Ask to see the preview on their screen first."
      - - "Sometimes I have only a photo of a document to print. How do I get a clean copy from it?"
        - "Lay the page flat on a darker surface near a window, with the flash off. Hold the phone directly above it, keep your shadow out of the way, and include all the corners. Many phones have a scanning mode that straightens the page and whitens the background. Zoom in afterwards to check the smallest writing, because if you can't read it there, the print won't be better."
      - - "I don't want to waste pages, so which papers are really worth printing and keeping?"
        - "Those you might need when a phone is flat, lost or not accepted: identity papers, certificates, agreements about your home, proof of large payments and a short list of emergency numbers. Keep copies apart from the originals, so that one mishap can't take both. Shop receipts on shiny paper fade, so copy any that back a guarantee. Avoid laminating originals, as some offices then refuse them."
      - - "If I use some pages to print a notice, how do I make it easy to read?"
        - "One message, in large plain letters, dark on a light background. Put the main point at the top, followed by where, when and whom to contact, and cut everything else. Leave plenty of empty space and avoid long passages in capitals. Test it by standing across the room. Then ask someone who knows nothing about the subject to tell you what it's asking them to do."

  - id: social.work_exchange_hours
    frame: stock
    titles:
      - "my work exchange account | my hours account"
    every: 9
    amounts: [1, 6]
    unit: "hour | hours"
    takes: [
      "some help with heavy lifting", "getting a shelf put up", "a neighbour's help with cleaning", "getting a form filled in",
      "having furniture moved", "a neighbour's sewing work", "a lesson on using my phone", "some help in the kitchen",
      "getting a room cleared", "having a chair mended", "having rubbish taken away", "some help with letters",
      "getting a bed fixed", "having some errands done", "getting a wall painted", "having blankets washed", "getting a door repaired",
      "having shopping carried home", "getting a drain unblocked", "having the house watched", "getting a window mended",
      "some help before a party", "having clothes patched", "getting a leak stopped", "having the stove repaired",
      "getting some sacks carried", "having curtains sewn", "having the yard swept",
    ]
    asks:
      - "how many hours are left in {affair}"
      - "how many hours do I have in {affair}"
      - "how many hours can I still use from {affair}"
    described_as:
      "my work exchange account": ["my balance of neighbour hours", "my neighbourhood time bank"]
    opening:
      - - "My neighbours and I help each other and count the hours. I earn hours when I help, and spend them when I get help. Please keep track of {affair}."
        - "I will. How many hours do you have now?"
      - - "Can you keep count of {affair}? There is no money in it. Hours I work for my neighbours are added, and hours they work for me are taken off."
        - "Yes, I'll keep it in hours. How many are you starting with?"
      - - "People near me swap work, one hour for one hour, and I have joined them. Help me remember what is in {affair}. I will tell you when I earn hours and when I use them."
        - "I'll keep the count for you. How many hours are there today?"
      - - "When I work an hour for a neighbour, I can ask for an hour of help later. I want you to count those hours in {affair}."
        - "I'll add the hours you work and take off the ones you use. How many do you have at the moment?"
    talk:
      - - "Is it fair for every kind of work to count the same by the hour?"
        - "Most exchanges choose that on purpose, because it's simple and says that everyone's time matters equally. It can strain when one person's skill is in constant demand. The usual remedy is to let people limit how much of that work they offer, and to pay for materials separately. If a job is large, or is how someone earns their living, it's fairer to hire them properly."
      - - "What can a person offer in a swap if they have no special skills?"
        - "Plenty, since most requests are for ordinary things. People need someone to wait in for a delivery, hold the other end of something, read a letter aloud, water plants or keep an older relative company. Think about what others already ask you for, and what you do without noticing the effort. Offer a few definite things, because a general offer of anything is rarely taken up."
      - - "I find it easier to give help than to ask for it. Does that matter?"
        - "It does in an exchange, because other people can only earn when somebody asks. If everyone wants to be the helper, the whole thing stalls, and those who do ask begin to feel like charity cases. Keep a short list of jobs that would go better with company, and start with the smallest. Think of asking as giving someone else the chance to be useful."
      - - "What should be agreed before someone comes to help?"
        - "What the job is, roughly how long it will take, who brings the tools and who pays for materials. Say whether travelling time counts, and mention anything heavy, dirty or awkward so that they can decline. Have everything ready when they arrive. At the end, agree the hours aloud before they leave, since that's far easier than comparing memories long afterwards."
      - - "What do I do if a neighbour's help is ever badly done?"
        - "Mention it soon and privately, and keep to the thing itself: \"This has come loose. Could we have another look together?\" Most people would rather put it right than be quietly avoided. Remember that it's neighbourly help, so expect care but not a professional finish. Honour the time they gave, and in future ask that person for something better suited to them."
      - - "How does a group like ours keep from fizzling out?"
        - "It needs someone who matches requests with people, because many won't answer a general appeal but will say yes when asked by name. Share that job so that nobody wears out. Give newcomers something to do straight away, and get together occasionally for a task that everyone can join. Keep the rules few, and go easy on those who are ill or overloaded for a time."

  - id: travel.reward_points
    frame: stock
    who: {means: high, education: [secondary, tertiary]}
    titles:
      - "my travel rewards account | my points account"
    senders: ["{brand} Rewards"]
    every: 12
    amounts: [200, 3000]
    unit: "point | points"
    takes: [
      "a lounge pass", "a room upgrade", "an extra bag", "a hotel breakfast", "priority boarding", "a spa voucher",
      "a gift card", "an airport transfer", "wifi on a flight", "a pair of headphones", "a friend's hotel stay",
      "fast-track security", "a magazine subscription", "a seat with more legroom", "an early check-in",
      "a restaurant voucher", "a luggage tag", "a booking change", "a travel adaptor", "a show ticket",
      "a discount on a flight", "a charity donation", "a meal on a flight", "a late checkout", "a train ticket",
      "a city tour", "a cabin bag", "a discount on a hotel night",
    ]
    asks:
      - "how many points are left in {affair}"
      - "how many points do I have in {affair}"
      - "how many points can I still spend from {affair}"
    described_as:
      "my travel rewards account": ["my frequent-flyer balance", "my loyalty points balance", "my airline and hotel points balance"]
    opening:
      - - "Please keep count of the points in {affair}. I earn them from bookings and card spending, and use them on small extras."
        - "I will. Forward any notices you get about it. How many points are there now?"
      - - "I want a record of {affair} that I can check without logging in. I'll tell you when I earn points and when I spend them."
        - "That will help you spot any missing points. What's the balance to start from?"
      - - "Can you track {affair} for me? Just the points, in and out. I never know whether I have enough for anything."
        - "Yes, points only. How many do you have today?"
      - - "My points keep going up and down, and I lose track. I'd like you to keep the total for {affair}."
        - "I can do that. Tell me the current number of points."
    talk:
      - - "How do I work out whether a reward is good value?"
        - "Take the cash price you'd really have paid, subtract any fees charged on the reward, and divide by the points needed. Do that for a few different rewards and you'll soon know what a point normally buys. Be honest about the first figure, because a luxury you'd never have bought isn't a saving of its full price. Merchandise often comes out worst."
      - - "Should I save points up or spend them as I go?"
        - "Lean towards spending. Points earn no interest, and the company can raise the price of rewards whenever it likes, so a large hoard tends to lose value. Saving makes sense when you have a particular reward in mind and can reach it fairly soon. Check that it's actually available on dates you could use before you go without other things for its sake."
      - - "How do I claim points that were never credited?"
        - "Wait out the posting period given in the terms, then use the scheme's claim form. You'll need the booking reference, the receipt and your membership number, and the name on the booking must match the account. Claims usually have a deadline, so keep the papers until the points appear. Check too that the booking was eligible, as those made through other sellers often aren't."
      - - "Could someone break into a rewards account and steal the points?"
        - "Yes, and such accounts attract thieves because people seldom look at them. Use a password that you use nowhere else, and turn on a second sign-in step and alerts for spending. Don't post pictures of boarding passes or membership cards. Treat messages about points that are about to vanish with suspicion, and go to the scheme's own site yourself without following the link."
      - - "Is it worth staying loyal to one company for the rewards?"
        - "Only when the price and convenience are close to the alternatives. Work out roughly what the points from a booking are worth, and treat that as a small discount. If a rival is cheaper by more than that, take the rival. Be especially careful about extra trips or spending to reach a higher tier, since the benefits rarely repay purchases you didn't otherwise want."
      - - "What should I check before using points for someone else?"
        - "See whether you can book directly in their name, which is often free, whereas moving points to their account may carry a fee. Enter the name exactly as it appears on their identity document. Find out who pays any taxes, who can change the booking and whether your card must be shown on arrival. Don't accept money for it, as most schemes forbid selling rewards."
