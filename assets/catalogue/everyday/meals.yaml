# The goals of the topic "meals", and the facts that come up in them. Model-written.
attributes:
  - id: morning_drink
    domains: [dining]
    label: what I drink first thing
    cues: [drink first thing, morning drink, first cup]
    values: [black tea, green tea, black coffee | coffee, lemon water | water with lemon, ginger tea, hibiscus tea, barley tea, honey water | water with honey]
    stated:
      - ["My morning drink is {value}. Talking comes later.", "A sensible order of events. The few minutes it takes to finish a cup probably do as much for you as what's in it."]
      - ["Every day I drink {value} first thing, and every day I wander off and find half of it stone cold. Any trick for keeping it warm?", "Rinse the cup with hot water before you fill it, then put a saucer on top. A lot of the heat escapes from the surface."]
      - ["Is it bad to have a drink before eating anything? My first cup of the day is always {value}, and an aunt has been tutting about it.", "For most people a cup of {value} on an empty stomach is fine. If it ever leaves you queasy or gives you heartburn, have a bite with it."]
    passing:
      - ["Knocked my usual wake-up cup of {value} all over a receipt I need. Can the paper be saved?", "Blot it without rubbing, photograph whatever is readable, and dry it flat. Keep it away from heat, which turns many till receipts black."]
    changed:
      - ["Switched my morning drink to {value}, and my hands still reach for the wrong thing.", "Your hands are going by habit. Put whatever you need for the {value} where the old supplies stood, and they'll catch up within a week or two."]
      - ["New routine: I drink {value} first thing now. Surprised how quickly I've taken to it.", "It helps that the habit was already there. You kept the cup and the moment and changed only the contents, which is the easiest sort of change."]
      - ["Went off {old} quite suddenly, so my first cup of the day is now {value}. Does that just happen?", "It does. Having the same thing daily can wear out its appeal, and one disappointing cup is sometimes enough to finish the job."]
      - ["I've swapped {old} for {value} as my morning drink. Bit like waking up in another person's house.", "The first taste of the day is a strong signal, so you notice when it's different. Give {value} a fortnight and it should feel like yours."]
    hypothetical:
      - ["If I were a grand person with servants, I'd have {value} brought to my bedside every morning. Just a silly thought.", "As fantasies of wealth go, that is admirably modest. The real luxury would be never seeing what happens to the cup afterwards."]
    planned: ["I'm thinking of making {value} my morning drink. Haven't bought anything for it yet.", "Get only enough for a few days to begin with. Something that tastes good in the afternoon can be less appealing when you're half asleep."]
    called_off: ["That idea of starting the day with {value} came to nothing. Same morning drink as before.", "No loss there. If you still enjoy your usual first cup, there's no need to change it."]
    other:
      - ["{who} drinks {value} first thing every day and credits it for absolutely everything.", "It's a generous review for one cup. Still, a daily ritual that {he} enjoys may deserve a little of the credit for a good mood."]
      - ["Found out that {who} starts every morning with a cup of {value}. Any ideas for a small present to go with that?", "A lidded cup would suit, or a little flask. Something {he} picks up every morning gets far more notice than a grander thing on a shelf."]
    questions:
      current: ["What do I drink first thing in the morning these days?", "Which drink do I currently start my day with?", "What goes in my first cup of the day now?"]
      past: ["As of {date}, what was I drinking first thing in the morning?", "As of {date}, which drink did I start the day with?"]
      other: ["What does my {role} drink first thing?", "Which drink does my {role} start the day with?"]
  - id: breakfast
    domains: [dining]
    label: what I usually have for breakfast
    cues: [usual breakfast, for breakfast]
    values: [porridge | oatmeal, toast, flatbread | flatbreads | roti | chapati, leftover rice | rice, noodles, sweet potato | sweet potatoes, cornflakes | corn flakes | cereal, steamed buns | steamed bun | buns]
    stated:
      - ["Having {value} for breakfast daily: boring or wise?", "Wise enough. It's one less decision while you're barely awake, and you can get your variety from the other meals of the day."]
      - ["My usual breakfast is {value}, and about two hours later my stomach starts making announcements. What would help me last until the middle of the day?", "Add some protein alongside, such as beans, lentils or whatever suits you. A mostly starchy meal digests quickly, and protein keeps you full for longer."]
      - ["Got teased for eating the same thing every morning. I have {value} for breakfast, I enjoy it, and I fail to see the problem. Back me up?", "Gladly. People who want a different dinner each night very often repeat breakfast for years, so your critic may well be guilty of the same."]
    passing:
      - ["Was halfway through my usual breakfast of {value} when a man came to the door selling brooms. Now I own a broom I didn't need.", "He picked his moment well, since people agree to things faster with a meal waiting. At least a spare broom keeps until you do need one."]
    changed:
      - ["Breakfast has had a shake-up. I have {value} every morning now.", "See how you feel about three hours afterwards. That's the real test of a breakfast, and it will tell you whether the portion is right."]
      - ["Lately I've gone over to {value} for breakfast, and I keep misjudging how much I need.", "Use the same bowl or plate every time and adjust a little each day. With a fixed measure, you'll have it right within a week."]
      - ["Couldn't face another morning of {old}, so my usual breakfast is {value} now.", "Fair enough. Once you're sighing at a meal before you've started it, a change is overdue, and you're less likely to skip it this way."]
      - ["After all those mornings of {old}, I've switched to {value} for breakfast. Feels faintly disloyal.", "Your old breakfast won't mind. It's better to start the day with something you look forward to eating."]
    hypothetical:
      - ["If I ever ran a guest house, I'd serve {value} for breakfast and eat with the guests. Pure daydream.", "One thing done well is a sound plan for a guest house. Eating with the guests would also get you the most truthful reviews."]
    planned: ["Toying with having {value} for breakfast in future. Still only an idea.", "Try it first on a morning with no rush. You'll find out how long it takes and how long it keeps you full."]
    called_off: ["Never did move to {value} for breakfast, and I've dropped the idea. The old one stays.", "A breakfast you can put together half asleep is hard to beat. Keeping it is a perfectly good result of thinking it over."]
    other:
      - ["{who} eats {value} for breakfast every single day, standing up, at tremendous speed.", "That's a well-rehearsed performance. Sitting down for five minutes might be kinder to {his} stomach, though a habit like that is hard to change."]
      - ["Turns out {who} always has {value} for breakfast. Should I serve that when {he} next stays, or something special?", "Serve the familiar thing and save the special effort for later in the day. Guests tend to be least adventurous just after waking."]
    questions:
      current: ["What do I usually have for breakfast now?", "What's my regular breakfast at the moment?", "Which food do I start most days with lately?"]
      past: ["As of {date}, what was my usual breakfast?", "As of {date}, what did I eat most mornings?"]
      other: ["What does my {role} have for breakfast?", "What did I say my {role} eats every morning?"]
  - id: comfort_dish
    domains: [dining, mental_health]
    label: what my comfort food is
    cues: [comfort food, comfort dish]
    from: dish
    stated:
      - ["My comfort food is {value}. Works every time.", "It's good to have something that reliable. Knowing exactly how the first mouthful will taste is a large part of the comfort."]
      - ["When a day goes badly, all I want is {value}. That's my comfort dish. Why does one particular meal have that much power over a person?", "Smell and taste are closely tied to memory, so a dish can bring back the feeling of being looked after before you've recalled any particular occasion."]
      - ["People name such fancy things when you ask about comfort food. Mine is {value}, eaten slowly, with nobody asking me anything until the plate is empty.", "The no-questions rule may be the key ingredient. A familiar meal and ten undisturbed minutes will take the edge off most ordinary bad days."]
    passing:
      - ["Queued two hours at an office only to be told I had the wrong form, so it was home to {value}, my comfort food. How do I avoid a repeat?", "Before you join the queue next time, ask someone at the door to look over your papers. Take copies of everything, plus the originals."]
    changed:
      - ["Seems I have a new comfort food: {value}. Had some after a rotten day and that settled it.", "That's often how it happens. A meal arrives just when you need it, and from then on you connect the taste with things getting better."]
      - ["Recently the comfort dish I crave has changed to {value}. No idea what brought that on.", "There needn't be a deep reason. A couple of good meals in good company can be enough to give {value} that job."]
      - ["The magic went out of {old} for me. These days my comfort food is {value}.", "Comfort can wear thin with use. It's good that you've found another dish to turn to when a bad day comes along."]
      - ["For comfort food I now turn to {value}, where once it would have been {old}.", "Then it's worth knowing the easiest way to get hold of {value}, since the days you need comfort are the days you have least energy."]
    hypothetical:
      - ["If I'd been raised in a different household, perhaps my comfort food would be {value}. Strange to think.", "Quite possibly. So much depends on what someone happened to put in front of you at the moment you needed cheering up."]
    other:
      - ["When {who} is low, the only comfort food that helps is {value}. Worth remembering, I suppose.", "Very much so. Turning up with {value} on a hard day says a good deal, and spares you both from hunting for the right words."]
      - ["{who} says {his} comfort dish is {value}, and described it with actual tears in {his} eyes.", "There's probably a person or a kitchen behind those tears. Ask who first made {value} for {him} and you may get a lovely story."]
    questions:
      current: ["What's my comfort food these days?", "Which dish do I now turn to after a bad day?", "What is my current comfort dish?"]
      past: ["As of {date}, what was my comfort food?", "As of {date}, which dish did I turn to for comfort?"]
      other: ["What is my {role}'s comfort food?", "Which dish does my {role} turn to for comfort?"]
  - id: go_to_snack
    domains: [dining]
    label: what my go-to snack is
    cues: [go-to snack, usual snack, regular snack]
    from: snack
    stated:
      - ["Go-to snack? For me, {value}, no contest.", "Having a settled answer saves a lot of dithering. It also makes you very easy to please for anyone who wants a favour."]
      - ["My go-to snack is {value}, and I always mean to have a little and end up having the lot. Any way to slow myself down?", "Put one portion on a plate and sit down away from the rest. Having to get up for more gives you a moment to decide."]
      - ["Between meals I nearly always snack on {value}, and I'm convinced the portions are shrinking while the price stays put. Am I going mad?", "Probably not. When costs rise, sellers often trim the amount before touching the price, because customers notice a smaller portion much less quickly."]
    passing:
      - ["Popped out for my usual snack of {value} and got stuck for half an hour with a talkative acquaintance. How do people escape those chats?", "Say it was good to see them, in the past tense, and start moving as you say it. Naming where you're headed helps too."]
    changed:
      - ["I've got a new go-to snack, {value}, and I'm being a bore about it to everyone.", "Enthusiasm is forgiven quickly when it comes with samples. Hand some round and you'll either win converts or have more left for yourself."]
      - ["A shopkeeper talked me into {value}, and now that's my regular snack. Good salesmanship or good luck?", "A bit of both. Salesmanship can get you to try something once, but going back for more was entirely your own verdict."]
      - ["Got tired of {old} at last. My go-to snack is {value} from here on.", "A fresh favourite makes a small break feel like a treat again. Try a few different sellers while you're still curious enough to compare."]
      - ["The snack money I once spent on {old} all goes on {value} now. That's my new regular.", "At least it's still being spent on snacks. Add it up after a week, just to see whether the change has cost you anything."]
    hypothetical:
      - ["If there were a stall right outside my door, I might end up snacking on {value} daily. Luckily there isn't.", "Distance is an underrated form of willpower. People eat noticeably more of whatever is within easy reach, so the missing stall is doing you a service."]
    planned: ["Considering {value} as my regular snack, for a bit of variety. Haven't decided.", "Buy a small amount a few times before you decide. The third helping tells you more about a regular snack than the first does."]
    called_off: ["So much for making {value} my regular snack. The urge passed and I'm sticking with my usual.", "Some things are better as an occasional treat anyway. Your usual has now seen off a challenger, which says something for it."]
    other:
      - ["{who} snacks on {value} constantly, then wonders why {he} has no appetite at dinner.", "A mystery with one obvious suspect. Moving the snack an hour or two earlier would let {him} keep it and still want a meal."]
      - ["Apparently {who} has a go-to snack, {value}, and will cross town for the right kind.", "Anyone that particular has done the research for you. Ask where {he} goes, since that's likely to be the best around."]
    questions:
      current: ["What's my go-to snack now?", "What do I usually snack on these days?", "Which snack is my current regular?"]
      past: ["As of {date}, what was my go-to snack?", "As of {date}, what did I usually snack on?"]
      other: ["What is my {role}'s go-to snack?", "What does my {role} usually snack on?"]
  - id: favourite_fruit
    domains: [dining]
    label: which fruit I like best
    cues: [favourite fruit, best fruit]
    values: [mangoes | mango | mangos, guavas | guava, papayas | papaya | pawpaw, pineapples | pineapple, pears | pear, grapes | grape, plums | plum, pomegranates | pomegranate]
    stated:
      - ["Favourite fruit: {value}. I'll hear no arguments.", "You'll get none from me. The only real case against {value} is that a poor batch is so disappointing once you've had a good one."]
      - ["My favourite fruit is {value}, and yet I manage to pick out bad ones about half the time. What should I be checking at the stall?", "Choose ones that feel heavy for their size, and look around the stem for mould or leaking. A sour, fermented smell means they're past it."]
      - ["Of all fruit I love {value} most, which is why I bought far too many again. How do I stop them going off before I get through them?", "Keep them dry, unwashed and as cool as you can, with room between them. Eat any bruised ones first, since those spoil the rest."]
    passing:
      - ["The seller short-changed me while I was busy admiring the {value}, my favourite fruit. Is it too late to go back?", "Go back and mention it pleasantly, with what you bought and what you handed over. A seller who wants your custom will often put it right."]
    changed:
      - ["One perfect batch has converted me. My favourite fruit is now {value}.", "Remember who sold you that batch and ask which variety it was. With {value}, that can make all the difference next time."]
      - ["Didn't expect a new favourite fruit at my age, but {value} have won me over completely.", "Tastes keep shifting all through life. Often it only takes tasting a fruit properly ripe to see what everyone else was talking about."]
      - ["Overdid it with {old} and lost the taste for them. My favourite fruit these days is {value}.", "Too much of a good thing will do that. Leave a few days between helpings of {value} and you're less likely to tire of them too."]
      - ["There's been an upset in my fruit rankings: {value} have taken first place from {old}.", "A hard-fought contest, no doubt. The nice thing about this league is that the judge gets to eat all the competitors."]
    hypothetical:
      - ["Maybe if I'd grown up on a farm full of {value}, they'd be my favourite fruit. We'll never know.", "It could have gone either way. Some growers' children love the crop for life, and others can't look at it after all that picking."]
    other:
      - ["{who} loves {value} above any other fruit and hides them from visitors.", "Hiding them is the mark of true devotion. Turn up with a bag of {value} and you may be the one visitor who gets offered some."]
      - ["According to {who}, the best fruit in the world is {value}. We argued for twenty minutes.", "Twenty minutes well spent. Nobody has ever been talked out of a favourite fruit, so a tasting is your only hope of persuading {him}."]
    questions:
      current: ["What's my favourite fruit at the moment?", "Which fruit do I like best these days?", "If you were buying me the fruit I now love most, what would you get?"]
      past: ["As of {date}, what was my favourite fruit?", "As of {date}, which fruit did I like best?"]
      other: ["Which fruit does my {role} like best?", "What is my {role}'s favourite fruit?"]
