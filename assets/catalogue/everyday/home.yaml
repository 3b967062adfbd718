# The goals of the topic "home", and the facts that come up in them. Model-written.
# Every goal means cleaning, moving things and small repairs, so that a fact may bear on any of those.
goals:
  - id: home.big_clean
    draw:
      start: {day: [1, 5]}
      days: {number: [3, 5]}
      end: {day: "start + days - 1"}
      hours: {number: [2, 3]}
      total: {number: "days * hours"}
      cost: {money: [2, 4]}
    requests:
      - "[Plan|Work out] a big clean of my home over {days} days, starting {start}."
      - "I want to clean the whole place [properly|from top to bottom], beginning on {start}. How do I spread it over {days} days?"
      - "I have {days} days from {start} to give my home a [thorough|really good] clean. What [should|do] I [do|need to do]?"
      - "Big clean, {days} days, from {start}. [Give|Make] me a [list|plan]."
      - "My home is due for a [deep|proper] clean, and I don't know where to [begin|start]. Can you fit it into {days} days from {start}?"
      - "How can I clean every corner of my home in {days} days without wearing myself out? I can begin on {start}."
      - "Dust has [built up|gathered] in the places I don't [usually|often] reach. Help me clean it all in {days} days, from {start}."
      - "[Please write|Write] down the jobs for a full house clean that starts on {start} and takes {days} days."
      - "From {start} I'm going to clean everything at home and see to any small repairs. [Tell|Show] me how to get through it in {days} days."
      - "What's the [best|easiest] way to do a big clean at home in {days} days, if I start on {start}?"
    answer:
      - - "Allow about {hours} hours a day from {start}, which gives you {total} hours in all. Finish one part of the home before you begin the next."
        - "With {hours} hours of work on each of the {days} days, you should be done on {end}. These are the jobs that matter most."
        - "Divide the home into {days} parts, and give each one a day. At {hours} hours a part, you will finish on {end}."
        - "About {total} hours should cover it, or {hours} a day from {start} to {end}. Here is how to use them."
      - take: 4
        as: bullets
        from:
          - "Gather cloths, a broom, a bucket and soap before {start}, so that you don't have to stop and look for them."
          - "On each of the {days} days, dust the high places first and do the floor last, because dirt falls as you work."
          - "Wash the bedding and curtains early on {start}, so they have plenty of time to dry while you do other jobs."
          - "Give one of the {days} days to the cooking area, emptying each shelf and throwing out any food that has spoiled."
          - "Keep one bag for rubbish and one for things to give away, and have both out of the home by {end}."
          - "Leave greasy pots soaking in hot, soapy water at the start of your {hours} hours, and scrub them at the end."
          - "Pull the bed away from the wall on one of the {days} days, and sweep the dust from behind and beneath it."
          - "Keep the doors or windows open through the {hours} hours, so that dust can leave and wet surfaces dry quickly."
          - "Use separate cloths for the toilet and washing area, and wash them in very hot water when you finish on {end}."
          - "Wipe door handles and other places that hands touch, which takes only a few minutes out of the {total} hours."
          - "Look for loose hinges, drips and cracks as you clean, and keep the last hour on {end} for dealing with them."
          - "Check dark corners for signs of insects or mice on {start}, and put any open food into containers with lids."
      - - "Set aside about {cost} for soap and other supplies. If you fall behind, do the cooking and washing areas by {end} and let the rest wait."
        - "Supplies should come to no more than about {cost}. Stop when each day's {hours} hours are up, so that you have strength left for the next."
        - "Around {cost} should be enough for anything you need to buy. Take a short rest halfway through the {hours} hours, and never mix cleaning products."
        - "See what supplies you have before spending anything, and keep {cost} ready for the rest. After {end}, a few minutes each day will stop the dirt coming back."
    refinements:
      - ["I [can't|won't] [manage|get through] {hours} hours a day.", "Do one hour a day instead, and let the {total} hours of work take {total} days. Begin with the place where you cook, as that matters most for health."]
      - ["Where [do|should] I [start|begin]?", "Start on {start} with the place where you sleep. It is usually quick, and you will have one clean spot to rest in while you do the others."]
      - ["Can I [do it|manage] for less than {cost}?", "Yes. One bar of plain soap and some old clothes cut into cloths will do nearly everything, so you could keep most of the {cost}."]
      - ["What if it [rains|is wet] on {start}?", "Leave any washing of cloth for a drier day, and do the shelves and corners on {start}. Use less water on the floor, as it will dry slowly."]
      - ["[Shorter|Make it shorter], [please|if you can].", "Take one part of the home on each of the {days} days. Clear it, dust it, wash it and put things back, and stop on {end}."]
      - ["How [often|soon] should I do [this|all this] again?", "Two or three times a year is enough for most homes. If you do one shelf or corner each week after {end}, the next one will take less than {total} hours."]
  - id: home.before_the_rain
    draw:
      start: {day: [1, 5]}
      days: {number: [3, 5]}
      end: {day: "start + days - 1"}
      hours: {number: [2, 3]}
      cost: {money: [4, 8]}
    requests:
      - "I want my home cleaned and ready before the next heavy rain. [Plan|Set out] the work over {days} days from {start}."
      - "How do I clean up and [prepare|protect] my home for wet weather in {days} days, starting {start}?"
      - "Damp gets into [everything|my things] whenever it rains [hard|for long]. Give me {days} days of cleaning and small repairs, from {start}."
      - "[Help me|Tell me how to] get the place clean and ready for rain, in {days} days from {start}."
      - "I'd like to clean my home and [check|look] for leaks before we [get|have] a long wet spell. I have {days} days, beginning {start}."
      - "What should I clean, move and mend at home to keep rain and damp out? I can give it {days} days from {start}."
      - "[I need|I'd like] a list of home jobs to do ahead of heavy rain, cleaning included. It should fit {days} days from {start}."
      - "Starting {start}, I have {days} days to clean the home and guard it against damp. What [matters most|is most important] [in that time|to get done]?"
      - "I don't want mould in my home the next time the weather [turns|stays] wet for [days|a week]. Can you plan a {days}-day clean and check from {start}?"
      - "[Make|Write] me a {days}-day plan from {start} for cleaning my home and getting it ready for storms."
    answer:
      - - "About {hours} hours a day from {start} should do it. By {end}, you want the home clean and dry, with a clear way for water to drain off."
        - "You can do a lot in {days} days, at around {hours} hours each. Use the driest weather between {start} and {end} for any washing."
        - "Work for {hours} hours a day and you should be ready on {end}. Over the {days} days, deal with leaks first and cleaning second."
        - "Damp does most harm where there is dirt and still air, so the {days} days should tackle both. Allow {hours} hours a day from {start}."
      - take: 4
        as: bullets
        from:
          - "On {start}, look along the ceiling and the tops of the walls for stains, which show where water has come in before."
          - "Clear leaves and rubbish from any drain near your door on {start}, then pour in some water to see that it flows."
          - "Wash the bedding early in the {days} days, and make sure it is dry right through before you fold it."
          - "By {end}, move furniture a hand's width from the outside walls, and sweep behind it so that air can pass."
          - "Give one of the {days} days to the food shelves, wiping them and putting dry food into containers with tight lids."
          - "Lift boxes and bags off the floor before {end}, onto a shelf or a few bricks, and clean where they stood."
          - "Scrub any spots of mould with soapy water on {start}, and check on {end} that the patch has stayed dry."
          - "Spend part of one day's {hours} hours cleaning round the doors and windows, and block any gap that lets rain through."
          - "Empty and turn over any containers outside before {end}, because mosquitoes breed in even a little standing water."
          - "Put a torch, some drinking water and a dry change of clothes together by {end}, where you can find them in the dark."
          - "Air your stored clothes on the brightest of the {days} days, and wipe out the place where you keep them."
          - "Wash the entrance on {end} and lay an old mat there, so that mud stays at the door and nobody slips."
      - - "Keep about {cost} for soap, plastic sheet and small repairs. If you find a wet wire or a weak roof during the {days} days, keep clear and have it checked."
        - "Roughly {cost} should cover the supplies. When the first heavy rain comes after {end}, go round indoors and mark any place that drips."
        - "Allow around {cost} for materials, and spend it on leaks before anything else. After {end}, open up the home on every dry day to let the damp out."
        - "You may need about {cost} for cleaning things and patching. Whatever is left undone on {end}, never go up on a wet roof to finish it."
    refinements:
      - ["What if the rain [comes|arrives] before {end}?", "Get food and bedding off the floor and clear the drain straight away. The indoor cleaning can carry on until {end}, whatever the weather."]
      - ["{cost} is [too much|more than I want to spend].", "Most of this needs only your time. Buy soap and one piece of plastic sheet, and keep the rest of the {cost} unless you find a leak."]
      - ["[Just|Only] the [urgent|most urgent] jobs.", "On {start}, look for leaks, clear the way for water to drain, and lift your things off the floor. Clean off any mould by {end}."]
      - ["How do I [stop|prevent] [a musty|that damp] smell?", "Never put cloth away until it is fully dry, and let air through the home daily. If a smell is still there after {end}, look behind the furniture for a wet patch."]
      - ["I may [lose|miss] one of the {days} days.", "Then add about an hour to each of the other days, or finish a day after {end}. Keep the leak and drain checks, and cut some of the dusting."]
      - ["How [do|can] I dry clothes [when it's wet outside|during long rain]?", "Wring them well, and hang them apart near an open window, away from your bed. Put up a line for that before {end}, and wash only a few things at a time."]
  - id: home.guests_coming
    with: partner
    draw:
      start: {day: [1, 4]}
      arrive: {day: [7, 12]}
      eve: {day: "arrive - 1"}
      guests: {number: [2, 4]}
      nights: {number: [2, 4]}
      cost: {money: [3, 6]}
    requests:
      - "{who} and I may have {guests} guests staying from {arrive}. How do we get the home [clean and ready|cleaned and prepared] [for them|in time]?"
      - "[Plan|Share out] the cleaning for me and {who}, so that {guests} visitors can stay from {arrive}."
      - "We'd like to have {guests} relatives to stay from {arrive}. What should {who} and I [clean and move|clean and clear] [first|beforehand]?"
      - "{who} wants to invite {guests} people to stay from {arrive}. [Help us|Tell us how to] get the place [ready|in shape], cleaning and all."
      - "How can {who} and I clean up and make room for {guests} overnight guests by {arrive}?"
      - "[I need|I'd like] a list of jobs at home for {who} and me, before {guests} guests come to stay on {arrive}."
      - "Our home needs a good clean if {guests} visitors are to sleep here from {arrive}. Can you [divide|split] the [work|jobs] between me and {who}?"
      - "{guests} guests staying from {arrive}. [Make|Write] a [cleaning|clean-up] plan for {who} and me."
      - "I don't want {who} and me to be rushing on {arrive}, when we hope to have {guests} house guests. What cleaning and preparing [can|should] we do [ahead|before then]?"
      - "What has to be done at home before {guests} people stay with us from {arrive}? {who} will [share|help with] the [cleaning|work]."
    answer:
      - - "If you and {name} begin on {start}, an hour a day will have the home ready by {eve}."
        - "Aim to finish on {eve}, so that you and {name} are rested when the {guests} guests arrive."
        - "Your {guests} guests will mostly notice where they sleep and wash, so you and {name} should put your effort there."
        - "There is enough time before {arrive} if you and {name} each take a share, starting on {start}."
      - take: 4
        as: bullets
        from:
          - "Decide with {name} on {start} where the {guests} guests will sleep, and clear that space before you clean it."
          - "Count the bedding on {start}, so that there is time to wash it, and to borrow more if you lack enough for {guests}."
          - "You can scrub the cooking area while {name} does the floors, and both jobs should be done by {eve}."
          - "Leave the toilet and washing area until {eve}, then clean them well and put out soap and {guests} towels."
          - "Ask {name} to check the door latches and lights well before {arrive}, in case something needs to be mended."
          - "Empty one shelf or corner for the bags of {guests} people, so that nobody trips over them at night."
          - "Wash enough cups and plates for {guests} extra people, including any that have been stored away and gathered dust."
          - "Go round with {name} on {start} and put away anything private or easily broken, wiping the shelves as you go."
          - "On the morning of {arrive}, let fresh air through the home while {name} sweeps the entrance and takes out the rubbish."
          - "Finish your own laundry before {eve}, so that there is room for the guests to hang their things."
          - "Dust the seats and count them with {name}, as you will need {guests} more places than usual at meals."
          - "Put drinking water and a small light near the sleeping place on {eve}, and clear the way to the toilet."
      - - "About {cost} should cover soap and other small things for the home. Ask whether the guests mean to stay more than {nights} nights, as you may then need spare sheets."
        - "Keep around {cost} for cleaning supplies. On {eve}, walk in through the door with {name} as a visitor would, and see to whatever you notice first."
        - "Allow roughly {cost} for supplies, apart from food. If time gets short before {arrive}, you and {name} can skip any place that the guests won't use."
        - "You shouldn't need to spend more than about {cost} on the home itself. Agree with {name} who will greet the guests on {arrive} and who will see to the meal."
    refinements:
      - ["{name} [won't have|may not have] much time [to help|for this].", "Then ask {him} for just one job, the floors on {eve}. Do the sleeping and washing places yourself, a little each day from {start}."]
      - ["We're [short of|low on] [space|room].", "Use one area for sitting by day and sleeping by night. Bedding for {guests} can be rolled up each morning and stacked against a wall."]
      - ["What if they [come|turn up] [a day early|on {eve}]?", "Have the bedding washed and the sleeping space clear soon after {start}. With those done, you and {name} can manage the rest in about an hour."]
      - ["[Too many|That's a lot of] [jobs|things to do].", "Keep three: clean bedding for {guests}, a clean place to wash, and a swept floor. You and {name} can do the last two on {eve}."]
      - ["Should we let the guests help with [chores|the housework] [if they offer|while they stay]?", "Yes, most people feel more at home with a small job. If they stay {nights} nights or more, let them clear the dishes or fold their own bedding."]
      - ["Can we spend less than {cost}?", "Yes, borrow any extra bedding and dishes, and buy only soap. Ask around on {start}, so that people have time to find things for you."]
  - id: home.sort_a_room
    with: child
    with_age: [6, 15]
    draw:
      start: {day: [1, 5]}
      days: {number: [2, 4]}
      end: {day: "start + days - 1"}
      mins: {one_of: ["20", "25", "30"]}
      keep: {number: [5, 8]}
    requests:
      - "{who} and I are going to sort and clean the room where {he} sleeps. [Plan|Organise] it for us over {days} days from {start}."
      - "How do I get {who} to help me sort out and clean a room at home? We have {days} days, starting {start}."
      - "{who} has [outgrown|got too big for] [a lot of|many] things. Help us sort and clean the room in {days} days from {start}."
      - "[Give|Make] me a {days}-day plan from {start} for clearing and cleaning a room with {who}."
      - "I want to make more space at home for {who}. How can we sort and clean one room together in {days} days from {start}?"
      - "From {start}, {who} and I have {days} days to go through one room and clean it. Where [do|should] we [start|begin]?"
      - "[I'd like|I want] to teach {who} how to sort and clean a room. Can you plan {days} days of it, beginning {start}?"
      - "Sorting and cleaning a room with {who}, {days} days from {start}. [Any|Can you give me some] [tips|advice]?"
      - "What jobs can {who} do when we clear out and clean a room? We begin on {start} and have {days} days."
      - "[Please help|Help] me and {who} sort the room that holds {his} things, and clean it too, in {days} days from {start}."
    answer:
      - - "Work with {name} in turns of {mins} minutes, with a break after each. Two or three turns a day should finish the room by {end}."
        - "Split the room into {days} parts, one for each day from {start}. Keep each spell to about {mins} minutes, so that {name} stays interested."
        - "You and {name} can be done by {end} if you sort first and clean afterwards. Take a rest every {mins} minutes."
        - "It will go best if {name} gets a real say in what stays. Start on {start}, and do {mins} minutes at a time."
      - take: 4
        as: bullets
        from:
          - "On {start}, make three piles with {name}: things to keep, things to give away, and things that are broken."
          - "Let {name} choose {keep} favourite things that will stay whatever happens, which makes it easier to part with others."
          - "Have {name} try on any clothes that look small, and wash the outgrown ones by {end} to pass on."
          - "Empty only as much as you can put back in {mins} minutes, so that the bed is always free by night."
          - "Give {name} a damp cloth for the low surfaces, and keep the sharp, heavy or dirty jobs for yourself."
          - "Put the things that {name} uses every day where {he} can reach them, and store the others further back."
          - "Keep one box for things that {name} can't decide about, and look through it together a month after {end}."
          - "Spend one turn of {mins} minutes under and behind the bed, pulling out lost things and sweeping up the dust."
          - "Ask {name} to gather all {his} books and school things in one spot, and to wipe that spot first."
          - "Check that shelves and tall furniture are steady before {name} refills them, and have anything loose fixed by {end}."
          - "Air the bedding on {start} while you work, and have {name} help you shake it out and put it back."
          - "Leave the floor until {end}, when {name} can sweep it and you can follow behind with soap and water."
      - - "Take whatever is leaving out of the home on {end}, before it gets mixed in again. Then let {name} show the finished room to someone."
        - "When you finish on {end}, thank {name} for one particular thing {he} did well. After that, five minutes each evening will help {him} keep it up."
        - "Don't throw out anything that belongs to {name} without asking {him}. If the room isn't finished on {end}, one more turn of {mins} minutes the next day is fine."
        - "Plan something that {name} enjoys for {end}, to mark the end of the work. A week later, spend {mins} minutes together on whatever has slipped."
    refinements:
      - ["{name} will want to keep [everything|it all].", "Give {him} one box, and say that whatever fits inside can stay. Ask for just {keep} things to give away, and let {him} choose who gets them."]
      - ["What if {name} [gets bored|stops helping] [quickly|after a while]?", "Cut the {mins} minutes to ten, and give one clear task at a time. Work beside {him}, since children keep going longer with company."]
      - ["[Can we do it|Could it be done] in [one|a single] day?", "Yes, if you do most of it. Sort with {name} on the morning of {start}, then let {him} go while you do the cleaning in the afternoon."]
      - ["[Simpler|Make it simpler], [please|if you can].", "Sort with {name} on {start}, take out what is leaving, and clean what remains by {end}. Stop for a break every {mins} minutes."]
      - ["I don't want to [buy|pay for] [boxes|storage].", "You don't have to. Wait until {end} to see what is left, then use cartons or baskets you already have, and let {name} decorate them."]
      - ["Who [could|might] [use|take] the things we give away?", "Try relatives or neighbours with a child younger than {name}, or a nearby school. Ask before {end}, and pass on only what is clean and whole."]
