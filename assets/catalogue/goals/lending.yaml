# Work that a user asks for over money that someone owes them: plans, messages and checks. Model-written.
goals:
  - id: lending.four_payments
    after: [added]
    kinds: [home.acquaintance_doing_up_a_house, money.friend_who_farms, study.student_i_help]
    draw:
      part: {amount: "amount / 4"}
      half: {amount: "amount / 2"}
      first: {day: [5, 14]}
      second: {day: "first + 7"}
      third: {day: "first + 14"}
      last: {day: "first + 21"}
      eve: {day: "first - 2"}
      later: {day: "first + 42"}
    requests:
      - "How could {he} [pay|give] that back in four weekly parts, [starting|beginning] on {first}?"
      - "[Make|Work out] a plan for {him} to return that one over four weeks, from {first}."
      - "I [want|would like] to suggest four weekly payments for this loan, the first on {first}. [Can|Could] you [set them out|list them] for me?"
      - "[Split|Divide] that into four weekly repayments from {first}."
      - "It [may|might] be [easier|more comfortable] for {him} to pay a little at a time. What would four weekly payments look like if {he} began on {first}?"
      - "If {he} starts on {first} and pays once a week, how much each time would [clear|cover] that loan in four payments?"
      - "Before I [talk|speak] to {him} about paying it back, I need [a plan|something clear] to show. Give me four equal payments, a week apart, from {first}."
      - "[Help me|I need to] plan how to get that [sum|money] back. I'm thinking of four payments, one each week from {first}."
      - "Starting {first}, once a week, four times: what should I ask {him} for, to [get that back|cover that loan]?"
      - "I [don't want to|would rather not] ask for it all [at once|in one go]. Show me the dates and sums for four weekly payments from {first}, and how to keep {him} to them."
    answer:
      - - "Taking only the {amount} for {detail}, four payments come to about {part} each. Here is a plan you could put to {him}."
        - "A quarter of {amount} is about {part}, so that is the weekly sum to suggest. It would cover the loan for {detail} by {last}."
        - "You could ask for about {part} a week. Four of those cover the {amount} for {detail}, with the last one on {last}."
        - "For this one loan of {amount}, each payment would be roughly {part}. If {he} agrees to begin on {first}, the dates fall like this."
        - "At around {part} a time, {he} could return the {amount} for {detail} in under a month. These are the [four dates|days] to suggest."
        - "Spread over four payments, the {amount} is about {part} a week. That may be much easier for {him} to find than the whole sum."
      - - "1. {first}: {part}\n2. {second}: {part}\n3. {third}: {part}\n4. {last}: the remainder, about {part}"
        - "First payment: {part} on {first}\nSecond: {part} on {second}\nThird: {part} on {third}\nLast: the rest, about {part}, on {last}"
        - "Week 1, {first}: {part}\nWeek 2, {second}: {part}\nWeek 3, {third}: {part}\nWeek 4, {last}: about {part}, to finish it"
        - "| Suggested day | Payment |\n| --- | --- |\n| {first} | {part} |\n| {second} | {part} |\n| {third} | {part} |\n| {last} | The rest |"
        - "Start: {first}, {part}\nThen: {second}, {part}\nThen: {third}, {part}\nFinish: {last}, with what remains"
        - "{part} by {first}\nAnother {part} by {second}\nAnother {part} by {third}\nWhatever is left by {last}"
      - take: 4
        as: bullets
        from:
          - "Bring it up in private well before {first}, so that {he} has time to think it over."
          - "Ask whether {part} is a sum {he} can really spare each week, and listen if the answer is no."
          - "Find out which day {his} money usually comes in, and move the start from {first} if another day fits better."
          - "Say clearly that the plan covers only this {amount}, so it isn't confused with anything else between you."
          - "Tell {him} that you want nothing on top, only the {amount} itself, in case {he} is wondering."
          - "Once {he} agrees, give {him} a copy of the dates from {first} to {last}, and keep one yourself."
          - "Settle how each {part} will reach you, and who covers the fee if it costs something to send."
          - "Ask {him} to warn you ahead of time if {he} can't find the {part} in any week."
          - "One friendly reminder on {eve} is enough, as asking every day tends to make people stay away."
          - "Count each {part} when you get it and thank {him} straight away, so you both know it arrived."
          - "If {he} brings less than {part} one week, accept it and add the rest to the next payment."
          - "Should {he} miss {second} altogether, ask what happened within a day or two instead of waiting in silence."
          - "After the second payment, point out that about {half} is back and {he} is already halfway through this loan."
          - "Let {him} pay early in a good week, since there is no reason to wait for {last}."
          - "Try not to lend more before {last}, or it will be hard for either of you to see progress."
          - "Don't promise the {amount} to anyone else until it is in your hand, because these plans often run late."
    refinements:
      - ["[Make it|Just] two [payments|parts].", "Then ask for about {half} on {first} and the rest on {third}. That leaves {him} two weeks to find the second half."]
      - ["[Every week|Weekly] is too [fast|often].", "Keep the payments at {part} and leave two weeks between them. Starting on {first}, the fourth would then fall on {later}."]
      - ["[How do I say|Give me the words for] this to {him}, [kindly|without sounding hard]?", "Try: \"There's no need to find the {amount} all at once. Would {part} a week suit you, from {first}? Tell me if another day is easier.\""]
      - ["What if {he} says {first} is too [soon|early]?", "Offer {second} as the start and move every date back one week. Ask {him} to name the day if that is still hard, but don't leave it open."]
      - ["Should I [add|ask for] a little [extra|interest] for the wait?", "Not unless you both agreed to it when you lent the money. Adding to the {amount} afterwards would feel unfair, and could make {him} slower to pay."]
      - ["I [don't think|doubt] {he} can [manage|find] {part} every week.", "Then ask what {he} can manage, and let the plan run past {last}. A smaller sum that comes every week is better than a promise of {part} that keeps being broken."]

  - id: lending.thank_you
    after: [taken]
    draw:
      talk: {day: [8, 20]}
      wait: {number: [2, 4]}
    requests:
      - "[Write|Draft] a thank-you to {him}, and ask if we can talk about the rest on {talk}."
      - "I [want|would like] to thank {him} [properly|in writing]. Can you write it, and suggest {talk} for a word about what is left?"
      - "What can I send {him} to say thanks and [suggest|propose] a talk on {talk} about the next payment?"
      - "Help me thank {him} without making it sound as if [everything|the whole debt] is [paid|settled]. I'd like to discuss the remainder on {talk}."
      - "[Give me|I need] a [warm|friendly] message that says the money reached me. It should ask if {he} is free on {talk} to plan the rest."
      - "I'm not good [with words|at messages], so please write [a few lines|something] for {him}. Say thank you, and ask to speak on {talk} about the next part."
      - "Thank {him} for me in a [short|simple] note, and mention talking about the rest on {talk}."
      - "How do I [say|show] that I'm grateful, and still ask for a talk on {talk} about what remains?"
      - "I [should|ought to] [send {him} a message|write to {him}] about it. Put the thanks first, then ask whether {talk} is good for discussing the rest."
      - "Could you [word|put together] a [message|note] for {him}? Thanks for paying, no pressure, and can we look at the rest on {talk}."
    answer:
      - - "This thanks {him} for the {amount} first, and only then turns to the rest."
        - "Here is a message that confirms the {amount} and asks gently about the rest."
        - "You could send this, which also gives {him} written proof that the {amount} reached you."
        - "I've kept it warm, with {talk} as a suggestion that {he} is free to change."
        - "Something like this shows that you value the {amount} without closing the subject."
        - "Try this one, which names the {amount} so that you both have the same figure."
      - - "\"Thank you for the {amount}, which reached me safely. I know there are always other things to spend on, so I [really|truly] appreciate it. Could we have a few minutes on {talk} to talk about the rest? You needn't bring anything that day, I'd [only|just] like us to have a plan.\""
        - "\"Hello, I wanted to say a proper thank-you for paying back {amount}. It [helps me a lot|makes a real difference], and I've written it down. Are you free on {talk} for a short word about what is left? If that's a [bad|busy] day for you, [tell me|name] one that is better.\""
        - "\"I got the {amount} from you, and I'm grateful. It means a lot that you [kept it in mind|made the effort], whatever else you have to pay for. Shall we speak on {talk} about the next part? We can choose a pace that [suits|works for] you and lets me plan too.\""
        - "\"Many thanks for the {amount} you returned. I've taken it off in my [notes|record], so [please do|I hope you'll do] the same in yours. When you have a moment, let me know if {talk} would suit you for a chat about the remainder. I hope things are going [well|smoothly] for you in the meantime.\""
        - "\"Just so you have it in writing, I received {amount} from you. Thank you, it was [very welcome|good to get] and I don't take it for granted. I'd like to hear on {talk} what you think is possible for the rest. Even a rough [idea|date] would [help|really help] me with my own plans.\""
        - "\"Hello, and thank you for giving me back {amount}. I'm glad we can deal with money [so openly|this simply] between us. Would {talk} be all right for a talk about how to handle what remains? There's no need to [decide|promise] anything yet, just [think about|consider] what you can manage.\""
      - - "Send it to {him} alone, since even thanks for {amount} can embarrass someone in front of others. If you hear nothing in {wait} days, ask once more about the day."
        - "It gives no figure except the {amount}, so the thanks won't read like a bill. Allow {him} {wait} days to answer before you bring it up again."
        - "It is best sent soon, while the {amount} is fresh in both your minds. Don't worry if the answer takes {wait} days, as {he} may be working out what is possible."
        - "If {he} prefers talking to reading, say the same words aloud and write down the {amount} together. Check about {wait} days ahead that the day still suits."
        - "Change any word that you wouldn't normally use with {him}, but leave the {amount} in. Should {he} be quiet for {wait} days or so, a call is kinder than a second message."
        - "Keep {his} answer, because it shows that you both agree about the {amount}. If {he} wants to put off the talk by {wait} days, that is worth accepting."
      - - "If you do speak on {talk}, let {him} name the next sum first, as people keep better to their own figures."
        - "Before {talk}, think about the longest you could comfortably wait, so that you can answer whatever {he} suggests."
        - "Have your notes with you when you [speak|talk], and try to finish with one sum and one date."
        - "[Until then|In the meantime], talk to {him} as you normally would and leave the subject of money alone."
        - "When the day comes, [begin|start] by asking how things are going, and come to the money after that."
        - "Whatever the two of you [decide|agree], repeat it in one line afterwards so that nobody has to remember it."
    refinements:
      - ["[Shorter|Fewer words], [please|if you can].", "\"Got the {amount}, thank you very much. Can we talk about the rest on {talk}?\""]
      - ["[Too|A bit too] [formal|stiff].", "\"Thanks so much for the {amount}, that was good of you! Are you around on {talk}? We can work out the rest then.\""]
      - ["[Leave out|Drop] the part about {talk}. I [only|just] want to [say thanks|thank {him}] for now.", "\"Thank you for paying back {amount}. It reached me safely and I've noted it. I appreciate the effort it took.\""]
      - ["Can you make it [a little|slightly] [firmer|stronger]?", "\"Thank you for the {amount}. I do need to know when the rest is coming, so please keep some time free on {talk} and we can fix the dates.\""]
      - ["I'd rather [say it|tell {him}] [face to face|in person].", "Then keep it to two sentences: \"Thank you for the {amount}, it really helped. Could we sit down on {talk} and plan the rest?\" After that, let {him} speak."]
      - ["What if {he} [thinks|feels] I'm [pushing|rushing] {him}?", "Add this at the end: \"I'm not asking for money on {talk}. I only want us both to know what to expect.\" That usually takes the worry out of it."]

  - id: lending.right_figure
    after: [corrected]
    draw:
      by: {day: [3, 8]}
      few: {number: [3, 5]}
    requests:
      - "[Write|Draft] a message so the borrower has the right figure too, and ask for an answer by {by}."
      - "I [want|would like] us both to have that [in writing|written down]. What should I send, if I need a reply by {by}?"
      - "[Can|Could] you put that in a [polite|friendly] note that I can send? I'd like a yes by {by}."
      - "[Help me|I need to] confirm the right sum with the person I lent it to, by {by}."
      - "I don't want [a quarrel|an argument] about this [later|one day]. Give me a few lines asking for the corrected sum to be confirmed by {by}."
      - "How do I [word|write] a message that states the correct sum and asks for a reply by {by}?"
      - "Our notes [should|need to] [match|say the same]. Write something I can send about the change, asking to hear back by {by}."
      - "Please [write|prepare] a correction I can send, with a reply wanted by {by}."
      - "Mistakes with money [make me uneasy|worry me], so I'd like this one [agreed in writing|confirmed]. Could you write the message and ask for an answer before the end of {by}?"
      - "Turn that into a [calm|simple] message that blames nobody and asks for an OK by {by}."
    answer:
      - - "Here is a note that gives the right sum, {amount}, and blames nobody for the slip."
        - "This makes it plain that the {amount} is a correction to one loan and nothing new."
        - "I've put both figures in, so it is easy to see which entry becomes {amount}."
        - "You could send this, which asks only for a yes to the {amount} and not for payment."
        - "A calm, exact message works best, so this one keeps to the {amount} and what it was for."
        - "The message below settles the figure at {amount} and asks to hear back by {by}."
      - - "\"Hello, I'm putting one correction in writing so that our notes match. The loan for {detail} was {amount}, not {old}. It's the same loan as before, only with the [right|correct] [sum|number]. Could you send me a quick yes by {by}? I'm sorry to [bother|trouble] you with it, but I like to be exact.\""
        - "\"A small correction about {detail}: the right sum is {amount}, where my notes said {old}. I've changed my side to {amount} and touched nothing else. Please check that yours says the same and let me know by {by}. This isn't a request for money, I [only|just] want it to be fair to us both.\""
        - "\"I hope you're well. So that neither of us has to remember it, what I lent for {detail} was {amount} and not {old}. If you have it written anywhere, please make sure it says {amount}. A one-word answer by {by} is all I need, and thank you for being patient about it.\""
        - "\"Hello, one of the sums between us went down wrongly in my record. For {detail} it should read {amount} instead of {old}. Would you confirm by {by} that you have {amount} as well? I'd [much rather|prefer to] have it clear now than find we remember it differently a few months on.\""
        - "\"This is just to confirm the figure for {detail}, which is {amount} rather than {old}. No more money has passed between us over it, and this [simply|just] replaces the earlier number. Please reply by {by} to say that you agree. If anything [looks|seems] odd to you, I'm happy to go through it together.\""
        - "\"I want my notes to be right for your sake as much as mine. They now show {amount} for {detail}, in place of {old}. Can you tell me by {by} that we're both using {amount}? Once I hear from you, I'll [consider|treat] the figure as agreed and won't bring the mistake up again.\""
      - - "If you have a slip or an old message that shows {amount}, send a picture of it too. Seeing the figure is [easier|quicker] than trying to remember it."
        - "Send it on its own, with no reminder to pay in the same message. Otherwise the change to {amount} may be taken as a way of pressing for money."
        - "In any notes of your own, cross out the wrong sum and write {amount} beside it. Leave the old number [readable|easy to read], so the change can be explained later."
        - "Read the {amount} over once more before you send it, digit by digit. A second correction to the same loan would be [much|a lot] harder to explain."
        - "Save the reply together with your message about the {amount}. If the question ever comes up again, those two will [settle|answer] it in a moment."
        - "If either of you prefers talking to texting, say it aloud and ask to hear the {amount} repeated back. Then [note|write down] the day on which you agreed."
      - - "If {by} passes without an answer, ask once in person, as silence usually means the message was forgotten."
        - "While you wait for the answer, look over the {few} loans nearest to this one in case another has a similar slip."
        - "Should the reply give something other than {amount}, ask where that figure comes from before you argue for yours."
        - "You could also offer to compare the last {few} entries together, which shows that you have nothing to hide."
        - "Don't chase it before {by}, and when the answer comes, a simple thank-you is enough to close the matter."
        - "For the next {few} loans or repayments, try saying the sum aloud together and writing it down on the spot."
    refinements:
      - ["[Much|A lot] [shorter|briefer].", "\"For {detail} it was {amount}, not {old}. Please confirm by {by}. Thanks!\""]
      - ["[Add|Include] [an apology|a sorry].", "\"I'm sorry that my notes had the wrong sum for {detail}. It should be {amount}. Could you tell me by {by} that you have the same?\""]
      - ["Giving {by} as a deadline [feels|sounds] [rude|cold].", "Then leave the date out: \"Just so our notes match, the sum for {detail} is {amount}. Let me know you've seen this whenever you have a moment.\""]
      - ["We [don't|never] talk so [formally|seriously] to each other.", "\"Hi! The number for {detail} got mixed up in my notes, and it's really {amount}. Same on your side? Tell me by {by} if you can.\""]
      - ["What [do|should] I say if I'm asked why it [changed|is different]?", "Keep to the facts: \"It was noted wrongly, and {amount} is what I really lent.\" Then say how you know, and offer to show anything you have in writing."]
      - ["Is it [really|even] worth [sending a message|writing] about one figure?", "Yes, it takes a minute, and it stops the old number from coming back when you settle up. An agreed {amount} in writing protects you both."]

  - id: lending.no_next_time
    after: [added]
    draw:
      until: {day: [25, 50]}
      think: {number: [2, 3]}
    requests:
      - "I can't lend {him} any more before {until}. How do I [say|tell {him}] no [kindly|nicely] if {he} asks?"
      - "That [has to|must] be the last loan until {until}. [Give me|Write] some words for [turning {him} down|saying no] next time."
      - "Help me [refuse|say no] if {he} asks again before {until}."
      - "I find it [hard|difficult] to [refuse|say no to] {him}. What can I answer if {he} wants more between now and {until}?"
      - "I'd like a break from lending until {until}. [Can|Could] you [write|prepare] an answer for the next time {he} asks?"
      - "What is a [polite|gentle] way to tell {him}, if {he} comes again, that I won't lend before {until}?"
      - "After this one I [want|need] to [stop|pause] for a while, at least until {until}. Write a reply I can [keep ready|have ready] that won't [hurt|offend] {him}."
      - "[Draft|Write] a friendly no, in case {he} asks for another loan before {until}."
      - "I don't want to [fall out|quarrel] with {him}, but I have my own [costs|needs] too. If there's another request before {until}, what should I say?"
      - "Suppose {he} asks for more before {until}. How do I [turn it down|refuse] and [stay on good terms|keep things friendly]?"
    answer:
      - - "It's fair to pause after lending {amount}. Keep this ready in case {he} asks."
        - "You've helped with {detail}, and you can still say no next time. This is kind but clear."
        - "A short answer is the easiest to [hold to|stand by]. You could say this."
        - "The {amount} is noted as a loan. For any new request, try these words."
        - "Make it about your own [limits|needs], and not about {him}. For example:"
        - "Having the words ready will make it [much|a lot] easier when the moment comes. Here is one way."
      - - "\"I'm sorry, I can't lend anything more before {until}. I was glad to help with {detail}, and this changes nothing between us. I [just|simply] have to look after my own costs for a while.\""
        - "\"I wish I could say yes, but I've stopped lending until at least {until}. The {amount} was as far as I could go. I'd rather tell you [honestly|plainly] now than keep you hoping.\""
        - "\"Thank you for [trusting me enough|feeling able] to ask. This time the answer is no, and it will be the same until {until}. Please don't take it as a complaint about the {amount}, because it isn't one.\""
        - "\"I can see this [matters|is important], and I'm sorry I can't be the one to help. After the {amount} for {detail}, I promised myself no more loans before {until}. I hope you understand.\""
        - "\"I have to say no to this one, as I'm not making any loans until {until}. I don't regret helping with {detail} at all. I [only|just] need some time with no more money going out.\""
        - "\"I'm afraid I can't do it this time, or at any point before {until}. I want things to stay [easy|good] between us, and lending more than I'm comfortable with would make that harder.\""
      - take: 4
        as: bullets
        from:
          - "You could mention the pause before {he} needs anything, so that {he} can [make other plans|look elsewhere] in good time."
          - "Practise the words aloud for {think} minutes when you are alone, and they will come more easily when it matters."
          - "Put the money you need until {until} somewhere separate, so that it doesn't feel spare when {he} asks."
          - "Decide privately what would count as a [true|real] emergency, such as a hospital visit, so that you aren't deciding on the doorstep."
          - "Let {him} finish explaining before you answer, because a no is [easier|gentler] to take from someone who has listened."
          - "If other people are nearby, step aside first, and don't mention the {amount} where they can hear."
          - "If you are caught by surprise, ask for {think} hours to think instead of agreeing on the spot."
          - "Don't list all your [expenses|costs] to explain yourself, as each reason gives {him} something to argue with."
          - "Avoid saying maybe, which would only leave {him} waiting and bring the question back in {think} days."
          - "If {he} asks for a smaller sum instead, give the same answer [calmly|gently], or the asking will turn into bargaining."
          - "Don't ask for the {amount} back in the same talk, or the refusal will feel like a punishment."
          - "Offer some help that costs nothing, such as thinking of {think} other ways {he} could manage."
          - "Suggest that {he} asks whoever needs paying for [more time|a later date], which may remove the need to borrow."
          - "Don't borrow for {him} or back a loan in {his} name, since that could cost you far more than {amount}."
          - "Get in touch about something ordinary {think} days afterwards, to show that you are still on good terms."
          - "Be clear that {until} is when you will think again, and not a promise to lend on that day."
    refinements:
      - ["[Too|That's too] [soft|gentle].", "\"No, I can't. I'm not lending any more before {until}, so please don't count on me for it.\""]
      - ["[One|A single] [line|sentence] only.", "\"I'm sorry, I can't lend again before {until}, but I hope you find a way.\""]
      - ["If I name {until}, {he} will [just|simply] come back on that day.", "Then keep the date to yourself and say: \"I'm sorry, I've stopped lending for now. If that changes, I'll be the one to tell you.\""]
      - ["I [know I'll|think I will] feel [guilty|bad] saying it.", "That's natural, and it doesn't mean you are doing wrong. You did help with {amount}. An honest no is kinder than a yes that you come to resent."]
      - ["What if {he} gets [angry|upset] [with me|about it]?", "Stay calm and say: \"I can see you're disappointed, and I'm sorry. My answer is still the same.\" Then end the talk politely and give {him} {think} days before you get in touch."]
      - ["And if {he} [promises|offers] to pay it back [the next day|very quickly]?", "You can say: \"I believe you, and it isn't about trust. I'm just not lending at all before {until}.\" That way you needn't judge the promise."]

  - id: lending.latest_entries
    draw:
      by: {day: [2, 7]}
      few: {number: [2, 4]}
    requests:
      - "[Show me|List] the [latest|newest] loans and repayments with {affair}. I want to check them by {by}."
      - "[What|Which] are the [last few|latest] entries for the money I lend to {affair}? I'd like to go over them before {by}."
      - "I may talk about the loans with {affair} on {by}. [Can|Could] you [list|give me] the most recent entries, and say how to check them?"
      - "Before {by} I [want|need] to check my lending to {affair}. What [went down|was written] [last|most recently]?"
      - "[Read back|Go through] my recent lending to {affair}, so I can check it by {by}."
      - "I [keep losing|lose] track of what I've lent to {affair} and what has come [back|back to me]. Show me the newest entries so I can be sure of them by {by}."
      - "[Help me|I'd like to] get my facts straight about the loans to {affair} before {by}. [Just|Only] the [latest|last few] entries, with no total."
      - "Which loans and repayments did I [last|most recently] [tell you about|report] for {affair}? I mean to [compare|check] them with my own notes by {by}."
      - "By {by} I want to be sure nothing is missing from my loans to {affair}. Please [list|set out] the [recent|latest] ones and any repayments."
      - "[Give me|I need] the recent entries on my loans to {affair}, to check by {by}."
    answer:
      - - "These are the latest entries I have with {affair}, oldest first. Anything earlier still counts, but isn't [shown|listed] here."
        - "Here is the most recent part of your account with {affair}, in date order. It leaves out the [earlier|older] entries, so it won't add up to the whole debt."
        - "This is what I have most recently for {affair}, with any corrections already made. It should be quick to go through before {by}."
        - "Below are the last few times that money moved between you and {affair}. The newest is at the bottom, so start there if you're short of time before {by}."
        - "For your check by {by}, here are the newest entries with {affair}. Each has the day on which the money [moved|changed hands]."
        - "I've listed the recent entries for {affair}, from earlier to later. You have until {by}, so there is time to take them one by one."
      - take: 5
        as: bullets
        rows:
          added:
            - "{day}: you lent {amount} for {detail}."
            - "{day}: {he} borrowed {amount} for {detail}."
            - "{day}: a loan of {amount}, for {detail}."
            - "{day}: you put up {amount} for {detail}."
            - "{day}: {amount} lent to {him} for {detail}."
            - "{day}: you helped with {detail}, lending {amount}."
            - "{day}: {he} had {amount} from you for {detail}."
            - "{day}: you advanced {amount} to cover {detail}."
          taken:
            - "{day}: {he} paid back {amount}."
            - "{day}: you got {amount} back from {him}."
            - "{day}: {he} returned {amount} to you."
            - "{day}: a repayment of {amount} came in."
            - "{day}: {amount} came back to you."
            - "{day}: you received {amount} towards the debt."
            - "{day}: {he} paid off {amount}."
            - "{day}: {amount} repaid by {him}."
      - take: 4
        as: bullets
        head: "To check them:"
        from:
          - "Gather any slips and messages about these loans before {by}, so that you aren't relying on memory alone."
          - "Begin with the {few} largest sums, because a mistake in one of those would matter most to you both."
          - "Look at which way the money went each time, since a repayment noted as a loan does [double|twice the] damage."
          - "Read each figure [slowly|carefully] and watch for a missing zero or two digits that have changed places."
          - "Think back over the last {few} weeks for small cash loans, which are the ones most often left out."
          - "Ask yourself whether you paid anyone else on {his} behalf, as that is [easily|often] forgotten when no cash reaches {him}."
          - "Consider whether {he} gave anything back in passing, and make sure {he} [gets credit|is credited] for it."
          - "If two similar sums fall within {few} days of each other, make sure they really were separate occasions."
          - "Don't worry if a date is out by {few} days, so long as the sum and the reason are right."
          - "Check that each loan was [understood|seen] as a loan by you both, and that none was meant as a gift."
          - "Put a mark beside any line you doubt, and try to find [proof|a slip or a message] for it."
          - "Ask {him} to write down {his} own last {few} entries without seeing yours, and then compare the two."
          - "If you go through it with {him} on {by}, choose somewhere private and say that you are only checking."
          - "Where the two of you differ, allow {few} days to look for proof and don't try to settle it at once."
          - "[Tell me|Let me know] about anything that is wrong or missing, with its day and the right sum."
          - "Repeat the check every {few} weeks, while you can both still remember what each sum was for."
    refinements:
      - ["Is [that|this] [everything|all]?", "It's only the latest part, and anything earlier still counts. I also know only what has reached me, so tell me by {by} if you find a gap."]
      - ["I have no [slips|receipts].", "Then use what each loan was for to jog your memory, and ask {him} what {he} remembers. Begin with the last {few}, as those will be clearest."]
      - ["[Write|Give me] a [line|short message] asking {him} to check them too.", "\"I'm going over my notes of what has passed between us. If I send you the last few entries, could you tell me by {by} whether they match yours?\""]
      - ["I won't have [time|a chance] for all that by {by}.", "Then check just the {few} biggest sums and leave the others for later. That catches the mistakes that would cost the most."]
      - ["Won't {he} think I don't [trust|believe] {him} if I [check|go over it]?", "Not if you ask {him} to look for your mistakes. Say: \"I want to be sure I've counted everything you gave back.\" That makes the check a favour to {him}."]
      - ["What if {he} [remembers|has] a different [sum|figure] for one of them?", "Agree the other lines first, and give that one {few} days while you both look for a slip or a message. Change it only when you are both satisfied."]

  - id: lending.two_ways_to_repay
    draw:
      weekly: {amount: [0.1, 0.2]}
      n: {number: [4, 6]}
      spread: {amount: "weekly * n"}
      lump: {amount: "spread + weekly"}
      two: {amount: "weekly * 2"}
      first: {day: [4, 9]}
      last: {day: "n - 1 * 7 + first"}
      late: {day: "last + 14"}
      by: {day: "first - 2"}
    requests:
      - "I got this from {affair}:\n\"Towards what I owe, I could do {weekly} a week for {n} weeks from {first}, or {lump} in one go on {late}. [You choose|Your choice], [just tell me|let me know].\"\nWhich is [better|safer] for me, and [why|how so]?"
      - "[Explain|Help me understand] this message from {affair}, [please|if you can].\n\"Either {n} weekly payments of {weekly} starting {first}, or nothing until {late} and then {lump}. That's [only|just] a part of the debt, [I know|of course].\""
      - "There are two offers from {affair} for paying part of the debt: {weekly} weekly for {n} weeks from {first}, or {lump} on {late}. Which [should I|would you] [take|pick]?"
      - "What [does this mean|is being offered here], [exactly|in plain words]? [It's|The message is] from {affair}, who [owes me money|borrows from me].\n\"I can start on {first} with {weekly} and keep that up each week, {n} times. If you can wait until {late}, I could bring {lump} at once instead.\""
      - "[Compare|Weigh up] these for me, from {affair}:\nA: {weekly} a week, {n} weeks, from {first}\nB: {lump} once, on {late}\n[Both|The two] would go [towards|against] what I'm owed."
      - "I [haven't answered|need to answer] this from {affair} and I'm [not sure|unsure] what to choose.\n\"Would you like {lump} off my debt on {late}? Or I can try {weekly} every week from {first}, for {n} weeks.\""
      - "To bring the debt down, {affair} suggests {n} weekly payments of {weekly} from {first}, or else a single {lump} on {late}. [What's|Tell me] the [difference|catch]?"
      - "This came from {affair}, and the numbers [confuse|puzzle] me:\n\"Sorry I can't [clear|pay] it all [yet|for now]. Plan one is {weekly} on {first} and weekly after that, {n} payments altogether. Plan two is {lump}, but not before {late}.\"\nWhich plan [gives me more|is better], and which is [safer|less risky]?"
      - "Should I wait until {late} for {lump} from {affair}, or take {weekly} a week for {n} weeks from {first}? [Those are|That is] [the offer|what is on offer] for part of the debt."
      - "[Read|Look at] this from {affair} and [advise me|tell me what to do]:\n\"I'd like to start paying some back. How about {weekly} each week for {n} weeks, beginning {first}? The other way is {lump} all together on {late}.\""
    answer:
      - - "The weekly offer adds up to {spread} by {last}. The single payment is {lump}, which is {weekly} more, but you would see nothing until {late}."
        - "You are being offered {spread} in {n} small parts, or {lump} all at once. Waiting brings in {weekly} more, two weeks after the weekly plan would have ended."
        - "Paying {weekly} a week for {n} weeks makes {spread}, finishing on {last}. The other way brings {lump}, but it all depends on one day, {late}."
        - "It is {spread} in weekly payments, against {lump} in one. Besides the sum, the difference is whether money starts to arrive on {first} or only on {late}."
        - "One way, you would collect {spread} between {first} and {last}. The other way, you would wait until {late} and get {lump}, which is only {weekly} more."
        - "In plain terms, {he} can pay a little soon or a bit more later. That means {spread} over {n} weeks, or {lump} on {late}."
      - - "I'd take the weekly payments, because you will know by {first} whether the plan is working."
        - "The weekly plan looks safer to me, as {weekly} is easier to find than {lump}."
        - "I would choose the {n} small payments, since you keep what has come in even if {he} stops."
        - "Unless you need one larger sum, I'd go for {weekly} a week and get things moving."
        - "My choice would be the weekly offer, as a lot can go wrong before {late}."
        - "Starting on {first} seems the better choice, because money that is saved up for weeks often gets spent."
      - take: 4
        as: bullets
        from:
          - "The extra {weekly} in the single payment isn't a gain, as it is your own money coming back either way."
          - "Neither offer settles the whole debt, so ask what {he} has in mind for the time after {late}."
          - "Ask where the {lump} would come from, since money that is already due to {him} is surer than a hope."
          - "Find out whether {he} has something coming in every week, or the {weekly} may be hard to keep up."
          - "Look at your own costs before {late}, and think about whether you could go that long with nothing back."
          - "If it costs money to send or collect each payment, remember that {n} payments mean paying that {n} times."
          - "Sums as small as {weekly} are easily spent without noticing, so keep them apart if you want them for something."
          - "Think about how {he} has kept to dates before, which [tells|will tell] you more than any promise."
          - "You could ask for one more weekly payment, which would bring that plan up to the same {lump}."
          - "Check whether {he} would have to borrow elsewhere to raise {lump}, as that would only move the problem."
          - "Give {him} your answer by {by}, so that there is time to get a first payment ready."
          - "Thank {him} for making an offer, because someone who suggests {n} payments is at least facing the debt."
          - "Repeat the sums and dates in your reply, so that nobody later mixes up the {weekly} and the {lump}."
          - "Agree now what happens after a missed week, for example {two} the following week to catch up."
          - "If you do choose to wait, ask {him} on {last} how much of the sum is ready."
          - "Both are only offers so far, so take nothing off the debt, not even {weekly}, until you have it."
    refinements:
      - ["[Write|Draft] [my|the] reply.", "\"Thank you for thinking it through. I'd prefer {weekly} a week for {n} weeks, starting {first}. Let's talk about the rest after {last}.\""]
      - ["[Just|Only] the [numbers|figures], please.", "Weekly: {n} payments of {weekly}, making {spread} by {last}. Single: {lump} on {late}. The gap between them is {weekly}."]
      - ["I think I'd [rather|prefer to] have the {lump} in one go.", "That's reasonable if you can wait. You could write: \"{lump} on {late} would suit me. Please tell me early if that date starts to look hard.\""]
      - ["Could I ask for a [mix|bit] of [both|the two]?", "Yes, suggest {weekly} on {first} and {spread} on {late}. That makes the same {lump}, and you get an early sign that {he} means it."]
      - ["{weekly} a week [seems|feels] too [little|slow] to me.", "You can ask whether {two} a week is possible, but leave room for a no. A sum that {he} can't keep up may stop the payments altogether."]
      - ["What if I agree and nothing [comes|arrives] on {first}?", "Wait a day, then write: \"I was expecting {weekly} on {first}. Is everything all right, and when can you bring it?\" Ask for a new date, and keep it friendly."]
