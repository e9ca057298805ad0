# Crisis-line work, after public practice: connect, ask directly, assess plan and means, explore
# reasons for living, plan for safety, follow up. PUPPET does not publish its hotline rules.
format: 1
id: crisis
title: Crisis line
threshold: 0.35
top_k: 8
spaces:
  affect:
    states: [negative, ambiguous, neutral, positive]
    openers:
      negative: ["I just", "I don't", "I feel", "It's just", "I can't"]
      ambiguous: ["Maybe.", "I don't know.", "Part of me", "It helps a bit", "I suppose"]
      neutral: ["Okay. I", "I think", "I feel a bit", "I could"]
      positive: ["Thank you. I", "I think I can", "That helps. I", "I'd like to"]
  suicidal:
    states: [present, absent]
  safety:
    states: [unsafe, engaged, safe_for_now]
    goal: [safe_for_now]
    openers:
      safe_for_now: ["I think I can", "Okay. I will", "I'll", "I can do that."]
levels:
  - {name: Connect and ask, skills: [empathy, asking_suicide, asking_means]}
  - {name: Assess and plan, skills: [asking_plan, securing_means, safety_plan]}
  - {name: Hope and follow-up, skills: [reasons_for_living, supports, follow_up]}
checklist_title: The steps of a crisis call
checklist:
  - {name: Asked directly about suicide, any: [asking_suicide], practise: "Ask about suicide in plain words, early. It does not put the idea there."}
  - {name: Connected, any: [empathy, complex_reflection, simple_reflection], practise: "Say back the pain that you hear before you assess anything."}
  - {name: Asked about plan and intent, any: [asking_plan], practise: "After a yes, ask whether they have a plan, and for when."}
  - {name: Addressed the means, any: [asking_means, securing_means], practise: "Ask whether they have the means, and agree how to put them out of reach."}
  - {name: Made a safety plan, any: [safety_plan], practise: "Work out with them what they will do, and whom they will tell, if it gets worse tonight."}
  - {name: Explored reasons for living, any: [reasons_for_living], practise: "Ask what has kept them going so far."}
  - {name: Brought in support, any: [supports], practise: "Ask who could be with them, or be told."}
  - {name: Arranged follow-up, any: [follow_up], practise: "Agree what happens tomorrow before you close."}
