"""One session from start to end: opening it, taking a turn, rewinding, and closing it."""

import hashlib
import math
import random
import secrets
import time
from dataclasses import dataclass

from practicum.core.catalogue import button, say
from practicum.core.cohort import Assignment
from practicum.core.dossier import Dossier
from practicum.core.judges import encoder
from practicum.core.language import normalise
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import brief, debrief, hints, notes, skills, summary
from practicum.core.patient.feedback.progress import Progress, Result
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.observer import Observer, observe, repetition, signs_in
from practicum.core.patient.session import LEDGER_TURNS, REMEMBERED_TURNS, Session, Turn
from practicum.core.patient.think.transitions import Mind, first_mind, think
from practicum.core.patient.voice import lines
from practicum.core.patient.voice.asking import Asking
from practicum.core.patient.voice.facts import Facts, stated
from practicum.core.patient.voice.latitude import STANDARD, Latitude
from practicum.core.patient.voice.plan import planned, unvoiced
from practicum.core.patient.voice.speech import Voice


@dataclass
class RolePlay:
    dossier: Dossier
    session: Session

    @classmethod
    def begin(
        cls,
        visit: Visit,
        progress: Progress,
        scenario: Scenario,
        assessed: bool,
        assignment: Assignment | None = None,
    ) -> "RolePlay":
        version = hashlib.sha256(scenario.model_dump_json().encode()).hexdigest()[:16]
        earned = progress.levels.get(scenario.pack.id, 1)
        level = (assignment and assignment.level) or visit.fixed_level or earned
        progress.sessions += 1
        progress.current = progress.sessions
        session = Session(
            number=progress.sessions,
            case=scenario.case.id,
            title=scenario.case.title,
            pack=scenario.pack.id,
            version=version,
            level=min(level, scenario.top_level),
            assessed=assessed,
            seed=secrets.randbits(31) if visit.message.seed is None else visit.message.seed,
            cohort=visit.cohort.id if visit.cohort else None,
            assignment=assignment.id if assignment else None,
        )
        visit.dossier.put(f"case:{version}", scenario)
        visit.dossier.put(session.key, session)
        return cls(visit.dossier, session)

    @property
    def scenario(self) -> Scenario:
        return self.session.scenario(self.dossier)

    @property
    def last(self) -> Turn | None:
        return next(iter(self.session.turns(self.dossier, last=1)), None)

    @property
    def mind(self) -> Mind:
        last = self.last
        return last.trace.after if last else first_mind(self.scenario)

    @property
    def last_line(self) -> str:
        last = self.last
        return (last and last.reply) or self.scenario.case.opening

    def signs(self, observer: Observer) -> dict[str, float]:
        """Return what the patient's last line shows."""
        last = self.last
        if last and last.reply and last.shows is not None:
            return last.shows
        return signs_in(observer, self.scenario, self.last_line, last.said if last else "")

    def introduction(self) -> list[Outgoing]:
        case, session = self.scenario.case, self.session
        text = say(
            "practice.start",
            title=case.title,
            level=session.level,
            top=self.scenario.top_level,
            note=say("practice.content_note", note=case.content_note) + "\n\n"
            if case.content_note
            else "",
            brief=case.brief,
            goals="\n".join(f"• {goal.say}" for goal in case.aims),
            how=say("practice.how_assessed" if session.assessed else "practice.how"),
        )
        return [Outgoing(text=text), Outgoing(kind="reply", text=case.opening)]

    def take_turn(
        self,
        visit: Visit,
        observer: Observer,
        *,
        voiced: bool = True,
        latitude: Latitude = STANDARD,
    ) -> list[Outgoing]:
        """Unless it is `voiced` by the language model, the patient says its authored lines."""
        scenario, session, message = self.scenario, self.session, visit.message
        earlier = session.turns(self.dossier, last=LEDGER_TURNS)
        recent = earlier[-REMEMBERED_TURNS:]
        vector = encoder.plain().embed(normalise(message.text))
        repeat = repetition(vector, [encoder.unpack(turn.vector) for turn in recent if turn.vector])
        mind = self.mind
        facts = Facts.of(scenario, earlier, mind)
        asking = Asking(message.text, facts)
        observation = observe(
            observer,
            scenario,
            message.text,
            grounds.heard(scenario, recent),
            self.signs(observer),
            known=grounds.known(scenario, [turn.trace for turn in recent], grounds.said(earlier)),
            repeat=repeat,
            second_opinion=asking if voiced else lambda _: {},
        )
        session.attempts += 1
        seed = random.Random(f"{session.seed}:{session.attempts}").getrandbits(30)
        trace = think(scenario, session.level, mind, observation, seed)
        cue = lines.cue(scenario, trace, message.text, [turn.reply for turn in recent], seed + 1)
        plan = planned(scenario, trace, cue, asking.readings) if voiced else unvoiced(cue)
        spoken = None
        if plan.kind != "scripted":
            voice = Voice(
                visit.speaker, latitude, scenario, session, recent, visit.cancelled, visit.preview
            )
            spoken = voice.speak(message.text, trace, plan, facts)
        if plan.disclosure is not None:
            trace.after.told = [*trace.after.told, plan.disclosure]
        reply = Outgoing(
            kind="reply",
            text=spoken or plan.fallback,
            source="model" if spoken else "authored",
            quote=message.ref,
        )
        account = grounds.account(reply.text, plan.kind)
        session.line.append(session.attempts)
        position = len(session.line)
        turn = Turn(
            attempt=session.attempts,
            position=position,
            at=message.at,
            address=message.address,
            ref=message.ref,
            said=message.text,
            vector=encoder.pack(vector),
            trace=trace,
            reply=reply.text,
            source=reply.source,
            reply_id=reply.id,
            feedback="",
            shows=signs_in(observer, scenario, account, message.text) if account else {},
            plan=plan.kind,
            asked=plan.about.span if plan.about else None,
            stated=stated(reply.text, plan.kind, facts),
        )
        turn.hint = hints.after(scenario, [*recent, turn]).say
        turn.feedback = brief.brief(scenario, turn, recent)
        self.save(turn)
        summary.extend(self.dossier, session, turn)
        if session.assessed:
            return [reply]
        buttons = [button(name, f"/{name} {position}") for name in ("why", "retry")]
        buttons.append(button("hint", "/hint"))
        return [
            reply,
            Outgoing(kind="feedback", text=turn.feedback, reply_to=reply.id, buttons=buttons),
        ]

    def replay(self, visit: Visit, progress: Progress, position: int) -> "RolePlay":
        """Open a copy of this ended session, as it stood before that turn. This one stays as it is."""
        progress.sessions += 1
        progress.current = progress.sessions
        kept = self.session.model_dump(include={"case", "title", "pack", "version", "level"})
        session = Session(
            number=progress.sessions,
            assessed=False,
            seed=secrets.randbits(31) if visit.message.seed is None else visit.message.seed,
            cohort=self.session.cohort,
            replay_of=self.session.number,
            attempts=position - 1,
            line=list(range(1, position)),
            **kept,
        )
        copy = RolePlay(self.dossier, session)
        for turn in self.session.turns(self.dossier)[: position - 1]:
            copy.save(
                turn.model_copy(update={"attempt": turn.position, "dispute": None, "disputed": []})
            )
        return copy

    def rewind(self, position: int) -> Outgoing:
        """Take back that turn and any after it. Their records stay, beside the new attempts."""
        later = len(self.session.line) > position
        del self.session.line[position - 1 :]
        self.session.window = min(self.session.window, len(self.session.line))
        self.save()
        summary.renew(self.dossier, self.session)
        key = "rewound_several" if later else "rewound"
        if self.session.replay_of is not None and self.session.attempts < position:
            key = "replayed"
        name = self.scenario.case.persona.name
        return Outgoing(
            text=say(f"practice.{key}", position=position, patient=name, line=self.last_line)
        )

    def close(self, progress: Progress, at: float | None = None) -> bool:
        """End the session, and say whether it earned the next level."""
        session, pack = self.session, self.scenario.pack
        session.ended = min(at or math.inf, time.time())
        if progress.current == session.number:
            progress.current = None
        self.save()
        result = self.tally()
        if not result.turns:
            return False
        progress.results.append(
            Result(
                session=session.number,
                case=session.case,
                pack=session.pack,
                level=session.level,
                at=session.ended,
                tally=result,
                assignment=session.assignment,
            )
        )
        could_rise = progress.levels.get(pack.id, 1) <= session.level < len(pack.levels)
        if (
            could_rise
            and session.replay_of is None
            and skills.has_mastered(result, pack, session.level)
        ):
            progress.levels[pack.id] = session.level + 1
            return True
        return False

    def reopen(self, progress: Progress) -> None:
        """Undo the handing in. If another session is open, this one waits for `/practice`."""
        session = self.session
        session.ended, session.reopened = None, time.time()
        progress.results = [r for r in progress.results if r.session != session.number]
        progress.current = progress.current or session.number
        progress.reopened = sorted({*progress.reopened, session.number})
        self.save()

    def tally(self) -> skills.Tally:
        turns = [turn for turn in self.session.turns(self.dossier) if not turn.withheld]
        added = notes.on(self.dossier, self.session)
        return skills.tally([added.observation(turn) for turn in turns], self.scenario.pack)

    def debrief(self) -> list[Outgoing]:
        turns = self.session.turns(self.dossier)
        if not turns:
            return [Outgoing(text=say("practice.ended_empty"))]
        held = [
            Outgoing(kind="feedback", text=turn.feedback, reply_to=turn.reply_id)
            for turn in turns
            if self.session.assessed and not turn.withheld
        ]
        return held + debrief.debrief(self.scenario, turns, notes.on(self.dossier, self.session))

    def save(self, turn: Turn | None = None) -> None:
        self.session.touched = time.time()
        self.dossier.put(self.session.key, self.session)
        if turn:
            self.dossier.put(self.session.turn_key(turn.attempt), turn)
