situations:
  - id: sport_health.blocked_nose
    need: physical
    where: [home]
    emotion: annoyance
    label: the cold that took away my sense of taste
    summary: Had a blocked nose and could not taste a plate of {detail}.
    thought: Too ill to enjoy anything and too well for sympathy.
    implicit: [tradition, spending]
    detail:
      from: dish
      questions:
        - Which dish was wasted on me because my nose was blocked?
        - What was I eating when I found my cold had left me unable to taste?
    advice: [breathe the steam from a warm wash, use saline drops from a pharmacy, lay a warm damp cloth across your nose, sip hot drinks with your head propped up]
    opening:
      terse: "Got a cold. Nose blocked solid. Couldn't taste my {detail} at all."
      casual: "Third day of a cold and both nostrils have closed for business. Just ate a whole plate of {detail} and I might as well have been chewing the cloth. I have to stop between mouthfuls to breathe."
      formal: "A cold has blocked my nose so completely that I have just eaten a plate of {detail} without being able to taste any of it."
      plain: "I have had a cold for three days and my nose is fully blocked. I just ate a plate of {detail} and could not taste anything."
      reply: "Most flavour comes through the nose, so that meal never stood a chance. Any high fever, chest pain or trouble getting your breath?"
    follow:
      terse: "No. Just the nose."
      casual: "None of that. It's purely a face problem."
      formal: "No, the trouble is confined to my nose."
      plain: "No, none of those. It is only my nose."
      reply: "Good; get seen promptly if any of those appear. For some relief in the meantime, {advice}."
    feeling:
      terse: "So annoying not to taste anything."
      casual: "It's just so annoying. That meal was the one thing I had going for me."
      formal: "For so minor a complaint, it is intensely annoying."
      plain: "It is annoying. I wanted to enjoy that meal."
      reply: "Being interrupted at every breath would try anyone. You're entitled to a good grumble."
    masked:
      - "<<I have just told my own nose that I have had enough of its nonsense>>. It is only a cold."
      - "Three days is a long time to breathe through your mouth. Taste usually returns when the nose clears."
    asks:
      length:
        want: to know how long a cold should last
        terse: "How many more days?"
        casual: "How much longer is my sentence, roughly?"
        formal: "How long should I expect this to continue?"
        plain: "How much longer will this cold last?"
        reply: "Most colds clear in seven to ten days. See a health worker if it goes beyond that without improving, or gets better and then worse."
      antibiotics:
        want: to know whether antibiotics would help
        terse: "Would antibiotics help?"
        casual: "Someone's offered me their leftover antibiotics. Any use?"
        formal: "Would a course of antibiotics be of any benefit?"
        plain: "Someone offered me their leftover antibiotics. Will they help?"
        reply: "No. Colds are caused by viruses, which antibiotics don't touch, so you'd get only the side effects. Take them only when prescribed for you."
      spread:
        want: to avoid passing it to other people
        terse: "How do I avoid spreading it?"
        casual: "I wouldn't wish this on anyone. How do I keep it to myself?"
        formal: "How can I avoid infecting others?"
        plain: "How do I keep from giving this cold to others?"
        reply: "Let fresh air through, wash your hands after blowing your nose and cough into your elbow. Keep your distance from babies and frail people."
      exercise:
        want: to know whether I can still exercise
        terse: "Okay to exercise?"
        casual: "Can I still go for a walk, or should I be lying about?"
        formal: "Is it advisable to take exercise in this state?"
        plain: "Can I go for a walk, or should I rest?"
        reply: "An easy walk is fine with just a blocked nose, and may open it for a while. Rest if you become feverish, achy or chesty."
    closing:
      terse: "Thanks. Sniff."
      casual: "Thanks, or 'thags', as I currently pronounce it."
      formal: "Thank you. I look forward to breathing again."
      plain: "Thanks. I hope my nose clears soon."
      reply: "Get well soon, and have {detail} again when your nose has cleared."

  - id: sport_health.clinic_line_skipped
    need: environmental
    where: [clinic]
    when: {hours: [8, 18]}
    emotion: annoyance
    label: the clinic wait when later arrivals were called before me
    summary: Kept being passed over in a packed clinic while waiting to have one {detail} looked at.
    thought: I have read the handwashing poster forty times.
    implicit: [directness, detail]
    detail:
      values: [ear, elbow, thumb, toenail | toe, eyelid, heel]
      questions:
        - Which part of me was I waiting to have looked at when the clinic kept calling others first?
        - I waited two hours at the clinic being passed over. What was sore?
    advice: [ask the desk to check that your name is on the list, ask how many people are still ahead of you, show your slip to the next nurse who comes out, find out whether you are outside the right room]
    opening:
      terse: "Two hours at the clinic for a sore {detail}. Later arrivals going first."
      casual: "Two hours on a clinic bench, all for a slightly sore {detail}, and people who came in after me keep sailing through. It's packed, there's no air, and I could now recite the handwashing poster."
      formal: "I have waited two hours in a crowded clinic to have a sore {detail} examined, while several people who arrived after me have been called."
      plain: "I have waited two hours at the clinic for a sore {detail}. It is crowded here, and people who came after me keep going in first."
      reply: "Sicker patients do go first, but names also get missed. Have you spoken to anyone since you arrived?"
    follow:
      terse: "No. Just sat here."
      casual: "No, I've been scared to move in case I lose the seat."
      formal: "I have not, as I did not wish to lose my place."
      plain: "No, I don't want to lose my seat."
      reply: "Two hours earns you a polite enquiry. Have someone mind your seat, then {advice}."
    feeling:
      terse: "Getting very annoyed at being passed over."
      casual: "I get more annoyed with every name that isn't mine."
      formal: "I am becoming considerably annoyed."
      plain: "I get more annoyed each time they call another name."
      reply: "Waiting without being told why is the most wearing kind. A single sentence from them would have helped."
    masked:
      - "I am fine sitting here. <<One more latecomer through that door, and the whole room will hear what I think of this place>>."
      - "Two hours is long when something hurts. The person at the desk can tell you where your name is."
    asks:
      brief:
        want: to make the most of a short consultation
        terse: "I'll get two minutes. What to say?"
        casual: "After all this I'll get about two minutes. How do I use them?"
        formal: "How can I best use a very short consultation?"
        plain: "I will only get a few minutes. What should I tell them?"
        reply: "Say when the {detail} started hurting, whether it's changing and what you've tried. Mention any medicines, then ask which symptoms would mean coming back."
      germs:
        want: to avoid catching something while waiting
        terse: "How do I avoid catching something here?"
        casual: "Everybody's coughing. How do I avoid going home with their germs?"
        formal: "How can I avoid picking up an infection here?"
        plain: "Many people here are coughing. How can I avoid getting sick?"
        reply: "Stay near an open door or window, wear a mask if they have any, and wash your hands before you eat."
      timing:
        want: to know the quietest time to come in future
        terse: "Best time to come, in future?"
        casual: "Is there a magic hour when these places are empty?"
        formal: "When are clinics generally least busy?"
        plain: "When is a clinic least busy?"
        reply: "Midweek tends to be calmer than the first day after a closure. The cleaner or guard will know this clinic's pattern exactly."
      leave:
        want: to decide whether to give up and go home
        terse: "Should I just leave?"
        casual: "Tempted to walk out. Would that be daft?"
        formal: "Would it be unwise to abandon the wait?"
        plain: "I feel like going home. Is that a bad idea?"
        reply: "I'd stay, especially if it's swollen, hot or getting worse. If you must go, tell the staff and ask when to come back."
    closing:
      terse: "Going to the desk."
      casual: "Right, I'm getting up. If I'm not back, avenge me."
      formal: "Thank you. I will make enquiries now."
      plain: "All right, I will get up and ask now."
      reply: "A friendly tone will get you furthest. I hope the {detail} is soon seen to."

  - id: sport_health.needle_wait
    need: psychological
    where: [clinic]
    when: {hours: [7, 17]}
    emotion: nervousness
    label: the wait for my routine blood test
    summary: Stared at a picture of a {detail} while waiting for a routine blood test.
    thought: A toddler just came out of there without a murmur.
    implicit: [detail, directness]
    detail:
      values: [waterfall, giraffe, sailing boat | boat | sailboat, sunflower, mountain, lighthouse]
      questions:
        - What was in the picture I stared at before my blood was taken?
        - While next in line for a blood test I stared at a picture. What did it show?
    advice: [look away and wiggle your toes in turn, keep the nurse chatting about something else, breathe out slowly as the needle goes in, recite a song's words silently from the start]
    opening:
      terse: "Routine blood test, I'm next. Staring at a picture of a {detail}."
      casual: "Sitting outside the room where they take your blood. It's only a routine test, and I'm next. There's a faded picture of a {detail} on the wall and I have never studied anything so hard in my life."
      formal: "I am next in line for a routine blood test, and am giving my whole attention to a picture of a {detail} on the clinic wall."
      plain: "I am waiting to have a normal blood test, and I am next. I keep staring at a picture of a {detail} on the wall."
      reply: "That picture has probably seen a lot of people through. Is it the needle on your mind, or the results?"
    follow:
      terse: "The needle."
      casual: "The needle. I caught sight of the tray, which was a mistake."
      formal: "The needle, having just glimpsed the tray."
      plain: "It is the needle. I saw it on the tray."
      reply: "It's a brief scratch, and usually done within a minute or two. Let your arm go floppy and {advice}."
    feeling:
      terse: "Quite nervous, now it's nearly my turn."
      casual: "I'm more nervous than the toddler who went before me."
      formal: "I am more nervous than I had expected to be."
      plain: "I am more nervous than the child who went before me."
      reply: "The waiting is nearly always the worst part, and you've done most of that already."
    masked:
      - "<<I am gripping the chair with both hands, and I know just how many steps it is to the street>>. I am not making a fuss over a test."
      - "The test itself takes about a minute. The person doing it has done a great many."
    asks:
      faint:
        want: to know what to do if I feel faint
        terse: "What if I feel faint?"
        casual: "What if I go all swimmy in there?"
        formal: "What should I do if I begin to feel faint?"
        plain: "What if I feel dizzy in there?"
        reply: "Say so at once and ask to lie down; they see it daily. Stay put until your head is completely clear."
      amount:
        want: to know how much blood they take
        terse: "How much do they take?"
        casual: "Those tubes look big. Will I have enough left?"
        formal: "How much blood is normally drawn?"
        plain: "How much blood will they take?"
        reply: "Typically a few teaspoons, out of the four or five litres you carry. You won't miss it."
      bruise:
        want: a way to avoid a bruise afterwards
        terse: "How do I avoid a bruise?"
        casual: "Any way to come out of this without a purple arm?"
        formal: "How can I reduce the chance of bruising?"
        plain: "How can I avoid a bruise on my arm?"
        reply: "Press firmly on the spot for a few minutes with your arm straight. Carry bags on the other side for some hours."
      results:
        want: to know what to ask about the results
        terse: "What to ask about results?"
        casual: "What should I find out about the results before I bolt?"
        formal: "What ought I to ask regarding the results?"
        plain: "What should I ask about the results before I leave?"
        reply: "Ask when they'll be ready, whether you collect them or get a call, and who will explain them. Don't assume silence means all is well."
    closing:
      terse: "That's my name. Going."
      casual: "Oh, that's me they're calling. Goodbye, dear {detail}."
      formal: "Thank you. My name has just been called."
      plain: "They are calling me. I have to leave the {detail} and go in."
      reply: "In you go. It will take less time than this chat has."

  - id: sport_health.tooth_twinge
    need: physical
    where: [home]
    emotion: nervousness
    label: the first time my back tooth twinged as I ate
    summary: Felt a back tooth twinge on biting into {detail} and knew it needed a dentist.
    thought: If I never chew on that side again, need anyone know?
    implicit: [detail, directness]
    detail:
      from: snack
      questions:
        - What was I snacking on when my back tooth twinged?
        - Which snack set off the tooth that I knew needed a dentist?
    advice: [rinse with warm salt water after meals, keep to soft food on the other side, stay off very hot and very cold drinks, clean gently round it with a soft brush]
    opening:
      terse: "Back tooth twinged {when}, eating {detail}. Still does. Dentist, I suppose."
      casual: "Was happily eating {detail} {when} and a back tooth sent a bolt right up to my eye. It's done it a few times since. I know what this means, and it involves a chair that tips backwards."
      formal: "While eating {detail} {when}, I felt a sharp twinge in a back tooth. It has recurred since, and I suspect that I must see a dentist."
      plain: "I was eating {detail} {when} and got a sharp pain in a back tooth. It has happened a few times since. I think I need a dentist."
      reply: "Yes, a tooth that keeps complaining needs looking at. Is there any swelling or fever?"
    follow:
      terse: "Neither. Only twinges."
      casual: "No, nothing like that. It behaves until I forget about it."
      formal: "Neither, only the occasional twinge."
      plain: "No, there is no swelling and no fever."
      reply: "Then arrange a visit in the next few days, and go at once if either appears. Until you're seen, {advice}."
    feeling:
      terse: "Nervous about what they'll find."
      casual: "I'm nervous they'll look in there and go quiet."
      formal: "I am nervous about what an examination may reveal."
      plain: "I am nervous about what the dentist will find."
      reply: "Whatever is there is there already, and looking won't make it bigger. Early usually means simpler."
    masked:
      - "It is only a dentist. <<I can already hear the drill, and I have found three reasons to go next week instead>>."
      - "A tooth is easier to treat early. It is good that there is no swelling or fever."
    asks:
      visit:
        want: to know what happens at the first visit
        terse: "What will they do first?"
        casual: "Talk me through it. What happens once I'm in the chair?"
        formal: "What does an initial examination involve?"
        plain: "What will the dentist do when I go?"
        reply: "They'll look, tap a few teeth, perhaps try something cold or take an X-ray. You can ask to hear the options before any treatment starts."
      cost:
        want: a way to keep the cost down
        terse: "How to keep it cheap?"
        casual: "How do I get this seen without emptying my pockets?"
        formal: "How might I limit the expense?"
        plain: "How can I get it checked without paying a lot?"
        reply: "Ask at a public hospital or a dental college, where supervised students often charge less. Get the price before agreeing to any work."
      heal:
        want: to know whether it might heal by itself
        terse: "Could it fix itself?"
        casual: "Any chance that if I ignore it politely it'll go away?"
        formal: "Might the tooth recover without treatment?"
        plain: "Will it go away if I leave it alone?"
        reply: "Irritated gums can settle, but cracks and cavities don't mend, even if the pain stops. Only an examination can tell which you have."
      stop:
        want: a way to pause the dentist if needed
        terse: "Can I make them stop midway?"
        casual: "How do I say 'stop' with a mouth full of fingers?"
        formal: "How can I ask for a pause during treatment?"
        plain: "How do I tell the dentist to stop when my mouth is open?"
        reply: "Agree on a raised hand before they begin. Dentists are used to it, and knowing you have a brake makes it easier to carry on."
    closing:
      terse: "Fine. I'll go."
      casual: "All right, all right, I'll go. Me and the tooth both."
      formal: "Thank you. I will arrange to be seen."
      plain: "All right, I will go and have it checked."
      reply: "Good decision. Chewing on both sides again will feel like a luxury."

  - id: sport_health.nodded_along
    need: psychological
    where: [clinic]
    when: {hours: [7, 20]}
    emotion: embarrassment
    label: the clinic instructions I only pretended to understand
    summary: Nodded through a health worker's instructions about a {detail} without following them.
    thought: I even said 'of course' twice.
    implicit: [directness, technology]
    detail:
      values: [cream | ointment, gargle | mouthwash, spray, powder, syrup, bandage | dressing]
      questions:
        - What had the clinic given me when I nodded without understanding how to use it?
        - I pretended to follow the clinic's instructions. What item were they for?
    advice: [take it to a pharmacist and ask to be shown, go back and ask the clinic nurse, phone the clinic with the packet in your hand, show the packet to a community health worker]
    opening:
      terse: "Clinic gave me a {detail} {when}. Nodded along. Understood nothing."
      casual: "Went to the clinic {when} about something minor and came away with a {detail}. The instructions went by at top speed and I nodded like a professor. Even said 'of course'. I haven't the faintest idea how to use it."
      formal: "At the clinic {when}, I was given a {detail} for a minor complaint. I indicated that I understood the instructions, when in truth I did not."
      plain: "I went to the clinic {when} and they gave me a {detail}. They explained it very fast and I just nodded. I don't know how to use it."
      reply: "A great many people walk out in exactly that position. Have you used it yet?"
    follow:
      terse: "No. Didn't want to guess."
      casual: "Not yet. We've just been looking at each other."
      formal: "I have not, since I did not like to guess."
      plain: "No, I have not used it yet."
      reply: "Not guessing was right, and someone who can see it should explain. As soon as you can, {advice}."
    feeling:
      terse: "Embarrassed to admit it."
      casual: "I'm embarrassed, after that whole performance of understanding."
      formal: "It embarrasses me to have to confess it."
      plain: "I am embarrassed because I acted like I understood."
      reply: "If you didn't understand, that's partly down to how it was explained. Health workers much prefer a second question to a wrong guess."
    masked:
      - "<<I would rather the nurse went on thinking I understood than have her find out how slow I was>>. It was only a quick talk."
      - "They went very fast, and many people leave the same way. It is good that you asked before using it."
    asks:
      list:
        want: the key questions to ask about any treatment
        terse: "What exactly should I ask?"
        casual: "What do I need to find out, so I only have to ask once?"
        formal: "Which questions should I be sure to put?"
        plain: "What questions should I ask about it?"
        reply: "Ask how to use it, how often, for how long, what to avoid with it, and which side effects mean you should stop. Mention anything else you take."
      slow:
        want: a polite way to slow a speaker down
        terse: "How to say slow down, politely?"
        casual: "How do I stop someone in full flow without seeming cheeky?"
        formal: "How might I courteously ask someone to slow down?"
        plain: "How do I politely stop someone who is talking too fast?"
        reply: "Say 'I want to get this right, so let me say it back to you.' It sounds careful, and any gaps show up at once."
      recall:
        want: a way to remember instructions afterwards
        terse: "How do I remember instructions afterwards?"
        casual: "Even when I understand instructions, I've forgotten them by the gate. Any trick?"
        formal: "How can I retain instructions once they are given?"
        plain: "How can I remember what they tell me at the clinic?"
        reply: "Ask whether you may record the key part on your phone, or have them draw sun and moon marks on the packet."
      why:
        want: to understand why my mind went blank there
        terse: "Why did none of it go in?"
        casual: "I'm not stupid, so why did it all slide straight off?"
        formal: "Why did I absorb so little of what was said?"
        plain: "Why did I not take in anything they said?"
        reply: "Unfamiliar words, a queue behind you and feeling unwell all crowd the memory. Studies suggest patients forget around half of what they're told."
    closing:
      terse: "Will ask. Properly."
      casual: "Okay. This time the head stays still until I get it."
      formal: "Thank you. I will ask for it to be explained again."
      plain: "This time I will keep asking until I understand."
      reply: "It should take two minutes, and then the {detail} can start being useful."

  - id: sport_health.neck_wont_turn
    need: physical
    where: [home]
    when: {hours: [6, 13]}
    emotion: amusement
    label: the morning my neck would only turn one way
    summary: Woke with a stiff neck after sleeping with my head on a {detail}.
    thought: I have been injured by lying down.
    implicit: [comfort, tradition]
    detail:
      values: [rolled jacket | jacket, folded towel | towel, bag, book, bunched shawl | shawl, water bottle | bottle]
      questions:
        - What had my head been on when I woke up unable to look left?
        - Which thing under my head gave me that comical stiff neck?
    advice: [hold a warm cloth on it for fifteen minutes, make small slow turns every hour, roll your shoulders gently now and then, knead the tight shoulder lightly with your fingers]
    opening:
      terse: "Slept with my head on a {detail}. Now can't look left."
      casual: "Somehow spent the night with my head on a {detail}, and now my neck won't turn left. If anything happens on that side I have to rotate my entire body, like a wardrobe being moved."
      formal: "Having slept with my head on a {detail}, I find that I cannot look to the left without turning my whole body in a stately manner."
      plain: "I slept with my head on a {detail}, and now my neck will not turn left. I have to turn my whole body to look that way."
      reply: "That's an awkward way to start the day. Just to be safe, any fever, bad headache, recent knock, or tingling or weakness in your arms?"
    follow:
      terse: "None. Only stiff."
      casual: "Nope, none of those. Just stiff and ridiculous."
      formal: "None of those; it is merely stiff."
      plain: "No, none of that. It is only stiff."
      reply: "Good, as those would need urgent care. Go about your day gently, and {advice}."
    feeling:
      terse: "It's pretty funny."
      casual: "I keep giggling, which hurts, which makes it funnier."
      formal: "Despite the discomfort, I find it very comical."
      plain: "It is so funny that I keep giggling, and that hurts."
      reply: "Being defeated by a {detail} while unconscious does have its funny side. Just try to keep your neck still while you laugh."
    asks:
      long:
        want: to know when it should loosen up
        terse: "When will it loosen?"
        casual: "When do I get the left half of the world back?"
        formal: "How soon is the stiffness likely to ease?"
        plain: "How long until I can turn my neck again?"
        reply: "Usually it's much better in two or three days. Have it looked at if it's worsening or hasn't eased within a week."
      crack:
        want: to know whether to let someone crack it
        terse: "Get someone to crack it?"
        casual: "There's always somebody who offers to give it a good twist. Yes or no?"
        formal: "Should I allow anyone to manipulate it?"
        plain: "Should I let someone twist my neck to fix it?"
        reply: "No. A sudden twist can make it worse and, rarely, do serious harm. Let it ease at its own speed."
      sleep:
        want: the best position for the next night
        terse: "How should I sleep on it?"
        casual: "How do I arrange myself at bedtime so there's no sequel?"
        formal: "In what position should I sleep?"
        plain: "How should I lie at night so it does not happen again?"
        reply: "On your back or side, with just enough under your head to keep it level with your spine. Avoid lying on your front."
      avoid:
        want: to know what to avoid doing meanwhile
        terse: "Anything I shouldn't do?"
        casual: "What's off the menu while I'm this stiff?"
        formal: "Which activities should I avoid for now?"
        plain: "What should I not do while my neck is stiff?"
        reply: "Don't drive or ride until you can look both ways, and skip loads on your head or shoulder. Turn fully to check before crossing roads."
    closing:
      terse: "Thanks. Turning right only."
      casual: "Thanks! I'd nod, but you know."
      formal: "Thank you. I will keep important matters to my right."
      plain: "Thank you. I still can't look to the left."
      reply: "Three rights make a left, if it comes to that. Feel better soon."

  - id: sport_health.speck_in_eye
    need: physical
    where: [home, outdoors, visiting]
    when: {hours: [7, 20]}
    emotion: relief
    label: the speck I finally washed out of my eye
    summary: Rinsed a bit of {detail} out of one eye after twenty streaming minutes.
    thought: Something that small had no right to feel like a brick.
    implicit: [self_reliance, detail]
    detail:
      values: [sand, ash, straw, fluff | lint, husk | chaff, dry leaf | leaf]
      questions:
        - What did the speck turn out to be when I rinsed it from my eye?
        - It took me twenty minutes to wash something out of my eye. A bit of what?
    advice: [rest with both eyes shut for ten minutes, lay a cool clean cloth over the lid, keep away from smoke and wind for a while, give it one more gentle rinse with clean water]
    opening:
      terse: "Just rinsed a bit of {detail} out of my eye. Took twenty minutes."
      casual: "Twenty minutes I've been staggering about with one eye streaming, certain there was a boulder in it. Finally washed it out, and it's a bit of {detail} so small I can hardly find it on my finger."
      formal: "After twenty very uncomfortable minutes, I have succeeded in rinsing a tiny piece of {detail} out of my eye with some clean water."
      plain: "I had something in my eye for twenty minutes and it hurt a lot. I finally washed it out. It was a tiny bit of {detail}."
      reply: "Rinsing was the right move. Can you see normally now, and has the sharp feeling gone?"
    follow:
      terse: "Seeing fine. Bit pink."
      casual: "Sight's fine and the stabbing's stopped. It's just a bit pink."
      formal: "Yes to both, though the eye is slightly pink."
      plain: "I can see well and the pain is gone. It is a bit pink."
      reply: "Some pinkness is expected, but pain or blurring would need a clinic today. Keep your fingers away and {advice}."
    feeling:
      terse: "Huge relief to have it out."
      casual: "Oh, the relief. I never knew blinking was such a pleasure."
      formal: "The relief is immense."
      plain: "It is a big relief to have it out."
      reply: "Few pleasures beat a pain stopping. Enjoy your first hundred ordinary blinks."
    asks:
      big:
        want: to know why it felt so enormous
        terse: "Why did it feel huge?"
        casual: "How can a dot like that feel like half a brick?"
        formal: "Why did so small an object feel so large?"
        plain: "Why did such a small thing hurt so much?"
        reply: "The front of the eye is among the most nerve-packed surfaces you have, and every blink dragged the speck across it."
      drops:
        want: to know whether to put in any drops
        terse: "Should I use drops?"
        casual: "Should I put something in it? People always have a remedy."
        formal: "Would eye drops be advisable?"
        plain: "Should I put anything in my eye now?"
        reply: "You probably need nothing. Never use leftover medicated drops or kitchen remedies; if it feels dry, ask a pharmacist about plain lubricating ones."
      scratch:
        want: the signs of a scratched eye
        terse: "How would I know if it's scratched?"
        casual: "How can I tell if it left a scratch on the way out?"
        formal: "What would indicate that the eye had been scratched?"
        plain: "How do I know if it scratched my eye?"
        reply: "A feeling that it's still in there, constant watering, or light hurting. Any of those, or discharge, should be examined the same day."
      faster:
        want: a quicker method for another time
        terse: "Quicker method next time?"
        casual: "What's the two-minute version of what I just did?"
        formal: "How could I remove such a thing more quickly in future?"
        plain: "What is the fastest way to get something out of an eye?"
        reply: "Don't rub. Tilt that side down, hold the lids open and pour clean water from the nose outwards. Anything stuck in place is a job for a clinic."
    closing:
      terse: "Two eyes again. Thanks."
      casual: "Thanks. Off to tell people I haven't been crying."
      formal: "Thank you. It is good to have both eyes back."
      plain: "Thanks. My eye feels much better."
      reply: "Go easy on it for the rest of the day. It did a lot of work."

  - id: sport_health.kind_nurse
    need: psychological
    where: [clinic]
    when: {hours: [7, 20]}
    emotion: gratitude
    label: cutting my hand and being treated by a kind nurse
    summary: A nurse patiently dressed a cut I had got from a {detail}.
    thought: Forty people outside, and she acted as though there were only me.
    implicit: [spending, tradition]
    detail:
      values: [tin lid | lid | can, grater, wire, floor tile | tile, thorn, hinge]
      questions:
        - What had I cut my hand on when that nurse was so kind?
        - A nurse was wonderful to me when I hurt my hand. What caused the cut?
    advice: [tell the person in charge what she did well, leave a short thank-you message at the desk, thank her in person at a quiet moment, put a good word in the clinic's feedback box]
    opening:
      terse: "Cut my hand on a {detail} {when}. Clinic nurse was wonderful, bless her."
      casual: "Nicked my hand on a {detail} {when} and went to the clinic feeling like a time-waster. The nurse had a queue out of the door and still cleaned it like it was precious, explaining everything as she went."
      formal: "I cut my hand on a {detail} {when}. The nurse who dressed it, although extremely busy, treated me with a gentleness that I had not expected."
      plain: "I cut my hand on a {detail} {when} and went to the clinic. The nurse had many people waiting, but she cleaned it with great care and explained everything."
      reply: "That kind of care stays with you long after the cut heals. Were you able to thank her?"
    follow:
      terse: "Only mumbled. Want to do better."
      casual: "I mumbled something at the floor. I'd like to do it properly."
      formal: "Not adequately, and I should like to remedy that."
      plain: "Not really. I want to thank her properly."
      reply: "Nurses hear complaints far more often than praise. When you're next passing, {advice}."
    feeling:
      terse: "Very grateful for how she treated me."
      casual: "I'm just so thankful there are people like that about."
      formal: "I am sincerely grateful to her."
      plain: "I am thankful that there are people like her."
      reply: "She made you feel worth the trouble, which you were. It's good that you noticed."
    asks:
      wash:
        want: a way to wash without wetting the dressing
        terse: "How to wash with this dressing?"
        casual: "How am I meant to bathe without soaking her beautiful work?"
        formal: "How can I keep the dressing dry while bathing?"
        plain: "How do I bathe without getting the bandage wet?"
        reply: "Tie a clean plastic bag loosely over the hand and hold it up out of the way. A dressing that gets wet should be changed."
      infection:
        want: the signs that a cut is infected
        terse: "Signs of infection?"
        casual: "What would tell me it's going bad under there?"
        formal: "Which signs would suggest an infection?"
        plain: "How will I know if the cut is infected?"
        reply: "Growing pain, heat, swelling, pus, colour spreading from the edges, or fever. Go back the same day for any of those."
      tetanus:
        want: to know whether I need a tetanus jab
        terse: "Tetanus jab needed?"
        casual: "It's just struck me, should I have had a tetanus jab?"
        formal: "Ought I to be concerned about tetanus?"
        plain: "Do I need a tetanus injection for this?"
        reply: "That depends on the wound and when you were last vaccinated. If she didn't ask, or you don't know, check with the clinic as soon as it's open."
      scar:
        want: a way to keep the scar small
        terse: "How do I keep the scar small?"
        casual: "Anything I can do so it doesn't leave much of a mark?"
        formal: "How can I minimise any scarring?"
        plain: "What can I do so it does not leave a scar?"
        reply: "Don't pick at it, and avoid stretching it while it closes. Afterwards, keep the new skin moisturised and out of strong sun."
    closing:
      terse: "Will do. Thanks."
      casual: "Thanks. And I'm giving that {detail} a wide berth."
      formal: "Thank you. I will see that she receives my thanks."
      plain: "Thank you. I will be careful around that {detail}."
      reply: "Your thanks may carry her through a hard shift. Heal well."

  - id: sport_health.sore_two_days_on
    need: physical
    who: {age: [18, 68]}
    where: [home]
    emotion: confusion
    label: the aching legs that arrived long after the lifting
    summary: Was baffled by legs that ached only well after shifting {detail}.
    thought: I felt fine at the time, so who ordered this?
    implicit: [tradition, evidence]
    appeals: {exertion: high}
    detail:
      values: [bricks | brick, firewood | wood | logs, benches | bench, flowerpots | pots | plant pots, sandbags | sandbag, planks | boards]
      questions:
        - What had I helped to shift before my legs seized up so late?
        - My thighs only started aching well after the job. What had I been carrying?
    advice: [take a few short easy walks through the day, soak or wrap your legs in something warm, rub the muscles lightly towards the hips, swing each leg loosely while holding a wall]
    opening:
      terse: "Helped shift {detail} recently. Felt fine then. Now both thighs ache. Why?"
      casual: "Explain this to me. I helped somebody shift a load of {detail}, felt perfectly fine, went to bed fine. Now, ages afterwards, both my thighs ache so much that I sit down in instalments."
      formal: "I recently helped to move some {detail} and felt no ill effects at the time. Only now have both my thighs become stiff and sore."
      plain: "I helped someone move a load of {detail} and felt fine when I went to bed. Now, much later, both my thighs hurt badly. Why is that?"
      reply: "Muscles often complain a day or two after unfamiliar work. Is it an even ache on both sides, with no swelling?"
    follow:
      terse: "Even. No swelling."
      casual: "Perfectly fair shares, and nothing's puffed up."
      formal: "It is quite even, and nothing is swollen."
      plain: "Yes, both sides hurt the same and nothing is swollen."
      reply: "That fits ordinary after-effort soreness, which tends to fade within five days. To ease it, {advice}."
    feeling:
      terse: "Just confused by the delay."
      casual: "I'm so confused. I actually thought I'd got away with it."
      formal: "The delay has left me thoroughly puzzled."
      plain: "I am confused, because I felt fine at the time."
      reply: "It puzzled scientists for decades as well. The ache comes with the repair work, and repairs take a while to start."
    asks:
      stairs:
        want: to know why going down steps hurts most
        terse: "Why's going downstairs worst?"
        casual: "Up a step is okay, but down is torture. How come?"
        formal: "Why is descending steps especially painful?"
        plain: "Why does going down steps hurt more than going up?"
        reply: "Going down, your thighs lengthen while acting as brakes, the same action that made them sore. Hold something and go sideways for now."
      lift:
        want: a better way to lift heavy things
        terse: "Better way to lift?"
        casual: "How should I have been lifting, for when I'm next volunteered?"
        formal: "What is the proper way to lift such loads?"
        plain: "What is the right way to lift things next time?"
        reply: "Take smaller loads, hold them close and turn with your feet. Pause every quarter of an hour, even when you feel fine."
      danger:
        want: to know which symptoms would be serious
        terse: "What would be serious?"
        casual: "Is there a version of this where I should be heading to a clinic?"
        formal: "Which symptoms would require medical attention?"
        plain: "When would I need to go to a clinic for this?"
        reply: "Severe pain, real weakness, dark brown urine or one swollen leg need care straight away. Also go if it's no better after a week."
      stronger:
        want: to know whether I will be stronger for it
        terse: "Am I stronger now at least?"
        casual: "Do I at least get some muscles out of this?"
        formal: "Will I be any stronger as a result?"
        plain: "Will this make my legs stronger?"
        reply: "Only slightly, but the same job in the next few weeks would hurt much less. Building real strength takes regular effort."
    closing:
      terse: "Mystery solved."
      casual: "Good to know. Now to stand up, which may take a while."
      formal: "Thank you. That explains it very well."
      plain: "That is good to know. Now I have to stand up."
      reply: "Push up with your arms when you stand. The ache should ease a little each day."

  - id: sport_health.blister_ignored
    need: physical
    who: {age: [18, 58]}
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: remorse
    label: the blister I got by ignoring good advice about shoes
    summary: Scoffed at an aunt's warning, walked to the {detail} in new shoes and got a blister.
    thought: She was only trying to help, and I rolled my eyes.
    implicit: [spending, self_reliance]
    detail:
      values: [pharmacy | chemist, bakery, library, mill, stadium, river]
      questions:
        - Where did I walk to in the new shoes that gave me a blister?
        - I brushed off an aunt's warning about new shoes. What was my destination?
    advice: [cover it with a soft clean dressing, pad round it with a ring of folded cloth, wear something open at the heel for a few days, protect it with a cushioned plaster from a pharmacy]
    opening:
      terse: "Walked to the {detail} in new shoes {when}. Scoffed at an aunt's warning. Blister."
      casual: "An aunt told me not to walk all the way to the {detail} in new shoes {when}, and I was quite rude about knowing my own feet. I now have a blister on my heel the size of a grape."
      formal: "I walked to the {detail} {when} in new shoes, having rather curtly dismissed an aunt's warning. The result is a large blister on my heel."
      plain: "My aunt told me {when} not to walk to the {detail} in new shoes. I was rude to her and went anyway. Now I have a big blister on my heel."
      reply: "Your foot has taken her side. Is the skin over the blister still unbroken?"
    follow:
      terse: "Yes, intact."
      casual: "Still in one piece, and wobbling at me."
      formal: "It remains intact so far."
      plain: "Yes, the skin is not broken."
      reply: "Good. Keep it clean and {advice}. Anyone with diabetes or poor circulation should have a foot blister checked promptly."
    feeling:
      terse: "Sorry I was rude to her."
      casual: "I regret the eye-roll more than the walk. She meant well."
      formal: "I regret my manner towards her more than the injury."
      plain: "I regret being rude to her. She meant well."
      reply: "That can mend faster than the blister. Few people can resist being told they were right."
    asks:
      pop:
        want: to know whether I should burst it
        terse: "Pop it?"
        casual: "Every bit of me wants to pop it. May I?"
        formal: "Would it be better to burst the blister?"
        plain: "Can I pop the blister?"
        reply: "Leave it; that skin is a sterile cover. If it bursts anyway, wash it and leave the flap on. Pus or spreading heat needs a clinic."
      shoes:
        want: a way to soften the new shoes
        terse: "How to soften the shoes?"
        casual: "Can these shoes be tamed, or have I wasted my money?"
        formal: "How can I make the shoes wearable?"
        plain: "Can I make these shoes softer, or did I waste my money?"
        reply: "Work the backs between your thumbs, and once you've healed wear them twenty minutes at a time. If they slip or pinch the toes, the size is wrong."
      early:
        want: to catch a blister before it forms
        terse: "Can I stop one forming next time?"
        casual: "Is there a moment when you can still head one off?"
        formal: "Can a blister be stopped before it forms?"
        plain: "Can I stop a blister before it forms?"
        reply: "Yes, at the first warm, rubbing spot. Stop, dry the foot and put tape or smooth cloth over the place."
      aunt:
        want: something to say to my aunt
        terse: "What do I tell my aunt?"
        casual: "How do I go back to my aunt with any dignity?"
        formal: "What should I say to my aunt?"
        plain: "What should I say to my aunt?"
        reply: "'You were right about the shoes, and I was rude. Would you like to see the evidence?' Then let her enjoy it."
    closing:
      terse: "Lesson learnt."
      casual: "Thanks. Limping off to be humble now."
      formal: "Thank you. I will listen more readily in future."
      plain: "Thanks. I will go and tell her she was right."
      reply: "The blister should settle in about a week. Her version of the story may last longer."
