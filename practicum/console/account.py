"""Signing in and out, and connecting a chat that can ask for links."""

from fastapi import APIRouter, HTTPException, Request, Response

from practicum.console import pages
from practicum.console.access import SignedIn, go, site_of
from practicum.core.cohort import SIGN_IN_MINUTES
from practicum.core.store import staff

router = APIRouter()


@router.get("/sign-in/{token}")
def greet(request: Request, token: str) -> Response:
    supervisor = staff.invited(site_of(request).store, token)
    if supervisor is None:
        raise HTTPException(410)
    return pages.render("sign_in", name=supervisor.name)


@router.post("/sign-in/{token}")
def sign_in(request: Request, token: str) -> Response:
    site = site_of(request)
    cookie = staff.sign_in(site.store, token)
    if cookie is None:
        raise HTTPException(410)
    response = go("/")
    is_secure = (site.settings.console_url or "").startswith("https:")
    response.set_cookie(
        site.cookie, cookie, staff.VISIT_SECONDS, httponly=True, samesite="lax", secure=is_secure
    )
    return response


@router.post("/sign-out")
def sign_out(viewer: SignedIn) -> Response:
    staff.sign_out(viewer.store, viewer.request.cookies[viewer.site.cookie])
    response = go("/")
    response.delete_cookie(viewer.site.cookie)
    return response


@router.get("/account")
def account(viewer: SignedIn) -> Response:
    return viewer.page("account", chats=len(staff.chats(viewer.store, viewer.supervisor)))


@router.post("/account/connect")
def connect(viewer: SignedIn) -> Response:
    code = staff.offer_chat_code(viewer.store, viewer.supervisor)
    return viewer.page("account", code=code, minutes=SIGN_IN_MINUTES)


@router.post("/account/disconnect")
def disconnect(viewer: SignedIn) -> Response:
    staff.disconnect(viewer.store, viewer.supervisor)
    return go("/account", "saved")
