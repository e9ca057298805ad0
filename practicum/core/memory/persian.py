"""Finding facts in a Persian clause, formal or colloquial, after `normalise`."""

import re
from collections.abc import Iterator

RELATIONS = {
    "خواهر": "sister", "برادر": "brother", "داداش": "brother", "مادربزرگ": "grandmother", "مادر بزرگ": "grandmother",
    "پدربزرگ": "grandfather", "پدر بزرگ": "grandfather", "مادر": "mother", "مامان": "mother", "پدر": "father", "بابا": "father",
    "همسر": "partner", "شوهر": "husband", "نامزد": "fiance", "دختر": "daughter", "پسر": "son", "دوست": "friend",
    "رئیس": "boss", "گربه": "cat", "سگ": "dog", "خاله": "aunt", "عمه": "aunt", "عمو": "uncle", "دایی": "uncle",
}  # fmt: skip
OWNER = re.compile(
    rf"\b(?P<who>{'|'.join(RELATIONS)})(?: بزرگ| کوچیک| کوچک|(?: ?تر))*(?:م| ام| من)\b"
)
HAVING = re.compile(rf"\b(?:یک|یه) (?P<who>{'|'.join(RELATIONS)})(?: \w+){{0,3}} دارم")
HEDGE = re.compile(r"\b(?:شاید|فکر کنم|فکر میکنم|احتمالا|مطمئن نیستم|انگار)\b")
UNREAL = re.compile(r"\b(?:اگر|اگه|کاش|فرض کن|شوخی|قبلا|میگه|میگن)\b")
OPENING = re.compile(
    r"^(?:(?:سلام|خب|راستی|راستش|نه|ببخشید|الان|حالا|در واقع|و|ولی|اما)\b[\s،,:!.]*)+"
)
CLAUSE_END = re.compile(r"(?:(?<!\s)\s+)?[،؛,;]\s*|(?<!\s)\s+(?:ولی|اما|چون)\s+|(?<=[مهتد])\s+و\s+")
EVENT = re.compile(
    r"امتحان|مصاحبه|عروسی|ازدواج|جراحی|عمل|فوت|تصادف|اخراج|دعوا|جدا شد|اسباب کشی|کنکور|دفاع|بیمارستان|سفر|تولد|قبول شد"
)
MILESTONE = re.compile(
    r"فوت (?:کرد|شد)|از دنیا رفت|جدا شد(?:یم|م)|طلاق گرفت|ازدواج کرد|فارغ التحصیل"
)
PERSONAL = re.compile("")  # the subject is in the verb's ending, so any clause may be
NEW_JOB = re.compile("الان|حالا|جدید")

ASKS = re.compile(
    r"یادت|یادتون|یادتان|میدونی|اسم .{0,12}(?:چیه|چیست|چی بود)|شغل.{0,6} (?:چیه|چیست|چی بود)|کجا (?:زندگی|کار) میکنم|چند سالمه"
)
ASKS_ABOUT = {
    "name": re.compile("اسم|نام"),
    "job": re.compile("شغل|کارم|کار میکن"),
    "home": re.compile("زندگی میکن"),
    "age": re.compile("چند سال"),
    "study": re.compile("رشته"),
}
ASKS_EVERYTHING = re.compile("از من|درباره (?:ی )?من")
ASKS_WHAT_WAS_SAID = re.compile(
    r"^.*(?:چی|چه|کدام|کدوم|کجا).{0,30}(?:گفته بودم|بهت گفتم|به شما گفتم)"
)
REMEMBERING = re.compile("یاد")
COMMON = frozenset(
    "و در به از که را رو با این آن اون یک یه من تو است هست بود هم برای تا چی چه خیلی".split()
)
TELLING = "گفته بودم گفتم"

