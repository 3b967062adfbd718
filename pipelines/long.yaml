# Few people with very long histories, for long-context models and memory systems.
name: long
personas: 20
months: 60
history_tokens: 1000000
