"""The speaking lane: a patient's line as a voice note, once its text has been committed."""

import logging
from dataclasses import dataclass

from practicum.core import logs
from practicum.core import profile as profiles
from practicum.core.catalogue import say
from practicum.core.messages import MAX_NOTE_SECONDS, Outgoing, Task
from practicum.core.models import audio
from practicum.core.models.speech_choice import Synthesiser
from practicum.core.patient import aloud
from practicum.core.profile import Profile
from practicum.core.store import keys, outbox
from practicum.core.store.people import Person
from practicum.workers.context import Context, Job

log = logging.getLogger(__name__)

SERVER_THREADS = 8


@dataclass
class Speaking:
    synthesiser: Synthesiser

    def attend(self, context: Context, job: Job) -> None:
        """Say only the newest line. Its text has gone, so a failure costs only the sound."""
        lease, person = job.lease, job.lease.person
        waiting, message, has_failed = lease.inbox.read(), None, False
        line = waiting[-1] if waiting else None
        if isinstance(line, Task) and not lease.is_set_aside and _is_wanted(person, line):
            message = self._voiced(line)
            has_failed = message is None
        while lease.is_held():
            transaction = lease.transaction()
            person.hold(transaction)
            lease.inbox.remove(transaction, len(waiting))
            transaction.do("HINCRBY", keys.COUNTS, "failed_speech", int(has_failed))
            if isinstance(line, Task) and message and _is_wanted(person, line):
                outbox.post(context.store, transaction, person, line.address, [message])
            if transaction.commit():
                break

    def _voiced(self, line: Task) -> Outgoing | None:
        assert line.speech
        try:
            sound = audio.decode(self.synthesiser.say(line.text, line.speech), MAX_NOTE_SECONDS)
            note = audio.as_voice_note(sound.channels[0])
        except Exception as error:
            log.error("A reply could not be said aloud: %s", logs.describe(error))
            return None
        return Outgoing(text=say("terminal.aloud"), reply_to=line.id, voice=note)


def _is_wanted(person: Person, line: Task) -> bool:
    """The patient must not speak into a crisis or a pause, or after the talk has moved on."""
    dossier = person.dossier()
    profile = dossier.open(profiles.KEY, Profile)
    is_open = profile.voice_on and profile.attention.stage == "none"
    return is_open and aloud.is_latest(dossier, line.text)
