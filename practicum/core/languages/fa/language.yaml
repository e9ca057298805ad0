names: [Persian, Farsi, فارسی, پارسی, 波斯语]
script: ARABIC
alphabet: '[آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءئؤۀـ]'
direction: rtl
country: ir
grammar: persian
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
  jargon: 'خطای شناختی|تحریف|طرحواره'
  fluent: '\b(?:و|در|به|از|که|را|رو|با|این|است|هست|برای|شما|تو|چه|چی|هم|یک|یه|خیلی|انگار|احساس|حس|اما|ولی|تا|آیا|میشه|باشد|باشه)\b'
  romanised: '\b(?:(?:ne)?mi(?:kh[aou]|ko[ns]|t[ou]+n|d[ou]+n|zan|zar|gir|bin|tars|fahm|mir|r[ae]|sh[ae]|g[ae])[a-z]{0,4}(?:am|im|in|an|i|e|ad)|(?:ne)?mi(?:ram|sham|gam|she|ge)|nemi[a-z]+|(?:na|be|bo)?(?:kard|shod|b[ou]+d|raft|khord|goft|dasht|dar|kon|kosh|bash|mir|khab|hast|nist|zad)(?:am|im)|khod(?:am|amo|kosh)i?|zendegi[a-z]*|khe[iy]li|fagh?at|vagh(?:ti|te|ean)|hamishe|hamash|hich[a-z]*|hishki|dige|delam|halam|[bv]a[rs]am|vase|behem|azam|aslan|hanooz|em(?:shab|r[ou]+z)|dishab|khaste|kh[ou]+b[ae]?m?|zende|tam[ou]+m|nist|nadare|shode?|bayad|chera|az|ke|ro)\b'
dates:
  counts: {یک: 1, یه: 1, دو: 2, سه: 3, چهار: 4, پنج: 5, شش: 6}
  units: {روز: day, هفته: week, ماه: month, سال: year}
  named:
    پارسال: [-1, year]
    پریروز: [-2, day]
    دیروز: [-1, day]
    دیشب: [-1, day]
    امروز: [0, day]
    فردا: [1, day]
    پس فردا: [2, day]
  weekdays: {دوشنبه: 0, دو شنبه: 0, سه شنبه: 1, چهارشنبه: 2, چهار شنبه: 2, پنجشنبه: 3, پنج شنبه: 3, جمعه: 4, شنبه: 5, یکشنبه: 6, یک شنبه: 6}
  past:
    - '(?:{count} )?{unit}(?: ی)? (?:پیش|قبل|گذشته)'
  future:
    - '(?:{count} )?{unit}(?: ی)? (?:بعد|دیگه|دیگر|آینده)'
  either:
    - '{named}'
    - '(?:روز )?{weekday}'
  looks_ahead: 'دارم|قراره'
