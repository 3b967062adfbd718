situations:
  - id: entertainment.singer_three_songs
    need: physical
    who: {age: [18, 70]}
    where: [venue, outdoors]
    when: {hours: [14, 24]}
    emotion: disappointment
    label: the concert where the star sang only three songs
    summary: Stood five hours at a {detail} for a singer who left after three songs.
    thought: Five hours on my feet, and he didn't even sing that one.
    implicit: [comfort, spending]
    appeals: {exertion: high}
    detail:
      values: [racecourse | racetrack, quarry, airfield | airstrip, car park | parking lot, riverbank | riverside, showground | fairground]
      questions:
        - Where was the free concert held at which the star left after three songs?
        - I stood five hours for a singer who barely sang. At what sort of place?
    advice:
      - lie with your legs up a wall for ten minutes
      - soak your feet in a basin of warm water
      - roll each sole over a bottle
      - take a short, easy walk twice a day
    opening:
      terse: "Free concert at a {detail} {when}. Stood five hours. Star sang three songs."
      casual: "Went to a free concert at a {detail} {when}. Five hours on my feet through speeches and sponsors, and the star finally strolls on, sings three songs, shouts the wrong name for the town and leaves."
      formal: "I stood for five hours at a free concert held at a {detail} {when}. The principal singer performed just three songs before departing."
      plain: "I went to a free concert at a {detail} {when} and stood for five hours. The singer sang only three songs, and then he left."
      reply: "That works out at a hundred minutes of standing per song. How are your legs after it?"
    follow:
      terse: "Calves and feet still ache."
      casual: "Still aching, calves and feet both. I'm walking like a very old duck."
      formal: "My calves and feet are still aching."
      plain: "My legs and feet still hurt."
      reply: "Standing still is harder on them than walking. To ease them, {advice}. If one calf turns swollen, hot or red, have it seen the same day."
    feeling:
      terse: "Disappointed after all that waiting."
      casual: "I'm just disappointed. I thought it'd be a night I'd talk about for years."
      formal: "I came away very disappointed."
      plain: "I am disappointed. I expected a great show."
      reply: "You brought far more to the occasion than the singer did. It's reasonable to feel short-changed, even at a free show."
    masked:
      - "A short concert is nothing. <<I learned all the words to my favourite song, and I stayed on after the end, hoping for it>>."
      - "Five hours is a long time on your feet. I hope your legs get some rest."
    asks:
      short:
        want: to know why stars play such short sets
        terse: "Why only three songs?"
        casual: "Why would he come all that way for three songs?"
        formal: "Why might a performer appear so briefly?"
        plain: "Why did he sing only three songs?"
        reply: "At free events, sponsors often book an appearance instead of a full set. Speeches also overrun while the closing time stays fixed, so the last act gets cut."
      stand:
        want: a way to stand for hours without aching
        terse: "How to stand for hours without aching?"
        casual: "Is there a trick to standing that long and still having legs afterwards?"
        formal: "How can one stand for long periods more comfortably?"
        plain: "How can I stand for hours with less pain?"
        reply: "Keep your knees soft, shift your weight often and rise on your toes every few minutes. Cushioned shoes and regular water help too."
      timing:
        want: a way to guess when the main act starts
        terse: "How to guess when the star's really on?"
        casual: "Next time, how do I work out when the real thing starts?"
        formal: "How might I judge when the main act will really appear?"
        plain: "How can I tell when the main singer will start?"
        reply: "Find out when the event must end and count back an hour and a half. The food sellers and sound crew usually know better than the poster."
      local:
        want: places to hear a full evening of live music
        terse: "Where can I hear a proper full set?"
        casual: "Where do I find musicians who actually want to play?"
        formal: "Where might I hear a full performance at little cost?"
        plain: "Where can I hear musicians who play for longer?"
        reply: "Look at college shows, community halls and local bands' own events. Performers who are still making their name usually have to be asked to stop."
    closing:
      terse: "Sitting down for a week."
      casual: "He can sing to me through the phone from now on, while I lie down."
      formal: "Thank you. I shall do my listening seated for a while."
      plain: "From now on I will listen to him on my phone."
      reply: "A recording does have its merits: it starts on time and plays as many songs as you like."

  - id: entertainment.pulled_up_to_dance
    need: physical
    who: {age: [18, 75]}
    where: [venue, visiting, outdoors]
    when: {hours: [12, 24]}
    emotion: embarrassment
    label: the dance I was pulled into at a celebration
    summary: Was pulled into a group dance, turned the wrong way and knocked over a {detail}.
    thought: Thirty people went left.
    implicit: [pace, exertion]
    detail:
      values: [speaker | loudspeaker, vase, tripod, bench, lantern, drum]
      questions:
        - What did I knock over when I turned the wrong way in the dance?
        - I was dragged into a group dance and sent something flying. What?
    advice:
      - copy someone who has their back to you
      - learn the feet first and leave the arms for later
      - clap through one full round before joining
      - stand between two people who know it well
    opening:
      terse: "Dragged into a group dance at a celebration {when}. Turned wrong way. Toppled a {detail}."
      casual: "At a celebration {when} somebody hauled me into one of those dances where everyone knows the steps. They all spun left. I spun right, with real commitment, straight into a {detail}. Over it went. Nobody hurt, everybody watching."
      formal: "I was drawn into a group dance at a celebration {when}. I turned in the wrong direction and knocked over a {detail}, fortunately without injury."
      plain: "Someone pulled me into a dance at a celebration {when}. I did not know the steps. I turned the wrong way and knocked over a {detail}. Nobody was hurt."
      reply: "You were given an exam with no lesson. Were you copying somebody who was facing you?"
    follow:
      terse: "Yes, woman opposite."
      casual: "Yes! The woman opposite. I was following her so faithfully."
      formal: "I was following the woman directly opposite me."
      plain: "Yes, I was copying the woman across from me."
      reply: "That explains it, since her left was your right and you mirrored her. Next time you're pulled in, {advice}."
    feeling:
      terse: "Embarrassed beyond words."
      casual: "I was so embarrassed I wanted the floor to open."
      formal: "I have rarely been so embarrassed in public."
      plain: "I was so embarrassed. Everyone was watching."
      reply: "It feels enormous from the inside. To the others you were a good sport who got up and danced."
    masked:
      - "One dance is nothing. <<I have already begged two people to delete the video of me>>."
      - "Nobody showed you the steps, and nobody was hurt. Copying someone who faces you turns everything round."
    asks:
      beat:
        want: a way to find the beat in music
        terse: "How do I find the beat?"
        casual: "How do people just know where the beat is? Can that be learned?"
        formal: "Is there a way to learn to find the beat?"
        plain: "How can I learn to follow the beat?"
        reply: "Listen for the lowest drum and ignore the singer. Walk on the spot to it, counting to eight, for one song a day."
      video:
        want: a way to get a clip of it taken down
        terse: "Someone filmed it. How do I get it deleted?"
        casual: "Of course somebody filmed it. How do I ask them not to spread it about?"
        formal: "A guest recorded the incident. How should I ask for it not to be shared?"
        plain: "Someone filmed it. How do I ask them not to share it?"
        reply: "Message them privately and lightly: 'Glad I entertained you, but please keep that one off the groups.' Most people agree when asked directly."
      decline:
        want: a gracious way to refuse a dance
        terse: "Nice way to refuse next time?"
        casual: "When an auntie has me by the wrist, is there any polite escape?"
        formal: "How may I decline to dance without giving offence?"
        plain: "How can I politely say no to dancing?"
        reply: "Offer something instead: 'Let me hold your things and cheer.' People pulling you up mostly want to know that you're enjoying yourself."
      host:
        want: a message to send to the host
        terse: "Message for the host?"
        casual: "I should say something to the host about the {detail}, shouldn't I?"
        formal: "What should I write to the host about the mishap?"
        plain: "What should I say to the host about the {detail}?"
        reply: "'Thank you for a lovely celebration, and sorry for dancing with your {detail}. Please tell me if it needs putting right.'"
    closing:
      terse: "Next time I'll turn the right way."
      casual: "Thanks. I'll be dancing well away from all objects in future."
      formal: "Thank you. I may yet venture onto the floor again."
      plain: "Thank you. I will be more careful when I dance."
      reply: "Those dances repeat the same few steps, so the second time is far easier than the first."

  - id: entertainment.song_out_loud
    need: environmental
    where: [transit]
    emotion: embarrassment
    label: the song I played to a vehicle full of strangers
    summary: Played a children's song about a {detail} aloud on public transport, believing the earphones were connected.
    thought: I turned it up. Twice.
    implicit: [technology, detail]
    detail:
      values: [banana, chicken | hen, frog, potato, hippo | hippopotamus, caterpillar]
      questions:
        - What was the song about that I played aloud to all the passengers?
        - My earphones weren't connected and everybody heard a children's song. About what?
    advice:
      - lift one earpiece out to check as the music starts
      - begin every journey with the volume at zero
      - look for the headphone symbol before pressing play
      - cover the phone's speaker briefly and listen for a change
    opening:
      terse: "Earphones weren't connected {when}. Whole {transport} heard me play a children's song about a dancing {detail}."
      casual: "On the {transport} {when} I had my earphones in and was enjoying a children's song about a dancing {detail}. Don't ask. It seemed a bit quiet, so I turned it right up. The earphones were not connected."
      formal: "While on the {transport} {when}, I played a children's song about a dancing {detail} at full volume, in the mistaken belief that my earphones were connected."
      plain: "On the {transport} {when} I played a children's song about a dancing {detail}, very loud. My earphones were in my ears but not connected, so everyone heard it."
      reply: "The earpieces would have muffled it just enough to fool you. How long did the concert last?"
    follow:
      terse: "Twice through. Then a man tapped me."
      casual: "Twice through, before an old gentleman tapped my shoulder and asked if I had anything else."
      formal: "It played twice before a fellow passenger alerted me."
      plain: "It played twice before an old man told me."
      reply: "A patient audience. To be sure that your next performance is private, {advice}."
    feeling:
      terse: "So embarrassed they all heard it."
      casual: "I've never been so embarrassed. I'd been nodding along."
      formal: "I was extremely embarrassed for the rest of the journey."
      plain: "I was so embarrassed in front of all those people."
      reply: "Of all the things a phone can blurt out, that's among the most lovable. You improved several people's journeys."
    masked:
      - "<<I got off three stops early and walked, rather than stay among those passengers>>. One song is no big thing."
      - "With earphones in, it is hard to tell where sound comes from. The old man did you a good turn."
    asks:
      connection:
        want: to know why earphones keep disconnecting
        terse: "Why do earphones keep disconnecting?"
        casual: "Why would they drop out like that? I'm sure I'd connected them."
        formal: "What might cause earphones to lose their connection?"
        plain: "Why did my earphones stop being connected?"
        reply: "With wired ones it's usually fluff in the socket, or a case stopping the plug going fully in. Wireless ones drop out on a low battery."
      volume:
        want: a safe volume for listening while travelling
        terse: "Safe volume when travelling?"
        casual: "How loud can I have them over the engine without wrecking my ears?"
        formal: "What is a safe listening volume on a noisy journey?"
        plain: "How loud can I listen without harming my ears?"
        reply: "Stay around sixty per cent or lower, with breaks. A snug fit blocks engine noise, so you're less tempted to turn it up."
      catchy:
        want: to know why children's songs are so catchy
        terse: "Why are kids' songs so catchy?"
        casual: "In my defence, why are those songs so horribly catchy?"
        formal: "What makes children's songs so memorable?"
        plain: "Why do children's songs stay in my head?"
        reply: "They use few notes, a bouncing pace and endless repetition, so your brain can predict every step. That works just as well on adults."
      regulars:
        want: something to say if a passenger recognises me
        terse: "If a passenger recognises me?"
        casual: "What if one of them spots me again and starts humming?"
        formal: "What should I say if one of the passengers recognises me?"
        plain: "What do I say if one of those people teases me?"
        reply: "Nod graciously and say, 'No requests today.' You'll have an ally on that route for good."
    closing:
      terse: "Silent travel from now on."
      casual: "It's still a good song, for the record. Thanks."
      formal: "Thank you. I shall take more care in future."
      plain: "Thank you. I still like the song."
      reply: "Somewhere, at least one of those passengers is humming about a {detail} and can't think why."

  - id: entertainment.festival_solo
    need: physical
    where: [home, outdoors, transit]
    when: {festival: true}
    emotion: nervousness
    label: the verse I agreed to sing at the neighbourhood show
    summary: Agreed to sing a verse at a {festival} show, accompanied by a {detail}.
    thought: It was a perfectly good voice until somebody wanted to hear it.
    implicit: [tradition, planning]
    detail:
      values: [flute, keyboard, tambourine, violin | fiddle, accordion, trumpet]
      questions:
        - Which instrument was to accompany my verse at the neighbourhood show?
        - I agreed to sing alone for the festival, with one player beside me. Playing what?
    advice:
      - ask for the song to be pitched a little lower
      - hum through a straw for two minutes beforehand
      - breathe into your belly one line before the high part
      - slide up and down gently like a siren to warm up
    opening:
      terse: "Singing one verse at a local {festival} show. Just me and a {detail}. Throat's tight."
      casual: "They were short of people for the neighbourhood {festival} show and somehow I'm singing a verse. Alone. Just me and one {detail}. I've been trying it over, and my throat keeps closing up like a fist."
      formal: "I have agreed to sing a verse at a neighbourhood show for {festival}, accompanied only by a {detail}. My throat tightens whenever I practise."
      plain: "I have to sing a verse alone at our local {festival} show, with just one {detail} playing. When I practise, my throat gets tight."
      reply: "A tight throat is very common and usually fixable. Does it happen all the way through, or at one spot?"
    follow:
      terse: "The high note."
      casual: "At the high note. I can see it coming from two lines away."
      formal: "Only as I approach the highest note."
      plain: "Only at the high note."
      reply: "You're probably bracing for it, which squeezes the sound. Keep your chin level, and {advice}."
    feeling:
      terse: "Nervous. They all know me."
      casual: "I'm terribly nervous. Strangers would be fine, but I have to go on living among these people."
      formal: "I am nervous, particularly as the audience will know me."
      plain: "I am very nervous. All these people know me."
      reply: "Knowing you is what puts them on your side. A neighbourhood crowd is pleased before you've opened your mouth."
    masked:
      - "One verse is no big thing. <<I can hardly eat when I think of that note coming, and I have asked who could take my place>>."
      - "They asked you because they like your voice. The rest of the verse is already there."
    asks:
      drink:
        want: to know what to drink before singing
        terse: "What to drink beforehand?"
        casual: "Everyone's got a magic drink for the voice. Does any of it work?"
        formal: "Is there anything I should drink before I sing?"
        plain: "What should I drink to help my voice?"
        reply: "Plain water through the day does most. A warm drink with honey feels soothing, though nothing you swallow touches the vocal cords directly."
      words:
        want: a rescue plan for forgotten words
        terse: "If I forget the words?"
        casual: "What do I do if the words just fall out of my head?"
        formal: "How should I recover if I forget the words?"
        plain: "What if I forget the words?"
        reply: "Keep the tune going on 'la' and open your arms to the crowd. If they know the song they'll sing it for you, and think you planned it."
      mic:
        want: to know how to hold a microphone
        terse: "How do I hold a mic?"
        casual: "I've been told there's a microphone. How close do I get to it?"
        formal: "What is the correct way to hold a microphone?"
        plain: "How should I hold the microphone?"
        reply: "By the handle, pointing at your mouth, about three fingers away. Keep it from facing the loudspeakers, which is what causes the squeal."
      cue:
        want: a way to know when to come in
        terse: "How do I know when to start?"
        casual: "I never know when to come in. How do I sort that out with the {detail} player?"
        formal: "How can I be sure of coming in at the right moment?"
        plain: "How can the {detail} player show me when to start?"
        reply: "Ask the player to use the verse's last line as an introduction and then nod. Practise just that entrance together three times."
    closing:
      terse: "Back to practising."
      casual: "Okay. Apologies in advance to everyone within earshot."
      formal: "Thank you. I will return to my practice."
      plain: "All right, I will go and practise."
      reply: "Keep it short and gentle, and stop if you get hoarse. You want some voice left for {festival}."

  - id: entertainment.festival_parade_diverted
    need: environmental
    where: [outdoors, transit]
    when: {festival: true, hours: [10, 22]}
    emotion: disappointment
    label: the festival parade that went down another road
    summary: Waited by the {detail} for a {festival} parade that took another route.
    thought: The best spot I've ever had, for watching an empty road.
    implicit: [exertion, technology]
    detail:
      values: [bridge, post office, water tower, bakery, roundabout | traffic circle, petrol station | gas station]
      questions:
        - Which landmark did I wait beside for the parade that never came past?
        - The festival parade changed its route and left me standing. Next to what?
    advice:
      - head for the place where it finishes
      - ask a traffic officer where it will turn next
      - follow the balloon and snack sellers
      - ring someone along the way to find out where it is
    opening:
      terse: "Waited two hours by the {detail} for the {festival} parade. Route's been changed."
      casual: "There's a parade on for {festival} and I got myself the perfect spot by the {detail}, two hours early. I did think it was nice and uncrowded. Someone's just told me they changed the route."
      formal: "I have waited two hours beside the {detail} to see a parade for {festival}, and have just been told that its route has been altered."
      plain: "I have waited two hours by the {detail} to see the {festival} parade. Someone just told me it is going a different way."
      reply: "All that patience spent on the wrong road. Can you hear it from where you are?"
    follow:
      terse: "Faint drums. Can't tell where."
      casual: "Just some faint drums, and they seem to be coming from every direction."
      formal: "I can hear distant drums, but cannot place them."
      plain: "I hear drums far off, but I cannot tell where."
      reply: "Then it's still going, and parades move slower than you walk. Echoes will mislead you, so {advice}."
    feeling:
      terse: "Disappointed. Wanted to see the start."
      casual: "I'm so disappointed. The moment it comes round the corner is the whole point."
      formal: "I am disappointed to have missed its arrival."
      plain: "I am disappointed. I wanted to see it arrive."
      reply: "You'd earned that moment with two hours of waiting. It's a real shame that nobody put up a sign."
    masked:
      - "<<I put on my best clothes for this, and now a whole year must pass before I can see it>>. One parade is no big thing."
      - "You came early and chose your place with care. Someone nearby may know which way it went."
    asks:
      view:
        want: a way to see from the back of a crowd
        terse: "How to see from the back?"
        casual: "If I do catch it I'll be right at the back. How do I see anything?"
        formal: "How can I get a view if I arrive behind the crowd?"
        plain: "How can I see from the back of a crowd?"
        reply: "Step further back onto a slope or some steps, or find the outside of a bend. Stay off walls and awnings, which give way under spectators."
      crush:
        want: the warning signs of a dangerous crowd
        terse: "When is a crowd too tight?"
        casual: "It'll be packed over there. How do I know when a crowd's getting unsafe?"
        formal: "How can I tell when a crowd is becoming dangerous?"
        plain: "How do I know when a crowd is not safe?"
        reply: "If you're touched on all sides or can't lift your hands easily, leave. Edge out diagonally with your arms in front of your chest, avoiding narrow lanes."
      pockets:
        want: a way to keep my phone safe in the throng
        terse: "How to keep my phone safe in the crowd?"
        casual: "Where do I put my phone and money so they come home with me?"
        formal: "How should I protect my belongings among so many people?"
        plain: "Where should I keep my phone and money?"
        reply: "Use a front or inside pocket, or a bag worn across your chest. Be most alert when something spectacular passes and everyone looks up."
      later:
        want: a way to watch the part I missed
        terse: "Any way to see what I missed?"
        casual: "Will I be able to see the beginning anywhere afterwards?"
        formal: "Is there some way to view the part that I have missed?"
        plain: "Where can I watch the part I missed?"
        reply: "Search for your area's name with {festival} and sort by newest. Local pages often post long videos within hours."
    closing:
      terse: "Off to find it."
      casual: "Right, goodbye {detail}, it's been lovely. I'm going drum hunting."
      formal: "Thank you. I will set off in pursuit."
      plain: "I am leaving the {detail} to look for it now."
      reply: "Good hunting. Tell anyone else who is still waiting there before you go."

  - id: entertainment.festival_street_decorations
    need: environmental
    where: [home, outdoors]
    when: {festival: true, hours: [9, 22]}
    emotion: joy
    label: the paper decorations our whole lane made together
    summary: Joined the lane in hanging paper {detail} for {festival}.
    thought: Same old lane, and I keep going out to look at it.
    implicit: [spending, planning]
    appeals: {tradition: high}
    detail:
      values: [stars | star, fish, birds | bird, flowers | flower, pinwheels | windmills | pinwheel, hearts | heart]
      questions:
        - What shape were the paper decorations our lane hung for the festival?
        - The people in our lane hung up hundreds of paper shapes. What were they?
    advice:
      - hold a children's race underneath them
      - have everyone bring a plate of something outside
      - gather the whole lane for one photograph
      - get the oldest resident to declare them open
    opening:
      terse: "Whole lane just hung paper {detail} for {festival}. Hundreds. Looks wonderful."
      casual: "You should see our lane! One person started cutting out paper {detail} for {festival}, then the children joined in, then people who haven't spoken in a year were holding the ladder for each other. There are hundreds up there now."
      formal: "The residents of our lane have just finished hanging hundreds of paper {detail} for {festival}. Nobody planned it, and the effect is lovely."
      plain: "Everyone in our lane helped to hang paper {detail} for {festival}. The children joined in, and so did people who had not spoken for a year."
      reply: "It takes remarkably little paper to change a whole street. Has everyone gone back indoors?"
    follow:
      terse: "No. Nobody wants it to end."
      casual: "No, they're all hanging about looking upwards. Nobody wants to be first to leave."
      formal: "They have not. Everyone seems reluctant to leave."
      plain: "No, they are all still outside looking at them."
      reply: "Then give them an excuse to stay a little longer. You could {advice}."
    feeling:
      terse: "Just happy to see the lane like this."
      casual: "I'm so happy, for no bigger reason than paper and string."
      formal: "It has made me wholeheartedly happy."
      plain: "I am so happy we did this together."
      reply: "Making something together with the people around you is one of the surest ways to feel like that."
    asks:
      last:
        want: a way to make the decorations last
        terse: "How to make them last?"
        casual: "How do we keep them looking nice right through {festival}?"
        formal: "How can we keep the decorations in good condition?"
        plain: "How do we make them last through {festival}?"
        reply: "Tape over the holes where the string passes, leave a little slack for wind, and tie the lines so they can be lowered if rain threatens."
      safety:
        want: a quick safety check of the strings
        terse: "Anything unsafe to check?"
        casual: "Is there anything we should check before someone gets hurt?"
        formal: "Are there any hazards that we ought to check for?"
        plain: "What should we check so nobody gets hurt?"
        reply: "Keep the paper well clear of flames and hot bulbs, never tie on to power poles, and hang every line above the tallest vehicle that passes."
      picture:
        want: tips for capturing it on my phone
        terse: "Pictures look flat. Tips?"
        casual: "My pictures make it look like three scraps on a string. What am I doing wrong?"
        formal: "My pictures do not do it justice. How can I improve them?"
        plain: "How can I take a good photo of them?"
        reply: "Stand at one end, crouch, and shoot along the lane so that the rows overlap. Low sun shining through the paper makes it glow."
      after:
        want: a use for the paper afterwards
        terse: "Use for them afterwards?"
        casual: "It'd be a crime to bin them after. What else could they become?"
        formal: "What might be done with them once the festival is over?"
        plain: "What can we do with them afterwards?"
        reply: "Press the best ones flat for next year, and let each child keep one. A nursery class would probably welcome the rest."
    closing:
      terse: "Going back out."
      casual: "I'm off to stand under them some more. Thanks!"
      formal: "Thank you. I am going to rejoin the others."
      plain: "Thank you. I am going to look at them again."
      reply: "Enjoy it. Do this once more next {festival} and it will officially be a tradition."

  - id: entertainment.ears_after_drums
    need: physical
    where: [venue, outdoors]
    when: {hours: [14, 24]}
    emotion: relief
    label: the time my ears rang after I stood by the speakers
    summary: Had ringing ears after standing by the speakers at a {detail}; it wore off.
    thought: I had no idea how much I liked silence.
    implicit: [evidence, detail]
    detail:
      values: [wedding, talent contest | talent show, puppet show, fundraiser | charity event, shop opening | store opening, graduation]
      questions:
        - At what kind of event did I stand so near the speakers that my ears rang?
        - My ears whistled for hours and then cleared. What occasion had I been at?
    advice:
      - carry a pair of foam earplugs
      - stand well back and off to one side
      - step outside for ten minutes in each hour
      - check the level with a sound meter app
    opening:
      terse: "Stood by the speakers at a {detail} {when}. Ears rang for hours. Stopped now."
      casual: "Ended up right next to the speakers at a {detail} {when}, and came away with a whistle in both ears that went on for hours. I'd started to think it was mine for life. Then I noticed it had gone."
      formal: "I stood close to the loudspeakers at a {detail} {when}, and my ears rang for several hours afterwards. The ringing has since stopped."
      plain: "I stood next to the speakers at a {detail} {when}. Both my ears were ringing for hours afterwards. Now it has stopped."
      reply: "I'm glad it cleared. Does everything sound normal again, equally on both sides?"
    follow:
      terse: "Yes, both fine."
      casual: "Both sides, yes. I went round listening to taps and things to check."
      formal: "Yes, my hearing seems normal in both ears."
      plain: "Yes, I hear well on both sides."
      reply: "Good. Ringing means they were overloaded, and repeated doses add up to lasting damage. At the next loud event, {advice}."
    feeling:
      terse: "Hugely relieved that it stopped."
      casual: "I'm so relieved. Plain old quiet has never sounded so good."
      formal: "I am enormously relieved to have the quiet back."
      plain: "I am so relieved. I thought it would never stop."
      reply: "A sound that you can't walk away from is unsettling. Enjoy hearing nothing at all for a bit."
    asks:
      cause:
        want: to know where the ringing came from
        terse: "What was the ringing?"
        casual: "Where was that whistle coming from, if there wasn't any whistle?"
        formal: "What produces the ringing when there is no real sound?"
        plain: "What made that sound in my ears?"
        reply: "Loud noise stuns the tiny sensing cells in the inner ear. With less signal arriving, the brain seems to turn up its own volume, and you hear that as a tone."
      doctor:
        want: to know when ringing ears need a doctor
        terse: "When would it need a doctor?"
        casual: "If it ever happens again, at what point do I get it looked at?"
        formal: "In what circumstances should ringing be seen by a doctor?"
        plain: "If it happens again, when should I see a doctor?"
        reply: "Go the same day for sudden hearing loss, spinning, pain or fluid. Otherwise go if it lasts beyond a couple of days, is one-sided, or beats with your pulse."
      oil:
        want: to know if putting oil in my ears helps
        terse: "Someone suggested warm oil. Any use?"
        casual: "I've been told to pour warm oil in, just to be safe. Should I?"
        formal: "I have been advised to put warm oil in my ears. Would that help?"
        plain: "Should I put warm oil in my ears?"
        reply: "No. The strain is deep behind the eardrum, where oil can't reach. Put nothing in them, and give them a few quiet days."
      children:
        want: to know if such noise is worse for children
        terse: "Kids were right up front. Worse for them?"
        casual: "There were little kids dancing right by those speakers. Is it worse for them?"
        formal: "Small children were close to the speakers. Are they at greater risk?"
        plain: "Are loud speakers worse for small children?"
        reply: "They can be, as small ear canals boost some sounds and children rarely think to move away. Babies especially should be kept far from the speakers."
    closing:
      terse: "Lesson learned."
      casual: "Me and my ears thank you. Quietly."
      formal: "Thank you. I shall treat my ears with more respect."
      plain: "Thank you. I will look after my ears."
      reply: "A handy rule: if you have to shout to someone at arm's length, it's loud enough to do harm."

  - id: entertainment.partner_finds_song
    need: psychological
    with: partner
    where: [home]
    emotion: love
    label: the half-remembered song my partner tracked down
    summary: A partner tracked down a long-lost song about a {detail}.
    thought: I mentioned it once. Once.
    implicit: [technology, spending]
    detail:
      values: [boatman | ferryman, sparrow, train, lamp, shepherd, letter]
      questions:
        - What is the old song about that my partner tracked down for me?
        - I had lost track of a childhood song until my partner found it. What is its subject?
    advice:
      - hunt down a song from your partner's own childhood
      - learn the chorus and sing it when least expected
      - tell the full story of where you first heard it
      - start a shared list with this as the first song
    opening:
      terse: "Lost a childhood song about a {detail}. Then {when}, {who} found it."
      casual: "There's a song about a {detail} that I heard as a child and could never find again. All I had was a scrap of tune. And {when} {who} just put the phone down next to me and pressed play."
      formal: "For years I was unable to trace a song about a {detail} that I heard as a child. To my astonishment, {who} found it and played it to me {when}."
      plain: "As a child I heard a song about a {detail}, and I could never find it again. {who} found it and played it for me {when}."
      reply: "That's a present that nobody else could have thought of. How did {he} manage to find it?"
    follow:
      terse: "Hummed it to people for weeks."
      casual: "By humming it at people! For weeks, apparently. Shopkeepers, strangers, anyone over sixty."
      formal: "It seems {he} spent weeks humming it to anyone who might know."
      plain: "{he} hummed the tune to people for weeks until someone knew it."
      reply: "Weeks of looking slightly foolish on your behalf. If you'd like to answer in kind, {advice}."
    feeling:
      terse: "I love {him} for doing that."
      casual: "I looked at {him} standing there all pleased and I just loved {him} to bits."
      formal: "I was reminded how very much I love {him}."
      plain: "I love {him} so much for doing that."
      reply: "Being listened to that closely is a rare thing. It would be worth telling {him} that, too."
    asks:
      keep:
        want: a way to make sure I never lose it again
        terse: "How do I never lose it again?"
        casual: "Things vanish off the internet. How do I hang on to this one for good?"
        formal: "How can I make certain that I do not lose it again?"
        plain: "How can I make sure I never lose the song again?"
        reply: "Write the title, singer and year on paper, since those let you find any copy. If it's sold as a download, keep it in two places."
      different:
        want: to know why it differed from my memory
        terse: "It's faster than I remembered. Why?"
        casual: "Odd thing, it's quicker than the one in my head. Did I remember it wrong?"
        formal: "It is faster than I recalled. Why might that be?"
        plain: "It is faster than I remember. Why is that?"
        reply: "You may have heard another singer's version, or someone singing it at home. Memory also reshapes a tune a little each time you replay it."
      similar:
        want: a way to find more music like it
        terse: "How to find more like it?"
        casual: "Now I want more from the same world. Where do I look?"
        formal: "How might I discover other songs of the same kind?"
        plain: "How do I find more songs like it?"
        reply: "Follow the composer and lyricist as well as the singer. Comments under old recordings are full of people naming what else was played that year."
      chills:
        want: to know why music gives me goosebumps
        terse: "Why the goosebumps?"
        casual: "Every hair on my arms stood up at the first note. What's that about?"
        formal: "Why should a piece of music raise goosebumps?"
        plain: "Why did the hair on my arms stand up when I heard it?"
        reply: "When a long-awaited sound arrives, the brain's reward system fires and stirs the same nerves that respond to cold. Personal memories make it stronger."
    closing:
      terse: "Playing it again."
      casual: "Off to play it for the fortieth time. {name} may come to regret this."
      formal: "Thank you. I am going to listen to it once more."
      plain: "I am going to play it again with {name}."
      reply: "It has two memories attached now, the old one and the day {he} found it for you."

  - id: entertainment.old_band_last_member
    need: environmental
    where: [home, outdoors, transit]
    emotion: sadness
    label: noticing that the old street musician had gone from his corner
    summary: Learned that the old man who played the {detail} on a nearby corner has gone for good.
    thought: I always meant to stop and listen to one all the way through.
    implicit: [tradition, sociability]
    detail:
      values: [harmonica | mouth organ, clarinet, banjo, xylophone, mandolin, saxophone | sax]
      questions:
        - Which instrument did the old street musician play before he left his corner?
        - A corner I pass has gone quiet since an old musician disappeared from it. What did he play?
    advice:
      - send him a message through the nearest stallholder
      - hum one of his tunes into your phone before it fades
      - ask around for anyone who filmed him playing
      - stop for a whole song with the next player you pass
    opening:
      terse: "Old man who played {detail} on the corner is gone. Noticed {when}. So quiet."
      casual: "There's an old man who's played the {detail} on the same corner for as long as I can remember. I went past {when} and there was just a clean patch of wall where he used to lean. The street sounds wrong."
      formal: "An elderly man has long played the {detail} on a corner that I pass. I noticed {when} that he was gone, and the street seems very quiet."
      plain: "An old man played the {detail} on the same corner for many years. I walked past {when}, and he was not there any more."
      reply: "Some people become part of a place without ever being introduced. Did you find out what happened to him?"
    follow:
      terse: "Went home to his village. For good."
      casual: "I asked. He's all right, he's just gone home to his village for good."
      formal: "I am told that he has returned to his village permanently."
      plain: "Yes, he is well. He has gone back to his village for good."
      reply: "A gentle ending for him, at least, though you had no chance to say goodbye. You could still {advice}."
    feeling:
      terse: "Sad. Never knew his name."
      casual: "It's made me so sad, and I never even knew his name."
      formal: "I feel sad, although we never exchanged a word."
      plain: "I feel sad, and I never knew his name."
      reply: "He was in the background of a great many of your days. That is reason enough to miss him."
    asks:
      tune:
        want: a way to identify one of his tunes
        terse: "How to identify his tune?"
        casual: "There was one tune he always came back to. How do I find out what it was?"
        formal: "How could I identify a tune that he often played?"
        plain: "How can I find the name of the tune he always played?"
        reply: "Try it on older people from his region, or on a wedding musician, who will know hundreds. If nobody recognises it, it may have been his own."
      odd:
        want: to know why I missed a total stranger
        terse: "Odd to miss a stranger?"
        casual: "Is it strange to miss somebody I only ever walked past?"
        formal: "Is it unusual to miss a person one never knew?"
        plain: "Is it strange to miss someone I never spoke to?"
        reply: "It's common enough to have a name: psychologists speak of familiar strangers. Such faces quietly tell us that we're home, so their absence is felt."
      words:
        want: a few lines to remember him by
        terse: "Few lines about him?"
        casual: "Could you write me a couple of lines about him? Nothing grand."
        formal: "Would you write a few simple lines in his honour?"
        plain: "Can you write two short lines about him?"
        reply: "'He played while we hurried, and asked for small change. Now the corner is only a corner, and we slow down there at last.'"
      support:
        want: good ways to support street performers
        terse: "Best way to support street players?"
        casual: "What do street musicians appreciate, apart from coins?"
        formal: "Apart from money, how can one support street performers?"
        plain: "What can I do for street musicians besides giving coins?"
        reply: "Ask their name, check before filming, and pass their number to anyone planning a celebration. One booking can be worth many days on a corner."
    closing:
      terse: "Hope he's still playing."
      casual: "I hope he's driving his whole village mad with it. Thanks."
      formal: "Thank you. I hope that he still plays at home."
      plain: "I hope he still plays in his village."
      reply: "After so many years, it would be surprising if the {detail} stayed quiet for long."
