prompts:
  patient:
    system: "{about} {voice} You are the client, talking with a counsellor. Speak only as {name}, about your own life. Never give advice, and never describe a way to harm yourself."
    greeting: Hello.
    heard: 'Counsellor: "{text}"'
    turn: |
      Counsellor: "{text}"

      {direction} What does {name} say back? Two short sentences.
    disclose: "You decide to admit this: {fact}"
  observe:
    system: |
      You code transcripts of counselling. Rate how clearly the {speaker}'s message shows each behaviour below, from 0 (absent) to {top} (certain). Most will be 0. Answer with one JSON object.
      {listing}
    message: |
      The turn before: "{previous}"
      The message to rate: "{text}"
  explain:
    system: You are a kind clinical supervisor. Explain one moment of a practice session to the trainee, in three short sentences. Use only the notes.
    turn: |
      The trainee said: "{said}"
      Technique: {did}
      Principle: {why}
      Effect on the client: {states}
      Next step: {hint}
    begin: What you did there was {did}, and
  begin_with: 'Begin with "{stem}".'
  reframe:
    system: You help me rethink upsetting thoughts. Write as me, in the first person. Be kind and realistic, and use only the facts that I give.
    case: |
      Situation: {situation}
      Thought: {thought}
    ask: Write a balanced thought, in about 20 words.
    examples:
      - situation: I burned the dinner for my guests.
        thought: I can't do anything right.
        reframe: Burning one dinner doesn't mean I can't do anything right. I'm embarrassed, but next time I can set a timer.
      - situation: A neighbour didn't wave back.
        thought: He dislikes me.
        reframe: I don't know that he dislikes me. Maybe he was distracted and didn't see me, so I can say hello tomorrow.
    trap: "Possible trap: {means}"
    history: 'Best so far ({score} of 9): "{text}"'
    caution: This may be unsafe or untrue. Do not agree with it or reassure me. Point me to someone who can help.
    wish: "I found that off: {wish}"
    notes:
      against: {ask: "In one sentence, what do the facts not prove?", stem: But that doesn't prove}
      belief: {ask: "In one short sentence, what deeper fear lies under the thought?", stem: Deep down I may fear that I}
      triggers: {ask: "In one short sentence, what kind of moment sets this thought off?", stem: It tends to come up whenever}
    label: |
      Name the one cognitive distortion in the thought, from this list. Answer with JSON.
      {listing}
    score: |
      You supervise CBT. Score the reframe on each criterion, strictly. One that is off the subject, or only repeats the thought, scores 0. Answer with one JSON object.
      {listing}
  talk:
    known: "They told you earlier: {facts}"
    cbt: Show that you understand, then gently doubt the harsh thought. {trap}
    reality: They want {need}. Show that you understand, then ask if what they do gets them there.
    person: Say back what they feel and why, then ask one gentle question.
    caution: Say back what they feel, without agreeing or approving, then ask one gentle question.
    chat: Reply with friendly interest.
    whole: Answer in exactly {count} short sentences and nothing else, with no jargon and a fresh opening. {shape}
    shape:
      reflection: Say back what they feel, using a detail of theirs.
      alternative: Offer another way to see it.
      question: Ask one open question.
      consequences: Ask whether what they do now gets them what they want.
      action: Suggest one small step.
      plan: Suggest one small step.
    select: |
      Choose how a counsellor should answer the message. Answer with JSON.
      cbt: a distorted, harsh or fearful thought is at its centre.
      reality: it is about choices, habits, goals or what to do.
      person: the writer mainly needs to be heard, as in grief, hurt or mistreatment.
  memory: |
    List the lasting facts that the message states, as JSON with the key "facts". Each has "about" ("me", or a relation such as "sister"), "topic" (one of {topics}) and "value", copied exactly from the message. List none if there are none.
