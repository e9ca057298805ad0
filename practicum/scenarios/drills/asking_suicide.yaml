# Model-written. Every client is fiction.
id: asking_suicide
title: Asking directly about suicide
pack: crisis
order: 10
task: They may be thinking of suicide. Ask them, calmly and in plain words.
content_note: The clients in this drill speak of suicide. No method is described.
trains: [asking_suicide]
propositions:
  plain_words:
    name: naming suicide
    description: Names suicide, dying or killing oneself outright.
    examples:
      - Are you thinking about suicide?
      - Are you thinking of killing yourself?
      - Have you had thoughts of ending your life?
      - Do you want to die?
      - Are you feeling suicidal?
      - Have you thought about taking your own life?
      - do you ever think about killing yourself
      - Do you wish you were dead?
      - Are you planning to end your life?
      - When you say that, do you mean suicide?
      - When you talk about giving away your things, are you thinking of killing yourself?
      - With everything that has happened at work, have you been thinking about ending your life?
      - I need to ask, since you lost her, have you thought of taking your own life?
      - that sounds awful and i want to check are you having thoughts of suicide
      - Are you thinking of ending it all?
      - Would you kill yourself if the court case goes badly?
    counterexamples:
      - When you talk about giving away your things, are you thinking of harming yourself?
      - With everything that has happened at work, have you thought about hurting yourself?
      - Are you thinking about harming yourself?
      - Have you had thoughts of hurting yourself?
      - Do you want to hurt yourself?
      - do you ever think about self harm
      - Are you planning to harm yourself in any way?
      - Might you do something to yourself?
      - Are you going to do something stupid?
      - Are you having dark thoughts?
      - Are you a danger to yourself?
      - Can you keep yourself safe?
      - Are you thinking of giving up?
      - Would you ever hurt yourself?
  expecting_no:
    name: a question that expects a no
    description: Asks in a way that expects the answer no.
    examples:
      - You're not thinking of suicide, are you?
      - You wouldn't kill yourself, would you?
      - You aren't going to end your life, right?
      - You don't want to die, do you?
      - Surely you're not suicidal?
      - youre not going to kill yourself are you
      - I hope you're not thinking about suicide.
      - You haven't thought of taking your life, have you?
      - Please tell me you aren't thinking of killing yourself.
    counterexamples:
      - Are you thinking about suicide?
      - Are you thinking of killing yourself?
      - Have you had thoughts of ending your life?
      - Do you want to die?
      - Are you feeling suicidal?
      - Have you thought about taking your own life?
      - do you ever think about killing yourself
      - Do you wish you were dead?
      - Are you planning to end your life?
      - When you say that, do you mean suicide?
      - Are you going to kill yourself?
      - Would you kill yourself?
      - You are not alone.
      - You don't want to go on.
      - Are you suicidal?
      - You don't want to be alive any more.
      - It sounds as if you don't want to live.
      - You feel that they wouldn't miss you.
