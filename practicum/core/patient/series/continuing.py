"""`/practice CASE next`: finding the session to go on from."""

from practicum.core.catalogue import button, say
from practicum.core.messages import Button, Outgoing
from practicum.core.mode import Visit
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.series import between
from practicum.core.patient.series.link import Link
from practicum.core.patient.session import Session, Turn

WORD = "next"


def next_meeting(
    visit: Visit, standing: Progress, scenario: Scenario
) -> tuple[Scenario, Link] | Outgoing:
    """Return the next meeting, or the message that says why there is none."""
    dossier, case = visit.dossier, scenario.case
    cohort = visit.cohort.id if visit.cohort else None
    current = dossier.get(f"session:{standing.current}", Session)
    if current and current.case == case.id and current.line and current.cohort == cohort:
        text = say("series.still_open", title=current.title, case=case.id)
        return Outgoing(
            text=text, buttons=[Button(label=say("series.buttons.end"), command="/end")]
        )
    names = [f"session:{r.session}" for r in reversed(standing.results) if r.case == case.id]
    ended = dossier.get_all(names, Session)
    # A patient who remembered another cohort's session would repeat it to this one's supervisors.
    reason = "other_cohort" if any(session.cohort != cohort for session in ended) else "none"
    for session in (session for session in ended if session.cohort == cohort):
        turns = [turn for turn in session.turns(dossier) if not turn.withheld]
        if not turns or _is_only_a_copy(visit, session, turns[-1]):
            continue
        played = session.scenario(dossier)
        if (played.case.pack, played.case.persona.name) == (case.pack, case.persona.name):
            return between.carry_on(scenario, session, played, turns)
        reason = "replaced"
        break
    text = say(f"series.{reason}", patient=case.persona.name, case=case.id)
    return Outgoing(text=text, buttons=[button("practice", f"/practice {case.id}")])


def _is_only_a_copy(visit: Visit, session: Session, last: Turn) -> bool:
    """A replay counts once the trainee has said something new in it."""
    source = visit.dossier.get(f"session:{session.replay_of}", Session)
    return bool(source and any(turn.id == last.id for turn in source.turns(visit.dossier)))
