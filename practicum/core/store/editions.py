"""Cases published from the console. They live in the store, so that every worker has them."""

from practicum.core.cohort import Cohort
from practicum.core.errors import PracticumError
from practicum.core.record import Signed
from practicum.core.store import cohorts
from practicum.core.store.connection import Store


class Edition(Signed):
    case: str
    version: int
    text: str
    restores: int | None = None
    """The earlier version that this one brings back."""


def _key(cohort: str) -> str:
    return f"practicum:editions:{cohort}"


def publish(store: Store, cohort: str, edition: Edition) -> None:
    """Add the next version. Sessions that are under way keep the one that they began with."""
    place = f"{edition.case}:{edition.version}"
    with cohorts.changing(store, cohort) as (current, transaction):
        require_latest(current, edition.case, edition.version - 1)
        current.editions[edition.case] = edition.version
        current.withdrawn = [case for case in current.withdrawn if case != edition.case]
        sealed = store.vault.service.seal(edition.model_dump_json(), f"{cohort}:{place}")
        transaction.do("HSET", _key(cohort), place, sealed)


def require_latest(cohort: Cohort, case: str, version: int) -> None:
    if cohort.editions.get(case, 0) != version:
        raise PracticumError(
            f"Version {cohort.editions.get(case)} of {case} was published since you opened "
            "this page. Open the case again, to see what changed."
        )


def offered(cohort: Cohort) -> list[str]:
    return [case for case in cohort.editions if case not in cohort.withdrawn]


def get(store: Store, cohort: Cohort, case: str, version: int | None = None) -> Edition | None:
    place = f"{case}:{version or cohort.editions.get(case)}"
    sealed = store.redis.hget(_key(cohort.id), place)
    if not sealed:
        return None
    return Edition.model_validate_json(store.vault.service.open(sealed, f"{cohort.id}:{place}"))


def latest(store: Store, cohort: Cohort | None) -> list[str]:
    """A withdrawn case is left out, so a file with its id is on offer again."""
    found = [get(store, cohort, case) for case in offered(cohort)] if cohort else []
    return [edition.text for edition in found if edition]