_ENDING = re.compile(r"(?<=\w{3})(?:های|ها|مون|تون|شون|ام|م|ش|ت)$")
_TRADE = (
    "(?:پرستار|پزشک|دکتر|معلم|دبیر|استاد|مهندس|حسابدار|کارمند|راننده|فروشنده|آشپز|برنامه نویس|وکیل|طراح|نقاش|نویسنده|مترجم"
    "|کارگر|مدیر|منشی|آرایشگر|داروساز|دندانپزشک|خیاط|نجار|مکانیک|عکاس|مربی|روانشناس|مشاور|خانه دار|بیکار|بازنشسته|معمار|نانوا|کتابدار|ماما)"
)
_IS = r"(?: است| هست|ست|ه| ه)?$"
_WORD = r"[^\W\d]+"
_FACTS = {
    "": [
        ("name", rf"\b(?:اسمم|اسم من|نام من|نامم) (?P<v>{_WORD}(?: {_WORD})??) (?:است|هست|ه)$"),
        ("name", rf"\b(?:اسمم|اسم من|نام من|نامم) (?P<v>{_WORD}?)(?:ست|(?<![او])ه)?$"),
        ("name", rf"(?:منو|من رو|مرا) (?P<v>{_WORD}) صدا"),
        ("job=", r"(?:کارم|شغلم)(?:و| رو| را) (?:ول کردم|از دست دادم|ترک کردم)|اخراج شدم|استعفا دادم|دیگه .{0,20}کار نمیکنم|دیگه " + _TRADE + " نیستم"),
        ("job", rf"^(?:من )?(?:الان |حالا |دیگه )?(?:یک |یه )?(?P<v>{_TRADE}(?: (?!نیست|بود|خوب|بد){_WORD})??)(?: هستم|م| ام| شدم| شده ام)$"),
        ("job", rf"به عنوان (?P<v>{_WORD}(?: {_WORD})??) (?:.{{0,25}} )?(?:کار میکنم|مشغولم|استخدام شدم)"),
        ("job", rf"\b(?:شغلم|شغل من|شغل جدیدم) (?P<v>{_WORD}(?: {_WORD})??){_IS}"),
        ("workplace", rf"\b(?:در|تو|توی) (?P<v>{_WORD}(?: {_WORD}){{0,2}}?) (?:به عنوان .{{1,20}} )?کار میکنم"),
        ("home", rf"(?:\b(?:در|تو|توی) |^(?:من )?)(?P<v>(?!تنها|با ){_WORD}) زندگی میکنم"),
        ("home", rf"\bبه (?P<v>{_WORD}) (?:اسباب کشی|نقل مکان|مهاجرت) کردم"),
        ("origin", rf"\bاهل (?P<v>{_WORD}?)(?: هستم|م| ام)$"),
        ("age", r"\b(?P<v>[1-9]\d?) (?:سالمه|سالم است|سالم هست|سال دارم|ساله ام|ساله هستم)"),
        ("study", rf"\bدانشجوی (?:رشته (?:ی )?)?(?P<v>{_WORD}(?: {_WORD}){{0,2}}?)(?: هستم|م| ام)$"),
        ("study", rf"^(?:من )?(?P<v>(?!درس|کتاب|نماز|دارم|خیلی){_WORD}) میخو(?:نم|انم)$"),
        ("status", r"\b(?P<v>متاهل|مجرد|باردار)(?: هستم|م| ام)\b"),
        ("health", r"\b(?P<v>دیابت|آسم|میگرن|افسردگی|وسواس|بیش فعالی|صرع) دارم"),
        ("dislikes", rf"\bاز (?P<v>(?!خودم){_WORD}(?: {_WORD})?) (?:متنفرم|بدم میاد)"),
        ("likes", rf"\bعاشق (?P<v>{_WORD}(?: {_WORD})??)(?: هستم|م| ام)$"),
        ("likes", rf"^(?:من )?(?P<v>{_WORD}(?: {_WORD})??)(?: رو| را)?(?: خیلی)? دوست دارم$"),
        ("length=short", r"کوتاه ?تر|کوتاه (?:بنویس|جواب|بگو)"),
        ("length=long", r"(?:بیشتر|مفصل ?تر) (?:بنویس|توضیح)"),
        ("questions=no", r"سوال نپرس|سوال نکن|کمتر سوال"),
        ("advice=no", r"نصیحت نکن|فقط گوش (?:کن|بده)|راه ?حل نمیخوام"),
    ],
    "other": [
        ("name", rf"^ (?:به اسم|به نام|اسمش) (?P<v>{_WORD})"),
        ("job", rf"^(?: {_WORD})? (?:یک |یه )?(?P<v>{_TRADE}){_IS}"),
        ("home", rf"^(?: {_WORD})?? (?:در |تو |توی )?(?P<v>{_WORD}) زندگی (?:میکنه|میکند)"),
        ("age", r"^ (?P<v>[1-9]\d?) (?:سالشه|سال دارد|سال داره|ساله است)"),
        ("health", r"^ (?P<v>دیابت|آسم|سرطان|آلزایمر|افسردگی) (?:داره|دارد)"),
    ],
}  # fmt: skip
_PATTERNS = {who: [(topic, re.compile(p)) for topic, p in facts] for who, facts in _FACTS.items()}
_NAMED = re.compile(rf" (?P<v>{_WORD}?)(?: است| هست|ست|(?<![او])ه| ه)?$")
_CALLED = re.compile(rf"(?:به اسم|به نام) (?P<v>{_WORD})")


def stem(word: str) -> str:
    return _ENDING.sub("", word)


def relation(name: str) -> str:
    return RELATIONS[name]


def read(clause: str, last_person: str) -> Iterator[tuple[str, str, str]]:
    """Yield whom each fact is about, its topic and its value."""
    clause = clause.rstrip(".!… ")
    owner, having = OWNER.search(clause), HAVING.search(clause)
    if having:
        called = _CALLED.search(clause)
        who = relation(having["who"])
        yield (who, "name", called["v"]) if called else (who, "exists", who)
    if last_person and clause.startswith("اسمش") and (named := _NAMED.match(clause[4:])):
        yield last_person, "name", named["v"]
    if (
        owner
        and clause[: owner.start()].endswith(("اسم ", "نام "))
        and (named := _NAMED.match(clause[owner.end() :]))
    ):
        yield relation(owner["who"]), "name", named["v"]
    elif owner:
        yield from _matches(relation(owner["who"]), "other", clause[owner.end() :])
    yield from _matches("", "", clause)


def _matches(who: str, kind: str, text: str) -> Iterator[tuple[str, str, str]]:
    seen = set()
    for name, pattern in _PATTERNS[kind]:
        if name not in seen and (found := pattern.search(text)):
            seen.add(name)
            topic, is_fixed, fixed = name.partition("=")
            yield who, topic, fixed if is_fixed else found["v"]
