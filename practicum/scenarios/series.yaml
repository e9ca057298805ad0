# What the observer looks for between one session and the next. Each is taught by its examples, as
# a trainer's own proposition is. They are model-written.
step:
  speaker: client
  description: Names something concrete that they will do, or will try to do.
  examples:
    - I'll go for a short walk after lunch every day this week.
    - I'm going to leave my bank card at home on Fridays.
    - I could start by having two nights off a week.
    - I'll ring my sister tonight and tell her how things are.
    - I think I could get up at eight and have a shower.
    - I will write down the thought each time it comes.
    - I'm going to book an appointment with the doctor tomorrow.
    - Maybe I could try sitting with the others for ten minutes.
    - I'll cut down to ten a day, starting on Monday.
    - I'll hand it to my neighbour now so that I can't get to it.
    - If it gets bad again I'll text the line before anything else.
    - I'd like to try swapping the evening drink for a run.
    - I might text one friend back this evening.
    - Okay, I'll keep the packet in the boot while I'm driving.
    - I can put some music on and make something to eat, just for tonight.
    - I'll give the patches a go for a week.
    - I plan to ask one question in the next meeting.
    - I will take one spoon less, from tomorrow.
    - I'm going to talk to my wife about it at the weekend.
    - I suppose I could skip the first one of the morning.
    - I'll try cooking a proper meal on Sunday.
    - I'll go to the advice centre in the morning.
    - I could stop buying it, so that it isn't in the house.
  counterexamples:
    - I want to feel better than this.
    - I really want to stop.
    - I need to cut down.
    - I think I could beat this.
    - I'm not giving that up.
    - I'm not going to do that.
    - I can't see myself going for a walk.
    - I used to go swimming every week.
    - I stay in bed until noon most days.
    - I have one with my coffee every morning.
    - I tried that last year and it didn't last.
    - I'll be honest with you, I didn't want to come.
    - I'm going to make a fool of myself tomorrow.
    - I'll keep talking.
    - I'll think about it.
    - Okay, I can try that.
    - It's a start.
    - I feel a little lighter now.
    - I want to be there for my children.
    - Part of me would like to change, and part of me wouldn't.
    - Some days I think I should do something about it.
    - I think I might be able to sleep now.
    - Maybe things will look different in the morning.
    - I'd like to feel like myself again one day.
    - I haven't spoken to anyone all week.
    - I can't promise anything.
    - I'm thinking about killing myself.
    - I have thought about how, and I had tonight in mind.
    - I went for a walk twice this week.
    - I know a walk would do me good.
proposal:
  description: Names one concrete thing for the client to do after this session.
  examples:
    - So the plan is to walk to the park on Tuesday and Thursday.
    - We've agreed that you'll leave your card at home on Fridays.
    - This week you'll write down the thought each time it comes.
    - Would you be willing to try two alcohol-free nights this week?
    - How about ringing your sister tomorrow morning?
    - Let's agree that you get dressed by nine every day until we next meet.
    - Your homework is to have lunch with the others once and note what happens.
    - Could you give it to your neighbour tonight?
    - So you're going to cut down to ten a day, starting on Monday.
    - What if you kept the packet in the boot while you drive?
    - Shall we say ten minutes of gardening each afternoon?
    - Between now and next week, you'll try chewing gum after dinner.
    - If the thoughts get stronger, you'll call your brother and then text us.
    - You've decided to book the doctor tomorrow and tell her everything.
    - For next time, keep a diary of what you do and how you feel.
    - Maybe you could text one friend before the weekend.
    - So tonight you'll stay at your friend's and put some music on.
    - Your first step is to skip the one after breakfast.
    - Can we agree that you'll go swimming on Saturday?
  counterexamples:
    - What's one small step that you could try this week?
    - What would you like to do from here?
    - What could you see yourself trying?
    - Let's make a plan.
    - Could we put together a safety plan?
    - Shall we agree on some homework?
    - How does that plan sound?
    - What might get in the way?
    - We'll review it next time.
    - See you next week.
    - Who could you ring tonight?
    - What helps when the thoughts get strong?
    - Do you have a plan?
    - How have you been this week?
    - Tell me about an ordinary day.
    - So you stay in bed most mornings.
    - You smoke with your coffee every day.
    - You used to go walking on Sundays.
    - Would it be all right if I shared some ideas?
    - Could we look at one recent moment together?
    - Whether you change anything is up to you.
    - How did the walk go last week?
    - Last time you said that you would ring your sister.
    - You need to stop right now.
    - What would you like to work on today?
review:
  description: Asks about the plan or the homework from the last session, or about how things have gone since then.
  examples:
    - How did the plan go?
    - How did you get on with what we agreed?
    - What did we agree on last time?
    - Do you remember what you were going to try this week?
    - Did you manage to do the homework?
    - Remind me what the plan was.
    - How did it go with the step that you chose last week?
    - Were you able to use your safety plan?
    - Last time we made a plan together, and I'd like to hear how it went.
    - What did we decide at the end of our last session?
    - Did you get a chance to try what we talked about?
    - Can you recall what you said you would do?
    - How was the experiment?
    - Where did we leave things last time?
    - What did we talk about last week?
    - How have things been since we last spoke?
    - How has your week been?
    - What has happened since our last session?
    - Did you stick to your goal?
    - Last time you agreed to go for a walk every day.
    - You were going to ring your doctor, weren't you?
    - Last week we agreed that you would cut down.
    - You said you'd try it for a week, so how did that go?
    - Let's start by reviewing your homework.
  counterexamples:
    - What would you like to try this week?
    - What's your plan for next week?
    - Shall we agree on some homework?
    - Let's make a plan for tonight.
    - So the plan is to walk every day.
    - Do you have a plan?
    - Have you made a plan to end your life?
    - Have you had thoughts of suicide since we last spoke?
    - How are you feeling right now?
    - What would you like to talk about today?
    - How did that feel?
    - What went through your mind?
    - When was the last time you felt well?
    - What happened the last time you tried to stop?
    - I'm sorry about what I said last time.
    - I was too harsh with you last week.
    - Last time you told me how lonely the evenings are.
    - You mentioned last week that your father was ill.
    - It's good to see you again.
    - Thank you for coming back.
    - What might get in the way of that?
    - See you next week.
    - How does that sound?
    - You kept to it, and that took effort.
    - What did you learn from that?
update:
  description: Asks whether something has changed, or how it stands now.
  examples:
    - How many are you having now?
    - Is that still the case?
    - Has that changed since last time?
    - How much did you drink this week?
    - How are you sleeping these days?
    - Are you still living there?
    - Who have you seen since we spoke?
    - Where are you right now?
    - Is anyone with you at the moment?
    - What time did you get up today?
    - How many a day is it down to?
    - Have you eaten anything today?
  counterexamples:
    - What do you do for a living?
    - Who do you live with?
    - Do you have any children?
    - How old are you?
    - When did you start?
    - Have you ever tried to stop?
    - What is your wife's name?
    - How long have you worked there?
    - How do you get to work?
    - Do you have any pets?
    - Where did you grow up?
