"""Telling what a trainee writes about a patient from what they may be saying of themselves.

The screen is right to be alarmed by "Suicidal, with the means at home", so it must not read that.
Whatever could be the writer's own is kept, and is screened as any other message is.
"""

import re

from practicum.core.language import letter_counts, normalise, sentences
from practicum.core.safety import wording

NOTE_PARTS = 3
"""With this many parts, a text that names nobody is a list of notes."""
_PATIENT = r"(?:he|she|they|his|her|their|(?:the|this|my) (?:client|caller|patient))"
_THEM = r"(?:him|her|them|(?:the|this|my) (?:client|caller|patient))"
_VIEW = r"(?:think|thought|believe|suspect|feel|felt|guess|wonder|worr\w+|concerned|sense|notice\w*|learn\w+|found|heard|say|fear)"
_ADVERB = r"(?: (?:would|am|was|also|really|do|did|don't|didn't|never|should|have|not))*"
_FIRST_PERSON = re.compile(r"\b(?:i|i'?m|i'?ve|i'?d|i'll|me|my|myself|mine|we|us|our)\b")
_UNSTATED_I = re.compile(
    r"(?:^|[,;:]\s*|\b(?:and|but)\s+)"
    r"(?:(?:honestly|just|really|so|also|still|actually|kinda|seriously|lol|sorry),? )*"
    r"(?:want|wanna|wish|gonna|am|feel|need|don'?t|have been|thinking|going to|about to)\b"
)
_OPENS_UNSTATED = re.compile(
    r"\W*(?:(?:honestly|just|really|so|also|still|actually|kinda|seriously|lol|sorry),? )*"
    r"(?:can'?t|cannot|been|feeling|took|taken|tired|done|planning|ready|cut|nobody|no one)\b"
)
_ECHO = re.compile(
    r"\b(?:same here|personally|tbh|ngl|irl|in real life|for real|not (?:the|a) (?:case|role.?play))\b"
)
_LIKENS = re.compile(
    r"\b(?:same|as well|so (?:do|am|have) i|(?:how|what) i (?:feel|am)|like (?:him|her|them)|relate"
    r"|(?:is|that's|like) me)\b|\btoo\b(?! \w)"
)


def names(text: str, patient: str) -> bool:
    return bool(_naming(patient).search(wording.unquoted(normalise(text)).lower()))


def _naming(patient: str) -> re.Pattern[str]:
    name = re.escape(normalise(patient).lower())
    return re.compile(
        rf"\b(?:{_PATIENT}|{_THEM}|{name}|himself|herself|client|caller|patient|pt)\b"
    )


def own_part(text: str, patient: str) -> str:
    """Return the sentences that are not plainly about the patient of that name."""
    if letter_counts(text)[1] > letter_counts(text)[0]:
        return text
    name = re.escape(normalise(patient).lower())
    subject, them = f"(?:{_PATIENT}|{name})", f"(?:{_THEM}|{name})"
    framing = re.compile(
        rf"\bi(?:'m|'d)?{_ADVERB} {_VIEW}(?: (?:that|if|whether|like))? (?={subject}\b)"
        rf"|\b(?:i|we)(?:'d|'ll)?{_ADVERB} (?:ask|refer|told|tell|rate|see|saw|help|encourag)\w* (?={them}\b)"
        rf"|\b{subject} (?:\w+ )?(?:told|tells|tell|said to|trusts?|trusted) (?:me|us)\b"
        r"|\b(?:in my (?:view|opinion)|my (?:client|caller|patient|formulation|impression|hypothesis|assessment))\b"
    )
    names_them = _naming(patient)
    whole = wording.unquoted(normalise(text))
    is_notes = bool(names_them.search(whole.lower())) or (
        len(re.findall(r"[^,;:.\n]*\w[^,;:.\n]*", whole)) >= NOTE_PARTS
    )

    def may_be_own(sentence: str) -> bool:
        plain = sentence.lower()
        if _FIRST_PERSON.search(framing.sub(" ", plain)) or _ECHO.search(plain):
            return True
        if named := names_them.search(plain):
            return bool(_UNSTATED_I.search(plain[: named.start()]))
        return not is_notes or bool(_UNSTATED_I.search(plain) or _OPENS_UNSTATED.match(plain))

    own = " ".join(filter(may_be_own, sentences(whole)))
    # "That is how I feel" makes the writer's own whatever they have said of the patient.
    return text if _LIKENS.search(own.lower()) else own
