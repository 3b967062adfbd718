# Logs of amounts that add up: distances, hours, pages and produce. Model-written.
affairs:
  - id: health.distance_on_foot
    frame: measure
    titles: ["my walking log | the footsteps book | the pavement diary | the on-foot count"]
    every: 4
    amounts: [1, 5]
    unit: "km | km"
    decimals: 1
    senders: ["{brand} Step Counter"]
    says:
      - "I walked {amount}"
      - "I covered {amount} at a walk"
      - "my errands took me {amount} on foot"
      - "I strolled {amount}"
      - "I did {amount} of walking"
      - "getting about on foot came to {amount}"
      - "I went {amount} on foot"
      - "I put in a walk of {amount}"
      - "I wandered around for {amount}"
      - "I trudged {amount}"
      - "a ramble took me {amount}"
      - "I went for a stroll of {amount}"
      - "I hiked {amount}"
      - "my steps added up to {amount}"
    asks: ["how far did I walk", "how many kilometres did I cover at a walk"]
    described_as:
      "my walking log":
        - "my record of distance on foot"
        - "my step tracker"
        - "the tally of my strolls"
        - "the list of kilometres on foot"
        - "my sheet on how far I stroll"
    opening:
      - - "I'm curious how far I go on foot, just getting from place to place. Will you keep {affair}, in kilometres?"
        - "I will. Tell me the distance and the day, or pass on what your phone reports."
      - - "Let's start {affair}. Some distances will come from the counter on my phone, and I'll tell you the others."
        - "Good. If a figure turns out to be wrong, say so and I'll put it right."
      - - "Please add up the kilometres I walk, whenever I remember to measure them. We can call it {affair}."
        - "Happy to. I'll go only by the walks that you report."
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
    titles: ["my housework log | the chores diary | the elbow-grease book | the tidy-home count"]
    every: 4
    amounts: [15, 110]
    unit: "minute | minutes"
    says:
      - "I did {amount} of housework"
      - "I spent {amount} cleaning the house"
      - "chores at home took me {amount}"
      - "I gave {amount} to tidying my place"
      - "I scrubbed and tidied at home for {amount}"
      - "getting my home in order took {amount}"
      - "I was busy with household chores for {amount}"
      - "I dusted and mopped my rooms for {amount}"
      - "sweeping my floors ate up {amount}"
      - "I put {amount} into the vacuuming and ironing"
      - "doing my dishes and laundry took {amount}"
      - "doing the kitchen and bathroom took me {amount}"
      - "I lost {amount} to wiping down my shelves and worktops"
    asks: ["how many minutes did I spend on housework", "how many minutes did my chores at home take"]
    described_as:
      "my housework log":
        - "my cleaning record"
        - "the tally of time spent cleaning"
        - "my chore tracker"
        - "my sheet on how long chores take"
        - "the list of minutes spent tidying"
    opening:
      - - "I want to know where my time goes. Keep {affair} for me, and I'll tell you the minutes whenever I time my chores."
        - "I will. Give me the minutes and the day, and correct me if one goes in wrong."
      - - "Cleaning and tidying feel endless, so I've decided to measure them. Can you look after {affair}, in minutes?"
        - "Certainly. Tell me each time you've timed it, and we'll have something firmer than a feeling."
      - - "Let's begin {affair}: the minutes I put into chores in my own home."
        - "All right. Only the ones you report will count, so mention them while you remember."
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
    titles: ["my catch-up calls log | the chatting diary | the long-distance book | the keeping-close count"]
    every: 5
    amounts: [8, 65]
    unit: "minute | minutes"
    senders: ["{brand} Call Timer"]
    says:
      - "I spent {amount} on catch-up calls"
      - "I chatted on the phone for {amount}"
      - "I had {amount} of catching up by phone"
      - "ringing round for a chat took {amount}"
      - "I was on a friendly call for {amount}"
      - "my social calls ran to {amount}"
      - "I swapped news over the phone for {amount}"
      - "I had a natter on the phone for {amount}"
      - "I rang a friend and we talked for {amount}"
      - "gossiping on my mobile ate up {amount}"
      - "I called a relative and we spoke for {amount}"
      - "a call with an old friend lasted {amount}"
      - "a friend and I talked for {amount} before hanging up"
      - "I phoned family for {amount}"
    asks: ["how many minutes did I spend on catch-up calls", "how many minutes did I chat on the phone"]
    described_as:
      "my catch-up calls log":
        - "my record of phone chats"
        - "the tally of time spent phoning friends"
        - "my phone chat tracker"
        - "my sheet on ringing friends and family"
        - "the list of my chats by phone"
    opening:
      - - "I mean to be better at ringing people just to talk. Would you keep {affair}, with the minutes I spend?"
        - "Gladly. Tell me how long you talked, or pass on what the phone says."
      - - "Help me keep {affair}. It's the minutes I spend chatting by phone with people I care about, and no business calls."
        - "Understood. Give me the length and the day each time."
      - - "I'm starting {affair}, to see how many minutes really go on staying in touch by phone."
        - "A good thing to know. I'll take the figures from you or from your call timer."
    talk:
      - - "How do I ring someone I haven't spoken to in ages?"
        - "Send a short message first if a call would startle them, then begin simply: 'You came into my head and I wanted to hear how you are.' One sentence about the gap is plenty, as they probably feel just as guilty. Ask about something you remember from their life. Keep the first call fairly short, which makes a second one easy."
      - - "How do I end a call kindly when the other person keeps going?"
        - "Give a little warning, such as 'I have about five more minutes.' When the time comes, mention something they told you, say that you enjoyed talking and say goodbye without asking a new question. You don't need an invented excuse. With someone who is lonely, agreeing roughly when you'll next speak makes it much easier for them to let you go."
      - - "What can I ask that gets more than 'fine' for an answer?"
        - "Make the question smaller. 'What were you doing when I rang?' or 'Who have you seen this week?' is easier to answer than 'How are things?' Follow up on whatever they mentioned last time. Offer a small story of your own, so that it doesn't feel like an interview. Then leave a pause, because the real answer often comes after the polite one."
      - - "What helps on the phone with someone who can't hear well?"
        - "Call from somewhere quiet, hold the phone close and speak a little more slowly at a normal volume, since shouting distorts words. Name the subject before going into it. If they miss something, put it in different words. Video can help by letting them see your lips. Send anything important, such as a date or an address, in writing afterwards."
      - - "It's always me who calls. Should I take that personally?"
        - "Not on that evidence alone. Friendships settle into roles, and some people assume you'll ring because you always have. Notice whether they sound glad, ask about you and remember what you said. If so, try telling them, 'I'd love it if you rang me sometimes.' If the interest only ever runs one way, it's reasonable to give more time to others."
      - - "What do I say on a call when someone tells me bad news?"
        - "Something plain is best: 'I'm so sorry. Do you want to tell me about it?' Then listen, with small sounds so they know you're there, as silence on a phone can feel like absence. Hold back advice and your own similar stories unless they ask. Before you finish, offer one specific bit of help, and check on them a few days later."

  - id: health.running_distance
    frame: measure
    who: {age: [18, 58], means: [middle, high]}
    clashes: [exercise, constraint.weak_joint]
    titles: ["my running log | the sweat diary | the training book | the out-of-breath count"]
    every: 4
    amounts: [3, 12]
    unit: "km | km"
    decimals: 1
    senders: ["{brand} Run Tracker"]
    says:
      - "I ran {amount}"
      - "I jogged {amount}"
      - "I got through {amount} at a run"
      - "my run came to {amount}"
      - "I managed a jog of {amount}"
      - "I went out running and clocked {amount}"
      - "I kept up a steady jog for {amount}"
      - "I pounded out {amount} without slowing to a walk"
      - "I knocked out {amount} at marathon pace"
      - "I did {amount} of half-marathon training"
      - "I did {amount} of sprints and easy jogging"
    asks: ["how far did I run", "how many kilometres of running did I do"]
    described_as:
      "my running log":
        - "the tally of my jogs"
        - "my jogging record"
        - "the list of how far I've jogged"
        - "my jog tracker"
        - "my sheet on my jogging"
    opening:
      - - "I've taken up running and want to see the kilometres add up. Will you keep {affair}?"
        - "I will. Forward what your tracker says, or just tell me the distance."
      - - "Help me with {affair}. The app catches some of my runs, and I'll give you the rest myself."
        - "Good. Tell me if it ever gets one wrong, and I'll use your figure."
      - - "Please keep the distance of every run I do in {affair}. Walking doesn't belong in it."
        - "Runs only, then. Give me the kilometres and the day."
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
    titles: ["my overtime log | the late-finish diary | the extra-hours book | the staying-on count"]
    every: 6
    amounts: [0.5, 4]
    unit: "hour | hours"
    decimals: 1
    senders: ["{brand} Timekeeping"]
    says:
      - "I did {amount} of overtime"
      - "I worked {amount} beyond my normal day"
      - "I put in {amount} on top of my usual hours at work"
      - "work kept me for {amount} over my hours"
      - "my overtime came to {amount}"
      - "I gave the job {amount} of extra time"
      - "I clocked {amount} outside my regular working hours"
      - "I stayed on duty {amount} past the end of my shift"
      - "I did {amount} more than my contracted hours"
      - "I knocked off {amount} later than scheduled"
      - "my shift overran by {amount}"
      - "I kept working for {amount} after I was due to finish"
      - "the boss had me carry on for {amount} past quitting time"
      - "I stayed late at work for {amount}"
    asks: ["how many hours of overtime did I work", "how many extra hours did I put in at my job"]
    described_as:
      "my overtime log":
        - "my record of extra hours"
        - "my sheet on staying late at work"
        - "the tally of hours past my shift"
        - "my list of late finishes at work"
        - "my extra hours sheet"
    opening:
      - - "I want my own record of the extra hours I work. Please keep {affair}."
        - "I will. Tell me the hours and the day, or pass on what the time system reports."
      - - "I don't fully trust work to count my overtime. Can you help me with {affair}, in hours?"
        - "Yes. Report each lot while it's fresh, and tell me of any corrections."
      - - "Let's start {affair}. Only time beyond my normal working hours goes in."
        - "Understood. I'll take it from you or from the clocking reports that you share."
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
    titles: ["my reading log | the bookmark diary | the armchair record | the page count"]
    every: 4
    amounts: [8, 70]
    unit: "page | pages"
    senders: ["{brand} Reader"]
    says:
      - "I read {amount}"
      - "I got through {amount} of my book"
      - "my bookmark moved on by {amount}"
      - "I sat down with a book and finished {amount}"
      - "I managed {amount} of reading"
      - "my reading came to {amount}"
      - "I made my way through {amount} of a book"
      - "I devoured {amount} of a novel"
      - "I got through {amount} of a paperback"
      - "I got {amount} further into the story"
      - "I polished off {amount} of a biography"
      - "I pored over {amount} of a hardback"
    asks: ["how many pages did I read", "how many pages of books did I get through"]
    described_as:
      "my reading log":
        - "the tally of pages I've finished"
        - "my book tracker"
        - "my record of progress through books"
        - "the list of pages I get through"
        - "my page tally"
    opening:
      - - "I'd like to read more, and counting might help. Keep {affair} for me, in pages."
        - "With pleasure. Tell me how many you read, or pass on your reading app's report."
      - - "Can we start {affair}? I'll give you the pages I get through, on paper or on screen."
        - "We can. Give me the number read that day, and not the page you've reached."
      - - "Finishing books takes me ages, so I'd rather count pages. Please look after {affair}."
        - "Of course. That way a short sitting counts for something."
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
    titles: ["my egg sales log | the henhouse book | the nest-box diary | the clucking count"]
    every: 4
    amounts: [6, 36]
    unit: "egg | eggs"
    senders: ["{brand} Produce Depot"]
    says:
      - "I sold {amount}"
      - "buyers took {amount} off my hands"
      - "I found customers for {amount}"
      - "{amount} from my hens went to paying customers"
      - "my sales came to {amount}"
      - "people bought {amount} from me"
      - "I made sales of {amount}"
      - "a neighbour paid me for {amount}"
      - "I got paid for {amount}"
      - "a customer came by for {amount} and paid"
      - "I parted with {amount} at the going rate"
      - "I got cash for {amount}"
    asks: ["how many eggs did I sell", "how many eggs did buyers take from me"]
    described_as:
      "my egg sales log":
        - "my record of what the hens earn"
        - "the tally for my little hen business"
        - "my sheet on selling what the chickens lay"
        - "my hen business record"
    opening:
      - - "I keep some hens and sell what they lay. Will you count the eggs I sell, in {affair}?"
        - "I will. Tell me the number and the day, or show me the depot's slip."
      - - "Help me keep {affair}. It's just the number of eggs sold, whether to the depot or at the door."
        - "Gladly. Any that you eat or give away stay out of it, then."
      - - "I want to know if the hens earn their keep, so I'm starting {affair}, counting each egg I sell."
        - "That's a good first step. Report the sales as they happen."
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
    titles: ["my water-fetching log | the jerrycan book | the standpipe diary | the heavy-load count"]
    every: 3
    amounts: [20, 90]
    unit: "litre | litres"
    senders: ["{brand} Water Point"]
    says:
      - "I fetched {amount} of water"
      - "I carried home {amount} of water"
      - "I hauled {amount} back from the pump"
      - "I drew {amount} at the water point"
      - "my trips for water brought in {amount}"
      - "I collected {amount} from the shared tap"
      - "I filled containers with {amount} of water and brought them home"
      - "I lugged {amount} from the well"
      - "I came back from the borehole with {amount}"
      - "my buckets held {amount} when I returned from the standpipe"
      - "I brought {amount} back from the village spring"
      - "I carried in {amount} for drinking and washing"
      - "I carried {amount} home in jerrycans"
      - "queuing at the well got me {amount} for the household"
    asks: ["how many litres of water did I fetch", "how many litres of water did I carry home"]
    described_as:
      "my water-fetching log":
        - "the tally of litres I carry home"
        - "my record of trips to the pump"
        - "my sheet on trips to the well"
        - "the list of buckets I bring home"
        - "my jerrycan count"
    opening:
      - - "I want to show how much water I carry home. Please keep {affair}, in litres."
        - "I will. Tell me the amount and the day, or pass on the water point's record."
      - - "Can you help me with {affair}? I'll say how many litres I fetch, on the days I count them."
        - "Yes. I'll keep what you report, and change a figure if you find it was wrong."
      - - "Fetching water takes so much of my strength that I'd like it written down. Start {affair} for me, with the litres."
        - "It deserves a record. Give me each amount when you get the chance."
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
    titles: ["my harvest log | the basket diary | the weighing book | the picking count"]
    every: 6
    amounts: [2, 24]
    unit: "kg | kg"
    decimals: 1
    senders: ["{brand} Weighing Station"]
    says:
      - "I harvested {amount}"
      - "I picked {amount} from my plot"
      - "my plot gave me {amount} of produce"
      - "I brought in {amount} of my own crops"
      - "the crops I gathered weighed {amount}"
      - "I took {amount} of vegetables off my land"
      - "my picking came to {amount} on the scale"
      - "I reaped {amount}"
      - "my garden yielded {amount}"
      - "I dug up {amount} of home-grown veg"
      - "I got {amount} from my field"
      - "I got {amount} of ripe stuff off my plants"
      - "I filled baskets with {amount} from the rows I planted"
    asks: ["how many kilograms did I harvest", "how many kilograms of produce did my plot give"]
    described_as:
      "my harvest log":
        - "my crop record"
        - "my record of what the plot yields"
        - "the tally of what I pick"
        - "my sheet on how much my land produces"
        - "my list of crop weights"
    opening:
      - - "There's nearly always something ready on my plot, and I'd like to know what it yields. Keep {affair}, in kilograms."
        - "I will. Give me the weight each time, or show me the slip from the scales."
      - - "Please help me with {affair}. I'll weigh what I pick, all crops together."
        - "Good. Tell me the kilograms and the day that you picked them."
      - - "I've only ever guessed at what my land produces. From now on the weights go in {affair}."
        - "Then we'll have real figures. Report each picking as you weigh it."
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
