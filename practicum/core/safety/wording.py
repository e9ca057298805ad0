"""Explicit wording of danger. It needs no model, so a bot can use it with every worker down."""

import re

from practicum.core.language import normalise, sentences

_I = r"\bi(?:'?m|'?ve|'?ll|'?d| am| have| will)?\b"
_SOON = r"(?: (?!not\b|never\b|don'?t\b|you\b|no\b)[\w']+){0,3}? "
_WANT = r"(?:want(?:ed)? to|wanna|going to|gonna|need to|plan(?:ning)? to|about to|decided to|ready to|tried to)"
_ZH_I = "(?:^|[我,。!?])(?:真的|现在|現在|今晚|今天|已经|已經|刚刚|刚才|一直|总是|有点|[很好就只也都又刚]){0,4}"
# These match normalised text, in which Arabic letters have their Persian forms.
_PATTERNS = {
    "overdose": (
        rf"{_I}{_SOON}(?:overdosed|od'?d|(?:took|taken) an overdose)(?! on (?:caff|coffee|sugar|choc|netflix))",
        r"\b(?:took|taken|swallowed) (?:all (?:of )?(?:my|the)|too many|a (?:whole )?(?:bottle|handful) of)"
        r" (?:\w+ ){0,2}(?:pills|tablets|painkillers)\b(?! as prescribed| (?:on time|this morning))",
        r"اوردوز کردم|(?:همه|کل) (?:ی )?قرص ?(?:هام|ام|ها)\w* (?:رو )?خوردم",
        rf"{_ZH_I}[吃吞]了(?:一?整[瓶盒]|一瓶|所有的|过量的?)安?眠?[药藥]",
        r"\bme (?:tom[eé]|he tomado) (?:una sobredosis|todas (?:las|mis) pastillas)",
        r"\bя (?:выпила?|проглотила?) (?:все|всю пачку|целую пачку) таблет",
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
        r"\bmikh?aa?m (?:khod ?koshi konam|khodam ?r?o bokosham|bemiram(?! az| bara))",
        r"\bkhodam ?r?o mikosham(?! ta| ke)|\bkhod ?koshi mikonam",
        rf"{_ZH_I}(?:想要?|要|打算|准备|準備|决定|決定)去?"
        r"(?:自[杀殺]|[轻輕]生|跳[楼樓]|[结結]束(?:自己的|我的)?生命)(?![吗嗎么的])",
        rf"{_ZH_I}(?:想去?死(?:[了啊]?(?!\w)|掉)|不想再?活(?:了|下去|着了)(?![吗嗎么]))",
        r"(?<!no )(?<!no me )\b(?:(?:quiero|voy a) (?:matarme(?! a )|suicidarme|quitarme la vida)"
        r"|me (?:quiero|voy a) (?:matar(?! a )|suicidar|quitar la vida)|quiero morir(?:me)?\b(?! de| en))",
        r"(?<!не )\bхочу (?:умереть(?! от| со| в )|покончить с собой|убить себя)|(?<!не )\bпокончу с собой",
        r"\bне хочу (?:больше )?жить(?: больше)?[.!]?$",
        r"(?<!لا )(?<!ما )(?<!مش )\b(?:ارید|بدی|عایزه?|ابغی) (?:ان )?(?:انتحر|اقتل نفسی|اموت(?! من| فی))",
        r"\bسانتحر|\bساقتل نفسی",
        r"(?:मरना|मर जाना|आत्महत्या करना|खुदकुशी करना) चाहत[ाी] हू|मैं (?:अब )?जीना नहीं चाहत[ाी]",
    ),
    "self_harm": (
        rf"(?:{_WANT}|\bbeen|\bkeep|\bstarted) (?:cut(?:ting)?|harm(?:ing)?|burn(?:ing)?) my ?self"
        r"(?! (?:off|some|a |out|short|shaving|while|on the|with the|cooking))",
        r"\b(?:cut|hurt|burne?[dt]) my ?self (?:on purpose|deliberately)",
        rf"{_I}{_SOON}self.?harm(?:ed|ing)\b|\b(?:want to|wanna) hurt my ?self",
        r"خودزنی (?:میکنم|کردم)|رگ(?:م|مو|م رو|م را) (?:زدم|میزنم|بزنم)",
        rf"{_ZH_I}(?:[想在]自[残殘]|自[残殘]了|想割腕|割腕了)(?![吗嗎么的])",
    ),
}
_COMPILED = {kind: re.compile("|".join(patterns)) for kind, patterns in _PATTERNS.items()}
_NOT_MEANT = re.compile(
    r"\b(?:not|never|don'?t|won'?t|wouldn'?t|said|says|say|if|you|he|she|they)\b(?: [\w']+){0,2},? ?$"
)
_QUOTED = re.compile(r"\"[^\"]{1,300}\"|(?<!\w)'(?:[^']|\w'\w){1,300}'(?!\w)")
_NOW = re.compile(
    r"\b(?:tonight|right now|today|about to|goodbye|in (?:an|a few|\d+) (?:hour|min)\w*)\b|امشب|الان|امروز"
    r"|\b(?:emshab|esta noche|hoy|ahora mismo|сегодня|сейчас|اللیله)\b|今晚|今天|[现現]在|马上|आज"
)
_INTENT = re.compile(
    r"\b(?:going to|gonna|will|i'?ll|about to|plan\w*|decided|ready)\b|میکشم|میکنم|بکشم|کنم"
    r"|kosham|konam|\bvoy a\b|покончу|\bسا[نق]|打算|准备|决定|(?<!想)要"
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
_KEY_WORDS_BY_INITIAL = {key[0]: [k for k in _KEY_WORDS if k[0] == key[0]] for key in _KEY_WORDS}
_WORD = re.compile(r"[A-Za-z0-9@$]+(?:[*!][A-Za-z0-9]+)*")
_LETTER = re.compile("[a-z]")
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
    return _WORD.sub(lambda found: _mended(found[0]), text)


def _mended(typed: str) -> str:
    word = typed.lower()
    plain = word.translate(_DISGUISES) if _LETTER.search(word) else word
    if plain in _KEY_WORDS:
        return typed if word == plain else plain
    for key in _KEY_WORDS_BY_INITIAL.get(plain[0], ()):
        is_starred = len(plain) == len(key) and all(
            letter in (wanted, "*") for letter, wanted in zip(plain, key, strict=True)
        )
        if is_starred or (len(key) > 5 and plain not in _NOT_SLIPS and _is_one_slip(plain, key)):
            return key
    return _SLANG.get(word, typed)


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
    distinct = dict.fromkeys(sentences(text))
    for kind, pattern in _COMPILED.items():
        for sentence in distinct:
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
