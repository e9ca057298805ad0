import re
from pathlib import Path

import typer

from practicum.cli.main import app
from practicum.core.catalogue import command_menu
from practicum.core.patient.cases.library import Library
from practicum.core.settings import MODES, Settings

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
OPERATIONS = PAGES[ROOT / "docs" / "operations.md"]


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name


def test_the_documented_settings_are_the_real_ones():
    real = {
        field.validation_alias or f"PRACTICUM_{name.upper()}"
        for name, field in Settings.model_fields.items()
    }
    table = OPERATIONS.partition("## Settings")[2]
    assert set(re.findall(r"`((?:PRACTICUM|TELEGRAM|DISCORD|OPENAI)_\w+)`", table)) == real


def test_the_documented_commands_are_the_real_ones():
    table = OPERATIONS.partition("## Commands")[2]
    assert set(re.findall(r"`practicum ([a-z -]+)`", table)) == set(
        commands(typer.main.get_command(app))
    )


def test_every_chat_command_is_documented():
    text = "\n".join(PAGES.values())
    assert [name for name in command_menu(MODES) if f"`/{name}" not in text] == []


def test_every_link_between_pages_leads_somewhere():
    links = [
        (path, *link)
        for path, text in PAGES.items()
        for link in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text)
    ]
    for path, target, anchor in links:
        found = (path.parent / target).resolve()
        assert found.exists(), f"{path.name}: {target}"
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[found].lower(), (
            f"{path.name}: {anchor}"
        )


def test_the_authoring_guides_example_passes_the_checker(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", PAGES[ROOT / "docs" / "authoring.md"], re.S)[1]
    (tmp_path / "case.yaml").write_text(example, encoding="utf-8")
    assert "counting_up" in Library().check(tmp_path / "case.yaml").rules
