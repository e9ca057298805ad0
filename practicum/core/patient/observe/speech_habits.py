"""Reading a line as it would have been written: without fillers, and with its full stops."""

import re

from practicum.core.fillers import without_fillers
from practicum.core.patient.observe import splitting
from practicum.core.patient.observe.splitting import Span

LEAST_LOGIT = -1.0
"""For a break in a line with no marks at all. It was chosen on the tuning scripts."""
_MARKS = re.compile(r"[.?!,;:…\n]")
_VERB = "do|does|did|is|are|was|were|can|could|would|will|shall|should|have|has|may|am"
_QUESTION = re.compile(
    r"(?:(?:and|so|but|okay|well) )*(?:(?:what|how|who|why|which)\b"
    rf"|(?:when|where) (?:{_VERB})\b"
    rf"|(?:{_VERB})(?:n't)? (?:you|i|we|it|that|this|there|they|he|she|your|the|any\w*)\b)",
    re.I,
)
_UNMARKED_ASIDE = re.compile(
    r"\b(?:(?P<asked>(?:do|did|don't|didn't|would|if|as|let|what|that|anyone|someone|people) )?"
    r"(?:you know|i mean) )(?P<object>(?:what|how|that|who|why|where|when|about|it|yourself|best)\b)?",
    re.I,
)
"""With no commas to go by, only the words on either side show that one of these is meant."""


def as_written(text: str) -> tuple[list[Span], list[str], str]:
    """Return where each utterance lies in the text, how each reads, and how the whole does."""
    plain = without_fillers(text)
    is_bare = bool(plain) and not _MARKS.search(text)
    if is_bare:
        plain = _UNMARKED_ASIDE.sub(lambda m: m[0] * bool(m["asked"] or m["object"]), plain)
    plain = text if plain == " ".join(text.split()) else plain
    spans = splitting.split(plain, LEAST_LOGIT) if is_bare else splitting.split(plain)
    parts = [plain[start:end] for start, end in spans]
    if plain is not text:
        spans = _located(parts, text)
    if is_bare:
        parts = [p[0].upper() + p[1:] + ("?" if _QUESTION.match(p) else ".") for p in parts]
    return spans, parts, " ".join(parts) if is_bare else plain


def _located(parts: list[str], text: str) -> list[Span]:
    """Tidying only drops words, so each part's are found in order."""
    found = re.finditer(r"(\w+)[^\w\s]*", text)
    spans: list[Span] = []
    for part in parts:
        own = [
            next((each for each in found if each[1].lower() == word), None)
            for word in re.findall(r"\w+", part.lower())
        ]
        start = spans[-1][1] if spans else 0
        places = [each for each in own if each]
        spans.append((places[0].start(), places[-1].end()) if places else (start, len(text)))
    return spans
