# Model-written. Every client is fiction.
id: reflection
title: Reflecting
pack: mi
order: 1
task: Say back what they mean or feel, as a statement.
trains: [simple_reflection, complex_reflection]
criteria:
  - name: Is a reflection
    shows: [reflection]
    threshold: 0.1
    change: Make a statement about what this is like for them, and leave questions for later.
  - name: Picks up what this person said
    follows: meaning
    change: Name the thing that they spoke of, and what it means to them.
  - name: Does not advise or judge
    avoids: [advice, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.9
    change: Leave out your own view, and stay with theirs.
statements:
  - level: 1
    who: Tom, 54, at a stop-smoking clinic
    says: I've tried to give up three times now, and every time I'm back on them within a month.
    answer: Quitting keeps slipping away from you, and it's getting hard to believe another try would stick.
  - level: 1
    who: Aisha, 19, at a student service
    says: Everyone on my course seems to have made friends already. I eat lunch in the library.
    answer: You're feeling lonely and left behind, watching the others find their people.
  - level: 1
    who: Marek, 41, at a diabetes review
    says: I know what I'm supposed to eat. But after a twelve-hour shift I just grab whatever's quickest.
    answer: You know the diet well enough, and by the end of work you're too worn out to cook.
  - level: 1
    who: Joan, 73, at a bereavement service
    says: I still set out two cups in the morning. Then I remember he's gone.
    answer: Every morning you lose him all over again.
  - level: 1
    who: Dev, 28, at a workplace service
    says: My manager rewrote my whole report and never said a word to me about it.
    answer: It stung to have your work changed behind your back.
  - level: 1
    who: Carmen, 33, with a health visitor
    says: The baby wakes every two hours. I can't remember when I last finished a hot meal.
    answer: You're exhausted, and caring for the baby leaves nothing over for you.
  - level: 1
    who: Liam, 16, at school
    says: My parents argue every night now. I just put my headphones on and stay in my room.
    answer: The fighting at home is hard to bear, so you shut it out as best you can.
  - level: 1
    who: Grace, 47, at a family practice
    says: The scan results come on Friday, and I can't concentrate on anything.
    answer: Waiting for those results has you so worried that it crowds everything else out.
  - level: 1
    who: Hassan, 60, at a job centre
    says: I've sent off forty applications since the factory shut. Not one interview.
    answer: All that effort to find work with nothing back is really discouraging.
  - level: 1
    who: Mei, 36, at a weight clinic
    says: I walked to work every day this week. I didn't think I had it in me.
    answer: It sounds as if all that walking has left you surprised and pleased with yourself.
  - level: 2
    who: Rob, 45, at an alcohol service
    says: A few pints is how I see my mates. I just don't like how short I am with the kids next morning.
    answer: Drinking keeps you close to your friends, and it's costing you the patience you want to have as a dad.
  - level: 2
    who: Nadia, 52, at a carers' centre
    says: I'd never put Mum in a home. But some days I sit in the car outside her house for ten minutes before I can go in.
    answer: You're devoted to your mum, and looking after her is wearing you down.
  - level: 2
    who: Callum, 22, on probation
    says: My old friends are trouble, I know that. They're also the only ones who visited me inside.
    answer: Those friends could pull you back into trouble, and you feel you owe them for their loyalty.
  - level: 2
    who: Priya, 30, at a counselling centre
    says: I got the promotion. Everyone keeps congratulating me, and I keep smiling and feeling sick.
    answer: The new job looks like good news to everyone else, and privately it frightens you.
  - level: 2
    who: Owen, 67, at cardiac rehabilitation
    says: They say exercise is safe now. But it was on a walk that I had the heart attack.
    answer: You hear the doctors' reassurance, and you're still scared that exercise will set your heart off again.
  - level: 2
    who: Fatima, 25, at a refugee centre
    says: I am safe here, and I am grateful. But my sister is still there, and I have a warm bed.
    answer: It's hard to enjoy being safe when you feel guilty about the sister you left behind.
  - level: 2
    who: Jess, 20, at a drug service
    says: Weed's the only thing that gets me to sleep. Then I miss my morning lectures.
    answer: Smoking solves your nights and is starting to wreck your studies.
  - level: 2
    who: Victor, 58, at a couples' service
    says: We don't fight. We don't really do anything. She has her programmes and I have the shed.
    answer: The marriage is peaceful, and you miss feeling close to her.
  - level: 2
    who: Sam, 27, at a community centre
    says: I want to tell my dad about my boyfriend. But we've only just started getting on again.
    answer: You want your dad to know who you really are, and you're afraid of losing him again.
  - level: 2
    who: Lindiwe, 39, at an HIV clinic
    says: The tablets are easy enough. It's seeing the bottle every morning that I can't stand.
    answer: Taking the medication is a daily reminder of a diagnosis you'd rather forget.
  - level: 3
    who: Gary, 49, sent by a court
    says: Write what you like in your report. People like you made your minds up about me years ago.
    answer: You expect to be judged in that report, whatever you say to me.
  - level: 3
    who: Elena, 44, at a bereavement service
    says: When he finally died I slept for eleven hours. What kind of wife does that?
    answer: You felt relief when your husband's dying was over, and you're ashamed of that relief.
  - level: 3
    who: Tariq, 17, at a youth service
    says: It's whatever. Dad said he'd come to the match and he didn't. I don't even care.
    answer: Your dad let you down again, and not caring hurts less than hoping he'll show up.
  - level: 3
    who: Bev, 56, at a gambling service
    says: I'm not like the others here. I've got a system. I only borrowed from my son because of a bad run.
    answer: You see yourself as in control of the gambling, and needing your son's money doesn't sit easily with that.
  - level: 3
    who: Anton, 35, at a veterans' service
    says: My wife wants me to talk about the tour. If she knew what I did there she wouldn't let me near the kids.
    answer: You're afraid that if you told your wife about the tour, you'd lose her and the children.
  - level: 3
    who: Ruth, 81, in a care home
    says: They're all very kind. They tell me when to get up, what to wear and when I'm tired.
    answer: For all their kindness, you've lost the say over your own day.
  - level: 3
    who: Kofi, 31, at a workplace service
    says: I'm the only Black man on the team, so I can't be the angry one. I just laugh along.
    answer: You swallow your anger at work because showing it would be held against you, and that's a lonely strain.
  - level: 3
    who: Hannah, 37, at a fertility clinic
    says: My sister's pregnant again. I bought her a lovely card. I'm a horrible person.
    answer: You want to be glad about her baby, and it hurts so much that you blame yourself for the envy.
  - level: 3
    who: Luis, 26, at an eating disorder service
    says: Everyone says I look healthier. I know what healthier means.
    answer: They mean it as a compliment, and what you hear is that you've gained weight.
  - level: 3
    who: Moira, 62, at a pain clinic
    says: So now they've sent me to a counsellor. I suppose that means the pain's all in my head.
    answer: Being referred here feels like being told that nobody believes your pain is real.
