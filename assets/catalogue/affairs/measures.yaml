# Logs of amounts that add up: distances, hours, pages and produce. Model-written.
affairs:
  - id: health.distance_on_foot
    frame: measure
    titles: ["my walking log | my walking diary | my walking list"]
    every: 4
    amounts: [1, 5]
    unit: "km | km"
    decimals: 1
    senders: ["{brand} Step Counter"]
    says:
      - "I walked {amount}"
      - "I went {amount} on foot"
      - "I did {amount} of walking"
      - "my walking came to {amount}"
      - "I covered {amount} on foot"
      - "I got about on foot for {amount}"
      - "my steps added up to {amount}"
      - "I managed to walk {amount}"
      - "my distance on foot was {amount}"
      - "I took a walk of {amount}"
      - "I walked around for {amount}"
      - "my trips on foot came to {amount}"
    asks: ["how far did I walk", "how many kilometres did I cover at a walk"]
    described_as:
      "my walking log": ["my record of how far I walk", "the list of my walks", "my record of distance on foot", "my walking record"]
    opening:
      - - "I want to know how far I walk from place to place. Will you keep {affair}, in kilometres?"
        - "Yes, tell me the distance and the day, or pass on what your phone shows."
      - - "Help me start {affair}. Some distances will come from my phone, and I'll tell you the others."
        - "I'll take both, and if a number turns out to be wrong, I'll correct it."
      - - "Please add up the kilometres I walk, on the days when I measure them. We can call it {affair}."
        - "I'll count only the walks that you report."
      - - "I walk a lot, but I don't know how far. Can you write down the kilometres in {affair} when I tell you?"
        - "I can, and I'll put each distance under its day."
    talk:
      - - "How accurate is a phone at measuring how far I walk?"
        - "Good enough for comparing one week with another, though it can be out by a tenth or more. If it counts steps, it guesses your stride from your height, and it misses whatever you do without it. Satellite tracking is better in the open and worse between tall buildings. Carry it the same way each time, and test it on a route of known length."
      - - "How do I avoid blisters when I'm on my feet a lot?"
        - "Blisters come from rubbing and damp, so wear something that holds your foot without pinching, and keep your feet dry. Break in anything new on short trips. Stop as soon as you feel a hot spot and cover it. If one forms, protect it and leave the skin whole. Spreading redness needs medical attention, as does any foot sore in someone with diabetes."
      - - "What's the safest way to walk along a road with no footpath?"
        - "Face the oncoming traffic, so that you can see it and step aside. Before a blind bend, cross in good time to the side where drivers will see you sooner. Keep your ears free and your phone away. In poor light, carry a torch or wear something reflective, since drivers notice you much later than you notice their lamps."
      - - "How can I estimate a distance without any gadget?"
        - "Time is the easiest way. At an ordinary pace most adults take twelve to fifteen minutes over a kilometre, and longer with hills or a load. Time yourself once between two points a known distance apart, and use that as your own rate. For routes that you often take, work the distance out once and simply reuse the figure."
      - - "What's the easiest way to carry shopping on foot?"
        - "Keep the weight close to your body and share it between both sides. Two smaller bags are easier than one large one, and something worn on your back is easier than either. Put heavy things in first, and pad thin handles with a cloth. Set it all down before your grip tires. For regular loads, anything with wheels is worth having."
      - - "Why do I think more clearly while walking?"
        - "Gentle movement makes you a little more alert, while the changing view occupies just enough attention to stop you circling one thought. You're also away from the things that usually interrupt. It seems to help most with finding ideas, and less with exact calculation. Set off with one question in mind, and note whatever comes before you get back indoors."

  - id: home.housework_time
    frame: measure
    titles: ["my housework log | my housework diary | my cleaning log"]
    every: 4
    amounts: [15, 110]
    unit: "minute | minutes"
    says:
      - "I did {amount} of housework"
      - "I spent {amount} cleaning the house"
      - "chores at home took me {amount}"
      - "I tidied my home for {amount}"
      - "I swept and cleaned at home for {amount}"
      - "cleaning my home took {amount}"
      - "I was busy with chores for {amount}"
      - "I spent {amount} on the dishes and the floors"
      - "my housework came to {amount}"
      - "I needed {amount} to get the house clean"
      - "sweeping and tidying took me {amount}"
      - "I did my chores in {amount}"
    asks: ["how many minutes did I spend on housework", "how many minutes did my chores at home take"]
    described_as:
      "my housework log": ["my record of time spent on chores", "my cleaning record", "the list of my cleaning times", "my housework record"]
    opening:
      - - "I want to know where my time goes. Keep {affair} for me, and I'll tell you the minutes when I time my chores."
        - "Give me the minutes and the day, and tell me if I write one down wrong."
      - - "Cleaning and tidying take so long that I've decided to time them. Can you keep {affair}, in minutes?"
        - "Yes, tell me the minutes each time you've timed it."
      - - "Please start {affair}. It's for the minutes I spend on chores in my own home."
        - "Only the times that you report will count, so tell me while you remember."
      - - "I'd like to count the minutes I spend cleaning my home. Write them in {affair} when I tell you."
        - "I'll write each one down with its day."
    talk:
      - - "Is there a best order for cleaning a room?"
        - "Pick things up first, so that you can reach the surfaces. Then work from high to low and from dry to wet, leaving the floor until last and finishing at the door. Put anything that needs soaking to soak before you begin. Collect whatever belongs elsewhere in one basket, because carrying things off one by one is how a short job becomes long."
      - - "How do I get started when the whole place is a mess?"
        - "Choose one small area that you see often, and give it ten minutes. Take out rubbish first, then dishes, then clothes, since none of those needs a decision. Don't open cupboards or begin sorting papers. When the time is up you can stop with a clear conscience. One clear surface usually makes the next one much easier to face."
      - - "Is it better to clean a little daily or do it all at once?"
        - "Anything involving food, rubbish or damp is best done daily, because it gets harder and attracts pests. The rest can be saved up if you prefer one longer session. Many people do well with a short daily round and one bigger job each week. The better method is whichever you keep to in a bad week, so plan for that one."
      - - "How can I make chores easier on my body?"
        - "Bring the work to a comfortable height where you can, and use long handles to avoid stooping. Carry half-full buckets, keep loads close to you and turn with your feet. Change task or hands every ten minutes or so. Let soaking do the scrubbing for you. Mild tiredness is normal, but a sharp pain means stopping and finding another way."
      - - "Why does dust come back so fast?"
        - "Much of it never left: a dry cloth lifts it into the air, and it settles within hours. Use a slightly damp one and rinse it often. The rest comes from fabric, skin and outdoors, so a mat at the door and leaving footwear there both help. Shake bedding outside if you can. Fewer things on open shelves makes the job much quicker."
      - - "What should I do first if visitors are nearly at the door?"
        - "Deal with only what they'll use: the entrance, somewhere to sit and the toilet. Gather loose things into one bag and put it out of sight. Let in some air, take out the rubbish and wipe the table. Put out a clean hand towel, then stop and get yourself ready. Don't apologise for the rest, which only makes people look at it."

  - id: social.catch_up_calls
    frame: measure
    titles: ["my phone call log | my call diary | my call list"]
    every: 5
    amounts: [8, 65]
    unit: "minute | minutes"
    senders: ["{brand} Call Timer"]
    says:
      - "I talked to friends on the phone for {amount}"
      - "I chatted on the phone for {amount}"
      - "I spent {amount} on calls with family and friends"
      - "my calls to friends took {amount}"
      - "I was on the phone with relatives for {amount}"
      - "my personal calls came to {amount}"
      - "I talked with a friend by phone for {amount}"
      - "I spoke to a relative by phone for {amount}"
      - "a call with an old friend lasted {amount}"
      - "I had {amount} of phone calls with friends"
      - "I caught up with family by phone for {amount}"
      - "my phone chats added up to {amount}"
    asks:
      - "how many minutes did I spend on calls with friends and family"
      - "how many minutes did I chat on the phone"
    described_as:
      "my phone call log": ["my record of time on the phone", "the list of my calls to friends and family", "my record of phone chats", "my record of calls"]
    opening:
      - - "I want to call my friends and family more often. Will you keep {affair}, with the minutes we talk?"
        - "Yes, tell me how long you talked, or pass on what the phone shows."
      - - "Help me keep {affair}. It's for the minutes I talk with friends and family, and business calls don't count."
        - "Give me the minutes and the day, and I'll leave business calls out."
      - - "I'm starting {affair}, to see how many minutes I spend talking to friends and relatives."
        - "I'll take the minutes from you or from your call timer."
      - - "Can you count the minutes I spend on the phone with people close to me? Put them in {affair}."
        - "I'll add the minutes each time you tell me about your calls."
    talk:
      - - "How do I ring someone I haven't spoken to in ages?"
        - "Send a short message first if a call would startle them, then begin simply: 'You came into my head and I wanted to hear how you are.' One sentence about the gap is plenty, as they probably feel just as guilty. Ask about something you remember from their life. Keep the first call fairly short, which makes a second one easy."
      - - "How do I end a call kindly when the other person keeps going?"
        - "Give a little warning, such as 'I have about five more minutes.' When the time comes, mention something they told you, say that you enjoyed talking and say goodbye without asking a new question. You don't need an invented excuse. With someone who is lonely, agreeing roughly when you'll next speak makes it much easier for them to let you go."
      - - "When I phone someone, what can I ask that gets more than 'fine' for an answer?"
        - "Make the question smaller. 'What were you doing when I rang?' or 'Who have you seen this week?' is easier to answer than 'How are things?' Follow up on whatever they mentioned last time. Offer a small story of your own, so that it doesn't feel like an interview. Then leave a pause, because the real answer often comes after the polite one."
      - - "What helps on the phone with someone who can't hear well?"
        - "Call from somewhere quiet, hold the phone close and speak a little more slowly at a normal volume, since shouting distorts words. Name the subject before going into it. If they miss something, put it in different words. Video can help by letting them see your lips. Send anything important, such as a date or an address, in writing afterwards."
      - - "With some friends it's always me who makes the call. Should I take that personally?"
        - "Not on that evidence alone. Friendships settle into roles, and some people assume you'll ring because you always have. Notice whether they sound glad, ask about you and remember what you said. If so, try telling them, 'I'd love it if you rang me sometimes.' If the interest only ever runs one way, it's reasonable to give more time to others."
      - - "What do I say on a call when someone tells me bad news?"
        - "Something plain is best: 'I'm so sorry. Do you want to tell me about it?' Then listen, with small sounds so they know you're there, as silence on a phone can feel like absence. Hold back advice and your own similar stories unless they ask. Before you finish, offer one specific bit of help, and check on them a few days later."

  - id: health.running_distance
    frame: measure
    who: {age: [18, 58], means: [middle, high], education: [secondary, tertiary]}
    clashes: [exercise, childcare.expecting, sport_health.turned_ankle, constraint.weak_joint]
    titles: ["my running log | my running diary | my training log"]
    every: 4
    amounts: [3, 12]
    unit: "km | km"
    decimals: 1
    senders: ["{brand} Run Tracker"]
    says:
      - "I ran {amount}"
      - "I jogged {amount}"
      - "my run came to {amount}"
      - "I went for a run of {amount}"
      - "I covered {amount} at a run"
      - "I went out running and covered {amount}"
      - "I managed to run {amount}"
      - "I kept up a steady jog for {amount}"
      - "my running distance was {amount}"
      - "I finished a run of {amount}"
      - "I did {amount} at an easy running pace"
    asks: ["how far did I run", "how many kilometres of running did I do"]
    described_as:
      "my running log": ["my jogging record", "the list of my runs", "my record of how far I run", "my running record"]
    opening:
      - - "I've started running and want to see the kilometres add up. Will you keep {affair}?"
        - "Yes, send me what your tracker says, or just tell me the distance."
      - - "Help me with {affair}. The app records some of my runs, and I'll give you the rest myself."
        - "I'll take both, and if the app gets one wrong, I'll use your figure."
      - - "Please keep the distance of every run I do in {affair}. Walking doesn't count."
        - "I'll count runs only, so give me the kilometres and the day."
      - - "I'd like to know how far I run each month. Can you note the kilometres in {affair}?"
        - "I can, and each run will go under the day you did it."
    talk:
      - - "How fast should an easy run feel?"
        - "Slow enough that you could speak in full sentences. For many people that is much slower than they expect, and walking the hills is fine. Most of your running should feel this way, as it builds endurance without leaving you worn out. Go by effort, because heat, poor sleep and stress all change the pace that counts as easy on a given day."
      - - "What can I do about a stitch while running?"
        - "Slow down, press your fingers gently under the ribs on the sore side, and breathe out long and fully. Reaching that arm overhead can help. To prevent it, leave a couple of hours after a large meal, sip your drinks and begin gently. Pain in the chest, or pain with dizziness or unusual breathlessness, is different: stop and get medical help."
      - - "How do I tell normal soreness from a running injury?"
        - "Ordinary soreness is dull, spread over the muscles on both sides, and eases as you move and over two or three days. Be wary of pain that is sharp, in one spot, getting worse during a run or making you limp. Swelling and pain at night are warnings. Rest those, and have them examined if they don't settle or you can't bear weight."
      - - "Do I need to warm up before a run?"
        - "For an easy one, a few minutes of walking and then very slow jogging is enough. Before anything fast, take about ten minutes and add leg swings and a few short, quicker bursts. Long held stretches aren't needed beforehand. Allow more time when it's cold or you've been sitting for hours, and judge how you feel only after the first kilometre."
      - - "How should I come back to running after a break?"
        - "After a week off, just take the first couple of runs gently. After a month, start at about half of what you used to do, with rest days between, and build up over several weeks. Your breathing recovers sooner than your tendons and bones, so finish while you could do more. Don't run with a fever or try to make up missed distance."
      - - "What should I change when running in hot weather?"
        - "Go at the coolest time you can, choose shade and slow down from the start. Wear light, loose clothes and carry water on longer outings. A short loop lets you stop easily. Your body needs a week or two to adapt. Headache, nausea or dizziness means stopping and cooling down at once, and confusion or collapse in anyone is an emergency."

  - id: work.overtime_hours
    frame: measure
    who: {employment: [employed], workplace: [office, site, clinic], education: [secondary, tertiary]}
    clashes: [constraint.taken_hours]
    depends_on: [occupation]
    titles: ["my overtime log | my overtime sheet | my overtime diary"]
    every: 6
    amounts: [0.5, 4]
    unit: "hour | hours"
    decimals: 1
    senders: ["{brand} Timekeeping"]
    says:
      - "I did {amount} of overtime"
      - "I worked {amount} beyond my normal day"
      - "I put in {amount} on top of my usual hours at work"
      - "my overtime came to {amount}"
      - "I worked {amount} extra"
      - "I stayed {amount} past the end of my shift"
      - "I did {amount} more than my normal hours"
      - "I finished work {amount} late"
      - "my shift ran over by {amount}"
      - "I stayed late at work for {amount}"
      - "my extra time at work was {amount}"
    asks: ["how many hours of overtime did I work", "how many extra hours did I put in at my job"]
    described_as:
      "my overtime log": ["my record of extra hours", "the list of my extra hours at work", "my overtime record", "my record of working late"]
    opening:
      - - "I want my own record of the extra hours I work. Please keep {affair}."
        - "Tell me the hours and the day, or pass on what the system at work reports."
      - - "I'm not sure that work counts all my overtime. Can you help me with {affair}, in hours?"
        - "Yes, tell me the hours soon after you work them, and let me know of any corrections."
      - - "Please start {affair}. Only time beyond my normal working hours goes in."
        - "I'll count only the extra time, from you or from the reports that you share."
      - - "I often stay at work long after I should have gone home. Will you write the extra hours in {affair} when I tell you?"
        - "I'll write them down under the day you worked them."
    talk:
      - - "How do I raise it if overtime is missing from my pay?"
        - "Check the cut-off date first, as recent hours may fall into the next payment. Then write something neutral: 'My payslip shows less overtime than my own record. I've listed the dates and hours below. Could you check them and tell me when any difference will be paid?' Attach any approval you have, and keep a copy of both your message and the answer."
      - - "How can I turn down extra hours without looking unwilling?"
        - "Answer promptly and offer what you can do: 'I can't stay today, but I can make it the first thing I do next shift.' You don't need to give a personal reason in detail. If it's about workload, ask which task should wait. Check what your contract says about required overtime, so that you know whether it's a request or an obligation."
      - - "Is it better to take overtime as money or as time off?"
        - "Compare the rates first, since one may be enhanced and the other hour for hour. Then ask whether you could really take the time, and whether it expires. Leave that is never approved is worth nothing. Money is usually better if you have costly debts, and time if you're wearing down. Rules vary by place, so get the arrangement in writing."
      - - "What makes a record of working hours convincing?"
        - "It was made at the time, and it is specific. Note when you began and ended, any break, what you were doing and who asked you. Keep messages that request or approve the work, as far as your workplace's rules allow. Exact, uneven times are more believable than round ones. Compare it with every payslip, while people can remember the days in question."
      - - "What are the signs that I'm working too much?"
        - "Watch for small mistakes that you wouldn't normally make, a short temper, poor sleep and days off that no longer restore you. Dropping meals or people to keep up is another. Nodding off while travelling or using equipment is a reason to stop immediately. If the signs last for weeks, talk to your manager about the load, and to a doctor about how you feel."
      - - "How do I switch off after a long shift?"
        - "Before leaving, write down what is unfinished and the first step for next time, so your mind can stop rehearsing it. Mark the change at home by washing and putting on other clothes. Eat something simple, silence work messages if you're allowed to, and give yourself a quiet half hour. Going straight to bed while wound up often means lying awake longer."

  - id: study.pages_read
    frame: measure
    who: {education: [secondary, tertiary]}
    titles: ["my reading log | my reading diary | my book log"]
    every: 4
    amounts: [8, 70]
    unit: "page | pages"
    senders: ["{brand} Reader"]
    says:
      - "I read {amount}"
      - "I got through {amount} of my book"
      - "I read {amount} of my current book"
      - "I managed {amount} of reading"
      - "my reading came to {amount}"
      - "I finished {amount} of a novel"
      - "I got {amount} further in my book"
      - "I did {amount} of reading"
      - "I read {amount} of a story"
      - "I found time to read {amount}"
      - "I covered {amount} of a book"
    asks: ["how many pages did I read", "how many pages of books did I get through"]
    described_as:
      "my reading log": ["my record of pages read", "the list of how much I've read", "my reading record", "my page count"]
    opening:
      - - "I'd like to read more, and counting might help. Keep {affair} for me, in pages."
        - "Tell me how many pages you read, or pass on your reading app's report."
      - - "Can we start {affair}? I'll give you the pages I read, on paper or on screen."
        - "Yes, give me the number you read that day, and not the page you've reached."
      - - "It takes me a long time to finish a book, so I'd rather count pages. Please keep {affair}."
        - "I'll count the pages, so even a short read will show."
      - - "I want to see how many pages I read in a month. Will you note them in {affair}?"
        - "I'll note each day's pages as you tell me."
    talk:
      - - "When is it all right to give up on a book?"
        - "Whenever you're reading it by choice and keep finding reasons not to pick it up. Give it two or three proper sittings, since some begin slowly, then sample a later chapter. If you don't care what comes next, move on. A book that you're avoiding holds up all the others, and you can always return when it suits you better."
      - - "How do I remember more of what I read?"
        - "At the end of a sitting, close the book and say in a few sentences what happened or what was argued. Before starting next time, try to recall that without looking. Telling someone about it works even better. When you finish, write down three things worth keeping. You'll forget most details regardless, which is normal and doesn't make the reading wasted."
      - - "My mind wanders after a paragraph. What can I do?"
        - "Put your phone out of reach and aim for only ten minutes. Choose something easy and gripping while the habit returns. Following the line with a finger helps some people, and so does keeping a scrap of paper for stray thoughts. When you drift, go back to the last bit you remember. If it only happens when you're tired, try another hour."
      - - "Does speed reading work?"
        - "Not in the way it's advertised. Beyond a modest gain, faster reading means understanding less, because the limit is how quickly you process language. Skimming is useful for finding the part that matters, which you can then read properly. Real speed grows with vocabulary and knowledge of the subject, so the dependable way to get quicker is simply to read a lot."
      - - "Should I look up every word I don't know?"
        - "No, that breaks the thread. Guess from the sentence and carry on, stopping only when a word keeps returning or the passage makes no sense without it. Mark a few to check at the end of the chapter. If there are more than a handful on every page, an easier book on the same subject will probably teach you more for now."
      - - "How do I keep track of a book with lots of characters?"
        - "Use a slip of paper as your bookmark, and add each name when it appears a second time, with a few words on who they are. Include nicknames, which cause most of the confusion. Read the opening chapters in longer sittings if you can. Avoid searching for a character online, since even the first line of a result may give away the ending."

  - id: work.eggs_sold
    frame: measure
    who: {area: [rural], housing: [owns, family]}
    depends_on: [city]
    titles: ["my egg sales log | my egg book | my egg list"]
    every: 4
    amounts: [6, 36]
    unit: "egg | eggs"
    senders: ["{brand} Produce Depot"]
    says:
      - "I sold {amount}"
      - "buyers took {amount}"
      - "I found buyers for {amount}"
      - "my sales came to {amount}"
      - "people bought {amount} from me"
      - "a neighbour bought {amount}"
      - "I sold {amount} from my hens"
      - "one customer bought {amount}"
      - "I managed to sell {amount}"
      - "I sold {amount} at the market"
      - "{amount} went to my customers"
    asks:
      - "how many eggs did I sell"
      - "how many eggs did people buy from me"
    described_as:
      "my egg sales log": ["my record of eggs sold", "the list of eggs I've sold", "my egg record", "the sales record for my hens"]
    opening:
      - - "I keep some hens and sell their eggs. Will you count the eggs I sell, in {affair}?"
        - "Yes, tell me the number and the day, or show me the buyer's slip."
      - - "Help me keep {affair}. It's just the number of eggs I sell, to a trader or at my door."
        - "I'll count every egg sold, and leave out any that you eat or give away."
      - - "I want to know if my hens are worth what they cost. Please start {affair} and count each egg I sell."
        - "Tell me about the sales as they happen, and I'll count them."
      - - "People buy eggs from me, and I forget how many. Can you write the numbers in {affair}?"
        - "I'll write down how many you sold on each day."
    talk:
      - - "Why do hens suddenly lay less?"
        - "Check water first, because even a few hours without it can cut laying for days. Other common causes are shorter daylight, heat, moulting, a change of feed, mites or a fright. Look for a hidden nest before blaming the birds. Laying also falls with age. If several seem ill or any die suddenly, keep them apart and call an animal health worker."
      - - "Should I wash eggs before selling them?"
        - "Usually it's better to keep them clean in the first place, with dry nest bedding and frequent collection. Washing removes the shell's natural coating, and cold water can draw germs inside. Brush off light dirt dry, and don't sell cracked or badly soiled ones. Some countries require washing and chilling, so check the local rule and tell buyers how to store them."
      - - "What causes thin eggshells?"
        - "Most often a shortage of calcium, especially when hens fill up on grain or scraps. Offer a proper laying feed, with crushed limestone in a separate dish so that each bird takes what she needs. Hot weather and old age thin shells as well, so provide shade and cool water. If many turn soft or misshapen at once, ask a vet about disease."
      - - "How do I set a fair price for eggs?"
        - "Add up a month's feed, bedding, medicine and packaging, and put something aside for replacing birds. Divide that by the eggs you had available to sell. That's your floor, before any pay for your time. Then see what others nearby charge for the same size. Freshness and reliability can justify a little more, and regular buyers like a price that holds steady."
      - - "How do I carry eggs over a rough road?"
        - "Use trays if you can, with the pointed ends down, and tie the stack so that it can't shift. Set it in a rigid box on folded cloth or straw. Without trays, layer them in dry chaff so that none touch. Keep them shaded, and hold the box on your lap if you're a passenger. Leave out any with hairline cracks."
      - - "How can I stop hens from eating their own eggs?"
        - "It usually starts with a broken one, so collect early and often, and pad the nests well. Make the boxes dim, with enough of them that birds don't crowd. Clear up any breakage at once. A dummy egg of wood or stone teaches them that pecking gets nothing. Check that they have enough water, protein and calcium, and something else to peck at."

  - id: home.water_fetched
    frame: measure
    who: {area: [rural], means: [low], age: [18, 65], country: [NGA, ETH, KEN, ZAF, IND, PAK, BGD, IDN, PHL]}
    clashes: [constraint.weak_joint]
    depends_on: [city]
    titles: ["my water log | my water book | my water list"]
    every: 3
    amounts: [20, 90]
    unit: "litre | litres"
    senders: ["{brand} Water Point"]
    says:
      - "I fetched {amount} of water"
      - "I carried home {amount} of water"
      - "I brought {amount} back from the pump"
      - "I got {amount} at the water point"
      - "my trips for water came to {amount}"
      - "I collected {amount} from the shared tap"
      - "I carried {amount} from the well"
      - "I came back from the pump with {amount}"
      - "I hauled {amount} of water to the house"
      - "I carried {amount} home in buckets"
      - "I drew {amount} of water for the house"
    asks: ["how many litres of water did I fetch", "how many litres of water did I carry home"]
    described_as:
      "my water log": ["my record of the water I carry", "the list of litres I bring home", "my water record", "my record of trips for water"]
    opening:
      - - "I want to show how much water I carry home. Please keep {affair}, in litres."
        - "Tell me the amount and the day, or pass on the water point's record."
      - - "Can you help me with {affair}? I'll say how many litres I fetch, on the days I count them."
        - "Yes, I'll keep what you report, and change a number if it was wrong."
      - - "Fetching water is hard work, and I want it written down. Start {affair} for me, with the litres."
        - "Give me each amount when you can, and I'll write it down."
      - - "I often have to go out for water. Will you count the litres I bring back, in {affair}?"
        - "I'll count the litres for each day that you tell me about."
    talk:
      - - "How do I keep stored water clean?"
        - "Use a container with a narrow mouth and a lid, and never one that has held fuel or farm chemicals. Pour from it or fit a tap, so that hands and cups don't go in. Keep it raised, shaded and away from animals. Wash it before refilling, and use the oldest water first. A tight cover also stops mosquitoes from breeding there."
      - - "What's the surest way to make water safe to drink?"
        - "If it's cloudy, let it settle and pour it through a clean cloth. Then bring it to a rolling boil for a full minute, and let it cool covered. Treatment tablets work when used exactly as the packet says. Neither method removes chemicals such as arsenic or fuel, so if you suspect those, use another source and ask a health worker about testing."
      - - "How can I carry water with less strain?"
        - "Two smaller containers, one on each side, are kinder than one large one. Close them tightly so that the water doesn't slop and pull you about. Lift with the load close to you, and avoid twisting. Pad the handles, and rest before you're exhausted. A cart shared with neighbours makes the biggest difference, since each litre weighs a whole kilogram."
      - - "Which water can I safely use twice?"
        - "The last rinse from laundry can start the next wash or clean a floor. Water from rinsing vegetables can go on plants. Pour lightly soapy water on the soil around trees, keeping it off anything eaten raw. Use it the same day, before it turns foul. Never reuse water from nappies or a sick person's things, and always wash hands with clean water."
      - - "Is it worth collecting rain from a roof?"
        - "Often, yes. Each millimetre of rain gives nearly a litre for every square metre of roof, so even a short gutter fills a barrel quickly. Let the first few minutes run away, since they carry dust and droppings. Screen the inlet and keep the barrel covered. It's good for washing as it is, but treat it before anyone drinks it."
      - - "How should we report a shared pump that's starting to fail?"
        - "Report it before it stops, when the repair is likely to be smaller. Tell the caretaker or committee what has changed, such as more strokes to fill a container, a new noise or muddy water. Say when it began and how many households rely on it. Ask who will come and when, and note their name. Several people asking together tend to be heard sooner."

  - id: home.harvest_weight
    frame: measure
    who: {area: [rural], housing: [owns, family], age: [18, 78], country: [NGA, ETH, EGY, KEN, ZAF, BRA, MEX, COL, IND, IDN, PAK, BGD, PHL, THA]}
    depends_on: [city]
    titles: ["my harvest log | my harvest book | my crop list"]
    every: 6
    amounts: [2, 24]
    unit: "kg | kg"
    decimals: 1
    senders: ["{brand} Weighing Station"]
    says:
      - "I harvested {amount}"
      - "I picked {amount} from my plot"
      - "my plot gave me {amount}"
      - "I brought in {amount} of my own crops"
      - "the crops I gathered weighed {amount}"
      - "I picked {amount} of vegetables"
      - "my harvest came to {amount}"
      - "I dug up {amount} of vegetables"
      - "I got {amount} from my field"
      - "I carried {amount} home from my plot"
      - "I collected {amount} of ripe crops"
    asks: ["how many kilograms did I harvest", "how many kilograms of produce did my plot give"]
    described_as:
      "my harvest log": ["my crop record", "my record of what I pick", "the list of my crop weights", "my record of what my land gives"]
    opening:
      - - "There's nearly always something to pick on my plot, and I want to know how much it gives. Keep {affair}, in kilograms."
        - "Give me the weight each time, or show me the slip from the scales."
      - - "Please help me with {affair}. I'll weigh what I pick, all crops together."
        - "Tell me the kilograms and the day that you picked them."
      - - "I have only ever guessed how much my land gives. From now on I want the weights in {affair}."
        - "I'll write down each weight when you report it."
      - - "Can you write down the kilograms I pick from my land? All the crops go together in {affair}."
        - "Yes, I'll keep one weight for each day, with all the crops together."
    talk:
      - - "What's the best time of day to pick vegetables?"
        - "Early, once the dew has dried and before the heat builds, is best for most of them. They're full of water then and stay firm for longer. Move them into shade straight away, as an hour in the sun can cost a day of keeping. Avoid picking in the rain, which spreads disease between plants and makes produce rot in the basket."
      - - "How can I check that a scale is honest?"
        - "See that it reads zero when empty and stands level, or hangs freely. Test it with something you know: a litre of water weighs one kilogram, plus its container. Try a heavier load as well, since errors can grow with weight. Weigh your empty basket and subtract it. When selling, stand where you can see the reading and ask for it in writing."
      - - "How do I keep produce fresh without a fridge?"
        - "Shade and moving air do most of the work. Remove anything bruised, and keep ripe fruit apart from greens. In dry weather, a clay pot set inside a larger one, with wet sand between and a damp cloth on top, stays noticeably cooler. Onions need to be dry, so hang them. Look through everything daily, and use whatever is softening first."
      - - "How do I avoid having everything ripen at once?"
        - "Sow a short row every two or three weeks, and resist planting the whole packet in one go. Mix early and late varieties, and include some crops that can wait in the ground. Pick beans and leafy plants often, which keeps them producing. Notice when your neighbours' crops come in, because prices are usually best just before or after that rush."
      - - "Which plants should I save seed from?"
        - "Choose several of the healthiest, best-yielding plants and mark them before picking begins, so they don't get eaten. Let the seed ripen fully, dry it well in the shade, and store it sealed somewhere cool with a label. Beans and tomatoes are easy ones to begin with. Seed from hybrids won't grow true to the parent, so check the original packet."
      - - "How do I cut down on bruising when I harvest?"
        - "Cut stems with a clean blade where pulling would tear them, and place each piece in the container without dropping it. Use shallow crates or baskets lined with cloth, as deep sacks crush what is at the bottom. Put firm things under soft ones. Handle everything as few times as possible, because damage that you can't see at picking shows up a day later."
