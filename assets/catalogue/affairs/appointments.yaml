# Kinds of affair in which appointments with one provider are booked, moved and cancelled. Model-written.
affairs:
  - id: health.dental_care
    frame: appointments
    titles: ["my dentist | the tooth doctor | the dental clinic"]
    senders: ["{brand} Dental"]
    every: 9
    purposes:
      - "the filling"
      - "the teeth cleaning"
      - "the mouth X-ray"
      - "the gum check"
      - "the tooth removal"
      - "the root canal"
      - "the chipped tooth repair"
      - "the dental check-up"
      - "the crown fitting"
      - "the sensitive tooth treatment"
    asks:
      - "when do I next see {affair}"
      - "when is my next appointment with {affair}"
      - "what day am I next due to see {affair}"
    described_as:
      "my dentist": ["the dentist", "the doctor who treats my teeth", "the dentist I go to", "the person who looks after my teeth"]
      "the filling": ["the visit to fill my tooth", "my cavity treatment"]
      "the teeth cleaning": ["the visit to get my teeth cleaned", "my dental cleaning"]
      "the mouth X-ray": ["the X-ray of my teeth", "my dental X-ray"]
      "the gum check": ["the visit about my gums", "my gum examination"]
      "the tooth removal": ["the visit to have a tooth pulled", "the appointment to take out my tooth"]
      "the root canal": ["the root treatment", "my tooth nerve treatment"]
      "the chipped tooth repair": ["the visit to fix my broken tooth", "the mending of my cracked tooth"]
      "the dental check-up": ["the general check of my teeth", "my routine dental visit"]
      "the crown fitting": ["the visit to put a cap on my tooth", "the placing of my crown"]
      "the sensitive tooth treatment": ["the visit about my sensitive teeth", "the care for my tooth sensitivity"]
    opening:
      - - "I have many visits ahead with {affair}, and the dates often change. Keep track of them for me."
        - "Tell me what each visit is for and when it is, and pass on any changes."
      - - "I'm getting my teeth fixed, a little at a time. Can you keep the dates of my appointments with {affair}?"
        - "Yes, give me each booking when it's made, and tell me if it moves."
      - - "Please remember my dates with {affair}. Several visits are booked far ahead, and the reminders sometimes show an old date."
        - "I'll go by the latest date agreed for each visit, so send me whatever you get."
      - - "I don't want to miss a visit to {affair}. Will you write down each date and change it when it moves?"
        - "I'll keep each visit under what it's for, with its latest date."
    talk:
      - - "How can I stay calm in the dental chair?"
        - "Say at the start that you're uneasy, since they hear it every day and can slow down. Agree on a signal, such as a raised hand, that means stop. Decide whether you'd like each step explained or would prefer not to know. Breathe through your nose with a long breath out, and let your hands go loose. If anything hurts, say so, because more numbing can usually be given."
      - - "What should I ask before agreeing to dental work?"
        - "Ask to be shown the problem, and what would happen if you waited or did nothing. Find out whether there's a simpler option, how long each choice tends to last, and what the whole thing will cost, including later visits. Get the plan in writing with the urgent parts marked. For anything large or irreversible, it's perfectly normal to take time or seek another opinion."
      - - "What's the right way to brush my teeth between visits?"
        - "Use a soft brush and fluoride toothpaste, last thing before sleep and at one other time in the day. Angle the bristles towards the gums and make small, gentle movements, working round in the same order so that you don't skip the inner surfaces. Spit afterwards without rinsing, which leaves the fluoride in place. Clean between the teeth daily as well, as a brush can't reach there."
      - - "Which tooth problems shouldn't wait for a booked visit?"
        - "Swelling of the face or gum, fever with toothache, pain that keeps you awake, and bleeding that won't stop all need prompt attention. So does a broken or knocked-out tooth, where speed matters a great deal. If swelling spreads towards the eye or neck, or makes it hard to swallow or breathe, go for emergency care at once. Have any sore that doesn't heal looked at too."
      - - "I'd like to need less dental work in future. Is it how much sugar I eat that harms teeth, or how often?"
        - "Both matter, but frequency is the one people overlook. Each time you have something sweet, the teeth sit in acid for a while before saliva repairs the surface. Sipping or nibbling all day never lets that repair happen. So have sweet things with meals, drink plain water in between, and avoid them just before sleep. Fruit juice and dried fruit count, even though they seem wholesome."
      - - "If they numb my mouth at a visit, what should I be careful of afterwards?"
        - "Avoid chewing and very hot drinks until the feeling returns, because it's easy to bite or scald yourself without noticing. Cool water is fine, though you may dribble. Try not to test your lip with your teeth. Follow any instructions you were given about the treated tooth. Call the surgery if the numbness lasts much longer than they said, or if your bite feels uneven afterwards."

  - id: money.permit_paperwork
    frame: appointments
    titles: ["the permit office | the government office | the licence office"]
    senders: ["{brand} Public Services Centre"]
    every: 11
    purposes:
      - "the document check"
      - "the fingerprint appointment"
      - "the identity check"
      - "the address check"
      - "the form signing"
      - "the fee payment"
      - "the application interview"
      - "the photo appointment"
      - "the record correction"
      - "the certificate collection"
    asks:
      - "when is my next appointment with {affair}"
      - "when am I next due at {affair}"
      - "what day do I next have to attend {affair}"
    described_as:
      "the permit office": ["the office that handles my papers", "the office where I applied for my permit", "the office that gives out permits", "the office dealing with my application"]
      "the document check": ["the appointment to show my papers", "the visit to have my papers checked"]
      "the fingerprint appointment": ["the visit to give my fingerprints", "the fingerprinting"]
      "the identity check": ["the proof-of-identity visit", "the ID check"]
      "the address check": ["the proof-of-residence visit", "the visit to confirm my address"]
      "the form signing": ["the visit to sign the forms", "the appointment to give my signature"]
      "the fee payment": ["the visit to pay the fee", "the payment visit"]
      "the application interview": ["the interview about my permit", "the meeting to answer questions about my application"]
      "the photo appointment": ["the picture-taking visit", "the photo session"]
      "the record correction": ["the appointment to fix my details", "the visit to correct a mistake in my papers"]
      "the certificate collection": ["the certificate pick-up", "the appointment to pick up my certificate"]
    opening:
      - - "I have several applications at {affair}, and every step needs its own appointment. Will you keep the dates?"
        - "Yes, tell me each date when you get it, and again if it changes."
      - - "I have to go to {affair} many times to get my papers in order. They book months ahead and then change the dates, so please keep track."
        - "Pass on their notices as they come, and I'll keep the latest date for each visit."
      - - "Keep a list of my appointments with {affair}. If I miss one, I have to wait a long time for another."
        - "I'll list each appointment by what it's for, and go by the latest date agreed."
      - - "I need some official papers from {affair}, and it will take many visits. Can you remember when each one is?"
        - "I can, if you tell me about every booking and every change."
    talk:
      - - "How do I avoid being sent away for a missing paper?"
        - "Get the list of requirements from the office itself, and check it shortly before you go, as such lists change. Ask whether copies must be certified and how recent each paper has to be. Take originals and copies, arranged in the order listed, along with every receipt they've given you. Check that your name is spelt the same way throughout, since mismatches cause many refusals."
      - - "What do I do if two officials at that office tell me different things?"
        - "Stay polite, and put it as your own confusion: \"I was told something else before, and I'd like to get it right. Could you show me where the rule is written?\" Note who said what and when. If it's still unclear, ask for a supervisor or send the question in writing, so that you have an answer to show at the counter next time."
      - - "Should I pay one of those agents who offer to speed things up?"
        - "Be careful. Some places have licensed agents who fill in forms for a stated fee, but nobody honest can guarantee a result. Ask the office whether it has an official faster service or a free help desk. Pay government charges only through official channels, and get a receipt. Never leave original documents with a stranger or sign a blank form, since you're answerable for what's submitted."
      - - "Write me a short message that I can send them if my application ever goes quiet."
        - "You could send: \"I am writing about my application, under the reference above. Please tell me what stage it has reached, whether you need anything further from me, and when I can expect a decision. I attach a copy of my receipt.\" Put your full name and the reference at the top. Keep a copy, and if nothing comes, ask how to make a formal complaint."
      - - "What's a good way to keep official papers organised?"
        - "Give each application its own folder, with the newest paper on top. On the inside cover, write the reference and a line for every visit or call, saying whom you dealt with and what they told you. Photograph everything before handing it in, and ask for a stamped receipt for any original. Note when each document expires, since one can lapse while you wait for another."
      - - "What should I do if I'm asked to sign something I don't understand?"
        - "Say so, and ask for it to be explained in plain words or read aloud. It's a reasonable request, however long the queue. Ask whether you can take it away or bring someone you trust. Check names, dates and numbers with particular care, have mistakes corrected first, and don't leave blanks for others to fill. Ask for a copy of whatever you do sign."

  - id: home.electrical_work
    frame: appointments
    titles: ["the electrician | our electrician | the electrical repair person"]
    senders: ["{brand} Electrical"]
    every: 11
    purposes:
      - "the wiring check"
      - "the socket replacement"
      - "the fuse box repair"
      - "the light installation"
      - "the switch repair"
      - "the cable replacement"
      - "the fan repair"
      - "the meter check"
      - "the earthing test"
    asks:
      - "when is {affair} next coming"
      - "when is the next visit from {affair}"
      - "what day is my next appointment with {affair}"
    described_as:
      "the electrician": ["the person who does our wiring", "the person who fixes our electrics", "the electrician we use", "the person doing our electrical work"]
      "the wiring check": ["the visit to look over the wires", "the wiring inspection"]
      "the socket replacement": ["the job to put in a new socket", "the visit to change the wall socket"]
      "the fuse box repair": ["the work on the fuse box", "the visit about the fuses"]
      "the light installation": ["the job to put up the new light", "the visit to fit the ceiling lamp"]
      "the switch repair": ["the visit to fix the broken switch", "the work on the switch"]
      "the cable replacement": ["the job to change the old cable", "the visit to put in a new cable"]
      "the fan repair": ["the visit to fix the fan", "the work on the fan"]
      "the meter check": ["the visit about the electricity meter", "the visit to test the meter"]
      "the earthing test": ["the grounding check", "the visit to test the earth wire"]
    opening:
      - - "The wiring in my home is old, and {affair} is fixing it one small job at a time. Keep the dates of the visits for me."
        - "Tell me which job is booked for which day, and let me know when one moves."
      - - "I arrange the visits from {affair} for our home. Jobs are booked far ahead and often move, so can you keep track?"
        - "Yes, I'll follow each job separately, by its latest date."
      - - "Please remember when {affair} is coming. Somebody has to be at home to open the door."
        - "Give me the bookings and any messages about them, and I'll keep the dates."
      - - "I have several small jobs for {affair}, who is very busy. Will you write down the day for each one?"
        - "I'll write down each job with its day, and change the day if it moves."
    talk:
      - - "Which electrical warning signs need attention at once?"
        - "A burning or fishy smell, scorch marks, buzzing, a socket that feels hot, or a tingle from a tap or appliance. Water reaching the wiring is another. Stop using that part, switch off at the main if you can do so safely with dry hands, and call for urgent help. If there's fire, get everyone out and call the emergency services. Never throw water on it."
      - - "How should I get ready for a tradesperson's visit?"
        - "Clear a way to the work and to the main switch, and move anything fragile. Write down what you've noticed, including when it happens, as faults like to hide when someone comes to look. Charge your phone and warn others in the building that the supply may be off. Make sure any permission needed has been given, and agree how extra work will be priced before it starts."
      - - "Until the electrical work is done, is it safe to run a lot of things from one extension lead?"
        - "It depends on what they draw. Chargers and lamps use little, but anything that makes heat, like a kettle, iron or heater, is best plugged straight into the wall by itself. Check the rating marked on the lead, unwind it fully, and never join one to another or run it under a mat. If it feels warm or looks damaged, stop using it."
      - - "I'd like to understand the wiring before the next visit. Why would a fuse or breaker keep cutting out?"
        - "Either the circuit is being asked for too much, or there's a fault in an appliance or the wiring. Unplug things and reset it once. If it goes whenever a particular appliance is used, stop using that one. If it goes with nothing plugged in, leave it off and get it examined. Never tape it on or fit a stronger fuse, since it's what is preventing a fire."
      - - "How can I tell that electrical work has been done properly?"
        - "Much of it is hidden, so rely on the process. Check the person's licence or registration where such a scheme exists, and ask what tests were done and whether you get a certificate. Covers should be secure, with no bare wire, and circuits should be labelled. Have everything demonstrated before they leave. Get a receipt describing the work and how long it's guaranteed."
      - - "How do I ask a busy tradesperson to be more reliable without losing them?"
        - "Explain the effect and ask for something easy: \"I have to arrange for someone to be in, so a message as soon as you know of a change would help a lot.\" Ask for the first visit of the day, which is the least likely to slip. Grouping small jobs makes the trip worth their while. Being ready when they arrive and paying promptly tends to move you up their list."

  - id: family.baby_clinic
    frame: appointments
    with: child
    with_age: [0, 2]
    after: [childcare.expecting/on_time, childcare.expecting/early, childcare.partner_expecting/present, childcare.partner_expecting/missed]
    titles: ["{name}'s nurse | the baby nurse | the baby clinic"]
    senders: ["{brand} Child Health Centre"]
    every: 8
    lasts: [450, 700]
    purposes:
      - "the weight check"
      - "the vaccination"
      - "the feeding check"
      - "the development check"
      - "the height check"
      - "the hip check"
      - "the sleep advice visit"
      - "the hearing test"
      - "the vitamin dose"
      - "the skin check"
    asks:
      - "when do we next see {affair}"
      - "when is our next appointment with {affair}"
      - "what day are we next due to see {affair}"
    described_as:
      "{name}'s nurse": ["the baby's nurse", "the nurse at the baby clinic", "the nurse who checks the baby", "our child health worker"]
      "the weight check": ["the visit to weigh the baby", "the baby's weighing"]
      "the vaccination": ["the baby's injection", "the baby's vaccine", "the baby's shot", "the immunisation"]
      "the feeding check": ["the visit about the baby's feeding", "the appointment about how the baby eats"]
      "the development check": ["the visit to see how the baby is developing", "the baby's milestone check"]
      "the height check": ["the visit to measure the baby's length", "the baby's length measurement"]
      "the hip check": ["the visit about the baby's hips", "the baby's hip examination"]
      "the sleep advice visit": ["the talk about the baby's sleep", "the appointment about how the baby sleeps"]
      "the hearing test": ["the baby's ear check", "the visit about the baby's hearing"]
      "the vitamin dose": ["the baby's vitamin visit", "the baby's vitamin drops visit"]
      "the skin check": ["the visit about the baby's skin", "the baby's skin examination"]
    opening:
      - - "I've been so tired since the birth that I forget our dates with {affair}. Please keep them for me."
        - "Tell me each appointment and any change to it, in as few words as you like."
      - - "We have many visits ahead with {affair}, and the clinic often changes the dates. Can you keep track?"
        - "Yes, pass on what the clinic tells you, and I'll follow each visit by what it's for."
      - - "I don't want the baby to miss any check-ups. Keep a list of our appointments with {affair}, please."
        - "Give me the bookings as they're made, and I'll change them when they move."
      - - "The baby has to see {affair} often. Will you remember the date of each visit?"
        - "I'll remember what each visit is for and its latest date."
    talk:
      - - "What should I take along to a baby clinic?"
        - "The child's health record or card, something to feed {him}, a change of clothes and more nappies than seems reasonable, since waits can be long. Dress {him} in things that come off easily, and bring a cloth to wrap {him} in. Take any medicines {he} has been given. Write your questions down with the most worrying first, because they tend to vanish once the crying starts."
      - - "How can I comfort {name} during an injection?"
        - "Hold {him} close against you in the position the nurse shows you, and keep your own voice low and steady. Feeding during or just afterwards soothes many babies, and a song or toy helps as they get older. Before you leave, ask which reactions are normal and what to do about a fever. Swelling of the face, trouble breathing or floppiness needs emergency help at once."
      - - "Which signs in a baby mean I shouldn't wait for an appointment?"
        - "Get help at once for difficult breathing, bluish or grey lips, a fit, unusual floppiness, or a baby who is hard to wake. The same goes for refusing feeds, far fewer wet nappies, green vomit, or a rash that doesn't fade when pressed. Any fever in a very young baby needs urgent attention. And if you simply feel that something is badly wrong, that's reason enough to go."
      - - "How do I make sense of a growth chart?"
        - "The curves show the range among healthy children, and a higher one isn't a better score. What matters most is whether {he} keeps roughly to {his} own path over time. A single reading can be thrown off by a feed, a wriggle or different scales. Ask the nurse to show you the trend, and to say whether anything about it calls for a change."
      - - "What do I do when relatives' advice differs from the clinic's?"
        - "Sort it into matters of custom and matters of safety. On harmless customs, giving way can be a kindness. On sleep position, feeding, medicines and vaccines, follow the clinic, and say so without blame: \"The advice has changed, and we've been asked to do it this way.\" Bring the question to your next visit, or bring the relative, who may take it better from the nurse."
      - - "Is it all right to talk about how I'm coping at the baby's visit?"
        - "Yes, and a good nurse will be glad that you did, because your health is part of {his} care. Low mood and anxiety are common in both mothers and fathers, and they can be treated. You could just say: \"Before we finish, can I talk about how I've been?\" If you ever have thoughts of harming yourself or the baby, put {him} somewhere safe and get help immediately."

  - id: health.parents_heart_clinic
    frame: appointments
    with: parent
    with_age: [62, 120]
    after: [elder_care.parents_heart/start]
    titles: ["{name}'s heart doctor | the cardiologist | the heart clinic"]
    senders: ["{brand} Cardiac Clinic"]
    every: 8
    purposes:
      - "the ECG"
      - "the medicine review"
      - "the kidney test"
      - "the swelling check"
      - "the walking test"
      - "the chest X-ray"
      - "the heart monitor fitting"
      - "the blood pressure review"
      - "the breathing test"
      - "the diet advice visit"
      - "the treatment plan meeting"
    asks:
      - "when do we next see {affair}"
      - "when is the next appointment with {affair}"
      - "what day are we next due to see {affair}"
    described_as:
      "{name}'s heart doctor": ["the heart specialist", "the doctor at the heart clinic", "the heart doctor", "the specialist at the heart clinic"]
      "the ECG": ["the ECG test", "the EKG"]
      "the medicine review": ["the appointment to go over the tablets", "the visit about the heart pills"]
      "the kidney test": ["the blood test for the kidneys", "the visit to check the kidneys"]
      "the swelling check": ["the visit about the swollen ankles", "the appointment about the swelling"]
      "the walking test": ["the exercise test for the heart", "the heart clinic's walking check"]
      "the chest X-ray": ["the X-ray of the heart and lungs", "the X-ray at the heart clinic"]
      "the heart monitor fitting": ["the visit to put on the heart monitor", "the appointment to get the heart recorder"]
      "the blood pressure review": ["the heart clinic's blood pressure check", "the heart clinic visit about blood pressure"]
      "the breathing test": ["the lung test", "the test of how well the lungs work"]
      "the diet advice visit": ["the talk about food for the heart", "the appointment about eating less salt"]
      "the treatment plan meeting": ["the talk about long-term treatment", "the appointment to plan the heart treatment"]
    opening:
      - - "There will be a lot of visits to {affair} now, and I'm the one arranging them. Please keep the dates for me."
        - "Tell me each booking and each change, and I'll keep the dates for you."
      - - "I'll be going along to the appointments with {affair}. Each test is booked separately and they often move, so can you keep track?"
        - "Yes, I'll follow each one by what it's for, and you can send me the clinic's messages."
      - - "Keep a list of the visits to {affair}, please. The clinic has my number, because {name} finds the changes confusing."
        - "I'll keep the list, going by the latest date agreed for each visit."
      - - "I don't want us to miss an appointment with {affair}. Will you remember each date and any change to it?"
        - "I'll remember them, so pass on whatever the clinic tells you."
    talk:
      - - "How do we get the most out of a short visit to a specialist?"
        - "Agree beforehand on the few things that matter most to {name}, and raise those first. Bring all {his} medicines and a note of what has changed, with examples, such as how far {he} can walk before stopping. One of you should write while the other listens. Before leaving, repeat the plan back, and ask whom to call if things get worse between visits."
      - - "What should we watch for at home between heart appointments?"
        - "Call the clinic promptly about a quick gain in weight, more swelling in the legs or belly, needing extra pillows to sleep, or getting breathless with less effort than before. Ask them for {his} own warning limits in writing. Chest pain, fainting, severe breathlessness at rest, sudden confusion or signs of a stroke are emergencies, so get help at once without waiting for a call back."
      - - "What if {name} tells the doctor that everything is fine when it isn't?"
        - "Talk about it beforehand, and ask whether you may add what you've noticed. In the room, let {him} answer first, then offer a plain example without contradicting: \"Could I mention what happened on the stairs?\" People often play things down from pride or fear of being admitted. If it's hard to say in front of {him}, ask whether you can send the clinic a note."
      - - "How can I make a clinic day less tiring for an older person?"
        - "Ask whether tests can be grouped, and whether there's a drop-off point and a chair with wheels at the entrance. Leave plenty of time, so that {he} never has to hurry. Bring something warm, any medicines due while you're out, and food if it's allowed. Ask the clinic in advance about timing tablets around the journey, and don't skip any yourself. Keep the rest of the day empty."
      - - "What can I say when a doctor uses words I don't follow?"
        - "Stop them straight away with: \"Could you put that in everyday words?\" Then ask what it means for daily life, and whether it's better, worse or the same as before. A quick drawing often helps. Have them write down any important term. Finish by saying what you've understood, so that they can correct it. Doctors would much rather explain twice than have you go home guessing."
      - - "How do I keep the rest of the family informed without endless calls?"
        - "First ask {name} what {he} is happy to have shared. Then send everyone the same short message after each visit, saying what was found, what changes and what help is needed. Keep to what the doctor actually said. Ask one relative to gather everyone's questions for next time. Anyone with strong opinions about the treatment can be warmly invited to come along to a visit."

  - id: health.physiotherapy
    frame: appointments
    after: [sport_health.turned_ankle/lingering, elder_care.after_the_fall/start, sport_health.first_race/withdrew]
    titles: ["my physiotherapist | the physio clinic"]
    senders: ["{brand} Movement Clinic"]
    every: 7
    lasts: [240, 450]
    purposes:
      - "the balance session"
      - "the strength test"
      - "the walking check"
      - "the massage"
      - "the exercise review"
      - "the shoe check"
      - "the group session"
      - "the heat treatment"
      - "the stair practice"
      - "the posture check"
      - "the flexibility test"
    asks:
      - "when do I next see {affair}"
      - "when is my next appointment with {affair}"
      - "what day am I next due to see {affair}"
    described_as:
      "my physiotherapist": ["my physio", "my physical therapist", "the therapist who gives me my exercises", "the therapist treating my injury"]
      "the balance session": ["the balance training", "the appointment to work on my balance"]
      "the strength test": ["the check on how strong I am", "the test of my muscles"]
      "the walking check": ["the check on how I walk", "the appointment to look at my walking"]
      "the massage": ["the massage session", "the appointment to get my muscles massaged"]
      "the exercise review": ["the appointment to change my home exercises", "the visit to get new exercises"]
      "the shoe check": ["the visit about my shoes", "the footwear assessment"]
      "the group session": ["the group exercise visit", "the session with the other patients"]
      "the heat treatment": ["the heat therapy", "the session with the hot packs"]
      "the stair practice": ["the session on going up and down stairs", "the training on the stairs"]
      "the posture check": ["the check on how I sit and stand", "the appointment about my posture"]
      "the flexibility test": ["the check on how far I can stretch", "the test of how far I can bend"]
    opening:
      - - "I've had trouble moving about, so I'm getting help. Keep track of my appointments with {affair}, please."
        - "Tell me what each session is for and when it is, and I'll follow any changes."
      - - "I want my legs to be strong again, so I'm going to see {affair}. The sessions often get moved, so will you keep the dates?"
        - "Yes, pass on each booking and anything the clinic sends."
      - - "Please remember my dates with {affair}. It will take many visits before I can move easily again."
        - "Give me the dates as you get them, and I'll remember each one."
      - - "I was told to see {affair} regularly for some months. Can you write down each appointment and any change?"
        - "I'll write them down and go by the latest date for each."
    talk:
      - - "How do I keep up with exercises at home?"
        - "Attach them to something you already do every day, and leave whatever you need in plain sight there. Settle on a very small version for bad days, so that the habit doesn't break. Mark each day you do them. If the set is too long, say so honestly and ask which ones matter most, because a short routine that gets done beats a thorough one that doesn't."
      - - "How do I tell ordinary soreness from a sign that I should stop?"
        - "A dull ache or tiredness in the muscles that settles with rest is common when you're building strength. Sharp pain, new swelling, numbness, a limb giving way or pain that grows each day means stopping and asking for advice. Have your therapist tell you what's acceptable in your case. A hot, swollen calf, chest pain or sudden breathlessness needs urgent medical care."
      - - "What's a useful goal to give a therapist?"
        - "Name something you want to do in real life, as exactly as you can: carrying the shopping home, getting up from the floor, or crossing rough ground without watching every step. That's much more useful than wanting to feel better, because it can be broken into stages and tested. Say what you can manage now and what stops you, including fear, which they can work on too."
      - - "I always forget how an exercise goes once I'm home. Any tips?"
        - "Before you leave, do it once with no prompting and let them correct you. Ask whether they'll film you on your own phone while talking you through it. Note where you should feel the effort, the commonest mistake and what to hold on to for safety. Then go through it soon after you get home, while your body remembers, and send a question if it feels different."
      - - "Why does recovery seem to go in fits and starts?"
        - "Strength, balance and confidence improve at different speeds, and sleep, worry or a busy day can hide a gain. People also tend to do too much when they feel good and pay for it afterwards. Judge by the longer trend, using the same simple task as your test. If there's no progress over a long stretch, or you're going backwards, ask for the plan to be reviewed."
      - - "What should I ask before a course of therapy ends?"
        - "Ask which exercises to keep for good, how often to do them, and how to make them harder safely. Get a plan for flare-ups, covering what to cut back and when to seek help. Find out whether there's anything you should avoid, and whether you can return without a fresh referral. It's worth asking about local classes too, since company makes it easier to carry on."

  - id: study.tutor_meetings
    frame: appointments
    who: {employment: student}
    titles: ["my course tutor | my tutor | my supervisor"]
    senders: ["{brand} Student Office"]
    every: 8
    purposes:
      - "the essay feedback session"
      - "the progress meeting"
      - "the project discussion"
      - "the practice oral exam"
      - "the study plan review"
      - "the presentation rehearsal"
      - "the draft review"
      - "the subject choice meeting"
      - "the referencing lesson"
      - "the internship meeting"
      - "the exam preparation meeting"
    asks:
      - "when do I next see {affair}"
      - "when is my next meeting with {affair}"
      - "what day am I next due to meet {affair}"
    described_as:
      "my course tutor": ["my academic adviser", "the teacher who supervises my studies", "the tutor on my course", "my study supervisor"]
      "the essay feedback session": ["the talk about my marked essay", "the meeting to get comments on my essay"]
      "the progress meeting": ["the talk about how my studies are going", "the meeting about whether I'm keeping up"]
      "the project discussion": ["the talk about my project", "the meeting about my project work"]
      "the practice oral exam": ["the mock oral", "the practice for my spoken exam"]
      "the study plan review": ["the meeting about my study timetable", "the talk about planning my study time"]
      "the presentation rehearsal": ["the practice for my presentation", "the run-through of my slides"]
      "the draft review": ["the meeting about my first draft", "the meeting to go over my draft"]
      "the subject choice meeting": ["the talk about which classes to take", "the meeting to pick my next subjects"]
      "the referencing lesson": ["the lesson on citations", "the session on citing sources"]
      "the internship meeting": ["the talk about my work placement", "the meeting about my work experience"]
      "the exam preparation meeting": ["the session on revising for my written exams", "the talk about getting ready for my written exams"]
    opening:
      - - "Meetings with {affair} have to be booked far ahead, and they often move. Can you keep track of mine?"
        - "Yes, tell me what each one is for and its date, then any changes."
      - - "I once went to a meeting on the wrong day, and I don't want that again. Please keep the dates of my appointments with {affair}."
        - "Send me the bookings and any notices that follow, and I'll keep the dates."
      - - "I want more help with my studies, so I'm booking regular meetings with {affair}. Remember the dates for me."
        - "Give me each date when it's set or moved, and I'll remember it."
      - - "I have to meet {affair} about several different things. Will you note when each meeting is?"
        - "I'll note each meeting by its subject, with the latest date agreed."
    talk:
      - - "How should I prepare for a meeting with a tutor?"
        - "Decide what you want to come away with, and send any work early enough to be read, with a note on where you'd like comments. Bring your questions in order of importance, and be ready to say what you've already tried. Look over what was agreed last time. At the end, sum up your next steps aloud, and write them down before you do anything else."
      - - "What do I do with feedback that I don't understand?"
        - "Ask about a particular place in your work: \"You wrote that this needs more analysis. Could you show me what that would look like in this paragraph?\" General comments become clear once they're applied to a sentence. Then rewrite a small piece and ask whether it's closer. Seeing a strong example of the same kind of task also helps, so ask whether one is available."
      - - "Should I go to a meeting even if I haven't done the work?"
        - "Yes, since that's when it's most useful. Send a short, honest warning beforehand so that they don't wait for a draft. Bring whatever exists, even rough notes, and explain where you got stuck. Ask for help in choosing a smaller next step. Tutors see this constantly, and they worry far more about the student who disappears than the one who admits to being behind."
      - - "If I disagree with my tutor in a meeting, how can I say so politely?"
        - "First show that you've understood their point by putting it in your own words. Then give your reasoning as something to be tested: \"I read it differently because of this evidence. What am I missing?\" Keep to the work and leave marks out of it. Listen for whether they object to your idea or only to how you supported it, as it's often the second."
      - - "How much should I tell a tutor about personal problems?"
        - "Enough for them to understand the effect on your studies, and no more than you're comfortable with. You can say that there's a health or family matter without going into it. Ask first who else would be told. Speak up before deadlines pass, because more can be done then, and ask whether there's a formal process or a support service. Confirm any extension in writing."
      - - "What's the right way to ask my tutor for a reference?"
        - "Ask well ahead, and in a way that lets them decline: \"Do you feel you know my work well enough to write a strong reference?\" If they agree, send the details of what you're applying for, the deadline and a reminder of the work you did with them. One polite nudge near the time is fine. Afterwards, thank them and tell them how it turned out."

  - id: work.farm_adviser
    frame: appointments
    who: {area: rural, employment: employed, workplace: field, means: [low, middle]}
    depends_on: [occupation]
    titles: ["the farm adviser | the extension officer | the farm officer"]
    senders: ["{brand} Growers' Service"]
    every: 11
    purposes:
      - "the soil test"
      - "the pest check"
      - "the seed advice visit"
      - "the compost lesson"
      - "the water supply check"
      - "the storage check"
      - "the crop rotation talk"
      - "the land measuring"
      - "the spraying lesson"
      - "the harvest estimate"
      - "the subsidy application"
    asks:
      - "when is {affair} next coming"
      - "when is my next appointment with {affair}"
      - "what day do I next see {affair}"
    described_as:
      "the farm adviser": ["the agriculture officer", "the person who advises me on my crops", "the crop adviser", "the farming expert"]
      "the soil test": ["the visit to check my soil", "the visit to take soil samples"]
      "the pest check": ["the visit to look for insects", "the check for insects on my crops"]
      "the seed advice visit": ["the talk about which seed to buy", "the visit about seed"]
      "the compost lesson": ["the lesson on making compost", "the visit to show me how to make compost"]
      "the water supply check": ["the visit about watering my crops", "the irrigation check"]
      "the storage check": ["the visit to see where I keep the harvest", "the check on my grain store"]
      "the crop rotation talk": ["the talk about changing crops each season", "the visit about rotating my crops"]
      "the land measuring": ["the visit to measure my field", "the check on the size of my land"]
      "the spraying lesson": ["the lesson on using the sprayer", "the visit about spraying safely"]
      "the harvest estimate": ["the visit to estimate my crop", "the check on how much I'll harvest"]
      "the subsidy application": ["the visit about the subsidy form", "the appointment to apply for farm support"]
    opening:
      - - "I've asked for visits from {affair} about the land I work. The dates change all the time, so keep track of them for me."
        - "Tell me what each visit is for and when it's expected, and I'll keep track."
      - - "I lose half a day's work when I wait for {affair} on the wrong day. Can you remember the right dates for me?"
        - "Yes, pass on every booking and change, and I'll go by the latest."
      - - "Please keep a list of the visits from {affair}, who comes for different things through the year and often changes the day."
        - "Send me their messages, or just tell me what was agreed, and I'll keep the list."
      - - "I get help with my crops from {affair}. Will you write down the day of each visit and change it if it moves?"
        - "I'll write down each visit with its latest day."
    talk:
      - - "How do I get the most from an adviser's visit?"
        - "Choose the problem that costs you most, and go to see that first. Show the worst patch and a healthy one, so that they can compare. Be ready to say what was grown and applied there, and keep the packets. Tell them honestly what you can afford in money and labour. Before they leave, ask which single change they'd make first if the land were theirs."
      - - "How can I try new advice without risking the whole crop?"
        - "Use a small strip of ordinary ground, and keep a matching strip beside it done your usual way. Change only one thing, and treat both alike in every other respect. Mark them with stakes, harvest them separately and measure what each gives. Count the extra cost and work as well as the yield. Repeat it before changing everything, since one year's weather can mislead you."
      - - "How should I record a plant problem to show someone later?"
        - "Take clear daylight pictures of the whole patch, a whole plant and the damage close up, including the underside of a leaf. Put a coin in for scale. Note when it began, whether it's spreading, and whether it follows rows, edges or low ground. Dig up one plant to look at the roots. Collect fresh samples just before they're needed, and don't carry them through other fields."
      - - "What does a soil test actually tell me?"
        - "Usually how acid the soil is, how much of the main plant foods it holds, and sometimes its salt and organic matter. That can save you from buying fertiliser you don't need, or show why what you apply isn't working. It won't reveal most diseases or poor drainage. Ask for the results to be turned into amounts for your crop and plot, using materials sold nearby."
      - - "How do I know whether advice is really a sales pitch?"
        - "Ask who pays the person and whether they earn anything from what they recommend. Sound advice starts with looking at your land, explains the cause and includes options that cost little. Be wary if every problem leads to the same product or you're urged to decide on the spot. Ask for the active ingredient's name, and talk to a grower nearby who has tried it."
      - - "Which farm records are worth the trouble of keeping?"
        - "For each plot, note what was sown and when, what you put on it, what it cost and what came off. Add the price you got and anything unusual about weather or pests. A pocket notebook, photographs or voice notes will do, as long as it's done the same day. Over time this shows which crops really pay, and it helps when applying for support."

  - id: money.accountant_meetings
    frame: appointments
    who: {means: high, education: [secondary, tertiary], age: [25, 120]}
    titles: ["my accountant | my tax adviser | the accounting firm"]
    senders: ["{brand} Accounting"]
    every: 12
    purposes:
      - "the tax planning meeting"
      - "the expenses review"
      - "the pension discussion"
      - "the tax return signing"
      - "the cash flow review"
      - "the insurance review"
      - "the investment review"
      - "the estate planning meeting"
      - "the deductions check"
      - "the bank statement check"
      - "the asset valuation"
    asks:
      - "when do I next see {affair}"
      - "when is my next meeting with {affair}"
      - "what day am I next due to meet {affair}"
    described_as:
      "my accountant": ["the person who does my accounts", "the person who does my taxes", "the accountant", "the firm that does my taxes"]
      "the tax planning meeting": ["the meeting about lowering my tax bill", "the talk about planning my taxes"]
      "the expenses review": ["the meeting about my spending", "the meeting to go over my expenses"]
      "the pension discussion": ["the talk about my retirement savings", "the meeting about my pension"]
      "the tax return signing": ["the appointment to sign my tax form", "the visit to sign my return"]
      "the cash flow review": ["the meeting about money coming in and going out", "the talk about my cash flow"]
      "the insurance review": ["the meeting about my insurance", "the talk about my policies and premiums"]
      "the investment review": ["the meeting about my investments", "the talk about my dividends and interest"]
      "the estate planning meeting": ["the talk about my will", "the meeting about inheritance"]
      "the deductions check": ["the meeting about what I can deduct", "the talk about my tax deductions"]
      "the bank statement check": ["the meeting to go through my bank records", "the review of my bank statements"]
      "the asset valuation": ["the appraisal of my belongings", "the meeting on the value of my assets"]
    opening:
      - - "I'm getting my finances in order with {affair}, one subject per meeting. The dates keep changing, so please keep track."
        - "Tell me the subject and date of each meeting, and any later change."
      - - "Can you keep my appointments with {affair}? We book several far ahead, and we both end up moving them."
        - "Yes, I'll follow each meeting separately and go by the latest date agreed."
      - - "I have to pay if I miss a meeting with {affair}, so I'd like you to keep the dates."
        - "Pass on the bookings and whatever the firm sends you, and I'll keep them."
      - - "I'll be meeting {affair} regularly from now on. Please note what each meeting is about and when it is."
        - "I'll note both, and update the date whenever a meeting moves."
    talk:
      - - "How can I keep an accountant's bill down?"
        - "Don't pay professional rates for sorting paper. Ask what they need and in what form, then send it complete, labelled and well before the deadline. Explain unusual payments in advance, and save up small questions for a single message. Ask which tasks you could do yourself and whether a fixed fee is possible. Get an estimate before agreeing to anything beyond the usual work."
      - - "What should I check before signing something an accountant has prepared?"
        - "Check your personal and bank details, then make sure that every source of income appears. Compare the main figures with the previous ones and ask about any large change. Have anything you don't recognise explained, and ask where they had to use judgement. In most places you remain responsible for what's filed in your name, so never sign a blank or unfinished form. Keep a full copy."
      - - "Which changes in life should I mention to an accountant?"
        - "Anything that alters what you earn, own or owe, or who depends on you. That includes a new source of income, buying or selling property, a large gift or inheritance, marriage or separation, and time spent living abroad. Where you can, mention it before it happens, since timing often affects the tax and little can be changed afterwards. If you're unsure, a brief message costs little."
      - - "What's a safe way to send financial documents?"
        - "Use the firm's secure upload service if it has one. Otherwise protect the file with a password and give that by another route. Send only what was requested, and never share your banking passwords or sign-in codes. If a message announces new payment details or demands an urgent transfer, call the firm on a number you already hold, as criminals often imitate professional advisers."
      - - "How do I tell sensible tax planning from something risky?"
        - "Ordinary planning uses reliefs in the way they were intended, and can be explained in a few sentences. Be wary of secrecy, money moving in circles, backdated papers or a fee based on the tax saved. Ask whether they'd be comfortable describing the whole arrangement to the tax authority, and who pays if it's challenged. Get the advice in writing, and an independent opinion if you're uneasy."
      - - "What should I do if I ever get a letter from the tax authority?"
        - "Read it promptly and note any deadline. Confirm that it's real through the authority's published contact details, without using links or numbers in the letter itself. Send your accountant every page, and agree who will reply. Many such letters are routine requests. Answer truthfully, keep copies, and ask for more time before the deadline if you need it. Ignoring one is what usually makes it expensive."
