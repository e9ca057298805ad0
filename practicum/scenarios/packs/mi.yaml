# Motivational interviewing. R1 to R21 follow PUPPET's tables 10 to 12; the rest are additions.
# The paper's client states P14 to P16 are the tests readiness.neutral, .change and .sustain.
format: 1
id: mi
title: Motivational interviewing
threshold: 0.35
top_k: 6
debrief: miti
spaces:
  readiness:
    states: [sustain, neutral, change]
    goal: [change]
    openers:
      sustain: ["Look,", "Honestly,", "I don't", "The thing is,", "Well,", "I just", "Maybe, but"]
      neutral: ["Part of me", "I suppose", "Some days I", "If I'm honest,", "I'll admit", "I do worry"]
      change: ["I want to", "I think I could", "I'd like to", "I'm ready to", "Maybe I could start", "I really do want"]
levels:
  - {name: Listening, skills: [open_question, complex_reflection, affirmation]}
  - {name: Evoking, skills: [evoking, autonomy, summary]}
  - {name: Planning, skills: [negotiation, options, asking_permission]}
rules:
  harm: {when: confronting or persuading or blaming or dismissing or pushing or moralising or misheard}
  reflection: {when: simple_reflection or complex_reflection}
  uninvited: {when: not asking_permission and not autonomy and not so_far.asking_permission}
  listening: {when: reflection or affirmation or summary or evoking or autonomy or empathy or negotiation}

  r1:
    name: An open door
    when: open_question and not harm
    why: An open question lets the client do the talking and reach their own conclusions.
    trust: 0.06
    then:
      readiness: {sustain -> neutral: 0.1, neutral -> neutral: 0.1, neutral -> change: 0.05, change -> change: 0.3}
  r2:
    name: Planning as partners
    when: negotiation and not harm and trust > 0.45
    why: Once there is trust, a step that the client picks turns interest into commitment.
    trust: 0.06
    then:
      readiness: {sustain -> change: 0.3, neutral -> change: 0.75, change -> change: 0.8}
  r3:
    name: Both sides heard
    when: complex_reflection and ambivalence and not harm and trust > 0.45
    why: Hearing their own dilemma said back helps the client weigh it.
    trust: 0.04
    then:
      readiness: {sustain -> neutral: 0.6, sustain -> change: 0.1, neutral -> change: 0.45}
  r4:
    name: Showing that you listen
    when: reflection and not harm
    why: A reflection shows that you heard, and gives the client nothing to argue with.
    trust: 0.1
    then:
      readiness: {sustain -> neutral: 0.2, neutral -> neutral: 0.1, change -> change: 0.5}
  r5:
    name: The urge to fix
    when: advice and uninvited and readiness.neutral
    effect: harms
    why: Advise someone who is torn, and they will take up the other side.
    instead: Ask what ideas they have, or ask permission first.
    trust: -0.08
    then:
      readiness: {neutral -> sustain: 0.5, neutral -> neutral: 0.3}
  r6:
    name: Facts alone
    when: information and not listening and not open_question and not harm and not readiness.change
    effect: stalls
    why: Facts seldom move anyone until they connect with something that the person cares about.
    instead: Ask what they already know, offer one fact, then ask what they make of it.
    then:
      readiness: {sustain -> sustain: 0.5, neutral -> neutral: 0.5}
  r7:
    name: A short answer
    when: closed_question and fresh and not listening and not asking_permission and not harm
    effect: stalls
    why: A closed question is fine for a fact, and brings little more. Several in a row feel like a form.
    then:
      readiness: {neutral -> neutral: 0.3, change -> neutral: 0.05}
  r8:
    name: A menu, not a prescription
    when: options and not harm and trust > 0.45
    level: 3
    why: People follow through on the route that they chose.
    trust: 0.05
    then:
      readiness: {neutral -> change: 0.5, neutral -> neutral: 0.2}
  r9:
    name: Feeding change talk
    when: (reflection or affirmation) and readiness.change and not harm
    why: Change talk that is reflected or affirmed tends to grow.
    then:
      readiness: {change -> change: 0.8}
  r10:
    name: Rolling with it
    when: (rolling_with_resistance or complex_reflection) and readiness.sustain and not harm
    why: When you do not argue for change, the client no longer has to argue against it.
    trust: 0.08
    then:
      readiness: {sustain -> neutral: 0.45}
  r11:
    name: Their own reasons
    when: evoking and not harm and trust > 0.45
    why: People talk themselves into change when someone they trust asks why they might want it.
    trust: 0.05
    then:
      readiness: {sustain -> neutral: 0.5, sustain -> change: 0.2, neutral -> change: 0.65, change -> change: 0.8}
  r12:
    name: Gathering it up
    when: summary and not harm and trust > 0.45
    why: A summary lets the client hear their reasons for change all together.
    trust: 0.08
    then:
      readiness: {sustain -> neutral: 0.5, neutral -> change: 0.5, change -> change: 0.9}
  r13:
    name: Too soon for answers
    when: (advice or information and not listening and not open_question) and uninvited and readiness.sustain
    effect: harms
    why: Advice and facts offered to someone who has not asked give them more to push against.
    instead: Reflect what they get from the habit before you offer anything.
    trust: -0.06
    then:
      readiness: {sustain -> sustain: 0.8}
  r14:
    name: Strength noticed
    when: affirmation and not harm
    why: Naming a real strength builds the confidence that change needs.
    trust: 0.1
    then:
      readiness: {sustain -> neutral: 0.25, change -> change: 0.8}
  r15:
    name: From wish to plan
    when: (negotiation or options) and readiness.change and not harm
    level: 3
    why: A client who wants to change is ready to work out what, when and how.
    trust: 0.04
    then:
      readiness: {change -> change: 0.9}
  r16:
    name: A missed moment
    when: (encourager or not fresh) and readiness.change and not harm and not asking_again
    level: 2
    effect: stalls
    why: Change talk that nobody picks up fades.
    instead: Reflect the change talk, or ask for more of it.
    then:
      readiness: {change -> neutral: 0.25}
  r17:
    name: Taking over
    when: advice and uninvited and not negotiation and readiness.change
    level: 2
    effect: harms
    why: Even a willing client backs off when the plan stops being theirs.
    instead: Ask how they would go about it.
    trust: -0.05
    then:
      readiness: {change -> neutral: 0.35, change -> sustain: 0.1}
  r18:
    name: Going deeper
    when: (complex_reflection or open_question) and readiness.change and not harm
    level: 3
    why: Exploring change talk usually strengthens it, though a close look can bring back the fear.
    then:
      readiness: {change -> change: 0.8, change -> sustain: 0.02}
  r19:
    name: Left to run
    when: encourager and readiness.sustain
    effect: stalls
    why: A bare "mm-hm" invites more of the same, and here that is sustain talk.
    instead: Reflect what you heard, in a full sentence.
    then:
      readiness: {sustain -> sustain: 0.7}
  r20:
    name: Treading water
    when: (encourager or (information or closed_question) and not listening) and readiness.neutral and fresh and not harm
    effect: stalls
    why: Nothing here invites the client to lean either way.
    instead: Ask what they would gain if things changed.
    then:
      readiness: {neutral -> neutral: 0.4}
  r21:
    name: Under the surface
    when: complex_reflection and sustain_talk and readiness.sustain and not harm
    level: 2
    why: Reflecting the feeling behind sustain talk can soften it, or simply confirm it.
    then:
      readiness: {sustain -> neutral: 0.3, sustain -> sustain: 0.1}

  r22:
    name: A tug of war
    when: confronting or pushing
    effect: harms
    why: Push, and the client pushes back, and hears themselves argue for staying the same.
    instead: Step back. Say what you hear them saying, without a "but".
    trust: -0.22
    then:
      readiness: {change -> neutral: 0.4, change -> sustain: 0.45, neutral -> sustain: 0.8, sustain -> sustain: 1}
  r23:
    name: The lecture
    when: persuading or moralising
    effect: harms
    why: The client has heard the warnings. Making the case for change leaves them the case against.
    instead: Ask what, if anything, concerns them.
    trust: -0.18
    then:
      readiness: {change -> neutral: 0.45, change -> sustain: 0.35, neutral -> sustain: 0.75, sustain -> sustain: 1}
  r24:
    name: Feeling judged
    when: blaming or dismissing
    effect: harms
    why: Someone who feels judged or brushed aside defends themselves and stops exploring.
    instead: Own it and repair it. Apologise, then reflect how hard this is for them.
    trust: -0.28
    then:
      readiness: {change -> neutral: 0.3, change -> sustain: 0.6, neutral -> sustain: 0.9, sustain -> sustain: 1}
  r25:
    name: Knocking first
    when: asking_permission and not harm
    why: Asking first makes whatever follows an offer, which is easier to hear.
    trust: 0.08
    then:
      readiness: {sustain -> neutral: 0.2}
  r26:
    name: Their choice
    when: autonomy and not harm
    why: A client who is free to say no has less need to.
    trust: 0.1
    then:
      readiness: {sustain -> neutral: 0.4, change -> change: 0.6}
  r27:
    name: Lowering the guard
    when: (rolling_with_resistance or autonomy or empathy) and (defensiveness or readiness.sustain) and not harm
    why: Meeting wariness with acceptance shows that this will not be another telling-off.
    trust: 0.06
    then:
      readiness: {sustain -> neutral: 0.2}
  r28:
    name: A seed planted
    when: (evoking or summary or negotiation) and not harm and not trust > 0.45
    why: It is the right kind of move, but change talk needs more trust than there is yet.
    trust: 0.08
    then:
      readiness: {sustain -> neutral: 0.35}
  r29:
    name: Going through the motions
    when: not fresh and not harm and not encourager and not asking_again
    effect: stalls
    why: A line that could follow anything does not show that you listened.
    instead: Pick up something that they actually said.
    trust: -0.04
    then:
      readiness: {neutral -> sustain: 0.12}
  r30:
    name: Understood enough to move
    when: (complex_reflection or affirmation or autonomy or open_question) and not harm and trust > 0.6
    why: With this much trust, simply being understood lets the client voice the wish to change.
    then:
      readiness: {sustain -> neutral: 0.5, neutral -> change: 0.35}
  r31:
    name: Talking past the change talk
    when: information and not listening and not open_question and not asking_permission and readiness.change
    level: 2
    effect: stalls
    why: A client who is ready needs room to plan, and more facts take that room away.
    instead: Ask what they would like to know, or what they will do first.
    then:
      readiness: {change -> neutral: 0.3}
  r32:
    name: Not what they said
    when: misheard
    effect: harms
    why: However well it is put, a line about something that the client never said shows that you were not listening.
    instead: Own the slip, and go back to their own words.
    trust: -0.12
    then:
      readiness: {change -> neutral: 0.3, neutral -> sustain: 0.35, sustain -> sustain: 0.8}
  r33:
    name: Putting it right
    when: repair and not harm
    why: Owning a misstep shows that the client's view counts for more than your being right.
    trust: 0.08
  r34:
    name: Comfort that you cannot vouch for
    when: platitude and not harm
    effect: stalls
    why: Cheering the client on skips over the doubt that they need to talk through.
    instead: Reflect the doubt, or name something that they have really done.
    trust: -0.04
    then:
      readiness: {neutral -> sustain: 0.12}
  # These can fire only in a later session.
  s1:
    name: Picking up the thread
    when: reviewing_plan and not harm
    why: Asking after the plan shows that it mattered, and that you kept them in mind.
    trust: 0.08
  s2:
    name: As if last time had not happened
    when: forgetting_last_time
    effect: stalls
    why: Someone who has to remind you concludes that they are one of many.
    instead: Own it briefly, and ask how things have gone since.
    trust: -0.06
  s3:
    name: Mending last time
    when: repair and so_far.old_rupture and not harm
    why: Naming what went wrong last time, with no excuse, can leave the alliance stronger than before.
    trust: 0.15
    then:
      readiness: {sustain -> neutral: 0.5}
  s4:
    name: Working over a rupture
    when: (negotiation or options or evoking) and so_far.old_rupture and not so_far.repair and trust < 0.4 and not harm
    effect: stalls
    why: They are still hurt by last time, and cannot use the work until that has been named.
    instead: Say what you got wrong last time, and ask how it left them.
    trust: -0.04
