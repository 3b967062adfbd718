# Goals for arrangements: what else to update, messages, questions to ask, offers and notices. Model-written.
goals:
  - id: arrangement.what_else_to_update
    after: [switched]
    draw:
      by: {day: [2, 6]}
      check: {day: [21, 40]}
      mins_fives: {number: [2, 4]}
      mins: {number: "mins_fives * 5"}
      few: {one_of: ["two", "three"]}
      weeks: {number: [4, 8]}
    requests:
      - "What else [should|must] I [update|check] now?"
      - "[Make|Give] me a [short|quick] checklist of other places where that should be written."
      - "I [may|might] still have the old one written elsewhere. Where [should|do] I [look|check]?"
      - "Is there anything I [need to|should] do so that I don't get it wrong [later|next time]?"
      - "[Help me|I want to] get all my own notes to match that. What [should|do] I go through?"
      - "[List|Tell me] what people [usually|often] forget to update with details like this."
      - "I like to deal with these things at once, before they cause trouble, so [write|give me] a [simple|small] list of what to check."
      - "Apart from telling you, what [should|can] I do to keep my [records|notes and papers] right?"
      - "[Can|Could] you give me a checklist for keeping my phone and papers [up to date|correct]?"
      - "Where else [should|could] I [save|note] that, and who needs to know?"
    answer:
      - - "I've [saved|noted] that. Your own records should take about {mins} minutes to check, and you can skip whatever doesn't apply to you:"
        - "That's in my [notes|records] now. These are the other places worth looking at, ideally by {by} while it's fresh in your mind:"
        - "I have it [down|written down] as of today. Here is a short list for your side, which you could get through by {by}:"
        - "[Got it|Okay], I'll go by that. Set aside {mins} minutes for the following, and you shouldn't be caught out later on:"
        - "[Noted|Saved] from today. A detail like this tends to end up in several places, so give these about {mins} minutes:"
        - "[Understood|All right], that's recorded. There is probably not much to do, but I'd look through these points some time before {by}:"
      - take: 4
        as: bullets
        from:
          - "Search your phone's notes and contacts for anything on the subject, and [correct|fix] whatever doesn't agree with what you just told me."
          - "Look at the reminders you've set for the next {weeks} weeks, since their wording is easy to forget once they're saved."
          - "Go through the cards and slips of paper you carry, and take out any that could [mislead|confuse] you in a hurry."
          - "Think of the {few} people most likely to help you or go in your place, and tell them if they'd need it."
          - "If you were given it in writing, take a [clear|readable] photo and keep the original with your other important papers."
          - "Write it on a small card with today's date, for times when your phone is [off|out of battery] or not with you."
          - "Check any form you have [started|begun] but not handed in, so that you don't send it off with a wrong detail."
          - "Keep related receipts and letters for at least {weeks} more weeks, even outdated ones, in case a question comes up."
          - "Look at anything pinned up at home, because other people will [trust|go by] that note long after you've stopped noticing it."
          - "Save the names and numbers for this under one [heading|word] in your phone, so a single search brings them all up."
          - "Read your note back once against the source, as a wrong [letter|spelling] or digit is easiest to catch on the first day."
          - "Delete old screenshots on the subject or mark them as old, [since|because] they look just as convincing as recent ones."
          - "Check that the people you deal with there have your right phone number, so that any [notice|message] from them reaches you."
          - "Look over the messages you've sent about this in the last {weeks} weeks, in case somebody is relying on one that's wrong."
          - "Note who told you and on what day, which gives you something [definite|solid] to point to if anyone says otherwise."
          - "If you reuse a saved message when you contact them, read it through [once|carefully] and make sure it still fits."
      - - "Look at your notes again around {check}, and tell me if anything has turned out to be different."
        - "If you can, keep to {few} copies at most, because every extra one is another to correct next time."
        - "Should you run short of time, start with whatever other people rely on and leave the rest until {check}."
        - "Write down where you had to make corrections, and the next update should take well under {mins} minutes."
        - "Anything you've missed will probably show itself by {check}, and you can simply fix it when it does."
        - "Once that's done, you shouldn't need to think about it before {check}, unless you hear something new from them."
    refinements:
      - - "Just the main one."
        - "Put it in the place you'd look first when you're in a hurry, with today's date beside it. The rest can wait until {by}."
      - - "I [keep|have] nothing on paper, [only|just] my phone."
        - "Then search your notes, contacts, photos and reminders, which should take less than {mins} minutes. Check that they're backed up, since that's your only copy."
      - - "Isn't telling you [enough|all I need]?"
        - "Mostly, yes, as you can ask me whenever you like. One copy of your own is still useful for when you have no signal or battery."
      - - "I [can't|won't be able to] do it by {by}."
        - "That's only a suggestion. Correct each thing as you come across it, and have one look on {check} for anything left over."
      - - "Nobody else needs to know."
        - "Then it's just your own phone and papers. Keep one dated note, remove any that disagree with it, and you're done."
      - - "How [should|do] I [lay out|set out] the note?"
        - "Put the subject at the top, then one detail on each line with the date you learned it. Leave room underneath, and keep passwords and secret codes off it."
  - id: arrangement.tell_someone_close
    after: [switched]
    draw:
      check: {day: [20, 40]}
      reply: {day: [1, 4]}
      few: {one_of: ["two", "three"]}
      weeks: {number: [3, 6]}
    requests:
      - "[Write|Draft] a [short|quick] message that tells a relative about it."
      - "I [want|would like] someone close to me to know too, so [give me|write] a few lines to send."
      - "[Can|Could] you put that in a message for a person who [sometimes|often] helps me?"
      - "Somebody else should have that in case I lose my phone. [Write|Make] a [note|message] I can send them."
      - "How [do|should] I tell my family without making it sound [serious|like a big thing]?"
      - "[Help me|I need to] pass that on to someone I trust, in [simple|plain] words."
      - "If I am ever ill, another person may have to deal with these things for me, so [draft|prepare] a message that [lets them know|tells them]."
      - "[Turn|Make] that into a [friendly|short] note for a friend to keep."
      - "I'd like a relative to [save|keep] that as well. What [should|can] I write?"
      - "[Give me|I need] a message asking someone to keep that [safe|written down] for me."
    answer:
      - - "I've [noted|saved] it. Here is a message that gives the detail and says why you're sending it, so it won't [puzzle|worry] them."
        - "That's [recorded|written down] on my side. It's sensible for a second person to have it, and you could [send|tell] them this:"
        - "[Got it|Okay], I have that from today. This draft keeps things light, and asks very little of the person who [gets|receives] it."
        - "I'll [remember|keep] that. The note below makes clear that they only need to save it, and that nothing is [wrong|urgent]."
        - "[Noted|Saved], as of today. Try these words, and change the greeting to [whatever|the one] you'd normally use with that person."
        - "[Understood|All right], it's in my notes. Here is something you can send as it is, ideally by {reply} so you don't forget."
      - - "\"Hello, I hope you're well. I wanted you to know that {claim}. There's nothing you need to do, but please [keep|save] this message in case you ever have to help me with it. I'll tell you if it changes. Could you answer by {reply}, so I know it arrived? Thank you.\""
        - "\"Hi, here is a small thing for you to keep: {claim}. Everything is fine, I [just|only] like someone else to have these details in case I lose my phone. If you have anything different written down for me, please go by this. I'm [happy|glad] to do the same for you any time.\""
        - "\"Hello. Could you make a note that {claim}? You may never need it, but it would save time if you had to sort something out for me one day. Please don't pass it on without asking me. A quick word by {reply} will tell me you have it. [Many thanks|Thanks a lot].\""
        - "\"Hi, just so you know, {claim}. I'm trying to be more organised, and you're the person I'd [ask|turn to] if I got stuck. Would you put it somewhere you can find it again? These things do change, so check with me if you need it after {check}. Thanks for helping.\""
        - "\"Hello, no need to worry, this is only for your information. As things stand, {claim}. I'd feel better knowing that somebody besides me has it written down. If anything about it is unclear, [call|ask] me by {reply} and I'll explain. I hope all is [well|going well] with you.\""
        - "\"Hi, may I ask a [small|little] favour? Please remember for me that {claim}. It's the kind of thing that is hard to find in a hurry, so I want you to have it too. Saving this message is enough, and I'll send another if it's ever different. I [really |]appreciate it.\""
      - take: 2
        as: prose
        from:
          - "Share details like this with no more than {few} people, so that it's easy to tell them all when something changes."
          - "Send it to them directly and not in a group, where it would soon be [buried|lost] under other messages."
          - "Never add a password or secret code to a message like this, even for someone you [trust|know well]."
          - "If they don't read messages much, tell them aloud as well and [ask|get] them to write it down."
          - "In {weeks} weeks or so, ask whether they can still find it, since that is the real test."
          - "Use the same conversation for any later news, so the [newest|latest] detail is always the one at the bottom."
          - "Ask them to mark the message as [important|a favourite] if their phone allows it, which makes it quicker to find."
          - "Make a note of who you've told, as you may well have forgotten {weeks} weeks from now."
    refinements:
      - - "Much shorter."
        - "\"Hi, just so you have it: {claim}. Please save this. Thanks!\""
      - - "It's for an older [person|relative], so [make it|be] more respectful."
        - "\"Greetings, I hope you are in good health. I would like you to know that {claim}. Please keep this in case it is ever needed. Thank you for your kindness.\""
      - - "They will ask [why|what it's for], so what [do|should] I say?"
        - "Tell them: \"It's only in case I'm ill or my phone stops working. I'd like one other person to know these things.\""
      - - "I don't [need|want] them to [reply|answer]."
        - "Then finish with: \"No need to write back, just keep this somewhere.\" You can ask in person around {check} whether they still have it."
      - - "I'd [rather|prefer to] send [a voice message|it by voice]."
        - "Say the detail slowly, then repeat it, spelling any name and giving numbers one digit at a time. A written line afterwards helps, because a recording is hard to search."
      - - "[Add|Put in] an offer to do the same for them."
        - "Add this at the end: \"If there's anything you'd like me to keep for you, send it over and I'll look after it.\""
  - id: arrangement.get_it_in_writing
    draw:
      by: {day: [5, 10]}
      chase: {day: "by + 3"}
      mins: {number: [5, 10]}
      months: {number: [3, 6]}
    requests:
      - "[Write|Draft] a message to the office asking for my details for {affair} in writing, by {by}."
      - "I [want|would like] a written record of the details for {affair} by {by}. What [should|can] I send the people in charge?"
      - "[Can|Could] you write a polite request for a copy of what is on record about {affair}? I'd like it by {by}."
      - "[Help me|I need to] ask for an up-to-date list of the arrangements for {affair}, to reach me by {by}."
      - "It would be easier to have one paper with everything about {affair} on it, so write a note asking the staff for that by {by}."
      - "How [do|should] I ask the staff to put the details of {affair} in writing by {by}, without sounding rude?"
      - "[Give me|I need] a few lines asking the office for a dated summary of my details for {affair}, by {by} if possible."
      - "To be safe, I'd like the people in charge to confirm everything about {affair} by {by}. Please [draft|write] the [request|message]."
      - "[Make|Write] me a short note to get the facts about {affair} confirmed in writing before {by}."
      - "I hope to check my notes on {affair} against the official ones by {by}. What [can|do] I say to [get|ask for] a copy?"
    answer:
      - - "A dated record from them is the best thing to have if there's ever a disagreement, and this message asks for one by {by}."
        - "Here is a request that can't be mistaken for a complaint, and gives them until {by} to put an answer together."
        - "You could send the following to whoever keeps the records, and it should take them only about {mins} minutes to deal with."
        - "This message asks for everything [at once|in one go], so you should only need to write once, and it names a day for the reply."
        - "Asking to see your own details is quite normal, so I've kept the draft [friendly|polite] and direct, with no long explanation."
        - "Here is something you can send as it stands. Having until {by} should give them enough time, even if they're busy."
      - - "\"Hello, I'm putting my records in order and want to be sure they match yours. Could you send me the details you [currently|now] have for me, with the date on them? A short message is fine. I'd be grateful to have it by {by}. Please tell me if you need anything from me first. Thank you.\""
        - "\"Hello, I find it hard to keep every detail in my head and would like to avoid mistakes. Would you please confirm my present details in writing by {by}? This isn't a complaint, and I'm not asking to change anything. It would also help to know whom I should [ask|contact] with questions in future. Many thanks.\""
        - "\"Hello, may I have a written summary of the arrangements that apply to me at present? Please include any names, numbers or places that I'm expected to know. If it's easier, I can [collect|pick up] a paper copy. I hope to have it by {by}, if that's possible. Thank you for your [help|time].\""
        - "\"Hello, I'd like to check my notes against your records, as it's easy to lose track. Could someone write down what you have for me and send it by {by}? If any change is planned, please mention it [separately|on its own line], with its starting date. I appreciate you taking the trouble.\""
        - "\"Hello, I have a small request. I would like one up-to-date copy of my details to keep, so that I don't have to ask you each time. Would {by} give you long enough to prepare it? I'd also be [glad|grateful] if future changes could be sent to me in writing. Thank you very much.\""
        - "\"Hello, could you help me keep my information straight? Please send a dated list of my details as they appear in your records, by {by} if you can. If someone else handles this, [kindly|please] pass my message on or tell me how to reach them. Thanks in advance for your help.\""
      - take: 2
        as: prose
        from:
          - "Sign it with your full name as they have it, so they can find you without [writing back|asking] first."
          - "If nothing has come by {chase}, ask in person or call, and note the name of whoever answers."
          - "Send it to a number or address you already trust, and [never|don't] include a password or secret code."
          - "When the answer comes, take {mins} minutes to read every line, and tell me about anything that differs."
          - "Keep their reply for at least {months} months, as it can settle a disagreement very quickly."
          - "If they will only tell you aloud, write it down in front of them and [read|say] it back."
          - "They may ask for proof of who you are, which is [normal|reasonable], so have something ready to show."
          - "It's worth asking again every {months} months or so, because small changes aren't always announced."
      - - "Check that their answer has a date on it, or it will be hard to [judge|rely on] later."
        - "A photo of their own record is just as [good|useful] as a letter, if that's quicker."
        - "Thank whoever replies, since you may need the same person's help again within {months} months."
        - "If only part of it comes, [ask|write back] for the rest straight away."
        - "Be wary if anyone wants a fee for this, and ask to see the [rule|charge] in writing."
        - "Keep a copy of your own message too, so you can [show|prove] when you asked."
    refinements:
      - - "Too formal."
        - "\"Hi, could you send me the details you have for me? I just want to check my notes. By {by} would be great. Thanks!\""
      - - "Make it firmer."
        - "\"Hello, I need an accurate written record of my details. Please send it by {by}, or tell me before then who is responsible for providing it.\""
      - - "I'll [ask|do it] in person [instead|after all]."
        - "Go at a quiet time and say: \"Could you write down the details you have for me, with today's date?\" Allow {mins} minutes, and read it before you leave."
      - - "[Write|Give me] a reminder in case they [ignore it|don't answer]."
        - "Send this on {chase}: \"Hello, I recently asked for a written copy of my details and haven't had it yet. Could you tell me when to expect it? Thank you.\""
      - - "What if their [answer|copy] doesn't [match|agree with] my notes?"
        - "Ask which is right and since when, as either side could be behind. Once they've confirmed it, tell me the detail and the date."
      - - "Could they [refuse|say no]?"
        - "They might have no standard paper for it. In that case, write out what you believe is right and ask them to reply with a simple yes or a correction."
  - id: arrangement.settling_in
    after: [switched]
    draw:
      by: {day: [4, 8]}
      review: {day: [25, 40]}
      mins: {number: [5, 15]}
      weeks: {number: [2, 4]}
      few: {one_of: ["two", "three"]}
    requests:
      - "What [should|must] I ask them in the first [week|few days]?"
      - "[Give me|Make] a checklist for getting [started|settled] with the new one."
      - "I don't know how they do things yet, so [list|tell me] what to [find out|ask about]."
      - "[Help me|I want to] make the change go [smoothly|well]. What needs doing?"
      - "What do people [often|usually] forget when they [switch|change over] like this?"
      - "[Can|Could] you list the things to [sort out|take care of] after a change like that?"
      - "I would rather ask my questions now than be surprised later, so [write|give] me a [short|simple] list."
      - "Is there anything to [finish|close off] with the old one, or to [ask|check with] the new one?"
      - "[Plan|Set out] what I should do in the first weeks, so that nothing gets [missed|forgotten]."
      - "[Any|Do you have] advice for a [good|smooth] start with them?"
    answer:
      - - "I've [noted|saved] the switch, and I won't assume the old details still apply. Try to see to these by {by}:"
        - "That's [recorded|written down], with the old details left behind. A few questions in the first {weeks} weeks will prevent most surprises:"
        - "I have the new one [down|saved] from today. Here is what I'd deal with by {by}, while it's natural to be asking questions:"
        - "[Got it|Understood], that's a fresh start as of today. Find {mins} minutes or so to make a start on the following:"
        - "The change is in my [notes|records] now. Things may work differently there, so use the first {weeks} weeks for this list:"
        - "[Okay|Right], I'll go by the new one from now on. These points cover the changeover, and you could have them done by {by}:"
      - take: 4
        as: bullets
        from:
          - "Ask for their hours and the best way to reach them, including what to do when something is [urgent|pressing] and they're closed."
          - "Find out who deals with problems, and [save|write down] that person's name and number before you ever have one."
          - "Check that they have your name spelled [correctly|properly] and the right phone number, since early mistakes get copied into everything else."
          - "Ask whether they have any written rules, and spend {mins} minutes reading them, especially the parts that differ from what you're used to."
          - "Make sure nothing is left open with the old one, such as something to [return|give back], collect or settle."
          - "Keep your papers from the old one for a few months, in [an envelope|a folder] clearly marked so you don't use them by mistake."
          - "Ask how they announce changes, whether by message, notice or word of mouth, so you know where to [look|watch] for news."
          - "Find out whether there are any costs you might not expect, and ask to [see|be shown] them in writing."
          - "Talk to {few} people who have been with them longer, and ask what they wish they had known at the start."
          - "Allow an extra {mins} minutes the first few times you deal with them, as everything is slower until you know the routine."
          - "Ask whether they still need any document from you, and [by when|how soon], so that nothing is held up later."
          - "Rename the old contact in your phone, so that you don't [call|write to] the wrong people out of habit."
          - "Tell anyone who helps you or [relies|depends] on you about the switch, because they won't hear of it any other way."
          - "Write down anything that was promised to you, with who said it, and check after {weeks} weeks that it has happened."
          - "Ask whether anything from the old one has to be passed over, and whether that is [your job|up to you] or theirs."
          - "Keep a running note of small questions and ask {few} at a time, which is easier for them than one by one."
      - - "Tell me the details as you learn them, and give it until about {review} before you judge how it compares."
        - "If something still isn't working by {review}, raise it then, before it becomes the normal way of doing things."
        - "It usually takes {weeks} weeks or so for a new routine to feel familiar, so expect a slip or two."
        - "Look back at this list on {review}, and ask about whatever is still unclear to you by then."
        - "You don't have to ask everything in one go. Start with the {few} points that would cause most trouble if missed."
        - "Pass on their answers when you have them, and by {review} we should have a fairly complete set of notes."
    refinements:
      - - "Only the top two."
        - "Find out how to reach them when something goes wrong, and make sure nothing is left open with the old one. Try to do both by {by}."
      - - "I feel [shy|awkward] asking [so many|a lot of] questions."
        - "People expect them from someone new. Start with: \"I'm new with you, so may I ask {few} quick things?\" Then write the answers down, so you only ask once."
      - - "Put it [in|into] a message I can send [them|to them]."
        - "\"Hello, I'm new with you and have a few questions. What are your hours, whom should I contact about problems, and do you need anything more from me? An answer by {by} would be a great help.\""
      - - "What if they're too busy to [explain|answer me]?"
        - "Ask when they could spare {mins} minutes, or whether they have it written down somewhere. Someone else who deals with them can often answer half your questions."
      - - "Should I [thank|say anything to] the old one?"
        - "If someone there was helpful, it's a kind thing to do: \"Thank you for all your help during my time with you. I appreciated it, and I wish you well.\""
      - - "What if I don't like it [there|with them]?"
        - "Write down exactly what bothers you, and see on {review} whether it still does. Some of it will only be unfamiliarity, and the rest you can raise with them."
  - id: arrangement.two_phone_offers
    kinds: [home.mobile_service]
    draw:
      week: {money: [0.5, 1.2]}
      four: {money: "week * 4"}
      month: {money: "week * 3"}
      gb: {number: [2, 5]}
      gb4: {number: "gb * 4"}
      big: {number: "gb * 3 + 1"}
      less: {number: "gb4 - big"}
      check: {day: [7, 12]}
    requests:
      - "I'm comparing prices for {affair}, and saw {gb} GB a week for {week}, or {big} GB for 28 days for {month}. Which is the [better|smarter] [deal|buy]?"
      - "[Compare|Weigh up] two offers for {affair}: {week} a week with {gb} GB, and {month} for four weeks with {big} GB."
      - "An advert made me think about {affair}. It says:\nWeekly: {gb} GB, {week}\n28 days: {big} GB, {month}\nWhich [costs less|is cheaper] in the [end|long run]?"
      - "I am [only|just] looking for now, not changing {affair}. Is {month} for {big} GB over four weeks better than {week} for {gb} GB each week?"
      - "[Help me|I want to] understand two data prices for {affair}. One is {week} for 7 days and {gb} GB. The other is {month} for 28 days and {big} GB."
      - "For {affair}, would {gb} GB a week at {week} make more sense than {big} GB every four weeks at {month}?"
      - "A shop showed me these when I asked about {affair}:\nA) 7 days, {gb} GB, {week}\nB) 28 days, {big} GB, {month}\n[Explain|Show me] the [real |]difference."
      - "[Can|Could] you do a sum for {affair}? I could pay {week} weekly for {gb} GB, or {month} once for {big} GB that lasts four weeks."
      - "Two offers have me [puzzled|confused] about {affair}: {big} GB for {month} lasting 28 days, and {gb} GB for {week} lasting a week. How do they compare?"
      - "[Check|Look at] these data offers for {affair} before I decide anything. Four weeks with {big} GB costs {month}, and one week with {gb} GB costs {week}."
    answer:
      - - "The four-week offer is cheaper by {week} over the same period, but it gives you {less} GB less data."
        - "Over 28 days you'd save {week} with the longer offer, in exchange for having {less} GB less to use."
        - "If {big} GB is enough for four weeks, the longer offer wins, as it costs {week} less in all."
        - "Paying weekly adds up to {four} in four weeks, which is {week} more, though you get an extra {less} GB."
        - "Put on the same 28 days, the two differ by {week} and {less} GB, with the weekly one higher on both."
        - "The longer offer gives you four weeks for the price of three weekly ones, with {less} GB less data overall."
      - - "Weekly, bought four times: {four} for {gb4} GB\nFour-week offer, bought once: {month} for {big} GB"
        - "Cost for 28 days: {four} weekly, {month} on the longer offer\nData for 28 days: {gb4} GB weekly, {big} GB on the longer offer"
        - "Short offer: 4 x {week} = {four}, giving {gb4} GB\nLong offer: one payment of {month}, giving {big} GB"
        - "Week by week: {gb4} GB in total, costing {four}\nAll at once: {big} GB in total, costing {month}"
        - "Four payments of {week} come to {four} and bring {gb4} GB. A single payment of {month} brings {big} GB."
        - "By the week, 28 days would cost {four} for {gb4} GB. Paid in one go, they'd cost {month} for {big} GB."
      - take: 4
        as: bullets
        from:
          - "Look in your phone's settings for how much data you used last month, and see whether it was under {big} GB."
          - "Ask whether unused data carries over, because otherwise whatever is left of each {gb} GB disappears at the end of the week."
          - "Check that all {big} GB can be used at any hour, since some offers keep part of it for the night."
          - "Find out whether it renews by itself, so that {month} isn't taken from you when you don't expect it."
          - "If finding {month} at once would leave you short for other things, the smaller payments may be worth their extra cost."
          - "Ask what happens when the data runs out, as paying by the megabyte could quickly use up the {week} you saved."
          - "Make sure the {month} includes tax and any fee, and that it isn't a price for the first time only."
          - "If you'd skip one week in every four, the weekly offer comes to {month} as well, and the saving is gone."
          - "See whether calls and texts are included in either, because buying them [separately|on top] could change which is cheaper."
          - "A big allowance is easy to finish early, so set a warning on your phone well before {big} GB."
          - "Ask people near you about the signal indoors, as even {gb4} GB is no use if pages won't load."
          - "You could try a single week for {week} as a test, before risking the larger sum on something unknown."
          - "Check whether the data works for everything or [only|just] for certain apps, which is often hidden in the small print."
          - "If other people use your phone or share its connection, count their use too before relying on {big} GB."
          - "Remember that 28 days is shorter than a month, so you'd pay the {month} thirteen times in a year."
          - "Note your data use from now until {check}, and you'll have a real figure to decide with."
    refinements:
      - - "Just tell me which."
        - "The four-week one, if you can spare {month} at once and {big} GB is enough. Otherwise go week by week."
      - - "What if I [use|watch] a lot of video?"
        - "Then the extra {less} GB on the weekly offer may matter, and it starts afresh every seven days. Lowering the picture quality will make either last much longer."
      - - "What if I [hardly|barely] use [any |]data?"
        - "Then both may be more than you need. Ask whether there's a smaller bundle that lasts four weeks, as it could cost well under {month}."
      - - "[Paying|Finding] {month} at once [would be|is] hard."
        - "Then weekly is a reasonable choice, even at {four} for four weeks. Putting a little aside each week could let you try the longer one later."
      - - "What [should|do] I ask the seller?"
        - "Ask: \"Is {month} the full price, does it renew by itself, and can I use all {big} GB at any time of day?\" Have them show you where it's written."
      - - "[Explain|Say] it more simply."
        - "Four small payments add up to {four}. One big payment is {month}. The big one costs less, but gives you a little less data."
  - id: arrangement.two_water_offers
    kinds: [home.drinking_water]
    draw:
      step: {money: [0.05, 0.1]}
      low: {money: "step * 5"}
      high: {money: "step * 6"}
      fee: {money: "step * 2"}
      n: {number: [3, 6]}
      first: {money: "high * n"}
      second: {money: "low * n + fee"}
      gap: {money: "first - second"}
    requests:
      - "I'm checking prices for {affair}. One offer is {high} a container, delivered free, and another is {low} plus {fee} a trip. Which is [cheaper|better] for {n} containers?"
      - "[Compare|Work out] two offers for {affair}, for {n} containers at a time: {high} each with free delivery, or {low} each and {fee} for bringing them."
      - "For {affair}, would {n} containers cost less at {low} each plus a {fee} delivery charge, or at {high} each with no charge?"
      - "Two leaflets made me think about {affair}:\nA) {high} per container, free delivery\nB) {low} per container, {fee} per delivery\n[Which|Which one] [wins|costs less] if I take {n}?"
      - "I am not changing {affair} yet, [only|just] asking. Is {high} a container with delivery included better than {low} with {fee} added to each order of {n}?"
      - "[Help me|I need help] with a sum for {affair}. Say I take {n} containers. One price is {low} each and {fee} for the trip, and the other is {high} each with the trip free."
      - "[Can|Could] you compare these for {affair}? Free delivery at {high} a container, against {fee} delivery at {low} a container, for {n} of them."
      - "I asked around about prices for {affair} and heard two: {low} a container plus {fee} a visit, or {high} with nothing added. What would {n} come to each way?"
      - "Free delivery sounds good for {affair}, but the water is then {high} a container. The other offer is {low} plus {fee} a trip. [Check|Do] the sum for {n} containers."
      - "[Tell me|Show me] the better price for {affair} on an order of {n}: {high} each all included, or {low} each with {fee} on top for transport."
    answer:
      - - "For {n} containers, the offer with the delivery charge is cheaper by {gap}, as long as they all come in one trip."
        - "Free delivery is the more expensive choice here, costing {gap} more on an order of {n} containers of the same size."
        - "You'd save {gap} on each order of {n} by paying for delivery, because the lower price more than covers the charge."
        - "The {low} offer comes out ahead by {gap} when you take {n} at once, even after adding the cost of the trip."
        - "On {n} containers the difference is {gap}, in favour of the seller who charges separately for bringing them to you."
        - "Paying the {fee} for the trip works out better at {n} containers, leaving you with {gap} more each time."
      - - "Free delivery: {n} x {high} = {first}\nPaid delivery: {n} x {low} + {fee} = {second}"
        - "At {high} each, with nothing added: {first}\nAt {low} each, with {fee} added: {second}"
        - "With the trip included, the order costs {first}. With the trip charged separately, it costs {second}."
        - "Delivery included: {first} for all {n}\nDelivery extra: {second} for all {n}, counting the {fee}"
        - "The totals are {first} at {high} a container, and {second} at {low} a container plus the charge."
        - "Higher price, free trip: {first} in all\nLower price, paid trip: {second} in all"
      - take: 4
        as: bullets
        from:
          - "Check that the containers hold the same amount, because a smaller one at {low} may be no bargain at all."
          - "At two containers a trip the offers cost the same, and for a single one the {high} offer is cheaper."
          - "Ask whether there's a deposit on each container, and how you get it back, since it could be far more than {gap}."
          - "Find out where the water comes from and whether it's tested, as saving {gap} isn't worth any doubt about safety."
          - "Make sure the {fee} is for the whole trip, and doesn't go up with distance, stairs or the number of containers."
          - "You'd need a cool, shaded place for all {n} containers, away from fuel and anything else with a strong smell."
          - "Ask neighbours how often each seller comes late, because buying elsewhere in a hurry would soon cancel out the {gap}."
          - "If a neighbour ordered at the same time, you might be allowed to share the {fee} between you."
          - "Ask how long the price of {low} will last, in case it's only meant to attract new customers."
          - "See whether free delivery needs a smallest order, and whether {n} containers would be enough to qualify for it."
          - "Look at the seals and the state of the containers before you [agree|decide], and avoid any that are cracked or green inside."
          - "Ask whether you'd pay on delivery or in advance, and avoid handing {second} to someone you don't know before the water comes."
          - "Find out what happens if nobody is home, as a second trip could mean paying the {fee} twice."
          - "Ask what they charge for a lost or damaged container, [since|because] that is seldom mentioned along with the price."
          - "Think about how long {n} containers would last you, since water is best used soon once the seal is broken."
          - "It's worth asking the seller with free delivery to match {second} for the order, as many will for a regular customer."
    refinements:
      - - "What about just one container?"
        - "Then free delivery is cheaper. You'd pay {high}, while the other would be {low} plus the whole {fee}, which is {step} more."
      - - "Is {gap} [really |]worth [the trouble|thinking about]?"
        - "Only if the water and the service are equally good. It adds up over many orders, but I'd choose the more reliable seller over a saving of that size."
      - - "Shorter, please."
        - "Paid delivery costs {second} and free delivery costs {first}. Paid delivery saves you {gap}."
      - - "[Give me|Write] a line to ask for a [better|lower] price."
        - "\"Hello, I've been quoted {second} for {n} containers, including delivery. Could you match that for the same amount of water?\""
      - - "I [may|might] not have [room|space] for {n}."
        - "Then the saving shrinks by {step} for each container fewer. At two the offers are equal, so you could simply choose on quality."
      - - "Why [isn't|is not] free delivery [cheaper|the better one]?"
        - "The trip is built into the price, at {step} extra on every container. The other seller charges {fee} only once, however many you take."
  - id: arrangement.terms_notice
    kinds: [health.gym_membership, money.market_pitch, study.evening_course, family.after_school_club]
    draw:
      from: {day: [20, 40]}
      ask: {day: "from - 10"}
      grace: {number: [4, 8]}
      fine: {money: [0.8, 2]}
      twice: {money: "fine * 2"}
      notice: {number: [14, 30]}
    requests:
      - "[Explain|Simplify] this notice about {affair}:\nFrom {from}, fees unpaid {grace} days after the due date incur a charge of {fine} per occurrence. Termination requires {notice} days' written notice, during which fees remain payable."
      - "This went to everyone, about {affair}. What does it [mean|say] in [plain|simple] words?\nRevised terms apply from {from}. A grace period of {grace} days is allowed, after which each late payment attracts {fine}. Fees continue through the written notice period of {notice} days."
      - "I don't [follow|understand] these terms for {affair}:\nEffective {from}: late fee {fine} per payment, applied after {grace} days. Withdrawal on {notice} days' notice in writing, fees due throughout."
      - "[Can|Could] you put this announcement about {affair} [more simply|in everyday language]?\nPlease be advised that as of {from}, any payment over {grace} days in arrears is subject to a {fine} surcharge. Persons wishing to leave must give {notice} days' paid notice in writing."
      - "Should I [worry about|be concerned by] this notice for {affair}?\nGeneral conditions from {from}\n1. Each payment more than {grace} days overdue: {fine}\n2. Cancellation: in writing, {notice} days ahead, with fees payable until then"
      - "There is a sign up about {affair}, and I [copied|typed] it out. [Tell me|Explain] what matters.\nWith effect from {from}, a penalty of {fine} is levied on each fee outstanding beyond {grace} days. Written notice of {notice} days is required to leave, and is chargeable."
      - "What [are they|is the office] asking of me here, for {affair}?\nOur terms are amended from {from}. Accounts not settled within {grace} days of falling due are charged {fine} each time. Liability for fees ends {notice} days after written cancellation."
      - "[Help me|I need to] understand the small print for {affair}:\nCommencing {from}, {fine} shall be added to any fee delayed by more than {grace} days. The agreement may be ended by {notice} days' written notice, and fees accrue until its expiry."
      - "[Go through|Read] this for me, as it's to do with {affair}.\nTo all concerned: from {from} we allow {grace} days' grace on fees, then add {fine} per late payment. To discontinue, notify us in writing {notice} days beforehand and pay up to that date."
      - "I got some general terms for {affair} and the wording is [hard|heavy].\nValid from {from}. Overdue fees: {fine} each after {grace} days. Notice to quit: {notice} days, written, at the normal rate.\nWhat do I [need|have] to know?"
    answer:
      - - "It sets two general rules, starting on {from}. One is about paying late and the other is about leaving."
        - "These are ordinary terms, and they begin on {from}. They only cost you extra if you pay late or leave without warning."
        - "Nothing in it says that you owe anything now. It describes how late fees and leaving will be handled from {from}."
        - "This is a general notice and not a bill. It tells you about two conditions that apply from {from} onwards."
        - "There's nothing you have to do today. From {from}, though, there are two points worth keeping in mind."
        - "The wording is heavier than the meaning. In short, they want fees on time and some warning before anyone leaves, as of {from}."
      - - "You can be up to {grace} days late with a fee, and after that they add {fine}. To leave, you must tell them in writing and keep paying for {notice} more days."
        - "Paying late: no charge for {grace} days, then {fine} extra on that payment.\nLeaving: write to them {notice} days before you stop, and pay as usual for those days."
        - "Each fee that is more than {grace} days late costs an extra {fine}, so two would cost {twice}. If you ever want to stop, the fees run for {notice} days after you write to say so."
        - "Once a fee is due, you have {grace} days to pay before {fine} is added. Ending the arrangement takes a written message, and you still pay for the {notice} days that follow it."
        - "Late fees: {fine} each time you go past the {grace} extra days they allow.\nStopping: it has to be in writing, and your fees end {notice} days later, not straight away."
        - "A short delay is free, but beyond {grace} days you'd pay {fine} on top. You can leave whenever you like, provided you put it in writing and pay for a further {notice} days."
      - take: 4
        as: bullets
        from:
          - "Ask whether the {grace} days include weekends and holidays, since the notice doesn't say how they are counted."
          - "Aim to pay on the due date itself, and keep the {grace} spare days for when something goes wrong."
          - "Get a dated receipt for every payment, as that is your proof if {fine} is ever added by mistake."
          - "Find out whether a phone message counts as writing, or whether they [expect|need] a signed letter or form."
          - "Simply not turning up wouldn't count as leaving, so the fees could [carry on|keep running] until you wrote to them."
          - "If you can see that a payment will be late, tell them beforehand and ask whether they'd drop the {fine}."
          - "Check whether the {notice} days start when you send your message or only when they confirm they have it."
          - "Keep a copy of this notice with your other papers, in case the terms are [described|quoted] differently later on."
          - "It says nothing about illness or emergencies, so ask by {ask} whether they make exceptions for those."
          - "Compare it with whatever you agreed at the start, and raise any difference that bothers you by {ask}."
          - "Ask whether a payment counts on the day you make it or the day it reaches them, which can [differ|be later]."
          - "It doesn't mention any rise in the normal fee, so [question|ask about] any higher amount that is blamed on this notice."
          - "Ask whether you can pause for a while without leaving, which might cost less than {notice} days of fees."
          - "Check whether paying part of a fee in time avoids the {fine}, as the wording leaves that open."
          - "If you paid any deposit, ask whether it could be put towards the last {notice} days when the time comes."
          - "Rules on charges like these vary from place to place, so a local advice service can tell you if {fine} is allowed."
    refinements:
      - - "In one sentence?"
        - "From {from}, pay within {grace} days of the due date or it costs {fine} more, and write {notice} days ahead if you want to leave."
      - - "What if I [were|was] late [twice|two times]?"
        - "If both payments were more than {grace} days late, you'd be charged {fine} on each, making {twice} on top of the fees themselves."
      - - "[Write|Draft] a question to them about how the days are counted."
        - "\"Hello, I've read the terms that start on {from}. Do the {grace} days for payment and the {notice} days of notice include weekends and holidays? Thank you.\""
      - - "Do I [have|need] to [sign|answer] anything?"
        - "The part you've shown me doesn't ask for that. Carrying on after {from} may be taken as agreeing, so speak up by {ask} if you object."
      - - "[I think|To me] {fine} is too much."
        - "You could write: \"Hello, {fine} seems a lot for one late payment. Would you consider sending a reminder first, or excusing the first time?\" It carries more weight if others ask too."
      - - "I'm not [planning|going] to leave."
        - "Then the part about {notice} days doesn't affect you for now. Just keep each payment within {grace} days of its due date."
  - id: arrangement.clinic_notice
    kinds: [health.registered_clinic]
    draw:
      from: {day: [7, 21]}
      open: {time: [7, 9]}
      shut: {time: [14, 16]}
      safe: {time: "shut - 60"}
      days: {number: [3, 7]}
      spare: {number: "days + 4"}
    requests:
      - "[Explain|Simplify] this notice that came with {affair}:\nFrom {from}, registration for non-urgent cases operates {open} to {shut}. Identification must be presented. Repeat prescriptions require {days} working days' notice. Emergencies are exempt."
      - "This is about {affair}, and everyone got it. What does it [mean|say] in [easy|plain] words?\nEffective {from}, routine patients shall report between {open} and {shut} with proof of identity. Allow {days} working days for repeat medication. Emergency cases are not affected."
      - "I don't [understand|follow] this message about {affair}:\nAs of {from}: check-in {open} to {shut}, except emergencies. ID mandatory. Prescription renewals processed in {days} working days."
      - "[Can|Could] you make this [simple|clear] for me, so I can keep it with my notes on {affair}?\nPatients are advised that from {from} the desk accepts non-emergency arrivals from {open} until {shut}. Valid identification is required. Refill requests take {days} working days."
      - "I [copied|wrote down] a sign when I went to ask about {affair}. [Tell me|Explain] what it wants.\nGeneral rules from {from}\n1. Sign in from {open} to {shut}, emergencies excepted\n2. Produce identification\n3. Order repeat medicines {days} working days ahead"
      - "Do I [need|have] to do anything about {affair} because of this?\nCommencing {from}, routine attendance is restricted to arrivals between {open} and {shut}, on production of ID. Repeat prescriptions are issued after {days} working days. This excludes emergencies."
      - "[Help me|I need to] read this paper about {affair}:\nKindly note that from {from} intake opens at {open} and closes at {shut}, save for emergencies. Carry identification. Submit medication renewals {days} working days in advance."
      - "The words in this notice about {affair} are too [hard|official].\nRevised procedure, {from} onwards. Non-urgent registration: {open} to {shut}. Identity to be verified at the desk. Repeat prescription turnaround: {days} working days.\nWhat [should|must] I know?"
      - "What is [important|useful] here for {affair}?\nTo all patients: beginning {from}, present yourself with identification no earlier than {open} and no later than {shut}, unless it is an emergency. Repeat medicines need {days} working days to prepare."
      - "[Go through|Read] this with me, as it may matter for {affair}.\nWith effect from {from}, ordinary visits are registered {open} to {shut} only, and ID will be requested. Please give {days} working days for repeat prescriptions. Urgent cases are handled separately."
    answer:
      - - "It's a general notice about how ordinary visits will work from {from}. It says nothing about your own health or treatment."
        - "These are rules for all patients, starting on {from}. You don't need to do anything until the next time you go."
        - "The clinic is explaining three simple things that apply from {from}. None of them should delay you in an emergency."
        - "There's nothing worrying in it. From {from}, the clinic wants people to come within set hours and to plan a little ahead."
        - "This is about the front desk routine, and it begins on {from}. It only matters when you have an ordinary visit or need more medicine."
        - "It isn't an appointment or a bill. It just tells every patient what the clinic expects from {from} onwards."
      - - "For an ordinary visit, arrive between {open} and {shut} and bring something that proves who you are. To get more of a regular medicine, ask {days} working days before you need it."
        - "When: sign in from {open} to {shut}.\nBring: a card or paper that shows who you are.\nRegular medicine: ask for more at least {days} working days early."
        - "The desk takes names from {open} and stops at {shut}, and they'll ask to see your identification. If you ever need a medicine renewed, it takes them {days} working days."
        - "Unless it's urgent, you must get there by {shut}, and there's no signing in before {open}. Take proof of identity, and expect to wait {days} working days for any repeat medicine."
        - "Hours for signing in: {open} until {shut}.\nAt the desk: show your identification.\nMore of the same medicine: ready {days} working days after you ask for it."
        - "Come after {open} but before {shut}, with an official card or paper in your name. Anyone who takes a medicine regularly should ask for the next supply {days} working days ahead."
      - take: 4
        as: bullets
        from:
          - "Try to arrive by {safe} at the latest, in case there's a line at the desk or a delay on the way."
          - "Working days usually leave out weekends and holidays, so it's safer to allow about {spare} days for any medicine."
          - "The notice doesn't say which identification they accept, so [ask|find out] before you make a special trip there."
          - "In an emergency, such as chest pain or trouble breathing, get help at once, even if it's after {shut}."
          - "Signing in at {open} doesn't mean being seen at that time, so take water and be ready to wait."
          - "Keep your identification with your clinic papers, so that you can pick them all up [together|at once] when you leave home."
          - "It doesn't say which days of the week they open, so [check|ask about] that if you aren't sure."
          - "If you have no identity papers, ask whether a letter or something else will do, and don't [stay away|go without care] because of it."
          - "Ask whether someone else may collect medicine for you, and what that person would have to [show|bring] at the desk."
          - "If a medicine would run out before the {days} days are up, tell the staff at once and don't cut the dose yourself."
          - "Ask where to go for something that comes up after {shut} and can't wait, but isn't a real emergency."
          - "Find out whether you can ask for repeat medicine by phone, which could save you [a whole|an extra] journey."
          - "If you're ever given an appointment outside those hours, ask whether you still have to sign in before {shut}."
          - "Take the old packet along when asking for more of a medicine, so the name and strength are [copied|written] correctly."
          - "No fee is mentioned here, so ask for [a reason|an explanation] and a receipt if anyone wants money for signing in."
          - "Tell anyone who might go with you about the {shut} limit, so that they don't plan to set off too late."
    refinements:
      - - "Even simpler, please."
        - "Go between {open} and {shut}. Take your ID. Ask for more medicine about {spare} days early. In an emergency, get help at once."
      - - "What if I [get there|arrive] after {shut}?"
        - "For an ordinary visit they may ask you to come another day. If you feel very ill or are getting worse, say so at the desk straight away."
      - - "What [is|do they mean by] a working day?"
        - "It's a day when their office is open, which usually leaves out weekends and public holidays. That's why {days} working days can be nearer {spare} on the calendar."
      - - "Those hours [could|may] be [hard|difficult] for me."
        - "Ask them: \"I may not be able to come between {open} and {shut}. Is there another time, or a way to sign in by phone?\" It's best to ask before {from}."
      - - "[Make|Write] a version I can send to [a neighbour|someone else]."
        - "\"From {from}, the clinic signs people in between {open} and {shut}. Take your ID, and ask for regular medicine {days} working days early. These rules are not for emergencies.\""
      - - "Does it [apply|count] [already|now]?"
        - "Not yet, as it starts on {from}. It would do no harm to take identification and ask early for any medicine before then too."
  - id: arrangement.learn_it_by_heart
    after: [linked]
    draw:
      test: {day: [3, 6]}
      later: {day: [14, 25]}
      times: {number: [3, 5]}
      secs: {one_of: ["ten", "fifteen", "twenty", "thirty"]}
      few: {one_of: ["two", "three"]}
    requests:
      - "How [can|do] I get that to stay in my own head [too|as well]?"
      - "[Give me|Suggest] a few ways to remember small details like that [myself|on my own]."
      - "I would like to know it without looking it up. [Any|Do you have] [tips|ideas]?"
      - "Things like that [slip my mind|go out of my head] quickly. What [would|could] help?"
      - "[Teach|Show] me a [simple|good] way to learn that by heart."
      - "My phone is not always with me, so [tell me|explain] how to [remember|recall] that without it."
      - "[Can|Could] you [list|suggest] some memory tricks that work for this kind of thing?"
      - "What [should|can] I do so that it comes to me [at once|straight away] when I need it?"
      - "[Help me|I want to] get better at [remembering|holding on to] everyday details like this one."
      - "Is there a [simple|quick] way to [memorise|learn] it?"
    answer:
      - - "I've [saved|noted] it, so you can always ask. To remember it yourself, a little practice between now and {test} should be enough:"
        - "That's in my [notes|records]. Small details fade because we hardly attend to them, so try giving this one {secs} seconds at a time:"
        - "I have it [down|written down] as of today. Here are some ways to fix it in your mind, none needing much [time|effort]:"
        - "[Got it|Okay], I'll keep that for you. Recalling a thing works better than reading it again, and these ideas should help by {test}:"
        - "[Noted|Saved] from today. Most people can learn a detail like that in {few} days, using one or two of these methods:"
        - "[Understood|All right], that's recorded. You don't need a special memory for this, just a few short tries before {test}:"
      - take: 4
        as: bullets
        from:
          - "Say it aloud {times} times as a full sentence, so that you learn what it belongs to as well as the detail itself."
          - "Look away and try to recall it for {secs} seconds before you check, because the effort is what makes it stay."
          - "Test yourself after an hour, again the next day and once more on {test}, leaving a longer gap each time."
          - "Make a [funny|strange] picture of it in your mind, since an odd image is much easier to keep than plain words."
          - "Link it to something you already know well, such as a person, place or song that it [reminds you of|brings to mind]."
          - "Write it by hand {times} times, covering the last line as you go, so that you're remembering and not copying."
          - "Imagine the moment when you'll next need it, and [picture|see] yourself getting it right without stopping to think."
          - "Go over it for {secs} seconds just before you sleep, as the mind holds on to things better after a night's rest."
          - "Put it to a simple beat or tune, which [helps|works] in the same way that songs stay with you for years."
          - "Take on at most {few} new details in a day, because similar ones easily get mixed up with each other."
          - "Choose something you do daily, like washing your hands, and [recall|repeat] the detail each time until it comes easily."
          - "If a wrong answer comes to mind first, stop and say the right one {times} times before you carry on."
          - "Pick out the one word or figure that matters most, and [concentrate on|learn] that, as the rest will follow from it."
          - "Put a small question about it where you'll see it often, with the answer on the back, until about {test}."
          - "Practise in {few} different places, so that remembering doesn't depend on being where you first learned it."
          - "Give it your whole attention for {secs} seconds now, with nothing else going on, since much forgetting is really not noticing."
      - - "Try once more on {later}, and if it comes straight away, you can stop practising and trust it."
        - "Forgetting it once or twice along the way is [normal|part of learning], so just check with me and try again."
        - "If it still won't stay by {later}, don't worry, as a note you can find quickly does the same job."
        - "Use whichever method feels most natural, because {few} tries you really do are worth more than a long plan."
        - "Should your mind go blank, wait {secs} seconds and breathe slowly, as it often comes back once you stop forcing it."
        - "Details you seldom use will fade again, so give this one another [quick|short] try around {later}."
    refinements:
      - - "Just one trick."
        - "Ask yourself for it {times} times today, with a longer wait each time. Check only after you've tried."
      - - "I [can't|don't] [see|make] pictures in my head."
        - "Then use sound or movement. Say it with a beat, or trace the key word on your palm with a finger, {times} times over."
      - - "Why do I forget [small|little] things so [fast|quickly]?"
        - "They usually arrive while you're busy with something else, so they're never properly taken in. Even {secs} seconds of full attention helps, and so does enough sleep."
      - - "I don't have time to practise."
        - "Do it while you're waiting for something, as it takes only {secs} seconds. Or simply ask me when you need it, and repeated use will teach you."
      - - "What if it changes after I've [learned|memorised] it?"
        - "Tell me, then practise the new one on its own for {few} days. The old answer may come first for a while, so pause before you act."
      - - "How [will|do] I know it has [worked|stuck]?"
        - "Leave it alone from {test} until {later}, then try without any hint. If it comes within a few seconds, you know it."
  - id: arrangement.one_page_of_notes
    after: [linked, offered, outdated, voided]
    draw:
      by: {day: [2, 6]}
      check: {day: [25, 45]}
      fives: {number: [2, 4]}
      mins: {number: "fives * 5"}
      lines: {number: [6, 10]}
      weeks: {number: [4, 8]}
      words: {number: [5, 8]}
    requests:
      - "How [should|can] I keep my own notes on details like this, so they stay [right|correct]?"
      - "[Give me|Suggest] a simple way to keep [track of|up with] such things on one page."
      - "These small facts are easy to [mix up|lose]. What is a [good|simple] way to write them down?"
      - "I [want|would like] a copy of my own that I can trust. How [do|should] I set it out?"
      - "[Help me|I need to] get my notes on this kind of thing in order. Where [do|should] I start?"
      - "[Can|Could] you tell me how to keep a note that doesn't get [messy|confusing] when things change?"
      - "I never know which of my own notes to believe, so [give me|list] some tips for keeping [better|clearer] ones."
      - "[Any|Do you have] advice on [writing down|recording] everyday details so I can find them again?"
      - "What is the [easiest|best] way to keep a small record of these things [myself|for myself]?"
      - "[Make|Write] me a [short|quick] guide to keeping such details straight."
    answer:
      - - "[Understood|Okay], I've taken account of what you just said. For your own copy, one page is enough, and it takes about {mins} minutes to set up:"
        - "I've taken that in, and I'll [go by|follow] what you said. Here is a way to keep your own record, which you could start by {by}:"
        - "[Got it|All right], thanks for explaining. A good note is short, dated and easy to correct, so aim for about {lines} lines:"
        - "[Right|Okay], I have that straight. These habits work on paper or on a phone, and you could have them in place by {by}:"
        - "That's [clear|understood] on my side. Notes mostly go wrong when there are several copies, so spend {mins} minutes on the following:"
        - "[Thanks|Thank you] for telling me. It's useful to have something of your own to look at, and {lines} lines or so will do:"
      - take: 4
        as: bullets
        from:
          - "Keep one page for each subject, with its name in large letters at the top, so you [never|don't] wonder where something belongs."
          - "Give each detail its own line of about {words} words, which lets you correct one without rewriting the others."
          - "Put the date beside every entry, because that is how you'll [know|tell] which of two versions is the newer."
          - "When something changes, draw one line through the old entry and write the new one [below|underneath], leaving both readable."
          - "Mark anything you haven't confirmed with a question mark, and remove the mark only when you've [seen|checked] it yourself."
          - "Copy what you still need from loose scraps of paper by {by}, then throw the scraps away."
          - "Keep plans and ideas apart from facts, [perhaps|for example] on the back of the page, so they can't be confused later."
          - "Read the page through every {weeks} weeks, asking of each line whether it's still true today."
          - "Write a thing down as soon as you know it, since even {mins} minutes later you may remember it wrongly."
          - "Once more than {lines} lines are crossed out, make a clean copy and get rid of the old page."
          - "Say what each name, number or word refers to, as it will mean nothing by itself in {weeks} weeks' time."
          - "Leave passwords and secret codes off the page, so that it does no harm if someone else [sees|finds] it."
          - "Always keep the page in the same place, somewhere dry and [quick|easy] to reach when you're about to go out."
          - "Put the details you need most often at the top, where you can [find|read] them at a glance in a hurry."
          - "If an entry was never true, mark it as a mistake, so you don't [later|one day] take it for something that used to be so."
          - "Avoid calling anything new or recent in an entry, because the word will still be there in {weeks} weeks, when it may mislead you."
      - - "See on {check} whether you've kept it up, and if not, cut it down to the few details you really look for."
        - "Whenever you correct the page, tell me [too|as well], so that your copy and my notes stay the same."
        - "It doesn't have to be neat, as long as you can still read and understand it on {check}."
        - "After the first {mins} minutes, it should need only a moment now and then to keep it right."
        - "If the page and your memory ever disagree, [check|look at] the real thing before you change either of them."
        - "Start with just one subject, and add others after {check} if you find that it's helping you."
    refinements:
      - - "Paper or phone?"
        - "Choose whichever you nearly always have with you. A phone is easier to search, while paper needs no battery. Just don't keep a different version on each."
      - - "Simpler, please."
        - "Use one page, write one fact on each line and add the date. When a fact changes, cross it out and write the new one."
      - - "I don't [like|enjoy] writing [much|things down]."
        - "Use {words} words at most for each thing, or a small drawing. A photo works too, and your phone will keep its date for you."
      - - "What if I lose [the page|it]?"
        - "Take a photo of it every {weeks} weeks and delete the photo before. You can also ask me for anything you've told me."
      - - "Show me [a pattern|the layout] for one line."
        - "Write the date, then what the detail is about, then the detail itself. Leave a gap at the end for a tick when you next check it."
      - - "I won't [get to|manage] it by {by}."
        - "There's no hurry. Add each detail the next time you use it, and the page should have filled itself by {check}."
