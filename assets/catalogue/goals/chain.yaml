# Goals for chains: telling others, correcting, handing over, labelling and checking a list. Model-written.
goals:
  - id: chain.tell_the_others
    after: [linked, swapped, copied]
    kinds: [social.neighbourhood_duties, money.tool_pool, study.class_groups, work.client_desk, work.site_crews, home.irrigation_turns, family.care_cards]
    draw:
      reply: {day: [2, 4]}
      check: {day: [5, 9]}
      hour: {time: [16, 19]}
    requests:
      - "[Write|Draft] a [short|clear] message to let the others know."
      - "[Can|Could] you put that in a message for [everyone|the whole group]?"
      - "Not everyone [knows|has heard] yet, so [write|give me] something I can send round."
      - "I [must|need to] tell the others, so [make|write] me a polite message."
      - "How [should|can] I word that for the [other people|people] it affects?"
      - "I [want|would like] the others to hear it from me. Please [write|prepare] a message that is [easy to read|simple and friendly]."
      - "[Turn|Make] that into a [note|notice] I can share."
      - "People will [keep asking|ask] me one by one unless I tell them all together, so [write|draft] a group message."
      - "What [can|should] I send the others so that nobody gets [confused|mixed up]?"
      - "Give me a few [polite|friendly] lines to pass that on to [everybody|the rest of them]."
    answer:
      - - "I've [noted|saved] that. This message gives the fact first, and leaves people until {reply} to ask questions."
        - "That's in my [notes|records]. Here is something to send round, with {reply} as a suggested day for replies."
        - "[Got it|Understood]. I've kept the message to this one point, and asked for any answers by {reply}."
        - "I have that [down|saved] now. You could send the following, changing {reply} if people need longer to respond."
        - "[Noted|Saved]. Here is a draft that asks people to come back to you by {reply} if anything is unclear."
        - "[All right|Okay], I've written that down. The message below invites replies until {reply}, so you'll know who has seen it."
      - - "\"Hello everyone. Please note that {claim}. If you keep your own list, could you [check|look at] it now and make sure it says the same? Send me a short reply by {reply}, so I know this has reached you. [Thank you all|Many thanks] for helping to keep things running smoothly.\""
        - "\"Hello all. So that we all have the same information, I can confirm that {claim}. Please [tell|pass this on to] anyone who needs it and doesn't read these messages. If it causes you any difficulty, talk to me by {hour} on {reply}. I would [much |]rather hear about a problem early than find out afterwards.\""
        - "\"Hello. I'm writing to let you all know that {claim}. You don't need to do anything except [remember it|keep it in mind] and correct any notes of your own. Questions are welcome until {reply}, either here or in private. Thanks for taking a [moment|minute] to read this, and for your help.\""
        - "\"Dear all, here is how things stand: {claim}. If you've heard something different, please [ask|check with] me before you act on it. A simple yes by {hour} on {reply} will tell me that you've seen this. That [saves|spares] me from having to come and ask each of you in turn.\""
        - "\"Hello, this is for everyone who needs to know that {claim}. Please [save|keep] this message where you can find it again, as these details are easy to mix up. Is anything about it unclear to you? If so, let me know by {reply} and I'll [gladly|happily] go through it with you.\""
        - "\"Hi everyone. In case you haven't heard, {claim}. I'm telling you all together so that nobody is [left out|missed] or has to rely on guesses. Could you answer by {reply}, even with one word? If you know of someone who rarely checks messages, please [read this out to them|tell them in person].\""
      - take: 2
        as: prose
        from:
          - "Send it by itself, because a message with [several|two or three] subjects in it is often only half read."
          - "Choose a time when people aren't [working|busy] or asleep, and more of them will read it properly."
          - "Anyone who is still silent on {reply} may not have seen it, so try a [call|quick word] instead."
          - "Tell whoever is most affected in person, [so that|to make sure] they don't first learn of it from the group."
          - "Keep a [note|list] of who answers, and you'll only have to remind the few who don't."
          - "Around {check}, ask one or two people what they understood, to see whether it got through."
          - "[Keep|Save] a copy of the message, so you can forward the same words to anyone who asks."
          - "One reminder is [plenty|enough], as people stop reading when the same thing comes too often."
    refinements:
      - - "Too long."
        - "\"Hello all, please note that {claim}. Any questions, ask me by {reply}.\""
      - - "[Make it|A bit] more formal."
        - "\"Dear all, please be informed that {claim}. Kindly update your records and raise any questions with me by {reply}. Thank you for your cooperation.\""
      - - "What [do|can] I say to the ones I [see|meet] in person?"
        - "Say the fact in one sentence, then ask them to say it back to you. Try to reach those people by {reply}, and ask a person they see often to remind them."
      - - "I don't [want|need] a lot of replies [filling up|coming to] my phone."
        - "Then take out the request to answer, and end with: \"No need to reply. Only contact me if something is unclear, by {reply} if you can.\""
      - - "What if [someone|somebody] [complains|is unhappy about it]?"
        - "Hear them in private, and ask what exactly it makes harder for them. You could say: \"Thanks for telling me. Let's see how it goes until {check} and then talk again.\""
      - - "{reply} is too soon for answers."
        - "Put {check} in its place. Still send the message now, since people need the information even if they answer later."
  - id: chain.send_a_correction
    after: [voided]
    kinds: [social.neighbourhood_duties, money.tool_pool, study.class_groups, work.client_desk, work.site_crews, home.irrigation_turns, family.care_cards]
    draw:
      reply: {day: [1, 3]}
      check: {day: [5, 8]}
      hour: {time: [15, 19]}
    requests:
      - "I told [other people|the others] the same thing, so [write|draft] a correction for them."
      - "[Help me|I need to] say sorry to the people I [passed it on to|told]."
      - "[Can|Could] you write a message [asking|telling] the others to ignore it too?"
      - "Some people may still [believe|be going by] it. What [should|can] I send them?"
      - "[Write|Give me] a [short|polite] correction I can send round."
      - "I feel [bad|embarrassed] because I repeated it to [a few people|others]. Please [write|prepare] a message that [puts it right|corrects it]."
      - "How [do|can] I tell everyone it was wrong without [blaming anyone|making a fuss]?"
      - "The others [heard|got] it from me as well, so I need a few [words|lines] to take it back."
      - "Before anyone [acts on|relies on] it, [draft|write] a note saying it was a mistake."
      - "I [want|would like] to correct it with the group too, so [make|write] me a simple message."
    answer:
      - - "I've [removed|taken out] what you said on {then}. Here is a correction that owns the mistake without a long explanation."
        - "The entry from {then} is [gone|withdrawn]. This message should [put it right|clear it up] with the people who heard it from you."
        - "Your note of {then} no longer counts. For the others, one [plain|clear] apology is enough, along with what to do next."
        - "That's undone, so I won't use the news of {then}. You could send [this|the following] to everyone who had it."
        - "I've crossed out the {then} entry. A quick correction is [usually|nearly always] well received, and this one blames nobody."
        - "[Understood|Okay], I'll disregard what you told me on {then}. Here are some words to [withdraw it|take it back] with everyone else."
      - - "\"Hello everyone. The news I passed on about {subject} on {then} was wrong, and I'm sorry. Please [ignore|forget] it and go by what you had before. If you've already acted on it, tell me by {reply} and I'll help sort things out. Thank you for being [patient|understanding] with me about this.\""
        - "\"Hello all, I have a correction to make. What I told you on {then} about {subject} turned out not to be true. Please [cross it out|remove it] wherever you wrote it down, and leave everything else alone. A short reply by {hour} on {reply} would let me know you've seen this.\""
        - "\"Hello. I made a mistake in my update of {then} about {subject}, and I'd like to put it right. Please treat that one as if I had never [sent|said] it. If you told anybody else, could you let them know by {reply}? I [apologise|am sorry] for any confusion or wasted time.\""
        - "\"Dear all, please don't rely on what I shared on {then} concerning {subject}. I believed it at the time, but it was [not correct|a mistake]. Only that one item is affected. If you're unsure where that leaves things, ask me by {reply} and I'll [gladly |]go over it with you.\""
        - "\"Hi everyone. I need to take back my news of {then} about {subject}, because I had it wrong. Nobody who followed it is [at fault|to blame] in any way. Has it caused a problem for any of you? Please tell me by {hour} on {reply}, so we can fix it together.\""
        - "\"Hello, and sorry to trouble you all again. My message about {subject}, the one from {then}, was mistaken. Please [delete|drop] it so that it doesn't confuse anyone later on. I'm happy to answer questions about it, and it would help to have them by {reply}. Thanks for understanding.\""
      - take: 3
        as: bullets
        from:
          - "If the first message was written, send this as a reply to it, so people [see|know] which one you mean."
          - "[Speak|Talk] to the person most affected first, since they may have made plans around it."
          - "Use the same way you told them the first time, or some people will [miss|never see] the correction."
          - "If there's a list on a wall, [correct|fix] that too, because paper tends to outlast messages."
          - "Don't name anyone who may have got it wrong before you, as that [only|just] starts a second discussion."
          - "On {check}, ask someone what they have written down, to be sure the wrong version has gone."
          - "If it's still being repeated by {check}, send the same words once more without a second apology."
          - "Once everyone knows, [let the matter rest|leave it there], as people soon forget a slip that was corrected openly."
    refinements:
      - - "Shorter, please."
        - "\"Sorry, everyone, my update of {then} about {subject} was wrong. Please ignore it and ask me if you're unsure.\""
      - - "Less apologising."
        - "\"Correction: the update of {then} on {subject} was not accurate. Please remove it from your notes, and bring me any questions by {reply}.\""
      - - "[Actually|On second thought], it's [only|just] for one person."
        - "\"Hello, the news I gave you about {subject} on {then} was a mistake, and I'm sorry. Please don't go by it. If it has put you to any trouble, tell me and I'll help.\""
      - - "What if [someone|one of them] is [angry|annoyed] with me?"
        - "Let them finish, and agree that it was a nuisance. Then ask what would put it right, and do that by {reply} if you can. Explaining how it happened rarely helps at that moment."
      - - "I'd [rather|prefer to] say it [in person|face to face]."
        - "Keep it to three things: the news from {then} was wrong, you're sorry, and they should ignore it. Then ask whether they told anyone else."
      - - "[Add|Put in] a line saying I'll be more careful [next time|in future]."
        - "End with: \"From now on I'll check with the people concerned before I pass anything on.\" It promises something small that you can really do."
  - id: chain.one_true_list
    after: [offered, outdated]
    kinds: [social.neighbourhood_duties, money.tool_pool, study.class_groups, work.client_desk, work.site_crews, home.irrigation_turns, family.care_cards]
    draw:
      start: {day: [2, 5]}
      review: {day: [18, 30]}
      mins: {number: [5, 12]}
      days: {number: [7, 14]}
      few: {one_of: ["two", "three"]}
      hours: {number: [3, 8]}
    requests:
      - "How [can|do] we make sure everyone has the [right|correct] information?"
      - "[Give me|Suggest] a few ways to stop people getting [mixed up|confused] over things like this."
      - "A thing like that could [easily|quickly] confuse people. What [can|should] I do to keep us all [clear|up to date]?"
      - "I [want|need] a simple way for all of us to know what is true and what is not, so [give me|suggest] some ideas."
      - "[What is|What's] a good way to [prevent|avoid] mix-ups in the group?"
      - "With so many people involved, it is [hard|not easy] to know what to believe. [Help me|Tell me how to] keep one [clear|correct] version."
      - "[Any|Do you have] tips for keeping wrong information from [spreading|going round]?"
      - "[List|Write down] some [simple|easy] habits that would keep everyone's notes the same."
      - "I don't want [anyone|somebody] to act on the wrong thing one day. How [should|could] we share [news|changes] with each other?"
      - "[Can|Could] you suggest how to keep the others from [relying on|going by] wrong details?"
    answer:
      - - "I've left my notes as they were. Most confusion comes from having several versions around, and you could start on these by {start}:"
        - "That doesn't change anything I have. For the group, a few small habits would help, and you can get them going in about {mins} minutes:"
        - "Nothing in my notes moves because of that. To keep everyone on the same version, try the following between now and {review}:"
        - "I won't treat that as a change. People need one place to look and one way to hear news, so from {start} I'd suggest this:"
        - "My notes stay the same, then. Here are some ways to make the right information easy to find, which you could begin on {start}:"
        - "[Okay|Understood], I'm changing nothing on my side. These steps cost very little, and you should see fewer mix-ups by {review}:"
      - take: 4
        as: bullets
        from:
          - "Keep one main copy of the list where everybody can see it, and [agree|make it known] that it wins over any other."
          - "Write the date at the top of every copy, and treat one more than {days} days old as something to check first."
          - "Let no more than {few} people make changes to the list, and have everyone else bring their news to them."
          - "Pass on a real change within {hours} hours if you can, since guesses fill the gap when people hear nothing."
          - "Ask people to say [clearly|plainly] whether something is only an idea or has been decided, as the two sound alike when repeated."
          - "Every {days} days or so, send round the whole list, so that anyone who missed a message can catch up."
          - "When you're next together, spend {mins} minutes reading the list aloud and let people correct it on the spot."
          - "Collect old printed or handwritten copies by {start} and throw them away, so nobody picks one up by mistake."
          - "Before repeating something you heard, [ask|check with] the person it concerns, which is far quicker than correcting it with everyone afterwards."
          - "Find {few} people who will pass news by word of mouth to those who rarely look at their phones."
          - "Begin every real announcement with the same [word|heading], such as \"Confirmed\", so that it stands out from ordinary chat."
          - "Ask everyone to use the same name for each thing on the list, because [different|private] names cause many of the misunderstandings."
          - "Keep the last {days} days of changes at the foot of the list, so people can see why an older note differs."
          - "Thank anyone who [questions|asks about] a detail, even when they turn out to be wrong, so that people keep checking with you."
          - "After telling someone a detail aloud, have them [say|repeat] it back, since a name is easily misheard in a noisy place."
          - "Pick {few} lines of the list at random now and then, and ask the people concerned whether they are still right."
      - - "You needn't do all of it at once. Choose the easiest, and see on {review} whether fewer people are confused."
        - "Explain the idea to the others first, since people [follow|keep to] a method more readily when they had a say in it."
        - "Give it until {review} before you judge, and drop any step that nobody is following by then."
        - "If the same person keeps getting it wrong after {review}, ask privately how they would prefer to get the news."
        - "Some slips will still happen, but by {review} they should be quicker to notice and to put right."
        - "Around {review}, ask the others which part helped most, and keep only what they really use."
    refinements:
      - - "Just one thing, please."
        - "Keep a single dated copy that everyone agrees to go by. If you have that in place by {start}, most other problems get smaller."
      - - "Not everyone [has a phone|uses messages]."
        - "Then rely on paper and people. Put a dated sheet where they all pass, and ask {few} reliable people to tell the rest in person."
      - - "I don't [want|like] to seem [bossy|like the boss]."
        - "Offer it as a trial: \"Could we try one shared list until {review}? It might save us all some asking around.\" Then let someone else choose where it's kept."
      - - "That's too much work."
        - "Then do only this: every {days} days, take {mins} minutes to send round the list with the date on it."
      - - "[Write|Give me] a line to [suggest|propose] it to the others."
        - "\"Hello all. It's easy to lose track, so shall we keep one dated list and check it before passing anything on? Tell me what you think by {start}.\""
      - - "What if two people [tell me|say] [different|opposite] things?"
        - "Ask each when they heard it and from whom. Then go to the person it concerns, and pass nothing on until you have their answer."
  - id: chain.hand_over
    after: [swapped, copied]
    kinds: [social.neighbourhood_duties, work.site_crews, family.care_cards]
    draw:
      soon: {day: [1, 3]}
      check: {day: [7, 12]}
      mins_fives: {number: [2, 4]}
      mins: {number: "mins_fives * 5"}
      few: {one_of: ["two", "three"]}
      lines: {number: [5, 8]}
    requests:
      - "What [should|must] people tell each other when work [changes hands|moves] like this?"
      - "[Make|Write] me a [short|simple] handover checklist for that."
      - "I don't want anything [forgotten|missed] because of it. What [should|must] we go over?"
      - "How [can|do] we make that go [smoothly|well] for the people taking over?"
      - "[Give me|List] the [main|most important] things to pass on to whoever takes over."
      - "Small things [get lost|are forgotten] when work goes from one person to another, so [give me|write] a list to go through with them."
      - "[Can|Could] you [suggest|list] what a good handover should cover?"
      - "Whoever is new to the work will have [questions|things to ask]. [Help me|Tell me how to] get them [started|ready]."
      - "What [needs|has] to be [explained|handed over] after a change like that?"
      - "I [want|would like] the work to carry on without a gap, so [tell me|list] what to check with them."
    answer:
      - - "I've [noted|saved] the change. A talk of about {mins} minutes between the people concerned is usually enough, if it covers these points:"
        - "That's [recorded|written down]. Try to get those handing over and those taking over together by {soon}, and go through the following:"
        - "I have the change [down|saved]. Much of what people know about a job is never written, so draw it out by {soon}:"
        - "[Noted|Got it], as of today. Here is a handover that should fit into {mins} minutes and prevent the most common gaps:"
        - "My notes [show|include] that now. The first few days matter most, so I'd try to see to these by {soon}:"
        - "[Okay|Right], I've made that change. Set aside around {mins} minutes with the people involved, somewhere quiet, and work through this list:"
      - take: 4
        as: bullets
        from:
          - "Ask what has been left half done, and agree who will [finish|complete] it, so each side doesn't wait for the other."
          - "Have whoever did the work before write the routine in about {lines} lines, in the order in which it's done."
          - "Ask for the {few} things that most often go wrong, and for what has worked best when they did."
          - "Show where the supplies are kept, and [check|see] together whether anything is running low or needs to be replaced."
          - "Pass over any keys, notes or equipment, and [write down|note] who received them in case of questions later."
          - "Go over anything that could hurt someone, [slowly|carefully] and in person, even if the people taking over have plenty of experience."
          - "Make sure they have phone numbers for {few} people who can help, and know which of them to try first."
          - "If possible, do the work side by side for {mins} minutes, since showing brings out details that telling misses."
          - "Say what time things are normally expected, and [explain|point out] which parts can wait on a busy day and which cannot."
          - "Mention any promises already made to other people, [especially|above all] those that fall due soon, so that they are still kept."
          - "Agree what happens when someone is ill or late, including who [stands in|covers] and how much warning they should get."
          - "Ask those taking over to name the {few} main tasks back to you, which shows what still needs explaining."
          - "Describe what the work looks like when it's [properly|fully] finished, as people often have quite different ideas about that."
          - "Ask whoever had the work before to stay available for questions until {check}, without stepping in unless asked."
          - "Check that nobody now has too much to do, and invite them to say so [early|in good time] without feeling awkward."
          - "Agree on one place to note what was done each time, even if it's [only|just] a tick and a name on a sheet."
      - - "On {check}, ask how it's going. People often don't know what to ask until they have done the work [once or twice|a few times]."
        - "Expect things to be a little slower until about {check}, and remember to thank the people who did the work before."
        - "Keep whatever gets written down, and add to it around {check}, so the next handover takes half the effort."
        - "They may do some things their own way. If the result is good by {check}, there's no need to correct that."
        - "A short visit around {check} will show whether anything was missed, while it's still easy to put right."
        - "If a problem comes up before {check}, treat it as a gap in the handover and not as anyone's fault."
    refinements:
      - - "They can't meet."
        - "Ask for a voice message or a note of about {lines} lines from whoever did it before. Pass it on by {soon}, and carry any questions back yourself."
      - - "Only the essentials, please."
        - "Cover what is unfinished, what could be dangerous and whom to call. The rest can be picked up by {check}."
      - - "[Write|Draft] a line asking them to [talk to each other|get together]."
        - "\"Hello, could you find {mins} minutes by {soon} to go over the work together? It would help to cover the routine and anything still unfinished. Thank you.\""
      - - "I can't be [there|with them] [myself|for it]."
        - "You don't have to be. Send them the list, and ask those taking over to tell you by {soon} whether anything is still unclear."
      - - "They [already know|know] the work [well|quite well]."
        - "Then skip the showing and explaining. Just have them ask what is unfinished and what has been different lately, which needs far less than {mins} minutes."
      - - "What if they [feel|think] I'm [checking up on|watching] them?"
        - "Ask what they need from you, and leave out how well they're doing. Tell them now that you'll ask again on {check}, so it comes as no surprise."
  - id: chain.label_things
    after: [linked, swapped, copied]
    kinds: [home.packed_away, money.tool_pool]
    draw:
      day: {day: [2, 6]}
      check: {day: [20, 35]}
      mins_fives: {number: [4, 9]}
      mins: {number: "mins_fives * 5"}
      few: {one_of: ["two", "three"]}
      words: {number: [3, 5]}
      cost: {money: [0.2, 0.4]}
    requests:
      - "Labels might help me [remember|keep track of] that, so [give me|make] a simple plan for them."
      - "How [can|should] I label the boxes so I can see that [at a glance|without opening them]?"
      - "I [will|may] forget that unless it is marked somewhere, so what is a [cheap|simple] way to label everything?"
      - "[Suggest|Give me] a way of labelling that still works when things [move|get moved] around."
      - "[Can|Could] you [tell|show] me how to make labels for all this?"
      - "I am tired of [opening|looking in] every box to find one thing, so [help me|tell me how to] mark them properly."
      - "[Plan|Work out] some [easy|low-cost] labelling for me, so that it stays clear."
      - "What [should|do] I put on labels to keep [track of|up with] things like that?"
      - "It is [time|about time] I put labels on the boxes. How [do|should] I [start|go about it]?"
      - "I [want|would like] anyone to be able to find things without asking me, so [give me|list] some tips for labels."
    answer:
      - - "I've [noted|saved] that. Since things move often, the labels must be easy to change, and about {mins} minutes should get you started:"
        - "That's in my [notes|list]. Tape, card and a dark pen are all you need, probably for less than {cost}:"
        - "I have that [down|saved]. Here is a way of labelling that you could finish by {day}, mostly with things already at hand:"
        - "[Got it|Okay], that's recorded. Good labels are large, short and quick to correct, so set aside {mins} minutes and try this:"
        - "[Noted|Saved], as of today. You shouldn't need to spend more than about {cost} on labels if you do it this way:"
        - "[All right|Right], I've written that down. If you have some free time around {day}, these steps will make things quicker to find:"
      - take: 4
        as: bullets
        from:
          - "Give each box one fixed name of no more than {words} words, and keep to the names you already use with me."
          - "Put the label on {few} sides of each box, so you can read it whichever way the box is turned."
          - "List the contents on a separate card in pencil, so you [only|just] rub out one line when something moves."
          - "Mark the box itself [rather than|and not] the lid, because lids get mixed up or left lying somewhere else."
          - "Cut tags from old packaging and tie them on with string, making {few} spares while you're at it."
          - "Wipe the surface clean and let it dry [first|beforehand], as tape soon falls off anything dusty, damp or oily."
          - "Write in dark capital letters, large enough to read from {words} steps away when the light is poor."
          - "Add a [simple|small] drawing beside each word, which helps anyone who reads slowly or calls the thing by another name."
          - "Cover the name label with clear tape to keep it dry. One roll should cost less than {cost} and do the lot."
          - "Tie a pencil to one of the boxes, so that correcting a card never has to wait [until later|for another day]."
          - "Start with the {few} boxes that get opened most, since that is where labels will save the most searching."
          - "Take off or cover any old writing by {day}, because a wrong label misleads people more than none at all."
          - "Name each thing [exactly|properly] on the card, and avoid words like \"other\" or \"bits\", which will tell you nothing later."
          - "Write the date in a corner of each card, so that by {check} you can tell which ones need checking."
          - "When labelling, open only one box at a time and give it {words} minutes or so, so nothing ends up in the wrong one."
          - "Take a photo of each open box with its label [showing|in view], as a spare record in case a tag comes off."
      - - "Look over the labels on {check}, and replace any that have faded, come loose or stopped matching what is inside."
        - "The habit matters more than neat writing, so change the label [at the moment|as soon as] you move something, and then tell me."
        - "To test it, ask someone on {day} to find one thing using only the labels, and see where they get stuck."
        - "If you're no longer keeping the labels up by {check}, make them simpler, with fewer words on each."
        - "Stop after {mins} minutes even if you haven't finished, as a few good labels are already a help."
        - "Try it on one box until {day} before doing the rest, in case you want to change the method."
    refinements:
      - - "I have no tape."
        - "Use card and string. Make a hole in each piece, and tie it to a handle or right around the box. Strips of old cloth will do in place of string."
      - - "I don't [want|like] to spend [anything|any money] on it."
        - "You don't have to. Cut up a used carton, write with any pencil and tie the pieces on with thread. It should still take only about {mins} minutes."
      - - "I don't want [visitors|strangers] to [see|read] what is inside."
        - "Put only the name of the box on the outside. Keep the card of contents under the lid, where it's still quick to check."
      - - "Something quicker?"
        - "Label just the {few} boxes that get used most, with one card each. Leave the others until {check}, and do them only if it has helped."
      - - "Small writing is [hard|difficult] for me to [read|see]."
        - "Use a thick black pen on white card, with one word to a line. A different shape of tag for each box lets you tell them apart by touch too."
      - - "I won't have time before {day}."
        - "That's fine, there's no hurry. Do one box whenever you have it open anyway, and most should be labelled by {check}."
  - id: chain.stop_losing_track
    after: [voided, offered, outdated]
    kinds: [home.packed_away]
    draw:
      start: {day: [1, 3]}
      review: {day: [14, 28]}
      mins: {number: [4, 10]}
      days: {number: [7, 14]}
      few: {number: [2, 4]}
    requests:
      - "How [can|do] I stop getting [mixed up|confused] about where things are?"
      - "[Give me|Suggest] a few habits for keeping [better|proper] track of what I put away."
      - "It is [so|too] easy to get these things wrong. What [would|could] help me be [sure|certain] where everything is?"
      - "[Any|Do you have] tips for [remembering|knowing] what is really in each box?"
      - "I don't want to [search|look] in the wrong place one day when I am in a hurry, so [tell me|suggest] how to avoid that."
      - "[What is|What's] a [simple|good] way to keep my list and my boxes the same?"
      - "[Help me|I want to] get better at [knowing|remembering] where I put things."
      - "All these bags and boxes [confuse me|are hard to follow] sometimes. [Can|Could] you give me some [easy|simple] rules for myself?"
      - "[List|Tell me] some ways to avoid [mistakes|mix-ups] with my stored things."
      - "What [should|can] I do differently so that I can [trust|rely on] my list?"
    answer:
      - - "[Understood|Okay], I won't go by that. Things mostly get lost when we move them while thinking of something else, so try these from {start}:"
        - "I won't [count|treat] that as where things are. A few small habits will help, and together they take about {mins} minutes a week:"
        - "[Right|All right], I won't rely on that one. You don't need a better memory, just a routine, and here is one to try until {review}:"
        - "That won't affect what I tell you later. To keep the list and the boxes in step, you could begin with these on {start}:"
        - "[Got it|Okay], that one doesn't count. Bags inside boxes are hard for anyone to follow, but this should make it easier by {review}:"
        - "I'll leave that out of my answers. Here are some ways to keep track of where things go, for about {mins} minutes of effort a week:"
      - take: 4
        as: bullets
        from:
          - "Tell me about a move only after you've made it, and do it [while|when] the thing is still in front of you."
          - "Say aloud what you're putting away and where it's going, because that [makes|helps] you notice what your hands are doing."
          - "Every {days} days, open one box and compare it with the list, taking a different box each time."
          - "Put a thing back within {mins} minutes of finishing with it, before it gets covered or carried to another room."
          - "Keep one tray for things that are waiting to be put away, and empty it every {few} days."
          - "When you clean, have only one box open at a time, so that bags can't [slip|go] into the wrong one."
          - "Gather any old notes about your storage by {start} and throw them out, so there is only one version to believe."
          - "Ask anyone who borrows something to hand it back to you [directly|in person], and not to put it away themselves."
          - "Keep to about {few} things in each bag where you can, so that one look shows whether something is missing."
          - "If bags look alike from above, tie a different piece of [string|cloth] to each, so you can tell them apart by touch."
          - "Leave a slip of paper in the bag when you take something out, and look for leftover slips every {days} days."
          - "Avoid rearranging when you're tired or hurried, and save it for a time when you have {mins} quiet minutes."
          - "Before closing a lid, take [one last|a second] look inside, or a photo if your phone is within reach."
          - "Choose the {few} things you would need fastest in an emergency, and move those as seldom as possible."
          - "Always call each bag and box by the same name, whether in your head, on paper or when you [write|talk] to me."
          - "After a big tidy, allow {mins} minutes at the end for going over what moved, before you start anything else."
      - - "Pick the one that seems easiest and keep to it until {review}, then add another if you still need it."
        - "When you're in doubt, go and look. What you see in the box is [always|much] more reliable than any note."
        - "If you still find yourself searching by {review}, you may simply have more bags than you need."
        - "It will feel slow for the first {few} days, and after that you should hardly notice you're doing it."
        - "Count how often you have to hunt for something between now and {review}, and you'll see whether it's working."
        - "Everyone slips now and then, so don't give up if something goes astray in the first {days} days."
    refinements:
      - - "Too many rules."
        - "Keep just one: tell me about each move right after you make it. Try that alone until {review}."
      - - "Which matters most?"
        - "Recording a move at once, while you can still see the thing. Even {mins} minutes later, it's easy to confuse what you did with what you meant to do."
      - - "What if [someone else|another person] moves [my things|something]?"
        - "Ask them to tell you the same day, or to leave a slip of paper on the lid. Look for yourself before you pass it on to me."
      - - "My phone is not always [with me|near me] when I [tidy|clean]."
        - "Keep a pencil and paper on top of one box. Write each move as you make it, then send me the lines and cross them off."
      - - "And if I [still|really] can't find [something|a thing]?"
        - "Empty the bag where it should be, then the box around it. Next, try the place where you last used it. After {mins} minutes, take a break and come back."
      - - "I [always|usually] give up on new habits after a [few days|week]."
        - "Tie it to something you can't skip, such as closing the lid. If you miss a day, just carry on, and check one box on {review} to catch up."
  - id: chain.go_through_the_boxes
    kinds: [home.packed_away, money.tool_pool]
    draw:
      day: {day: [2, 7]}
      each: {number: [4, 8]}
      all: {number: "each * 4"}
      again: {day: "day + 60"}
      rest: {number: [5, 10]}
    requests:
      - "I want to check the condition of some things on {affair} on {day}. [Make|Give] me a [short|simple] plan."
      - "[Pick|Choose] a few things from {affair} for me to look over on {day}."
      - "I have some free time on {day}. [Can|Could] you plan a check for damage, using a few things from {affair}?"
      - "[Help me|I'd like to] go through part of {affair} on {day} and see what needs cleaning or mending."
      - "What [should|could] I inspect from {affair} on {day}? I [only|just] want to do a [few things|small part]."
      - "Things get damaged when nobody looks at them, so on {day} I will check some from {affair}. [Tell me|Suggest] [where|how] to start."
      - "[Write|Make] a small checklist from {affair}, for a clean and check on {day}."
      - "On {day} I [plan|mean] to see if the things on {affair} are still in good shape. Which [ones|few] [should|shall] I do first?"
      - "[Plan|Set out] a quick inspection for {day}, with a few items from {affair}."
      - "I can't go through all of {affair} at once, so [give me|choose] a handful of things to check on {day}."
    answer:
      - - "Here are some you've mentioned, to look at on {day}. At about {each} minutes each, they should take no more than {all} minutes."
        - "A small round is easier to finish, so I've picked just a few for {day}. Allow {all} minutes, and take a dry cloth."
        - "For {day}, I'd start with these from the things you've told me about. Give each one around {each} minutes, in good light."
        - "This should fit into {all} minutes on {day}, once you have them in front of you. They are in no [special|particular] order."
        - "Try the following on {day}, one at a time. About {each} minutes apiece is enough to notice most problems while they're small."
        - "I've chosen a few that have come up before. Clear a dry space on {day}, and allow roughly {all} minutes for the work."
      - take: 4
        as: bullets
        rows:
          names:
            - "Look at {name} from every side, and [note|write down] any crack, tear or stain."
            - "Check {name} for signs of damp, and [allow time for airing|dry it well] if you find any."
            - "Wipe the dust off {name}, since dirt can [hide|cover] the first signs of damage."
            - "Go over {name} with your fingers, feeling for anything [loose|weak], bent or sharp."
            - "See whether {name} is still fit for use, or needs a [small|simple] repair first."
            - "Take {name} into the light, and look [closely|carefully] for marks left by insects or mould."
            - "Give {name} a [gentle|light] clean, paying attention to edges and places that get handled."
            - "Examine {name} for wear, and decide whether it will last until {again}."
      - take: 2
        as: prose
        from:
          - "Return each one to the place it came from before you start the next, so the list [stays|remains] right."
          - "Keep {rest} minutes at the end for writing down what needs mending, with the most urgent first."
          - "If something isn't where you expect, search for {rest} minutes at most, then make a note and carry on."
          - "Don't begin repairs unless they take under {each} minutes, or you may never reach the end of the list."
          - "Anything you wash must be [completely|fully] dry before it's shut away again, or the damp will spread."
          - "If you do move something, [tell me|let me know] afterwards and I'll bring my notes up to date."
          - "A second round near {again}, with different things, would keep the job from ever growing large."
          - "Spend {rest} minutes looking at the floor and wall nearby too, as leaks and pests usually show there first."
    refinements:
      - - "I only have {rest} minutes."
        - "Then do just the first one properly, and glance at the others for damp. That's the problem which gets worse fastest if it's left."
      - - "What if there's mould?"
        - "Take it outside, keep your face away and wipe it with soapy water. Dry it fully in the open air, and find where the moisture came from before you put it back."
      - - "I may not be free on {day} after all."
        - "Any dry day will do. You could also take one a day, at about {each} minutes each, and be finished within the week."
      - - "What [do|will] I need to have [ready|with me]?"
        - "Two cloths, a little soapy water, an old brush and something to write on. Put them together before {day}, so you don't have to stop halfway."
      - - "How often?"
        - "About every two months is enough for most things, which would make the next round near {again}. Look sooner after a long spell of wet weather."
      - - "How do I [decide|know] whether to mend or replace [something|a thing]?"
        - "Mend it if the repair is safe and costs well under half the price of another. If it could break in use and hurt someone, stop using it."
  - id: chain.confirm_the_list
    kinds: [social.neighbourhood_duties, study.class_groups, work.client_desk, work.site_crews, home.irrigation_turns, family.care_cards]
    draw:
      by: {day: [4, 9]}
      chase: {day: "by - 2"}
      again: {day: "by + 30"}
      mins: {number: [3, 6]}
    requests:
      - "I want to [check|make sure] by {by} that {affair} is still right. [Give me|Pick] a few things to ask about, and a message to [send|go with them]."
      - "[Pick|Choose] some entries on {affair} for me to confirm by {by}, and write what I should say."
      - "[Help me|I need to] check part of {affair} with the others before {by}. [Where|How] do I start, and what [do|should] I say?"
      - "There may be changes to {affair} that nobody told me about, and I'd like to know by {by}. [Suggest|List] what to check and how to [ask|word it]."
      - "[Can|Could] you plan a quick check of {affair}, with a message asking for answers by {by}?"
      - "[Write|Draft] a note asking people to confirm parts of {affair} by {by}, and say which parts to begin with."
      - "Before {by} I [want|would like] to go over {affair} with the people concerned. [Give me|I need] some starting points and a [polite|friendly] way to ask."
      - "I can't ask about all of {affair} at once, so choose a few items and write a request for replies by {by}."
      - "What [should|could] I double-check on {affair} by {by}? [Add|Include] a message I can [use|send]."
      - "[Set up|Plan] a spot check of {affair} for me, to finish by {by}, with the words to use."
    answer:
      - - "Here are a few that have come up before, to confirm by {by}. Each should take about {mins} minutes of someone's time."
        - "A small sample will show whether the whole list needs attention. You could ask about these between now and {by}:"
        - "I've picked a few at random from what you've told me, as a place to start before {by}:"
        - "These would make a fair first round. At roughly {mins} minutes for each conversation, you can easily finish by {by}."
        - "Start with a handful, and go to whoever would know first-hand. This much should be manageable before {by}:"
        - "It's easier to get answers about one thing at a time, so here is a short list to work through by {by}:"
      - take: 4
        as: bullets
        rows:
          names:
            - "Ask how things stand [now|at present] with {name}."
            - "Find out whether anything has changed [lately|recently] for {name}."
            - "Get a first-hand answer about {name}, by {chase} if possible."
            - "Confirm the entry for {name} with someone [directly|closely] involved."
            - "See whether two people [tell you|say] the same thing about {name}."
            - "Check that nothing about {name} was [agreed|arranged] without you being told."
            - "Compare your notes on {name} with [someone else's|another person's]."
            - "Take {mins} minutes to go over the details for {name} with whoever knows best."
      - - "For the message, try: \"Hello, I'm checking that my list is still correct. Could you tell me by {by} how things are arranged on your side? It should take only {mins} minutes, and it helps even if nothing has changed.\""
        - "You could send: \"Hello, I may have missed some changes, so I'm going over my notes. Would you let me know the present arrangement by {by}? A [line or two|few words] is plenty, and I'm grateful for your help.\""
        - "Then ask like this: \"Hello, can you spare {mins} minutes before {by}? I'd like to hear from you directly how things are set up now, so that I don't give anyone [wrong|old] information. Thank you very much.\""
        - "Here is a way to ask: \"Hello, nothing is wrong, I'm [just|only] making sure my notes match what really happens. Please tell me by {by} what the arrangement is as you know it, and mention anything you're unsure of.\""
        - "Send each person something like: \"Hello, people often come to me with questions and I want to answer them [correctly|properly]. Could you confirm your part of the list by {by}? You're welcome to call if that's easier than writing.\""
        - "The note could say: \"Hello, I'm bringing my list up to date and hope to finish on {by}. Has anything been changed or swapped that I should know about? If so, please tell me [roughly|about] when it happened.\""
      - - "On {chase}, remind anyone who hasn't answered, and tell me about whatever turns out to be different."
        - "Let people answer in their own words, because they tend to [just |]say yes if you read the entry out first."
        - "If everything matches, you can probably leave the next check until about {again}, and use different entries then."
        - "Don't take silence as agreement. If you've heard nothing by {chase}, ask in person or try someone else."
        - "Should more than one turn out wrong, it's worth going through the whole list before {again}."
        - "Write each answer down with the day you got it, so you have something to compare with around {again}."
    refinements:
      - - "Make the message shorter."
        - "\"Hello, I'm checking my list. Has anything changed on your side? Please tell me by {by}. Thanks.\""
      - - "Friendlier, please."
        - "\"Hi, I hope you're well! Could you help me keep my list straight? Just tell me how things are arranged at your end, any time before {by}. I really appreciate it.\""
      - - "What if [nobody|no one] [answers|replies]?"
        - "Ask face to face on {chase}, with one specific question each. People who ignore a general message will usually answer that on the spot."
      - - "I'd [rather|prefer to] ask everyone [at once|together]."
        - "Then wait until they're gathered, and take one entry at a time. Ask the person concerned to speak first, so that the others don't guess on their behalf."
      - - "I don't want them to [think|feel] I [doubt|don't trust] them."
        - "Put the doubt on your own notes: \"I may have written something down wrongly, and you'd know best. Could you put me right by {by}?\""
      - - "[Write|Give me] a reminder for {chase} as well."
        - "\"Hello again, I'm hoping to finish my list by {by}. If you have {mins} minutes, could you tell me whether anything has changed? Thank you.\""
