situations:
  - id: education.class_presentation
    need: psychological
    who: {employment: [student]}
    where: [home, school, transit, cafe]
    when: {hours: [7, 22]}
    emotion: nervousness
    label: the presentation I had to give to my class
    summary: Was drawn to speak first in class, on {detail}.
    thought: Forty faces, and I won't even get to watch someone else do it first.
    implicit: [planning, technology]
    detail:
      values: [migration, inflation, recycling, advertising | adverts | advertisements, tourism, plagiarism]
      questions:
        - What was the topic of the class presentation where I was drawn to go first?
        - Our names were pulled from a bag and I had to speak before everyone else. On what subject?
    advice:
      - learn your first three sentences by heart
      - begin with a question for the room
      - open with a short true story
      - start by showing one striking picture
    opening:
      terse: "Class presentation on {detail} coming up. Names drawn from a bag. I'm first."
      casual: "They pulled our names out of a bag for the class presentations and guess whose came out first. Five whole minutes on {detail}, in front of everybody, without seeing a single other person try it."
      formal: "Our class presentations are approaching, and mine is on {detail}. The order was decided by drawing names from a bag, and I am to speak first."
      plain: "I have to give a five-minute talk on {detail} in front of my class. My name was picked to go first."
      reply: "At least nobody will have set a standard for you to beat. When you run through it, which part gives you trouble?"
    follow:
      terse: "The start. Mind goes blank."
      casual: "The very beginning. I say hello and then every word I know leaves the building."
      formal: "The beginning. Once I have greeted the class, my mind goes blank."
      plain: "The start. I say hello and then forget my words."
      reply: "Then give yourself a way in that needs no thinking: {advice}. After half a minute the material usually takes over."
    feeling:
      terse: "Really nervous about it."
      casual: "I get nervous just picturing the walk to the front of the room."
      formal: "I must admit that the prospect makes me very nervous."
      plain: "I get nervous just thinking about it."
      reply: "Most of the room will be too busy dreading their own turn to study yours, and nerves show far less than you think."
    masked:
      - "I can live with going first. <<I have written my first sentence on my hand and packed my bag three times>>."
      - "Five minutes is short, and you know which part needs work. That is a good place to begin."
    asks:
      length:
        want: to know how many words fill five minutes
        terse: "How many words is five minutes?"
        casual: "Roughly how much do I need to write to fill five minutes without gabbling?"
        formal: "Approximately how many words should a five-minute talk contain?"
        plain: "How many words do I need for five minutes?"
        reply: "About six hundred at a comfortable speed. That is room for three points with one example each, and very little else."
      unknown:
        want: a reply for a question I couldn't answer
        terse: "And if I can't answer a question?"
        casual: "Say somebody asks me something and I haven't the faintest idea. Then what?"
        formal: "What should I say if I am asked something I do not know?"
        plain: "What if someone asks a question I cannot answer?"
        reply: "Try: 'I didn't look into that, but here is the nearest thing I found.' Teachers respect that far more than a bluff."
      hands:
        want: something to do with my hands while speaking
        terse: "Where do my hands go?"
        casual: "Daft question, but what do people do with their hands up there?"
        formal: "Could you tell me what to do with my hands while I speak?"
        plain: "What should I do with my hands while I talk?"
        reply: "Rest them loosely together at waist height and let them move when you count off your points. Leave the pen behind, or you'll click it."
      ending:
        want: a firm way to finish the talk
        terse: "Need a proper ending."
        casual: "Right now it ends with me mumbling 'so, yeah'. Got anything better?"
        formal: "My conclusion rather trails away. How can I finish firmly?"
        plain: "What is a good way to end the talk?"
        reply: "Say 'If you remember one thing about {detail}, make it this', give your main point, thank them and stop. Stay still for two seconds."
    closing:
      terse: "First up, first done."
      casual: "And then I get to sit back and watch the rest of them suffer. Thanks!"
      formal: "Thank you. At least I shall be the first to finish."
      plain: "Thank you. After my turn I can relax."
      reply: "Exactly so. You will be the only relaxed person in the room for the rest of the lesson."

  - id: education.low_mark
    need: psychological
    who: {employment: [student]}
    where: [home, school, transit]
    emotion: disappointment
    label: the assignment that came back with a bare pass
    summary: Got a bare pass for an assignment, with the single comment "{detail}".
    thought: Two weeks of evenings, answered in one word.
    implicit: [directness, self_reliance]
    detail:
      values: [waffle, padding, repetition | repetitive, muddle | muddled, guesswork, jargon]
      questions:
        - Which single word did the marker write on the assignment I only just passed?
        - My assignment came back with a bare pass and a one-word comment. What was the word?
    advice:
      - ask the marker to go through one page with you
      - compare it with a classmate's higher-scoring answer
      - mark it yourself against the official criteria
      - rewrite the weakest paragraph from scratch
    opening:
      terse: "Assignment came back {when}. Bare pass. Only comment: '{detail}'."
      casual: "Got my assignment back {when} and it scraped a pass. I turned every page looking for the feedback, and there's one word, on the last sheet, underlined: '{detail}'. That's it. That's the feedback."
      formal: "An assignment was returned to me {when} with the lowest possible pass. The marker's only comment, written on the final page, was the word '{detail}'."
      plain: "I got my assignment back {when}, and I only just passed. The teacher wrote just one word on it: '{detail}'."
      reply: "One word gives you very little to work with. Was this a rushed piece, or one you had put real time into?"
    follow:
      terse: "Two weeks of work."
      casual: "Two solid weeks! If I'd dashed it off I could at least blame that."
      formal: "I spent a full two weeks on it."
      plain: "I worked hard on it for two weeks."
      reply: "Then effort isn't the problem, and you need to see what the marker saw. Before the next one, {advice}."
    feeling:
      terse: "Disappointed. Thought it was good."
      casual: "I'm so disappointed. I really believed it was the best thing I'd handed in."
      formal: "I am disappointed, because I had thought it my best work."
      plain: "I am disappointed. I thought it was my best work."
      reply: "It hurts more when you tried. The mark judges those few pages, and whatever you learned in writing them is still yours."
    masked:
      - "<<I have twice cleared a place on the wall for this paper, and now it goes in a drawer>>. It is only a mark."
      - "Two weeks is real work, and one word does not tell you much. Your teacher may explain it."
    asks:
      remark:
        want: to know if a second marking was worthwhile
        terse: "Worth asking for a re-mark?"
        casual: "Should I push for somebody else to mark it, or is that asking for trouble?"
        formal: "Would it be sensible to request a second marking?"
        plain: "Should I ask for it to be marked again?"
        reply: "Only if you can point to an error, such as a missed page. Marks can go down as well, and you have no room below a bare pass."
      average:
        want: to work out the effect on my overall grade
        terse: "How much does it hurt my total?"
        casual: "Is there a quick way to see how far this drags my whole grade down?"
        formal: "How can I calculate its effect on my overall grade?"
        plain: "How do I work out what this does to my final grade?"
        reply: "Multiply the marks you missed by its share of the course. Twenty marks below your aim, on a piece worth a tenth, costs just two overall."
      question:
        want: a way to stay on the question next time
        terse: "Tips for sticking to the question?"
        casual: "Next time round, how do I stop myself wandering off what they asked?"
        formal: "How can I keep closer to the question in future?"
        plain: "How do I keep to the question next time?"
        reply: "Answer it in one sentence before you draft anything, and keep that sentence in sight. Each paragraph must either support it or test it."
      friends:
        want: something to say when classmates compare marks
        terse: "Everyone's comparing marks. What do I say?"
        casual: "People keep going 'what did you get?' and I'd rather not announce it."
        formal: "My classmates are comparing results. How can I avoid giving mine?"
        plain: "What do I say when people ask about my mark?"
        reply: "'Passed, with room to grow. Which question did you pick?' Most people only ask so that they can tell you theirs."
    closing:
      terse: "Next one will be better."
      casual: "Okay. Next time I'm aiming for at least two words of feedback."
      formal: "Thank you. I intend to do better with the next one."
      plain: "I will try to do better on the next one."
      reply: "One weak mark early enough to learn from is useful. Keep the paper, so you can see the difference later."

  - id: education.group_project_silence
    need: environmental
    who: {employment: [student]}
    where: [home, school, cafe]
    when: {hours: [9, 23]}
    emotion: annoyance
    label: the classmate who vanished from our group project
    summary: A classmate went silent without delivering the {detail} for a group project.
    thought: He has time to change his profile picture, then.
    implicit: [directness, planning]
    detail:
      values: [bibliography | references, introduction | intro, graphs | graph | charts, survey | questionnaire, poster, conclusion]
      questions:
        - Which part of our group project did the classmate who went silent owe us?
        - One member of my project group stopped answering. What was he supposed to produce?
    advice:
      - catch him in person after a class
      - send him one private message with a cut-off time
      - ask a friend of his to find out what is wrong
      - offer to sit with him for an hour and do it
    opening:
      terse: "Group project. One guy owes us the {detail} and has stopped replying."
      casual: "Four of us on this group project and one has simply evaporated. All he had to do was the {detail}. He reads every message, I can see the little ticks, and then nothing at all."
      formal: "One member of my project group has stopped answering our messages. He agreed to prepare the {detail}, and we have received nothing from him."
      plain: "Four of us are doing a class project. One of the group has not done his part, the {detail}. He reads our messages but never answers."
      reply: "Silence is harder to plan around than a plain no. How long do you have before it must be handed in?"
    follow:
      terse: "Four days."
      casual: "Four days, and everybody else's bit is sitting there finished."
      formal: "The work is due in four days."
      plain: "Four days. All the other parts are done."
      reply: "That leaves time for one proper attempt. People who are behind often hide from the group, so {advice}."
    feeling:
      terse: "So annoyed with him."
      casual: "I'm annoyed, mostly because he'll stroll in and collect the same mark as us."
      formal: "I am thoroughly annoyed that he may share our mark."
      plain: "I am annoyed. He will get the same mark as us."
      reply: "Fair enough. You kept your side of the agreement, and now you have the extra job of chasing his."
    masked:
      - "I am not making a fuss about the project. <<I want his name off the front page, since he has thumbs to read with and none to answer>>."
      - "Three of you have done your parts, and there are still four days. That counts for a lot."
    asks:
      teacher:
        want: wording for telling the teacher about it
        terse: "Wording for the teacher, please."
        casual: "If we end up telling the teacher, how do we not come across as telltales?"
        formal: "Should it become necessary, how might we put this to our teacher?"
        plain: "How should we tell the teacher about it?"
        reply: "Keep to facts: 'One part is missing, and we have had no reply about it. How would you like us to submit?'"
      cover:
        want: a fair way to share out the missing part
        terse: "If we cover it, who does what?"
        casual: "Worst case, the rest of us do his bit. How do we split that fairly?"
        formal: "If we must do his part ourselves, how should we divide it?"
        plain: "If we have to do his part, how do we share it?"
        reply: "One gathers the material, one drafts, and the others check. Agree on two hours at most, because plain and finished will do."
      credit:
        want: to know whether his name should stay on it
        terse: "Leave his name on it?"
        casual: "Are we allowed to just quietly knock his name off the front?"
        formal: "Would we be entitled to remove his name from the work?"
        plain: "Can we take his name off the project?"
        reply: "Leave that decision to whoever marks it. Keep his name on, and add a short, accurate list of who did which part."
      prevent:
        want: ground rules for the next group project
        terse: "Rules for the next group?"
        casual: "Next time I'm put in a group, what should we agree on day one?"
        formal: "Which rules would you set at the start of a future group project?"
        plain: "What should a group agree on at the start?"
        reply: "Write down who owns each part, have everyone show a rough version halfway, and set your own deadline three days before the real one."
    closing:
      terse: "Fine. One more try."
      casual: "Right, he gets one more chance, and I'll even be nice about it."
      formal: "Thank you. I will give him one further opportunity."
      plain: "We will give him one more chance."
      reply: "Good. Save the messages you have already sent, in case anyone asks later how the work was shared."

  - id: education.dozed_in_class
    need: physical
    who: {employment: [student]}
    where: [school]
    when: {hours: [8, 19]}
    emotion: embarrassment
    label: the time I nodded off in class
    summary: Nodded off in class and woke up shouting "{detail}".
    thought: That is going to be my name until I graduate.
    implicit: [directness, evidence]
    detail:
      values: [triangle | triangles, oxygen, Tokyo, potato | potatoes, Jupiter, elephant | elephants]
      questions:
        - Which word did I blurt out when the teacher woke me in class?
        - I fell asleep in a lesson and woke up calling out an answer. What did I say?
    advice:
      - take a seat in the front row
      - walk briskly for five minutes beforehand
      - write down one question every ten minutes
      - splash your face with cold water on the way in
    opening:
      terse: "Fell asleep in class {when}. Teacher woke me. I shouted '{detail}'."
      casual: "Nodded off in class {when}, and when the teacher woke me I sat bolt upright and shouted '{detail}'. Nobody had asked a question. It had nothing to do with the lesson. The whole room howled."
      formal: "I fell asleep during a class {when}. When the teacher woke me, I called out '{detail}', although no question had been put to me."
      plain: "I fell asleep in class {when}. When the teacher woke me, I shouted '{detail}' for no reason. The whole class laughed."
      reply: "Your brain was determined to contribute something. Is there a particular time of day when the drowsiness hits you?"
    follow:
      terse: "Straight after lunch."
      casual: "It's that slot right after lunch. My eyelids weigh a kilo each."
      formal: "It is worst in the class immediately after lunch."
      plain: "Yes, just after lunch."
      reply: "Alertness dips naturally in the early afternoon, and a meal deepens the dip. For that class, {advice}."
    feeling:
      terse: "Still embarrassed about shouting that."
      casual: "I'm so embarrassed I could change my name and move abroad."
      formal: "I remain extremely embarrassed by the whole episode."
      plain: "I am so embarrassed about it."
      reply: "Anyone would be. Half of those laughing had probably been fighting sleep themselves and were glad it wasn't them."
    masked:
      - "I am not making a fuss about a nap. <<I now come in last and let the tallest student cover me, so the class can forget me>>."
      - "The hour after lunch is heavy for many people. A class soon has something else to talk about."
    asks:
      apology:
        want: a short apology to give the teacher
        terse: "Short apology for the teacher?"
        casual: "Should I say sorry to the teacher? Give me something quick, I can't do a speech."
        formal: "Could you suggest a brief apology for my teacher?"
        plain: "What can I say to the teacher to say sorry?"
        reply: "'I'm sorry I dozed off. It was no reflection on the lesson, and I'm catching up on what I missed.' That is plenty."
      nap:
        want: the right length for a daytime nap
        terse: "Best nap length?"
        casual: "If I sneak a nap on purpose, how long before it makes things worse?"
        formal: "How long should a deliberate daytime nap be?"
        plain: "How long should a short nap be?"
        reply: "Ten to twenty minutes, with an alarm. Much longer and you sink into deep sleep, which leaves you groggier than before."
      lunch:
        want: a lunch that wouldn't make me drowsy
        terse: "Any lunch that won't knock me out?"
        casual: "Is there a way of eating at midday that doesn't switch me off completely?"
        formal: "Could a different lunch leave me less sleepy?"
        plain: "How should I eat at lunch so I stay awake?"
        reply: "Portion size matters most. Eat about two thirds of what you normally would, go lighter on fried and starchy things, and save the rest for after class."
      nickname:
        want: a comeback for classmates who tease me
        terse: "They keep saying '{detail}' at me. Comeback?"
        casual: "People whisper '{detail}' when I walk past now. What do I say back?"
        formal: "Classmates now greet me with the word '{detail}'. How should I respond?"
        plain: "People say '{detail}' to tease me. What do I answer?"
        reply: "Say gravely, 'And I stand by my answer.' Teasing runs out of fuel quickly when you join in."
    closing:
      terse: "Eyes open from now on."
      casual: "Cheers. I plan to be the most awake person that room has ever seen."
      formal: "Thank you. I hope to remain conscious in future."
      plain: "Thank you. I will stay awake from now on."
      reply: "A worthy ambition. If you keep dropping off even after full nights of sleep, mention it at a clinic."

  - id: education.copying_lent_notes
    need: physical
    who: {employment: [student]}
    where: [home, school, cafe]
    when: {hours: [8, 23]}
    emotion: gratitude
    label: the notes a classmate lent me to copy
    summary: Got hand cramp copying a classmate's notes, which had {detail} drawn in the margins.
    thought: She barely knows me and she handed over the whole notebook.
    implicit: [technology, pace]
    detail:
      values: [owls | owl, rockets | rocket, frogs | frog, boats | boat | ships, mushrooms | mushroom, robots | robot]
      questions:
        - What had my classmate doodled in the margins of the notes she lent me?
        - The notes I was copying when my hand cramped were full of little drawings. Of what?
    advice:
      - wrap the pen in cloth to make it fatter
      - shake your hand loose after every page
      - swap to a soft pencil that needs no pressure
      - prop the notebook on a slope and move from the elbow
    opening:
      terse: "Copying notes a classmate lent me. She's doodled {detail} in the margins. Hand's cramping."
      casual: "A girl in my class noticed I'd missed some lessons and just handed me her notebook. It's beautiful, with tiny {detail} drawn all down the margins. I've been copying for ages and my hand has turned into a claw."
      formal: "A classmate has lent me her notes, which are decorated with small {detail} in the margins. I have been copying them, and my hand has begun to cramp."
      plain: "I missed some lessons, and a classmate lent me her notebook. It has little {detail} drawn in it. I have been copying for so long that my hand hurts."
      reply: "Good notes, and illustrated too. Where does it hurt: around the thumb and fingers, or up in the wrist?"
    follow:
      terse: "Base of the thumb."
      casual: "That fleshy bit under the thumb. I seem to be strangling the pen."
      formal: "Chiefly at the base of the thumb."
      plain: "Under the thumb. I hold the pen very tightly."
      reply: "That usually comes from gripping too hard. Rest for ten minutes, then {advice}. Stop for the day if it tingles or goes numb."
    feeling:
      terse: "Grateful, though. She just offered."
      casual: "Sore hand or not, I'm really grateful. I hadn't even asked her."
      formal: "I am very grateful to her, particularly as I had not asked."
      plain: "I am grateful to her. I did not even ask."
      reply: "She saw that you needed something and spared you the asking. That is a classmate worth keeping in touch with."
    asks:
      select:
        want: to know which parts were worth copying
        terse: "Must I copy every word?"
        casual: "Do I really need all of it, or can I get away with skipping bits?"
        formal: "Which parts of the notes most need to be copied?"
        plain: "Which parts do I really need to copy?"
        reply: "Take the definitions, one worked example for each idea, and anything she underlined. Boil the rest down to a line in your own words."
      shorthand:
        want: some abbreviations to speed up my writing
        terse: "Useful abbreviations?"
        casual: "Teach me a few shortcuts so there's less ink involved."
        formal: "Could you suggest some abbreviations for note-taking?"
        plain: "What short forms can I use to write less?"
        reply: "Use w/ for with, b/c for because, an arrow for leads to, and a single capital for any long term that keeps returning. Write a key on page one."
      thanks:
        want: a small way to thank her for the loan
        terse: "Small thank-you for her?"
        casual: "I'd like to give it back with a little something. Nothing weird. Ideas?"
        formal: "What would be a suitable small token when I return the notebook?"
        plain: "What small gift can I give her with the notebook?"
        reply: "Return it promptly with a new pen and a slip of paper bearing your own attempt at her {detail}. Offer your notes whenever she is away."
      stick:
        want: a way to remember what I was copying
        terse: "None of it's going in. Fix?"
        casual: "It's going from her page to mine without passing through my head. Help?"
        formal: "How can I make sure that I remember what I copy?"
        plain: "How can I remember what I am copying?"
        reply: "Read a section, cover it, and say it back before you write. Whatever you couldn't say is the part to mark for revision."
    closing:
      terse: "Back to it. Gently."
      casual: "Okay, the claw and I are going back in. Thank you!"
      formal: "Thank you. I will continue at a gentler pace."
      plain: "Thank you. I will get back to the notes."
      reply: "Go easy on that thumb, and keep any drinks well away from her notebook while you work."

  - id: education.bag_left_with_coursework
    need: environmental
    who: {employment: [student]}
    where: [school]
    when: {hours: [8, 19]}
    emotion: relief
    label: the coursework folder I lost and got back
    summary: Lost the only copy of some coursework and found it in the {detail}.
    thought: A whole term, in one cardboard folder, with no name on it.
    implicit: [technology, planning]
    detail:
      values: [canteen | cafeteria, library, washroom | toilet | toilets | bathroom, stairwell | stairs | staircase, storeroom | store room, staffroom | staff room]
      questions:
        - Where did my lost coursework folder turn up?
        - I hunted for two hours for my coursework. In what place did I find it?
    advice:
      - photograph each page as you finish it
      - leave a photocopy with someone you trust
      - keep the originals at home and carry only the current sheet
      - type it up and send it to yourself weekly
    opening:
      terse: "Lost my coursework folder {when}. Found it two hours later in the {detail}."
      casual: "Aged about ten years {when}. My coursework folder wasn't in my bag, and I spent two hours running round asking everybody before it turned up in the {detail}, just sitting there like nothing had happened."
      formal: "I mislaid the folder containing my coursework {when}. After two hours of searching and asking everyone I met, I found it in the {detail}."
      plain: "I lost the folder with all my class work {when}. I looked for two hours and at last found it in the {detail}."
      reply: "Those must have been two very long hours. Does any of that work exist anywhere else, or is the folder all there is?"
    follow:
      terse: "Only copy."
      casual: "That's the only copy. Yes, I know. I know."
      formal: "I am afraid it is the only copy."
      plain: "That is the only copy I have."
      reply: "Then take this as a free warning. From now on, {advice}, and a lost folder will never cost you the whole thing."
    feeling:
      terse: "So relieved to have it back."
      casual: "I was so relieved I hugged it. In public. A folder."
      formal: "I cannot remember when I last felt so relieved."
      plain: "I was so relieved to see it again."
      reply: "No wonder. For two hours you were facing the whole job again, and then it was handed back to you finished."
    asks:
      label:
        want: to know what to write on the cover
        terse: "What goes on the cover?"
        casual: "It didn't even have my name on. What should I put, without giving strangers my life story?"
        formal: "Which details should I write on the cover in case it strays again?"
        plain: "What should I write on it in case I lose it again?"
        reply: "Your name, your class and 'If found, please hand in at the office'. A phone number is optional, and your address is best left off."
      creases:
        want: a way to flatten the creased pages
        terse: "Some pages got creased. Fixable?"
        casual: "A few sheets came back crumpled. Can I get them looking decent?"
        formal: "Several pages are creased. Is there a way to flatten them?"
        plain: "How can I make the crushed pages flat?"
        reply: "Lay them between clean sheets under a stack of heavy books for two days. Keep water away, since most inks will run."
      order:
        want: a system for keeping the sheets in order
        terse: "Pages are jumbled. Simple system?"
        casual: "Everything's out of order in there. Is there a system even I could keep up?"
        formal: "Could you suggest a simple way to keep the sheets in order?"
        plain: "What is a simple way to keep the pages in order?"
        reply: "Give each section a letter and number its pages in the corner: A1, A2, B1. You can then add sheets without renumbering, and spot a gap at once."
      habit:
        want: a trick to stop leaving things behind
        terse: "Trick to stop leaving stuff behind?"
        casual: "Any trick for not walking off without my things in the first place?"
        formal: "How might I avoid leaving belongings behind in future?"
        plain: "How do I stop leaving my things behind?"
        reply: "Each time you stand up to go, turn round and look at where you sat. Tie it to standing up and it becomes automatic within a couple of weeks."
    closing:
      terse: "Never again."
      casual: "That folder and I are never being parted again. Thanks!"
      formal: "Thank you. I do not intend to repeat the experience."
      plain: "I will take good care of it now."
      reply: "Once is plenty. Count through the pages when you have a minute, just to be sure that they all came back."
