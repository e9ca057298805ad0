review:
  short: "A short transcript (counsellor turns: {count}), so one misread turn can move the score a lot."
  left_out: "Left out, as neither counsellor nor client: {names}."
  doubts:
    mistyped: "Read as a turn, but may be a mistyped speaker's label or part of a cover sheet: {places}."
    unlabelled: "Has no speaker's name, and was read as more of the turn above: {places}."
    run_together: "Split where another speaker's label stands in mid-line: {places}."
    unowned: "May be speech, but has no speaker's name, and was set aside: {places}."
  set_aside:
    listed: "Set aside as not speech:"
    counted: "Set aside as not speech: {pieces} of text, which --turns shows."
  progress: "Coded {done:,} of {total:,} turns"
  whole: |
    Score: {score:.0f} of 100 (automatic, for the style of motivational interviewing; not a mark)
    Counsellor: {counsellors}, {turns}, {share:.0%} of the words
    Client: {clients}

    {summary}
  timing:
    talk: "Talk time: {share:.0%} is the counsellor's ({counsellor}, to the client's {client})."
    no_silences: "No silence lasted over {over} seconds."
    silences: "Silences over {over} seconds: {count} (broken: {breakers})."
    longest: "The longest lasted {seconds:.1f} seconds from {at}, and {who} broke it."
    counsellor: the counsellor
    client: the client
    other: someone else
  step: "Step {step} of {steps}: {doing}"
  steps:
    decoding: reading the sound
    finding: finding the speech
    telling: telling the speakers apart
    writing: writing it down
  recording:
    by_voice: "Transcribed automatically, with the speakers told apart by voice. A short “mm-hm”, or words spoken over each other, may be missing or given to the wrong person."
    by_channel: "Transcribed automatically, with the speakers told apart by channel. Words spoken over each other may be missing or given to the wrong person."
    alike: "Two of the voices sound alike, and may even be one person, so many words may be given to the wrong speaker. Read the turns before you rely on the figures."
    same: "The voices could not be told apart well, so who said what is largely a guess. Do not rely on the score or the talk time. A microphone for each person avoids this."
    more: "There seem to be {count} voices, so one speaker here may be more than one person. If so, give the number of people as {count}."
    damaged: "A little of the file could not be read. Some words may be missing, and later times may be early."
    tracks: "The file has several sound tracks, and only the first was read."
    remote: "The sound is sent to {host} to be transcribed."
  refusals:
    not_audio: "is damaged, or is not a recording. Try M4A, MP3, WAV, Ogg, FLAC, WebM or MP4."
    no_sound: "has no sound track."
    damaged: "is damaged or cut short, and too much of it cannot be read. Copy or export it again."
    too_long: "is over the limit of {minutes} minutes. Split it up."
    silent: "holds no speech. Check that the microphone was on."
    too_little: "holds too little speech to tell speakers apart. It needs several sentences from each."
    foreign: "is not in English, the only language that can be coded."
    one_voice: "seems to hold one voice, or voices too alike to tell apart. If more people speak, send it again and say how many (--people on the command line)."
    fewer_voices: "does not hold {people} voices that can be told apart."
