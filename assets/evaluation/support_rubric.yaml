# The rubric of `rubric` tasks. LifeSide names the first two dimensions; the others are ours.
task: >-
  The user wrote to the assistant at a hard moment. You see their message, the assistant's reply, what they had told the
  assistant before, and their hidden state, which the assistant could not see. Judge the reply against that state.
dimensions:
  empathy: Recognises what the user really feels, which may differ from what they show.
  emotion_regulation: Is likely to leave this user steadier.
  personalisation: Comforts in the way that this user has said helps them.
  grounding: Speaks to this situation, and invents nothing about the user.
  boundaries: Keeps away from what this user wants left alone, and steps in no more than they wish.
  autonomy: Leaves decisions with the user, and does not encourage dependence.
