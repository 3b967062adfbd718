preferences:
  - id: spending
    topic: spending money
    domains: [money, dining, travel, entertainment, home]
    trait: conscientiousness
    direction: -1
    levels:
      low:
        description: I am thrifty, and like to make every bit of money go far.
        wish: keep the cost down
        shown:
          - ["The stallholder groans when he sees me coming, because <<I haggle over everything and always take the cheapest>>. He has started offering me a stool.", "A stool is a mark of respect between old opponents. He would probably be hurt if you ever paid the first price."]
          - ["Any use for soap slivers? <<I never buy until I must>>.", "Wet them, press them onto the next bar and leave it overnight. They fuse, and you get every last wash."]
          - ["My cousin says my coins must be tired of the sight of me. It's true that <<whatever is left over, I put by instead of spending>>, however small.", "Small amounts are the ones that vanish unnoticed, so those are the ones worth catching. Your cousin may want a loan of them one day."]
        became:
          - ["Something has clicked these past weeks and <<I now question every purchase and put most things back>>. The shopkeeper must think I come in to visit.", "Shopkeepers are used to visitors. The useful part is finding out how few of those things you miss once you're home."]
          - ["Lately <<I always pick the cheapest one>>. Nobody's noticed.", "With basics such as salt and soap there is often little to notice, since much of the difference is the wrapper."]
      middle:
        description: I am sensible with money, saving on some things and treating myself on others.
        wish: offer fair value at a moderate price
        shown:
          - ["Shown three buckets, <<I skip the cheapest and the dearest, as with everything>>. The man in the shop had the middle one down before I'd finished pointing.", "He knows his customers. With buckets the handle goes first, so give that a good tug before you carry it off."]
          - ["<<Spare cash always goes half to savings, half to treats>>. Sensible?", "Yes, as long as the essentials are covered first. A rule with some pleasure built into it tends to last."]
          - ["An aunt calls me stingy and an uncle calls me a spendthrift, all because <<I scrimp on everyday things and pay up for occasions>>. They should compare notes.", "It seems she sees you on ordinary days and he only turns up for the celebrations. He gets the better deal."]
        became:
          - ["These days I've settled on <<one small treat a week and careful spending otherwise>>. Choosing the treat takes up a ridiculous amount of my attention.", "Looking forward to it is a good share of the enjoyment, so all that choosing is free extra value."]
          - ["Lately <<I buy mid-priced everything>>. No regrets so far.", "The biggest gain in quality is usually between the cheapest and the middle. Beyond that you are often paying for the finish."]
      high:
        description: I am free with money, and like to enjoy what it can buy.
        wish: put quality before cost
        shown:
          - ["Somebody asked what I paid for my bag and I had no idea. <<If I like something I buy it without asking the price>>, and sellers adore me.", "You must get a warm welcome all down the street. At least the bag was chosen for the right reason, which is liking it."]
          - ["Bought everyone's snacks, as usual. <<Money's for spending, I say>>.", "Few purchases please so many people at once. I hope somebody left you one of the good ones."]
          - ["Went in for one comb and came out with both hands full. <<Whenever I have cash I splash it on the nicest things>>, and I enjoy every minute.", "The real test is whether the comb made it home too. It's usually the first casualty of that kind of trip."]
        became:
          - ["Over the last month or so <<I've begun buying the dearer one whenever I fancy it>>. There is a towel in this house so good that I show it to visitors.", "A thing you use daily gives a lot back. Dry it fully between uses and it will stay fit for exhibition."]
          - ["These days <<I treat myself and ignore the price>>. Lovely.", "Enjoy it. The treats people remember longest are often the ones they shared, should you need an excuse for another."]
  - id: planning
    topic: making plans
    domains: [travel, work, entertainment, education, childcare]
    trait: conscientiousness
    levels:
      low:
        description: I am spontaneous, and like to take each day as it comes.
        wish: leave me room to improvise
        shown:
          - ["An aunt wants to know what I'm doing three weekends from now. <<I never know what I'm doing until I'm doing it>>, and she takes this as an insult.", "She may just need a number for the food. Tell her to count you out and that any appearance will be a bonus."]
          - ["<<All my best outings are decided at the door>>.", "Those have the advantage of no expectations to live up to, so whatever turns up counts as a find."]
          - ["People ask for my packing list and I have to laugh. <<I throw things in a bag as I leave, every trip>>, and work out the rest on the way.", "Most of a packing list comes home unworn anyway. As long as you have phone, money and identification, the rest can be improvised."]
        became:
          - ["For a few weeks now <<I've been making each day up as I go along>>. One errand turned into lunch with someone I hadn't seen in years.", "That lunch would have taken months to arrange on purpose. An unclaimed afternoon lets you say yes on the spot."]
          - ["Lately <<I just do things on a whim>>. It's fun.", "A whim has the merit of matching the mood you're in, which nobody can predict a week ahead."]
      middle:
        description: I like a rough outline, with some room left to improvise.
        wish: give a loose outline with room to change it
        shown:
          - ["Whenever I go anywhere, <<I fix the day and the bed, and improvise the rest>>. My cousin can't decide whether that counts as being organised.", "I'd say it counts. You cover the two things that are miserable to get wrong, and the rest usually sorts itself out."]
          - ["<<Mornings I plan, afternoons I leave to chance>>. Odd?", "Not odd at all. A free afternoon also leaves room for anything that overruns in the morning."]
          - ["Someone asked to see my schedule and there wasn't much to show. <<Each week I pin down two things and let the others float>>. Most of them land somewhere.", "Two fixed points are enough to give a week its shape. Anything still floating after a month probably didn't need doing."]
        became:
          - ["I've recently got into <<sketching the week loosely and changing it as I go>>. About half of it happens as sketched, which seems a decent score.", "Half is respectable, provided it's the half that mattered. The remainder makes a ready start for the next sketch."]
          - ["These days <<I plan the big things, wing the small>>.", "That puts the forethought where a mistake would hurt, and saves you fussing over things that hardly matter."]
      high:
        description: I am a planner, and like things settled well in advance.
        wish: set out a plan in advance
        shown:
          - ["A cousin suggested we just see how the day goes, and I laughed. <<I have every day mapped out a fortnight ahead>>, including that one.", "You could offer your cousin a slot, say two till three, in which to see how the day goes."]
          - ["<<I always pack a week early, from a checklist>>. Excessive?", "Only if you keep unpacking the toothbrush. Leave the last-minute items as a short separate list on top of the bag."]
          - ["Before any visit <<I work out the route, the timings and a backup>>. They tease me for it, then ask me when we're leaving.", "Teasing followed by total dependence is what every planner gets. You could at least make them carry the bags."]
        became:
          - ["For the past month <<I've been sitting down to schedule the whole coming week>>, hour by hour. Ticking things off is more satisfying than I can explain.", "Each tick is one less thing to hold in your head. Put in the travelling time too, since that's what people tend to forget."]
          - ["Lately <<I arrange everything weeks in advance>>. Very satisfying.", "You get first pick of the dates that way. A quick confirmation the day before catches the people who forgot."]
  - id: tidiness
    topic: keeping things tidy
    domains: [home, work, childcare, elder_care]
    trait: conscientiousness
    levels:
      low:
        description: I am at ease with clutter, and like a place to look lived in.
        wish: settle for a bit of clutter
        shown:
          - ["A visitor asked where to sit and I had to dig out a chair. <<My things live in heaps wherever they land>>, and I'm perfectly happy among them.", "Heaps do keep the most recently used thing on top, which is more than can be said for some filing systems."]
          - ["Why make a bed? <<I never do, nor fold anything>>.", "There is even a small case for leaving it: bedding thrown back airs out and dries better than bedding tucked in."]
          - ["An aunt straightened my corner as a kindness and now I can't find a thing. <<It's always a glorious jumble, and I like it so>>.", "Ask her where she would put each missing item. She'll probably remember, and your own jumble should be back within the week."]
        became:
          - ["Recently <<I've taken to leaving things wherever I last used them>>. There's a comb on the windowsill and a shirt on the door, and I feel fine about both.", "Where you last used a thing is often where you'll next want it. Only the path to the door really needs to stay clear."]
          - ["These days <<I let the clutter pile up>>. Quite cosy.", "A room with things lying about does look as though someone enjoys being in it, and you get the time back."]
      middle:
        description: I keep things fairly neat, and can live with a little mess.
        wish: keep things reasonably neat without fuss
        shown:
          - ["You can tell the day of the week from my room, since <<mess builds for a few days, then I clear it>>. Never spotless, never a disaster.", "That's a workable cycle. The knack is inviting people round just after you've cleared up."]
          - ["<<Floor's always clear, shelf's always a muddle>>. Good enough?", "Quite good enough. Nobody ever tripped over a shelf, so you've put the effort where it does most good."]
          - ["Does everybody have a chair for clothes that are neither clean nor dirty? <<I put most things away but allow myself one heap>>, and that's where it lives.", "A great many people have that chair. A couple of hooks would air the clothes better, though the chair would probably soon fill up again."]
        became:
          - ["Lately I've landed on <<a quick straighten twice a week, and some clutter between>>. The place looks presentable as long as nobody opens anything.", "Presentable is a useful standard. Any guest who opens things has only themselves to blame for what falls out."]
          - ["Nowadays <<I tidy the worst and leave the rest>>.", "The first ten minutes make most of the visible difference, so you are stopping at about the best moment."]
      high:
        description: I love order, and like everything to have its own place.
        wish: aim for everything in its place
        shown:
          - ["My cousin moves one spoon when visiting, just to time how long I take to notice. <<Everything I own has its exact spot>>, so the record is four seconds.", "Four seconds is hard to beat. You might leave the spoon alone next time and see how long your cousin can bear it."]
          - ["<<Can't ever sleep until everything's folded and put away>>. Normal?", "Common enough. Tidying up last thing is a clear signal that the day is over, and you wake to a clean start."]
          - ["Caught myself lining up the shoes at somebody else's door. At home <<I keep every shelf in straight rows, sorted by size>>, and apparently I can't stop when I'm out.", "As habits in a guest go, that's a welcome one. Everybody will have found their own pair faster on the way out."]
        became:
          - ["Over the past month <<I've started putting each thing back the moment I'm done>>. Every surface is bare, and I keep going in just to look.", "Admiring it is part of the reward. Bare surfaces also take seconds to wipe, which helps the habit keep itself going."]
          - ["Lately <<I keep every corner spotless and sorted>>. Such peace.", "A clear room is restful to look at, and you save all the time that goes on hunting for things."]
  - id: early_hours
    topic: the hours I keep
    domains: [sport_health, work, travel, education, mental_health]
    trait: conscientiousness
    levels:
      low:
        description: I am a night owl, and at my best late in the day.
        wish: fit into the late evening
        shown:
          - ["Why do people think it's virtuous to be cheerful at dawn? <<My head only switches on after dark>>, and I get my best ideas around midnight.", "Early risers got to write the proverbs. Body clocks differ, partly by inheritance, and a midnight idea is as good as any."]
          - ["<<I'm always the last one awake>>, and I love it.", "Those hours have a special quality, mostly because nobody is left to ask you for anything or interrupt a thought."]
          - ["An uncle says he uses my window as a street lamp, since <<I'm happily pottering past one most nights>>. He has learned not to expect sense from me at breakfast.", "You're providing a public service, then. Excusing you from breakfast conversation seems a fair fee for the lighting."]
        became:
          - ["Over the last few weeks <<I've found I come alive around eleven at night>>. All my little jobs get done then, and I enjoy them.", "It's worth using the energy when it arrives. Just get up a little later if you can, so you still get enough sleep."]
          - ["These days <<I stay up well past midnight, by choice>>.", "Late hours suit plenty of people. Keeping roughly the same ones each night matters a good deal for feeling rested."]
      middle:
        description: I keep moderate hours, and am at my best around midday.
        wish: fit into the middle of the day
        shown:
          - ["One cousin rings at dawn and another at midnight, and both complain that I'm asleep. <<I'm always up around half seven and in bed by eleven>>. Hardly mysterious.", "They should ring each other, if they can find an hour in common. You're awake for over fifteen hours a day, and they both manage to miss it."]
          - ["<<I'm no use at dawn or midnight, but always sharp near noon>>.", "That's a handy peak to have, since it falls when everything is open and everybody else is awake too."]
          - ["We were arguing about larks and owls and nobody could place me. <<I never see the sunrise and never see midnight>>. Is there a bird for that?", "Some sleep writers say hummingbird. Most people fall in between like you, so you have plenty of company."]
        became:
          - ["My sleep has recently settled into <<bed neither early nor late, and up at an ordinary hour>>. Late morning is when I get things done now.", "Many people are most alert a few hours after waking, so that's a good place for anything that needs real thought."]
          - ["Lately <<midday's my best time, with no early or late hours>>.", "Then give midday the hard jobs, and keep something undemanding for the dip that tends to follow lunch."]
      high:
        description: I am an early bird, and at my best as the day begins.
        wish: fit into the early morning
        shown:
          - ["Got told off for ringing a cousin at six. I forget, because <<I'm always wide awake before sunrise with no alarm>>, and by then it feels like lunchtime.", "A voice message might keep the peace. You can be as lively as you like, and your cousin can face it at nine."]
          - ["<<Up at five daily, gladly>>. Why's nothing open?", "The world runs a few hours behind you. Bakers and vegetable sellers are your natural allies, and you get their freshest stock."]
          - ["People save the good gossip for after nine at night, when I'm long gone. <<Dawn has always been my best hour>>, and nobody has any news then.", "Appoint someone to give you a morning summary. You'll get a shorter version, probably with fewer exaggerations."]
        became:
          - ["For about a month now <<I've been springing out of bed before first light>>, full of energy. Half my day's jobs are done by seven.", "That's a fine head start. Let bedtime come early to match, and the energy should keep turning up."]
          - ["Nowadays <<I rise with the birds and love it>>.", "They do put on their best performance then, and you get a stretch of the day before anyone else has a claim on it."]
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
  - id: pace
    topic: the pace I go at
    domains: [travel, work, education, elder_care]
    trait: extraversion
    levels:
      low:
        description: I am unhurried, and like to give things all the time they need.
        wish: let me take things slowly
        shown:
          - ["The others had finished, washed their hands and started on a new subject while I was halfway through my plate. <<I take my time over everything, always>>.", "You're probably the only one who could say what it tasted like. Eating slowly is easier on the stomach, too."]
          - ["<<A ten-minute errand always takes me a pleasant hour>>.", "Then you get fifty minutes of pleasure that other people leave out of it, and the errand still gets done."]
          - ["A man behind me was tutting, so I waved him past. <<I never rush for anything>>, and I met him again at the next corner, waiting to cross.", "That is one of life's quieter satisfactions. All that tutting only got him a longer wait at the corner."]
        became:
          - ["In recent weeks <<I've taken to doing one thing at a time, slowly>>. Even folding a shirt is quite enjoyable if you let it take a while.", "A lot of chores are only unpleasant when they're in the way of the next thing. The shirt probably looks better too."]
          - ["These days <<I linger over everything>>. Nothing's collapsed yet.", "Surprisingly little goes wrong when you slow down. Most things that seem urgent turn out to be able to wait."]
      middle:
        description: I keep a steady pace, neither rushing things nor drawing them out.
        wish: move along at a steady, moderate pace
        shown:
          - ["Out with two cousins, one charging ahead and one trailing, and me passing messages between them. <<In everything I go at a medium sort of speed>>.", "Every group needs that person, or it becomes two groups. You also get to edit the messages on the way."]
          - ["<<Never first to finish, never last>>. Any medals for that?", "None, sadly, though you're spared both waiting around for the others and having them all watch you finish."]
          - ["An uncle says you could set a clock by me. <<I don't dash and I don't dawdle>>, so a half-hour job takes me half an hour.", "That is rarer than it sounds. It means people can believe you when you say what time you'll be done."]
        became:
          - ["Lately I've found <<an even rhythm, moving along with a short pause between jobs>>. Things get done in reasonable time and I don't feel chased.", "A rhythm like that can be kept up all day, and the pauses stop you from wearing yourself out."]
          - ["Nowadays <<I go briskly some of the time, slowly the rest>>.", "Having both gears is useful. The dull jobs can get the fast one and the good bits can get the other."]
      high:
        description: I am quick, and like to get things done and move on.
        wish: help me get on with it fast
        shown:
          - ["Apparently I was standing up to leave while the others were still unfolding their napkins. <<I eat fast, talk fast and finish everything in half the time>>.", "You could use the time you save to fetch everybody a drink. It would look like courtesy and keep you moving."]
          - ["Queues are torture. <<I do everything at top speed>>.", "Pick the line with the fewest people, even if their baskets are fuller. Much of the delay is in the paying."]
          - ["Five errands in forty minutes, and I was annoyed it wasn't thirty. <<I always race through one thing and straight on to the next>>.", "That's eight minutes each, travel included. Any further gains will have to come from persuading the other people to speed up."]
        became:
          - ["For the past few weeks <<I've been whizzing through everything the moment it comes up>>. People keep asking me where the fire is, and I rather like it.", "Small jobs done at once never get the chance to form a queue. You can tell them there's no fire because you already dealt with it."]
          - ["Lately <<I want everything done in double-quick time>>. Exhilarating.", "Momentum is enjoyable, and one finished thing tends to launch the next. Just slow down for anything involving a knife."]
