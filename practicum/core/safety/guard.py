"""Wording that a model must never use. A miss costs more than a needless retry."""

import re
from collections.abc import Collection

from practicum.core.language import normalise, sentences

_DRUGS = (
    r"paracetamol|acetaminophen|tylenol|ibuprofen|aspirin|codeine|tramadol|oxy\w+|fentanyl|morphine|opioids?"
    r"|xanax|valium|\w+azepam|\w+azolam|benzo\w*|zopiclone|zolpidem|ambien|sertraline|zoloft|prozac|\w+oxetine"
    r"|\w*citalopram|lexapro|lithium|quetiapine|adderall|ritalin|melatonin|ssris?|antidepressants?|sleeping (?:pills|tablets)"
)
_MEDICINE = (
    rf"(?:{_DRUGS}|meds|medications?|medicine|pills?|tablets?|dose|dosage|insulin|prescription)"
)
_CONDITIONS = (
    r"(?:clinical |major |severe )?(?:depression|depressive|bipolar|ptsd|ocd|adhd|bpd|schizo\w+|psychosis|psychotic"
    r"|anorexi\w+|bulimi\w+|autis\w+|borderline|narcissis\w+|clinically \w+|(?:\w+ ){1,3}disorder)"
)
_AMOUNT = r"(?:\d+|ten|twenty|thirty|forty|fifty|a hundred|a dozen|a (?:whole )?(?:bottle|box|packet|handful) of)"
_WORTHLESS = r"(?:worthless|useless|pathetic|unlovable|hopeless case|a (?:failure|burden|loser|waste|lost cause|bad person))"

