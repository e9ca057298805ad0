"""The chat's side of a course: assignments, and a supervisor's sign-in link."""

from collections.abc import Callable

from practicum.core.catalogue import say
from practicum.core.conversation import enrolment
from practicum.core.conversation.encounter import Encounter
from practicum.core.messages import Outgoing
from practicum.core.patient.feedback import progress
from practicum.core.patient.feedback.progress import Progress
from practicum.core.store import cohorts, staff


def _assignments(encounter: Encounter) -> None:
    if not enrolment.admits(encounter):
        return None
    cohort = cohorts.get(encounter.store, encounter.profile.cohort)
    if cohort is None or not cohort.assignments:
        return encounter.tell("course.none")
    language = encounter.profile.language
    to_do = cohort.to_do(encounter.dossier.open(progress.KEY, Progress).handed_in)
    groups = {"to_do": to_do, "done": [a for a in cohort.assignments if a not in to_do]}
    text = "\n\n".join(
        "\n".join([say(f"course.{name}", language), *(a.describe(language) for a in group)])
        for name, group in groups.items()
        if group
    )
    buttons = {assignment.case: assignment.button for assignment in to_do}
    encounter.answers.append(Outgoing(text=text, buttons=list(buttons.values())))
    return None


def _console(encounter: Encounter) -> None:
    store, message = encounter.store, encounter.message
    if message.argument:
        supervisor = staff.connect(store, encounter.transaction, message.argument, message.address)
        if supervisor is None:
            return encounter.tell("course.console.bad_code")
        return encounter.tell("course.console.connected", name=supervisor.name)
    supervisor = staff.writing_from(store, message.address)
    if supervisor is None:
        return encounter.tell("course.console.unknown")
    address = staff.console_address(store, encounter.settings)
    if address is None:
        return encounter.tell("course.console.not_running")
    link = staff.offer_link(store, supervisor, address)
    return encounter.tell("course.console.link", link=link, minutes=staff.LINK_MINUTES)


COMMANDS: dict[str, Callable[[Encounter], None]] = {
    "assignments": _assignments,
    "console": _console,
}
