"""A trainee's stored practice as a whole: withholding, exporting and expiring it."""

from datetime import date

from practicum.core.catalogue import say
from practicum.core.cohort import Arrangements
from practicum.core.dossier import Dossier
from practicum.core.messages import Refusals
from practicum.core.patient.feedback import notes, progress, summary
from practicum.core.patient.feedback.notes import View
from practicum.core.patient.feedback.progress import Progress, day
from practicum.core.patient.learning import permission
from practicum.core.patient.learning.permission import Permission
from practicum.core.patient.series import account as series
from practicum.core.patient.series import formulation
from practicum.core.patient.session import Session, Turn


def sessions(dossier: Dossier) -> list[Session]:
    return sorted(dossier.get_all(dossier.names("session:"), Session), key=lambda s: s.number)


def withhold(dossier: Dossier, since: float) -> None:
    """Blank every attempt since then, also one that was taken back or is in an earlier session."""
    standing = dossier.open(progress.KEY, Progress)
    formulation.withhold(dossier, since)
    for session in dossier.get_all([f"session:{n}" for n in standing.reopened], Session):
        _blank(dossier, session, since)
    for number in range(standing.sessions, 0, -1):
        if (latest := dossier.get(f"session:{number}", Session)) is None:
            return
        turns = _blank(dossier, latest, since)
        if turns and turns[0].at < since and latest.replay_of is None:
            return


def _blank(dossier: Dossier, session: Session, since: float) -> list[Turn]:
    blank = dict.fromkeys(("said", "vector", "reply", "feedback", "better"), "")
    turns = session.every_attempt(dossier)
    if disclosing := [turn for turn in turns if turn.at >= since]:
        for turn in disclosing:
            withheld = turn.model_copy(update=blank | {"withheld": True, "dispute": None})
            dossier.put(session.turn_key(turn.attempt), withheld)
        summary.renew(dossier, session)
    return turns


def corrected(dossier: Dossier, standing: Progress) -> Progress:
    """Return a copy whose latest results follow the supervisors' corrections."""
    results = [result.model_copy() for result in standing.results]
    for result in results[-progress.SHOWN_SESSIONS :]:
        session = dossier.get(f"session:{result.session}", Session)
        if session and notes.on(dossier, session).corrections:
            result.tally = summary.summarise(dossier, session, corrected=True).tally
    return standing.model_copy(update={"results": results})


def transcript(dossier: Dossier, session: Session) -> str:
    case, added = session.scenario(dossier).case, notes.on(dossier, session)
    parts = [
        say("practice.export.session", day=day(session.started), **session.model_dump()),
        f"{case.persona.name}: {case.opening}",
    ]
    if session.follows and (session.ended or not session.assessed):
        parts.insert(1, series.interval(session.scenario(dossier), session.follows))
    for turn in session.every_attempt(dossier):
        if not turn.withheld:
            rewound = "" if turn.attempt in session.line else " " + say("practice.export.rewound")
            fields = turn.model_dump(include={"said", "reply", "feedback"})
            parts.append(
                say("practice.export.turn", rewound=rewound, patient=case.persona.name, **fields)
            )
        if turn.better:
            parts.append(say("practice.export.better", line=turn.better))
        if turn.dispute is not None:
            parts.append(say("practice.export.dispute", reason=turn.dispute))
        if correction := added.correction(turn):
            moves = ", ".join(correction.moves) or "–"
            parts.append(say("course.export.correction", by=correction.by, moves=moves))
        comments = (comment for comment in added.comments if comment.turn == turn.id)
        parts += [say("course.export.comment", by=c.by, text=c.text) for c in comments]
    for written in formulation.on(dossier, session).attempts:
        parts.append(say("series.formulation.export", day=day(written.at), text=written.text))
        parts.append(formulation.comparison(dossier, session, written))
    if mark := added.mark:
        result, account = mark.result or "–", mark.account("en")
        parts.append(say("course.export.mark", by=mark.by, mark=result, remark=account))
    return "\n\n".join(parts)


def export(dossier: Dossier) -> str:
    parts = [transcript(dossier, session) for session in sessions(dossier)]
    parts += [
        say("practice.export.check", day=day(check.at), ratings=" ".join(map(str, check.ratings)))
        for check in dossier.open(progress.KEY, Progress).checks
    ]
    parts += [say("practice.export.learning")] * bool(dossier.get(permission.KEY, Permission))
    if views := dossier.get_all(dossier.names(notes.VIEWS), View):
        rows = [say("course.export.view", day=day(v.at), by=v.by, what=v.what) for v in views]
        parts.append("\n".join([say("course.export.views"), *dict.fromkeys(rows)]))
    return "\n\n".join(parts)


def expire(dossier: Dossier, before: float) -> None:
    views = dossier.names(notes.VIEWS)
    dated = zip(views, dossier.get_all(views, View), strict=True)
    dossier.delete(*(name for name, view in dated if view.at < before))
    _expire_arrangements(dossier, before)
    standing = dossier.get(progress.KEY, Progress)
    if standing is None:
        return
    _forget(dossier, {session.number for session in sessions(dossier) if session.touched < before})
    for session in sessions(dossier):
        if session.touched < before:
            if notes.on(dossier, session).corrections:
                permission.renew(dossier)
            dossier.delete(session.key, summary.key(session), notes.key(session))
            dossier.delete(formulation.key(session))
            dossier.delete(*dossier.names(f"turn:{session.number}:"))
            standing.current = None if standing.current == session.number else standing.current
    used = {f"case:{session.version}" for session in sessions(dossier)}
    dossier.delete(*(name for name in dossier.names("case:") if name not in used))
    standing.results = [result for result in standing.results if result.at >= before]
    standing.checks = [check for check in standing.checks if check.at >= before]
    dossier.put(progress.KEY, standing)


def _forget(dossier: Dossier, expired: set[int]) -> None:
    """Blank each later reply in which the patient recalled words of these sessions."""
    for session in sessions(dossier) if expired else []:
        for turn in session.every_attempt(dossier) if session.follows else []:
            if expired & {*turn.recalls} and not turn.withheld:
                turn.reply, turn.plan, turn.stated = say("series.expired"), "recall", []
                dossier.put(session.turn_key(turn.attempt), turn)


def _expire_arrangements(dossier: Dossier, before: float) -> None:
    for name in dossier.names(Arrangements.key("")):
        arranged = dossier.open(name, Arrangements)
        last = max(arranged.extensions.values(), default=date.min)
        if arranged.at < before and last < date.fromtimestamp(before):
            dossier.delete(name)
    if refusals := dossier.get(Refusals.KEY, Refusals):
        refusals.at = {message: at for message, at in refusals.at.items() if at >= before}
        dossier.put(Refusals.KEY, refusals)
