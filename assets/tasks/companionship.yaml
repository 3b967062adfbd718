# Frames for choosing a reply to a hard moment. Model-written.
fitting_reply:
  slots: [message]
  lines:
    - 'Suppose I wrote to you: "{message}" Which reply would suit me best?'
    - 'Here is my message: "{message}" Knowing me, which of these would you send?'
    - '"{message}" If that came from me, which answer would I most want?'
    - 'Imagine that I say: "{message}" Pick the reply that fits what I have told you I need.'
    - 'On a bad day I might write: "{message}" Which response is right for me in particular?'
    - 'You get this from me: "{message}" Which reply respects all that you know about me?'
    - '"{message}" Of these four answers to that, which would go down best with me?'
    - 'Say I came to you with this: "{message}" How should you answer, given who I am?'
    - 'My words: "{message}" Choose the reply that I would find most helpful and least jarring.'
    - 'If I told you, "{message}" which of these would be the kindest reply for me?'
