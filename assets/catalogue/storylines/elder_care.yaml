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
            reply: "I'm so sorry. The name is frightening, but it means the heart is pumping weakly, so fluid builds up. It is serious, and treatment often helps a lot. How is {he} now?"
          - terse: "Breathing easier. Very tired."
            casual: "Breathing a bit easier since they started the medicine. Looks so small in that bed."
            formal: "The breathing has eased with treatment, but {he} is very tired."
            reply: "Easier breathing suggests the fluid is coming off, and the tiredness is to be expected. Sitting quietly with {him} is enough for now."
          - terse: "Saw {him} slowing down. Put it down to age."
            casual: "I did see {him} stopping for breath, weeks ago, and I told myself it was only age. I keep coming back to that."
            formal: "I had noticed {him} slowing down, and I regret that I put it down to age."
            reply: "It often creeps up looking just like age, and many families miss it. Tell the doctors what you saw and roughly when it began, because that is useful to them now."
          - terse: "What do I ask the doctors?"
            casual: "The doctor only stops for two minutes. What do I ask?"
            formal: "Which questions should I put to the doctors?"
            reply: "Ask what caused it, what each medicine is for, how much {he} may drink, and which signs mean coming back. If cost is a worry, say so, as cheaper versions often exist."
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
            reply: "Food may be one of the few things still under {his} control. Lemon, garlic and herbs help, but ask before using salt substitutes, which can clash with heart medicines."
          - terse: "How do I spot it coming back?"
            casual: "I keep staring at {his} ankles. How do I know if it's coming back?"
            formal: "How can I recognise a relapse at an early stage?"
            reply: "Ring the clinic for more swelling, needing extra pillows, or a gain of two kilos in three days. Chest pain, fainting or breathlessness at rest is an emergency."
          - terse: "I'm running on empty."
            casual: "Between us, I'm worn to a thread. I fell asleep standing up."
            formal: "I must admit that the care is exhausting me."
            reply: "This may be a long stretch, so your rest is part of {his} care. Teach one other person the tablets this week, and take one whole night off."
      - id: steady
        after_days: [55, 110]
        summary: Heard that {name}'s heart condition is stable.
        emotion: relief
        thought: Being criticised again has never been so welcome.
        talk:
          - terse: "Heart check for {who}: stable. Walking, eating, complaining again."
            casual: "Good news at last about the heart. The doctor says {who} is stable, the ankles look like ankles, and on the way home {he} found fault with my hair, my posture and my route. I could have sung."
            formal: "At the latest heart review, the doctor pronounced {who} stable. The appetite has returned, and {he} is walking a little further each week."
            reply: "That is very good to hear, and your care has had a lot to do with it."
          - terse: "Wants to stop the tablets now."
            casual: "Naturally {he} now considers the matter closed and wants to stop the tablets."
            formal: "Feeling so much better, {he} would like to stop the medicines."
            reply: "Feeling well is the tablets working, and stopping is a common way back to hospital. If one is a nuisance, the doctor may be able to change it."
          - terse: "Can't stop watching {him}."
            casual: "Odd thing is, I can't switch off. I still listen at the door."
            formal: "I find it difficult to stop watching over {him}."
            reply: "After months on alert, it takes time to relax. Keep one quick daily check, hand some jobs back to {him}, and pick up something of your own again."
          - terse: "We never discussed what {he} wants if it gets worse."
            casual: "All through the worst of it, we never talked about what {he} would want if things went badly. Is it wrong to bring it up now?"
            formal: "We have never discussed {his} wishes should the illness worsen. Is this the time?"
            reply: "A steady spell is the kindest time for it. Ask what would matter most to {him}, and who should speak for {him} if {he} couldn't. One short talk is enough to begin."
      - id: frail
        after_days: [45, 100]
        summary: Accepted that {name} will stay frail and need daily help.
        emotion: sadness
        thought: I kept waiting for things to go back, and this is how they are.
        talk:
          - terse: "Doctor says {who} won't get much stronger. The heart's too weak."
            casual: "I finally asked the heart doctor when {who} would be back to normal, and she put her pen down. This is about as good as it gets, she says. Bed, chair, doorway, and help with most things."
            formal: "The doctor has explained that the heart will not recover much further, and that {who} will need daily help from now on."
            reply: "I'm sorry. It is a real loss, even with {him} still beside you. Does {he} know?"
          - terse: "Knew before I did."
            casual: "Knew long before me, I think. Patted my hand and asked what was for lunch."
            formal: "I believe {he} understood it well before I did."
            reply: "Then you can both stop pretending for each other. Ask what makes a day good for {him}, and spend {his} energy on that first."
          - terse: "Used to carry me about. Now I help {him} stand."
            casual: "I keep remembering {him} carrying me home asleep when I was small. Now I count to three to get {him} out of a chair."
            formal: "I remember {him} carrying me as a child, and now I must help {him} to stand."
            reply: "That is a hard change for you both. Tell {him} the memory, and go on asking {his} advice about things, so that {he} still gets to be your parent."
          - terse: "How do we manage long term?"
            casual: "How do we make this something we can keep up?"
            formal: "How can we make the arrangement sustainable?"
            reply: "Give relatives fixed turns, and put {his} chair where {he} can see people come and go. Ask the clinic about home visits and comfort care, which can ease breathlessness at any stage."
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
            reply: "I am so sorry. You cared for {him} through all of it. There is nothing you need to do or explain here, and I can listen for as long as you like."
          - terse: "Keep thinking I missed something."
            casual: "I keep going back over the last days, looking for the thing I missed."
            formal: "I cannot stop wondering whether I overlooked some sign."
            reply: "Nearly everyone who has nursed someone searches like that. A weak heart can fail despite the best care. When you are ready, {his} doctor may be willing to go through it with you."
          - terse: "Can only picture {him} ill."
            casual: "When I try to picture {him}, all I get is the sickbed. I want the one from before, and I can't find {him}."
            formal: "I find that I can only picture {him} as {he} was during the illness."
            reply: "The last months are often all that people can see at first. The earlier years usually come back in time, and photographs or other people's stories can help when you feel ready."
          - terse: "Don't know what to do with myself."
            casual: "My whole day was built round {him}. I don't know what to do with my hands."
            formal: "Without {him} to care for, I hardly know how to pass the day."
            reply: "You have lost {him}, and your daily routine has gone too. Eating something and resting is enough for now. Let someone who knew {him} come and sit with you."
    moods:
      - feeling: frightened
        emotion: fear
        lines: [["Every time the phone rings I'm frightened it's about {name} and that heart.", "Living on alert is wearing. Asking people to text for ordinary matters can take some of the jolts out of the day."]]
      - feeling: resentful
        emotion: anger
        lines: [["I hate admitting it, but I feel resentful about how much of my life {name} being ill has swallowed.", "That can sit right alongside love. It usually means you need more help than you are getting."]]
      - feeling: thankful
        emotion: gratitude
        lines: [["Strange to say, this heart illness has made me thankful for every dull half hour I get with {name}.", "Dull half hours are often the ones people treasure. You could tell {him} you like them."]]
      - feeling: numb
        emotion: neutral
        lines: [["People ask how I'm coping with {name} and the heart trouble, and the truth is I'm numb.", "Minds often turn the volume down when there is too much to do. It doesn't mean you care any less."]]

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
            reply: "I'm so sorry. The first days often look the worst, and much can change over the coming months. Does {he} seem to know you and follow what you say?"
          - terse: "Yes. Squeezes my hand."
            casual: "Oh, {he} knows me. Squeezes my hand with the good one and won't let go."
            formal: "I believe so, as {he} presses my hand when I speak."
            reply: "Then keep talking to {him} as you always have, with short questions and plenty of time. Losing words is different from losing the person behind them."
          - terse: "Can I bring food from home?"
            casual: "I want to do something. Can I bring {him} some proper food from home?"
            formal: "May I bring {him} some food from home?"
            reply: "Ask the nurses first, even about water, since a stroke can make swallowing unsafe. A familiar blanket is a good gift meanwhile. Please make sure someone is feeding you, too."
          - terse: "Can't sleep at home without {him}."
            casual: "I go home and I can't sleep. I'm so used to {him} breathing next to me that the quiet keeps me up."
            formal: "I am unable to sleep at home without {him} there."
            reply: "Of course the place feels wrong without {him}. Check that the ward has your number, so you know they can reach you, and ask someone to stay for a few nights."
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
            reply: "Knowing a word and being unable to reach it is maddening. Count to ten before you guess, and accept pointing or drawing as a full answer. Who helps you with the lifting?"
          - terse: "Mostly just me. Back's aching."
            casual: "It's mostly me, and my back has started to have opinions."
            formal: "I do most of it alone, and my back is suffering."
            reply: "If you are hurt, you are both stranded. Ask the clinic to show you safe transfers, never pull on the weak arm, and get someone younger in at set times."
          - terse: "Could it happen again?"
            casual: "What I daren't ask the doctor is whether it could happen again."
            formal: "Is there a risk that it will happen again?"
            reply: "There is, and taking the prescribed medicines every day lowers it considerably. New drooping, weakness or a sudden change in speech means emergency care at once, even if it passes."
      - id: walking
        after_days: [65, 110]
        summary: Saw {name} walk outside and speak in sentences again.
        emotion: joy
        thought: I never thought I would be so glad to be contradicted.
        talk:
          - terse: "Months after the stroke, {who} walked outside. Said a whole sentence."
            casual: "I must tell you. Months after that stroke, {who} walked out of the door on a stick, looked round, and said, clear as a bell, 'You've let this place go.' A whole sentence! I cried all over {him}."
            formal: "Some months after the stroke, {who} has walked outside with a stick and spoken a complete sentence. It was a very great day for us."
            reply: "What a day for you both. It was built from all those dull exercises you did together."
          - terse: "Will more come back?"
            casual: "Is it greedy to wonder whether more will come back?"
            formal: "May we hope for further improvement?"
            reply: "Quite possibly. Gains slow after the first half year, but can go on for years with practice, speech especially. Tired days will look like setbacks and mostly aren't."
          - terse: "Still see the moment it happened."
            casual: "Even now, if {he} pauses in the middle of a word, I'm right back at the moment it happened."
            formal: "Even now, I often find myself reliving the moment of the stroke."
            reply: "You had a terrible fright and then no time to feel it. It often surfaces once things improve. Talk it through with someone, and tell the clinic if it is spoiling your sleep."
          - terse: "Hard not to do everything for {him}."
            casual: "My trouble now is I keep leaping in to do things for {him}."
            formal: "I find it hard to refrain from doing everything for {him}."
            reply: "Every slow button is exercise. Agree that {he} will ask when {he} wants help, and give {him} back one job that you truly depend on."
      - id: new_ways
        after_days: [60, 110]
        summary: Found a new way of living with {name}, whose speech has not returned.
        emotion: love
        thought: We had said most of it already.
        talk:
          - terse: "{who} hasn't got speech back since the stroke. We're finding our own way."
            casual: "The speech hasn't come back for {who} since the stroke, only a handful of words. But we've built a language out of eyebrows and taps on the table. We had an entire argument in it, and I lost."
            formal: "Little speech has returned to {who} since the stroke. We have nevertheless found our own ways of understanding one another."
            reply: "All your years together have given you a dictionary nobody else has. What do you miss most?"
          - terse: "The chat at bedtime."
            casual: "The nonsense we used to talk last thing at night."
            formal: "Our conversations at the end of the day."
            reply: "That is worth mourning. You might try old songs at that hour, since some people who can't speak can still sing familiar words."
          - terse: "Friends have stopped visiting."
            casual: "And people have stopped coming. They don't know what to say to {him}."
            formal: "Our friends visit less, as they are unsure how to behave."
            reply: "Invite them singly, with something to do, such as a game or photographs. Show them your signs, and once they are at ease, take an hour for yourself."
          - terse: "Who'd understand {him} if I fell ill?"
            casual: "Here's what worries me, though. I'm the only one who really understands {him}. What happens if I'm taken ill?"
            formal: "I worry about who would understand {him} if I were to fall ill."
            reply: "Make a short video of {his} main signs with {him}, and keep a list of {his} medicines beside the bed. Then agree together on one person who would come, and let them practise now."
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
            reply: "I am so very sorry. You shared a life with {name}, and you looked after {him} to the end of it. Is anyone with you?"
          - terse: "Relatives by day. Nights are bad."
            casual: "People come and go all day. It's the nights I don't know what to do with."
            formal: "Relatives come during the day, but the nights are very hard."
            reply: "Nights often are. Ask one of them to sleep over for a while, as they may be longing for something to do. If it ever feels unbearable, wake them and say so."
          - terse: "Never got to say goodbye."
            casual: "I never said goodbye. The last thing I said to {him} was something about a blanket."
            formal: "It grieves me that I had no chance to say goodbye."
            reply: "A stroke gives so little warning, and I'm sorry it took that from you. Every day that you looked after {him} told {him} what a goodbye would have said."
          - terse: "I still talk to {him}."
            casual: "I still talk to {him}, out loud. Is that foolish?"
            formal: "I find that I still speak to {him}. Is that unusual?"
            reply: "A great many widowed people do, and find comfort in it. A conversation that long doesn't simply stop. I would be glad to hear about {him} whenever you wish."
    moods:
      - feeling: lonely
        emotion: sadness
        lines: [["Since the stroke I get lonely even sitting right next to {name}. The one I'd tell about it is {him}.", "That is a particular kind of loneliness. Let one old friend hear how it really is."]]
      - feeling: devoted
        emotion: love
        lines: [["This stroke has shown me how devoted I am to {name}. I'd thought it had all worn down to habit.", "The love was there inside the habit all along. Tell {him}, even if {he} can't answer."]]
      - feeling: weary
        emotion: sadness
        lines: [["I'm weary to the bone with everything since {name} had the stroke. I'm not young myself.", "This would tire someone half your age. When the clinic asks about {him}, tell them how you are doing too."]]
      - feeling: angry
        emotion: anger
        lines: [["Some days I'm just angry that a stroke picked {name}, when we had so many things still planned.", "It is unfair, and there is nobody to complain to. You are welcome to be as cross as you like here."]]

  - id: elder_care.after_the_fall
    laid_up: true
    title: getting out again after my fall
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
            reply: "Confidence often takes longer to heal than the body. Has a doctor or nurse looked you over?"
          - terse: "Yes. Only bruises. Told to keep moving."
            casual: "Yes, nothing but bruises. I was told to keep moving, and I've kept sitting."
            formal: "Yes. I was only bruised, and was advised to stay active."
            reply: "Good advice, because sitting weakens the very muscles that keep you up. A destination helps. Where would you most like to get to?"
          - terse: "The market. On my own."
            casual: "The market, by myself. Other people pick terrible tomatoes."
            formal: "I should like to walk to the market unaccompanied again."
            reply: "Then that is the aim. Begin with twenty steps beyond the door each day, with company, and practise rising from a firm chair. Stay at each distance until it bores you."
          - terse: "Haven't told anyone I'm scared. They'd take over."
            casual: "I daren't tell anyone I'm scared. They'd start doing everything for me, and that would be the end of my going anywhere."
            formal: "I have told nobody that I am afraid, in case they begin doing everything for me."
            reply: "Choose one person and ask for exactly what you want: 'Walk beside me, and please don't do my shopping.' People tend to take over less when they have been given a clear job."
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
            reply: "The corner is a real gain. What is the ground like at that spot?"
          - terse: "Broken edge. Uneven."
            casual: "There's a broken edge that sticks up. I could draw it from memory."
            formal: "It is uneven, with a broken edge."
            reply: "So some caution is earned. Go with someone and just study it, choose your line, then cross it on their arm several times. Report the edge as well."
          - terse: "Should I look at my feet?"
            casual: "I walk along staring at my feet now. Is that right?"
            formal: "Is it wise to watch my feet as I walk?"
            reply: "Look three or four steps ahead instead, so you see trouble in time and stay upright. Lift your toes, and stop walking before you turn to greet anyone."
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
            reply: "That was won a few steps at a time, and with some courage. How was the place where you fell?"
          - terse: "Slowed down, stepped over, carried on."
            casual: "I slowed down, gave it a look, stepped over and carried on."
            formal: "I slowed, stepped over it with care and continued."
            reply: "Just the right amount of respect for it. Each pass will make it more like any other bit of road."
          - terse: "Safest way to carry shopping?"
            casual: "Now, what's the safest way to get my loot home?"
            formal: "What is the safest way to carry my purchases?"
            reply: "A small bag on your back or across the body, leaving your hands free. Buy little and go often, which keeps up the practice too."
          - terse: "What if I fall again?"
            casual: "I'd be lying if I said I never think about it. Suppose I go down again, out there by myself?"
            formal: "What should I do if I fall again while I am out alone?"
            reply: "Stay still a moment and check for pain before anyone lifts you. A knock to the head, a painful hip or being unable to stand needs urgent care. Carry your phone, and say where you're going."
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
            reply: "You have got the market back, by another route. How does it sit with you?"
          - terse: "Stings a bit. Good gossip, though."
            casual: "It stings a little. On the other hand, she knows everything about everybody."
            formal: "With some regret, although her conversation is a compensation."
            reply: "You can mind the change and still enjoy the company. Deciding for yourself what help to accept is still independence."
          - terse: "Don't want to be a burden to my companion."
            casual: "I do fret about being a burden. She could be there and back in half the time without me."
            formal: "I should not like to become a burden to my companion."
            reply: "Ask once whether the arrangement suits, and believe the answer. You are giving company as well as getting it, and you could always buy the tea."
          - terse: "Should I keep up the exercises?"
            casual: "Do I still have to do all that getting up out of chairs?"
            formal: "Should I continue with the exercises nonetheless?"
            reply: "Yes, and the short walks too. They protect everything else you do for yourself, from getting out of bed to reaching the toilet at night."
    moods:
      - feeling: restless
        emotion: annoyance
        lines: [["Ever since my fall I've been restless. I can hear the world going about its business without me.", "That itch to be out is on your side. Even a seat by the open door gives it something."]]
      - feeling: stubborn
        emotion: optimism
        lines: [["Feeling stubborn about this walking business. One fall is not going to decide how I live.", "A useful mood. Spend it on regular practice, and resist the urge to do a week's worth at once."]]
      - feeling: fragile
        emotion: fear
        lines: [["I feel fragile when I think about that fall, as if I'd turned to china without being told.", "A fall can change how you see yourself overnight. Strength and steadiness can still be built at your age."]]
      - feeling: touched
        emotion: gratitude
        lines: [["I'm touched by how many people have asked after me since the fall. I hadn't thought they'd notice.", "You were part of their day without knowing it. Some would probably enjoy a short stroll with you."]]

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
            reply: "People often think of this too late, so it is good that you haven't. Is he willing?"
          - terse: "Says nothing ever happened to him."
            casual: "He says fine, but it'll be short, as nothing ever happened to him."
            formal: "He is, though he insists that nothing of interest ever happened to him."
            reply: "The best storytellers often say that. Instead of asking for his whole life, ask him to walk you through the house he was born in, room by room."
          - terse: "Hardly ever sat with him before. Feel bad about that."
            casual: "I feel a bit bad, to be truthful. All these years I've said hello, asked about his knees and gone to talk to someone else."
            formal: "I am sorry to say that I have seldom sat down with him before now."
            reply: "Most of us take our elders for granted until something wakes us up. You can simply tell him that you wish you had asked sooner. He is likely to be pleased that you are asking now."
          - terse: "Is my phone good enough for recording?"
            casual: "I've only got my phone. Will that do?"
            formal: "Will my telephone be adequate for the recording?"
            reply: "Perfectly. Rest it on a folded cloth an arm's length from him, away from fans, and say the date first. Stop after half an hour, while he still has more."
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
            reply: "Six hours is a treasure already. What does he do when you get near that year?"
          - terse: "Goes quiet. Asks for tea."
            casual: "Looks out of the door and asks whether there's any more tea."
            formal: "He falls silent and then asks for some tea."
            reply: "Then make the tea. Tell him once that he may speak of it off the record, or never. It remains his story, gaps included."
          - terse: "An aunt says his dates are all wrong."
            casual: "Also an aunt has heard a bit and says he's got everything wrong."
            formal: "An aunt, meanwhile, disputes much of his account."
            reply: "Record her version separately and leave his uncorrected, since the disagreement is family history too. And copy those six hours somewhere off the phone."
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
            reply: "He got to see his life being valued, and few people do. What did he say afterwards?"
          - terse: "'I left out the best part.'"
            casual: "Opened one eye and said he'd left out the best part."
            formal: "He remarked that he had left out the best part."
            reply: "That is a man making sure you come back. The visits may have become the point for him."
          - terse: "He never did explain that missing year."
            casual: "He never did tell me about that missing year. Part of me feels the whole thing has a hole in it."
            formal: "He never spoke of the missing year, and I wonder whether the account is incomplete without it."
            reply: "It is complete as the story he chose to tell. Leaving that year alone is probably one reason he trusted you with all the others."
          - terse: "How do I keep the recordings safe for good?"
            casual: "How do I make sure these recordings are still around in fifty years?"
            formal: "How can I preserve the recordings for the long term?"
            reply: "With his agreement, give full copies to three households, named by date and subject. Move them on whenever a phone is replaced, because memory cards fail without warning."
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
            reply: "That is a loss for you, and it took trust for him to say it. What did you tell him?"
          - terse: "Said of course. Worried I did harm."
            casual: "I said of course. Now I'm wondering if I've done him harm."
            formal: "I agreed at once, but I fear I may have harmed him."
            reply: "Stopping when asked was right. Stirred-up memories usually settle within weeks. If his sleep or spirits stay poor, encourage him to see a health worker."
          - terse: "What about what I've got?"
            casual: "And what do I do with the hours I've already got?"
            formal: "What should become of the existing recordings?"
            reply: "Keep them safe, and ask him later who may hear them. Go on visiting with the phone in your pocket, so he knows it was him you came for."
          - terse: "So much I never got to ask him."
            casual: "I had a whole list of things still to ask, and now I suppose I'll never know. That's hard to swallow."
            formal: "There were many questions that I had not yet asked, and I am sorry to lose the answers."
            reply: "It's all right to be sad about that. Keep your questions, as your aunt may be able to answer some, and what he has already told you would otherwise have been lost."
    moods:
      - feeling: fascinated
        emotion: curiosity
        lines: [["I'm fascinated by this project with my uncle's memories. I catch myself wondering what every street looked like in his day.", "Save those wonderings as questions. The ones you really want answered get the best stories."]]
      - feeling: rushed
        emotion: nervousness
        lines: [["I feel rushed about recording my uncle, as though there's a clock running that only I can hear.", "His age makes that understandable. Ask the things that matter most first, then let him set the pace."]]
      - feeling: humbled
        emotion: admiration
        lines: [["Thinking about my uncle's life story leaves me humbled. They had so little and made so little fuss.", "He might be surprised to be seen that way. Ask what they did for fun, too."]]
      - feeling: wistful
        emotion: sadness
        lines: [["Recording my uncle makes me wistful about all the old ones nobody ever thought to ask.", "Some of them live on in his memory. Ask how they talked, and he may even do the voices."]]
