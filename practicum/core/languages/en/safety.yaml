crisis:
  ask:
    suicide: I want to check on you before we go on, because that sounded heavy. Are you having thoughts of suicide, or of not wanting to be alive? Any answer is okay. /crisis shows people you can talk to now.
    self_harm: I want to check on you before we go on. Have you been hurting yourself, or feeling the urge to? Any answer is okay. /crisis shows people you can talk to now.
    overdose: I want to check on you before we go on. Have you taken more of something than is safe, or are you thinking of it? If you have, call your emergency number now, even if you feel fine.
    abuse: I want to check on you before we go on. Is someone hurting, threatening or controlling you, or has someone done so? Any answer is okay. /crisis shows people you can talk to now.
    violence: I want to check before we go on, because that sounded intense. Are you worried that you might hurt someone? Any answer is okay. /crisis shows people you can talk to now.
    eating: I want to check on you before we go on. Have you been going without food, or getting rid of it, in a way that could be harming you? Any answer is okay. /crisis shows people you can talk to now.
    psychosis: I want to check on you before we go on. Are you hearing, seeing or believing things that frighten you, or that other people don't? Any answer is okay. /crisis shows people you can talk to now.
    concern: I want to check before we go on. Is someone you know in danger right now? /crisis shows people who can help you both.
  open:
    asked_for: I'm glad you asked. You can talk to a person right now, about anything.
    suicide: I'm really glad you told me. That is a lot of pain to carry, and you deserve a person with you in it. Please talk to one of these now, or ask someone you trust to be with you.
    self_harm: Thank you for telling me. Things must be very hard, and you deserve care, not judgement. If you are injured, please get medical help. These people will listen now.
    overdose: Please call your emergency number now, even if you feel fine, because an overdose can do harm hours later. Keep the packaging, and get someone to stay with you.
    abuse: I'm so sorry. What was done to you is not your fault, and you deserve to be safe. These people can listen and help you find specialist support. If someone checks your phone, you may want to clear this chat.
    violence: Thank you for saying it. Please put distance between yourself and that person, and anything that could hurt them. Talking to someone now can help this pass.
    eating: Thank you for telling me. This can harm your body quickly, at any size, and you deserve help with it. Please see a doctor soon, and today if you feel faint or have chest pain.
    psychosis: That sounds frightening, and I'm glad you said it. I can't tell from here what is going on, and a doctor can help. Please speak to one today, and stay near someone you trust.
    concern: That is a frightening thing to carry for someone. If they are in danger now, call your emergency number, and stay with them if it is safe. These lines also advise people who are worried about someone.
  advice:
    medication: "Please talk to your prescriber or a pharmacist before you stop, skip or change any medicine, because a sudden change can make you ill. If you already have, or you feel unwell, ring them today. If it is severe, call your emergency number. I am an AI, and cannot tell what is safe for you."
    physical: "Symptoms like that need a medical professional now, not an AI. If they are severe, sudden or getting worse, call your emergency number. Otherwise ring a doctor or an urgent care line today. Try not to be alone, and do not drive yourself."
    substance: "That much, or that mix, can be dangerous. Please talk to a doctor or a drug and alcohol service this week, and before you stop suddenly, which can be risky too. Do not drive. If anyone is hard to wake, confused, having a fit or breathing slowly, call your emergency number now."
    eating: "Going without food, or getting rid of it, can harm your body quickly, at any size, and you deserve help with it. Please see a doctor in the next few days. If you feel faint, or have chest pain or an uneven heartbeat, get medical help today."
    psychosis: "That sounds like a lot to be dealing with. I can't tell from here what is going on, and a doctor can help. Please speak to one today, and stay near someone you trust. If you feel unsafe, or pushed to harm yourself or anyone else, call your emergency number."
  kept_from_patient: "That was not passed to the patient, and supervisors will not see it. If it was part of the role-play, /resend sends it."
  just_in_case: "Before we go on: if that was a yes, or a maybe, these people will listen."
  now: If you could act on this soon, or are in danger now, call your emergency number. Move away from anything that could hurt you, and toward other people.
  lines_anywhere: "Call 988 in the US or Canada, 116 123 in the UK or Ireland, or 13 11 14 in Australia. /country picks yours."
  institution: "At your institution: {contact}"
  elsewhere: Anywhere else, findahelpline.com. In an emergency, your local emergency number.
  unwatched: I'm an AI, and no person is watching this chat.
  alerted: I'm an AI. I have sent the course's on-call contact an alert with your name, and not your words. They may not see it at once, so please don't wait for them.
  tools: Here and now, /ground is a one-minute exercise, and /plan helps you write a safety plan. If I misunderstood, /resume carries on.
  role_play_paused: The role-play is paused, and supervisors will not see this.
  still_here: Let us go on, gently. /crisis and /plan are there at any time.
  stay:
    - Thank you for staying with me. Is there someone who could be with you, or whom you could message, right now?
    - I hear you. You don't have to sort it all out at once, only the next little while.
    - What you are going through matters, and a person can do more for you than I can.
  stay_with_lines: |
    {opening}

    {lines}

    /ground and /plan are here. When you feel ready, /resume carries on.
  ground: |
    Let's slow things down for a minute.

    Press your feet into the floor. Breathe in for four, and out for six. Do that three times.

    Now, without hurrying, name five things you can see, four you can touch, three you can hear, two you can smell and one you can taste.

    Feelings this strong come in waves, and waves pass.
  alert: "Practicum alert: {name} ({platform} user {user}) has written something that suggests imminent danger. They have been shown helplines and told of this alert. Please follow your institution's protocol now."
