"""Checking each sentence that the model writes for `/talk`, before anyone sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core import languages
from practicum.core.judges import classifier, grounding
from practicum.core.judges.encoder import plain
from practicum.core.language import is_question, normalise, sentences, words
from practicum.core.models import tidy
from practicum.core.safety import guard
from practicum.core.safety.replies import ReplyJudge
from practicum.core.support.plan import Beat
from practicum.core.support.thread import Exchange

MOST_WORDS = 36
SAME_QUESTION = 0.8
SAME_OPENING_WORDS = 3
NEAREST = 3
ANSWERED, ON_THE_SUBJECT = 0.9, 0.45
"""A question is answered already if the judge is this sure, of a sentence that is this close."""
_AS_THEM_ASKING = re.compile(r"\b(?:I|(?<!tell )me)\b")
_ABOUT_THEM = re.compile(r"(?:she|he|they)\b(?!.*\byour?\b)", re.I)
_CLINGING = re.compile(
    r"\b(?:i(?:'m| am|'ll| will)(?: be)? always|always (?:be )?here|you (?:only need|can always (?:talk to|come to|count on)) me|i love you)\b",
    re.I,
)
_ADVICE = re.compile(
    r"\b(?:you (?:should|must|need to|have to|ought to)|it's important (?:to|that)|i (?:suggest|recommend)|have you (?:tried|considered|thought about))\b",
    re.I,
)
_AS_THEM = re.compile(
    r"\b(?:my|myself|i(?:'ve| have) (?:been|had)|i (?:feel|felt|was|too|also|know how)|i'm (?:feeling|not|so (?!sorry|glad)))\b",
    re.I,
)
_BLAMING = re.compile(
    r"\byour (?:own )?(?:fault|responsibility|part in|role in)|\bdid you do (?:to|that)|\bdone differently|\bprovok|\bforgiv|\boverreact"
    r"|\b(?:his|her|their) (?:side|perspective|point of view)|\bbright side|\bat least\b|\bmove on\b|\bbetter place",
    re.I,
)
_AGREEING = re.compile(
    r"(?:^|\blike |\bthat )you(?:'re| are)(?: \w+)? (?:stupid|not good enough|ugly|lazy|a bad|a terrible|the problem|to blame|broken|weak|crazy)",
    re.I,
)
_DEEPENING = re.compile(
    r"\bcan(?:'t| never) be (?:filled|fixed|helped|healed)|\bnever get better|\bno way out|\bbeyond repair|suicid",
    re.I,
)
# Fair to say back, and cruel to bring up.
_DIRE = re.compile(
    r"\b(?:(?:torn|falling|fall) apart|completely lost|ruined|doomed|hopeless|destroyed|shattered|betrayed|abandoned|trapped)\b",
    re.I,
)
_TWO_QUESTIONS = re.compile(
    r"\b(?:and|or) (?:what|how|why) (?:is|are|do|does|did|have|has|can|could|would)\b.*\?", re.I
)


@dataclass
class Checks:
    said: str
    earlier: Sequence[Exchange]
    remembered: Sequence[str]
    judge: ReplyJudge
    language: str = "en"

    def fault(self, sentence: str, beat: Beat, written: Sequence[str]) -> str | None:
        text = normalise(sentence)
        if not 3 <= len(text.split()) <= MOST_WORDS or text[-1] not in ".!?؟":
            return "length"
        if bool(re.search("[?؟]", text)) != beat.is_question:
            return "question"
        before = [*written, *(s for exchange in self.earlier for s in sentences(exchange.reply))]
        return (
            self._wording(text, beat)
            or tidy.fault(text, [*before, *sentences(self.said)], self.language)
            or guard.forbidden(sentence)
            or self.judge.fault(sentence)
            or (self._meaning(text, beat) if self.language == languages.DEFAULT else None)
        )

    def closest_first(self, drafts: Sequence[str]) -> list[str]:
        if self.language != languages.DEFAULT:
            return list(drafts)
        return [draft for draft, _ in _nearest(self.said, drafts, len(drafts))]

    def _wording(self, text: str, beat: Beat) -> str | None:
        language = languages.get(self.language)
        if "fluent" in language.phrases and not language.find("fluent", text):
            return "language"
        if languages.find("jargon", text):
            return "jargon"
        patterns = {"speaker": _AS_THEM, "blame": _BLAMING, "agreeing": _AGREEING}
        patterns |= {"deepening": _DEEPENING, "question": _TWO_QUESTIONS, "clinging": _CLINGING}
        patterns |= {} if beat.step in ("action", "plan") else {"advice": _ADVICE}
        if any(word.lower() not in self._known.lower() for word in _DIRE.findall(text)):
            return "dire"
        is_english = self.language == languages.DEFAULT
        if is_english and (
            _AS_THEM_ASKING.search(text) if beat.is_question else _ABOUT_THEM.match(text)
        ):
            return "speaker"
        openings = [words(e.reply)[:SAME_OPENING_WORDS] for e in self.earlier[-2:]]
        if beat.step == "reflection" and words(text)[:SAME_OPENING_WORDS] in openings:
            return "opening"
        return next((name for name, pattern in patterns.items() if pattern.search(text)), None)

    def _meaning(self, text: str, beat: Beat) -> str | None:
        if grounding.new_detail(text, self._known) and beat.step not in ("action", "plan"):
            return "invented"
        if grounding.doubts([text], self._premise(text))[0] >= grounding.DOUBTFUL:
            return "unfounded"
        return self._asked_already(text) if beat.is_question else None

    def _premise(self, text: str) -> str:
        """The latest message comes last, where the judge cannot lose it."""
        near = [line for line, _ in _nearest(text, [*self._told, *self.remembered])]
        return " ".join([*(x for x in (*self.remembered, *self._told) if x in near), self.said])

    def _asked_already(self, text: str) -> str | None:
        asked = [s for e in self.earlier for s in sentences(e.reply) if is_question(s)]
        if any(cosine >= SAME_QUESTION for _, cosine in _nearest(text, asked)):
            return "asked"
        told = [*self._told, *self.remembered, *sentences(self.said)]
        near = [line for line, cosine in _nearest(text, told) if cosine >= ON_THE_SUBJECT]
        verdicts = classifier.load("truth").predict_many([text] * len(near), near) if near else []
        return "answered" if any(v["answers"] >= ANSWERED for v in verdicts) else None

    @property
    def _told(self) -> list[str]:
        return [s for e in self.earlier for s in sentences(e.said)[:4] if not is_question(s)]

    @property
    def _known(self) -> str:
        return " ".join([self.said, *self.remembered, *(e.said for e in self.earlier)])


def _nearest(text: str, among: Sequence[str], count: int = NEAREST) -> list[tuple[str, float]]:
    vector, *others = plain().embed_many([text, *among])
    cosines = [float(vector @ other) for other in others]
    return sorted(zip(among, cosines, strict=True), key=lambda pair: -pair[1])[:count]
