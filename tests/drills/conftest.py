import pytest

from practicum.core.drills import records
from practicum.core.drills.records import Drilling


@pytest.fixture
def desk(idle_service):
    """No model worker is alive."""
    return idle_service.start("desk")


@pytest.fixture
def good():
    """Return the good answer to someone's open statement, which they have not been shown."""
    return lambda person: person.dossier().open(records.KEY, Drilling).round.statement.answer
