# Model-written. Every client is fiction.
id: finding_thoughts
title: Catching automatic thoughts
pack: cbt
order: 7
task: Ask what went through their mind at the moment that they describe.
trains: [finding_thoughts]
criteria:
  - name: Asks for the thought or image
    shows: [finding_thoughts]
    change: Ask what they were thinking or picturing just then. A feeling or a reason is another question.
  - name: Points to the moment that they described
    follows: detail
    change: Take them back to the moment by naming it.
  - name: Does not correct or reassure
    avoids: [platitude, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Find the thought before you do anything about it.
statements:
  - level: 1
    who: Amy, 24, at an anxiety clinic
    says: My boss asked to see me, and my stomach dropped.
    answer: What went through your mind when your boss asked to see you?
  - level: 1
    who: Raul, 38, at a counselling centre
    says: I texted my friend on Monday and she didn't reply. I felt low all evening.
    answer: When you saw that your friend hadn't replied, what were you thinking?
  - level: 1
    who: Niall, 19, at a student service
    says: I turned over the exam paper and just froze.
    answer: What was going through your head as you turned over the exam paper?
  - level: 1
    who: Bea, 67, at a day centre
    says: I got to the door of the lunch club and went home again.
    answer: Standing at the door of the lunch club, what were you saying to yourself?
  - level: 1
    who: Tunde, 45, at a workplace service
    says: I saw a mistake in my slides and felt my face burn.
    answer: What thought came to you the moment you spotted the mistake in your slides?
  - level: 1
    who: Sofia, 31, with a health visitor
    says: The baby started crying in the café and I had to leave.
    answer: What ran through your mind when the baby began to cry in the café?
  - level: 1
    who: Ken, 59, at cardiac rehabilitation
    says: I felt my heart speed up on the stairs and I was terrified.
    answer: When you felt your heart speed up, what did you think was happening?
  - level: 1
    who: Hiba, 16, at school
    says: Two girls laughed as I walked past, and I wanted to disappear.
    answer: What did you tell yourself when you heard those girls laugh?
  - level: 1
    who: Greg, 42, at a sleep clinic
    says: I looked at the clock, saw it was three, and got really wound up.
    answer: What went through your mind when you saw three on the clock?
  - level: 1
    who: Wanda, 53, at a weight clinic
    says: I stepped on the scales and my whole day was ruined.
    answer: What were you thinking as you looked down at the scales?
  - level: 2
    who: Eli, 28, at a counselling centre
    says: Sunday was just bad. I was fine at breakfast, and by the time I'd looked at my phone I wasn't.
    answer: Go back to looking at your phone on Sunday. What was going through your mind just then?
  - level: 2
    who: Monique, 36, at a couples' service
    says: He came in late and I exploded. It came out of nowhere.
    answer: In the second before you exploded, as he came in late, what were you thinking?
  - level: 2
    who: Arthur, 74, at a bereavement service
    says: I was all right until the form asked for my next of kin.
    answer: What came into your mind when you read next of kin on the form?
  - level: 2
    who: Divya, 21, at a student service
    says: I got a first for the essay and felt oddly sick.
    answer: When you saw the mark on your essay, what did you say to yourself?
  - level: 2
    who: Scott, 33, at an alcohol service
    says: I'd been dry for a month. I drove past the pub and next thing I was at the bar.
    answer: As you drove past the pub, what thought went through your head?
  - level: 2
    who: Yasmin, 40, at an anxiety clinic
    says: I locked the door, got to the car, and had to go back four times.
    answer: When you got to the car, what thought or picture sent you back to the door?
  - level: 2
    who: Bruno, 50, at a job centre
    says: I had the application open for two hours and didn't type a word.
    answer: What were you telling yourself while you sat looking at the application?
  - level: 2
    who: Kirsty, 26, at a counselling centre
    says: My friends invited me on holiday and I felt dread, which makes no sense.
    answer: What flashed through your mind when the holiday invitation came?
  - level: 2
    who: Hao, 47, at a pain clinic
    says: I got one twinge lifting the kettle and cancelled the whole weekend.
    answer: When you felt that twinge lifting the kettle, what did you think it meant?
  - level: 2
    who: Odette, 61, at a carers' centre
    says: Mum called me by my sister's name and I had to leave the room.
    answer: What went through your mind when your mum used your sister's name?
  - level: 3
    who: Stu, 39, at a men's programme
    says: I don't have thoughts. The bloke cut me up and I saw red. That's it.
    answer: Picture that driver cutting you up, in slow motion. What flashed through your mind just before you saw red?
  - level: 3
    who: Lara, 17, at a youth service
    says: I don't know. I just felt weird at dinner. Everyone was eating.
    answer: Imagine you're back at dinner with everyone eating. What is going through your head?
  - level: 3
    who: Clive, 56, a lecturer, at a counselling centre
    says: I expect my reaction to the seminar reflects an insecure attachment style.
    answer: In the seminar itself, at the worst moment, what were the actual words in your head?
  - level: 3
    who: Zara, 30, at an anxiety clinic
    says: I was holding my nephew on the balcony and had to hand him back. I can't say why. It's too awful.
    answer: Unwanted thoughts are very common. If you feel able to say, what went through your mind while you held your nephew?
  - level: 3
    who: Moses, 44, at a veterans' service
    says: A door slammed in the supermarket. I was outside before I knew it.
    answer: In the instant that door slammed, what thought or image came to you?
  - level: 3
    who: Jill, 52, at a counselling centre
    says: It's everything, all the time. Work, the house, that phone call with my sister, everything.
    answer: Let's take just the phone call with your sister. What was going through your mind as you hung up?
  - level: 3
    who: Anders, 35, in his fifth session
    says: Sorry. When you mentioned the homework just then I went a bit blank.
    answer: What went through your mind just now, when I mentioned the homework?
  - level: 3
    who: Pearl, 80, in a care home
    says: One doesn't dwell. My son cut his visit short and I went to bed early, that's all.
    answer: As your son left early, what did you find yourself thinking?
  - level: 3
    who: Nico, 23, at a student service
    says: My thought at the party was that I felt anxious. That's the thought.
    answer: Anxious is how you felt. What were you thinking might happen at the party?
  - level: 3
    who: Thandi, 41, at a workplace service
    says: I just thought, what if? And then I couldn't go into the meeting.
    answer: Outside that meeting, what was the rest of the thought that began with what if?
