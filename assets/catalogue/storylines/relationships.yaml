storylines:
  - id: relationships.meeting_someone
    title: getting to know someone new
    with: stranger
    who: {marital: [single, separated], age: [21, 55]}
    weight: 3
    stages:
      - id: start
        summary: Was introduced to {name} through relatives and liked {him}.
        emotion: excitement
        thought: I only went so that my aunt would stop asking.
        next: {talking: 1}
        talk:
          - terse: "An aunt introduced me to {who}. Possible match. Went surprisingly well."
            casual: "An aunt has been on at me for ages to meet someone she knows of, so I went, purely for peace. That's how I met {who}. I'd planned to stay twenty minutes, and I'm cross to report that I liked {him}."
            formal: "Through an aunt, I have been introduced to {who} as a possible match. I expected little of the meeting, but it went remarkably well."
            plain: "My aunt wanted me to meet someone, and that is how I met {who}. I only went to please her, but I liked {him}."
            reply: "Aunts do occasionally know their business. What did you like about {him}?"
          - terse: "Listened. Laughed when I spilt my drink."
            casual: "Really listened. And when I slopped my drink, {he} laughed and slopped a bit too, to keep me company."
            formal: "An attentive manner, and good humour when I spilt my drink."
            plain: "{he} listened to me. When I spilled my drink, {he} laughed and spilled a little too, so I would not feel bad."
            reply: "How someone treats a small mishap tells you quite a lot. That's reason enough for a second conversation."
          - terse: "Had got used to being on my own. This unsettles me."
            casual: "The thing is, I'd got quite good at being on my own. I'd stopped hoping, and it was restful. Now look at me."
            formal: "I had grown used to being on my own, and it is unsettling to hope again."
            plain: "I was used to being alone. Now I have started to hope again, and it scares me a little."
            reply: "Hoping means you could be disappointed, so some unease is natural. The life you've built is still yours. For now, all you need to know is whether you'd enjoy seeing {him} again."
          - terse: "Relatives are already planning. How do I slow them down?"
            casual: "The relatives are practically ordering chairs. How do I slow them down?"
            formal: "My relatives are already making plans. How can I restrain them?"
            plain: "My relatives already talk about a wedding. How can I make them wait?"
            reply: "Give everyone the same line: 'We'd like to talk more, and I'll tell you when there's news.' The pace and the answer belong to you two."
        retold:
          - plain: "My cousin introduced me to {who}, because the family thinks we could be a good match. We talked for an hour, and I liked {him} a lot."
            casual: "A cousin introduced me to {who} as a possible match. We only had an hour together, but I really liked {him}."
            reply: "That's a promising start. Did the two of you say anything about talking again?"
          - plain: "{he} gave me {his} number. What should my first message say?"
            casual: "I've got {his} number, but I haven't used it yet. What would be a good first message?"
            reply: "Keep it simple and clear: 'I enjoyed meeting you, and the hour went very fast. Would you like to talk again this week?' Add one thing {he} told you, so {he} knows you were listening."
          - plain: "If we meet again, what can we talk about?"
            casual: "Assuming there's a second meeting, what should I ask {him} about?"
            reply: "Ask what an ordinary day is like for {him}, who {he} is closest to, and what {he} does with a free afternoon. Share your own answers too. Somewhere public where you can walk makes pauses easier."
      - id: talking
        after_days: [30, 60]
        summary: Had been talking often with {name} and faced the serious questions.
        emotion: nervousness
        thought: Now there is something to lose.
        next: {families: 3, parted: 2}
        talk:
          - terse: "Talking most days with {who} since the introduction. Getting serious."
            casual: "Since that introduction, {who} and I have been talking nearly every day. I save up things to tell {him}. It's getting serious, and it strikes me we've covered all our childhood injuries and nothing that matters."
            formal: "Since we were introduced, {who} and I have spoken on most days. Matters are becoming serious, and I wish to proceed with open eyes."
            plain: "Since my aunt introduced us, I have talked with {who} almost every day. It is getting serious, but we have not talked about the big things."
            reply: "A good moment for the less romantic subjects. Is there one you've been steering round?"
          - terse: "Where we'd live. Money."
            casual: "Where we'd live, and money. We both go very interested in the ceiling."
            formal: "Where we would live, and the question of money."
            plain: "Yes, money and where we would live. Neither of us brings it up."
            reply: "Take one at a time and give your own answer first. Include debts, duties to relatives and what each of you expects about children."
          - terse: "Any warning signs to watch for?"
            casual: "And what should worry me, if I saw it? I'm not at my most sensible."
            formal: "Which signs ought to give me pause?"
            plain: "What bad signs should I watch for?"
            reply: "Rushing you, asking for money, checking up on you or sulking at a no. Notice how {he} behaves when you disagree about something small."
        retold:
          - plain: "I have been talking often with {who} for some weeks, and we are starting to think about marriage. Now we need to ask each other the serious questions."
            casual: "After weeks of long conversations with {who}, marriage has started to come up. We've agreed it's time to go through the serious questions."
            reply: "It's wise to do that before anything is promised. Would it help to have a list to work from?"
          - plain: "Yes, please. What should we ask each other?"
            casual: "It would. What do we need to cover?"
            reply: "Take one or two at each meeting, and both answer:\n- Where would we live, and with whom?\n- Do we want children, and is there anyone we already care for?\n- What does each of us earn, owe and give to relatives?\n- Would we keep our money together or apart?\n- Who would do the cooking, cleaning and earning?\n- Which beliefs or customs must we keep?\n- Is there anything about our health or past that the other should know?\n- What does each of us do when angry?\nYou don't need to agree on everything. Before you start, decide privately which two answers you couldn't give way on. Notice as well whether it feels safe to give {him} an answer {he} doesn't like."
          - plain: "The question about children is the hardest for me. How do I start?"
            casual: "Children is the topic I find hardest to raise. How could I lead into it?"
            reply: "Choose a private moment and say: 'I'd like to know how you see the future when it comes to children. I'll tell you honestly how I see it, and we needn't settle it today.'"
      - id: families
        after_days: [40, 80]
        summary: Brought my relatives and {name}'s together for a meal.
        emotion: relief
        thought: Across all that noise, we caught each other's eye.
        next: {together: 4, parted: 1}
        talk:
          - terse: "Big meal with {who} and relatives from both sides. Survived."
            casual: "We've had the big meal: me, {who}, and relatives from both sides lined up like two teams. Everybody inspected everybody. I was so busy sitting up straight that I don't think I swallowed anything."
            formal: "My relatives have now shared a meal with {who} and {his} family. It was a searching occasion, but it passed off reasonably well."
            plain: "My relatives and I had a big meal with {who} and {his} relatives. Everyone was watching everyone. I could hardly eat."
            reply: "That's a big hurdle behind you. Were there any sticky moments?"
          - terse: "An uncle quizzed me. {name} stepped in."
            casual: "One of {his} uncles started going through my prospects like a customs officer, and {name} politely shut him down."
            formal: "An uncle questioned me rather closely, until {name} intervened."
            plain: "One of {his} uncles asked me hard questions about money. {name} politely told him to stop."
            reply: "So {he} will stand beside you in front of {his} own people. That may be the most useful thing you learnt all day."
          - terse: "Everyone wants an answer. How do I know?"
            casual: "Now they all want a decision. How does anybody ever know?"
            formal: "A decision is now expected. How can I be sure?"
            plain: "Now both families want an answer. How do I know it is right?"
            reply: "Certainty is rare. Picture a dull, difficult week with {him}, and ask whether you'd choose it if nobody were watching. Asking for more time is allowed."
        retold:
          - plain: "My relatives have now met {who} and {his} family. We all ate together, and it went better than I expected."
            casual: "I got my relatives together with {who} and {his} family for a meal, and it went better than I'd expected."
            reply: "That must be a relief. A first meeting asks a lot of both sides. Is there anything to follow up?"
          - plain: "I want to thank {his} family. What can I say?"
            casual: "I'd like to send {his} family a thank-you. How should I put it?"
            reply: "You could say: 'Thank you for coming to eat with us. My family enjoyed meeting you, and your kindness put me at ease. I hope you all got home well.' Ask {name} who should receive it, and whether a call would be better."
          - plain: "One of my relatives is already asking about a date. We have not decided yet."
            casual: "One of my relatives is already asking for a date, and we haven't even decided."
            reply: "Agree with {name} on one answer for both families, such as: 'We still have things to talk over, and we'll come to you when we're ready.' Ask that nobody books or pays for anything meanwhile."
      - id: together
        after_days: [70, 110]
        summary: Married {name} in a small ceremony.
        emotion: love
        thought: My aunt will be unbearable for life, and she has earned it.
        sets: {marital: partnered}
        impact: Married
        talk:
          - terse: "Married {who}. Small ceremony, both families there."
            casual: "Well, I've gone and married {who}! We kept it small, by our families' standards. The aunt who introduced us went round accepting congratulations as though she'd built {him} herself. I keep looking over and there {he} still is."
            formal: "I have happy news: {who} and I are married. The ceremony was a modest one, held with both our families present."
            plain: "I have married {who}! It was a small wedding. The aunt who brought us together was very proud."
            reply: "Congratulations to you both! From a spilt drink to this. Which moment will you keep?"
          - terse: "Eating leftovers together afterwards."
            casual: "After everyone left, the two of us on the floor eating leftovers, too tired to talk."
            formal: "Sharing the leftover food once everyone had gone."
            plain: "When all the guests had gone, we sat on the floor and ate the food that was left."
            reply: "The first ordinary moment of many. Those are what you chose each other for."
          - terse: "Happy, but miss having time alone. Is that wrong?"
            casual: "Is it terrible that I'm this happy and still sometimes miss having a room all to myself?"
            formal: "Although I am happy, I sometimes miss my solitude. Is that wrong of me?"
            plain: "I am happy, but sometimes I miss having time alone. Is that wrong?"
            reply: "It's very common, and {name} may feel it too. Say so warmly and agree on a little time apart each week, so that neither of you mistakes it for sulking."
          - terse: "Advice for the first months?"
            casual: "Any wisdom for two beginners at living with each other?"
            formal: "Have you any advice for our first months?"
            plain: "What advice do you have for us, now that we live together?"
            reply: "Mention small irritations while they're small, talk about money on a calm day, and settle things between you before relatives hear of them."
        retold:
          - plain: "I am now married to {who}. We had a small wedding with our close relatives, and I am very happy."
            casual: "I've married {who}! It was a small ceremony with just close family, and I couldn't be happier."
            reply: "Congratulations to you both! I hope it was a day you could enjoy. Is there anything I can help with as you settle in?"
          - plain: "What papers and other things should we take care of first?"
            casual: "What practical things should we deal with in the first few weeks?"
            reply: "These are the main ones, though the rules depend on where you live:\n- Make sure the marriage is officially registered, and get two copies of the certificate.\n- Update your identity papers if a name or address has changed.\n- Ask whether either of you can be added to the other's health cover or benefits.\n- Decide who should be called in an emergency, and who would receive any savings.\n- Pay what's still owed for the wedding before buying things for the home.\n- Agree who pays for what, with a little for each of you to spend freely.\nBoth of you should know where the papers are kept and be able to reach your own. Do the registration first, since the other offices may ask for the certificate."
          - plain: "Some people are hurt that we did not invite them. What do I tell them?"
            casual: "A few people are hurt that they weren't invited. What can I say to them?"
            reply: "Try: 'We kept it to close family, and it doesn't mean you matter less. We'd love you to come and have tea with us.' Then offer a day, so they know you mean it."
      - id: parted
        after_days: [30, 70]
        summary: Agreed with {name} not to take things further.
        emotion: sadness
        thought: Nobody did anything wrong, so there is nobody to be cross with.
        talk:
          - terse: "It's off with {who}. We want to live in different places."
            casual: "It's not going ahead with {who}. We finally got to the bottom of where we'd live, and neither of us can move without leaving people who need us. We were both very nice about it, which was awful."
            formal: "After much discussion, {who} and I have agreed not to continue. We could not settle on a place to live that was fair to both."
            plain: "It is over with {who}. Neither of us can move, because we both have people who need us. We ended it kindly."
            reply: "I'm sorry. A kind ending can hurt as much as an angry one. What's been hardest?"
          - terse: "Not having {him} to tell things to."
            casual: "Something funny happens and I've got the phone out before I remember."
            formal: "No longer having {him} to tell about my day."
            plain: "When something funny happens, I pick up my phone to tell {him}. Then I remember."
            reply: "That reflex takes some weeks to fade. Send those small things to someone else for now, so they still have somewhere to go."
          - terse: "Keep wondering if I should have agreed to move."
            casual: "At night I keep thinking, should I just have said yes and moved? Was I being pig-headed?"
            formal: "I keep asking myself whether I should have agreed to move."
            plain: "I keep asking myself if I should have agreed to move. Was I wrong?"
            reply: "Missing {him} makes your reasons look smaller than they were. You both weighed it and couldn't make it fair, and a move made unwillingly would have been hard on you both."
          - terse: "What do I tell my aunt?"
            casual: "And what do I tell my aunt? She's already got a list."
            formal: "What should I say to the aunt who introduced us?"
            plain: "How do I explain this to my aunt? She already wants me to meet other people."
            reply: "'You chose a good person, and our lives didn't fit. I'll tell you when I'm ready to meet anyone else.' You owe no further details."
        retold:
          - plain: "I talked with {who}, and we agreed not to marry or keep meeting. We want different things about children."
            casual: "I've agreed with {who} that we won't take things any further. We want different things when it comes to children."
            reply: "I'm sorry. That's one of the few questions with no halfway answer, and it can hurt a great deal when you like each other."
          - plain: "I want to send {him} one last kind message. Can you help me?"
            casual: "I'd like to send one last message so that it ends well. Could you help with the wording?"
            reply: "Here's a draft to change as you like:\n'Thank you for the time we had, and for being honest with me when it would have been easier not to be. I enjoyed getting to know you, and I'm sad that we want different things. I think we made the right choice. I will speak well of you to my family, and what you told me in private will stay with me. I need some time without messages now, so please don't take my silence as anger. I hope you find the life you want.'\nKeep it for a day before sending. If you notice you're hoping it will change {his} mind, wait a little longer, because any answer may be hard to read."
          - plain: "My cousin wants to know the reason. Must I tell?"
            casual: "My cousin, who introduced us, wants to know why. Do I have to explain?"
            reply: "No, the reason belongs to the two of you. Thank your cousin for the introduction, and say that you both thought carefully and nobody behaved badly. Repeat that if more questions come."
    moods:
      - feeling: giddy
        emotion: joy
        lines:
          - ["I am getting to know {name}, and {he} just sent me a sweet message. <<I keep giggling, and I am so happy that my head is spinning!>> What do I write back?", "Something short and true will do: 'Your message made my day. When can we talk?' There's no need to wait before answering or to find clever words. One message is enough, then let {him} reply."]
          - ["Since I was introduced to {name}, <<I have been dancing around and laughing at nothing, light in the head with joy>>. I keep forgetting my tasks. How do I get them done?", "Enjoy it, and give yourself a little help. Choose three tasks, put the phone out of reach, and look at it only after each one is done. Leave any big promises or purchases for another week."]
      - feeling: doubtful
        emotion: confusion
        lines:
          - ["I am still getting to know {name}. <<I am not sure we suit each other. I keep questioning whether this is the right person.>> How can I think it through?", "Try to name exactly what gives you pause. If it's something you don't know yet, ask {him}. If it's something {he} did, watch whether it happens again. Notice too whether you feel better or worse after you talk."]
          - ["Everyone says {name} is a good match for me. But <<I am not convinced. One hour I think yes, and the next I think no.>> What would help me know?", "See {him} in ordinary situations, such as running an errand or dealing with a delay. Afterwards, ask yourself whether you could speak freely. It's fine to tell {him} that you need more time."]
      - feeling: pressured
        emotion: annoyance
        lines:
          - ["My relatives ask about {name} every day. <<They keep pushing me for an answer, and I feel squeezed from all sides.>> How do I get some room?", "Ask the relative who listens best to speak to the rest. Say: 'I'm taking this seriously, and daily questions make it harder. Please give me a month.' Whether and when you marry is your decision."]
          - ["It is about me and {name}. <<My family will not stop telling me to hurry and decide. They are all leaning on me at once.>> What can I say to them?", "Try: 'I know you want the best for me. I'll be living with this choice, so I need to make it at my own speed.' Tell {name} what's happening too, since {he} may be hearing the same."]
      - feeling: jealous
        emotion: annoyance
        lines:
          - ["I am getting to know {name}, and {he} spoke warmly about someone {he} once liked. <<It burned inside me. I cannot bear to think of anyone else having that attention.>> Should I say something?", "Wait until the heat has passed, then speak about yourself: 'I noticed it stung when you mentioned that person. I suppose that shows I like you.' Speaking kindly of someone from the past doesn't mean {he} wants them back."]
          - ["I like {name}, and I heard that another family wants to introduce someone to {him}. <<I hate that rival already. I want to be the only one.>> What should I do?", "Ask {him} directly and without blame: 'I'd like to keep getting to know you. Are you meeting anyone else?' It may be only talk. Don't check {his} phone or ask others to watch {him}."]

  - id: relationships.strained_marriage
    title: the strain in the marriage
    with: partner
    who: {marital: [partnered], age: [21, 75]}
    weight: 0.3
    stages:
      - id: start
        summary: Admitted that things with {name} had been cold for months.
        emotion: sadness
        thought: We are so polite now.
        next: {talked: 1}
        talk:
          - terse: "Things are bad with {who}. Months of quarrels or silence."
            casual: "This is hard to type. Things haven't been right with {who} for months. We either quarrel about money and chores or we're terribly polite, like two people sharing a waiting room. I can't remember when we last laughed."
            formal: "Relations with {who} have been strained for months. We alternate between quarrelling and silence, and I have not spoken of it to anyone."
            plain: "Things have been bad with {who} for months. We fight about money and housework, or we hardly speak. We never laugh now."
            reply: "That's a lonely thing to carry at home. Before anything else, do you feel safe with {him}?"
          - terse: "Yes. Safe. Just far apart."
            casual: "Yes, it's nothing like that. We've just ended up miles apart in one room."
            formal: "Quite safe. We have simply become distant."
            plain: "Yes, I am safe. We are just not close any more."
            reply: "I'm glad of that. Distance often builds from many small things unsaid, and {he} may be just as unhappy about it."
          - terse: "How to start talking?"
            casual: "How do I bring it up without it becoming quarrel number four hundred?"
            formal: "How can I raise it without provoking another quarrel?"
            plain: "How can I talk about it without starting another fight?"
            reply: "Pick a private moment when neither of you is tired, and start with what you miss. Leave the list of faults for another day."
          - terse: "We used to talk half the night."
            casual: "We used to talk half the night, you know. I'd be wrecked the next day and not care. I don't know where those two went."
            formal: "I remember that in our early days we would talk for half the night."
            plain: "We used to talk until late at night. I miss how we were."
            reply: "It hurts to set that beside how things are now. It also shows what the two of you have been capable of, and {he} may well remember those nights too."
        retold:
          - plain: "My marriage has been cold for months. I only speak with {who} about food and bills. Nobody shouts or hits, but we are not close."
            casual: "I have to admit that things have been cold with {who} for months. Nobody's cruel or violent, but we only ever discuss meals and bills."
            reply: "I'm sorry. It can be very lonely to live beside someone that way. Did anything change around the time it began?"
          - plain: "We had a hard time with money, and we both went quiet. What small things can I try this week?"
            casual: "We went through a bad patch with money and both withdrew. Are there some small things I could try this week?"
            reply: "Try a few that ask for nothing in return:\n- Stop what you're doing and greet {him} properly when you meet.\n- Thank {him} for one exact thing each day.\n- Ask one question that isn't about the household, and listen to the whole answer.\n- Bring {him} something small that {he} likes.\n- Eat one meal together with the phones put away.\n- Keep bills to one agreed time, so they don't fill every talk.\n{he} may not respond at first, and may even wonder what you want. Give it a couple of weeks. These won't replace an honest talk about that hard time, and the effort can't all come from you, but they can make that talk easier to begin."
          - plain: "What if {he} asks why I am acting differently?"
            casual: "What do I say if {he} asks what's got into me?"
            reply: "Tell the truth in a few words: 'We've been far apart and I don't like it. I'd like us to talk properly one day soon.' Then let {him} answer, or take time to think."
      - id: talked
        after_days: [25, 55]
        summary: Had a painful, honest talk with {name}.
        emotion: realization
        thought: I had been keeping score, and so had the other side.
        next: {outside_help: 3, mended: 1}
        talk:
          - terse: "Finally talked with {who} about the marriage. Painful. Both feel taken for granted."
            casual: "I had the talk with {who} about the state of us. I'd got my speech ready about being taken for granted, and then {he} made the same speech, nearly word for word. We sat there for ages afterwards."
            formal: "I have at last spoken frankly with {who} about our marriage. It was painful to discover that each of us feels taken for granted."
            plain: "I talked with {who} about our marriage. I said {he} does not notice what I do. Then {he} said the same about me."
            reply: "That took courage on both sides. Was any of what {he} said fair?"
          - terse: "Some. I've stopped asking about {his} day."
            casual: "More than I liked. I did stop asking about {his} day, somewhere along the line."
            formal: "Some of it. I had ceased to ask about {his} day."
            plain: "Yes, some of it. I did stop asking about {his} day."
            reply: "Owning that doesn't cancel your own hurt. Try one small, visible change each for a month, chosen by the other."
          - terse: "What if we slide back?"
            casual: "And if we're back at each other's throats in a week?"
            formal: "What if we return to our old ways?"
            plain: "What if we start fighting again next week?"
            reply: "Expect some of that. Agree that either can call a half-hour pause, and if you stay stuck, bring in someone you both trust to be fair."
        retold:
          - plain: "I had a long, honest talk with {who} about our marriage, and it hurt. {he} said I left {him} alone with the worry when money was short."
            casual: "I finally had an honest conversation with {who} about our marriage, and it was painful. {he} feels I left {him} to face our money troubles alone."
            reply: "That's hard to hear, and it matters that {he} told you. How did you answer?"
          - plain: "I only defended myself. I was quiet then because I was scared too. How can I tell {him} that?"
            casual: "I got defensive, when the truth is I went quiet back then because I was scared too. How can I say that now?"
            reply: "Begin with {his} hurt, then add yours: 'You're right that I went quiet, and I'm sorry you felt alone. I was scared and didn't know how to say it. I'd like to hear more about how it was for you.'"
          - plain: "Should we talk again right away?"
            casual: "Is it better to pick it up again straight away or leave a gap?"
            reply: "Say that much soon, then leave a few days before the next long talk. Agree on a time, keep it to half an hour and one subject, and repeat back what you heard before you answer."
      - id: outside_help
        after_days: [35, 70]
        summary: Sat down with {name} and a trusted older person to talk about the marriage.
        emotion: nervousness
        thought: Saying it before a third person made it real.
        next: {mended: 3, separated: 2}
        talk:
          - terse: "Still stuck, so {who} and I saw an older person we both trust."
            casual: "We kept going round the same circle, so {who} and I went and sat with an older woman we both respect. She let each of us finish our sentences, which was a novelty. I came out wrung like a cloth."
            formal: "As our difficulties persisted, {who} and I have sought the help of an older person whom we both trust to be impartial."
            plain: "We kept having the same fight, so I went with {who} to an older woman we both respect. She let each of us speak. It was very hard."
            reply: "It says something that you both went. What came out of it?"
          - terse: "We each must decide if we want to stay."
            casual: "Homework. We've each got to work out if we want to stay, or just don't want to leave."
            formal: "Each of us is to consider whether we truly wish to stay."
            plain: "She gave us a question. Do we really want to stay together, or are we only afraid to leave?"
            reply: "A hard question, and the right one. Think about the marriage as it could realistically become, and ask yourself on good days as well as bad ones."
          - terse: "Keep thinking what people will say."
            casual: "All I can hear is what everybody would say."
            formal: "I am much preoccupied by what others would say."
            plain: "I keep thinking about what people will say."
            reply: "Their reaction can have real costs, so count it, along with money and housing. But work out your own answer first."
        retold:
          - plain: "I went with {who} to see an old family friend we both trust. We told him about our marriage, and he listened to each of us."
            casual: "I sat down with {who} and an elderly family friend we both trust, to talk about our marriage. He heard each of us out."
            reply: "It takes courage to let someone else see the trouble. Did he suggest a next step?"
          - plain: "We go back in two weeks. Each of us must bring three things we need. How do I choose mine?"
            casual: "We're to go back in two weeks, each with three things we need from the other. How do I decide on mine?"
            reply: "Think of the three moments that hurt most lately, and ask what you wished {he} had done. Turn each into something that can be seen, such as 'tell me before spending a large sum'. Bring one thing you're willing to change too."
          - plain: "I do not want him to tell other people. How do I ask him?"
            casual: "I'd hate for any of this to get around. How do I ask him to keep it private?"
            reply: "Ask together, with respect: 'We came to you because we trust you. Please keep this between the three of us, even if our relatives ask.' He's unlikely to be offended."
      - id: mended
        after_days: [50, 100]
        summary: Found warmth returning to the marriage with {name}.
        emotion: love
        thought: I had forgotten that laugh.
        talk:
          - terse: "Much better with {who}. We laughed together again."
            casual: "After all those cold months, {who} and I got the giggles over a pot lid that wouldn't stop rolling. Had to hold each other up. It's been getting better bit by bit, but that's when I believed it."
            formal: "After our long period of strain, matters with {who} are greatly improved. We recently laughed together as we had not done for many months."
            plain: "I laughed with {who} for the first time in months, when a pot lid rolled across the floor. Our marriage is slowly getting better."
            reply: "I'm so glad. You both worked for that laugh. What made the most difference?"
          - terse: "Ten minutes together daily. Saying thanks."
            casual: "Dull stuff. Ten minutes sitting together every day, and saying thank you for things."
            formal: "Ten minutes together each day, and thanking one another."
            plain: "Small things. We sit together for ten minutes every day, and we say thank you."
            reply: "It wore away in small things, so it makes sense that it came back through them. Keep those when life gets busy."
          - terse: "Still argue about money."
            casual: "We do still argue about money, mind."
            formal: "We continue to disagree about money."
            plain: "We still argue about money sometimes."
            reply: "Most couples keep a disagreement or two for life. What matters is that you can have it and still eat together afterwards."
          - terse: "Some things {he} said still hurt."
            casual: "A couple of things {he} said at the worst of it still come back to me. Do I bring them up, or leave well alone?"
            formal: "Certain things that {he} said during the worst months still hurt me."
            plain: "{he} said some things in the bad months that still hurt me. Should I tell {him}?"
            reply: "Hurt often heals more slowly than the quarrel ends. On a good day, name the one that matters most and say what you need to hear now. Be ready for {him} to have one too."
        retold:
          - plain: "Things are warm again with {who}. We talk at meals now, and {he} took my hand when we were out walking. Our marriage feels much better."
            casual: "The warmth is coming back into my marriage with {who}. We talk over meals again, and {he} took my hand while we were out walking."
            reply: "That's lovely to hear after such a long, cold stretch. Those hard conversations seem to have done some good."
          - plain: "I want to do something nice for {him} that costs little. What could I do?"
            casual: "I'd like to do something special for {him} without spending much. Any ideas?"
            reply: "Choose something that shows you remember what {he} likes:\n- Cook a meal you used to share when you were first together.\n- Walk to a place that means something to you both.\n- Take over the chore {he} likes least for a week.\n- Play the songs from your early days.\n- Find an old photo and ask what {he} remembers of that day.\nYou could add a few words, spoken or written: 'This has been a hard time for us. Thank you for staying and trying with me. I like being near you again.'\nKeep that day free of talk about bills or what went wrong. If {he} doesn't enjoy surprises, tell {him} the plan and let {him} choose the day."
          - plain: "How will we notice if we start going cold again?"
            casual: "How do we catch it early if we begin drifting again?"
            reply: "Your sign last time was that you both went quiet. Once a week, ask each other, 'Is there anything you're carrying alone?' Ask it especially when money is short."
      - id: separated
        after_days: [50, 100]
        summary: Separated from {name}.
        emotion: grief
        thought: I still set out two cups.
        sets: {marital: separated}
        impact: Separated
        talk:
          - terse: "It's over with {who}. We've separated."
            casual: "We've separated, {who} and I. There wasn't a big scene. We'd both tried, and one day we looked at each other and knew we'd finished trying. I keep getting out two cups and putting one back."
            formal: "I have to tell you that {who} and I have separated. We made a sincere effort, but concluded that we could not go on together."
            plain: "I have separated from {who}. There was no big fight. We both tried, and we could not fix it."
            reply: "I'm very sorry. Even a considered ending is a great loss. Have you somewhere secure to stay, and someone who knows?"
          - terse: "Yes to both. A cousin checks in."
            casual: "I'm all right for a roof, and a cousin keeps turning up with food."
            formal: "I have both; a cousin has been attentive."
            plain: "Yes, I have a place to live. My cousin knows and brings me food."
            reply: "Let your cousin keep coming. For now, meals, sleep and one person to talk to are enough to aim for."
          - terse: "Were all our years together wasted?"
            casual: "I keep looking back at all our time together and wondering if it was all for nothing."
            formal: "I find myself asking whether our years together were wasted."
            plain: "I keep asking myself if all our time together was wasted."
            reply: "The good times really happened, and the ending doesn't cancel them. You needn't decide yet what it all meant. Expect to feel sorrow on some days and relief on others."
          - terse: "Anything practical I must do?"
            casual: "Is there anything practical I should be doing? I can't think straight."
            formal: "Which practical matters require my attention?"
            plain: "Is there anything I need to do now about money or papers?"
            reply: "Keep your documents safe and note what's owned and owed. Rights vary by place, so get local legal advice, free if available, before signing anything."
        retold:
          - plain: "My marriage has ended. I am living apart from {who} now. We tried for a long time, and we both agreed to it."
            casual: "I've separated from {who}. We tried for a long time, and in the end we both agreed to live apart."
            reply: "I'm so sorry. Agreeing on it doesn't take the pain away. Is there anything that needs dealing with soon?"
          - plain: "We must talk about our things and our money. What do we need to agree on?"
            casual: "We have to sort out money and belongings. What should that conversation cover?"
            reply: "Settle only the next three months for now:\n- Who lives where, and who pays for it.\n- How each of you will cover food and bills.\n- Who pays each loan, especially any in both names.\n- The care of anyone who depends on you.\n- When clothes, tools and personal papers will be collected.\n- That neither of you sells or borrows against anything shared.\n- How you'll contact each other.\nMeet somewhere quiet, with a fair person present if that helps, and each keep a copy of what you agree. Leave land, a home or large savings until you've had legal advice of your own, since you may have rights you don't know about. It's fine to stop and finish on another day."
          - plain: "What do I say when people ask where {he} is?"
            casual: "And what do I say when people ask after {him}?"
            reply: "'We're living apart now. It's painful, and I'd rather not go into it.' That's enough for most people. Choose one or two who can hear the whole story, so you aren't alone with it."
    moods:
      - feeling: weary
        emotion: sadness
        lines:
          - ["The trouble in my marriage has gone on so long. <<I am tired to my bones, and I have no strength for one more talk.>> How do I ask {name} for a rest?", "Try: 'I'm not walking away from this. I need a few days without hard talks, and then I'll be able to listen better.' Name the day you'll come back to it, and use the time to sleep and eat properly."]
          - ["Living with this distance between me and {name} <<has worn me down. I drag myself through each day with nothing left.>> How can I get a little strength back?", "Take one hour that has nothing to do with the marriage, such as a walk or a visit to someone easy to be with. Keep regular meals and sleep. If the heaviness stays most days, speak to a health worker."]
      - feeling: angry
        emotion: anger
        lines:
          - ["Things are hard in my marriage, and {name} just walked off while I was speaking. <<My blood is boiling. I want to shout and slam the door.>> What do I do right now?", "Go somewhere else for half an hour and walk, and send no messages. When your body has cooled, say one thing: 'When you left while I was talking, it hurt. When can we finish?'"]
          - ["My marriage is already strained, and now {name} has blamed me for something I did not do. <<I am furious. My fists are tight and my face is hot.>> Help me answer without shouting.", "Wait until your hands have loosened. Then speak slowly: 'That isn't what happened, and I don't like being blamed for it. I'll tell you my side when you're ready to hear it.' Leave older quarrels out."]
      - feeling: tender
        emotion: love
        lines:
          - ["Our marriage is not easy now, but I saw {name} asleep, and <<my heart went soft. I just wanted to stroke that dear face.>> How can I show it without a big talk?", "Do one small, caring thing, such as bringing {him} a drink the way {he} likes it. If words come, 'I was thinking fondly of you' is enough. Let it be a gift that needs no answer."]
          - ["Even with the trouble between us, I watched {name} eating today and <<felt so much gentle love. I wanted to take care of that tired person.>> What is one kind thing I can say?", "You could say: 'You look tired. Sit a while, I'll see to this.' Or name one thing you've always liked about {him}. Keep it apart from your disagreements, so {he} can simply take it in."]
      - feeling: frightened
        emotion: fear
        lines:
          - ["I keep thinking my marriage could end. <<My stomach turns cold and I shake. I am so scared of being left alone.>> What can I do when this comes over me?", "Breathe out slowly and name five things you can see around you. A thought about the future isn't a decision that's been made. Afterwards, tell one trusted person how things are, so you know who you could call."]
          - ["I do not know what will happen between me and {name}. <<I lie awake with my heart pounding, in dread of losing my home and my marriage.>> What would help me feel safer?", "Get a few facts in daylight: what money you could reach, where your papers are, and who would take you in for a week. Knowing this doesn't mean you're leaving. It gives you an answer when the thoughts come at night."]

  - id: relationships.sibling_rift
    title: the rift over the family expense
    goal: get back on speaking terms after the family quarrel
    with: sibling
    with_age: [20, 100]
    who: {age: [21, 90]}
    weight: 0.8
    stages:
      - id: start
        summary: Fell out with {name} over who should pay for a family gathering.
        emotion: anger
        thought: It was about the bill for roughly one minute.
        next: {silence: 1}
        talk:
          - terse: "Huge row with {who} over costs of a family gathering. Not speaking."
            casual: "Had a terrible row with {who}. It began with who owed what for a family gathering and within five minutes we were doing our entire childhood. Now we're not speaking, and I'm still shaking a bit."
            formal: "A disagreement with {who} about the cost of a family gathering has grown into a serious quarrel, and we are no longer on speaking terms."
            plain: "I had a bad fight with {who} about who should pay for a family gathering. Then we brought up old things. Now we are not speaking."
            reply: "Between siblings, a bill can carry years of other accounts. What was said that hurt most?"
          - terse: "That I never do my share. I called {him} selfish."
            casual: "That I've never pulled my weight. So I called {him} selfish, with examples."
            formal: "That I never do my share. I then called {him} selfish."
            plain: "{he} said I never do my share. So I called {him} selfish."
            reply: "So you've each been told something that was bound to hurt. Send nothing more while it's this hot."
          - terse: "Don't want it to be permanent."
            casual: "I don't want this to be for ever. I just don't want to go first."
            formal: "I would not wish the breach to become permanent."
            plain: "I want us to speak again one day. But I do not want to be the first."
            reply: "Then avoid recruiting relatives to your side. The fewer people who've heard your case, the easier it is to climb down later."
          - terse: "We always stuck up for each other as children."
            casual: "When we were small, nobody could say a word against one of us without the other wading in. That's what makes it so horrible."
            formal: "As children we always defended each other, which makes this the more painful."
            plain: "When we were children, we always stood up for each other. That is why this hurts so much."
            reply: "That's partly why it cuts so deep: {he} is someone you expect to have on your side. All that shared history is still there, and it will count for something when tempers cool."
        retold:
          - plain: "I have fallen out with {who}. We held a family gathering, and {he} wants me to pay half. I never agreed to spend so much."
            casual: "I've fallen out with {who} over the cost of a family gathering. {he} expects me to pay half, though I never agreed to spend that much."
            reply: "It's upsetting to be handed a bill you had no say in. How did the conversation end?"
          - plain: "We both shouted, and I called {him} a show-off. Now I have a long message ready. Should I send it?"
            casual: "With shouting, and me calling {him} a show-off. I've drafted a long message setting out my side, so should I send it?"
            reply: "Not today. {he} would probably read it only to find things to answer, and it could be passed round the family. Keep it for three days, then see which parts you still need to say."
          - plain: "I want us to speak again some day. How do I work out what is fair to pay?"
            casual: "I do want us back on speaking terms eventually. How do I work out a fair share?"
            reply: "Start with what you'd have agreed to if you had been asked. Take off anything you already gave in money, food or work. Then think about whether you could add a little for peace without going short, and hold that figure until you're both ready."
      - id: silence
        after_days: [30, 60]
        summary: Sat through a family occasion without a word to {name}.
        emotion: sadness
        thought: I knew exactly which bit would have made us both laugh.
        next: {reached_out: 1}
        talk:
          - terse: "Still not speaking to {who}. Same room at a relative's. Not a word."
            casual: "The silence with {who} goes on. We were both at a relative's place and spent two hours in one room, not a word, talking to each other through a cousin. Everyone pretended it was normal."
            formal: "My quarrel with {who} continues. We recently spent two hours in the same room at a relative's home without exchanging a word."
            plain: "I am still not speaking with {who}. We were in the same room at a relative's home for two hours, and we did not say one word to each other."
            reply: "That takes more effort than talking would. What did you feel, seeing {him}?"
          - terse: "Missed {him}. Still think I'm right."
            casual: "Missed {him} like anything. Also still think I'm right about the money."
            formal: "I missed {him}, while still believing myself right."
            plain: "I missed {him} very much. But I still think I am right about the money."
            reply: "You can keep your view of the money and still regret the word 'selfish'. Apologising for that part gives away nothing else."
          - terse: "What would I send?"
            casual: "Supposing I did send something. What would it say?"
            formal: "How might such a message be worded?"
            plain: "If I send {him} a message, what should it say?"
            reply: "'I'm sorry for what I called you. I miss you and I'd like to talk when you're ready.' Stop before you reach a 'but'."
        retold:
          - plain: "I saw {who} at a cousin's celebration. We have not spoken since our fight about money, and we did not speak there either."
            casual: "I got through a cousin's whole celebration without exchanging a word with {who}. We haven't spoken since the argument about the money."
            reply: "That sounds like a long and sad day. Did the rest of the family notice?"
          - plain: "Yes. Now one relative keeps asking me about it and passing on what {he} says. How do I stop that?"
            casual: "They did, and now one of them keeps questioning me and relaying what {he} has said. How do I put a stop to it?"
            reply: "Say kindly: 'I know you want peace. Please don't carry words between us, because I'd rather hear them from {him}.' Remarks often sound harder when they're passed on."
          - plain: "I think I should say sorry for what I called {him}. Help me get ready."
            casual: "I'm starting to think I should apologise for the name-calling. How do I prepare for that?"
            reply: "First settle three things for yourself:\n- What exactly you're sorry for. It can be the name and the shouting, without agreeing about the bill.\n- What you want most, which may be simply to talk again.\n- Whether you can bear a cool answer, or none for a while.\nThen keep it short, something like:\n'I shouldn't have shouted or called you a show-off. You worked hard to bring the family together, and I spoke as if that counted for nothing. It was sad to be in the same place and not talk. We can sort out the money another time.'\nSend it to {him} alone, at an hour when {he} isn't busy. A message gives {him} time to think before answering."
      - id: reached_out
        after_days: [25, 45]
        summary: Sent {name} an apology and got a two-word answer.
        emotion: nervousness
        thought: I have read two words about two hundred times.
        next: {reconciled: 3, distant: 2}
        talk:
          - terse: "Sent {who} an apology for our row. Got back 'Noted, thanks.'"
            casual: "I swallowed my pride and sent {who} an apology for my part in the row. Waited four days. The reply, in full, was 'Noted, thanks.' I've had warmer messages from the phone company."
            formal: "I have sent {who} an apology for my part in our quarrel. The whole of the reply was 'Noted, thanks.'"
            plain: "I sent {who} a message to say sorry for my part in our fight. After four days {he} answered with only two words: 'OK, thanks.'"
            reply: "Chilly, though it is an answer. You had weeks to prepare your message, and {he} has had only days to take it in. What are you tempted to do?"
          - terse: "Take it back."
            casual: "Withdraw the apology and add some new material."
            formal: "To withdraw the apology altogether."
            plain: "I want to take back my apology and tell {him} what I really think."
            reply: "That's understandable, but let the apology stand. You meant it when you wrote it, whatever answer it got."
          - terse: "Then what?"
            casual: "So I just sit here being noted?"
            formal: "What, then, should I do next?"
            plain: "So must I just wait?"
            reply: "Wait a couple of weeks, then send something ordinary, such as a bit of family news. Small talk is an easier door to come back through."
        retold:
          - plain: "I said sorry to {who} in a message, for shouting about the money. All {he} wrote back was 'I see.' What does that mean?"
            casual: "I sent {who} an apology for how I behaved over the money, and the whole reply was 'I see.' What am I supposed to make of that?"
            reply: "Two words can't tell you much. {he} may still be hurt, or surprised, or unsure what to say. {he} did choose to answer, so I wouldn't take it as a refusal."
          - plain: "Should I write back or say nothing?"
            casual: "Do I respond to that, or leave it?"
            reply: "One short line is fine: 'Thank you for reading it. There's no hurry, and I'm here when you want to talk.' After that, leave it with {him} for a couple of weeks."
          - plain: "If {he} calls and talks about the money, what do I say?"
            casual: "And if {he} does ring and goes straight to the money?"
            reply: "Let {him} finish, then say: 'I want to settle it fairly. Can we look at the costs together?' Know beforehand what you can afford. If voices rise, suggest meeting another day."
      - id: reconciled
        after_days: [30, 80]
        summary: Made peace with {name}.
        emotion: relief
        thought: Neither of us could remember the exact amount.
        goal: achieved
        talk:
          - terse: "Made up with {who}, who turned up with food. Talked for hours."
            casual: "The war is over. Out of nowhere {who} turned up at my door with a bag of food and said 'well, are you going to let me in?' We talked for three hours and both had a cry."
            formal: "I am happy to say that {who} and I are reconciled. Without warning {he} came to see me, bringing food, and we talked for hours."
            plain: "I have made peace with {who}. {he} came to my door with some food. We talked for three hours, and we both cried."
            reply: "What good news. Your message made that visit possible. Did you learn what was behind it all?"
          - terse: "Money was tight, and {he} was too proud to say."
            casual: "Turns out {he} was really short at the time and couldn't bear to tell me."
            formal: "Money had been short, and {he} was too proud to say so."
            plain: "{he} had very little money then, and {he} did not want me to know."
            reply: "So some of that anger was shame. It cost {him} something to tell you, so keep it between the two of you."
          - terse: "Does {he} really think I never do my share?"
            casual: "One bit still niggles. That line about me never doing my share. Does {he} really think that, deep down?"
            formal: "I still wonder whether {he} truly believes that I never do my share."
            plain: "{he} said in our fight that I never do my share. Does {he} really believe that?"
            reply: "It was said in anger, just as 'selfish' was. Once things feel solid, ask gently whether there's anything {he} would like more help with, and listen without adding up your own side."
          - terse: "How do we avoid a repeat?"
            casual: "There'll be another family do eventually. How do we not do this again?"
            formal: "How can we avoid a repetition?"
            plain: "There will be more family gatherings. How do we keep from fighting again?"
            reply: "Agree on shares privately before anything is spent, and count time and cooking as contributions alongside cash."
        retold:
          - plain: "I am speaking with {who} again! {he} called me, and we both said sorry. We agreed that I will pay a third of the cost of the gathering."
            casual: "I've made up with {who}! {he} rang, we both apologised, and we've settled on my paying a third of what the gathering cost."
            reply: "I'm very glad. You each gave some ground, and your apology opened the way. Can you manage the third?"
          - plain: "Yes, in two parts. How do I tell {him} that without sounding cold?"
            casual: "Yes, if I pay in two instalments. How do I confirm that without sounding like a business letter?"
            reply: "Try: 'It was so good to hear your voice. I'll send half my share this week and the rest next month. Tell me if that makes things hard for you.' Then pay on time without being reminded."
          - plain: "{he} is coming to eat with me soon. Should we talk about the fight again?"
            casual: "{he} is coming over for a meal soon. Ought we to go back over the argument?"
            reply: "There's no need, unless one of you still has something to say. Make a dish {he} likes and catch up on the news you've both missed. An ordinary, pleasant meal will do a lot."
      - id: distant
        after_days: [50, 100]
        summary: Stopped trying to mend things with {name} for the time being.
        emotion: sadness
        thought: I can leave a door open without standing in it.
        goal: dropped
        talk:
          - terse: "No thaw with {who}. Three more messages, nothing. Stopping for now."
            casual: "I've tried three more times with {who} since the apology and had nothing back. I can't keep jumping every time the phone goes. So I'm going to stop knocking for a while, though it feels horrible."
            formal: "Three further messages to {who} have gone unanswered, and I have decided to make no more attempts at reconciliation for the present."
            plain: "After I said sorry, I tried three more times to reach {who}. I got no answer. I will stop trying for a while."
            reply: "I'm sorry. You did your half, and you can't do {his} as well. Will you still have to meet?"
          - terse: "At family occasions."
            casual: "Weddings and funerals, I suppose."
            formal: "At family occasions, inevitably."
            plain: "Only at weddings and funerals."
            reply: "A simple greeting each time is enough. Tell the relatives that they needn't choose sides or carry messages."
          - terse: "Nobody else remembers our childhood like {he} does."
            casual: "There are things from when we were small that only {he} would find funny. I've got nobody to say 'remember when' to."
            formal: "Nobody else remembers our childhood as {he} does, and I feel that loss keenly."
            plain: "Only {he} remembers the things we did as children. Now I have nobody to share them with."
            reply: "That is a real grief, and other people may not notice it. Save those memories as they come, in a note or a recording. They are still yours, whether or not you get to share them."
          - terse: "Is it for ever?"
            casual: "Do people ever come back from this?"
            formal: "Do such estrangements ever end?"
            plain: "Do families ever make peace after something like this?"
            reply: "Many do, sometimes after years and over something small. I can't promise it, but {he} has your apology and knows where you are."
        retold:
          - plain: "I have heard nothing more from {who} since that short answer to my apology. I called twice. Now I have decided to stop trying for a time."
            casual: "There's been nothing from {who} since that short reply to my apology, though I've rung twice. I've decided to stop trying for now."
            reply: "I'm sorry. It hurts to reach out and get nothing back, and stepping away for a while is reasonable. It doesn't have to be for ever."
          - plain: "There is a family event next month, and {he} will be there. How do I get through it?"
            casual: "We'll both be at a family event next month. Can you help me plan how to handle it?"
            reply: "Decide a few things before you go, so you needn't think on the spot:\n- Greet {him} once, by name, and move on without waiting for a warm answer.\n- Ask one relative you're at ease with to sit near you.\n- Offer to help with the food, so you have something to do.\n- If anyone asks, say, 'We're not in touch just now, and I hope that changes.'\n- If the money comes up, say that this isn't the day for it.\n- Arrange your own way home, so you can leave when you like.\nIf {he} does come over, keep to easy subjects and let {him} set the pace. Plan something quiet for afterwards, because you may feel low even if it goes smoothly."
          - plain: "Can I still send a greeting on {his} birthday?"
            casual: "Would it be all right to send a birthday message when the time comes?"
            reply: "Yes, unless {he} has asked you not to. Keep it to good wishes, with no question and no mention of the quarrel. Send it only if you could bear getting no reply."
    moods:
      - feeling: indignant
        emotion: anger
        lines:
          - ["I keep thinking about my fight with {name} over the family money. <<How dare anyone treat me like that, after all I have done? It is an insult, and I did not deserve it.>> How do I stand up for myself?", "Put your point in two sentences: what you gave, and what you'd like to have been asked. Leave out any judgement of {his} character. Keep them until you're speaking face to face, when they're more likely to be heard."]
          - ["A relative says the quarrel with {name} was all my fault. <<That is an outrage! I have been wronged, and I will not stand for such a lie.>> What do I answer?", "Say firmly: 'You've heard one side. I don't accept that it was all my doing, and it's for the two of us to settle.' Stop there, since any details you add may travel back to {him}."]
      - feeling: ashamed
        emotion: remorse
        lines:
          - ["I remember what I called {name} in our fight about money. <<I want to hide my face. I cannot believe I was such a small, mean person.>> How do I live with it?", "Separate the words from the whole of who you are. You said something hurtful in a quarrel, and you can own that without excuses. Think about what set you off, and decide how you'll step away next time."]
          - ["The whole family knows that I quarrelled with {name} over money. <<I behaved so badly that I cannot look any of them in the eye.>> How do I face them?", "Start with the kindest one, and say: 'I'm not proud of how I acted.' You needn't add more. Most families have had a quarrel about money, and they probably think of yours far less often than you do."]
      - feeling: nostalgic
        emotion: sadness
        lines:
          - ["Since the quarrel with {name}, <<I keep going back to when we were young and shared everything. Those were such good days, and I long for them.>> What can I do with these memories?", "Pick a favourite and record it in your own voice, with the place and what each of you said. Look for a photo from that time too. One day it may be a good thing to share with {him}."]
          - ["I am still not on good terms with {name}, and today I heard a song from our old home. <<It carried me back to those happy years, and I wish I could live them again.>> How can I remember more?", "Play the song again and picture that home one corner at a time. Cooking something you ate then can bring back a lot as well. An older relative may have stories about the two of you that you've never heard."]
      - feeling: calm
        emotion: relief
        lines:
          - ["I thought about the quarrel with {name} today, and <<nothing stirred in me. My mind is quiet and my body is at ease.>> How can I use this clear head?", "Try telling the story as {he} would tell it, as fairly as you can. Then note what you'd still like {him} to understand, and what you can let go. Keep that for whenever you next talk."]
          - ["The trouble with {name} is not settled, but <<I feel steady and at peace today. I can think of it and breathe easily.>> How do I stay like this when I see {him}?", "Decide on your greeting beforehand, and let out one slow breath before you speak. Keep your voice low. If you feel your chest tighten, step outside for a few minutes and come back when it passes."]

  - id: relationships.friend_in_debt
    title: the friend who fell into debt
    with: friend
    with_age: [20, 100]
    weight: 0.9
    stages:
      - id: start
        summary: Learnt that {name} was secretly deep in debt.
        emotion: caring
        thought: All those times it was 'I have already eaten'.
        next: {counting: 1}
        talk:
          - terse: "Found out {who} is deep in debt. Borrowing to repay borrowing."
            casual: "I knew something was up with {who}, and now it's all come out. Debt, lots of it, one loan taken to pay the last. The phone rang while we were talking and {he} turned it face down and went grey."
            formal: "I have learnt that {who} is seriously in debt and has been taking new loans to repay old ones. I should like to help."
            plain: "I found out that {who} owes a lot of money. {he} took new loans to pay the old ones. Now {he} is afraid to answer the phone."
            reply: "Telling you was probably the hardest step so far. Has {he} asked you for anything?"
          - terse: "Only to tell nobody."
            casual: "Just not to tell a soul. I'm the only one who knows."
            formal: "Only that I tell nobody."
            plain: "Only to keep it secret. Nobody else knows."
            reply: "Then start with company: offer to sit with {him} and list every debt. If {he} ever seems hopeless or is threatened, get help, promise or no promise."
          - terse: "Should I lend money?"
            casual: "Should I be offering money? I feel like I should."
            formal: "Ought I to offer a loan myself?"
            plain: "Should I give {him} some money?"
            reply: "Not before you both know the total, and never more than you could lose. Don't borrow for {him} or sign as guarantor."
          - terse: "Let {him} pay for things lately. Feel awful."
            casual: "I keep thinking of all the times lately I let {him} pay for things. I even teased {him} for being stingy once."
            formal: "I feel dreadful that I have recently allowed {him} to pay for things."
            plain: "I let {him} pay for things many times. Once I even joked that {he} does not like to spend. I feel bad about it now."
            reply: "You couldn't allow for something that was being hidden from you. From now on, suggest things that cost nothing, such as a walk, so that {he} can see you without having to explain."
        retold:
          - plain: "I just learnt that {who} is deep in debt and has hidden it for a year. {he} told me when I saw {him} selling {his} things."
            casual: "I've just found out that {who} has been hiding serious debt for a year. It came out when I noticed {him} selling {his} belongings."
            reply: "That's a long time for {him} to carry it alone, and a shock for you. How did you respond?"
          - plain: "I was so surprised that I said almost nothing. What can I send {him} now?"
            casual: "I was so taken aback that I barely said anything. What could I send {him} now?"
            reply: "{he} may be wondering what your silence meant, so send something soon:\n'I'm sorry I was so quiet when you told me. I was surprised, and sad that you've had this on your mind for so long. I don't think any less of you, and I won't pass it around. I can't make the debt go away, but I can sit with you while you work out what to do. Shall I come over this week? We can talk about it or just have tea, whichever you want.'\nThis offers your time without promising money. When you meet, listen first, and leave aside the question of how it happened. Check gently that {he} has enough to eat and that nobody is threatening {him}."
          - plain: "What signs would mean {he} needs help quickly?"
            casual: "Are there warning signs that would mean it's urgent?"
            reply: "Yes: threats from a lender, going without food or medicine, or saying that people would be better off without {him}. If you hear that last one, ask directly about suicide, stay with {him}, and get medical help that day."
      - id: counting
        after_days: [25, 45]
        summary: Helped {name} add up the debts.
        emotion: surprise
        thought: Five lenders, and one of them takes more than the rest together.
        next: {turning: 3, asked_to_sign: 2}
        talk:
          - terse: "Sat with {who} and added up the debts. Five lenders."
            casual: "It took three tries, but I got {who} to sit down and go through all the debts with me. Five lenders. When we had the total {he} went very quiet and then said it was less than {he}'d been dreaming."
            formal: "I have now sat down with {who} and drawn up a full account of {his} debts, which are owed to five different lenders."
            plain: "I sat with {who} and we added up all {his} debts. There are five lenders. The total was less than {he} feared."
            reply: "Debts are easier to face once you know the total. Is one of them worse than the rest?"
          - terse: "One charges interest weekly."
            casual: "One adds interest every single week. It grows like a weed."
            formal: "One of them adds interest every week."
            plain: "Yes. With one lender, the interest goes up each week."
            reply: "After food and housing, that's the likely priority. A free debt adviser or local cooperative may know whether those charges are even lawful."
          - terse: "And the other four?"
            casual: "What about the other four? So far {he} just hides from them."
            formal: "How should {he} deal with the remaining four?"
            plain: "What about the other four lenders? {he} is hiding from them."
            reply: "Contact them first, offer a small amount {he} can really keep up, and get a record of what's agreed. Avoid anyone charging a fee to make debts vanish."
        retold:
          - plain: "I helped {who} add up {his} debts. {he} owes money in four places, and the total is more than either of us thought."
            casual: "I spent a couple of hours helping {who} total up {his} debts. There are four of them, and it comes to more than either of us expected."
            reply: "That's a hard number to see, but now {he} can plan around it. What kinds of debt are they?"
          - plain: "Late rent, a phone loan, a shop and {his} uncle. Which should {he} pay first?"
            casual: "Overdue rent, a loan from a phone app, a shop and {his} uncle. What order should {he} tackle them in?"
            reply: "Usually the rent first, because {he} could lose {his} home. Next comes the phone loan, which probably grows fastest. The shop and the uncle may accept small amounts for a while, if {he} asks them."
          - plain: "What can {he} say to the landlord?"
            casual: "Could you suggest what {he} might say to the landlord?"
            reply: "'I know I'm behind, and I want to stay and catch up. I can pay the normal rent from now on, plus a little each month. Can we agree to that in writing?' {he} should offer only what {he} can keep paying."
      - id: asked_to_sign
        after_days: [30, 60]
        summary: Refused to guarantee a new loan for {name}.
        emotion: remorse
        thought: I said no to a drowning person, and I would have to again.
        next: {turning: 1, drifted: 1}
        talk:
          - terse: "Was asked by {who} to guarantee a new loan. Said no. Went badly."
            casual: "The debt business has turned nasty. Along came {who} with a new loan that would supposedly fix everything, and all it needed was my signature as guarantor. I said no. And {he} said 'I thought you were my friend.'"
            formal: "In the hope of clearing {his} debts, {who} asked me to guarantee a further loan. I refused, and {he} took it very badly."
            plain: "{who} asked me to sign for a new loan, so I would have to pay if {he} did not. I said no. {he} said I am not a real friend."
            reply: "That must have hurt. Signing could have made the whole debt yours. Have you spoken since?"
          - terse: "No. Was I wrong?"
            casual: "Not a word. Tell me truly, did I let {him} down?"
            formal: "We have not. Was I wrong to refuse?"
            plain: "No, we have not. Did I do a bad thing?"
            reply: "You were right to refuse. Frightened people push on whoever is nearest, and you're more use to {him} if you stay out of debt yourself."
          - terse: "What can I still offer?"
            casual: "What can I offer that isn't my signature?"
            formal: "What help can I still reasonably offer?"
            plain: "How else can I help {him}?"
            reply: "Tell {him}: 'I can't sign, but there's a meal here every week and I'll come with you to any lender.' Then keep to it."
        retold:
          - plain: "I said no when {who} asked me to guarantee a new loan for {his} debts. I could never pay it if {he} stopped. {he} left without saying goodbye."
            casual: "I've refused to guarantee a new loan that {who} wanted for {his} debts, since I could never cover it. {he} walked out without saying goodbye."
            reply: "That must have been painful. A guarantee can make you responsible for the whole loan, so refusing one you couldn't pay was sensible."
          - plain: "I want to write to {him}, but my answer is still no. What can I say?"
            casual: "I'd like to get in touch without reopening the question. Can you draft something?"
            reply: "You could send this:\n'I've been thinking about you since you left. I know it was hard to ask me, and I'm sorry my answer hurt. I can't guarantee a loan for anyone, because I couldn't pay it if things went wrong, and that won't change. It isn't because I think badly of you. You matter to me, and I want us still to be friends when all this is over. I'd gladly help you look for free debt advice, or go through the list with you again. You don't have to answer now.'\nAvoid explaining your own finances, which would give {him} something to argue with. Then allow {him} a week or two. {he} may need that long to get over being refused."
          - plain: "What if the lender calls me anyway?"
            casual: "What should I do if the lender contacts me regardless?"
            reply: "Say that you have not agreed to guarantee anything, and ask them to remove your name. Give no identity number, photo or code from your phone. Keep a note of who called and when."
      - id: turning
        after_days: [60, 110]
        summary: Saw {name} clear the worst of the debts.
        emotion: admiration
        thought: The phone was lying face up.
        talk:
          - terse: "Good news: {who} has cleared the worst debt. Paying the rest steadily."
            casual: "You'll like this. The worst of those debts is gone: {who} sold a few things, took on extra jobs and paid it off. The rest is going down slowly. I noticed {he} leaves {his} phone face up now."
            formal: "I am glad to report that {who} has paid off the most pressing of {his} debts and is steadily reducing the others."
            plain: "The worst debt is gone, because {who} sold some things and did extra work to pay it. {he} is slowly paying the others too."
            reply: "That's a real turn, and hard won. How are things between the two of you?"
          - terse: "Good. Now {he} wants to treat me to a meal."
            casual: "Closer than before. Now {he} wants to buy me a meal, which seems all wrong."
            formal: "Very good; {he} now wishes to treat me to a meal."
            plain: "We are closer now. {he} wants to buy me a meal, but I do not think {he} should spend the money."
            reply: "Let {him}, and choose something cheap with great enthusiasm. Being able to give again is part of getting back on one's feet."
          - terse: "Scared {he} will slip back and hide it again."
            casual: "A bit of me is scared it'll all start up again, and {he} will be too proud to tell me a second time."
            formal: "I am afraid that {he} may slip back and conceal it from me."
            plain: "I am afraid {he} will borrow again and not tell me."
            reply: "Setbacks do happen, and hiding them does the most damage. Tell {him} once, while things are good, that {he} could bring you bad news and you would think no less of {him}."
          - terse: "Should I keep asking about the money?"
            casual: "Do I keep checking on the money, or butt out?"
            formal: "Should I continue to ask about {his} finances?"
            plain: "Should I keep asking {him} about the money?"
            reply: "Ask once whether {he}'d like you to. Otherwise go back to talking nonsense together, which {he} has probably missed."
        retold:
          - plain: "The worst of the debts are paid! After months of extra work, {who} has cleared the late rent and the phone loan."
            casual: "After months of extra work, {who} has paid off the overdue rent and the app loan, which were the worst of {his} debts."
            reply: "That's a big achievement. {his} home is safer, and the most expensive debt has stopped growing. You must be very pleased for {him}."
          - plain: "I am. How do I tell {him} that I am proud, without talking down to {him}?"
            casual: "I really am. How can I say I'm proud of {him} without sounding patronising?"
            reply: "Speak about what you saw: 'I know how hard you worked for this, and I admire it. I'm not sure I could have done the same.' Say it in private, with no advice added."
          - plain: "How can we celebrate without spending money?"
            casual: "What's a way to celebrate that won't cost {him} anything?"
            reply: "Cook something simple for {him} with what you have, or take tea to a place you both like. Keep it to the two of you, since others may not know about the debts. Let {him} pick the day."
      - id: drifted
        after_days: [50, 100]
        summary: Stepped back as {name} borrowed more and kept away.
        emotion: sadness
        thought: I am the one who knows, so I am the one to avoid.
        talk:
          - terse: "Heard {who} borrowed again elsewhere. Avoids me now. Stepping back."
            casual: "I hear {who} found somebody else to sign and has borrowed again. These days {he} crosses the road when {he} sees me, waving, very busy. I've decided I have to stop chasing, because it's eating me up."
            formal: "I understand that {who} has taken another loan elsewhere. Since {he} now avoids me, I have reluctantly decided to step back."
            plain: "I heard that {who} got someone else to sign and borrowed again. Now {he} stays away from me. I have decided to stop going after {him}."
            reply: "I'm sorry. People often avoid the one who knows the truth, more from shame than dislike. Does {he} have anyone else?"
          - terse: "Some relatives know now."
            casual: "Some of {his} relatives have found out, so it's not just me any more."
            formal: "Some of {his} relatives are now aware."
            plain: "Yes, some of {his} relatives know about the debts now."
            reply: "Then you aren't the only lookout. If you ever hear of threats or despair, tell them straight away."
          - terse: "If I'd signed, would we still be friends?"
            casual: "I keep wondering whether we'd still be friends if I'd just signed the wretched thing."
            formal: "I cannot help wondering whether we would still be close had I signed."
            plain: "Would we still be friends if I had signed?"
            reply: "Perhaps for a while, but then every missed payment would have come between you, with the lender at your door. By refusing, you kept a friendship that {he} can come back to without owing you anything."
          - terse: "How do I leave the door open?"
            casual: "How do I step back without it looking like I've slammed the door?"
            formal: "How can I withdraw while leaving the way open?"
            plain: "How do I step back but let {him} know I am still {his} friend?"
            reply: "Send one message with no mention of money: 'No questions, no lecture. Come and eat whenever you like.' Then let it rest."
        retold:
          - plain: "I heard that {who} has taken more loans. {he} does not answer my calls now. I have decided to step back."
            casual: "It seems {who} has borrowed even more, and {he} no longer answers my calls. I've decided it's time I stepped back."
            reply: "I'm sorry. You offered real help, and you can't make {him} take it. Stepping back doesn't mean that you've stopped caring."
          - plain: "Our other friends ask me why {he} stays away. What do I tell them?"
            casual: "Mutual friends keep asking me why {he} has disappeared. What can I say without giving away {his} secret?"
            reply: "Try: 'I haven't seen much of {him} either. I think {he} would be glad to hear from you.' If one of them asks about lending or signing, you can say that nobody should risk more than they could lose."
          - plain: "If {he} comes back and asks for money, what should I do?"
            casual: "And if {he} turns up one day asking for money?"
            reply: "Decide now, while nobody is asking. You might say: 'I'm so glad to see you. I can't lend, but stay and eat.' If {he} seems in danger or without hope, bring in {his} family or a health worker."
    moods:
      - feeling: worried
        emotion: nervousness
        lines:
          - ["I keep thinking about {name} and {his} debts. <<I cannot sleep for fear that something bad will happen. My mind keeps going to the worst.>> How can I check on {him}?", "Send something easy to answer: 'Thinking of you. Are you all right today?' Leave money out of it. If {he} speaks of threats or of not wanting to live, go to {him} and get help straight away."]
          - ["{name} has those debts, and {he} has not answered me all day. <<I have a knot in my stomach, and I keep checking my phone, afraid of bad news.>> What should I do?", "People in debt often avoid their phones, so one quiet day may mean little. Ask {him} for just one word to show {he} is safe. If {he} has sounded hopeless or been threatened, go round now or ask someone nearby."]
      - feeling: exasperated
        emotion: annoyance
        lines:
          - ["{name} owes so much, and I heard {he} bought something {he} does not need. <<Again! I have said it a hundred times. I could pull my hair out.>> How do I keep from snapping?", "Say nothing about it today. One purchase is unlikely to decide things, and a scolding may teach {him} to hide the next. Tell someone uninvolved that you've had a trying day, and offer advice only when {he} asks."]
          - ["Whenever I give {name} advice about {his} debts, I get an excuse. <<I have had it up to here. It is the same thing over and over, and I want to scream.>> What else can I try?", "Stop suggesting for a while, and ask one question instead: 'What do you think you'll do next?' People follow their own plans more readily. It's also fine to take a break from the subject."]
      - feeling: honoured
        emotion: pride
        lines:
          - ["{name} could have told anyone about {his} debts. <<I was the one chosen for that trust. It is a privilege, and it makes me stand taller.>> How can I be worthy of it?", "Keep it private, unless {his} safety is at risk, and never bring it up in a joke or a quarrel. Promise only what you can do. Treat {him} as the same friend {he} was before you knew."]
          - ["I was thinking about how {name} told me the truth about {his} debts. <<To be trusted with that is the greatest respect anyone has shown me.>> How do I tell {him} so?", "Choose a private moment or a short message: 'It can't have been easy to tell me. It means a great deal that you did, and that stays true whatever happens.' Don't follow it with a question about the money."]
      - feeling: baffled
        emotion: confusion
        lines:
          - ["I keep thinking about how {name} got into so much debt. <<It makes no sense to me. I go over it again and again and cannot understand it.>> How can small loans get so big?", "Mostly through interest and late fees. At ten per cent a month, an unpaid loan doubles in about seven months. People then borrow to cover a payment, and end up paying interest on the interest."]
          - ["{name} was in debt for so long and always seemed fine. <<I am completely puzzled. I cannot make the two things fit together.>> Why do people hide it?", "Often they expect to fix it before anyone finds out, and each month makes it harder to admit. Acting as usual can also be their only break from it. It rarely means they don't value the friendship."]
