situations:
  - id: childcare.head_lice
    need: physical
    with: child
    with_age: [3, 13]
    where: [home]
    emotion: disgust
    label: the head lice I found on my child
    summary: Found lice in {name}'s hair while getting ready for a {detail}.
    thought: Now my own scalp will not stop crawling.
    implicit: [spending, tradition]
    detail:
      values: [wedding, birthday party | birthday, picnic, family photo | photo | photograph, parade, concert]
      questions:
        - What was I getting my child ready for when I found the lice?
        - Which occasion were we preparing for when I spotted something moving in my child's hair?
    advice:
      - comb the wet hair finely every three days for a fortnight
      - ask a pharmacist for a dimeticone lotion
      - have a health worker choose a suitable treatment
      - work conditioner through and comb it out section by section
    opening:
      terse: "Found lice on {who} {when}, getting ready for a {detail}."
      casual: "There I was {when}, making {who} presentable for a {detail}, when a bit of {his} parting got up and walked. Lice. Suddenly all that scratching I'd been ignoring makes a lot of sense."
      formal: "While getting {who} ready for a {detail} {when}, I discovered head lice. I have not yet begun any treatment and would welcome some guidance."
      plain: "I was getting {who} ready for a {detail} {when}, and I saw lice in {his} hair. {he} has been scratching a lot."
      reply: "Lice are harmless, common and just as fond of clean hair. Did you see live ones, or only the little eggs?"
    follow:
      terse: "Live. Several."
      casual: "Oh, very much alive. Several of them, and in good health."
      formal: "I saw several, and they were certainly alive."
      plain: "I saw several live ones."
      reply: "Then it does need dealing with. I would {advice}, and look again afterwards, because missed eggs hatch in about a week."
    feeling:
      terse: "Revolting. Skin's crawling."
      casual: "Ugh, I'm so disgusted. I've been scratching my own head ever since."
      formal: "I find the whole business thoroughly disgusting."
      plain: "I feel disgusted. Now my own head itches."
      reply: "The very word makes people itch. Try to keep the shudder out of sight, so {he} doesn't think it is aimed at {him}."
    asks:
      bedding:
        want: to know how much laundry needs doing
        terse: "Wash everything in the house?"
        casual: "Do I have to boil everything we own now?"
        formal: "How much of our bedding and clothing needs to be washed?"
        plain: "Do I have to wash everything in the house?"
        reply: "Only pillowcases, hats and towels from the last two days, plus combs soaked in hot water. Lice die within a day or two away from a head."
      kerosene:
        want: an opinion on the kerosene remedy
        terse: "Someone said kerosene. True?"
        casual: "An old lady swears by kerosene for this. That can't be right, can it?"
        formal: "Kerosene has been recommended to me. Is that safe?"
        plain: "Someone told me to use kerosene on the lice. Is that safe?"
        reply: "Never use it, or any farm or household insecticide. Children have been badly burned and poisoned that way, all for an insect that only itches."
      tell:
        want: a tactful message for other parents
        terse: "How do I tell other parents?"
        casual: "I suppose I should warn the parents of {his} playmates. How do I put it?"
        formal: "How might I inform the parents of {his} friends tactfully?"
        plain: "How do I tell the parents of {his} friends?"
        reply: "'We've found lice and are dealing with them, so it may be worth a look at yours.' No guessing who gave them to whom."
      self:
        want: a way to check my own hair
        terse: "How do I check myself?"
        casual: "And how do I find out if they've moved in with me?"
        formal: "Is there a reliable way to examine my own hair?"
        plain: "How do I check if I have lice too?"
        reply: "Lean over a white cloth in good light and have someone look behind your ears and at the nape. Eggs stick fast, while dandruff flicks off."
    closing:
      terse: "Evictions begin. Thanks."
      casual: "Right. The little tenants are getting their notice."
      formal: "Thank you. I will begin as soon as I can."
      plain: "All right, I will get rid of them."
      reply: "Save a good story for the job, since sitting still is the part children mind most."

  - id: childcare.shouted_unfairly
    need: psychological
    with: child
    with_age: [5, 17]
    where: [home]
    emotion: remorse
    label: the time I blamed my child for something I had mislaid
    summary: Shouted at {name} over a missing {detail}, then found it in my own bag.
    thought: I was told the truth three times and would not hear it.
    implicit: [directness, detail]
    detail:
      values: [torch | flashlight, charger | phone charger, comb, screwdriver, notebook, tape measure | measuring tape]
      questions:
        - What did I wrongly accuse my child of taking?
        - Which missing item turned up in my own bag after I had shouted?
    advice:
      - say it during a walk, side by side
      - sit down together at bedtime and own up
      - admit it in front of whoever heard the shouting
      - bring the thing out and tell the whole story
    opening:
      terse: "Shouted at {who} {when} for taking my {detail}. It was in my bag."
      casual: "Not my finest hour. I really shouted at {who} {when} for taking my {detail}, wouldn't listen to a word of denial, went on and on about respect. Then I found it at the bottom of my own bag."
      formal: "I shouted at {who} {when} for taking my {detail}, and refused to accept any denial. I later found it in my own bag."
      plain: "I shouted at {who} {when} for taking my {detail}. {he} denied it, but I did not believe {him}. Then I found it in my own bag."
      reply: "Being disbelieved stings more than being shouted at. Does {he} know yet that you found it?"
    follow:
      terse: "Not yet."
      casual: "No. I've been quietly hiding it like a criminal."
      formal: "No, I have not yet found the right moment."
      plain: "No, I have not told {him} yet."
      reply: "Then you have a chance to show how a proper apology is done. Soon is best, and I would {advice}."
    feeling:
      terse: "Feel so guilty for shouting."
      casual: "I feel rotten with guilt. It's the look on {his} face that I can't shake."
      formal: "I regret it very much and feel ashamed of how I spoke."
      plain: "I feel so guilty. I keep seeing {his} face."
      reply: "That ache shows you care about being fair to {him}. Children tend to remember the repair for at least as long as the row."
    asks:
      wording:
        want: the exact words for the apology
        terse: "Give me the words."
        casual: "Can you give me the words? I'll only end up making excuses otherwise."
        formal: "Could you suggest how the apology might be worded?"
        plain: "What words can I use to say sorry?"
        reply: "'You told me the truth and I didn't believe you. I was wrong to shout, and I'm sorry.' Stop there, before any sentence that begins with 'but'."
      authority:
        want: to know whether apologising weakens a parent's authority
        terse: "Will I lose authority?"
        casual: "Won't {he} stop taking me seriously if I go round admitting I'm wrong?"
        formal: "Might an apology weaken my authority as a parent?"
        plain: "Will {he} respect me less if I say I was wrong?"
        reply: "Apologising usually strengthens your authority. A parent who admits a wrong verdict is more believable the next time, and {he} learns that owning up is survivable."
      temper:
        want: a trick for pausing before I shout
        terse: "How to stop before shouting?"
        casual: "Next time I feel it boiling up, how do I catch it in time?"
        formal: "Is there a technique for pausing before I raise my voice?"
        plain: "How can I stop myself from shouting next time?"
        reply: "Give your mouth another job: drink some water slowly. Then begin with 'Help me look', which leaves room for any explanation."
      gift:
        want: an opinion on making up for it with a present
        terse: "Buy {him} something?"
        casual: "Should I get {him} {snack} or something, as a peace offering?"
        formal: "Would a small present be an appropriate way to make amends?"
        plain: "Should I get {him} {snack} to say sorry?"
        reply: "After the words, a treat to share is nice. Given in place of them, it can feel like payment for dropping the subject."
    closing:
      terse: "Okay. I'll own up."
      casual: "Right, time to be the grown-up I keep claiming to be."
      formal: "Thank you. I will speak to {him} at the first opportunity."
      plain: "I will tell {him} the truth."
      reply: "If {he} stays cool for a while afterwards, allow it. Forgiveness sometimes arrives a day later."

  - id: childcare.missed_performance
    need: psychological
    with: child
    with_age: [5, 14]
    where: [school, venue]
    when: {hours: [9, 20]}
    emotion: disappointment
    label: the school play I reached too late
    summary: Arrived just after {name} had finished playing a {detail} in the school play.
    thought: I knew every line, and I heard none of them.
    implicit: [technology, directness]
    detail:
      values: [tortoise | turtle, tree, thief | robber, cloud, monkey, judge]
      questions:
        - Which part did my child have in the play I was late for?
        - Who or what did my child play in the school performance that I missed?
    advice:
      - ask for a private performance at home
      - find another parent who filmed the scene
      - have the whole day retold from the beginning
      - hold a small supper in honour of the star
    opening:
      terse: "Missed {who} playing a {detail} in the school play {when}. Slow {transport}."
      casual: "After weeks of helping {who} rehearse being a {detail}, I missed the school play {when}. The {transport} crawled the whole way, and I ran in just in time to hear the clapping."
      formal: "The {transport} was delayed {when}, and I reached the school play just after {who} had finished performing the part of a {detail}."
      plain: "{who} played a {detail} in the school play {when}, and I missed it. The {transport} was very slow. I got there when it was over."
      reply: "To lose it to something outside your control is hard. What did {he} say when you found each other?"
    follow:
      terse: "Said {he} kept looking for me."
      casual: "Just 'I kept looking for you.' Very quietly. Oof."
      formal: "Only that {he} had kept looking for me in the audience."
      plain: "{he} said, 'I kept looking for you.'"
      reply: "That shows how much {he} wanted you to see it. You can still give {him} that attention: {advice}."
    feeling:
      terse: "Gutted. So disappointed."
      casual: "I'm so disappointed. There was only the one show and I can't get it back."
      formal: "It is a real disappointment to me, as there was only one performance."
      plain: "I am so disappointed. There was only one show."
      reply: "You missed out on something too. It is fine to tell {him} how much you wanted to be there."
    masked:
      - "One school play does not matter. <<I knew every line from our practice, and all I got to see was the empty stage>>."
      - "You set out in good faith, and the road was slow. Your child clearly wanted you there."
    asks:
      explain:
        want: a way to explain without making excuses
        terse: "How to explain without making excuses?"
        casual: "How do I explain about the {transport} without it sounding like a feeble excuse?"
        formal: "How can I explain the delay without appearing to make excuses?"
        plain: "How do I explain to {him} about the {transport}?"
        reply: "Put {his} side first: 'You looked and I wasn't there. I'm sorry.' Then one sentence about the journey, so {he} knows you were trying to get there."
      promise:
        want: to know whether to promise never to miss another
        terse: "Promise it won't happen again?"
        casual: "I want to swear I'll never miss another one. Should I?"
        formal: "Would it be wise to promise that this will never recur?"
        plain: "Should I promise never to miss one again?"
        reply: "Promise only the part you control, such as setting out an hour earlier. A second broken promise would cost more than the first missed show."
      lasting:
        want: to know whether a child holds on to such things
        terse: "Will {he} remember this forever?"
        casual: "Is this going to be one of those things {he} brings up at forty?"
        formal: "Is an incident like this likely to leave a lasting hurt?"
        plain: "Will this hurt {him} for a long time?"
        reply: "One absence seldom leaves a mark. Children build their picture of you from hundreds of ordinary days, and those include the times you did turn up."
      backup:
        want: a fallback plan for future school events
        terse: "Backup plan for next time?"
        casual: "What's a good plan B, in case I'm ever stuck like that again?"
        formal: "What arrangement could I make in case I am delayed again?"
        plain: "What can I arrange in case I am late again?"
        reply: "Agree on a second face in the crowd, a relative or a friend's parent, and tell {him} who it is. Keep the teacher's number so word can reach {him}."
    closing:
      terse: "Thanks. Will make it up."
      casual: "Thanks. That {detail} is going to get a standing ovation from me one way or another."
      formal: "Thank you. I will make sure {he} knows that it mattered."
      plain: "Thank you. I will still clap for my little {detail}."
      reply: "Late applause still counts, especially from the person it was meant for."

  - id: childcare.left_out
    need: psychological
    with: child
    with_age: [6, 13]
    where: [home]
    when: {hours: [14, 22]}
    emotion: sadness
    label: the game the other children shut my child out of
    summary: Learned that the other children would not let {name} join in {detail}.
    thought: I can mend nearly anything in this house except that.
    implicit: [directness, family_involvement]
    detail:
      values: [marbles, hopscotch, skipping | jump rope, football | soccer, cards | card game, dodgeball]
      questions:
        - Which game did the other children refuse to let my child join?
        - My child came home quiet after being left out. What were the others playing?
    advice:
      - invite the kindest one of the group over alone
      - rehearse a few ways of joining a game
      - look for a second circle of friends elsewhere
      - have a quiet word with an adult who sees them play
    opening:
      terse: "Other kids won't let {who} join in {detail}. Just came home silent."
      casual: "{who} has just come in and sat down facing the wall. Took me a while to get it out of {him}: the others were playing {detail} and said there was no room. There was room."
      formal: "The other children have refused to let {who} join their game of {detail}. Since coming home a short while ago, {he} has hardly spoken."
      plain: "{who} just came home and sat facing the wall. The other children were playing {detail} and would not let {him} join."
      reply: "Being shut out hurts enormously at that age. Is this the first time, as far as you know?"
    follow:
      terse: "Third time, apparently."
      casual: "Turns out it's the third time. I had no idea."
      formal: "It seems to be the third occasion, though I have only now been told."
      plain: "No, {he} says it is the third time."
      reply: "Three times is worth acting on. For now, just stay close to {him}. In the next few days, {advice}."
    feeling:
      terse: "Makes me so sad."
      casual: "It's made me so sad, picturing {him} standing at the edge, waiting to be asked."
      formal: "I feel very sad to think of {him} standing there alone."
      plain: "It makes me sad to think of {him} standing there alone."
      reply: "A child's hurt goes straight through a parent. Still, {he} came home and told you, which means {he} knows where to come."
    asks:
      now:
        want: something comforting to say straight away
        terse: "What do I say right now?"
        casual: "I'm about to go and sit with {him}. What do I even say?"
        formal: "What would be most comforting for {him} to hear just now?"
        plain: "What should I say to comfort {him}?"
        reply: "'That must have felt lonely. I'm glad you told me.' Then let there be some quiet. Skip 'just ignore them', which children hear as 'stop minding'."
      bullying:
        want: to know where leaving out becomes bullying
        terse: "Is this bullying?"
        casual: "Is this just kids being kids, or does it count as bullying?"
        formal: "At what point does exclusion amount to bullying?"
        plain: "Is this bullying?"
        reply: "It counts as bullying when it is deliberate, repeated and aimed at a child who can't push back. Note each time, and watch for stomach aches, poor sleep or not wanting to go out."
      confront:
        want: an opinion on confronting the children myself
        terse: "Should I go and tell them off?"
        casual: "Part of me wants to march out there and have words with those children. Yes or no?"
        formal: "Would it help if I spoke sternly to the children myself?"
        plain: "Should I go and talk to those children?"
        reply: "Probably not. They may let {him} in while you watch and make {him} pay for it later, and {he} might stop telling you things."
      confidence:
        want: a way to build my child's confidence at home
        terse: "How to build {him} back up?"
        casual: "What can I do at home so this doesn't eat away at {his} confidence?"
        formal: "How can I protect {his} confidence in the meantime?"
        plain: "How can I help {him} feel more sure of {his} own worth?"
        reply: "Give {him} a real job that you rely on, and ten minutes a day when {he} chooses what you do together. Feeling needed and wanted carries over."
    closing:
      terse: "Going to sit with {him}."
      casual: "Thanks. I'm going to go and be company for a bit."
      formal: "Thank you. I will go and keep {him} company."
      plain: "I will go and sit with {him} now."
      reply: "Take something small to eat with you. Children often talk more when their hands are busy."

  - id: childcare.sudden_growth
    need: physical
    with: child
    with_age: [9, 15]
    where: [home]
    emotion: surprise
    label: the growth spurt I suddenly noticed
    summary: Realised how much {name} had grown on seeing a {detail} lifted from the top shelf.
    thought: When did that happen? I was here the whole time.
    implicit: [planning, eco]
    detail:
      values: [suitcase, lantern, saucepan | pan, radio, basket, flask | thermos]
      questions:
        - What did my child lift down from the top shelf, making me notice the growth spurt?
        - Which object could my child suddenly reach without climbing?
    advice:
      - ask relatives for things their children have outgrown
      - have the hems and cuffs let down
      - buy second-hand and one size too large
      - set up a clothes swap with other families
    opening:
      terse: "{who} lifted a {detail} off the top shelf {when}. No stool needed. Has shot up!"
      casual: "Something strange happened {when}. I went to fetch a stool to get the {detail} off the top shelf, and {who} just reached up and handed it to me. When did this child get so long?"
      formal: "Without needing a stool, {who} lifted a {detail} down from the top shelf {when}. I had not realised how quickly {he} was growing."
      plain: "I went for a stool {when} to get the {detail} from the top shelf. But {who} just reached up and got it. {he} has grown so tall."
      reply: "Growth is easy to miss when you see a child daily. Do {his} clothes still fit?"
    follow:
      terse: "No. All wrists and ankles."
      casual: "Now I look properly, no. It's wrists and ankles everywhere."
      formal: "They do not. Every sleeve and hem is too short."
      plain: "No, they are all too short now."
      reply: "A spurt can add eight centimetres or more in a year, so a whole new wardrobe won't last. I would {advice}."
    feeling:
      terse: "Completely took me by surprise."
      casual: "I was astonished. Just stood there holding the stool with my mouth open."
      formal: "It took me entirely by surprise, and I am still adjusting."
      plain: "I was so surprised. I had not noticed {him} growing."
      reply: "The picture in a parent's head runs about a year behind. Yours has just been updated without warning."
    asks:
      food:
        want: cheap filling food for a growing child
        terse: "Always hungry. Cheap fillers?"
        casual: "This explains the appetite. What fills up a growing child without emptying my purse?"
        formal: "Which inexpensive foods best support such rapid growth?"
        plain: "What cheap food will fill up a growing child?"
        reply: "Beans or lentils with your everyday grain, plus leafy greens, and milk or yoghurt if you have them. A proper snack between meals helps a lot."
      aches:
        want: to know whether aching legs are normal
        terse: "Legs ache at night. Normal?"
        casual: "There have been complaints about achy legs at bedtime. Is that part of it?"
        formal: "Are aching legs at night to be expected at this stage?"
        plain: "{his} legs hurt at night. Is that from growing?"
        reply: "Aches in both legs that are gone by morning are common, and rubbing helps. Pain in one spot, limping, swelling or fever should be checked."
      shoes:
        want: a way to check whether shoes still fit
        terse: "How to check shoe fit?"
        casual: "I daren't look at the feet. How do I tell if {his} shoes are too small?"
        formal: "How can I tell whether {his} shoes still fit?"
        plain: "How can I tell if {his} shoes are too small?"
        reply: "With {him} standing, there should be about a thumb's width beyond the longest toe. Check every couple of months, as feet often grow first."
      puberty:
        want: a way to start talking about body changes
        terse: "How to bring up body changes?"
        casual: "I suppose other changes come with this. How do I raise it without us both fleeing?"
        formal: "How might I begin a conversation about growing up?"
        plain: "How do I talk to {him} about the changes in {his} body?"
        reply: "Keep it short and do it during a chore: 'Bodies change a lot around now, and you can ask me anything.' Many small talks beat one big one."
    closing:
      terse: "Thanks. Retiring the stool."
      casual: "Well, at least I've got someone for the high shelves now. Thanks!"
      formal: "Thank you. I will try to keep up with {him}."
      plain: "Thank you. Now I have help with high things."
      reply: "Mark {his} height somewhere with the date. In six months you may both enjoy the gap."

  - id: childcare.phone_under_covers
    need: physical
    with: child
    with_age: [11, 17]
    where: [home]
    when: {hours: [21, 24]}
    emotion: annoyance
    label: the night I caught my child watching videos
    summary: Caught {name} watching videos about {detail} long after midnight.
    thought: And I have been feeling sorry for all that yawning.
    implicit: [technology, directness]
    detail:
      values: [sharks | shark, magic tricks | magic, volcanoes | volcano, dancing | dance, robots | robot, ghosts | ghost]
      questions:
        - What were the videos about that I caught my child watching after midnight?
        - Which subject was keeping my child awake in the small hours?
    advice:
      - keep every phone in one place overnight, yours included
      - agree a switch-off time and let the child propose it
      - set the phone to lock itself at bedtime
      - trade earlier nights for extra daytime viewing
    opening:
      terse: "Caught {who} {when}, hours before dawn, on a phone watching videos about {detail}."
      casual: "Mystery of the endless yawning solved. I got up for water {when}, hours before dawn, and saw a glowing lump in the bed. It was {who}, under the covers with a phone, deep in videos about {detail}."
      formal: "In the small hours {when}, I found {who} awake under the covers, watching videos about {detail} on a phone. It explains a good deal of tiredness."
      plain: "I got up in the night {when} and found {who} awake in bed with a phone. {he} was watching videos about {detail}."
      reply: "Those videos are built never to reach an end. Did {he} say how long this has been going on?"
    follow:
      terse: "Weeks. After promising not to."
      casual: "Weeks, it turns out. And this is after promising me it wouldn't happen."
      formal: "For some weeks, despite an earlier promise to me."
      plain: "For weeks. {he} had promised me not to do it."
      reply: "Willpower at midnight is a lot to ask, so change the arrangement. In a calm moment, {advice}."
    feeling:
      terse: "Annoyed. I'd been so sympathetic about the tiredness."
      casual: "I'm so annoyed. I've been letting {him} off chores for being tired!"
      formal: "I am thoroughly annoyed, having been so sympathetic about the tiredness."
      plain: "I am annoyed. I let {him} skip chores because {he} was tired."
      reply: "Your sympathy was taken advantage of, so that is fair. Say it once, plainly, and then move on to the fix."
    masked:
      - "The phone does not matter much. <<I have already locked it in a box, and begging will only add another week>>."
      - "It is hard for a child to put those videos down. Now that you know, the nights can get better."
    asks:
      hours:
        want: to know how much sleep that age needs
        terse: "How much sleep does {he} need?"
        casual: "According to {him}, five hours is plenty. What's the real number?"
        formal: "How many hours of sleep are needed at {his} age?"
        plain: "How many hours of sleep does {he} need?"
        reply: "Around nine, and no fewer than eight. Going short shows up as moodiness and poor memory well before {he} would admit to being tired."
      snoop:
        want: an opinion on looking through the phone
        terse: "Should I search the phone?"
        casual: "Would it be wrong to go through the phone and see what else is on there?"
        formal: "Would I be justified in examining the phone's contents?"
        plain: "Should I look through the phone?"
        reply: "Unless you suspect danger, do it openly and together. Ask {him} to show you what {he} watches and whether strangers can send messages."
      reset:
        want: a way to reset a late body clock
        terse: "How to reset {his} sleep?"
        casual: "Now {he} claims {he} can't fall asleep early anyway. How do we turn that around?"
        formal: "How can {his} sleeping pattern be brought back to normal?"
        plain: "{he} says {he} cannot fall asleep early. What can we do?"
        reply: "Fix the waking time first, every day, with daylight soon after. No long naps, and no tea or cola after midday. Sleepiness moves earlier within a week or two."
      everyone:
        want: an answer to the claim that everyone else does it
        terse: "Answer to 'everyone else does'?"
        casual: "I'm going to get 'but all my friends are allowed'. What's my line?"
        formal: "How should I answer the objection that all {his} friends do it?"
        plain: "What do I answer if {he} says all {his} friends are allowed?"
        reply: "'Maybe so, but you're the one I look after.' Offer to be the excuse, too. Some children are glad to blame a parent for going offline."
    closing:
      terse: "Talk coming. Thanks."
      casual: "Okay, a summit will be held. Thanks for the briefing."
      formal: "Thank you. I will raise it when we are both rested."
      plain: "Thank you. I will have a talk with {him}."
      reply: "Ask what {he} has learned about {detail} as well. A little interest makes a rule easier to swallow."

  - id: childcare.first_solo_journey
    need: environmental
    with: child
    with_age: [15, 17]
    where: [home, transit, shop]
    emotion: nervousness
    label: my teenager's first long journey alone
    summary: Prepared for {name} to travel alone to a cousin's, carrying a {detail} as a present.
    thought: This is the child who once got lost behind our own house.
    implicit: [technology, detail]
    detail:
      values: [teapot, shawl, wall clock | clock, watermelon | melon, tablecloth, cake]
      questions:
        - What present was my teenager taking along on that first trip alone?
        - Which gift did I give my child to carry to my cousin?
    advice:
      - agree on a message at three points along the way
      - have the route recited back to you from memory
      - talk through three things that could go wrong
      - visit the departure point together beforehand
    opening:
      terse: "{who} travels alone soon, first time. Four hours to my cousin's. Taking a {detail}, a gift."
      casual: "In a couple of days {who} goes off to my cousin's alone for the first time ever. Four hours, in sole charge of one bag and a {detail} we're sending as a present. Apparently I'm making a fuss."
      formal: "For the first time, {who} will shortly make a four-hour journey alone, to visit my cousin and deliver a {detail} as a present."
      plain: "In two days {who} will travel alone for the first time. It is four hours to my cousin's home. {he} is taking a {detail} as a gift."
      reply: "That is a milestone for you both. Is it a daytime journey, with someone meeting {him} at the other end?"
    follow:
      terse: "Daytime. Cousin's meeting {him}."
      casual: "All in daylight, yes, and my cousin will be there waiting."
      formal: "It is by day, and my cousin has promised to meet {him}."
      plain: "Yes, it is by day, and my cousin will meet {him}."
      reply: "Those are the two biggest safeguards already in place. Beyond that, {advice}."
    feeling:
      terse: "I'm more nervous than {he} is."
      casual: "I'm horribly nervous. I know {he} is ready, I'm just not."
      formal: "I am considerably more nervous than the traveller is."
      plain: "I am very nervous, even though {he} is ready."
      reply: "That is usually the way with parents. Plan something absorbing for yourself during those four hours."
    masked:
      - "I don't mind the journey. <<My number is now in all four pockets, and my mind goes to every stop where a child could get lost>>."
      - "A daytime trip with your cousin at the end is a good plan. It is a big step for you both."
    asks:
      money:
        want: the safest way for a teenager to carry money
        terse: "How should {he} carry money?"
        casual: "Where should the money go so it doesn't all vanish at once?"
        formal: "What is the safest way for {him} to carry money?"
        plain: "Where should {he} keep {his} money on the way?"
        reply: "Split it: small notes in a front pocket for spending, and the fare home hidden somewhere on the body. Nothing important goes in a bag that gets stowed."
      battery:
        want: a fallback in case the phone dies
        terse: "What if there's no working phone?"
        casual: "And if {he} ends up with no working phone halfway there, then what?"
        formal: "What should {he} do if left without a working phone?"
        plain: "What if {he} has no working phone on the trip?"
        reply: "{he} should carry your number and your cousin's on paper, and ask staff at a ticket counter to ring. The rule is to stay somewhere busy and wait."
      strangers:
        want: rules for dealing with pushy strangers
        terse: "Rules about strangers?"
        casual: "What do I say about strangers that won't just get an eye roll?"
        formal: "What guidance should I give about approaches from strangers?"
        plain: "What should I tell {him} about strangers?"
        reply: "Tell {him} to accept no food, drink, parcels or lifts, and believe no change of plan unless it comes from you. Give {him} permission to be rude and move seats."
      pack:
        want: a short list of things to keep at hand
        terse: "What goes in the small bag?"
        casual: "What should {he} have within reach? I'm at risk of packing for a month."
        formal: "Which items should {he} keep close at hand on the way?"
        plain: "What should {he} carry in {his} bag?"
        reply: "Ticket, identification, water, something to eat, an extra layer and any medicine. Light enough that one hand stays free, even with the {detail}."
    closing:
      terse: "Okay. Letting go."
      casual: "Right. I'll wave nicely and not run alongside."
      formal: "Thank you. I will try to see {him} off cheerfully."
      plain: "All right. I will smile when I say goodbye."
      reply: "Make 'You'll manage this well' the last thing {he} hears from you. It travels better than another warning."

  - id: childcare.cooked_for_us
    need: physical
    with: child
    with_age: [14, 17]
    where: [home]
    emotion: pride
    label: the meal my child made without being asked
    summary: Came home tired to find that {name} had made {detail} unaided.
    thought: All those times in the kitchen, somebody was watching.
    implicit: [tidiness, planning]
    detail:
      from: dish
      questions:
        - Which dish did my child make for me without being asked?
        - I came home worn out and found a meal waiting. What had my child prepared?
    advice:
      - hand over one meal a week from now on
      - teach one family recipe side by side
      - give a small budget and a free choice of menu
      - swap roles and be the assistant next time
    opening:
      terse: "Came home tired {when}. {who} had made {detail}. Alone, unasked."
      casual: "Guess what was waiting when I dragged myself home {when}? {who} had made {detail}, all alone, with nobody asking. Every pot we own was dirty and there was a cloth over {his} arm like a waiter."
      formal: "When I returned home tired {when}, I found that {who} had prepared {detail} without any help, and without anyone having suggested it."
      plain: "I came home tired {when}, and {who} had made {detail} for us. {he} did it all alone, and nobody asked {him} to."
      reply: "That took noticing as well as skill. And how did it taste?"
    follow:
      terse: "Bit salty. Ate it all."
      casual: "A touch heavy on the salt, and I ate every last bit."
      formal: "It was slightly too salty, but I finished all of it."
      plain: "It was a bit salty, but I ate all of it."
      reply: "An empty plate is the right review. To keep the interest going, {advice}."
    feeling:
      terse: "Bursting with pride in {him}."
      casual: "I'm so proud I've been telling people who didn't ask."
      formal: "I do not think I have ever been prouder of {him}."
      plain: "I am so proud. I keep telling everyone."
      reply: "Let {him} overhear you telling someone. Praise caught by accident is the kind they believe most."
    asks:
      salt:
        want: a kind way to mention the salt
        terse: "Mention the salt or not?"
        casual: "Do I say anything about the salt, or take it to my grave?"
        formal: "Is there a kind way to mention the seasoning?"
        plain: "Should I tell {him} there was too much salt?"
        reply: "Say nothing about that meal. Next time, pass on a cook's secret: add half the salt, taste, then decide."
      safety:
        want: the key kitchen safety rules for a young cook
        terse: "Key safety rules?"
        casual: "If {he} is going to be cooking, what safety things must {he} know?"
        formal: "Which safety rules matter most for a young cook?"
        plain: "What must {he} know to cook safely?"
        reply: "Never leave a flame, turn handles inwards, and keep sleeves clear. Burning oil gets a lid and never water. A burn goes under cool running water for twenty minutes."
      knife:
        want: a way to teach safe chopping
        terse: "How to teach chopping?"
        casual: "How do I teach knife skills while keeping all ten fingers attached?"
        formal: "How should I teach {him} to use a knife safely?"
        plain: "How do I teach {him} to use a knife?"
        reply: "Put a damp cloth under the board, cut round things in half so they lie flat, and curl the holding hand into a claw. Start slowly on something soft."
      washing:
        want: a way to make clearing up part of cooking
        terse: "How to get the washing-up included?"
        casual: "Any way to get the clearing up included in the service?"
        formal: "How can I encourage {him} to clear up as well?"
        plain: "How do I get {him} to wash the pots too?"
        reply: "Set out a basin of soapy water before the cooking starts, so things go straight in. Dry while {he} washes the first few times, and it feels like company."
    closing:
      terse: "Thanks. Hoping for more."
      casual: "Thanks! I may come home looking exhausted more often."
      formal: "Thank you. I look forward to the next meal."
      plain: "Thank you. I hope {he} cooks again."
      reply: "Tell {him} what it meant to come home to that. The thought deserves as much credit as the food."

  - id: childcare.floor_of_belongings
    need: environmental
    with: child
    with_age: [8, 17]
    where: [home]
    emotion: annoyance
    label: the rotten thing under my child's heap of clothes
    summary: Traced a smell to an ancient {detail} under {name}'s heap of clothes.
    thought: I was told, to my face, that it had been tidied.
    implicit: [planning, directness]
    detail:
      values: [banana, sandwich, mango, corn cob | corn | maize, pancake, guava]
      questions:
        - What old food did I find under my child's pile of clothes?
        - I tracked a smell to my child's things. What was causing it?
    advice:
      - set a ten-minute tidy before the evening meal
      - wash only what reaches the laundry basket
      - give one box for everything and insist the lid shuts
      - hold one inspection a week and say nothing in between
    opening:
      terse: "Traced a smell to clothes {who} left heaped up. Ancient {detail} underneath."
      casual: "Been hunting a smell for days and I've just found it. Under the mountain of clothes {who} keeps on the floor lies what was once a {detail}. It has grown fur. I nearly greeted it."
      formal: "I have just traced an unpleasant smell to a heap of clothes left by {who}. Beneath it was a {detail} of considerable age."
      plain: "There has been a bad smell for days. I just found a rotten {detail} under the clothes that {who} leaves on the floor."
      reply: "An archaeological find, of a sort. Had you already asked {him} to clear that heap?"
    follow:
      terse: "Four times. Said it was done."
      casual: "Four times! And I was assured it had been done."
      formal: "On four occasions, and I was told that it had been done."
      plain: "Yes, four times. {he} told me it was done."
      reply: "Asking a fifth time is unlikely to help. A standing arrangement works better, so {advice}."
    feeling:
      terse: "Annoyed. Not a servant."
      casual: "I'm really annoyed. When did I become the unpaid staff around here?"
      formal: "I am annoyed at being treated as the household's cleaner."
      plain: "I am annoyed. I always have to clean up after {him}."
      reply: "Being ignored four times grates more than any mess. That is the part worth telling {him}, in one sentence."
    masked:
      - "<<I had warned that child four times, so whatever lands on that floor from now on goes straight out of the window>>. I don't mind a few clothes."
      - "Four times is a lot of asking. At least you know now where the smell came from."
    asks:
      stain:
        want: a way to get mould out of clothes
        terse: "Mould on a shirt. Saveable?"
        casual: "The shirt that was lying on it has mouldy spots. Can it be saved?"
        formal: "One shirt has patches of mould. Can they be removed?"
        plain: "One shirt has mould spots now. Can I save it?"
        reply: "Usually. Brush it off outdoors, soak for an hour in water with white vinegar, then wash as hot as the cloth allows and dry it fully."
      chores:
        want: to know which chores are fair at that age
        terse: "Fair chores for {his} age?"
        casual: "Am I expecting too much? What should someone {his} age be doing at home?"
        formal: "Which household duties are reasonable at {his} age?"
        plain: "What chores should a child of {his} age do?"
        reply: "From about eight, children can put clothes away, sweep and wash dishes. Teenagers can manage their own laundry. Show each job once, as 'tidy' means little to them."
      food_rule:
        want: a workable rule about where food is eaten
        terse: "Ban food near beds?"
        casual: "Should I ban eating anywhere near the beds, or is that a lost cause?"
        formal: "Would a rule about where food may be eaten be sensible?"
        plain: "Should I make a rule against eating near the beds?"
        reply: "A rule is worth having, if it applies to the adults too. Name one place for eating and give the real reason: crumbs bring cockroaches and mice to where people sleep."
      throw:
        want: an opinion on throwing the mess away myself
        terse: "Can I just bin the lot?"
        casual: "Very tempted to sweep the whole lot into a sack and throw it out. May I?"
        formal: "Would it be too harsh to discard whatever is left on the floor?"
        plain: "Should I just throw all {his} things away?"
        reply: "Throw out the {detail} and nothing else. You would end up paying to replace the clothes, and the argument would become about you."
    closing:
      terse: "Right. Disposing of the evidence."
      casual: "Okay. First, a short funeral for the {detail}."
      formal: "Thank you. I will air the room and then speak to {him}."
      plain: "I will throw out the {detail} first."
      reply: "Wrap it well and wash your hands. The smell should be gone within a day."

  - id: childcare.kept_the_change
    need: psychological
    with: child
    with_age: [8, 17]
    where: [home]
    emotion: disappointment
    label: finding out that my child had lied about a price
    summary: Learned that {name} had lied about a price and spent the change on {detail}.
    thought: I would probably have said yes if I had been asked.
    implicit: [directness, tradition]
    detail:
      values: [stickers | sticker, chewing gum | gum, sunglasses | shades, comics | comic | comic books, ice cream | ice creams, badges | badge]
      questions:
        - What did my child secretly buy with my change?
        - My child lied about a price. What had the extra money gone on?
    advice:
      - have the amount worked off in extra chores
      - ask the child to propose a fair way to repay it
      - have it paid back in small weekly amounts
      - hold back the next treat of the same value
    opening:
      terse: "Learned {when} that {who} lied about a price. Spent my change on {detail}."
      casual: "I sent {who} on an errand and was told the price had gone up. Then {when} the shopkeeper mentioned, quite innocently, that it hadn't, and that my change had gone on {detail}."
      formal: "I learned {when} that {who} had overstated the cost of an errand and spent the difference on {detail}. The lie concerns me more than the sum."
      plain: "I sent {who} to the shop, and {he} said the price had gone up. The shopkeeper told me {when} that it had not. My change went on {detail}."
      reply: "Many children test this once, and what follows matters a lot. Have you spoken to {him} about it?"
    follow:
      terse: "Yes. Admitted it, eventually."
      casual: "I have. Denied it for a minute, then crumpled and admitted everything."
      formal: "I have, and after a brief denial {he} admitted it."
      plain: "Yes. First {he} denied it, then {he} admitted it."
      reply: "An admission gives you something to build on. Keep the consequence tied to the money: {advice}."
    feeling:
      terse: "Not angry. Disappointed."
      casual: "Mostly I'm disappointed. I never once counted the change, because it was {him}."
      formal: "I am disappointed, because I had trusted {him} completely."
      plain: "I am disappointed. I always trusted {him} with money."
      reply: "It hurts because the trust was real. One dishonest errand doesn't cancel all the honest ones before it."
    masked:
      - "<<I used to tell people that mine was the one child you could send with any money>>. I don't mind about the change."
      - "Many children try this once. The truth came out in the end, and you can build on that."
    asks:
      errands:
        want: to know whether to keep trusting my child with errands
        terse: "Still send {him} to the shop?"
        casual: "Do I keep sending {him} out with money, or is that asking for it?"
        formal: "Should I continue to entrust {him} with errands?"
        plain: "Should I still send {him} to buy things?"
        reply: "Keep sending {him}, because trust needs chances to regrow. Count the change together for a few weeks, and tell {him} when you have decided to stop."
      allowance:
        want: an opinion on giving regular pocket money
        terse: "Would pocket money help?"
        casual: "Would a bit of money of {his} own take away the temptation?"
        formal: "Might a small regular allowance prevent this in future?"
        plain: "Would it help to give {him} a little money to keep?"
        reply: "It often helps, however tiny, as long as it is regular and really {his} own to spend. Start once this is settled, so it doesn't look like a reward."
      pattern:
        want: the signs of a more serious problem
        terse: "Signs it's something bigger?"
        casual: "How would I know if this is more than a one-off?"
        formal: "Which signs would point to a more serious problem?"
        plain: "What signs would show a bigger problem?"
        reply: "Money going missing repeatedly, unexplained belongings, or fear of particular people. Ask gently whether anyone is pressing {him} to buy things or hand over cash."
      relatives:
        want: advice on whether the wider family should be told
        terse: "Tell the rest of the family?"
        casual: "Do I tell the rest of the family, or keep it between us?"
        formal: "Ought other members of the family to be told?"
        plain: "Should I tell the rest of the family?"
        reply: "Tell only someone who shares in raising {him}. Once relatives start saying 'thief', even as a joke, the name outlasts the lesson."
    closing:
      terse: "Thanks. Clean slate after."
      casual: "Thanks. We'll square it up and then I'll let it go."
      formal: "Thank you. Once it is settled, I will not raise it again."
      plain: "Thank you. We will settle it and move on."
      reply: "Tell {him} when it is over. Children can go on feeling in disgrace long after the parent has forgotten it."

  - id: childcare.school_model_due
    need: environmental
    with: child
    with_age: [7, 14]
    where: [home]
    when: {hours: [15, 22]}
    emotion: confusion
    label: the baffling instructions for a school model
    summary: Tried to work out how {name} was meant to build a model {detail} for school.
    thought: No cardboard, but bring it on cardboard. Who wrote this?
    implicit: [planning, self_reliance]
    detail:
      values: [lighthouse, bridge, windmill, dam, watchtower | tower, greenhouse]
      questions:
        - What was my child meant to build a model of, in the homework that made no sense?
        - We couldn't make sense of the instructions for a school project. What was the model supposed to be?
    advice:
      - check what two classmates have understood
      - send the teacher one short question
      - choose the simplest reading and attach a note
      - have your child retell exactly what was said in class
    opening:
      terse: "{who} must make a model {detail} for school. Instructions make no sense."
      casual: "Can you speak teacher? {who} has to make a model {detail} for school, and has come home with instructions copied off the board at great speed. We've been over them five times and we're further away than when we started."
      formal: "The school has asked {who} to build a model {detail}. Unfortunately, the instructions that {he} copied down appear to contradict one another."
      plain: "{who} has to make a model {detail} for school. {he} copied the instructions from the board. We have read them five times and still cannot follow them."
      reply: "Something may have been lost between the board and the notebook. Which part doesn't add up?"
    follow:
      terse: "'No cardboard.' Then 'use cardboard.'"
      casual: "Line two says 'no cardboard'. Line four says 'use cardboard'. That's all we get."
      formal: "One line forbids cardboard, and another tells us to use it."
      plain: "One line says 'no cardboard'. Another says 'use cardboard'."
      reply: "It may mean cardboard for the base only, but that is a guess. Before anything is glued, {advice}."
    feeling:
      terse: "Totally confused by these instructions."
      casual: "I'm completely confused, and I'm supposed to be the one who knows things."
      formal: "I remain quite confused about what is wanted."
      plain: "I am confused, and {he} expects me to know."
      reply: "The instructions disagree with themselves, so confusion is the correct answer. It does {him} good to see an adult say so."
    asks:
      materials:
        want: free materials for building a model
        terse: "Free materials?"
        casual: "What can we build it from without buying anything?"
        formal: "Which materials could we use without any expense?"
        plain: "What can we make it from without buying anything?"
        reply: "Newspaper rolled into tight tubes is remarkably strong. Add plastic bottles, twigs, thread and bottle tops, and you can make nearly any structure."
      glue:
        want: a recipe for homemade glue
        terse: "No glue. Substitute?"
        casual: "Naturally the glue has dried up. Can I make some?"
        formal: "We have no glue. Is it possible to make some?"
        plain: "How can I make glue at home?"
        reply: "Stir one spoon of flour into four of water and heat gently until thick. Once cool, it holds paper well if left overnight."
      share:
        want: to know how much a parent should help
        terse: "How much do I help?"
        casual: "How much of this am I allowed to do before it's my homework?"
        formal: "How much of the work is it proper for me to do?"
        plain: "How much of it should I do for {him}?"
        reply: "Do the sharp and hot jobs, and hold things steady. Leave the decisions to {him}. Teachers can spot a parent's model from across the room."
      carry:
        want: a way to get the model to school intact
        terse: "Getting it there in one piece?"
        casual: "How does the thing survive the trip to school?"
        formal: "How can the model be carried to school without damage?"
        plain: "How can {he} carry it to school without breaking it?"
        reply: "Build it no bigger than a bucket or basin you own, then pack crumpled paper around it. Send some thread along for repairs."
    closing:
      terse: "Okay. Building soon."
      casual: "Right, the world's least informed {detail} builders are ready. Thanks!"
      formal: "Thank you. We now have somewhere to begin."
      plain: "Thank you. We will start on the {detail}."
      reply: "Get {him} to sketch it first. That costs nothing and will be useful whichever way the cardboard question falls."
