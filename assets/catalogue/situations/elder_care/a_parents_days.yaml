situations:
  - id: elder_care.scam_averted
    need: environmental
    with: parent
    with_age: [58, 120]
    where: [home, visiting]
    emotion: relief
    label: the time I caught a prize scam aimed at my parent
    summary: Stopped {name} from paying a fee to claim a {detail} that did not exist.
    thought: One more minute and the money would have gone.
    implicit: [technology, privacy]
    detail:
      values: [fridge | refrigerator, motorbike | motorcycle, television | TV, gold chain | necklace, tractor, washing machine]
      questions:
        - What did the scam caller say my parent had won?
        - My parent was asked to pay a delivery fee for a fake prize. What was the prize?
    advice:
      - agree that any payment waits until you two have spoken
      - set the phone to silence unknown numbers
      - stick a picture reminder on the back of the phone
      - act out a few pretend calls for practice
    opening:
      terse: "Caller told {who} {he} had won a {detail}, for a delivery fee. I caught it {when}."
      casual: "A very charming man rang {who} to say {he} had won a {detail}, and only needed to send {money_medium} for delivery. I found out {when}, purely because {he} asked me to help make the payment."
      formal: "A caller persuaded {who} that {he} had won a {detail} and need only pay for delivery. Fortunately, I learned of it {when} and intervened."
      plain: "A man phoned {who} and said {he} had won a {detail}, but must send {money_medium} first. I found out {when}, because {he} asked me to help pay."
      reply: "A fee to collect a prize is always a fraud. Had {he} sent any money, or given out any codes or account details?"
    follow:
      terse: "Nothing. Only {his} name."
      casual: "Nothing sent, no codes. They got {his} name and a nice chat."
      formal: "No money or codes, only {his} name."
      plain: "No money and no codes. They only got {his} name."
      reply: "Then little harm is done, though they may well try again. Block that number, and {advice}."
    feeling:
      terse: "Huge relief that nothing was lost."
      casual: "I'm so relieved my legs went funny. That money took a long time to put by."
      formal: "I am enormously relieved that nothing was lost."
      plain: "I am so relieved. It took a long time to save that money."
      reply: "It was close, and it ended well. Your finding out in time is what saved that money."
    asks:
      dignity:
        want: a way to keep my parent from feeling foolish
        terse: "How to stop {him} feeling stupid?"
        casual: "Now {he} feels like a fool. What can I say?"
        formal: "How can I keep {him} from feeling foolish?"
        plain: "{he} feels foolish now. What can I say to {him}?"
        reply: "Say that these people do it all day and catch bankers and lawyers too. Then ask {him} to warn {his} friends, which turns {him} into the expert."
      others:
        want: to know which other scams target older people
        terse: "Other tricks to expect?"
        casual: "What else are these people likely to try on {him}?"
        formal: "Which other frauds are commonly aimed at older people?"
        plain: "What other tricks might they try on {him}?"
        reply: "A relative in sudden trouble, a blocked account or pension, or police demanding a fine. All use hurry and secrecy, and some can imitate a familiar voice."
      report:
        want: to know where to report the scam call
        terse: "Worth reporting?"
        casual: "Is there any point reporting it, and who to?"
        formal: "To whom should such a call be reported?"
        plain: "Should I report it? Who do I tell?"
        reply: "Do report it. Tell the phone network and the police fraud service, with the number and any account they gave. It can get both shut down before someone else pays."
      paid:
        want: the steps to take if money is ever sent
        terse: "What if money ever does get sent?"
        casual: "If there's a next time and I'm too late, what do I do?"
        formal: "What should we do if money is ever sent?"
        plain: "What do I do if {he} ever does send money?"
        reply: "Ring the bank or payment service at once, on its official number, as minutes count. Change the PIN, keep the messages, and ignore anyone offering recovery for a fee."
    closing:
      terse: "Good. No {detail}, no loss."
      casual: "So we're down one imaginary {detail} and nothing else. I'll take it."
      formal: "Thank you. We will both be more watchful."
      plain: "So there is no {detail}, but we lost nothing."
      reply: "Thank {him} whenever {he} tells you about an odd call. That is the habit you most want to encourage."

  - id: elder_care.accidental_voice_message
    need: psychological
    with: parent
    with_age: [58, 120]
    where: [home, transit, outdoors]
    emotion: amusement
    label: the eleven-minute voice message my parent sent by accident
    summary: Received an accidental recording of {name} haggling over a {detail}.
    thought: I am never deleting this.
    implicit: [detail, pace]
    detail:
      values: [cabbage, broom, padlock | lock, pineapple, frying pan | pan, belt]
      questions:
        - What was my parent haggling over in the accidental voice message?
        - My parent's eleven-minute recording was all about the price of what?
    advice:
      - teach one button per sitting and no more
      - draw the steps on a card with big arrows
      - swap one practice message every day
      - clear the home screen down to three icons
    opening:
      terse: "{who} sent an accidental voice message {when}. Eleven minutes haggling over a {detail}."
      casual: "I've been teaching {who} to send voice messages, and {when} the first one arrived. Eleven minutes, recorded by accident in a pocket, of {him} haggling over a {detail}. At one point {he} pretends to walk away. Twice."
      formal: "I received a voice message from {who} {when}, evidently sent by accident. It consists of eleven minutes of bargaining over a {detail}."
      plain: "I am teaching {who} to send voice messages. {he} sent one by mistake {when}. It was eleven minutes of {him} arguing over the price of a {detail}."
      reply: "A rare live recording of a master at work. Can {he} send one on purpose yet?"
    follow:
      terse: "No. Wants to learn, though."
      casual: "Not once. Keen to learn, though, and blames the phone entirely."
      formal: "Not yet, although {he} is eager to learn."
      plain: "Not yet, but {he} wants to learn."
      reply: "Willingness is most of it. Keep the phone in {his} hands while you explain, and {advice}."
    feeling:
      terse: "Cried laughing when I played it."
      casual: "I've played it three times and I laugh harder each time. The seller ends up apologising!"
      formal: "I have not been so amused in a very long time."
      plain: "It is so funny. I have played it three times."
      reply: "You got to hear {him} as the rest of the world does. That is a treat few children get."
    asks:
      save:
        want: a way to keep the recording for good
        terse: "How do I keep it forever?"
        casual: "This must be preserved for future generations. How do I save it?"
        formal: "How can I preserve the recording permanently?"
        plain: "How do I save the message?"
        reply: "Press and hold the message, then look for share or save. Keep a copy somewhere off the phone, because chats often vanish when a handset is replaced."
      lock:
        want: a way to stop the phone working in a pocket
        terse: "How to stop accidental messages?"
        casual: "How do I stop {his} pocket from contacting people?"
        formal: "How can accidental messages be prevented?"
        plain: "How do I stop the phone sending things from {his} pocket?"
        reply: "Set the screen to lock after thirty seconds and turn off tap-to-wake if it has that. A case with a flap is the simplest cure."
      share:
        want: an opinion on sharing it with the family
        terse: "Okay to forward it?"
        casual: "The whole family needs to hear this. Am I allowed?"
        formal: "Would it be unkind to pass it on to the family?"
        plain: "Is it all right to share it with the family?"
        reply: "Play it to {him} first and ask. If {he} laughs, go ahead. Being laughed at unawares could put {him} off the phone altogether."
      screen:
        want: settings that make a phone easier for older users
        terse: "Settings for older eyes and fingers?"
        casual: "Can I make the phone itself easier on old eyes and fingers?"
        formal: "Which settings make a phone easier for an older person?"
        plain: "How can I make the phone easier for {him}?"
        reply: "Under accessibility, enlarge the text and lengthen the touch-and-hold delay. Add a face photo to each main contact, and choose a loud, low ringtone."
    closing:
      terse: "Playing it again."
      casual: "Thanks. I'm off to listen to the {detail} saga one more time."
      formal: "Thank you. Our lessons will continue."
      plain: "Thank you. I will listen to the {detail} message again."
      reply: "You might ask for bargaining lessons in exchange. It would make the teaching mutual."

  - id: elder_care.mystery_photograph
    need: psychological
    with: parent
    with_age: [58, 120]
    where: [home, visiting]
    emotion: curiosity
    label: the old photograph I found of my parent at twenty
    summary: Found an old photograph of {name}, very young, holding a {detail}.
    thought: There was a whole person here before I came along.
    implicit: [privacy, technology]
    detail:
      values: [trophy, microphone | mic, trumpet, monkey, megaphone | loudhailer, paddle | oar]
      questions:
        - What was my parent holding in the old photograph I found?
        - In that picture I found from my parent's youth, what was in their hands?
    advice:
      - leave the picture out where it will be seen
      - ask about the other people in it first
      - offer a story from your own youth in trade
      - bring it up during some slow shared chore
    opening:
      terse: "Found an old photo of {who}, about twenty, with friends, holding a {detail}."
      casual: "Was sorting a box of papers and out fell a photo of {who} at about twenty, surrounded by people I've never seen, grinning and holding a {detail}. Nothing I know about {him} accounts for this."
      formal: "Among some old papers I have found a photograph of {who}, aged about twenty, standing with friends and holding a {detail}. I had never seen it."
      plain: "I found an old photo of {who} at about twenty. {he} is holding a {detail} and smiling with people I have never seen."
      reply: "Parents do turn out to have had lives. Have you shown it to {him}?"
    follow:
      terse: "Yes. Smiled, said 'long story'."
      casual: "I did. Got a little smile, 'that's a long story', and a change of subject."
      formal: "I have. With a smile, {he} said only that it was a long story."
      plain: "Yes. {he} smiled, said it was a long story, and talked about something else."
      reply: "The smile suggests {he} may tell you yet. Avoid anything like an interview, and {advice}."
    feeling:
      terse: "Dying to know the story."
      casual: "I'm so curious I can hardly sit still. Who was this person?"
      formal: "My curiosity has been thoroughly aroused."
      plain: "I am very curious about {his} life back then."
      reply: "Wanting to know {him} as a person is a compliment, and {he} may be rather enjoying the suspense."
    asks:
      copy:
        want: a way to copy an old print with my phone
        terse: "Best way to copy it?"
        casual: "How do I get a decent copy with my phone? It keeps coming out shiny."
        formal: "How can I make a good copy using my phone?"
        plain: "How do I take a clear picture of it with my phone?"
        reply: "Lay it flat in indirect light, turn off the flash and hold the phone parallel to it. Photograph the back as well, in case of stamps or writing."
      store:
        want: advice on storing old photographs safely
        terse: "How to store old photos?"
        casual: "It's curling at the edges. How should old photos be kept?"
        formal: "How should old photographs be stored?"
        plain: "What is the best way to keep old photos?"
        reply: "Flat, dry and dark, in plain paper envelopes off the floor. No tape or rubber bands, and don't force a curled one straight."
      record:
        want: a way to record my parent's memories
        terse: "How to record {his} stories?"
        casual: "If {he} does start talking, I'd love to record it. How, without spoiling it?"
        formal: "What is the best way to record {his} recollections?"
        plain: "How can I record {him} if {he} tells the story?"
        reply: "Ask once, then set the phone down recording sound only, since cameras make people stiff. Twenty minutes is plenty, in whichever language comes most easily to {him}."
      painful:
        want: the signs that a memory is better left alone
        terse: "How do I know when to drop it?"
        casual: "What if there's something sad behind it? How will I know to back off?"
        formal: "How would I recognise that the subject is best left alone?"
        plain: "How will I know if I should stop asking?"
        reply: "Tears alone needn't stop you. Going rigid, leaving the room or refusing twice should. Say 'another time, or never', and mean it."
    closing:
      terse: "I'll get it out of {him}."
      casual: "The case of the {detail} remains open. Thanks!"
      formal: "Thank you. I will be patient."
      plain: "Thank you. I hope I find out about the {detail}."
      reply: "Whatever else you learn, get the names of the others in the photo. Those are the first things to be lost."

  - id: elder_care.snapped_at_repeat
    need: psychological
    with: parent
    with_age: [62, 120]
    where: [home, visiting]
    emotion: remorse
    label: the old story I cut my parent off from telling
    summary: Snapped at {name} for retelling the story about the {detail}.
    thought: It would have cost me four minutes.
    implicit: [directness, evidence]
    detail:
      values: [flood, runaway bull | bull, ferry, locusts | locust, burglar | thief, eclipse]
      questions:
        - What was the story about that I snapped at my parent for repeating?
        - I told my parent sharply that I had heard it enough. Which tale was it?
    advice:
      - ask to hear the story right through
      - bring along someone who has never heard it
      - ask for a part of it you have never been told
      - offer to record it for the family
    opening:
      terse: "Snapped at {who} {when}. Story about the {detail} again. Said I'd heard it enough."
      casual: "I was tired {when}, and {who} started on the story about the {detail}, and I said, 'Yes, we've all heard it a hundred times.' Just like that, in a horrible voice. I've been hearing myself say it ever since."
      formal: "{when}, {who} began retelling the story about the {detail}, and I said sharply that I had heard it often enough. It was unkind of me."
      plain: "{who} began telling the story about the {detail} again {when}. I was tired, and I said sharply that we had heard it a hundred times."
      reply: "Patience does run out, usually with the people closest to us. How did {he} respond?"
    follow:
      terse: "Said sorry. Went quiet."
      casual: "That's the worst part. Said sorry to me, and then went quiet."
      formal: "By apologising to me, and then falling silent."
      plain: "{he} said sorry to me and went quiet."
      reply: "That is hard to be left with, but very mendable. Tell {him} you were wrong to snap, then {advice}."
    feeling:
      terse: "Feel terrible. So guilty."
      casual: "I feel so guilty. One day I'll want to hear it and won't be able to."
      formal: "I am full of remorse, and wish I could take it back."
      plain: "I feel guilty. One day I will miss that story."
      reply: "Let the regret send you back to {him}, and then put it down. One sharp sentence is a small part of all your years together."
    asks:
      memory:
        want: to know whether repeating stories signals memory loss
        terse: "Is repeating a bad sign?"
        casual: "Should the repeating worry me, memory-wise?"
        formal: "Could the repetition be a sign of memory loss?"
        plain: "Does repeating stories mean {his} memory is failing?"
        reply: "Retelling favourites over months is ordinary. Asking the same question within minutes, getting lost or muddling money is different, and worth a doctor's assessment."
      why:
        want: to understand why one story gets retold
        terse: "Why always that story?"
        casual: "Out of a whole life, why is it always the {detail}?"
        formal: "Why might {he} return so often to that particular story?"
        plain: "Why does {he} always tell the one about the {detail}?"
        reply: "The stories people repeat usually show who they want to be remembered as. Listen for {his} part in it: brave, clever, lucky or needed."
      steer:
        want: a kind way to cut a story short
        terse: "Kind way to cut it short?"
        casual: "On days I truly can't face it, what's a kinder way out?"
        formal: "How can I shorten a story kindly when I have no time?"
        plain: "How can I kindly stop the story when I am tired?"
        reply: "Join in fondly with the best line, so {he} knows you remember it. Then say you must go, and when you will next sit down together."
      patience:
        want: a way to protect my patience when tired
        terse: "How to stay patient when tired?"
        casual: "It always happens when I'm worn out. How do I guard against that?"
        formal: "How can I remain patient when I am tired?"
        plain: "How do I keep my temper when I am worn out?"
        reply: "Eat something and take ten minutes alone before you see {him}. Saying 'I'm worn out, so I may be quiet' at the start prevents most snaps."
    closing:
      terse: "I'll put it right."
      casual: "Thanks. Never thought I'd be looking forward to the {detail}."
      formal: "Thank you. I will make amends very soon."
      plain: "Thank you. I will ask to hear about the {detail} again."
      reply: "If {he} waves the apology away, it has still been heard."

  - id: elder_care.companion_moved_away
    need: psychological
    with: parent
    with_age: [62, 120]
    where: [home, visiting]
    emotion: sadness
    label: the time my parent set out a game for a friend who had moved away
    summary: Saw {name} set out {detail} for a companion who has moved away.
    thought: Two seats, and only one of them used.
    implicit: [novelty, technology]
    detail:
      values: [dominoes, cards | playing cards, draughts | checkers, chess, ludo, backgammon]
      questions:
        - Which game did my parent set out for the companion who had moved away?
        - What did my parent and that old friend always play together?
    advice:
      - fix a regular call between the two of them
      - learn the game and be a poor substitute
      - find out where other older people gather to play
      - ask a youngster nearby to come for lessons
    opening:
      terse: "{who} set out {detail} {when}, from habit. Old playing partner has moved away."
      casual: "The old friend who came round every day to play {detail} with {who} has gone to live with family far away. And {when} I saw {him} set everything out as usual, then sit a while, then pack it up again."
      formal: "The companion with whom {who} always played {detail} has moved away. Out of habit, {he} set out the game {when}, then quietly put it back."
      plain: "A friend used to play {detail} with {who} every day, but has moved far away. I saw {him} set out the game {when}, wait, and put it away."
      reply: "That takes away a friend and the shape of the day at once. Is {he} still eating, sleeping and getting about?"
    follow:
      terse: "Yes. Just quieter."
      casual: "All of that, yes. Just a lot quieter than before."
      formal: "Yes, but {he} is noticeably quieter."
      plain: "Yes, but {he} is much quieter now."
      reply: "Then {he} is missing someone, as anyone would. Nobody will replace the friend, but you could {advice}."
    feeling:
      terse: "So sad to watch."
      casual: "It made me so sad I had to go and look busy in another room."
      formal: "It saddened me more than I can easily explain."
      plain: "It made me very sad to see that."
      reply: "Seeing a parent's world get smaller is a sorrow of its own. It matters that somebody noticed."
    asks:
      depression:
        want: the signs of depression in an older person
        terse: "When is it depression?"
        casual: "How would I know if this was turning into something worse than missing a friend?"
        formal: "Which signs would suggest depression in someone of {his} age?"
        plain: "What signs would show it is more than missing a friend?"
        reply: "Two weeks or more of poor sleep, little appetite, new aches or no interest in anything. See a doctor then, and urgently if {he} talks of wanting to die."
      mention:
        want: to know whether to mention the friend
        terse: "Mention the friend or avoid it?"
        casual: "Do I bring the friend up, or does that just rub it in?"
        formal: "Is it kinder to mention the friend or to avoid the subject?"
        plain: "Should I talk about the friend or not?"
        reply: "Mention them, since {he} is thinking of them anyway. An easy way in is to ask which of the two cheated more."
      purpose:
        want: a small role that would make my parent feel needed
        terse: "Something to make {him} feel needed?"
        casual: "What could {he} take on that would give the day some point?"
        formal: "What small responsibility might give {him} a sense of purpose?"
        plain: "What useful thing could {he} do each day?"
        reply: "Something that would really be missed: tending seedlings, taking in parcels, checking on someone older still. Ask it as a favour, as invented jobs are quickly spotted."
      parcel:
        want: an idea for something to send the friend
        terse: "Something to send the friend?"
        casual: "Is there something nice {he} could send to the friend?"
        formal: "What might {he} send to the friend as a keepsake?"
        plain: "What could {he} send to the friend?"
        reply: "A photograph of their usual spot, with a message disputing the final score. Old rivals often find teasing easier than saying they miss each other."
    closing:
      terse: "Thanks. I'll look in more."
      casual: "Thanks. I'll make sure that second seat gets sat in."
      formal: "Thank you. I will give {him} more of my time."
      plain: "Thank you. I will make sure {he} has company."
      reply: "Short, regular visits do more good than long, rare ones. They give {him} something to look forward to."

  - id: elder_care.loud_in_waiting_room
    need: psychological
    with: parent
    with_age: [62, 120]
    where: [clinic, shop, transit]
    when: {hours: [8, 20]}
    emotion: embarrassment
    label: my parent's loud remark about a stranger in a queue
    summary: Stood by while {name} commented loudly on a stranger's {detail} in a queue.
    thought: And then we had to stand behind him for another half hour.
    implicit: [directness, evidence]
    detail:
      values: [moustache | mustache, wig | toupee, trousers | pants, tattoo, earring, ponytail]
      questions:
        - What of the stranger's did my parent loudly criticise in the queue?
        - A man in a queue overheard my parent's opinion of him. Which feature was it about?
    advice:
      - agree on a squeeze of the arm as a signal
      - propose saving all comments for the way home
      - mention privately how far such remarks carry
      - keep a conversation of your own going in queues
    opening:
      terse: "In a queue {when}, {who} loudly criticised a man's {detail}. He heard."
      casual: "Queuing with {who} {when}, and {he} leans over and says, in what {he} believes is a whisper, exactly what {he} thinks of the {detail} on the man in front. The man turned round. So did everyone else."
      formal: "While we were queuing {when}, {who} passed a loud and unflattering comment on the {detail} of the man ahead of us. He clearly heard."
      plain: "I was waiting in line with {who} {when}. {he} said something rude about the {detail} on the man in front. It was so loud that everyone turned round."
      reply: "Few things carry like a parent's voice in a queue. Is that sort of frankness new for {him}?"
    follow:
      terse: "Always blunt. Just louder now."
      casual: "Oh, the opinions have always been there. It's the volume that's new."
      formal: "No, {he} has always been frank, but is louder than before."
      plain: "No, {he} always spoke like that, but not so loudly."
      reply: "People often speak up as their hearing dips, without knowing it. You won't change the opinions, so {advice}."
    feeling:
      terse: "Never been so embarrassed."
      casual: "I was so embarrassed I considered pretending we'd only just met."
      formal: "I was painfully embarrassed for the rest of the wait."
      plain: "I was so embarrassed standing next to {him}."
      reply: "Onlookers know perfectly well who said it. If they thought of you at all, it was with sympathy."
    masked:
      - "I am fine with how my parent talks. <<I took one step to the side and tried to look like we had come separately>>."
      - "A voice carries a long way in a line. You were there to help, and the words were not yours."
    asks:
      apology:
        want: a quick apology to offer a stranger
        terse: "What do I say to the victim?"
        casual: "When it happens again, what do I say to the poor person?"
        formal: "What should I say to the other person on such an occasion?"
        plain: "What do I say to the other person if it happens again?"
        reply: "A quiet 'I'm sorry about that' is enough. Don't explain {him} away as old or confused, which only adds a second person to the hurt."
      change:
        want: to know when rudeness signals a medical problem
        terse: "When is rudeness medical?"
        casual: "Is there a point where losing the filter means something's wrong?"
        formal: "When might tactlessness indicate a medical problem?"
        plain: "When is rude talk a sign of illness in old people?"
        reply: "When it is out of character, or comes with apathy, odd spending or memory trouble. That merits a doctor's visit. A change over hours or days is urgent."
      correct:
        want: an opinion on correcting a parent in public
        terse: "Tell {him} off on the spot?"
        casual: "Should I have shushed {him} right there?"
        formal: "Ought I to have corrected {him} at the time?"
        plain: "Should I have told {him} to be quiet?"
        reply: "Shushing tends to get the remark repeated, louder and with reasons. Changing the subject is safer, unless something truly cruel needs a calm 'I don't agree.'"
      queue:
        want: ways to make long queues easier on an older person
        terse: "How to make queues easier on {him}?"
        casual: "Standing about makes {him} crabby. How do I make queues less of an ordeal?"
        formal: "How can long waits be made easier for {him}?"
        plain: "How can I make waiting in line easier for {him}?"
        reply: "Ask whether there is a priority line for older people, as many places have one unadvertised. Otherwise hold the place while {he} sits, and bring water."
    closing:
      terse: "Okay. Braced for next time."
      casual: "Thanks. For the record, {he} wasn't wrong about the {detail}."
      formal: "Thank you. I will be better prepared on our next outing."
      plain: "Thank you. I hope the man forgets about the {detail}."
      reply: "Give it a year and this may be one of your favourite stories about {him}."

  - id: elder_care.advice_from_afar
    need: psychological
    with: parent
    with_age: [62, 120]
    where: [home, transit, outdoors]
    emotion: annoyance
    label: my cousin's lecture on how to look after my parent
    summary: Was lectured by a distant cousin, who says that {name} needs more {detail}.
    thought: Two years without a visit, and now an expert.
    implicit: [family_involvement, directness]
    detail:
      values: [turmeric, garlic, sunshine | sunlight | sun, yoga, honey, vitamins | vitamin]
      questions:
        - What did my cousin insist that my parent needs more of?
        - My cousin rang to criticise how I look after my parent. What was the suggested remedy?
    advice:
      - answer each suggestion with one specific job
      - invite the expert to take over for a weekend
      - say thank you and end the call within five minutes
      - send one family update and decline to debate it
    opening:
      terse: "Cousin rang {when}. Says I'm neglecting {who}, who apparently needs more {detail}."
      casual: "My cousin, who hasn't visited in two years, saw one photo of {who} and rang {when} to tell me everything I'm doing wrong. Forty minutes. The answer to old age, in case you wondered, is {detail}."
      formal: "A cousin telephoned {when} to criticise the way I look after {who}, and to insist that what {he} really needs is more {detail}."
      plain: "My cousin has not visited in two years, but phoned {when} to say I look after {who} badly. My cousin thinks the answer to everything is {detail}."
      reply: "Care always looks simpler from a distance. Did your cousin offer to do anything?"
    follow:
      terse: "Offered to send a video."
      casual: "Oh yes, very generous. I'm being sent a video."
      formal: "Only to send me a video on the subject."
      plain: "Only to send me a video."
      reply: "Advice is often how absent relatives soothe their conscience. You needn't defend yourself. Next time, {advice}."
    feeling:
      terse: "Seriously annoyed with my cousin."
      casual: "I'm so annoyed. Not one 'how are you managing?' in the whole call."
      formal: "I am very annoyed to be judged by someone who does nothing."
      plain: "I am annoyed. My cousin never asked how I am doing."
      reply: "Most of what you do is invisible to anyone who isn't there. Some thanks should have come before any suggestions."
    masked:
      - "I am fine about the call. <<My cousin is welcome to come and do one single day of it before lecturing me, because nobody invited that opinion>>."
      - "You are the one who is there each day, and you know the work better than anyone."
    asks:
      claims:
        want: a way to judge health claims in videos
        terse: "How to judge these health videos?"
        casual: "How do I tell if one of these miracle videos has anything in it?"
        formal: "How can I assess the health claims made in such videos?"
        plain: "How can I tell if a health video is true?"
        reply: "Be wary if it cures many things, sells something or says doctors are hiding it. Ask a pharmacist before any supplement, and never let one replace prescribed treatment."
      remote:
        want: jobs that a faraway relative could take on
        terse: "What can someone far away do?"
        casual: "What could a person that far away usefully do, if they meant it?"
        formal: "Which tasks could a distant relative reasonably take on?"
        plain: "How could my cousin help from far away?"
        reply: "A weekly call to {name}, topping up the phone, paying one regular bill, or chasing paperwork. A whole task, owned for good, helps most."
      check:
        want: a way to check that my parent is doing well
        terse: "How do I know {he} is okay?"
        casual: "It has got under my skin, though. How do I know {he} really is doing all right?"
        formal: "How can I satisfy myself that {he} is in fact doing well?"
        plain: "How do I know if {he} is really doing well?"
        reply: "Look for steady weight, steady walking, clean clothes and interest in the day. Then ask {him} what {he} would change, since that opinion counts most."
      rest:
        want: a way to get a short break from caring
        terse: "How do I get a break?"
        casual: "What I could use is an afternoon off. How do people get one?"
        formal: "How might I arrange a short break for myself?"
        plain: "How can I get a few hours of rest from caring?"
        reply: "Ask one nearby person for one fixed slot, such as two hours on a named day. People who ignore 'I need help' often say yes to that."
    closing:
      terse: "Fine. Letting it go."
      casual: "Thanks. I feel better, and without any {detail} at all."
      formal: "Thank you. I will not dwell on it further."
      plain: "I feel better now, even without {detail}. Thank you."
      reply: "Good. You know {him} in a way that no phone call can match."

  - id: elder_care.raising_wishes
    need: psychological
    with: parent
    with_age: [65, 120]
    where: [home, visiting, outdoors]
    emotion: nervousness
    label: the talk I need to have about my parent's wishes
    summary: Prepared to ask {name} about future wishes, after a remark about who gets the {detail}.
    thought: How do I ask without sounding as if I am waiting for it?
    implicit: [tradition, planning]
    detail:
      values: [clock, ring, trunk | chest, radio, mirror, armchair | chair]
      questions:
        - Which belonging did my parent say I should have one day, prompting the talk about wishes?
        - What did my parent offhandedly promise to leave me?
    advice:
      - begin from that remark and ask what else is decided
      - start by sharing what you would want yourself
      - open with how another family handled things
      - ask permission first and let the day be chosen for you
    opening:
      terse: "{who} said I'm to have the {detail} 'afterwards'. Need to discuss {his} wishes."
      casual: "Out of nowhere, {who} said, 'You'll have the {detail} when I'm gone,' and I said something daft and fled. But we've never talked about what {he} wants, care or anything, and I think I have to."
      formal: "Recently {who} remarked that I should have the {detail} after {his} death. I realise that we have never discussed {his} wishes, and I intend to."
      plain: "{who} told me, 'You will have the {detail} when I am gone.' I did not know what to say. We have never talked about the care {he} wants."
      reply: "A remark like that is often an invitation. What has held you back so far?"
    follow:
      terse: "Might seem I want {him} gone."
      casual: "I don't want {him} thinking I'm standing there with a tape measure, waiting."
      formal: "I would hate {him} to think that I am anticipating it."
      plain: "I do not want {him} to think I am waiting for {his} things."
      reply: "Make it about doing things {his} way, and it will come across as respect. You could {advice}."
    feeling:
      terse: "Very nervous about it."
      casual: "I'm so nervous. I've got as far as opening my mouth twice."
      formal: "I am more nervous than I have been about any conversation."
      plain: "I am nervous. I tried twice and could not start."
      reply: "You can say exactly that to {him}. Older people have usually thought about it a lot, and are glad not to be alone with it."
    masked:
      - "<<I have opened my mouth to begin four times, and each time I lost courage and offered water>>. I am fine with having the talk."
      - "It is a big subject, and you care how it is heard. It does not need to be done all at once."
    asks:
      topics:
        want: the most important questions to cover
        terse: "What must I cover?"
        casual: "If I only manage three questions, which should they be?"
        formal: "Which matters are the most important to cover?"
        plain: "What are the three most important things to ask?"
        reply: "Who should speak for {him} if {he} can't, where {he} would want to be cared for, and where the important papers are. Belongings can come later."
      legal:
        want: to know whether spoken wishes are enough
        terse: "Is saying it enough, legally?"
        casual: "Does it count if {he} just tells me, or does it need to be on paper?"
        formal: "Are spoken wishes sufficient, or must they be written?"
        plain: "Do {his} wishes need to be written down?"
        reply: "Spoken wishes guide a family but often have no legal force. Rules on wills and inheritance vary, so ask a local legal aid office, particularly if there is land."
      refusal:
        want: a response if my parent refuses to discuss it
        terse: "If {he} shuts it down?"
        casual: "What if {he} says it's bad luck to talk about such things?"
        formal: "What should I do if {he} declines to discuss it?"
        plain: "What if {he} says it is bad luck to talk about it?"
        reply: "Accept that, and say you will listen whenever {he} likes. Some people find it easier with an old friend or a trusted elder."
      family:
        want: a way to avoid family disputes afterwards
        terse: "How to avoid family rows later?"
        casual: "How do I make sure nobody says later that I put words in {his} mouth?"
        formal: "How can later disagreement in the family be avoided?"
        plain: "How do I make sure the family believes these are {his} wishes?"
        reply: "Encourage {him} to tell the others directly, ideally all together. Keep out of any will-making that benefits you, and let independent people witness it."
    closing:
      terse: "Okay. I'll ask."
      casual: "Right. No fleeing this time. Thank you."
      formal: "Thank you. I will look for a quiet moment."
      plain: "Thank you. This time I will stay and talk."
      reply: "Ten minutes is a fine start. Do something ordinary together afterwards."

  - id: elder_care.childhood_place_gone
    need: environmental
    with: parent
    with_age: [60, 120]
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: disappointment
    label: the trip to see my parent's childhood home
    summary: Took {name} to see {his} childhood home and found a {detail} in its place.
    thought: I wanted to give back one morning of being young.
    implicit: [family_involvement, planning]
    detail:
      values: [petrol station | gas station | filling station, warehouse, car park | parking lot, bank, hotel, phone mast | cell tower | mast]
      questions:
        - What now stands where my parent's childhood home used to be?
        - We travelled to my parent's old home. What did we find on the spot?
    advice:
      - draw a map of the old street together
      - track down someone else who grew up there
      - make a meal that was eaten in that house
      - hunt for old pictures of the district
    opening:
      terse: "Took {who} to see {his} childhood home {when}. It's a {detail} now."
      casual: "After years of hearing about it, I finally took {who} back to the house where {he} grew up. We got there {when}, turned the corner, and it's a {detail}. Not a brick left. Even the tree's gone."
      formal: "I took {who} to visit {his} childhood home {when}. We found that it had been demolished, and that a {detail} now occupies the site."
      plain: "I took {who} to see the house where {he} grew up. We got there {when}, but the house is gone. There is a {detail} there now."
      reply: "That is a hard thing to find at the end of a journey. How did {he} take it?"
    follow:
      terse: "Pointed out where everything was."
      casual: "Stood there pointing at thin air, telling me where everything used to be."
      formal: "Quietly, and then {he} showed me where everything had stood."
      plain: "{he} stood there and showed me where everything used to be."
      reply: "So the place survives in {him}, in some detail. While the memories are fresh, you could {advice}."
    feeling:
      terse: "I'm more disappointed than {he} is."
      casual: "I'm so disappointed. I wanted to see it too, after all those stories."
      formal: "I was bitterly disappointed, for my own sake as well."
      plain: "I am disappointed. I wanted to see that house too."
      reply: "It was part of your own history, even though you never saw it. You did get the tour from the best guide there is."
    masked:
      - "I am fine, places change. <<For years I have wanted a photo of us on that doorstep, and now there will be none>>."
      - "You made the journey together, and you heard where everything stood. That is worth writing down."
    asks:
      mistake:
        want: to know whether the trip did more harm than good
        terse: "Was going a mistake?"
        casual: "Would it have been kinder to leave {him} with the memory?"
        formal: "Was it a mistake to take {him} there?"
        plain: "Was it a mistake to take {him} there?"
        reply: "Probably not. Old memories are sturdy, and a new building rarely displaces them. What {he} learned is that you cared enough to go."
      mood:
        want: to know what mood to expect afterwards
        terse: "Will it hit {him} later?"
        casual: "Is this going to hit {him} later on? What should I expect?"
        formal: "Should I expect a delayed reaction?"
        plain: "How might {he} feel in the next few days?"
        reply: "Perhaps some wistful days, and more talk of people long gone. Just listen. If {he} stays withdrawn beyond a couple of weeks, suggest a check-up."
      scout:
        want: a way to check a place before another trip
        terse: "How to check ahead next time?"
        casual: "There's an old school {he} mentions too. How do I check it exists first?"
        formal: "How could I check on a place before another such visit?"
        plain: "How can I check if {his} old school is still there?"
        reply: "Look at the satellite view on a phone map, then ring a shop close by. Ask about steps and somewhere to sit while you are at it."
      younger:
        want: a way to pass the memories to younger relatives
        terse: "How to pass the memories to younger relatives?"
        casual: "How do I get the young ones in the family interested in all this?"
        formal: "How might these memories be passed to younger relatives?"
        plain: "How do I get the young ones to listen to {his} stories?"
        reply: "Lead with mischief: what {he} stole, climbed or got punished for at their age. Two-minute voice messages travel round a family better than long histories."
    closing:
      terse: "Thanks. Glad we went, I think."
      casual: "Thanks. I'll never look kindly on a {detail} again, though."
      formal: "Thank you. On reflection, I am glad that we went."
      plain: "Thank you. I wish it was not a {detail} now."
      reply: "Now you know where everything stood too, so {he} isn't the only one who remembers."

  - id: elder_care.quiet_helper
    need: environmental
    with: parent
    with_age: [65, 120]
    where: [home, visiting]
    emotion: gratitude
    label: finding out who has been carrying my parent's shopping
    summary: Learned that a local {detail} has been carrying {name}'s shopping home for months.
    thought: All this time, and he never said a word to me.
    implicit: [spending, family_involvement]
    detail:
      values: [barber, tailor, mechanic, cobbler | shoemaker, carpenter, watchman | guard]
      questions:
        - What is the trade of the man who has been carrying my parent's shopping?
        - Someone local had been helping my parent with bags for months. What does he do for a living?
    advice:
      - take him something homemade and say what it meant
      - praise him to everyone who might give him work
      - invite him to share a family meal
      - ask whether there is a favour you can do in return
    opening:
      terse: "Learned {when} that a local {detail} carries shopping home for {who}. He's done it for months."
      casual: "Found out by chance {when} that the {detail} down the road has been carrying the shopping home for {who}. For months! Just leaves what he's doing, takes the bags and walks at {his} pace. Neither of them ever mentioned it."
      formal: "I discovered {when} that a local {detail} has, for several months, been helping {who} to carry the shopping home. Nobody had asked him to."
      plain: "I learned {when} that the {detail} down the road carries the shopping home for {who}. He has done it for months, and nobody told me."
      reply: "That is the kind of thing that holds a neighbourhood together. Have you spoken to him?"
    follow:
      terse: "Briefly. Refused money."
      casual: "For a second. I tried to give him money and he looked quite offended."
      formal: "Only briefly, and he firmly refused any payment."
      plain: "Yes. I offered him money, and he did not like that."
      reply: "Money would turn his kindness into a job. Instead, {advice}."
    feeling:
      terse: "So grateful to that man."
      casual: "I'm so grateful it's put a lump in my throat. I thought it was all down to me."
      formal: "I am deeply grateful to know that someone else is looking out for {him}."
      plain: "I am so grateful. I thought I was the only one helping."
      reply: "It helps to find that someone else has been looking out for {him} all along. It also says something nice about {name}."
    asks:
      number:
        want: a way to ask him to be an emergency contact
        terse: "Can I ask him to ring if something's wrong?"
        casual: "Would it be cheeky to give him my number, just in case?"
        formal: "Would it be an imposition to give him my telephone number?"
        plain: "Can I give him my number in case something happens?"
        reply: "It's a reasonable thing to do, once {name} agrees. Keep it small: 'If anything ever seems wrong, would you ring me?' Most people are glad to know whom to call."
      load:
        want: ways to make the shopping lighter
        terse: "How to make the shopping lighter?"
        casual: "Clearly the bags are getting too much. How can I lighten them?"
        formal: "How could the shopping be made less burdensome?"
        plain: "How can I make the shopping lighter for {him}?"
        reply: "Bring in the heavy staples yourself or have them delivered, and leave {him} the fresh things. The outing and the chat are worth keeping."
      unsaid:
        want: a way to ask what else has become difficult
        terse: "What else isn't {he} telling me?"
        casual: "Makes me wonder what else is getting hard. How do I ask?"
        formal: "How can I learn whether other tasks have become difficult?"
        plain: "How do I ask what else is getting hard?"
        reply: "Ask 'Which job would you most like to be rid of?' It gets a truer answer than 'Are you managing?', to which the reply is always yes."
      caution:
        want: the signs that a helper cannot be trusted
        terse: "Any reason for caution?"
        casual: "I hate to ask, but how do you tell a kind helper from the other sort?"
        formal: "Are there signs that would distinguish kindness from exploitation?"
        plain: "How can I tell if a helper is not honest?"
        reply: "Worry about anyone who seeks loans, PINs or signatures, or discourages family visits. Helping in plain view and refusing payment are good signs."
    closing:
      terse: "Good people exist. Thanks."
      casual: "Thanks. Best {detail} in the country, as far as I'm concerned."
      formal: "Thank you. I will make sure he knows it is appreciated."
      plain: "Thank you. That {detail} is a good man."
      reply: "Learn his name and greet him by it whenever you pass. That lasts longer than any single thank-you."
