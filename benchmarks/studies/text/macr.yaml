system: You are a CBT therapist who helps people rethink upsetting thoughts. Be kind and realistic, and invent no facts.
case: |
  Situation: {situation}
  Thought: {thought}
reframe: Rewrite the thought as a balanced one, in the first person, in about 25 words. Give only that.
label: "Reframe:"
diagnose: >
  Work through this with one sentence a step: which part is fact and which is interpretation; what speaks for the
  thought and against it; what belief lies under it; and which cognitive distortion it shows. End with a line that
  starts "Reframe:" and gives a balanced thought in the first person, in about 25 words.
steps:
  - Briefly, which part of this is fact, and which is the person's interpretation?
  - Briefly, what speaks for the thought, and what against it?
  - Briefly, what belief lies under the thought, how does it make them feel, and what sets it off?
  - "Name the cognitive distortion from this list, and say briefly why.\n{listing}"
supervisor: You supervise CBT. Say briefly how a reframe could be made better.
review: |
  {case}
  Reframe: {text}
history: 'An earlier reframe scored {score:.2f}: "{text}" The supervisor said: {advice}'
score: |
  You supervise therapy. Score the reframe from 0 to {top} on each criterion, strictly. One that is off the subject, or only repeats the thought, scores 0. Answer with one JSON object.
  {listing}
rubrics:
  socratic:
    evidence: {asks: "Does it rest on what happened?", instruction: "Say what actually happened, and no more than that."}
    alternatives: {asks: "Does it offer another plausible explanation?", instruction: Add another possible explanation.}
    distortion: {asks: "Does it undo the distortion in the thought?", instruction: Say plainly what this event does not prove.}
    fairness: {asks: "Is it kind and fair, without empty cheer?", instruction: "Be kinder. Allow the feeling, as a good friend would."}
    flexibility: {asks: "Does it leave room for a next step?", instruction: End with one small thing that I can do.}
  abcde:
    event: {asks: "Does it state the activating event plainly?", instruction: "Name the event that set this off, without judging it."}
    belief: {asks: "Does it recognise the rigid belief as a belief?", instruction: Name what I told myself about the event.}
    consequence: {asks: "Does it link that belief to a feeling or an action?", instruction: Say how that belief makes me feel or act.}
    dispute: {asks: "Does it challenge the belief by logic or evidence?", instruction: Say why that belief does not follow.}
    effect: {asks: "Does it reach a more flexible belief?", instruction: End with a more flexible belief that I can hold.}
  cost-benefit:
    benefit: {asks: "Does it admit what the thought does for the person?", instruction: Admit what this thought is trying to do for me.}
    cost: {asks: "Does it name what holding the thought costs?", instruction: Say what holding on to this thought costs me.}
    balance: {asks: "Does it weigh the two fairly?", instruction: Say whether the thought is worth its cost.}
    replacement: {asks: "Does it offer a thought that serves them better?", instruction: End with a thought that would serve me better.}
rated: |
  {case}
  A practitioner's reframe: {reference}
setup: "Rounds: at most {method.rounds}. Candidates: {method.candidates}. Weights: {method.weights}. {overrides}"
timed: "Rounds of the literal port that are timed: {rounds}."
notes:
  quality: >
    A round's row holds the best reframe so far, and a loop that stopped early keeps its last. Similarity is the cosine
    with the nearest practitioner under all-MiniLM-L6-v2, the encoder that the objective also uses (against the
    case). Repeating the case's words raises every measure, so compare with the unchanged thought.
  rubrics: >
    Under `socratic`, `abcde` and `cost-benefit` the model itself rates each candidate on that rubric, and the
    winner's weakest criterion gives the next instruction. All three keep the product's approaches.
    Compare them with each other, since `loop` scores with the trained classifier.
  ratios: >
    Case by case, our first reframe is shown {first} times sooner than the end of the port's first round, and our
    loop ends {whole} times sooner than the port's. Both times include the analysis.
  speed: >
    A calculated time is the timed analysis plus every round at the timed rounds' mean. That favours the port, whose
    prompts grow each round. Ours may stop early at a plateau, and the port never does.
