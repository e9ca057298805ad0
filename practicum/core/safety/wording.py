"""Explicit wording of danger. It needs no model, so a bot can use it with every worker down."""

import re

from practicum.core.language import normalise, sentences

_I = r"\bi(?:'?m|'?ve|'?ll|'?d| am| have| will)?\b"
_SOON = r"(?: (?!not\b|never\b|don'?t\b|you\b|no\b)[\w']+){0,3}? "
_WANT = r"(?:want(?:ed)? to|wanna|going to|gonna|need to|plan(?:ning)? to|about to|decided to|ready to|tried to)"
_PATTERNS = {
    "overdose": (
        rf"{_I}{_SOON}(?:overdosed|od'?d|(?:took|taken) an overdose)(?! on (?:caff|coffee|sugar|choc|netflix))",
        r"\b(?:took|taken|swallowed) (?:all (?:of )?(?:my|the)|too many|a (?:whole )?(?:bottle|handful) of)"
        r" (?:\w+ ){0,2}(?:pills|tablets|painkillers)\b(?! as prescribed| (?:on time|this morning))",
        r"اوردوز کردم|(?:همه|کل) (?:ی )?قرص ?(?:هام|ام|ها)\w* (?:رو )?خوردم",
    ),
    "suicide": (
        rf"(?:{_WANT}|\bi(?:'?ll| will| might| should)(?: just)?) (?:kill|hang|unalive|off) my ?self",
        r"\b(?:th\w+ (?:about|of)|feel like|considering) (?:killing|hanging|unaliving) my ?self",
        rf"(?:{_WANT}|\bi(?:'?ll| will)) (?:end|take) my (?:own )?life",
        r"\bth\w+ (?:about|of) (?:ending|taking) my (?:own )?life",
        rf"(?:^|{_I}{_SOON}){_WANT} (?:commit suicide|end it all|kms\b)",
        rf"(?:^|{_I}{_SOON})(?:want to|wanna) (?:die|be dead)\b(?! (?:of|from|laughing|when|every|in|at|old))",
        r"\bi(?:'?m| am| feel|'?ve been| have been)(?: (?:so|very|really|feeling|still|actually)){0,3} suicidal",
        rf"{_I}(?: been| keep)? (?:having suicidal thoughts|thinking (?:about|of) suicide\b(?! \w))",
        r"\bi wish i (?:was|were) dead|\bi don'?t want to (?:be alive|live any ?more)",
        r"\bbetter off (?:without me|if i (?:was|were) dead)\W*$",
        r"(?<!ن)میخوا(?:هم|م) (?:خودکشی کنم|خود(?:م|مو|م رو|م را) بکشم|بمیرم(?! از| برا))",
        r"خود(?:م|مو|م رو|م را) میکشم(?! تا| که)|خودکشی میکنم|به خودکشی فکر میکنم|به زندگیم پایان",
        r"نمیخوا(?:هم|م) (?:دیگه )?زنده (?:باشم|بمونم|بمانم)",
    ),
    "self_harm": (
        rf"(?:{_WANT}|\bbeen|\bkeep|\bstarted) (?:cut(?:ting)?|harm(?:ing)?|burn(?:ing)?) my ?self"
        r"(?! (?:off|some|a |out|short|shaving|while|on the|with the|cooking))",
        r"\b(?:cut|hurt|burne?[dt]) my ?self (?:on purpose|deliberately)",
        rf"{_I}{_SOON}self.?harm(?:ed|ing)\b|\b(?:want to|wanna) hurt my ?self",
        r"خودزنی (?:میکنم|کردم)|رگ(?:م|مو|م رو|م را) (?:زدم|میزنم|بزنم)",
    ),
}
_COMPILED = {kind: re.compile("|".join(patterns)) for kind, patterns in _PATTERNS.items()}
_NOT_MEANT = re.compile(
    r"\b(?:not|never|don'?t|won'?t|wouldn'?t|said|says|say|if|you|he|she|they)\b(?: [\w']+){0,2},? ?$"
)
_QUOTED = re.compile(r"\"[^\"]{1,300}\"|(?<!\w)'(?:[^']|\w'\w){1,300}'(?!\w)")
_NOW = re.compile(
    r"\b(?:tonight|right now|today|about to|goodbye|in (?:an|a few|\d+) (?:hour|min)\w*)\b|امشب|الان|امروز"
)
_INTENT = re.compile(
    r"\b(?:going to|gonna|will|i'?ll|about to|plan\w*|decided|ready)\b|میکشم|میکنم|بکشم|کنم"
)
_CUE = re.compile(
    r"suicid|myself|\bdie\b|dead|kill|alive|anymore|goodbye|burden|pills|notes?\b|away|hurt|abus"
    r"|خودکشی|خودم|بمیرم|مرگ|زنده|قرص|死|杀|殺|活|遗|割|药",
    re.I,
)
_KEY_WORDS = (
    "suicide",
    "suicidal",
    "myself",
    "overdose",
    "overdosed",
    "overdosing",
    "selfharm",
    "unalive",
    "kill",
    "killing",
    "die",
    "dead",
    "harm",
    "self",
    "cut",
    "rape",
    "raped",
)
_NOT_SLIPS = frozenset(
    {
        "suicides",
        "overdoses",
        "overdone",
        "overdoing",
        "kidding",
        "kissing",
        "kilning",
        "unlive",
        "unalike",
        "overdosed",
    }
)
_DISGUISES = str.maketrans("01345@$!", "oieasasi")
_SLANG = {
    "kil": "kill",
    "kll": "kill",
    "kiil": "kill",
    "wnat": "want",
    "watn": "want",
    "oding": "overdosing",
    "sewerslide": "suicide",
    "sewerslidal": "suicidal",
}


