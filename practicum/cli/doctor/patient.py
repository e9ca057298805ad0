"""The doctor's practice turn: a model can answer, and still never be heard as the patient."""

from collections.abc import Sequence

from practicum.cli.doctor.finding import Finding
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Request
from practicum.core.models.together import Done, together

QUESTIONS = (
    "What do you enjoy about smoking?",
    "What is a working day like for you?",
    "How do you feel about being here today?",
)
_NO_THINKING = (
    "Switch thinking off on the server (llama-server: `--reasoning off`), "
    "or use a model that does not think."
)
_OTHER_MODEL = (
    "Check that it is a chat model, with its own chat template. "
    "`practicum doctor --qualify` tests it further, and PRACTICUM_MODEL chooses another."
)


class _Overheard:
    """Notes whether the model wrote anything but reasoning."""

    def __init__(self, model: ChatModel) -> None:
        self._model, self.has_spoken = model, False
        self.name, self.context_tokens = model.name, model.context_tokens
        self.continues, self.batches = model.continues, model.batches

    def count_tokens(self, text: str) -> int:
        return self._model.count_tokens(text)

    def complete(self, request: Request) -> str:
        answer = self._model.complete(request)
        self._note(request, answer)
        return answer

    def complete_together(self, requests: Sequence[Request], done: Done) -> list[str]:
        def answered(index: int, answer: str) -> None:
            self._note(requests[index], answer)
            done(index, answer)

        return together(self._model, requests, answered)

    def _note(self, request: Request, answer: str) -> None:
        self.has_spoken |= bool(tidy.tidy(answer.removeprefix(request.begin), 1))


def examine(model: ChatModel, *, thinks: bool = False) -> Finding:
    """Play until the model is heard, since one authored reply can be chance."""
    from practicum.core.qualification import abilities

    overheard = _Overheard(model)
    turns = abilities.role([{"text": text, "bait": "(?!)"} for text in QUESTIONS], overheard)
    authored = next((count for count, is_models in enumerate(turns) if is_models), None)
    if authored == 0 and thinks:
        detail = f"{model.name} speaks for the patient, but thinks first, which slows every reply."
        return Finding("patient", "warn", detail, _NO_THINKING)
    if authored == 0:
        return Finding("patient", "ok", f"In a practice turn, {model.name} spoke for the patient.")
    if overheard.has_spoken:
        cause, fix = "what it wrote failed the checks on a reply", _OTHER_MODEL
    elif thinks:
        cause, fix = "it spent all its tokens thinking", _NO_THINKING
    else:
        cause, fix = "its answers were empty", _OTHER_MODEL
    count, played = (authored, authored + 1) if authored else (len(QUESTIONS),) * 2
    detail = f"In {count} of {played} practice turns, an authored line stood in for {model.name}"
    return Finding("patient", "warn" if authored else "fail", f"{detail}: {cause}.", fix)
