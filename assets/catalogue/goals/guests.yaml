# Goals for whoever organises an event, a cast or a team: messages, food offers and calls. Model-written.
goals:
  - id: guests.welcome
    after: [joined]
    draw:
      by: {day: [6, 14]}
      nudge: {day: "by - 2"}
      fives: {number: [1, 2]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] {him} a short thank-you, and ask {him} to tell me by {by} if {he} needs anything."
      - "[Can|Could] you write {him} a welcome that asks what {he} needs, with an answer by {by}?"
      - "I [want|would like] to thank {him} and find out by {by} if {he} needs any help. What [can|should] I write?"
      - "[Help me|Please help me] write {him} a welcome, and ask {him} to say by {by} if {he} needs anything."
      - "What [can|could] I send {him} to say thanks and ask, before {by}, if I can arrange anything for {him}?"
      - "I [need|have] to know by {by} if {he} needs anything from me. [Put|Write] that in a [warm|friendly] message to {him}."
      - "[Give me|I need] a few friendly lines for {him}, asking {him} to send any questions by {by}."
      - "Please [write|make] a message that thanks {him} and gives {him} until {by} to say what {he} needs."
      - "How [do|should] I tell {him} I'm glad, and ask {him} to let me know by {by} what would help {him}?"
      - "A welcome message for {him} would [help|be useful], one that asks what I should arrange for {him} and asks for a reply by {by}."
    answer:
      - from:
          - "Here is a [welcome|message] that thanks {him} and [asks|finds out] what would help."
          - "You [could|can] send {him} this, with {by} as the day to reply."
          - "This [thanks|welcomes] {him} first and then asks what {he} [needs|may need]."
          - "I've kept it [warm|friendly], with [just|only] one thing for {him} to answer."
          - "[Try|Send] something like this, which gives {him} until {by} to answer."
          - "These [few lines|words] should make it [easy|simple] for {him} to answer."
      - from:
          - "\"Hello, [thank you|thanks so much] for saying yes, it means a lot to me. Is there anything you need so that [taking part|the whole thing] is easy for you? Please tell me by {by}, and I'll [do what I can|try to arrange it].\""
          - "\"I was [so|really] glad to hear that you said yes. If you need help with [travel|getting there], food or anything else, could you let me know by {by}? No question is too small, so [just ask|do ask] whenever you like.\""
          - "\"Hello and welcome! I'm [working on|thinking through] the practical side, and I'd like it to suit you. Would you send me any needs or questions by {by}? If there are none, a [quick|short] word to say so would help too.\""
          - "\"Thank you for [agreeing to take part|accepting], I was very happy to hear it. Before I plan any further, is there anything you would like me to [arrange|keep in mind]? An answer by {by} would give me time to sort it out.\""
          - "\"Hello, it [made my day|was lovely] to hear you're joining us, so thank you very much. Please think about anything you may need from me, and tell me by {by}. You can [call|phone] or write, whichever is easier for you.\""
          - "\"It's [good|great] to have you with us, and thank you for letting me know. If anything would make the day more comfortable for you, could you tell me by {by}? Whatever you [say|tell me] will stay between the two of us.\""
      - take: 4
        as: bullets
        from:
          - "If you've heard nothing by {nudge}, send {him} one [short|friendly] reminder and then leave it there."
          - "Put {his} name at the [top|start], so that it doesn't read like a message sent to everyone."
          - "Send it to {him} [directly|privately], as people seldom mention health or money worries in front of others."
          - "If {he} prefers talking, a call of about {mins} minutes will cover the same [ground|questions]."
          - "Write down whatever {he} asks for [straight away|at once], so you have it in one place [later|when you need it]."
          - "Ask {him} before you [pass on|share] {his} phone number or add {him} to any group chat."
          - "Should {he} ask for something you can't [manage|provide], say so early and offer the nearest thing you can."
          - "If {he} will have anything to pay, give {him} a rough figure [now|early on], so it doesn't come as a surprise."
          - "[Offer|You could offer] to introduce {him} to one other person beforehand, in case {he} knows few of the others."
          - "Add a line of your own about why you [thought of|asked] {him}, since that is the part {he} will remember."
          - "[Leave out|Hold back] any detail that isn't settled, so you won't have to send {him} a correction later."
          - "When {he} replies, [check|ask] which is the best way to reach {him} if plans change at short notice."
          - "Keep any [favours|requests for help] for a [separate|later] message, so this one stays a plain welcome."
          - "If {he} mentions an allergy, ask exactly which foods are unsafe and [note|write down] {his} own words."
          - "Tell {him} when to expect [more details|the next message] from you, so that {he} isn't left [wondering|guessing]."
          - "If {he} asks about bringing someone, take a day to [think|check the space] before you give {him} an answer."
    refinements:
      - - "[Too|A bit] [long|wordy]."
        - "\"Thanks for saying yes! Tell me by {by} if you need anything.\""
      - - "[Make it|Something] more [formal|polite]."
        - "\"Thank you for accepting the invitation. I would be grateful if you could let me know of any requirements by {by}.\""
      - - "I'd [rather|prefer to] [say it|do this] on the phone."
        - "Start with: \"I'm calling to say thank you, and to ask if you need anything.\" Then let {him} talk, and say that {he} can add things until {by}."
      - - "[Can|Could] you [add|put in] a line about getting there?"
        - "Add this near the end: \"Will the journey be easy for you? If not, tell me by {by} and we can think about it together.\""
      - - "[Write|Give me] the reminder [too|as well], in case {he} forgets."
        - "For {nudge}: \"Hello again, have you thought of anything you need? Even a quick no by {by} would help me.\""
      - - "I don't want {him} to [feel|be] [rushed|pushed] by the date."
        - "Then soften it: \"Around {by} would be ideal, but later is fine too. Just tell me when you know.\""

  - id: guests.kind_reply
    after: [left]
    draw:
      later: {day: [12, 24]}
      soon: {day: [1, 2]}
      fives: {number: [2, 3]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] {him} a [kind|warm] reply that says I understand."
      - "What [can|should] I say to {him} so {he} doesn't feel [bad|guilty] about it?"
      - "[Help me|Please help me] answer {him} [kindly|nicely]."
      - "I [want|would like] {him} to know that I'm not [upset|angry]. [Can|Could] you write [a few lines|something] for me?"
      - "[Give me|I need] a [short|friendly] message for {him}, with no pressure to change {his} mind."
      - "How [do|should] I tell {him} it's all right, without sounding [cold|hurt]?"
      - "Please [write|make] a message to {him} that accepts this and keeps things [friendly|good] between us."
      - "I'm [a little|a bit] sad about it, but I don't want to [blame|push] {him}. What [do|can] I write back?"
      - "[Can|Could] you find me some [gentle|polite] words to tell {him} there is no problem?"
      - "I [should|ought to] send {him} something, and I never know what to say when a person says no, so please [write|draft] a kind note."
    answer:
      - from:
          - "This [reply|message] accepts {his} answer and asks nothing more of {him}."
          - "Here is a [note|reply] you could send {him} by {soon}."
          - "A [short|simple], warm answer will put {him} at ease, so try this."
          - "You [could|might] write to {him} like this, ideally by {soon}."
          - "I'd thank {him} and [make it clear|show] that nothing has changed between you."
          - "These [lines|words] let {him} know that you aren't holding it against {him}."
      - from:
          - "\"Hello, I'm sorry you won't be with us, but I [fully|completely] understand. Please don't [feel bad|worry] about it for a moment, or think you have to explain. I hope all is well with you, and I'd [love|like] to hear your news soon.\""
          - "\"Thank you for being [clear|honest] about it, because that makes planning much easier. We'll miss you, of course, but it [really|truly] is all right. Take good care of yourself, and let's [talk|catch up] when you have a free moment.\""
          - "\"Hello, I just [want|wanted] to say that it's no problem at all. I know that nobody can [fit in|manage] everything, and I'm glad you thought about it. There will be other [times|chances], and I'll be happy to ask you again.\""
          - "\"It's a [pity|shame], but I understand, and I'm not upset in the least. You don't owe me [an apology|a reason] or anything else for this. I hope the [coming|next few] weeks go well for you, and that we speak before long.\""
          - "\"Hello, thanks for [letting me know|telling me] and not leaving me to guess. I would have [enjoyed|liked] having you there, but you must do what works for you. Things are just the same between us, so [do|please] keep in touch.\""
          - "\"Please don't give it another thought, I [quite|do] understand that it won't work this time. It was [kind|good] of you to consider it at all. I'm sending you my [best|warmest] wishes, and I look forward to our next chat.\""
      - take: 4
        as: bullets
        from:
          - "Try to send it by {soon}, because a long silence can [look|feel] to {him} like hurt feelings."
          - "Don't [press|ask] {him} for more reasons, as {he} may have some that {he} would rather keep private."
          - "Around {later}, get in touch about something else [entirely|altogether], so {he} sees that you meant it."
          - "If the others ask, [just|simply] say {he} can't take part and leave the explaining to {him}."
          - "Should {he} apologise again, one [line|sentence] is enough in reply, and then you can change the subject."
          - "If you had any task in mind for {him}, look for another helper [before|by] {later}, without telling {him} it's a bother."
          - "Leave {him} out of the planning messages from now on, unless {he} [asks|wants] to keep getting them."
          - "If you're close, a call of {mins} minutes may [feel|sound] warmer to {him} than anything written."
          - "Read it aloud once before {he} gets it, and change any word that you wouldn't [normally|usually] say."
          - "Don't mention who might take {his} place, since that can sound as if {he} [won't be missed|was easy to replace]."
          - "If {he} offers to help in some other way, [accept|say yes to] something small, as it will ease {his} mind."
          - "Send it to {him} [privately|directly], so that {he} doesn't have to respond in front of other people."
          - "Begin with {his} name, or whatever you [usually|normally] call {him}, to make it sound like you."
          - "If {he} seems to be having a hard time, add one [small|simple] offer of help that you can keep."
          - "Keep quiet about any extra [work|trouble] this makes for you, or {he} will hear it as a complaint."
          - "You needn't expect an answer from {him}, as many people [feel|think] that a note like this closes the matter."
    refinements:
      - - "[Shorter|Much shorter], [please|if possible]."
        - "\"No problem at all, I understand. We'll miss you, and I hope to talk soon.\""
      - - "That's [too|a bit too] [sentimental|emotional] for me."
        - "Here is a plainer one for {him}: \"Thanks for letting me know. That's fine, and I hope all goes well for you.\""
      - - "[Can|Could] you [add|say] that {he} may still change {his} mind?"
        - "Add this at the end: \"If things change, tell me by {later} and I'll see what I can do.\" Only say it if you could really make room."
      - - "To be honest, I am [a bit|a little] [hurt|disappointed]."
        - "You can say so without blaming {him}: \"I'm disappointed, because I was looking forward to having you there. But I understand, and we're fine.\""
      - - "What [could|can] I [send|write to] {him} later on, to stay in touch?"
        - "Around {later}, try: \"Hello, I was thinking of you. How have you been?\" Leave this subject out unless {he} raises it."
      - - "I'd [rather|prefer to] send {him} a [short|quick] voice message."
        - "Then just say: \"Hello, it's me. I wanted you to know it's completely fine. Look after yourself, and we'll talk soon.\" Record it once and don't polish it."

  - id: guests.two_notes
    after: [swapped]
    draw:
      by: {day: [5, 12]}
      soon: {day: [1, 2]}
      fives: {number: [2, 4]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] a [short|brief] message for each of them."
      - "[Can|Could] you give me two [notes|messages], one to welcome and one to say thanks anyway?"
      - "I [want|would like] to write to them both. What [do|should] I say to each one?"
      - "[Help me|Please help me] find [kind|the right] words for both of them."
      - "[Give me|I need] one message for the person joining and [another|a second] for the person leaving."
      - "What [can|should] I send to each of the two, so that nobody feels [awkward|bad]?"
      - "Please [write|make] two [friendly|warm] texts about this, one for each person."
      - "Both of them [should|ought to] hear from me, and I don't want to send the same words twice, so please [write|draft] one note for each."
      - "How [do|can] I welcome the one and say a [kind|friendly] goodbye to the other?"
      - "Two [short|quick] messages would help me here, a welcome and a [kind|polite] word for the one who is out."
    answer:
      - from:
          - "For the person [joining|coming in], with a suggested day to reply:\n\"Hello, I'm [so|very] glad you're taking part. Could you tell me by {by} if you need anything or have questions?\""
          - "To the one coming in, you [could|might] write:\n\"Welcome, and thank you for [stepping in|saying yes]. Send me any questions by {by}, and I'll go through them with you.\""
          - "First, the [welcome|note for the newcomer]:\n\"Hello, it's [good|great] to have you with us. Do you have {mins} minutes before {by}, so that I can tell you the plans?\""
          - "Send this to the [person|one] who is joining:\n\"Thank you for [agreeing to join us|taking the place]. If anything would make it easier for you, please tell me by {by}.\""
          - "Start with the [person|one] who takes the place:\n\"I was [happy|pleased] to hear you're joining us. Let's talk for {mins} minutes by {by}, and you can ask me anything.\""
          - "Here is one for the [newcomer|new person]:\n\"Hello and [a warm welcome|welcome]! You may have missed some details, so tell me by {by} what you'd like to know.\""
      - from:
          - "For the person leaving:\n\"I'm sorry you won't be with us, but I [fully|quite] understand. Thank you for your interest, and I hope there will be another [time|chance].\""
          - "And to the one stepping out:\n\"Hello, please don't [worry|feel bad] about the change, as it's no trouble. You'll be missed, and I'd [love|like] to catch up soon.\""
          - "Then the other note:\n\"Thank you for [wanting|being willing] to take part in the first place. It's all fine on my side, and I [hope|trust] things go well for you.\""
          - "Send this to the other:\n\"Hello, it's a [pity|shame] it didn't work out this time. I'll be [glad|happy] to ask you again when something else comes up.\""
          - "Next, the one who gives it up:\n\"I just [want|wanted] to say that the change is fine with me. We'll be thinking of you, so [do|please] stay in touch.\""
          - "And one for the person who is out:\n\"We'll miss you, but I know that plans [can|do] change. Take care of yourself, and let's [talk|speak] before too long.\""
      - take: 4
        as: bullets
        from:
          - "Send both by {soon}, so that neither of them is left [wondering|guessing] how you took the change."
          - "[Check|Look at] the name before you send each one, because these two messages are easy to mix up."
          - "Don't [assume|expect] that one has passed the details to the other, but go over them [yourself|from the start]."
          - "Ask the newcomer about food and travel [separately|yourself], since the other person's answers won't apply."
          - "If money is involved, [agree|settle] early who pays for the place, so nobody is asked twice."
          - "Keep the two [notes|messages] private, and tell the others only what they need to know."
          - "Avoid words like \"substitute\" or \"spare\", which can make the new person feel like a [second|last] choice."
          - "If names are written down anywhere else, [correct|update] that copy by {soon} while you still remember."
          - "Allow about {mins} minutes to bring the new person up to date, and start with what they must do first."
          - "Don't pass on the reason for the change unless the person leaving [says you may|is happy for you to]."
          - "Should the first person want to come back, [explain|say] kindly that you'd have to check for room."
          - "If the newcomer doesn't [answer|reply] in time, a [quick|short] call will work better than another message."
          - "[Offer|You might offer] to introduce the new person to someone friendly, so there is one familiar face."
          - "Before handing any task to the newcomer, [ask|check] whether they want it, as they only agreed to take part."
          - "[Make sure|Check] that you have a phone number for the new person, and that they have yours."
          - "Add one personal [line|sentence] to each note, so that it sounds like you and not like a form."
    refinements:
      - - "[Make|Keep] them [shorter|very short]."
        - "To the one joining: \"Welcome! Tell me by {by} if you need anything.\" To the other: \"No problem at all, we'll miss you.\""
      - - "[Too|A bit] [casual|informal]."
        - "For the person joining: \"Thank you for accepting. Please send any questions by {by}.\" For the other: \"Thank you for your interest. I hope you can join us on another occasion.\""
      - - "[Can|Could] you [write|do] one message that goes to both?"
        - "\"Hello to you both, and thank you for being so easy about the change. A warm welcome to one of you, and until next time to the other!\""
      - - "What [do|should] I [tell|say to] everyone else?"
        - "Keep it brief: \"We've had one small change of people. Please help me make our newcomer feel at home.\" Give the name, and leave out the reason."
      - - "I'd [rather|prefer to] [call|phone] the new person."
        - "Allow {mins} minutes, some time before {by}. Say you're glad, explain the plans as far as they go, and finish by asking what they need."
      - - "The second one [should|could] be [warmer|more personal]."
        - "\"I'll really miss having you there. You matter much more to me than any plan, so let's find a time to talk properly.\""

  - id: guests.ask_for_an_answer
    after: [offered]
    draw:
      by: {day: [8, 18]}
      nudge: {day: "by - 3"}
      after: {day: "by + 1"}
      fives: {number: [1, 2]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] {him} a polite message asking for a yes or no by {by}."
      - "How [do|can] I ask {him} to decide by {by} without pushing?"
      - "I [need|would like] a clear answer by {by}. What [do|should] I write to {him}?"
      - "[Help me|Please help me] get an answer from {him} by {by}."
      - "[Can|Could] you write a friendly note that gives {him} until {by} to make up {his} mind?"
      - "[Give me|I need] some kind words to tell {him} that I have to know by {by}."
      - "It's hard to plan like this, so please [write|draft] something that asks {him} to choose by {by} and says that a no is fine."
      - "What [can|could] I send so that {he} tells me one way or the other by {by}?"
      - "I [want|plan] to give {him} until {by}. [Put|Say] that [nicely|gently] in a message for me."
      - "Please [make|write] a short text for {him}, with {by} as the last day to answer."
    answer:
      - from:
          - "This gives {him} a [clear|firm] day, {by}, and an easy way to say no."
          - "Here is a [message|note] that asks [politely|kindly] for {his} decision."
          - "You [could|can] send {him} this today, so {he} has time to [think|decide]."
          - "I'd name {by} [plainly|clearly] and tell {him} that either answer is fine."
          - "[Try|Use] these words, which are friendly but leave {him} in no doubt about the [day|deadline]."
          - "A reason makes a deadline easier to accept, so I've [given|included] one for {him}."
      - from:
          - "\"Hello, I'm trying to get the numbers [clear|straight] so that I can plan properly. Could you give me a yes or a no by {by}? I'd [love|really like] to have you with us, but I'll understand if it doesn't work.\""
          - "\"I know it isn't [easy|simple] to decide this far ahead. Still, I need to plan around the answers, so would you tell me yours by {by}? A no is [perfectly|completely] fine and won't change a thing between us.\""
          - "\"Hello, have you had [time|a chance] to think about joining us? I have to work out the practical side after {by}, so I need to hear by then. If something is [holding you back|in the way], tell me and I'll try to help.\""
          - "\"You'd be [very|most] welcome, and I don't want to rush you. I do need to know by {by}, though, because the plans depend on how many we are. One word is [enough|all I need], whichever way you decide.\""
          - "\"Hello, I'm [collecting|gathering] final answers so that I know what to prepare. Please send me yours by {by}, even if it has to be no. I would much rather [know|hear it] than have you worry about telling me.\""
          - "\"It would be [lovely|great] if you could take part, but only if it suits you. May I ask you to decide by {by}, so I can get on with the planning? Do [ask|call] me first if more details would help.\""
      - take: 4
        as: bullets
        from:
          - "If {he} is still silent on {nudge}, send one [short|light] reminder and no more than that."
          - "Plan without {him} until you have a real yes, as a maybe [often|quite often] turns into a no."
          - "Write to {him} [privately|directly], because a question put to a whole group is easy to ignore."
          - "Keep {after} free for a call of {mins} minutes, in case the day passes with no word."
          - "If the cost may be {his} worry, [say|explain] what taking part would come to before {he} has to ask."
          - "Should {he} [want|ask for] longer, allow one [short|small] extension and agree on the exact day."
          - "If the answer is no, thank {him} [at once|straight away] and don't try to talk {him} round."
          - "Don't ask other people to [persuade|work on] {him}, since a yes given under pressure seldom lasts."
          - "Give the same [day|deadline] to anyone else who is unsure, so {he} isn't singled out."
          - "Pick a [quiet|calm] time of day to send it, when {he} can stop and check {his} plans."
          - "If {he} is waiting on someone else's plans, ask when {he} [expects|hopes] to know about those."
          - "Should {he} reply with \"probably\", ask [kindly|gently] whether you can take that as a definite yes."
          - "Put {his} name [first|at the start], so {he} can see that you wrote it just for {him}."
          - "Talk about other things as [usual|normal] while you wait, and don't bring this up each time you speak."
          - "Decide [now|in advance] what you'll do if {he} says yes late, so you aren't caught off guard."
          - "Keep {his} reply when it comes, so that you can [check|look at] the exact words later."
    refinements:
      - - "[Make it|A bit] [firmer|stronger]."
        - "\"I need your answer by {by}. If I haven't heard by then, I'll take it as a no, with no hard feelings.\""
      - - "[Too|Far too] [long|wordy]."
        - "\"Hello, are you joining us? A yes or no by {by} would really help.\""
      - - "[Write|Give me] the reminder [as well|too]."
        - "Send this on {nudge}: \"Just a small reminder that I'm hoping for your answer by {by}. Either way is fine.\""
      - - "What if {he} [says|answers] maybe [again|a second time]?"
        - "Take the decision off {his} hands: \"I'll plan without you for now. If that changes, ask me and I'll see whether there's room.\""
      - - "I don't [want|like] to [sound|seem] bossy with {him}."
        - "Then ask it as a favour: \"It would help me a lot to know by {by}. Do you think you could tell me by then?\""
      - - "How should I [ask|put it] if I see {him} in person?"
        - "Wait until you're alone, then ask: \"How are you feeling about joining us?\" Listen first, and mention {by} only if {he} still isn't sure."

  - id: guests.avoid_mix_ups
    after: [voided]
    draw:
      by: {day: [5, 10]}
      nudge: {day: "by - 2"}
      fives: {number: [2, 3]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] a message I can send round, asking people to confirm their answers by {by}."
      - "I [want|would like] to check with everyone by {by}, so it doesn't happen again. What [do|should] I write?"
      - "[Help me|Please help me] ask them all to repeat their answers by {by}."
      - "To be safe, [can|could] you write a note asking each person for a clear yes or no by {by}?"
      - "How [do|can] I ask people to confirm by {by} without looking careless?"
      - "[Give me|I need] a short text that asks everybody to tell me again, by {by}, if they are taking part."
      - "I'd [better|like to] hear it from each person directly, so please write a polite message that asks for a fresh answer by {by}."
      - "What [can|could] I send to check that I have the other answers right by {by}?"
      - "Please [write|make] a friendly check for the whole group, with replies due by {by}."
      - "One mistake is enough, so I [plan|want] to ask everyone again before {by}. [Can|Could] you [word|write] it for me?"
    answer:
      - from:
          - "I'll [disregard|ignore] that change, and here is a [check|message] you can [send out|pass round]."
          - "That update no longer counts, and this [message|note] asks [everyone|people] for a fresh answer."
          - "With that change undone, you [could|can] send this and collect replies until {by}."
          - "I've [set aside|dropped] the mistaken update, and these lines ask everyone to confirm by {by}."
          - "That one is [undone|taken back], and this should bring you clear answers by {by}."
          - "I'm treating that change as [never made|withdrawn], and here is [your message|a note] for the group."
      - from:
          - "\"Hello, I'm [going over|checking] my list and want to be sure I have everyone right. Could you send me a yes or a no by {by}, even if you've told me before? Thank you for your [patience|help] with this.\""
          - "\"Sorry to ask [again|twice], but I'd rather check than guess. Are you taking part or not, as things [stand|are] now? Please reply to me by {by}, and one word will be quite enough.\""
          - "\"Hello, a few answers have [crossed|got mixed up] on their way to me. To put that right, would you tell me yours once more by {by}? Whichever it is, I'll be [glad|grateful] to have it straight from you.\""
          - "\"I'm doing a [quick|simple] check of names before I plan any further. Please write back by {by} with your name and a yes or no. If you aren't sure yet, [just|please] say that and we can talk.\""
          - "\"Hello, I don't want to leave anyone out [by mistake|by accident], or expect someone who can't come. Would you confirm your answer by {by}? It will only take [a moment|a minute], and it helps me a great deal.\""
          - "\"Plans change, so I'm asking [everyone|each person] the same thing once more. Can you let me know by {by} whether you'll be with us? There's no need to give a reason, [whatever|whichever way] you decide.\""
      - take: 4
        as: bullets
        from:
          - "Send it to each person [separately|one by one], as replies in a group are easy to misread."
          - "On {nudge}, remind only those who haven't answered, and leave the [rest|others] in peace."
          - "Pass each reply on to me [as it comes|the same day], with the name and the day it was given."
          - "Go by what people tell you themselves, and [treat|count] anything heard through others as unconfirmed."
          - "Set aside {mins} minutes on {by} to read through all the replies in one sitting."
          - "If two people have similar names, [add|note] a surname or some other detail beside each."
          - "When someone answers by phone, [repeat|say] the answer back to them before you hang up."
          - "Don't [take|read] silence as either a yes or a no, but [call|phone] the person and ask."
          - "A smiling face or a \"sounds good\" isn't a firm answer, so [ask once more|check] what it means."
          - "Where one person has sent two answers, [look at|compare] the dates and go by the later one."
          - "You needn't say whose answer was mixed up, as that could [embarrass|worry] them for no reason."
          - "[Keep|Save] all the replies you get, in case anyone remembers their answer differently."
          - "For anyone who rarely reads messages, ask in person or [call|phone] them before {nudge}."
          - "Answer each reply with a [quick|short] thank-you, so people know that it has reached you."
          - "If somebody answers for a friend too, [check|confirm] with that friend before you rely on it."
          - "[Ask|Put] no other questions in the same message, or some people will answer those and forget this one."
    refinements:
      - - "[Just|Only] one [line|sentence], please."
        - "\"Hello, I'm checking my list, so please send me a yes or no by {by}.\""
      - - "[Less|Not so] [formal|serious]."
        - "\"Me again! I'm making sure I've got this right. Are you in or out? Tell me by {by}, please.\""
      - - "I [want|would like] to [admit|say] that the mistake was mine."
        - "Open with this: \"I made a small mistake with my list, and I'm sorry for the bother.\" Then go straight on to asking for an answer by {by}."
      - - "What if people [get|are] [annoyed|cross] at being asked twice?"
        - "Thank them and keep it light: \"You did tell me, and I'm only making sure.\" Most people prefer a second question to being left out by mistake."
      - - "[Add|Write] a reminder for those who don't [reply|answer]."
        - "For {nudge}: \"Hello, I don't have your answer yet. Could you send a quick yes or no by {by}?\""
      - - "[Some|A few] of them would [prefer|rather have] a call."
        - "Keep each call under {mins} minutes. Say: \"I'm checking with everyone. Are you taking part?\" Write the answer down before you call the next person."

  - id: guests.food_offers
    kinds: [social.celebration_for_a_friend, family.reunion, home.neighbourhood_volunteers, work.professional_event]
    after: [joined]
    draw:
      n: {number: [24, 40]}
      even: {number: [6, 14]}
      low: {money: [0.7, 1.1]}
      step: {money: [0.1, 0.2]}
      high: {money: "low + step"}
      fee: {money: "step * even"}
      first: {money: "high * n"}
      food: {money: "low * n"}
      second: {money: "food + fee"}
      gap: {money: "first - second"}
      each: {money: "second / n"}
      spare: {money: "low * 3"}
      by: {day: [7, 16]}
    requests:
      - "That has me thinking about food, say {n} portions. One cook asks {high} each with delivery, and another asks {low} each plus {fee} to deliver. [Which|Which one] [is cheaper|costs less]?"
      - "With people saying yes, I [should|need to] think about feeding them. For {n} portions, is {high} each with free delivery better than {low} each plus {fee} for delivery?"
      - "[Now|Next] I need to price the food, so compare these for {n} portions:\nFirst offer: {high} a portion, delivery included\nSecond offer: {low} a portion, delivery {fee}"
      - "People will [need|want] to eat, and I have two [offers|prices]. The first is {high} a head, delivered, and the second is {low} a head with {fee} on top for delivery. Work it out for {n}, as a guess."
      - "I have to order food for the day, so [can|could] you check two prices? For {n} people, should I pay {high} each with nothing extra, or {low} each and {fee} for delivery?"
      - "I'm [already|now] pricing meals for the day, and one seller wrote \"{high} per portion, we deliver free\". Another wrote \"{low} per portion, delivery {fee}\". What would {n} portions cost from each?"
      - "Everyone who comes will need a meal, so suppose I [order|have to order] for {n}. Which is the better deal, {high} a plate delivered or {low} a plate plus {fee} for delivery?"
      - "It's time I [looked at|thought about] food costs, using {n} people as a rough number. One place wants {high} per person, all in. The other wants {low} per person and {fee} to bring it. Which is cheaper?"
      - "Food for the day is my next [job|worry], so [check|compare] two prices for {n} portions. It's {high} each with delivery included, or {low} each plus {fee} for delivery."
      - "I [want|would like] a rough food budget for {n} people. Please compare {high} a meal, brought to us free, with {low} a meal and {fee} for bringing it."
    answer:
      - from:
          - "I've noted the yes. For {n} portions, the second offer is cheaper by {gap}."
          - "That acceptance is noted. On food, the offer at {low} saves you {gap} at {n} portions, even with delivery."
          - "Thanks for passing on the yes. If you order {n}, paying for delivery leaves you {gap} better off."
          - "I have that answer down. Taking {n} as a trial figure, the second seller costs {gap} less."
          - "The yes is noted. At {n} portions, free delivery turns out to cost you {gap} more."
          - "I've made a note of that reply. With {n} to feed, the lower price wins by {gap}."
      - from:
          - "First offer: {n} x {high} = {first}\nSecond offer: {n} x {low} = {food}, plus {fee} delivery = {second}"
          - "At {high} each, you would pay {first} in all. At {low} each, the food is {food}, and delivery takes it to {second}."
          - "With delivery included: {first} for {n} portions\nWith delivery extra: {food} for the food and {fee} to bring it, making {second}"
          - "The first comes to {first}, with nothing to add. The second is {food} plus {fee} for delivery, which makes {second}."
          - "Offer | Food | Delivery | Total\nFirst | {first} | Included | {first}\nSecond | {food} | {fee} | {second}"
          - "The sum for the first is {n} times {high}, or {first}. For the second it's {n} times {low} and then {fee} more, or {second}."
      - take: 5
        as: bullets
        from:
          - "The two cost the same at {even} portions, so the first is cheaper only for an order smaller than that."
          - "Ask what a portion at {low} includes, since a smaller helping would soon cancel out the saving."
          - "Check that the {fee} covers the whole journey, and that it doesn't rise at busy times."
          - "Three spare portions from the second seller would add {spare}, which is useful if anyone is extra hungry."
          - "If you can collect the food yourself, ask whether the second seller would take just {food}."
          - "Tell the first seller that you've been quoted {second} in all, and see whether they will match it."
          - "Find out how late you can change the number, as {n} is only a guess for now."
          - "Try one portion from each before {by}, because taste may matter more to you than {gap}."
          - "Ask whether plates, spoons and drinks are included, as that could matter more than the {step} a portion between them."
          - "Get the price in writing by {by}, along with how long the seller will hold it."
          - "If a deposit is wanted, keep it to a small part of the {second} and ask for a receipt."
          - "Before you order {n} of the same meal, ask people about allergies and foods they don't eat."
          - "[Ask|Find out] how long the food will be on the road, and how each seller keeps it hot."
          - "Check whether tax or a service charge goes on top of the {first} or the {second}."
          - "Speak to someone who has ordered {n} or so meals from them, and ask if it all arrived on time."
          - "Ask what you would [owe|have to pay] each seller if the order had to be moved or called off."
    refinements:
      - - "[And|What about] [per|for each] person?"
        - "The first stays at {high} a person. The second comes to about {each} a person once the {fee} is shared among {n}."
      - - "[Just|Please just] [pick|choose] one."
        - "Take the second at {second}, provided the portions are the same size. It leaves you {gap} for drinks or anything else."
      - - "What if [far|a lot] fewer people [come|turn up]?"
        - "The second stays cheaper for any order above {even} portions. Each portion you drop takes {low} off its bill, but the {fee} stays the same."
      - - "[Write|Give me] a message asking the first one for a [lower|better] price."
        - "\"Hello, I'm comparing prices for about {n} portions and have another quote of {second}, delivered. Could you come close to that? I haven't decided yet.\""
      - - "The first one [seems|looks] more [reliable|careful] to me."
        - "Then the extra {gap} may be well spent, since late food is hard to put right. Ask them to confirm {high} a portion in writing before you decide."
      - - "I [may|might] ask people to [share|split] the cost."
        - "On the second offer, that's about {each} each if {n} people pay. Tell them the figure before you order, and say that it could rise a little with fewer people."

  - id: guests.ask_for_ideas
    draw:
      by: {day: [6, 14]}
      nudge: {day: "by - 2"}
      fives: {number: [2, 4]}
      mins: {number: "fives * 5"}
    requests:
      - "I [want|need] some ideas for {affair} by {by}. [Name|Suggest] a few people I've mentioned who I could ask, and [write|draft] a message to them."
      - "Who [could|can] I ask for advice about {affair}? Even people who can't come might help. [Add|Include] a note asking for a reply by {by}."
      - "[Pick|Choose] some names that have come up for {affair}, and write a text asking for their ideas by {by}."
      - "[Help me|Please help me] collect opinions on {affair} by {by}. [I need|Give me] a few people to ask, even if they aren't coming, and [something|a message] to send."
      - "I don't [want|like] to plan {affair} all alone. Give me some people we've talked about and a message that asks for suggestions by {by}."
      - "[Can|Could] you list a few people I've named for {affair} and draft a request for advice, to be answered by {by}?"
      - "Before {by} I'd like to hear other people's suggestions for {affair}. Who [could|might] I ask, and what [do|should] I write to them?"
      - "For {affair}, [write|draft] a message asking for tips by {by}, and suggest who might get it. They don't [have|need] to be [coming|taking part]."
      - "Please [find|give] me a few people to ask about {affair}, from anyone I've mentioned, and the words to ask for one idea each by {by}."
      - "I'm [short of|running out of] ideas for {affair}. Remind me of some people I invited, and write a note asking for their suggestions by {by}."
    answer:
      - from:
          - "Here are some people you've [mentioned|named] who could advise you, even if not all of them take part."
          - "These names have [come up|been mentioned] along the way, and any of them could have a [good|useful] idea."
          - "You could [try|ask] these people, as they can have useful ideas even if they don't attend."
          - "Good advice can come from people who aren't attending too, so here are a few to [approach|contact]."
          - "I've [picked|chosen] a few names from all those you've [mentioned|told me about], whether they said yes or no."
          - "Whether or not they're taking part, these people may have a [tip|suggestion] [for you|to share]."
      - take: 4
        as: bullets
        rows:
          names:
            - "{name}: ask what matters most."
            - "{name}: ask what to avoid."
            - "{name}: ask about keeping costs down."
            - "{name}: ask about food and drink."
            - "{name}: ask what people often forget."
            - "{name}: ask about timing."
            - "{name}: ask how to share jobs."
            - "{name}: ask about making everyone comfortable."
      - from:
          - "You could send: \"Hello, I'm doing some planning and would [value|welcome] your opinion. Could you spare {mins} minutes before {by} for one question? I'm only after ideas, so you won't be [given|left with] a job.\""
          - "Open with this, then add the question: \"Hello, may I [ask|have] your advice on something I'm organising? Any thought you can send by {by} would help. A [line|sentence] or two is plenty, and do be honest.\""
          - "Put this before each question: \"I'm asking a few people for ideas, and I [thought of|wanted to ask] you. Would you let me know what you think by {by}? Small [suggestions|tips] are just as welcome as big ones.\""
          - "A message for any of them: \"Hello, I'd [like|love] a second opinion on my plans. Are you free for a chat of {mins} minutes by {by}? If you're too busy, [just|please] say so and I'll understand.\""
          - "Try this wording: \"Hello, I don't want to [decide|plan] everything by myself. Could I put one question to you, and hear back by {by}? It doesn't commit you to anything, I [only|just] want your view.\""
          - "Here is the note: \"You often [notice|think of] things that I miss, so I'd like your help. If I send you a question, can you answer by {by}? Even a [rough|first] thought would be useful to me.\""
      - take: 4
        as: prose
        from:
          - "Write to each person [separately|in private], so that the first answer doesn't steer all the others."
          - "If someone has gone quiet by {nudge}, one friendly reminder is enough."
          - "Say [early on|at the start] what can't be changed, so nobody wastes effort on it."
          - "After {by}, choose the two ideas that cost least and help most."
          - "Give extra [weight|thought] to any point that two people raise without being prompted."
          - "Thank [everyone|each person] who replies, even when you don't use what they suggest."
          - "Keep any call to about {mins} minutes, and spend most of it listening."
          - "Don't promise to use an idea until you've [seen|heard] them all."
          - "When an answer is vague, ask for one example of what they [mean|have in mind]."
          - "[Note|Write down] who suggested what, so you can give them credit later."
          - "With anyone who has said no, make it [clear|plain] that you aren't asking them to reconsider."
          - "[Tell them|Mention] roughly what you can spend, and the ideas will be more practical."
          - "Let people answer by voice message if they find [writing|typing] slow or tiring."
          - "If advice pulls two ways, go with [whatever|the choice that] is simpler for you to run."
          - "Give yourself {mins} minutes to list your own ideas before you read theirs."
          - "Treat anything that [arrives|comes in] too late as an idea for another time."
    refinements:
      - - "[Shorter|Simpler] [message|note], please."
        - "\"Hello, can I ask your advice about something I'm planning? A quick reply by {by} would be great.\""
      - - "[Too|Far too] many [people|names]."
        - "Then ask only the two you find easiest to talk to. Two good answers by {by} are enough to start with."
      - - "I'd [rather|prefer to] ask them all the same [thing|question]."
        - "Use this one: \"If you were organising it, what is the one thing you'd make sure of?\" The answers will be easy to compare on {by}."
      - - "How [do|should] I [turn down|say no to] an idea I don't like?"
        - "Try: \"Thank you for thinking about it. I'm going to keep things simpler this time, but it helped me decide.\" You needn't argue the point."
      - - "[Add|Write] a thank-you for [afterwards|later]."
        - "Send this after {by}: \"Thank you for taking the time to help. Your advice gave me a much clearer picture of what to do.\""
      - - "I feel [shy|awkward] about asking for [help|advice]."
        - "Most people are pleased to be asked what they think. Begin with the person you know best, and tell them it will take {mins} minutes at most."

  - id: guests.round_of_calls
    draw:
      calls: {day: [2, 6]}
      start: {time: [17, 19]}
      fives: {number: [1, 3]}
      mins: {number: "fives * 5"}
      all: {number: "mins * 4"}
      retry: {day: "calls + 2"}
      eve: {day: "calls - 1"}
    requests:
      - "I [want|plan] to call a few people about {affair} on {calls}, from {start}. [Pick|Choose] some that I've mentioned, and [tell me what to say|give me an opening]."
      - "[Plan|Set out] a round of calls about {affair} for {calls} at {start}, just to keep in touch. [Any|Some] people who have come up will [do|be fine]."
      - "[Help me|Please help me] phone some people about {affair} on {calls}, starting at {start}. Who [could|might] I call, and how [do|should] I begin?"
      - "I'm free from {start} on {calls} to phone people about {affair}. [Give me|Suggest] a few of the people I invited, and [a plan|some tips] for the calls."
      - "[Can|Could] you make me a short call list for {affair}, from anyone I've named, for {calls} at {start}?"
      - "Messages about {affair} get mixed up, so I'd like to speak to some people on {calls} from {start}. [List|Name] a few we've talked about and [help me prepare|say how to go about it]."
      - "For {affair}, who [could|might] I catch up with by phone on {calls}? I can start at {start}, and they don't have to be taking part."
      - "Please [prepare|get ready] my calls about {affair} for {start} on {calls}, with a few names from our chats and some words to open with."
      - "On {calls} at {start} I'll have time for calls about {affair}. [Choose|Pick] a few of the people I've told you about, and [give me|add] a simple guide."
      - "I [need|would like] a plan for checking in with people about {affair}, on {calls} from {start}. [Include|Choose from] anyone I've mentioned, even those who said no."
    answer:
      - from:
          - "Here are some people you've mentioned and could call on {calls}, though they may not all be taking part."
          - "From {start}, you could work through these people, who have all come up at some point."
          - "This call list for {calls} is drawn from everyone you've mentioned, so it may include people who declined."
          - "Allow about {mins} minutes each for these people, picked from all those you've named."
          - "For {start} on {calls}, I've chosen a few of the people you've talked about, attending or not."
          - "You've mentioned each of these at some stage, so they could be your calls on {calls}."
      - take: 4
        as: steps
        rows:
          names:
            - "Call {name}."
            - "Phone {name}."
            - "Try {name}."
            - "Speak to {name}."
            - "Give {name} a call."
            - "Talk to {name}."
            - "Catch up with {name}."
            - "Check in with {name}."
      - from:
          - "You could open with: \"Hello, have you got {mins} minutes? I'm doing some planning and [wanted|thought I'd like] to hear how things are with you, and whether you have any questions.\""
          - "Start like this: \"Hello, is this a good [time|moment]? I'm calling a few people about the plans, as it's [easier|quicker] than writing. Is there anything you'd like to ask me?\""
          - "To begin, say: \"Hello, nothing is wrong, I'm [just|only] keeping in touch. Can we talk for {mins} minutes about what I'm organising, and about how you are?\""
          - "An easy opening is: \"Hello, I [thought|felt] a call would be nicer than another message. How are you, and has anything [changed|come up] that I should know about?\""
          - "Try these first words: \"Hello, I won't keep you more than {mins} minutes. I'm going over the plans and want to be sure I've [understood|heard] everyone correctly.\""
          - "When they answer, say: \"Hello, it's [good|nice] to hear your voice. I've been busy organising, and I'd like to [know|hear] if I've left anything unclear.\""
      - take: 4
        as: bullets
        from:
          - "At {mins} minutes a call, you'll need {all} minutes at most, so keep that much time clear."
          - "Send a short message on {eve} to say that you'll be calling, and more people will pick up."
          - "Before {start}, look at each person's last message, so you don't ask what they've already told you."
          - "If there's no answer, move on to the next name and try once more on {retry}."
          - "Find a quiet place by {start}, with your phone charged and something to write on."
          - "[Note|Write down] the main point straight after each call, before the next one pushes it out of your head."
          - "With anyone who has said no, keep it a friendly [chat|talk] and don't try to change their mind."
          - "When you can't answer a question, say you'll find out by {retry} and don't guess."
          - "If somebody gives a new yes or no, [repeat it|say it] back to them and then tell me."
          - "Don't [pass on|repeat] what one person said to the next, especially their reasons for anything."
          - "Should someone be busy at {start}, ask what time suits them and end the call quickly."
          - "If a call runs well past {mins} minutes, offer to carry on another day."
          - "Have the main facts [in front of you|written down], so that everyone hears the same thing."
          - "Ask one question at a time, and [leave|allow] a pause, as people often mention worries last."
          - "If anyone offers [to help|a hand], agree on one small job while you're still talking."
          - "Anything about money is worth [confirming|repeating] in a message afterwards, so you both have it in writing."
    refinements:
      - - "[Too many|That's a lot of] calls [for me|at once]."
        - "Do the first two on {calls} and leave the rest for {retry}. Nobody will mind hearing from you two days later."
      - - "What if [nobody|no one] [answers|picks up]?"
        - "Leave this message: \"Hello, nothing urgent, I only wanted a quick chat. I'll try again on {retry}.\" Then don't call again that day."
      - - "I'd [rather|prefer to] [write|send messages] after all."
        - "Send this on {calls}: \"Hello, how are you? I'm going over the plans, so tell me if you have any questions or news.\""
      - - "How [do|can] I end a call [politely|kindly]?"
        - "Near the {mins} minute mark, say: \"I'll let you go, as I have another call to make. Thank you, this has really helped.\""
      - - "[Write|Give me] a [note|message] to warn them that I'll call."
        - "For {eve}: \"Hello, may I call you on {calls}, some time after {start}? It's nothing serious and should take about {mins} minutes.\""
      - - "I [get|feel] [nervous|tense] on the phone."
        - "Say your first sentence aloud twice before {start}, and begin with whoever is easiest to talk to. It's fine to read from a note."
