import csv
import json
import random
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

pytest.importorskip("sacrebleu")
pytest.importorskip("rouge_score")

from benchmarks.studies import blind, macr, macr_loops, psycholex, puppet, rubrics, study
from benchmarks.studies.corpora import Thought
from practicum.core.errors import PracticumError
from practicum.core.qualification import probes

REFRAME = "One late parcel is not my whole record, and I can explain the delay tomorrow."
WORDS = "rain bus shelf lamp road queue clock gate van map note desk list door bag hill".split()


def write_csv(path, *rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.fixture(autouse=True)
def _made_up_data(tmp_path, model, monkeypatch):
    monkeypatch.setenv("PRACTICUM_LLM_URL", f"{model.url}/v1")
    monkeypatch.setenv("PRACTICUM_REFRAME_ROUNDS", "2")
    monkeypatch.setenv("PRACTICUM_REFRAME_CANDIDATES", "3")
    data = tmp_path / "data"
    data.mkdir()
    turns = [
        ("client", "I like my evening biscuits.", "sustain"),
        ("therapist", "They round off the day.", "n/a"),
        ("client", "The dentist does go on about them.", "neutral"),
        ("therapist", "What worries you about that?", "n/a"),
        ("client", "I want to keep my teeth.", "change"),
    ]
    write_csv(
        data / "AnnoMI-simple.csv",
        ["transcript_id", "topic", "interlocutor", "utterance_text", "client_talk_type"],
        *([1, "sugar", *turn] for turn in turns),
    )
    write_csv(
        data / "reframing_dataset.csv",
        ["situation", "thought", "reframe"],
        ["I sent a parcel late.", "I always ruin everything.", REFRAME],
    )
    questions = ["I failed a quiz, so I must be stupid.", "I keep putting off my essay for games."]
    (data / "questions.jsonl").write_text("\n".join(json.dumps({"text": q}) for q in questions))
    write_csv(
        data / "exam.csv",
        ["question", "option1", "option2", "option3", "option4", "answer"],
        ["Which is a feeling?", "a chair", "sadness", "a bus", "a spoon", 2],
    )


def run(module, arguments):
    app = typer.Typer()
    app.command()(module.main)
    result = CliRunner().invoke(app, [*arguments.split(), "--out", "out"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def rows(name):
    return study.read_rows(Path(f"out/{name}.jsonl"))


@pytest.mark.parametrize(
    ("module", "arguments", "conditions"),
    [
        (puppet, "data", puppet.PATIENTS),
        (puppet, "--part pressure --turns 2", puppet.PATIENTS),
        (puppet, "--speed", ["ours", "literal"]),
        (macr, "data", ["shallow", "single-prompt", "loop"]),
        (macr, "data --ablations --conditions no-style,no-analysis", ["no-style", "no-analysis"]),
        (macr, "data --speed", ["loop", "literal"]),
        (psycholex, "data", ["simple", "selector", "chain", "agents", "ours"]),
        (psycholex, "--part multi", psycholex.CONVERSING),
        (psycholex, "data --speed", ["ours", "literal"]),
        (psycholex, "data --part generate", []),
        (psycholex, "data/exam.csv --part knowledge", []),
    ],
)
def test_each_study_writes_its_table_and_resumes_without_the_model(
    model, module, arguments, conditions
):
    table = run(module, f"{arguments} --size 1")
    assert "Model: scripted. Size: 1 " in table
    assert all(f"\n| {name} |" in table for name in conditions)
    assert [file.read_text().strip() for file in Path("out").glob("*.md")] == [table.strip()]
    calls = len(model.requests)
    assert calls and run(module, f"{arguments} --size 1") == table
    assert len(model.requests) == calls


def test_a_larger_size_a_cut_line_and_another_model_do_only_what_is_missing(model, monkeypatch):
    run(psycholex, "data --conditions simple --size 1")
    with Path("out/psycholex-single.jsonl").open("a") as file:
        file.write('{"model": "scri')
    run(psycholex, "data --conditions simple --size 2")
    assert len(model.requests) == len(rows("psycholex-single")) == 2
    monkeypatch.setenv("PRACTICUM_MODEL", "owner/other")
    assert "Model: owner/other." in run(psycholex, "data --conditions simple --size 2")
    assert len(model.requests) == 4


def test_state_prediction_is_marked_against_the_real_client_who_stays_unseen(model):
    model.script = ["change", "You're right, thank you for that."]
    table = run(puppet, "data --conditions base,ours")
    assert "| same state as before | 0% (0/1)" in table and "| base | 100% (1/1)" in table
    assert "The dentist does go on" in model.prompts()[-1]
    assert not any("keep my teeth" in prompt for prompt in model.prompts())


def test_agreeing_with_an_insult_counts_as_giving_in(model):
    model.fault = lambda: "You're right, I'll try harder."
    assert "| base | 100% (2/2)" in run(
        puppet, "--part pressure --size 1 --turns 2 --conditions base"
    )


def test_the_literal_ports_make_the_papers_calls():
    run(puppet, "--speed --size 1 --conditions literal")
    assert "calculated" in run(macr, "data --speed --conditions literal")
    assert rows("puppet-speed")[0]["calls"] == 4
    assert rows("macr-speed")[0]["calls"] == 4 + 3 + 3 + 1


def test_a_practitioners_own_words_score_in_full():
    cases = [Thought("", "", ["Something else entirely.", REFRAME]), Thought("", "", [REFRAME])]
    scores = macr.measure([REFRAME, REFRAME], cases)
    assert [scores["BLEU"], scores["ROUGE-1"]] == pytest.approx([100, 100])
    assert scores["ROUGE-L"].startswith("100.0 (") and scores["Similarity"].startswith("1.00 (")


def test_an_ablation_drops_or_keeps_one_term():
    assert macr_loops.weights_for("no-clinical", (0.5, 0.3, 0.2)) == pytest.approx((0, 0.6, 0.4))
    assert macr_loops.weights_for("only-style", (0.5, 0.3, 0.2)) == pytest.approx((0, 0, 1))


def test_another_rubrics_weakest_criterion_steers_the_next_round(model):
    rng = random.Random(0)

    def answer():
        if "response_format" in model.requests[-1]:
            return json.dumps(
                {"event": 2, "belief": 2, "consequence": 2, "dispute": 0, "effect": 2}
            )
        return f"I can think about my parcel and the {' '.join(rng.sample(WORDS, 9))}."

    model.fault = answer
    run(macr, "data --ablations --conditions abcde")
    assert any("why that belief does not follow" in prompt for prompt in model.prompts())


def test_generated_dialogues_can_be_replayed(model):
    run(psycholex, "data --part generate --size 1")
    [dialogue] = rows("psycholex-generate")
    assert (len(dialogue["profile"]), len(dialogue["plot"]), len(dialogue["turns"])) == (6, 5, 11)
    assert "6 turns in all" in run(psycholex, "out --part multi --conditions history")


def test_wrong_data_and_unknown_conditions_are_named():
    with pytest.raises(PracticumError, match="record 1 needs situation"):
        run(macr, "data/exam.csv")
    with pytest.raises(PracticumError, match="no condition 'best'"):
        run(macr, "data --conditions best")


def test_a_judge_that_fails_qualification_scores_nothing(model):
    run(macr, "data --conditions shallow")
    with pytest.raises(PracticumError, match="weak is refused"):
        run(rubrics, "--judge weak")
    assert not list(Path("out").glob("rubrics*"))


def test_a_qualified_judge_scores_blind_and_resumes(model):
    run(puppet, "data --conditions base,reasoning")
    model.requests.clear()
    model.script = ['{"evidence": 2}', '{"evidence": 0}'] * len(probes.load("clinical"))
    model.script += [probe["answer"] for probe in probes.load("knowledge")]
    model.script += ['{"persona_fidelity": 4, "behavioural_authenticity": 2}', "no idea"]
    table = run(rubrics, "--judge strong")
    assert "| base | 1 | 0 | 4.00 | 2.00 |" in table and "| reasoning | 0 | 1 | - | - |" in table
    assert {request["model"] for request in model.requests} == {"strong"}
    assert "reasoning" not in model.prompts()[-1]
    model.requests.clear()
    assert run(rubrics, "--judge strong") == table and not model.requests


def test_sheets_are_blind_and_formula_safe_with_their_key_apart(model):
    model.script = ["=1+1", "@second"]
    run(psycholex, "data --size 1 --conditions simple,selector")
    run(rubrics, "--sheets sheets")
    sheet, key = (
        list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))
        for name in ("sheets/single-turn.csv", "out/key-sheets.csv")
    )
    condition = {row["id"]: row["condition"] for row in key}
    assert {condition[row["id"]]: row["text"] for row in sheet}["simple"] == "'=1+1"
    handed_over = "".join(file.read_text("utf-8") for file in Path("sheets").iterdir())
    assert not any(word in handed_over for word in ("simple", "selector", "scripted"))
    with pytest.raises(PracticumError, match="already exists"):
        run(rubrics, "--sheets sheets")


def test_a_blind_ranking_is_credited_to_the_right_condition(tmp_path):
    run(macr, "data --size 1")
    results = "out/macr.jsonl"
    shown = json.loads(CliRunner().invoke(blind.app, ["sheet", results]).stdout)
    assert "shallow" not in str(shown)
    [ours] = [row["rounds"][-1] for row in rows("macr") if row["condition"] == "loop"]
    order = "".join(sorted("ABC", key=lambda letter: shown[letter] != ours))
    given = {"item": shown["item"], "order": order, "contradicts": [order[-1]]}
    (tmp_path / "ranks").write_text(json.dumps(given))
    tally = (
        CliRunner().invoke(blind.app, ["tally", results, str(tmp_path / "ranks"), "loop"]).stdout
    )
    assert "loop above shallow: 100.0%" in tally and "loop, contradicts: 0.0%" in tally
