situations:
  - id: elder_care.refuses_stick
    need: physical
    with: parent
    with_age: [65, 120]
    where: [home, visiting]
    emotion: annoyance
    label: finding my parent's walking stick being used as a prop
    summary: Found the walking stick bought for {name} being used to prop up a {detail}.
    thought: Too proud for a stick, but not too proud to hang off my arm.
    implicit: [directness, evidence]
    detail:
      values: [window, shelf, washing line | clothesline, bean plant | beans, mosquito net | net, gate]
      questions:
        - What was my parent propping up with the walking stick I bought?
        - The stick I gave was being put to another use. What was it holding up?
    advice:
      - have a nurse or doctor be the one to suggest it
      - propose using it only on rough ground
      - get a friend of the same age to show theirs off
      - offer to swap it for a plain tall staff
    opening:
      terse: "Bought {who} a walking stick for unsteadiness. Found it {when} propping up a {detail}."
      casual: "Because of all the wobbling lately, I bought {who} a good walking stick, and {when} I found it propping up a {detail}. Meanwhile {he} gets about by grabbing the furniture like a sailor in a storm."
      formal: "I recently bought a walking stick for {who}, who has been a little unsteady. I discovered {when} that it is being used to prop up a {detail}."
      plain: "{who} is not steady on {his} feet, so I bought {him} a walking stick. {he} will not walk with it. I found it holding up a {detail} {when}."
      reply: "Full marks for ingenuity, at least. What reason does {he} give for not walking with it?"
    follow:
      terse: "Says sticks are for old people."
      casual: "Sticks are for old people, apparently. Said with a perfectly straight face."
      formal: "I am told that sticks are for old people."
      plain: "{he} says sticks are for old people."
      reply: "So {he} minds looking old, and arguments about safety won't change that. You could {advice}."
    feeling:
      terse: "So annoyed. Stubborn as a mule."
      casual: "It makes me so annoyed. Who does {he} think will be picking {him} up?"
      formal: "I am annoyed by such stubbornness over something so sensible."
      plain: "I am annoyed. {he} could fall and get hurt."
      reply: "It is maddening to see the risk and have no say in it. There is probably a good deal of worry underneath the irritation."
    masked:
      - "<<I had to go outside before I said something sharp about stubborn people>>. The stick does not matter."
      - "You bought it out of care. A new thing can take an older person some time to accept."
    asks:
      height:
        want: to know the right height for a walking stick
        terse: "How tall should it be?"
        casual: "Could it be the wrong size? How do you tell?"
        formal: "How can I check that the stick is the correct height?"
        plain: "How do I know if the stick is the right height?"
        reply: "With {him} standing in shoes, arms loose, the handle should reach the crease of the wrist. Check that the rubber tip still has its tread."
      side:
        want: to know which hand should hold the stick
        terse: "Which hand does it go in?"
        casual: "If {he} ever does pick it up, which hand should it be in?"
        formal: "In which hand should a stick be held?"
        plain: "Which hand should hold the stick?"
        reply: "The hand opposite the weaker leg, which surprises most people. Stick and weak leg move forward together and share the load."
      causes:
        want: the treatable causes of unsteadiness
        terse: "Could the wobble be treatable?"
        casual: "Is the wobbling just age, or could something be done about it?"
        formal: "Might the unsteadiness have a cause that can be treated?"
        plain: "Is poor balance just old age, or can something be done?"
        reply: "Something can often be done. Medicines, blood pressure, eyesight, ear trouble and numb feet are all worth checking at a clinic. Sudden unsteadiness, especially with slurred speech, is an emergency."
      shoes:
        want: advice on the safest footwear for an older person
        terse: "Safest footwear?"
        casual: "Maybe I'll have more luck with footwear. What should {he} be wearing?"
        formal: "Which kind of footwear is safest for {him}?"
        plain: "What kind of shoes are safest for {him}?"
        reply: "Something that fastens round the heel, with a low, firm sole that grips. Loose backless slippers and socks on smooth floors cause many falls."
    closing:
      terse: "Fine. New tactics."
      casual: "Okay. First I'll need to find something else to hold up the {detail}."
      formal: "Thank you. I will try a less direct approach."
      plain: "I will find something else to hold up the {detail}."
      reply: "If you ever catch {him} using it, say nothing at all. It has to look like {his} own idea."

  - id: elder_care.loose_tablets
    need: physical
    with: parent
    with_age: [58, 120]
    where: [home, visiting]
    emotion: confusion
    label: the jumble of tablets I found among my parent's things
    summary: Found that {name} keeps old and new tablets mixed together in a {detail}.
    thought: The small white one, I am told. They are all small and white.
    implicit: [technology, detail]
    detail:
      values: [biscuit tin | cookie tin | tin, jam jar | jar, sock, teapot, shoebox | shoe box, glasses case | spectacle case]
      questions:
        - What was my parent keeping all those mixed-up tablets in?
        - I found loose pills jumbled together. Which container were they in?
    advice:
      - keep each packet in its own marked envelope
      - draw a chart with a sun and a moon for the doses
      - fill a weekly pill box together
      - photograph each packet beside its instructions
    opening:
      terse: "{who} keeps loose tablets mixed up in a {detail}. Can't tell which is which."
      casual: "I've just been shown where {who} keeps {his} tablets: all together, loose, in a {detail}. Old ones, new ones, some from who knows when. The system is 'the small white one'. There are four kinds of small white one."
      formal: "I have discovered that {who} keeps various tablets loose together in a {detail}. I cannot work out which is which, or what is still needed."
      plain: "{who} keeps all {his} tablets loose in a {detail}, old and new together. Four kinds are small and white. I cannot tell which is which."
      reply: "Please don't go by colour or shape, as different drugs can look identical. Does {he} seem well, and are there any packets or prescriptions?"
    follow:
      terse: "Seems well. A few old packets."
      casual: "Seems perfectly well. I've dug out a few squashed packets, and that's it."
      formal: "Yes, {he} seems well, and I have found a few of the packets."
      plain: "{he} seems well. I only found a few old packets."
      reply: "Take the whole {detail} and the packets to a pharmacist or clinic before the next dose, if you possibly can. Once they have sorted it out, {advice}."
    feeling:
      terse: "Utterly confused by all these tablets."
      casual: "The longer I look, the more confused I get. And {he} does this without glasses!"
      formal: "I am thoroughly confused, and {his} explanations only add to it."
      plain: "The more I look at them, the more confused I get."
      reply: "Nobody could sort those by eye. The important thing is that you noticed the muddle."
    asks:
      pharmacist:
        want: the questions to put to a pharmacist
        terse: "What do I ask the pharmacist?"
        casual: "What should I ask when I get there, so I don't come away no wiser?"
        formal: "Which questions should I put to the pharmacist?"
        plain: "What should I ask at the pharmacy?"
        reply: "For each one: what it is for, when it is taken, and whether it is still needed. Then ask if any two clash or are the same drug under different names."
      double:
        want: to know what to do after a doubled dose
        terse: "If {he} takes one twice?"
        casual: "What if {he} ever takes the same thing twice by mistake?"
        formal: "What should be done if a dose is accidentally repeated?"
        plain: "What if {he} takes the same tablet twice by mistake?"
        reply: "Ring a pharmacist, doctor or poison line straight away, even if {he} feels fine. Drowsiness, confusion, sweating, fainting or bleeding means emergency care."
      dispose:
        want: a safe way to get rid of old medicines
        terse: "How to get rid of old ones?"
        casual: "Some of these must be ancient. How do I get rid of the leftovers?"
        formal: "How should unwanted medicines be disposed of?"
        plain: "How do I get rid of the old tablets?"
        reply: "Hand them in at the pharmacy or clinic. Until then, keep them shut away from children and animals, and never pass them on to someone with similar symptoms."
      herbal:
        want: to know whether herbal remedies count as medicines
        terse: "Do herbal things count?"
        casual: "There's some herbal stuff as well. Does that need mentioning?"
        formal: "Is it necessary to mention herbal remedies too?"
        plain: "{he} takes herbs too. Should I tell them that?"
        reply: "Yes, bring those along, with any tonics and vitamins. Some strengthen or weaken prescribed drugs, particularly those for the blood, heart and blood sugar."
    closing:
      terse: "Taking the lot in."
      casual: "Right, the {detail} and I are going on an outing."
      formal: "Thank you. I will have them looked at without delay."
      plain: "I will take the {detail} and get them checked."
      reply: "Bring {him} too if {he} is willing. People stick better to a system they helped to choose."

  - id: elder_care.meal_untouched
    need: physical
    with: parent
    with_age: [65, 120]
    where: [home, visiting]
    emotion: disappointment
    label: the special meal my parent barely touched
    summary: Made {detail} specially for {name}, who managed only a few mouthfuls.
    thought: I was sure that this would be the one to do it.
    implicit: [cooking, spice]
    detail:
      from: dish
      questions:
        - Which dish did I make to tempt my parent, who then hardly ate any?
        - My parent pushed the plate away after three mouthfuls. What had I prepared?
    advice:
      - offer five small plates across the day
      - sit down and eat the same thing alongside
      - move the main meal to the hungriest hour
      - take a short stroll together before eating
    opening:
      terse: "Made {detail} for {who} {when}, to tempt {him}. {he} ate three mouthfuls."
      casual: "Since {who} has been picking at food lately, I went to real trouble {when} and made {detail}, just the way it used to be done. Three mouthfuls, a pat on my hand, and the plate got pushed away."
      formal: "Hoping to tempt {who}, whose appetite has been small lately, I prepared {detail} {when}. Only three mouthfuls were eaten."
      plain: "{who} has not been eating much, so {when} I made {detail} the old way. {he} ate three bites and pushed the plate away."
      reply: "That was a loving thing to try. Has {he} lost weight, or mentioned pain or trouble swallowing?"
    follow:
      terse: "No. Just says not hungry."
      casual: "None of that, as far as I can tell. Just 'I'm not hungry, dear.'"
      formal: "Not that I know of. The only explanation is a lack of hunger."
      plain: "I do not think so. {he} just says {he} is not hungry."
      reply: "Appetite does shrink with age, though a drop lasting over two weeks deserves a clinic visit. Meanwhile, {advice}."
    feeling:
      terse: "Really disappointed {he} ate so little."
      casual: "I was so disappointed. I'd been certain {he} would ask for more."
      formal: "It was a great disappointment after all that preparation."
      plain: "I was disappointed. I was sure {he} would want more."
      reply: "You were offering more than food, so a full plate coming back hurts. The care will have registered, even without the hunger."
    masked:
      - "<<I was so sure the old taste would do it that I stood ready with a second helping>>. One meal does not matter."
      - "You took a lot of care over that dish. Three bites may be all there was room for that day."
    asks:
      richer:
        want: ways to get more nourishment into small portions
        terse: "How to make small portions count?"
        casual: "If it's only going to be a few bites, how do I make them count?"
        formal: "How can I make a small portion more nourishing?"
        plain: "How can I make a small meal give more strength?"
        reply: "Stir in a spoon of oil, milk powder or mashed beans, and serve the richest part first. Check with the clinic if {he} has been given a special diet."
      taste:
        want: to know whether taste fades with age
        terse: "Does taste fade with age?"
        casual: "Could it be that things just don't taste the same to {him} now?"
        formal: "Does the sense of taste diminish in later life?"
        plain: "Does the sense of taste get weaker with age?"
        reply: "Yes, and smell even more so. A dry mouth and some medicines add to it. Lemon, ginger or fresh herbs lift food better than extra salt."
      teeth:
        want: a way to tell whether chewing is the problem
        terse: "Could it be teeth?"
        casual: "Would {he} even tell me if it was {his} teeth? How can I spot it?"
        formal: "How could I tell whether chewing has become difficult?"
        plain: "How can I tell if {his} teeth hurt?"
        reply: "Watch for chewing on one side, dunking everything, or leaving only the firm bits. If soft food goes down much better, a dental check is in order."
      drink:
        want: a way to make sure enough is being drunk
        terse: "Is {he} drinking enough?"
        casual: "I'm not sure {he} drinks much either. How would I know?"
        formal: "How can I be sure that {he} is drinking enough?"
        plain: "How do I know if {he} drinks enough?"
        reply: "Pale urine is the simplest sign. Thirst fades with age, so keep a cup in reach between meals. New confusion or unusual drowsiness needs care the same day."
    closing:
      terse: "Okay. Will keep trying."
      casual: "Thanks. I'll try not to hover over every spoonful."
      formal: "Thank you. I will keep trying, without pressing {him}."
      plain: "Thank you. I will try not to push {him}."
      reply: "Talk about anything except eating while the plate is there. People eat more when nobody is counting."

  - id: elder_care.eye_test_wait
    need: physical
    with: parent
    with_age: [58, 120]
    where: [clinic]
    when: {hours: [8, 17]}
    emotion: nervousness
    label: the wait for my parent's eye examination
    summary: Took {name} for an eye examination after {he} mistook a {detail} for a person.
    thought: What if they say that nothing can be done?
    implicit: [detail, evidence]
    detail:
      values: [lamp post | lamppost, water tank | tank, coat, bush | shrub, scarecrow, mop]
      questions:
        - What did my parent mistake for a person, which led to the eye examination?
        - We went to the eye clinic after my parent took an object for a person. What was it?
    advice:
      - ask to record the explanation on your phone
      - repeat back what you hear in your own words
      - have the diagnosis written down for you
      - ask for a sketch of what is happening in the eye
    opening:
      terse: "At the eye clinic with {who}, who mistook a {detail} for a person. Waiting."
      casual: "Finally got {who} to the eye clinic. What did it was {him} wishing a {detail} good morning and being offended at the silence. They've put drops in, and now we sit here until we're called."
      formal: "I am waiting at the eye clinic with {who}, who recently mistook a {detail} for a person. We should be called in before long."
      plain: "I am at the eye clinic with {who}, because {he} thought a {detail} was a person. They have put drops in {his} eyes, and we are waiting."
      reply: "You are in the right place. Did {his} sight fade gradually, or change all at once?"
    follow:
      terse: "Gradually. Misty, {he} says."
      casual: "Bit by bit. Like looking through mist, {he} says."
      formal: "It has been gradual, and {he} describes it as a mist."
      plain: "It came slowly. {he} says everything looks misty."
      reply: "Slow misting is often cataract, which is very treatable, but only the examination can say. Things move fast in there, so {advice}."
    feeling:
      terse: "Nervous about what they'll find."
      casual: "I'm nervous, and trying hard not to let it leak onto {him}."
      formal: "I am nervous about what we may be told."
      plain: "I am nervous, but I do not want {him} to see it."
      reply: "Not knowing is often the worst stretch, and it is nearly over. You don't have to be cheerful; sitting beside {him} is enough."
    masked:
      - "The wait does not matter. <<I half stand up at every name they call, and I try to read the result in the nurse's face>>."
      - "You brought your parent to the right place. The drops just need some time to work."
    asks:
      drops:
        want: to know what to expect from the eye drops
        terse: "What do the test drops do?"
        casual: "Those drops they use for the test, what will they do to {him}?"
        formal: "What effect do the examination drops have?"
        plain: "What will the drops do to {his} eyes?"
        reply: "They widen the pupils, so expect blur and dazzle for four to six hours. Give {him} your arm going home. Severe eye pain or vomiting afterwards needs urgent care."
      operation:
        want: an outline of what cataract surgery involves
        terse: "If it's cataract, what's the operation?"
        casual: "Say it is cataract. What does the operation involve?"
        formal: "If it proves to be cataract, what would surgery involve?"
        plain: "If it is cataract, what happens in the operation?"
        reply: "The eye is numbed and the cloudy lens swapped for a clear one, usually within half an hour. Most people go home that day and use drops for several weeks."
      history:
        want: to know what to tell the eye doctor
        terse: "What should I tell them?"
        casual: "Knowing {him}, {he} will say everything's fine. What should I make sure they hear?"
        formal: "Which details should I be sure to give the doctor?"
        plain: "What should I make sure to tell the doctor?"
        reply: "When it began, what {he} has stopped doing because of it, any falls and all medicines. Mention diabetes or glaucoma if either runs in the family."
      home:
        want: simple home changes for poor eyesight
        terse: "Making home easier meanwhile?"
        casual: "Whatever they say, how do I make things easier for {him} at home?"
        formal: "Which changes at home would help with poor sight?"
        plain: "How can I help {him} see better at home?"
        reply: "Brighter light on steps, a pale stripe along their edges, and cups that contrast with the table. Above all, don't move things without telling {him}."
    closing:
      terse: "We're next."
      casual: "Looks like we're next. Thanks for keeping me company."
      formal: "I believe it is our turn. Thank you."
      plain: "We are next. Thank you for your help."
      reply: "Let {him} answer first and fill in the gaps afterwards. I hope the news is straightforward."

  - id: elder_care.helping_to_wash
    need: physical
    with: parent
    with_age: [65, 120]
    where: [home, visiting]
    emotion: embarrassment
    label: the time I helped my injured parent to wash
    summary: Helped {name} wash because of a sprained wrist, talking about {detail} throughout.
    thought: Neither of us knew where to look.
    implicit: [privacy, self_reliance]
    detail:
      values: [onions | onion prices, politics, potholes | roads, mosquitoes | mosquito, football | soccer, weddings | wedding]
      questions:
        - What did I babble about while helping my parent wash?
        - Which topic did I cling to when my parent had a sprained wrist and needed help washing?
    advice:
      - keep a large towel draped and uncover one part at a time
      - stand behind and do only the back and hair
      - let the washing happen under a loose cotton wrap
      - soap the cloth, hand it over and turn away
    opening:
      terse: "Helped {who} wash {when}. {his} wrist is sprained. I babbled about {detail} throughout."
      casual: "With {his} wrist sprained and strapped up, {who} needed help washing {when}, and there was only me. First time ever. We both stared at the wall and I talked about {detail} for fifteen minutes without drawing breath."
      formal: "Because of a sprained wrist, {who} needed my help with washing {when}. Neither of us knew where to look, and I talked about {detail} throughout."
      plain: "{who} sprained {his} wrist, so {when} I had to help {him} wash for the first time. I talked about {detail} the whole time."
      reply: "That is a big line for a parent and child to cross, and you got through it. Will {he} need help again?"
    follow:
      terse: "Another week, the nurse says."
      casual: "For another week, according to the nurse. So, several more performances."
      formal: "Yes, the nurse expects it to be about another week."
      plain: "Yes, the nurse says for one more week."
      reply: "Then a little method will spare you both. Ask how {he} would like it done, and offer to {advice}."
    feeling:
      terse: "Embarrassed, both of us."
      casual: "I was so embarrassed, and then embarrassed about being embarrassed."
      formal: "I found it very embarrassing, much as I wished not to."
      plain: "I felt very embarrassed doing it."
      reply: "Nearly everyone feels that way at first. It comes from respect, and it usually fades by the third wash."
    masked:
      - "<<I spoke to the ceiling from start to finish, and neither of us could look at the other afterwards>>. A wash does not matter much."
      - "That was new for you both, and you got it done with care. A wrist does heal."
    asks:
      slip:
        want: a way to prevent slips during washing
        terse: "How to stop {him} slipping?"
        casual: "Wet floor, one good hand. How do I keep {him} from going over?"
        formal: "How can I reduce the risk of a slip?"
        plain: "How do I keep {him} from slipping on the wet floor?"
        reply: "Have {him} sit on a steady stool, with everything in reach before you start. Dry the feet and the floor before {he} stands."
      dress:
        want: the easiest way to dress with one sore arm
        terse: "How to dress {him} with a bad arm?"
        casual: "Getting the sleeves on afterwards was a wrestling match. Is there a trick?"
        formal: "What is the easiest way to dress someone with an injured arm?"
        plain: "How do I get {his} sore arm into a sleeve?"
        reply: "The sore arm goes in first and comes out last. Loose clothes that open at the front make it much simpler."
      skin:
        want: advice on caring for older skin
        terse: "Skin seems thin. Special care?"
        casual: "I hadn't realised how papery {his} skin is. Should I be doing anything special?"
        formal: "Does older skin require any particular care?"
        plain: "{his} skin is very thin. How should I care for it?"
        reply: "Use lukewarm water and little soap, pat dry, especially in folds, and finish with plain moisturiser. Show the nurse any sore or discoloured patch that doesn't fade."
      sorry:
        want: an answer when my parent apologises for being a burden
        terse: "What to say when {he} apologises?"
        casual: "If {he} starts apologising for being a nuisance, what do I say?"
        formal: "How should I reply if {he} apologises for being a burden?"
        plain: "What do I say if {he} feels like a burden?"
        reply: "Something light and true, like 'I'm glad it's me.' Then ask {his} advice on something, so the help runs both ways."
    closing:
      terse: "Okay. We'll manage."
      casual: "Thanks. I'll need a new topic, I've exhausted {detail}."
      formal: "Thank you. The next time should be easier."
      plain: "Thank you. Next time I will not talk only about {detail}."
      reply: "Chatter is a perfectly good technique, by the way. Nurses rely on it all the time."

  - id: elder_care.walked_to_landmark
    need: physical
    with: parent
    with_age: [65, 120]
    where: [outdoors, transit]
    when: {hours: [6, 19]}
    emotion: pride
    label: my parent's longest walk in months
    summary: Walked with {name} all the way to the {detail} and back.
    thought: Slowest walk of my life, and I would not trade it.
    implicit: [planning, competition]
    appeals: {outdoors: high, exertion: high}
    detail:
      values: [bakery, bridge, water tower, crossroads | junction, post office, pond]
      questions:
        - Which landmark did my parent reach on that longest walk in months?
        - My parent managed the furthest walk for months. Where was the turning point?
    advice:
      - repeat the same distance for a week before adding more
      - add about twenty paces on each outing
      - alternate one longer day with one short day
      - split the walking into two brief outings a day
    opening:
      terse: "{who} walked to the {detail} and back {when}. Furthest in months."
      casual: "Big news from a small distance: {who} walked all the way to the {detail} and back {when}. After months of hardly leaving the chair! We were overtaken by a toddler, but we got there."
      formal: "After some months of very little activity, {who} walked with me to the {detail} and back {when}. It is the furthest {he} has managed."
      plain: "{who} walked all the way to the {detail} and back with me {when}. For months {he} had hardly left {his} chair."
      reply: "That is a real gain, since strength comes back one outing at a time. How was {he} afterwards?"
    follow:
      terse: "Tired, pleased. No pain."
      casual: "Tired and extremely pleased with the whole thing. No aches to report."
      formal: "Tired but pleased, and free of any pain."
      plain: "Tired but very pleased. Nothing hurt."
      reply: "That is just the right amount of effort. To build on it safely, {advice}."
    feeling:
      terse: "So proud of {him}."
      casual: "I'm so proud. I wanted to stop people in the road and tell them."
      formal: "I am immensely proud of {his} determination."
      plain: "I am so proud of {him}."
      reply: "Tell {him} in those words. Parents say it far more often than they get to hear it."
    asks:
      stop:
        want: the warning signs that mean a walk should stop
        terse: "Signs we should stop?"
        casual: "How do I know if {he} is overdoing it? I'd never be told."
        formal: "Which signs should make us stop a walk?"
        plain: "How will I know if {he} is doing too much?"
        reply: "Sit {him} down for dizziness or being too breathless to chat. Chest pressure, a cold sweat or faintness needs emergency help, without trying to walk home."
      indoors:
        want: a leg exercise for days spent indoors
        terse: "Something for indoor days?"
        casual: "What can {he} do for {his} legs on days we can't get out?"
        formal: "Is there an exercise for days when {he} stays indoors?"
        plain: "What can {he} do at home to make {his} legs stronger?"
        reply: "Standing up from a firm chair and sitting down slowly, five times, with the chair against a wall. Hands can help at first."
      arm:
        want: the right way to offer support while walking
        terse: "Hold {him} or not?"
        casual: "I never know whether to hold on to {him}. What's the proper way?"
        formal: "What is the correct way to support {him} as we walk?"
        plain: "How should I hold {him} when we walk?"
        reply: "Offer your forearm and let {him} do the holding. Stay on the traffic side, match {his} pace, and never pull upwards under the armpit."
      motivate:
        want: a way to keep my parent keen on walking
        terse: "How to keep {him} keen?"
        casual: "How do I keep this going once the novelty wears off?"
        formal: "How can I sustain {his} enthusiasm?"
        plain: "How do I keep {him} wanting to walk?"
        reply: "Give each walk a purpose other than health: someone to greet, something to buy, some building work to criticise. Errands outlast exercise."
    closing:
      terse: "Next stop, beyond the {detail}."
      casual: "First the {detail}, one day the world. Thanks!"
      formal: "Thank you. I look forward to our next outing."
      plain: "Thank you. Maybe we will go past the {detail} one day."
      reply: "Note where {he} could sit along the way. Knowing there is a seat makes people willing to go further."

  - id: elder_care.night_stumble
    need: environmental
    with: parent
    with_age: [60, 120]
    where: [home, visiting]
    emotion: fear
    label: hearing about my parent's stumble in the dark
    summary: Learned that {name} had tripped over a {detail} in the dark and only just stayed upright.
    thought: A few centimetres the other way and it would have been a hip.
    implicit: [spending, technology]
    detail:
      values: [mat | doormat, bucket | pail, cable | cord | wire, footstool | stool, sack, suitcase]
      questions:
        - What did my parent trip over in the dark?
        - Which object nearly brought my parent down at night?
    advice:
      - tie a torch where it can be reached from bed
      - put a small motion-sensing lamp on the route
      - fix a rail along the wall on that stretch
      - make clearing the path part of every bedtime
    opening:
      terse: "Heard {when} that {who} tripped on a {detail} in the dark. Nearly fell."
      casual: "It slipped out {when}, very casually, that {who} had tripped over a {detail} on the way to the toilet in the dark, and was only saved by the door frame. I wasn't supposed to find out."
      formal: "I learned {when} that {who} had tripped over a {detail} while going to the toilet in the dark, and had very nearly fallen."
      plain: "I found out {when} that {who} tripped over a {detail} on the way to the toilet at night. {he} caught the door frame and did not fall."
      reply: "A near miss is a useful warning. Was {he} hurt at all, or dizzy before it happened?"
    follow:
      terse: "Not hurt, not dizzy. Couldn't see."
      casual: "Not a scratch, and no dizziness. Just couldn't see a thing."
      formal: "Neither. It was simply too dark for {him} to see."
      plain: "Not hurt and not dizzy. It was just too dark."
      reply: "Then the route is the thing to fix. Find the {detail} a new home, and {advice}."
    feeling:
      terse: "It's really scared me."
      casual: "It's scared me badly. I keep imagining {him} on the floor with nobody knowing."
      formal: "I am frightened by the thought of what might have happened."
      plain: "I am scared {he} will fall and nobody will know."
      reply: "That fear is reasonable, and there is plenty you can do about it. Many falls can be prevented by small, dull changes."
    asks:
      fall:
        want: to know what to do after a real fall
        terse: "If {he} does fall, what then?"
        casual: "If I ever do find {him} on the floor, what's the right thing to do?"
        formal: "What should I do if I ever find that {he} has fallen?"
        plain: "What should I do if I find {him} on the floor?"
        reply: "Don't haul {him} up. For a knock to the head, confusion, or hip, back or neck pain, keep {him} still and warm and call for help. Otherwise, let {him} rise slowly using a chair."
      trips:
        want: ways to reduce night-time trips to the toilet
        terse: "How to cut down night-time toilet trips?"
        casual: "Is there any way {he} could need to get up less in the night?"
        formal: "Can the number of night-time trips be reduced?"
        plain: "How can {he} need the toilet less at night?"
        reply: "Drink well by day and ease off two hours before bed, especially tea. Getting up more than twice a night is worth raising at the clinic."
      alarm:
        want: a simple way for my parent to call for help
        terse: "How would {he} call for help?"
        casual: "How could {he} raise the alarm if nobody was near enough to see?"
        formal: "What is a simple means for {him} to summon help?"
        plain: "How can {he} call for help when {he} is alone?"
        reply: "A whistle or phone kept in a pocket, since a shelf can't be reached from the floor. Agree on someone who checks in at the same time daily."
      hiding:
        want: a way to stop my parent hiding mishaps
        terse: "How to get {him} to tell me things?"
        casual: "How do I get {him} to tell me about these things straight away?"
        formal: "How can I encourage {him} to report such incidents promptly?"
        plain: "How do I get {him} to tell me when these things happen?"
        reply: "Older people often keep quiet for fear of losing their freedom. Thank {him} when you are told, skip the lecture, and let {him} choose the fix."
    closing:
      terse: "On it. Thanks."
      casual: "Thanks. That {detail} is being rehoused at once."
      formal: "Thank you. I will attend to it straight away."
      plain: "I will move that {detail} right away."
      reply: "Walk the route yourself after dark. You will find things that daylight never shows."

  - id: elder_care.radio_too_loud
    need: environmental
    with: parent
    with_age: [60, 120]
    where: [home, visiting]
    when: {hours: [8, 22]}
    emotion: annoyance
    label: the programme my parent had on at full volume
    summary: Endured a programme about {detail} at full volume while {name} denied any trouble hearing.
    thought: Apparently the whole world has taken up mumbling.
    implicit: [technology, directness]
    detail:
      values: [fishing, elections | election, beekeeping | bees, railways | trains, astrology | horoscopes, wrestling]
      questions:
        - What was the deafening programme my parent had on about?
        - Which subject was blaring out when my parent had the volume right up?
    advice:
      - move the speaker right beside the chair
      - offer a pair of light headphones
      - agree on one loud hour and mark a limit for the rest
      - turn down the bass so that speech comes through
    opening:
      terse: "{who} has a programme about {detail} on at full volume. Can't think."
      casual: "I am learning a great deal about {detail}, against my will, because {who} has a programme on so loud the cups are buzzing. I asked if it could come down a bit and got 'What?'"
      formal: "At this moment {who} is listening to a programme about {detail} at such a volume that I can barely think. It has become a habit lately."
      plain: "{who} has a programme about {detail} on very loud. I asked {him} to turn it down, and {he} did not even hear me."
      reply: "Volume often creeps up without the listener noticing. Does {he} accept that {his} hearing may have changed?"
    follow:
      terse: "No. Says everyone mumbles."
      casual: "Oh no. The hearing is perfect, it's just that everyone mumbles nowadays."
      formal: "Not at all. I am told that everybody mumbles."
      plain: "No, {he} says other people do not speak clearly."
      reply: "That is just how hearing loss feels from inside, as the consonants go first. A check is worthwhile. For some peace meanwhile, {advice}."
    feeling:
      terse: "Annoyed. Sick of repeating myself."
      casual: "I get so annoyed saying everything three times, and then I'm told not to shout."
      formal: "I am annoyed, chiefly at having to repeat everything I say."
      plain: "I get annoyed when I have to say everything three times."
      reply: "Noise and repetition wear down the fondest person. A few minutes outside will do more for you than another round."
    masked:
      - "I don't mind the programme. <<Five more minutes of this and I am pulling the plug out of the wall>>."
      - "It is hard to talk over that much sound. A hearing test could help you both."
    asks:
      speak:
        want: a way to be heard without shouting
        terse: "How to be heard without shouting?"
        casual: "How do I get through to {him} without bellowing?"
        formal: "How can I make myself understood without shouting?"
        plain: "How can I talk to {him} without shouting?"
        reply: "Get {his} attention first, face {him} in good light and speak a little slower and lower. If it is missed, use different words the second time."
      wax:
        want: to know whether earwax could be the cause
        terse: "Could it be wax?"
        casual: "Could it be something as simple as wax?"
        formal: "Might earwax be responsible for the difficulty?"
        plain: "Could it be wax in {his} ears?"
        reply: "It could, and a nurse can tell in a minute. Don't poke anything in. Hearing that drops suddenly, especially in one ear, needs to be seen that day."
      persuade:
        want: a way to persuade my parent to have a hearing test
        terse: "How to get {him} to a hearing test?"
        casual: "How do I get {him} to a hearing test without starting a war?"
        formal: "How might I persuade {him} to have a hearing test?"
        plain: "How do I get {him} to go for a hearing test?"
        reply: "Go for one yourself and invite {him} along to prove you wrong. Talk about what {he} is missing, such as gossip, and leave out the word 'deaf'."
      gatherings:
        want: a way to include my parent in noisy gatherings
        terse: "How to help {him} at family gatherings?"
        casual: "At big gatherings {he} just smiles and nods. How can I help?"
        formal: "How can I help {him} follow the talk at family gatherings?"
        plain: "How can I help {him} hear at big gatherings?"
        reply: "Seat {him} with a wall behind, away from music and clatter, and tell {him} when the subject changes. Never say 'it doesn't matter' when asked to repeat."
    closing:
      terse: "Right. Back into the noise."
      casual: "Thanks. If you ever need to know about {detail}, ask anyone on this street."
      formal: "Thank you. I will wait until the programme ends."
      plain: "Thank you. The programme about {detail} is still going."
      reply: "Save any talk about the volume for afterwards. Nobody takes advice well in the middle of their programme."

  - id: elder_care.long_journey_ahead
    need: environmental
    with: parent
    with_age: [68, 120]
    where: [home, shop, transit]
    emotion: nervousness
    label: the long journey my elderly parent insists on making
    summary: Planned to take {name} to a family wedding in {detail}.
    thought: So many steps, and so few toilets.
    implicit: [spending, detail]
    detail:
      from: other_city
      questions:
        - Which city did my elderly parent insist on travelling to for a wedding?
        - Where was the wedding that I had to get my parent to?
    advice:
      - break the journey with a night's rest halfway
      - arrive two days early to allow for recovery
      - bring a second relative to handle the bags
      - travel on the quietest day of the week
    opening:
      terse: "{who} insists on attending a wedding in {detail}. Long trip. I'm the escort."
      casual: "There's a family wedding coming up in {detail} and {who} has announced that {he} is going, end of discussion. Hours and hours of travel, at {his} age, and guess who's in charge of delivering {him} in one piece."
      formal: "I am to accompany {who} to a family wedding in {detail}. It is a long journey for someone of that age, but {he} is determined."
      plain: "There is a family wedding in {detail}, and {who} has decided to go. It is many hours of travel at {his} age, and I must take {him}."
      reply: "Having something to be determined about is good for {him}. What does {he} find hardest when travelling?"
    follow:
      terse: "Steps, crowds. Tires fast."
      casual: "Steps and crowds, mostly, and {he} runs out of steam very suddenly."
      formal: "Steps and crowds are difficult, and {he} tires quickly."
      plain: "Steps and crowds. {he} also gets tired very suddenly."
      reply: "Then plan around {his} energy above all. If it can be managed, {advice}."
    feeling:
      terse: "Nervous about the whole thing."
      casual: "I'm nervous about every bit of it. If anything happens, it's on my watch."
      formal: "The responsibility makes me very nervous."
      plain: "I am nervous that something will happen to {him}."
      reply: "It is a lot to hold. Remember that {he} has chosen this knowing the effort, so the decision doesn't rest on you alone."
    masked:
      - "<<I lie in the dark going over every stair on the way, and where a fall could happen>>. I don't mind the travel."
      - "It is good of you to go along. You know what is hard for your parent, which helps with planning."
    asks:
      bag:
        want: a list for the bag that stays with us
        terse: "What should I keep with us?"
        casual: "What needs to be in the bag I never let go of?"
        formal: "Which items should I keep with us at all times?"
        plain: "What should I keep with me for {him} on the way?"
        reply: "Any medicines, with a few days' spare and their names, plus water, food, a wrap and a change of clothes. Put your number in {his} pocket."
      legs:
        want: a way to protect the legs during long sitting
        terse: "Hours of sitting, bad for legs?"
        casual: "Is all that sitting bad for {his} legs? What can we do?"
        formal: "How can {his} legs be protected during prolonged sitting?"
        plain: "What can we do for {his} legs during the long ride?"
        reply: "Ankle pumps every half hour and a short walk at each stop. One painful, swollen calf, or sudden breathlessness, needs emergency care even days later."
      toilet:
        want: advice on managing toilet stops
        terse: "Managing toilets on the way?"
        casual: "I bet {he} refuses to drink so as to avoid the toilets. How do we handle that?"
        formal: "How should we manage the question of toilets on the way?"
        plain: "What if {he} stops drinking to avoid the toilet?"
        reply: "Keep {him} sipping, as going dry brings dizziness. Use every stop, needed or not, take an aisle seat near the door, and carry paper and soap."
      event:
        want: a way to pace the wedding day itself
        terse: "How to pace the wedding day?"
        casual: "And how do I stop the wedding itself from flattening {him}?"
        formal: "How can I keep the celebration from exhausting {him}?"
        plain: "How do I keep the wedding from tiring {him} too much?"
        reply: "Ask which part matters most and save {his} energy for that. Find a good chair away from the loudspeakers, and let the relatives do the walking."
    closing:
      terse: "Okay. We're going."
      casual: "Right, {detail}, here we come. Slowly."
      formal: "Thank you. It now seems more manageable."
      plain: "All right, we will go to {detail} slowly."
      reply: "If {he} has had any recent illness, get a check before you go. And have someone photograph the two of you there."

  - id: elder_care.gift_kept_for_best
    need: environmental
    with: parent
    with_age: [58, 120]
    where: [home, visiting]
    emotion: disappointment
    label: finding the present I gave my parent still wrapped
    summary: Found the {detail} bought for {name} still in its wrapping, being saved for best.
    thought: All these months I had pictured it being used.
    implicit: [directness, tradition]
    detail:
      values: [blanket, pillow, flask | thermos, dressing gown | robe | bathrobe, reading lamp | lamp, seat cushion | cushion]
      questions:
        - Which present did I find my parent still keeping in its wrapping?
        - Months after I gave it, my parent had not unwrapped my gift. What was it?
    advice:
      - unwrap it yourself and put it into use together
      - say that it will spoil if it stays packed away
      - ask for a one-week trial as a favour to you
      - declare your next meal together the special occasion
    opening:
      terse: "Gave {who} a {detail} months ago. Found it {when}, still wrapped."
      casual: "Months ago I saved up and got {who} a really good {detail}, to make life a bit more comfortable. Came across it {when} on top of the cupboard, still in its plastic, with a cloth over it against the dust."
      formal: "Some months ago I bought {who} a good {detail} for {his} comfort. I noticed {when} that it has never been taken out of its wrapping."
      plain: "Months ago I saved up and bought {who} a good {detail}. I found it {when} on top of the cupboard, still in its plastic."
      reply: "It has been carefully looked after, if nothing else. Did {he} say why?"
    follow:
      terse: "Too good to use."
      casual: "It's 'too good to use'. It's being kept for some great day, unspecified."
      formal: "I was told that it is too good to use."
      plain: "{he} says it is too good to use."
      reply: "So it is treasured, only in the wrong way. Habits from leaner years run deep. You might {advice}."
    feeling:
      terse: "Disappointed. Wanted it used."
      casual: "I'm disappointed. All this time I've been picturing {him} enjoying it."
      formal: "I am disappointed, since I believed it was doing some good."
      plain: "I am disappointed. I thought {he} was enjoying it."
      reply: "You wanted to give comfort and it turned into an heirloom. It has probably been shown to visitors with great pride."
    masked:
      - "I don't mind where it is kept. <<All these months I was happy believing my gift was in use, and nobody has even unwrapped it>>."
      - "You saved for it and chose well. Many older people put their best things away."
    asks:
      future:
        want: ideas for presents that cannot be stored away
        terse: "Gifts {he} can't hoard?"
        casual: "What can I give in future that can't be put on top of a cupboard?"
        formal: "Which presents could not be put away for later?"
        plain: "What can I give next time that {he} will not put away?"
        reply: "Ripe fruit, phone credit, a haircut, an outing, or a repair to something {he} already loves. Anything that expires or simply happens."
      why:
        want: to understand why older people save things
        terse: "Why do they do this?"
        casual: "Why do so many old people live like the good things are for someone else?"
        formal: "Why are older people so inclined to save things unused?"
        plain: "Why do old people save their good things?"
        reply: "If you have known shortage, something new in reserve feels like safety. And a present from a child is proof of being loved, so they hate to wear it out."
      old_one:
        want: an opinion on secretly removing worn-out things
        terse: "Secretly bin {his} old stuff?"
        casual: "Would it be wicked to make some of {his} tatty old things disappear?"
        formal: "Would it be wrong to remove {his} worn-out things without asking?"
        plain: "Should I secretly throw out {his} old things?"
        reply: "Best not to. It costs trust, and {he} may start doubting {his} own memory. If something is unsafe, say so and ask."
      needs:
        want: a way to find out what my parent really needs
        terse: "How to find out what {he} needs?"
        casual: "Whenever I ask, {he} needs nothing. How do I find out the truth?"
        formal: "How can I discover what {he} would truly find useful?"
        plain: "How do I find out what {he} really needs?"
        reply: "Spend an ordinary day watching. Notice what {he} struggles to open, reach or carry, and what has been mended with string."
    closing:
      terse: "Will try. Thanks."
      casual: "Okay. That {detail} is going to see daylight."
      formal: "Thank you. I will raise it gently."
      plain: "I will get {him} to use that {detail}."
      reply: "Let {him} keep the wrapping. That may be half the negotiation."

  - id: elder_care.foot_soak
    need: physical
    with: parent
    with_age: [65, 120]
    where: [home, visiting]
    emotion: love
    label: the time I tended my parent's feet
    summary: Tended {name}'s feet and heard how a {detail} had left an old scar.
    thought: These feet went everywhere for us.
    implicit: [tradition, comfort]
    detail:
      values: [hoe, thorn, cartwheel | cart wheel | cart, fish hook | hook, roof tile | tile, hot coal | coal | ember]
      questions:
        - What caused the old scar I found on my parent's foot?
        - While I did my parent's toenails I heard the story of a childhood injury. What was to blame?
    advice:
      - rub in petroleum jelly at bedtime
      - use a urea cream on the heels each day
      - smooth the hard skin lightly with a damp pumice
      - work in a little coconut oil after washing
    opening:
      terse: "Cut toenails for {who} {when}. Found a childhood scar, from a {detail}."
      casual: "Since {who} can't easily reach {his} feet now, I got a basin {when} and did the nails myself. There's a scar on one foot I'd never noticed, from a {detail} when {he} was nine. I got the whole story."
      formal: "I helped {who} {when} by washing {his} feet and trimming the nails. In doing so I learned of a childhood scar, caused by a {detail}."
      plain: "{who} cannot reach {his} feet now, so {when} I washed them and cut the nails. {he} told me about a scar {he} got from a {detail} as a child."
      reply: "Quiet jobs like that tend to loosen stories. How did the skin look otherwise?"
    follow:
      terse: "Dry heels. No sores."
      casual: "Heels like a dry riverbed, but no sores or anything."
      formal: "The heels are very dry, but there are no sores."
      plain: "The heels are very dry, but there are no sores."
      reply: "Dry heels can split, so {advice}. If {he} has diabetes or numb feet, check with a nurse before doing any more yourself."
    feeling:
      terse: "Felt so much love for {him}."
      casual: "I got this great rush of love, sitting there on the floor with a wet towel."
      formal: "I was quite overcome with love for {him}."
      plain: "I felt so much love for {him} while I did it."
      reply: "The same job was once done for you, on much smaller feet. No wonder it reached so deep."
    asks:
      nails:
        want: a safe way to cut thick toenails
        terse: "Thick nails, best method?"
        casual: "Those nails are like horn. What's the safe way to tackle them?"
        formal: "How are thickened nails best trimmed?"
        plain: "What is the safe way to cut thick nails?"
        reply: "Do it just after washing, in small nips, straight across, then file the corners. Never dig down the sides, and leave any painful nail to a clinic."
      check:
        want: the foot problems that need a clinic
        terse: "What should I look out for?"
        casual: "While I'm down there, what should I be keeping an eye out for?"
        formal: "Which changes in the feet would require medical attention?"
        plain: "What problems should I look for on {his} feet?"
        reply: "A sore that isn't healing, spreading warmth or swelling, or loss of feeling. A foot that turns cold, dark or suddenly painful needs care at once."
      massage:
        want: a simple and gentle foot massage
        terse: "Simple foot rub?"
        casual: "I'd like to throw in a foot rub next time. How's it done?"
        formal: "Could you describe a simple, gentle foot massage?"
        plain: "How do I give {him} a foot rub?"
        reply: "Cup the heel, make slow thumb circles along the sole, then ease each toe. Avoid any swollen or sore area, and wipe the soles before {he} stands."
      stories:
        want: a way to draw out more childhood stories
        terse: "How to get more stories?"
        casual: "I want more stories like that one. How do I get them flowing?"
        formal: "How might I encourage more such recollections?"
        plain: "How can I get {him} to tell more stories?"
        reply: "Ask about small physical things: {his} first shoes, the walk to fetch something, who slept where. Keep your hands busy and let the pauses run."
    closing:
      terse: "Making it a regular thing."
      casual: "I think this is going to become our thing. Thanks."
      formal: "Thank you. I intend to do it regularly."
      plain: "Thank you. I will keep doing this for {him}."
      reply: "Every six weeks or so suits the nails. You can sit and talk as often as you like."
