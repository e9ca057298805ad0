"""CBT-MACR: the loop against one-call baselines, its ablations, and its speed."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import sub
from statistics import mean
from typing import Annotated

import sacrebleu
import typer
from rouge_score.rouge_scorer import RougeScorer

from benchmarks.studies import corpora, product, study
from benchmarks.studies import macr_loops as loops
from benchmarks.studies.asking import prompt
from benchmarks.studies.corpora import Thought
from benchmarks.studies.study import Row, Rows, Study, cost, estimate, share, to_rate
from practicum.cli import wiring
from practicum.core import settings
from practicum.core.reframe.loop import Method

BASELINES = {"shallow": loops.shallow, "single-prompt": loops.single_prompt}


def main(
    data: study.Data,
    out: study.Out,
    size: study.Size = 3,
    conditions: study.Conditions = "",
    ablations: Annotated[bool, typer.Option("--ablations", help="Vary the loop.")] = False,
    speed: study.Speed = False,
    timed_rounds: Annotated[int, typer.Option(min=1, help="Of the literal port.")] = 1,
) -> None:
    """The size counts cases. PRACTICUM_REFRAME_ROUNDS, _CANDIDATES and _WEIGHTS apply."""
    known = ("loop", *loops.ABLATIONS) if ablations else (*BASELINES, "loop")
    names = study.pick(conditions, ("loop", "literal") if speed else known)
    cases, method = corpora.thoughts(data, size), wiring.method(settings.load())
    setup = prompt("macr.setup", method=method, overrides=product.overrides())
    if speed:
        timed = min(timed_rounds, method.rounds)
        setup += " " + prompt("macr.timed", rounds=timed)
        time_loops(Study.open("macr-speed", out, setup), cases, method, timed, names)
        return
    run = Study.open("macr", out, setup)

    def work(name: str, case: Thought) -> Row:
        if name in BASELINES:
            found = {"rounds": [BASELINES[name](run.model, case)], "source": "model"}
        else:
            found = loops.refine(run.model, case, method, name)
        context = prompt("macr.rated", case=loops.described(case), reference=case.reframes[0])
        return found | {"rate": [to_rate("reframe", context, found["rounds"][-1])]}

    results = run.run(cases, names, work)
    # The two tables share their results, so that the whole loop is run only once.
    run.name = "macr-ablations" if ablations else run.name
    report(run, list(cases.values()), results, method, by_round=not ablations)


def report(
    run: Study, cases: Sequence[Thought], results: Rows, method: Method, by_round: bool
) -> None:
    rows = [{"Method": "the thought, unchanged"} | measure([c.thought for c in cases], cases)]
    finals = {}
    for name, done in results.items():
        longest = max(len(row["rounds"]) for row in done)
        for number in range(1, longest) if by_round else ():
            texts = [row["rounds"][:number][-1] for row in done]
            rows.append({"Method": f"{name}, round {number}"} | measure(texts, cases))
        finals[name] = [row["rounds"][-1] for row in done]
        rows.append(
            {"Method": name, **measure(finals[name], cases)}
            | {"Rounds": float(mean(len(row["rounds"]) for row in done))}
            | {"Authored": share(row["source"] == "authored" for row in done)}
            | cost(done)
        )
    ours = results.get("loop", [])
    if ours and by_round:
        for name in (f"no-{term}" for term in loops.TERMS):
            weights = loops.weights_for(name, method.weights)
            finals[f"loop, chosen again with {name}"] = [
                loops.best_by(r["pool"], weights) for r in ours
            ]
        finals["loop, round 1"] = [row["rounds"][0] for row in ours]
    nearness = {name: similarities(texts, cases) for name, texts in finals.items()}
    leads = [
        {
            "Against": name,
            "The loop's lead in similarity": estimate(map(sub, nearness["loop"], theirs), 3),
        }
        for name, theirs in nearness.items()
        if ours and name != "loop"
    ]
    notes = [study.table(leads) if leads else "", prompt("macr.notes.quality")]
    if set(results) & set(loops.RUBRICS):
        notes.append(prompt("macr.notes.rubrics"))
    for number, case in enumerate(cases):
        written = [("practitioner", case.reframes[0])]
        for name, done in results.items():
            texts = done[number]["rounds"]
            written += [
                (f"{name}, round {n}" if len(texts) > 1 else name, text)
                for n, text in enumerate(texts, 1)
                if text not in texts[: n - 1]
            ]
        lines = (f"- {name}: {' '.join(text.split())}" for name, text in written)
        notes.append("\n".join([f"**{case.situation} / {case.thought}**", "", *lines]))
    run.report(f"{len(cases)} cases", rows, *notes)


def measure(texts: Sequence[str], cases: Sequence[Thought]) -> Row:
    """ROUGE and similarity take the nearest of a case's practitioners."""
    pairs = [(text, case.reframes) for text, case in zip(texts, cases, strict=True)]
    scorer = RougeScorer(["rouge1", "rougeL"], use_stemmer=True)
    rouge = [scorer.score_multi(theirs, text) for text, theirs in pairs]
    references = list(zip_longest(*(case.reframes for case in cases)))
    return {
        "BLEU": float(sacrebleu.corpus_bleu(list(texts), references).score),
        "ROUGE-1": 100.0 * mean(score["rouge1"].fmeasure for score in rouge),
        "ROUGE-L": estimate((100 * score["rougeL"].fmeasure for score in rouge), 1),
        "Similarity": estimate(similarities(texts, cases)),
        "Words": float(mean(len(text.split()) for text in texts)),
    }


def similarities(texts: Sequence[str], cases: Sequence[Thought]) -> list[float]:
    pairs = zip(texts, cases, strict=True)
    return [max(product.similarity(text, x) for x in case.reframes) for text, case in pairs]


def time_loops(
    run: Study, cases: dict[str, Thought], method: Method, timed: int, names: list[str]
) -> None:
    product.warm_up("selector", "grounding", "reply")
    timed_before = study.read_rows(run.out / f"{run.name}.jsonl")
    is_due = cases.keys() - {row["item"] for row in timed_before if row["condition"] == "loop"}
    if "loop" in names and is_due:  # a worker reads the shared examples once, for its first student
        loops.refine(run.model, Thought("I was late.", "I am hopeless.", []), Method(1, 1))

    def work(name: str, case: Thought) -> Row:
        if name == "loop":
            found = loops.refine(run.model, case, method)
            return found | {"whole": found["times"][-1]}
        found = loops.literal(run.model, case, method, timed)
        each = (found["times"][-1] - found["analysed"]) / timed
        return found | {"whole": found["analysed"] + method.rounds * each}

    results = run.run(cases, names, work)
    rows = [
        {
            "Form": name,
            "Seconds to a first reframe": study.average(done, "first"),
            "Seconds for the whole loop": study.average(done, "whole"),
            "Whole loop is": "calculated" if name != "loop" and timed < method.rounds else "timed",
            "Rounds timed": float(mean(len(row["times"]) for row in done)),
            "Calls timed": study.average(done, "calls"),
        }
        for name, done in results.items()
    ]
    ratios = ""
    if len(rows) == 2:
        pairs = list(zip(results["loop"], results["literal"], strict=True))
        times = {
            key: estimate((its[key] / ours[key] for ours, its in pairs), 1)
            for key in ("first", "whole")
        }
        ratios = prompt("macr.notes.ratios", **times)
    run.report(f"{len(cases)} cases", rows, ratios, prompt("macr.notes.speed"))


if __name__ == "__main__":
    study.launch(main)
