situations:
  - id: home.borrowed_not_returned
    need: psychological
    who: {area: [rural]}
    with: neighbour
    where: [home]
    emotion: annoyance
    label: learning that my neighbour had passed something of mine on to a cousin
    summary: Learned that {name} had lent a borrowed {detail} to somebody else.
    thought: I am now third in the queue for my own property.
    implicit: [directness, self_reliance]
    detail:
      values: [ladder, hammer, wheelbarrow, big pot | pot | cooking pot, extension lead | extension cord, folding table | table]
      questions:
        - What did my neighbour borrow and then lend to a cousin?
        - When I asked for it back, which of my things turned out to be with my neighbour's cousin?
    advice:
      - name the day you need it back
      - offer to walk over together and collect it
      - ask for the other person's number and ring now
      - say that you have promised it to someone else soon
    opening:
      terse: Asked {who} for my {detail} back {when}. It's been lent to {his} cousin.
      casual: "Two months ago {who} borrowed my {detail} 'for an hour'. I finally asked for it {when}, and was told, cheerful as anything, that it's with {his} cousin across town who's finding it very useful."
      formal: "When I asked {who} {when} to return my {detail}, I learned that {he} had lent it to {his} cousin without consulting me."
      plain: "{who} borrowed my {detail} two months ago. I asked for it back {when}, and {he} said {he} had lent it to {his} cousin."
      reply: "It's easy to be generous with other people's things. Did {he} offer to fetch it?"
    follow:
      terse: "Only said 'sometime'."
      casual: "Oh, 'sometime'. With a little wave of the hand."
      formal: "Only in the vaguest terms, with no date mentioned."
      plain: "{he} only said 'sometime'."
      reply: "A vague promise can drift for months. Stay friendly, and {advice}."
    feeling:
      terse: "Annoyed. The cheek of it."
      casual: "I'm really annoyed. Somehow I ended up feeling rude for asking!"
      formal: "I am annoyed that my goodwill has been taken for granted."
      plain: "I am annoyed. I felt rude asking for my own thing."
      reply: "You did a favour and were handed a chore. Asking for your own things is never the rude part."
    masked:
      - "I can live without it. <<Whenever my neighbour comes for so much as a match, the answer is no>>."
      - "Two months is a long loan. It was kind of you to lend it, and it is still yours."
    asks:
      refuse:
        want: a polite way to refuse the next request
        terse: "How to say no next time?"
        casual: "There'll be another request, I know it. How do I say no nicely?"
        formal: "How can I politely refuse a future request?"
        plain: "How do I say no politely next time?"
        reply: "'Sorry, I'm not lending that out any more.' Give no reason, because reasons can be argued with. Then smile and change the subject."
      damaged:
        want: to know what to say if it comes back damaged
        terse: "What if it comes back broken?"
        casual: "What if it comes home in a worse state than it left?"
        formal: "What should I say if it is returned damaged?"
        plain: "What if it comes back damaged?"
        reply: "Look it over at the handover and say, 'This wasn't like that. How shall we sort it out?' Your dealings are with {name}, whoever did it."
      mark:
        want: a way to mark my things as mine
        terse: "How do I mark my things as mine?"
        casual: "How do I mark things so they find their way home?"
        formal: "What is a good way to mark my belongings?"
        plain: "How can I mark my things to show they are mine?"
        reply: "Put a stripe of the same bright paint or nail varnish on everything. Photograph each thing when you lend it, so you have the date too."
      peace:
        want: a way to stay on good terms afterwards
        terse: "How do we stay on good terms?"
        casual: "We still have to live side by side. How do I keep this from souring?"
        formal: "How can I preserve good relations afterwards?"
        plain: "How do I stay on good terms with {him}?"
        reply: "Once it is back, say thanks and never mention it again. Keep the complaint away from other neighbours, as it would soon get back to {name}."
    closing:
      terse: "Right. I'll ask again."
      casual: "Okay. My {detail} has seen enough of the world."
      formal: "Thank you. I will raise it when we next meet."
      plain: "I will ask for my {detail} again."
      reply: "Catch {him} alone if you can. People dig in when there is an audience."

  - id: home.asking_for_quiet
    need: physical
    where: [home]
    emotion: nervousness
    label: having to ask the new people next door for quiet
    summary: Worked up to asking the new people next door to stop the late-night {detail}.
    thought: I have to live beside them whichever way this goes.
    implicit: [directness, planning]
    detail:
      values: [karaoke, drumming | drums, hammering, video games | gaming, dance practice | dancing, trumpet practice | trumpet]
      questions:
        - What late-night noise was I going to speak to the new people next door about?
        - What had the new people next door been doing late at night all week?
    advice:
      - introduce yourself properly before raising it
      - ask for one specific finishing time
      - invite them to hear how it sounds from your side
      - take a small welcome gift and mention it in passing
    opening:
      terse: "New people next door. Late-night {detail}, all week. Have to say something."
      casual: "The new people next door go in for {detail} until two in the morning, and after a week of it I'm walking into furniture. I've decided to go and say something. I have now been deciding for quite a while."
      formal: "The new occupants next door have kept me awake all week with late-night {detail}. I have resolved to speak to them about it."
      plain: "The new people next door keep me awake with {detail} until two in the morning. It has been a week. I want to talk to them about it."
      reply: "They may have no idea how far it carries. Have you met them yet?"
    follow:
      terse: "Only nodded. Seem okay."
      casual: "Just a nod in passing. They looked normal enough."
      formal: "We have only exchanged nods, but they seemed pleasant."
      plain: "We have only nodded to each other."
      reply: "Then assume good will. Go in daytime, while it is quiet, and {advice}."
    feeling:
      terse: "Nervous about knocking."
      casual: "I'm so nervous. What if I make an enemy on the other side of the wall?"
      formal: "I am nervous about how they may react."
      plain: "I am nervous. I do not want to make enemies."
      reply: "It matters because you will go on living there. Most people, asked nicely, are more apologetic than offended."
    masked:
      - "<<I got as far as their door, but my heart beat so fast that I could not knock>>. I can live with one short talk."
      - "A week is a long time with little sleep. They may simply not know that you can hear."
    asks:
      hostile:
        want: a plan in case they react badly
        terse: "What if they turn nasty?"
        casual: "What do I do if they get nasty about it?"
        formal: "What should I do if they respond with hostility?"
        plain: "What should I do if they get angry?"
        reply: "Say 'I'll leave it with you' and go, without arguing. Stay on the doorstep throughout, and take someone along if you feel at all unsafe."
      continues:
        want: the next step if the noise carries on
        terse: "What if nothing changes?"
        casual: "Suppose they smile, agree and carry on exactly the same?"
        formal: "What is the next step if the noise continues?"
        plain: "What if they agree but the noise goes on?"
        reply: "Remind them once, and keep dates and short recordings. Then go, with anyone else affected, to the owner or whoever settles disputes locally."
      block:
        want: a cheap way to muffle noise through a wall
        terse: "Any cheap way to muffle the noise?"
        casual: "Is there a cheap way to block some of it out meanwhile?"
        formal: "Can the noise be reduced inexpensively from my side?"
        plain: "Is there a cheap way to block the noise?"
        reply: "Move your bed to the farthest wall and seal gaps round the door and window. Foam earplugs do more than anything you could hang up."
      tired:
        want: a way to get through a day on little sleep
        terse: "How do I cope on so little sleep?"
        casual: "How do I function on this little sleep?"
        formal: "How can I manage the day after so little sleep?"
        plain: "How do I get through the day on so little sleep?"
        reply: "Get daylight early, nap for twenty minutes after midday if you can, and skip late caffeine. Avoid driving or dangerous tools while drowsy."
    closing:
      terse: "Okay. I'll knock."
      casual: "Right. Friendly face, short speech. I can do that."
      formal: "Thank you. I will call on them at a sensible hour."
      plain: "I will be friendly and keep it short."
      reply: "If it does get quieter, thank them within the week. That is what makes it last."

  - id: home.landlord_visit
    need: psychological
    who: {housing: [rents]}
    where: [home]
    emotion: nervousness
    label: the mark I have to explain to the landlord
    summary: Awaited the landlord's visit with a floor stained by {detail}.
    thought: I cannot stand on that spot for the whole visit.
    implicit: [directness, planning]
    detail:
      values: [hair dye | dye, ink, turmeric, shoe polish | polish, beetroot juice | beetroot | beet juice, engine oil | oil | motor oil]
      questions:
        - What had stained the floor before the landlord's visit?
        - Which substance made the big stain when my landlord was about to inspect?
    advice:
      - message the landlord about it beforehand
      - point it out yourself as the visit begins
      - get a price for the repair and present both together
      - show it at the end, after everything that is in good order
    opening:
      terse: "Landlord's inspecting soon. Big stain on the floor from {detail}."
      casual: "The landlord is coming to 'have a look round' in a couple of days, and right in the middle of the floor is a stain the size of a plate where I spilled {detail}. I've tried a mat. It looks like a mat hiding something."
      formal: "My landlord will shortly inspect the property, and there is a conspicuous stain on the floor where I spilled some {detail}."
      plain: "My landlord is coming to look at the place in two days. I spilled {detail} on the floor, and there is a big stain. I put a mat over it."
      reply: "Landlords have usually seen far worse. How have things been between you until now?"
    follow:
      terse: "Fine. No trouble so far."
      casual: "Fine, really. Never had a cross word."
      formal: "Perfectly civil, with no disputes so far."
      plain: "Good. We have never had a problem."
      reply: "That goodwill is worth more than a patch of floor, and hiding the stain could spoil it. I would {advice}."
    feeling:
      terse: "Nervous. Need this place."
      casual: "I'm nervous. It's a horrible feeling, someone else having a say over your roof."
      formal: "I am nervous, as I depend on keeping this home."
      plain: "I am nervous, because my home depends on the landlord."
      reply: "When your home depends on someone else, small things feel big. Finding a new tenant costs a landlord much more than a stain does."
    masked:
      - "I am not making a fuss about the visit. <<I lift the mat every hour to check, and I have started looking at other rooms before he even comes>>."
      - "You have had no trouble with your landlord so far. Two days gives you some time."
    asks:
      clean:
        want: a safe way to try fading the stain
        terse: "Safe way to fade it?"
        casual: "Can I have a go at fading it without making things worse?"
        formal: "How might I lighten the stain without causing damage?"
        plain: "How can I safely make the stain lighter?"
        reply: "Try washing-up liquid, then a baking soda paste, testing on a hidden corner first. Never mix cleaners, and stop if the finish begins to dull."
      deposit:
        want: to know what a tenant can fairly be charged
        terse: "What can I be charged?"
        casual: "How much could I be made to pay? Not a whole new floor, surely?"
        formal: "For how much could I fairly be held liable?"
        plain: "How much might I have to pay?"
        reply: "Generally the cost of putting that patch right, allowing for the floor's age. Rules vary, so check your agreement and ask for an itemised figure."
      repairs:
        want: a way to raise repairs of my own at the visit
        terse: "Can I still ask for repairs?"
        casual: "There are things I want fixed too. Have I lost the right to ask?"
        formal: "May I still raise repairs that I need?"
        plain: "Can I still ask for other things to be repaired?"
        reply: "Certainly, as they are separate matters. Choose the two most important and explain how fixing them protects the building."
      record:
        want: a way to keep a record of the visit
        terse: "How do I record what we agree?"
        casual: "How do I make sure whatever we agree stays agreed?"
        formal: "How should I record what is agreed?"
        plain: "How do I keep proof of what we agree?"
        reply: "Photograph each room that day, then send a friendly message summing up what was said. Get a receipt for anything you pay."
    closing:
      terse: "Okay. Owning up."
      casual: "Fine. Honesty it is. Thanks."
      formal: "Thank you. I will be straightforward about it."
      plain: "All right, I will be honest about the stain."
      reply: "Air the place and clear the surfaces beforehand. A cared-for room makes one mark look like the accident it was."

  - id: home.guests_for_a_week
    need: environmental
    who: {housing: [rents, owns]}
    where: [home, shop]
    emotion: nervousness
    label: fitting five visiting relatives into my home
    summary: Prepared to put up five relatives from {detail} with too little room.
    thought: My aunt notices everything, and then tells everyone.
    implicit: [comfort, planning]
    detail:
      from: other_city
      questions:
        - Where were the five relatives coming from when I had to find room for them all?
        - Which city did the houseful of guests I was preparing for live in?
    advice:
      - borrow mats and make one long bed on the floor
      - ask a household nearby to take two for the nights
      - divide the main room with a sheet on a line
      - ask the visitors to bring their own bedding rolls
    opening:
      terse: "Five relatives coming from {detail} to stay. Four nights. No room."
      casual: "An aunt in {detail} has announced that she's coming to stay for four nights, and, as an afterthought, that there will be five of them. I've been walking round the place counting flat surfaces."
      formal: "Five relatives from {detail} will shortly be staying with me for four nights. I have neither the space nor the beds for so many."
      plain: "My aunt from {detail} is coming to stay for four nights. There will be five guests in all, and I do not know where they will sleep."
      reply: "Families have always managed this somehow. Is there anyone who can't sleep at floor level?"
    follow:
      terse: "Only my aunt. Bad knees."
      casual: "Just my aunt, with her knees. The others are young and bendy."
      formal: "Only my aunt, who has trouble with her knees."
      plain: "Only my aunt. She has bad knees."
      reply: "Then she gets the best bed, with a clear path to the toilet. For the others, {advice}."
    feeling:
      terse: "Nervous. She judges everything."
      casual: "I'm nervous. She'll be giving the whole family a full report afterwards."
      formal: "I am nervous, as my aunt has exacting standards."
      plain: "I am nervous. She will tell the whole family how it went."
      reply: "Being inspected in your own home is daunting. What guests mostly report is whether you seemed glad to see them."
    masked:
      - "<<I get up from bed to measure the floor again, and the day seems to be rushing at me>>. It is only four nights."
      - "Five guests is a lot for any home. They are coming to be with you."
    asks:
      feed:
        want: a cheap way to feed a houseful
        terse: "How do I feed them all cheaply?"
        casual: "How do I feed that many for four days without going broke?"
        formal: "How can I feed so many economically?"
        plain: "How can I feed them all cheaply for four days?"
        reply: "One big pot a day, built on beans or grain, and the same simple breakfast throughout. Make just the first meal special, and accept every offer to contribute."
      washing:
        want: a way to manage the morning queue for washing
        terse: "How does everyone get washed in the morning?"
        casual: "Mornings are going to be a riot. How does everyone get washed?"
        formal: "How should the morning washing be organised?"
        plain: "How can so many people wash in the morning?"
        reply: "Move half of them to the evening, and put a mirror somewhere else for hair and grooming. Give each person one spot for a towel."
      clean:
        want: to know which cleaning matters most
        terse: "What to clean first?"
        casual: "I can't clean everything. What do guests really notice?"
        formal: "Which cleaning should take priority?"
        plain: "What should I clean first?"
        reply: "The toilet, the bedding and the cups, then whatever is seen from the door. After an hour with five guests, nobody can tell about the rest."
      escape:
        want: a polite way to get some time alone
        terse: "How do I get a moment alone?"
        casual: "How do I get half an hour to myself without offending anybody?"
        formal: "How might I find some time alone without giving offence?"
        plain: "How can I get a little time alone without being rude?"
        reply: "Have a daily errand that only you can run, and take it slowly. Guests are often glad of a break from being hosted."
    closing:
      terse: "Okay. We'll fit."
      casual: "Right, we'll stack them somehow. Thanks!"
      formal: "Thank you. It begins to seem possible."
      plain: "Thank you. We will find room for them all."
      reply: "Ask your aunt's advice on something early on. People are much less critical once they've been consulted."

  - id: home.heavy_furniture_move
    need: physical
    who: {age: [18, 70]}
    where: [home]
    when: {hours: [7, 21]}
    emotion: excitement
    label: my plan to rearrange the room and free the window
    summary: Planned to rearrange the room, starting with a very heavy {detail}.
    thought: A whole new room, and it will not cost a thing.
    implicit: [exertion, self_reliance]
    appeals: {novelty: high}
    detail:
      values: [wardrobe | closet, trunk | chest, sofa | couch, bookcase | bookshelf | bookshelves, dresser, dining table | table]
      questions:
        - Which heavy piece did I have to move in my plan to rearrange the room?
        - What did I have to shift to free up the window?
    advice:
      - slide it on a folded blanket
      - put flattened cardboard under each corner and push
      - walk it along a corner at a time with a helper
      - round up two people and carry it low
    opening:
      terse: "Rearranging the room. Moving the {detail} frees the window. It's very heavy."
      casual: "I've had a vision. If the {detail} goes on the other wall, the window's clear, and there's a whole corner to sit in the light. Years I've lived like this! Only snag is it weighs as much as a buffalo."
      formal: "I have realised that moving the {detail} would clear the window and transform the room. It is, however, extremely heavy."
      plain: "I want to move the {detail} to the other wall. Then the window will be clear and I can sit in the light. But it is very heavy."
      reply: "More daylight is the best free improvement there is. What is the floor like, and how far must it go?"
    follow:
      terse: "Hard, smooth. Three metres."
      casual: "Hard and smooth, and it's only about three metres."
      formal: "The floor is hard and smooth, and the distance about three metres."
      plain: "The floor is hard and smooth. It is about three metres."
      reply: "Very doable. Take everything out of it or off it, put on closed shoes, then {advice}."
    feeling:
      terse: "Excited. Like moving house for free."
      casual: "I'm stupidly excited. I've already decided what I'll drink in that corner."
      formal: "I am quite excited to see the result."
      plain: "I am excited to sit in that corner."
      reply: "Seeing a new possibility in a place you know by heart is a real pleasure."
    asks:
      back:
        want: a way to protect my back while shifting things
        terse: "How do I protect my back?"
        casual: "How do I do this without spending a week flat on my back?"
        formal: "How can I avoid injuring my back?"
        plain: "How do I move it without hurting my back?"
        reply: "Bend at the knees, keep the weight close and turn with your feet. Breathe out as you push, and stop at any sharp pain."
      fit:
        want: a way to check the layout before moving anything
        terse: "How do I check it'll fit first?"
        casual: "How can I be sure it fits before I'm stuck halfway?"
        formal: "How can I confirm the layout before moving anything?"
        plain: "How can I check that it will fit first?"
        reply: "Measure it with string and mark its outline on the floor in the new spot. Then open every door and walk your usual routes round it."
      light:
        want: ways to make a room feel brighter
        terse: "Other ways to brighten the room?"
        casual: "What else makes a room brighter for no money?"
        formal: "How else might I brighten the room at no cost?"
        plain: "How else can I make the room brighter for free?"
        reply: "Wash the window, tie any curtain right back, and put a mirror or something pale on the wall that the light strikes."
      steady:
        want: a way to stop furniture wobbling afterwards
        terse: "What if it wobbles afterwards?"
        casual: "The floor's a bit uneven over there. What if it rocks?"
        formal: "How can I steady it if the floor is uneven?"
        plain: "The floor is uneven there. What if it rocks?"
        reply: "Wedge a sliver of wood under the short corner. Keep heavy things low, and strap anything tall to the wall so it can't tip."
    closing:
      terse: "Here goes."
      casual: "Right, sleeves up. See you on the other side of the room."
      formal: "Thank you. I will make a start."
      plain: "I am going to move it now."
      reply: "Have a broom ready for what is underneath. And use a light on the first night, as your shins will remember the old layout."

  - id: home.found_behind_cupboard
    need: psychological
    where: [home]
    emotion: joy
    label: finding my grandfather's long-lost gift while cleaning
    summary: Found a {detail}, lost for years, during a thorough clean.
    thought: It was two steps away the whole time.
    implicit: [tidiness, tradition]
    detail:
      values: [bracelet | bangle, medal, pocket knife | penknife, locket, fountain pen | pen, harmonica | mouth organ]
      questions:
        - What turned up in an old bag while I was cleaning?
        - Which present from my grandfather did I find again after years?
    advice:
      - give it one fixed place in a small lidded box
      - put it on show where you will see it daily
      - keep it in a bright pouch with your documents
      - hang it in a little bag on a hook of its own
    opening:
      terse: "Cleaning {when}, found my grandfather's gift, a {detail}, in an old bag. Lost for years."
      casual: "Did a proper clean {when}, and an old bag I was about to throw out went clunk. Inside the lining was the {detail} my grandfather gave me! I gave it up for lost years ago."
      formal: "While cleaning {when}, I found a {detail} that my grandfather gave me. It had slipped into the lining of an old bag years ago."
      plain: "I was cleaning {when} and found the {detail} my grandfather gave me. It was in an old bag I was throwing out. I lost it years ago."
      reply: "What a reward for housework. How has it held up?"
    follow:
      terse: "Dull, but all there."
      casual: "A bit dull and fluffy, but all in one piece."
      formal: "It has lost its shine but is otherwise intact."
      plain: "It is dull and dusty, but not broken."
      reply: "Then it has come through well. So that it doesn't get lost again, {advice}."
    feeling:
      terse: "So happy to have it back."
      casual: "I'm so happy! I did a little dance with the broom."
      formal: "I am overjoyed to have it back."
      plain: "I am so happy to have it back."
      reply: "After so long without it, finding it must be almost like being given it a second time."
    asks:
      shine:
        want: a gentle way to clean old metal
        terse: "How do I clean the metal gently?"
        casual: "How do I get the shine back on the metal without wrecking it?"
        formal: "How can the metal be cleaned without harm?"
        plain: "How do I make the metal shine without harming it?"
        reply: "Start with a soft dry cloth, then one barely damp with mild soap, and dry it at once. Skip toothpaste and scourers, which scratch."
      sort:
        want: a rule for deciding what to throw out
        terse: "Rule for what to chuck?"
        casual: "Now I'm scared to throw anything away. What's a sensible rule?"
        formal: "By what rule should I decide what to discard?"
        plain: "How do I decide what to keep and what to throw away?"
        reply: "Keep what you used this year or would be sad to lose. Check the pockets and linings of everything else, then let it go."
      places:
        want: the likeliest hiding places for other lost things
        terse: "Where else do things hide?"
        casual: "I'm on a roll. Where else do lost things usually end up?"
        formal: "Where else are lost objects commonly found?"
        plain: "Where else should I look for lost things?"
        reply: "Behind and beneath drawers, in clothes kept for special occasions, in luggage pockets and between the bed and the wall."
      story:
        want: a way to keep its story with it
        terse: "How do I make sure its story is remembered?"
        casual: "I'd like whoever has it after me to know what it is. How?"
        formal: "How can I make sure its history is remembered?"
        plain: "How can I pass on its story to the next owner?"
        reply: "Film it in your hand while you say who gave it to you and when. Mention its years in the bag too, then send the film to a younger relative."
    closing:
      terse: "Best clean ever."
      casual: "Thanks. I may even clean again some day."
      formal: "Thank you. It will be better looked after now."
      plain: "Thank you. I am glad I did the cleaning."
      reply: "Give that bag one more shake before it goes."

  - id: home.washing_rescued
    need: psychological
    with: neighbour
    where: [home]
    emotion: gratitude
    label: the washing my neighbour rescued
    summary: Came home to find that {name} had rescued the fallen washing and mended a {detail}.
    thought: Nobody would ever have known if it had been left there.
    implicit: [self_reliance, spending]
    detail:
      values: [pillowcase, shirt, bedsheet | sheet, tablecloth, jacket, curtain]
      questions:
        - Which torn item did my neighbour stitch after my washing line fell?
        - My neighbour rinsed my fallen laundry and mended one thing. What was it?
    advice:
      - send over a plate of whatever you next cook
      - take on one of their errands unasked
      - drop round some fruit and stay for a chat
      - offer to watch their place when they are next away
    opening:
      terse: "Washing line fell {when}. {who} rinsed everything, even stitched a torn {detail}."
      casual: "My washing line came down while I was out {when}, everything in the dirt. Got back to find {who} had picked it all up, rinsed it, dried it and folded it. There's even a neat little mend in the {detail}."
      formal: "My washing line collapsed {when} while I was out. Without being asked, {who} rinsed everything and even repaired a torn {detail}."
      plain: "My washing line fell while I was out {when}. {who} picked up all the washing, rinsed it, dried it and folded it. {he} even mended the {detail}."
      reply: "That goes well beyond picking things up. What did {he} say when you found out?"
    follow:
      terse: "'It was nothing.'"
      casual: "Just 'it was nothing', and went back indoors."
      formal: "Only that it had been no trouble at all."
      plain: "{he} said it was nothing and went inside."
      reply: "That was a good hour's work, whatever {he} says. Someone so modest may prefer a quiet thank-you, so {advice}."
    feeling:
      terse: "Really grateful {he} took the trouble."
      casual: "I'm so grateful. I came home ready to cry at something and found that instead."
      formal: "I am truly grateful to live beside such a person."
      plain: "I am so grateful to {him}."
      reply: "Kindness done while nobody is watching is the most convincing sort. It changes how a whole street feels."
    asks:
      line:
        want: a way to put the line up more securely
        terse: "How do I put the line up securely?"
        casual: "How do I put the line back so it stays up?"
        formal: "How can the line be secured more reliably?"
        plain: "How do I tie the line so it stays up?"
        reply: "Cut off any frayed part, wrap it twice round each support and finish with two half hitches. A prop in the middle takes much of the strain."
      load:
        want: advice on hanging heavy washing
        terse: "Maybe I overloaded it. How should I hang heavy things?"
        casual: "I may have overloaded it. How should heavy things be hung?"
        formal: "How should heavy items be arranged on a line?"
        plain: "How should I hang heavy things on the line?"
        reply: "Wring them well and hang them near the ends, with light things in the middle. Wet cloth can weigh two or three times its dry weight."
      stitch:
        want: a simple stitch for mending a tear myself
        terse: "Simple stitch for tears?"
        casual: "That mend puts me to shame. What's an easy stitch to learn?"
        formal: "Which stitch should I learn for mending tears?"
        plain: "What is an easy stitch for mending clothes?"
        reply: "Backstitch: come up one stitch ahead, then go down where the last one ended. Work on the inside, starting a little beyond the tear."
      debt:
        want: to know how to accept a favour without feeling indebted
        terse: "How to not feel in debt?"
        casual: "How do I accept something like this without feeling I owe forever?"
        formal: "How does one accept such a favour without feeling indebted?"
        plain: "How do I accept this help without feeling I owe {him}?"
        reply: "Think how you feel after helping someone: pleased, and owed nothing. Between neighbours, favours even out over time."
    closing:
      terse: "Lucky with my neighbour."
      casual: "Thanks. That's now my best {detail}, mend and all."
      formal: "Thank you. I will not forget it."
      plain: "Thank you. I will take good care of that {detail}."
      reply: "Tell {him} you spotted the stitching. People who do careful work like to have it seen."

  - id: home.bargain_mattress
    need: physical
    where: [home, transit]
    emotion: disappointment
    label: the new mattress that sagged within weeks
    summary: Found that a new mattress, sold with a free {detail}, had already sagged.
    thought: I saved for months to sleep in a ditch.
    implicit: [directness, self_reliance]
    detail:
      values: [bucket, wall clock | clock, towel, calendar, water bottle | bottle, doormat | mat]
      questions:
        - What free gift came with the mattress that sagged?
        - The seller threw something in with my useless mattress. What was it?
    advice:
      - take the seller a photo with a straight stick across the dip
      - go back with the receipt and ask for an exchange
      - ask the seller to come and see it in person
      - contact the maker named on the label
    opening:
      terse: "New mattress has sagged in three weeks. The free {detail} is holding up better."
      casual: "Saved for months for a proper mattress, and three weeks in it's got a valley down the middle. I wake up folded. The free {detail} they threw in has turned out to be the better half of the deal."
      formal: "The mattress I bought three weeks ago has already sagged badly. The {detail} that came free with it has proved more durable."
      plain: "I saved for months to buy a mattress, and it came with a free {detail}. After only three weeks the mattress has sunk in the middle."
      reply: "Three weeks is far too soon. Is it on a flat, firm base, and do you have proof of purchase?"
    follow:
      terse: "Flat base. Got the receipt."
      casual: "Flat as anything underneath, and yes, I kept the receipt."
      formal: "The base is flat and firm, and I have the receipt."
      plain: "Yes, the base is flat, and I have the receipt."
      reply: "Then the fault is in the mattress, and you have a fair claim. Without waiting longer, {advice}."
    feeling:
      terse: "So disappointed. I saved up for it."
      casual: "I'm so disappointed. It was the one nice thing I'd bought myself."
      formal: "It is a keen disappointment after saving for so long."
      plain: "I am disappointed. It was the one nice thing I bought myself."
      reply: "You went without other things for it, and it was a sensible thing to want. The failure belongs to the maker."
    masked:
      - "I can live with the mattress. <<Each time I put money aside, I dreamed of waking with no aches, and it is just like the old one>>."
      - "Three weeks is very little use. It is good that you kept the receipt."
    asks:
      tonight:
        want: a stopgap to make the bed level
        terse: "Stopgap for the dip?"
        casual: "How do I make it sleepable in the meantime?"
        formal: "How can I make it more comfortable for now?"
        plain: "How can I sleep on it for now?"
        reply: "Turn it head to foot and put a folded blanket underneath the hollow. Don't cut it or remove the label, as that could spoil a claim."
      back:
        want: a stretch for a back that is stiff on waking
        terse: "Stretch for a stiff back?"
        casual: "Got anything for my back when I crawl out of the valley?"
        formal: "Is there a stretch for stiffness on waking?"
        plain: "What helps my sore back when I get up?"
        reply: "Lie with knees bent and rock them slowly from side to side, then walk about. Pain that persists or runs down a leg should be checked."
      choose:
        want: a way to judge a mattress before buying
        terse: "How to pick a good one?"
        casual: "How do I tell a good one from a dud in the shop?"
        formal: "How can a mattress's quality be judged before purchase?"
        plain: "How can I tell a good mattress in the shop?"
        reply: "Lift a corner, since heavier foam generally lasts longer. Press hard and see that it springs straight back, and get the guarantee on the receipt."
      excuse:
        want: an answer if I am told that sagging is normal
        terse: "What if they say it's normal?"
        casual: "They're going to tell me it's just 'settling'. What do I say?"
        formal: "How should I respond if I am told that this is normal?"
        plain: "What do I say if the shop tells me this is normal?"
        reply: "'Then please show me a new one with the same dip.' Slight softening is normal, but a deep hollow in an empty bed is a defect."
    closing:
      terse: "Right. I'll complain."
      casual: "Okay. They can have it back, but I'm keeping the {detail}."
      formal: "Thank you. I will pursue the matter."
      plain: "I will ask them to take it back, but keep the {detail}."
      reply: "Photograph the receipt now, since the print often fades, and keep hold of the original."

  - id: home.persistent_spider
    need: environmental
    where: [home]
    emotion: curiosity
    label: the spider that rebuilds its web in my home
    summary: Watched a spider that keeps rebuilding its web beside the {detail}.
    thought: Nobody taught it, and it gets it right every time.
    implicit: [evidence, detail]
    detail:
      values: [mirror, light bulb | bulb | light, calendar, water jug | jug, broom, coat hook | hook]
      questions:
        - What did the persistent spider keep building its web next to?
        - I watched a spider rebuild its web for the third time. Which object was it beside?
    advice:
      - leave it be and let it catch flies
      - carry it outside under a cup and card
      - let it stay for a week and photograph each web
      - move the web on a long stick to a quieter corner
    opening:
      terse: "Spider keeps rebuilding its web by the {detail}. Third time. Watching it now."
      casual: "Twice I've dusted away the web next to the {detail}, and the spider's building it again right now, same spot, no hard feelings. I came over with the cloth and instead I've been watching for twenty minutes."
      formal: "A spider is rebuilding its web beside the {detail} for the third time. I had meant to remove it, but have been watching instead."
      plain: "I have cleaned away a web next to the {detail} twice. Now the spider is building it again in the same place, and I am watching it work."
      reply: "It must think well of the location. Is the web a neat wheel, or more of a tangle?"
    follow:
      terse: "Neat wheel. Tiny spider."
      casual: "A perfect little wheel, and the builder's no bigger than a lentil."
      formal: "It is a neat wheel, and the spider is very small."
      plain: "It is a neat wheel. The spider is very small."
      reply: "That makes it an orb weaver, and those are generally harmless to people. Without handling it, you could {advice}."
    feeling:
      terse: "Curious how it knows what to do."
      casual: "I've got so curious. How does all that fit in a head that size?"
      formal: "I have become very curious about how it is done."
      plain: "I am curious. How does it know what to do?"
      reply: "Researchers wonder the same. It hatches knowing how, and measures the gaps with its own legs."
    asks:
      stick:
        want: to know why spiders do not stick to their webs
        terse: "Why doesn't it get stuck?"
        casual: "How come it doesn't get caught in its own web?"
        formal: "Why does the spider not stick to its own web?"
        plain: "Why does it not stick to its own web?"
        reply: "Only the spiral is sticky, so it walks mostly on the dry spokes. Its feet are bristly and have a non-stick coating as well."
      first:
        want: to know how the first thread crosses a gap
        terse: "How does the first thread get across?"
        casual: "What I can't work out is how it gets the first line over the gap."
        formal: "How is the first thread carried across the gap?"
        plain: "How does it get the first thread across?"
        reply: "It lets out a strand so fine that the faintest draught carries it until it snags. Then it tugs to test it and walks over, laying a stronger one."
      silk:
        want: to know how it can afford so much silk
        terse: "Doesn't it run out of silk?"
        casual: "Where's it getting all the material? Won't it run out?"
        formal: "How does it produce so much silk?"
        plain: "Where does the thread come from? Can it run out?"
        reply: "Silk is stored as liquid protein and hardens as it is pulled out. Many orb weavers eat the old web and reuse it for the next."
      fewer:
        want: a way to have fewer webs without sprays
        terse: "How do I get fewer webs without spraying?"
        casual: "One's charming, but how do I avoid twenty, without spraying?"
        formal: "How can I discourage others without using sprays?"
        plain: "How do I keep more spiders away without spray?"
        reply: "Spiders settle where the insects are. Cover fruit, close gaps and keep lights away from open windows at night, and most will set up elsewhere."
    closing:
      terse: "Back to watching."
      casual: "Well, the dusting's cancelled. Thanks!"
      formal: "Thank you. I will watch it finish."
      plain: "Thank you. I will leave the web there."
      reply: "Shine a light across it from the side, and every thread will show."

  - id: home.unnoticed_effort
    need: psychological
    with: partner
    where: [home]
    when: {hours: [15, 23]}
    emotion: disappointment
    label: the big clear-out after which my partner only asked where something was
    summary: Spent hours transforming the home, and {name} only asked where the {detail} had gone.
    thought: One 'oh, look at this' would have done.
    implicit: [directness, planning]
    detail:
      values: [charger | phone charger, comb, nail clipper | nail clippers | clippers, newspaper, torch | flashlight, water bottle | bottle]
      questions:
        - What did my partner ask for instead of noticing my big clear-out?
        - After all my tidying, which missing item was the only thing my partner mentioned?
    advice:
      - give a cheerful guided tour of the changes
      - say plainly that you were hoping for a reaction
      - show a picture of how it looked before
      - bring it up over food once you have both rested
    opening:
      terse: "Spent hours clearing the place. {who} walked in, asked where the {detail} went."
      casual: "Hours I spent on this place, scrubbing, sorting, three sacks of rubbish out. Then {who} walks in, looks straight at it all and says, 'Where's the {detail} gone?' That's it. That's the review."
      formal: "I spent several hours clearing and cleaning our home. On arriving, {who} asked only what had become of the {detail}."
      plain: "I spent hours cleaning our home and took out three sacks of rubbish. {who} came in and did not notice. {he} only asked where the {detail} was."
      reply: "Order is oddly invisible to anyone who didn't create it. Had you told {him} you were doing it?"
    follow:
      terse: "No. Meant as a surprise."
      casual: "No, it was supposed to be a lovely surprise."
      formal: "I had not, as it was intended to be a surprise."
      plain: "No, I wanted it to be a surprise."
      reply: "So {he} didn't know there was anything to look for. Give {him} a second chance: {advice}."
    feeling:
      terse: "Disappointed. Wanted a wow."
      casual: "I'm disappointed. I kept going all day on the thought of {his} face."
      formal: "I am disappointed, having hoped to delight {him}."
      plain: "I am disappointed. I thought {he} would be pleased."
      reply: "You did all that as a present for {him}. Wanting it noticed is entirely reasonable."
    masked:
      - "<<I stood where I could see the smile at the door, and the smile did not come>>. I am not making a fuss about a clean room."
      - "Three sacks is a lot of work. The home is better for it, and you did that."
    asks:
      share:
        want: a fair way to divide the housework
        terse: "How do we split chores fairly?"
        casual: "How do couples share this stuff out without keeping score?"
        formal: "How might the housework be divided fairly?"
        plain: "How can we share the housework fairly?"
        reply: "Name every job together, including the noticing and planning. Then share out whole jobs, and let each person do theirs in their own way."
      keep:
        want: a small routine to keep the place clear
        terse: "How do we keep it this tidy?"
        casual: "How do I stop it all sliding back within a week?"
        formal: "How can the present order be maintained?"
        plain: "How do we keep the place tidy now?"
        reply: "Five minutes of putting things back before bed, both of you. Choose one surface that always stays empty, since clutter attracts clutter."
      things:
        want: a way to tidy without losing my partner's things
        terse: "How do I tidy without losing {his} stuff?"
        casual: "To be fair, I did move the {detail}. How do I tidy without hiding {his} things?"
        formal: "How can I tidy without mislaying {his} belongings?"
        plain: "I did move the {detail}. How do I tidy without losing {his} things?"
        reply: "Put one bowl or basket where {he} already drops things. All {his} things go in there, and nothing is thrown out unasked."
      hands:
        want: relief for hands that are raw from cleaning
        terse: "My hands are raw. What helps?"
        casual: "My hands are like sandpaper after all that. What helps?"
        formal: "What would soothe hands made sore by cleaning?"
        plain: "My hands are rough from cleaning. What helps?"
        reply: "Rinse off any cleaner, pat them nearly dry and rub in petroleum jelly or plain oil. Repeat at bedtime, and leave the dishes to someone else."
    closing:
      terse: "Okay. Will say something."
      casual: "Thanks. I suppose I'd better find the {detail} first."
      formal: "Thank you. I will speak to {him} kindly."
      plain: "Thank you. I will go and find the {detail}."
      reply: "Sit down and enjoy the room yourself for a minute. You know exactly what it took."

  - id: home.bucket_over_passer_by
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [home]
    emotion: embarrassment
    label: the dirty water I threw over a passer-by
    summary: Emptied the mop bucket outside and soaked a passing {detail}.
    thought: Of all the seconds in the day to choose.
    implicit: [detail, directness]
    detail:
      values: [postman | mailman | postal worker | mail carrier, teacher | schoolteacher, policeman | police officer | cop, bridegroom | groom, nurse, meter reader]
      questions:
        - What sort of person was walking past when I threw out the dirty floor water?
        - I soaked somebody with the water from washing the floor. What sort of person was it?
    advice:
      - set the bucket down and look both ways first
      - tip it out slowly from ankle height
      - choose one emptying spot well away from the path
      - call out a warning before you pour
    opening:
      terse: "Threw out the floor water {when}. All over a passing {detail}."
      casual: "Finished washing the floor {when}, swung the bucket out of the door with a fine big arm, and got a passing {detail} from the knees down. We both just stood there, listening to him drip."
      formal: "After washing the floor {when}, I emptied the bucket out of the door and thoroughly soaked a {detail} who happened to be passing."
      plain: "I washed the floor {when} and threw the dirty water out of the door. A {detail} was walking past, and it went all over his legs."
      reply: "Unlucky timing for you both. Was it only soapy water, and how did the {detail} take it?"
    follow:
      terse: "Just soap and dirt. He was very polite."
      casual: "Just soap and a week of floor. He was horribly polite and squelched off."
      formal: "It was only soap and dirt, and he was extremely polite."
      plain: "Only soap and dirt. He was polite and walked on."
      reply: "Then nothing is harmed that a wash won't fix. To spare the next one, {advice}."
    feeling:
      terse: "Mortified. He was dripping."
      casual: "I'm so embarrassed. I offered him the floor cloth to dry himself. The floor cloth!"
      formal: "I am exceedingly embarrassed whenever I recall it."
      plain: "I am so embarrassed about wetting him."
      reply: "He could see it was an accident, and his manners suggest he has already let it go."
    masked:
      - "I can live with one wet mistake. <<Now I duck indoors whenever he passes, so he need not be reminded who did it>>."
      - "It was soap and water, and he took it well. He just came by at the wrong second."
    asks:
      amends:
        want: a way to make amends if I see him again
        terse: "What do I do if I see him again?"
        casual: "He's bound to come past again. What do I do?"
        formal: "How should I make amends if I meet him again?"
        plain: "What should I do when I see him again?"
        reply: "Apologise once and offer to pay for the cleaning. If he declines, leave it there, and promise him a dry passage in future."
      reuse:
        want: to know whether floor water can be reused
        terse: "Can floor water be reused?"
        casual: "Is there something more useful to do with that water than attack people?"
        formal: "Can the water from washing floors be put to any use?"
        plain: "What else can I use the dirty water for?"
        reply: "It can flush a toilet or settle dust. With only mild soap in it, shrubs can have it, but keep it off vegetables and away from wells."
      carry:
        want: an easier way to handle a heavy bucket
        terse: "Easier way to handle a heavy bucket?"
        casual: "I only swing it because it's so heavy. Is there an easier way?"
        formal: "How can a heavy bucket be handled with less strain?"
        plain: "The bucket is heavy. Is there an easier way to empty it?"
        reply: "Fill it only halfway, since every litre is a kilo. Lift with bent knees, and pad a thin handle with a rag."
      slip:
        want: a way to keep a wet doorstep from being slippery
        terse: "The doorstep gets slippery. What helps?"
        casual: "The step's gone slimy from all my sloshing. How do I make it safe?"
        formal: "The doorstep has become slippery. How can I remedy that?"
        plain: "My doorstep is slippery now. How do I make it safe?"
        reply: "Scrub off the film with a stiff brush and rinse with plain water. Sweep puddles away so it dries, and scatter a little sand meanwhile."
    closing:
      terse: "Noted. No more flinging."
      casual: "Thanks. The public may walk by in peace."
      formal: "Thank you. I will take more care."
      plain: "Thank you. I will look first next time."
      reply: "On the bright side, you do have a clean floor."
