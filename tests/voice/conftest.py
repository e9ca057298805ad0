import pytest

from practicum.workers.hearing import Hearing
from tests.kit.speech import Listener, SpeechServer, speak


@pytest.fixture
def listener(idle_service):
    listener = Listener()
    idle_service.start("hearing", attend=Hearing(listener).attend)
    yield listener
    listener.open.set()


@pytest.fixture
def speech_server():
    with SpeechServer() as server:
        yield server
        server.open.set()


@pytest.fixture
def aloud(listener):
    """Send a voice note that is heard as this text, and return the answers."""

    def send(user, heard, **options):
        listener.script.append(heard)
        speak(user, **options)
        return user.settle()

    return send
