# What /language accepts, besides the folder's name.
names: [English, انگلیسی, 英语, 英文]
# The first word of its letters' Unicode names.
script: LATIN
direction: ltr
# Optional: the trained tagger that finds facts for /memory in this language.
tagger: memory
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
  # In /talk: the answer to an offer, and a wish only to be heard.
  agrees: '^\W*(?:yes|yeah|yep|sure|ok|okay|please|go on|go ahead|that''s right|correct)\b'
  declines: '^\W*(?:no|nope|not really|wrong)\b'
  just_listen: '(?:^|[.,] |please |you |you to )just listen\b|\b(?:just (?:want|need) to vent|person.cent(?:re|er)ed)\b'
  # `doing` finds what the person says they do, where the tagger cannot read the language.
  # `romanised` is for a language in another script: words that give it away in Latin letters.
  # `ending` is what a search leaves off a word. English has a stemmer.
  # A model's sentence is dropped if it has `jargon`, or lacks `fluent` where that is given.
  jargon: '\b(?:cognitive|distortions?|cbt|schemas?|reality therapy|person.cent\w+|catastrophi[sz]\w+|automatic thoughts?|reframe?\w*|coping (?:mechanism|strateg)\w+|self-care|the (?:user|client|person))\b'

# Optional, for memory. Words for the same relation:
kin:
  mother: [mum, mom, mummy, mommy, mama, mam, moms]
  father: [dad, daddy, papa, dads]
  grandmother: [grandma, granny, gran, nan, nana]
  grandfather: [grandpa, grandad, granddad]
  sister: [sisters, sis]
  brother: [brothers, bro]
  son: [sons]
  daughter: [daughters]
  child: [children, kid, kids]
  husband: [hubby]
  boyfriend: [bf]
  girlfriend: [gf]
  friend: [friends]
  cousin: [cousins]
  flatmate: [flatmates]
  roommate: [roommates]
  dog: [dogs, puppy]
  cat: [cats, kitten]
# Words that tell two of a relation apart. Those under `none` only count them.
ranks:
  older: [older, elder, big, oldest, eldest]
  younger: [younger, little, youngest]
  middle: [middle]
  twin: [twin]
  other: [other, another, second]
  none: [my, our, a, an, the, one, two, three, four, five, six, both]
# Words between clauses.
joining: [and, but, so, because, though]
# Words for whatever work a person has, as in "I quit my job".
work: [job, work, working, there, place, quit, fired, sacked, laid off, redundant, resigned]
# Words that do not help a search.
common: >
  a an the and or but if of to in on at for with about from by as is are was were be been am do does did have has had i me my
  you your he she it we they him her his its our their them this that these those what when where who which why how not no so
  too very just can could would should will i'm it's that's i've don't there here some any kind type like really
# Ways to say when that the dateparser library lacks, in English that it has.
dates: {a couple of: 2, a couple: 2, couple of: 2, a few: 3, a fortnight: 2 weeks, weekend: saturday, this coming: next, back: ago, back in: in}
