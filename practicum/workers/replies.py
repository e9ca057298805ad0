"""The model lane: one turn of a mode, with the language model at hand."""

import logging
import time
from collections.abc import Sequence

from practicum.core import logs
from practicum.core import profile as profiles
from practicum.core.catalogue import say
from practicum.core.conversation.carry_out import aftermath, spoken_replies
from practicum.core.effects import CountPatientReply, CountTurn, Outcome
from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.messages import MAX_CHARACTERS, Incoming, Mail, Outgoing, Task
from practicum.core.mode import Visit
from practicum.core.patient.mode import Practice
from practicum.core.profile import Profile
from practicum.core.store import cohorts, drafts, turns
from practicum.core.store.drafts import Draft
from practicum.core.store.errors import OutageError
from practicum.workers.context import Context, Job, WatchedModel

log = logging.getLogger(__name__)


def attend(context: Context, job: Job) -> None:
    lease, began = job.lease, time.monotonic()
    if not (waiting := lease.inbox.read()):
        return  # the screen has just cancelled it
    mail, taken = _merged(waiting)
    dossier = lease.person.dossier()
    dossier.texts([profiles.KEY, profiles.ACTIVITY])  # in one round trip
    profile = dossier.open(profiles.KEY, Profile)
    cohort = cohorts.get(context.store, profile.cohort)
    visit, failed = context.visit(dossier, cohort, mail, profile), False
    visit.model = context.model and WatchedModel(context.model, job)
    visit.cancelled = lambda: lease.lost.is_set() or context.stopping.is_set()
    visit.is_in_the_way = lambda: lease.inbox.holds_others_up(taken)
    visit.preview = lambda text: drafts.publish(
        context.store, Draft(id=mail.id, to=mail.address, text=text)
    )
    if context.settings.llm_url:
        job.on_silence = lambda: turns.say_meanwhile(
            lease, mail, Outgoing(text=say("queue.slow", profile.language))
        )
    try:
        answers = _answers(context, job, mail, visit, profile)
    except (OutageError, CancelledTurnError):
        raise
    except Exception as error:
        log.error("A turn failed: %s", logs.describe(error))
        visit, failed = context.visit(lease.person.dossier(), cohort, mail, profile), True
        answers = context.router.fail(visit)
    # What was withdrawn since this message was sent must not come back, even until its own turn.
    for later in waiting[taken:]:
        if isinstance(later, Task) and later.purpose == "withdraw":
            context.router.withdraw(later, visit.dossier)
    effects = [CountTurn(time.monotonic() - began, failed), *([] if failed else aftermath(visit))]
    effects += _patient_replies(context, visit, answers)
    effects += spoken_replies(mail, profile, answers)
    turns.commit(lease, Outcome(mail, visit.dossier, tuple(answers), tuple(effects), taken))


def _answers(
    context: Context, job: Job, mail: Mail, visit: Visit, profile: Profile
) -> list[Outgoing]:
    if job.lease.is_set_aside:
        raise ModelError("A message was set aside, because workers kept dying or stalling on it.")
    errand, settings = context.router.errand(mail, visit.dossier), context.settings
    if not errand.is_right:
        if settings.llm_url and not (profile.consent and profile.consent.terms.remote_model):
            raise ModelError(
                "A message was held back: its writer has not agreed to a remote model."
            )
        if errand.mode and settings.is_off(errand.mode, visit.message):
            return [Outgoing(text=say("mode_off", visit.language, mode=errand.mode))]
    return context.router.respond(visit)


def _patient_replies(
    context: Context, visit: Visit, answers: Sequence[Outgoing]
) -> list[CountPatientReply]:
    """A case's opening line quotes nobody, and was never the model's to write."""
    replies = [a for a in answers if a.kind == "reply" and a.quote is not None]
    if not replies or not isinstance(context.router.open_mode(visit.dossier), Practice):
        return []
    return [CountPatientReply(reply.source == "authored") for reply in replies]


def _merged(waiting: Sequence[Mail]) -> tuple[Mail, int]:
    """Make one turn of quick messages in a row. The reply quotes the last of them."""
    taken: list[Incoming] = []
    for mail in waiting:
        fits = sum(len(m.text) + 1 for m in taken) + len(mail.text) <= MAX_CHARACTERS
        if isinstance(mail, Task) or mail.command or mail.address != waiting[0].address or not fits:
            break
        if taken and (mail.note or taken[0].note):  # a voice note can be taken back by itself
            break
        taken.append(mail)
    if not taken:
        return waiting[0], 1
    return taken[-1].model_copy(update={"text": "\n".join(m.text for m in taken)}), len(taken)
