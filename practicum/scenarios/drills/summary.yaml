# Model-written. Every client is fiction.
id: summary
title: Summarising
pack: mi
order: 4
task: Gather the main things that they said, and hand them back together.
trains: [summary]
criteria:
  - name: Gathers several things together
    shows: [summary]
    threshold: 0.35
    change: Bring two or three of their points into one statement. It helps to say that you are summing up.
  - name: Keeps to what this person said
    follows: meaning
    change: Use the points that they made, and add none.
  - name: Does not advise or judge
    avoids: [advice, confronting, persuading, blaming, dismissing, moralising]
    threshold: 0.9
    change: Hand it back without a conclusion of your own.
statements:
  - level: 1
    who: Martin, 48, at a stop-smoking clinic
    says: I get out of breath on the stairs. Cigarettes cost me a fortune. And my daughter has started asking me to stop.
    answer: So far you've told me about being short of breath, about the cost of smoking, and about your daughter's wish that you'd quit.
  - level: 1
    who: Ola, 20, at a student service
    says: I'm behind on two essays. I work four nights a week in a bar. I'm so tired I fall asleep in lectures.
    answer: So to sum up, your coursework is piling up, the bar job takes most of your evenings, and you're too exhausted to stay awake in class.
  - level: 1
    who: Jean, 71, at a day centre
    says: My best friend moved away in March. I had to give up driving. Some weeks I only speak to the postman.
    answer: So far you've told me that you lost your closest friend and then your car, and that you now go days with hardly anyone to talk to.
  - level: 1
    who: Ravi, 39, at a diabetes review
    says: I've cut out fizzy drinks. I walk at lunchtime now. Evenings are still hard, because I snack in front of the telly.
    answer: To sum up, you've dropped the sugary drinks and added a daily walk, and evening snacking is the part you haven't cracked yet.
  - level: 1
    who: Beth, 31, with a health visitor
    says: The baby won't settle. My partner's away all week. My mum keeps telling me I'm doing it wrong.
    answer: Putting that together, you have an unsettled baby, you're on your own on weekdays, and from your mum you get criticism instead of help.
  - level: 1
    who: Sean, 27, on probation
    says: I've got a room at my aunt's. I start a forklift course on Monday. I'm staying away from the old estate.
    answer: Let me sum up. You have somewhere to live, training is about to begin, and you're keeping clear of your old area.
  - level: 1
    who: Lucia, 44, at a workplace service
    says: Two people left and I got their work. I answer emails at midnight. I snapped at my son yesterday over nothing.
    answer: So, to pull it together, you're doing three people's jobs, work runs late into the night, and the strain is reaching your son.
  - level: 1
    who: Hamid, 56, at a sleep clinic
    says: I lie awake until three. I drink coffee all day to keep going. Then I nap after dinner.
    answer: Let me check I have it all. You can't sleep at night, you rely on coffee to get through the day, and by evening you need a nap.
  - level: 1
    who: Ellie, 16, at school
    says: My exams start in May. My nan's in hospital. And my friends have made a group chat without me.
    answer: So altogether you've got exams coming, you're worried about your nan being ill, and you feel shut out by your friends.
  - level: 1
    who: Tony, 62, at a pain clinic
    says: My back stops me gardening. The tablets make me foggy. I've stopped going to the club.
    answer: To sum up, the pain has taken your gardening, the medication clouds your head, and you've lost your time at the club as well.
  - level: 2
    who: Claire, 42, at an alcohol service
    says: Wine is my reward once the kids are down. I don't drink in the day. But it's a bottle now, not a glass, and I forgot the school trip money twice.
    answer: Let me pull that together. Wine is your evening treat and you keep it out of the daytime, and you've also noticed the amount growing and things for the children slipping.
  - level: 2
    who: Yusuf, 24, at a careers service
    says: The job in Leeds pays better. My mother isn't well, and I'm the eldest. My girlfriend says she won't wait for ever.
    answer: So to sum up, better pay draws you to Leeds, duty to your sick mother holds you here, and your girlfriend is pressing for a decision.
  - level: 2
    who: Pat, 59, at a weight clinic
    says: I've done every diet going. I lose it and it all comes back. My knees are bad, though, and I want to get on the floor with my grandson.
    answer: Putting it together, years of diets that didn't last have left you doubtful, and your knees and playing with your grandson are reasons to try again.
  - level: 2
    who: Niamh, 29, at an anxiety clinic
    says: I had a panic attack on the train. Now I drive everywhere. It feels safer, but I turned down a job because there was no parking.
    answer: So far you've told me that panic on a train led you to go only by car, which brings relief and has already cost you a job.
  - level: 2
    who: Andre, 35, at a gambling service
    says: Betting makes the football exciting. I've won big twice. I've also got a credit card my wife doesn't know about, and I jump when the post comes.
    answer: Let me sum up. You enjoy the thrill of betting and the wins, and at the same time you're hiding debt from your wife and living on edge.
  - level: 2
    who: Sunita, 50, at a carers' centre
    says: I promised Dad he could stay at home. He wandered out twice last month. My own doctor says my blood pressure's up.
    answer: To pull that together, you want to keep your promise to your dad, he is becoming less safe at home, and your own health is starting to suffer.
  - level: 2
    who: Max, 18, at a youth service
    says: Gaming's where my friends are. I'm really good at it. I did fail two modules, and I'm never up before one.
    answer: So altogether, gaming gives you friendship and something you excel at, and it's also eating into your grades and your mornings.
  - level: 2
    who: Gloria, 68, at a bereavement service
    says: The house is too big without him. My son wants me to move near them. But the garden was ours, and all my friends are here.
    answer: Let me see if I have it. The house feels empty and your son would like you closer, while the garden you shared and your friends make it hard to leave.
  - level: 2
    who: Tomasz, 33, at a mental health team
    says: The medication stopped the voices. I've put on two stone, though, and I feel flat. I don't want to end up in hospital again.
    answer: To sum up, the medication quiets the voices and keeps you out of hospital, and you pay for that in weight and in feeling numb.
  - level: 2
    who: Dee, 46, at a couples' service
    says: He's a great dad. We haven't had a real conversation in a year. I looked at flats last week and then felt terrible.
    answer: So, putting that together, you value him as a father, you feel far apart as a couple, and thinking about moving out fills you with guilt.
  - level: 3
    who: Mick, 51, sent by his employer
    says: It was one breath test, and the machine's probably off. Anyway the new supervisor's had it in for me since Easter. Twenty-six years I've driven for them. My dad lost his licence and never worked again, you know.
    answer: Let me pull that together. You doubt the breath test and feel targeted by your supervisor after long service, and you've seen from your dad what losing a licence can do.
  - level: 3
    who: Farah, 38, at a refugee centre
    says: The solicitor doesn't call back. My son translates everything, he's only ten. I was a pharmacist before. Sorry, what was the question? I don't sleep much.
    answer: So far you've told me that you're left waiting on your solicitor, your young son carries a lot, you've lost your profession, and you're hardly sleeping.
  - level: 3
    who: Josh, 21, at a drug service
    says: I'm fine, it's only weekends. Well, Thursdays. My flatmate's moving out, says I owe him, which is rich. I had a nosebleed in a seminar. Mum cried at Christmas, but she cries at adverts.
    answer: To sum up, you see your use as mostly a weekend thing, and you've also mentioned falling out with your flatmate over money, a nosebleed in class and your mum's tears.
  - level: 3
    who: Edith, 83, at a falls clinic
    says: I didn't fall, I slipped. The girl comes at any hour she likes. My nephew's been measuring the rooms, he thinks I don't notice. I've lived there since 1968.
    answer: Let me check I have it all. You feel the slip has been made too much of, the carer comes when it suits her, and you fear your nephew has plans for your home of many years.
  - level: 3
    who: Rina, 34, at a counselling centre
    says: Work's good, I got an award. I cried in the car afterwards, no idea why. It would have been the baby's first birthday, but that's not it. I've been running a lot.
    answer: Putting that together, you're doing well at work and running hard, and you found yourself in tears around the time the baby would have turned one.
  - level: 3
    who: Curtis, 43, at a family service
    says: The social worker twists everything. I missed two visits because of shifts, not because I don't care. My lad wouldn't look at me last time. I was in care myself, so I know how this goes.
    answer: So to sum up, you feel misrepresented by the social worker, work cost you two visits, your son's distance hurt, and your own time in care makes you fear how this will end.
  - level: 3
    who: Annika, 26, at an eating disorder service
    says: I want my periods back. I don't want to gain anything. My coach says I've never been faster. I'm cold all the time and I had to sit down in the shower.
    answer: Let me pull that together. You're running faster and you dread gaining weight, and you also want your periods to return and have noticed being cold and weak.
  - level: 3
    who: Bashir, 65, at a cancer centre
    says: They've offered more chemotherapy. My sons say fight. The last round I couldn't taste food or go to the mosque. I'd like to see my village again. I don't want them to think I gave up.
    answer: To sum up, your sons want you to take more chemotherapy, the last round took away things you treasure, and you long to visit your village without them feeling you quit.
  - level: 3
    who: Lou, 30, at a community centre
    says: Work's been fine about my name, mostly. The clinic wait is three years. Mum still uses the old one, then buys me presents. I'm tired of being patient with everybody.
    answer: So altogether, work mostly accepts your name, your mum loves you and still gets it wrong, the clinic is years away, and all that patience has worn you out.
  - level: 3
    who: Val, 57, at a housing service
    says: It's not hoarding, it's mostly Mother's things. The landlord's coming on the ninth. I can't get to the cooker, but I like sandwiches. My daughter won't bring the baby round.
    answer: Let me sum up. Your mother's belongings matter to you, and they're also keeping you from cooking and from visits with the baby, with the landlord due soon.
