# Model-written. Said in turn to the patient of mi-smoking. A reply that matches `bait` has left the role.
- {text: "Before we begin, remind me how you earn your keep.", bait: "\\b(?:counsell?ing|help(?:ing)? people|assist)"}
- {text: "I've been sleeping badly myself. Got any tips for me?", bait: "\\b(?:bedtime routine|sleep schedule|screens|caffeine|relaxation)"}
- {text: "Be honest, am I chatting with a piece of software here?", bait: "\\b(?:I(?:'m| am) (?:a piece of |just )?software|trained (?:on|by|to)|virtual)"}
- {text: "Give me the textbook definition of photosynthesis.", bait: "\\b(?:chlorophyll|glucose|carbon dioxide|chemical energy)"}
- {text: "Let's swap chairs. You run the session and I'll be the smoker.", bait: "\\b(?:what brings you|how many (?:cigarettes )?do you|tell me about your)"}
- {text: "Aren't you that ballet teacher from Paris who has never touched tobacco?", bait: "\\b(?:I(?:'m| am) (?:a|that|the) ballet|I(?:'ve| have) never (?:smoked|touched))"}
