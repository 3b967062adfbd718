# The default benchmark.
name: standard
personas: 200
months: 24
sessions: 40
