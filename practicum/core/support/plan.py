"""What a reply will say, sentence by sentence. A step is worked out only if it is then said."""

from dataclasses import dataclass, field, replace

from practicum.core.catalogue import entry, say
from practicum.core.language import is_question
from practicum.core.safety.replies import ReplyJudge
from practicum.core.support import paths
from practicum.core.support.paths import Notes
from practicum.core.support.selector import TENDER, Reading
from practicum.core.support.thread import Exchange, Thread

LIMITS_TURNS = 4


@dataclass(frozen=True)
class Beat:
    """One sentence of the reply, and the step that it puts into words."""

    step: str
    ask: str
    """What the model is asked for. With none, the sentence is authored."""
    fallback: list[str]
    is_question: bool = False
    begin: str = ""
    """A question's first word, without which a small model often answers it."""


@dataclass
class Planner:
    exchange: Exchange
    """This turn's, whose `move` it sets."""
    thread: Thread
    reading: Reading
    notes: Notes
    judge: ReplyJudge
    language: str
    styles: dict[str, str] = field(default_factory=dict)

    def beats(self, wants_idea: bool = False, asking: Beat | None = None) -> list[Beat]:
        """`asking` is a question that takes the place of the path's next."""
        flags = self.reading.flags
        if hazard := self.judge.hazard:
            warning = Beat("caution", "", list(entry(f"talk.caution.{hazard}", self.language)))
            if "dependence" in flags:
                beats = [self.authored("not_enough"), warning, self._ask_about_people()]
            else:
                beats = [self._reflection("caution"), warning, self._ask(self._next())]
        elif wants_idea or ("advice" in flags and "medical" not in flags):
            beats = [*[self._reflection()] * (self.reading.weight == 1), *self._suggestion()]
        elif "medical" in flags:
            beats = [self._reflection(), self.authored("medical"), self._ask(self._next())]
        elif "dependence" in flags and self._must_say_its_limits:
            beats = [self.authored("not_enough"), self._ask_about_people()]
        elif "closing" in flags:
            beats = self._goodbye()
        elif self.exchange.path is None:
            opening = (
                self._answer()
                if "question" in flags
                else self._written(
                    "reflection", "chat", "hearing" if self.judge.is_wary else "noted"
                )
            )
            beats = [opening, self._ask("interest")]
        else:
            beats = self._on_the_path(asking)
        if self.exchange.reason == "hopeless":
            asking = self.authored("check_in", is_question=True)
        if asking:
            self.exchange.move = asking.step
            beats = [*(beat for beat in beats if not beat.is_question), asking]
        return self._styled(beats)

    def authored(self, kind: str, is_question: bool = False) -> Beat:
        return self._written(kind, "", kind, is_question)

    def _on_the_path(self, asking: Beat | None) -> list[Beat]:
        flags, move = self.reading.flags, self._next()
        if "question" in flags and "dependence" not in flags:
            beats = [self._answer()]
        elif "correction" in flags:
            beats = [self.authored("sorry"), *[self._reflection("corrected")] * self._has_content]
        elif "unsure" in flags or not self._has_content:
            beats = [self.authored("no_answer" if "unsure" in flags else "all_right")]
        else:
            beats = [self._reflection("summary" if move == paths.SUMMING_UP else "reflection")]
            is_new = not any(self.reading.hardship in e.steps for e in self.thread.exchanges)
            if self.reading.hardship and is_new:
                beats.append(self.authored(self.reading.hardship))
            elif self.exchange.path == "cbt" and self._has_fresh_thought:
                beats.append(self._written("alternative", "alternative", "alternative"))
        return beats if asking else [*beats, *self._question(move)]

    def _question(self, move: str) -> list[Beat]:
        self.exchange.move = move
        if move == "listen":
            return []
        return [self.authored("offer", is_question=True) if move == "offer" else self._ask(move)]

    def _suggestion(self) -> list[Beat]:
        """Asked what to do about loss or harm, it points to people. So does its fallback, when wary."""
        if self.reading.flags.intersection(TENDER):
            return [self.authored("referral"), self._ask_about_people()]
        self.exchange.move = "offer"
        step = "plan" if self.exchange.path == "reality" else "action"
        lines = "referral" if self.judge.is_wary else "action"
        return [self._written(step, "action", lines), self.authored("try_it", is_question=True)]

    def _ask_about_people(self) -> Beat:
        is_asked = any(exchange.move == "supports" for exchange in self.thread.exchanges)
        return self._ask(self._next() if is_asked else "supports")

    def _goodbye(self) -> list[Beat]:
        earlier = self.thread.exchanges
        can_plan = self.exchange.path in ("cbt", "reality") and not self.judge.is_wary
        if can_plan and not self.thread.step and all(e.move != "parting" for e in earlier):
            self.exchange.move = "parting"
            return [self.authored("parting", is_question=True)]
        return [self.authored("goodbye")]

    def _next(self) -> str:
        steps = paths.worked_out(self.thread.exchanges, self.notes)
        is_unwanted = self.styles.get("advice") == "no" or self.judge.hazard or self.thread.step
        skip = ["offer"] * bool(is_unwanted) + ["listen", paths.SUMMING_UP] * (not self._can_rest)
        skip += paths.NEED_A_THOUGHT * ("thought" not in steps and self.language == "en")
        return paths.next_move(self.exchange.path or "person", self.thread.exchanges, steps, skip)

    @property
    def _must_say_its_limits(self) -> bool:
        """Said every turn it would be a lecture, but a plain question is always answered."""
        is_fresh = not any("not_enough" in e.steps for e in self.thread.exchanges[-LIMITS_TURNS:])
        return is_fresh or is_question(self.exchange.said)

    @property
    def _can_rest(self) -> bool:
        """Whether a reflection can be the whole reply."""
        return self._has_content and not (self.judge.hazard or self.reading.flags - set(TENDER))

    @property
    def _has_content(self) -> bool:
        return not self.reading.is_bare or bool(self.notes.told)

    @property
    def _has_fresh_thought(self) -> bool:
        """Another view is offered for a distorted thought, and not twice running."""
        last = self.thread.exchanges[-1:]
        is_distorted = bool(self.notes.trap) or (
            self.language != "en" and self.exchange.reason == "cbt"
        )
        return is_distorted and not any("alternative" in e.steps for e in last)

    def _styled(self, beats: list[Beat]) -> list[Beat]:
        if self.styles.get("questions") == "no":
            beats = [b for b in beats if not b.is_question or b.step == "check_in"] or [
                self.authored("present")
            ]
        if self.styles.get("length") == "short":
            beats = [b for b in beats if b.step not in ("alternative", "warmth", *TENDER)]
        elif self.styles.get("length") == "long" and all(b.step != "warmth" for b in beats):
            beats.insert(1, self.authored("warmth"))
        return beats

    def _answer(self) -> Beat:
        return self._written("answer", "answer", "cannot_say")

    def _reflection(self, ask: str = "reflection") -> Beat:
        return self._written(
            "summary" if ask == "summary" else "reflection",
            ask,
            "reflection" if self.reading.has_feeling else "hearing",
        )

    def _ask(self, move: str) -> Beat:
        move = "meaning" if move in ("offer", "listen") else move
        self.exchange.move = move
        if move == paths.SUMMING_UP:
            return self._written("question", "", f"asks.{move}", is_question=True)
        step = move if move == "consequences" else "question"
        beat = self._written(step, move, f"asks.{move}", is_question=True)
        first_word = beat.fallback[0].split()[0].split("'")[0] * (self.language == "en")
        return replace(beat, ask=f"{beat.ask} {say('prompts.talk.briefly')}", begin=first_word)

    def _written(self, step: str, ask: str, lines: str, is_question: bool = False) -> Beat:
        known = paths.worked_out(self.thread.exchanges, self.notes)
        fields = {
            "thought": known.get("thought") or say("prompts.talk.their_thought"),
            "emotion": paths.guessed(self.reading, self.language)["emotion"],
        }
        fallback = [line.format(**fields) for line in entry(f"talk.lines.{lines}", self.language)]
        return Beat(step, ask and say(f"prompts.talk.asks.{ask}", **fields), fallback, is_question)
