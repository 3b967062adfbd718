# The goals of the topic "gifts", and the facts that come up in them. Model-written.
# Every goal covers both a gift and what to wear at a family celebration, so that a fact may bear on either.
goals:
  - id: gifts.family_wedding
    draw:
      day: {day: [14, 35]}
      ready: {day: "day - 3"}
      shop: {day: "day - 10"}
      share: {money: [4, 9]}
      gift: {money: "share * 3"}
      budget: {money: "share * 5"}
    requests:
      - "A relative is getting married on {day}. What can I give, and what should I wear, for {budget} in all?"
      - "I have {budget} for a family wedding on {day}. [Help me|Tell me how to] [cover|manage] a gift and my clothes."
      - "[Suggest|Think of] a present and an outfit for a relative's wedding on {day}, within {budget}."
      - "Family wedding, {day}, {budget} to spend. [Ideas|Any ideas] for [a gift|a present] and what to wear?"
      - "How should I [split|divide] {budget} between a wedding gift and something to wear? It's for one of my relatives, on {day}."
      - "[I'd like|I want] to give something [good|useful] at a wedding in the family, and to look smart too. It's on {day}, and my limit is {budget}."
      - "There's a wedding in my family on {day}, and I haven't thought about the gift or my clothes. Can it be done for {budget}?"
      - "What would you [give|take] and wear to a relative's wedding on {day}, with no more than {budget}?"
      - "I [mustn't|don't want to] go over {budget} for the family wedding on {day}. [Plan|Work out] my present and my [outfit|clothes] for me."
      - "Please help me get ready for a relative's wedding on {day}. The gift and anything I wear must come out of {budget}."
    answer:
      - - "I'd put {gift} towards the gift and {share} towards your clothes, and hold back {share} for surprises. Any one of these would make a good present."
        - "Out of {budget}, allow {gift} for the present, {share} for what you wear and {share} in reserve. Here are some gifts that [a couple|newly married people] will [use|be glad of]."
        - "The gift should take the biggest part of the {budget}, about {gift}. That leaves {share} for your outfit and {share} spare, with these presents to choose from."
        - "You can do both for {budget} if the present stays near {gift}. Pick one of these, and have it ready by {ready}."
      - take: 4
        as: bullets
        from:
          - "A strong cooking pot with a lid, as good as {gift} will buy, since it will be used nearly every day."
          - "A pair of cotton sheets, if you can find out the size of their bed before you go shopping around {shop}."
          - "The {gift} itself in an envelope with your good wishes, which lets the couple choose what they lack."
          - "A serving dish or tray for when they have visitors, chosen by {shop} so that you have time to compare prices."
          - "A framed picture of the family, for which you should start asking relatives for photographs by {shop}."
          - "A basket of good oil, spices and other dry food for their first weeks together, filled up to about {gift}."
          - "Two thick towels with their initials sewn on, which should be ordered or started by {shop} to be safe."
          - "A small lamp for their home, tested at the seller's and costing no more than {gift} with its bulb."
          - "A share in one larger present, with your {gift} added to what other guests give and all the names on it."
          - "A young fruit tree or a plant in a handsome pot, collected around {ready} so that it still looks fresh."
          - "A set of cups or glasses for about {gift}, packed in cloth so that they survive the journey."
          - "A notebook of family recipes, gathered from both sides before {ready}, with a good kitchen knife or spoon to go with it."
      - - "For clothes, start with the best outfit you own, and use {share} to have it cleaned or adjusted. Try it all on by {ready}, while there is time to mend anything."
        - "Wear something you already have, and spend up to {share} on one new touch, such as a scarf. Ask before {shop} whether guests should avoid any colour."
        - "As for what to wear, borrowing something smart would leave {share} for small extras. Choose clothes that you can sit in for hours, and have them pressed by {ready}."
        - "Your own good clothes will do on {day} if they are clean and fit well. Look them over by {shop}, and keep {share} for buttons, a hem or a haircut."
    refinements:
      - ["{gift} [seems|feels like] a lot for the [gift|present].", "Then spend about {share} on something small and useful, and offer a few hours of help on {day}. Families are often short of hands at a wedding."]
      - ["I don't [know|see] the couple [very well|much].", "Then money is the safest choice. Put {gift} in an envelope with your name on it, and find out by {ready} who will be collecting the gifts."]
      - ["[Just|Please just] [pick|choose] for me.", "Give a good cooking pot for up to {gift}, and wear your best outfit, freshly pressed. Buy the pot by {shop}, and you are done."]
      - ["What if someone [gives|brings] the same [thing|gift]?", "Ask a person close to the couple before {shop} what is already coming. Keep the receipt too, or ask the seller whether it could be exchanged after {day}."]
      - ["What [do|should] I say [with|when I hand over] the gift?", "Keep it short: \"I wish you both a long and happy life together. I hope this is useful in your home.\" Attach your name by {ready}, as gifts get mixed up."]
      - ["I'd [rather|prefer to] spend more on [clothes|my outfit].", "Then turn it round, with {gift} for what you wear and {share} for a small present. That still leaves {share} of the {budget} spare."]
  - id: gifts.new_baby
    draw:
      day: {day: [10, 24]}
      ready: {day: "day - 2"}
      shop: {day: "day - 6"}
      share: {money: [3, 6]}
      gift: {money: "share * 2"}
      budget: {money: "share * 3"}
    requests:
      - "My relatives are celebrating their new baby on {day}. What should I give and wear, with {budget} to spend?"
      - "[Can|Could] you help me choose a gift and my clothes for a family party for a new baby? It's on {day}, and I have {budget}."
      - "There's a gathering on {day} to welcome a baby into the family. [Suggest|Give me ideas for] a present and an outfit within {budget}."
      - "Party for a relative's baby on {day}, budget {budget}. What [do|should] I [take|bring] and wear?"
      - "I can spare {budget} for the celebration of a relative's baby on {day}. How do I [cover|manage] both a [gift|present] and something to wear?"
      - "What is a [useful|good] present for relatives with a new baby, and how should I dress for their party on {day}? My limit is {budget}."
      - "The family is meeting on {day} to see the newest baby. I need a gift and something to wear, for no more than {budget}."
      - "[I'd like|I want] to bring something [nice|thoughtful] to the party for a relative's baby on {day}. Plan that and my clothes for {budget}."
      - "With {budget}, what can I give or make for a baby's welcome in my family on {day}? [Tell me|Say] what to wear [too|as well]."
      - "A relative has had a baby, and the celebration is on {day}. [Work out|Plan] my gift and outfit so that they stay under {budget}."
    answer:
      - - "Allow about {gift} for the present, which leaves {share} for your clothes. New parents are usually glad of things like these, so choose one by {shop}."
        - "Two thirds of the {budget}, or {gift}, is plenty for the gift. Pick one of these ideas, and keep {share} for getting yourself ready."
        - "You can manage well on {budget}, with {gift} for the present and {share} for what you wear. Any of these would be welcome on {day}."
        - "Something the family will use every day is the best way to spend {gift} of your {budget}. Here are some choices that you could have ready by {ready}."
      - take: 4
        as: bullets
        from:
          - "Baby clothes in a larger size, as many as {gift} will buy, since most guests bring ones that are soon outgrown."
          - "A pile of soft cotton cloths for wiping and wrapping, washed and dried by {ready} so they can be used at once."
          - "A light blanket with no loose threads or tassels, which you could buy or have hemmed by {shop}."
          - "A basin with a soft towel and some mild, unscented soap inside, put together for about {gift}."
          - "Food for the parents that needs no cooking, bought around {ready}, because they will have little time for meals."
          - "The {gift} as money for the child, handed quietly to one of the parents during the celebration."
          - "A strong bag for carrying the baby's things, with several pockets and a price of no more than {gift}."
          - "A rattle or cloth toy with no small parts, checked well before {ready} for anything that could come loose."
          - "A supply of nappies, after asking the parents by {shop} which kind and size they are using."
          - "A small sun hat and a few bibs, tied in a cloth that can be used too, for well under {gift}."
          - "A frame for a picture of the baby, which you could fill with a photograph taken on {day}."
          - "A promise of an afternoon's help in the week after {day}, along with something small just for the mother."
      - - "Wear something smart that washes easily, in case you hold the baby on {day}. Your own clothes will do, with up to {share} for cleaning or mending them."
        - "For yourself, choose a soft top with no pins or sharp buttons that could scratch a baby. Look through what you own by {shop}, before spending any of the {share}."
        - "There is no need for a new outfit on {day}, as everyone will be looking at the baby. Press your good clothes by {ready}, and use the {share} only if something needs replacing."
        - "Dress neatly but comfortably, since you may be asked to help carry things on {day}. One fresh item for about {share} will brighten an outfit that you already have."
    refinements:
      - ["Can I spend less than {gift} on the [gift|present]?", "Yes. A few soft cotton cloths for about {share} will be used every day, and nobody will think them too little."]
      - ["They [already have|have already got] [a lot|plenty] for the baby.", "Then think of the parents. Spend the {gift} on food that they enjoy, or offer to bring a cooked meal a week after {day}, when the visitors have gone."]
      - ["[Just|Only] one idea, [please|if you can].", "Give cotton baby clothes in a larger size, for up to {gift}. Get them by {shop}, and wear your usual good outfit."]
      - ["What if I have a [cold|cough] on {day}?", "Stay at home, since small babies catch things easily. Send the gift with a relative on {day}, and visit when you are well again."]
      - ["What [can|should] I say to the [parents|mother and father]?", "Try: \"I'm so happy for you, and I wish your child health and a long life.\" Then ask how they are themselves, as few people will on {day}."]
      - ["I can't [shop|get to the market] before {shop}.", "That's all right, as none of it takes long. Buy something ready-made by {ready}, or put {gift} in an envelope on the day."]
  - id: gifts.in_laws_anniversary
    with: partner
    draw:
      day: {day: [12, 28]}
      ready: {day: "day - 2"}
      shop: {day: "day - 8"}
      share: {money: [3, 6]}
      gift: {money: "share * 4"}
      clothes: {money: "share * 2"}
      budget: {money: "share * 6"}
    requests:
      - "{who} has relatives who are celebrating their wedding anniversary on {day}. What can we give and wear for {budget}?"
      - "{who} and I are invited to an anniversary party in {his} family on {day}. [Plan|Work out] our gift and clothes within {budget}."
      - "[Suggest|Think of] a present from {who} and me for a couple in {his} family, whose anniversary party is on {day}. We have {budget}, including what we wear."
      - "How should {who} and I [use|spend] {budget} on a gift and outfits for a family anniversary on {day}?"
      - "Family anniversary party on {day}, going with {who}. [I need|We need] gift and clothing ideas for {budget}."
      - "{who} has left it to me to sort out the gift and our clothes for an anniversary in {his} family. It's on {day}, and we can spend {budget}."
      - "I'd like {who} and me to look [good|smart] and bring something [nice|thoughtful] to a family anniversary on {day}. Is {budget} enough?"
      - "What do you give relatives who have been married for many years? {who} and I have {budget} for that and our clothes, and the party is on {day}."
      - "{who} and I have agreed on a limit of {budget} for a relative's anniversary party on {day}. [Help us|Tell us how to] [choose|pick] a present and what to wear."
      - "On {day} I'm going with {who} to celebrate a long marriage in the family. Can you fit a gift and our outfits into {budget}?"
    answer:
      - - "Give one present from both of you for about {gift}, and keep {clothes} for what you wear. Talk these ideas over with {name} before {shop}."
        - "Of the {budget}, I'd use {gift} for the gift and {share} each for clothes. You and {name} could choose one of the following."
        - "A couple who have been married a while often value thought more than price, so {gift} is enough. Here are some ideas to show {name}."
        - "You and {name} can do this for {budget}, with {gift} going on the present. Decide by {shop}, so that there is time to get it."
      - take: 4
        as: bullets
        from:
          - "An old photograph of the couple, copied and framed, if {name} can borrow one from a relative by {shop}."
          - "A basket of the foods they like best, which you and {name} could fill on {ready} for about {gift}."
          - "A new version of something they use daily and have worn out, which {name} could spot on a visit before {shop}."
          - "Two good cups with a packet of their usual drink, which should leave you some change from {gift}."
          - "A cloth for their table, large enough for family meals, ordered by {shop} if it has to be hemmed."
          - "Short memories of the couple from several relatives, collected by you and {name} before {ready} and read out at the party."
          - "A flowering plant in a good pot, bought around {ready}, which will last much longer than cut flowers."
          - "A pair of comfortable cushions for the seats they use most, costing up to {gift} for the two."
          - "A meal cooked for them by you and {name} in the week after {day}, with {gift} for the ingredients."
          - "Music from the years when they first met, which {name} could ask about and have ready to play on {day}."
          - "A wall clock with large, clear numbers for around {gift}, unless {name} knows of a custom against giving clocks."
          - "A small outing for the two of them, with the {gift} covering their fares and something to eat."
      - - "For clothes, you and {name} each have {share} to freshen up what you own. Try your outfits on together by {ready}, to see that they are equally smart."
        - "You needn't match {name} on {day}, though one shared colour looks good in photographs. The {clothes} should cover a small item for each of you."
        - "Ask {name} to find out how formal the party is before you spend the {clothes}. Your best everyday clothes, washed and pressed by {ready}, may be all you need."
        - "Look through your clothes with {name} by {shop}, and give the {clothes} to whoever needs something more. The other can wear a favourite outfit again on {day}."
    refinements:
      - ["{name} [thinks|says] we should give money.", "That is fine if it's usual in the family. Put the {gift} in an envelope, and add a few words from each of you about the couple."]
      - ["What if {name} and I can't [agree|decide]?", "Each pick two ideas, and take any that you both chose. If there is none by {shop}, let whoever knows the couple better decide."]
      - ["[Cheaper|Something cheaper], [please|if possible].", "Frame a family photograph for about {share}, and both wear what you have. You and {name} would keep most of the {budget}."]
      - ["They [say|have said] they [don't want|need no] presents.", "Then respect that, and bring food to share for about {share}. You and {name} could also offer to stay and clear up on {day}."]
      - ["[Give me|Suggest] a few words to [say|go with it].", "Try: \"Happy anniversary from us both. Thank you for all you do for this family, and may you have many more years together.\" Let {name} add one memory on {day}."]
      - ["Who should [do what|do which part], me or {name}?", "Let {name} find out what the couple would like by {shop}. You get the gift and wrap it by {ready}, and each of you sees to your own clothes."]
  - id: gifts.elders_birthday
    with: child
    with_age: [5, 14]
    draw:
      day: {day: [10, 24]}
      ready: {day: "day - 2"}
      begin: {day: "day - 7"}
      share: {money: [2, 4]}
      clothes: {money: "share * 2"}
      budget: {money: "share * 3"}
    requests:
      - "{who} wants to help make a present for an older relative's birthday party on {day}. What can we make, and what do we wear, for {budget}?"
      - "I'm taking {who} to the birthday of an elder in our family on {day}. [Suggest|Think of] a gift we can make and what to wear, within {budget}."
      - "What can {who} and I make for an elderly relative's birthday on {day}? We have {budget}, and that must cover our clothes too."
      - "An elder's birthday party is on {day}, and I have {budget}. [Plan|Work out] a home-made gift and outfits for {who} and me."
      - "[I'd like|I want] {who} to have a hand in our gift for an old relative's birthday on {day}. Give me ideas for that and our clothes, for {budget} in all."
      - "How can {who} and I make a present and dress well for {budget}? The family is celebrating an elder's birthday on {day}."
      - "Our oldest relative has a birthday gathering on {day}. [Help|Please help] {who} and me with a gift to make and what to wear, on {budget}."
      - "With only {budget}, what could I make with {who} for an elder's birthday on {day}? We [also need|need] something to wear [there|to the party]."
      - "{who} [keeps asking|has asked] what we'll give and wear at an older relative's birthday on {day}. I'd like us to make the gift and stay under {budget}."
      - "[Give me|I need] ideas for a family elder's birthday on {day}: a present that {who} can help make, and clothes for us both, for {budget}."
    answer:
      - - "A home-made gift needs only about {share} for materials, which leaves {clothes} for clothes. Let {name} choose one of these, and start on {begin}."
        - "An older relative will treasure something that {name} helped to make. Allow {share} of the {budget} for it, and pick from these ideas."
        - "Begin on {begin}, and you and {name} can finish by {ready} without hurrying. Each of these should cost about {share} or less."
        - "Keep {clothes} for what the two of you wear, and {share} for making the present. Here are some that {name} can really help with."
      - take: 4
        as: bullets
        from:
          - "A picture of the whole family drawn by {name}, which you mount on stiff card by {ready} so it can stand up."
          - "A plant in a pot that {name} decorates, potted on {begin} so that it has a week to settle."
          - "A jar of folded notes, each with something {name} or another relative loves about the elder, collected before {ready}."
          - "A soft sweet or snack that the elder is allowed, made with {name} the evening before {day}."
          - "A small cushion from leftover cloth, which you sew and {name} stuffs, with the filling bought out of the {share}."
          - "A family tree on one large sheet, with {name} asking relatives for the names from {begin} onwards."
          - "A frame of card and dried leaves made by {name}, holding a photograph that you have printed by {ready}."
          - "A song that the elder loved when young, which {name} practises from {begin} and sings at the party."
          - "A box for glasses and other small things, covered by {name} in bright paper and left to dry until {ready}."
          - "A hand fan made from stiff paper, with a pattern by {name} and a handle that you fix on by {ready}."
          - "A little book of a story from the elder's childhood, which you ask for around {begin} and {name} illustrates."
          - "A plain cloth bag bought for up to {share}, with a handprint from {name} and the date on one side."
      - - "Have {name} try on {his} good clothes by {begin}, as {he} may have grown. Spend the {clothes} on {him} first, and wear your own best outfit."
        - "For the party, dress {name} in something {he} can play in, and choose something neat for yourself. Use the {clothes} only for what is missing, and wash it all by {ready}."
        - "See by {begin} whether a relative can lend {name} something smart. Then the {clothes} can go on mending or adding to your own outfit."
        - "Lay out clothes for yourself and {name} on {ready}, with a spare top for {him} in case of spills. The {clothes} is there if either of you needs something replaced."
    refinements:
      - ["What if it [comes out|turns out] [messy|uneven]?", "Leave it as {name} made it, because that is what the elder will like about it. Just check on {ready} that nothing is sharp or falling off."]
      - ["{name} is [shy|nervous] about [handing it over|giving it].", "Practise one short sentence with {him} on {ready}. At the party, choose a quiet moment and go up together."]
      - ["[Something|Anything] [quicker|faster]?", "Have {name} draw the elder a picture on {ready}, and add some fruit for about {share}. That takes less than an hour."]
      - ["Should I [buy|add] a [proper|bought] present as well?", "There's no need. If some of the {clothes} is left once you are both dressed, add a small treat that the elder enjoys."]
      - ["We can't [start|begin] on {begin}.", "Choose something that can be finished in one sitting, such as a drawing, and do it by {ready}. Check the clothes for {name} on the same day."]
      - ["{name} [may|might] [lose interest|give up] halfway.", "Split it into three short turns between {begin} and {ready}. Do the slow parts yourself, and save the decorating for {him}."]
