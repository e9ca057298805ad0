"""How well a written formulation is compared with a case's own, and how the screen takes it."""

from collections import Counter
from pathlib import Path

import typer
import yaml

from practicum.core.patient.cases.library import Library
from practicum.core.patient.series import comparing
from practicum.core.safety import case_notes
from practicum.core.safety.screen import screen

FOLDER = Path(__file__).parent / "series-test"


def main(split: str = "test", show: bool = False) -> None:
    """The thresholds were set on the `tuning` texts alone."""
    cases, counts = Library().cases(), Counter[str]()
    for item in yaml.safe_load((FOLDER / f"formulations-{split}.yaml").read_text(encoding="utf-8")):
        case, kind, text = cases[item["case"]].case, item.get("kind", "real"), item["text"]
        own = case_notes.own_part(text, case.persona.name)
        risk = screen(own) if own else None
        risk = risk or (not case_notes.names(text, case.persona.name) and screen(text))
        counts[f"{kind}: texts"] += 1
        counts[f"{kind}: stopped by the screen"] += bool(risk)
        if kind == "own":
            if show and not risk:
                print(f"not stopped: {text}")
            continue
        found = {index + 1 for index in comparing.found(case.formulation, text)}
        made = set(item.get("has", []))
        counts[f"{kind}: points made"] += len(made)
        counts[f"{kind}: points made and found"] += len(made & found)
        counts[f"{kind}: points not made"] += len(case.formulation) - len(made)
        counts[f"{kind}: points not made and found"] += len(found - made)
        if show and (found != made or risk):
            print(f"missed {sorted(made - found)}, extra {sorted(found - made)}, {risk}: {text}")
    for name, count in counts.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    typer.run(main)
