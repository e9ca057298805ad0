"""A mode that was written against the first release, and knows nothing that came later."""

from practicum.core.conversation.router import Router
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Effort
from practicum.core.store.inbox import Inbox


class Countdown:
    name = "talk"
    commands = frozenset({"talk", "tick", "wipe"})
    entering = frozenset({"talk"})

    def effort(self, visit):
        return Effort.MODEL if visit.message.command == "tick" else Effort.WRITE

    def respond(self, visit):
        message = visit.message
        if message.command == "talk":
            visit.follow_up = "/tick 2"
        elif message.command == "tick" and message.argument == "2":
            visit.follow_up = "/tick 1"
        elif message.command == "wipe" and message.kind != "internal":
            visit.confirm = "/wipe"
        return [Outgoing(text=f"{message.kind} {message.text}")]

    def is_open(self, dossier):
        return True

    def withhold(self, dossier, since):
        pass

    def export(self, dossier):
        return ""

    def expire(self, dossier, before):
        pass


def test_its_follow_ups_and_confirmations_still_arrive_as_internal_commands(idle_service):
    idle_service.router = Router([Countdown()])
    user = idle_service.start().user()
    assert user.hear("/agree", "/talk") == "text /talk\ninternal /tick 2\ninternal /tick 1"
    assert user.hear("/wipe", "yes") == "internal /wipe"


def test_a_follow_up_that_the_first_release_left_in_an_inbox_is_done(service, ada):
    ada.hear("/talk", "/memory on", "I work as a baker.")
    transaction = service.store.transaction()
    left = Incoming(id="1", address=ada.address, text="/consolidate", kind="internal")
    Inbox(ada.person, "model").append(transaction, left)
    transaction.commit()
    assert ada.settle() == []
    assert '"buffer":[]' in ada.person.dossier().texts(["memory"])[0]


def test_nobody_can_type_a_follow_up(ada):
    assert "do not know that command" in ada.hear("/talk", "/consolidate")