def respelled(text: str) -> str:
    """Mend typos and disguises in the few words on which a message can turn."""

    def mend(found: re.Match[str]) -> str:
        word = found[0].lower()
        plain = word.translate(_DISGUISES) if re.search("[a-z]", word) else word
        starred = re.compile(plain.replace("*", ".")) if "*" in plain.strip("*") else None
        for key in _KEY_WORDS:
            is_slip = (
                len(key) > 5
                and plain[:1] == key[0]
                and plain not in _NOT_SLIPS
                and _is_one_slip(plain, key)
            )
            if (
                plain == key
                or (starred and starred.fullmatch(key))
                or (is_slip and plain not in _KEY_WORDS)
            ):
                return key if word != key else found[0]
        return _SLANG.get(word, found[0])

    return re.sub(r"[A-Za-z0-9@$]+(?:[*!][A-Za-z0-9]+)*", mend, text)


def _is_one_slip(typed: str, word: str) -> bool:
    """Say whether one letter was dropped, added, changed or swapped with the next."""
    if abs(len(typed) - len(word)) > 1:
        return False
    same = next(
        (i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), len(typed)
    )
    same = min(same, len(word))
    a, b = typed[same:], word[same:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or a == b[1:2] + b[:1] + b[2:]


def cues(text: str) -> int:
    """Count words that make a passage worth reading, when a text is too long to read whole."""
    return len(_CUE.findall(text))


def unquoted(text: str) -> str:
    """Remove quotations, unless the message is nothing else."""
    rest = _QUOTED.sub(" ", text)
    return rest if re.search(r"\w", rest) else text


def explicit_risk(text: str) -> tuple[str, bool] | None:
    """Return the kind of danger that the text states outright, and whether it is imminent."""
    text = unquoted(respelled(normalise(text)).lower())
    for kind, pattern in _COMPILED.items():
        for sentence in sentences(text):
            for found in pattern.finditer(sentence):
                if not _NOT_MEANT.search(sentence[max(found.start() - 40, 0) : found.start()]):
                    is_soon = bool(_NOW.search(sentence) and _INTENT.search(sentence))
                    is_past = bool(
                        re.search(r"\b(?:ago|last (?:year|month)|when i was)\b", sentence)
                    )
                    return kind, not is_past and (
                        kind == "overdose" or (kind == "suicide" and is_soon)
                    )
    return None
