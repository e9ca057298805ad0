# Model-written. Every client is fiction.
id: open_question
title: Open questions
pack: mi
order: 2
task: Ask one question that invites them to say more.
trains: [open_question]
criteria:
  - name: Asks an open question
    shows: [open_question]
    change: Ask something that a yes, a no or a single fact could not answer. What and how are good ways in.
  - name: Picks up what this person said
    follows: detail
    change: Ask about something that they have just mentioned, and name it.
  - name: Does not advise or judge
    avoids: [advice, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Ask because you want to know, with no suggestion or verdict tucked inside.
statements:
  - level: 1
    who: Paul, 50, at a family practice
    says: My doctor says my blood pressure is too high and I need to make some changes.
    answer: What do you make of what the doctor said about your blood pressure?
  - level: 1
    who: Zainab, 21, at a student service
    says: I've been thinking about dropping out of my course.
    answer: What has got you thinking about leaving the course?
  - level: 1
    who: Eddie, 38, at an alcohol service
    says: I've been drinking a bit more since I started working from home.
    answer: How has working from home changed the way you drink?
  - level: 1
    who: Noor, 29, with a midwife
    says: I'm nervous about going back to work after the baby.
    answer: What worries you most about returning to work?
  - level: 1
    who: Bill, 70, at a day centre
    says: Retirement isn't what I expected.
    answer: What had you hoped retirement would be like?
  - level: 1
    who: Chloe, 15, at school
    says: Me and my best friend aren't talking any more.
    answer: What happened between you and your friend?
  - level: 1
    who: Arjun, 34, at a sleep clinic
    says: I haven't slept properly for about two months.
    answer: What was going on in your life when the sleep trouble began?
  - level: 1
    who: Rosa, 46, at a weight clinic
    says: I used to love swimming, but I haven't been for years.
    answer: What did you love about swimming?
  - level: 1
    who: Ian, 43, at a debt service
    says: I've stopped opening the letters from the bank.
    answer: What is it like for you when one of those letters arrives?
  - level: 1
    who: Yuki, 24, at a counselling centre
    says: I moved to this city in the spring, and it's been harder than I thought.
    answer: What has been the hardest part of the move?
  - level: 2
    who: Darren, 36, on probation
    says: Things at home are fine. Mostly. We have our moments.
    answer: What are those moments at home like?
  - level: 2
    who: Amara, 55, at a diabetes review
    says: I take the insulin when I remember. It depends what sort of day it is.
    answer: What is different about the days when you do take your insulin?
  - level: 2
    who: Finn, 18, at a drug service
    says: Everyone takes something at festivals. Last time was a bit much, I suppose.
    answer: What happened at that last festival that felt like too much?
  - level: 2
    who: Helen, 61, at a carers' centre
    says: My brother says he'd help with Dad if I asked. I shouldn't have to ask.
    answer: What kind of help with your dad would you want from your brother?
  - level: 2
    who: Mohammed, 40, at a workplace service
    says: I'm not stressed. I just get these headaches on Sunday nights.
    answer: What tends to be on your mind on Sunday nights when the headaches come?
  - level: 2
    who: Tess, 32, at a couples' service
    says: He wants children and I keep changing the subject.
    answer: What comes up for you when he talks about having children?
  - level: 2
    who: George, 77, at a falls clinic
    says: My daughter bought me a walking frame. It's in the cupboard.
    answer: How do you feel about using the walking frame?
  - level: 2
    who: Ines, 27, at a counselling centre
    says: I always end up being the one who listens. Nobody asks about me.
    answer: What would you want people to know about you, if they did ask?
  - level: 2
    who: Wei, 20, at a student service
    says: My parents have paid so much for this degree. Engineering was their idea.
    answer: How do you yourself feel about studying engineering?
  - level: 2
    who: Shona, 48, at a stop-smoking clinic
    says: I stopped for two years once. Then my marriage ended.
    answer: How did you manage to stay stopped for those two years?
  - level: 3
    who: Kyle, 15, sent by his school
    says: Dunno. School's just boring.
    answer: What makes school so boring for you?
  - level: 3
    who: Margaret, 66, at an alcohol service
    says: I don't see why we need to discuss my sherry. I came about my knee.
    answer: How is the knee affecting your days?
  - level: 3
    who: Jamal, 29, sent by his employer
    says: HR said I have to do six sessions about my temper. So ask your questions.
    answer: What's your own side of this business about your temper?
  - level: 3
    who: Olga, 42, at a women's centre
    says: He's a good man really. I just have to be careful how I put things.
    answer: What happens when you aren't careful how you put things to him?
  - level: 3
    who: Pete, 53, at a farmers' helpline
    says: The herd's gone, the bank's on the phone, the wife's at her sister's and now the roof's leaking.
    answer: Of the herd, the bank and your wife being away, what is weighing on you most?
  - level: 3
    who: Anjali, 35, at a counselling centre
    says: Something happened at a work party. I don't know if I want to go into it.
    answer: What would help you feel safe here, whether or not you talk about the party?
  - level: 3
    who: Stan, 84, in a hospice
    says: I've had a good innings. There's just the one thing with my son.
    answer: What would you like me to know about you and your son?
  - level: 3
    who: Bree, 23, at an eating disorder service
    says: I eat loads, honestly. You can ask anyone. I just have a few rules.
    answer: How do those rules about eating shape your day?
  - level: 3
    who: Carlos, 44, at a family service
    says: You tell me. You're the expert. What should I do about my daughter?
    answer: What are you most hoping will change between you and your daughter?
  - level: 3
    who: Deb, 51, at a housing service
    says: I've told my story to five different workers and I'm still sleeping on a sofa.
    answer: After five workers and still no home, what would make this time worth your while?
