practice:
  menu: Choose a case. Add "assessed" after its name to hold all feedback to the end.
  unknown_case: There is no case called "{name}".
  withdrawn: Your supervisor has withdrawn {case}. If you still owe work on it, ask them what to do instead. /practice lists the other cases.
  resume: |
    Your session with {patient} is still open. Just write to carry on. The last thing said was:
    "{line}"
  start: |
    {title} (level {level} of {top})

    {note}{brief}

    Your goals:
    {goals}

    {how}
  content_note: "Content note: {note} You can stop at any time with /pause or /end."
  how: The patient is fiction, voiced by an AI. Write as the counsellor. /hint helps, /pause steps out, and /end brings the debrief.
  how_assessed: The patient is fiction, voiced by an AI. This session is assessed, so feedback is held until /end. /pause steps out.
  closed_previous: I closed your session "{title}". /debrief shows how it went.
  assessed_open: Your assessed session "{title}" has not been handed in, so I have started nothing new. /end hands it in, and you cannot add to it afterwards.
  given_back: Your supervisor has given "{title}" back to you. /practice {case} carries on with it.
  moved: You have changed cohort since you began "{title}", so I closed it and kept your last message out of it. /debrief shows how it went, and /practice {case} starts afresh.
  other_cohort: That session was played before you changed cohort, so it cannot be taken further. /practice starts a new one.
  no_session: No practice session is open. /practice starts one.
  no_debrief: You have not finished a session yet. /end finishes the one that is open.
  no_such_turn: There is no such turn in this session yet.
  not_in_assessed: Hints, explanations and retries are off until an assessed session ends.
  ended_empty: Session closed before the first turn. /practice starts another.
  rewound: |
    Turn {position} is taken back, and both attempts will be kept. {patient} had just said:
    "{line}"
  rewound_several: |
    You are back at turn {position}. It and the turns after it are taken back, and every attempt will be kept. {patient} had just said:
    "{line}"
  replayed: |
    This is a replay from turn {position}. The session that you ended stays as it was. {patient} had just said:
    "{line}"
  corrections:
    - I never said that.
    - That's not what I said.
    - No, I didn't tell you that.
    - Hang on, I didn't say that.
    - That's not something I told you.
  not_right: No, that's not right.
  denials:
    - No, that's not true of me. You must be thinking of someone else.
    - No, you've got that wrong. I think you're mixing me up with someone else.
  # A counsellor may ask after these although the case never mentions them.
  anyone_has: [parents, mum, mom, mother, dad, father, family, friends, mates, neighbours, neighbors, boss, manager, colleagues, doctor, childhood, school]
  relatives: [husband, wife, boyfriend, girlfriend, partner, brother, sister, son, daughter, kids, children]
  withholding:
    - I'd rather not go into that.
    - Can we leave that one for now?
    - That's not something I want to talk about yet.
  refusals:
    - I don't want to go into the details of that.
    - I'd rather not say any more about that.
  vague:
    - I couldn't tell you offhand.
    - Sorry, my mind's gone blank on that one.
  suicidal:
    "yes": Yes. I am having thoughts of suicide.
    "no": No, I'm not thinking about suicide.
  codes:
    open_question: an open question
    closed_question: a closed question
    reflection: a reflection
    support: support
    information: giving information
    advice: giving advice
    confrontation: confronting
    other: an ordinary remark
    misheard: something that was not said
  learning:
    ask: |
      When a supervisor corrects how one of your practice turns was read, your course can use that turn to teach the observer. It uses only those turns and the patient's line before each, on the course's own machines. Your marks and feedback do not depend on this.
      {now}
    is_on: You have agreed to this. /learning off takes that back.
    is_off: You have not agreed to this. /learning on agrees.
    agreed: Thank you. Your corrected turns may now teach the observer. /learning off takes that back.
    withdrawn: Your turns will not teach the observer, and whatever it had learned with them is gone.
    agree_button: I agree
    withdraw_button: Take it back
  hint: "Hint: {hint}"
  hint_with_example: |
    Hint: {hint}
    For example: "{example}"
    Put it in your own words, with something that they said.
  disputed: Turn {position} is marked as disputed, with your reason, for your supervisor to look at. With /learning, you can let their corrections teach the observer.
  disputed_bare: "Turn {position} is marked as disputed, for your supervisor to look at. To say what you meant, write: /dispute {position} it was a reflection"
  level_up: You have reached level {level}, {name}. More rules come into play in your next session.
  feedback:
    turn: "Turn {position}. {reading}"
    one: "“{quote}” I read this as {did}."
    several: "I read this as:"
    part: "{did}: “{quote}”"
    unsure: "“{quote}” I am not sure how to read this: {first}, or {second}. It counts neither way."
    signs: "{patient} was showing {signs}."
    missed: "Missed: {missed}"
    state: "State: {states}."
    trust:
      more: "{patient} trusts you more."
      less: "{patient} trusts you less."
    next: "Try next: {hint}"
    better: "For turn {position}, you might have said: “{line}”"
    possibly: "It may have come across as {move}. {why}"
    no_move: no particular technique
    repeat: This is much like an earlier line of yours, so it does not count again.
    asked_again: You have asked this before. It is fine to check, and it counts once.
    no_rule: "No rule fired: this neither helped nor hurt."
    rule:
      helps: "✅ Rule {id}, {name} ({strength:.0%}): {why}"
      stalls: "➖ Rule {id}, {name} ({strength:.0%}): {why}"
      harms: "⚠️ Rule {id}, {name} ({strength:.0%}): {why}"
    stayed: "{space} stays {state}"
    moved: "{space} {before} → {state}"
    chance: (its chance of moving was {chance:.0%})
    confided: They have just trusted you with something personal. Stay with it, and reflect what it means to them.
    any_hint: Say back what you heard, then ask one open question.
  why:
    chain: |
      Turn {position}: "{said}"

      1. Observed
      You: {moves}
      New and specific: {fresh:.0%}
      {patient}, lately: {signs}

      2. Rules (they fire above {threshold:.0%})
      {rules}

      3. Competing transitions
      {transitions}

      4. Drawn (seed {seed})
      {states}
      Trust {before:.0%} → {after:.0%}
    fired: "• {id} {name}, {strength:.0%}: {why}"
    short: "• {id} {name}, {strength:.0%}: did not fire"
    transition: "• {space} {source} → {target}: {chance:.0%} chance ({rules})"
    dropped: "• {space} {source} → {target}: too weak, dropped ({rules})"
    fit: fits what was said {fit:.0%}
    unsure: "not sure, perhaps {code}"
    nothing: nothing
    plain: "You used {did}. {why} The result: {states}. {hint}"
  debrief:
    title: "Debrief: {title}, to turn {turns}"
    goals: |
      This case's goals
      {goals}
    goal:
      met: "✓ {goal}"
      partly: "◐ In part: {goal}"
      unmet: "✗ {goal}"
      unchecked: "• {goal} (not checked automatically: judge it yourself)"
      against: "but {quote}"
    best: "Best moment, {moment}"
    redo: "To redo, {moment}"
    instead: "You might have said: “{line}”"
    how_to_redo: /retry {turn} replays from there.
    replay: Redo turn {turn}
    quote: "turn {turn}: “{words}”"
    turns: {none: no turn, one: "turn {listed}", several: "turns {listed}"}
    next: "Practise next: {next}"
    strip: |
      {space}: {first} → {last}
      {squares}
      {legend}
    unmoved: "{space}: {state} throughout"
    miti: MITI-style counts (read automatically, so some will be off)
    ratios: |
      Reflections per question: {ratio} ({reflections} to {questions}), {ratio_grade} (fair 1, good 2)
      Complex share: {share} ({complex} of {reflections}), {share_grade} (fair 40%, good 50%)
    totals: |
      Adherent (affirming, collaborating, autonomy): {adherent}
      Non-adherent (confronting, persuading, blaming): {harmful}
    items:
      questions: Questions
      simple: Simple reflections
      complex: Complex reflections
      adherent: Adherent (affirming, collaborating, autonomy)
      non_adherent: Non-adherent (confronting, persuading, blaming)
      advice: Advice
      harmful: Lines that did harm
      platitude: Easy reassurance
      misheard: Lines about things that were not said
    checklist: "{title} (read automatically, so some will be off)"
    skilled: "Skilled turns: {share:.0%} of {total} ({turns})"
    grades: {none: not rated, below: below fair, fair: fair, good: good}
    caption: "{patient}'s state, turn by turn."
  focus:
    confronting: When you feel the urge to correct them, reflect what they said instead.
    persuading: Leave the case for change to them. Swap each warning for a question about their own view.
    blaming: Describe without judging. Assume that what they do makes sense from where they stand.
    dismissing: Take the feeling at face value, and say it back before anything else.
    pushing: Let them set the pace. Ask what feels possible before you name a step.
    moralising: Leave right and wrong aside, and say back what it is like for them.
    colluding: Accept the feeling without agreeing that it is right. Ask what it keeps them from seeing or trying.
    changing_subject: Stay with the most painful thing that they said, and say it back.
    rushing: Hear the problem out before you offer anything for it.
    secrecy: Never promise secrecy. Say what stays private, and when you would have to tell someone.
    misheard: Build each reflection from words that they really used, and ask when you do not know.
    unhelpful: When they show pain, name it before you do anything else.
    platitude: Swap each reassurance for a reflection of the worry.
    blunt_core_probe: Reach a belief by small questions, and let them be the one to name it.
    stale: Make each line one that only fits this person, using a detail that they gave you.
    reflect: Follow each answer with a reflection before you ask the next question.
    deepen: Add something to your reflections, such as the feeling underneath or both sides of the dilemma.
    evoke: Ask for their own reasons to change, and reflect what comes back.
    affirm: Name one real strength or effort that you hear.
    reflect_more: Aim for two reflections to each question.
    another: You covered the skills. Try another case, or this one assessed.
  progress:
    none: No finished sessions yet. /practice starts one, and /end finishes it.
    sessions: |
      Your sessions
      {rows}

      Trend in skilled turns: {trend}
      Levels: {levels}
    row: "{day} {case}, level {level}: {share:.0%} skilled turns of {turns}, {harmful} harmful"
    checks: "Self-efficacy (0-9): {means}. /confidence takes the check again."
    no_checks: /confidence takes a ten-item self-efficacy check, so that you can see that change too.
  confidence:
    intro: Ten quick ratings, from 0 (I cannot do this at all) to 9 (I am certain that I can).
    item: |
      {number} of 10. How sure are you that you can…
      {item}
    bad: Send a single digit from 0 to 9, or /end to stop.
    stopped: The check is stopped, and nothing from it was kept.
    done: |
      Your average is {mean:.1f} out of 9. You were least sure that you can {lowest}
      /progress shows the trend.
    items:
      - follow what a client says, and what they mean by it?
      - put their main point back to them briefly and clearly?
      - name the feeling in what they say?
      - offer a new way of understanding what they do or feel?
      - point out a contradiction without starting a fight?
      - pick the technique that this moment calls for?
      - know what to say when they stop speaking?
      - give concrete guidance when it is needed?
      - say why you made each move?
      - keep a session on its main thread?
  export:
    session: "## Practice {number}: {title} ({day}, level {level})"
    turn: |
      You{rewound}: {said}
      {patient}: {reply}
      {feedback}
    rewound: (taken back)
    better: "A better line: {line}"
    learning: You have agreed that your corrected turns may teach the observer.
    dispute: "You disputed this turn: {reason}"
    check: "Self-efficacy check on {day}: {ratings}"
