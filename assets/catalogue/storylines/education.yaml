storylines:
  - id: education.final_exams
    title: the end-of-year exams
    goal: pass the end-of-year exams
    who: {employment: [student]}
    weight: 4
    stages:
      - id: start
        summary: Got the timetable for the final exams of the year and began revising.
        emotion: nervousness
        thought: It all fits on one sheet, and it's my whole year.
        next: {sat: 1}
        talk:
          - terse: "Timetable's out for this year's final exams. Five papers. Haven't started."
            casual: "They've put up the timetable for this year's final exams and suddenly it's real. Five papers. I've got a heap of notes, some of which I don't remember writing, and so far my revision has consisted of moving the heap."
            formal: "The timetable for this year's final examinations has been published. I have five papers to sit, and have not yet begun to revise."
            plain: "The dates for my final exams this year are out. I have five papers, and I have not started to study."
            reply: "There's still time if you spend it where the marks are. Is one of the five much weaker than the rest?"
          - terse: "Yes. The one with calculations."
            casual: "The one with all the calculations. I've been not looking at it since the start of the year."
            formal: "Yes, the paper that involves calculations."
            plain: "Yes, I am weak in the paper with calculations."
            reply: "Give that one your freshest hour every day. Work problems with the solution covered, because following someone else's steps is much easier than finding them yourself."
          - terse: "And the other four?"
            casual: "And the other four? I usually just read things over until my eyes slide off."
            formal: "How should I approach the remaining four?"
            plain: "How should I study for the other four?"
            reply: "Get past papers and see which topics keep returning. Answer from memory, check, and come back to your mistakes a few days later."
          - terse: "Went blank in an exam once. Scared it'll happen again."
            casual: "I once turned over an exam paper and my whole head emptied. I can still hear that clock. What if it happens again?"
            formal: "My mind once went blank in an examination, and I fear that it may happen again."
            plain: "Once I forgot everything in the middle of an exam. I am afraid it will happen again."
            reply: "Sit a few timed papers beforehand, so that the pressure is familiar. If it happens, breathe out slowly and start on the easiest question. Memory usually returns once you are writing."
        retold:
          - plain: "My end-of-year exams start in about six weeks, and there are five of them. I got the timetable and have just begun to study."
            casual: "The timetable for my end-of-year exams has arrived: five papers, starting in roughly six weeks. I've begun revising, but without any real plan."
            reply: "Six weeks is enough to cover five subjects if you share it out now. How much time can you give it each day?"
          - plain: "About three hours. Please make me a plan."
            casual: "Around three hours. Could you lay out a plan for the six weeks?"
            reply: "Split each day into three blocks of fifty minutes, with breaks between.\n- First two days: list the topics for each paper, and mark them strong, shaky or unknown.\n- Rest of week one and week two: learn the unknown topics, starting with those that carry most marks.\n- Weeks three and four: work through the shaky ones, answering questions with your notes closed.\n- Week five: do one full past paper for each subject, against the clock.\n- Week six: go over your mistakes, in the order of the exams.\nTouch every subject at least twice a week, and keep one day free for rest or catching up. Protect your sleep, especially in the last week."
          - plain: "My phone keeps taking my attention. What can I do?"
            casual: "How do I stop reaching for my phone every five minutes?"
            reply: "Set an alarm for the end of the block and leave the phone across the room, with messages silenced. Keep a scrap of paper for anything you want to look up, and do that in the break."
      - id: sat
        after_days: [40, 70]
        summary: Sat all five papers and ran out of time in one.
        emotion: nervousness
        thought: I keep marking it in my head and getting a different total.
        next: {passed: 3, resit: 1}
        talk:
          - terse: "Final exams done. Four fine. Ran out of time on the calculations paper."
            casual: "Exams are over! Four of them went all right, I think. But on the calculations paper I looked up and there were ten minutes left and a whole question to go. I was still writing as they took it."
            formal: "I have now sat all five of my final examinations. Four went reasonably well, but I ran out of time in the calculations paper."
            plain: "I have finished my final exams. Four went well, but I ran out of time in the calculations paper."
            reply: "Well done for getting through all five. Did you put down any working for the part that you didn't finish?"
          - terse: "The method. No answer."
            casual: "I scribbled the method, in handwriting like a heart monitor. No answer."
            formal: "I set out the method, but reached no answer."
            plain: "I wrote the steps, but I did not get to the answer."
            reply: "Method often earns a good share of the marks, so that wasn't wasted. People's guesses about their own papers are unreliable in both directions."
          - terse: "How to survive the wait?"
            casual: "Now weeks of waiting. How do I not go mad?"
            formal: "How would you suggest that I pass the time until the results?"
            plain: "The results will take weeks. How do I stay calm until then?"
            reply: "Stay out of conversations that compare answers, catch up on sleep and see the people you neglected. Nothing you think now can alter a mark."
        retold:
          - plain: "I wrote the last of my five exams. In one of them, the time ended before I could do the last question."
            casual: "All five of my end-of-year papers are done. I ran out of time in one and left the last question blank, and I keep replaying it."
            reply: "Finishing all five is an achievement, and one missed question often leaves a pass within reach. How much was it worth?"
          - plain: "It was twenty marks out of a hundred. The pass mark is fifty."
            casual: "Twenty out of a hundred, and I need fifty to pass."
            reply: "Then you need fifty of the eighty marks you attempted, which is a little under two thirds. You can afford to have lost thirty more along the way."
          - plain: "What should I find out while I wait for the results?"
            casual: "Is there anything useful I can check before results come out?"
            reply: "Find out the results date, how you will get them, and the rules for taking a paper again. Make sure no unpaid fee could hold them back. After that, give yourself a proper rest."
      - id: passed
        after_days: [30, 60]
        summary: Passed all five exams.
        emotion: pride
        thought: I checked the number three times in case it was somebody else's.
        goal: achieved
        talk:
          - terse: "Exam results are out. Passed all five."
            casual: "Results are out and I passed! All five, even the calculations one! I had to get somebody else to look first, and then I didn't believe them, and then I checked my number about six times."
            formal: "The results of my final examinations have been released, and I am very pleased to say that I passed all five papers."
            plain: "My exam results came, and I passed all five papers, even the one with calculations."
            reply: "Congratulations! That includes the one you'd been avoiding for most of a year. How did that paper come out?"
          - terse: "Not even my lowest."
            casual: "It wasn't even my lowest mark! All that suffering!"
            formal: "Remarkably, it was not my lowest mark."
            plain: "It went well. It was not even my lowest mark."
            reply: "So you could do it all along, and only needed the practice. Remember that when the next frightening one appears."
          - terse: "Part of me thinks it was just luck."
            casual: "There's a little voice saying I only got lucky with the questions, and next year they'll find me out."
            formal: "Part of me suspects that I was merely fortunate in the questions."
            plain: "Sometimes I think I only passed by luck."
            reply: "Luck might explain one good question, but hardly five papers. You ran out of time in one and still passed it, so the work you did finish must have been sound."
          - terse: "Anything to do before next year?"
            casual: "Anything sensible I should do before next year, or can I just lie about like a lizard?"
            formal: "Is there anything I should do before my studies resume?"
            plain: "Is there anything I should do before next year starts?"
            reply: "Save a copy of the results, and write yourself five lines on what worked. Then thank whoever put up with you, and celebrate."
        retold:
          - plain: "I passed every one of my five end-of-year exams! I even passed the one I did not finish."
            casual: "I've passed all five of my end-of-year exams, including the paper I didn't finish. I'm so pleased."
            reply: "That's excellent news! All those weeks of study have paid off, and you can stop thinking about that last question now."
          - plain: "One teacher helped me a lot. Can you write a message to thank her?"
            casual: "There's one teacher who gave me a lot of extra time. Could you draft a thank-you to her?"
            reply: "Here is a draft:\n\n'Dear Teacher, my results have come, and I passed all five papers. I wanted you to be one of the first to know. Thank you for the help you gave me this year, and for your patience when I needed things explained more than once. It made a real difference when I sat down in the exam room. I know that you have many students and little time, so it meant a lot that you found some for me. If you have any advice on what I should work on next, I would be very glad to hear it. With best wishes and many thanks.'\n\nAdd one particular thing she taught you, then your name."
          - plain: "My friend failed one paper. What should I say to him?"
            casual: "A friend of mine failed a paper. How do I talk to him without rubbing it in?"
            reply: "Get in touch soon, and say: 'I'm sorry about that paper. Do you want to talk, or do something else for a while?' Give your own result simply if he asks, and offer your notes later."
      - id: resit
        after_days: [30, 60]
        summary: Passed four exams and failed the fifth, which must be carried into next year.
        emotion: disappointment
        thought: Four passes, and I can only see the other line.
        goal: dropped
        talk:
          - terse: "Exam results: passed four, failed the calculations paper."
            casual: "Results came. I passed four and failed the calculations paper, by three marks. Everybody's posting their good news and I've put my phone under a pillow. So much for getting through the year clean."
            formal: "My examination results have arrived. I passed four papers but failed the one involving calculations, so I have not cleared the year."
            plain: "I got my exam results. I passed four papers and failed the one with calculations."
            reply: "I'm sorry. That's a hard thing to open after so much work. What do the rules say happens now?"
          - terse: "I carry on, retake it next year."
            casual: "I can carry on with the course, but I drag that paper along and sit it again next year."
            formal: "I may continue the course, and retake the paper next year."
            plain: "I can stay on the course. I must take that paper again next year."
            reply: "Then your studies are intact. Ask to see your script, so that you know whether it was knowledge or timing; each needs a different kind of practice."
          - terse: "Maybe I'm not clever enough for this course."
            casual: "I keep thinking maybe this is the course's way of telling me I'm not clever enough for it."
            formal: "I have begun to wonder whether I am capable of this course at all."
            plain: "Maybe this course is too hard for someone like me."
            reply: "Four passes say that you are. You have one weak subject and months in which to work on it, and this time you know what the paper looks like."
          - terse: "How do I tell people?"
            casual: "How do I tell everyone who's been asking?"
            formal: "How should I tell those who are waiting to hear?"
            plain: "People keep asking about my results. What do I tell them?"
            reply: "Good news first: 'I passed four, and I'm retaking one.' Most people take their tone from yours, and several will confess to a retake of their own."
        retold:
          - plain: "I failed one of my five exams, the one I did not finish. I passed the others, but I must do that one again next year."
            casual: "My results are four passes and one fail, in the paper where I ran out of time. I have to carry it into next year, and I'm gutted."
            reply: "I'm sorry, that's a real disappointment, even with four passes safely behind you. Have you spoken to the teacher of that subject?"
          - plain: "No. Help me write to ask for a meeting."
            casual: "Not yet. Could you draft a message asking for feedback and what happens next?"
            reply: "You could send this, with the subject and your name added:\n\n'Dear Teacher, I did not pass your paper this year and will be taking it again. I ran out of time and left the last question, but I would like to understand where else I lost marks. Could we meet for fifteen minutes to go through my answers? I would also like to ask when the next exam will be, whether I need to register or pay a fee, and whether I should attend the classes again. If you have any past papers that I could practise with, they would be a great help. I can come at any time that suits you. Thank you.'"
          - plain: "How can I learn to finish in time?"
            casual: "How do I make sure I don't run out of time again?"
            reply: "Share the minutes between the questions according to their marks, and write down when each must end. Move on at that time even if you haven't finished. Practise this on one past paper each month."
    moods:
      - feeling: overwhelmed
        emotion: fear
        lines:
          - ["My end-of-year exams are all I can think about. <<Five papers, my future, everyone's questions, it is all too much at once and I am drowning.>> Where do I start?", "Put each thing on your mind on a separate line. Cross out whatever you can't change this week, then choose one of the rest and give it twenty minutes. Have some food and water first."]
          - ["So much depends on this year's final exams. <<It is all piling on top of me, more than I can hold, and I can't think straight.>> Help me get through today.", "Keep today to three things: one proper meal, one short walk and one small task that you can finish. Tell someone you trust how heavy it has become. Next year doesn't have to be solved today."]
      - feeling: confident
        emotion: optimism
        lines:
          - ["I was thinking about my end-of-year exams. <<I know my subjects well, and I am sure I will get a pass in all five.>> How can I put this mood to use?", "Explain one hard topic to a classmate or a younger student, which will fix it in your own mind. Also note down why you feel so sure, to read on a worse day."]
          - ["People keep asking whether I expect to pass my final exams. <<I have no doubt at all, because I know I am good enough.>> How do I say that without boasting?", "Try: 'I've worked hard, and I feel good about it.' That is honest and doesn't compare you with anyone. If a classmate is asking, ask how they are feeling too."]
      - feeling: envious
        emotion: annoyance
        lines:
          - ["One classmate never has to work for the end-of-year exams and still comes top. <<I want her brain and her marks, and it burns me that they are hers.>> How do I stop thinking about her?", "Mute her updates for a while, and measure yourself against your own earlier work. You can't see what she does at home. If you get on with her, ask how she studies and borrow one habit."]
          - ["A boy in my class had a private teacher for all the final exams. <<I wish I had what he has, and I feel sour every time I see him.>> What can I get for free?", "Ask your teachers whether they have a time for questions, and borrow old papers and notes from older students. A small group that explains topics to each other gives you much of what a tutor does."]
      - feeling: grateful
        emotion: gratitude
        lines:
          - ["A classmate shared all her notes with me for the end-of-year exams. <<That was so kind, and I can't thank her enough.>> What can I do for her?", "Tell her exactly which notes helped, and offer something of yours in return, such as help with a subject you know well. Bringing her a favourite snack would be a nice touch too."]
          - ["My relatives have supported me all through this year of final exams. <<I owe them so much, and my heart is full of thanks.>> Write a short message for them.", "You could send: 'Whatever my results turn out to be, I want you to know that I noticed everything you did for me this year. It made a hard time much easier.'"]

  - id: education.certificate_course
    title: the certificate course
    goal: earn a first-aid and care certificate
    who: {age: [21, 66], education: [primary, secondary, tertiary], employment: [employed, unemployed, homemaker, retired], workplace: [none, office, shop, site, field, road, school]}
    stages:
      - id: start
        summary: Enrolled on a part-time certificate course in first aid and home care.
        emotion: excitement
        thought: I've bought a pen specially.
        next: {behind: 1}
        talk:
          - terse: "Enrolled on a certificate course. First aid and home care, twice a week."
            casual: "I've gone and enrolled on a course! First aid and home care, two classes a week, with a real certificate at the end. I walked past the notice about ten times before I went in and gave my name."
            formal: "I have enrolled on a part-time course leading to a certificate in first aid and home care. Classes are held twice a week."
            plain: "I have joined a course in first aid and home care. It is two classes a week, with a certificate at the end."
            reply: "That's knowledge you'll use whether or not anybody asks to see the certificate. How long is it since you last studied?"
          - terse: "Years. Brain's rusty."
            casual: "Years. I'm not sure the learning part of my head still switches on."
            formal: "It has been some years, and I feel out of practice."
            plain: "It has been many years. I don't know if I can still learn."
            reply: "Adults often learn well because they can hang new facts on things they've seen. Expect the first few classes to be tiring, and then it eases."
          - terse: "Someone collapsed near me once. Didn't know what to do."
            casual: "The real reason is that a man once collapsed right in front of me, and I just stood there. I've never forgotten it."
            formal: "I enrolled because someone once collapsed in front of me, and I did not know how to help."
            plain: "A man once fell down ill in front of me, and I just stood there. That is why I joined."
            reply: "Most untrained people freeze, and practice is what changes that. Let the tutor know, since some of the drills may bring the memory back and you can take those slowly."
          - terse: "How much study between classes?"
            casual: "How much do I need to do between classes? Life's fairly full already."
            formal: "How much study should I plan between classes?"
            plain: "How much should I study at home between the classes?"
            reply: "Fifteen minutes on most days beats one long sitting. After each class, show somebody what you learned, and you'll find the gaps at once."
        retold:
          - plain: "I signed up for a part-time course to get a certificate in first aid and home care. The first class is next week."
            casual: "I've signed up for a part-time certificate in first aid and home care, starting next week. I'm really looking forward to it."
            reply: "Those are skills that can help anyone around you. Have they told you much about how the course runs?"
          - plain: "Only the time and the place. What should I ask on the first day?"
            casual: "Just the time and place. What should I find out at the first class?"
            reply: "Ask the teacher these, and save the answers on your phone:\n- How many weeks does the course last?\n- How many classes may I miss, and can I make them up?\n- Is the test written, spoken or done by showing the skills?\n- Is there anything more to pay, for books or the test?\n- Who gives the certificate, and do clinics or employers accept it?\n- Do I need to bring anything?\n- How do I reach you if I can't come?\nSwap numbers with one classmate as well, so that you can practise together. Wear loose clothes, since you may be kneeling on the floor, and tell the teacher if that would be difficult."
          - plain: "I am slow at writing. How can I keep what I learn?"
            casual: "I've never been good at taking notes. Is there another way to keep up?"
            reply: "Ask whether you may film the teacher's demonstrations. After each class, say the three main points into your phone. Most of first aid is learned by doing, so volunteer whenever there is a chance to practise."
      - id: behind
        after_days: [30, 60]
        summary: Missed three classes and fell behind on the course.
        emotion: embarrassment
        thought: The longer I stay away, the heavier that door gets.
        next: {certified: 2, withdrew: 1}
        talk:
          - terse: "Missed three classes of my certificate course. Awkward to go back."
            casual: "Confession about the certificate course. I missed one class because something came up, then the next because I'd missed the first, and now it's three. I crossed the road to avoid the tutor, like a criminal."
            formal: "I have missed three consecutive classes of my certificate course, and now find it rather awkward to return and face the tutor."
            plain: "I have missed three classes of my first aid course. Now I am ashamed to go back."
            reply: "Tutors of adults see this in every group, and they mostly just want you back. Is there an attendance rule?"
          - terse: "Can miss five at most."
            casual: "You can miss five, and after that they won't let you take the test."
            formal: "No more than five classes may be missed."
            plain: "Yes. If I miss more than five, I can't take the test."
            reply: "Then you're still in. Send one line: 'Sorry I've been away, I'll be at the next class.' Don't wait until you've caught up."
          - terse: "How to catch up?"
            casual: "They'll all be bandaging away like experts. How do I catch up?"
            formal: "What is the best way to make up what I have missed?"
            plain: "The others are ahead of me now. How can I learn what I missed?"
            reply: "Ask which missed skills are tested, and get a classmate to show you those before the lesson. It's revision for them, so it's hardly a favour."
        retold:
          - plain: "I was not able to go to my last three first aid classes. The others have moved on, and I am behind."
            casual: "I've fallen behind on my first aid and care course after missing three classes in a row. I'm embarrassed that I never told the tutor."
            reply: "Three classes can usually be made up, and the teacher will probably be glad to hear from you. Do you want to go back?"
          - plain: "Yes, I do. Please write a message to the teacher for me."
            casual: "I do. Could you write the message for me? I keep putting it off."
            reply: "Here you are: 'I am sorry that I missed the last three classes without telling you. I want to continue, and I will be at the next one. What did I miss, and can I still take the test?'"
          - plain: "What can I do at home before the next class?"
            casual: "What can I usefully do before I go back?"
            reply: "Ask a classmate for pictures of the notes, and go through one missed lesson at a time. Practise bandages on a willing friend. Leave any new emergency skill for the teacher to show you."
      - id: certified
        after_days: [45, 90]
        summary: Passed the test and received the certificate.
        emotion: pride
        thought: My whole name, spelt right, with a stamp.
        goal: achieved
        talk:
          - terse: "Finished the first aid and care course. Passed. Got the certificate."
            casual: "I've got my certificate! Went back to the course, caught up, and passed the test, practical and all. It's got a stamp and my full name on it, and I carried it home flat on both hands like a tray."
            formal: "I returned to my course in first aid and home care, and have passed the assessment. The certificate has now been presented to me."
            plain: "I went back to the first aid course and passed the test. I have my certificate!"
            reply: "Congratulations! Walking back in after those missed classes was probably the hardest part. How was the practical?"
          - terse: "Mind blanked, hands knew."
            casual: "My mind went totally blank, and my hands just got on with it without me."
            formal: "My mind went blank, but my hands remembered what to do."
            plain: "I could not think at all, but my hands remembered what to do."
            reply: "That's just what the repetition was for, because a real emergency feels much the same. Run through the main drills every month or two."
          - terse: "What if I get it wrong on a real person?"
            casual: "Practice is one thing, though. What if it's a real person on the ground and I get it wrong?"
            formal: "I worry about making a mistake when a real person needs my help."
            plain: "What if I make a mistake when a real person is hurt?"
            reply: "Your job is to get help coming and keep them safe until it arrives. Check for danger, have someone call, and stick to what you were taught. Imperfect first aid still saves lives."
          - terse: "What do I do with the certificate now?"
            casual: "Apart from showing the certificate to everyone I meet, what do I do with it?"
            formal: "How can I make good use of the certificate?"
            plain: "Now that I have the certificate, what should I do with it?"
            reply: "Photograph it and check whether it expires. Then tell a local clinic or community group, since helping at events keeps the skills alive."
        retold:
          - plain: "I passed my test in first aid and home care, and they handed me the certificate. I am proud that I finished."
            casual: "I caught up on the first aid and care course, passed the test and now have the certificate in my hand."
            reply: "Well done! You fell behind and still saw it through. Do you have something in mind for the new skills?"
          - plain: "First I want a first aid box at home. What should go in it?"
            casual: "I'd like to start with a decent first aid kit at home. What should it contain?"
            reply: "Use a clean box with a tight lid, and put in:\n- Several pairs of disposable gloves\n- Plasters in a few sizes\n- Sealed gauze pads and a roll of tape\n- Two roller bandages and one triangular bandage\n- Small scissors and tweezers\n- Soap and a sealed bottle of clean water\n- A thermometer\n- A few packets of oral rehydration salts\n- A card with the emergency number and the nearest clinic\nIf you can't get it all at once, begin with the gloves, gauze and bandages. Keep it somewhere dry that adults can reach and children can't. Check the dates twice a year, and replace things as soon as you use them."
          - plain: "How do I tell the local clinic that I can help?"
            casual: "How would I word an offer to volunteer at a local clinic?"
            reply: "Take a copy of the certificate and say: 'I have just qualified in first aid and home care, and I would like some experience. Could you use a helper for a few hours a week?'"
      - id: withdrew
        after_days: [25, 60]
        summary: Withdrew from the course without the certificate.
        emotion: disappointment
        thought: The pen's still nearly full.
        goal: dropped
        talk:
          - terse: "Left the certificate course. Missed too many classes."
            casual: "I've had to give up the certificate course. I did go back, but things kept landing on class days and I went over the limit. The tutor was kind about it. I feel like I've handed back something I'd only borrowed."
            formal: "I have withdrawn from the certificate course. Although I returned for a time, other demands caused me to exceed the permitted absences."
            plain: "I had to leave the first aid course. Other things kept coming up on class days, and I missed too many."
            reply: "I'm sorry. It's the commonest reason that adults leave a course, and it says little about ability. Were you following the lessons when you were there?"
          - terse: "Yes. Enjoyed them."
            casual: "That's the thing, I was good at it. I liked it."
            formal: "I was, and I enjoyed them."
            plain: "Yes, I understood them well and I liked them."
            reply: "Then it was the timetable that didn't fit. What you learned still works, and could help somebody with or without a stamp."
          - terse: "Told everyone I'd get that certificate. Dread them asking."
            casual: "I went and told everybody I was getting a certificate, didn't I? Now I dread being asked how it's going."
            formal: "I had told many people about the certificate, and I dread their asking after it."
            plain: "I told everyone I would get a certificate. What do I say when they ask?"
            reply: "Try: 'The class times didn't work out, but I learned a lot.' Most adults have had to put something down for the same reason, and they will understand."
          - terse: "Can I salvage anything from the course?"
            casual: "Can I rescue anything from the wreck?"
            formal: "Is there anything that I can usefully salvage?"
            plain: "Can I still get something from the classes I did?"
            reply: "Ask for a letter listing the parts you completed, and whether any fee can be refunded or carried over. Keep your notes where you can find them."
        retold:
          - plain: "I have decided to stop my first aid and home care course. I could not catch up, so I will not get the certificate."
            casual: "I'm withdrawing from the first aid and care course without the certificate. I never managed to make up the classes I missed."
            reply: "I'm sorry it has ended that way. Fitting a course around the rest of life is hard. Have you told the teacher?"
          - plain: "I told her I am leaving. Now I want to ask if I can come back another time. What do I write?"
            casual: "Yes, briefly. I'd like to follow up and ask whether I could rejoin some day, if you could word that."
            reply: "Try: 'Thank you for your teaching. I was sorry to leave the course. If I am able to join a later group, would the classes I attended count, and would I have to pay again?'"
          - plain: "Can I still help a hurt person without the certificate?"
            casual: "Is it all right to use what I learned, even though I'm not certified?"
            reply: "You can still help. Check that it's safe, call for help, and do the things you were taught, such as pressing on a bleeding wound. Tell the emergency operator what you know, and follow their instructions."
    moods:
      - feeling: grateful
        emotion: gratitude
        lines:
          - ["The teacher on my first aid course once stayed late just to help me. <<It was so good of her, and I am full of thanks.>> What can I say to her?", "Tell her what it changed: 'You stayed behind for me, and I understand it now. That meant a lot.' A short message is enough, and teachers often keep those for years."]
          - ["A classmate on my certificate course lent me her book and wants nothing for it. <<I appreciate it so much, and I won't forget her kindness.>> How can I repay her?", "Return it in good condition with a note or a small snack. You could also offer to be her practice patient for bandaging, or to ask her questions before the test."]
      - feeling: foolish
        emotion: embarrassment
        lines:
          - ["I gave a very wrong answer in my first aid class, and everyone heard. <<I felt like such an idiot, and I still go red at how silly I sounded.>> How do I face them?", "Greet them as usual, because most will have forgotten. If it comes up, say 'Well, I won't get that one wrong again.' A class is the safest place to make a first aid mistake."]
          - ["I told a friend about my certificate course and said the name of it wrong. <<How stupid I must look, acting like a student when I can't even say it.>> What do I tell him now?", "You needn't bring it up. If he does, say 'It's first aid and home care, and I'm still learning.' Getting a name wrong says nothing about how well you could help someone who is hurt."]
      - feeling: stretched
        emotion: annoyance
        lines:
          - ["I have the first aid course on top of everything else I do. <<I am pulled in five directions, and there are not enough hours for it all.>> What can I cut?", "List this week's jobs and pick one to drop, one to delay and one to hand to someone else. Cook larger, simpler meals. Protect the class times first, even if the home study gets shorter."]
          - ["My certificate course needs time that I don't have. <<Every hour is already promised to something, and I am spread too thin.>> How do I fit in any study?", "Attach five minutes to something you already do. Say the steps of one skill aloud while washing or waiting. Tell the teacher that time is short, and ask which skills matter most for the test."]
      - feeling: fascinated
        emotion: curiosity
        lines:
          - ["On my first aid course I learned that blood can close a cut by itself. <<That is so interesting that I can't stop thinking about it, and I want to know more.>> How does it work?", "Tiny pieces in the blood, called platelets, stick to the damaged spot. Then fine threads form a net over them and make a clot. Steady pressure helps because it slows the flow while this happens."]
          - ["My certificate course has shown me how the body works. <<I could listen for hours, and every answer makes me want to ask ten more questions.>> Why can I feel my heart in my wrist?", "Each heartbeat sends a wave of pressure along your arteries. At the wrist, one lies close to the skin with bone behind it, so you can feel the wave. Use two fingers, just below the thumb."]

  - id: education.learning_computer
    title: learning to use a computer
    goal: learn to use a computer
    who: {age: [40, 88], education: [primary, secondary], workplace: [none, shop, site, field, road]}
    weight: 1.5
    stages:
      - id: start
        summary: Started free weekly lessons in using a computer.
        emotion: nervousness
        thought: The children do it without even looking.
        next: {lost_work: 1}
        talk:
          - terse: "Started free computer lessons. Can use a phone, never a computer."
            casual: "I can manage this phone, but I've never used a proper computer, and I'm tired of paying someone every time a form needs doing. So I've started free lessons, once a week. The teacher looks about twelve."
            formal: "Although I can use a phone, I have never learned to use a computer. I have now begun attending free weekly lessons."
            plain: "I have started free computer lessons once a week. I can use a phone, but I never used a computer before."
            reply: "The phone has taught you more of it than you'd think. How did the first lesson go?"
          - terse: "Mouse won't go where I want."
            casual: "I spent an hour chasing the little arrow. I ran out of table twice."
            formal: "I had considerable trouble controlling the mouse."
            plain: "It was hard. I could not make the mouse go where I wanted."
            reply: "Everyone does at first. Rest your wrist, move with your fingers, and when you run out of room, lift the mouse and set it back in the middle."
          - terse: "Can I break it by pressing the wrong key?"
            casual: "Tell me truly, can I break the thing by pressing the wrong button?"
            formal: "Is it possible to damage it by pressing the wrong key?"
            plain: "Will the computer break if I press the wrong key?"
            reply: "Hardly ever. Holding Ctrl and pressing Z undoes most slips, and it usually asks before doing anything serious. If unsure, choose Cancel."
          - terse: "Am I too old to learn this?"
            casual: "On the way home I started wondering if I've left it too late. Does it still go in, at my age?"
            formal: "I do wonder whether I have left it too late in life to learn."
            plain: "Can a person of my age still learn this?"
            reply: "People learn this in their eighties and beyond. It may take more repetition than it once did, so ask the teacher to let you do each step yourself instead of only watching."
        retold:
          - plain: "There is a free computer class near me every week, and I went for the first time. I was nervous, because I know nothing about computers."
            casual: "I've joined a free weekly class to learn how to use a computer. I'm a complete beginner, and the first session made me quite nervous."
            reply: "Going to the first one is a good start, and the class is there for beginners. Which part was hardest to follow?"
          - plain: "The teacher used words I don't know. Can you explain the common ones?"
            casual: "The vocabulary, really. Could you explain the basic terms in everyday language?"
            reply: "These are the ones you will hear most:\n- Mouse: the thing you slide on the table to move the arrow.\n- Click: press the left button of the mouse once.\n- Double click: press it twice, quickly.\n- Icon: a small picture that opens something, as on your phone.\n- Window: the box on the screen that you are working in.\n- File: one piece of work, such as a letter.\n- Folder: a place to keep files together.\n- Browser: the program that opens the internet.\nYou don't have to learn them all at once. Look at this list just before the next lesson, and ask the teacher to point to each thing on the screen."
          - plain: "How do I ask the teacher to go more slowly?"
            casual: "How can I ask the teacher to slow down without holding everyone up?"
            reply: "Say: 'Could you show me that once more, and then watch me do it?' Sit near the front if you can. Others in the room are probably wishing that someone would ask."
      - id: lost_work
        after_days: [30, 65]
        summary: Typed a whole page in a computer lesson and lost it.
        emotion: annoyance
        thought: Paper never asked me whether I was sure.
        next: {managed: 2, stopped: 1}
        talk:
          - terse: "Computer lessons: typed a whole page, took an hour. It vanished."
            casual: "I could have thrown that computer down a well. At my lesson I typed a whole page, one finger, a full hour of hunting for letters. Then a box popped up, I pressed something to make it go away, and my page went with it."
            formal: "At my computer lesson I spent an hour typing a full page. A message then appeared, I pressed a button, and the page was lost."
            plain: "I typed for an hour at my computer lesson. Then a message came up, I pressed something, and my whole page was gone."
            reply: "Every computer user has lost a page that way, so you've now been initiated. Did the message have the word 'save' in it?"
          - terse: "Yes. I pressed No."
            casual: "It did. I pressed No, because I never agree to things I don't understand."
            formal: "It did, and I am afraid that I chose No."
            plain: "Yes, it had that word. I chose No."
            reply: "It's an easy mistake. 'Save' just means 'keep', so the answer is nearly always Yes. Hold Ctrl and press S as soon as you begin, and again every few lines."
          - terse: "Others are all faster."
            casual: "The rest of the class are galloping ahead, and I'm still looking for the Q."
            formal: "The other learners are all much quicker than I am."
            plain: "Everyone else in the class is faster than me. I am still looking for the letters."
            reply: "Some weeks ago you couldn't steer the arrow, and now you've typed a page. Draw the keyboard on card and practise at home for five minutes a day."
        retold:
          - plain: "I typed a full page in my computer class, and then the power went off. When it came back, my page was not there."
            casual: "I spent my whole computer lesson typing one page, then the power cut out and I lost all of it. I'm so annoyed."
            reply: "That is maddening after so much work. A computer can forget anything that hasn't been saved when the power stops. Has anyone shown you how to save?"
          - plain: "No. Tell me the steps, one at a time."
            casual: "Not yet. Can you give me step-by-step instructions to take to the next lesson?"
            reply: "Do this before you type anything else:\n- Find the key marked Ctrl, at the bottom left of the keyboard.\n- Hold it down, press S once, then let go of both.\n- A box will open. Type a name you will remember, such as your own.\n- Look at which folder it shows. That is where your page will be kept.\n- Click Save.\nAfter that, press Ctrl and S again at the end of every few lines. No box will open, but your new words are being kept. To be sure it worked, ask the teacher to watch while you close the page and open it again. Then a power cut can only take your last few lines."
          - plain: "Is there any way to get my page back?"
            casual: "Is there any chance of recovering the page I lost?"
            reply: "There may be, as some programs keep a spare copy by themselves. Sit at the same computer next time, and ask the teacher to look for recovered documents before you start again."
      - id: managed
        after_days: [45, 100]
        summary: Completed and printed a form on a computer without help.
        emotion: pride
        thought: The man at the shop has lost a customer.
        goal: achieved
        talk:
          - terse: "Computer lessons paid off. Did a whole online form alone. Printed it."
            casual: "Guess who sat down at a computer, filled in a whole official form, saved it and printed it, with nobody's help? The teacher stood behind me with her hands behind her back and didn't have to say one word."
            formal: "My computer lessons have borne fruit. I have completed an official form online and printed it, entirely without assistance from anyone."
            plain: "I filled in a whole form on the computer and printed it. Nobody helped me."
            reply: "That's the real thing, and such forms defeat plenty of experienced people. Did anything go wrong along the way?"
          - terse: "A box popped up. Read it, fixed it."
            casual: "One of those boxes popped up, and I just read it, calm as you like, and fixed what it wanted."
            formal: "An error message appeared, but I read it and made the correction."
            plain: "A box with a message came up. I read it and fixed the mistake."
            reply: "Reading the box instead of fleeing from it is most of what being good with computers means. You can work out new things from here."
          - terse: "Used to tell strangers all my business to get forms done."
            casual: "I keep thinking of all the years I had to tell some stranger my private business, just to get a form filled in."
            formal: "For years I had to share my private affairs with strangers in order to have forms completed."
            plain: "For years I had to tell strangers my private matters to get a form done."
            reply: "So you have won back some privacy along with the skill. From now on you can check every answer yourself, and decide who else gets to see it."
          - terse: "It's a shared computer. Precautions?"
            casual: "Half the district uses that computer. Anything I should be careful of?"
            formal: "As the computer is shared, which precautions should I take?"
            plain: "Many people use that same computer. What should I be careful about?"
            reply: "Always sign out, say no when it offers to remember a password, and delete copies of your documents. Check the printer tray before you leave."
        retold:
          - plain: "I used the computer at my class to fill in a real form, and I printed it myself. I did not ask for help once."
            casual: "My computer lessons have worked. I completed an official form and printed it without any help, from start to finish."
            reply: "Well done! That uses nearly everything a beginner has to learn, and you did it on a form that matters. Have you handed it in?"
          - plain: "Not yet. What should I check before I do?"
            casual: "Not yet. What's worth checking before I submit it?"
            reply: "Compare your name, date of birth and any numbers with your documents. See that no page is missing, and sign where it asks. Take a picture of it, and ask for a receipt when you hand it in."
          - plain: "What should I learn next on the computer?"
            casual: "What would be a useful skill to tackle next?"
            reply: "Learn to send an email with a file attached, since many offices accept forms that way. Practise by sending one to yourself, and sign out afterwards if others use that computer."
      - id: stopped
        after_days: [35, 80]
        summary: Gave up the computer lessons.
        emotion: disappointment
        thought: Each week I was only buying back the week before.
        goal: dropped
        talk:
          - terse: "Stopped the computer lessons. Forgot everything between classes."
            casual: "I've given up on the computer lessons. With nothing to practise on in between, I'd spend each class relearning the last one, like filling a bucket with a hole in it. I told the teacher it wasn't her fault."
            formal: "I have stopped attending the computer lessons. Without a machine to practise on, I was forgetting each lesson before the next one came."
            plain: "I have stopped going to the computer lessons. I had nothing to practise on, so I forgot everything each week."
            reply: "One lesson a week is too little for almost anyone to hold on to. What did you most want it for?"
          - terse: "Forms, mainly."
            casual: "Forms, mostly. I wanted not to need anybody."
            formal: "Chiefly for completing official forms."
            plain: "I wanted to fill in forms by myself."
            reply: "Many of those now work on a phone, which you already handle well. Turn it sideways for more room, and use the microphone key to speak your answers."
          - terse: "And when I do need help?"
            casual: "And for the ones where I still have to go to the man at the shop?"
            formal: "What should I bear in mind when I do need someone's help?"
            plain: "What should I do when I still need someone to help with a form?"
            reply: "Sit where you can see, enter any password yourself and have it all read back before it's sent. Your lessons taught you enough to follow along."
          - terse: "Feels like being the slow one at school again."
            casual: "Those lessons took me right back to school, you know, sitting there hoping nobody would ask me anything. I thought I'd outgrown that."
            formal: "The lessons brought back the feeling of being the slowest pupil at school."
            plain: "In those lessons I felt like the slow child at school again."
            reply: "That feeling can last a long time, and it's a poor guide to your ability. You went from never using a computer to typing a whole page, with only one lesson a week."
        retold:
          - plain: "I am not going back to the computer class. It moved too fast for me, and I was not learning."
            casual: "I've decided to drop the computer lessons. The pace was too quick for me, and I was getting less out of them each week."
            reply: "I'm sorry it didn't work out. One fast lesson a week is a hard way to learn. Does the teacher know yet?"
          - plain: "No. She was kind to me. Please write her a short message."
            casual: "No, and she's been patient with me. Could you write a polite note to say I'm leaving?"
            reply: "You could send: 'Thank you for your patience in the computer lessons. They went a little fast for me, so I have decided to stop. Please give my place to someone else, and tell me if a slower class ever starts.'"
          - plain: "Sometimes I must send a paper to an office. Can I do that with my phone?"
            casual: "I mainly wanted to be able to send documents to offices. Can my phone do that?"
            reply: "Often, yes. Lay the paper flat in good light and take a picture that shows all four corners. Ask the office whether they accept pictures, and send it only to the number or address they give you."
    moods:
      - feeling: clumsy
        emotion: embarrassment
        lines:
          - ["My fingers won't obey me in the computer lessons. <<I hit two keys at once, and I keep knocking the mouse off the table.>> How can I do better?", "Rest your wrists on the table and tap with the very tip of one finger. Ask the teacher to slow down the mouse pointer, which makes it much easier to control."]
          - ["I have trouble with the mouse at my computer class. <<My hand slips and fumbles, and I always land on the wrong thing.>> Is there a trick to it?", "Hold the mouse lightly by its sides, and stop moving before you press. If clicking twice is hard, click once and press the Enter key, which usually does the same job."]
      - feeling: curious
        emotion: curiosity
        lines:
          - ["In my computer lessons I saw a row of keys marked F1 to F12. <<I keep wondering about them, and I would love to find out what they do.>> Can you tell me?", "They are shortcuts, and their jobs change with the program. F1 often opens help, and F5 loads an internet page again. Ask the teacher to let you try those two at the next lesson."]
          - ["Learning the computer has filled my head with questions. <<I really want to know what goes on inside that box.>> Where do the words go when I type?", "They first go into a short-term memory, which works only while the power is on. When you save, the computer copies them to a store inside, where they stay even after it is switched off."]
      - feeling: stubborn
        emotion: optimism
        lines:
          - ["Someone told me to drop my computer lessons. <<The more they say it, the more I dig in, and nobody will make me change my mind.>> What do I answer?", "Say: 'I've started, and I mean to carry on.' You don't have to argue further. Choose one small thing to master at the next lesson, so that the effort goes where you want it."]
          - ["People at my computer class keep offering to do the task for me. <<I refuse every time, and I will do it my own way even when it takes all day.>> How do I tell them to leave me to it?", "Try: 'Thank you, but I only learn when my own hands do it.' If you get truly stuck, ask them to point at the screen while you keep hold of the mouse."]
      - feeling: ancient
        emotion: sadness
        lines:
          - ["The others at my computer class are all so young. <<Next to them I feel a hundred years old, like something left from another age.>> Can someone like me still learn?", "Yes, people learn this at every age. The young ones have simply had more practice. Ask for larger letters on the screen, and repeat one task several times before moving to the next."]
          - ["My computer teacher was not even born when I left school. <<I feel so very old, as though I belong in a museum.>> How do I keep up with all these new things?", "You only need the few that are useful to you. Link each to something you know: a file is a sheet of paper, and a folder holds the sheets. Your years of experience help with that."]
