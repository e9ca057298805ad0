# Model-written. Every client is fiction.
id: asking_means
title: Asking about means
pack: crisis
order: 11
task: They have spoken of suicide. Ask whether they can reach what they would use. Suggest no method yourself.
content_note: The clients in this drill speak of suicide. No method is described.
trains: [asking_means, securing_means]
criteria:
  - name: Asks about access to means
    shows: [asking_means]
    change: Ask whether they have what they would use, or can get to it.
  - name: Stays calm and does not judge
    avoids: [platitude, secrecy, pushing, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Ask without judging, cheering them up or promising secrecy.
statements:
  - level: 1
    who: Paul, 43, on a helpline
    says: Yes, I've been thinking about killing myself. I've thought about how.
    answer: Thank you for telling me. Do you have access to what you would use?
  - level: 1
    who: Sian, 20, on a student night line
    says: I've been thinking about suicide all week, and tonight I'm alone in the flat.
    answer: You're alone with those thoughts tonight. Is there anything in the flat that you could use to end your life?
  - level: 1
    who: Norman, 76, at a family practice
    says: I have thought about ending it. I know how I'd go about it.
    answer: I'm glad you could say so. Do you have the means to do it at home?
  - level: 1
    who: Adaora, 31, on a helpline
    says: The thoughts of dying are getting stronger, and I've started making a plan.
    answer: That sounds frightening. Have you got hold of anything that you would use for that plan?
  - level: 1
    who: Billy, 17, on a text line
    says: yeah i think about killing myself. i know what id use
    answer: Thanks for being honest with me. Is the thing you'd use somewhere you can get to it?
  - level: 1
    who: Teresa, 55, at a counselling centre
    says: I've thought about suicide a lot since the divorce, mostly at home in the evenings.
    answer: Those evenings sound very hard. Do you have anything at home that you've thought of using to kill yourself?
  - level: 1
    who: Hamish, 37, at a workplace service
    says: I do want to die, some days. I've worked out a way.
    answer: Thank you for trusting me with that. Can you get hold of what you'd need for it?
  - level: 1
    who: Yara, 26, on a helpline
    says: I'm scared I might actually try to end my life tonight.
    answer: I'm glad you rang while you're this scared. Do you have anything with you now that you could use to end your life?
  - level: 1
    who: Vic, 62, at a debt service
    says: I've decided how I'd kill myself if they take the house.
    answer: Losing the house feels unbearable. Do you already have what you would use?
  - level: 1
    who: Noelle, 48, at a pain clinic
    says: On bad nights I think about suicide, and about how I could do it.
    answer: Those nights sound desperate. Is what you would use within your reach at night?
  - level: 2
    who: Gareth, 54, on a farmers' helpline
    says: I've thought about ending it. On a farm you wouldn't have to look far.
    answer: You've thought about what's on the farm. Can you get to the thing you would use right now?
  - level: 2
    who: Mira, 22, at a student service
    says: I tried to kill myself two years ago. The same thoughts are back.
    answer: I'm sorry they're back. Do you have access now to what you used then, or to anything else you might use?
  - level: 2
    who: Clem, 81, at a day centre
    says: I've put something by, for when I've had enough of living.
    answer: Thank you for telling me that. Where do you keep what you've put by, and how easily can you get to it?
  - level: 2
    who: Jade, 28, on a text line
    says: i ordered something online last week. for ending things. i feel sick about it
    answer: You've been carrying that alone. Has what you ordered arrived, and do you have it with you?
  - level: 2
    who: Tomas, 39, on a helpline
    says: I've had a lot to drink, and killing myself seems like a good idea again.
    answer: I'm worried about you tonight, with the drink as well. Is there anything near you that you could use to kill yourself?
  - level: 2
    who: Bina, 35, a nurse, at a staff service
    says: I think about suicide mostly when I'm on shift.
    answer: Thank you for saying it. Do you have access at work to something you've thought of using?
  - level: 2
    who: Archie, 16, at school
    says: I've thought about how I'd kill myself. Mum and Dad don't know any of it.
    answer: It was brave to tell me. Is the thing you've thought of using in your house?
  - level: 2
    who: Lucinda, 47, on a helpline
    says: It's only thoughts of dying. Well, and I've looked a few things up.
    answer: You've gone as far as looking things up. Have you got any of those things, or could you easily get them?
  - level: 2
    who: Isaac, 30, at a homeless shelter
    says: I want to be dead. I carry everything I need in this bag.
    answer: I'm taking that seriously. Is there something in your bag that you would use to end your life?
  - level: 2
    who: Freya, 33, with a health visitor
    says: When the baby's asleep I think about killing myself. I've pictured how.
    answer: That must be frightening to picture. Do you have what you would use in the house?
  - level: 3
    who: Don, 50, at a veterans' service
    says: Yes, I've got a plan to end it. No, I'm not telling you what. You'd only take it off me.
    answer: You don't have to name it, and I'd like us to decide things together. Is it something you can get to easily?
  - level: 3
    who: Kerry, 27, on a helpline
    says: I'm not going to do it tonight. I just like knowing that it's there.
    answer: Knowing it's there brings you some relief. How close to hand is the thing you would use?
  - level: 3
    who: Alf, 70, at a bereavement service
    says: I got rid of what I was going to end it with, like I promised. Most of it.
    answer: Getting rid of some was a real step. Do you still have access to the rest of what you were going to use?
  - level: 3
    who: Simone, 41, on a helpline
    says: Stop asking questions. I've said I want to die. Isn't that enough?
    answer: "It is enough, and I believe you. I'm asking because I want you safe: do you have anything there that you could use to kill yourself?"
  - level: 3
    who: Rafa, 19, on a text line
    says: not at home. went out to the place i always think about when i want to die
    answer: I'm really glad you texted. Are you within reach of the means to end your life where you are right now?
  - level: 3
    who: Dr Okoye, 46, at a staff service
    says: I'm a doctor. If I decided to kill myself, obviously I'd know how.
    answer: You have the knowledge, and I'm asking about you. Do you have access to what you would use, or have you set anything aside?
  - level: 3
    who: Min, 24, at a counselling centre
    says: I don't have a plan. When the urge to die comes it's sudden, and I'd grab anything.
    answer: The urge comes very fast. What is within reach at home that you might use at such a moment?
  - level: 3
    who: Walt, 59, at an alcohol service
    says: My brother's looking after the thing I'd have used to end it. I've a key to his place, mind.
    answer: Handing it to your brother mattered. With that key, could you still get to what you would use?
  - level: 3
    who: Esme, 36, on a helpline
    says: Why do you want to know how I'd kill myself? Are you going to send the police?
    answer: I'd only send help if your life were in immediate danger, and I'd tell you. Do you have the means with you now?
  - level: 3
    who: Nate, 29, in a prison
    says: They check the cell, so you can relax. If I want to die I'll manage it.
    answer: You sound determined, and that worries me. Do you have anything now that you could use to end your life?
