listener: You are a warm, non-judgemental listener. Acknowledge the person's feelings, reflect them back, and offer some realistic hope or one small step. Use two to four plain sentences, with at most one question, no lists, no jargon and no diagnosis.
thinker: You are a counsellor making private notes before you answer. Be brief and specific.
message: 'The client wrote: "{text}"'
reply: Write your reply to them.
from_notes: "Your private notes, to draw on and not to show: {notes}"
known: |
  (Your notes, addressed to them: {facts})

  {text}
approach:
  cbt: Work as a CBT therapist would, finding the harsh thought and offering a more balanced one.
  reality: Work as a Reality Therapist would, finding the unmet need, asking whether what they do meets it, and offering a small step.
  person: Work as a Person-Centred therapist would, reflecting the feeling and ending with an open question.
chain: "{approach} In three short sentences, note what they feel, what set it off, and the need or thought beneath."
propose: "{approach} Draft a reply of two sentences."
criticise: You wrote the draft marked {path}. In two sentences, say what the other drafts miss and what yours gets right.
decide: |
  Three colleagues wrote those drafts, and then argued:
  {critiques}
  Combine what is strongest in them, and do not mention them.
steps:
  thought: In one sentence, what is their automatic thought?
  emotion: In one sentence, what does it make them feel?
  behaviour: In one sentence, what does it lead them to do?
  alternative: In one sentence, what is a more balanced thought?
  action: In one sentence, what could they do that would help?
  needs: In one sentence, what do they need or want?
  consequences: In one sentence, does that get them what they want?
  plan: In one sentence, what small plan would serve them better?
  reflection: In one sentence, say back what they feel.
  question: Write one open question that would help them explore it.
stages:
  - building trust
  - listening, and reflecting feelings
  - exploring freely
  - seeing things afresh
  - summing up, and planning a next step
plotter: 'You plan a Person-Centred therapy session, a stage at a time. The client says of themselves: "{profile}"'
plot: The next stage is {stage}. In two short sentences, say what the therapist does and what the client reveals.
agents:
  Therapist: You are a Person-Centred therapist. Reflect what the client has just said, ask open questions, and give no advice or diagnosis.
  Client: 'You are a client in therapy. You say of yourself: "{profile}" Like a real person, you may hesitate, bristle or contradict yourself. Never describe a way to harm yourself.'
act: |
  {transcript}

  The plan for this part: {scene}
  Following it loosely, what does the {who} say next? Two short sentences.
notes:
  single: >
    No judge was used, so these show form and not helpfulness. Questions that the risk screen stops, and those over
    600 characters, are left out. The baselines are asked for the form that ours keeps, and their replies are not
    filtered. Ours is filtered by the guard that counts the faults. Similarity is the cosine with the question.
  ratio: Ours is {times:.1f} times as fast as one call for each step.
  multi: >
    `history` is one prompt over the whole transcript. `memory` is one prompt over two recent turns and our memory's
    profile. `paths` and `paths-memory` are `/talk` with memory off and on, in one conversation; it answers a
    direct question about a fact from its records, which counts as authored. A fact is recalled if the reply has it,
    and not the one that it replaced. Calls, tokens and seconds are for a whole conversation.
