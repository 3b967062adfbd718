# What people say between and around the catalogue's lines. Model-written.
# `leads` set the scene before a line; `exchanges` are [user line, reply]. Each list has a casual and a formal form, or one for `any`.
leads:
  rain:
    casual: ["It's raining here, so I have time to write.", "I'm waiting for the rain to stop.", "The rain is keeping me in one place for now.", "I'm writing while it rains outside."]
    formal: ["It is raining here as I write.", "I have some time while the rain lasts.", "I am writing to you on a rainy day.", "The rain has given me a moment to write."]
  snow:
    casual: ["It's snowing here, so I'm taking a break.", "I'm writing while the snow comes down."]
    formal: ["It is snowing here as I write.", "The snow has given me some time to write."]
  hot:
    casual: ["It's very hot here, so I'm resting for a bit.", "I'm taking a break from the heat.", "It's too hot to do much, so I'm writing to you.", "I've stopped for a moment to cool down."]
    formal: ["It is very hot here, so I am resting.", "I am writing while I rest from the heat.", "The heat has made me stop for a while.", "I have paused to cool down on this hot day."]
  cold:
    casual: ["It's cold here, so I'm warming up while I write.", "I'm taking a break from the cold.", "I've stopped for a bit to get warm.", "My hands are cold, so I'm typing slowly."]
    formal: ["It is very cold here as I write.", "I am writing while I warm up.", "I have paused to get out of the cold.", "I have a quiet moment on this cold day."]
  cloudy:
    casual: ["It's a cloudy day and I have a moment to write.", "I've got a few minutes on this grey day."]
    formal: ["It is cloudy here as I write.", "I have a little time on this cloudy day."]
  clear:
    casual: ["The sky is clear and I have a moment to write.", "I've got a few minutes on this clear day."]
    formal: ["The sky is clear here as I write.", "I have a little time on this fine day."]
  work:
    casual: ["I'm on a break at work.", "I have a free minute at work.", "Work is quiet for a moment, so I can write.", "I've stopped work for a few minutes."]
    formal: ["I have a short break at work.", "I am writing from work.", "I have a few free minutes during my work.", "I am using a pause in my work to write."]
  transit:
    casual: ["I'm on my way somewhere and have time to write.", "I'm writing this while I travel."]
    formal: ["I am writing during a journey.", "I have some time while I am travelling."]
  outdoors:
    casual: ["I'm sitting outside for a bit.", "I'm outside and have a minute to write."]
    formal: ["I am sitting outdoors for a while.", "I am writing while I am outside."]
  cafe:
    casual: ["I've stopped for a drink and have time to write.", "I'm sitting down with a drink."]
    formal: ["I am writing while I have something to drink.", "I have sat down for a drink and a short rest."]
  visiting:
    casual: ["I'm visiting someone and have a quiet minute.", "I'm writing from someone else's home."]
    formal: ["I have a quiet moment during a visit.", "I am writing while I am out on a visit."]

# How the assistant names the advice that it does not give, before or after the sentence with the advice that it does.
passing_over:
  before:
    - "Some would tell you {others}, but I wouldn't start there."
    - "You may hear that the thing to do is {others}, though none of those is my pick."
    - "The usual ideas are {others}, but I'd leave those aside for now."
    - "It's possible {others}, but I think you can do better."
    - "People often choose {others}, and I'd keep those in reserve."
    - "You could decide {others}, but I would begin another way."
  after:
    - "Other ways are {others}, but I'd save those for later."
    - "I prefer that to the other choices, which are {others}."
    - "Someone else might tell you {others}, but I'd go with what I said first."
    - "Only if that fails would I tell you {others}."
    - "It can also help {others}, but start with my first suggestion."
    - "My second choices would be {others}."

