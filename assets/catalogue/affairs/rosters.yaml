# Kinds of affair that keep a list: who is in an event or a team, and which things are on a list. Model-written.
affairs:
  - id: social.celebration_for_a_friend
    frame: guests
    titles:
      - "{person}'s birthday dinner | the birthday party"
      - "{person}'s housewarming | the new house party"
      - "{person}'s anniversary lunch | the anniversary party"
      - "the thank-you dinner for {person} | the thank-you party"
    every: 4
    lasts: [150, 280]
    asks:
      - "who is coming to {affair}"
      - "who do I have down as attending {affair}"
      - "who should I expect at {affair}"
    described_as:
      "{person}'s birthday dinner": ["my friend's birthday meal", "the meal for my friend's birthday"]
      "{person}'s housewarming": ["the party for my friend's new home", "my friend's moving-in party"]
      "{person}'s anniversary lunch": ["the meal for my friend's wedding anniversary", "the meal to celebrate my friend's marriage"]
      "the thank-you dinner for {person}": ["my friend's appreciation meal", "the meal in honour of my friend"]
    opening:
      - - "I am in charge of {affair}. It is months away and people will change their minds, so please keep the guest list for me."
        - "I will. Tell me as the answers come in, and I'll count only the definite ones."
      - - "Can you keep track of who is coming to {affair}? I am the one inviting people."
        - "Yes. Pass on what people say or send you, and I'll go by the latest answer from each."
      - - "I have started asking friends to {affair}. Please keep the list, and do not count a maybe as a yes."
        - "I'll count firm answers only. Let me know whenever someone accepts or drops out."
      - - "We are planning {affair}, and I need to know how many people to feed. Help me remember who has said yes."
        - "I can do that. Tell me each clear yes or no when you get it."
    talk:
      - - "How do I get a straight answer out of people who keep saying maybe?"
        - "Ask them one at a time, since a question to a group belongs to nobody. Give a reason and an easy way out: \"I'm about to order the food, so I need to know either way. It's quite all right if you can't.\" Many people say maybe because refusing feels rude. Tell them when you need to hear, and that you'll take silence as a no."
      - - "How do I help guests who don't know each other to mix?"
        - "Introduce people with something to talk about, such as a shared interest or how each knows the guest of honour. Seat everyone near one familiar face and one new one. Food that has to be passed around helps, and shy guests are often glad of a small job. Ask a sociable friend beforehand to watch for anybody standing alone, because you'll be too busy to notice."
      - - "I may have to say a few words on the day. What makes a good short toast?"
        - "One true story and one wish. Say who you are, tell about a small moment that shows what the person is like, and then say plainly what they mean to the people in the room. Leave out private jokes and anything that would make them wince. Practise it aloud, keep it shorter than you think it should be, and end with a clear line for everyone to repeat."
      - - "How can I ask guests to share the cost without being rude?"
        - "Put it in the invitation, with a realistic figure, so that people can decide before they accept. What offends is a bill that nobody expected. You might write: \"We're each covering our own meal, and your company is the only present needed.\" Choose a price that the least well-off guest could manage, and offer a way to join for part of the time without paying."
      - - "What do I say when somebody wants to bring an extra person?"
        - "Decide your rule first and use it for everyone. If there's no room, say: \"I'd love to, but we're keeping it small and I've had to say the same to others. I do hope you can come.\" Don't blame something they might offer to fix, like chairs. Make exceptions for a carer or a nursing baby, and ask the guest of honour before admitting anyone they might find difficult."
      - - "How do I get to enjoy an event that I'm running?"
        - "Give away the jobs that happen during it. Have one person greet arrivals, another watch the food and a third take pictures, and ask each by name in advance. Choose dishes that can be finished early. Eat something before people come. Once it has begun, fix only what affects safety or comfort, since guests don't know what you planned and won't miss it."

  - id: family.reunion
    frame: guests
    titles:
      - "the {year} family reunion | the big family day"
      - {value: "the {year} family picnic", aliases: ["the picnic"], who: {means: [middle, high]}}
      - "the {year} feast for the elders | the elders' dinner"
      - "the welcome meal for {person} | the welcome lunch"
    every: 4
    lasts: [150, 280]
    asks:
      - "who is coming to {affair}"
      - "who is confirmed for {affair}"
      - "who will be at {affair}"
    described_as:
      "the {year} family reunion": ["the get-together with all my relatives", "the big gathering of my relatives"]
      "the {year} family picnic": ["the outdoor lunch with my relatives", "the outdoor family meal"]
      "the {year} feast for the elders": ["the big meal for our oldest relatives", "the dinner for the old people in our family"]
      "the welcome meal for {person}": ["the meal to welcome our visitor", "the family meal for our visitor"]
    opening:
      - - "I am arranging {affair}. Someone else is counting the relatives, so I only need to keep track of which friends are coming."
        - "I'll keep that list. Tell me each yes and no as you hear it."
      - - "Our family is inviting old friends to {affair}, and their answers come to me. Will you keep the names?"
        - "Yes. I'll go by each person's latest definite answer."
      - - "Help me with the guest list for {affair}. My part is the guests from outside the family."
        - "Of course. Let me know who accepts, who drops out and who takes another person's place."
      - - "My family asked me to invite our friends to {affair}. Please remember who is coming, because I may forget."
        - "I'll remember. Tell me when someone gives a clear answer or changes it."
    talk:
      - - "How do I make a gathering comfortable for the oldest guests?"
        - "Give them firm chairs with arms, out of the sun and draughts, near the middle of things but away from loudspeakers. Check that the way to the toilet is short and free of steps. Arrange their journey both ways, and have somewhere quiet to rest. Hold the photographs and speeches early, while they're fresh, and bring people over to them in small numbers."
      - - "How do I keep old family quarrels from spoiling the day?"
        - "Don't try to use the occasion to reconcile anyone. Let each side know beforehand that the other is invited, so that nobody feels ambushed, and seat them apart with people they like. Ask a calm relative to stay near each. If a sore subject comes up, interrupt with a practical request, such as help carrying something. Keep money and inheritance for another day altogether."
      - - "How can I make friends feel at home among a crowd of relatives?"
        - "Meet them as they arrive and introduce them by what they've meant to the family. Pair each with a talkative relative who will explain who's who, and mention any customs about greeting or eating in advance. Include them in at least one of the big photographs. If they offer to help, say yes, since being handed a dish to carry is what makes a visitor feel like one of you."
      - - "What's the best way to organise everyone bringing food?"
        - "Hand out categories, or you'll get a table of sweets and no main dish. Give the essentials to dependable people who live close, and ask those coming far for drinks or plates. Say roughly how many each dish should feed. Have everything labelled with what's in it, keep hot food hot and cold food cold, and ask people to bring a container for leftovers."
      - - "Suggest something that all ages can do together on the day."
        - "Ask everyone to bring a picture of themselves when small, pin them up without names, and let people guess. The old have the advantage for once, and the young ask questions. Another good one is a large sheet of paper on which guests add themselves to the family tree, with a border for friends. Both can run in the background, so nobody is forced to perform."
      - - "How do I get a big group photo without chaos?"
        - "Announce it for just before the meal, when everyone has arrived and has a reason to be quick. Set out a row of chairs in even shade beforehand, seat the elders last so they aren't kept waiting, and put children in front. Give one loud person the job of calling people in. Take several shots, and write down the names soon afterwards while you can still ask."

  - id: home.neighbourhood_volunteers
    frame: guests
    titles:
      - "the {year} street clean-up | the cleaning day"
      - "the {year} tree planting | the tree day"
      - {value: "the {year} repair fair", aliases: ["the fix-it day"], who: {area: urban, means: high}}
      - "the work day at {person}'s house | the helping day"
      - {value: "the {year} clothes collection", aliases: ["the clothing drive"], who: {means: [middle, high]}}
      - {value: "the {year} well cleaning", aliases: ["the well day"], who: {area: rural, means: low}}
    every: 5
    lasts: [150, 280]
    asks:
      - "who is helping at {affair}"
      - "who is signed up for {affair}"
      - "who can I count on for {affair}"
    described_as:
      "the {year} street clean-up": ["the litter clearing on our road", "the neighbourhood rubbish pick-up"]
      "the {year} tree planting": ["the planting of the young trees", "our sapling planting event"]
      "the {year} repair fair": ["the volunteer fixing event", "the community mending day"]
      "the work day at {person}'s house": ["the group effort at my neighbour's place", "the odd-job day for my neighbour"]
      "the {year} clothes collection": ["the clothes donation day", "the clothing appeal for poor families"]
      "the {year} well cleaning": ["the clearing of the well", "the work on the village well"]
    opening:
      - - "I am looking for helpers for {affair}, which is still months away. Keep a list of the people who have clearly said yes."
        - "I will. Tell me whenever someone signs up or backs out."
      - - "My neighbours asked me to find people for {affair}. Can you keep track of who will help?"
        - "Yes. I'll count only firm promises, and you can pass on messages as they come."
      - - "Please keep the names for {affair}. I am asking everyone I know to help, and some will change their minds."
        - "That often happens. Tell me each change and I'll update the list."
      - - "We need a lot of helpers for {affair}, and I cannot remember them all. Will you keep the list for me?"
        - "Yes. Tell me who agrees to help and who drops out."
    talk:
      - - "What's the best way to ask someone to volunteer?"
        - "Ask in person for one definite thing, with an end time. People refuse open commitments far more readily than small ones. Say why you thought of them, and what will be different when it's done. Mention that they can bring a friend. If they say no, thank them and ask whether they could lend something or spread the word, which keeps the door open."
      - - "How do I make sure that helpers aren't left standing around?"
        - "Walk through the work beforehand and break it into jobs for pairs or small groups, each with its tools set out. Keep a few spare tasks for latecomers and quick finishers. Take no job yourself, so that you're free to greet people and answer questions. Idle waiting is the main reason volunteers don't return, so start on time with whoever is there."
      - - "What should I cover in a safety talk for volunteers?"
        - "Keep it brief and particular. Show where the drinking water and first-aid kit are, and say whom to tell about an injury. Point out the real hazards of the place, such as traffic or uneven ground. Ask people to lift heavy things together, and to leave needles, chemicals and loose wires untouched and report them. Children stay with their own adult, and anyone may stop to rest."
      - - "What can I give to someone who wants to help but can't do physical work?"
        - "There's real work that can be done sitting down: welcoming people, looking after bags, lending out tools and noting who has them, or serving drinks. Before the day, they could make calls or ask shops for supplies. Offer a choice and let them tell you what they can manage. Describe the job as something you need, because people can tell when a task was invented for them."
      - - "How do I ask a local shop to donate supplies?"
        - "Go at a quiet time and speak to the owner. Explain in a sentence what's happening and who benefits, then ask for a particular item, since goods are easier to give than cash. Say how you'll acknowledge them. Have a smaller request ready, such as a loan or a discount. Afterwards, take in a photograph and your thanks, which hardly anyone remembers to do."
      - - "How should I thank people once it's over?"
        - "Finish at the promised time, with something to eat and a moment to look at what was done. Soon after, send everyone a picture of the result, with permission from anyone shown. Then write a line to each person naming what they did, including those who lent things or cleared up. Don't put a new request in the same message. Let the thanks stand alone."

  - id: travel.group_outing
    frame: guests
    who: {means: [middle, high], education: [secondary, tertiary]}
    titles:
      - "the {year} lake weekend | the cabin trip"
      - "the {year} old town tour | the history trip"
      - "the holiday with {person} | the group holiday"
      - "the {year} food tour | the tasting trip"
    every: 4
    lasts: [150, 300]
    asks:
      - "who is coming on {affair}"
      - "who has a firm place on {affair}"
      - "who is going on {affair}"
    described_as:
      "the {year} lake weekend": ["the trip to the lake", "our lakeside trip"]
      "the {year} old town tour": ["the walk around the historic district", "the group trip to the historic centre"]
      "the {year} food tour": ["the trip to try local restaurants", "the outing to try local dishes"]
    opening:
      - - "I'm planning {affair} for a group of friends. The bookings depend on numbers, so keep track of who's coming."
        - "I will. Tell me each definite answer, and any change to it."
      - - "We've talked about {affair} for a long time, and now I'm organising it. Will you keep the list of who's going?"
        - "Yes. I'll leave off anyone who says maybe until they decide."
      - - "Please keep the names for {affair}. People often drop out and give their place to someone else."
        - "I'll keep track of who has a place. Tell me the changes as they come."
      - - "Before I book anything for {affair}, I need to know who is really coming. Can you keep a list as people answer?"
        - "I can. Only a clear yes will go on it."
    talk:
      - - "How do I avoid being left with the bill when I book for a group?"
        - "Collect before you pay, and book only what the collected money covers. Put the terms in one message at the start: the likely total, when it's due, and that anyone withdrawing gets back only what can be recovered. Prefer places with generous cancellation. Where possible, have people buy their own tickets from details you send, so that you hold only the costs that are truly shared."
      - - "If we stay overnight, what's a fair way to decide who gets which room?"
        - "Deal with needs first, privately: stairs, nearness to a bathroom, and who can comfortably share. Then, if the rooms are unequal, price them unequally and let people choose, drawing lots where they want the same one. Settle it before you travel, using photographs. Otherwise the best room goes to whoever arrives first, and the person on the sofa pays the same and remembers it."
      - - "How much should I plan for a group, and how much should I leave free?"
        - "Fix one shared thing a day, plus a meal, and leave the rest open. Groups move at the pace of their slowest decision, so a full timetable soon becomes a string of apologies. Say early on that splitting up or resting is fine. Reserve anything that needs a large table, and keep one indoor idea in your pocket for bad weather."
      - - "How do I get a group to decide anything?"
        - "Narrow it down before you ask. Offer a couple of options you'd be happy with, give the price of each, and say when voting closes and what you'll do if nobody answers. Ask about budgets privately, since people won't admit a limit in front of others. Once it's decided, announce it in a fresh message and treat it as closed."
      - - "What should I send everyone before we set off?"
        - "One message that holds everything: where and when to meet, the address you're heading for, what has been paid and what hasn't, and anything unusual to bring. Add what to do if someone is late or gets separated. Ask them to save a copy that works without a signal. Separately, ask each person for an emergency contact and anything medical they'd like you to know."
      - - "What do I do if someone keeps the group waiting during the trip?"
        - "Agree a rule for everybody before the trip: the group leaves at the stated time, and anyone delayed catches up by themselves. Give both a meeting time and a leaving time, and make sure each person has the directions and their own ticket. Then keep to it cheerfully on the first occasion. That takes the resentment out of it, since nobody has to wait or nag."

  - id: work.professional_event
    frame: guests
    who: {employment: employed, workplace: [office, school, clinic], education: [secondary, tertiary]}
    depends_on: [occupation]
    titles:
      - "the {year} careers fair | the careers day"
      - "{person}'s public speaking workshop | the speaking class"
      - "the {year} networking breakfast | the business breakfast"
      - "the {year} mentoring seminar | the mentor training"
    every: 4
    lasts: [150, 260]
    asks:
      - "who is attending {affair}"
      - "who is registered for {affair}"
      - "who has a confirmed seat at {affair}"
    described_as:
      "the {year} careers fair": ["the event about choosing a profession", "the job advice event"]
      "{person}'s public speaking workshop": ["the presentation skills course", "the training on giving talks"]
      "the {year} networking breakfast": ["the morning meet-and-greet", "the morning event for making contacts"]
      "the {year} mentoring seminar": ["the session on guiding newer staff", "the training on supporting junior staff"]
    opening:
      - - "I'm running {affair} for work. It's open to outsiders, so I'm inviting people I know. Keep track of which of them are attending."
        - "I will. Tell me who confirms and who cancels."
      - - "People I know keep writing to me about {affair}, because I'm handling the registrations. Can you keep the list?"
        - "Yes. Forward what they send or just tell me, and I'll count firm answers only."
      - - "I need an attendance list for {affair}, which I'm organising at work. It's months away, so there will be changes."
        - "Understood. I'll go by the latest definite answer from each person."
      - - "My manager has put me in charge of invitations for {affair}. Please keep a list of who has confirmed."
        - "I'll keep it. Let me know each time someone accepts or drops out."
    talk:
      - - "How do I cut down on people who register and then don't turn up?"
        - "Make the place feel like theirs. Ask each person to send a question they'd like answered, and shortly before the day ask them to confirm or release the seat. Make cancelling easy and free of guilt. Send clear directions and an honest finishing time. Free events always lose some people, so keep a waiting list and order food with that in mind."
      - - "If we invite a speaker, what should I tell them in advance?"
        - "Who will be listening, what they already know and what you want them to leave with. Give the length of the slot, with question time stated separately, and say how you'll signal the end. Describe the room and equipment, and agree on any fee, recording or sharing of materials. Ask for a short introduction in their own words, and check how their name is pronounced."
      - - "Is there an icebreaker that adults don't hate?"
        - "Try asking people to turn to a neighbour and say what they hope to get from the day. It's relevant, it's over quickly, and nobody has to perform for the room. Then invite a few to report what they heard. Avoid anything involving touch, personal revelations or being amusing on demand. A slow round of introductions is best skipped unless the group is very small."
      - - "What should I check about a venue?"
        - "Visit it, and come in the way a stranger would. Look for a route without steps, usable toilets, clear exits and enough fresh air. Sit at the back and see whether you can hear and read the screen. Ask who unlocks the room, who helps when equipment fails and what's included in the price. Find out what's booked next door, since noise is the commonest surprise."
      - - "How do I deal with it on the day if someone takes over the discussion?"
        - "Step in at a breath, sum up their point so that they feel heard, and turn to the room: \"Thank you, that's useful. Let's hear from someone who hasn't spoken yet.\" Offer to continue with them at the break. It's easier if you announced at the start that you'd be keeping contributions short. Written questions or talk in pairs give quieter people a way in."
      - - "How can I get useful feedback afterwards?"
        - "Ask before people leave, and keep it very short. Good questions are what they'll do differently as a result, what they would cut, and what was missing. Let them answer without giving a name. Ratings alone tell you little, as most people are polite. Look for remarks that come up repeatedly, and write your own notes straight away for whoever runs it next."

  - id: social.play_cast
    frame: guests
    after: [entertainment.community_play/performed, entertainment.community_play/called_off]
    titles:
      - "{person}'s comedy play | the comedy"
      - "{person}'s mystery play | the mystery"
      - "the {year} talent show | the variety show"
    every: 4
    lasts: [150, 260]
    asks:
      - "who is performing in {affair}"
      - "who has a definite place in {affair}"
      - "who is taking part in {affair}"
    described_as:
      "{person}'s comedy play": ["my friend's funny play", "the funny show we are putting on"]
      "{person}'s mystery play": ["my friend's detective play", "the detective show we are putting on"]
      "the {year} talent show": ["the singing and dancing show", "our local talent night"]
    opening:
      - - "Our local drama group wants to do a new show, and this time I am organising it. Keep track of who is performing in {affair}."
        - "I will. Tell me who takes a part, who gives one up and who steps in."
      - - "I have been asked to find performers for {affair}. Will you keep the names for me?"
        - "Yes. Tell me each time someone joins or leaves."
      - - "Please keep a list of the people performing in {affair}. Count only those who have clearly said yes."
        - "I'll count only a clear yes. Let me know as people join or leave."
      - - "After the neighbourhood play, I agreed to help with {affair}. Can you remember who has agreed to go on stage?"
        - "I can. Pass on each answer, and tell me if anyone changes their mind."
    talk:
      - - "How do I run a tryout that doesn't frighten beginners?"
        - "Call it a read-through, and hold it in a circle with everyone taking turns. Hand out a short passage beforehand, so that slow readers aren't caught out. Begin with something the whole group does together. Give each person one simple suggestion and let them try it, since how they respond tells you more than their first attempt. Say when they'll hear, and tell everyone personally."
      - - "How do I plan rehearsals for people with busy lives?"
        - "Collect the times people can't manage before you draw anything up. Make a chart of who is in which scene, group the scenes that share actors, and call only those who are needed. Start and finish when you said you would. Mark the last few full rehearsals as essential from the outset, and leave one session empty for whatever has fallen behind."
      - - "What helps people who struggle to learn lines?"
        - "Short, frequent practice aloud, with the cue before each line, works better than silent reading. Record the other parts with gaps, so that they can rehearse while doing chores. Lines stick more easily once they're tied to movements and the actor knows why the character says them. Work on the ending early, as it tends to be neglected, and practise carrying on after a mistake."
      - - "How do we protect the show against losing an actor late on?"
        - "Have people in small parts shadow the larger ones, and give them a real turn in rehearsal. Keep one master script with every move and cut written in, so that a newcomer can learn from it. Work out which minor roles could be merged. At worst, someone can go on holding the book. Tell the audience beforehand, and they'll usually be on that person's side."
      - - "How can we stage something with almost no money?"
        - "Suggest a place with one object and let the audience do the rest: a table is a kitchen, a bench is a park. Dress everyone plainly and give each character one distinctive item. Borrow whatever you can, and label it so that it gets home. Spend what you have on being seen and heard. If the script isn't your own, check whether you need permission to perform it."
      - - "How do I give criticism to friends who are acting for fun?"
        - "Describe what the scene needs and leave their talent out of it. \"Try it as though you're desperate to leave\" is easier to use than \"that was flat\". Give one note at a time, and mention something particular that worked. Save anything delicate for a private word. Agree that only the director gives notes, because advice from fellow actors is where most hurt feelings begin."

  - id: health.tournament_squad
    frame: guests
    after: [sport_health.weekly_game/fixture]
    titles:
      - "the {year} tournament | the big competition"
      - "the {year} charity match | the charity game"
      - "the match against {person}'s team | the friendly match"
    every: 4
    lasts: [150, 300]
    asks:
      - "who is playing in {affair}"
      - "who is on our team for {affair}"
      - "who do I have down for {affair}"
    described_as:
      "the {year} tournament": ["the championship we entered", "the competition against the other local teams"]
      "the {year} charity match": ["the fundraising game", "the game we are playing to raise money"]
      "the match against {person}'s team": ["the game against my friend's team", "our game with my friend's side"]
    opening:
      - - "Our weekly game is going well, so I am putting a team together for {affair}. Keep track of who is in."
        - "I will. Tell me who agrees to play and who pulls out."
      - - "I need players for {affair}, and I will ask friends as well as the people from our weekly game. Can you keep the list?"
        - "I can. I'll count those who have definitely agreed, and follow any changes."
      - - "Please keep the names of our players for {affair}. It is a long way off, so people will come and go."
        - "I'll keep them. Pass on each yes, no and replacement."
      - - "The people from our weekly game asked me to find a team for {affair}. Help me remember who has said yes."
        - "Of course. Tell me each clear answer as you get it."
    talk:
      - - "Should an amateur team pick its best players or give everyone a turn?"
        - "Either can work, provided that people know which they've joined. Ask the group before the first contest, and say the answer plainly. A common middle way promises everyone who comes to practice some real playing time, while the captain chooses freely in the decisive moments. What drives people off is travelling to an event, expecting to play, and spending all of it watching."
      - - "What's a sensible warm-up for adults who aren't very fit?"
        - "Start with easy movement until everyone is warm and breathing a little faster. Go on to leg swings, arm circles and gentle lunges, then practise the movements of the game itself, gradually building up speed. Latecomers should do it too, since they're the ones who pull muscles. Anyone with chest pain, dizziness or unusual breathlessness must stop and get medical help straight away."
      - - "If we have too many players, how do I tell someone they won't be starting?"
        - "Tell them yourself, privately, before the others hear. Give the decision in the first sentence and one honest reason that concerns the game, such as what you need against this opponent. Say what part you do expect them to play, without promising anything you may not deliver. Let them be disappointed. Afterwards, make a point of talking to them, whatever the result."
      - - "What should I find out from the organisers of a competition?"
        - "Ask about the closing date for names, who is eligible, and whether replacements are allowed afterwards. Get the rules they play by, since these may differ from your own habits. Find out what the fee covers, what equipment is required, what first aid is provided and what happens in bad weather. Ask for a number that will be answered on the day itself."
      - - "How do I handle a teammate who takes it all too seriously?"
        - "Speak to them away from the game, and start from what's good, which is that they care. Then name the behaviour and its effect: people who get shouted at play worse and stop coming. Give the energy a use, such as leading the warm-up. Agree that only the captain talks to officials. If it happens during play, take them off for a while, however good they are."
      - - "If we lose badly on the day, what should I say to the team?"
        - "Very little at first. Thank them, mention one thing that they really did well, and see that nobody leaves alone feeling it was their fault. Have something to eat or drink together if you can. Keep the analysis for the next practice, and choose a single thing to improve. They'll take their mood from yours, so let them see that you enjoyed playing with them."

  - id: travel.packing_list
    frame: things
    titles:
      - {value: "my packing list for the coast", aliases: ["my sea trip list"], who: {means: [middle, high]}}
      - {value: "my packing list for the hills", aliases: ["my hill trip list"], who: {means: [middle, high]}}
      - "my packing list for visiting relatives | my family visit list"
      - "my packing list for the wedding trip | my wedding trip list"
      - {value: "my packing list for the city", aliases: ["my city trip list"], who: {area: rural}}
    every: 5
    lasts: [150, 300]
    members:
      - "the big torch | the big light"
      - {value: "the power bank", aliases: ["the battery pack"], who: {means: [middle, high]}}
      - {value: "the neck pillow", aliases: ["the travel pillow"], who: {means: [middle, high]}}
      - "the raincoat | the rain jacket"
      - "the sun hat | the big hat"
      - {value: "the eye mask", who: {means: high}}
      - "the water bottle | the big bottle"
      - "the first-aid kit | the medicine bag"
      - "the towel"
      - "the money belt"
      - "the insect repellent"
      - "the pack of cards"
      - "the laundry bag | the washing bag"
      - "the thin blanket | the travel blanket"
      - {value: "the small notebook", who: {education: [secondary, tertiary]}}
      - "the steel cup"
      - "the sweater | the warm top"
      - "the hand fan"
      - "the comb"
      - "the lunch box | the food box"
      - "the toothbrush"
      - "the umbrella"
      - "the pair of sandals"
    asks:
      - "what is on {affair}"
      - "which things are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my packing list for the coast": ["my list for the trip to the sea", "my beach trip list"]
      "my packing list for the hills": ["my mountain trip list", "my list for the trip to the mountains"]
      "my packing list for visiting relatives": ["my list for staying with family", "my list for going to see family"]
      "my packing list for the wedding trip": ["my list of things to take to the wedding", "my list for travelling to the wedding"]
      "my packing list for the city": ["my list for the trip to town", "my list of things to take to town"]
      "the big torch": ["the big flashlight", "the large flashlight"]
      "the power bank": ["the portable charger", "the backup battery for my phone"]
      "the neck pillow": ["the travel cushion", "the cushion for my neck"]
      "the raincoat": ["the waterproof jacket", "the jacket I wear in the rain"]
      "the sun hat": ["the hat for hot days", "the shady hat"]
      "the eye mask": ["the sleep mask", "the mask I wear to sleep"]
      "the water bottle": ["the drinking bottle", "my refillable bottle"]
      "the first-aid kit": ["the bag of bandages", "the little medical kit"]
      "the money belt": ["the waist pouch", "the hidden pouch for my cash"]
      "the insect repellent": ["the bug spray", "the mosquito spray"]
      "the pack of cards": ["the deck of cards", "the deck of playing cards"]
      "the laundry bag": ["the bag for dirty clothes", "the sack for worn clothes"]
      "the thin blanket": ["the light blanket", "the thin bed cover"]
      "the small notebook": ["the little writing pad", "the notepad"]
      "the steel cup": ["the metal mug", "the metal cup"]
      "the sweater": ["the pullover", "the jumper"]
      "the hand fan": ["the folding fan", "the little fan I carry"]
      "the lunch box": ["the food container", "the container for my food"]
    opening:
      - - "I plan early before I travel, and I often change my mind about what to take. Please keep {affair} for me."
        - "I will. Tell me what goes on and what comes off."
      - - "I hope to travel in a few months, so I have started {affair}. Can you keep it up to date as I think of things?"
        - "Yes. I'll add only what you've definitely decided to take."
      - - "When I travel I always forget something, so this time I want you to keep {affair}."
        - "I'll keep it. Tell me each time you add, remove or swap something."
      - - "Help me with {affair}. My bag is small, so I will be adding things and taking them off until I go."
        - "Of course. I'll go by what you last decided about each thing."
    talk:
      - - "How do I stop myself from overpacking?"
        - "Choose the bag first, and make it one you can carry comfortably up a flight of stairs. For each thing, ask when exactly you'll use it, and what would happen if you didn't have it. If you could borrow or cheaply buy it there, leave it. After the trip, note what came home untouched, since that's the best guide for next time."
      - - "What's the best way to arrange things inside a bag?"
        - "Put heavy things low down and close to your back, or near the wheels if it has them. Roll soft things to fill the gaps, and wrap anything breakable in the middle. Group small items by when you'll need them. Whatever you want on the journey or on first arriving goes in last. Leave a little room, because nothing fits as neatly on the way home."
      - - "How do I keep things from leaking or getting wet on a journey?"
        - "Fill containers only part of the way, put a scrap of plastic under each lid before screwing it on, and stand them together inside something waterproof. For rain, line the whole bag with a strong plastic sack and fold the top over, which works better than covering the outside. Give papers and anything electrical their own wrapping, well away from the liquids."
      - - "How do I keep luggage safe when I travel with strangers?"
        - "Keep whatever you couldn't replace on your body or your lap. Put the main bag where you can see it, and watch it at stops, when most things go missing. Mark it so that it can't be taken by mistake, and put a contact number inside as well as outside. Divide your cash between places, and never carry a parcel whose contents you haven't seen."
      - - "How do I avoid leaving things behind where I've stayed?"
        - "Unpack into one corner and keep everything there, resisting the drawers. When you leave, put your bags outside the door and walk round the empty room once, checking the sockets, the bedding, the washing area and the back of the door. If something must stay out until the last minute, put it with your shoes, since you can't leave without those."
      - - "What should I see to at home before going away?"
        - "Use up or give away food that will spoil, and take out the rubbish. Turn off what needn't be running, check the taps and windows, and pay anything that falls due while you're gone. Tell someone you trust where you'll be and when to expect you, and ask them to keep an eye on the place if it will be empty. Save public posts about the trip until you're back."

  - id: home.mending_list
    frame: things
    titles:
      - "my repair list | my fixing list"
      - "the list for the repairman | the repairman's list"
      - "my list of things to fix before guests come | my list for the visit"
    every: 6
    lasts: [200, 400]
    members:
      - {value: "the dripping tap", aliases: ["the bad tap"], who: {means: [middle, high]}}
      - "the wobbly stool | the old stool"
      - "the squeaky door | the noisy door"
      - "the stuck drawer | the bad drawer"
      - "the broken lamp | the old lamp"
      - "the loose pot handle | the pot handle"
      - "the torn curtain | the old curtain"
      - "the sagging shelf | the bad shelf"
      - "the stiff lock | the old lock"
      - "the rattling window | the noisy window"
      - {value: "the leaking sink", who: {means: [middle, high]}}
      - "the torn mat"
      - "the loose coat hook"
      - "the washing line"
      - "the cracked table"
      - "the leaking bucket"
      - "the broken broom"
      - "the cupboard door"
      - "the torn pillow"
      - "the creaky bed"
      - {value: "the torn mosquito net", who: {means: low}}
      - "the broken chair"
    asks:
      - "what is on {affair}"
      - "which things are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my repair list": ["my list of things to fix myself", "my list of things I will mend myself"]
      "the list for the repairman": ["the handyman's list", "my list of paid repair jobs"]
      "my list of things to fix before guests come": ["the repair list for our visitors' stay", "my list of repairs to finish before the visitors arrive"]
      "the dripping tap": ["the leaky faucet", "the tap that leaks"]
      "the wobbly stool": ["the stool with the loose leg", "the stool that shakes"]
      "the squeaky door": ["the door that creaks", "the door that needs oil"]
      "the stuck drawer": ["the drawer that jams", "the drawer that is hard to open"]
      "the broken lamp": ["the light that does not work", "the light that stopped working"]
      "the loose pot handle": ["the shaky handle on the pan", "the wobbly saucepan handle"]
      "the torn curtain": ["the curtain with the hole", "the ripped curtain"]
      "the sagging shelf": ["the shelf that bends", "the bent shelf"]
      "the stiff lock": ["the lock that sticks", "the lock that is hard to turn"]
      "the rattling window": ["the window that shakes in the wind", "the loose window"]
      "the leaking sink": ["the leaking sink pipe", "the leak under the sink"]
      "the torn mat": ["the ripped floor mat", "the mat with the hole"]
      "the loose coat hook": ["the wobbly clothes hook", "the peg for our clothes"]
      "the washing line": ["the clothesline", "the rope for drying clothes"]
      "the cracked table": ["the table with the split top", "the split table"]
      "the leaking bucket": ["the pail with the hole", "the bucket with the hole"]
      "the broken broom": ["the broom with the snapped handle", "the broom that fell apart"]
      "the cupboard door": ["the cabinet door", "the door on the cabinet"]
      "the torn pillow": ["the ripped pillow", "the pillow that needs sewing"]
      "the creaky bed": ["the bed that makes a noise", "the noisy bed"]
      "the torn mosquito net": ["the ripped bed net", "the bed net with the hole"]
      "the broken chair": ["the chair with the cracked back", "the damaged chair"]
    opening:
      - - "Please keep {affair} for me, because small things keep breaking at home. Things will go on it, come off, and sometimes go back on."
        - "I will. Tell me each time you add something or take it off."
      - - "I am starting {affair}, because I only remember what is broken when I use it. Can you keep it?"
        - "Yes. Tell me what you decide to put on it, and I'll keep it up to date."
      - - "Please look after {affair}. I may change my mind about what belongs there, so go by what I decided last."
        - "I'll go by your latest decision on each thing."
      - - "There is a lot to mend at home and I lose track of it. I want you to keep {affair}."
        - "I can do that. Let me know what goes on and what comes off."
    talk:
      - - "How do I decide which small repair to do first?"
        - "Begin with anything that could hurt someone, then anything that gets worse or costs money while it waits, which usually means water. After that, choose whatever annoys you most often, since a thing you touch daily repays the effort quickly. Group jobs that need the same tools or the same trip to the shop. If you're short of energy, do the quickest one just to get moving."
      - - "Which few tools are really worth having for repairs like these?"
        - "A screwdriver with changeable tips, a pair of pliers, an adjustable spanner, a hammer and a tape measure will handle most household jobs. Add a little oil, some strong glue and a jar of odd screws. Sound second-hand tools are often better than very cheap new ones. Borrow anything you'd use only once, and keep the rest together, because searching is what stops most jobs from starting."
      - - "How do I take something apart and still get it back together?"
        - "Photograph it before you begin and after each piece comes off. Lay the parts on a cloth in the order you removed them, facing the way they were fitted. Work over a tray so that nothing rolls away. If something won't move, look for a hidden screw or clip before using force. Turn off any water or power first, and allow time to finish in one sitting."
      - - "When I do these repairs, what can I do about a screw that just turns and won't tighten?"
        - "In wood, the hole has worn too wide. Take the screw out, pack the hole with slivers of wood dipped in glue, let it set, trim it level and drive the screw back in gently. A slightly longer screw can also reach sound material. In a wall, fit a larger plug. If the surrounding material is soft or crumbling, move the fixing to a firmer spot."
      - - "How do I make sure I buy the right spare part?"
        - "Take the old one with you whenever you can, even in pieces. If it has to stay in place, photograph it beside a ruler, along with any maker's name or markings. Tell the seller what it belongs to and what it's doing wrong, as they may know a cheaper fix. Ask whether you can return it unused, and compare old and new before opening the packet."
      - - "Why do I put off repairs that would take only a few minutes?"
        - "Usually because the job hides an earlier step, such as finding a tool or working out what's wrong, and that vagueness is what you're avoiding. You also stop seeing a fault once you've learned to work around it. Name the very first action and do only that. Leaving the tool beside the problem helps, and so does having someone there to chat to while you work."

  - id: home.things_to_buy
    frame: things
    titles:
      - "my list of things to buy for the house | my house list"
      - "my list of things to buy when prices drop | my low price list"
      - {value: "my list for the big market", aliases: ["my market list"], who: {area: rural, means: [low, middle]}}
    every: 6
    lasts: [200, 400]
    members:
      - "the frying pan | the flat pan"
      - "the kettle"
      - "the cooking pot | the big pot"
      - "the wall mirror | the big mirror"
      - "the kitchen knife | the big knife"
      - "the washing basin | the big basin"
      - "the doormat"
      - "the flask | the tea flask"
      - "the chopping board"
      - "the bed sheet"
      - "the radio | the small radio"
      - "the table fan | the small fan"
      - "the rubbish bin"
      - "the serving tray | the big tray"
      - "the water jug"
      - "the laundry basket"
      - "the storage box | the plastic box"
      - "the tablecloth"
      - "the shoe rack"
      - "the clothes iron"
    asks:
      - "what is on {affair}"
      - "which things are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my list of things to buy for the house": ["my list of things we need at home", "my shopping list for the home"]
      "my list of things to buy when prices drop": ["my list of things to get when they are cheaper", "my list for when things get cheaper"]
      "my list for the big market": ["my list of things to get at the market", "my shopping list for market day"]
      "the frying pan": ["the pan for frying", "the skillet"]
      "the kettle": ["the pot for boiling water", "the tea kettle"]
      "the wall mirror": ["the mirror for the wall", "the hanging mirror"]
      "the kitchen knife": ["the knife for cutting vegetables", "the cooking knife"]
      "the washing basin": ["the tub for washing clothes", "the wash tub"]
      "the doormat": ["the mat for the front door", "the mat for wiping feet"]
      "the flask": ["the thermos", "the bottle that keeps drinks hot"]
      "the chopping board": ["the cutting board", "the board for cutting vegetables"]
      "the bed sheet": ["the sheet for the bed", "the cotton sheet"]
      "the table fan": ["the electric fan", "the fan to keep the room cool"]
      "the rubbish bin": ["the trash can", "the garbage can"]
      "the serving tray": ["the tray for guests", "the tray for carrying tea"]
      "the water jug": ["the pitcher", "the jug for drinking water"]
      "the laundry basket": ["the clothes hamper", "the basket for dirty washing"]
      "the storage box": ["the crate with a lid", "the lidded container"]
      "the tablecloth": ["the cover for the table", "the table cover"]
      "the shoe rack": ["the stand for shoes", "the shelf for shoes"]
      "the clothes iron": ["the iron", "the iron for pressing clothes"]
    opening:
      - - "I cannot afford everything in one go, so I am making {affair}. Please keep it for me."
        - "I will. Tell me what goes on and what comes off."
      - - "Can you keep {affair}? I often change my mind about what I need, so go by what I said last."
        - "Yes. I'll follow your latest decision on each thing."
      - - "When I go to buy things, I forget what I wanted. Help me keep {affair}."
        - "Of course. Tell me each time you add something or take it off."
      - - "I want to plan before I spend, so please remember {affair}. Add a thing only when I have decided on it."
        - "I'll add only what you've decided on, and remove whatever you tell me to."
    talk:
      - - "How do I choose what to buy first?"
        - "Start with what you use every day and cannot borrow. Next, buy what will save you money or work. Leave things that only look nice until last. If you are not sure about something, wait a week and see whether you missed it."
      - - "Is it better to buy the cheap one or the strong one?"
        - "For something you use every day, the strong one usually costs less in the end, because you buy it only once. For something you rarely use, the cheap one is enough. Ask a neighbour how long theirs has lasted before you pay more."
      - - "What should I check before I buy something used?"
        - "Look at it in daylight and turn it over. Check for cracks, rust and loose parts. If it uses power, ask to see it working. Find out the new price first, so that you know the saving is real."
      - - "How can I get a fair price from a seller?"
        - "Ask two or three sellers before you buy, and decide the most you will pay. Then ask politely for their best price. Buying two things together often helps. If the price is still too high, thank them and leave."

  - id: health.parents_medicines
    frame: things
    with: parent
    with_age: [62, 120]
    after: [elder_care.parents_heart/start]
    titles:
      - "{name}'s medicine list | the tablet list"
    senders: ["{brand} Pharmacy"]
    every: 9
    members:
      - "the water tablet | the small white pill"
      - "the blood thinner | the pink pill"
      - "the blood pressure pill | the pressure pill"
      - "the heart rate tablet | the blue pill"
      - "the cholesterol pill | the long white pill"
      - "the iron tonic | the brown syrup"
      - "the stomach capsule | the red capsule"
      - "the chest pain spray | the small spray"
      - "the potassium powder | the powder"
      - "the sleeping tablet | the yellow pill"
      - "the calcium tablet"
      - "the laxative"
      - "the vitamin capsule"
      - "the joint gel"
      - "the cough syrup"
      - "the nausea pill"
      - "the skin ointment"
      - "the gout tablet"
      - "the pain patch"
      - "the allergy pill"
    asks:
      - "what is on {affair}"
      - "which medicines are on {affair}"
      - "what is included in {affair}"
    described_as:
      "{name}'s medicine list": ["the list of pills my parent takes", "my parent's medication list", "my note of my parent's tablets"]
      "the water tablet": ["the pill for swollen legs", "the pill for fluid build-up"]
      "the blood thinner": ["the pill that stops clots", "the medicine against clots"]
      "the blood pressure pill": ["the BP tablet", "the medicine for high BP"]
      "the heart rate tablet": ["the pill for a fast heartbeat", "the pill that slows the heart"]
      "the cholesterol pill": ["the statin", "the tablet for fat in the blood"]
      "the iron tonic": ["the syrup for anaemia", "the anaemia medicine"]
      "the stomach capsule": ["the medicine for heartburn", "the indigestion medicine"]
      "the chest pain spray": ["the spray that goes under the tongue", "the angina spray"]
      "the potassium powder": ["the potassium that is mixed with water", "the potassium drink"]
      "the sleeping tablet": ["the pill that helps with sleep", "the sleep medicine"]
      "the calcium tablet": ["the pill for the bones", "the bone supplement"]
      "the laxative": ["the constipation medicine", "the medicine for constipation"]
      "the vitamin capsule": ["the multivitamin", "the daily vitamin"]
      "the joint gel": ["the rub for sore knees", "the arthritis gel"]
      "the cough syrup": ["the cough medicine", "the medicine for coughing"]
      "the nausea pill": ["the tablet that stops vomiting", "the medicine for feeling sick"]
      "the skin ointment": ["the rash cream", "the cream for itching"]
      "the gout tablet": ["the uric acid medicine", "the pill that lowers uric acid"]
      "the pain patch": ["the stick-on painkiller", "the patch for aches"]
      "the allergy pill": ["the antihistamine", "the tablet for sneezing"]
    opening:
      - - "Since the heart trouble began, the doctors keep changing what {name} takes. Please keep {affair}. I will use simple names, leave out the doses, and tell you only changes that the doctors have approved."
        - "I'll keep the list as you report it. For what to take and how much, always go by the doctor and the pharmacist."
      - - "I look after {affair} now, and I am afraid of mixing it up. When I say a medicine goes on or comes off, that is what the doctor ordered."
        - "Understood. Tell me each change, and check the list with the pharmacist from time to time."
      - - "Help me keep {affair} right. The clinic often starts one medicine and stops another because of {his} heart. Every change I give you comes from the doctor. I only need the names, not the amounts."
        - "I can do that. Pass on each change the clinic makes, and any notices from the pharmacy."
      - - "Can you remember {affair} for me? I will add or remove a medicine only when the doctor says so. The doses are on the packets, so we can leave them out."
        - "Yes, I'll keep just the names. If a packet and the list ever disagree, ask the pharmacist."
    talk:
      - - "What should I ask whenever a new medicine is prescribed?"
        - "Ask what it's for, how and when to take it, and for how long. Find out whether it replaces something or is an addition, since that's where many mix-ups begin. Ask which side effects are expected and which need a call, what to do about a missed dose, and whether any tests should follow. Repeat the answers back in your own words, and write them down before you leave."
      - - "How can I help {name} remember medicines without nagging?"
        - "Tie them to things {he} already does, like a meal or a regular programme, and let {him} choose the system. A chart to tick or a box with compartments lets you both see what has been taken without anyone asking. Check with the pharmacist first, as some medicines must stay in their packs. If doses are often missed, ask the doctor whether the routine can be made simpler."
      - - "What should I do if a dose is ever missed or taken twice?"
        - "Don't double up to make good a missed one. The right step differs between medicines, so read the leaflet and call the pharmacist or clinic. For an extra dose, call promptly even if {he} feels well, with the packet in your hand and the time it was taken. Fainting, chest pain, trouble breathing, confusion or bleeding that won't stop means getting emergency help straight away."
      - - "Are herbal remedies and shop-bought cures safe with heart medicines?"
        - "Not always, so ask the pharmacist before {he} takes any. Some common painkillers and cold remedies can worsen heart failure, and certain herbs and salt substitutes interfere with prescribed treatment. Bring the actual packet along, since names can mislead. Ask {him} about such things without scolding, because people often keep quiet about a remedy from a friend if they expect to be told off."
      - - "What's the right way to store medicines and get rid of old ones?"
        - "Keep them in their labelled packs somewhere cool, dry and out of children's reach, away from cooking heat and steam, unless the label says to refrigerate. When the doctor stops something, move it well away from the rest at once so that it isn't taken by habit. Ask the pharmacy to take back leftovers. Don't pass them to someone else, however similar the complaint sounds."
      - - "What if a refill ever looks different from the last pack?"
        - "It's often the same medicine from another maker, but check before {he} takes it. Compare the ingredient name and strength on both packs, and ask the pharmacist to confirm. The danger is taking old and new together in the belief that they're different things. Show {him} the change yourself, since many people know their tablets by look, and keep only one pack in use at a time."

  - id: study.reading_list
    frame: things
    who: {employment: student, education: [secondary, tertiary]}
    titles:
      - "my seminar reading list | my class reading list"
      - "my essay source list | my essay list"
      - "my exam reading list | my revision list"
    senders: ["{brand} Academic Library"]
    every: 5
    lasts: [150, 280]
    members:
      - "the introductory textbook | the big textbook"
      - "the methods handbook | the methods book"
      - "the chapter on ethics | the ethics chapter"
      - "the literature review | the review article"
      - "the government report | the official report"
      - "the case study"
      - "the translated essay | the translation"
      - "the lecturer's own article | the lecturer's paper"
      - "the old thesis | the thesis"
      - "the statistics textbook | the stats book"
      - "the conference paper"
      - "the glossary"
      - "the interview transcript"
      - "the biography"
      - "the encyclopedia entry"
      - "the book review"
      - "the survey report"
      - "the historical overview"
      - "the policy briefing"
      - "the illustrated guide"
    asks:
      - "what is on {affair}"
      - "which readings are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my seminar reading list": ["my list of texts for the discussion class", "my list of things to read for class"]
      "my essay source list": ["the bibliography for my paper", "the reference list for my paper"]
      "my exam reading list": ["my list of texts to reread before exams", "my list of key texts for finals"]
      "the introductory textbook": ["the beginners' course book", "the basic course book"]
      "the methods handbook": ["the research manual", "the book on how to do research"]
      "the chapter on ethics": ["the chapter about morality", "the moral philosophy reading"]
      "the literature review": ["the overview of existing research", "the summary of earlier studies"]
      "the government report": ["the ministry publication", "the report from the ministry"]
      "the translated essay": ["the essay that was first written in another language", "the essay translated from another language"]
      "the lecturer's own article": ["the paper our teacher wrote", "the article by my professor"]
      "the old thesis": ["the dissertation from years ago", "the old dissertation"]
      "the statistics textbook": ["the guide to data analysis", "the book on analysing data"]
      "the glossary": ["the list of technical terms", "the list of definitions"]
      "the interview transcript": ["the typed-up interview", "the text of the interview"]
      "the biography": ["the life story", "the book about the founder's life"]
      "the encyclopedia entry": ["the encyclopedia article", "the reference book article"]
      "the survey report": ["the questionnaire results", "the report on the questionnaire"]
      "the historical overview": ["the history of the field", "the article on how the field developed"]
      "the policy briefing": ["the policy memo", "the short paper for policymakers"]
      "the illustrated guide": ["the guide with the pictures", "the book with all the diagrams"]
    opening:
      - - "My course gives me a lot to read, and I keep changing my mind about what matters. Will you keep {affair}?"
        - "I will. Tell me what you add and what you drop."
      - - "I need one up-to-date version of {affair}. I'll describe the texts in a few words, because I never remember the authors."
        - "Descriptions are fine. Give me each change as you make it."
      - - "Please keep {affair} for me. Things will go on and off as I get advice and see what the library has."
        - "I'll keep it, and include only what you've definitely chosen."
      - - "My notes on what to read are scattered everywhere. Can you look after {affair} from now on?"
        - "Yes. Tell me whenever you add, remove or replace a text."
    talk:
      - - "How can I tell quickly whether something is worth reading in full?"
        - "Have your question in mind first. Then read the summary, the conclusion and the headings, and glance at any tables. Ask whether it answers your question, offers evidence you could use, or is something the other writers keep arguing with. If none of those is true, note in a line why you passed over it, so that you don't pick it up again later."
      - - "What's a good way to take notes on reading?"
        - "Read a section, look away, and write the main claim in your own words, followed by the evidence and what you think of it. Put the full reference at the top and page numbers as you go. Mark exact quotations clearly, so that you never mistake them for your own phrasing. Finish with a line on how it connects to something else you've read."
      - - "What do I do when a text is just too hard?"
        - "Assume that you're missing some background, which is fixable. Read a simpler account of the same idea, then return and go through once without stopping, to see the shape. Look up only the terms that keep recurring. Try explaining it to a classmate, and take the exact sentence where you got lost to your teacher. A precise question usually gets a very useful answer."
      - - "How can I get hold of readings that I can't afford?"
        - "Ask a librarian first, because they can often borrow from elsewhere, copy a chapter or unlock online access you didn't know you had. Many authors put a free version in their institution's archive, and most will send a paper if asked politely. Older editions are cheap and often nearly the same. Tell your teacher if something is out of reach, as others will be struggling too."
      - - "How do I judge whether a source is reliable?"
        - "Look at who wrote it, who published it and who paid for the work. Check whether it explains how the evidence was gathered and admits its limits. Then see what other writers say about it, which tells you more than its own confident tone. Follow one or two of its references to see whether they support the claim, and consider whether newer work has overtaken it."
      - - "I read things and then forget them. What helps?"
        - "Testing yourself works far better than rereading or highlighting. When you finish, close the text and write down what you can recall, then check what you missed. Do the same after a short gap, and later after a longer one. It feels harder, and that effort is what makes it stay. Using an idea in an argument or explaining it aloud fixes it more firmly still."

  - id: work.equipment_requests
    frame: things
    who: {employment: employed, workplace: [office, shop, school, clinic], education: [secondary, tertiary]}
    depends_on: [occupation]
    titles:
      - "the equipment order at work | the work order list"
      - "the staff wish list | the staff list"
      - "the replacement list at work | the replacements list"
    senders: ["{brand} Workplace Supplies"]
    every: 6
    lasts: [180, 330]
    members:
      - "the label printer | the label maker"
      - "the paper shredder | the shredder"
      - "the water dispenser | the water machine"
      - "the whiteboard | the big board"
      - "the lockable cabinet | the steel cabinet"
      - "the trolley"
      - "the backup battery | the UPS"
      - "the adjustable chair | the good chair"
      - "the laminator"
      - "the cordless phone"
      - "the fire extinguisher"
      - "the entrance mat"
      - "the wall clock"
      - "the step stool"
      - "the coat stand"
      - "the recycling bin"
      - "the key safe"
      - "the air purifier"
      - "the wet-floor sign"
      - "the document scanner"
    asks:
      - "what is on {affair}"
      - "which items are on {affair}"
      - "what is included in {affair}"
    described_as:
      "the equipment order at work": ["the list of equipment we're buying", "the workplace shopping list"]
      "the staff wish list": ["the list of things my colleagues want", "the list of my coworkers' requests"]
      "the replacement list at work": ["the list of worn-out equipment to replace", "our list of old equipment to change"]
      "the label printer": ["the sticker printer", "the machine that prints stickers"]
      "the paper shredder": ["the machine for destroying documents", "the machine that cuts up old documents"]
      "the water dispenser": ["the water cooler", "the machine for filling our bottles"]
      "the whiteboard": ["the dry-erase board", "the marker board"]
      "the lockable cabinet": ["the cupboard with a key", "the cupboard that locks"]
      "the trolley": ["the cart", "the cart for moving boxes"]
      "the backup battery": ["the emergency power supply", "the power supply for outages"]
      "the adjustable chair": ["the ergonomic chair", "the swivel chair"]
      "the laminator": ["the machine that seals pages in plastic", "the laminating machine"]
      "the cordless phone": ["the wireless handset", "the portable landline"]
      "the entrance mat": ["the mat for the way in", "the mat for wiping shoes"]
      "the step stool": ["the small stepladder", "the little ladder"]
      "the coat stand": ["the jacket rack", "the rack for jackets"]
      "the recycling bin": ["the bin for cans and cardboard", "the container for waste paper and cans"]
      "the key safe": ["the lockbox", "the lockbox for keys"]
      "the air purifier": ["the air filter", "the machine that cleans the air"]
      "the wet-floor sign": ["the slippery floor sign", "the yellow caution sign"]
      "the document scanner": ["the scanner", "the machine for scanning paperwork"]
    opening:
      - - "I've been asked to put together {affair}, and everyone has an opinion. Please keep track of what's on it."
        - "I will. Tell me what's definitely added or dropped, and I'll leave suggestions out."
      - - "It's my job to keep {affair} until it's approved, which will take months. Can you keep the current version?"
        - "Yes. Pass on each change, including any that come in writing."
      - - "Help me with {affair}. It's for things we need where I work, and items keep being added, removed and swapped."
        - "I'll keep it up to date. Tell me each change once it's decided."
      - - "My manager keeps asking what's on {affair}, and I'm never sure. I'd like you to keep track of it."
        - "I can do that. Let me know whenever an item goes on or comes off."
    talk:
      - - "How do I make a convincing case for buying something at work?"
        - "Start with the problem and what it costs, in lost time, waste, complaints or risk. A short record of how often it happens is more persuasive than any adjective. Then give the price, a cheaper option you considered and what happens if nothing is done. Keep it to a page, ask for a decision by a stated time, and find out beforehand when budgets get settled."
      - - "How do I choose fairly when everyone wants something different?"
        - "Agree on the tests before looking at the requests. Safety and legal duties come first, then things that stop work when they fail, then whatever helps the most people most often. Ask the quiet staff directly, including part-timers and cleaners. Show everyone the resulting order and the reasons for it. People accept a refusal much better when they can see that it wasn't about who asked."
      - - "What hidden costs should I look for in equipment?"
        - "Ask what it consumes, since refills, filters and power can outweigh the purchase price. Check delivery, fitting, tax and any subscription needed to keep it working. Find out whether it can be repaired locally and whether other makers' supplies will fit. Then think about whose time will go on cleaning and maintaining it. Compare the options over their whole working life."
      - - "When does it make sense to buy second-hand for a workplace?"
        - "It suits simple, sturdy things whose condition you can see, and businesses that are closing or moving often sell them cheaply. Be wary of anything with a battery, anything that stores data and anything people's safety depends on. See it working, get a proper receipt and count the cost of collection. Check first that your workplace's rules and insurance allow used goods."
      - - "Once we order these things, what should I check when the delivery arrives?"
        - "Count the packages and look for damage before signing, and write any problem on the delivery note. Compare the contents with what you ordered as well as with the supplier's own slip. Test things promptly and keep the packaging until you have. Photograph faults and serial numbers, file the guarantee where others can find it, and tell whoever pays the bills about anything missing."
      - - "What should I do if a supplier ever offers me a personal gift?"
        - "Check your workplace's rules, and if in doubt decline politely, especially while a purchase is being decided. You could say: \"That's kind, but I can't accept anything personally. If there's room in the price, please put it on the quote.\" Tell your manager about the offer and make a note of it. Even a harmless gift can make a sound decision look bought."
