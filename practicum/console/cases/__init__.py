"""Writing cases, trying them, and publishing them to one cohort."""

from fastapi import APIRouter

from practicum.console.cases import editor, published, scripted, starting

router = APIRouter()
for _part in (published, scripted, editor, starting):
    router.include_router(_part.router)
