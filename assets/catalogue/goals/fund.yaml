# Work that a user asks for over a fund that they keep: notices, plans, checks and a spreadsheet. Model-written.
goals:
  - id: fund.tell_the_others
    after: [added]
    kinds: [social.shared_place_fund, family.relatives_welfare_fund, money.savings_circle]
    draw:
      by: {day: [5, 12]}
      weeks: {number: [2, 4]}
    requests:
      - "[Write|Draft] a notice telling the others about it, and say they can ask to see the record until {by}."
      - "Everyone should [know|hear] that this [came in|arrived]. Can you write the announcement, with any questions to reach me by {by}?"
      - "Help me tell the group, and invite questions by {by}."
      - "I [like|want] to be open about [money that isn't mine|shared money]. Give me a few lines reporting it to the others, who can check with me by {by}."
      - "What [should|can] I send round so that people know it [has been received|came in]? They can bring me any questions up to {by}."
      - "Put that into a [short|clear] message for everybody, asking for any queries by {by}."
      - "People [talk|start to wonder] when they [hear nothing|aren't told] about the money. Please prepare a notice of this that I can send or read out, and give them until {by} to ask about it."
      - "[I need|Make me] an announcement about that money, with {by} as the day for questions to be in."
      - "How [do|should] I report it to the rest of the group in [plain|simple] words? Add that anyone with a doubt should see me by {by}."
      - "Could you [word|write] a friendly update on that for the others, and offer to show the entry to anyone who asks by {by}?"
    answer:
      - - "This notice gives the {amount} and where it came from, which is what people will want to know. They have until {by} to ask about it."
        - "Here is an announcement of the {amount} that works whether you send it or read it aloud. It uses words that [everyone|anybody] can follow."
        - "Reporting the {amount} promptly is a good way to keep everyone's trust. You could put it like this, in a message or on a [sheet|piece] of paper."
        - "I've kept to this one sum of {amount}, so that nobody mistakes it for the whole fund. Add your name at the [end|bottom] before sharing it."
        - "The message below tells the group about the {amount} and makes it easy for anyone to ask more. Use whatever greeting is [usual|normal] among you."
        - "A few plain lines about the {amount} are enough, ending with an open offer to show the record. This should take under a minute to [read|read out]."
      - - "\"Hello everyone, our fund has received {amount} from {detail}. I have entered the [full|whole] sum in the record, [along|together] with the date. If you would like to see the entry or ask anything, please come to me by {by}. Thank you all for your [support|trust].\""
        - "\"I'm pleased to tell you that {amount} has come in from {detail}. It has been [put with|added to] the rest of our money and [written down|recorded]. This money belongs to all of us, so questions are always welcome. Please bring any about this sum by {by}.\""
        - "\"Dear all, this is to report {amount} paid into the fund, from {detail}. You are welcome to [look at|check] the record for yourselves, and I won't [be offended|mind] at all. Let me know by {by} if you think anything is wrong. My thanks to everyone who had a part in it.\""
        - "\"Hello all, I want you to hear of each sum that reaches our fund. The latest I have to report is {amount}, which came from {detail}. Anyone who wants the details can ask me between now and {by}. I'm [glad|happy] to go through it with you [in private|one to one].\""
        - "\"Money received for our fund: {amount}, from {detail}. I'm sharing this so that [everybody|each of us] has the same [figure|information]. If you know of a different sum, please tell me by {by} and we will look at it together. Thank you for helping to keep the fund going.\""
        - "\"Greetings to you all, and thank you for [trusting me with|letting me look after] our fund. It has grown by {amount}, thanks to {detail}. The entry is there for any of you to [see|read] whenever you [wish|like]. Do send me your questions by {by}, however small they seem.\""
      - - "Give it to everyone at about the same time, so that nobody hears of the {amount} second-hand. Ask someone to pass it on to those who don't [read|get] messages."
        - "Leave out people's names unless they have said you may use them. The {amount} and its source are enough, and some would [rather|prefer to] keep their money matters private."
        - "If you can, have one other person look at the {amount} in the record before this goes out. A second pair of eyes protects you as [much|well] as the fund."
        - "Don't add ideas for spending the {amount} to the same notice. That tends to start a debate, and the [simple|plain] fact that it arrived gets lost."
        - "Have any slip or note for the {amount} close by when you share this. Being able to show it at once [ends|settles] most doubts before they spread."
        - "Keep a dated copy of the notice with the fund's papers. Whoever looks after the money after you will then see that the {amount} was reported."
      - - "If one person asks a question, share the answer with everybody, as others are [probably|often] wondering the same thing."
        - "Should notices become too frequent, gather the smaller sums into one report every {weeks} weeks."
        - "Once {by} has passed, note in the record whether anyone raised a question and what you answered."
        - "Report money going out in the same way, at least every {weeks} weeks, so people see both sides."
        - "Don't be troubled if nobody replies by {by}, since silence after a clear notice usually means people are content."
        - "Mention the {amount} again when the group next gets together, for the sake of anyone who missed it."
    refinements:
      - ["[Shorter|Briefer], [please|if you can].", "\"Received for our fund: {amount}, from {detail}. Questions to me by {by}. Thank you, everyone.\""]
      - ["[Less|Not so] [formal|official].", "\"Hi all, we've had {amount} come in from {detail}! It's all written down, so just ask me by {by} if you'd like a look.\""]
      - ["Some of them [don't read|can't read] [well|easily], so I'll say it aloud.", "Say it slowly, and give the sum twice: \"Friends, {amount} has come into our fund. That is {amount}, from {detail}. Ask me anything you like.\""]
      - ["[Leave out|Don't say] where it came from.", "\"Hello everyone, {amount} has been paid into our fund and recorded. Please see me by {by} if you have a question.\" Keep the source in the record, though, in case you're asked."]
      - ["Should I [give|put in] the [full balance|total] as well?", "Only after you have counted the money and checked it against the record. The {amount} can be announced now, and a full report can follow within {weeks} weeks."]
      - ["Add a line [encouraging|asking] people to keep [supporting|helping] the fund.", "End with this: \"Sums like this {amount} are what keep our fund useful. Please go on supporting it in whatever way you can.\""]

  - id: fund.make_it_last
    after: [added]
    kinds: [social.shared_place_fund, family.relatives_welfare_fund, home.upkeep_fund]
    draw:
      half: {amount: "amount / 2"}
      planned: {amount: "amount * 3 / 10"}
      small: {amount: "amount / 5"}
      most: {amount: "half + planned"}
      months: {number: [2, 3]}
    requests:
      - "How should I divide that so it isn't all gone within {months} months?"
      - "[Suggest|Give me] a way to split it between saving and spending for the next {months} months."
      - "I don't want it to [disappear|be used up] on [small|little] things. Can you plan how to use it over {months} months?"
      - "What share of that should stay untouched for the next {months} months, and what can be used?"
      - "Make a [simple|rough] {months}-month plan for that money."
      - "New money [always|often] [brings|comes with] ideas for spending it. Before that starts, help me set some limits on this sum for the coming {months} months."
      - "I'd like that to last {months} months, with some kept for surprises. How would you [share it out|divide it] [on paper|in the record]?"
      - "[Help me|I want to] be [careful|sensible] with it. What's a [good|safe] split for the next {months} months?"
      - "Thinking {months} months ahead, how much of it should be held back and how much can go on costs as they come?"
      - "Could you share that out between a reserve, planned costs and small items, for the next {months} months?"
    answer:
      - - "I'd hold back half of the {amount} and split the rest between planned costs and small ones. This is only a split on paper, so nothing leaves the fund."
        - "Think of the {amount} from {detail} as three parts, with the largest kept for surprises. For the next {months} months, these rough shares should work."
        - "A simple rule is half to keep, three tenths for known costs and a fifth for little things. On {amount}, it works out roughly as follows."
        - "Giving each part of the {amount} a purpose makes it harder to spend by accident. Here is one rough way to do that for {months} months."
        - "Counting only this {amount}, and not what was in the fund before, I'd plan it roughly like this. All of it stays where it is until it's needed."
        - "The {amount} from {detail} will go further if you decide its limits now. You could try these three rough figures for the next {months} months."
      - - "Keep for emergencies: {half}\nCosts you can see coming: {planned}\nSmall things: {small}"
        - "| Purpose | Share |\n| --- | --- |\n| Reserve | {half} |\n| Planned costs | {planned} |\n| Odds and ends | {small} |"
        - "{half} to leave untouched\n{planned} for the next real need\n{small} for minor costs along the way"
        - "1. Held back: {half}\n2. Marked for one main cost: {planned}\n3. Free for small needs: {small}"
        - "For the unexpected: {half}\nFor what you already expect: {planned}\nFor little extras: {small}"
        - "Safety money: {half}\nMoney for planned spending: {planned}\nMoney for day-to-day items: {small}"
      - take: 4
        as: bullets
        from:
          - "Write down now what would be serious enough to use the {half}, while there is no pressure to spend it."
          - "List the costs you expect in the next {months} months, and give the {planned} to the most urgent one."
          - "When the {small} is used up, let further small things wait instead of taking from the other parts."
          - "If the fund is in cash, three marked envelopes will show at a glance how much of the {amount} is left."
          - "Ask for two prices before spending the {planned}, as even a small saving leaves more for later."
          - "Wait a couple of days before agreeing to any unplanned cost above {small}, and see if it still seems needed."
          - "Don't assume that another {amount} will arrive soon, and plan only with money that has really come in."
          - "Pay any bill the fund already owes before you start, even if that leaves less than {half} in reserve."
          - "Keep the {half} somewhere safe but quick to reach, because an emergency won't wait for it."
          - "Look at the three parts once a month, so that a problem shows long before the {months} months are over."
          - "Whatever remains of the {small} at the end can join the reserve, with no need to find a use for it."
          - "If anyone else has a say in the fund, show them this split of the {amount} before you follow it."
          - "Check whether any of the {amount} was meant for a particular purpose, as that should come before my split."
          - "If you do have to use some of the {half}, make refilling it the first job for the next money in."
          - "Where a cost is far above {planned}, save towards it over several months instead of emptying all three parts."
          - "Note which part each payment comes from, and after {months} months you'll know whether these shares were right."
    refinements:
      - ["[Just|Only] two parts, please.", "Keep {half} untouched and let the other {half} cover costs as they come. When that second half runs out, stop and think before going on."]
      - ["I'd [like|prefer] to [save|hold back] more than that.", "Then keep {most} in reserve and allow only {small} for spending. That works if no large cost is due in the next {months} months."]
      - ["{small} won't go far.", "It won't, but it's only the share from this one sum. If small costs matter more just now, swap the two: {planned} for those and {small} for planned spending."]
      - ["Why [keep|hold] back [so much|half]?", "Surprise costs are the ones that force people to borrow. If none comes in {months} months, the {half} is still there and you've lost nothing."]
      - ["What if something [big|costly] comes up [next week|very soon]?", "Use the {planned} first, then the {half} if it truly can't wait. The split is a guide, and a real need comes before it."]
      - ["Do I [need|have] to move the money [anywhere|somewhere else]?", "No, the whole {amount} stays in the fund. Just write the three figures at the top of a page and take each cost off the right one."]

  - id: fund.build_it_back
    after: [taken]
    kinds: [social.shared_place_fund, family.relatives_welfare_fund, travel.trips_fund, home.upkeep_fund]
    draw:
      n: {number: [4, 5]}
      weekly: {amount: "amount / n"}
      two: {amount: "weekly * 2"}
      slow: {amount: "weekly / 2"}
      long: {number: "n * 2"}
      start: {day: [2, 8]}
      second: {day: "start + 7"}
      end: {day: "n - 1 * 7 + start"}
    requests:
      - "How much needs to come in each week to make that up in {n} weeks, from {start}?"
      - "[Make|Draw up] a plan to build that back over {n} weeks, starting {start}."
      - "I [don't like|hate] seeing the fund [go down|shrink]. What would it take to replace that in {n} weekly steps from {start}?"
      - "Help me get the same sum back in, week by week, over {n} weeks beginning {start}."
      - "The fund should be ready for the next [cost|need] [too|as well]. Can you set a weekly target that restores that much in {n} weeks, with the first on {start}?"
      - "From {start}, I want to spend {n} weeks refilling what went out. What is the weekly [figure|target], and how do I [reach|meet] it?"
      - "[Give me|I need] a {n}-week saving plan to cover that, from {start}."
      - "If a little goes in every week from {start}, how much must it be to replace that after {n} weeks?"
      - "I'd [feel better|be happier] with a plan for [putting|getting] that much back. Say {n} weeks, first payment on {start}, and add some ideas for keeping it up."
      - "Work out weekly top-ups for me that would make good that sum in {n} weeks from {start}."
    answer:
      - - "To replace the {amount} that went on {detail}, the fund needs about {weekly} a week for {n} weeks."
        - "The target is about {weekly} a week. After {n} of those, the {amount} for {detail} would be made up."
        - "Spread across {n} weeks, the {amount} comes to roughly {weekly} each time, on top of whatever else the fund has to pay."
        - "Bringing in around {weekly} every week would restore the {amount} in {n} steps, as long as no new cost eats into it."
        - "It would take {n} weekly top-ups of about {weekly} to replace what was spent on {detail}."
        - "You can get the {amount} back gradually, with about {weekly} going in once a week for {n} weeks."
      - - "First top-up, {start}: {weekly}\nBy {second}: {two} back in\nBy {end}: the whole {amount}"
        - "| Date | Target so far |\n| --- | --- |\n| {start} | {weekly} |\n| {second} | {two} |\n| {end} | {amount} |"
        - "Week 1 ({start}): aim for {weekly}\nWeek 2 ({second}): {two} so far\nWeek {n} ({end}): {amount} in all"
        - "The first {weekly} would go in on {start}. You should have {two} back by {second}, and all of it by {end}."
        - "Starting on {start}, that means {two} restored after the second week and the last {weekly} going in on {end}."
        - "Begin: {start}, with {weekly}\nCheck: {second}, looking for {two}\nFinish: {end}, with {amount} replaced"
      - take: 4
        as: bullets
        from:
          - "Look at what normally comes into the fund in a week, as it may already cover part of the {weekly}."
          - "Use the same day every week for the {weekly}, so that it becomes a habit and needs no deciding."
          - "Chase any refund or contribution that is overdue, which may be the quickest way to the first {weekly}."
          - "Let costs that aren't urgent wait for these {n} weeks, or the money will leave as fast as it arrives."
          - "Put any unexpected money straight in, since one extra sum of {two} would shorten the plan by two weeks."
          - "After a week that falls short of {weekly}, spread the gap over the remaining weeks instead of doubling up."
          - "Record each {weekly} only when it has really gone in, and keep promises on a separate list."
          - "Draw a bar with {n} sections and shade one each week, so that the progress is easy to see."
          - "Write the {weekly} target on the first page of the fund's record, where you will see it at every entry."
          - "Don't borrow to put the {amount} back, because that would only swap a gap in the fund for a debt."
          - "No one should go without necessities to meet the {weekly}, so lengthen the plan if it starts to hurt."
          - "Think about whether a similar cost is likely again, and if so keep the {weekly} going after week {n}."
          - "Keep the top-ups away from everyday money, where a sum like {weekly} is soon spent without anyone noticing."
          - "If it costs a fee to pay money in, one top-up of {two} every second week may be cheaper."
          - "Should a real emergency come during the {n} weeks, use the fund as intended and restart the plan afterwards."
          - "At the end, count the money against the record to be sure that the full {amount} did go back."
    refinements:
      - ["{weekly} a week is too [much|high].", "Take {long} weeks instead, at about {slow} a week. It reaches the same {amount}, and a target that gets met is worth more than a fast one."]
      - ["[Every|Once every] two weeks instead?", "Then aim for {two} each time, starting on {start}. Stop when the top-ups reach {amount}, making the last one smaller if need be."]
      - ["I can't [start|begin] as early as {start}.", "Begin on {second} and finish one week later than planned. The weekly figure stays at {weekly}."]
      - ["[Sum it up|Say it] in [one line|a sentence].", "Put about {weekly} in every week from {start} to {end}, and the {amount} is back."]
      - ["The money [comes in|arrives] [unevenly|at odd times], not weekly.", "Then treat {weekly} as an average and watch the end date. Put in more when there is more, and see how close you are to {amount} a week before {end}."]
      - ["Does it [really|even] [need|have] to be put back?", "Not always, since a fund is there to be used. Replacing the {amount} matters most if another cost is likely soon and there wouldn't be enough to meet it."]

  - id: fund.note_the_correction
    after: [corrected]
    draw:
      by: {day: [1, 6]}
      n: {number: [4, 8]}
      weeks: {number: [2, 4]}
    requests:
      - "How [should|do] I [show|mark] that change in a written record? I want it tidy by {by}."
      - "[Write|Word] a correction note for the fund's papers, and tell me what else to check by {by}."
      - "I don't want it to look as if I [hid|covered up] [something|a mistake]. What's the proper way to note the change, if I do it by {by}?"
      - "Give me a line to put beside that entry, and a few checks to make before {by}."
      - "By {by} I'd like my own notes to explain this [clearly|properly]. What [do|should] I [write|put]?"
      - "Help me record that correction properly by {by}."
      - "In a year I won't [remember|know] why the number [changed|is different]. Draft a note that explains it, and suggest how to make sure of the rest by {by}."
      - "What would a [careful|good] bookkeeper write about that, and what would they [check|look over]? I have until {by} to do it."
      - "Can you [prepare|put together] a short note of the fix, for me to copy out by {by}?"
      - "One wrong figure makes me [doubt|wonder about] the [others|rest]. Tell me how to write this one up and go over the record by {by}."
    answer:
      - - "I've changed it to {amount}. In your own record, leave the old figure visible and add a dated note like this."
        - "My record now says {amount}. On paper, draw one line through the wrong sum and write these words [nearby|beside it]."
        - "A correction should show both what was there and what replaced it. For this {amount}, you could write the following."
        - "The entry stands at {amount} now. A short note, with the day you write it, will [explain|show] the change to any reader."
        - "Don't rub anything out, as an open change to {amount} looks more honest than a clean page. Add this underneath."
        - "That line is changed to {amount} on my side. Here is some wording for yours, to date and [sign|initial]."
      - - "\"Correction: the entry for {detail} was written as {old}. The right sum is {amount}, and no money moved when this was changed.\""
        - "\"For {detail}, read {amount} in place of {old}. This mends an error in the record and is not a [new|second] [payment|entry].\""
        - "\"The figure of {old} against {detail} was a mistake. It has been amended to {amount}, with the original date left as it was.\""
        - "\"Amended entry, {detail}: first noted as {old}, now confirmed as {amount}. Any total worked out before this change should be [redone|added up again].\""
        - "\"The sum for {detail} has been put right, from {old} to {amount}. Only the number has changed, and it [should|must] be counted [once|one time] only.\""
        - "\"Note on {detail}: the true amount was {amount}. The earlier {old} is crossed out and should not be used in any adding up.\""
      - take: 4
        as: bullets
        head: "Then, by {by}:"
        from:
          - "Redo every running total that comes after that line, since each one was worked out without the {amount}."
          - "Count the money itself and compare it with the record, now that the {amount} is in its place."
          - "Attach whatever shows the {amount} to the page, or write down how you know it is right."
          - "Read the {n} entries around it against their slips, because mistakes often come together on a busy day."
          - "Make sure the {amount} is on the correct side of the page, with money in kept apart from money out."
          - "See that the old sum and the {amount} aren't both being added, which is the usual slip after a correction."
          - "Put the {amount} into any second copy you keep, or the two will disagree from here on."
          - "If you passed the wrong figure on to anyone, let them know that it should have been {amount}."
          - "Ask someone you trust to add up the last {n} lines without seeing your answer, and then compare."
          - "Work out whether the number was misheard, misread or remembered late, so you know what to [guard against|watch for]."
          - "Add the page once from the top and once from the bottom, and see that [both ways|the two answers] agree."
          - "Look through the past {weeks} weeks for any slip or receipt that never made it into the record at all."
          - "Start a list of corrections at the back, with this {amount} on it, so they can all be found quickly."
          - "Check any plan that relied on the old figure, in case the change to {amount} affects what can be spent."
          - "Choose a day for a short check every {weeks} weeks, so that the next error is found while it's recent."
          - "Rewrite any digits that are hard to read in the last {n} lines, putting the clear figure beside the old one."
    refinements:
      - ["[There's no|I haven't much] [room|space] on the page.", "Just write \"{amount}, was {old}\" with the date and your initials. A fuller note can go at the back if you want one."]
      - ["[Plainer|Simpler] [words|wording], please.", "\"I wrote {old} for {detail}. That was wrong. It was {amount}.\""]
      - ["Can't I [just|simply] [write over|erase] the old number?", "You can, but later nobody will be able to tell a fix from a cover-up, including you. Crossing it out and writing {amount} takes no longer."]
      - ["I [only|just] have [a few|ten] minutes for this.", "Write the note, then redo the totals below the {amount}. The other checks can wait {weeks} weeks without much risk."]
      - ["What if the money [still|then] doesn't [match|agree with] the record?", "Count it again, then look in the last {n} entries for a sum equal to the gap, or to half of it. Don't add or remove money to make it fit."]
      - ["What if I [keep|put] the record on a phone [instead|and not on paper]?", "Change the number to {amount} and type the note on the same line, including the old figure. A phone shows no crossing out, so the note matters even more."]

  - id: fund.recent_movements
    draw:
      by: {day: [2, 8]}
      n: {number: [2, 4]}
    requests:
      - "What has [gone|moved] in and out of {affair} [lately|recently]? I want to check the money by {by}."
      - "[List|Show] the latest entries for {affair}, ready for a check on {by}."
      - "I plan to go over {affair} on {by}. [Could|Can] I have the most recent movements, and some [advice|tips] on checking them?"
      - "Before {by} I [need|want] to match {affair} against my slips. What are the last [few|several] [lines|entries] you have?"
      - "[Help me|I'd like to] review the newest entries in {affair} by {by}."
      - "I [have a feeling|think] I may have [missed|forgotten] something in {affair}. Read me the recent sums in and out, so that I can make sure by {by}."
      - "[Could|Can] you [set out|list] the last few movements in {affair}? [Leave out|Never mind] the balance, as I'll work that out myself on {by}."
      - "By {by} I want the record of {affair} to be in good order. [Start me off|Begin] with the [latest|newest] entries and what to look for."
      - "Which [sums|entries] were the last to be [recorded|noted] for {affair}? I'm checking them on {by}."
      - "It's time I [looked|went] [through|over] {affair} properly, and I've given myself until {by}. Let me see what was [entered|noted] [most recently|last]."
    answer:
      - - "These are the most recent movements in {affair}, from older to newer. They don't include [earlier|older] sums, so they won't add up to the balance."
        - "Here is the end of the record for {affair}, for your check by {by}. Any sum you corrected appears at its new figure."
        - "The latest lines for {affair} are below, each with its day and reason. There should be time to confirm them all by {by}."
        - "This is what I last recorded in {affair}, in date order. It covers only what has reached me, so watch for [gaps|anything missing]."
        - "I've set out the newest entries in {affair}, with the latest at the bottom. You may want to copy them down before {by}."
        - "For {affair}, the last few sums I have are these. Take them [slowly|one at a time], and mark each when you're sure of it."
      - take: 5
        as: bullets
        rows:
          added:
            - "{day}: {amount} in, from {detail}."
            - "{day}: {amount} collected from {detail}."
            - "{day}: received {amount} from {detail}."
            - "{day}: {amount} was paid in from {detail}."
            - "{day}: the fund gained {amount} from {detail}."
            - "{day}: money in, {amount}, from {detail}."
            - "{day}: {amount} added, thanks to {detail}."
            - "{day}: up by {amount}, from {detail}."
          taken:
            - "{day}: {amount} out, for {detail}."
            - "{day}: {detail} cost {amount}."
            - "{day}: paid {amount} for {detail}."
            - "{day}: {amount} was drawn for {detail}."
            - "{day}: the fund gave {amount} for {detail}."
            - "{day}: money out, {amount}, for {detail}."
            - "{day}: {amount} went on {detail}."
            - "{day}: down by {amount}, for {detail}."
      - take: 4
        as: bullets
        head: "For the check itself:"
        from:
          - "Count what the fund really holds before you add up the record, so the figure you expect can't [sway|influence] you."
          - "Match each payment out to a receipt, and write a [short|brief] note for any that never had one."
          - "Think about whether you paid a cost from your own pocket in the last {n} weeks and forgot to claim it."
          - "Look in pockets and bags for money that was meant for the fund but hasn't been [put in|added] yet."
          - "Make sure the change from each purchase went back in, as that is a [common|frequent] cause of small gaps."
          - "Leave out sums that have only been promised, however [sure|certain] you are that they will come."
          - "If the money is kept in more than one place, check all of them on the same day, by {by}."
          - "Watch for fees for sending or drawing money, which are [easy to miss|often missed] because nobody asks you for them."
          - "Give most time to the {n} biggest entries, where a wrong digit would change the fund the most."
          - "If the money and the record differ by exactly twice one entry, that entry is [probably|likely to be] on the wrong side."
          - "See whether any regular payment has been absent for {n} weeks or more, and find out if it came."
          - "Check that nothing appears twice under different words, such as once from a message and once from [memory|a slip]."
          - "Having another person [watch|repeat] the count makes it more reliable, and it takes only a few minutes."
          - "Write down any gap you can't explain and give it {n} days, without quietly making it up yourself."
          - "Draw a line under the last entry you've confirmed, so the next check in {n} weeks can start there."
          - "Afterwards, give me the day and the true sum for any line that is off, and I'll [mend|correct] it."
    refinements:
      - ["Where [do|should] I [start|begin]?", "With the newest line, since you'll remember it best. Work backwards, and stop for a rest after {n} entries if you need to."]
      - ["[Any|Is there a] [quicker|faster] way?", "Confirm only the {n} largest sums and count the money once. If that agrees with your record, the smaller lines are probably right too."]
      - ["[A few|Some] of the receipts [may be|are probably] lost.", "For each one, write the day, the sum and what it was for, and mark it as from memory. If the sum is large, ask for a copy before {by}."]
      - ["[Give me|Write] a line to put in the record [afterwards|when I've finished].", "If all is well, write: \"Recent entries checked on {by} and found correct.\" Add your name, and list any line that is still in doubt."]
      - ["How often [should|do] I [do|repeat] this?", "Every {n} weeks suits most small funds, and straight after any unusually large sum. Short, regular checks are easier than one long one."]
      - ["What if there's more money than [the record says|there should be]?", "Treat it as seriously as a shortage, because something probably came in unrecorded. Keep it in the fund and think back over the last {n} weeks for the source."]

  - id: fund.sum_stops_short
    who: {education: [secondary, tertiary], means: [middle, high], age: [18, 70]}
    draw:
      last: {number: [14, 45]}
      extra: {number: [3, 9]}
      next: {number: "last + 1"}
      end: {number: "last + extra"}
      far: {one_of: ["300", "500", "800"]}
    requests:
      - "My spreadsheet for {affair} [ignores|leaves out] the [newest|latest] rows. Money in is column B, money out is C, the entries reach row {end}, and the balance is `=SUM(B2:B{last})-SUM(C2:C{last})`. What's [wrong|the problem] [with it|there]?"
      - "[Fix|Mend] this formula from my sheet for {affair}:\n`=SUM(B2:B{last})-SUM(C2:C{last})`\nIt doesn't change when I type in row {end}."
      - "I [keep|have] a copy of the record for {affair} in a spreadsheet, and the balance has [stopped moving|frozen]. The cell says `=SUM(B2:B{last})-SUM(C2:C{last})` and my last entry is in row {end}. [Can|Could] you [sort it out|put it right]?"
      - "Why does `=SUM(B2:B{last})-SUM(C2:C{last})` give the wrong balance for {affair}? I have income in B and spending in C, down to row {end}."
      - "The sheet I made for {affair} was fine until [lately|recently], but now it [disagrees with|doesn't match] my own adding up. There are entries down to row {end}, and I'm using `=SUM(B2:B{last})-SUM(C2:C{last})`."
      - "I'm not [good with|confident with] formulas, and this one for {affair} [seems|looks] stuck:\n`=SUM(B2:B{last})-SUM(C2:C{last})`\nThe list ends at row {end}, so what should it say?"
      - "[Check|Look at] my balance formula for {affair}, please: `=SUM(B2:B{last})-SUM(C2:C{last})`. The data runs from row 2 to row {end}."
      - "In my spreadsheet of {affair}, B is what comes in and C is what goes out, as far as row {end}. The result of `=SUM(B2:B{last})-SUM(C2:C{last})` is off, and I can't see why."
      - "Row {end} is the latest in my sheet for {affair}, but the balance takes no notice of it. How do I change `=SUM(B2:B{last})-SUM(C2:C{last})` so it keeps up?"
      - "[I need|I'd like] a balance formula for {affair} that [still works|stays right] as I add rows. Mine is `=SUM(B2:B{last})-SUM(C2:C{last})`, and with entries down to row {end} it has gone wrong."
    answer:
      - - "Both ranges stop at row {last}, so the {extra} rows from {next} to {end} are never counted."
        - "The formula reads only as far as row {last}. Your entries go on to row {end}, which leaves {extra} of them out."
        - "Your list has outgrown the formula, which ends at row {last} and can't see anything from row {next} down."
        - "The subtraction is fine, but the two sums finish at row {last}, which is {extra} rows before your entries do."
        - "Nothing below row {last} is included, and that is why rows {next} to {end} make no difference to the result."
        - "The cause is the {last} in each range. It tells the sheet to stop there, so your latest {extra} rows are skipped."
      - - "Replace it with this, in a cell outside columns B and C:\n`=SUM(B2:B{far})-SUM(C2:C{far})`\nEmpty rows count as zero, so it will keep working down to row {far}."
        - "Give it room to grow:\n`=SUM(B2:B{far})-SUM(C2:C{far})`\nPut that somewhere clear of the two money columns, such as E1, and it will pick up every entry to row {far}."
        - "Changing both ends to {end} would work until your next entry. This lasts longer, as long as it isn't placed in column B or C:\n`=SUM(B2:B{far})-SUM(C2:C{far})`"
        - "Type this into a free cell such as F2:\n`=SUM(B2:B{far})-SUM(C2:C{far})`\nIt takes all the money out from all the money in, with spare rows as far as {far}."
        - "Extend both ranges well past row {end}:\n`=SUM(B2:B{far})-SUM(C2:C{far})`\nKeep it to one side of the list, in E2 for example, so that it doesn't try to add itself."
        - "Use this instead, beside the table and not underneath it:\n`=SUM(B2:B{far})-SUM(C2:C{far})`\nYou won't have to touch it again until the list passes row {far}."
      - take: 4
        as: bullets
        from:
          - "Test it by typing 1 in column B, just below row {end}, then delete that once the balance has risen by 1."
          - "Save a copy of the sheet before you edit it, so that you can [go back|undo everything] if something breaks."
          - "Check that rows {next} to {end} hold plain numbers, because a sum typed with a currency word is treated as text."
          - "Enter money out as a positive number in column C, since the formula [already|itself] does the subtracting."
          - "Remove any subtotal that sits in B or C above row {far}, or those sums will be counted twice."
          - "Make sure the opening balance appears once in column B, as the formula knows only what is in its [ranges|rows]."
          - "Look for other formulas that also end at row {last}, as they will have the same fault."
          - "If you have quoted the balance to anyone since filling row {next}, check whether they need a new figure."
          - "Freeze the top row, so that the headings stay in view when you are working down at row {end}."
          - "Remember that hidden or filtered rows are still added, so show them all if the result [surprises you|looks odd]."
          - "Select B2 to B{end} and most spreadsheets will show their sum at the bottom, which is a quick cross-check."
          - "Once it works, lock the formula cell or give it a colour, so it isn't typed over [by accident|by mistake]."
          - "Keep each row to one movement, with a figure in either B or C, to make [errors|slips] easier to trace."
          - "Put comments in a column of their own, as words [beside|next to] a number in the same cell stop it being added."
          - "Look at the decimal marks in the last {extra} rows, since a comma in place of a point can change a figure."
          - "Compare the new result with the money actually there, in case something besides those {extra} rows is wrong."
    refinements:
      - ["[Just|Only] the formula, please.", "Put `=SUM(B2:B{far})-SUM(C2:C{far})` in any empty cell outside columns B and C."]
      - ["It [says|shows] \"circular reference\" [now|when I try it].", "The formula is sitting inside one of the ranges it adds up. Delete it there and type it in E1, leaving B2 to C{far} for entries only."]
      - ["Can I [see|have] a balance on [every|each] row [too|as well]?", "Yes. In an empty column, put `=SUM(B$2:B2)-SUM(C$2:C2)` in row 2 and copy it down to row {end}. Each row will show the balance up to that point."]
      - ["What happens after row {far}?", "It would miss entries again. To avoid any limit, use `=SUM(B:B)-SUM(C:C)` in another column, provided B and C hold nothing but headings and entries."]
      - ["[Explain|What's] the colon?", "It means \"through to\". So `B2:B{last}` is every cell from B2 down to B{last}, and nothing after it."]
      - ["How [do|can] I see how much was being [left out|missed]?", "Try `=SUM(B{next}:B{end})-SUM(C{next}:C{end})` in a spare cell. A positive answer means the old balance was too low by that much, and a negative one means too high."]
