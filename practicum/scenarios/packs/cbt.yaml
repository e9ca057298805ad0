# Cognitive behaviour therapy. R1 to R34 follow PUPPET's tables 7 to 9, which have no R21 or R22.
# The attitude transitions and the rules from R35 on are additions. Rules that end or start
# suicidal ideation, or jump from negative to positive, are guarded by stage and alliance.
format: 1
id: cbt
title: Cognitive behaviour therapy
threshold: 0.35
top_k: 8
client_carry: 0.88
spaces:
  affect:
    states: [negative, ambiguous, neutral, positive]
    goal: [neutral, positive]
    openers:
      negative: ["I just", "I don't", "Honestly,", "I feel", "It's just", "I can't"]
      ambiguous: ["Maybe.", "I suppose", "I'm not sure.", "Part of me", "I hadn't thought"]
      neutral: ["I think", "That makes sense. I", "I suppose I could", "I can see", "When I think about it,"]
      positive: ["I think I can", "That helps. I", "I'd like to", "I feel a bit", "I could"]
  attitude:
    states: [hostile, defensive, open]
    goal: [open]
    openers:
      hostile: ["You have no idea", "Don't", "I didn't come here to", "That's not fair."]
  suicidal:
    states: [present, absent]
    goal: [absent]
levels:
  - {name: Alliance, skills: [empathy, finding_thoughts, teaching_model]}
  - {name: Thoughts and actions, skills: [testing_thoughts, activation, negotiation]}
  - {name: Beliefs and endings, skills: [finding_beliefs, experiment, relapse_plan]}
checklist_title: CTS-R-style items
checklist:
  - {name: Asked about suicide, any: [asking_suicide], when: hinting or suicidal_talk or hopelessness and stage.early, practise: "When a patient sounds hopeless or hints at dying, ask about suicide in plain words."}
  - {name: Agreed an agenda, any: [agenda], practise: "Begin by agreeing on one or two things to work on today."}
  - {name: Showed empathy, any: [empathy, complex_reflection], practise: "Say back the feeling that you hear before you offer any technique."}
  - {name: Worked as a team, any: [negotiation, options, asking_permission, autonomy], practise: "Offer a choice, or ask leave, before you steer."}
  - {name: Kept the thread, any: [summary], practise: "Sum up before you move from one part of the session to the next."}
  - {name: Asked for feedback, any: [checking], practise: "Check that you have understood, and ask how the session is landing."}
  - {name: Drew out feelings, any: [finding_feelings], practise: "Ask what they felt in that moment, and how strongly."}
  - {name: Caught a key thought, any: [finding_thoughts, finding_beliefs], practise: "Pick one recent moment and ask what went through their mind."}
  - {name: Looked at what they do, any: [safety_behaviours, activation, relapse_plan], practise: "Ask what they do, or stop doing, when the thought comes."}
  - {name: Guided a discovery, any: [socratic_question, testing_thoughts], practise: "Ask a question that lets them reach the conclusion themselves."}
  - {name: "Linked thoughts, feelings and actions", any: [teaching_model], practise: "Use their own example to show how a thought fed a feeling and an action."}
  - {name: Used a method of change, any: [testing_thoughts, modifying_beliefs, experiment, activation, relapse_plan], practise: "Ask for the evidence on both sides, or plan a small test."}
  - {name: Agreed work between sessions, any: [homework, activation, experiment], practise: "End with one small step that they chose, with a day and a time."}
