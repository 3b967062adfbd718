# Kinds of affair in which appointments with one provider are booked, moved and cancelled. Model-written.
affairs:
  - id: health.dental_care
    frame: appointments
    titles: ["my dentist | the tooth person | the one with the drill | the molar expert"]
    senders: ["{brand} Dental"]
    every: 9
    purposes: [
      "the filling", "the scale and polish", "the mouth X-ray", "the crown adjustment", "the gum check",
      "the fluoride treatment", "the bite assessment", "the deep cleaning", "the enamel repair",
      "the sensitivity treatment", "the sealant top-up", "the plaque review",
    ]
    asks:
      - "when do I next see {affair}"
      - "when is my next appointment with {affair}"
      - "what day am I next due to see {affair}"
    described_as:
      "my dentist": ["the place that does my teeth", "the person who looks after my teeth", "the one I see for toothache", "my tooth doctor", "the one who nags me about flossing"]
      "the filling": ["the cavity repair", "the appointment to fix my cavity", "the visit for the hole in my tooth"]
      "the scale and polish": ["the routine hygienist visit", "the ordinary teeth clean", "my regular tartar removal"]
      "the mouth X-ray": ["the scan of my teeth", "the dental imaging", "the appointment to get my teeth scanned"]
      "the crown adjustment": ["the tweak to my capped tooth", "the visit about the cap on my tooth", "the appointment to get my cap filed down"]
      "the gum check": ["the periodontal exam", "the gingivitis appointment", "the visit to look for gingivitis"]
      "the fluoride treatment": ["the tooth varnish", "the appointment to get my teeth varnished", "the anti-cavity gel appointment"]
      "the bite assessment": ["the look at how my teeth meet", "the check on how my teeth line up", "the jaw alignment check"]
      "the deep cleaning": ["the root planing", "the big clean under my gums", "the clean below the gumline"]
      "the enamel repair": ["the fix for my worn tooth surface", "the work on my eroded teeth", "the appointment to fix the acid wear"]
      "the sensitivity treatment": ["the visit about cold drinks hurting my teeth", "the appointment for my hot and cold twinges"]
      "the sealant top-up": ["the recoating of my back teeth", "the new protective coating on my molars", "the appointment to get my molars recoated"]
      "the plaque review": ["the check on how well I'm brushing", "the follow-up on my brushing", "the look at what my toothbrush misses"]
    opening:
      - - "I've a long run of visits ahead with {affair}, where dates are forever being moved. Keep track of them for me."
        - "I will. Tell me what each one is for and when, and pass on any changes."
      - - "I'm finally getting my teeth seen to, a bit at a time. Can you keep my appointments with {affair} straight?"
        - "Good for you. Give me each booking as it's made, and I'll follow it if it shifts."
      - - "Please hold the dates for {affair}. Several things get booked at once, far ahead, and the reminders aren't always up to date."
        - "Then I'll go by the most recent arrangement for each. Send me whatever you get."
    talk:
      - - "How can I stay calm in the dental chair?"
        - "Say at the start that you're uneasy, since they hear it every day and can slow down. Agree on a signal, such as a raised hand, that means stop. Decide whether you'd like each step explained or would prefer not to know. Breathe through your nose with a long breath out, and let your hands go loose. If anything hurts, say so, because more numbing can usually be given."
      - - "What should I ask before agreeing to dental work?"
        - "Ask to be shown the problem, and what would happen if you waited or did nothing. Find out whether there's a simpler option, how long each choice tends to last, and what the whole thing will cost, including later visits. Get the plan in writing with the urgent parts marked. For anything large or irreversible, it's perfectly normal to take time or seek another opinion."
      - - "What's the right way to brush?"
        - "Use a soft brush and fluoride toothpaste, last thing before sleep and at one other time in the day. Angle the bristles towards the gums and make small, gentle movements, working round in the same order so that you don't skip the inner surfaces. Spit afterwards without rinsing, which leaves the fluoride in place. Clean between the teeth daily as well, as a brush can't reach there."
      - - "Which tooth problems shouldn't wait for a booked visit?"
        - "Swelling of the face or gum, fever with toothache, pain that keeps you awake, and bleeding that won't stop all need prompt attention. So does a broken or knocked-out tooth, where speed matters a great deal. If swelling spreads towards the eye or neck, or makes it hard to swallow or breathe, go for emergency care at once. Have any sore that doesn't heal looked at too."
      - - "Is it how much sugar I eat that harms teeth, or how often?"
        - "Both matter, but frequency is the one people overlook. Each time you have something sweet, the teeth sit in acid for a while before saliva repairs the surface. Sipping or nibbling all day never lets that repair happen. So have sweet things with meals, drink plain water in between, and avoid them just before sleep. Fruit juice and dried fruit count, even though they seem wholesome."
      - - "What should I be careful of while my mouth is numb?"
        - "Avoid chewing and very hot drinks until the feeling returns, because it's easy to bite or scald yourself without noticing. Cool water is fine, though you may dribble. Try not to test your lip with your teeth. Follow any instructions you were given about the treated tooth. Call the surgery if the numbness lasts much longer than they said, or if your bite feels uneven afterwards."

  - id: money.permit_paperwork
    frame: appointments
    titles: ["the permit office | the rubber-stamp department | the hall of queues | the forms counter"]
    senders: ["{brand} Public Services Centre"]
    every: 11
    purposes: [
      "the document check", "the fingerprint session", "the identity interview", "the address verification",
      "the signature witnessing", "the fee assessment", "the file review", "the photo capture",
      "the sworn declaration", "the records correction", "the certificate collection",
    ]
    asks:
      - "when is my next appointment with {affair}"
      - "when am I next due at {affair}"
      - "what day do I next have to attend {affair}"
    described_as:
      "the permit office": ["the licensing authority", "the licensing bureau", "the government department handling my application", "the place that's processing my papers", "the agency dealing with my official paperwork"]
      "the document check": ["the appointment to show my papers", "the visit where they inspect my originals", "the one where I bring my originals"]
      "the fingerprint session": ["the appointment to get my prints taken", "the visit where they scan my fingers", "the one where they take my prints"]
      "the identity interview": ["the appointment to prove who I am", "the meeting to confirm who I am", "the one with questions about who I am"]
      "the address verification": ["the proof-of-residence visit", "the appointment to prove where I live", "the check on where I live"]
      "the signature witnessing": ["the appointment to sign in front of someone", "the one where they watch me sign", "the visit to sign the forms in person"]
      "the fee assessment": ["the appointment about what my application costs", "the one where they work out the charges", "the visit where they decide what I pay"]
      "the file review": ["the appointment to go over my case", "the one where they go through my case", "the meeting to look over my whole application"]
      "the photo capture": ["the appointment to get my picture taken", "the headshot for my papers", "the visit for my ID picture"]
      "the sworn declaration": ["the affidavit appointment", "the statement under oath", "the one where I take an oath"]
      "the records correction": ["the appointment to fix my details", "the visit to get their mistake fixed", "the one about them having my details wrong"]
      "the certificate collection": ["the pick-up of the finished document", "the trip to fetch my finished papers", "the appointment to pick up my papers"]
    opening:
      - - "I have several bits of official paperwork going through {affair}, and every step needs its own appointment. Will you keep the dates?"
        - "I will. Tell me each one as it's given, and whenever it's changed."
      - - "Getting my papers in order means going back to {affair} over and over. They book months ahead and then rearrange. Please keep track."
        - "That's tiring, so leave the dates to me. Pass on their notices as they come."
      - - "Keep a diary of my appointments with {affair}. Missing one sends me to the back of the line, so I need it right."
        - "Understood. I'll follow each appointment by what it's for, and go by the latest arrangement."
    talk:
      - - "How do I avoid being sent away for a missing paper?"
        - "Get the list of requirements from the office itself, and check it shortly before you go, as such lists change. Ask whether copies must be certified and how recent each paper has to be. Take originals and copies, arranged in the order listed, along with every receipt they've given you. Check that your name is spelt the same way throughout, since mismatches cause many refusals."
      - - "What do I do when two officials tell me different things?"
        - "Stay polite, and put it as your own confusion: \"I was told something else before, and I'd like to get it right. Could you show me where the rule is written?\" Note who said what and when. If it's still unclear, ask for a supervisor or send the question in writing, so that you have an answer to show at the counter next time."
      - - "Should I pay one of those agents who offer to speed things up?"
        - "Be careful. Some places have licensed agents who fill in forms for a stated fee, but nobody honest can guarantee a result. Ask the office whether it has an official faster service or a free help desk. Pay government charges only through official channels, and get a receipt. Never leave original documents with a stranger or sign a blank form, since you're answerable for what's submitted."
      - - "Write me a short message for chasing an application that has gone quiet."
        - "You could send: \"I am writing about my application, under the reference above. Please tell me what stage it has reached, whether you need anything further from me, and when I can expect a decision. I attach a copy of my receipt.\" Put your full name and the reference at the top. Keep a copy, and if nothing comes, ask how to make a formal complaint."
      - - "What's a good way to keep official papers organised?"
        - "Give each application its own folder, with the newest paper on top. On the inside cover, write the reference and a line for every visit or call, saying whom you dealt with and what they told you. Photograph everything before handing it in, and ask for a stamped receipt for any original. Note when each document expires, since one can lapse while you wait for another."
      - - "What should I do if I'm asked to sign something I don't understand?"
        - "Say so, and ask for it to be explained in plain words or read aloud. It's a reasonable request, however long the queue. Ask whether you can take it away or bring someone you trust. Check names, dates and numbers with particular care, have mistakes corrected first, and don't leave blanks for others to fill. Ask for a copy of whatever you do sign."

  - id: home.electrical_work
    frame: appointments
    titles: ["the electrician | the wires person | our sparks expert | the one with the tester"]
    senders: ["{brand} Electrical"]
    every: 11
    purposes: [
      "the wiring inspection", "the socket replacement", "the earthing test", "the fuse box service",
      "the light fitting", "the switch repair", "the cable rerouting", "the fan servicing",
      "the appliance safety test", "the surge protector fitting", "the fault tracing",
    ]
    asks:
      - "when is {affair} next coming"
      - "when is the next visit from {affair}"
      - "what day is my next appointment with {affair}"
    described_as:
      "the electrician": ["the person who does our wiring", "the one I call when the breakers trip", "the person who fixes our plugs and lights", "our wiring contractor", "the one who does our sockets and switches"]
      "the wiring inspection": ["the check on all our circuits", "the general electrical check", "the condition report on our electrics"]
      "the socket replacement": ["the new wall outlet", "the outlet swap", "the job to change the plug point"]
      "the earthing test": ["the grounding check", "the check that everything's grounded", "the visit to check the ground wire"]
      "the fuse box service": ["the consumer unit maintenance", "the breaker panel job", "the work on the main electrical panel"]
      "the light fitting": ["the ceiling lamp installation", "the job to put the new lamp up", "the ceiling lamp job"]
      "the switch repair": ["the fix for the on-off button", "the job on the broken on-off button"]
      "the cable rerouting": ["the job to move the wires", "the visit to run the wires another way", "the one where the wires get moved"]
      "the appliance safety test": ["the check on our plug-in stuff", "the check on everything we plug in"]
      "the surge protector fitting": ["the job to stop power spikes", "the voltage spike guard installation", "the visit to put in the spike guard"]
      "the fault tracing": ["the hunt for the electrical problem", "the electrical troubleshooting"]
    opening:
      - - "The wiring where I live is old and is being put right one small job at a time. I deal with {affair}, who is always overbooked. Keep the visit dates for me."
        - "I will. Tell me which job is booked for when, and each time one moves."
      - - "It's my task to arrange the visits from {affair} for our building. Jobs are booked far ahead and get shuffled constantly. Can you keep track?"
        - "Yes. I'll follow each job separately, by its latest date."
      - - "Please keep a diary for {affair}. There's always something needing attention at home, and somebody has to be there to open the door."
        - "Then you'll want the dates right. Give me the bookings and any messages about them."
    talk:
      - - "Which electrical warning signs need attention at once?"
        - "A burning or fishy smell, scorch marks, buzzing, a socket that feels hot, or a tingle from a tap or appliance. Water reaching the wiring is another. Stop using that part, switch off at the main if you can do so safely with dry hands, and call for urgent help. If there's fire, get everyone out and call the emergency services. Never throw water on it."
      - - "How should I get ready for a tradesperson's visit?"
        - "Clear a way to the work and to the main switch, and move anything fragile. Write down what you've noticed, including when it happens, as faults like to hide when someone comes to look. Charge your phone and warn others in the building that the supply may be off. Make sure any permission needed has been given, and agree how extra work will be priced before it starts."
      - - "Is it safe to run a lot of things from one extension lead?"
        - "It depends on what they draw. Chargers and lamps use little, but anything that makes heat, like a kettle, iron or heater, is best plugged straight into the wall by itself. Check the rating marked on the lead, unwind it fully, and never join one to another or run it under a mat. If it feels warm or looks damaged, stop using it."
      - - "Why would a fuse or breaker keep cutting out?"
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
    titles: ["{name}'s baby nurse | the one with the scales | the sticker giver | the growth-chart keeper"]
    senders: ["{brand} Child Health Centre"]
    every: 8
    lasts: [450, 700]
    purposes: [
      "the weigh-in", "the vaccination", "the feeding review", "the development check", "the length measurement",
      "the hip check", "the sleep consultation", "the ear check", "the nutrition talk", "the reflex check",
      "the skin review",
    ]
    asks:
      - "when do we next see {affair}"
      - "when is our next appointment with {affair}"
      - "what day are we next due to see {affair}"
    described_as:
      "{name}'s baby nurse": ["the health visitor", "the person who does the little one's check-ups", "the one who gives the little one's jabs", "our child health worker", "the one who weighs our little one"]
      "the weigh-in": ["the check on how heavy the baby is", "the baby's turn on the scales"]
      "the vaccination": ["the baby's jab", "the immunisation", "the little one's shot", "the baby's injection"]
      "the feeding review": ["the appointment about how the baby takes milk", "the breast or bottle follow-up", "the catch-up on the baby's milk routine"]
      "the development check": ["the baby's milestones appointment", "the milestones review", "the visit about the baby's milestones"]
      "the length measurement": ["the baby's height check", "the appointment for the baby's height"]
      "the hip check": ["the look at the baby's leg joints", "the appointment for the baby's pelvis"]
      "the sleep consultation": ["the appointment about the baby's naps", "the talk about night waking", "the chat about the baby's bedtimes"]
      "the ear check": ["the baby's hearing test", "the hearing appointment for the baby", "the little one's hearing screening"]
      "the nutrition talk": ["the chat about the baby's diet", "the session on healthy food for little ones", "the diet advice for the baby"]
      "the reflex check": ["the test of the baby's reactions", "the startle and grasp test", "the look at how the baby reacts"]
      "the skin review": ["the look at the baby's rashes", "the baby's dermatology follow-up", "the check for eczema and birthmarks"]
    opening:
      - - "Since the birth I can barely remember my own name, let alone the dates for {affair}. Please keep them for me."
        - "Of course. Tell me each appointment and any change to it, as briefly as you like."
      - - "There's a whole string of visits ahead with {affair}, and the clinic rearranges them a lot. Can you keep track?"
        - "I can. Pass on what the clinic tells you, and I'll follow each visit by what it's for."
      - - "I don't want {name} to miss any check-ups. Keep a diary of our appointments with {affair}, please."
        - "I will. Give me the bookings as they're made, and I'll keep up when they move."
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
    titles: ["{name}'s heart doctor | the cardiologist | the ticker specialist | the stethoscope chief"]
    senders: ["{brand} Cardiac Clinic"]
    every: 8
    purposes: [
      "the ECG", "the medication review", "the kidney blood test", "the fluid check", "the walking test",
      "the chest X-ray", "the rhythm monitor fitting", "the blood pressure review", "the breathing test",
      "the salt and diet consultation", "the care plan meeting",
    ]
    asks:
      - "when do we next see {affair}"
      - "when is the next appointment with {affair}"
      - "what day are we next due to see {affair}"
    described_as:
      "{name}'s heart doctor": ["the cardiac consultant", "the cardiac specialist", "my parent's cardiology consultant", "the specialist at the cardiac clinic", "the consultant in cardiology"]
      "the ECG": ["the electrocardiogram", "the EKG", "the quick heart tracing"]
      "the medication review": ["the appointment to go over the tablets", "the prescription check", "the appointment about the pills and doses"]
      "the kidney blood test": ["the renal panel", "the creatinine check", "the renal function test"]
      "the fluid check": ["the water retention appointment", "the oedema appointment", "the visit about the swollen ankles"]
      "the walking test": ["the timed corridor walk at the heart clinic", "the cardiac stamina check", "the heart clinic's exercise check"]
      "the chest X-ray": ["the lung imaging", "the picture of the heart and lungs", "the radiology visit for the lungs"]
      "the rhythm monitor fitting": ["the Holter appointment", "the appointment to get the heart recorder on", "the visit for the take-home heart recorder"]
      "the blood pressure review": ["the hypertension follow-up", "the BP check", "the BP appointment"]
      "the breathing test": ["the spirometry", "the lung function check", "the one with blowing into a tube"]
      "the salt and diet consultation": ["the appointment about low-sodium eating", "the talk about heart-friendly food", "the session with the cardiac nutritionist"]
      "the care plan meeting": ["the talk about long-term treatment", "the discussion about ongoing support", "the appointment to agree future treatment"]
    opening:
      - - "The diagnosis means a lot of visits to {affair}, and I'm the one arranging them. Please keep the dates straight for me."
        - "I will. That's one thing you needn't carry in your head. Tell me each booking and each change."
      - - "I'll be going along to the appointments with {affair}. Tests and reviews get booked separately, and then moved. Can you keep track?"
        - "Yes. I'll follow each by what it's for. Forward the clinic's messages if that's easier."
      - - "Keep a diary for {affair}, please. The clinic has my number, since {name} finds all the rearranging confusing."
        - "I'll keep it, going by the latest arrangement for each visit."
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
    titles: ["my physiotherapist | the stretch boss | the bend-and-hold person | the one with the rubber bands"]
    senders: ["{brand} Movement Clinic"]
    every: 7
    lasts: [240, 450]
    purposes: [
      "the balance session", "the strength assessment", "the gait analysis", "the soft tissue massage",
      "the exercise plan update", "the footwear assessment", "the mobility class", "the taping session",
      "the step training", "the posture check", "the flexibility test",
    ]
    asks:
      - "when do I next see {affair}"
      - "when is my next appointment with {affair}"
      - "what day am I next due to see {affair}"
    described_as:
      "my physiotherapist": ["my physio", "my physical therapist", "the person I see for rehab", "the one who gives me my rehab exercises", "my injury rehab person"]
      "the balance session": ["the wobble-board practice", "the stability training", "the appointment to work on my steadiness"]
      "the strength assessment": ["the muscle power test", "the check on how strong I am", "the test of how much I can lift"]
      "the gait analysis": ["the look at how I walk", "the check on my stride", "the one where they watch me walk"]
      "the soft tissue massage": ["the muscle rub", "the appointment to get my knots worked out", "the rubdown"]
      "the exercise plan update": ["the appointment to change my home workout", "the refresh of my rehab routine", "the visit to get my new rehab routine"]
      "the footwear assessment": ["the look at my shoes", "the shoe check", "the appointment about my shoes"]
      "the mobility class": ["the joint-loosening group", "the rehab group", "the group session on moving more easily"]
      "the taping session": ["the strapping appointment", "the visit to get strapped up", "the appointment to get the support strips on"]
      "the step training": ["the stair practice", "the session on going up and down stairs", "the rehab on the stairs"]
      "the posture check": ["the look at how I sit and stand", "the appointment about my slouching", "the look at how I hold myself"]
      "the flexibility test": ["the check on how far I can stretch", "the check on how bendy I am", "the one to see how supple I am"]
    opening:
      - - "After the trouble I've had on my feet, I've been persuaded to get proper help. Keep track of my appointments with {affair}, please."
        - "I will. Tell me what each session is for and when it is, and I'll follow any changes."
      - - "I want to trust my legs again, so I've signed on with {affair}. There's a waiting list and sessions get moved about. Will you keep the dates?"
        - "Gladly. Pass on each booking and anything the clinic sends."
      - - "Please hold the diary for {affair}. I've been referred so that I can move about more confidently, and it will take a good many visits."
        - "I'll hold it. Give me the dates as you get them."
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
    titles: ["my course tutor | the red pen | my academic guide | the one behind the book piles"]
    senders: ["{brand} Student Office"]
    every: 8
    purposes: [
      "the essay feedback session", "the progress meeting", "the project discussion", "the mock oral",
      "the study plan review", "the presentation rehearsal", "the draft read-through", "the module choice talk",
      "the referencing tutorial", "the placement briefing", "the portfolio review",
    ]
    asks:
      - "when do I next see {affair}"
      - "when is my next meeting with {affair}"
      - "what day am I next due to meet {affair}"
    described_as:
      "my course tutor": ["the lecturer who oversees my studies", "my study supervisor", "the teacher I have one-to-ones with", "my academic adviser", "the lecturer I'm assigned to"]
      "the essay feedback session": ["the talk about my marked paper", "the meeting to get comments on my paper", "the meeting about my graded paper"]
      "the progress meeting": ["the catch-up on how my studies are going", "the chat about whether I'm keeping up", "the check-in on how I'm doing in class"]
      "the project discussion": ["the talk about my independent research", "the chat about my big practical assignment", "the meeting about my own research"]
      "the mock oral": ["the practice viva", "the practice speaking exam", "the dry run of the spoken exam"]
      "the study plan review": ["the look at my revision timetable", "the meeting about my revision schedule", "the chat about organising my coursework time"]
      "the presentation rehearsal": ["the dry run of my talk", "the practice with my slides", "the run-through of my slideshow"]
      "the draft read-through": ["the look over my rough version", "the meeting to go over my first version", "the session on my unfinished write-up"]
      "the module choice talk": ["the chat about which electives to take", "the meeting to pick my next subjects", "the meeting about my course options"]
      "the referencing tutorial": ["the lesson on citations", "the session on citing sources", "the help with footnotes and bibliographies"]
      "the placement briefing": ["the internship orientation", "the meeting about my work experience", "the info session for my internship"]
      "the portfolio review": ["the look through my collected coursework", "the meeting about my folder of work", "the session on my work samples"]
    opening:
      - - "Meetings with {affair} have to be booked far ahead, and they rarely stay put. Can you keep track of mine?"
        - "Yes. Tell me what each is for and its date, then any changes."
      - - "I turned up on the wrong day once and don't intend to repeat it. Please keep my appointments with {affair}."
        - "I'll keep them. Send me the bookings and whatever notices follow."
      - - "I'm trying to make better use of the help on my course, so I'm booking regular time with {affair}. Hold the dates for me."
        - "That's time well spent. Give me each date as it's fixed or moved."
    talk:
      - - "How should I prepare for a meeting with a tutor?"
        - "Decide what you want to come away with, and send any work early enough to be read, with a note on where you'd like comments. Bring your questions in order of importance, and be ready to say what you've already tried. Look over what was agreed last time. At the end, sum up your next steps aloud, and write them down before you do anything else."
      - - "What do I do with feedback that I don't understand?"
        - "Ask about a particular place in your work: \"You wrote that this needs more analysis. Could you show me what that would look like in this paragraph?\" General comments become clear once they're applied to a sentence. Then rewrite a small piece and ask whether it's closer. Seeing a strong example of the same kind of task also helps, so ask whether one is available."
      - - "Should I go to a meeting even if I haven't done the work?"
        - "Yes, since that's when it's most useful. Send a short, honest warning beforehand so that they don't wait for a draft. Bring whatever exists, even rough notes, and explain where you got stuck. Ask for help in choosing a smaller next step. Tutors see this constantly, and they worry far more about the student who disappears than the one who admits to being behind."
      - - "How can I disagree with a teacher politely?"
        - "First show that you've understood their point by putting it in your own words. Then give your reasoning as something to be tested: \"I read it differently because of this evidence. What am I missing?\" Keep to the work and leave marks out of it. Listen for whether they object to your idea or only to how you supported it, as it's often the second."
      - - "How much should I tell a tutor about personal problems?"
        - "Enough for them to understand the effect on your studies, and no more than you're comfortable with. You can say that there's a health or family matter without going into it. Ask first who else would be told. Speak up before deadlines pass, because more can be done then, and ask whether there's a formal process or a support service. Confirm any extension in writing."
      - - "What's the right way to ask for a reference?"
        - "Ask well ahead, and in a way that lets them decline: \"Do you feel you know my work well enough to write a strong reference?\" If they agree, send the details of what you're applying for, the deadline and a reminder of the work you did with them. One polite nudge near the time is fine. Afterwards, thank them and tell them how it turned out."

  - id: work.farm_adviser
    frame: appointments
    who: {area: rural, employment: employed, workplace: field, means: [low, middle]}
    depends_on: [occupation]
    titles: ["the farm adviser | the extension officer | the clipboard visitor | the muddy-boots expert"]
    senders: ["{brand} Growers' Service"]
    every: 11
    purposes: [
      "the soil sampling", "the pest survey", "the field walk", "the compost demonstration", "the water supply check",
      "the storage inspection", "the crop rotation talk", "the plot measuring", "the sprayer calibration",
      "the yield estimate", "the subsidy form session",
    ]
    asks:
      - "when is {affair} next coming"
      - "when is my next appointment with {affair}"
      - "what day do I next see {affair}"
    described_as:
      "the farm adviser": ["the agricultural consultant", "the agronomist", "the person who helps with my crops", "the person from the growers' service", "our crop expert"]
      "the soil sampling": ["the visit to test the earth", "the visit to take earth for the lab", "the one where they test my dirt"]
      "the pest survey": ["the insect count in the crops", "the bug check on my crops", "the check for aphids and caterpillars"]
      "the field walk": ["the tour of my land", "the stroll through the crops", "the general look round my land"]
      "the compost demonstration": ["the lesson on making fertiliser from scraps", "the demo on rotting down plant waste", "the session on turning waste into fertiliser"]
      "the water supply check": ["the irrigation inspection", "the look at the well and pump", "the visit about irrigation"]
      "the storage inspection": ["the look at where I keep the harvest", "the barn check", "the granary check"]
      "the crop rotation talk": ["the chat about alternating what I plant", "the advice on what to sow after what", "the session on switching plantings each season"]
      "the plot measuring": ["the visit to work out my acreage", "the check on the size of my land"]
      "the sprayer calibration": ["the visit to set the pesticide nozzles", "the nozzle adjustment", "the flow check on my pesticide pump"]
      "the yield estimate": ["the harvest forecast", "the visit to predict my harvest", "the look at how much I'll harvest"]
      "the subsidy form session": ["the help with my farm grant application", "the farm grant paperwork", "the appointment to apply for farm support"]
    opening:
      - - "I've signed up for visits from {affair} about the land I work. The district is huge, so dates slip all the time. Keep track of them for me."
        - "I will. Tell me what each visit is for and when it's expected."
      - - "I lose half a day's work whenever I wait for {affair} on the wrong date. Can you keep the appointments straight?"
        - "Yes. Pass on every booking and change, and I'll go by the latest."
      - - "Please keep a diary for {affair}, who comes out to us for different things through the year and often rearranges."
        - "I'll keep it. Send me their messages, or just tell me what was agreed."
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
    who: {means: high, age: [25, 120]}
    titles: ["my accountant | the numbers person | the receipt chaser | my tax guide"]
    senders: ["{brand} Accounting"]
    every: 12
    purposes: [
      "the tax planning meeting", "the expenses review", "the pension discussion", "the return signing",
      "the cash flow review", "the insurance review", "the investment income check", "the estate planning talk",
      "the deductions check", "the statement reconciliation", "the asset valuation",
    ]
    asks:
      - "when do I next see {affair}"
      - "when is my next meeting with {affair}"
      - "what day am I next due to meet {affair}"
    described_as:
      "my accountant": ["the person who does my books", "my bookkeeper", "the person who files my returns", "the one who does my taxes", "the firm that does my taxes"]
      "the tax planning meeting": ["the session on owing the government less"]
      "the expenses review": ["the look at my outgoings", "the meeting about my spending", "the session on what I've spent"]
      "the pension discussion": ["the talk about my retirement savings", "the retirement meeting", "the chat about my retirement pot"]
      "the return signing": ["the appointment to sign my tax form", "the visit to sign off my taxes", "the sign-off on my tax filing"]
      "the cash flow review": ["the look at money coming in and out", "the liquidity check", "the meeting on income versus outgoings"]
      "the insurance review": ["the look at my cover", "the check on my policies and premiums", "the talk about whether I'm properly covered"]
      "the investment income check": ["the look at my dividends and interest", "the meeting about what my shares earn", "the dividends meeting"]
      "the estate planning talk": ["the chat about my will", "the inheritance meeting"]
      "the deductions check": ["the look at my tax write-offs", "the meeting about what I can write off", "the tax relief meeting"]
      "the statement reconciliation": ["the session matching my books to the bank's", "the cross-check of my bank records"]
      "the asset valuation": ["the appraisal of what I own", "the meeting about what my stuff is worth"]
    opening:
      - - "I'm getting my finances into proper order with {affair}, one subject per meeting. The diary there changes constantly. Please keep track."
        - "I will. Tell me the subject and date of each, and any later change."
      - - "Can you hold my appointments with {affair}? We book several at once, far ahead, and both of us end up moving them."
        - "Certainly. I'll follow each meeting separately and go by the latest arrangement."
      - - "I'm charged if I miss a meeting with {affair}, so I'd like you to keep the dates."
        - "A good reason to have them right. Pass on the bookings and whatever the firm sends you."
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
