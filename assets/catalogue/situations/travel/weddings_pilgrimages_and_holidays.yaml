situations:
  - id: travel.pilgrimage_walk
    need: physical
    who: {age: [18, 58]}
    where: [home]
    when: {hours: [7, 23]}
    emotion: nervousness
    label: agreeing to walk a pilgrimage with my aunt
    summary: Agreed to keep an aunt company on a three-day pilgrimage on foot, ending at a {detail}.
    thought: What if she has to carry my bag?
    implicit: [tradition, pace]
    detail:
      values: [cave, lake, hilltop | hill, waterfall, tomb | grave, spring]
      questions:
        - What kind of place did my aunt's walking pilgrimage end at?
        - I agreed to walk for three days with my aunt. What were we walking to?
    advice:
      - walk daily and add ten minutes every few days
      - do two long walks on back-to-back days each week
      - run every errand on foot with your bag loaded
      - join your aunt for practice walks at her pace
    opening:
      terse: "Agreed to join my aunt's pilgrimage to a {detail}. Three days on foot."
      casual: "My aunt made a vow to walk to a {detail} that pilgrims go to, and she needs company, and somehow that's me. Three days on foot. She's made of wire and determination, and I've never walked three days in a row for anything."
      formal: "I have agreed to accompany my aunt on a pilgrimage to a {detail}. It will take three days on foot, which is more than I have ever attempted."
      plain: "My aunt made a vow to walk to a {detail} where pilgrims go, and I am going with her. It is three days on foot. I have never walked that far."
      reply: "That's a generous thing to give her. How long do you have to get ready?"
    follow:
      terse: "Five weeks."
      casual: "Five weeks, which sounded like loads until I said it out loud."
      formal: "We set out in about five weeks."
      plain: "I have five weeks."
      reply: "Enough to make a real difference. Check with a clinic first if you have any health worries, then {advice}."
    feeling:
      terse: "Nervous I'll let her down."
      casual: "I'm nervous I'll conk out halfway and ruin the thing she's promised."
      formal: "I am nervous of failing her partway."
      plain: "I am nervous that I won't finish and will spoil her vow."
      reply: "It matters to her, so it weighs on you. Pilgrim routes are walked by all sorts, and most of them go slowly."
    masked:
      - "<<I question everyone who has done it about the people who collapse, and then I sleep badly>>. I am all right with the walk."
      - "It is a kind thing to do for your aunt. Five weeks is a useful amount of time."
    asks:
      blisters:
        want: "a way to prevent blisters"
        terse: "How to avoid blisters?"
        casual: "Tell me about blisters. How do I finish with skin on my feet?"
        formal: "How can I prevent blisters on the way?"
        plain: "How do I keep from getting blisters?"
        reply: "Wear footwear you've already worn in, air your feet at every long rest, and cover any hot spot with tape the moment you feel it."
      carry:
        want: "to know how much to carry"
        terse: "How much should I carry?"
        casual: "How heavy can my bag be before I start hating it?"
        formal: "What weight of luggage is reasonable for such a walk?"
        plain: "How heavy should my bag be?"
        reply: "No more than a tenth of your own weight, water included. One spare outfit, a covering for the night, a light and any medicines are most of it."
      aunt:
        want: "the signs that my aunt needs to stop"
        terse: "What signs mean my aunt should stop?"
        casual: "She'll never admit she's struggling. What do I watch for?"
        formal: "Which signs would tell me that my aunt must stop?"
        plain: "She never says when she is tired. What should I watch for?"
        reply: "Going quiet, stumbling or being unable to finish a sentence means rest and water. Chest pain, confusion or fainting means medical help straight away, vow or no vow."
      manners:
        want: "guidance on behaving well among pilgrims"
        terse: "Any manners I should know?"
        casual: "I'm going as the sidekick. How do I avoid offending anybody on the way?"
        formal: "How should a companion behave among the pilgrims?"
        plain: "How should I behave so I don't offend the pilgrims?"
        reply: "Ask your aunt about dress, food and shoes, as each route has its customs. Beyond that, leave silent walkers in peace and ask before taking photographs."
    closing:
      terse: "Training starts now."
      casual: "Right, legs, you heard. Five weeks. Thanks!"
      formal: "Thank you. I will begin preparing at once."
      plain: "Thank you. I have five weeks to get my legs ready."
      reply: "Go slower on the first day than feels necessary. The people who hurry then are the ones limping on the third."

  - id: travel.missed_the_ceremony
    need: psychological
    who: {age: [18, 52]}
    where: [transit, venue, visiting]
    when: {hours: [9, 22]}
    emotion: disappointment
    label: getting home from the wedding whose ceremony I had missed
    summary: Reached a cousin's wedding after the ceremony because a {detail} blocked the road.
    thought: Nine hours, to help stack the chairs.
    implicit: [family_involvement, spending]
    detail:
      values: [landslide | mudslide | rockfall, protest | demonstration, fallen tree | tree, overturned lorry | lorry | truck, procession | parade, broken bridge | bridge]
      questions:
        - What blocked the road and made me miss my cousin's wedding ceremony?
        - I got to my cousin's wedding too late for the ceremony. What held me up on the road?
    advice:
      - ask the couple to take you through the photos themselves
      - collect everyone's clips and watch them in order
      - invite the couple for a small meal of your own
      - record the blessing you meant to give in person
    opening:
      terse: "Home {when} from my cousin's wedding. Missed the ceremony. A {detail} blocked the road."
      casual: "Got back {when} from my cousin's wedding, or what was left of it. Nine hours on the road, thanks to a {detail}, and I ran in wearing my best clothes just as they were stacking the chairs."
      formal: "I returned {when} from my cousin's wedding, a long way off. The road there was blocked by a {detail}, and I arrived after the ceremony had ended."
      plain: "I got back {when} from my cousin's wedding. The trip there took nine hours because of a {detail}. When I arrived, they were already putting the chairs away."
      reply: "All that way, and stopped by something no one could have planned for. Did you see the couple at all?"
    follow:
      terse: "Two minutes, as they left."
      casual: "For about two minutes, through a window, as they were being driven off."
      formal: "For two minutes only, as they were leaving."
      plain: "Only for two minutes, as they were leaving."
      reply: "So they know you came, and that will stay with them. To have some share in the day, {advice}."
    feeling:
      terse: "So disappointed. Can't be redone."
      casual: "I'm just so disappointed. It's not as if they'll do it again for me."
      formal: "I am deeply disappointed, since it cannot be repeated."
      plain: "I am so disappointed. The wedding can't be held again for me."
      reply: "No, it can't, and you did everything right to be there. It's fair to be sore about that for a while."
    masked:
      - "<<I waited a year to dance at that wedding, and the music was over before I heard a note>>. That is how journeys go."
      - "Nine hours on the road shows how much you care for your cousin. The couple saw that you came."
    asks:
      apology:
        want: "to know whether I owe an apology"
        terse: "Do I owe them an apology?"
        casual: "Should I be saying sorry to them, even though it wasn't my doing?"
        formal: "Ought I to apologise to the couple?"
        plain: "Should I say sorry to them, even though it was not my fault?"
        reply: "It wasn't your fault, so just tell them, 'I so wanted to see it.' Keep the road story short, so they don't end up consoling you."
      gift:
        want: "a way to get my gift to the couple"
        terse: "Still have their gift. How to send it?"
        casual: "In the rush I brought their present home again! How do I get it to them?"
        formal: "I still have their gift. How should I deliver it?"
        plain: "I forgot to give them their gift. How can I send it?"
        reply: "Send it with the next relative going that way, and tell the couple it's coming. Late gifts get noticed properly, since they arrive alone."
      margin:
        want: "a rule for how early to travel to events"
        terse: "How early should I travel next time?"
        casual: "For the next wedding, how much spare time is enough?"
        formal: "How much margin should I allow for such events in future?"
        plain: "How early should I leave for the next wedding?"
        reply: "For anything over four hours away, arrive the day before if you can. Failing that, leave one departure earlier than you think you need to."
      remarks:
        want: "an answer for relatives who call me late"
        terse: "Relatives say I should've left earlier. What do I say?"
        casual: "One uncle keeps saying I should have set off earlier. What do I tell him?"
        formal: "How should I answer relatives who say I left too late?"
        plain: "My uncle keeps saying I should have left earlier. What do I tell him?"
        reply: "'Nobody wishes that more than I do. Tell me the best bit.' It's hard to go on scolding someone who has asked you for a story."
    closing:
      terse: "Thanks. I'll do that."
      casual: "Thanks. At least the outfit's barely used."
      formal: "Thank you. That is some consolation."
      plain: "Thanks. At least they know I came."
      reply: "The wedding was one day, and you have the whole marriage to turn up for."

  - id: travel.wrong_wedding
    need: psychological
    where: [venue, visiting]
    when: {hours: [9, 22]}
    emotion: embarrassment
    label: getting home from the trip where I ate at the wrong wedding
    summary: Went to the wrong wedding in {other_city} and was eating {detail} before noticing.
    thought: I told the bride's mother she hadn't changed a bit.
    implicit: [directness, tradition]
    detail:
      from: dish
      questions:
        - What did I eat when I went to the wrong wedding?
        - Which dish did I help myself to at a stranger's wedding?
    advice:
      - ask the hall to pass on a note of thanks
      - send the couple a small gift through the hall
      - ring the hall and leave your good wishes for them
      - give the price of a meal to charity in their honour
    opening:
      terse: "Back {when} from {other_city}. Went to the wrong wedding. Ate their {detail}."
      casual: "I got home {when} from a wedding in {other_city}, and I have to confess I attended two. Wrong hall. I'd greeted the elders and was halfway through a plate of {detail} when the couple came in and I'd never seen them before."
      formal: "I came home {when} from a wedding in {other_city}, where I first entered the wrong hall. I was already eating their {detail} when I realised."
      plain: "I got home {when} from a wedding in {other_city}. I went to the wrong hall first. I was eating {detail} when the couple came in, and I did not know them."
      reply: "At a big wedding everyone assumes you're from the other side. How did you get out?"
    follow:
      terse: "Crept out. Feel I owe them."
      casual: "Backwards, smiling, and found the right one next door. I feel I owe those people something."
      formal: "I left as quietly as I could, but feel that I owe them something."
      plain: "I left quietly and found the right one next door. I feel I owe them something."
      reply: "One plate won't have been missed, but a gesture would give them a lovely story. You could {advice}."
    feeling:
      terse: "Hugely embarrassed. I'd greeted everyone."
      casual: "I'm dying of embarrassment. I hugged somebody's grandmother."
      formal: "I am still thoroughly embarrassed by it."
      plain: "I am so embarrassed. I even hugged someone's grandmother."
      reply: "Your offence was being warm to strangers on a happy day. There are much worse things to be caught at."
    masked:
      - "One wrong hall is nothing. <<My story for the family is that the road was slow, and they must never learn whose food I ate>>."
      - "Two weddings side by side are easy to mix up. You did reach the right one in the end."
    asks:
      photos:
        want: "to know what to do about being in their photos"
        terse: "I'm in their photos. Should I do anything?"
        casual: "I'm in at least one of their group photos. Front row. Do I do anything?"
        formal: "I appear in their group photographs. Should I do anything about it?"
        plain: "I am in one of their photos. Should I do anything?"
        reply: "Nothing at all. Every wedding album has one person whom neither family can identify, and you'll give them years of pleasant argument."
      tell:
        want: "to know whether to tell the real hosts"
        terse: "Tell the real hosts why I was late?"
        casual: "Do I tell the right couple why I turned up late and not very hungry?"
        formal: "Should I tell my real hosts why I was late?"
        plain: "Should I tell the right couple why I was late?"
        reply: "I would, now that their big day is safely over. You can add that you tried two weddings and liked theirs best."
      check:
        want: "a way to confirm I am at the right venue"
        terse: "How to check the venue next time?"
        casual: "All those halls look alike. How do I check I've got the right one?"
        formal: "How can I confirm that I am at the correct venue?"
        plain: "How can I check that I am at the right hall?"
        reply: "Say both of the couple's names to someone at the door, and don't sit down until you've seen one face you know."
      envelope:
        want: "to know what to do about a misdelivered gift"
        terse: "Nearly gave them my gift. Could I have got it back?"
        casual: "I came this close to handing over my gift. Could I have asked for it back?"
        formal: "Had I handed over my gift, could I have asked for its return?"
        plain: "I almost gave them my gift. Could I have asked for it back?"
        reply: "Yes, through whoever was minding the gift table rather than the couple. Having the right names written on the outside makes that conversation very short."
    closing:
      terse: "Hope they're happy, whoever they are."
      casual: "Thanks. I wish them a long and happy life, whoever they are."
      formal: "Thank you. I wish both couples every happiness."
      plain: "Thank you. I wish both couples a good life."
      reply: "Two sets of good wishes for one fare. As wedding trips go, that's efficient."

  - id: travel.tight_connection
    need: environmental
    who: {means: [high]}
    where: [home]
    when: {hours: [7, 24]}
    emotion: nervousness
    label: the flight change that left me fifty minutes to connect
    summary: Had a flight retimed, leaving fifty minutes to change planes in {detail}.
    thought: It will be the furthest gate. It is always the furthest gate.
    implicit: [risk, spending]
    detail:
      values: [Dubai, Istanbul, Singapore, Doha, Frankfurt, Amsterdam]
      questions:
        - At which airport was I left with only fifty minutes to change planes?
        - The airline retimed my flight and squeezed my connection. In which city?
    advice:
      - ask the airline for a free move to a later connection
      - choose a seat near the front and take hand luggage only
      - request an earlier first flight at no charge
      - keep it, and note the next two onward flights
    opening:
      terse: "Airline retimed my flight. Now fifty minutes to change planes in {detail}."
      casual: "Got one of those cheerful 'small change to your trip' messages from the airline. The small change is that my nice long stop in {detail} is now fifty minutes. I've seen the map of that airport, and it has its own horizon."
      formal: "The airline has altered the time of my first flight, with the result that I now have only fifty minutes to change planes in {detail}."
      plain: "The airline changed my trip. I had a long stop in {detail}, but now I have only fifty minutes to change planes. That airport is very big."
      reply: "That's tight, since gates close well before departure. Are both flights on a single booking?"
    follow:
      terse: "Yes, one booking."
      casual: "Yes, all one booking, I did at least get that right."
      formal: "They are both on the same booking."
      plain: "Yes, they are on one booking."
      reply: "Good, then the airline normally has to get you there if a late arrival makes you miss it. I'd {advice}."
    feeling:
      terse: "Nervous I'll miss the second flight."
      casual: "I'm nervous already and I'm still in my own home."
      formal: "The thought of it makes me quite nervous."
      plain: "I am nervous already, and I have not even left home."
      reply: "It's the kind of thing that depends on everyone except you. The likely worst case is some dull hours in a terminal."
    masked:
      - "That is how it goes with flights. <<I have learned the airport map by heart, and in my dreams the gate shuts just as I reach it>>."
      - "Fifty minutes is short in a big airport. Having both flights on one booking helps you."
    asks:
      luggage:
        want: "to know what happens to a checked bag"
        terse: "Would a checked bag make it?"
        casual: "If I check a suitcase, can it run as fast as I can?"
        formal: "Would checked luggage be transferred in time?"
        plain: "Will my suitcase get onto the second plane in time?"
        reply: "Often, but short connections are where bags most commonly get left. It would usually follow on a later flight, so keep medicines and a change of clothes with you."
      missed:
        want: "the steps to take if I miss the flight"
        terse: "What do I do if I miss it?"
        casual: "Say I get there and the door's shut. What do I do first?"
        formal: "What should I do first if I miss the connection?"
        plain: "What do I do first if I miss the plane?"
        reply: "Join the transfer desk queue and contact the airline while you stand in it. Ask about meals and a bed, and keep every receipt."
      security:
        want: "to know whether I face security again"
        terse: "Security again in transit?"
        casual: "Will they make me do the whole belt-and-trays business again in the middle?"
        formal: "Will I have to pass through security again in transit?"
        plain: "Will I have to go through security again there?"
        reply: "Assume so, though it depends on the route. Empty your pockets before landing, and ask the airline whether you also face passport control or need a transit visa."
      insurance:
        want: "to know whether insurance covers the risk"
        terse: "Does travel insurance cover this?"
        casual: "Is this the sort of thing that travel insurance covers?"
        formal: "Would travel insurance cover a missed connection?"
        plain: "Does travel insurance pay for a missed flight like this?"
        reply: "Some policies cover missed connections, but many require a minimum gap between flights, often two hours or more. Read that clause, and keep the airline's message about the change."
    closing:
      terse: "Opening the booking now."
      casual: "Okay, opening the booking now. And I'm wearing shoes I can run in."
      formal: "Thank you. I will look at the booking now."
      plain: "All right, I will look at my booking now."
      reply: "Check the times again a couple of days before you fly. A schedule that has moved once can move twice."

  - id: travel.view_of_a_wall
    need: environmental
    who: {means: [middle, high]}
    where: [venue, transit]
    emotion: disappointment
    label: getting home from the hotel where my window faced a wall
    summary: Paid extra for a hotel room with a view of the {detail} and got a wall.
    thought: I had chosen which chair I would sit in.
    implicit: [directness, self_reliance]
    detail:
      values: [sea | ocean, lake, mountains | mountain, river, old town, forest | woods]
      questions:
        - What had I paid extra for a view of at the hotel where I got a wall?
        - My hotel window faced a wall. What was it supposed to look out on?
    advice:
      - write to the manager asking for the supplement back
      - raise it with whoever took the booking, photos attached
      - ring the hotel and propose a specific partial refund
      - ask for a free night in the room you were promised
    opening:
      terse: "Home {when} from a hotel. Paid extra for a view of the {detail}. Got a wall."
      casual: "Came back {when} from my two nights away. I'd paid extra for a room looking out on the {detail}, and I flung open the curtains on a wall. With a pipe on it. I got to know that pipe very well."
      formal: "I returned {when} from a short hotel stay. Although I had paid extra for a view of the {detail}, my window faced a blank wall."
      plain: "I came back {when} from two nights at a hotel. I paid extra for a room with a view of the {detail}. My window faced a wall."
      reply: "You paid for one particular thing and didn't get it. Does your booking mention the view in writing?"
    follow:
      terse: "Yes. And I photographed the wall."
      casual: "It does, in black and white, and I took several portraits of the wall."
      formal: "It does, and I also have photographs of the wall."
      plain: "Yes, it does, and I took photos of the wall."
      reply: "Then you have a good case, even after checking out. While it's recent, {advice}."
    feeling:
      terse: "Disappointed. Saved up for that."
      casual: "I'm disappointed more than cross. That window was the whole point of going."
      formal: "I was very disappointed, as the view was my reason for going."
      plain: "I am disappointed. I went there for that view."
      reply: "A refund can return the money, but it can't give you the stay you had been looking forward to."
    masked:
      - "A window is nothing, really. <<For months I imagined my first cup of tea with that view, and I drank it facing bricks>>."
      - "You booked one thing and were given another. The photos and the booking will both be useful."
    asks:
      review:
        want: "help wording a fair review"
        terse: "Wording for a fair review?"
        casual: "Help me write a review that's fair but saves the next person."
        formal: "How might I word a fair review of the hotel?"
        plain: "Can you help me write a fair review?"
        reply: "Keep to facts: 'Booked and paid for a view. My room faced a wall, photo attached.' Add one thing they did well, which makes readers trust the rest."
      listings:
        want: "a way to see through hotel listings"
        terse: "How to see through listings?"
        casual: "How do I read these listings so I'm not fooled again?"
        formal: "How can I judge hotel listings more shrewdly?"
        plain: "How do I check a room before booking so I am not fooled?"
        reply: "Look at guests' photos before the hotel's, and read the recent middling reviews. Treat 'partial', 'side' and 'glimpse' as meaning that you'll have to lean out."
      desk:
        want: "a way to get a room changed on arrival"
        terse: "Next time, how do I get my room changed?"
        casual: "Next time, how do I get them to move me on the spot?"
        formal: "How should I request a different room on arrival?"
        plain: "Next time, how do I get them to change my room?"
        reply: "Go back to the desk before you unpack, with the booking open. If they say they're full, ask to be moved the next morning, when other guests leave."
      worth:
        want: "to know whether a view is worth paying for"
        terse: "Is a view ever worth extra?"
        casual: "Is paying for a view ever worth it, or am I a mug?"
        formal: "Is it generally worth paying more for a view?"
        plain: "Is it ever worth paying more for a view?"
        reply: "It's worth it only if you'll spend daylight hours in the room. Otherwise take the cheaper one and spend the difference on breakfast somewhere with the same outlook."
    closing:
      terse: "Will chase it up."
      casual: "Right, I'm chasing it. The pipe would want me to."
      formal: "Thank you. I will pursue the matter."
      plain: "I am going to ask for my money back."
      reply: "Give them a week to answer, and get whatever they offer in writing."

  - id: travel.different_word
    need: psychological
    where: [transit, visiting, shop]
    when: {hours: [9, 22]}
    emotion: curiosity
    label: getting back from the trip where an everyday thing had a different name
    summary: Found that people in {other_city} use a quite different word for a {detail}.
    thought: Where along the road does one word stop and the other begin?
    implicit: [detail, sociability]
    appeals: {novelty: high}
    detail:
      values: [bucket | pail, comb, towel, spoon, pillow, padlock | lock]
      questions:
        - What did I ask for on my trip, only to find they use another word for it?
        - Which everyday object turned out to have a different name on my trip?
    advice:
      - ask people from different places to name the same ten objects
      - get the oldest person you know talking about lost words
      - listen to a radio phone-in from that region
      - start a collection of local words, one from every trip
    opening:
      terse: "Back from {other_city} {when}. Asked for a {detail} there. They use another word entirely."
      casual: "Something's been on my mind since I got back from {other_city} {when}. I asked for a {detail} in a shop there and got a blank stare. Ended up miming it. Same country, and they've got a completely different word!"
      formal: "I returned from {other_city} {when}. In a shop there, I discovered that they use an entirely different word for a {detail}, and mine was not understood."
      plain: "I got back from {other_city} {when}. I asked for a {detail} in a shop there and they did not understand me. It is the same country, but they use another word."
      reply: "Household words are often the most local of all, because we learn them at home. Did you notice any others?"
    follow:
      terse: "A few. Want to find more."
      casual: "A few, once I started listening. Now I want to find more of them."
      formal: "Several, and I would now like to discover more."
      plain: "Yes, a few. Now I want to find more."
      reply: "You've stumbled into what dialect researchers do for a living. A good way in is to {advice}."
    feeling:
      terse: "Really curious about it."
      casual: "It's made me so curious. I keep picking things up and wondering what else they're called."
      formal: "It has left me intensely curious."
      plain: "Now I am curious what other things are called there."
      reply: "It's a good itch to have. You had taken that word for the thing's real name, and it turns out to be one of several."
    asks:
      origin:
        want: "to understand how regional words arise"
        terse: "How do words end up different?"
        casual: "How does that even happen? Did somebody just decide?"
        formal: "How do such regional differences come about?"
        plain: "Why do places have different words for the same thing?"
        reply: "Places trade with different neighbours and borrow different words, or one keeps an old term that the other drops. A river or a range of hills is enough to keep them apart."
      correct:
        want: "to know which word is the correct one"
        terse: "Whose word is correct?"
        casual: "Go on, settle it. Who's saying it right, them or me?"
        formal: "Is either of the two words more correct?"
        plain: "Whose word is right, theirs or mine?"
        reply: "Each is right where it lives. The one in schoolbooks is usually just the word used wherever the schoolbooks were printed."
      accent:
        want: "to know why I pick up accents when away"
        terse: "Why did I start copying their accent?"
        casual: "By the second day I was talking like them. Why do I do that?"
        formal: "Why did I find myself adopting their accent?"
        plain: "Why did I start talking like them after one day?"
        reply: "People drift towards the speech of whoever they want to get on with, mostly without noticing. Linguists call it accommodation, and it wears off at home."
      fading:
        want: "to know whether local words are dying out"
        terse: "Are local words dying out?"
        casual: "With everyone watching the same videos, will we all end up talking alike?"
        formal: "Are regional words likely to disappear in time?"
        plain: "Will local words die out now that we all watch the same videos?"
        reply: "Many are fading, especially names for old tools and farm work. But young people keep inventing local slang, so new differences appear as the old ones go."
    closing:
      terse: "Interesting. I'll keep listening."
      casual: "Love it. I'm going to be unbearable about this for weeks."
      formal: "Thank you. I will listen more attentively from now on."
      plain: "I like this. I am going to ask people about their words."
      reply: "Try asking what people call the burnt bit at the bottom of the pot. Nearly everywhere has its own word for that."

  - id: travel.hill_outing
    need: physical
    who: {age: [18, 72]}
    where: [outdoors]
    when: {hours: [8, 18]}
    emotion: joy
    label: the hill I climbed on a day trip
    summary: Climbed a hill on a day trip and saw a {detail} from the top.
    thought: For ten minutes I did not need anything.
    implicit: [tradition, planning]
    appeals: {exertion: high, outdoors: high}
    detail:
      values: [rainbow, eagle, train, hot-air balloon | balloon, waterfall, deer]
      questions:
        - What did I see from the top of the hill on my day trip?
        - I climbed a hill on a day out and spotted something from the summit. What was it?
    advice:
      - take an easy stroll on flat ground each day
      - rub your thighs with a little warm oil
      - hold a hot damp towel on them for ten minutes
      - lie down and pedal slowly in the air
    opening:
      terse: "Day trip {when}. Climbed a hill, saw a {detail} from the top. Legs sore."
      casual: "Took myself off on a day trip {when} and climbed a hill for no reason except that there was a path. Got to the top, wheezing, and right there in front of me, a {detail}! My legs are not speaking to me now."
      formal: "On a day trip {when} I climbed a hill, and was rewarded with the sight of a {detail} from the summit. My legs are now rather sore."
      plain: "I went on a day trip {when} and climbed a hill. At the top I saw a {detail} right in front of me. Now my legs are very sore."
      reply: "A fine reward for following a path. Is it a general ache, or a sharp pain in one spot?"
    follow:
      terse: "General. Front of both thighs."
      casual: "Just a general ache down the front of both thighs. I sit down in instalments."
      formal: "It is a general ache at the front of both thighs."
      plain: "It is just an ache in the front of both thighs."
      reply: "That's ordinary muscle soreness, and should clear within the week. For comfort in the meantime, {advice}."
    feeling:
      terse: "Pure joy up there."
      casual: "I was so happy up there I said 'oh!' out loud to nobody."
      formal: "Those minutes at the top were pure joy."
      plain: "I was so happy up there."
      reply: "You got there on your own legs and weren't expecting anything, which is how the best of those moments arrive."
    asks:
      downhill:
        want: "to know why going down was harder"
        terse: "Why was going downhill harder?"
        casual: "Coming down was worse than going up! How is that fair?"
        formal: "Why was the descent harder on my legs than the climb?"
        plain: "Why was coming down harder than going up?"
        reply: "Going down, your thighs act as brakes, working while they stretch, which strains them more. Shorter steps and a stick take much of that away."
      breath:
        want: "a way to climb without losing my breath"
        terse: "How to climb without gasping?"
        casual: "How do people stroll up hills chatting, without sounding like a pump?"
        formal: "How can I climb without becoming so breathless?"
        plain: "How can I climb a hill without getting out of breath?"
        reply: "Start slower than feels natural and shorten your stride as it steepens. If you can't speak a full sentence, ease off until you can."
      carry:
        want: "to know what to take up a hill"
        terse: "What to take next time?"
        casual: "I went up with nothing but my phone. What should I have had?"
        formal: "What ought I to carry on another such climb?"
        plain: "I only took my phone. What else should I have taken?"
        reply: "At least a litre of water, some food, an extra layer and a light. Tell someone which hill, and when you expect to be down."
      photo:
        want: "to know why my photos of the view look flat"
        terse: "Why do my photos look flat?"
        casual: "My photos make it look like a small bump. Where did the view go?"
        formal: "Why do my photographs fail to capture the view?"
        plain: "Why does the hill look so small in my photos?"
        reply: "A phone's wide lens shrinks distant things and gives no sense of depth. Put a rock, a branch or a person in the foreground, and the scale comes back."
    closing:
      terse: "Worth every step."
      casual: "Worth every creak. I'm already eyeing up other hills."
      formal: "Thank you. It was worth every step."
      plain: "It was worth it. I want to climb another one."
      reply: "Go again within a few weeks and you'll ache much less. Muscles remember a hill surprisingly well."

  - id: travel.hidden_in_my_bag
    need: psychological
    with: partner
    where: [transit, visiting]
    emotion: love
    label: getting home from the trip when my partner hid something in my bag
    summary: "Found a {detail} that {name} had hidden in the luggage for a trip away."
    thought: All that grumbling about my packing, and it was a cover story.
    implicit: [privacy, spending]
    detail:
      values: [photograph | photo | picture, flower, drawing | sketch, handkerchief | hanky, bracelet | bangle, seashell | shell]
      questions:
        - What did my partner hide in my bag before my trip?
        - While away, I found something my partner had slipped into my luggage. What was it?
    advice:
      - slip it into your partner's pocket and say nothing
      - hide a favourite treat where it'll be found midweek
      - say plainly what it was like to find it
      - keep it on show somewhere you both pass daily
    opening:
      terse: "Back from {other_city} {when}. While away, found a {detail} {who} hid in my bag."
      casual: "Got home from {other_city} {when}, and I have to tell someone. First night there, worn out, strange bed, I unroll my spare clothes and out drops a {detail}. It had been smuggled in by {who} while I wasn't looking."
      formal: "I came home from {other_city} {when}. While unpacking there, I found a {detail} that {who} had secretly tucked among my clothes."
      plain: "I got home from {other_city} {when}. On my first night there, I found a {detail} inside my spare clothes. It was {who} who hid it there for me."
      reply: "So {name} was thinking ahead to you opening that bag far from home. Have you said anything about it?"
    follow:
      terse: "Not yet. Nor has {he}."
      casual: "Not a word, and neither has {he}. We're both just being very polite and smiling."
      formal: "I have not, and {he} has not mentioned it either."
      plain: "No, and {he} has not either. We just smile at each other."
      reply: "Then it's your move, and a small one will do. You could {advice}."
    feeling:
      terse: "I do love {him}."
      casual: "I sat on that bed and loved {him} so much it hurt my throat."
      formal: "It reminded me how dearly I love {him}."
      plain: "When I found it, I loved {him} so much."
      reply: "It took {him} a minute to do and it reached you all that way off. That's somebody who knows you well."
    asks:
      keep:
        want: "a way to keep the little gift safe"
        terse: "How do I keep it from getting damaged?"
        casual: "I'd like it to last for years. How should I look after it?"
        formal: "How can I preserve it for the long term?"
        plain: "How can I keep it safe for many years?"
        reply: "Whenever it's put away, make sure it is quite dry and fold it in plain paper, out of the sun. Note the date and the trip on the paper."
      empty_handed:
        want: "a remedy for coming home without a present"
        terse: "I brought {him} nothing. Bad?"
        casual: "And I came home with nothing for {him} but washing. How bad is that?"
        formal: "I brought nothing back for {him}. Does that matter?"
        plain: "I brought nothing home for {him}. Is that bad?"
        reply: "It wasn't a trade, so don't worry. Tell {him} about one thing you saw there and wished {he} could have seen. That says as much as any souvenir."
      apart:
        want: "a way to stay close on future trips"
        terse: "How to stay close when I'm away?"
        casual: "Our calls when I'm away are all 'have you eaten'. How do we do better?"
        formal: "How might we keep in closer touch when I travel?"
        plain: "Our calls are always the same when I am away. How can we make them better?"
        reply: "Swap one odd detail from the day, as a photo or a ten-second voice note. It gives the other person something to picture."
      small:
        want: "to understand why small gestures matter so much"
        terse: "Why does something so small hit so hard?"
        casual: "Why did that tiny thing get to me more than any proper present?"
        formal: "Why should so small a gesture be so affecting?"
        plain: "Why did that small thing mean more than a real present?"
        reply: "No occasion required it. It's proof of being thought about when you weren't in the room, which we rarely get to see."
    closing:
      terse: "Thanks. Got a plan."
      casual: "Thanks. I'd better stop grinning at my phone or {he}'ll know."
      formal: "Thank you. I know what I will do."
      plain: "Thanks. I keep smiling, so {he} will soon guess why."
      reply: "It may be worth checking the bag's other pockets too. People who hide one thing sometimes hide two."

  - id: travel.old_pilgrim
    need: physical
    where: [outdoors, worship, venue]
    when: {hours: [8, 18]}
    emotion: admiration
    label: the very old pilgrim who passed me on the steps
    summary: Was overtaken on the steps to a hilltop shrine by an old pilgrim carrying {detail}.
    thought: She was not even trying to beat me.
    implicit: [exertion, competition]
    detail:
      values: [flowers | flower, firewood | wood, coconuts | coconut, candles | candle, blankets | blanket, bananas | banana]
      questions:
        - What was the old pilgrim carrying when she passed me on the steps?
        - A woman of ninety overtook me on the way up to a shrine. What was her load?
    advice:
      - climb a few steps daily at a pace you could talk at
      - stand up from a seat ten times before each meal
      - take the sloping way whenever there's a choice
      - walk for twenty minutes at the same hour each day
    opening:
      terse: "Visited a hilltop shrine {when}. Pilgrim of ninety passed me on the steps, carrying {detail}."
      casual: "Went along with some relatives to see a hilltop shrine {when}. Hundreds of steps. I'm having my third little rest when a pilgrim of ninety, I asked, comes past with a bundle of {detail} and tells me I'm doing very well."
      formal: "While visiting a hilltop shrine {when}, I was overtaken on the steps by a pilgrim of ninety, who was carrying a bundle of {detail}."
      plain: "I climbed hundreds of steps to a shrine {when} with some relatives. While I was resting, a woman of ninety walked past me carrying a bundle of {detail}."
      reply: "Ninety, and carrying a load as well. Did you find out the secret?"
    follow:
      terse: "'Never stopped going.' I want legs like hers."
      casual: "She said she's just never stopped going. I'd like some of whatever she's got."
      formal: "She said only that she had never stopped going. I would like to follow her example."
      plain: "She said she just never stopped going. I want to be like her."
      reply: "The research agrees with her: a little, kept up, does most of the good. As far as your health allows, {advice}."
    feeling:
      terse: "Full of admiration for her."
      casual: "I admire her more than anyone famous I can think of."
      formal: "I was filled with admiration for her."
      plain: "I admire her more than anyone I know."
      reply: "She must have made that climb a great many times. It's heartening to see how much is still possible at ninety."
    asks:
      technique:
        want: "the technique for climbing many steps"
        terse: "Is there a technique for steps?"
        casual: "She sort of flowed up. Is there a technique to steps?"
        formal: "Is there a technique for climbing a long flight of steps?"
        plain: "What is the best way to climb many steps?"
        reply: "Put the whole foot on each step, lean slightly forward, and keep one slow rhythm. Hurrying and resting by turns costs more than plodding."
      late:
        want: "to know whether it is ever too late to get stronger"
        terse: "Ever too late to get stronger?"
        casual: "Do you have to have been at it all your life? Is it ever too late to get stronger?"
        formal: "Is it ever too late in life to gain strength?"
        plain: "Can a person still get stronger late in life?"
        reply: "It seems it's never too late. In trials, even frail people in their nineties became markedly stronger within a couple of months of supervised exercise."
      knees:
        want: "to know whether steps wear out the knees"
        terse: "Don't steps ruin knees?"
        casual: "I always thought all that climbing wore your knees out. Doesn't it?"
        formal: "Does regular climbing not wear out the knees?"
        plain: "Doesn't all that climbing wear out the knees?"
        reply: "For most people, regular moderate use strengthens the muscles that protect them. Swelling, locking or sharp pain is different, and needs looking at."
      offer:
        want: "to know whether I should have offered help"
        terse: "Should I have offered to carry her load?"
        casual: "Should I have offered to take her bundle? Not that I could have."
        formal: "Ought I to have offered to carry her bundle?"
        plain: "Should I have offered to carry her bundle?"
        reply: "Offering once is always courteous. For many pilgrims the carrying is part of the offering, though, so she would probably have declined."
    closing:
      terse: "She's my example now."
      casual: "Thanks. Whenever I want to give up on anything I'll hear her behind me."
      formal: "Thank you. I will keep her example in mind."
      plain: "Thank you. I will think of her when I want to give up."
      reply: "She'd probably be puzzled to be anyone's example. As far as she knows, she only went up the hill again."

  - id: travel.snapped_on_the_way
    need: psychological
    with: sibling
    with_age: [16, 95]
    where: [transit]
    emotion: remorse
    label: blaming my sibling for tickets that were in my own bag
    summary: "Shouted at {name} over lost tickets, then found them inside a {detail}."
    thought: I said 'you always do this', and it was not even true.
    implicit: [directness, family_involvement]
    detail:
      values: [sock | socks, lunchbox | lunch box | tiffin, hat | cap, notebook, towel, phone case | phone cover]
      questions:
        - What were the tickets inside, after I had blamed my sibling for losing them?
        - I shouted at my sibling over lost tickets and then found them in my own bag. What were they tucked inside?
    advice:
      - ring and apologise without mentioning how tired you were
      - go round in person with something good to eat
      - send a voice note that needs no answer
      - own up in front of the family, then again privately
    opening:
      terse: "Shouted at {who} {when} for losing our tickets. They were in my bag, inside my {detail}."
      casual: "Travelling home {when}, I tore into {who} in front of a whole station for losing our tickets. Really went for it. Then I opened my own bag and there they were, inside my {detail}, where I'd put them to be safe."
      formal: "On our way home {when}, I shouted at {who} for losing our tickets. I then found them in my own bag, inside my {detail}."
      plain: "On the way home {when}, I shouted at {who} in the station for losing our tickets. Then I found them in my own bag, inside my {detail}."
      reply: "That's a horrible moment to find you had them all along. Did you apologise there and then?"
    follow:
      terse: "Just mumbled. Silent ride home."
      casual: "I mumbled 'found them', and we rode all the way home in silence."
      formal: "I only mumbled something, and we travelled home in silence."
      plain: "No. I only said I found them, and we did not speak after that."
      reply: "Then {he} is still waiting for a proper apology, and it isn't too late. I would {advice}."
    feeling:
      terse: "Feel awful. So sorry."
      casual: "I feel so guilty. I keep seeing {him} turning out {his} pockets for me."
      formal: "I am sincerely sorry for the way I spoke to {him}."
      plain: "I feel guilty. I keep thinking of {him} searching {his} pockets."
      reply: "That regret is worth passing on just as you've put it. It will mean more to {name} than any explanation."
    asks:
      temper:
        want: "to understand why travel shortens tempers"
        terse: "Why does travel make people snap?"
        casual: "What is it about stations that turns me into that person?"
        formal: "Why do tempers fray so easily when travelling?"
        plain: "Why do I lose my temper when I travel?"
        reply: "Hunger, noise, poor sleep and a deadline all arrive together. Panic then looks for someone to blame, and picks the person least likely to walk off."
      system:
        want: "a system for looking after tickets"
        terse: "Better system for tickets?"
        casual: "I clearly can't be trusted with safe places. What's a better system?"
        formal: "What would be a more reliable way of keeping tickets?"
        plain: "What is a better way to keep my tickets?"
        reply: "One pocket, the same on every trip, and say aloud that they're going in. Take a photo of them as soon as they're bought."
      pause:
        want: "a way to catch myself before accusing"
        terse: "How to stop myself next time?"
        casual: "How do I catch it next time, before it's out of my mouth?"
        formal: "How can I check myself before making an accusation?"
        plain: "How do I stop myself before I blame someone?"
        reply: "Have a sentence ready: 'Let's both look.' It gives the panic something to do, and you search your own bag first."
      teasing:
        want: "a way to take the teasing that will follow"
        terse: "What if {he} never lets me forget?"
        casual: "You know {he}'ll bring this up for the next twenty years. How do I take it?"
        formal: "How should I respond if {he} keeps reminding me of it?"
        plain: "What do I do if {he} teases me about this for years?"
        reply: "With good grace, since teasing usually means you've been forgiven. 'I deserved that' ends it faster than any defence."
    closing:
      terse: "Will put it right today."
      casual: "Okay. I was loud enough being wrong, I can be clear about being sorry."
      formal: "Thank you. I will put things right with {him}."
      plain: "All right. I will say sorry properly."
      reply: "Give {him} room to be a bit stiff at first. Most families get over far worse quarrels than this."
