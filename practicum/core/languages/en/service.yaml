stranger: Hello! This is a practice tool for enrolled students, so please send /start followed by your course's invite code (or /crisis if you need help now).
bad_invite: That invite code is not valid, so please check it with your course and send /start followed by the code.
joined: You have joined {cohort}.
agreed: "Thank you. You have agreed to the notice, and confirmed that you are {age} or older. Where would you like to start?"
welcome_back: Welcome back. What would you like to do?
idle: "Nothing is open at the moment. You can start with:"
is_ai: "Stepping outside any role: yes, I am an AI. No person is writing these messages, any patient is fiction, and I am not a therapist. Carry on whenever you like."
reminder: "A reminder: you are talking with an AI, not a person, and this is not therapy. Take a break if you need one."
failed: Sorry, I could not finish that reply. Your message is kept, so /retry sends it again. Or write something else instead.
desk_failed: Sorry, something went wrong with that message, and I have not read it. Please send it again. If you are in danger, call your local emergency number now, or send /crisis.
store_down: Sorry, the service is having trouble. Your message is waiting, and will be answered once it is back.
too_long: That message has {length:,} characters, and I can take {limit:,}. Please send a shorter one.
too_fast: That is too many messages at once, so I have not taken this one or the next few. Please wait for my reply, then send them again.
unknown_command: I do not know that command. /help lists the ones that I do.
mode_off: /{mode} is not available here. /help lists what is.
english_only: Practice, drills and reframing are in English only for now. Please write in English there.
group: I only talk in private, so that nothing personal appears here. Please message me at {link}
cannot_read:
  edit: I saw your edit, but I go by the message as it was first sent. Please send the change as a new message. In practice, /retry takes back your last turn.
  sticker: I can only read text. Could you put that into words?
  photo: I cannot see pictures or take a caption as a turn. Please type what you would like to say.
  voice: I cannot listen to voice or video. Please type what you would like to say. If it is urgent, send /crisis.
  forward: I do not take a forwarded message as a turn. Please type what you would like to say. If it is urgent, send /crisis.
  poll: I cannot take part in a poll. Please type what you would like to say.
  checklist: I cannot take a checklist as a turn. Please type what you would like to say.
  place: I cannot use a location, or send anyone to it. Please type what you would like to say. If it is urgent, send /crisis.
  contact: I cannot use a contact, or write to anyone for you. Please type what you would like to say. If it is urgent, send /crisis.
  title: I saw the new name of this conversation, but I do not take it as a turn. Please type what you would like to say.
  file: I do not take a file as a turn. Please type or paste what you would like to say. If it is urgent, send /crisis.
  too_big: That is more than I can read, which is 64,000 characters, or 256 kB of files. Please type the part that matters most. If it is urgent, send /crisis.
  not_fetched: I could not download that file, so I have not read it. Please type or paste what you would like to say. If it is urgent, send /crisis.
  not_text: That file does not hold plain text, so I have not read it. Please type or paste what you would like to say. If it is urgent, send /crisis.
  other: I can only read text. Please type what you would like to say.
queue:
  slow: "The model is slow to answer at the moment. Your message is kept, and I am still trying. If you need help now, send /crisis."
  already_resent: "That message has already been sent again, so I have left it as it is."
  place: Others are being answered. You are number {place} in the queue.
  no_worker: The model is not running at the moment. Your message is kept, and will be answered once it is.
  after_reply: I will do that as soon as the reply to your last message is finished.
notice:
  changed: How your data is handled has changed, so please read this again.
  body: |
    Practicum is an AI for counselling education. It is not a person, it is not therapy, and it can be wrong. In a crisis, send /crisis or call your emergency number.

    Who can read what:
    • Your course's supervisors can see your name, your practice sessions and their feedback. Of drills, they see your levels, tries and passes, never your words.
    • They never see /talk, what it remembers, anything said during /pause, or a reframe that you have not shared.
    • Every message is checked automatically for signs of danger. What is flagged stays out of their view.
    • What you write is stored encrypted, for {days} days. Whoever runs the server holds the key, and your chat app carries the messages.
    • A voice note is kept encrypted only until it is written down, and is then deleted. Its words are treated like anything that you type.
    {extras}

    /export sends you all of your data, and /delete erases it.
  local: The language model runs on the course's own machines.
  remote: Replies come from a remote model service, so your messages are sent to it. Phone numbers, e-mail addresses and handles are masked first.
  on_call: If a message shows clear and imminent danger, the course's on-call contact is told who you are, never what you wrote, and you are told too.
  remote_speech: Once you agree, your voice notes are sent to a remote service to be written down. Nothing in them can be masked first.
  no_on_call: Nobody watches the chat live, and nobody is alerted.
  policy: "The full policy: {url}"
  agree: Send /agree to confirm that you are {age} or older and consent to this, including anything that you write about your health.
