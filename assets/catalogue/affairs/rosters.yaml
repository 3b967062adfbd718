# Kinds of affair that keep a list: who is in an event or a team, and which things are on a list. Model-written.
affairs:
  - id: social.celebration_for_a_friend
    frame: guests
    titles:
      - "{person}'s birthday dinner | the candles evening | the cake night | the getting-older feast"
      - "{person}'s housewarming | the new-keys party | the fresh-doormat gathering | the empty-rooms evening"
      - "{person}'s anniversary lunch | the milestone meal | the all-those-years party | the long-table afternoon"
      - "the thank-you supper for {person} | the gratitude meal | the speeches night | the overdue tribute"
      - "{person}'s achievement party | the well-done evening | the hats-off gathering | the round of applause"
    every: 4
    lasts: [150, 280]
    asks:
      - "who is coming to {affair}"
      - "who do I have down as attending {affair}"
      - "who should I expect at {affair}"
    described_as:
      "{person}'s birthday dinner": ["the meal for my friend's bday", "my friend's bday meal"]
      "{person}'s housewarming": ["the party for my friend's new home", "my friend's moving-in party", "the do at my friend's new place", "the get-together to celebrate my friend's move"]
      "{person}'s anniversary lunch": ["the meal for my friend's years of marriage", "the midday meal for the happy couple", "the meal to celebrate their years together"]
      "the thank-you supper for {person}": ["the appreciation dinner", "the dinner to show we're grateful", "the dinner to repay my friend's kindness", "the meal for all my friend has done"]
      "{person}'s achievement party": ["the celebration of my friend's success", "the congratulations do", "the do for my friend's big accomplishment", "the get-together to congratulate my friend"]
    opening:
      - - "I'm organising {affair}. It's a long way off, and I know people will keep changing their minds, so keep the guest list for me."
        - "I will. Tell me as the answers come in, and I'll count only the definite ones."
      - - "Somehow the invitations for {affair} have become my job. Can you keep track of who's coming?"
        - "Yes. Pass on what people say or send you, and I'll go by the latest from each."
      - - "I've begun asking friends to {affair}, well ahead so that they can plan. Please hold the list. A maybe isn't a yes."
        - "Agreed, firm answers only. Let me know whenever someone accepts or drops out."
    talk:
      - - "How do I get a straight answer out of people who keep saying maybe?"
        - "Ask them one at a time, since a question to a group belongs to nobody. Give a reason and an easy way out: \"I'm about to order the food, so I need to know either way. It's quite all right if you can't.\" Many people say maybe because refusing feels rude. Tell them when you need to hear, and that you'll take silence as a no."
      - - "How do I help guests who don't know each other to mix?"
        - "Introduce people with something to talk about, such as a shared interest or how each knows the guest of honour. Seat everyone near one familiar face and one new one. Food that has to be passed around helps, and shy guests are often glad of a small job. Ask a sociable friend beforehand to watch for anybody standing alone, because you'll be too busy to notice."
      - - "What makes a good short toast?"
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
      - "the {year} family reunion | the gathering of the clan | the all-generations day | the big get-together"
      - "the {year} cousins' picnic | the blankets-on-the-grass day | the basket lunch | the open-air spread"
      - "the {year} feast for the elders | the grey-heads' banquet | the respects meal | the old folks' day"
      - "the welcome meal for {person} | the open-arms lunch | the good-to-see-you spread | the extra-chairs evening"
    every: 4
    lasts: [150, 280]
    asks:
      - "who is coming to {affair}"
      - "who is confirmed for {affair}"
      - "who will be at {affair}"
    described_as:
      "the {year} family reunion": ["the get-together with all my relatives", "the big meet-up of all the relatives", "the day all the relatives get together", "the big gathering of my relations"]
      "the {year} cousins' picnic": ["the outdoor lunch with the relatives", "the family lunch in the park", "the outdoor family meal"]
      "the {year} feast for the elders": ["the big meal for our oldest relatives", "the dinner for the family's seniors", "the meal for the older generation", "the dinner honouring the older relatives"]
      "the welcome meal for {person}": ["the family lunch for the new arrival", "the dinner to greet our newcomer", "the family dinner for the newcomer"]
    opening:
      - - "I'm arranging {affair}. The relatives sort themselves out, but I need to keep track of which friends of the family are coming."
        - "I'll keep that list. Tell me about each yes and no as you hear it."
      - - "We always ask old friends along to family occasions, and for {affair} their answers come to me. Will you keep the names?"
        - "Gladly. I'll go by each person's latest definite word."
      - - "Help me with the guest list for {affair}. Someone else is counting the relations, and I've got everybody else."
        - "Of course. Let me know who accepts, who withdraws and who takes another's place."
    talk:
      - - "How do I make a gathering comfortable for the oldest guests?"
        - "Give them firm chairs with arms, out of the sun and draughts, near the middle of things but away from loudspeakers. Check that the way to the toilet is short and free of steps. Arrange their journey both ways, and have somewhere quiet to rest. Hold the photographs and speeches early, while they're fresh, and bring people over to them in small numbers."
      - - "How do I keep old family quarrels from spoiling the day?"
        - "Don't try to use the occasion to reconcile anyone. Let each side know beforehand that the other is invited, so that nobody feels ambushed, and seat them apart with people they like. Ask a calm relative to stay near each. If a sore subject comes up, interrupt with a practical request, such as help carrying something. Keep money and inheritance for another day altogether."
      - - "How can I make friends feel at home among a crowd of relatives?"
        - "Meet them as they arrive and introduce them by what they've meant to the family. Pair each with a talkative relative who will explain who's who, and mention any customs about greeting or eating in advance. Include them in at least one of the big photographs. If they offer to help, say yes, since being handed a dish to carry is what makes a visitor feel like one of you."
      - - "What's the best way to organise everyone bringing food?"
        - "Hand out categories, or you'll get a table of sweets and no main dish. Give the essentials to dependable people who live close, and ask those coming far for drinks or plates. Say roughly how many each dish should feed. Have everything labelled with what's in it, keep hot food hot and cold food cold, and ask people to bring a container for leftovers."
      - - "Suggest something that all ages can do together."
        - "Ask everyone to bring a picture of themselves when small, pin them up without names, and let people guess. The old have the advantage for once, and the young ask questions. Another good one is a large sheet of paper on which guests add themselves to the family tree, with a border for friends. Both can run in the background, so nobody is forced to perform."
      - - "How do I get a big group photo without chaos?"
        - "Announce it for just before the meal, when everyone has arrived and has a reason to be quick. Set out a row of chairs in even shade beforehand, seat the elders last so they aren't kept waiting, and put children in front. Give one loud person the job of calling people in. Take several shots, and write down the names soon afterwards while you can still ask."

  - id: home.neighbourhood_volunteers
    frame: guests
    titles:
      - "the {year} street clean-up | the litter blitz | the gloves-and-bags day | the big tidy"
      - "the {year} tree planting | the sapling day | the shade project | the spades morning"
      - "the {year} repair fair | the fix-it day | the menders' meet | the glue-and-screws session"
      - "the work party at {person}'s place | the many-hands day | the sleeves-up session | the yard rescue"
      - "the {year} clothing drive | the coats-and-boxes day | the hand-me-down sort | the bundles morning"
    every: 5
    lasts: [150, 280]
    asks:
      - "who is helping at {affair}"
      - "who is signed up for {affair}"
      - "who can I count on for {affair}"
    described_as:
      "the {year} street clean-up": ["the litter pick on our road", "the neighbourhood rubbish pick-up", "the day we tidy our road", "the neighbourhood litter day"]
      "the {year} tree planting": ["the day we put the saplings in", "the neighbourhood sapling event", "the volunteer day with the saplings"]
      "the {year} repair fair": ["the event where volunteers fix broken things", "the community mending day", "the neighbourhood fix-it event", "the day people bring stuff to be fixed"]
      "the work party at {person}'s place": ["the chore day at my neighbour's", "the day we help at my neighbour's house", "the day we do my neighbour's odd jobs", "the volunteer day at my neighbour's house"]
      "the {year} clothing drive": ["the old clothes collection", "the clothes donation day", "the charity collection of things to wear", "the second-hand clothes appeal"]
    opening:
      - - "I'm rounding up volunteers for {affair}. It's months away yet. Keep a list of who has definitely said they'll help."
        - "I will. Tell me whenever someone signs up or backs out."
      - - "I suggested {affair}, so naturally I've been left to find the helpers. Can you track who's in?"
        - "Yes. I'll keep to firm promises, and you can pass on messages as they come."
      - - "Please keep the names for {affair}. I'm asking everybody I know to lend a hand, and I expect plenty of coming and going."
        - "That's normal with volunteers. Give me each change and I'll follow it."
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
    who: {means: [middle, high]}
    titles:
      - "the {year} lakeside weekend | the cabins trip | the waterfront escape | the ducks-and-deckchairs break"
      - "the {year} old-town tour | the cobblestones trip | the history wander | the guidebook outing"
      - "the getaway with {person} | the shared-house holiday | the great escape | the switch-off break"
      - "the {year} food trail | the tasting trip | the big-appetite outing | the snack safari"
    every: 4
    lasts: [150, 300]
    asks:
      - "who is coming on {affair}"
      - "who has a firm place on {affair}"
      - "who is going on {affair}"
    described_as:
      "the {year} lakeside weekend": ["the trip to the lake", "our couple of days by the lake", "the lake getaway", "the group's lake trip"]
      "the {year} old-town tour": ["the walk round the historic quarter", "the group trip to the historic centre", "the sightseeing trip round the historic streets", "our outing to the historic district"]
      "the {year} food trail": ["the culinary tour", "the eating trip", "the restaurant crawl", "the outing to try local dishes"]
    opening:
      - - "I'm putting together {affair} for a group of friends. Bookings depend on numbers, so keep track of who's coming."
        - "I will. Tell me each definite answer, and any change to it."
      - - "We've talked about {affair} for ages and I've finally taken charge. Will you hold the list of who's going?"
        - "Happily. I'll leave the maybes off until they make up their minds."
      - - "Please keep the names for {affair}. I'm doing the arranging, and people tend to drop out and pass their places on."
        - "I'll follow who has a place. Send me the news as it comes."
    talk:
      - - "How do I avoid being left with the bill when I book for a group?"
        - "Collect before you pay, and book only what the collected money covers. Put the terms in one message at the start: the likely total, when it's due, and that anyone withdrawing gets back only what can be recovered. Prefer places with generous cancellation. Where possible, have people buy their own tickets from details you send, so that you hold only the costs that are truly shared."
      - - "What's a fair way to decide who gets which room?"
        - "Deal with needs first, privately: stairs, nearness to a bathroom, and who can comfortably share. Then, if the rooms are unequal, price them unequally and let people choose, drawing lots where they want the same one. Settle it before you travel, using photographs. Otherwise the best room goes to whoever arrives first, and the person on the sofa pays the same and remembers it."
      - - "How much should I plan for a group, and how much should I leave free?"
        - "Fix one shared thing a day, plus a meal, and leave the rest open. Groups move at the pace of their slowest decision, so a full timetable soon becomes a string of apologies. Say early on that splitting up or resting is fine. Reserve anything that needs a large table, and keep one indoor idea in your pocket for bad weather."
      - - "How do I get a group to decide anything?"
        - "Narrow it down before you ask. Offer a couple of options you'd be happy with, give the price of each, and say when voting closes and what you'll do if nobody answers. Ask about budgets privately, since people won't admit a limit in front of others. Once it's decided, announce it in a fresh message and treat it as closed."
      - - "What should I send everyone before we set off?"
        - "One message that holds everything: where and when to meet, the address you're heading for, what has been paid and what hasn't, and anything unusual to bring. Add what to do if someone is late or gets separated. Ask them to save a copy that works without a signal. Separately, ask each person for an emergency contact and anything medical they'd like you to know."
      - - "What do I do about the person who's always late?"
        - "Agree a rule for everybody before the trip: the group leaves at the stated time, and anyone delayed catches up by themselves. Give both a meeting time and a leaving time, and make sure each person has the directions and their own ticket. Then keep to it cheerfully on the first occasion. That takes the resentment out of it, since nobody has to wait or nag."

  - id: work.professional_event
    frame: guests
    who: {employment: employed, workplace: [office, school, clinic], education: [secondary, tertiary]}
    depends_on: [occupation]
    titles:
      - "the {year} careers forum | the advice-for-beginners day | the name-badge afternoon | the first-rung event"
      - "{person}'s public speaking workshop | the stage-fright class | the microphone session | the find-your-voice day"
      - "the {year} networking breakfast | the handshake morning | the early mingle | the business-card swap"
      - "the {year} mentoring seminar | the old-hands session | the pass-it-on day | the guides' briefing"
    every: 4
    lasts: [150, 260]
    asks:
      - "who is attending {affair}"
      - "who is registered for {affair}"
      - "who has a confirmed seat at {affair}"
    described_as:
      "the {year} careers forum": ["the event about choosing a profession", "the job advice event", "the panel on job options", "the event on different lines of work"]
      "{person}'s public speaking workshop": ["the presentation skills course", "the class on giving talks", "the training on giving speeches", "the session on talking to an audience"]
      "the {year} networking breakfast": ["the morning mixer", "the early meet-and-greet", "the morning event for making contacts", "the coffee-and-croissants work mixer"]
      "the {year} mentoring seminar": ["the talk on coaching junior colleagues", "the session on guiding newer staff", "the training on supporting junior staff"]
    opening:
      - - "Work has asked me to run {affair}, and it's open to outsiders, so I'm inviting my own contacts. Keep track of which of them are attending."
        - "I will. Give me confirmations and withdrawals as you get them."
      - - "I'm handling registrations for {affair} on top of my usual job. People I know keep answering me directly. Can you keep the list?"
        - "Yes. Forward what they send or just tell me, and I'll count firm answers only."
      - - "I need an attendance list for {affair}, which I'm organising through work. It's a good while off, so expect changes."
        - "Understood. I'll go by the most recent definite word from each person."
    talk:
      - - "How do I cut down on people who register and then don't turn up?"
        - "Make the place feel like theirs. Ask each person to send a question they'd like answered, and shortly before the day ask them to confirm or release the seat. Make cancelling easy and free of guilt. Send clear directions and an honest finishing time. Free events always lose some people, so keep a waiting list and order food with that in mind."
      - - "What should I tell a speaker in advance?"
        - "Who will be listening, what they already know and what you want them to leave with. Give the length of the slot, with question time stated separately, and say how you'll signal the end. Describe the room and equipment, and agree on any fee, recording or sharing of materials. Ask for a short introduction in their own words, and check how their name is pronounced."
      - - "Is there an icebreaker that adults don't hate?"
        - "Try asking people to turn to a neighbour and say what they hope to get from the day. It's relevant, it's over quickly, and nobody has to perform for the room. Then invite a few to report what they heard. Avoid anything involving touch, personal revelations or being amusing on demand. A slow round of introductions is best skipped unless the group is very small."
      - - "What should I check about a venue?"
        - "Visit it, and come in the way a stranger would. Look for a route without steps, usable toilets, clear exits and enough fresh air. Sit at the back and see whether you can hear and read the screen. Ask who unlocks the room, who helps when equipment fails and what's included in the price. Find out what's booked next door, since noise is the commonest surprise."
      - - "How do I deal with someone who takes over the discussion?"
        - "Step in at a breath, sum up their point so that they feel heard, and turn to the room: \"Thank you, that's useful. Let's hear from someone who hasn't spoken yet.\" Offer to continue with them at the break. It's easier if you announced at the start that you'd be keeping contributions short. Written questions or talk in pairs give quieter people a way in."
      - - "How can I get useful feedback afterwards?"
        - "Ask before people leave, and keep it very short. Good questions are what they'll do differently as a result, what they would cut, and what was missing. Let them answer without giving a name. Ratings alone tell you little, as most people are polite. Look for remarks that come up repeatedly, and write your own notes straight away for whoever runs it next."

  - id: social.play_cast
    frame: guests
    after: [entertainment.community_play/performed, entertainment.community_play/called_off]
    titles:
      - "the cast of {person}'s new comedy | the funny lot | the slapstick company | the laughs brigade"
      - "the cast of {person}'s mystery play | the line of suspects | the whodunnit company | the red-herring gang"
      - "the {year} sketch troupe | the quick-change lot | the skits gang | the revue company"
    every: 4
    lasts: [150, 260]
    asks:
      - "who is in {affair}"
      - "who has a definite place in {affair}"
      - "who do I have down as part of {affair}"
    described_as:
      "the cast of {person}'s new comedy": ["the line-up for my friend's funny play", "the group acting in the funny play", "the company for my friend's farce"]
      "the cast of {person}'s mystery play": ["the line-up for the detective drama", "the group doing the whodunnit", "the company for my friend's detective show"]
      "the {year} sketch troupe": ["the group doing the skits", "the line-up for the revue", "the group doing the short funny scenes"]
    opening:
      - - "The neighbourhood drama people want to try a fresh production, and this time I'm organising. Keep track of who is in {affair}."
        - "I will. Tell me who takes a part, who gives one up and who steps in."
      - - "After my brush with acting, I've been asked to put together {affair} for the next show. Will you keep the names straight?"
        - "Gladly. Amateur casts shift a good deal, so pass on each change as it happens."
      - - "I seem to have caught the theatre bug, because I'm now recruiting for {affair}. Please hold the list, definite people only."
        - "Definite people only. Let me know as they join or leave."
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
      - "the {year} tournament squad | the trophy-hunting gang | the matching-shirts lot | the hopeful bunch"
      - "the {year} charity match side | the good-cause crew | the fundraiser line-up | the collection-bucket gang"
      - "the team for {person}'s challenge cup | the underdog outfit | the rivalry line-up | the bragging-rights crew"
    every: 4
    lasts: [150, 300]
    asks:
      - "who is in {affair}"
      - "who has a firm place in {affair}"
      - "who do I have down for {affair}"
    described_as:
      "the {year} tournament squad": ["our team for the championship", "the side we're entering in the championship", "our line-up for the knockout competition"]
      "the {year} charity match side": ["the team for the benefit game", "the team for the fundraiser", "our line-up for the fundraising game", "the squad playing to raise money"]
      "the team for {person}'s challenge cup": ["the side playing for my friend's trophy", "our line-up for my friend's competition", "the squad for my friend's trophy"]
    opening:
      - - "Now that our weekly game runs itself, I'm getting {affair} together to play outsiders. Keep track of who's in."
        - "A natural next step. Tell me who commits and who pulls out."
      - - "The regular game has gone so well that I've taken on {affair}. I'll be asking players and friends alike. Can you keep the list?"
        - "I can. I'll count those who have definitely agreed, and follow any changes."
      - - "I'm in charge of {affair}, which grew out of our weekly game. Please hold the names, as there's a long wait and people come and go."
        - "I'll hold them. Pass on each yes, no and replacement."
    talk:
      - - "Should an amateur team pick its best players or give everyone a turn?"
        - "Either can work, provided that people know which they've joined. Ask the group before the first contest, and say the answer plainly. A common middle way promises everyone who comes to practice some real playing time, while the captain chooses freely in the decisive moments. What drives people off is travelling to an event, expecting to play, and spending all of it watching."
      - - "What's a sensible warm-up for adults who aren't very fit?"
        - "Start with easy movement until everyone is warm and breathing a little faster. Go on to leg swings, arm circles and gentle lunges, then practise the movements of the game itself, gradually building up speed. Latecomers should do it too, since they're the ones who pull muscles. Anyone with chest pain, dizziness or unusual breathlessness must stop and get medical help straight away."
      - - "How do I tell someone they won't be starting?"
        - "Tell them yourself, privately, before the others hear. Give the decision in the first sentence and one honest reason that concerns the game, such as what you need against this opponent. Say what part you do expect them to play, without promising anything you may not deliver. Let them be disappointed. Afterwards, make a point of talking to them, whatever the result."
      - - "What should I find out from the organisers of a competition?"
        - "Ask about the closing date for names, who is eligible, and whether replacements are allowed afterwards. Get the rules they play by, since these may differ from your own habits. Find out what the fee covers, what equipment is required, what first aid is provided and what happens in bad weather. Ask for a number that will be answered on the day itself."
      - - "How do I handle a teammate who takes it all too seriously?"
        - "Speak to them away from the game, and start from what's good, which is that they care. Then name the behaviour and its effect: people who get shouted at play worse and stop coming. Give the energy a use, such as leading the warm-up. Agree that only the captain talks to officials. If it happens during play, take them off for a while, however good they are."
      - - "What do I say to a team after a heavy defeat?"
        - "Very little at first. Thank them, mention one thing that they really did well, and see that nobody leaves alone feeling it was their fault. Have something to eat or drink together if you can. Keep the analysis for the next practice, and choose a single thing to improve. They'll take their mood from yours, so let them see that you enjoyed playing with them."

  - id: travel.packing_list
    frame: things
    titles:
      - "the packing list for the coast | the sea-breeze bundle | the shore checklist | the sandy luggage"
      - "the packing list for the hills | the uphill bundle | the high-ground checklist | the chilly luggage"
      - "the packing list for visiting relatives | the house-guest bundle | the spare-room checklist | the kinfolk luggage"
      - "the packing list for the overnight stay | the one-sleep bundle | the quick-trip checklist | the light luggage"
    every: 5
    lasts: [150, 300]
    members: [
      "the pocket torch | the little beam", "the power bank | the brick | the spare juice",
      "the neck pillow | the doughnut", "the rain poncho | the wearable tent", "the sun hat | the floppy brim",
      "the eye mask | the blackout", "the water bottle | the dented one",
      "the first-aid pouch | the cuts kit | the just-in-case", "the quick-dry towel | the thin rag",
      "the money belt | the hidden pocket", "the insect repellent", "the pack of cards", "the laundry bag",
      "the sleeping sheet", "the small notebook", "the folding cup", "the luggage strap", "the hand fan",
      "the pocket comb", "the sandwich box",
    ]
    asks:
      - "which are on {affair}"
      - "which things are on {affair}"
      - "what is included in {affair}"
    described_as:
      "the packing list for the coast": ["my seaside checklist", "my beach trip checklist", "my checklist for the trip to the sea"]
      "the packing list for the hills": ["my mountain trip checklist", "my checklist for the highlands"]
      "the packing list for visiting relatives": ["my checklist for staying with family", "my checklist for going to see family"]
      "the packing list for the overnight stay": ["my checklist for the night away", "my one-night checklist"]
      "the pocket torch": ["the small flashlight", "the mini flashlight", "the little light I carry"]
      "the power bank": ["the portable charger", "the battery pack for my phone", "the spare battery for my phone"]
      "the neck pillow": ["the travel cushion", "the U-shaped cushion", "the cushion for sleeping on the journey"]
      "the rain poncho": ["the waterproof cape", "the waterproof", "the thing I wear when it pours"]
      "the sun hat": ["the thing that shades my head", "my summer headgear"]
      "the eye mask": ["the sleeping blindfold", "the thing I wear to block out light", "the blindfold for naps"]
      "the water bottle": ["the drinking flask", "the refillable flask", "the drinking flask"]
      "the first-aid pouch": ["the bag of plasters and bandages", "the little medical kit", "the kit with the bandages"]
      "the quick-dry towel": ["the microfibre thing for after showers", "the thing I use after a shower"]
      "the money belt": ["the waist wallet", "the wallet that goes under my clothes", "the hidden pouch for my cash"]
      "the insect repellent": ["the bug spray", "the mosquito stuff", "the stuff that stops me getting bitten"]
      "the pack of cards": ["the poker deck", "the deck we play rummy with", "the deck for games"]
      "the laundry bag": ["the sack for dirty clothes", "the thing for my dirty washing", "the thing my dirty clothes go in"]
      "the sleeping sheet": ["the bed liner", "the travel bedding", "the thin liner for the bed"]
      "the small notebook": ["the little jotter", "the writing pad", "the memo pad"]
      "the folding cup": ["the collapsible mug", "the mug that packs flat", "the pop-up mug"]
      "the luggage strap": ["the suitcase belt", "the band that holds my case shut", "the thing that goes round my suitcase"]
      "the hand fan": ["the thing I wave to keep cool", "the thing I cool my face with"]
      "the pocket comb": ["the thing I do my hair with", "the little thing for my hair"]
      "the sandwich box": ["the lunch container", "the tub for my packed lunch", "the lunch tub"]
    opening:
      - - "I like to plan long before I go anywhere, and I keep changing my mind about what to take. Hold {affair} for me."
        - "I will. Tell me what goes on and what comes off."
      - - "There's a trip I hope to make, so I've started {affair}. Can you keep it up to date as I think of things?"
        - "Yes. I'll put on only what you've definitely decided to take."
      - - "I always carry too much or forget something. This time I want you to keep {affair} while I work it out."
        - "Good plan. Give me each addition, removal or exchange as you decide it."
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
      - "my do-it-yourself list | the tinkering queue | the screwdriver agenda | the spare-hour backlog"
      - "the list for the odd-job man | the paid-help queue | the call-someone sheet | the too-hard pile"
      - "the list of things to mend before guests come | the roll of shame | the best-behaviour plan | the spruce-up sheet"
    every: 6
    lasts: [200, 400]
    members: [
      "the tap repair | the drip job", "the stool repair | the wobble cure | the short-leg job",
      "the hinge oiling | the squeak job", "the drawer repair | the tug-of-war job",
      "the bulb change | the flicker cure", "the pan handle repair | the cookware job",
      "the curtain patching | the ragged-flap job", "the shelf bracing | the sag cure",
      "the bolt easing | the knuckle saver", "the window wedging | the rattle cure", "the basin sealing",
      "the mat binding", "the coat hook replacement", "the washing line tightening", "the table sanding",
      "the bucket patching", "the broom repair", "the cupboard door adjustment", "the cushion stitching",
      "the latch replacement",
    ]
    asks:
      - "which are on {affair}"
      - "which jobs are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my do-it-yourself list": ["my DIY checklist", "my note of repairs I'll do myself", "my checklist of things to fix myself", "my DIY backlog"]
      "the list for the odd-job man": ["the handyman's checklist", "my note of repairs for the handyman", "the handyman's to-do sheet", "my note of repairs I'll pay someone for"]
      "the list of things to mend before guests come": ["the repair checklist for our visitors' stay", "the pre-visit repair checklist"]
      "the tap repair": ["the faucet fix", "the leaky faucet job", "the job on the dripping faucet"]
      "the stool repair": ["the fix for the three-legged seat", "the job on the little backless seat"]
      "the hinge oiling": ["the squeaky door job", "the fix for the creaky door", "the job of greasing the door"]
      "the bulb change": ["the job of replacing the blown light", "the blown light job", "the fix for the dead light"]
      "the pan handle repair": ["the skillet fix", "the job on the skillet's loose grip", "the fix for the cooking pot's grip"]
      "the curtain patching": ["the job of mending the drapes", "the torn drapes job", "the fix for the hole in the drapes"]
      "the shelf bracing": ["the job of propping up the bookcase", "the fix for the sagging bookcase", "the extra bracket for the bookcase"]
      "the bolt easing": ["the fix for the stiff sliding lock", "the stiff lock job", "the job of loosening the sliding lock"]
      "the window wedging": ["the fix for the rattling pane", "the loose sash job", "the job of stopping the glass rattling"]
      "the basin sealing": ["the sink caulking", "the new silicone round the sink", "the job of caulking the sink"]
      "the mat binding": ["the frayed rug job", "the job of hemming the rug", "the fix for the rug's edge"]
      "the coat hook replacement": ["the new jacket peg", "the job of changing the jacket peg", "the new peg for our jackets"]
      "the washing line tightening": ["the fix for the sagging clothesline", "the clothesline job", "the slack laundry rope job"]
      "the table sanding": ["the job of smoothing the tabletop", "the rough tabletop job", "the fix for the splintery tabletop"]
      "the bucket patching": ["the leaky pail job", "the fix for the hole in the pail", "the job of mending the pail"]
      "the broom repair": ["the fix for the sweeping brush", "the job of mending the floor brush", "the broken sweeping brush job"]
      "the cupboard door adjustment": ["the fix for the crooked cabinet front", "the job of getting the cabinet to shut", "the wonky cabinet front job"]
      "the cushion stitching": ["the job of sewing up the sofa pillow", "the torn throw pillow job", "the fix for the split sofa pillow"]
      "the latch replacement": ["the new door catch", "the job of changing the door catch", "the broken catch job"]
    opening:
      - - "Little things around the place keep needing attention. Keep {affair} for me. Jobs go on, come off, and sometimes come back."
        - "I will. Tell me each time you add one or strike one out."
      - - "I'm starting {affair}, because I only remember what's broken when I'm using it. Can you hold it?"
        - "Yes. Mention things as you decide on them, and I'll keep it current."
      - - "Please look after {affair}. I'll be changing my mind about what belongs there, so go by whatever I decided last."
        - "I'll go by your latest decision on each. What goes on first?"
    talk:
      - - "How do I decide which small repair to do first?"
        - "Begin with anything that could hurt someone, then anything that gets worse or costs money while it waits, which usually means water. After that, choose whatever annoys you most often, since a thing you touch daily repays the effort quickly. Group jobs that need the same tools or the same trip to the shop. If you're short of energy, do the quickest one just to get moving."
      - - "Which few tools are really worth having?"
        - "A screwdriver with changeable tips, a pair of pliers, an adjustable spanner, a hammer and a tape measure will handle most household jobs. Add a little oil, some strong glue and a jar of odd screws. Sound second-hand tools are often better than very cheap new ones. Borrow anything you'd use only once, and keep the rest together, because searching is what stops most jobs from starting."
      - - "How do I take something apart and still get it back together?"
        - "Photograph it before you begin and after each piece comes off. Lay the parts on a cloth in the order you removed them, facing the way they were fitted. Work over a tray so that nothing rolls away. If something won't move, look for a hidden screw or clip before using force. Turn off any water or power first, and allow time to finish in one sitting."
      - - "What can I do about a screw that just turns and won't tighten?"
        - "In wood, the hole has worn too wide. Take the screw out, pack the hole with slivers of wood dipped in glue, let it set, trim it level and drive the screw back in gently. A slightly longer screw can also reach sound material. In a wall, fit a larger plug. If the surrounding material is soft or crumbling, move the fixing to a firmer spot."
      - - "How do I make sure I buy the right spare part?"
        - "Take the old one with you whenever you can, even in pieces. If it has to stay in place, photograph it beside a ruler, along with any maker's name or markings. Tell the seller what it belongs to and what it's doing wrong, as they may know a cheaper fix. Ask whether you can return it unused, and compare old and new before opening the packet."
      - - "Why do I put off jobs that would take only a few minutes?"
        - "Usually because the job hides an earlier step, such as finding a tool or working out what's wrong, and that vagueness is what you're avoiding. You also stop seeing a fault once you've learned to work around it. Name the very first action and do only that. Leaving the tool beside the problem helps, and so does having someone there to chat to while you work."

  - id: health.parents_medicines
    frame: things
    with: parent
    with_age: [62, 120]
    after: [elder_care.parents_heart/start]
    titles: ["{name}'s medicine list | the pillbox sheet | the daily line-up | the paper on the cupboard"]
    senders: ["{brand} Pharmacy"]
    every: 9
    members: [
      "the water tablet | the bathroom one", "the blood thinner | the bruise maker",
      "the pressure pill | the dizzy one", "the pulse-slowing tablet | the brake",
      "the cholesterol pill | the grease fighter", "the iron tonic | the rusty spoonful",
      "the stomach capsule | the belly guard", "the under-the-tongue spray | the tiny puffer",
      "the potassium powder | the fizzy one", "the sleeping tablet | the lights-out one", "the calcium chew",
      "the laxative syrup", "the vitamin capsule", "the joint gel", "the cough mixture", "the anti-sickness pill",
      "the skin ointment", "the gout tablet", "the pain patch", "the allergy pill",
    ]
    asks:
      - "which are on {affair}"
      - "which medicines are on {affair}"
      - "what is included in {affair}"
    described_as:
      "{name}'s medicine list": ["the record of my parent's prescriptions", "my parent's medication chart", "my note of my parent's meds", "the sheet with my parent's tablets on", "my parent's prescription sheet"]
      "the water tablet": ["the diuretic", "the pill that makes you pee", "the one for fluid build-up"]
      "the blood thinner": ["the anticoagulant", "the anti-clotting drug", "the pill that stops clots"]
      "the pressure pill": ["the BP tablet", "the hypertension medicine", "the one for high BP"]
      "the pulse-slowing tablet": ["the beta blocker", "the heart rate pill", "the one for a racing heart"]
      "the cholesterol pill": ["the statin", "the statin tablet", "the one for high lipids"]
      "the iron tonic": ["the liquid for anaemia", "the anaemia syrup", "the stuff for anaemia"]
      "the stomach capsule": ["the acid reducer", "the indigestion medicine", "the one for heartburn"]
      "the under-the-tongue spray": ["the angina medicine", "the nitroglycerin", "the mouth pump for chest pain"]
      "the potassium powder": ["the electrolyte sachet", "the electrolyte mix", "the electrolyte stuff you stir into water"]
      "the sleeping tablet": ["the insomnia medicine", "the bedtime sedative", "the pill for getting off at night"]
      "the calcium chew": ["the bone supplement", "the chalky one for bones", "the gummy for strong bones"]
      "the laxative syrup": ["the constipation medicine", "the stuff for constipation", "the liquid for staying regular"]
      "the vitamin capsule": ["the multivitamin", "the daily multi", "the A-to-Z supplement"]
      "the joint gel": ["the arthritis rub", "the stuff to rub on sore knees", "the rub for stiff knees"]
      "the cough mixture": ["the linctus", "the syrup for a tickly throat", "the chesty cold medicine"]
      "the anti-sickness pill": ["the nausea tablet", "the one that stops vomiting", "the medicine for feeling queasy"]
      "the skin ointment": ["the rash cream", "the cream for itching", "the eczema cream"]
      "the gout tablet": ["the uric acid medicine", "the pill for big-toe flare-ups", "the one that lowers uric acid"]
      "the pain patch": ["the stick-on painkiller", "the medicated plaster for aches", "the painkiller you stick on"]
      "the allergy pill": ["the antihistamine", "the hay fever tablet", "the one for hay fever"]
    opening:
      - - "Since the heart diagnosis the doctors keep changing what {name} takes. Please keep {affair}. I'll use my own plain names for things, leave the doses to the labels, and tell you only of changes that they have approved."
        - "I'll keep the list as you report it. For what to take and how much, always go by the prescriber and the pharmacist."
      - - "I'm now the one who looks after {affair}, and I'm scared of muddling it. Whenever I say something goes on or comes off, that's on the doctor's instructions."
        - "Understood. Tell me each change, and check the list with the pharmacist from time to time."
      - - "Help me keep {affair} straight. With {his} heart trouble, the clinic is forever starting one thing and stopping another. Any change I give you has the doctor's approval. I only need which ones, not the amounts."
        - "I can do that. Pass on each change the clinic makes, and any notices from the pharmacy."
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
    who: {employment: student}
    titles:
      - "my seminar reading list | the discussion pile | the round-table stack | the talking-points folder"
      - "my essay source list | the footnote pile | the quotable stack | the evidence heap"
      - "my revision shortlist | the cramming pile | the second-look stack | the must-know folder"
    senders: ["{brand} Academic Library"]
    every: 5
    lasts: [150, 280]
    members: [
      "the introductory textbook | the doorstop", "the methods handbook | the cookbook",
      "the chapter on ethics | the right-and-wrong one", "the literature review | the who-said-what",
      "the government report | the official one | the acronym soup", "the case study | the real-life one",
      "the translated essay | the foreign piece", "the lecturer's own article | the home-grown one",
      "the old thesis | the dusty volume", "the statistics primer | the numbers one", "the conference paper",
      "the subject glossary", "the interview transcript", "the founder's biography", "the encyclopedia entry",
      "the critical reply", "the pilot survey", "the historical overview", "the policy briefing",
      "the illustrated guide",
    ]
    asks:
      - "which are on {affair}"
      - "which readings are on {affair}"
      - "what is included in {affair}"
    described_as:
      "my seminar reading list": ["the set of texts for my discussion class", "my syllabus for the discussion group", "my pile of texts for class discussion"]
      "my essay source list": ["the bibliography for my paper", "the references page for my paper", "my term paper bibliography", "the set of works I'm citing"]
      "my revision shortlist": ["my exam prep reading", "my pick of texts for the exams", "my pile to reread before exams", "my set of key texts for finals"]
      "the introductory textbook": ["the beginners' course book", "the main first-year book", "the basic course book"]
      "the methods handbook": ["the research manual", "the how-to guide for research", "the book on how to do research"]
      "the chapter on ethics": ["the section about morality", "the moral philosophy reading", "the bit on right and wrong"]
      "the literature review": ["the round-up of existing research", "the summary of earlier studies", "the article on what others have written"]
      "the government report": ["the ministry publication", "the official paper from the ministry", "the civil service document"]
      "the case study": ["the in-depth look at one example", "the real-world example", "the piece about one real example"]
      "the translated essay": ["the piece that was originally in another language", "the one first written in another language", "the piece by the foreign-language author"]
      "the lecturer's own article": ["the paper our teacher wrote", "the piece by my professor", "the one our professor wrote"]
      "the old thesis": ["the dissertation from years ago", "that ancient dissertation", "the PhD from way back"]
      "the statistics primer": ["the beginners' guide to data analysis", "the stats intro", "the basic stats book"]
      "the conference paper": ["the symposium piece", "the piece from the proceedings", "the write-up from the symposium"]
      "the subject glossary": ["the list of technical terms", "the jargon list", "the list of definitions"]
      "the interview transcript": ["the typed-up Q and A", "the written-out conversation", "the text of the recorded conversation"]
      "the founder's biography": ["the life story of the field's pioneer", "the book about who started the field", "the book on the pioneer's life"]
      "the encyclopedia entry": ["the piece from the reference book", "the reference book article"]
      "the critical reply": ["the rebuttal", "the counterargument piece", "the response that disagrees with the author"]
      "the pilot survey": ["the trial questionnaire", "the preliminary poll", "the test run of the questionnaire"]
      "the historical overview": ["the piece on how the field developed", "the summary of the subject's past", "the history of the field"]
      "the policy briefing": ["the memo for decision makers", "the short paper for lawmakers", "the think tank memo"]
      "the illustrated guide": ["the book full of pictures", "the one with all the drawings", "the picture-heavy book"]
    opening:
      - - "My course keeps throwing things at me to read, and I keep rethinking which matter. Will you hold {affair}?"
        - "I will. Tell me what you add and what you drop."
      - - "I need one up-to-date version of {affair}. I'll call the texts by short descriptions, as I never remember the authors."
        - "Descriptions are fine. Give me each change as you make it."
      - - "Please keep {affair} for my studies. Things will go on and off as I get advice and see what the library has."
        - "I'll follow it, and include only what you've definitely chosen."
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
    who: {employment: employed, workplace: [office, shop, school, clinic]}
    depends_on: [occupation]
    titles:
      - "the equipment order at work | the shiny-things page | the supplier's sheet | the big basket"
      - "the staff wish list | the if-only page | the suggestions sheet | the team's daydream"
      - "the replacement budget request | the worn-out inventory | the begging letter | the case for spending"
    senders: ["{brand} Workplace Supplies"]
    every: 6
    lasts: [180, 330]
    members: [
      "the label printer | the sticker machine", "the paper shredder | the muncher",
      "the water dispenser | the bubbler", "the whiteboard | the scribble wall", "the lockable cabinet | the vault",
      "the trolley | the back saver", "the backup battery | the blackout box", "the adjustable chair | the throne",
      "the laminator | the hot press | the plastic sandwich maker", "the cordless phone | the wanderer",
      "the fire blanket", "the entrance mat", "the wall clock", "the step stool", "the coat stand",
      "the recycling bin", "the key safe", "the air purifier", "the wet-floor sign", "the document scanner",
    ]
    asks:
      - "which are on {affair}"
      - "which items are on {affair}"
      - "what is included in {affair}"
    described_as:
      "the equipment order at work": ["the list of gear we're buying", "our purchase list for the new kit", "the workplace shopping list", "our purchase form for new gear"]
      "the staff wish list": ["the page of things my colleagues would love", "the team's page of nice-to-haves", "the note of what my coworkers want"]
      "the replacement budget request": ["the bid for money to renew old kit", "the funding application for worn-out gear", "our ask for money to swap old gear"]
      "the label printer": ["the sticker maker", "the thing that prints stickers", "the machine for sticky tags"]
      "the paper shredder": ["the machine for destroying documents", "the thing that chews up old documents", "the machine that cuts up confidential stuff"]
      "the water dispenser": ["the drinks cooler", "the drinking fountain", "the machine for filling our bottles"]
      "the whiteboard": ["the dry-erase board", "the wipe-clean board", "the marker board"]
      "the lockable cabinet": ["the secure cupboard", "the cupboard with a key", "the cupboard that locks"]
      "the trolley": ["the cart", "the wheeled thing for moving boxes", "the pushcart"]
      "the backup battery": ["the uninterruptible power supply", "the emergency power pack", "the thing that keeps computers on in outages"]
      "the adjustable chair": ["the ergonomic seat", "the seat that goes up and down", "the swivel seat"]
      "the laminator": ["the machine that seals pages in plastic", "the thing that coats paper in plastic", "the machine for plastic-coating notices"]
      "the cordless phone": ["the wireless handset", "the portable landline", "the landline you can walk around with"]
      "the fire blanket": ["the sheet for smothering flames", "the thing you throw over flames", "the cover for putting out flames"]
      "the entrance mat": ["the doormat", "the rug at the front door", "the thing people wipe their feet on"]
      "the step stool": ["the mini ladder", "the thing to stand on for high shelves", "the little ladder"]
      "the coat stand": ["the jacket rack", "the thing to hang our jackets on", "the rack for jackets and hats"]
      "the recycling bin": ["the container for cans and cardboard", "the tub for empty bottles and cans", "the box for waste paper and cans"]
      "the key safe": ["the little lockbox", "the combination lockbox", "the lockbox with the code"]
      "the air purifier": ["the machine that filters dust and pollen", "the HEPA filter", "the dust and pollen filter"]
      "the wet-floor sign": ["the slip warning", "the yellow caution thing for after mopping", "the slippery-surface warning"]
      "the document scanner": ["the machine that digitises paperwork", "the thing that turns pages into PDFs", "the flatbed for making PDFs"]
    opening:
      - - "I've been given {affair} to draw up, and everyone has opinions. Keep track of what's on it, please."
        - "I will. Tell me what's definitely added or dropped, and I'll ignore the mere opinions."
      - - "It falls to me to keep {affair} until it's signed off, which will take months. Can you hold the current version?"
        - "Yes. Pass on each change, including any that come in writing."
      - - "Help me with {affair}. It's things we need where I work, and items keep being added, cut and exchanged."
        - "I'll keep it straight. What's the first item?"
    talk:
      - - "How do I make a convincing case for buying something at work?"
        - "Start with the problem and what it costs, in lost time, waste, complaints or risk. A short record of how often it happens is more persuasive than any adjective. Then give the price, a cheaper option you considered and what happens if nothing is done. Keep it to a page, ask for a decision by a stated time, and find out beforehand when budgets get settled."
      - - "How do I choose fairly when everyone wants something different?"
        - "Agree on the tests before looking at the requests. Safety and legal duties come first, then things that stop work when they fail, then whatever helps the most people most often. Ask the quiet staff directly, including part-timers and cleaners. Show everyone the resulting order and the reasons for it. People accept a refusal much better when they can see that it wasn't about who asked."
      - - "What hidden costs should I look for in equipment?"
        - "Ask what it consumes, since refills, filters and power can outweigh the purchase price. Check delivery, fitting, tax and any subscription needed to keep it working. Find out whether it can be repaired locally and whether other makers' supplies will fit. Then think about whose time will go on cleaning and maintaining it. Compare the options over their whole working life."
      - - "When does it make sense to buy second-hand for a workplace?"
        - "It suits simple, sturdy things whose condition you can see, and businesses that are closing or moving often sell them cheaply. Be wary of anything with a battery, anything that stores data and anything people's safety depends on. See it working, get a proper receipt and count the cost of collection. Check first that your workplace's rules and insurance allow used goods."
      - - "What should I check when a delivery arrives?"
        - "Count the packages and look for damage before signing, and write any problem on the delivery note. Compare the contents with what you ordered as well as with the supplier's own slip. Test things promptly and keep the packaging until you have. Photograph faults and serial numbers, file the guarantee where others can find it, and tell whoever pays the bills about anything missing."
      - - "What should I do if a supplier ever offers me a personal gift?"
        - "Check your workplace's rules, and if in doubt decline politely, especially while a purchase is being decided. You could say: \"That's kind, but I can't accept anything personally. If there's room in the price, please put it on the quote.\" Tell your manager about the offer and make a note of it. Even a harmless gift can make a sound decision look bought."
