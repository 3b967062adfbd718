storylines:
  - id: money.clearing_a_debt
    title: the effort to clear a debt
    goal: pay off the debt
    who: {means: [low, middle], age: [20, 90]}
    weight: 1.5
    stages:
      - id: start
        summary: Faced up to a debt of {money_large} and resolved to clear it.
        emotion: nervousness
        thought: At least now it has a size.
        next: {setback: 1}
        talk:
          - terse: "Added up what I owe. {money_large}. Want it gone."
            casual: "I finally did the thing I've been dodging and added up everything I owe. It comes to {money_large}. It was only ever a bit here and a bit there, and they've been breeding in the dark. I want it gone."
            formal: "I have at last added up my debts, which come to {money_large} in all. I have resolved to pay them off."
            plain: "I added up all the money I owe, and it comes to {money_large}. I was afraid to count it before. Now I want to pay it all back."
            reply: "Adding it up is the step that people put off longest. Who is it owed to?"
          - terse: "A lender, a shop, a cousin. Only the lender charges."
            casual: "A lender, a shop and a cousin. The lender's the only one charging interest, the cousin just looks at me."
            formal: "To a lender, a shop and a cousin. Only the lender charges interest."
            plain: "A lender, a shop and my cousin. I pay interest only to the lender."
            reply: "Then, after food and housing, anything spare goes to the lender, since that debt grows. Give the other two a small regular amount and tell them the plan."
          - terse: "Someone's offered one new loan to cover all. Good?"
            casual: "Somebody's offered me one big new loan to pay off the lot. Is that clever or stupid?"
            formal: "I have been offered a single new loan to cover all three. Would that be wise?"
            plain: "Someone offered me one big loan to pay all three. Should I take it?"
            reply: "Be wary, as it would put interest on two debts that are now free. Compare the total you'd repay, and never pay a fee in advance to get a loan."
          - terse: "Been avoiding my cousin because of it."
            casual: "The part I hate most is my cousin. We used to talk all the time, and now I take a different street."
            formal: "What I regret most is that I have been avoiding my cousin because of it."
            plain: "The worst part is my cousin. We used to talk a lot, and now I stay away."
            reply: "The silence may be hurting more than the money. Go and say: 'I haven't forgotten, and this is what I can pay each month.' Then talk about something else, as you used to."
        retold:
          - plain: "I owe {money_large}, and I have not wanted to think about it. Now I have decided to pay off this debt. How do I make a plan?"
            casual: "I've stopped avoiding my debt, which stands at {money_large}, and I want to clear it. Can you help me put a plan together?"
            reply: "Yes. Take it in this order:\n- Note who you owe, how much, and what each one adds in interest or fees.\n- Work out what comes in during a poor month.\n- Take away food, housing, medicine and necessary travel.\n- Keep a little of what's left for surprises. The remainder is your monthly payment.\n- Pay the least that's allowed on each debt, and put everything else on the one that grows fastest.\n- Pay on the day money reaches you, and get a receipt every time.\nChoose an amount you can keep up, even if it looks small, and borrow nothing new meanwhile. Once you know the monthly sum, you can see roughly when you'll finish. Is it one debt or several?"
          - plain: "Just one, from a savings and loan group. They add interest every month."
            casual: "It's all with one savings and loan group, and they add interest monthly."
            reply: "That keeps it simple. Ask them for the exact amount owing today, and whether interest is charged only on what's left. If it is, each extra payment saves you money."
          - plain: "What do I say when I go to see them?"
            casual: "How should I open the conversation with them?"
            reply: "Say: 'I want to pay this off, and I've worked out what I can bring each month. Can we agree on that amount and a date?' Ask for a copy of whatever you agree."
      - id: setback
        after_days: [35, 75]
        summary: Paid off a third of the debt, then missed a payment.
        emotion: disappointment
        thought: Weeks of going without, and one bad week eats it.
        next: {cleared: 3, stretched: 2}
        talk:
          - terse: "Debt update: paid off a third. Then missed a payment."
            casual: "I was doing so well with the debt. A third of it gone, I'd been saying no to everything, I was practically a saint. Then there was a funeral to travel to for a distant relation, and I missed a payment to the lender."
            formal: "I had repaid a third of my debt, but an unavoidable expense has now caused me to miss a payment to the lender."
            plain: "I paid back a third of my debt. Then I had to travel to the funeral of a distant relative, and I missed a payment to the lender."
            reply: "A third is real progress, and one missed payment doesn't erase it. Have you spoken to the lender?"
          - terse: "No. Ignoring the calls."
            casual: "I've been watching the phone ring, if that counts."
            formal: "I have not. I am afraid that I have been avoiding the calls."
            plain: "No. They call me, but I do not answer."
            reply: "Ring them first, with a sum and a date you can really keep, and ask for any late fee to be dropped. Keep a record, and report any threats."
          - terse: "How do I stop it happening again?"
            casual: "There'll always be something, though. How do I stop the next thing knocking me over?"
            formal: "How can I prevent the next surprise from having the same effect?"
            plain: "Something else will happen one day. How can I be ready for it?"
            reply: "Hold back a little from each spare amount until you have one payment in reserve. A slightly slower plan that survives surprises finishes sooner."
        retold:
          - plain: "A third of my debt is paid. But this month I had to buy medicine, and I missed my payment to the loan group."
            casual: "I'd cleared a third of my debt, and then I had to pay for medicine and missed this month's payment to the loan group."
            reply: "Medicine had to come first, and the third you've paid stays paid. Are you well now, and do they know why you missed it?"
          - plain: "I am well now. They do not know yet. Can you write a message for me?"
            casual: "I'm fine now, but I haven't told them anything. Could you draft a message?"
            reply: "Here's one you can send, or say in person:\n'Hello. I'm sorry that I missed this month's payment. I had to buy medicine, and there was not enough left. As you know, I have already paid back a third of the loan, and I mean to pay all of it. I can make my usual payment next month. May I spread the missed one over the three months after that? Please also tell me if there is a late fee, and whether you could drop it this once. Thank you.'\nChange the three months to whatever you can really manage. Send it before they contact you, and keep their answer. If you have the receipt for the medicine, offer to show it."
          - plain: "A friend says I should borrow from someone else to cover it."
            casual: "A friend suggested taking a quick loan elsewhere to cover the gap."
            reply: "I'd avoid that. Quick loans usually cost far more than a late fee, and you'd have two payments to find next month. Hear what the group says first."
      - id: cleared
        after_days: [75, 110]
        goal: achieved
        summary: Made the last payment and cleared the debt.
        emotion: relief
        thought: The phone rang and I just answered it.
        talk:
          - terse: "Debt's cleared. All of it."
            casual: "It's gone. The debt, the whole thing, lender, shop and cousin. I made the last payment and then stood outside for a bit not knowing what to do with my arms. I don't owe anybody anything."
            formal: "I am very glad to tell you that I have made the final payment, and that my debt is now entirely cleared."
            plain: "My debt is all paid. I have paid the lender, the shop and my cousin, and now I owe nothing to anyone."
            reply: "That's months of small refusals added together, and you came back from a setback to do it. Who was paid last?"
          - terse: "Cousin. Said he'd never doubted me."
            casual: "The cousin, who said he'd never doubted me and then counted it twice."
            formal: "My cousin, who assured me that he had never doubted it."
            plain: "My cousin. He said he always trusted me, but he counted the money twice."
            reply: "Let him have his version. Get written confirmation from the lender that nothing is owing, and keep it for good."
          - terse: "Stomach still drops when the phone rings."
            casual: "My stomach hasn't heard the news, though. It still drops every time the phone goes."
            formal: "I find that I still feel a moment of dread whenever the telephone rings."
            plain: "I still get scared every time my phone rings."
            reply: "You spent months bracing for those calls, and the habit takes a while to fade. If the lender does ring, it may well be to offer a new loan, and you can simply say no."
          - terse: "What now with the spare money?"
            casual: "What do I do with the money that isn't marching out of the door any more?"
            formal: "What should I do with the money that used to go on repayments?"
            plain: "What should I do with the money I used to pay each month?"
            reply: "Have one modest celebration. Then put half of the old payment into savings each month, so that you won't need to borrow in the next emergency."
        retold:
          - plain: "I gave the loan group my last payment. The whole debt is finished!"
            casual: "I've made the final payment to the loan group, so the debt is completely cleared!"
            reply: "Congratulations! You kept going for months, even after the missed payment. Did they give you anything to show that it's paid?"
          - plain: "Not yet. What should I ask them for?"
            casual: "Nothing so far. What exactly should I be asking for?"
            reply: "Ask for a signed, dated note with your name, saying that the loan is fully paid and nothing more is due. Get back anything you left with them as security. Take a photo of the note and keep both."
          - plain: "They say I can borrow a bigger amount now. How do I say no politely?"
            casual: "They've already offered me a larger loan. How do I decline and stay on good terms?"
            reply: "Try: 'Thank you for trusting me. I don't need a loan now, but I'd like to hear about saving with you.' Ask how easily you could take savings out before you put any in."
      - id: stretched
        after_days: [55, 110]
        goal: dropped
        summary: Gave up on clearing the debt soon and settled for small long-term payments.
        emotion: sadness
        thought: It will be living with me for a good while, so we had better be civil.
        talk:
          - terse: "Given up on clearing the debt soon. Agreed tiny payments over years."
            casual: "I've stopped trying to beat the debt. The sums only worked if I never ate properly or had any bad luck. So I went to the lender and we've agreed tiny payments that go on for years. No grand finish for me."
            formal: "I have abandoned my aim of clearing the debt quickly, and have instead agreed to very small payments over several years."
            plain: "I cannot pay off my debt quickly and still eat well. I went to the lender, and we agreed on small payments for some years."
            reply: "Going to them and renegotiating took some courage. Is the amount you owe still growing?"
          - terse: "No. Interest's frozen if I keep paying."
            casual: "No, they've frozen the interest, as long as I don't miss any."
            formal: "No, the interest is frozen provided that I keep up the payments."
            plain: "No. They stopped the interest, but I must not miss a payment."
            reply: "That's a good concession, because every payment now shrinks it. Make sure you have it in writing, and keep each receipt."
          - terse: "What if I'm ill and miss a payment?"
            casual: "Years is a long time to have no bad luck, though. What happens if I get ill and miss one?"
            formal: "What would happen if illness caused me to miss a payment?"
            plain: "What happens if I get ill and cannot pay one month?"
            reply: "Ask the lender now whether one late payment would restart the interest, and have the answer added to the agreement. When you can, put one payment aside, and always ring before the due date."
          - terse: "Still feels like failing."
            casual: "It still feels like I lost, though. I wanted to come and tell you it was gone."
            formal: "It nevertheless feels like a failure."
            plain: "I still feel that I failed. I wanted the debt to be gone."
            reply: "You wanted to be free of it, so that's a real loss. But you began with a debt you couldn't look at, and now have one that's under control."
        retold:
          - plain: "I have given up on finishing my debt soon. The loan group agreed to take a small amount each month, for three years."
            casual: "Clearing my debt quickly has turned out to be beyond me. The loan group has agreed to small monthly payments over three years instead."
            reply: "That's not the ending you wanted, but a payment you can keep up protects your food and health. Has the agreement been put on paper?"
          - plain: "They will write it this week. What must it say?"
            casual: "They're drawing it up this week. What should I make sure it covers?"
            reply: "Before you sign, check that it shows:\n- How much you owe today, after everything you've already paid.\n- The monthly amount, and the day it's due.\n- Any interest, and the total you'll have paid by the end.\n- The date of the last payment.\n- What happens if you're late once.\n- That you can pay early without a fee.\n- That this replaces the old agreement.\nMake sure the monthly amount is bigger than the monthly interest, or the debt will never shrink. Take someone you trust, and have every line read out to you both. Don't sign a page with empty spaces, or promise land or belongings that weren't part of the first loan. Leave with your own signed copy."
          - plain: "Three years is long. How do I stop thinking about it every day?"
            casual: "Three years feels like a long time. How do I keep it from being on my mind constantly?"
            reply: "Give it one day a month. Pay, put the receipt away and mark off one of the thirty-six payments. When it comes to mind on other days, remind yourself that nothing is due until then."
    moods:
      - feeling: ashamed
        emotion: embarrassment
        lines:
          - ["Someone asked me about my debt in front of other people. <<I wanted to hide my face. I feel like a low and worthless person for owing money.>> What can I say next time?", "Say: 'That's private, and I'm dealing with it.' Then talk about something else. Many good people owe money, often some of those listening, and working to pay it back is something to respect."]
          - ["I have not told my closest friend about my debt. <<I think so badly of myself for it that I cannot look her in the eye.>> How do I tell her?", "Pick a private moment and say: 'I owe some money and I'm paying it back. I'm not asking for any, I just didn't want to hide it from you.' She's likely to think much more kindly of you than you do."]
      - feeling: determined
        emotion: optimism
        lines:
          - ["I have been looking at my debt again. <<I will beat it. I do not care how hard it gets, I will not quit.>> Where can I find a bit more to pay?", "Go through one week's spending and choose a single thing to stop, leaving food and medicine alone. Then look for something unused that you could sell. Put that money towards the debt on the day you get it."]
          - ["About the money I owe: <<I have made a promise to myself to pay every last coin, and nothing will turn me from it.>> How can I track my progress?", "Draw twenty boxes, each standing for an equal part of the debt. Fill one in whenever you've paid that much, and keep the page with your receipts. Check it against the lender's figure every few months."]
      - feeling: resentful
        emotion: anger
        lines:
          - ["I keep thinking about the interest on my debt. <<They get rich from my hard times while I go without. It is unfair, and I hold it against them.>> Can I ask them to lower it?", "You can. Ask how much interest you've paid so far, then say: 'I want to finish this loan. Will you lower the rate if I pay on a fixed day?' A free debt adviser can tell you whether the rate is legal."]
          - ["While I struggle with my debt, people I once helped do nothing for me. <<I gave when they needed it, and I cannot forgive how they forgot.>> Should I say something?", "Yes, to one of them, in private. Try: 'Things are tight for me, and it hurt that you haven't asked.' They may not know. If any of them still owes you money, ask for it by a set date."]
      - feeling: calm
        emotion: relief
        lines:
          - ["I thought about my debt today, and <<my breathing stayed slow and my mind was quiet and steady>>. What is useful to do while I feel this way?", "Do the job you usually put off. Gather your receipts, check what's left to pay, and note the next date. You could also decide now what you'd cut first in a bad month."]
          - ["The debt is still there, but <<I am at ease about it today. Nothing in me is racing or tight.>> How can I keep this feeling?", "Notice what helped, such as sleep, a walk or knowing the numbers, and repeat it. Keep money matters to one set time each week, in daylight, and leave them alone before bed."]

  - id: money.saving_for_wheels
    title: the saving for a motorbike
    goal: save up for a motorbike
    who: {vehicle: [none], age: [18, 60], employment: [employed, homemaker, student], means: [low, middle]}
    weight: 1.5
    stages:
      - id: start
        summary: Began saving for a second-hand motorbike.
        emotion: desire
        thought: To leave when I am ready, and not when something turns up.
        next: {middle: 1}
        talk:
          - terse: "Starting to save for a second-hand motorbike."
            casual: "I was standing at the roadside waiting for a ride, again, watching other people sail past, and something in me snapped. I'm going to save up for a motorbike. Second-hand, any colour, as long as it goes when I do."
            formal: "I have decided to begin saving for a second-hand motorbike, as I am tired of depending on other transport for every journey."
            plain: "I spend so much time by the road, waiting for a ride. I have decided to save for a used motorbike."
            reply: "That could give you back a good many hours. Do you have anything put by yet?"
          - terse: "{money_medium}. Long way to go."
            casual: "I've got {money_medium}, which I think buys one mirror and part of a seat."
            formal: "I have {money_medium}, so there is a long way to go."
            plain: "So far I have {money_medium}."
            reply: "It's a start. Move a set amount aside the moment any money comes in, to somewhere that takes effort to reach."
          - terse: "Costs besides the bike?"
            casual: "What am I forgetting, apart from the bike itself?"
            formal: "Which costs should I expect besides the price of the machine?"
            plain: "What else will I have to pay for, besides the bike?"
            reply: "A proper helmet, lessons and a licence if you need them, the transfer of papers, insurance and a first service. Allow about a fifth on top."
          - terse: "Tried saving before. Always ended up dipping in."
            casual: "I should confess I've saved for things before, and every time I've nibbled the pile away to nothing."
            formal: "I have tried to save before, and have always ended by spending the money."
            plain: "I tried to save before. Each time I took a little out, again and again, until it was gone."
            reply: "Often that's because one pot has to cover every surprise. Keep a second, smaller one that you're allowed to raid, and set a weekly amount you could manage even in a bad week."
        retold:
          - plain: "I have started saving for a used motorbike, because getting anywhere takes me so long. How do I work out what to save each week?"
            casual: "I've begun saving for a second-hand motorbike, since getting anywhere takes me so long. How do I work out a weekly amount?"
            reply: "Ask three owners what they paid for a used one, and add some for a helmet and papers. Divide that by the number of weeks you're willing to wait. If the answer would cut into food or bills, allow more weeks."
          - plain: "Where should I keep the money? Now it is in a tin at home."
            casual: "Where's the best place to keep it? At the moment it's in a tin at home."
            reply: "A tin is easy to dip into and easy to lose. A separate account with a licensed bank or mobile money service is safer. Ask about fees first, and tell nobody your PIN."
          - plain: "What kind of motorbike is best for a first one?"
            casual: "What sort of bike should I be aiming for as a first one?"
            reply: "A small one, about 100 to 125cc, of the kind you see most on your roads. It will use little fuel, and any mechanic will have parts. You should be able to put both feet on the ground."
      - id: middle
        after_days: [50, 100]
        summary: Was halfway to a motorbike, and was offered a suspiciously cheap one.
        emotion: confusion
        thought: It is exactly what I have. That is what bothers me.
        next: {motorbike: 3, bicycle: 2, spent: 1}
        talk:
          - terse: "Motorbike fund's at half. Man's offering one for exactly that."
            casual: "The motorbike fund has reached halfway, and as if by magic a man has appeared who'll sell me one for exactly that much. It's shiny, it starts first time, and he needs an answer very quickly for some reason."
            formal: "I have saved half the price of a motorbike, and a man has now offered to sell me one for precisely that sum."
            plain: "I have half the money for my motorbike. Now a man says he will sell me one for just that much. He wants my answer quickly."
            reply: "Well done on the half. A bike at half price needs explaining, though. Has he shown you its papers?"
          - terse: "Says the papers are 'with his brother'."
            casual: "The papers are 'with his brother', who is 'travelling'."
            formal: "He says that the papers are with his brother."
            plain: "No. He says his brother has them, and his brother is away."
            reply: "Then walk away. It may be stolen or have a loan against it, and you could lose both the bike and your savings."
          - terse: "Fine. What to check on a real one?"
            casual: "I knew you'd say that. What do I check when an honest one comes along?"
            formal: "Very well. What should I check when I find a legitimate one?"
            plain: "When I find an honest seller, what should I check?"
            reply: "That the frame and engine numbers match the papers, and the papers match the seller. Start it from cold, and pay a mechanic of your own choosing to look."
        retold:
          - plain: "I have saved half of what a motorbike costs. A stranger sent me photos of a good one at half the normal price. He wants some money before I see it."
            casual: "I'm halfway to my motorbike, and a stranger has sent photos of a nice one at half the going price. He's asking for a deposit before I can view it."
            reply: "Please don't send anything. A very low price and payment before viewing are two common signs of a trick, and the photos may not even be his."
          - plain: "How can I find out if he is honest? Tell me what to write to him."
            casual: "Is there a way to test whether he's genuine? I'd like a message to send him."
            reply: "Send him this:\n'I'm interested, but I don't pay anything before seeing a bike. Can we meet in the daytime at a mechanic's shop that I choose? Please bring the bike, its original papers and your identity card. If all is in order, we can change the owner's name together and I'll pay then.'\nAn honest seller will usually agree. Stop answering if he:\n- Says another buyer is about to take it.\n- Says he's far away and will have it delivered.\n- Asks for a smaller sum instead.\n- Wants a code that was sent to your phone.\nIf he does agree to meet, take someone with you and leave your savings behind on that first visit."
          - plain: "If it is a trick, I must save for months more."
            casual: "If it's a scam, that means months more of saving."
            reply: "It does, and that's hard when a bike seemed so close. But losing this money would put you back at the start. Tell a local mechanic what you're looking for, since they often hear of fair deals first."
      - id: motorbike
        after_days: [70, 110]
        sets: {vehicle: motorbike}
        goal: achieved
        summary: Bought a second-hand motorbike with the savings.
        emotion: pride
        thought: Every part of it is something I did not buy.
        talk:
          - terse: "Saving's done. I bought a motorbike. Papers and all."
            casual: "I own a motorbike! All that saving, and it's standing outside, with real papers that have my name on them. It's got a dent and a previous owner's sticker, and I've been out to look at it six times."
            formal: "My saving has come to fruition, and I have bought a second-hand motorbike. All of its papers are in order."
            plain: "I bought a used motorbike with my savings! The papers are real, and they have my name on them."
            reply: "Congratulations, and it was worth waiting for an honest one. Did the money stretch to a helmet?"
          - terse: "Yes. Licence sorted too."
            casual: "A new one, and the licence is sorted. I look like a beetle and I don't care."
            formal: "It did, and my licence is also in order."
            plain: "Yes, I bought a new one. I have my licence too."
            reply: "Excellent. Fasten it for even the shortest ride, and keep to daylight and quiet roads, without passengers, for the first few weeks."
          - terse: "Bit scared in traffic. Didn't expect that."
            casual: "Don't tell anyone, but the first time a lorry came past me I nearly got off and walked. I never pictured being scared."
            formal: "I had not expected to feel so frightened in traffic."
            plain: "A big lorry passed me on the road, and I was very scared. I did not expect that."
            reply: "Some fear is sensible in a new rider. Practise braking and turning on empty ground until both are automatic, stay well back from lorries, and take a few more lessons if you can."
          - terse: "Everyone wants to borrow the bike."
            casual: "I've suddenly got a lot of close friends who only need the bike for ten minutes."
            formal: "Several people have already asked to borrow the motorbike."
            plain: "Now many people want to borrow the bike."
            reply: "Make the rule today, while it's easy: nobody else rides it. Any fines and damage would come back to you."
        retold:
          - plain: "I saved enough, and I have bought my motorbike! It is a used one from a local mechanic, and the papers are in my name."
            casual: "The saving paid off, and I've bought a second-hand motorbike! It came from a local mechanic, and the papers have been transferred to me."
            reply: "Congratulations! That took months of steady saving, and you bought it the safe way. Have you got a helmet and whatever licence and insurance you need?"
          - plain: "Yes, I have all that. How do I take care of the bike?"
            casual: "That's all in place. What should I be doing to keep it running well?"
            reply: "A few minutes of checking will prevent most big repairs.\nBefore each ride:\n- Try both brakes, the lights and the horn.\n- Look for soft tyres and for drips on the ground.\nEvery week:\n- Check the engine oil with the bike upright.\n- Clean and oil the chain, with the engine off.\n- Check the air in the tyres and look for cuts.\nEvery few months:\n- Have the oil changed and the brakes and air filter looked at. Ask the mechanic how often for your model.\nGet him to show you each check once, and ask when the oil was last changed. Don't ride if the brakes feel weak or the steering shakes. Keep it locked to something solid at night."
          - plain: "Should I keep saving now that I have it?"
            casual: "Is it worth carrying on with the weekly saving?"
            reply: "Yes, at about a third of what you were putting away. Tyres, a chain and yearly fees will all come due, and with that money ready the bike won't have to stand idle."
      - id: bicycle
        after_days: [40, 90]
        sets: {vehicle: bicycle}
        goal: dropped
        summary: Gave up on the motorbike and bought a good bicycle instead.
        emotion: relief
        thought: It runs on breakfast.
        talk:
          - terse: "Dropped the motorbike plan. Bought a bicycle instead."
            casual: "Plot twist in the motorbike saga: I've bought a bicycle. I sat down and worked out fuel and repairs and all the rest, and saw that I'd be saving for ever just to feed the thing. So I've got pedals, and change left over."
            formal: "I have given up the idea of a motorbike, in view of the running costs, and have bought a sturdy bicycle instead."
            plain: "I bought a bicycle instead of a motorbike. I counted the cost of fuel and repairs, and it was too much. I still have some money left."
            reply: "Changing the plan when the sums change is good judgement. How is it to ride?"
          - terse: "Lovely. Sore backside."
            casual: "Wonderful, I go wherever I like. Sitting down afterwards is another matter."
            formal: "It is a pleasure, although the saddle has left me rather sore."
            plain: "It is good, and I can go where I want. But the seat makes me sore."
            reply: "That usually passes within a fortnight. Set the saddle level, and high enough that your knee is only slightly bent at the bottom."
          - terse: "Still get a pang when a motorbike passes."
            casual: "I do still get a little pang when a motorbike sails past me on a hill. Did I give up too soon?"
            formal: "I still feel some regret whenever a motorbike passes me."
            plain: "I feel a little sad when a motorbike passes me. Did I give up too early?"
            reply: "You wanted one for months, so the pang is natural. Much of what you were after was leaving whenever you liked, and you have that now, with no fuel to buy."
          - terse: "What should I buy with what's left?"
            casual: "Is there anything I ought to get for the bicycle with the leftover money?"
            formal: "Is there anything I should buy with the remaining money?"
            plain: "What should I buy for the bicycle with the money that is left?"
            reply: "A strong lock, lights, a helmet and a pump. Keep the rest as a cushion, since you've proved that you can build one."
        retold:
          - plain: "I stopped saving for a motorbike and bought a strong bicycle. Most places I go are not far, so it is enough for me."
            casual: "I've dropped the motorbike plan and put the savings into a good bicycle. Most of my trips are short, so it does what I need."
            reply: "That sounds like a good fit, and you can use it now instead of months from now. Is there anything you need to know about it?"
          - plain: "What do I do if a tyre goes flat on the road?"
            casual: "I'd like to know how to deal with a flat tyre when I'm out."
            reply: "Carry a pump, two tyre levers and a patch kit. Then:\n- Move well off the road.\n- Lift one side of the tyre off the rim with the levers, and pull out the tube.\n- Pump in a little air, and listen or feel for the hole.\n- Rub that spot rough, spread a thin layer of glue and wait until it's nearly dry.\n- Press the patch on hard for a minute.\n- Check carefully inside the tyre for the thorn or glass.\n- Put the tube and tyre back without pinching the tube, and pump it up.\nPractise once at home. If you can't fix it, push the bicycle to a repairer, because riding on a flat tyre damages the wheel."
          - plain: "How can I carry heavy shopping on it?"
            casual: "And what's the safest way to carry heavy shopping?"
            reply: "Fit a rack over the back wheel and tie the load low, with the same weight on each side. Keep bags off the handlebars and loose ends away from the wheel. Allow more room to stop."
      - id: spent
        after_days: [40, 100]
        goal: dropped
        summary: The motorbike savings went on urgent repairs at home.
        emotion: disappointment
        thought: I had already worked out where I would park it.
        talk:
          - terse: "No motorbike. Savings went on urgent repairs at home."
            casual: "You can stop picturing me on a motorbike. Water got in at home and ruined the bedding and half the floor, and the fund was the only money there was. It took months to build and one afternoon to spend."
            formal: "I am sorry to say that there will be no motorbike. The whole of my savings was needed for urgent repairs at home."
            plain: "My motorbike money is gone. Water came into my home and spoiled the floor and the bedding, and I had no other money to fix it."
            reply: "That's hard, after so much going without. Did it cover everything?"
          - terse: "Just. No borrowing."
            casual: "Just about, and I didn't have to borrow, I'll say that for it."
            formal: "It did, narrowly, and I had no need to borrow."
            plain: "Yes, it was just enough. I did not have to borrow."
            reply: "So the fund kept you out of debt. It's a much duller prize than the one you were saving for, but a large one."
          - terse: "Every time I get ahead, something takes it."
            casual: "It's always the way, though, isn't it? The minute I get a little bit ahead, something comes along and eats it."
            formal: "It seems that whenever I get a little ahead, something takes the money away."
            plain: "Every time I save a little, something bad happens and takes it."
            reply: "With little to spare, ordinary bad luck takes everything, and that is unfair and wearing. It says nothing against the way you handled the money. You're allowed to be angry about it."
          - terse: "Not starting again. Too tired."
            casual: "I'm not starting over. I want to buy a snack without thinking about handlebars."
            formal: "I do not intend to start again, as I am tired of economising."
            plain: "I do not want to start saving again now."
            reply: "Have a break from it, as you've earned one. You know now that you can save, and that will keep until you want it."
        retold:
          - plain: "The water pipe at home broke and damaged a wall. The repair could not wait, so I paid with all my motorbike savings."
            casual: "A pipe broke at home and damaged a wall, and the urgent repairs have taken everything I'd saved for the motorbike."
            reply: "I'm sorry. It's painful to see months of saving go on something you never chose. Is the work finished?"
          - plain: "Almost. What should I check before the worker leaves?"
            casual: "Very nearly. Is there anything I should check before the repairer goes?"
            reply: "Run the water, then press dry paper around each joint to find slow leaks. Let the wall dry fully before it's painted. Get a receipt, and ask him to agree to come back free if it leaks again."
          - plain: "People keep asking when I will get my motorbike. What do I tell them?"
            casual: "People keep asking when the motorbike's coming. What's a short answer I can give?"
            reply: "'The money went on a repair at home, so that plan is off for now.' Most people have had the same happen and will understand. You don't have to promise to start again."
    moods:
      - feeling: impatient
        emotion: annoyance
        lines:
          - ["Saving for the motorbike is so slow. <<I cannot stand this waiting. Every week drags, and I want it over with now.>> Should I just borrow the rest?", "First ask for the total you'd repay, because it can be far above the bike's price, and you'd be buying fuel as well. A few extra paid jobs or selling something unused would shorten the wait without that cost."]
          - ["I counted my motorbike money for the third time this week. <<Why is it taking so long? I am fed up with waiting for it to grow.>> How can I speed it up?", "Add any unexpected money straight away, and walk one short trip a week that you'd normally pay for. Then count only once a month, when there will be enough change to see."]
      - feeling: excited
        emotion: excitement
        lines:
          - ["I saw the kind of motorbike I am saving for. <<My heart jumped, and I am so thrilled that I cannot stop talking about it!>> What can I start learning now?", "Learn the road signs and rules, since you may need them for a licence. Ask an owner to show you the brakes, gears and lights with the engine off. Find out who gives lessons nearby, too."]
          - ["I was thinking about the motorbike I am saving for. <<I am bursting with joy about it. It is going to be wonderful!>> Help me pick a first trip.", "Choose somewhere about twenty minutes away, on a quiet road you already know, with a person or a meal at the end. Go in dry daylight, with a helmet and no passenger, once you've had some practice."]
      - feeling: deprived
        emotion: sadness
        lines:
          - ["All my spare money goes to the motorbike savings. <<I never get a treat any more. I go without every small nice thing.>> What can I enjoy for free?", "Try a visit to a friend, music you haven't heard in years, or watching a local game. Also set aside a very small sum each week just for pleasure. Saving is easier to keep up when it leaves you something."]
          - ["Because I am saving for a motorbike, <<I have given up snacks, outings and new things, and my life feels bare>>. Can I spend a little?", "Yes. Choose the one thing you miss most and have it once a week, at a price you fix beforehand. It will delay the bike only slightly, and you'll be less likely to give up altogether."]
      - feeling: doubtful
        emotion: confusion
        lines:
          - ["I am still saving for the motorbike, but <<I am not sure any more that it is a good idea. I keep going back and asking myself whether I need one>>. How do I decide?", "For two weeks, note each trip you make, what it costs and how long it takes. Then ask an owner what they spend on fuel and repairs, and compare. Keep saving meanwhile, as the money will be useful either way."]
          - ["About my plan to save for a motorbike: <<I have started to question the whole thing. I am not convinced it will work.>> How can I check?", "Look at what you've really saved in an ordinary week, and divide the amount still needed by that. This gives you the number of weeks left. If it's too many, think about an older model or a longer plan."]

  - id: money.side_business
    title: the little snack business
    goal: earn a bit extra by selling snacks
    who: {age: [18, 78], means: [low, middle]}
    weight: 1.2
    stages:
      - id: start
        summary: Decided to sell homemade {snack} on the side.
        emotion: excitement
        thought: People say 'you should sell these'. Let us see whether they meant it.
        next: {middle: 1}
        talk:
          - terse: "Going to sell homemade {snack} on the side. A few hours a week."
            casual: "I made {snack} for a gathering and three separate people said I should go into business. They were probably being polite, but it's too late, I believed them. Just a few hours a week, to bring in a bit extra."
            formal: "I intend to start a very small sideline selling homemade {snack}, for a few hours each week, in order to earn a little extra."
            plain: "I made {snack} for a gathering, and three people said I should sell my cooking. I will try it for a few hours a week, to earn a little more."
            reply: "Food is a good thing to test cheaply, since you find out the same day. How much can you afford to risk?"
          - terse: "{money_medium}. No more."
            casual: "I've set aside {money_medium}, and if that goes, it goes."
            formal: "I can spare {money_medium}, and no more than that."
            plain: "I have put aside {money_medium}. I will not spend more than that."
            reply: "A firm limit is wise. Use the pots you have, make less than you think you'll sell, and ask locally what permit or hygiene rules apply."
          - terse: "How do I set a price?"
            casual: "What do I charge? I feel rude asking anything at all."
            formal: "How should I decide on a price?"
            plain: "How do I choose the price?"
            reply: "Add up ingredients, fuel and wrapping for one batch, divide by the portions, and aim for at least double. Then see how that compares with sellers nearby."
          - terse: "What if nobody buys, with everyone watching?"
            casual: "I keep picturing myself standing there with a full tray while everyone I know walks past being kind. What if nobody buys?"
            formal: "My fear is that nobody will buy, and that people I know will see it."
            plain: "What if I stand there with all the food and nobody buys it?"
            reply: "Take a few orders before you cook, so that part of the first batch is already sold. Call it a trial, and then a slow day only tells you to try another spot or hour."
        retold:
          - plain: "I have decided to make {snack} at home and sell to people nearby, for some extra money. What do I need to do before I start?"
            casual: "I've decided to start selling homemade {snack} as a small sideline. What do I need to sort out before the first day?"
            reply: "Here's a simple order to work in:\n- Ask the local office whether you need a permit to sell food.\n- Cook one test batch, and note everything it costs, including fuel and wrapping.\n- Count the portions, so you know the cost of each before you set a price.\n- Find a place and hour when hungry people pass, and ask whoever looks after that spot.\n- Get a clean covered container, something to serve with, and small change.\n- Tell ten people which day you'll begin.\nCook on the day you sell, wash your hands often and keep the food covered. Know exactly what goes in it, in case a buyer has an allergy. Start with your own money, and only what you could afford to lose."
          - plain: "How many portions should I make the first day?"
            casual: "How many portions would you make for the first day?"
            reply: "About twenty. Note how long they take to sell, and add five next time if they all go. Running out costs you much less than throwing food away."
          - plain: "Give me a short message to tell people about it."
            casual: "Could you write a short announcement I can send round?"
            reply: "'I'm starting to sell homemade {snack}, made fresh on the day. Tell me if you'd like some and I'll keep a portion for you.' Add the price, the place and the time at the end."
      - id: middle
        after_days: [30, 65]
        summary: The snacks sold well, but credit and free samples ate the profit.
        emotion: confusion
        thought: How can I sell out every time and have nothing in the tin?
        next: {steady: 3, closed: 2}
        talk:
          - terse: "Snack business: selling out every time. No profit. Why?"
            casual: "Riddle for you. My little snack business sells out every single time, people are stopping me in the street about my {snack}, and when I look in the tin there's no more in it than when I began."
            formal: "My small snack business sells everything that I make, and yet I appear to have earned no profit from it at all."
            plain: "I sell all my {snack} every time. But when I count the money from my little business, there is no more than when I started."
            reply: "Selling out means the hard part is working, and there's a leak somewhere. Does everyone pay on the spot?"
          - terse: "Lots say 'tomorrow'. Relatives eat free."
            casual: "Well, a lot of them say 'tomorrow'. And you can't charge relatives. I seem to have a great many relatives."
            formal: "Many promise to pay later, and I do not charge my relatives."
            plain: "No, many say they will pay tomorrow. And I do not take money from my relatives."
            reply: "That's where your profit is going. Count what goes unpaid for one week, and keep the business money completely apart from your own."
          - terse: "How do I stop credit without offending?"
            casual: "How do I start saying no without the whole neighbourhood sulking?"
            formal: "How can I end the credit without causing offence?"
            plain: "How can I stop giving credit and not upset people?"
            reply: "Blame tomorrow's ingredients, which have to be paid for today, and apply it to everyone from the same date. Relatives can have the broken pieces."
        retold:
          - plain: "People love my {snack}, and I sell a lot. But I give many free tastes, and some people take food and pay later. I am making no profit."
            casual: "My {snack} sideline is selling well, but between free samples and people who promise to pay later, I'm not making any profit."
            reply: "You have buyers, so this can be fixed. Out of every twenty portions, how many are paid for that day?"
          - plain: "About twelve. Three go as free tastes, and five are on credit."
            casual: "Around twelve, I'd say. Three go on samples and five on credit."
            reply: "So twelve portions are paying for twenty. Cut just one into small tastes, for new customers only, and stop new credit. That could give you up to seven more paid portions from the same cooking."
          - plain: "How do I ask people for the money they owe me?"
            casual: "What's a friendly way to ask for what I'm already owed?"
            reply: "Ask each one privately and name the sum: 'Thank you for buying from me. I'm collecting what's owed so I can buy supplies. Can you pay today, or which day this week suits you?'"
      - id: steady
        after_days: [50, 110]
        goal: achieved
        summary: The snack sideline began to make a small, steady profit.
        emotion: pride
        thought: I made that money out of a pot and my own two hands.
        talk:
          - terse: "Snack business is in profit. Cleared {money_medium} last month."
            casual: "The chairman is pleased to announce that the snack business cleared {money_medium} last month. That's after everything, I checked it three times. It won't buy a palace, but it's there, and it wasn't there before."
            formal: "I am pleased to report that my snack business made a clear profit of {money_medium} last month, after all its costs."
            plain: "My snack business made {money_medium} last month. That is what was left after I paid for everything."
            reply: "Real profit, properly counted, is further than many businesses get. How did people take the end of credit?"
          - terse: "Lost three customers. The non-paying ones."
            casual: "I lost three customers, and it turns out they were the three who never paid."
            formal: "I lost three customers, none of whom had ever paid."
            plain: "Three customers stopped coming. They were the ones who never paid."
            reply: "The most profitable loss you'll ever make. The rest have shown that they think your cooking is worth the money."
          - terse: "Can't bring myself to spend any of it."
            casual: "Funny thing, I can't bring myself to spend any of it. I know exactly how many hours at the pot each bit took."
            formal: "Knowing the work that went into it, I find that I cannot spend any of the profit."
            plain: "I worked so hard for this money that I do not want to spend any of it."
            reply: "Give it three jobs: the next batch, a reserve for a bad month, and a share for you. Buy one small, lasting thing with your share, so that you can see what the work earned."
          - terse: "Should I expand?"
            casual: "People say I should go bigger now. Should I?"
            formal: "Would it be sensible to expand?"
            plain: "People tell me to make the business bigger. Is that a good idea?"
            reply: "Only out of profit, one step at a time, and only if you want the extra hours. Small and dependable is a perfectly good size."
        retold:
          - plain: "My snack selling has made a small profit every week for six weeks. I stopped giving credit, and most people still buy."
            casual: "The snack sideline has turned a small profit six weeks running. I stopped giving credit and kept most of my customers."
            reply: "Well done. Six weeks in a row shows that it works, and ending credit can't have been easy with people you know."
          - plain: "I keep all the numbers in my head. Is there an easy way to keep a record?"
            casual: "So far the figures are all in my head. What's the simplest way to keep proper records?"
            reply: "Use one small notebook, with a line for each selling day. You need only four numbers:\n- What you spent on ingredients, fuel and wrapping.\n- How many portions you made.\n- How many you sold.\n- How much money you took.\nAt the end of the week, take the spending away from the takings, and that's your profit. Check it against the cash you really have. If the two differ, look for food or money that went to your own home without being counted.\nA voice note with the same four numbers works too. After a month, look at which days sell best and when food is left over. You'll also notice quickly when rising costs mean that your price has to change."
          - plain: "Someone wants a big order for a party. Should I ask for money first?"
            casual: "I've been asked to do a large order for a party. Should I take payment up front?"
            reply: "Yes, ask for half when they order, enough to cover the ingredients, and the rest when they collect. Agree on the number, price and time in a message. Accept only as much as you can cook fresh."
      - id: closed
        after_days: [45, 100]
        goal: dropped
        summary: Closed the snack sideline after working out what it paid by the hour.
        emotion: disappointment
        thought: I was the cheapest thing in the recipe.
        talk:
          - terse: "Closed the snack business. Hours weren't worth it."
            casual: "I've shut the snack business. I did get people paying in the end, but then ingredients went up, and I worked out what I was making per hour and had to go and lie down. Sold my last batch and washed the pot."
            formal: "I have closed my snack business. Once I calculated what it earned for each hour of work, I could not justify continuing."
            plain: "I have stopped selling snacks. Everything I cook with costs more now. I counted what I earned for each hour, and it was too little."
            reply: "Doing that sum and acting on it is sound business, even when the answer is no. Did you lose much?"
          - terse: "Broke even, roughly."
            casual: "About broke even, if you don't count sleep."
            formal: "I more or less recovered what I had put in."
            plain: "No. I got back about what I put in."
            reply: "Then you learnt pricing, selling and saying no without paying for the lessons or owing anyone."
          - terse: "Used to love making {snack}. Can't face it now."
            casual: "The sad part is I used to love making {snack}, and now I can't even look at the pot."
            formal: "I am sorry to find that I no longer take any pleasure in making {snack}."
            plain: "I used to love making {snack}. Now I do not want to make any at all."
            reply: "Doing something against the clock can wear the pleasure out of it. Leave it until you miss it, then make one small batch for people you like, with nothing to count."
          - terse: "People keep asking when I'm back."
            casual: "Now everyone's asking when I'll be back. Where were they with their money?"
            formal: "People continue to ask when I will resume."
            plain: "People keep asking when I will sell again."
            reply: "Take it as a compliment to the cooking. 'I've stopped, but I'm glad you miss it' is a complete answer."
        retold:
          - plain: "I counted my hours of buying, cooking and selling snacks. The pay for each hour was very small, so I have closed the business."
            casual: "I added up the hours I spend shopping, cooking and selling, and the snack business paid almost nothing per hour. So I've closed it."
            reply: "I'm sorry it paid so little for all that cooking. Your time has a value, and you were right to count it. Is anything left to settle?"
          - plain: "I have some supplies left, and two people still owe me. What should I do?"
            casual: "There are some leftover supplies, and two customers still owe me. How do I wrap it all up?"
            reply: "Use the fresh things at home, and offer unopened supplies to another seller at a little under the shop price. Ask each of the two for the exact sum by a set day. Cancel any permit or fee that would keep running."
          - plain: "Write me a few words for my regular buyers."
            casual: "Could you write a short goodbye for my regulars?"
            reply: "'I've stopped selling snacks, as it was taking more time than I can give. Thank you for buying from me and for all your kind words. I enjoyed cooking for you.'"
    moods:
      - feeling: exhausted
        emotion: sadness
        lines:
          - ["The snack business takes so much work. <<My legs ache, my eyes keep closing, and I have no strength left.>> How can I make it lighter?", "Rest before you cook again, because hot pans are dangerous when you're this tired. Then sell on fewer days, buy dry goods once a week, and sit down for the preparing. Keep one whole day free."]
          - ["I have been cooking for my snack business on top of everything else. <<I am so worn out that I fell asleep sitting up.>> How do I tell buyers I need a day off?", "Keep it short: 'No snacks tomorrow, as I'm taking a day's rest. I'll be back the next selling day.' Regular buyers will wait. Spend the day resting, and leave the shopping and preparing too."]
      - feeling: ambitious
        emotion: optimism
        lines:
          - ["My snack business is tiny now, but <<I mean to make it the biggest around here, with my own shop and people working for me>>. What is the first step?", "Make one batch earn a clear profit, and then do it again for three months. Write down your recipe in exact amounts so someone else could follow it. After that, try supplying one shop before you rent anything."]
          - ["I have been making plans for my snack selling. <<I am aiming high. I want to rise to the top and be known in every town.>> How do I choose a name?", "Pick something short that's easy to say and tells people what you sell, such as your own name with the food. Check that nobody nearby uses it. Say it to five people and see who remembers it the next day."]
      - feeling: awkward
        emotion: embarrassment
        lines:
          - ["Selling my snacks to people I know is hard. <<When I have to say the price, I go red, mumble and do not know where to look.>> What can I do?", "Put the price on a card where everyone can see it. Then say it in the same few words each time as you hand over the food. People who know you usually expect to pay and prefer being told."]
          - ["A neighbour came for my snacks and gave me too little money. <<We both stood there in an uncomfortable silence, and I did not know what to do with my face.>> What should I say next time?", "Count it straight away and say lightly, 'It's a little more than that', followed by the price. Treat it as a simple slip, as it usually is. Saying the price before you wrap the food helps too."]
      - feeling: cheerful
        emotion: joy
        lines:
          - ["I was cooking for my snack business today, and <<I sang the whole time. I am in such a good mood, smiling at everyone>>. Give me a happy greeting for my buyers.", "Try: 'Hello! Fresh today, and I made it with a song.' Use people's names where you know them, and ask what they thought last time. A warm welcome brings buyers back."]
          - ["My little snack business has put me in high spirits. <<Everything seems bright today, and I keep humming and laughing.>> How can I share that without spending money?", "Thank each buyer by name, and tell one regular that you're always glad to see them. You could draw a smiling face on the wrapping, or say a good word about another seller nearby."]

  - id: money.buying_a_home
    title: the attempt to buy a home
    goal: buy a home
    who: {housing: [rents], means: [middle, high], employment: [employed], age: [25, 62]}
    weight: 2
    stages:
      - id: start
        summary: Began looking for a small home to buy in the same area.
        emotion: optimism
        thought: I would like to put a nail in a wall without asking.
        next: {offer: 1}
        talk:
          - terse: "Tired of renting. Going to try buying a small place nearby."
            casual: "I worked out how much rent I've paid in my life, which I don't recommend, and I've decided to try to buy somewhere. Nothing grand, same area, just a small place where I can knock in a nail without asking permission."
            formal: "After years of renting, I have decided to try to buy a small home of my own in the area where I already live."
            plain: "I have paid rent for many years. Now I want to buy a small home in this same area."
            reply: "A big step, and knowing the area gives you a head start. How would you pay for it?"
          - terse: "Savings for a deposit. Borrow the rest."
            casual: "I've scraped together something like a deposit, and the rest would have to be borrowed."
            formal: "I have savings for a deposit, and would need finance for the remainder."
            plain: "I have saved enough for a deposit. I must borrow the rest."
            reply: "Find out what you can borrow before viewing anything. Keep payments to about a third of income or less, and hold money back for taxes, fees and repairs."
          - terse: "What to look for at viewings?"
            casual: "When I go and see places, what should I be looking at besides the nice bits?"
            formal: "What should I pay attention to when viewing?"
            plain: "What should I check when I go to see a place?"
            reply: "Ceilings, cracks, water pressure and any single freshly painted wall. Go back at a different hour, and ask the neighbours what happens in heavy rain."
          - terse: "Years of payments. What if I lose my job?"
            casual: "What wakes me up at night is all those years of payments. Suppose I lose my job halfway through?"
            formal: "The payments would last for many years. What if I were to lose my job?"
            plain: "I will have to pay for many years. What happens if my job ends?"
            reply: "It's the right question to ask before signing. Aim to keep at least three months of payments in reserve, and ask each lender what happens if you fall behind. A cheaper place leaves you more room."
        retold:
          - plain: "I have started looking for a small home to buy, close to where I rent now. I do not know the steps. Can you tell me the order?"
            casual: "I've started looking for a small place to buy in the area where I rent. I've never done this, so what order do things happen in?"
            reply: "The details differ by country, but it usually goes like this:\n- Count your savings, and keep some back for fees, taxes and emergencies.\n- Ask two or three lenders what they'd lend and what it would cost each month.\n- Set your own top price, below their limit.\n- See several homes, and find out what similar ones really sold for.\n- Agree on a price, on condition that the checks go well.\n- Have your own lawyer check who owns it and whether anything is owed on it.\n- Have a builder or surveyor look it over.\n- Sign, pay, and register it in your name.\nDon't give notice to your landlord until the sale is certain. Talking to lenders is a good task for this month."
          - plain: "What will a lender want to see?"
            casual: "What should I have ready when I approach a lender?"
            reply: "Usually proof of who you are, several months of pay records, proof of your savings, and details of other debts. Rent receipts can help. Avoid taking any new loan before you apply."
          - plain: "How do I know which lender is cheapest?"
            casual: "And how do I compare their offers fairly?"
            reply: "Ask each for the total you'd repay on the same sum over the same years, with all fees included. Then ask whether the rate can rise, and what it costs to pay early."
      - id: offer
        after_days: [45, 100]
        summary: Agreed a price on a home, but a question arose over its papers.
        emotion: nervousness
        thought: I have already put the furniture in, in my head.
        next: {bought: 3, fell_through: 2}
        talk:
          - terse: "Home hunt: found one, price agreed. But a problem with the papers."
            casual: "I've found the one! Eleventh place I saw, a bit shabby, lovely light, and we've agreed a price. Only now it turns out there's something funny about the papers, and the seller keeps telling me not to trouble myself about it."
            formal: "I have found a home that I wish to buy and have agreed a price, but a difficulty has arisen over the ownership papers."
            plain: "I found a home to buy, and we agreed on the price. But there is a problem with the papers."
            reply: "Good news with a catch, and the papers matter more than anything else about the place. What's the difficulty?"
          - terse: "Inherited. Seller's brother hasn't signed."
            casual: "It was inherited, and there's a brother who owns half and hasn't signed anything."
            formal: "The property was inherited, and the seller's brother has not given his signature."
            plain: "The seller and his brother got it from their parents. The brother owns half, and he has not signed."
            reply: "Then the seller may have no right to sell it alone. Have a lawyer of your own check the official register and get every heir's written consent."
          - terse: "Seller wants the deposit now."
            casual: "Meanwhile the seller wants my deposit right away, to 'hold' it."
            formal: "The seller is pressing me to pay the deposit immediately."
            plain: "The seller wants me to pay the deposit now."
            reply: "Pay nothing until your lawyer is satisfied, and then only by a traceable route under a written agreement. A sound sale can survive a short wait."
        retold:
          - plain: "The owner of a small home has agreed to sell it to me, and we have a price. But the papers show one room, and the home has two."
            casual: "I've agreed a price on a small home, but there's a snag with the papers. They show one room, and the place has two."
            reply: "That may mean the second room was built without permission. It can often be put right, but it could affect your loan or bring a fine, so hold back your deposit for now. Do you have a lawyer?"
          - plain: "I will meet one this week. What should I ask?"
            casual: "I'm seeing one this week. Could you list what I need to ask?"
            reply: "Take copies of everything the seller has shown you, and ask:\n- Is the seller the only owner on the official record?\n- Was the second room ever approved, and does it stand within the boundary?\n- Can it be approved now, and how long would that take?\n- What would it cost, and can we make the seller pay?\n- Could I be fined or made to pull it down?\n- Will a lender accept the home as it is?\n- Are any taxes or loans unpaid on it?\n- How can I withdraw without losing money?\nAsk about the lawyer's fee at the start, and make sure they don't also act for the seller. Get the main answers in writing, because your lender may want to see them."
          - plain: "What do I tell the seller while I wait?"
            casual: "What should I say to the seller in the meantime?"
            reply: "Say: 'I still want to buy at the price we agreed. My lawyer needs to check the second room first, so please send any building approval you have. I'll pay once that's settled.'"
      - id: bought
        after_days: [50, 110]
        sets: {housing: owns}
        goal: achieved
        impact: Moved
        summary: Completed the purchase and moved into the new home.
        emotion: joy
        thought: That damp patch is my damp patch.
        talk:
          - terse: "Purchase went through. Moved in. I own my home."
            casual: "I'm sitting on the floor of a home that I own! The brother signed, the lawyer nodded, I wrote my name about ninety times, and I've moved in. I can't find a single spoon and I've never been happier."
            formal: "The purchase has been completed, with all the papers in order, and I have moved in. I now own my home."
            plain: "I own my home now! I waited until the brother signed and the papers were right, and I have moved in."
            reply: "Congratulations! Holding out for proper papers means it's yours beyond argument. What was the first thing you did?"
          - terse: "Put a nail in the wall."
            casual: "Banged a nail into the wall. Haven't got anything to hang on it, I just wanted to."
            formal: "I put a nail in the wall, purely because I could."
            plain: "I put a nail in the wall. I did not have to ask anyone."
            reply: "That's the proper way to celebrate. Before the second nail, find out where the pipes and wires run, and where to shut off the water."
          - terse: "Woke up panicking about how much I owe."
            casual: "Mind you, I woke up on the first night in a cold sweat, thinking about how much I owe. Is that normal?"
            formal: "On the first night I woke in some alarm at the amount that I now owe."
            plain: "On the first night I woke up afraid, because I owe so much. Does that happen to other people?"
            reply: "Many new owners do. You only ever have to meet one month's payment at a time, so set it to go out just after pay day. The total feels less alarming once that becomes routine."
          - terse: "What should I sort first?"
            casual: "There are a hundred jobs and no money left. What comes first?"
            formal: "Which matters should I attend to first?"
            plain: "There is a lot to do here, and I have little money left. Which job comes first?"
            reply: "Change the locks, confirm that the transfer is registered, and store the deeds safely. Then leaks and wiring. Anything decorative can wait until you've rebuilt some savings."
        retold:
          - plain: "The home is mine, and I have moved in! The seller got the second room approved, and then we signed."
            casual: "I've completed the purchase and moved into my own home! The seller got approval for the second room, and we signed straight afterwards."
            reply: "Congratulations! Getting that settled first will save you trouble if you ever sell. How is the move going?"
          - plain: "My things are still in boxes. Who must I tell that I have moved?"
            casual: "I'm still surrounded by boxes. Who needs to know that I've moved?"
            reply: "Tell your employer, your lender and whoever holds your identity records. Have the water, power and property tax put in your name, with a photo of any meters. Give your old landlord the address too, and ask for any deposit back."
          - plain: "I used to call the landlord when things broke. How much should I save for repairs?"
            casual: "There's no landlord to call any more. How much should I be putting by for repairs?"
            reply: "A common guide is one part in a hundred of the home's price each year, and more for an old building. Divide that by twelve and save it monthly. Start with less if the move has left you short."
      - id: fell_through
        after_days: [35, 90]
        goal: dropped
        summary: The purchase fell through, and the plan to buy was put aside.
        emotion: disappointment
        thought: I still slow down when I pass it.
        talk:
          - terse: "Home purchase fell through. Brother won't sign. Still renting."
            casual: "The home's gone. The brother won't sign, it seems the two of them haven't spoken for nine years, and I was never going to be the thing that fixed it. I've told the landlord I'm staying, and I've stopped looking."
            formal: "My purchase has fallen through, as the seller's brother refuses to sign. I will continue to rent, and have stopped looking."
            plain: "I cannot buy that home, because the seller's brother will not sign. I will keep renting, and I have stopped looking."
            reply: "I'm sorry. You had probably half moved in already, in your mind. Is your deposit safe?"
          - terse: "Never paid it. Only lost the lawyer's fee."
            casual: "Never handed it over, thank goodness. I'm only down the lawyer's fee."
            formal: "I never paid it, so I have lost only the lawyer's fee."
            plain: "Yes, I never paid it. I only lost what I paid the lawyer."
            reply: "That fee kept you out of somebody else's family quarrel, with your savings whole. It was money well spent."
          - terse: "Still go out of my way to walk past it."
            casual: "I still go the long way round so I can walk past it. I'd decided where everything was going to go."
            formal: "I confess that I still go out of my way to walk past the place."
            plain: "I still walk past that place. I had planned where to put all my things."
            reply: "You had begun to imagine a life there, and that takes time to let go of. Note down what you loved about it, in case you look again, and try another route for a while."
          - terse: "What do I do with the savings?"
            casual: "What do I do with the deposit now it's got nowhere to go?"
            formal: "What should I do with the savings in the meantime?"
            plain: "What should I do now with the money I saved?"
            reply: "Keep them with a regulated institution, separate from everyday money, and make no big decisions for a month or two. Be wary of anyone who suddenly has an opportunity."
        retold:
          - plain: "The second room could not be approved, so I did not buy that home. I have put away the idea of buying for now."
            casual: "My home purchase is off, because the second room couldn't be approved. I'm setting the idea of buying aside for the time being."
            reply: "I'm sorry, after getting as far as a price. That problem would have become yours, so stopping made sense. Can you stay where you are?"
          - plain: "I think so, but I told my landlord I might leave. Help me write to him."
            casual: "I think so, though I'd warned my landlord I might be going. Could you help me write to him?"
            reply: "You could send this:\n'Hello. I told you a while ago that I might be moving, because I was trying to buy a home. That purchase is not going ahead, and I would like to stay on here. I have been happy in this place, and I would be glad to agree to another year at the same rent. Could you let me know this week whether that suits you? If it does, I would like us to put it in writing. Thank you for your patience while things were unsettled.'\nIf you've always paid on time, mention that too. Should he ask for more rent, find out what similar places cost before you answer. A tenant who stays saves him money."
          - plain: "Is there anyone else I need to tell?"
            casual: "Do I need to close things off with anyone else?"
            reply: "Tell the lender in writing, and ask whether any fee can be returned. Have your lawyer confirm that you owe the seller nothing, and collect your original documents."
    moods:
      - feeling: hopeful
        emotion: optimism
        lines:
          - ["I have been thinking about buying my own home. <<I have a good feeling that it will work out, and that next year I will have my own key.>> What can I get ready now?", "Put your identity papers, pay records and proof of savings in one folder, with copies. Keep adding to your savings, and start giving away things you wouldn't want to move. All of that is useful whenever the day comes."]
          - ["Nothing is certain yet about buying a home, but <<I believe things will turn out well for me. The future looks bright.>> What is a good small step for this week?", "Find out what a home of that size costs to run, including water, power and local taxes. Ask an owner nearby. Then try putting that much aside this month, on top of your rent."]
      - feeling: terrified
        emotion: fear
        lines:
          - ["Buying a home means a huge loan. <<When I think of it, my heart pounds, my hands shake and I want to run away.>> Help me settle down.", "Put both feet on the floor and breathe out slowly five times. Thinking about the loan commits you to nothing. When your body has settled, go through the monthly figure with someone you trust, and sign only when you're ready."]
          - ["I dreamt that I bought a home and lost everything. <<I woke in a cold sweat, and I am still sick with fear.>> How do I protect myself?", "Three things guard against the worst: your own lawyer checking the ownership, a monthly payment well below your limit, and some savings left after the purchase. If any of the three is missing, you can wait."]
      - feeling: baffled
        emotion: confusion
        lines:
          - ["People use so many strange words about buying a home. <<I have heard it explained three times and it still makes no sense to me.>> What are principal and interest?", "The principal is the money you borrow. Interest is what the lender charges you for using it. Each monthly payment covers some of both. At first most goes on interest, so the amount you owe falls slowly."]
          - ["I was looking at loans for buying a home. One has a lower rate but costs more. <<I am completely lost. I cannot understand how that can be.>> Can you explain?", "There are two usual reasons. The loan may run for more years, so you pay interest for longer, or it may have bigger fees. Ask both lenders for the full amount you'd pay over the same number of years."]
      - feeling: envious
        emotion: desire
        lines:
          - ["I am working so hard to buy a home, and a man I know got one from his parents. <<I want what he has so much that it hurts to see his door.>> How do I stop comparing?", "He had help that you didn't, and it's natural to notice. Wanting a home doesn't mean you wish him harm. When it stings, look at how much you've saved by yourself, and skip talk about houses with him for a while."]
          - ["While I am still trying to buy a home, a friend has moved into a lovely one. <<I keep thinking it should be mine and not hers.>> What can I say when I visit?", "Find one thing you truly like and say so: 'The light in here is lovely. I wish you many happy years in it.' Keep the visit short if you need to. Later you might ask what she learnt from buying."]