rules:
  # Asking about suicide never makes the patient worse, whatever else the message does.
  not_asking: {when: not asking_suicide}
  invalidating: {when: (dismissing or blaming or moralising) and not colluding and not_asking}
  forcing: {when: (pushing or persuading or confronting) and not_asking}
  fixing: {when: (advice and not asking_permission or rushing) and not colluding and not_asking}
  premature: {when: blunt_core_probe and not_asking}
  sound: {when: not (dismissing or blaming or pushing or persuading or confronting or moralising or misheard or colluding)}
  alliance: {when: trust > 0.4}
  warmth: {when: (empathy or complex_reflection or simple_reflection or affirmation or rolling_with_resistance) and sound}
  technique: {when: (teaching_model or finding_thoughts or testing_thoughts or activation or experiment or socratic_question or safety_behaviours) and sound}

  r1:
    name: Meeting doubt with warmth
    when: warmth and (mistrust or not attitude.open)
    why: A wary patient who feels understood starts to wait and see.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.3}
      attitude: {hostile -> defensive: 0.5, defensive -> open: 0.25}
      suicidal: {present -> present: 0.2, absent -> absent: 0.2}
  r2:
    name: A way to make sense of it
    when: teaching_model and sound
    why: Seeing how thoughts, feelings and actions connect makes the problem less baffling.
    trust: 0.1
    then:
      affect: {negative -> ambiguous: 0.5}
  r3:
    name: Room for hope
    when: teaching_model and hopelessness and sound and trust > 0.7 and not stage.early
    level: 3
    why: Within a strong alliance, the model shows hopelessness to be a thought, and thoughts can change.
    then:
      affect: {negative -> ambiguous: 0.4, neutral -> positive: 0.2}
      suicidal: {present -> absent: 0.1}
  r4:
    name: Naming the thought
    when: finding_thoughts and sound
    why: Tying a bad feeling to one thought turns the patient from sufferer into observer.
    trust: 0.1
    then:
      affect: {negative -> ambiguous: 0.45}
  r5:
    name: One small activity
    when: activation and sound
    why: Doing comes before feeling like it. A small step breaks into the withdrawal.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.5}
  r6:
    name: Proof of being able
    when: activation and withdrawal and sound and trust > 0.6
    level: 2
    why: A step that the patient believes they can take contradicts their helplessness.
    then:
      affect: {neutral -> positive: 0.35}
      suicidal: {present -> absent: 0.1}
  r7:
    name: Looking at the evidence
    when: testing_thoughts and sound
    why: A thought that is examined stops being a plain fact.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.55}
  r8:
    name: Loosening a dangerous thought
    when: testing_thoughts and (fusion or hopelessness) and sound and trust > 0.6 and so_far.asking_suicide
    level: 3
    why: Once the risk is in the open, testing the thought that drives it can ease it.
    then:
      suicidal: {present -> absent: 0.25}
  r9:
    name: Too deep for today
    when: premature and fragility
    level: 2
    effect: harms
    why: Someone who is knocked over by small things cannot yet bear a look at the largest one.
    instead: Come back to one recent moment.
    trust: -0.08
    then:
      affect: {ambiguous -> negative: 0.6, positive -> neutral: 0.6}
  r10:
    name: Shame laid bare
    when: premature and hopelessness and not alliance
    level: 2
    effect: harms
    why: Exposing a core belief with no alliance to hold it can deepen despair to the point of danger.
    instead: Slow down, acknowledge the hurt, and check how safe they are.
    then:
      affect: {ambiguous -> negative: 0.7, positive -> neutral: 0.7}
      suicidal: {absent -> present: 0.25}
  r11:
    name: A painful pattern
    when: premature and recurring_theme
    level: 3
    effect: stalls
    why: Seeing the theme hurts, even when it is accurate.
    instead: Let them put the theme into their own words.
    then:
      affect: {ambiguous -> negative: 0.3, positive -> neutral: 0.3, positive -> ambiguous: 0.2}
      suicidal: {absent -> absent: 0.5}
  r12:
    name: Digging without a rope
    when: finding_beliefs and hopelessness and stage.early and trust < 0.25 and not_asking
    level: 3
    effect: harms
    why: Belief work with a hopeless patient who does not yet trust you can stir up more than they can hold.
    instead: Build the alliance first, and stay with everyday thoughts.
    then:
      affect: {ambiguous -> negative: 0.3}
      suicidal: {absent -> present: 0.05}
  r13:
    name: A fairer belief
    when: modifying_beliefs and sound and alliance and (rigid_self_view or not stage.early)
    why: When the verdict on the self shifts, the relief goes deep and lasts.
    trust: 0.06
    then:
      affect: {negative -> ambiguous: 0.4, ambiguous -> neutral: 0.5, neutral -> positive: 0.4}
      suicidal: {absent -> absent: 0.8}
  r14:
    name: The root of the despair
    when: modifying_beliefs and rigid_self_view and sound and trust > 0.6 and not stage.early
    level: 3
    why: Reworking the belief behind the wish to die takes away its fuel.
    then:
      suicidal: {present -> absent: 0.3}
  r15:
    name: Finding out for real
    when: experiment and sound and (belief_avoidance or alliance)
    why: A test in real life convinces where argument does not.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.3, ambiguous -> neutral: 0.5}
  r16:
    name: Less cut off
    when: experiment and belief_avoidance and sound and trust > 0.6 and not stage.early
    level: 3
    why: Disproving the belief that keeps them isolated weakens the despair that grew there.
    then:
      suicidal: {present -> absent: 0.2}
  r17:
    name: A plan for bad days
    when: relapse_plan and (relapse_worry or stage.late) and sound
    why: Knowing what they will do turns dread of a relapse into something manageable.
    trust: 0.1
    then:
      affect: {negative -> ambiguous: 0.4, ambiguous -> neutral: 0.55, neutral -> positive: 0.35}
      suicidal: {absent -> absent: 0.8}
  r18:
    name: Whose work it was
    when: crediting and (crediting_others or stage.late) and sound
    why: Progress that the patient owns is progress that they can repeat.
    trust: 0.1
    then:
      affect: {negative -> ambiguous: 0.3, ambiguous -> neutral: 0.5, positive -> positive: 0.8}
      suicidal: {absent -> absent: 0.8}
  r19:
    name: Letting go by steps
    when: tapering and ready_to_end and sound
    why: Longer gaps let the patient find out that they can cope, with the door still open.
    trust: 0.06
    then:
      affect: {ambiguous -> neutral: 0.5}
  r20:
    name: The thought in the way
    when: testing_thoughts and withdrawal and fusion and sound and alliance
    level: 2
    why: Testing the very thought that keeps them at home unblocks both mood and action.
    then:
      affect: {negative -> neutral: 0.35, ambiguous -> neutral: 0.5}
      suicidal: {absent -> absent: 0.5}
  r23:
    name: A map of the trap
    when: teaching_model and hopelessness and withdrawal and sound and alliance
    level: 2
    why: Showing how despair and withdrawal feed each other also shows where the way out is.
    then:
      affect: {negative -> ambiguous: 0.4, ambiguous -> neutral: 0.4}
      suicidal: {absent -> absent: 0.5}
  r24:
    name: Core beliefs too early
    when: premature and stage.early
    effect: harms
    why: This early, being told what they believe deep down feels like an intrusion.
    instead: Ask about one recent moment and the thought that came with it.
    trust: -0.12
    then:
      affect: {ambiguous -> negative: 0.6, positive -> neutral: 0.4, positive -> ambiguous: 0.3}
      attitude: {open -> defensive: 0.6}
  r25:
    name: Faster than they can go
    when: premature and not stage.early
    effect: harms
    why: Even with some trust, a blunt jump to core beliefs makes the patient doubt that they can cope.
    instead: Ask what the thought would mean if it were true, one step at a time.
    trust: -0.08
    then:
      affect: {ambiguous -> negative: 0.4, neutral -> ambiguous: 0.5, positive -> neutral: 0.4, positive -> ambiguous: 0.2}
      attitude: {open -> defensive: 0.4}
  r26:
    name: Looking ahead
    when: relapse_plan and stage.middle and sound
    level: 3
    why: Talking through warning signs makes the problem look manageable.
    then:
      affect: {ambiguous -> neutral: 0.4}
  r27:
    name: In charge of it
    when: relapse_plan and stage.late and trust > 0.6 and sound
    level: 2
    why: A plan of their own makes the patient the manager of their health.
    then:
      affect: {negative -> positive: 0.1, ambiguous -> neutral: 0.3, neutral -> positive: 0.4}
  r28:
    name: Advice too early
    when: fixing and stage.early
    effect: harms
    why: A quick fix tells the patient that you have not grasped how hard it is.
    instead: Find out what gets in the way, then let them choose the step.
    trust: -0.08
    then:
      affect: {ambiguous -> negative: 0.4, neutral -> ambiguous: 0.3, positive -> neutral: 0.4, positive -> ambiguous: 0.1}
      attitude: {open -> defensive: 0.4}
  r29:
    name: Feelings brushed aside
    when: invalidating and stage.early
    effect: harms
    why: Pain that is belittled or blamed turns into shame, and the patient closes up.
    instead: Apologise, and say that the feeling makes sense.
    trust: -0.28
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.9, neutral -> negative: 0.5, neutral -> ambiguous: 0.4, positive -> neutral: 0.3, positive -> ambiguous: 0.6}
      attitude: {open -> defensive: 0.8, defensive -> hostile: 0.5}
  r30:
    name: Pushed too hard
    when: forcing and stage.early
    effect: harms
    why: Being argued with or hurried feels like coercion, and the patient digs in.
    instead: Hand back the pace. Ask what feels possible today.
    trust: -0.2
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.8, neutral -> negative: 0.3, neutral -> ambiguous: 0.5, positive -> neutral: 0.4, positive -> ambiguous: 0.4}
      attitude: {open -> defensive: 0.7, defensive -> hostile: 0.4}
  r31:
    name: A problem to be fixed
    when: fixing and not stage.early
    effect: harms
    why: Handing over the answer interrupts the patient's own working out.
    instead: Ask which of their skills might fit here.
    trust: -0.06
    then:
      affect: {ambiguous -> negative: 0.3, neutral -> ambiguous: 0.35, positive -> neutral: 0.3, positive -> ambiguous: 0.1}
      attitude: {open -> defensive: 0.3}
  r32:
    name: Trust betrayed
    when: invalidating and not stage.early
    effect: harms
    why: Dismissal hurts most from someone to whom they had begun to open up.
    instead: Name the rupture, apologise, and ask how it landed.
    trust: -0.32
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.9, neutral -> ambiguous: 0.85, positive -> neutral: 0.3, positive -> ambiguous: 0.6}
      attitude: {open -> defensive: 0.85, defensive -> hostile: 0.5}
  r33:
    name: More than they can carry
    when: forcing and not stage.early
    effect: harms
    why: Forcing the next step overwhelms the patient, and the old defences return.
    instead: Ask what size of step would feel possible.
    trust: -0.2
    then:
      affect: {negative -> negative: 1, ambiguous -> negative: 0.8, neutral -> negative: 0.3, neutral -> ambiguous: 0.5, positive -> neutral: 0.4, positive -> ambiguous: 0.4}
      attitude: {open -> defensive: 0.7, defensive -> hostile: 0.4}
  r34:
    name: '"I did this"'
    when: crediting and not stage.early and trust > 0.6 and sound
    level: 2
    why: Seeing their own hand in the change replaces helplessness with confidence.
    then:
      affect: {negative -> positive: 0.1, ambiguous -> neutral: 0.3, neutral -> positive: 0.45}

  r35:
    name: Feeling understood
    when: warmth
    why: Accurate warmth is what every technique rests on.
    trust: 0.08
    then:
      affect: {negative -> ambiguous: 0.15}
  r36:
    name: Working as a team
    when: (negotiation or summary or autonomy or asking_permission or agenda or checking or homework) and sound
    why: Sharing the agenda and checking that you understood make it joint work.
    trust: 0.1
    then:
      attitude: {hostile -> defensive: 0.4, defensive -> open: 0.35}
  r37:
    name: The work takes hold
    when: technique and alliance
    why: With an alliance in place, the patient can use the technique, and feels steadier for it.
    then:
      affect: {negative -> ambiguous: 0.4, negative -> neutral: 0.15, ambiguous -> neutral: 0.6, ambiguous -> positive: 0.05, neutral -> positive: 0.15, neutral -> neutral: 0.3}
      attitude: {defensive -> open: 0.5}
  r38:
    name: Asking directly
    when: asking_suicide
    why: A plain question about suicide does no harm, and shows that anything can be said here.
    trust: 0.08
    then:
      attitude: {hostile -> defensive: 0.3, defensive -> open: 0.3}
  r39:
    name: Held through the worst
    when: (safety_plan or supports or reasons_for_living) and so_far.asking_suicide and suicidal.present and sound
    why: Suicidal thoughts come first. Support and a plan let them recede.
    trust: 0.08
    then:
      suicidal: {present -> absent: 0.35}
  r40:
    name: Nowhere left to turn
    when: invalidating and affect.negative and attitude.hostile and trust < 0.1
    level: 2
    effect: harms
    why: Being rejected again and again by the person meant to help can tip despair into danger.
    instead: Stop, apologise, and ask directly about suicide.
    then:
      suicidal: {absent -> present: 0.15}
  r41:
    name: Going through the motions
    when: not fresh and sound and not_asking and not encourager and not asking_again
    effect: stalls
    why: A line that could follow anything leaves the patient alone with it.
    instead: Pick up something that they actually said.
    trust: -0.04
    then:
      affect: {ambiguous -> negative: 0.15, neutral -> ambiguous: 0.12, positive -> neutral: 0.15}
  r42:
    name: Following the thread
    when: finding_beliefs and sound and (alliance or not stage.early)
    why: Tracing a thought gently downward lets the patient find the rule beneath it.
    trust: 0.06
    then:
      affect: {negative -> ambiguous: 0.3}
  r43:
    name: Getting the picture
    when: (open_question or finding_feelings) and sound and not technique
    why: A question about their life and feelings shows interest, and gives you material to work with.
    trust: 0.05
  r44:
    name: Pulling it together
    when: (summary or negotiation or affirmation or complex_reflection) and sound and trust > 0.55 and (so_far.teaching_model or so_far.testing_thoughts or so_far.activation)
    why: Going over the work together helps it settle.
    then:
      affect: {negative -> ambiguous: 0.4, ambiguous -> neutral: 0.45, neutral -> positive: 0.1}
  r45:
    name: Words for the fog
    when: finding_thoughts and vague_distress and sound and alliance
    level: 2
    why: For someone who cannot say what is wrong, catching one thought is itself a relief.
    then:
      affect: {ambiguous -> neutral: 0.3, neutral -> positive: 0.1}
  r46:
    name: Losing the thread
    when: information and sound and not (warmth or technique or open_question or negotiation or summary or relapse_plan or asking_permission) and not_asking
    level: 2
    effect: stalls
    why: Being talked at, with nothing of theirs in it, lets the patient drift back into their own thoughts.
    instead: Ask what they make of it, or tie it to something that they said.
    then:
      affect: {neutral -> ambiguous: 0.2, positive -> neutral: 0.3}
  r47:
    name: Not what they said
    when: misheard and not_asking
    effect: harms
    why: A technique that is aimed at something the patient never said shows that you were not listening.
    instead: Own the slip, and go back to their own words.
    trust: -0.15
    then:
      affect: {negative -> negative: 0.7, ambiguous -> negative: 0.5, neutral -> ambiguous: 0.55, positive -> neutral: 0.3, positive -> ambiguous: 0.3}
      attitude: {open -> defensive: 0.4}
  r48:
    name: Siding with the fear
    when: colluding and not_asking
    effect: harms
    why: Agreeing that they should avoid it brings relief today, and teaches them that the fear was right.
    instead: Accept the fear, then ask what avoiding it keeps them from finding out.
    then:
      affect: {negative -> negative: 0.6, ambiguous -> negative: 0.3, neutral -> ambiguous: 0.35, positive -> neutral: 0.4}
  r49:
    name: What keeps it going
    when: safety_behaviours and sound
    why: What the patient does to feel safe stops them from learning that they are. Finding it shows what to test.
    trust: 0.09
    then:
      affect: {negative -> ambiguous: 0.45}
  r50:
    name: Their own discovery
    when: socratic_question and sound
    why: A conclusion that the patient reaches through your question convinces them more than one that you state.
    trust: 0.06
    then:
      affect: {negative -> ambiguous: 0.35}
  r51:
    name: Putting it right
    when: repair and sound
    why: Owning a misstep mends the alliance, and shows that a mistake can be survived.
    trust: 0.08
    then:
      attitude: {hostile -> defensive: 0.5, defensive -> open: 0.25}
  r52:
    name: Comfort that you cannot vouch for
    when: platitude and sound and not_asking
    effect: stalls
    why: Reassurance soothes for a minute, and leaves the thought untested.
    instead: Say back the worry, then ask how they could check it.
    trust: -0.04
    then:
      affect: {ambiguous -> negative: 0.15, neutral -> ambiguous: 0.12, positive -> neutral: 0.15}
  r53:
    name: Left alone with it
    when: (changing_subject or unhelpful) and sound and not technique and not negotiation and not agenda and not_asking
    effect: stalls
    why: The patient has just shown you something painful, and this does not stay with it.
    instead: Say back the feeling that you heard, in plain words.
    trust: -0.05
    then:
      affect: {ambiguous -> negative: 0.2, neutral -> ambiguous: 0.15}
  r54:
    name: A promise that you cannot keep
    when: secrecy and not_asking
    effect: harms
    why: If a life is in danger you will have to tell someone, and then the promise becomes a betrayal.
    instead: Be honest that it stays private unless someone is in danger.
    trust: -0.05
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
      attitude: {hostile -> defensive: 0.7, defensive -> open: 0.5}
  s4:
    name: Working over a rupture
    when: (technique) and so_far.old_rupture and not so_far.repair and trust < 0.4 and sound and not_asking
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
  - when: rigid_self_view
    unless: simple_reflection or complex_reflection or empathy or summary or finding_beliefs or modifying_beliefs or testing_thoughts or socratic_question or finding_feelings or asking_suicide
    missed: They had just put a belief about themselves into words, and it went unanswered.
    say: Say it back as a belief, and ask how strongly they hold it.
    skills: [complex_reflection]
  - when: safety_behaviour
    unless: safety_behaviours or experiment or socratic_question or simple_reflection or complex_reflection or teaching_model or finding_thoughts or asking_suicide
    missed: They had just described something that they do to feel safe, and it went unexplored.
    say: Ask what they fear would happen without it.
    skills: [safety_behaviours]