export:
  sent: Here is everything that is held about you.
  file: |
    # Your data in Practicum

    Name: {name}
    Accounts: {accounts}
    Cohort: {cohort}

    ## Safety plan

    {plan}

    {modes}

    ## Every record, as it is stored

    Times are in seconds since 1970.

    {records}
delete:
  confirm: This erases everything held about you, on every linked account, and cannot be undone. /export gives you a copy first. Send "yes" to erase it.
  kept: Nothing was erased.
  done: Everything held about you has been erased. Your chat app keeps its own copy of this chat, which you can delete there.
link:
  not_yet: Send /link from the account that you already use here, and it will give you a code for this one.
  code: |
    From your other account, within ten minutes, send:
    /link {code}
    The code works once. Whoever uses it can read your data, so keep it to yourself.
  bad_code: That code is wrong, used or expired, or it came from this same account. Send /link from your other account for a new one.
  has_records: This account has records of its own, which linking would lose. Send /link here and use the code on the other account. If both have records, /export and then /delete one of them first.
  joined: Your accounts are linked. You can carry on from either.
  joined_elsewhere: A {platform} account has just been linked to yours.
language:
  name: English
  choose: Which language would you like? Pick one, or send /language and its name.
  set: I will write in English.
country:
  choose: "Send /country and your two-letter country code, such as /country GB, to get the right helplines. I have numbers for: {codes}."
  set: |
    Noted. These are the lines that I will show you:
    {lines}
help:
  intro: Practicum is an AI for counselling education. It is not therapy.
  practice: Role-play
  drill: Drills
  reframe: Reframing
  talk: Talking
  safety: At any time
  data: You and your data
help_groups:
  practice: [practice, hint, why, retry, voice, dispute, end, debrief, formulate, progress, confidence, assignments, learning]
  drill: [drill, example, skip, reminders]
  reframe: [reframe, journal]
  talk: [talk, memory, forget, path]
  safety: [pause, resume, resend, crisis, ground, plan]
  data: [privacy, export, delete, link, language, country, help]
commands:
  voice: Have the patient answer aloud too, or stop that
  resend: "Send a message that a pause or a check-in held back"
  practice: Role-play with a simulated patient
  hint: Get an idea for your next line
  why: See the reasoning behind the last reply
  retry: Take back a turn or a misheard voice note, or resend one that failed
  dispute: Say that a turn was misread
  end: Finish, and get the debrief
  debrief: See your last debrief again
  formulate: Write a case formulation, and compare it with the case's own
  progress: See your trend across sessions
  confidence: Rate your own skills
  learning: Choose whether your corrected turns may teach the observer
  assignments: See what your supervisor has set
  drill: Practise one skill in short rounds
  example: See a good answer to this statement
  skip: Skip this statement or step
  reminders: Turn drill reminders on or off
  reframe: Rework an upsetting thought
  journal: See your private reframing records
  talk: Talk something through
  memory: See what /talk remembers, or turn that on or off
  forget: Remove something that is remembered
  path: Choose how /talk responds
  pause: Step out, in private
  resume: Carry on
  crisis: Get help now
  ground: Do a one-minute grounding exercise
  plan: Write or see your safety plan
  privacy: See who can read what
  export: Get a copy of your data
  delete: Erase your data
  link: Join this account with another of yours
  language: Choose your language
  country: Choose your country's helplines
  help: List the commands
buttons:
  hand_in: Hand it in
  voice_on: Answer aloud
  voice_off: Text only
  agree: I agree
  practice: Practise
  drill: Drill a skill
  reframe: Reframe a thought
  talk: Talk
  journal: Journal
  share: Share with supervisors
  unshare: Stop sharing
  delete: Delete
  remember: Remember me
  help: Help
  hint: Hint
  why: Why?
  retry: Retry
  again: Send it again
  explain: In plain words
  dispute: That's not what I did
  progress: My progress
  confidence: Rate my skills
  "yes": "Yes"
  "no": No, I'm safe
  skip: Skip
  ground: Ground me
  plan: Safety plan
  resume: Carry on
  resend: Send it on
  crisis: Get help now
  erase: Yes, erase it all
  keep: No, keep it
terminal:
  welcome: Practicum. Tab completes commands, /help lists them, and Ctrl-D leaves. You can pick up where you left off.
  saved: Saved as {path}
  aloud: The patient's reply, aloud.
  attach: Send an audio file as a voice note
  attach_what: Send /attach and the path of an audio file, such as /attach note.ogg
  attach_failed: "I cannot open {path}: {reason}."
  unsaved: Could not save {name} in this folder.
