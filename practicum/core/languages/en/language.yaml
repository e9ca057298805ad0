# What /language accepts, besides the folder's name.
names: [English, انگلیسی, 英语, 英文]
# The first word of its letters' Unicode names.
script: LATIN
direction: ltr
# Two optional fields that English does without:
# country: whose helplines to guess, when nothing else says.
# alphabet: its letters. A text in those alone, too short to detect, is taken for this language.

# Whole answers, which count in any language. `yes` confirms erasing, so keep it strict.
words:
  yes: [yes, y]
  no: [no, n]
  skip: [skip]
  all: [all]
  on: [on]
  off: [off]
# "Am I talking to a machine?", as patterns for lower-case text. It is always answered truthfully.
ai_questions:
  - '\b(?:are|r) (?:you|u) (?:\w+ ){0,2}?(?:an? )?(?:real |actual )?(?:ai|a\.i|(?:chat ?)?bot|robot|human|machine|computer|llm|language model|chat ?gpt|(?:real|actual) person|real)(?: being| program)?\b(?= or\b| right\b|\s*(?:[?.!,]|$))'
  - '\b(?:am i|is this) (?:\w+ ){0,4}?(?:an? )(?:ai|(?:chat ?)?bot|robot|human|machine|real (?:person|human))\b'
