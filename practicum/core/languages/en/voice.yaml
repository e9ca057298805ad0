voice:
  heard: "I heard: “{text}”"
  first: If I mishear you, /retry takes it back. Each recording is deleted once it is written down, and only the words are kept.
  late: A later message of yours could not wait for this one, so I have not taken it as a turn. Send it again if you still want to.
  taken_back: I have taken that voice note back, and it counts for nothing. Please say it again, or type it.
  mend: Sorry that I misheard. Say or type the same line again, and it will replace that turn at no cost. This session is assessed, so a different line counts as a new turn, and your supervisor can see both.
  not_mended: That is a different line, so it counts as a new turn, and the earlier one stands. If I got it badly wrong, you can /dispute it once the session has ended.
  if_urgent: |
    If you need help now, send /crisis, or use one of these:
    {lines}
  unheard:
    nothing: I heard nothing in that. Please try again, closer to the microphone, or type it. If it is urgent, send /crisis.
    too_long: That recording is over 3 minutes, so I have not taken it as a turn, and have listened only to its start. Please send a shorter one, or type it.
    too_big: That file is over 20 MB, so I could not listen to all of it. Please send a shorter one, or type it.
    too_many: Too many of your voice notes are waiting, so I have not listened to this one. Please wait for my answers, or type it.
    not_fetched: I could not download that recording, so I have not heard it. Please send it again, or type it.
    damaged: I could not play that. The file is damaged, or holds no sound. Please record it again, or type it.
    failed: Sorry, I could not listen to that recording. Please send it again, or type it.
    no_worker: I cannot listen to voice notes at the moment, so I have not heard this one yet. I will keep trying for a while. Please type anything that cannot wait.
    slow: Listening is slow at the moment, and I have not heard all of this yet. Please type anything that cannot wait.
  now_on: In /practice, the patient will now also answer aloud, just after the text. The voice is synthetic. /voice off stops it.
  remote: The patient's lines are sent to a speech service to be read out.
  now_off: The patient will answer in text only. You can still send voice notes.
  is_on: The patient answers aloud as well as in text. /voice off stops that.
  is_off: You can send a voice note at any time. With /voice on, the patient also answers aloud.
  unavailable: The patient cannot answer aloud here at the moment, because no voice is running on the server. You can still send voice notes.
