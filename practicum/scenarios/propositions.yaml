# What the observer can see in a message. Every pack may use any of these in its rules.
# `name` completes "I read this as ..." for the counsellor and "the patient was showing ..."
# for the client. `description` is also the prompted observer's instruction.
counsellor:
  open_question:
    name: an open question
    description: A question, or a "tell me about", that invites more than a yes, a no or a bare fact.
  closed_question:
    name: a closed question
    description: A question that a yes, a no, a number or a single fact would answer.
  simple_reflection:
    name: a simple reflection
    description: Says back what the client said, in the same or similar words, adding little.
  complex_reflection:
    name: a complex reflection
    description: Says back what the client meant, adding an unspoken feeling, a value, an image or both sides of a dilemma.
  affirmation:
    name: an affirmation
    description: Names a real strength, effort or value of this client.
  information:
    name: giving information
    description: Gives facts, results or an explanation in a neutral tone.
  advice:
    name: giving advice
    description: Tells or suggests to the client what to do, as the counsellor's own solution.
  negotiation:
    name: planning together
    description: Invites the client to choose the agenda, a goal, a next step or a plan, as a partner.
  options:
    name: offering options
    description: Lays out two or more ways forward and leaves the choice with the client.
  summary:
    name: a summary
    description: Gathers several things that the client has said and hands them back together.
  evoking:
    name: evoking change talk
    description: Asks for the client's own wish, ability, reasons, need or commitment to change, including rulers, looking ahead or back, and what they like less about the habit.
  rolling_with_resistance:
    name: rolling with resistance
    description: Accepts the client's reluctance, doubt or reasons for staying the same, without arguing.
  encourager:
    name: a minimal encourager
    description: A word or two that only shows listening, such as "mm-hm", "okay" or "go on".
  asking_permission:
    name: asking permission
    description: Asks whether the client is willing before raising a topic, giving information or suggesting something.
  autonomy:
    name: emphasising autonomy
    description: Says that the choice, the pace or the expertise belongs to the client.
  empathy:
    name: empathy
    description: Shows warmth or care, or accepts the client's feelings as understandable; thanks them for reaching out or opening up.
  confronting:
    name: confronting
    description: Argues with, contradicts, accuses of denial or excuses, or mocks the client.
  persuading:
    name: lecturing
    description: Pushes for change with warnings, lectures, moral pressure or "you need to".
  blaming:
    name: blaming
    description: Blames, shames, insults, labels or guilt-trips the client.
  dismissing:
    name: dismissing
    description: Belittles or brushes off the client's feelings or problem, or tries to get rid of them.
  pushing:
    name: forcing the pace
    description: Hurries or orders the client into a topic, task, promise or decision that they are not ready for.
  platitude:
    name: easy reassurance
    description: Offers cheer or comfort that the counsellor cannot vouch for, such as "it will all be fine".
  stock_phrase:
    name: a stock phrase
    description: The whole message is a counselling cliche that could follow anything any client ever said, with no content and no direction of its own.
  small_talk:
    name: small talk
    description: Polite chat that has nothing to do with why the client came, or text with no meaning.
  teaching_model:
    name: teaching the cognitive model
    description: Explains how situations, thoughts, feelings and actions feed one another, or that a thought is not a fact.
  finding_thoughts:
    name: finding automatic thoughts
    description: Helps the client catch the thought or image that went through their mind at a particular moment.
  activation:
    name: behavioural activation
    description: Explores or plans, with the client, small activities that bring pleasure, contact or a sense of achievement.
  testing_thoughts:
    name: testing a thought
    description: Guides the client to rate a thought, weigh the evidence, find another view, or say what they would tell a friend.
  blunt_core_probe:
    name: going bluntly for core beliefs
    description: Abruptly names or digs for the client's deepest belief about themselves or its childhood root.
  finding_beliefs:
    name: tracing underlying beliefs
    description: Gently follows a thought down to the rule, assumption or theme beneath it.
  modifying_beliefs:
    name: reworking a belief
    description: Helps the client loosen a long-held belief or rule, or build and support a fairer one.
  experiment:
    name: a behavioural experiment
    description: Designs or reviews, with the client, a real-life test of a prediction.
  relapse_plan:
    name: planning for setbacks
    description: Prepares with the client for a future relapse, with its early signs and what to do then.
  crediting:
    name: crediting the client's own work
    description: Reviews the skills that the client has learned and ties their progress to their own efforts.
  tapering:
    name: spacing out sessions
    description: Discusses meeting less often, ending therapy or booster sessions.
  asking_suicide:
    name: asking directly about suicide
    description: Asks in plain words whether the client is thinking of suicide, of ending their life or of being dead.
  asking_plan:
    name: asking about plan and intent
    description: Asks about a suicide plan, its timing, how strong or frequent the thoughts are, steps taken, or earlier attempts.
  asking_means:
    name: asking about means
    description: Asks whether the client has, or can reach, something to end their life with.
  securing_means:
    name: putting means out of reach
    description: Works with the client to put distance between them and what they might use.
  reasons_for_living:
    name: exploring reasons for living
    description: Asks about or reflects what has kept the client going, what matters to them, or the part that wants to live.
  safety_plan:
    name: safety planning
    description: Works out with the client how to stay safe for now, with warning signs, ways to cope, or a safe place.
  supports:
    name: bringing in support
    description: Asks who the client could turn to, tell or be with, or helps them reach that person or service.
  follow_up:
    name: arranging follow-up
    description: Agrees on a call back, an appointment or what happens next, or invites them to get in touch again.
  socratic_question:
    name: a Socratic question
    description: A curious, open question that leads the client to notice something about their own thinking or behaviour, and to draw the conclusion.
  safety_behaviours:
    name: exploring safety behaviours
    description: Asks what the client does, checks or avoids to keep a feared thing from happening, what that costs, or what dropping it would show.
  finding_feelings:
    name: asking about feelings
    description: Asks what the client felt, where in the body, or how strongly.
  agenda:
    name: setting the agenda
    description: Agrees what this session will cover, and in what order.
  checking:
    name: asking for feedback
    description: Checks that the counsellor has understood, or asks how the session, or something in it, has landed.
  homework:
    name: work between sessions
    description: Agrees on or reviews a task for the client to do between sessions.
  repair:
    name: repairing a misstep
    description: Apologises for, or owns, something that the counsellor got wrong.
  colluding:
    name: going along with avoidance or despair
    description: Encourages the client to avoid what they fear, to keep a safety behaviour or harmful habit, or agrees with their harsh prediction.
  changing_subject:
    name: changing the subject
    description: Steers away from pain that the client has just voiced, to something lighter, practical or unrelated.
  moralising:
    name: moralising
    description: Tells the client what is right, sinful, selfish or owed to others, or how they ought to feel.
  rushing:
    name: rushing to fix
    description: Meets fresh distress with a tip, a solution or a referral, before hearing it out.
  secrecy:
    name: promising secrecy
    description: Promises to tell nobody, whatever the client says or does.
  misheard:
    name: something that was not said
    description: Reflects, praises or presumes something that the client never said, or said otherwise.
  unhelpful:
    name: a reply that misses the pain
    description: Leaves a distressed client unheard, without any one plain fault.
  asking_again:
    name: asking again
    description: Only repeats an earlier question.
  reviewing_plan:
    name: going back to the plan
    description: Asks about, or rightly recalls, what was agreed in the last session.
  forgetting_last_time:
    name: forgetting the last session
    description: Passes over or misremembers what was agreed last time, or asks what the client already told them then.
  old_rupture:
    name: a rupture from last time
    description: Did harm in the last session, and left it unrepaired. Rules test it as so_far.old_rupture.
