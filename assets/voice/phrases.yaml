# What people say between and around the catalogue's lines. Model-written.
# `leads` set the scene before a line; `exchanges` are [user line, reply]. Each list has a casual and a formal form, or one for `any`.
leads:
  rain:
    casual: ["Wet day here.", "Rain all day here.", "Typing with the rain drumming away.", "Soggy one today."]
    formal: ["It is raining here.", "We have a wet day here.", "Greetings on a rainy day."]
  snow:
    casual: ["Snowing here!", "Everything's white outside."]
    formal: ["It is snowing here.", "We have snow today."]
  hot:
    casual: ["Boiling here today.", "Melting in this heat.", "Too hot to move today.", "Scorcher of a day."]
    formal: ["It is very hot here today.", "The heat today is considerable.", "Greetings on a sweltering day."]
  cold:
    casual: ["Freezing here today.", "Typing with cold fingers.", "Bitter out today."]
    formal: ["It is very cold here today.", "We have a bitter day here."]
  cloudy: {casual: ["Grey old day here."], formal: ["It is overcast here today."]}
  clear: {casual: ["Not a cloud here today."], formal: ["We have clear skies today."]}
  work: {casual: ["On a break at work.", "Sneaking a minute at work."], formal: ["I have a short break at work.", "I am writing from work."]}
  transit: {casual: ["On my way somewhere, so typing one-handed.", "Killing time on the road."], formal: ["I am writing on a journey."]}
  outdoors: {casual: ["Sitting outside for a bit.", "Out getting some air."], formal: ["I am sitting outdoors for a while."]}
  cafe: {casual: ["Stopped for a drink and a sit-down."], formal: ["I have stopped for some refreshment."]}
  visiting: {casual: ["Out visiting, got a quiet minute."], formal: ["I have a quiet moment during a visit."]}

# How the assistant names the advice that it does not give, before or after the sentence with the advice that it does.
passing_over:
  before:
    - "Some would tell you {others}, but I wouldn't start there."
    - "You may hear that the thing to do is {others}, though none of those is my pick."
    - "The usual ideas are {others}, but I'd leave those aside for now."
    - "It's possible {others}, but I think you can do better."
    - "People often choose {others}, and I'd keep those in reserve."
    - "I thought about telling you {others}, but something else suits you better."
  after:
    - "Other ways are {others}, but I'd save those for later."
    - "I prefer that to the other choices, which are {others}."
    - "Someone else might tell you {others}, but I'd go with what I said first."
    - "Only if that fails would I tell you {others}."
    - "There's no need yet {others}."
    - "My second choices would be {others}."

