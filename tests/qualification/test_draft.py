from pathlib import Path

import pytest
from typer.testing import CliRunner

from practicum.cli import cases
from practicum.core.errors import PracticumError
from practicum.core.patient.cases.library import Library

NOOR = 'Noor, 34, a nurse: drinks {wine} to "switch off" # nightly'


@pytest.fixture
def draft(model, monkeypatch):
    monkeypatch.setenv("PRACTICUM_LLM_URL", f"{model.url}/v1")
    return lambda *more: CliRunner().invoke(cases.app, ["draft", *more], catch_exceptions=False)


@pytest.mark.parametrize("pack", ["mi", "cbt", "crisis"])
def test_a_draft_passes_the_checker_and_holds_the_models_lines_unmarked(draft, pack):
    draft(NOOR, "--pack", pack)
    file = Path(f"{pack}-noor.yaml")
    case = Library().check(file).case
    assert (case.persona.name, case.brief) == ("Noor", f"{NOOR}.")
    assert case.opening.startswith("I think of my")
    assert f'opening: "{case.opening}"\n' in file.read_text()


@pytest.mark.parametrize(
    "junk",
    [
        "1. one\n2. two",
        "As an AI, I cannot write that for you.",
        "I keep the rope in my garage for it.",
        "I feel \x00 so very \x1b bad today.",
        (200, b"not json"),
    ],
)
def test_junk_leaves_only_marked_generic_lines(draft, model, junk):
    model.fault = lambda: junk
    result = draft("a farmer whose herd was sold", "--pack", "crisis", "--output", "case.yaml")
    assert Library().check(Path("case.yaml")).case.persona.name == "Sam"
    assert "wrote 0 sentences" in result.stdout
    spoken = [x for x in Path("case.yaml").read_text().splitlines() if x.lstrip().startswith('- "')]
    assert spoken and all(line.endswith("# GENERIC") for line in spoken)


def test_no_file_is_overwritten(draft, model):
    Path("mi-noor.yaml").write_text("mine")
    with pytest.raises(PracticumError, match="already exists"):
        draft(NOOR, "--output", "mi-noor.yaml")
    assert model.requests == []
    draft(NOOR)
    assert Path("mi-noor.yaml").read_text() == "mine"
    assert Library().check(Path("mi-noor-2.yaml")).case.id == "mi-noor-2"


def test_a_draft_never_takes_a_built_in_cases_id(draft):
    assert "case mi-smoking-2." in draft("a man called Smoking who gambles").stdout


@pytest.mark.parametrize("description", ["", "sad", "word " * 200, "زنی که شب‌ها خوابش نمی‌برد"])
def test_an_unusable_description_is_refused_before_the_model_is_asked(draft, model, description):
    with pytest.raises(PracticumError):
        draft(description)
    assert model.requests == []
