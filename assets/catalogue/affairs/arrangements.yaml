# Kinds of affair whose particulars hang on one place or provider, and mostly lapse when it changes. Model-written.
affairs:
  - id: travel.daily_commute
    frame: arrangement
    who: {employment: employed, area: urban, workplace: [office, shop, site, clinic], vehicle: [none, bicycle]}
    titles: ["my commute | the daily trek | the there-and-back | my trip to work"]
    every: 10
    depends_on: [city, occupation]
    clashes: [constraint.travel_sickness]
    senders: ["Staff Travel and Facilities (example)"]
    opening:
      - ["My work moves me between sites in different parts of town, and each has its own bus, entrance and so on, which keep changing anyway. Keep the details of {affair} for me.", "I will. Start with the site you're at, then give me the details as they come up."]
      - ["I got on the wrong bus out of habit today. I'm posted to a different work site every so often, so can you hold on to the facts of {affair}?", "Yes. Tell me whenever something changes, and above all when the site does."]
      - ["I would like you to keep notes on {affair}. My posting changes from time to time, and no two sites are reached or run in the same way.", "Certainly. Tell me where you are posted at present."]
    anchor:
      id: work_site
      values: ["{brand} House", "{brand} Yard", "{brand} Plaza"]
      says: ["the site where I work is {value}", "I report for work at {value}", "my work posting is at {value}", "my commute takes me to {value}", "I am based at {value} for work"]
      asks: ["which site do I work at", "where am I posted for work", "which site does my commute take me to"]
      asked_then: ["which site did I work at", "where was I posted for work", "which site did my commute take me to"]
      requests: ["Find me a lunch spot near my work site, {value}.", "Tell a friend to meet me after work at {value}.", "Put {value} on this form as my place of work."]
    particulars:
      - id: bus
        values: ["{number}"]
        says: ["the bus to my work site is number {value}", "I reach my work site on bus {value}", "route {value} is the bus that drops me at work", "I catch the {value} bus to get to my work site", "my ride to the work site is bus number {value}"]
        asks: ["which bus goes to my work site", "what number bus do I catch to work", "which bus route gets me to work"]
        asked_then: ["which bus went to my work site", "what number bus did I catch to work", "which bus route got me to work"]
        requests: ["Look up the times of bus {value} for my trip to work.", "Tell a visitor to take bus {value} to my work site, as I do.", "Warn me of any delays on my bus to work, the {value}."]
      - id: entrance
        values: ["the north gate", "the loading bay", "the main lobby", "the side alley", "the basement ramp", "the east turnstile", "the courtyard arch", "the rear porch"]
        says: ["I enter my work site by {value}", "my way into the work site is {value}", "my pass for the work site lets me in at {value}", "the staff entrance I use at work is {value}", "security at my work site admits me through {value}"]
        asks: ["which entrance do I use at my work site", "where do I go in at work", "which way into the work site is mine"]
        asked_then: ["which entrance did I use at my work site", "where did I go in at work", "which way into the work site was mine"]
        requests: ["Tell a colleague to wait at {value}, where I go in to work.", "Work out my walk from the bus to my entrance at work, {value}.", "Draft a note about the poor lighting at my work entrance, {value}."]
      - id: work_locker
        values: ["{number}"]
        says: ["my locker at the work site is number {value}", "I leave my things in staff locker {value} at work", "the work site has me down for locker {value}", "staff locker {value} is mine at the work site", "at work my belongings go in locker {value}"]
        asks: ["what number is my locker at work", "which staff locker is mine at the work site", "which locker do I use at work"]
        asked_then: ["what number was my locker at work", "which staff locker was mine at the work site", "which locker did I use at work"]
        requests: ["Report a stiff door on my locker at work, number {value}.", "Ask a colleague to leave the keys in my work locker, {value}.", "Remind me to clear out my staff locker, number {value}."]
      - id: guard
        values: ["{teacher}"]
        says: ["the guard who signs me in at my work site is {value}", "{value} checks my pass at the work site", "I sign in at work with the site's guard, {value}", "the work site has {value} on the door when I arrive", "my arrival at work is logged by {value} of site security"]
        asks: ["which guard signs me in at work", "who checks my pass at the work site", "who is on the door when I get to work"]
        asked_then: ["which guard signed me in at work", "who checked my pass at the work site", "who was on the door when I got to work"]
        requests: ["Write a greeting card for {value}, the guard who signs me in at work.", "Tell my visitor to ask for our site guard, {value}.", "Draft a note to {value}, who checks my pass at work, saying I've mislaid it."]
      - id: pass_holder
        lapses: false
        values: ["a lanyard", "a belt clip", "an armband", "a zip wallet", "a plastic sleeve", "a pull reel", "a neck pouch", "a wrist strap"]
        says: ["I carry my own bus card to work in a holder of mine, {value}", "my own holder for my commuting card is {value}", "wherever I am posted, my own fare-card holder is {value}", "I use {value} of my own to hold my fare card on the commute", "the fare-card holder I commute with, my own property, is {value}"]
        asks: ["what is my own holder for my fare card", "what do I use to hold my fare card on the commute", "what sort of fare-card holder do I commute with"]
        asked_then: ["what was my own holder for my fare card", "what did I use to hold my fare card on the commute", "what sort of fare-card holder did I commute with"]
        requests: ["Describe my fare-card holder, {value}, for the lost property office.", "Tell me how to clean the holder I use for my fare card, {value}.", "Find me a spare just like my fare-card holder, {value}."]
    talk:
      - ["How much spare time should I allow for getting to work?", "Time the trip from door to door for a couple of weeks, and plan around one of the slower days. The average will make you late about half the time. A useful test is whether you could miss one bus and still arrive. Leaving ten minutes earlier sometimes saves twenty, because you get ahead of the worst of the crowd."]
      - ["What's a good message to send when transport makes me late?", "Send it as soon as you know, and keep it practical: \"My bus is held up, and I expect to be about twenty minutes late. Could someone cover until then? I'll let you know if that changes.\" Give a slightly cautious estimate, so that you needn't write twice. One apology is enough, and the full story can wait."]
      - ["How do I protect my phone and money on a crowded bus?", "Keep them in a front or inside pocket that closes, and hold any bag in front of you. Have your fare ready separately. Most thefts happen at the doors, during the push to get on or off, so put your phone away before then. Be alert to sudden jostling or spills. If you are threatened, hand things over and get clear."]
      - ["I get home from the journey in a foul mood. What helps?", "Crowds and delays are tiring because you have no control over them, so give yourself something that you do choose. Save an enjoyable thing for the ride alone, and leave work messages shut. Eat a little before setting off if you are usually hungry. Once home, take ten quiet minutes to wash and change before dealing with anything or anyone."]
      - ["Can I ask for help with fares when work sends me farther away?", "It is a reasonable request. Check your contract or staff rules first, since some employers already cover travel beyond a usual base. Set out the extra cost and time for each week, with tickets as proof. Ask for one specific thing, such as the difference in fares or a later start. Get whatever is agreed in writing before relying on it."]
      - ["Any advice for waiting at a bus stop after dark?", "Wait where there is light and other people, even if that means walking to a busier stop. Check the times first, so that you aren't there for long, and keep your ears free and your phone out of sight. Let someone know when to expect you. If a person makes you uneasy, move to an open shop without worrying about seeming rude."]

  - id: health.gym_membership
    frame: arrangement
    who: {area: urban, means: [middle, high], age: [18, 75]}
    titles: ["my gym membership | the sweat subscription | the keep-fit business | my workout setup"]
    every: 11
    depends_on: [city]
    clashes: [exercise]
    senders: ["Member Services (example)"]
    opening:
      - ["I go to the gym month by month and move whenever another has a better offer, so the details never stick. Keep notes on {affair} for me.", "Sure. Tell me which gym it is, then the details as you get them."]
      - ["I stood in front of the wrong locker for five minutes today. Can you remember the bits and pieces of {affair}? They change a lot, and I do change gyms.", "I can. Pass on each change, and say when you move to another gym."]
      - ["Please keep a record of {affair}. I avoid long contracts, so both the gym and its arrangements are liable to change.", "Of course. Let's begin with where you train."]
    anchor:
      id: gym
      values: ["{brand} Fitness", "{brand} Gym"]
      says: ["my gym is {value}", "I work out at {value}", "my gym membership is with {value}", "the gym I belong to is {value}", "I do my gym training at {value}"]
      asks: ["which gym do I belong to", "where do I work out", "which gym has my membership"]
      asked_then: ["which gym did I belong to", "where did I work out", "which gym had my membership"]
      requests: ["Check the holiday hours of my gym, {value}.", "Invite a friend to try my gym, {value}.", "Draft a review of {value} as a current member."]
    particulars:
      - id: gym_locker
        values: ["{number}"]
        says: ["my gym locker is number {value}", "the gym has me in locker {value}", "I change at locker {value} in the gym", "locker {value} in the gym changing room is mine", "my clothes go in gym locker {value} while I train"]
        asks: ["what number is my gym locker", "which locker is mine at the gym", "which gym locker do my clothes go in"]
        asked_then: ["what number was my gym locker", "which locker was mine at the gym", "which gym locker did my clothes go in"]
        requests: ["Tell the gym that my locker, number {value}, won't shut.", "Remind me to empty my gym locker, {value}.", "Ask the gym desk to look for my watch in my locker, number {value}."]
      - id: trainer
        values: ["{teacher}"]
        says: ["my trainer on the gym's staff is {value}", "the gym has {value} coaching me", "{value} is the gym employee who sets my programme", "I train under the gym's instructor {value}", "my sessions at the gym are supervised by {value} of its staff"]
        asks: ["who is my trainer at the gym", "which gym instructor coaches me", "who sets my programme at the gym"]
        asked_then: ["who was my trainer at the gym", "which gym instructor coached me", "who set my programme at the gym"]
        requests: ["Ask my gym trainer, {value}, for a lighter week.", "Draft a thank-you to {value}, who coaches me at the gym.", "List some questions for my next session with my gym instructor, {value}."]
      - id: studio
        values: ["the Loft", "the Forge", "the Dome", "the Arena", "the Mezzanine", "the Pavilion", "the Hangar", "the Bunker"]
        says: ["my gym class meets in {value}", "the gym holds my circuit session in {value}", "the studio for my gym class is {value}", "I go to {value} for my class at the gym", "{value} is the part of the gym where my class trains"]
        asks: ["which studio is my gym class in", "where in the gym does my class meet", "which part of the gym holds my circuit session"]
        asked_then: ["which studio was my gym class in", "where in the gym did my class meet", "which part of the gym held my circuit session"]
        requests: ["Tell a friend that my gym class is in {value}.", "Ask the gym to cool down {value}, where my class meets.", "Add {value} to my calendar as the studio for my gym class."]
      - id: tier
        values: ["Bronze", "Platinum", "Flexi", "Off-Peak", "Signature", "Active Plus", "All Access", "Foundation"]
        says: ["my membership tier at the gym is {value}", "the gym bills me for its {value} tier", "I am on the gym's {value} membership", "my gym card is the {value} grade", "the gym counts me among its {value} members"]
        asks: ["which membership tier am I on at the gym", "what grade is my gym card", "which tier does the gym bill me for"]
        asked_then: ["which membership tier was I on at the gym", "what grade was my gym card", "which tier did the gym bill me for"]
        requests: ["Ask the gym whether my {value} membership lets me bring a guest.", "Draft a request to pause my {value} gym membership.", "Get me a receipt for my gym tier, {value}."]
      - id: towel
        lapses: false
        values: ["palm trees", "a shark", "lightning bolts", "a world map", "flamingos", "a racing car", "cactuses", "a panda"]
        says: ["my own gym towel has {value} on it", "the towel of my own that I take to any gym shows {value}", "I bring my own towel to workouts, the one with {value}", "the print on my own workout towel is {value}", "I dry off after training with my own towel, printed with {value}"]
        asks: ["what is printed on my own gym towel", "what picture is on the towel I take to workouts", "what design does my own workout towel have"]
        asked_then: ["what was printed on my own gym towel", "what picture was on the towel I took to workouts", "what design did my own workout towel have"]
        requests: ["Write a lost notice for my gym towel, the one with {value}.", "Remind me to wash the towel I use at the gym, with {value} on it.", "Tell a friend to look for my gym towel, which shows {value}."]
    talk:
      - ["What should I look for in a gym's small print?", "Find out how to leave before you join: the notice required, how it must be given and whether the agreement renews by itself. Look for joining fees, yearly charges and the price after any offer ends. Ask whether you can pause for illness or travel. Anything the salesperson promises should be written on your copy, or it may as well not exist."]
      - ["How do I tell ordinary soreness from an injury?", "Ordinary soreness is a dull ache in the muscles you worked, which peaks after a day or two and eases with gentle movement. Be wary of pain that is sharp, sudden, in a joint or accompanied by swelling. Stop and have that looked at. Chest pain, faintness or very dark urine after hard training needs urgent medical care."]
      - ["What makes a good warm-up?", "Spend about five minutes moving easily, until you feel warm and are breathing a little faster. Then take the joints you are about to use through a comfortable range, and do a couple of light rounds of the first exercise. It should leave you ready, with no tiredness. Long, held stretches are better kept for the end of the session."]
      - ["I feel watched at the gym. How do I get past it?", "Most people there are thinking about themselves, though it rarely feels that way. Go in with a short written plan, so that you never stand wondering what comes next. Try a quieter hour, and ask staff to show you any machine you don't know. Familiarity does the rest within a few weeks. If someone really is staring or filming, report it."]
      - ["How do I start again after a few weeks off?", "Do about half to two thirds of what you were doing, and finish feeling that you could have managed more. Leave a rest day between the first sessions, then build up over two or three weeks. Strength comes back faster than it was first gained. The usual mistake is trying to make up for lost time and becoming too sore to return."]
      - ["What are the unwritten rules about sharing equipment?", "Ask before taking anything that has a towel or bottle beside it, and never speak to someone in the middle of a lift. When it is busy, offer to take turns between sets and use one station at a time. Wipe down what you used and put the weights back. Keep other people out of any pictures that you take."]

  - id: health.registered_clinic
    frame: arrangement
    titles: ["my clinic registration | the patient paperwork | the waiting-room business | my health-post file"]
    every: 13
    depends_on: [city]
    senders: ["Patient Registration (example)"]
    opening:
      - ["The health service here keeps moving patients between clinics, and each has its own staff and numbering. Can you keep the details of {affair} for me?", "Yes. Tell me which clinic you're with, and the details as you learn them."]
      - ["Every time I go for routine care, something at the clinic has been reorganised, and sometimes I'm sent to register somewhere else. Help me keep up with {affair}.", "I will. Pass on what they tell you, including any move to another clinic."]
      - ["I would like the facts of {affair} in one place, so that I am not searching for them when I feel unwell. They change more often than they should.", "That's wise. Start with the name of the clinic."]
    anchor:
      id: clinic
      values: ["{brand} Clinic", "{brand} Health Centre"]
      says: ["the clinic I am registered at is {value}", "I am on the patient list at {value}", "my regular clinic is {value}", "I go to {value} for routine health care", "my registration as a patient is with {value}"]
      asks: ["which clinic am I registered at", "where do I go for routine health care", "whose patient list am I on"]
      asked_then: ["which clinic was I registered at", "where did I go for routine health care", "whose patient list was I on"]
      requests: ["Find the opening hours of my clinic, {value}.", "Put {value} on this form as my regular clinic.", "Ask my clinic, {value}, for a copy of my records."]
    particulars:
      - id: nurse
        values: ["{teacher}"]
        says: ["my named nurse at the clinic is {value}", "the clinic has me under its nurse {value}", "{value} is the nurse on the clinic's staff who sees me", "I ask for the nurse {value} at my clinic", "routine checks at my clinic are done for me by its nurse, {value}"]
        asks: ["who is my nurse at the clinic", "which nurse do I ask for at my clinic", "which of the clinic's nurses sees me"]
        asked_then: ["who was my nurse at the clinic", "which nurse did I ask for at my clinic", "which of the clinic's nurses saw me"]
        requests: ["Write a message asking my clinic nurse, {value}, to ring me.", "Draft a thank-you to {value}, my nurse at the clinic.", "Remind me to take my questions to my clinic nurse, {value}."]
      - id: folder
        values: ["{number}"]
        says: ["my folder in the clinic's filing room is number {value}", "the clinic files me under number {value}", "I quote folder number {value} at the clinic desk", "{value} is my number in the clinic's own register", "the clinic's card for me bears folder number {value}"]
        asks: ["what is my folder number at the clinic", "which number do I quote at the clinic desk", "what number does the clinic file me under"]
        asked_then: ["what was my folder number at the clinic", "which number did I quote at the clinic desk", "what number did the clinic file me under"]
        requests: ["Ask the clinic to get out my folder, number {value}.", "Write my clinic folder number, {value}, at the top of this note.", "Draft a request to correct the spelling on my clinic folder, number {value}."]
      - id: waiting_area
        values: ["the veranda", "the inner corridor", "the annexe", "the front benches", "the marquee", "the west wing", "the upper landing", "the garden shelter"]
        says: ["my waiting area at the clinic is {value}", "the clinic sends me to {value} to wait", "I am called in from {value} at my clinic", "the clinic's desk directs me to {value} until my turn", "{value} is where I wait to be seen at the clinic"]
        asks: ["where do I wait at the clinic", "which waiting area does the clinic send me to", "where at the clinic am I called in from"]
        asked_then: ["where did I wait at the clinic", "which waiting area did the clinic send me to", "where at the clinic was I called in from"]
        requests: ["Tell a friend to look for me in my clinic waiting area, {value}.", "Ask the clinic for more seats where I wait, {value}.", "Add a note that at the clinic I should go straight to {value} to wait."]
      - id: dispensary
        values: ["Hatch Amber", "Hatch Coral", "Hatch Jade", "Hatch Pearl", "Hatch Ruby", "Hatch Opal", "Hatch Topaz", "Hatch Garnet"]
        says: ["the clinic's dispensary serves me at {value}", "I collect any medicine from {value} inside the clinic", "my pickup point in the clinic dispensary is {value}", "the clinic sends my prescriptions to its {value}", "{value} is the clinic dispensary window for me"]
        asks: ["which dispensary hatch serves me at the clinic", "at which of the clinic's hatches do I collect medicine", "which clinic hatch do my prescriptions go to"]
        asked_then: ["which dispensary hatch served me at the clinic", "at which of the clinic's hatches did I collect medicine", "which clinic hatch did my prescriptions go to"]
        requests: ["Tell a friend collecting for me that my clinic pickup point is {value}.", "Ask the clinic when my dispensary window, {value}, is quietest.", "Remind me to stop at {value}, my hatch at the clinic dispensary."]
      - id: own_notebook
        lapses: false
        values: ["an owl", "a bicycle", "a mountain", "a giraffe", "a hot-air balloon", "a steam engine", "a butterfly", "a castle"]
        says: ["my own notebook of questions for the clinic has {value} on the cover", "the health notebook of my own that I take to any clinic shows {value}", "I write what the clinic says in my own notebook, the one with {value} on it", "the cover picture on my own health notebook is {value}", "I bring my own notebook to clinic visits, with {value} on the front"]
        asks: ["what is on the cover of my own health notebook", "what picture is on the notebook I take to the clinic", "what does the front of my own clinic notebook show"]
        asked_then: ["what was on the cover of my own health notebook", "what picture was on the notebook I took to the clinic", "what did the front of my own clinic notebook show"]
        requests: ["Remind me to pack my health notebook, the one with {value} on it.", "Write a lost notice for my health notebook, which has {value} on the cover.", "Ask a friend to bring my clinic notebook, with {value} on the front."]
    talk:
      - ["How do I make the most of a very short consultation?", "Say your biggest worry first, in one sentence, and don't save it for the door. Tell them when it began, what makes it better or worse and what it stops you doing. Bring whatever you are taking, including herbal remedies. Before leaving, repeat the plan in your own words, and ask what should make you come back sooner."]
      - ["What should I take along when registering at a different clinic?", "Take identification, any health or insurance card, and proof of where you live if you have it. A short list of past illnesses, operations, allergies and medicines is very useful, as records can be slow to follow you. Bring vaccination cards and recent results, but keep the originals. If you take anything regularly, arrange the move before your supply runs low."]
      - ["I nod along at the clinic and then realise I understood nothing. What can I say?", "Try: \"I want to get this right at home. Could you say it in everyday words?\" Staff hear that often, and most are glad to be asked. Have them write down the name of the problem and what you should do. You can bring someone to listen with you, or ask for an interpreter. A pharmacist can go over medicines afterwards."]
      - ["If I hear nothing about a test, does that mean it was fine?", "Not necessarily. Results do get mislaid, and messages go to old numbers. When the test is done, ask when the result is due and how you will be told. If that day passes, contact them yourself, and ask both what it showed and whether anything should follow. Should you feel worse in the meantime, go back without waiting for it."]
      - ["How do I avoid catching something in the waiting room?", "Sit near an open window or outside if you can still hear your name, and leave some distance from anyone coughing. A well-fitting mask helps when it is crowded. Clean your hands on leaving and before you eat. Ask which hours are quietest for routine visits. If you have a fever or rash yourself, tell the desk as soon as you arrive."]
      - ["How do I complain about a clinic without spoiling my care there?", "Begin with the person in charge, calmly and soon after the event. Give the date, what happened, how it affected you and what you would like done. Mention anything that went well, if that is true. Put it in writing if talking changes nothing, and keep a copy. You can ask to see different staff, and a complaint should never cost you treatment."]

  - id: money.market_pitch
    frame: arrangement
    after: [money.side_business/steady]
    titles: ["my market pitch | the snack stand | my little trading post | the selling spot"]
    every: 9
    depends_on: [city]
    senders: ["Market Office (example)"]
    opening:
      - ["The snacks are making enough that I'm taking a casual place at a market now and then. Casual traders get moved about, and I'll try other markets too. Keep track of {affair} for me.", "That's a real step. Tell me which market, and then whatever they assign you."]
      - ["My snack sideline has outgrown the doorstep, so there's now {affair} to think about. The office changes things constantly, and I'll go to whichever market pays best.", "I'll hold the details. Let me know each change, especially a change of market."]
      - ["Now that the snacks bring a steady profit, I would like help with the particulars of {affair}. Every market has its own arrangements, and none lasts long.", "Gladly. Begin with where you are trading."]
    anchor:
      id: market
      values: ["{brand} Market", "{brand} Bazaar"]
      says: ["I sell my snacks at {value}", "my pitch is at {value}", "the market I trade in is {value}", "I set up my snack stall at {value}", "my place as a trader is at {value}"]
      asks: ["which market do I sell at", "where is my snack stall", "which market is my pitch in"]
      asked_then: ["which market did I sell at", "where was my snack stall", "which market was my pitch in"]
      requests: ["Write an advert saying I sell at {value}.", "Tell a customer to find my stall at {value}.", "Check the holiday opening of {value}, where I trade."]
    particulars:
      - id: pitch_number
        values: ["{number}"]
        says: ["my pitch in the market is number {value}", "the market has my stall on space {value}", "I set out my snacks on market pitch {value}", "space {value} on the market's plan is mine", "the number marked on the ground at my market stall is {value}"]
        asks: ["what number is my market pitch", "which space on the market's plan is mine", "which pitch number does my stall stand on"]
        asked_then: ["what number was my market pitch", "which space on the market's plan was mine", "which pitch number did my stall stand on"]
        requests: ["Tell customers that I'm on market pitch {value}.", "Ask the market office to fix the paving at my pitch, number {value}.", "Direct a supplier to my market space, number {value}."]
      - id: collector
        values: ["{teacher}"]
        says: ["the market's fee collector for my stall is {value}", "I pay my pitch fee to {value} of the market office", "{value} comes round for the market to take my stall fee", "the market has {value} collecting from my stall", "my pitch receipts are written by the market's collector, {value}"]
        asks: ["who collects my pitch fee at the market", "which market official do I pay for my stall", "who writes my pitch receipts"]
        asked_then: ["who collected my pitch fee at the market", "which market official did I pay for my stall", "who wrote my pitch receipts"]
        requests: ["Ask {value}, who collects my pitch fee, for a duplicate receipt.", "Remind me to have change ready for my market fee collector, {value}.", "Tell my stand-in to pay the stall fee to {value}."]
      - id: next_stall
        values: ["the cobbler", "the florist", "the key cutter", "the basket weaver", "the spice seller", "the watch mender", "the hat seller", "the bookseller"]
        says: ["the trader next to my market stall is {value}", "the market has me side by side with {value}", "my neighbour in the market row is {value}", "I share a stall boundary at the market with {value}", "{value} has the market pitch adjoining mine"]
        asks: ["which trader is next to my market stall", "who is my neighbour in the market row", "which trader has the pitch adjoining mine"]
        asked_then: ["which trader was next to my market stall", "who was my neighbour in the market row", "which trader had the pitch adjoining mine"]
        requests: ["Tell customers to look for my stall next to {value}.", "Suggest a joint offer with my market neighbour, {value}.", "Write a note asking {value}, on the next pitch, to watch my stall briefly."]
      - id: unloading
        values: ["the clock tower", "the weighbridge", "the fountain", "the cart shed", "the cold store", "the flagpole", "the ticket booth", "the iron bridge"]
        says: ["my unloading point at the market is by {value}", "the market has me drop my goods by {value}", "I bring my stock into the market past {value}", "the market's set-down place for my stall is beside {value}", "my trays are unloaded beside {value} in the market grounds"]
        asks: ["by which landmark do I unload at the market", "where does the market have me drop my goods", "what is my set-down place at the market beside"]
        asked_then: ["by which landmark did I unload at the market", "where did the market have me drop my goods", "what was my set-down place at the market beside"]
        requests: ["Tell a porter to meet me at my market unloading point by {value}.", "Ask the market to keep my set-down place by {value} clear.", "Write directions for a helper to where I unload at the market, by {value}."]
      - id: slogan
        lapses: false
        values: ["Made This Morning", "Taste and See", "Small Bites Big Smiles", "Come Hungry", "From My Kitchen", "One Is Never Enough", "Worth the Stop", "Treat Yourself"]
        says: ["my own stall signboard reads {value}", "the slogan on my own snack sign is {value}", "I chalk {value} on my own board, which goes to any market with me", "my own motto for the snack stall is {value}", "the words on my own portable stall sign are {value}"]
        asks: ["what is my own slogan for the snack stall", "what does my own stall signboard say", "which motto do I sell my snacks under"]
        asked_then: ["what was my own slogan for the snack stall", "what did my own stall signboard say", "which motto did I sell my snacks under"]
        requests: ["Design a sticker with my stall slogan, {value}.", "Write a jingle around my snack motto, {value}.", "Tell a customer to look for my stall sign, which reads {value}."]
    talk:
      - ["How do I get passers-by to stop at a stall?", "Make it clear from several steps away what you sell and what it costs, because many people won't ask. Raise the goods on boxes, and keep the display looking full by moving to a smaller tray as it empties. Stand, look up and greet people without pressing them. Being busy with some small task makes you easier to approach."]
      - ["How can I tell whether a market day was worth it?", "Take the day's sales and subtract ingredients, fuel, wrapping, fares and the fee, counting what went unsold as a cost. Divide what remains by all the hours spent, cooking and travel included. Compare that with what else you could do with the time. Judge over several visits, since weather and paydays can swing a single day a long way."]
      - ["What are the hygiene basics for selling food outdoors?", "Keep everything covered and well off the ground, and serve with tongs so that the hand taking money never touches food. Bring clean water and soap. Hot things must stay hot and cold things cold. Know your ingredients, so that you can answer questions about allergies truthfully. Stay home after a stomach upset, and ask which local food permit you need."]
      - ["Another seller is undercutting me. Should I drop my price?", "Not until you know that you are losing sales, and never below what each piece really costs you. A price war favours whoever can lose money longer. Give people another reason to choose you, such as freshness, a flavour of your own or remembering their order. A smaller portion at a lower price can keep careful spenders without cheapening the rest."]
      - ["How do I handle cash safely at a stall?", "Wear it on your body in something that closes, and move larger notes out of sight as they build up. Start with plenty of small change. Leave a customer's note in view until you have counted out theirs. For phone payments, trust only the confirmation on your own device. Count the takings somewhere private, after you have left."]
      - ["What should I do about leftovers at closing time?", "Note what is left each time, and you will soon see how much less to make. Selling out shortly before the end is usually better than carrying stock home. Offer bundles late in the day, though not so predictably that people wait for them. Give away what is still safe to eat, and never bring back perishable food that has stood out."]

  - id: home.mobile_service
    frame: arrangement
    titles: ["my mobile service | the SIM business | the airtime setup | my network deal"]
    every: 12
    senders: ["Subscriber Care (example)"]
    opening:
      - ["I change phone networks whenever the signal or the price is better elsewhere, and each has its own plans and codes. Can you keep the details of {affair}?", "Yes. Tell me who you're with, and the details as they come."]
      - ["My phone company is always changing something, and when I get fed up I move to another. Help me keep {affair} straight.", "I will. Pass on their notices or tell me yourself, and say when you change company."]
      - ["Please keep notes on {affair}. I am not tied to any provider, and I lose track of what applies.", "Certainly. Which provider has you at present?"]
    anchor:
      id: network
      values: ["{brand} Mobile", "{brand} Telecom"]
      says: ["my phone network is {value}", "I get my mobile service from {value}", "my SIM is with {value}", "the company that carries my calls is {value}", "I am a mobile subscriber of {value}"]
      asks: ["which phone network am I with", "who provides my mobile service", "which company carries my calls"]
      asked_then: ["which phone network was I with", "who provided my mobile service", "which company carried my calls"]
      requests: ["Draft a complaint about the signal to my network, {value}.", "Find the nearest shop of my phone provider, {value}.", "Tell a friend that my SIM is with {value}."]
    particulars:
      - id: plan
        values: ["Talk More", "Smart Saver", "Daily Lite", "Mega Mix", "Easy Connect", "Freedom Max", "Simple Start", "Value Flex"]
        says: ["my plan with the phone network is {value}", "the network has my line on its {value} tariff", "I pay my phone provider for its {value} plan", "my mobile tariff is the provider's {value}", "calls on my SIM are charged under the network's {value} plan"]
        asks: ["which plan am I on with my phone network", "what is my mobile tariff called", "under which plan are my calls charged"]
        asked_then: ["which plan was I on with my phone network", "what was my mobile tariff called", "under which plan were my calls charged"]
        requests: ["Look up what my mobile plan, {value}, includes.", "Ask the network whether my {value} tariff works abroad.", "Compare my phone plan, {value}, with cheaper ones."]
      - id: balance_code
        values: ["{number}"]
        says: ["my network's short code for checking my balance is {value}", "I dial {value} to hear my balance from the phone provider", "the phone network gives me my remaining credit on {value}", "{value} is the provider's number for my airtime balance", "my mobile credit is checked on the network's code {value}"]
        asks: ["which short code gives my phone balance", "what do I dial to check my mobile credit", "what is my network's number for the airtime balance"]
        asked_then: ["which short code gave my phone balance", "what did I dial to check my mobile credit", "what was my network's number for the airtime balance"]
        requests: ["Save {value} in my contacts as my airtime balance code.", "Remind me to dial {value} to check my phone credit.", "Write a note for someone borrowing my phone: the balance is on {value}."]
      - id: perk
        values: ["free night calls", "bonus texts", "data rollover", "a roaming pass", "sports alerts", "cloud storage", "emergency credit", "spam blocking"]
        says: ["the perk my phone network gives me is {value}", "my mobile provider throws in {value} as my reward", "I get {value} as the network's loyalty extra", "my one extra from the phone company is {value}", "the network's reward scheme has my line down for {value}"]
        asks: ["what perk does my phone network give me", "which loyalty extra do I get on my mobile line", "what reward does my mobile provider throw in"]
        asked_then: ["what perk did my phone network give me", "which loyalty extra did I get on my mobile line", "what reward did my mobile provider throw in"]
        requests: ["Explain how to make the most of my network perk, {value}.", "Ask my phone provider for the terms of my loyalty extra, {value}.", "Tell a friend that my phone network rewards me with {value}."]
      - id: agent
        values: ["{teacher}"]
        says: ["the network's agent for my phone line is {value}", "my phone provider has {value} handling my queries", "I take SIM problems to the network's employee {value}", "{value} is my contact on the phone company's staff", "my mobile account is looked after by the provider's agent {value}"]
        asks: ["who is the network's agent for my phone line", "who is my contact at the phone company", "which agent do I take SIM problems to"]
        asked_then: ["who was the network's agent for my phone line", "who was my contact at the phone company", "which agent did I take SIM problems to"]
        requests: ["Write to my phone network's agent, {value}, about dropped calls.", "Remind me to ask {value}, my contact at the phone company, for a spare SIM.", "Draft a good review of {value}, who looks after my mobile account."]
      - id: cover
        lapses: false
        values: ["clear silicone", "cork", "hard plastic", "woven straw", "felt", "carbon fibre", "recycled tyre", "canvas"]
        says: ["the cover on my own mobile handset is made of {value}", "my own phone sits in a case of {value}, whichever SIM is in it", "I protect my own handset with a cover made of {value}", "my own phone case is the {value} one", "the material of my own mobile's cover is {value}"]
        asks: ["what is my own phone cover made of", "what material is the case on my handset", "which material protects my own mobile"]
        asked_then: ["what was my own phone cover made of", "what material was the case on my handset", "which material protected my own mobile"]
        requests: ["Tell me how to clean my {value} phone cover.", "Describe my phone for a lost notice, with its {value} case.", "Find a sticker that will hold on my {value} phone case."]
    talk:
      - ["Why does my mobile data run out so fast?", "Video is the usual cause, followed by updates and backups running in the background. Your phone's settings should show which apps use most. Turn off automatic playing and automatic downloads in chats, lower the video quality and switch on the data saver. Check that your hotspot is off or has a password, in case someone else is enjoying it."]
      - ["How do I compare phone offers properly?", "Start from what you really used over the last few months, and work out what that would cost on each offer for thirty days. Watch for bundles that expire early, allowances that work only at night and prices that rise later. Then ask people nearby about the signal indoors. A bargain is no use where it can't make a call."]
      - ["Can I keep my number when changing networks?", "In many countries you can. Ask the provider you are joining to transfer it, and don't cancel the old line first, or the number may be lost. You will probably need identification that matches the registration. Use up any credit, since it rarely carries over. Choose a day when you can manage for a few hours without calls or security codes."]
      - ["Someone rang saying they were my network and asked for a code. Was that genuine?", "Almost certainly not. A code sent to your phone is meant for you alone, and a caller who wants it is usually trying to take over your line or an account. Hang up and contact the provider through its official number. If you gave it out, or your signal suddenly disappears, tell both the provider and your bank immediately."]
      - ["What should I do first if my phone is stolen?", "Borrow a phone and have your provider block the SIM, then tell your bank or mobile money service. Lock the handset remotely if you can, and change your main passwords, starting with email. Warn your contacts about requests for money in your name. Report it to the police with the handset's identity number, and don't go after it yourself."]
      - ["The signal indoors is terrible. Is there anything I can do?", "Try near a window on each side of the building, since thick walls and metal roofs block a lot. Restart the phone, and see whether an older network setting holds calls more steadily. If you have wireless internet, calling over that may solve it. Before changing provider, have a visitor on another network test theirs in the same spot."]

  - id: money.home_branch
    frame: arrangement
    who: {means: [middle, high], area: urban}
    titles: ["my bank branch | the counter business | the in-person banking | my money errand"]
    every: 14
    depends_on: [city]
    senders: ["Branch Services (example)"]
    opening:
      - ["My bank keeps merging and reopening branches, and my account gets passed from one to the next, with different staff each time. Keep the details of {affair} for me.", "I will. Tell me which branch has you, and never any passwords or card codes."]
      - ["Some things I still do at the bank in person, and it's never the same twice. Sometimes it isn't even the same building. Can you keep notes on {affair}?", "Yes. Give me the branch first, then the people and places within it."]
      - ["I would like a record of the arrangements at {affair}, as the bank reorganises often and moves its customers between branches.", "Certainly. Pass on each change as you hear of it."]
    anchor:
      id: branch
      values: ["{brand} Square", "{brand} Road", "{brand} Arcade"]
      says: ["my bank branch is the one at {value}", "I do my counter banking at the {value} branch", "my account is held at the bank's {value} branch", "the branch that serves me is at {value}", "I go to {value} for my bank branch"]
      asks: ["where is my bank branch", "which branch holds my account", "at which branch do I do my counter banking"]
      asked_then: ["where was my bank branch", "which branch held my account", "at which branch did I do my counter banking"]
      requests: ["Plan a route to my bank branch at {value}.", "Check when my bank branch at {value} closes.", "Address a letter to my bank branch at {value}."]
    particulars:
      - id: adviser
        values: ["{teacher}"]
        says: ["my adviser at the bank branch is {value}", "the branch has its officer {value} dealing with my account", "I see {value} of the branch staff about banking matters", "{value} is the officer assigned to me at my bank branch", "my banking questions go to {value} at the branch"]
        asks: ["who is my adviser at the bank branch", "which branch officer deals with my account", "who do I see at the branch about banking matters"]
        asked_then: ["who was my adviser at the bank branch", "which branch officer dealt with my account", "who did I see at the branch about banking matters"]
        requests: ["Ask my bank branch adviser, {value}, for a meeting.", "Draft a query about fees to {value}, my officer at the branch.", "Remind me to take the bank form to my branch adviser, {value}."]
      - id: deposit_box
        values: ["{number}"]
        says: ["my deposit box in the branch vault is number {value}", "the bank branch rents me safe box {value}", "I hold the key to box {value} in the branch's strongroom", "safe box {value} at my bank branch is mine", "the branch's vault register has me at box {value}"]
        asks: ["what number is my deposit box at the branch", "which safe box is mine at the bank", "which box do I have in the branch vault"]
        asked_then: ["what number was my deposit box at the branch", "which safe box was mine at the bank", "which box did I have in the branch vault"]
        requests: ["Book a visit to my bank deposit box, number {value}.", "Ask the branch what the rent is on my safe box, {value}.", "Tell the bank that the key to my vault box, {value}, is sticking."]
      - id: meeting_room
        values: ["the Atrium", "the Gallery", "the Founders Room", "the Glass Office", "the Ledger Room", "the Rotunda", "the Terrace Suite", "the Alcove"]
        says: ["the bank branch sees me in {value}", "my meetings at the bank branch are held in {value}", "I am shown into {value} at my bank branch", "the branch's room for my banking appointments is {value}", "{value} is where I sign things at the bank branch"]
        asks: ["which room does the bank branch see me in", "where in the branch are my banking meetings held", "which room am I shown into at the bank"]
        asked_then: ["which room did the bank branch see me in", "where in the branch were my banking meetings held", "which room was I shown into at the bank"]
        requests: ["Tell my witness that the bank sees me in {value}.", "Ask whether {value}, where I have my bank meetings, has step-free access.", "Note in my calendar that my branch meetings are in {value}."]
      - id: desk_line
        values: ["{number}"]
        says: ["the branch's phone extension for my banking queries is {value}", "I ask for extension {value} when I ring my bank branch", "my calls to the bank branch go to its extension {value}", "extension {value} on the branch switchboard is the one for my account", "the bank branch takes my phone enquiries on extension {value}"]
        asks: ["which extension do I ask for at my bank branch", "what is the branch's extension for my banking queries", "on which extension does the bank branch take my calls"]
        asked_then: ["which extension did I ask for at my bank branch", "what was the branch's extension for my banking queries", "on which extension did the bank branch take my calls"]
        requests: ["Save extension {value} as my line at the bank branch.", "Remind me to ring my bank branch on extension {value}.", "Write what to say when I get through to my branch extension, {value}."]
      - id: pen
        lapses: false
        values: ["a fountain pen", "a gel pen", "a ballpoint", "a rollerball", "a fineliner", "a felt-tip", "a stylus pen", "a calligraphy pen"]
        says: ["my own pen for signing at any bank branch is {value}", "I take {value} of my own to sign bank forms", "I sign at the bank counter with my own pen, {value}", "the pen of my own that I keep for banking is {value}", "my bank signatures are made with {value} that is my own"]
        asks: ["what kind of pen of my own do I sign bank forms with", "what is my own pen for banking", "which sort of pen do I take to the bank"]
        asked_then: ["what kind of pen of my own did I sign bank forms with", "what was my own pen for banking", "which sort of pen did I take to the bank"]
        requests: ["Remind me to pack my pen for the bank, {value}.", "Find a spare of the kind I sign bank forms with, {value}.", "Ask whether anyone handed in my banking pen, {value}."]
    talk:
      - ["How do I avoid being sent home from the bank for a missing document?", "Ring first, describe exactly what you want done and ask for the full list. Find out whether they need originals, how recent a proof of address must be and whether anyone else has to attend. Note who told you. Take a copy of everything, and check that your name is written the same way throughout, since mismatches cause many refusals."]
      - ["The bank keeps trying to sell me things. How do I decline?", "A simple line is enough: \"I don't decide on financial products on the day. Please give me the details in writing.\" You owe no further reason. If you are told that one product is required to get another, ask to see that written down. At home, look at the total fees and the cost of leaving, and compare with another provider."]
      - ["Is a safe deposit box insured?", "Often it isn't, or only up to a low limit. The protection that covers money in an account generally doesn't extend to a box, so read the rental agreement and ask about separate cover. Keep a list and photographs of the contents elsewhere, and seal things against damp. Don't put in anything that might be needed urgently while the bank is shut."]
      - ["How can I check that a message about branch changes is really from the bank?", "Leave its links and numbers alone, and contact the bank through the number on your card or its own app. A real reorganisation never requires you to reveal a code or move money to a safe account. The sender's name on a text can be faked. If the message hurries or frightens you, take that as a reason to slow down."]
      - ["What's the best way to challenge a bank charge?", "Ask what the charge is for and where it appears in your terms. If it is wrong, write with the date, the amount and a request for a refund, and use the word complaint so that it is logged as one. Keep the reference. If the bank refuses or stays silent, most countries have an ombudsman or regulator you can approach without charge."]
      - ["What precautions should I take when withdrawing a lot of cash?", "First ask whether a transfer would do, and be suspicious if somebody else is urging you to use cash. Give the bank notice, and ask to have it counted in private. Put it away before leaving the counter, keep the receipt and go directly to where it is needed. Take someone you trust, and tell nobody else about the errand."]

  - id: study.evening_course
    frame: arrangement
    who: {education: [primary, secondary, tertiary], area: urban, age: [18, 78]}
    titles: ["my evening class | night school | the after-hours course | my public speaking habit"]
    every: 10
    depends_on: [city]
    clashes: [constraint.taken_hours]
    senders: ["Adult Learning Office (example)"]
    opening:
      - ["I've started short courses in public speaking, and I enrol wherever has a place each term. Every centre has its own tutors, rooms and handbooks. Keep track of {affair} for me.", "Good for you. Tell me which centre you're at, and the details as they come."]
      - ["I'm learning to speak in front of people, one short course after another. The centres shuffle everything constantly, so can you hold the details of {affair}?", "I can. Let me know each change, and when you move to a different centre."]
      - ["Please keep notes on {affair}, which is in public speaking. The courses are brief, and I expect to move between institutes.", "With pleasure. Where are you enrolled at present?"]
    anchor:
      id: centre
      values: ["{brand} Institute", "{brand} Learning Centre"]
      says: ["my evening class is at {value}", "I am enrolled for evening classes at {value}", "I study public speaking at {value}", "the centre that runs my evening course is {value}", "I attend night classes at {value}"]
      asks: ["where is my evening class", "which centre runs my evening course", "where am I enrolled for public speaking"]
      asked_then: ["where was my evening class", "which centre ran my evening course", "where was I enrolled for public speaking"]
      requests: ["Find the way to my evening class at {value}.", "Ask {value}, where I take my evening class, for proof of enrolment.", "Recommend my evening class at {value} to a friend."]
    particulars:
      - id: tutor
        values: ["{teacher}"]
        says: ["the centre's tutor for my evening class is {value}", "{value} of the centre's staff teaches my evening class", "I have {value} as tutor at the evening centre", "my evening course is taken by the centre's lecturer {value}", "the centre has {value} marking my evening-class speeches"]
        asks: ["who is the tutor of my evening class", "who teaches my evening course", "who marks my evening-class speeches"]
        asked_then: ["who was the tutor of my evening class", "who taught my evening course", "who marked my evening-class speeches"]
        requests: ["Tell my evening-class tutor, {value}, that I'll be late.", "Ask {value}, who teaches my evening course, for feedback.", "Draft a thank-you card for my evening tutor, {value}."]
      - id: classroom
        values: ["{number}"]
        says: ["my evening class meets in room {value}", "the centre has my evening course in room {value}", "I go to room {value} for my evening class", "room {value} at the centre is where my night class is held", "the door number for my evening lessons is {value}"]
        asks: ["which room is my evening class in", "what room number do I go to for my night class", "in which room does the centre hold my evening course"]
        asked_then: ["which room was my evening class in", "what room number did I go to for my night class", "in which room did the centre hold my evening course"]
        requests: ["Tell a classmate that our evening class is in room {value}.", "Report a broken light in my evening classroom, room {value}.", "Put room {value} in my calendar for the evening class."]
      - id: handbook
        values: ["Clear Voices", "Room to Speak", "First Words", "Holding the Floor", "Plain Talk", "Finding Your Feet", "The Ready Speaker", "Beyond Notes"]
        says: ["the centre's own booklet for my evening class is {value}", "my evening class works from the centre's in-house booklet {value}", "the centre lends me its booklet {value} for the evening course", "my night-class homework comes from the centre's booklet {value}", "{value} is the in-house text set for my evening class"]
        asks: ["which booklet does my evening class work from", "what is the set text for my evening course", "which booklet does my night-class homework come from"]
        asked_then: ["which booklet did my evening class work from", "what was the set text for my evening course", "which booklet did my night-class homework come from"]
        requests: ["Remind me to read the next part of my evening-class booklet, {value}.", "Ask the centre for a large-print copy of my set text, {value}.", "Make a revision plan for my evening-class booklet, {value}."]
      - id: practice_partner
        values: ["{child}"]
        says: ["the classmate the centre pairs me with in evening class is {value}", "my practice partner on the evening course is {value}", "I rehearse in evening class with a fellow student there, {value}", "{value} is my assigned partner in the centre's night class", "the evening class has me working in a pair with {value}"]
        asks: ["who is my practice partner in evening class", "which classmate do I rehearse with on the evening course", "who am I paired with in my night class"]
        asked_then: ["who was my practice partner in evening class", "which classmate did I rehearse with on the evening course", "who was I paired with in my night class"]
        requests: ["Ask my evening-class partner, {value}, to come early and rehearse.", "Write encouraging feedback for {value}, my partner in night class.", "Tell {value}, who is paired with me in evening class, that I'll miss a session."]
      - id: own_goal
        lapses: false
        values: ["eye contact", "slower pacing", "steady breathing", "stronger endings", "natural gestures", "vocal variety", "better posture", "fewer filler words"]
        says: ["my own private aim in public speaking, at any centre, is {value}", "the speaking goal I set for myself, my own and no tutor's, is {value}", "my own personal focus for evening class is {value}", "whatever the evening course covers, my own target is {value}", "I make {value} my own priority as a speaker"]
        asks: ["what is my own aim in public speaking", "which personal goal do I have as a speaker", "what is my own focus for evening class"]
        asked_then: ["what was my own aim in public speaking", "which personal goal did I have as a speaker", "what was my own focus for evening class"]
        requests: ["Give me a drill for my own speaking goal, {value}.", "Make a progress chart for my personal aim as a speaker, {value}.", "Write a pep talk about my own speaking priority, {value}."]
    talk:
      - ["How do I stay alert in class at the end of a long day?", "Eat something light beforehand, since both hunger and a heavy meal make you drowsy. Get a few minutes of fresh air on the way in, and sit near the front. Volunteer early, because taking part wakes you more than listening does. Go easy on caffeine at that hour, or you will pay for the lesson with the night's sleep."]
      - ["What's a simple structure for a short talk?", "Decide on the one sentence you want people to repeat afterwards. Open with a question or a small scene that leads to it, support it with two or three points and give each an example. Then return to where you began. Write the outline on a single card. If it runs long, cut a whole point and leave the others intact."]
      - ["What do I do if my mind goes blank in front of people?", "Stop and take a sip of water. The silence feels far longer to you than to them. Repeat your last point in different words, which often brings the next one along, or simply look at your card. Nobody knows what you meant to say, so you can skip ahead unnoticed. There is no need to apologise for any of it."]
      - ["How do I catch up after missing a lesson?", "Ask a classmate what was practised and what was set, and try the exercise yourself before the next session. Then take one specific question to the tutor. Above all, go back the very next time, even unprepared. Adults seldom drop out because of one missed lesson, but often because embarrassment about it turns one absence into three."]
      - ["How do I give a classmate useful feedback without hurting them?", "Ask what they were working on, and comment on that. Describe what you noticed and its effect on you, such as where you leaned in and where you lost the thread. Name one thing to keep and one to try differently. Leave aside what they can't change, like an accent. Being specific feels kinder than vague praise, and helps far more."]
      - ["How can I practise speaking when I have no audience at home?", "Stand up and say it aloud, because running through it silently hides all the difficult places. Record a minute or two on your phone, and listen back for just one thing. Everyone dislikes their own voice at first. For thinking on your feet, pick any object in the room and talk about it for a minute without starting over."]

  - id: home.drinking_water
    frame: arrangement
    titles: ["my drinking water delivery | the refill round | the big-bottle business | my jug supply"]
    every: 11
    depends_on: [city]
    senders: ["Delivery Desk (example)"]
    opening:
      - ["I get drinking water brought in refillable containers. Suppliers come and go around here, and each does things its own way. Keep the details of {affair} for me.", "I will. Tell me who supplies you, then the rest as it comes up."]
      - ["The people who bring my drinking water keep changing their rounds, and I change supplier when they let me down. Can you keep track of {affair}?", "Yes. Pass on each change, and tell me when you go to someone else."]
      - ["Please keep notes on {affair}. I need the details whenever a refill fails to arrive, and I can never recall the latest ones.", "Of course. Let's start with the supplier's name."]
    anchor:
      id: supplier
      values: ["{brand} Water", "{brand} Springs"]
      says: ["my drinking water comes from {value}", "my water supplier is {value}", "I get my water refills from {value}", "{value} delivers my drinking water", "the firm that brings my water is {value}"]
      asks: ["who supplies my drinking water", "which firm brings my water refills", "where do I order my drinking water from"]
      asked_then: ["who supplied my drinking water", "which firm brought my water refills", "where did I order my drinking water from"]
      requests: ["Order an extra refill from my water supplier, {value}.", "Recommend my water supplier, {value}, to a neighbour.", "Ask {value}, who bring my water, for their latest test results."]
    particulars:
      - id: carrier
        values: ["{teacher}"]
        says: ["the water firm's carrier for my address is {value}", "{value} brings my refills for the water supplier", "my water is dropped off by the supplier's employee {value}", "the water supplier sends {value} to my door", "I hand my empties to {value} from the water firm"]
        asks: ["who brings my water refills to the door", "who is the water firm's carrier for my address", "who do I hand my empty water containers to"]
        asked_then: ["who brought my water refills to the door", "who was the water firm's carrier for my address", "who did I hand my empty water containers to"]
        requests: ["Text my water carrier, {value}, to knock loudly.", "Write a thank-you for {value}, who brings my water.", "Tell a neighbour to expect {value} with my water refill."]
      - id: customer_number
        values: ["{number}"]
        says: ["my customer number with the water supplier is {value}", "the water firm has me in its book as customer {value}", "I quote number {value} when ordering water refills", "the supplier marks my water orders with customer number {value}", "{value} is my account number at the water firm"]
        asks: ["what is my customer number with the water supplier", "which number do I quote when ordering water", "what account number does the water firm have for me"]
        asked_then: ["what was my customer number with the water supplier", "which number did I quote when ordering water", "what account number did the water firm have for me"]
        requests: ["Write a water order quoting my customer number, {value}.", "Ask the water firm for a statement of my account, number {value}.", "Make a tag for my water empties with my customer number, {value}."]
      - id: round
        values: ["Kingfisher", "Pelican", "Swallow", "Ibis", "Falcon", "Cormorant", "Sandpiper", "Albatross"]
        says: ["the water firm has me on its {value} round", "my water comes on the supplier's {value} route", "the supplier's name for my water round is {value}", "my address is a stop on the water firm's {value} run", "I get my refills from the water supplier's {value} round"]
        asks: ["which of the water firm's rounds am I on", "what is my water delivery route called", "on which run does my water come"]
        asked_then: ["which of the water firm's rounds was I on", "what was my water delivery route called", "on which run did my water come"]
        requests: ["Ask whether my water round, {value}, is running late.", "Tell a neighbour that my water comes on the {value} route.", "Draft a complaint about missed stops on my water round, {value}."]
      - id: seal
        values: ["a raindrop", "a snowflake", "a wave", "a lotus", "a shield", "a seahorse", "a diamond", "a sunburst"]
        says: ["the supplier's seal on my water refills shows {value}", "my water firm stamps {value} on the caps it sends me", "I check for the supplier's mark, {value}, on each water refill", "a genuine refill from my water supplier has {value} on the seal", "the water firm's cap mark for my deliveries is {value}"]
        asks: ["what mark is on the seals of my water refills", "what does my water supplier stamp on its caps", "which symbol shows that my water refill is genuine"]
        asked_then: ["what mark was on the seals of my water refills", "what did my water supplier stamp on its caps", "which symbol showed that my water refill was genuine"]
        requests: ["Tell whoever takes in my water to check for {value} on the seal.", "Write a note for my door: accept water only with {value} on the cap.", "Remind me to look for my supplier's mark, {value}, on the next refill."]
      - id: own_vessel
        lapses: false
        values: ["a clay pot", "a steel urn", "a glass carafe", "an enamel pitcher", "a ceramic crock", "a copper jug", "a plastic cooler", "a vacuum flask"]
        says: ["I pour delivered water into {value} of my own", "my own vessel for the delivered water is {value}", "whoever supplies the water, I serve it from my own container, {value}", "my water refills get decanted into {value} that is my own", "the container of my own that I keep drinking water in is {value}"]
        asks: ["what vessel of my own do I keep drinking water in", "what do I pour my delivered water into", "which container of my own do I serve water from"]
        asked_then: ["what vessel of my own did I keep drinking water in", "what did I pour my delivered water into", "which container of my own did I serve water from"]
        requests: ["Tell me how to clean my drinking-water vessel, {value}.", "Find a cover for what I keep my drinking water in, {value}.", "Write a note telling guests that my drinking water is in {value}."]
    talk:
      - ["How can I tell if delivered water is safe?", "You can't tell by sight alone, since clear water may carry germs. Ask the supplier for its licence and a recent laboratory result. Refuse containers with broken seals, cracks, green film or a smell of fuel or chemicals. If you have doubts about germs, bring the water to a rolling boil for a minute. Boiling won't remove chemical pollution."]
      - ["Where should full water containers be stored?", "Keep them sealed, shaded and as cool as you can, raised a little off the floor. Sunlight encourages algae and ages the plastic. Store them well away from fuel, pesticides and cleaning products, whose fumes can taint the water. Use the oldest first. Never stack them where one could topple, because a full one is heavy enough to injure somebody."]
      - ["How much drinking water should I keep in reserve?", "A common guide is about four litres for each person each day, covering drinking and a little cooking, for at least three days. Allow more in hot weather or if anyone is ill, pregnant or breastfeeding. Make the reserve part of your normal supply, using it and replacing it in turn, so that it never sits long enough to be forgotten."]
      - ["How do I keep water clean once the container is open?", "Most contamination comes from hands and cups, so pour it or use a tap, and avoid dipping anything in. Keep it covered. Empty and wash your serving vessel regularly with soap and safe water, and let it dry before refilling, as endless topping up lets a film grow. Clean the spout too, since everybody touches it and nobody thinks of it."]
      - ["Those big containers are so heavy. Is there an easier way?", "Ask the carrier to set them down exactly where they will be used. A cheap hand pump or a stand with a tap saves lifting and tipping altogether. To move one across a room, slide it on a mat. It is worth asking for smaller containers, even at a slightly higher price, if you find yourself straining with the large ones."]
      - ["How do I get my container deposit back when leaving a supplier?", "Find the original receipt, and ask them to confirm how many containers they have against your name. Rinse the empties and photograph them, in case damage is claimed later. Hand them over only in exchange for the money or a signed note of the number returned. Settle any last bill at the same time, and get a message confirming that nothing is owed."]

  - id: family.after_school_club
    frame: arrangement
    with: child
    with_age: [5, 12]
    who: {means: [middle, high]}
    titles: ["the after-school club | the late pickup place | the homework-and-play scheme | the afternoon care"]
    every: 10
    depends_on: [city]
    senders: ["Club Coordinator (example)"]
    opening:
      - ["I've signed {name} up for care after lessons. Places are given a few weeks at a time, so we go wherever has room. Can you keep the details of {affair}?", "Yes. Tell me which club {he} is at, and its arrangements as you learn them."]
      - ["I was at the wrong door to collect {name} today. Things at {affair} change constantly, and some terms it's a different club altogether. Help me keep up.", "I will. Pass on each change, and let me know when {he} moves to another club."]
      - ["Please keep notes on {affair} for {name}. Each provider has its own staff and rules, and we change provider fairly often.", "Certainly. Which club does {he} attend at present?"]
    anchor:
      id: club
      values: ["{brand} Kids Club", "{brand} Playhouse"]
      says: ["my child's after-school club is {value}", "my child goes to {value} after lessons", "I have my child's after-school place at {value}", "after-school care for my child is provided by {value}", "I collect my child from the after-school club at {value}"]
      asks: ["which after-school club does my child go to", "where does my child go after lessons", "who provides my child's after-school care"]
      asked_then: ["which after-school club did my child go to", "where did my child go after lessons", "who provided my child's after-school care"]
      requests: ["Tell the school that my child goes on to {value} after lessons.", "Ask my child's club, {value}, about holiday opening.", "Send a relative directions to my child's after-school club, {value}."]
    particulars:
      - id: key_worker
        values: ["{teacher}"]
        says: ["my child's key worker at the after-school club is {value}", "the after-school club has its helper {value} looking after my child", "{value} of the club's staff minds my child after school", "I get the after-school club's daily report from {value}", "my child's named carer on the after-school staff is {value}"]
        asks: ["who is my child's key worker at the after-school club", "which club helper minds my child after school", "who gives me the after-school club's daily report"]
        asked_then: ["who was my child's key worker at the after-school club", "which club helper minded my child after school", "who gave me the after-school club's daily report"]
        requests: ["Ask {value}, my child's key worker at the club, how things are going.", "Write a card for my child's after-school carer, {value}.", "Tell {value}, who minds my child at the club, that I'll be early."]
      - id: peg
        values: ["{number}"]
        says: ["my child's peg at the after-school club is number {value}", "the after-school club hangs my child's things on peg {value}", "I find my child's bag on hook {value} at the club", "peg {value} in the after-school cloakroom is my child's", "the after-school club has my child down for hook {value}"]
        asks: ["what number is my child's peg at the after-school club", "on which hook at the club do my child's things hang", "which peg in the after-school cloakroom is my child's"]
        asked_then: ["what number was my child's peg at the after-school club", "on which hook at the club did my child's things hang", "which peg in the after-school cloakroom was my child's"]
        requests: ["Ask the club to check my child's peg, number {value}, for a jacket.", "Tell a relative that my child's bag is on club peg {value}.", "Remind me to leave spare clothes on my child's club hook, {value}."]
      - id: collection_point
        values: ["the sandpit", "the climbing frame", "the mural", "the picnic tables", "the swings", "the reading tent", "the bike rack", "the puppet theatre"]
        says: ["the after-school club hands my child over by {value}", "my pickup point at the after-school club is by {value}", "I sign my child out of the club beside {value}", "the after-school club has me wait by {value} at home time", "collection of my child from the club takes place next to {value}"]
        asks: ["where at the after-school club do I collect my child", "what is my pickup point at the club next to", "beside what do I sign my child out of the club"]
        asked_then: ["where at the after-school club did I collect my child", "what was my pickup point at the club next to", "beside what did I sign my child out of the club"]
        requests: ["Tell a relative that club pickup for my child is by {value}.", "Ask the club for a bench at my pickup point by {value}.", "Add a calendar note to collect my child from the club by {value}."]
      - id: house
        values: ["Penguins", "Koalas", "Zebras", "Meerkats", "Ladybirds", "Llamas", "Beavers", "Toucans"]
        says: ["my child's team at the after-school club is the {value}", "the after-school club has my child in its {value} team", "my child plays club games after school as one of the {value}", "the club's after-school register lists my child under the {value}", "my child wears the after-school club's badge for the {value}"]
        asks: ["which team is my child in at the after-school club", "under which team does the club's register list my child", "which after-school team's badge does my child wear"]
        asked_then: ["which team was my child in at the after-school club", "under which team did the club's register list my child", "which after-school team's badge did my child wear"]
        requests: ["Make up a chant for my child's club team, the {value}.", "Suggest a costume for my child's after-school team, the {value}.", "Ask the club for a photo of my child's team, the {value}."]
      - id: bottle
        lapses: false
        values: ["a robot", "a dragon", "a unicorn", "a fire engine", "a mermaid", "a pirate", "a monkey", "an octopus"]
        says: ["my own bottle that I send to after-school care with my child shows {value}", "I pack a bottle of my own, with {value} on it, for whichever club my child is at", "the picture on my child's after-school bottle, my own purchase, is {value}", "my child drinks at the club from my own bottle, the one with {value}", "the after-school bottle that I supply from my own kitchen has {value} on it"]
        asks: ["what picture is on the bottle I send to after-school care", "what is on my child's after-school bottle from home", "what does the bottle I pack for the club show"]
        asked_then: ["what picture was on the bottle I sent to after-school care", "what was on my child's after-school bottle from home", "what did the bottle I packed for the club show"]
        requests: ["Write a lost notice for my child's after-school bottle, with {value} on it.", "Remind me to fill the bottle for the club, the one showing {value}.", "Tell a relative that my child's club bottle has {value} on it."]
    talk:
      - ["What should I look for when visiting a children's club?", "Go while it is running, and watch how the adults speak to the children, especially one who is upset. Ask how many children each adult has, how staff are checked and who knows first aid. Notice whether anyone stopped you at the door. There should be a quiet corner as well as games, and a strict way of recording who takes each child home."]
      - ["How can I help {name} settle into an unfamiliar place?", "Visit together first if you can, and show {him} the practical things: the toilet, the drinking water and which adult to ask. Explain when you will come in terms of the routine, such as after the snack, and be punctual. Tell the staff one thing {he} loves talking about. Expect some wobbles, and look for gradual improvement over a couple of weeks."]
      - ["Why does {name} fall apart as soon as we get home?", "Many children hold themselves together all day and let go where they feel safest. Hunger and tiredness add to it. Offer food and water straight away, keep questions for later and allow a spell with no demands. Stay calm and close by. If it is getting worse, or {he} seems afraid of a particular person or place, look into it promptly."]
      - ["What's a good backup plan for when I can't make pickup?", "Line up two adults whom {name} knows, and register them with the club in advance, with whatever identification it requires. Have each come along with you once. Ring the staff as soon as you know that you are delayed, and ask them to tell {him} who is coming. Teach {him} to stay with the staff and check before leaving with anybody."]
      - ["Another child keeps being unkind to mine. How do I raise it?", "Listen first, and write down what happened, where and how often, in your child's own words. Take that to the staff in private, and ask what they have seen and what they will do. Agree on a day to review it. Avoid confronting the other child or family yourself. Make sure {name} knows which adult to go to, and that telling you was right."]
      - ["How do I stop {name} losing things all the time?", "Send less, and label everything, with a small picture as well as the name. Teach a short check before leaving anywhere, touching each thing in the same order, and let {him} do it while you wait. Give every item one home in the bag. Look in the lost property soon, and keep anything precious or costly for use at home."]
