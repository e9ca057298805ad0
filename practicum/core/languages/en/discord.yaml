discord:
  commands:
    start: Join your course with its invite code
    agree: Agree to the privacy notice
    console: Get a supervisor's sign-in link
    say: Write a message, where the bot cannot read what you type
  argument: Anything to go with the command
  arguments:
    start: Your course's invite code
    say: Your message. Leave it out to get a form
    reframe: "situation | thought. Leave it out to get a form"
    practice: A case's name. Add "next" to see that patient again
    formulate: How you understand the patient from your last session
    drill: A skill, or list. Leave it out to get your weakest
    reminders: on or off
    voice: on or off
    link: The code from your other account
  # Discord takes 45 characters for each of these.
  forms:
    say: Reply
    text: Your message
    reframe: Reframe a thought
    situation: What happened?
    thought: What thought went through your mind?
  reply: Reply
  echo: "You: {text}"
  not_yours: These buttons are not part of your conversation. Send /start for one of your own.
  not_stored: Sorry, the service is having trouble, and I could not store that yet. I will keep trying, but send it again if no answer comes. If you are in danger, call your local emergency number now, or send /crisis.
  mentioned: I only talk in private, so that nothing personal appears in a shared channel. Write to me here, or use /start in the server for a private thread.
  dm:
    coming: I will answer by direct message. If none arrives, allow direct messages in this server's privacy settings, and try again.
    sent: I have answered you by direct message. Please read it now.
    closed: I have an answer that is for you alone, but I cannot send you a direct message. Allow direct messages in this server's privacy settings, and ask again.
  thread:
    name: Practicum
    pointer: "I will answer in your private thread: {thread}"
    welcome: This thread is yours. Other members cannot see it, but moderators with the Manage Threads permission can read it, and can add people to it. For more privacy, send me a direct message instead.
    use_form: I cannot read what is typed here, so use the Reply button or /say.
    unread: I cannot read what is typed here, because this bot's Message Content intent is off. Use the Reply button or /say, or send me a direct message. If it is urgent, use /crisis.
    reopened: This thread is open again.
    closed: I no longer read this thread. Use /start for a new one.
  no_thread:
    permission: "I cannot open a private thread here, because I lack these permissions: {names}."
    member: You lack the Send Messages in Threads permission here.
    channel: This kind of channel has no private threads.
    refused: Discord would not open a private thread here.
