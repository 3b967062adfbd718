storylines:
  - id: childcare.expecting
    laid_up: true
    title: the pregnancy
    rules_out: [stair climbing, shadow boxing, aerobics, jogging, jog, skipping, cycling, lifting weights, ten-kilometre race, weekly game, pilgrimage on foot, tumble, aching from carrying, great waterfall]
    who: {sex: [female], age: [20, 42], marital: [partnered]}
    weight: 3
    stages:
      - id: start
        summary: Had a pregnancy confirmed at about two months.
        emotion: surprise
        thought: Everything looks the same, and everything is different.
        impact: Pregnant
        next: {kicks: 1}
        talk:
          - terse: "I'm pregnant. Clinic confirmed it. About two months."
            casual: "Big news, and you're nearly the first to hear: I'm pregnant! About two months, the clinic says. I only went because the smell of frying onions had started to feel like a personal attack."
            formal: "I have some important news. The clinic has confirmed that I am pregnant, and they estimate that I am about two months along."
            plain: "I am pregnant. The clinic says I am about two months along."
            reply: "That is big news, and I hope it goes gently for you. How are you feeling in yourself?"
          - terse: "Queasy all day. Exhausted."
            casual: "Queasy from morning to night, and so sleepy I could lie down in the road."
            formal: "I am nauseous for much of the day, and extremely tired."
            plain: "I feel sick all day, and I am always tired."
            reply: "Both usually ease by the fourth month. Try something dry before getting up, and small, frequent meals. If you can't keep fluids down for a day, go back to the clinic."
          - terse: "Lifted heavy things before I knew. Any harm?"
            casual: "I keep going back over the weeks before I knew. I was hauling heavy things about without a thought. Could I have done any harm?"
            formal: "Before I knew, I did some heavy lifting. Could that have harmed the baby?"
            plain: "Before I knew about the baby, I carried heavy things. Could that have hurt it?"
            reply: "It is very unlikely, as the baby is tiny and well cushioned at this stage. Mention it at your next visit, along with any medicines you took in those weeks."
          - terse: "What matters most right now?"
            casual: "Everyone's going to have advice. What are the things that really matter?"
            formal: "What are the most important things to do at this stage?"
            plain: "What are the most important things for me to do now?"
            reply: "Take folic acid, book your check-ups, avoid smoke and alcohol, and ask before using any medicine or herb. Bleeding, severe pain or fainting means getting care straight away."
        retold:
          - plain: "I went to the clinic because my period did not come. The nurse says I am two months pregnant."
            casual: "I've just had a pregnancy confirmed at the clinic. They think I'm around eight weeks, which I really wasn't expecting to hear."
            reply: "That is a lot to take in. I hope you're feeling all right. Have they given you a date for your first full check-up?"
          - plain: "Yes, it is next week. What should I ask them when I go?"
            casual: "Yes, next week. Could you list what I should ask? I forgot every question I had this time."
            reply: "Take any medicines or herbs you use, and ask these:\n- When is the baby due, and how often should I come?\n- Should I take folic acid and iron, and how much?\n- Are my usual medicines safe now?\n- Which blood tests and injections do I need?\n- Can I have a scan, and when?\n- Is there any food or daily task I should avoid?\n- What will the visits and the birth cost?\n- Where do I go if something is wrong at night?\nTell them about any earlier pregnancy or long illness. Don't wait for the appointment if you bleed, faint or have strong pain in your belly."
          - plain: "Do I have to tell my relatives now? I want to wait a little."
            casual: "I'd rather not tell the wider family yet. Is it reasonable to keep it quiet for a while?"
            reply: "You can wait as long as you like, and many women wait until three months. It helps if one person close by knows, so that they can take you to the clinic if you need it."
      - id: kicks
        after_days: [72, 82]
        summary: Felt the baby move for the first time.
        emotion: joy
        thought: There really is somebody in there.
        next: {preparing: 1}
        talk:
          - terse: "Pregnancy update: felt the baby move. Like bubbles."
            casual: "Pregnancy news: the baby moved! I'd been blaming my dinner for days, and then came this tiny definite flick, like a fish turning over. I stopped dead with one shoe on and waited for another."
            formal: "I am nearly halfway through the pregnancy, and I have felt the baby move for the first time. It was like a small stream of bubbles."
            plain: "I felt my baby move inside me for the first time. It was very light, like small bubbles."
            reply: "A first hello. The movements will come and go for a few weeks before they settle into a pattern. Has the sickness let up?"
          - terse: "Gone. But midwife says low iron."
            casual: "Gone, thank goodness. The midwife says my iron's a bit low, though, so I've got tablets."
            formal: "It has, although the midwife has given me tablets for low iron."
            plain: "Yes, the sickness has stopped. But the midwife says my iron is low, and she gave me tablets."
            reply: "That is very common, as your blood supply is growing fast. Keep the tablets a couple of hours away from tea and milk, and add beans and dark greens where you can."
          - terse: "Everyone's guessing boy or girl from my shape."
            casual: "Meanwhile total strangers are studying my bump and announcing what I'm having."
            formal: "People have begun predicting the baby's sex from my shape."
            plain: "People look at my belly and tell me it is a boy or a girl. Can they really know?"
            reply: "They will be right about half the time, and remember only those occasions. The shape comes from your build and how the baby lies."
        retold:
          - plain: "The baby gave me a small kick while I was lying down. It is the first time in this pregnancy."
            casual: "I'm about halfway through the pregnancy and I've just felt the baby move for the first time, a few little taps while I was lying down."
            reply: "What a lovely moment. Early movements are faint and irregular, so you may not feel them every day yet. Are you comfortable when you lie down?"
          - plain: "Not really. My back hurts, and I don't know how to lie."
            casual: "Not very. My lower back aches, and I can't find a good position to sleep in."
            reply: "Try lying on your side with your knees bent, one pillow or folded cloth between them and another under your belly. Tell the midwife about the ache, and go the same day if it comes with fever, bleeding or cramps."
          - plain: "When will other people be able to feel the kicks?"
            casual: "How long before someone else can feel the kicks from the outside?"
            reply: "Usually in another month or so, though it varies. Have them rest a hand low on your belly when you're lying still after a meal, as babies are often lively then."
      - id: preparing
        after_days: [74, 82]
        summary: Began preparing for the birth, at seven months.
        emotion: nervousness
        thought: It has to come out somehow, and soon.
        next: {on_time: 3, early: 1}
        talk:
          - terse: "Seven months pregnant now. Need a plan for the birth."
            casual: "Seven months pregnant, can't see my feet, and it has dawned on me that this ends with an actual birth. Every woman I meet wants to tell me her worst story. I'd like a plan instead."
            formal: "I am now about seven months pregnant, and I would like to make practical arrangements for the birth while I still have the energy."
            plain: "I am seven months pregnant now. Help me make a plan for the birth."
            reply: "Settle where you will give birth, who goes with you and how you would get there at night. How far away is the maternity unit?"
          - terse: "Forty minutes. Cousin can take me."
            casual: "About forty minutes, and a cousin has sworn to come at any hour."
            formal: "It is about forty minutes away, and a cousin has offered to take me."
            plain: "It takes about forty minutes to get there. My cousin will take me."
            reply: "Good, and line up a second ride in case. Pack your clinic notes, pads, loose clothes, wraps for the baby and some money, and keep the bag by the door."
          - terse: "Which signs mean go at once?"
            casual: "And what means drop everything and go, even if it's too early?"
            formal: "Which symptoms would require me to go in immediately?"
            plain: "What signs mean that I must go there right away?"
            reply: "Bleeding, leaking waters, regular pains, fever, a severe headache, blurred sight, sudden swelling, or the baby moving less. Go at any hour, and never wait to see if it passes."
        retold:
          - plain: "My baby is due in two months, and I have nothing ready. What should I pack for the birth?"
            casual: "I've reached seven months of pregnancy and haven't prepared a thing for the birth. Can you give me a packing list?"
            reply: "Put these in one bag, and tell someone where it is:\n- Your clinic card, test results and identity papers\n- Money for the journey and any fees\n- Two loose outfits that open at the front\n- Large sanitary pads and several pairs of underwear\n- Soap, a towel, a toothbrush and sandals\n- Three sets of baby clothes, a hat and two soft wraps\n- Nappies or clean cloths\n- Drinking water, a snack and your phone charger\nAsk at your next visit whether they expect you to bring any supplies, since some places do. Try to have it packed a month before your date, and arrange two ways of getting there."
          - plain: "I am afraid of the pain. What can help with it?"
            casual: "It's the pain I'm most scared of. What actually helps during labour?"
            reply: "Walking, changing position, slow breaths out and firm pressure on your lower back all help. So does having someone you trust beside you. Ask the midwife now what pain relief they offer."
          - plain: "How will I know that the birth is really starting?"
            casual: "How do I tell real labour from a false alarm?"
            reply: "Real pains grow stronger and closer together, and resting doesn't stop them. This early, any regular pains mean going in at once. So do leaking water, bleeding, a severe headache or the baby moving less."
      - id: on_time
        after_days: [56, 68]
        birth: true
        impact: Childbirth
        summary: Gave birth to {baby}, close to the due date.
        emotion: love
        thought: So it was you, all that time.
        talk:
          - terse: "Had the baby. Name's {baby}. We're both well and home."
            casual: "The baby's here! Fourteen hours, some language I didn't know I had, and then there was {baby}, looking at me like a tiny cross landlord. We're both well, we're home, and I'm typing this with one thumb."
            formal: "I am delighted to tell you that I have had the baby, whom we have named {baby}. We are both well and have come home."
            plain: "My baby is born, and the name is {baby}. We are both well and back at home."
            reply: "Congratulations, and welcome to {baby}. How is feeding going?"
          - terse: "Constant. Is that normal?"
            casual: "It never stops. Is it meant to be this constant?"
            formal: "It seems almost continuous. Is that to be expected?"
            plain: "The baby wants milk all the time. Is that normal?"
            reply: "Eight to twelve feeds a day is normal, and about six wet nappies shows enough is going in. Poor feeding, fever, yellow skin or unusual sleepiness needs a health worker at once."
          - terse: "Expected instant love. Took three days. Is that bad?"
            casual: "Can I admit something? I expected a great rush of love straight away, and it didn't turn up until the third day. Is that awful?"
            formal: "I had expected to feel love at once, but it took three days to come. Should that trouble me?"
            plain: "I thought I would love the baby at once, but it took three days. Is that bad?"
            reply: "It is very common, and for some mothers it takes weeks. You were worn out and meeting someone new, and {baby} was being held and fed all the while."
          - terse: "What should I watch for in my own recovery?"
            casual: "Everyone asks about the baby. Is there anything I should watch in myself?"
            formal: "Is there anything I should watch for in my own recovery?"
            plain: "What about my own body? What should I watch for after the birth?"
            reply: "Heavy bleeding, fever, a bad headache, chest pain or a swollen leg is urgent. Some tears are usual, but tell someone if the low feeling lasts two weeks or frightens you."
        retold:
          - plain: "I gave birth to {baby} very near the date the clinic gave me. We are both healthy, and I am so happy."
            casual: "{baby} was born almost exactly on the due date. The birth went well, we're both healthy, and I can't stop looking at that face."
            reply: "Congratulations! I'm so glad that you and {baby} are well. Is someone helping you while you recover?"
          - plain: "Yes, a cousin is here. Please write a short message to tell my relatives about the baby."
            casual: "A cousin is staying for a week. Could you write a short announcement for the family that also says I need some rest?"
            reply: "Here is one to send: 'Our baby, {baby}, has arrived, and we are both well. Thank you for all your good wishes. We are resting for now, and will tell you when we are ready for visitors.'"
          - plain: "What is the safe way to put the baby down to sleep?"
            casual: "Everyone tells me something different about how the baby should sleep. What's safest?"
            reply: "Lay {baby} face up on a firm, flat surface in the same room as you, with no pillow or loose covers. Keep smoke away. If the baby is hard to wake, feeds poorly or feels very hot or cold, get care at once."
      - id: early
        after_days: [36, 46]
        birth: true
        impact: Childbirth
        summary: Gave birth to {baby} a few weeks early.
        emotion: relief
        thought: So small, and so determined to be here.
        talk:
          - terse: "Baby came a few weeks early. {baby}. Small but well. Home now."
            casual: "Well, nobody told the baby about the plan. {baby} arrived a few weeks early, in a tremendous hurry, and too small for every single thing we'd got ready. They kept us in a little while, but we're home and well."
            formal: "My baby, {baby}, was born a few weeks early. Although small, the baby is well, and we have now been allowed to come home."
            plain: "My baby {baby} was born a few weeks early and is small but well. We are home now."
            reply: "Congratulations. That must have been quite a start, and I'm glad {baby} is safely here. What did the nurses ask you to do?"
          - terse: "Skin to skin. Wake for feeds."
            casual: "Lots of skin-to-skin, and wake the little thing for feeds, which feels like a crime."
            formal: "They advised skin-to-skin contact, and waking the baby for feeds."
            plain: "They told me to hold the baby against my skin, and to wake the baby for milk."
            reply: "Both matter, as early babies lose heat and sleep through hunger. Go straight back for poor feeding, yellow skin, fast breathing, or a body that feels cold or feverish."
          - terse: "Keep wondering if I brought it on early."
            casual: "During the night feeds I go over that last week, wondering if something I did brought it on early."
            formal: "I keep wondering whether something I did caused the early birth."
            plain: "Did I do something that made the baby come early? I think about it a lot."
            reply: "Many early births have no cause that anyone can find, and ordinary daily activity is seldom to blame. Ask the midwife to go through your notes with you, so you aren't left guessing."
          - terse: "Everyone wants to visit. Can I say no?"
            casual: "The entire family wants to come and have a hold. Can I say no?"
            formal: "Many relatives wish to visit. May I reasonably put them off?"
            plain: "All my relatives want to come and hold the baby. Is it all right to say no?"
            reply: "Yes, and you can blame the nurses. Allow a few, with washed hands, no coughs and no kissing. The best ones bring food and leave while you sleep."
        retold:
          - plain: "I gave birth to {baby} a few weeks before my date. The baby is small but healthy, and the nurses have let us come home."
            casual: "I've had the baby, a few weeks ahead of my due date. {baby} is small but doing well, and I'm so relieved that we've been sent home."
            reply: "Congratulations, and I'm glad you are both safely home. An early arrival leaves little time to get ready. What would help most just now?"
          - plain: "Tell me what to do each day this week. I am too tired to think."
            casual: "A simple routine for this first week, please. I'm too tired to work one out myself."
            reply: "Follow the nurses' advice first, and use this as a reminder:\n- Feed {baby} every two to three hours, day and night, even if it means waking the baby.\n- Hold the baby against your bare chest under a cover while you are awake.\n- Count wet nappies. After the first few days, expect about six a day.\n- Keep the cord clean and dry, and wash your hands before each feed.\n- Sleep when you can, and leave the cooking to others.\nGo back at once if the baby feeds poorly, breathes fast, looks yellow or feels hot or cold. Heavy bleeding, fever or a bad headache in you is urgent too."
          - plain: "The baby falls asleep in the middle of feeding. What can I do?"
            casual: "The baby keeps dozing off partway through a feed. Is there a way to keep things going?"
            reply: "Stroke the feet or change the nappy halfway, then offer again. Ask the clinic to watch a feed and check the weight in the next day or two. If you can't wake {baby} for a feed, go straight away."
    moods:
      - feeling: impatient
        emotion: annoyance
        lines:
          - ["This pregnancy is going so slowly. <<I count the days over and over, and I can't stand any more waiting.>> How can I make the time pass faster?", "Count to the next check-up instead of to the birth. Give each week one small job, such as sewing something or choosing a name, so that there is always something close to finish."]
          - ["My baby is not due for a long while yet. <<I want it to be now, and every week feels like a year.>> Give me something to do while I wait.", "Try recording a short message for the baby each week, about what happened and what has changed. It fills a little of the wait, and you will be able to see the weeks adding up."]
      - feeling: dreamy
        emotion: love
        lines:
          - ["I keep thinking about the baby I am carrying. <<I sit smiling at nothing, picturing the little face, and an hour floats by.>> How can I remember my chores?", "Choose three jobs for the day and set a phone alarm for each. Stay beside anything that is cooking. Then keep a quiet half hour just for sitting and picturing the baby."]
          - ["Being pregnant has sent my mind far away. <<I drift off into sweet pictures of me and the baby, and I don't hear people talking.>> How can I save these thoughts?", "Say them into your phone as they come, starting with the date. Speak straight to the baby, as in 'Today I imagined carrying you outside.' Your child may love hearing them one day."]
      - feeling: apprehensive
        emotion: nervousness
        lines:
          - ["The clinic found no problem with my pregnancy. <<Still, my stomach goes tight when I think of what could go wrong in the months ahead.>> How can I calm down?", "Breathe out slowly a few times, then name the one thing that troubles you most and take it to the midwife. If you have bleeding or strong pain, or something feels different, go straight away."]
          - ["I have another pregnancy check coming. <<I keep expecting bad news, and my hands sweat when I think about going.>> What will make it easier?", "Take someone with you, and tell the midwife at the start how you feel. Ask her to explain each check as she does it. Most visits find nothing wrong, and problems found early are easier to treat."]
      - feeling: cherished
        emotion: gratitude
        lines:
          - ["The people close to me know I am pregnant. <<They save the best food for me and treat me like someone precious.>> What can I say back to them?", "Tell each one what you noticed: 'You kept that food for me, and it made my whole day easier.' There is no need to repay it now. Letting them see you enjoy it is plenty."]
          - ["Since I got pregnant, my family keeps checking on me. <<I have never felt so loved and looked after.>> Please write them a short message.", "You could send: 'Every time you ask how I am, it warms my heart. This baby is coming into a very kind family, and I will tell the child how well you cared for me.'"]

  - id: childcare.partner_expecting
    title: the baby on the way
    who: {sex: [male], age: [22, 48], marital: [partnered]}
    with: partner
    with_age: [18, 42]
    weight: 3
    stages:
      - id: start
        summary: Learned that {name} is about two months pregnant.
        emotion: excitement
        thought: I need to fix everything in this house immediately.
        impact: Pregnant
        next: {heartbeat: 1}
        talk:
          - terse: "{who} is pregnant. About two months. Still taking it in."
            casual: "I have to tell somebody, and we're not telling people yet. {who} is pregnant! About two months. I said 'are you sure' three times and then went and tightened a screw that wasn't loose."
            formal: "We have learned that {who} is expecting a baby and is about two months pregnant. I am still absorbing the news, and I want to be useful."
            plain: "{who} is going to have a baby. We just found out that {he} is about two months pregnant."
            reply: "Congratulations to you both. It can take a while to feel real. How is {he} doing?"
          - terse: "Sick a lot. Can't stand cooking smells."
            casual: "Sick as anything, poor love, and can't be anywhere near cooking."
            formal: "The sickness is considerable, and cooking smells make it worse."
            plain: "{he} vomits a lot. The smell of cooking makes it worse."
            reply: "Then the kitchen is a good place for you to start. Keep plain snacks by the bed and any smoke far away. If fluids won't stay down for a day, {he} needs the clinic."
          - terse: "What else should I be doing?"
            casual: "Give me more jobs. I feel like a spare wheel."
            formal: "What else can I do that would be of real help?"
            plain: "What more can I do to help {him}?"
            reply: "Help get the first check-up booked, ask about folic acid, and start putting a little money by. Bleeding, severe pain or fainting means taking {him} in at once."
          - terse: "Not sure what kind of father I'll be to this one."
            casual: "I lay awake thinking about the men I grew up around, and wondering what kind of father this baby is getting."
            formal: "I find myself wondering what kind of father I shall be to this child."
            plain: "I keep asking myself what kind of father I will be to this baby."
            reply: "Think of one thing a grown-up did for you that you want to pass on, and one that you don't. Ask {name} for {his} two as well, and you have the beginnings of a plan."
        retold:
          - plain: "The clinic told us that {who} is two months pregnant. I am very happy, and I want to start getting ready."
            casual: "We've just come from the clinic, and {who} is about eight weeks pregnant. I'm thrilled, and I'd like to start getting organised."
            reply: "Congratulations! You have around seven months, so there is time to do things in order. Where would you like to start?"
          - plain: "Tell me what we need to do in the next few weeks."
            casual: "Could you list what we ought to get done over the next month?"
            reply: "Go through these with {name}:\n- Book the first full check-up, and offer to go along.\n- Ask the clinic about folic acid and iron.\n- Have them check any medicine or herb that {he} takes.\n- Keep tobacco and cooking smoke away from {him}. No alcohol is safest.\n- Find out what the birth will cost, and put a little aside each week.\n- Agree which chores you will take over when {he} is tired or sick.\n- Decide together who to tell, and when.\nAlso work out how you would reach a clinic at night. If {he} bleeds, faints or has strong belly pain, {he} needs to be seen at once."
          - plain: "I want to tell everyone, but {he} wants to wait. What should I do?"
            casual: "I'm bursting to tell people, but {he} would rather wait a while. How do we settle that?"
            reply: "Go at {his} pace, since {he} is the one who will get all the questions. Ask whether you could each tell one trusted person now, and choose a date to talk about telling the rest."
      - id: heartbeat
        after_days: [65, 78]
        summary: Went to a check-up with {name} and heard the baby's heartbeat.
        emotion: joy
        thought: That sound is a person.
        next: {sums: 1}
        talk:
          - terse: "Went to the pregnancy check with {who}. Heard the heartbeat. Very fast."
            casual: "Went along to the pregnancy check-up with {who} and they let us hear the heartbeat. It's so fast, like a tiny horse galloping under water. I had something in my eye for quite a while afterwards."
            formal: "I accompanied {who} to a pregnancy check-up, where we heard the baby's heartbeat. I was moved, and surprised by how fast it was."
            plain: "I went with {who} to the pregnancy check, and we heard the baby's heart. It beats so fast."
            reply: "About twice your own rate is just as it should be. Was the midwife happy with everything?"
          - terse: "Yes. Said more rest, less lifting."
            casual: "All good. She said more rest and less lifting, and looked straight at me."
            formal: "She was, though she recommended more rest and less lifting."
            plain: "Yes, she was. She said {name} must rest more and lift less."
            reply: "Take over the heavy jobs for good, so that {name} doesn't have to ask each time. The asking is tiring in itself."
          - terse: "Can the baby hear me?"
            casual: "Daft question, but is there any point in me talking to the bump?"
            formal: "Is the baby able to hear my voice yet?"
            plain: "If I talk to the baby now, can it hear me?"
            reply: "Hearing is only beginning, and by about six months voices get through. Low ones carry well, so there is no harm in starting now."
        retold:
          - plain: "The midwife let me listen to our baby's heart when I took {who} for a check. I was so happy to hear it."
            casual: "I heard our baby's heartbeat for the first time, at a check-up with {who}. It finally feels real to me."
            reply: "That is a wonderful thing to hear together. Did the midwife give you anything to work on before the next visit?"
          - plain: "She said {name} needs more iron. What cheap foods can I bring home?"
            casual: "Only that {name} should get more iron. What can I buy that won't cost much?"
            reply: "Beans, lentils and dark green leaves are cheap and useful. Serve them with tomato, lemon or fruit, which helps the body take in iron, and keep tea for between meals. Food doesn't replace any tablets {he} was given."
          - plain: "She also gave {him} tablets, and {he} forgets them. How can I help?"
            casual: "There are tablets too, which {he} keeps forgetting. How do I help without nagging?"
            reply: "Ask {him} whether {he} would like a reminder from you or a phone alarm. Tie the tablet to something {he} does every day. If they upset {his} stomach, the midwife can suggest another time or kind."
      - id: sums
        after_days: [78, 86]
        summary: Worked out costs and plans for the birth with {name}.
        emotion: nervousness
        thought: How can someone that size need so much?
        next: {present: 2, missed: 1}
        talk:
          - terse: "{who} is about seven months along. Did the baby sums. Ouch."
            casual: "With {who} about seven months along, I sat down and added up everything people say a baby needs. Then I added it up again, hoping I was bad at sums. How does someone so small cost so much?"
            formal: "Now that {who} is about seven months pregnant, I have been estimating the cost of the baby's arrival. The total is rather alarming."
            plain: "{who} is about seven months pregnant. I added up what the baby will need, and it is a lot of money."
            reply: "Much of the usual list can be borrowed or skipped. Protect the money for the birth and getting there first. Is the transport arranged?"
          - terse: "One driver lined up."
            casual: "I've got one man who says ring any time. I've seen him sleep, though."
            formal: "I have the agreement of one driver, but no alternative."
            plain: "One driver has agreed to take us. I have nobody else."
            reply: "Find a second, and keep the fare with the clinic notes. Go at once for bleeding, leaking waters, regular pains, a bad headache, blurred sight or the baby moving less."
          - terse: "What's my job during labour?"
            casual: "And on the day, what am I for, exactly?"
            formal: "What should my role be during the labour?"
            plain: "What should I do when the birth starts?"
            reply: "Ask {name} now what {he} wants, and whom. Mostly it is water, back rubs, a steady voice and fetching staff when something seems wrong."
        retold:
          - plain: "{who} will give birth in about two months. We sat down to count the costs, and I am afraid we don't have enough."
            casual: "With the baby due in two months, {who} and I went through the costs and the plan for the birth. It's tighter than I'd like."
            reply: "It's good that you have looked while there is time to adjust. Do you know yet what the birth itself will cost?"
          - plain: "Only roughly. Help me decide what to pay for first."
            casual: "Only approximately. Can you put the spending in order, from essential to optional?"
            reply: "I would spend in this order:\n- The birth. Ask for the price of a normal delivery and of an operation, and whether any public scheme pays.\n- The journey there, at night prices, and the journey home.\n- An emergency amount that neither of you touches.\n- Check-ups, medicines and good food for {name}.\n- Pads, soap, nappies and a few warm wraps.\n- A firm, flat place for the baby to sleep.\nClothes can be borrowed, because babies outgrow them in weeks. Toys, special furniture and any celebration can wait. Divide what you still need for the first three by six, and try to save that much each week."
          - plain: "How do I ask my relatives for their old baby things?"
            casual: "How would you word a message asking relatives for second-hand baby things?"
            reply: "Try: 'Our baby is due in about two months. Do you have any small clothes or wraps you no longer use? We would be glad to borrow them, and I can come and collect them.'"
      - id: present
        after_days: [56, 68]
        birth: true
        impact: Childbirth
        summary: Was on hand when {name} gave birth to {baby}.
        emotion: love
        thought: That whole hand fits round one of my fingers.
        talk:
          - terse: "{who} had the baby. {baby}. Both well. I was there in time."
            casual: "We have a baby! {who} was magnificent, I was there holding the bag, and {baby} came out shouting. Both doing well. I've counted the fingers about forty times and keep getting the same wonderful answer."
            formal: "I am very happy to say that {who} has given birth to our baby, {baby}. I was there, and both of them are well."
            plain: "{who} gave birth, and I was there. We named the baby {baby}. They are both well."
            reply: "Congratulations to all of you, and welcome to {baby}. How are the nights?"
          - terse: "No sleep. How do I help?"
            casual: "What nights? It's one long day. How do I take some of the load?"
            formal: "Very broken. How can I best share the burden?"
            plain: "We hardly sleep. What can I do to help?"
            reply: "Take the changing, winding and settling, and bring {name} water at each feed. Always put {baby} down face up, on a firm, clear surface."
          - terse: "Can't forget seeing {name} in so much pain."
            casual: "What I can't shake is seeing {name} in that much pain, and not being able to take any of it off {him}."
            formal: "I keep remembering how much pain {name} was in, and how little I could do."
            plain: "{name} was in so much pain, and I could only watch. I can't forget it."
            reply: "Watching is hard, and having you near probably helped more than you could see. Compare memories when {he} is ready. If the pictures keep intruding after a month, tell a health worker."
          - terse: "Danger signs in mother or baby?"
            casual: "I'm appointing myself lookout. What am I watching for, in both of them?"
            formal: "Which warning signs should I watch for in each of them?"
            plain: "How will I know if the mother or the baby is in danger?"
            reply: "In the baby: poor feeding, fever, coldness, yellow skin or fast breathing. In {name}: heavy bleeding, fever, bad headache, breathlessness or despair. Any of those needs care straight away."
        retold:
          - plain: "Our baby {baby} is here! I stayed close by while {who} gave birth, and they are both healthy."
            casual: "{who} has given birth to {baby}, and I was there for it. They're both healthy, and I've never felt anything like this."
            reply: "Congratulations to you both! I'm glad you could be there when {baby} arrived. Is there anything you need to sort out?"
          - plain: "I need to register the birth. How do I do that?"
            casual: "The paperwork, mainly. What do I need to do to register the birth?"
            reply: "Ask the midwife for the birth record and which office to take it to. You will usually need both parents' identity papers. Ask about the deadline, and check the spelling of every name before you sign."
          - plain: "Many people want to visit, but {name} needs to rest. What can I tell them?"
            casual: "Visitors keep asking to come, and {name} is exhausted. Can you give me a polite way to hold them off?"
            reply: "You could say: 'Thank you for being so happy for us. Mother and baby need a quiet week, and then we would love a short visit. Please wait if you have a cough or a fever.'"
      - id: missed
        after_days: [44, 56]
        birth: true
        impact: Childbirth
        summary: Arrived just after {name} had given birth to {baby}, sooner than expected.
        emotion: relief
        thought: Twenty minutes late, and I will be early for everything else.
        talk:
          - terse: "{who} had the baby sooner than expected. {baby}. Both fine. I arrived too late."
            casual: "Months of planning, and {who} had the baby ahead of time while I was stuck on the {transport}. I ran in twenty minutes late and there was {baby}, already wrapped up and unimpressed. They're both fine."
            formal: "Our baby, {baby}, arrived sooner than expected, and {who} gave birth before I could get there. Thankfully, both of them are well."
            plain: "{who} gave birth sooner than we thought, and I got there too late. Our baby is called {baby}, and they are both fine."
            reply: "Congratulations. They are both well, and that matters most. Did {name} have someone with {him}?"
          - terse: "An aunt and the midwife. Feel bad though."
            casual: "An aunt and a very good midwife. I still feel I let {him} down."
            formal: "Yes, an aunt and the midwife, but I regret my absence."
            plain: "Yes, an aunt and the midwife were there. I still feel bad that I was not."
            reply: "You couldn't have known the baby would come so soon. Ask {name} to tell you the whole story, as often as {he} wants to, and listen without apologising over it."
          - terse: "How do I bond with {baby}?"
            casual: "Having missed the opening, how do I catch up with {baby}?"
            formal: "How can I begin to build a bond with {baby}?"
            plain: "I missed the start. How can I get close to {baby} now?"
            reply: "You have lost no ground. Hold {baby} against your bare chest while you are wide awake, and take charge of changing. The bond grows out of hundreds of those small turns."
          - terse: "What do I tell {baby} one day about missing it?"
            casual: "One day {baby} is going to ask about being born, and where I was. What do I say?"
            formal: "When {baby} is old enough to ask where I was that day, what shall I say?"
            plain: "When {baby} is older and asks where I was that day, what should I say?"
            reply: "Tell the truth: that somebody was in a great hurry, and you came as fast as you could. Then describe your first sight of {baby}, which is the part children ask to hear again."
        retold:
          - plain: "{baby} was born before the date we were given. I hurried to {who}, but it was already over. They are both safe."
            casual: "{who} went into labour earlier than we expected, and {baby} was born just before I got there. I'm just relieved that they're both well."
            reply: "Congratulations! That must have been a tense journey, and I'm glad it ended with good news. Are they home yet?"
          - plain: "They come home in a day or two, and nothing is ready. What should I do first?"
            casual: "They should be out in a day or two, and the place isn't ready. What should I get done first?"
            reply: "Start with these, and ask someone to help:\n- Arrange a safe ride home.\n- Make a firm, flat sleeping place for {baby} near your bed, with no pillow or loose covers.\n- Wash a few wraps and baby clothes, and put clean bedding out for {name}.\n- Get nappies, large sanitary pads and soap.\n- Have drinking water and two days of easy food ready.\n- Keep the room free of smoke.\nBefore they leave, collect the birth record and ask when the next check and the first injections are due. Have the nurse tell you both which signs in mother or baby would mean coming straight back."
          - plain: "I want to tell {name} that I am sorry I was late. What can I say?"
            casual: "I'd like to say something to {name} about not being there. How should I put it?"
            reply: "Keep it short and about {him}: 'I wish I had been beside you. I am so proud of you, and I am here now.' Then ask what {he} needs most, and do that."
    moods:
      - feeling: protective
        emotion: caring
        lines:
          - ["{name} is carrying our baby. <<I watch every step and every passing vehicle, and I won't let any harm come near those two.>> What matters most for keeping them safe?", "Regular check-ups, clean water, well-cooked food and air free of smoke matter most. Have a way to reach the clinic at any hour. Ordinary walking is good for {him}, so ask which help {he} wants."]
          - ["A man was smoking next to {name}, who is pregnant. <<I stepped right in between them, because keeping mother and baby safe is my job.>> What should I say next time?", "Try: 'Would you mind smoking further away? The smoke is bad for us.' Most people will move if you ask calmly. If he doesn't, it's better to walk away together than to argue."]
      - feeling: daunted
        emotion: nervousness
        lines:
          - ["We have a baby on the way. <<Raising this child looks like such a huge job, and I don't think I am big enough for it.>> Where do I start?", "Start with only the first month, when a baby needs milk, warmth, clean nappies and holding. Ask a parent you respect to show you one of those jobs. The later years can be learned as they come."]
          - ["I have been thinking about the baby we are expecting. <<Twenty years of feeding and guiding a person is so much that my courage fails.>> Can you make it seem smaller?", "You will only ever have one day of it to do at a time, and you won't be doing it alone. Choose one job for this week with {name}, such as putting a little money aside."]
      - feeling: giddy
        emotion: excitement
        lines:
          - ["{name} and I are having a baby. <<I keep laughing out loud and dancing about, so happy that my head spins.>> What can I do with all this energy?", "Put it into something for the two of you. Make {name} a favourite meal, or take a walk and swap ideas for names. Leave any big shopping until you have slept on it."]
          - ["I saw some tiny socks and thought of our baby on the way. <<I jumped up and down like a boy, and I still can't stop grinning.>> Give me a small surprise for {name}.", "Those socks would make a good one, if they're cheap. Leave them where {he} will find them, and tell {him} what you did when you saw them. A favourite fruit would work just as well."]
      - feeling: excluded
        emotion: sadness
        lines:
          - ["The women in the family talk with {name} about the pregnancy. <<They go quiet when I come in, and nobody tells me anything, like I have no place in it.>> How can I join in?", "Speak to {name} alone first: 'I want to be part of this. Will you tell me what they say?' Then ask the others for one real job. They may simply assume that you aren't interested."]
          - ["Our relatives are making plans for the baby we are expecting. <<They decide it all without me, and I am left standing outside my own family.>> What can I say to them?", "Agree with {name} first, then say: 'We value your help. I am the father, so please bring me in before anything is decided.' Name one matter that you would like to handle yourself."]

  - id: childcare.slow_to_read
    title: the struggle with reading
    goal: help my child catch up in reading
    with: child
    with_age: [7, 10]
    weight: 2
    stages:
      - id: start
        summary: Heard from the teacher that {name} is well behind in reading.
        emotion: sadness
        thought: All that time pretending, and all alone with it.
        next: {practice: 1}
        talk:
          - terse: "Teacher says {who} can barely read. Been memorising pages to hide it."
            casual: "The teacher took me aside about {who}. Turns out {he} can hardly read, and has been learning the pages by heart from listening to the others. Only got caught because the book was open at the wrong place."
            formal: "The teacher has told me that {who} is well behind in reading, and has been concealing it by memorising the pages."
            plain: "The teacher says {who} can hardly read. {he} learned the pages by heart so that nobody would know."
            reply: "Memorising whole pages takes a good mind and a lot of effort. Have {his} eyes and hearing ever been checked?"
          - terse: "Never."
            casual: "No, never. It didn't cross my mind."
            formal: "No, neither has ever been tested."
            plain: "No, nobody has checked them."
            reply: "Start there, since either can be the whole cause. Then ask the teacher which letters and sounds {he} knows for certain."
          - terse: "Why didn't {he} tell me?"
            casual: "What hurts is {him} sitting there every day, dreading being found out. Why didn't {he} just tell me?"
            formal: "I keep asking myself why {he} felt unable to tell me."
            plain: "Why did {he} hide it from me?"
            reply: "Children often think that being behind means being in trouble. Tell {him} that you know, that you aren't cross, and that {he} can stop pretending now."
          - terse: "I'm no teacher. What can I do?"
            casual: "I'm no teacher, though. What can I do at home that's any use?"
            formal: "I have no training as a teacher. How can I help at home?"
            plain: "I am not a teacher. Is there a way for me to help at home?"
            reply: "Ten friendly minutes a day. Play at spotting first sounds in words, tell stories, and listen while {he} tries. An older child who reads well can help with the rest."
        retold:
          - plain: "The school called me in about {who}. The teacher says {he} is far behind the other children in reading."
            casual: "I've had a note from school saying that {who} is well behind the class in reading. I had no idea, and it has really upset me."
            reply: "That is hard to hear, but children of this age often catch up with the right help. Will you get a chance to talk it over properly with the teacher?"
          - plain: "Yes, we will meet next week. What questions should I take?"
            casual: "We're meeting next week. What should I be asking?"
            reply: "These will give you a clear picture:\n- Which letters and sounds does {he} know already?\n- Is the trouble reading the words, or understanding them?\n- Does {he} manage other lessons, such as numbers?\n- Can {he} see the board and hear you from where {he} sits?\n- Is there a small group or any extra help at school?\n- Can you lend us some very easy books?\n- What one thing should we practise at home?\n- When can we meet again to check?\nTell the teacher what {he} enjoys and does well. It is also worth having {his} eyes and ears tested, because small problems there are easily missed."
          - plain: "What should I tell {him}? I don't want {him} to feel bad."
            casual: "What do I say to {him} in the meantime, without making {him} feel ashamed?"
            reply: "Pick a quiet moment and say: 'Reading is hard for lots of children. You are not in trouble, and we will work on it together.' Then ask which part {he} finds worst."
      - id: practice
        after_days: [35, 65]
        summary: Hit tears and resistance in daily reading practice with {name}.
        emotion: annoyance
        thought: The same word, on the very next line.
        next: {clicks: 3, extra_help: 2, shelved: 1}
        talk:
          - terse: "Reading practice with {who}: tears most days. Eyes and ears tested fine."
            casual: "Report on the reading with {who}: eyes fine, ears fine, practice awful. We fight through a word, it turns up again on the next line, and {he} greets it like a total stranger. Somebody cries most days."
            formal: "The tests showed nothing wrong with sight or hearing, but reading practice with {who} is going badly and often ends in tears."
            plain: "{who} cries on most days when we practise reading. {he} learns a word and then forgets it. The tests showed that {his} eyes and ears are fine."
            reply: "A child may need to see a word dozens of times before it sticks. What is {he} practising on, and at what time of day?"
          - terse: "Class book. Just before bed."
            casual: "The class book, last thing before bed, when we're both half dead."
            formal: "We use the class textbook, shortly before bedtime."
            plain: "We use the school book, just before {he} goes to sleep."
            reply: "That is the hardest book at the hardest hour. Go earlier, after food, with something so easy that {he} gets nine words in ten."
          - terse: "Says {he} is stupid. What do I say?"
            casual: "The bit that gets me is {he} has started saying 'I'm stupid'. What do I say?"
            formal: "How should I respond when {he} says that {he} is stupid?"
            plain: "Now {he} says, 'I am stupid.' How do I answer that?"
            reply: "Try: 'Reading is hard for you just now, and that doesn't make you stupid.' Then name something clever you really saw {him} do, and protect time for what {he} is good at."
        retold:
          - plain: "Every day I sit down to read with {who}, and every day {he} cries or runs off. I am losing my temper."
            casual: "Daily reading practice with {who} has turned into a battle. {he} argues, then cries, and I end up irritated."
            reply: "That is wearing for both of you. Children often resist when a task feels too long or too hard. How long does each practice last?"
          - plain: "About forty minutes. Can you give me a better way to do it?"
            casual: "Forty minutes or so. Could you plan something shorter that we'd both get through?"
            reply: "Cut it to ten minutes, after {he} has eaten:\n- Two minutes on sounds. Say one, and take turns finding things that start with it.\n- Three minutes on letters. Write a few on scraps of paper and let {him} build short words.\n- Four minutes on an easy page that {he} has seen before.\n- One minute to tell {him} exactly what {he} did well.\nWhen {he} is stuck, count to five in your head, help with the word and move on. Stop on time even when it is going well, so that {he} trusts it will end. If either of you gets upset, finish early and try again the next day."
          - plain: "Should I give {him} a treat when {he} does it?"
            casual: "Would a reward help, or is that just bribery?"
            reply: "A small one can help. Give it for trying, however many mistakes there were. Let {him} mark each practice on a sheet, and after five marks choose a game to play with you."
      - id: clicks
        after_days: [60, 110]
        goal: achieved
        summary: Heard {name} read a sign aloud unprompted; the teacher says the gap has nearly closed.
        emotion: pride
        thought: The finest notice about rubbish ever written.
        talk:
          - terse: "Reading's clicked. {who} read a street sign aloud, unasked."
            casual: "After all those months of battling with reading, {who} stopped in the street and said, slowly, 'Do not dump rubbish here.' Nobody asked! I nearly kissed the sign. Now every wall and packet gets read out to me."
            formal: "There has been a breakthrough in reading. Without any prompting, {who} read a street sign aloud, and has been attempting everything since."
            plain: "{who} can read now! {he} stopped in the street and read a sign out loud, and nobody had asked {him} to."
            reply: "That is when reading becomes {his} own. Has the teacher seen the change?"
          - terse: "Yes. Nearly caught up."
            casual: "Yes! Still a bit slow, but very nearly up with the rest."
            formal: "Yes, and I am told that {he} has almost caught up."
            plain: "Yes. The teacher says {he} is almost level with the class."
            reply: "The rest will come with practice. Remind {him} that {he} got here by sticking at it, a lesson {he} can use on other things."
          - terse: "Nearly gave up during the tears. Snapped at {him}, too."
            casual: "I keep thinking how close I came to giving up, back when it was all tears. I said some sharp things to {him}, too."
            formal: "During the worst weeks I nearly gave up, and I sometimes spoke sharply to {him}."
            plain: "When it was going badly, I almost gave up. I said some hard words to {him} too."
            reply: "You can still say sorry for the sharp words. Tell {him} that you found it hard as well, and that you are glad you both kept going."
          - terse: "Stop the daily practice?"
            casual: "Can we retire the daily ten minutes now?"
            formal: "Should we continue with the daily practice?"
            plain: "Do we still need to practise every day?"
            reply: "Keep the time and let {him} choose what to read. Jokes, comics and the same story five times all count."
        retold:
          - plain: "We were out walking, and {who} read a shop sign to me without being asked. The teacher says {he} has nearly caught up in reading."
            casual: "{who} read a shop sign aloud to me, completely unprompted, and the teacher says the gap in reading has almost closed. I'm so proud."
            reply: "You have good reason to be pleased, after all that practice. Reading something by choice is a big step for {him}."
          - plain: "I want to thank the teacher. Please write a few words for me."
            casual: "I'd like to send the teacher a thank-you note. Could you draft one?"
            reply: "Here is one: 'Thank you for telling me that {name} needed help, and for your patience since then. {he} now reads signs to me in the street. Your work has made a real difference to us.'"
          - plain: "Books cost a lot. What else can {he} read?"
            casual: "How do I keep {him} supplied with things to read without spending much?"
            reply: "Ask the school to lend books, or swap with other families. Give {him} real reading jobs as well, such as packets, shopping lists and messages from relatives. A library is worth joining if one is near."
      - id: extra_help
        after_days: [50, 100]
        summary: Was told that {name} may have dyslexia, and that extra lessons will begin.
        emotion: relief
        thought: It has a name, and it was nobody's fault.
        talk:
          - terse: "About the reading: visiting teacher thinks {who} has dyslexia. Extra lessons starting."
            casual: "We may have an answer on the reading. A visiting teacher spent an hour with {who} and thinks it's dyslexia. There'll be extra lessons twice a week. And to think of all the times I said 'just concentrate'."
            formal: "A visiting specialist has looked into the reading difficulty and believes that {who} has dyslexia. Extra lessons are to begin shortly."
            plain: "A visiting teacher tested {who} and thinks the reading trouble is dyslexia. {he} will get extra lessons."
            reply: "That would explain so much effort for so little return. Dyslexia makes it hard to link sounds to letters, and says nothing about intelligence."
          - terse: "Will {he} ever read properly?"
            casual: "Tell me straight, will {he} get there in the end?"
            formal: "Is {he} likely to become a capable reader?"
            plain: "Do children like {him} learn to read in the end?"
            reply: "Most do, with step-by-step teaching of sounds, though it may stay slower and spelling may lag. Ask whether {he} can answer some tests aloud meanwhile."
          - terse: "How do I explain it to {him}?"
            casual: "How do I tell {him} without it sounding like an illness?"
            formal: "How should I explain this to {him}?"
            plain: "What words can I use to explain it to {him}?"
            reply: "'Your brain learns reading by a different road, and now we've found someone who knows the way.' Many children are glad to hear there was a reason."
          - terse: "Worried the other children will tease {him} about the lessons."
            casual: "My next worry is the other children. They'll see {him} going off for extra lessons, and you know what they're like."
            formal: "I am concerned that the other children will tease {him} about the extra lessons."
            plain: "I worry that the other children will laugh at {him} for the extra lessons."
            reply: "Practise one easy answer together, such as 'I've got a reading coach.' Ask the class teacher to watch for teasing, and never to make {him} read aloud without warning."
        retold:
          - plain: "The school tested {who} because of the reading. They say {he} may have dyslexia, and extra lessons will start soon."
            casual: "The school has assessed {who} and thinks dyslexia may be behind the reading trouble. Extra lessons start soon, and it's a relief to have a reason."
            reply: "It helps to know what you may be dealing with. Dyslexia is common, and children who have it learn well when sounds and letters are taught in small steps."
          - plain: "What should I ask the person who gives the extra lessons?"
            casual: "What should I find out from whoever is teaching the extra lessons?"
            reply: "Try to meet them in the first week or two, and ask:\n- How often are the lessons, and how many children are in the group?\n- Will you teach sounds and letters in a fixed order?\n- Which class will {he} miss to attend?\n- What should we do at home, and for how long?\n- Can {he} have more time in tests, or hear the questions read out?\n- Does {he} need a fuller test, and would it cost anything?\n- How will we know in three months whether it is working?\nAsk for a copy of what the school found, and keep it safe. It will save explaining everything again when {he} changes teacher."
          - plain: "A relative says {he} is just lazy. How do I answer?"
            casual: "One of our relatives insists {he} is simply lazy. What's a good response?"
            reply: "You could say: 'The school has looked into it. Reading takes {him} far more effort than it takes other children, and {he} is getting help. Please don't call {him} lazy.' Say it where {name} can't overhear."
      - id: shelved
        after_days: [40, 80]
        goal: dropped
        summary: Gave up the home reading lessons with {name} and left them to the school.
        emotion: disappointment
        thought: I would like to be the parent again for a while.
        talk:
          - terse: "Stopped the reading lessons with {who}. All we did was fight."
            casual: "I've called off the home reading lessons with {who}. It got so {he} would hide when I picked up the book, and one day I heard my own voice and didn't like it. The school will have to do it."
            formal: "I have decided to end the reading lessons at home with {who}. They had become a daily quarrel and were harming us both."
            plain: "I have stopped teaching {who} to read at home. We were fighting every day, so I will leave it to the school."
            reply: "Plenty of children can't learn this from a parent, because failing in front of you matters too much. How is {he} since you stopped?"
          - terse: "Happier. Still behind."
            casual: "Much sunnier. Still miles behind, though."
            formal: "Much happier, although still well behind the class."
            plain: "{he} is happier, but still far behind the class."
            reply: "Then {he} still needs help, and it can come from someone else. Tell the teacher, and ask about a small group or an assessment for dyslexia."
          - terse: "Feels like I failed."
            casual: "I can't help feeling I've let {him} down."
            formal: "I cannot help regarding it as a failure on my part."
            plain: "I feel that I have failed {him}."
            reply: "You noticed what it was costing and changed course. Keep telling {him} stories, as the words {he} hears now will help when the letters come."
          - terse: "What if {he} hates books for life now?"
            casual: "What keeps me awake is that I might have put {him} off books for life. Have I?"
            formal: "Might those quarrels have turned {him} against books for good?"
            plain: "Will {he} hate books for ever because of our fights?"
            reply: "That is unlikely at {his} age. Leave something with good pictures lying about, on a subject {he} loves, and make no remark when {he} picks it up."
        retold:
          - plain: "I will not do reading practice with {who} at home any more. It made us both unhappy, so the school must teach {him}."
            casual: "I've given up on home reading practice with {who} and I'm leaving it to the school. I'm disappointed, but it was spoiling everything between us."
            reply: "That can't have been an easy choice, and getting on well with {him} matters too. Does the teacher know that you've stopped?"
          - plain: "Not yet. Help me write a message to the teacher."
            casual: "No, not yet. Could you draft a note that explains it and asks for more support?"
            reply: "Here is a message you can change as you like:\n\n'Dear Teacher, I am writing about {name}. We have tried reading practice at home for some months, but it often ended in tears, and I have decided to stop. I still care very much that {he} learns to read. Could {he} have some extra help at school, in a small group or with an older pupil? I would also like to know whether {he} should be tested for a reading difficulty. Please don't blame {him} for any reading that is not done at home, as this was my decision. I would be glad to meet you in a month to hear how {he} is doing. Thank you.'"
          - plain: "What can we do together in that time now?"
            casual: "What could we do with that time instead, just to enjoy each other again?"
            reply: "Let {him} choose for the first week, whether it's a game, cooking or a walk. Telling each other stories and singing both build language, with no page in sight."
    moods:
      - feeling: determined
        emotion: optimism
        lines:
          - ["My child {name} is behind in reading. <<I will not give up, however long it takes, until that child can read.>> Give me one thing to do each day.", "Spend five minutes on one letter sound. Say it, find it on a packet or a sign, and let {him} draw it. Go over the old sounds before adding another, and rest for a day when {he} needs to."]
          - ["I have been thinking about the trouble {name} has with reading. <<My mind is made up, and nothing will stop me from getting this child through it.>> How do I track our progress?", "Once a month, record {him} trying the same short page, and play the old recording afterwards. Progress is hard to notice day by day. Share what you hear with the teacher, too."]
      - feeling: guilty
        emotion: remorse
        lines:
          - ["{name} was struggling with reading for a long time before the teacher told me. <<It is my fault for not seeing it, and I can't forgive myself.>> How do I make it up to {him}?", "Reading trouble is easy to miss at home. You can tell {him} once, 'I wish I had known sooner, and I am with you now.' After that, a little friendly time each day will do the most good."]
          - ["I keep going back over the reading problem with {name}. <<I should have helped years ago, and I blame myself for all of it.>> Should I tell {him} I am sorry?", "A short apology is fine, as long as {he} doesn't end up comforting you. Try: 'I didn't know it was so hard for you.' Reading trouble has many causes, and there is still time to help."]
      - feeling: envious
        emotion: sadness
        lines:
          - ["My child {name} finds reading hard, and a neighbour's child reads so easily. <<I want what that family has, and it stings every time they boast.>> How do I stop comparing?", "Compare {name} only with how {he} was a month ago. When the boasting starts, say 'That's nice' and change the subject. Later, tell {him} one thing that you saw {him} do well."]
          - ["Another parent showed me their child's reading prize, while {name} is still behind. <<Why do they get that and not me? I wished it was ours so much that I could not smile.>> What do I say to them?", "'Well done, you must be pleased' is enough, and it's fine to say it late. You owe that parent no news about {name}. One prize takes nothing away from what your child can learn."]
      - feeling: tender
        emotion: love
        lines:
          - ["I watched {name} trying hard to read a word. <<My heart went soft, and I just wanted to hold that little face and kiss it.>> What gentle thing can I say to {him}?", "Try: 'I saw how hard you tried, and I love sitting here with you.' Say it whether or not the word came out right, so that {he} knows your love doesn't depend on reading."]
          - ["{name} fell asleep holding the reading book that gives {him} so much trouble. <<I stroked that small head and melted with love.>> What small, kind thing can I do for {him}?", "Slip a little drawing of the two of you into the book, with a heart and {his} name. It needs no reading, and {he} will find something good when {he} opens it."]

  - id: childcare.silent_teenager
    title: the distance from my teenager
    goal: get my teenager talking to me again
    with: child
    with_age: [13, 16]
    weight: 2
    stages:
      - id: start
        summary: Realised that {name} has almost stopped talking at home.
        emotion: sadness
        thought: I miss someone who lives in my house.
        next: {row: 1}
        talk:
          - terse: "{who} has stopped talking to me. Shrugs only. Weeks now."
            casual: "I counted, and {who} said eleven words to me in a whole day, and four of them were 'I don't know, okay'. It's been like this for weeks. This child used to follow me about, narrating."
            formal: "For several weeks {who} has hardly spoken to me beyond single words. We used to be close, and I would like to be so again."
            plain: "{who} has hardly talked to me for weeks. We used to be close, and now I only get one or two words."
            reply: "Some pulling away is the work of that age, though it hurts. Is {he} still eating, sleeping and seeing friends?"
          - terse: "Yes. Chatty with everyone else."
            casual: "Oh yes. Laughs like a drain with everybody who isn't me."
            formal: "Yes, and {he} talks quite freely with other people."
            plain: "Yes, all of that. {he} talks and laughs with everyone but me."
            reply: "That is reassuring. If {he} withdrew from them too, or spoke of hopelessness or self-harm, it would be time to get help promptly."
          - terse: "I went quiet at that age too. Nobody asked why."
            casual: "Funny thing is, I went quiet at that age myself. Nobody asked why, and I remember half wishing they would."
            formal: "I was withdrawn at that age myself, and nobody ever asked me why."
            plain: "I was quiet at that age too. No one ever asked me why."
            reply: "Then you know that a quiet child may still want to be noticed. Think about what you would have welcomed back then, and offer {him} a little of it."
          - terse: "How do I get back in?"
            casual: "So how do I get back in? Questions just bounce off."
            formal: "How might I reopen the conversation between us?"
            plain: "What can I do to get {him} talking to me again?"
            reply: "Ask less and be around more. Teenagers talk side by side, during errands or chores, and at inconvenient hours. When something comes, listen without correcting it."
        retold:
          - plain: "{who} comes home, eats and says almost nothing. I miss talking with my own child, and I want to change this."
            casual: "It has dawned on me that {who} barely speaks at home any more. I miss our conversations and I'd like to get them back."
            reply: "That is painful, even though it's common in the teenage years. What usually happens when you try to start a conversation?"
          - plain: "I ask about the day, and {he} says 'fine'. What else can I try this week?"
            casual: "I ask how the day went and get 'fine'. Can you suggest a few things to try this week?"
            reply: "Try one of these each day, and expect little at first:\n- Greet {him} warmly and ask nothing for the first half hour.\n- Tell {him} one small thing about your own day.\n- Ask {him} to show you a song or a game that {he} likes, and don't criticise it.\n- Take {him} along on a short errand, as talking is easier while walking.\n- Ask {his} opinion on a real decision, and use it.\n- Make a food {he} loves, and sit nearby.\nIf {he} does say something, stop what you're doing and hear it through before you give any advice. A few extra sentences would be a good first week."
          - plain: "How can I tell if something is really wrong with {him}?"
            casual: "How would I know if this is more than ordinary teenage behaviour?"
            reply: "Look for changes in sleep or eating, dropping friends, unexplained injuries, or losing interest in everything. Those are reasons to see a health worker. If {he} speaks of dying or self-harm, stay with {him} and get help that day."
      - id: row
        after_days: [30, 60]
        summary: Had a fierce row with {name}, who said that every talk becomes a lecture.
        emotion: anger
        thought: The worst of it is that some of it was true.
        next: {thaw: 3, other_adult: 2, truce: 1}
        talk:
          - terse: "Silence broke. Huge row with {who} over coming home late."
            casual: "Well, I wanted {who} to talk to me, and I got my wish at full volume. It began with {him} coming home two hours late and ended with a door nearly leaving its frame."
            formal: "After weeks of near silence, {who} and I have had a serious argument. It began when {he} came home very late without explanation."
            plain: "After weeks of not talking, {who} and I had a big fight. It started because {he} came home very late."
            reply: "Rows sometimes carry what wouldn't come out quietly. Did {he} say anything that stuck with you?"
          - terse: "That I turn everything into a lecture."
            casual: "'I can't tell you anything, you turn it all into a lecture.' So I lectured."
            formal: "That I turn everything {he} tells me into a lecture."
            plain: "{he} said that I give a long speech every time {he} tells me anything."
            reply: "Painful, and useful, since it suggests there are things {he} would like to tell you. You can admit that much without giving way on lateness."
          - terse: "Can I apologise and still keep the rule?"
            casual: "So I can say sorry and still keep the rule?"
            formal: "Can I apologise and still enforce the rule?"
            plain: "Can I say sorry and still make {him} come home on time?"
            reply: "Yes, in two separate conversations. In the second, let {him} help set the time, and promise that if {he} ever rings in trouble, you will help first and ask questions later."
        retold:
          - plain: "{who} hardly talks to me, and now we have had a terrible fight about chores. {he} shouted that every talk with me becomes a lecture."
            casual: "After all the silence, {who} and I had a fierce argument about chores. {he} says every conversation with me turns into a lecture, and I'm still furious."
            reply: "That is a hard thing to have shouted at you. It's worth letting both of you cool down before trying again. Have you spoken since?"
          - plain: "No. I want to send {him} a short message. What should it say?"
            casual: "Not a word. I think a message might go better than talking, if you could draft one."
            reply: "Try: 'I didn't like how we fought, and I'm sorry for my part. You said I lecture you, and I'm thinking about that. When you want to talk, I will listen first.' Leave the chores for another day."
          - plain: "How do I stop myself from talking too much next time?"
            casual: "And how do I catch myself before I start lecturing again?"
            reply: "Say back what {he} told you before adding anything. Then allow yourself two sentences and stop. You could also agree on a hand signal that {he} may use when you go on too long."
      - id: thaw
        after_days: [45, 100]
        goal: achieved
        summary: Had a long, unprompted talk with {name} after months of distance.
        emotion: joy
        thought: I did not dare move in case it stopped.
        talk:
          - terse: "After all that silence, {who} talked to me for an hour."
            casual: "After months of shrugs, {who} wandered in while I was washing up, picked up a cloth and talked for an hour. I washed the same pot three times so as not to break the spell."
            formal: "After months of distance between us, {who} came to me unprompted and talked for a full hour. I managed simply to listen."
            plain: "{who} came and talked to me for a whole hour, after months of saying almost nothing. I just listened."
            reply: "Your patience has paid off. Did you learn what was behind the quiet?"
          - terse: "Fell out with a best friend. Thought I'd interfere."
            casual: "A falling-out with a best friend. Didn't tell me in case I marched round there."
            formal: "A quarrel with a close friend, in which {he} feared I would interfere."
            plain: "{he} had a fight with {his} best friend. {he} thought I would get involved."
            reply: "At that age it can feel like a divorce. Keep it to yourself, including from relatives, because {he} will be watching what happens to it."
          - terse: "Was my lecturing why {he} kept it from me?"
            casual: "It does sting that {he} carried that alone for so long. Was it my lecturing that did it?"
            formal: "I wonder whether my lecturing was the reason {he} kept it from me."
            plain: "Did {he} keep it from me because I give too much advice?"
            reply: "It may have played a part, though most teenagers try to manage such things alone first. In the end {he} did choose you, and you gave {him} a whole hour of listening."
          - terse: "How do I keep this going?"
            casual: "How do I not ruin it now?"
            formal: "How can I preserve this new openness?"
            plain: "What should I do so that {he} keeps talking to me?"
            reply: "Don't make a fuss of it, and expect the shrugs to return some days. When {he} does start, ask whether {he} wants ideas or only an ear."
        retold:
          - plain: "{who} sat down next to me and started talking, and we went on for a long time. I have waited months for this."
            casual: "After months of distance, {who} came and sat with me and we had a long, real conversation. I didn't even start it."
            reply: "I'm very glad for you. It says a lot that {he} came by choice. What was on {his} mind?"
          - plain: "{he} is worried about the future, and thinks I expect too much."
            casual: "The future, mostly. {he} has been afraid of not living up to what I expect."
            reply: "That took courage to say. In the next few days, tell {him} plainly that your love doesn't depend on how well {he} does, and ask what {he} would like for {his} own life."
          - plain: "I want to thank {him} for telling me. How do I say it without making it a big thing?"
            casual: "I'd like {him} to know it meant a lot, without embarrassing {him}. What could I say?"
            reply: "While you're both busy with something else, say: 'I liked our talk. Thanks for telling me.' Then carry on as usual, and let {him} choose when the next one happens."
      - id: other_adult
        after_days: [40, 90]
        summary: Learned that {name} has been confiding in an aunt instead.
        emotion: realization
        thought: I wanted it to be me, but mostly I wanted it to be someone.
        talk:
          - terse: "{who} still won't talk to me, but confides in an aunt."
            casual: "Turns out {who} has been doing plenty of talking all this time, just to an aunt. Long heart-to-hearts, I gather. At home I still get the shrug, though it's a slightly friendlier shrug lately."
            formal: "Although {who} remains reserved with me, I have learned that {he} has been confiding regularly in an aunt of ours."
            plain: "{who} still says very little to me. I found out that {he} tells everything to an aunt."
            reply: "That may sting, yet a trusted adult is one of the best protections a teenager can have. Do you trust her judgement?"
          - terse: "Yes. Tempted to ask her what {he} says."
            casual: "Completely. And I'm itching to get her alone and extract everything."
            formal: "I do, and I am tempted to ask her what has been said."
            plain: "Yes, I trust her. I want to ask her what {he} tells her."
            reply: "Ask only for a promise that she will come to you if {he} is ever in danger. If she becomes your informer, {he} loses the one outlet."
          - terse: "Hurts that it's her and not me."
            casual: "I'm not proud of this, but it hurts. I did all the fevers and the sleepless nights, and she gets the secrets."
            formal: "I confess it hurts that {he} has chosen her rather than me."
            plain: "It hurts that {he} goes to her and not to me."
            reply: "Of course it does. An aunt is often easier to tell because she sets no rules and her opinion weighs less. It doesn't mean that {he} loves you any less."
          - terse: "And my role?"
            casual: "So what does that leave for me?"
            formal: "What part is left for me to play?"
            plain: "What is left for me to do, then?"
            reply: "You are the steady one who is always there. Keep offering small things, food and company, without keeping score. Parents often get their turn a few years on."
        retold:
          - plain: "Now I know where {who} goes to talk. {he} has been sharing {his} troubles with an aunt, while saying nothing to me."
            casual: "I've found out that {who}, who still says little to me, has been opening up to an aunt for months. At least {he} is talking to someone."
            reply: "It is good that {he} has an adult to turn to, even if you wish it were you. Have you spoken to her about it?"
          - plain: "Not yet. Help me write to her. I don't want her to think I am angry."
            casual: "No, and I'd like to. Could you draft a message that thanks her without prying?"
            reply: "You could send this:\n\n'I have heard that {name} has been talking with you, and I want to thank you. Things have been quiet between us at home, so it comforts me that {he} has someone who listens. I will not ask you to repeat what {he} says. I have only one request. If you ever think that {he} is in danger, or that someone is hurting {him}, please tell me straight away. It would be best to let {him} know about that rule too, so that it is never a surprise. And if you see something I could do better as a parent, I would like to hear it. I am glad {he} has you.'"
          - plain: "Should I tell {name} that I know?"
            casual: "Do I let {name} know that I'm aware of it?"
            reply: "Yes, briefly, so that it doesn't have to be a secret. Say: 'I'm glad you can talk to your aunt, and I won't ask her about it.' Then keep that promise."
      - id: truce
        after_days: [50, 100]
        goal: dropped
        summary: Stopped pressing {name} to talk and settled for a quiet truce.
        emotion: disappointment
        thought: The door stays open, even if nobody uses it.
        talk:
          - terse: "Given up trying to get {who} talking. Quiet truce now."
            casual: "I've stopped trying to prise conversation out of {who}. No more clever questions, no more invented errands. We pass the salt, we say goodnight. It's peaceful, in the way an empty room is."
            formal: "I have stopped trying to draw {who} into conversation. We are civil with each other, and I have decided to accept that for now."
            plain: "I have stopped trying to make {who} talk to me. We don't fight now, but we say very little."
            reply: "Easing off can be a kindness, though a lonely one for you. Does {he} still seem all right otherwise?"
          - terse: "Seems fine. Just private."
            casual: "Seems fine, yes. Just a closed shop where I'm concerned."
            formal: "Yes, {he} appears well, and merely private."
            plain: "Yes, {he} looks well. {he} just keeps things private."
            reply: "Then this may simply be how {he} gets through these years. Keep a quiet eye on sleep, appetite and friends, and keep the safety rules in place."
          - terse: "What if {he} thinks I've stopped caring?"
            casual: "My one fear is that {he} will take all this peace and quiet to mean I've stopped caring."
            formal: "I worry that {he} may mistake my silence for a lack of interest."
            plain: "Will {he} think that I don't care any more?"
            reply: "Show it in ways that need no answer: save {him} the best piece at dinner, or turn up to something that matters to {him}. Teenagers notice far more than they let on."
          - terse: "Anything worth saying, once?"
            casual: "Is there one thing I should say before I leave {him} be?"
            formal: "Is there anything I ought to tell {him}, just once?"
            plain: "Is there one thing I should tell {him} first?"
            reply: "'I like having you around, and there is nothing you couldn't tell me.' Say it in passing and leave the room, so no answer is needed."
        retold:
          - plain: "I don't push {who} to talk any more. Our home is peaceful now, but we are not close, and I have accepted it."
            casual: "I've decided to stop pressing {who} to open up. We're polite and there are no arguments, though it isn't what I wanted."
            reply: "It's understandable to be let down by that. A calmer home still gives {him} room to come to you later. Is there anything you need {him} to keep telling you?"
          - plain: "Yes, I need to know where {he} goes. How do I ask for just that?"
            casual: "Where {he} is and when {he} will be back. How do I ask for that without reopening everything?"
            reply: "Say it once, at a calm time: 'I won't keep asking about your private life. I do need to know where you are and when you'll be home. A short message is enough.' Answer those messages with a simple thanks."
          - plain: "What is one thing we can do together without much talking?"
            casual: "Is there something we could still do together that doesn't need conversation?"
            reply: "Try one regular meal, or watching something that {he} picks. Invite {him} once each week and accept a no easily. Time in the same room still counts for {him}."
    moods:
      - feeling: nostalgic
        emotion: sadness
        lines:
          - ["{name} is a teenager now and says so little to me. <<I keep going back to the sweet days of a small hand in mine, and I long for those years.>> How can I keep those memories?", "Record or write down one at a time, with the funny words {he} used and the places you went. Keep them for {him}. You might share a short one some day, when no friends are around."]
          - ["My teenager hardly talks to me, and I found a picture from when {name} was four. <<Those were such good times, and I would give anything to live one of those days again.>> Should I show {him}?", "Yes, lightly. Say 'Look what I found' and tell one happy thing about that day. Avoid adding that {he} used to be so sweet, which could sound like a complaint about who {he} is now."]
      - feeling: exasperated
        emotion: annoyance
        lines:
          - ["I asked my teenager {name} one simple question and got no answer again. <<That is the hundredth time, and I have had it, I could scream!>> What do I do before I shout?", "Leave the room and give yourself ten minutes. If you really need an answer, come back with two choices and a time to decide by. If you don't, let this one go."]
          - ["Whatever I say to {name}, I only get a shrug. <<I have tried and tried, and it is driving me up the wall.>> How do I keep my temper with a teenager like this?", "Take two days off from trying to start conversations. Keep to greetings and what has to be said, and do your complaining to a friend. Shrugs are easier to bear when you haven't just made an effort."]
      - feeling: hopeful
        emotion: optimism
        lines:
          - ["My teenager still says little, but {name} gave me a small smile. <<I really believe better days are coming for us.>> What is a good next step?", "Keep it as small as the smile. Offer a snack or a short walk, with no serious subject attached. If {he} says no, answer cheerfully and try again in a few days."]
          - ["I have been thinking about how far apart {name} and I have grown. <<Something tells me it will turn out well, and I can see us talking again.>> How can I be ready for that?", "Decide now that when {he} starts, you will put down whatever you're doing. Have one easy response ready, such as 'Tell me more,' and save any advice until {he} asks for it."]
      - feeling: uneasy
        emotion: nervousness
        lines:
          - ["{name} tells me almost nothing these days. <<I have a bad feeling that something is wrong, and it won't let me settle.>> What should I look out for?", "Watch {his} sleep, appetite and friendships, and notice any injuries or missing money. If something has changed, name it calmly and ask about it. Any talk of self-harm needs help the same day."]
          - ["I don't know what goes on in my teenager's life, because {name} won't say. <<A quiet worry keeps nagging at me, and I lie awake imagining trouble.>> Should I look in {his} things?", "Without a real sign of danger, searching would probably cost you {his} trust. Separate what you have seen from what you have imagined, then ask {him} directly about anything on the first list."]