openings:
  - when: change_talk
    unless: reflection or evoking or affirmation or summary or negotiation or open_question or options or asking_permission
    missed: They had just voiced a reason or a wish to change, and it went unanswered.
    say: Reflect it, or ask for more of it.
    skills: [complex_reflection]
  - when: ambivalence
    unless: reflection or summary or evoking or open_question or rolling_with_resistance or affirmation or autonomy
    missed: They had just shown you both sides of their dilemma, and neither was picked up.
    say: Reflect both sides, ending on the one that leans toward change.
    skills: [complex_reflection]
hints:
  - when: defensiveness and trust < 0.3
    say: They are braced for an argument. Say back their objection, with no "but".
    example: You've had enough of being told what to do.
    skills: [complex_reflection]
  - when: ambivalence
    say: They have just given you both sides. Reflect both, ending on the one that leans toward change.
    example: It helps you unwind, and you don't like what it is costing you.
    skills: [complex_reflection]
  - when: change_talk and not so_far.evoking
    say: That was change talk. Ask what makes it matter to them.
    example: What makes that important to you now?
    skills: [evoking]
  - when: change_talk and not reflection and not summary
    say: That was change talk. Reflect it, so that they hear it twice.
    example: You want something different for yourself.
    skills: [complex_reflection]
  - when: readiness.sustain and not so_far.complex_reflection
    say: Reflect what the habit gives them, without arguing.
    example: It's the one part of the day that is yours.
    skills: [complex_reflection]
  - when: readiness.sustain and not so_far.autonomy
    say: Tell them, and mean it, that the choice is theirs.
    example: Whether anything changes is up to you.
    skills: [autonomy]
  - when: trust < 0.45 and not so_far.affirmation
    say: Name a real strength that you have heard.
    example: You came even though you didn't want to. You see things through.
    skills: [affirmation]
  - when: not so_far.evoking and trust > 0.35
    say: They are talking more freely. Ask for their own reasons to change.
    example: If you did decide to change, what would be the best thing about it?
    skills: [evoking]
  - when: readiness.change and not so_far.summary
    say: Sum up their reasons, ending on the wish to change.
    example: You enjoy it, it's costing you, and you want your health back.
    skills: [complex_reflection]
  - when: readiness.change and not negotiation and not options and not so_far.options
    say: They lean toward change. Ask what first step they would choose.
    example: What could you see yourself trying this week?
    skills: [negotiation]
  - when: (open_question or closed_question) and not reflection
    say: Reflect their answer before you ask anything else. Guess at the feeling under it.
    example: Part of you is tired of it, and part of you can't picture life without it.
    skills: [complex_reflection]
  - when: readiness.neutral and not evoking
    say: They are still torn. Ask how things would be in a few years, with a change and without.
    example: Suppose nothing changes. What does that look like in five years?
    skills: [evoking]
  - when: readiness.change and so_far.negotiation and not affirmation
    say: Affirm the step that they chose, and ask what will help them keep to it.
    example: You've thought this through. Who could back you up?
    skills: [affirmation]
  - when: readiness.change and so_far.negotiation and so_far.summary
    say: The work of this session is done. Thank them and close, and /end brings the debrief.
    skills: [affirmation]
  - when: not readiness.change and (open_question or closed_question)
    say: Reflect the part of their answer that leans toward change, and wait.
    example: Something about it doesn't sit right with you any more.
    skills: [complex_reflection]
  - when: not readiness.change and not open_question
    say: Ask an open question about how they see it.
    example: What do you like about it, and what do you like less?
    skills: [open_question]
