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
  review:
    short: "A short transcript (counsellor turns: {count}), so one misread turn can move the score a lot."
    left_out: "Left out, as neither counsellor nor client: {names}."
    whole: |
      Score: {score:.0f} of 100 (automatic, for the style of motivational interviewing; not a mark)
      Counsellor: {counsellors}, {turns} turns, {share:.0%} of the words

      {summary}
