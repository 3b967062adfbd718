# Goals for whoever keeps a list of things: prices, messages, paper copies and questions for a pharmacist. Model-written.
goals:
  - id: things.two_prices
    after: [joined]
    kinds: [home.things_to_buy]
    draw:
      low: {money: [1.5, 3]}
      step: {money: [0.2, 0.4]}
      gap: {money: [0.15, 0.4]}
      high: {money: "low + step"}
      fee: {money: "step + gap"}
      total: {money: "low + fee"}
      by: {day: [5, 14]}
    requests:
      - "When I buy it, which is [better|cheaper]: {high} close to home, or {low} further away plus {fee} for transport?"
      - "I have two prices for it, {high} nearby and {low} from further off, with {fee} extra for transport. [Which|Which one] [should I take|makes more sense]?"
      - "[Compare|Check] these prices for it:\nNearby: {high}, nothing extra\nFurther away: {low}, plus {fee} transport"
      - "A seller near me asks {high} for one. A seller further away asks {low}, but transport adds {fee}. [Help me|Please help me] [choose|decide]."
      - "Would {low} plus {fee} for transport be a better deal for it than {high} just down the road?"
      - "I [asked|checked] what it would cost. It's {high} locally, or {low} further away with another {fee} for transport, so which comes out lower?"
      - "[Can|Could] you work out the cheaper place to buy it? It's {high} near home, or {low} in a shop that costs {fee} to get to."
      - "I've seen one for {high} nearby and for {low} in a shop [further off|far from here]. Is it worth paying {fee} in transport to go there?"
      - "For that one I've been told {high} near here and {low} further out, where transport would be {fee} more. What [would|do] you [choose|suggest]?"
      - "Before I spend anything on it, [look at|weigh up] two offers for me. The local one is {high} in all, and the distant one is {low} with {fee} to pay for transport."
    answer:
      - from:
          - "I've noted the addition, and the nearby price is the better one by {gap}."
          - "That addition is noted. Once you count transport, staying local saves you {gap}."
          - "I have the new entry. The offer at {low} looks cheaper, but it ends up costing {gap} more."
          - "Thanks, I've recorded that. Of the two, I'd choose the one close to home at {high}."
          - "I've written that down. The nearer offer wins, because transport adds {fee} to the other."
          - "Your addition is saved. On price, you'd be {gap} better off with the local offer."
      - from:
          - "Nearby: {high} in all\nFurther away: {low} + {fee} for transport = {total}"
          - "The distant price is {step} lower, but transport takes it up to {total}. That compares with {high} and nothing extra nearby."
          - "Offer | Price | Transport | Total\nNear | {high} | None | {high}\nFar | {low} | {fee} | {total}"
          - "Adding {fee} to {low} gives {total} for the far one. The near one stays at {high}, and it should take less time too."
          - "Close to home you pay {high} and that's all. Further off you save {step} on the price but spend {fee} on transport, for a total of {total}."
          - "Local offer: {high}, with nothing to add\nOther offer: {total}, made up of {low} and {fee} in transport"
      - take: 5
        as: bullets
        from:
          - "The far offer would only come out ahead if you could get the transport below {step}."
          - "Check whether the {fee} covers both directions, because a one-way figure would make the gap wider."
          - "Mention the price of {low} to the nearer seller, who may come down a little to keep your business."
          - "Make sure that the {high} covers everything, with no tax or small extras added at the end."
          - "Ask what each will do if there's a fault later, as a second journey could cost another {fee}."
          - "Compare the quality as well, since a difference of {gap} is soon lost on something that doesn't last."
          - "If one journey could serve two purposes, the {fee} matters less and the far offer looks better."
          - "Ask whether the {high} will still hold on {by}, so that you have time to think."
          - "Before you spend {high}, ask whether a friend or neighbour has a spare one they no longer use."
          - "Whichever you [choose|pick], get a receipt or a short message that says what the money was for."
          - "Don't hand over the whole {high} until you've seen exactly what you're getting for it."
          - "A third price by {by} would show you whether both of these are on the high side."
          - "If the far one offers to cover transport, it becomes the cheaper choice by {step}."
          - "Ask someone who has dealt with each of them, because [reliability|good service] can be worth more than {gap}."
          - "Be [careful|wary] if either one says the price is for today only, as that is usually just pressure."
          - "Decide on your limit before you talk to the sellers, and don't go above {high} for the same thing."
    refinements:
      - - "[Just|Only] the [answer|result], please."
        - "Choose the nearby one at {high}. It's {gap} cheaper once transport is counted."
      - - "What if I [could|can] avoid the transport [cost|charge]?"
        - "Then the far one is cheaper, at {low} against {high}. You'd save {step}, so decide whether that's worth the extra time."
      - - "[Write|Give me] something to say to get the price [down|lower]."
        - "Try: \"I've been offered {low} somewhere else, but I'd rather come to you. Could you get closer to that?\" Then wait for them to answer."
      - - "Both [seem|feel] [too expensive|too high]."
        - "Then don't agree to either yet. Ask each whether there's a simpler option for less than {low}, and look for one more price by {by}."
      - - "I [trust|like] the far one [more|better]."
        - "That can be worth {gap}. Ask them to confirm that {total} is the full amount, transport included, before you agree."
      - - "[Show|Explain] the sum [again|more simply]."
        - "Far: {low} plus {fee} is {total}. Near: {high}. Take {high} from {total}, and the difference is {gap}."

  - id: things.ask_the_pharmacist
    after: [joined, left, swapped]
    kinds: [health.parents_medicines]
    draw:
      on: {day: [1, 3]}
      fives: {number: [1, 3]}
      mins: {number: "fives * 5"}
      check: {day: "on + 7"}
    requests:
      - "What should I ask the pharmacist about this change on {on}?"
      - "I can talk to the pharmacist on {on}. [Give me|Write me] some questions about [that|this change]."
      - "[Help me|Please help me] prepare a few questions about it for the pharmacy on {on}."
      - "I [want|need] to understand this change properly, so what do I ask at the pharmacy on {on}?"
      - "[Can|Could] you list what to check with the pharmacist about that on {on}?"
      - "I [always|often] forget my questions at the [counter|pharmacy]. Write some down about this for {on}."
      - "Please [make|write] a short list of things to ask about this when I call the pharmacy on {on}."
      - "Changes like this [worry me|make me nervous], and I don't want to [get it wrong|make a mistake]. What should I find out from the pharmacist on {on}?"
      - "Which questions about that matter most, if I speak to a pharmacist on {on}?"
      - "On {on} I [hope|plan] to ask the pharmacist about this. What do I [need|have] to know from them?"
    answer:
      - from:
          - "I've noted the change, and these questions should take about {mins} minutes on {on}."
          - "That change is recorded, so here is what I'd ask on {on}."
          - "I have that written down. Ask for {mins} quiet minutes with the pharmacist and go through these."
          - "With that noted, here are the [main|most useful] things to find out on {on}."
          - "Thanks, I've saved the change. Keep these questions [in front of you|to hand] on {on}."
          - "The change is in my notes, and the pharmacist can probably answer these in {mins} minutes."
      - take: 6
        as: steps
        from:
          - "Does this change [affect|alter] how or when any of the other medicines should be taken?"
          - "Which signs should we [watch|look out] for in the first week, and which of them are urgent?"
          - "Is a blood test or blood pressure check needed after this, [perhaps|say] around {check}?"
          - "Do your records [show|already have] this change, and do they match what the doctor wrote?"
          - "What should we do if a dose of anything is [missed|forgotten], or taken twice by mistake?"
          - "Are there any painkillers, herbs or [shop-bought|home] remedies that we should avoid now?"
          - "Does anything need to be different about food, salt or how much [water|fluid] is drunk?"
          - "How can we [safely|properly] get rid of any medicine that is no longer needed?"
          - "Could you [print|write out] a fresh timetable for the day, in large, clear letters?"
          - "Whom should we [call|contact] if something seems wrong at night or when you are closed?"
          - "How soon might we [notice|see] a difference, and what would a normal one look like?"
          - "Do any of the packets [look alike|have similar names], and how can we tell them apart?"
          - "Will this change the monthly cost, and is there a cheaper [version|make] of anything on the list?"
          - "What should we do about the medicines on a day with [vomiting|sickness], fever or diarrhoea?"
          - "Could this make dizziness or falls more likely, and how can we [lower|reduce] that risk?"
          - "Will the next refill [follow|include] this change by itself, or do we have to ask?"
      - from:
          - "Have all the packets with you when you ask, so the labels can be checked against each other. [Write down|Note] the answers, and read them back before you finish."
          - "Keep the doctor's latest instructions [beside you|with you] during the talk. If the pharmacist says something different, ask them to [contact|call] the doctor directly."
          - "If you only get {mins} minutes, start with whichever question worries you most. Ask for [plain|simpler] words whenever an answer isn't clear to you."
          - "[Mention|Tell them about] any allergies, and any vitamins or teas that are being used. Then repeat the advice in your own words, so they can [correct|catch] any slip."
          - "Note how things go each day until {check}, including sleep, swelling and appetite. Those notes will [help|be useful to] whoever reviews the medicines next."
          - "Ask them to [write|put] the key points on paper for anyone else who helps with the care. Until then, [follow|go by] the doctor's instructions and the labels exactly."
      - from:
          - "Don't wait for {on} if there is chest pain, fainting or trouble breathing, but get emergency help."
          - "Chest pain, severe breathlessness or a collapse needs emergency care [at once|straight away], [whatever|no matter what] the cause."
          - "If you're unsure about a dose that is due before {on}, call the doctor or pharmacy today."
          - "Get urgent help [right away|immediately] for a swollen face, heavy bleeding, chest pain or [difficulty|trouble] breathing."
          - "Should anything seem worse before {on}, call the doctor, and treat chest pain or fainting as an emergency."
          - "Sudden confusion, chest pain or a struggle to breathe [means|calls for] emergency help, without waiting for the pharmacy."
    refinements:
      - - "[Too|Far too] many [questions|for me]."
        - "Then ask just two: \"What should we watch for after this change?\" and \"Whom do we call if we see it?\""
      - - "[Word|Write] it as a message that I [can|could] send."
        - "\"Hello, the doctor has changed the medicines of someone I care for. Could you spare {mins} minutes on {on} to check the list with me and tell me what to watch for?\""
      - - "Can't you [just|simply] [tell me|answer them] yourself?"
        - "I can explain general terms, but the safe answers depend on the exact medicines, doses and test results. The pharmacist can check those with you."
      - - "What if the pharmacist is [too busy|in a hurry] on {on}?"
        - "Ask when it's quieter, or whether they can call you back for {mins} minutes. If you're unsure about the next dose, say so, as that shouldn't wait."
      - - "How [do|should] I keep track of [how things go|any effects] afterwards?"
        - "Write one line a day until {check}: the date, how the breathing was, and any dizziness or swelling. Report anything new to the doctor when you notice it."
      - - "[Simpler|Easier] words, [please|if you can]."
        - "Ask: \"Is it all safe together? What do we give, and when? What is a bad sign? Who do we call?\""

  - id: things.tell_someone
    after: [joined, left, swapped]
    kinds: [travel.packing_list, home.mending_list, home.things_to_buy, study.reading_list, work.equipment_requests]
    draw:
      by: {day: [4, 12]}
      nudge: {day: "by - 2"}
      fives: {number: [1, 3]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] a note asking someone to look over the changed list by {by}."
      - "I'd [like|welcome] a second opinion on the list after [that|this change]. [Can|Could] you write a message asking for one by {by}?"
      - "[Help me|Please help me] ask someone to check the new version by {by}."
      - "What [can|could] I send with the list, now it has changed, to get comments by {by}?"
      - "Someone else [should|ought to] see the list after this change. [Give me|I need] a short message that asks for a reply by {by}."
      - "Please [write|make] a polite text saying that the list has changed and asking for any thoughts by {by}."
      - "How [do|should] I ask a person to read through the updated list and answer by {by}?"
      - "It's hard to see what's missing from my own list, so [draft|write] a request for someone to check it by {by}."
      - "[Now|Next] I need a few lines to go with the new list, asking for advice by {by}."
      - "That [change|edit] is settled, but I [want|would like] another pair of eyes on the rest. Write something that asks for comments by {by}."
    answer:
      - from:
          - "I've noted the change, and here is a [message|note] to send with your [copy of the list|list]."
          - "That's recorded, and you [could|can] put these lines [above|in front of] the list when you send it."
          - "With that change [saved|noted], this asks for a [quick|short] check and gives a clear day."
          - "I have the change down, and this [wording|message] asks for only a [small|quick] favour."
          - "The edit is [noted|saved], so [try|use] this and add the list underneath it."
          - "Thanks, I've [recorded|written down] the change, and this should [get|bring] you a useful reply."
      - from:
          - "\"Hello, I've [just|recently] made a change to a list I'm working on. Could you spare {mins} minutes to read it and tell me if anything is missing? An answer by {by} would be a great help.\""
          - "\"May I ask you a [small|quick] favour with a list of mine? I've updated it, and I'd [value|like] your opinion before I go any further. Please send me any thoughts by {by}, however short they are.\""
          - "\"Hello, here is the [latest|newest] version of my list, with one fresh change. Does anything on it look wrong or [unnecessary|out of place] to you? If you can tell me by {by}, I'll have time to think it over.\""
          - "\"I've been [changing|reworking] this list and could do with a fresh view. Would you look through it by {by} and mark anything you'd do differently? It shouldn't take more than {mins} minutes, and thank you in advance.\""
          - "\"Hello, I'd be [grateful|thankful] if you could check the list below, which I've just changed. I [mainly|mostly] want to know whether I've forgotten something important. Could you let me know by {by}, even if it all looks fine?\""
          - "\"You have a good eye for [details|these things], so I'm sending you my updated list. What would you add, and what would you [drop|leave out]? Any time up to {by} is fine, and please be honest.\""
      - take: 4
        as: bullets
        from:
          - "Put today's date at the [top|head] of the list, so it can't be [confused|mixed up] with an older copy."
          - "[Mark|Point out] what has just changed, since anyone who saw the list before will look for that first."
          - "Number the [lines|entries], which lets the other person comment without [typing|writing] out each name."
          - "Say in one [line|sentence] what the list is for, or the advice may [miss the point|not fit]."
          - "If you've had no answer by {nudge}, send one short reminder with the list attached again."
          - "[Choose|Pick] someone who has done this kind of thing before, as they'll [spot|notice] gaps fastest."
          - "Mention any limit on time, money or space, so that their [ideas|suggestions] stay [realistic|practical]."
          - "Use full, [plain|clear] names for everything, because your own short names may mean [nothing|little] to them."
          - "Ask [only|just] one or two people, as more opinions [tend to|usually] make a list longer without improving it."
          - "Keep the main copy yourself, and ask for comments [rather than|instead of] letting them [edit|rewrite] it."
          - "When they suggest something, ask why it [matters|is needed] before you [decide|make up your mind] about it."
          - "Put the most important entries [first|at the top], in case they only have {mins} minutes to read."
          - "Tell me about a suggestion only once you've [accepted|agreed to] it, so that ideas don't get [mixed in with|taken for] decisions."
          - "If they would rather talk, read the list aloud to them and allow about {mins} minutes."
          - "Afterwards, [thank them and say|let them know] which advice you used, and they'll be [glad|happy] to help again."
          - "Send it as [plain text|an ordinary message] if you can, since that is [easy|simple] to read on any phone."
    refinements:
      - - "[Shorter|Briefer], [please|if you can]."
        - "\"I've updated my list. Could you take a quick look and tell me what you think by {by}?\""
      - - "[Make it|A bit] more [formal|polite]."
        - "\"Please find my revised list below. I would be grateful for any comments or corrections by {by}. Thank you for your time.\""
      - - "It's for someone I know [well|very well], so [loosen it up|make it friendlier]."
        - "\"I've been working on my list! Have you got {mins} minutes before {by} to tell me what I've missed?\""
      - - "I [only|just] want them to [look for|find] things to cut."
        - "Then ask this: \"My list may be too long. If you had to remove two things, which would they be? Please tell me by {by}.\""
      - - "[Add|Write] a reminder [too|as well]."
        - "For {nudge}: \"Hello, have you had a moment to see my list? Even one comment would help, and here it is again.\""
      - - "What if I [disagree with|don't like] what they [say|suggest]?"
        - "Reply: \"Thank you, that made me think. I'm going to leave it as it is for now.\" Asking for advice doesn't oblige you to take it."

  - id: things.paper_copy
    after: [left, swapped, voided]
    draw:
      first: {day: [4, 9]}
      second: {day: "first + 14"}
      fives: {number: [1, 3]}
      mins: {number: "fives * 5"}
      edits: {number: [4, 7]}
    requests:
      - "I [want|would like] a paper copy that stays right after changes like this. [Give me|Suggest] a simple method, starting {first}."
      - "How [do|can] I keep a written copy tidy through changes like that, if I start one on {first}?"
      - "Changes like this are easy to [lose track of|forget]. [Can|Could] you give me a routine for a paper list, from {first}?"
      - "[Help me|Please help me] set up a notebook page on {first} for recording this sort of change."
      - "What's a [good|clear] way to show such changes on paper? I [plan|mean] to write it all out on {first}."
      - "On {first} I'll copy the list out by hand. How [should|do] I mark [changes|edits] like this one?"
      - "[Give me|I need] a few steps for keeping my own copy correct, beginning on {first}."
      - "I don't want to get [confused|muddled] the next time something like this happens, so tell me how to run a paper list from {first}."
      - "Please [explain|show me] how to keep a handwritten list up to date after such changes. I [can|could] begin on {first}."
      - "That [makes me think|tells me] I should have it on paper too. What system should I use from {first}?"
    answer:
      - from:
          - "I've made that change, and this method needs about {mins} minutes to set up on {first}."
          - "That's [noted|done] on my side, and here is a way to keep paper just as [clear|tidy]."
          - "I have that recorded. For your own copy, follow these steps from {first}."
          - "With that change made, here is a routine that takes {mins} minutes at a time."
          - "My notes now [follow|reflect] that, and one page and a pen [are enough|will do] for yours."
          - "I've noted that, and you can start on {first} with the steps below."
      - take: 5
        as: bullets
        from:
          - "Choose one [notebook|sheet] as the main copy, and keep it in the same [place|spot] all the time."
          - "Write the name of the list at the top of the page, with {first} as its starting date."
          - "Give each entry a line of its own, and leave [an empty|a blank] line under it for [notes|later remarks]."
          - "Draw two [narrow|small] columns on the right, one for the date and one for [why|the reason] it changed."
          - "Use the same name for each thing [every time|throughout], so that one entry never [looks like|turns into] two."
          - "Keep anything undecided on the back of the page, [well away|apart] from what is [settled|definite]."
          - "Write each change down [on the day|as soon as] you learn of it, while the details are still [fresh|clear]."
          - "When something comes off, draw one [thin|light] line through it, so you can still [read|see] what it was."
          - "Add anything new at the [bottom|end], and never [squeeze|fit] it in between two older lines."
          - "Treat a swap as two [steps|changes], crossing out the old entry and writing the new one [separately|on its own line]."
          - "If a change turns out to be a mistake, write \"undone\" [beside|next to] it with the [date|day]."
          - "When a change comes from someone else, [note|write] who told you, so you know whom to [ask|check with]."
          - "After about {edits} changes, copy the list onto a clean page and read the two against each other."
          - "Write \"old\" [across|on] any page you replace, and [keep|put] it at the back where nobody will use it."
          - "Take a [photo|picture] of the page after each change, in case the paper gets lost or [wet|torn]."
          - "On {second}, spend {mins} minutes checking the page against any messages you've had about it."
      - from:
          - "If two copies ever [disagree|differ], go back to the original message or the person who decided, and don't rely on memory."
          - "The [habit|part] that matters most is the date, because it shows which of two [notes|entries] is the later one."
          - "Try it until {second}, and then drop any step that you find you never use."
          - "Keep telling me the changes [too|as well], so that you have a second record if the page goes [missing|astray]."
          - "If anyone else [uses|reads] the page, ask them to tell you about changes and leave the [writing|pen] to you."
          - "By {second} you'll know if it works, since any change should be easy to find in a few seconds."
    refinements:
      - - "[Too|Far too] [complicated|fussy]."
        - "Then keep three rules: use one page, cross out with a single line, and put a date beside every change."
      - - "[Can|Could] I do it on my phone [instead|and skip the paper]?"
        - "Yes. Use one note with the list at the top and dated changes underneath. Edit that same note each time, and look it over on {second}."
      - - "I don't [like|enjoy] writing [much|a lot]."
        - "Use marks: a tick for on, a cross for off and a question mark for not sure. Then the date is all you have to write."
      - - "What if I [forget|fail] to write a change [down|on it]?"
        - "Add it as soon as you remember, with the day it really happened. Then check that nothing later has replaced it."
      - - "[Pen|Ink] or pencil, [then|do you think]?"
        - "Use a pen. Rubbing things out hides what was there before, and that is what you need when a change has to be undone."
      - - "I [may|might] not have time on {first}."
        - "Any day will do. Take {mins} minutes to write down just the names, and add the dates and reasons as new changes come."

  - id: things.second_look
    kinds: [travel.packing_list, home.things_to_buy, study.reading_list, work.equipment_requests]
    draw:
      on: {day: [2, 7]}
      fives: {number: [1, 2]}
      mins: {number: "fives * 5"}
      all: {number: "mins * 4"}
      again: {day: "on + 7"}
    requests:
      - "I [want|plan] to rethink {affair} on {on}. [Pick|Choose] a few things I've mentioned for it, and [tell|show] me how to judge them."
      - "[Help me|Please help me] review {affair} on {on}, starting with some things I've mentioned, whether I kept them or not."
      - "How [do|can] I decide what really belongs on {affair}? Give me a few past entries to think about on {on}."
      - "[Give me|I need] a way to sort out {affair} on {on}, with a few of the things we've talked about as examples."
      - "I [keep|can't stop] changing my mind about {affair}. [Name|List] some things I've considered for it, and help me decide about them on {on}."
      - "[Can|Could] you plan a short review of {affair} for {on}? [Use|Take] any entries I've [named|mentioned], even dropped ones."
      - "On {on} I'll have time to think about {affair}. Which things have [come up|been mentioned] at some point, and what [should|could] I ask myself about each?"
      - "For {affair}, [choose|pull out] a few old or new entries and help me weigh them up on {on}."
      - "Please [set out|write] some steps for going over {affair} on {on}, and a handful of things I've mentioned to begin with."
      - "I'm not [sure|certain] my choices for {affair} have been [good|wise] ones. Remind me of a few, kept or dropped, and say how to check them on {on}."
    answer:
      - from:
          - "Here are some that have [come up|been mentioned], whether or not they are on it now, to look at on {on}."
          - "For {on}, start with these things you've mentioned, including any that you later dropped."
          - "You've named each of these at some point, kept or dropped, and each deserves about {mins} minutes."
          - "These are [just|only] a sample of what you've mentioned, and [not|not a copy of] the list as it stands."
          - "Take these first on {on}, bearing in mind that some may already be off the list."
          - "I've [drawn|taken] a few from everything you've considered so far, for you to [weigh up|think about]."
      - take: 4
        as: bullets
        rows:
          names:
            - "{name}: is it really needed?"
            - "{name}: how much does it matter?"
            - "{name}: worth the effort?"
            - "{name}: would something simpler do?"
            - "{name}: would you miss it?"
            - "{name}: could it wait?"
            - "{name}: why did you want it?"
            - "{name}: essential or optional?"
      - take: 5
        as: bullets
        from:
          - "Write one sentence saying what the list is for, and [judge|test] everything against that [sentence|aim]."
          - "Set your limit [first|at the start], whether it is money, time or space, so you know how much can [stay|fit]."
          - "Give each one {mins} minutes at most, which makes no more than {all} minutes in all."
          - "Imagine doing without each one, and [write down|note] the worst thing that would [really|actually] happen."
          - "Score each from one to five for how much it [matters|helps], without thinking about [cost|effort] yet."
          - "Make a rough guess at the time or money each [needs|would take], and write that [beside|next to] its name."
          - "Look for two entries that [serve|meet] the same need, since one of them may be [enough|all you need]."
          - "[Check|See] whether anything depends on something else, because those should be [decided|judged] together."
          - "For anything you once dropped, [recall|remember] the reason and ask whether it [still holds|is still true]."
          - "Notice which ones were someone else's [idea|suggestion], and ask if you would have [chosen|picked] them yourself."
          - "Sort them into three [groups|piles]: must have, good to have, and [can do without|not needed]."
          - "When two seem [equal|just as good], prefer the one that would be harder to [arrange|deal with] later."
          - "If you lack a fact you need, write down the question and find the answer by {again}."
          - "Explain your [choices|reasons] aloud to someone, as a weak reason is [often|usually] easier to hear than to see."
          - "Leave anything you can't settle until {again}, and then go with your first feeling about it."
          - "Finish by writing a few words on why you [decided|chose] as you did, so you needn't [argue|think] it through again."
      - from:
          - "Nothing changes in my notes until you tell me what you've [decided|settled], so take your time over it."
          - "When you've finished on {on}, tell me only the changes that you're sure about."
          - "If that [works|goes] well, use the same steps on [other entries|a few more] another day."
          - "It's fine to end up changing nothing, as you'll [still|at least] know why you [chose|decided] as you did."
          - "Stop after about {all} minutes, because decisions get worse once you're tired of them."
          - "Sleep on any [big|hard] decision, and [let me know|tell me] afterwards if something should go on or come off."
    refinements:
      - - "[Fewer|Not so many] steps, [please|thanks]."
        - "Ask one question of each: \"Would I really miss this?\" Keep it for a quick yes, and think again on {again} about the rest."
      - - "I [only|just] have {mins} minutes."
        - "Then take the one you're least sure about. Write one reason for it and one against, and decide on that one alone."
      - - "[Can't|Couldn't] you [decide|choose] for me?"
        - "Not well, because I don't know how much each matters to you. Tell me your main limit and your reasons, and I'll say which reasons sound strongest."
      - - "I [always|usually] end up wanting to keep [everything|it all]."
        - "Put them in order, with no ties allowed. Then look only at the last one, and ask what you'd gain in time or money without it."
      - - "What if I [regret|am sorry about] dropping something [later|afterwards]?"
        - "Keep a note of what you drop and why, and read it on {again}. Most things can go back on just as easily."
      - - "I'd [rather|prefer to] do this with [someone else|another person]."
        - "Each of you should rank them alone first, for {mins} minutes. Then compare, and talk only about the ones where you differ."

  - id: things.notes_sheet
    kinds: [health.parents_medicines, study.reading_list, work.equipment_requests]
    draw:
      by: {day: [5, 12]}
      fives: {number: [1, 2]}
      mins: {number: "fives * 5"}
      again: {day: "by + 21"}
    requests:
      - "[Make|Draw up] a notes sheet for {affair} that I can fill in by {by}. [Start|Begin] it with a few things I've mentioned, on or off the list."
      - "I [want|would like] a record of why things went on or came off {affair}. Give me a few names and what to write for each by {by}."
      - "[Help me|Please help me] write up the history of {affair} by {by}, beginning with some entries, old or new."
      - "What [should|could] I note about each thing that has come up for {affair}? Set out a few for me to finish by {by}."
      - "By {by} I'd like notes on {affair} that another person could follow. [List|Name] some things we've talked about, kept or not, and [say|explain] what to add."
      - "[Can|Could] you start a record sheet for {affair}, with some past or present entries? I'll [complete|finish] it by {by}."
      - "I [forget|lose track of] the reasons behind the changes to {affair}. [Give me|I need] a page to fill in by {by}, with a few of the names on it."
      - "For {affair}, please [prepare|set up] a simple page of background notes, due {by}. Any things I've [named|mentioned] will [do|be fine], even dropped ones."
      - "Before {by} I [mean|plan] to write down what I know about each thing for {affair}. [Pick|Choose] a few that have come up and [guide me|tell me how]."
      - "Someone may ask me about the changes to {affair}, so help me get notes ready by {by}, with a few earlier entries to start from."
    answer:
      - from:
          - "Start with these, which have all [come up|been mentioned] but may or may not be on the list [now|today]."
          - "Here are [some|a few] names for the sheet, taken from past and present entries [alike|together]."
          - "These can be your first [lines|entries], though they aren't a [picture|copy] of the current list."
          - "You've mentioned each of these at some [stage|point], whether it stayed on or not, so [begin|start] here."
          - "To finish by {by}, begin with this sample of things that have been on or off."
          - "Give each of these about {mins} minutes, including any that have since come off."
      - take: 4
        as: steps
        rows:
          names:
            - "{name}: note its purpose."
            - "{name}: note when it came up."
            - "{name}: note who raised it."
            - "{name}: note the reason."
            - "{name}: note any changes."
            - "{name}: note any doubts."
            - "{name}: note any advice given."
            - "{name}: note any related papers."
      - take: 5
        as: bullets
        from:
          - "Under each name, write what it is for in [a few|your own] plain words, as you would [explain|say] it to a neighbour."
          - "[Note|Record] the day it first came up, or write \"about\" before the date if you're [unsure|not certain]."
          - "Add who [suggested|proposed] or approved it, so that you know whom to [ask|go to] with a question."
          - "If it ever came off, give the reason, since that is the [detail|part] people forget [first|soonest]."
          - "Where one thing [replaced|took the place of] another, write each name on the other's line so you can [follow|trace] the link."
          - "Put any other name it goes by in brackets, so that nobody [takes|mistakes] it for [something else|a second entry]."
          - "Say where any related paper or message is [kept|stored], which saves copying out all the [details|particulars]."
          - "Leave a [space|gap] for anything you don't know, and don't fill it with a [guess|hunch]."
          - "Keep a corner of the page for open questions, and try to clear them by {by}."
          - "Mark what you saw in writing [differently|separately] from what you only [heard|remember]."
          - "Write down any [problem|trouble] connected with it, along with what was done [about it|at the time]."
          - "Keep each note to [two|three] lines or so, because a long sheet is [rarely|seldom] read."
          - "Head the page \"Background notes\", so that it is never [used as|mistaken for] the [current|working] list."
          - "Do the most recent ones first, while you can [still|easily] [remember|recall] what was said."
          - "Use the same [order|layout] under every name, and any missing detail will [stand out|be easy to see]."
          - "Leave out [private|personal] details that a reader doesn't need, in case the page gets [passed on|shared]."
      - from:
          - "One entry a day at {mins} minutes each should get these done by {by}."
          - "Read it through again on {again}, and add whatever has changed in the meantime."
          - "When it's done, ask someone to read one entry and [tell you|say] whether it makes sense [to them|without your help]."
          - "Aim to have it filled in by {by}, even if a few spaces stay empty."
          - "If you come across something that you told me [wrongly|by mistake], let me know and I'll [correct|fix] it."
          - "After that, add a line [whenever|each time] something changes, which is much [easier|quicker] than catching up later."
    refinements:
      - - "[Too much|That's too much] [writing|work]."
        - "Then put just three things beside each name: the date, who said so, and why. That's enough to answer most questions."
      - - "[Show|Give] me a [blank|sample] entry to copy."
        - "Name:\nWhat it is for:\nFirst came up:\nWho decided:\nChanges and reasons:\nStill to ask:"
      - - "I [can't|don't] remember the [dates|exact days]."
        - "Write the month, or something that happened around then, and mark it as a guess. The order of the changes matters more than the exact days."
      - - "I [won't|may not] be finished by {by}."
        - "Do the ones you're most likely to be asked about, and leave the others until {again}. A half-filled sheet is still useful."
      - - "[Can|Could] I [speak|record] the notes instead of writing them?"
        - "Yes. Make one short voice note for each, and say its name and the date first so that you can find it again."
      - - "Why [bother with|include] things that [came off|were dropped]?"
        - "Because they tend to be suggested again. If the reason is written down, nobody has to work it out a second time."
