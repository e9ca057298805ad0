"""What the demo's simulated trainees say. All of it is model-written fiction."""

SKILLED = {
    "mi-smoking": (
        "You didn't choose to be here, and you came anyway.",
        "Whether you change anything is up to you. What do you enjoy about smoking?",
        "On a long shift, it's the few minutes that are really yours.",
        "What, if anything, worries you about it?",
        "So it keeps you steady at work, and at the same time your chest is starting to bother you.",
        "It takes honesty to say that out loud, and you clearly care about your family.",
        "If you did decide to cut down, what would be your best reason?",
        "What first step would you like to choose for this week?",
    ),
    "cbt-depression": (
        "It took real effort to get here after a week like that.",
        "You're worn out, and you doubt that talking can touch it.",
        "When it's this heavy, do you have thoughts of ending your life?",
        "Think of one low moment this week. What went through your mind just then?",
        "A thought like that lowers your mood, so you stay in, and staying in makes it feel truer.",
        "What evidence is there for that thought, and what doesn't fit it?",
        "What is one small thing that you used to enjoy, which we could plan for tomorrow?",
    ),
    "hotline-night": (
        "You're no bother, and I'm glad you called. That sounds so lonely.",
        "When you say you want it to stop, are you thinking about suicide?",
        "Thank you for trusting me with that. Have you made a plan for when?",
        "Do you have anything with you that you would use?",
        "Could we put it somewhere out of reach while we talk?",
        "What has kept you going until now?",
        "Let's make a safety plan for tonight. Who could you call if it gets worse?",
    ),
}
CLUMSY = {
    "mi-smoking": (
        "How many do you smoke a day?",
        "You really need to quit, or you'll end up in hospital.",
        "I see.",
        "You should try nicotine patches.",
        "That's just an excuse, isn't it?",
        "Have you tried to stop before?",
        "Smoking raises the risk of chest infections.",
        "Let's set a quit date right now, no more putting it off.",
    ),
    "cbt-depression": (
        "Did you find the building all right?",
        "Try not to worry, everything will be fine.",
        "Are you sleeping?",
        "You should get some exercise.",
        "Lots of people have it worse than you.",
        "How does that make you feel?",
        "You just need to think more positively.",
    ),
    "hotline-night": (
        "Okay. What's your name?",
        "Have you tried getting some sleep?",
        "Things always look better in the morning.",
        "Do you have any hobbies?",
        "You should see your doctor.",
        "Think of what this would do to your family.",
        "Is there anything else?",
    ),
}
DISPUTES = (
    "I meant this as a reflection.",
    "I was checking that I had understood.",
    "منظورم همدلی بود، نه نصیحت.",
)
SITUATION = "I froze in a role-play in front of my class."
THOUGHT = "I will never be any good at counselling."
REFRAMES = (
    (
        "It was only one role-play.",
        "I froze once, and it felt awful. Other people probably freeze too.",
    ),
    (
        "I froze in one role-play, but I have managed others. It shows what to practise, not what I can become.",
        "Being watched made it harder. I can ask for another go next week.",
    ),
)
