# The large benchmark: many people, with short histories.
name: full
personas: 2000
months: [24, 36]
history_tokens: 32000
