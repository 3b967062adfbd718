# The large benchmark: about 100,000 sessions.
name: full
personas: 2000
months: [24, 36]
sessions: 50
