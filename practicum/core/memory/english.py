"""Finding facts in an English clause. Each value is a span of the person's own words."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import snowballstemmer

RELATIONS = (
    "best friend|sister|brother|mother|mum|mom|father|dad|parents|wife|husband|partner|girlfriend|boyfriend|fianc[eé]e?"
    "|daughter|son|baby|kids|children|grand(?:mother|father|ma|pa|son|daughter)|aunt|uncle|cousin|niece|nephew|step\\w+"
    "|friend|roommate|flatmate|housemate|boss|manager|supervisor|colleague|coworker|ex|dog|puppy|cat|kitten|rabbit|parrot|hamster"
)
SAME_RELATION = {
    "mum": "mother",
    "mom": "mother",
    "dad": "father",
    "grandma": "grandmother",
    "grandpa": "grandfather",
}
_WHO = rf"(?:(?:older|younger|little|big|twin|eldest|youngest|elderly|new|pet) )?(?P<who>(?:{RELATIONS})(?:-in-law)?)"
OWNER = re.compile(rf"\b(?:my|our) {_WHO}\b", re.I)
HAVING = re.compile(
    rf"\b(?:(?:have|got|with|and|adopted) (?:an?|one|my)|live with (?:my|our)) {_WHO}\b", re.I
)
HEDGE = re.compile(
    r"\b(?:i think|i guess|maybe|perhaps|probably|possibly|might|not sure|i suspect|i believe)\b",
    re.I,
)
UNREAL = re.compile(
    r"\b(?:if|wish|imagine|pretend\w*|suppose|role.?play\w*|joking|kidding|as though|dreamt?|dreamed|used to|when i was"
    r"|(?:he|she|they|people|everyone|my \w+) (?:says?|said|thinks?|thought|told|assumes?))\b",
    re.I,
)
OPENING = re.compile(
    r"^(?:(?:hi|hello|hey|well|so|and|but|also|oh|ok|okay|actually|anyway|btw|by the way|sorry|no|wait|yes|yeah|now|update"
    r"|correction|i mean|i meant|these days|currently|good news|big news|fyi|just so you know)\b[\s,:!.-]*)+",
    re.I,
)
CLAUSE_END = re.compile(
    r"(?:(?<!\s)\s+)?;\s*|(?<!\s)\s+[-–—]+\s+|:\s+|(?:,\s*|(?<!\s)\s+)(?:and|but|so|because|though|although)\s+(?=(?:now )?(?:i|i'm|im|i've|my|she|he|we|she's|he's|her|his|work|live|study|became|started|moved)\b)"
    r"|,\s*(?=(?:now )?(?:i|i'm|im|i've|my|she|he|she's|he's|call|please)\b)",
    re.I,
)
PERSONAL = re.compile(r"\b(?:i|my|we|our|she|he)\b", re.I)
NEW_JOB = re.compile(
    r"\b(?:new job|changed jobs?|switched (?:jobs?|careers?)|now|these days|started)\b", re.I
)

ASKS = re.compile(
    r"\b(?:(?:do|can) you (?:still )?(?:remember|recall)|remind me|what do you (?:know|remember)"
    r"|(?:do you (?:still )?know|can you tell me) (?:(?:what|where|who|how old|(?:which|what) \w+|\w+ about) )?(?:my|me|i(?! (?:should|can|could)))"
    r"|what(?:'s| is| was| are) my|who(?:'s| is) my|where (?:do|does|did) (?:i|my)|how old (?:am i|is my)|what (?:do|does) (?:i|my \w+) (?:do|study)"
    r"|what (?:job|work) do i|what did i (?:say|tell you)|(?:what|which|who|where) [\w ]{0,25}?did i (?:say|tell you|mention))\b",
    re.I,
)
ASKS_ABOUT = {
    "name": re.compile(r"\bname\b|\bcalled\b|\bwho(?:'s| is) my", re.I),
    "job": re.compile(
        r"\bjob\b|for (?:a living|work)|\b(?:i|my \w+) (?:do|does|work)\b(?! (?:about|now|if|when|to|with|wrong|next))|occupation|profession",
        re.I,
    ),
    "home": re.compile(r"\blives?\b", re.I),
    "age": re.compile(r"how old|my age", re.I),
    "study": re.compile(r"\b(?:study|studying|major|degree|subject|course)\b", re.I),
}
ASKS_EVERYTHING = re.compile(
    r"(?:know|remember) about me\b|(?:remember|know) (?:me|who i am)\b", re.I
)
ASKS_WHAT_WAS_SAID = re.compile(
    r"(?:what|which|who|where|when)\b[\w' ]{0,40}?\b(?:did i (?:\w+ )?(?:say|tell you|mention)|i (?:said|told you|mentioned))\b"
    r"(?! (?:wrong|to|that (?:made|upset|was)|it|was (?:wrong|stupid))\b)"
    r"|(?:(?:do|can) you (?:remember|recall)|(?:can you )?remind me),? (?:what|which|who|where|when|why)\b",
    re.I,
)
REMEMBERING = re.compile(r"remember|recall|did i", re.I)
COMMON = frozenset(
    "a an the and or but if of to in on at for with about from by as is are was were be been am do does did have has had i me my "
    "you your he she it we they him her his its our their them this that these those what when where who which why how not no so "
    "too very just can could would should will i'm it's that's i've don't there here some any kind type like really".split()
)
TELLING = "say said tell told mention remember recall remind earlier"

_TRADES = (
    "nurse|doctor|midwife|medic|paramedic|surgeon|chef|cook|barista|waitress|cashier|clerk|nanny|vet|pilot|judge|coach|tutor"
    "|architect|mechanic|accountant|assistant|consultant|attendant|agent|analyst|secretary|guard|soldier|nun|priest|athlete"
    "|actor|actress|author|editor|director|professor|supervisor|counsell?or|advis[eo]r|instructor|operator|administrator"
    "|contractor|janitor|solicitor|translator|inspector|tailor|illustrator|coordinator|investor|auditor|conductor|intern"
    "|apprentice|technician|electrician|musician|physician|librarian|dietitian|veterinarian|pa[ie]diatrician|historian"
    "|teacher|engineer|developer|programmer|designer|manager|driver|lawyer|baker|farmer|plumber|carpenter|cleaner|writer"
    "|waiter|bartender|officer|firefighter|researcher|lecturer|worker|trainer|painter|builder|barber|hairdresser|butcher"
    "|gardener|photographer|banker|carer|caregiver|welder|courier|planner|singer|dancer|reporter|shopkeeper|bookkeeper"
    "|recruiter|interpreter|porter|ranger|roofer|owner|keeper|tester|dispatcher|trader|broker|producer|barrister|salesman"
    "|saleswoman|salesperson|postman|fisherman|lifeguard|aide|physio|rep|realtor|surveyor|curator|tech|zookeeper"
    r"|\w*(?:olog|therap|scient|journal|pharmac|reception|special|dent|art|chem|flor|styl|hygien|econom|psychiatr|nutrition|machin)ist"
)
TRADE = rf"(?:(?!not\b|bad\b|terrible\b|awful\b|useless\b|good\b|great\b|hard\b|horrible\b|slow\b)[\w-]+ ){{0,2}}?(?:{_TRADES})\b"
_STOP = r"(?= (?:and|but|so|because|since|now|these|for|with|when|which|where|who|while|at|in|on|from|as|to|too|instead|last|this|next|not|anymore|currently|full|part)\b|[,.!?()]|$)"
_SPAN = rf"[\w'&-]+(?:\.? [\w'&-]+){{0,4}}?{_STOP}"
_PHRASE = r"(?!(?:it|that|this|you|him|her|them|how|when|what|myself|me|to be)\b)[^,.!?]{3,60}?(?= (?:and i|but|because|so|when|though)\b|[,.!?]|$)"
_NAME = r"(?-i:[A-Z][\w'-]+(?: [A-Z][\w'-]+)?)"
_ANY_NAME = rf"(?:{_NAME}|(?!(?:not|a|an|the|so|when|if|back|later|on|at|names|stupid|crazy|lazy|really|very|just|too)\b)[^\W\d][\w'-]+)"
_ADVERBS = r"(?:(?:now|currently|actually|really|also|still|just|recently|finally|absolutely|already|officially) )*"
_BE = rf"(?:'m| am|m|'s| is| are|'re| might be) {_ADVERBS}"
_DO = rf"(?:'ve| have| has|'m| am|m| is|'s)? {_ADVERBS}(?:been )?"
_CONDITION = (
    r"adhd|autism|ptsd|ocd|dyslexia|diabetes|asthma|epilepsy|cancer|dementia|alzheimer's|arthritis|insomnia|migraines"
    r"|depression|(?:social )?anxiety|panic attacks|chronic \w+|\w+ disorder|\w+ disease|ibs|endometriosis"
)
NOT_NAMES = frozenset(
    "ok okay fine sorry tired sad not so just here back done good well very really still also going feeling afraid scared worried "
    "stressed sure glad happy angry exhausted alone lonely lost stuck muslim christian catholic jewish hindu buddhist british english "
    "american iranian persian indian chinese canadian irish scottish welsh french german italian spanish australian black white "
    "asian african mexican polish nigerian monday tuesday wednesday thursday friday saturday sunday".split()
)

# Each follows the clause's subject: "I", "she" or "my sister".
_PREDICATES = [
    ("gone", rf"{_DO}(?:quit|left|lost|resigned from) (?:my|her|his|the|that) (?:\w+ )?job|{_DO}(?:got|was|been) (?:fired|laid off|let go|sacked|made redundant)"),
    ("gone", rf"(?: don't| do not| doesn't| no longer) works? (?:at|as|for|in|there)\b|{_BE}(?:not|no longer) (?:working\b|an? {TRADE})|{_DO}(?:quit|left|stopped) (?:nursing|teaching|working|being an? )"),
    ("job", rf"{_DO}(?:started )?work(?:s|ing)? (?:[\w-]+ ){{0,4}}?as (?:an? |the )?(?P<v>{_SPAN})"),
    ("job", rf"{_DO}(?:got|started|start|took|found|have|has|landed|starting|switched to|moved to) (?:an? |my )?(?:new |part.time )?(?:job|role|position|post|work|career)?(?: [\w ]{{0,25}}?)? ?as (?:an? |the )?(?P<v>{_SPAN})"),
    ("job", rf"(?:{_BE}|{_DO}(?:became|become|been) )(?:an? )(?:\d\d.year.old )?(?P<v>{TRADE})(?! of\b| to\b)"),
    ("job", rf"{_BE}(?:{_NAME},? |\d\d(?: years old)?,? ){{1,4}}(?:and )?an? (?P<v>{TRADE})"),
    ("job", rf"{_DO}(?P<v>\w+ [\w ]{{2,30}}?) for a living"),
    ("job", rf"{_DO}(?P<v>teach(?:es|ing)? (?!myself|me\b|him|her|them|my ){_SPAN})"),
    ("job", rf"{_DO}(?:retrained|qualified|got hired|was hired|am employed) as an? (?P<v>{_SPAN})"),
    ("job", rf"{_BE}(?P<v>unemployed|retired|self.employed)\b"),
    ("job", rf"{_DO}(?:got |was )?promoted to (?P<v>{_SPAN})"),
    ("workplace", rf"{_DO}(?:started )?work(?:s|ing)? (?:as [\w -]{{1,30}}? |nights |part.time |full.time )?(?P<v>(?:at|for|in) (?!\d|hours|ages|night|silence|the (?:morning|evening)){_SPAN})"),
    ("workplace", rf"{_DO}(?:got|started|took|found|have|has) (?:an? |my )?(?:new )?job (?:as [\w -]{{1,30}}? )?(?P<v>(?:at|with|in) {_SPAN})"),
    ("workplace", rf"{_BE}(?:{_NAME}, )?an? {TRADE} (?P<v>(?:at|for) (?!heart|\d){_SPAN})"),
    ("study", rf"{_DO}(?:study|studies|studying|majoring in|major in|doing (?:a|my) (?:degree|phd|master'?s) in) (?!(?:for|a lot|so|hard|all|at|in|every|but|and|more|too|with|late|until|really|the|enough|and)\b)(?P<v>{_SPAN})"),
    ("study", rf"{_BE}an? (?:\w+.year )?(?!(?:bad|good|terrible|awful|mature|\w+.year|new|international|college|university)\b)(?P<v>[\w-]+(?: \w+)?) (?:student|major|undergrad)\b"),
    ("home", rf"{_DO}(?:live|lives|living|moved|relocated|based) (?:back |alone |from {_NAME} |with [\w ]{{1,20}}? )?(?:in|to) (?!(?:fear|the past|my head|hope|denial|pain|with|tears|constant)\b)(?P<v>{_SPAN})"),
    ("origin", rf"(?:{_BE}(?:originally )?from|{_DO}(?:grew up|was born) in) (?P<v>{_SPAN})"),
    ("age", rf"(?:{_BE}(?:an? |{_NAME}, )?|{_DO}turned )(?P<v>[1-9]\d?)(?=.years?.old| ?y/?o\b| (?:now|and|today|last|yesterday)\b|[,!]|\.(?!\d)|$)"),
    ("status", rf"{_BE}(?P<v>married|single|divorced|engaged|widowed|separated|pregnant)\b(?! (?:in|with|from)\b|-)"),
    ("health", rf"{_DO}(?:have|has|might have|got|was diagnosed with|diagnosed with|suffers? from|struggles? with|lives? with) (?:\w+ )??(?P<v>{_CONDITION})\b"),
    ("dislikes", rf" {_ADVERBS}(?:hates?|dislikes?|can't stand|(?:don't|doesn't|no longer) (?:like|enjoy)) (?!my |being |feeling |every|life)(?P<v>{_PHRASE})"),
    ("likes", rf"(?: {_ADVERBS}(?:loves?|likes?|enjoys?)|{_BE}into) (?:to )?(?!my |the way|feeling )(?P<v>{_PHRASE})"),
    ("goal", rf"(?: {_ADVERBS}(?:wants?|hopes?|plans?)|{_BE}(?:hoping|planning|training|saving)) to (?P<v>(?:be an?|become|finish|learn|run|move|apply|study|open|buy|quit|graduate) [^,.!?]{{2,50}}?)(?= (?:but|because|so)\b|[,.!?]|$)"),
]  # fmt: skip
_OWN = [
    ("name", rf"\b(?:my name(?:'s| is)|(?:^|please |can |just |people |friends |everyone )calls? me|i go by|^name's) {_ADVERBS}(?:spelled |spelt )?(?P<v>{_ANY_NAME})"),
    ("introduction", rf"^(?:i'm|i am|im|this is|it's) (?P<v>{_NAME}|[a-z]+)(?=,| and\b| here\b| by the way|[.!]|$)"),
    ("job", rf"\bmy (?:new )?(?:job|profession|occupation) is (?:now )?(?:as |being )?an? (?P<v>{_SPAN})"),
    ("job", rf"\bmy (?:new )?(?:job|work|role) as an? (?P<v>{TRADE})"),
    ("likes", rf"\bmy (?:hobby|favou?rite \w+) is (?P<v>{_PHRASE})"),
    ("helps", r"^(?P<v>(?!(?:it|that|this|nothing|what|no|talking to you)\b)[\w' ]{3,40}?) (?:(?:really|usually|always|often) )?(?:helps me|calms me|helps when)\b"),
    ("length=short", r"\b(?:shorter|be brief|keep (?:it|them|\w+ \w+) (?:short|brief)|less wordy|(?:prefer|like|want) (?:short|brief) \w+|(?:repl\w+|answers?|messages?) (?:is|are) too long)\b(?! than)"),
    ("length=long", r"\b(?:longer (?:repl|answ|mess|please)\w*|more detail(?:ed)?,? please|(?:repl\w+|answers?) (?:is|are) too short)"),
    ("questions=no", r"\b(?:(?:stop|quit) asking|(?:no more|fewer|too many|don't ask(?: me)?(?: so many| any)?) questions)"),
    ("questions=yes", r"\byou can ask (?:me )?questions"),
    ("advice=no", r"\b(?:(?:no|don't (?:want|need|give me)(?: any)?|not looking for|stop giving(?: me)?) (?:advice|solutions)|(?<!they )(?<!people )just (?:listen(?! and don)|want to vent|need to vent))"),
    ("advice=yes", r"\bi (?:prefer|like) (?:\w+ )?(?:advice|suggestions)"),
]  # fmt: skip
_THEIR_NAME = re.compile(
    rf"^(?:(?:'s)? name(?:'s| is) |,? (?:who is |is |'s )?(?:called|named) )(?P<v>{_ANY_NAME})|^(?:,| is|'s)? (?P<w>{_NAME})(?=,|[.!]|$| [a-z])",
    re.I,
)
_PREDICATE_PATTERNS = [(topic, re.compile(pattern, re.I)) for topic, pattern in _PREDICATES]
_OWN_PATTERNS = [(topic, re.compile(pattern, re.I)) for topic, pattern in _OWN]
_PRONOUN = re.compile(r"^(?:she|he|her|his)(?=\b)", re.I)
_SELF = re.compile(r"\b(?:i|we)(?=\b|m )|^(?=(?:work|live|study|became|started|moved) )", re.I)
EVENT = re.compile(
    r"\b(?:died|passed away|broke up|split up|got (?:married|divorced|engaged|fired|promoted|laid off)|gave birth|was diagnosed|miscarr\w+"
    r"|graduated|dropped out|funeral|wedding|surgery|operation|accident|exams?|interview|viva|presentation|deadline|appointment|birthday"
    r"|hospital|moved|moving|quit|fired|failed|passed|started|starts?|lost|argu\w+|fight|visit\w*|trip|adopted|test|won|left|met|went to)\b",
    re.I,
)
MILESTONE = re.compile(
    r"\b(?:died|passed away|broke up|split up|got (?:married|divorced|engaged)|gave birth|miscarried|graduated|dropped out)\b",
    re.I,
)


def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word)) if word.isascii() else word


def relation(name: str) -> str:
    return SAME_RELATION.get(name.lower(), name.lower())


def read(clause: str, last_person: str) -> Iterator[tuple[str, str, str]]:
    """Yield whom each fact is about, its topic and its value."""
    for kind, pattern in _OWN_PATTERNS:
        for found in pattern.finditer(clause):
            topic, _, fixed = kind.partition("=")
            value = fixed or found["v"]
            if topic == "introduction":
                yield from [("", "name", value)] * (_is_name(value) and _is_only_a_name(value))
            elif topic != "name" or _is_name(value):
                yield "", topic, value
    for subject in _SELF.finditer(clause):
        yield from _predicates("", clause[subject.end() :] if subject[0] else f" {clause}")
    others = [
        (relation(m["who"]), m.end(), m.re is HAVING)
        for p in (OWNER, HAVING)
        for m in p.finditer(clause)
    ]
    if last_person and (pronoun := _PRONOUN.match(clause)):
        others.append((last_person, pronoun.end(), False))
    for who, end, is_had in others:
        rest, named = clause[end:], _THEIR_NAME.match(clause[end:])
        if named and _is_name(name := named["v"] or named["w"]):
            yield who, "name", name
            rest = rest[named.end() :].removeprefix(",")
        elif is_had:
            yield who, "exists", who
        yield from _predicates(who, re.sub(r"^,? who(?=\b)", "", rest))


def _predicates(who: str, rest: str) -> Iterator[tuple[str, str, str]]:
    seen = set()
    for topic, pattern in _PREDICATE_PATTERNS:
        if topic not in seen and (found := pattern.match(rest)):
            seen.add(topic)
            yield (
                (who, "job", "")
                if topic == "gone"
                else (who, topic, re.sub(r" any ?more$", "", found["v"]))
            )


def _is_name(value: str) -> bool:
    first = value.split()[0]
    return first.lower() not in NOT_NAMES and not first.isupper() and not first.startswith("I'")


def _is_only_a_name(value: str) -> bool:
    """Tell "im tom" from "im tired", by the parts of speech that the word can have."""
    word = value.split()[0]
    if word.islower():
        return word not in _lexicon() and _lexicon().get(word.title()) == "NNP"
    return not _lexicon().get(word.lower(), "").startswith(("JJ", "VBG", "VBN", "RB"))


@cache
def _lexicon() -> dict[str, str]:
    """Read TextBlob's word list without importing it, which takes seconds."""
    spec = find_spec("textblob")
    assert spec and spec.origin
    lines = (
        (Path(spec.origin).parent / "en" / "en-lexicon.txt")
        .read_text(encoding="utf-8")
        .splitlines()
    )
    return dict(line.split()[:2] for line in lines if " " in line and not line.startswith(";"))
