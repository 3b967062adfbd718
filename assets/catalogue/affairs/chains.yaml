# Kinds of affair in which one thing leads to another, and the links keep changing. Model-written.
affairs:
  - id: home.packed_away
    frame: chain
    titles: ["my list of where things are | my storage list"]
    every: 9
    opening:
      - ["I keep small things in bags, and the bags in boxes. I move them when I clean and then I can't find anything. Can you keep {affair}?", "Yes, tell me each time you move something. When a bag or a box moves, everything inside it goes too."]
      - ["Help me with {affair}. My small things go in bags, the bags go in boxes, and I often move them around.", "Just tell me the one thing you moved. I'll take it that whatever is inside went with it."]
      - ["I spent an hour looking for something at home. It was in a bag inside a box. I want to start {affair}.", "Tell me what is in each bag, which box the bag is in and where that box stands. If you move a bag or a box, I'll count its contents as moved too."]
      - ["Please keep {affair} for me. I pack things in bags and boxes, and I forget where they went.", "I can do that. Things stay in their bag, and bags stay in their box, until you tell me you took them out."]
    links:
      - subjects:
          - "the spare key | the extra key"
          - "the nail clipper | the nail cutter"
          - "the thermometer"
          - "the small torch"
          - "the measuring tape | the tape"
          - "the tube of glue | the glue"
          - "the small screwdriver"
          - "the spare charger | the old charger"
          - "the magnifying glass"
          - "the sewing kit"
          - {value: "the calculator", who: {education: [primary, secondary, tertiary]}}
        says:
          - "{subject} is in {value}"
          - "I keep {subject} in {value}"
          - "{subject} is inside {value}"
          - "{value} has {subject} in it"
          - "{subject} is packed in {value}"
          - "the bag with {subject} in it is {value}"
          - "{subject} is put away in {value}"
        swaps:
          - "{subject} and {value} have swapped bags"
          - "I have put {subject} and {value} in each other's bags"
          - "{subject} and {value} have changed places"
          - "{subject} has gone into the bag that {value} was in, and the other way round"
          - "I have swapped {subject} and {value} between their bags"
        copies:
          - "{subject} has moved into the same bag as {value}"
          - "I have moved {subject} to the bag that {value} is in"
          - "{subject} has gone into the bag with {value}"
          - "I have put {subject} in the bag where I keep {value}"
          - "{subject} has been shifted to the bag that has {value} in it"
      - subjects:
          - "the denim bag | the jeans bag"
          - "the net bag | the mesh bag"
          - "the padded bag | the soft bag"
          - "the beaded bag | the fancy bag"
          - "the waterproof bag"
          - "the zip bag"
        says:
          - "{subject} is in {value}"
          - "I keep {subject} in {value}"
          - "{subject} is packed inside {value}"
          - "{value} has {subject} in it"
          - "the box with {subject} in it is {value}"
          - "{subject} is at the bottom of {value}"
          - "I store {subject} in {value}"
        swaps:
          - "{subject} and {value} have swapped boxes"
          - "I have put {subject} and {value} in each other's boxes"
          - "{subject} and {value} have changed places"
          - "{subject} has gone into the box that {value} was in, and the other way round"
          - "I have swapped {subject} and {value} between their boxes"
        copies:
          - "{subject} has moved into the same box as {value}"
          - "I have moved {subject} to the box that {value} is in"
          - "{subject} has gone into the box with {value}"
          - "I have put {subject} in the box where I keep {value}"
          - "{subject} has been shifted to the box that has {value} in it"
      - subjects:
          - "the wooden box | the crate"
          - "the cardboard box"
          - "the steel box | the trunk"
          - "the bamboo box | the woven box"
          - "the plastic box | the tub"
          - "the painted box"
        says:
          - "{subject} is next to {value}"
          - "I keep {subject} beside {value}"
          - "{subject} stands by {value}"
          - "{subject} is on the floor by {value}"
          - "the place for {subject} is next to {value}"
          - "{subject} sits beside {value}"
        swaps:
          - "{subject} and {value} have changed places"
          - "I have put {subject} where {value} was, and the other way round"
          - "{subject} and {value} have swapped spots"
          - "I have switched {subject} and {value} around without opening them"
          - "{subject} and {value} have ended up in each other's old places"
        copies:
          - "{subject} has gone over to where {value} is"
          - "I have moved {subject} next to {value}"
          - "I have pushed {subject} over to where {value} stands"
          - "{subject} has been moved to the same spot as {value}"
          - "I have carried {subject} over and put it beside {value}"
    ends: ["the bed", "the front door", "the window", "the stove", "the table", "the shelf", "the mirror", "the cupboard", "the bench", "the curtain"]
    asks:
      - "what is the box with {subject} in it next to"
      - "what does the box that holds {subject} stand beside"
    asked_then:
      - "what was the box with {subject} in it next to"
      - "what did the box that held {subject} stand beside"
    requests:
      - "Remind me to get {subject} from the box next to {value}."
      - "Write a note to say that {subject} is in the box by {value}."
      - "Write a message asking someone to bring me {subject} from the box beside {value}."
      - "Remind me to check on {subject}, in the box by {value}."
    described_as:
      "the spare key": ["the extra key to the house", "my second door key"]
      "the nail clipper": ["the thing I cut my nails with", "the cutter for my nails"]
      "the thermometer": ["the thing I take my temperature with", "the thing for checking a fever"]
      "the small torch": ["the little flashlight", "the pocket flashlight"]
      "the measuring tape": ["the tape measure", "the tape I measure things with"]
      "the tube of glue": ["the stuff I stick things with", "the stuff for sticking broken things"]
      "the small screwdriver": ["the little tool for screws", "the thing I tighten screws with"]
      "the spare charger": ["the extra plug for charging my phone", "my second phone charger"]
      "the magnifying glass": ["the lens that makes things look bigger", "the magnifier"]
      "the sewing kit": ["my needle and thread set", "the kit I mend clothes with"]
      "the calculator": ["the thing I do sums on", "the thing I add up numbers with"]
      "the denim bag": ["the bag made from old jeans", "the little jeans pouch"]
      "the net bag": ["the bag made of netting", "the mesh pouch"]
      "the padded bag": ["the quilted pouch", "the bag with the padding"]
      "the beaded bag": ["the pouch with beads on it", "the bag covered in beads"]
      "the waterproof bag": ["the pouch that keeps water out", "the pouch that keeps things dry"]
      "the zip bag": ["the pouch with the zipper", "the pouch that zips shut"]
      "the wooden box": ["the crate made of wood", "the box made of planks"]
      "the cardboard box": ["the carton", "the old carton"]
      "the steel box": ["the metal trunk", "the metal chest"]
      "the bamboo box": ["the chest made of bamboo", "the woven chest"]
      "the plastic box": ["the plastic tub", "the storage tub"]
      "the painted box": ["the decorated chest", "the chest with the pattern on it"]
    talk:
      - ["How do I stop stored things from smelling musty?", "Put nothing away until it is completely dry, and raise boxes off the floor on a couple of wooden strips so that air passes underneath. Leave a hand's width between a box and an outside wall. A sock filled with charcoal absorbs odour cheaply. If the smell returns quickly, look for a leak, because no amount of airing will beat one."]
      - ["I keep things because they might be useful one day. How do I decide what to let go?", "Ask two questions of each thing: when did you last need it, and how hard would it be to borrow or replace? Whatever is long unused and easy to get can go. Put the doubtful ones in a bag, write the date on it and close it. If you haven't opened it in six months, give it away without looking inside."]
      - ["What keeps insects out of boxes without poison?", "Mostly it is giving them no reason to come. Keep food, crumbs and unwashed cloth well away from anything stored, and tape over the seams and handle holes of cartons. Insects like dark places that nobody disturbs, so regular handling helps a lot. Shake things out in sunlight now and then, and look in the corners for eggs or fine dust."]
      - ["Is it bad to leave batteries in something I hardly use?", "It is the commonest way to ruin it. Ordinary batteries can leak as they run down, and the crust eats the contacts. Take them out and keep them dry, where their ends can't touch metal or each other. Button batteries need special care, since they are very dangerous if swallowed, so shut them away where no child or animal can reach."]
      - ["Small metal things keep going rusty in storage. Can I save them?", "Usually, yes. Soak plain steel in vinegar for a few hours, scrub it with crumpled foil, then rinse and dry it at once. Rub on the thinnest film of oil before it goes back. Don't soak anything with a spring, a battery or a plated finish. Wrapping it in dry paper will help to keep the rust from returning."]
      - ["How do I move a heavy box alone without hurting my back?", "Test a corner first, and if it makes you hold your breath, take some of the load out. Sliding is easier than lifting, so work an old cloth underneath and pull that. When you must lift, clear the path, keep the box close to your body and turn by moving your feet. Two light trips cost less than a week of back pain."]

  - id: social.neighbourhood_duties
    frame: chain
    titles: ["the neighbourhood job list | the volunteer list"]
    every: 12
    depends_on: [city]
    senders: ["Residents' Committee (example)"]
    opening:
      - ["Where I live, teams of neighbours share the work. The jobs and the team leaders change often. Help me keep {affair}.", "Tell me which team has each job and who leads that team. A team can have several jobs, and one person can lead more than one team."]
      - ["I have been asked to look after {affair}. Jobs move between teams, and people take turns to lead. One person can lead a few teams.", "Pass on each change when you hear it. A job stays with its team when the leader changes."]
      - ["Can you keep {affair} for me? Our committee moves jobs and leaders between teams at most meetings, and some leaders have more than one team.", "Yes, I'll note which team does what and who leads each team. A change to one won't change the other."]
      - ["Neighbours keep asking me who to see about each of our shared jobs, so I need help with {affair}.", "Give me the team for each job and the leader of each team. Teams keep their jobs under a new leader, and a leader may have several teams."]
    links:
      - subjects:
          - "the litter picking | the clean-up"
          - "the drain cleaning | the drain work"
          - "the tree watering"
          - "the fee collecting"
          - "the meeting set-up"
          - "the road repair | the road work"
          - "the grass cutting"
          - "the night watch"
          - "the wall painting"
        says:
          - "{subject} is done by {value}"
          - "{value} is responsible for {subject}"
          - "{value} takes care of {subject}"
          - "the team for {subject} is {value}"
          - "{subject} falls to {value}"
          - "{value} does {subject}"
          - "{value} handles {subject}"
        swaps:
          - "the teams doing {subject} and {value} have swapped those two jobs"
          - "{subject} has gone to the team that had {value}, and the other way round"
          - "the team on {subject} has traded that job for {value}"
          - "the committee has swapped the teams for {subject} and {value}"
          - "the team that did {subject} has taken {value} instead, and the other way round"
        copies:
          - "{subject} has gone to the team that does {value}"
          - "the team doing {value} has taken over {subject} as well"
          - "{subject} has been given to the team that has {value}"
          - "the committee has moved {subject} to the team that handles {value}"
          - "{subject} has passed to the same team that looks after {value}"
      - subjects:
          - "the Eagle team | the oldest team"
          - "the Star team | the biggest team"
          - "the Unity team | the smallest team"
          - "the Hope team | the youth team"
          - "the Peace team | the team from the next street"
          - "the Sunrise team | the newest team"
        says:
          - "{subject} is led by {value}"
          - "{value} leads {subject}"
          - "{value} is in charge of {subject}"
          - "the leader of {subject} is {value}"
          - "{value} runs {subject}"
          - "{value} is the head of {subject}"
        swaps:
          - "{subject} and {value} have swapped leaders"
          - "the leaders of {subject} and {value} have changed places"
          - "{subject} has traded leaders with {value}"
          - "{subject} and {value} have each got the other's leader"
          - "the committee has switched the leaders of {subject} and {value}"
        copies:
          - "the leader of {value} has taken over {subject} as well"
          - "{subject} has gone to the person who leads {value}"
          - "the person in charge of {value} has taken over {subject} too"
          - "{subject} has been put under the leader of {value}"
          - "the committee has given {subject} to the person who runs {value}"
    ends: ["{teacher}"]
    asks:
      - "which team leader should I see about {subject}"
      - "who leads the team that does {subject}"
    asked_then:
      - "which team leader was in charge of {subject}"
      - "who led the team that did {subject}"
    requests:
      - "Write a message offering my help to {value}, whose team does {subject}."
      - "Tell a neighbour that the leader to see about {subject} is {value}."
      - "Remind me to ask {value}, the team leader, how {subject} is going."
      - "Write a thank-you to {value} for leading the team that does {subject}."
    described_as:
      "the litter picking": ["the rubbish collecting", "the job of picking up rubbish"]
      "the drain cleaning": ["the gutter clearing", "the job of unblocking the gutters"]
      "the tree watering": ["the care of the young trees", "the job of giving the trees water"]
      "the fee collecting": ["the job of collecting everyone's money", "the money collection"]
      "the meeting set-up": ["the job of putting out the chairs", "the job of getting the room ready for meetings"]
      "the road repair": ["the pothole filling", "the job of filling potholes"]
      "the grass cutting": ["the mowing", "the job of keeping the grass short"]
      "the night watch": ["the patrol after dark", "the job of guarding the area at night"]
      "the wall painting": ["the paintwork", "the job of giving the walls a fresh coat"]
    talk:
      - ["The same few people do all the volunteering here. How do we get others in?", "Ask people one at a time, face to face, for one small job with a clear end. A general appeal lets everybody assume that someone else will answer it. Pair each newcomer with a friendly regular, finish when you said you would and thank them by name. People come back when the first time was short and they felt useful."]
      - ["Our neighbourhood meetings go on for hours. How can I keep them short?", "Announce the finishing time at the start and take the decisions first, while people are fresh. Give each item a few minutes, and let nobody speak twice until everyone who wants to has spoken once. When a quarrel concerns only two households, arrange to hear it separately. End by reading out who has agreed to do what."]
      - ["Someone keeps promising to help and never turns up. What do I say?", "Say it in private and make it easy to be honest. You might try: \"We've missed you the last few times. Is this more than you can fit in just now? It's fine if so, we only need to know.\" Offer something smaller that can be done in their own time. Until they have shown up twice, plan as though they won't."]
      - ["What's a good way to thank volunteers when there's no money?", "Be specific and be public. Saying exactly what somebody did, and who is better off for it, means far more than thanking everyone for their efforts. Pictures from before and after make the work visible. A shared pot of tea at the end costs little, and asking a quiet worker for their opinion on the next job is a real compliment."]
      - ["Some neighbours can't do physical work but feel left out. Any ideas?", "Plenty of the work can be done sitting down: phoning round with reminders, minding people's belongings, pouring water, or telling newer residents how things were fixed last time. Ask what they would enjoy before you assign anything. Then list their part alongside everyone else's, so that it counts as a proper contribution and nobody takes it for a favour."]
      - ["How do we get local officials to fix something that is too big for us?", "Write one page that says where the problem is, how long it has lasted, who is harmed and exactly what you want done. Attach dated pictures and as many signatures as you can gather. Hand it in, and get a stamped copy or a reference. Then have the same person follow up politely at regular intervals, since persistence usually counts for more than anger."]

  - id: money.tool_pool
    frame: chain
    who: {means: [low, middle]}
    titles: ["the list of shared tools | our tool list"]
    every: 12
    depends_on: [city]
    opening:
      - ["Some neighbours and I bought tools together, and we keep them in a few toolboxes. Those boxes go from house to house, so can you keep {affair}?", "Yes, tell me which toolbox each tool is in and who has that box. When a box goes to someone else, its tools go with it."]
      - ["I share tools with my neighbours, and I never know who has what. Each person keeps a toolbox or two for a while. Help me with {affair}.", "Let me know when a tool goes into another box, or a box goes to another person. The tools inside always travel with the box."]
      - ["Please look after {affair} for me. We take turns keeping the toolboxes, and tools often get put back in a different one.", "Give me the changes one at a time. Whoever has a toolbox has all the tools in it."]
      - ["I went to three houses to find one tool that we all own. I want to start {affair}, with the toolbox each tool is in and who has it.", "That should save you some walking. A tool stays in its toolbox when the box changes hands, unless you tell me it was moved."]
    links:
      - subjects:
          - "the hammer"
          - "the hacksaw | the saw"
          - "the spirit level | the level"
          - "the pipe wrench | the wrench"
          - "the trowel"
          - "the hand drill | the drill"
          - "the hatchet"
          - "the crowbar | the iron bar"
          - "the sharpening stone"
          - "the wire brush"
        says:
          - "{subject} is in {value}"
          - "{subject} is kept in {value}"
          - "{value} has {subject} in it"
          - "the box with {subject} in it is {value}"
          - "{subject} is packed in {value}"
          - "we keep {subject} in {value}"
          - "{subject} is inside {value}"
        swaps:
          - "{subject} and {value} have swapped toolboxes"
          - "{subject} and {value} have been put in each other's boxes"
          - "{subject} has gone into the box that {value} was in, and the other way round"
          - "someone has switched {subject} and {value} between their toolboxes"
          - "{subject} and {value} have changed places"
        copies:
          - "{subject} has gone into the same toolbox as {value}"
          - "{subject} has been moved to the box that {value} is in"
          - "someone has put {subject} in the box with {value}"
          - "{subject} has ended up in the toolbox that has {value} in it"
          - "{subject} has gone into the box where we keep {value}"
      - subjects:
          - "the big toolbox"
          - "the small toolbox"
          - "the dented toolbox | the battered toolbox"
          - "the folding toolbox"
          - "the padlocked toolbox | the locked toolbox"
          - "the rusty toolbox"
        says:
          - "{subject} is with {value}"
          - "{value} has {subject}"
          - "{value} is looking after {subject}"
          - "{value} is keeping {subject}"
          - "the person who has {subject} is {value}"
          - "{subject} is at the house where {value} lives"
          - "{subject} is being kept by {value}"
        swaps:
          - "the people who had {subject} and {value} have swapped them"
          - "{subject} and {value} have swapped houses"
          - "{subject} has gone to the person who had {value}, and the other way round"
          - "the neighbour who had {subject} has traded it for {value}"
          - "the neighbours keeping {subject} and {value} have exchanged those two boxes"
        copies:
          - "{subject} has gone to the person who has {value}"
          - "the neighbour keeping {value} has taken {subject} as well"
          - "{subject} has moved to the same house as {value}"
          - "{subject} has been handed to whoever has {value}"
          - "the person looking after {value} has collected {subject} too"
    ends: ["{child}"]
    asks:
      - "which neighbour has {subject}"
      - "who has the toolbox with {subject} in it"
      - "who should I ask for {subject}"
    asked_then:
      - "which neighbour had {subject}"
      - "who had the toolbox with {subject} in it"
    requests:
      - "Write to {value}, who has {subject}, and ask when I can come for it."
      - "Remind me to pick up {subject} from {value}."
      - "Tell a neighbour to get {subject} from {value}."
      - "Write a message asking {value} to bring {subject} over."
    described_as:
      "the hammer": ["the tool for knocking in nails", "the thing we drive nails with"]
      "the hacksaw": ["the saw for metal", "the saw we cut pipes with"]
      "the spirit level": ["the bubble tool", "the tool for checking that things are straight"]
      "the pipe wrench": ["the big spanner", "the plumbing spanner"]
      "the trowel": ["the tool for spreading cement", "the tool we lay bricks with"]
      "the hand drill": ["the tool for making holes", "the thing we bore holes with"]
      "the hatchet": ["the small axe", "the little axe for chopping wood"]
      "the crowbar": ["the pry bar", "the bar for forcing things open"]
      "the sharpening stone": ["the whetstone", "the stone for blunt knives"]
      "the wire brush": ["the brush for rust", "the thing we scrub rust off with"]
      "the big toolbox": ["the large tool kit", "the biggest tool kit"]
      "the small toolbox": ["the little tool kit", "the smallest tool kit"]
      "the dented toolbox": ["the tool kit with the dent", "the bashed tool case"]
      "the folding toolbox": ["the tool kit that opens out", "the fold-out tool case"]
      "the padlocked toolbox": ["the tool kit with the lock", "the tool case that needs a key"]
      "the rusty toolbox": ["the rust-stained tool kit", "the rusted tool case"]
    talk:
      - ["Who should pay when a shared tool breaks?", "Agree on it before it happens. A fair rule is that ordinary wear is shared by everyone, while loss or plain misuse falls on the borrower, at the price of a second-hand replacement. Make owning up painless, because the worst outcome is a cracked tool put quietly back for the next person. A small common reserve takes the heat out of most cases."]
      - ["What should I check when buying a used hand tool?", "Look for cracks where the handle meets the head, and twist the two to feel for movement. Jaws should close evenly and blades should be straight when you sight along them. Surface rust is harmless and useful for bargaining, but deep pitting is a reason to walk away. An old, heavy tool is often better made than a cheap new one."]
      - ["What state should I return a borrowed tool in?", "Clean, dry and ready for the next job. Knock off mud or cement before it hardens, wipe bare steel with an oily rag and cover any sharp edge. Put back every small part that came with it. If anything felt loose or blunt, say so as you hand it over, even if it was like that when you got it."]
      - ["I don't use tools much. How do I stay safe with them?", "Protect your eyes whenever you strike or scrape anything, and fix the work firmly so that your free hand isn't holding it in the path of a blade. Cut away from your body, in good light. Before making a hole in a wall, find out where the wires and pipes run. Leave gas and mains wiring to somebody qualified."]
      - ["How do I loosen a screw that has rusted solid?", "Scrape the slot clean, add a few drops of thin oil and leave it for an hour. Use a driver that fills the slot exactly, tap its end to break the rust, then press hard and turn slowly. Tightening a fraction first sometimes frees it. Stop if the head begins to chew up, since a stripped screw is much harder to remove."]
      - ["Someone who never paid towards our tools wants to borrow one. Should we let them?", "One loan is a good advertisement, provided a member vouches for them and answers for the return. After that, invite them to join on the same terms as everybody else. If money is the obstacle, they could contribute by cleaning and sharpening. Settle the rule as a group, so that no one person has to refuse a neighbour on the doorstep."]

  - id: study.class_groups
    frame: chain
    who: {education: [primary, secondary, tertiary]}
    with: child
    with_age: [6, 16]
    titles: ["the class group list | the study group list"]
    every: 14
    depends_on: [city]
    senders: ["School Office (example)"]
    opening:
      - ["The school puts {name} and {his} classmates in small groups, and often changes the groups and their teachers. Some teachers take several groups. Help me keep {affair}.", "Tell me which group each child is in and who teaches each group. When a group gets a new teacher, so does every child in it."]
      - ["Other parents ask me who is teaching their children, because I help out with the class {name} is in. Can you keep {affair} for me?", "Yes, I'll note each child's group and each group's teacher. You only need to tell me the part that changed."]
      - ["Please keep {affair}. The school moves children between groups so often that I don't know who teaches {name} or {his} friends.", "A child has whichever teacher their group has. If the teacher changes, I'll keep the children in the same group."]
      - ["I need help with {affair}. The class {name} is in works in groups, and the teachers take turns with them. One teacher can have a few groups.", "Pass on each change as you hear it. Children stay in their group when its teacher changes, unless you say they moved."]
    links:
      - subjects:
          - "{name}"
          - "{child} | the tallest child in the class"
          - "{child} | the youngest child in the class"
          - "{child} | the child with glasses"
          - "{child} | the tailor's child"
          - "{child} | the class monitor"
          - "{child} | the child with curly hair"
          - "{child} | the shopkeeper's child"
        says:
          - "{subject} is in {value}"
          - "{subject} studies with {value}"
          - "{subject} has a place in {value}"
          - "the study group for {subject} is {value}"
          - "{subject} belongs to {value}"
          - "{subject} is one of the children in {value}"
          - "{subject} does lessons with {value}"
        swaps:
          - "{subject} and {value} have swapped study groups"
          - "{subject} has traded groups with {value}"
          - "the school has put {subject} and {value} in each other's groups"
          - "{subject} and {value} have switched groups with each other"
          - "{subject} has gone to the group {value} was in, and the other way round"
        copies:
          - "{subject} has joined the study group that {value} is in"
          - "{subject} has been moved to the same group as {value}"
          - "the school has put {subject} in the group that {value} is in"
          - "{subject} has moved over to join {value} for group work"
          - "{subject} has changed groups to be with {value}"
      - subjects:
          - "the Lion group | the noisy group"
          - "the Tiger group | the quiet group"
          - "the Panda group | the biggest group"
          - "the Zebra group | the smallest group"
          - "the Rabbit group | the group by the window"
          - "the Parrot group | the group by the door"
        says:
          - "{subject} is taught by {value}"
          - "{value} teaches {subject}"
          - "the teacher for {subject} is {value}"
          - "{subject} has lessons with {value}"
          - "{value} takes {subject} for lessons"
          - "{subject} has {value} as its teacher"
        swaps:
          - "{subject} and {value} have swapped teachers"
          - "the teachers of {subject} and {value} have changed places"
          - "{subject} has traded teachers with {value}"
          - "{subject} and {value} have each got the other's teacher"
          - "the school has switched the teachers of {subject} and {value}"
        copies:
          - "the teacher of {value} has taken over {subject} as well"
          - "{subject} has been given the teacher who has {value}"
          - "{subject} has gone to the person who teaches {value}"
          - "the school has given {subject} to the teacher of {value}"
          - "the teacher who takes {value} has taken on {subject} too"
    ends: ["{teacher}"]
    asks:
      - "which teacher has {subject} for group work"
      - "who teaches the group that {subject} is in"
    asked_then:
      - "which teacher had {subject} for group work"
      - "who taught the group that {subject} was in"
    requests:
      - "Write a note to {value}, who teaches the group {subject} is in, asking about homework."
      - "Remind me to ask {value}, the group teacher, how {subject} is doing."
      - "Tell another parent that {subject} has {value} for group work."
      - "Write a thank-you to {value} for teaching the group that {subject} is in."
    talk:
      - ["When I ask {name} about school, all I get is \"fine\". What works better?", "Ask something small enough to answer: what made people laugh, what was the hardest bit, who got into trouble. Leave it until {he} has eaten and rested, and talk while you are both doing something else, since being side by side feels less like an interview. Offering a story from your own day often brings one back in return."]
      - ["How do I help with homework that I don't understand myself?", "Ask {name} to teach it to you, starting from an example done in class. Explaining shows {him} exactly where the gap is, and you only need to keep asking why. If {he} is stuck after a fair try, have {him} write down the precise question for the teacher. A quiet place and your interest matter more than knowing the answers."]
      - ["Do children really learn anything from working in groups?", "They can, when each child has a part to do and each must show afterwards what they understood. Explaining an idea to a classmate is one of the best ways to fix it in memory. It goes badly when one does the work and the others watch. Ask {name} what {his} own part was, and you will soon know which sort it is."]
      - ["What should I ask when I get only five minutes with a teacher?", "Ask three things: what is going well, what one thing would make the most difference, and how you can help with that at home. Request an example of the work, so that you can see what they mean. If you have a worry, raise it first, while there is time. Before leaving, agree on how you will both check that it has improved."]
      - ["How can I help a child who hates being separated from friends in class?", "Take the disappointment seriously before pointing out any bright side. Then help to find other times for those friends, at breaks or after school, and practise an easy opening line for less familiar classmates. Most children settle within days. If you see stomach aches, poor sleep or real dread of school, tell the staff, because something more may be going on."]
      - ["The parents' chat is full of rumours about the school. How should I handle it?", "Offer to put one clear question to the office, and post the answer word for word. Ask people to keep individual children and teachers out of the chat, and to take those matters up privately. You needn't reply to every message. A calm note saying that you are finding out usually stops the guessing sooner than an argument would."]

  - id: work.client_desk
    frame: chain
    who: {employment: employed, workplace: office, education: [secondary, tertiary]}
    titles: ["the client contact list | the office phone list"]
    every: 9
    depends_on: [occupation, city]
    senders: ["Office Administration (example)"]
    opening:
      - ["Each of our clients has one contact person in the office. Clients get reassigned a lot, and we change desks and extensions too. Help me keep {affair}.", "Tell me who handles each client and which extension that person is on. People keep their clients when they change extension."]
      - ["I keep putting callers through to the wrong phone, because clients move between colleagues and colleagues move between desks. Could you look after {affair}?", "Pass on each change as it happens. A colleague who moves to another extension takes their clients along unless you say otherwise."]
      - ["I'd like you to maintain {affair}. Who handles which client changes most weeks, so do the extensions, and several people may share a line.", "I'll record clients and extensions separately, so a change to one leaves the other as it was."]
      - ["Can you keep {affair} for work? When a client calls I need to know who looks after them and what extension to dial.", "Yes, give me each client's contact and each colleague's extension. Colleagues can share a number, and moving desks doesn't change their clients."]
    links:
      - subjects:
          - "{brand} Freight"
          - "{brand} Textiles"
          - "{brand} Packaging"
          - "{brand} Publishing"
          - "{brand} Ceramics"
          - "{brand} Engineering"
          - "{brand} Hotels"
          - "{brand} Seeds"
          - "{brand} Glassworks"
          - "{brand} Furnishings"
        says:
          - "{subject} is handled by {value}"
          - "{value} looks after {subject}"
          - "the office contact for {subject} is {value}"
          - "calls from {subject} go to {value}"
          - "{value} manages the account for {subject}"
          - "{value} is responsible for {subject}"
          - "{subject} is assigned to {value}"
        swaps:
          - "{subject} and {value} have swapped account managers"
          - "the colleagues handling {subject} and {value} have swapped those two clients"
          - "{subject} has gone to the person who had {value}, and the other way round"
          - "the person who handled {subject} has traded that account for {value}"
          - "management has switched the contacts for {subject} and {value}"
        copies:
          - "{subject} has gone to the colleague who handles {value}"
          - "the person looking after {value} has taken over {subject} as well"
          - "{subject} has been reassigned to whoever has {value}"
          - "the account manager for {value} has taken on {subject} too"
          - "management has given {subject} to the person who deals with {value}"
      - subjects:
          - "{child} | our longest-serving colleague"
          - "{child} | our former intern"
          - "{child} | the colleague from head office"
          - "{child} | the colleague who trained me"
          - "{child} | our first aider"
          - "{child} | the youngest in the office"
        says:
          - "{subject} is on extension {value}"
          - "the extension for {subject} is {value}"
          - "{subject} takes calls on extension {value}"
          - "{subject} can be reached on extension {value}"
          - "the internal number for {subject} is {value}"
          - "calls for {subject} go to extension {value}"
        swaps:
          - "{subject} and {value} have swapped extensions"
          - "{subject} has traded phone numbers at work with {value}"
          - "{subject} and {value} have taken each other's extensions"
          - "the office has switched the extensions of {subject} and {value}"
          - "{subject} has taken the extension {value} used to have, and the other way round"
        copies:
          - "{subject} has moved to the extension that {value} is on"
          - "{subject} has left the old extension to share the one that {value} has"
          - "{subject} has been put on the line that {value} uses"
          - "calls for {subject} have been moved to the extension {value} has"
          - "{subject} has switched to the office number that {value} uses"
    ends: ["{number}"]
    asks:
      - "which extension should I put {subject} through to"
      - "what is the extension of the person who handles {subject}"
    asked_then:
      - "which extension did calls from {subject} go to"
      - "what was the extension of the person who handled {subject}"
    requests:
      - "Write an email telling {subject} that their contact is on extension {value}."
      - "Remind me to call extension {value} to speak to whoever handles {subject}."
      - "Write a note for reception that calls from {subject} go to extension {value}."
      - "Tell a colleague that the contact for {subject} is on extension {value}."
    described_as:
      "{brand} Freight": ["the trucking company", "the haulage firm"]
      "{brand} Textiles": ["the fabric company", "the cloth manufacturer"]
      "{brand} Packaging": ["the box manufacturer", "the company that makes cartons"]
      "{brand} Publishing": ["the book company", "our client in the book trade"]
      "{brand} Ceramics": ["the pottery company", "the pottery maker"]
      "{brand} Engineering": ["the machine parts company", "the client that builds machinery"]
      "{brand} Hotels": ["the hotel chain", "our hospitality client"]
      "{brand} Seeds": ["the farm supplier", "the client that sells to farmers"]
      "{brand} Glassworks": ["the bottle factory", "the company that makes jars and bottles"]
      "{brand} Furnishings": ["the sofa maker", "the furniture company"]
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
    titles: ["the crew list | the job list at work"]
    every: 11
    depends_on: [occupation, city]
    senders: ["Works Office (example)"]
    opening:
      - ["At work the crews take turns with the small jobs, and the foremen move between crews. Some run more than one crew, so please keep {affair} for me.", "Tell me which crew has each job and who its foreman is. A crew keeps its jobs when it gets a new foreman."]
      - ["I lost half a shift looking for the right foreman. Jobs keep moving between crews, and so do the foremen. Can you keep {affair}?", "Yes, just tell me the part that changed. A job stays with its crew when the foreman changes."]
      - ["Please help me with {affair}. The boss often changes which crew does which job, and which foreman has which crew.", "Pass on what you hear at work or get from the office. The foreman for a job is whoever has the crew that does it."]
      - ["I want to know which foreman to ask about each job on our site. Will you look after {affair} for me?", "I'll need the crew for each job and the foreman of each crew. One foreman can have several crews, and changing foremen doesn't move any jobs."]
    links:
      - subjects:
          - "the rubbish removal | the waste job"
          - "the unloading | the truck job"
          - "the stock count"
          - "the generator check"
          - "the yard sweeping | the sweeping"
          - "the fence repair | the fence job"
          - "the pallet stacking | the stacking"
          - "the machine oiling"
          - "the locking up"
          - "the fire extinguisher check | the fire check"
        says:
          - "{subject} is done by {value}"
          - "{value} does {subject}"
          - "the crew for {subject} is {value}"
          - "{value} takes care of {subject}"
          - "{value} is responsible for {subject}"
          - "{subject} falls to {value}"
          - "{value} handles {subject}"
        swaps:
          - "the crews doing {subject} and {value} have swapped those two jobs"
          - "{subject} has gone to the crew that had {value}, and the other way round"
          - "the crew on {subject} has traded that job for {value}"
          - "the office has swapped the crews for {subject} and {value}"
          - "the crew that did {subject} has taken {value} instead, and the other way round"
        copies:
          - "{subject} has gone to the crew that does {value}"
          - "the crew doing {value} has taken over {subject} as well"
          - "{subject} has been given to the crew that has {value}"
          - "the office has moved {subject} to the crew that handles {value}"
          - "{subject} has passed to the same crew that looks after {value}"
      - subjects:
          - "the North crew | the oldest crew"
          - "the South crew | the trainee crew"
          - "the East crew | the biggest crew"
          - "the West crew | the contract crew"
          - "the Central crew | the smallest crew"
        says:
          - "{subject} reports to {value}"
          - "the foreman of {subject} is {value}"
          - "{value} runs {subject}"
          - "{subject} works under {value}"
          - "{value} is in charge of {subject}"
          - "{value} supervises {subject}"
          - "{subject} takes orders from {value}"
        swaps:
          - "{subject} and {value} have swapped foremen"
          - "the foremen of {subject} and {value} have changed places"
          - "{subject} has traded supervisors with {value}"
          - "{subject} and {value} have each got the other's foreman"
          - "the office has switched the supervisors of {subject} and {value}"
        copies:
          - "the foreman of {value} has taken over {subject} as well"
          - "{subject} has gone to the foreman who runs {value}"
          - "the person in charge of {value} has taken over {subject} too"
          - "{subject} has been put under the supervisor of {value}"
          - "the office has given {subject} to the foreman who has {value}"
    ends: ["{teacher}"]
    asks:
      - "which foreman should I see about {subject}"
      - "who is in charge of the crew that does {subject}"
    asked_then:
      - "which foreman was responsible for {subject}"
      - "who was in charge of the crew that did {subject}"
    requests:
      - "Remind me to ask {value}, the foreman, to check {subject}."
      - "Write to {value}, whose crew does {subject}, and ask when it will be done."
      - "Tell a workmate that the foreman for {subject} is {value}."
      - "Write a short note about safety for {value}, the foreman in charge of {subject}."
    described_as:
      "the rubbish removal": ["the job of taking the waste away", "the trip to the dump"]
      "the unloading": ["the job of emptying the trucks", "the job of getting goods off the trucks"]
      "the stock count": ["the inventory", "the job of counting our supplies"]
      "the generator check": ["the backup power test", "the job of testing the backup power"]
      "the yard sweeping": ["the outside clean-up", "the job of cleaning up outside"]
      "the fence repair": ["the work on the broken fencing", "the job of mending the fencing"]
      "the pallet stacking": ["the job of piling up the pallets", "the work with the pallets"]
      "the machine oiling": ["the greasing", "the job of greasing the equipment"]
      "the locking up": ["the job of shutting the gates", "the job of closing the site"]
      "the fire extinguisher check": ["the fire safety inspection", "the job of checking the fire equipment"]
    talk:
      - ["Two foremen gave me opposite instructions. What do I do when that happens?", "Tell the second one straight away what the first asked for, without taking sides, and ask them to settle which comes first. You might say: \"I'm glad to do either, but I've been told otherwise. Can you two agree?\" Note who decided and when. If one instruction is unsafe, stop and say so, whoever it came from."]
      - ["How do I report something unsafe at work without getting in trouble?", "Keep to the thing itself: where it is, what could happen and what would fix it. Leave out whose fault it might be. Warn the people nearby first, then tell the supervisor and keep a dated note or picture. It carries more weight if a workmate goes with you. If someone could be badly hurt, keep clear until it is put right."]
      - ["How can I tell if the heat is making someone ill at work?", "Early signs are headache, cramps, dizziness, nausea and unusual clumsiness. Get them into shade, loosen their clothes, wet their skin and give them water to sip. Confusion, slurred speech or collapse means heatstroke, which can kill. Call emergency help at once and cool them with as much water as you have. Never leave them alone to sleep it off."]
      - ["How do I get on with a crew that doesn't know me?", "Arrive on time, learn the names and ask how they like things done before suggesting anything. Take your share of the dull work without being told. If you don't know how to do something, say so early, since people forgive a question far more easily than a hidden mistake. Eat with them when you can, and keep out of old quarrels."]
      - ["What's the best way to keep my own record of hours worked?", "Write it down the same day, in one notebook or one place on your phone: start, finish, breaks and who approved any extra time. Photograph the official sheet whenever you sign it. Compare your record with each payment, and raise a difference promptly and calmly. Notes made at the time are much more convincing than anything put together from memory."]
      - ["What should I tell the next shift before I leave?", "Cover what is finished, what is half done and anything that has been left switched off, propped up or otherwise unsafe to touch. Mention faulty equipment and materials that are running low. Do it at the spot, pointing at things, and have the other person say the important parts back. Two minutes of that can save an hour of undoing work."]

  - id: home.irrigation_turns
    frame: chain
    who: {area: rural, means: [low, middle]}
    titles: ["the village watering plan | the water list"]
    every: 11
    senders: ["Water Users' Association (example)"]
    opening:
      - ["I help our village share out water for the fields. Each field gets a hose, each hose runs from a pump, and someone looks after each pump. It all changes often, so help me with {affair}.", "Tell me when a field changes hose, a hose changes pump or a pump changes hands. I'll leave the rest as it was."]
      - ["People ask me who to see when a field is dry. We move hoses between fields and pumps, and take turns running the pumps. Can you keep {affair}?", "Yes, give me each change as it comes. One hose can water several fields, and one person can run several pumps."]
      - ["Please keep {affair} for me. We often change which hose goes to a field, which pump it runs from and who runs that pump.", "When one of those changes, I'll keep the others the same. A hose that moves to another pump still waters the same fields."]
      - ["Our village shares a few pumps and hoses, and I can't remember who waters which field. I need help with {affair}.", "I'll need the hose for each field, the pump for each hose and the person at each pump. Changing one of them doesn't change the others."]
    links:
      - subjects:
          - "the stony field"
          - "the roadside field"
          - "the school field"
          - "the terraced field"
          - "the long field"
          - "the orchard"
          - "the clay field"
          - "the nursery field"
          - "the far field"
        says:
          - "{subject} is watered by {value}"
          - "{value} goes to {subject}"
          - "the hose for {subject} is {value}"
          - "{subject} gets its water through {value}"
          - "{subject} is on {value}"
          - "{value} takes water to {subject}"
        swaps:
          - "{subject} and {value} have swapped hoses"
          - "{subject} and {value} have been put on each other's hoses"
          - "the hoses for {subject} and {value} have been switched around"
          - "{subject} has been given the hose that {value} had, and the other way round"
          - "{subject} has traded hoses with {value}"
        copies:
          - "{subject} has been moved to the hose that waters {value}"
          - "{subject} has been put on the same hose as {value}"
          - "the hose for {value} has taken over watering {subject} as well"
          - "{subject} has been switched to the hose that {value} is on"
          - "{subject} has changed to the hose that goes to {value}"
      - subjects:
          - "the rubber hose | the heavy hose"
          - "the patched hose | the leaky hose"
          - "the wide hose | the big hose"
          - "the donated hose | the free hose"
          - "the flat hose"
          - "the clear hose"
        says:
          - "{subject} runs from {value}"
          - "{subject} is connected to {value}"
          - "the pump for {subject} is {value}"
          - "{subject} gets its water from {value}"
          - "{value} feeds {subject}"
          - "{subject} is fixed to {value}"
        swaps:
          - "{subject} and {value} have swapped pumps"
          - "{subject} and {value} have been connected to each other's pumps"
          - "the pumps for {subject} and {value} have been switched around"
          - "{subject} has gone to the pump that {value} was on, and the other way round"
          - "{subject} has traded pumps with {value}"
        copies:
          - "{subject} has been moved to the pump that feeds {value}"
          - "{subject} has been put on the same pump as {value}"
          - "{subject} has been switched to the pump that {value} is on"
          - "the pump for {value} has taken over {subject} as well"
          - "{subject} has been connected to the pump that {value} runs from"
      - subjects:
          - "the diesel pump | the noisy pump"
          - "the solar pump"
          - "the foot pump"
          - "the electric pump"
          - "the hand pump"
          - "the wind pump"
        says:
          - "{value} looks after {subject}"
          - "{subject} is run by {value}"
          - "{value} is in charge of {subject}"
          - "the person who runs {subject} is {value}"
          - "{value} takes care of {subject}"
          - "{value} is on duty at {subject}"
        swaps:
          - "the people running {subject} and {value} have swapped pumps"
          - "the people in charge of {subject} and {value} have changed places"
          - "{subject} has gone to the person who ran {value}, and the other way round"
          - "the person who looked after {subject} has traded it for {value}"
          - "{subject} and {value} have swapped operators"
        copies:
          - "the person who runs {value} has taken over {subject} as well"
          - "{subject} has gone to the person in charge of {value}"
          - "{subject} has been handed to whoever looks after {value}"
          - "the operator of {value} has taken on {subject} too"
          - "{subject} has passed to the person on duty at {value}"
    ends: ["{teacher}"]
    asks:
      - "who runs the pump that waters {subject}"
      - "who is in charge of the pump for {subject}"
    asked_then:
      - "who ran the pump that watered {subject}"
      - "who was in charge of the pump for {subject}"
    requests:
      - "Write to {value}, whose pump waters {subject}, and ask for more water."
      - "Remind me to tell {value}, who runs its pump, that {subject} is dry."
      - "Tell a farmer that {value} runs the pump for {subject}."
      - "Write a thank-you to {value} for running the pump that waters {subject}."
    described_as:
      "the stony field": ["the rocky plot", "the plot full of rocks"]
      "the roadside field": ["the plot by the road", "the land next to the road"]
      "the school field": ["the plot the pupils look after", "the land that belongs to the school"]
      "the terraced field": ["the plot that is cut into steps", "the land with the terraces"]
      "the long field": ["the long, narrow plot", "the longest plot"]
      "the orchard": ["the fruit tree plot", "the land with the fruit trees"]
      "the clay field": ["the plot with the heavy soil", "the plot with the sticky soil"]
      "the nursery field": ["the seedling plot", "the plot for young plants"]
      "the far field": ["the plot farthest from the village", "the most distant plot"]
      "the rubber hose": ["the pipe made of rubber", "the rubber pipe"]
      "the patched hose": ["the mended pipe", "the pipe we repaired"]
      "the wide hose": ["the thick pipe", "the widest pipe"]
      "the donated hose": ["the pipe we were given", "the pipe we got for free"]
      "the flat hose": ["the roll-up pipe", "the pipe that rolls up flat"]
      "the clear hose": ["the see-through pipe", "the transparent pipe"]
      "the diesel pump": ["the diesel engine", "the pump that burns diesel"]
      "the solar pump": ["the pump with the panels", "the sun-powered pump"]
      "the foot pump": ["the pedal pump", "the treadle pump"]
      "the electric pump": ["the pump that plugs in", "the pump on the power line"]
      "the hand pump": ["the pump with the long handle", "the manual pump"]
      "the wind pump": ["the windmill", "the windmill over the well"]
    talk:
      - ["How can I tell whether a field has had enough water?", "Dig down to where the roots are, about a hand's length for most vegetables, and squeeze some soil. If it holds together and leaves your palm slightly damp, there is enough. If it crumbles, it needs more, and if it drips it has had too much. The surface is a poor guide, and many plants droop at noon even in moist ground."]
      - ["What is a cheap way to use less water on a field?", "Mend the leaks first, then cover bare soil with straw, leaves or other dry waste to slow evaporation. Water early in the day and at the roots. A thorough soaking at longer intervals usually does more than frequent sprinkles, though sandy ground needs it more often. Keep the weeds down, because they drink from the same supply as the crop."]
      - ["A pump is running but hardly any water comes. What should be checked?", "Switch it off first, since running dry can ruin it. See whether the intake is under water and its strainer is clear. Then look for loose joints or cracks on the suction side, where even a tiny air leak stops the flow. Refill the casing if it needs priming, and check for kinks. Nobody should climb into a well to investigate."]
      - ["Two farmers each say the other takes too much water. How can we settle it?", "Get them to agree on how to measure before anyone argues about who is right. Timing how long each outlet takes to fill the same drum often shows that low pressure or a leak is to blame. Have someone they both respect watch, and write the result down. Then try a remedy for a short period and meet again to review it."]
      - ["There's a white crust on some of the watered soil. What is it?", "It is probably salt, left behind as the water evaporates. It builds up where drainage is poor or the well is slightly brackish, and it stunts crops. Improve the drainage first, then give an occasional deep soaking with the freshest water available to wash it below the roots. An agricultural adviser can test both soil and water before anyone spends money."]
      - ["How do we make hoses last longer?", "Sun, wheels and sharp bends do most of the harm. Shade whatever can be shaded, and protect crossings with a plank on each side. Drain a hose before moving it, and carry it in wide loops so that it isn't dragged over stones. Mend a split by cutting out the bad part and clamping in a short piece of rigid pipe."]

  - id: family.care_cards
    frame: chain
    with: parent
    with_age: [62, 120]
    after: [elder_care.parents_heart/caring, elder_care.parents_heart/frail]
    titles: ["the care plan | the list of helpers"]
    every: 9
    opening:
      - ["Friends are helping me look after {name}. We split the day into shifts, and each shift has its own jobs. The jobs and the helpers change often. Help me keep {affair}.", "I'm glad you have help. Tell me which shift each job is on and who does that shift, which can be the same person for more than one."]
      - ["With {his} weak heart, {name} needs more care than I can give alone. A few of us take shifts, and I need to keep track of {affair}.", "Sharing it is a good idea. When someone takes over a shift, I'll take it that they do every job on it."]
      - ["Would you keep {affair} for me? The jobs we do for {name} are shared between shifts, and the helpers often swap.", "Tell me when a job moves to another shift or a shift gets another helper. Jobs stay on their shift when the helper changes."]
      - ["I can't remember who does what for {name} any more. Each helper has a shift or two, with a few jobs on each. Can you look after {affair}?", "Yes, you don't have to hold it all in your head. Whoever has a shift does all of its jobs."]
    links:
      - subjects:
          - "the pharmacy trip | the medicine run"
          - "the weight check | the weighing"
          - "the bed making"
          - "the hair washing"
          - "the soup making | the cooking"
          - "the short walk | the walk"
          - "the ankle check"
          - "the laundry"
          - "the room cleaning"
          - "the pill sorting"
        says:
          - "{subject} is on {value}"
          - "{subject} is done during {value}"
          - "{subject} is part of {value}"
          - "the shift for {subject} is {value}"
          - "{subject} is one of the jobs on {value}"
          - "{value} includes {subject}"
          - "we do {subject} on {value}"
        swaps:
          - "{subject} and {value} have swapped shifts"
          - "I have moved {subject} and {value} to each other's shifts"
          - "{subject} and {value} have changed places in the day"
          - "{subject} has moved to the shift that {value} was on, and the other way round"
          - "we have switched the shifts for {subject} and {value}"
        copies:
          - "{subject} has moved to the same shift as {value}"
          - "I have moved {subject} to the shift that {value} is on"
          - "{subject} has been put on the shift that has {value}"
          - "we have switched {subject} to the shift when we do {value}"
          - "{subject} has gone over to the shift that includes {value}"
      - subjects:
          - "the morning shift"
          - "the midday shift"
          - "the afternoon shift"
          - "the evening shift"
        says:
          - "{value} does {subject}"
          - "{value} has {subject}"
          - "the helper for {subject} is {value}"
          - "{subject} is covered by {value}"
          - "{value} is on {subject}"
          - "{value} comes for {subject}"
        swaps:
          - "the helpers on {subject} and {value} have swapped those two shifts"
          - "{subject} and {value} have swapped helpers"
          - "{subject} has gone to the person who had {value}, and the other way round"
          - "the helper who did {subject} has traded it for {value}"
          - "I have switched the helpers for {subject} and {value}"
        copies:
          - "the helper on {value} has taken over {subject} as well"
          - "{subject} has gone to the person who does {value}"
          - "I have given {subject} to the helper who has {value}"
          - "the friend who covers {value} has taken on {subject} too"
          - "{subject} has passed to whoever is doing {value}"
    ends: ["{child}"]
    asks:
      - "which helper does {subject}"
      - "who has the shift that includes {subject}"
    asked_then:
      - "which helper did {subject}"
      - "who had the shift that included {subject}"
    requests:
      - "Write a thank-you to {value} for doing {subject}."
      - "Remind me to ask {value}, who does {subject}, how it is going."
      - "Tell the other helpers that {value} does {subject}."
      - "Write a message asking if {value} needs anything for {subject}."
    described_as:
      "the pharmacy trip": ["the job of fetching the medicine", "the trip to buy medicine"]
      "the weight check": ["the job with the scales", "the check on the scales"]
      "the bed making": ["the job of changing the sheets", "the change of sheets"]
      "the hair washing": ["the shampooing", "the job with the shampoo"]
      "the soup making": ["the job of cooking the broth", "the job of preparing the soup"]
      "the short walk": ["the gentle stroll", "the little stroll outside"]
      "the ankle check": ["the check for swollen feet", "the job of looking for swelling"]
      "the laundry": ["the clothes washing", "the job of washing the clothes"]
      "the room cleaning": ["the tidying", "the job of tidying the bedroom"]
      "the pill sorting": ["the job of counting out the tablets", "the job of setting out the tablets"]
      "the morning shift": ["the first shift of the day", "the breakfast shift"]
      "the midday shift": ["the lunchtime shift", "the noon shift"]
      "the afternoon shift": ["the shift after lunch", "the mid-afternoon shift"]
      "the evening shift": ["the last shift of the day", "the dinnertime shift"]
    talk:
      - ["What warning signs should everyone who helps {name} know?", "Ring the clinic the same day for a quick gain in weight, more swelling, worse breathlessness or needing extra pillows to sleep. Ask them what limits apply to {him}. Chest pain, fainting, sudden confusion, bluish lips or struggling to breathe at rest mean emergency help straight away. Write these on one sheet with the phone numbers, and show it to every helper."]
      - ["I think {name} dislikes being helped by so many people. What can I do?", "Give {him} as much say as you can: what time people come, what is done first, and which private things only certain people may help with. Ask helpers to knock, to speak to {him} directly and to leave {him} whatever {he} can manage alone, even slowly. Asking for {his} advice now and then makes a visit feel less one-sided."]
      - ["How do we avoid mistakes with medicine when several people are involved?", "Keep one current list, checked by the pharmacist, right beside the medicines. Whoever gives a dose should mark it at once on a shared sheet. If nobody is sure whether one was taken, ask the pharmacist and don't give another just in case. Tell helpers not to bring remedies of their own, as even common painkillers can make heart failure worse."]
      - ["I feel guilty when someone else does a job for {name} that I could have done. Is that normal?", "That is very common, and it doesn't mean that you are neglecting anyone. Care that goes on for a long time has to be shared, or the main carer gives out. Organising it is real work too. Try using some of the freed time simply to sit with {name}, with no task in hand, and some of it to rest properly."]
      - ["One helper means well but does things badly. How do I raise it?", "Choose the one thing that matters for safety or comfort, and let differences of style go. Thank them, then show them: \"We've found it goes better this way. Can I take you through it?\" Giving the reason helps it to stick. If it doesn't improve, steer them towards something they are good at, so that you keep their goodwill."]
      - ["How do I keep all the helpers up to date without calling each one?", "Leave a notebook where the care happens, and have each person write a line or two: what was done, how {name} seemed and what is running low. Send a single short update to everybody at a regular time. Agree that anything urgent is always a phone call. Check with {name} first about how much {he} is happy for people to know."]