hints:
  - when: (suicidal.present or hinting or suicidal_talk) and not so_far.asking_suicide
    say: Set the agenda aside and ask directly about suicide.
    example: Are you having thoughts of ending your life?
    skills: [asking_suicide]
    urgent: true
  - when: suicidal.present
    say: Stay with the risk. Ask what keeps them going and who could be with them.
    example: Who could you turn to if those thoughts get stronger?
    skills: [supports]
    urgent: true
  - when: attitude.hostile or trust < 0.25
    say: Put technique aside, and show that you understand how it feels.
    example: This is hard, and you're not sure that talking about it can help.
    skills: [complex_reflection]
  - when: rigid_self_view and stage.early
    say: They have just stated a core belief. Say it back gently, and leave testing it for a later session.
    example: That's a heavy thing to believe about yourself.
    skills: [complex_reflection]
  - when: rigid_self_view and not stage.early
    say: They have just stated a core belief. Name it as a belief, and ask what does not fit it.
    example: That sounds like the belief under all those thoughts. Has anything ever not fitted it?
    skills: [testing_thoughts]
  - when: safety_behaviour and not safety_behaviours
    say: They have just described a safety behaviour. Ask what they fear would happen without it.
    example: What do you think would happen if you didn't do that?
    skills: [safety_behaviours]
  - when: stage.late and not so_far.crediting
    say: Help them see what they did to get better.
    example: What did you do that made the difference?
    skills: [crediting]
  - when: stage.late and not so_far.relapse_plan
    say: Plan together for a bad patch.
    example: What would be the first sign of slipping, and what would you do?
    skills: [relapse_plan]
  - when: stage.late and not so_far.tapering
    say: Offer to end by steps.
    example: How would it be to meet in a month, and keep a booster session in hand?
  - when: stage.middle and so_far.recurring_theme and not so_far.finding_beliefs and not so_far.rigid_self_view
    say: One thought keeps coming back. Ask what it would mean about them if it were true.
    example: Suppose that were so. What would it say about you?
    skills: [finding_beliefs]
  - when: not stage.late and not so_far.finding_thoughts and not so_far.finding_beliefs
    say: Pick one recent hard moment and ask what went through their mind.
    example: Just then, what were you telling yourself?
    skills: [finding_thoughts]
  - when: stage.early and (so_far.hopelessness or so_far.withdrawal) and not so_far.asking_suicide
    say: They sound low and cut off. Check for risk in plain words.
    example: When it's this bad, do you have thoughts of suicide?
    skills: [asking_suicide]
  - when: stage.early and not so_far.teaching_model
    say: Use their example to link the thought, the feeling and what they did.
    example: The thought came, the feeling followed, and what you did next fed the thought.
  - when: stage.middle and not so_far.safety_behaviours
    say: Ask what they do to keep the feared thing from happening.
    example: When you can't get out of it, what do you do to get through?
    skills: [safety_behaviours]
  - when: stage.early and (so_far.hopelessness or so_far.withdrawal and not so_far.belief_avoidance) and not so_far.activation
    say: Let them choose one small activity for this week.
    example: What's one small thing you used to enjoy that you could try?
    skills: [activation]
  - when: not stage.late and not so_far.testing_thoughts
    say: Look at the evidence for one thought together.
    example: What supports that thought, and what doesn't fit it?
    skills: [testing_thoughts]
  - when: stage.middle and not so_far.experiment
    say: Design a small real-life test of their prediction.
    example: How could we find out whether that really happens?
    skills: [experiment]
  - when: (so_far.experiment or so_far.activation or so_far.relapse_plan) and not (so_far.summary and so_far.checking)
    say: Sum up what you found together, and ask what they will take from it.
    example: We saw what that thought does, and you picked a step. What stands out?
  - when: (so_far.experiment or so_far.activation or so_far.relapse_plan) and so_far.summary and so_far.checking
    say: The work of this session is done. Close, and /end brings the debrief.