attributes:
  - id: birth_month
    comes_up_in: gifts
    domains: [relationships]
    label: which month I was born in
    cues: [I was born in, my birthday, birth month]
    changes: never
    values: [January, February, April, June, July, September, October, November]
    stated:
      - ["<<My own birthday is in {value}>>, and I'd like to wear the same outfit then. What should I look for?", "Choose something plain that you can wear with or without a layer on top, so that it suits any weather. Changing one small item will make it look different the second time."]
      - ["<<I was born in {value}>>, and these relatives always give me something for my birthday. Should my gift match theirs?", "It needn't match in price. Keep to your budget, and show the same care that they do. A word about how you have used their last present would please them."]
      - ["I'd like to add a calendar of family birthdays to the gift, starting with mine. <<My birthday falls in {value}>>.", "That makes a useful extra and costs very little. Draw twelve boxes on one sheet, put your name in your month, and collect the other dates from relatives before the celebration."]
      - ["<<My birth month is {value}>>, and I usually get a little money for my birthday. Could I count on that and spend more on this?", "I wouldn't, since birthday money is never certain until it comes. Keep to the amount you have now, and enjoy whatever you are given as something for yourself."]
    passing:
      - ["Would it be rude to pass on something unused that I got for my birthday in {value}?", "Not if it's as good as new and really suits them. Make sure the person who gave it to you won't be at the celebration, and wrap it afresh."]
      - ["They may want to return the favour on my birthday in {value}. What do I say to that?", "Say that there's no need for anything in return, and that their company would be enough. If they insist, name something small, so that they don't feel they must match your gift."]
    other:
      - ["{who} has a birthday in {value}. Should I look for {his} present while I'm getting this one?", "Yes, if you see something that will keep, but pay for it apart from this budget. Choose it for {his} own tastes, and store it somewhere dry."]
      - ["{who} was born in {value}, so I'll need a birthday gift for {him} then too. Could I reuse one of these ideas?", "You could, if you change it to suit {him}. Think of something {he} uses or talks about often, and keep any spare wrapping from this gift for it."]
      - ["I also want to put a little by for {who}, whose birthday is in {value}. Can I take it from this budget?", "Yes, take it from the clothes part by wearing what you already have. Put that money aside straight away, so that it is still there when you want {his} present."]
      - ["{who} celebrates {his} birthday in {value}. Could I wear the same outfit to that as well?", "Of course, and that makes it better value. Clean it and put it away carefully after this celebration, then change one small item when you go to see {him}."]
    questions:
      current: ["Which month was I born in?", "In what month is my birthday?", "What's my birth month?"]
      other: ["Which month was my {role} born in?", "In what month is my {role}'s birthday?"]
  - id: craft
    comes_up_in: gifts
    domains: [entertainment]
    label: which craft I'm doing
    cues: [my craft, handicraft]
    values: [knitting, crochet | crocheting, embroidery, origami | paper folding, whittling | wood carving | woodcarving, basket weaving | basketry | basket making, beadwork | beading, clay modelling | clay modeling | pottery]
    stated:
      - ["<<My craft is {value}>>, so I could make part of the gift that way.", "That would make it more personal. Choose a small piece that you have made before, use the materials you already have, and aim to finish a few days early."]
      - ["<<I do {value} as my handicraft>>. Would something I made look cheap beside bought presents?", "No, people know how many hours go into handmade things. Take care over the finishing and wrap it well, and do say that you made it yourself."]
      - ["<<The craft I do in my spare time is {value}>>. Is there time to make something for this?", "There should be, for one small piece. Think how long the last one took you and allow half as much again. Keep a simple gift in mind in case it isn't ready."]
      - ["I could save some of the money, because <<I make things by hand, and my craft is {value}>>.", "Then spend only on materials, and price them before you start, as they can add up. Whatever is left from the gift money can go to your clothes or stay with you."]
    passing:
      - ["Could I decorate the wrapping with a bit of {value}, since that's my craft?", "Yes, one small piece tied on top of plain paper or cloth would look lovely. Attach it loosely, so that it can be taken off and kept."]
      - ["Should I put my usual handicraft, {value}, aside until this gift is sorted out?", "Only if you are short of time. You could also look through the pieces you have already finished, as one of them might make a good extra present."]
    changed:
      - ["I've taken up {value} as my craft now. Is it too soon to make a gift with it?", "Not if you keep it very simple. Make the same small piece twice and give the better one, alongside something else so that it needn't be perfect."]
      - ["My handicraft these days is {value}, which is new for me. Could that be part of the present?", "Yes, as a small extra. Try one practice piece this week to see how long it takes, and buy materials for the real one only after that."]
      - ["I've changed crafts and now do {value}, so anything I make for them would be that.", "Then choose a beginner's design with few steps, and allow twice the time you expect. Neat, simple work will look better than something ambitious done in a rush."]
      - ["My craft has changed to {value}, and I'm still collecting supplies. Can the gift money cover some?", "It can cover what goes into this present. Borrow any tools if you can, because buying those as well could use up the whole amount."]
      - ["I've stopped {old}, and my craft is now {value}. Which should I use for the gift?", "Use the one you are doing now, since you'll enjoy the work more, but keep the piece small. If you have something finished from before, hold it back as a spare."]
      - ["I moved on from {old} to {value} as my handicraft. The family doesn't know yet, so could the gift be a surprise?", "It could be a very nice one. Make one small thing that you can finish well, and tell them when they open it that it is among your first."]
    hypothetical:
      - ["If my craft were {value}, I could make them something lovely. It isn't, and I won't be learning.", "Then plan the gift round what you can do now. If you like that kind of work, a local maker may sell a small piece that fits your budget."]
      - ["Suppose I did {value} as a handicraft, which I don't. Would the gift come out cheaper?", "Perhaps a little, but only for someone who already had the tools and materials. Starting a craft for one present usually costs more than it saves."]
      - ["I wish I had {value} as my craft at times like this, but I've no plans to take it up.", "You don't need it for a good present. Choosing something that suits them and wrapping it with care will show just as much thought."]
      - ["If I had years to practise, I might make family gifts by {value}. That's only a dream, so leave it out.", "I'll leave it out. Keep to something you can finish or find in the time you have, and add a few words of your own to make it personal."]
    planned:
      - ["I'm thinking of making {value} my craft, but I haven't started. Could I learn in time for this gift?", "I wouldn't depend on it, as first pieces are slow and often go wrong. Settle this gift another way, and try the craft when there is no date to meet."]
      - ["I might change my handicraft to {value}, though I haven't decided. Should I look at supplies while I'm out for the gift?", "Look and ask the prices, but don't buy them out of this budget. A seller may also know someone who would let you try it first."]
    called_off:
      - ["I once talked of taking up {value}, but I decided against it. Anything I make for this will be in my usual craft.", "That is the safer choice for a gift, since you know how long things take you. Pick a piece that has turned out well before, and make it again."]
      - ["Don't count on {value} for the present, because I never started it and have dropped the idea. My craft is the same as before.", "Then there are no new tools to pay for. See what materials you have left from your usual work before you spend any of the gift money."]
    other:
      - ["{who} does {value} as a hobby. Could I ask {him} to make something to go with the gift?", "Yes, if you ask now and keep it small. Offer to pay for the materials out of the gift money, and tell the family that it is {his} work."]
      - ["The handicraft that {who} does is {value}, and {he} has offered to help with the present. What is fair to give {him} for it?", "Cover the materials at least, and ask whether {he} would like something for {his} time. Agree on that before {he} starts, so that you stay within your budget."]
      - ["{who} is good at {value}, which is {his} craft. Would {he} know where to get things for a gift cheaply?", "Very likely, as people who make things know the local sellers. Tell {him} your limit, and ask whether {he} has any leftover materials for the wrapping."]
      - ["{who} makes presents with {his} own craft, {value}. I worry that mine will look poor next to that sort of thing.", "Gifts are seldom compared as much as the givers fear. Choose something that will be used, and ask {him} for a tip on presenting it nicely."]
    questions:
      current: ["Which craft am I doing these days?", "What's my current handicraft?", "What kind of craft work do I do now?"]
      past: ["As of {date}, which craft was I doing?", "As of {date}, what was my handicraft?"]
      other: ["Which craft does my {role} do?", "What handicraft is my {role} keen on?"]
  - id: footwear
    comes_up_in: gifts
    domains: [travel, sport_health]
    label: what I usually wear on my feet
    cues: [everyday footwear, on my feet most days]
    values: [sandals | sandal, trainers | sneakers, loafers | loafer, flip-flops | flip flops | flipflops, ankle boots | boots, clogs | clog, canvas shoes | plimsolls, moccasins | moccasin]
    stated:
      - ["<<I wear {value} every day>>. Can I go to the celebration in them?", "At many family gatherings you can, if they are clean and in good repair. Ask how formal it will be, and borrow a smarter pair if the answer worries you."]
      - ["<<My everyday footwear is a pair of {value}>>, and I don't want to buy anything else for one day.", "Then keep that money. Clean them well two days ahead so they have time to dry, and try them with the outfit to check the length of the hem."]
      - ["<<Most days I have {value} on my feet>>, so formal shoes would hurt after an hour.", "Don't spend the day in pain. Wear your usual pair for the journey and the standing about, and change into something smarter only for the photographs, if at all."]
      - ["The outfit has to go with my shoes, and <<what I usually wear on my feet is {value}>>.", "Choose the clothes with that pair on, then. Simple, plain clothes go with most footwear, and something bright near your face will draw the eye upwards."]
    passing:
      - ["How do I smarten up my everyday {value} for the celebration?", "Brush off the dust, wipe them with a damp cloth and a little soap, and let them dry in the shade. Have anything loose repaired a few days before."]
      - ["Should any of the clothes money go on mending the {value} I wear every day?", "Yes, if they need it, because you'll get the good of that long after the celebration. Ask the price first, and compare it with the cost of a new pair."]
    changed:
      - ["I've changed to {value} for everyday wear. Will they do for the celebration too?", "They may well, since a newer pair usually looks tidy. Check with someone how dressy it will be, and wear them enough beforehand to be sure they don't rub."]
      - ["My everyday footwear is {value} now, so the outfit needs to suit those.", "Try the clothes on with them soon, as a different sole can change where a hem falls. If it needs adjusting, that is a small job to pay for from the clothes money."]
      - ["These days I go everywhere in {value}, and I'm still getting used to them. Can I stand in them for a whole party?", "Test them on a long day first, and notice where they press. Cover those spots before you leave for the party, and sit down whenever you get the chance."]
      - ["I now wear {value} every day, and they're still new. So I don't need any shoe money in this plan.", "Good, then all of the clothes money can go on the outfit, or be saved. Just give them a wipe the evening before."]
      - ["My {old} wore out, and I wear {value} every day now. Does that change what I should put on for this?", "Not much. Put the whole outfit on with the new pair and walk about a little, to check that nothing drags or looks out of place."]
      - ["I've gone from {old} to {value} as my everyday footwear. Which should I wear on the day?", "Wear the pair you use now, as long as it is comfortable for several hours. It is probably in better condition, and that shows more than the style does."]
    hypothetical:
      - ["If I wore {value} every day, would you suggest different clothes? I'm only curious.", "Hardly at all. Clean clothes that fit well go with most footwear, so plan the outfit round the pair that you really wear."]
      - ["Suppose my everyday footwear were {value}, which it isn't. Would that be all right at a family party?", "That would depend on how formal the family is, and on whether they were clean. The same test applies to your own pair, so ask someone who is going."]
      - ["If money were no problem, I might get {value} for the day and wear them daily afterwards. I won't, though.", "Then the budget stays as it is. Your usual pair, well cleaned, will also be kinder to your feet than a new one on a long day."]
      - ["Imagine I went about in {value} all the time. I don't, but would dressing for these events be easier?", "Probably not by much, as every kind suits some outfits better than others. Pick the clothes that look best with what you have, and keep the money for the gift."]
    planned:
      - ["I'm thinking of getting {value} for everyday wear, but I've only looked. Should I do it before the celebration?", "Only if you can pay for them apart from this budget, and wear them for a week first. Otherwise go in your usual pair, and decide afterwards."]
      - ["I might switch to {value} as my everyday footwear, though it isn't settled. Should I plan the outfit round them?", "No, plan it round the pair you own today. If you do change before the celebration, try everything on together once more."]
    called_off:
      - ["I gave up my earlier idea of changing to {value}, so I'll be going in my usual footwear.", "Then you already know that your feet will be comfortable. Look the pair over this week, so there is time for cleaning or a small repair."]
      - ["I never got the {value} I once talked about, and I'm not going to. Plan the clothes for what I've been wearing all along.", "I will. Choose an outfit that you have worn with that pair before and liked, and leave shoes out of the spending altogether."]
    questions:
      current: ["What's my everyday footwear now?", "What do I wear on my feet most days at the moment?", "Which kind of footwear do I currently go about in?"]
      past: ["As of {date}, what was my everyday footwear?", "As of {date}, what did I wear on my feet most days?"]
  - id: shoe_size
    comes_up_in: gifts
    domains: [home, money]
    label: what my shoe size is
    cues: [my shoe size, my shoes are size]
    changes: never
    values:
      - {value: size 35, aliases: ["35"], who: {sex: [female]}}
      - {value: size 36, aliases: ["36"], who: {sex: [female]}}
      - {value: size 37, aliases: ["37"], who: {sex: [female]}}
      - {value: size 38, aliases: ["38"]}
      - {value: size 39, aliases: ["39"]}
      - {value: size 40, aliases: ["40"]}
      - {value: size 41, aliases: ["41"]}
      - {value: size 42, aliases: ["42"]}
      - {value: size 43, aliases: ["43"], who: {sex: [male]}}
      - {value: size 44, aliases: ["44"], who: {sex: [male]}}
      - {value: size 45, aliases: ["45"], who: {sex: [male]}}
    stated:
      - ["<<I take {value} in shoes>>. Could I borrow a pair for the day and save some money?", "Yes, ask someone with the same size a week ahead. Walk around in them for a while first, since two pairs of one size can fit differently."]
      - ["<<My shoes are {value}>>, and I may need a better pair for this. What should I look for?", "Choose a plain pair that you will wear again, and pay for it from the clothes money. Try on both shoes, and check that your toes have room."]
      - ["<<I wear {value} shoes>>. Is it safe to let someone else pick up a pair for me to wear that day?", "Only if the seller will exchange them. Send a paper outline of your foot along with the size, and try them on as soon as they come."]
      - ["<<My feet are {value}>>, and the cheap shoes often sell out in that size. When should I look for a pair for the celebration?", "Start this week, and ask when more are coming in. If nothing fits, clean a pair that you already own instead of buying the wrong size."]
    passing:
      - ["I saw some nice second-hand shoes in {value}, which is my size. Would they do for the celebration?", "Yes, if the soles are sound and they feel comfortable. Clean them inside and out, and let them air for a few days before you wear them."]
      - ["My good shoes are {value}, the same as I always wear, but they are stiff. Can I soften them before the day?", "Wear them at home with socks for half an hour each day. If one spot still rubs, cover that part of your foot before you go."]
    other:
      - ["{who} wears {value} shoes and needs a pair too. Can that come out of this budget?", "Only if there is some left from the clothes money, so buy the gift first. Have {him} try the shoes on, as sizes differ between makers."]
      - ["{who} takes {value} in shoes and asked me to look for a pair while I'm out for the gift. What should I check?", "Check that the soles bend and the stitching is firm, and ask whether {he} can exchange them. Keep that money apart from the gift money."]
      - ["I'd also like to get shoes for {who}, whose feet are {value}. Should I buy them on the same trip?", "That would save a journey, if you can pay for them outside this budget. Measure a pair that fits {him} well, and take the length with you."]
      - ["{who} has {value} feet and has offered to lend me shoes for the day. How do I tell if they will do?", "Try them on well beforehand and walk for ten minutes. If your heel slips or your toes press, thank {him} and wear your own."]
    questions:
      current: ["What is my shoe size?", "Which size do I take in shoes?", "If I order shoes for myself, what size should I ask for?"]
      other: ["What is my {role}'s shoe size?", "Which size of shoe does my {role} wear?"]
