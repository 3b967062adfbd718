# Short lives told as single situations, 1,200 in all.
name: scenarios
personas: 120
scenarios: 10
months: 6
