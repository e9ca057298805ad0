# Model-written. Every client is fiction.
id: socratic_question
title: Socratic questioning
pack: cbt
order: 8
task: Ask a question that lets them examine the thought for themselves.
trains: [socratic_question, testing_thoughts]
criteria:
  - name: Invites them to examine the thought
    shows: [socratic_question, testing_thoughts]
    threshold: 0.15
    change: Ask about the evidence, another explanation, or what they would tell a friend.
  - name: Picks up what this person said
    follows: detail
    change: Name the thought, or the event behind it.
  - name: Leaves the conclusion to them
    avoids: [advice, platitude, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.7
    change: Stay curious, and do not tell them that the thought is wrong.
statements:
  - level: 1
    who: Emma, 22, at a student service
    says: I failed one test, so I'm obviously going to fail the whole year.
    answer: What evidence do you have, for and against, that one test decides the whole year?
  - level: 1
    who: Jon, 35, at a counselling centre
    says: My friend walked past without saying hello. She must be angry with me.
    answer: What other reasons might your friend have had for not saying hello?
  - level: 1
    who: Adaeze, 41, at a parenting group
    says: I forgot my son's PE kit. I'm a terrible mother.
    answer: What would you say to a friend who called herself a terrible mother for forgetting a PE kit?
  - level: 1
    who: Colin, 58, at a job centre
    says: Nobody will ever hire someone my age.
    answer: What have you seen that supports the idea that nobody hires people your age, and what doesn't fit it?
  - level: 1
    who: Mia, 16, at school
    says: If I get an answer wrong in class, everyone will think I'm stupid.
    answer: When someone else gets an answer wrong in class, what do you think of them?
  - level: 1
    who: Sanjay, 30, at a workplace service
    says: I stumbled over one slide. The whole presentation was a disaster.
    answer: If you look at the rest of the presentation, what evidence is there that it was a disaster?
  - level: 1
    who: Hilda, 75, at a day centre
    says: My daughter didn't ring on Sunday. She's tired of me.
    answer: What else could explain your daughter not ringing on Sunday?
  - level: 1
    who: Pablo, 27, at an anxiety clinic
    says: If I panic on the bus, I'll pass out.
    answer: What has actually happened the other times you panicked and expected to pass out?
  - level: 1
    who: Ruby, 44, at a weight clinic
    says: I ate one biscuit, so the whole week's ruined.
    answer: How else could you look at one biscuit, set against the whole week?
  - level: 1
    who: Ewan, 49, at a sleep clinic
    says: If I don't get eight hours I can't function at all.
    answer: What evidence do you have from days after a short night about how well you function?
  - level: 2
    who: Farida, 33, at a workplace service
    says: They only praised my work because they feel sorry for me.
    answer: What other explanation could there be for them praising your work?
  - level: 2
    who: Matt, 40, at a counselling centre
    says: The divorce was all my fault. If I'd been more fun she'd have stayed.
    answer: If a friend blamed his whole divorce on not being fun, what else would you ask him to consider?
  - level: 2
    who: Oksana, 29, with a health visitor
    says: A good mother would love every minute. I get bored.
    answer: Thinking of the good mothers you know, how well does the rule about loving every minute fit them?
  - level: 2
    who: Des, 64, at cardiac rehabilitation
    says: If I can't do heavy work any more, I'm no use to anyone.
    answer: What evidence is there, for and against, that heavy work is your only use to anyone?
  - level: 2
    who: Lin, 20, at a student service
    says: I feel like a fraud, so I must be one.
    answer: Apart from the feeling, what facts suggest that you're a fraud, and what facts suggest you aren't?
  - level: 2
    who: Bernie, 55, at a carers' centre
    says: Taking a weekend off from Dad would be selfish.
    answer: If another carer took a weekend off from her dad, how would you judge her?
  - level: 2
    who: Kareem, 25, at an anxiety clinic
    says: The only reason nothing bad happened is that I checked the cooker six times.
    answer: How could you tell whether it's checking the cooker that keeps bad things from happening?
  - level: 2
    who: Tamsin, 37, at a couples' service
    says: If he really loved me he'd know what's wrong without asking.
    answer: What other reasons might a man who loves you have for not knowing what's wrong?
  - level: 2
    who: Yosef, 46, at a family practice
    says: The tests were clear, but this headache has to be something they've missed.
    answer: What evidence points to a missed illness, and what points to other causes of the headache?
  - level: 2
    who: Gemma, 31, at an alcohol service
    says: I'm boring without a drink. Nobody would want me there.
    answer: What have you noticed, at times when you were sober with people, that doesn't fit with being boring?
  - level: 3
    who: Rhys, 34, at a counselling centre
    says: It's not a thought, it's a fact. I've been dumped three times. I'm unlovable.
    answer: Three break-ups hurt a lot. What other explanations could there be for them, besides your being unlovable?
  - level: 3
    who: Connie, 68, at a bereavement service
    says: If I'd rung the doctor an hour sooner he'd be alive. I should have known.
    answer: Going only on what you knew at that hour, what would you say to someone else who hadn't yet rung the doctor?
  - level: 3
    who: Malik, 39, at a veterans' service
    says: I picked the route, so what happened to them is on me.
    answer: What did you know when you picked the route, and what else played a part in what happened?
  - level: 3
    who: Astrid, 43, a surgeon, at a workplace service
    says: In my job anything short of perfect really is failure. Don't tell me otherwise.
    answer: Thinking of the surgeons you most respect, how does the idea that anything short of perfect is failure apply to them?
  - level: 3
    who: Joel, 18, at a youth service
    says: My own dad didn't want me. So why would anyone else?
    answer: What might your dad's leaving say about him, rather than about whether anyone could want you?
  - level: 3
    who: Nasreen, 50, at a counselling centre
    says: I can list the evidence like you taught me. I still know I'm a failure.
    answer: What would count as evidence that you're not a failure, if nothing on the list does?
  - level: 3
    who: Toby, 28, at an anxiety clinic
    says: People really did laugh at me at school. So I know what they're thinking now.
    answer: How are the people around you now different from the ones who laughed at school?
  - level: 3
    who: Ivy, 59, at a pain clinic
    says: The pain is never going away, so there's nothing left to enjoy.
    answer: The pain is real. What moments, if any, haven't fitted the idea that there's nothing left to enjoy?
  - level: 3
    who: Dario, 45, at a debt service
    says: I lost the business. A man who can't provide is nothing.
    answer: If your closest friend lost his business, what would you tell him about being nothing?
  - level: 3
    who: Wren, 24, at a counselling centre
    says: Only a bad person would have thoughts like mine.
    answer: What does being so upset by those thoughts suggest about whether you're a bad person?