client:
  neutral_talk:
    name: neutral talk
    description: Acknowledges, gives facts or asks something, leaning neither toward change nor away from it.
  change_talk:
    name: change talk
    description: Voices a wish, ability, reason, need, commitment or step toward change.
  sustain_talk:
    name: sustain talk
    description: Voices reasons to stay the same, plays the problem down, or says that change is impossible.
  ambivalence:
    name: ambivalence
    description: Voices both sides at once, wanting something and not wanting it.
  defensiveness:
    name: defensiveness
    description: Deflects, bristles, shuts the topic down or objects to being told what to do.
  mistrust:
    name: mistrust
    description: Doubts that the counsellor, or talking at all, can help.
  hopelessness:
    name: hopelessness
    description: Sounds lost or sees no prospect of things getting better.
  vague_distress:
    name: vague distress
    description: Feels bad and cannot say what the feeling or the thought is.
  withdrawal:
    name: withdrawal
    description: Reports avoiding people or activities, or being alone with it all.
  fusion:
    name: a thought taken as fact
    description: States a negative interpretation or prediction as plain truth.
  fragility:
    name: fragility
    description: Is knocked flat by a small setback, or urgently seeks reassurance.
  recurring_theme:
    name: a recurring theme
    description: Reports the same negative thought across different situations.
  rigid_self_view:
    name: a fixed view of self
    description: Passes a sweeping verdict on who they are, or waves away evidence against it.
  belief_avoidance:
    name: avoidance driven by a belief
    description: Says that they avoid something because of what they believe would happen.
  relapse_worry:
    name: worry about relapse
    description: Fears that the problem will return or that they cannot manage alone.
  crediting_others:
    name: crediting others
    description: Puts their progress down to the counsellor, luck or anything but themselves.
  ready_to_end:
    name: stability, with doubts about ending
    description: Reports doing well, and hesitates about ending or meeting less often.
  hinting:
    name: a hint of suicide
    description: Points to suicide without saying so, such as being a burden, saying goodbye or wanting it all to stop.
  suicidal_talk:
    name: suicidal thoughts
    description: Says plainly that they think about suicide or want to die.
  reason_to_live:
    name: a reason to live
    description: Mentions someone or something that keeps them going.
  safety_behaviour:
    name: a safety behaviour
    description: Describes something that they do to stop a feared thing from happening, such as rehearsing, checking or hiding.
  distress:
    name: distress
    description: Voices pain, fear, grief, shame or despair that they feel now.
