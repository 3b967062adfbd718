# Model-written words for the synthetic catalogue. A title is "The <first> <word of its genre>".
first: [Last, Silent, Borrowed, Northern, Second, Paper, Crooked, Midnight, Lucky, Forgotten, Salt, Glass, Restless, Little]
genres:
  action: [Convoy, Pursuit, Ambush, Courier, Siege, Getaway]
  animation: [Otter, Kite, Teapot, Dragonfly, Snowman, Tugboat]
  comedy: [Wedding, Landlord, Reunion, Picnic, Intern, Talent Show]
  documentary: [Reef, Harvest, Railway, Glacier, Archive, Migration]
  drama: [Inheritance, Orchard, Winter, Daughter, Verdict, Letter]
  horror: [Cellar, Lodger, Marsh, Ritual, Attic, Lullaby]
  romance: [Summer, Waltz, Postcard, Promise, Balcony, Ferry]
  sci-fi: [Orbit, Colony, Signal, Android, Comet, Horizon]
minutes: [5, 8, 12, 22, 25, 45, 50, 95]
prices: [0, 0, 0, 0, 1.99, 3.99, 7.99]
