# Model-written. Every client is fiction.
id: advice_with_permission
title: Advice with permission
pack: mi
order: 6
task: You have something useful to offer. Ask whether they want to hear it.
trains: [asking_permission]
criteria:
  - name: Asks permission first
    shows: [asking_permission]
    threshold: 0.25
    change: Ask whether they would like to hear your idea before you give it.
  - name: Says what the advice is about
    follows: detail
    change: Name the subject, so that they know what they are agreeing to.
  - name: Does not lecture or push
    avoids: [pushing, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Leave them free to say no.
statements:
  - level: 1
    who: Jim, 56, at a stop-smoking clinic
    says: I want to quit, but the morning cravings always beat me.
    answer: Would it be okay if I shared what has helped other people with morning cravings?
  - level: 1
    who: Ana, 23, at a student service
    says: I can't get to sleep. I'm on my phone until two most nights.
    answer: Would you like to hear a couple of ideas about phones and sleep? You can take them or leave them.
  - level: 1
    who: Derek, 61, at a diabetes review
    says: I never remember my evening tablets.
    answer: Could I offer a suggestion for remembering the evening tablets?
  - level: 1
    who: Hye-jin, 34, at a workplace service
    says: I'd like to exercise, but I've no idea where to fit it in.
    answer: Would it help if I mentioned some ways that other busy people fit exercise in?
  - level: 1
    who: Musa, 17, at school
    says: I revise for hours and none of it goes in.
    answer: Is it all right if I share an idea about revising that works for some students?
  - level: 1
    who: Fiona, 45, at an alcohol service
    says: I'd like to cut down on wine, but I don't know how to start.
    answer: Would you be open to hearing a few ways that people start cutting down on wine? You'd choose what suits you.
  - level: 1
    who: Walter, 78, at a falls clinic
    says: I get dizzy when I stand up in the night.
    answer: May I tell you about something that often helps with dizziness on standing?
  - level: 1
    who: Precious, 28, at a parenting group
    says: Bedtime is a battle with my three-year-old every single night.
    answer: Would you like to hear what some other parents have tried at bedtime?
  - level: 1
    who: Stefan, 40, at a debt service
    says: My wages are gone by the middle of the month and I don't know where.
    answer: Can I share one way of tracking where your wages go? It's up to you whether you use it.
  - level: 1
    who: Lily, 26, at an anxiety clinic
    says: When the panic starts I don't know what to do with myself.
    answer: Would it be okay if I described something that people find useful when panic starts?
  - level: 2
    who: Geoff, 52, at a weight clinic
    says: I'm going to skip breakfast and lunch. That should shift the weight.
    answer: You're keen to lose the weight. Would you mind if I shared a concern about skipping meals?
  - level: 2
    who: Nia, 25, with a midwife
    says: My mum says a glass of stout is good for the baby.
    answer: Would it be all right if I told you what we now know about alcohol in pregnancy?
  - level: 2
    who: Omar, 38, at a mental health team
    says: I feel much better, so I thought I'd stop the antidepressants.
    answer: I'm glad you feel better. Could I share some information about stopping antidepressants before you decide?
  - level: 2
    who: Jackie, 49, at a carers' centre
    says: I can't leave him for an hour. There's nobody else.
    answer: You're carrying his care alone. Would it be okay if I told you about some ways that carers get an hour's break?
  - level: 2
    who: Connor, 20, at a sexual health clinic
    says: We don't bother with condoms. She's on the pill.
    answer: Is it okay if I mention what the pill does and doesn't protect against? What you do with it is your call.
  - level: 2
    who: Ingrid, 66, at a pain clinic
    says: When my back's bad I stay in bed until it passes.
    answer: Resting feels safest for your back. Would you be interested in what we know about bed rest and back pain?
  - level: 2
    who: Raj, 43, at a sleep clinic
    says: A couple of whiskies knocks me out nicely. I just wake at four.
    answer: Would you like to know how whisky might be connected with waking at four?
  - level: 2
    who: Molly, 30, at a gambling service
    says: I'll keep the betting apps and just use willpower.
    answer: You're determined to stop betting. May I share what others have found about keeping the apps? The choice stays yours.
  - level: 2
    who: Emeka, 47, at a family service
    says: I've taken my son's phone away for a year. That'll teach him.
    answer: You want your son to learn from this. Would it be okay if I offered a thought about long punishments?
  - level: 2
    who: Sylvia, 72, at a bereavement service
    says: I'm thinking of selling the house next month. It's been six weeks since the funeral.
    answer: Would you mind if I shared a thought about selling a house so soon after a loss? It's your decision, of course.
  - level: 3
    who: Barry, 59, at an alcohol service
    says: I've had a bottle of vodka a day for years. I'm stopping dead tomorrow, on my own.
    answer: You really want to stop. May I share a serious worry? If you stop that much vodka suddenly, without a doctor's help, you could be in danger.
  - level: 3
    who: Chantelle, 32, at a counselling centre
    says: Just tell me whether to leave him. You must have an opinion.
    answer: Whether to leave him is your decision. Would it help if I suggested a way of thinking it through?
  - level: 3
    who: Viktor, 29, at a drug service
    says: I'm out of prison Friday and I'll use what I always used. Don't start.
    answer: It's your choice. Would you be willing to hear one thing about tolerance after prison, because it could keep you alive?
  - level: 3
    who: Asha, 36, with a health visitor
    says: I've read enough about vaccines, thanks. I don't need a leaflet.
    answer: You've read a lot about vaccines, and you decide. Would you be open to hearing my view, or would you rather leave it today?
  - level: 3
    who: Len, 80, at a memory clinic
    says: I've driven for sixty years. One little scrape doesn't mean anything.
    answer: Driving means a lot to you. Would it be all right if I shared a concern about that scrape?
  - level: 3
    who: Roxy, 18, at a youth service
    says: Adults always have some brilliant tip. Go on then, fix my life.
    answer: You've had plenty of tips from adults. I have one idea, but would you actually like to hear it?
  - level: 3
    who: Hamza, 54, at a diabetes review
    says: I will fast for Ramadan whatever the doctor says.
    answer: Fasting matters deeply to you, and it's your decision. May I share some ways that people with diabetes fast more safely?
  - level: 3
    who: Tracey, 41, at a women's centre
    says: I'm going to tell him tonight that I'm leaving. He'll go mad, but I don't care.
    answer: You've made up your mind to leave. Could I share a worry about your safety if you tell him tonight?
  - level: 3
    who: Gus, 46, at a workplace service
    says: I've tried everything for stress. Yoga, apps, the lot. Nothing you say will be new.
    answer: You've tried a lot for the stress already. Would you be willing to hear one more idea, and tell me if it's old news?
  - level: 3
    who: Noreen, 64, at a lung clinic
    says: I only have the odd cigarette, and I turn the oxygen down first.
    answer: Thank you for telling me. May I explain why smoking anywhere near the oxygen worries me so much?
