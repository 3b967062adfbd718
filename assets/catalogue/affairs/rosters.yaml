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
      "{person}'s birthday dinner": ["the meal for my friend turning a year older", "the many-happy-returns supper", "the evening meal marking when my friend was born", "the sit-down celebration of my friend's new age", "the supper for my pal's latest year of life"]
      "{person}'s housewarming": ["the party for my friend's new home", "the just-moved-in celebration", "the do to christen my pal's new place", "the bash at my friend's new address", "the get-together to toast the move"]
      "{person}'s anniversary lunch": ["the midday meal marking another year together", "the daytime celebration of my friend's years of marriage", "the noon meal for my friend's jubilee", "the midday do commemorating my friend's special date", "the early-afternoon meal toasting the couple's years together"]
      "the thank-you supper for {person}": ["the appreciation dinner", "the evening meal to show we're grateful", "the dinner to repay a friend's kindness", "the meal acknowledging all my friend has done", "the night of dining in recognition of someone's help"]
      "{person}'s achievement party": ["the celebration of my friend's success", "the congratulations bash", "the do for my pal's big accomplishment", "the get-together toasting my friend's triumph", "the festivity for what my friend pulled off"]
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
      "the {year} family reunion": ["the coming-together of all my relatives", "the meet-up of the whole extended kin", "the day all our relations see each other again", "the big assembly of my kinfolk", "the event bringing every branch of relatives back together"]
      "the {year} cousins' picnic": ["the outdoor meal with my aunts' and uncles' children", "the alfresco lunch for my generation of relatives", "the sandwiches-in-the-park day for my aunts' kids", "the hamper outing with my uncles' offspring", "the meal outside for relatives who share my grandparents"]
      "the {year} feast for the elders": ["the big meal honouring our oldest relatives", "the dinner for the family's seniors", "the lavish spread for the grandparents' generation", "the celebration lunch for our aged kin", "the grand meal for our most senior relations"]
      "the welcome meal for {person}": ["the family's lunch to greet the new arrival", "the dinner to receive our newcomer", "the family's supper in honour of an arrival", "the family's greeting feast", "the sit-down to make the newcomer feel at home"]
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
      "the {year} street clean-up": ["the rubbish pick along our road", "the neighbourhood trash collection day", "the communal pavement sweep", "the volunteer effort to clear roadside garbage", "the day for ridding our block of refuse"]
      "the {year} tree planting": ["the day for putting young oaks in the ground", "the neighbourhood reforestation effort", "the volunteer dig to start a little woodland", "the event for establishing a new grove", "the local afforestation morning"]
      "the {year} repair fair": ["the event where volunteers restore broken things", "the bring-a-broken-toaster day", "the community clinic for faulty gadgets", "the neighbourhood pop-up for reviving damaged belongings", "the day of stalls getting old appliances working again"]
      "the work party at {person}'s place": ["the volunteer chore day at a neighbour's home", "the group effort on my friend's house and garden", "the communal labour at one neighbour's property", "the day we all pitch in at someone's house", "the gathering to do a neighbour's odd jobs"]
      "the {year} clothing drive": ["the collection of donated garments", "the appeal for old jumpers and trousers", "the charity round-up of things to wear", "the second-hand apparel campaign", "the neighbourhood call for unwanted outfits"]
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
      "the {year} lakeside weekend": ["the short stay by the inland water", "the group's mini-break on a freshwater shore", "the couple of days beside the loch", "the friends' short holiday overlooking the inland waters", "the two-day trip to the waterside inland"]
      "the {year} old-town tour": ["the guided walk round the historic quarter", "the group visit to the medieval centre", "the sightseeing trip through the ancient streets", "the friends' excursion to the heritage district", "the look round the city's earliest neighbourhood"]
      "the {year} food trail": ["the culinary tour", "the eating expedition", "the restaurant crawl", "the group's gastronomic excursion", "the outing to sample local dishes"]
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
      "the {year} careers forum": ["the event about choosing a profession", "the job-paths conference", "the panel on lines of work to enter", "the vocational guidance gathering", "the open discussion of employment options"]
      "{person}'s public speaking workshop": ["the training in addressing an audience", "the oratory class", "the hands-on lesson in giving talks", "the presentation skills course", "the practical on holding forth from a podium"]
      "the {year} networking breakfast": ["the morning meal for making contacts", "the coffee-and-croissants professional mixer", "the start-of-day meet-and-greet", "the eggs-and-toast event for building connections", "the before-work schmooze over food"]
      "the {year} mentoring seminar": ["the talk on coaching junior colleagues", "the class about guiding less experienced staff", "the session on taking someone under one's wing", "the lecture on supporting a protégé", "the training on veterans advising newcomers"]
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
      "the cast of {person}'s new comedy": ["the actors in the humorous play", "the ensemble for the amusing full-length show", "the performers in my friend's farce", "the line-up for the light-hearted stage play", "the company acting my friend's hilarious script"]
      "the cast of {person}'s mystery play": ["the actors in the detective drama", "the ensemble for the crime-solving show", "the performers in my friend's stage thriller", "the line-up for the guess-the-murderer production", "the company acting the sleuth story"]
      "the {year} sketch troupe": ["the group performing short comic scenes", "the ensemble doing brief funny numbers", "the team acting a string of little spoofs", "the performers of the humorous vignettes", "the company for the show of comic snippets"]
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
      "the {year} tournament squad": ["the team for the multi-round competition", "the side entering the championship", "our line-up for the many-team contest", "the group of players for the knockout rounds", "our roster for the competition with several teams"]
      "the {year} charity match side": ["the team for the benefit game", "the squad playing to raise donations", "our roster for the fixture in aid of others", "the group of players for the philanthropic game", "the team whose game's proceeds help the needy"]
      "the team for {person}'s challenge cup": ["the side competing for my friend's trophy", "the squad for the silverware my pal put up", "our roster for the contest named after my friend", "the group playing for my friend's prize", "the line-up contesting a friend's own trophy"]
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
      "the packing list for the coast": ["the rundown of what to take to the seaside", "my beach trip inventory", "the note of things for the ocean holiday", "the kit for my stay by the sea", "the tally of what goes in my seaside suitcase"]
      "the packing list for the hills": ["the rundown of what to take to the highlands", "my mountain trip inventory", "the note of things for the uplands", "the kit for my stay among the peaks", "the tally of what goes in my highland suitcase"]
      "the packing list for visiting relatives": ["the rundown of what to take to my family's", "my inventory for staying with kin", "the note of things for the extended-family trip", "the kit for going to see aunts and cousins", "the tally of what to bring when family hosts me"]
      "the packing list for the overnight stay": ["the rundown of what to take for one night", "my sleepover inventory", "the note of things for a single night away", "the kit for the back-next-morning trip", "the tally of what to bring for one night elsewhere"]
      "the pocket torch": ["the small flashlight", "the handheld battery lamp", "the thing for seeing in the dark", "the mini light I can carry"]
      "the power bank": ["the portable charger", "the backup battery for my phone", "the gadget for recharging on the go", "the thing that revives a dead mobile"]
      "the neck pillow": ["the U-shaped travel cushion", "the head support for dozing upright", "the padded collar for napping in a seat", "the horseshoe-shaped headrest"]
      "the rain poncho": ["the waterproof cape", "the hooded plastic cover for downpours", "the wet-weather cloak", "the sleeveless thing that keeps showers off"]
      "the sun hat": ["the headwear for bright days", "the thing that shades my head", "the summer headgear", "the straw number that keeps my scalp from burning"]
      "the eye mask": ["the sleeping blindfold", "the face cover that blocks out light", "the shade I wear for napping", "the strap-on band for dozing in darkness"]
      "the water bottle": ["the refillable drinking flask", "the canteen I drink from", "the screw-top container for staying hydrated", "the thing I refill at taps for sipping"]
      "the first-aid pouch": ["the bag of plasters and bandages", "the little medical pack", "the case of dressings and antiseptic", "the set of supplies for minor injuries"]
      "the quick-dry towel": ["the microfibre cloth for after showers", "the lightweight thing I wipe myself down with", "the travel bath sheet", "the after-bathing cloth that never stays damp"]
      "the money belt": ["the cash holder worn round the waist", "the under-clothes wallet", "the anti-theft waistband for banknotes", "the strap-on purse that foils thieves"]
      "the insect repellent": ["the bug spray", "the mosquito lotion", "the stuff that stops me getting bitten", "the cream that keeps midges away"]
      "the pack of cards": ["the deck for playing rummy", "the poker deck", "the set of kings, queens and aces", "the thing we shuffle and deal"]
      "the laundry bag": ["the sack for dirty clothes", "the holder for my washing", "the thing worn socks go into", "the drawstring pouch for soiled garments"]
      "the sleeping sheet": ["the travel bed liner", "the thin cotton layer I lie in", "the bit of bed linen", "the lightweight bedding"]
      "the small notebook": ["the little jotter", "the mini writing pad", "the memo pad", "the thing with blank pages to scribble in"]
      "the folding cup": ["the collapsible mug", "the telescopic beaker", "the tumbler that squashes flat", "the pop-up drinking vessel"]
      "the luggage strap": ["the suitcase belt", "the band that holds my case shut", "the buckled webbing round my baggage", "the tie that goes around my suitcase"]
      "the hand fan": ["the thing I wave to keep cool", "the pleated breeze maker", "the fold-out paper cooler", "the thing for wafting air at my face"]
      "the pocket comb": ["the little toothed hair tidier", "the thing for parting my hair", "the mini detangler", "the flat plastic hair groomer"]
      "the sandwich box": ["the lunch container", "the tub for my packed meal", "the lidded case for filled rolls", "the food carrier for the journey"]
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
      "my do-it-yourself list": ["the rundown of repairs I'll tackle personally", "the note of fixes needing no hired help", "my tally of household jobs for my own hands", "the set of repairs I'll handle unaided", "my home handiwork roster"]
      "the list for the odd-job man": ["the rundown of tasks for the handyperson", "the note of repairs for the hired fixer", "the tally of fixes I'll pay someone for", "the worksheet for the jack of all trades", "the set of chores awaiting our local repairer"]
      "the list of things to mend before guests come": ["the rundown of repairs ahead of our visitors", "the note of fixes due by the time company arrives", "the pre-visit repair tally", "the set of jobs to finish prior to hosting", "the roster of what needs fixing for the visitors"]
      "the tap repair": ["the faucet fix", "the mending of the leaky spout", "the job on the sink's running-water valve", "the sorting out of the dribbling faucet"]
      "the stool repair": ["the fix for the backless seat", "the mending of the three-legged seat", "the job on the little perch we sit on", "the sorting out of the chair with no back"]
      "the hinge oiling": ["the lubricating of the door pivots", "the greasing of the creaky door", "the lube for the joints doors swing on", "the silencing of the door's metal joints"]
      "the drawer repair": ["the fix for the sliding compartment", "the mending of the dresser's pull-out section", "the job on the desk's slide-out tray", "the sorting out of the cabinet's pull-out box"]
      "the bulb change": ["the replacing of the blown light", "the swap of the dead lamp", "the screwing in of a new light", "the fitting of a fresh light globe"]
      "the pan handle repair": ["the fix for the skillet's grip", "the mending of the cooking pot's arm", "the job on the bit I hold when frying", "the tightening of the wok's loose grip"]
      "the curtain patching": ["the mending of the drapes", "the sewing up of the torn window hanging", "the fix for the hole in the drapery", "the darning of the fabric over the window"]
      "the shelf bracing": ["the propping up of the book ledge", "the extra bracket under the wall board", "the reinforcing of the bookcase plank", "the shoring up of the drooping storage ledge"]
      "the bolt easing": ["the loosening of the stiff sliding lock", "the freeing of the door's locking bar", "the unsticking of the slide-across fastener", "the job to make the locking rod glide"]
      "the window wedging": ["the shimming of the loose sash", "the jamming still of the shaky pane", "the packing of the clattering casement", "the chock for the loose glazed frame"]
      "the basin sealing": ["the caulking of the sink", "the new silicone round the washbowl", "the waterproofing of the sink's edge", "the mastic job where we wash our hands"]
      "the mat binding": ["the hemming of the frayed rug", "the re-edging of the little carpet", "the sewing of a border on the floor covering", "the fix for the rug's unravelling rim"]
      "the coat hook replacement": ["the new jacket peg", "the swapping of the peg for outerwear", "the fitting of a fresh anorak hanger", "the renewal of the thing jackets hang on"]
      "the washing line tightening": ["the pulling taut of the laundry cord", "the fix for the slack drying rope", "the re-tensioning of where wet clothes hang", "the hitching up of the drooping clothes cord"]
      "the table sanding": ["the smoothing of the dining surface", "the rubbing down of the wood we eat at", "the abrasive-paper job on our dining furniture", "the taking of splinters off the dinner surface"]
      "the bucket patching": ["the mending of the pail", "the plugging of the pail's hole", "the fix for the leaky water carrier", "the leak job on the mop tub"]
      "the broom repair": ["the fix for the sweeping brush", "the mending of the floor sweeper", "the job on the thing I sweep with", "the reattaching of the long brush's head"]
      "the cupboard door adjustment": ["the realigning of the cabinet front", "the straightening of the closet's swinging panel", "the tweak so the kitchen unit shuts properly", "the rehanging of the crooked cabinet flap"]
      "the cushion stitching": ["the sewing up of the sofa pillow", "the needlework on the split seat pad", "the mending of the throw pillow's seam", "the darning of the couch's soft pad"]
      "the latch replacement": ["the new door catch", "the swapping of the gate's catch", "the fitting of a fresh lift-up fastener", "the renewal of the bit that clicks doors shut"]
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
      "{name}'s medicine list": ["the record of my parent's prescriptions", "the rundown of drugs my parent takes", "my parent's treatment chart", "the note of what my parent's been prescribed", "the inventory of my parent's tablets and remedies"]
      "the water tablet": ["the diuretic", "the pill that brings on peeing", "the drug for shedding excess fluid", "the medicine that increases urine"]
      "the blood thinner": ["the anticoagulant", "the anti-clotting drug", "the pill that stops clots forming", "the medicine that prevents thrombosis"]
      "the pressure pill": ["the hypertension drug", "the antihypertensive", "the tablet that lowers the arm-cuff reading", "the medicine for high systolic numbers"]
      "the pulse-slowing tablet": ["the beta blocker", "the drug that lowers the heart rate", "the pill for a racing heartbeat", "the medicine for fewer beats per minute"]
      "the cholesterol pill": ["the statin", "the lipid-lowering drug", "the tablet for fat in the blood", "the medicine against fatty arteries"]
      "the iron tonic": ["the liquid for anaemia", "the ferrous syrup", "the haemoglobin-boosting drink", "the supplement for building red cells"]
      "the stomach capsule": ["the acid reducer", "the indigestion medicine", "the drug for heartburn and ulcers", "the gastric protector"]
      "the under-the-tongue spray": ["the sublingual mist", "the angina squirt", "the nitroglycerin pump", "the mouth spritz for chest pain"]
      "the potassium powder": ["the electrolyte sachet", "the stir-in dose of the mineral bananas have", "the dissolvable mineral salt supplement", "the granules for topping up electrolytes"]
      "the sleeping tablet": ["the insomnia drug", "the bedtime sedative", "the pill for nodding off", "the medicine for a good night's rest"]
      "the calcium chew": ["the bone supplement", "the munchable mineral for bones", "the chalky sweet against osteoporosis", "the gummy for a strong skeleton"]
      "the laxative syrup": ["the constipation liquid", "the spoonful that gets the bowels moving", "the stool softener", "the sweet liquid for staying regular"]
      "the vitamin capsule": ["the general nutritional supplement", "the A-to-Z nutrient pill", "the all-round dietary booster", "the softgel of essential micronutrients"]
      "the joint gel": ["the arthritis rub", "the stuff smeared on aching knees", "the jelly for stiff knuckles and elbows", "the rub-on for rheumatism"]
      "the cough mixture": ["the linctus", "the syrup for a tickly throat", "the expectorant", "the liquid for a hacking chest"]
      "the anti-sickness pill": ["the nausea tablet", "the drug that stops vomiting", "the medicine for queasiness", "the remedy for throwing up"]
      "the skin ointment": ["the rash cream", "the salve for dry, itchy areas", "the eczema balm", "the dermatological cream"]
      "the gout tablet": ["the uric acid drug", "the pill for big-toe flare-ups", "the urate-lowering medicine", "the remedy for crystals in the toe"]
      "the pain patch": ["the stick-on analgesic", "the medicated plaster for aches", "the adhesive square that stops things hurting", "the wearable sticker for soreness"]
      "the allergy pill": ["the antihistamine", "the hay fever tablet", "the medicine for pollen sneezes", "the drug for reactions to dust and pets"]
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
      "my seminar reading list": ["the set of texts for my small-group class", "my syllabus for the class debates", "the rundown of texts to prepare for tutorials", "the line-up of works we'll debate in class", "the bibliography for my small-group sessions"]
      "my essay source list": ["the bibliography for my paper", "the set of works I'll cite", "my references page for the written assignment", "the rundown of texts backing my term paper", "the line-up of citations for my composition"]
      "my revision shortlist": ["the selection of texts for exam prep", "my pick of what to reread before tests", "the handful of works to brush up on", "the rundown of key texts for finals", "my chosen material for studying before exams"]
      "the introductory textbook": ["the beginners' course volume", "the standard first-year tome", "the entry-level guide to the whole subject", "the basic class manual for newcomers"]
      "the methods handbook": ["the manual of research techniques", "the how-to guide for doing studies", "the reference on research procedures", "the volume on designing an investigation"]
      "the chapter on ethics": ["the section about morality", "the moral philosophy excerpt", "the part of the book on good conduct", "the passage about moral duties"]
      "the literature review": ["the round-up of existing research", "the summary of earlier scholarship", "the synthesis of published studies", "the article surveying what others have written"]
      "the government report": ["the ministry's publication", "the state-issued findings", "the civil service document", "the write-up from the national authorities"]
      "the case study": ["the in-depth look at a single example", "the detailed account of one instance", "the close analysis of one actual situation", "the deep dive into one organisation's experience"]
      "the translated essay": ["the piece rendered from another language", "the article put into our tongue", "the text originally written in a different language", "the composition not in its original language"]
      "the lecturer's own article": ["the paper our teacher wrote", "the journal piece by my professor", "the publication by the person teaching us", "the text our instructor authored"]
      "the old thesis": ["the dissertation from years ago", "the long-ago doctoral work", "the aged PhD manuscript", "the decades-past graduate dissertation"]
      "the statistics primer": ["the beginners' guide to data analysis", "the intro to probability and averages", "the basic book on means and regressions", "the starter text on quantitative analysis"]
      "the conference paper": ["the write-up from the symposium", "the piece in the congress proceedings", "the talk presented at an academic gathering", "the contribution to the scholars' convention"]
      "the subject glossary": ["the list of technical terms", "the mini dictionary for the field", "the jargon explainer", "the set of key definitions"]
      "the interview transcript": ["the typed-up question-and-answer session", "the word-for-word record of a conversation", "the written version of the recorded questioning", "the verbatim text of someone answering questions"]
      "the founder's biography": ["the life story of the field's originator", "the book on the person who started it all", "the account of the pioneer's life", "the life of the discipline's creator"]
      "the encyclopedia entry": ["the piece from the A-to-Z reference work", "the Britannica-style article", "the item in the big alphabetical compendium", "the write-up from the general knowledge volumes"]
      "the critical reply": ["the rebuttal", "the response attacking another author's argument", "the dissenting rejoinder", "the published counterargument"]
      "the pilot survey": ["the trial questionnaire", "the small preliminary poll", "the test run of the opinion research", "the dry-run polling exercise"]
      "the historical overview": ["the summary of the subject's past", "the chronological sketch of the field", "the broad account of how things developed", "the outline of the topic through the ages"]
      "the policy briefing": ["the memo for decision makers", "the short paper advising lawmakers", "the think tank's recommendations note", "the digest of options for ministers"]
      "the illustrated guide": ["the book full of pictures", "the visual companion", "the manual with all the drawings", "the image-heavy explainer"]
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
      "the equipment order at work": ["the list of gear we're buying for the job", "my employer's purchase of new kit", "the firm's requisition for apparatus", "the office's shopping list for the vendor", "the procurement form for our office hardware"]
      "the staff wish list": ["the rundown of what colleagues would love", "the employees' dream purchases page", "the tally of my coworkers' nice-to-haves", "the note of things the workforce hopes for", "the collection of my workmates' wants"]
      "the replacement budget request": ["the bid for funds to renew old kit", "the application for money to swap out tired gear", "the funding plea for superseding broken items", "the ask for cash to renew what's failing", "the finance proposal for changing aged equipment"]
      "the label printer": ["the gadget that makes adhesive tags", "the device for stick-on name strips", "the thing that spits out barcode tags", "the peel-and-stick tag maker"]
      "the paper shredder": ["the document destroyer", "the machine that cuts pages into strips", "the device for disposing of confidential sheets", "the thing that turns files into confetti"]
      "the water dispenser": ["the drinks cooler with the upturned bottle", "the drinking fountain", "the machine where we refill our glasses", "the office hydration station"]
      "the whiteboard": ["the dry-erase panel", "the wipe-clean writing surface", "the thing we draw on with markers", "the marker panel for meetings"]
      "the lockable cabinet": ["the secure cupboard", "the storage unit that shuts with a key", "the filing cupboard nobody else can open", "the tamper-proof closet for files"]
      "the trolley": ["the cart", "the wheeled thing for moving boxes", "the hand truck", "the push-along load carrier"]
      "the backup battery": ["the uninterruptible power supply", "the emergency electricity pack", "the unit that keeps computers running in outages", "the reserve cell for power cuts"]
      "the adjustable chair": ["the ergonomic seat", "the seat that goes up and down", "the swivelling thing to sit on", "the office seat with height levers"]
      "the laminator": ["the machine that seals pages in film", "the device that gives sheets a glossy coating", "the gadget for heat-sealing documents", "the thing that makes notices waterproof"]
      "the cordless phone": ["the wireless handset", "the walk-around landline", "the portable receiver for calls", "the untethered handset with a charging base"]
      "the fire blanket": ["the sheet for smothering flames", "the cloth to throw over a blaze", "the fibreglass cover for burning pans", "the emergency flame-stifling wrap"]
      "the entrance mat": ["the rug at the front door", "the thing visitors wipe their feet on", "the shoe-wiping carpet in the lobby", "the doorway dirt catcher"]
      "the wall clock": ["the hanging timepiece", "the mounted dial that tells the time", "the thing we glance up at for the hour", "the big ticking face for the office"]
      "the step stool": ["the mini ladder", "the thing to stand on for high shelves", "the little platform for reaching up", "the low climb-on perch"]
      "the coat stand": ["the jacket rack", "the upright pole for hanging outerwear", "the hat tree", "the freestanding thing for hanging anoraks"]
      "the recycling bin": ["the container for reusable waste", "the tub for used cans and cardboard", "the sorting basket for empty bottles and paper", "the receptacle for rubbish that gets reprocessed"]
      "the key safe": ["the little lockbox for door openers", "the combination box for what unlocks the doors", "the coded holder for our fobs", "the small strongbox for our door-unlocking spares"]
      "the air purifier": ["the machine that filters out dust and pollen", "the HEPA unit", "the device that cleans what we breathe", "the room's allergen filter"]
      "the wet-floor sign": ["the slip hazard warning", "the yellow caution stand for after mopping", "the just-mopped notice", "the slippery-surface marker"]
      "the document scanner": ["the machine that digitises paperwork", "the device that turns pages into PDFs", "the flatbed for copying sheets to the computer", "the gadget for making electronic copies of papers"]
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
