"""Predicting a real client's next state, beside "same as before" and the paper's two ablations."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import typer
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observation import SEEN, Observation
from practicum.core.patient.observe.observer import TrainedObserver, observe, signs_in
from practicum.core.patient.think.transitions import first_mind, think
from training.observer import annomi

Dialogue = list[tuple[str, str | None]]
"""Each line, with the client's state, or None for a counsellor's line."""


@dataclass
class Step:
    dialogue: int
    before: str
    after: str
    seen: Observation


def annomi_dialogues(data: Path) -> list[Dialogue]:
    """The fifth of the dialogues that the observer learned from last and least."""
    lines: dict[str, dict[int, tuple[str, str | None]]] = {}
    for speaker in ("therapist", "client"):
        for [row, *_], _ in annomi(data, speaker):
            if zlib.crc32(row["transcript_id"].encode()) % 5 == 0:
                state = row["client_talk_type"] if speaker == "client" else None
                lines.setdefault(row["transcript_id"], {})[int(row["utterance_id"])] = (
                    row["utterance_text"],
                    state,
                )
    return [[line for _, line in sorted(dialogue.items())] for dialogue in lines.values()]


def psy_insight_dialogues(data: Path) -> Iterator[Dialogue]:
    def affect(emotions: list[str]) -> str:
        kinds = {
            {
                "Happiness": "positive",
                "Neutral": "neutral",
                "Others": "ambiguous",
                "Unknown": "ambiguous",
            }.get(e, "negative")
            for e in emotions
        }
        return kinds.pop() if len(kinds) == 1 else "ambiguous"

    for line in (data / "psy-insight" / "cbt.jsonl").read_text(encoding="utf-8").splitlines():
        turns = json.loads(line)["dialog"]
        yield [
            (
                t["content"],
                affect(t.get("emotional label") or []) if t["speaker"] == "Seeker" else None,
            )
            for t in turns
        ]


def steps(scenario: Scenario, dialogues: list[Dialogue]) -> Iterator[Step]:
    observer = TrainedObserver()
    for number, lines in enumerate(dialogues):
        earlier: list[str] = []
        for (heard, before), (said, is_client), (_, after) in zip(
            lines, lines[1:], lines[2:], strict=False
        ):
            if before and after and not is_client:
                signs = signs_in(observer, scenario, heard, "")
                yield Step(
                    number,
                    before,
                    after,
                    observe(observer, scenario, said, heard, signs, known=earlier),
                )
            earlier += [heard] * bool(before)


def by_rules(scenario: Scenario, space: str, found: list[Step], hard: bool) -> np.ndarray:
    states, rows, mind = scenario.pack.spaces[space].states, [], first_mind(scenario)
    for previous, step in zip([None, *found], found, strict=False):
        mind = mind if previous and previous.dialogue == step.dialogue else first_mind(scenario)
        mind.states[space], seen = step.before, step.seen
        if hard:
            seen = Observation(
                **{
                    side: {k: 1 for k, p in getattr(seen, side).items() if p >= SEEN}
                    for side in ("moves", "signs")
                }
            )
        trace = think(scenario, scenario.top_level, mind, seen, 0)
        chances = {
            t.target: t.chance
            for t in trace.transitions
            if t.space == space and t.target != t.source
        }
        rows.append(
            [chances.get(s, 0) if s != step.before else 1 - sum(chances.values()) for s in states]
        )
        mind = trace.after
    return np.array(rows)


def without_rules(states: list[str], found: list[Step]) -> np.ndarray:
    """Regress the next state on the same observations, cross-validated by dialogue."""
    features = DictVectorizer().fit_transform(
        s.seen.moves | s.seen.signs | {f"was {s.before}": 1} for s in found
    )
    truth, groups = [states.index(s.after) for s in found], [s.dialogue for s in found]
    result = np.zeros((len(found), len(states)))
    folds = GroupKFold(5)
    result[:, sorted(set(truth))] = cross_val_predict(
        LogisticRegression(),
        features.toarray(),
        truth,
        groups=groups,
        cv=folds,
        method="predict_proba",
    )
    return result


def main(data: Path) -> None:
    corpora = {
        "AnnoMI": ("mi-smoking", "readiness", annomi_dialogues(data)),
        "Psy-Insight": ("cbt-depression", "affect", list(psy_insight_dialogues(data))),
    }
    print("| Corpus | Method | Accuracy | Macro-F1 | Brier |\n|---|---|---|---|---|")
    for corpus, (case, space, dialogues) in corpora.items():
        scenario = Library().find(case)
        states, found = scenario.pack.spaces[space].states, list(steps(scenario, dialogues))
        truth, one_hot = np.array([states.index(s.after) for s in found]), np.eye(len(states))
        methods = {
            "same as before": one_hot[[states.index(s.before) for s in found]],
            "rules": by_rules(scenario, space, found, hard=False),
            "hard logic": by_rules(scenario, space, found, hard=True),
            "no rules": without_rules(states, found),
        }
        for method, chances in methods.items():
            guess, brier = (
                chances.argmax(axis=1),
                ((chances - one_hot[truth]) ** 2).sum(axis=1).mean(),
            )
            f1 = f1_score(truth, guess, average="macro")
            print(
                f"| {corpus}, {len(found)} turns | {method} | {(guess == truth).mean():.1%} | {f1:.2f} | {brier:.2f} |"
            )


if __name__ == "__main__":
    typer.run(main)
