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
            plain: "People in my area are putting on a play, and they gave me a part. I am the king's messenger, and I have six lines."
            reply: "A messenger is a fine part, since everything changes when you walk on. Have you done any acting before?"
          - terse: "None."
            casual: "Only pretending to be out when certain people knock."
            formal: "None whatsoever."
            plain: "No, I have never acted."
            reply: "Then keep one thought in mind: you have run a long way with news that nobody will like. Aim your voice at the back row."
          - terse: "How to learn the lines?"
            casual: "How do I get the lines to stick? Even six feels like a lot."
            formal: "What is the best way to learn my lines?"
            plain: "What is a good way to remember my lines?"
            reply: "Record the line that comes before each of yours, leave a gap, and answer it aloud while doing chores. Knowing when to speak is half the job."
          - terse: "Got laughed at reciting as a child. Still remember it."
            casual: "The last time I stood up in front of people I was eight, reciting something, and they laughed. My ears still go hot."
            formal: "I was laughed at while reciting as a child, and have avoided audiences ever since."
            plain: "When I was a child, I spoke in front of people and they laughed. I still remember it."
            reply: "Moments like that stick. This time you'll have weeks of rehearsal and other people on stage beside you. Say your lines to one friendly listener first, and build up from there."
        retold:
          - plain: "I am going to be in a play that my neighbours are making. It is a small part, a shopkeeper who comes on two times."
            casual: "I've been given a small part in our neighbourhood play, as a shopkeeper with two short scenes. It makes me laugh, as I've never acted in my life."
            reply: "A small part is a good way to begin, and you have seen plenty of shopkeepers to copy. When do rehearsals start?"
          - plain: "Next week. What should I ask the people in charge?"
            casual: "Next week. What should I find out at the first one?"
            reply: "Ask which days you are needed, when the show will be, and whether you must find your own costume. Have someone tell you the whole story too, so you know why your scenes are there."
          - plain: "My voice is soft. How can I make people hear me?"
            casual: "I'm quite softly spoken. How do I get my voice to carry?"
            reply: "Stand tall, breathe from your belly and face the audience when you speak. Go more slowly than feels natural. Practise outdoors with a friend twenty steps away, and ease off if your throat hurts."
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
            plain: "The man who played the villain left our neighbourhood play. Now I have his part, with sixty lines."
            reply: "That's quite a promotion. You've probably absorbed more of it than you realise by listening. Which bit is giving you trouble?"
          - terse: "Long speech. And I'm not scary."
            casual: "There's one huge speech. Also I'm not frightening. A child told me I seemed nice."
            formal: "There is one long speech, and I am told that I lack menace."
            plain: "There is one very long speech. And people say I look too nice to scare anyone."
            reply: "Use the niceness. A villain who speaks slowly and smiles is worse than one who shouts. Split the speech into five thoughts, with a move for each."
          - terse: "What if I forget my lines on stage?"
            casual: "And if I go blank in front of everybody?"
            formal: "What should I do if I forget my words on stage?"
            plain: "What do I do if I forget my words in front of everyone?"
            reply: "Pace and glare until the prompt comes. From a villain, silence looks like plotting, and the audience has never seen the script."
        retold:
          - plain: "An actor left our neighbourhood play, so they gave me his part. I am now the villain, and I have a lot to learn."
            casual: "Someone has dropped out of the neighbourhood play and I've been moved up to play the villain. It's a far bigger part, and I'm nervous."
            reply: "They must think you can do it. A big part gets much easier when it is broken up. How many scenes are you in, and how long do you have?"
          - plain: "I am in six scenes, and we have about a month. Make me a plan to learn them."
            casual: "Six scenes, and roughly a month. Could you set out a plan for learning it?"
            reply: "Twenty minutes a day, always aloud, should do it:\n- First, have someone record all six scenes with you, and listen while you do other things.\n- Week one: learn the first two scenes, a few lines at a time.\n- Week two: learn the next two, starting each day with the old ones.\n- Week three: learn the last two, and add your movements.\n- Week four: go through it all with a friend saying the other parts, and don't stop for mistakes.\nFor each scene, decide in one sentence what the villain wants. If the exact words go missing, knowing that will let you say something close enough for the others to carry on."
          - plain: "I have no money for a costume. What can I wear?"
            casual: "Any ideas for a villain's costume that costs nothing?"
            reply: "Borrow dark clothes and pin a long cloth over your shoulders. Add one thing to hold, such as a stick or a big ring of keys. Rehearse in it early, so that you don't trip."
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
            plain: "We put on our neighbourhood play, and I was the villain. The crowd booed me loudly, and I loved it."
            reply: "For a villain, that's a standing ovation. Congratulations! Did the long speech hold?"
          - terse: "Skipped a chunk. Nobody noticed."
            casual: "I jumped clean over the middle and nobody noticed. The director says it was an improvement."
            formal: "I omitted the middle, but nobody appeared to notice."
            plain: "I forgot the middle and went on to the end. No one noticed."
            reply: "Carrying on as though you meant it is the real craft. You've come a long way from six lines."
          - terse: "Felt freer as the villain than as myself. Odd?"
            casual: "Here's a strange thing. I felt freer up there being wicked than I ever do being me. Should that worry me?"
            formal: "I felt freer as the villain than I do as myself. Is that strange?"
            plain: "I felt more free as the villain than I do in my own life. Is that strange?"
            reply: "Many actors say so, because a part lets you be loud and take up room without apologising. That voice was your own, and you can use some of it offstage."
          - terse: "Bit flat now it's over."
            casual: "It's awfully quiet now, though. I even miss the rehearsals."
            formal: "Life seems rather flat now that it is over."
            plain: "Life is quiet now that the play is over. I miss our practices."
            reply: "The rest of the cast will be feeling the same. Get everyone together to share pictures and retell the disasters, before you drift back to nodding in the street."
        retold:
          - plain: "Our neighbourhood play went so well! I acted the villain, and everyone booed each time I came on."
            casual: "We've performed the neighbourhood play, and my villain was booed at every entrance. I haven't had so much fun in years."
            reply: "Well done! Booing means that they believed in you. That's a fine result for someone who began with a small part."
          - plain: "I want to thank everyone who was in it. Please write a message for our group."
            casual: "I'd like to send a thank-you to the whole cast and the helpers. Could you draft it?"
            reply: "Here is one for the group:\n\n'Dear all, your villain would like to say something nice for once. Thank you for a show that I will remember for a long time. When I was handed the bigger part, I wasn't sure I could do it, and you got me through. Thank you to our director, to everyone who practised lines with me, and to the people who carried, sewed and swept without ever getting a clap. I have never been so happy to be booed. If you took any pictures or videos, please share them here. And let us meet soon for something to eat, so that we can talk it all over again.'"
          - plain: "A small child next door is afraid of me now. What can I do?"
            casual: "One small child in our street is now really scared of me. How do I fix that?"
            reply: "Meet the child with a parent there, in your ordinary clothes, and explain that it was pretend. Let them hold part of the costume or try being the villain, and don't hurry them."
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
            plain: "Our neighbourhood play will not happen. We lost the place for it, and then many actors left."
            reply: "What a shame, after you stepped up to rescue it once. Had you learned the part?"
          - terse: "Every line."
            casual: "Every single line. I mutter threats while I'm washing up."
            formal: "I had learned it completely."
            plain: "Yes, I knew all my lines."
            reply: "Then you've found out that you can hold sixty lines, which you didn't know before. That speech would go down well at any gathering."
          - terse: "Never got to find out if I was any good."
            casual: "What niggles is that I'll never know if I'd have been any good, with real people watching."
            formal: "I regret that I shall never know whether I would have been any good."
            plain: "Now I will never know if I was good at acting."
            reply: "That's a real thing to miss. You were trusted with a part ten times the size of your first, which tells you something. Ask someone who watched you rehearse what they thought."
          - terse: "Feel bad for the director."
            casual: "It's the director I feel for. Should I say something?"
            formal: "I would like to say something kind to the director."
            plain: "I feel bad for the woman who led us. What can I say to her?"
            reply: "Tell her one particular moment that you loved in rehearsal. She's probably thinking that she wasted everyone's time, and you can tell her otherwise."
        retold:
          - plain: "We have given up on our neighbourhood play. Too many people stopped coming to practice, so there will be no show."
            casual: "The neighbourhood play has been abandoned, because too many people dropped out. I'm disappointed, after all the work I put into the villain."
            reply: "I'm sorry. It's hard to prepare so much and never get to show it. Is there anything left to sort out?"
          - plain: "I invited some friends to watch. What should I tell them?"
            casual: "I'd already invited several friends. Could you word a message to let them know?"
            reply: "You could send: 'Sadly, our play has been cancelled because we no longer have enough actors. Thank you for wanting to come. It meant a lot to me.'"
          - plain: "We borrowed clothes and chairs for it. How do we give it all back?"
            casual: "We also have a pile of borrowed costumes and chairs. What's the best way to get it all returned?"
            reply: "Gather everything in one place, and match each thing to its owner while people still remember. Ask two others to share the deliveries this week. Return things clean, and mention any damage."
    moods:
      - feeling: amused
        emotion: amusement
        lines:
          - ["At practice for our neighbourhood play, the king's beard fell into his tea. <<I laughed until I cried, and I still giggle when I think of it.>> How do I keep a straight face next time?", "Look at his forehead instead of his chin, and breathe out slowly before your line. Run that scene several times in a row, until it becomes ordinary. Tying the beard on would help too."]
          - ["A dog walked into our neighbourhood play practice and sat on the best chair. <<It was the funniest thing I have seen all year, and I can't stop chuckling.>> Give me a line to send with the picture.", "Try: 'Our newest actor has arrived. He knows none of his lines and has already taken the best seat.' Or, more briefly: 'Please welcome the new director.'"]
      - feeling: shy
        emotion: embarrassment
        lines:
          - ["People who know me will be watching the neighbourhood play. <<I blush and want to hide whenever eyes turn to me.>> How can I get used to being looked at?", "Say your lines to one person you trust, then to two or three. On stage, look at the other actors or just above the crowd. Wearing a piece of your costume at practice can help as well."]
          - ["The others in the neighbourhood play all chat in the breaks. <<I stand at the edge looking at my feet, too timid to say a word.>> How do I start talking to them?", "Choose one person who is standing alone and ask, 'How did you come to be in the play?' Or ask someone to go through your lines with you, so that the words are already provided."]
      - feeling: exasperated
        emotion: annoyance
        lines:
          - ["Half the actors came late to our neighbourhood play practice again. <<I have told them ten times, and I am ready to tear my hair out!>> What can I say that will work?", "Suggest one rule to the director: start on time with whoever is there. Then tell the group once, calmly, 'When we start late, we lose a whole scene. Is there a time that suits everyone better?'"]
          - ["They keep changing my scene in the neighbourhood play. <<Again and again I learn it and they change it, and I have had all I can take.>> How do I ask them to stop?", "Speak to the director alone: 'I can't learn this while it keeps changing. Can we settle it at the next practice?' Record the agreed version on your phone, so that everyone has the same one."]
      - feeling: fond
        emotion: love
        lines:
          - ["I hardly knew the people in our neighbourhood play before. <<Now they are dear to me, and I smile at all their little habits.>> What nice thing can I do for them?", "Bring a simple snack to share at the next practice, or take a picture of everyone together and send it round. Telling each person one thing you enjoy about their acting costs nothing."]
          - ["An old man in our neighbourhood play always saves me a seat. <<I have grown to like him so much, he is like family to me.>> How can I stay friends with him afterwards?", "Start now, by walking home with him or asking him for tea outside practice. Take his number. A friendship that already has its own small habit is more likely to last beyond the play."]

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
            plain: "Our local {sport} team almost always loses, but they won a match in the district cup. I am going to follow them now."
            reply: "You've joined at the best moment, when nothing is expected. Do you know any of the players?"
          - terse: "Captain repairs phones at the market."
            casual: "The captain mends phones at the market. I'd no idea he could move that fast."
            formal: "Only the captain, who repairs phones at the market."
            plain: "I know the captain. He repairs phones at the market."
            reply: "That's the charm of a local side: you can congratulate the hero while he's at work. He'll be delighted that somebody noticed."
          - terse: "Hadn't felt part of this place in ages."
            casual: "Standing there yelling with everybody, I realised I hadn't felt part of this place in ages. It caught me off guard."
            formal: "Until that match, I had not felt part of this place for a long time."
            plain: "When we all shouted together, I felt part of this place. I had not felt that for a long time."
            reply: "Wanting the same thing as everyone around you can do that very quickly. Stand in the same spot next time, and the faces near you will soon be familiar."
          - terse: "How can I support the team?"
            casual: "What does a little team like that need from a brand new fan?"
            formal: "How might a new supporter be of use to the team?"
            plain: "What can I do to help the team?"
            reply: "Turn up, bring someone and learn the names, so that you can shout them. Small teams are also usually short of drinking water and people to carry things."
        retold:
          - plain: "Nobody thought our local {sport} team could win their district cup match, but they did. I saw it, and now I want to go to every match."
            casual: "I happened to see our local {sport} team pull off a surprise win in the district cup, and I've decided to follow them from here on."
            reply: "An unexpected win is a great way to start supporting a team. Do you know when they play next?"
          - plain: "No. How can I find out?"
            casual: "No idea. How do you find fixtures for a team that small?"
            reply: "Ask a player, or whoever looks after the place where they practise. Small teams often share dates in a phone group, so ask to be added. Check again on the day, since times often change."
          - plain: "I want a friend to come with me. What can I send him?"
            casual: "I'd like to bring a friend along. Can you write a message that might persuade him?"
            reply: "Try: 'Our local team won in the cup, and it was far more exciting than I expected. Come to the next match with me. You don't need to know anything, just shout when I do.'"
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
            plain: "Our local team is in the final of the district cup! The match is far away, and many of us are going."
            reply: "What a run! This is how a place gets a story that it tells for thirty years. Who are they up against?"
          - terse: "Last year's winners. They have a coach."
            casual: "Last year's champions. They've got matching bags and an actual coach."
            formal: "The reigning champions, who have a proper coach."
            plain: "They play last year's winners. That team even has a coach."
            reply: "Then all the pressure is on the other side. Favourites tend to get tense if the score stays close early on."
          - terse: "Need a chant."
            casual: "We need something to shout. Simple enough for grandmothers."
            formal: "Could you suggest a chant for our supporters?"
            plain: "Give us something easy to shout at the match."
            reply: "One voice calls 'Who came all this way?' and everyone answers 'We did!' For the journey itself, fix the ride home in advance, and don't let anyone overload the vehicle."
        retold:
          - plain: "Our local team keeps winning, and now they are in the district cup final! It is in another town, and I want to go."
            casual: "Our local team is through to the district cup final! It's an away match, and a group of us want to travel to it."
            reply: "How exciting, for a team that nobody expected to win! How many of you would be going?"
          - plain: "About twelve of us, and they asked me to arrange it. What do I need to do?"
            casual: "Around twelve, and somehow I'm the organiser. Could you give me a checklist?"
            reply: "Take it in this order:\n- Confirm the date, the starting time and any entry fee with the team.\n- Get a firm yes and a phone number from each person.\n- Ask two drivers for a return price, including waiting time, with a seat for everyone.\n- Collect the fares beforehand, and note who has paid.\n- Plan to arrive an hour early.\n- Tell people to bring water, food and something for the weather.\n- Agree on a meeting place for afterwards, and count everyone before you leave.\nPay the driver part at the start and the rest once you are home. Make sure he knows that a final can run late, and that he stays sober."
          - plain: "What can we write on a big cloth to hold up?"
            casual: "We're making a banner too. What should it say?"
            reply: "Keep it to a few big words, such as 'All the way with you' or 'Small team, big heart'. Add the name of your area, and use dark paint on a pale cloth so that the players can read it."
      - id: knocked_out
        after_days: [25, 45]
        summary: The local team went out of the cup in the next round.
        emotion: amusement
        thought: So this is what it's usually like.
        talk:
          - terse: "Local team's out of the district cup. Thrashed in the next round."
            casual: "Well, our local team's glorious cup run has lasted exactly one more match. They were flattened. It was so bad that by the end we were cheering whenever one of ours did anything at all, including standing up."
            formal: "Our local team has been knocked out of the district cup in the very next round, and by a very wide margin."
            plain: "Our local team is out of the district cup. They lost their next match very badly."
            reply: "You've now had the complete supporter's experience in two matches. Did you stay to the end?"
          - terse: "Yes. Clapped them off."
            casual: "Of course. About nine of us clapped them off like heroes."
            formal: "I did, and applauded them as they left."
            plain: "Yes, I stayed. A few of us clapped for them."
            reply: "Players remember who was still there on a day like that. It counts for more than cheering a win."
          - terse: "Will they even keep playing after that?"
            casual: "I'm a bit worried they'll pack it in altogether after a beating like that. Do little teams survive these things?"
            formal: "I wonder whether the team will carry on after such a defeat."
            plain: "Do you think they will stop playing after losing so badly?"
            reply: "Small teams survive heavy defeats all the time. They are more likely to fold for lack of players or a place to practise, so those are the things worth helping with."
          - terse: "What do I say to the captain?"
            casual: "I'm bound to see the captain at the market. What do I say?"
            formal: "What should I say when I next see the captain?"
            plain: "I will see the captain at the market. What should I tell him?"
            reply: "Skip the analysis. Tell him how much you enjoyed that first win, and ask when they're playing next."
        retold:
          - plain: "Our local team lost in the next round, so the district cup is over for them. They played so badly that we had to laugh."
            casual: "Our local team went out of the district cup in the very next round. It was so one-sided that it was almost funny."
            reply: "That was a short run, but it sounds as though you still had a good time. Will you keep watching them?"
          - plain: "Yes, I will. Write a few kind words that I can send to the players."
            casual: "I think so. Could you write a short, cheerful message for the players?"
            reply: "Here you are: 'Bad luck in the cup, and thank you for that first win. You gained at least one new supporter, and I will be there next time. Let us know when you play again.'"
          - plain: "What can I go and watch now that the cup is finished?"
            casual: "With the cup over, what is there for a supporter to go to?"
            reply: "Ask whether they play in a league or have friendly matches coming up. Many small teams are happy to have people at practice as well, and that is the easiest place to get to know them."
      - id: champions
        after_days: [25, 40]
        summary: The local team won the district cup.
        emotion: joy
        thought: I did nothing at all, and it's one of the best things I've ever done.
        talk:
          - terse: "Our local team won the district cup! Lost my voice."
            casual: "We won! Our local team won the district cup, right at the very end, and I have no voice left whatsoever. We sang the whole way home, and people were out in the road banging pans when we arrived."
            formal: "I am overjoyed to report that our local team has won the district cup. I cheered so much that I have lost my voice."
            plain: "Our local team won the district cup! I shouted so much that I lost my voice."
            reply: "Wonderful! And you were there from the first unlikely win. Where has the cup ended up?"
          - terse: "Captain's stall, among the phones."
            casual: "On the captain's stall, between the chargers. There's a queue to touch it."
            formal: "It is on display at the captain's phone stall."
            plain: "The captain keeps it on his stall, next to the phones."
            reply: "The perfect trophy cabinet. Get a picture of the whole team with it and note every name, because in twenty years people will argue about who played."
          - terse: "Kept thinking of the old fans who didn't live to see it."
            casual: "In the middle of it all I thought of the old folk who watched them lose for years and never lived to see this."
            formal: "I found myself thinking of the old supporters who did not live to see it."
            plain: "I thought about the old supporters who died before they could see this."
            reply: "They kept the team going through the years when there was nothing to cheer. Suggest taking the cup round to their families, who would probably love to hold it."
          - terse: "How do I get my voice back?"
            casual: "Now how do I get my voice back? I sound like a gate."
            formal: "How can I recover my voice?"
            plain: "What will help my voice come back?"
            reply: "Rest it, sip water and speak softly instead of whispering. It should return within a week; have it checked if you're still hoarse after three."
        retold:
          - plain: "The district cup is ours! Our local team won the final, and the whole area is happy."
            casual: "Our local team has won the district cup final! I still can't quite believe it."
            reply: "Congratulations! That is a wonderful end to a run that began with a surprise. Is anyone planning a celebration?"
          - plain: "We want to have one, but there is little money. How can we do it?"
            casual: "We'd like to, on almost no budget. Can you help me plan it?"
            reply: "A shared meal outdoors costs very little:\n- Ask the captain for a day when all the players can come.\n- Get permission to use the place where they practise, or a school yard.\n- Ask each household to bring one dish or some drinks, and their own plates.\n- Borrow chairs for the older people, and a speaker for music.\n- Have the team walk in together with the cup.\n- Call out each player's name, and thank the helpers too.\n- Find a few people beforehand who will clean up.\nKeep the speeches to five minutes, and leave time for the children to hold the cup. If a shop gives anything, thank the owner in front of everyone."
          - plain: "They may ask me to speak. What can I say?"
            casual: "I may be asked to say something for the supporters. What would work?"
            reply: "Try: 'I started watching you by chance, and I am so glad I did. You gave us something to shout about together. From all of us who stood and cheered, thank you, champions.'"
      - id: runners_up
        after_days: [25, 40]
        summary: The local team narrowly lost the district final.
        emotion: sadness
        thought: A few months ago I didn't know they existed.
        talk:
          - terse: "Our local team lost the district final. So close."
            casual: "We lost the final. Our little local team were ahead, too, and it slipped away right at the end. Nobody spoke on the way home. I didn't even care about this a few months ago, and now look at me."
            formal: "Our local team has lost the district final by the narrowest of margins. The journey home was a very quiet one."
            plain: "Our local team lost the district final. They were very close to winning."
            reply: "Close ones hurt most, because you can see the other ending so clearly. How are the players taking it?"
          - terse: "Youngest blames himself."
            casual: "The youngest made the last mistake, and he hasn't been seen outdoors since."
            formal: "The youngest blames himself for the final error."
            plain: "The youngest player made the last mistake. He thinks it is all his fault."
            reply: "He needs to hear from ordinary supporters that nobody blames him. Send word of something he did well earlier in the run."
          - terse: "What if that was their only chance?"
            casual: "I can't shake the thought that that was it, their one chance, and it'll never come round again."
            formal: "I fear that they may never have such a chance again."
            plain: "What if they never get a chance like this again?"
            reply: "Nobody can promise another final. But they now know they can reach one, and a run like this often brings in new players who would never have tried before."
          - terse: "Should we still do something for them?"
            casual: "Is it silly to throw them some kind of party for coming second?"
            formal: "Would a celebration still be appropriate?"
            plain: "They came second. Should we still make a party for them?"
            reply: "They have earned a celebration. A side known for losing reached a final and took the whole neighbourhood along. Give it a week, then feed them."
        retold:
          - plain: "Our local team played well in the district cup final, but they lost by very little. I feel so sad for them."
            casual: "Our local team lost the district cup final by the narrowest of margins. I'm surprised by how much it hurts."
            reply: "I'm sorry. After following them all that way, of course it hurts. Getting to the final was still far more than anyone expected."
          - plain: "I want to send the team a message from all of us who watched. Can you write it?"
            casual: "I'd like to send the team a message on behalf of the supporters. Could you draft one?"
            reply: "Here is one you could send to the captain:\n\n'To the whole team, from all of us who came to watch. We know how much that final hurt, because it hurt us too. But we want you to know how proud we are. When this cup began, nobody expected you to win a match, and you went all the way to the last one and very nearly won that as well. You gave people here a reason to stand together and shout. No single player lost it, and we would not swap any of you. Rest now, and tell us when you are playing again. We will be there, and we will bring more people with us.'"
          - plain: "Should I send it now or wait?"
            casual: "Is it better to send that straight away, or give them a few days?"
            reply: "Send it now, while they may be wondering what people think of them. Don't expect a quick answer, and leave any talk about what went wrong for them to start."
    moods:
      - feeling: giddy
        emotion: excitement
        lines:
          - ["Our local team is still in the district cup! <<I keep bursting into song and skipping about, so happy that my head is spinning.>> What fun thing can I make for the next match?", "Make a shaker from a bottle and a handful of small stones, and tie on strips of cloth in the team's colour. Make a few spare ones, so that the people beside you can join in."]
          - ["A player from our local cup team waved to me in the street. <<I squealed with joy, and I have been bouncing and grinning ever since.>> What can I say when I see him again?", "Try: 'I've been following you in the cup, and I'm loving it. Good luck in the next one!' Mention a moment of his that you enjoyed. Local players rarely hear that, so he'll probably be delighted."]
      - feeling: jittery
        emotion: nervousness
        lines:
          - ["Our local team has another cup match coming. <<My stomach is in knots, my hands tremble, and I jump at every sound.>> How can I calm down?", "Take a brisk walk, and go easy on tea and coffee. Breathe out slowly for longer than you breathe in. On the day, stand with someone you know and give your hands a job, such as clapping."]
          - ["I keep thinking about the next cup match for our local team. <<I am so on edge that I am biting my nails and can't eat.>> How do I take my mind off it?", "Stay away from match talk for the rest of the day, and start a job that keeps your hands busy. Try a small, plain snack. Your part is only to turn up and cheer."]
      - feeling: protective
        emotion: caring
        lines:
          - ["A man was making fun of our local team and their chances in the cup. <<Those are our players, and I will stand in front of anyone who tries to hurt them.>> What can I say to him?", "Keep it friendly: 'They play for nothing, and they're still in the cup. Come and watch before you judge.' If he only wants an argument, walk away and save your voice for the match."]
          - ["Some people shout cruel things at the youngest player on our local cup team. <<I want to shield that kid and keep every hard word away.>> How can I help?", "Get a few supporters to cheer the player by name, especially after a mistake. Tell the captain or an organiser what is being shouted, and let them deal with it, so that it doesn't become a fight."]
      - feeling: sheepish
        emotion: embarrassment
        lines:
          - ["At our local team's cup match, I cheered loudly for the wrong side by mistake. <<Everyone turned round, and I could only give a silly grin and look at my shoes.>> What do I say when they tease me?", "Get in first: 'I'm new, but I've checked, and I know which ones are ours now.' Laughing along usually ends it quickly, and at least the regulars will remember who you are."]
          - ["I used to say our local team was no good, and now I follow their cup run. <<A friend caught me cheering, and I went red and mumbled like a child found out.>> How do I own up?", "Just say: 'You caught me. I was wrong about them, and I'm glad.' Then invite your friend to the next match. Most people enjoy hearing that too much to tease for long."]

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
            plain: "I forgot the end of a story I heard as a child. So I am going to visit old people and record their stories on my phone."
            reply: "Some of those may exist nowhere else. What do you remember of the one that started this?"
          - terse: "A girl lends her shadow to a crow."
            casual: "A girl lends her shadow to a crow, and he won't give it back. And then, nothing."
            formal: "It concerns a girl who lends her shadow to a crow."
            plain: "A girl lends her shadow to a crow, and he keeps it. I don't remember the rest."
            reply: "That's a fine way to get people talking. Tell them your half and stop, because few people can resist finishing or correcting a story."
          - terse: "The woman who told it to me has died."
            casual: "The old woman who told it to me is long gone. I can still hear her doing the crow's voice, just not what it said."
            formal: "The woman who first told it to me has died, so I cannot ask her."
            plain: "The old woman who told me that story has died."
            reply: "Then make your own half the first recording, told as nearly as you can in her way. Say her name at the start, so that she is in the collection too."
          - terse: "Recording tips?"
            casual: "Anything I should know before I go waving a phone at people?"
            formal: "Have you any advice on making the recordings?"
            plain: "What should I know before I start to record people?"
            reply: "Ask permission, say the teller's name and the date first, and let them use their own language. Bring a child if you can, as tellers come alive for one."
        retold:
          - plain: "The old people near me know folk tales that the children have never heard. I want to record them before they are lost."
            casual: "I've decided to record the folk tales that older people around here still remember, before there's nobody left to tell them."
            reply: "That is well worth doing, and a phone is all you need. Is there someone you could begin with?"
          - plain: "There is an old woman down the road. How should I ask her?"
            casual: "There's an elderly woman nearby who's known for her stories. How should I approach her?"
            reply: "Visit without recording anything, and say: 'People tell me you know the old tales. I would love to hear one, and to record it so the children can hear it too. Which day would suit you?'"
          - plain: "What if she says she has forgotten them?"
            casual: "And if she says she can't remember any?"
            reply: "Ask about something small, such as a tale with a clever animal, or one that scared her as a child. Then leave it for a few days. Stories often come back after the visitor has gone."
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
            plain: "I have recorded seven old stories now. Three people gave me three different endings for the girl and the crow."
            reply: "That's the mark of a living tale, since each household bends it a little. Does any of them match what you heard as a child?"
          - terse: "One. She tricks him at noon."
            casual: "One does! She gets him at noon, when the shadow's too small to hold. I got goosebumps."
            formal: "One does, in which the girl outwits him at noon."
            plain: "Yes, one is the same. The girl tricks the crow at noon."
            reply: "So you have your ending back. Keep all three, each under its teller's name, and tell anyone who asks that you only collect them and don't judge."
          - terse: "One teller wanders off topic a lot."
            casual: "One old man takes forty minutes per story, with detours about everyone he's ever met. Do I steer him?"
            formal: "One teller digresses at great length. Should I intervene?"
            plain: "One old man keeps leaving the story to talk about other things. Should I stop him?"
            reply: "Let him wander, as the detours may be what his family treasures most. Bring him back with 'and what did the crow do?' And copy the recordings somewhere safe."
        retold:
          - plain: "I have seven folk tales on my phone now. One is about a crow, and three old people each told me a different ending. It made me laugh."
            casual: "My folk tale collection is up to seven, and one story about a crow has three rival endings. Each teller is sure theirs is the real one."
            reply: "Seven is a good start, and different endings are normal for tales passed on by voice. All three are worth keeping."
          - plain: "I am starting to mix them up. What should I note for each story?"
            casual: "I'm starting to lose track of them. What details should I log for each recording?"
            reply: "Note these for each one, or say them at the start of the recording:\n- A number and a short title.\n- The teller's name and rough age.\n- The date and the place.\n- The language it was told in.\n- Who they first heard it from, and where that person lived.\n- Any old words or songs in it, with their meaning.\n- Whether they are happy for others to hear it.\nGive the three crow endings the same title, followed by each teller's name, so that they stay together. Do the seven you have this week, while you still remember. It is also wise to keep a second copy away from your phone."
          - plain: "They want me to say which ending is right. What do I tell them?"
            casual: "All three want me to declare a winner. How do I get out of that?"
            reply: "Say: 'Each of you has kept it the way your own family told it, and I need all three.' Then ask who taught them, which usually interests them more than the argument."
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
            plain: "I have finished collecting the old stories, and I have twenty. People came together to hear some of them."
            reply: "You went looking for one ending and saved twenty stories. What was the best moment?"
          - terse: "Heard a kid retelling the crow story afterwards."
            casual: "Afterwards I heard a little girl telling the crow one to her brother, with a fourth ending."
            formal: "Afterwards, I overheard a child retelling the story of the crow."
            plain: "Later I heard a little girl telling the crow story to her brother."
            reply: "Then it's travelling under its own power again, which no recording can do for it. In seventy years, that child may be the one people come to for it."
          - terse: "Some tellers are very frail. The recordings feel precious now."
            casual: "A couple of the tellers have got very frail since I began. It's dawning on me that these recordings will outlast the voices."
            formal: "Some of the tellers are now very frail, and I realise how precious the recordings will become."
            plain: "Some of the old people are very weak now. I am glad that I have their voices."
            reply: "Their families may treasure the coughs and the laughter as much as the tales, so keep the uncut versions. Visit the frailest again soon, just for the company."
          - terse: "Where should copies go?"
            casual: "Where do I put the stories so they outlive this phone?"
            formal: "Where should I deposit copies of the recordings?"
            plain: "Who should I give copies of the stories to?"
            reply: "With each teller's family first, then a school or library. Ask every teller before anything goes online, since some stories are meant to stay close."
        retold:
          - plain: "My collection of folk tales is complete, with twenty stories. I played some of them to the neighbours, and they loved it."
            casual: "I've completed my folk tale collection at twenty stories, and played a few at a local gathering. I'm really proud of how it turned out."
            reply: "Congratulations! Those tales have now been saved and heard again. Has anyone asked to use them?"
          - plain: "A teacher wants them for her school. What should I agree with her first?"
            casual: "A teacher would like them for her pupils. What should I settle before handing them over?"
            reply: "First ask each teller whether their story may go to the school. Then agree these with the teacher:\n- She gets copies, and you keep the originals.\n- The teller's name is said whenever a story is played.\n- Nothing is sold or put online without asking again.\n- A teller can have a story taken out at any time.\n- She listens first, since some old tales are too frightening for small children.\n- If the stories are translated, the original voices are kept as well.\nPut this in a short message, so that you both have it. You could also suggest inviting a teller to the class, as the children would enjoy hearing a tale in person."
          - plain: "How can I thank the old people who told the stories?"
            casual: "What's a fitting way to thank the tellers?"
            reply: "Visit each one and play their own story back to them. Tell them what the listeners said, and leave a copy with someone in their family who can play it again."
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
            plain: "The memory card in my phone broke, and the old stories I recorded are gone. I will not start again."
            reply: "I'm sorry. That's many hours of other people's voices, and of your care. Had you sent any of them to anyone?"
          - terse: "One or two, maybe."
            casual: "One or two, now you say it, to the tellers' grandchildren."
            formal: "I may have sent one or two to the tellers' relatives."
            plain: "I think I sent one or two to the old people's grandchildren."
            reply: "Ask them, because those may still be sitting in their chats. Keep the card, too, and don't format it; a specialist can sometimes recover files."
          - terse: "Can't forgive myself for not making copies."
            casual: "I'm so cross with myself. Copying them would have taken ten minutes, and every day I thought, tomorrow."
            formal: "I find it hard to forgive myself for not making copies."
            plain: "I am angry with myself because I did not make copies."
            reply: "Almost everyone puts that job off, and most simply get away with it. You still carry a good deal in your head, so tell the tales aloud while you remember them."
          - terse: "Feel I wasted the tellers' time."
            casual: "I feel like I wasted all those old people's afternoons."
            formal: "I fear that I have wasted the tellers' time."
            plain: "Those old people gave me their time, and I wasted it."
            reply: "They were asked for their stories and listened to, perhaps for the first time in years. And you know how the crow tale ends now, so you can pass it on."
        retold:
          - plain: "Most of the folk tales I recorded are lost, because my memory card stopped working. I am too sad to go on with the collection."
            casual: "A faulty memory card has wiped out most of my folk tale recordings. I can't face starting over, so I'm giving up the collection."
            reply: "I'm so sorry, after all those visits. Put the card somewhere safe and don't erase it, as files can sometimes be recovered. Do the tellers know?"
          - plain: "Not yet. I don't know how to tell them."
            casual: "No, and I'm dreading it. How do I break it to them?"
            reply: "Go in person if you can, and say: 'The card in my phone failed, and most of the stories are gone. I am very sorry. I loved hearing yours, and I hope you will keep telling it.'"
          - plain: "Two stories are still on the phone. How do I keep them safe?"
            casual: "Two recordings survived on the phone itself. How do I make sure I don't lose those too?"
            reply: "Send both to someone you trust now, and ask them to save the files and check that they play. Give each teller's family a copy as well. Don't put anything more on the faulty card."
    moods:
      - feeling: nostalgic
        emotion: sadness
        lines:
          - ["One of the folk tales I am collecting was told to me when I was small. <<It took me right back to those happy evenings, and I miss my childhood so much.>> How can I keep that memory?", "Record yourself describing one of those evenings: who was there, where you sat and what you could smell. Keep it beside the tale. Someone who grew up with you may remember more."]
          - ["Collecting old stories brings back the home where I grew up. <<Those were the good days, and I long to be a child there again, listening with the others.>> How can I bring a little of it back?", "Invite a few people to sit together one evening, with a snack you had in those days, and tell one tale yourself. You could also call someone who listened with you then."]
      - feeling: enchanted
        emotion: joy
        lines:
          - ["I heard a folk tale for my collection about a tree that sings. <<It was pure magic, and I walked home under its spell with the whole world shining.>> How can I tell it so others feel that?", "Keep the teller's own words for the best moment, and slow down just before it. If the tree has a song, sing it softly each time. Don't explain the meaning afterwards."]
          - ["The old stories I am recording are so beautiful. <<I listen with my mouth open, carried off to a land of wonders.>> How do I ask for more of that kind?", "Tell the teller which moment you loved, and ask, 'Do you know another where something impossible happens?' Naming a talking animal, a spirit or a hidden kingdom may bring one to mind."]
      - feeling: inadequate
        emotion: nervousness
        lines:
          - ["I am collecting our old folk tales, but I have no training. <<I am not good enough for this work, and anyone else would do it better.>> What do I really need to know?", "You need to ask permission, record clearly, note who is speaking and listen without interrupting. That is most of the job. Being someone the tellers know is an advantage that a trained stranger wouldn't have."]
          - ["I listened to my own questions on the folk tale recordings. <<I fall so far short, and I just don't have what this job needs.>> How can I do it better?", "The tales matter far more than the questions. Three will do: 'Who told you this?', 'What happened next?' and 'Do you know another?' Then stay quiet a little longer than feels natural."]
      - feeling: honoured
        emotion: gratitude
        lines:
          - ["An old woman gave me a tale for my collection that she has told only to her family. <<She chose me for it, and that is a great privilege.>> How do I treat it with respect?", "Ask her who may hear it, and record her answer with the tale. Keep her words unchanged and her name attached. Tell her, too, what it means to you to be trusted with it."]
          - ["An old man put on his best clothes to tell me a folk tale for my recordings. <<To be shown such respect and trust makes me stand taller.>> What should I say to him?", "You could say: 'You treated my visit as something important, and I will treat your story the same way.' Offer to take his picture in those clothes, and bring him a copy."]
