# Goals for a group's days and limits: replies, messages to all, what to serve or do, and sharing the work. Model-written.
goals:
  - id: availability.reply_about_the_day
    after: [busy]
    draw:
      check: {day: [25, 45]}
      ahead: {number: [5, 10]}
      weeks: {number: [4, 8]}
      few: {one_of: ["two", "three"]}
    requests:
      - "[Write|Draft] a [kind|friendly] message to tell {him} that's no problem."
      - "I don't want {him} to feel [bad|guilty] about it. What [can|should] I say?"
      - "[Help me|I want to] let {him} know {he} is still [welcome|one of us]."
      - "[Can|Could] you write {him} a few [warm|friendly] lines about that?"
      - "What [should|do] I send {him}, so {he} knows we [still want|would still like] to see {him}?"
      - "People sometimes stop coming altogether after a thing like this, so [write|give me] a message that keeps {him} [in the group|close to us]."
      - "[Give me|I need] a [short|simple] note for {him}, saying I understand."
      - "I'd like to tell {him} that I'll keep it in mind. [Put|Say] that [nicely|kindly] for me."
      - "How [do|can] I tell {him} it's fine without [making a fuss|asking too many questions]?"
      - "[Make|Write] a message for {him} that says we will try to [plan|work] around it."
    answer:
      - - "I've [noted|saved] that {value}s don't work for {him}. Here is a message that accepts it without asking {him} to explain."
        - "{value}s are now marked as busy for {him}. This draft is meant to reassure {him} without promising any [particular|fixed] date."
        - "[Got it|Okay], no {value}s for {him} from now on. You could send {him} this, which keeps the tone [light|easy] and welcoming."
        - "I'll [remember|keep in mind] that {he} can't do {value}s. A few friendly words are all it needs, so try these:"
        - "That's [saved|noted], with {value}s ruled out for {him}. The note below tells {him} that {he} is still wanted on other days."
        - "[Understood|All right], I have {him} down as not free on {value}s. Here is something [warm|kind] that won't put any pressure on {him}."
      - - "\"Hello, I've made a note that you can't do that day, and it's no problem at all. We enjoy having you with us, so I'll keep it in mind when I suggest dates. I'll try to give you about {ahead} days' warning each time. If your week changes again, [just|simply] tell me. Take care.\""
        - "\"Hi, please don't worry about the day you can't make. Everyone has something in their week, and we're used to [working|planning] around each other. You're as much a part of the group as ever. I'll ask again in {weeks} weeks or so how things are going, but write any time before then.\""
        - "\"Hello, I understand about that day, and there's no need to explain anything. When we next plan something, I'll try to offer {few} dates so that you have a real choice. It wouldn't be the same without you. I hope everything is going [well|smoothly] for you, and I look forward to catching up.\""
        - "\"Hi, it's [really |]useful to know which day is no good for you, and I've written it down. I can't promise that every date will suit everyone, but I'll do my best. If you ever have to miss one, we'll [tell you all about it|give you all the news] afterwards. You're always welcome with us.\""
        - "\"Hello, just a line to say that it's completely fine about that day of the week. I'd much rather know than have you rushing or feeling bad. Would {ahead} days be enough notice for you when we pick a date? Tell me if you need [more|longer], and I'll see what I can do.\""
        - "\"Hi, I've noted the day that doesn't work for you, so you won't have to keep reminding me. Please stay in touch and come whenever you can, even if it's only for [a short while|part of the time]. We all like having you there. If there's anything else that would make it easier, [let me know|do say].\""
      - take: 2
        as: prose
        from:
          - "Send it to {him} alone, since a message in front of the whole group can feel like a request for reasons."
          - "Keep inviting {him} even after {he} has turned down {few} plans, because people drift away once the invitations stop."
          - "Around {check}, ask how {he} is, without making it a question about when {he} will be free."
          - "If the others ask, say [only|just] that the day doesn't suit {him}, and leave the rest for {him} to tell."
          - "Should {he} miss a gathering, a short word within {few} days will show that {he} was thought of."
          - "Don't ask {him} to make an exception, as {he} may [agree|say yes] out of politeness and then find it hard."
          - "If you haven't seen {him} after {weeks} weeks, you could suggest a quick chat with just the two of you."
          - "Change any words that don't sound like you, as {he} will [notice|value] your own voice more than a perfect sentence."
    refinements:
      - - "Shorter, please."
        - "\"No problem about that day, I've noted it. Come when you can, we'd love to see you.\""
      - - "We [aren't|are not] that close, so [make it|keep it] more [neutral|formal]."
        - "\"Hello, I have noted that you are not available on that day of the week. I will take it into account and try to give {ahead} days' notice of any plans.\""
      - - "[Add|Put in] a question about which days are [best|easiest] for {him}."
        - "Add: \"Which days are usually easiest for you? If you name {few} of them, I'll try those first.\""
      - - "I don't want to promise anything."
        - "Then keep it to this: \"I understand about that day, and I've made a note. I'll tell you whenever we plan something, and you're welcome any time it fits.\""
      - - "What if {he} doesn't [answer|reply]?"
        - "That's fine, as the message doesn't really need an answer. Include {him} in the next invitation as usual, and get in touch around {check} if you've still heard nothing."
      - - "I'll [say it|tell {him}] in person [instead|when we meet]."
        - "Then one sentence will do: \"Don't worry about that day, we'll find others.\" Move on to something else afterwards, so it doesn't become a big subject."
  - id: availability.ask_what_helps
    after: [avoids]
    draw:
      by: {day: [4, 9]}
      few: {one_of: ["two", "three"]}
      ahead: {number: [3, 6]}
      weeks: {number: [6, 10]}
    requests:
      - "[Write|Draft] a [kind|gentle] message asking {him} what would suit {him} instead."
      - "How [do|can] I ask {him} what I should watch for, without being [nosy|rude]?"
      - "I don't want {him} to feel like a [burden|problem]. What [should|can] I send {him}?"
      - "[Help me|I want to] tell {him} that's fine, and ask how we can make it [easy|comfortable] for {him}."
      - "[Can|Could] you write {him} a [private|short] note to ask how careful we need to be?"
      - "I would hate to get it wrong when {he} is with us, so [give me|write] a message that asks {him} for [advice|ideas]."
      - "[Give me|I need] a few [friendly|polite] lines to check what {he} is happy with."
      - "What [should|do] I say to {him}, so {he} knows I take it seriously and {he} can [tell me more|suggest other things]?"
      - "[Make|Write] a message for {him} that asks what {he} would [enjoy|like] in its place."
      - "I [want|would like] to plan well for {him}. [Put|Turn] that into a question I can send {him}."
    answer:
      - - "I've [noted|saved] that {he} is avoiding {value}. This message asks what would help, and leaves {his} reasons out of it."
        - "That's [recorded|written down], so no {value} for {him}. Here is a way to ask that treats it as an ordinary part of planning."
        - "[Got it|Okay], I'll remember that {he} keeps away from {value}. You could send {him} this privately, some time before {by}."
        - "I have {him} down as avoiding {value} from today. {he} will know best what works, so the draft [simply|just] asks."
        - "[Understood|All right], plans that include {him} should leave out {value}. Try the following, which is [friendly|warm] and easy to answer."
        - "My notes now [say|show] that {he} is staying away from {value}. Here are a few lines that won't make {him} feel [awkward|singled out]."
      - - "\"Hello, I've made a note of what you need to avoid, and it's no trouble at all. You don't have to tell me why. Could you name {few} things you'd enjoy instead? Any time before {by} is fine. I want you to be able to relax with us like everyone else.\""
        - "\"Hi, I'd like to get this right for you when we're together. Is there anything [similar|related] that I should watch out for, which I might not think of? And would you prefer that I tell the others, or keep it between us? [Whatever|Anything] you decide is fine with me.\""
        - "\"Hello, I know there's something you're staying away from, and I'm [glad|happy] to plan around it. Would it help if I told you the plan {ahead} days ahead, so you can check it yourself? Please speak up if I ever slip. I'd much rather change something than have you sit there uncomfortable.\""
        - "\"Hi, please don't feel that you're being difficult, because we have plenty of other choices. It would help me to know how careful to be, and what you like best. Could you send me {few} ideas by {by}? The rest of us might [enjoy|welcome] trying something different too.\""
        - "\"Hello, I've written down what doesn't suit you, so you won't need to remind me each time. What would make our time together [easiest|most enjoyable] for you? Even a short answer by {by} would help me plan. Your company is what matters to us, and the rest is easy to arrange.\""
        - "\"Hi, I have a quick question so that I can plan properly. Now that I know what to leave out, is there anything you'd [especially|really] like us to include? I can also run ideas past you {ahead} days beforehand, if that's useful. There's no need to go into anything personal.\""
      - take: 2
        as: prose
        from:
          - "Ask in private, as people often say that anything is fine when [others|the rest] are listening."
          - "Take {his} answer as it comes, and don't try to [persuade|convince] {him} that a little would do no harm."
          - "If {he} suggests something, try it at one of your next gatherings, which shows better than words that you listened."
          - "When you make plans, choose something everyone can share, so that {he} isn't the only one with [a different arrangement|something separate]."
          - "There's no need to bring it up again for {weeks} weeks or so, unless {he} mentions it first."
          - "If {he} hasn't replied in {ahead} days, don't press {him}, and just check the next plan with {him} quietly."
          - "Anyone who helps you organise needs to know what to leave out, but [not|never] the reason behind it."
          - "If {he} tells you of anything else to avoid, pass it on to me and I'll [add it to|keep it with] {his} details."
      - - "Whatever {he} answers, a [quick|simple] thank-you will make it easier for {him} to speak up again."
        - "If {he} would rather talk than write, a [short|quick] call will do the same job."
        - "Write down what {he} suggests, so you don't have to ask the same thing in {weeks} weeks."
        - "Change any words that don't sound like you, since {he} knows how you [usually|normally] talk."
        - "The main thing is that {he} feels [welcome|wanted], so don't worry about perfect wording."
        - "Send it before you start on the next plan, while it's still [easy|simple] to change things."
    refinements:
      - - "Too long."
        - "\"Hi, I've noted what you're avoiding, no problem at all. What would you enjoy instead?\""
      - - "[Make it|A bit] more [casual|relaxed]."
        - "\"Hey, got it, we'll skip that when you're with us. Send me {few} things you do like and I'll try to work them in!\""
      - - "{he} is a [very |]private person, so I'd [rather not|prefer not to] ask questions."
        - "Then just reassure {him}: \"I've made a note and will plan around it quietly. If you ever want to suggest something, you're welcome to.\""
      - - "What if {he} says not to [bother|go to any trouble]?"
        - "People often say that to be polite. Answer with: \"It's no bother, we have lots of choices.\" Then plan around it without mentioning it again."
      - - "What [do|should] I tell the others?"
        - "Check with {him} first. If {he} agrees, say only what to leave out when {he} is coming, and that it's easy to manage. They don't need a reason."
      - - "Should I [ask|find out] why?"
        - "It's better not to. You only need to know what to leave out and how strictly, and {he} will tell you the rest if {he} wants to."
  - id: availability.glad_to_hear
    after: [freed, resumed]
    draw:
      by: {day: [4, 9]}
      few: {one_of: ["two", "three"]}
      ahead: {number: [4, 8]}
      weeks: {number: [3, 6]}
    requests:
      - "[Write|Draft] a [short|cheerful] message to tell {him} I'm glad."
      - "[Can|Could] you give me a few [friendly|warm] lines to send {him} about that?"
      - "I [want|would like] to say I'm pleased, without putting pressure on {him}. What [should|can] I write?"
      - "[Help me|I want to] tell {him} I've noted it, and ask if {he} has ideas for [next time|our next plan]."
      - "What is a [nice|good] thing to [send|say to] {him} now?"
      - "That gives us more choice, so [write|make] a note that tells {him} so and asks what {he} would [like|enjoy]."
      - "[Give me|I need] a [happy|friendly] message for {him}, nothing too serious."
      - "It is good to hear, and I think {he} should know that I noticed. [Put|Say] it in a [message|few words] for me."
      - "How [do|should] I let {him} know that I will [remember|keep in mind] the change?"
      - "[Make|Write] me a note for {him} that says I'm happy about it and invites [a suggestion|{his} ideas]."
    answer:
      - - "I've [removed|lifted] that limit for {him}. Here is a message that sounds pleased without suggesting {he} was ever a nuisance."
        - "That restriction is [off|gone from] {his} details as of today. You could send {him} this, which leaves the next step up to {him}."
        - "[Got it|Okay], I won't plan around that for {him} any more. This draft keeps it [light|relaxed] and puts no pressure on {him}."
        - "I've [updated|changed] my notes, so that no longer holds {him} back. Try these words, and adjust them to how you [usually|normally] talk."
        - "[Noted|Saved], that's one thing fewer to work around for {him}. The note below is [cheerful|friendly] and doesn't commit either of you to anything."
        - "[Understood|All right], I have that change down for {him}. A short, warm message is enough, and [this one|the following] should do it."
      - - "\"Hello, I was glad to hear your news, and I've changed my notes. It was never any trouble to plan around, but it's nice to have more choice. Is there anything you'd like us to do next time? Send me {few} ideas by {by} if you feel like it. See you soon, I hope.\""
        - "\"Hi, it's good to know that things have opened up a bit for you. I'll keep it in mind when I'm making plans. Please don't feel you have to say yes to everything because of it. If it ever changes back, [just|simply] tell me and we'll manage as we did before. [Take care|All the best].\""
        - "\"Hello, I've crossed that off the list of things to plan around for you. I'm [really |]pleased, mostly because I hope it makes life easier for you. I'll still try to tell you the plan {ahead} days ahead, so you can say if it doesn't suit. We always enjoy having you with us.\""
        - "\"Hi, that's [good|welcome] news, and I've made a note of it. Since you've had fewer choices for a while, would you like to suggest something for the group? There's no hurry, though by {by} would help me. I'll check it with the others and see what we can do. Looking forward to it.\""
        - "\"Hello, just a word to say I'm happy about the change, and I won't forget it. Thank you for being so [patient|easy to plan with] all this time. If you have a wish for one of our next gatherings, I'd love to hear it. And if you'd rather leave things as they are, that's [fine|all right] too.\""
        - "\"Hi, I've updated what I had written down for you, so there's one thing less for us both to think about. I hope it means all is [well|going well] with you. Do you have any thoughts on what we might plan in the next {weeks} weeks? Even a rough idea would be a help.\""
      - take: 2
        as: prose
        from:
          - "Don't ask what brought the change about, since {he} will [tell you|say] if {he} wants you to know."
          - "Check any idea {he} sends with the rest of the group before you agree, as they [may|might] have limits of their own."
          - "If someone helps you with the planning, tell them within {few} days, or they may keep working around it."
          - "Send it to {him} directly, and let {him} [decide|choose] whether to mention the change to everyone else."
          - "When you next see {him}, you could ask quietly how the change is working out."
          - "There's no need to build the very next plan around it, which could make {him} feel [watched|obliged to come]."
          - "If you keep a list on paper too, correct it [now|today], so an old note doesn't confuse you later."
          - "Should {he} not reply within {ahead} days, think nothing of it and include {him} in the next invitation as usual."
    refinements:
      - - "One line only."
        - "\"Glad to hear it, I've made a note, and your ideas for next time are welcome!\""
      - - "Less [gushing|emotional], please."
        - "\"Hello, I've noted the change and will plan with it in mind. Let me know if anything else is different.\""
      - - "I don't want to ask for [ideas|suggestions] [yet|this time]."
        - "Then send: \"That's good to hear, and I've updated my notes. I'll be in touch when there's a plan.\""
      - - "[Make it|Can it be] more [playful|fun]?"
        - "\"Good news, my list of things to remember just got shorter! Your reward is that you get to make the first suggestion for next time.\""
      - - "What if it [changes|goes] back [later|again]?"
        - "Then just tell me, and I'll note it again. You can make that easy for {him} by adding: \"If it stops working for you, say so any time.\""
      - - "Should I tell the [whole group|others] too?"
        - "Only those who make plans really need to know. Ask {him} first if it's at all personal, and keep it to one sentence."
  - id: availability.tell_me_directly
    after: [voided, claimed]
    draw:
      ahead: {number: [3, 7]}
      by: {day: [5, 10]}
      weeks: {number: [6, 10]}
      few: {one_of: ["two", "three"]}
    requests:
      - "[Write|Draft] a message asking everyone to tell me such things [themselves|directly]."
      - "I don't want more [mix-ups|mistakes] like that. What [can|should] I send the group, without naming anyone?"
      - "[Can|Could] you write to the group for me, asking people to speak [only|just] for themselves about what suits them?"
      - "[Help me|I want to] ask them all to give me their news [clearly|plainly] and first-hand from now on."
      - "It is easy to get these things wrong, so [give me|write] a group message about how to tell me of [changes|any change]."
      - "[Make|Write] a [friendly|polite] note for everyone, so that I get the right facts next time."
      - "How [do|can] I ask the group to come [straight|directly] to me when something changes for them?"
      - "Without embarrassing {him}, I'd like to remind everyone to tell me their own needs. [Draft|Write] [that|something] for me."
      - "[Give me|I need] a few lines for the whole group that will [prevent|stop] this kind of confusion."
      - "I'd rather hear from each person than guess or rely on talk. [Put|Say] that in a [kind|gentle] message to all of them."
    answer:
      - - "[Understood|Okay], I won't go by that for {him}. This message names nobody, and gives people a simple way to [reach|update] you."
        - "That won't count in any plan for {him}. Here is a note for the group that [looks ahead|is about next time] and blames no one."
        - "I won't [use|rely on] that when you plan for {him}. You could send everyone the following, which leaves {him} out of it [entirely|completely]."
        - "[Right|All right], I'll treat that as untrue. The draft below asks for first-hand news without saying what [prompted|led to] it."
        - "[Got it|Okay], that isn't part of what I have for {him}. A light reminder to everyone should be enough, [so try|such as] this:"
        - "I'll [ignore|disregard] that where {he} is concerned. Here is something for the whole group, worded so that nobody feels [accused|criticised]."
      - - "\"Hello everyone. I keep a note of which days suit you and what you need to avoid, and I want it to be right. If anything changes, please tell me yourself, even if you think I've heard. About {ahead} days before we meet is ideal. A private message is fine, and you [never|don't] have to give a reason.\""
        - "\"Hi all, I have a small request to make the planning easier. Please send me your own news directly, and let others send theirs. It also helps to say whether it's just once or from now on. I'll [repeat|read] it back to you, so we both know I've understood. Thank you for [bearing with|helping] me.\""
        - "\"Hello all. Details get muddled easily, and I'd hate to leave anyone out by mistake. So from now on I'll check with the person concerned before I change my list. If you're unsure what I have down for you, ask me by {by} and we'll go over it. Thanks, [everyone|all of you].\""
        - "\"Dear all, I want our plans to suit everybody, and for that I need the facts from each of you. When a day stops working or there's something you must avoid, just write me one clear line. Please allow {ahead} days if you can. Nothing is too small to mention, and I won't find it a [bother|nuisance].\""
        - "\"Hi everyone. If you hear that someone can't make a day or has given something up, please [ask|encourage] them to tell me themselves. I know people pass things on to be helpful, but I can only plan well with first-hand news. Any corrections to your own details are welcome by {by}. Many thanks.\""
        - "\"Hello, a quick word about how I keep track of us all. I do sometimes get things wrong, so please correct me whenever you notice. The safest way is a message straight from you, saying what has changed and from when. I'll also ask around every {weeks} weeks or so. I [really |]appreciate your help.\""
      - take: 2
        as: prose
        from:
          - "If anyone asks what happened, say only that you [want|like] to keep your notes accurate, and don't mention {him}."
          - "Answer each update within {few} days by repeating it in your own words, which catches most misunderstandings."
          - "Some people will never write, so [ask|check with] them in person when you next see them."
          - "Send it at a quiet moment and not in the middle of making a plan, or it will be [missed|overlooked]."
          - "Repeat the request in about {weeks} weeks, since people forget once things are running smoothly again."
          - "When news does reach you through someone else, thank them and then [check|confirm] it before you tell me."
          - "Keep what people tell you to yourself, as they'll be more [open|frank] once they know it goes no further."
          - "If somebody has no phone, agree on one person who will ask them directly {ahead} days before each gathering."
      - - "Pass their answers on to me as they come, and I'll keep each person's details [straight|in order]."
        - "You should see fewer mix-ups within {weeks} weeks, though the odd one will still happen."
        - "It helps to set the example by telling them [promptly|early] when something changes for you."
        - "Don't expect many replies, as most people will [only|just] write once they have something to report."
        - "If anyone seems worried by it, [assure|tell] them that they've done nothing wrong."
        - "Keep a copy, since the same words will [do|serve] for anyone who joins the group later."
    refinements:
      - - "Shorter, please."
        - "\"Hi all, if your free days or needs change, please tell me yourself so I get it right. Thanks!\""
      - - "It sounds [a bit|too] [strict|serious]."
        - "\"Hello, lovely people! My memory needs all the help it can get, so send your news straight to me and I'll do my best to keep everyone happy.\""
      - - "[Write|Give me] a line just for {him} [too|as well]."
        - "\"Hello, I had a wrong idea about what suits you, and it's cleared up now. If I ever seem to have something wrong, please tell me.\""
      - - "What if people [still|continue to] [speak|answer] for each other?"
        - "Say kindly: \"Thanks, I'll just check with them.\" After {few} such replies, most people will get the idea."
      - - "I'd [rather|prefer to] say it when we're all together."
        - "Then try: \"If anything changes for you, tell me yourself, so I don't get it wrong.\" Say it near the start, before anyone has to leave."
      - - "[Add|Put in] an example of what they should send."
        - "Add: \"Something as short as 'I can't do that day from now on' or 'only this week' tells me all I need.\""
  - id: availability.what_to_serve
    after: [avoids]
    kinds: [social.shared_table, work.committee_lunch, health.company_hour]
    draw:
      each: {money: [0.3, 0.7]}
      people: {number: [5, 8]}
      cost: {money: "each * people"}
      ahead: {number: [2, 4]}
      quick: {one_of: ["10", "15"]}
      slow_fives: {number: [5, 7]}
      slow: {number: "slow_fives * 5"}
    requests:
      - "What [could|can] we have that leaves that out?"
      - "[Give me|Suggest] a few [simple|easy] things to serve that {he} can share with us."
      - "I don't want {him} to sit with an empty plate. [Any|Do you have] ideas for what to [serve|offer]?"
      - "[List|Name] some [cheap|low-cost] things I could put on the table instead."
      - "[Can|Could] you suggest some food without that, which the others would [like|enjoy] too?"
      - "It is nicer when we all eat the same thing, so [give me|I need] some ideas that [work|are fine] for {him}."
      - "What [should|could] I serve when {he} [comes|joins us], then?"
      - "[Help me|I need to] think of some [plain|simple] dishes that would suit {him}."
      - "I am [short|running out] of ideas, so [tell me|suggest] a few things to make without it."
      - "What are some [easy|quick] things to [prepare|bring] that keep clear of that?"
    answer:
      - - "I've [noted|saved] that {he} is avoiding {value}. These leave that out, and each is simple enough to make for {people} people or so:"
        - "That's [recorded|written down], so no {value} for {him}. Here are some plain ideas that should cost around {each} a person:"
        - "[Got it|Okay], I'll remember that {he} keeps away from {value}. Any of these would do, and you could prepare one in about {slow} minutes:"
        - "I have {him} down as avoiding {value} from today. Fruit and vegetables give you plenty to work with, for roughly {each} a head:"
        - "[Understood|All right], I'll leave out {value} for {him}. You could pick one or two of these, depending on what's [in the market|easy to find]:"
        - "My notes now [say|show] that {he} is staying away from {value}. Here are a few things to share, easy to make for about {people} people:"
      - take: 4
        as: bullets
        from:
          - "Pumpkin cut into wedges and roasted with a little oil and salt, which takes about {slow} minutes and is good warm or cold."
          - "A salad of tomato, cucumber and onion with salt and fresh herbs, ready in {quick} minutes with no cooking at all."
          - "Carrot and ginger soup, simmered in plain water for {slow} minutes and mashed smooth, to serve in cups or bowls."
          - "Ripe plantains or firm bananas, sliced and fried for a few minutes on each side until they turn [golden|brown] and sweet."
          - "Shredded cabbage, fried quickly with garlic and a pinch of pepper, which feeds a lot of people in about {quick} minutes."
          - "Aubergine cooked over a flame until soft, then mashed with garlic and oil, to eat with [sticks|slices] of raw carrot."
          - "Sweet peppers and onions, cooked slowly in a pan for {slow} minutes until they're soft and a little brown at the edges."
          - "A plate of ripe mango or papaya, cut up {quick} minutes before serving and kept covered until people are ready."
          - "Cauliflower broken into small pieces and roasted with cumin for around {slow} minutes, easy to pick up with the fingers."
          - "Spinach or other local greens, cooked down with onion and tomato in {quick} minutes, with chilli offered on the side."
          - "Apples or pears, stewed in a little water with cinnamon for {quick} minutes, as something soft and sweet to finish."
          - "Beetroot boiled until tender, then sliced [thinly|finely] and tossed with onion and oil, which can be done well beforehand."
          - "Courgettes or any tender squash, sliced and browned in a hot pan for {quick} minutes, with salt and chopped mint."
          - "Okra fried whole with a little turmeric and salt, left uncovered for {quick} minutes so that it stays dry and crisp."
          - "Grated carrot and radish with a few coriander leaves, which is [crunchy|fresh], cheap and easy to carry in a covered bowl."
          - "Turnips and leeks stewed with a bay leaf for about {slow} minutes, for a mild dish that is easy to chew."
      - - "Tell {him} what you have in mind {ahead} days ahead, and read the label on any sauce or seasoning you add."
        - "For {people} people, allow about {cost} in all. Use a clean pan and spoon, in case even a trace matters to {him}."
        - "Offer the same thing to everyone, so {he} doesn't stand out, and buy it no more than {ahead} days beforehand."
        - "Ask anyone who brings something extra to say what's in it, and remind them about {ahead} days before you meet."
        - "If there were {people} of you, about {cost} should cover it. Keep the seasoning simple, so you can say exactly what went in."
        - "Run your choice past the group {ahead} days early, since there may be dislikes that nobody has mentioned yet."
    refinements:
      - - "Something with no cooking."
        - "Slice cucumber, tomato and carrot onto one plate with a little salt, and put ripe bananas or mango on another. It takes about {quick} minutes."
      - - "It [has|needs] to be cheaper."
        - "Choose whichever vegetable is in season and make one big pot of soup with onion and water. That should come in well under {each} a person."
      - - "I [need|want] something more filling."
        - "Make a thick stew of pumpkin, carrot and green plantain, with onion and a good spoonful of oil. Give it {slow} minutes or more, until everything is soft."
      - - "What about a drink?"
        - "Ginger or mint tea is cheap and suits most people. Steep it for {quick} minutes, serve it hot or cold, and put out plain water too."
      - - "It [has|needs] to be easy to [carry|take with me]."
        - "Roasted vegetables travel well in a covered pot, and whole fruit needs nothing at all. Try to serve cooked food within two hours, or keep it cold."
      - - "How much would I [need|have to buy] for {people}?"
        - "Allow about two good handfuls of vegetables for each of the {people}, and more for leafy ones, which shrink. Around {cost} should be enough."
  - id: availability.what_to_do_instead
    after: [avoids]
    kinds: [family.days_out]
    draw:
      each: {money: [0.4, 1.2]}
      ahead: {number: [4, 8]}
      hours: {number: [2, 3]}
      mins_fives: {number: [4, 8]}
      mins: {number: "mins_fives * 5"}
      few: {number: [3, 5]}
    requests:
      - "What [could|can] we do together instead?"
      - "[Give me|Suggest] a few [simple|cheap] outings that {he} can join."
      - "I don't want {him} to be left out. [Any|Do you have] other ideas for a [day out|trip]?"
      - "[List|Name] some things a small group can [do|enjoy] without that."
      - "[Can|Could] you think of some outings that would [still |]suit {him}?"
      - "We need something different for the times when {he} comes, so [give me|suggest] some [easy|low-cost] ideas."
      - "Where [could|might] we go, then, that {he} would [like|enjoy] too?"
      - "[Help me|I need to] find other ways for us all to spend [a few hours|some time] together."
      - "I am [short|running out] of ideas, so [tell me|suggest] a few that leave that out."
      - "[Come up with|Think of] some [relaxed|easy] plans that keep clear of that."
    answer:
      - - "I've [noted|saved] that {he} is avoiding {value}. These don't involve that, and each would fill about {hours} hours at an easy pace:"
        - "That's [recorded|written down], so no {value} for {him}. Here are some other ideas, which should cost around {each} a person at most:"
        - "[Got it|Okay], I'll remember that {he} keeps away from {value}. Any of these could be arranged with about {ahead} days' notice:"
        - "I have {him} down as avoiding {value} from today. There's still plenty to choose from, even on roughly {each} a head:"
        - "[Understood|All right], outings with {him} should leave out {value}. You could put these to the group, each lasting {hours} hours or so:"
        - "My notes now [say|show] that {he} is staying away from {value}. Here are a few simple plans that need little [money|spending] or equipment:"
      - take: 4
        as: bullets
        from:
          - "Have a picnic in a shady spot no more than {mins} minutes away, with everyone bringing one thing to share."
          - "Visit a craft market, and give each person {mins} minutes to find the most interesting thing on sale there."
          - "Go to see an old building or monument nearby, and ask someone who knows its story to [come along|tell it]."
          - "Find a place with a good view, and get there about {mins} minutes before sunset with something to sit on."
          - "Take cards or a board game to a quiet outdoor table, and change partners after every {few} rounds."
          - "Make simple kites from paper and sticks, which takes about {mins} minutes, then fly them on open ground far from wires."
          - "Ask a potter, weaver or other local maker whether your group could watch them work for {mins} minutes."
          - "Have each person bring {few} old photographs, and take turns telling the story behind them somewhere comfortable."
          - "Take a slow stroll with phones out, each looking for {few} good pictures, and compare them over a drink afterwards."
          - "Look round a small museum or exhibition, asking first whether there's a free day or a [lower|special] price for groups."
          - "Let one person show the rest a place that mattered in their childhood, and [take turns|choose someone else] on later outings."
          - "Cook one big dish together out of doors, where that's allowed, with the work divided into {few} small jobs."
          - "Set a treasure hunt with {few} clues around a familiar area, and send people off in pairs to solve them."
          - "Meet somewhere dark and safe on a clear night, and spend {mins} minutes finding shapes among the stars."
          - "Take paper and pencils to a pleasant spot and draw each other for {mins} minutes, with no skill expected of anyone."
          - "Hold a quiz under a tree or shelter, where everybody brings {few} questions about something they know well."
      - - "Offer the group just two of them, about {ahead} days ahead, since a long list makes it harder to agree."
        - "Ask {him} quietly which {he} likes best, and have an indoor choice ready in case the weather [turns|is bad]."
        - "Check that there's somewhere to sit and a toilet nearby, and plan to be done within about {hours} hours."
        - "Tell people the likely cost beforehand, even if it's only {each} or so, so that nobody is embarrassed on the day."
        - "There's no need to tell the others why you're suggesting something different, as most people [enjoy|welcome] a change anyway."
        - "Allow {mins} minutes for latecomers, and choose a meeting point where waiting is comfortable for those who are on time."
    refinements:
      - - "It has to be free."
        - "Go for a view at sunset, old photographs or a homemade quiz. If everyone brings their own water and you stay close to home, there's nothing to pay."
      - - "What if it rains?"
        - "Move to someone's home or a covered public space, and bring cards, photographs or quiz questions. Agree on that second place when you send the invitation."
      - - "Some of [us|them] [may not|might not] manage much walking."
        - "Choose something seated, such as a picnic or a board game, in a place that transport can reach. Check for steps and shade beforehand."
      - - "Just pick one."
        - "I'd choose the simplest, a picnic close to home. It suits all ages, needs no booking and can last {hours} hours or end whenever people like."
      - - "[Write|Give me] a line to ask the [group|others]."
        - "\"Hello all, I'm collecting ideas for an outing. Would you prefer a picnic or a visit to somewhere historic? Nothing is fixed yet, so tell me what you think.\""
      - - "Something that children would [like|enjoy] too?"
        - "Try kites or a treasure hunt with {few} clues. Keep the active part to about {mins} minutes, and have a snack ready for afterwards."
  - id: availability.ask_the_group
    draw:
      by: {day: [4, 9]}
      chase: {day: "by - 2"}
      mins: {number: [3, 5]}
      few: {one_of: ["two", "three"]}
    requests:
      - "[Write|Draft] a message about {affair}, asking everyone to tell me by {by} if anything has changed for them. Who could I ask [personally|one by one], and what?"
      - "I want my notes on {affair} up to date by {by}. [Write|Draft] a group message and name a few people to [start with|ask first]."
      - "[Help me|I need to] check with everyone about {affair} before {by}. I'd like a message for all, and a question each for [some|a few] of them."
      - "[Can|Could] you write a note for {affair} that asks for everyone's news by {by}? [Add|Suggest] some people to follow up with."
      - "Before I plan more for {affair}, I'd like to hear from everybody by {by}. What [do|should] I send, and who [should|could] I talk to?"
      - "[Make|Prepare] a check-in for {affair}: one message asking for replies by {by}, and a question each for a few people."
      - "People forget to tell me things about {affair}, so I want to ask them all by {by}. [Write|Draft] the message and [pick|name] a few to speak to myself."
      - "By {by} I [want|hope] to know how everyone feels about {affair} and what suits them. Give me [the words|a message] and a short list of people to ask."
      - "[Plan|Work out] how I can collect updates for {affair} by {by}, both in the group and person by person."
      - "I need a [friendly|polite] message asking for everyone's updates for {affair} by {by}, plus a few names to [check with|go to] directly."
    answer:
      - - "For the group: \"Hello everyone, I'm bringing my notes up to date. Has anything changed in the days you can manage, or in what you need to avoid? Please tell me by {by}, even if the answer is no. It should take only {mins} minutes, and you can write to me privately.\""
        - "You could send this to all: \"Hi all, I want our plans to keep suiting everybody. Could you let me know by {by} about any day that's become hard or easy, and anything you'd like left out? Ideas for next time are welcome too. Thank you for [helping|your help].\""
        - "Start with one message: \"Hello, before I plan anything more, I have two questions for each of you. Which days of the week don't work, and is there anything you're staying away from? No reasons are needed. An answer by {by} would be a [great|real] help to me.\""
        - "Here is the group note: \"Dear all, life changes and my list doesn't always keep up. Please take {mins} minutes before {by} to tell me what suits you these days. If something is only for one week, say so, and I won't treat it as lasting. Many thanks.\""
        - "Try this with the group: \"Hi everyone, I'd hate to pick a day or a plan that leaves someone out. If there's anything I should know, old or new, please send it by {by}. I'd rather hear it twice than [miss it|not at all]. A voice message is fine too.\""
        - "This can go to the whole group: \"Hello all, it's time for a quick check. Tell me by {by} if your week looks different now, or if you've started or stopped avoiding anything. I'd also like to hear {few} things you've enjoyed, so we can do more of them.\""
      - - "Some people say more when they're asked alone, so here are a few, picked at random, with a question for each:"
        - "A personal word [often|usually] brings out what a group message misses, and you could begin with these people:"
        - "After that, spend about {mins} minutes each with a few of the people you've mentioned, in any order:"
        - "You could also [speak|talk] to some of them one at a time, using questions like the following:"
        - "For the personal follow-up, here are some names that have come up before, to try by {chase}:"
        - "Then choose a quiet moment for {mins} minutes with each of these, as a start on the whole group:"
      - take: 3
        as: bullets
        rows:
          names:
            - "Ask {name} what time of day is [usually|generally] easiest."
            - "Find out from {name} how much notice is [enough|helpful] before a gathering."
            - "Check with {name} whether getting there and back is ever [a problem|difficult]."
            - "Invite {name} to suggest {few} things for the group to try."
            - "See whether {name} would like the gatherings to be [longer or shorter|shorter or longer]."
            - "Have a word with {name} about what would make it more [enjoyable|comfortable]."
            - "Hear from {name} whether the cost [ever|sometimes] gets in the way."
            - "Let {name} tell you which way of getting news works [best|most easily]."
      - - "Send one reminder on {chase}, and pass the answers on to me as they come so I can note them."
        - "Don't assume that silence means nothing has changed, and ask anyone who is still quiet on {chase} in person."
        - "When an answer is vague, ask whether it's [just once|for one week] or from now on, as that matters most for planning."
        - "Thank each person who replies, even with one word, and they'll be [quicker|more willing] to answer the next time."
        - "Hold off suggesting a date until the answers are in, or people will [only|just] respond to that date."
        - "Keep personal answers out of the group conversation, and tell me about any [real|lasting] changes once you have them."
    refinements:
      - - "Make the message shorter."
        - "\"Hi all, any changes to your free days or things you avoid? Please tell me by {by}. Thanks!\""
      - - "[Write|Give me] a reminder for {chase} [too|as well]."
        - "\"Hello again, and thanks to those who have answered. If you haven't yet, could you send me a line by {by}? Even 'no change' helps.\""
      - - "They [hardly|don't] ever answer group messages."
        - "Then send it to each person separately, with their name at the top. Ask one question that can be answered with yes or no, and follow up on {chase}."
      - - "I don't have time to [ask|talk to] people one by one."
        - "Just send the group message, then. Keep the personal questions for when you happen to see someone, as each takes only about {mins} minutes."
      - - "Warmer, please."
        - "\"Hello, dear friends. I enjoy our time together and want it to stay easy for you all. If anything has changed for you, tell me by {by} and I'll gladly plan around it.\""
      - - "Can I give them [longer|more time] than {by}?"
        - "Yes, though people tend to put off a distant deadline. I'd keep that date in the message and quietly accept answers for {few} days afterwards."
  - id: availability.share_the_work
    draw:
      each: {money: [0.3, 0.7]}
      people: {number: [5, 7]}
      total: {money: "each * people"}
      ahead: {number: [3, 6]}
      mins_fives: {number: [2, 4]}
      mins: {number: "mins_fives * 5"}
    requests:
      - "I do [all|most of] the work for {affair}. [Suggest|Give me] some jobs to hand out, and a way to split a cost of {total} among {people}."
      - "If the bill for {affair} came to {total} next time, what would {people} people pay each? And who could I ask to [help|do what]?"
      - "[Help me|I want to] share the load for {affair}. Say {people} come and it costs {total}."
      - "[Can|Could] you divide the jobs and the money for {affair}? Use {people} people and {total} as [a guess|an example]."
      - "Organising {affair} alone is [tiring|a lot of work]. [Plan|Work out] how others could help, with about {total} shared between {people}."
      - "[Make|Draft] a fair plan for {affair}, with small tasks for others and a budget of {total} for {people}."
      - "For {affair}, I'm thinking of a limit of {total} if {people} take part. What is each share, and which jobs could I [give away|pass on]?"
      - "Who could I ask to do what for {affair}? Also [split|divide] a possible {total} among {people} people."
      - "I would like the others to take some part in running {affair}, so [suggest|list] some jobs for them and split {total} among {people} people."
      - "[Sort out|Set out] helpers and costs for {affair}, supposing {people} of us and {total} in all."
    answer:
      - - "Split among {people}, a cost of {total} is {each} each. Here are some jobs you could offer to people you've mentioned, if they're willing:"
        - "Each share would be {each}, if {people} come and it costs {total}. For the work, these are only suggestions, to swap as people like:"
        - "With {people} paying, {total} works out at {each} a head. I've matched a few names to small jobs at random, as a starting point:"
        - "That would be {each} per person to reach {total}. People agree more readily to one clear task, so you might try these:"
        - "On those figures, everyone would put in {each}. None of the following jobs should take a helper more than about {mins} minutes:"
        - "A budget of {total} means {each} from each of the {people}. As for help, here is one way to share it out, depending on who comes:"
      - take: 4
        as: bullets
        rows:
          names:
            - "Ask {name} to send everyone a reminder {ahead} days beforehand."
            - "See if {name} would collect the shares of {each} and keep a note."
            - "Invite {name} to arrive {mins} minutes early and welcome people."
            - "Perhaps {name} could bring drinking water and [enough|some] cups."
            - "Ask whether {name} could check that everyone has a way to get there and [back|home again]."
            - "You could have {name} [lead|organise] the tidying up at the end."
            - "Find out if {name} would [check|confirm] that the place is available."
            - "Suggest that {name} [calls|visits] anyone who misses it, to pass on the news."
      - take: 3
        as: prose
        from:
          - "Mention the {each} when you invite people, so nobody is surprised by it on the day."
          - "If someone finds the money hard, let them [quietly|privately] give time or a smaller amount instead."
          - "Ask each helper separately, because a request to the whole group is easy for everyone to [ignore|leave to others]."
          - "Fewer people would mean bigger shares, so get a firm count {ahead} days ahead before spending anything."
          - "Tell everyone afterwards what was spent, and agree together what to do with anything left from the {total}."
          - "Change the jobs round [every few times|now and then], so that nobody is stuck with the dull one."
          - "Once you've handed a job over, let the person do it their own way, and [remember to|be sure to] thank them."
          - "Keep {mins} minutes at the end for asking who will help next time, while everyone is still there."
    refinements:
      - - "{each} may be too much for [some|a few] of them."
        - "Then plan something simpler, or make it a suggested amount that people put in an envelope unseen. Spend only what has come in."
      - - "[Write|Give me] a line to ask [someone|one of them] for help."
        - "\"Hello, could you take one small job off my hands next time? It should need only about {mins} minutes, and it's fine to say no.\""
      - - "I [hate|don't like] asking for money."
        - "Make it about the plan: \"It would come to about {total}, so {each} each if {people} of us go. Does that suit everyone?\" Then let someone else do the collecting."
      - - "What if they say no?"
        - "Thank them and ask someone else, or offer a smaller job. If nobody is willing, make the plan simpler so that it doesn't all fall on you."
      - - "Should I pay a share too?"
        - "If you're one of the {people}, yes, {each} like the others. Anything you buy for the group should count towards it, so keep the receipts."
      - - "I'd [rather|prefer to] let them choose their own jobs."
        - "That works well too. Send the jobs without names, ask each person to pick one, and fill any gaps {ahead} days beforehand."
