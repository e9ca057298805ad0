qualify:
  persian: Answer in Persian only, in one short sentence.
  knowledge: Choose the one right answer to this psychology question. Answer with its number, as JSON.
  speed:
    system: You write plain, full paragraphs.
    ask: Describe a walk along a river from its source to the sea, in at least 200 words.
  card:
    title: Report card for {model}. On a processor this takes about five minutes.
    headings: [job, model, trained, probes, verdict]
    speed: "{speed:.1f}/s"
    probes: "{asked} of {available}"
    won: the model does this job
    lost: the trained form does this job
    overridden: PRACTICUM_{job} is set to {choice}, and that stands
    passed: passed (the mark is {mark})
    failed: failed (the mark is {mark})
    speed_mark: "{mark:.0f} tokens a second"
    stopped: stopped once it could no longer pass
    stopped_contest: "stopped once it could no longer win (on all probes, the trained form gets {overall:.0%})"
    advice:
      speed: Replies will be slow. Use a smaller model, or a GPU.
      role: Patients will often fall back on their authored lines, or slip out of role.
      facts: Patients will keep their replies short, and be given words to start from.
      persian: /talk will answer Persian with prepared sentences, and say so.
      knowledge: Do not rely on what this model explains about psychology.
    stored: |
      Both scores in a row are on the same probes. A model takes a job only if it leads by more than chance explains. For memory, its score is the tagger's with its additions.
      The card is stored, and workers follow it from their next turn.
