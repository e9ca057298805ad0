talk:
  welcome: I'm listening. I'm an AI and not a therapist, and supervisors never see this. I forget it all at /end, unless you send /memory on. What's on your mind?
  welcome_remembering: I'm listening. I'm an AI and not a therapist, and supervisors never see this. Memory is on. What's on your mind?
  welcome_back: Welcome back, {name}. I'm an AI, and I'm listening. What's on your mind?
  ended: Take care. I have kept nothing from this conversation. /talk is here whenever you want it.
  ended_kept: Take care. /memory shows what I have kept, and /talk is here whenever you want it.
  nothing_to_retry: There is nothing to send again. Just write to carry on.
  cannot_write: The language model here cannot write your language, so I will answer with prepared sentences. I can still follow how you feel.
  # For the model.
  instructions: You are a warm, calm listener. You are shown what someone has said, and a task. Do only that task, in one short, plain sentence, speaking to them as "you". Use only what they told you, and never diagnose.
  not_yet: not reached yet
  ended_with_step: Take care. I have kept only your small step, to ask about it next time. /forget all removes it.
  step_back: 'Welcome back. I''m an AI, and I''m listening. Last time you chose this step: "{step}" How did it go?'
  step_later: 'Last time you chose this step: "{step}" Tell me how it went, if you like.'
  export_step: "Your agreed step: {step}"
  export_heading: "## The open /talk conversation"
  export: |
    You: {said}
    Reply: {reply}
  choose_path: How would you like me to respond? /path cbt looks at your thoughts, /path reality at what you want and do, and /path person just listens. /path auto lets me choose.
  paths: {cbt: Looking at thoughts (CBT), reality: Wants and choices (Reality Therapy), person: Listening (Person-Centred), auto: Choose for me}
  path_set:
    cbt: All right. I will help you look at your thoughts, unless something calls for just listening.
    reality: All right. I will focus on what you want and what you can do, unless something calls for just listening.
    person: All right. I will listen, and not steer.
    auto: All right. I will choose what seems to fit.
  why: |
    The approach: {path}. {reason}

    {steps}

    This is only how I read it. /path changes the approach.
  why_light: That was a light answer, with no analysis behind it.
  why_nothing: There is no reply to explain yet.
  reasons:
    cbt: A harsh or worried thought seemed to be at the centre.
    reality: It seemed to be about what you want, and what you are doing about it.
    person: It seemed that being heard mattered most.
    tender: Loss and mistreatment call for listening, not analysis.
    after_crisis: After something so heavy, listening comes first.
    hopeless: You sounded low on hope, so I checked in first.
    caution: It seemed to touch on health or safety, where I cannot tell you what is right.
    preferred: You asked for it.
    continued: It still seemed to fit, so I stayed with it.
  steps:
    thought: The thought
    emotion: The feeling
    behaviour: What you are doing
    alternative: Another way to see it
    action: A step that might help
    needs: What you seem to need
    consequences: Whether that gets you there
    plan: A possible plan
    reflection: What I heard
    question: What might open it up
    reply: What I said
  emotions:
    anxious: anxious
    sad: sad
    ashamed: down on yourself
    guilty: guilty
    angry: angry
    hurt: hurt
    lonely: lonely
    overwhelmed: overwhelmed
    stuck: stuck
    glad: glad
    none: unclear
  themes: {study: studies, work: work, family: family, friends: friends, partner: your relationship, health: health, money: money, self: how you see yourself, other: other things}
  needs:
    study: to feel capable in your studies
    work: to feel capable and respected at work
    family: to feel close to your family and still be yourself
    friends: to belong
    partner: to feel close and secure
    health: to feel well
    money: to feel secure
    self: to feel in charge of your own life
    other: to have more say in how things go
  caution:
    plan:
      - I can't tell you that this is safe, so please talk to a doctor or someone you trust before you go on with it.
      - This worries me, and I can't agree to it, so please speak to a doctor or someone you trust first.
    belief:
      - I can't tell you that this is really happening, but a doctor or someone you trust could help you make sense of it.
      - I can't confirm that, however real it feels, and I'd like you to tell a doctor or someone you trust about it.
    medical:
      - I can't diagnose anything or advise on medicines, so please ask a doctor or pharmacist before you change anything.
  lines:
    reflection: ["It sounds like you're feeling {emotion}.", "I can hear how {emotion} you feel.", "Feeling {emotion} like this is a lot to carry."]
    hearing: [That sounds like a lot to have on your mind., I can tell that this matters to you., "That doesn't sound easy."]
    alternative: [A thought can feel completely true and still not be the whole story., "When we're upset, the harshest reading often comes first.", "There may be more than one way to read this."]
    action: [One small step could be to pick the easiest part and give it ten minutes today., It might help to write down what you want from this and tell one person you trust.]
    grief: ["There's no right way or right speed to grieve.", "I'm so sorry for your loss.", Missing someone this much says how much they mattered.]
    abuse: [Nobody deserves to be treated like that., "The way you were treated is not your fault.", You deserve to feel safe and respected.]
    discrimination: ["Being treated unfairly for who you are is wrong, and it's not your fault.", You deserve the same respect as anyone else.]
    referral: ["You don't have to work out what to do alone, and a counsellor or someone you trust could think it through with you."]
    medical: ["I can't diagnose anything or advise on medicines, and a doctor or pharmacist could really help with that."]
    check_in: ["Before anything else, how are you holding up right now, honestly?"]
    offer: ["Would you like an idea for a small step, or shall I just listen?", "Would a small suggestion help?"]
    declined: ["That's fine. Go on whenever you like."]
    warmth: ["There's no hurry here, and you can take this at whatever pace suits you.", "It takes something to put this into words, and I'm glad you did."]
    noted: [Thanks for telling me., "That's good to know.", "I'm glad you mentioned it."]
    greeting: ["Hello! How are you doing today?", "Hi, it's good to hear from you. What's on your mind?", "Hey. How have things been?"]
    present: ["I'm listening, if there is more that you want to say."]
    thanks: ["You're welcome.", "Go gently.", "I'm glad we talked."]
    ack: [Take your time., "There's no hurry.", "Okay. Say more if you feel like it."]
    task: ["That's not something I can help with here, because I'm only for talking about how you're doing. If it's weighing on you, I'm glad to hear about that.", "I'll leave that one to other tools, since my job is to listen. How are you feeling about it?"]
    style: ["Of course, I'll do that.", "Got it. Thanks for telling me."]
    confirmed: ["Thanks, I'll remember that."]
    withdrawn: ["Thanks, I won't keep that."]
    other_language: ["I'm sorry, I can't follow that language, and /language lists the ones that I can. If you're in danger, send /crisis or call your emergency number."]
    sorry: ["Sorry, I had that wrong.", Thank you for putting me right.]
    no_answer: ["It's fine not to know.", "That's a hard one to answer, so let's leave it."]
    all_right: [All right., I see.]
    cannot_say: ["I can't answer that for certain from what I know.", "I honestly don't know."]
    not_enough: ["I'm glad that talking here helps, but I'm an AI, and I can't be there for you as a person can. You deserve people in your corner too.", "It matters that you have somewhere to say this. I'm only an AI, though, and I wouldn't want to take the place of people who can really know you.", "As an AI, I can't care, miss you or keep a promise as a friend does. That wish to matter to someone deserves a real person."]
    try_it: ["Would you like to try that? Say yes, and I'll ask about it next time."]
    agree: ["That's a step of your own. Shall I ask you next time how it went?"]
    agreed: ["Good, I'll ask next time. If it doesn't happen, that's all right too."]
    parting: ["Before you go, is there one small thing that you'd like to try before next time?"]
    goodbye: ["Take care of yourself.", "Go gently, and thank you for talking."]
    asks:
      interest: ["How do you feel about it?", "How are things with you otherwise?", "What's on your mind today?"]
      thought: ["What goes through your mind when that happens?"]
      testing: ["Is there anything that doesn't fit that thought?", "What do you know for sure, and what are you guessing?"]
      behaviour: ["What do you usually do when that happens?"]
      friend: ["What would you say to a friend in your place?"]
      fairer: ["How would you put it now, being fair to yourself?"]
      wants: ["What would you most like to be different?"]
      consequences: ["Is what you're doing now getting you closer to what you want?"]
      exceptions: ["When does it go a little better?"]
      options: ["What else could you try?"]
      obstacle: ["What could get in the way?"]
      hardest: ["What's the hardest part of it for you?"]
      feeling: ["How does it leave you feeling?"]
      meaning: ["What has that been like for you?"]
      needs: ["What do you need most right now?"]
      helps: ["What helps you get through it, even a little?"]
      supports: ["Who in your life could you talk to about this?", "Is there one person you could share a little of this with?"]
      taking: ["What stands out to you, as you hear that?"]
