affairs:
  - id: money.loans_to_a_friend
    frame: lending
    titles: ["{person}"]
    every: 9
    lasts: [400, 900]
    amounts: [1, 6]
    adds: [the gas cylinder, a bus ticket, school shoes, a phone repair, the water bill, cough medicine, a new tyre, a wedding present]
    opening: [["{affair} keeps borrowing from me. Will you keep the count? Whatever I lend goes on, whatever comes back comes off.", "I will. Tell me where it stands to begin with."]]
  - id: home.food_shopping
    frame: spending
    titles: [my food shopping]
    every: 3
    depends_on: [city]
    senders: ["{brand} Grocers | the big shop", "{brand} Minimart | the corner place"]
    opening: [["I want to keep track of {affair}. I'll pass on receipts, and tell you when I pay cash.", "Good. Tell me about refunds too."]]
    asks: [what did my food shopping come to]
    categories:
      - {name: fruit, items: {"Bananas 1kg | the bananas": 0.12, "Oranges net | the oranges": 0.2, "Papaya | the papaya": 0.2, "Grapes 500g | the grapes": 0.25}}
      - {name: alcoholic drinks, items: {"Malbec 75cl | the bottle of Malbec": 0.7, "Lager 4x330ml | the lager": 0.45, "Dry gin 35cl | the gin": 0.9}}
      - {name: cleaning products, items: {"Bleach 1L | the bleach": 0.12, "Dish liquid | the washing-up liquid": 0.14, "Scouring pads | the scourers": 0.1}}
  - id: health.running
    frame: measure
    titles: [my running log | the mileage book]
    every: 5
    amounts: [3, 12]
    unit: km | km
    decimals: 1
    senders: ["{brand} Tracker"]
    says: ["I ran {amount}", "I got through {amount} at a jog"]
    asks: [how far did I run]
    opening: [["Help me keep {affair}. Some runs come from the app and some I'll just tell you.", "Happy to."]]
  - id: work.lunch_counter
    frame: orders
    titles: ["{brand} Canteen | the lunch place"]
    every: 4
    choices: [the lentil soup, the egg sandwich, the fried rice, the bean salad, the noodles]
    asks: ["what do you order for me at {affair}"]
    opening: [["I've started getting lunch at {affair}. I'll tell you what I have.", "Go on."]]
  - id: social.birthday_dinner
    frame: guests
    titles: ["{person}'s birthday dinner | the big dinner"]
    every: 4
    lasts: [150, 240]
    asks: ["who is coming to {affair}"]
    opening: [["I'm doing the guest list for {affair}.", "Tell me as the answers come in."]]
  - id: home.storage
    frame: chain
    titles: [my storage boxes]
    every: 6
    opening: [["I can never find anything. Help me keep track of {affair}.", "Tell me what goes where."]]
    links:
      - subjects: [the drill | the noisy thing, the photo album, the spare kettle, the tape measure, the winter scarf, the old radio]
        says: ["{subject} is in {value}"]
        swaps: ["{subject} and {value} have changed boxes with each other"]
        copies: ["{subject} is in the same box as {value}"]
      - subjects: [the blue crate | the cracked one, the tin trunk, the shoebox, the wicker basket]
        says: ["{subject} lives in {value}"]
        swaps: ["{subject} and {value} have traded rooms"]
        copies: ["{subject} is in the same room as {value}"]
    ends: [the kitchen, the bedroom, the hallway, the back room, the washroom, the porch]
    asks: ["which room is {subject} in"]
    asked_then: ["which room was {subject} in"]
    requests: ["Remind me tonight to fetch {subject} from {value}."]
  - id: health.gym
    frame: arrangement
    titles: [my gym]
    every: 12
    depends_on: [city]
    opening: [["Keep some notes on {affair} for me.", "Of course."]]
    anchor: {id: gym, values: ["{brand} Fitness"], says: ["I train at {value}"], asks: [which gym do I use], asked_then: [which gym did I use], requests: ["Find me the way to {value}."]}
    particulars:
      - {id: locker, values: ["{number}"], says: ["my gym locker is number {value}"], asks: [what is my gym locker's number], asked_then: [what was my gym locker's number], requests: ["Write a label for my gym locker, number {value}."]}
      - {id: trainer, values: ["{teacher}"], says: ["my trainer at the gym is {value}"], asks: [who is my trainer at the gym], asked_then: [who was my trainer at the gym], requests: ["Draft a thank-you to my gym trainer, {value}."]}
      - {id: towel, lapses: false, values: [green, orange, purple, white, grey, red], says: ["the towel I take to the gym is {value}"], asks: [what colour is my own gym towel], asked_then: [what colour was my gym towel], requests: ["Write a lost notice for my {value} gym towel."]}
      - {id: studio, values: [North Hall, the Loft, Studio B, the Annexe, the Basement, Garden Room], says: ["my gym class meets in {value}"], asks: [which room does my gym class meet in], asked_then: [which room did my gym class meet in], requests: ["Tell my friend that my gym class is in {value}."]}
  - id: health.dentist
    frame: appointments
    titles: [my dentist | the tooth doctor]
    every: 8
    senders: ["{brand} Dental"]
    purposes: [the filling, the scale and polish, the X-ray, the crown fitting, the gum check, the mould for the guard]
    asks: ["when do I next see {affair}"]
    opening: [["I have a run of work coming with {affair}, and they forever move things.", "I'll keep the dates."]]
  - id: travel.seats
    frame: instructions
    titles: [my coach bookings]
    every: 20
    choices: [an aisle seat, a window seat, the front row, the back row]
    asks: [which seat do you book]
    opening: [["I want to give you standing orders for {affair}.", "Go ahead."]]
    conditions:
      - {id: night, says: ["I travel overnight", "the trip runs through the night"], case: the coach leaves at eleven at night and gets in at dawn}
      - {id: luggage, says: [I have heavy luggage], case: I'm hauling two big suitcases}
      - {id: work, says: [the trip is for work], case: my employer is sending me}
  - id: social.supper_club
    frame: availability
    titles: [our supper club]
    every: 6
    asks: [which day and dish should I pick]
    opening: [["I organise {affair}. Keep track of who can't do which day and who can't eat what.", "I will."]]
    options: {peanuts: [peanut stew], eggs: [an omelette], fish: [grilled sardines], mushrooms: [mushroom soup], cheese: [a cheese pie]}
