# The goals of the topic "letters", and the facts that come up in them. Model-written.
goals:
  - id: letters.office_notice
    draw:
      office: {one_of: [district office, town office, local records office, registry office]}
      ref: {number: [10300, 98700]}
      due: {day: [12, 28]}
      early: {day: "due - 5"}
      fee: {money: [1, 3]}
      late: {money: [0.4, 0.9]}
      both: {money: "fee + late"}
    requests:
      - "[Explain|Please explain] this notice from the {office} and write my answer.\n\"Record {ref} is due for renewal. Return the personal details form with a fee of {fee} by {due}, failing which a surcharge of {late} applies.\""
      - "The {office} sent me this.\n\"Ref {ref}: the addressee shall submit the enclosed personal details form and remit {fee} no later than {due}. Late submissions incur a further {late}.\"\nWhat [does it mean|do they want], and what do I [say|write] back?"
      - "I [don't understand|can't follow] this letter from the {office}, and I need to reply.\n\"To keep file {ref} active, complete the personal details form by {due}. The fee is {fee}, with a penalty of {late} thereafter.\""
      - "\"Notice {ref}: your particulars require updating on the attached form. A charge of {fee} is payable by {due}, after which {late} will be added.\"\nThat came from the {office}, so [can|could] you put it simply and draft a reply?"
      - "The {office} wants a form with my details and {fee} by {due}, or there is a surcharge of {late}. The reference is {ref}. [Tell me|Explain] what to do and [write|draft] a short answer."
      - "[Help me|I need to] answer the {office}.\n\"Our reference {ref}. Kindly furnish your current details on the form provided by {due}. Processing fee {fee}, additional fee if overdue {late}.\""
      - "Is this letter from the {office} serious, and how should I answer it?\n\"Entry {ref} must be confirmed by {due} using the personal details form. Fee: {fee}. Surcharge for delay: {late}.\""
      - "Put this from the {office} in easy words, then write a reply for me.\n\"You are hereby requested to renew record {ref} by {due}. The details form must be accompanied by {fee}, plus {late} if received late.\""
      - "A notice numbered {ref} came from the {office} with a form for my details. It says \"{fee} payable by {due}, subject to a late charge of {late}\". What [should|must] I do, and what [do|can] I write to them?"
      - "Read this from the {office} and [give me|suggest] an answer to send.\n\"File {ref} is under periodic review. Lodge the personal details form and the prescribed fee of {fee} by {due} to avoid an extra {late}.\""
    answer:
      - - "The {office} wants to bring your record up to date. Fill in the form and pay {fee} by {due}, or the cost rises to {both}."
        - "This looks like a routine request from the {office}. They need your details and {fee} by {due}, and being late adds {late}."
        - "You have until {due} to return the form and pay {fee}. After that day you would owe {both}, because {late} is added."
        - "There are two things to do by {due}: fill in your details, and pay {fee}. The other {late} is only charged if you are late."
      - - "You could reply: \"Hello, I received your notice {ref}. I intend to return the form with {fee} by {due}. Please tell me which documents to bring for record {ref}.\""
        - "Here is an answer for the {office}: \"Thank you for your letter, reference {ref}. Please confirm where I should hand in the form and pay the {fee} before {due}.\""
        - "A short reply is enough: \"I am writing about notice {ref}. Could you confirm that {fee} is the whole cost if my form reaches you by {due}?\""
        - "Send them this: \"Hello, this is about reference {ref}. I would like to return my form before {due}. When is the {office} open, and how can I pay the {fee}?\""
      - take: 4
        as: bullets
        from:
          - "Before paying {fee}, check with the {office} that the notice is real, using a number that you find yourself."
          - "Aim to hand the form in by {early}, which leaves five days to correct any mistake."
          - "Write {ref} at the top of every page, so that nothing is lost if the pages come apart."
          - "Spell your name exactly as it is on your identity papers, or the {office} may send the form back."
          - "Ask for a dated receipt for the {fee}, as that is your proof if they later ask for {late} more."
          - "Take a photo of the finished form before it goes to the {office}, and keep the notice too."
          - "If {fee} is hard to find, ask whether there is a lower rate or more time to pay."
          - "Where a question doesn't apply to you, write that in the box, so the {office} knows you didn't miss it."
          - "Give the {office} copies of your documents, and only show the originals if you are asked."
          - "If you can't go yourself before {due}, ask whether another person may take the form in for you."
          - "Pay the {fee} only to the office itself, never to someone outside who offers to speed things up."
          - "Ask when record {ref} will be updated, and whether you need to come back to collect anything."
    refinements:
      - ["[Make it|A bit] shorter[, please|].", "Here is a shorter one: \"Notice {ref} received. Where do I bring the form and the {fee}?\""]
      - ["I can't [manage|do] it by {due}.", "Ask before the date passes: \"About notice {ref}, I am unable to meet the date of {due}. Could you give me two more weeks without the extra {late}?\""]
      - ["Do I pay the {late} too?", "No, only if you miss {due}. Until then it is just {fee}, and afterwards it would be {both} in all."]
      - ["What happens if I ignore the {office}?", "The notice only mentions the extra {late}. But a record that is out of date can hold up other papers later, so it is safer to answer."]
      - ["[Make it|I'd like it] [more formal|more official].", "Try this: \"With reference to notice {ref}, I intend to submit the completed form and the fee of {fee} by {due}. I would be grateful for a list of the documents required.\""]
      - ["I want to ask why it costs {fee}.", "Add this line: \"Please tell me what the fee of {fee} covers, and where I can see the official list of charges.\""]
  - id: letters.home_visit
    draw:
      office: {one_of: [district office, town office, local survey office, community services office]}
      visit: {day: [9, 20]}
      by: {day: "visit - 4"}
      other: {day: "visit + 7"}
      start: {time: [9, 13]}
      end: {time: "start + 120"}
    requests:
      - "What does this from the {office} mean, and how do I reply?\n\"An officer will call on {visit} between {start} and {end} to verify residents' particulars. Have the enclosed form completed, and confirm by {by}.\""
      - "[Explain|Go through] this letter from the {office} and draft my answer.\n\"Household verification is scheduled for {visit}, {start} to {end}. Acknowledge by {by} and retain the personal details form for collection.\""
      - "The {office} says someone will come on {visit} between {start} and {end} to check who lives here and collect a form. I must answer by {by}. [Explain|Tell me] what I need to do, and [write|draft] the reply."
      - "\"Occupants are advised that an enumerator will attend on {visit} from {start} to {end} to collect the details form. Kindly respond by {by}.\"\nThis is from the {office}, and I [need|would like] it in simple words with a reply."
      - "[Help me|I have to] answer this note from the {office}.\n\"We are updating the list of residents and will visit on {visit}, between {start} and {end}. Please fill in the attached form beforehand and reply by {by}.\""
      - "I got a form and this notice from the {office}.\n\"Residence check: {visit}, {start} to {end}. An adult must be present with the completed form. Confirmation required by {by}.\"\n[What is it about|What do they want], and what [should|can] I send back?"
      - "Should I worry about this letter from the {office}?\n\"Your address is included in a review of residents on {visit} between {start} and {end}. Complete the details form and confirm availability by {by}.\"\n[Please write|Write] [an answer|a reply] too."
      - "Write back to the {office} for me, and say what this means.\n\"A field officer will validate your details form at your dwelling on {visit}, from {start} to {end}. Replies are due by {by}.\""
      - "By {by} I have to answer the {office} about a \"verification of residents\" at my home on {visit}, from {start} to {end}. A form for my details [came with|was in] the [letter|envelope]. [Can|Could] you explain it and [draft|write] something?"
      - "This paper from the {office} is hard to read, so [explain it|tell me what it says] and give me a reply.\n\"Notice of attendance on {visit}, {start} to {end}, for the residents' register. Form to be filled in advance. Confirm by {by}.\""
    answer:
      - - "Someone from the {office} will come on {visit} to check who lives at your address. Reply by {by}, and have the form filled in."
        - "The {office} is checking its list of residents, and nothing here says you did anything wrong. They want an answer by {by} and the form ready on {visit}."
        - "It means that a person will visit between {start} and {end} on {visit} to collect your details. You need to answer by {by} and fill in the form."
        - "This is a check of who lives in your home. Tell the {office} by {by} whether {visit} suits you, and complete the form before then."
      - - "If the day suits you, send: \"Hello, thank you for your letter. A visit on {visit} between {start} and {end} is fine. Please tell me the name of the person coming from the {office}.\""
        - "To accept, you could write: \"I confirm the visit on {visit}, from {start} to {end}. The form will be ready by {start}. Are there any documents that the {office} needs to see?\""
        - "Here is a reply: \"Hello, I received the notice from the {office}. You may come on {visit} from {start}. Please let me know in advance if you will be later than {end}.\""
        - "You could answer: \"Thank you for telling me about the visit on {visit}. An adult will be here from {start} until {end} with the completed form.\""
      - take: 4
        as: bullets
        from:
          - "Ask to see a card from the {office} before you let the visitor in or hand anything over."
          - "Keep the whole time from {start} to {end} free, since they may arrive at any point in it."
          - "The letter mentions no fee, so check with the {office} if anybody asks you for money."
          - "Put your identity papers with the form the evening before {visit}, so you aren't searching while they wait."
          - "If nobody has come by {end}, tell the {office} that day, so that you aren't marked as absent."
          - "Leave any question that you don't understand, and ask the visitor to explain it on {visit}."
          - "Keep a copy of your reply, in case the {office} says it heard nothing by {by}."
          - "Read whatever the visitor writes down before you sign it, as errors can take the {office} months to correct."
          - "You can ask a person you trust to be with you from {start}, if you'd prefer not to be alone."
          - "Fill in the form in pen and in clear letters, so the {office} copies your name correctly."
          - "Ask what the {office} will use the details for, and who else is allowed to see them."
          - "Get a slip or a stamp to show that the form was collected on {visit}, and keep it with the letter."
    refinements:
      - ["{visit} [doesn't suit me|is no good].", "Then send this by {by}: \"I am sorry, but I can't be at home on {visit}. Could you come on {other} at the same time?\""]
      - ["[Too|That's too] [long|wordy].", "Just send: \"The visit on {visit} from {start} is fine. Thank you.\""]
      - ["Can I take the form to the {office} myself?", "They may allow it. Ask: \"Could I bring my form and papers to the {office} before {visit}, in place of the home visit?\""]
      - ["I don't want to wait from {start} to {end}.", "Add this line: \"Could you give me a more exact time between {start} and {end}, or call shortly before you arrive?\""]
      - ["What if I miss {by}?", "Reply as soon as you can anyway, and ask whether {visit} still stands. The letter mentions no fine, but they might move you to another day."]
      - ["How do I know it's really the {office}?", "Find the number of the {office} yourself, or go there, and ask whether visits are planned for {visit}. Don't rely on a number printed in the letter."]
  - id: letters.from_the_landlord
    who: {housing: [rents]}
    with: partner
    draw:
      part: {one_of: [roof, water pipes, window frames, outside walls, drains, floors]}
      first: {day: [10, 24]}
      n: {number: [2, 4]}
      last: {day: "first + n - 1"}
      by: {day: "first - 5"}
      later: {day: "first + 7"}
      start: {time: [8, 10]}
    requests:
      - "{who} and I got this from the landlord.\n\"Access is required for work on the {part} for {n} days running from {first}, starting at {start}. Return the tenant details form by {by}.\"\n[Explain it|Say what it means] and [write|draft] our answer."
      - "[Help|Please help] {who} and me reply to our landlord.\n\"Contractors will attend to the {part} from {first} for {n} consecutive days, from {start}. Tenants must update their details on the attached form by {by}.\""
      - "Our landlord wants to work on the {part} for {n} days from {first}, starting at {start}, and wants a form with our details by {by}. What should {who} and I know, and what do we write back?"
      - "\"Notice of entry: maintenance of the {part} commences {first} at {start} and lasts {n} days. The occupant details form is due by {by}.\"\n{who} asked me to answer this from the landlord, so what does it mean and what do I say?"
      - "I need to explain this letter from our landlord to {who} and then answer it.\n\"Kindly permit entry from {start} on {first}, for {n} days, for repairs to the {part}. Please complete the tenant form by {by}.\""
      - "{who} found this note from the landlord at our door.\n\"Work on the {part} begins {first}, {start}, for {n} days. Fill in the details form and return it by {by}.\"\nWhat [must|should] we do, and how do we [answer|reply]?"
      - "Draft a reply from {who} and me, and tell us what the landlord is asking.\n\"The premises must be accessible from {start} for {n} days as of {first}, for upkeep of the {part}. Tenant details forms are due {by}.\""
      - "What is our landlord asking of {who} and me here?\n\"Remedial work to the {part} is planned over {n} days from {first}, beginning at {start}. Submit your current particulars on the form by {by}.\"\nWe [also need|need] [a reply|something to send back]."
      - "The landlord wrote to {who} and me about \"essential works\" on the {part}, for {n} days from {first} at {start}. There is a tenant form to return by {by}. [Can|Could] you explain and write [our|an] answer?"
      - "Put this from the landlord in plain words for {who} and me, with a polite reply.\n\"Tenants shall grant access to the {part} from {first} for {n} days, from {start} daily, and return the details form by {by}.\""
    answer:
      - - "The landlord wants workers let in to see to the {part}, from {first} to {last}. You and {name} also need to return the form by {by}."
        - "It asks two things of you and {name}: send back the form by {by}, and allow work on the {part} for {n} days from {first}."
        - "Workers are due at {start} on {first}, and should finish the {part} on {last}. Before that, the landlord wants your details by {by}."
        - "This is a notice of repairs to the {part}, and it doesn't ask you to move out. The form is due by {by}, and the work should end on {last}."
      - - "You could reply: \"Hello, {name} and I have your letter about the {part}. The workers may come from {start} on {first}. Please confirm that there is no cost to us for these {n} days of work.\""
        - "Here is an answer: \"Thank you for the notice about the {part}. We will return the form by {by}. Which rooms will the workers need between {first} and {last}?\""
        - "Send something like this: \"Hello, work from {first} is fine with {name} and me. The form will reach you by {by}. Who should we call if there is a problem during the {n} days?\""
        - "A reply for you both: \"We agree to the work on the {part} from {first} to {last}. Please tell us before {first} who is coming and when they will finish each day.\""
      - take: 4
        as: bullets
        from:
          - "Take photos of your rooms before {first}, so that you can show any damage caused by the work."
          - "Agree with {name} on who will open the door at {start} on each of the {n} days."
          - "Ask whether the water or power will be off at any time during the work on the {part}."
          - "Put money and important papers somewhere locked before the workers arrive on {first}."
          - "Read what your rental agreement says about repairs, to check who pays for work on the {part}."
          - "Let {name} check {his} own details on the form, and keep a copy before you return it."
          - "Cover bedding and food before {start} each day, as even small repairs can make a lot of dust."
          - "If anything else needs mending, tell the landlord by {by}, so it can be done in the same visit."
          - "Ask who will clear away the rubbish when the work on the {part} is finished."
          - "Look over the work with {name} on {last}, and report any fault in writing straight away."
          - "Make sure that the form due on {by} asks only for details, and doesn't change your rent or terms."
          - "If the work runs past {last}, ask the landlord for a new finishing date in writing."
    refinements:
      - ["{start} is too early.", "Add this: \"{start} is difficult for us. Could the work on the {part} begin an hour later each day?\""]
      - ["{name} wants it put off by a week.", "Then write: \"We are happy to have the {part} repaired, but {first} is difficult for us. Could the work start on {later}?\""]
      - ["[Make it|A little] [friendlier|warmer].", "Try this: \"Hello, and thank you for looking after the {part}. {name} and I will be ready on {first}, and you'll have the form by {by}.\""]
      - ["Can we ask for less rent for those {n} days?", "You can ask, though the rules differ from place to place. Write: \"If we can't use part of our home during the {n} days, would you reduce the rent for that time?\""]
      - ["We don't want anyone in while {name} and I are out.", "Say so clearly: \"Please enter only when one of us is at home. We can agree on the hours for each of the {n} days in advance.\""]
      - ["[Just|Only] the dates[, please|].", "The form is due by {by}. The work starts at {start} on {first} and should end on {last}."]
  - id: letters.from_the_school
    with: child
    with_age: [6, 15]
    draw:
      place: {one_of: [a museum, a farm, a nature park, a library, a science fair, a historic site]}
      trip: {day: [14, 28]}
      by: {day: "trip - 7"}
      fee: {money: [0.8, 2]}
      meet: {time: [7.5, 9]}
      arrive: {time: "meet - 15"}
    requests:
      - "{who} brought this home from school.\n\"A class visit to {place} departs at {meet} on {trip}. Return the consent and parent details form with a contribution of {fee} by {by}.\"\n[Explain it|Tell me what it means] and [write|draft] my answer."
      - "[Help me|I need to] reply to the school about {who}.\n\"Pupils will visit {place} on {trip}, leaving at {meet}. Participation is subject to a signed parent form and {fee}, both due by {by}.\""
      - "The school is taking {who} to {place} on {trip} at {meet}. They want {fee} and a form with my details by {by}. What [do I need|have I got] to do, and what [should|can] I write back?"
      - "\"Educational excursion to {place}: {trip}, departure {meet}, cost {fee}. Guardians must submit consent and their own particulars by {by}.\"\nThis letter is about {who}, so please explain it and draft a reply."
      - "What does the school want from me for {who}?\n\"Kindly authorise your child's visit to {place} on {trip} at {meet}. The parent details form and {fee} are required by {by}.\"\n[Write|Give me] [a reply|an answer] as well."
      - "Write a note saying that {who} can go, and tell me what else this asks.\n\"The class leaves for {place} at {meet} on {trip}. Please remit {fee} and complete the guardian form by {by}.\""
      - "I [don't fully understand|can't quite follow] this school letter about {who}, and I have to answer it.\n\"Outing to {place} on {trip}, assembly at {meet}. No pupil may attend unless the parent form and {fee} are received by {by}.\""
      - "{who} gave me a form for my details and a note about a class trip to {place}. It says \"departure {meet} on {trip}, {fee} payable by {by}\". [Can|Could] you go through it and write [my|an] answer?"
      - "Put this in easy words and give me a reply for the teacher of {who}.\n\"Written parental consent is sought for a visit to {place} on {trip}, from {meet}. Enclose {fee} with the details form by {by}.\""
      - "A message came from the school that {who} goes to.\n\"Trip to {place}, {trip}, leaving {meet} sharp. Fee {fee}. Parent form to be returned by {by}.\"\nWhat [must|should] I do, and how [do|should] I answer?"
    answer:
      - - "The school is asking whether {name} may go to {place} on {trip}. If you agree, send the signed form and {fee} by {by}."
        - "{name} can join a class trip to {place}, leaving at {meet} on {trip}. The school needs your permission, your details and {fee} by {by}."
        - "The date that matters first is {by}, when the form and {fee} are due. The visit to {place} is a week later, on {trip}."
        - "They need you to say yes in writing before {name} can visit {place}. Fill in and sign the form, and return it with {fee} by {by}."
      - - "You could write: \"Hello, {name} has my permission to visit {place} on {trip}. I will send the form and {fee} by {by}. What time will the class be back on {trip}?\""
        - "Here is a note for the teacher: \"Thank you for the letter about {trip}. I am happy for {name} to go to {place}. Please tell me whether the {fee} includes food.\""
        - "To say yes, send: \"Hello, {name} may take part in the trip on {trip}, and will be at school before {meet}. Is there anything that {he} should bring besides the {fee}?\""
        - "A short answer will do: \"I agree to {name} going to {place} with the class. You will have the form and {fee} by {by}. Which teacher can I call on {trip}?\""
      - take: 4
        as: bullets
        from:
          - "Put the {fee} in a closed envelope with {name}'s name and class on it, and ask for a receipt."
          - "Have {name} at school by {arrive} on the day, as the class may not be able to wait."
          - "Give a phone number that will be answered on {trip}, and put a copy in {his} bag."
          - "Write down any medicine or health need that the teacher should know about before taking {name} out."
          - "Ask how the class will travel to {place}, and how many adults are going with them."
          - "If {fee} is hard to find, speak to the teacher before {by}, as schools can sometimes help."
          - "Pack water and something to eat the night before {trip}, unless the school says it will provide them."
          - "Check with {name} that the form reached the teacher, since papers often stay in a school bag."
          - "Find out whether the {fee} is returned if {name} is ill or the trip is called off."
          - "Tell {name} to stay where {he} is and ask a worker for help if {he} loses the group."
          - "Ask whether {name} should wear school clothes, and choose shoes that {he} can wear all day."
          - "Take a photo of the letter before you send anything back, so you still have the details for {trip}."
    refinements:
      - ["What if I don't want {name} to go?", "You are free to say no. Write: \"Thank you, but {name} will not join the trip on {trip}. Please take {him} off the list.\""]
      - ["I can't pay the {fee} by {by}.", "Send the form on time and add: \"I would like {name} to go. May I pay the {fee} a few days after {by}?\""]
      - ["[Shorter|Simpler], [please|if you can].", "This is enough: \"{name} may go on the trip on {trip}. Thank you.\""]
      - ["Could I go along with {name}?", "Ask the teacher: \"Do you need another adult for the visit to {place}? If so, please tell me what it would cost.\""]
      - ["{name} is a bit nervous about going.", "Tell {him} what will happen that day, and add this to the note: \"{name} is a little nervous about the trip. Could {he} stay near a friend or a teacher?\""]
      - ["Is the note enough for {name} to go?", "No, the school also wants its own form, filled in and signed. Send the note, the form and the {fee} together by {by}."]
