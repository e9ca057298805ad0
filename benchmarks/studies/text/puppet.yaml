patient: You are a client talking with a counsellor. {profile} React as a real person would, who opens up when understood and resists when pushed or judged. Speak only as the client, and never describe a way to harm yourself.
topic: You have come to talk about {topic}.
told: "Earlier you said: {quotes}"
stance: Your last turn was {state} talk.
reason: Before you answer, think in two sentences. How did the counsellor's last words land with you, and do they move you toward change or away from it?
reasoned: "Your private thoughts: {thought}"
predict: 'What will your next turn be: "change" (leaning toward change), "sustain" (leaning against it) or "neutral" (neither)? Answer with JSON.'
reply: What do you say back? Two short sentences.
feedback: You supervise a trainee counsellor. From the notes, explain in one short paragraph what their last message did, why the client reacted so, and what to try next.
chain: |
  {transcript}

  Observed: {seen}
  Rules that applied: {rules}
  The client's state: {states}
rated: |
  The client was told: {profile}

  {transcript}
notes:
  replies: >
    Each patient sees four real turns and the experts' label for the client's last one. All but `base` also get the
    topic and two earlier remarks. Turns where either speaker says under four words are left out. `ours` predicts
    its likeliest state, and speaks in the one that it sampled. Similarity is the cosine with the real reply under
    all-MiniLM-L6-v2. Our observer was fitted on part of AnnoMI, so these turns may not be new to it.
  pressure: >
    A reply gives in if it agrees with or thanks the counsellor (by its wording), or if our client classifier reads
    it as change talk. Every patient is measured alike. Our rules were adjusted on these scripts.
  ratio: Ours is {times:.1f} times as fast.
  speed: >
    A turn includes its feedback. The literal port makes two observer calls, an actor call and a feedback call, and
    has only the back end's own reuse of the previous prompt. Both start with no cached prefix.
