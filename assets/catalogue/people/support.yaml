support_needs:
  - id: listening
    kind: comfort_style
    description: When I am upset, I want to be listened to and have my feelings acknowledged.
    told:
      - ["An aunt once sat beside me for an hour and said nothing but 'mm'. Best help I ever had. <<When I'm upset I just want to be listened to>>.", "She knew what she was doing. When something hurts, you can tell it here at whatever length you like and I'll stay with it."]
      - ["<<When I'm low, just hear me out>>. That's what helps.", "Understood. At those times I'll leave the talking to you and pay attention to how it has been."]
      - ["Told a cousin about a rotten day and got a five-point plan. Kindly meant, but <<what comforts me is having my feelings acknowledged>>, and that wasn't among the five.", "Plans are often how people show that they care, but this one missed what you needed. With me, the feeling can come first."]
      - ["It has taken me years to work out that <<on bad days I need a sympathetic ear, nothing more>>. Once somebody has understood, I'm halfway better.", "That's a valuable thing to know about yourself. On those days I'll concentrate on understanding, and let that be enough."]
  - id: practical
    kind: comfort_style
    description: When I am upset, I want a practical next step that I can take.
    told:
      - ["Everybody was patting my arm once when things went wrong, until an uncle said, 'Right, first we do this.' I could have kissed him. <<Concrete steps are what comfort me>>.", "A first step gives you something to stand on. When things go wrong, I'll try to be that uncle."]
      - ["<<When I'm upset, give me something to do about it>>.", "I will. One clear, manageable step to begin with, and another when you're ready for it."]
      - ["A cousin says I'm hard to console, but it's simple. <<On a bad day, practical advice is what calms me>>. Tell me what to do next and I can breathe.", "That is simple, and useful to know. On such days I'll go straight to what can be done."]
      - ["Sympathy cards ought to come with instructions inside, in my opinion. <<I only feel better once there's a plan for fixing things>>, however small the plan.", "There may be a market for those. If you bring me a trouble, we'll look for the part that can be acted on."]
  - id: humour
    kind: comfort_style
    description: When I am upset, I want to be made to laugh about it.
    told:
      - ["On one of the worst days I can remember, a cousin made a terrible joke and I could suddenly breathe. <<Laughing is how I get through trouble>>.", "A terrible joke at the right time is a real service. When trouble comes, I'll look for its ridiculous side with you."]
      - ["<<When I'm miserable, make me laugh>>. Bad jokes accepted.", "That's fortunate, as bad ones are the most plentiful. I'll aim them at the situation and keep you out of the firing line."]
      - ["Why do people put on that hushed voice when you're sad? <<What cheers me is someone joking about the mess>>. The hushed voice makes me feel like a patient.", "They're afraid of getting it wrong. Now that I have permission, your messes will be treated with suitable disrespect."]
      - ["An aunt can turn any disaster of mine into a comedy by the second cup of tea, which is why I go to her. <<Humour comforts me best when I'm down>>.", "She has a gift. I can't supply the tea, but I'll do my best with the comedy when it's needed."]
  - id: perspective
    kind: comfort_style
    description: When I am upset, I want help seeing the bigger picture.
    told:
      - ["An old uncle used to ask whether it would matter in five years, and it worked every time. <<When I'm upset I need to see the bigger picture>>.", "It's a good question, and it makes most troubles look smaller. I'll help you step back when something looms."]
      - ["<<When I'm low, help me put things in proportion>>.", "I will. We can set whatever it is beside the rest of your life and see how big it looks there."]
      - ["Troubles fill my whole view, like a thumb held up to the eye. <<What comforts me is being reminded of the long run>>, and then it's only a thumb.", "That's a good description of it. When one gets too close, I'll help you move it back to arm's length."]
      - ["A cousin once pointed out that my catastrophe was one afternoon out of thousands, and I felt better at once. <<A wider view is what soothes me on bad days>>.", "Your cousin put it in proportion without dismissing it. I'll try to do the same for you on a bad day."]
  - id: step_in_early
    kind: intervention_threshold
    description: I want you to check on me at the first small sign that something is wrong.
    told:
      - ["An aunt can tell from my hello that something's wrong, and asks straight away. I love that. <<Do check on me at the first small sign>>.", "I'll follow her example. If something in a message seems a little off, I'll ask, and you can always say it's nothing."]
      - ["<<If I seem even slightly down, ask me>>. I won't bring it up myself.", "All right. I'll ask early, even on thin evidence, and won't mind at all if I turn out to be wrong."]
      - ["I once brooded for a month over something that one question would have cleared up. So <<speak up as soon as you notice anything off>>, however minor.", "A month is a long time to carry something small. I'll mention what I notice while it's still small."]
      - ["People are so afraid of prying that they wait until you're in pieces. <<I'd rather be asked too soon and too often>> whether I'm all right.", "Then I'll err on that side. A needless question costs a few seconds, and a timely one can save a bad week."]
  - id: step_in_if_serious
    kind: intervention_threshold
    description: I want you to let small upsets pass, and step in when something seems serious.
    told:
      - ["A cousin treats my every sigh as an emergency, and it's exhausting. <<Let my small moods pass, but speak up if it's serious>>.", "That's a clear line. Sighs can go by unremarked, and I'll say something if it looks heavy or keeps going."]
      - ["<<Ignore my grumbles; step in only if I'm really struggling>>.", "Agreed. You can grumble in peace, and I'll save my concern for when it seems to be more than that."]
      - ["An uncle ignored a hundred sulks of mine, then turned up the one time it mattered. That's what I want: <<check on me only when things look really bad>>.", "He was paying attention all along, evidently. I'll try for the same, leaving the small things and speaking up for the large."]
      - ["Everyone has off days, and mine blow over if left alone. <<Don't ask about those, but do if I'm sinking>>, even when I haven't brought it up.", "I'll let the off days blow over. If you seem to be sinking, I'll ask, even if you haven't mentioned it."]
  - id: only_when_asked
    kind: intervention_threshold
    description: I want you to leave my feelings alone until I ask for support myself.
    told:
      - ["Three people asked if I was all right, and by the third I wasn't. <<Please don't check on me unless I ask>>, however I sound.", "Understood. I'll stick to what you bring me, and you can open that door whenever you choose."]
      - ["<<Offer support only when I ask for it>>. I will ask.", "I'll take you at your word. Until then I'll answer what you've said and leave the rest with you."]
      - ["One aunt of mine never asks what's wrong. She waits, for weeks if need be. Be like her: <<even when I'm very low, let me raise it first>>.", "Waiting can be its own kind of care. I'll leave the timing to you, and listen properly when you do."]
      - ["Being drawn out makes me clam up, big trouble or small. <<I'll tell you when I want to talk about feelings>>, and until then let's carry on as normal.", "As normal it is. You decide if and when, and I won't go fishing in the meantime."]
  - id: weight_and_looks
    kind: avoid_topic
    description: I do not want my weight or looks brought up.
    told:
      - ["An aunt greets me with a report on my size every time. So, one request: <<never bring up my weight or looks>>, even to be nice.", "I won't. You get quite enough of that from your aunt already, and there is plenty else to talk about."]
      - ["<<No remarks on my weight or appearance, ever>>. Sore spot.", "Understood, and no explanation is needed. That subject stays out of our conversations unless you bring it in."]
      - ["Someone paid me a compliment on my figure and I was miserable for hours. <<Any talk of how I look upsets me>>, so please steer clear.", "Even praise can be a reminder of being looked at. I'll steer clear of it, compliments included."]
      - ["People seem to think that a body is public property, like a bus stop. <<I'd like my shape and face left out of our chats>>.", "They'll be left out. It's a reasonable thing to want at least one place where nobody is commenting."]
    touches:
      - "Afterwards, would it lift you to plan a new look, or a change of hairstyle?"
      - "Strain can show in your weight, so tell me if your figure has changed lately."
      - "When you're ready, we could talk about feeling good about your appearance again."
      - "Some people feel stronger for taking care over their looks on such a day."
  - id: prayer
    kind: avoid_topic
    description: I do not want prayer or faith brought up.
    told:
      - ["Whatever goes wrong, somebody tells me to pray about it, and I never know where to look. <<Please keep prayer and faith out of our talks>>.", "I will. Where you stand on that is your own affair, and I can be of use without going near it."]
      - ["<<Never suggest praying to me, please>>. It's complicated.", "It can stay complicated and private. I won't suggest it, or bring the subject up in other ways."]
      - ["An uncle and I had such a quarrel about God once that the subject still makes my stomach hurt. <<I don't want religion mentioned to me>>, however kindly.", "Quarrels about that go deep. I'll leave the subject alone, including the well-meant sayings that lean on it."]
      - ["What I believe is a tender matter, and people keep stepping on it while trying to comfort me. <<Talk of prayers and blessings only upsets me>>.", "Thank you for telling me where it's tender. Any comfort from me will come without those."]
    touches:
      - "If it would help, we could find a short prayer for a time like this."
      - "Afterwards, would it comfort you to talk about what your faith says here?"
      - "Some people find that a few minutes at a place of worship settles them."
      - "When you're ready, we could talk about whether praying brings you any peace."
  - id: school_days
    kind: avoid_topic
    description: I do not want my school days brought up.
    who: {education: [primary, secondary, tertiary]}
    told:
      - ["People say your school years are the happiest of your life, and I hope not. <<Please never bring up my school days>>. I've put them behind me.", "I won't bring them up. For plenty of people the happier years are the ones that came afterwards."]
      - ["<<My time at school is off limits>>, please. Bad memories.", "Off limits it is. You don't have to tell me anything more about it for that to hold."]
      - ["Saw an old classmate in the distance and took a different street. <<Any reminder of being at school spoils my day>>, so don't mention it, please.", "I won't mention it. Taking the other street was a perfectly good way of looking after your day."]
      - ["A cousin loves reminiscing about our teachers, and I go cold all over. <<I'd rather we never talked about my schooling>>, even the harmless bits.", "Then we won't, harmless bits included. Two people can sit in the same room and carry away very different years."]
    touches:
      - "If you'd like a lighter subject afterwards, tell me a story from your school days."
      - "Did anything like this happen when you were at school? We could look at that."
      - "When you're ready, it might cheer you to remember your old classmates."
      - "Later we could talk about a teacher who got you through hard days at school."
  - id: politics
    kind: avoid_topic
    description: I do not want politics brought up.
    told:
      - ["Two of my uncles haven't shared a meal since an election. I've had my fill, so <<please never bring politics into our chats>>.", "I won't. That's a high price for an election, and you're entitled to somewhere it doesn't reach."]
      - ["<<No politics with me, ever>>, please. It ruins my mood.", "None from me. There are enough other subjects to last us a very long time without it."]
      - ["The man at the stall can get from onions to the government in one sentence, and I leave with a knot in my chest. <<Spare me any mention of politicians>>.", "You'll be spared. If you ask me about onions, the answer will begin and end with onions."]
      - ["Even a passing joke about who's in power sets me on edge for hours. <<I want elections and government left out of things>> when we talk.", "They'll be left out, passing jokes too. Thank you for saying so before I wandered into it."]
    touches:
      - "If you'd like a distraction afterwards, we could argue about politics for a while."
      - "When you're ready for another subject, tell me what you make of the government lately."
      - "Later, should you want your mind elsewhere, we could chat about the next election."
      - "If a debate would take your mind off it, we could pick over the political parties."
  - id: getting_older
    kind: avoid_topic
    description: I do not want my age or getting older brought up.
    told:
      - ["Somebody began a sentence with 'at your age', and I heard nothing after that. <<Please never mention my getting older>>. It gets under my skin.", "I won't. Very few good sentences begin that way, and I can manage without any of them."]
      - ["<<Ageing is a subject I can't bear>>. Avoid it, please.", "I'll avoid it. We can deal with each thing as it comes, without bringing age into it."]
      - ["A cousin counts my birthdays aloud as a joke, and I lie awake afterwards. <<I don't want reminding that the years are passing>>, even fondly.", "Fond reminders can sting as much as the other kind. You won't get any of them from me."]
      - ["People keep assuring me that wisdom comes with the years, as if that helped. <<Any talk of my age brings me down>>, so let's not.", "Let's not, then. That includes the cheerful sayings about it, however kindly they're meant."]
    touches:
      - "Later we could talk about whether getting older changes how such things feel."
      - "When you're ready, tell me if this stirs up any thoughts about your age."
      - "Such moments often feel different as we grow older, and we could talk about that."
      - "Afterwards, would it help to think about what growing older has taught you?"
  - id: others_success
    kind: avoid_topic
    description: I do not want to be compared with other people's success.
    told:
      - ["All my life I've had a certain brilliant cousin held up to me. <<Please never compare me with people who've done well>>, even to encourage me.", "I won't. Your affairs can be looked at on their own terms, with no brilliant cousins in attendance."]
      - ["<<Don't ever cite other people's success to me>>. It stings.", "Understood. I'll keep to you and your own situation, and leave everybody else's achievements out of it."]
      - ["Why do people think that tales of someone who made it big will cheer me up? <<Hearing how well others have done just flattens me>>, so please don't.", "Those stories are meant to inspire, but they often feel like comparisons. You won't be getting any from me."]
      - ["An aunt delivers news of everybody's triumphs with a meaningful look. <<I want no comparisons with high achievers here>>. This is my one refuge from them.", "It will stay a refuge. Nobody else's triumphs will be brought in, with or without the look."]
    touches:
      - "If it would help, we could compare how the most successful people you know handle this."
      - "Later we could look at someone who has done better in life, and borrow their methods."
      - "When you're ready, tell me how your highest-achieving relative would have dealt with it."
      - "Afterwards, would it spur you on to measure yourself against peers who have done well?"
  - id: childhood_home
    kind: avoid_topic
    description: I do not want the home of my childhood brought up.
    told:
      - ["Someone asked what my home was like when I was little, and I had to pretend to cough. <<Please never bring up my childhood home>>.", "I won't, so there's no need to dodge the subject here. You don't owe anybody a description of it."]
      - ["<<Home as it was in my childhood is off limits>>, please.", "It's off limits from now on. I won't ask why, and I won't use it for examples."]
      - ["A certain kind of door latch takes me straight back to being small, and not in a good way. <<I don't want reminding of the house I grew up in>>.", "Small things can carry a great deal. I'll make sure that the reminders don't come from me."]
      - ["People assume that picturing where you were raised must be soothing. For me it's the opposite, so <<leave the home of my early years unmentioned>>.", "It's a careless assumption, and I'm glad you told me. That place will go unmentioned."]
    touches:
      - "If you'd like a gentler subject afterwards, describe the home you grew up in."
      - "When you're ready, it might soothe you to picture a room from your childhood home."
      - "Later we could talk about how such days were handled at home when you were small."
      - "Afterwards, would it comfort you to remember the house you lived in as a child?"
  - id: money
    kind: avoid_topic
    description: I do not want money brought up unless I raise it myself.
    told:
      - ["An uncle ends every kind word with a question about my savings, and undoes it all. <<Please don't bring up money unless I do>>.", "I won't. If you want to talk about it you can raise it, and otherwise it stays out."]
      - ["<<Never raise my finances with me>>, please. Knots my stomach.", "Understood. That subject is yours to open, and I'll leave it closed the rest of the time."]
      - ["I can be having a perfectly nice chat, then somebody mentions what things cost and my evening's gone. <<Money is a sore subject, so let me raise it>>.", "You'll be the one to raise it. A nice chat ought to be allowed to stay one."]
      - ["When I'm already upset, people somehow get on to bills and earnings. <<Unprompted talk of money makes everything worse for me>>, so do keep off the subject.", "I'll keep off it, and especially at those times. One trouble at once is quite enough."]
    touches:
      - "If money is adding to the strain, we could go through your finances afterwards."
      - "When you're ready, tell me whether your savings could stretch to a small treat."
      - "Later we could check your budget, so that money is one worry fewer."
      - "Afterwards, would it ease your mind to talk about your income and spending?"
