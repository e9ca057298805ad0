reframe:
  in_view: 'Your thought: "{thought}"'
  ask:
    situation: |
      Let's take one upsetting thought and look at it again. It takes about five minutes, and stays private. You can type back, skip or stop at any step.

      What happened? Just the facts, in a sentence or two.
    thought: What went through your mind? Write the thought as it came to you.
    before: How strong is the feeling that comes with it, from 0 (none) to 10 (the strongest)?
    traps: |
      I may be wrong, but I read this thinking trap in it:
      {traps}

      Does that fit? Yes or no.
    traps_two: |
      I may be wrong, but I read these thinking traps in it:
      {traps}

      Do they fit? Yes, no, or the number of the one that does.
    own: Want to have a go first? Write a fairer way to put it, one that you could really believe. Or skip, and see mine.
    own_real: Want to have a go first? Write what you would say to a good friend in your place, but say it to yourself. Or skip, and see mine.
    choose: |
      Some other ways to see it:

      {options}

      Send a number to pick one, or "refine" for better ones. You can also write your own, say what is off ("off: too cheerful"), or ask "why".
    after: |
      Your reframe: "{chosen}"

      Read it slowly, once more. How strong is the feeling now, from 0 to 10?
    survey: "Optional, {number} of 4. From 1 (not at all) to 4 (very), {item}"
  survey:
    - how believable is your reframe?
    - how much relief does it give?
    - how easy will it be to remember?
    - how much will it help you cope next time?
  buttons:
    "yes": Yes, that fits
    "no": "No"
    skip: Skip
    back: Back
    stop: Stop
    refine: Refine further
    "off": Something is off
    own: Write my own
    mine: Keep mine
    why: How were they made?
  wait:
    analysing: Give me a moment to look at it…
    working: Writing some reframes…
    refining: Refining. You can still pick one of the last three by its number.
    round: Round {number} of at most {most} is done…
    draft: Writing some reframes… {count} so far.
  cue: '{means} The clue is "{cue}".'
  yours: 'Or "mine" keeps yours: {text}'
  write_it: Go ahead and write it, starting from "I" or "my".
  say_what: 'Tell me what is off, starting with "off". For example: off: too cheerful'
  no_better: I could not improve on these.
  no_more: That is as far as I can take it. Pick one, or write your own, which often works best.
  not_open: No reframing is open. /reframe starts one.
  too_long: Please keep it under {limit:,} characters. One moment and one thought work best.
  need_thought: I need the thought itself to go on. What did you say to yourself? Or type stop.
  need_number: Please send a number from {low} to {high}, or skip.
  need_yes_or_no: Does it fit? Please send yes or no. You know your own mind best.
  need_choice: Send the number of the one that you like, "refine", or a reframe of your own.
  stopped: Stopped. /reframe starts again whenever you like.
  stopped_kept: Stopped. What you wrote so far is in your private /journal.
  eased: The feeling went from {before} to {after}.
  unchanged: The feeling went from {before} to {after}. Feelings often lag behind thoughts, and that is no failure.
  done: |
    "{chosen}"

    {change}This is record {number} in your private /journal.
  emotions: {anxious: anxious, sad: low, ashamed: ashamed, guilty: guilty, angry: angry, hurt: hurt, lonely: alone, overwhelmed: overwhelmed}
  analysis:
    fact: "What happened: {situation}"
    trapped: |
      {fact}What you made of it: {thought}
      A thought like that can leave you feeling {emotion}.

      In your own voice, it might go like this. Keep only what fits.
      • Underneath: {belief}
      • Triggers: {triggers}
      • For: {support}
      • Against: {against}
    fair: |
      I am not calling this a thinking trap. It can still leave you feeling {emotion}, so it is worth a look.

      In your own voice, it might go like this. Keep only what fits.
      • For: {support}
      • Against: {against}
    real: |
      I am sorry. This is no thinking trap: something painful really happened, and it makes sense to feel {emotion}. I will not argue with it. What can help is a kinder way to carry it.
  caution:
    plan: This thought seems to be about something that could harm you or someone else, and I cannot tell you that it is safe. Please talk to a doctor or someone you trust before you act on it. We can still look for a steadier way to put it.
    belief: I cannot tell you that this is really happening, however real it feels. Please tell a doctor or someone you trust about it. We can still look for a steadier way to put it.
    medical: This is a question for a doctor or pharmacist, and I cannot answer it. Please ask one before you change anything. We can still look for a steadier way to put it.
    own: I cannot score that one, because it may lean toward something unsafe. If it is about your health or anyone's safety, please talk to a doctor or someone you trust first.
  coaching:
    whole: |
      Good, you tried it yourself. Here is how I read it:
      {marks}

      {tip}
    complete: It has everything that I look for. If you believe it, keep it.
  history:
    none: There are no rounds to show yet.
    wish: 'You said: "{wish}"'
    round: |
      Round {number}: the best of {count} scored {total:.2f}.
      "{text}"
      {marks}
      Next instruction: {instruction}
  accept: This really happened and it hurts. Do not argue with it. Be gentle, and allow the feeling.
  criteria:
    evidence:
      name: Sticks to the facts
      asks: Does it rest on what happened, without adding or denying anything?
      instruction: Say what actually happened, and no more than that.
      tip: "One thing to try: name what actually happened, as a camera would have seen it."
      stems: [All I really know is that, I don't know for sure]
    alternatives:
      name: Finds another view
      asks: Does it offer another explanation or outcome that is plausible?
      instruction: Add another possible explanation.
      tip: "One thing to try: add another explanation that could also be true."
      stems: [It could also be that, There may be other reasons]
    distortion:
      name: Steps out of the trap
      asks: Does it undo the distortion in the thought?
      instruction: Say plainly what this event does not prove.
      tip: "One thing to try: say what this one event does not prove."
      stems: [That doesn't mean, This one moment doesn't]
    fairness:
      name: Is fair and kind to you
      asks: Is it kind and fair to the person, without empty cheer?
      instruction: Be kinder. Allow the feeling, as a good friend would.
      tip: "One thing to try: allow the feeling, in the words that you would use for a friend."
      stems: [It's okay to feel, I can be kind to myself]
    flexibility:
      name: Leaves a way forward
      asks: Does it leave room for change, or for a next step?
      instruction: End with one small thing that I can do.
      tip: "One thing to try: end with one small thing that you can do next."
      stems: [I can, Next time I could]
  stems: [This doesn't mean, It makes sense that I feel, Even though, I feel, It's hard that, I can]
  stock:
    support: 'One thing is a fact: "{situation}". The rest is my reading of it.'
    no_support: It feels true, though I have not named a fact behind it yet.
    against: I do not have the whole picture yet.
    belief: Deep down I may fear that I cannot cope.
    triggers: It tends to come up when things are out of my hands.
    reframes:
      - This is how it looks to me while I am upset. It may not be the whole story, and I can look again when I am calmer.
      - I would not judge a friend this harshly for the same thing. I can be as fair to myself, and take one small next step.
      - I can separate what happened from what I fear it means. One hard moment does not settle who I am or what comes next.
    cautious:
      - I do not have to act on this thought. Before I do anything, I can talk it over with a doctor or someone I trust.
      - Feeling sure of something does not make it safe or true. I can ask someone who is able to help me check.
      - This is too much to weigh up alone. Asking for help today is a way of looking after myself.
    accepting:
      - This hurts because it matters. I do not have to talk myself out of the feeling, and I can be gentle with myself today.
      - What happened was real, and so is my pain. I can take it one day at a time, and let someone be there for me.
      - I cannot change what happened. I can still choose how I look after myself now, and there is no deadline for feeling better.
  traps:
    personalization:
      name: Taking all the blame
      means: Holding yourself responsible for something that had many causes.
      cues: "my fault|because of me|if (?:only )?i had(?:n't)?|i caused|blame|i must have|i ruined"
      against: But many things besides me played a part.
      belief: Deep down I may believe that it is my job to keep everything right.
      stems: [Not everything is in my control, Many things could explain why, I'm not the only reason]
    mind_reading:
      name: Mind reading
      means: Being sure what others think without their having said it.
      cues: "(?:must|probably|all) thinks?|thinks? (?:i'm|i am|that)|hates? me|(?:doesn't|don't) (?:like|care|want)|mad at me"
      against: But nobody has told me what they think.
      belief: Deep down I may believe that people will reject me.
      stems: [I don't actually know why, There could be many reasons why, I can't read minds]
    overgeneralization:
      name: Once means always
      means: Stretching one event into a rule about always, never or everyone.
      cues: "always|never|every time|everyone|everybody|nobody|no one|nothing|everything"
      against: But one time is not every time.
      belief: Deep down I may believe that things never go right for me.
      stems: [This was one, Just because, One bad experience doesn't mean]
    all_or_nothing:
      name: All or nothing
      means: Seeing only total success or total failure, with nothing between.
      cues: "perfect(?:ly)?|completely|totally|either|no point|pointless|ruined|at all|might as well"
      against: But most things fall somewhere between perfect and ruined.
      belief: Deep down I may believe that only perfect is good enough.
      stems: [It doesn't have to be perfect, One setback doesn't, Just because]
    emotional_reasoning:
      name: Feeling it makes it true
      means: Taking a strong feeling as proof of a fact.
      cues: "i feel (?:like|so|that)|feels? like|i feel"
      against: But a feeling is not evidence.
      belief: Deep down I may believe that my worst feelings tell the truth.
      stems: [Feeling this way doesn't make it true, I feel, Just because I feel]
    labeling:
      name: Labelling
      means: Summing up a whole person with one harsh word.
      cues: "failure|loser|idiot|stupid|useless|worthless|terrible|awful|bad \\w+|lazy|incompetent|boring|ugly"
      against: But one moment cannot sum up a whole person.
      belief: Deep down I may believe that my mistakes are who I am.
      stems: [One moment doesn't make, Just because, One mistake doesn't mean]
    magnification:
      name: Discounting the good
      means: Shrinking what went well, or blowing up what went badly.
      cues: "just luck|only because|doesn't count|anyone could|just being (?:nice|polite)|fluke|no big deal"
      against: But the good part happened too, and it counts.
      belief: Deep down I may believe that I do not deserve credit.
      stems: [It still counts that, I can give myself credit for, Even if]
    mental_filter:
      name: Seeing only the bad
      means: Fixing on one bad detail until it hides the rest.
      cues: "all i can think|only|can't stop thinking|the whole|ruined"
      against: But that detail was only one part of the whole.
      belief: Deep down I may believe that one flaw spoils everything.
      stems: [That was only one part of, One detail doesn't, When I look at the whole]
    should_statements:
      name: Rigid shoulds
      means: Holding yourself or others to a rule that allows no exceptions.
      cues: "should(?:n't)?(?: have)?|must|have to|ought to|supposed to"
      against: But that rule leaves no room for being human.
      belief: Deep down I may believe that I am acceptable only when I meet every standard.
      stems: [I would have liked, It's human to, There's no rule that says]
    fortune_telling:
      name: Fortune telling
      means: Treating a gloomy prediction as if it had already come true.
      cues: "(?:will|'ll) never|going to|gonna|won't|will"
      against: But it has not happened yet, and I cannot see the future.
      belief: Deep down I may believe that hoping is not safe.
      stems: [I can't know yet, Just because, I'm worried about]
    catastrophizing:
      name: Expecting the worst
      means: Jumping to the worst outcome, and to being unable to cope with it.
      cues: "ruined|disaster|is over|what if|end up|never recover|lose everything|fired|the worst"
      against: But the worst outcome is not the likeliest one.
      belief: Deep down I may believe that I could not cope if things went wrong.
      stems: [The worst outcome isn't the most likely, Just because, I'm worried about]
    none:
      name: No trap
      means: A realistic thought, in proportion to what happened.
      stems: [It's understandable that I, Just because, I can't control]
    real:
      name: Something real
      means: A fair response to something painful that happened.
      stems: [It makes sense that I feel, It hurts that, It's okay to feel, I can be gentle with myself, I'm allowed to, What happened was hard]
  journal:
    title: Your journal. Only you can see it, apart from any record that you share.
    empty: Your journal is empty. /reframe starts a record.
    row: '{number}. {day}: "{thought}"'
    is_shared: (shared)
    pattern: "Recurring: {name}, in {times} of {count} records."
    relief: On average, the feeling went from {before:.1f} to {after:.1f}.
    usage: /journal 3 opens record 3. /journal share 3, unshare 3 and delete 3 act on it, and /journal export sends a file.
    exported: Here is your journal.
    confirm: This deletes all {count} records for good. Send "yes" to delete them.
    emptied: Your journal is deleted.
    deleted: Record {number} is deleted.
    shared: Your cohort's supervisors can now read record {number}, with your name and every round. /journal unshare {number} takes that back.
    unshared: Record {number} is private again.
    cannot_share: Only a finished record can be shared, and only if you are in a cohort.
    heading: Reframe {number} ({day})
    fields: {situation: Situation, thought: Thought, traps: Traps, belief: Underneath, own: Your own, chosen: Reframe, feeling: Feeling (0-10)}
