"""The words by which a label shows itself to be a person, a note or only part of a sentence."""

import re

from practicum.core.transcripts import times


def _set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


COUNSELLORS = _set("therapist counsellor counselor psychotherapist t th ther co couns cllr")
HELPERS = _set(
    "clinician practitioner interviewer doctor physician nurse coach helper provider listener "
    "psychologist psychiatrist trainee pharmacist chaplain worker"
)
"""Counsellors, unless someone else is called that: a nurse can be the client."""
CLIENTS = _set("client patient cl pt caller interviewee seeker helpee coachee counselee counsellee")
ONLOOKERS = _set(
    "teacher tutor instructor lecturer professor trainer supervisor supervising observer examiner "
    "assessor narrator interpreter"
)
EITHER_SIDE = _set("student volunteer dr peer partner actor")
PEOPLE = COUNSELLORS | HELPERS | CLIENTS | ONLOOKERS | EITHER_SIDE
SPEECH = _set(
    "statement statements response responses reply said says say verbatim words dialogue dialog "
    "speech utterance utterances text transcript transcription talk turn conversation"
)
MAYBE_SPEECH = _set("reaction reactions comment comments intervention interventions question")
"""Templates use `Counselor reaction` both for what was said and for what was felt."""
FILLERS = _set("s the of what was my exact actual verbal and or name names initials pseudonym")
_NOTES = _set(
    "skill skills microskill microskills technique techniques alternative alternate better "
    "improved improvement revised analysis comment comments commentary note notes reflection "
    "reflections rationale intent intention purpose feedback critique evaluation assessment "
    "thought thoughts feeling feelings reaction reactions observation observations nonverbal "
    "nonverbals language code codes coding rating score grade differently instead summary "
    "strengths weaknesses theme themes intervention interventions keywords items references "
    "affect effectiveness theory memo interpretation conclusion appendix signature signed "
    "plan homework situation emotion emotions mood belief beliefs behaviour behavior evidence"
)
_ANALYSIS = _set(
    "skill skills microskill microskills technique techniques rationale analysis critique "
    "commentary evaluation nonverbal nonverbals coding memo keywords appendix references"
)
"""The notes that begin in the words of someone who marks a session, and not of someone in it."""
_AFTERWORDS = _set("reflection reflections summary conclusion comments notes feedback assessment")
_FIELDS = _set(
    "date time duration length session course module class assignment title topic setting location "
    "place venue agency age gender presenting problem issue concern background context referral "
    "attendees participants speakers present key legend file audio recording recorded transcriber "
    "transcribed transcript transcription verbatim number no id meeting subject guild channel kind "
    "consent part segment section interview start end type word count goal goals"
)
_OPENERS = _set(
    "i he she they we it and but so then well here that this there because like if when my his her "
    "our your the a an to at by in on for with about around maybe until just not see yes yeah yep "
    "no nope okay ok right alright mm mhm mmm hmm hm uh um oh ah sure thanks thank hi hello hey bye "
    "goodbye welcome good great fine sorry please exactly really absolutely definitely honestly "
    "basically actually anyway look listen remember never always sometimes nothing wow true "
    "one two three first second third firstly secondly finally morning afternoon evening today "
    "yesterday tomorrow monday tuesday wednesday thursday friday saturday sunday weekends "
    "weekdays pros cons ps what why how"
)
_ALSO_NAMES = _set("an he she her my oh so to")
_ALSO_SYLLABLES = _ALSO_NAMES | _set("a ah in no on")
_CLOSERS = _set("i said says say was is are like me this that thing went goes asked at by until")
_PERSONAL = _set("i me my we us you your")
_SOUNDS = _set(
    "laughs laughter laughing pause pauses silence sighs sigh crying cries inaudible crosstalk "
    "unintelligible music applause nods nodding coughs noise photo sticker"
)
_FURNITURE = re.compile(
    r"[-=_*~#•·.\s]{3,200}|[-–—]|- ?\d{1,4} ?-|(?:.{0,80}[\s|])?page \d{1,4} of \d{1,4}(?:\s.{0,80})?"
    r"|(?:.{0,80}[-–—|\t] ?)?page \d{1,4}|WEBVTT.{0,200}"
    r"|.{1,60} (?:(?:started|stopped) (?:transcription|recording)|(?:joined|left) the meeting)"
    r"|(?:transcribed|transcript(?:ion)? (?:generated|created|produced)) (?:by|with|using) .{1,200}"
    r"|\W{0,5}(?:(?:end|start|beginning) of (?:the )?(?:transcript|recording|session|interview|audio"
    r"|tape|verbatim|excerpt)|(?:recording|session|transcript|interview) (?:ends|ended|stopped))\W{0,5}"
    r"|\W{0,4}(?:meeting|transcription) ended after .{1,40}|this editable transcript .{1,300}"
    rf"|this transcript was (?:exported|generated) .{{1,200}}|ai-generated content may be incorrect\.?"
    rf"|exported [\d,]{{1,9}} message\(s\)|{times.DATE}|(?-i:END|ENDS)",
    re.I,
)
_CHAT_NOTICE = re.compile(
    r"<(?:media omitted|attached: .{1,200}|[a-z ]{1,30} omitted)>|null"
    r"|(?:image|video|audio|sticker|gif|contact card|(?:.{1,200}\.\w{2,5}\b.{0,30})?document) omitted"
    r"|(?:this message was deleted|you deleted this message)\.?|.{1,200} \(file attached\)"
    r"|missed (?:voice|video) call|messages and calls are end-to-end encrypted.{0,300}"
    r"|\[ ?(?:in reply to|forwarded from|photo|video|voice message|file|album|gif|.{0,8}sticker)"
    r"[^\]]{0,100}\]",
    re.I,
)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def unbracketed(label: str) -> str:
    return re.sub(r"\([^()]{0,60}\)", "", label).strip()


