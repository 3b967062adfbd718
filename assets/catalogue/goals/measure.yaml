# Work that a user asks for around a log of daily figures: plans, charts, prices, checks and notes. Model-written.
goals:
  - id: measure.three_day_plan
    after: [logged]
    kinds: [health.distance_on_foot, health.running_distance, study.pages_read, home.housework_time]
    draw:
      part: {amount: [0.13, 0.2]}
      each: {amount: "part * 5"}
      light: {amount: "each - part"}
      long: {amount: "each + part"}
      total: {amount: "each * 3"}
      two: {amount: "each * 2"}
      gentle: {amount: "light * 3"}
      first: {day: [2, 5]}
      second: {day: "first + 2"}
      third: {day: "first + 4"}
      spare: {day: "first + 6"}
      before: {day: "first - 1"}
      at: {time: [16, 18.5]}
    requests:
      - "[Make|Give] me a plan for three more days of that, from {first}, at about {each} a time."
      - "I want to try about {each} on each of three days, starting {first}. [Can|Could] you lay that out for me?"
      - "[Plan|Work out] a week of it for me from {first}: three days, around {each} each."
      - "How should I [spread|arrange] three more days like that in the week from {first}, if I aim for roughly {each} a day?"
      - "I [would like|want] to be more [regular|steady] about it. Starting on {first}, I think I can manage three days in the week at about {each}, so please choose the days and tell me how to keep to them."
      - "Next I need a [simple|short] plan: three days, about {each} each, first one on {first}."
      - "[Help me|I'd like to] keep that going with a week's plan from {first}. Say three days, near {each} a day."
      - "Suppose I aim at {each}, three times in the week that starts on {first}. [Which|What] days and amounts do you suggest?"
      - "It is [easier|better] for me when the days are [fixed|chosen] ahead. Pick three days for me from {first}, averaging {each}."
      - "From {first}, can I fit in three days of about {each}? [Show|Tell] me how you would [do|plan] it."
    answer:
      - - "I've [noted|recorded] that {claim}. For the week from {first}, this plan comes to {total} over three days."
        - "That entry is [saved|in the log]. Here are three days that average {each}, with a free day between them."
        - "[Got it|Okay], {claim}. The plan below starts gently on {first} and adds up to {total}."
        - "I have that [down|written down]. Three days of about {each} make {total}, which you could [spread|arrange] like this."
        - "It's [recorded|noted] that {claim}. For the coming days I would vary the amount a little around {each}."
        - "That one is [entered|added] under its day. Try this from {first}, with {total} as the aim for the whole week."
      - - "{first}: {light}\n{second}: {each}\n{third}: {long}"
        - "{first}: {light} to begin\n{second}: {long}\n{third}: {each} to finish"
        - "Day 1, {first}: {light}\nDay 2, {second}: {each}\nDay 3, {third}: {long}"
        - "- {light} on {first}\n- {long} on {second}\n- {each} on {third}"
        - "1. {first}, {light}\n2. {second}, {each}\n3. {third}, {long}"
        - "- {first}: {light}, to ease in\n- {second}: {each}, at a steady level\n- {third}: {long}, if you feel up to it"
      - take: 4
        as: bullets
        from:
          - "Choose a time now, such as {at}, so that you don't have to [decide|think about it] again on each day."
          - "Get whatever you need ready on {before}, because the first day is the [easiest|most likely] one to put off."
          - "Keep {spare} free as a spare day, and move a missed day there [instead of|rather than] doubling the next one."
          - "On a crowded day, promise yourself only {part}, since it is often [easy|easier] to go on once you have begun."
          - "If {long} feels like too much at once, break it into two parts with a [rest|pause] between them."
          - "Stop at {light} on the first day even if you could do more, so that you are [glad|willing] to come back to it."
          - "Tell someone about the aim of {total}, and ask them to [check with you|ask you about it] on {third}."
          - "Write the three dates where you will see them, and [tick|mark] off the first on {first}."
          - "Fit each day's turn straight after something you always do, so that the habit [reminds you of|leads into] the {each}."
          - "See how you feel after {second}, and [lower|cut] the last day if the first two were a strain."
          - "Look now at what else is happening on {third}, and move it by a day if it is [already|looking] full."
          - "If you are unwell, leave that day out, as the {total} is only a guide and can [wait|be tried another week]."
          - "Tell me the real figure each time, even when it is well under {each}, so that the record stays [true|honest]."
          - "Let the people around you know before {first} that you would like that time kept [free|clear]."
          - "Think of what is most likely to get in the way on {second}, and decide [now|beforehand] what you will do about it."
          - "Plan something small to enjoy after the last day, {third}, whether or not you reach the [full|whole] {total}."
      - - "If the week feels [comfortable|easy], repeat it once before you go above {total}."
        - "These are only aims, so I won't record anything for {first} until you [tell me|report it]."
        - "Two days out of three would still be a good [start|beginning], so don't give up before {third}."
        - "On {spare}, look back and decide whether {each} a day was [about right|a good aim] for you."
        - "Doing it regularly matters more than [reaching|hitting] exactly {total}."
        - "The dates can move, as long as you [keep|hold] to roughly {total} for the week."
    refinements:
      - - "[Make it|A bit] [easier|lighter], please."
        - "Do {light} on each of the three days, {first}, {second} and {third}. That makes {gentle} for the week."
      - - "[Only|Just] two days[, please|]."
        - "Then take {first} and {third}, with {each} on each. That is {two} in all, with three free days between."
      - - "I [can't|may not be able to] do it on {second}."
        - "Leave {second} out and do that day's amount on {spare}. The other two days stay where they are, and the week still comes to {total}."
      - - "I [would rather|prefer to] do the same amount [every|each] time."
        - "That works well too: {each} on {first}, on {second} and on {third}. It is easier to remember, and the sum is still {total}."
      - - "What if I [miss|skip] the very first day, {first}?"
        - "Begin on {second} as if nothing had happened, and use {spare} for the missed day if you feel like it. Don't add it on top of another day."
      - - "How do I [build on|go on from] the {total} the week after?"
        - "If all three days went well, add about {part} to just one of them. If any was a struggle, keep the same plan for another week."
  - id: measure.paper_chart
    after: [logged]
    kinds: [health.distance_on_foot, health.running_distance, work.overtime_hours, study.pages_read, work.eggs_sold, home.harvest_weight, home.water_fetched]
    draw:
      rough: {amount: [0.17, 0.28]}
      fives: {number: "rough + 1 / 5"}
      step: {amount: "fives * 5"}
      two: {amount: "step * 2"}
      three: {amount: "step * 3"}
      five: {amount: "step * 5"}
      top: {amount: "step * 10"}
      weeks: {number: [2, 4]}
      days: {number: "weeks * 7"}
      start: {day: [1, 4]}
      end: {day: "start + days - 1"}
      look: {day: "start + 7"}
    requests:
      - "How [can|do] I draw figures like that on paper, for {weeks} weeks from {start}?"
      - "I [want|would like] to see days like that as a [picture|chart]. Tell me how to make one by hand for {weeks} weeks, starting {start}."
      - "[Explain|Tell me] how to keep a {weeks}-week chart of this on paper, beginning on {start}."
      - "A long column of bare numbers does not [tell|show] me very much. From {start} I want to draw them for {weeks} weeks with just a pen and paper, so how should I set up the page?"
      - "[Help me|I'd like to] make a wall chart for this, {weeks} weeks from {start}."
      - "Is there [a simple|an easy] way to mark each day like that on one page? It should cover {weeks} weeks and start on {start}."
      - "Starting {start}, I will also put these on a paper chart for {weeks} weeks. What [goes|should go] along the bottom, and what [goes|should go] up the side?"
      - "[Can|Could] you describe a bar chart I can draw for this myself, covering the {weeks} weeks from {start}?"
      - "I [like|prefer] to have something I can look at without [a phone|a screen]. How would I chart the next ones, from {start} for {weeks} weeks?"
      - "[Teach me|Show me how] to draw this day by day from {start}, with {weeks} weeks on one sheet."
    answer:
      - - "I've [noted|recorded] that {claim}. A bar chart is the simplest kind, and {weeks} weeks will fit on one page."
        - "That entry is [saved|in the log]. For the chart you need only a pen and a page with room for {days} days."
        - "[Okay|Got it], {claim}. You can show the {weeks} weeks as a row of bars, one for each day."
        - "I have that [down|written down]. One sheet turned sideways is enough for the days from {start} to {end}."
        - "It's [noted|recorded] that {claim}. Here is a chart that you can have ready by {start}."
        - "That one is [added|entered] under its day. A chart of {days} bars will let you see the high and low days at once."
      - - "Write the dates from {start} to {end} along the bottom. Up the side, make ten even marks, each worth {step}. A day of {three} is then a bar three marks high."
        - "Draw {days} narrow columns, one for each day. Rule ten lines across them, and let each line stand for {step}. For a day of {five}, shade its column up to the fifth line."
        - "Put the {days} days along the bottom edge. Number the left edge from zero to {top}, in steps of {step}. For {two}, you would draw a bar two steps tall."
        - "Make a grid {days} boxes wide and ten boxes high, with a date under each column. One box means {step}. So for {three} you fill three boxes, starting from the bottom."
        - "Start with a line across the foot of the page, divided into {days} days. Mark the side at {step}, {two}, {three} and so on, up to {top}. Each day, draw a bar as high as that day's figure."
        - "Give each date from {start} its own column. Going up the page, count {step} for every line, until you reach {top}. A bar five lines tall then shows a day of {five}."
      - take: 3
        as: bullets
        from:
          - "Write the exact number above each bar, because most days will fall between two steps of {step}."
          - "If a day goes above {top}, draw to the top and add a small arrow, [instead of|rather than] starting again."
          - "Draw a thicker line just before {look}, and every seven days after, so that the weeks are easy to [compare|tell apart]."
          - "Use a dot for a day with none and a question mark for one you forgot, so that the gaps make sense on {end}."
          - "Keep the page where you will see it for all {days} days, with a pen [beside|next to] it."
          - "Use pencil for the {days} bars if you have one, as a figure sometimes needs to be [changed|corrected]."
          - "Keep every step of {step} the same height, or some days will look [bigger|larger] than they were."
          - "Add a word or two under any unusual day, since you may not [remember|recall] the reason by {end}."
          - "Fill it in at the same time each day from {start}, while the number is still [fresh|clear] in your mind."
          - "Write the day of the week under each of the {days} dates, to see whether some days are [always|usually] higher."
          - "Put a title and the starting date, {start}, at the top, so that the page still makes sense [later|months from now]."
          - "Leave a little space between the {days} bars, which makes them [much |]easier to read from a distance."
          - "Don't read much into the chart before {look}, as a few days can be high or low by [chance|accident]."
          - "Squared paper saves work, but folding a plain sheet also gives you straight lines for the {weeks} weeks."
          - "Take a photo of it on {look} and at the end, in case the page gets [wet|torn] or lost."
          - "Keep the same steps of {step} on your next page, so that the two can be [laid|put] side by side."
      - - "On {end}, hold the page at arm's length and see whether the bars [rise, fall or stay level|go up, go down or stay even]."
        - "Keep sending me the figures after {start} too, so that there is a [second copy|copy] if the paper is lost."
        - "After {weeks} weeks, look at the general shape more than at the [tallest|highest] bar."
        - "If most bars are tiny by {look}, draw it again with [smaller|finer] steps."
        - "Setting up all {days} days takes a few minutes, and each bar after that takes only [seconds|a moment]."
        - "By {end} you should be able to see what an [ordinary|average] day looks like for you."
    refinements:
      - - "[Something|Anything] [simpler|easier], please."
        - "Write each date on its own line, starting with {start}. Beside it, make one stroke for every {step}. Longer rows are bigger days."
      - - "[Give me|Show me] [an|one more] example."
        - "Say a day comes to {five}. That is five steps of {step}, so its bar goes halfway up the chart. A day of {top} would reach the top."
      - - "My paper is too [small|narrow] for {days} days."
        - "Use one small sheet for each week, with seven bars on it. Keep the steps at {step} on all {weeks} sheets, and lay them in a row to compare."
      - - "What if a day is [less|smaller] than {step}?"
        - "Draw a short bar, part of the way to the first step, and write the number above it. That way it won't be taken for an empty day."
      - - "I [have no|don't have a] ruler to draw {days} columns with."
        - "The edge of a book or a folded sheet will do. Use the width of one finger for each step of {step}, and the heights will be even enough."
      - - "Could I [use|draw] a line [instead of|in place of] bars?"
        - "Yes, put a dot at each day's height and join the dots. Leave a break wherever one of the {days} days has no figure, so that the line doesn't invent one."
  - id: measure.sheet_average
    after: [logged]
    who: {education: [secondary, tertiary], means: [middle, high]}
    draw:
      last: {number: [16, 80]}
      rows: {number: "last - 1"}
      seven: {number: "last - 6"}
      room: {number: "last + 100"}
      next: {number: "last + 1"}
      col: {one_of: [B, C, D]}
    requests:
      - "I'm putting that in a spreadsheet too, where `=SUM({col}2:{col}{last})/{rows}` gives an average that looks too low. Some rows are blank, and I [only|just] want the days with a figure, so what should I use?"
      - "With that one my sheet reaches row {last}. How [do|can] I average column {col} without counting the empty days, as `=SUM({col}2:{col}{last})/{rows}` does?"
      - "[Can|Could] you also fix the average in my own copy, so that blank days are skipped?\n`=SUM({col}2:{col}{last})/{rows}`"
      - "I've typed that into {col}{last} of a spreadsheet. My formula is `=SUM({col}2:{col}{last})/{rows}`, but the days I left empty [drag|pull] the average down."
      - "What's [a better|the right] formula than `=SUM({col}2:{col}{last})/{rows}` for averaging these, leaving out rows with no entry?"
      - "I [tried|started] copying these into a sheet, one row [per|for each] date, with gaps where I had nothing. `=SUM({col}2:{col}{last})/{rows}` treats the gaps as zeros, and I'd like it not to."
      - "That goes in row {last} of my spreadsheet. [Please rewrite|Rewrite] `=SUM({col}2:{col}{last})/{rows}` so it averages only the filled cells."
      - "My sheet of these has {rows} dates, not all with a number. Is `=SUM({col}2:{col}{last})/{rows}` [right|correct] for the average of the days that do have one?"
      - "After adding that to my spreadsheet, I noticed that `=SUM({col}2:{col}{last})/{rows}` comes out lower than I'd expect. There are blanks in column {col}, so how do I [leave them out|ignore them]?"
      - "[Help me|I need to] get an average of these in my sheet that ignores empty cells. So far I have `=SUM({col}2:{col}{last})/{rows}`."
    answer:
      - - "I've [noted|recorded] that {claim}. Your formula divides by all {rows} rows, whether they are filled or not. Use `=AVERAGE({col}2:{col}{last})`, which skips the empty cells."
        - "That entry is [saved|in the log] here. Dividing by {rows} counts each blank day as a zero. `=AVERAGE({col}2:{col}{last})` divides only by the number of cells that hold a figure."
        - "[Got it|Okay], {claim}. In the sheet, replace the whole formula with `=AVERAGE({col}2:{col}{last})`. The fixed {rows} was the trouble, since it includes the days with no entry."
        - "I have that [down|noted]. For the days with a figure, the formula you want is `=AVERAGE({col}2:{col}{last})`. Yours spreads the same sum over {rows} days, so every gap lowers it."
        - "It's [recorded|noted] that {claim}. Try `=AVERAGE({col}2:{col}{last})` in place of the division. It counts the filled cells by itself, so the {rows} is no longer needed."
        - "That one is [added|entered] on my side. On yours, the sum is fine, but {rows} is too many days to divide by. Write `=AVERAGE({col}2:{col}{last})` and the blanks will be left out."
      - take: 4
        as: bullets
        from:
          - "Leave the unused cells in column {col} truly empty, because a typed 0 is [counted|treated] as a real figure."
          - "Keep the unit in the heading, {col}1, since a word beside the number turns it into text that gets [skipped|ignored]."
          - "`=COUNT({col}2:{col}{last})` shows how many days went into the average, which is worth [displaying|keeping] next to it."
          - "Extend the range to {col}{room} now, and new entries from row {next} will be included [automatically|without any editing]."
          - "For just the latest seven rows, use `=AVERAGE({col}{seven}:{col}{last})` and compare it with the [overall|longer] figure."
          - "`=MEDIAN({col}2:{col}{last})` gives the middle value, which one unusual day [hardly|barely] moves."
          - "Put the formula outside column {col}, say in G1, so that it isn't [in the way|overwritten] as the list grows."
          - "If you see #DIV/0!, there are no numbers in {col}2:{col}{last}, which [usually|often] means they were entered as text."
          - "To find a typing slip, check `=MAX({col}2:{col}{last})`, as one extra digit can [lift|raise] the average a long way."
          - "`=ROUND(AVERAGE({col}2:{col}{last}),1)` trims the result to one decimal place, which is [plenty|enough] for this."
          - "Keep weekly totals out of rows 2 to {last}, or they will be [averaged|mixed] in as though they were days."
          - "Test any doubtful cell with a formula like `=ISNUMBER({col}{last})`, which [returns|gives] TRUE only for a real number."
          - "When a figure needs correcting, overwrite its cell in column {col}, since a second row would count the day [twice|two times]."
          - "Select {col}2 to {col}{last} and most spreadsheets show the average at the foot of the window, as a [quick|handy] check."
          - "Hidden rows between 2 and {last} still count, so [unhide|show] them if the result surprises you."
          - "Put any remarks in a column to the right of {col}, so that the figures stay [clean|plain] numbers."
      - - "The new result should be higher than the old one, as the same sum is shared among fewer than {rows} [days|rows]."
        - "Your old formula still answers a different question, which is the average over all {rows} [calendar days|dates]."
        - "Label it as the average per recorded day, so that nobody [takes|mistakes] it for all {rows} days."
        - "To [test|check] it, clear {col}{last} for a moment and undo, watching that the blank isn't treated as zero."
        - "If it still looks [odd|wrong], paste rows {seven} to {last} here and I'll go through them."
        - "The same formula [works|will work] for any other column if you change the letter {col}."
    refinements:
      - - "[Just|Only] the formula[, please|]."
        - "Use `=AVERAGE({col}2:{col}{last})`, in any free cell outside column {col}."
      - - "[What about|And for] the [total|sum]?"
        - "That is `=SUM({col}2:{col}{last})`, with no division. Blank cells make no difference to it."
      - - "I [see|find] I typed 0 in some of the gaps in column {col}."
        - "Then use `=AVERAGEIF({col}2:{col}{last},\">0\")`, which leaves out both zeros and blanks. Some regional settings need a semicolon in place of the comma."
      - - "I don't want to [edit|change] it again when I reach row {next}."
        - "Use `=AVERAGE({col}:{col})` from a cell in another column. It reads the whole column and ignores a text heading."
      - - "How [would|do] I get a running seven-day average beside column {col}?"
        - "In a free column on row {last}, enter `=AVERAGE({col}{seven}:{col}{last})`, then copy it down as you add rows. It covers seven days as long as every date has its own row."
      - - "[Can|Could] I count how many of the {rows} days are empty?"
        - "Yes, `=COUNTBLANK({col}2:{col}{last})` gives that. Add it to `=COUNT({col}2:{col}{last})`, and you should get {rows}, unless some cells hold text."
  - id: measure.one_buyer_or_many
    after: [logged]
    kinds: [work.eggs_sold, home.harvest_weight]
    draw:
      lot: {amount: [0.25, 0.5]}
      n: {number: [3, 6]}
      fewer: {number: "n - 1"}
      all: {amount: "lot * n"}
      third: {money: [0.1, 0.2]}
      price: {money: "third * 3"}
      full: {money: "price * n"}
      gap: {money: "third * 2"}
      offer: {money: "full - gap"}
      short: {money: "price * fewer"}
      lose: {money: "offer - short"}
      middle: {money: "offer + third"}
      reply: {day: [2, 5]}
      weeks: {number: [2, 4]}
    requests:
      - "Another time I may have {all} to sell. Is it better to take {offer} for all of it, or sell {lot} at a time for {price}?"
      - "For next time, [compare|work out] two ways to sell {all}: one buyer paying {offer}, or small buyers paying {price} for every {lot}."
      - "That has me [thinking|wondering] about the best way to sell next time. If I can get {price} for {lot}, should I accept {offer} for {all}?"
      - "Suppose a trader offers {offer} for {all} in the future. Other people would pay {price} for {lot}, so which [pays more|is better]?"
      - "[Help me|I need to] decide how to sell the next {all}.\nAll at once: {offer}\nIn small lots: {price} for {lot}"
      - "I [want|hope] to get a [fair|good] price when there is more. One person might take {all} for {offer}, and that would save me time, but I could also ask {price} for each {lot}. What [do you think|would you do] about the {offer}?"
      - "Would {offer} be a [fair|good] price for {all} next time, when {lot} can sell for {price}?"
      - "[Can|Could] you do a sum for a later sale too? It is {all} for {offer} together, against {price} per {lot}."
      - "If I have {all} one day, how much do I lose by taking {offer} from one buyer and not {price} for every {lot}?"
      - "Looking ahead, [tell me|show me] which brings in more for {all}: lots of {lot} at {price}, or {offer} for everything."
    answer:
      - - "I've [noted|recorded] that {claim}. For the future sale, {n} lots at {price} would bring {full}, which is {gap} more than the single offer. But if just one lot went unsold, you would get only {short}."
        - "That entry is [saved|in the log]. Selling {all} in small lots pays {full}, so taking {offer} costs you {gap}. The small lots win only if all {n} of them are sold."
        - "[Okay|Got it], {claim}. Next time, the small buyers would pay {full} in all, against {offer} from the one buyer. The extra {gap} is your pay for making {n} sales and taking the risk."
        - "I have that [down|written down]. The offer of {offer} is {gap} below the {full} that {n} small sales would make. That is less than the price of one lot, so it is a reasonable offer."
        - "It's [noted|recorded] that {claim}. In your example, {all} makes {n} lots, worth {full} together. One buyer gives you {gap} less, but with one lot left over you would do better with the {offer}."
        - "That one is [added|entered] under its day. Small lots come out ahead, at {full} against {offer}, if everything sells. With only {fewer} lots sold you would have {short}, and the single buyer would be better."
      - take: 4
        as: bullets
        from:
          - "Ask the single buyer for {full} first, and be ready to [settle|agree] at around {middle}."
          - "Find out whether the {offer} is paid on the spot, since a promise to pay later is worth [less|less than cash]."
          - "Take any cost of travel or a selling place off the {full}, as that can [use up|swallow] the whole difference."
          - "Think how long {n} separate sales would take, and whether that time is worth more to you than {gap}."
          - "Ask around before {reply} to see whether {n} people really would buy at {price}[ each|]."
          - "Agree who does the carrying, because {offer} is a better price if the buyer [comes to you|collects]."
          - "Check the amount together before it leaves you, so that there is no [argument|doubt] about whether it was {all}."
          - "In hot weather things spoil sooner, which makes a quick sale at {offer} more [attractive|worthwhile]."
          - "A buyer who comes back every week may be worth the {gap}, so ask whether they want a [regular|steady] supply."
          - "Keep a few small customers even if you take the {offer}, so that you never [depend|rely] on one person."
          - "Ask whether the buyer takes every size for the {offer}, or picks the best and [leaves|hands back] the rest."
          - "Small buyers sometimes ask for credit, and one unpaid {price} would [wipe out|cancel] your gain."
          - "Check what others are asking for {lot} that week, because prices [change|move] with the season."
          - "Set aside what you need at home before you promise anyone the [full|whole] {all}."
          - "Count the bags or boxes for {n} small lots as a cost, unless people [bring|come with] their own."
          - "Decide your lowest price before the talk begins, and don't let hurry push you [below|under] {offer} without a reason."
      - - "If you are sure of {n} buyers close by, sell in lots, and [otherwise|if not,] take the single offer."
        - "I haven't put the {all} in your log, since it is [only|just] an example."
        - "You could try each way for {weeks} weeks and see which leaves more in your [hand|pocket]."
        - "The difference is only {gap}, so it is [sensible|reasonable] to choose the way that is less trouble."
        - "Whichever you choose, keep {full} in mind as the most that amount would bring at [those|these] prices."
        - "If the buyer will go up to {middle}, there is [little|not much] left to gain from selling in lots."
    refinements:
      - - "[Just|Please] [choose|pick] for me."
        - "Take the {offer} if it is paid at once. You give up {gap}, but nothing is left unsold and you save the time."
      - - "[Show|Explain] the [sum|working]."
        - "There are {n} lots of {lot} in {all}. At {price} each they make {full}. Take away {offer}, and the difference is {gap}."
      - - "What [do|should] I say to get more than {offer}?"
        - "Try: \"In small lots this would bring me {full}. As you would take it all, I can let you have it for {middle}.\" Then wait for their answer."
      - - "What if I [only|just] manage to sell {fewer} of the lots?"
        - "You would get {short}, which is {lose} less than the single offer. You would still have {lot}, though, to use or to sell later."
      - - "The buyer [may|might] want to pay the {offer} later."
        - "Ask for at least half on the spot, and agree on a day for the rest in front of someone else. With a buyer you don't know, cash from small sales is safer."
      - - "Could I [ask|charge] more than {price} for a small lot?"
        - "Only if others nearby do, or yours are clearly fresher or better. Try a small rise for {weeks} weeks, and go back to {price} if you are left with more unsold."
  - id: measure.ask_for_a_hand
    after: [logged]
    kinds: [home.housework_time, home.water_fetched]
    draw:
      rough: {amount: [0.25, 0.5]}
      fives: {number: "rough + 1 / 5"}
      part: {amount: "fives * 5"}
      times: {number: [3, 4]}
      weekly: {amount: "part * times"}
      weeks: {number: [2, 4]}
      days: {number: "weeks * 7"}
      start: {day: [3, 8]}
      review: {day: "start + days"}
      ask: {day: "start - 2"}
    requests:
      - "I [would like|need] some help with that [work|job]. [Write|Give me] a kind way to ask someone to take {part} of it, {times} times a week from {start}."
      - "How [can|do] I ask a relative to do {part} of that for me, {times} days a week, starting {start}?"
      - "It is [tiring|hard] work, and I [want|hope] to share it. What should I say to someone who might take over {part}, {times} times a week, from {start}?"
      - "[Help me|I need to] ask for a hand with that: {part}, {times} times a week, beginning {start}."
      - "I [don't like|am not good at] asking for [help|favours], but I think I should. Please find me the words to ask someone close to me for {part} of this work on {times} days each week, from {start}."
      - "[Can|Could] you write a message asking someone to share that job from {start}? I am hoping for {part}, {times} times a week."
      - "If someone did {part} of that {times} times a week, it would help me. How do I ask them to start on {start}?"
      - "From {start} I want to pass on some of that work, about {part} on {times} days a week. [Draft|Write] what I [could|should] say."
      - "What is a [polite|friendly] way to ask a friend for {part} of that, {times} times a week from {start}?"
      - "I am thinking of asking for help with it from {start}. Put it [nicely|politely] for me: {part} each time, {times} times a week."
    answer:
      - - "I've [noted|recorded] that {claim}. The help you have in mind comes to {weekly} a week, and you could ask like this:"
        - "That entry is [saved|in the log]. A clear request for {part} is easier to agree to than a general one, so try:"
        - "[Okay|Got it], {claim}. Here is a way to ask, which would save you {weekly} each week:"
        - "I have that [down|written down]. You could say or send this a little before {start}:"
        - "It's [noted|recorded] that {claim}. These words ask for the {part} plainly and leave room for an answer:"
        - "That one is [added|entered] under its day. If they agree, you would have {weekly} less to do each week, so it is worth asking:"
      - - "\"I have something to ask you. Could you take on {part} of this work, {times} times a week, from {start}? It would make my days [much|a lot] easier, and you can choose the days.\""
        - "\"This job takes a lot out of me, and I would be [glad of|grateful for] some help. Would you do {part} on {times} days a week? We could begin on {start} and see how it goes.\""
        - "\"Would you be [willing|able] to share this work with me from {start}? I am thinking of {part} at a time, {times} times a week. Please tell me honestly if that is too much.\""
        - "\"May I ask a favour? If you could manage {part}, just {times} times a week, it would be a [real|great] help. Shall we try it for {weeks} weeks, starting on {start}?\""
        - "\"I would like to [pass on|share] a small part of this job. It would be {part} each time, on {times} days of the week, from {start}. Tell me if there is something I can do for you in return.\""
        - "\"Can we talk about [sharing|dividing] this work? From {start}, it would help me if you did {part}, {times} times a week. If another way suits you better, I am [happy|ready] to hear it.\""
      - take: 4
        as: bullets
        from:
          - "Ask by {ask}, at a calm moment when neither of you is [tired|hungry] or in a hurry."
          - "Agree on which {times} days it will be, because help with no fixed day is [easily|soon] forgotten."
          - "Do it together on {start}, so that they can see where things are and what is [needed|involved]."
          - "Let them do the {part} in their own way, as long as it gets done [safely|properly]."
          - "Talk about the weeks after {start}, and leave out any blame for [the past|what went before]."
          - "If they hesitate, ask what they could manage, since even half of {weekly} would [help|be something]."
          - "Decide before {start} how they will tell you when they cannot [come|do it], so that you are not left waiting."
          - "Thank them on the first day, {start}, and keep [doing so|thanking them] after it becomes usual."
          - "Have a second person in mind, in case the first has no time for {times} days [a|each] week."
          - "Make sure that {part} suits their age and strength, and does not take time from [school or paid work|their studies or earnings]."
          - "Have everything they need ready on {start}, so that the first time goes [smoothly|well]."
          - "Think what you could offer in return for {weekly} a week, such as a meal or help with [an errand|one of their jobs]."
          - "Choose your {times} busiest days to suggest, as that is when the help will [count|matter] most."
          - "After you mention the {part}, stop and give them time to [think|answer], without taking the request back."
          - "If they forget once after {start}, remind them [kindly|gently] before you do it yourself."
          - "Talk again on {review} about whether it is [fair|working] for both of you."
    refinements:
      - - "[Too|That's too] [long|wordy]."
        - "\"Could you help me with {part} of this, {times} times a week, from {start}?\""
      - - "[Make it|A bit] [firmer|stronger]."
        - "\"I need to share this work. From {start}, please take {part}, {times} times a week. Which days will you do?\""
      - - "It [is|would be] for someone older, so it [must|should] be more respectful."
        - "\"I hope you do not mind my asking. If your time and strength allow, could you help with {part}, {times} times a week? I will understand if it is not possible.\""
      - - "What if they [say no to|refuse] the {part}?"
        - "Thank them, and ask whether one day a week or a different job would be possible. If not, let it rest and ask someone else before {start}."
      - - "I feel [bad|guilty] asking for {times} days."
        - "You are asking for a set amount, {weekly} a week, and they are free to say no. Calling it a trial until {review} may make it easier for you both."
      - - "[Add|Say] that I will help them [in return|too]."
        - "\"Could you take {part} of this, {times} times a week, from {start}? In return, tell me a job of yours that I can help with, so that it is fair to us both.\""
  - id: measure.fewer_slips
    after: [corrected, voided]
    draw:
      minutes: {number: [3, 10]}
      first: {day: [2, 7]}
      next: {day: "first + 7"}
      at: {time: [18, 21]}
      few: {number: [3, 5]}
      weeks: {number: [3, 6]}
      sample: {amount: [0.7, 1.2]}
      slip: {amount: "sample * 10"}
    requests:
      - "How [can|do] I stop wrong entries like that, with about {minutes} minutes of checking a week?"
      - "[Give me|I need] a {minutes}-minute weekly check to catch that kind of thing."
      - "I [want|need] to be able to [trust|rely on] this record. What should I do to keep it right, if I can spare {minutes} minutes a week?"
      - "There [may|could] be other [mistakes|slips] like it hiding among the older days. Tell me how to look for them in {minutes} minutes each week."
      - "[Make|Write] me a short routine so that it does not happen again, no more than {minutes} minutes a week."
      - "It [bothers|worries] me that a wrong figure can sit there and nobody [notices|sees it]. If I take {minutes} minutes once a week to go over the days, what exactly should I be looking for?"
      - "What is [a good|the best] way to find such mistakes early, in {minutes} minutes a week?"
      - "[Can|Could] you suggest some habits for getting these right, and a weekly check of {minutes} minutes?"
      - "From now on I would like to check the figures for {minutes} minutes every week. [Where|How] do I [start|begin]?"
      - "[Teach me|Show me how] to check a week of these in {minutes} minutes."
    answer:
      - - "I've [made that change|updated that day]. For the check, try {first} at about {at}, and keep it to {minutes} minutes."
        - "The entry for {then} is [dealt with|taken care of]. A few habits and {minutes} minutes a week should catch most slips of that sort."
        - "[Done|Okay], I've seen to {then}. You could hold your first {minutes}-minute check on {first}."
        - "That change to {then} is [made|saved]. A week is short enough to remember well, so {minutes} minutes on {first} should be enough."
        - "I've [changed|updated] the record for {then} as you said. Here is what I would do, with a first look back on {first}."
        - "{then} is [sorted out|put right] now. Most wrong entries have simple causes, and {minutes} minutes a week is enough to find them."
      - take: 4
        as: bullets
        from:
          - "Between now and {first}, note each figure as soon as you know it, because numbers [blur|get mixed up] after a night's sleep."
          - "Look for a digit too many or a point in the wrong place, which can turn {sample} into {slip}[ without your noticing|]."
          - "On {first}, read the week's dates one by one and ask whether each entry [matches|fits] what happened that day."
          - "Pick {few} entries and compare them with a note or any other [record|proof] made at the time."
          - "Spend the first of your {minutes} minutes on the highest and lowest days, where mistakes are [easiest|most likely] to show."
          - "If two days side by side both say something like {sample}, make sure that one is not a [copy|repeat] of the other."
          - "Keep plans apart from results, so that a target such as {sample} is never [entered|written down] as if it had happened."
          - "When you report a day late, give its date as well as the number, which leaves less to [untangle|sort out] on {first}."
          - "Always put the unit with the number, as in {sample}, so that it cannot be [misread|taken for something else] later."
          - "Mark any guess with a question mark, and either confirm it or [drop|remove] it by {next}."
          - "Measure in the same way for the next {weeks} weeks, since a change of method can look like a [mistake|real change]."
          - "If a day is still blank on {first} and you cannot remember it, leave it [empty|blank] and don't invent a figure."
          - "Keep your rough notes in one place until {next}, so that you have something to check [against|them with]."
          - "Make sure that each of the last {few} figures is your own, and not one that somebody else [mentioned|told you]."
          - "Read a number back once before you send it, which takes seconds and [saves|spares you] work on {first}."
          - "Note what caused each slip you find, and after {weeks} weeks see whether the same cause keeps [coming back|returning]."
      - - "If you find anything on {first}, tell me the day and what it should be, and I'll [change|fix] it."
        - "Do the same on {next}, and it should be [quicker|faster] the second time."
        - "Stop when the {minutes} minutes are up, since the record does not have to be perfect to be [useful|worth keeping]."
        - "After {weeks} weeks with no mistakes, you could check half as often and [still be safe|lose little]."
        - "If you miss {first}, cover both weeks on {next} and allow a little [longer|more time]."
        - "One slip on {then} is no reason to [doubt|distrust] all the other days."
    refinements:
      - - "[Just|Only] one [tip|thing], please."
        - "Note each figure right away, with its date. Then on {first} all you have to do is read them over."
      - - "[Shorter|Simpler], [please|if you can]."
        - "On {first}, ask three things of each entry: did it happen, is the day right, and is the number right? Tell me about any that fail."
      - - "I [will probably|may] forget to check on {first}."
        - "Tie it to something you never miss that day, such as your evening meal, or set an alarm for {at}. A day late is still fine."
      - - "Should I [go back over|recheck] everything before {then} as well?"
        - "No, just try {few} older days for which you have notes. If those are right, leave the rest, as memory alone is a poor reason to change an old figure."
      - - "What if I [can't|cannot] tell on {first} which of two numbers is right?"
        - "Go with the one you noted closest to the time, and mark it as unsure. Don't take the middle of the two, because that figure never happened."
      - - "Even {minutes} minutes [feels like|sounds like] a chore."
        - "Then skip the weekly check and only read each figure back as you send it. Once every {weeks} weeks, glance down the list for anything that looks odd."
  - id: measure.latest_as_a_table
    draw:
      start: {day: [1, 4]}
      end: {day: "start + 6"}
      review: {day: "start + 14"}
      weeks: {number: [3, 6]}
      at: {time: [18, 21]}
      few: {number: [2, 3]}
    requests:
      - "[Put|Set out] the latest entries of {affair} in a table, and tell me how to carry it on by hand from {start}."
      - "I want to copy the last few days of {affair} [onto paper|into a notebook] and continue from {start}. [Can|Could] you [lay them out|list them] for me, with some tips?"
      - "[Show me|Give me] the newest figures in {affair} by date. I plan to keep my own table too, starting {start}."
      - "A small table of the recent days in {affair}, please, that I can add to from {start}."
      - "From {start} I [would like|want] to fill in a weekly table myself. What are the last entries in {affair}, and how should I [go on|continue] from them?"
      - "It is hard to [see|follow] the figures when they are spread over many [messages|chats]. Please put the most recent ones from {affair} in two columns, and say how I can keep that up from {start}."
      - "[Make|Draw up] a table from the newest entries in {affair}, so that I have a model for the week starting {start}."
      - "How [do|would] the [last few|latest] lines of {affair} look as a table? I [mean|hope] to write my own like it from {start}."
      - "[Help me|I need to] start a written copy of {affair} on {start}, with the latest entries at the top."
      - "Before {start} I want a tidy page for {affair}. [Copy out|Write out] the recent days and [explain|tell me] how to log the next week under them."
    answer:
      - - "Here are the latest entries in {affair}, oldest first, for you to [copy|write out] before {start}."
        - "These are the most recent days that have a figure, and your own lines from {start} can go [under|below] them."
        - "This is the newest part of {affair}, with any corrections [included|already made], ready to continue on {start}."
        - "You can begin your page with these recent entries, and then add the week from {start} to {end} [underneath|below]."
        - "The last few entries are below in date order, in a form that is easy to [keep up|continue] from {start}."
        - "Two columns are all you need for the week of {start}, as these latest lines from {affair} [show|make clear]."
      - take: 5
        as: lines
        head: "Date | Amount"
        rows:
          logged:
            - "{day} | {amount}"
      - take: 4
        as: bullets
        head: "To carry it on:"
        from:
          - "Write out all seven dates from {start} to {end} in advance, so that a missed day is easy to [see|spot]."
          - "Fill in each line at a fixed time, such as {at}, before the figure [slips your mind|is forgotten]."
          - "Add a third column from {start} for a few words about anything that made the day [different|unusual]."
          - "Use a dash for a day with none and a question mark for a forgotten one, so that you can tell them apart on {end}[ and later|]."
          - "Rule a line under {end} and write that week's total there, away from the [daily|single] figures."
          - "Keep to the same unit as above over the next {weeks} weeks, or the lines cannot be [added|compared]."
          - "If you have {few} amounts on one day, add them and write a single figure for that [date|day]."
          - "Correct a mistake by crossing it out once, so that on {review} you can still [read|see] what changed."
          - "Line the numbers up on the right, which makes the adding on {end} [much|a good deal] easier."
          - "Leave room for about {weeks} weeks on the page, so that you can compare them [at a glance|side by side]."
          - "Put the year at the top, as a date like {start} will not be enough when you look back [later|much later]."
          - "Keep the page and a pen in one place from {start}, somewhere dry that you pass [every day|daily]."
          - "Write only what has happened, and keep any aims for the week of {start} on a [separate|different] page."
          - "On {end}, circle the highest and lowest days and think about what was [behind|different about] them."
          - "For an average on {end}, divide the week's total by the number of days that have a [figure|number]."
          - "Photograph the page on {review} and now and then after that, in case it is [lost|damaged]."
      - - "Keep telling me the figures as well, and on {review} we can [check|compare] the two copies."
        - "If one of the lines above looks wrong, tell me before you copy it out for {start}[, and I'll correct it|]."
        - "After {weeks} weeks you will have enough lines to see what is [usual|normal] for you."
        - "A missed day or two before {end} does not spoil the table, so just [carry on|keep going]."
        - "It should take less than a minute a day, and a few more on {end} for the [adding|sums]."
        - "Try it until {review}, and then [drop|leave out] any part that you are not using."
    refinements:
      - - "[Too much|That's a lot] to [do|remember]."
        - "Then keep only the date and the amount, one line a day from {start}. Everything else can be worked out later."
      - - "[Does it|Does that] [cover|show] every day?"
        - "The table shows only dates that I have a figure for. In your own copy from {start}, write every date, so that you can see the gaps as they come."
      - - "I [may|might] not be ready to begin on {start}."
        - "Any day will do. Count seven days from whenever you begin, and keep sending me the figures until then so that none is lost."
      - - "What if my page and your list [disagree|don't match] on {review}?"
        - "Tell me the date and both numbers. The one noted nearest the time is usually right, and we can correct the other copy."
      - - "[Can|Could] I keep it on my phone from {start} instead?"
        - "Yes, a plain note works well. Use one line for each day, date first, and keep it all in the same note so that you can read down it on {end}."
      - - "Would one line for the whole week to {end} be [enough|all right]?"
        - "It would show the general direction, but you would need the daily figures to add it up anyway. Keep the days at least until {review}, then decide."
  - id: measure.note_to_show
    kinds: [health.distance_on_foot, health.running_distance, work.overtime_hours, study.pages_read, work.eggs_sold, home.harvest_weight]
    draw:
      meet: {day: [2, 8]}
      before: {day: "meet - 1"}
      after: {day: "meet + 14"}
      minutes: {number: [5, 15]}
      few: {number: [2, 3]}
      weeks: {number: [2, 5]}
      person: {one_of: [a friend, a relative, a close friend, an old friend, a neighbour]}
    requests:
      - "I want to show {affair} to {person} on {meet}. [Write|Make] a short note with the latest figures, asking what they think."
      - "[Can|Could] you turn the last few entries of {affair} into a note for {person}? I hope to ask their opinion on {meet}."
      - "I may talk with {person} about {affair} on {meet}. [Give me|I need] the recent days and a few words to go with them."
      - "[Prepare|Write] something from {affair} that {person} can read quickly on {meet}."
      - "It [would help|might be good] to hear what someone else [thinks|makes] of my figures. Please put the newest ones from {affair} in a note that I can hand to {person} on {meet}, with a line asking for advice."
      - "How should I [show|explain] {affair} to {person} on {meet}? [Include|Put in] the latest entries and a short [message|note]."
      - "A note for {person}, please, with the most recent days from {affair}, to share on {meet}."
      - "On {meet} I would like to ask {person} for advice about {affair}. [Draft|Write] what I [should|could] show them."
      - "[Help me|I'd like to] share the latest days of {affair} with {person} by {meet}, with a few words to explain it."
      - "What could I send {person} on {meet}, so they can see the last few days of {affair} and [comment|give an opinion]?"
    answer:
      - - "Here is a short note for {meet}, with the latest entries to [put|copy] under it."
        - "You could [show|give] them this on {meet}, followed by the recent figures."
        - "This should take them only a minute to read on {meet}, [figures included|with the figures]."
        - "For {meet}, I would [start|begin] with a few words and then give the newest days in order."
        - "A few lines and a short list will be [enough|plenty] to get the talk started on {meet}."
        - "Below is a note that you can [use|hand over] on {meet}, and then the days it refers to."
      - - "\"I have been keeping {affair}, and here are the latest figures. Could you spare {minutes} minutes to look at them? I would like to know what you [notice|make of them], and whether you would change anything.\""
        - "\"These are the last few entries from {affair}. I would [value|welcome] your honest opinion on them. If you have {minutes} minutes, please tell me whether they look like a lot, a little or about right.\""
        - "\"Here are some recent days from {affair}. I see them too often to judge them well, so I would [like|be glad of] a second opinion. Could we talk about them for {minutes} minutes?\""
        - "\"Would you look over these lines from {affair} for me? Each one is a day and its amount. I am [hoping|looking] for {few} ideas on what to keep doing or do differently over the next {weeks} weeks.\""
        - "\"I [would like|want] your advice on the figures below, which are the newest in {affair}. They are only a small part of the picture, so ask me anything. About {minutes} minutes of your time would be plenty.\""
        - "\"This is how the latest days went in {affair}. Please read it when you have {minutes} minutes. If you were in my place, what would you [aim for|try] in the next {weeks} weeks?\""
      - take: 4
        as: lines
        rows:
          logged:
            - "{day}: {amount}"
      - take: 3
        as: bullets
        head: "Before you share it:"
        from:
          - "Add a heading that says what is being counted, so that it is clear on {meet} without [explaining|any explanation]."
          - "Read the lines over on {before}, and tell me if any of them looks [wrong|mistaken]."
          - "Choose the one question you most want answered, as {minutes} minutes will [pass|go] quickly."
          - "Be ready on {meet} to say what was behind the highest and the lowest [day|figure]."
          - "Think of {few} things that make it harder or easier for you, since the numbers alone will not [show|explain] those."
          - "Plan to mention on {meet} that these are only days with an entry, so they are not [taken|mistaken] for every day."
          - "Send it on {before} if they are someone who likes time to [think|think it over] first."
          - "Decide whether you want it kept private, and say so at the [start|beginning] on {meet}."
          - "Leave space at the bottom for {few} of their suggestions, so that you can [note|write] them on the spot."
          - "If you copy it by hand for {meet}, write large and keep the unit beside [each|every] number."
          - "Work out by {before} whether you want the figures to go up, go down or stay [level|as they are]."
          - "Ask me for a fresh list on {before} if you have added more days [by then|in the meantime]."
          - "Leave the figures just as they are for {meet}, because advice based on improved numbers will not [help|be of use to] you."
          - "Pick a quiet moment on {meet}, when they can give it their [full|whole] attention."
          - "Their own numbers may be very different, so don't let the talk on {meet} turn into a [contest|competition]."
          - "Think about asking them to look again around {after}, to see whether anything has [changed|moved]."
    refinements:
      - - "[Shorter|Fewer words], [please|if you can]."
        - "Put just this above the list: \"These are my latest figures. What do you think? Could we talk on {meet}?\""
      - - "[Make it|A bit] more [formal|polite]."
        - "\"Please find my most recent figures below. I would be grateful for your opinion, if you can spare {minutes} minutes on {meet}.\""
      - - "I [don't really|do not] want advice on {meet}, only some encouragement."
        - "Then say so in the note: \"I have been keeping this record and wanted to show someone. I don't need advice just now, but a kind word would help me keep going.\""
      - - "What if they [criticise|find fault with] the figures on {meet}?"
        - "Ask what one thing they would change, and write it down without arguing. They are seeing only a few days, so you can decide later whether it fits."
      - - "I [would rather|prefer to] say it aloud on {meet} than hand over a note."
        - "Start with: \"Can I read you a few numbers and hear what you think?\" Say what they count, read each date and amount slowly, and then let them talk."
      - - "What [should|could] I ask them in those {minutes} minutes?"
        - "Ask what they notice first, whether anything surprises them, and what one thing they would try for the next {weeks} weeks."
