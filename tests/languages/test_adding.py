import shutil

import pytest

from practicum.core import languages
from practicum.core.catalogue import command_menu, language_of, say
from practicum.core.languages import registry

SPANISH = r"""
names: [Spanish, Español]
script: LATIN
country: us
words: {yes: [sí], no: [no], skip: [saltar], all: [todo], on: [activar], off: [desactivar]}
phrases:
  asks_if_ai: 'eres (?:un robot|una ia)\b'
"""
TEXTS = """
is_ai: Sí, soy una IA.
commands: {crisis: Pedir ayuda ahora}
language: {name: Español, set: Escribiré en español.}
"""


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    root = shutil.copytree(registry.FOLDER, tmp_path / "languages")
    (root / "es").mkdir()
    (root / "es" / "language.yaml").write_text(SPANISH, encoding="utf-8")
    (root / "es" / "service.yaml").write_text(TEXTS, encoding="utf-8")
    monkeypatch.setattr(registry, "FOLDER", root)
    return root / "es"


def test_a_new_folder_is_a_full_language(spanish):
    assert "es" in languages.codes() and languages.help_sentence("es") is None
    assert language_of("no quiero hablar de eso ahora", "") == language_of("", "es-MX") == "es"
    assert language_of("I would rather not talk about it", "") == "en"
    assert command_menu([], "es")["crisis"] == "Pedir ayuda ahora"
    assert say("delete.kept", "es") == say("delete.kept")
    assert languages.means("¡Sí!", "yes")


def test_the_service_speaks_it_with_no_other_change(spanish, ada):
    [menu] = ada.say("/language")
    assert "Español" in [button.label for button in menu.buttons]
    assert ada.hear("/language español") == "Escribiré en español."
    assert ada.hear("¿Eres un robot?") == "Sí, soy una IA."
    assert say("helplines.us") in ada.hear("/crisis")
    assert ada.hear("/delete", "sí").endswith(say("delete.done"))


def test_a_mistake_in_the_folder_is_named(spanish):
    (spanish / "language.yaml").write_text(SPANISH + "direction: up", encoding="utf-8")
    with pytest.raises(ValueError, match=r"(?s)es.language\.yaml is not valid.*direction"):
        languages.codes()
