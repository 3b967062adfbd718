attributes:
  - id: soap_scent
    domains: [home, sport_health]
    label: what my soap smells of
    cues: [my soap, soap I use]
    values: [sandalwood | sandal wood, lavender, neem, cucumber, cedar | cedarwood, eucalyptus, vanilla, lime]
    stated:
      - ["I use {value} soap. Small daily luxury.", "It's hard to think of a cheaper luxury. A smell you like, several times a day, is a good return on the price of a bar."]
      - ["The soap I use is a {value} one, and it turns to mush long before I've had my money's worth. How do I make a bar last?", "Let it dry between washes. Rest it on something that drains, even two rubber bands stretched across a dish, and keep it clear of splashes."]
      - ["My soap is scented with {value}, and I can hardly smell it any more, though other people say they can. Has my nose given up?", "If other things smell normal, it has just got used to that one. The brain tunes out familiar scents so that it can notice new ones."]
    passing:
      - ["Shot my bar of {value} soap across the floor and stubbed my toe chasing it. Why does a toe hurt so much?", "Toes have lots of nerve endings and almost no padding. It should ease soon, but get it looked at if it's crooked or you can't walk on it."]
    changed:
      - ["Changed my soap to a {value} one and keep sniffing my own wrists.", "Enjoy it while it's new, because your nose will stop noticing in a week or so. Other people will still be able to smell it."]
      - ["There was an offer on, so I use {value} soap now and have six bars to get through.", "Unwrap the spares and keep them among your clothes. They'll scent the cloth, and a bar that has dried out lasts longer in use."]
      - ["The shop ran out of the {old} kind for good. My soap is {value} now.", "A forced change, but soap is a low-risk place for one. As long as your skin feels comfortable afterwards, you've lost nothing."]
      - ["Grew tired of smelling like {old}, so I've gone over to {value} soap.", "A quick way to feel slightly like a new person. Press the last sliver of the old bar onto the new one and none is wasted."]
    hypothetical:
      - ["If I were rich and idle, I imagine I'd bathe with {value} soap twice a day. Not my life, sadly.", "It's a pleasantly affordable idea of riches. The idleness is probably the expensive part, along with someone else to deal with the towels."]
    planned: ["Tempted to switch to {value} soap when this bar runs out. We'll see.", "Smell it through the wrapper and buy just one to begin with. A scent can come across much stronger once it's wet."]
    called_off: ["Had a sniff of that {value} soap in the shop and put it back. Bought my usual again.", "A free sniff saved you weeks of regret. It's a smell you have to carry around all day, so being choosy makes sense."]
    questions:
      current: ["What scent is the soap I use now?", "What does my current soap smell of?", "Which fragrance of soap am I washing with these days?"]
      past: ["As of {date}, what scent was my soap?", "As of {date}, which fragrance of soap was I using?"]

  - id: hair_oil
    who: {country: [IND, PAK, BGD, IDN, EGY, ETH, NGA, KEN, ZAF, PHL]}
    domains: [sport_health]
    label: which oil I use on my scalp
    cues: [hair oil, on my scalp]
    values: [coconut oil | coconut, castor oil | castor, olive oil | olive, argan oil | argan, amla oil | amla, jojoba oil | jojoba, avocado oil | avocado, grapeseed oil | grapeseed]
    stated:
      - ["I swear by {value} on my scalp.", "If it leaves you comfortable, that's reason enough. A few drops warmed between the palms spread further than most people expect."]
      - ["Once a week I rub {value} into my scalp, and my pillow is starting to tell the tale. How do I get the marks out?", "Work a little washing-up liquid into the dry stain, leave it ten minutes and wash warm. An old towel over the pillow prevents the next one."]
      - ["My hair oil is {value}, and the label promises everything short of eternal life. How much of that should I believe?", "Believe the parts about softness and less dryness. The evidence that any oil makes hair grow is thin, so don't count on that."]
    passing:
      - ["Lost a fight with a jar because my hands were all slippery from the {value} I use on my scalp. Any trick for a stuck lid?", "Wash and dry your hands, then run hot water over the lid for half a minute. A rubber band around the rim adds plenty of grip."]
    changed:
      - ["A hairdresser got me onto {value}, so that's my hair oil now.", "Hairdressers see a great many heads, so it's worth a try. Begin with less than you think you need, and stop if it itches."]
      - ["I've switched to {value} for my scalp. How long before I can tell if it suits me?", "Three or four weeks is a fair trial. Keep everything else the same meanwhile, or you won't know what deserves the credit."]
      - ["Finished the bottle of {old} and fancied a change. I use {value} on my scalp now.", "Oils differ in how heavy they feel, so the old amount may be wrong for this one. Keep it capped and out of the sun."]
      - ["No more {old} for me, as I'd gone off the feel of it. My hair oil is {value} these days.", "Feel is a perfectly good reason, since the best one is whichever you don't mind using. Hopefully the {value} washes out easily too."]
    hypothetical:
      - ["If I believed every advert, I'd be pouring {value} on my head by now. Luckily I don't.", "The hair in those adverts has a lighting crew and a wind machine. Your scepticism is probably saving you a tidy sum."]
    planned: ["Thinking of trying {value} as my hair oil once the present bottle's empty.", "Get the smallest size, and dab a little on your inner arm for a couple of days first to be sure your skin agrees."]
    called_off: ["Forget the {value} idea. I was given another bottle of my usual hair oil, so I'm staying with that.", "A free bottle is a strong argument. You also know already that it suits you, which no new one could promise."]
    questions:
      current: ["Which oil do I use on my scalp now?", "What's my current hair oil?", "What kind of oil am I putting on my head these days?"]
      past: ["As of {date}, which oil was I using on my scalp?", "As of {date}, what was my hair oil?"]

  - id: keyring
    domains: [home, travel]
    label: what's on my keyring
    cues: [my keyring, on my keys]
    values: [whistle, dolphin, pompom | pom-pom | pom pom, turtle | tortoise, compass, tassel, anchor, horseshoe]
    stated:
      - ["There's a little {value} on my keyring. It cheers me up.", "It earns its place, then. You'll also never pick up somebody else's keys by mistake, or have any trouble describing yours."]
      - ["My keyring has a small {value} hanging from it, and the ring is so stiff that I break a nail whenever I add a key. Is there a knack?", "Wedge the edge of a thin coin between the coils to hold them apart, then slide the key in behind it and turn."]
      - ["The little {value} on my keyring has got filthy from being handled all day, and I'm too fond of it to swap it. How should I clean it?", "Take it off the ring and go over it gently with a barely damp, soapy toothbrush. Let it dry completely before putting it back."]
    passing:
      - ["A baby in a queue grabbed the little {value} on my keyring and howled when I took it back. Was I the villain?", "Only in the baby's version. Small things on keyrings are a choking risk, so you did right, and the grudge will have lasted about a minute."]
    changed:
      - ["Won a tiny {value} at a fair, and it's now the one thing on my keyring.", "A trophy you can carry everywhere. Pinch the connecting link shut, as that's the part that gives way on fairground prizes."]
      - ["My keys have a new ornament, a little {value}, and I keep failing to recognise them.", "You were finding them by the ornament all along. Give it a week and your fingers will know the {value} in the dark."]
      - ["The {old} dropped off somewhere, so I've put a small {value} on my keyring.", "A shame about the old one, though it may have made some passer-by's day. Better to lose the ornament than the keys."]
      - ["Retired the battered {old}. My keyring has a {value} on it now, a present from a cousin.", "An honourable retirement. Your cousin chose well, too, since few presents get picked up as many times a day as that one will."]
    questions:
      current: ["What ornament is on my keyring now?", "What little thing currently hangs from my keys?", "If I had to describe my keyring today, what's on it apart from keys?"]
      past: ["As of {date}, what ornament was on my keyring?", "As of {date}, what little thing hung from my keys?"]

  - id: everyday_bag
    domains: [travel]
    label: what kind of bag I carry every day
    cues: [everyday bag, carry every day]
    values: [backpack | rucksack, satchel | messenger bag, tote | tote bag, drawstring bag | drawstring, duffel bag | duffel | duffle bag | holdall, waist pouch | bum bag | fanny pack, string bag | net bag, sling bag | crossbody bag]
    stated:
      - ["My everyday bag is a {value}. Goes everywhere.", "A bag that goes everywhere gathers a bit of everything. Tip it out once a month and you'll be carrying noticeably less."]
      - ["I carry a {value} every day, and whatever I need has always sunk to the very bottom of it. Is there a cure for that?", "Put all the small things in one brightly coloured purse inside it. Then there's a single object to feel for, and it's easy to see."]
      - ["The stitching is going where the strap meets my {value}, the bag I carry every day. Is that worth repairing or is it the beginning of the end?", "Well worth it, if you catch it early. A cobbler or tailor can restitch it in minutes, and strong doubled thread will do at home."]
    passing:
      - ["A pen leaked inside the {value} I carry every day, and now my fingers are blue. What shifts ink from skin?", "Rub in a little cooking oil or hand sanitiser, then wash with soap. Whatever is left will wear off in a day or two."]
    changed:
      - ["Got myself a {value} as my everyday bag, and I can't find anything in it yet.", "Decide now where your phone, money and keys go, and never vary it. In a week you'll reach for them without looking."]
      - ["Was handed down a nearly new {value}, so that's the bag I carry every day now.", "Nearly new is the ideal condition: free, and already proved not to fall apart. Move across only the things you really use."]
      - ["My poor {old} gave way in the street. I carry a {value} every day now.", "Bags always seem to break somewhere public. Check the old one's corners before it goes, as there's usually something small still hiding in there."]
      - ["Swapped the {old} for a {value} as my everyday bag. I seem to walk differently.", "You probably do, since the weight sits somewhere new. Keep the load light for the first few days while you get used to it."]
    hypothetical:
      - ["If I were a more stylish person, perhaps I'd go about with a {value}. I know my limits.", "Style is mostly looking as though you meant it. A bag that holds your things and leaves you comfortable is already doing its job."]
    planned: ["I'm considering a {value} for everyday use. Seen one, haven't bought it.", "Take along what you normally carry and see whether it all fits. Give the seams a good tug too, since they fail first."]
    called_off: ["Went back for that {value} and it had been sold. Taking it as a sign and keeping my old bag.", "That has saved you some money, at least. A wash or a wipe may make the old one feel new enough to be going on with."]
    questions:
      current: ["What kind of bag do I carry every day now?", "What's my current everyday bag?", "Which sort of bag goes everywhere with me these days?"]
      past: ["As of {date}, what kind of bag did I carry every day?", "As of {date}, what was my everyday bag?"]

  - id: footwear
    domains: [travel, sport_health]
    label: what I usually wear on my feet
    cues: [everyday footwear, on my feet most days]
    values: [sandals | sandal, trainers | sneakers, loafers | loafer, flip-flops | flip flops | flipflops, ankle boots | boots, clogs | clog, canvas shoes | plimsolls, moccasins | moccasin]
    stated:
      - ["Given the choice, I live in {value}.", "When you find something your feet agree with, there's little reason to argue. Just glance at the soles now and then for lost grip."]
      - ["My everyday footwear is a pair of {value}, and they always wear down at the outer edge of the heel first. Does that mean I walk oddly?", "It's the commonest pattern, because most people land there. It's only worth checking if one side wears much faster or something hurts."]
      - ["Most days I wear {value}, and the left one has developed a squeak that announces me wherever I go. How do I silence it?", "Squeaks usually come from trapped moisture or two layers rubbing. Dry it thoroughly, then dust a little talc wherever the parts meet."]
    passing:
      - ["Stepped in chewing gum in the {value} I wear every day. Who are these people who just drop it? And how do I get it off?", "Harden it with ice or very cold water and scrape with a blunt edge. A little oil lifts the rest, but wash that off so you don't slip."]
    changed:
      - ["I've gone over to {value} for everyday wear, and my feet are still getting used to them.", "Keep the first few outings short, and cover any spot that rubs before it blisters. They should feel comfortable within a fortnight."]
      - ["Tried on some {value} for a laugh, and now they're my everyday footwear.", "They must be comfortable, then. Note the size and the seller, so you can find the same again when they wear out."]
      - ["Wore right through my {old}. These days I go about in {value}.", "Wearing a pair right through means you got full value. Take care on wet floors at first, as new soles can be slick."]
      - ["The {old} have been put away, and I wear {value} every day now. Even my footsteps sound different.", "People who know your tread may be puzzled for a while. You'll be using slightly different muscles too, so mild stiffness at first is normal."]
    hypothetical:
      - ["If I lived in a film, I imagine I'd stroll about in {value} all day. Real pavements have other ideas.", "People in films never have to walk further than the edge of the picture. Choosing for the ground you really cover is much wiser."]
    planned: ["Thinking of getting {value} for everyday wear. Only looked so far.", "Try them on late in the day, when feet are at their largest, and walk about properly. Don't count on them stretching."]
    called_off: ["None of the {value} I tried on would fit, so that's off. Same footwear as before.", "Right decision. A pair that's wrong in the shop is far worse an hour down the road, however good it looks."]
    questions:
      current: ["What's my everyday footwear now?", "What do I wear on my feet most days at the moment?", "Which kind of footwear do I currently go about in?"]
      past: ["As of {date}, what was my everyday footwear?", "As of {date}, what did I wear on my feet most days?"]

  - id: ringtone
    domains: [entertainment]
    label: what my ringtone is
    cues: [my ringtone, phone rings with]
    values: [rooster | cockerel | cock crowing, trumpet | bugle, xylophone | marimba, cuckoo, foghorn | fog horn, duck | quacking, harp, frog | croaking]
    stated:
      - ["My ringtone is a {value}. Heads turn.", "At least you never have to wonder whose phone it is. Just remember to silence it before anything solemn."]
      - ["Because my ringtone is the sound of a {value}, I keep thinking I hear it when the phone is sitting there silent. Is that a known thing?", "Yes, phantom ringing is very common. Your brain is listening out for that sound, so it sometimes finds it in running water or traffic."]
      - ["My phone rings with the sound of a {value}, and it went off in the quietest waiting room on earth. Quickest way to shut it up next time?", "On most phones, one press of a volume button silences the ring without rejecting the call. You can do it by feel, through a pocket."]
    passing:
      - ["Spilt half a bucket of water when my {value} ringtone went off behind me, and it was only a sales call. Can I stop those?", "Block each number as it comes, and look in your call settings for a spam filter. Many networks also run a free do-not-call list."]
    changed:
      - ["Changed my ringtone to a {value} and have since ignored two calls, wondering whose phone that was.", "Play it to yourself a few times on purpose. It takes several days to recognise a new sound as your own."]
      - ["A child got hold of my phone, and my ringtone is now a {value}. I'm keeping it.", "The child chose well, then. It may be worth checking whether any other settings were changed, particularly the alarm."]
      - ["Had come to dread the sound of that {old}, so my ringtone is a {value} now.", "Any sound gets tiresome once it means interruption. A new one buys you a good few months before the same thing happens."]
      - ["Replaced the {old} with a {value} as my ringtone. Much easier for me to pick out.", "That's the whole job of a ringtone. Turn on vibration as well and you should catch calls even in a noisy street."]
    hypothetical:
      - ["If I had no shame at all, I might set a {value} at full volume as my ringtone. Luckily I embarrass easily.", "The people around you are in your debt. It could always be saved for one particular caller, as a private joke."]
    planned: ["Toying with a {value} for my ringtone. Haven't changed it yet.", "Play it from the next room first to check that it carries. Then picture it going off somewhere serious, and see if you still want it."]
    called_off: ["Listened to that {value} ringtone a few more times and went right off it. Never set it.", "Better to tire of it now than after it has rung in public. Your present one has the great merit that you recognise it."]
    questions:
      current: ["What sound is my ringtone now?", "What does my phone currently sound like when someone calls?", "Which ringtone do I have these days?"]
      past: ["As of {date}, what sound was my ringtone?", "As of {date}, what did my phone sound like when it rang?"]

  - id: wallpaper
    domains: [entertainment]
    label: what my phone wallpaper shows
    cues: [phone wallpaper, phone background]
    values: [waterfall | waterfalls, lighthouse, tiger, rainbow, windmill, sand dune | dune | dunes, glacier, hot-air balloon | hot air balloon | balloon]
    stated:
      - ["My phone wallpaper is a {value}. Never gets old.", "That's high praise for a picture you see dozens of times a day. Keep a copy somewhere safe in case you change phones."]
      - ["There's a lovely {value} as my phone background, only it's buried under so many icons that I can barely see it. How do I clear some space?", "Keep the handful you use daily along the bottom, and drag the rest into a folder or onto a second screen. The apps will all still work."]
      - ["People see the {value} on my phone wallpaper and ask whether I took the picture myself. I didn't, and I'm getting tired of disappointing them.", "You could say you selected it personally, which is true. It speaks well of the picture that people keep wanting to know."]
    passing:
      - ["Tried to wipe a hair off the {value} on my phone wallpaper and realised it's a scratch in the glass. Will it spread?", "A light scratch usually stays as it is, though it weakens the glass a little. A cheap screen protector will hide it and guard against more."]
    changed:
      - ["Put a {value} on as my phone wallpaper, and it feels like a new phone.", "The cheapest upgrade there is. Expect a day or two of briefly thinking you've picked up somebody else's."]
      - ["Was sent such a good picture of a {value} that it's my phone background now.", "Tell the sender, who will be pleased. Most forwarded pictures are lucky to be looked at for two seconds."]
      - ["I'd stopped even seeing the {old}, so my phone wallpaper is now a {value}.", "Anything you look at that often turns invisible in the end. Change the picture every few months and you'll keep noticing it."]
      - ["An update wiped my picture of the {old}. I've set a {value} as my phone background and prefer it.", "A rare case of an update improving something. Mark this picture as a favourite so it's easy to find if that happens again."]
    hypothetical:
      - ["If I ever photographed a {value} myself, maybe that would be my phone wallpaper. Unlikely round here.", "It's a nice thing to keep in reserve. Should the chance come, hold the phone upright and leave room at the top for the clock."]
    planned: ["Thinking of a {value} for my phone wallpaper, once I find the right picture.", "Look for a tall picture with a calm area near the top. That keeps the clock readable and stops the {value} being cropped."]
    called_off: ["Every {value} picture looked wrong behind my icons, so I gave up. Wallpaper unchanged.", "A good picture and a good background are different things. The one you have already works with your icons."]
    questions:
      current: ["What does my phone wallpaper show now?", "What's the picture on my phone background at the moment?", "Which image is currently behind the icons on my phone?"]
      past: ["As of {date}, what did my phone wallpaper show?", "As of {date}, what was the picture on my phone background?"]

  - id: emoji
    domains: [entertainment, relationships]
    label: which emoji I send most
    cues: [most-used emoji, emoji I send]
    values: [thumbs-up | thumbs up, folded hands | praying hands, winking face | wink, sparkles | sparkle, rocket, monkey, party popper | confetti, flexed arm | biceps | muscle]
    stated:
      - ["My most-used emoji is the {value}. Covers everything.", "One symbol with a dozen meanings is very efficient. People who know you can probably tell which one you intend each time."]
      - ["In family chats the emoji I send most is the {value}, and a cousin says it's impossible to tell what I mean by it. Does she have a point?", "A small one, since people read the same emoji quite differently. Add two or three words when it matters and keep the {value} for the rest."]
      - ["According to my phone, my most-used emoji by a long way is the {value}. I had no idea I was so predictable. How does that happen?", "The keyboard encourages it. The emoji you used last sits at the front of the list, so it's the easiest to pick the next time."]
    passing:
      - ["Answered a very serious message with the {value}, my most-used emoji, out of pure reflex. How do I recover?", "Follow it straight away with a proper reply, and say your thumb got ahead of you. Nearly everyone has done it, so it's quickly forgiven."]
    changed:
      - ["Picked up a habit from a group chat: the emoji I send most is now the {value}.", "Emojis spread just like catchphrases. Give it a month and somebody else will have picked up the {value} from you."]
      - ["I've adopted the {value} as my main emoji, and two people have asked if I'm all right.", "It shows how closely they read you. A change of emoji can be as noticeable as a haircut, and they'll adjust just as fast."]
      - ["Got teased about always sending the {old}, so my most-used emoji is the {value} these days.", "That should buy you some peace until they spot the new pattern. That sort of teasing is mostly a form of affection."]
      - ["The {value} has pushed the {old} off the top of my most-used emoji list.", "So there's a new champion. The old one will probably stay in second place for a while, within easy reach if you miss it."]
    questions:
      current: ["Which emoji do I send most these days?", "What's my most-used emoji now?", "Which emoji is currently my main one?"]
      past: ["As of {date}, which emoji did I send most?", "As of {date}, what was my most-used emoji?"]
