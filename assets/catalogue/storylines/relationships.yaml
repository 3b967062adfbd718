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
            reply: "Aunts do occasionally know their business. What did you like about {him}?"
          - terse: "Listened. Laughed when I spilt my drink."
            casual: "Really listened. And when I slopped my drink, {he} laughed and slopped a bit too, to keep me company."
            formal: "An attentive manner, and good humour when I spilt my drink."
            reply: "How someone treats a small mishap tells you quite a lot. That's reason enough for a second conversation."
          - terse: "Had got used to being on my own. This unsettles me."
            casual: "The thing is, I'd got quite good at being on my own. I'd stopped hoping, and it was restful. Now look at me."
            formal: "I had grown used to being on my own, and it is unsettling to hope again."
            reply: "Hoping means you could be disappointed, so some unease is natural. The life you've built is still yours. For now, all you need to know is whether you'd enjoy seeing {him} again."
          - terse: "Relatives are already planning. How do I slow them down?"
            casual: "The relatives are practically ordering chairs. How do I slow them down?"
            formal: "My relatives are already making plans. How can I restrain them?"
            reply: "Give everyone the same line: 'We'd like to talk more, and I'll tell you when there's news.' The pace and the answer belong to you two."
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
            reply: "A good moment for the less romantic subjects. Is there one you've been steering round?"
          - terse: "Where we'd live. Money."
            casual: "Where we'd live, and money. We both go very interested in the ceiling."
            formal: "Where we would live, and the question of money."
            reply: "Take one at a time and give your own answer first. Include debts, duties to relatives and what each of you expects about children."
          - terse: "Any warning signs to watch for?"
            casual: "And what should worry me, if I saw it? I'm not at my most sensible."
            formal: "Which signs ought to give me pause?"
            reply: "Rushing you, asking for money, checking up on you or sulking at a no. Notice how {he} behaves when you disagree about something small."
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
            reply: "That's a big hurdle behind you. Were there any sticky moments?"
          - terse: "An uncle quizzed me. {name} stepped in."
            casual: "One of {his} uncles started going through my prospects like a customs officer, and {name} politely shut him down."
            formal: "An uncle questioned me rather closely, until {name} intervened."
            reply: "So {he} will stand beside you in front of {his} own people. That may be the most useful thing you learnt all day."
          - terse: "Everyone wants an answer. How do I know?"
            casual: "Now they all want a decision. How does anybody ever know?"
            formal: "A decision is now expected. How can I be sure?"
            reply: "Certainty is rare. Picture a dull, difficult week with {him}, and ask whether you'd choose it if nobody were watching. Asking for more time is allowed."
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
            reply: "Congratulations to you both! From a spilt drink to this. Which moment will you keep?"
          - terse: "Eating leftovers together afterwards."
            casual: "After everyone left, the two of us on the floor eating leftovers, too tired to talk."
            formal: "Sharing the leftover food once everyone had gone."
            reply: "The first ordinary moment of many. Those are what you chose each other for."
          - terse: "Happy, but miss having time alone. Is that wrong?"
            casual: "Is it terrible that I'm this happy and still sometimes miss having a room all to myself?"
            formal: "Although I am happy, I sometimes miss my solitude. Is that wrong of me?"
            reply: "It's very common, and {name} may feel it too. Say so warmly and agree on a little time apart each week, so that neither of you mistakes it for sulking."
          - terse: "Advice for the first months?"
            casual: "Any wisdom for two beginners at living with each other?"
            formal: "Have you any advice for our first months?"
            reply: "Mention small irritations while they're small, talk about money on a calm day, and settle things between you before relatives hear of them."
      - id: parted
        after_days: [30, 70]
        summary: Agreed with {name} not to take things further.
        emotion: sadness
        thought: Nobody did anything wrong, so there is nobody to be cross with.
        talk:
          - terse: "It's off with {who}. We want to live in different places."
            casual: "It's not going ahead with {who}. We finally got to the bottom of where we'd live, and neither of us can move without leaving people who need us. We were both very nice about it, which was awful."
            formal: "After much discussion, {who} and I have agreed not to continue. We could not settle on a place to live that was fair to both."
            reply: "I'm sorry. A kind ending can hurt as much as an angry one. What's been hardest?"
          - terse: "Not having {him} to tell things to."
            casual: "Something funny happens and I've got the phone out before I remember."
            formal: "No longer having {him} to tell about my day."
            reply: "That reflex takes some weeks to fade. Send those small things to someone else for now, so they still have somewhere to go."
          - terse: "Keep wondering if I should have agreed to move."
            casual: "At night I keep thinking, should I just have said yes and moved? Was I being pig-headed?"
            formal: "I keep asking myself whether I should have agreed to move."
            reply: "Missing {him} makes your reasons look smaller than they were. You both weighed it and couldn't make it fair, and a move made unwillingly would have been hard on you both."
          - terse: "What do I tell my aunt?"
            casual: "And what do I tell my aunt? She's already got a list."
            formal: "What should I say to the aunt who introduced us?"
            reply: "'You chose a good person, and our lives didn't fit. I'll tell you when I'm ready to meet anyone else.' You owe no further details."
    moods:
      - feeling: giddy
        emotion: joy
        lines: [["Getting to know {name} has made me giddy. I smiled at a wall for a full minute.", "The wall was lucky to be there. Enjoy it; nothing needs deciding while you're floating."]]
      - feeling: doubtful
        emotion: confusion
        lines: [["Feeling doubtful about this possible match with {name}, and I can't point to any reason.", "See whether it comes when you're with {him} or only when others ask about it. Those are different doubts."]]
      - feeling: pressured
        emotion: annoyance
        lines: [["I feel so pressured about {name} and me. Every relative I have has developed a meaningful eyebrow.", "Let them raise their eyebrows. It's your life, so it goes at your speed."]]
      - feeling: vulnerable
        emotion: nervousness
        lines: [["Letting {name} get to know me leaves me feeling vulnerable. What if the real me is a let-down?", "Show it a little at a time and see how it's handled. It's likely {he} wonders the same."]]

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
            reply: "That's a lonely thing to carry at home. Before anything else, do you feel safe with {him}?"
          - terse: "Yes. Safe. Just far apart."
            casual: "Yes, it's nothing like that. We've just ended up miles apart in one room."
            formal: "Quite safe. We have simply become distant."
            reply: "I'm glad of that. Distance often builds from many small things unsaid, and {he} may be just as unhappy about it."
          - terse: "How to start talking?"
            casual: "How do I bring it up without it becoming quarrel number four hundred?"
            formal: "How can I raise it without provoking another quarrel?"
            reply: "Pick a private moment when neither of you is tired, and start with what you miss. Leave the list of faults for another day."
          - terse: "We used to talk half the night."
            casual: "We used to talk half the night, you know. I'd be wrecked the next day and not care. I don't know where those two went."
            formal: "I remember that in our early days we would talk for half the night."
            reply: "It hurts to set that beside how things are now. It also shows what the two of you have been capable of, and {he} may well remember those nights too."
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
            reply: "That took courage on both sides. Was any of what {he} said fair?"
          - terse: "Some. I've stopped asking about {his} day."
            casual: "More than I liked. I did stop asking about {his} day, somewhere along the line."
            formal: "Some of it. I had ceased to ask about {his} day."
            reply: "Owning that doesn't cancel your own hurt. Try one small, visible change each for a month, chosen by the other."
          - terse: "What if we slide back?"
            casual: "And if we're back at each other's throats in a week?"
            formal: "What if we return to our old ways?"
            reply: "Expect some of that. Agree that either can call a half-hour pause, and if you stay stuck, bring in someone you both trust to be fair."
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
            reply: "It says something that you both went. What came out of it?"
          - terse: "We each must decide if we want to stay."
            casual: "Homework. We've each got to work out if we want to stay, or just don't want to leave."
            formal: "Each of us is to consider whether we truly wish to stay."
            reply: "A hard question, and the right one. Think about the marriage as it could realistically become, and ask yourself on good days as well as bad ones."
          - terse: "Keep thinking what people will say."
            casual: "All I can hear is what everybody would say."
            formal: "I am much preoccupied by what others would say."
            reply: "Their reaction can have real costs, so count it, along with money and housing. But work out your own answer first."
      - id: mended
        after_days: [50, 100]
        summary: Found warmth returning to the marriage with {name}.
        emotion: love
        thought: I had forgotten that laugh.
        talk:
          - terse: "Much better with {who}. We laughed together again."
            casual: "After all those cold months, {who} and I got the giggles over a pot lid that wouldn't stop rolling. Had to hold each other up. It's been getting better bit by bit, but that's when I believed it."
            formal: "After our long period of strain, matters with {who} are greatly improved. We recently laughed together as we had not done for many months."
            reply: "I'm so glad. You both worked for that laugh. What made the most difference?"
          - terse: "Ten minutes together daily. Saying thanks."
            casual: "Dull stuff. Ten minutes sitting together every day, and saying thank you for things."
            formal: "Ten minutes together each day, and thanking one another."
            reply: "It wore away in small things, so it makes sense that it came back through them. Keep those when life gets busy."
          - terse: "Still argue about money."
            casual: "We do still argue about money, mind."
            formal: "We continue to disagree about money."
            reply: "Most couples keep a disagreement or two for life. What matters is that you can have it and still eat together afterwards."
          - terse: "Some things {he} said still hurt."
            casual: "A couple of things {he} said at the worst of it still come back to me. Do I bring them up, or leave well alone?"
            formal: "Certain things that {he} said during the worst months still hurt me."
            reply: "Hurt often heals more slowly than the quarrel ends. On a good day, name the one that matters most and say what you need to hear now. Be ready for {him} to have one too."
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
            reply: "I'm very sorry. Even a considered ending is a great loss. Have you somewhere secure to stay, and someone who knows?"
          - terse: "Yes to both. A cousin checks in."
            casual: "I'm all right for a roof, and a cousin keeps turning up with food."
            formal: "I have both; a cousin has been attentive."
            reply: "Let your cousin keep coming. For now, meals, sleep and one person to talk to are enough to aim for."
          - terse: "Were all our years together wasted?"
            casual: "I keep looking back at all our time together and wondering if it was all for nothing."
            formal: "I find myself asking whether our years together were wasted."
            reply: "The good times really happened, and the ending doesn't cancel them. You needn't decide yet what it all meant. Expect to feel sorrow on some days and relief on others."
          - terse: "Anything practical I must do?"
            casual: "Is there anything practical I should be doing? I can't think straight."
            formal: "Which practical matters require my attention?"
            reply: "Keep your documents safe and note what's owned and owed. Rights vary by place, so get local legal advice, free if available, before signing anything."
    moods:
      - feeling: weary
        emotion: sadness
        lines: [["So weary of the strain between {name} and me. Even passing the salt takes thought.", "Being careful all day at home is exhausting. Find an hour somewhere you needn't weigh your words."]]
      - feeling: angry
        emotion: anger
        lines: [["Today I'm just angry about the state of my marriage. I didn't get us here by myself.", "It did take two. Let the heat drop before you speak, then pick the one thing you most need {him} to hear."]]
      - feeling: tender
        emotion: love
        lines: [["For all the trouble in our marriage, I feel tender towards {name} today. No idea why.", "It can sit alongside the hurt. You could show a little of it without its having to settle anything."]]
      - feeling: frightened
        emotion: fear
        lines: [["When I think about where my marriage is heading, I get frightened. I can't picture any version.", "Not knowing is very hard. You don't have to see the whole road to get through this week decently."]]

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
            reply: "Between siblings, a bill can carry years of other accounts. What was said that hurt most?"
          - terse: "That I never do my share. I called {him} selfish."
            casual: "That I've never pulled my weight. So I called {him} selfish, with examples."
            formal: "That I never do my share. I then called {him} selfish."
            reply: "So you've each been told something that was bound to hurt. Send nothing more while it's this hot."
          - terse: "Don't want it to be permanent."
            casual: "I don't want this to be for ever. I just don't want to go first."
            formal: "I would not wish the breach to become permanent."
            reply: "Then avoid recruiting relatives to your side. The fewer people who've heard your case, the easier it is to climb down later."
          - terse: "We always stuck up for each other as children."
            casual: "When we were small, nobody could say a word against one of us without the other wading in. That's what makes it so horrible."
            formal: "As children we always defended each other, which makes this the more painful."
            reply: "That's partly why it cuts so deep: {he} is someone you expect to have on your side. All that shared history is still there, and it will count for something when tempers cool."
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
            reply: "That takes more effort than talking would. What did you feel, seeing {him}?"
          - terse: "Missed {him}. Still think I'm right."
            casual: "Missed {him} like anything. Also still think I'm right about the money."
            formal: "I missed {him}, while still believing myself right."
            reply: "You can keep your view of the money and still regret the word 'selfish'. Apologising for that part gives away nothing else."
          - terse: "What would I send?"
            casual: "Supposing I did send something. What would it say?"
            formal: "How might such a message be worded?"
            reply: "'I'm sorry for what I called you. I miss you and I'd like to talk when you're ready.' Stop before you reach a 'but'."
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
            reply: "Chilly, though it is an answer. You had weeks to prepare your message, and {he} has had only days to take it in. What are you tempted to do?"
          - terse: "Take it back."
            casual: "Withdraw the apology and add some new material."
            formal: "To withdraw the apology altogether."
            reply: "That's understandable, but let the apology stand. You meant it when you wrote it, whatever answer it got."
          - terse: "Then what?"
            casual: "So I just sit here being noted?"
            formal: "What, then, should I do next?"
            reply: "Wait a couple of weeks, then send something ordinary, such as a bit of family news. Small talk is an easier door to come back through."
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
            reply: "What good news. Your message made that visit possible. Did you learn what was behind it all?"
          - terse: "Money was tight, and {he} was too proud to say."
            casual: "Turns out {he} was really short at the time and couldn't bear to tell me."
            formal: "Money had been short, and {he} was too proud to say so."
            reply: "So some of that anger was shame. It cost {him} something to tell you, so keep it between the two of you."
          - terse: "Does {he} really think I never do my share?"
            casual: "One bit still niggles. That line about me never doing my share. Does {he} really think that, deep down?"
            formal: "I still wonder whether {he} truly believes that I never do my share."
            reply: "It was said in anger, just as 'selfish' was. Once things feel solid, ask gently whether there's anything {he} would like more help with, and listen without adding up your own side."
          - terse: "How do we avoid a repeat?"
            casual: "There'll be another family do eventually. How do we not do this again?"
            formal: "How can we avoid a repetition?"
            reply: "Agree on shares privately before anything is spent, and count time and cooking as contributions alongside cash."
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
            reply: "I'm sorry. You did your half, and you can't do {his} as well. Will you still have to meet?"
          - terse: "At family occasions."
            casual: "Weddings and funerals, I suppose."
            formal: "At family occasions, inevitably."
            reply: "A simple greeting each time is enough. Tell the relatives that they needn't choose sides or carry messages."
          - terse: "Nobody else remembers our childhood like {he} does."
            casual: "There are things from when we were small that only {he} would find funny. I've got nobody to say 'remember when' to."
            formal: "Nobody else remembers our childhood as {he} does, and I feel that loss keenly."
            reply: "That is a real grief, and other people may not notice it. Save those memories as they come, in a note or a recording. They are still yours, whether or not you get to share them."
          - terse: "Is it for ever?"
            casual: "Do people ever come back from this?"
            formal: "Do such estrangements ever end?"
            reply: "Many do, sometimes after years and over something small. I can't promise it, but {he} has your apology and knows where you are."
    moods:
      - feeling: indignant
        emotion: anger
        lines: [["Indignant all over again about the quarrel with {name}. I've just remembered three more things I paid for.", "The mind keeps excellent receipts. Count them if you must, but don't send the bill."]]
      - feeling: ashamed
        emotion: remorse
        lines: [["I feel ashamed of that row with {name}. Two grown adults, shouting like that.", "Siblings can make each other eight years old in seconds. One bad hour isn't the whole of either of you."]]
      - feeling: nostalgic
        emotion: sadness
        lines: [["This rift with {name} has me nostalgic for when our fights were over by dinner.", "You had to share a table then, which helped. You are still the same two people who made up so easily."]]
      - feeling: calm
        emotion: relief
        lines: [["Strangely calm about the falling-out with {name} at the moment. It isn't the first thing in my head.", "Enjoy the break while it lasts. Caring about {him} doesn't require thinking about it all day."]]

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
            reply: "Telling you was probably the hardest step so far. Has {he} asked you for anything?"
          - terse: "Only to tell nobody."
            casual: "Just not to tell a soul. I'm the only one who knows."
            formal: "Only that I tell nobody."
            reply: "Then start with company: offer to sit with {him} and list every debt. If {he} ever seems hopeless or is threatened, get help, promise or no promise."
          - terse: "Should I lend money?"
            casual: "Should I be offering money? I feel like I should."
            formal: "Ought I to offer a loan myself?"
            reply: "Not before you both know the total, and never more than you could lose. Don't borrow for {him} or sign as guarantor."
          - terse: "Let {him} pay for things lately. Feel awful."
            casual: "I keep thinking of all the times lately I let {him} pay for things. I even teased {him} for being stingy once."
            formal: "I feel dreadful that I have recently allowed {him} to pay for things."
            reply: "You couldn't allow for something that was being hidden from you. From now on, suggest things that cost nothing, such as a walk, so that {he} can see you without having to explain."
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
            reply: "Debts are easier to face once you know the total. Is one of them worse than the rest?"
          - terse: "One charges interest weekly."
            casual: "One adds interest every single week. It grows like a weed."
            formal: "One of them adds interest every week."
            reply: "After food and housing, that's the likely priority. A free debt adviser or local cooperative may know whether those charges are even lawful."
          - terse: "And the other four?"
            casual: "What about the other four? So far {he} just hides from them."
            formal: "How should {he} deal with the remaining four?"
            reply: "Contact them first, offer a small amount {he} can really keep up, and get a record of what's agreed. Avoid anyone charging a fee to make debts vanish."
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
            reply: "That must have hurt. Signing could have made the whole debt yours. Have you spoken since?"
          - terse: "No. Was I wrong?"
            casual: "Not a word. Tell me truly, did I let {him} down?"
            formal: "We have not. Was I wrong to refuse?"
            reply: "You were right to refuse. Frightened people push on whoever is nearest, and you're more use to {him} if you stay out of debt yourself."
          - terse: "What can I still offer?"
            casual: "What can I offer that isn't my signature?"
            formal: "What help can I still reasonably offer?"
            reply: "Tell {him}: 'I can't sign, but there's a meal here every week and I'll come with you to any lender.' Then keep to it."
      - id: turning
        after_days: [60, 110]
        summary: Saw {name} clear the worst of the debts.
        emotion: admiration
        thought: The phone was lying face up.
        talk:
          - terse: "Good news: {who} has cleared the worst debt. Paying the rest steadily."
            casual: "You'll like this. The worst of those debts is gone: {who} sold a few things, took on extra jobs and paid it off. The rest is going down slowly. I noticed {he} leaves {his} phone face up now."
            formal: "I am glad to report that {who} has paid off the most pressing of {his} debts and is steadily reducing the others."
            reply: "That's a real turn, and hard won. How are things between the two of you?"
          - terse: "Good. Now {he} wants to treat me to a meal."
            casual: "Closer than before. Now {he} wants to buy me a meal, which seems all wrong."
            formal: "Very good; {he} now wishes to treat me to a meal."
            reply: "Let {him}, and choose something cheap with great enthusiasm. Being able to give again is part of getting back on one's feet."
          - terse: "Scared {he} will slip back and hide it again."
            casual: "A bit of me is scared it'll all start up again, and {he} will be too proud to tell me a second time."
            formal: "I am afraid that {he} may slip back and conceal it from me."
            reply: "Setbacks do happen, and hiding them does the most damage. Tell {him} once, while things are good, that {he} could bring you bad news and you would think no less of {him}."
          - terse: "Should I keep asking about the money?"
            casual: "Do I keep checking on the money, or butt out?"
            formal: "Should I continue to ask about {his} finances?"
            reply: "Ask once whether {he}'d like you to. Otherwise go back to talking nonsense together, which {he} has probably missed."
      - id: drifted
        after_days: [50, 100]
        summary: Stepped back as {name} borrowed more and kept away.
        emotion: sadness
        thought: I am the one who knows, so I am the one to avoid.
        talk:
          - terse: "Heard {who} borrowed again elsewhere. Avoids me now. Stepping back."
            casual: "I hear {who} found somebody else to sign and has borrowed again. These days {he} crosses the road when {he} sees me, waving, very busy. I've decided I have to stop chasing, because it's eating me up."
            formal: "I understand that {who} has taken another loan elsewhere. Since {he} now avoids me, I have reluctantly decided to step back."
            reply: "I'm sorry. People often avoid the one who knows the truth, more from shame than dislike. Does {he} have anyone else?"
          - terse: "Some relatives know now."
            casual: "Some of {his} relatives have found out, so it's not just me any more."
            formal: "Some of {his} relatives are now aware."
            reply: "Then you aren't the only lookout. If you ever hear of threats or despair, tell them straight away."
          - terse: "If I'd signed, would we still be friends?"
            casual: "I keep wondering whether we'd still be friends if I'd just signed the wretched thing."
            formal: "I cannot help wondering whether we would still be close had I signed."
            reply: "Perhaps for a while, but then every missed payment would have come between you, with the lender at your door. By refusing, you kept a friendship that {he} can come back to without owing you anything."
          - terse: "How do I leave the door open?"
            casual: "How do I step back without it looking like I've slammed the door?"
            formal: "How can I withdraw while leaving the way open?"
            reply: "Send one message with no mention of money: 'No questions, no lecture. Come and eat whenever you like.' Then let it rest."
    moods:
      - feeling: worried
        emotion: nervousness
        lines: [["Worried about {name} and those debts. I catch myself doing {his} sums while I wash.", "It shows how much you care. It is still {his} money, so try to put them down when you're apart."]]
      - feeling: exasperated
        emotion: annoyance
        lines: [["Feeling exasperated with {name} over the debts. How does a clever person get into such a hole?", "Usually by one reasonable-looking step at a time. Say it here, where it can't do {him} any harm."]]
      - feeling: protective
        emotion: caring
        lines: [["I feel so protective of {name} with this debt trouble. I'd like to stand at {his} door with a broom.", "Leave the broom, keep the loyalty. Being treated as the same person as ever is a kind of shelter."]]
      - feeling: helpless
        emotion: sadness
        lines: [["Those debts of {name}'s make me feel helpless. Nothing I can do is the size of the problem.", "You don't have to solve it. Debt isolates people, and a friend who knows and still cares eases that part."]]
