"""The web app: its routes, the headers on every answer, and its error pages."""

import logging
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from practicum.console import (
    account,
    admin,
    assignments,
    cases,
    cohorts,
    drills,
    exports,
    gradebook,
    learning,
    marks,
    pages,
    queue,
    reframing,
    rubrics,
    sessions,
    trends,
    uploads,
)
from practicum.console.access import Site, identify, site_of
from practicum.core import logs
from practicum.core.drills.library import DrillLibrary
from practicum.core.errors import PracticumError
from practicum.core.patient.cases.library import Library
from practicum.core.settings import Settings
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError
from practicum.core.teaching.roster import Roster

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 3_000_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PARTS = (
    account,
    cohorts,
    assignments,
    drills,
    rubrics,
    queue,
    sessions,
    marks,
    gradebook,
    trends,
    reframing,
    cases,
    uploads,
    exports,
    admin,
    learning,
)


def create(store: Store, settings: Settings) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    folder = settings.case_folder
    app.state.site = Site(store, settings, Roster(store), Library(folder), DrillLibrary(folder))
    for part in _PARTS:
        app.include_router(part.router)
    app.mount("/static", StaticFiles(directory=pages.FOLDER / "static"))
    app.middleware("http")(_guard)
    for kind in (HTTPException, RequestValidationError, PracticumError):
        app.add_exception_handler(kind, _explain)
    return app


async def _guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    try:
        refusal = await _refusal(request)
        response = _problem(refusal) if refusal else await answer(request)
    except OutageError as error:
        log.error("%s", site_of(request).store.recover(error))
        response = _problem(503)
    except Exception as error:
        log.error("A page failed: %s", logs.describe(error))
        response = _problem(500)
    response.headers.update(HEADERS)
    is_static = request.url.path.startswith("/static/")
    response.headers["Cache-Control"] = "no-cache" if is_static else "no-store"
    return response


async def _refusal(request: Request) -> int | None:
    """Turn away unread: another site's form, an unknown or excessive size, a stranger's upload."""
    headers = request.headers
    if request.method != "POST":
        return None
    if "sec-fetch-site" in headers:
        if headers["sec-fetch-site"] not in ("same-origin", "none"):
            return 403
    elif "origin" in headers:
        public = urlsplit(site_of(request).settings.console_url or "//").netloc
        if headers["origin"].partition("://")[2] not in {headers.get("host"), public} - {""}:
            return 403
    if "transfer-encoding" in headers:
        return 411
    size = int(headers.get("content-length", 0))
    if size <= MAX_BODY_BYTES:
        return None
    if size > uploads.BODY_LIMITS.get(request.url.path, 0):
        return 413
    try:
        await run_in_threadpool(identify, request)
    except HTTPException as error:
        return error.status_code
    return None


def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        where, *_, field = error.errors()[0]["loc"]
        cause = f"The field “{field}” is missing or not valid: {error.errors()[0]['msg']}."
        return _problem(404) if where == "path" else _problem(400, cause)
    if isinstance(error, HTTPException):
        return _problem(error.status_code)
    return _problem(400, str(error))


def _problem(status: int, cause: str = "") -> Response:
    return pages.render("problem", status, code=status, cause=cause)
