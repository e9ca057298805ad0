drill:
  welcome: In a drill, a made-up client says one thing and you answer as their counsellor. You get feedback, a second try if you need it, and then a good answer. Your supervisors see your level, tries and passes in each skill, never your words.
  menu: Pick a skill, or send /drill alone for your weakest.
  unknown: There is no drill called "{name}". Pick one of these, or send /drill alone for your weakest.
  none: No drill is open. /drill starts one.
  picked:
    weakest: "Your role-plays and drills point to this skill: {title}."
    due: "It is time to go over this skill again: {title}."
    new: "Here is a skill that you have not drilled yet: {title}."
    early: "Nothing is due today. The next skill to come round is this one: {title}."
  content_note: "Content note: {note} You can skip it at any point, and nobody is told. If it touches something of your own, /pause steps out and /crisis finds help."
  skipped: Skipped. I will not pick a drill with a content note for you again until you ask for one by name.
  brief: |
    {title}
    {task}

    A good answer:
    {criteria}
  statement: |
    {title}, level {level} of {top}
    {who}:

    "{says}"

    What do you say?
  own_words: Is in your own words
  passed: That passes.
  not_yet: Not yet.
  try_again: "Try again: type another answer to the same statement."
  example: |
    One good answer:
    "{answer}"
  not_counted: You have seen a good answer to this one, so that try is not counted. /drill {id} gives the next.
  too_long: That answer has {length:,} characters, and a drill takes {limit}. Say it in a sentence or two. It has not cost you a try.
  assignment:
    going: "Your assignment: {done} of {passes} passed."
    done: That completes your assignment in this skill.
  level:
    up: Three in a row at the first try, so you move up to level {n}.
    down: These are hard. The next ones will be at level {n}.
  read:
    as: I read "{quote}" as {move}.
    missing: '{name}: I did not find this in "{quote}".'
    adrift: I could not tell that you were answering this person in particular.
  codes:
    open_question: an open question
    closed_question: a closed question
    reflection: a reflection
    support: sympathy or encouragement
    information: giving information
    advice: giving advice
    confrontation: confronting them
  borrowed:
    parroted: That is nearly word for word what they said. Show that you understood by finding other words for it.
    example: That is very close to an example that you have seen. Say it your own way.
    earlier: You gave that answer to another client. Keep what works, and add something that this person said.
    stock: That could follow anything that any client said. Build it from something that this person told you.
  ended: That is all for now. Each skill comes round again after a few days, sooner if it was hard.
  progress: Your drills
  row:
    new: /drill {id} – {title}
    begun: "/drill {id} – {title}: level {level}, {passes} of {rounds} passed, due {due}"
    now: now
  buttons:
    from_debrief: "Drill: {skill}"
    begin: Begin
    example: Show a good answer
    skip: Skip
    next: Next statement
    another: Another skill
    end: Finish
  reminders:
    start: Remind me
    stop: Stop reminders
    are_off: Reminders are off. With /reminders on, I write here when a skill is due again, at most once a day.
    are_on: Reminders are on. /reminders off stops them.
    started: I will write here when a skill is due again, at most once a day. /reminders off stops that.
    stopped: Reminders are off.
    due: One of your skills is due for practice. /drill takes a couple of minutes, and /reminders off stops these messages.
    last: One of your skills is still due for practice. I will not remind you again until after your next /drill.
  export:
    title: "## Drills"
    attempt: |
      {day}, {skill}
      Client: {says}
      You: {said}
      {feedback}
    reminders: You asked for reminders.
