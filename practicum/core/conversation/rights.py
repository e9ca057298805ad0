"""A person's rights over their data: `/export`, `/delete` and `/link`."""

import json
from collections.abc import Callable

from practicum.core.catalogue import button, say
from practicum.core.conversation import profile as profiles
from practicum.core.conversation.encounter import Encounter
from practicum.core.conversation.profile import Profile
from practicum.core.messages import File, Outgoing
from practicum.core.safety.care import written_plan
from practicum.core.store import cohorts, keys, outbox, people
from practicum.core.store.inbox import Inbox

_MACHINERY = ("case:",)


def _export(encounter: Encounter) -> None:
    profile, dossier = encounter.profile, encounter.dossier
    dossier.put(profiles.KEY, profile)
    cohort = cohorts.get(encounter.store, profile.cohort)
    names = [name for name in dossier.names() if not name.startswith(_MACHINERY)]
    stored = [
        f"{name}: {_readable(text)}"
        for name, text in zip(names, dossier.texts(names), strict=True)
        if text
    ]
    stored += [f"waiting: {_readable(message.model_dump_json())}" for message in encounter.waiting]
    text = say(
        "export.file",
        name=profile.name or "–",
        accounts=", ".join(f"{a.platform} {a.user}" for a in profile.accounts),
        cohort=cohort.name if cohort else "–",
        plan=written_plan(profile.attention, profile.language) or "–",
        modes="\n\n".join(
            filter(None, (mode.export(dossier) for mode in encounter.router.modes.values()))
        ),
        records="\n\n".join(stored),
    )
    encounter.tell("export.sent")
    encounter.answers[-1].file = File(name="practicum-export.txt", text=text + "\n")


def _readable(text: str) -> str:
    return json.dumps(json.loads(text), ensure_ascii=False)


def _ask_to_delete(encounter: Encounter) -> None:
    encounter.profile.confirming = "/delete"
    encounter.tell("delete.confirm")
    language = encounter.profile.language
    encounter.answers[-1].buttons = [
        button("erase", "yes", language),
        button("keep", "no", language),
    ]


def erase(encounter: Encounter) -> None:
    _leave(encounter, "delete.done")


def _leave(encounter: Encounter, farewell: str) -> None:
    """Erase this person. The last word goes out under the service's key, since theirs is gone."""
    profile, address = encounter.profile, encounter.message.address
    encounter.person.erase(encounter.transaction, profile.accounts, profile.cohort)
    outbox.post(
        encounter.store,
        encounter.transaction,
        None,
        address,
        [Outgoing(text=say(farewell, profile.language))],
    )
    encounter.gone = True


def _link(encounter: Encounter) -> None:
    profile, transaction, code = (
        encounter.profile,
        encounter.transaction,
        encounter.message.argument,
    )
    if not code:
        if profile.consent is None:
            return encounter.tell("link.not_yet")
        return encounter.tell("link.code", code=encounter.person.offer_link(transaction))
    # Joining two histories would have to choose between two of everything, so one side must be new.
    if set(encounter.dossier.names()) - {profiles.KEY} or profile.attention.plan:
        return encounter.tell("link.has_records")
    other = people.take_link(encounter.store, transaction, code)
    if other is None or other.id == encounter.person.id:
        return encounter.tell("link.bad_code")
    other.hold(transaction)
    theirs = other.dossier()
    joined = theirs.open(profiles.KEY, Profile)
    for address in joined.accounts:
        told = say(
            "link.joined_elsewhere", joined.language, platform=encounter.message.address.platform
        )
        outbox.post(encounter.store, transaction, other, address, [Outgoing(text=told)])
    joined.accounts += profile.accounts
    theirs.put(profiles.KEY, joined)
    other.save(transaction, theirs)
    later = Inbox(encounter.person, "desk").read()[1:]
    transaction.require(("LLEN", keys.inbox("desk", encounter.person.id)), len(later) + 1)
    _leave(encounter, "link.joined")
    for address in profile.accounts:
        transaction.do("HSET", keys.ACCOUNTS, encounter.store.account(address), other.id)
    for message in later:
        Inbox(other, "desk").append(transaction, message)
    return None


COMMANDS: dict[str, Callable[[Encounter], None]] = {
    "export": _export,
    "delete": _ask_to_delete,
    "link": _link,
}
