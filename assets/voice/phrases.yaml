# What people say between and around the catalogue's lines. Model-written.
# `leads` go before a line; `exchanges` are [user line, reply]. Each list has a casual and a formal form, or one for `any`.
leads:
  unrelated:
    casual: ["Unrelated.", "Different subject.", "Oh, before I forget.", "Totally separate thing.", "Changing the subject.", "Random one for you.", "While I've got you.", "Something else now.", "Side note.", "Bit of a jump here.", "Okay, new topic.", "Off topic, sorry.", "Nothing to do with that.", "Another thing.", "Switching gears.", "Meant to say earlier.", "Quick detour.", "In other news.", "Right, next thing.", "Just remembered something.", "Apropos of nothing.", "Here's a different one.", "Anyway, moving on.", "Small tangent.", "Been meaning to mention this.", "Brain's wandered off now.", "Speaking of nothing at all.", "Ooh, nearly forgot.", "Separate matter.", "Got another for you.", "Bear with me, new subject.", "Got it. Something different now.", "Okay. Unconnected thought.", "Fair enough. Other business.", "Makes sense. Now for something else.", "Noted. Jumping tracks."]
    formal: ["On another subject.", "A separate matter, if I may.", "Before I forget.", "To change the subject.", "There is something else.", "This is unrelated.", "While I am here.", "Another point occurs to me.", "Allow me a digression.", "Now for a different matter.", "I had meant to mention this.", "Turning to something else.", "One further item.", "Quite apart from that.", "A small aside.", "Forgive the change of topic.", "On an unconnected note.", "Something else comes to mind.", "Let me move on.", "Understood. Now a different point.", "Thank you. Another matter.", "Very well. Something else, then.", "Noted, thank you. A new subject.", "That helps. On to other things.", "Here is an unrelated thought.", "Leaving that aside."]
  also:  # within one message
    casual: ["Also.", "And another thing.", "Oh, and this.", "Separate thing.", "Next bit.", "While I'm at it.", "Also, unrelated.", "More news.", "And while I remember.", "One more."]
    formal: ["There is something else.", "A further point.", "On another subject.", "I have more to add.", "While I think of it.", "Another matter."]
  afterthought:
    casual: ["Oh wait, one more thing.", "Hang on, before I go.", "Ah, forgot something.", "One for the road.", "Oh, and this.", "Nearly left without saying.", "Hold on, something else."]
    formal: ["One more thing before I go.", "Forgive me, there is something else.", "A postscript, if I may.", "I almost forgot.", "Before I leave you.", "An afterthought.", "I find I have not quite finished.", "There was another matter.", "Just a moment more."]
  hello:
    casual: ["Hey.", "Hi!", "Me again.", "Hello hello.", "Hey there.", "Hi, it's me.", "Hiya."]
    formal: ["Hello.", "Good day.", "Hello again.", "Greetings.", "I hope all is well."]
  morning: {casual: ["Morning!", "Morning."], formal: ["Good morning."]}
  afternoon: {casual: ["Afternoon.", "Afternoon!"], formal: ["Good afternoon."]}
  evening: {casual: ["Evening.", "Evening!"], formal: ["Good evening."]}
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

exchanges:
  catch_up:
    casual:
      - ["Got a minute? No crisis, just felt like a chat.", "Of course. What's been going on?"]
      - ["Anyone home?", "Right here. What's on your mind?"]
      - ["Nothing big today, only bits and pieces.", "Bits and pieces are welcome. Start anywhere."]
      - ["Waiting for water to boil, so you get my stray thoughts.", "Stray thoughts it is. Go on."]
      - ["Thought I'd check in.", "Glad you did. What's new with you?"]
      - ["For once I'm not here with a problem. Enjoy it while it lasts.", "I'll savour it. What have you got instead?"]
      - ["Ten spare minutes and nobody around to talk at.", "Talk at me, then. Where shall we begin?"]
      - ["Should be doing chores. Am doing this.", "The chores will keep for a few minutes. What's up?"]
      - ["Up for some chatter?", "Always. You first."]
      - ["Been saving up odds and ends to tell you.", "Let's have them, in any order."]
      - ["Quiet day. Keep me company?", "Happily. Tell me something from your week."]
      - ["Warning, this is going to be a ramble.", "Ramble away, I'll keep up."]
    formal:
      - ["I have no particular difficulty today, only a little news.", "News is welcome. Please go ahead."]
      - ["Do you have a moment?", "Certainly. What would you like to talk about?"]
      - ["I thought I would write, as the day is a quiet one.", "I'm glad you did. How have things been?"]
      - ["There are some small matters I should like to mention.", "Take them in whatever order suits you."]
      - ["I find myself with some time to spare.", "Then let's use it. What has been on your mind?"]
      - ["This is more of a social call than a request.", "Those are pleasant too. What's new?"]
      - ["May I bring you up to date?", "Please do."]
      - ["Nothing urgent brings me here today.", "Good to hear. Tell me the unurgent things."]
      - ["I would welcome a few minutes of conversation.", "With pleasure. Where would you like to start?"]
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
  sign_off:
    casual:
      - ["Right, got to run.", "Off you go. Talk soon."]
      - ["That's all from me.", "Thanks for the chat."]
      - ["Okay, battery's dying. Bye!", "Go and find a charger. Bye."]
      - ["Enough from me for one day.", "Come back whenever there's more."]
      - ["Better get on. Thanks!", "Any time."]
      - ["Someone's calling me, later!", "Until later, then."]
      - ["Cheers, talk soon.", "Looking forward to it."]
      - ["Putting the phone down now.", "Good idea. Take care."]
      - ["Good chat.", "It was. Look after yourself."]
      - ["Signing off before I think of anything else.", "It'll keep until next time."]
      - ["Ta. See you.", "See you."]
      - ["Done rambling now.", "Ramble again soon."]
    formal:
      - ["That is all for today. Thank you.", "You're welcome. Until next time."]
      - ["I must be getting on.", "Of course. Take care."]
      - ["Thank you for your time.", "It was a pleasure."]
      - ["I shall leave it there.", "Very well. Write whenever you like."]
      - ["Goodbye for now.", "Goodbye."]
      - ["You have been most helpful.", "I'm glad. All the best."]
      - ["Other duties are calling.", "Then I won't keep you."]
      - ["Until next time.", "Until then."]
      - ["Much obliged.", "Not at all."]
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
