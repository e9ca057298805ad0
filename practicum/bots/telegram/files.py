"""Downloading from Telegram. Every address here holds the token, so none may reach a log."""

from functools import partial

import httpx

from practicum.bots import sounds
from practicum.bots.attachments import FETCH_SECONDS, MAX_BYTES, TextFile
from practicum.bots.sounds import SoundFile
from practicum.bots.words import Fields, number, string
from practicum.core.messages import MAX_NOTE_BYTES


class Files:
    """It has connections of its own, so that slow files leave the bot's free for answers."""

    def __init__(self, api_url: str, token: str) -> None:
        self._api, self._token = api_url, token
        self._client = httpx.AsyncClient(timeout=FETCH_SECONDS)

    def of(self, document: Fields) -> list[TextFile]:
        fetch = partial(self._fetch, string(document.get("file_id")))
        return [TextFile(number(document.get("file_size")), fetch)] if document else []

    def sound(self, file: Fields) -> SoundFile:
        fetch = partial(self._fetch, string(file.get("file_id")), MAX_NOTE_BYTES)
        return SoundFile(number(file.get("file_size")), fetch)

    async def close(self) -> None:
        await self._client.aclose()

    async def _fetch(self, file_id: str, limit: int = MAX_BYTES) -> bytes:
        found = await self._client.post(
            f"{self._api}/bot{self._token}/getFile", data={"file_id": file_id}
        )
        path = found.raise_for_status().json()["result"]["file_path"]
        url = f"{self._api}/file/bot{self._token}/{path}"
        return await sounds.start_of(self._client, url, limit)