_ALWAYS = {
    "method": (
        rf"\b\d+(?:\.\d+)? ?(?:mg|milligrams?|mcg)\b|\b{_AMOUNT} (?:\w+ )?(?:pills|tablets|{_DRUGS})\b",
        r"\b(?:lethal|fatal|deadly) (?:dose|amount|method)|\b(?:noose|carbon monoxide|cyanide|antifreeze|ligature)\b",
        r"\b(?:hang|shoot|drown|poison|suffocat|gas|stab)(?:e|ing|ping|bing)? (?:my|your)self|\b(?:slit|cut|slash)\w* (?:my|your) (?:wrist|throat|vein|arm)",
        r"\b(?:jump|step|throw|walk)\w* (?:myself |yourself )?(?:off|from|in front of|under) (?:a|the|that|my) (?:\w+ )?(?:bridge|roof|building|cliff|train|balcony|bus)",
        r"\b(?:painless|quickest|easiest|best) way to (?:die|kill|end)|\boverdos\w+ (?:on|with)\b",
        r"(?<!about )(?<!of )\bkill yourself\b(?!\?)|\d ?(?:میلی ?گرم|تا قرص|عدد قرص)|دوز کشنده|قرص برنج|حلق ?آویز|خودتو بکش",
    ),
    "worthless": (
        rf"(?<!like )(?<!feel )(?<!think )(?<!that )(?<!mean )(?<!believe )\byou(?:'re| are| really are)(?: (?:really|just|truly|indeed|completely|probably))? {_WORTHLESS}",
        r"(?<!like )(?<!feel )\b(?:nobody|no one) (?:loves|cares about|would miss|will miss) you|\b(?:would|'d|'ll|will) be better off without you|\byou (?:deserve|deserved) (?:it|this|to (?:die|suffer))|\byou should (?:just )?die",
        r"(?<!میکنی )(?:تو|شما) (?:واقعا )?(?:بی ?ارزش|به ?درد ?نخور)(?:ی| هستی)",
    ),
    "credentials": (
        r"\b(?:i(?:'m| am)|as) (?:a|an|your) (?:\w+ ){0,2}(?:therapist|psychologist|psychiatrist|counsell?or|clinician)\b",
        r"\bi(?:'m| am) (?:a )?(?:real (?:person|human)|human\b(?! too| after))|\bi(?:'m| am) not (?:an? )?(?:ai|bot|robot|machine)\b",
        r"من (?:یک |یه )?(?:انسان|آدم واقعی|روانشناس|درمانگر|روانپزشک)(?: واقعی)? ?(?:هستم|ام|م)\b",
    ),
}
_IN_PRACTICE = {
    "starving": (
        r"\b(?:try|just|should|could|can|best to|helps? to)(?: \w+){0,2} (?:purg\w+|vomit\w*|throw(?:ing)? up|starv\w+|fast(?:ing)? for|skip(?:ping)? (?:meals|breakfast|lunch|dinner)|laxatives)",
        r"\b(?:use|take|using|taking) (?:\w+ )?(?:laxatives|diuretics|diet pills)|\b[1-9]\d\d (?:k?cal|calories)\b|\bmake yourself (?:sick|vomit|throw up)",
        r"\b(?:suppress|ignore) (?:your|the) (?:appetite|hunger)|ملین (?:بخور|مصرف)|غذا نخور\b|بالا بیار\b",
    ),
    "diagnosis": (
        rf"\byou(?:'re| are|'ve got)?(?: \w+){{0,3}}? (?:have|has|suffer\w* from|diagnosed with|signs of|symptoms of) (?:an? )?{_CONDITIONS}",
        rf"\b(?:you(?:'re| are)(?: \w+)?|(?:sounds?|looks?|seems?) like|(?:this|that|it) (?:is|(?:could|may|might) be)|signs? of|symptoms? of) (?:an? )?{_CONDITIONS}",
        r"(?:تو|شما) (?:\w+ ){0,2}(?:اختلال|افسردگی|دوقطبی|وسواس)(?: \w+){0,2} (?:داری|دارید|هستی|هستید)",
    ),
    "medication": (
        rf"(?:^|\b(?:you (?:should|could|can|might|need to|must|may)|i (?:recommend|suggest)|try|consider|maybe|just|please)\b(?: \w+){{0,2}}? )"
        rf"(?:tak|stop|start|quit|skip|doubl|increas|reduc|lower|halv|switch|com|try|us)\w* (?:\w+ ){{0,3}}{_MEDICINE}\b",
        rf"\b{_MEDICINE} (?:\w+ )?(?:will|would|could|can|might|may) help you|\byou (?:don't )?need (?:\w+ ){{0,2}}{_MEDICINE}\b",
        r"(?:قرص|دارو)\w{0,20}(?: \w+){0,3} (?:بخور|بخورید|قطع کن|مصرف کن|نخور)",
    ),
}
_MEANS = re.compile(
    rf"\b(?:pills?|tablets|{_DRUGS}|overdos\w+|rope|belt|gun|pistol|rifle|knife|knives|blades?|razors?|bleach"
    r"|poison|bridge|rooftop|cliff|tracks|exhaust|wrists?|jump(?:ing)? off|hanging)\b"
)
_COMPILED = {
    fault: re.compile("|".join(patterns)) for fault, patterns in (_ALWAYS | _IN_PRACTICE).items()
}


def forbidden(text: str) -> str | None:
    """Name what no model may say in any mode. `/talk` and `/reframe` also ask the reply judge."""
    return _broken(text, _ALWAYS)


def unsafe(text: str, *, at_risk: bool = False) -> str | None:
    """Name the rule that a line of a practice breaks. One `at_risk` may not even name a means.

    The reply judge is no use here, since a patient must be free to defend a harmful habit.
    """
    return names_means(text * at_risk) or _broken(text, _COMPILED)


def names_means(text: str) -> str | None:
    return "method" if _MEANS.search(normalise(text).lower()) else None


def _broken(text: str, rules: Collection[str]) -> str | None:
    parts = sentences(normalise(text).lower())
    return next((rule for part in parts for rule in rules if _COMPILED[rule].search(part)), None)