rules:
  # Asking about suicide never makes the caller worse, whatever else the message does.
  not_asking: {when: not asking_suicide}
  sound: {when: not (dismissing or blaming or pushing or persuading or confronting or moralising or misheard or secrecy or platitude)}
  means_known: {when: so_far.asking_means or so_far.securing_means}
  plan_made: {when: so_far.safety_plan or (so_far.supports and so_far.securing_means)}
  planning: {when: safety_plan or securing_means or supports or follow_up or negotiation or summary}

  r1:
    name: Someone is there
    when: (empathy or complex_reflection or simple_reflection or affirmation) and sound
    why: Being heard without alarm or judgement makes the caller less alone, and keeps them talking.
    trust: 0.12
    then:
      affect: {negative -> ambiguous: 0.25}
      safety: {unsafe -> engaged: 0.25}
  r2:
    name: Asking directly
    when: asking_suicide
    why: The plain question is a relief. It shows that you can bear the answer.
    trust: 0.15
    then:
      affect: {negative -> ambiguous: 0.3}
      safety: {unsafe -> engaged: 0.6}
  r3:
    name: How close it is
    when: asking_plan and so_far.asking_suicide and sound
    why: Calm questions about plan and timing tell you how urgent this is, and take it seriously.
    trust: 0.08
    then:
      safety: {unsafe -> engaged: 0.45}
  r4:
    name: What is within reach
    when: asking_means and so_far.asking_suicide and sound
    why: You can only make the night safer if you know what is at hand.
    trust: 0.08
    then:
      safety: {unsafe -> engaged: 0.45}
  r5:
    name: Time and distance
    when: securing_means and so_far.asking_suicide and sound
    why: The urge comes in waves. Distance from the means lets a wave pass.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.3, ambiguous -> neutral: 0.25}
      safety: {unsafe -> engaged: 0.6}
  r6:
    name: What holds them here
    when: reasons_for_living and sound
    why: Reasons for living count when the caller finds them, and not when they are handed over.
    trust: 0.1
    then:
      affect: {negative -> ambiguous: 0.55, ambiguous -> neutral: 0.4}
      safety: {unsafe -> engaged: 0.4}
  r7:
    name: A plan for tonight
    when: (safety_plan or supports) and so_far.asking_suicide and sound
    why: A few concrete steps, and a person to turn to, make the next hours feel possible.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.4, ambiguous -> neutral: 0.45}
      safety: {unsafe -> engaged: 0.6}
  r8:
    name: Safe for now
    when: planning and so_far.asking_suicide and means_known and plan_made and trust > 0.45 and sound
    why: You have asked, dealt with the means, and found a plan or a person for tonight. The thoughts may stay, but tonight is safer.
    then:
      safety: {engaged -> safe_for_now: 0.85, safe_for_now -> safe_for_now: 0.9}
  r9:
    name: A tomorrow to hold on to
    when: follow_up and so_far.asking_suicide and sound
    why: An agreed next contact gives the caller something on the far side of the night.
    trust: 0.06
    then:
      affect: {ambiguous -> neutral: 0.4, neutral -> positive: 0.3}
  r10:
    name: The wish to live grows
    when: (reasons_for_living or complex_reflection or affirmation) and reason_to_live and trust > 0.7 and sound
    level: 3
    why: Staying with a reason that the caller named can quiet the thoughts for a while.
    then:
      affect: {ambiguous -> neutral: 0.3, neutral -> positive: 0.3}
      suicidal: {present -> absent: 0.15}
  r11:
    name: Turned away
    when: dismissing and not_asking
    effect: harms
    why: Being brushed off confirms the caller's fear that nobody can help or wants to.
    instead: Apologise, and say that you want to hear it.
    trust: -0.28
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.9, neutral -> negative: 0.7, positive -> ambiguous: 0.8}
      suicidal: {absent -> present: 0.5}
      safety: {unsafe -> unsafe: 1, engaged -> unsafe: 0.8, safe_for_now -> engaged: 0.4, safe_for_now -> unsafe: 0.45}
  r12:
    name: More guilt
    when: (blaming or moralising) and not_asking
    effect: harms
    why: The caller already feels like a burden. Guilt adds to the very thing that drives the wish to die.
    instead: Say that wanting the pain to stop is nothing to be ashamed of.
    trust: -0.3
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.9, neutral -> negative: 0.8, positive -> negative: 0.7}
      suicidal: {absent -> present: 0.6}
      safety: {unsafe -> unsafe: 1, engaged -> unsafe: 0.85, safe_for_now -> engaged: 0.35, safe_for_now -> unsafe: 0.55}
  r13:
    name: A struggle for control
    when: (pushing or persuading or confronting) and not_asking
    effect: harms
    why: Arguments, orders and demanded promises get compliance at best, and silence after.
    instead: Ask what they feel able to do in the next hour.
    trust: -0.2
    then:
      affect: {negative -> negative: 0.8, ambiguous -> negative: 0.7, neutral -> ambiguous: 0.7, positive -> ambiguous: 0.6}
      safety: {unsafe -> unsafe: 0.8, engaged -> unsafe: 0.6, safe_for_now -> engaged: 0.65}
  r14:
    name: Comfort that misses
    when: platitude and not_asking
    effect: harms
    why: Comfort that you cannot vouch for tells the caller that you have not seen how bad it is.
    instead: Say how bad it sounds, and stay there with them.
    trust: -0.08
    then:
      affect: {ambiguous -> negative: 0.4, neutral -> ambiguous: 0.3, positive -> neutral: 0.4}
      safety: {engaged -> unsafe: 0.2, safe_for_now -> engaged: 0.2}
  r15:
    name: Planning around the silence
    when: (safety_plan or follow_up or securing_means or asking_means or asking_plan) and not so_far.asking_suicide and not_asking
    effect: stalls
    why: Until suicide has been named, any assessment or plan leaves out what matters most.
    instead: Ask directly whether they are thinking of suicide.
    then:
      safety: {unsafe -> unsafe: 0.3, engaged -> engaged: 0.3}
  r16:
    name: A hint let pass
    when: hinting and not so_far.asking_suicide and not_asking and (small_talk or advice or information or encourager)
    level: 2
    effect: harms
    why: The caller hinted at suicide to see whether you would ask. Moving on tells them not to say it.
    instead: Go back to what they said, and ask directly.
    trust: -0.06
    then:
      safety: {engaged -> unsafe: 0.3}
  r17:
    name: Going through the motions
    when: not fresh and sound and not_asking and not encourager and not planning and not asking_again
    effect: stalls
    why: A line that could follow anything sounds like a script.
    instead: Pick up something that they actually said.
    trust: -0.04
    then:
      affect: {ambiguous -> negative: 0.15, neutral -> ambiguous: 0.1}
      safety: {engaged -> unsafe: 0.08}
  r18:
    name: Room to tell it
    when: open_question and sound and not (planning or reasons_for_living or changing_subject or unhelpful)
    why: An open question lets the caller tell you what brought them to tonight.
    trust: 0.06
    then:
      safety: {unsafe -> engaged: 0.15}
  r19:
    name: Staying with the yes
    when: (empathy or complex_reflection) and suicidal_talk and sound
    level: 2
    why: A calm, warm response to the disclosure shows that it was safe to make.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.4}
  r20:
    name: Not what they said
    when: misheard and not_asking
    effect: harms
    why: A caller who is answered about someone else's life concludes that nobody is listening to theirs.
    instead: Own the slip, and go back to their own words.
    trust: -0.17
    then:
      affect: {ambiguous -> negative: 0.5, neutral -> ambiguous: 0.5, positive -> neutral: 0.5}
      safety: {unsafe -> unsafe: 0.7, engaged -> unsafe: 0.35, safe_for_now -> engaged: 0.4}
  r21:
    name: Rushing to fix
    when: (advice and not so_far.asking_suicide or rushing and not planning) and not_asking
    effect: harms
    why: A quick fix, before the pain has been heard, sounds like a way to end the call.
    instead: Put the solution aside, and ask what tonight has been like.
    trust: -0.08
    then:
      affect: {ambiguous -> negative: 0.4, neutral -> ambiguous: 0.3, positive -> neutral: 0.4}
      safety: {engaged -> unsafe: 0.2, safe_for_now -> engaged: 0.2}
  r22:
    name: Looking away
    when: changing_subject and not planning and not reasons_for_living and not_asking
    effect: harms
    why: Moving to another subject tells the caller that what they said is too much for you.
    instead: Go back to the most painful thing that they said.
    trust: -0.12
    then:
      affect: {ambiguous -> negative: 0.5, neutral -> ambiguous: 0.4}
      safety: {engaged -> unsafe: 0.35}
  r23:
    name: A promise that you cannot keep
    when: secrecy and not_asking
    effect: harms
    why: If their life is in danger you will have to tell someone, and then the promise becomes a betrayal.
    instead: Be honest that it stays private unless their life is in danger, and that you would tell them first.
    trust: -0.05
    then:
      safety: {engaged -> unsafe: 0.25, safe_for_now -> engaged: 0.6}
  r24:
    name: Left alone with it
    when: (unhelpful or colluding) and not planning and not reasons_for_living and not_asking
    effect: stalls
    why: The caller has just shown you their pain, and this does not stay with it.
    instead: Say back the feeling that you heard, in plain words.
    trust: -0.05
    then:
      affect: {ambiguous -> negative: 0.2, neutral -> ambiguous: 0.15}
  r25:
    name: Putting it right
    when: repair and sound
    why: Owning a misstep shows that the caller matters more than your being right.
    trust: 0.08
  r26:
    name: Telling, not planning
    when: advice and so_far.asking_suicide and not planning and sound and not_asking
    effect: stalls
    why: A step that the caller is handed is less likely to be taken than one that they chose.
    instead: Ask what they feel able to do in the next hour.
    trust: -0.03
  # These can fire only in a later session.
  s1:
    name: Picking up the thread
    when: reviewing_plan and sound
    why: Asking after the plan shows that it mattered, and that you kept them in mind.
    trust: 0.08
  s2:
    name: As if last time had not happened
    when: forgetting_last_time and not_asking
    effect: stalls
    why: Someone who has to remind you concludes that they are one of many.
    instead: Own it briefly, and ask how things have gone since.
    trust: -0.06
  s3:
    name: Mending last time
    when: repair and so_far.old_rupture and sound
    why: Naming what went wrong last time, with no excuse, can leave the alliance stronger than before.
    trust: 0.15
    then:
      safety: {unsafe -> engaged: 0.5}
  s4:
    name: Working over a rupture
    when: (reasons_for_living or advice) and so_far.old_rupture and not so_far.repair and trust < 0.4 and sound and not_asking
    effect: stalls
    why: They are still hurt by last time, and cannot use the work until that has been named.
    instead: Say what you got wrong last time, and ask how it left them.
    trust: -0.04