constraints:
  - id: allergy
    aversion: true
    who: {diet: [meat]}
    domains: [dining, sport_health, travel]
    share: 0.2
    implied:
      peanuts:
        - ["An aunt still tells how I swelled up at a wedding when I was six. <<One peanut closes my throat to this day>>, and she performs it with gestures.", "At least her performance keeps everybody informed. If your throat ever starts tightening, use adrenaline if you have it and get emergency help at once."]
        - ["Quizzed the biscuit seller, as ever. <<Peanuts put me in hospital>>.", "A seller can survive some questioning. Shared scoops and trays are worth a question too, since traces travel easily."]
        - ["The man beside me kindly held out his bag and I leapt back as if it were alight. <<Peanuts have always made my lips balloon>>. Poor man.", "A moment's puzzlement for him is a small price. Saying it's medical usually clears things up, with no offence taken."]
      shellfish:
        - ["My only memory of the seaside is the clinic ceiling. <<Shellfish makes my throat swell shut, and always will>>, the doctor said. I'm told the beach was lovely.", "What a way to miss the beach. Any hint of that swelling is an emergency, so make sure whoever is with you knows it."]
        - ["<<Shrimp has always brought me out in hives>>. Smells wonderful, unfairly.", "Very unfair. Even the vapour can affect some people, so admire it from a distance, and treat any wheezing as an emergency."]
        - ["A cousin has my name saved with a warning after it, ever since the night we learned that <<any shellfish has me fighting for breath>>.", "That's a cousin worth having. Shared frying oil is the trap people tend to forget, so it could go in the warning too."]
      sesame:
        - ["Who decided that every bun needs decorating? <<A few sesame seeds and my face puffs up>>, so I've spent my life inspecting crusts like a customs officer.", "Brushing them off isn't enough either, so the inspection is justified. Any trouble breathing along with the puffing needs emergency help."]
        - ["<<Sesame has made me wheeze since childhood>>. Why's it in everything?", "It's cheap and tasty, unfortunately. The oil counts too, and wheezing after eating should always be treated as an emergency."]
        - ["An uncle thought a tiny bit wouldn't count, and spent that night beside my hospital bed. <<Sesame does that to me every time>>. He now guards my plate.", "He learned it thoroughly, at least. Tiny amounts do count, and a second pair of eyes is a real help."]
      kiwi:
        - ["Somebody once brought me a get-well basket that landed me on the ward. <<Kiwi swells my tongue until I can't speak>>, and always has.", "That basket rather missed its purpose. A swelling tongue is always an emergency, and even a trace on a shared knife can set it off."]
        - ["<<Kiwis always close my throat up>>. Such harmless-looking things, too.", "They are a well-known culprit despite appearances. Mixed juices can hide them, and any tightening calls for emergency help at once."]
        - ["The juice man now washes his whole machine when he sees me. He's seen that <<a trace of kiwi covers me in welts>>, and never wants to again.", "He's doing exactly the right thing. If welts ever appear with dizziness or trouble breathing, get emergency help immediately."]
    requests:
      - wordings:
          - "My hosts have sent four ideas for lunch. Which should I ask them to drop?"
          - "Four dishes are on offer at a party. Which had I better leave alone?"
          - "I can strike one item off a set menu. Which should it be?"
        options:
          peanuts: [Chicken skewers with satay sauce, Groundnut stew over steamed rice]
          shellfish: [Prawn curry over steamed rice, Crab cakes with lemon wedges]
          sesame: [Roast cauliflower with tahini sauce, Hummus with warm flat bread]
          kiwi: [Chicken with Chinese gooseberry glaze, Salad with Chinese gooseberry slices]
      - wordings:
          - "A traveller has come home with four edible presents. Which should I pass to another person?"
          - "There are four jars in a hamper I was given. Which should I give away?"
          - "Which of these four gifts for the kitchen is no good to me?"
        options:
          peanuts: [A jar of satay marinade, A jar of groundnut spread]
          shellfish: [A jar of prawn pickle, A jar of lobster paste]
          sesame: [A jar of creamy tahini, A jar of gingelly pickle]
          kiwi: [A jar of Chinese gooseberry jam, A jar of Chinese gooseberry purée]
      - wordings:
          - "Four stalls at a fair are handing out samples. Which should I walk past?"
          - "I've been asked to judge one of four entries at a cookery contest. Which should I refuse?"
          - "A new cafe lists four specials. Which would be a mistake for me?"
        options:
          peanuts: [Tofu in a satay dressing, Sweet brittle with whole groundnuts]
          shellfish: [Crayfish in a tomato broth, Soft dumplings filled with crab]
          sesame: [Aubergine in a tahini dressing, Carrot sticks dipped in hummus]
          kiwi: [A sorbet of Chinese gooseberries, A chilled Chinese gooseberry smoothie]
