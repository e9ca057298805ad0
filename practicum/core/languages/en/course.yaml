course:
  row: /practice {case} – {title} ({details})
  due: due {day}
  level: level {level}
  assessed: assessed
  practice: practice
  to_do: Assigned to you
  done: Done
  none: You have no assignments. /practice shows every case.
  assigned: |
    {by} has set you a case:
    {row}

    /assignments lists your work.
  drill:
    heading: Assigned drills
    row: "/drill {skill} – {title} ({done} of {passes} passed, due {day})"
    assigned: |
      {by} has set you a drill:
      {row}

      /assignments lists your work.
  nudge: |
    A reminder from {by}: you have not started this yet.
    {row}
  counts_for: This session is for your assignment, due {day}. /end hands it in.
  comment: |
    {by}, your supervisor, on "{said}":

    {text}
  marked: |
    {by} has marked your session "{title}": {mark}

    {remark}
  remarked: |
    {by} has written about your session "{title}":

    {remark}
  score: "• {name}: {points} of {top}. {comment}"
  rubric: "It is marked on:"
  criterion: "• {name} (out of {top}). {guide}"
  which: "More than one assignment uses this case. Which is it for?"
  not_open: That assignment has been handed in, is over, or was withdrawn. /assignments lists your work, and /practice {case} starts the case again.
  changed: |
    {by} has changed an assignment. It is now:
    {row}
  extended: |
    {by} has changed your due date:
    {row}
  closed: '{by} has closed your session "{title}", so it counts as handed in. /debrief shows how it went.'
  reopened: '{by} has given your session "{title}" back to you. /practice {case} carries on from where you stopped, and /end hands it in again.'
  set_aside: |
    {by} has set your attempt aside, so that you can start again:
    {row}
  code: Your trainee code is {code}. Supervisors see it beside your name.
  removed: A supervisor has removed you from {cohort}. /export and /delete still work.
  console:
    link: |
      This link signs you in to the console once, within {minutes} minutes. Do not pass it on.
      {link}
    unknown: The console is for supervisors. If you are one, sign in with a link from your administrator, and connect this chat under Account.
    bad_code: That code is wrong, used or out of date. The console's Account page gives a new one.
    connected: This chat is now connected to {name}. /console sends you a sign-in link at any time.
    not_running: The console has not been started yet. `practicum console` starts it.
  export:
    comment: "{by} commented: {text}"
    correction: "{by} corrected the labels to: {moves}"
    mark: "{by} marked this session: {mark}. {remark}"
    views: "## Who has looked at your records"
    view: "{day}: {by}, {what}"