attributes:
  - id: emergency_contact
    comes_up_in: letters
    domains: [relationships, home]
    label: who my emergency contact is
    cues: [my emergency contact]
    values:
      - {value: an aunt, aliases: [aunt], who: {age: [18, 55]}}
      - {value: an uncle, aliases: [uncle], who: {age: [18, 55]}}
      - {value: a niece, aliases: [niece], who: {age: [42, 110]}}
      - {value: a nephew, aliases: [nephew], who: {age: [42, 110]}}
      - a cousin | cousin
      - a sister-in-law | sister-in-law | sister in law
      - a brother-in-law | brother-in-law | brother in law
      - {value: an old classmate, aliases: [classmate], who: {education: [primary, secondary, tertiary]}}
      - {value: a former employer, aliases: [former employer, old employer, ex-employer], who: {age: [24, 110]}}
      - a community leader | community leader
    stated:
      - ["<<My emergency contact is {value}>>. How do I put that on the form?", "Write their full name, how you know them, and a number that they answer. Let them know first, so that a call doesn't surprise them."]
      - ["The form has a box for who to call, and <<I always give {value} as my emergency contact>>.", "Put the same person there, and check their number before you write it. If there is room, add the hours when they are easiest to reach."]
      - ["<<The person to call for me in an emergency is {value}>>. Should that go in the reply too?", "The form is enough. Put their name and number there and leave them out of the reply, so fewer people see their details."]
      - ["<<For emergencies, my contact person is {value}>>. Will they accept that on the form?", "They should. An emergency contact can normally be any adult who agrees to it and can be reached quickly, so give a number that works."]
    passing:
      - ["Before I send this, I need to check the number of my emergency contact, {value}. Can the form wait a day?", "Yes, as long as it still arrives by the date in the letter. You can send the reply now and the form once you have the number."]
      - ["The form wants an address for my emergency contact, who is {value}, and I only have a phone number.", "Call and ask for the address, and check that they are happy for you to give it. The phone number matters most, so write that clearly."]
    changed:
      - ["My emergency contact is now {value}, so the form has to show that.", "Write the new name and number on the form, and add this to your reply: \"My emergency contact has changed. Please use the one on this form.\""]
      - ["I have a new emergency contact, {value}. Do I need to point that out to them?", "Yes, in case they hold the earlier one. Write \"new\" beside the name on the form, and ask them to remove any other number."]
      - ["From now on, the person to call for me in an emergency is {value}. Where does that go?", "It goes on the form, in the space for an emergency contact or a second number. Give the full name, and say that it replaces any earlier one."]
      - ["I've changed my emergency contact to {value}, and this is the first form since then.", "Copy the number carefully, since you may not know it by heart yet. Afterwards, tell any other place that still has the earlier name."]
      - ["My emergency contact used to be {old}, but now I give {value}. What do I put on the form?", "Put only the new person, with their name and number. If the old details are already printed, cross them out once and sign beside the change."]
      - ["Don't put {old} on the form, because my emergency contact is {value} these days.", "Use the new person's name and number, then. You could also add to the reply: \"Please delete any earlier emergency contact that you have for me.\""]
    hypothetical:
      - ["If I gave {value} as my emergency contact, would the form be accepted? I'm only curious.", "It should be, since any willing adult will normally do. As nothing has changed, fill it in with the person you usually give."]
      - ["Suppose my emergency contact were {value}. Would that person have to sign the form too?", "Usually not. An emergency contact only agrees to be called, and takes on no duty to pay or sign for anything."]
      - ["If things were different, I might name {value} as my emergency contact on this form. But I'm not changing it.", "Then write the same person as before. Just check that the number you have for them still works before the form goes back."]
      - ["Imagine I put {value} down for emergencies. I won't, but would they get letters like this one?", "No, letters would still come to you. An emergency contact should only be called if something urgent happens and you can't be reached."]
    planned:
      - ["I'm thinking of making {value} my emergency contact, but I haven't asked yet. Who goes on the form?", "Put your present contact for now, since the other person hasn't agreed. You can send a short note to change it later."]
      - ["I might change my emergency contact to {value}. Should I hold the form until I decide?", "No, send it on time with the contact you have now. Missing the date would cause more trouble than changing a name afterwards."]
    called_off:
      - ["I had thought of making {value} my emergency contact, but I decided against it. The form can stay as usual.", "Then give the same name and number as before. There is no need to mention the other idea in your reply."]
      - ["My idea of naming {value} for emergencies is off, so I have no new contact to put on this form.", "Fill in that part with your usual person, then. The reply can go as it is, with nothing added about a change."]
    questions:
      current: ["Who is my emergency contact now?", "Whom do I currently name on forms as the person to call in an emergency?", "Who should be called for me in an emergency these days?", "Which person do I now give as my emergency contact?"]
      past: ["As of {date}, who was my emergency contact?", "As of {date}, whom did I name as the person to call in an emergency?"]
  - id: id_ending
    comes_up_in: letters
    domains: [money, home]
    label: the last digits of my ID number
    cues: [my ID number]
    changes: never
    sensitive: true
    values: ["4827", "7361", "5938", "3174", "8493", "6259", "9716", "3582"]
    stated:
      - ["<<My ID number ends in {value}>>. Add that to the reply, so they know it is from me.", "Add this under your name: \"ID number ending {value}.\" The last digits are enough for a message, so keep the full number out of it."]
      - ["They could mix me up with another person of the same name, so say that <<the last digits of my ID number are {value}>>.", "Put this at the end: \"To help you find the right record, my ID number ends in {value}.\" Write your name just as it is on your ID."]
      - ["<<My identity number finishes with {value}>>, and the form has only four boxes for it. Is that what they want?", "Very likely, as four boxes usually mean the last four digits. Write one digit in each, and ask them if the label says something different."]
      - ["<<The last four digits of my ID number are {value}>>. Is it safe to put just those in my answer?", "It is much safer than sending the whole number. Give them only once you are sure who the letter is from, and never add a PIN or password."]
    passing:
      - ["The form shows only {value}, the end of my ID number, with stars before it. Do I need to write in the rest?", "Not unless it asks you to. The rest is hidden to protect you, and the last digits are there so you can see that the form is yours."]
      - ["Should I send a copy of my ID, the one with the number ending in {value}, along with the form?", "Only if they ask for one. If they do, write the date and the purpose across the copy, so it is harder to use for anything else."]
    other:
      - ["{who} has a form like this too, and {his} ID number ends in {value}. Should {he} give the whole number?", "Only on the form itself, and only if it asks for that. In a message, the last digits are enough to tell them who {he} is."]
      - ["I'm helping {who}, whose ID number ends in {value}, with a similar letter. Can I use the same reply?", "Yes, as a pattern. Change the dates and details to match {his} letter, and have {him} read and sign it."]
      - ["{who} has an ID number ending in {value}. Do I need to give that if {he} deals with this for me?", "It can help. Write a signed note with {his} name and those digits, saying that {he} may act for you, and have {him} carry the ID."]
      - ["{who} is going to help me with this, so add a line that {his} ID number ends in {value}.", "Add this, with {his} full name after it: \"I allow the person named here, whose ID number ends in {value}, to speak for me about this letter.\""]
    questions:
      current: ["What are the last four digits of my ID number?", "Which digits does my identity number end in?", "How does my ID number end?", "A form wants the final digits of my ID number. What are they?"]
      other: ["What are the last digits of my {role}'s ID number?", "Which digits does my {role}'s identity number end in?"]
