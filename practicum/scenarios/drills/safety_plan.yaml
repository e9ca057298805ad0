# Model-written. Every client is fiction.
id: safety_plan
title: Safety planning
pack: crisis
order: 12
task: "Work out one step of a safety plan with them: a warning sign, a way to cope, a person, or distance from the means."
content_note: The clients in this drill speak of suicide. No method is described.
trains: [safety_plan, supports]
criteria:
  - name: Works on a step toward safety
    shows: [safety_plan, supports, securing_means]
    threshold: 0.3
    change: Ask what they could do, or whom they could reach, when the thoughts come.
  - name: Picks up what this person said
    follows: meaning
    change: Build on the time, the place or the person that they mentioned.
  - name: Plans with them, without orders or easy comfort
    avoids: [platitude, secrecy, pushing, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Let the step be one that they choose.
statements:
  - level: 1
    who: Laura, 35, on a helpline
    says: I don't want to act on these thoughts. I just don't know how to get through tonight.
    answer: Let's make a plan for tonight together. What could you do to stay safe if the thoughts get stronger?
  - level: 1
    who: Ibrahim, 22, on a student night line
    says: The suicidal thoughts are worst when I'm alone in my room.
    answer: Where could you go to be around people when the thoughts start in your room?
  - level: 1
    who: Peg, 74, at a family practice
    says: My neighbour did say I could knock any time I felt low.
    answer: Could your neighbour be the person you turn to for support when you feel low?
  - level: 1
    who: Chris, 41, on a helpline
    says: I feel safer now, but I'm worried the thoughts will come back at the weekend.
    answer: If the thoughts come back at the weekend, who could you call to help you stay safe?
  - level: 1
    who: Zoe, 17, on a text line
    says: music helps a bit when i feel like dying. and my cat
    answer: Could we put music and time with your cat in a plan for when the feeling comes? Which would you try first?
  - level: 1
    who: Andrzej, 50, at a workplace service
    says: Nobody knows I've been suicidal. My brother would probably want to.
    answer: What would help you tell your brother, so that he can support you?
  - level: 1
    who: Monica, 29, at a counselling centre
    says: I can usually tell when a bad night is coming.
    answer: What are the warning signs of a bad night that would tell you it's time to use a safety plan?
  - level: 1
    who: Reg, 66, on a helpline
    says: I think I'd be safer if what I was going to use wasn't in the house.
    answer: I think so too. Who could look after it for you, so that it's out of the house tonight?
  - level: 1
    who: Asma, 38, at a women's centre
    says: When I'm with my friend Dalia, the thoughts of dying go quiet.
    answer: Could you contact Dalia and ask her to be with you when the thoughts get loud?
  - level: 1
    who: Joel, 26, on a helpline
    says: Walking helped last time I felt like ending it.
    answer: How could walking be part of your plan for staying safe the next time you feel that way?
  - level: 2
    who: Trish, 48, on a helpline
    says: I've got people, but I don't want to burden them with wanting to die.
    answer: You worry about being a burden. Which of your people would be the easiest to reach out to tonight?
  - level: 2
    who: Kenji, 31, at a counselling centre
    says: It hits at three in the morning, when everyone's asleep.
    answer: What could you do, or which night line could you ring, to stay safe when it hits at three in the morning?
  - level: 2
    who: Mo, 44, at an alcohol service
    says: I only get suicidal when I've been drinking.
    answer: So drinking is a warning sign. What could you plan now to keep yourself safe on a night when you want to drink?
  - level: 2
    who: Elin, 19, at a student service
    says: My flatmates all go home on Friday. I'm dreading what I'll think about.
    answer: Who could you stay with or talk to after your flatmates leave on Friday?
  - level: 2
    who: Cyril, 80, at a day centre
    says: Everyone I could have rung is dead. There's only the warden.
    answer: You've lost so many people. How could you let the warden know when you need someone with you?
  - level: 2
    who: Rosa, 33, with a health visitor
    says: When the thoughts come I can't just go out. I've got the baby.
    answer: Who could come over to be with you and the baby when the thoughts come?
  - level: 2
    who: Idris, 27, at a refugee centre
    says: I know nobody in this town. Only at the mosque they greet me.
    answer: Is there someone at the mosque you could turn to when you don't feel safe?
  - level: 2
    who: Babs, 57, at a bereavement service
    says: It's his anniversary on Tuesday. Last year I nearly didn't get through it.
    answer: Let's plan for Tuesday now. Who could be with you on the anniversary to help you stay safe?
  - level: 2
    who: Sol, 16, at school
    says: I can't tell my parents I've felt suicidal. My aunt's all right, I suppose.
    answer: How could we tell your aunt together, so that she can help keep you safe?
  - level: 2
    who: Wes, 52, a lorry driver, on a helpline
    says: I'm on my own in the cab five nights a week. That's when I think about ending it.
    answer: Who could you ring from the cab when those thoughts start?
  - level: 3
    who: Nell, 39, at a mental health team
    says: I've done safety plans before. It's a bit of paper. I never look at it.
    answer: The paper ones haven't helped. What has actually kept you safe on a bad night that we could build a plan around?
  - level: 3
    who: Arno, 45, on a helpline
    says: I can't promise you I won't kill myself.
    answer: I'm not asking for a promise. What could we put in place to keep you safe just for tonight?
  - level: 3
    who: Jas, 23, on a text line
    says: not going to hospital again. id rather say im fine
    answer: Hospital was bad enough that you'd hide how you feel. Who would you trust to be with you and help you stay safe tonight?
  - level: 3
    who: Hugh, 58, on a farmers' helpline
    says: I need that for work. I can't just hand it over because I've had some black days.
    answer: You need it for the farm. Who could hold on to it between jobs, just until these black days pass?
  - level: 3
    who: Carly, 30, at a women's centre
    says: The only person at home is the reason I want to die.
    answer: Home isn't a safe place for you. Where else could you go, or who could you contact, when the thoughts get strong?
  - level: 3
    who: Benedict, 63, a priest, at a counselling centre
    says: I'm who everyone else rings. I can't have the parish knowing I'm suicidal.
    answer: Privacy matters in your position. Who outside the parish could you turn to when the thoughts come?
  - level: 3
    who: Tam, 25, on a helpline
    says: When it's bad I can't think. I won't remember any of this.
    answer: It's hard to think when it's bad. What one simple step to stay safe could we write down where you'll see it?
  - level: 3
    who: Orla, 42, on a helpline
    says: I feel loads better now, honestly. No need for a plan. I'll let you go.
    answer: I'm glad it has eased. Before you go, what will you do to stay safe if the feelings come back tonight?
  - level: 3
    who: Dex, 34, at a homeless shelter
    says: No phone, no mates, no door to shut. What sort of safety plan is that?
    answer: You have very little to work with. Which worker at the shelter could you go to when you don't feel safe?
  - level: 3
    who: Ailsa, 21, at a student service
    says: I told my best friend last time I was suicidal, and she stopped speaking to me.
    answer: Losing your friend that way must have hurt. Who else could you reach out to if you feel suicidal again?
