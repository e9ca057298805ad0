"""`/export`: everything that is held about a person, as one file."""

import json

from practicum.core.catalogue import say
from practicum.core.conversation.reading import State
from practicum.core.conversation.router import Router
from practicum.core.dossier import Dossier
from practicum.core.messages import File, Outgoing
from practicum.core.profile import Profile
from practicum.core.safety import plan

_MACHINERY = ("case:",)


def export(profile: Profile, state: State, router: Router, dossier: Dossier) -> Outgoing:
    names = [name for name in dossier.names() if not name.startswith(_MACHINERY)]
    stored = [
        f"{name}: {_readable(text)}"
        for name, text in zip(names, dossier.texts(names), strict=True)
        if text
    ]
    stored += [f"waiting: {_readable(errand.mail.model_dump_json())}" for errand in state.waiting]
    text = say(
        "export.file",
        name=profile.name or "–",
        accounts=", ".join(f"{a.platform} {a.user}" for a in profile.accounts),
        cohort=state.cohort.name if state.cohort else "–",
        plan=plan.written(profile.attention.plan, profile.language) or "–",
        modes="\n\n".join(filter(None, (mode.export(dossier) for mode in router.modes.values()))),
        records="\n\n".join(stored),
    )
    file = File(name="practicum-export.txt", text=text + "\n")
    return Outgoing(text=say("export.sent", profile.language), file=file)


def _readable(text: str) -> str:
    return json.dumps(json.loads(text), ensure_ascii=False)
