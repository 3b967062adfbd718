storylines:
  - id: elder_care.parents_heart
    title: my parent's heart trouble
    with: parent
    with_age: [62, 120]
    weight: 1
    stages:
      - id: start
        summary: Learned that {name} has heart failure.
        emotion: fear
        thought: I only heard the word 'failure', and nothing after it.
        impact: Family harmed
        next: {caring: 1}
        talk:
          - terse: "{who} is in hospital. Breathless, swollen legs. They say heart failure."
            casual: "{who} is in hospital. The legs swelled up and {he} couldn't get {his} breath lying down, and it seems {he} had been hiding it for weeks. The doctor said 'heart failure' and I didn't hear anything after that."
            formal: "The hospital has admitted {who}, who was breathless and had swollen legs. The doctors have told us that it is heart failure."
            plain: "{who} is in hospital with swollen legs and trouble breathing. The doctor says it is heart failure."
            reply: "I'm so sorry. The name is frightening, but it means the heart is pumping weakly, so fluid builds up. It is serious, and treatment often helps a lot. How is {he} now?"
          - terse: "Breathing easier. Very tired."
            casual: "Breathing a bit easier since they started the medicine. Looks so small in that bed."
            formal: "The breathing has eased with treatment, but {he} is very tired."
            plain: "{he} breathes a little better with the medicine, but {he} is very tired."
            reply: "Easier breathing suggests the fluid is coming off, and the tiredness is to be expected. Sitting quietly with {him} is enough for now."
          - terse: "Saw {him} slowing down. Put it down to age."
            casual: "I did see {him} stopping for breath, weeks ago, and I told myself it was only age. I keep coming back to that."
            formal: "I had noticed {him} slowing down, and I regret that I put it down to age."
            plain: "Weeks ago I saw {him} stop to get {his} breath. I thought it was just old age."
            reply: "It often creeps up looking just like age, and many families miss it. Tell the doctors what you saw and roughly when it began, because that is useful to them now."
          - terse: "What do I ask the doctors?"
            casual: "The doctor only stops for two minutes. What do I ask?"
            formal: "Which questions should I put to the doctors?"
            plain: "What questions should I ask the doctor?"
            reply: "Ask what caused it, what each medicine is for, how much {he} may drink, and which signs mean coming back. If cost is a worry, say so, as cheaper versions often exist."
        retold:
          - plain: "{who} could not breathe well, so we went to the hospital. The tests show heart failure, and they are keeping {him} there. I am very scared."
            casual: "{who} has been admitted to hospital and diagnosed with heart failure. I'm scared, and I don't really understand what it means."
            reply: "I'm sorry, that is hard news. It means the heart isn't pumping as strongly as the body needs. Medicines help many people live with it for years. Is {he} being treated now?"
          - plain: "Yes, they have started medicine. I must tell the rest of the family. Please write the message for me."
            casual: "Yes, they've started medication. I need to tell the rest of the family and can't find the words. Could you draft something?"
            reply: "Begin with who it is about, then send this:\n\n'We are at the hospital, and the doctors say it is heart failure. That means the heart is weak. It is serious, but it can be treated, and the medicine has already been started. We don't know yet how long the stay will be. I will send news here once a day, so please don't worry if I can't answer every call. If you would like to visit, tell me first, so that we don't all come together. It would help a lot if someone could take a turn at the hospital, or help with food and travel. Please let me know which day you could manage.'"
          - plain: "What should I take to the hospital for {him}?"
            casual: "What should I bring in for {him} next time I go?"
            reply: "Take every medicine and herb that {he} uses, in its packet, and any old clinic papers. Add loose clothes and washing things. Check with the nurses before giving food or drink, since salt and fluids may be limited."
      - id: caring
        after_days: [25, 50]
        summary: Settled into caring for {name} at home, and began to feel the strain.
        emotion: caring
        thought: I listen for that breathing even in my sleep.
        next: {steady: 4, frail: 3, died: 1.5}
        talk:
          - terse: "{who} is home after the heart trouble. Many tablets. Fighting over salt."
            casual: "{who} is back home since the heart trouble, with a bag of tablets and orders to cut down salt. I'm now the salt police. I found a twist of it hidden in {his} pocket, like contraband."
            formal: "Since leaving hospital with heart failure, {who} has been recovering at home. There are many tablets, and the limit on salt is causing friction."
            plain: "{who} is home from hospital with many heart tablets. {he} must eat less salt, and we argue about it."
            reply: "Food may be one of the few things still under {his} control. Lemon, garlic and herbs help, but ask before using salt substitutes, which can clash with heart medicines."
          - terse: "How do I spot it coming back?"
            casual: "I keep staring at {his} ankles. How do I know if it's coming back?"
            formal: "How can I recognise a relapse at an early stage?"
            plain: "How will I know if {his} heart is getting worse again?"
            reply: "Ring the clinic for more swelling, needing extra pillows, or a gain of two kilos in three days. Chest pain, fainting or breathlessness at rest is an emergency."
          - terse: "I'm running on empty."
            casual: "Between us, I'm worn to a thread. I fell asleep standing up."
            formal: "I must admit that the care is exhausting me."
            plain: "I am so tired from looking after {him}."
            reply: "This may be a long stretch, so your rest is part of {his} care. Teach one other person the tablets this week, and take one whole night off."
        retold:
          - plain: "I look after {who} at home now because of {his} heart. There is so much to remember, and it is getting hard for me."
            casual: "I'm now caring for {who} at home after the heart failure diagnosis. We have a routine of sorts, but the strain is starting to tell on me."
            reply: "That is a lot to carry every day. Getting some of it out of your head and onto paper may help. Which part is hardest to keep track of?"
          - plain: "The tablets and all the things to check. Can you make me a list for each day?"
            casual: "The tablets and the daily checks. Could you give me a checklist that someone else could follow too?"
            reply: "Keep this beside the medicines, and follow the clinic's instructions wherever they differ:\n- On waking, weigh {him} if you have scales, and look at {his} ankles.\n- Give the tablets at the times on the labels, and mark each one off. Never double a missed dose.\n- Cook with little salt, and keep to any limit on drinks.\n- Help {him} walk a little, with rests.\n- At bedtime, check that a week of tablets is left.\nCall the clinic that day if the swelling grows, {he} gains two kilos in three days, or {he} can't lie as flat as before. Get emergency help for chest pain, fainting, confusion or struggling to breathe at rest."
          - plain: "I need one day of rest. How do I ask a relative to come?"
            casual: "I badly need a day off. How do I ask a relative to cover?"
            reply: "Ask for something exact: 'I need a rest. Could you come for one day next week? I will show you the tablets and leave a list.' People agree more readily when they know just what is wanted."
      - id: steady
        after_days: [55, 110]
        summary: Heard that {name}'s heart condition is stable.
        emotion: relief
        thought: Being criticised again has never been so welcome.
        talk:
          - terse: "Heart check for {who}: stable. Walking, eating, complaining again."
            casual: "Good news at last about the heart. The doctor says {who} is stable, the ankles look like ankles, and on the way home {he} found fault with my hair, my posture and my route. I could have sung."
            formal: "At the latest heart review, the doctor pronounced {who} stable. The appetite has returned, and {he} is walking a little further each week."
            plain: "The doctor says the heart is stable now, and {who} is walking and eating again."
            reply: "That is very good to hear, and your care has had a lot to do with it."
          - terse: "Wants to stop the tablets now."
            casual: "Naturally {he} now considers the matter closed and wants to stop the tablets."
            formal: "Feeling so much better, {he} would like to stop the medicines."
            plain: "Now {he} feels well and wants to stop taking the tablets."
            reply: "Feeling well is the tablets working, and stopping is a common way back to hospital. If one is a nuisance, the doctor may be able to change it."
          - terse: "Can't stop watching {him}."
            casual: "Odd thing is, I can't switch off. I still listen at the door."
            formal: "I find it difficult to stop watching over {him}."
            plain: "I still check on {him} all the time. I can't relax."
            reply: "After months on alert, it takes time to relax. Keep one quick daily check, hand some jobs back to {him}, and pick up something of your own again."
          - terse: "We never discussed what {he} wants if it gets worse."
            casual: "All through the worst of it, we never talked about what {he} would want if things went badly. Is it wrong to bring it up now?"
            formal: "We have never discussed {his} wishes should the illness worsen. Is this the time?"
            plain: "We never talked about what {he} wants if it gets worse. Should I ask {him} now?"
            reply: "A steady spell is the kindest time for it. Ask what would matter most to {him}, and who should speak for {him} if {he} couldn't. One short talk is enough to begin."
        retold:
          - plain: "We went back to the heart doctor, and she is pleased with {who}. She says {his} condition is stable. I feel so much lighter."
            casual: "{who} had a heart review, and the doctor says {his} condition is stable. It's the first time in months that I've breathed easily."
            reply: "What a relief, after all those weeks of care. Stable means the treatment is working, so the tablets need to carry on. How is {he} feeling?"
          - plain: "Much better. {he} wants to go out walking again. How should we start?"
            casual: "Much better, and keen to get out walking. How do we build that up safely?"
            reply: "If the doctor agrees, start with five minutes on flat ground and add a little each week. {he} should be able to talk while walking. Stop for dizziness or unusual breathlessness, and get urgent help for chest pain."
          - plain: "The next visit is in three months. What must I do before then?"
            casual: "The next appointment isn't for three months. What should I stay on top of until then?"
            reply: "Get new tablets a week before the old ones run out, and keep checking for swelling. Ask whether a blood test is due. Check with a pharmacist before {he} takes any painkiller, as some common ones make heart failure worse."
      - id: frail
        after_days: [45, 100]
        summary: Accepted that {name} will stay frail and need daily help.
        emotion: sadness
        thought: I kept waiting for things to go back, and this is how they are.
        talk:
          - terse: "Doctor says {who} won't get much stronger. The heart's too weak."
            casual: "I finally asked the heart doctor when {who} would be back to normal, and she put her pen down. This is about as good as it gets, she says. Bed, chair, doorway, and help with most things."
            formal: "The doctor has explained that the heart will not recover much further, and that {who} will need daily help from now on."
            plain: "The heart doctor told me that {who} will not get much stronger. {he} will need help every day."
            reply: "I'm sorry. It is a real loss, even with {him} still beside you. Does {he} know?"
          - terse: "Knew before I did."
            casual: "Knew long before me, I think. Patted my hand and asked what was for lunch."
            formal: "I believe {he} understood it well before I did."
            plain: "Yes. I think {he} knew before me."
            reply: "Then you can both stop pretending for each other. Ask what makes a day good for {him}, and spend {his} energy on that first."
          - terse: "Used to carry me about. Now I help {him} stand."
            casual: "I keep remembering {him} carrying me home asleep when I was small. Now I count to three to get {him} out of a chair."
            formal: "I remember {him} carrying me as a child, and now I must help {him} to stand."
            plain: "{he} carried me when I was small. Now I have to help {him} stand up."
            reply: "That is a hard change for you both. Tell {him} the memory, and go on asking {his} advice about things, so that {he} still gets to be your parent."
          - terse: "How do we manage long term?"
            casual: "How do we make this something we can keep up?"
            formal: "How can we make the arrangement sustainable?"
            plain: "This may go on for a long time. How can we manage?"
            reply: "Give relatives fixed turns, and put {his} chair where {he} can see people come and go. Ask the clinic about home visits and comfort care, which can ease breathlessness at any stage."
        retold:
          - plain: "I understand now that {who} will stay weak because of {his} heart. {he} needs help to wash and dress every day."
            casual: "I've had to accept that {who} isn't going to regain {his} strength. With {his} heart as it is, {he} will need daily help from now on."
            reply: "It is very sad to let go of the recovery you were waiting for. There is still a lot that can make {his} days comfortable."
          - plain: "What can I change in the home to make things easier for {him}?"
            casual: "What practical changes at home would make the most difference?"
            reply: "Start with the things that save {his} breath and prevent falls:\n- Put {his} bed as near the toilet as you can, or keep a covered pot beside it.\n- Raise {his} head and shoulders with firm pillows.\n- Let {him} wash and dress sitting on a steady chair.\n- Clear loose mats and clutter, and leave a light within reach.\n- Keep a bell or phone where {he} can call you.\n- Offer small meals more often, with a rest afterwards.\n- Help {him} change position often, and look for sore skin on the heels and lower back.\nAsk a nurse to show you how to help {him} up without hurting yourself. Report any new swelling or breathlessness promptly."
          - plain: "{he} does not like it when I help {him} wash. What can I do?"
            casual: "{he} hates being helped to wash. How do I make it less humiliating?"
            reply: "Let {him} choose the time and do every part {he} still can. Keep {him} covered with a towel, and ask before you step in. {he} may also find it easier with a different helper."
      - id: died
        after_days: [35, 95]
        death: true
        impact: Relative died
        summary: Lost {name} to heart failure.
        emotion: grief
        thought: I still wake at the hour of the first tablet.
        talk:
          - terse: "{who} has died. The heart gave out."
            casual: "I don't know how to put this, so I'll just say it. {who} has died. The heart got weaker very quickly at the end. The tablets are still laid out for the rest of the week and I can't move them."
            formal: "I am very sorry to tell you that {who} has died. After the months of illness, {his} heart failed quite quickly at the end."
            plain: "{who} has died. {his} heart got very weak at the end."
            reply: "I am so sorry. You cared for {him} through all of it. There is nothing you need to do or explain here, and I can listen for as long as you like."
          - terse: "Keep thinking I missed something."
            casual: "I keep going back over the last days, looking for the thing I missed."
            formal: "I cannot stop wondering whether I overlooked some sign."
            plain: "I keep thinking about the last days. Did I miss something?"
            reply: "Nearly everyone who has nursed someone searches like that. A weak heart can fail despite the best care. When you are ready, {his} doctor may be willing to go through it with you."
          - terse: "Can only picture {him} ill."
            casual: "When I try to picture {him}, all I get is the sickbed. I want the one from before, and I can't find {him}."
            formal: "I find that I can only picture {him} as {he} was during the illness."
            plain: "When I think of {him}, I only see {him} sick in bed."
            reply: "The last months are often all that people can see at first. The earlier years usually come back in time, and photographs or other people's stories can help when you feel ready."
          - terse: "Don't know what to do with myself."
            casual: "My whole day was built round {him}. I don't know what to do with my hands."
            formal: "Without {him} to care for, I hardly know how to pass the day."
            plain: "I spent all my days caring for {him}. Now I don't know what to do."
            reply: "You have lost {him}, and your daily routine has gone too. Eating something and resting is enough for now. Let someone who knew {him} come and sit with you."
        retold:
          - plain: "{who} passed away. The doctors could do nothing more for {his} heart. I can't believe it."
            casual: "{who} has died of the heart failure. I knew how ill {he} was, and I still wasn't ready."
            reply: "I am so sorry for your loss. Knowing that someone is ill doesn't prepare you for losing them. I can listen, or help with anything that has to be done."
          - plain: "I have to tell people, and I can't think. Please write a few words."
            casual: "I have to let people know, and I can't think straight. Would you write something short?"
            reply: "You could send: 'I am very sad to tell you that we have lost {him}, after months of heart illness. I will send word about the funeral. Please forgive me if I can't answer just now.' Add {his} name, and ask one relative to pass it on."
          - plain: "What else must I do in the next few days?"
            casual: "What else really has to be done in the next few days?"
            reply: "Get the medical paper confirming the death, and ask where to register it. Let someone who knows your family's customs lead the funeral arrangements. Keep {his} documents together. Most other things can wait, so eat and rest when you can."
    moods:
      - feeling: frightened
        emotion: fear
        lines:
          - ["{name} has a weak heart. <<I shake when I think it could stop, and my own heart pounds at every cough.>> Which signs are a real emergency?", "Chest pain, fainting, blue or grey lips, sudden confusion or struggling to breathe at rest all need help at once. Mention a new cough to the nurse or doctor that day. Keep the emergency number where you can see it."]
          - ["I can't sleep because of the heart illness that {name} has. <<I am terrified that I will wake up to the worst news.>> How do I get through the night?", "Make sure someone can reach you, and that you know whom to call. Then breathe out slowly, longer than you breathe in, for a few minutes. Ask the doctor what to expect, since not knowing often makes nights worse."]
      - feeling: resentful
        emotion: anger
        lines:
          - ["Since {name} got heart failure, everything falls on me. <<My relatives go on enjoying their lives while I give up mine, and I hold it against them.>> How do I bring it up?", "Choose one relative and ask for one fixed job: 'I can't do all of this. Will you take one day every week?' Those who live far away can pay for medicines or make the phone calls."]
          - ["I do all the running about for {name} and the heart treatment. <<Nobody asked me, nobody thanks me, and I am bitter that it is always me.>> What can I do about it?", "Write down everything you do in a week and show it to the family, as they may not know. Ask them each to take something from the list. Keep a few hours for yourself, and treat them as fixed."]
      - feeling: thankful
        emotion: gratitude
        lines:
          - ["A nurse was very gentle with {name} over the heart trouble. <<I bless her for it, and I will never forget what she did for us.>> What can I say to her?", "Tell her the exact thing you saw: 'You were so gentle with {him}, and it comforted our whole family.' If you can, say the same to the person in charge, because nurses seldom get praised to their seniors."]
          - ["{name} has heart failure, but we had a good half hour together. <<Every minute we still get is a gift, and I appreciate it with all my heart.>> How do I tell {him}?", "Say it simply: 'I loved sitting with you. I'm so glad we have this time.' You could also ask {him} for a favourite memory, and record it if {he} is willing."]
      - feeling: numb
        emotion: neutral
        lines:
          - ["{name} is very ill with heart failure. <<I feel nothing at all, no tears and no fear, just blank inside.>> Is something wrong with me?", "This is a common response to a shock or a long strain, and it doesn't mean you don't care. Keep eating, sleeping and seeing people. If it lasts for weeks or spreads to everything, tell a health worker."]
          - ["People ask me how I feel about {name} and the heart illness. <<I look inside and it is empty, as though all my feelings were switched off.>> What do I answer?", "You can say: 'I don't really know yet. I'm just doing the next thing.' That is a true answer. If they want to help, give them a practical job, and let the feelings come in their own time."]

  - id: elder_care.partners_stroke
    title: my partner's stroke
    who: {age: [60, 120], marital: [partnered]}
    with: partner
    with_age: [58, 120]
    weight: 1
    stages:
      - id: start
        summary: Saw {name} taken to hospital with a stroke.
        emotion: fear
        thought: We were in the middle of an ordinary sentence.
        impact: Family harmed
        next: {home: 1}
        talk:
          - terse: "{who} had a stroke. In hospital. Right side weak, few words."
            casual: "{who} has had a stroke. We were just talking, and the spoon dropped and the words came out wrong. We got to the hospital, and {he} is still there. The right side's weak and {he} can hardly speak."
            formal: "I am sorry to say that {who} has suffered a stroke and is in hospital. The right side is weak, and speech is very limited."
            plain: "{who} had a stroke and is in hospital. {his} right side is weak, and {he} can hardly talk."
            reply: "I'm so sorry. The first days often look the worst, and much can change over the coming months. Does {he} seem to know you and follow what you say?"
          - terse: "Yes. Squeezes my hand."
            casual: "Oh, {he} knows me. Squeezes my hand with the good one and won't let go."
            formal: "I believe so, as {he} presses my hand when I speak."
            plain: "Yes, {he} knows me. {he} holds my hand tight."
            reply: "Then keep talking to {him} as you always have, with short questions and plenty of time. Losing words is different from losing the person behind them."
          - terse: "Can I bring food from home?"
            casual: "I want to do something. Can I bring {him} some proper food from home?"
            formal: "May I bring {him} some food from home?"
            plain: "Is it all right to take {him} food from home?"
            reply: "Ask the nurses first, even about water, since a stroke can make swallowing unsafe. A familiar blanket is a good gift meanwhile. Please make sure someone is feeding you, too."
          - terse: "Can't sleep at home without {him}."
            casual: "I go home and I can't sleep. I'm so used to {him} breathing next to me that the quiet keeps me up."
            formal: "I am unable to sleep at home without {him} there."
            plain: "I can't sleep at home when {he} is not there."
            reply: "Of course the place feels wrong without {him}. Check that the ward has your number, so you know they can reach you, and ask someone to stay for a few nights."
        retold:
          - plain: "{who} was taken to hospital with a stroke. {he} can't move one arm or speak clearly, and I am very afraid."
            casual: "{who} has been rushed to hospital with a stroke. One side is weak and {his} speech is badly affected, and I'm terrified."
            reply: "What a terrible shock for you. Hospital is the right place for {him}, and many people regain a good deal over the following months. Have the doctors talked with you yet?"
          - plain: "Only for a moment. I will see one again soon. What should I ask?"
            casual: "Only briefly, but I'm seeing one again soon. Can you give me a list of questions?"
            reply: "Take someone with you if you can, and ask:\n- Was the stroke caused by a clot or by bleeding?\n- What treatment is {he} getting, and what is each medicine for?\n- Has {his} swallowing been checked? Is it safe to eat and drink?\n- How much can {he} understand?\n- When will exercises for movement and speech begin?\n- What can I do to help when I visit?\n- How long might {he} stay, and what will it cost?\n- Who do I call for news?\nBring along any medicines that {he} was taking before. It is fine to ask the doctor to repeat things in simpler words, or to let you record the answers."
          - plain: "How can I talk with {him} when {he} can't answer?"
            casual: "How do I communicate with {him} while {he} can't get words out?"
            reply: "Sit where {he} can see you, and ask one thing at a time that needs only a yes or no. Agree on a nod or a hand signal. Give {him} plenty of time, and use your normal voice."
      - id: home
        after_days: [28, 55]
        summary: Began caring for {name} at home, with daily exercises.
        emotion: caring
        thought: We have swapped jobs after all these years, and neither of us is any good yet.
        next: {walking: 4, new_ways: 3, died: 1}
        talk:
          - terse: "{who} is home after the stroke. Exercises daily. Gets cross hunting for words."
            casual: "{who} is home from the stroke ward. We do the exercises every day, two old things counting to ten. The words are the hard part. When one won't come {he} thumps the bed, and I guess, and I guess wrong."
            formal: "Following the stroke, {who} has come home. We practise the exercises daily, but {he} becomes very frustrated when a word will not come."
            plain: "{who} is back home after the stroke, and we do exercises every day. {he} gets upset when {he} can't find a word."
            reply: "Knowing a word and being unable to reach it is maddening. Count to ten before you guess, and accept pointing or drawing as a full answer. Who helps you with the lifting?"
          - terse: "Mostly just me. Back's aching."
            casual: "It's mostly me, and my back has started to have opinions."
            formal: "I do most of it alone, and my back is suffering."
            plain: "I do most of it alone. My back has started to hurt."
            reply: "If you are hurt, you are both stranded. Ask the clinic to show you safe transfers, never pull on the weak arm, and get someone younger in at set times."
          - terse: "Could it happen again?"
            casual: "What I daren't ask the doctor is whether it could happen again."
            formal: "Is there a risk that it will happen again?"
            plain: "Can {he} have another stroke?"
            reply: "It can happen, but taking the prescribed medicines every day lowers the risk considerably. New drooping, weakness or a sudden change in speech means emergency care at once, even if it passes."
        retold:
          - plain: "The hospital sent {who} home after the stroke. I care for {him} now, and we have exercises to do every day."
            casual: "{who} has been discharged after the stroke, so I'm the carer now. We've been given daily exercises for movement and speech."
            reply: "It must be good to have {him} home, and a lot of work as well. How are the exercises going?"
          - plain: "{he} gets tired before we finish. Can you help me plan the day?"
            casual: "{he} tires long before we're through them. Could you help me spread them over the day?"
            reply: "Use only the exercises you were shown, in short turns:\n- After waking: washing, dressing and tablets. Let {him} do what {he} can, since that is practice too.\n- After breakfast and a rest: ten minutes of leg and standing work, with support.\n- Before the midday meal: ten minutes of speech, naming things that {he} uses.\n- After eating: a long rest for you both.\n- Late afternoon: ten minutes for the arm and hand.\n- Evening: something pleasant, such as music or a visitor.\nStop if anything hurts, and tell the clinic if {he} coughs when eating or drinking. A drooping face, new weakness or suddenly worse speech means getting emergency help at once."
          - plain: "People ask what they can do for us. What should I tell them?"
            casual: "Friends keep offering to help and I never know what to say. What should I ask for?"
            reply: "Give each person one regular job: fetching medicine, bringing a meal, or sitting with {name} while you rest. Ask the strongest to come at washing time, so that you aren't lifting alone."
      - id: walking
        after_days: [65, 110]
        summary: Saw {name} walk outside and speak in sentences again.
        emotion: joy
        thought: I never thought I would be so glad to be contradicted.
        talk:
          - terse: "Months after the stroke, {who} walked outside. Said a whole sentence."
            casual: "I must tell you. Months after that stroke, {who} walked out of the door on a stick, looked round, and said, clear as a bell, 'You've let this place go.' A whole sentence! I cried all over {him}."
            formal: "Some months after the stroke, {who} has walked outside with a stick and spoken a complete sentence. It was a very great day for us."
            plain: "{who} walked outside with a stick and said a full sentence. It has taken months since the stroke."
            reply: "What a day for you both. It was built from all those dull exercises you did together."
          - terse: "Will more come back?"
            casual: "Is it greedy to wonder whether more will come back?"
            formal: "May we hope for further improvement?"
            plain: "Will {he} keep getting better?"
            reply: "More may well come back. Gains slow after the first half year, but can go on for years with practice, speech especially. Tired days will look like setbacks and mostly aren't."
          - terse: "Still see the moment it happened."
            casual: "Even now, if {he} pauses in the middle of a word, I'm right back at the moment it happened."
            formal: "Even now, I often find myself reliving the moment of the stroke."
            plain: "I still see the moment of the stroke in my mind."
            reply: "You had a terrible fright and then no time to feel it. It often surfaces once things improve. Talk it through with someone, and tell the clinic if it is spoiling your sleep."
          - terse: "Hard not to do everything for {him}."
            casual: "My trouble now is I keep leaping in to do things for {him}."
            formal: "I find it hard to refrain from doing everything for {him}."
            plain: "I keep doing everything for {him}. It is hard to stop."
            reply: "Every slow button is exercise. Agree that {he} will ask when {he} wants help, and give {him} back one job that you truly depend on."
        retold:
          - plain: "{who} can walk outside again, and {he} talks in full sentences. After the stroke I did not think I would see this day."
            casual: "{who} has managed a walk outdoors and is speaking in sentences again. After all these months since the stroke, I'm overjoyed."
            reply: "That is wonderful news, and you have both worked hard for it. Is there somewhere {he} would like to go?"
          - plain: "{he} wants to visit an old friend. How do I make the trip safe?"
            casual: "{he} wants to visit an old friend nearby. How should I plan it?"
            reply: "Go at the time of day when {he} is strongest, by the flattest way, with any stick {he} uses. Walk on {his} weaker side. Stay about half an hour, and arrange a ride home in case {he} tires."
          - plain: "What should I tell the friend before we come?"
            casual: "Is there anything I should tell the friend beforehand?"
            reply: "You could say: 'Talking is much better, but it still takes time, so please wait and don't finish the sentences. A firm chair and a quiet room would help.'"
      - id: new_ways
        after_days: [60, 110]
        summary: Found a new way of living with {name}, whose speech has not returned.
        emotion: love
        thought: We had said most of it already.
        talk:
          - terse: "{who} hasn't got speech back since the stroke. We're finding our own way."
            casual: "The speech hasn't come back for {who} since the stroke, only a handful of words. But we've built a language out of eyebrows and taps on the table. We had an entire argument in it, and I lost."
            formal: "Little speech has returned to {who} since the stroke. We have nevertheless found our own ways of understanding one another."
            plain: "{who} can still say only a few words since the stroke. We have made our own signs, and we understand each other."
            reply: "All your years together have given you a dictionary nobody else has. What do you miss most?"
          - terse: "The chat at bedtime."
            casual: "The nonsense we used to talk last thing at night."
            formal: "Our conversations at the end of the day."
            plain: "I miss how we talked before going to sleep."
            reply: "That is worth mourning. You might try old songs at that hour, since some people who can't speak can still sing familiar words."
          - terse: "Friends have stopped visiting."
            casual: "And people have stopped coming. They don't know what to say to {him}."
            formal: "Our friends visit less, as they are unsure how to behave."
            plain: "Our friends don't visit now. They don't know how to talk to {him}."
            reply: "Invite them singly, with something to do, such as a game or photographs. Show them your signs, and once they are at ease, take an hour for yourself."
          - terse: "Who'd understand {him} if I fell ill?"
            casual: "Here's what worries me, though. I'm the only one who really understands {him}. What happens if I'm taken ill?"
            formal: "I worry about who would understand {him} if I were to fall ill."
            plain: "Only I understand {his} signs. What will happen if I get sick?"
            reply: "Make a short video of {his} main signs with {him}, and keep a list of {his} medicines beside the bed. Then agree together on one person who would come, and let them practise now."
        retold:
          - plain: "It is months since the stroke, and {who} still can't talk. We use pointing and pictures now, and we are happy together."
            casual: "{who} hasn't regained {his} speech since the stroke, but we've found a way of life that works, with gestures and a few pictures. We feel close again."
            reply: "You have both adapted to something very hard, and I'm glad the closeness is there. Do the pictures cover what {he} wants to say?"
          - plain: "Not all of it. I want to make a picture board. What should be on it?"
            casual: "Only partly. I'd like to make a proper picture board, so what should go on it?"
            reply: "Use large, clear pictures, with only a few on each page:\n- Answers: yes, no, and I don't know.\n- Needs: water, food, toilet, sleep, too hot and too cold.\n- Pain: an outline of a body to point at.\n- People: photographs of family and friends.\n- Places: outside, the clinic, and anywhere {he} likes to go.\n- Feelings: happy, sad, worried and bored.\n- Talk: wait, you have misunderstood, and leave me alone for a while.\nLet {name} choose the pictures with you, and add some for things {he} enjoys. Keep the board by {his} stronger hand. Point to it yourself as you speak, so that it becomes something you both use."
          - plain: "People speak only to me, as if {he} is not there. What can I say?"
            casual: "People tend to address me and ignore {him}. How do I correct that politely?"
            reply: "Turn towards {him} and say: 'You can ask {name} directly. Try a yes or no question, and wait a moment.' If you keep looking at {him}, the other person usually will too."
      - id: died
        after_days: [40, 100]
        death: true
        sets: {marital: widowed}
        impact: Widowed
        summary: Lost {name} to a second stroke.
        emotion: grief
        thought: I keep saving things up to tell.
        talk:
          - terse: "{who} had a second stroke and died."
            casual: "{who} is gone. There was a second stroke, a much bigger one, and {he} died without waking. I was there. I keep setting out two cups and then standing looking at the other one."
            formal: "It is with great sorrow that I tell you {who} has died, following a second stroke. I can scarcely believe it as I say it."
            plain: "{who} has died. {he} had a second stroke and did not wake up."
            reply: "I am so very sorry. You shared a life with {name}, and you looked after {him} to the end of it. Is anyone with you?"
          - terse: "Relatives by day. Nights are bad."
            casual: "People come and go all day. It's the nights I don't know what to do with."
            formal: "Relatives come during the day, but the nights are very hard."
            plain: "Relatives come in the day. The nights are very hard."
            reply: "Nights often are. Ask one of them to sleep over for a while, as they may be longing for something to do. If it ever feels unbearable, wake them and say so."
          - terse: "Never got to say goodbye."
            casual: "I never said goodbye. The last thing I said to {him} was something about a blanket."
            formal: "It grieves me that I had no chance to say goodbye."
            plain: "I did not get to say goodbye to {him}."
            reply: "A stroke gives so little warning, and I'm sorry it took that from you. Every day that you looked after {him} told {him} what a goodbye would have said."
          - terse: "I still talk to {him}."
            casual: "I still talk to {him}, out loud. Is that foolish?"
            formal: "I find that I still speak to {him}. Is that unusual?"
            plain: "I still speak to {him} out loud. Do other people do that?"
            reply: "A great many widowed people do, and find comfort in it. A conversation that long doesn't simply stop. I would be glad to hear about {him} whenever you wish."
        retold:
          - plain: "I have lost {who}. Another stroke came, and this time {he} died."
            casual: "{who} has died after a second stroke. We'd been working so hard at recovery, and now {he} is gone."
            reply: "I am deeply sorry. You gave {name} so much care through these months. Take whatever time you need here."
          - plain: "I want to say a few words about {him} to the family. Can you help me?"
            casual: "I'd like to say a few words about {him} when the family gathers. Could you help me begin?"
            reply: "Here is a beginning. Change anything that doesn't sound like you:\n\n'Thank you for being here. I shared my life with {name}, and I don't yet know how to speak of {him} as someone who is gone. The last months were hard, and {he} had to work for things that used to be easy. I was glad to be beside {him}. But I don't want you to remember only the illness. I want you to remember {his} voice, and the ordinary days when nothing was wrong. Please keep saying {his} name to me, and tell me your stories about {him}. It will comfort me to hear them.'\n\nYou could add one small memory of your own."
          - plain: "What if I cry and can't finish?"
            casual: "I'm not sure I'll get through it without breaking down."
            reply: "Nobody will mind if you cry. Ask someone to stand beside you, and to finish for you if you nod. You can also stay seated and let them say all of it."
    moods:
      - feeling: lonely
        emotion: sadness
        lines:
          - ["Since the stroke, {name} can't talk with me like before. <<Whole days pass with no one to talk to, and I ache for some company.>> What can I do?", "Ask one friend or relative to call or come at the same time each week, just for you. The hospital may know other people caring for someone after a stroke. Keep telling {name} about your day, too."]
          - ["The stroke took away my long talks with {name}. <<I feel all by myself in the world, with nobody to tell things to.>> Help me ask an old friend to visit.", "You could send: 'Things have been very quiet for me since the stroke, and I miss talking. Could you come for an hour this week? There is no need to bring anything.'"]
      - feeling: devoted
        emotion: love
        lines:
          - ["{name} has had a stroke. <<I will stay beside my love for the rest of my days, and I do it gladly with my whole heart.>> How can I show {him} without words?", "Hold {his} stronger hand, comb {his} hair, or hum a song that you both know. Come back to the same small thing each day, so that {he} can look forward to it."]
          - ["Caring for {name} after the stroke is the centre of my life. <<There is nothing I would not do for the one I love, and nowhere else I want to be.>> What would brighten {his} day?", "Bring something from your life together, such as a photograph or a favourite piece of music, and tell {him} what you remember. Offer a choice of two, so that {he} gets to decide."]
      - feeling: weary
        emotion: sadness
        lines:
          - ["I have not had a real rest since {name} had the stroke. <<My body is heavy, my eyes keep closing, and I have no strength left.>> How can I get some rest?", "Ask someone to take your place beside {him} for half a day, and spend it sleeping. Let the housework go. Tell the nurse or doctor how you are, since your health needs looking after as well."]
          - ["The stroke has made every day so long for {name} and me. <<I am worn right out, and I wake up as tired as when I lay down.>> What can I stop doing?", "Keep {his} care, your meals and your own medicines. Hand the shopping and washing to anyone who has offered, and let one relative answer all the calls. If sleep still doesn't help, get a check-up yourself."]
      - feeling: angry
        emotion: anger
        lines:
          - ["{name} did nothing to deserve this stroke. <<It makes my blood boil, and I want to shout and smash something.>> What do I do with this?", "Go somewhere private and say all of it aloud, or walk until your body settles. Then tell someone who will listen without calming you down. It is a natural response to something so unfair."]
          - ["A relative said that {name} caused the stroke by living badly. <<How dare he! I am so furious that my face is burning.>> What should I say to him?", "Wait until you can say it evenly: 'Blame doesn't help us, and I won't listen to it. If you want to be useful, I can give you a job.' You are free to end the conversation there."]

  - id: elder_care.after_the_fall
    laid_up: true
    title: getting out again after my fall
    rules_out: [stair climbing, shadow boxing, aerobics, jogging, jog, skipping, cycling, lifting weights, ten-kilometre race, weekly game, pilgrimage on foot, brisk walking, dancing, daily walk, great waterfall, out walking, hot walk, footpath, unlit road, walk in the dark, blister, aching from carrying, ride a borrowed bicycle, tumble]
    goal: walk to the market on my own again
    who: {age: [65, 120]}
    weight: 2
    stages:
      - id: start
        summary: Stopped going out after a fall, and resolved to get back to the market.
        emotion: fear
        thought: The bruise has gone, but I have not been past the door.
        next: {corner: 1}
        talk:
          - terse: "Fell in the street a while ago. Haven't been out alone since."
            casual: "I took a tumble in the street a while back, vegetables everywhere, strangers hauling me up. I've been telling everyone I'm too busy to go out since. The truth is I get to the door and my legs won't."
            formal: "Some weeks ago I fell in the street, and I have not gone out alone since. I seem to have lost my confidence entirely."
            plain: "I fell in the street some time ago. Since then I have been afraid to go out alone."
            reply: "Confidence often takes longer to heal than the body. Has a doctor or nurse looked you over?"
          - terse: "Yes. Only bruises. Told to keep moving."
            casual: "Yes, nothing but bruises. I was told to keep moving, and I've kept sitting."
            formal: "Yes. I was only bruised, and was advised to stay active."
            plain: "Yes, and nothing was broken. They told me to keep moving, but I mostly sit."
            reply: "Good advice, because sitting weakens the very muscles that keep you up. A destination helps. Where would you most like to get to?"
          - terse: "The market. On my own."
            casual: "The market, by myself. Other people pick terrible tomatoes."
            formal: "I should like to walk to the market unaccompanied again."
            plain: "I want to walk to the market by myself."
            reply: "Then that is the aim. Begin with twenty steps beyond the door each day, with company, and practise rising from a firm chair. Stay at each distance until it bores you."
          - terse: "Haven't told anyone I'm scared. They'd take over."
            casual: "I daren't tell anyone I'm scared. They'd start doing everything for me, and that would be the end of my going anywhere."
            formal: "I have told nobody that I am afraid, in case they begin doing everything for me."
            plain: "I have not told anyone that I am afraid. They would start doing everything for me."
            reply: "Choose one person and ask for exactly what you want: 'Walk beside me, and please don't do my shopping.' People tend to take over less when they have been given a clear job."
        retold:
          - plain: "I fell outside a few weeks ago, and I have stayed at home ever since. I want to walk to the market by myself again."
            casual: "I've hardly left home since I had a fall a few weeks ago. I've lost my nerve, but I want to get back to walking to the market on my own."
            reply: "Many people lose their nerve after a fall, and it can be rebuilt. Were you hurt, and has anyone checked why you fell?"
          - plain: "A nurse saw me. She said I only tripped and I can walk. Give me a plan for this week."
            casual: "A nurse checked me over and said it was a simple trip, with no damage. Could you plan a first week for me?"
            reply: "Wear shoes that hold your heel, and have someone with you outdoors.\n- Days one and two: walk about indoors for five minutes, three times a day. Stand at the open door for a while.\n- Days three and four: go ten steps outside and come back.\n- Days five and six: go twice as far, rest, and return.\n- Day seven: repeat whichever walk felt best.\nEach day, also stand up from a firm chair five times, slowly, using your hands if you need to. Repeat any day as often as you like before moving on. Sit down if you feel dizzy and tell the nurse, and get urgent help for chest pain."
          - plain: "Would a walking stick help me?"
            casual: "Do you think I should get a walking stick?"
            reply: "It may make you steadier. The top should reach your wrist when your arm hangs down, and it needs a rubber tip. Ask the nurse to check the height and show you how to use it."
      - id: corner
        after_days: [28, 55]
        summary: Got as far as the corner, but froze at the place of the fall.
        emotion: nervousness
        thought: It is only a bit of broken ground, and it knows my name.
        next: {market: 3, company: 2}
        talk:
          - terse: "Walking again since my fall. Reach the corner. Freeze where it happened."
            casual: "Progress since my fall: I can get to the corner and back, and I've been nodded at by several people who thought I'd died. But just beyond is the spot where I went down, and there I stop like a donkey."
            formal: "Since my fall I have worked up to walking as far as the corner. However, I cannot bring myself to pass the place where it happened."
            plain: "Since my fall I have learned to walk to the corner again. But I stop when I see the place where I fell."
            reply: "The corner is a real gain. What is the ground like at that spot?"
          - terse: "Broken edge. Uneven."
            casual: "There's a broken edge that sticks up. I could draw it from memory."
            formal: "It is uneven, with a broken edge."
            plain: "It is not flat. A broken edge sticks up there."
            reply: "So some caution is earned. Go with someone and just study it, choose your line, then cross it on their arm several times. Report the edge as well."
          - terse: "Should I look at my feet?"
            casual: "I walk along staring at my feet now. Is that right?"
            formal: "Is it wise to watch my feet as I walk?"
            plain: "Is it better to look down at my feet when I walk?"
            reply: "Look three or four steps ahead instead, so you see trouble in time and stay upright. Lift your toes, and stop walking before you turn to greet anyone."
        retold:
          - plain: "I can walk as far as the corner now. But when I came near the place of my fall, my legs would not move, and I went home."
            casual: "I've worked up to walking as far as the corner, but when I reached the spot where I fell, I froze and had to turn back."
            reply: "Reaching the corner is real progress, and freezing at that spot is very common. What did you notice in your body?"
          - plain: "My heart beat fast, and I held my breath. What should I do when that happens?"
            casual: "My heart raced and I held my breath. What can I do in that moment?"
            reply: "Stand with your feet a little apart, hold something firm and breathe out slowly. Then shift your weight and take one small step. If the racing comes with dizziness or chest pain, get medical help."
          - plain: "I want to ask a neighbour to walk there with me. What do I say?"
            casual: "I'd like a neighbour to come along the next few times. How should I ask?"
            reply: "Try: 'I am getting used to walking again after my fall. Could you spare ten minutes to go past the corner with me? I only need you beside me, at my speed.'"
      - id: market
        after_days: [40, 90]
        goal: achieved
        summary: Walked to the market and back alone for the first time since the fall.
        emotion: pride
        thought: I chose every one of these myself.
        talk:
          - terse: "Walked to the market alone. First time since the fall."
            casual: "I did it. All the way to the market and back on my own two feet, first time since the fall. The vegetable woman came round from behind her stall to scold me for staying away, and then overcharged me as usual."
            formal: "I am pleased to report that I have walked to the market and back by myself, for the first time since my fall."
            plain: "I walked to the market and back by myself. It was the first time since my fall."
            reply: "That was won a few steps at a time, and with some courage. How was the place where you fell?"
          - terse: "Slowed down, stepped over, carried on."
            casual: "I slowed down, gave it a look, stepped over and carried on."
            formal: "I slowed, stepped over it with care and continued."
            plain: "I went slowly, stepped over it and walked on."
            reply: "Just the right amount of respect for it. Each pass will make it more like any other bit of road."
          - terse: "Safest way to carry shopping?"
            casual: "Now, what's the safest way to get my loot home?"
            formal: "What is the safest way to carry my purchases?"
            plain: "What is the safest way to carry my shopping home?"
            reply: "A small bag on your back or across the body, leaving your hands free. Buy little and go often, which keeps up the practice too."
          - terse: "What if I fall again?"
            casual: "I'd be lying if I said I never think about it. Suppose I go down again, out there by myself?"
            formal: "What should I do if I fall again while I am out alone?"
            plain: "What should I do if I fall again when I am alone?"
            reply: "Stay still a moment and check for pain before anyone lifts you. A knock to the head, a painful hip or being unable to stand needs urgent care. Carry your phone, and say where you're going."
        retold:
          - plain: "For the first time since I fell, I went to the market with nobody beside me. I bought my vegetables and walked home."
            casual: "I've made it to the market and back by myself, for the first time since my fall. I'm tired and very proud."
            reply: "Congratulations! That is exactly what you set out to do, and it meant passing the place that stopped you before. How do your legs feel?"
          - plain: "They are a little sore. How often should I go now?"
            casual: "A bit stiff. How often should I go, to keep it up without overdoing it?"
            reply: "Rest for a day, then aim for twice a week, with short walks in between. Go when it is quiet and the ground is dry. Mild stiffness should pass in a couple of days, so ask a nurse if it doesn't."
          - plain: "A neighbour helped me practise. How can I thank her?"
            casual: "I'd like to thank the neighbour who practised with me. What would be nice?"
            reply: "Bring her something from your next trip, and tell her: 'I fetched this myself, thanks to you.' She will be glad to hear what those practice walks led to."
      - id: company
        after_days: [40, 90]
        goal: dropped
        summary: Gave up on walking to the market alone, and began going with a companion.
        emotion: approval
        thought: I wanted the market more than I wanted to be alone in it.
        talk:
          - terse: "Given up on the market alone since my fall. Going with company instead."
            casual: "I've decided I won't be walking to the market alone again after that fall. The crowds and the motorbikes are too much. But a woman up the road goes twice a week and has offered her arm, and I've taken it."
            formal: "I have given up the aim of walking to the market alone after my fall. Instead, I now go twice a week with an acquaintance."
            plain: "After my fall, I have decided not to walk to the market alone any more. A woman who lives near me takes me with her."
            reply: "You have got the market back, by another route. How does it sit with you?"
          - terse: "Stings a bit. Good gossip, though."
            casual: "It stings a little. On the other hand, she knows everything about everybody."
            formal: "With some regret, although her conversation is a compensation."
            plain: "It makes me a little sad. But I like talking with her."
            reply: "You can mind the change and still enjoy the company. Deciding for yourself what help to accept is still independence."
          - terse: "Don't want to be a burden to my companion."
            casual: "I do fret about being a burden. She could be there and back in half the time without me."
            formal: "I should not like to become a burden to my companion."
            plain: "I walk slowly, and I don't want to be a trouble to her."
            reply: "Ask once whether the arrangement suits, and believe the answer. You are giving company as well as getting it, and you could always buy the tea."
          - terse: "Should I keep up the exercises?"
            casual: "Do I still have to do all that getting up out of chairs?"
            formal: "Should I continue with the exercises nonetheless?"
            plain: "Do I still need to do my exercises?"
            reply: "Yes, and the short walks too. They protect everything else you do for yourself, from getting out of bed to reaching the toilet at night."
        retold:
          - plain: "I will not try to reach the market alone any more. Since my fall I feel safer with someone, so I go with a neighbour now."
            casual: "I've let go of the idea of walking to the market alone after my fall. I've started going with a neighbour instead, and it feels like the right choice."
            reply: "That sounds like a sensible decision, and you still get to do your own shopping. Have the two of you made a regular arrangement?"
          - plain: "Not yet. What should we agree on?"
            casual: "Not really. What would be worth agreeing with her?"
            reply: "A short talk about these will make it easier for you both:\n- Which day and time suit her, ideally when the market is quiet.\n- How to tell each other if one of you can't go.\n- Whether you like to take her arm or just walk beside her.\n- Where you can sit down on the way.\n- Who carries what, so that you keep a hand free.\n- Where to meet if you lose each other in the crowd.\n- Whom she should call if you feel unwell or fall.\nTell her that you would like to choose and pay for things yourself. Ask her, too, to say honestly if the arrangement ever stops suiting her."
          - plain: "What do I do in a week when she can't come?"
            casual: "And what's my fallback when she's away?"
            reply: "Ask a second person now, before you need them. Keep a few days of dry food at home, and take the number of a seller who could send things to you."
    moods:
      - feeling: restless
        emotion: annoyance
        lines:
          - ["I have been at home so much since my fall. <<I can't sit still, I fidget and go from the chair to the door and back all day.>> What can I do with myself?", "Give the day some fixed points: a short, safe walk after each meal, and a job for your hands in between, such as sorting or mending. Ask someone to go a little way outside with you."]
          - ["My fall has kept me from my usual trips out. <<My legs itch to be moving, and I can't settle to anything for two minutes.>> Give me something active to do indoors.", "Sit on a firm chair and march your feet to a song. Then hold a steady table and rise onto your toes ten times, if that feels safe. Stop if you get dizzy or anything hurts."]
      - feeling: stubborn
        emotion: optimism
        lines:
          - ["People say that after my fall I should forget about walking to the market. <<They can talk all they like, I will not be told, and I am not changing my mind.>> What do I say to them?", "Try: 'I know you worry, but I am going to keep practising. You are welcome to walk with me.' Telling them how you keep safe, with good shoes and short distances, may end the argument sooner."]
          - ["A relative wants to do all my shopping because I fell. <<I said no three times, and the harder she pushes, the more I dig my heels in.>> How do I make her stop asking?", "Give her a clear answer and a smaller job: 'I mean to get back to doing my own shopping. You can bring the heavy things.' She may push less once she has some way to help."]
      - feeling: fragile
        emotion: fear
        lines:
          - ["My body seems different to me since I fell. <<I feel like thin glass, as though one small bump would break me.>> How can I get stronger?", "Practise standing up from a firm chair a few times each day, and eat enough, with beans or other protein. Ask the clinic to check your bones, eyesight and medicines. Strength can be rebuilt at any age."]
          - ["I keep thinking about my fall. <<My bones feel as thin as dry twigs, so easy to snap.>> How can I make my home safer?", "Clear the floor of loose mats and wires, wipe up water at once, and keep a light by your bed. Move everyday things to waist height, and sit down to wash and dress."]
      - feeling: touched
        emotion: gratitude
        lines:
          - ["A child from my street heard about my fall and brought me a flower. <<It was so sweet that it went straight to my heart and my eyes filled up.>> What can I do in return?", "Put the flower where the child will see it, and say that it brightened your day. Tell the parents as well, since hearing that their child was kind will please them very much."]
          - ["The market sellers sent me greetings when they heard about my fall. <<I never knew they cared, and their kindness moved me to tears.>> Help me send a few words back.", "You could say: 'Your greetings reached me and did me a lot of good. I am practising my walking, and I look forward to seeing you all. Keep something nice for me.'"]

  - id: elder_care.uncles_memories
    title: recording my old uncle's memories
    goal: record my uncle's life story
    who: {age: [18, 62]}
    stages:
      - id: start
        summary: Decided to record the memories of an uncle, the last of his generation to know the old stories.
        emotion: curiosity
        thought: When he goes, a whole village goes with him.
        next: {flowing: 1}
        talk:
          - terse: "Want to record my old uncle's life story. Nobody else remembers it all."
            casual: "My oldest uncle mentioned, between two sips of tea, that our family once had a different name. Nobody else knew! It hit me that he's the only one left who remembers such things, so I'm going to record him."
            formal: "I have decided to record the life story of my oldest uncle. He is the only person left who remembers much of our family's past."
            plain: "I want to record my old uncle telling his life story. He is the only one left who knows our family's past."
            reply: "People often think of this too late, so it is good that you haven't. Is he willing?"
          - terse: "Says nothing ever happened to him."
            casual: "He says fine, but it'll be short, as nothing ever happened to him."
            formal: "He is, though he insists that nothing of interest ever happened to him."
            plain: "He agreed, but he says nothing ever happened to him."
            reply: "The best storytellers often say that. Instead of asking for his whole life, ask him to walk you through the house he was born in, room by room."
          - terse: "Hardly ever sat with him before. Feel bad about that."
            casual: "I feel a bit bad, to be truthful. All these years I've said hello, asked about his knees and gone to talk to someone else."
            formal: "I am sorry to say that I have seldom sat down with him before now."
            plain: "In all these years I hardly sat and talked with him. I feel bad about it."
            reply: "Most of us take our elders for granted until something wakes us up. You can simply tell him that you wish you had asked sooner. He is likely to be pleased that you are asking now."
          - terse: "Is my phone good enough for recording?"
            casual: "I've only got my phone. Will that do?"
            formal: "Will my telephone be adequate for the recording?"
            plain: "Can I record him well with just my phone?"
            reply: "Perfectly. Rest it on a folded cloth an arm's length from him, away from fans, and say the date first. Stop after half an hour, while he still has more."
        retold:
          - plain: "My uncle is the last old person in our family who knows the old stories. I have decided to record his memories, and he has agreed."
            casual: "I'm going to record my uncle's memories, since he's the last of his generation who knows the family stories. He's agreed to give it a try."
            reply: "That will mean a lot to your family, and probably to him. Do you know what you would like to ask first?"
          - plain: "No, I don't. Give me some questions for the first visit."
            casual: "Not really. Could you give me a set of questions for our first session?"
            reply: "Begin with small, easy things:\n- What is the first thing you remember?\n- Who lived in your home, and where did everyone sleep?\n- What did you eat on an ordinary day?\n- What jobs did you have to do as a child?\n- Who was the oldest person you knew, and what did they tell you?\n- What did you get into trouble for?\n- How did you earn your first money?\n- What was here then that has gone now?\nYou may get through only two or three, which is fine. When he pauses, wait a little before speaking, then ask what happened next. Keep marriages, deaths and hard times for later visits, once he is used to it."
          - plain: "He does not hear well. How can I make it easier for him?"
            casual: "He's rather hard of hearing. How should I allow for that?"
            reply: "Choose a quiet room and sit facing him, with the light on your face. Ask short questions in a clear, low voice. An old photograph or tool can start him off with hardly any words."
      - id: flowing
        after_days: [30, 65]
        summary: Collected hours of an uncle's stories, and met one subject he would not discuss.
        emotion: surprise
        thought: He has been sitting in the corner all my life with this inside him.
        next: {played: 3, stopped: 1}
        talk:
          - terse: "Six hours of my uncle's memories recorded. He skips one whole year."
            casual: "The uncle to whom nothing ever happened has now filled six hours of recordings, including running away at twelve on a salt lorry. But there's one year he jumps over every time, like a missing stair."
            formal: "I have now recorded six hours of my uncle's memories. He speaks freely, except about one particular year, which he always passes over."
            plain: "I have recorded six hours of my uncle's stories. But there is one year that he never talks about."
            reply: "Six hours is a treasure already. What does he do when you get near that year?"
          - terse: "Goes quiet. Asks for tea."
            casual: "Looks out of the door and asks whether there's any more tea."
            formal: "He falls silent and then asks for some tea."
            plain: "He stops talking and asks for tea."
            reply: "Then make the tea. Tell him once that he may speak of it off the record, or never. It remains his story, gaps included."
          - terse: "An aunt says his dates are all wrong."
            casual: "Also an aunt has heard a bit and says he's got everything wrong."
            formal: "An aunt, meanwhile, disputes much of his account."
            plain: "My aunt heard some of it. She says he remembers things wrong."
            reply: "Record her version separately and leave his uncorrected, since the disagreement is family history too. And copy those six hours somewhere off the phone."
        retold:
          - plain: "I have many hours of my uncle's stories now, and they surprise me. But when I asked about his older brother, he refused to speak."
            casual: "My uncle has given me hours of remarkable stories for the recordings. The one thing he flatly won't discuss is his older brother, which took me by surprise."
            reply: "He has trusted you with a great deal, and that subject may still hurt. It's best left with him. How did the visit end?"
          - plain: "He was quiet when I left. What should I say next time?"
            casual: "A little stiffly. What should I say when I next see him?"
            reply: "Before you start recording, say: 'I'm sorry if my question upset you. We will only talk about what you want to.' Then ask about something that he enjoys telling."
          - plain: "I can't find anything in all these recordings. How do I put them in order?"
            casual: "The recordings are also getting hard to search. How should I organise them?"
            reply: "Name each one with the date and a few words, such as 'first job'. Do that straight after every visit, and keep a list of the best moments. Put a copy on another phone too."
      - id: played
        after_days: [45, 100]
        goal: achieved
        summary: Finished recording an uncle's life story and played it to the family.
        emotion: pride
        thought: The children were looking at him as if he had just arrived.
        talk:
          - terse: "Finished my uncle's recordings. Played some to the family. Total silence."
            casual: "My uncle's life story is finished, and I played the best bits at a family meal. Even the teenagers put their phones down. He sat there pretending to be asleep, with his lips moving along to it."
            formal: "I have completed the recordings of my uncle's life and played a selection to the family, who listened in complete silence."
            plain: "I finished recording my uncle's life story and played some at a family meal. He was there, and everyone listened."
            reply: "He got to see his life being valued, and few people do. What did he say afterwards?"
          - terse: "'I left out the best part.'"
            casual: "Opened one eye and said he'd left out the best part."
            formal: "He remarked that he had left out the best part."
            plain: "He said he had left out the best part."
            reply: "That is a man making sure you come back. The visits may have become the point for him."
          - terse: "He never did explain that missing year."
            casual: "He never did tell me about that missing year. Part of me feels the whole thing has a hole in it."
            formal: "He never spoke of the missing year, and I wonder whether the account is incomplete without it."
            plain: "He never told me about that one year. It feels like a part is missing."
            reply: "It is complete as the story he chose to tell. Leaving that year alone is probably one reason he trusted you with all the others."
          - terse: "How do I keep the recordings safe for good?"
            casual: "How do I make sure these recordings are still around in fifty years?"
            formal: "How can I preserve the recordings for the long term?"
            plain: "How can I keep the recordings safe for many years?"
            reply: "With his agreement, give full copies to three households, named by date and subject. Move them on whenever a phone is replaced, because memory cards fail without warning."
        retold:
          - plain: "My uncle's whole life story is recorded now. The family came together to hear it, and I was very proud."
            casual: "I've completed the recordings of my uncle's life and played a selection to the family. It went better than I'd dared imagine."
            reply: "Congratulations on seeing it through. Your family now has those stories in his own voice. How did people respond?"
          - plain: "They all want a copy, and he says yes. Write a message to send with it."
            casual: "Everyone wants a copy, and he's happy with that. Could you write a note to go with the files?"
            reply: "Here is a note to send:\n\n'Dear family, here are the recordings of our uncle telling his life story. He gave many hours to this, and he has agreed that each of you may have a copy. Please save them somewhere safe, and don't leave them only in this chat. They are for the family, so ask him before you share them with anyone else or put them online. If you remember something differently, or have old photographs of the people he mentions, send them to me and I will keep them alongside. Most of all, when you have listened, please call or visit him and tell him which story you liked best. It will please him.'"
          - plain: "What can I give my uncle to thank him?"
            casual: "What would be a good way to thank him?"
            reply: "Print a photograph of him with the family, and add some of the things people said after listening. Keep up your visits too, since he may miss them now that the recording is done."
      - id: stopped
        after_days: [35, 85]
        goal: dropped
        summary: Stopped recording an uncle's memories at his request.
        emotion: disappointment
        thought: We only got him as far as thirty.
        talk:
          - terse: "Uncle wants to stop the recordings. Says they give him bad dreams."
            casual: "My uncle has called a halt to the recordings. He says all the remembering has got the dead walking about in his dreams, and he'd like them to lie down again. We'd only reached his thirtieth year."
            formal: "My uncle has asked me to stop recording his memories. He says that revisiting the past has been giving him troubling dreams."
            plain: "My uncle asked me to stop recording his life story. Remembering gives him bad dreams."
            reply: "That is a loss for you, and it took trust for him to say it. What did you tell him?"
          - terse: "Said of course. Worried I did harm."
            casual: "I said of course. Now I'm wondering if I've done him harm."
            formal: "I agreed at once, but I fear I may have harmed him."
            plain: "I told him we would stop. Now I worry that I have hurt him."
            reply: "Stopping when asked was right. Stirred-up memories usually settle within weeks. If his sleep or spirits stay poor, encourage him to see a health worker."
          - terse: "What about what I've got?"
            casual: "And what do I do with the hours I've already got?"
            formal: "What should become of the existing recordings?"
            plain: "What should I do with the recordings I already have?"
            reply: "Keep them safe, and ask him later who may hear them. Go on visiting with the phone in your pocket, so he knows it was him you came for."
          - terse: "So much I never got to ask him."
            casual: "I had a whole list of things still to ask, and now I suppose I'll never know. That's hard to swallow."
            formal: "There were many questions that I had not yet asked, and I am sorry to lose the answers."
            plain: "I had many more questions for him. Now I will never know the answers."
            reply: "It's all right to be sad about that. Keep your questions, as your aunt may be able to answer some, and what he has already told you would otherwise have been lost."
        retold:
          - plain: "My uncle does not want me to record his memories any more. He says it tires him, so I have stopped."
            casual: "My uncle has asked me to stop recording his life story, because he finds it draining. I've agreed, though I'm disappointed."
            reply: "It's a pity to leave it unfinished, and you were right to respect his wish. Is he well otherwise?"
          - plain: "Yes, he is well. But he thinks he has let me down. What can I tell him?"
            casual: "He's fine, but he seems to think he's let me down. How do I reassure him?"
            reply: "Tell him: 'You gave me more than I ever expected, and it is enough. I loved those hours with you.' Mention one story that has stayed with you, so he knows you mean it."
          - plain: "Some relatives want to hear the recordings. Can I send them?"
            casual: "A few relatives are asking for what I've recorded so far. Should I share it?"
            reply: "Ask him first, after a little time has passed, and let him choose the parts. Until then, tell them: 'They are his stories, and I will check with him when he has had a rest.'"
    moods:
      - feeling: fascinated
        emotion: curiosity
        lines:
          - ["I am recording my uncle's memories of the old days. <<I hang on every word, and I want to know every detail of how they lived.>> What can I ask to hear more?", "Ask him to take you through one ordinary day, from waking to sleeping. Stop him at each object or job you don't know. Questions about smells and sounds often bring out the most detail."]
          - ["My uncle said in a recording that news once took weeks to arrive. <<It is so interesting that I listened three times and can't stop thinking about it.>> How can I learn more about those times?", "Ask him who brought the news and what the biggest piece was. Other old people may add their own versions, and a local teacher or library may have photographs you could show him."]
      - feeling: rushed
        emotion: nervousness
        lines:
          - ["I still have so much of my uncle's life to record. <<There is never enough time, and I am always hurrying from one question to the next against the clock.>> What should come first?", "Choose the three things that only he can tell you, and give each a visit of its own. Dates and names that others know can wait. One story told fully will be worth more than ten cut short."]
          - ["My visits to record my uncle are too short. <<I run in, race through it and run out, with no moment to breathe.>> How can I use the time better?", "Take just one question each time, and give it to him in advance so he can think. Have the phone ready before you arrive. Keep the last five minutes for sitting with him, with the recording off."]
      - feeling: humbled
        emotion: admiration
        lines:
          - ["My uncle told me for the recordings how he went hungry so the younger ones could eat. <<Beside what he did, my own troubles and successes look very small.>> How do I show him my respect?", "Tell him plainly: 'I didn't know what you gave up, and I look up to you for it.' If he waves it away, let him. Asking his advice on something in your own life will show it too."]
          - ["I listened again to my uncle's life story. <<I used to think I had done a lot, but next to him I see how little I know, and I bow my head.>> What can I learn from him?", "Ask what kept him going in the hardest time, and who helped him. Then ask what he would tell someone of your age. Pick one thing from his answer to try in your own life."]
      - feeling: wistful
        emotion: sadness
        lines:
          - ["Recording my uncle makes me think of the old people who died before I asked them anything. <<I sigh for those lost voices and wish I could have one more hour with them.>> Can I still save something of them?", "Yes, a little. Ask your uncle about each of them by name: what they often said, and what made them laugh. Add your own memories to the recordings as well, however small."]
          - ["In our recordings, my uncle described the old family home, which is gone now. <<I feel a soft, sad longing for that place I will never see.>> How can I keep something of it?", "Ask him to guide you while you draw a plan of it, with the doors, the trees and where people sat. Keep the drawing with the recordings. A relative may even have a photograph."]
