"""The form and the YAML as two views of one case."""

import random
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from practicum.cli import cases
from practicum.core.patient.cases import changes, cuts, yamlfile, yamltext
from practicum.core.patient.cases.form import Form
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.vocabulary import SCENARIOS

LIBRARY = Library()
FORM = Form(LIBRARY.packs(), LIBRARY.cases().__contains__)
LEE = {"persona.name": "Lee", "persona.about": "You are Lee, 41.", "brief": "Lee was sent."}
AWKWARD = [
    "He is #1 at darts # really",
    "Note: he said: no",
    "\"Quoted\" and 'quoted' \\ too",
    "yes",
    "10:30",
    "1.10",
    "null",
    "- [a, {b}] *c &d !e |",
    "شب‌ها خوابم نمی‌برد. 😟",
    "a\u2028b\x85c\xa0d\x7fe\tf",
]
OWN = """\
# Written for the spring course.
ID: mi-lee
title: One more shift  # keep this short
pack: MI
brief: >
  Lee was sent
  by his union.
goals:
- Reflect before you ask
- {say: Draw out his reasons, steps: [evoking, summary], never: persuading}
persona:
    name: Lee
    accent: {from: Hull}
    about: |
      You are Lee.
      You bet.
    voice: Wary.
    manner: eager to please
    facts:
      # Asked about every year.
      - "You rent\\na room."
      - You walk to work.  # GENERIC
opening: Why me?
start: {readiness: sustain}
arc: [{session: 2, opening: Me again.}]
states:
  readiness:
    sustain: {direction: No., lines: [No.], manner: terse}
    neutral: {direction: Maybe., lines: [Maybe.]}
    change: {direction: Yes., lines: [Yes.]}
disclosures:
  - trust: 0.6
    fact: You borrowed.
    line: I borrowed.
  - when: evoking and trust > 0.2
    fact: You lied.
    line: I lied.
    session: 2
rules:
  own: {when: evoking, trust: 0.1}  # ours
"""


def data(text):
    return yamlfile.parse(text, "case").data


@pytest.mark.parametrize("text", [OWN, *map(LIBRARY.text, LIBRARY.cases())], ids=range(10))
def test_a_form_that_nobody_changed_gives_back_the_same_text(text):
    filled = FORM.fill(text, FORM.show(text))
    assert (filled.text, filled.faults) == (text, {})


def test_an_edit_touches_its_own_lines_and_keeps_what_the_form_does_not_show():
    edits = {
        "title": "Two more",
        "persona.facts": "You rent a room.\nYou cycle.\nYou have no children.",
        "goal.1.say": "Evoke",
        "secret.0.line": "",
        "secret.0.fact": "",
        "secret.1.line": "I fibbed.",
        "states.readiness.sustain.lines": "Never.",
    }
    text = FORM.fill(OWN, FORM.show(OWN) | edits).text
    expected = data(OWN)
    expected["title"], expected["goals"][1]["say"] = "Two more", "Evoke"
    expected["persona"]["facts"] = ["You rent\na room.", "You cycle.", "You have no children."]
    expected["disclosures"] = [expected["disclosures"][1] | {"line": "I fibbed."}]
    expected["states"]["readiness"]["sustain"]["lines"] = ["Never."]
    assert data(text) == expected
    for kept in ("# Written for", "# keep this short", "# Asked about", "# ours", "brief: >"):
        assert kept in text
    assert "GENERIC" not in text


@pytest.mark.parametrize("words", AWKWARD)
def test_awkward_text_survives_both_ways(words):
    typed = LEE | {
        "title": words,
        "persona.about": f"{words}\n\n  {words}",
        "persona.facts": f"{words}\nAnother.",
        "goal.0.say": words,
    }
    text = FORM.fill(FORM.blank(), typed | {"secret.0.line": words}).text
    case = LIBRARY.check_text(text, "case").case
    assert [case.title, case.persona.facts[0], case.goals[0], case.disclosures[0].line] == [
        words
    ] * 4
    assert case.persona.about == typed["persona.about"]
    assert typed.items() <= FORM.show(text).items()
    assert yaml.safe_load(text)["title"] in (words, 1.1)
    assert cuts.warnings(yamlfile.parse(text, "case")) == []


