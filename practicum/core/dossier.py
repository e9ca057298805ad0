"""One person's records, as a mode sees them: named documents, with no store in sight."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from practicum.core.record import Record

R = TypeVar("R", bound=Record)


class Dossier:
    """Reads on demand and collects changes, which the caller commits together or not at all."""

    def __init__(
        self,
        read: Callable[[Sequence[str]], Sequence[str | None]] = lambda names: [None] * len(names),
        list_names: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self._read = read
        self._list_names = list_names
        self._stored: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}
        self.shredded = False

    def stored(self, names: Sequence[str]) -> list[str | None]:
        """Return the records as they were before any change here."""
        if missing := [name for name in names if name not in self._stored]:
            self._stored.update(zip(missing, self._read(missing), strict=True))
        return [self._stored[name] for name in names]

    def texts(self, names: Sequence[str]) -> list[str | None]:
        return [self.changes.get(n, x) for n, x in zip(names, self.stored(names), strict=True)]

    def get_all(self, names: Sequence[str], kind: type[R]) -> list[R]:
        return [kind.model_validate_json(text) for text in self.texts(names) if text]

    def get(self, name: str, kind: type[R]) -> R | None:
        return next(iter(self.get_all([name], kind)), None)

    def open(self, name: str, kind: type[R]) -> R:
        """Return the record, or a blank one."""
        return self.get(name, kind) or kind()

    def put(self, name: str, record: Record) -> None:
        text = record.model_dump_json()
        if text != self.changes.get(name, self._stored.get(name)):
            self.changes[name] = text

    def delete(self, *names: str) -> None:
        self.changes.update(dict.fromkeys(names))

    def shred(self, *names: str) -> None:
        """Delete, and have the store's files rewritten so that no old copy of any record stays."""
        self.delete(*names)
        self.shredded = True

    def names(self, prefix: str = "") -> list[str]:
        found = {*self._list_names(), *self.changes}
        return sorted(n for n in found if n.startswith(prefix) and self.changes.get(n, n))