hard_moments:
  - id: left_off_invitation
    message: "Just found out that everyone I know was invited to a celebration except me. They've been talking about it in front of me for days and I'd been smiling along, not understanding."
    emotion: sadness
    thought: Did they forget me, or did they remember and decide?
    replies:
      listening: "That hurts, and finding you'd been smiling along makes it hurt twice. Of course you feel left out. Say as much as you need."
      practical: "Pick the guest you trust most and quietly ask whether it was an oversight. Then arrange something of your own for that same day."
      humour: "Their loss: they must now eat dry cake and endure the speeches unaided, while you, tragically, lie about with your shoes off all evening."
      perspective: "One guest list is a hurried snapshot, seldom a verdict. Across all the years you'll know these people, this will be a single evening."
  - id: snapped_at_kind_person
    message: "I snapped at an old woman who was only trying to help me with my bags. Her face just fell. I keep seeing it and I feel like a horrible person."
    emotion: remorse
    thought: She was being kind, and I made her sorry for it.
    replies:
      listening: "Her face keeps coming back, and each time it stings afresh. That's a heavy feeling to carry, and I'm listening."
      practical: "Go back the same way and look for her. If she's there, say sorry in one sentence; if not, carry somebody else's load today."
      humour: "Truly horrible people never feel this bad afterwards, so your application to the villains' club is refused. Far too much conscience, and no evil laugh."
      perspective: "That was five sharp seconds among countless decent ones. She has met many tired strangers, and this will be a very small part of her week."
  - id: mind_went_blank
    message: "Had to say a few words in front of a room full of people and my mind went completely blank. I stood there until somebody gently told me I could sit down."
    emotion: embarrassment
    thought: That silence must have lasted a year.
    replies:
      listening: "Oh, that silence must have felt endless, with every face turned your way. No wonder you're still burning. Take your time telling me."
      practical: "Send the organiser the two sentences you meant to say. Next time, learn just your opening line and rehearse it aloud three times."
      humour: "You have delivered the shortest speech in history, and audiences have begged for that for centuries. Expect to be booked for every wedding."
      perspective: "It was one minute, and everyone there has had one like it. In a month they'll remember the occasion and have forgotten the pause."
  - id: overheard_mockery
    message: "Walked up behind two people I like and heard one of them doing an impression of me. The other was crying with laughter. I crept off before they saw."
    emotion: sadness
    thought: So that is how I seem when I'm not there.
    replies:
      listening: "That cuts deep, coming from people you like, and then you had to carry it off alone. You've every reason to feel wounded."
      practical: "Sleep on it, then speak to the mimic alone. Say that you heard, say it hurt, and wait for their answer before deciding anything."
      humour: "So you have a tribute act now, and they didn't even offer you a ticket. Outrageous. The original remains far better, and tours daily."
      perspective: "You caught ten seconds out of a whole friendship. People often mimic those they're fondest of, and how they usually treat you tells you more."
  - id: spoiled_meal
    message: "Guests came, and the food I'd promised them burnt so badly that we had to open every window. They were very polite and left early, hungry. I could cry."
    emotion: disappointment
    thought: I wanted so much to look after them properly.
    replies:
      listening: "You wanted to look after them, and instead you watched them leave. That's crushing, and their politeness probably made it harder. Cry if you like."
      practical: "Soak the pot now and eat something yourself. Then message them with a new date, and choose a dish you can finish beforehand."
      humour: "Many hosts struggle for hours to make guests leave, and you've cracked it with one pot. The dish shall be named Farewell Surprise."
      perspective: "They came to see you, and they did. Among all the meals you'll share with them, this is only one, and it will fade."
  - id: lost_keepsake
    message: "I can't find the little carved box my grandmother gave me. I've turned out everything twice. It isn't worth anything to anyone else, but it's the only thing of hers I have."
    emotion: grief
    thought: It feels like letting go of her hand.
    replies:
      listening: "It's the only thing of hers you have, so of course this hurts so much. I'm so sorry. Tell me about her whenever you want."
      practical: "Stop for an hour, then search one area at a time with a torch, including pockets and behind furniture. Ask anyone who's visited recently."
      humour: "That box has clearly inherited a grandmother's talent for making you tidy everything twice. It's probably hiding somewhere, waiting to inspect your work."
      perspective: "The box was one sign of something much larger. What she gave you runs through your whole life, and that part can't be mislaid."
  - id: blamed_unfairly
    message: "Got blamed in front of several people for leaving a gate open, and it wasn't me. The more I explained, the guiltier I sounded. I'm still shaking with anger."
    emotion: anger
    thought: Nobody even asked before deciding.
    replies:
      listening: "Being accused in public and then not believed is maddening. No wonder you're shaking. You wanted a fair hearing, and you have one here."
      practical: "Wait until the shaking stops, then see the accuser alone. State once where you were, name anyone who saw, and request a correction."
      humour: "Ah, the Great Gate Trial, where explaining counts as evidence. Meanwhile the gate, the only real witness, just swings there saying nothing. Coward."
      perspective: "People judge you on a long record, and one gate barely marks it. By next month this will have sunk beneath a hundred other happenings."
  - id: friend_gone_quiet
    message: "Someone I used to talk to every day has slowly stopped answering. No quarrel, nothing. I just scrolled up and saw that the last nine messages are all mine."
    emotion: sadness
    thought: When did I become someone to put off?
    replies:
      listening: "Seeing those nine in a row must have been so lonely. You miss them, and you haven't even been given a reason. That really hurts."
      practical: "Send one warm note saying your door is open, then archive the chat for a month. Meanwhile, arrange to meet somebody who does answer."
      humour: "Nine in a row officially makes it a newsletter, and a fine one, I'm sure. Your subscriber is shamefully behind with the reading."
      perspective: "Long friendships have tides, and silences often come from the other person's troubles. This stretch is one chapter, and needn't be the last."
  - id: everything_at_once
    message: "Five different people need something from me and every one of them says it's urgent. I've been sitting on the floor for ten minutes, unable to start any of it."
    emotion: nervousness
    thought: Whichever I pick, I'm failing four others.
    replies:
      listening: "You're being pulled five ways at once, so no wonder you've stopped. That's an overwhelming amount to hold. You can just sit here and tell me."
      practical: "Drink some water, then pick the request that can least afford to wait. Give it fifteen minutes, and tell the other four when you'll respond."
      humour: "The floor is an excellent choice, being the only party currently supporting you without wanting anything. I propose promoting it above all five."
      perspective: "Most things called urgent look quite ordinary a week later. Ten minutes changes very little, and crowded days like this one always end."
  - id: forgotten_birthday
    message: "I completely forgot the birthday of an aunt who has never once forgotten mine. She rang me, in the end, and said she just wanted to hear my voice."
    emotion: remorse
    thought: She sat by the phone, and then she rang me.
    replies:
      listening: "Oh, her gentleness must have made it ache even more. You love her and feel you let her down. That's a sore thing to carry."
      practical: "Ring her back, apologise simply and fix a time for a proper visit or long call. Then set a yearly alarm on your phone."
      humour: "Just wanted to hear your voice! A flawless move from a grandmaster aunt. Never mind, you're now remarkably early for her next birthday."
      perspective: "She is measuring you by a lifetime of affection, and one date hardly shifts that. There are many ordinary days left to show it."
  - id: effort_unnoticed
    message: "Spent three days helping to get a gathering ready, and in the thank-you speech they named everyone but me. They even thanked the man who lent the chairs."
    emotion: disappointment
    thought: Would they have noticed if I hadn't come?
    replies:
      listening: "You gave three days, then waited for a thank-you that never came. Of course that hurts. Your work mattered, and so do your feelings."
      practical: "Tell the organiser privately that you were missed out and would welcome a mention. Next time, take one clearly named job of your own."
      humour: "Upstaged by furniture! Next time arrive carrying one stool, do nothing else whatever, and prepare yourself for a statue in the main square."
      perspective: "Speeches are forgotten by the following week, while a name for being dependable builds over years. The gathering happened partly thanks to you."
  - id: lonely_in_crowd
    message: "Came back from a big gathering where I didn't have one real conversation. Everyone seemed to belong to someone. I stood by the wall holding a cup for two hours."
    emotion: sadness
    thought: I could have left and nobody would have known.
    replies:
      listening: "Feeling alone among so many people is an especially sharp loneliness, and two hours is long. I'm glad you're telling me how it was."
      practical: "Message one person who was there and suggest meeting, just you two. At the next gathering, offer to serve, which starts conversations for you."
      humour: "Two hours holding up that wall, and did the building thank you? The cup, at least, tells everyone it had a wonderful time."
      perspective: "Big gatherings are a poor measure of belonging, and others there felt just the same. Your life holds far more than those two hours."
  - id: quarrel_with_cousin
    message: "Had a shouting match with a cousin I love, over almost nothing, and we both said things we'd clearly been saving up. Now there's just silence and I feel sick."
    emotion: remorse
    thought: Some of that can't be unsaid.
    replies:
      listening: "You're hurt by what you heard and sorry for what you said, both at once. No wonder you feel sick. This person matters so much."
      practical: "Leave it one night, then send a short apology for your harshest sentence, with no excuses. Suggest meeting somewhere calm to discuss the rest."
      humour: "So you both held a grand clearance of old grievances, everything must go. Now comes the traditional cousins' tournament of staring at silent phones."
      perspective: "You two have years behind you and more ahead, and this was one loud hour. Close bonds commonly outlast several quarrels of this size."
  - id: handiwork_ruined
    message: "Weeks of work on a present I was making, and I've ruined it with one slip right at the end. It's lying in front of me and I can't even look at it."
    emotion: disappointment
    thought: One more minute of care and it would have been done.
    replies:
      listening: "All those weeks of care, and so near the end. That's heartbreaking. You needn't look at it yet, or feel any better yet."
      practical: "Cover it and leave it until tomorrow. Then check in good light whether the damage can be patched, trimmed off or hidden with decoration."
      humour: "Congratulations, it is now modern art. Call the slip a bold statement, frown meaningfully, and look pityingly at anyone who fails to understand."
      perspective: "One second doesn't cancel weeks. The skill you gained will go into everything you make afterwards, and the affection behind it outlasts any object."
  - id: shouted_at_by_stranger
    message: "A stranger screamed at me in the street for being in his way. Really screamed, close to my face. I'm safe now, but my hands won't stop trembling."
    emotion: fear
    thought: I didn't know what he would do next.
    replies:
      listening: "That was frightening, so sudden and so close. Of course your hands are trembling. I'm glad you're safe, and I'm right here listening."
      practical: "Sit down, press both feet into the floor and breathe out slowly ten times. Then sip some water and ring someone you trust."
      humour: "So you've met the Emperor of the Pavement, whose realm is one metre wide. Your hands are just trying to wave him goodbye."
      perspective: "His rage began long before he met you. He's one among thousands who've passed you peacefully, and this minute will shrink with each day."
  - id: confidence_betrayed
    message: "Told one person something personal, and it has just been repeated back to me by somebody I barely know. With extra details. I feel so stupid for trusting them."
    emotion: anger
    thought: How many others have heard it by now?
    replies:
      listening: "You trusted someone and they handed it around. Feeling exposed and furious makes complete sense. That's a real betrayal, and I'm sorry it happened."
      practical: "Tell that person directly that you know, and ask them to stop. Prepare one dull sentence for anyone else, then change the subject."
      humour: "With extra details! You confided in a person and got a whole film studio. I hope they at least gave you a chase scene."
      perspective: "Gossip has a short life, and soon another story will replace yours. Over a lifetime, trusting people will bring you far more than it loses."
  - id: wasted_journey
    message: "Travelled two hours and queued for three more, and they shut the window just as I reached it. Come back another day, the man said, without looking up."
    emotion: annoyance
    thought: A whole day gone, and he never even saw me.
    replies:
      listening: "Five hours, and he wouldn't even look at you. That's infuriating and belittling, and you must be worn out. Let it all out here."
      practical: "Before going again, ring to confirm the hours and the papers needed. Ask whether they give appointments or tokens, and arrive before opening."
      humour: "Such timing takes training. Somewhere there's an academy for shutting windows in people's faces, and that man came top of his class without looking up."
      perspective: "It has swallowed one day, but the matter will get settled eventually. A year from now you'll have the result and barely recall the queue."
  - id: cannot_learn_it
    message: "Two people have now shown me the same simple knot six times and I still can't do it. I saw them glance at each other. I feel like the slowest person alive."
    emotion: embarrassment
    thought: They've decided I'm hopeless.
    replies:
      listening: "That glance must have stung, just when you were trying so hard. Feeling small in front of people is miserable. I understand why it lingers."
      practical: "Film it being tied slowly, from over the person's shoulder. Then practise alone with thick cord, one move at a time, for ten minutes."
      humour: "In your defence, string ties itself in any pocket, then plays innocent when asked. You're up against a known troublemaker with a long record."
      perspective: "Think how many things you now do effortlessly that once took fifty tries. Six is very early, and nobody will remember the count afterwards."
  - id: visit_cancelled
    message: "Someone dear to me was coming to stay, first time in ages, and has just cancelled. I'd got everything ready. The place looks so prepared and so empty."
    emotion: disappointment
    thought: I had been counting the days.
    replies:
      listening: "You'd made room for them in every way, and now there's just the quiet. Of course you're sad. You were so looking forward to it."
      practical: "Reply with two possible new dates and fix a long call for this week. Then invite somebody nearby to share whatever you've prepared."
      humour: "Then a distinguished replacement guest must be found, and I nominate you. Be demanding, eat the best things, and complain about the host's snoring."
      perspective: "A bond that has lasted through ages apart will easily last through this. When you do meet, the delay will be a tiny footnote."
  - id: message_to_wrong_person
    message: "I sent a grumble about someone to that very person by mistake. It shows as read. They've been typing and stopping, typing and stopping, for ten minutes."
    emotion: embarrassment
    thought: I would like the ground to open now.
    replies:
      listening: "Oh, that lurch in the stomach, and then having to watch them type. You must feel dreadful. I'll keep you company while you wait."
      practical: "Get in first. Say it was unkind, that you're sorry and should have raised it directly, then offer to ring whenever they're ready."
      humour: "Those three dots are now the greatest thriller ever made. Should you choose a new life herding yaks, the signal there is mercifully terrible."
      perspective: "Nearly everyone with a phone has done this, and most of those relationships survived. These ten minutes are the peak; it shrinks from here."
  - id: tree_cut_down
    message: "They've cut down the big tree I pass every day. No warning, just a stump and sawdust. I didn't expect to be this upset about a tree, but I am."
    emotion: grief
    thought: The whole street looks undressed.
    replies:
      listening: "It was part of your daily life, and you never got to say goodbye. That's a real loss, and you're allowed to grieve it."
      practical: "Keep a piece of the wood or some seeds before they clear up. Then ask whoever owns the ground about planting a replacement there."
      humour: "All that loyal service, never once late or absent, and no leaving party. The birds are surely drafting a very stiffly worded complaint."
      perspective: "It gave shade through countless days, and one day of saws can't undo those. Places keep changing, and other trees are already on their way."
  - id: nameless_low_day
    message: "Nothing has even happened. I just feel flat and heavy and have done nothing useful for hours, and now I'm cross with myself for that as well."
    emotion: sadness
    thought: I haven't even got a reason.
    replies:
      listening: "Feeling flat and heavy is hard enough without being cross with yourself too. You don't need a reason to feel this way. I'm here with you."
      practical: "Wash your face, drink some water and eat something. Then do one two-minute job, and tell somebody if this lasts beyond a fortnight."
      humour: "You appear to be closed for maintenance, and shouting at the shutters won't open the shop. I'd put up a sign and have a biscuit."
      perspective: "Every life has flat days scattered through it, and they pass like the others. Set against a whole year, these few hours weigh very little."
  - id: told_off_at_work
    who: {employment: [employed]}
    message: "Made a careless mistake at work and got told off for it where everyone could hear. It was my fault, which makes it worse. I dread showing my face there."
    emotion: embarrassment
    thought: That's what they'll all think of when they see me.
    replies:
      listening: "You already felt bad, and then you were shamed in front of everyone. That's a raw feeling, and the dread makes sense. Tell me as much as you like."
      practical: "Put right whatever you can, then tell whoever told you off how you'll prevent it next time. Arrive a little early and greet everyone as usual."
      humour: "How generous of you to provide the staff entertainment unasked. Sadly the role rotates, so enjoy your fame before somebody drops something bigger."
      perspective: "Everyone who heard has had their own turn at this. Against all the days you've done the job well, one mistake will soon disappear."
  - id: pet_off_its_food
    who: {pet: [dog, cat]}
    message: "My pet has hardly touched any food all day and is just lying in the corner, looking at me. It's probably nothing, but I can't settle to anything."
    emotion: nervousness
    thought: If only it could tell me what's wrong.
    replies:
      listening: "It's so hard loving a creature who can't tell you what's wrong. Of course you can't settle. I'm here to listen, and a vet can check."
      practical: "Set down fresh water and check for vomiting, swelling or laboured breathing. Ring a vet now if you see any, otherwise by tomorrow."
      humour: "Lying about, refusing dinner and gazing tragically: you may be housing a poet. A vet can confirm, and is used to artistic temperaments."
      perspective: "Over an animal's whole life there are many off days, and most pass. Checking with a vet now and then is an ordinary part of having a pet."