constraints:
  - id: rash
    comes_up_in: gifts
    aversion: true
    domains: [home, sport_health, money]
    share: 0.3
    rules_out:
      wool: [woollen, woolly, merino, tweed, cashmere, knitting, crochet]
      nickel: [costume jewellery, metal bangles]
      latex: [rubber gloves, rubber bands, balloons]
      leather: [suede, loafers, moccasins, ankle boots]
    implied:
      wool:
        - ["<<Wool has always given me a rash>>, so I can't wear anything with it in.", "Keep to cotton or linen, and check the label of anything new or borrowed, since blends can do it too. For warmth, wear two light layers."]
        - ["<<My skin comes up in red patches whenever I touch wool>>. That goes for handling the gift as well.", "Then choose a gift with none in it, and use cotton if any cloth is involved. Ask the seller what a fabric is made of before you pick it up."]
        - ["I have to be careful about borrowing smart clothes, because <<I have itched badly in wool since I was a child>>.", "Ask about the material first, especially with jackets and shawls, which often contain it. A lining doesn't protect your neck and wrists, so choose cotton all through."]
        - ["<<I can never wear anything woollen without my skin flaring up>>. What else looks smart?", "Well-pressed cotton looks just as smart, and a thick weave hangs nicely. Wear the outfit for an hour at home first, to be sure that it doesn't irritate you."]
      nickel:
        - ["<<Nickel has always given me a rash>>, so cheap jewellery is out for the outfit.", "Use cloth, wood or glass for any decoration instead. Check buckles and the backs of buttons too, and cover any that would touch your skin with a small patch."]
        - ["<<My skin blisters wherever nickel touches it, and it has for years>>. What should I watch for in party clothes?", "Look at zips, hooks, studs and watch straps. Choose clothes with ties or plastic buttons where you can, since sweat on a long day makes the reaction worse."]
        - ["Keep shiny metal trinkets out of this, because <<I have been allergic to nickel since I was young>>.", "I'll leave them out of both the outfit and the gift. Cloth, paper, wood and glass are all safe for you to handle, and string can replace any pins or clips."]
        - ["<<Cheap metal always makes my skin itch for days, because of the nickel in it>>. Someone may offer to lend me a chain for the day.", "Thank them and say no, as you can't tell what is under the plating by looking. A scarf or a flower will dress up the outfit without any risk."]
      latex:
        - ["<<Latex has always made my skin swell and itch>>, and family parties often have balloons.", "Ask the hosts ahead of time whether they could use paper decorations, and don't help to blow any up. Tie your gift with string, and leave the room if your breathing is affected."]
        - ["<<I have had a latex allergy for years>>. Is there anything to avoid in the clothes or the wrapping?", "Avoid bare elastic in waistbands and cuffs, and choose a drawstring if you can. For the gift, use ribbon in place of rubber bands, and check the label on any glue."]
        - ["Nothing made of stretchy rubber, please, as <<latex gives me a rash every time I touch it>>.", "Then keep the gift to cloth, wood, glass or food, and wrap it in paper. Check that any elastic in your outfit is fully covered by fabric."]
        - ["<<I can never wear rubber gloves, because latex raises welts on my hands>>. I may be asked to help clear up at the party.", "Offer to carry dishes or stack the seats, or take your own vinyl gloves. Leave any balloons for someone else to take down, since they are the same material."]
      leather:
        - ["<<Leather has always given me a rash>>, so no smart belt or strap of that kind.", "A woven cloth belt or a sash will look neat, and a fabric bag can carry the gift. Check the trim and lining of anything you borrow as well."]
        - ["<<My skin has never been able to bear leather>>. People keep offering to lend me formal shoes for these events.", "It's best to refuse, as most formal pairs have it inside even when the outside is different. Clean your own pair well, and nobody is likely to notice."]
        - ["Keep hide and suede out of the gift too, since <<I get sore, red skin whenever I handle leather>>.", "Then pass over wallets, cases and anything with that kind of handle. Cloth, wood and glass give you plenty of choice, and you can wrap them without trouble."]
        - ["<<I have been allergic to leather for many years>>. What can I use to finish the outfit?", "Choose small items in cotton, canvas or straw. Ask the seller about straps and edging, because a thin strip is easy to miss and would rub all day."]
    requests:
      - wordings:
          - "I may choose one of four prizes in a raffle. Which should I rule out?"
          - "A neighbour is giving away four things. Which shouldn't I take?"
          - "Friends have four ideas for my birthday present. Which should I steer them away from?"
        options:
          wool: [A soft merino scarf, A knitted Shetland hat]
          nickel: [A chrome-plated alloy bracelet, A silver-look costume necklace]
          latex: [A natural rubber pillow, A stretchy rubber wristband]
          leather: [A soft suede waistcoat, A stitched cowhide wristband]
      - wordings:
          - "A relative has offered to lend me one of four things for a party. Which should I refuse?"
          - "A market stall has four things on offer that I could wear. Which would I regret buying?"
        options:
          wool: [A tweed jacket, A lambswool shawl]
          nickel: [A plated metal neck chain, A watch with a cheap metal strap]
          latex: [A watch with a natural rubber strap, A pair of natural rubber sandals]
          leather: [A suede jacket, A watch with a calfskin strap]
      - wordings:
          - "Four jobs are going at a charity sale. Which should I leave to others?"
          - "A stallholder wants a hand with one of four tasks. Which should I decline?"
          - "I've offered to help in a shop for an afternoon. Which of four chores should I pass on?"
        options:
          wool: [Folding the merino shawls, Unpacking the tweed jackets]
          nickel: [Counting the loose coins, Untangling the plated necklaces]
          latex: [Blowing up the balloons, Sorting the rubber bands]
          leather: [Brushing the suede jackets, Unpacking the calfskin wallets]
  - id: shunned_colour
    comes_up_in: gifts
    aversion: true
    domains: [relationships, home, money]
    share: 0.3
    rules_out:
      yellow: [mustard yellow]
      blue: [navy, turquoise, indigo]
      purple: [lilac, violet, mauve]
    implied:
      yellow:
        - ["<<I never wear yellow>>, so keep that out of the outfit.", "That leaves plenty of festive choices, such as green, deep red or white. Look closely at prints and borders, where a little of it often turns up."]
        - ["<<I have refused to put on anything yellow for years>>. What if the family picks it for everyone to wear?", "Tell them early, and offer to wear a plain, quiet shade that won't stand out in photographs. You could use their colour on the gift wrapping instead."]
        - ["If I borrow something, it will have to be another colour, because <<yellow is the one colour I will never be seen in>>.", "Say so when you ask, before anyone goes to the trouble of fetching things. Name two colours that you do like, which makes it easy for them to help."]
        - ["<<Yellow clothes have always made me look ill, so I don't wear them>>. What else is cheerful enough?", "Try coral, bright green or a clear red. Hold the cloth under your chin in daylight, and pass over mustard and gold shades, which would have the same effect."]
      blue:
        - ["<<I never wear blue, in any shade>>. Smart clothes so often come in it.", "They do, so tell the seller or lender at the start. Grey, brown and dark green look just as formal, and they go well with a white or cream top."]
        - ["<<I have kept blue out of my clothes for many years>>, and I won't make an exception for this.", "There's no need to. Build the outfit round a warm colour or a plain light one, and check dark cloth in daylight, since navy can be hard to recognise indoors."]
        - ["Suggest a colour for me, but remember that <<blue is something I will never put on>>.", "Deep green or wine red would suit a family celebration. If your clothes are plain, one small item in either colour is enough and will cost very little."]
        - ["<<I have always disliked myself in blue and own nothing in it>>. What if relatives want us all to match in that?", "Let them know now, while plans can still change. Offer to wear grey or white, which will sit well beside the others in a photograph."]
      purple:
        - ["<<I never wear purple>>, even for a celebration.", "Then look at green, red or cream for a festive touch. Check patterned cloth in daylight, because some dark reds turn out to be closer to plum."]
        - ["<<Purple has been the one colour I won't put on since I was young>>. Keep it out of any extras too.", "I'll keep it out of scarves, trim and everything else you wear. Pick one colour that you like from your outfit, and repeat it in a single small item."]
        - ["A relative may offer me something to wear, but <<I always refuse clothes in any shade of purple>>.", "Mention that before they choose, and say that it includes the pale shades. If the offer has already been made, thank them and say that your outfit is settled."]
        - ["<<I have not worn purple for years and never will again>>. What else looks rich enough for the day?", "Dark green, deep red and warm brown all look rich, especially in a cloth with a slight shine. Good pressing will add more than the colour does."]
      black:
        - ["<<I never dress in black>>, so the usual dark formal clothes won't do.", "Lighter clothes suit a happy occasion anyway. Grey, tan or deep green will look formal enough, and brown goes with all three for a belt or bag."]
        - ["<<I have worn nothing black for many years, not even small things>>. Please plan the outfit without it.", "Then choose brown or a natural shade for the small items, and a colour you enjoy for the rest. Check linings and trim on anything that you borrow."]
        - ["People say that a dark outfit is the safe choice, but <<black is a colour I will never wear>>.", "A plain outfit in any quiet colour is just as safe. Try soft grey or olive, and make sure that it fits well and is freshly pressed."]
        - ["<<Wearing black has always made me feel sad, so I don't do it>>. What can I reuse for other events instead?", "Mid-grey or warm brown will go to nearly any event. Keep the main piece plain, and add something bright for happy days like this one."]
    requests:
      - wordings:
          - "A shop will swap my gift for one of four scarves. Which should I rule out?"
          - "A neighbour is giving away four scarves. Which would I leave in the drawer?"
          - "Friends are picking a scarf for my birthday. Which should I steer them away from?"
        options:
          yellow: [The mustard cotton scarf, The canary cotton scarf]
          blue: [The navy cotton scarf, The cobalt cotton scarf]
          purple: [The violet cotton scarf, The mauve cotton scarf]
          black: [The ebony cotton scarf, The jet cotton scarf]
      - wordings:
          - "I can join any of four teams at a community fun event. Which should I avoid?"
          - "Volunteers at a fair are split into four crews. Which is wrong for me?"
          - "Which of four groups in a parade should I stay out of?"
        options:
          yellow: [The group in lemon sashes, The group in sunflower caps]
          blue: [The group in sapphire sashes, The group in azure caps]
          purple: [The group in amethyst sashes, The group in plum caps]
          black: [The group in onyx sashes, The group in raven caps]
      - wordings:
          - "A tailor has four bargains in my size. Which should I pass over?"
          - "I'm borrowing something smart for a wedding. Which of four should I decline?"
          - "Which of these four raffle prizes would be wasted on me?"
        options:
          yellow: [A daffodil linen jacket, A buttercup linen tunic]
          blue: [A cornflower linen jacket, An ultramarine linen tunic]
          purple: [A lilac linen jacket, A lavender linen tunic]
          black: [A coal-dark linen jacket, An obsidian linen tunic]
