# Two people over ten years: far more than any prompt holds.
name: decade
personas: 2
months: 120
history_tokens: 10000000