exchanges:
  knock:  # some people ask for attention before they begin
    casual:
      - ["You there?", "Here. Go ahead."]
      - ["Got a minute?", "As many as you need."]
      - ["Can I tell you something?", "Please do."]
      - ["Need your brain.", "It's all yours. What's happened?"]
      - ["Okay, so.", "I'm listening."]
      - ["Busy?", "Not at all. What's up?"]
      - ["Right. Listen to this.", "Go on."]
      - ["Can we talk?", "Of course. Take your time."]
      - ["Lend me an ear?", "Gladly. What is it?"]
      - ["Something's on my mind.", "Tell me about it."]
      - ["Where do I even start?", "Anywhere. We can sort out the order afterwards."]
      - ["Hello? Anyone?", "Right here."]
    formal:
      - ["May I consult you?", "Certainly. Go ahead."]
      - ["Are you available?", "I am. What can I do for you?"]
      - ["I would value your opinion.", "You're welcome to it. What has happened?"]
      - ["Could you spare a moment?", "Of course."]
      - ["I have something to tell you.", "Please go on."]
      - ["Is this a good time?", "It is. I'm listening."]
      - ["Something has come up.", "Tell me about it."]
      - ["Might we talk something through?", "By all means."]
  follow_up:
    casual:
      - ["Remember {label}? Took your advice in the end. Glad I did.", "Good, and thanks for reporting back. You did the actual work."]
      - ["Never told you how it went with {label}. Your idea more or less worked.", "More or less is a decent result. Keep the part that helped."]
      - ["Going back to {label}: I didn't get round to your suggestion. Sorry!", "No apology needed. It will still be there if you want it."]
      - ["Been thinking again about {label}. Feels like ages ago already.", "A little distance changes the size of most things."]
      - ["Ended up telling someone about {label}. They said much the same as you.", "Two opinions pointing one way is some comfort."]
      - ["Meant to say thanks for the help with {label}.", "You're welcome. I'm glad it was of use."]
    formal:
      - ["You may recall {label}. I followed your suggestion and was glad of it.", "Thank you for letting me know. I'm pleased it served."]
      - ["I owe you a word of thanks for your help with {label}.", "That's kind of you. It was a good question to think about."]
      - ["I once wrote about {label}. I have yet to act on your advice.", "There's no hurry on my account. Use it if it still fits."]
      - ["My thoughts recently returned to {label}. Your advice held up well.", "Good to know, since advice is only tested afterwards."]
      - ["I told an acquaintance about {label}. They agreed with your view.", "A second opinion is always worth having."]
  introduction:
    any:
      - ["Had a long talk with {who} the other day. It did me good.", "People who know you well can do that. I'm glad you have {name}."]
      - ["{who} says I talk to you too much.", "{name} may have a point. Make sure {he} gets a turn as well."]
      - ["I owe {who} a proper catch-up. We keep missing each other.", "Offer {name} two exact times. That works better than saying soon."]
      - ["{who} sent me a voice message eleven minutes long. Eleven!", "Save it for a chore, and ask {name} for the headlines next time."]
      - ["{who} made me laugh until I coughed the other day.", "Everyone needs someone like {name}. Tell {him} so."]
      - ["{who} did me a kindness recently and I want to return it. Any thoughts?", "Take one dull errand off {his} hands without being asked. {name} will remember it."]
      - ["I dreamt that {who} was selling umbrellas on a roof.", "I wouldn't read much into it, but {name} deserves to hear about {his} new career."]
  correction:
    casual:
      - ["Wait, why did I type {wrong}? I meant {value}.", "No harm done: {value} it is."]
      - ["Oops, {wrong} was a slip. Make that {value}.", "Corrected to {value}."]
      - ["Hang on, that should say {value}, not {wrong}.", "Got it, {value}. Thanks for catching that."]
      - ["Ugh, half asleep. I mean {value}. No idea where {wrong} came from.", "It happens. I'll go with {value}."]
      - ["Sorry, scratch {wrong}. It's {value}.", "Scratched. {value}, then."]
    formal:
      - ["Forgive me, I wrote {wrong} by mistake. I meant {value}.", "Thank you. I have it as {value} now."]
      - ["A correction: that should read {value}, not {wrong}.", "Understood, {value}."]
      - ["I see that I typed {wrong}, which was a slip. It is {value}.", "Easily done. {value} it is."]
      - ["Please disregard {wrong}; my mind was elsewhere. The right answer is {value}.", "Noted as {value}."]
  granted:
    any:
      - ["I've thought it over, and <<{who} may know about {topic}>>. Nobody else, though.", "Understood: {name} may know, and no one else. Having one person in on it can be a relief."]
      - ["About {topic}: from now on <<you can share that with {who}>>, details and all. Only {him}.", "All right. It's open to {name} and stays private from everyone else."]
      - ["You know about {topic}. The secrecy is wearing me out, so <<it's fine to tell {who}>> if you write to {him} for me.", "That makes sense. I'll treat {name} as the one exception."]
      - ["<<I'm happy for {who} to hear about {topic}>> now. The rest of the world can wait.", "Then {name} is in and the rest of the world is out."]
  withdrawn:
    any:
      - ["I never did tell {name} about {topic}, and I've changed my mind. <<Keep it from {him} after all>>.", "Understood. It's private again, from {name} as from everyone."]
      - ["<<I take back what I said about telling {name}>>. Nobody is to hear about {topic}.", "That's your decision to make. I won't bring it up with {name}."]
      - ["Second thoughts about {topic}: <<{name} must not be told>>. Luckily I hadn't said anything yet.", "Then nothing is lost. It stays between us."]
      - ["The moment for telling {name} about {topic} has passed, so <<that permission is withdrawn>>.", "Noted. I'll leave it out of anything meant for {name}."]
  forget:
    any:
      - ["I once told you {topic}. <<Please forget that>>, and never put it in anything you write for me.", "All right. I won't use it or repeat it to anyone."]
      - ["I've been sharing more than I like on this phone. <<Forget that I told you {topic}>>.", "Understood. I'll treat it as never said."]
      - ["Someone said personal details get used to guess passwords. <<Wipe what you know about {topic}>>, please.", "A sensible precaution. I won't bring it up or pass it on."]
      - ["You know {topic}, and I'd rather you didn't. <<Strike it from your memory>>, whoever asks.", "Consider it struck out, whoever asks."]
