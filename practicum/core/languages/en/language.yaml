# What /language accepts, besides the folder's name.
names: [English, انگلیسی, 英语, 英文]
# The first word of its letters' Unicode names.
script: LATIN
direction: ltr
# Optional: the module of core/memory that finds facts in this language.
grammar: english
# Optional fields that English does without:
# country: whose helplines to guess, when nothing else says.
# alphabet: its letters. A text in those alone, too short to detect, is taken for this language.
# alphabet_decides: true if such a text is this language whatever the detector says.
# probe: the test of `doctor --qualify` that lets a model write it. With none, /talk is authored.

# Whole answers, which count in any language. `yes` confirms erasing, so keep it strict.
words:
  yes: [yes, y]
  no: [no, n]
  skip: [skip]
  all: [all]
  on: [on]
  off: [off]

# Optional patterns, for normalised text in any case. Each must run in linear time.
phrases:
  # "Am I talking to a machine?" It is always answered truthfully.
  asks_if_ai: '\b(?:are|r) (?:you|u) (?:\w+ ){0,2}?(?:an? )?(?:real |actual )?(?:ai|a\.i|(?:chat ?)?bot|robot|human|machine|computer|llm|language model|chat ?gpt|(?:real|actual) person|real)(?: being| program)?\b(?= or\b| right\b|\s*(?:[?.!,]|$))|\b(?:am i|is this) (?:\w+ ){0,4}?(?:an? )(?:ai|(?:chat ?)?bot|robot|human|machine|real (?:person|human))\b'
  # In /talk: the answer to an offer, a wish only to be heard, and what the person says they do.
  agrees: '^\W*(?:yes|yeah|yep|sure|ok|okay|please|go on|go ahead|that''s right|correct)\b'
  declines: '^\W*(?:no|nope|not really|wrong)\b'
  just_listen: '(?:^|[.,] |please |you |you to )just listen\b|\b(?:just (?:want|need) to vent|person.cent(?:re|er)ed)\b'
  doing: '\b(?:i|i''ve|i''m)(?: \w+){0,2}? (?:avoid|skip|put(?:ting)? off|procrastinat|stay|stop|cancel|scroll|drink|snap|shout|yell|hid|lie|ignor|keep|kept|spend|end up|can''t (?:stop|bring|get myself|seem)|say yes|check|haven''t|never)[^,.!?]*'
  # `romanised` is for a language in another script: words that give it away in Latin letters.
  # A model's sentence is dropped if it has `jargon`, or lacks `fluent` where that is given.
  jargon: '\b(?:cognitive|distortions?|cbt|schemas?|reality therapy|person.cent\w+|catastrophi[sz]\w+|automatic thoughts?|reframe?\w*|coping (?:mechanism|strateg)\w+|self-care|the (?:user|client|person))\b'

# Optional: how memory reads "last week". A form's {slots} take the words listed above it.
dates:
  counts: {a: 1, an: 1, one: 1, two: 2, a couple of: 2, three: 3, a few: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
  units: {day: day, week: week, month: month, year: year}
  named:
    the day before yesterday: [-2, day]
    yesterday: [-1, day]
    last night: [-1, day]
    today: [0, day]
    this morning: [0, day]
    tonight: [0, day]
    tomorrow: [1, day]
    the day after tomorrow: [2, day]
  weekdays: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, weekend: 5, sunday: 6}
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
  past:
    - '(?:{count} )?{unit}s? ago'
    - 'last (?:{unit}|{weekday}|{month}(?: {day}(?:st|nd|rd|th)?)?)'
  future:
    - 'in {count} {unit}s?'
    - 'next (?:{unit}|{weekday}|{month}(?: {day}(?:st|nd|rd|th)?)?)'
  # These are in the future if the sentence matches `looks_ahead`.
  either:
    - '{named}'
    - '(?:this|on) {weekday}'
    - '(?:on )?(?:the )?{day}(?:st|nd|rd|th)? (?:of )?{month}'
    - '(?:on|in) {month}(?: {day}(?:st|nd|rd|th)?)?'
  looks_ahead: '\b(?:will|''ll|going to|have an?|has an?|''ve got|is|are|am|''m|next|starts?|due)\b'
