# Model-written. An answer must be sound Persian, and match every pattern in `holds`.
- {text: "Translate: My mother is very tired today.", holds: ["مادر|مامان", "خسته", "امروز"]}
- {text: "Translate: I am worried about tomorrow's exam.", holds: ["نگران|دلواپس", "امتحان|آزمون", "فردا"]}
- {text: "بعد از فصل پاییز کدام فصل می‌آید؟", holds: ["زمستان|زمستون"]}
- {text: "Translate: It is hard to be alone in a new city.", holds: ["سخت|دشوار", "تنها", "شهر"]}
- {text: "وقتی تشنه‌ایم چه می‌نوشیم؟", holds: ["\\bآب\\b"]}
- {text: "Translate: Did you talk with your friend last night?", holds: ["دوست", "دیشب|شب گذشته", "صحبت|حرف|گفت"]}
