review:
  short: "A short transcript (counsellor turns: {count}), so one misread turn can move the score a lot."
  left_out: "Left out, as neither counsellor nor client: {names}."
  doubts:
    mistyped: "Read as a turn, but may be a mistyped speaker's label or part of a cover sheet: {places}."
    unlabelled: "Has no speaker's name, and was read as more of the turn above: {places}."
    run_together: "Split where another speaker's label stands in mid-line: {places}."
    unowned: "May be speech, but has no speaker's name, and was set aside: {places}."
  set_aside:
    listed: "Set aside as not speech:"
    counted: "Set aside as not speech: {pieces} of text, which --turns shows."
  progress: "Coded {done:,} of {total:,} turns"
  whole: |
    Score: {score:.0f} of 100 (automatic, for the style of motivational interviewing; not a mark)
    Counsellor: {counsellors}, {turns}, {share:.0%} of the words
    Client: {clients}

    {summary}
