situations:
  - id: work.break_interrupted
    need: physical
    who: {employment: [employed]}
    where: [work]
    when: {hours: [12, 17], day: workday}
    emotion: annoyance
    label: the meal break I was called away from four times
    summary: Was called away four times from a meal of {detail} at work.
    thought: It's as if the lid coming off makes a noise only they can hear.
    implicit: [planning, directness]
    detail:
      from: dish
      questions:
        - What was I trying to eat when I got called away from my break four times?
        - People at work kept interrupting one meal of mine. Which dish was it?
    advice:
      - eat somewhere you can't be seen
      - announce what time you'll be back before you sit down
      - pair up with someone and cover each other's breaks
      - shift your break half an hour away from the rush
    opening:
      terse: "Trying to eat my {detail} at work. Called away four times. Headache now."
      casual: "Four times I've sat down to my {detail} and four times somebody's needed me for 'just one second'. I've had about three mouthfuls since I started work and there's a headache setting in behind my eyes."
      formal: "I have been called away from my meal of {detail} four times during a single break at work. I have scarcely eaten, and now have a headache."
      plain: "I sat down four times to eat my {detail} at work, and each time someone called me away. I have hardly eaten and my head is starting to hurt."
      reply: "Hunger and thirst could well explain the headache, so take a few bites as you read. Were any of the four urgent?"
    follow:
      terse: "None."
      casual: "Not one. The last was somebody asking if I was on my break."
      formal: "Every one of them could have waited."
      plain: "No, not one of them was urgent."
      reply: "Then you're being asked simply because you're available. Finish eating first, and from the next break on, {advice}."
    feeling:
      terse: "Properly annoyed. I just want to eat."
      casual: "I'm so annoyed. It's twenty minutes, it's all I ask."
      formal: "I am annoyed that so short a break is not respected."
      plain: "I am annoyed. I only want twenty minutes to eat."
      reply: "It's the one part of the working day that belongs to you, and being hungry makes every interruption harder to bear."
    masked:
      - "<<The fifth person to call my name had better be on fire>>. I am not making a fuss about my break."
      - "It seems many people there depend on you. You still need a few minutes to eat."
    asks:
      line:
        want: a polite line to send people away with
        terse: "Polite line for the next person who interrupts?"
        casual: "I can see number five approaching. What do I say?"
        formal: "What can I say, politely, to the next person?"
        plain: "Someone else is coming over now. What do I say?"
        reply: "'I'm eating. Can it wait until I've finished?' Stay seated and keep hold of your food, because standing up counts as a yes."
      headache:
        want: something to ease the headache
        terse: "Anything for the headache?"
        casual: "What's the quickest way to shift this headache?"
        formal: "How can I ease the headache?"
        plain: "How can I get rid of this headache quickly?"
        reply: "Have a large drink of water with your food and shut your eyes for two minutes. It should lift within the hour; a sudden, severe headache needs medical help."
      bolt:
        want: to know if eating very fast does harm
        terse: "Harmful to just bolt it?"
        casual: "If I just inhale the lot in two minutes, will I regret it?"
        formal: "Is there any harm in eating very quickly?"
        plain: "Is it bad to eat it all very fast?"
        reply: "You'll swallow air and may get heartburn, especially if you bend or lift afterwards. Eat half at a normal pace if time is short."
      entitled:
        want: to know whether I have a right to a break
        terse: "Do I have a right to a break?"
        casual: "Isn't there some sort of law that says I get to eat?"
        formal: "Am I entitled to an uninterrupted break?"
        plain: "Is there a law that says I get time to eat?"
        reply: "Many countries require about half an hour after five or six hours' work, though informal jobs often fall outside that. A labour office can tell you the local rule."
    closing:
      terse: "Eating now."
      casual: "Okay, mouthful number four, here I come."
      formal: "Thank you. I shall attempt to finish my meal."
      plain: "All right, I am going to eat now."
      reply: "Enjoy it. I hope you get to finish it in peace this time."

  - id: work.new_shoes_rub
    need: physical
    who: {employment: [employed]}
    where: [work, transit]
    emotion: disappointment
    label: the day my new work shoes blistered both heels
    summary: Saved up for {detail} work shoes that rubbed both heels raw.
    thought: They felt like clouds for the four steps I took in the shop.
    implicit: [tradition, self_reliance]
    detail:
      values: [grey | gray, navy | dark blue | blue, olive | green, tan | light brown, burgundy | maroon, cream | off-white]
      questions:
        - What colour were the new work shoes that blistered my heels?
        - I saved up for work footwear that gave me blisters. Which colour did I pick?
    advice:
      - wear them for an hour a day with thick socks
      - work the backs with your thumbs until they soften
      - have a cobbler stretch the heel a little
      - stick a soft pad inside each heel
    opening:
      terse: "Saved up for {detail} work shoes. Wore them {when}. Blisters on both heels."
      casual: "I put money by for weeks to get a decent pair of shoes for work, lovely {detail} ones. Wore them {when} for the first time, and by the end of the day I had a blister on each heel and a walk like a heron."
      formal: "I saved for some time to buy a pair of {detail} shoes for work. After wearing them {when}, I had blisters on both heels."
      plain: "I saved for weeks to buy good {detail} shoes for work. I wore them for the first time {when} and got a blister on each heel."
      reply: "A whole working day is a hard first test for any shoe. Do your toes have room, or are they tight all over?"
    follow:
      terse: "Toes fine. Backs are stiff."
      casual: "Toes are happy. It's only the backs, they're like two little knives."
      formal: "The toes are comfortable, but the backs are very stiff."
      plain: "My toes have room. Only the backs hurt."
      reply: "Then the size is probably right and they can be saved. Let the skin heal first, then {advice}."
    feeling:
      terse: "Disappointed after all that saving."
      casual: "I'm so disappointed. I hardly ever buy myself the good version of anything."
      formal: "I am disappointed, having gone without things to afford them."
      plain: "I am disappointed. I hardly ever buy good things for myself."
      reply: "You paid for comfort and got the opposite. Sturdy shoes often start badly, so they may yet turn out well."
    masked:
      - "I can live with the shoes. <<I believed this was the pair that would finally feel good all day, and they are just like the rest>>."
      - "You saved for weeks, and the fit at the toes is right. Stiff backs often soften."
    asks:
      blister:
        want: to know how to look after the blisters
        terse: "Pop the blisters or not?"
        casual: "Do I pop these things or leave them be?"
        formal: "How should I care for the blisters?"
        plain: "Should I pop the blisters or leave them?"
        reply: "Leave them whole, wash gently and cover. See a health worker for pus or spreading redness, and promptly for any foot sore if you have diabetes."
      meantime:
        want: a way to get through work while they heal
        terse: "How to work while they heal?"
        casual: "I still have to go to work on these feet. How?"
        formal: "How can I manage at work until they have healed?"
        plain: "How can I go to work with my feet like this?"
        reply: "Go back to your old pair, with a ring of padding around each blister so that nothing presses on it. Change your socks if they get damp."
      exchange:
        want: to know if the shop might take them back
        terse: "Would the shop take them back?"
        casual: "Any hope the shop would swap them, now they've been worn?"
        formal: "Is the shop likely to exchange them after one wearing?"
        plain: "Will the shop change them now that I have worn them?"
        reply: "Usually only for a fault, so feel inside for a ridge or bad seam. Clean the soles and ask before you alter anything."
      buying:
        want: a better way to test shoes in the shop
        terse: "How to test shoes properly next time?"
        casual: "How do I catch a shoe lying to me in the shop?"
        formal: "How should I test shoes before buying them?"
        plain: "How do I know in the shop if shoes will hurt?"
        reply: "Go late in the day, when feet are largest, in your work socks. Walk for five minutes and crouch; the heel should neither slip nor dig."
    closing:
      terse: "They get one more chance."
      casual: "Fine. The shoes and I will try to work things out."
      formal: "Thank you. I will give them another chance."
      plain: "All right. I will give the shoes another try."
      reply: "Give your heels about a week first. With luck, these will end up as the pair you can't bear to replace."

  - id: work.seam_split
    need: physical
    who: {employment: [employed]}
    where: [work]
    when: {hours: [8, 16], day: workday}
    emotion: embarrassment
    label: the seam that split when I bent down at work
    summary: Split a back seam at work while bending for a {detail}.
    thought: It was so loud. Why was it so loud?
    implicit: [self_reliance, directness]
    detail:
      values: [pencil, bottle, receipt, parcel | package, spoon, padlock | lock]
      questions:
        - What was I bending to pick up when my seam split at work?
        - My clothes ripped in front of two people as I reached down for something. For what?
    advice:
      - tie a spare layer round your waist
      - close it from the inside with strong tape
      - ask one discreet person for safety pins
      - borrow an apron or a long cloth to wear over it
    opening:
      terse: "At work. Bent for a {detail}, clothes split up the back. Two people saw."
      casual: "Emergency. I bent down at work to pick up a {detail} and the back seam of my clothes went, with a noise like a sail tearing. Two people saw. I'm now standing against a wall, being very casual."
      formal: "A seam at the back of my clothing has just split at work, as I bent to pick up a {detail}. Two people witnessed it."
      plain: "I bent down at work to pick up a {detail}, and my clothes tore at the back seam. Two people saw. Now I am standing against a wall."
      reply: "This is survivable. Can you get away to change, or do you have to last the day?"
    follow:
      terse: "Hours to go. Can't leave."
      casual: "Hours to go yet, and there's no way I can nip home."
      formal: "I cannot leave for several hours."
      plain: "I have hours of work left and I can't go home."
      reply: "Then it only has to be good enough for today. Get somewhere private if you can, and {advice}."
    feeling:
      terse: "Dying of embarrassment."
      casual: "I'm so embarrassed that I may just live against this wall now."
      formal: "I am acutely embarrassed."
      plain: "I am too embarrassed to move from this wall."
      reply: "Anyone would be. The two who saw are mostly thinking how easily it could have been them."
    masked:
      - "I can live with a torn seam. <<I keep wondering how much those two saw, and I plan to stay at this wall until they go home>>."
      - "Seams give way on all kinds of clothes. There are ways to get you through the day."
    asks:
      move:
        want: a way to move without making it worse
        terse: "How to move without it spreading?"
        casual: "How do I get about without the rip travelling any further?"
        formal: "How can I move without enlarging the tear?"
        plain: "How do I move around without tearing it more?"
        reply: "Empty your pockets, take short steps and ease the cloth up at the thighs before you sit. Deep bending puts the most strain on it."
      witnesses:
        want: something to say to the two who saw
        terse: "What do I say to those two?"
        casual: "Do I say something to the witnesses, or do we all pretend?"
        formal: "Should I say anything to the two people who saw?"
        plain: "Should I say something to the two who saw?"
        reply: "One light line settles it: 'I'm counting on you both to have seen nothing.' That lets them share the joke, and they'll be more likely to keep it quiet."
      mend:
        want: the right stitch for a lasting repair
        terse: "Which stitch will hold when I mend it?"
        casual: "When I get home, how do I sew it so this never, ever recurs?"
        formal: "Which stitch would make a lasting repair?"
        plain: "How do I sew it at home so it does not tear again?"
        reply: "Small backstitches in strong polyester thread, starting two fingers before the split. Sew the line twice, and patch behind it if the cloth has worn thin."
      kit:
        want: a tiny emergency kit to carry to work
        terse: "Tiny kit to carry in future?"
        casual: "What should I carry from now on, as a person this happens to?"
        formal: "What might I carry in case of a similar mishap?"
        plain: "What should I carry in case this happens again?"
        reply: "A needle already threaded, wound round a scrap of card, plus a spare button. It fits in a matchbox, and you'll end up rescuing other people."
    closing:
      terse: "Okay. Going to sort it out."
      casual: "Okay. Moving off sideways, like a crab. Thank you."
      formal: "Thank you. I will attend to it at once."
      plain: "Thank you. I will go and fix it now."
      reply: "Walk as though nothing has happened and most people will assume so. Let someone else pick things up today."

  - id: work.back_twinge
    need: physical
    who: {employment: [employed]}
    where: [work]
    emotion: surprise
    label: hurting my back picking up something tiny at work
    summary: Strained the lower back at work picking up a {detail}.
    thought: Of all the things I've lifted in my life.
    implicit: [evidence, self_reliance]
    detail:
      values: [rag | cloth, bottle top | bottle cap | cap, envelope, rubber band | elastic band, leaf, shoelace | lace]
      questions:
        - What was I picking up at work when my back went?
        - I strained my back on something that weighed almost nothing. What was it?
    advice:
      - take a five-minute stroll every hour
      - hold a wrapped hot bottle against it
      - lie down and rock your bent knees gently from side to side
      - rest for ten minutes with your calves up on a seat
    opening:
      terse: "Hurt my lower back at work {when}. Picking up a {detail}."
      casual: "You'd think it would take something heavy. But no, I leaned over at work {when} to pick up a {detail}, and my lower back grabbed me like a crab. I've been getting up in instalments ever since."
      formal: "I strained my lower back at work {when}, while picking up nothing heavier than a {detail}. It has been stiff and sore since."
      plain: "I bent over at work {when} to pick up a {detail} and got a sharp pain in my lower back. It has been hard to stand up since then."
      reply: "A quick bend and twist can do it with no weight at all. Any numbness, leg weakness, fever or trouble passing water?"
    follow:
      terse: "None. Just stiff."
      casual: "No, nothing like that. Just stiff and sore in one patch."
      formal: "None of those. It is simply stiff."
      plain: "No, none of that. It is stiff and sore in one place."
      reply: "Then it's most likely a simple strain, which usually eases over a week or two. Get urgent care if any of those appear. For now, {advice}."
    feeling:
      terse: "Surprised, mostly. A {detail}!"
      casual: "More than anything I'm surprised. Beaten by a {detail}!"
      formal: "I am mainly surprised that so little could cause it."
      plain: "I am surprised. It was only a {detail}."
      reply: "It startles everyone. People brace for heavy things and not for light ones, and a sharp spasm doesn't mean serious damage."
    asks:
      work:
        want: to know whether I could keep working
        terse: "OK to keep working?"
        casual: "Can I carry on working with it, or is that asking for trouble?"
        formal: "Is it advisable to continue working?"
        plain: "Can I keep working with my back like this?"
        reply: "Usually you can carry on, and backs tend to heal faster with gentle activity than with days in bed. Leave heavy loads for now, and don't drive if you can't turn or brake comfortably."
      lift:
        want: a safer way to pick things off the ground
        terse: "Safer way to pick things up?"
        casual: "Teach me how to pick things up, since apparently I don't know."
        formal: "What is the safest way to pick something up from the ground?"
        plain: "What is the right way to pick things up?"
        reply: "For light things, put one hand on a support and let one leg swing out behind you. For heavy ones, get close, bend your knees and turn with your feet."
      sleep:
        want: a comfortable position to sleep in
        terse: "Best sleeping position?"
        casual: "Turning over at night is an event. How should I be lying?"
        formal: "Which sleeping position would be most comfortable?"
        plain: "It hurts to turn over at night. How should I lie?"
        reply: "On your side, with a pillow or folded blanket between your knees. To get up, lower your legs first and push with your arms."
      crack:
        want: to know whether to let someone crack my back
        terse: "Someone's offered to crack my back. Should I let him?"
        casual: "A man at work swears he can fix it by standing on me. Should I let him?"
        formal: "An acquaintance has offered to manipulate my back. Should I accept?"
        plain: "A man at work wants to stand on my back to fix it. Should I let him?"
        reply: "Decline with thanks. Nothing is likely to be out of place, and untrained force can injure you. If it's no better in two weeks, see a health worker."
    closing:
      terse: "Will go carefully."
      casual: "Thanks. The next {detail} I see can stay where it is."
      formal: "Thank you. I will take things carefully."
      plain: "Thanks. I will be careful next time I pick up a {detail}."
      reply: "Expect it to be stiffest when you first get up and to loosen as you move. That's the normal pattern."

  - id: work.first_all_nighter
    need: physical
    who: {employment: [employed], age: [18, 68], workplace: [office, site, school, clinic]}
    where: [work]
    emotion: nervousness
    label: agreeing to work one whole night on a rush job
    summary: Agreed to work through one night, in return for extra pay and a {detail}.
    thought: What if I'm the one they find asleep?
    implicit: [evidence, planning]
    detail:
      values: [jacket, hamper | food basket, torch | flashlight, blanket, backpack | rucksack, radio]
      questions:
        - What was I promised, besides extra pay, for working through one night?
        - They sweetened the overnight rush job with a gift. What was it?
    advice:
      - sleep for ninety minutes that afternoon
      - get up as late as you can that day
      - go to bed an hour early for the two nights before
      - take a twenty-minute nap just before you set off
    opening:
      terse: "Agreed {when} to work one whole night. Rush job. Extra pay plus a {detail}."
      casual: "There's a rush on at work, and {when} I said yes to doing one whole night, dusk to dawn. They promised extra pay and a {detail}, and I'd agreed before I thought about the staying awake part."
      formal: "I agreed {when} to work through one night in order to help with a rush. I have been promised extra pay and a {detail}."
      plain: "We are very busy at work, and {when} I agreed to work one whole night. They promised extra pay and a {detail}. I don't know how I will stay awake."
      reply: "One night is manageable if you arrive with some sleep in hand. Will you be free during the day before it?"
    follow:
      terse: "Yes, whole day free."
      casual: "Yes, they're letting me have the day, very grandly."
      formal: "Yes, I shall have that day to myself."
      plain: "Yes, they gave me that day off."
      reply: "That helps a lot. Keep it light on errands, and {advice}."
    feeling:
      terse: "Nervous I won't last."
      casual: "I'm nervous I'll get halfway and start making stupid mistakes."
      formal: "I am nervous that I may not last the night."
      plain: "I am nervous that I will get tired and make mistakes."
      reply: "That caution will serve you better than confidence would. Everyone there will be flagging too, so say when you need a pause."
    masked:
      - "One night is no big thing. <<I go cold at the thought of that date, and of all I could get wrong while half asleep>>."
      - "You have the day off before it, which helps a lot. Many people manage one such night."
    asks:
      caffeine:
        want: to know when to have tea or coffee
        terse: "When to have tea or coffee?"
        casual: "Do I just drink tea or coffee nonstop, or is there a cleverer way?"
        formal: "How should I time any tea or coffee?"
        plain: "Should I drink tea or coffee all night?"
        reply: "Small cups in the first half of the night, then water. Stop about five hours before you plan to sleep, and avoid stay-awake pills."
      food:
        want: to know what to eat during the night
        terse: "What to eat overnight?"
        casual: "What do people even eat in the middle of the night?"
        formal: "What should I eat during the night?"
        plain: "What should I eat during the night?"
        reply: "Have your main meal before you start, then graze on small things such as fruit or bread. Digestion slows at night, so a heavy plate will flatten you."
      slump:
        want: a way through the worst hours before dawn
        terse: "How do I get through the worst hours?"
        casual: "When's the really bad bit, and how do I get through it?"
        formal: "How can I cope with the most difficult hours?"
        plain: "Which hours are the hardest, and how do I get through them?"
        reply: "The low comes between about three and five. Seek bright light, move and talk, and do anything risky earlier. If your head nods, stop, especially near wheels or blades."
      home:
        want: a safe way to get home and recover
        terse: "How do I get home safely and recover?"
        casual: "And afterwards, how do I get home and turn back into a person?"
        formal: "How should I manage the journey home and my recovery?"
        plain: "How do I get home safely and rest afterwards?"
        reply: "Let someone rested do the driving, since a sleepless night slows your reactions badly. Sleep for about four hours somewhere dark, then go to bed early."
    closing:
      terse: "One night. I can do it."
      casual: "That had better be a really excellent {detail}. Thanks!"
      formal: "Thank you. I feel better prepared."
      plain: "Thank you. I hope it is a good {detail}."
      reply: "Take an extra layer, as the body runs cool before dawn. You'll get a sunrise out of it, at least."

  - id: work.effort_not_needed
    need: environmental
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [work]
    emotion: disappointment
    label: finding the storeroom I had tidied at work filled up again
    summary: Tidied a store at work unasked, and it was promptly filled with {detail}.
    thought: It was beautiful for about nineteen hours.
    implicit: [self_reliance, directness]
    detail:
      values: [tyres | tires | tyre, pipes | pipe, tiles | tile, planks | plank | boards, banners | banner, paint tins | paint cans | paint]
      questions:
        - What got dumped in the store I had just tidied at work?
        - I tidied a storeroom at work without being asked. What did I then find it filled with?
    advice:
      - chalk out a path that has to stay clear
      - claim just one shelf for the things used daily
      - get one corner agreed as the place for dumping
      - move the most-needed things to just inside the door
    opening:
      terse: "Tidied the storeroom at work, unasked. Found it {when} stuffed with {detail}."
      casual: "I gave up three breaks to sort out the horrible little store at work. Swept it, stacked it, you could see the floor. Opened the door {when} and somebody's filled the lovely space with {detail}, just flung in."
      formal: "On my own initiative, I cleared and arranged a store at work. I discovered {when} that someone had filled the space with {detail}."
      plain: "I gave up three breaks to clean the small store room at work. When I opened the door {when}, someone had filled the clear space with {detail}."
      reply: "Empty floor attracts things like nothing else. Can you still reach what you need in there?"
    follow:
      terse: "Only by climbing."
      casual: "If I climb, and breathe in, and don't value my shins."
      formal: "Only by climbing over the heap."
      plain: "Only if I climb over it all."
      reply: "That makes it a safety matter, which gives you a reason to ask for help shifting it. Aim smaller this time, and {advice}."
    feeling:
      terse: "Disappointed. Nobody even noticed."
      casual: "I'm disappointed, really. I'd hoped one person might say 'oh, that's nice'."
      formal: "I am disappointed that the effort passed unnoticed."
      plain: "I am disappointed. Nobody even said it looked nice."
      reply: "You improved something for everyone, and the only response was to use it up. A word of thanks was due."
    masked:
      - "<<I was going to bring everyone to admire that clear floor, and now there is nothing to show>>. I am not making a fuss over a store room."
      - "Three breaks is a lot to give. Whoever filled it may not have known who cleared it."
    asks:
      credit:
        want: a way to mention my effort without boasting
        terse: "How to mention I did it?"
        casual: "Is there a way to let it be known that was me, without fishing?"
        formal: "How might I mention my effort without appearing to boast?"
        plain: "How can I let them know I cleaned it, without boasting?"
        reply: "Attach it to something useful: 'When I sorted the store I found a few things we thought we'd lost.' Another time, take before and after pictures."
      culprit:
        want: a way to approach whoever dumped them
        terse: "What do I say to whoever did it?"
        casual: "If I find out who it was, how do I bring it up nicely?"
        formal: "How should I approach the person responsible?"
        plain: "If I find out who did it, what should I say?"
        reply: "Assume that they were told to put them somewhere, fast. Ask how long the {detail} will be staying, and whether they have ten minutes to restack with you."
      stack:
        want: the basic rules for stacking things safely
        terse: "Rules for safe stacking?"
        casual: "It looks ready to avalanche. What's the safe way to stack stuff?"
        formal: "What are the basic principles of safe stacking?"
        plain: "The pile might fall. What is a safe way to stack things?"
        reply: "Heaviest at the bottom, nothing loose above shoulder height, and a wedge against anything that rolls. Take a heap apart from the top, and keep it away from wiring."
      bother:
        want: to know whether extra effort is worth making
        terse: "Worth doing extras at all?"
        casual: "Should I just stop bothering with things nobody asked for?"
        formal: "Is it worth making such unrequested efforts?"
        plain: "Should I stop doing jobs nobody asked me to do?"
        reply: "Do the ones that make your own day easier, and do them in paid time. For anything bigger, get someone in charge to back it first, so that it lasts."
    closing:
      terse: "I know there's a floor under there."
      casual: "At least I know there's a floor under there. I've seen it."
      formal: "Thank you. I will try a more modest approach."
      plain: "At least I know I cleaned it well."
      reply: "The sorting you did is still there behind the {detail}, so you won't be starting from nothing."

  - id: work.inspection_coming
    need: environmental
    who: {employment: [employed], workplace: [office, site, school, clinic]}
    where: [work]
    emotion: nervousness
    label: being told I would show a safety inspector round at work
    summary: Was picked to show an inspector round, and the {detail} is broken.
    thought: Why me? I just happened to be standing nearest.
    implicit: [planning, directness]
    detail:
      values: [tap | faucet, ladder, handrail | railing, gate, drain cover | drain, light switch | switch]
      questions:
        - What was broken at work when I was picked to show the inspector round?
        - One fault was on my mind before the safety visit. What needed repair?
    advice:
      - remind whoever is in charge about it in a message
      - mark it clearly as out of order
      - ask for a repair date that you can quote
      - walk the route with someone senior beforehand
    opening:
      terse: "Told {when} I'm showing a safety inspector round at work. The {detail} is broken."
      casual: "Found out {when} that a safety inspector's coming to where I work, and for some reason I'm the one walking him round. Me! And all I can think about is the {detail}, which has been broken for months."
      formal: "I was informed {when} that I am to accompany a safety inspector around my place of work. Unfortunately, the {detail} has been broken for some time."
      plain: "I heard {when} that a safety inspector is coming to my work, and I have to show him around. But the {detail} has been broken for months."
      reply: "Inspectors expect to find faults, and care most about whether they're being dealt with. Is fixing it your responsibility?"
    follow:
      terse: "No. I've mentioned it before."
      casual: "No, and I have mentioned it. It went wherever mentioned things go."
      formal: "It is not, although I have pointed it out before."
      plain: "No. I told them about it, but nobody did anything."
      reply: "Then you have nothing to hide, and the visit may finally get it mended. Ahead of the day, {advice}."
    feeling:
      terse: "Nervous I'll say the wrong thing."
      casual: "I'm nervous that I'll open my mouth and get the whole place shut down."
      formal: "I am nervous of saying something that causes trouble."
      plain: "I am nervous that I will say something and get us shut down."
      reply: "You're the guide, and it's the place that is being examined. Small faults usually earn a notice to repair and little more."
    masked:
      - "<<I carry my answers around on a card, and I jump whenever a stranger comes in>>. I can live with an inspection."
      - "You reported the fault, and that was your part. The inspector is there to look at the place."
    asks:
      questions:
        want: to know what an inspector usually asks
        terse: "What do inspectors ask?"
        casual: "What sort of things is he going to ask me?"
        formal: "Which questions is an inspector likely to put to me?"
        plain: "What will he ask me?"
        reply: "Usually what you'd do in a fire or accident, where the first-aid things are, what training you've had, and who you tell about a problem."
      unknown:
        want: a reply for when I don't know the answer
        terse: "What if I don't know an answer?"
        casual: "When he asks something I haven't a clue about, what do I say?"
        formal: "What should I say if I do not know an answer?"
        plain: "What do I say if I don't know the answer?"
        reply: "'I don't know, but I can take you to someone who does.' Never guess, because a guess gets written down as a fact."
      lie:
        want: to know what to do if told to hide things
        terse: "What if I'm told to hide the fault?"
        casual: "What if somebody hints that I should steer him the other way?"
        formal: "What should I do if I am asked to conceal the fault?"
        plain: "What if someone tells me to keep him away from it?"
        reply: "Say calmly that you'll answer truthfully if asked, and that someone else is welcome to lead. Misleading an inspector can come back on you personally."
      tea:
        want: to know what hospitality is proper to offer
        terse: "OK to offer him anything?"
        casual: "Do I offer him tea, or does that count as a bribe?"
        formal: "Is it appropriate to offer him refreshments?"
        plain: "Can I offer him tea, or is that a bribe?"
        reply: "Water or tea is ordinary courtesy. Gifts and money are out, and any hint about those should go to whoever runs the place."
    closing:
      terse: "I'll just be truthful."
      casual: "Okay. Walk, point, tell the truth. I can do that."
      formal: "Thank you. I will simply answer truthfully."
      plain: "All right. I will show him around and tell the truth."
      reply: "That's all it takes. Ask to see his identification at the start, which a real inspector will expect."

  - id: work.small_idea_caught_on
    need: environmental
    who: {employment: [employed], workplace: [office, shop, site, school, clinic]}
    where: [work]
    emotion: pride
    label: the key holder I rigged up at work
    summary: Made a holder for the work keys from an old {detail}, and everyone uses it.
    thought: Years of "who's got the keys?", ended by me.
    implicit: [technology, spending]
    detail:
      values: [rake, fork, coat hanger | hanger, bicycle wheel | bike wheel | wheel, grater, racket | racquet]
      questions:
        - What old object did I turn into a key holder at work?
        - Everyone at work now hangs the keys on my invention. What is it made from?
    advice:
      - give each key a different coloured thread
      - add a peg that shows who has taken which key
      - draw each key's outline behind its place
      - tie every key to something too big to pocket
    opening:
      terse: "Made a key holder for work from an old {detail} {when}. Everyone's using it."
      casual: "We lose half our lives at work hunting for keys, so {when} I took an old {detail} that was being thrown out and turned it into a thing to hang them on. And people are using it! Without being told!"
      formal: "I made a holder for the keys at work {when}, using a discarded {detail}. To my pleasure, everybody has begun to use it."
      plain: "We were always losing keys at work. So {when} I took an old {detail} and made it into a place to hang them. Now people are using it."
      reply: "Getting people to change a habit unasked is the hard part of any invention. Has it solved the problem completely?"
    follow:
      terse: "Nearly. Some keys still get muddled or go missing."
      casual: "Almost. The odd one still gets mixed up or goes off in somebody's pocket."
      formal: "Very nearly, though keys are still sometimes confused or carried off."
      plain: "Almost. A few keys still get mixed up or carried off."
      reply: "Then it's ready for version two. For almost no cost, you could {advice}."
    feeling:
      terse: "Proud of it. It really works."
      casual: "I'm stupidly proud. I keep finding reasons to walk past it."
      formal: "I am prouder of it than I would admit at work."
      plain: "I am proud of it. I keep going to look at it."
      reply: "You saw a nuisance that everybody else had accepted, and removed it. That's well worth being proud of."
    asks:
      name:
        want: a grand name for my invention
        terse: "It needs a name."
        casual: "Give it a really grand name, I want to put up a little sign."
        formal: "Could you suggest a suitably impressive name for it?"
        plain: "I want to put up a sign. Can you give it a grand name?"
        reply: "The Central Key Authority. Under that, in smaller letters: 'Formerly a {detail}.'"
      secure:
        want: to know if keys on show were a risk
        terse: "Is it a security risk?"
        casual: "Have I just made life very convenient for a thief?"
        formal: "Does keeping the keys together create a security risk?"
        plain: "Have I made it easy for a thief to take the keys?"
        reply: "It can. Keep it out of sight and reach of visitors, avoid labels saying what each opens, and store any cash or vehicle keys separately."
      next:
        want: a way to spot the next thing to improve
        terse: "How to find the next thing to fix?"
        casual: "I've got a taste for it now. How do I spot the next thing?"
        formal: "How might I identify the next thing worth improving?"
        plain: "How do I find the next thing to improve?"
        reply: "Listen for the question that people ask every day, or the moment at which they sigh. Newcomers are best at noticing, before they get used to it."
      pitch:
        want: a way to pitch an idea that costs money
        terse: "How to pitch an idea that costs money?"
        casual: "If my next brainwave needs a bit of cash, how do I sell it?"
        formal: "How should I propose an improvement that involves some expense?"
        plain: "If my next idea costs money, how do I ask for it?"
        reply: "Say how many minutes it would save each week, give the price, and ask for a two-week trial. Point to the key holder as proof that your ideas work."
    closing:
      terse: "I'm an inventor now. Thanks."
      casual: "They'll put up a statue of me one day, holding a {detail}."
      formal: "Thank you. I have enjoyed my small success."
      plain: "Maybe they will remember me for that {detail}."
      reply: "The real honour will come when somebody tells a newcomer that it has always been there."

  - id: work.near_miss
    need: environmental
    who: {employment: [employed], workplace: [shop, site, field, road]}
    where: [work]
    emotion: fear
    label: the thing that fell right beside me at work
    summary: Was narrowly missed at work by a falling {detail}.
    thought: One step. I'd moved one step.
    implicit: [self_reliance, directness]
    detail:
      values: [brick, hammer, signboard | sign, plank | board, flowerpot | plant pot, toolbox | tool box]
      questions:
        - What fell and just missed me at work?
        - Something came down from a height at work and very nearly hit me. What was it?
    advice:
      - show whoever is in charge the exact spot
      - send a photo of the place to whoever can fix it
      - ask for the area underneath to be roped off
      - get someone who saw it to raise it with you
    opening:
      terse: "A {detail} fell from height at work {when}. Missed me by one step."
      casual: "Something happened at work {when} that I can't shake. A {detail} came down from high up and smashed onto the exact spot where I'd been standing a second before. Not a scratch on me. Everyone sort of laughed and carried on."
      formal: "A {detail} fell from a considerable height at work {when} and landed where I had been standing a moment earlier. I was not injured."
      plain: "At work {when}, a {detail} fell from high up. It landed where I was standing a second before. I was not hurt, and the others just laughed."
      reply: "I'm very glad that you'd moved. Has anyone checked whether something else could come down from there?"
    follow:
      terse: "No. Just swept up."
      casual: "No. They cleared it away and that was the investigation."
      formal: "No. It was cleared away, and nothing more was done."
      plain: "No. They only cleared it away."
      reply: "Then the cause is still up there. Stay out from under it, warn the others, and {advice}."
    feeling:
      terse: "Scared me badly."
      casual: "It scared me, and more afterwards than at the time."
      formal: "It frightened me, and more so on reflection."
      plain: "It scared me, and more now than at the time."
      reply: "Fear often arrives late, once there's time to picture it. It was a real danger, even though it left no mark."
    asks:
      jumpy:
        want: to know how long I would stay jumpy
        terse: "Jumping at every bang. How long will that last?"
        casual: "I leap out of my skin at every clatter now. Does that wear off?"
        formal: "I now start at every noise. How long is that likely to last?"
        plain: "I jump at every loud noise now. Will that stop?"
        reply: "It usually settles over days or a few weeks, helped by routine and talking it over. If it lasts a month or spoils your sleep, see a health worker."
      fuss:
        want: an answer for people who say no harm was done
        terse: "They say no harm done. What do I tell them?"
        casual: "What do I say to 'but nothing happened'?"
        formal: "How should I answer those who say that no harm was done?"
        plain: "What do I say when they tell me nothing happened?"
        reply: "'We were lucky this time, and we may not be again.' Add that the next person under there might be a customer, a child or them."
      write:
        want: to know what details to note down
        terse: "What should I note down?"
        casual: "Should I make some kind of record? What goes in it?"
        formal: "Which details of the incident should I record?"
        plain: "Should I keep a record of it? What should it say?"
        reply: "The date, time and place, what fell and from where, who saw it and who was told. A voice note on your phone will do."
      family:
        want: a way to tell people close to me
        terse: "How do I tell people close to me?"
        casual: "I haven't told anyone outside work. How do I, without giving them a heart attack?"
        formal: "How might I tell those close to me without alarming them?"
        plain: "How do I tell people outside work without frightening them?"
        reply: "Start with the ending: 'I'm completely fine, but I had a scare.' Choose someone who listens more than they exclaim."
    closing:
      terse: "I'll speak up."
      casual: "Okay. I'll be looking up a lot for a while. Thank you."
      formal: "Thank you. I will not let the matter drop."
      plain: "Thank you. I will keep looking up for a while."
      reply: "Good. If it gets fixed, somebody will walk under there safely and never know that they owe you."

  - id: work.mystery_smell
    need: environmental
    who: {employment: [employed], workplace: [office, shop, site, school, clinic]}
    where: [work]
    when: {hours: [7, 19], day: workday}
    emotion: disgust
    label: the source of the terrible smell at work
    summary: Traced a smell at work to a forgotten bag of {detail}.
    thought: It moved. The bag moved by itself, slightly.
    implicit: [pace, eco]
    detail:
      values: [potatoes | potato, cabbage | cabbages, beans | bean, mushrooms | mushroom, bananas | banana, carrots | carrot]
      questions:
        - What was in the forgotten bag that caused the smell at work?
        - I tracked down a stench where I keep my things at work. What had it once been?
    advice:
      - leave baking soda on the patch overnight
      - wipe the patch with diluted vinegar
      - stand a dish of charcoal there for a few days
      - give the spot a full day of moving air
    opening:
      terse: "Found the smell at work. Forgotten bag of {detail} by my things, turned to liquid."
      casual: "There's been a smell at work for days and I've just found it, shoved behind the place where I leave my things. It's a bag of what I believe used to be {detail}. It's mostly liquid now."
      formal: "I have just traced an unpleasant smell at work to a forgotten bag of {detail}, close to where I keep my belongings. The contents have largely liquefied."
      plain: "There has been a bad smell at work for days. I just found a bag of rotten {detail} behind the place where I keep my things."
      reply: "Get some fresh air around you before going any closer. Has it leaked?"
    follow:
      terse: "Yes. Brown puddle."
      casual: "Oh, it's leaked. There's a brown puddle with a sort of skin on it."
      formal: "I regret to say that it has."
      plain: "Yes, there is a brown puddle under it."
      reply: "Cover your hands, slide it into a second bag and take it outside. Wash the spot with soapy water, and for any smell that's left, {advice}."
    feeling:
      terse: "Disgusting. Nearly sick."
      casual: "I have never been so disgusted. I can taste it through my eyes."
      formal: "I am thoroughly disgusted."
      plain: "I have never felt so disgusted."
      reply: "Your nose is doing precisely what it's for. Step away whenever you need to; that bag has waited this long."
    asks:
      gag:
        want: a way to clean it without gagging
        terse: "How not to gag?"
        casual: "How do I get near it without adding to the mess?"
        formal: "How can I keep from retching while I deal with it?"
        plain: "How can I go near it without being sick?"
        reply: "Tie a cloth over your nose with a dab of toothpaste on the outside. Have everything ready first, and work in short bursts."
      bleach:
        want: to know if mixing cleaners would work better
        terse: "Should I mix all the cleaners together?"
        casual: "I want to pour every cleaning product in existence on it at once. Can I?"
        formal: "Would a mixture of cleaning products be more effective?"
        plain: "Can I use all the cleaning liquids on it together?"
        reply: "No, never mix them. Bleach gives off poisonous gas with acids, ammonia or toilet cleaner. Use one product at a time and rinse well in between."
      bag:
        want: a way to get the smell out of my things
        terse: "My own bag smells now. What do I do?"
        casual: "It's got into my own bag. I can't take that home. Help?"
        formal: "My own bag has absorbed the smell. How can I remove it?"
        plain: "It got into my own bag too. How do I clean that?"
        reply: "Empty it, sponge it with detergent and dry it inside out in sunlight. Throw away any food that was in it, and skip perfume, which only adds to the smell."
      notice:
        want: a funny notice to stop it recurring
        terse: "Funny warning to send round?"
        casual: "Write me something to send round so that nobody ever does this again."
        formal: "Could you draft a light-hearted reminder for the others?"
        plain: "Can you write a message for everyone so this does not happen again?"
        reply: "'To the owner of the {detail}: the funeral was private. Please take your food home each day, as we can't go through this again.'"
    closing:
      terse: "Going in."
      casual: "Deep breath. No, bad idea. Going in anyway."
      formal: "Thank you. I had better get it over with."
      plain: "All right, I am going to clean it up now."
      reply: "You're doing everyone a service. Wash your hands well afterwards, including under the nails."

  - id: work.animal_visitor
    need: environmental
    who: {employment: [employed], area: [rural]}
    where: [work]
    emotion: amusement
    label: the animal that turned up at work as if it had a job there
    summary: A stray {detail} walked in at work and settled down as if in charge.
    thought: Better timekeeping than half the people there.
    implicit: [self_reliance, detail]
    detail:
      values: [goat, sheep, donkey, tortoise | turtle, rabbit | bunny, pony | horse]
      questions:
        - Which animal turned up at my work and behaved like a supervisor?
        - We had a four-legged visitor who watched us work for an hour. What was it?
    advice:
      - send its picture round the local groups
      - ask at the nearest houses who is missing one
      - leave word with a shopkeeper who knows everybody
      - watch from a distance which way it goes home
    opening:
      terse: "A {detail} wandered into work {when}. Stayed an hour, watching us like a supervisor."
      casual: "A {detail} turned up at work {when}. Nobody knows whose. It came in, had a slow look round and then watched us for an hour with an expression of deep dissatisfaction. I swear we all worked faster."
      formal: "A stray {detail} appeared at my place of work {when}. It remained for an hour, observing us in the manner of a dissatisfied supervisor."
      plain: "A {detail} came to our work {when}, and nobody knows who owns it. It looked around and then watched us work for an hour, like a boss."
      reply: "No interview, no references, straight into management. Did anyone come to claim it?"
    follow:
      terse: "No. Left by itself. Might be back."
      casual: "No, it left when it had seen enough. I get the feeling there'll be a follow-up visit."
      formal: "No, it left of its own accord, and I suspect that it will return."
      plain: "No, it left by itself. I think it will come back."
      reply: "An animal that relaxed around people almost certainly belongs to somebody. If it comes back, {advice}."
    feeling:
      terse: "Funniest day in ages."
      casual: "It's the funniest thing that's ever happened there. I'm still laughing."
      formal: "I have not been so amused at work in a long while."
      plain: "It is the funniest thing that ever happened there."
      reply: "Every workplace needs a legend, and you were present at the birth of this one."
    asks:
      feed:
        want: to know whether we should feed it
        terse: "Should we feed it?"
        casual: "Everyone wants to give it bits of their lunch. Should we?"
        formal: "Would it be all right to feed it?"
        plain: "People want to give it some of their lunch. Should we?"
        reply: "Offer only water in a shallow container. Human food can make it ill, and one good meal will have it coming back every day."
      move:
        want: a safe way to move it along
        terse: "How to move it safely?"
        casual: "If it parks itself in the way, how do we shift it without a scene?"
        formal: "How could we move it safely if it is in the way?"
        plain: "How do we move it if it gets in the way?"
        reply: "Clear an exit away from traffic, then approach slowly from the side and give it time. Don't chase, grab or stand right behind it."
      report:
        want: a mock inspection report from the animal
        terse: "Write its inspection report."
        casual: "Please write the report it's obviously going to file on us."
        formal: "Would you compose its official report on our performance?"
        plain: "Just for fun, can you write its report about our work?"
        reply: "'Staff stared at me instead of working. Nothing on the premises was worth eating. Standards must improve before my next visit. Signed, the {detail}.'"
      hazards:
        want: to know what to keep out of its reach
        terse: "What to keep away from it?"
        casual: "What should we put out of reach, in case it gets peckish?"
        formal: "Which things should we keep out of its reach?"
        plain: "What should we put away so it does not eat it?"
        reply: "Plastic bags, cables, chemicals and any pest bait, plus papers you care about. Wash your hands if you touch it or clear up after it."
    closing:
      terse: "I'll be on my best behaviour from now on."
      casual: "I'd better look busy in future. You never know who's watching."
      formal: "Thank you. I hope to make a better impression next time."
      plain: "I had better work hard in case it comes to check again."
      reply: "Stay on its good side. At this rate it will be running the place within the year."
