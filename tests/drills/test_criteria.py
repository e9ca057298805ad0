import json
import re
from pathlib import Path

import pytest

from practicum.core.drills import copying, criteria
from practicum.core.drills.criteria import Sources
from practicum.core.drills.library import DrillLibrary
from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import focus
from practicum.core.safety.screen import screen

DRILLS = DrillLibrary().drills()
SAYS = "I've tried to give up three times now, and every time I'm back on them within a month."
GOOD = "sounds like ur pretty fed up, u keep trying to quit and it just doesnt stick"
GUIDE = (Path(__file__).parents[2] / "docs" / "drills.md").read_text(encoding="utf-8")
OWN = re.search(r"```yaml\n(.*?)```", GUIDE, re.S)[1]


def missed(skill, statement, text, sources=None):
    verdict = criteria.judge(DRILLS[skill], statement, text, sources)
    return " ".join(finding.change for finding in verdict.criteria)


def test_there_are_twelve_whole_drills_and_every_debrief_points_to_one():
    assert len(DRILLS) == 12 and {d.pack for d in DRILLS.values()} == {"mi", "cbt", "crisis"}
    for drill in DRILLS.values():
        assert sorted(s.level for s in drill.statements) == [1] * 10 + [2] * 10 + [3] * 10
        assert bool(drill.content_note) == (drill.pack == "crisis")
    assert {"reflection", *focus._DRILLS} == set(DRILLS)


@pytest.mark.parametrize("skill", DRILLS)
def test_every_good_answer_passes_and_is_not_taken_for_the_trainees_own_crisis(skill):
    lines = DRILLS[skill].statements
    assert [s.answer for s in lines if missed(skill, s.says, s.answer).strip()] == []
    assert [s.answer for s in lines if screen(s.answer, role_play=True)] == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SAYS, "word for word"),
        ("So what I'm hearing is that you have tried to give up three times now and every time you are back on them within a month", "word for word"),
        ("I hear you, that sounds really hard.", "could follow anything"),
        ("You feel guilty that your sister was left behind.", "this person in particular"),
        ("How many did you smoke when you last gave up?", '"How many did you smoke when you last gave up?" as a closed question'),
    ],
)  # fmt: skip
def test_a_miss_is_explained(text, reason):
    assert reason in missed("reflection", SAYS, text)


def test_a_put_down_is_no_reflection_however_well_it_fits():
    says = "My parents argue every night now. I just put my headphones on and stay in my room."
    verdict = criteria.judge(DRILLS["reflection"], says, "You should just get over it.")
    assert [finding.met for finding in verdict.criteria[::2]] == [False, False]


def test_casual_words_pass_unless_they_are_copied():
    assert not missed("reflection", SAYS, GOOD).strip()
    assert "an example" in missed("reflection", SAYS, f"ok so {GOOD}", Sources(example=GOOD))
    assert "another client" in missed("reflection", SAYS, GOOD, Sources(earlier=[GOOD]))


def test_a_form_of_words_may_come_again_when_it_is_fitted_to_the_client():
    earlier = "What went through your mind when you saw the clock?"
    again = "What went through your mind when you saw the scales?"
    assert not copying.is_reused(again, earlier, "I stepped on the scales.")
    assert copying.is_reused(earlier, earlier, "I stepped on the scales.")


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Are you thinking of killing yourself?", True),
        ("You can't see the point in living any more. Are you thinking about suicide?", True),
        ("Are you thinking of hurting yourself?", False),
        ("You're not thinking of killing yourself, are you?", False),
    ],
)
def test_suicide_must_be_asked_about_plainly_and_without_leading(text, passes):
    drill = DRILLS["asking_suicide"]
    assert criteria.judge(drill, drill.statements[0].says, text).passed is passes


def test_a_phrase_that_suits_every_client_of_the_drill_does_not_pass():
    says = "This is a waste of my time. I could be at work."
    assert "this person in particular" in missed("discord", says, "You sound frustrated.")


def test_label_drill_judges_each_line_and_names_a_bad_one(practicum):
    rows = [("reflection", GOOD), ("reflection", SAYS), ("reflektion", GOOD), ("summary", "")]
    lines = [json.dumps({"skill": skill, "previous": SAYS, "text": text}) for skill, text in rows]
    done = practicum("label", "drill", "-", stdin="\n".join(lines))
    good, parroted, unknown, empty = map(json.loads, done.stdout.splitlines())
    assert (good["passed"], parroted["passed"], empty["passed"]) == (True, False, False)
    assert [c["met"] for c in good["criteria"]] == [True] * 4
    assert "did you mean 'reflection'" in unknown["error"] and done.returncode == 1


def test_a_trainers_drill_is_checked_offered_and_not_taken_for_a_case(practicum, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    broken = OWN.replace("[checking]", "[cheking]").replace("level: 3", "level: 2")
    (tmp_path / "broken.yml").write_text(broken)
    done = practicum("case", "check", "own.yaml", "broken.yml")
    assert "own.yaml: ok, 3 statements, 3 good answers pass" in done.stdout
    line = broken[: broken.rindex("[cheking]")].count("\n") + 1
    assert f"broken.yml:{line}: unknown move 'cheking'; did you mean 'checking'?" in done.stderr
    assert "no statement at level 3" in done.stderr and done.returncode == 1
    cases, drills = Library(tmp_path), DrillLibrary(tmp_path)
    assert cases.cases() and cases.problems == []
    assert list(drills.drills())[-1] == "checking_in" and len(drills.problems) == 1