preferences:
  - id: tradition
    comes_up_in: gifts
    topic: customs and traditions
    domains: [relationships, childcare, elder_care, dining, entertainment]
    trait: openness
    direction: -1
    levels:
      low:
        description: I take a modern approach, and mark occasions in my own way.
        wish: favour modern ways of doing things
        shown:
          - ["<<I never bother with the old customs>>, so the gift needn't be what people are supposed to give.", "Then choose purely by what they would enjoy or use. Wrap it simply, and hand it over whenever you get a quiet moment with them."]
          - ["<<I have always preferred new styles to ceremonial dress>>. I won't be wearing what the elders expect.", "Wear something current that you feel good in, and keep it neat. A warm greeting for the older guests usually matters more to them than the clothes."]
          - ["Leave out any rituals, because <<inherited rules have never meant anything to me>>.", "There will be none in the plan. Bring the gift, say something in your own words, and spend your time with the people you came to see."]
          - ["<<I always skip the rites and do something fresh instead>>. How can I make the gift less old-fashioned?", "Add a short recorded message or a recent photograph, and leave off the formal wording. Choose a plain, simple design over the kind that has always been given."]
        became:
          - ["<<Lately I've let all the old observances go>>. I'd like this gift and outfit to be free of them.", "Then ignore what is usually given and worn, and go by their tastes and yours. If someone expects a formal part from you, tell them kindly beforehand."]
          - ["I've changed my outlook, and <<these days custom has no say in what I do>>.", "That widens your choice and may save money, as there are no ceremonial extras to buy. Get one thing that they will use, and wear what you like best."]
      middle:
        description: I keep the customs that matter to me and adapt the others.
        wish: blend custom with a modern touch
        shown:
          - ["<<I always follow the main rites and skip the minor ones>>. How does that work for the gift?", "Include the one token that your family would really miss, in a small size. Choose the rest of the gift freely, and don't worry about the finer rules of presenting it."]
          - ["<<I usually wear one traditional piece with everyday clothes>>, as I like a bit of old and a bit of new.", "Do that here too. Let the traditional piece stand out by keeping everything else plain, and you may not need to buy anything."]
          - ["Make it partly old-style and partly new, because <<I have always held on to about half of the old ways>>.", "Choose a present that suits life today, and give it with the greeting that your elders would use. For clothes, try a familiar local cloth in a simple, current cut."]
          - ["<<I like to honour the old forms, but always in a shorter, updated version>>. What would that look like here?", "Greet the elders first and give the usual good wishes in a sentence or two. After that, be as informal as you like with the present and what you wear."]
        became:
          - ["<<Recently I've taken to following some old ways and updating the rest>>. Can the plan do both?", "Yes. Pick the one practice that means most to you, whether in dress or in giving, and do it properly. Decide everything else by what is useful and comfortable."]
          - ["My view has shifted, and <<these days my celebrations are half old-style and half new>>.", "Then divide it that way here. Let either the outfit or the gift follow the family's old practice, and make the other one entirely your own choice."]
      high:
        description: I treasure tradition, and mark occasions the way they were handed down.
        wish: favour customary ways of doing things
        shown:
          - ["<<I always celebrate exactly as our forebears did>>. The gift has to be the proper one.", "Then put the gift money first towards what your family has always given at such a celebration. Present it in the accepted manner, and treat my ideas as small extras."]
          - ["<<I have never gone to a family celebration in anything but our full ceremonial dress>>.", "Then that settles the outfit. Take it out early to air, check every piece, and use the clothes money for cleaning or repairs."]
          - ["Nothing new-fashioned, please, because <<I never leave out a single one of the old rites>>.", "Then go through the rites in order, and list what each needs you to bring or wear. Pay for those things first, and arrive early enough to do them without hurry."]
          - ["<<The ways of our ancestors have always guided what I give and wear>>. Can I follow them on this budget?", "Usually you can, since the right item matters more than its size. Give a modest amount of the proper thing, and borrow any part of the dress that you lack."]
        became:
          - ["<<Over recent months I've come to care about observing every old rite properly>>. I want to get this one right.", "Think back to how it was done when you were young, including the colours, the wrapping and the words. Check any doubtful point before you spend the money."]
          - ["I've gone back to my roots, and <<these days I celebrate just as our ancestors did>>.", "Then choose the gift that they would have brought, made locally if possible, and wear the old style of dress. Begin early, as those things can take longer to find."]
  - id: family_involvement
    comes_up_in: gifts
    topic: involving my family
    domains: [relationships, childcare, elder_care, money]
    trait: agreeableness
    levels:
      low:
        description: I make my own decisions, and let my relatives know afterwards.
        wish: leave the wider family out of it
        shown:
          - ["<<I never ask my relations before I choose anything>>, so I won't be checking this with them.", "Then go by what you know of the people yourself. Pick something that is still useful if they get two, and you won't need to compare with anyone."]
          - ["<<My people only ever hear about my choices once they're made>>. I don't want a group discussion about the gift.", "There needn't be one. Choose it and get it ready, and if anyone asks, just say that yours is already taken care of."]
          - ["No joint present with the cousins, because <<I have always kept my kin out of my plans>>.", "Then give something complete in itself, within your own budget. If a collection is started, tell them early that you are bringing your own."]
          - ["<<I always settle things alone, without any opinions from my relations>>. That includes what I wear.", "Then try the outfit on in daylight and trust your own eye. The time and place of the celebration will tell you enough about how smart to be."]
        became:
          - ["<<These last months I've stopped asking my relations what they think>>. I'll choose this one without them.", "Then give yourself a day to pick the gift and the clothes, and don't reopen it. They can see both at the celebration."]
          - ["I've changed how I do things, and <<these days my kin get no say in my choices>>.", "Then skip any step that means asking round. Keep the gift and its price to yourself until the day, so that there is nothing to debate."]
      middle:
        description: I consult my relatives on big matters, and settle the rest myself.
        wish: bring relatives in on the big points only
        shown:
          - ["<<I always ask the family about major things and never about small ones>>. Which part of this is worth asking about?", "Ask about the main gift, so that it isn't doubled or out of step with the others. The wrapping and your own clothes are small enough to decide alone."]
          - ["<<My habit is to take the important questions to my relations and handle the details alone>>.", "Then put one question to them, about how much people are giving this time. Once you know that, choose the item and your outfit without going back to them."]
          - ["I'll check one or two points first, as <<my relations get a say in my serious choices but not my everyday ones>>.", "Make those points the kind of gift and how formal the day is. One short talk should cover both, and the colours and shopping are then up to you."]
          - ["<<I usually bring my people in on about half my choices, the weightier half>>. How should I split this?", "Share the choice of present with them, since it concerns the whole family. Keep what you wear and where you shop as your own business."]
        became:
          - ["<<Lately I've started asking the family about major things only>>. Is this one of those?", "Mostly it isn't. Ask only whether a shared present is planned, because that would change how you use the money, and decide the other things yourself."]
          - ["I've found a new balance, and <<these days my relations advise me on serious questions while I handle the small ones>>.", "Then mention the gift and its rough cost to one of them before you go ahead. There's no need to bring up your clothes or the wrapping."]
      high:
        description: I involve my relatives in everything, and like deciding things together.
        wish: bring the wider family in on it
        shown:
          - ["<<I never choose anything, large or small, until all my relations have had their say>>. I'll need time for that.", "Then take two or three ideas to them now, and agree on a day for the answer. Ask about the clothes in the same talk, and spend nothing until then."]
          - ["<<Every plan of mine goes round all my kin first, and I like it that way>>. How should I put this one to them?", "Tell them your limit and your favourite ideas, and ask what each of them is bringing. Leave out the people receiving the gift, so that it stays a surprise."]
          - ["I'd like the cousins and everyone else in on this, because <<I always talk over even my smallest choices with all my relations>>.", "Then get them together once, and show them the gift ideas and your outfit. They may want to join in on the present, or have things to lend."]
          - ["<<I always want all my people to weigh in, even on what I wear>>.", "Show them two outfits and let them pick, then do the same with the gift. Offering just two choices lets everyone take part and still reach an answer in time."]
        became:
          - ["<<Over recent weeks I've started taking every choice to all my relations>>. I want them to share in this too.", "Then ask each of them for one gift idea, and agree on the best as a group. Invite someone to come along when you get it, and to look over your clothes."]
          - ["I've grown much closer to my kin, and <<these days I talk each little thing over with them all first>>.", "Then treat this plan as a first draft to bring to them. Do that in the next day or two, so there is still time for whatever you all agree on."]
