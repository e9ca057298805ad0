"""`/practice`: the commands around a role-play."""

import time
from collections.abc import Callable

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.judging import Judging
from practicum.core.language import normalise
from practicum.core.languages import is_foreign
from practicum.core.messages import MAX_CHARACTERS, Incoming, Outgoing
from practicum.core.mode import Effort, Visit
from practicum.core.patient import records
from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import better, commentary, hints, progress, summary
from practicum.core.patient.feedback.explain import explain
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.learning import permission
from practicum.core.patient.observe.coder import Lesson
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.observe.prompted import PromptedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.session import REMEMBERED_TURNS, Session, Turn
from practicum.core.patient.starting import Start, has_moved
from practicum.core.patient.voice import latitude

Handler = Callable[[Visit, Progress], list[Outgoing]]


class RefusalError(Exception):
    """The command does not apply now. The argument is the catalogue key that says why."""


class Practice:
    name = "practice"
    commands = frozenset(
        {"practice", "hint", "explain", "dispute", "debrief", "progress", "confidence"}
        | {"learning", "better"}
    )
    follow_ups = frozenset({"better"})
    entering = frozenset({"practice", "confidence"})
    withhold = staticmethod(records.withhold)
    export = staticmethod(records.export)
    expire = staticmethod(records.expire)

    def __init__(
        self, library: Library, judging: Judging, lesson: Callable[[], Lesson | None] = lambda: None
    ) -> None:
        self._library = library
        self._judging = judging
        self._lesson = lesson

    def is_right(self, message: Incoming) -> bool:
        return permission.is_withdrawal(message)

    def is_open(self, dossier: Dossier) -> bool:
        standing = dossier.open(progress.KEY, Progress)
        return standing.current is not None or standing.checking is not None

    def effort(self, visit: Visit) -> Effort:
        message, standing = visit.message, visit.dossier.open(progress.KEY, Progress)
        if message.command in ("hint", "why", "debrief", "progress"):
            return Effort.READ
        is_turn = not message.command and standing.current and not _is_rating(visit, standing)
        if message.command in ("explain", "better") or (is_turn and not is_foreign(message.text)):
            return Effort.MODEL
        return Effort.WRITE

    def respond(self, visit: Visit) -> list[Outgoing]:
        standing = visit.dossier.open(progress.KEY, Progress)
        handlers: dict[str, Handler] = {
            "": self._speak,
            "practice": self._start,
            "end": self._end,
            "retry": self._retry,
            "hint": self._hint,
            "why": self._why,
            "explain": self._explain,
            "dispute": self._dispute,
            "better": self._better,
            "learning": lambda visit, _standing: [permission.answer(visit)],
            "debrief": lambda *both: _finished(*both).debrief(),
            "progress": lambda visit, standing: [
                progress.report(records.corrected(visit.dossier, standing))
            ],
            "confidence": lambda visit, standing: [_rate(visit, standing, visit.message.argument)],
        }
        try:
            answers = handlers[visit.message.command](visit, standing)
        except RefusalError as refusal:
            return [Outgoing(text=say(str(refusal), visit.language))]
        command = visit.message.command
        if (self.effort(visit) is not Effort.READ or not command) and command != "learning":
            visit.dossier.put(progress.KEY, standing)
        return answers

    def _speak(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        if _is_rating(visit, standing):
            return [_rate(visit, standing, normalise(visit.message.text))]
        if is_foreign(visit.message.text):
            raise RefusalError("english_only")
        standing.checking = None
        play = _running(visit, standing)
        if has_moved(visit, play.session):
            return [_close_after_move(play, standing)]
        judge = self._judging.judge("observer", visit.model)
        observer = PromptedObserver(judge) if judge else TrainedObserver(self._lesson())
        answers = play.take_turn(visit, observer, latitude=latitude.of(visit.model, self._judging))
        turns = play.session.turns(visit.dossier, last=REMEMBERED_TURNS)
        if not play.session.assessed and better.is_wanted(play.scenario, turns):
            visit.follow_up = f"/better {play.session.number} {play.session.attempts}"
        return answers

    def _better(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        """Offer nothing once the trainee has moved on."""
        number, attempt = map(int, visit.message.argument.split())
        if number != standing.current:
            return []
        play = _running(visit, standing)
        turns = play.session.turns(visit.dossier, last=REMEMBERED_TURNS)
        if not turns or turns[-1].attempt != attempt or turns[-1].withheld:
            return []
        turn = turns[-1]
        turn.better = better.write(visit, TrainedObserver(self._lesson()), play.scenario, turns)
        if not turn.better:
            return []
        visit.dossier.put(play.session.turn_key(attempt), turn)
        text = say("practice.feedback.better", position=turn.position, line=turn.better)
        retry = button("retry", f"/retry {turn.position}")
        return [Outgoing(text=text, source="model", reply_to=turn.reply_id, buttons=[retry])]

    def _start(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        answers = [Outgoing(text=say("english_only", visit.language))] * (visit.language != "en")
        return answers + Start(visit, standing, self._library.cases(visit.editions())).answer()

    def _end(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        was_checking, standing.checking = standing.checking, None
        if was_checking and not standing.current:
            return [Outgoing(text=say("practice.confidence.stopped"))]
        play = _running(visit, standing)
        promoted = play.close(standing)
        answers = play.debrief()
        if promoted and not visit.fixed_level:
            level = play.session.level + 1
            name = play.scenario.pack.levels[level - 1].name
            answers[-2].text += "\n\n" + say("practice.level_up", level=level, name=name)
        answers[-1].buttons += [button("practice", "/practice"), button("progress", "/progress")]
        return answers

    def _retry(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        is_replay = standing.current is None and visit.message.argument and standing.results
        play = _finished(visit, standing) if is_replay else _unassessed(_running(visit, standing))
        if has_moved(visit, play.session):
            raise RefusalError("practice.other_cohort")
        position = _turn(visit, play).position
        return [(play.replay(visit, standing, position) if is_replay else play).rewind(position)]

    def _hint(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        play = _unassessed(_running(visit, standing))
        hint = hints.after(play.scenario, play.session.turns(visit.dossier, last=REMEMBERED_TURNS))
        key = "practice.hint_with_example" if hint.example else "practice.hint"
        return [Outgoing(text=say(key, hint=hint.say, example=hint.example))]

    def _why(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        play = _unassessed(_latest(visit, standing))
        turn = _turn(visit, play)
        buttons = [button(name, f"/{name} {turn.position}") for name in ("explain", "dispute")]
        return [
            Outgoing(
                text=commentary.chain(play.scenario, turn), reply_to=turn.reply_id, buttons=buttons
            )
        ]

    def _explain(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        play = _unassessed(_latest(visit, standing))
        return [explain(visit, play.scenario, _turn(visit, play))]

    def _dispute(self, visit: Visit, standing: Progress) -> list[Outgoing]:
        play = _unassessed(_latest(visit, standing))
        if has_moved(visit, play.session):
            raise RefusalError("practice.other_cohort")
        turn = _turn(visit, play)
        reason = visit.message.argument.removeprefix(str(turn.position)).strip()
        if turn.dispute is not None and not turn.disputed:
            turn.disputed = [turn.at]
        reasons = dict.fromkeys(filter(None, [*(turn.dispute or "").split("\n"), reason]))
        turn.dispute = "\n".join(reasons)[-MAX_CHARACTERS:]
        turn.disputed.append(time.time())
        play.save(turn)
        summary.renew(visit.dossier, play.session)
        key = "practice.disputed" if reason else "practice.disputed_bare"
        return [Outgoing(text=say(key, position=turn.position))]


def _close_after_move(play: RolePlay, standing: Progress) -> Outgoing:
    play.close(standing, at=play.session.touched)
    case = play.session.case
    text = say("practice.moved", title=play.session.title, case=case)
    return Outgoing(text=text, buttons=[button("practice", f"/practice {case}")])


def _rate(visit: Visit, standing: Progress, answer: str) -> Outgoing:
    return progress.rate(standing, answer, visit.cohort.id if visit.cohort else None)


def _is_rating(visit: Visit, standing: Progress) -> bool:
    only_digits = normalise(visit.message.text).replace(",", "").replace(" ", "").isdecimal()
    return standing.checking is not None and (only_digits or standing.current is None)


def _play(dossier: Dossier, number: int | None, otherwise: str) -> RolePlay:
    session = dossier.get(f"session:{number}", Session)
    if session is None:
        raise RefusalError(otherwise)
    return RolePlay(dossier, session)


def _running(visit: Visit, standing: Progress) -> RolePlay:
    return _play(visit.dossier, standing.current, "practice.no_session")


def _latest(visit: Visit, standing: Progress) -> RolePlay:
    return _play(visit.dossier, standing.current or _last_played(standing), "practice.no_session")


def _last_played(standing: Progress) -> int:
    last = standing.results[-1].session if standing.results else None
    return last if last and last in standing.reopened else standing.sessions


def _finished(visit: Visit, standing: Progress) -> RolePlay:
    number = standing.results[-1].session if standing.results else None
    return _play(visit.dossier, number, "practice.no_debrief")


def _unassessed(play: RolePlay) -> RolePlay:
    if play.session.assessed and not play.session.ended:
        raise RefusalError("practice.not_in_assessed")
    return play


def _turn(visit: Visit, play: RolePlay) -> Turn:
    """Return the turn that the command's first word numbers, or else the last."""
    line = play.session.line
    first = next(iter(visit.message.argument.split()), "")
    position = int(first) if first.isdecimal() and len(first) < 7 else len(line)
    found = 1 <= position <= len(line) and visit.dossier.get(
        play.session.turn_key(line[position - 1]), Turn
    )
    if not found or found.withheld:
        raise RefusalError("practice.no_such_turn")
    return found
