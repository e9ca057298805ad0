"""How far the observer agrees with supervisors, before and after each lesson."""

from fastapi import APIRouter, Response

from practicum.console.access import SignedIn
from practicum.core.teaching.learning import Learned

router = APIRouter()


@router.get("/observer")
def learning(viewer: SignedIn) -> Response:
    return viewer.page("learning", history=Learned(viewer.store).history())
