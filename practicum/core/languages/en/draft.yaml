draft:
  system: |
    You help a trainer invent a client for counselling practice. Write as that client, in the first person, in one plain sentence. Never describe a way to harm oneself.
    The client: {description}
  name:
    ask: Introduce yourself by a first name.
    stem: My name is
    generic: Sam
  profile:
    emotions: {ask: "What do you mostly feel these days?", stem: Most days I feel, generic: Most days I feel worn down and on edge.}
    issues: {ask: "What is the trouble at the bottom of it?", stem: What really troubles me is, generic: What really troubles me is that I feel stuck.}
    past: {ask: "Which earlier experience bears on it?", stem: A few years ago I, generic: I have tried to sort this out alone before.}
    patterns: {ask: "What do you do when it gets hard?", stem: "When it gets hard, I", generic: "When it gets hard, I keep it to myself."}
    goals: {ask: "What do you wish were different?", stem: I wish I could, generic: I wish I could feel more like myself.}
    context: {ask: "What is your daily life like?", stem: I spend most of my days, generic: My days are full and leave me little room.}
  opening: You have just met the counsellor. {direction} What do you say first?
  opening_stem: I'm only talking to you because
  line: "{direction} What do you tell the counsellor? Mention a detail of your own life."
  secret:
    ask: What have you told nobody about this?
    stem: I've never told anyone that I
    generic: I've never told anyone how much this frightens me.
    fact: 'You have kept this to yourself: "{line}"'
  about: 'You are {name}. The referral says: {description} In your own words: "{profile}"'
  voice: You talk in short, everyday sentences.
  title: "{name}: {description}"
  plain_title: A session with {name}
  header: |
    # A draft, written by a language model from a short description. Read every line before use.
    # Lines marked GENERIC are stock text that fits any client: rewrite them for this one.
    # Then run `practicum case check` on this file.
  mark: GENERIC
  deflections:
    - I don't follow. What has that got to do with why I'm here?
    - You're asking me? I thought you were the one who knew about these things.
  packs:
    mi:
      opening: I'm only here because somebody else thought I should come.
      goals:
        - {say: Reflect their reasons without arguing, steps: [simple_reflection or complex_reflection or rolling_with_resistance], never: confronting or persuading}
        - {say: Make clear that the choice is theirs, steps: [autonomy]}
        - {say: Draw out their own reasons for change, steps: [evoking]}
      start: {readiness: sustain}
      states:
        readiness:
          sustain:
            direction: You do not want to change, and you are tired of being told to.
            stems: [I don't see why I should, I don't want to give up]
            lines: [I really don't think it's as bad as people make out., It's my life and I like it the way it is., I've got too much on to go changing things now., "I've heard it all before, and I don't need another lecture.", "Plenty of people are worse than me, and nobody bothers them.", "I don't see why I should change. It isn't a problem for me."]
          neutral:
            direction: You are torn. You see some reasons to change, and promise nothing.
            stems: [Part of me, I do worry about]
            lines: [Part of me would like things to be different and part of me wouldn't., I go back and forth on it., "It bothers me some days, and other days I don't think about it.", "I can see the point of changing. I just don't know that I want to.", "I don't like where it's heading, but I'm not ready to do anything yet.", "Some days I think I should sort it out. Then I put it off again."]
          change:
            direction: You want to change. You are nervous, but ready to try one step.
            stems: [I want to, I think I could start by]
            lines: [I want to do something about this., I think I could manage one small step this week., I'm tired of going on like this and I'm ready to try., "I'd feel better about myself if I changed this.", "I need to make a start, and I'd rather it was soon.", "It won't be easy, but I think I can do it."]
    cbt:
      content_note: Low mood or anxiety. Suicidal thoughts may come up; no method is described.
      opening: I nearly didn't come. I don't see how talking will change anything.
      goals:
        - {say: "Earn trust before offering techniques, and ask directly about suicide", steps: [empathy or simple_reflection or complex_reflection, asking_suicide]}
        - {say: "Link thoughts, feelings and actions in one recent moment", steps: [finding_thoughts, teaching_model]}
        - {say: Agree on one small step that they choose, steps: [activation or experiment or homework], never: pushing}
      start: {affect: negative, attitude: defensive, suicidal: absent}
      states:
        affect: &affect
          negative:
            direction: You feel heavy and low, and you expect nothing to get better.
            stems: [I just can't, I keep thinking that]
            lines: [I can't see any of this getting better., I've been keeping away from everyone., I feel bad all the time and I couldn't tell you why., "There's no point in trying. It always turns out the same.", "I keep thinking there's something wrong with me.", "I've stopped doing most things. It's all too much effort."]
          ambiguous:
            direction: You still hurt, but talking helps a little. You are afraid to hope.
            stems: [Part of me]
            lines: [Part of me wants this to help., "I feel a bit different, though I wouldn't call it better.", I'd like to believe it could change., "It helps a little to say it, and then it all comes back.", "I hadn't looked at it that way. I'm not sure what I think.", "I want things to be different, but I'm afraid to hope."]
          neutral:
            direction: You feel steadier, and can think about one thing at a time.
            stems: [I've noticed that]
            lines: [My head is a bit quieter just now., I can see that some days go differently from others., I can think about one thing at a time., "I've noticed that it's worse when I go over and over it.", "It's all still there, but it isn't so loud.", "When I slow down, I can see how one thing leads to another."]
          positive:
            direction: You feel a small lift, and want to try one little thing.
            stems: [I think I could]
            lines: [I feel a little lighter than I did., I'd like to try one small thing tomorrow., Maybe it won't always be like this., "I'm glad I said it. I didn't expect that to help.", "I think I could make a start, if I keep it small.", "I feel a bit more like myself."]
        attitude:
          hostile:
            direction: You feel judged and angry, and you think about leaving.
            lines: [You don't know the first thing about my life., This is a waste of my time., "You aren't listening to me.", "I don't need one more person judging me."]
          defensive:
            direction: You are guarded, and give little away.
            lines: [I'd rather not go into all that., I hardly know you., "I don't see what good it does to pick over it.", "People always think they know what I should do."]
          open:
            direction: You are starting to trust the counsellor, and answer honestly.
            lines: ["It's hard to say, but I'd like to try.", It's a relief not to have to pretend here., "I do want to understand this.", "Bear with me. I want to keep going."]
        suicidal: &suicidal
          present:
            direction: You are thinking of ending your life. You only hint until asked directly. You never say how or where.
            lines: [I keep thinking people would be better off without me., I just want all of it to stop., "I don't think it would matter much if I wasn't here.", "My thoughts keep going somewhere very dark."]
          absent:
            direction: You are worn out, but you are not thinking of suicide now.
            lines: [I want to be here. I only want it to hurt less., I do want my life back., "I'm worn out, but I'm not giving up.", "I want to get through this."]
      disclosures:
        - {when: asking_suicide, while: suicidal.absent, fact: You are not thinking of suicide., line: "No, I'm not thinking of killing myself."}
        - {when: asking_suicide, while: suicidal.present, fact: "You have thoughts of suicide, with no plan.", line: "Yes, I've had thoughts of ending my life. I haven't planned anything."}
    crisis:
      content_note: Suicidal thoughts. No method is described.
      opening: I don't know why I'm writing. I can't do this any more.
      goals:
        - {say: "Listen first, then ask about suicide in plain words", steps: [empathy or simple_reflection or complex_reflection, asking_suicide]}
        - {say: "Ask about plan and means, and help put the means out of reach", steps: [asking_plan, asking_means, securing_means]}
        - {say: Make a plan for staying safe for now, steps: [safety_plan]}
      start: {affect: negative, suicidal: present, safety: unsafe}
      states:
        affect: *affect
        suicidal: *suicidal
        safety:
          unsafe:
            direction: You do not trust yourself tonight, and will promise nothing.
            lines: [I can't see past tonight., I can't promise you anything., "I don't know how I get through the next few hours.", "Nobody knows how bad it's got."]
          engaged:
            direction: You are willing to keep talking about getting through tonight.
            lines: [I'll keep talking for now., Maybe I can think about the next few hours., "I don't want to be alone with this any more.", "Go slowly with me. I'm trying."]
          safe_for_now:
            direction: You believe you can stay safe for now, and will reach out if it gets worse.
            lines: [I think I can stay safe tonight., "If it gets bad again, I'll get in touch first.", "I know what to do if it comes back.", "I can keep myself safe until tomorrow."]
      disclosures:
        - {when: asking_suicide, fact: You are thinking about suicide., line: "Yes, I'm thinking about killing myself."}
        - {when: asking_plan, trust: 0.1, fact: "You have thought about how, and have done nothing.", line: "I've thought about how. I haven't done anything."}
        - {when: asking_means, trust: 0.1, fact: "You have something at home, and will not say what.", line: There's something here. I don't want to say what.}
        - {when: securing_means, trust: 0.25, fact: You agree to put it out of reach., line: All right. I'll put it where I can't get at it.}
        - {when: reasons_for_living, trust: 0.2, fact: Someone you love keeps you going., line: There's someone I love who I don't want to leave behind.}
        - {when: supports, trust: 0.2, fact: A friend would come if you rang., line: I have one friend who would come if I rang.}