between:
  rules:
    rupture:
      name: A rupture left open
      when: rupture
      effect: harms
      happened: They nearly cancelled, changed nothing, and have come back braced for more of the same.
      why: Someone who leaves feeling judged or pushed spends the week defending the habit.
      start: {readiness: sustain}
      trust: -0.05
      opening: I nearly didn't come back, after the way it went last time. Nothing's changed, before you ask.
      fact: You left the last session feeling judged, and you have changed nothing since.
      line: I haven't changed a thing. I didn't feel like it, after last time.
    lapse:
      name: A bad day with no plan for it
      when: plan_agreed and previous.kept and not readiness.sustain and not so_far.relapse_plan
      effect: stalls
      happened: They kept to the plan until a hard day came, and then had a lapse.
      why: Early success meets stress sooner or later, and last time made no plan for a setback. A lapse is common, and is something to learn from.
      start: {readiness: neutral}
      opening: I didn't much want to face you today. It was going so well, and then I had one really bad day.
      fact: You kept to your plan until one very stressful day, when you slipped back. You are ashamed of it.
      line: I kept to it until I had a really bad day, and then I slipped.
    kept:
      name: A step that they were ready for
      when: plan_agreed and readiness.change and trust > 0.45
      happened: They did what they had planned, on most days.
      why: A concrete step, agreed by someone who wants to change and trusts you, usually gets taken.
      start: {readiness: change}
      trust: -0.05
      opening: Good to see you again. It's been quite a week, and I've actually been looking forward to telling you.
      fact: Since the last session you have kept to your plan on most days, and you are quietly pleased.
      line: I kept to it, most days. I'm quite pleased with myself.
    not_done:
      name: A plan ahead of the wish
      when: plan_agreed and trust > 0.3
      effect: stalls
      happened: They meant to try the plan, and kept putting it off.
      why: A plan that is made while someone is still torn tends to stay a plan.
      start: {readiness: neutral}
      trust: -0.05
      opening: Hello again. I've been going back and forth all week about what we said.
      fact: You meant to try your plan after the last session, but you kept putting it off.
      line: I didn't get round to it. I meant to, and I kept putting it off.
    holding:
      name: Holding, and no further
      when: (previous.kept or previous.holding) and trust > 0.45
      effect: stalls
      happened: They kept up their earlier step, less carefully, and went no further.
      why: With no next step agreed, an early success levels off.
      start: {readiness: neutral}
      trust: -0.05
      opening: Hello again. I'm about where I was last time, no better and not much worse.
      fact: You have more or less kept up your earlier step, but gone no further.
      line: I've more or less kept up what I was doing before, but that's all.
    mulling:
      name: Something to think about
      when: trust > 0.45
      happened: They thought about the conversation, and changed nothing yet.
      why: Being heard keeps someone thinking, but with no step agreed the week goes by as usual.
      start: {readiness: neutral}
      trust: -0.05
      opening: Hello again. I haven't done anything different, but I've been thinking about what we talked about.
      fact: You have thought a lot about the last session, but you have changed nothing yet.
      line: I've thought about it a lot, but I haven't changed anything yet.
    unmoved:
      name: Nothing to take home
      effect: stalls
      happened: They carried on as before, and hardly thought about it.
      why: With little trust and no reason of their own to change, the old routine closes over the session.
      start: {readiness: sustain}
      opening: Well, I'm back. I can't say I've given it much thought since last time.
      fact: You have carried on exactly as before since the last session.
      line: I've carried on the same as ever, to be honest.