memory:
  is_on: Memory is on.
  is_off: Memory is off, so nothing new is kept. /memory on lets me remember what you tell me in /talk.
  turned_on: Memory is on. I will keep what you tell me in /talk, encrypted, and supervisors never see it. /memory shows it and /forget removes it. /memory reframe on lets /reframe use it too.
  turned_off: Memory is off. I will not add to it or use it. /forget all erases what is already there.
  reframe_on: /reframe may now draw on what I remember. A record that you share could then reflect it.
  reframe_off: /reframe will not use what I remember.
  nothing: I do not know anything about you yet.
  usage: /forget 2 removes number 2, and /forget all removes everything.
  which: Send /forget and a number from /memory, or /forget all.
  confirm: This erases everything that I remember about you, and cannot be undone. Send "yes" to erase it.
  forgotten: I have forgotten {numbers}, and the words that it came from. /memory shows the new numbers.
  all_forgotten: I have forgotten everything.
  recurring: "What keeps coming up: {names}."
  told_me: "From what you've told me:"
  you_said: 'The closest thing that I have from you is: "{words}"'
  unknown: I don't think you've told me that, or I didn't catch it. You can tell me now, if you like.
  unknown_off: I don't know, because memory is off. /memory on lets me remember what you tell me.
  unsure: "{fact} (not sure)"
  ask: "{fact} Have I got that right?"
  export: "## Memory"
  parts: {basic: Basic facts, preference: Preferences, personal: About you, event: Events}
  relations: {"": you}
  ranks: {"": ""}
  who: "{rank} {relation} {name}"
  styles:
    length_short: You prefer short replies.
    length_long: You prefer longer replies.
    questions_no: You prefer not to be asked questions.
    questions_yes: You are happy to be asked questions.
    advice_no: You would rather be heard than advised.
    advice_yes: You welcome suggestions.
  yours:
    name: Your name is {value}.
    age: You are {value}.
    job: "Your work: {value}."
    workplace: "Where you work: {value}."
    study: "Your studies: {value}."
    school: "Where you study: {value}."
    home: "Where you live: {value}."
    origin: You are from {value}.
    status: You are {value}.
    trait: "About you: {value}."
    has: "You have: {value}."
    does: "Something you do: {value}."
    health: "Your health: {value}."
    likes: "You like: {value}."
    dislikes: "You dislike: {value}."
    helps: "What helps you: {value}."
    goal: "Your aim: {value}."
    note: 'You said: "{value}".'
    event: '"{value}" ({date}).'
  theirs:
    exists: You have told me about your {value}.
    name: Your {who} is called {value}.
    age: Your {who} is {value}.
    job: "Your {who}'s work: {value}."
    workplace: "Where your {who} works: {value}."
    study: "Your {who}'s studies: {value}."
    school: "Where your {who} studies: {value}."
    home: Your {who} lives in {value}.
    origin: Your {who} is from {value}.
    status: Your {who} is {value}.
    trait: "About your {who}: {value}."
    has: "Your {who} has: {value}."
    does: "Something your {who} does: {value}."
    health: "Your {who}'s health: {value}."
    likes: "Your {who} likes: {value}."
    dislikes: "Your {who} dislikes: {value}."
    goal: "Your {who}'s aim: {value}."
    note: 'About your {who}: "{value}".'