def test_any_change_is_written_in_place():
    rng = random.Random(1)

    def disturb(tree):
        keys = list(tree) if isinstance(tree, dict) else list(range(len(tree)))
        key = rng.choice(keys)
        if isinstance(tree[key], dict | list) and tree[key] and rng.random() < 0.7:
            return disturb(tree[key])
        value = rng.choice([*AWKWARD, [], {"a": ["b"]}, ["c", {"d": "e"}]])
        if rng.random() < 0.3:
            del tree[key]
        elif rng.random() < 0.5:
            tree[key] = value
        elif isinstance(tree, list):
            tree.insert(key, value)
        else:
            tree["added"] = value

    for source in [OWN, LIBRARY.text("mi-smoking")] * 100:
        wanted = data(source)
        for _ in range(3):
            disturb(wanted)
        text = yamltext.rewrite(source, wanted)
        assert data(text) == wanted
        assert text.split("\n")[0] == source.split("\n")[0]


@pytest.mark.parametrize("was", ["mi", "cbt", "crisis"])
@pytest.mark.parametrize("pack", ["mi", "cbt", "crisis"])
def test_another_curriculum_brings_its_own_stock(was, pack):
    before = FORM.fill(FORM.blank(was), LEE | {"id": "lee"}).text
    moved = FORM.fill(before, {"pack": pack}).text
    direct = FORM.fill(FORM.blank(pack), LEE | {"id": "lee"}).text
    assert LIBRARY.check_text(moved, "case") == LIBRARY.check_text(direct, "case")


def test_an_answer_about_risk_takes_the_place_of_the_stock_one():
    typed = LEE | {"pack": "crisis", "answer.supports.line": "My aunt would come."}
    case = LIBRARY.check_text(FORM.fill(FORM.blank(), typed).text, "case").case
    [answer] = [told for told in case.disclosures if told.when == "supports"]
    assert (answer.line, answer.trust) == ("My aunt would come.", 0.2)
    assert "aunt" in answer.fact


def test_faults_are_named_by_their_box():
    typed = {"id": "my case", "persona.facts": "Fine.\n" + "x" * 401, "secret.0.fact": "A debt."}
    assert FORM.fill(FORM.blank(), typed).faults == {
        "persona.name": "This is needed.",
        "persona.about": "This is needed.",
        "brief": "This is needed.",
        "persona.facts": "Line 2 has 401 characters, and there is room for 400.",
        "id": "Use up to 40 English letters, digits and hyphens, with no spaces.",
        "secret.0.line": "Write what they say when they tell it.",
    }


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("title: He is #1 at darts", [1]),
        ("a: b\nbrief: Flat # 4 is his", [2]),
        ("title: #1 fan", [1]),
        ("persona:\n  facts:\n    - سلام 😟 دنیا\n    - Fine. #blessed", [4]),
        ("brief: He is the\n  #1 driver", [1]),
        ('title: "He is #1" # a note', []),
        ("title: C# and F#", []),
        ("title: Mine  # a note\n# another\nstage: early # or late", []),
        ("brief: |\n  He is #1", []),
    ],
)
def test_a_hash_that_cuts_text_short_is_found(text, lines):
    assert [cut.line for cut in cuts.warnings(yamlfile.parse(text, "case"))] == lines


def test_case_check_warns_of_a_cut_and_still_accepts_the_file():
    text = LIBRARY.text("mi-smoking").replace('"Dale\'s one break"', "Dale, driver #1")
    Path("cut.yaml").write_text(text)
    result = CliRunner().invoke(cases.app, ["check", "cut.yaml"], catch_exceptions=False)
    assert "cut.yaml:4: warning: the text stops at '#', so “#1” is left out" in result.stderr
    assert "cut.yaml: ok" in result.stdout
    for file in [*SCENARIOS.glob("cases/*.yaml"), *SCENARIOS.glob("packs/*.yaml")]:
        assert cuts.warnings(yamlfile.read(file)) == []


def test_two_peoples_changes_go_together():
    base = {"a": "1", "b": "1", "c": "1", "gone": "1", "list": ["x", "y"]}
    theirs = {"a": "2", "b": "1", "c": "2", "list": ["y", "t"]}
    mine = {"a": "1", "b": "3", "c": "3", "gone": "1", "list": ["x", "y", "m"]}
    merged = {"a": "2", "b": "3", "c": "3", "list": ["y", "m", "t"]}
    assert changes.merge(base, theirs, mine) == merged