def is_person(label: str) -> bool:
    """Say whether a label is a role and no more, as `Client`, `T2` or `What the client said`."""
    found = set(words(unbracketed(label)))
    if found & {"said", "says"} and "what" not in found and found - CLIENTS - COUNSELLORS - SPEECH:
        return False  # My doctor said: ...
    return bool(found & PEOPLE) and found <= PEOPLE | SPEECH | FILLERS | {"social"}


def is_reaction(label: str) -> bool:
    found = set(words(unbracketed(label)))
    rest = found - MAYBE_SPEECH
    return rest != found and not found & ONLOOKERS and is_person(" ".join(rest))


def is_note(label: str) -> bool:
    found = words(unbracketed(label))
    is_said = bool(found) and found[0] in _OPENERS - {"my", "what", "why", "how"}
    return is_field(label) or (not is_said and len(found) <= 8 and not _NOTES.isdisjoint(found))


def is_analysis(label: str) -> bool:
    """Tell `Rationale` and `Skill used` from `Thoughts` and `Note`, which people also say."""
    found = words(unbracketed(label))
    if found[:1] == ["self"]:
        return not (_AFTERWORDS | _ANALYSIS).isdisjoint(found)
    return is_template(label) or (is_note(label) and bool(found) and found[0] in _ANALYSIS)


def is_template(label: str) -> bool:
    """Recognise a note that says whose it is, or what it is a note on: `Better response`."""
    marks = COUNSELLORS | CLIENTS | ONLOOKERS | {"student", "response", "responses", "used"}
    return is_note(label) and any(len(x) > 3 and x in marks for x in words(unbracketed(label)))


def is_afterword(title: str) -> bool:
    return not _AFTERWORDS.isdisjoint(words(title))


def is_field(label: str) -> bool:
    """Say whether a label is a cover sheet's, as `Date` or `Session no.`."""
    found = set(words(unbracketed(label)))
    is_named = bool(found & (_FIELDS - {"no"}) or found == {"name"})
    return is_named and found <= _FIELDS | FILLERS | PEOPLE and not is_person(label)


def is_prose(label: str) -> bool:
    """Tell `and then I said:` or a lone `Okay` from a name."""
    found = words(unbracketed(label))
    if not found or is_person(label):
        return False
    if len(found) == 1:
        return len(found[0]) > 1 and found[0] in _OPENERS and not label[-1].isdecimal()
    is_titled = label.istitle() and found[-1] != "i" and not _OPENERS.issuperset(found)
    return not is_titled and (found[0] in _OPENERS or found[-1] in _CLOSERS)


def is_also_name(label: str) -> bool:
    """Recognise `An`, `He` and `So-yeon`: names if they keep taking turns, and otherwise words."""
    parts, found = unbracketed(label).split(), words(unbracketed(label))
    if not (found and len(parts) <= 3 and parts[0][0].isupper() and parts[-1][0].isupper()):
        return False
    starts = _ALSO_SYLLABLES if "-" in parts[0] else _ALSO_NAMES
    return found[0] in starts and found[-1] not in _CLOSERS and is_prose(label)


def could_be_name(label: str) -> bool:
    """Allow whatever people call themselves in a meeting: `sam reed`, `Sam's iPhone`, a number."""
    plain = re.sub(r' ["“][A-Z]\w{1,20}["”] ', " ", unbracketed(label))
    return (
        0 < len(plain.split()) <= 6
        and bool(re.search(r"[^\W\d_]|\d{3}", plain))
        and not re.search(r'[?!;"“”=()]|[a-z]{5}\.(?: |$)', plain)
        and (not is_prose(label) or is_also_name(label))
        and not _SOUNDS.intersection(words(plain))
    )


def is_name(label: str) -> bool:
    """Say whether a label looks like a name even if it is seen only once."""
    if not could_be_name(label) or is_also_name(label):
        return False
    parts = unbracketed(label).split()
    is_owned = bool(re.search(r"['’]s$", parts[0])) and len(parts) == 2
    ends = parts[:1] if is_owned or parts[-1] in ("speaker", "voice") else (parts[0], parts[-1])
    return is_person(label) or not any(end.islower() and end.isalpha() for end in ends)


def is_manner(text: str) -> bool:
    """Tell the `(Laughs)` or `(open question)` beside a name from another name for the speaker."""
    is_remark = text.islower() or is_note(text) or not _SOUNDS.isdisjoint(words(text))
    return is_remark and not is_person(text)


def is_greeting(text: str) -> bool:
    """Tell `Hi Sam` and `Come in.` from what a cover sheet says of someone."""
    found = words(text)
    is_brief = len(found) < 3 and text.endswith((".", "!")) and len(text) > 5 and text[-2].islower()
    return is_brief or (bool(found) and found[0] in _OPENERS - {"a", "an", "the"})


def is_personal(text: str) -> bool:
    return "?" in text or not _PERSONAL.isdisjoint(words(text))


def is_finished(text: str) -> bool:
    return text.rstrip("\"”’'*_ ").endswith((".", "?", "!", "…", "]", ")"))


def is_furniture(text: str) -> bool:
    """Recognise what a tool or a page adds around the speech."""
    return bool(_FURNITURE.fullmatch(text))


def could_be_said(furniture: str) -> bool:
    """Tell `I left the meeting` and `Look at page 2 of 4` from the notices that they resemble."""
    is_sentence = re.search(r"^[a-z]|[a-z] page \d|\d of \d+ [a-z]| the meeting$", furniture)
    return bool(is_sentence) or is_personal(furniture)


def is_chat_notice(text: str) -> bool:
    return bool(_CHAT_NOTICE.fullmatch(text))