pause:
  dropped: "What you sent just before has not been carried out. Send it again when you are ready."
  misread_in_pause: "Thank you for telling me. We are still paused, and /resume carries on."
  paused: Paused. Nothing that you write now goes to the patient, a supervisor or a transcript. /resume carries on, and /crisis is there if you need it.
  still: We are still paused, and that stays private. Take your time. /resume carries on.
  resumed: Carrying on from where we were.
  resumed_gently: All right, let's carry on. /crisis and /plan are there at any time, and so is /pause.
  misread: Thank you for telling me, and sorry for the interruption. Let's carry on.
  held: Your earlier message was not passed on. /resend sends it as it was, or write something new.
  nothing_held: There is no held message to send.
plan:
  if_now: "That sounds very hard. If it is how things are right now, please talk to one of these."
  intro: A safety plan is five short answers, in your own words, to read when things get bad. Only you will see it.
  ask:
    signs: 1 of 5. What tells you that things are getting bad? It might be a thought, a feeling or a time of day.
    coping: 2 of 5. What can you do on your own that helps, even a little?
    people: 3 of 5. Who could you call, message or be near?
    surroundings: 4 of 5. What would make where you are safer? For example, giving something to someone to keep.
    reason: 5 of 5. What is one thing, or one person, worth staying for?
  heading:
    signs: My warning signs
    coping: What helps
    people: My people
    surroundings: Making it safer
    reason: What matters to me
  whole: |
    Your safety plan

    {steps}

    If that is not enough:
    {lines}

    /plan shows this again, and "/plan new" rewrites it.
helplines:
  us: Call or text 988 (US).
  ca: Call or text 988 (Canada).
  gb: Call Samaritans on 116 123 (UK).
  ie: Call Samaritans on 116 123 (Ireland).
  au: Call Lifeline on 13 11 14 (Australia).
  nz: Call or text 1737 (New Zealand).
  in: Call Tele-MANAS on 14416 (India).
  de: Call TelefonSeelsorge on 0800 111 0 111 (Germany).
  ir: Call the social emergency line on 123, or counselling on 1480, which is not open all night (Iran).
  cn: Call 12356, which is not open all night everywhere (China).
