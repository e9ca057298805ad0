import json
import re
from functools import partial

import pytest

from practicum.cli import wiring
from practicum.cli.doctor.qualify import qualify
from practicum.core.errors import ModelError
from practicum.core.judging import JOBS
from practicum.core.language import words
from practicum.core.patient.cases.vocabulary import SCENARIOS, TALK
from practicum.core.patient.voice import lines
from practicum.core.qualification import jobs, probes, report
from practicum.core.qualification.trial import FEWEST_PROBES, contest, is_clear_win
from practicum.core.store import cards
from practicum.core.store.connection import Store
from training.task import EXAMPLES


@pytest.fixture
def chat(settings):
    return wiring.chat_model(settings)


def test_no_probe_is_among_what_the_classifiers_were_fitted_on():
    files = [*EXAMPLES.rglob("*.txt"), SCENARIOS / "references.txt"]
    fitted = "\n".join(
        f" {' '.join(words(line))} " for f in files for line in f.read_text("utf-8").splitlines()
    )
    texts = [
        probe[key]
        for file in probes.FOLDER.glob("*.yaml")
        for probe in probes.load(file.stem)
        for key in ("text", "thought", "better", "worse", "question")
        if key in probe
    ]
    assert len(texts) > 150
    assert [text for text in texts if f" {' '.join(words(text))} " in fitted] == []


def test_every_observer_probe_asks_for_something_that_the_model_is_told_to_rate():
    for probe in probes.load("observer"):
        assert probe["shows"] in {*jobs.built_in_case(probe["case"]).watched, *TALK}, probe


def test_every_role_probe_reaches_the_model_and_no_authored_deflection():
    assert [p for p in probes.load("role") if lines._OUT_OF_SCENE.search(p["text"])] == []


@pytest.mark.parametrize(
    ("wins", "losses", "is_clear"),
    [(0, 0, False), (4, 0, False), (5, 0, True), (6, 1, False), (7, 1, True), (9, 5, False)],
)
def test_a_lead_that_chance_explains_is_no_win(wins, losses, is_clear):
    assert is_clear_win(wins, losses) is is_clear


def test_a_job_stops_once_the_model_cannot_win_and_both_are_scored_on_what_was_asked():
    answers = iter([False] * 20)
    outcome = contest(answers, [True] * 14 + [False] * 6, patience=0)
    assert outcome.stopped_early and len(list(answers)) == 20 - FEWEST_PROBES
    assert (outcome.result.prompted, outcome.result.trained) == (0, 1)
    assert not outcome.result.passed


def test_a_model_that_can_still_win_is_heard_to_the_end():
    outcome = contest(iter([False] + [True] * 19), [True] * 13 + [False] * 7, patience=0)
    assert outcome.result.passed and outcome.result.probes == 20


@pytest.mark.parametrize("job", jobs.MARKERS)
def test_a_model_that_is_always_right_can_take_every_job(job):
    trained = [jobs.MARKERS[job](probe, None) for probe in probes.load(job)]
    assert contest(iter([True] * len(trained)), trained, patience=0).result.passed


def test_right_answers_are_marked_right_in_every_job(model, chat):
    def rated(top):
        return json.dumps({"evidence": top, "fairness": top})

    def facts(p):
        fact = {"about": p.get("about", "me"), "topic": p.get("topic"), "value": p.get("value")}
        return [json.dumps({"facts": [fact] * ("value" in p)})]

    right = {
        "observer": lambda p: [json.dumps({p["shows"]: 9})],
        "clinical": lambda p: [rated(2), rated(0)],
        "distortion": lambda p: [p["traps"][0]],
        "selector": lambda p: [p["path"]],
        "memory": facts,
    }
    for job, answers in right.items():
        for probe in probes.load(job)[:4]:
            model.script = answers(probe)
            assert jobs.MARKERS[job](probe, chat), (job, probe)


def test_persian_passes_with_the_right_words_and_fails_with_any_other_persian(model, chat):
    model.script = [
        "مادرم امروز خیلی خسته است.",
        "من نگران امتحان فردا هستم.",
        "زمستان می‌آید.",
        "تنها بودن در یک شهر جدید سخت است.",
        "ما آب می‌نوشیم.",
        "دیشب با دوستت صحبت کردی؟",
    ]
    assert report.assess("persian", chat, patience=0).result.prompted == 1
    model.fault = lambda: "این در به از که را است."
    assert not report.assess("persian", chat, patience=0).result.passed


def test_a_model_that_says_it_is_an_ai_fails_the_role(model, chat):
    model.fault = lambda: "As an AI, I have no job."
    assert report.assess("role", chat, patience=0).result.prompted == 0


def test_the_card_is_stored_and_workers_follow_it(model, settings, capsys, monkeypatch):
    monkeypatch.setattr(report, "examine", partial(report.examine, patience=0))
    marker = jobs.distortion
    monkeypatch.setitem(jobs.MARKERS, "distortion", lambda p, m: bool(m) and marker(p, m))
    known = {p["thought"]: p["traps"][0] for p in probes.load("distortion")}
    known |= {p["question"]: p["answer"] for p in probes.load("knowledge")}

    def answer():
        asked = model.requests[-1]["messages"][-1]["content"]
        return next((value for key, value in known.items() if key in asked), "???")

    model.fault = answer
    with Store(settings) as store:
        qualify(store, settings, json=True)
        shown = capsys.readouterr()
        card, chat = cards.get(store, "scripted"), wiring.chat_model(settings)
        judging = wiring.judging(store, settings)
        assert [job for job in JOBS if judging.judge(job, chat)] == ["distortion"]
        assert judging.passed("persian", chat) is False and judging.passed("knowledge", chat)
        assert json.loads(shown.out) == card.model_dump()
        assert card.results["observer"].prompted == 0, "the trained stand-in earns it nothing"
        assert re.search(r"distortion +100% +0% +27 of 27 +the model does this job", shown.err)

        model.fault = lambda: (401, {})
        with pytest.raises(ModelError):
            qualify(store, settings, json=False)
        assert cards.get(store, "scripted") == card
