# Goals for whoever keeps appointments: countdowns, timings, notices, messages and past dates. Model-written.
goals:
  - id: appointments.countdown
    after: [booked, moved]
    draw:
      early: {day: "due - 14"}
      week: {day: "due - 7"}
      near: {day: "due - 3"}
      eve: {day: "due - 1"}
      fives: {number: [2, 4]}
      mins: {number: "fives * 5"}
    requests:
      - "[Give me|Make me] a countdown so I'm [ready|prepared] in time."
      - "What [should|must] I [do|get done] in the two weeks before it?"
      - "[Can|Could] you [plan|work out] what to get ready, and on which days?"
      - "I [tend to|always] leave things to the last minute, so please [set out|list] some steps with dates."
      - "[Help me|Please help me] prepare for it [step by step|a little at a time]."
      - "[Work|Count] back from that day and tell me what to do [when|on which date]."
      - "I [want|would like] a short checklist with dates, so that nothing is [forgotten|left out]."
      - "How [do|should] I get ready for that, and when do I [start|begin]?"
      - "Please [write|make] a simple plan for the days [before|leading up to] it."
      - "It's [a while|some weeks] off and I'm afraid it will slip my mind, so [give me|I need] a few dates for getting ready."
    answer:
      - from:
          - "Counting back from {due}, here is what I'd do and when."
          - "I've noted {due}, and there's nothing you need to do until two weeks before."
          - "For {due}, four small steps will be enough to get you ready."
          - "With the date set for {due}, you can spread the work like this."
          - "Here is a plan for {due} that has everything ready a day ahead."
          - "I have it down for {due}, and these steps lead up to it."
      - take: 1
        as: lines
        from:
          - "{early}: ask whether there is anything you must prepare, and how long to allow on the day."
          - "{early}: find out which papers or details they'll need, while there's time to get any that are missing."
          - "{early}: check that nothing else clashes with it, and tell anyone who needs to know you'll be busy."
          - "{early}: read whatever they've told you about it, and ask about any part that isn't clear."
          - "{early}: ask if there will be anything to pay, and which ways of paying they accept."
          - "{early}: start a page for questions, and add to it whenever one comes into your head."
      - take: 1
        as: lines
        from:
          - "{week}: spend {mins} minutes gathering any papers from earlier visits into one envelope."
          - "{week}: write a few lines on how things stand and what you want from the appointment."
          - "{week}: arrange any help you'll need that day, such as someone to cover your usual tasks."
          - "{week}: look over any advice they've given you before, and note what you have and haven't done."
          - "{week}: think about what else is planned for that day, and move anything that could get in the way."
          - "{week}: take {mins} minutes to list anything that has changed since you were last in touch."
      - take: 1
        as: lines
        from:
          - "{near}: confirm the time and place with them, if you've had no reminder."
          - "{near}: send a short message to check that it's still going ahead as agreed."
          - "{near}: make sure they have your right phone number, in case they need to reach you."
          - "{near}: look through your messages for anything new from them, and answer it."
          - "{near}: call to check the hour, and ask whom to contact if you're held up."
          - "{near}: check the details with them once more, and save their number in your phone."
      - take: 1
        as: lines
        from:
          - "{eve}: put everything you need in one place, and charge your phone."
          - "{eve}: read your notes once, and set an alarm with {mins} minutes to spare."
          - "{eve}: choose the three things you most want to ask, and keep them with a pen."
          - "{eve}: finish any small jobs that could get in the way, so you aren't rushed."
          - "{eve}: go through your papers one last time, and leave them where you'll see them."
          - "{eve}: remind anyone who should know you'll be busy, and plan to be ready {mins} minutes early."
      - take: 3
        as: prose
        from:
          - "If they give you instructions of their own, [follow|go by] those wherever they [differ from|don't match] this plan."
          - "[Put|Mark] these days on a calendar or in your phone [now|today], while you're thinking of it."
          - "None of the steps should take much more than {mins} minutes."
          - "Should the date change, [shift|move] every step by the same number of days."
          - "If you miss a step, [just|simply] do it [together|along] with the next one."
          - "On the day, keep {mins} minutes free afterwards in case it runs over."
          - "Before it ends, [ask|find out] what happens next and whether you need to do anything."
          - "[Write down|Note] what you're told [at the time|straight away], since details fade by the next day."
          - "If you find that you can't keep the date, tell them as [early|soon] as you [can|know]."
          - "It's [fine|all right] to ask them to [repeat|explain] anything you don't follow."
          - "[Note|Keep] the name of whoever you speak to, in case you have to [call back|follow up]."
          - "The first step [matters|helps] most, because it leaves time to [fix|sort out] any surprise."
          - "Keep their [message|confirmation], if you get one, until the appointment is [over|finished]."
          - "Take a [photo|picture] of any important paper, so you have a [copy|spare] if they keep it."
          - "Try not to [plan|fix] anything else important for the same [part of the day|few hours]."
          - "If any step falls on a [busy|bad] day for you, do it a day [earlier|sooner]."
    refinements:
      - - "[Not so many|Fewer] steps, [please|thanks]."
        - "Keep two. On {week}, ask what you need to have ready. On {eve}, put it all in one place and check the time."
      - - "[Which|What] [day|date] should I set a reminder for?"
        - "Set one for {week}, which leaves time to sort things out, and a second for {eve}."
      - - "[Write|Draft] the message to check it's still [on|happening]."
        - "Send this on {near}: \"Hello, I'm checking that our appointment on {due} is going ahead. Could you confirm the time, please?\""
      - - "I'd [rather|prefer to] do it all [in one go|on one day]."
        - "Then use {week}. Contact them to check the details, gather your papers and write your questions, all in one sitting."
      - - "What [should|could] I ask [during it|on the day]?"
        - "Three questions cover most things: \"What are we doing today?\", \"Is there anything I need to decide?\" and \"What happens next?\""
      - - "I [may|might] be too busy on {early}."
        - "That's fine. Join the first two steps together on {week}, and keep the last two as they are."

  - id: appointments.when_to_leave
    after: [booked, moved, delayed, advanced]
    kinds: [health.dental_care, money.permit_paperwork, family.baby_clinic, health.parents_heart_clinic, health.physiotherapy, study.tutor_meetings, money.accountant_meetings]
    draw:
      start: {time: [10, 15.5]}
      fives: {number: [5, 11]}
      trip: {number: "fives * 5"}
      tens: {number: [1, 2]}
      spare: {number: "tens * 10"}
      arrive: {time: "start - 15"}
      leave: {time: "arrive - trip - spare"}
      ready: {time: "leave - 30"}
      last: {time: "start - trip"}
      end: {time: "start + 60"}
      back: {time: "end + trip"}
    requests:
      - "If it [starts|begins] at {start} and the journey takes {trip} minutes, when should I leave?"
      - "[Work out|Tell me] when to set off that day, supposing it's at {start} and I need {trip} minutes to get there."
      - "Say it's at {start}, with {trip} minutes of travel. [Can|Could] you [plan|work out] the timing for me?"
      - "I [hate|don't like] [being|arriving] late. What time do I go, for a {start} start and a trip of {trip} minutes?"
      - "[Help me|Please help me] plan that day, assuming {start} for the appointment and {trip} minutes on the way."
      - "What time should I be out of the door if they want me at {start}? Allow {trip} minutes for the journey."
      - "[Give me|I need] a timetable for getting there by {start}, if the trip is about {trip} minutes."
      - "Now I [have|need] to plan that day. Suppose the time is {start} and travel takes {trip} minutes. When [do|should] I [leave|set off]?"
      - "For a start at {start}, how early must I leave? I'd guess {trip} minutes to get there."
      - "Please [count|work] back from {start} for me, with {trip} minutes for travel and a little to spare."
    answer:
      - from:
          - "I've noted that, and for a {start} start I'd leave at {leave}."
          - "That's recorded. Set off at {leave}, and you should be there well before {start}."
          - "I have the date in my notes. On the day itself, {leave} is a safe time to go."
          - "Thanks, it's in my notes. Leaving by {leave} gives you a comfortable margin for {start}."
          - "With that noted, aim to be on your way at {leave}, so that you needn't hurry."
          - "I've saved that. To be ready there at {start}, plan on going at {leave}."
      - from:
          - "{ready}: start getting ready\n{leave}: leave, with {spare} minutes in hand for delays\n{arrive}: be there at the latest\n{start}: the appointment begins"
          - "That allows {trip} minutes for the journey and {spare} for delays. You'd still arrive by {arrive}, with a quarter of an hour to settle."
          - "Get ready: {ready}\nSet off: {leave}\nTravel: {trip} minutes, plus {spare} in case of delays\nArrive by: {arrive}, a quarter of an hour early"
          - "From {start}, I took off 15 minutes for arriving early, which gives {arrive}. Then I took off {trip} minutes of travel and {spare} more for hold-ups."
          - "Begin getting ready at {ready}, so the last half hour isn't a rush. Even if the {trip} minutes stretch by another {spare}, you'll be there at {arrive}."
          - "Journey: {trip} minutes\nMargin for delays: {spare} minutes\nTime to find the room and settle: 15 minutes\nLatest arrival to aim for: {arrive}, ahead of the start at {start}"
      - take: 4
        as: bullets
        from:
          - "Leaving at {last} would get you there exactly on time, but only if nothing at all went wrong."
          - "If it lasts an hour, you'd finish at {end} and be back at around {back}."
          - "Set one alarm for {ready} and another for {leave}, so you don't have to watch the clock."
          - "Confirm the {start} time with them beforehand, since the whole plan depends on it."
          - "Check that your {trip} minutes run from door to door, including any walking or waiting."
          - "Put your papers by the door the night before, so there's nothing to hunt for at {leave}."
          - "Save their number, and call from the road if you can see that you'll miss {start}."
          - "Think of a second way to get there, in case the [usual|first] one [fails|lets you down] that day."
          - "In bad weather, add another {spare} minutes, as every kind of travel slows down."
          - "Take some water and something to pass the time, because they may not be ready at {start}."
          - "Tell someone that you're there as soon as you [arrive|get in], so they don't think you [haven't come|are late]."
          - "Avoid promising to be anywhere else until well after {back}, since appointments often run over."
          - "If anyone is going with you, tell them {leave} is when you go, and not when you start getting ready."
          - "Ask whether there are forms to fill in first, and if so get there before {arrive}."
          - "Find out if the route is busier around {leave} than at other times of day."
          - "Carry a little [extra|spare] money, in case you need a [faster|quicker] way to get there or back."
    refinements:
      - - "That [seems|feels] [too|very] early."
        - "You could go {spare} minutes later and still arrive at {arrive} on a good day. I wouldn't cut it close to {last}, which leaves no margin at all."
      - - "[Just|Only] the time, [please|thanks]."
        - "Leave at {leave}."
      - - "[When|What time] would I [be|get] back?"
        - "Around {back}, if it starts on time, takes an hour and the return trip is also {trip} minutes."
      - - "[Write|Give me] a message to send if I'm [running late|held up]."
        - "\"Hello, I have an appointment at {start} and have been held up on the way. I'm coming as fast as I can. Can you still see me?\""
      - - "What if they [give me|say] a different [time|hour]?"
        - "Move everything by the same amount. Count back 15 minutes to settle, {trip} for the journey and {spare} for delays."
      - - "The journey [can|could] take [a lot|much] longer on a bad day."
        - "Then set off at {ready}, which adds another half hour. Waiting there is easier than losing the appointment."

  - id: appointments.confirm_in_writing
    after: [delayed, advanced, voided]
    draw:
      soon: {day: [1, 1]}
      fives: {number: [1, 2]}
      mins: {number: "fives * 5"}
    requests:
      - "[Write|Draft] a message asking them to confirm the [details|arrangements] and tell me how to prepare."
      - "[Can|Could] you write to them for me, to get the details in writing and ask what I [need|should have ready]?"
      - "I [want|would like] the day and time in writing, and to know what to get ready. What [do|should] I [send|write to] them?"
      - "[Help me|Please help me] ask them for a [written|proper] confirmation and any instructions."
      - "[Give me|I need] a [polite|short] note that checks the time with them and asks if I must do anything first."
      - "With the date moving about, I'm [afraid|scared] of getting it wrong, so please [write|draft] something asking them to confirm it and say what I need."
      - "What [can|should] I send them to be sure of the [details|time] and of what to prepare?"
      - "Please [make|write] a text that asks them to [confirm|spell out] the appointment and what they need from me."
      - "How [do|can] I [politely|nicely] ask them to put it all in writing, along with anything I should do beforehand?"
      - "I don't want [a mix-up|any confusion] on the day. [Word|Write] a message to them that [checks|asks about] the time and the preparation."
    answer:
      - from:
          - "I've [noted|recorded] that, and this message asks them to [state|give] the details themselves."
          - "That's in my notes, and here is a [short|polite] request you can send [today|now]."
          - "I have the change down, so [try|use] this to get everything [in writing|confirmed]."
          - "With that [noted|saved], these lines should [bring|get] you one clear answer."
          - "Thanks, I've [taken that in|made a note], and you [could|can] write to them like this."
          - "The change is [recorded|noted], and this [covers|asks about] both the time and the preparation."
      - from:
          - "\"Hello, as the date of my appointment has changed, could you [send|give] me the day and time in writing? Please also tell me if there is anything I should [prepare|have ready] beforehand. Thank you very much.\""
          - "\"Hello, I'd like to be [sure|certain] that I have our appointment right after the change. Would you [confirm|tell me] the date, the time and the place? If you need anything from me first, [please|do] let me know.\""
          - "\"I'm writing to [check|confirm] the details of my appointment, since the day has moved. Could you reply with the date and hour you [have|now have] for it? I'd also [like|be glad] to know what to get ready.\""
          - "\"Hello, to avoid any [mix-up|confusion], please could you write back with the day and time now set for my appointment? It would also help to know how long to [allow|keep free], and what you'll need from me. Many thanks.\""
          - "\"Following the change of date, may I ask for a [short|quick] written confirmation of my appointment? Please include the time and any [instructions|steps] I should follow before it. I [appreciate|am grateful for] your help.\""
          - "\"Hello, I'm [updating|checking] my calendar and want it to match yours. Which day and time do you have for our appointment [now|at present]? And is there anything I [should|need to] do or find before then?\""
      - take: 4
        as: bullets
        from:
          - "Add your full name and what the appointment is for, so they can [find|look up] the booking [quickly|easily]."
          - "If there's no answer by the end of {soon}, a call of {mins} minutes should settle it."
          - "Ask for the day of the week [as well as|along with] the date, which makes a slip [easier to spot|stand out]."
          - "When they reply, [compare|check] it with what you were told, and ask [at once|straight away] if the two differ."
          - "Don't assume that the hour is the same as before, because it [often|sometimes] changes [along with|with] the day."
          - "Ask whether you'll see the same person, if that [matters|makes a difference] to you."
          - "Keep their reply where you can [find|show] it on the day, in case their [diary|record] says something else."
          - "An automatic reminder may still [show|carry] an older date, so [check|look at] when it was sent before trusting it."
          - "Cross out any other date you've written down for it, so that only one is left [on|in] your [calendar|notes]."
          - "Tell anyone who was going to [help|join] you that day, as their plans may [need|have] to change too."
          - "Use a number or address that they gave you [themselves|directly], and the message is [more likely|likelier] to reach the right person."
          - "If they confirm by phone, [repeat|read] the details back and [note|write down] who you spoke to."
          - "Ask whether this [affects|changes] anything else that has to happen before or after it."
          - "If you were given instructions earlier, [check|ask] whether their timing [moves|shifts] along with the date."
          - "Include a number on which they can [reach|call] you, and say which hours are [best|easiest] for you."
          - "If there is a charge, [ask|check] whether the amount and the day for paying it [stay|remain] the same."
    refinements:
      - - "[Shorter|Much shorter], [please|thanks]."
        - "\"Hello, please confirm the day and time of my appointment, and anything I should prepare. Thank you.\""
      - - "[Too|A bit] [formal|stiff]."
        - "\"Hi, just checking I've got it right after the change. What day and time are we on for, and do I need to get anything ready?\""
      - - "I'd [rather|prefer to] [call|phone] them."
        - "Say: \"I'm calling to check my appointment. Which day and time do you have, and what should I prepare?\" Before you hang up, ask them to send it in a message too."
      - - "[Add|Say] that another change would be [hard|difficult] for me."
        - "Add this at the end: \"I'm arranging other things around it, so I'd be grateful if we could keep to this date. If it has to move, please tell me as early as you can.\""
      - - "What if they [don't|never] [answer|reply]?"
        - "Call them on {soon}, and ask for someone who can see the bookings. Until you hear otherwise from them, go by the latest arrangement."
      - - "[Can|Could] you [also|please] ask how long it will [take|last]?"
        - "Add: \"Roughly how long should I allow, including any waiting?\" Then keep a little more time free than they say."

  - id: appointments.notice_on_changes
    after: [delayed, advanced, moved]
    kinds: [health.dental_care, health.parents_heart_clinic, health.physiotherapy, money.accountant_meetings]
    draw:
      days: {number: [2, 3]}
      hours: {number: "days * 24"}
      fives: {number: [2, 4]}
      late: {number: "fives * 5"}
      fee: {money: [1, 3]}
      missed: {money: "fee * 2"}
    requests:
      - "In case I ever need to change it myself, [explain|please explain] this notice of theirs: \"Changes require {hours} hours' notice, failing which {fee} is payable. Missed appointments incur {missed}, and lateness beyond {late} minutes counts as missed.\""
      - "Their latest terms [say|read]: \"A fee of {fee} applies to changes within {hours} hours. Clients over {late} minutes late are deemed absent and charged {missed}.\" What [does that mean|should I take from that] for [next time|the future]?"
      - "They sent their rules along with the new date, so [can|could] you put them in [plain|simple] words?\n\"Notice period for changes: {hours} hours\nShort-notice charge: {fee}\nGrace period: {late} minutes\nMissed appointment: {missed}\""
      - "I don't [understand|follow] this [part of|bit in] their terms. \"Amendments made under {hours} hours in advance attract a charge of {fee}. Failure to keep an appointment within {late} minutes of its start attracts {missed}.\""
      - "In case I [need|have] to change it later, what does this mean? \"Rescheduling is free up to {hours} hours prior, and {fee} thereafter. A no-show, including a delay exceeding {late} minutes, is billed at {missed}.\""
      - "They have a notice that says \"{hours} hours' notice or {fee} applies; after {late} minutes the slot is forfeited and {missed} is due.\" [Tell me|Explain] what I [must|have to] watch out for."
      - "The new date came with some small print, so [help me|please help me] understand it:\n\"1. Alterations with less than {hours} hours' notice: {fee}.\n2. Appointments are held for {late} minutes only.\n3. Unkept appointments: {missed}.\""
      - "What does this part of their [confirmation|booking message] mean, in everyday words? \"We reserve the right to levy {fee} for changes inside {hours} hours, and {missed} where the client is absent or more than {late} minutes late.\""
      - "That made me read their rules on changes, and they [confuse|puzzle] me. What does this mean? \"Kindly allow {hours} hours for any change to avoid a surcharge of {fee}. Bookings lapse after {late} minutes, whereupon {missed} becomes payable.\""
      - "Please [go through|break down] this [message|notice] from them: \"To all clients: late changes (under {hours} hours) now cost {fee}. If you keep us waiting over {late} minutes, the appointment is treated as missed, at {missed}.\""
    answer:
      - from:
          - "I've noted the change of date. The notice asks you to tell them at least {days} days ahead if you need another day."
          - "That change is recorded. Their rule comes down to giving {days} days' warning and being on time."
          - "I have the change down. The main point of the notice is that {hours} hours means {days} full days."
          - "The date change is in my notes. In short, you avoid their fees by speaking up {days} days early and being punctual."
          - "Thanks, I've saved that change. The terms set two limits, {days} days for changes and {late} minutes for lateness."
          - "With the change noted, here is what the {hours}-hour rule means in practice."
      - from:
          - "Changing it at least {hours} hours before carries no charge under this rule. Changing it later costs {fee}. Missing it, or being over {late} minutes late, costs {missed}."
          - "Early change: no fee\nChange in the last {days} days: {fee}\nMore than {late} minutes late, or not there at all: {missed}"
          - "If you ask for a new day at short notice, they can charge {fee}. If you aren't there within {late} minutes of the start, they count it as missed and can charge {missed}."
          - "There are two charges, and the smaller one, {fee}, is for a last-minute change. The larger one, {missed}, is for missing the appointment, which includes being more than {late} minutes late."
          - "What you do | What it costs\nChange it {days} or more days ahead | Nothing\nChange it later than that | {fee}\nMiss it, or run over {late} minutes late | {missed}"
          - "They will wait {late} minutes for you, and after that you lose the appointment and owe {missed}. Warning them inside the last {days} days costs {fee}, and warning them earlier is free."
      - take: 4
        as: bullets
        from:
          - "Even a last-minute call is worth making, because {fee} is only half the charge for not being there."
          - "Ask whether the {hours} hours include days when they are closed, as the notice doesn't say."
          - "Count the {hours} hours back from the time the appointment starts, and not from the end of that day."
          - "The wording doesn't mention changes that they make themselves, so question any charge of {fee} for one of those."
          - "Ask for any change in writing, so you can show that you gave {days} days' notice."
          - "It says nothing about illness or emergencies, so ask whether they would drop the {fee} in such cases."
          - "Treat the {late} minutes as a safety margin, and don't plan on using any of it."
          - "If you're held up, call before the {late} minutes are over, and they may agree to wait."
          - "Set a reminder for a day before the {hours} hours begin, while you can still change it for free."
          - "Find out whether a message left after closing counts from when you [send|leave] it or when they [see|get] it."
          - "Check whether the {missed} would be taken off the cost of a new appointment or added to it."
          - "Keep a copy of this notice with its date, in case you're ever asked for more than {missed}."
          - "If you're charged and think it's [wrong|a mistake], ask which rule they [used|applied] before you pay."
          - "Should you ever pay the {fee}, use their official way of paying and get a receipt."
          - "Ask if cancelling altogether is treated like a change, with the same {days} days of notice."
          - "A request may not count until they've [answered|replied], so [follow up|try again] if you hear nothing back."
    refinements:
      - - "[Simpler|Even simpler], [please|if you can]."
        - "Tell them {days} days early and it's free. Tell them late and it's {fee}. Miss it and it's {missed}."
      - - "[So|And] do I owe anything for [this|the latest] change?"
        - "Going by the notice, only if you asked for it with less than {hours} hours to go. If you're unsure, ask them to confirm that there's no charge."
      - - "[Write|Draft] a message asking about [illness|being ill]."
        - "\"Hello, I've read your notice about changes. If illness made me change with less than {hours} hours' notice, would the {fee} still apply? Would you need any proof?\""
      - - "That [seems|feels] [harsh|strict]."
        - "Rules like this are common, because an empty slot is hard to fill at short notice. Many places will drop a first charge if you explain and ask politely."
      - - "What if [they are|they're] the ones who are [late|running behind]?"
        - "The notice doesn't cover that. Note the time you were ready, and tell them then, so that the {late}-minute rule can't be used against you."
      - - "[Could|Can] I be charged both [fees|amounts] at once?"
        - "It reads as one or the other: {fee} for a late change, or {missed} for a missed appointment. If both appear for the same booking, ask them why."

  - id: appointments.ask_for_records
    kinds: [health.dental_care, money.permit_paperwork, family.baby_clinic, health.parents_heart_clinic, health.physiotherapy, study.tutor_meetings, work.farm_adviser, money.accountant_meetings]
    draw:
      by: {day: [10, 21]}
      nudge: {day: "by + 2"}
      fives: {number: [2, 4]}
      mins: {number: "fives * 5"}
    requests:
      - "[List|Show me] my latest past dates with {affair}, and write a message asking for the records by {by}."
      - "I [want|would like] copies of the notes from {affair} by {by}. Which appointments have [gone by|passed], and what [do|should] I write?"
      - "[Help me|Please help me] ask {affair} for a written summary by {by}. [Start|Begin] with the recent dates that have [passed|gone by]."
      - "What were the last few appointments with {affair}? [Draft|Write] a request for the paperwork too, to reach me by {by}."
      - "[Can|Could] you give me the recent past dates for {affair} and a note that asks for their records by {by}?"
      - "By {by} I'd like something in writing from {affair} about the earlier appointments. [Remind me of|Give me] the dates and [word|write] the request."
      - "I have [hardly any|very few] papers from {affair}. Please list the latest past appointments and write to ask for copies by {by}."
      - "[Give me|I need] the dates of my recent appointments with {affair}, plus a polite text asking for a record of each by {by}."
      - "How [do|can] I ask {affair} to send the notes on past appointments by {by}? [Include|Add] the [latest|most recent] dates you have."
      - "For my own files, please [set out|write down] the last few dates with {affair} and a message requesting the details by {by}."
    answer:
      - from:
          - "These are the [latest|most recent] appointments whose dates have passed, [going by|according to] what you've told me."
          - "Here are the past dates I have, [oldest|earliest] first, to [put under|send with] your message."
          - "My notes [show|have] these as the last few that [were due|have gone by]."
          - "You can [quote|mention] these dates, which are the [latest|most recent] ones already behind you."
          - "From what you've passed on, the [last few|latest] past bookings were [these|as follows]."
          - "The request can [cover|refer to] these appointments, each on the last date you [gave me|told me] for it."
      - take: 4
        as: bullets
        rows:
          kept:
            - "{day}: {detail}"
            - "{day}: booked for {detail}"
            - "{day}: set for {detail}"
            - "{day}: down for {detail}"
            - "{day}: arranged for {detail}"
            - "{day}: reserved for {detail}"
            - "{day}: scheduled for {detail}"
            - "{day}: set aside for {detail}"
      - from:
          - "You could send: \"Hello, I'm putting my papers in order and would like a copy of your [notes|records] for the dates below. Could you send them by {by}? Please tell me first if there is [a charge|anything to pay].\""
          - "Here is the message: \"Hello, may I have a [short|brief] written summary of each appointment listed here? I'd like to know what was done and what should [follow|happen next]. It would help to have it by {by}.\""
          - "Try this: \"I'm writing to ask for the records of our [recent|last few] appointments, with the dates attached. Would it be possible to have them by {by}? If I need to fill in a form, please [let me know|send it to me].\""
          - "For the request: \"Hello, could you [check|compare] these dates against your own and send me whatever you have on file for them? Paper copies or [photos|pictures] are both fine. I'd be grateful to get them by {by}.\""
          - "Send the dates with this: \"Hello, I'd like to keep a [full|proper] record of our appointments. Please could you give me any notes or results from these by {by}? Thank you for [your help|taking the time].\""
          - "A draft for you: \"I want to be sure I've [understood|kept] everything from the appointments below. Could you put the main points in writing for me by {by}? A few lines on each would be [plenty|enough].\""
      - take: 4
        as: bullets
        from:
          - "I only know what was booked, so [take out|remove] any date that didn't [go ahead|happen] before you send it."
          - "Add the full name that the bookings are under, and [a|any] reference number if you [have|were given] one."
          - "If nothing has come by {nudge}, call and ask who is dealing with it."
          - "They may ask you to [prove|show] who you are, or that you're allowed to see the [records|notes]."
          - "Say how you'd like to [get|receive] the copies, and choose a way that [keeps them|stays] private."
          - "When they arrive, spend {mins} minutes checking the names and dates against this list."
          - "Ask them to [explain|spell out] any short forms or technical words that you don't [know|recognise]."
          - "If you find a mistake, [point it out|tell them] in writing and ask for a [corrected|fresh] copy."
          - "Keep a copy of your [request|message], so you can show [when|the day] you asked."
          - "If they say it will take longer, ask for the [newest|latest] record first and the rest [later|afterwards]."
          - "Look in the notes for anything you were [meant|asked] to do, as such things are [easily|often] missed."
          - "[Store|Keep] what they send in one [folder|envelope], with the newest paper on top."
          - "If there's a copying fee, ask whether you can [photograph|take pictures of] the pages [yourself|instead]."
          - "You [needn't|don't have to] give a long reason, since wanting your own copy is [normal|an ordinary request]."
          - "Should their dates [differ from|not match] these, ask them to check before you [change|correct] your own notes."
          - "Ask whether you could have a [short|brief] note after each appointment in future, to save [asking|writing] again."
    refinements:
      - - "[Shorter|Simpler] [message|note], please."
        - "\"Hello, could you send me your records for these dates by {by}? Thank you.\""
      - - "[Make it|A bit] more [formal|official]."
        - "\"I wish to request copies of all records relating to the appointments listed below. Please provide them by {by}, or tell me when I may expect them.\""
      - - "I don't want them to think I'm [complaining|unhappy] [about anything|with them]."
        - "Open with this: \"Nothing is wrong, I just like to keep my own copies.\" Then make the request as it stands."
      - - "I [only|just] need the [last|latest] one."
        - "Then give only the last date and write: \"Hello, could I have a copy of your notes from this appointment by {by}? I don't need the earlier ones.\""
      - - "[Write|Add] a follow-up in case they [ignore it|don't reply]."
        - "For {nudge}: \"Hello, I asked for copies of some records and haven't received them yet. Could you tell me when they will be ready?\""
      - - "I'd [rather|prefer to] ask [in person|face to face]."
        - "Have the dates on a piece of paper and say: \"Could I have copies of your notes for these?\" Ask when they'll be ready, and note who you spoke to."

  - id: appointments.take_stock
    kinds: [health.dental_care, home.electrical_work, family.baby_clinic, health.parents_heart_clinic, health.physiotherapy, study.tutor_meetings, work.farm_adviser, money.accountant_meetings]
    draw:
      on: {day: [2, 7]}
      fives: {number: [3, 6]}
      mins: {number: "fives * 5"}
      again: {day: "on + 7"}
    requests:
      - "[Remind me of|List] the last few past appointments with {affair}, and suggest questions about where things stand. I'll go over them on {on}."
      - "On {on} I [want|plan] to think about how it's going with {affair}. Which dates have [passed|gone by], and what [should|could] I ask them?"
      - "[Help me|Please help me] take stock with {affair} by {on}: the recent past dates first, then some questions to put to them."
      - "Which appointments with {affair} have I had lately? [Give me|Add] some questions about progress that I can prepare on {on}."
      - "I've lost [sight|track] of where all these appointments with {affair} are leading. Show me the latest past ones and what to ask, so I can prepare on {on}."
      - "[Can|Could] you list the recent past dates with {affair}, with questions for a review? I'll [write|make] my notes on {on}."
      - "[Give me|I need] a list of the recent appointments with {affair} and a few good questions for next time, to go through on {on}."
      - "For {affair}, please [set out|show] what was booked lately and what I ought to ask about it all. I have time on {on}."
      - "Before I next talk to {affair}, I'd like the last few past dates and some questions on what comes next. I'll [read|study] them on {on}."
      - "Which were the most recent appointments with {affair}, and how [do|can] I find out if things are on track? I [want|hope] to be ready by {on}."
    answer:
      - from:
          - "Here are the [latest|most recent] bookings whose day has passed, as you [gave|reported] them to me."
          - "Going by my notes, these are the last few dates to look back over on {on}."
          - "These past appointments are the ones to [think about|start from], with the oldest first."
          - "I have these as the [last few|latest] dates gone by, though I [only|just] know what was booked."
          - "For your review on {on}, the most recent past dates are below."
          - "From what you've told me, these appointments [were due|fell] most recently, in [this|date] order."
      - take: 4
        as: bullets
        rows:
          kept:
            - "{day}: {detail}"
            - "{day}: booked for {detail}"
            - "{day}: set for {detail}"
            - "{day}: down for {detail}"
            - "{day}: arranged for {detail}"
            - "{day}: reserved for {detail}"
            - "{day}: scheduled for {detail}"
            - "{day}: set aside for {detail}"
      - from:
          - "Then [put|take] these questions to them:"
          - "[Useful|Good] questions to ask:"
          - "You [could|might] ask them:"
          - "Questions worth [asking|raising]:"
          - "Here is what I'd [ask|want to know]:"
          - "To see where things stand, [ask|try these]:"
      - take: 5
        as: steps
        from:
          - "Looking at these appointments together, are things going [as|the way] you [expected|hoped] at the start?"
          - "What is the most important thing you have [found|learnt] so far, in [plain|simple] words?"
          - "Is anything from these dates still [unfinished|open], or waiting for a result or a [decision|reply]?"
          - "Was there something I was [meant|supposed] to do afterwards that I may have [missed|overlooked]?"
          - "Roughly how many more appointments do you [expect|think there will be], and what is each one [for|meant to do]?"
          - "Could any of the [remaining|later] steps be done on the same day, to save [time|us both some time]?"
          - "Which part is the most [urgent|pressing], and which could [safely|easily] wait if it had to?"
          - "Are there any costs still to come that I should [plan|be ready] for, even [small|minor] ones?"
          - "What can I do myself between appointments to [help things along|make them more useful]?"
          - "What sort of [problem|change] should make me contact you [early|sooner], without waiting for a booking?"
          - "Has anything you've seen [changed|altered] the plan or the advice you gave me [at first|earlier]?"
          - "Is there anyone else I should [speak|talk] to, for a part that you don't [deal with|handle] yourself?"
          - "Do you have all the [papers|details] you need from me, or is something still [missing|outstanding]?"
          - "How will we [know|be able to tell] when this is finished, or when fewer appointments will [do|be enough]?"
          - "Will any of these need to be [repeated|done again], and if so, after [how long|what sort of gap]?"
          - "Could you [write down|note] the next steps for me, with who is [responsible for|doing] each one?"
      - from:
          - "On {on}, take {mins} minutes to write what you remember beside each date. Any [gap|blank] in your memory is one more thing to ask about."
          - "Give it about {mins} minutes, and mark the two questions that matter most to you. Ask those [first|at the start], in case time runs [short|out]."
          - "Have any papers from those dates [beside you|to hand] when you prepare. They may answer a question or two, which [leaves|saves] more time for the rest."
          - "You could send the questions ahead by {again}, so they have time to check their notes. Leave [space|room] under each one for the answer."
          - "Cross out any date that didn't [go ahead|happen], and ask whether it needs a new one. The whole job should take about {mins} minutes."
          - "When you talk, tell them [at the start|first] that you have a few general questions. At the end, [repeat|sum up] what you've understood, so they can correct it."
    refinements:
      - - "[Not so many|Fewer] questions, [please|thanks]."
        - "Ask just these two: \"Where do things stand now?\" and \"What is left to do?\""
      - - "[Turn|Make] it into a [short|quick] message."
        - "\"Hello, I've been looking back over our recent appointments. Could you tell me where things stand, what is left to do, and whether you need anything from me?\""
      - - "I don't want to [sound|seem] [rude|ungrateful]."
        - "Begin with: \"Thank you for all you've done so far. I'd like to understand the whole picture, so may I ask a few things?\" Few people mind that."
      - - "I [can't|don't] remember what was [said|discussed] at those."
        - "That's common, and you can say so: \"Could you remind me of the main points from the last few times?\" Write the answer down while they talk."
      - - "What if the answers are [vague|unclear] [again|or rushed]?"
        - "Ask for one thing you can check: \"What exactly is the next step, and who does it?\" If they can't say yet, ask when they will know."
      - - "I [won't|may not] have time on {on}."
        - "Any day up to {again} would do just as well. If you're short of time, simply keep the dates and questions with you and read from them."