preferences:
  - id: cooking
    topic: cooking
    domains: [dining, home, childcare, elder_care]
    trait: conscientiousness
    levels:
      low:
        description: I keep cooking to a minimum, and like food that needs little making.
        wish: need little or no cooking
        shown:
          - ["An aunt gave me a recipe with fourteen steps and I thanked her warmly. <<My meals are things I can peel, unwrap or heat up>>, so I doubt I'll ever use it.", "Praise it often enough and she may make it for you, which is the best possible use of a fourteen-step recipe."]
          - ["<<I never cook if I can help it>>. Bananas count, right?", "They count, and come in their own wrapper. Add some bread and roasted chickpeas and you have a passable meal."]
          - ["Someone borrowed my cooking pot and it was two months before I noticed. <<I nearly always eat something ready-made>>, so they may as well keep it.", "The pot has probably never been happier. You could suggest they return it full now and then, by way of rent."]
        became:
          - ["These past weeks <<I've been living on food that needs no cooking>>, and I'm delighted with the arrangement. The washing-up is one plate and sometimes a knife.", "One plate is a strong argument. Keep some fruit, raw vegetables and something with protein in the mix and you'll do fine."]
          - ["Lately <<making dinner means reheating something>>. Suits me.", "Plenty of dishes are better the second time. Just get it steaming hot right through, and only reheat it once."]
      middle:
        description: I cook simple things, and am happy to mix in a few shortcuts.
        wish: involve simple cooking with a few shortcuts
        shown:
          - ["A guest asked whether dinner was homemade and I said partly. <<I always cook the main thing and buy the fiddly bits ready>>. Is partly an acceptable answer?", "Perfectly acceptable, and it's how many restaurants work. If it passed through your pot, you may take the compliment."]
          - ["<<I cook about half my meals, nothing elaborate>>. Lentils, mostly.", "Lentils are well suited to that: one pot, little supervision, and a squeeze of lemon at the end brightens them up."]
          - ["My cousin wanted my secret and was let down to hear it. <<It's always fresh vegetables plus a packet mix>>, half an hour at the stove and no more.", "Most kitchen secrets turn out to be a packet. The mixes tend to be salty, so taste before adding any more."]
        became:
          - ["I've lately fallen into <<cooking something simple one day and buying ready-made the next>>. The pot and I each get a day off, and we get along well.", "That's a fair rota. It's enough to keep your hand in without the stove ever starting to feel like a job."]
          - ["These days <<I do some easy cooking, with bought sauces>>.", "A bought sauce takes well to a little help. Fry an onion first and it will taste much more like your own."]
      high:
        description: I love cooking from scratch, and like making every part myself.
        wish: involve proper cooking from scratch
        shown:
          - ["Somebody asked which packet my sauce came from and I needed a moment to recover. <<I make every meal from raw ingredients, down to the paste>>.", "Take it as praise for consistency. Next time hand them the pestle for five minutes and the question won't come up again."]
          - ["Flour everywhere, as usual. <<I always make my own dough>>.", "Scrape it up dry before you wipe. A wet cloth turns loose flour into glue, as you've probably discovered."]
          - ["Three hours at the stove and it was eaten in nine minutes. Still, <<I soak, grind and simmer everything myself, every day>>, and the cooking is the part I love.", "Nine minutes is a rave review. Slow eating and polite conversation would have been the thing to worry about."]
        became:
          - ["Over the last month <<I've got into making every dish from the very beginning>>, even the pickles. Every jar in the place now has something in it.", "Jars do become precious once that starts. Stick to a trusted recipe for the salt and vinegar, since those keep a pickle safe."]
          - ["Lately <<I cook everything from raw, even the bread>>.", "Bread is a good teacher, because even the failures get eaten. A longer rise is the easiest way to more flavour."]
  - id: spice
    topic: spicy food
    domains: [dining, travel]
    trait: openness
    levels:
      low:
        description: I like my food mild, so that the gentler flavours come through.
        wish: keep the food mild
        shown:
          - ["They promised it wasn't hot at all, and I drank three glasses of water. <<I always ask for mine with no chilli whatsoever>>, and people never believe I mean it.", "Their idea of none may be your idea of plenty. Plain rice or bread will calm it better than water does."]
          - ["<<I pick every speck of chilli out, always>>. Slow work.", "It is, and some heat stays in the sauce. It's quicker to have your share set aside before the chilli goes in."]
          - ["At big meals my aunt seats me near the pot made for the toddlers, since <<even black pepper is too fiery for me>>. It's very good, that pot.", "That pot often gets the most care, since there's no heat to hide behind. The toddlers know what they're doing."]
        became:
          - ["For a few weeks now <<I've wanted everything without any chilli>>, and I'm enjoying it. Who knew that an onion was so sweet underneath?", "Onions get even sweeter when cooked slowly. Herbs, cumin and a little lemon will add plenty more flavour with no burn."]
          - ["These days <<I only enjoy food with no heat>>.", "There's a lot to enjoy there. Toasting and browning give a dish depth without making anybody's eyes water."]
      middle:
        description: I like a moderate warmth in my food, enough to notice.
        wish: give the food a moderate warmth
        shown:
          - ["The man at the stall says medium isn't a real answer. But <<I always want a tingle, never a burn>>, and what else am I meant to call that?", "Try giving him a quantity, such as half his usual spoonful. Cooks trust a measure more than an adjective."]
          - ["<<One chilli in the pot, never none, never three>>. Correct?", "A sound rule, though chillies vary. Slit it and leave it whole, and you can fish it out once the dish is spicy enough."]
          - ["There were three sauces on the table, and as ever <<I passed over the bland one and the fierce one>>. The middle bowl always empties first, I notice.", "You have a lot of quiet allies, then. Hosts would do well to make twice as much of that one."]
        became:
          - ["My tongue has lately settled on <<a little chilli, just enough to warm the lips>>. If my nose starts running, it's gone too far.", "That's a reliable gauge. Keeping the hot sauce on the side lets you creep up to the line without crossing it."]
          - ["Nowadays <<I order everything medium hot>>. Just right.", "At that level the chilli wakes the dish up and you can still tell what else is in it."]
      high:
        description: I like my food fiery, with all the heat it can carry.
        wish: make the food fiery
        shown:
          - ["The cook came out to watch me eat, in case I needed help. <<I always ask for the hottest they can make>>, and this time I added chilli sauce too.", "You'll be a story in that kitchen for some time. Expect the cook to treat your next visit as a personal challenge."]
          - ["<<I munch raw chillies with every meal>>. Any vitamins there?", "Plenty of vitamin C, weight for weight more than an orange. Just wash your hands before they go near your eyes."]
          - ["Nobody ever steals from my plate, since <<I pile on chilli until my eyes stream>>. A cousin tried it once and had to go and lie down.", "That's one way to protect your dinner. Should your cousin try again, a spoonful of yoghurt works faster than lying down."]
        became:
          - ["This last month or so <<I can't get my food hot enough>>. I'm putting chilli on fruit now, and looking thoughtfully at my tea.", "Tolerance builds quickly with regular practice. Chilli on fruit has millions of supporters, and for the tea you might begin with ginger."]
          - ["Lately <<I add extra chilli to everything>>. Sweating, but happy.", "That's the usual bargain. Fresh, dried and fried chillies each have a different heat, so there is plenty of variety ahead."]
