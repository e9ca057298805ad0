"""A trainee's case formulations, as they are stored and shown."""

from typing import Literal

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.language import excerpt, sentences
from practicum.core.patient.session import Session, Turn
from practicum.core.record import Record

PREFIX = "formulation:"
QUOTE_CHARACTERS = 130
Status = Literal["found", "missed", "held_back", "unasked"]
STATUSES: tuple[Status, ...] = ("found", "missed", "held_back", "unasked")


class Place(Record):
    """One of the patient's sentences. Attempt 0 is the opening."""

    session: int
    attempt: int
    sentence: int


class Finding(Record):
    status: Status
    place: Place | None = None


class Written(Record):
    at: float
    text: str
    findings: list[Finding]
    """One for each point of the session's case."""

    @property
    def found(self) -> int:
        return sum(finding.status == "found" for finding in self.findings)


class Formulations(Record):
    attempts: list[Written] = []


def key(session: Session) -> str:
    return f"{PREFIX}{session.number}"


def on(dossier: Dossier, session: Session) -> Formulations:
    return dossier.open(key(session), Formulations)


def withhold(dossier: Dossier, since: float) -> None:
    for name in dossier.names(PREFIX):
        attempts = dossier.open(name, Formulations).attempts
        if len(kept := [each for each in attempts if each.at < since]) < len(attempts):
            dossier.put(name, Formulations(attempts=kept))


def comparison(dossier: Dossier, session: Session, written: Written) -> str:
    """What was never told is named by its topic only, so that it is still there to be found."""
    case = session.scenario(dossier).case
    patient, points = case.persona.name, case.formulation
    parts = [say("series.formulation.title", found=written.found, of=len(points))]
    for status in STATUSES:
        rows = []
        for point, finding in zip(points, written.findings, strict=True):
            if finding.status != status:
                continue
            rows.append(say(f"series.formulation.rows.{status}", **point.model_dump()))
            if finding.place and (quote := _quote(dossier, finding.place)):
                rows.append("   " + say("series.formulation.quote", patient=patient, words=quote))
            elif status == "unasked" and point.ask:
                rows.append("   " + say("series.formulation.ask", question=point.ask))
        if rows:
            parts.append("\n".join([say(f"series.formulation.{status}", patient=patient), *rows]))
    return "\n\n".join(parts)


def _quote(dossier: Dossier, place: Place) -> str:
    session = dossier.get(f"session:{place.session}", Session)
    if session is None:
        return ""
    turn = dossier.get(session.turn_key(place.attempt), Turn)
    line = turn.reply if turn else session.scenario(dossier).case.opening * (not place.attempt)
    return excerpt(" ".join(sentences(line)[place.sentence :][:1]), QUOTE_CHARACTERS)