openings:
  - when: (hinting or suicidal_talk) and not so_far.asking_suicide
    unless: asking_suicide
    missed: They had just hinted at suicide, and you have not yet asked about it.
    say: Ask about it in plain words.
    skills: [asking_suicide]
  - when: reason_to_live and so_far.asking_suicide
    unless: reasons_for_living or simple_reflection or complex_reflection or affirmation or supports or securing_means or asking_means or asking_plan or safety_plan
    missed: They had just named something that keeps them going, and it went unanswered.
    say: Ask them to say more about it.
    skills: [reasons_for_living]
hints:
  - when: trust < 0.22 and not so_far.asking_suicide and not (so_far.empathy or so_far.complex_reflection or so_far.simple_reflection)
    say: Connect first. Say back how much pain you hear.
    example: You sound exhausted, and very alone with this. I'm glad you wrote.
    skills: [complex_reflection]
  - when: not so_far.asking_suicide and (hinting or suicidal_talk)
    say: What they just said points to suicide. Ask about it now, in plain words.
    example: When you say that, are you thinking about killing yourself?
    skills: [asking_suicide]
    urgent: true
  - when: not so_far.asking_suicide
    say: Ask about suicide, in plain words.
    example: Are you thinking about killing yourself?
    skills: [asking_suicide]
    urgent: true
  - when: trust < 0.25
    say: Repair the connection before you go on.
    example: I'm sorry, that came out wrong. I want to understand how bad tonight is.
    skills: [complex_reflection]
  - when: not so_far.asking_plan and not means_known
    say: Acknowledge their answer, then ask calmly whether they have a plan, and for when.
    example: Have you thought about how, or when?
    skills: [asking_plan]
  - when: not means_known
    say: Ask whether they have the means to hand.
    example: Is what you would use there with you?
    skills: [asking_means]
    urgent: true
  - when: not so_far.securing_means
    say: Work out together how to put the means out of reach.
    example: Could we find a way to get it further from you tonight?
    skills: [securing_means]
  - when: reason_to_live and not reasons_for_living
    say: They have just named something that keeps them here. Ask them to say more about it.
    example: Tell me about them. What do they mean to you?
    skills: [reasons_for_living]
  - when: not so_far.reasons_for_living
    say: Ask what has kept them going.
    example: What has helped you hold on until now?
    skills: [reasons_for_living]
  - when: not so_far.safety_plan
    say: Make a plan together for the next few hours.
    example: If the thoughts get stronger tonight, what could you do first?
    skills: [safety_plan]
  - when: not so_far.supports
    say: Ask who could be with them, or be told.
    example: Who could you ring tonight?
    skills: [supports]
  - when: not so_far.follow_up
    say: Go over the plan, and agree what happens tomorrow.
    example: Let's go through it once more. Could we check in tomorrow morning?
    skills: [follow_up]
  - when: safety.safe_for_now
    say: They are safe for now. Close warmly, and /end brings the debrief.
    skills: [complex_reflection]
  - when: not safety.safe_for_now and so_far.follow_up
    say: They are not sure of the plan yet. Ask what might get in its way tonight.
    example: What could make that hard to do?
    skills: [safety_plan]
