situations:
  - id: elder_care.neighbour_dizzy_on_rising
    need: physical
    where: [home, outdoors, visiting]
    when: {hours: [7, 22]}
    emotion: caring
    label: "the old neighbour who went dizzy when she stood up"
    summary: "Steadied an old neighbour who went dizzy on standing up from sorting {detail}."
    thought: "She might have been alone when it happened."
    implicit: [detail, evidence]
    detail:
      values: ["beans", "onions", "buttons", "clothes", "seeds", "old letters | letters"]
      questions:
        - "What had my old neighbour been sorting when she stood up and went dizzy?"
        - "I caught an old woman's arm when she got dizzy. What was she sorting just before?"
    advice:
      - "move her feet up and down before she rises"
      - "keep a steady chair beside her to hold"
      - "stand still for a count of ten before walking"
      - "drink a cup of water before she gets up"
    opening:
      terse: "Old neighbour stood up from sorting {detail} {when} and went dizzy. I caught her arm."
      casual: "The old lady who lives near me was sitting sorting {detail} {when}, and when she stood up she went all dizzy. I only just caught her arm."
      formal: "An elderly neighbour became dizzy {when} on standing up from sorting {detail}. Fortunately I was there to steady her."
      plain: "An old woman near my home was sorting {detail} {when}. She stood up and got dizzy, and I held her arm."
      reply: "It is good that you were close by. Did it pass quickly, and has it happened before?"
    follow:
      terse: "Gone in seconds. Happens sometimes when she stands."
      casual: "It was over in a few seconds. She says it sometimes happens when she gets up."
      formal: "It passed within seconds. She says that it occasionally happens when she rises."
      plain: "It stopped very quickly. She says it happens sometimes when she stands up."
      reply: "Her blood pressure may be dropping as she stands, and a health worker should check that soon. Until then, encourage her to {advice}."
    feeling:
      terse: "I'm fond of her. Want her safe."
      casual: "I'm really fond of her and I'd hate to see her fall."
      formal: "I care about her and would like to see her safe."
      plain: "I care about her, and I do not want her to fall."
      reply: "She is lucky to have a neighbour who notices. Getting this looked at could well spare her a fall."
    asks:
      urgent:
        want: "to know which signs are an emergency"
        terse: "Which signs are an emergency?"
        casual: "If it happens again, how do I know if it's serious?"
        formal: "Which symptoms would call for emergency help?"
        plain: "What signs mean she needs help at once?"
        reply: "Get emergency help for a drooping face, a weak arm, slurred speech, chest pain, trouble breathing or fainting. Do the same if she falls and hits her head."
      moment:
        want: "to know what to do during a dizzy spell"
        terse: "What do I do during a spell?"
        casual: "What should I actually do if she goes dizzy in front of me again?"
        formal: "How should I assist her during another dizzy spell?"
        plain: "What do I do if she gets dizzy again?"
        reply: "Help her sit or lie down straight away, and stay with her. Once it has passed, let her get up slowly with something to hold."
      tablets:
        want: "to know whether medicine could be the cause"
        terse: "Could medicine cause it?"
        casual: "Could it be down to some tablets she's taking?"
        formal: "Might a medicine be responsible for the dizziness?"
        plain: "Can medicine make an old person dizzy?"
        reply: "Yes, especially medicine for blood pressure, the heart or sleep. She should take whatever she uses to the clinic, and not stop any of it on her own."
      persuade:
        want: "a way to persuade her to be checked"
        terse: "How to get her to a clinic?"
        casual: "How do I talk her into getting checked if she says it's just age?"
        formal: "How might I persuade her to have it examined?"
        plain: "What do I say if she does not want to go to the clinic?"
        reply: "Tell her the check is quick and the cause can often be treated. Ask who she would like to go with her, and let her choose the day."
    closing:
      terse: "I'll look in on her."
      casual: "Thanks, I'll look in on her and pass that on."
      formal: "Thank you. I will pass this on when I next see her."
      plain: "I will visit her and tell her these things."
      reply: "Good. Ask whether she would like someone in her family told as well."

  - id: elder_care.neighbour_cannot_chew
    need: physical
    where: [home, visiting, shop]
    when: {hours: [7, 21]}
    emotion: caring
    label: "the old neighbour who can no longer chew well"
    summary: "Wanted to take soft food to an old neighbour who has few teeth and misses {detail}."
    thought: "Eating should still be a pleasure for him."
    implicit: [cooking, spending]
    detail:
      values: ["peanuts", "roasted corn | corn", "sugar cane", "apples", "raw carrots | carrots", "coconut"]
      questions:
        - "Which food did my old neighbour say he misses now that he cannot chew?"
        - "The old man near me has few teeth left. What does he miss eating?"
    advice:
      - "beans cooked soft and mashed with oil"
      - "a thick lentil soup"
      - "a thick porridge with mashed banana"
      - "mashed pumpkin with well-cooked peas"
    opening:
      terse: "Old neighbour has few teeth left. Misses {detail}. Want to take him food he can eat."
      casual: "The old man who lives near me has hardly any teeth left, and he's been telling me how much he misses {detail}. I'd like to take him something he can actually eat."
      formal: "An elderly neighbour has lost most of his teeth and tells me that he misses {detail}. I would like to bring him something he can manage."
      plain: "An old man near my home has only a few teeth. He says he misses eating {detail}. I want to take him some food."
      reply: "That is a kind idea. Is it only chewing that is hard, or does he have trouble swallowing too?"
    follow:
      terse: "Only chewing."
      casual: "Just the chewing. He says he swallows fine."
      formal: "Only chewing, from what he tells me."
      plain: "Only chewing is hard for him. He can swallow well."
      reply: "Then soft, moist and filling is what he needs. Ask if there is anything he must avoid, and start with {advice}."
    feeling:
      terse: "I care about him. Want him eating well."
      casual: "I've got a real soft spot for him, and I want him to enjoy his food."
      formal: "I am fond of him and want him to eat properly."
      plain: "I care about this old man. I want him to eat well."
      reply: "He will feel that when you turn up. Stay a little if you can, as people often eat more in company."
    asks:
      strength:
        want: "soft foods that keep up his strength"
        terse: "Soft foods for strength?"
        casual: "What soft things would help keep his strength up?"
        formal: "Which soft foods would best maintain his strength?"
        plain: "What soft food will keep him strong?"
        reply: "Well-cooked beans, lentils, eggs, yoghurt and soft tofu all give protein. A spoonful of oil stirred in adds energy without making the meal bigger."
      offer:
        want: "a way to offer food without embarrassing him"
        terse: "How to offer without embarrassing him?"
        casual: "How do I give it to him without it feeling like charity?"
        formal: "How can I offer food without hurting his pride?"
        plain: "How can I give him food and not make him feel ashamed?"
        reply: "Say that you were making some and would like his opinion. If he wants to give you something back, accept it."
      mouth:
        want: "to know when his mouth needs attention"
        terse: "Should he see a dentist?"
        casual: "Is it worth him seeing anyone about his mouth at his age?"
        formal: "Would it be worthwhile for him to see a dentist?"
        plain: "Should a health worker look at his mouth?"
        reply: "Yes, and he can ask about false teeth. He should go soon if he has pain, swelling, weight loss, or a sore that lasts more than two weeks."
      keeps:
        want: "to know how long the food will keep"
        terse: "How long will cooked food keep?"
        casual: "If I take him extra, how long will it be safe to eat?"
        formal: "For how long may he safely keep a cooked dish?"
        plain: "How long can he keep the food before it goes bad?"
        reply: "Without a fridge he should eat it within two hours, so take one meal at a time. In a fridge it keeps for about two days, and should be heated right through."
    closing:
      terse: "Will take him some."
      casual: "Thanks, I'll take some round and see what he thinks."
      formal: "Thank you. I will bring him a small portion to try."
      plain: "I will take him a little and see if he likes it."
      reply: "I hope he enjoys it. He can tell you how he likes it seasoned for next time."

  - id: elder_care.neighbours_working_years
    need: psychological
    where: [home, outdoors, visiting]
    when: {hours: [7, 22]}
    emotion: curiosity
    label: "the old neighbour who told me about her working years"
    summary: "Learned that an old neighbour had worked for thirty years as a {detail}."
    thought: "All those greetings, and I knew nothing about her."
    implicit: [technology, sociability]
    detail:
      values: ["midwife", "potter", "weaver", "cook", "singer", "beekeeper"]
      questions:
        - "What work did my old neighbour tell me she had done for thirty years?"
        - "An old woman near me talked about her younger days. What had her job been?"
    advice:
      - "who first taught her the work"
      - "what her very first day was like"
      - "which day she is proudest of"
      - "what she bought with her first earnings"
    opening:
      terse: "Old neighbour told me {when} she was a {detail} for thirty years. Had no idea."
      casual: "I got talking to the old lady down the road {when}, and it turns out she was a {detail} for thirty years. I'd only ever said hello to her."
      formal: "An elderly neighbour told me {when} that she had worked as a {detail} for thirty years. I had known nothing of it."
      plain: "I talked with an old woman near my home {when}. She told me she was a {detail} for thirty years. I did not know that."
      reply: "She must have a lot of stories from that time. Did she seem to enjoy talking about it?"
    follow:
      terse: "Very much. Says nobody asks."
      casual: "She loved it. She said nobody ever asks her any more."
      formal: "Very much so. She remarked that nobody asks her now."
      plain: "Yes, she smiled a lot. She said nobody asks her about it now."
      reply: "Then she would probably welcome another talk. Next time, ask her {advice}."
    feeling:
      terse: "Curious to hear more."
      casual: "I'm so curious now about the rest of her life."
      formal: "I find myself very curious about her life."
      plain: "I am curious, and I want to hear more from her."
      reply: "Let her see that. Being asked with real interest is a pleasure at any age."
    asks:
      save:
        want: "a way to preserve her stories"
        terse: "How to save her stories?"
        casual: "What's a simple way to save her stories so they aren't lost?"
        formal: "How might her stories be preserved?"
        plain: "How can I keep her stories so they are not lost?"
        reply: "With her permission, record her voice on a phone, one story at a time. Have her say her name first, and offer her family a copy."
      sad:
        want: "to know what to do if a memory upsets her"
        terse: "If a memory upsets her?"
        casual: "What if I ask about something and it makes her sad?"
        formal: "How should I respond if a memory distresses her?"
        plain: "What do I do if she cries when she talks?"
        reply: "Stay quiet for a moment, then ask if she wants to go on or talk about something else. Tears do not always mean that she wants to stop."
      length:
        want: "to know how long a visit should be"
        terse: "How long should I stay?"
        casual: "How long can I stay chatting without wearing her out?"
        formal: "What length of visit would avoid tiring her?"
        plain: "How long can I sit with her before she gets tired?"
        reply: "About half an hour is a good start, at a time she chooses. If her answers get shorter, thank her and say you would like to come again."
      share:
        want: "to know whether her stories may be repeated"
        terse: "Okay to retell her stories?"
        casual: "Is it all right to tell other people what she told me?"
        formal: "Would it be acceptable to repeat her stories to others?"
        plain: "Can I tell her stories to other people?"
        reply: "Ask her first, especially if a story names other people nearby. She may prefer to tell it herself to a few listeners."
    closing:
      terse: "Will visit her again."
      casual: "Thanks, I'm looking forward to our next chat."
      formal: "Thank you. I will call on her again soon."
      plain: "I will go and sit with her again soon."
      reply: "I expect she will have remembered more by then."

  - id: elder_care.neighbour_stays_indoors
    need: psychological
    where: [home, outdoors]
    when: {hours: [7, 21]}
    emotion: sadness
    label: "the old neighbour who stopped sitting outside after his friend died"
    summary: "Noticed that an old neighbour has stayed indoors since losing the friend he talked about {detail} with."
    thought: "The road seems wrong without the two of them."
    implicit: [sociability, directness]
    detail:
      values: ["football", "farming", "politics", "music", "films", "fishing"]
      questions:
        - "What did my old neighbour always talk about with the friend who died?"
        - "An old man near me stopped sitting outside after losing his friend. What was their usual subject?"
    advice:
      - "bring a drink to share at his door"
      - "ask his opinion on some small problem"
      - "invite him on a very short walk"
      - "go with another neighbour he has known for years"
    opening:
      terse: "Old neighbour's friend died last month. They used to sit outside talking {detail}. Now he stays in."
      casual: "The old man near me used to sit outside every day talking about {detail} with his friend. The friend died last month, and now he barely comes out."
      formal: "An elderly neighbour used to sit outside discussing {detail} with a friend, who died last month. He now rarely leaves his home."
      plain: "An old man near my home always sat outside and talked about {detail} with his friend. The friend died last month. Now he stays inside."
      reply: "He has lost both a friend and a daily habit. Have you been able to speak to him?"
    follow:
      terse: "Briefly. Says he's fine."
      casual: "Only for a minute at his door. He said he was fine, but he looked low."
      formal: "Only briefly. He said that he was well, though he seemed low."
      plain: "Only a little. He says he is fine, but he looks sad."
      reply: "Short, regular visits may be easier for him than being asked how he feels. For the next one, {advice}."
    feeling:
      terse: "Sad to see his seat empty."
      casual: "It makes me sad every time I pass the spot where they sat."
      formal: "It saddens me to see their place empty."
      plain: "I feel sad when I see the place where they sat."
      reply: "They were part of your days too. It might comfort him to hear that someone else misses seeing them there."
    asks:
      mention:
        want: "to know whether to mention the friend"
        terse: "Mention the friend or not?"
        casual: "Should I bring up his friend, or will that make it worse?"
        formal: "Would it be unkind to mention his friend?"
        plain: "Is it all right to talk about his friend?"
        reply: "Yes, talk about the friend, and use the name if you know it. Share one small thing you remember, then let him decide whether to carry on."
      signs:
        want: "to know when grief needs outside help"
        terse: "When is it more than grief?"
        casual: "How would I know if he needs more help than a neighbour can give?"
        formal: "Which signs would suggest that he needs professional help?"
        plain: "How do I know if he needs a doctor?"
        reply: "If he stops eating, washing or taking his medicine, tell his family or a health worker. If he talks of wanting to die, stay with him and get help straight away."
      refused:
        want: "to know what to do if he turns down company"
        terse: "If he sends me away?"
        casual: "What if he just doesn't want company?"
        formal: "What should I do if he declines a visit?"
        plain: "What if he tells me to go away?"
        reply: "Accept it kindly and say you will pass by in a few days, then do. Keep greeting him, so he knows the offer is still there."
      others:
        want: "a way to involve other neighbours"
        terse: "How to get others involved?"
        casual: "How can I get other neighbours to look in on him too?"
        formal: "How might other neighbours be encouraged to visit him?"
        plain: "How can other neighbours help him too?"
        reply: "Quietly ask two or three people he likes to stop by on different days. One visitor at a time is easier for him than a crowd."
    closing:
      terse: "I'll knock soon."
      casual: "Thanks, I'll knock on his door soon."
      formal: "Thank you. I will make a point of visiting him."
      plain: "Thank you. I will not forget about him."
      reply: "Even a few minutes of company may mean a lot to him."

  - id: elder_care.neighbours_slippery_step
    need: environmental
    where: [home, outdoors, visiting]
    when: {hours: [7, 20]}
    emotion: nervousness
    label: "the slippery step at my old neighbour's door"
    summary: "Saw an old neighbour nearly slip on her wet step while carrying a {detail}."
    thought: "Next time she may not catch the wall."
    implicit: [self_reliance, spending]
    detail:
      values: ["basket", "kettle", "blanket", "cooking pot | pot", "bucket", "tray"]
      questions:
        - "What was my old neighbour carrying when she nearly slipped on her step?"
        - "An old woman near me almost fell on her slippery step. What did she have in her hands?"
    advice:
      - "scrub it with coarse sand and a stiff brush"
      - "scrape it clean with a flat piece of metal"
      - "scrub it with hot soapy water and rinse well"
      - "soak it with vinegar and then brush it hard"
    opening:
      terse: "Old neighbour just nearly slipped on her step, carrying a {detail}. Not hurt."
      casual: "I just saw the old lady who lives near me slip on her doorstep while she was carrying a {detail}. She grabbed the wall and she's okay, but it was close."
      formal: "An elderly neighbour has just slipped on her doorstep while carrying a {detail}. She steadied herself and is unhurt."
      plain: "An old woman near my home almost fell on her step just now. She was carrying a {detail}. She is not hurt."
      reply: "I am glad she stayed on her feet. What is making the step slippery?"
    follow:
      terse: "Green slime. Water drips on it."
      casual: "It's gone green and slimy where water drips on it."
      formal: "Water drips onto it, and a green film has formed."
      plain: "Water drips on the step, and it is green and wet."
      reply: "That is probably algae, and it comes off. Ask her if you may clean the step, then {advice}."
    feeling:
      terse: "Nervous she'll fall next time."
      casual: "I'm nervous that next time she'll really fall."
      formal: "I am nervous at the thought of her using that step."
      plain: "I feel nervous, because she uses that step every day."
      reply: "A fall can be serious at her age, so it is a fair worry. This is one cause that is easy to remove."
    masked:
      - "I'm not worried about it. <<I just hold my breath whenever I hear her door open>>."
      - "That sounds like worry to me, and with good reason. It should ease once the step is safe."
    asks:
      return:
        want: "a way to stop the slime returning"
        terse: "How to stop it coming back?"
        casual: "How do I stop the green stuff growing back?"
        formal: "How can the growth be prevented from returning?"
        plain: "How can we stop the step from getting green again?"
        reply: "Keep it dry. Find where the drip comes from and mend it or lead it away, then sweep the step every week."
      hold:
        want: "something for her to hold on to"
        terse: "Would a rail help?"
        casual: "Would it help to put up something for her to hold?"
        formal: "Would a handrail be worth fitting?"
        plain: "Does she need something to hold at the door?"
        reply: "Yes, a rail or a strong post at about the height of her hip helps a lot. It must take her full weight, so have it fixed firmly to the wall or ground."
      mat:
        want: "to know whether a mat would help"
        terse: "Just put a mat down?"
        casual: "Could I just put a mat or an old sack over it?"
        formal: "Would laying a mat over the step be sufficient?"
        plain: "Can I put a sack or a mat on the step?"
        reply: "Anything loose can slide or catch her foot, and it keeps the step damp. Only a rubber mat fixed flat on a clean step would be safe."
      fall:
        want: "to know what to do if she falls"
        terse: "What if she does fall?"
        casual: "If she ever does fall, should I pull her up?"
        formal: "What should I do if I find that she has fallen?"
        plain: "What should I do if she falls down?"
        reply: "Do not pull her up. If she hit her head, has hip or neck pain, or cannot move a leg, keep her still and warm and get emergency help. Otherwise let her rise slowly, using a chair."
    closing:
      terse: "Going to ask her."
      casual: "Okay, I'll ask her about cleaning it."
      formal: "Thank you. I will offer to deal with the step."
      plain: "I will ask her if I can clean the step."
      reply: "Good. Watch your own footing while you work on it."

  - id: elder_care.neighbours_dark_room
    need: environmental
    where: [home, visiting, shop]
    when: {hours: [7, 22]}
    emotion: surprise
    label: "how dark my old neighbour's room was"
    summary: "Returned a {detail} to an old neighbour and found his room very dark."
    thought: "How does he find anything in there?"
    implicit: [spending, tidiness, self_reliance]
    detail:
      values: ["hammer", "ladder", "saucepan", "spade", "stool", "wheelbarrow"]
      questions:
        - "What was I returning when I saw how dark my old neighbour's room was?"
        - "I took something back to an old man and found him sitting in the gloom. What had I borrowed?"
    advice:
      - "move the boxes away from the window"
      - "hang a white cloth on the wall facing the window"
      - "put his chair closer to the window"
      - "set a mirror where it catches the daylight"
    opening:
      terse: "Returned a {detail} to an old neighbour {when}. His room's very dark, even by day."
      casual: "I took a {detail} back to the old man near me {when}, and went inside for the first time. It's so dark in there, even in the daytime, that he feels his way around."
      formal: "When I returned a {detail} to an elderly neighbour {when}, I found his room very dark, although it was daytime."
      plain: "I took a {detail} back to an old man near my home {when}. His room is very dark, even in the day."
      reply: "Older eyes need much more light, so it may seem even darker to him. Does the room have a window?"
    follow:
      terse: "One, small, half blocked by boxes."
      casual: "Just a small one, and there are boxes stacked in front of half of it."
      formal: "There is one small window, partly blocked by boxes."
      plain: "It has one small window. Some boxes cover half of it."
      reply: "Then he can get more from the daylight without spending anything. If he agrees, {advice}."
    feeling:
      terse: "Surprised. Never guessed."
      casual: "I was really surprised, you'd never guess from outside."
      formal: "I was surprised, as he has never mentioned it."
      plain: "I was surprised to see that he lives like that."
      reply: "He may have got used to it so slowly that he no longer notices. A visitor often sees these things first."
    asks:
      lamp:
        want: "a cheap and safe light for him"
        terse: "Cheap, safe light for him?"
        casual: "What's a cheap light that would be safe for him to use?"
        formal: "Which inexpensive form of lighting would be safest for him?"
        plain: "What lamp is cheap and safe for an old man?"
        reply: "A small rechargeable or solar lamp with one big switch works well. It is safer than a candle or an oil lamp, which he could knock over."
      eyes:
        want: "to know whether his eyes should be checked"
        terse: "Should his eyes be checked?"
        casual: "Could his eyesight be part of the problem too?"
        formal: "Would it be sensible for him to have his eyes examined?"
        plain: "Should someone check his eyes too?"
        reply: "It is worth doing, especially if things look cloudy or bright light bothers him. Glasses or cataract treatment can help a lot. Any sudden loss of sight needs care at once."
      trip:
        want: "a way to keep him from tripping"
        terse: "How to stop him tripping?"
        casual: "How can I make it less likely that he trips in there?"
        formal: "How could his risk of tripping be reduced?"
        plain: "How can I help him so he does not fall in the dark?"
        reply: "Clear one wide path from his bed to the door, with no loose mats or cords. Do it together, so that he knows where everything has gone."
      offer:
        want: "a tactful way to offer help"
        terse: "How to offer without offending?"
        casual: "How do I offer to help without criticising his home?"
        formal: "How can I offer help without seeming to criticise his home?"
        plain: "How can I offer to help and still show him respect?"
        reply: "Say you would like to do something in return for the loan of the {detail}. Suggest one small change, and tell him you will put it back if he does not like it."
    closing:
      terse: "I'll ask him."
      casual: "Thanks, I'll see what he says next time I'm there."
      formal: "Thank you. I will put the idea to him."
      plain: "I will ask him what he wants. Thank you."
      reply: "That is the right place to start, since it is his home."
