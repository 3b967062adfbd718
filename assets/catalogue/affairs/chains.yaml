# Kinds of affair in which one thing leads to another, and the links keep changing. Model-written.
affairs:
  - id: home.packed_away
    frame: chain
    titles: ["my storage system | the great shuffle | the hide-and-seek game | my war on clutter"]
    every: 7
    opening:
      - ["I keep small things in pouches and the pouches in boxes, and every week or so I air something against the damp and it all goes back differently. Help me keep track of {affair}.", "Tell me each move as you make it. When a pouch or a box moves, I'll take it that everything inside goes with it."]
      - ["I can't stop rearranging at home, and then I can't find anything. Odds and ends go in pouches, pouches go in boxes, boxes get pushed about. Can you be the memory for {affair}?", "Yes. You only need to tell me about the one thing you moved, and whatever is packed inside it follows."]
      - ["Each time I clean, a box gets shifted or a pouch gets repacked, and I lose an hour searching later. I would like you to keep notes on {affair}.", "Gladly. Mention what is in which pouch, which box holds the pouch and what the box stands next to, a piece at a time."]
    links:
      - subjects:
          - "the spare door key | the lockout saver | the locksmith's copy"
          - "the nail clipper | the little snipper | the chrome biter"
          - "the glass thermometer | the fever stick | the sickbed helper"
          - "the wind-up torch | the blackout friend | the small beam"
          - "the dressmaker's tape | the inch ribbon | the waist checker"
          - "the tube of superglue | the sticky stuff | the last-resort fixer"
          - "the tiny screwdriver | the hinge tightener | the fiddly tool"
          - "the plug adapter | the socket gadget | the pronged lump"
          - "the magnifying lens | the small-print reader | the big eye"
          - "the solar calculator | the sum machine | the number cruncher"
        says:
          - "{subject} is in {value}"
          - "I keep {subject} inside {value}"
          - "{value} holds {subject}"
          - "{subject} is tucked away in {value}"
          - "the pouch to open for {subject} is {value}"
          - "{subject} lives in {value}"
          - "{value} is where I have {subject} stowed"
          - "{subject} is wrapped up in {value}"
          - "anyone wanting {subject} has to look inside {value}"
          - "{value} contains {subject}"
          - "{subject} is among the contents of {value}"
        swaps:
          - "{subject} and {value} have swapped pouches"
          - "I have put {subject} and {value} each into the other's pouch"
          - "{subject} has traded pouches with {value}"
          - "{subject} and {value} have each taken the other's place, with no pouch moved"
          - "I have exchanged {subject} and {value} between their two pouches"
          - "{subject} is in the little bag that {value} was in, and vice versa"
          - "{subject} and {value} have each ended up in the little bag the other came out of"
          - "I have taken out {subject} and {value} and slipped each back where the other had been"
          - "{subject} and {value} have switched soft cases with one another"
        copies:
          - "{subject} goes into the pouch that {value} is in"
          - "{subject} joins {value} in the same pouch"
          - "I've moved {subject} to the pouch that currently holds {value}"
          - "I am putting {subject} in whichever pouch has {value} in it"
          - "{subject} moves over to the pouch where {value} happens to be"
          - "{subject} gets slipped into the little bag that contains {value}"
          - "I've tucked {subject} into the little bag {value} is in"
          - "{subject} has gone in with {value}, which stays put"
      - subjects:
          - "the denim pouch | the old trouser leg | the frayed one"
          - "the mesh pouch | the see-through one | the little net"
          - "the quilted pouch | the padded one | the puffy thing"
          - "the beaded pouch | the fancy one | the party purse"
          - "the oilcloth pouch | the waterproof one | the shiny wrapper"
          - "the corduroy pouch | the ribbed one | the jacket offcut"
        says:
          - "{subject} is packed in {value}"
          - "{subject} sits inside {value}"
          - "the box that holds {subject} is {value}"
          - "I store {subject} in {value}"
          - "{value} has {subject} in it"
          - "{subject} lies at the bottom of {value}"
          - "{value} contains {subject}"
          - "{subject} is shut away within {value}"
          - "{subject} is under the lid of {value}"
          - "{subject} is one of the things in {value}"
        swaps:
          - "{subject} and {value} have swapped boxes, contents and all"
          - "I have moved {subject} and {value}, unopened, each to the other's box"
          - "{subject} has traded boxes with {value}"
          - "{subject} and {value} have gone into each other's boxes"
          - "I have exchanged {subject} and {value} between their two boxes without unpacking either"
          - "{subject} is in the crate that used to contain {value}, and vice versa"
          - "{subject} and {value}, still full, have each ended up in the other's container"
          - "I took out {subject} and {value} and put each back, unopened, where the other had been"
          - "{subject} and {value} have switched chests with one another, taking their contents along"
        copies:
          - "{subject} goes into the box that {value} is in"
          - "{subject} joins {value} in the same box"
          - "I've moved {subject} to the box that currently holds {value}"
          - "I am dropping {subject} into whichever box has {value} in it"
          - "{subject} moves across to the box where {value} happens to be"
          - "{subject} gets put in the crate that has {value} in it"
          - "I've moved {subject}, still full, to the container {value} is in"
          - "{subject} has gone in with {value}, which stays put"
      - subjects:
          - "the plywood box | the splintery one | the carpenter's leftover"
          - "the cardboard box | the sagging carton | the taped-up one"
          - "the steel box | the clanging one | the rust trap"
          - "the bamboo box | the woven one | the creaky hamper"
          - "the plastic box | the clip-lid tub | the cracked one"
          - "the stencilled box | the one with the lettering | the old shipping crate"
        says:
          - "{subject} stands next to {value}"
          - "I keep {subject} beside {value}"
          - "the spot for {subject} is by {value}"
          - "{subject} is on the floor by {value}"
          - "{value} has {subject} standing beside it"
          - "{subject} is parked right by {value}"
          - "{subject} rests alongside {value}"
          - "{subject} can be found close to {value}"
          - "anyone wanting {subject} should look right by {value}"
          - "{subject} sits at the side of {value}"
        swaps:
          - "{subject} and {value} have swapped spots, with everything left inside"
          - "I have carried {subject} and {value}, fully packed, each to where the other stood"
          - "{subject} has traded places on the floor with {value}"
          - "{subject} and {value} have taken over each other's spots at home"
          - "I have switched {subject} and {value} around without opening either"
          - "{subject} rests where {value} used to, and vice versa"
          - "{subject} and {value}, still full, have each ended up where the other was"
          - "I dragged {subject} to where {value} was, and the other way round"
          - "{subject} and {value} have exchanged positions in my home, contents included"
        copies:
          - "{subject} goes to the spot where {value} stands"
          - "{subject} joins {value} in the same spot at home"
          - "I am pushing {subject} over to wherever {value} is standing"
          - "I've made room for {subject} where {value} currently stands"
          - "{subject} moves to the bit of floor where {value} happens to be"
          - "{subject} gets dragged to where {value} rests"
          - "{subject} has been moved next to {value}, which stays put"
          - "I've hauled {subject}, still full, over to where {value} is"
    ends: ["the bed", "the front door", "the window", "the stove", "the table", "the broom", "the coat hooks", "the rubbish bin", "the doormat", "the curtain"]
    asks:
      - "which spot at home should I go to for {subject}"
      - "next to what is the box with {subject} in it standing"
      - "beside which household fixture will I find {subject} packed away"
    asked_then:
      - "in which spot at home would I have found {subject}"
      - "next to what was the box with {subject} in it standing"
      - "beside which household fixture was {subject} packed away"
    requests:
      - "Remind me later to dig {subject} out from the spot by {value}."
      - "Write a note telling a visitor that {subject} is packed away next to {value}."
      - "Add a line to my to-do list: fetch {subject} from beside {value}."
      - "Draft a text asking someone to bring me {subject}, which is stored by {value}."
    described_as:
      "the spare door key": ["my backup for getting into the house", "the thing that lets me in if locked out", "the extra one for the front lock"]
      "the nail clipper": ["the thing I trim my toes with", "the little manicure cutter", "my pedicure trimmer"]
      "the glass thermometer": ["the thing I take my temperature with", "the thing for checking a fever", "my temperature checker"]
      "the wind-up torch": ["the hand-crank flashlight", "the light that needs no batteries", "my crank-handle light"]
      "the dressmaker's tape": ["my sewing measure", "the soft ruler I use for sewing", "the thing I measure my waist with"]
      "the tube of superglue": ["the instant adhesive", "the stuff I stick broken things with", "that really strong adhesive"]
      "the tiny screwdriver": ["the little tool for tightening my glasses", "the thing I undo small screws with", "my mini Phillips"]
      "the plug adapter": ["my travel converter", "the thing for foreign sockets", "the thing that makes my charger fit abroad"]
      "the magnifying lens": ["the thing I read small print with", "the thing that makes print look bigger", "the glass for seeing things close up"]
      "the solar calculator": ["the thing I do my sums on", "the gadget I add things up on", "my little maths gadget"]
      "the denim pouch": ["the little jeans bag", "the bag made from old jeans", "the jean-fabric case"]
      "the mesh pouch": ["the little net bag", "the bag made of netting", "the netted case"]
      "the quilted pouch": ["the little padded bag", "the puffy bag", "the cushioned case"]
      "the oilcloth pouch": ["the wipe-clean bag", "the little waterproof bag", "the waxed case"]
      "the corduroy pouch": ["the little cord bag", "the ribbed bag", "the needlecord case"]
      "the plywood box": ["the crate made of ply", "the thin-board chest", "the container of layered wood"]
      "the cardboard box": ["the storage carton", "the brown carton", "the corrugated carton"]
      "the steel box": ["the metal chest", "the metal trunk", "the big metal container"]
      "the bamboo box": ["the cane chest", "the cane hamper", "the cane storage basket"]
      "the plastic box": ["the storage tub", "the tub with the clip-on lid", "the big Tupperware-type container"]
      "the stencilled box": ["the one with the painted letters", "the chest with writing on it", "the container with the lettering"]
    talk:
      - ["How do I stop stored things from smelling musty?", "Put nothing away until it is completely dry, and raise boxes off the floor on a couple of wooden strips so that air passes underneath. Leave a hand's width between a box and an outside wall. A sock filled with charcoal absorbs odour cheaply. If the smell returns quickly, look for a leak, because no amount of airing will beat one."]
      - ["I keep things because they might be useful one day. How do I decide what to let go?", "Ask two questions of each thing: when did you last need it, and how hard would it be to borrow or replace? Whatever is long unused and easy to get can go. Put the doubtful ones in a bag, write the date on it and close it. If you haven't opened it in six months, give it away without looking inside."]
      - ["What keeps insects out of boxes without poison?", "Mostly it is giving them no reason to come. Keep food, crumbs and unwashed cloth well away from anything stored, and tape over the seams and handle holes of cartons. Insects like dark places that nobody disturbs, so regular handling helps a lot. Shake things out in sunlight now and then, and look in the corners for eggs or fine dust."]
      - ["Is it bad to leave batteries in something I hardly use?", "It is the commonest way to ruin it. Ordinary batteries can leak as they run down, and the crust eats the contacts. Take them out and keep them dry, where their ends can't touch metal or each other. Button batteries need special care, since they are very dangerous if swallowed, so shut them away where no child or animal can reach."]
      - ["Small metal things keep going rusty in storage. Can I save them?", "Usually, yes. Soak plain steel in vinegar for a few hours, scrub it with crumpled foil, then rinse and dry it at once. Rub on the thinnest film of oil before it goes back. Don't soak anything with a spring, a battery or a plated finish. Wrapping it in dry paper will help to keep the rust from returning."]
      - ["What's the safe way to shift a heavy box on my own?", "Test a corner first, and if it makes you hold your breath, take some of the load out. Sliding is easier than lifting, so work an old cloth underneath and pull that. When you must lift, clear the path, keep the box close to your body and turn by moving your feet. Two light trips cost less than a week of back pain."]

  - id: social.neighbourhood_duties
    frame: chain
    titles: ["the neighbourhood duty rota | the volunteer chart | the good-citizen list | the who-does-what sheet"]
    every: 9
    depends_on: [city]
    senders: ["Residents' Committee (example)"]
    opening:
      - ["Where I live, volunteer teams share out the common chores. The committee rotates chores and team leaders every week or two so nobody feels stuck, and people ask me who to go to. Help me follow {affair}.", "I will. Tell me which team has a chore and who leads that team. A team can carry several chores, and one person may lead more than one team."]
      - ["I've somehow become the keeper of {affair}. Duties pass between teams all the time for fairness, and the leading goes in turns, sometimes with one person covering a few teams.", "Pass on each change as you hear it. I'll treat a duty as belonging to the team, whoever is leading it."]
      - ["Could you keep notes on {affair}? Our residents' committee reshuffles the teams' duties and their leaders at nearly every meeting, and one leader often has more than one team.", "Certainly. I'll keep the two apart: which team does what, and who is in charge of each team."]
    links:
      - subjects:
          - "the litter pick | the wrapper hunt | the sack-and-gloves job"
          - "the gutter clearing | the mud shift | the smelly chore"
          - "the noticeboard upkeep | the pin-and-poster job | the paper tidy"
          - "the sapling watering | the bucket walk | the thirsty-tree round"
          - "the dues collection | the door knocking | the awkward ask"
          - "the meeting set-up | the chair hauling | the early arrival"
          - "the newcomer welcome | the hello call | the handshake job"
          - "the pothole filling | the gravel work | the ankle saver"
          - "the lamp inspection | the dark-corner patrol | the bulb count"
          - "the housebound visit | the tea-and-chat call | the kindness round"
        says:
          - "{subject} falls to {value}"
          - "{value} is responsible for {subject}"
          - "{subject} is in the hands of {value}"
          - "the team down for {subject} is {value}"
          - "{value} sees to {subject}"
          - "{subject} is a duty of {value}"
          - "{value} takes care of {subject}"
          - "{subject} is carried out by {value}"
          - "it's up to {value} to deal with {subject}"
          - "{value} is on duty for {subject}"
        swaps:
          - "{subject} and {value} have swapped teams"
          - "the teams doing {subject} and {value} have traded those two duties"
          - "{subject} and {value} have each passed to the team that had the other"
          - "the committee has exchanged {subject} and {value} between their teams"
          - "the team that had {subject} has taken {value} and handed over {subject} in return"
          - "the volunteers who covered {subject} cover {value} instead, and vice versa"
          - "the helpers on {subject} and the helpers on {value} have swapped jobs"
          - "the people doing {subject} and the people doing {value} have switched chores"
          - "{subject} has gone to the group that looked after {value}, and the other way round"
        copies:
          - "{subject} passes to the team that has {value}"
          - "the team currently doing {value} picks up {subject} on top"
          - "{subject} joins {value} on the same team's list"
          - "{subject} goes to whichever team is handling {value}"
          - "the committee hands {subject} to the team that happens to hold {value}"
          - "the volunteers who cover {value} just now take over {subject} as well"
          - "{subject} gets reassigned to the group doing {value}"
          - "{subject} is being handed to the people who currently look after {value}"
      - subjects:
          - "the Eagle team | the founding bunch | the old guard"
          - "the Camel team | the keen lot | the matching-cap gang"
          - "the Zebra team | the planning crowd | the clipboard brigade"
          - "the Elephant team | the singing lot | the cheerful bunch"
          - "the Bee team | the chatty crowd | the gossip circle"
          - "the Kangaroo team | the youth wing | the energetic gang"
        says:
          - "{subject} is led by {value}"
          - "{value} heads {subject}"
          - "the person in charge of {subject} is {value}"
          - "{subject} takes its lead from {value}"
          - "{value} is the organiser of {subject}"
          - "{subject} has {value} as leader"
          - "{subject} answers to {value}"
          - "{value} captains {subject}"
          - "{value} is at the helm of {subject}"
          - "{subject} is directed by {value}"
        swaps:
          - "{subject} and {value} have swapped leaders"
          - "{subject} has traded leaders with {value}, each keeping its duties"
          - "{subject} and {value} have each been put under the other's organiser"
          - "the committee has exchanged the heads of {subject} and {value}"
          - "{subject} has taken its leader from {value} and given its own in return"
          - "whoever captained {subject} captains {value} instead, and vice versa"
          - "{subject} and {value} have each ended up with the other's leader"
          - "the people in charge of {subject} and {value} have changed places"
          - "{subject} is now run by whoever ran {value}, and the other way round"
        copies:
          - "{subject} comes under the person who leads {value}"
          - "the current leader of {value} takes on {subject} in addition"
          - "{subject} joins {value} under the same organiser"
          - "{subject} goes to whoever is heading {value}"
          - "the committee gives {subject} to the leader that {value} happens to have"
          - "whoever captains {value} just now takes over {subject} as well"
          - "{subject} now answers to the person currently in charge of {value}"
          - "the person running {value} right now takes over {subject} too"
    ends: ["{teacher}"]
    asks:
      - "which team leader should I speak to about {subject}"
      - "who leads the team that does {subject}"
      - "which person is answerable for {subject}"
    asked_then:
      - "which team leader should I have spoken to about {subject}"
      - "who led the team that did {subject}"
      - "which person was answerable for {subject}"
    requests:
      - "Draft a note to {value}, whose team does {subject}, offering an extra pair of hands."
      - "Tell a neighbour that the team leader to see about {subject} is {value}."
      - "Remind me to ask {value}, as the leader responsible, how {subject} is going."
      - "Write a line for the minutes saying that {value} is answerable for {subject}."
    described_as:
      "the litter pick": ["the rubbish clean-up", "the street trash round", "the job of picking up rubbish"]
      "the gutter clearing": ["the drain unblocking", "the job of cleaning out the drains", "the rainwater drain job"]
      "the noticeboard upkeep": ["the bulletin board job", "the job of taking down old posters", "the job of sorting the pinned-up flyers"]
      "the sapling watering": ["the job of hosing the young trees", "the care of the new trees", "the young-tree duty"]
      "the dues collection": ["the job of chasing membership fees", "the membership money round", "the job of getting residents to pay"]
      "the meeting set-up": ["the job of putting the chairs out", "the job of getting the hall ready", "the hall prep"]
      "the newcomer welcome": ["the job of greeting new neighbours", "the hello to new residents", "the meet-and-greet for new arrivals"]
      "the pothole filling": ["the road patching", "the job of mending the road", "the street repair work"]
      "the lamp inspection": ["the streetlight check", "the job of spotting dead streetlights", "the check on the street lighting"]
      "the housebound visit": ["the call on neighbours who can't get out", "the job of keeping shut-ins company", "the drop-in on people stuck at home"]
    talk:
      - ["The same few people do all the volunteering here. How do we get others in?", "Ask people one at a time, face to face, for one small job with a clear end. A general appeal lets everybody assume that someone else will answer it. Pair each newcomer with a friendly regular, finish when you said you would and thank them by name. People come back when the first time was short and they felt useful."]
      - ["How can I keep a residents' meeting from running for hours?", "Announce the finishing time at the start and take the decisions first, while people are fresh. Give each item a few minutes, and let nobody speak twice until everyone who wants to has spoken once. When a quarrel concerns only two households, arrange to hear it separately. End by reading out who has agreed to do what."]
      - ["Someone keeps promising to help and never turns up. What do I say?", "Say it in private and make it easy to be honest. You might try: \"We've missed you the last few times. Is this more than you can fit in just now? It's fine if so, we only need to know.\" Offer something smaller that can be done in their own time. Until they have shown up twice, plan as though they won't."]
      - ["What's a good way to thank volunteers when there's no money?", "Be specific and be public. Saying exactly what somebody did, and who is better off for it, means far more than thanking everyone for their efforts. Pictures from before and after make the work visible. A shared pot of tea at the end costs little, and asking a quiet worker for their opinion on the next job is a real compliment."]
      - ["Some neighbours can't do physical work but feel left out. Any ideas?", "Plenty of the work can be done sitting down: phoning round with reminders, minding people's belongings, pouring water, or telling newer residents how things were fixed last time. Ask what they would enjoy before you assign anything. Then list their part alongside everyone else's, so that it counts as a proper contribution and nobody takes it for a favour."]
      - ["How do we get the local authority to deal with something too big for volunteers?", "Write one page that says where the problem is, how long it has lasted, who is harmed and exactly what you want done. Attach dated pictures and as many signatures as you can gather. Hand it in, and get a stamped copy or a reference. Then have the same person follow up politely at regular intervals, since persistence usually counts for more than anger."]

  - id: money.tool_pool
    frame: chain
    titles: ["the shared tool pool | the borrow-don't-buy scheme | the lending ring | our hardware library"]
    every: 10
    depends_on: [city]
    opening:
      - ["A few households here bought tools together to save money. They're packed in kits, the kits go from home to home in turns, and tools get repacked after every job. Can you keep up with {affair} for me?", "Yes. Tell me which kit a tool is in and who has that kit. When a kit changes hands, I'll assume its tools go along."]
      - ["I've joined {affair}. Nobody has room for everything, so members take turns minding a kit or two, and every week or so something is moved. I never know whose door to knock on.", "Let me do the remembering. Mention it whenever a tool changes kit or a kit changes keeper."]
      - ["I would like help following {affair}. We share tools among neighbours, and both the contents of the kits and the people holding them are rotated constantly.", "Of course. Give me the changes one by one, and I'll trace a tool to its keeper when you need it."]
    links:
      - subjects:
          - "the claw hammer | the nail puller | the thumb bruiser"
          - "the hacksaw | the metal cutter | the thin-bladed one"
          - "the spirit level | the bubble stick | the straightness judge"
          - "the pipe wrench | the leak stopper | the big jaw"
          - "the pointing trowel | the mortar spreader | the cement spoon"
          - "the wood plane | the shaving maker | the sticking-door cure"
          - "the cold chisel | the brick splitter | the blunt brute"
          - "the crowbar | the persuader | the long lever"
          - "the sharpening stone | the edge maker | the gritty block"
          - "the wire brush | the rust scrubber | the hedgehog"
        says:
          - "{subject} is packed in {value}"
          - "{subject} belongs to {value}"
          - "{value} includes {subject}"
          - "the kit with {subject} in it is {value}"
          - "{subject} travels in {value}"
          - "{subject} is stowed inside {value}"
          - "{value} contains {subject}"
          - "{subject} forms part of {value}"
          - "anyone wanting {subject} has to open {value}"
          - "{subject} is among the contents of {value}"
        swaps:
          - "{subject} and {value} have swapped kits"
          - "{subject} and {value} have each been packed in the other's kit"
          - "{subject} has traded kits with {value}"
          - "the members have exchanged {subject} and {value} between their two kits"
          - "{subject} has gone into the kit that {value} came out of, and the other way round"
          - "{subject} is in the set that used to contain {value}, and vice versa"
          - "{subject} and {value} have each ended up in the toolbox the other left"
          - "someone has lifted out {subject} and {value} and returned each to the other's set"
          - "{subject} and {value} have switched toolboxes with one another"
        copies:
          - "{subject} goes into the kit that has {value} in it"
          - "{subject} joins {value} in the same kit"
          - "the kit currently holding {value} gains {subject}"
          - "{subject} gets packed in whichever kit {value} is in"
          - "{subject} moves to the kit where {value} happens to be"
          - "{subject} gets transferred to the set that contains {value}"
          - "{subject} has been put in the toolbox that {value} is in"
          - "{subject} gets dropped in beside {value}, which stays put"
      - subjects:
          - "the canvas kit | the army surplus | the khaki roll"
          - "the bucket kit | the old pail | the lidless one"
          - "the wheeled kit | the pull-along | the squeaker"
          - "the aluminium kit | the silver case | the lightweight"
          - "the rope-handled kit | the palm burner | the sailor's trunk"
          - "the folding kit | the accordion | the finger pincher"
        says:
          - "{subject} is with {value}"
          - "{value} is minding {subject}"
          - "{subject} is at the home of {value}"
          - "the keeper of {subject} is {value}"
          - "{value} has charge of {subject}"
          - "{subject} is being looked after by {value}"
          - "{value} is holding on to {subject}"
          - "{subject} is being stored by {value}"
          - "{subject} is over at the house of {value}"
          - "{value} has got {subject}"
        swaps:
          - "{subject} and {value} have swapped keepers, tools and all"
          - "the people minding {subject} and {value} have traded those two kits"
          - "{subject} and {value} have each gone, fully packed, to the other's keeper"
          - "{subject} has exchanged homes with {value}"
          - "whoever had {subject} has handed it over and taken {value} from its keeper in return"
          - "whoever stored {subject} stores {value} instead, and vice versa"
          - "{subject} and {value} have each ended up at the house the other was at"
          - "the people looking after {subject} and {value} have swapped them"
          - "{subject} is now kept where {value} used to be, and the other way round"
        copies:
          - "{subject} goes to the member who has {value}"
          - "the current keeper of {value} takes in {subject} alongside it"
          - "{subject} joins {value} in the same member's home"
          - "{subject} passes to whoever is minding {value}"
          - "{subject} moves to the household where {value} happens to be"
          - "whoever is storing {value} just now gets {subject} as well"
          - "{subject} gets taken round to the person who has {value}"
          - "{subject} moves to the same house as {value}, which stays put"
    ends: ["{child}"]
    asks:
      - "which member of the tool pool has {subject}"
      - "whose door should I knock on to borrow {subject}"
      - "who is minding the kit with {subject} in it"
    asked_then:
      - "which member of the tool pool had {subject}"
      - "whose door would I have knocked on to borrow {subject}"
      - "who was minding the kit with {subject} in it"
    requests:
      - "Write to {value}, who has {subject}, asking when I can come for it."
      - "Remind me to pick up {subject} from {value}."
      - "Tell a neighbour that {subject} can be borrowed from {value}."
      - "Draft a message asking {value} to check {subject} for damage, as its keeper."
    described_as:
      "the claw hammer": ["the thing for banging nails in", "the tool we pull nails out with", "the thing for knocking in picture hooks"]
      "the hacksaw": ["the saw for metal", "the thing we cut pipes with", "the little fine-toothed saw"]
      "the spirit level": ["the tool with the bubble", "the thing for getting shelves straight", "the thing for checking a wall is straight"]
      "the pipe wrench": ["the plumber's spanner", "the big plumbing spanner", "the tool for undoing plumbing joints"]
      "the pointing trowel": ["the little bricklaying tool", "the thing we spread mortar with", "the tool for filling gaps between bricks"]
      "the wood plane": ["the tool for shaving down doors", "the thing we smooth planks with", "the tool for shaving timber"]
      "the cold chisel": ["the tool for chipping concrete", "the thing we split bricks with", "the tool for chipping away masonry"]
      "the crowbar": ["the pry bar", "the thing we lever floorboards up with", "the big iron lever"]
      "the sharpening stone": ["the honing block", "the thing we hone knives on", "the block for blunt blades"]
      "the wire brush": ["the thing we scrub rust off with", "the metal-bristled scrubber", "the scrubber with steel bristles"]
      "the canvas kit": ["the cloth tool bag", "the fabric tool roll", "the tool set in the cloth bag"]
      "the bucket kit": ["the pail of tools", "the tool set in the pail", "the pail we keep tools in"]
      "the wheeled kit": ["the rolling toolbox", "the tool trolley", "the tool cart", "the toolbox on castors"]
      "the aluminium kit": ["the silver toolbox", "the light metal tool case", "the silver-coloured tool case"]
      "the rope-handled kit": ["the toolbox with the cord grips", "the tool chest with the cord loops"]
      "the folding kit": ["the collapsible toolbox", "the toolbox that opens out", "the concertina tool case"]
    talk:
      - ["Who should pay when a shared tool breaks?", "Agree on it before it happens. A fair rule is that ordinary wear is shared by everyone, while loss or plain misuse falls on the borrower, at the price of a second-hand replacement. Make owning up painless, because the worst outcome is a cracked tool put quietly back for the next person. A small common reserve takes the heat out of most cases."]
      - ["What should I check when buying a used hand tool?", "Look for cracks where the handle meets the head, and twist the two to feel for movement. Jaws should close evenly and blades should be straight when you sight along them. Surface rust is harmless and useful for bargaining, but deep pitting is a reason to walk away. An old, heavy tool is often better made than a cheap new one."]
      - ["What state should I return a borrowed tool in?", "Clean, dry and ready for the next job. Knock off mud or cement before it hardens, wipe bare steel with an oily rag and cover any sharp edge. Put back every small part that came with it. If anything felt loose or blunt, say so as you hand it over, even if it was like that when you got it."]
      - ["I'm not very handy. What are the basic safety habits?", "Protect your eyes whenever you strike or scrape anything, and fix the work firmly so that your free hand isn't holding it in the path of a blade. Cut away from your body, in good light. Before making a hole in a wall, find out where the wires and pipes run. Leave gas and mains wiring to somebody qualified."]
      - ["How do I loosen a screw that has rusted solid?", "Scrape the slot clean, add a few drops of thin oil and leave it for an hour. Use a driver that fills the slot exactly, tap its end to break the rust, then press hard and turn slowly. Tightening a fraction first sometimes frees it. Stop if the head begins to chew up, since a stripped screw is much harder to remove."]
      - ["Someone who never contributed wants to borrow from us. Should we let them?", "One loan is a good advertisement, provided a member vouches for them and answers for the return. After that, invite them to join on the same terms as everybody else. If money is the obstacle, they could contribute by cleaning and sharpening. Settle the rule as a group, so that no one person has to refuse a neighbour on the doorstep."]

  - id: study.class_groups
    frame: chain
    with: child
    with_age: [6, 16]
    titles: ["the class study-group plan | the school shuffle | the classroom jigsaw | the pupil merry-go-round"]
    every: 9
    depends_on: [city]
    senders: ["School Office (example)"]
    opening:
      - ["The school puts {name} and {his} classmates in small study groups, remixes them after every topic and rotates the teachers, some of whom take several groups. Other parents keep asking me, so help me follow {affair}.", "Happy to. Tell me which group a child is in and who teaches each group, whenever either changes."]
      - ["I'm the parent contact for the class {name} is in. Children change groups every week or two as they progress, and the staff take the groups in turns. Can you keep {affair} straight for me?", "Yes. I'll note children's groups and groups' teachers separately, so you only have to tell me the part that moved."]
      - ["Please keep a record of {affair}. The school believes in frequent regrouping, so I can never say who is teaching {name} or any of {his} friends.", "I will. A child follows the group, so when a group gets a different teacher I'll take it that everyone in it does."]
    links:
      - subjects:
          - "{name} | my young scholar | my homework grumbler"
          - "{child} | the class comedian | the joke teller"
          - "{child} | the spelling champion | the walking dictionary"
          - "{child} | the gap-toothed kid | the big grinner"
          - "{child} | the tailor's child | the neatly dressed pupil"
          - "{child} | the playground sprinter | the speedy kid"
          - "{child} | the class artist | the crayon hoarder"
          - "{child} | the question asker | the hand-up kid"
          - "{child} | the daydreamer | the cloud watcher"
          - "{child} | the lunch trader | the hungry pupil"
        says:
          - "{subject} is in {value}"
          - "{subject} studies with {value}"
          - "{value} has {subject} as a member"
          - "the study group for {subject} is {value}"
          - "{subject} has a place in {value}"
          - "{subject} does lessons as part of {value}"
          - "{subject} belongs to {value}"
          - "{value} includes {subject}"
          - "{subject} is one of the pupils in {value}"
          - "{subject} is enrolled in {value}"
        swaps:
          - "{subject} and {value} have swapped study groups"
          - "{subject} has traded groups with {value}"
          - "the school has put {subject} and {value} each in the other's group"
          - "{subject} and {value} have taken each other's places in the study groups"
          - "there has been a straight exchange of groups between {subject} and {value}"
          - "{subject} now learns with the set that {value} left, and vice versa"
          - "{subject} and {value} have each ended up in the set the other used to belong to"
          - "{subject} and {value} have switched sets with each other"
          - "{subject} has gone to the old set of {value}, and the other way round"
        copies:
          - "{subject} joins the study group that {value} is in"
          - "{subject} moves into the current group of {value}"
          - "the group that has {value} in it at the moment takes in {subject}"
          - "the school places {subject} in the group where {value} happens to be"
          - "{subject} goes over to sit with {value} in the same study group"
          - "{subject} transfers to the set that {value} belongs to"
          - "{subject} is being put in whichever set {value} is in"
          - "{subject} gets moved into the same set as {value}, who stays put"
      - subjects:
          - "the Piano group | the noisy table | the chatterbox club"
          - "the Violin group | the quiet table | the whisper club"
          - "the Drum group | the project-mad bunch | the model-making set"
          - "the Trumpet group | the bookworm set | the library crowd"
          - "the Flute group | the giggly table | the mischief club"
          - "the Guitar group | the quiz-winning set | the trophy table"
        says:
          - "{subject} is taught by {value}"
          - "{value} takes {subject} for lessons"
          - "the teacher of {subject} is {value}"
          - "{subject} has its lessons with {value}"
          - "{value} teaches {subject}"
          - "{subject} works under {value} in class"
          - "{subject} is instructed by {value}"
          - "{subject} learns from {value}"
          - "{value} gives the lessons for {subject}"
          - "{subject} has {value} as its teacher"
        swaps:
          - "{subject} and {value} have swapped teachers"
          - "{subject} has traded teachers with {value}, with no child changing group"
          - "the teachers of {subject} and {value} have exchanged those two groups"
          - "{subject} and {value} have each been given the other's teacher"
          - "the school has switched the teachers of {subject} and {value} with each other"
          - "whoever taught {subject} teaches {value} instead, and vice versa"
          - "{subject} and {value} have each ended up with the other's teacher"
          - "the staff who take {subject} and {value} have changed places"
          - "{subject} has got the old tutor of {value}, and the other way round"
        copies:
          - "{subject} gets the teacher that {value} has"
          - "the current teacher of {value} takes on {subject} in addition"
          - "{subject} joins {value} under the same teacher"
          - "{subject} passes to whoever is teaching {value}"
          - "the school gives {subject} to the teacher who happens to have {value}"
          - "whoever takes {value} for lessons just now takes over {subject} as well"
          - "{subject} will now have lessons with the person currently taking {value}"
    ends: ["{teacher}"]
    asks:
      - "which teacher has {subject} for group study"
      - "who teaches the study group that {subject} is in"
      - "which teacher should be asked about group work by {subject}"
    asked_then:
      - "which teacher had {subject} for group study"
      - "who taught the study group that {subject} was in"
      - "which teacher was overseeing group work by {subject}"
    requests:
      - "Draft a note to {value}, who has {subject} for group study, asking what to revise."
      - "Remind me to hand the group worksheet for {subject} to the teacher, {value}."
      - "Tell another parent that {subject} does group study with {value}."
      - "Write a label for a folder: work by {subject}, for the group teacher, {value}."
    talk:
      - ["When I ask {name} about school, all I get is \"fine\". What works better?", "Ask something small enough to answer: what made people laugh, what was the hardest bit, who got into trouble. Leave it until {he} has eaten and rested, and talk while you are both doing something else, since being side by side feels less like an interview. Offering a story from your own day often brings one back in return."]
      - ["How do I help with homework that I don't understand myself?", "Ask {name} to teach it to you, starting from an example done in class. Explaining shows {him} exactly where the gap is, and you only need to keep asking why. If {he} is stuck after a fair try, have {him} write down the precise question for the teacher. A quiet place and your interest matter more than knowing the answers."]
      - ["Do children really learn anything from working in groups?", "They can, when each child has a part to do and each must show afterwards what they understood. Explaining an idea to a classmate is one of the best ways to fix it in memory. It goes badly when one does the work and the others watch. Ask {name} what {his} own part was, and you will soon know which sort it is."]
      - ["What should I ask when I get only five minutes with a teacher?", "Ask three things: what is going well, what one thing would make the most difference, and how you can help with that at home. Request an example of the work, so that you can see what they mean. If you have a worry, raise it first, while there is time. Before leaving, agree on how you will both check that it has improved."]
      - ["How can I help a child who hates being separated from friends in class?", "Take the disappointment seriously before pointing out any bright side. Then help to find other times for those friends, at breaks or after school, and practise an easy opening line for less familiar classmates. Most children settle within days. If you see stomach aches, poor sleep or real dread of school, tell the staff, because something more may be going on."]
      - ["The parents' chat is full of rumours about the school. How should I handle it?", "Offer to put one clear question to the office, and post the answer word for word. Ask people to keep individual children and teachers out of the chat, and to take those matters up privately. You needn't reply to every message. A calm note saying that you are finding out usually stops the guessing sooner than an argument would."]

  - id: work.client_desk
    frame: chain
    who: {employment: employed, workplace: office}
    titles: ["the client contact sheet | the office phone maze | the who-to-ring list | my switchboard sheet"]
    every: 7
    depends_on: [occupation, city]
    senders: ["Office Administration (example)"]
    opening:
      - ["At work each outside client has a contact person on our staff. Clients get reassigned every week or so to balance the load, and with hot-desking the shared extensions change just as fast. Help me keep {affair}.", "Sure. Tell me who handles a client and which extension that person is on, and I'll connect the two."]
      - ["I keep putting callers through to the wrong phone. Management rotates clients among my colleagues, who themselves rotate between shared desks. Could you look after {affair}?", "Yes. Pass on each reassignment or desk move. A colleague who changes extension keeps their clients unless you say otherwise."]
      - ["I would like you to maintain {affair}. Our office reviews workloads and seating most weeks, so neither a client's contact nor that colleague's extension stays put, and several people may share a line.", "Understood. I'll record the two separately as you report them."]
    links:
      - subjects:
          - "{brand} Freight | the lorry firm | the always-urgent client"
          - "{brand} Textiles | the cloth mill | the family-run client"
          - "{brand} Packaging | the carton maker | the haggling client"
          - "{brand} Publishing | the book house | the comma-checking client"
          - "{brand} Ceramics | the tile factory | the polite client"
          - "{brand} Engineering | the machine shop | the spreadsheet-loving client"
          - "{brand} Hotels | the resort chain | the glamorous client"
          - "{brand} Seeds | the farm supplier | the seasonal client"
          - "{brand} Glassworks | the bottle plant | the slow-paying client"
          - "{brand} Furnishings | the sofa company | the indecisive client"
        says:
          - "{subject} is handled by {value}"
          - "{value} looks after {subject}"
          - "the staff contact for {subject} is {value}"
          - "{subject} deals with {value}"
          - "{value} holds the file on {subject}"
          - "queries from {subject} go to {value}"
          - "{value} manages our relationship with {subject}"
          - "{subject} is served by {value}"
          - "{value} is our representative to {subject}"
          - "responsibility for {subject} rests with {value}"
        swaps:
          - "{subject} and {value} have swapped staff contacts"
          - "the colleagues handling {subject} and {value} have traded those two files"
          - "{subject} and {value} have each been assigned to the other's handler"
          - "{subject} has exchanged contact persons with {value}"
          - "management has switched the handlers of {subject} and {value} with each other"
          - "whoever served {subject} serves {value} instead, and vice versa"
          - "{subject} and {value} have each ended up with the representative the other used to have"
          - "the co-workers responsible for {subject} and {value} have swapped those two accounts"
          - "{subject} has got the former account manager of {value}, and the other way round"
        copies:
          - "{subject} goes to the colleague who handles {value}"
          - "the current contact for {value} takes on {subject} in addition"
          - "{subject} joins {value} on the same colleague's list"
          - "the file on {subject} passes to whoever has {value}"
          - "{subject} gets the handler that {value} happens to have"
          - "whoever looks after {value} just now takes over {subject} as well"
          - "{subject} is transferred to the co-worker managing {value}"
          - "{subject} is moving to the rep that {value} has"
          - "the person currently responsible for {value} takes over {subject} too"
      - subjects:
          - "{child} | the fast typist | the keyboard rattler"
          - "{child} | the office veteran | the long-service medallist"
          - "{child} | the former intern | the rising star"
          - "{child} | the sticky-note addict | the stationery hoarder"
          - "{child} | the printer whisperer | the jam fixer"
          - "{child} | the smooth talker | the office diplomat"
        says:
          - "{subject} is on extension {value}"
          - "extension {value} reaches {subject}"
          - "{subject} takes calls on extension {value}"
          - "the internal number for {subject} is {value}"
          - "{subject} sits at the phone numbered {value}"
          - "dialling {value} in the office gets {subject}"
          - "{subject} picks up when you ring {value} at work"
          - "you get {subject} by keying in {value} on an office phone"
          - "{subject} can be buzzed at work on {value}"
          - "the switchboard routes {value} to {subject}"
        swaps:
          - "{subject} and {value} have swapped extensions"
          - "{subject} has traded desk phones and their numbers with {value}"
          - "{subject} and {value} have each moved to the other's extension, keeping their own clients"
          - "the office has exchanged the internal numbers of {subject} and {value}"
          - "{subject} and {value} have taken over each other's extension numbers"
          - "the number that rang {subject} rings {value} instead, and vice versa"
          - "{subject} and {value} have each ended up answering the other's phone"
          - "the switchboard has swapped the numbers for {subject} and {value}"
          - "{subject} is now on the old number of {value}, and the other way round"
        copies:
          - "{subject} moves to the extension that {value} is on"
          - "{subject} joins {value} on the same internal number"
          - "the current extension of {value} becomes the one for {subject}, shared between them"
          - "{subject} goes onto whichever line {value} is using"
          - "the office puts {subject} on the extension where {value} happens to be"
          - "the number that rings {value} just now is the new one for {subject} too"
          - "{subject} starts answering the handset that {value} picks up"
          - "the switchboard now puts calls for {subject} through to the number {value} currently has"
          - "{subject} has moved desks to share the phone {value} is on"
    ends: ["{number}"]
    asks:
      - "which extension should I put {subject} through to"
      - "what extension reaches the colleague who handles {subject}"
      - "which internal number do I dial with a query about {subject}"
    asked_then:
      - "which extension should I have put {subject} through to"
      - "what extension reached the colleague who handled {subject}"
      - "which internal number was the right one for a query about {subject}"
    requests:
      - "Write an email telling {subject} to ask for extension {value} to reach their contact."
      - "Remind me to ring extension {value} to catch whoever handles {subject}."
      - "Make a note for reception: calls from {subject} go to extension {value}."
      - "Tell a colleague that the contact for {subject} is on extension {value}."
    described_as:
      "{brand} Freight": ["the haulage company", "the trucking firm", "the cargo client", "our logistics customer"]
      "{brand} Textiles": ["the fabric company", "the cloth manufacturer", "our weaving client", "the customer that makes fabric"]
      "{brand} Packaging": ["the box manufacturer", "the company that makes cartons", "our boxes-and-wrapping client"]
      "{brand} Publishing": ["the book company", "the client that puts out books", "our customer in the book trade"]
      "{brand} Ceramics": ["the pottery company", "the tile maker", "our pottery client"]
      "{brand} Engineering": ["the machine parts company", "the client that builds machinery", "our machining customer"]
      "{brand} Hotels": ["the hospitality client", "the resort company", "the customer that runs resorts"]
      "{brand} Seeds": ["the farm supply company", "the client that supplies growers", "our agricultural customer"]
      "{brand} Glassworks": ["the bottle maker", "the company that makes jars and bottles", "our bottle factory client"]
      "{brand} Furnishings": ["the sofa maker", "the home decor client", "the company that sells couches and curtains"]
    talk:
      - ["How do I transfer a call without annoying the caller?", "Tell them who you are passing them to and why, and take their number in case the line drops. Speak to your colleague first and sum up the matter, so that the caller doesn't have to begin again. If nobody answers within half a minute, go back and offer a return call by a stated time. Being forgotten on hold is what people resent."]
      - ["What belongs in a handover note for a client?", "Put open promises first, each with its deadline. Then give who makes the decisions at their end, how they like to be contacted, any sore points and where the files are. Keep it to a page, and write nothing you would be embarrassed for the client to read. A short introduction from the outgoing person does more than any amount of history."]
      - ["A caller was furious about something that wasn't my doing. How should I deal with that?", "Let them finish, then repeat the problem in a sentence so that they know it was heard. You can be sorry for the trouble without accepting blame or pointing at a colleague. Say what you will do next and when they will hear back. If it turns to abuse, warn them once, end the call politely and tell your manager."]
      - ["How can I concentrate in an office where phones ring all day?", "Sort your work into what survives interruption and what doesn't, and save the second sort for the quietest hour. See whether a colleague will trade cover with you, so that each gets a stretch in peace. Before answering a call, jot down the very next step of what you were doing. That one line makes it much quicker to get back in."]
      - ["Someone rang claiming to be a client and wanted payment details changed. What's the safe response?", "Change nothing on the strength of a call or an email, however convincing it is. Say that you will ring back, and use a number that was already on file, never the one they offer. Have a second person approve any change. Urgency and requests for secrecy are the usual signs of fraud, so report the attempt even if it came to nothing."]
      - ["What makes a good phone message for a colleague?", "Give the caller's name and organisation, a number you have read back to them, and what they want in one sentence. Add when they rang, how soon they need an answer and anything you promised. Send it somewhere your colleague will certainly look, since paper gets lost on shared desks. If it is urgent, check that it has been seen."]

  - id: work.site_crews
    frame: chain
    who: {employment: employed, workplace: site}
    titles: ["the crew board | the gang chart | the yard line-up | the boss's puzzle"]
    every: 8
    depends_on: [occupation, city]
    senders: ["Works Office (example)"]
    opening:
      - ["At work the routine jobs rotate between crews so no one gets the bad ones for long, and the foremen are moved around every week or two, some running more than one crew. Keep track of {affair} for me.", "I will. Tell me which crew has a job and which foreman has that crew, as each changes."]
      - ["I wasted half a shift finding who could sign off a job. They're forever rotating jobs between crews and crews between foremen. Can you hold {affair} in your head for me?", "Yes. A job stays with its crew when the foreman changes, so just tell me the piece that moved."]
      - ["Please help me follow {affair}. Management reshuffles the side jobs and the foremen regularly, so that everyone learns everything.", "Certainly. Pass on what you hear or what the office sends, and I'll work out who answers for a job when you ask."]
    links:
      - subjects:
          - "the scrap run | the junk haul | the trip to the dump"
          - "the delivery unloading | the back breaker | the truck job"
          - "the materials count | the tally walk | the clipboard chore"
          - "the generator check | the fuel-and-oil look | the engine nursing"
          - "the yard sweep | the dust chase | the easy hour"
          - "the fence repair | the boundary patch | the gap plugging"
          - "the pallet stacking | the timber tower | the splinter job"
          - "the machine greasing | the oily round | the shirt ruiner"
          - "the closing lock-up | the last-out duty | the padlock tour"
          - "the extinguisher inspection | the fire round | the gauge reading"
        says:
          - "{subject} is assigned to {value}"
          - "{value} does {subject}"
          - "the crew on {subject} is {value}"
          - "{subject} is down to {value}"
          - "{value} has {subject} on its job sheet"
          - "{subject} is work for {value}"
          - "{value} takes care of {subject}"
          - "{subject} is carried out by {value}"
          - "{value} is responsible for {subject}"
          - "{value} has the job of doing {subject}"
        swaps:
          - "{subject} and {value} have swapped crews"
          - "the crews on {subject} and {value} have traded those two jobs"
          - "{subject} and {value} have each gone to the crew that had the other"
          - "the office has exchanged {subject} and {value} between their crews"
          - "{subject} has changed crews with {value} in a straight trade"
          - "the workers who covered {subject} cover {value} instead, and vice versa"
          - "the workers on {subject} and the workers on {value} have swapped jobs"
          - "the people doing {subject} and the people doing {value} have switched tasks"
          - "{subject} has passed to the gang that looked after {value}, and the other way round"
        copies:
          - "{subject} goes to the crew that is on {value}"
          - "the crew currently doing {value} gets {subject} on top"
          - "{subject} joins {value} on the same crew's sheet"
          - "{subject} lands on whichever crew has {value}"
          - "the office hands {subject} to the crew that happens to be doing {value}"
          - "the workers who cover {value} just now take over {subject} as well"
          - "{subject} is handed to the workers doing {value}"
          - "{subject} moves to the gang that currently looks after {value}"
      - subjects:
          - "the Volcano crew | the old-timer gang | the greybeard squad"
          - "the Glacier crew | the apprentice gang | the learner squad"
          - "the Thunder crew | the loud outfit | the shouting squad"
          - "the Ocean crew | the agency lot | the contract outfit"
          - "the Forest crew | the overtime gang | the tireless outfit"
          - "the Rainbow crew | the spotless squad | the clean-boot lot"
        says:
          - "{subject} reports to {value}"
          - "the foreman of {subject} is {value}"
          - "{value} runs {subject}"
          - "{subject} takes orders from {value}"
          - "{value} supervises {subject}"
          - "{subject} works under {value}"
          - "{subject} answers to {value}"
          - "{value} is the boss of {subject}"
          - "{subject} is overseen by {value}"
          - "{value} directs {subject}"
        swaps:
          - "{subject} and {value} have swapped foremen"
          - "{subject} has traded supervisors with {value}, each keeping its jobs"
          - "the foremen of {subject} and {value} have exchanged those two crews"
          - "{subject} and {value} have each been put under the other's foreman"
          - "management has switched the supervisors of {subject} and {value} with each other"
          - "whoever oversaw {subject} oversees {value} instead, and vice versa"
          - "{subject} and {value} have each ended up with the other's boss"
          - "the bosses of {subject} and {value} have changed places"
          - "{subject} has got the old boss of {value}, and the other way round"
        copies:
          - "{subject} comes under the foreman that {value} has"
          - "the current foreman of {value} takes on {subject} in addition"
          - "{subject} joins {value} under the same supervisor"
          - "{subject} passes to whoever is running {value}"
          - "management gives {subject} to the foreman who happens to have {value}"
          - "whoever oversees {value} just now becomes the boss of {subject} as well"
          - "{subject} now answers to the person currently running {value}"
          - "the person in charge of {value} right now takes over {subject} too"
    ends: ["{teacher}"]
    asks:
      - "which foreman signs off {subject}"
      - "who supervises the crew that does {subject}"
      - "which foreman do I go to about {subject}"
    asked_then:
      - "which foreman signed off {subject}"
      - "who supervised the crew that did {subject}"
      - "which foreman was the one to see about {subject}"
    requests:
      - "Remind me to get {subject} signed off by its foreman, {value}."
      - "Write a short message to {value}, whose crew does {subject}, asking when it will be done."
      - "Tell a workmate that the foreman over {subject} is {value}."
      - "Draft a safety suggestion about {subject} for the supervisor responsible, {value}."
    described_as:
      "the scrap run": ["the trip to the tip", "the job of hauling junk away", "the waste metal drop-off"]
      "the delivery unloading": ["the job of emptying the lorries", "the job of getting goods off the trucks", "the work on incoming shipments"]
      "the materials count": ["the site stocktake", "the site inventory", "the job of tallying our supplies"]
      "the generator check": ["the backup power test", "the genset inspection", "the job of testing the power unit"]
      "the yard sweep": ["the broom work outside", "the job of brushing down the compound", "the outdoor broom duty"]
      "the fence repair": ["the job of mending the perimeter", "the work on the broken railings", "the job of fixing the posts and wire"]
      "the pallet stacking": ["the job of piling up the skids", "the skid piling"]
      "the machine greasing": ["the equipment lubrication", "the job of oiling the bearings", "the lube job"]
      "the closing lock-up": ["the job of shutting the site at night", "the last round with the keys", "the end-of-day gate duty"]
      "the extinguisher inspection": ["the fire equipment check", "the job of checking the firefighting gear", "the check on the fire bottles"]
    talk:
      - ["Two foremen gave me opposite instructions. What do I do when that happens?", "Tell the second one straight away what the first asked for, without taking sides, and ask them to settle which comes first. You might say: \"I'm glad to do either, but I've been told otherwise. Can you two agree?\" Note who decided and when. If one instruction is unsafe, stop and say so, whoever it came from."]
      - ["How do I report a hazard without being seen as a troublemaker?", "Keep to the thing itself: where it is, what could happen and what would fix it. Leave out whose fault it might be. Warn the people nearby first, then tell the supervisor and keep a dated note or picture. It carries more weight if a workmate goes with you. If someone could be badly hurt, keep clear until it is put right."]
      - ["What are the signs that someone is overheating at work?", "Early signs are headache, cramps, dizziness, nausea and unusual clumsiness. Get them into shade, loosen their clothes, wet their skin and give them water to sip. Confusion, slurred speech or collapse means heatstroke, which can kill. Call emergency help at once and cool them with as much water as you have. Never leave them alone to sleep it off."]
      - ["How do I get on with a crew that doesn't know me?", "Arrive on time, learn the names and ask how they like things done before suggesting anything. Take your share of the dull work without being told. If you don't know how to do something, say so early, since people forgive a question far more easily than a hidden mistake. Eat with them when you can, and keep out of old quarrels."]
      - ["What's the best way to keep my own record of hours worked?", "Write it down the same day, in one notebook or one place on your phone: start, finish, breaks and who approved any extra time. Photograph the official sheet whenever you sign it. Compare your record with each payment, and raise a difference promptly and calmly. Notes made at the time are much more convincing than anything put together from memory."]
      - ["What should be said at a shift handover?", "Cover what is finished, what is half done and anything that has been left switched off, propped up or otherwise unsafe to touch. Mention faulty equipment and materials that are running low. Do it at the spot, pointing at things, and have the other person say the important parts back. Two minutes of that can save an hour of undoing work."]

  - id: home.irrigation_turns
    frame: chain
    who: {area: rural}
    titles: ["the village watering plan | the irrigation tangle | the thirsty-land chart | the growers' timetable"]
    every: 8
    senders: ["Water Users' Association (example)"]
    opening:
      - ["I help our water association with its records. Each plot is fed by a hose line, each line runs off a pump, and each pump has a keeper. They change it all around every week or so to share the water fairly. Help me with {affair}.", "Gladly. Tell me each change, whether it is a plot's line, a line's pump or a pump's keeper, and I'll join them up."]
      - ["People keep asking me who to see when their plot is dry. The hose lines get dragged between plots and between pumps as the wells rise and fall, and minding the pumps goes in turns. Can you follow {affair}?", "Yes. A line can serve several plots and a keeper can mind several pumps, so just give me each link as it changes."]
      - ["Please keep notes on {affair}. So that no well is overdrawn, the association regularly reconnects plots to hose lines and lines to pumps, and it rotates the pump keepers.", "I will. When one connection changes, I'll leave the others as they were."]
    links:
      - subjects:
          - "the stony plot | the plough breaker | the rock garden"
          - "the roadside plot | the dusty strip | the one everybody passes"
          - "the widow's plot | the well-weeded patch | the prize garden"
          - "the school plot | the pupils' patch | the teaching garden"
          - "the terraced plot | the staircase | the steep climb"
          - "the triangle plot | the wedge | the three-cornered patch"
          - "the orchard plot | the fruit grove | the shady acre"
          - "the clay plot | the boot sucker | the heavy ground"
          - "the nursery plot | the seedling patch | the baby garden"
          - "the boundary plot | the far edge | the long trek"
        says:
          - "{subject} is watered from {value}"
          - "{value} feeds {subject}"
          - "the hose line for {subject} is {value}"
          - "{subject} gets its water through {value}"
          - "{subject} is connected to {value}"
          - "{value} carries water to {subject}"
          - "{subject} is irrigated by {value}"
          - "{value} delivers to {subject}"
          - "the crops on {subject} get their water from {value}"
          - "{value} runs out to {subject}"
        swaps:
          - "{subject} and {value} have swapped hose lines"
          - "{subject} has traded hose lines with {value}"
          - "{subject} and {value} have each been connected to the other's line"
          - "the association has exchanged the lines that feed {subject} and {value}"
          - "{subject} has gone onto the line that {value} came off, and the other way round"
          - "the pipe that irrigated {subject} irrigates {value} instead, and vice versa"
          - "{subject} and {value} have each ended up on the other's hose"
          - "{subject} and {value} have switched irrigation pipes with one another"
          - "{subject} is hooked up to the pipe {value} was on, and the other way round"
        copies:
          - "{subject} goes onto the line that feeds {value}"
          - "{subject} joins {value} on the same hose line"
          - "the line currently watering {value} takes on {subject} in addition"
          - "{subject} gets connected to whichever line {value} is on"
          - "{subject} moves to the hose line that happens to serve {value}"
          - "the pipe that irrigates {value} just now takes over {subject} as well"
          - "{subject} is being hooked up to the hose that {value} is on"
          - "{subject} has been switched to the pipe that currently supplies {value}"
      - subjects:
          - "the rubber line | the heavy coil | the tyre-smelling hose"
          - "the patched line | the leaky one | the bandaged hose"
          - "the wide line | the gusher | the fat hose"
          - "the donated line | the charity hose | the free gift"
          - "the flat line | the fire hose | the roll-up"
          - "the braided line | the criss-cross hose | the unkinkable one"
        says:
          - "{subject} runs off {value}"
          - "{value} supplies {subject}"
          - "the pump behind {subject} is {value}"
          - "{subject} is coupled to {value}"
          - "{subject} draws from {value}"
          - "{value} pushes water down {subject}"
          - "{subject} is hooked to {value}"
          - "{value} fills {subject}"
          - "the flow in {subject} comes from {value}"
          - "{subject} gets its pressure from {value}"
        swaps:
          - "{subject} and {value} have swapped pumps"
          - "{subject} has traded pumps with {value}, each serving the same plots as before"
          - "{subject} and {value} have each been coupled to the other's pump"
          - "the association has exchanged the pumps that supply {subject} and {value}"
          - "{subject} and {value} have been switched with each other at the pump end only"
          - "the machine that filled {subject} fills {value} instead, and vice versa"
          - "{subject} and {value} have swapped water sources, but still go to the same fields"
          - "{subject} gets its pressure from where {value} used to, and the other way round"
          - "the intake ends of {subject} and {value} have changed places"
        copies:
          - "{subject} goes onto the pump that supplies {value}"
          - "{subject} joins {value} on the same pump"
          - "the pump currently driving {value} takes on {subject} in addition"
          - "{subject} gets coupled to whichever pump {value} is on"
          - "{subject} moves to the pump that {value} happens to draw from"
          - "the machine that fills {value} just now takes over {subject} as well"
          - "{subject} is hooked to the source that {value} has"
          - "{subject} has been switched to the source that {value} currently draws from"
      - subjects:
          - "the diesel pump | the smoker | the fuel guzzler"
          - "the solar pump | the sun drinker | the panel machine"
          - "the treadle pump | the leg tirer | the stepping machine"
          - "the electric pump | the hummer | the plug-in machine"
          - "the petrol pump | the pull-cord machine | the bad starter"
          - "the wind pump | the creaking tower | the breeze catcher"
        says:
          - "{subject} is minded by {value}"
          - "the keeper of {subject} is {value}"
          - "{value} operates {subject}"
          - "{subject} is in the care of {value}"
          - "{value} is on duty at {subject}"
          - "starting and stopping {subject} is up to {value}"
          - "{value} looks after {subject}"
          - "{subject} is tended by {value}"
          - "{value} works the controls of {subject}"
          - "responsibility for {subject} rests with {value}"
        swaps:
          - "{subject} and {value} have swapped keepers"
          - "the keepers of {subject} and {value} have traded those two posts"
          - "{subject} has exchanged operators with {value}, with no hose moved"
          - "{subject} and {value} have each passed to the other's keeper"
          - "the association has switched the operators of {subject} and {value} with each other"
          - "whoever tended {subject} tends {value} instead, and vice versa"
          - "{subject} and {value} have each ended up with the other's operator"
          - "the villagers who run {subject} and {value} have swapped machines"
          - "{subject} is now looked after by whoever had {value}, and the other way round"
        copies:
          - "{subject} passes to the person who minds {value}"
          - "the current keeper of {value} takes on {subject} in addition"
          - "{subject} joins {value} in the same keeper's care"
          - "{subject} goes to whoever is operating {value}"
          - "{subject} gets the keeper that {value} happens to have"
          - "whoever tends {value} just now takes over {subject} as well"
          - "{subject} is handed to the villager looking after {value}"
          - "the person currently running {value} takes over {subject} too"
    ends: ["{teacher}"]
    asks:
      - "which pump keeper do I see about water for {subject}"
      - "who minds the pump that waters {subject}"
      - "which keeper has to start up for {subject} to get water"
    asked_then:
      - "which pump keeper was the one to see about water for {subject}"
      - "who minded the pump that watered {subject}"
      - "which keeper had to start up for {subject} to get water"
    requests:
      - "Write to {value}, whose pump waters {subject}, asking for a longer run."
      - "Remind me to tell the pump keeper, {value}, that {subject} needs water."
      - "Let a grower know that the pump keeper for {subject} is {value}."
      - "Draft a thank-you to {value} for minding the pump that serves {subject}."
    described_as:
      "the stony plot": ["the rocky field", "the field full of rocks", "the patch with all the pebbles"]
      "the roadside plot": ["the field by the highway", "the land along the lane", "the patch next to the street"]
      "the widow's plot": ["the field of the woman whose husband died", "the land of the lady who lost her husband"]
      "the school plot": ["the students' field", "the patch the pupils look after", "the children's teaching garden"]
      "the terraced plot": ["the stepped field", "the land that's cut into steps", "the tiered patch"]
      "the triangle plot": ["the three-sided field", "the wedge-shaped field", "the land with three corners"]
      "the orchard plot": ["the field of fruit trees", "the land with the fruit trees", "the fruit-growing patch"]
      "the clay plot": ["the field with the heavy soil", "the patch with the sticky soil", "the land with that heavy, sticky earth"]
      "the nursery plot": ["the seedling field", "the patch where young plants are raised", "the land for starting seedlings"]
      "the boundary plot": ["the field at the edge of the village", "the land on the border", "the outermost field"]
      "the patched line": ["the mended hose", "the hose with all the repairs", "the pipe we taped up"]
      "the wide line": ["the thick hose", "the large-bore pipe", "the biggest-diameter hose"]
      "the donated line": ["the hose we were given", "the pipe we got for free", "the hose that was a gift"]
      "the flat line": ["the roll-up hose", "the collapsible hose", "the hose that collapses when it's empty"]
      "the braided line": ["the woven hose", "the plaited hose", "the pipe with the woven sleeve"]
      "the solar pump": ["the sun-powered water unit", "the well motor with the panels", "the irrigation motor that runs on sunshine"]
      "the treadle pump": ["the foot-powered water machine", "the irrigation machine you pedal", "the pedal-driven irrigation unit"]
      "the electric pump": ["the mains-powered well motor", "the irrigation motor that plugs in", "the well motor on the grid"]
      "the petrol pump": ["the gasoline irrigation engine", "the well motor that takes unleaded", "the well engine that runs on gasoline"]
      "the wind pump": ["the windmill", "the irrigation windmill", "the mill over the well"]
    talk:
      - ["How can I tell whether a field has had enough water?", "Dig down to where the roots are, about a hand's length for most vegetables, and squeeze some soil. If it holds together and leaves your palm slightly damp, there is enough. If it crumbles, it needs more, and if it drips it has had too much. The surface is a poor guide, and many plants droop at noon even in moist ground."]
      - ["What's the cheapest way to make irrigation water go further?", "Mend the leaks first, then cover bare soil with straw, leaves or other dry waste to slow evaporation. Water early in the day and at the roots. A thorough soaking at longer intervals usually does more than frequent sprinkles, though sandy ground needs it more often. Keep the weeds down, because they drink from the same supply as the crop."]
      - ["A pump is running but hardly any water comes. What should be checked?", "Switch it off first, since running dry can ruin it. See whether the intake is under water and its strainer is clear. Then look for loose joints or cracks on the suction side, where even a tiny air leak stops the flow. Refill the casing if it needs priming, and check for kinks. Nobody should climb into a well to investigate."]
      - ["Two growers are accusing each other of taking too much water. How can it be calmed down?", "Get them to agree on how to measure before anyone argues about who is right. Timing how long each outlet takes to fill the same drum often shows that low pressure or a leak is to blame. Have someone they both respect watch, and write the result down. Then try a remedy for a short period and meet again to review it."]
      - ["There's a white crust on some of the watered soil. What is it?", "It is probably salt, left behind as the water evaporates. It builds up where drainage is poor or the well is slightly brackish, and it stunts crops. Improve the drainage first, then give an occasional deep soaking with the freshest water available to wash it below the roots. An agricultural adviser can test both soil and water before anyone spends money."]
      - ["How do we make hoses last longer?", "Sun, wheels and sharp bends do most of the harm. Shade whatever can be shaded, and protect crossings with a plank on each side. Drain a hose before moving it, and carry it in wide loops so that it isn't dragged over stones. Mend a split by cutting out the bad part and clamping in a short piece of rigid pipe."]

  - id: family.care_cards
    frame: chain
    with: parent
    with_age: [62, 120]
    after: [elder_care.parents_heart/caring, elder_care.parents_heart/frail]
    titles: ["the care rota | the helping-hands plan | the look-after list | our relay of helpers"]
    every: 8
    opening:
      - ["Friends have offered to help me look after {name}. I've written the chores on cards, and each helper holds a card or two. Cards get passed on and rewritten every week or so, as people's time allows. Help me run {affair}.", "I'm glad you have help. Tell me which card a chore is on and who holds that card, and I'll keep up with the changes."]
      - ["With {his} heart as it is, {name} needs more than I can do alone, so we've started {affair}. Chores go on cards, and both get shuffled often so that nobody wears out.", "That's a sensible way to share it. When a card changes hands, I'll take it that every chore on it goes too."]
      - ["Would you keep track of {affair} for me? The jobs we do for {name} are grouped on cards, which rotate among the helpers, and I rebalance the cards most weeks.", "Of course. Mention each change as it comes, and you won't have to carry it all in your head."]
    links:
      - subjects:
          - "the pharmacy trip | the tablet fetch | the prescription errand"
          - "the weigh-in | the scales routine | the fluid watch"
          - "the bed change | the fresh-linen job | the sheet wrestle"
          - "the hair wash | the salon session | the basin-and-jug job"
          - "the soup delivery | the hot-pot errand | the meal drop"
          - "the slow stroll | the arm-in-arm outing | the breath of air"
          - "the ankle check | the swelling look | the sock-mark test"
          - "the reading aloud | the newspaper hour | the story session"
          - "the bedtime phone call | the goodnight ring | the last check-in"
          - "the pillbox refill | the dose sorting | the little-lids job"
        says:
          - "{subject} is on {value}"
          - "{value} lists {subject}"
          - "I have {subject} written on {value}"
          - "the card that covers {subject} is {value}"
          - "{subject} comes under {value}"
          - "{subject} is one of the chores on {value}"
          - "{value} includes {subject}"
          - "{subject} appears on {value}"
          - "{subject} is noted down on {value}"
          - "{subject} forms part of {value}"
        swaps:
          - "{subject} and {value} have swapped cards"
          - "I have written {subject} and {value} each on the other's card, and struck out the old entries"
          - "{subject} has traded cards with {value}"
          - "I have exchanged {subject} and {value} between their two cards"
          - "{subject} and {value} have taken each other's places on the cards"
          - "{subject} appears on the slip where {value} used to, and vice versa"
          - "{subject} and {value} have each ended up on the other's list"
          - "I have rubbed out {subject} and {value} and pencilled each where the other had been"
          - "{subject} and {value} have switched task slips with one another"
        copies:
          - "{subject} goes on the card that lists {value}"
          - "{subject} joins {value} on the same card"
          - "I've added {subject} to the card {value} is currently on, and taken it off its old one"
          - "I am moving {subject} to whichever card has {value} on it"
          - "{subject} shifts to the card where {value} happens to be"
          - "{subject} moves to the slip that has {value} on it"
          - "{subject} is moved to the list that {value} is on"
          - "{subject} gets rubbed out and pencilled in beside {value}, which stays put"
      - subjects:
          - "the star card | the twinkly one | the five-pointer"
          - "the moon card | the crescent | the night-sky one"
          - "the leaf card | the botanical one | the sprig"
          - "the fish card | the swimmer | the scaly one"
          - "the crown card | the royal one | the king's ticket"
          - "the cloud card | the overcast one | the weather slip"
        says:
          - "{subject} is held by {value}"
          - "{value} has {subject}"
          - "the helper with {subject} is {value}"
          - "{value} does the chores on {subject}"
          - "{subject} is with {value}"
          - "{value} is covering everything on {subject}"
          - "{value} is responsible for {subject}"
          - "{subject} has been given to {value}"
          - "{value} sees to the tasks on {subject}"
          - "{value} is looking after {subject}"
        swaps:
          - "{subject} and {value} have swapped holders"
          - "the helpers with {subject} and {value} have traded those two cards"
          - "{subject} and {value} have each passed to the helper who had the other"
          - "{subject} has exchanged helpers with {value}, with nothing rewritten"
          - "I have switched the holders of {subject} and {value} with each other"
          - "whoever had {subject} has {value} instead, and vice versa"
          - "the friends who had {subject} and {value} have each ended up with the other one"
          - "the people responsible for {subject} and {value} have swapped them"
          - "{subject} has gone to whoever had {value}, and the other way round"
        copies:
          - "{subject} goes to the helper who holds {value}"
          - "the current holder of {value} takes {subject} on top"
          - "{subject} joins {value} in the same helper's hands"
          - "{subject} passes to whoever has {value}"
          - "I am handing {subject} to the helper who happens to have {value}"
          - "whoever has {value} just now gets {subject} as well"
          - "{subject} goes to the friend seeing to {value}"
          - "the person currently holding {value} takes over {subject} too"
    ends: ["{child}"]
    asks:
      - "which helper is responsible for {subject}"
      - "who holds the card with {subject} on it"
      - "which helper should I check with about {subject}"
    asked_then:
      - "which helper was responsible for {subject}"
      - "who held the card with {subject} on it"
      - "which helper was the one to check with about {subject}"
    requests:
      - "Write a thank-you to {value} for being the one who does {subject}."
      - "Remind me to ask {value}, whose chore it is, how {subject} went."
      - "Tell the other helpers that {subject} is up to {value}."
      - "Draft a message asking whether {value} needs anything in order to keep doing {subject}."
    described_as:
      "the pharmacy trip": ["the run to the chemist", "the drugstore run", "the job of collecting the medicines"]
      "the weigh-in": ["the job with the bathroom scales", "the check on kilos gained or lost", "the turn on the scales"]
      "the bed change": ["the job of putting on clean sheets", "the linen swap", "the sheets-and-pillowcases job"]
      "the hair wash": ["the shampooing", "the shampoo and rinse", "the job with the shampoo and conditioner"]
      "the soup delivery": ["the broth run", "the job of taking broth round", "the hot meal drop-off"]
      "the slow stroll": ["the gentle walk", "the little walk outside", "the easy walk together"]
      "the ankle check": ["the look for swollen feet", "the job of looking for leg swelling", "the look at the lower legs"]
      "the reading aloud": ["the story time", "the book session", "the time with a book or the paper"]
      "the bedtime phone call": ["the goodnight chat", "the job of ringing last thing at night", "the late-evening ring"]
      "the pillbox refill": ["the job of sorting out the tablets", "the medicine organiser top-up", "the job of filling the tablet tray"]
    talk:
      - ["What warning signs should everyone who helps {name} know?", "Ring the clinic the same day for a quick gain in weight, more swelling, worse breathlessness or needing extra pillows to sleep. Ask them what limits apply to {him}. Chest pain, fainting, sudden confusion, bluish lips or struggling to breathe at rest mean emergency help straight away. Write these on one sheet with the phone numbers, and show it to every helper."]
      - ["I think {name} dislikes being helped by so many people. What can I do?", "Give {him} as much say as you can: what time people come, what is done first, and which private things only certain people may help with. Ask helpers to knock, to speak to {him} directly and to leave {him} whatever {he} can manage alone, even slowly. Asking for {his} advice now and then makes a visit feel less one-sided."]
      - ["How do we avoid mistakes with medicine when several people are involved?", "Keep one current list, checked by the pharmacist, right beside the medicines. Whoever gives a dose should mark it at once on a shared sheet. If nobody is sure whether one was taken, ask the pharmacist and don't give another just in case. Tell helpers not to bring remedies of their own, as even common painkillers can make heart failure worse."]
      - ["I feel guilty whenever someone else does a chore I could have done.", "That is very common, and it doesn't mean that you are neglecting anyone. Care that goes on for a long time has to be shared, or the main carer gives out. Organising it is real work too. Try using some of the freed time simply to sit with {name}, with no task in hand, and some of it to rest properly."]
      - ["One helper means well but does things badly. How do I raise it?", "Choose the one thing that matters for safety or comfort, and let differences of style go. Thank them, then show them: \"We've found it goes better this way. Can I take you through it?\" Giving the reason helps it to stick. If it doesn't improve, steer them towards something they are good at, so that you keep their goodwill."]
      - ["How do I keep all the helpers informed without spending my life on the phone?", "Leave a notebook where the care happens, and have each person write a line or two: what was done, how {name} seemed and what is running low. Send a single short update to everybody at a regular time. Agree that anything urgent is always a phone call. Check with {name} first about how much {he} is happy for people to know."]
