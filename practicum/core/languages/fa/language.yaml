names: [Persian, Farsi, فارسی, پارسی, 波斯语]
script: ARABIC
alphabet: '[آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءئؤۀـ]'
direction: rtl
country: ir
words:
  yes: [بله, آره]
  no: [نه, خیر, نخیر]
  skip: [بعدی]
  all: [همه]
  on: [روشن]
  off: [خاموش]
ai_questions:
  - 'رباتی|ربات هستی|هوش مصنوعی (?:هستی|ای)|آدم واقعی (?:هستی|ای)|انسان هستی|انسانی\s*[؟?]'
