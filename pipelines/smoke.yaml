# The smallest release that uses every stage: for trying things out and for tests.
name: smoke
personas: 8
months: 24
history_tokens: 32000
