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
            reply: "There's still time if you spend it where the marks are. Is one of the five much weaker than the rest?"
          - terse: "Yes. The one with calculations."
            casual: "The one with all the calculations. I've been not looking at it since the start of the year."
            formal: "Yes, the paper that involves calculations."
            reply: "Give that one your freshest hour every day. Work problems with the solution covered, because following someone else's steps is much easier than finding them yourself."
          - terse: "And the other four?"
            casual: "And the other four? I usually just read things over until my eyes slide off."
            formal: "How should I approach the remaining four?"
            reply: "Get past papers and see which topics keep returning. Answer from memory, check, and come back to your mistakes a few days later."
          - terse: "Went blank in an exam once. Scared it'll happen again."
            casual: "I once turned over an exam paper and my whole head emptied. I can still hear that clock. What if it happens again?"
            formal: "My mind once went blank in an examination, and I fear that it may happen again."
            reply: "Sit a few timed papers beforehand, so that the pressure is familiar. If it happens, breathe out slowly and start on the easiest question. Memory usually returns once you are writing."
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
            reply: "Well done for getting through all five. Did you put down any working for the part that you didn't finish?"
          - terse: "The method. No answer."
            casual: "I scribbled the method, in handwriting like a heart monitor. No answer."
            formal: "I set out the method, but reached no answer."
            reply: "Method often earns a good share of the marks, so that wasn't wasted. People's guesses about their own papers are unreliable in both directions."
          - terse: "How to survive the wait?"
            casual: "Now weeks of waiting. How do I not go mad?"
            formal: "How would you suggest that I pass the time until the results?"
            reply: "Stay out of conversations that compare answers, catch up on sleep and see the people you neglected. Nothing you think now can alter a mark."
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
            reply: "Congratulations! That includes the one you'd been avoiding for most of a year. How did that paper come out?"
          - terse: "Not even my lowest."
            casual: "It wasn't even my lowest mark! All that suffering!"
            formal: "Remarkably, it was not my lowest mark."
            reply: "So you could do it all along, and only needed the practice. Remember that when the next frightening one appears."
          - terse: "Part of me thinks it was just luck."
            casual: "There's a little voice saying I only got lucky with the questions, and next year they'll find me out."
            formal: "Part of me suspects that I was merely fortunate in the questions."
            reply: "Luck might explain one good question, but hardly five papers. You ran out of time in one and still passed it, so the work you did finish must have been sound."
          - terse: "Anything to do before next year?"
            casual: "Anything sensible I should do before next year, or can I just lie about like a lizard?"
            formal: "Is there anything I should do before my studies resume?"
            reply: "Save a copy of the results, and write yourself five lines on what worked. Then thank whoever put up with you, and celebrate."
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
            reply: "I'm sorry. That's a hard thing to open after so much work. What do the rules say happens now?"
          - terse: "I carry on, retake it next year."
            casual: "I can carry on with the course, but I drag that paper along and sit it again next year."
            formal: "I may continue the course, and retake the paper next year."
            reply: "Then your studies are intact. Ask to see your script, so that you know whether it was knowledge or timing; each needs a different kind of practice."
          - terse: "Maybe I'm not clever enough for this course."
            casual: "I keep thinking maybe this is the course's way of telling me I'm not clever enough for it."
            formal: "I have begun to wonder whether I am capable of this course at all."
            reply: "Four passes say that you are. You have one weak subject and months in which to work on it, and this time you know what the paper looks like."
          - terse: "How do I tell people?"
            casual: "How do I tell everyone who's been asking?"
            formal: "How should I tell those who are waiting to hear?"
            reply: "Good news first: 'I passed four, and I'm retaking one.' Most people take their tone from yours, and several will confess to a retake of their own."
    moods:
      - feeling: overwhelmed
        emotion: fear
        lines: [["Feeling overwhelmed by how much hangs on these end-of-year exams. It's like my whole future is five bits of paper.", "They matter, and there are also more second chances than it seems from here. Bring your attention back to the next hour."]]
      - feeling: confident
        emotion: optimism
        lines: [["Strangely confident about the end-of-year exams today. I explained something to a classmate and it all came out right.", "Being able to explain it is good evidence that you know it. Keep that moment for the wobblier days."]]
      - feeling: envious
        emotion: annoyance
        lines: [["I'm envious of the people in my class who seem to float through exam season without a care.", "You're seeing their corridor faces. A fair few are probably looking at you and thinking the very same."]]
      - feeling: weary
        emotion: sadness
        lines: [["So weary of the end-of-year exams being the only thing that anybody ever asks me about.", "Declare one meal a day free of the subject. You're allowed to be a person with other news."]]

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
            reply: "That's knowledge you'll use whether or not anybody asks to see the certificate. How long is it since you last studied?"
          - terse: "Years. Brain's rusty."
            casual: "Years. I'm not sure the learning part of my head still switches on."
            formal: "It has been some years, and I feel out of practice."
            reply: "Adults often learn well because they can hang new facts on things they've seen. Expect the first few classes to be tiring, and then it eases."
          - terse: "Someone collapsed near me once. Didn't know what to do."
            casual: "The real reason is that a man once collapsed right in front of me, and I just stood there. I've never forgotten it."
            formal: "I enrolled because someone once collapsed in front of me, and I did not know how to help."
            reply: "Most untrained people freeze, and practice is what changes that. Let the tutor know, since some of the drills may bring the memory back and you can take those slowly."
          - terse: "How much study between classes?"
            casual: "How much do I need to do between classes? Life's fairly full already."
            formal: "How much study should I plan between classes?"
            reply: "Fifteen minutes on most days beats one long sitting. After each class, show somebody what you learned, and you'll find the gaps at once."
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
            reply: "Tutors of adults see this in every group, and they mostly just want you back. Is there an attendance rule?"
          - terse: "Can miss five at most."
            casual: "You can miss five, and after that they won't let you take the test."
            formal: "No more than five classes may be missed."
            reply: "Then you're still in. Send one line: 'Sorry I've been away, I'll be at the next class.' Don't wait until you've caught up."
          - terse: "How to catch up?"
            casual: "They'll all be bandaging away like experts. How do I catch up?"
            formal: "What is the best way to make up what I have missed?"
            reply: "Ask which missed skills are tested, and get a classmate to show you those before the lesson. It's revision for them, so it's hardly a favour."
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
            reply: "Congratulations! Walking back in after those missed classes was probably the hardest part. How was the practical?"
          - terse: "Mind blanked, hands knew."
            casual: "My mind went totally blank, and my hands just got on with it without me."
            formal: "My mind went blank, but my hands remembered what to do."
            reply: "That's just what the repetition was for, because a real emergency feels much the same. Run through the main drills every month or two."
          - terse: "What if I get it wrong on a real person?"
            casual: "Practice is one thing, though. What if it's a real person on the ground and I get it wrong?"
            formal: "I worry about making a mistake when a real person needs my help."
            reply: "Your job is to get help coming and keep them safe until it arrives. Check for danger, have someone call, and stick to what you were taught. Imperfect first aid still saves lives."
          - terse: "What do I do with the certificate now?"
            casual: "Apart from showing the certificate to everyone I meet, what do I do with it?"
            formal: "How can I make good use of the certificate?"
            reply: "Photograph it and check whether it expires. Then tell a local clinic or community group, since helping at events keeps the skills alive."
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
            reply: "I'm sorry. It's the commonest reason that adults leave a course, and it says little about ability. Were you following the lessons when you were there?"
          - terse: "Yes. Enjoyed them."
            casual: "That's the thing, I was good at it. I liked it."
            formal: "I was, and I enjoyed them."
            reply: "Then it was the timetable that didn't fit. What you learned still works, and could help somebody with or without a stamp."
          - terse: "Told everyone I'd get that certificate. Dread them asking."
            casual: "I went and told everybody I was getting a certificate, didn't I? Now I dread being asked how it's going."
            formal: "I had told many people about the certificate, and I dread their asking after it."
            reply: "Try: 'The class times didn't work out, but I learned a lot.' Most adults have had to put something down for the same reason, and they will understand."
          - terse: "Can I salvage anything from the course?"
            casual: "Can I rescue anything from the wreck?"
            formal: "Is there anything that I can usefully salvage?"
            reply: "Ask for a letter listing the parts you completed, and whether any fee can be refunded or carried over. Keep your notes where you can find them."
    moods:
      - feeling: inspired
        emotion: admiration
        lines: [["Feeling inspired by my certificate course. I look at people in the street and think, I could help you.", "That's a good way to walk down a street. Pick one skill and run through it while the enthusiasm is there."]]
      - feeling: foolish
        emotion: embarrassment
        lines: [["Sometimes I feel foolish doing a certificate course at this stage of life, with my little notebook.", "There's no wrong age for learning this. Most people who see that notebook are wishing that they had the nerve."]]
      - feeling: stretched
        emotion: annoyance
        lines: [["Between the certificate course and everything else, I feel stretched as thin as an onion skin.", "Something was added and nothing was taken away. Choose one chore to do badly on purpose until the course is over."]]
      - feeling: fascinated
        emotion: curiosity
        lines: [["The certificate course has got me fascinated by how bodies work. I keep taking my own pulse.", "Try it before and after a brisk walk, and see how quickly it settles. You carry the laboratory around with you."]]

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
            reply: "The phone has taught you more of it than you'd think. How did the first lesson go?"
          - terse: "Mouse won't go where I want."
            casual: "I spent an hour chasing the little arrow. I ran out of table twice."
            formal: "I had considerable trouble controlling the mouse."
            reply: "Everyone does at first. Rest your wrist, move with your fingers, and when you run out of room, lift the mouse and set it back in the middle."
          - terse: "Can I break it by pressing the wrong key?"
            casual: "Tell me truly, can I break the thing by pressing the wrong button?"
            formal: "Is it possible to damage it by pressing the wrong key?"
            reply: "Hardly ever. Holding Ctrl and pressing Z undoes most slips, and it usually asks before doing anything serious. If unsure, choose Cancel."
          - terse: "Am I too old to learn this?"
            casual: "On the way home I started wondering if I've left it too late. Does it still go in, at my age?"
            formal: "I do wonder whether I have left it too late in life to learn."
            reply: "People learn this in their eighties and beyond. It may take more repetition than it once did, so ask the teacher to let you do each step yourself instead of only watching."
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
            reply: "Every computer user has lost a page that way, so you've now been initiated. Did the message have the word 'save' in it?"
          - terse: "Yes. I pressed No."
            casual: "It did. I pressed No, because I never agree to things I don't understand."
            formal: "It did, and I am afraid that I chose No."
            reply: "It's an easy mistake. 'Save' just means 'keep', so the answer is nearly always Yes. Hold Ctrl and press S as soon as you begin, and again every few lines."
          - terse: "Others are all faster."
            casual: "The rest of the class are galloping ahead, and I'm still looking for the Q."
            formal: "The other learners are all much quicker than I am."
            reply: "Some weeks ago you couldn't steer the arrow, and now you've typed a page. Draw the keyboard on card and practise at home for five minutes a day."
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
            reply: "That's the real thing, and such forms defeat plenty of experienced people. Did anything go wrong along the way?"
          - terse: "A box popped up. Read it, fixed it."
            casual: "One of those boxes popped up, and I just read it, calm as you like, and fixed what it wanted."
            formal: "An error message appeared, but I read it and made the correction."
            reply: "Reading the box instead of fleeing from it is most of what being good with computers means. You can work out new things from here."
          - terse: "Used to tell strangers all my business to get forms done."
            casual: "I keep thinking of all the years I had to tell some stranger my private business, just to get a form filled in."
            formal: "For years I had to share my private affairs with strangers in order to have forms completed."
            reply: "So you have won back some privacy along with the skill. From now on you can check every answer yourself, and decide who else gets to see it."
          - terse: "It's a shared computer. Precautions?"
            casual: "Half the district uses that computer. Anything I should be careful of?"
            formal: "As the computer is shared, which precautions should I take?"
            reply: "Always sign out, say no when it offers to remember a password, and delete copies of your documents. Check the printer tray before you leave."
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
            reply: "One lesson a week is too little for almost anyone to hold on to. What did you most want it for?"
          - terse: "Forms, mainly."
            casual: "Forms, mostly. I wanted not to need anybody."
            formal: "Chiefly for completing official forms."
            reply: "Many of those now work on a phone, which you already handle well. Turn it sideways for more room, and use the microphone key to speak your answers."
          - terse: "And when I do need help?"
            casual: "And for the ones where I still have to go to the man at the shop?"
            formal: "What should I bear in mind when I do need someone's help?"
            reply: "Sit where you can see, enter any password yourself and have it all read back before it's sent. Your lessons taught you enough to follow along."
          - terse: "Feels like being the slow one at school again."
            casual: "Those lessons took me right back to school, you know, sitting there hoping nobody would ask me anything. I thought I'd outgrown that."
            formal: "The lessons brought back the feeling of being the slowest pupil at school."
            reply: "That feeling can last a long time, and it's a poor guide to your ability. You went from never using a computer to typing a whole page, with only one lesson a week."
    moods:
      - feeling: clumsy
        emotion: embarrassment
        lines: [["Learning the computer makes me feel so clumsy. These hands can do all sorts, and they can't click twice.", "They were slow at all those other things once. Keep the mouse still and tap lightly, like knocking at a friend's door."]]
      - feeling: curious
        emotion: curiosity
        lines: [["Since starting computer lessons I'm curious about everything on that screen. There are keys nobody ever seems to press.", "Some are left over from machines of long ago. Ask about one each lesson, and you may well stump the teacher."]]
      - feeling: stubborn
        emotion: optimism
        lines: [["Feeling stubborn about learning the computer. I refuse to be beaten by a thing with a plug.", "That attitude will do more than talent. Choose one small task and repeat it until it bores you."]]
      - feeling: ancient
        emotion: sadness
        lines: [["Those computer lessons make me feel ancient. The world went and changed its language while I was busy.", "You were busy with things that needed doing. The young ones have only had more hours at it, and you add to yours with every lesson."]]
