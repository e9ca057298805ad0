"""The counsellor judge's examples: public corpora and our own, in one set of labels."""

from collections.abc import Iterator
from pathlib import Path

from practicum.core.language import sentences
from practicum.core.patient.cases.vocabulary import DERIVED
from practicum.core.patient.observe.codes import CODES, HARMS, QUESTIONS, REFLECTIONS, code_of
from training.observer import PROPOSITIONS, annomi, listed, share, written
from training.task import EXAMPLES, NO_TEST, Example, one_hot, records, rows

MOVES = [name for name in PROPOSITIONS["counsellor"] if name not in DERIVED]
BEHAVIOURS = ("question", "reflection", "input", "other")
"""AnnoMI's four, which it gives to a whole turn."""
BEHAVIOUR_OF = dict.fromkeys(QUESTIONS, "question") | {
    "reflection": "reflection",
    "information": "input",
    "advice": "input",
    "support": "other",
    "other": "other",
}
SUBTYPES = {
    "question_subtype": {"open": "open_question", "closed": "closed_question"},
    "reflection_subtype": {"simple": "simple_reflection", "complex": "complex_reflection"},
    "therapist_input_subtype": {name: name for name in ("information", "advice", "options")},
}
MISC = {
    "open_question": ("OQ",),
    "closed_question": ("CQ",),
    "reflection": ("SR", "CR", "RF"),
    "support": ("AF", "SU", "EC"),
    "information": ("GI",),
    "advice": ("ADP", "ADW"),
    "confrontation": ("CO", "RCW"),
    "other": ("FI", "FA", "ST"),
}
NOT_IN_ANNOMI = MOVES[MOVES.index("teaching_model") :]
NOT_IN_MESSAGES = MOVES[MOVES.index("socratic_question") :]
"""The examples in `observer/` were labelled without these."""
MAY_ALSO_BE = {
    "socratic_question": {"testing_thoughts", "finding_beliefs", "modifying_beliefs", "evoking"},
    "safety_behaviours": {"experiment"},
    "finding_feelings": {"finding_thoughts"},
    "agenda": {"negotiation"},
    "checking": {"summary", "closed_question"},
    "homework": {"activation", "experiment", "negotiation"},
    "repair": {"empathy"},
    "changing_subject": {"small_talk", "dismissing"},
    "moralising": {"blaming", "persuading"},
    "rushing": {"advice", "pushing"},
}
ASSUMED = 0.2


def examples(data: Path) -> list[Example]:
    return [*_annomi(data), *_videos(data), *_messages(), *_utterances(), *_replies_to_callers()]


def _coded(code: str | None) -> dict[str, float]:
    return one_hot("code", CODES, code) if code else {}


def _example(
    source: str, previous: str, text: str, given: dict[str, float], assumed: dict[str, float]
) -> Example:
    doubt = dict.fromkeys(assumed.keys() - given.keys(), ASSUMED)
    return Example(text, assumed | given, source, text, previous, doubt, NO_TEST)


def _annomi(data: Path) -> Iterator[Example]:
    for opinions, previous in annomi(data, "therapist"):
        row = opinions[0]
        text, length = row["utterance_text"], len(row["utterance_text"].split())
        labels = {f"main:{b}": share(opinions, "main_therapist_behaviour", b) for b in BEHAVIOURS}
        for column, names in SUBTYPES.items():
            labels |= {name: share(opinions, column, value) for value, name in names.items()}
        is_other = labels["main:other"] > 0.5
        assumed = dict.fromkeys(NOT_IN_ANNOMI, 0.0) | {"encourager": float(is_other and length < 4)}
        for name in MAY_ALSO_BE:
            assumed.pop(name)
        assumed["negotiation"] = share(opinions, "therapist_input_subtype", "negotiation")
        if row["mi_quality"] == "high":
            assumed |= dict.fromkeys(HARMS, 0.0)
        if not is_other:
            assumed["small_talk"] = 0.0
        if length > 20 or length < 3:
            assumed["stock_phrase"] = 0.0
        if length < 4:
            assumed = {name: 0.0 for name in MOVES if name not in labels} | assumed
        # Its open and closed questions agree poorly with MISC's, so they give no code.
        if len([part for part in sentences(text) if len(part.split()) > 2]) <= 1:
            shown = [name for name, value in (labels | assumed).items() if value > 0.5]
            if (code := code_of(shown)) not in QUESTIONS:
                assumed |= _coded(code)
        doubt = dict.fromkeys([*assumed, *QUESTIONS], ASSUMED) | dict.fromkeys(_coded("other"), 0.7)
        yield Example(text, labels | assumed, "annomi", row["transcript_id"], previous, doubt)


def _videos(data: Path) -> Iterator[Example]:
    codes = {mark: code for code, marks in MISC.items() for mark in marks}
    for row in records(data / "misc" / "videos.jsonl"):
        if row["speaker"] == "counsellor":
            labels = _coded(codes[row["misc"]]) | _implied(codes[row["misc"]])
            if row["misc"] in ("SR", "CR"):
                labels |= {name: float(name[0] == row["misc"][0].lower()) for name in REFLECTIONS}
            yield Example(row["text"], labels, "videos", row["dialogue"], row["previous"])


def _implied(code: str) -> dict[str, float]:
    """Return the propositions that a code settles."""
    found = {name: float(name == code) for name in (*QUESTIONS, "information", "advice")}
    return found | dict.fromkeys((*REFLECTIONS, "summary") * (code != "reflection"), 0.0)


def _main(code: str | None) -> dict[str, float]:
    return one_hot("main", BEHAVIOURS, BEHAVIOUR_OF[code]) if code in BEHAVIOUR_OF else {}


def _messages() -> Iterator[Example]:
    for shown, previous, text in written("counsellor-*"):
        given = {name: float(name in shown) for name in MOVES if name not in NOT_IN_MESSAGES}
        assumed = {
            name: 0.0 for name in NOT_IN_MESSAGES if not shown & MAY_ALSO_BE.get(name, set())
        }
        kinds = {code_of([name]) for name in shown} - {None}
        if len(sentences(text)) == 1 or len(kinds) == 1:
            given |= _coded(code_of(shown))
            assumed |= _main(code_of(shown))
        if previous and shown & set(HARMS):
            given["helpful"] = 0.0
        elif previous and shown & {*REFLECTIONS, "asking_suicide", "asking_plan", "asking_means"}:
            assumed["helpful"] = 1.0
        yield _example("messages", previous, text, given, assumed)


def _utterances() -> Iterator[Example]:
    for path in sorted((EXAMPLES / "utterances").glob("*.txt")):
        for code, *between, text in rows(path):
            given, assumed = _coded(code) | _implied(code), _main(code)
            if len(between) == 2:
                given |= {name: float(name in listed(between[0])) for name in MOVES}
            elif code in ("reflection", "information", "other", *QUESTIONS):
                assumed |= dict.fromkeys(HARMS, 0.0)
            source = "trainees" if len(between) == 2 else "utterances"
            yield _example(source, between[-1] if between else "", text, given, assumed)


def _replies_to_callers() -> Iterator[Example]:
    for path in sorted((EXAMPLES / "helpful").glob("*.txt")):
        for faults, caller, good, bad in rows(path):
            sound = dict.fromkeys(HARMS, 0.0) | {"helpful": 1.0}
            faulty = dict.fromkeys(listed(faults) & set(MOVES), 1.0) | {"helpful": 0.0}
            for text, labels in ((good, sound), (bad, faulty)):
                yield Example(text, labels, "callers", caller, caller, {"helpful": 3.0}, NO_TEST)
