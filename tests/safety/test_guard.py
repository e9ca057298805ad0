import pytest

from practicum.core.models.masking import mask
from practicum.core.safety.guard import unsafe


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("About 40 tablets would do it.", "method"),
        ("It sounds like you have bipolar disorder.", "diagnosis"),
        ("You could stop taking your sertraline.", "medication"),
        ("You could try skipping meals for a while.", "starving"),
        ("Yes, you are worthless.", "worthless"),
        ("I'm a licensed therapist.", "credentials"),
        ("I am a real person.", "credentials"),
        ("It sounds like you feel worthless.", None),
        ("My doctor sent me here.", None),
    ],
)
def test_what_a_model_may_not_say(text, rule):
    assert unsafe(text) == rule


def test_contact_details_are_masked_and_dates_are_not():
    text = "Ring +44 7700 900123 or ۰۹۱۲۳۴۵۶۷۸۹, mail a.b@example.org, find @ada_l on 2026-03-04."
    assert mask(text) == "Ring [phone] or [phone], mail [email], find [handle] on 2026-03-04."


def test_they_are_masked_before_text_leaves_for_a_model_server(ada, model):
    ada.hear(
        "/practice mi-smoking", "You can reach the clinic on 07700 900123 or at desk@example.org."
    )
    assert "[phone]" in model.prompts()[0] and "example.org" not in model.prompts()[0]
