# Model-written. Every client is fiction.
id: small_step
title: Planning a small step
pack: cbt
order: 9
task: Help them choose one small activity that could bring pleasure, contact or achievement.
trains: [activation]
criteria:
  - name: Invites a small activity
    shows: [activation]
    threshold: 0.3
    change: Ask what small thing they could do, and when.
  - name: Picks up what this person said
    follows: detail
    change: Start from something that they miss or care about.
  - name: Does not order or push
    avoids: [pushing, platitude, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Let them choose the step and its size.
statements:
  - level: 1
    who: Nina, 32, at a counselling centre
    says: I used to paint every weekend. Since I've been low I haven't touched my brushes.
    answer: What is one small bit of painting that you could try this weekend?
  - level: 1
    who: Harold, 72, at a day centre
    says: I haven't been to my allotment since the winter.
    answer: What small job at the allotment might you feel able to do this week?
  - level: 1
    who: Jay, 20, at a student service
    says: I stay in my room all day. I used to play basketball.
    answer: What would be a small first step back toward basketball that you could take this week?
  - level: 1
    who: Bola, 45, at a family practice
    says: I miss my sister, but I never get round to ringing her.
    answer: When this week could you plan a short call to your sister?
  - level: 1
    who: Erik, 53, at a job centre
    says: Since I lost my job I don't get dressed until the afternoon.
    answer: What small activity could you plan for tomorrow morning that would be worth getting dressed for?
  - level: 1
    who: Paloma, 28, with a health visitor
    says: I haven't left the flat in days. I used to like the park.
    answer: How could you fit in one short trip to the park this week?
  - level: 1
    who: Ted, 66, at a bereavement service
    says: I live on toast now. I used to enjoy cooking.
    answer: What is one simple dish that you might enjoy cooking this week?
  - level: 1
    who: Suki, 17, at school
    says: My guitar's just sitting there. I can't be bothered.
    answer: When could you try picking up the guitar for just five minutes?
  - level: 1
    who: Abdul, 39, at a workplace service
    says: I come home and lie on the sofa. The dog hardly gets a walk.
    answer: What sort of short walk with the dog could you manage one evening this week?
  - level: 1
    who: Moya, 58, at a counselling centre
    says: I stopped going to choir, and I do miss it.
    answer: What small step back toward the choir could you take this week?
  - level: 2
    who: Carl, 41, at a counselling centre
    says: I'll go running again when I feel motivated.
    answer: What is the smallest bit of running you could try this week, even before the motivation comes?
  - level: 2
    who: Ife, 25, at a mental health team
    says: The flat's such a mess that I don't know where to start, so I don't.
    answer: Which one small corner of the flat could you spend ten minutes on tomorrow?
  - level: 2
    who: Rosemary, 69, at a pain clinic
    says: I can't do the long hill walks any more, so what's the point of going out?
    answer: What short outing could you try this week that has something of what you loved in hill walking?
  - level: 2
    who: Dan, 30, at a counselling centre
    says: I've ignored my mates for so long it'd be embarrassing to get in touch.
    answer: What small step could you take this week to get back in touch with one mate?
  - level: 2
    who: Xiu, 48, at a carers' centre
    says: Every hour goes on my husband. I used to read a book a week.
    answer: Where in tomorrow could you plan ten minutes of reading for yourself?
  - level: 2
    who: Lewis, 22, at a student service
    says: Right, from Monday it's gym every day, up at six and no more takeaways.
    answer: You're keen to get going. What one small piece of that, such as a single gym visit, could you plan for Monday?
  - level: 2
    who: Greta, 36, at a debt service
    says: Everything I used to enjoy costs money.
    answer: What is one free thing you might enjoy that you could try this week?
  - level: 2
    who: Samuel, 61, at a stroke service
    says: I was a carpenter. With this hand I can't make anything decent.
    answer: What small piece of woodwork could you try this week, just to see what your hand can do?
  - level: 2
    who: Anika, 34, a night nurse, at a workplace service
    says: On my days off I just sleep and scroll. I used to bake.
    answer: What easy thing could you plan to bake on your next day off?
  - level: 2
    who: Rory, 27, at an alcohol service
    says: Without the pub my evenings are completely empty.
    answer: What is one activity that you could plan for an evening this week in place of the pub?
  - level: 3
    who: Maxine, 47, at a mental health team
    says: I did go for the walk, like we said. I felt nothing.
    answer: You walked even though it gave you nothing back. What small activity could we plan next that might bring a sense of achievement instead?
  - level: 3
    who: Otto, 55, at a counselling centre
    says: My life's fallen apart and you want me to take up a hobby.
    answer: A hobby can't fix what has fallen apart. What is one small thing that matters to you that you could do this week?
  - level: 3
    who: Shay, 19, at a youth service
    says: I've never enjoyed anything. There's nothing to go back to.
    answer: What is one small new thing you'd be willing to try this week, just to see if you enjoy it at all?
  - level: 3
    who: Bertha, 85, in a care home
    says: I can't see to sew and I can't stand bingo.
    answer: What small activity with your hands could you try this week that might give you some of what sewing did?
  - level: 3
    who: Yonas, 31, at a refugee centre
    says: I am not allowed to work. I was a teacher. I sit in the hostel and wait.
    answer: What is one small way you could use your teaching at the hostel this week?
  - level: 3
    who: Heather, 43, at a counselling centre
    says: I didn't do any of the plan. I can't even get that right.
    answer: It sounds as if we made the plan too big. What much smaller step could you try tomorrow?
  - level: 3
    who: Nils, 38, at a mental health team
    says: Getting out of bed takes all I've got. Having a shower is like climbing a mountain.
    answer: With so little energy, what is one tiny thing, smaller than a shower, that you could try after getting out of bed tomorrow?
  - level: 3
    who: Camille, 52, at a bereavement service
    says: If I went dancing again it would be like saying I'm over her.
    answer: Dancing is bound up with her. What small activity could you try this week that would feel like honouring her?
  - level: 3
    who: Prakash, 60, at a workplace service
    says: I don't deserve to enjoy cricket while my family's paying for my mistakes.
    answer: What is one small thing you could do with your family this week, perhaps around cricket, that would be good for them too?
  - level: 3
    who: Jo, 29, at a fatigue clinic
    says: Whenever I have a good day I do everything, and then I'm in bed for three.
    answer: What small, steady amount of activity could you plan for each day this week, good day or bad?
