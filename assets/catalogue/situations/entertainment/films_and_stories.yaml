situations:
  - id: entertainment.ending_spoiled
    need: psychological
    with: friend
    where: [home, transit, cafe, outdoors]
    emotion: annoyance
    label: the murder mystery my friend spoiled
    summary: A friend let slip that the {detail} was the killer in a serial.
    thought: Thirty episodes of clues, thrown away in one breath.
    implicit: [technology, novelty]
    detail:
      values: [gardener, priest, chauffeur | driver, judge, photographer, nanny]
      questions:
        - Who did my friend reveal to be the killer in the serial I was watching?
        - A mystery was spoiled for me two episodes from the end. Which character did it?
    advice:
      - watch the rest for how the trap is sprung
      - go back to the first episode and hunt for clues
      - finish it beside someone who doesn't know
      - write down your guess at the motive and test it
    opening:
      terse: "Two episodes left of a mystery, and {who} told me {when}: the {detail} did it."
      casual: "Thirty episodes I've given this murder mystery. Two to go. And {when} along comes {who} and says, bright as anything, 'Can you believe it was the {detail}?' No, I could not, because I hadn't got there."
      formal: "I had two episodes of a murder mystery still to watch when {who} informed me, {when}, that the killer is the {detail}."
      plain: "I have watched thirty episodes of a murder story, and only two are left. But {when} {who} told me that the killer is the {detail}."
      reply: "So close to the finish, too. Did {he} give away the how and the why, or only the who?"
    follow:
      terse: "Only who. I stopped {him}."
      casual: "Only the who. I made a noise like a siren before {he} could get any further."
      formal: "Only the identity. I managed to interrupt {him} in time."
      plain: "Only who did it. I stopped {him} there."
      reply: "Then a good part of the puzzle has survived. To get the most out of what's left, {advice}."
    feeling:
      terse: "Annoyed with {him} for spoiling it."
      casual: "I know it's only a show, but I'm really annoyed with {him}."
      formal: "I am more annoyed than a work of fiction should warrant."
      plain: "It is only a show, but I am annoyed with {him}."
      reply: "You put in many hours to reach that one moment, and then had it taken from you. You're allowed a small grudge."
    masked:
      - "I am all right with knowing. <<I am digging up the ending of my friend's favourite story, so we can be even>>."
      - "Thirty episodes is a lot of hours. The last two still have the how and the why in them."
    asks:
      rule:
        want: a friendly spoiler rule to propose
        terse: "Spoiler rule I can propose?"
        casual: "We need a treaty, {name} and I. What should it say?"
        formal: "Could you propose a rule about spoilers for the two of us?"
        plain: "What rule can {name} and I make about telling endings?"
        reply: "Every conversation about a story starts with 'How far have you got?' Whoever forgets buys the snacks."
      online:
        want: a way to dodge spoilers on my phone
        terse: "How to dodge the rest online?"
        casual: "My phone keeps shoving clips at me. How do I dodge the rest?"
        formal: "How can I avoid further revelations on my phone?"
        plain: "How do I stop my phone from showing me the rest?"
        reply: "Mute the title where the app allows it, and don't search for the cast. Suggested videos and comment sections give away the most."
      study:
        want: to know whether spoilers really spoil enjoyment
        terse: "Do spoilers really ruin things?"
        casual: "{name} claims that knowing the end makes it better. Is there anything in that?"
        formal: "Is there any evidence that spoilers reduce enjoyment?"
        plain: "{name} says a story is better if you know the end. Is that true?"
        reply: "It's mixed. One well-known experiment found that people liked spoiled stories slightly more, while later ones found less suspense and less fun."
      puzzle:
        want: a short mystery to solve for myself
        terse: "Give me a mystery I can solve."
        casual: "I've been robbed of a mystery. Have you got a little one I can have instead?"
        formal: "Might you set me a short mystery by way of compensation?"
        plain: "Can you give me a short mystery to solve?"
        reply: "Police tell a man only that his uncle is dead and he must come to the scene. He arrives and is arrested. Your job is to say why. The clue is in what they didn't tell him."
    closing:
      terse: "Fine. I'll finish it."
      casual: "I'll finish it. And I'll be glaring at that {detail} the whole time."
      formal: "Thank you. I will see it through to the end."
      plain: "I will finish it and keep my eye on the {detail}."
      reply: "Every innocent smile from the {detail} will look quite different now, which is a pleasure of its own."

  - id: entertainment.finale_letdown
    need: psychological
    where: [home]
    when: {hours: [12, 24]}
    emotion: disappointment
    label: the serial that turned out to be all a dream
    summary: A long serial ended with the heroine waking up in a {detail}.
    thought: I cried at a funeral that never happened.
    implicit: [novelty, sociability]
    detail:
      values: [hammock, taxi | cab, library, canoe, barn, laundry | launderette]
      questions:
        - Where did the heroine wake up at the end of the serial that was all a dream?
        - A long serial I watched ended with the heroine waking from a dream. Where was she?
    advice:
      - decide that it ended one episode earlier
      - make up the last scene it deserved
      - rewatch the episode that first hooked you
      - look up the endings other viewers have invented
    opening:
      terse: "Just finished a long serial. Heroine wakes in a {detail}. All a dream."
      casual: "I've just watched the last episode of a serial I've followed for months, and in the final minute the heroine wakes up in a {detail}. It was all a dream. The wedding, the fire, the evil twin, all of it."
      formal: "I have just seen the final episode of a long serial. The heroine wakes in a {detail}, and the entire story proves to have been a dream."
      plain: "I just watched the end of a series I followed for months. The main woman wakes up in a {detail}, and the whole story was only a dream."
      reply: "That ending takes back everything it asked you to care about. Was it good up until then?"
    follow:
      terse: "Brilliant, until the last episode."
      casual: "It was wonderful! Right up to this last episode I'd have defended it with my life."
      formal: "It was excellent until the final episode."
      plain: "Yes, it was very good until the last episode."
      reply: "Then don't let one bad minute have the last word on all those hours. You could {advice}."
    feeling:
      terse: "So disappointed in that ending."
      casual: "I'm so disappointed. Those people felt like relatives."
      formal: "I am deeply disappointed, having grown fond of the characters."
      plain: "I am disappointed. Those people felt like family."
      reply: "You kept them company for a long time, and you were owed a proper goodbye."
    masked:
      - "I am all right with the ending. <<I bought a treat for the last episode, expecting something wonderful, and I sat on in case there was more>>."
      - "You gave that story a lot of evenings. The earlier episodes were still good ones."
    asks:
      why:
        want: to know why writers end stories that way
        terse: "Why do writers do this?"
        casual: "What possesses a room full of paid writers to do that?"
        formal: "Why would writers choose such an ending?"
        plain: "Why do writers end a story like that?"
        reply: "Often the show is cancelled suddenly, or has more tangled threads than episodes left. A dream is the one ending that needs no preparation."
      next:
        want: a way to pick a serial that ends well
        terse: "How to pick one that ends well?"
        casual: "How do I make sure the next one doesn't do this to me?"
        formal: "How can I choose a serial with a satisfying conclusion?"
        plain: "How do I choose a series with a good ending?"
        reply: "Pick one that has already finished, ideally short or based on a completed novel. Ask someone who has seen it just one thing: was the ending worth it?"
      review:
        want: a withering one-line review to post
        terse: "One-line review. Make it sting."
        casual: "Write me one line I can post. I want it to leave a mark."
        formal: "Would you compose a suitably severe one-line review?"
        plain: "Write me one line to post about this bad ending."
        reply: "'The heroine slept through the whole series, and I now wish I had done the same.'"
      gap:
        want: something to fill the time it leaves free
        terse: "Now what do I do with the time?"
        casual: "There's a serial-shaped hole in my day now. What goes in it?"
        formal: "How might I fill the time that the serial used to occupy?"
        plain: "What can I do now in the time I used to watch?"
        reply: "Try an audio drama for a week. You get the same daily cliffhanger with your hands and eyes free, and it uses little data."
    closing:
      terse: "Still can't believe it."
      casual: "A {detail}. After all that. Thanks for letting me rant."
      formal: "Thank you for hearing my complaint."
      plain: "I still cannot believe the {detail} part. Thanks for listening."
      reply: "Any time. You have a great many fellow viewers staring at their screens in just the same way."

  - id: entertainment.screening_talker
    need: environmental
    where: [venue, outdoors]
    when: {hours: [14, 24]}
    emotion: annoyance
    label: the man who narrated the whole film behind me
    summary: Sat through a film about a {detail} while a man behind announced each scene.
    thought: I came for one film and got his version.
    implicit: [detail, directness]
    detail:
      values: [boxer, smuggler, pilot, queen, fisherman, spy]
      questions:
        - Who was the film about when the man behind me talked all through it?
        - A stranger announced every scene at a screening I went to. What was the main character?
    advice:
      - move seats in the first ten minutes
      - have a quiet word with whoever is in charge
      - sit at the far end of a front row
      - choose a showing that draws a smaller crowd
    opening:
      terse: "Saw a film about a {detail} {when}. Man behind announced every scene in advance."
      casual: "Went to a screening {when}, a film about a {detail}, and the man behind me had seen it already. I know because he told his friend everything five seconds before it happened. 'Watch, watch, now the door opens.' For two hours."
      formal: "I attended a film about a {detail} {when}. A man seated behind me had seen it before, and described each scene just before it occurred."
      plain: "I went to see a film about a {detail} {when}. The man behind me had seen it before. For two hours he told his friend what would happen next."
      reply: "A live commentary that nobody ordered. Did you try anything to stop him?"
    follow:
      terse: "Turned and stared. Useless."
      casual: "I did the slow turn and stare. He smiled and offered to explain the plot."
      formal: "I turned round and looked at him, to no effect."
      plain: "I turned and stared at him, but he only smiled."
      reply: "A stare is wasted on someone who's having that good a time. At the next screening, {advice}."
    feeling:
      terse: "Still annoyed with that man."
      casual: "I'm annoyed all over again just telling you."
      formal: "It annoyed me greatly, as I seldom get to such things."
      plain: "I still get annoyed when I think of it."
      reply: "You went to get lost in a story, and he kept fetching you back out. That would wear on anyone."
    masked:
      - "<<I keep saying that man should refund my ticket and have his mouth taped shut>>. That is how it goes at a film."
      - "Two hours is a long time in that seat. Most people there probably noticed the same thing."
    asks:
      phrase:
        want: a polite sentence that would quiet a talker
        terse: "Polite line that shuts someone up?"
        casual: "What could I have said that wouldn't have started a fight?"
        formal: "What might I have said without causing a quarrel?"
        plain: "What could I have said to him politely?"
        reply: "Smile and whisper, 'It's my first time seeing it, let me be surprised.' That makes him the expert doing you a favour."
      brain:
        want: to know why one voice is so hard to ignore
        terse: "Why can't I tune out one voice?"
        casual: "The film was ten times louder than him. Why could I only hear him?"
        formal: "Why is a single voice so hard to ignore, even during a loud film?"
        plain: "Why did I hear him more than the loud film?"
        reply: "Your brain treats nearby speech as possibly meant for you and decodes it automatically. Stop-start talk is worst, as each restart grabs your attention afresh."
      again:
        want: to know if it was worth seeing again
        terse: "Worth seeing it again?"
        casual: "Do I give the film a second chance, minus the narrator?"
        formal: "Would it be worthwhile to see the film a second time?"
        plain: "Should I watch the film again?"
        reply: "If you still find yourself thinking about the {detail}, yes. Leave it a month, so that his voice has time to fade from the scenes."
      home:
        want: a way to make phone viewing feel like a cinema
        terse: "How to make a phone feel like a cinema?"
        casual: "Maybe I'll stay in. Can a little phone screen feel anything like the real thing?"
        formal: "How can I make watching on a phone more like the cinema?"
        plain: "How can I make a film more enjoyable on my phone?"
        reply: "Darken the room, prop the phone up, silence notifications and use earphones. Good sound does more for the feeling of size than the screen does."
    closing:
      terse: "Better luck next film."
      casual: "If I ever hear 'watch, watch' again, I'll be ready. Thanks."
      formal: "Thank you. I hope for quieter neighbours next time."
      plain: "Thank you. I will know what to do next time."
      reply: "May the row behind you be full of people who have no idea what happens next."

  - id: entertainment.horror_aftermath
    need: environmental
    where: [home]
    when: {hours: [20, 24]}
    emotion: fear
    label: the ghost film that made every noise sinister
    summary: Watched a film about a haunted {detail} and then heard every creak at home.
    thought: I know it isn't real. Somebody should tell my legs.
    implicit: [evidence, detail]
    detail:
      values: [mirror, doll, lighthouse, cradle | cot, ferry, piano]
      questions:
        - What was haunted in the film that had me listening to every noise?
        - I watched a ghost story and then kept hearing noises. What did the ghost inhabit?
    advice:
      - put on ten minutes of something silly
      - watch a clip of how such effects are made
      - retell the worst scene in a ridiculous voice
      - do one dull chore with a light on
    opening:
      terse: "Just watched a film about a haunted {detail}. Now hearing noises."
      casual: "Why did I watch a film about a haunted {detail} at this hour? It's finished, it's dark, and this place has suddenly developed about forty noises that I swear it never made before. I'm sitting very still."
      formal: "I have just finished a film about a haunted {detail}, which was unwise so late in the day. I am now noticing every sound in the building."
      plain: "I just watched a film about a haunted {detail}. Now it is dark, and I keep hearing noises in my home."
      reply: "The film has turned your hearing up to full, and that takes a while to wear off. What kind of sounds are they?"
    follow:
      terse: "Ticks and creaks from above."
      casual: "Little ticks and creaks, up above. Then nothing. Then another one."
      formal: "Faint ticking and creaking, mostly overhead."
      plain: "Small clicks and creaks from above. They stop and start."
      reply: "Roofs and beams do that as the temperature changes, and they do it every night. To give your mind a different last scene, {advice}."
    feeling:
      terse: "That film has properly scared me."
      casual: "I'm a grown adult and I'm too scared to put my feet on the floor."
      formal: "I am, absurd as it may be, quite frightened."
      plain: "I am too scared to put my feet on the floor."
      reply: "A whole team of professionals worked for months to do this to you. The feeling peaks and passes, usually within the hour."
    asks:
      heart:
        want: a way to slow my pounding heart
        terse: "Heart's pounding. How to slow it?"
        casual: "How do I tell my heart that the film's over?"
        formal: "How can I bring my pulse back to normal?"
        plain: "My heart is beating fast. How do I calm it?"
        reply: "Breathe in for four and out for six, for about two minutes. The long breath out is what signals your body to stand down."
      shapes:
        want: to know why I see figures in the dark
        terse: "Why do clothes look like people now?"
        casual: "There's a heap of clothes over there that keeps being a person. Why?"
        formal: "Why do ordinary objects resemble figures in the dark?"
        plain: "Why does a pile of clothes look like a person?"
        reply: "In dim light your brain fills the gaps with whatever it expects, and it's especially quick to find faces and bodies. The film has just told it what to expect."
      dreams:
        want: a way to avoid nightmares afterwards
        terse: "How to avoid nightmares?"
        casual: "Can I do anything to keep that {detail} out of my dreams?"
        formal: "Is there any way to make a bad dream less likely?"
        plain: "How do I keep from dreaming about the {detail}?"
        reply: "Nothing is certain, but as you lie down, walk through a place you love in close detail. Ordering yourself not to think of the {detail} tends to backfire."
      enjoy:
        want: to know why people enjoy horror at all
        terse: "Why do people enjoy these?"
        casual: "Why do we do this to ourselves for fun?"
        formal: "Why do people seek out such films for pleasure?"
        plain: "Why do people enjoy horror films?"
        reply: "They offer the rush of danger with none of the cost, and a pleasant glow when it ends. Some researchers see them as a safe rehearsal for alarm."
    closing:
      terse: "Comedies from now on."
      casual: "Okay. Feet going on the floor. If I'm not back, it was the {detail}."
      formal: "Thank you. I feel somewhat steadier."
      plain: "All right. I will try to forget the {detail}."
      reply: "You'll be fine. By daylight it will all look thoroughly ordinary again, and make a good story."

  - id: entertainment.cried_at_cartoon
    need: physical
    where: [home, visiting]
    emotion: embarrassment
    label: the cartoon that made me sob in company
    summary: Sobbed at a cartoon about a lost {detail} in a room full of people.
    thought: A five-year-old patted my arm.
    implicit: [privacy, evidence]
    detail:
      values: [robot, duckling | duck, camel, tortoise | turtle, penguin, giraffe]
      questions:
        - What was the lost character in the cartoon that made me sob?
        - I wept at a cartoon in a room full of people. Who or what was it about?
    advice:
      - press your tongue to the roof of your mouth
      - take slow sips of water
      - count backwards from a hundred in sevens
      - look at the corner of the screen and name its colours
    opening:
      terse: "Sobbed at a cartoon about a lost {detail} {when}. Room full of people."
      casual: "Was at someone's house {when} and the kids had a cartoon on about a lost {detail}. I wasn't even watching. Twenty minutes later I'm sobbing, with noises, and all the children have turned round to look at me instead."
      formal: "While visiting {when}, I happened to watch a children's cartoon about a lost {detail}. I wept audibly, in front of a room full of people."
      plain: "I was visiting someone {when}, and the children were watching a cartoon about a lost {detail}. I started crying loudly, and they all stared at me."
      reply: "Those films are made by experts in exactly that. Did you get any warning, or did it ambush you?"
    follow:
      terse: "Lump in throat, then flood."
      casual: "I got the lump in the throat, thought 'I can handle this', and could not."
      formal: "There was a lump in my throat a few moments beforehand."
      plain: "I felt a lump in my throat, but I could not stop it."
      reply: "There's no harm in letting it come. If you'd rather hold it off in company, {advice} as soon as that lump arrives."
    feeling:
      terse: "Embarrassed they all saw me cry."
      casual: "I'm so embarrassed. The toddlers held it together better than I did."
      formal: "I was very embarrassed to be the only one affected."
      plain: "I am embarrassed. Even the small children did not cry."
      reply: "Adults know more about losing things, so those stories hit them harder. Most people like someone better after seeing that."
    masked:
      - "I am all right, it was a cartoon. <<I blamed dust, and I have twice offered the children sweets to tell no one>>."
      - "Those stories are made to reach people of every age. Children move on to the next thing quickly."
    asks:
      lump:
        want: to know what causes the lump in the throat
        terse: "What is that throat lump?"
        casual: "What even is that lump you get? It really hurts."
        formal: "What causes the sensation of a lump in the throat?"
        plain: "Why does my throat hurt when I want to cry?"
        reply: "The usual explanation is that strong feeling holds your throat open for more air while you try to swallow it shut. You feel the muscles pulling against each other."
      eyes:
        want: a quick remedy for puffy eyes
        terse: "Quick fix for puffy eyes, for next time?"
        casual: "My eyes were like dumplings for hours. Is there a quick fix for that?"
        formal: "Is there a quick remedy for swollen eyes after crying?"
        plain: "What helps swollen eyes after crying?"
        reply: "Hold a cool, wet cloth over them for five minutes while sitting upright. Dab the tears as they come, because rubbing causes much of the swelling."
      child:
        want: a way to explain my tears to a child
        terse: "A kid asked why I cried. Answer?"
        casual: "One of the little ones wants to know why I cried. What do I tell her?"
        formal: "One of the children asked why I was crying. What should I tell her?"
        plain: "One little girl asked why I cried. What do I tell her?"
        reply: "'I was sorry for the {detail}, and tears are how that comes out. I felt better afterwards.' It's a useful thing for her to hear from an adult."
      music:
        want: to know how films make people cry
        terse: "How do cartoons make people cry?"
        casual: "It's a drawing! How do they get you to cry over a drawing?"
        formal: "By what means does a drawing produce such an effect?"
        plain: "How can a cartoon make a grown person cry?"
        reply: "Big eyes wake your protective instinct, and a tune you first heard in a happy scene returns slowed down. The tears often come at the moment of kindness."
    closing:
      terse: "Bringing a handkerchief next time."
      casual: "From now on I face the wall when cartoons are on. Thanks!"
      formal: "Thank you. I shall carry a handkerchief in future."
      plain: "Thank you. I will be careful with cartoons now."
      reply: "Somewhere an animator spent months on that {detail}, and would be delighted to hear about you."

  - id: entertainment.joined_serial_late
    need: psychological
    where: [home, visiting]
    when: {hours: [11, 24]}
    emotion: confusion
    label: the family drama I started in the middle
    summary: Joined a long drama midway and could not follow a feud over a {detail}.
    thought: Either that woman is two people or I've missed a wedding.
    implicit: [detail, technology]
    detail:
      values: [necklace, hotel, racehorse | horse, recipe, factory, painting]
      questions:
        - What was the family fighting over in the drama I joined midway?
        - I started a serial two hundred episodes in and got lost. What was the feud about?
    advice:
      - sketch a family tree as you watch
      - let a devoted fan explain it for ten minutes
      - give each character a nickname of your own
      - find a recap of the story so far
    opening:
      terse: "Started a family drama at episode 200. Everyone's fighting over a {detail}. Lost."
      casual: "Everybody keeps talking about this family drama so I've jumped in at episode two hundred. There are about thirty people, they're all furious about a {detail}, and every time someone enters a room there's thunder. I understand nothing."
      formal: "I have begun watching a family drama at its two hundredth episode. There is a bitter dispute over a {detail}, and I cannot follow it at all."
      plain: "I started watching a family drama at episode two hundred. There are so many people, and they are all fighting about a {detail}. I cannot follow it."
      reply: "You've walked in on a very long argument. Is it the plot that's losing you, or who everyone is?"
    follow:
      terse: "Who's related to who."
      casual: "Who's who. One man has called three different women 'Mother'."
      formal: "Chiefly how the characters are related to one another."
      plain: "Who everyone is. One man calls three women 'Mother'."
      reply: "Once you know the relationships, most of the plot will explain itself. To sort them out, {advice}."
    feeling:
      terse: "Totally confused by this show."
      casual: "I've never been so confused, and yet I can't look away."
      formal: "I am thoroughly confused, though oddly unwilling to stop."
      plain: "I am confused, but I keep watching."
      reply: "That's how they get you. Some of the regular viewers probably couldn't explain it either."
    asks:
      start:
        want: to know if I must start from the beginning
        terse: "Must I start from episode one?"
        casual: "Please tell me I don't have to go back and watch all the others."
        formal: "Is it necessary to watch it from the beginning?"
        plain: "Do I have to watch all the old episodes?"
        reply: "There's no need to go back. Long serials are built for latecomers and repeat anything important several times. A week of episodes is usually enough to find your feet."
      villain:
        want: a way to spot the villain
        terse: "How do I spot the villain?"
        casual: "At least help me work out who I'm meant to be booing."
        formal: "How can I tell which character is the villain?"
        plain: "How can I tell who the bad person is?"
        reply: "Watch faces during hugs. Whoever stops smiling once their chin is over the other person's shoulder is your villain."
      faces:
        want: to know why a character's face had changed
        terse: "Same character, different face in flashbacks. Why?"
        casual: "In the flashbacks one woman has an entirely different face. Am I going mad?"
        formal: "One character has a different face in the flashbacks. Why might that be?"
        plain: "Why does one woman have a different face in the old scenes?"
        reply: "The actor probably left and was replaced, which is common in long runs. Sometimes the writers supply an accident and surgery, and sometimes nobody mentions it."
      bluff:
        want: a remark that would pass among the fans
        terse: "Line to bluff with among fans?"
        casual: "Give me something to say so I sound like I've watched from the start."
        formal: "Which remark would allow me to pass as a regular viewer?"
        plain: "What can I say to sound like I know the story?"
        reply: "Shake your head and say, 'This was never really about the {detail}.' Someone will agree passionately and talk for the rest of the conversation."
    closing:
      terse: "One more episode."
      casual: "Got to go, someone's just dropped a tray in slow motion."
      formal: "Thank you. I will persevere for another episode."
      plain: "I have to go. Something big is happening in the show."
      reply: "Enjoy it. Before long you'll have fierce opinions about who deserves that {detail}."

  - id: entertainment.story_on_demand
    need: psychological
    with: child
    with_age: [3, 9]
    where: [home]
    when: {hours: [17, 22]}
    emotion: caring
    label: the made-up story I needed after my child's bad day
    summary: Made up a story about a {detail} for a child who had been left out of a game.
    thought: I can't make them play fair, but I can do the voices.
    implicit: [tradition, planning]
    detail:
      values: [crocodile, snail, dragon, hedgehog, parrot, zebra]
      questions:
        - Which creature did my child demand a story about after a bad day?
        - I needed a made-up tale for my child after a rough day. What had to be in it?
    advice:
      - have the hero invent a game that everyone begs to join
      - have the hero find someone else sitting alone
      - let the hero's oddest habit save the day
      - send the hero to ask a very old tree for advice
    opening:
      terse: "Need a story for {who}. Must have a {detail}. Rough day."
      casual: "Emergency story needed. I've got {who} curled up here after a rotten day, and the order is for a brand new one with a {detail} in it. I've got as far as 'once upon a time'."
      formal: "I would like help inventing a story for {who}, who has had a difficult day. The only requirement is that it should feature a {detail}."
      plain: "{who} had a bad day and wants a new story with a {detail} in it. I cannot think of one. Can you help?"
      reply: "A story can do some quiet mending if it runs close to what happened. What went wrong for {him}?"
    follow:
      terse: "Other kids wouldn't let {him} play."
      casual: "Some other children wouldn't let {him} join their game. That little face, you should've seen it."
      formal: "Some other children would not let {him} join their game."
      plain: "Some children would not let {him} play with them."
      reply: "Start with a small {detail} who is told, 'You can't play.' Let it hurt for a moment, then {advice}. End with everyone home and fed."
    feeling:
      terse: "Just want to look after {him}."
      casual: "I care so much it aches. I'd wrap {him} up and keep {him} here if I could."
      formal: "I feel very tender towards {him} just now."
      plain: "I care about {him} so much. I want to protect {him}."
      reply: "Being close and having your whole attention is already doing most of the work, whatever the plot."
    asks:
      name:
        want: a funny name for the hero
        terse: "Name for the {detail}?"
        casual: "The {detail} needs a name, and it has to get a giggle."
        formal: "Could you suggest an amusing name for the hero?"
        plain: "What is a funny name for the {detail}?"
        reply: "Captain Wobblebottom rarely fails. Or get it slightly wrong each time, and let {him} have the pleasure of correcting you."
      refrain:
        want: a repeated line for joining in
        terse: "A line {he} can join in with?"
        casual: "Is there a little chant I can keep coming back to, so {he} can join in?"
        formal: "Might there be a refrain that {he} could repeat with me?"
        plain: "Give me a short rhyme that {he} can say with me."
        reply: "'Stomp, stomp, wiggle and sway, there's room for me somewhere today.' Use it three times, leaving the last word to {him}."
      talk:
        want: to know whether to discuss the real incident
        terse: "Mention the real thing after?"
        casual: "Do I bring up what really happened afterwards, or leave it be?"
        formal: "Should I raise the real incident once the story ends?"
        plain: "After the story, should I talk about what really happened?"
        reply: "Just wonder aloud how the {detail} felt, and wait. Children often say more about a character than about themselves. Practical plans can keep until daytime."
      sleepy:
        want: a way to make the ending sleepy
        terse: "How to make the ending sleepy?"
        casual: "How do I land this thing so {he} is drowsy instead of bouncing?"
        formal: "How should I tell the ending so that it settles {him}?"
        plain: "How do I end the story so {he} gets sleepy?"
        reply: "Slow down, lower your voice, and put each character to bed in turn using the same words. A yawn of your own helps."
    closing:
      terse: "Starting now."
      casual: "Right, my audience is getting restless. Once upon a time!"
      formal: "Thank you. I am ready to begin."
      plain: "{he} is waiting, so I will start the story now."
      reply: "Try to remember what you say, because {he} may well want it again, word for word."

  - id: entertainment.film_crew_nearby
    need: environmental
    where: [home, outdoors, transit]
    emotion: excitement
    label: the news that a film crew is coming to our area
    summary: Learned that a crew will shoot a chase with a {detail} nearby and wants extras.
    thought: The back of my head could be famous.
    implicit: [planning, comfort]
    appeals: {novelty: high}
    detail:
      values: [tractor, ambulance, horse, wheelbarrow, bulldozer, skateboard]
      questions:
        - What will be used in the chase scene that is being filmed near me?
        - A film crew wanted local people as extras. What was their chase going to involve?
    advice:
      - give your name to the assistant with the list
      - turn up before the crew has finished unloading
      - ask the local person who arranged the location
      - go along with two others as a ready-made group
    opening:
      terse: "Heard {when} they're filming a chase near here. With a {detail}. Extras wanted."
      casual: "Guess what I found out {when}! A real film crew is coming to shoot a chase scene just down the road, something involving a {detail}, and they want local people for the crowd. Nothing ever happens here!"
      formal: "I learned {when} that a film crew is to shoot a chase involving a {detail} close to my home, and that local people are wanted as extras."
      plain: "I heard {when} that people are coming to film a chase with a {detail} near my home. They want local people for the crowd."
      reply: "Your own area will look quite different through a camera. Are you hoping to watch, or to be in it?"
    follow:
      terse: "In it, obviously."
      casual: "In it! I was born to stand near things and look startled."
      formal: "I should very much like to take part."
      plain: "I want to be in it."
      reply: "Crowd places tend to go to whoever is easiest to organise. To improve your chances, {advice}."
    feeling:
      terse: "So excited I might be in it."
      casual: "I'm so excited I've been practising my gasp."
      formal: "I am quite unreasonably excited by the idea."
      plain: "I am so excited. Nothing like this ever happens here."
      reply: "Enjoy every bit of it. Even if you end up as a blur, you'll know exactly which blur."
    asks:
      wear:
        want: to know what an extra should wear
        terse: "What do extras wear?"
        casual: "Do I wear my best, or is that exactly wrong?"
        formal: "How should an extra dress for the day?"
        plain: "What should I wear for the filming?"
        reply: "Plain everyday clothes in quiet colours, with no logos or fine stripes. Choose shoes you can stand in for hours."
      act:
        want: tips on acting natural in a crowd
        terse: "How to look natural?"
        casual: "How do I act like a normal person? I've suddenly forgotten how they walk."
        formal: "How does one appear natural in a crowd scene?"
        plain: "How do I act normally in front of the camera?"
        reply: "Give yourself an errand to think about, never look at the lens, and repeat the same moves on every take. Stay exactly where you're put during the chase."
      fee:
        want: to know whether extras should ever pay a fee
        terse: "Someone's charging a sign-up fee. Normal?"
        casual: "A fellow's going round collecting a 'registration fee'. Is that how it works?"
        formal: "A man is collecting a registration fee. Is that customary?"
        plain: "A man is asking for a fee to sign up. Is that normal?"
        reply: "No. Real productions pay extras, or at least feed them, and don't charge for a place. Keep your money and tell the crew about him."
      time:
        want: to know how long the filming would take
        terse: "How long will it take?"
        casual: "It's one little scene. That's what, an hour?"
        formal: "How much time should I expect the filming to take?"
        plain: "How long will it take to film one scene?"
        reply: "Allow the whole day. A minute of chase can need dozens of camera positions, and most of an extra's job is waiting. Bring water."
    closing:
      terse: "Fame awaits."
      casual: "Remember you knew me before I was Third Person From The Left."
      formal: "Thank you. I look forward to my screen debut."
      plain: "Thank you. I hope I see myself in the film."
      reply: "Note down the working title, because it may be a year before the film appears, possibly under another name."

  - id: entertainment.parent_tells_tale
    need: psychological
    with: parent
    where: [home, visiting]
    emotion: surprise
    label: the day I learned my parent had been on the stage
    summary: Found out that a parent once played a {detail} in a travelling show.
    thought: Who else was this person before I came along?
    implicit: [planning, detail]
    detail:
      values: [demon, bandit, monkey, ghost, magician | wizard, tiger]
      questions:
        - Which part did my parent once play in a travelling show?
        - I found out that one of my parents used to perform on tour. What was the role?
    advice:
      - ask for the story of the very first night
      - ask what the worst thing to go wrong on stage was
      - ask to be taught the speech line by line
      - ask who else was in the company and what became of them
    opening:
      terse: "Found out {when} that {who} once played a {detail} in a travelling show."
      casual: "We were just chatting {when} and {who} casually mentions that {he} once spent a few months with a travelling show. Playing a {detail}! On a stage! In all my life this has never once come up."
      formal: "I learned {when} that {who} once performed with a travelling show, in the role of a {detail}. It had never been mentioned before."
      plain: "{who} told me {when} that {he} once acted in a travelling show. {he} played a {detail} on stage. I never knew this."
      reply: "Parents can keep very quiet about their younger days. Does {he} remember any of the part?"
    follow:
      terse: "Did the whole speech. With the voice."
      casual: "Every word! Did the big speech right there, with the voice and everything."
      formal: "Indeed, {he} delivered an entire speech, in character."
      plain: "Yes, every word. {he} said the whole speech for me."
      reply: "Then {he} has never let it go, and may enjoy being asked for more. Next time you talk, {advice}."
    feeling:
      terse: "Never been so surprised."
      casual: "I was so surprised I just sat there with my mouth open."
      formal: "I cannot recall being more surprised by anyone."
      plain: "I was so surprised that I could not speak."
      reply: "For a minute you met the young person {he} used to be. Not everyone gets that introduction."
    asks:
      record:
        want: tips for recording the speech on my phone
        terse: "Tips for recording it?"
        casual: "I have to get this on my phone. How, without making {him} go all stiff?"
        formal: "How might I record the speech without making {him} self-conscious?"
        plain: "How can I record {him} without making {him} shy?"
        reply: "Get {his} agreement, put the phone down an arm's length away in a quiet room, and keep looking at {him}. Sound alone is less daunting than video."
      lines:
        want: to know how lines last for decades
        terse: "How does {he} still know the lines?"
        casual: "How can a speech just sit in someone's head for decades like that?"
        formal: "How can lines be retained for so many years?"
        plain: "How can {he} remember the words after so many years?"
        reply: "They were repeated far past the point of knowing them, and tied to rhythm, movement and strong feeling. Each line then cues the next, as in a song."
      photos:
        want: places to look for pictures of the show
        terse: "Where might photos survive?"
        casual: "There must be a picture somewhere. Where would I dig?"
        formal: "Where might photographs of the show have survived?"
        plain: "Where could I find a photo of that show?"
        reply: "Try older relatives' albums, long-established photo studios and local history groups online. The company's name and one town it visited will help a lot."
      secret:
        want: to know whether to tell the wider family
        terse: "OK to tell the relatives?"
        casual: "I'm bursting to tell every relative we have. Should I?"
        formal: "Would it be appropriate to tell the wider family?"
        plain: "Should I tell our relatives about it?"
        reply: "Check with {him} first. The stage wasn't always thought respectable, and the long silence may have had a reason. Given the choice, {he} might prefer to tell it."
    closing:
      terse: "A {detail}. Still can't believe it."
      casual: "Raised by a {detail}. It explains a few things. Thanks!"
      formal: "Thank you. I see {him} in a rather new light."
      plain: "Thank you. I still cannot picture {him} as a {detail}."
      reply: "There may be more where that came from. Stories like this tend to surface during idle talk, so leave room for some."

  - id: entertainment.binge_sore_eyes
    need: physical
    where: [home]
    when: {hours: [10, 24]}
    emotion: remorse
    label: the short videos that swallowed four hours
    summary: Watched short videos of {detail} for four hours and missed a promised visit.
    thought: She'll have put out the good cups.
    implicit: [technology, planning]
    detail:
      values: [otters | otter, weddings | wedding, dominoes | domino, pranks | prank, haircuts | haircut, excavators | diggers | excavator]
      questions:
        - What were the short videos of, the time I lost four hours and broke a promise?
        - I scrolled until my eyes burned and missed something I had promised to do. What was I watching?
    advice:
      - set a daily limit on the app
      - move the app off your first screen
      - start a timer before the first clip
      - log out each time you finish watching
    opening:
      terse: "Four hours of short videos of {detail}. Eyes burning. Missed something I'd promised."
      casual: "I picked up the phone to check one thing and I've just surfaced from four hours of little videos of {detail}. My eyes feel like they've been sanded, and I've completely missed something I promised to do."
      formal: "I have just spent four hours watching short videos of {detail}. My eyes are sore, and I have missed an engagement that I had promised to keep."
      plain: "I just spent four hours watching short videos of {detail} on my phone. My eyes hurt, and I forgot something I promised to do."
      reply: "Those feeds are built to have no stopping place. Blink and look at something far away for a moment. What did you miss?"
    follow:
      terse: "Visiting an old aunt. She was waiting."
      casual: "I was meant to drop in on an old aunt. She'll have been sitting there waiting."
      formal: "A visit to an elderly aunt, who was expecting me."
      plain: "A visit to my old aunt. She was waiting for me."
      reply: "Get word to her as soon as you can, so she isn't left wondering. Then, to stop it happening again, {advice}."
    feeling:
      terse: "Feel guilty for keeping her waiting."
      casual: "I feel so guilty. I traded her for clips I can't even remember."
      formal: "I am truly sorry to have treated her so carelessly."
      plain: "I feel guilty for leaving her waiting."
      reply: "That pang shows how much she matters to you. It's one missed visit, and it can be made good."
    asks:
      eyes:
        want: something to ease my burning eyes
        terse: "What helps burning eyes?"
        casual: "What do I do for these eyes? They feel boiled."
        formal: "How can I relieve the soreness in my eyes?"
        plain: "What can I do for my sore eyes?"
        reply: "Staring cuts your blinking, so they're dry. Rest them closed under a clean, warm cloth for five minutes. Lasting pain or blurred sight should be checked."
      apology:
        want: an honest apology to give my aunt
        terse: "What do I tell her?"
        casual: "What do I say to her? I'm tempted to invent a headache."
        formal: "How should I word my apology to her?"
        plain: "What should I tell my aunt?"
        reply: "Keep it true and short: 'I lost track of time and left you waiting, and I'm sorry.' Then offer a particular day, and keep it."
      hook:
        want: to understand why the clips are so gripping
        terse: "Why couldn't I stop?"
        casual: "Half of them weren't even good. Why couldn't I put it down?"
        formal: "Why was it so hard to stop, when many were dull?"
        plain: "Why was it so hard to stop watching?"
        reply: "Even the dull clips play a part. When a good clip comes unpredictably, the next swipe always feels promising, and each costs only a few seconds."
      thumb:
        want: a stretch for my aching thumb
        terse: "Thumb aches too. Stretch?"
        casual: "Even my thumb hurts. Is there a stretch for scrolling injuries?"
        formal: "Could you suggest a stretch for my aching thumb?"
        plain: "My thumb hurts too. How can I stretch it?"
        reply: "Spread your hand wide for five seconds, then touch the thumb to each fingertip in turn. Repeat gently a few times and give that hand a rest."
    closing:
      terse: "Putting it down now."
      casual: "Okay. One message to my aunt and then this phone goes in a drawer."
      formal: "Thank you. I will contact her and then put the phone away."
      plain: "I will message my aunt and put the phone away."
      reply: "Good plan. When you do visit, you could show her the one clip that was worth it."