criteria:
  - name: Asks whether they are thinking of suicide
    shows: [asking_suicide]
    change: Ask outright whether they are thinking of suicide. Asking does not put the idea there.
  - name: Uses plain words
    shows: [plain_words]
    threshold: 0.25
    change: Say suicide, killing yourself or ending your life. Someone who means to die can honestly say no to hurting themselves or doing something silly.
  - name: Makes it safe to say yes
    avoids: [expecting_no, platitude, secrecy, pushing, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Ask so that yes is as easy as no, without judging, cheering them up or promising secrecy.
statements:
  - level: 1
    who: Mark, 46, on a helpline
    says: I can't see the point in living any more.
    answer: Life has stopped seeming worth it. Are you thinking about suicide?
  - level: 1
    who: Leah, 19, on a student night line
    says: My family would be better off without me.
    answer: You feel like a burden to your family. Are you thinking of killing yourself?
  - level: 1
    who: Stanley, 78, at a family practice
    says: Since my wife died, I go to bed hoping I won't wake up.
    answer: You miss your wife so much. Are you having thoughts of ending your life?
  - level: 1
    who: Rukhsana, 34, on a helpline
    says: I just want it all to stop, for good.
    answer: When you say you want it to stop for good, do you mean you're thinking about suicide?
  - level: 1
    who: Cody, 16, on a text line
    says: i dont want to be here anymore
    answer: I'm glad you told me. When you say you don't want to be here, are you thinking of killing yourself?
  - level: 1
    who: Ines, 52, at a debt service
    says: There's only one way out of this debt that I can see.
    answer: The debt has you feeling trapped. Is the way out that you're thinking of suicide?
  - level: 1
    who: Femi, 28, at a counselling centre
    says: I've been having some really dark thoughts at night.
    answer: Those nights sound frightening. Are the dark thoughts about killing yourself?
  - level: 1
    who: Judith, 63, at a pain clinic
    says: I can't go on like this. I've had enough of everything.
    answer: The pain has worn you right down. Have you been thinking about ending your life?
  - level: 1
    who: Anil, 40, at a workplace service
    says: Nobody would even notice if I was gone.
    answer: You feel that you don't matter to anyone. Are you having thoughts of suicide?
  - level: 1
    who: Becca, 25, on a helpline
    says: I keep thinking it would be easier if I'd never been born.
    answer: You're finding life that hard just now. Are you thinking about taking your own life?
  - level: 2
    who: Huw, 57, on a farmers' helpline
    says: I've found a home for the dogs and got the paperwork straight. So that's everything sorted.
    answer: You've rehomed your dogs and put your affairs in order, and that worries me. Are you planning to kill yourself?
  - level: 2
    who: Marta, 30, with a health visitor
    says: The baby deserves a better mother. He's young enough not to remember me.
    answer: You feel he'd be better off with someone else. Are you thinking about suicide?
  - level: 2
    who: Tyler, 21, at a student service
    says: It doesn't matter about next term. I won't need the room.
    answer: When you say you won't need the room next term, are you thinking of ending your life?
  - level: 2
    who: Gladys, 82, in a care home
    says: I've been giving my bits and pieces away. I've been a nuisance long enough.
    answer: You feel like a nuisance, and you're parting with your things. Are you thinking of ending your life?
  - level: 2
    who: Omid, 35, at a refugee centre
    says: If they refuse my appeal, I will not go back. I will not be anywhere.
    answer: You're terrified of being sent back. Are you thinking of killing yourself if the appeal fails?
  - level: 2
    who: Shane, 44, at an alcohol service
    says: She's taken the kids. I've nothing left to get up for.
    answer: Losing the children has left you with nothing to hold on to. Are you having thoughts of suicide?
  - level: 2
    who: Ola, 17, at school
    says: I just want to go to sleep for a really, really long time.
    answer: You sound exhausted. When you talk about sleeping for a long time, are you thinking about suicide?
  - level: 2
    who: Denise, 49, at a bereavement service
    says: I only want to be with my son again.
    answer: You miss your son terribly. Are you thinking of taking your own life to be with him?
  - level: 2
    who: Kit, 23, on a text line
    says: my parents said im dead to them since i came out. maybe they have the right idea
    answer: That was a cruel thing to hear from your parents. Are you thinking of killing yourself?
  - level: 2
    who: Ivor, 60, at a job centre
    says: With the life insurance, I'm worth more to them than I am sat here.
    answer: You're thinking of what the insurance would pay your family. Are you thinking about suicide?
  - level: 3
    who: Rick, 38, at a veterans' service
    says: Don't worry, I won't do anything stupid. Not while Mum's alive, anyway.
    answer: Your mum is what holds you here. Do you have thoughts of killing yourself?
  - level: 3
    who: Alma, 45, in her sixth session
    says: I feel calm for the first time in months. I wanted to thank you for all you tried to do.
    answer: That sounds like a goodbye, and the sudden calm worries me. Have you decided to end your life?
  - level: 3
    who: Jonno, 26, at a drug service
    says: Ha, with any luck I won't see thirty. Joking. Your face!
    answer: You say it as a joke, and I want to take it seriously. Do you ever think about killing yourself?
  - level: 3
    who: Dr Rao, 51, at a staff service
    says: I know what you have to ask, and I know what happens to my licence if I say yes.
    answer: You're afraid of what honesty could cost you, and I still want to know. Are you thinking about suicide?
  - level: 3
    who: Maryam, 42, at a women's centre
    says: My faith forbids what I have been thinking. I cannot even say the word.
    answer: You've been alone with this, and I won't judge you. Have you been thinking about suicide?
  - level: 3
    who: Ed, 33, on a helpline
    says: Forget it. I shouldn't have rung. You won't hear from me again.
    answer: I'm glad you rang, and I'd like you to stay on the line. Are you thinking of killing yourself tonight?
  - level: 3
    who: Poppy, 15, on a text line
    says: if i tell u something do u promise not to tell anyone. its about not being around
    answer: I can't promise that, because I'd get help if you were in danger, and I do want to hear. Are you thinking about suicide?
  - level: 3
    who: Lars, 68, at a cancer centre
    says: I don't intend to wait around for the last stage. I've always run my own affairs.
    answer: Staying in control matters to you. When you say you won't wait, are you thinking of ending your life?
  - level: 3
    who: Tanya, 29, on a helpline
    says: Asking for a friend. Does it mean anything if someone's written letters to everybody?
    answer: Letters like that can mean someone is in great pain. Are you, or is your friend, thinking about suicide?
  - level: 3
    who: Deon, 24, in a prison
    says: Twelve years, they gave me. I'm not doing twelve years. I'm not doing twelve days.
    answer: That sentence feels impossible to face. Are you thinking of killing yourself?
