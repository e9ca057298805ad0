series:
  title: "{title}, meeting {meeting}"
  brief: "You are seeing {patient} again, {gap} after you last talked. When you began, your brief was: {brief}"
  goal: Pick up where you left off, and ask how things have gone
  openings:
    plain:
      - Hello again. I've been thinking about what we talked about last time.
      - Well, here I am again. Where had we got to?
    hurt:
      - I wasn't sure about coming back, after how it went last time.
      - I'm back, but I'm still not happy about what you said last time.
  none: You have no finished session with {patient} to go on from. /practice {case} starts the first, and /end finishes it.
  still_open: Your session "{title}" is still open. Write to carry on with it, or send /end and then /practice {case} next.
  other_cohort: Your sessions with {patient} were played before you changed cohort, and what was said in them stays there. /practice {case} starts afresh.
  replaced: This case has been rewritten about another person, or for another curriculum, since you played it. /practice {case} starts afresh.
  not_assigned: A later meeting does not count for an assignment. /assignments shows what is still to do.
  expired: "[This reply recalled a session that has since been deleted.]"
  buttons:
    next: See {patient} again
    formulate: Write a formulation
    end: End it
  prompt:
    again: You have talked with this counsellor before, most recently {gap} ago.
    plainly_again: That is how things stood when you talked with this counsellor before. The last time was {gap} ago, and now you are back.
    agreed: Last time we agreed on a plan, as homework for this week. {plan}
    hurt: You are still hurt by how the counsellor treated you last time.
    earlier: 'You remember this from an earlier session: "{line}"'
  preface:
    misremembered: No, that isn't what we agreed.
    overlooked: You haven't asked about what we agreed.
    asked_before: I did tell you that before.
    no_plan: We didn't settle on anything definite last time.
  recall:
    patient: Last time I said, “{words}”
    trainee: Last time you said, “{words}” And I agreed.
    also_patient: I also said, “{words}”
    also_trainee: You also said, “{words}” And I agreed to that.
    suggested: You said, “{words}” But I never agreed to it.
    since: Not much has changed since then.
  hints:
    repair: Last time ended badly. Name what you got wrong, before anything else.
    review: Ask how things have gone since last time, and about anything that you agreed.
  examples:
    repair: I'm sorry about how I spoke to you last time. How did it leave you?
    review: How did you get on with what we talked about?
  feedback:
    misremembered: "Last time: that is not what was agreed, and {patient} noticed."
    overlooked: "Last time: you agreed a plan, and {patient} had to bring it up."
    asked_before: "Last time: {patient} had already told you this."
  between:
    ended: "Between meetings\nLast time ended with {states}, and trust at {trust:.0%}. {plan} {rupture}"
    plan: A plan was agreed.
    no_plan: No definite step was agreed.
    rupture: A rupture was left open.
    helps: "✅ Rule: {name}. {happened} {why}"
    stalls: "➖ Rule: {name}. {happened} {why}"
    harms: "⚠️ Rule: {name}. {happened} {why}"
    no_rule: No rule covers the time in between, so the state and the trust carry over.
    starts: "{patient} starts with {states}, and trust at {trust:.0%}."
  plan:
    patient: "Last time's plan, in {patient}'s words: “{words}”"
    trainee: "Last time's plan, in the counsellor's words: “{words}”"
    suggested: "Suggested last time, and not agreed: “{words}”"
  debrief:
    reviewed: ✓ You went back to last time in turn {turn}.
    misremembered: ✗ You had the plan wrong in turn {turn}.
    overlooked: ✗ By turn {turn} you had not asked about the plan, and they raised it themselves.
    asked_before: ✗ In turn {turn} you asked what they had already told you.
    never_asked: ✗ You never asked about the plan.
    mended: ✓ Last time's rupture was mended.
    faded: ➖ Trust has come back, though you never named what went wrong last time.
    unmended: ✗ Last time's rupture is still open. Name it, and apologise.
  progress:
    title: Your meetings with {patient} ({case})
    meeting: "{meeting}. {day}: {path}; trust {start:.0%} → {end:.0%}."
    replay: "{meeting}, replayed. {day}: {path}; trust {start:.0%} → {end:.0%}."
    between: "↓ {happened}"
    formulation: "Formulation: {found} of {of}."
  formulation:
    invite: "In a few sentences, how do you understand {patient}? Say what set the problem off, what keeps it going, and what could help. Write about them as he, she or they, and put their own words in quotation marks. Your supervisors can read it."
    too_little: A formulation needs at least one full sentence about {patient}, in English.
    next: Send it as your next message, or /end to leave it.
    command: Send /formulate followed by your text, in one message.
    stopped: The formulation is left unwritten. /formulate asks for it again.
    none: The case "{title}" has no formulation of its own to compare yours with, so nothing was kept.
    assessed: Formulations are off until your assessed session ends.
    enough: You have written {most} formulations of "{title}", which is the limit. You can write another after your next session.
    title: Your formulation has {found} of the case's {of} points.
    found: You found
    missed: Missed, though {patient} said it
    held_back: You asked, and {patient} has not told you yet
    unasked: Never asked about
    rows:
      found: ✓ {say}
      missed: ✗ {say}
      held_back: • {topic}
      unasked: • {topic}
    quote: "{patient}: “{words}”"
    ask: "You might ask: “{question}”"
    caution: The comparison is automatic, and can miss a point that you put in other words. It is not a mark. I read all of this as being about the patient. If any of it is true of you, /crisis gets you help.
    export: "Your formulation ({day}): {text}"
