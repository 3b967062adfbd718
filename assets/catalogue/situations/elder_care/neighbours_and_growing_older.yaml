situations:
  - id: elder_care.talked_over
    need: psychological
    who: {age: [62, 120]}
    where: [shop]
    when: {hours: [8, 21]}
    emotion: annoyance
    label: the shop assistant who spoke only to my young relative
    summary: Went to buy a {detail}, and the assistant addressed only a younger relative.
    thought: It was my question and my money.
    implicit: [directness, detail]
    detail:
      values: [kettle, radio, mattress, wristwatch | watch, torch | flashlight, padlock | lock]
      questions:
        - What was I trying to buy when the assistant spoke only to my young relative?
        - A shop assistant ignored me and addressed my young relative. Which item had I gone in for?
    advice:
      - say pleasantly that you are the customer
      - have your companion look at you and stay silent
      - step forward and open with a detailed question
      - let your companion browse elsewhere while you buy
    opening:
      terse: "Went to buy a {detail} {when}. Assistant ignored me. He spoke only to my young relative."
      casual: "Apparently I've become invisible. Went to buy a {detail} {when} with a young relative along, and every question I asked, the assistant answered to her. Then he turned and asked me, very slowly, if I'd like a chair."
      formal: "When I went to buy a {detail} {when}, the assistant addressed all his answers to the young relative who was with me, as though I were not present."
      plain: "I went to buy a {detail} {when} with a young relative. I asked the questions, but the man in the shop only answered her, because I am old."
      reply: "That is rude, however kindly he thought he meant it. Did you say anything at the time?"
    follow:
      terse: "No. Left without buying."
      casual: "No, I thought of all the good lines afterwards. Just left without buying."
      formal: "I did not. I simply left without making the purchase."
      plain: "No, I just left without buying it."
      reply: "So it cost him a sale. If it happens again, {advice}."
    feeling:
      terse: "Still annoyed with that assistant."
      casual: "I'm still annoyed. I was buying things before that boy had teeth."
      formal: "I remain thoroughly annoyed at being treated so."
      plain: "I am still annoyed at how he treated me."
      reply: "With reason. He made a guess about your mind from your face, and guessed wrong."
    masked:
      - "<<I was counting money before that man was born, and he will get none of mine>>. It was a small thing in a shop."
      - "They were your questions, and it was your money. Another shop may suit you better."
    asks:
      complain:
        want: a short complaint to make to the owner
        terse: "What would I tell the owner?"
        casual: "I've a mind to tell the owner. How do I put it?"
        formal: "How might I phrase a complaint to the owner?"
        plain: "What should I say to the shop owner?"
        reply: "'I came to buy a {detail}, and your assistant spoke only to my companion, so I left. Older customers like to be addressed directly.' Calm and brief works best."
      doctor:
        want: a way to stop the same thing at a clinic
        terse: "How to stop this happening at the clinic?"
        casual: "It would matter a lot more at the doctor's. How do I prevent it there?"
        formal: "How can I prevent the same treatment at a medical appointment?"
        plain: "How do I make sure a doctor talks to me directly?"
        reply: "Take the chair nearest the doctor and speak first: 'My relative is here to listen, so please talk to me.' Have your two main questions ready."
      why:
        want: to understand why people talk down to the old
        terse: "Why do they do it?"
        casual: "What gets into people, that they see an older face and do this?"
        formal: "Why do people behave this way towards their elders?"
        plain: "Why do people treat old people this way?"
        reply: "Mostly a lazy shortcut: they expect poor hearing and think they are saving trouble. It usually collapses as soon as you say something brisk."
      help:
        want: a graceful way to refuse unneeded help
        terse: "How to refuse help politely?"
        casual: "How do I turn down help I don't need without seeming an old grump?"
        formal: "How can I decline unnecessary help graciously?"
        plain: "How do I politely refuse help I do not need?"
        reply: "'That's kind, and I'll ask if I need it.' It thanks them, keeps you in charge and leaves the offer open for another day."
    closing:
      terse: "Good. Still need a {detail}."
      casual: "Thanks. Somebody else can have the pleasure of selling me a {detail}."
      formal: "Thank you. I will take my custom elsewhere."
      plain: "I will buy my {detail} somewhere else."
      reply: "When you find someone who treats you properly, tell them why you are buying there."

  - id: elder_care.stubborn_lid
    need: physical
    who: {age: [60, 120]}
    where: [home]
    when: {hours: [7, 21]}
    emotion: disappointment
    label: the jar my hands could not open
    summary: Could not open a jar of {detail}, after years of opening them for everyone else.
    thought: People used to bring their jars to me.
    implicit: [evidence, technology]
    detail:
      values: [honey, pickles | pickle, jam, tomato paste, coffee, mustard]
      questions:
        - What was in the jar that my hands could not open?
        - I used to open jars for everyone, but one defeated me. What did it hold?
    advice:
      - hold the lid in hot water for half a minute
      - wrap a strip of rubber round the lid for grip
      - ease a spoon under the rim until the seal pops
      - tap round the edge of the lid with a wooden spoon
    opening:
      terse: "Can't open a jar of {detail}. Used to open them for everyone."
      casual: "Ten minutes I've been fighting a jar of {detail}, and the jar is winning. There was a time when people brought their jars to me. Now I'm sitting here looking at my hands like they belong to someone else."
      formal: "I find that I cannot open a jar of {detail}. For most of my life I was the person to whom others brought such things."
      plain: "I have been trying to open a jar of {detail} for ten minutes. My hands used to be strong enough for any jar."
      reply: "Some lids are brutal, though grip does ease off over the years. Is there any pain or numbness, or sudden weakness on one side?"
    follow:
      terse: "None. Just less strength."
      casual: "Nothing like that. There's just less in them than there used to be."
      formal: "No, nothing of that kind, only less strength than I had."
      plain: "No, nothing like that. They are just weaker than before."
      reply: "Then use cunning in place of force. Give your hands a minute's rest, and {advice}."
    feeling:
      terse: "Disappointed in myself."
      casual: "I'm disappointed, that's the truth. I thought I had a few more years before this."
      formal: "I am disappointed to find my own hands letting me down."
      plain: "I am disappointed. I did not expect this so soon."
      reply: "Small losses can sting out of all proportion. Grip does respond to practice, at any age."
    masked:
      - "<<I really believed these hands had a few more good years in them>>. A jar is a small thing."
      - "Some lids are very tight. Ten minutes is a good try, and there are easier ways in."
    asks:
      strengthen:
        want: an exercise to strengthen my grip
        terse: "Exercise for grip?"
        casual: "Can I get some of the strength back? What would I do?"
        formal: "Is there an exercise that would restore my grip?"
        plain: "How can I make my hands stronger?"
        reply: "Squeeze a rolled sock for five seconds, ten times with each hand, on most days. Wringing out cloths counts too. Expect a difference in about six weeks."
      food:
        want: to know which foods help to keep muscle
        terse: "Food for keeping muscle?"
        casual: "Does what I eat make any difference to staying strong?"
        formal: "Which foods help to preserve muscle in later life?"
        plain: "What should I eat to stay strong?"
        reply: "Some protein at every meal, such as beans, lentils, soya or dairy. Older bodies need a little more of it, unless a doctor has told you to limit it."
      kitchen:
        want: ways to make kitchen work easier on the hands
        terse: "How to make kitchen work easier on my hands?"
        casual: "What else can I change so the kitchen stops picking fights with me?"
        formal: "How could kitchen tasks be made easier on my hands?"
        plain: "How can I make kitchen work easier on my hands?"
        reply: "Fatten thin handles with wrapped cloth, slide pots instead of lifting them, and fill the kettle only halfway. Scissors beat fingers on every packet."
      doctor:
        want: to know when weak hands need a doctor
        terse: "When to see a doctor?"
        casual: "At what point are weak hands something to get looked at?"
        formal: "When would weakness in the hands warrant a doctor's opinion?"
        plain: "When should I see a doctor about weak hands?"
        reply: "If you keep dropping things, or notice tingling, swollen joints or weight loss. Sudden weakness in one arm, a drooping face or slurred speech is an emergency."
    closing:
      terse: "Round two."
      casual: "Right. That jar hasn't heard the last of me."
      formal: "Thank you. I will make another attempt."
      plain: "I will try the jar again."
      reply: "Stand it on a damp cloth so it can't skid, and close it only lightly afterwards."

  - id: elder_care.name_went_blank
    need: psychological
    who: {age: [55, 120]}
    where: [home, transit]
    emotion: embarrassment
    label: the old acquaintance whose name I forgot
    summary: Forgot the name of an old acquaintance, a retired {detail}, while introducing her.
    thought: Thirty years I have known that woman.
    implicit: [evidence, directness]
    detail:
      values: [midwife, headteacher | headmistress | principal, dressmaker | seamstress, postmistress, pharmacist | chemist, baker]
      questions:
        - What used to be the job of the woman whose name I forgot?
        - I went blank while introducing an old acquaintance. What was she before she retired?
    advice:
      - admit the blank at once with a smile
      - invite the two people to introduce themselves
      - introduce the person by a fond memory instead
      - run through likely names before any gathering
    opening:
      terse: "Forgot a name {when}, mid-introduction. Retired {detail}. Known her thirty years."
      casual: "There I was {when}, introducing a woman I've known for thirty years, and her name just wasn't there. I said, 'And this is... a retired {detail}.' As though she were an exhibit. She had to say it herself."
      formal: "While making an introduction {when}, I entirely forgot the name of a retired {detail} of my acquaintance. I have known her for thirty years."
      plain: "I was introducing a woman {when}, and I forgot her name. I have known her for thirty years. I could only say she was a retired {detail}."
      reply: "Names are the first thing to slip, particularly with people watching. Has your memory been troubling you in other ways?"
    follow:
      terse: "No. Just names."
      casual: "Not really. It's only names, and they turn up later when they're no use."
      formal: "No, it is only the occasional name."
      plain: "No, only names. They come back to me later."
      reply: "On its own, that is an ordinary part of getting older. To get past such a moment another time, {advice}."
    feeling:
      terse: "Terribly embarrassed to forget her name."
      casual: "I was so embarrassed. She's been to my home, for goodness' sake."
      formal: "I was dreadfully embarrassed, and I still am."
      plain: "I was so embarrassed. She had to say it herself."
      reply: "If she is anywhere near your age, she has done it herself this month. Thirty years outweigh five seconds."
    masked:
      - "I don't mind forgetting a name. <<After thirty years, what must she think of me, standing there with my mouth open like a fool>>."
      - "Names can go missing for anyone. Thirty years of knowing each other is much more than one moment."
    asks:
      signs:
        want: the memory changes that deserve a check-up
        terse: "What would be worrying?"
        casual: "What sort of forgetting should send me to a doctor?"
        formal: "Which kinds of forgetfulness would justify a check-up?"
        plain: "What kind of forgetting needs a doctor?"
        reply: "Losing whole recent conversations, getting lost somewhere familiar, or family noticing more than you do. It is worth going, since causes like thyroid trouble or low B12 can be treated."
      sharp:
        want: habits that help to keep memory sharp
        terse: "How to keep sharp?"
        casual: "Is there anything that really keeps the brain in working order?"
        formal: "Which habits help to preserve the memory?"
        plain: "What helps keep the mind sharp?"
        reply: "Regular movement, sound sleep, plenty of conversation, and keeping blood pressure and hearing checked. Those have better evidence behind them than any tonic."
      amends:
        want: something to say when I next meet her
        terse: "What do I say when I see her?"
        casual: "What do I say to her next time we meet?"
        formal: "What should I say when I next encounter her?"
        plain: "What should I say when I see her again?"
        reply: "Say her name first, with a flourish. Then add, 'Your name escaped me for a moment, but I could never forget you.'"
      new_names:
        want: a trick for learning new names
        terse: "Trick for new names?"
        casual: "And with new people, how do I get a name to stick at all?"
        formal: "Is there a technique for retaining new names?"
        plain: "How can I remember the names of new people?"
        reply: "Say it back at once, link it to someone you know with the same name, and use it again at goodbye. Recall it once more that evening."
    closing:
      terse: "Reassuring. Thanks."
      casual: "Thank you, whatever your name is."
      formal: "Thank you. That has put it in proportion."
      plain: "Thank you for your help with this."
      reply: "You're welcome. A long life collects a great many names, so it is natural to mislay one now and then."

  - id: elder_care.unwanted_rescue
    need: environmental
    who: {age: [18, 60]}
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: embarrassment
    label: the old man I helped across a road he did not want to cross
    summary: Steered an old man and his {detail} across a road he had no wish to cross.
    thought: He did try to tell me.
    implicit: [directness, detail]
    detail:
      values: [birdcage | cage, watermelon | melon, ladder, accordion, flowerpot | plant pot, typewriter]
      questions:
        - What was the old man carrying when I wrongly helped him over the road?
        - I marched an elderly stranger across the street by mistake. What did he have with him?
    advice:
      - ask whether help is wanted and wait for the answer
      - say hello first and see what the person brings up
      - offer your arm and leave it to be taken
      - watch for a few seconds before stepping in
    opening:
      terse: "Helped an old man and his {detail} over a road {when}. He wasn't crossing."
      casual: "Saw an old man at the roadside {when} with a {detail}, so I grabbed it, took his elbow and got him across through all the traffic. On the far side he explained that he'd been waiting for a lift."
      formal: "I escorted an elderly man across a busy road {when}, carrying his {detail} for him. It emerged that he had not wished to cross at all."
      plain: "I saw an old man with a {detail} by the road {when}, so I led him across. Then he told me he was only waiting for a ride."
      reply: "A flawless rescue, apart from one detail. What happened then?"
    follow:
      terse: "Took him back. People clapped."
      casual: "I had to take him all the way back. Some people at a stall clapped."
      formal: "I escorted him back again, to applause from the onlookers."
      plain: "I had to take him back again. People were watching."
      reply: "At least you offered a return service. The instinct was good, so keep it, and next time {advice}."
    feeling:
      terse: "So embarrassed, with everyone watching."
      casual: "I'm embarrassed down to my toes. He thanked me both times."
      formal: "I have rarely felt so embarrassed in public."
      plain: "I am so embarrassed. He even thanked me."
      reply: "Of all the ways to look foolish, too much kindness is among the best. He has probably enjoyed telling it."
    masked:
      - "<<I have taken the long road twice, in case the people at that crossing recognise me>>. It was a small mistake."
      - "You saw an old man by the road and went to help. That was kindly meant."
    asks:
      guide:
        want: the safe way to guide a frail person
        terse: "Right way to guide someone frail?"
        casual: "When someone does want help, what's the proper way to walk them over?"
        formal: "What is the safe way to guide a frail person across a road?"
        plain: "What is the right way to help an old person cross?"
        reply: "Let them set the pace, wait for a much longer gap than you would need, and mention each kerb. Never take a stick or pull on an arm."
      lost:
        want: the signs that an older stranger is lost
        terse: "How to spot someone truly lost?"
        casual: "How would I tell if an old person really was lost or muddled?"
        formal: "How might I recognise an older person who is truly lost?"
        plain: "How can I tell if an old person is really lost?"
        reply: "Odd clothing for outdoors, pacing, or being unable to say where home is. Stay with them, ask if they carry a phone number, and call the police if not."
      hearing:
        want: a way to speak to someone over traffic noise
        terse: "How to be understood over traffic?"
        casual: "With all that traffic neither of us could hear. How do you talk to an older person in a din?"
        formal: "How can I communicate with an older person amid traffic noise?"
        plain: "How should I talk to an old person in a noisy place?"
        reply: "Come round to the front so they see your face, use a few words and point. A gesture with raised eyebrows asks the question in any noise."
      useful:
        want: ways to be of real use to older people nearby
        terse: "How to be useful to old folk nearby?"
        casual: "I clearly have helpfulness to burn. What do older people really want done?"
        formal: "What help do older people nearby tend to value most?"
        plain: "What kind of help do old people really want?"
        reply: "Anything high, heavy or on a screen: a bulb, a sack, a baffling message. Staying ten minutes to talk afterwards is often the best part."
    closing:
      terse: "Noted. Thanks."
      casual: "Thanks. The elderly of this area may now stand still in safety."
      formal: "Thank you. I will be less hasty in future."
      plain: "Thank you. Next time I will ask first."
      reply: "If you see him again, give him a wave. You have been on a journey together, after all."

  - id: elder_care.fingerprint_check
    need: environmental
    who: {age: [62, 120], country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    emotion: nervousness
    label: the office scanner that could not read my fingerprints
    summary: Prepared to return to the office beside the {detail}, where the scanner had failed to read worn fingerprints.
    thought: How do I prove I am me if my own fingers will not say so?
    implicit: [self_reliance, planning]
    detail:
      values: [stadium, courthouse | court, cinema | movie theater, library, clock tower, fire station]
      questions:
        - What is next to the office where the scanner could not read my fingers?
        - I had to go back about my fingerprints. Which landmark did I say the office was beside?
    advice:
      - moisturise your fingertips every night until then
      - ask them to try all ten fingers in turn
      - warm your hands and breathe on each fingertip first
      - ask for the glass to be wiped and press only lightly
    opening:
      terse: "Scanner couldn't read my fingerprints. Office by the {detail}. Must go back soon."
      casual: "I have to go back to that office by the {detail} to get my papers renewed. Last time their machine couldn't find my fingerprints at all. Six goes, a queue sighing behind me, and 'come another day'."
      formal: "I must soon return to the office beside the {detail} to renew my documents. On my last visit, the scanner could not read my fingerprints."
      plain: "I must go back to the office near the {detail} to renew my papers. Last time the machine could not read my fingerprints, and they sent me home."
      reply: "Ridges flatten and dry with age, so this happens to a great many people. Did they offer any other way to identify you?"
    follow:
      terse: "No. Just sent me home."
      casual: "Not a thing. They just called the next person."
      formal: "They did not, and I was simply sent away."
      plain: "No, they just called the next person in line."
      reply: "Most offices have an exception procedure, so ask for it if need be. To give the machine its best chance, {advice}."
    feeling:
      terse: "Nervous it'll fail again."
      casual: "I'm nervous about it. A machine says no and suddenly you're nobody."
      formal: "I am nervous that the same thing will happen again."
      plain: "I am nervous that the machine will fail again."
      reply: "It is unsettling to depend on a gadget's opinion. The shortcoming is the scanner's, and you are entitled to take up their time."
    masked:
      - "It is a small errand. <<I keep pressing my thumb on a glass to see whether it will work when my turn comes>>."
      - "Those machines have trouble with many fingers. The office should have another way to do it."
    asks:
      bring:
        want: a list of what to take to the office
        terse: "What should I bring?"
        casual: "What should I take so they've no excuse to send me off again?"
        formal: "Which documents would it be prudent to take?"
        plain: "What papers should I take with me?"
        reply: "Every identity document you hold, with copies, two photographs and any slip from the last visit. Take the phone they have on record too, in case they send a code."
      refuse:
        want: words to use if I am turned away again
        terse: "If they turn me away again?"
        casual: "What do I say if I get 'come another day' again?"
        formal: "What should I say if I am turned away a second time?"
        plain: "What do I say if they tell me to come another day?"
        reply: "'My fingerprints are worn. Please fetch the supervisor to verify me another way.' If they still refuse, ask for it in writing, with a name and date."
      tout:
        want: an opinion on paying a fixer outside the office
        terse: "Pay the fixer outside?"
        casual: "There's a man outside who says he can sort it for a fee. Should I?"
        formal: "A man outside offers to arrange matters for a fee. Is that wise?"
        plain: "A man outside offers to fix it for money. Should I pay him?"
        reply: "I wouldn't. He can't change your fingers, and you would be handing your documents to a stranger. Pay only at the counter, against a receipt."
      wait:
        want: a way to make the long wait bearable
        terse: "How to get through the wait?"
        casual: "The queue nearly finished me last time. How do I make it easier?"
        formal: "How can I make the long wait less tiring?"
        plain: "How can I make the long wait easier?"
        reply: "Ask at the door about priority for older people. Eat beforehand, carry water and anything you need to take, and bring someone who can hold your place."
    closing:
      terse: "Right. I'll go."
      casual: "Thanks. Me and my smooth criminal's fingers will try again."
      formal: "Thank you. I will go better prepared."
      plain: "Thank you. I will go and try once more."
      reply: "Once it is done, ask them to note the difficulty on your record, so the next visit is simpler."

  - id: elder_care.aunts_larder
    need: environmental
    who: {age: [18, 65], area: [urban]}
    where: [visiting]
    when: {hours: [8, 20]}
    emotion: disgust
    label: the spoiled food I found at my elderly aunt's
    summary: Found an elderly aunt's {detail} crawling with weevils and damp with mould.
    thought: I have eaten here twice this month.
    implicit: [family_involvement, eco]
    detail:
      values: [rice, flour, lentils | lentil, oats | oatmeal, semolina, millet]
      questions:
        - Which food was full of weevils at my elderly aunt's?
        - What did I find crawling and mouldy when I visited my aunt?
    advice:
      - offer to swap it for a fresh bag the same day
      - show her a spoonful on a plate in good light
      - blame the shop for selling a bad batch
      - say you found the same at home and are checking everywhere
    opening:
      terse: "At my elderly aunt's. Her {detail}: weevils, mould. She's still cooking from the bag."
      casual: "Typing this quietly from my old aunt's kitchen. I went to fetch the {detail} for her and the bag is moving. Weevils, plus a damp green patch at the bottom. She's been cooking from it quite happily."
      formal: "I am visiting my elderly aunt and have found weevils and mould in her bag of {detail}. She has evidently been cooking from it."
      plain: "I am in my old aunt's kitchen. Her bag of {detail} has insects in it, and green mould at the bottom. She has been cooking from it."
      reply: "The mould matters more than the insects, as cooking doesn't make it safe. Do you think she has noticed?"
    follow:
      terse: "Doubt it. Poor eyes. Hates waste."
      casual: "I doubt she can see it. And she'd sooner lose a tooth than throw food out."
      formal: "I doubt it, as her sight is poor. She also detests waste."
      plain: "I do not think she can see it. She hates to throw food away."
      reply: "The whole bag has to go, but her pride needn't go with it. You could {advice}."
    feeling:
      terse: "Disgusted. Had my hand in it."
      casual: "I'm so disgusted. I put my whole hand in there before I looked."
      formal: "I am quite disgusted, having put my hand into the bag."
      plain: "I am disgusted. I put my hand right in it."
      reply: "Give your hands a good wash and let the shudder pass before you speak to her. Swallowed weevils, at least, are harmless."
    asks:
      clean:
        want: a method for clearing weevils from a cupboard
        terse: "How to clear the cupboard?"
        casual: "How do I get the little beasts out of the cupboard for good?"
        formal: "How should the cupboard be cleared of weevils?"
        plain: "How do I get the insects out of her cupboard?"
        reply: "Empty it, check every dry packet, brush out the cracks and wash with hot soapy water. Let it dry fully, and use no insect spray near food."
      store:
        want: storage that an older person can manage
        terse: "Storage she can manage?"
        casual: "What can she keep things in that seals but that she can still open?"
        formal: "Which containers would be secure yet easy for her to open?"
        plain: "What can she store food in that is easy to open?"
        reply: "Clear tubs with push-on lids, kept at waist height. Buying smaller amounts helps most, since one person gets through a big bag slowly."
      ill:
        want: the signs of food poisoning in an older person
        terse: "Signs it's made her ill?"
        casual: "She seems fine, but what should I watch for in case it's made her ill?"
        formal: "Which symptoms would suggest that it has made her unwell?"
        plain: "What signs would show it has made her sick?"
        reply: "Vomiting, diarrhoea, belly pain or fever should be seen promptly at her age. Confusion, yellow eyes or passing very little urine is urgent."
      coping:
        want: a way to tell whether she is coping alone
        terse: "Is she coping otherwise?"
        casual: "How do I tell if it's just one bad bag or she's not coping?"
        formal: "How can I judge whether she is managing in general?"
        plain: "How can I tell if she is not managing at home?"
        reply: "Look for scorched pans, unpaid bills, looser clothes and unexplained bruises. Whatever you find, an eye test would be a good first step."
    closing:
      terse: "Okay. Dealing with it."
      casual: "Right, deep breath. Not too near the bag."
      formal: "Thank you. I will see to it tactfully."
      plain: "I will deal with the bag now."
      reply: "Take it right out of the house, and don't feed it to any animals. Mould is bad for them too."

  - id: elder_care.widower_next_door
    need: physical
    where: [home, outdoors, shop]
    emotion: caring
    label: the old man nearby telling me what he lives on
    summary: Learned that an old man living alone nearby gets by on tea and {detail}.
    thought: It would be no trouble to make a little extra.
    implicit: [cooking, sociability]
    detail:
      values: [biscuits | cookies, bananas | banana, dry bread | bread, crackers, instant noodles | noodles, popcorn]
      questions:
        - What did the old man who lives alone say he gets by on, besides tea?
        - An elderly man nearby lives alone on tea and one other thing. What is it?
    advice:
      - say you made too much and need it eaten
      - ask him over because you want the company
      - trade a plate for some small job he can do
      - ask for his verdict on a dish you are practising
    opening:
      terse: "Old man nearby lives alone. Told me {when} he lives on tea and {detail}."
      casual: "Got talking {when} to the old man who lives alone a few doors along, and asked what he'd had to eat. Tea and {detail}. Same as the day before. He says there's no point lighting the stove for one."
      formal: "An elderly man who lives alone nearby told me {when} that he no longer cooks, and gets by on tea and {detail}. I would like to help."
      plain: "An old man near me lives alone. He told me {when} that he only has tea and {detail}. He says there is no point cooking for one."
      reply: "Eating alone takes the point out of cooking for a lot of people. Would he accept a meal if you offered?"
    follow:
      terse: "Not as charity. Proud."
      casual: "Not if it smelled of charity. He's very proud, always beautifully combed."
      formal: "Not if it appeared to be charity, as he is a proud man."
      plain: "Not if it looks like charity. He is very proud."
      reply: "Then arrange it so that he is doing you the favour. You could {advice}."
    feeling:
      terse: "Just want him looked after."
      casual: "I've come over all protective. I can't eat my own dinner without thinking of him."
      formal: "I find that I care a good deal about what becomes of him."
      plain: "I care about him. I think of him when I eat."
      reply: "You noticed something that most people would miss. That attention may do him as much good as the food."
    asks:
      dishes:
        want: ideas for soft and nourishing food to take round
        terse: "What food's best to take?"
        casual: "What's good to take round to someone who may not have many teeth?"
        formal: "Which foods would be both nourishing and easy for him to eat?"
        plain: "What soft food can I take to him?"
        reply: "Thick bean soup, soft vegetables with well-cooked grain, or porridge. Ask what he has to avoid, and bring one meal's worth so that nothing sits and spoils."
      rota:
        want: a way to share the effort with other households
        terse: "How do I get others to help?"
        casual: "I can't do it every day. How do I rope in others without making him a project?"
        formal: "How could other households be involved discreetly?"
        plain: "I cannot go every day. How do I get others to help?"
        reply: "Speak to two people he already likes, and take a day each. Promise only what you can keep up, as one reliable meal beats a week of enthusiasm."
      family:
        want: advice on whether to contact his relatives
        terse: "Should I contact his family?"
        casual: "Should I be getting in touch with his family, or is that meddling?"
        formal: "Would it be proper for me to contact his relatives?"
        plain: "Should I contact his family?"
        reply: "Ask him first, perhaps by requesting a number for emergencies. Go over his head only if he seems confused, ill or unsafe."
      signs:
        want: the signs that he needs a health worker
        terse: "Signs he needs a doctor?"
        casual: "What would tell me he needs more than a hot dinner?"
        formal: "Which signs would indicate that he needs medical help?"
        plain: "What signs mean he needs more help than food?"
        reply: "Clothes hanging loose, swollen ankles, breathlessness, muddled talk or saying life isn't worth it. A local health worker may be able to call on him at home."
    closing:
      terse: "I'll knock soon."
      casual: "Right, I'm going to go and knock before I overthink it."
      formal: "Thank you. I will call on him shortly."
      plain: "I will go and knock on his door."
      reply: "Leave your dish behind when you go. Returning it gives him a reason to visit you."

  - id: elder_care.aunt_learns_letters
    need: psychological
    who: {age: [18, 62], country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home, visiting]
    emotion: admiration
    label: my elderly aunt showing me her first written word
    summary: Was shown the word "{detail}", the first that an elderly aunt had ever written.
    thought: And I tell myself that it is too late for things.
    implicit: [technology, pace]
    detail:
      values: [moon, river, bread, door, rain, goat]
      questions:
        - Which word did my elderly aunt write first?
        - My aunt showed me the first thing she had ever written. What did it say?
    advice:
      - bring her a thick pen and a wide-lined notebook
      - ask to see her new words on every visit
      - let her label things around her home
      - get her to make out the shopping list
    opening:
      terse: "My aunt, nearly eighty, is learning to write. Showed me her first word {when}: '{detail}'."
      casual: "My aunt is nearly eighty, never had a day of school, and has secretly been getting a child to teach her letters. She showed me her first word {when}, huge and sloping right off the page: '{detail}'."
      formal: "My aunt, who is nearly eighty and never attended school, has begun learning to write. She showed me her first word {when}, which was '{detail}'."
      plain: "My aunt is nearly eighty and never went to school. A child is teaching her letters. She showed me her first written word {when}. It was '{detail}'."
      reply: "She has waited a long time to write that word. Has she said what she is aiming for?"
    follow:
      terse: "Signing her name. No more thumbprints."
      casual: "She wants to sign her own name. Says she's done with inky thumbs."
      formal: "She wishes to sign her name instead of giving a thumbprint."
      plain: "She wants to sign her own name."
      reply: "A fine goal, and well within reach. To cheer her on without taking over, {advice}."
    feeling:
      terse: "I admire her so much."
      casual: "I'm in awe of her. Imagine being willing to be bad at something at that age."
      formal: "I have the greatest admiration for her courage."
      plain: "I admire her so much for starting at her age."
      reply: "Being a beginner takes nerve at any age. Let her know, because she may suspect people find it silly."
    asks:
      brain:
        want: to know how well people learn in old age
        terse: "Can people really learn at that age?"
        casual: "How far can she get, realistically, starting now?"
        formal: "How much can a person expect to learn at such an age?"
        plain: "How much can she learn at her age?"
        reply: "People can learn a good deal at that age. It takes more repetition, but older beginners do come to read signs, prices and short messages. Fifteen minutes daily beats one long lesson."
      hand:
        want: a way to ease a stiff writing hand
        terse: "Her hand cramps. Help?"
        casual: "She grips so hard her hand aches. Anything for that?"
        formal: "Her hand tires quickly. How might that be eased?"
        plain: "Her hand hurts when she writes. What can help?"
        reply: "Warm the hands first, rest the forearm on the table and stop every few minutes. Tracing big letters in a tray of sand teaches the shapes with no gripping."
      mockery:
        want: a reply to relatives who laugh at her
        terse: "Reply to relatives who laugh?"
        casual: "Someone's bound to say 'what's the use at her age?' What do I say back?"
        formal: "How should I answer relatives who think it pointless?"
        plain: "What do I answer if people say she is too old?"
        reply: "'She has waited long enough for her turn.' Then ask what they have learned lately, in your friendliest voice."
      signing:
        want: advice on keeping her safe when signing papers
        terse: "Any risk once she can sign?"
        casual: "Once she can sign, could somebody get her signing things she can't read?"
        formal: "Are there precautions she should take once she can sign?"
        plain: "How do we keep her from signing papers she cannot read?"
        reply: "She should never sign a blank page, and should have papers read aloud by someone with nothing to gain. Any bank holding her thumbprint will need to register the signature."
    closing:
      terse: "Thanks. She's a marvel."
      casual: "Thanks. '{detail}' is now the best word in the language."
      formal: "Thank you. I will follow her progress closely."
      plain: "Thank you. I will always remember that word, '{detail}'."
      reply: "Ask whether you may keep that first page, once she has a better one."

  - id: elder_care.reunion_ahead
    need: psychological
    who: {age: [60, 120]}
    where: [home, outdoors, shop]
    emotion: excitement
    label: the call from a childhood playmate after fifty years
    summary: Arranged to meet a childhood playmate, nicknamed {detail}, after fifty years.
    thought: The voice was old, but the laugh was exactly the same.
    implicit: [planning, noise]
    appeals: {sociability: high}
    detail:
      values: [Sparrow, Professor, Pepper, Captain, Mosquito, Radio]
      questions:
        - What was the nickname of the childhood playmate who rang me?
        - Someone rang me after fifty years. What did we call him as children?
    advice:
      - meet somewhere you both knew as children
      - choose a quiet place with comfortable seats
      - share a simple lunch and leave the afternoon open
      - pick a spot halfway that is easy for you both
    opening:
      terse: "Childhood playmate rang {when}, after fifty years. We called him {detail}. Meeting soon."
      casual: "You'll never guess who rang {when}. A boy I played with as a child, except he's an old man now, which is absurd. We all called him {detail}. Fifty years without a word, and we're going to meet!"
      formal: "A childhood playmate, known to us all as {detail}, telephoned me {when} after fifty years. We have agreed to meet in the near future."
      plain: "A friend from my childhood phoned me {when}. We all used to call him {detail}. We had not spoken for fifty years, and now we are going to meet."
      reply: "What a call to get. Have you settled where to meet?"
    follow:
      terse: "Not yet. I'm to choose."
      casual: "Not yet, he's left it to me. He always did leave things to me."
      formal: "Not yet. He has left the choice to me."
      plain: "Not yet. He wants me to choose."
      reply: "You will want to talk for hours, so keep the arrangements simple. I would {advice}."
    feeling:
      terse: "Excited as a child."
      casual: "I'm so excited I feel about nine years old."
      formal: "I have not been this excited for many years."
      plain: "I am so excited to see him."
      reply: "Few people are left who knew you from the very start. No wonder that younger self has woken up."
    asks:
      bring:
        want: an idea for something to take along
        terse: "What should I take him?"
        casual: "I can't turn up empty-handed after fifty years. What do I bring?"
        formal: "What would be a suitable thing to take him?"
        plain: "What should I bring for him?"
        reply: "Something you both ate or played with back then, however cheap. Any old photograph is better still."
      delicate:
        want: a tactful way to ask about his family
        terse: "How to ask after relatives who may have died?"
        casual: "How do I ask after his people, when some of them must be gone?"
        formal: "How can I enquire tactfully about his family?"
        plain: "How do I ask about his family? Some may have died."
        reply: "'Tell me about your people' lets him choose the order. When someone has died, offer one thing you remember of them, which he may never have heard."
      silence:
        want: something to say if the talk runs dry
        terse: "If we run out of talk?"
        casual: "Suppose we've nothing to say after the first ten minutes?"
        formal: "What might I say if the conversation falters?"
        plain: "What if we have nothing to talk about?"
        reply: "Name every household on your old road in order, and argue about it. Then ask what an ordinary day is like for him now."
      touch:
        want: a way to stay in touch afterwards
        terse: "How to keep in touch afterwards?"
        casual: "We can't afford another fifty-year gap. How do we keep it going?"
        formal: "How can we make sure that we remain in touch?"
        plain: "How can we stay in touch after this?"
        reply: "Fix the next call before you part, and make it a regular one, such as the first of each month. Swap a relative's number as a backup."
    closing:
      terse: "Can't wait. Thanks."
      casual: "Thanks. I wonder if he'll still answer to {detail}."
      formal: "Thank you. I will telephone him with a proposal."
      plain: "I wonder if people still call him {detail}."
      reply: "Use the nickname when you greet him. It may be decades since anybody did."

  - id: elder_care.one_leg_test
    need: physical
    who: {age: [58, 120]}
    where: [clinic]
    when: {hours: [7, 20]}
    emotion: surprise
    label: the balance test a health worker gave me
    summary: Wobbled in a simple balance test and had to grab a {detail}.
    thought: I had no idea that it had gone anywhere.
    implicit: [exertion, planning]
    detail:
      values: [curtain, water cooler | water dispenser, coat stand | coat rack, filing cabinet | cabinet, door handle | doorknob, bench]
      questions:
        - What did I grab when I wobbled during the balance test?
        - The health worker had me stand on one leg. Which thing saved me from toppling?
    advice:
      - practise on one leg with a hand on a solid table
      - walk heel to toe along a wall each day
      - rise onto your toes while holding a firm support
      - step slowly sideways along a counter and back
    opening:
      terse: "Health worker had me stand on one leg {when}. Three seconds. Grabbed a {detail}."
      casual: "At a free check for older folk {when}, the health worker asked me to stand on one leg. I nearly laughed, it sounded so easy. Three seconds later I was hanging on to a {detail} like a long-lost friend."
      formal: "During a routine check {when}, a health worker asked me to stand on one leg. I lasted three seconds before seizing a {detail}."
      plain: "At a free health check {when}, I was asked to stand on one leg. After three seconds I had to hold on to a {detail}."
      reply: "Balance slips away quietly, because daily life seldom tests it. Have you had any falls or dizzy spells?"
    follow:
      terse: "None. She said just practise."
      casual: "None at all. She said the rest was fine and I just need practice."
      formal: "None. She found nothing else amiss and recommended practice."
      plain: "No. The health worker said I only need practice."
      reply: "Good, since balance improves at any age, often within a couple of months. To begin, {advice}."
    feeling:
      terse: "Really surprised I lasted only three seconds."
      casual: "I was amazed. I'd have bet money on a full minute."
      formal: "The result took me completely by surprise."
      plain: "I was surprised. I thought it would be easy."
      reply: "Most people guess far too high. A test is much the best way to find out."
    asks:
      target:
        want: a realistic number of seconds to aim for
        terse: "How many seconds is good?"
        casual: "What's a respectable score? I like something to aim at."
        formal: "How many seconds should I aim to achieve?"
        plain: "How long should I be able to stand on one leg?"
        reply: "Ten seconds on each leg is a common benchmark, though any gain counts. Test it only once a week, with something solid in reach."
      why:
        want: to understand why balance fades with age
        terse: "Why does balance go?"
        casual: "Where does it go, though? I don't feel any different."
        formal: "Why does balance decline as one grows older?"
        plain: "Why does balance get worse with age?"
        reply: "It relies on eyes, inner ears, feeling in the feet and hip strength. Each fades slightly, and you only notice when they all have to work at once."
      habit:
        want: a way to remember to practise daily
        terse: "How to remember to practise?"
        casual: "How do I make sure I keep it up past the first week?"
        formal: "How can I make the practice a daily habit?"
        plain: "How do I remember to practise every day?"
        reply: "Attach it to something that already happens, such as the minutes just before your first meal. Same spot, same time, well away from the stove."
      night:
        want: advice on getting up safely at night
        terse: "Staying steady at night?"
        casual: "Should I be more careful getting up in the night, then?"
        formal: "Which precautions should I take when rising at night?"
        plain: "How can I get up safely at night?"
        reply: "Sit on the edge of the bed for half a minute first, and always use a light. In the dark you lose the help your eyes give."
    closing:
      terse: "Will practise. Thanks."
      casual: "Next time I'll stand there like a heron. Thanks!"
      formal: "Thank you. I mean to do better at the next check."
      plain: "Thank you. I will do better at the next check."
      reply: "Keep your eyes open and fixed on one spot as you practise, and sit down if you ever feel giddy."
