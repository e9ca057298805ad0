"""Feedback on a student's own reframe. It praises only what earns it."""

from practicum.core.catalogue import entry, say
from practicum.core.messages import Outgoing
from practicum.core.reframe import traps
from practicum.core.reframe.worksheet import CRITERIA, MET, Candidate, Worksheet

SURE_OF_TRAP = 0.6


def coach(candidate: Candidate, sheet: Worksheet, contradicts: bool) -> Outgoing:
    names = ["fairness", "flexibility"] if sheet.is_real else list(CRITERIA)
    names = [name for name in names if not (sheet.fault and name == "alternatives")]
    shares = {name: candidate.score.criteria[name] / CRITERIA[name] for name in names}
    if contradicts and "evidence" in shares:
        shares["evidence"] = 0
    is_caught = shares.get("distortion", 1) < MET
    if is_caught and "alternatives" in shares:  # a second gloomy reading is no other view
        shares["alternatives"] = min(shares["alternatives"], shares["distortion"])
    marks = [
        f"{'✓' if share >= MET else '○'} {say(f'reframe.criteria.{name}.name')}"
        for name, share in shares.items()
    ]
    weakest = "distortion" if is_caught else min(shares, key=lambda name: shares[name])
    met = sum(share >= MET for share in shares.values())
    verdict = "caught" if is_caught else "good" if 2 * met > len(shares) else "start"
    tip = say(
        "reframe.coaching.complete" if met == len(shares) else f"reframe.criteria.{weakest}.tip"
    )
    if is_caught:
        reading = traps.read(candidate.text, sheet.situation)
        if reading.likely and reading.scores[reading.label] >= SURE_OF_TRAP:
            about = entry(f"reframe.traps.{reading.label}")
            tip = f"{say('reframe.coaching.trap', name=about['name'], means=about['means'])} {tip}"
    elif contradicts:
        tip = say("reframe.coaching.unfounded")
    parts = [say(f"reframe.coaching.{verdict}"), *marks, "", tip]
    return Outgoing(kind="feedback", text="\n".join(parts))
