"""A trainee's stored practice as a whole: withholding, exporting and expiring it."""

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.patient import progress
from practicum.core.patient.progress import Progress, day
from practicum.core.patient.session import Session

_SPREAD_TURNS = 4


def sessions(dossier: Dossier) -> list[Session]:
    return sorted(dossier.get_all(dossier.names("session:"), Session), key=lambda s: s.number)


def withhold(dossier: Dossier, since: float) -> None:
    session = dossier.get(f"session:{dossier.open(progress.KEY, Progress).current}", Session)
    for turn in session.turns(dossier, last=_SPREAD_TURNS) if session else []:
        if session and turn.at >= since:
            blank = dict.fromkeys(("said", "vector", "reply", "feedback"), "")
            withheld = turn.model_copy(update=blank | {"withheld": True, "dispute": None})
            dossier.put(session.turn_key(turn.attempt), withheld)


def transcript(dossier: Dossier, session: Session) -> str:
    case = session.scenario(dossier).case
    parts = [
        say("practice.export.session", day=day(session.started), **session.model_dump()),
        f"{case.persona.name}: {case.opening}",
    ]
    for turn in session.every_attempt(dossier):
        if not turn.withheld:
            rewound = "" if turn.attempt in session.line else " " + say("practice.export.rewound")
            fields = turn.model_dump(include={"said", "reply", "feedback"})
            parts.append(
                say("practice.export.turn", rewound=rewound, patient=case.persona.name, **fields)
            )
        if turn.dispute is not None:
            parts.append(say("practice.export.dispute", reason=turn.dispute))
    return "\n\n".join(parts)


def export(dossier: Dossier) -> str:
    parts = [transcript(dossier, session) for session in sessions(dossier)]
    parts += [
        say("practice.export.check", day=day(check.at), ratings=" ".join(map(str, check.ratings)))
        for check in dossier.open(progress.KEY, Progress).checks
    ]
    return "\n\n".join(parts)


def expire(dossier: Dossier, before: float) -> None:
    standing = dossier.get(progress.KEY, Progress)
    if standing is None:
        return
    for session in sessions(dossier):
        if session.touched < before:
            dossier.delete(session.key, *dossier.names(f"turn:{session.number}:"))
            standing.current = None if standing.current == session.number else standing.current
    used = {f"case:{session.version}" for session in sessions(dossier)}
    dossier.delete(*(name for name in dossier.names("case:") if name not in used))
    standing.results = [result for result in standing.results if result.at >= before]
    standing.checks = [check for check in standing.checks if check.at >= before]
    dossier.put(progress.KEY, standing)
