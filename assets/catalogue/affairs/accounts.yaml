# Kinds of affair that keep a balance: money lent, money owed, funds and stocks. Model-written.
affairs:
  - id: money.friend_who_runs_short
    frame: lending
    titles: ["{person}"]
    every: 8
    lasts: [400, 1000]
    amounts: [1, 7]
    adds: [
      "the gas cylinder", "a cracked phone screen", "the rent arrears", "a parking fine", "the pharmacy bill",
      "a replacement ID card", "the pawnshop interest", "a new tyre", "the vet's bill", "a loan instalment",
      "the reconnection fee", "a pair of reading glasses", "the fridge repair", "a wedding present",
      "the motorbike service", "a tooth extraction", "the landlord's late charge", "a second-hand cot",
      "the insurance premium", "a licence renewal", "the towing charge", "a funeral wreath", "the storage unit",
      "a bounced payment", "the television repair", "a blood test", "the childminder's wages", "a lawyer's letter",
      "the brake pads", "a hearing aid battery", "the removal van", "a baby's car seat", "the overdraft charge",
      "a new cooker ring", "the driving test", "a work permit",
    ]
    opening:
      - - "{affair} is an old friend who often runs short, and I help out. Keep the account for me. Anything I lend {him} or pay on {his} behalf goes on it, and any transfer between us counts, whichever way it goes."
        - "I'll keep it that way, with repayments coming off. What does {he} owe you to start with?"
      - - "I've known {affair} for years and I don't want money to spoil it, so I need a proper record. Whatever I lend or pay for {him} is added, whatever {he} gives back is taken off, and transfers between the two of us are part of it."
        - "A clear record saves a lot of awkward conversations. Give me the starting figure and I'll follow it from there."
      - - "Can you track what {affair} owes me? {he}'s a friend whose money never quite lasts. None of it is a gift: cash I hand over, bills I pay for {him} and transfers in either direction all count."
        - "Yes. I'll treat all of it as one running account. Where does it stand today?"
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
    amounts: [1.5, 9]
    adds: [
      "the cement", "a load of sand", "the roofing sheets", "a window frame", "the plasterer's wages",
      "a roll of cable", "the floor tiles", "a kitchen sink", "the rubble removal", "a water tank",
      "the scaffold hire", "a door lock", "the ceiling boards", "a length of guttering", "the carpenter's deposit",
      "a pallet of bricks", "the termite treatment", "a toilet cistern", "the drainpipes", "a pane of glass",
      "the welder's bill", "a steel gate", "the mixer hire", "a box of screws", "the damp proofing",
      "a shower fitting", "the timber", "a fuse board", "the tile grout", "a stair rail",
      "the building inspector's fee", "a bag of lime", "the wall primer", "a septic tank cover", "the gravel",
      "a set of hinges",
    ]
    opening:
      - - "{affair}, someone I've long known socially, is slowly fixing up an old house and I've agreed to tide {him} over. Please keep the account. All that I lend {him} or pay out for {him} goes on, and transfers between us count both ways."
        - "I will, and whatever comes back will come off. What's the figure so far?"
      - - "I need a running total for {affair}, an acquaintance who is repairing a house bit by bit as money allows. If I pay a supplier for {him}, that's a loan just as cash is, and every transfer from one of us to the other belongs on it."
        - "Understood: a single account for all of it. Tell me where the two of you stand now."
      - - "Building work keeps emptying the pockets of my friend {affair}, and I keep stepping in. Will you hold the tally? Everything lent or paid for {him} is owed back, and any money we send each other counts."
        - "Gladly. Building costs come in small pieces that are easy to forget. Start me off with what {he} owes today."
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

  - id: study.student_i_help
    frame: lending
    who: {means: [middle, high], age: [28, 120]}
    titles: ["{person}"]
    every: 11
    lasts: [400, 1000]
    amounts: [2, 12]
    adds: [
      "the tuition instalment", "an exam entry", "the hostel deposit", "a lab coat", "the statistics textbook",
      "a graphing calculator", "the field course", "a laptop battery", "the thesis binding", "a software licence",
      "the library fine", "a transcript request", "the registration fee", "a drawing board",
      "the placement insurance", "a resit fee", "the student union dues", "a set of past papers",
      "the conference poster", "a desk lamp", "the language test", "a memory drive", "the project materials",
      "a private tutorial", "the campus internet pass", "a scholarship application", "the workshop levy",
      "a pair of safety goggles", "the journal subscription", "a locker rental", "the medical clearance",
      "a revision course", "the survey printing", "a technical dictionary", "the laboratory deposit",
      "a portfolio case",
    ]
    opening:
      - - "I'm helping {affair}, a friend who has gone back to studying, with course costs. We've agreed that it's a loan. Everything I lend or pay for {him} goes on the account, and transfers between us count in both directions."
        - "That's a good thing to be able to do. I'll keep the account. What is owed at present?"
      - - "Please keep a ledger for {affair}. {he} is an adult student I know, who repays me out of odd jobs. Fees I settle for {him} count the same as cash lent, and so does any transfer between the two of us."
        - "I'll record all of it, with repayments taken off. Give me the opening balance."
      - - "{affair} is an acquaintance working towards a qualification, and won't accept charity, so we keep accounts. Whatever I lend {him} or pay in {his} name is added. Money we send each other always counts. Can you hold the figures?"
        - "I can. Keeping it exact respects the way {he} wants it. Where should I start from?"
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
    amounts: [0.8, 5]
    adds: [
      "the market pitch", "a stall awning", "the hawker's badge", "a folding table", "the cool box",
      "a weighing scale", "the paper wrappers", "a display tray", "the handcart repair", "a price board",
      "the night storage", "a block of ice", "the porter's charge", "a cash box", "the hygiene certificate",
      "a glass cabinet", "the charcoal", "a pair of serving tongs", "the traders' association dues", "a stall lamp",
      "the fair entry", "a roll of labels", "the warming pan", "a fly cover", "the takeaway cartons",
      "a vendor's stool", "the market cleaning levy", "a card reader", "the drinks crate deposit", "a painted banner",
      "the change float", "a cart wheel", "the helper's pay", "a tea urn", "the kiosk shutter", "a bundle of skewers",
    ]
    opening:
      - - "My snack sideline has a regular customer, {affair}, who resells from a stall and runs a credit account with me. I advance money for the stall's costs. Everything I lend or pay for {him} goes on the account, and transfers between us count either way."
        - "I'll keep that account, so the credit doesn't quietly eat your profit. What does {he} owe as of now?"
      - - "I want a credit book for {affair}, a stallholder I know who buys the snacks I make. Snacks are paid for in cash on the spot, but whatever I lend {him} or pay for the stall goes in the book, and all transfers between the two of us count."
        - "Good, that keeps sales and loans apart. Tell me the amount to open the book with."
      - - "{affair} is my best snack customer and sells them on, so it suits me to keep {his} stall going on credit. Track it, please: all I lend or pay on {his} behalf is added, repayments come off, and any transfer between us is part of it."
        - "I'll follow it from here. First, what's outstanding today?"
    talk:
      - - "How much credit is safe for a tiny business to give?"
        - "No more than you could lose and still buy your next lot of ingredients. Judge it against profit, since takings flatter you: one unpaid debt can cancel the gain on a great many sales. Give each customer a ceiling, tell them what it is, and raise it only after a run of prompt payments. Be most careful with your biggest buyer, who is the hardest to refuse."
      - - "How do I chase a good customer for money without losing the custom?"
        - "Make it routine, so that it isn't personal. Go through the book at the same point in every round, whether the figure is large or small, and say: \"I'm buying supplies soon, so what can you put towards the account?\" Ask out of earshot of {his} own customers, and after a busy spell if you can. Always accept a part payment, and thank {him} for it."
      - - "What are the signs that a stall is getting into trouble?"
        - "Look at the display first: a thinner range usually means that suppliers have stopped giving credit. Other signs are irregular opening, sudden price cuts, borrowing for everyday running costs, and payments that arrive only when something new is wanted. None of them is proof by itself. If you see several together, ask kindly how trade is going, and hold off on advances until you understand the answer."
      - - "Other people want credit from me too. What can I tell them?"
        - "Give a rule, because a rule offends less than a judgement: \"I'm too small to open new accounts, but I can do you a smaller portion for what you have.\" Say it the same way to everybody. If someone points to an exception, you can answer that it's a trade arrangement. For large orders, ask for enough in advance to cover your ingredients."
      - - "Should I keep the business money apart from my own?"
        - "Yes, even if it's only a separate purse. Put all takings in, pay all supplies from it, and draw a set amount for yourself as a wage. Otherwise household spending swallows the money for the next batch and you can't tell whether you're making anything. Keep money owed to you on its own page, and don't think of it as income until it's in your hand."
      - - "Is it risky to depend so much on one buyer?"
        - "It is, particularly when that buyer owes you money, because one bad spell could cost you both the sales and the debt. You needn't sell {him} any less. Just add a second outlet far enough away that the two don't compete, such as a tea shop or a workplace that takes a regular order. Even a small one makes it easier to be firm about terms."

  - id: money.friend_who_tides_me_over
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    titles: ["{person}"]
    every: 9
    lasts: [400, 1000]
    amounts: [1, 7]
    adds: [
      "the plumber's call-out", "a new phone charger", "the stove repair", "a set of shelves", "the pest spraying",
      "a standing fan", "the notary's stamp", "a bed frame", "the blocked toilet", "a replacement kettle",
      "the furniture delivery", "a window screen", "the radio repair", "a storage trunk", "the upholstery job",
      "a pair of curtains", "the aerial fitting", "a bathroom mirror", "the courier charge", "a kitchen cupboard",
      "the translation fee", "a smoke alarm", "the knife sharpening", "a doorbell", "the customs duty", "a floor mat",
      "the clock repair", "a picture frame", "the tap washers", "a drying rack", "the key cutting",
      "an extension lead", "the rug cleaning", "a bedside table", "the water heater part", "a phone battery",
    ]
    opening:
      - - "{affair} is an old friend who covers things for me when my cash is tied up, and I want to know exactly what I owe. Everything {he} lends me or pays for me goes on the account, and transfers between us count both ways."
        - "I'll keep it, and take off whatever you pay back. What do you owe {him} right now?"
      - - "I borrow from my friend {affair} now and then, and {he} is too easygoing to write anything down. So you do it, please. Cash from {him}, bills {he} settles for me and any transfer between the two of us all count."
        - "Happy to. It's a good way to look after a generous friend. Give me the starting figure."
      - - "Help me stay straight with {affair}, someone I've known a long time who often pays when I'm caught without money. All that {he} lends or pays on my behalf is a debt, and whatever we send each other belongs on the same account."
        - "One account, then, with your repayments coming off. Where does it stand today?"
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
      "the group present", "a concert ticket", "the picnic shelter", "a raffle book", "the farewell hamper",
      "a museum pass", "the get-well basket", "a photo album", "the cinema booking", "a condolence envelope",
      "the karaoke room", "a theatre seat", "the anniversary bouquet", "a match ticket", "the party decorations",
      "a group portrait", "the festival wristband", "a guided tour", "the housewarming gift",
      "a pottery taster class", "the comedy night", "a baby-shower gift", "the hired speakers", "a retirement plaque",
      "the zoo entry", "a quiz entry", "the garden show", "a graduation gift", "the bowling lane",
      "a sponsorship pledge", "the circus tickets", "an engagement present", "the fireworks display",
      "a framed print", "the exhibition catalogue", "a dance ticket",
    ]
    opening:
      - - "In my circle of friends it's always {affair} who books things and pays first, and I settle my part later. Keep track of what I owe. Anything {he} lends me or pays for me goes on, and transfers between us count in either direction."
        - "I will. I'll take each amount you give me as your own part. What do you owe at the moment?"
      - - "{affair} is the organiser among my friends and is forever out of pocket on my account. I'd like a running tab: everything {he} pays for me or lends me, less what I give back. All transfers between the two of us count."
        - "Organisers rarely like to chase, so that's considerate. Tell me the figure to begin from."
      - - "Can you keep my tab with {affair}? {he}'s a friend who fronts my share of outings and presents. The sums I mention will be my share alone. Whatever is lent or paid for me is owed, and any money we send each other is on the tab."
        - "Yes, I'll keep it as one tab. How much is on it today?"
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
      - - "Write me a message I could use to check what something will cost before I agree."
        - "You could send: \"That sounds good, and thanks for sorting it out. Before I say yes, roughly what will it come to for each of us, with any booking charges? And when would you need the money? Please don't pay for me until I've confirmed.\" It's friendly, it shows that you mean to pay, and it leaves you free to decline without anyone losing a deposit."

  - id: work.farm_shop_credit
    frame: owing
    clashes: [secret.lender, money.clearing_a_debt]
    who: {area: rural, employment: employed, workplace: field, means: [low, middle]}
    depends_on: [occupation]
    titles: ["{person}"]
    every: 8
    lasts: [400, 1000]
    amounts: [1, 8]
    adds: [
      "the fertiliser", "a hoe blade", "the maize seed", "a knapsack sprayer", "the weedkiller",
      "a roll of fencing wire", "the pump diesel", "a sickle", "the poultry mash", "a salt lick",
      "the irrigation hose", "a tarpaulin", "the empty sacks", "a coil of rope", "the tractor hire", "a watering can",
      "the seedling trays", "a pruning saw", "the cattle dip", "a spade handle", "the bird netting",
      "a sharpening stone", "the worming drench", "a feed trough", "the fungicide", "a ball of twine",
      "the threshing charge", "a plough point", "the fence posts", "a sprayer nozzle", "the shade cloth",
      "a pump seal", "the rat bait", "a winnowing sieve", "the manure delivery", "a pickaxe",
    ]
    opening:
      - - "{affair} keeps the farm supply shop here and lets me run a credit book. I want my own copy. Goods on credit, cash {he} lends me and anything {he} pays for me all go in, and transfers between us count both ways."
        - "It's wise to have your own. I'll count goods at the price you tell me. What does the book stand at?"
      - - "I get what I need for the land on credit from {affair}, a shopkeeper I know, who will even advance the money when I must buy elsewhere. Track my debt, please. Everything lent or paid for me is on it, as is every transfer between the two of us."
        - "I'll keep it all in one account and take off what you pay. Give me today's figure first."
      - - "Keep my credit book with {affair}, who deals in farm supplies. We treat it all as money lent, whether {he} hands me goods, sends cash or pays someone for me. Any transfer from one of us to the other counts."
        - "Understood. Then you'll have something to check the shop's page against. How much do you owe now?"
    talk:
      - - "How can I tell what buying on credit really costs me?"
        - "Ask the cash price and the credit price of the same item, and compare them. The gap is interest, even if nobody calls it that. Then think about how long you take to pay, since a small gap over a short time can be a very high rate. Count any other conditions too, such as having to sell your produce to the same trader at the trader's price."
      - - "Which farm supplies are worth going into debt for?"
        - "Those that bring back clearly more than they cost, even in a poor year. Sound seed, timely treatment of a sick animal and a repair that keeps water flowing usually qualify. Be slower with things that merely save a little effort, or with an untried product for the whole plot. Test anything new on a small strip, and judge it by what you actually harvest."
      - - "How do I avoid fake seed or chemicals?"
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
      "the electricity arrears", "a police clearance", "the water bill", "a set of passport photos",
      "the internet bill", "a skills test", "the refuse charge", "a certified copy", "the health cover",
      "a short training course", "the meter top-up", "a reference check", "the local tax", "a trade card renewal",
      "the bank's penalty", "a second-hand phone", "the gas bill", "a fitness certificate", "the pension arrears",
      "a duplicate birth certificate", "the instalment on the furniture", "a basic toolkit", "the service charge",
      "a safety course", "the burial society dues", "an affidavit", "the sewage charge", "a used keyboard",
      "the hire-purchase payment", "a stamp duty", "the street security levy", "a tax filing fee", "the burst pipe",
      "a customer service course", "the late-payment notice", "a fridge thermostat",
    ]
    opening:
      - - "Being out of work has left me behind, and {affair}, a friend from way back, has offered to carry me until I catch up. I mean to repay it all. Whatever {he} lends me or pays for me goes on the account, and transfers between us count both ways."
        - "I'm glad you have someone like that. I'll keep the account carefully. What have you had from {him} so far?"
      - - "I've had to borrow from {affair} because of the gap in my earnings. {he} is someone I know and trust, and I want the record exact. Count every loan, every bill {he} pays for me and every transfer between the two of us."
        - "I'll count them all, and take off each repayment however small. Tell me where it stands now."
      - - "Going without wages has been hard, and my friend {affair} has been helping. It's a loan, at my insistence. Please track it: all that {he} lends or pays on my behalf, less what I return, with any money we send each other included."
        - "I will. Knowing the figure is usually easier than guessing at it. What's the amount today?"
    talk:
      - - "When there isn't enough for every bill, which ones come first?"
        - "Go by what happens if you don't pay, and ignore who shouts loudest. Housing, food, essential medicine, power and water come first, along with whatever you need in order to earn. Next are debts with legal penalties, such as taxes and fines. Unsecured lenders come after those. Tell anyone you're delaying, and offer a token amount, because silence is what tends to set off harsher steps."
      - - "I feel ashamed about needing a friend's money. How do I get past that?"
        - "A gap in earnings can happen to anyone, and few people have enough put by to cover one. Think how you'd regard a friend in the same position. Shame mostly does its damage by making people avoid the one who helped, which looks like ingratitude. So stay in touch, be open about how things are, and talk about other subjects too. You're the same friend you were before."
      - - "Draft a note I could send to a company to ask for more time on a bill."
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
      - "the community hall fund | the rafters money | the big room's purse | the caretaker's tin"
      - "the playground fund | the swings money | the little ones' purse | the seesaw tin"
      - "the sports ground fund | the goalpost money | the players' purse | the touchline tin"
      - "the shared garden fund | the greenery money | the diggers' purse | the compost tin"
      - "the reading room fund | the bookshelf money | the quiet corner's purse | the borrowers' tin"
    every: 9
    lasts: [400, 900]
    amounts: [1, 8]
    adds: [
      "the door-to-door collection", "a jumble sale", "the donation box", "a shopkeeper's gift", "the cake stall",
      "a council grant", "the scrap metal sale", "a private booking", "the sponsored walk", "a former resident",
      "the tea stand", "a talent show", "the bottle recycling", "a noticeboard advert", "the plant sale",
      "a film evening", "the household levy", "an unnamed donor", "the used-book table", "a youth group's car wash",
      "the lucky draw", "a local firm's sponsorship",
    ]
    takes: [
      "a new bench", "the gate repair", "a rubbish bin", "the watchman's tip", "a signboard", "the grass cutting",
      "a heavy padlock", "the outside light", "a first-aid box", "the fence mending", "a yard broom",
      "the ditch clearing", "a noticeboard cover", "the graffiti removal", "a ramp", "the tree trimming",
      "a standpipe tap", "the path paving", "a shade canopy", "the liability cover", "a bicycle rack",
      "the volunteers' refreshments",
    ]
    described_as:
      "the community hall fund": ["the kitty for the neighbourhood centre", "the money for our local meeting place", "the pot for our local events venue", "the neighbourhood centre's account"]
      "the playground fund": ["the kitty for the kids' play area", "the money for the swings and slide", "the pot for the children's play equipment", "the play park money"]
      "the sports ground fund": ["the kitty for the playing field", "the money for the local pitch", "the playing field account", "the pot for our pitch"]
      "the shared garden fund": ["the kitty for the communal vegetable plot", "the community allotment money", "the pot for the neighbourhood allotment", "the money for our communal plot"]
      "the reading room fund": ["the kitty for the room we read in", "the neighbourhood library money", "the pot for our local library", "the readers' room account"]
    opening:
      - - "I've been made treasurer of {affair}. It's other people's money, so help me keep the balance right as things come in and go out."
        - "I will. Tell me each amount and what it was for. How much is in it to begin with?"
      - - "People around here have asked me to look after {affair}. Could you keep the books? I'll report what we raise and what we spend."
        - "Yes. Pass on any messages or slips about it too. What's the opening balance?"
      - - "Nobody else would take on {affair}, so it's mine now. I need to be able to say what's in it whenever someone asks."
        - "Then we'll keep a running account. Start with what it holds today."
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
      - "the cousins' welfare fund | the safety net | our generation's pot | the all-for-one money"
      - "the fund for my mother's side | the maternal pot | the aunties' chest | the grandmothers' money"
      - "the fund for my father's side | the paternal pot | the uncles' chest | the grandfathers' money"
      - "the home-town families' fund | the roots money | the birthplace pot | the old country chest"
      - "the distant relatives' fund | the far branches' pot | the long-arm money | the scattered clan's chest"
    every: 10
    lasts: [400, 900]
    amounts: [1.5, 10]
    adds: [
      "the regular family dues", "an uncle's donation", "a cousin working abroad", "the collection at a gathering",
      "an aunt's gift", "a relative's bonus", "the sale of old furniture", "a small bequest",
      "the rent on the family plot", "a thanksgiving gift", "the elders' contribution", "a cousin's late dues",
      "the fruit from the family trees", "a newly married couple", "the younger earners' collection",
      "a godparent's donation", "the sale of a goat", "a family friend", "the leftover wedding money",
      "an appeal in the family chat", "a cousin's first wages",
    ]
    takes: [
      "a relative's clinic bill", "the upkeep of the graves", "an elder's walking stick", "a widow's rent",
      "a young cousin's school fees", "the funeral contribution", "an aunt's spectacles", "a relative's flood damage",
      "the ambulance hire", "a new mother's hamper", "an uncle's dentures", "a cousin's apprenticeship",
      "the night carer", "an elder's blankets", "a relative's legal advice", "the old homestead's door",
      "a sickbed visit", "a cousin's school books", "an elder's cooking fuel", "the land papers",
      "a relative's stolen tools",
    ]
    described_as:
      "the cousins' welfare fund": ["the support pot among us grandchildren", "the grandchildren's emergency kitty"]
      "the fund for my mother's side": ["the kitty for my mum's relatives", "the money for Mum's family", "the pot for Mum's relatives", "the account for my mum's people"]
      "the fund for my father's side": ["the kitty for my dad's relatives", "the money for Dad's family", "the pot for Dad's relatives", "the account for my dad's people"]
      "the home-town families' fund": ["the kitty for people where I grew up", "the money for folks where we come from", "the pot for relatives in our native place"]
      "the distant relatives' fund": ["the kitty for the far-off relations", "the money for relations we barely know", "the pot for the extended family's far branches"]
    opening:
      - - "The wider family has put me in charge of {affair}. Relatives pay in, and it goes to whoever is in need. Will you keep the balance for me?"
        - "I will. Clear figures keep the peace in a family. What does it hold at present?"
      - - "It's my turn to hold {affair}, and I'm nervous of getting it wrong. I'll tell you about every contribution and every payment out."
        - "That's all it takes, and slips can be corrected as we go. Give me the amount you're starting with."
      - - "Please keep the accounts of {affair}. It's what we relations use to help each other through trouble, and I answer for the money."
        - "Certainly. I'll follow what goes in and what comes out. Where does it stand now?"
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
    who: {means: [low, middle]}
    clashes: [saving_for]
    titles:
      - "the market savings circle | the stallholders' box | the morning crowd's pool | the padlocked cashbox"
      - "our street's savings circle | the doorstep club | the neighbours' pool | the front-porch bank"
      - "the old classmates' savings circle | the back-bench club | the school-gate pool | the satchel bank"
      - "the tea-shop savings circle | the corner-table club | the regulars' pool | the saucer bank"
      - "the crossroads savings circle | the junction club | the signpost pool | the roadside bank"
    senders: ["{brand} Savings Cooperative"]
    every: 7
    lasts: [400, 900]
    amounts: [1.5, 9]
    adds: [
      "the members' round", "a joining fee", "the lateness fines", "a member's loan repayment",
      "the interest on loans", "a member's extra shares", "the chair rentals", "a catch-up payment",
      "the cooperative's dividend", "a member's advance deposit", "the group's catering job", "an absence penalty",
      "the passbook sales", "a guarantor's payment", "the bulk-buying profit", "a returning member",
      "the cooking-pot rentals", "a matching grant", "the special levy", "a member's doubled stake",
      "the group's craft table",
    ]
    takes: [
      "a member's payout", "a member's business loan", "the new passbooks", "a member's emergency advance",
      "the meeting room", "a departing member's shares", "the group's registration", "a member's school-term loan",
      "the secretary's allowance", "a stack of chairs to rent out", "the account charges",
      "a member's bereavement grant", "the receipt books", "a member's stock purchase", "the auditor's fee",
      "a rubber stamp", "the federation dues", "a member's house-move loan", "the strongbox repair",
      "a member's maternity grant", "the treasurer's calculator",
    ]
    described_as:
      "the market savings circle": ["the traders' money club", "the stallholders' kitty", "the vendors' money pool", "the pot I'm in with the traders"]
      "our street's savings circle": ["the money club on our road", "the kitty with the neighbours", "the neighbours' money club", "the money pool on our block"]
      "the old classmates' savings circle": ["the money club with my school friends", "the school friends' kitty", "the alumni money pool", "the pot with people I studied with"]
      "the tea-shop savings circle": ["the café money club", "the kitty with the café regulars", "the money pool at the café"]
      "the crossroads savings circle": ["the money club at the junction", "the kitty at the intersection", "the junction group's money pool"]
    opening:
      - - "I keep the book for {affair}. We all pay in and take turns to draw on it. I need you to follow the group's whole balance, not just my part."
        - "I'll follow the whole of it, in and out. How much is there at the moment?"
      - - "The members of {affair} have chosen me to do the counting. Can you keep a second record of what's in the common pot?"
        - "Yes, and a second record is a good safeguard. Tell me what the pot holds today."
      - - "Help me with {affair}. Money comes in from members and goes out as loans and payouts, and I must always know how much we actually have in hand."
        - "Then I'll count money out when it leaves and in when it arrives. What's in hand now?"
    talk:
      - - "What rules does a savings group really need?"
        - "A few, agreed aloud and written down: how much is paid and when, who may borrow and how much, what happens after a missed payment, and how someone leaves. Add what is done if a member dies or moves away. Say who holds the money and who checks it, and make those different people. Read the rules out whenever someone joins, so that nobody can claim surprise."
      - - "What's the fairest way to decide whose turn comes first?"
        - "Drawing lots in front of everybody is the hardest method to argue with. An early turn is really a loan and a late one is really saving, so many groups reverse the order in the next cycle. New members usually go near the end, until they've shown that they keep paying. Let people exchange turns by agreement, provided the exchange is announced and written in the book."
      - - "What should a group do when someone takes their money and then stops paying?"
        - "Send a couple of calm members to visit privately and find out whether it's hardship or avoidance. For hardship, agree smaller payments over longer. Otherwise follow your rules in order: set their savings against the debt, approach their guarantor, then ask a respected local person to mediate. Avoid public shaming or seizing belongings, which can be unlawful and usually ends any chance of being paid."
      - - "How do I tell a real savings circle from a scam?"
        - "In a real one, the members know each other, the books are open, and what comes out is roughly what went in, plus any interest members paid. Be wary if you're promised far more than you contribute, if you're rewarded for recruiting, or if the organiser is someone you know only online. Pressure to join quickly is another warning. Ask where the profit comes from, and leave if the answer is new members."
      - - "How should we count the cash at meetings so that there's no argument?"
        - "Do it in the open, with everyone seated. Call each member up in turn, say the amount aloud, and have it written down before the next one comes. At the end, have two people count separately and compare their result with the book. Announce the figure and get it signed. If there's a difference, record it honestly and look for it before anybody goes home."
      - - "Is a bigger circle better than a small one?"
        - "A bigger one gathers more money and can survive a missed payment more easily. But turns come round slowly, meetings drag, and people no longer know each other well, which is what really keeps them paying. A good test is whether every member could find every other member's door. Once that stops being true, it's usually better to help a second group start than to keep growing."

  - id: travel.trips_fund
    frame: fund
    who: {means: [middle, high]}
    clashes: [saving_for]
    titles:
      - "my seaside trips fund | the sandcastle money | the salt-air pot | the low-tide account"
      - "my countryside trips fund | the fresh-air money | the green-lanes pot | the haystack account"
      - "my city breaks fund | the bright-lights money | the pavement pot | the skyline account"
      - "my foreign travel fund | the passport money | the faraway pot | the phrasebook account"
      - "my heritage tours fund | the old-stones money | the ruins pot | the history-lesson account"
    senders: ["{brand} Savings"]
    every: 10
    lasts: [400, 900]
    amounts: [2, 14]
    adds: [
      "a tax rebate", "the spare-change jar", "the sale of an old camera", "a cashback reward",
      "the savings interest", "a cancelled subscription", "an insurance refund", "the leftover foreign notes",
      "a cash present", "an unspent household budget", "a returned deposit", "the old phone trade-in",
      "a survey reward", "an overpaid bill", "a small prize", "the round-up savings", "a share dividend",
      "an online sale", "a delay compensation claim", "a matured savings bond", "a dormant account",
    ]
    takes: [
      "a guesthouse deposit", "the travel insurance", "a cabin suitcase", "a local guide", "the resort tax",
      "a guidebook", "the luggage storage", "a hotel night", "the booking fee", "an excursion", "the roaming package",
      "a set of packing cubes", "the sightseeing pass", "a holiday cottage", "the late checkout", "a folding map",
      "the currency commission", "an audio tour", "the campsite pitch", "a suitcase wheel repair",
      "the homestay booking",
    ]
    described_as:
      "my seaside trips fund": ["my beach holiday reserve", "the kitty for going to the coast", "my beach money", "my budget for days by the sea"]
      "my countryside trips fund": ["my rural holiday reserve", "the money for getting out to the country", "my budget for rural getaways", "the kitty for country weekends"]
      "my city breaks fund": ["my urban getaway reserve", "the kitty for weekends in big towns", "my money for weekends in town"]
      "my foreign travel fund": ["my overseas holiday reserve", "the kitty for going abroad", "my money for seeing other countries", "my budget for going overseas"]
      "my heritage tours fund": ["my reserve for visiting historic sites", "the kitty for castle and monument trips", "my money for seeing historic places", "my budget for history trips"]
    opening:
      - - "I've started {affair}, kept apart from everyday money. Odd windfalls go in and the costs of getting away come out. Can you keep the balance?"
        - "I can. That's a pleasant one to look after. What's in it so far?"
      - - "I never know whether I can afford to go anywhere, so please track {affair} for me. I'll tell you what I put in and what I draw out."
        - "Good idea, and send on any notices about it. Give me the starting amount."
      - - "From now on I'm paying for those trips only out of {affair}. Keep count of it, please, including the small extras."
        - "I will. The extras are usually what throws a travel budget. How much is there today?"
    talk:
      - - "Which costs do people forget when they budget for a trip?"
        - "Mostly the ones at the edges: getting to and from the station or airport, baggage charges, meals on the journey, tips and local visitor taxes. Then there's phone data, fees for drawing cash, and presents to bring home. Walk through the trip in your head from your own door and back, noting each time you'd reach for your wallet, and add a margin for one thing going wrong."
      - - "Is it worth paying extra for a booking I can cancel?"
        - "Compare the extra with what you'd lose, and with how likely your plans are to change. Far ahead, or when the trip depends on other people, flexibility is usually worth having. Close to the day it seldom is. Read what the word means in each case, since some refunds come only as vouchers. One approach is to reserve a cancellable room early and check prices nearer the time."
      - - "Where's a sensible place to keep money that's meant for travel?"
        - "Somewhere safe, separate and easy to reach, such as a savings account with no withdrawal penalty at a regulated bank. Money you'll want fairly soon doesn't belong in anything whose value jumps about. Giving the account a name makes it surprisingly harder to raid. Keep it distinct from what you'd need in an emergency, so that a holiday never leaves you without a cushion."
      - - "How do I avoid fake accommodation listings?"
        - "Be suspicious of a price well below similar places, and of any host who wants to be paid outside the booking site. Check that the address exists and that the photographs don't appear elsewhere under another name. Read the recent reviews, including the middling ones. Pay by a method that allows disputes. If a message asks you to confirm your card details, contact the place through a number you found yourself."
      - - "Do I get more out of one long trip or several short ones?"
        - "Short trips give you more to look forward to, and much of the pleasure lies in that. A long one spreads the cost and effort of the journey over more days, and lets you slow down. So let distance decide: go briefly to near places and stay longer in far ones. If you tend to come home tired, choose fewer stops before you choose fewer days."
      - - "What's worth spending on when I travel, and where can I cut back?"
        - "Spend on sleep, safety and location, since a cheap room far from everything costs you time and transport every day. Pay for the one experience you really went for. Cut back on meals beside famous sights, bundled passes you won't use fully, and souvenirs bought in a hurry. Travelling just outside the busiest period often saves more than all the small economies put together."

  - id: home.upkeep_fund
    frame: fund
    who: {housing: [owns, family]}
    after: [home.roof_repair/finished, home.roof_repair/patched, money.buying_a_home/bought]
    clashes: [saving_for]
    titles:
      - "the house upkeep fund | the bricks-and-mortar money | the leak jar | the four-walls account"
      - "the home repairs reserve | the hammer money | the cracks jar | the just-in-case account"
      - "the building maintenance fund | the ladder money | the creaks jar | the stitch-in-time account"
      - "the renovation fund | the dust-sheet money | the facelift jar | the someday account"
      - "the property care fund | the toolbox money | the wear-and-tear jar | the long-life account"
    every: 11
    lasts: [400, 900]
    amounts: [2, 12]
    adds: [
      "the household's regular set-aside", "a relative's contribution", "the sale of spare tiles",
      "a builder's refund", "the sale of old copper pipe", "a home improvement grant",
      "the letting of a storage corner", "an insurance payout", "the return of unused materials", "a warranty claim",
      "the sale of an old door", "a utility rebate", "the hiring-out of a ladder", "a cleared-out cupboard",
      "an odd job", "the sale of leftover planks", "a supplier's overcharge", "the skipped treats",
      "a visitor's thank-you gift", "the salvaged window bars", "a property tax refund",
    ]
    takes: [
      "the gutter clearing", "a cracked step", "the wall sealant", "a sticking door", "the tank cleaning",
      "a loose railing", "the mould treatment", "a new stopcock", "the window putty", "a sagging ceiling panel",
      "the rust proofing", "a broken air vent", "the floor resealing", "a rotten sill", "the crack filling",
      "a leaking valve", "the outside whitewash", "a worn threshold", "the pipe lagging", "a mason's day rate",
      "the shutter catches",
    ]
    described_as:
      "the home repairs reserve": ["the kitty for fixing things around the house", "my reserve for when the house needs fixing", "the money for household breakdowns", "my house-fixing budget"]
      "the renovation fund": ["the remodelling money", "my reserve for doing the place up", "the refurbishment budget", "the pot for the house makeover"]
    opening:
      - - "I've learned lately what a building can cost, so I've set up {affair}. Keep the balance for me as I put money by and pay for jobs."
        - "That's the way to stay ahead of it. What have you got in there to start?"
      - - "I don't want the next problem with this place to catch me with nothing. Please track {affair}: what goes in, what comes out and what for."
        - "I'll track it. Even a modest reserve lets you fix things while they're small. How much does it hold now?"
      - - "Can you look after the figures for {affair}? It's money set apart for work on the place where I live, and nothing else."
        - "Yes, I'll keep it separate from your other money. Tell me the opening amount."
    talk:
      - - "How do I decide how much to put by for a building's upkeep?"
        - "List the big parts that wear out, such as the roof, the pipes and the outside finish. For each, guess the cost of renewing it and the years it has left, and divide the one by the other. Add something for small repairs. If the result is beyond you, put by what you can regardless, because having part of the cost ready is much better than borrowing it all."
      - - "What should I check around the place to catch problems early?"
        - "Follow the water. During or just after heavy rain, look at ceilings, gutters and the foot of the walls, and see where puddles gather. Indoors, feel under sinks and notice musty smells. Press on exposed wood for softness, and look for insect dust. Photograph any crack beside a coin so that you can tell later whether it has grown. Warm or scorched sockets need attention at once."
      - - "How should I pay a tradesperson so that the job gets finished?"
        - "Tie the money to stages that you can see completed, and put those in writing first. Keep any advance small, or buy the materials yourself and have them delivered to you. Never let payments run ahead of the work. Hold back a final part until you've tested everything and the mess is cleared. Then pay promptly, since good workers return to the customers who do."
      - - "How do I compare quotes that are far apart?"
        - "First check that they describe the same job. Ask each person to separate labour from materials, name the materials, and say what's excluded, such as clearing waste or making good afterwards. Ask what they think caused the fault, too. A very low price often treats only the symptom, while a very high one may mean they don't want the work. Speak to a past customer before choosing."
      - - "When is a patch good enough, and when should a thing be replaced?"
        - "Patch when the damage is local, the rest is sound and you've dealt with the cause. Replace when the same fault keeps returning, when the material around it is failing, or when a breakdown could hurt someone. Compare the cost for each year of life you'd gain. A patch is also a reasonable way to buy time, as long as you use that time to save."
      - - "Which jobs are safe to do myself?"
        - "Those where a mistake is cheap and can't injure anyone: filling small cracks, easing doors, sealing gaps and changing a tap washer with the water off. Leave gas, fixed wiring, anything that holds the building up and work at height to qualified people. In an older place, ask before sanding or drilling unknown boards and coatings, since some contain asbestos or lead. Stop whenever a job reveals something you don't recognise."

  - id: work.leave_balance
    frame: stock
    who: {employment: employed, workplace: [office, clinic], means: [middle, high]}
    depends_on: [occupation]
    titles: ["my leave allowance | my time-off kitty | my freedom ration | my out-of-office budget"]
    senders: ["{brand} Staff Portal"]
    every: 14
    amounts: [1, 4]
    unit: "day | days"
    takes: [
      "a long weekend", "a relative's visit", "a friend's graduation", "a rest at home", "the big clear-out",
      "a cousin's engagement", "some personal paperwork", "a short break away", "a friend's house move",
      "an old teacher's send-off", "the wait for a delivery", "a stint of volunteering", "a family ceremony",
      "a visit to an aunt", "a backlog of errands", "a friend's recovery", "a quiet retreat", "the redecorating",
      "a guest from abroad", "a community event", "a trip to see old friends",
    ]
    asks:
      - "how many days are left in {affair}"
      - "how many days do I have in {affair}"
      - "what does {affair} stand at, in days"
    described_as:
      "my leave allowance": ["my holiday entitlement", "my vacation balance", "my paid time off", "my PTO", "my balance of days off"]
    opening:
      - - "Keep count of {affair} for me. Days get added as I earn them, including for extra duty, and I count them as gone once I've put in for them."
        - "I'll count it the same way. How many days do you have at present?"
      - - "I don't trust myself to remember what's in {affair}. At work it's credited in bits and nothing expires. I'll tell you what I gain and what I use."
        - "Good, and pass on any notices from work about it. What's the figure today?"
      - - "Could you track {affair}? I earn days through the year and for covering other people, and I'd like to know where I stand before I ask for time off."
        - "Of course. Give me the current number of days and I'll go from there."
    talk:
      - - "How do I ask for time off so that it's likely to be approved?"
        - "Ask early, and answer your manager's real question, which is how the work will get done. Give the dates, say what you'll finish beforehand, and name the person who has agreed to cover anything urgent. Check for busy periods and other people's absences first. You seldom need to give a reason. Get the approval in writing before you pay for anything that can't be refunded."
      - - "Is it better to take leave in long stretches or odd days?"
        - "A mixture serves most people best. The good effect of a break fades fairly soon however long it was, so frequent short ones keep you steadier. But it takes a while to stop thinking about work, which only a longer stretch allows. Try to keep some days purely for rest, because leave spent wholly on errands and obligations doesn't restore you much."
      - - "What belongs in a handover note?"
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
    titles: ["my grain store | the mice's temptation | the lean-season pile | the stack on the pallets"]
    every: 10
    amounts: [1, 6]
    unit: "sack | sacks"
    takes: [
      "the household's milling", "a sale to the trader", "the labourers' share", "a wedding contribution",
      "the animal feed", "a swap for firewood", "the sowing", "a gift to an aunt", "the miller's payment",
      "a funeral meal", "the landowner's share", "a sale at the market", "the school kitchen's order",
      "a neighbour in need", "the village feast", "a swap for beans", "the ploughman's payment", "a relative in town",
      "the cooperative's collection", "a baker's order", "the carter's payment", "a swap for roofing poles",
    ]
    asks:
      - "how many sacks are left in {affair}"
      - "how many sacks do I have in {affair}"
      - "what does {affair} come to, in sacks"
    described_as:
      "my grain store": ["my cereal stock", "my stock of threshed crop", "the harvest I've got put away", "my supply of bagged cereal", "my granary"]
    opening:
      - - "Help me keep count of the sacks in {affair}. Some come from threshing, some I buy or get as payment, and they go out for all sorts of things."
        - "I'll keep the count in whole sacks. How many are there now?"
      - - "I want to know what's in {affair} without shifting the whole heap. I'll tell you whenever sacks go in or come out."
        - "That will save your back. Count them once for me and I'll carry on from there."
      - - "Please track {affair}. Around here grain is as good as money, and sacks come and go all year."
        - "Then it deserves a proper account. Tell me the number of sacks to start from."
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

  - id: study.copy_shop_credit
    frame: stock
    titles: ["my copy-shop credit | my paper allowance | the toner tab | my prepaid ream"]
    senders: ["{brand} Print and Copy"]
    every: 10
    amounts: [4, 40]
    unit: "page | pages"
    takes: [
      "the ID copies", "an application form", "a set of recipes", "the song sheets", "an instruction manual",
      "a petition", "the meeting minutes", "a batch of flyers", "some old family letters", "a friend's lecture notes",
      "the puzzle sheets", "a wall calendar", "the address labels", "a complaint letter", "the warranty papers",
      "a street map", "a neighbour's forms", "the sign-up sheets", "a long article", "the invitation inserts",
      "a blank planner", "the practice worksheets",
    ]
    asks:
      - "how many pages are left in {affair}"
      - "how many pages do I have in {affair}"
      - "what does {affair} stand at, in pages"
    described_as:
      "my copy-shop credit": ["my printing balance", "my prepaid printing", "my account at the print place", "my photocopying balance", "my balance at the Xerox place"]
    opening:
      - - "The place where I get things printed sells pages in advance, and I top up as I go. Will you keep count of {affair}? It goes by pages, never by money."
        - "I will, in pages. How many do you have at the moment?"
      - - "I'd like my own record of {affair}. I prepay for pages, use them for myself or other people, and never know how many remain."
        - "Tell me each time you add some or use some. What's the number today?"
      - - "Please track {affair} for me. Pages go on when I buy or am given them, and come off whenever I have something printed or copied."
        - "That's easy to follow. Give me the starting number of pages."
    talk:
      - - "How can I use fewer pages when I have something printed?"
        - "Look through it first and ask for only the part you need, since covers, adverts and nearly empty last pages add up. Narrower margins help, and things you'll only glance at can go two to a side. Ask whether the shop counts a double-sided sheet once or twice. For a large batch, have a single copy made and check it before the rest are run."
      - - "Is it safe to have personal documents copied at a shop?"
        - "Usually, with a little care. Stay while it's done, take any spoiled sheets with you, and check the glass for your original before leaving. If you send a file, ask them to delete it afterwards, and avoid signing in to your own accounts on their computer. On a copy of an identity document, write who it's for and why, provided the office receiving it allows that."
      - - "Why do things look different on paper from how they looked on my phone?"
        - "The shop's computer may lack the same lettering or use another paper size, so lines shift. Saving the file as a PDF fixes the layout before you send it. Pictures sent through chat apps are often shrunk and come out blurred, so send them as documents. Pale colours can vanish on an ordinary copier too. Ask to see the preview on their screen first."
      - - "How do I get a clean copy from a photo of a document?"
        - "Lay the page flat on a darker surface near a window, with the flash off. Hold the phone directly above it, keep your shadow out of the way, and include all the corners. Many phones have a scanning mode that straightens the page and whitens the background. Zoom in afterwards to check the smallest writing, because if you can't read it there, the print won't be better."
      - - "Which papers are worth keeping as hard copies?"
        - "Those you might need when a phone is flat, lost or not accepted: identity papers, certificates, agreements about your home, proof of large payments and a short list of emergency numbers. Keep copies apart from the originals, so that one mishap can't take both. Shop receipts on shiny paper fade, so copy any that back a guarantee. Avoid laminating originals, as some offices then refuse them."
      - - "What makes a printed notice easy to read?"
        - "One message, in large plain letters, dark on a light background. Put the main point at the top, followed by where, when and whom to contact, and cut everything else. Leave plenty of empty space and avoid long passages in capitals. Test it by standing across the room. Then ask someone who knows nothing about the subject to tell you what it's asking them to do."

  - id: social.work_exchange_hours
    frame: stock
    titles: ["my balance in the neighbours' work exchange | my favour bank | my good-turn tally | my helping-hand credit"]
    every: 9
    amounts: [1, 6]
    unit: "hour | hours"
    takes: [
      "some heavy lifting", "a shelf fitting", "the window washing", "some help with a form", "a furniture move",
      "the curtain hemming", "a phone lesson", "some help cooking for guests", "the cupboard sorting",
      "a place held in a queue", "some parcel minding", "a chair mending", "the junk hauling", "some letter writing",
      "a bed assembly", "the pot scouring", "some errand running", "a cushion re-covering", "the doorway scrubbing",
      "some photo sorting", "a lamp rewiring", "some house-sitting",
    ]
    asks:
      - "how many hours are left in {affair}"
      - "how many hours do I have in {affair}"
      - "what does {affair} stand at, in hours"
    described_as:
      "my balance in the neighbours' work exchange": ["my time bank account", "my credit in the local chore swap", "my total in the local skill swap", "my credit for helping people nearby", "my time bank total"]
    opening:
      - - "Some of us who live near each other trade help by the hour. I earn hours by helping and spend them when I'm helped. Keep track of {affair}, please."
        - "What a useful arrangement. How many hours do you have to your name now?"
      - - "Can you keep count of {affair}? No money is involved. Hours I work for the others are added, and hours they work for me are taken off."
        - "Yes, I'll keep it in hours. Tell me where you're starting from."
      - - "I've joined in swapping jobs with people nearby, hour for hour, and I keep forgetting {affair}. I'll tell you as I earn and use it."
        - "I'll hold the count for you. What does it stand at today?"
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
    who: {means: high}
    titles: ["my travel rewards account | my loyalty hoard | the perks pile | my upgrade stash"]
    senders: ["{brand} Rewards"]
    every: 12
    amounts: [200, 3000]
    unit: "point | points"
    takes: [
      "a lounge pass", "a room upgrade", "an extra bag", "a hotel breakfast", "the priority boarding",
      "a spa voucher", "a gift card", "an airport transfer", "the onboard internet", "a pair of headphones",
      "a friend's hotel stay", "the fast-track lane", "a magazine subscription", "a seat with legroom",
      "an early check-in", "a restaurant voucher", "a leather luggage tag", "the booking change", "a day room",
      "a travel adaptor", "a show ticket",
    ]
    asks:
      - "how many points are left in {affair}"
      - "how many points do I have in {affair}"
      - "what does {affair} stand at, in points"
    described_as:
      "my travel rewards account": ["my frequent-flyer balance", "my air miles total", "my airline and hotel loyalty scheme", "my loyalty points balance", "my mileage balance"]
    opening:
      - - "Please keep count of the points in {affair}. They come in from bookings and card spending, and I use them on odds and ends."
        - "I will. Forward any notices you get about it. How many points are there now?"
      - - "I want a record of {affair} that doesn't depend on logging in. I'll tell you when points are earned and when I spend them."
        - "That will help you spot missing ones. What's the balance to start from?"
      - - "Track {affair} for me, would you? Just the points, in and out. I never know whether I have enough for anything."
        - "Certainly, points only. Give me today's figure."
    talk:
      - - "How do I work out whether a reward is good value?"
        - "Take the cash price you'd really have paid, subtract any fees charged on the reward, and divide by the points needed. Do that for a few different rewards and you'll soon know what a point normally buys. Be honest about the first figure, because a luxury you'd never have bought isn't a saving of its full price. Merchandise often comes out worst."
      - - "Should I save points up or spend them as I go?"
        - "Lean towards spending. Points earn no interest, and the company can raise the price of rewards whenever it likes, so a large hoard tends to lose value. Saving makes sense when you have a particular reward in mind and can reach it fairly soon. Check that it's actually available on dates you could use before you go without other things for its sake."
      - - "How do I claim points that were never credited?"
        - "Wait out the posting period given in the terms, then use the scheme's claim form. You'll need the booking reference, the receipt and your membership number, and the name on the booking must match the account. Claims usually have a deadline, so keep the papers until the points appear. Check too that the booking was eligible, as those made through other sellers often aren't."
      - - "Can points be stolen?"
        - "Yes, and such accounts attract thieves because people seldom look at them. Use a password that you use nowhere else, and turn on a second sign-in step and alerts for spending. Don't post pictures of boarding passes or membership cards. Treat messages about points that are about to vanish with suspicion, and go to the scheme's own site yourself without following the link."
      - - "Is it worth staying loyal to one company for the rewards?"
        - "Only when the price and convenience are close to the alternatives. Work out roughly what the points from a booking are worth, and treat that as a small discount. If a rival is cheaper by more than that, take the rival. Be especially careful about extra trips or spending to reach a higher tier, since the benefits rarely repay purchases you didn't otherwise want."
      - - "What should I check before using points for someone else?"
        - "See whether you can book directly in their name, which is often free, whereas moving points to their account may carry a fee. Enter the name exactly as it appears on their identity document. Find out who pays any taxes, who can change the booking and whether your card must be shown on arrival. Don't accept money for it, as most schemes forbid selling rewards."
