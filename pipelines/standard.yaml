# The default benchmark.
name: standard
personas: 200
months: 24
history_tokens: 128000