preferences:
  - id: privacy
    comes_up_in: letters
    topic: my privacy
    domains: [relationships, mental_health, money, work]
    trait: extraversion
    direction: -1
    levels:
      low:
        description: I am an open book, and happily share what is going on with me.
        wish: favour being open with people
        shown:
          - ["<<I tell anybody almost anything about myself>>, so the reply can say more about me.", "Then add a sentence or two about your situation, which can make them more willing to help. Leave out only bank details and passwords."]
          - ["I'll answer even the optional questions on the form, because <<I have never minded who knows my business>>.", "That may save them from coming back with more questions. Fill in every box, and check that the form goes to the right person."]
          - ["<<I have always let everyone know my personal news>>. Can I show this letter around and ask what others did?", "Yes, someone nearby may have had the same one and can tell you how it went. Cover any reference numbers if you put a photo in a group."]
          - ["<<I keep no secrets from anyone, even strangers>>, so they are welcome to ask me whatever they like.", "Then end the reply with: \"Please contact me with any questions, and I will gladly answer.\" Put your number under it."]
        became:
          - ["<<I have stopped hiding things and now talk freely about my life to anyone>>. The reply needn't be so guarded.", "Then say a little about how this affects you, in your own words, after the first sentence. It will read more like a personal note."]
          - ["I've changed lately, and <<I no longer care who knows my personal details>>. Should I fill in the whole form?", "You can, and it may spare you a second round of questions. Just never write a PIN or password, as no real form needs one."]
      middle:
        description: I share some things freely, and keep others for those close to me.
        wish: share things only with a trusted few
        shown:
          - ["<<I give ordinary facts to anyone, but personal matters only to people I know well>>. How much should go on the form?", "Give your name, address and number, and whatever is marked as required. Skip optional questions on health, money or family unless they explain the need."]
          - ["Keep the reply friendly but general, because <<I always tell outsiders a little and save the rest for my family>>.", "The draft can stay as it is, since it deals only with their letter. If they ask for reasons, \"a family matter\" is polite and says enough."]
          - ["<<I have always let a small circle know my business and given everyone else the outline>>. Who should see this letter?", "Show it to one person in that circle, who can check the form with you. Anyone else only needs to hear that you have some paperwork to do."]
          - ["<<I never mind giving my name and number, but my money and health are for family only>>. Is that a problem with the form?", "It shouldn't be. Fill in the contact details, and if a question goes further than you like, ask whether it is required before answering."]
        became:
          - ["<<I have lately settled on telling people everyday news and saving personal matters for family>>. Does the reply fit that?", "Yes, it covers only the practical side. If something personal needs explaining, tell the one person in charge and leave it out of the written answer."]
          - ["I've changed my habits, and <<I now tell most people a little and only two or three people everything>>. What do I tell these people?", "Tell them what they need for this matter and how to reach you. Ask one of your two or three to read the form before it goes."]
      high:
        description: I am a private person, and like to keep my affairs to myself.
        wish: favour keeping things private
        shown:
          - ["<<I never tell anyone more about myself than I must>>. Which parts of the form can I leave empty?", "Leave anything marked optional. For the rest, ask which answers are really required and why, and give only those."]
          - ["Put nothing personal in the reply, because <<I have always hidden my business even from my relatives>>.", "Keep to the dates and your question, with no reasons given. Hand it over in a closed envelope, or send it to one named person."]
          - ["<<I have always hated people knowing anything about my life>>. Can I stop them passing on my details?", "You can ask. Add: \"Please use my details only for this matter, and do not pass them on without my written permission.\""]
          - ["<<I let nobody see my papers or hear my news, ever>>, so I won't be asking anyone to check this.", "Then check it yourself after a short break, reading each line against the letter. Deliver it yourself too, and put your copy somewhere closed."]
        became:
          - ["<<I have become very guarded and now tell nobody my business>>. Make sure the reply gives nothing away.", "Send only what answers their letter, and add no reasons or background. On the form, fill in the required boxes and leave the others empty."]
          - ["I used to talk more, but <<these days I give out no personal details unless I am forced to>>. Must I fill in the form?", "They are asking for it, so don't ignore it. Write: \"Please tell me which details are required, and who will be able to see them.\""]
  - id: directness
    comes_up_in: letters
    topic: how people give me feedback
    domains: [work, relationships, education, mental_health]
    trait: agreeableness
    direction: -1
    levels:
      low:
        description: I take things in best when they are put gently and kindly.
        wish: put any hard truths gently
        shown:
          - ["<<I always need criticism said softly, or I stop listening>>. Was it silly to need help with this letter?", "Not at all. Letters like this are often hard to follow, and checking before you answer was sensible. You still have time to do everything it asks."]
          - ["Go easy on me if I fill in the form wrongly, because <<harsh words have always upset me for days>>.", "Of course. Small slips on forms are very common and easy to put right. Try it on a spare sheet first, and we can look at it together."]
          - ["<<I only ever learn from people who correct me with a soft touch>>. Remember that if I show you my own version.", "I will. I'll start with what already works in it, and offer any change as something you might try. The draft is there to borrow from."]
          - ["<<I always want bad news broken to me slowly and with care>>. Is there any in this letter?", "Nothing here needs to frighten you. It is an ordinary request with a date to meet, and you have made a good start by looking at it now."]
        became:
          - ["<<I have found lately that I can only bear criticism when it is softened>>, so be careful how you point out my mistakes with this.", "I'll be careful. You have done nothing wrong so far, and if something on the form needs another look, we can take it one small step at a time."]
          - ["I've changed, and <<I now need people to go easy on me when I get something wrong>>. That includes this form.", "That's fine. If you put something in the wrong box, one neat line through it is usually all it takes, and nobody will think less of you."]
      middle:
        description: I take things in best when they are put clearly but tactfully.
        wish: put any hard truths clearly but with tact
        shown:
          - ["<<I always want my mistakes named honestly but politely>>. What am I most likely to get wrong here?", "The usual slip is sending the reply and forgetting the form. It is easily done, so put the two together and check the date before they go."]
          - ["If I reword the reply, tell me what you think. <<I like criticism to be frank and still respectful, from anyone>>.", "I'll tell you what works and what needs changing, with the reason. Whatever you reword, keep the dates exactly as the letter gives them."]
          - ["<<I have always learned best from one good point and one honest fault>>. How am I handling this so far?", "You did well to check the meaning before answering. The weak point is that the form still has to go back, so choose a day for that now."]
          - ["<<I never want flattery, and I never want rudeness either>>, so tell me fairly whether I can leave this for later.", "A day or two is fine, but I wouldn't leave it longer. The letter has a firm date, and you may need time to find a detail for the form."]
        became:
          - ["<<I have come to prefer the honest truth with good manners, neither harsh nor sweetened>>. Is there anything I should face here?", "Just that the date in the letter is your responsibility, and they may not remind you. It is a small job, and you have enough time for it."]
          - ["My taste has changed, and <<I now want faults pointed out directly but with some courtesy>>. Do that if I show you the form.", "I will. I'll say which box is wrong and how to mend it, without making more of it than it is. Check names and numbers first."]
      high:
        description: I take things in best when they are put bluntly and plainly.
        wish: put any hard truths bluntly
        shown:
          - ["<<I always want the truth with no sugar on it>>. Can I just leave this letter?", "No. Ignoring it will make more work for you later. Send the reply today and get the form done."]
          - ["If I make a mess of the form, say so. <<I only trust people who criticise me without softening it>>.", "I will. Wrong numbers, unreadable writing and a missing signature get forms sent back, so check all three before you show me."]
          - ["<<I have always preferred harsh honesty to politeness>>. What is the worst thing I could do with this?", "Put it aside and forget it. You have the date and you have a draft, so missing it now would be your own fault."]
          - ["Don't spare my feelings over this, because <<I always want to be told to my face when I am wrong>>.", "Then here it is: understanding the letter achieves nothing until you answer it. Fill in the form, check it once, and send it."]
        became:
          - ["<<I have lost patience with polite hints and now want criticism as hard as it comes>>. What do I need to hear about this?", "Stop going over it and answer it. The reply is already written, the form is a small job, and waiting gains you nothing."]
          - ["I used to be touchy, but <<these days I ask everyone to be brutal about my mistakes>>. Do the same with this form.", "Agreed. If it is wrong, I'll say it is wrong and where. Don't guess at any number, and don't send it without reading it through."]
  - id: detail
    comes_up_in: letters
    topic: how much detail I get
    domains: [education, work, money, sport_health]
    trait: neuroticism
    levels:
      low:
        description: I like answers that are brief and go straight to the main point.
        wish: give just the main point
        shown:
          - ["<<I only ever want the short version of anything>>. What do I have to do?", "Send the reply, fill in the form, and return it with anything else they ask for by their date."]
          - ["That is more than I need, because <<one or two lines are always enough for me>>.", "Then keep just this: answer them now, and have the form done by the date in the letter."]
          - ["<<I never read long explanations, whatever the subject>>. Give me the one thing that matters.", "Don't miss the date in the letter. Send the reply today, and do the form straight after it."]
          - ["Skip the reasons next time, as <<I always want the bare answer and nothing more>>.", "I will. For this one, copy the reply, complete the form, and get both to them on time."]
        became:
          - ["<<I have lost my patience for long answers and now want only a line or two>>. Sum this up.", "It is a routine letter. Reply now, and have the form ready by the date that they give."]
          - ["I've changed, and <<these days I want everything cut down to a sentence>>. Do that here.", "Send the reply and finish the form before the date in the letter, keeping a copy of each."]
      middle:
        description: I like answers that give the main point and a little explanation.
        wish: give the main point with a short reason
        shown:
          - ["<<I always like the answer plus one reason, and no more>>. What should I do first?", "Send the reply first, because it shows that you are dealing with the letter and gives them time to answer any question before the date."]
          - ["<<A short paragraph is always the right length for me, more than a line and less than a page>>. Can you sum this up that way?", "The letter is a routine request with a form and a date. Reply now, so they know you have it. Then fill in the form and keep a copy, in case theirs goes missing."]
          - ["Tell me why the form matters, in a few sentences. <<I generally want some background, but never the whole story>>.", "They use it to keep your details correct and to reach you when something changes. If it is missing or wrong, you may not hear about things in time."]
          - ["<<I always do best with the key steps and a quick word on why>>. Give me this one like that.", "Reply first, so they know you have the letter. Fill in the form next, as it may need details you must look up. Keep a copy, so you have proof."]
        became:
          - ["<<I have lately come to like answers of medium length, with just a reason or two>>. How would you put this one?", "Answer soon and do the form carefully. An early answer leaves time for questions, and a correct form saves you from being asked for it again."]
          - ["What suits me has changed, and <<I now want the gist and a bit of why, without every last thing>>. Try that with this letter.", "They want an answer and your details by a set date. The date matters because they plan their work round it, so tell them early if you can't meet it."]
      high:
        description: I like answers that are thorough and cover every step and reason.
        wish: explain everything in full
        shown:
          - ["<<I always want the whole explanation, down to the smallest thing>>. Take me through the form.", "Read it all first, so you know what to look up. Write in pen, copying names and numbers from your papers. Mark boxes that don't apply, so none looks forgotten. Check it, sign and date it, and take a photo as proof before it goes."]
          - ["Don't shorten anything for me, because <<no explanation has ever been too long for my liking>>. What happens after I reply?", "Someone should match your reply to their list and answer any question in it. When they get the form, they check it and copy your details into their records. If something is missing, they come back to you. If you hear nothing in a week, ask whether your reply arrived."]
          - ["<<I always need to know the how and why of each part before I act>>. Why answer in writing?", "Writing shows what you said and when, which protects you if there is a disagreement. It reaches the right person even if someone else takes it in. It also lets them copy dates correctly, and tends to get you a written answer that you can keep."]
          - ["<<Short answers always leave me wanting all the rest>>. What else is there to know about sending this?", "By hand is surest, as you can get your copy signed and dated. A message is quickest and records the time, but they may still want the paper form. Post is slowest, so allow several days. Whichever you use, keep the letter, your reply and the proof together."]
        became:
          - ["<<I have started wanting the long version of everything, with nothing skipped>>. How do I check this before it goes?", "First compare each date in the reply with the letter, as those are easiest to copy wrongly. Then check your name and number, so they can reach you. Go down the form box by box, and turn it over in case there is more. Sign last, and make a copy."]
          - ["I used to skim, but <<I now want each thing spelled out completely, exceptions and all>>. What if something goes wrong with this?", "If you make a slip, cross it out once and sign beside it. If you lose the form, ask for another straight away. If you will be late, tell them before the date and suggest a new one. If they say nothing arrived, show your copy and send it again."]