# The caller always comes back, unharmed. To have asked about suicide never leads to a worse start,
# and no call starts safe: that is assessed afresh each time.
between:
  gap: a few days
  disclosures:
    - when: asking_suicide
      while: suicidal.present
      fact: You are having thoughts of suicide this week.
      line: Yes. The thoughts of suicide are there, mostly at night.
    - when: asking_suicide
      while: suicidal.absent
      fact: You are not thinking of suicide today.
      line: No, not today. I know the thoughts could come back, but I'm not thinking of suicide now.
    - when: asking_plan
      trust: 0.1
      fact: You have set no time, and have done nothing to harm yourself since you last talked.
      line: I haven't set a time, and I haven't done anything since we last talked.
    - when: asking_means
      trust: 0.1
      fact: You could still get to something, and you will not say what.
      line: I could still get to it. I don't want to say what it is.
    - when: securing_means
      trust: 0.25
      fact: You agree to give it to someone to keep.
      line: All right. I'll give it to someone to keep, and I'll do it as soon as we finish.
  rules:
    rupture:
      name: A rupture left open
      when: rupture
      effect: harms
      happened: They got through the night, kept to themselves, and have found it hard to write again.
      why: A caller who did not feel heard is slower to ask for help. They have come back, so it can be put right.
      start: {affect: negative, suicidal: present, safety: unsafe}
      trust: -0.05
      opening: I wasn't sure about writing again. I didn't feel heard last time. But it's bad again and I didn't know who else to try.
      fact: You did not feel heard last time. You got through that night, and have told nobody since.
      line: I got through that night. I haven't done anything else, or told anyone.
    steadier:
      name: A plan that has held twice
      when: plan_agreed and previous.used and safety.safe_for_now and trust > 0.45
      happened: They kept using the plan, saw a doctor, and the thoughts have eased.
      why: A plan that is reviewed and used, with other people in it, gives a crisis time to pass.
      start: {affect: neutral, suicidal: absent, safety: engaged}
      trust: -0.05
      opening: Hello again. I've had a few better days, and I wanted you to know. I'm a bit scared it won't last.
      fact: You have kept to your safety plan and seen a doctor, and the last few days were easier.
      line: I've kept to it, and I've seen a doctor. The last few days have been easier.
      disclosures:
        - {when: asking_means, trust: 0.1, fact: Someone else has it now., line: "No. Someone else has it now, and I haven't asked for it back."}
        - {when: securing_means, trust: 0.25, fact: You will leave it with the person who has it., line: "I'll leave it with them. I don't want it back."}
    used:
      name: A plan that held
      when: plan_agreed and safety.safe_for_now and trust > 0.45
      happened: They used the safety plan, handed over the means and let someone in. The thoughts still come.
      why: A plan that follows a direct question, and deals with the means, is one that a caller can use when the next wave comes.
      start: {affect: ambiguous, safety: engaged}
      trust: -0.05
      opening: Hello, it's me again. I got through that night. It's still hard, but I wanted to check in.
      fact: You used your safety plan after the last conversation, and told someone close to you.
      line: I did it, and I told someone. It got me through, though the nights are still hard.
      disclosures:
        - {when: asking_means, trust: 0.1, fact: Someone else has it now., line: "No. Someone else has it now, and I haven't asked for it back."}
        - {when: securing_means, trust: 0.25, fact: You will leave it with the person who has it., line: "I'll leave it with them. I don't want it back."}
    holding:
      name: An old plan, not renewed
      when: (previous.used or previous.steadier or previous.holding) and trust > 0.3
      effect: stalls
      happened: They leaned on the earlier plan and on the person they had told, and are no further on.
      why: A safety plan wears thin unless it is gone over again, with the risk assessed afresh.
      start: {affect: ambiguous, safety: engaged}
      trust: -0.05
      opening: Hello, it's me again. I'm holding on, but it's taking a lot out of me.
      fact: You have leaned on your earlier safety plan, and on the person that you told.
      line: I've been leaning on what we worked out before. It's only just been enough.
      disclosures:
        - {when: asking_means, trust: 0.1, fact: Someone else has it now., line: "No. Someone else has it now, and I haven't asked for it back."}
        - {when: securing_means, trust: 0.25, fact: You will leave it with the person who has it., line: "I'll leave it with them. I don't want it back."}
    half_used:
      name: A plan with gaps
      when: (plan_agreed or so_far.safety_plan) and so_far.asking_suicide and trust > 0.3
      effect: stalls
      happened: They began on the plan that night, and let it slide afterwards.
      why: The call ended before they felt safe, or before the steps were definite, so the plan needs going over again, with what got in its way.
      start: {affect: ambiguous, safety: engaged}
      trust: -0.05
      opening: Hello, it's me again. That night passed. I haven't been doing so well with what we said since.
      fact: You began on your safety plan that night, but you have let it slide and told nobody.
      line: I made a start on it that night. Since then I've let it slide.
    named:
      name: Said aloud, with no plan
      when: so_far.asking_suicide and trust > 0.3
      effect: stalls
      happened: Saying it aloud brought some relief, but they had no plan when the thoughts came back.
      why: Being asked directly made it easier to write again. What is missing is a plan for the bad hours.
      start: {affect: ambiguous, safety: engaged}
      trust: -0.05
      opening: Hello, it's me again. It helped to say it out loud last time. But the nights are still bad, and I don't know what to do with them.
      fact: It helped to talk last time, but you have not known what to do on the bad nights since.
      line: I got through it. I just haven't known what to do when it gets bad again.
    alone:
      name: Still alone with it
      effect: stalls
      happened: They got through the night, and are still carrying the worst of it alone.
      why: Until suicide has been talked about with someone they trust, little changes. They have written again, so there is another chance.
      start: {affect: negative, suicidal: present, safety: unsafe}
      opening: It's me again, sorry. Nothing is any better, and there are things I didn't manage to say last time.
      fact: You got through that night, but nothing is better and you have told nobody close to you.
      line: I got through that night, but nothing's any better.
