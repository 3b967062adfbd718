# Work that a user asks for over a supply that they count: limits, messages, checks and a spreadsheet. Model-written.
goals:
  - id: stock.monthly_limit
    after: [added]
    kinds: [work.leave_balance, home.grain_store, study.copy_shop_credit, social.work_exchange_hours, travel.reward_points]
    draw:
      rate: {amount: [0.7, 1.3]}
      n: {number: [3, 5]}
      two: {amount: "rate * 2"}
      need: {amount: "rate * n"}
      safe: {amount: "need + rate"}
      more: {number: "n + 1"}
      look: {day: [26, 34]}
    requests:
      - "I [want|mean] to be [careful|sensible] with it. If I allow myself {rate} a month, how much do I need for {n} months, and how do I keep to that?"
      - "Help me plan the next {n} months, using no more than {rate} a month."
      - "Now I [want|would like] to make [things|what I have] last. [Set out|Make] a plan for {n} months with a limit of {rate} a month."
      - "What would a limit of {rate} a month add up to over {n} months? I'd like some [tips|ideas] for [staying under|sticking to] it too."
      - "It's [easy|tempting] to use more just after some [comes in|arrives]. Give me a plan that holds me to {rate} a month for {n} months."
      - "I'm thinking of trying {rate} a month as my limit for {n} months. How much would that [take|need], and what should I [watch|look out] for?"
      - "[Plan|Work out] {n} months for me at {rate} a month."
      - "This [seems|feels like] a good [time|moment] to plan ahead. Suppose I use {rate} each month for {n} months, what do I need to have?"
      - "How can I avoid running short over the next {n} months, if I aim for {rate} a month?"
      - "I'd rather [spread things out|go slowly] than run out [early|too soon]. Can you turn {rate} a month for {n} months into a simple plan, with something spare?"
    answer:
      - - "At {rate} a month, {n} months would take {need}. Compare that with everything you have, and not only the {amount} that came in."
        - "You would need {need} to cover {n} months at that pace. With one spare month for surprises, the figure becomes {safe}."
        - "The extra {amount} will help. A limit of {rate} a month adds up to {need} over {n} months, so that is the figure to plan around."
        - "Your plan calls for {need} in all, which is {rate} for each of the {n} months. Having {safe} available would give you a spare month."
        - "I've noted the {amount} coming in. Looking ahead, {n} months at {rate} each means using up to {need}."
        - "Allowing {rate} a month comes to {need} by the end of month {n}. Check that you have that much, or will get it in time."
      - - "After month 1: no more than {rate} used\nAfter month 2: no more than {two}\nAfter month {n}: no more than {need}"
        - "| By the end of | Most to have used |\n| --- | --- |\n| Month 1 | {rate} |\n| Month 2 | {two} |\n| Month {n} | {need} |"
        - "Monthly limit: {rate}\nNeeded for {n} months: {need}\nWith a month to spare: {safe}\nFirst review: {look}"
        - "You are on course if you have used {rate} or less by {look}, and {two} or less a month after that."
        - "Make {look} your first check, when up to {rate} may have gone. By the end of the second month, the most should be {two}."
        - "First month: up to {rate}\nFirst two months together: up to {two}\nAll {n} months together: up to {need}"
      - take: 4
        as: bullets
        from:
          - "Write down the needs you can already see in the next {n} months, and give those their share first."
          - "Look at what you really used in a recent month, to see whether {rate} is a limit you can live with."
          - "Treat the last {rate} as a reserve, to be touched only for something that truly can't wait."
          - "If one month goes over {rate}, take the difference from the next month instead of dropping the plan."
          - "In a quiet month, carry the unused part forward and don't look for ways to [use it up|spend it]."
          - "Note each use on the day, because it's the [small|little] forgotten ones that push you past a limit."
          - "Don't count on more arriving during the {n} months until it has actually come in."
          - "Find out whether any of it could be lost by waiting {n} months, and use that part first."
          - "Give yourself a day to think before agreeing to anything that would take {two} or more at once."
          - "Before you agree to a favour or an invitation, see how much of that month's {rate} is still free."
          - "Put the limit of {rate} somewhere you will see it at the moment you are deciding."
          - "Check halfway through each month, while there is still time to slow down and stay within {rate}."
          - "If you have less than {need} to work with, shorten the plan or lower the limit from the start."
          - "Try not to use the whole {rate} in the first week, as needs often turn up late in the month."
          - "Learn how long it takes to get more, and start on that well before month {n} ends."
          - "If you go over {rate} two months running, the limit is probably too low and worth setting again."
    refinements:
      - ["Make it {more} months.", "At {rate} a month, {more} months would take {safe}. The monthly limit and the checks stay the same."]
      - ["[Just|Only] the [figure|number], please.", "You would need {need}, which is {rate} a month for {n} months."]
      - ["[Some|A few] months will need [much|a lot] more than others.", "Then keep {need} as the limit for the whole period. A month that takes {two} is fine if you can balance it with a month of using none."]
      - ["Does that [take anything off|change] my count [now|already]?", "No, the {need} is only a plan. Your count goes down when you tell me you have really used some."]
      - ["I'm [bad at|not good at] [keeping|sticking] to limits.", "Then try it for one month only. Aim for {rate}, see how it went on {look}, and decide about the other months then."]
      - ["What if something [urgent|important] comes up and I've reached the limit?", "Use what you need, since that is what it's there for. Afterwards, see how much of the {need} remains and share it among the months that are left."]

  - id: stock.does_it_run_out
    after: [added]
    kinds: [work.leave_balance, study.copy_shop_credit, travel.reward_points]
    draw:
      months: {number: [4, 10]}
      by: {day: [4, 10]}
      weeks: {number: [3, 6]}
    requests:
      - "[Write|Draft] a message asking whether that will still be good in {months} months."
      - "I may not use it for {months} months. How [do|can] I ask the people who [keep|run] the record if it expires?"
      - "Could I lose that if I leave it for {months} months? [Give|Write] me a [polite|short] message to find out."
      - "Help me ask, in writing, if I can save that for {months} months."
      - "I'd [hate|be sorry] to [find|learn] that it had run out while I was saving it. Please write a note asking if it can be kept for {months} months."
      - "I'm [not sure|unsure] whether there's a [time limit|last day] for using it. What should I send to ask about holding it for {months} months?"
      - "[I need|Give me] a few lines to ask if that stays valid for {months} months."
      - "Before I plan on keeping it for {months} months, I should check that I'm allowed to. [Can|Could] you [word|write] the question for me?"
      - "Put together a friendly question for whoever runs the record, about whether that will last {months} months unused."
      - "What's a clear way to ask if I can still use that {months} months from now? I want an answer I can [keep|show] [in writing|later]."
    answer:
      - - "I don't know their rules, so it's wise to ask. This names the {amount} and the time you have in mind, so they can answer [exactly|without asking for more]."
        - "Only the people who keep the record can say for sure. Here is a message asking them about the {amount}, which you can send [as it stands|without changes]."
        - "It's better to find out now than in {months} months. You could send this to whoever looks after the record, as I can't see their [rules|terms] myself."
        - "This asks about the {amount} directly, so you should get a date and not just a general answer. It is polite enough for [anyone|whoever reads it]."
        - "Rules on saving things up differ from place to place. The note below asks how they apply to your {amount}, and doesn't commit you to [anything|any plan]."
        - "A written answer will protect you if there is any doubt in {months} months. Try asking this way, which makes [clear|plain] what you need to know."
      - - "\"Hello, I recently had {amount} added to my balance. I may not need to use that for about {months} months, and I'd like to know if there is a time limit. If so, could you [tell me|let me know] the [last|final] day? A reply by {by} would be a great help.\""
        - "\"Hello, I have a question about the {amount} I was just credited with. Can I keep that for {months} months without losing any? Please also [tell me|say] whether I [need|have] to do anything to carry it forward. I'd be grateful to hear by {by}.\""
        - "\"Could you help me with something about my balance? It has gone up by {amount}, and I'm thinking of saving that for {months} months. Does anything [expire|run out] if it [stays|is left] unused so long? Please let me know by {by} if you can, so that I can plan.\""
        - "\"Hello, I'm planning ahead and want to be sure of the rules. Will the latest {amount} on my record still be there to use in {months} months? If there's a cut-off [date|day], I'd [like|be glad] to have it in writing. Thank you, and any time before {by} is fine for an answer.\""
        - "\"Hello, I'd like to hold on to my newest {amount} for around {months} months, if that is allowed. Is there a date by which I [must|have to] use it, and would I be [warned|told] first? It would help me to know by {by}, and many thanks.\""
        - "\"Hello, please could you check how long I have to use the {amount} added lately? My plan is to wait up to {months} months, but I don't want to lose anything. If that's too long, what would you [suggest|advise] I do [instead|about it]? I hope to hear from you by {by}.\""
      - - "Add your name as it appears in their record, so they can find the {amount} quickly. There's no need to [explain|say] what you are saving it for."
        - "You could also ask whether the oldest part of a balance is used first. If it is, the new {amount} may be safer than what you had before."
        - "It's worth asking too whether there is a limit on how much you can hold. Another {amount} might otherwise take you over it without your knowing."
        - "If they answer by word of mouth, note the day and who told you. In {months} months you may be dealing with [someone else|a different person]."
        - "Look first at anything they gave you in writing when you started, as the answer may be there. If it doesn't clearly cover {months} months, send the message anyway."
        - "Don't settle for being told that it should be fine. Ask [politely|kindly] for a plain yes or no about the full {months} months, and keep the reply."
      - - "If there is a last day, make a note to look at it {weeks} weeks earlier, while you still have choices."
        - "Until you hear back, don't build a plan that depends on having the {amount} so far ahead."
        - "Should they say {months} months is too long, ask whether an exception is ever made before you rush to use it."
        - "I've asked for a reply by {by} to give them a few days, and one reminder after that is reasonable."
        - "Even if the answer is yes, look at your balance every {weeks} weeks or so, because rules can change."
        - "I'll keep the {amount} in your count, so tell me if their answer means any of it is lost."
    refinements:
      - ["[Make it|Keep it] [shorter|brief].", "\"Hello, will the {amount} just added to my balance still be valid in {months} months? Thank you.\""]
      - ["[More|A bit more] [casual|relaxed].", "\"Hi! Is it OK if I leave my latest {amount} unused for {months} months or so? Just checking that nothing runs out.\""]
      - ["[Ask|Make it ask] about my whole balance, not [only|just] the new part.", "\"Hello, could you tell me whether any of my balance will expire in the next {months} months? If so, please say how much and on what date.\""]
      - ["I'd [rather|prefer to] ask by [speaking to someone|talking], not in writing.", "Then say: \"If I don't use my {amount} for {months} months, do I lose anything?\" Repeat their answer back to them, and write it down afterwards."]
      - ["[Give me|Write] a reminder to send if they [don't answer|stay quiet].", "After {by}, send this: \"Hello again, I asked whether I can keep {amount} for {months} months. Have you had a chance to check?\""]
      - ["I don't [want|like] to [give|set] them a date to reply by.", "Then take the date out and end with: \"Please let me know when you have a moment.\" You can still ask again after {by} if you've heard nothing."]

  - id: stock.keep_it_sound
    after: [added]
    kinds: [home.grain_store, home.firewood_store, home.flour_store]
    draw:
      weeks: {number: [4, 8]}
      days: {number: [5, 10]}
    requests:
      - "How should I store it so that it is still good in {weeks} weeks?"
      - "It may [sit|stay] there for {weeks} weeks. How do I keep the damp [out|away]?"
      - "I [worry|am worried] about insects getting into it over the next {weeks} weeks. What should I do?"
      - "[Tell|Show] me how to keep it dry and safe for {weeks} weeks."
      - "I [cannot afford|do not want] to lose any of it. [Give me|I need] some simple steps to protect it for {weeks} weeks."
      - "What is the best [place|way] to keep it, if some must last {weeks} weeks?"
      - "Mice and wet weather have spoiled things at my house before. How can I guard it for {weeks} weeks without spending money?"
      - "Before I pack it away for {weeks} weeks, what should I [check|look at]?"
      - "Help me keep it from [rotting|spoiling] in the next {weeks} weeks."
      - "I will use the older supply first, so the new one must wait about {weeks} weeks. How do I look after it?"
    answer:
      - - "I've added the {amount}. Damp and pests are the two main dangers over {weeks} weeks, and you can guard against both at almost no cost."
        - "The new {amount} should keep for {weeks} weeks if the place is dry and clean. Most losses begin at the floor or against a wall."
        - "You can protect the {amount} with things you probably have at home. A little work today is easier than saving a spoiled supply later."
        - "Keeping {amount} for {weeks} weeks is not hard, as long as water and insects cannot get in. Begin with the spot you choose."
        - "Your count now includes the {amount}. To get through {weeks} weeks without waste, prepare the place first and then look in on it regularly."
        - "Dryness matters more than anything else for the next {weeks} weeks. These steps will help the {amount} stay as good as on the first day."
      - take: 4
        as: bullets
        from:
          - "Sweep the corner well before you put the {amount} away, because old dust and scraps shelter insects and their eggs."
          - "Raise the {amount} off the ground on bricks, flat stones or planks, so that moisture cannot creep up from below."
          - "Leave a gap as wide as your hand beside the wall, which lets air move during the {weeks} weeks."
          - "Look up at the roof for stains or daylight, as one small drip can ruin a lot in {weeks} weeks."
          - "Feel the new {amount} for dampness before storing, and keep any doubtful part well away from the rest."
          - "Keep the new {amount} apart from the older supply, and put the older one where your hand reaches it first."
          - "Block holes near the floor with clay, stones or a piece of tin, since mice can settle in within {days} days."
          - "Move water pots and wet washing to another spot for these {weeks} weeks, because they make the air around them damp."
          - "Store the {amount} well away from lamp oil, poison and sprays, and never close to an open flame."
          - "Clear away weeds and rubbish near the place every {days} days, so that rats have nowhere to hide."
          - "Open a door or window on dry days, at least once in {days} days, to let stale air out."
          - "Keep chickens, goats and other animals away from the {amount}, as their droppings bring dirt and flies."
      - - "Have a look every {days} days, at the bottom and the back most of all. A musty smell, droppings or tiny holes mean that you should act that day."
        - "After {days} days, check it in good daylight. If you find mould or insects, take the bad part outside at once and clean the spot where it lay."
        - "Once in {days} days, put your hand underneath and feel for wetness. Trouble found early usually costs you a small part and not the whole supply."
        - "Set a day for a quick check, about {days} days from now. Look for chewed edges and dark patches, and trust your nose if something smells sour."
        - "Check after any heavy rain, and otherwise every {days} days. If you ever have to throw some away, tell me how much, so that the count stays true."
        - "A two-minute look every {days} days is enough after that. Watch the floor around it, where ant trails and wet marks tend to show first."
    refinements:
      - ["[What|Which] step matters most?", "Getting it off the ground. Even a few stones and a plank under the {amount} will stop most of the damp."]
      - ["I have [very little|almost no] space.", "Then choose the driest corner you have and raise it on a stool or some bricks. In a tight spot, check it more often than every {days} days."]
      - ["What if some of it gets wet?", "Separate the wet part from the rest of the {amount} straight away. Never use food that smells sour or shows mould. Anything else can be dried in the sun."]
      - ["[Can|Should] I use insect poison on it?", "No, poison can reach your food or the air you breathe. A clean, dry place and a look every {days} days are much safer."]
      - ["Say it in [fewer words|one line].", "Keep the {amount} dry, raised and away from the wall, and look for pests every {days} days."]

  - id: stock.at_that_rate
    after: [taken]
    kinds: [home.grain_store, home.firewood_store, home.flour_store, study.copy_shop_credit, travel.reward_points]
    draw:
      n: {number: [3, 6]}
      all: {amount: "amount * n"}
      twice: {amount: "amount * 2"}
      year: {amount: "amount * 12"}
      two_years: {amount: "amount * 24"}
      half_year: {amount: "amount * 6"}
      weeks: {number: [3, 5]}
    requests:
      - "If I used that much every month, what would it come to in {n} months? [Tell|Show] me how to [use less|cut down] too."
      - "[Help me|I want to] [use it|go through it] more slowly. What does that add up to if it happens monthly for {n} months?"
      - "Suppose the same amount goes once a month for {n} months. How much [is that|does that make], and how could I [bring it down|make it less]?"
      - "Work out {n} months of that, once a month, and give me ways to save some."
      - "It [never seems|doesn't feel like] much [at the time|on the day]. Show me what that much each month would mean over {n} months, and what I can do about it."
      - "I [worry|am worried] about running [out|short]. What would I need for {n} months if that much went every month, and how do I stretch it?"
      - "What's that over {n} months, if I repeat it monthly? I'd like some ideas for being more [careful|sparing] [too|as well]."
      - "Give me the {n}-month figure for using that much a month, with advice on making things last."
      - "I'm trying to [understand|see] where it all goes, so that I can [waste|use] less. If each of the next {n} months had one use of that size, how much would be gone?"
      - "How [can|do] I keep uses like that [under control|in check]? [Start|Begin] with what one a month would total in {n} months."
    answer:
      - - "Using {amount} every month would come to {all} in {n} months. Over a full year, it would be {year}."
        - "That would be {all} altogether, from {n} months at {amount} each. Anything else you use would come on top of it."
        - "One use of {amount} a month adds up to {all} over {n} months, or {year} if it went on for a year."
        - "I've noted the {amount} for {detail}. The same again each month would take {all} in {n} months."
        - "You would need {all} to keep that up for {n} months. It's only an example, as no two months are quite alike."
        - "If {amount} went out monthly, as it did this time for {detail}, you would get through {all} in {n} months."
      - - "Skipping just two of those months would save {twice}, so small changes are worth making."
        - "Whether {all} is too much depends on what comes in over the same time. These steps help either way."
        - "There may be nothing wrong with using {all}, so long as it goes on things you have chosen."
        - "Each month that you can do without it leaves {amount} for something else. Here are some ways to manage that."
        - "You needn't stop altogether, since doing it every second month would bring a year's use down to {half_year}."
        - "To get below {all}, it is usually easier to cut how often than how much."
      - take: 4
        as: bullets
        from:
          - "For the next {weeks} weeks, mark each use as needed or just nice to have, and cut from the second group."
          - "Ask yourself whether this was a one-off, because a rare need for {amount} is no reason to change anything."
          - "Work out how much a thing really needs before you start, instead of rounding up to be [safe|sure]."
          - "Look back for the {n} largest uses you can remember, as that is where any real saving will be."
          - "See whether two needs can be met together, which often takes less than dealing with them [separately|one by one]."
          - "When something isn't urgent, leave it for a week and see if it still seems worth {amount}."
          - "Choose a lowest level that you won't go below, such as {twice}, and pause when you get near it."
          - "Think about whether there's another way to meet the same need that doesn't draw on [this supply|what you have] at all."
          - "When somebody else is asking, it's fine to offer a smaller amount or a later [day|time] than they wanted."
          - "Set aside what you need for important things in the next {n} months, and treat only the rest as free."
          - "Put a month's use beside a month's gains, and you'll see at once whether {amount} is more than you can replace."
          - "Notice which times of year are [heaviest|busiest] for you, and go gently in the {weeks} weeks before them."
          - "Watch for any that is lost through mistakes or changed plans, since saving that part [costs you nothing|is painless]."
          - "Look at how much you have before you say yes to something, and not [afterwards|once it's gone]."
          - "Change only one habit at first, and see after {weeks} weeks whether it has made a difference."
          - "Consider the other side too, as finding an extra {amount} now and then may be easier than going without."
    refinements:
      - ["And [over|for] two [whole|full] years?", "Each year at {amount} a month takes {year}, so two years would take {two_years}."]
      - ["[One|Your best] tip [only|and no more].", "Wait a day before any use that isn't urgent. If that stops even one use of {amount} in {n} months, it has been worth it."]
      - ["It [probably|most likely] won't be [every|each] month.", "Then {all} is on the high side. Once every two months would make {half_year} in a year, and once every six months only {twice}."]
      - ["You haven't taken {all} off my count, have you?", "No, only the {amount} you told me about. The larger figure just shows what could happen."]
      - ["I don't [think|feel] I can [cut down|use less] on things like that.", "Then plan for it instead of fighting it. Keep {all} in mind as spoken for over {n} months, and look for savings in your other uses."]
      - ["What if it [happened|were] twice a month [instead|and not once]?", "That would be {twice} a month, so you would reach {all} in half the time. At that pace I'd check what is left every {weeks} weeks."]

  - id: stock.count_it_right
    after: [corrected]
    draw:
      n: {number: [4, 8]}
      weeks: {number: [2, 5]}
      by: {day: [2, 7]}
    requests:
      - "How [can|do] I keep a [better|more exact] count? I'd like a simple method to start by {by}."
      - "I don't want to run [short|out] because of a [slip|mistake] like that. Give me a counting routine I can begin by {by}."
      - "[Suggest|Show me] an easy way to catch wrong numbers, starting by {by}."
      - "[That makes|It makes] me wonder [how good|how exact] my counting is. What should I do differently from {by}?"
      - "Help me set up a tally by {by}, so the quantities are right the first time."
      - "From {by} I mean to be more exact about what I use. [What|Which] habits would [help|work best]?"
      - "I [often|sometimes] [trust|go by] my memory for these things, and it isn't good enough. Can you plan a better way of keeping count, to be in place by {by}?"
      - "What's the least I can do, starting by {by}, to stop that happening again?"
      - "Give me a checklist for keeping this count right, and I'll try it from {by}."
      - "A count is no [use|good] to me if I can't [rely on|trust] it. Tell me how to make mine more dependable by {by}."
    answer:
      - - "I've put {amount} for {detail}, where it said {old}. A simple tally, begun by {by}, should keep such slips rare."
        - "That use now counts as {amount} and not {old}. One wrong number is no disaster, and the cure takes [very little|hardly any] time."
        - "The quantity for {detail} is corrected to {amount}. To trust the count, you need a quick note each time and a check every {weeks} weeks."
        - "It's {amount} in my notes now, with the {old} removed. Here is a routine that you could have running by {by}."
        - "I've swapped {old} for {amount} on that entry. Counts usually go wrong between using something and noting it, so [close|shorten] that gap first."
        - "Thanks for catching it. The entry for {detail} now shows {amount}. A little method from {by} onwards will make the next one easier to spot."
      - - "Draw a line down a card, and write In on one side and Out on the other. This use would go under Out as {amount}, with its day."
        - "Note three things each time: what you had, what you used and what remains. Here, the middle number would be {amount}."
        - "Keep a list with the day, the quantity and a word for the reason. Its first line can be this {amount}, as an example to follow."
        - "Use a fresh page for each month, with gains at the top and uses below. Enter this one as {amount} in the month it happened."
        - "Write every change on a calendar, in the square for its day. This one would read minus {amount}, and anything gained gets a plus."
        - "A small notebook with one line for each change is enough. For this one you would put the day, the reason and {amount}."
      - take: 4
        as: bullets
        from:
          - "Make the note at the moment of use, since by the next day one occasion [blurs into|gets mixed with] another."
          - "Record what was really used and not what you [planned|expected] to use, as the two often differ."
          - "Every {weeks} weeks, find out what you actually have and set it beside what your notes say."
          - "Go over the last {n} uses once now, while you can still remember enough to correct them."
          - "Always count in the same unit, and decide [now|in advance] how you will treat a part of one."
          - "Keep your notes in one place only, because numbers get [changed|lost] when they are copied from scrap to scrap."
          - "If another person is involved, agree the quantity with them [aloud|on the spot] before you go your separate ways."
          - "Mark any number that is a guess, and replace it with the true one within {weeks} days."
          - "Hold on to any slip or message that shows a quantity until your next check, {weeks} weeks on."
          - "When a use is spread over several days, note each day's part instead of [estimating|guessing] the total at the end."
          - "Write down additions as carefully as uses, since forgetting one [spoils|upsets] the count just as much."
          - "Tie the check to something you already do [regularly|every week], so that you don't have to remember it separately."
          - "Stop and look again at any number that is far [bigger|larger] or smaller than you'd expect for that purpose."
          - "After {n} entries, look at which way your mistakes lean, as most people keep erring in the same direction."
          - "Keep a little in hand, about {amount}, so that a miscount never leaves you with nothing."
          - "Pass each change on to me the same day, and your tally and mine can be checked against [each other|one another]."
    refinements:
      - ["Too [much|many steps] for me.", "Keep just two: note the number straight away, and check what you really have every {weeks} weeks. Those catch most mistakes."]
      - ["I [don't like|am slow at] writing [things down|notes].", "Then say it into a phone, or ask someone near you to note it. Just the quantity and the reason will do, such as \"{amount}, {detail}\"."]
      - ["Checking every {weeks} weeks is more than I'll manage.", "Check after every {n} entries instead, or just before any large use. That is when a wrong count would hurt most."]
      - ["What [do|should] I do when the check and my notes [disagree|don't match]?", "Check once more, then read back through the last {n} entries for one that is missing or doubled. If you can't find it, go by what you really have and tell me."]
      - ["[Which|What] number [counts|stands] now?", "It's {amount} for {detail}. I'm no longer using the {old}."]
      - ["Does [such a small|one little] [mistake|slip] really matter?", "One alone seldom does, but {n} of them in the same direction can leave you planning on something you don't have. That's why a quick check is worth the trouble."]

  - id: stock.last_changes
    draw:
      by: {day: [2, 8]}
      n: {number: [2, 4]}
    requests:
      - "[Show me|List] the last few changes to {affair}, so I can check them by {by}."
      - "What has been added to {affair} or [used|taken] from it [lately|recently]? I want to be sure of the entries by {by}."
      - "I'm going to check {affair} on {by}. [Which|What] are the newest entries, and what should I [look for|watch for]?"
      - "I [can't|don't] [remember|recall] what I last told you about {affair}. Read the recent entries back, and I'll go through them by {by}."
      - "[Give me|I'd like] the recent history of {affair}, to look over before {by}."
      - "Before I [make plans for|rely on] {affair}, I want to know the [notes|entries] are right. Set out the latest ones for me to confirm by {by}."
      - "Help me go over the latest ins and outs of {affair} by {by}."
      - "By {by} I need to know that nothing has been missed from {affair}. Can I see the last [few|several] lines, [without a|with no] total?"
      - "Things [change|move] so [often|quickly] with {affair} that I lose track. Please list what happened most recently, and tell me how to check it by {by}."
      - "[Which|What] changes to {affair} did you [record|note] last? I have some time on {by} to compare them with what I remember."
    answer:
      - - "Here are the latest changes to {affair}, with the oldest first. They show recent [movement|activity] only, and not how much you have."
        - "These are the final entries so far for {affair}. If you corrected one, it is shown with the [right|new] quantity."
        - "This is the recent history of {affair}, in order of date. It's short enough to go through in one sitting before {by}."
        - "My newest lines for {affair} are as follows. Everything before them is still counted, though I haven't [listed|shown] it."
        - "Below is what I most recently noted for {affair}. See whether each line [matches|fits] your memory, ahead of {by}."
        - "For your check by {by}, I've taken the last few entries in {affair}. The final line is the most recent."
      - take: 5
        as: bullets
        rows:
          added:
            - "{day}: {amount} came in."
            - "{day}: you gained {amount}."
            - "{day}: topped up by {amount}."
            - "{day}: {amount} added to the count."
            - "{day}: an increase of {amount}."
            - "{day}: you received another {amount}."
            - "{day}: the count rose by {amount}."
            - "{day}: a further {amount} arrived."
          taken:
            - "{day}: you used {amount} for {detail}."
            - "{day}: {amount} used on {detail}."
            - "{day}: {detail} used up {amount}."
            - "{day}: {amount} taken off for {detail}."
            - "{day}: you drew {amount} for {detail}."
            - "{day}: the count fell by {amount} for {detail}."
            - "{day}: a use of {amount}, for {detail}."
            - "{day}: {amount} less, because of {detail}."
      - take: 4
        as: bullets
        head: "Things to look for:"
        from:
          - "Go through the past {n} weeks day by day in your mind, looking for a use you never mentioned."
          - "Ask yourself whether anything you were expecting has arrived without being [noted|counted], as gains are easy to overlook."
          - "See that each use really went ahead, since a plan that was [dropped|called off] shouldn't lower the count."
          - "Check whether anything was [given back|returned] to you after a use, and whether that was ever added again."
          - "Start with the {n} largest quantities, because an error there would throw your plans out the most."
          - "Be [wary|careful] of any number you gave me as a rough guess, and find the exact one if you can."
          - "Where the same quantity appears twice within {n} days, make sure it wasn't one event told twice."
          - "Find out if anyone else has drawn on it for you, as they may not have thought to [say|tell you]."
          - "Consider whether any has expired or gone to waste, which wouldn't show in a list [like this|of this kind]."
          - "If there's a slip or another record for any line, trust that over your memory and [compare|match] the numbers."
          - "Think about the longest gap between two dates, since that is the [likeliest|most likely] place for a missing entry."
          - "Confirm that gains and uses are the right way round, as one mixed-up line puts the count out by [double|twice its size]."
          - "A date that is off by {n} days does little harm, so spend your effort on the quantities."
          - "Find out what you really have on {by} itself, so that nothing changes between looking and comparing."
          - "Leave a doubtful line as it is until you're sure, because a [hasty|quick] fix can add a second mistake."
          - "If something needs changing, tell me which entry and the true quantity, and look again in {n} weeks."
    refinements:
      - ["[Nothing|Is there nothing] [older|earlier]?", "There may well be older entries, and they all still count. I showed only the latest so that the check is easy to finish by {by}."]
      - ["[Too|That's too] [long|much].", "Just ask two things of each line: did it happen, and is the number right? Then think whether anything from the last {n} weeks is missing."]
      - ["I can't [remember|recall] [that far back|all of those days].", "Confirm the newest {n} and leave the others as they are. What you told me at the time is probably more exact than your memory now."]
      - ["What if I [find|think of] one that I never told you about?", "Give me the day, the quantity and whether it came in or went out. It can be added late, even {n} weeks afterwards."]
      - ["Can I [leave|put off] the check until after {by}?", "Yes, so long as you do it before relying on the count for something important. Try not to let it slide more than {n} weeks, as the details fade."]
      - ["How [often|regularly] is it worth [doing|repeating] this?", "About every {n} weeks while things are changing a lot, and less often in quiet times. It's also wise just before a large use."]

  - id: stock.running_count_formula
    who: {education: [secondary, tertiary], means: [middle, high], age: [18, 70]}
    draw:
      row: {number: [5, 24]}
      above: {number: "row - 1"}
      below: {number: "row + 1"}
      extra: {number: [6, 20]}
      end: {number: "row + extra"}
    requests:
      - "In my spreadsheet for {affair}, the [count|number] [goes up|rises] when I use some. B is added, C is used, and D{row} says `=D{above}+B{row}+C{row}`, copied down to row {end}. [What's|Where is] the [mistake|error]?"
      - "[Fix|Correct] this running count for {affair}:\n`=D{above}+B{row}+C{row}`\nIt's in D{row} and goes on to row {end}, with gains in B and uses in C."
      - "My sheet for {affair} shows far more than I [have|could have], from row {row} to row {end}. Column B is in, C is out, and D{row} is `=D{above}+B{row}+C{row}`."
      - "Why does my [spreadsheet|sheet] for {affair} never show the count [falling|going down]? From D{row} down to D{end} I use formulas like `=D{above}+B{row}+C{row}`, where B is what came in and C is what I used."
      - "I [tried|started] tracking {affair} in a spreadsheet as well, and [something|the last column] is wrong. I have added in B, used in C and what's left in D, down to row {end}. It first goes wrong at D{row}, which is `=D{above}+B{row}+C{row}`."
      - "[Can|Could] you [check|look at] a formula for {affair}? D{row} should be what remains after adding B and using C, but `=D{above}+B{row}+C{row}` comes out too high, and so does everything to row {end}."
      - "Spreadsheets [confuse|defeat] me, and the one for {affair} [makes no sense|can't be right].\nB: gained\nC: used\nD{row}: `=D{above}+B{row}+C{row}`\nHow do I repair it as far as row {end}?"
      - "What should D{row} be in my sheet for {affair}? It's now `=D{above}+B{row}+C{row}`, with B for in and C for out, and the rows below copy it until {end}."
      - "Every use I [enter|type in] for {affair} makes the number left [bigger|grow]. Uses go in column C, gains in B, and rows {row} to {end} follow `=D{above}+B{row}+C{row}`."
      - "[I need|I'd like] the remaining figure for {affair} to work in rows {row} to {end}. I typed `=D{above}+B{row}+C{row}` in column D, with top-ups in B and uses in C, and it isn't right."
    answer:
      - - "The second plus sign is the trouble. It adds C{row}, what you used, when that should be taken away."
        - "Your formula treats the use in C{row} as a gain, so the count climbs each time it ought to drop."
        - "It's one wrong sign: C{row} is being added. Each row builds on the one above, so the error carries down to row {end}."
        - "D{row} should be the previous count, plus what came in, minus what went out. At present nothing is subtracted at all."
        - "The cell references are right, but C{row} needs a minus before it. As written, every use leaves the count too high by twice its size."
        - "From row {row} on, the sheet adds both columns to the count. Only B should be added, and C should [come off|be subtracted]."
      - - "Put this in D{row}:\n`=D{above}+B{row}-C{row}`\nThen copy that cell down to D{end}, and the row numbers will adjust by themselves."
        - "Change D{row} to:\n`=D{above}+B{row}-C{row}`\nDrag its corner down through the {extra} rows below, so that they all get the same fix."
        - "The corrected formula for D{row} is:\n`=D{above}+B{row}-C{row}`\nSelect D{row} to D{end} afterwards and fill down, or the later rows will keep the old sign."
        - "Type this over what is in D{row}:\n`=D{above}+B{row}-C{row}`\nCopy the cell and paste it over D{below} to D{end} to mend the rest."
        - "Use this in row {row}:\n`=D{above}+B{row}-C{row}`\nOnce you have copied it down as far as row {end}, the last cell will show what is left."
        - "Here is what D{row} should say:\n`=D{above}+B{row}-C{row}`\nThe {extra} cells under it need the same change, which copying it down will do in one go."
      - take: 4
        as: bullets
        from:
          - "Click on D{below} afterwards and check that it reads `=D{row}+B{below}-C{below}`, which shows the copy worked."
          - "Make sure that D{above} is itself correct, because every later figure starts from that one."
          - "Look at the formulas above row {row} too, as the same sign could be hiding where nothing was used."
          - "Keep the numbers in column C positive, since a minus there would now turn a use [back into|into] a gain."
          - "Type only the number in B and C, without the unit, or the cell may [give|show] an error."
          - "Leave B{row} or C{row} empty when nothing happened, as a dash or a space can break the formula."
          - "Work out row {row} by hand once, and see that the sheet gives the same answer as you do."
          - "Expect the figure in D{end} to fall after the fix, and rethink any plan that relied on the old one."
          - "If a negative number appears anywhere down to row {end}, a gain is probably missing or a use is entered twice."
          - "Add new entries below row {end} and copy the formula down with them, instead of squeezing them in between."
          - "Avoid sorting rows {row} to {end} once the formulas are in, because each one depends on its neighbour."
          - "Don't type a number over a cell in column D to make it look right, as that [hides|buries] the real mistake."
          - "If you ever delete a row and see a reference error, copy the formula down again from the [row|cell] above it."
          - "Duplicate the sheet before changing these rows, so you can compare the old D{end} with the new one."
          - "Shade column D a different colour, to remind you that it is [worked out|calculated] and isn't for typing in."
          - "When you've finished, compare D{end} with what you really have, which will reveal any entry that is missing."
    refinements:
      - ["[Only|Just] what to type.", "In D{row}, type `=D{above}+B{row}-C{row}` and copy it down to D{end}."]
      - ["How do I copy [down|it down]?", "Select D{row} and choose Copy. Then select the cells from D{below} to D{end} and choose Paste, and each one will get its own row numbers."]
      - ["Could I [type|enter] the uses as [negative|minus] numbers instead?", "Yes, and then your original `=D{above}+B{row}+C{row}` would be right. Choose one way only, because a single forgotten minus will throw out every row after it."]
      - ["Can it [warn|tell] me when I'm [getting|running] low?", "Type your lowest comfortable level in G1. Then put `=IF(D{row}<$G$1,\"Low\",\"\")` in E{row} and copy it down to row {end}."]
      - ["Is there a way to [check|test] the [last|final] figure?", "Put `=D{above}+SUM(B{row}:B{end})-SUM(C{row}:C{end})` in a spare cell. It should match D{end}, and if it doesn't, one of the rows still has the old formula."]
      - ["Do I [have|need] to [retype|enter] all my numbers again?", "No, columns B and C can stay just as they are. Only the formulas from D{row} to D{end} change, and the sheet redoes the sums."]
