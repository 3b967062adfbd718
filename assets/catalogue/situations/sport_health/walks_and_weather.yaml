situations:
  - id: sport_health.walk_rained_off
    need: environmental
    where: [home]
    when: {hours: [6, 18], weather: [rain]}
    emotion: disappointment
    label: the long walk that was rained off at the door
    summary: Was all set to walk to the {detail} when heavy rain began.
    thought: The one day I wanted to go.
    implicit: [planning, technology]
    appeals: {exertion: high}
    detail:
      values: [reservoir | dam, viewpoint | lookout, old bridge | bridge, lake, radio mast | mast, woods | forest]
      questions:
        - Where had I meant to walk when the rain stopped me at the door?
        - A downpour cancelled my long walk. What was I going to walk to?
    advice: [march on the spot through five songs, do slow sit-to-stands from a seat, dance about indoors for a quarter of an hour, stretch gently from your neck down to your ankles]
    opening:
      terse: "All set to walk to the {detail}. Now it's pouring."
      casual: "Shoes on, water filled, all set for a proper long walk to the {detail}, and the moment I touched the door the sky fell in. It's bouncing off the ground out there. I'm just standing here dressed for it."
      formal: "I was on the point of setting out on a long walk to the {detail} when heavy rain began, and it shows no sign of stopping."
      plain: "I was all ready for a long walk to the {detail}. Just as I got to the door, it started raining very hard."
      reply: "Poor timing from the sky. Do you still feel like moving, if it could be done indoors?"
    follow:
      terse: "Yes. Not much room."
      casual: "I do, I'm all wound up. There's not much floor, mind."
      formal: "I do, although space is limited."
      plain: "Yes, but I don't have much space inside."
      reply: "You need very little. While you're in the mood, {advice}."
    feeling:
      terse: "Really disappointed to miss the walk."
      casual: "I'm disappointed. It's not every day I really want to go."
      formal: "I am disappointed, having looked forward to it."
      plain: "I am disappointed. I really wanted to go today."
      reply: "It was the outing you wanted as much as the exercise. The walk will still be there on a drier day."
    masked:
      - "I am fine staying in. <<I still have my shoes on, and I am thinking how lovely it would have been out there>>."
      - "You were all ready, and the rain came at the last moment. The path will be there another day."
    asks:
      cold:
        want: to know whether getting wet causes colds
        terse: "Does getting wet give you colds?"
        casual: "Is it true you catch a cold from a soaking, or is that just grannies?"
        formal: "Does a soaking really cause colds?"
        plain: "Is it true that getting wet gives you a cold?"
        reply: "Colds come from viruses, so rain alone can't give you one. Staying chilled isn't good for you, though, so change out of wet things quickly."
      safe:
        want: to know when rain is unsafe to walk in
        terse: "When's rain unsafe for walking?"
        casual: "Where's the line between bracing and stupid, rain-wise?"
        formal: "In what conditions is it unsafe to walk in rain?"
        plain: "When is it not safe to walk in the rain?"
        reply: "It's unsafe when there's thunder, when water is flowing across the way, or when drivers can't see you. Wait half an hour after the last rumble."
      after:
        want: to know what to watch for once it stops
        terse: "What to watch for afterwards?"
        casual: "When it does stop, what should I look out for underfoot?"
        formal: "What hazards should I expect once it has cleared?"
        plain: "What should I watch for on the ground after the rain?"
        reply: "Watch for slick mud, hidden holes under puddles and soft edges near water. Streams can keep rising for hours. Stay well clear of fallen wires."
      miss:
        want: to know whether missing one walk matters
        terse: "Does missing one walk matter?"
        casual: "Does my body even notice one missed walk?"
        formal: "Will one missed walk affect my fitness?"
        plain: "Does it matter if I miss one walk?"
        reply: "Not measurably. It's the total over weeks that counts, so just pick the next likely day."
    closing:
      terse: "Another day, then."
      casual: "Okay. The {detail} isn't going anywhere, I suppose."
      formal: "Thank you. I will go when the weather allows."
      plain: "All right. I can walk to the {detail} another day."
      reply: "Everything will smell better for the rain when you do."

  - id: sport_health.short_of_the_top
    need: physical
    who: {age: [18, 68]}
    where: [outdoors]
    when: {hours: [7, 19]}
    emotion: disappointment
    label: the hill I did not get to the top of
    summary: Ran out of legs on a hill and turned back at the {detail}.
    thought: I could hear people enjoying the view.
    appeals: {exertion: high}
    implicit: [competition, planning]
    detail:
      values: [hut | shed, big rock | rock | boulder, signpost | sign, dead tree | tree, drinks stall | stall, stream]
      questions:
        - At what landmark did I give up on the hill?
        - I tried to walk up a hill and didn't make it. Where did I turn back?
    advice: [climb a small slope twice a week first, set off at half the speed next time, rest one minute in every five from the bottom, go a little past the same spot on each attempt]
    opening:
      terse: "Tried walking up a hill {when}. Turned back at the {detail}."
      casual: "Set off up a hill {when}, full of confidence, and got as far as the {detail}. Then my legs simply resigned. I could see the top from there, with little people on it having a nice time."
      formal: "I attempted to walk up a hill {when} but was obliged to turn back at the {detail}, with the summit already in sight."
      plain: "I tried to climb a hill {when}, but I only got as far as the {detail}. My legs would not go on. I could see the top from there."
      reply: "Turning round when you need to is a skill. Was it just tired legs, or any chest pain or dizziness?"
    follow:
      terse: "Just legs."
      casual: "Only the legs. The rest of me was keen to go on."
      formal: "Only tired legs; I was otherwise well."
      plain: "It was only my legs. The rest of me was fine."
      reply: "Legs respond well to a bit of patience. If you'd like a rematch, {advice}."
    feeling:
      terse: "Disappointed. So close."
      casual: "It's disappointing. I really thought I had that in me."
      formal: "I was disappointed to fall short by so little."
      plain: "I am disappointed. I thought I could do it."
      reply: "It's hard to turn back when you wanted the top. Your body still got the good of every step you climbed."
    masked:
      - "<<I packed a snack to eat up there with the view, and it tasted of nothing halfway down>>. The top does not matter."
      - "You climbed a good part of that hill, and you listened to your legs. Both count."
    asks:
      stick:
        want: to know whether a stick would help
        terse: "Would a stick help?"
        casual: "Do walking sticks do anything, or are they just for looking wise?"
        formal: "Would a walking stick be of real assistance?"
        plain: "Does a walking stick really help?"
        reply: "A stick really does help. It shares the work going up and spares your knees coming down. Choose one about elbow height."
      food:
        want: to know what to eat before a climb
        terse: "What to eat beforehand?"
        casual: "What should be in my stomach for a thing like that?"
        formal: "What should I eat before such a climb?"
        plain: "What should I eat before climbing a hill?"
        reply: "A light starchy meal an hour or two before, with fruit and water for the way. Rich food sits badly on a slope."
      weeks:
        want: to know how soon legs get stronger
        terse: "How soon do legs improve?"
        casual: "How long before these legs would be any better at it?"
        formal: "How quickly might my legs grow stronger?"
        plain: "How long will it take for my legs to get stronger?"
        reply: "Most people notice a difference after four to six weeks of regular effort, and that holds at any age."
      down:
        want: a safe way to come down steep ground
        terse: "Coming down was wobbly. Tips?"
        casual: "Coming down on jelly legs was no fun either. Is there a technique?"
        formal: "How can I descend more safely when tired?"
        plain: "What is the best way to come down on tired legs?"
        reply: "Take short steps with soft knees, and zigzag on the steep parts. Most slips happen going down, so save a third of your energy for it."
    closing:
      terse: "Rematch, then."
      casual: "Right. That hill hasn't seen the last of me."
      formal: "Thank you. I hope to try again."
      plain: "I am going to try that hill again."
      reply: "Give the {detail} a nod on your way past."

  - id: sport_health.streak_broken
    need: psychological
    where: [home]
    emotion: disappointment
    label: the run of daily stretching that I broke
    summary: Broke a nineteen-day run of stretching because of a {detail}.
    thought: Nineteen ticks, and all I can see is the gap.
    implicit: [planning, technology]
    detail:
      values: [long phone call | phone call | call, film | movie, leaking tap | tap | leak | faucet, visitor | guest, late errand | errand, jigsaw | puzzle]
      questions:
        - What distracted me on the day I broke my stretching streak?
        - Nineteen days of stretches ended because of what?
    advice: [count good days per month from now on, make never missing twice the only rule, keep a one-minute version for crowded days, allow yourself one free pass every week]
    opening:
      terse: "Stretched nineteen days straight. Missed a day because of a {detail}."
      casual: "I'd done ten minutes of stretching nineteen days running, and I've just realised I missed one. All because of a {detail}. It went clean out of my head, and now I'm back at zero."
      formal: "After nineteen consecutive days of stretching, I have discovered that I missed a day, having been distracted by a {detail}. The sequence is broken."
      plain: "I stretched for ten minutes every day for nineteen days. Then I forgot one day because of a {detail}. Now I have to start counting again."
      reply: "Your muscles still have all nineteen; only the number has reset. Are you tempted to drop it?"
    follow:
      terse: "A bit. Seems pointless now."
      casual: "Kind of. Day one again sounds so dreary."
      formal: "Somewhat, as beginning again seems rather futile."
      plain: "A little. I don't want to go back to day one."
      reply: "Then an unbroken streak is too strict a target. Go easier on yourself, and {advice}."
    feeling:
      terse: "Disappointed. Wanted thirty."
      casual: "I'm disappointed, I had my heart set on thirty."
      formal: "I had hoped to reach thirty, and am disappointed."
      plain: "I am disappointed. I wanted to reach thirty days."
      reply: "You cared about it, which is how you reached nineteen. That part hasn't gone anywhere."
    masked:
      - "I don't mind starting again. <<I had drawn a star on day thirty, and I really believed I would reach it this time>>."
      - "Nineteen days is a good run. Your body keeps what it gained from them."
    asks:
      double:
        want: to know whether to do double to catch up
        terse: "Do double to catch up?"
        casual: "Should I do twice as much to pay it back?"
        formal: "Ought I to double the next session in compensation?"
        plain: "Should I do twice as much to make up for it?"
        reply: "No, there's no debt. Doubling risks soreness and turns something pleasant into a punishment."
      hold:
        want: to know how long to hold a stretch
        terse: "How long per stretch?"
        casual: "Am I even holding them long enough? I just guess."
        formal: "For how long should each stretch be held?"
        plain: "How long should I hold each stretch?"
        reply: "About thirty seconds, at a mild pull, breathing normally. Don't bounce, and ease off at anything sharp or tingling."
      habit:
        want: to know how long a habit takes to form
        terse: "When does it become automatic?"
        casual: "When does it turn into something I just do?"
        formal: "How long does a habit take to establish?"
        plain: "How long does it take to become a habit?"
        reply: "Around two months on average, with a wide spread. In the best-known study, missing a single day made no real difference."
      add:
        want: one exercise to add for balance
        terse: "One thing to add for balance?"
        casual: "If I carry on, what's one thing I could throw in for balance?"
        formal: "Which single exercise would improve my balance?"
        plain: "What is one exercise I can add for my balance?"
        reply: "Stand with one foot directly in front of the other, a hand near the wall, for twenty seconds each way."
    closing:
      terse: "Fine. Carrying on."
      casual: "Okay, I'm calling the next one day twenty and nobody can stop me."
      formal: "Thank you. I will continue after all."
      plain: "All right. I will count the next one as day twenty."
      reply: "Coming back after a gap is the most useful part of any habit to practise."

  - id: sport_health.slid_in_public
    need: environmental
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: embarrassment
    label: the tumble I took in front of an audience
    summary: Slipped on some {detail} while out walking and sat down hard in front of onlookers.
    thought: My arms went round twice before I landed.
    implicit: [evidence, spending]
    detail:
      values: [moss | algae, loose gravel | gravel, soapy water | suds, fruit peel | peel, cardboard, spilt grain | grain]
      questions:
        - What did I slip on when I landed on my backside in front of people?
        - I landed on my backside in front of onlookers. What was underfoot?
    advice: [hold a cool damp cloth on it for ten minutes, sit on something soft and shift about often, keep moving gently so that it doesn't stiffen, lie on your side when you rest]
    opening:
      terse: "Slipped on some {detail} {when}. Landed on my backside. People watching."
      casual: "Was striding along {when}, feeling rather athletic, when I met some {detail}. Both arms went round like a windmill and I sat down hard, right in front of a row of people with nothing else to look at."
      formal: "While out walking {when}, I slipped on some {detail} and landed in a sitting position, directly in front of a number of onlookers."
      plain: "I slipped on some {detail} {when} while I was walking. I sat down hard on the ground, right in front of a row of people."
      reply: "First things first. Did you knock your head, and can you walk normally?"
    follow:
      terse: "Head's fine. Walking fine. Bruised."
      casual: "Head never touched, walking's normal. Just a bruise where I sit."
      formal: "My head was untouched and I walk normally, with one bruise."
      plain: "I did not hit my head and I can walk. I only have a bruise."
      reply: "Good. Have it checked if the pain grows or you take blood thinners. For the bruise, {advice}."
    feeling:
      terse: "Mostly embarrassed that people saw."
      casual: "The embarrassment hurts far more than the bruise."
      formal: "My embarrassment exceeds the injury."
      plain: "The embarrassment is worse than the bruise."
      reply: "Everyone watching has fallen over at some point. Their first thought was most likely whether you were all right."
    masked:
      - "<<Before I even felt the pain, I looked round to count how many had seen me>>. A bruise does not matter."
      - "That ground could have caught anyone. I am glad you can walk and your head is unhurt."
    asks:
      tread:
        want: a safer way to cross slippery ground
        terse: "How to walk on slippery bits?"
        casual: "Is there a proper way to get across a dodgy patch?"
        formal: "How should one cross a slippery surface?"
        plain: "How should I walk on slippery ground?"
        reply: "Take short, flat steps, with your weight over your feet and your hands free. You're most likely to slip on a long, heel-first stride."
      soles:
        want: to know whether my shoes are to blame
        terse: "Could it be my shoes?"
        casual: "Can I blame my shoes? I'd really like to."
        formal: "Might my footwear have contributed?"
        plain: "Could it be because of my shoes?"
        reply: "Turn them over. If the heel is smooth or shiny, they've lost their grip, and a cobbler can often add rubber cheaply."
      rise:
        want: the right way to get up after a fall
        terse: "Right way to get up?"
        casual: "I bounced straight up like a cork. What should I have done?"
        formal: "What is the correct way to rise after a fall?"
        plain: "I jumped up at once. What should I do after a fall?"
        reply: "Stay down a moment and check what hurts. Then roll to hands and knees and come up slowly, using something firm or an offered arm."
      report:
        want: to get the spot made safe for others
        terse: "How to get that spot fixed?"
        casual: "Someone frail could go down there. Who do I tell?"
        formal: "How might I have the place made safe?"
        plain: "An old person could fall there. Who should I tell?"
        reply: "Start with whoever lives or trades beside it, since clearing {detail} is a quick job. If it keeps coming back, tell the local authority."
    closing:
      terse: "Thanks. Watching my step from now on."
      casual: "Thanks. There will be no repeat performance."
      formal: "Thank you. I will tread more carefully."
      plain: "Thanks. I will watch where I step."
      reply: "Keep walking, though. One patch of {detail} shouldn't get the last word."

  - id: sport_health.puffed_on_steps
    need: physical
    who: {age: [18, 68]}
    where: [outdoors, transit, visiting]
    when: {hours: [7, 21]}
    emotion: embarrassment
    label: the steps that left me too puffed to speak
    summary: Insisted on carrying someone's {detail} up some steps and arrived unable to speak.
    thought: I had just said it weighed nothing.
    implicit: [exertion, directness]
    appeals: {competition: high}
    detail:
      values: [suitcase | case, sewing machine, rice sack | sack | rice, toolbox | tools, television | TV, rolled carpet | carpet | rug]
      questions:
        - What did I insist on carrying up the steps before running out of breath?
        - I carried something up the steps for someone and then couldn't talk. What was it?
    advice: [add a brisk ten-minute walk to most days, climb one easy flight a few times daily, alternate a quick minute and a slow one when walking, take the longer way on ordinary errands]
    opening:
      terse: "Insisted on carrying someone's {detail} up steps {when}. Too puffed to speak."
      casual: "Grandly insisted on carrying an acquaintance's {detail} up a long flight of steps {when}. 'It weighs nothing,' I said. At the top they asked me a simple question and all I could do was hold up one finger and pant."
      formal: "I insisted {when} on carrying an acquaintance's {detail} up a long flight of steps, and arrived too short of breath to answer a simple question."
      plain: "I carried a {detail} up many steps {when} for someone I know. I said it was light. At the top I was so out of breath that I could not speak."
      reply: "Steps with a load are hard work for anybody. Did your breath come back quickly, with no chest pain or faintness?"
    follow:
      terse: "Two minutes. No pain."
      casual: "Back in a couple of minutes, and nothing hurt except my reputation."
      formal: "Within two minutes, and with neither symptom."
      plain: "Yes, it came back in two minutes, and nothing hurt."
      reply: "That's reassuring, though get checked if ordinary tasks start leaving you breathless. To build your stamina, {advice}."
    feeling:
      terse: "Embarrassing, after I'd insisted."
      casual: "So embarrassing. They offered me a chair and a glass of water!"
      formal: "I was embarrassed, particularly as I had insisted."
      plain: "It was embarrassing. They offered me a chair and some water."
      reply: "You did get it to the top, and they were spared the job. That's what they'll remember."
    masked:
      - "I don't mind a few steps. <<After calling it light, I turned to the wall and faked a cough to cover my puffing>>."
      - "A load on many steps is heavy work. You got it to the top, and that was a real help."
    asks:
      breathe:
        want: to know how to breathe while carrying
        terse: "How to breathe when carrying?"
        casual: "I think I held my breath half the way. What should I do?"
        formal: "How ought one to breathe under a load?"
        plain: "How should I breathe when I carry something heavy?"
        reply: "Keep breathing steadily, and blow out on each effort. Holding your breath pushes up your blood pressure and leaves you gasping afterwards."
      recover:
        want: the quickest way to get my breath back
        terse: "Fastest way to recover breath?"
        casual: "What gets your breath back fastest when someone's waiting for an answer?"
        formal: "How can I regain my breath most quickly?"
        plain: "What is the fastest way to get my breath back?"
        reply: "Put the load down, lean forward with your hands on your thighs, and breathe out through pursed lips."
      gauge:
        want: a simple way to measure my fitness
        terse: "Simple fitness test?"
        casual: "How can I check my fitness somewhere with no witnesses?"
        formal: "Is there a simple means of gauging my fitness?"
        plain: "How can I check by myself how fit I am?"
        reply: "See how far you walk comfortably on the flat in six minutes. Repeat on the same route monthly and compare only with yourself."
      pause:
        want: a graceful way to ask for a rest
        terse: "How to ask for a rest?"
        casual: "How do I stop halfway next time and keep my dignity?"
        formal: "How might I gracefully call a halt partway?"
        plain: "How can I stop for a rest next time without looking weak?"
        reply: "Announce it at the bottom: 'We'll do this in two stages.' A planned stop looks like experience."
    closing:
      terse: "Less boasting, more walking."
      casual: "Thanks. Next time I'm offering to hold the door."
      formal: "Thank you. I will be more modest about weights."
      plain: "Thank you. I will not offer so quickly next time."
      reply: "Stamina improves quite quickly with practice, so you may yet manage those steps and chat at the top."

  - id: sport_health.unlit_stretch
    need: environmental
    where: [outdoors, transit]
    when: {hours: [19, 24]}
    emotion: nervousness
    label: my walk along an unlit road with cars passing close
    summary: Found the roadside past the {detail} unlit, and had to walk it again.
    thought: I do not think that driver ever knew I was there.
    implicit: [technology, spending]
    detail:
      values: [warehouse, timber yard | lumber yard, petrol station | gas station | fuel station, cemetery | graveyard, water tower, factory]
      questions:
        - What does the dark bit of road run past, where traffic came so close?
        - I told you about walking an unlit roadside. Which landmark was it beside?
    advice: [carry a lit torch low on the traffic side, wear something white or reflective, go early enough to pass it in daylight, take a longer way that has a proper path]
    opening:
      terse: "Walked past the {detail} after dark {when}. No lights, cars close. Going again soon."
      casual: "Ended up walking the road past the {detail} after dark {when}. No lights, no pavement, and traffic coming by close enough to flap my sleeve. I've got another errand out that way soon, and it'll be late again."
      formal: "I walked the unlit road past the {detail} after dark {when}, with vehicles passing very close. Another late errand will soon take me that way."
      plain: "I walked on the road past the {detail} after dark {when}. It has no lights or footpath, and traffic came very close. I must go that way late again soon."
      reply: "Drivers see people on foot far later than we imagine. What were you wearing?"
    follow:
      terse: "Dark clothes."
      casual: "Dark everything. I was basically dressed as the night."
      formal: "Dark clothing, I am sorry to say."
      plain: "All my clothes were dark."
      reply: "Then you were nearly invisible, and that can be changed. Next time, {advice}."
    feeling:
      terse: "Nervous about next time."
      casual: "I get nervous just thinking about that stretch."
      formal: "The prospect of returning makes me nervous."
      plain: "I get nervous when I think about that road."
      reply: "That feeling is giving you good advice. Let it change the plan, and it will have done its job."
    masked:
      - "One dark road does not matter. <<Whenever I think of the next time, I hear a lorry behind me and my legs go weak>>."
      - "That road leaves little room for someone on foot. A few changes can help drivers see you."
    asks:
      side:
        want: to know which side of the road to use
        terse: "Which side do I walk?"
        casual: "With no pavement, which side am I supposed to be on?"
        formal: "On which side of the road should I walk?"
        plain: "Which side of the road should I walk on?"
        reply: "Facing the oncoming traffic, so you can step away. Before a blind bend, cross early to the side with the better view."
      glare:
        want: a way to cope with dazzling headlights
        terse: "Headlights blind me. Tips?"
        casual: "Every headlight leaves me blind for a bit. What do I do about that?"
        formal: "How can I avoid being dazzled by headlights?"
        plain: "The headlights blind me. What can I do?"
        reply: "Look down at the road's edge as they approach. If you're dazzled anyway, stand still, well off the road, until you can see."
      phone:
        want: to know whether to be on a call meanwhile
        terse: "Stay on a call while walking?"
        casual: "Would chatting to someone on the phone make it safer?"
        formal: "Would it be safer to remain on a call as I walk?"
        plain: "Is it safer to talk on the phone while I walk?"
        reply: "Stay off the phone, since you need to hear the traffic. Tell someone your route and when to expect you, then message on arrival."
      lights:
        want: to get some lighting put up there
        terse: "How to get lights put in?"
        casual: "Any hope of getting somebody to put a lamp there?"
        formal: "How might I press for lighting on that stretch?"
        plain: "How can I get them to put a light there?"
        reply: "Gather a few others who walk it and approach your local representative together. Name the exact spot by the {detail} and describe the near misses."
    closing:
      terse: "Okay. Will be careful."
      casual: "Thanks. No more going out disguised as a shadow."
      formal: "Thank you. I will take precautions."
      plain: "Thanks. I will make sure drivers can see me."
      reply: "Good. Assume each driver hasn't seen you, and give them all plenty of room."

  - id: sport_health.dogs_on_the_lane
    need: environmental
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: fear
    label: the three dogs that rushed at me
    summary: Was rushed by three barking dogs near a {detail} while out walking.
    thought: I can still hear their claws on the road.
    implicit: [detail, self_reliance]
    detail:
      values: [rubbish heap | dump | garbage heap, parked lorry | lorry | truck, building site | construction site, tyre shop | tire shop, bus shelter | bus stop, broken gate | gate]
      questions:
        - What were the three dogs behind before they came at me?
        - Three dogs rushed at me. What did they come out from behind?
    advice: [use another lane for a couple of weeks, pass there only with other people, cross over well before you reach the spot, ask someone living there when the dogs are about]
    opening:
      terse: "Three dogs rushed me from behind a {detail} {when}."
      casual: "Was out for a walk {when} and three dogs came flying out from behind a {detail}, all teeth and noise. They stopped about an arm's length away. Somebody shouted and they slunk off, and I walked home on wobbly legs."
      formal: "During a walk {when}, three dogs ran at me from behind a {detail}, barking furiously, and stopped only a short distance from my legs."
      plain: "I was walking {when} and three dogs ran at me from behind a {detail}. They came very close, barking. Someone shouted and they went away."
      reply: "That would shake anyone. Did any of them bite, scratch or lick you, even slightly?"
    follow:
      terse: "No contact."
      casual: "No, never touched me. I checked all over."
      formal: "No, there was no contact at all."
      plain: "No, they did not touch me. I checked."
      reply: "Good. They were probably defending that patch, so for now, {advice}."
    feeling:
      terse: "Terrified. Thought they'd bite me."
      casual: "I was terrified, and I still jump at any bark."
      formal: "I was truly frightened, and remain a little so."
      plain: "I was terrified. I still jump when a dog barks."
      reply: "Your body took it seriously, as it should. The jumpiness usually fades over a few uneventful walks."
    asks:
      moment:
        want: to know what to do when a dog charges
        terse: "What do I do if a dog charges?"
        casual: "If it happens again, do I run, shout or what?"
        formal: "How should I act if a dog runs at me?"
        plain: "If it happens again, should I run or shout?"
        reply: "Don't run. Stand side-on, avoid staring, keep a bag between you, and back away slowly once it loses interest."
      bite:
        want: the first aid for a dog bite
        terse: "And if I'm ever bitten?"
        casual: "Just so I know, what's the drill if one does bite?"
        formal: "What is the correct first aid for a bite?"
        plain: "What should I do if a dog bites me?"
        reply: "Wash it with soap and running water for fifteen minutes, then get to a clinic that day and ask about rabies vaccine. Even a scratch counts."
      read:
        want: to tell a bluffing dog from a dangerous one
        terse: "Can you tell if a dog will really bite?"
        casual: "Can you tell which dogs mean it?"
        formal: "Can one tell whether a dog intends to bite?"
        plain: "How can I tell if a dog is going to bite?"
        reply: "Not reliably. A stiff body, hard stare and low growl are worse signs than bouncy barking, and one that staggers or drools needs a very wide berth."
      tell:
        want: to know whom to tell about the dogs
        terse: "Who do I report it to?"
        casual: "Children must go that way. Should I be telling someone?"
        formal: "To whom should I report the animals?"
        plain: "Children walk that way too. Should I tell someone?"
        reply: "Tell the owner if there is one, otherwise the local authority or an animal welfare group. Give the time and mention the {detail}."
    closing:
      terse: "Thanks. Steadier now."
      casual: "Thanks. I feel better with a plan in my pocket."
      formal: "Thank you. I feel better prepared."
      plain: "Thank you. Now I know what to do."
      reply: "Make the next walk a short, easy one, somewhere you feel at home."

  - id: sport_health.waded_drain_water
    need: environmental
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    when: {weather: [rain], hours: [7, 23]}
    emotion: disgust
    label: the filthy water I had to wade through
    summary: Waded home through drain overflow with a {detail} floating in it.
    thought: It was warm. Why was it warm?
    implicit: [detail, directness]
    detail:
      values: [nappy | diaper, dead rat | rat, wig, toothbrush, rotten pumpkin | pumpkin, mop head | mop]
      questions:
        - What touched my leg when I waded through the drain overflow?
        - Which horrible thing brushed against me as I waded home?
    advice: [dry carefully between every toe, scrub under your toenails with a brush, wipe down the floor where you came in, go over your feet in good light for tiny cuts]
    opening:
      terse: "Drain overflowed. Waded home through it. A {detail} touched my leg."
      casual: "The rain's made the drain overflow and the only way home was through it, up to my shins in brown water. Halfway across, a {detail} drifted up and nuzzled my leg. I made a noise I didn't know I had."
      formal: "The rain has caused a drain to overflow, and I was forced to wade home through the water, in which a {detail} brushed against my leg."
      plain: "The drain overflowed in the rain, and I had to walk home through the dirty water. A {detail} floated up and touched my leg."
      reply: "Assume that water had sewage in it. Have you been able to wash?"
    follow:
      terse: "Quick rinse only."
      casual: "Just a quick slosh at the door so far."
      formal: "I have only rinsed my legs briefly."
      plain: "I only poured a little water on my legs at the door."
      reply: "Wash your legs and hands properly with soap and clean water, and then {advice}."
    feeling:
      terse: "Utterly disgusted. My skin's crawling."
      casual: "It was so revolting. I'd like new legs, please."
      formal: "I am disgusted beyond description."
      plain: "It was revolting. I still feel dirty."
      reply: "Anyone would shudder. Unbroken skin is a very good barrier, though, and the filth does wash off."
    asks:
      watch:
        want: to know which symptoms to watch for
        terse: "Symptoms to watch for?"
        casual: "What should I be keeping an eye out for after a dip like that?"
        formal: "For which symptoms should I be alert?"
        plain: "What signs of sickness should I watch for now?"
        reply: "Watch for fever, bad headache, aching calves, red or yellow eyes, or diarrhoea in the next month. Go to a clinic promptly and mention the floodwater."
      shoes:
        want: a way to clean the shoes I wore
        terse: "Can the shoes be saved?"
        casual: "Do I burn the shoes, or can they be saved?"
        formal: "How should I clean my footwear?"
        plain: "Can I clean my shoes, or must I throw them away?"
        reply: "Scrub them with detergent, away from food and dishes, and let them dry right through. Wash the clothes separately from everything else."
      drink:
        want: to know whether drinking water is affected
        terse: "Is drinking water safe?"
        casual: "With that lot sloshing about, can I trust my drinking water?"
        formal: "Might the drinking water have been affected?"
        plain: "Is my drinking water still safe?"
        reply: "Overflow can get into wells and leaky pipes. If in doubt, bring it to a rolling boil for a minute, and follow any local notice."
      cross:
        want: to know when water is too risky to cross
        terse: "When is wading too risky?"
        casual: "When should I just refuse to go through?"
        formal: "When should I not attempt to cross such water?"
        plain: "When is water too dangerous to walk through?"
        reply: "If it's flowing, near fallen wires or may hide an open drain, wait or go round. Fast water just above the ankle can knock an adult over."
    closing:
      terse: "Off to scrub."
      casual: "Going to wash until I squeak. Thanks."
      formal: "Thank you. I am going to wash at once."
      plain: "Thanks. I am going to wash well now."
      reply: "Good. May you and that {detail} never meet again."

  - id: sport_health.neighbour_in_the_heat
    need: environmental
    with: neighbour
    where: [home]
    when: {weather: [hot], hours: [10, 18]}
    emotion: caring
    label: the neighbour who kept working in the heat
    summary: Saw {name} toiling over a {detail} in fierce heat and wanted to help.
    thought: Nobody else is going to tell that person to stop.
    implicit: [directness, evidence]
    detail:
      values: [ladder, bed frame | bed, handcart | cart, table, shutter, wheelbarrow | barrow]
      questions:
        - What was my neighbour mending out in the blazing heat?
        - I wanted to get my neighbour out of the sun. What was being repaired?
    advice: [take over two cups of water and stay to chat, offer to help drag the job into the shade, promise a hand with it once the sun is low, invite a ten-minute sit-down somewhere cool]
    opening:
      terse: "Fierce heat, and {who} is outside mending a {detail}. Two hours now."
      casual: "It's like an oven out there and {who} has been in the full sun for two hours, mending a {detail}. No hat. I haven't seen {him} drink a drop, and I keep going to look."
      formal: "Despite the severe heat, {who} has spent the past two hours mending a {detail} in direct sun, and I am uneasy about it."
      plain: "It is very hot, and {who} has been mending a {detail} in the sun for two hours with no hat. I have not seen {him} drink anything."
      reply: "You're right to keep an eye out. Does {he} seem steady and alert?"
    follow:
      terse: "Yes. Sweaty, talking normally."
      casual: "Dripping, but steady, and grumbling quite sensibly."
      formal: "Yes, perspiring heavily but speaking normally."
      plain: "Yes, steady and talking normally, but sweating a lot."
      reply: "Then now is the time for a break. Orders rarely work on a person in mid-repair, so {advice}."
    feeling:
      terse: "Just care about {him}."
      casual: "I'm fond of the stubborn thing and I want {him} in one piece."
      formal: "I care about {him} and would hate to see {him} harmed."
      plain: "I am fond of {him} and I want {him} to be safe."
      reply: "In hot spells, a neighbour who notices is one of the best protections there is."
    asks:
      danger:
        want: the danger signs of too much heat
        terse: "Danger signs?"
        casual: "What would tell me it's turned into an emergency?"
        formal: "Which signs would indicate an emergency?"
        plain: "What signs would mean it is an emergency?"
        reply: "Confusion, slurred speech, staggering or collapse. If you see any of those, call for emergency help, get {him} into shade, soak {him} with water and fan hard."
      drink:
        want: to know the best drink in such heat
        terse: "Best thing to drink?"
        casual: "What's the best thing to get into someone who's sweating like that?"
        formal: "Which drink is most suitable in these conditions?"
        plain: "What is the best drink for someone sweating that much?"
        reply: "Clean water, a cup at a time and often. After hours of sweating, something salty to eat alongside helps, unless a doctor has said otherwise."
      hours:
        want: the safest hours for outdoor jobs
        terse: "Safest hours for outside work?"
        casual: "When should jobs like that get done in this weather?"
        formal: "At what hours is outdoor work safest?"
        plain: "What time of day is best for such work in this heat?"
        reply: "The first few hours after dawn are coolest. The air is usually hottest in mid-afternoon, and walls give off heat well past sunset."
      room:
        want: a cheap way to keep a room cooler
        terse: "Cheap way to cool a room?"
        casual: "It's hardly better indoors. Any way of cooling a room for nothing?"
        formal: "How can a room be kept cooler at little cost?"
        plain: "It is hot inside too. How can I cool a room for free?"
        reply: "Shade sunny windows from the outside with cloth or matting, then open up opposite sides once the air outdoors is cooler than in."
    closing:
      terse: "Going over now."
      casual: "Right, I'm off to be a nuisance for {his} own good."
      formal: "Thank you. I will go across directly."
      plain: "I will go out there now, for {his} own good."
      reply: "Cover your own head, and look in on {him} again later."

  - id: sport_health.salt_rings
    need: environmental
    where: [home]
    when: {weather: [hot], hours: [11, 21]}
    emotion: surprise
    label: the white rings I found after a hot walk
    summary: Came in from a hot walk to find white rings dried onto my {detail}.
    thought: Apparently I am a salt mine.
    implicit: [evidence, detail]
    detail:
      values: [cap | hat, shirt | top, scarf, bag strap | strap, waistband, sleeves | sleeve]
      questions:
        - On which thing I was wearing did white marks appear after a hot walk?
        - I came back from a walk in the heat and found white marks. What were they on?
    advice: [sip a couple of cups of water in the shade, have a drink along with a light meal, sponge your neck and arms while you drink some water, eat some juicy fruit with a glass of water]
    opening:
      terse: "Back from a hot walk. White rings all over my {detail}. What is that?"
      casual: "Just got in from a long walk in this heat and there are wavy white lines all over my {detail}, like a map of some coast. I haven't leaned on anything. Did that come out of me?"
      formal: "On returning from a long walk in the heat, I have found wavy white marks dried onto my {detail}. Could you tell me what they are?"
      plain: "I just came back from a long walk in the heat. There are white lines all over my {detail}. Did they come from my body?"
      reply: "Almost certainly salt, left behind as your sweat dried. Do you feel all right, with no headache, sickness or dizziness?"
    follow:
      terse: "Fine. Thirsty."
      casual: "Feel fine, just thirsty as a camel."
      formal: "Quite well, apart from being thirsty."
      plain: "I feel fine, just very thirsty."
      reply: "You've lost more fluid than you noticed. Sit down and {advice}."
    feeling:
      terse: "Amazed. Had no idea."
      casual: "I'm astonished. I didn't even feel that sweaty!"
      formal: "I am very surprised, as I hardly felt damp."
      plain: "I am astonished. I did not feel that sweaty."
      reply: "Sweat can dry as fast as it comes, so the salt may be the only sign of how much you lost."
    asks:
      enough:
        want: a way to tell if I drink enough
        terse: "How do I know I'm drinking enough?"
        casual: "How do I know when I've topped myself back up?"
        formal: "How can I tell whether I am drinking sufficiently?"
        plain: "How do I know when I have had enough water?"
        reply: "Pale yellow urine every few hours is the simplest sign. If a doctor has limited your fluids, follow their advice instead."
      salt:
        want: to know whether I need extra salt
        terse: "Need extra salt?"
        casual: "Do I have to put all that salt back in somehow?"
        formal: "Should I be taking additional salt?"
        plain: "Do I need to eat extra salt now?"
        reply: "For one walk, ordinary meals replace it. Don't take salt tablets unless a health worker advises them."
      wear:
        want: to know what to wear for hot walks
        terse: "What to wear in heat?"
        casual: "What's the smartest thing to wear when it's like this?"
        formal: "Which clothing is best for walking in heat?"
        plain: "What is best to wear in this heat?"
        reply: "Loose, thin and pale, with something shading your head and neck. Air moving under the cloth is what cools you."
      adapt:
        want: to know whether bodies get used to heat
        terse: "Do you get used to heat?"
        casual: "Does a body get any better at this with practice?"
        formal: "Does the body adapt to hot weather?"
        plain: "Does the body get used to the heat?"
        reply: "Over a week or two it learns to sweat sooner and lose less salt. It still needs shade and water, and has limits."
    closing:
      terse: "Huh. Thanks."
      casual: "Well, I never. Self-seasoning! Thanks."
      formal: "Thank you. I have learnt something about myself."
      plain: "Thank you. I did not know sweat had so much salt."
      reply: "A rinse in plain water will lift the marks. Take it slowly until you've cooled right down."

  - id: sport_health.new_footpath
    need: environmental
    where: [home, outdoors]
    when: {hours: [7, 20]}
    emotion: excitement
    label: the traffic-free footpath I discovered
    summary: Spotted an unknown footpath behind a {detail} and planned to walk it.
    thought: All this time, and it was just there.
    implicit: [planning, sociability]
    appeals: {novelty: high}
    detail:
      values: [school, workshop, billboard | hoarding, hedge, pump house, grain store | granary]
      questions:
        - What was the footpath I discovered hidden behind?
        - I found a traffic-free path I'd never noticed. Behind what does it start?
    advice: [walk twenty minutes out and then turn back, ask someone coming off it where it leads, trace it on a satellite map beforehand, bring a companion for the first trip]
    opening:
      terse: "Found a footpath behind a {detail}. Never noticed it. No traffic!"
      casual: "You won't believe this. There's a footpath tucked behind a {detail} not ten minutes from my door, and I've never once noticed it. No traffic, and it curves off out of sight in the most inviting way."
      formal: "I have discovered a footpath behind a {detail}, quite close to my home and entirely free of traffic. I intend to find out where it goes."
      plain: "I found a footpath behind a {detail}, only ten minutes from my home. I never saw it before. It has no traffic, and I can't see where it ends."
      reply: "New territory on your own doorstep. Does it look as though people use it?"
    follow:
      terse: "Yes. Well trodden."
      casual: "Oh yes, well worn, with footprints and a bicycle track."
      formal: "It does; the ground is well trodden."
      plain: "Yes, there are footprints and a bicycle track."
      reply: "Then it must lead somewhere. Choose broad daylight, and {advice}."
    feeling:
      terse: "Excited to try it."
      casual: "I'm so excited, you'd think I'd found a new continent."
      formal: "I am excited out of all proportion."
      plain: "I am excited to see where it goes."
      reply: "An unknown bend is one of the best reasons to walk. You'll get the exercise without noticing."
    asks:
      carry:
        want: to know what to carry with me
        terse: "What should I take?"
        casual: "What does an explorer pack for something this size?"
        formal: "What ought I to take with me?"
        plain: "What should I take with me?"
        reply: "Water, a charged phone and a little money in case you come out somewhere far off. Let someone know where you've gone."
      bites:
        want: to avoid bites and scratches on the way
        terse: "Avoiding bites in long grass?"
        casual: "It looks a bit grassy further on. How do I not get bitten by things?"
        formal: "How can I guard against bites where it is overgrown?"
        plain: "There is long grass further on. How do I avoid bites?"
        reply: "Cover your feet and ankles, keep to the middle and never step where you can't see. Check your legs for ticks afterwards."
      lost:
        want: a way to be sure of finding the way back
        terse: "How do I avoid getting lost?"
        casual: "If it forks, how do I make sure I can get back?"
        formal: "How can I be sure of retracing my route?"
        plain: "If the path splits, how do I find my way back?"
        reply: "At every fork, turn round and photograph the way you came. Paths look quite different in reverse."
      rough:
        want: to know whether rough ground is better exercise
        terse: "Is rough ground better exercise?"
        casual: "Do I get extra credit for walking on lumpy ground?"
        formal: "Is uneven ground more beneficial than a road?"
        plain: "Is walking on rough ground better exercise?"
        reply: "It uses somewhat more energy and trains your ankles and balance. Go slower than usual, and stop walking when you want to look about."
    closing:
      terse: "Can't wait."
      casual: "Brilliant. If it ends at a wall after fifty steps, I'll be brave."
      formal: "Thank you. I look forward to the expedition."
      plain: "Good. I will go and see, even if it is a short path."
      reply: "Wherever it ends, your map of home will be bigger. Enjoy it."

  - id: sport_health.walked_the_whole_way
    need: physical
    who: {age: [18, 68]}
    where: [home]
    emotion: pride
    label: the day I walked ninety minutes all the way home
    summary: Walked ninety minutes home from the {detail} instead of taking a ride.
    thought: I kept saying just to the next corner, and then it was my corner.
    implicit: [competition, planning]
    appeals: {exertion: high}
    detail:
      values: [wholesale market | market, hospital, railway station | station | train station, college, showground | fairground, phone shop]
      questions:
        - Where did I set off from on my ninety-minute walk home?
        - I came all the way home on foot, an hour and a half of it. From where?
    advice: [repeat the same distance once before going further, add only ten minutes to the next long one, fit two half-hour walks into the coming week, walk just the last third of such trips as a rule]
    opening:
      terse: "Walked all the way home from the {detail} {when}. Ninety minutes."
      casual: "Got fed up waiting for the {transport} {when} and thought I'd stroll on a bit from the {detail}. Then a bit more. Ninety minutes later I was at my own door, and I'd done the whole thing on foot!"
      formal: "Rather than wait for transport {when}, I walked the entire way home from the {detail}. It took ninety minutes, which is further than I have gone in some time."
      plain: "I got tired of waiting for the {transport} {when}, so I started walking from the {detail}. I walked all the way home. It took ninety minutes."
      reply: "That's a serious walk. How has your body been since?"
    follow:
      terse: "Tired feet, but I want to do more."
      casual: "Feet had a few remarks, but I'd happily go again."
      formal: "My feet were tired, but I am keen to do more."
      plain: "My feet were a bit sore, but I would do it again."
      reply: "Enthusiasm grows faster than tendons do, so build gently: {advice}."
    feeling:
      terse: "Proud, I'll admit."
      casual: "I'm so proud I've been working it into unrelated conversations."
      formal: "I am proud of it, I must say."
      plain: "I am so proud that I keep telling people."
      reply: "So you should be. Now you know that your legs can carry you all that way."
    asks:
      far:
        want: an estimate of how far I went
        terse: "Roughly how far was that?"
        casual: "What's that in distance? I need a number to boast with."
        formal: "Approximately what distance would I have covered?"
        plain: "About how far did I walk?"
        reply: "At an ordinary pace, around six or seven kilometres, or four miles. That's roughly nine thousand steps."
      feet:
        want: a way to look after tired feet
        terse: "Best thing for tired feet?"
        casual: "How do I thank my feet after a long one?"
        formal: "How should I care for my feet after a long walk?"
        plain: "How do I care for my feet after a long walk?"
        reply: "Wash and dry them, look for rubbed spots, and put them up for a quarter of an hour. Rolling each sole over a bottle feels good."
      week:
        want: to know how much walking a week is enough
        terse: "How much per week is enough?"
        casual: "How much walking do the health people really want from me?"
        formal: "How much walking is recommended each week?"
        plain: "How much should I walk each week for my health?"
        reply: "About a hundred and fifty minutes at a pace that warms you, in pieces of any size. Less than that still does real good."
      speed:
        want: to know whether speed or distance matters more
        terse: "Faster or further, which is better?"
        casual: "Is it better to go quick or to go long?"
        formal: "Does pace or distance matter more for health?"
        plain: "Is it better to walk fast or to walk far?"
        reply: "The total matters most, and briskness adds a bonus. A good pace is one where you can talk but couldn't sing."
    closing:
      terse: "Good. More to come."
      casual: "Thanks! Everywhere looks a bit closer now."
      formal: "Thank you. I expect to walk it again."
      plain: "Thanks. Other places don't seem so far now."
      reply: "Enjoy the next walk. Most trips will seem short after that one from the {detail}."
