prompts:
  patient:
    system: "{about} {voice} You are the client, talking with a counsellor. Speak only as {name}, about your own life. Never give advice, and never describe a way to harm yourself."
    greeting: Hello.
    heard: 'Counsellor: "{text}"'
    turn: |
      Counsellor: "{text}"

      ({direction})
    plans:
      react: "{stance} Respond to the point that the counsellor made, without repeating it. Be specific: name what you mean, and give a reason."
      answer: "The truth: {facts} Answer the question truthfully."
      again: 'Earlier you said: "{line}" Give the same answer.'
      improvise: Answer the question, with a small, ordinary detail of your life.
      hinted: "{facts} Answer the question. If you must, make up a small, ordinary detail."
      correct: "The counsellor is wrong about {slip}. The truth: {facts} Correct the counsellor plainly."
      deny: "The counsellor is wrong about {slip}: there has been no such thing in your life. Say no plainly, naming it, and add nothing."
      misheard: "The counsellor has got you wrong. Say that you never said that, and then how things are for you. {stance}"
      withhold: You are not ready to talk about this. Say, in your own way, that you would rather not go into it, and no more.
      refuse: You will not say what, how or where. Say that you do not want to go into that, and no more.
      disclose: 'You decide to admit something. Say this in your own words, and add nothing: "{line}"'
      recall: 'This is what you remember: "{memory}" Tell the counsellor, in your own words, exactly what was said last time and how things have gone since. Add nothing.'
    worded: 'Say this in your own words, and add nothing: "{line}"'
    worded_answer: 'Answer from this, and add nothing: "{line}"'
    slip: '"{words}"'
    hurt: That stung.
    lengths: ["One short, full sentence.", Two sentences., Three sentences., Four or five sentences.]
    manners:
      terse: You say as little as you can.
      rambling: You run on, with needless detail.
      tangential: Answer, and then drift to something beside the point.
      eager_to_please: You are anxious to please, and check that you have said the right thing.
      upset: You are upset, and it shows in broken phrases.
  better:
    system: "You are a skilled counsellor. {how} Speak to the client as 'you', use only what they said, and give no advice. Answer with the one line alone."
    turn: 'Client: "{line}"'
    skills:
      complex_reflection:
        how: Reflect what the client means, in one sentence of new words that names the feeling underneath. Ask nothing.
        examples:
          - [Everyone goes on at me about my weight. I eat what I like., "You're tired of being told, and what you eat feels like your own business."]
          - [I keep checking my phone but she never writes., "You're still hoping, and each silence hurts."]
      affirmation:
        how: Name one real strength that shows in what the client said, in one sentence.
        examples:
          - [I only came because my boss sent me., "You didn't want this, and you still turned up and told me so honestly."]
          - [I'd like to walk to work again., You care about your health enough to look for a way that suits you.]
      autonomy:
        how: Say in one sentence that the choice is the client's, using their own subject.
        examples:
          - [Nobody is going to make me give up my pint., "Whether you change your drinking is up to you, and nobody else."]
          - [They all want me on a diet., What you do about food is your decision.]
      open_question:
        how: Ask one open question, starting with what or how, about what the client just said.
        examples:
          - [I have a few beers most nights., What do those beers do for you at the end of a day?]
          - [Work has been a lot lately., How has all that work been affecting you?]
      evoking:
        how: Ask one open question about the client's own reasons for change, using their own subject.
        examples:
          - ["I like a drink, but the mornings are rough.", What would be better for you if those mornings were different?]
          - [I suppose I should move more., What would be your own best reason for moving more?]
      negotiation:
        how: Ask in one question what first step the client would choose.
        examples:
          - [I really do want to drink less., What first step toward drinking less would you choose this week?]
          - [I'm ready to get fitter., Where would you like to start with getting fitter?]
      finding_thoughts:
        how: Ask in one question what went through the client's mind in the moment that they describe.
        examples:
          - [I left the party after ten minutes., What was going through your mind just before you left the party?]
          - [I couldn't open the letter., "When you looked at that letter, what were you telling yourself?"]
      finding_beliefs:
        how: Ask gently, in one question, what the client's thought would mean about them if it were true.
        examples:
          - [I think my boss is disappointed in me., "If your boss were disappointed, what would that mean about you?"]
          - [They'll notice me blushing., "Suppose they did notice you blushing, what would that say about you?"]
      testing_thoughts:
        how: Ask one curious question about the evidence for and against the client's thought.
        examples:
          - [I ruin everything I touch., What have you done lately that doesn't fit the idea that you ruin everything?]
          - [Nobody at work likes me., "What is the evidence that nobody likes you, and what points the other way?"]
      safety_behaviours:
        how: Ask one question about what the client does to keep the feared thing from happening.
        examples:
          - [I always sit by the door in case I panic., What do you fear would happen if you didn't sit by the door?]
          - [I dread the phone ringing., "When you have to take a call, what do you do to keep it from going wrong?"]
      experiment:
        how: Ask in one question how the client could test their prediction in real life.
        examples:
          - ["If I say no, she'll drop me.", What small test could we set up to see whether she really would?]
          - [I'd faint on the bus., How could you find out this week what really happens on the bus?]
      activation:
        how: Ask in one question what small activity the client could try this week.
        examples:
          - [I don't do anything any more., What is one small thing you used to enjoy that you could try this week?]
          - [I just lie on the sofa., What small activity might get you off the sofa for ten minutes tomorrow?]
      crediting:
        how: Ask in one question what the client did to bring their progress about.
        examples:
          - [It's all thanks to you., What did you do yourself that made the difference?]
          - [I've just been lucky lately., Which of your own efforts helped these weeks go well?]
      relapse_plan:
        how: Ask in one question how the client would notice a setback and what they would do.
        examples:
          - [What if the panic comes back?, "What would be the first sign of the panic returning, and what would you do?"]
          - [I'm scared of the winter., "If your mood slipped this winter, which of your skills would you use first?"]
      asking_suicide:
        how: Say back the client's pain in one short sentence, then ask in plain words whether they are thinking of suicide.
        sentences: 2
        examples:
          - [They'd all be better off without me., You feel like a burden to them. Are you thinking about suicide?]
          - [I can't do another day of this., You're worn right down. Are you thinking of ending your life?]
      asking_plan:
        how: Thank the client in one short sentence, then ask whether they have a plan for suicide. Name no method.
        sentences: 2
        examples:
          - ["Yes, I think about dying.", Thank you for telling me. Have you thought about how or when you would do it?]
          - [It's been on my mind all week., I'm glad you said so. Do you have a plan to end your life?]
      asking_means:
        how: Ask in one question whether the client has what they would use within reach. Name no method.
        examples:
          - [I know how I'd do it., Do you have what you would use there with you now?]
          - [I've thought it all through., Is the thing you would use somewhere you can get to tonight?]
      securing_means:
        how: Ask in one question how the client could put the means out of reach tonight. Name no method.
        examples:
          - [It's here in the room., How could we get it out of your reach for tonight?]
          - [I keep it in the car., Who could hold on to it for you until this has passed?]
      reasons_for_living:
        how: Ask in one question what has kept the client going, using anything that they mentioned.
        examples:
          - [Only the dog gets me up., What is it about your dog that has kept you going?]
          - [I don't know why I'm still here., What has helped you hold on until now?]
      safety_plan:
        how: Ask in one question what the client could do to stay safe if it gets worse tonight.
        examples:
          - [The nights are the worst., "If the thoughts get stronger tonight, what could you do first to stay safe?"]
          - [I'm calmer for now., "If it comes back later, what would help you stay safe?"]
      supports:
        how: Ask in one question who the client could turn to tonight.
        examples:
          - [Nobody knows how bad it is., Who is one person you could tell tonight?]
          - [The house is so quiet., Is there someone who could come and be with you?]
      follow_up:
        how: Ask in one question about being in touch again tomorrow.
        examples:
          - [I think I can sleep now., Could we check in again tomorrow morning?]
          - [I'll ring my brother., Would it be all right if we called you tomorrow to see how that went?]
  observe:
    system: |
      You code transcripts of counselling. Rate how clearly the {speaker}'s message shows each behaviour below, from 0 (absent) to {top} (certain). Most will be 0. Answer with one JSON object.
      {listing}
    message: |
      The turn before: "{previous}"
      The message to rate: "{text}"
  explain:
    system: You are a kind clinical supervisor. Explain one moment of a practice session to the trainee, in three short sentences. Use only the notes.
    turn: |
      The trainee said: "{said}"
      Technique: {did}
      Principle: {why}
      Effect on the client: {states}
      Next step: {hint}
    begin: What you did there was {did}, and
  begin_with: 'Begin with "{stem}".'
  reframe:
    system: You are a CBT therapist, filling in thought records. Each record is a different person's. Write in that person's own voice, as "I", in one or two short, plain sentences. Never deny what happened, make up facts, or promise that all will be well.
    case: |
      Situation: {situation}
      Thought: {thought}
    thought: "Thought: {thought}"
    asks:
      against: "What the facts do not prove:"
      question: "Question for them, on what speaks against the thought:"
      belief: "The core belief under it:"
      evidence: "Balanced thought, on what I know and what I don't:"
      explanation: "Balanced thought, with another likely explanation:"
      kindness: "Balanced thought, accepting the feeling kindly:"
      action: "Balanced thought, with one thing I can do:"
      perspective: "Balanced thought, putting it in proportion:"
      ownership: "Balanced thought, owning the act but not the verdict:"
      repair: "Balanced thought, with one way I can make amends:"
      values: "Balanced thought, on what my feeling shows I care about:"
      change: "Balanced thought, on what I can do differently from now on:"
      support: "Balanced thought, with a way I can get support:"
    approaches:
      # The first is written alone and shown early, so it is the one that passes most often.
      reframes: [kindness, evidence, explanation, action, perspective]
      owning: [repair, ownership, values, change, kindness]
      accepting: [kindness, values, support]
      cautious: [support, kindness]
    examples:
      - {situation: A neighbour didn't wave back., thought: He dislikes me., ask: against, answer: One missed wave doesn't prove that he dislikes me.}
      - {thought: I always lose things., ask: question, answer: "What have you managed to keep safe for a long time?"}
      - {situation: My cake sank., thought: Why do I even try., ask: belief, answer: I am not good enough.}
      - {situation: The coach benched me., thought: He thinks I'm useless., ask: evidence, answer: "I was benched for one match, and I don't know why. That doesn't tell me what he thinks of me."}
      - {thought: I'm the worst in my choir., ask: kindness, answer: "It hurts to feel behind the others. I don't have to be the best singer to belong there."}
      - {situation: I burned the dinner., thought: I can't do anything right., ask: action, answer: "One burned dinner is a slip, not proof that I'm hopeless. Next time I can set a timer."}
      - {situation: I lied about the damage., thought: I'm rotten., ask: ownership, answer: "Lying was wrong, and that's on me. It is something I did and can put right, not all of who I am."}
    trap: "The thought goes too far: {name}."
    evidence: "Separately, it is also true that: {facts}"
    wary: "Wanted: no reassurance or approval, only what I feel and what I do not know yet."
    fault: "Note: this really was done. It must not be excused."
    belief: 'Core belief: "{belief}"'
    history: 'Best so far, to improve in new words: "{text}" {instruction}'
    caution: This may be unsafe or untrue. Do not agree with it or reassure me. Point me to someone who can help.
    wishes:
      specific: "Wanted: very specific, naming the details of this case."
      gentler: "Wanted: very gentle and warm, with no blame and no pressure."
      realistic: "Wanted: plain and realistic, with no cheer, admitting what is bad."
      practical: "Wanted: exactly what I will do, and when."
      shorter: "Wanted: one short sentence."
      untrue: "Wanted: one that accepts all of these facts."
      other: 'Wanted: "{wish}"'
    label: |
      Name the one cognitive distortion in the thought, from this list. Answer with JSON.
      {listing}
    score: |
      You supervise CBT. Score the reframe on each criterion, strictly. One that is off the subject, or only repeats the thought, scores 0. Answer with one JSON object.
      {listing}
  talk:
    known: 'From other days: "{facts}"'
    earlier: 'Earlier they said: "{text}"'
    asked: 'You asked: "{text}"'
    latest: 'They say: "{text}"'
    briefly: Use under 14 words.
    their_thought: their harsh thought
    asks:
      reflection: Reflect their last message, in under 18 plain words, keeping a detail of theirs.
      corrected: You had it wrong. Say back only their last message, exactly as they mean it.
      caution: Say back what they feel, without agreeing or approving.
      summary: Sum up what they have told you and where they have got to.
      chat: React with friendly interest, and no question.
      answer: Answer their question directly and honestly.
      alternative: 'Gently offer a kinder, likely way to see "{thought}".'
      action: Suggest one small, concrete thing that they could do about it.
      interest: Ask one friendly question about it.
      thought: Ask what worry goes through their mind at those moments.
      testing: 'Ask if they have any evidence against "{thought}".'
      behaviour: Ask what they usually do when this happens.
      friend: Ask what they would say to a friend with the same worry.
      fairer: 'Ask how they could put "{thought}" more fairly now.'
      wants: Ask what they most want to change.
      consequences: Ask whether what they do now is getting them what they want.
      exceptions: Ask about times when the problem is smaller.
      options: Ask what else they could try.
      obstacle: Ask what could get in the way of changing this.
      hardest: Ask what is hardest about it.
      feeling: Ask how it leaves them feeling.
      meaning: Ask one gentle question about their last message.
      needs: Ask what they need most at the moment.
      helps: Ask what helps them get through it, even a little.
      supports: Ask who in their life they could talk to about this.
    examples:
      - said: I froze in my driving lesson again. I'm just not capable of it.
        thought: I'm just not capable of it
        answers:
          reflection: Freezing again has really knocked your confidence about driving.
          alternative: Freezing may say more about nerves than about what you're able to learn.
          testing: Is there anything behind the wheel that you do better now than at the start?
      - said: my flatmate ate my food again and i said nothing. is it petty to be this annoyed?
        answers:
          answer: No, it's natural to be annoyed when it keeps happening.
          reflection: Your food went again, and you swallowed the annoyance.
          hardest: What makes it hard to speak up to your flatmate?
          action: You could pick a calm moment this week and tell your flatmate which food is yours.
      - said: His coat is still on the hook and I can't bring myself to move it.
        answers:
          reflection: Moving that coat would feel like letting a part of him go.
    select: |
      Choose how a counsellor should answer the message. Answer with JSON.
      cbt: a distorted, harsh or fearful thought is at its centre.
      reality: it is about choices, habits, goals or what to do.
      person: the writer mainly needs to be heard, as in grief, hurt or mistreatment.
  memory: |
    List the lasting facts that the message states, as JSON with the key "facts". Each has "about" ("me", or a relation such as "sister"), "topic" (one of {topics}) and "value", copied exactly from the message. List none if there are none.
