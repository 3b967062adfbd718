situations:
  - id: education.form_sent_back
    need: environmental
    where: [venue, shop]
    when: {hours: [9, 18]}
    emotion: annoyance
    label: the form that was refused after I had queued for three hours
    summary: Queued for hours and had a form refused over the {detail}.
    thought: He could have told me that before I stood there half the day.
    implicit: [self_reliance, planning]
    detail:
      values: [signature, photograph | photo | picture, ink | ink colour, postcode | postal code | zip code, surname | last name | family name, thumbprint | fingerprint]
      questions:
        - What was the problem with the form I queued so long to hand in?
        - After three hours in the queue my form was refused. Over which thing?
    advice:
      - ask the enquiry desk to check it before you queue
      - copy the layout from a form that was accepted
      - have a careful friend go over it box by box
      - get the clerk to circle everything that must change
    opening:
      terse: "Queued three hours {when}. Form refused over the {detail}."
      casual: "Three hours I stood in that government office {when}. Got to the counter, the clerk looked at my form for about two seconds, said there was a problem with the {detail} and slid it back under the glass."
      formal: "I waited three hours at a government office {when}, only for the clerk to refuse my form because of a problem with the {detail}."
      plain: "I waited three hours at a government office {when}. The clerk said there was a problem with the {detail} and gave my form back."
      reply: "A long wait for a very short answer. Did the clerk say whether the rest of the form was in order?"
    follow:
      terse: "No. Just called the next person."
      casual: "Ha, no. He was already shouting 'next' over my shoulder."
      formal: "He did not. He simply called the next person forward."
      plain: "No, he just called the next person."
      reply: "Then there could be a second fault waiting behind the first. To save yourself yet another trip, {advice}."
    feeling:
      terse: "Annoyed. Whole day gone."
      casual: "I'm still annoyed. One little notice on the wall would've saved me the entire day."
      formal: "I am annoyed that so small a matter cost me a day."
      plain: "I am still annoyed. I lost the whole day."
      reply: "With reason. Your time has a value, and that office spent it as though it had none."
    masked:
      - "<<Somebody should make that clerk stand three hours and then send him off like a dog>>. I can live with one more visit."
      - "An office can be a hard place to get a clear answer. Your form may need just one change."
    asks:
      correct:
        want: to know if I could correct the same sheet
        terse: "Fix this sheet or start fresh?"
        casual: "Can I just patch up the one I've got, or do they want a clean one?"
        formal: "May I amend the existing form, or should I complete a new one?"
        plain: "Can I correct this form, or do I need a new one?"
        reply: "A fresh one is safer. Some offices accept a neat correction with your initials, but many refuse anything crossed out or painted over."
      timing:
        want: the quietest time to go back there
        terse: "Quietest time to go back?"
        casual: "When are these places emptiest? I can't do another three hours."
        formal: "At what time is such an office likely to be least busy?"
        plain: "When is the line shortest at these offices?"
        reply: "Usually at opening time in the middle of the week. Avoid the day after a holiday and the last days before any deadline."
      terms:
        want: the meaning of some official wording
        terse: "What does 'attested copy' mean?"
        casual: "The small print mentions an 'attested copy'. What's that when it's at home?"
        formal: "The notes refer to an 'attested copy'. Could you explain the term?"
        plain: "The form asks for an 'attested copy'. What is that?"
        reply: "It's a photocopy that an approved person has signed and stamped after seeing the original. Who counts as approved varies, so check that office's list."
      agent:
        want: to know whether to pay an agent outside
        terse: "Man outside offers to sort it for {money_small}. Worth it?"
        casual: "There's a man outside who says he'll sort it all for {money_small}. Should I let him?"
        formal: "A man outside offers to handle the matter for {money_small}. Is that wise?"
        plain: "A man outside says he can do it for {money_small}. Should I pay?"
        reply: "Be careful. He can't promise approval, and he would see your private details. Never leave originals with him, and pay official fees only against a receipt."
    closing:
      terse: "Round two, then."
      casual: "Right. Round two, and this time I'm bringing lunch."
      formal: "Thank you. I hope the second visit will be the last."
      plain: "I will go back and wait again."
      reply: "May it be a short one. Once they take the form, get a receipt or reference number before you leave."

  - id: education.medicine_label
    need: physical
    who: {education: [none, primary, secondary]}
    where: [home, clinic, transit, shop]
    when: {hours: [8, 22]}
    emotion: confusion
    label: the medicine label I couldn't understand
    summary: Could not make out the directions on tablets given for a sore {detail}.
    thought: They said it so fast, and I nodded as if I'd understood.
    implicit: [detail, technology]
    detail:
      values: [ear | ears, throat, tooth | teeth, toe | toes, elbow, shoulder]
      questions:
        - Which part of me was sore when I got the tablets with the baffling label?
        - I couldn't understand the directions on some medicine. What body part were the tablets for?
    advice:
      - draw a sun and a moon on the packet
      - keep the packet beside your plate
      - set two daily alarms on your phone
      - tick off each dose on a slip of paper
    opening:
      terse: "Given tablets for a sore {detail}. Can't understand the label."
      casual: "I've been given some tablets for a sore {detail}, and they rattled off the instructions so fast that I just nodded. Now I'm looking at the label and it might as well be a secret code."
      formal: "I have been given a short course of tablets for a sore {detail}, but the directions on the label are abbreviated and I cannot follow them."
      plain: "I was given tablets for my sore {detail}. They told me how to take them, but they spoke too fast. I cannot understand the label."
      reply: "Better to ask than to guess with medicine. Can you type out exactly what is written on it?"
    follow:
      terse: "1 tab BD PC x 5/7"
      casual: "It says '1 tab BD PC x 5/7'. Is that medicine or algebra?"
      formal: "It reads '1 tab BD PC x 5/7'."
      plain: "It says '1 tab BD PC x 5/7'."
      reply: "That normally means one tablet twice a day, after food, for five days. Confirm it with the pharmacist, as handwriting can mislead. To keep track, {advice}."
    feeling:
      terse: "Confused why they write like that."
      casual: "I'm just confused why anyone would write it that way for an ordinary person."
      formal: "I am confused that directions meant for me should be written in code."
      plain: "I am confused. Why do they write it like that?"
      reply: "It's Latin shorthand that health workers use among themselves. You are always entitled to ask for it in plain words."
    asks:
      missed:
        want: to know what to do about a missed dose
        terse: "If I miss one?"
        casual: "Suppose I forget one. Do I take two the next time?"
        formal: "What should I do if I miss a dose?"
        plain: "If I forget one, do I take two next time?"
        reply: "Don't double up. The usual rule is to take it when you remember, unless the next is nearly due, but check the leaflet or pharmacist for this medicine."
      early:
        want: to know if I could stop once better
        terse: "Can I stop when it's better?"
        casual: "If my {detail} feels fine after two days, can I leave the rest?"
        formal: "May I stop taking them once the soreness has gone?"
        plain: "Can I stop the tablets when my {detail} feels better?"
        reply: "That depends on what they are. Painkillers can usually stop, while antibiotics should be taken as prescribed. Ask whoever gave them to you before stopping early."
      warning:
        want: the signs of a bad reaction to watch for
        terse: "Danger signs?"
        casual: "How would I know if these were disagreeing with me badly?"
        formal: "Which signs of a bad reaction should I watch for?"
        plain: "What signs would show that the tablets are harming me?"
        reply: "Swollen lips or tongue, trouble breathing, a spreading rash, or black stools. For any of those, take no more and get medical help straight away."
      storage:
        want: the right place to store the tablets
        terse: "Where to store them?"
        casual: "Do they need to live anywhere special, or will any old spot do?"
        formal: "Under what conditions should the tablets be stored?"
        plain: "Where should I keep the tablets?"
        reply: "Somewhere dry, out of the sun and beyond the reach of children. Leave each one sealed in its strip until you take it."
    closing:
      terse: "Clear now. Thanks."
      casual: "Code cracked. They could have just said that!"
      formal: "Thank you. That is a great deal clearer."
      plain: "Now I understand it. Thank you."
      reply: "You're welcome. If your {detail} gets worse or you develop a fever, go back without waiting for the five days to end."

  - id: education.instalment_sums
    need: psychological
    who: {area: [rural]}
    where: [home, shop, transit, cafe]
    emotion: surprise
    label: the instalment offer I added up
    summary: Added up the instalments on a {detail} and found they came to half as much again.
    thought: And it says easy payments in such friendly letters.
    implicit: [detail, directness]
    detail:
      values: [mattress, fridge | refrigerator, television | TV, wardrobe, blender | mixer, sofa | couch]
      questions:
        - Which item was on offer in the instalments that I added up?
        - I worked out that the easy payments came to far more than the cash price. What was being sold?
    advice:
      - ask for the total payable in writing
      - multiply it all out before you talk to the seller
      - compare the full cost at three different shops
      - take the agreement home overnight before signing
    opening:
      terse: "Added up the 'easy payments' on a {detail} {when}. Way above the cash price."
      casual: "Somebody gave me a leaflet for a {detail} on 'easy payments', and {when}, for once, I sat down and added all the payments together. It's miles more than the cash price! I did it twice to be sure."
      formal: "I added up the instalments advertised for a {detail} {when}, and found that the total was far higher than the price for paying in cash."
      plain: "I saw an offer to buy a {detail} in small payments. I added them all up {when}, and it is much more than the cash price."
      reply: "Many people never do that sum, which is what the seller counts on. How much higher did it come out, and over how long?"
    follow:
      terse: "Half as much again. One year."
      casual: "Half as much again, over a year. You buy one and pay for one and a half."
      formal: "It came to half as much again, over twelve months."
      plain: "It is the full price plus another half, over one year."
      reply: "That extra half is the price of borrowing, and it is steep. Whenever an offer like this tempts you, {advice}."
    feeling:
      terse: "Surprised. Each payment looked tiny."
      casual: "I was so surprised! Every single payment looks like next to nothing."
      formal: "I was very surprised, since each payment appears so modest."
      plain: "I was surprised. Each payment looks so small."
      reply: "These offers are designed to keep your eye on the small number. Now that you've looked past it, you'll spot the trick again."
    asks:
      percent:
        want: an easy way to work out percentages
        terse: "Easy way to do percentages?"
        casual: "Is there a way to do percentages in my head without suffering?"
        formal: "Could you show me a simple method for percentages?"
        plain: "What is an easy way to work out percentages?"
        reply: "Find ten per cent by dividing by ten, then build from it. Ten per cent of 800 is 80, so five is 40 and fifteen is 120."
      flat:
        want: flat and reducing interest explained to me
        terse: "How do flat and reducing interest differ?"
        casual: "The bottom line says 'flat rate'. Is that different from the reducing kind?"
        formal: "How does a flat rate of interest differ from a reducing one?"
        plain: "The offer says 'flat rate'. How is that different from a reducing rate?"
        reply: "Flat interest is charged on the whole original amount, even after you've repaid most of it. Reducing interest is charged only on what remains. At the same rate, flat costs nearly double."
      zero:
        want: to know if interest-free offers are real
        terse: "Is 'zero interest' ever real?"
        casual: "And those 'zero interest' signs, are they ever telling the truth?"
        formal: "Are offers described as interest-free ever genuine?"
        plain: "Are 'zero interest' offers ever true?"
        reply: "Sometimes. The cost often hides in a processing fee, compulsory insurance or a lost cash discount, and one late payment may end the offer."
      late:
        want: to know what happens after a missed payment
        terse: "What happens if someone misses a payment?"
        casual: "What do they do to people who fall behind on one of these?"
        formal: "What usually follows if a buyer misses an instalment?"
        plain: "What happens if someone misses a payment?"
        reply: "Usually a late fee, then extra interest. Under some agreements the shop owns the {detail} until the final payment and may be able to take it back."
    closing:
      terse: "Glad I did the sum."
      casual: "Best bit of arithmetic I've done in years. Thanks!"
      formal: "Thank you. I am glad I took the trouble to calculate it."
      plain: "I am glad I added it up. Thank you."
      reply: "It was five minutes well spent. Show the sum to anyone else who is tempted by that offer."

  - id: education.false_forward
    need: psychological
    where: [home, transit, visiting, cafe]
    emotion: remorse
    label: the false health message I passed on
    summary: Passed on a message claiming that {detail} can replace medicine, then learned it was false.
    thought: They believed it because it came from me.
    implicit: [detail, directness]
    detail:
      values: [garlic, turmeric, vinegar, cinnamon, papaya | pawpaw, charcoal]
      questions:
        - What was the supposed cure in the false message I forwarded?
        - I passed on a message saying people could drop their tablets and take something else. What was it?
    advice:
      - send a voice note to the same group
      - post a two-line correction under the original
      - message each person who replied to it
      - share the health ministry's advice with an apology
    opening:
      terse: "Forwarded a message to a group {when}: {detail} can replace blood pressure tablets. It's false."
      casual: "Did something stupid {when}. I forwarded a message to a big group saying {detail} can replace blood pressure tablets. It had a doctor's photo and everything. Then a nurse I know told me it's complete rubbish."
      formal: "I forwarded a message to a group {when} which claimed that {detail} can replace blood pressure tablets. I have since learned that it is untrue."
      plain: "I sent a message to a big group {when}. It said {detail} can replace blood pressure tablets, and it had a doctor's photo. A nurse told me it is false."
      reply: "It is untrue, and those messages are built to be convincing. Do you know whether anyone took it seriously?"
    follow:
      terse: "An aunt said she'd try it."
      casual: "An aunt of mine wrote back that she's going to try it. That's the worst part."
      formal: "One of my aunts replied that she intended to try it."
      plain: "Yes, my aunt said she is going to try it."
      reply: "Ring her first and tell her to keep taking any prescribed tablets. If she has stopped, she should contact her clinic today. For everyone else, {advice}."
    feeling:
      terse: "Feel guilty for passing it on."
      casual: "I feel so guilty. She only trusted it because my name was on top."
      formal: "I deeply regret having lent my name to it."
      plain: "I feel guilty. She believed it because I sent it."
      reply: "You sent it because you wanted to help. People who trusted you on the message will trust your correction too."
    asks:
      signs:
        want: the telltale signs of a fake message
        terse: "Signs of a fake?"
        casual: "What should have tipped me off? It looked so official."
        formal: "By what signs can a false message be recognised?"
        plain: "What are the signs of a false message?"
        reply: "A miracle result, a claim that doctors are hiding it, and a plea to share it at once. Any message telling people to stop a medicine deserves suspicion."
      photo:
        want: a way to trace where a picture came from
        terse: "Can I trace the photo in it?"
        casual: "Is there any way to find out who's really in the picture they used?"
        formal: "Is it possible to discover where the accompanying picture came from?"
        plain: "How can I check who is really in the photo?"
        reply: "Save it and use the camera icon in a search engine to search by image. Such pictures often turn out to be lifted from an unrelated page."
      sender:
        want: a tactful word for the person who sent it
        terse: "Tactful line for whoever sent it to me?"
        casual: "The man who sent it to me is a sweetheart. How do I tell him without shaming him?"
        formal: "How can I tactfully inform the person from whom I received it?"
        plain: "How do I kindly tell the man who sent it to me?"
        reply: "Say it privately, and without blame: 'This one fooled me too, but it turns out to be false. I thought you'd want to know.'"
      why:
        want: to understand why people invent such things
        terse: "Why do people invent these?"
        casual: "Who sits down and makes this stuff up? What do they get out of it?"
        formal: "What does anyone gain by inventing such claims?"
        plain: "Why do people make up these messages?"
        reply: "Often money, from clicks or from selling remedies. Others begin as a small real study and grow more dramatic with each retelling."
    closing:
      terse: "Ringing my aunt."
      casual: "Okay, aunt first, humble pie second. Thank you."
      formal: "Thank you. I will telephone my aunt without delay."
      plain: "I will call my aunt first. Thank you."
      reply: "That is the call that matters. Ask her to repeat back what she'll do, so you know it has landed."

  - id: education.official_letter
    need: psychological
    who: {education: [none, primary, secondary]}
    where: [home, outdoors, visiting]
    when: {hours: [8, 22]}
    emotion: fear
    label: the stamped notice I couldn't make sense of
    summary: Found an official-looking notice tucked under the {detail} and could not follow it.
    thought: Nothing with that many stamps on it is ever good news.
    implicit: [family_involvement, detail]
    detail:
      values: [doormat | mat, flowerpot | plant pot, bucket, broom, dustbin | bin | trash can, stool]
      questions:
        - What was the stamped notice tucked under when I found it?
        - Someone left an official notice outside my door, beneath something. Beneath what?
    advice:
      - take it in person to the office that issued it
      - ask whether the neighbours received the same one
      - show it to a free legal advice service
      - ring the office on a number you find yourself
    opening:
      terse: "Stamped notice left under the {detail} by my door. Can't follow it."
      casual: "Somebody's left a notice outside my door, tucked under the {detail}. It's got two stamps and a reference number and it's written in that language only officials speak. I've been through it three times and I'm none the wiser."
      formal: "An official notice bearing several stamps has been left under the {detail} outside my door. Its wording is so dense that I cannot tell what is required."
      plain: "Someone left an official paper under the {detail} outside my door. It has two stamps on it. I have read it three times and I do not understand it."
      reply: "We can take it a piece at a time. Leaving out names and numbers, what does the main sentence say?"
    follow:
      terse: "'Occupant shall furnish particulars within thirty days.'"
      casual: "'The occupant shall furnish particulars within thirty days.' Furnish! Are they coming for the furniture?"
      formal: "It states that 'the occupant shall furnish particulars within thirty days'."
      plain: "It says, 'The occupant shall furnish particulars within thirty days.'"
      reply: "That means 'whoever lives here must give us some details'. The sentence accuses you of nothing. To learn which details, and whether it's genuine, {advice}."
    feeling:
      terse: "It scared me."
      casual: "It really scared me. I saw the stamps and thought we were losing the roof."
      formal: "I confess that the sight of it frightened me."
      plain: "It scared me. I thought we would lose our home."
      reply: "Heavy wording at your own front door would frighten most people. Routine requests get the same stamps as serious ones, and you have time to find out."
    asks:
      deadline:
        want: to know when the thirty days start
        terse: "Thirty days from when?"
        casual: "Do the thirty days run from when they wrote it or when I found it?"
        formal: "From which date are the thirty days counted?"
        plain: "When do the thirty days start?"
        reply: "It varies, so count from the date printed on it, which is the cautious reading. Write the day you found it on the back."
      scam:
        want: the marks of a forged official notice
        terse: "How would a fake look?"
        casual: "If this were somebody's scam, what would give it away?"
        formal: "What would suggest that such a notice was forged?"
        plain: "How can I tell if the paper is fake?"
        reply: "Demands for cash or payment to a personal number, threats of arrest within hours, or a request for a PIN. Real offices don't need your codes."
      words:
        want: two other official words put plainly
        terse: "'Hereinafter' and 'aforesaid' mean what?"
        casual: "Please translate 'hereinafter' and 'aforesaid' into human."
        formal: "Could you explain the words 'hereinafter' and 'aforesaid'?"
        plain: "What do 'hereinafter' and 'aforesaid' mean?"
        reply: "'Hereinafter' means 'from here on in this paper', and 'aforesaid' means 'the one already mentioned'. Neither asks you to do anything."
      proof:
        want: a way to prove that I had answered
        terse: "How do I prove I replied?"
        casual: "Once I answer, how do I stop them claiming I never did?"
        formal: "How can I keep proof that I have responded?"
        plain: "How can I prove later that I answered?"
        reply: "Make two copies of your answer and have yours stamped with the date on handing it in. Store it with the notice itself."
    closing:
      terse: "Better. Thanks."
      casual: "Phew. Why can't they write like you talk? Thank you."
      formal: "Thank you. It seems far more manageable now."
      plain: "Thank you for saying it in simple words."
      reply: "You're welcome. Take a photo of both sides now, so that nothing depends on one sheet of paper."

  - id: education.word_said_wrong
    need: psychological
    who: {education: [primary, secondary, tertiary]}
    where: [home, transit, visiting, outdoors]
    emotion: embarrassment
    label: the word I said wrong in front of everyone
    summary: Was corrected in company for mispronouncing "{detail}".
    thought: How many years have people been letting me say it like that?
    implicit: [technology, directness]
    detail:
      values: [receipt, island, plumber, stomach, choir, muscle]
      questions:
        - Which English word was I corrected on in front of a group?
        - I found out in company that I'd been pronouncing a word wrongly. Which one?
    advice:
      - play new words aloud in a dictionary app
      - listen to a recording while following the text
      - ask one friend to correct you in private
      - note down tricky words spelt the way they sound
    opening:
      terse: "Said '{detail}' wrong {when}, in a group. Got corrected. Everyone laughed."
      casual: "There I was {when}, telling a story to a whole group, and I said the English word '{detail}' exactly the way it's spelt. Somebody corrected me, and then everybody laughed. I never did finish the story."
      formal: "While speaking to a group {when}, I mispronounced the English word '{detail}'. Someone corrected me on the spot, and there was a good deal of laughter."
      plain: "I was telling a story to some people {when}, and I said the English word '{detail}' the way it is spelt. Someone corrected me and everyone laughed."
      reply: "That word is a trap, because its spelling lies about its sound. Had you mostly met it written down?"
    follow:
      terse: "Yes. Never linked it to the spoken word."
      casual: "Yes! I think I'd heard it too, and just assumed that was some other word."
      formal: "I had, and I never connected it with the spoken form."
      plain: "Yes, I only knew it from reading."
      reply: "Then you made a sensible guess from a misleading spelling. To catch any others that are lurking, {advice}."
    feeling:
      terse: "So embarrassed when they all laughed."
      casual: "I was embarrassed right down to my feet. I'd said it so confidently."
      formal: "I was acutely embarrassed, having spoken with such confidence."
      plain: "I was so embarrassed in front of them."
      reply: "Being corrected in public stings. Every person in that group has a word like this, whether or not they've found it yet."
    masked:
      - "<<I let someone else finish my story, and I have dropped that word from my talk for good>>. I can live with one wrong word."
      - "English spelling gives very little help with that word. You learned it by reading, which takes effort."
    asks:
      others:
        want: a list of other words with silent letters
        terse: "Other words with silent letters?"
        casual: "Go on, which other words are lying in wait with letters you don't say?"
        formal: "Which other common words contain silent letters?"
        plain: "Which other words have letters you do not say?"
        reply: "The b in debt and doubt, the k in knee and knife, the t in listen, the l in half, and the h in honest."
      history:
        want: to know why English spelling is so odd
        terse: "Why is English spelt like this?"
        casual: "Who's responsible for English spelling? I'd like a word with them."
        formal: "Why does English spelling match its sounds so poorly?"
        plain: "Why is English spelling so strange?"
        reply: "Printers fixed the spellings centuries ago and speech kept changing. English also borrowed freely, and scholars added letters to show off Latin roots, real or imagined."
      graceful:
        want: a graceful reply to being corrected
        terse: "Good reply when corrected?"
        casual: "Next time someone corrects me, what would a really cool person say?"
        formal: "What is a graceful response to being corrected?"
        plain: "What should I say next time someone corrects me?"
        reply: "'Is that how it's said? Thank you.' Repeat the word once and carry straight on. People take their cue from how lightly you treat it."
      accent:
        want: to know whether my accent needed changing
        terse: "Should I work on my accent?"
        casual: "Now I'm wondering about my whole accent. Does it need fixing?"
        formal: "Ought I to try to change my accent more generally?"
        plain: "Do I need to change my accent?"
        reply: "There's no need. English has hundreds of accents, and being understood is the only test. Stressing the right syllable helps listeners more than copying anybody's vowels."
    closing:
      terse: "Won't forget that word."
      casual: "Well, that's one word I'll get right until the day I die."
      formal: "Thank you. I am unlikely to forget that word again."
      plain: "I will not forget that word now."
      reply: "That one is yours for good. Slip it into conversation soon, with great dignity."

  - id: education.daytime_moon
    need: environmental
    where: [outdoors, home]
    when: {hours: [9, 17]}
    emotion: curiosity
    label: the question a small boy asked me about the moon
    summary: A small boy holding a {detail} asked why the moon was out by day.
    thought: All these years under it and I never once wondered.
    implicit: [outdoors, detail]
    appeals: {novelty: high}
    detail:
      values: [balloon, kite, whistle, slingshot | catapult, drum, lollipop]
      questions:
        - What was the boy holding when he asked me about the moon?
        - A child stumped me with a question about the daytime moon. What did he have in his hand?
    advice:
      - walk a ball around a lamp in a dark room
      - sketch the moon at the same hour for a week
      - hold a round fruit up beside it in the sunshine
      - draw the sun, earth and moon in the dust
    opening:
      terse: "Boy with a {detail} asked me {when} why the moon's out in daytime."
      casual: "A little boy from down the road stopped me {when}, pointed at the sky with the hand that wasn't holding his {detail}, and demanded to know why the moon was out in the daytime. I opened my mouth and had nothing."
      formal: "A small boy carrying a {detail} asked me {when} why the moon can be seen during the day. I realised that I did not know."
      plain: "A little boy with a {detail} stopped me in the road {when}. He asked why we can see the moon in the daytime. I did not know."
      reply: "The moon circles us, so it's above the horizon about half the time, day or night, and sunlight makes it bright enough to see. What did you tell him?"
    follow:
      terse: "That I'd find out and show him."
      casual: "That I'd find out and show him. He looked like he'd hold me to it."
      formal: "I promised to find out and then show him."
      plain: "I said I would find out and show him."
      reply: "An excellent answer. To let him see how the sun, the moon and we fit together, {advice}."
    feeling:
      terse: "Now I'm curious myself."
      casual: "Funny thing is, now I'm the curious one. I keep looking up."
      formal: "It has left me curious about a great many things overhead."
      plain: "Now I am curious too. I keep looking at the sky."
      reply: "Children are good at asking the questions adults stopped asking years ago. Luckily, you can study this one just by looking up."
    asks:
      shape:
        want: to know why the moon changes shape
        terse: "Why does it change shape?"
        casual: "He's bound to ask why it goes thin and fat. Is that our shadow?"
        formal: "Why does the moon appear to change its shape?"
        plain: "Why does the moon change shape?"
        reply: "The sun always lights half of it, and as it goes round us we see more or less of that half. Our shadow only touches it in an eclipse."
      distance:
        want: the moon's distance in terms a child would grasp
        terse: "How far is it, in kid terms?"
        casual: "How far away is it? In a way that would impress a small boy."
        formal: "How could I convey its distance to a young child?"
        plain: "How far away is the moon?"
        reply: "About 384,000 kilometres. If there were a road and he walked day and night without stopping, he would arrive in roughly nine years."
      patches:
        want: to know what the dark patches are
        terse: "What are the dark patches?"
        casual: "And the smudges on its face, what are those really?"
        formal: "What are the dark markings on its surface?"
        plain: "What are the dark marks on the moon?"
        reply: "Plains of ancient lava that flooded huge craters and cooled. People around the world see a rabbit, a toad or a face in them."
      follows:
        want: to know why it seems to follow us
        terse: "Why does it seem to follow us?"
        casual: "Why does it look like it's coming along with you when you walk?"
        formal: "Why does the moon seem to travel with a person who is moving?"
        plain: "Why does the moon seem to follow me when I walk?"
        reply: "Nearby trees and roofs slide past because your angle to them changes quickly. The moon is so distant that your angle to it barely shifts."
    closing:
      terse: "Ready for him now."
      casual: "Brilliant. I shall be the wisest person on the street for about a minute."
      formal: "Thank you. I feel prepared for our next meeting."
      plain: "Good, now I can explain it to him."
      reply: "Expect a harder question straight afterwards. Remind him never to look directly at the sun while he's searching the sky."

  - id: education.water_under_microscope
    need: physical
    who: {country: [NGA, ETH, EGY, ZAF, KEN, BRA, MEX, COL, IND, CHN, IDN, PAK, BGD, PHL, THA, TUR]}
    where: [venue, school, clinic, outdoors]
    when: {hours: [8, 20]}
    emotion: disgust
    label: the drop of water I saw through a microscope
    summary: Saw live creatures in water from a {detail} at a health demonstration.
    thought: It had legs. It was clear water and it had legs.
    implicit: [spending, evidence]
    detail:
      values: [barrel, jug | pitcher, hosepipe | hose, flask | thermos, basin, jerrycan | jerry can]
      questions:
        - What had the water come out of that I looked at through the microscope?
        - At the health demonstration I saw things swimming in a sample. What was it taken from?
    advice:
      - scrub your containers with soap every week
      - store drinking water in something with a narrow neck
      - fit a tight lid and pour instead of dipping
      - keep only as much as you use in a day or two
    opening:
      terse: "Health demo {when}. Saw water from a {detail} under a microscope. Things swimming."
      casual: "Some health workers had a microscope set up {when} and let us look at a drop of water from somebody's {detail}. It looked perfectly clean. Then I put my eye to the thing and it was like a busy market in there."
      formal: "At a health demonstration {when}, I looked through a microscope at water taken from a {detail}. Although it appeared clear, it was full of moving creatures."
      plain: "Health workers let us look through a microscope {when} at water from someone's {detail}. The water looked clean, but it was full of tiny moving things."
      reply: "Clear and clean are different things, as you've now seen. Did they say how long that water had been standing?"
    follow:
      terse: "About a week."
      casual: "About a week, apparently. Long enough to raise families."
      formal: "They said it had stood for about a week."
      plain: "They said about a week."
      reply: "Even good water spoils when it sits, especially if hands or cups get into it. At home, {advice}."
    feeling:
      terse: "Disgusting. Can't unsee it."
      casual: "I'm still disgusted. Every time I take a sip I think about them."
      formal: "I found it disgusting, and the image has stayed with me."
      plain: "I feel disgusted every time I drink now."
      reply: "That reaction exists to protect you, and it will fade. Don't let it stop you drinking enough in the meantime."
    asks:
      boil:
        want: to know how long to boil water
        terse: "How long to boil water?"
        casual: "If I boil it, how long until everything in there is properly dead?"
        formal: "For how long must water be boiled to make it safe?"
        plain: "How long must I boil water to make it safe?"
        reply: "One minute at a rolling boil, or three minutes at high altitude. That kills germs, though it won't remove chemicals or salt."
      harmful:
        want: to know if those creatures cause illness
        terse: "Do those things make you ill?"
        casual: "Are the wriggly ones the dangerous ones, or do they just look it?"
        formal: "Are the creatures I saw likely to cause illness?"
        plain: "Are the things I saw moving the ones that make us sick?"
        reply: "Many of the large, lively ones are harmless. Most illness comes from bacteria, viruses and parasites that are much harder to see, which can share the same water."
      cloth:
        want: to know whether straining through cloth works
        terse: "Does straining through cloth work?"
        casual: "Would pouring it through a clean cloth catch them?"
        formal: "Is it sufficient to strain water through a cloth?"
        plain: "Can I clean water by pouring it through a cloth?"
        reply: "Finely woven cloth, folded several times, catches dirt and the bigger creatures. Many germs pass through, so treat it as a first step before boiling or chlorine."
      sun:
        want: to know whether sunlight can purify water
        terse: "Can sunlight clean it?"
        casual: "Somebody there said sunshine can do the job for free. True?"
        formal: "Is it true that sunlight can disinfect water?"
        plain: "Can sunlight make water safe to drink?"
        reply: "Largely, if the water is clear. Lay it in clear plastic bottles of up to two litres in full sun for six hours, or two days when it's cloudy."
    closing:
      terse: "Lesson learned."
      casual: "Well, that's the most I've ever learned from one drop of anything."
      formal: "Thank you. It was an instructive sight, if an unwelcome one."
      plain: "Thank you. I learned a lot from this."
      reply: "It's the kind of lesson that sticks. Pass it on to anyone who missed their turn at the microscope."

  - id: education.old_school_pulled_down
    need: environmental
    who: {education: [primary, secondary, tertiary], age: [25, 90]}
    where: [home, transit, visiting, cafe]
    emotion: sadness
    label: the photo I saw of my demolished first school
    summary: Saw a picture of my first school demolished, with only the {detail} left.
    thought: I could still walk you to my place in that room.
    implicit: [sociability, tradition]
    detail:
      values: [flagpole | flag pole, gate | gates, bell, steps | stairs, water tank, signboard | sign]
      questions:
        - What was the only thing left in the picture of my demolished school?
        - My first school was pulled down and one thing survived. What was it?
    advice:
      - draw a plan of the classroom from memory
      - record yourself describing one ordinary school day
      - swap memories with someone from your class
      - ask the builders to spare you one brick
    opening:
      terse: "Saw a photo {when}. My first school's been demolished. Nothing left but the {detail}."
      casual: "Someone sent me a photo {when} of my first school, or where it was. They've pulled the whole thing down. It's just a flat patch of rubble now, with nothing left but the {detail}. It looks so small."
      formal: "I was sent a photograph {when} showing that my first school has been demolished. Nothing remains on the site apart from the {detail}."
      plain: "Someone sent me a photo {when} of the place where my first school was. The building has been pulled down. Only the {detail} is left."
      reply: "It's strange when a place you carry so clearly stops existing outside your head. What came back to you first?"
    follow:
      terse: "Chalk smell. Chanting our numbers."
      casual: "The smell of chalk, and all of us chanting our numbers like a flock of parrots."
      formal: "The smell of chalk, and the class chanting numbers together."
      plain: "The smell of chalk, and all of us saying our numbers together."
      reply: "No photograph would have held either of those. While it is all so vivid, you could {advice}."
    feeling:
      terse: "Sadder than I expected."
      casual: "It's made me properly sad, and I spent half my time there wanting to go home."
      formal: "I feel sad about it, though I had not visited in years."
      plain: "It makes me sad that it is gone."
      reply: "It mattered just to know that it was still there. A piece of your childhood has gone with that building."
    asks:
      teacher:
        want: a way to trace one of my old teachers
        terse: "How to trace an old teacher?"
        casual: "There was one teacher I'd love to find. Where would I even begin?"
        formal: "How might I trace one of the teachers who taught me there?"
        plain: "How can I find one of my old teachers?"
        reply: "Start with long-standing shopkeepers near the site, then the local education office. They may not give out an address, but will often pass on a note."
      records:
        want: to know where the school's records go
        terse: "Where do the records go?"
        casual: "What happens to all the old registers? What if I ever need proof I went?"
        formal: "What becomes of a school's records when its building goes?"
        plain: "What happens to the old school records?"
        reply: "They usually move with the school, or go to the district education office or an archive. Ask with your full name and the years you attended."
      memory:
        want: to know why childhood memories stay so sharp
        terse: "Why do I remember it so sharply?"
        casual: "How come I can remember that room perfectly and not where I put things an hour ago?"
        formal: "Why do such early memories remain so distinct?"
        plain: "Why do I remember that room so well but forget new things?"
        reply: "It was all new, then repeated daily for years, which is ideal for memory. Smells are closely wired to feeling, so the chalk brings the rest with it."
      give:
        want: a small way to help today's pupils
        terse: "Small way to help today's pupils?"
        casual: "I'd like to do some little thing for the kids round there now. Any ideas?"
        formal: "Is there a modest way to help the children who study nearby now?"
        plain: "What small thing can I do for the children there now?"
        reply: "Ask a teacher there what runs out first. It is often pencils or exercise books, and an hour spent listening to children costs nothing."
    closing:
      terse: "Keeping the photo."
      casual: "I think I'll keep the photo, rubble and all. Thanks for listening."
      formal: "Thank you for listening. I shall keep the photograph."
      plain: "I will keep the photo. Thank you for listening."
      reply: "Do keep it. What you learned in that building left with you long before the walls came down."
