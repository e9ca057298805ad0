"""Taking in a recording. It is too big for memory, so it is encrypted on its way to the disk."""

import asyncio
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from practicum.console import access, upload_pages
from practicum.console.access import Viewer
from practicum.console.upload_shelf import Progress, Upload
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.transcripts import recording_files
from practicum.core.transcripts.records import Transcript
from practicum.core.transcripts.spool import Spool

router = APIRouter()

PATH = "/review/recording"
NAME = "The recording"
MAX_FIELD_BYTES = 10_000
"""For all of the form but the file."""
MAX_BODY_BYTES = recording_files.MAX_BYTES + MAX_FIELD_BYTES
STALL_SECONDS = 60
SPARE_DISK_BYTES = 500_000_000
"""The store may be on the same disk."""
_PEOPLE = {"": None} | {str(n): n for n in range(2, recording_files.MAX_PEOPLE + 1)}


@dataclass
class _Form:
    """Starlette's own parser would spool the file as it is, before anyone's token is checked."""

    request: Request
    fields: dict[str, str] = field(default_factory=dict)
    title: str | None = None
    sound: list[bytes] = field(default_factory=list)
    """What has come of the file, and is not yet written."""
    is_whole: bool = False
    _headers: bytes = b""
    _name: str = ""
    _taken: int = 0

    def __post_init__(self) -> None:
        options = parse_options_header(self.request.headers.get("content-type"))[1]
        if b"boundary" not in options:
            raise HTTPException(403)  # its token cannot be read
        self._chunks = self.request.stream()
        self._parser = MultipartParser(
            options[b"boundary"],
            {
                "on_header_value": self._header,
                "on_header_end": lambda: self._header(b";", 0, 1),
                "on_headers_finished": self._begin,
                "on_part_data": self._data,
                "on_end": lambda: setattr(self, "is_whole", True),
            },
        )

    async def read_more(self) -> None:
        try:
            self._parser.write(await asyncio.wait_for(anext(self._chunks), STALL_SECONDS))
        except (StopAsyncIteration, TimeoutError, ClientDisconnect, FormParserError):
            raise PracticumError("The recording did not arrive whole. Send it again.") from None

    def _header(self, data: bytes, start: int, end: int) -> None:
        self._headers += self._counted(data[start:end])

    def _begin(self) -> None:
        options, self._headers = parse_options_header(self._headers)[1], b""
        self._name = options.get(b"name", b"").decode(errors="replace")
        if self._name == "recording":
            if self.title is not None:
                raise PracticumError("Send one recording at a time.")
            self.title = options.get(b"filename", b"").decode(errors="replace")[:100]

    def _data(self, data: bytes, start: int, end: int) -> None:
        if self._name == "recording":
            self.sound.append(data[start:end])
        else:
            more = self._counted(data[start:end]).decode(errors="replace")
            self.fields[self._name] = self.fields.get(self._name, "") + more

    def _counted(self, data: bytes) -> bytes:
        self._taken += len(data)
        if self._taken > MAX_FIELD_BYTES:
            raise HTTPException(413)
        return data


@router.post(PATH)
async def send(request: Request) -> Response:
    """The form has `csrf`, an optional `people`, and then the file as `recording`."""
    viewer = await run_in_threadpool(access.identify, request)
    try:
        form = _Form(request)
        while form.title is None and not form.is_whole:
            await form.read_more()
        access.check_token(viewer, form.fields.get("csrf", ""))
        if not form.title:
            raise PracticumError("Choose a recording.")
        upload = Upload(viewer.supervisor.id, form.title, is_recording=True)
        await _take(viewer, form, upload)
    except PracticumError as error:
        return await run_in_threadpool(
            upload_pages.upload_form, viewer, 400, str(error), is_recording=True
        )
    return await run_in_threadpool(upload_pages.go_to, upload)


async def _take(viewer: Viewer, form: _Form, upload: Upload) -> None:
    shelf, settings = upload_pages.shelf_of(viewer), viewer.site.settings
    size = int(form.request.headers["content-length"])
    with shelf.place_for_recording() as held:
        spool = await run_in_threadpool(_spool, settings.cache, size)
        held.callback(spool.close)
        while form.sound or not form.is_whole:
            if form.sound:
                await run_in_threadpool(_write, spool, form.sound)
            else:
                await form.read_more()
        if (stated := form.fields.get("people", "").strip()) not in _PEOPLE:
            raise PracticumError(f"The number of people is 2 to {recording_files.MAX_PEOPLE}.")
        people = _PEOPLE[stated]
        shelf.add(upload, lambda told: _transcribe(upload, spool, settings, people, told), held)


def _spool(folder: Path, size: int) -> Spool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(folder).free < size + SPARE_DISK_BYTES:
            raise _no_room()
        return Spool(folder)
    except OSError:
        raise _no_room() from None


def _write(spool: Spool, pieces: list[bytes]) -> None:
    try:
        spool.write(b"".join(pieces))
    except OSError:
        raise _no_room() from None
    pieces.clear()


def _no_room() -> PracticumError:
    return PracticumError(
        "The server has no room for this recording. Send its sound alone, as M4A or MP3, "
        "or ask your admin to check the disk of PRACTICUM_CACHE."
    )


def _transcribe(
    upload: Upload, spool: Spool, settings: Settings, people: int | None, told: Progress
) -> Transcript:
    from practicum.core.transcripts import recording  # slow to import
    from practicum.core.transcripts.sound_track import Source

    def progress(step: str, share: float) -> None:
        if work := upload.work:
            work.step = step
        told(int(100 * share), 100)

    heard = recording.listen(Source(spool.file, NAME, spool.key), settings, people, progress)
    upload.by_people = heard.transcripts(progress)
    return upload.by_people[heard.people]
