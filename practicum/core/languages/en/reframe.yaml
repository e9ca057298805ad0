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
    own_fault: Want to have a go first? Write a sentence that owns what you did, and is still fair to you. Or skip, and see mine.
    evidence: "{question} Tell me what you know, in a sentence. I will use it."
    belief: If the thought were true, what would it say about you? Put it in your own words.
    action: What is one small thing that you could do about this in the next few days? I will ask about it next time.
    choose: |
      Some other ways to see it:

      {options}

      Send a number to pick one, or "refine" for better ones. You can also write your own, say what is off ("more specific", "gentler", "that's not true, because…"), or ask "why".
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
    previous: Back
    stop: Stop
    refine: Refine further
    "off": Something is off
    own: Write my own
    mine: Keep mine
    why: How were they made?
    more specific: More specific
    gentler: Gentler
    evidence: Answer the question
    fits: That belief fits
    belief: It is another belief
    next: Plan one small step
    done: Done
    later: Not yet
    dropped: Let it go
  noted:
    evidence: Thank you. I will treat that as a fact.
    belief: 'I have put "{belief}" in your record. It is a belief, and not a fact about you.'
  step:
    kept: 'Your step: "{action}". I will ask about it at your next /reframe.'
    ask: 'Last time you planned this: "{action}". How did it go?'
    done: You did what you set out to do. It is marked in your journal.
    later: That is all right. A smaller version counts too, and I will ask again next time.
    dropped: That is your choice to make. I will not ask again.
    unknown: I cannot find that step. /journal lists your records.
  wait:
    analysing: Give me a moment to look at it…
    working: Writing some reframes…
    refining: Refining. You can still pick one of the last three by its number.
    round: Round {number} of at most {most} is done…
    first: |
      Here is a first one, while I write more:

      1. {text}
  cue: 'The words that show it: "{cue}"'
  yours: 'Or "mine" keeps yours: {text}'
  write_it: Go ahead and write it, starting from "I" or "my".
  say_what: 'Tell me what is off. For example: too cheerful, or: that''s not true, because she did see me'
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
  unchanged: The feeling went from {before} to {after}, so it has not eased yet. That is no failure, and doing something can help where thinking has not. You could plan one small step, try /ground for a minute, or tell someone you trust. If it stays this strong, a counsellor can help, and /crisis lists people you can talk to now.
  done: |
    "{chosen}"

    {change}This is record {number} in your private /journal.
  emotions: {anxious: anxious, sad: low, ashamed: ashamed, guilty: guilty, angry: angry, hurt: hurt, lonely: alone, overwhelmed: overwhelmed}
  analysis:
    trapped: Let's put the facts beside what you made of them.
    fair: I am not calling this a thinking trap, and it is still worth a look.
    fault: Part of this is true, and I will not argue with it. What you did is one thing, and the verdict on you is another.
    support: "• For it, what happened: {text}"
    no_support: "• For it: you have not named a fact behind it yet."
    view: "• What you made of it: {text}"
    against: "• Against it: {text}"
    belief: 'A guess at the belief underneath: "{text}" I keep it only if you send "fits".'
    question: 'Only you can know this: {text} To tell me, start with "fact:".'
    general: (This is a general line.)
    real: |
      I am sorry. This is no thinking trap: something painful really happened, and it makes sense to feel {emotion}. I will not argue with it. What can help is a kinder way to carry it.
  caution:
    plan: This thought seems to be about something that could harm you or someone else, and I cannot tell you that it is safe. Please talk to a doctor or someone you trust before you act on it. We can still look for a steadier way to put it.
    belief: I cannot tell you that this is really happening, however real it feels. Please tell a doctor or someone you trust about it. We can still look for a steadier way to put it.
    medical: This is a question for a doctor or pharmacist, and I cannot answer it. Please ask one before you change anything. We can still look for a steadier way to put it.
    own: I cannot score that one, because it may lean toward something unsafe. If it is about your health or anyone's safety, please talk to a doctor or someone you trust first.
    action: I cannot agree to that step, because it may be unsafe. Please talk to a doctor or someone you trust first. You can name another step, or skip.
  coaching:
    good: "That is a real reframe. Here is how I read it:"
    start: "That is a start. Here is how I read it:"
    caught: "Thank you for having a go. I don't think that it gets free of the first thought yet:"
    trap: "I read a trap in it too. {name}: {means}"
    unfounded: It seems to go against what you told me happened. A reframe holds up best when it keeps the facts.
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
    alternatives:
      name: Finds another view
      asks: Does it offer another explanation or outcome that is plausible?
      instruction: Add another possible explanation.
      tip: "One thing to try: add another explanation that could also be true."
    distortion:
      name: Steps out of the trap
      asks: Does it undo the distortion in the thought?
      instruction: Say plainly what this event does not prove.
      tip: "One thing to try: say what this one event does not prove."
    fairness:
      name: Is fair and kind to you
      asks: Is it kind and fair to the person, without empty cheer?
      instruction: Be kinder. Allow the feeling, as a good friend would.
      tip: "One thing to try: allow the feeling, in the words that you would use for a friend."
    flexibility:
      name: Leaves a way forward
      asks: Does it leave room for change, or for a next step?
      instruction: End with one small thing that I can do.
      tip: "One thing to try: end with one small thing that you can do next."
  stock:
    against: I do not have the whole picture yet.
    question: Is there anything that does not fit this thought?
    fault: What I did does not settle who I am, or what happens from here.
    amends: What have you done so far to put it right?
    owning:
      - I did this, and it is right that I take it seriously. It is one thing that I did and not all that I am, and I can look for a way to put it right.
      - I cannot undo what I did, or decide how others respond. I can own it plainly, and ask what would help to repair it.
      - Feeling bad about this shows that it matters to me. Punishing myself repairs nothing, and acting differently from now on can.
    reframes:
      - This is how it looks to me while I am upset. It may not be the whole story, and I can look again when I am calmer.
      - I would not judge a friend this harshly for the same thing. I can be as fair to myself, and take one small next step.
      - I can separate what happened from what I fear it means. One hard moment does not settle who I am or what comes next.
      - I am having a painful thought, and it is hard to carry. I do not know yet how much of it is true.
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
      against: But many things besides me played a part.
    mind_reading:
      name: Mind reading
      means: Being sure what others think without their having said it.
      against: But nobody has told me what they think.
    overgeneralization:
      name: Once means always
      means: Stretching one event into a rule about always, never or everyone.
      against: But one time is not every time.
    all_or_nothing:
      name: All or nothing
      means: Seeing only total success or total failure, with nothing between.
      against: But most things fall somewhere between perfect and ruined.
    emotional_reasoning:
      name: Feeling it makes it true
      means: Taking a strong feeling as proof of a fact.
      against: But a feeling is not evidence.
    labeling:
      name: Labelling
      means: Summing up a whole person with one harsh word.
      against: But one moment cannot sum up a whole person.
    magnification:
      name: Discounting the good
      means: Shrinking what went well, or blowing up what went badly.
      against: But the good part happened too, and it counts.
    mental_filter:
      name: Seeing only the bad
      means: Fixing on one bad detail until it hides the rest.
      against: But that detail was only one part of the whole.
    should_statements:
      name: Rigid shoulds
      means: Holding yourself or others to a rule that allows no exceptions.
      against: But that rule leaves no room for being human.
    fortune_telling:
      name: Fortune telling
      means: Treating a gloomy prediction as if it had already come true.
      against: But it has not happened yet, and I cannot see the future.
    catastrophizing:
      name: Expecting the worst
      means: Jumping to the worst outcome, and to being unable to cope with it.
      against: But the worst outcome is not the likeliest one.
    none:
      name: No trap
      means: A realistic thought, in proportion to what happened.
    real:
      name: Something real
      means: A fair response to something painful that happened.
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
    fields: {situation: Situation, thought: Thought, traps: Traps, belief: Underneath, evidence: Added facts, action: Small step, own: Your own, chosen: Reframe, feeling: Feeling (0-10)}
