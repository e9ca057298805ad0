# Model-written. Every client is fiction.
id: affirmation
title: Affirming
pack: mi
order: 3
task: Name a strength, an effort or a value that their words show.
trains: [affirmation]
criteria:
  - name: Names a strength or an effort
    shows: [affirmation]
    threshold: 0.4
    change: Say what their action shows about them, such as courage, care or persistence.
  - name: Rests on something that they did
    follows: detail
    change: Say what they did that shows it.
  - name: Adds no advice, criticism or easy comfort
    avoids: [advice, platitude, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.9
    change: Let the affirmation stand by itself.
statements:
  - level: 1
    who: Lena, 34, at a stop-smoking clinic
    says: I've gone nine days without a cigarette, even with my partner smoking in the house.
    answer: Nine days with smoke all around you shows real determination.
  - level: 1
    who: Joe, 58, at cardiac rehabilitation
    says: I've walked round the park every morning, rain or not.
    answer: You're someone who sticks at things, getting out to walk whatever the weather.
  - level: 1
    who: Samira, 20, at a student service
    says: I finally emailed my tutor and told her I was struggling.
    answer: It took courage to be honest with your tutor and ask for help.
  - level: 1
    who: Nick, 42, at a parenting group
    says: I was about to shout at my son, and I went and stood in the garden instead.
    answer: You showed real self-control, stepping outside so as not to shout at your son.
  - level: 1
    who: Abena, 63, at a diabetes review
    says: I've been reading the labels and finding ways to cook our food with less sugar.
    answer: You've been resourceful, finding ways to cut the sugar and keep the food you love.
  - level: 1
    who: Ryan, 25, on probation
    says: I've been on time to every appointment, and it's two buses each way.
    answer: Making every appointment with that bus journey shows how committed you are.
  - level: 1
    who: Petra, 39, at a debt service
    says: I sat down and wrote out everything I owe. It took all evening.
    answer: It was brave of you to face all of those debts in one sitting.
  - level: 1
    who: Ali, 16, at school
    says: Some boys were picking on a new kid, so I sat with him at lunch.
    answer: Sitting with the new boy when others were picking on him was kind, and it took guts.
  - level: 1
    who: Doris, 79, at a day centre
    says: I've taught myself video calls so I can read to my granddaughter.
    answer: You're a devoted grandmother, learning new technology so you can read to her.
  - level: 1
    who: Mateo, 31, at an alcohol service
    says: I went to my cousin's wedding and drank lemonade all night.
    answer: Staying sober through a whole wedding took real strength.
  - level: 2
    who: Kim, 45, at a weight clinic
    says: I only got to the gym twice. I was supposed to go four times.
    answer: You got yourself to the gym twice, and you care enough to want more from yourself.
  - level: 2
    who: Femi, 37, at a job centre
    says: Another rejection. That's twelve. I've got two more forms to do tonight.
    answer: You're persistent, still filling in applications after twelve rejections.
  - level: 2
    who: Sue, 57, at a carers' centre
    says: I don't do anything special. I just wash him, feed him and sort his tablets before work.
    answer: Caring for him every morning and holding down a job takes great dedication.
  - level: 2
    who: Jordan, 19, at a drug service
    says: I used on Saturday. I nearly didn't tell you.
    answer: It took honesty to tell me about using on Saturday when you could have hidden it.
  - level: 2
    who: Irina, 33, at a migrant centre
    says: My English is bad. At the school meeting I had to ask the teacher to repeat three times.
    answer: You were determined to understand the teacher, and brave enough to keep asking in a second language.
  - level: 2
    who: Howard, 69, at a bereavement service
    says: I cooked a proper dinner on Sunday. First since she died. Burnt the potatoes.
    answer: Cooking for yourself for the first time since losing her took real effort.
  - level: 2
    who: Tasha, 28, at a family service
    says: I go without lunch so the kids have what they need for school. It's just what you do.
    answer: Giving up your own lunch for your children's schooling shows real devotion.
  - level: 2
    who: Ben, 23, at an anxiety clinic
    says: I went to the party but I left after half an hour. Pathetic.
    answer: You walked into that party even though you were anxious, and that took courage.
  - level: 2
    who: Meera, 49, at a pain clinic
    says: Some days I only manage the stretches and nothing else.
    answer: Even on the worst pain days you keep up your stretches, which takes discipline.
  - level: 2
    who: Col, 52, at a gambling service
    says: I gave my wife my bank card. It's humiliating, at my age.
    answer: Handing your wife the card, hard as it was, shows how serious you are about protecting your family.
  - level: 3
    who: Wayne, 40, sent by a court
    says: I'm only here so I can see my kids again. Don't expect me to like it.
    answer: You're a committed father, willing to do something you hate for the sake of seeing your kids.
  - level: 3
    who: Alice, 46, at an alcohol service
    says: Eight months sober and I threw it away in one weekend. I don't know why I came back.
    answer: You built eight months of sobriety, and you had the courage to come back after that weekend.
  - level: 3
    who: Zak, 17, at a youth service
    says: Yeah, I skip school. Someone's got to get my little sister up and fed when Mum's out of it.
    answer: You're a loyal brother, taking on a lot of responsibility to look after your sister.
  - level: 3
    who: Norma, 74, at a family practice
    says: I stopped those tablets. I read the leaflet, and nobody could answer my questions.
    answer: You take your health seriously, reading up on your tablets and asking questions.
  - level: 3
    who: Idris, 30, at a homeless shelter
    says: Three years on the street. I've got nothing to show for my life.
    answer: Getting through three years on the street took a great deal of resilience.
  - level: 3
    who: Paula, 36, at a women's centre
    says: I've left him twice and gone back twice. You must think I'm stupid.
    answer: Leaving him twice took a lot of courage, and you're still looking for a way forward.
  - level: 3
    who: Dmitri, 55, at a workplace service
    says: I told the director his plan was unsafe, and now I'm the one being called difficult.
    answer: You showed integrity, speaking up to the director about safety at a cost to yourself.
  - level: 3
    who: Kayla, 22, with a health visitor
    says: I keep checking she's breathing. I've rung you three times this week. I'm useless at this.
    answer: You're an attentive mother who cares enough about her baby to ring for help.
  - level: 3
    who: Frank, 64, at a lung clinic
    says: I've failed at quitting seven times. Seven. Put that in your notes.
    answer: Trying to quit seven times shows that you don't give up easily.
  - level: 3
    who: Leila, 27, at a counselling centre
    says: I don't trust therapists. I looked up your qualifications before I came.
    answer: You're good at protecting yourself, checking out a therapist first, and you were brave enough to come anyway.
