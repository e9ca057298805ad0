"""`/formulate`: taking a case formulation of the last finished session."""

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.judges.encoder import plain
from practicum.core.language import normalise, sentences, words
from practicum.core.languages import is_foreign
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Visit
from practicum.core.patient.feedback import progress
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.codes import QUESTIONS
from practicum.core.patient.series import account, comparing, formulation
from practicum.core.patient.series.formulation import Finding, Place, Written
from practicum.core.patient.series.past import MOST_TURNS, Earlier, Past
from practicum.core.patient.session import Session
from practicum.core.profile import ACTIVITY, Activity

COMMAND = "formulate"
FEWEST_WORDS = 4
MOST_ATTEMPTS = 5


def subject(message: Incoming, dossier: Dossier) -> str | None:
    """Name the patient, if this message, which is bound for practice, is a formulation of them."""
    standing = dossier.open(progress.KEY, Progress)
    is_one = message.command == COMMAND if message.command else standing.formulating
    session = _last_finished(dossier, standing) if is_one else None
    return session.scenario(dossier).case.persona.name if session else None


def answer(visit: Visit, standing: Progress) -> Outgoing:
    dossier, message = visit.dossier, visit.message
    text = (message.argument if message.command else message.text).strip()
    standing.formulating = False
    session = _last_finished(dossier, standing)
    if session is None:
        return Outgoing(text=say("practice.no_debrief"))
    case = session.scenario(dossier).case
    if refusal := _refusal(visit, standing, session):
        return Outgoing(text=say(refusal, title=session.title, most=MOST_ATTEMPTS))
    if len(words(text)) < FEWEST_WORDS or is_foreign(text):
        # Plain text must never be taken from a patient, or from a private mode.
        is_here = dossier.open(ACTIVITY, Activity).mode == "practice"
        standing.formulating = is_here and standing.current is None and not standing.checking
        how = say(f"series.formulation.{'next' if standing.formulating else 'command'}")
        key = "too_little" if text else "invite"
        return Outgoing(text=f"{say(f'series.formulation.{key}', patient=case.persona.name)} {how}")
    written = Written(at=message.at, text=text, findings=_findings(dossier, session, text))
    kept = formulation.on(dossier, session)
    kept.attempts.append(written)
    dossier.put(formulation.key(session), kept)
    session.touched = max(session.touched, message.at)  # they expire together
    dossier.put(session.key, session)
    compared = formulation.comparison(dossier, session, written)
    return Outgoing(
        kind="feedback",
        text=f"{compared}\n\n{say('series.formulation.caution')}",
        quote=message.ref,
        buttons=[account.next_button(case.id, case.persona.name)],
    )


def _last_finished(dossier: Dossier, standing: Progress) -> Session | None:
    last = standing.results[-1].session if standing.results else None
    return dossier.get(f"session:{last}", Session)


def _refusal(visit: Visit, standing: Progress, session: Session) -> str | None:
    current = visit.dossier.get(f"session:{standing.current}", Session)
    if current and current.assessed:
        return "series.formulation.assessed"
    if session.cohort != (visit.cohort.id if visit.cohort else None):
        return "practice.other_cohort"
    if not session.scenario(visit.dossier).case.formulation:
        return "series.formulation.none"
    is_full = len(formulation.on(visit.dossier, session).attempts) >= MOST_ATTEMPTS
    return "series.formulation.enough" if is_full else None


def _findings(dossier: Dossier, session: Session, text: str) -> list[Finding]:
    case = session.scenario(dossier).case
    turns = [turn for turn in session.turns(dossier, last=MOST_TURNS) if not turn.withheld]
    own = Earlier.of(session.number, case, turns)
    meetings = [*Past.of(dossier, session).meetings, own]
    said = [
        (Place(session=meeting.number, attempt=attempt, sentence=index), sentence)
        for meeting in meetings
        for attempt, line, plan in [
            (0, meeting.opening, ""),
            *((turn.attempt, turn.reply, turn.plan) for turn in meeting.turns),
        ]
        for index, sentence in enumerate(sentences(line))
        if sentence in grounds.account(line, plan)
    ]
    questions = [
        normalise(utterance.words(turn.said))
        for meeting in meetings
        for turn in meeting.turns
        for utterance in turn.trace.observation.utterances
        if utterance.code in QUESTIONS
    ]
    asked, made = plain().embed_many(questions), comparing.found(case.formulation, text)
    findings = []
    for index, point in enumerate(case.formulation):
        if index in made:
            findings.append(Finding(status="found"))
        elif (where := comparing.said_in(point, [line for _, line in said])) is not None:
            findings.append(Finding(status="missed", place=said[where][0]))
        else:
            was_asked = comparing.was_asked(point, asked)
            findings.append(Finding(status="held_back" if was_asked else "unasked"))
    return findings
