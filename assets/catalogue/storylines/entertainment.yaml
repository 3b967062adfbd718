storylines:
  - id: entertainment.community_play
    title: the neighbourhood play
    goal: perform in the neighbourhood play
    who: {age: [18, 82]}
    stages:
      - id: start
        summary: Was given a small part in a neighbourhood play.
        emotion: amusement
        thought: I only went to lend them a bench.
        next: {bigger_part: 1}
        talk:
          - terse: "Somehow got a part in a neighbourhood play. A messenger. Six lines."
            casual: "Some people round here are putting on a play, and I only stopped to see what the shouting was. Next thing, a woman with a whistle is pointing at me. I'm now the king's messenger, with six lines."
            formal: "I have unexpectedly been given a part in a play that some local people are staging. I am to be a messenger, with six lines."
            reply: "A messenger is a fine part, since everything changes when you walk on. Have you done any acting before?"
          - terse: "None."
            casual: "Only pretending to be out when certain people knock."
            formal: "None whatsoever."
            reply: "Then keep one thought in mind: you have run a long way with news that nobody will like. Aim your voice at the back row."
          - terse: "How to learn the lines?"
            casual: "How do I get the lines to stick? Even six feels like a lot."
            formal: "What is the best way to learn my lines?"
            reply: "Record the line that comes before each of yours, leave a gap, and answer it aloud while doing chores. Knowing when to speak is half the job."
          - terse: "Got laughed at reciting as a child. Still remember it."
            casual: "The last time I stood up in front of people I was eight, reciting something, and they laughed. My ears still go hot."
            formal: "I was laughed at while reciting as a child, and have avoided audiences ever since."
            reply: "Moments like that stick. This time you'll have weeks of rehearsal and other people on stage beside you. Say your lines to one friendly listener first, and build up from there."
      - id: bigger_part
        after_days: [25, 50]
        summary: Was moved up to play the villain when another actor left.
        emotion: nervousness
        thought: Six lines was a joke. Sixty is a responsibility.
        next: {performed: 3, called_off: 1}
        talk:
          - terse: "Neighbourhood play: the villain quit. I'm the villain now. Sixty lines."
            casual: "Drama at the neighbourhood play, and I mean offstage. Our villain fell out with the director and walked off, and because I'm the only one who comes to every rehearsal, I've been promoted. Sixty lines and a wicked laugh."
            formal: "The actor playing the villain has left our neighbourhood play, and I have been asked to replace him. The part has some sixty lines."
            reply: "That's quite a promotion. You've probably absorbed more of it than you realise by listening. Which bit is giving you trouble?"
          - terse: "Long speech. And I'm not scary."
            casual: "There's one huge speech. Also I'm not frightening. A child told me I seemed nice."
            formal: "There is one long speech, and I am told that I lack menace."
            reply: "Use the niceness. A villain who speaks slowly and smiles is worse than one who shouts. Split the speech into five thoughts, with a move for each."
          - terse: "What if I forget my lines on stage?"
            casual: "And if I go blank in front of everybody?"
            formal: "What should I do if I forget my words on stage?"
            reply: "Pace and glare until the prompt comes. From a villain, silence looks like plotting, and the audience has never seen the script."
      - id: performed
        after_days: [30, 60]
        summary: Played the villain in the neighbourhood play and was roundly booed.
        emotion: joy
        thought: Two hundred people hated me and I've never felt so loved.
        goal: achieved
        talk:
          - terse: "We did the neighbourhood play. I got booed. In the good way."
            casual: "We did it, we put on the play! People were sitting on walls to see. I came on as the villain and got booed so hard that I had to wait, and one old lady shook her stick at me. Best night in years."
            formal: "Our neighbourhood play has been performed before a large audience. As the villain, I was booed enthusiastically every time I appeared."
            reply: "For a villain, that's a standing ovation. Congratulations! Did the long speech hold?"
          - terse: "Skipped a chunk. Nobody noticed."
            casual: "I jumped clean over the middle and nobody noticed. The director says it was an improvement."
            formal: "I omitted the middle, but nobody appeared to notice."
            reply: "Carrying on as though you meant it is the real craft. You've come a long way from six lines."
          - terse: "Felt freer as the villain than as myself. Odd?"
            casual: "Here's a strange thing. I felt freer up there being wicked than I ever do being me. Should that worry me?"
            formal: "I felt freer as the villain than I do as myself. Is that strange?"
            reply: "Many actors say so, because a part lets you be loud and take up room without apologising. That voice was your own, and you can use some of it offstage."
          - terse: "Bit flat now it's over."
            casual: "It's awfully quiet now, though. I even miss the rehearsals."
            formal: "Life seems rather flat now that it is over."
            reply: "The rest of the cast will be feeling the same. Get everyone together to share pictures and retell the disasters, before you drift back to nodding in the street."
      - id: called_off
        after_days: [25, 55]
        summary: The neighbourhood play was abandoned before it could be staged.
        emotion: disappointment
        thought: Sixty lines, and nowhere to put them.
        goal: dropped
        talk:
          - terse: "Neighbourhood play's cancelled. Lost the space, then half the cast."
            casual: "The play's off. First we lost the place we were going to do it, then people started drifting away, and at the last rehearsal it was me, the director and half a horse. She put her whistle away and that was that."
            formal: "Our neighbourhood play has been abandoned. We lost the use of the venue, after which too many of the cast withdrew."
            reply: "What a shame, after you stepped up to rescue it once. Had you learned the part?"
          - terse: "Every line."
            casual: "Every single line. I mutter threats while I'm washing up."
            formal: "I had learned it completely."
            reply: "Then you've found out that you can hold sixty lines, which you didn't know before. That speech would go down well at any gathering."
          - terse: "Never got to find out if I was any good."
            casual: "What niggles is that I'll never know if I'd have been any good, with real people watching."
            formal: "I regret that I shall never know whether I would have been any good."
            reply: "That's a real thing to miss. You were trusted with a part ten times the size of your first, which tells you something. Ask someone who watched you rehearse what they thought."
          - terse: "Feel bad for the director."
            casual: "It's the director I feel for. Should I say something?"
            formal: "I would like to say something kind to the director."
            reply: "Tell her one particular moment that you loved in rehearsal. She's probably thinking that she wasted everyone's time, and you can tell her otherwise."
    moods:
      - feeling: playful
        emotion: amusement
        lines: [["The neighbourhood play has made me so playful. I announced lunch as if it were news from a battlefield.", "That counts as rehearsal. Try asking for the salt as though a kingdom depended on it."]]
      - feeling: shy
        emotion: embarrassment
        lines: [["Come over all shy about the neighbourhood play. People I buy vegetables from are going to see me acting.", "A costume is a surprisingly good hiding place. They'll be watching the character, and wishing they had dared."]]
      - feeling: exasperated
        emotion: annoyance
        lines: [["Exasperated with the neighbourhood play. Getting that lot into one place at one time is like stacking frogs.", "Amateur theatre has always been mostly waiting for people. Run your own scenes with whoever has turned up."]]
      - feeling: fond
        emotion: love
        lines: [["I've grown so fond of the people in the neighbourhood play, and I barely knew their names before.", "Looking ridiculous together is a fast route to friendship. That part will outlast the play."]]

  - id: entertainment.local_team_run
    title: the local team's cup run
    stages:
      - id: start
        summary: Started following the local team after an unexpected win in a district cup.
        emotion: surprise
        thought: I only stopped because the road was blocked.
        next: {final_reached: 3, knocked_out: 1}
        talk:
          - terse: "Our local {sport} team won a district cup match. Never happens. I'm following them now."
            casual: "Our local {sport} team, who are famous for losing, have won a match in the district cup. I only stopped to watch because of the noise, and by the end I was hugging a stranger. I think I have to follow them now."
            formal: "Our local {sport} team has unexpectedly won a match in the district cup. I happened to see it, and have decided to follow their progress."
            reply: "You've joined at the best moment, when nothing is expected. Do you know any of the players?"
          - terse: "Captain repairs phones at the market."
            casual: "The captain mends phones at the market. I'd no idea he could move that fast."
            formal: "Only the captain, who repairs phones at the market."
            reply: "That's the charm of a local side: you can congratulate the hero while he's at work. He'll be delighted that somebody noticed."
          - terse: "Hadn't felt part of this place in ages."
            casual: "Standing there yelling with everybody, I realised I hadn't felt part of this place in ages. It caught me off guard."
            formal: "Until that match, I had not felt part of this place for a long time."
            reply: "Wanting the same thing as everyone around you can do that very quickly. Stand in the same spot next time, and the faces near you will soon be familiar."
          - terse: "How can I support the team?"
            casual: "What does a little team like that need from a brand new fan?"
            formal: "How might a new supporter be of use to the team?"
            reply: "Turn up, bring someone and learn the names, so that you can shout them. Small teams are also usually short of drinking water and people to carry things."
      - id: final_reached
        after_days: [30, 60]
        summary: The local team reached the district final, to be played away.
        emotion: excitement
        thought: I have opinions about tactics now.
        next: {champions: 1, runners_up: 1}
        talk:
          - terse: "Our local team's reached the district cup final. It's away. Lots of us going."
            casual: "They've only gone and reached the final! Our hopeless little local team! It's being played miles away, and half the neighbourhood's planning to go. People who never watched a match in their lives are discussing tactics in the street."
            formal: "Our local team has reached the final of the district cup. It will be played some distance away, and many of us intend to travel."
            reply: "What a run! This is how a place gets a story that it tells for thirty years. Who are they up against?"
          - terse: "Last year's winners. They have a coach."
            casual: "Last year's champions. They've got matching bags and an actual coach."
            formal: "The reigning champions, who have a proper coach."
            reply: "Then all the pressure is on the other side. Favourites tend to get tense if the score stays close early on."
          - terse: "Need a chant."
            casual: "We need something to shout. Simple enough for grandmothers."
            formal: "Could you suggest a chant for our supporters?"
            reply: "One voice calls 'Who came all this way?' and everyone answers 'We did!' For the journey itself, fix the ride home in advance, and don't let anyone overload the vehicle."
      - id: knocked_out
        after_days: [25, 45]
        summary: The local team went out of the cup in the next round.
        emotion: amusement
        thought: So this is what it's usually like.
        talk:
          - terse: "Local team's out of the district cup. Thrashed in the next round."
            casual: "Well, our local team's glorious cup run has lasted exactly one more match. They were flattened. It was so bad that by the end we were cheering whenever one of ours did anything at all, including standing up."
            formal: "Our local team has been knocked out of the district cup in the very next round, and by a very wide margin."
            reply: "You've now had the complete supporter's experience in two matches. Did you stay to the end?"
          - terse: "Yes. Clapped them off."
            casual: "Of course. About nine of us clapped them off like heroes."
            formal: "I did, and applauded them as they left."
            reply: "Players remember who was still there on a day like that. It counts for more than cheering a win."
          - terse: "Will they even keep playing after that?"
            casual: "I'm a bit worried they'll pack it in altogether after a beating like that. Do little teams survive these things?"
            formal: "I wonder whether the team will carry on after such a defeat."
            reply: "Small teams survive heavy defeats all the time. They are more likely to fold for lack of players or a place to practise, so those are the things worth helping with."
          - terse: "What do I say to the captain?"
            casual: "I'm bound to see the captain at the market. What do I say?"
            formal: "What should I say when I next see the captain?"
            reply: "Skip the analysis. Tell him how much you enjoyed that first win, and ask when they're playing next."
      - id: champions
        after_days: [25, 40]
        summary: The local team won the district cup.
        emotion: joy
        thought: I did nothing at all, and it's one of the best things I've ever done.
        talk:
          - terse: "Our local team won the district cup! Lost my voice."
            casual: "We won! Our local team won the district cup, right at the very end, and I have no voice left whatsoever. We sang the whole way home, and people were out in the road banging pans when we arrived."
            formal: "I am overjoyed to report that our local team has won the district cup. I cheered so much that I have lost my voice."
            reply: "Wonderful! And you were there from the first unlikely win. Where has the cup ended up?"
          - terse: "Captain's stall, among the phones."
            casual: "On the captain's stall, between the chargers. There's a queue to touch it."
            formal: "It is on display at the captain's phone stall."
            reply: "The perfect trophy cabinet. Get a picture of the whole team with it and note every name, because in twenty years people will argue about who played."
          - terse: "Kept thinking of the old fans who didn't live to see it."
            casual: "In the middle of it all I thought of the old folk who watched them lose for years and never lived to see this."
            formal: "I found myself thinking of the old supporters who did not live to see it."
            reply: "They kept the team going through the years when there was nothing to cheer. Suggest taking the cup round to their families, who would probably love to hold it."
          - terse: "How do I get my voice back?"
            casual: "Now how do I get my voice back? I sound like a gate."
            formal: "How can I recover my voice?"
            reply: "Rest it, sip water and speak softly instead of whispering. It should return within a week; have it checked if you're still hoarse after three."
      - id: runners_up
        after_days: [25, 40]
        summary: The local team narrowly lost the district final.
        emotion: sadness
        thought: A few months ago I didn't know they existed.
        talk:
          - terse: "Our local team lost the district final. So close."
            casual: "We lost the final. Our little local team were ahead, too, and it slipped away right at the end. Nobody spoke on the way home. I didn't even care about this a few months ago, and now look at me."
            formal: "Our local team has lost the district final by the narrowest of margins. The journey home was a very quiet one."
            reply: "Close ones hurt most, because you can see the other ending so clearly. How are the players taking it?"
          - terse: "Youngest blames himself."
            casual: "The youngest made the last mistake, and he hasn't been seen outdoors since."
            formal: "The youngest blames himself for the final error."
            reply: "He needs to hear from ordinary supporters that nobody blames him. Send word of something he did well earlier in the run."
          - terse: "What if that was their only chance?"
            casual: "I can't shake the thought that that was it, their one chance, and it'll never come round again."
            formal: "I fear that they may never have such a chance again."
            reply: "Nobody can promise another final. But they now know they can reach one, and a run like this often brings in new players who would never have tried before."
          - terse: "Should we still do something for them?"
            casual: "Is it silly to throw them some kind of party for coming second?"
            formal: "Would a celebration still be appropriate?"
            reply: "Very much so. A side known for losing reached a final and took the whole neighbourhood along. Give it a week, then feed them."
    moods:
      - feeling: giddy
        emotion: excitement
        lines: [["Quite giddy about our local team being in the cup. I waved at one of the players like he was a film star.", "It probably made his day. Local heroes get very little waving, as a rule."]]
      - feeling: jittery
        emotion: nervousness
        lines: [["Getting jittery about the local team's next cup match, and I'm not even the one who has to play.", "Watching is harder in one way, as you've nothing to do with the energy. Walk some of it off."]]
      - feeling: protective
        emotion: caring
        lines: [["Someone laughed at our local team's chances in the cup and I came over fiercely protective.", "That's the moment when 'they' becomes 'we'. Invite the doubter to a match and let the team answer."]]
      - feeling: sheepish
        emotion: embarrassment
        lines: [["Bit sheepish about how much the local team's cup run matters to me, when I've only just started following them.", "There's no waiting period. The long-suffering regulars are mostly glad of the company."]]

  - id: entertainment.collecting_old_tales
    title: collecting the old stories
    goal: record a collection of old folk tales
    weight: 0.8
    stages:
      - id: start
        summary: Set out to record the folk tales that older people nearby remember.
        emotion: curiosity
        thought: Somebody must still know how it ends.
        next: {versions: 1}
        talk:
          - terse: "Forgot how a childhood folk tale ends. Going to record old people's stories."
            casual: "I started telling a child a story I was told when I was small, and halfway through I realised I'd lost the ending. Nobody I've asked has it either. So I'm going to go round the old people and record their tales on my phone."
            formal: "Having forgotten the ending of a folk tale from my childhood, I have resolved to record the stories that elderly people nearby still remember."
            reply: "Some of those may exist nowhere else. What do you remember of the one that started this?"
          - terse: "A girl lends her shadow to a crow."
            casual: "A girl lends her shadow to a crow, and he won't give it back. And then, nothing."
            formal: "It concerns a girl who lends her shadow to a crow."
            reply: "That's a fine way to get people talking. Tell them your half and stop, because few people can resist finishing or correcting a story."
          - terse: "The woman who told it to me has died."
            casual: "The old woman who told it to me is long gone. I can still hear her doing the crow's voice, just not what it said."
            formal: "The woman who first told it to me has died, so I cannot ask her."
            reply: "Then make your own half the first recording, told as nearly as you can in her way. Say her name at the start, so that she is in the collection too."
          - terse: "Recording tips?"
            casual: "Anything I should know before I go waving a phone at people?"
            formal: "Have you any advice on making the recordings?"
            reply: "Ask permission, say the teller's name and the date first, and let them use their own language. Bring a child if you can, as tellers come alive for one."
      - id: versions
        after_days: [30, 70]
        summary: Recorded seven tales, with three rival endings to the crow story.
        emotion: amusement
        thought: I went looking for one ending and started a feud.
        next: {shared: 2, lost: 1}
        talk:
          - terse: "Folk tale recordings: seven so far. Three different endings for the crow story."
            casual: "My story collecting is going almost too well. Seven tales recorded, and I've been given three completely different endings for the girl and the crow. Each teller says the other two are ignorant and always were."
            formal: "I have now recorded seven folk tales. Three people have supplied endings to the story of the crow, and no two of them agree."
            reply: "That's the mark of a living tale, since each household bends it a little. Does any of them match what you heard as a child?"
          - terse: "One. She tricks him at noon."
            casual: "One does! She gets him at noon, when the shadow's too small to hold. I got goosebumps."
            formal: "One does, in which the girl outwits him at noon."
            reply: "So you have your ending back. Keep all three, each under its teller's name, and tell anyone who asks that you only collect them and don't judge."
          - terse: "One teller wanders off topic a lot."
            casual: "One old man takes forty minutes per story, with detours about everyone he's ever met. Do I steer him?"
            formal: "One teller digresses at great length. Should I intervene?"
            reply: "Let him wander, as the detours may be what his family treasures most. Bring him back with 'and what did the crow do?' And copy the recordings somewhere safe."
      - id: shared
        after_days: [45, 100]
        summary: Finished a collection of twenty tales and played some at a gathering.
        emotion: pride
        thought: A child corrected me on the ending. It's theirs now.
        goal: achieved
        talk:
          - terse: "Folk tale collection's done. Twenty stories. Played some at a gathering."
            casual: "I've finished collecting the old stories, twenty of them, and we had a gathering to listen, with the tellers in the best seats. They heckled their own recordings. The children didn't move for an hour."
            formal: "My collection of folk tales is complete, with twenty stories in all. We held a gathering at which several were played, with the tellers present."
            reply: "You went looking for one ending and saved twenty stories. What was the best moment?"
          - terse: "Heard a kid retelling the crow story afterwards."
            casual: "Afterwards I heard a little girl telling the crow one to her brother, with a fourth ending."
            formal: "Afterwards, I overheard a child retelling the story of the crow."
            reply: "Then it's travelling under its own power again, which no recording can do for it. In seventy years, that child may be the one people come to for it."
          - terse: "Some tellers are very frail. The recordings feel precious now."
            casual: "A couple of the tellers have got very frail since I began. It's dawning on me that these recordings will outlast the voices."
            formal: "Some of the tellers are now very frail, and I realise how precious the recordings will become."
            reply: "Their families may treasure the coughs and the laughter as much as the tales, so keep the uncut versions. Visit the frailest again soon, just for the company."
          - terse: "Where should copies go?"
            casual: "Where do I put the stories so they outlive this phone?"
            formal: "Where should I deposit copies of the recordings?"
            reply: "With each teller's family first, then a school or library. Ask every teller before anything goes online, since some stories are meant to stay close."
      - id: lost
        after_days: [40, 90]
        summary: Lost most of the recordings to a faulty memory card and gave up the collection.
        emotion: sadness
        thought: I meant to copy them. I meant to every day.
        goal: dropped
        talk:
          - terse: "Memory card failed. Folk tale recordings gone. Giving up the collection."
            casual: "The memory card in my phone has died and taken the old stories with it. I never did copy them. The repair man just shook his head. I haven't the heart to go round and ask everyone again, so that's the end of that."
            formal: "The memory card holding my folk tale recordings has failed, and I had made no copies. I have decided not to begin the collection again."
            reply: "I'm sorry. That's many hours of other people's voices, and of your care. Had you sent any of them to anyone?"
          - terse: "One or two, maybe."
            casual: "One or two, now you say it, to the tellers' grandchildren."
            formal: "I may have sent one or two to the tellers' relatives."
            reply: "Ask them, because those may still be sitting in their chats. Keep the card, too, and don't format it; a specialist can sometimes recover files."
          - terse: "Can't forgive myself for not making copies."
            casual: "I'm so cross with myself. Copying them would have taken ten minutes, and every day I thought, tomorrow."
            formal: "I find it hard to forgive myself for not making copies."
            reply: "Almost everyone puts that job off, and most simply get away with it. You still carry a good deal in your head, so tell the tales aloud while you remember them."
          - terse: "Feel I wasted the tellers' time."
            casual: "I feel like I wasted all those old people's afternoons."
            formal: "I fear that I have wasted the tellers' time."
            reply: "They were asked for their stories and listened to, perhaps for the first time in years. And you know how the crow tale ends now, so you can pass it on."
    moods:
      - feeling: nostalgic
        emotion: sadness
        lines: [["Collecting these old folk tales has made me so nostalgic. I can almost feel the floor I used to sit on.", "Stories bring back the room they were told in. Record a minute about that room, since it belongs in the collection too."]]
      - feeling: enchanted
        emotion: joy
        lines: [["I'm enchanted by this folk tale project. I can't pass a crow now without wondering what it's up to.", "That's what the tales were for: making the ordinary world look inhabited. The crow is very likely up to something."]]
      - feeling: inadequate
        emotion: nervousness
        lines: [["Feeling inadequate about collecting the old stories. Surely it should be some professor doing this, with proper equipment.", "No professor has turned up, and you have. People also tell things to a familiar face that they wouldn't tell a stranger."]]
      - feeling: honoured
        emotion: gratitude
        lines: [["It struck me how honoured I am that people will trust me with their old folk tales at all.", "They're handing on something that was handed to them. Telling them what you just told me would be a good return."]]
