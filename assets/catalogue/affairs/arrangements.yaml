# Kinds of affair whose particulars hang on one place or provider, and mostly lapse when it changes. Model-written.
affairs:
  - id: travel.daily_commute
    frame: arrangement
    who: {employment: employed, area: urban, workplace: [office, shop, site, clinic], vehicle: [none, bicycle]}
    titles: ["my commute | my trip to work"]
    every: 15
    depends_on: [city, occupation]
    clashes: [constraint.travel_sickness]
    senders: ["Staff Travel and Facilities (example)"]
    opening:
      - ["My job moves me between sites around town, and each has its own bus, entrance and so on. Keep the details of {affair} for me.", "Start with the site you're at. When it changes, I won't assume that the old site's details still hold."]
      - ["I got on the wrong bus out of habit. I get sent to a different work site every so often, so can you keep track of {affair}?", "Yes, tell me whenever something changes, and above all when the site does."]
      - ["I'd like you to keep notes on {affair}. My workplace changes from time to time, and each one does things differently.", "Tell me where you work at present. Anything that belongs to that site will end when you leave it."]
      - ["Please remember the details of {affair}. I get moved to other sites, and then I mix up the old and the new.", "I'll keep each detail with the site it belongs to, so let me know when you move."]
    anchor:
      id: work_site
      values: ["{brand} House", "{brand} Yard", "{brand} Plaza"]
      says: ["I work at {value}", "my work site is {value}", "I report for work at {value}", "my workplace is {value}", "I am based at {value} for work", "I go to {value} for work"]
      asks: ["which site do I work at", "where is my workplace"]
      asked_then: ["which site did I work at", "where was my workplace"]
      requests: ["Find me somewhere to eat near my workplace, {value}.", "Tell a friend to meet me after work at {value}.", "Put {value} on this form as my place of work."]
    particulars:
      - id: bus
        values: ["{number}"]
        says: ["my bus to work is number {value}", "I take bus {value} to work", "the number {value} bus gets me to work", "I catch the {value} bus to my work site", "I get to work on bus {value}", "the bus that goes to my workplace is the {value}"]
        asks: ["which bus do I take to work", "what number bus goes to my work site"]
        asked_then: ["which bus did I take to work", "what number bus went to my work site"]
        requests: ["Look up the times of bus {value} for my trip to work.", "Tell a visitor to take bus {value} to my workplace, as I do.", "Remind me to leave in time for my bus to work, the {value}."]
      - id: entrance
        values: ["the north gate", "the loading bay", "the main lobby", "the side door", "the basement", "the east gate", "the courtyard", "the back door"]
        says: ["I go in to work through {value}", "my entrance at work is {value}", "my work pass lets me in at {value}", "I use {value} to get in at work", "the staff entrance at my workplace is {value}", "security at work lets me in through {value}"]
        asks: ["which entrance do I use at work", "where do I go in at work"]
        asked_then: ["which entrance did I use at work", "where did I go in at work"]
        requests: ["Tell a colleague to wait at {value}, where I go in to work.", "Write a note about the poor lighting at my work entrance, {value}."]
      - id: work_locker
        values: ["{number}"]
        says: ["my locker at work is number {value}", "I leave my things in locker {value} at work", "I have locker {value} at work", "locker {value} at work is mine", "I use staff locker {value}", "my bag goes in locker {value} at my workplace"]
        asks: ["what number is my locker at work", "which staff locker is mine"]
        asked_then: ["what number was my locker at work", "which staff locker was mine"]
        requests: ["Report a stiff door on my locker at work, number {value}.", "Ask a colleague to leave the keys in my work locker, number {value}.", "Remind me to clear out my staff locker, number {value}."]
      - id: guard
        values: ["{teacher}"]
        says: ["the guard who signs me in at work is {value}", "{value} checks my pass at work", "the security guard at my workplace is {value}", "{value} is on the door when I get to work", "I sign in with {value} at work", "{value} is the guard at my work site"]
        asks: ["which guard signs me in at work", "who checks my pass at work"]
        asked_then: ["which guard signed me in at work", "who checked my pass at work"]
        requests: ["Write a greeting for {value}, the guard who signs me in at work.", "Tell my visitor to ask for the guard at my workplace, {value}."]
      - id: pass_holder
        lapses: false
        values: ["my wallet", "my coat pocket", "my phone case", "my shirt pocket", "a plastic sleeve", "my coin purse", "my back pocket", "a neck pouch"]
        says: ["I keep my bus card in {value}", "my bus card goes in {value}", "I carry my travel card in {value}", "the place I keep my bus card is {value}", "I put my bus card in {value} when I go out", "my travel card stays in {value}"]
        asks: ["where do I keep my bus card", "what do I carry my travel card in"]
        asked_then: ["where did I keep my bus card", "what did I carry my travel card in"]
        requests: ["Remind me to put my bus card back in {value}, where I keep it.", "Write me a note that my bus card is in {value}."]
    talk:
      - ["How much spare time should I allow for getting to work?", "Time the trip from door to door for a couple of weeks, and plan around one of the slower days. The average will make you late about half the time. A useful test is whether you could miss one bus and still arrive. Leaving ten minutes earlier sometimes saves twenty, because you get ahead of the worst of the crowd."]
      - ["What's a good message to send when transport makes me late?", "Send it as soon as you know, and keep it practical: \"My bus is held up, and I expect to be about twenty minutes late. Could someone cover until then? I'll let you know if that changes.\" Give a slightly cautious estimate, so that you needn't write twice. One apology is enough, and the full story can wait."]
      - ["How do I protect my phone and money on a crowded bus?", "Keep them in a front or inside pocket that closes, and hold any bag in front of you. Have your fare ready separately. Most thefts happen at the doors, during the push to get on or off, so put your phone away before then. Be alert to sudden jostling or spills. If you are threatened, hand things over and get clear."]
      - ["I get home from the journey in a foul mood. What helps?", "Crowds and delays are tiring because you have no control over them, so give yourself something that you do choose. Save an enjoyable thing for the ride alone, and leave work messages shut. Eat a little before setting off if you are usually hungry. Once home, take ten quiet minutes to wash and change before dealing with anything or anyone."]
      - ["Can I ask for help with fares when work sends me farther away?", "It is a reasonable request. Check your contract or staff rules first, since some employers already cover travel beyond a usual base. Set out the extra cost and time for each week, with tickets as proof. Ask for one specific thing, such as the difference in fares or a later start. Get whatever is agreed in writing before relying on it."]
      - ["Any advice for waiting at a bus stop after dark?", "Wait where there is light and other people, even if that means walking to a busier stop. Check the times first, so that you aren't there for long, and keep your ears free and your phone out of sight. Let someone know when to expect you. If a person makes you uneasy, move to an open shop without worrying about seeming rude."]

  - id: health.gym_membership
    frame: arrangement
    who: {area: urban, means: [middle, high], education: [secondary, tertiary], age: [18, 70]}
    titles: ["my gym membership | my fitness membership"]
    every: 16
    depends_on: [city]
    clashes: [exercise]
    senders: ["Member Services (example)"]
    opening:
      - ["I pay for the gym month by month and switch when another has a better offer. Keep notes on {affair} for me.", "Tell me which gym it is, then the details as you get them. What belongs to one gym won't carry over to the next."]
      - ["I stood in front of the wrong locker for five minutes. Can you remember the details of {affair}? They change a lot, and I do change gyms.", "Yes, pass on each change, and say when you move to another gym."]
      - ["Please keep a record of {affair}. I avoid long contracts, so I may not stay at the same gym.", "Let's begin with where you train. If you leave, I'll treat that gym's details as out of date."]
      - ["I can never remember who my trainer is or what plan I'm on. Help me keep track of {affair}.", "Give me the name of the gym first, and tell me if you ever switch, since those details go with the gym."]
    anchor:
      id: gym
      values: ["{brand} Fitness", "{brand} Gym"]
      says: ["my gym is {value}", "I work out at {value}", "my gym membership is with {value}", "I am a member at {value}", "I train at {value}", "the gym I go to is {value}"]
      asks: ["which gym do I belong to", "where do I work out"]
      asked_then: ["which gym did I belong to", "where did I work out"]
      requests: ["Check the holiday hours of my gym, {value}.", "Invite a friend to try my gym, {value}.", "Draft a review of {value} as a current member."]
    particulars:
      - id: gym_locker
        values: ["{number}"]
        says: ["my gym locker is number {value}", "I have locker {value} at the gym", "locker {value} at the gym is mine", "I use locker {value} when I work out", "my clothes go in locker {value} at the gym", "the gym has given me locker {value}"]
        asks: ["what number is my gym locker", "which locker is mine at the gym"]
        asked_then: ["what number was my gym locker", "which locker was mine at the gym"]
        requests: ["Tell the gym that my locker, number {value}, won't shut.", "Remind me to empty my gym locker, number {value}."]
      - id: trainer
        values: ["{teacher}"]
        says: ["my trainer at the gym is {value}", "{value} coaches me at the gym", "{value} plans my workouts at the gym", "I train with {value} at the gym", "my gym instructor is {value}", "the gym has given me {value} as my trainer"]
        asks: ["who is my trainer at the gym", "which gym instructor coaches me"]
        asked_then: ["who was my trainer at the gym", "which gym instructor coached me"]
        requests: ["Ask my gym trainer, {value}, for a lighter week.", "Draft a thank-you to {value}, who coaches me at the gym."]
      - id: studio
        values: ["the main hall", "the upstairs studio", "the basement studio", "the dance studio", "the weights room", "the back room", "the boxing room", "the yoga room"]
        says: ["my gym class is in {value}", "my class at the gym meets in {value}", "I go to {value} for my gym class", "the room for my gym class is {value}", "the gym holds my class in {value}", "I do my fitness class in {value} at the gym"]
        asks: ["which room is my gym class in", "where in the gym does my class meet"]
        asked_then: ["which room was my gym class in", "where in the gym did my class meet"]
        requests: ["Tell a friend that my gym class is in {value}.", "Ask the gym to cool down {value}, where my class meets."]
      - id: tier
        values: ["Bronze", "Platinum", "Flexi", "Off-Peak", "Premium", "Standard", "All Access", "Basic"]
        says: ["my gym plan is {value}", "I am on the {value} plan at the gym", "I have the {value} membership at the gym", "I pay for the gym's {value} package", "my membership level at the gym is {value}", "the gym has me on its {value} plan"]
        asks: ["which plan am I on at the gym", "what is my membership level at the gym"]
        asked_then: ["which plan was I on at the gym", "what was my membership level at the gym"]
        requests: ["Ask the gym whether my {value} membership lets me bring a guest.", "Draft a request to pause my {value} gym membership."]
      - id: towel
        lapses: false
        values: ["palm trees", "a shark", "stars", "a world map", "flamingos", "a racing car", "cactuses", "a panda"]
        says: ["my own gym towel has {value} on it", "I take my towel with {value} on it to the gym", "the towel I bring to workouts has {value} on it", "my workout towel is the one with {value}", "I bring my own towel to the gym, the one with {value}", "I use my towel with {value} on it for training"]
        asks: ["what is on my own gym towel", "what picture is on the towel I take to workouts"]
        asked_then: ["what was on my own gym towel", "what picture was on the towel I took to workouts"]
        requests: ["Write a lost notice for my gym towel, the one with {value}.", "Remind me to wash my gym towel, the one with {value} on it."]
    talk:
      - ["What should I look for in a gym's small print?", "Find out how to leave before you join: the notice required, how it must be given and whether the agreement renews by itself. Look for joining fees, yearly charges and the price after any offer ends. Ask whether you can pause for illness or travel. Anything the salesperson promises should be written on your copy, or it may as well not exist."]
      - ["How do I tell ordinary soreness from an injury?", "Ordinary soreness is a dull ache in the muscles you worked, which peaks after a day or two and eases with gentle movement. Be wary of pain that is sharp, sudden, in a joint or accompanied by swelling. Stop and have that looked at. Chest pain, faintness or very dark urine after hard training needs urgent medical care."]
      - ["What makes a good warm-up?", "Spend about five minutes moving easily, until you feel warm and are breathing a little faster. Then take the joints you are about to use through a comfortable range, and do a couple of light rounds of the first exercise. It should leave you ready, with no tiredness. Long, held stretches are better kept for the end of the session."]
      - ["I feel watched at the gym. How do I get past it?", "Most people there are thinking about themselves, though it rarely feels that way. Go in with a short written plan, so that you never stand wondering what comes next. Try a quieter hour, and ask staff to show you any machine you don't know. Familiarity does the rest within a few weeks. If someone really is staring or filming, report it."]
      - ["How do I start again after a few weeks off?", "Do about half to two thirds of what you were doing, and finish feeling that you could have managed more. Leave a rest day between the first sessions, then build up over two or three weeks. Strength comes back faster than it was first gained. The usual mistake is trying to make up for lost time and becoming too sore to return."]
      - ["What are the unwritten rules about sharing equipment?", "Ask before taking anything that has a towel or bottle beside it, and never speak to someone in the middle of a lift. When it is busy, offer to take turns between sets and use one station at a time. Wipe down what you used and put the weights back. Keep other people out of any pictures that you take."]

  - id: health.registered_clinic
    frame: arrangement
    titles: ["my clinic registration | my clinic file"]
    every: 24
    depends_on: [city]
    senders: ["Patient Registration (example)"]
    opening:
      - ["Patients here sometimes get moved to another clinic, and each one has its own staff and numbers. Can you keep the details of {affair} for me?", "Yes, tell me which clinic you go to and the details as you learn them. They won't carry over if you change clinic."]
      - ["Something is different every time I go to the clinic, and sometimes they send me to another one. Help me keep up with {affair}.", "Pass on what they tell you, including any move to another clinic."]
      - ["I want the details of {affair} in one place, so I don't have to look for them when I am ill.", "Start with the name of the clinic. If you move to another, I'll treat the old one's details as out of date."]
      - ["The clinic asked for my file number and I didn't know it. Please help me remember things about {affair}.", "Tell me the clinic first, then anything they give you. Let me know if you change clinics, because each has its own details."]
    anchor:
      id: clinic
      values: ["{brand} Clinic", "{brand} Health Centre"]
      says: ["my clinic is {value}", "I am a patient at {value}", "I am registered at {value}", "I go to {value} when I am ill", "the clinic I use is {value}", "I get my check-ups at {value}"]
      asks: ["which clinic am I registered at", "which clinic do I use"]
      asked_then: ["which clinic was I registered at", "which clinic did I use"]
      requests: ["Find the opening hours of my clinic, {value}.", "Put {value} on this form as my clinic.", "Ask my clinic, {value}, for a copy of my records."]
    particulars:
      - id: nurse
        values: ["{teacher}"]
        says: ["my nurse at the clinic is {value}", "{value} is the nurse who sees me at the clinic", "the nurse I ask for at the clinic is {value}", "{value} is my clinic nurse", "the clinic has given me {value} as my nurse", "the nurse who does my checks at the clinic is {value}"]
        asks: ["who is my nurse at the clinic", "which nurse do I ask for at the clinic"]
        asked_then: ["who was my nurse at the clinic", "which nurse did I ask for at the clinic"]
        requests: ["Write a message asking my clinic nurse, {value}, to call me.", "Write a thank-you to {value}, my nurse at the clinic."]
      - id: folder
        values: ["{number}"]
        says: ["my file number at the clinic is {value}", "my clinic card has the number {value}", "I am patient number {value} at the clinic", "the number I give at the clinic desk is {value}", "the clinic keeps my file under number {value}", "my patient number is {value}"]
        asks: ["what is my file number at the clinic", "what is my patient number at the clinic"]
        asked_then: ["what was my file number at the clinic", "what was my patient number at the clinic"]
        requests: ["Ask the clinic to get out my file, number {value}.", "Put my clinic file number, {value}, at the top of this note."]
      - id: waiting_area
        values: ["the front hall", "the corridor", "the side room", "the courtyard", "the tent", "the main building", "the upstairs room", "the back room"]
        says: ["I wait in {value} at the clinic", "my waiting area at the clinic is {value}", "the clinic sends me to {value} to wait", "I sit in {value} until the clinic calls me", "the place I wait at the clinic is {value}", "I have to wait my turn in {value} at the clinic"]
        asks: ["where do I wait at the clinic", "which waiting area does the clinic send me to"]
        asked_then: ["where did I wait at the clinic", "which waiting area did the clinic send me to"]
        requests: ["Tell a friend to look for me in {value}, where I wait at the clinic.", "Remind me to go straight to {value} to wait at the clinic."]
      - id: pharmacist
        values: ["{teacher}"]
        says: ["my pharmacist at the clinic is {value}", "{value} is the pharmacist who serves me at the clinic", "the pharmacist I ask for at the clinic is {value}", "{value} is my clinic pharmacist", "the clinic has given me {value} as my pharmacist", "the pharmacist who gives me my medicine at the clinic is {value}"]
        asks: ["who is my pharmacist at the clinic", "which pharmacist serves me at the clinic"]
        asked_then: ["who was my pharmacist at the clinic", "which pharmacist served me at the clinic"]
        requests: ["Remind me to ask {value}, my pharmacist at the clinic, about side effects.", "Write a thank-you to my clinic pharmacist, {value}."]
      - id: own_papers
        lapses: false
        values: ["an old envelope", "a tin by my bed", "a plastic folder", "a cloth purse", "a drawer", "a basket", "a jar on the shelf", "a paper bag"]
        says: ["I keep my health papers in {value}", "my health papers are in {value}", "the place I keep my medical papers is {value}", "I store my medical papers in {value}", "my medical papers go in {value} when I get home", "my health papers stay in {value} at home"]
        asks: ["where do I keep my health papers", "what do I store my medical papers in"]
        asked_then: ["where did I keep my health papers", "what did I store my medical papers in"]
        requests: ["Remind me to get my health papers out of {value}, where I keep them.", "Write a note for my family that my medical papers are in {value}."]
    talk:
      - ["The doctor only has a few minutes for me. How do I use them well?", "Say your biggest worry first, in one sentence, and don't save it for the door. Tell them when it began, what makes it better or worse and what it stops you doing. Bring whatever you are taking, including herbal remedies. Before leaving, repeat the plan in your own words, and ask what should make you come back sooner."]
      - ["What should I take with me when I go to a new clinic?", "Take identification, any health or insurance card, and proof of where you live if you have it. A short list of past illnesses, operations, allergies and medicines is very useful, as records can be slow to follow you. Bring vaccination cards and recent results, but keep the originals. If you take anything regularly, arrange the move before your supply runs low."]
      - ["I often don't understand what they tell me at the clinic. What can I say?", "Try: \"I want to get this right at home. Could you say it in everyday words?\" Staff hear that often, and most are glad to be asked. Have them write down the name of the problem and what you should do. You can bring someone to listen with you, or ask for an interpreter. A pharmacist can go over medicines afterwards."]
      - ["If I hear nothing about a test, does that mean it was fine?", "Not necessarily. Results do get mislaid, and messages go to old numbers. When the test is done, ask when the result is due and how you will be told. If that day passes, contact them yourself, and ask both what it showed and whether anything should follow. Should you feel worse in the meantime, go back without waiting for it."]
      - ["How do I avoid catching something in the waiting room?", "Sit near an open window or outside if you can still hear your name, and leave some distance from anyone coughing. A well-fitting mask helps when it is crowded. Clean your hands on leaving and before you eat. Ask which hours are quietest for routine visits. If you have a fever or rash yourself, tell the desk as soon as you arrive."]
      - ["How do I complain about a clinic without being treated badly after?", "Begin with the person in charge, calmly and soon after the event. Give the date, what happened, how it affected you and what you would like done. Mention anything that went well, if that is true. Put it in writing if talking changes nothing, and keep a copy. You can ask to see different staff, and a complaint should never cost you treatment."]

  - id: money.market_pitch
    frame: arrangement
    after: [money.side_business/steady]
    titles: ["my market stall | my snack stall"]
    every: 12
    depends_on: [city]
    senders: ["Market Office (example)"]
    opening:
      - ["My snacks sell well enough that I am taking a stall at a market. Sellers get moved around, and I may try other markets too. Keep track of {affair} for me.", "That's a big step. Tell me which market it is, and then what they give you there."]
      - ["I have started selling my snacks at a market, so I need help with {affair}. The office changes things a lot, and I will go to whichever market pays best.", "Let me know each change, above all a change of market. One market's details won't apply at the next."]
      - ["Now that the snacks make steady money, I want you to remember the details of {affair}. Every market does things its own way.", "Begin with where you are selling. If you move, I'll treat that market's details as out of date."]
      - ["Customers keep asking where to find my snacks, and my place keeps changing. Can you keep notes on {affair}?", "Yes, give me the market first and then the details. Tell me if you leave it, because those will change too."]
    anchor:
      id: market
      values: ["{brand} Market", "{brand} Bazaar"]
      says: ["I sell my snacks at {value}", "my stall is at {value}", "the market I sell in is {value}", "I set up my snack stall at {value}", "I have a stall at {value}", "I trade at {value}"]
      asks: ["which market do I sell at", "which market is my stall in"]
      asked_then: ["which market did I sell at", "which market was my stall in"]
      requests: ["Write an advert saying I sell at {value}.", "Tell a customer to find my stall at {value}."]
    particulars:
      - id: pitch_number
        values: ["{number}"]
        says: ["my stall number is {value}", "I have space {value} at the market", "I sell from stall {value}", "my spot at the market is number {value}", "the market has given me space {value}", "stall {value} at the market is mine"]
        asks: ["what is my stall number", "which space do I have at the market"]
        asked_then: ["what was my stall number", "which space did I have at the market"]
        requests: ["Tell customers that I'm at stall {value}.", "Ask the market office to fix the ground at my stall, number {value}."]
      - id: collector
        values: ["{teacher}"]
        says: ["{value} collects my stall fee", "I pay my market fee to {value}", "the fee collector for my stall is {value}", "{value} comes round for my stall money", "the market sends {value} to take my fee", "I give my stall rent to {value}"]
        asks: ["who collects my stall fee", "who do I pay my market fee to"]
        asked_then: ["who collected my stall fee", "who did I pay my market fee to"]
        requests: ["Ask {value}, who collects my stall fee, for a receipt.", "Remind me to have change ready for {value}, who takes my market fee."]
      - id: next_stall
        values: ["the shoe mender", "the flower seller", "the key cutter", "the basket seller", "the spice seller", "the watch mender", "the hat seller", "the bookseller"]
        says: ["my stall is next to {value}", "my neighbour at the market is {value}", "{value} has the stall beside mine", "I sell beside {value} at the market", "the market has put me next to {value}", "{value} is right next to me at the market"]
        asks: ["who has the stall next to mine", "who is my neighbour at the market"]
        asked_then: ["who had the stall next to mine", "who was my neighbour at the market"]
        requests: ["Tell customers to look for my stall next to {value}.", "Write a note asking {value}, my neighbour at the market, to watch my stall."]
      - id: unloading
        values: ["the clock tower", "the main gate", "the water tap", "the cart shed", "the cold store", "the flagpole", "the market office", "the back gate"]
        says: ["I unload by {value} at the market", "my unloading spot at the market is by {value}", "I drop off my goods by {value} at the market", "the market lets me unload next to {value}", "my snacks get unloaded near {value} at the market", "the place I unload for my stall is beside {value}"]
        asks: ["where do I unload at the market", "what is my unloading spot at the market next to"]
        asked_then: ["where did I unload at the market", "what was my unloading spot at the market next to"]
        requests: ["Tell a porter to meet me by {value}, where I unload at the market.", "Ask the market to keep my unloading spot by {value} clear."]
      - id: slogan
        lapses: false
        values: ["Made This Morning", "Taste and See", "Fresh Every Day", "Come Hungry", "Home Cooked", "Best in Town", "Worth the Stop", "Treat Yourself"]
        says: ["my own snack sign says {value}", "the slogan for my snacks is {value}", "the words on my own sign are {value}", "I sell my snacks with the slogan {value}", "the sign I take with me to market says {value}", "my snack business uses the slogan {value}"]
        asks: ["what is the slogan for my snacks", "what does my own snack sign say"]
        asked_then: ["what was the slogan for my snacks", "what did my own snack sign say"]
        requests: ["Write a short advert with my slogan, {value}.", "Tell a customer to look for my sign, which says {value}."]
    talk:
      - ["How do I get people to stop at my stall?", "Make it clear from several steps away what you sell and what it costs, because many people won't ask. Raise the goods on boxes, and keep the display looking full by moving to a smaller tray as it empties. Stand, look up and greet people without pressing them. Being busy with some small task makes you easier to approach."]
      - ["How can I tell whether a market day was worth it?", "Take the day's sales and subtract ingredients, fuel, wrapping, fares and the fee, counting what went unsold as a cost. Divide what remains by all the hours spent, cooking and travel included. Compare that with what else you could do with the time. Judge over several visits, since weather and paydays can swing a single day a long way."]
      - ["How do I keep food clean when I sell it outside?", "Keep everything covered and well off the ground, and serve with tongs so that the hand taking money never touches food. Bring clean water and soap. Hot things must stay hot and cold things cold. Know your ingredients, so that you can answer questions about allergies truthfully. Stay home after a stomach upset, and ask which local food permit you need."]
      - ["Another seller charges less than me. Should I drop my price?", "Not until you know that you are losing sales, and never below what each piece really costs you. A price war favours whoever can lose money longer. Give people another reason to choose you, such as freshness, a flavour of your own or remembering their order. A smaller portion at a lower price can keep careful spenders without cheapening the rest."]
      - ["How do I handle cash safely at a stall?", "Wear it on your body in something that closes, and move larger notes out of sight as they build up. Start with plenty of small change. Leave a customer's note in view until you have counted out theirs. For phone payments, trust only the confirmation on your own device. Count the takings somewhere private, after you have left."]
      - ["What should I do about leftovers at closing time?", "Note what is left each time, and you will soon see how much less to make. Selling out shortly before the end is usually better than carrying stock home. Offer bundles late in the day, though not so predictably that people wait for them. Give away what is still safe to eat, and never bring back perishable food that has stood out."]

  - id: home.mobile_service
    frame: arrangement
    titles: ["my phone service | my mobile service"]
    every: 22
    senders: ["Subscriber Care (example)"]
    opening:
      - ["I change phone networks when the signal or the price is better somewhere else. Each has its own plans and codes, so can you keep the details of {affair}?", "Yes, tell me who you're with and the details as they come. One network's details won't apply on another."]
      - ["My phone company keeps changing things, and sometimes I move to another one. Help me keep track of {affair}.", "Send me their messages or tell me yourself, and say when you change company."]
      - ["Please keep notes on {affair}. I switch networks now and then, and I forget what plan I have.", "Start with the network you use now. If you leave it, I'll treat its details as out of date."]
      - ["I wanted to check my phone credit and couldn't remember the code. I need you to remember things about {affair}.", "Tell me your network first, then its codes and plans. Let me know if you switch, since those go with the network."]
    anchor:
      id: network
      values: ["{brand} Mobile", "{brand} Telecom"]
      says: ["my phone network is {value}", "I get my phone service from {value}", "my SIM is with {value}", "my phone company is {value}", "I use {value} for my phone", "my phone is on {value}"]
      asks: ["which phone network am I with", "what is my phone company"]
      asked_then: ["which phone network was I with", "what was my phone company"]
      requests: ["Write a complaint about the signal to my network, {value}.", "Tell a friend that my SIM is with {value}."]
    particulars:
      - id: plan
        values: ["Talk More", "Smart Saver", "Daily Lite", "Mega Mix", "Easy Connect", "Freedom Max", "Simple Start", "Value Flex"]
        says: ["my phone plan is {value}", "I am on the {value} phone plan", "I pay for the {value} bundle on my phone", "my mobile package is {value}", "I use the {value} plan for my calls", "my network has me on its {value} plan"]
        asks: ["which phone plan am I on", "what is my mobile package called"]
        asked_then: ["which phone plan was I on", "what was my mobile package called"]
        requests: ["Ask my network what my plan, {value}, includes.", "Help me compare my phone plan, {value}, with cheaper ones."]
      - id: balance_code
        values: ["{number}"]
        says: ["the code to check my phone balance is {value}", "I dial {value} to check my phone credit", "I call {value} to hear my phone balance", "the number for checking my airtime is {value}", "my network uses {value} for balance checks", "I get my phone balance by dialling {value}"]
        asks: ["what code gives my phone balance", "what do I dial to check my phone credit"]
        asked_then: ["what code gave my phone balance", "what did I dial to check my phone credit"]
        requests: ["Save {value} as the number for checking my phone balance.", "Remind me to dial {value} to check my phone credit."]
      - id: perk
        values: ["free night calls", "extra texts", "free weekend data", "free music", "sports news", "free voicemail", "emergency credit", "free caller tunes"]
        says: ["my phone network gives me {value} as a bonus", "my bonus from the phone company is {value}", "I get {value} as my phone bonus", "the extra I get from my network is {value}", "my reward from the phone company is {value}", "the bonus on my SIM is {value}"]
        asks: ["what bonus does my phone network give me", "what extra do I get from my phone company"]
        asked_then: ["what bonus did my phone network give me", "what extra did I get from my phone company"]
        requests: ["Ask my network how long my bonus, {value}, will last.", "Tell a friend that my phone network gives me {value}."]
      - id: agent
        values: ["{teacher}"]
        says: ["my phone network's local agent is {value}", "the agent I see about my SIM is {value}", "I take SIM problems to {value} at my network's shop", "{value} is my contact at the phone company", "{value} helps me at my network's shop", "my network's agent near me is {value}"]
        asks: ["who is my phone network's local agent", "who is my contact at the phone company"]
        asked_then: ["who was my phone network's local agent", "who was my contact at the phone company"]
        requests: ["Write to my phone network's agent, {value}, about dropped calls.", "Remind me to ask {value}, my network's agent, for a spare SIM."]
      - id: cover
        lapses: false
        values: ["silicone", "cork", "hard plastic", "rubber", "felt", "wood", "metal", "canvas"]
        says: ["my phone case is made of {value}", "I keep my phone in a {value} case", "I use a {value} cover on my phone", "my phone has a {value} cover", "the case on my phone is the {value} one", "I protect my phone with a {value} case"]
        asks: ["what is my phone case made of", "what kind of cover is on my phone"]
        asked_then: ["what was my phone case made of", "what kind of cover was on my phone"]
        requests: ["Tell me how to clean my {value} phone cover.", "Write a lost notice for my phone, which has a {value} case."]
    talk:
      - ["Why does my mobile data run out so fast?", "Video is the usual cause, followed by updates and backups running in the background. Your phone's settings should show which apps use most. Turn off automatic playing and automatic downloads in chats, lower the video quality and switch on the data saver. Check that your hotspot is off or has a password, in case someone else is enjoying it."]
      - ["How do I tell which phone offer is really cheaper?", "Start from what you really used over the last few months, and work out what that would cost on each offer for thirty days. Watch for bundles that expire early, allowances that work only at night and prices that rise later. Then ask people nearby about the signal indoors. A bargain is no use where it can't make a call."]
      - ["Can I keep my number when changing networks?", "In many countries you can. Ask the provider you are joining to transfer it, and don't cancel the old line first, or the number may be lost. You will probably need identification that matches the registration. Use up any credit, since it rarely carries over. Choose a day when you can manage for a few hours without calls or security codes."]
      - ["Someone called, said they were from my network and asked for a code. Was it real?", "Almost certainly not. A code sent to your phone is meant for you alone, and a caller who wants it is usually trying to take over your line or an account. Hang up and contact the provider through its official number. If you gave it out, or your signal suddenly disappears, tell both the provider and your bank immediately."]
      - ["What should I do first if my phone is stolen?", "Borrow a phone and have your provider block the SIM, then tell your bank or mobile money service. Lock the handset remotely if you can, and change your main passwords, starting with email. Warn your contacts about requests for money in your name. Report it to the police with the handset's identity number, and don't go after it yourself."]
      - ["The signal indoors is terrible. Is there anything I can do?", "Try near a window on each side of the building, since thick walls and metal roofs block a lot. Restart the phone, and see whether an older network setting holds calls more steadily. If you have wireless internet, calling over that may solve it. Before changing provider, have a visitor on another network test theirs in the same spot."]

  - id: money.home_branch
    frame: arrangement
    who: {means: high, area: urban, education: [secondary, tertiary], age: [25, 120]}
    titles: ["my bank branch | my local branch"]
    every: 26
    depends_on: [city]
    senders: ["Branch Services (example)"]
    opening:
      - ["My bank keeps closing and merging branches, and my account gets moved each time. Keep the details of {affair} for me.", "Tell me which branch you're with, but never any passwords or card codes. Its details won't carry over to another branch."]
      - ["I still do some banking in person, and the people and even the building keep changing. Can you keep notes on {affair}?", "Yes, give me the branch first and then who you deal with there. Let me know if your account moves."]
      - ["I'd like a record of who and what I use at {affair}, because the bank often moves customers around.", "Pass on each change as you hear of it. If you're moved to another branch, I'll treat the old details as out of date."]
      - ["I called the bank and asked for someone who no longer looks after me. Help me stay up to date on {affair}.", "Start with where the branch is. The people and numbers belong to that branch, so tell me if it changes."]
    anchor:
      id: branch
      values: ["{brand} Square", "{brand} Road", "{brand} Arcade"]
      says: ["my bank branch is at {value}", "I bank at the {value} branch", "my account is at the {value} branch", "the bank branch I use is the one at {value}", "I go to the {value} branch for my banking", "the {value} branch looks after my account"]
      asks: ["where is my bank branch", "which branch holds my account"]
      asked_then: ["where was my bank branch", "which branch held my account"]
      requests: ["Plan a route to my bank branch at {value}.", "Address a letter to my bank branch at {value}."]
    particulars:
      - id: adviser
        values: ["{teacher}"]
        says: ["my adviser at the bank branch is {value}", "{value} looks after my account at the branch", "I see {value} for advice at my bank branch", "{value} is my account manager at the branch", "the bank branch has given me {value} as my adviser", "I take my banking questions to {value} at the branch"]
        asks: ["who is my adviser at the bank branch", "who looks after my account at the branch"]
        asked_then: ["who was my adviser at the bank branch", "who looked after my account at the branch"]
        requests: ["Ask my bank adviser, {value}, for a meeting.", "Draft a question about fees for {value}, my adviser at the branch."]
      - id: deposit_box
        values: ["{number}"]
        says: ["my safe deposit box is number {value}", "I rent box {value} at my bank branch", "I have deposit box {value} at the branch", "box {value} in the bank vault is mine", "my valuables are in box {value} at the branch", "the bank branch has given me safe box {value}"]
        asks: ["what number is my safe deposit box", "which box is mine at the bank"]
        asked_then: ["what number was my safe deposit box", "which box was mine at the bank"]
        requests: ["Book a visit to my safe deposit box, number {value}.", "Ask the branch what the rent is on my deposit box, number {value}."]
      - id: manager
        values: ["{teacher}"]
        says: ["the manager of my bank branch is {value}", "{value} runs my bank branch", "my branch manager is {value}", "{value} is in charge of my bank branch", "my bank branch is managed by {value}", "{value} is the head of the branch where I bank"]
        asks: ["who is the manager of my bank branch", "who runs my bank branch"]
        asked_then: ["who was the manager of my bank branch", "who ran my bank branch"]
        requests: ["Draft a complaint about the queues to my branch manager, {value}.", "Ask {value}, who runs my bank branch, for a reference letter."]
      - id: desk_line
        values: ["{number}"]
        says: ["my calls to the bank branch go to extension {value}", "I ask for extension {value} when I call my bank branch", "I reach my bank branch on extension {value}", "the extension to dial at my bank branch is {value}", "my bank branch takes my calls on extension {value}", "extension {value} gets me through to my bank branch"]
        asks: ["which extension do I ask for at my bank branch", "what extension do I dial for my bank branch"]
        asked_then: ["which extension did I ask for at my bank branch", "what extension did I dial for my bank branch"]
        requests: ["Save extension {value} as my number for the bank branch.", "Remind me to call my bank branch on extension {value}."]
      - id: statements
        lapses: false
        values: ["the desk drawer", "a box file", "the filing cabinet", "the hall cupboard", "a big envelope", "the bedside drawer", "the home safe", "a folder on the bookshelf"]
        says: ["I keep my bank statements in {value}", "my bank statements are in {value} at home", "I file my statements from the bank in {value}", "the place I keep my bank statements is {value}", "my old bank statements go in {value}", "I store my bank statements in {value}"]
        asks: ["where do I keep my bank statements", "where at home do I file my bank statements"]
        asked_then: ["where did I keep my bank statements", "where at home did I file my bank statements"]
        requests: ["Remind me to get my bank statements out of {value}.", "Write me a note that my bank statements are in {value}."]
    talk:
      - ["How do I avoid being sent home from the bank for a missing document?", "Ring first, describe exactly what you want done and ask for the full list. Find out whether they need originals, how recent a proof of address must be and whether anyone else has to attend. Note who told you. Take a copy of everything, and check that your name is written the same way throughout, since mismatches cause many refusals."]
      - ["The bank keeps trying to sell me things. How do I decline?", "A simple line is enough: \"I don't decide on financial products on the day. Please give me the details in writing.\" You owe no further reason. If you are told that one product is required to get another, ask to see that written down. At home, look at the total fees and the cost of leaving, and compare with another provider."]
      - ["Is a safe deposit box insured?", "Often it isn't, or only up to a low limit. The protection that covers money in an account generally doesn't extend to a box, so read the rental agreement and ask about separate cover. Keep a list and photographs of the contents elsewhere, and seal things against damp. Don't put in anything that might be needed urgently while the bank is shut."]
      - ["How can I check that a message about branch changes is really from the bank?", "Leave its links and numbers alone, and contact the bank through the number on your card or its own app. A real reorganisation never requires you to reveal a code or move money to a safe account. The sender's name on a text can be faked. If the message hurries or frightens you, take that as a reason to slow down."]
      - ["What's the best way to challenge a bank charge?", "Ask what the charge is for and where it appears in your terms. If it is wrong, write with the date, the amount and a request for a refund, and use the word complaint so that it is logged as one. Keep the reference. If the bank refuses or stays silent, most countries have an ombudsman or regulator you can approach without charge."]
      - ["What precautions should I take when withdrawing a lot of cash?", "First ask whether a transfer would do, and be suspicious if somebody else is urging you to use cash. Give the bank notice, and ask to have it counted in private. Put it away before leaving the counter, keep the receipt and go directly to where it is needed. Take someone you trust, and tell nobody else about the errand."]

  - id: study.evening_course
    frame: arrangement
    who: {education: [secondary, tertiary], means: [middle, high], area: urban, age: [18, 70]}
    titles: ["my evening class | my public speaking class"]
    every: 14
    depends_on: [city]
    clashes: [constraint.taken_hours]
    senders: ["Adult Learning Office (example)"]
    opening:
      - ["I've started short courses in public speaking, and I sign up wherever there's a place. Each centre has its own tutors, rooms and books. Keep track of {affair} for me.", "Tell me which centre you're at, and the details as they come. They won't carry over to another centre."]
      - ["I'm learning to speak in front of people, one short course after another. Things change a lot, so can you keep the details of {affair}?", "Yes, let me know each change, and tell me when you move to a different centre."]
      - ["Please keep notes on {affair}, which is in public speaking. The courses are short, and I expect to change centres.", "Start with where you're enrolled. If you move, I'll treat that centre's details as out of date."]
      - ["I walked into the wrong room for my public speaking course. Can you remember the details of {affair} for me?", "Give me the centre first, then things like the room and the tutor. Those belong to the centre, so say if you switch."]
    anchor:
      id: centre
      values: ["{brand} Institute", "{brand} Learning Centre"]
      says: ["my evening class is at {value}", "I am enrolled at {value} for evening classes", "I study public speaking at {value}", "{value} runs my evening course", "I go to night classes at {value}", "I take my speaking course at {value}"]
      asks: ["which centre is my evening class at", "which centre runs my evening course"]
      asked_then: ["which centre was my evening class at", "which centre ran my evening course"]
      requests: ["Find the way to my evening class at {value}.", "Recommend my evening class at {value} to a friend."]
    particulars:
      - id: tutor
        values: ["{teacher}"]
        says: ["my evening class tutor is {value}", "{value} teaches my evening class", "I have {value} for public speaking", "my speaking course is taught by {value}", "the teacher at my night class is {value}", "{value} takes my evening class"]
        asks: ["who is the tutor of my evening class", "who teaches my evening course"]
        asked_then: ["who was the tutor of my evening class", "who taught my evening course"]
        requests: ["Tell my evening class tutor, {value}, that I'll be late.", "Ask {value}, who teaches my evening course, for feedback."]
      - id: classroom
        values: ["{number}"]
        says: ["my evening class meets in room {value}", "my speaking course is in room {value}", "I go to room {value} for my evening class", "the room for my night class is number {value}", "my evening lessons are held in room {value}", "the centre has put my evening class in room {value}"]
        asks: ["which room is my evening class in", "what room do I go to for my speaking course"]
        asked_then: ["which room was my evening class in", "what room did I go to for my speaking course"]
        requests: ["Tell a classmate that our evening class is in room {value}.", "Put room {value} in my calendar for the evening class."]
      - id: handbook
        values: ["Clear Voices", "Room to Speak", "First Words", "Holding the Floor", "Plain Talk", "Speak Up", "The Ready Speaker", "Beyond Notes"]
        says: ["the book for my evening class is {value}", "my evening class uses the book {value}", "my speaking course follows a book called {value}", "my evening class homework comes from the book {value}", "the centre has set the book {value} for my course", "I study from the book {value} in my night class"]
        asks: ["which book does my evening class use", "what is the book for my speaking course"]
        asked_then: ["which book did my evening class use", "what was the book for my speaking course"]
        requests: ["Remind me to read the next chapter of my course book, {value}.", "Make a revision plan for my evening class book, {value}."]
      - id: practice_partner
        values: ["{child}"]
        says: ["my partner in evening class is {value}", "I practise with {value} in my evening class", "I am paired with {value} on my speaking course", "{value} is my practice partner at night class", "I rehearse my talks with {value} in class", "the classmate I work with in evening class is {value}"]
        asks: ["who is my partner in evening class", "which classmate do I practise my talks with"]
        asked_then: ["who was my partner in evening class", "which classmate did I practise my talks with"]
        requests: ["Ask my evening class partner, {value}, to come early and rehearse.", "Tell {value}, my partner in evening class, that I'll miss a lesson."]
      - id: own_goal
        lapses: false
        values: ["eye contact", "a slower pace", "steady breathing", "stronger endings", "natural gestures", "a louder voice", "better posture", "clearer openings"]
        says: ["my own goal as a speaker is {value}", "my personal focus in public speaking is {value}", "the speaking goal I have set myself is {value}", "I am working on {value} as my own speaking goal", "my own main aim when I give a talk is {value}", "what I want most for myself as a speaker is {value}"]
        asks: ["what is my own goal as a speaker", "what is my personal focus in public speaking"]
        asked_then: ["what was my own goal as a speaker", "what was my personal focus in public speaking"]
        requests: ["Give me an exercise for my speaking goal, {value}.", "Make a progress chart for my own aim as a speaker, {value}."]
    talk:
      - ["How do I stay alert in class at the end of a long day?", "Eat something light beforehand, since both hunger and a heavy meal make you drowsy. Get a few minutes of fresh air on the way in, and sit near the front. Volunteer early, because taking part wakes you more than listening does. Go easy on caffeine at that hour, or you will pay for the lesson with the night's sleep."]
      - ["What's a simple structure for a short talk?", "Decide on the one sentence you want people to repeat afterwards. Open with a question or a small scene that leads to it, support it with two or three points and give each an example. Then return to where you began. Write the outline on a single card. If it runs long, cut a whole point and leave the others intact."]
      - ["What do I do if my mind goes blank in front of people?", "Stop and take a sip of water. The silence feels far longer to you than to them. Repeat your last point in different words, which often brings the next one along, or simply look at your card. Nobody knows what you meant to say, so you can skip ahead unnoticed. There is no need to apologise for any of it."]
      - ["How do I catch up after missing a lesson?", "Ask a classmate what was practised and what was set, and try the exercise yourself before the next session. Then take one specific question to the tutor. Above all, go back the very next time, even unprepared. Adults seldom drop out because of one missed lesson, but often because embarrassment about it turns one absence into three."]
      - ["How do I give a classmate useful feedback without hurting them?", "Ask what they were working on, and comment on that. Describe what you noticed and its effect on you, such as where you leaned in and where you lost the thread. Name one thing to keep and one to try differently. Leave aside what they can't change, like an accent. Being specific feels kinder than vague praise, and helps far more."]
      - ["How can I practise speaking when I have no audience at home?", "Stand up and say it aloud, because running through it silently hides all the difficult places. Record a minute or two on your phone, and listen back for just one thing. Everyone dislikes their own voice at first. For thinking on your feet, pick any object in the room and talk about it for a minute without starting over."]

  - id: home.drinking_water
    frame: arrangement
    titles: ["my water delivery | my drinking water order"]
    every: 18
    depends_on: [city]
    senders: ["Delivery Desk (example)"]
    opening:
      - ["I get drinking water brought to the house in big containers. Sellers come and go here, and each does things their own way. Keep the details of {affair} for me.", "Tell me who you buy from, then the rest as it comes up. One seller's details won't apply to the next."]
      - ["The people who bring my drinking water keep changing things, and I go to another seller when they let me down. Can you keep track of {affair}?", "Yes, pass on each change, and tell me when you go to someone else."]
      - ["Please keep notes on {affair}. When the water doesn't come I need the details, and I can never remember them.", "Let's start with the seller's name. If you change seller, I'll treat the old details as out of date."]
      - ["I buy my drinking water, and I don't always stay with the same seller. Help me remember things about {affair}.", "Give me the seller first. Things like your customer number belong to that seller, so tell me if you switch."]
    anchor:
      id: supplier
      values: ["{brand} Water", "{brand} Springs"]
      says: ["my drinking water comes from {value}", "my water seller is {value}", "I buy my water from {value}", "{value} delivers my drinking water", "the company that brings my water is {value}", "I order my water from {value}"]
      asks: ["which company do I buy my drinking water from", "which company brings my water"]
      asked_then: ["which company did I buy my drinking water from", "which company brought my water"]
      requests: ["Write a message ordering extra water from my seller, {value}.", "Tell a neighbour that I buy my water from {value}."]
    particulars:
      - id: carrier
        values: ["{teacher}"]
        says: ["my water delivery person is {value}", "the water company sends {value} to my house", "{value} is the driver who brings my water", "I give my empty water containers to {value}", "my water is dropped off by {value}", "the person who carries my water to the door is {value}"]
        asks: ["which person brings my water to the door", "who does the water company send to my house"]
        asked_then: ["which person brought my water to the door", "who did the water company send to my house"]
        requests: ["Ask {value}, who brings my water, to knock loudly.", "Tell a neighbour to expect {value} with my water."]
      - id: customer_number
        values: ["{number}"]
        says: ["my customer number for water is {value}", "I am customer {value} with the water seller", "I give the number {value} when I order water", "my water card has the number {value}", "my account number with the water company is {value}", "the water seller has me down as number {value}"]
        asks: ["what is my customer number for water", "which number do I give when I order water"]
        asked_then: ["what was my customer number for water", "which number did I give when I ordered water"]
        requests: ["Write a water order with my customer number, {value}.", "Ask the water seller what I owe on my account, number {value}."]
      - id: drop_off
        values: ["the front door", "the gate", "the back door", "the corner shop", "the end of the lane", "the kitchen window", "the front steps", "the side wall"]
        says: ["the water seller leaves my water by {value}", "my water gets dropped off near {value}", "I pick up my delivered water near {value}", "the drop-off spot for my water is by {value}", "the water company puts my containers next to {value}", "my water is left next to {value}"]
        asks: ["where does the seller leave my water", "where is the drop-off spot for my water"]
        asked_then: ["where did the seller leave my water", "where was the drop-off spot for my water"]
        requests: ["Ask a neighbour to fetch my water from beside {value}, where it gets left.", "Remind me to look for my water delivery by {value}."]
      - id: seal
        values: ["a raindrop", "a snowflake", "a wave", "a lotus", "a shield", "a fish", "a mountain", "a sun"]
        says: ["the seal on my water containers shows {value}", "my water seller puts {value} on the caps", "my water comes with {value} on the seal", "the mark on my water seller's caps is {value}", "the caps on my delivered water have {value} on them", "my water company's seal has a picture of {value}"]
        asks: ["what picture is on the seal of my water containers", "what mark does my water seller put on the caps"]
        asked_then: ["what picture was on the seal of my water containers", "what mark did my water seller put on the caps"]
        requests: ["Tell whoever takes in my water to check for {value} on the seal.", "Remind me to look for my seller's mark, {value}, on the next container."]
      - id: own_vessel
        lapses: false
        values: ["a clay pot", "a steel pot", "a glass jar", "a covered bucket", "a big kettle", "a copper jug", "a plastic cooler", "a large flask"]
        says: ["I keep my drinking water in {value}", "I pour my drinking water into {value} at home", "my own container for drinking water is {value}", "I store my drinking water in {value}", "I use {value} to hold my drinking water", "my drinking water goes into {value} once I open it"]
        asks: ["what do I keep my drinking water in at home", "what do I pour my drinking water into"]
        asked_then: ["what did I keep my drinking water in at home", "what did I pour my drinking water into"]
        requests: ["Tell me how to clean {value}, since I keep my drinking water in one.", "Write a note telling guests that my drinking water is in {value}."]
    talk:
      - ["How can I tell if delivered water is safe?", "You can't tell by sight alone, since clear water may carry germs. Ask the supplier for its licence and a recent laboratory result. Refuse containers with broken seals, cracks, green film or a smell of fuel or chemicals. If you have doubts about germs, bring the water to a rolling boil for a minute. Boiling won't remove chemical pollution."]
      - ["Where should full water containers be stored?", "Keep them sealed, shaded and as cool as you can, raised a little off the floor. Sunlight encourages algae and ages the plastic. Store them well away from fuel, pesticides and cleaning products, whose fumes can taint the water. Use the oldest first. Never stack them where one could topple, because a full one is heavy enough to injure somebody."]
      - ["How much spare drinking water should I keep at home?", "A common guide is about four litres for each person each day, covering drinking and a little cooking, for at least three days. Allow more in hot weather or if anyone is ill, pregnant or breastfeeding. Make the reserve part of your normal supply, using it and replacing it in turn, so that it never sits long enough to be forgotten."]
      - ["How do I keep water clean once the container is open?", "Most contamination comes from hands and cups, so pour it or use a tap, and avoid dipping anything in. Keep it covered. Empty and wash your serving vessel regularly with soap and safe water, and let it dry before refilling, as endless topping up lets a film grow. Clean the spout too, since everybody touches it and nobody thinks of it."]
      - ["Those big containers are so heavy. Is there an easier way?", "Ask the carrier to set them down exactly where they will be used. A cheap hand pump or a stand with a tap saves lifting and tipping altogether. To move one across a room, slide it on a mat. It is worth asking for smaller containers, even at a slightly higher price, if you find yourself straining with the large ones."]
      - ["How do I get my deposit on the containers back when I leave a water seller?", "Find the original receipt, and ask them to confirm how many containers they have against your name. Rinse the empties and photograph them, in case damage is claimed later. Hand them over only in exchange for the money or a signed note of the number returned. Settle any last bill at the same time, and get a message confirming that nothing is owed."]

  - id: family.after_school_club
    frame: arrangement
    who: {means: [middle, high], area: urban, education: [secondary, tertiary]}
    with: child
    with_age: [5, 12]
    titles: ["the after-school club | after-school care"]
    every: 15
    depends_on: [city]
    senders: ["Club Coordinator (example)"]
    opening:
      - ["I've signed {name} up for care after school. Places are short-term, so we go wherever has room. Can you keep the details of {affair}?", "Yes, tell me which club {he} is at and how it works. One club's details won't carry over to the next."]
      - ["I went to the wrong door to collect {name}. Things at {affair} change a lot, and some terms it's a different club altogether. Help me keep up.", "Pass on each change, and let me know when {he} moves to another club."]
      - ["Please keep notes on {affair} for {name}. Each club has its own staff and rules, and we switch fairly often.", "Start with the club {he} goes to now. If that changes, I'll treat its details as out of date."]
      - ["Other people sometimes pick {name} up for me, and they ask things about {affair} that I can't remember. Can you keep track?", "Give me the club first, then the details. They belong to that club, so tell me if {he} leaves it."]
    anchor:
      id: club
      values: ["{brand} Kids Club", "{brand} Playhouse"]
      says: ["my child's after-school club is {value}", "my child goes to {value} after school", "my child has an after-school place at {value}", "{value} looks after my child after school", "I collect my child from {value} after school", "we use {value} for after-school care"]
      asks: ["which after-school club does my child go to", "where does my child go after school"]
      asked_then: ["which after-school club did my child go to", "where did my child go after school"]
      requests: ["Tell the school that my child goes to {value} after lessons.", "Ask my child's club, {value}, if it opens in the holidays."]
    particulars:
      - id: key_worker
        values: ["{teacher}"]
        says: ["my child's carer at the after-school club is {value}", "{value} looks after my child at the club", "the club helper for my child is {value}", "my child is with {value} at the after-school club", "{value} is in charge of my child at the club", "the after-school club has put my child with {value}"]
        asks: ["who is my child's carer at the after-school club", "who looks after my child at the club"]
        asked_then: ["who was my child's carer at the after-school club", "who looked after my child at the club"]
        requests: ["Ask {value}, my child's carer at the club, how things are going.", "Tell {value}, who looks after my child at the club, that I'll be early."]
      - id: peg
        values: ["{number}"]
        says: ["my child's coat hook at the club is number {value}", "my child has hook {value} at the after-school club", "my child's bag goes on hook {value} at the club", "peg {value} at the after-school club is my child's", "the club has given my child peg {value}", "my child uses hook {value} at the after-school club"]
        asks: ["what number is my child's hook at the after-school club", "which peg does my child use at the club"]
        asked_then: ["what number was my child's hook at the after-school club", "which peg did my child use at the club"]
        requests: ["Ask the club to check my child's hook, number {value}, for a jacket.", "Tell a relative that my child's bag is on hook {value} at the club."]
      - id: collection_point
        values: ["the sandpit", "the climbing frame", "the main gate", "the picnic tables", "the swings", "the office", "the bike rack", "the side door"]
        says: ["I collect my child by {value} at the club", "pickup at the after-school club is by {value}", "I wait for my child by {value} at the club", "I sign my child out of the club next to {value}", "my child meets me by {value} at the after-school club", "the club's pickup spot for my child is next to {value}"]
        asks: ["where at the after-school club do I collect my child", "where is my pickup spot at the club"]
        asked_then: ["where at the after-school club did I collect my child", "where was my pickup spot at the club"]
        requests: ["Tell a relative that pickup at the club is by {value}.", "Remind me to collect my child by {value} at the club."]
      - id: house
        values: ["Penguins", "Koalas", "Otters", "Meerkats", "Ladybirds", "Llamas", "Beavers", "Toucans"]
        says: ["my child's team at the after-school club is the {value}", "my child is in the {value} at the club", "the club has put my child in the {value} team", "my child plays for the {value} at the after-school club", "my child is one of the {value} at the club", "my child's group at the club is called the {value}"]
        asks: ["which team is my child in at the after-school club", "what is the name of my child's group at the club"]
        asked_then: ["which team was my child in at the after-school club", "what was the name of my child's group at the club"]
        requests: ["Make up a chant for my child's club team, the {value}.", "Ask the club for a photo of my child's team, the {value}."]
      - id: bottle
        lapses: false
        values: ["a robot", "a dragon", "a unicorn", "a fire engine", "a mermaid", "a pirate", "a monkey", "an octopus"]
        says: ["my child's own water bottle has {value} on it", "I pack the bottle with {value} on it for my child", "the picture on my child's water bottle is {value}", "my child takes the bottle with {value} on it from home", "my child's drink bottle is the one with {value}", "my child drinks from a bottle with {value} on it"]
        asks: ["what picture is on my child's water bottle", "what is on the bottle my child takes from home"]
        asked_then: ["what picture was on my child's water bottle", "what was on the bottle my child took from home"]
        requests: ["Write a lost notice for my child's bottle, the one with {value} on it.", "Remind me to fill my child's bottle, the one with {value}."]
    talk:
      - ["What should I look for when visiting a children's club?", "Go while it is running, and watch how the adults speak to the children, especially one who is upset. Ask how many children each adult has, how staff are checked and who knows first aid. Notice whether anyone stopped you at the door. There should be a quiet corner as well as games, and a strict way of recording who takes each child home."]
      - ["How can I help {name} settle into an unfamiliar place?", "Visit together first if you can, and show {him} the practical things: the toilet, the drinking water and which adult to ask. Explain when you will come in terms of the routine, such as after the snack, and be punctual. Tell the staff one thing {he} loves talking about. Expect some wobbles, and look for gradual improvement over a couple of weeks."]
      - ["Why does {name} fall apart as soon as we get home?", "Many children hold themselves together all day and let go where they feel safest. Hunger and tiredness add to it. Offer food and water straight away, keep questions for later and allow a spell with no demands. Stay calm and close by. If it is getting worse, or {he} seems afraid of a particular person or place, look into it promptly."]
      - ["What's a good backup plan for when I can't make pickup?", "Line up two adults whom {name} knows, and register them with the club in advance, with whatever identification it requires. Have each come along with you once. Ring the staff as soon as you know that you are delayed, and ask them to tell {him} who is coming. Teach {him} to stay with the staff and check before leaving with anybody."]
      - ["Another child keeps being unkind to mine. How do I raise it?", "Listen first, and write down what happened, where and how often, in your child's own words. Take that to the staff in private, and ask what they have seen and what they will do. Agree on a day to review it. Avoid confronting the other child or family yourself. Make sure {name} knows which adult to go to, and that telling you was right."]
      - ["How do I stop {name} losing things all the time?", "Send less, and label everything, with a small picture as well as the name. Teach a short check before leaving anywhere, touching each thing in the same order, and let {him} do it while you wait. Give every item one home in the bag. Look in the lost property soon, and keep anything precious or costly for use at home."]
