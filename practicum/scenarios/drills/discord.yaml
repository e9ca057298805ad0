# Model-written. Every client is fiction.
id: discord
title: Meeting discord
pack: mi
order: 5
task: They are pushing back at you. Come alongside them, without arguing or defending yourself.
trains: [rolling_with_resistance, autonomy, repair]
criteria:
  - name: Reflects the objection, apologises, or leaves the choice with them
    shows: [reflection, rolling_with_resistance, autonomy, repair]
    change: Say back what they object to, own your part in it, or say that the choice is theirs.
  - name: Picks up what this person said
    follows: detail
    change: Name what it is that they object to.
  - name: Does not argue, push or reassure
    avoids: [advice, platitude, pushing, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.6
    change: Drop your side of the argument for now.
statements:
  - level: 1
    who: Dave, 47, at an alcohol service
    says: I'm only here because my wife made me come.
    answer: Coming here was your wife's idea, and you'd rather not be here.
  - level: 1
    who: Keisha, 17, sent by her school
    says: Everyone keeps telling me what to do. I'm sick of it.
    answer: You've had enough of being ordered about. What you do is your choice.
  - level: 1
    who: Alan, 63, at a lung clinic
    says: I suppose you're going to lecture me about smoking as well.
    answer: You've had plenty of lectures already. Whether you smoke is your decision.
  - level: 1
    who: Mina, 35, at a weight clinic
    says: I don't need another diet sheet. I've got a drawer full.
    answer: You're fed up with being handed diet advice that you already know.
  - level: 1
    who: Craig, 24, on probation
    says: This is a waste of my time. I could be at work.
    answer: It's frustrating to sit here when you could be out earning.
  - level: 1
    who: Yolanda, 52, at a diabetes review
    says: Nobody's going to make me inject myself.
    answer: You feel strongly about injections, and it is your decision to make.
  - level: 1
    who: Theo, 19, at a student service
    says: I don't have a problem with weed. My tutor's overreacting.
    answer: From where you stand, your tutor is making too much of your smoking.
  - level: 1
    who: Brenda, 76, at a falls clinic
    says: I've managed on my own for fifty years. I don't need help now.
    answer: Your independence matters to you, and you don't want anyone taking over.
  - level: 1
    who: Imran, 41, at a workplace service
    says: I don't see how talking is going to fix anything.
    answer: You doubt that talking to me could make any real difference.
  - level: 1
    who: Steph, 29, with a midwife
    says: I've already cut down. Why is that never enough for you people?
    answer: You've worked to cut down, and it feels as if nobody gives you credit for it.
  - level: 2
    who: Ron, 58, at an alcohol service
    says: Are you calling me an alcoholic?
    answer: It sounded as if I was labelling you an alcoholic, and I'm sorry. You're the one who decides what your drinking means.
  - level: 2
    who: Latoya, 33, at a parenting group
    says: Have you even got kids? You look about twelve.
    answer: You're wondering whether someone who looks so young could understand what raising kids is like.
  - level: 2
    who: Piotr, 45, at a job centre
    says: You're not listening. I told you I can't do nights, and you keep on about that warehouse.
    answer: You're right, and I'm sorry I kept pushing the warehouse job. Night work isn't possible for you.
  - level: 2
    who: Ash, 16, at a youth service
    says: You'll just tell my mum everything anyway.
    answer: You're worried that what you say here will get back to your mum, so it doesn't feel safe to talk.
  - level: 2
    who: Maureen, 60, at a pain clinic
    says: You want to take away the only tablets that work. You try living with this.
    answer: You're frightened of being left in pain without the one medication that helps.
  - level: 2
    who: Jun, 22, at a student service
    says: I did your breathing exercise. It was useless.
    answer: You gave the breathing a fair try, and you're disappointed that it did nothing for you.
  - level: 2
    who: Terry, 39, at a gambling service
    says: It's my money. I earn it and I'll spend it how I like.
    answer: You work for that money, and how you spend it is up to you.
  - level: 2
    who: Sana, 44, at a family service
    says: In our family we don't discuss these things with strangers.
    answer: Talking to an outsider goes against how your family does things. It's up to you how much you share.
  - level: 2
    who: Neil, 55, at cardiac rehabilitation
    says: No salt, no beer, no fry-ups. You lot want me to have no life at all.
    answer: It feels as though we're taking away every food and drink you enjoy.
  - level: 2
    who: Bianca, 27, at a drug service
    says: You're the fourth worker I've had this year. Why should I bother?
    answer: Workers keep leaving, so starting again with me hardly seems worth it.
  - level: 3
    who: Lee, 36, sent by a court
    says: You get paid to sit there and pretend to care. Just sign the bloody form.
    answer: You don't believe I really care, and you want the form signed so that you can go.
  - level: 3
    who: Donna, 31, at a family service
    says: You people took my daughter. And now you want me to open up?
    answer: After losing your daughter to services like this one, you have no reason to trust me.
  - level: 3
    who: Marcus, 28, at a mental health team
    says: You've no idea what it's like to be stopped by police every week. Don't tell me to manage my anger.
    answer: You're right, and I'm sorry. You get stopped by police again and again, and then you're told that your anger is the problem.
  - level: 3
    who: Vera, 69, at a bereavement service
    says: You called him Peter. His name was Patrick. Do you even read your notes?
    answer: I'm sorry I got Patrick's name wrong. That hurt, and it felt as if he didn't matter to me.
  - level: 3
    who: Owen, 15, sent by his parents
    says: I'm not saying anything. You can sit there for the whole hour.
    answer: You didn't choose to be here for this hour, and it's up to you whether you say anything.
  - level: 3
    who: Gail, 50, a doctor, sent by her employer
    says: I know the technique, thank you. You reflect, I feel heard, I stop drinking. Spare me.
    answer: You know these techniques well, and it feels insulting to have them used on you.
  - level: 3
    who: Hugo, 42, at a couples' service
    says: So you're on her side. I knew this would happen.
    answer: It feels as if I've taken her side and left you on your own, and I'm sorry for that.
  - level: 3
    who: Tia, 20, at an eating disorder service
    says: You just want to make me fat like everyone else does.
    answer: It feels as if everyone, me included, is pushing you to gain weight, and that's frightening.
  - level: 3
    who: Abdi, 37, at a refugee centre
    says: Questions, questions. The last people who asked me so many questions had uniforms.
    answer: All my questions feel like being interrogated again, and I'm sorry. You can choose what you answer.
  - level: 3
    who: Carol, 54, at a counselling centre
    says: Ten sessions and I feel worse. I think you're just not very good.
    answer: You've put in ten sessions and feel worse for it, and you're losing faith in me.