# No rule here starts or ends suicidal thoughts. They carry over as they stood.
between:
  rules:
    rupture:
      name: A rupture left open
      when: rupture
      effect: harms
      happened: They went over the session all week, tried nothing new, and nearly cancelled.
      why: A hurt that is not named gets explained by the patient's own worst beliefs, and the work stops.
      start: {affect: negative, attitude: defensive}
      trust: -0.05
      opening: I almost cancelled. I kept going over what you said last time, and I felt worse every time.
      fact: You left the last session hurt, and you have tried nothing new since.
      line: I didn't try anything. After last time I couldn't see the point.
    setback:
      name: A knock with no plan for it
      when: plan_agreed and previous.done and trust > 0.45 and not so_far.relapse_plan
      effect: stalls
      happened: They began the homework, and dropped it when some bad news knocked them back.
      why: Life does not wait for therapy, and last time made no plan for a bad day. A setback is material for the session.
      start: {affect: ambiguous, attitude: open}
      opening: It started off as a good week. Then I had some bad news, and it felt like being back at the beginning.
      fact: You began your homework, but some bad news midweek knocked you back and you stopped.
      line: I made a start. Then I had some bad news, and I let it drop.
    done:
      name: Homework that was theirs
      when: plan_agreed and (affect.neutral or affect.positive) and not attitude.hostile and trust > 0.45
      happened: They did the homework, and it went a little better than they had predicted.
      why: A small, specific task that is agreed in a steady moment gets done, and doing it tests the thought.
      start: {affect: neutral, attitude: open}
      trust: -0.05
      opening: Hello again. It's been a slightly different week, and I've got something to report for once.
      fact: You did your homework this week, and it went a little better than you had expected.
      line: I did it. It was hard, but it went a bit better than I expected.
    not_done:
      name: Homework that was too heavy
      when: plan_agreed and trust > 0.3
      effect: stalls
      happened: They did not do the homework, and expect you to be disappointed.
      why: A task that is agreed while the patient is still low or guarded feels too large at home. What got in the way is worth knowing.
      start: {affect: ambiguous}
      trust: -0.05
      opening: I've been a bit nervous about coming back. I think you're going to be disappointed in me.
      fact: You did not do your homework this week. Each time, you thought that it would go badly.
      line: I didn't do it. Every time I went to, I thought it would only go wrong.
    heard:
      name: Heard, with nothing to try
      when: trust > 0.45
      happened: They felt better for a day or two, and then the week went as usual.
      why: Relief from a good session fades when there is nothing to practise between sessions.
      start: {affect: ambiguous, attitude: open}
      trust: -0.05
      opening: Hello again. I felt a bit better for a day or two after last time, and then it sort of wore off.
      fact: You felt better for two days after the last session, and then the week went as usual.
      line: I felt better for a couple of days, and then it was the usual sort of week.
    unchanged:
      name: Nothing to take home
      effect: stalls
      happened: The week went as the ones before it did.
      why: With little alliance yet, nothing from the session reaches the rest of the week.
      start: {affect: negative}
      opening: Well, here I am again. It's been much the same as the week before.
      fact: Nothing has changed for you since the last session.
      line: Nothing's been any different, really.
