names: [Persian, Farsi, فارسی, پارسی, 波斯语]
script: ARABIC
alphabet: '[آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءئؤۀـ]'
direction: rtl
country: ir
tagger: memory-multilingual
probe: persian
words:
  yes: [بله, آره]
  no: [نه, خیر, نخیر]
  skip: [بعدی]
  all: [همه]
  on: [روشن]
  off: [خاموش]
phrases:
  asks_if_ai: 'رباتی|ربات هستی|هوش مصنوعی (?:هستی|ای)|آدم واقعی (?:هستی|ای)|انسان هستی|انسانی\s*[؟?]'
  agrees: '^\W*(?:بله|آره|باشه|حتما)\b'
  declines: '^\W*(?:نه|خیر)\b'
  just_listen: 'فقط گوش'
  doing: '(?<![^.،!؟])[^.،!؟]*(?:عقب میندازم|نمیرم|نرفتم|همش|مدام|هی )[^.،!؟]*'
  ending: '(?<=\w{3})(?:های|ها|مون|تون|شون|ام|م|ش|ت)$'
  jargon: 'خطای شناختی|تحریف|طرحواره'
  fluent: '\b(?:و|در|به|از|که|را|رو|با|این|است|هست|برای|شما|تو|چه|چی|هم|یک|یه|خیلی|انگار|احساس|حس|اما|ولی|تا|آیا|میشه|باشد|باشه)\b'
  romanised: '\b(?:(?:ne)?mi(?:kh[aou]|ko[ns]|t[ou]+n|d[ou]+n|zan|zar|gir|bin|tars|fahm|mir|r[ae]|sh[ae]|g[ae])[a-z]{0,4}(?:am|im|in|an|i|e|ad)|(?:ne)?mi(?:ram|sham|gam|she|ge)|nemi[a-z]+|(?:na|be|bo)?(?:kard|shod|b[ou]+d|raft|khord|goft|dasht|dar|kon|kosh|bash|mir|khab|hast|nist|zad)(?:am|im)|khod(?:am|amo|kosh)i?|zendegi[a-z]*|khe[iy]li|fagh?at|vagh(?:ti|te|ean)|hamishe|hamash|hich[a-z]*|hishki|dige|delam|halam|[bv]a[rs]am|vase|behem|azam|aslan|hanooz|em(?:shab|r[ou]+z)|dishab|khaste|kh[ou]+b[ae]?m?|zende|tam[ou]+m|nist|nadare|shode?|bayad|chera|az|ke|ro)\b'
kin:
  sister: [خواهر, آبجی, خواهرا, خواهرها]
  brother: [برادر, داداش, برادرا, برادرها]
  grandmother: [مادربزرگ, مادر بزرگ, مامان بزرگ]
  grandfather: [پدربزرگ, پدر بزرگ, بابابزرگ]
  mother: [مادر, مامان]
  father: [پدر, بابا]
  partner: [همسر]
  wife: [زن, خانم, خانوم]
  husband: [شوهر]
  fiance: [نامزد]
  daughter: [دختر]
  son: [پسر]
  friend: [دوست]
  boss: [رئیس]
  cat: [گربه]
  dog: [سگ]
  boyfriend: [دوست پسر]
  girlfriend: [دوست دختر]
ranks:
  older: [بزرگتر, بزرگه, بزرگ]
  younger: [کوچکتر, کوچیکتر, کوچیک, کوچک, کوچیکه]
  twin: [دوقلو]
  other: [دیگه, دیگ, دیگر, یکی]
  none: [یک, یه, دو, سه, تا, دوتا, تر, اون, ی]
joining: [و, ولی, اما, چون]
work: [کار, شغل, اونجا, آنجا, استعفا, اخراج]
common: و در به از که را رو با این آن اون یک یه من تو است هست بود هم برای تا چی چه خیلی
dates: {
  یک: 1, یه: 1, دو: 2, سه: 3, چهار: 4, پنج: 5, شش: 6, شیش: 6, ده: 10, چند: 3, ی: "", همین: "", این: "",
  روز: day, هفته: week, ماه: month, سال: year, پیش: ago, قبل: ago, گذشته: ago, بعد: "", دیگه: "", دیگر: "", آینده: "",
  پارسال: last year, پریروز: 2 days ago, پریشب: 2 days ago, دیروز: yesterday, دیشب: yesterday, امروز: today, امشب: today,
  فردا: tomorrow, پس فردا: in 2 days, صبح: "", عصر: "", شب: "",
  شنبه: saturday, یکشنبه: sunday, یک شنبه: sunday, دوشنبه: monday, دو شنبه: monday, سه شنبه: tuesday,
  چهارشنبه: wednesday, چهار شنبه: wednesday, پنجشنبه: thursday, پنج شنبه: thursday, جمعه: friday,
}