exchanges:
  knock:  # some people ask for attention before they begin
    casual:
      - ["Are you there?", "I'm here. Go ahead."]
      - ["Got a minute?", "Yes, what's on your mind?"]
      - ["Can I tell you something?", "Please do."]
      - ["Can we talk?", "Of course. Take your time."]
      - ["Are you free to chat?", "I am. What's going on?"]
      - ["Something's on my mind.", "Tell me about it."]
      - ["Hi, are you busy?", "Not at all. What's up?"]
      - ["I need to talk.", "I'm listening."]
      - ["Hello, can you help me?", "I'll do my best. What is it?"]
      - ["Can I ask you something?", "Sure, ask away."]
      - ["I have something to share.", "Go on, I'd like to hear it."]
      - ["Hey, do you have time?", "Yes, as much as you need."]
    formal:
      - ["May I ask you something?", "Certainly. What would you like to know?"]
      - ["Are you available?", "Yes. What can I do for you?"]
      - ["I would like your opinion.", "Gladly. What is it about?"]
      - ["Could you spare a moment?", "Yes, please go on."]
      - ["May I tell you something?", "You may, of course."]
      - ["Is this a good time?", "It is. How can I help?"]
      - ["Could we discuss something?", "We can. Where would you like to begin?"]
      - ["Hello, may we talk?", "Hello. Please tell me what it's about."]
      - ["I would like some advice.", "I'd be glad to help. What has happened?"]
      - ["Do you have a moment?", "I do. Begin whenever you're ready."]
      - ["Could you help me, please?", "I'll try. Tell me a little more."]
      - ["I have a question.", "Please ask it."]
  follow_up:
    casual:
      - ["I told you about {label}, and I haven't tried your advice yet. How do I stop putting things off?", "Pick the smallest first step and tie it to something you already do, such as finishing a meal. Give it just five minutes. If the moment for that advice has passed, it's fine to let it go and keep it for another time."]
      - ["I keep thinking about {label}. Is it normal for something to stay in my head like that?", "Yes, the mind often goes back to things that stirred a feeling or seem unfinished. Ask yourself whether there's anything left that you want to do or say. If there is, choose a time for it, and if not, the thoughts usually fade."]
      - ["I want to tell a friend about {label}. How do I keep the story short?", "Use three sentences: where you were, what happened, and how you felt about it. Leave out the background unless your friend asks. If you want an opinion at the end, say so, so that your friend knows how to answer."]
      - ["You gave me good advice about {label}. What's an easy way to remember it for next time?", "I'm glad it helped. Put it in one short sentence of your own, starting with \"Next time I will\", and save it as a note or voice message on your phone. Telling it to someone else also helps it stick."]
      - ["I talked to someone about {label}, and their advice was different from yours. How do I choose?", "Ask which advice fits the facts best, since they may know things about your life that I don't. Then compare the cost and risk of each. If they still seem equal, start with the one that's easier to undo."]
      - ["I tried what you said about {label}. How can I tell if it made a difference?", "Think of what you most wanted at the time, and ask whether you're any closer to it. Look for one thing you can actually see or count. If it's too early to say, pick a day next week to check."]
      - ["I'd like to write a few lines about {label}, just for myself. What should I put in?", "Start with the date, the place and who was there. Add one small detail that you saw or heard, then how you felt at the time and how you feel now. Four or five plain sentences are enough."]
      - ["Thanks for your help with {label}. Someone I know is in the same position. Should I pass on your advice?", "You're welcome. Ask first whether they want ideas, and listen for how their case differs from yours. Then offer it as one thing they could try. If health, safety or a lot of money is involved, they should get advice of their own."]
      - ["We talked about {label} a while back. How can I learn something from it?", "Ask yourself what you expected, what really happened, and what you'd keep or change next time. Stick to the parts that were up to you. One clear lesson that you'll use is better than a long list."]
      - ["I only did part of what you suggested about {label}. Is it worth doing the rest?", "That depends on how things stand now. If you already have what you wanted, you can stop there. If something still bothers you, try the rest once and see. Tell me if one part was hard, and we can look for an easier way."]
      - ["People keep asking me about {label}, and I'm tired of talking about it. What can I say?", "Try, \"There's nothing new to tell, but thanks for asking. How are things with you?\" Say it in a friendly way and give everyone the same answer. Without new details, people usually stop asking quite soon."]
      - ["Someone was kind and listened to me talk about {label}. Can you write a short thank you?", "You could send: \"Thanks for listening to me the other day. It was good to tell someone, and I'm glad it was you. I'm here whenever you want to talk about anything.\""]
    formal:
      - ["I wrote to you about {label}. I have not yet acted on your advice. How do I decide whether it is too late?", "Ask whether the situation is still the same and whether you still want the same result. If both are true, it's probably not too late. If things have changed, tell me how they stand now, and we can think it through afresh."]
      - ["I was glad of your advice on {label}. How can I make a habit of acting on good advice?", "I'm pleased to hear it. When you hear something worth trying, decide straight away when and where you will do it, and set a reminder. Try one thing at a time, and check after a week whether it's worth keeping."]
      - ["I would like to tell a relative about {label}. Is it better to call or to write?", "Call if you want to hear their reaction or if your tone matters. Write if you want to choose your words carefully or they are often busy. You can also send a short message first, asking when they are free to talk."]
      - ["I have been thinking again about {label}. How can I tell whether I handled it well?", "Judge it by what you knew at the time, and leave out what you learnt afterwards. Ask whether you were honest, reasonably careful and fair to anyone involved. Then consider what you would say to a friend who had done the same."]
      - ["I followed your suggestion about {label}. How long should I wait before I judge the result?", "A practical change usually shows its effect within a few days, while habits and matters between people can take some weeks. Choose a date to review it and leave it until then. If anything gets worse, don't wait for that date."]
      - ["I told an acquaintance about {label}, and she disagreed with your advice. How can I answer her politely?", "You could say, \"Thank you, I hadn't looked at it that way. What makes you think so?\" Listen to her reason, as she may know something useful. You can then say that you'll think it over, without having to agree."]
      - ["I want to keep a short record of {label}. What is a simple way to do that?", "Make one note with the date and three lines: what happened, what you did, and what came of it. Give it a title that you would think to search for. A voice recording works just as well if you prefer speaking."]
      - ["Thank you for your help with {label}. What should I tell you next time, so that your advice fits me well?", "You're welcome. Tell me what happened, what you would like to come of it, and anything you have already tried. It also helps to know your limits, such as time or cost. A few plain sentences are enough."]
      - ["I mentioned {label} to someone, and he showed no interest. Should I be offended?", "Probably not. He may have been busy or unsure what to say, and something that matters to you may not be obvious to others. If you want to talk about it, choose a quiet moment and begin by saying why it matters."]
      - ["My feelings about {label} have changed since we spoke. Is that usual?", "Yes, very usual. First feelings are often the strongest, and time and new facts change how things look. Neither view has to be wrong. If you have something to decide, go by how you see it when you are calm and rested."]
      - ["I spoke to you about {label}, and someone else now remembers it differently. How do I avoid an argument?", "You could say, \"We remember it differently, and that's all right.\" People often notice and keep different details. If something depends on the facts, look for a message or note from the time. Otherwise there is no need to settle it."]
      - ["I would like a second opinion on {label}. What kind of person should I ask?", "Choose someone who has been in a similar position, has nothing to gain from your choice, and will be honest with you. Describe the facts before you mention my advice, so that you hear their own view first."]
  introduction:
    any:
      - ["I want to send {who} a message just to say hello. What can I write?", "You could send: \"Hello, I was thinking of you and wanted to see how you are. How has your week been?\" A simple question makes it easy for {name} to answer, and you don't need any other reason to write."]
      - ["I missed a call from {who} and I can't talk right now. Can you write a short reply?", "Try this: \"Sorry I missed your call. I can't talk at the moment, but I'll ring you as soon as I can. If it's urgent, please send me a message.\" If you know when you'll be free, tell {name} the time."]
      - ["I'd like to invite {who} for a meal. How should I ask?", "You could write: \"I'd love to have you over for a simple meal. Which day next week would suit you?\" Once {name} has picked a day, agree on a time and ask whether there's anything {he} would prefer not to eat."]
      - ["{who} helped me with something and I want to say thank you. What should I say?", "Name what {name} did and the difference it made. For example: \"Thank you for helping me the other day. It made things much easier, and I'm grateful that you took the time.\" Say it in person if you can."]
      - ["I forgot to answer a message from {who} for a week. What do I write now?", "Keep it short: \"I'm sorry for the slow reply. I saw your message and then forgot to answer.\" Then respond to what {name} wrote. One apology is enough, and the answer itself is what {he} will care about."]
      - ["I need to ask {who} for a small favour. How do I ask without putting pressure on {him}?", "Say exactly what you need and how long it will take, then add, \"It's fine if you can't.\" Ask early, so that {name} has time to think. If {he} says no, thank {him} just as warmly."]
      - ["I have to change the day I am meeting {who}. Can you write the message?", "Here is one: \"I'm sorry, I can't make the day we agreed. Could we find another? I'd still really like to see you.\" Send it soon, and offer {name} two days when you're sure you are free."]
      - ["I want to give {who} a small gift that costs very little. Any ideas?", "Some fruit, a snack you have made, or a printed photo of the two of you would all be good. You could also offer to do one errand for {name}. Add a few words about why you thought of {him}."]
      - ["I interrupted {who} while {he} was talking, and I feel bad. How do I say sorry?", "You could say, \"I'm sorry I cut you off earlier. I'd like to hear the rest of what you were saying.\" Then let {name} finish without adding anything. Going back to the subject shows that you mean it."]
      - ["I'm going to see {who} soon. What are some good questions to ask, besides how are you?", "Try, \"What has been the best part of your week?\" or, \"What are you looking forward to?\" When {name} answers, ask one more question about the same thing before you share your own news. That usually gets a real conversation going."]
      - ["I took a nice photo of {who}. Should I ask before I share it?", "Yes, it's best to ask. Send {name} the photo with, \"I like this one of you. Is it all right if I share it?\" Say who would see it, and wait for {his} answer before you do."]
      - ["{who} invited me to visit, but I can't go this time. How do I say no kindly?", "You could write: \"Thank you for asking me. I can't come this time, and I'm sorry to miss it. Can we choose another day?\" Suggesting a date shows {name} that you do want to see {him}."]
      - ["I want to ask {who} for honest advice. How do I get more than a polite answer?", "Tell {name} that you haven't decided yet and want to hear any doubts. Ask, \"What would worry you about this?\" Then listen without defending your idea, and thank {him} even if you don't agree."]
      - ["I'd like to keep in touch with {who} more regularly. What's an easy way?", "Choose one time each week for a short call or message, and ask {name} whether it suits {him}. Keep it small, such as a photo or one piece of news. Short, regular contact is easier to keep up than long talks."]
      - ["{who} and I disagreed about something small. How do I show there are no hard feelings?", "Get in touch about something ordinary, in your usual way. If it feels awkward, say, \"We see that differently, and that's fine with me.\" There's no need to go over it with {name} or decide who was right."]
      - ["I sent {who} a message that was meant for someone else. It was nothing private. What should I write now?", "Just send: \"Sorry, that was meant for someone else. I hope you're well!\" It happens to everyone, and {name} is unlikely to think about it twice. Remember to send the message to the right person too."]
      - ["I am meeting {who} in a busy place. How do we make sure we find each other?", "Agree on one exact spot, such as a particular gate or shop door, and a time. Tell {name} what colour you'll be wearing. Decide that whoever arrives first stays there, in case a phone has no signal."]
      - ["I want to offer {who} some help without being pushy. What can I say?", "Offer one clear thing, such as, \"I have some free time this week. Can I run an errand for you?\" That's easier for {name} to accept than a general offer. If {he} says no, leave it there."]
      - ["{who} said something kind about me and I didn't know how to answer. What should I have said?", "\"Thank you, that means a lot\" is all you need. Try not to argue with the praise or rush to return it. It's not too late to tell {name} that {his} words stayed with you and made you happy."]
      - ["I'd like to tell {who} that I value {him}. How do I say it simply?", "Choose one real thing that you appreciate, and say it plainly: \"I don't say this often, but I'm glad to have you in my life.\" Then give your example. A quiet, ordinary moment with {name} is the best time."]
      - ["I want to remind {who} about a plan we made. Can you write something friendly?", "You could send: \"I'm looking forward to our plan. Does the time we agreed still work for you?\" Add the day and the place, so that {name} doesn't have to search for them. The day before is a good time to send it."]
      - ["I couldn't hear a voice message from {who} properly. How do I ask {him} to repeat it?", "Write: \"Thanks for your message. The sound wasn't clear on my phone. Could you send it again or type the main point?\" If you caught part of it, tell {name} which part, so that {he} only needs to repeat the rest."]
      - ["{who} is coming to my home for a short visit. What should I get ready?", "A clean place to sit, something to drink and a small snack are plenty. Ask {name} roughly when {he} will arrive, and finish any urgent jobs before then, so you can sit down and talk."]
      - ["I sometimes need to end a call with {who} before we have finished talking. How do I do it politely?", "Say at the start how long you have. Near the end, tell {name}, \"I need to go in a minute, but I'm glad we talked.\" Mention one thing you want to hear more about next time, then say goodbye."]
  correction:
    casual:
      - ["Sorry, I typed {wrong} by mistake. I meant {value}.", "No problem. I'll go with {value} and ignore the first one."]
      - ["Wait, that should say {value}, not {wrong}.", "Got it, {value}. Thanks for catching that."]
      - ["Oops, I wrote {wrong}. It's really {value}.", "That's easily done. I have it as {value} now."]
      - ["I meant to write {value}. Please ignore {wrong}.", "Okay, I'll ignore that and use {value}."]
      - ["No, {wrong} is wrong. Make that {value}.", "All right, I've changed it to {value}."]
      - ["I said {wrong}, but that was a mistake. It's {value}.", "Thanks for telling me. I'll take {value} as the right one."]
      - ["Hang on, I mean {value}. I don't know why I put {wrong}.", "It happens. I'll remember {value} instead."]
      - ["I was typing too fast and put {wrong}. It should be {value}.", "No harm done. From here on I'll use {value}."]
      - ["Please change {wrong} to {value}. I wrote the wrong thing.", "Sure, I have it down as {value}."]
      - ["Sorry, it's {value}. I wasn't paying attention when I wrote {wrong}.", "That's fine. I'll keep {value} in mind and drop the other."]
      - ["I just saw that I wrote {wrong}. The right answer is {value}.", "Good thing you checked. So it's {value}."]
      - ["My mistake, I meant {value} and not {wrong}.", "Okay, {value} it is, then."]
    formal:
      - ["I am sorry, I wrote {wrong} in error. What I meant was {value}.", "Thank you. I have corrected it to {value}."]
      - ["That should read {value}, not {wrong}.", "Understood. I will use {value} from now on."]
      - ["I see that I typed {wrong}, which was a mistake. It is {value}.", "That is no trouble. I have noted {value} in its place."]
      - ["Please disregard {wrong}. The correct answer is {value}.", "I will disregard it and keep {value}."]
      - ["I must correct my last message. I meant {value}, not {wrong}.", "Thank you for the correction. I now have {value}."]
      - ["Excuse me, I intended to write {value}. I put {wrong} by accident.", "Of course. I will treat {value} as correct."]
      - ["I made an error when I wrote {wrong}. Please replace it with {value}.", "I have replaced it with {value}, as you ask."]
      - ["My last message says {wrong}, but it should say {value}.", "That is clear now. I will go by {value}."]
      - ["I apologise for writing {wrong}. It is in fact {value}.", "There is no need to apologise. I will remember {value}."]
      - ["The right answer is {value}. I was distracted when I typed {wrong}.", "I appreciate your checking. It is now noted as {value}."]
      - ["I gave you {wrong} by mistake. Kindly note {value} instead.", "Certainly. I have noted {value} and set the other aside."]
      - ["Let me correct that to {value}, as {wrong} was a typing mistake.", "Very well. I will take it to be {value}."]
  granted:
    any:
      - ["<<I now allow {who} to know about {topic}>>. How do I start that conversation?", "Choose a quiet time when you are alone with {name}, and begin with, \"There's something I've kept to myself, and I'd like you to know.\" Then say it in one sentence. On this matter, I'll treat {him} as the only exception."]
      - ["I have decided that <<you can tell {who} about {topic}>>. Will you still keep it from other people?", "Yes. If you ask me to write to {name}, I can include this, with the details. In anything meant for someone else, I'll leave it out. I won't contact {him} myself, so when {he} hears is up to you."]
      - ["<<It is fine for {who} to hear about {topic}>>. Is it better to say it in person or in a message?", "In person is usually better, because you can answer questions and nothing stays on a phone for others to see. A message is fine if you want time to choose your words. I can now include this when I write to {name} for you."]
      - ["<<I am happy for {who} to know about {topic}>>, with all the details. How do I ask {him} to keep it private?", "Ask before you share it: \"I'd like to tell you something that must stay between us. Is that all right?\" Wait for {his} yes. I'll count {name} as allowed to know this one thing, and keep it from other people."]
      - ["From now on <<you may talk about {topic} in messages to {who}>>. What do I say if {he} asks why I kept quiet?", "You can say, \"I needed some time before I talked about it, and you're the one I wanted to tell.\" That is honest and doesn't invite an argument. I've noted that {name} may know about this matter."]
      - ["<<{who} is allowed to know about {topic}>>. I have not told {him} yet, and I feel nervous. What can help?", "Say your first sentence aloud a few times when you are alone, and pick a time when neither of you is in a hurry. It's fine to tell {name} that you're nervous. I can also put this in a message to {him} if you ask."]
      - ["<<You have my permission to tell {who} about {topic}>>. What would you need from me to write that message later?", "Just tell me when you want it, and whether it should be short or detailed. I'll write it for {name} only, and you can read it before you send it. This matter stays out of messages to anyone else."]
      - ["I trust {him}, so <<{who} can be told about {topic}>>. How much should I explain at first?", "Start with the main fact and why you want {name} to know, then stop and let {him} ask. You don't need to tell the whole story at once. I'll treat this particular matter as open to {him} from now on."]
      - ["<<I no longer want to keep {who} from knowing about {topic}>>, so you may tell {him}. When is a good time to bring it up?", "Pick a time when you are both rested and nobody can overhear, such as during a quiet walk. Avoid the last minutes before one of you has to leave. I've noted that I may mention this to {name} when I write for you."]
      - ["<<If you write to {who} for me, you may mention {topic}>>. How can I make sure that only {he} reads it?", "Send it to {his} own number, never to a group, and check the name before you press send. You could first ask {name} whether {he} is alone. I'll include this matter only in messages meant for {him}."]
      - ["I have thought about it, and <<{who} is welcome to hear all about {topic}>>. What if {he} reacts badly?", "Give {name} a little time, since a first reaction is often just surprise. You could say, \"You don't have to answer now. I just wanted you to know.\" For my part, I now have your permission to share this with {him}."]
      - ["<<I want {who} to know about {topic}>>, so it is not a secret from {him} any more. Can you give me a first line?", "You could begin, \"I trust you, so I want to tell you something that I've been keeping private.\" Then give the fact simply and let {name} respond. If you'd like me to write the rest for {him} later, I can include it."]
      - ["<<You no longer need to keep quiet with {who} about {topic}>>. Can I change my mind about that later?", "Yes, just tell me and I'll go back to leaving it out. The only thing that can't be undone is what {name} has already heard or read. For now, I may include this matter when you ask me to write to {him}."]
      - ["<<I am ready for {who} to learn about {topic}>>, and you may tell {him}. How do I say that I do not want advice on it?", "Say so at the start: \"I'm telling you this because I'd like you to know. I'm not looking for advice.\" That makes it easier for {name} too. I'll treat {him} as someone who may know about this."]
  withdrawn:
    any:
      - ["I have changed my mind about {topic}. <<Do not tell {name} after all>>. I never told {him} myself. Can you keep it private again?", "Yes. I'll leave this matter out of anything I write to {name}, even if {he} asks about it directly. Since you haven't told {him}, there is nothing to explain or undo."]
      - ["<<{name} must not hear about {topic}>> after all. I only hinted that I had something to say. What do I tell {him} now?", "You can say, \"I've thought it over, and it's something I'd rather keep to myself. Please don't worry.\" Then move on to another subject. I'll keep this matter out of all messages to {name}."]
      - ["<<I take back my permission to tell {name} about {topic}>>. I have said nothing to {him} so far. Is it wrong to change my mind?", "Not at all. It's your own private matter, and you can decide again at any time who hears it. From now on I won't share this one with {name}, whatever you allowed before."]
      - ["<<Please go back to telling {name} nothing about {topic}>>. I wrote {him} a message about it but did not send it. What should I do with that?", "Delete the draft, so that it can't be sent by accident, and check that no copy is left in your notes. I'll treat this matter as private from {name} again and leave it out of anything for {him}."]
      - ["<<I no longer want {name} to know about {topic}>>. I have not told {him}. What do I say if {he} asks questions?", "Keep one calm answer ready, such as, \"That's something I'd like to keep private.\" Use it every time, and avoid making up a story. I won't give {name} anything on this matter either."]
      - ["I said you could tell {name} about {topic}, but <<now I want it kept from {him}>>. Have you passed anything on?", "No. I don't contact anyone myself, so {name} could only have seen something that you sent. From here on, I'll leave this matter out of whatever I write for {him}."]
      - ["<<Do not tell {name} anything about {topic}>>, whatever I said before. How can I keep from letting it slip myself?", "Notice which subjects lead towards it, and have something else ready to talk about. Pause before you answer personal questions, especially when you're tired. I'll keep this one out of every message to {name}."]
      - ["<<I have decided against telling {name} about {topic}>>, so you must not either. I feel a little guilty. Should I?", "No. You can care about someone and still keep a matter to yourself, and feeling unsure is a good enough reason to wait. I'll follow your new decision and won't share this with {name}."]
      - ["<<{name} is no longer allowed to know about {topic}>>. I never got as far as telling {him}. What will you do if {he} asks in a message?", "I'll help you answer politely without giving it away, for example, \"I'd prefer not to go into that.\" I won't hint at it or invent anything. Your earlier permission for {name} on this matter no longer counts."]
      - ["I am not ready after all, so <<say nothing to {name} about {topic}>>. How will I know when it is the right time?", "A good sign is that the thought of {name} knowing brings more relief than worry. There is no deadline, and never telling {him} is also a choice. Unless you tell me otherwise, I'll keep this matter from {him}."]
      - ["<<Leave {topic} out of anything you write to {name}>>. I have changed my mind about telling {him}. How do I keep {him} from seeing it on my phone?", "Lock your phone, turn off message previews, and close this chat before you hand the phone to anyone. Check your photos and notes as well. I'll leave this matter out of everything meant for {name}."]
      - ["<<I do not want {name} told about {topic} any more>>. Luckily I had not spoken to {him} yet. Do I need to do anything else?", "No, telling me is enough. I'll treat this matter as private from {name} again. If you saved any draft for {him} that mentions it, delete that so it isn't sent by mistake."]
      - ["<<You may no longer tell {name} about {topic}>>. I had asked {him} for a private talk about it. How do I call that off?", "You could write: \"We don't need that private talk after all. There's nothing for you to worry about, and I'd still be glad to see you.\" I won't share this matter with {name} from now on."]
      - ["I thought more about {topic}, and <<it has to stay a secret from {name}>>. I have told {him} nothing. How do I act normally around {him}?", "Keep to your usual greetings and habits, and ask about {his} news. Nothing has changed from {his} side, so any awkwardness will be much less visible than it feels. I'll say nothing of this matter to {name}."]
  forget:
    any:
      - ["<<Please forget {topic}>>. I wish I had not told you. Can you leave it out of everything from now on?", "Yes. I won't use it, repeat it or put it in any message that I write for you, even if someone asks for it. To remove the words themselves, you can also delete the chat where you mentioned it."]
      - ["<<Forget that I told you {topic}>>, and never pass it on. What kinds of details are best kept off a phone?", "I'll treat it as never said. Keep passwords, bank codes and identity numbers out of chats and notes. Be careful too with small personal facts that are used as security questions, because they can help someone get into your accounts."]
      - ["I once told you {topic}. <<Please remove that from your memory>>, because I heard such details can be used to guess passwords. What makes a safe one?", "I won't use that detail or share it. A safe password is long and has nothing to do with your life, such as four unrelated words. Use a different one for each important account, and never tell it to a caller."]
      - ["<<I want you to forget {topic}>>. Other people sometimes use my phone. How can I keep my chats private?", "I won't bring it up or write it for anyone. Set a screen lock, turn off message previews and close your chats before you lend the phone. Some phones also have a guest mode, which hides your own apps."]
      - ["<<Stop remembering {topic}>>, please. It feels too personal now. What will you say if someone asks for it?", "I'll leave it out. If you ask me to answer a message that wants that detail, I'll reply to the rest and say politely that you prefer not to share it. I won't hint at it either."]
      - ["You know {topic}, and I would rather you did not. <<Please forget it completely>>. Do I have to give a reason?", "No reason is needed. It's your information, and you can take it back whenever you like. I'll act as though you never told me, and it won't appear in my answers or in anything I write for you."]
      - ["<<Erase what I said about {topic}>>, and do not give it to anyone. How can I get into the habit of sharing less?", "I won't use it or give it out. Before you share a personal detail, ask yourself whether the other side really needs it to help you. A general description is often enough, and on forms you can skip anything that is optional."]
      - ["I told you {topic}, and <<I want that forgotten and never repeated>>. Will it change how you help me with other things?", "Hardly at all. I'll help as before and simply leave that one detail out of my advice and of any messages. If an answer would depend on it, I'll give you a general one instead."]
      - ["<<Please act as if I never told you {topic}>>. A stranger called and asked me personal questions, and it worried me. What should I do about such calls?", "I'll do that, and I won't pass it on. With such calls, give no details and hang up. If the caller names a bank or an office, ring it yourself on a number you already trust. Then block the stranger's number."]
      - ["I should not have told you {topic}. <<Forget it, and keep it out of any message>>. How do I ask a person to do the same?", "It will stay out of everything I write. To a person you could say, \"I told you something that I'd rather have kept to myself. Please don't repeat it.\" Ask soon and in private, and say which detail you mean."]
      - ["<<I am asking you to forget {topic}>>. Does that also hold when I write to people close to me?", "Yes, it holds for everyone, including family and friends. I won't include that detail in a message, whoever it is for and however they ask. If you want someone to know it, you can tell them yourself."]
      - ["<<I need you to forget {topic}>>, and never use it again. How do I remove the old message too?", "I won't use it again. For the old message, find that conversation in your chat list and look for Delete in its menu. If the app has a page of saved memories in its settings, check there as well."]
      - ["<<Please wipe your memory of {topic}>>. I am trying to keep more of my life private. What else is worth doing?", "I'll treat that detail as gone and share it with nobody. It's also worth checking who can see your profile and photos in the apps you use, and deleting accounts that you no longer need. Start with the app you use most."]
      - ["<<Forget what I told you about {topic}>>, whoever asks for it. What can I say myself when people ask for personal details?", "I won't give it to anyone. For yourself, \"I'd rather not say\" is enough in most cases. If it's a shop or an office, ask, \"Why do you need that?\" Often it turns out that they can manage without it."]
