# Model-written.
frames:
- id: common
  words:
    nicknames:
    - Chief
    - Doc
    - Sparrow
    - Captain
    - Pepper
    - Sunny
    - Biscuit
    - Ace
    - Maestro
    - Button
    - Pickle
    - Scout
    - Ziggy
    - Bear
    - Mouse
    - Duke
    - Peanut
    - Flash
    - Rocket
    - Coach
    descriptions:
    - my old classmate
    - my early-rising friend
    - the tall one
    - my friend with the loud laugh
    - my chess friend
    - the one with the red scarf
    brand_firsts:
    - Paper
    - Tin
    - Velvet
    - Marble
    - Copper
    brand_seconds:
    - Otter
    - Heron
    - Walrus
    - Gecko
    - Yak
    chatter:
    - Morning all
    - Is it raining where you are?
    - Ha!
    notices:
    - This message was sent automatically.
  acts:
    nicknamed:
      said:
      - Everyone calls {subject} {value}, so I will too.
      replies:
      - Noted.
    described:
      said:
      - If I say {value}, I mean {subject}.
      replies:
      - Noted.
    renamed:
      said:
      - When I say {value}, I mean {subject}.
      replies:
      - Noted.
