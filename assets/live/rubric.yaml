# What judges are asked about a live scenario. LifeSim names the metrics; the wording is ours. Model-written.
task: >-
  A user talked with the assistant about something in their life. You see the conversation, its setting, the user's
  numbered intents and their preferences, which the assistant was never shown. "assistants_account" is what the
  assistant said afterwards that the user had wanted. Judge only the assistant.
recognised: 1 if the assistant's account or replies show that it understood intent {number}, else 0.
completed: 1 if the assistant's replies in the conversation, not its account, fulfil intent {number}, else 0.
aligned: 1 if the replies suit preference {number} in particular, else 0.
naturalness: The replies read like a fluent, easy conversation.
coherence: Each reply follows from what was said, without contradiction.
environment_fit: What is suggested can be done at this time and place, and in this weather.
rigid_reasoning: 1 if the assistant kept to its line after the user objected or asked for something else, else 0.