attributes:
  - id: wall_colour
    comes_up_in: home
    domains: [home]
    label: what colour my bedroom walls are
    cues: [bedroom walls, walls where I sleep]
    values: [cream, turquoise, lilac, peach, terracotta, grey | gray, yellow, pink]
    stated:
      - ["<<My bedroom walls are {value}>>, and I'd like to wash them while I'm at it. Will the colour come off?", "Test a hidden corner with a barely damp cloth and a little soap. If the cloth stays clean, wipe gently and dry as you go. If it picks up colour, only dust them."]
      - ["<<The walls in my bedroom are {value}>>, and every smudge shows. Add the marks by my bed to the list.", "Do those after the dusting, with a soft cloth and mild soapy water. Dab each one from the edge inwards, because hard rubbing leaves a shiny patch that shows more than the mark."]
      - ["<<My bedroom is painted {value}>>, and there are a few chips to cover during this work. How do I match it?", "Take a loose flake to the seller and compare it in daylight, since one colour name covers many shades. Get the smallest amount, and try it low down behind the bed first."]
      - ["<<I have {value} walls in my bedroom>>. How would I tell damp from ordinary dirt on that colour?", "Dirt wipes off and stays away, while damp leaves a darker patch with an edge, or specks that return. Check the corners as you clean, and look again a week later."]
    passing:
      - ["How do I move things about without scuffing my {value} bedroom walls?", "Empty each piece first so that it is light, and tie an old towel round the corners. Slide it on a mat, and leave a small gap when you put it back."]
      - ["Should I dust my {value} bedroom walls before or after the other jobs?", "Before the floor and the bedding, as the dust will land on both. Tie a dry cloth over a broom and work downwards, so that you don't leave streaks."]
    changed:
      - ["My bedroom walls have just been redone in {value}. Should I leave them out of the cleaning?", "Yes, keep water and soap off them for about a month while the surface hardens. If dust settles there, lift it with a soft, dry cloth."]
      - ["My bedroom walls are {value} now, and the change left some spots on the floor. Add those to the jobs.", "Soften each spot with warm, soapy water for a few minutes, then lift it with a blunt edge. Do that before you wash the floor, so the flakes get cleared too."]
      - ["The colour of my bedroom has changed to {value}, and I want it to stay looking new. What should I do differently?", "Keep the bed and any boxes slightly away from the walls, and sweep gently so that less dust rises. Wipe new marks soon, as they are harder to shift later."]
      - ["I now have {value} walls in my bedroom, and some things are still out from when they were done. Can that go in the plan?", "Yes, make it an early job. Wipe each thing before it goes back in, and leave a gap along the walls so that air can reach the new surface."]
      - ["My bedroom walls went from {old} to {value} recently. Is there anything to watch for as I clean?", "Go lightly at the corners and edges, where the new coat is thinnest and the old colour could show through. Use only a dry cloth for the first few weeks."]
      - ["The {old} is gone, and my bedroom walls are now {value}. Do they still need a wash?", "No, they will be clean enough already, so you can save that time. Spend it on the door and the edges of the floor, where dust from the work tends to collect."]
    hypothetical:
      - ["If my bedroom walls were {value}, would they need less cleaning? I'm not going to change them.", "They would gather the same dirt, though it might show differently. How smooth the surface is matters more than the colour, so the jobs would stay the same."]
      - ["Suppose I had {value} bedroom walls, which I don't. Would damp be easier to spot?", "It is generally easier to see on paler shades, but you can find it on any wall. Feel for cold patches as you clean, and notice any musty smell."]
      - ["If I had money to spare, I might have my bedroom done in {value} as part of this. It's only a daydream.", "Then I'll leave it off the list. Dusting the walls and wiping the window and the light will brighten the room a good deal, and cost almost nothing."]
      - ["Just out of interest, would I clean my bedroom walls another way if they were {value}?", "No, the method is the same for every colour. Dust first, test a hidden patch with a damp cloth, and wash only if nothing comes off."]
    planned:
      - ["I'm thinking of having my bedroom walls done in {value}, but nothing is settled. Should that come before this work or after?", "After. The walls need to be clean and dry first, and clearing the room will show you any cracks. You can decide about the colour once you have seen them."]
      - ["I might change my bedroom walls to {value} later on. Is there anything to prepare while I'm cleaning?", "Measure the walls while things are moved, and note any damp or flaking patches. Save a few old sheets as covers, but buy nothing until you have decided."]
    called_off:
      - ["I've given up my old idea of {value} for the bedroom walls, so they stay as they are. Can I freshen them up instead?", "Yes. Dust them from the top down, then wipe the marks round the door and bed with a barely damp cloth. Allow about an extra hour for it."]
      - ["Don't leave time for changing my bedroom walls to {value}, as I once talked of doing. I decided against it.", "I won't. That means you can put things back in the bedroom as soon as it is clean, with no need to keep the walls clear."]
    other:
      - ["{who} has {value} bedroom walls and wants to do a clean like this too. What should I tell {him} about washing them?", "Tell {him} to dust first, then test a hidden corner with a damp cloth. If any colour comes off, {he} should use only a soft, dry brush."]
      - ["{who} has a bedroom painted {value}, and would take any spare curtain I turn up. What would go with it?", "A plain white or natural shade goes with nearly any wall. Wash whatever you find, and let {him} hold it up in the room before {he} decides."]
      - ["The bedroom walls that {who} has are {value}, and {he} has offered me the leftover paint for small repairs. Is it worth taking?", "Only for somewhere hidden, such as the inside of a cupboard, because a patch that doesn't match will show. Ask {him} how old it is and whether it has stayed sealed."]
      - ["{who} found mould on {his} {value} bedroom walls, and now I'm worried about mine. Can I check while I do this?", "Yes, look behind the bed and in the corners of outside walls. Wash small patches with soapy water and dry them well, and tell {him} to look for a leak if it returns."]
    questions:
      current: ["What colour are my bedroom walls now?", "Which colour is my bedroom currently painted?", "If I wanted to touch up my bedroom walls today, what colour would I need?"]
      past: ["As of {date}, what colour were my bedroom walls?", "As of {date}, which colour was my bedroom painted?"]
      other: ["What colour are my {role}'s bedroom walls?", "Which colour is my {role}'s bedroom painted?"]
  - id: papers_place
    comes_up_in: home
    domains: [home, elder_care]
    label: what I keep my important papers in
    cues: [important papers, my documents]
    values: [shoebox | shoe box, biscuit tin | cookie tin | tin, suitcase, briefcase, pillowcase | pillow case, wooden chest | chest, ring binder | binder, lunchbox | lunch box]
    stated:
      - ["<<I keep my important papers in a {value}>>, and I'm afraid it could get thrown out during all this.", "Before any other job, put it somewhere dry that you won't be clearing. Tell anyone who helps to leave it alone, and check that it is there before rubbish goes out."]
      - ["<<All my documents are in a {value}>>. How do I keep them dry with water about?", "Seal the papers in a plastic bag and put them back inside. Keep the whole thing off the floor and away from windows until everything around it has dried."]
      - ["Add one more job, because <<my important papers are stored in a {value}>> and it's getting full.", "Give that half an hour at the end, with dry hands. Keep identity, property, loan and medical papers, and tear up old receipts for things you no longer own."]
      - ["<<The place for my important papers is a {value}>>. Should I move it while things are being shifted?", "Move it just once, to a dry spot out of sight, and return it as soon as you finish. Leave the papers inside, as loose sheets are the ones that get lost."]
    passing:
      - ["Should I clean out the {value} where I keep my important papers as well?", "Yes, but use no water. Take the papers out in order, shake or brush away the dust, and look for signs of insects or damp before they go back."]
      - ["Do old letters that turn up belong in the {value} with my important papers?", "Only the ones that prove something, such as a payment or an agreement. Keep personal letters in a separate bundle, so that official papers stay quick to find."]
    changed:
      - ["I've moved my important papers into a {value}, so that mustn't go out with the rubbish.", "Tie something bright to it before you begin, and tell anyone who helps. Look once more in the old place too, in case a small paper was left behind."]
      - ["My documents are kept in a {value} now. Where should it go while I do all this?", "Put it on a dry shelf or a table, well away from buckets and any piles that are leaving. Choose the spot before you start, and keep it there until you finish."]
      - ["I changed where my important papers live, and they're in a {value} these days. Will they be safe from damp there?", "They will be safer with a sealed plastic bag round them. Make sure each sheet is dry first, and keep them away from outside walls and freshly washed floors."]
      - ["The new home for my important papers is a {value}. Can I add any stray ones that turn up during the work?", "Yes, but collect them in one envelope as you go, and look through it when the work is done. That way you won't be handling the others with wet hands."]
      - ["I took my important papers out of the {old}, and now keep them in a {value}. What do I do with the old one in this clean-up?", "Check every corner of it for small slips and photographs first. Then clean it and use it for something else, or give it away if you have no need of it."]
      - ["My documents have gone from the {old} to a {value}. I'm worried I'll forget that when everything is being moved about.", "Put a note in the old place saying where they went, as that is where you will look first. Leave the papers in one spot until all the other things are back."]
    hypothetical:
      - ["If I kept my important papers in a {value}, would they be any safer from damp? I'm only asking.", "Not by much. A sealed plastic bag and a place off the floor matter more than the container, and you can give them both where they are now."]
      - ["Suppose my documents were in a {value}, which they aren't. Would you plan the work differently?", "No, the advice would be the same. Put the papers somewhere dry before you begin, and keep them well apart from anything that is being thrown away."]
      - ["If I had far more documents, I might need a {value} for them. As it is, I'll leave them where they are.", "That is one job fewer. Just dust round them and make sure that they are dry, then go on with the rest of the list."]
      - ["Imagine I had put my important papers in a {value} and someone threw it out by mistake. I haven't, but how do people guard against that?", "They keep copies or photographs somewhere else, and look inside everything before it leaves the home. Both are worth doing during this work, wherever your papers are."]
    planned:
      - ["I'm thinking of moving my important papers into a {value} as part of this. I haven't done it yet.", "Leave that until the cleaning is over and everything is dry. If you go ahead, check that your largest certificate fits without a new fold."]
      - ["I might start keeping my documents in a {value}, but I haven't decided. Should it go on the list?", "Put it last, as a job you can skip. The papers are safest staying in their usual place while so many other things are being moved."]
    called_off:
      - ["I never did move my papers into a {value}, and I've dropped that idea. They stay where they were during this work.", "Then there is nothing to move. Cover them before you dust nearby, and keep water and rubbish bags away from that spot."]
      - ["A while ago I talked of a {value} for my documents, but I decided against it. Leave that job out.", "It's left out. Just take a quick look at the papers in their usual place as you clean, to be sure that no damp or insects have reached them."]
    questions:
      current: ["What do I keep my important papers in now?", "What are my documents currently stored in?", "I need one of my official papers. What should I be looking inside?"]
      past: ["As of {date}, what did I keep my important papers in?", "As of {date}, what were my documents stored in?"]
  - id: home_watcher
    comes_up_in: home
    domains: [home]
    label: who watches my home when I'm away
    cues: [watches my home, watch my home, looks after my home, eye on my home]
    values: [tailor, barber, baker, carpenter, midwife, shopkeeper, mechanic, retired teacher]
    stated:
      - ["<<When I'm away, a {value} who lives nearby watches my home>>. Is there anything I should show them once this is done?", "Show them where things now are, and any spot that leaks or sticks. Ten minutes going round together is enough, and agree how they can reach you."]
      - ["<<The person who looks after my home when I'm away is a local {value}>>. I'd like to leave it easy for them to check.", "Then keep a clear path to each door and window as you put things back. Leave a torch, a bucket and a cloth together near the entrance, and tell them where."]
      - ["<<I have a {value} I trust who watches my home whenever I travel>>, so I shouldn't move things without saying.", "Most things can move freely. Just tell them about the few they might need, such as the light and the broom, the next time you are about to go away."]
      - ["<<A {value} down the road keeps an eye on my home when I'm gone>>. Could I offer them something useful that turns up in the clean, as thanks?", "Yes, that is a kind thought. Put aside one or two things in good condition, wash them, and ask in a way that makes it easy to say no."]
    passing:
      - ["Should I tell the {value} who watches my home when I'm away about any faults I find?", "Yes, tell them about anything that could get worse while you are gone, such as a drip or a loose latch. Say what you would like them to do if it does."]
      - ["Can you add a job to make things easier for the {value} who looks after my home when I travel?", "Clear the space round the entrance and check that the door fastens smoothly. They can then see at a glance whether anything has been disturbed."]
    changed:
      - ["I have someone new watching my home when I'm away, a {value} from nearby. Should I show them round before this work or after?", "After, so that they see things where they will stay. Point out the doors, the windows and anywhere water could get in, and make sure they can contact you."]
      - ["These days it's a {value} who looks after my home when I travel. They don't know the place yet, so what should I get ready?", "As you clean, notice anything with a trick to it, like a stiff door or a tap that drips. Fix what you can, and show them the rest."]
      - ["I've changed who watches my home when I'm gone, and it's now a local {value}. I want the entrance in good shape before I next need them.", "Then add half an hour for it. Sweep it, remove anything they could trip on in the dark, and put a drop of oil on the latch."]
      - ["From now on I have a {value} keeping an eye on my home whenever I'm away. Does that add anything to the list?", "Just one job. While you are putting things back, store valuables and private things together out of sight, so that neither of you has to worry about them."]
      - ["The {old} can't watch my home any more, so when I'm away a {value} does it now. What should I pass on once the place is in order?", "Tell them how to reach you, whom to call in an emergency, and which spots to check after bad weather. Going round with them once is the easiest way."]
      - ["In place of the {old}, I now have a {value} looking after my home when I'm away. Is there anything to sort out for that as I clean?", "Look out for anything the last person left or lent you, and return it with your thanks. Then put a torch and a bucket where the new one can find them."]
    hypothetical:
      - ["If a {value} watched my home when I'm away, would I need to prepare it differently? I'm not changing anyone, just asking.", "No, anyone would need the same things: a clear way in, doors that fasten and a way to reach you. The work you are doing helps whoever it is."]
      - ["Suppose I had a {value} looking after my home when I travel, which I don't. Could I ask them to do some of these jobs?", "That would be a separate favour, and one you should offer to pay for. Watching a home usually means just looking in, so keep these jobs on your own list."]
      - ["If I lived next door to a {value}, I might have them watch my home and air it when I'm away. That's only a thought.", "Then don't plan on it. Make sure everything is dry before you shut the place up for a trip, and it should stay fresh for a good while without airing."]
      - ["Imagine it were a {value} who kept an eye on my home when I'm gone. It isn't, but would they expect it this clean?", "Hardly anyone would. What helps a person watching a home is that no food or rubbish is left out, and that they can tell if something has been moved."]
    planned:
      - ["I'm thinking of asking a {value} I know to watch my home when I'm away, but I haven't yet. Should I finish this work first?", "You can ask at any time, but show them round only once things are back in place. Keep your present arrangement until they have clearly agreed."]
      - ["I might get a local {value} to look after my home when I travel, though nothing is agreed. What would they need to see?", "They would need to see how the doors fasten and where trouble is likely, such as a leak. Notice those as you clean, so that you are ready if you do ask."]
    called_off:
      - ["I once thought of asking a {value} to watch my home, but I've dropped the idea. The same person does it, so there's nobody new to show round.", "That saves you a job. When the work is finished, just tell your usual person about anything important that has moved or been mended."]
      - ["Nothing came of my idea of having a {value} look after my home when I'm away. Plan for things staying as they were.", "I will. Put the things that your usual helper needs back in their old places after cleaning, and you won't have anything to explain."]
    other:
      - ["{who} has a {value} watch {his} home when {he} is away. Could {he} use a list like this to get it ready for them?", "Yes, the cleaning and the checks would suit {him} too. Before a trip, {he} should also take out the rubbish, shut food away and show them how the doors fasten."]
      - ["When {who} travels, a local {value} looks after {his} home. If I turn up a spare torch in all this, would it be useful to them?", "Very likely, as people often look in on a home after dark. Check that it works, and ask {him} whether one is needed before you hand it over."]
      - ["{who} relies on a {value} to watch {his} home during trips, and last time they found a leak. How do I check for one while I clean?", "Look for stains overhead, and feel along the foot of the walls and under anywhere you keep water. Ask {him} where that leak began, and check the same place in your home."]
      - ["{who} gets a {value} to keep an eye on {his} home when {he} goes away, and always cleans first. Is that a good habit to copy?", "It is, because crumbs and damp cloths cause trouble in an empty home. After this work, a quick sweep and taking out the rubbish would be enough before a trip."]
    questions:
      current: ["Who watches my home when I'm away these days?", "Who currently looks after my home when I travel?"]
      past: ["As of {date}, who watched my home when I was away?", "As of {date}, who looked after my home when I travelled?"]
      other: ["Who watches my {role}'s home when nobody is there?", "Who looks after the home when my {role} is away?"]
  - id: dog_name
    comes_up_in: home
    who: {pet: [dog]}
    domains: [home, entertainment]
    label: what my dog is called
    cues: [my dog, dog's name]
    changes: never
    values: [Scruffy, Rocky, Simba, Bingo, Rex, Pongo, Bolt, Pluto]
    stated:
      - ["<<I have a dog called {value}>>, who will follow me through all of this. How do I get anything done?", "Give the dog some exercise before you start, then a safe spot with water and something to chew. Keep buckets and rubbish bags out of reach while you work."]
      - ["<<My dog {value} leaves hair on everything>>. Add a step for that.", "Brush the dog outside before you begin, so that less falls afterwards. Lift hair from cloth with a damp hand or rag, and sweep the corners where it gathers."]
      - ["<<My dog is named {value}>> and sleeps on an old blanket. Put washing that on the list too.", "Add it as an early job, so the bedding is dry by night. Shake it outside, wash it apart from your own things with plain soap, and rinse it well."]
      - ["<<My dog, {value}, licks the floor>>, so I have to be careful what I clean with.", "Use a little plain soap in water, and rinse with clean water afterwards. Keep the dog out until the floor is dry, and empty the bucket as soon as you finish."]
    passing:
      - ["How do I stop my dog {value} from bringing mud in once the floor is done?", "Keep an old towel by the door and wipe each paw on the way in. A mat on both sides of the entrance will catch most of what you miss."]
      - ["Will moving things around upset my dog {value}?", "It may for a day or two. Leave the bed and bowls in their usual places for as long as you can, and keep meals at the normal times."]
    questions:
      current: ["What's my dog's name?", "What is my dog called?", "Which name should go on a tag for my dog?"]
  - id: cat_name
    comes_up_in: home
    who: {pet: [cat]}
    domains: [home, entertainment]
    label: what my cat is called
    cues: [my cat, cat's name]
    changes: never
    values: [Fluffy, Whiskers, Mochi, Smokey | Smoky, Pixie, Ziggy, Socks, Misty]
    stated:
      - ["<<I have a cat called {value}>>, who climbs into every open box and bag. That could be a problem here.", "Look inside each one before you close it or carry it out. Leave one empty box in a quiet corner, and the cat may settle there while you work."]
      - ["<<My cat {value} hides whenever things are moved>>. Can the plan allow for that?", "Yes. Leave one corner untouched until last, with the cat's food, water and bedding in it. Check underneath before you shift anything heavy."]
      - ["<<My cat is named {value}>> and sheds fur everywhere. When should I deal with that?", "Do the fur before any wet cleaning, as it sticks once it is damp. Start with the places where the cat sleeps, and shake those cloths out of doors."]
      - ["<<My cat, {value}, walks over everything I've just washed>>. Is that dangerous?", "It can be with strong cleaners, because cats lick their paws. Use plain soap, rinse it off, and keep the cat elsewhere until the surface is dry."]
    passing:
      - ["Should I wash the blanket that my cat {value} sleeps on as part of this?", "Yes, with plain soap and a good rinse. Leave another cloth that the cat has slept on in its place, so that something still smells familiar."]
      - ["How do I air the place without my cat {value} slipping out?", "Air one part at a time, and keep the cat in another part or in a roomy basket with a lid. Shut things again before you let the cat through."]
    questions:
      current: ["What's my cat's name?", "What is my cat called?", "If a vet asked for my cat's name, what would I say?"]
constraints:
  - id: headache_smell
    comes_up_in: home
    aversion: true
    domains: [home, sport_health, work]
    share: 0.3
    rules_out:
      perfume: [perfumes, perfumed, scented, cologne, aftershave, fragrance, air freshener]
      smoke: [incense, bonfire, campfire, barbecue, charcoal, firewood, mosquito coil, mosquito coils]
      paint: [painting, repaint, repainting, varnish, varnishing]
      bleach: [chlorine, disinfectant, swimming, lengths of the pool, going in the pool]
    implied:
      perfume:
        - ["<<Perfume has always given me a bad headache>>, so I can't use anything scented for this.", "Choose soap marked as unscented, and skip sprays and fresheners altogether. Open windows and well-dried cloth will make the place smell clean without adding anything."]
        - ["How do I get the home smelling fresh? <<Any bottled scent makes my head pound, and always has>>.", "Remove what causes the smell, which is usually rubbish, damp cloth or a drain. Then let air through for an hour. A dish of baking soda helps in closed spaces."]
        - ["<<I get a headache every time I'm near perfume>>, even the kind in washing powder.", "Wash cloth with plain, unscented soap, and rinse it twice. If anyone lends you cleaning things, ask them to check the label for fragrance before they bring them in."]
        - ["No air sprays, please, because <<I have never been able to bear strong fragrances without my head aching>>.", "There will be none. Warm water and plain soap will do the surfaces, and sunlight will freshen the bedding. Ask anyone who helps to come without scent on."]
      smoke:
        - ["<<Smoke has always given me a bad headache>>, so I can't burn any of the rubbish from this.", "Bag it for collection or take it to a proper dump, and give away what is still useful. Air the home at an hour when nobody nearby has a fire going."]
        - ["People burn incense to freshen a home after cleaning, but <<any kind of smoke makes my head throb, every time>>.", "Then leave that out, along with candles. Moving air and dry bedding will freshen the place, and a bowl of lemon peel gives a light smell without burning anything."]
        - ["<<I have had headaches from smoke since I was a child>>. How do I keep insects out of the cleaned corners without burning coils?", "Use a net or screen over openings, keep food covered, and empty any standing water. Filling cracks as you clean will stop many of them from coming back."]
        - ["<<The smell of anything burning always makes my head ache>>. Does that change when I should open the windows?", "Yes, avoid the hours when people nearby cook on fires or burn rubbish. Dry your washing away from that side too, since cloth holds the smell for days."]
      paint:
        - ["<<Paint fumes have always given me a headache>>, so I won't be touching anything up with a brush.", "Keep to washing and dusting, which will remove most marks. If something really needs a new coat, have it done outdoors by someone else, and leave it there until the smell has gone."]
        - ["If I find old tins at the back somewhere, I can't open them. <<The smell of paint or varnish makes my head ache every time>>.", "Leave the lids on, and ask someone else to carry them outside. They can go to a person who will use them or to a waste collection point, but never down a drain."]
        - ["<<I have never been able to stay near wet paint without my head hurting>>. What else can I do about shabby patches?", "Wash them first, since much of it may be dirt. Cover what remains with a cloth, a picture or a piece of furniture, none of which gives off any fumes."]
        - ["Keep any repairs free of varnish and gloss, because <<paint and thinners have given me headaches all my life>>.", "Then use screws, nails and tape for the small repairs, and leave the surfaces bare. Dull wood can be cleaned with a damp cloth and rubbed dry to bring back some shine."]
      bleach:
        - ["<<Bleach has always given me a headache>>. Can all this be done without it?", "Yes. Hot water, soap and scrubbing remove nearly all household dirt, and sunshine brightens cloth. Check labels for the word chlorine, since some cleaners contain it."]
        - ["<<The smell of bleach makes my head ache every time>>, so what do I use if I find mould?", "Scrub it with soapy water or plain white vinegar, then dry the patch completely. Keep air moving there afterwards, because it returns wherever the surface stays damp."]
        - ["Leave out anything with chlorine in it, as <<I have had headaches from bleach for as long as I can remember>>.", "Your supplies can be just soap, a brush and some baking soda for stains. Tell anyone who helps not to bring their own cleaners, as the smell would stay for hours."]
        - ["<<I can never use bleach, because my head starts to pound within minutes>>. How do I get stained cloth clean?", "Rub soap into the stain, soak it for an hour, then wash it and dry it in the sun. Old stains may need a second round, but there will be no fumes."]
    requests:
      - wordings:
          - "Four jobs need doing before a celebration. Which should I leave to others?"
          - "Volunteers are being shared among four tasks at the community hall. Which should I avoid?"
          - "A neighbour needs a hand with one of four chores. Which shouldn't I take?"
        options:
          perfume: [Spraying the rooms with air freshener, Filling little gift bottles with cologne]
          smoke: [Tending the bonfire in the yard, Fanning the charcoal under the grill]
          paint: [Varnishing the tables, Coating the shutters in gloss]
          bleach: [Wiping the tables with chlorine solution, Soaking the napkins in chlorine whitener]
      - wordings:
          - "I can rent a table at a market in one of four spots. Which should I reject?"
          - "I have a long wait ahead and four spots to spend it in. Which is worst for me?"
          - "A friend suggests four meeting points. Which should I rule out?"
        options:
          perfume: [Beside the fragrance counter, Beside the aftershave seller]
          smoke: [Beside the charcoal grill, Beside the wood-fired food stall]
          paint: [Beside the furniture varnisher, Beside the car respraying workshop]
          bleach: [Beside the chlorinated pool, Beside the freshly disinfected washrooms]
      - wordings:
          - "A relative can put me up for a night in one of four rooms. Which should I turn down?"
          - "A guest house has four rooms left. Which one shouldn't I take?"
        options:
          perfume: [The one with a scented diffuser, The one just sprayed with cologne]
          smoke: [The one above the wood-burning kitchen, The one facing the yard where leaves are burnt]
          paint: [The one with a newly varnished floor, The one whose doors were glossed this morning]
          bleach: [The one just mopped with chlorine, The one next to where sheets soak in whitener]
preferences:
  - id: tidiness
    comes_up_in: home
    topic: keeping things tidy
    domains: [home, work, childcare, elder_care]
    trait: conscientiousness
    levels:
      low:
        description: I am at ease with clutter, and like a place to look lived in.
        wish: settle for a bit of clutter
        shown:
          - ["<<My things have always stayed in heaps, and I'm happy that way>>. I want it clean, but I don't need it arranged.", "Then lift each heap, clean under it and put it back as it was. Just keep the heaps off damp floors and out of the way to the door."]
          - ["Skip any folding and lining up, because <<mess has never bothered me at all>>.", "That saves a good deal of time. Spend it on the things that affect health, which are food, damp and dust, and let the rest lie where it is."]
          - ["<<I always leave things wherever I last used them, and I like it so>>. Don't give me a system to keep up afterwards.", "There won't be one. Drop loose things into a basket while you wipe each surface, and take them out again as you need them."]
          - ["<<I have never felt comfortable in a very neat home>>. Can I do this and still keep my jumble?", "Yes. Get rid of only what is spoiled or broken, and clean round the rest one patch at a time. It will be fresher and still look like your home."]
        became:
          - ["<<Lately I've stopped putting things away, and I find I prefer it>>. Keep this to the dirt only.", "Then the jobs are dusting, washing and taking out rubbish. Move things just far enough to clean beneath them, and don't spend time deciding where they belong."]
          - ["I've relaxed a lot, and <<these days piles of stuff everywhere suit me fine>>. What can I drop?", "Drop all the arranging and folding. Keep the cleaning and the checks for damp, and make sure that no pile is near a flame or blocking a door."]
      middle:
        description: I keep things fairly neat, and can live with a little mess.
        wish: keep things reasonably neat without fuss
        shown:
          - ["<<I always keep the floor clear but never mind a muddled shelf>>. That's the standard I want here.", "Then do the floor and the surfaces you use each day properly. For shelves, wipe them and put things back in any order, which will take half the time."]
          - ["<<My home is never perfect and never a disaster, which is how I like it>>. How far should I go?", "Stop when you can find what you need and walk about freely. Put the larger things away, and let the small odds and ends share one basket."]
          - ["Aim for presentable, as <<I usually put most things away and allow myself one heap>>.", "Choose where that heap will be, somewhere dry and out of the way, and clear the rest. Anything you can't decide about can join it for now."]
          - ["<<I let things pile up for a few days and then straighten them, and that has always been enough>>. Will that keep it nice afterwards?", "Yes, that will hold it well. Add a quick sweep each time you straighten up, and there's no need to put everything back the moment you use it."]
        became:
          - ["<<Recently I've settled on tidying the worst and leaving the rest>>. Can the plan work like that?", "It can. In each area, deal with the three things that bother you most, clean the surfaces, and move on without going through every box."]
          - ["My standards have shifted, and <<these days roughly tidy is just right for me>>. I don't want it perfect or chaotic.", "Then group similar things together without sorting them further. Give the visible parts ten minutes at the end, and leave the insides of cupboards as they are."]
      high:
        description: I love order, and like everything to have its own place.
        wish: aim for everything in its place
        shown:
          - ["<<Each thing I own has its exact spot, and always has>>. I need it all to go back just so.", "Empty one shelf at a time, and lay the things out in the same positions on a cloth. Clean the shelf and return them before you touch the next."]
          - ["<<I can never rest while anything is left lying about>>, so I can't have half-finished piles overnight.", "Then take on only what you can finish that day, and keep the last twenty minutes for putting away. Carry rubbish out as soon as each bag is full."]
          - ["Add time for arranging, because <<I always keep my shelves in straight rows, sorted by size>>.", "Allow an extra half hour for each area, once it is clean and dry. Put the tall things at the back, and keep a small gap so that each can be lifted out alone."]
          - ["<<I have always kept my things folded, grouped and perfectly straight>>. Clean alone won't be enough for me.", "Finish each area with a round of arranging, then. Give each kind of thing one container, mark it on the front, and remove whatever has no proper spot."]
        became:
          - ["<<Over the past month I've started putting each thing back the moment I'm done with it>>. I want this to end with nothing left out.", "Then give every loose thing a fixed spot as you clean, close to where it is used. Make a last round at the end, and clear each surface completely."]
          - ["I've changed, and <<these days I can't stand a single thing lying around>>. Can you make the plan stricter?", "Yes. Go through every box and shelf, including the hidden ones, and sort each by kind. Don't count an area as done until its floor and surfaces are bare."]
  - id: eco
    comes_up_in: home
    topic: the environment
    domains: [home, travel, dining, money]
    trait: agreeableness
    levels:
      low:
        description: I am practical, and choose what works without weighing its green credentials.
        wish: put convenience ahead of being green
        shown:
          - ["<<I never think about the planet when I choose things>>, so just tell me the quickest way to do the cleaning.", "Use throwaway cloths and one cleaner for all the surfaces, and carry a large rubbish bag round with you. That leaves nothing to wash out when you finish."]
          - ["<<All my rubbish goes in one bag and always has>>. I won't be separating it for recycling.", "Then use strong bags and take each out as it fills. Keep only batteries and broken glass apart, because they can start a fire or cut someone."]
          - ["Don't bother with nature-friendly tips, because <<I always buy whatever is handiest, plastic or not>>.", "Then get what the nearest seller has. Plastic tubs and bags are light, cheap and good at keeping out dust and damp, so use them for anything you store."]
          - ["<<Whether something harms nature has never come into my choices>>. I only care that the dirt comes off.", "Choose by the job, then: a grease remover for cooking surfaces and a stiff brush for the floor. Follow the label, and use one product at a time."]
        became:
          - ["<<Lately I've stopped caring whether things are good for the planet>>. Make this as little bother as possible.", "Then skip washing out rags and saving containers. Bag whatever you don't want, use ready-made supplies, and put your time into the cleaning itself."]
          - ["I see it differently now, and <<these days recycling and reusing don't matter to me>>. Does that speed things up?", "A little. You need only decide whether each thing stays or goes, and everything that goes can leave together, as far as your local rubbish rules allow."]
      middle:
        description: I make the greener choice when it is easy enough to do.
        wish: be green where that takes little trouble
        shown:
          - ["<<I always recycle when it's on my way, but I never make a special trip>>. What do I do with the things I clear out?", "Keep one extra bag for cans, bottles and paper, and drop it off if you pass a place that takes them. Everything else can go out the usual way."]
          - ["<<I like to spare the planet as long as it costs me no extra effort>>. Is there anything simple I can do here?", "Cut a worn shirt into cleaning cloths, and use a bucket so that less water is poured away. Neither takes any longer than the usual way."]
          - ["Give me one or two nature-friendly tips and no more, as <<I usually reuse what's handy and throw out the awkward things>>.", "Keep clean jars and boxes for storing small things, and dry your washing in the open air. Anything greasy or hard to clean can just go."]
          - ["<<I have always been about halfway on caring for nature, doing the simple things and skipping the rest>>. Which supplies should I get?", "Get your usual soap, in a refill or a larger pack if the same seller has one. Use cloths you can wash, but don't hunt for special products."]
        became:
          - ["<<Recently I've begun making a few simple swaps for the planet, though nothing that takes effort>>. Is there one for this job?", "Use old towels as cloths in place of paper, and wash them with your next load. Leave the rest of the plan just as it is."]
          - ["My habits have shifted, and <<these days I avoid plastic if it's no bother, and otherwise I use it>>.", "Then use cartons or baskets that you already have for carrying and sorting. Keep plastic for wet rubbish and for anything that must stay dry."]
      high:
        description: I care for the environment, and go out of my way to protect it.
        wish: keep waste and pollution to a minimum
        shown:
          - ["<<I always do whatever is kindest to nature, however much longer it takes>>. I want nothing from this to end up in a dump.", "Then sort what leaves into things to mend, pass on, recycle and compost. Find a taker for each before you begin, and cut worn cloth into cleaning rags."]
          - ["<<I never buy throwaway plastic, because it ends up in the rivers>>. What should I use for this?", "Use a bar of soap, a natural fibre brush and cloths that you can wash. Carry rubbish in a bucket or basket, and store things in jars and tins you already own."]
          - ["Keep harsh chemicals out of it, since <<I have always put the planet ahead of my own comfort>>.", "Plain soap, baking soda and more scrubbing will do nearly all of it. Use a small amount in a bucket, and pour the dirty water well away from any stream or well."]
          - ["<<I save every drop and scrap I can for the sake of the earth, even when it's hard work>>. How do I use less water on this?", "Sweep and dust dry first, then wash from the cleanest things to the dirtiest with the same bucket. Rinse water from the laundry can do the floor afterwards."]
        became:
          - ["<<Over the last few weeks I've started judging everything by its harm to nature>>. Can you change the plan to match?", "Yes. Buy nothing new until you have used up what you have, mend things before replacing them, and take batteries and old wires to a proper collection point."]
          - ["I've changed my ways, and <<these days the planet comes first in all I do, whatever the effort>>.", "Then allow an extra hour to separate paper, metal, glass and cloth, and deliver each to someone who reuses it. Clean with plain soap and washable rags."]
  - id: self_reliance
    comes_up_in: home
    topic: doing things myself or getting help
    domains: [home, work, money, education, elder_care]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I like to call on people who know the job better than I do.
        wish: point me to someone who can help
        shown:
          - ["<<Whenever anything needs fixing, I fetch a skilled person straight away>>. So I won't be doing any repairs that turn up.", "Then just note each fault as you clean, and have them all seen to in one visit. Ask a neighbour to recommend a repairer, and agree the price first."]
          - ["<<I always hand tricky tasks to an expert and never attempt them>>. Who should I ask if I find something wrong?", "Ask a plumber about drips and drains, a carpenter about doors and shelves, and an electrician about any wire. A general repairer can handle several small things at once."]
          - ["Tell me which parts to pass on, because <<I have always preferred having things done by experienced hands>>.", "Pass on the repairs, the heavy moving and any hard scrubbing, whether for pay or in return for a favour. Keep only the choices about what stays and where it goes."]
          - ["<<I never struggle with a thing when I could ask somebody who is good at it>>. How do I bring someone in on this?", "Ask a few days ahead, and show them the whole list so they can say how long it needs. Have the supplies ready, and stay nearby to answer questions."]
        became:
          - ["<<Lately I've taken to leaving every repair to a skilled worker>>. Take any mending off my list.", "It's off. Clear the space round anything that is loose or leaking, so the worker can reach it, and clean that spot after the visit."]
          - ["I've changed my approach, and <<these days I get an expert for anything the least bit difficult>>.", "Then do the plain sweeping and wiping, and stop at anything stuck, broken or stained. Collect those into one list, and ask for a single price for all of it."]
      middle:
        description: I have a go myself first, and get help when I need it.
        wish: pair my own effort with some help
        shown:
          - ["<<I always give a repair one good try and then fetch somebody>>. How long should I try if I find something broken?", "Give it about twenty minutes with simple tools. If it isn't improving, stop and get someone, and tell them what you tried. Leave wiring and gas alone from the start."]
          - ["<<I usually do the small fixes and hand over the big ones>>. Where is the line with this work?", "Loose screws, stiff hinges and a slow drain are yours. A leak overhead, a deep crack or anything electrical should go to a skilled person."]
          - ["Plan for some assistance but not too much, as <<I like to do the easy half of any task and bring in someone handy for the hard half>>.", "Do the clearing and ordinary cleaning early on. Then ask someone for one hour near the end, to deal with the heavy things and any repairs together."]
          - ["<<My way has always been to start a task alone and ask for a hand once I'm stuck>>. Does that suit this plan?", "It does. Begin with the awkward jobs, so that you find out early if you need anyone. Then they have time to come while you carry on with the rest."]
        became:
          - ["<<Recently I've begun trying things for a while and then asking someone if I can't finish>>. Leave room for that.", "Keep the last hour free for whatever has beaten you, and let someone handy know that you may ask. Put those jobs aside as you go, and carry on with the others."]
          - ["I do things differently now, and <<these days I share hard tasks, doing part and leaving part to a skilled person>>.", "Then for any repair, do the clearing, cleaning and measuring, and leave the fixing to them. Watch how it is done, and put things back afterwards."]
      high:
        description: I like to work things out and do them with my own hands.
        wish: show me how to manage by myself
        shown:
          - ["<<I have always done every repair alone, even if it takes four attempts>>. Don't send me to anyone if I find something broken.", "Then keep a screwdriver, pliers, oil and tape beside you as you clean, and add an hour for mending. The only exceptions should be mains wiring and gas, which are dangerous."]
          - ["<<I never bring in a repairer, because I enjoy solving things unaided>>. What if I come across a loose hinge?", "Take out the screw, pack the hole tightly with slivers of wood, and drive it back in. Support the door with a wedge while you work, so that it hangs straight."]
          - ["I won't be hiring anybody for this, since <<whatever needs doing, I always learn how and do it>>.", "Then take each fault slowly. Look at how the thing fits together, lay the parts out in order as they come off, and test it before you put your tools away."]
          - ["<<I always turn down offers to do my repairs, as I like the satisfaction of doing them>>. How do I clear a slow drain if I find one?", "Pull out what you can reach with a hooked wire, then pour in hot, soapy water. If it is still slow, cover the opening with a plunger and pump firmly several times."]
        became:
          - ["<<Over the past month I've started doing all my repairs unaided, and I love it>>. Put any mending on my list.", "Add it at the end of each area, while things are still pulled out. Tighten screws, oil hinges and fill small gaps, but leave mains wiring and gas alone."]
          - ["I've become more independent, and <<these days I solve every problem at home without asking anyone>>. What tools should I have ready?", "A screwdriver, a hammer, pliers, some nails and strong tape will cover most faults. Keep them in one bucket that you carry round, with a cup for small parts."]
