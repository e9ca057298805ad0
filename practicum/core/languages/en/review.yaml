review:
  short: "A short transcript (counsellor turns: {count}), so one misread turn can move the score a lot."
  left_out: "Left out, as neither counsellor nor client: {names}."
  whole: |
    Score: {score:.0f} of 100 (automatic, for the style of motivational interviewing; not a mark)
    Counsellor: {counsellors}, {turns} turns, {share:.0%} of the words

    {summary}
