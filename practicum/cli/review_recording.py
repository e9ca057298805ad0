"""`practicum review` on a recording: its progress bar, and settling roles before the long wait."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO

import rich.progress
from rich.console import Console

from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.transcripts import recording, recording_files, timing
from practicum.core.transcripts.records import Role, Transcript
from practicum.core.transcripts.sound_track import Source
from practicum.core.transcripts.spool import Spool

Roles = dict[str, Role]


def read(
    file: BinaryIO,
    opening: bytes,
    name: str,
    settings: Settings,
    people: int | None,
    settle: Callable[[Transcript], Roles],
) -> tuple[Transcript, Roles]:
    """`opening` is what has been read of the file already."""
    if host := recording_files.remote_host(settings):
        print(say("review.recording.remote", host=host), file=sys.stderr)
    source = Source(file, name) if file.seekable() else _spooled(file, opening, name, settings)
    with _bar() as progress:
        heard = recording.listen(source, settings, people, progress)
        samples = heard.samples()
    for sample in samples:
        at = timing.clock(sample.start or 0)
        print(f"{sample.speaker}, at {at}: {sample.text}", file=sys.stderr)
    for caution in samples.cautions:
        print(f"Caution: {caution}", file=sys.stderr)
    roles = settle(samples)
    with _bar() as progress:
        said = heard.transcripts(progress)[heard.people]
    roles = {speaker: role for speaker, role in roles.items() if speaker in said.speakers}
    if len(set(roles.values())) < 2:
        raise PracticumError(f"{name}: no words were heard from the counsellor or the client.")
    return said, roles


def _spooled(pipe: BinaryIO, opening: bytes, name: str, settings: Settings) -> Source:
    spool, data = Spool(settings.cache), opening
    while data:
        spool.write(data)
        if spool.file.tell() > recording_files.MAX_BYTES:
            most = recording_files.MAX_BYTES // 10**9
            raise PracticumError(f"{name}: is over the limit of {most} GB. Give the file's name.")
        data = pipe.read(1 << 20)
    return Source(spool.file, name, spool.key)


@contextlib.contextmanager
def _bar() -> Iterator[recording.Progress]:
    tasks: dict[str, rich.progress.TaskID] = {}

    def show(step: str, share: float) -> None:
        if step not in tasks:
            for earlier in tasks.values():
                bar.update(earlier, visible=False)
            tasks[step] = bar.add_task(step, total=1)
        bar.update(tasks[step], completed=share)

    with rich.progress.Progress(
        console=Console(stderr=True),
        transient=True,
        speed_estimate_period=300,
        disable=not sys.stderr.isatty(),
    ) as bar:
        yield show
