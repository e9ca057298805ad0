import pytest

from practicum.core.models.tidy import has_finished, tidy


def streamed(written, most):
    """Return what is said if the model is stopped as soon as it may be, at any word or quote."""
    ends = [n for n in range(1, len(written)) if written[n] == " " or written[n - 1] == '"']
    end = next((n for n in ends if has_finished(written[:n], most)), None)
    return tidy(written[:end], most, "Dale")


@pytest.mark.parametrize(
    "written",
    [
        "I do *not* want to quit.",
        "*Never* again.",
        "*That* I can do.",
        "It's... *hard*.",
        "Well, *maybe*, yes.",
        "It *looks* fine, and it *takes ages*.",
        "She *laughs* at me.",
        "I need a *pause*.",
        "*Laughing* helps.",
        "No. *I mean it.*",
        "My sister (the older one) rang.",
        "I smoke ten a day (twenty at weekends).",
        "My dad (he laughs at me) is no help.",
        "I like walking (taking the dog out).",
    ],
)
def test_stressed_and_bracketed_speech_is_kept(written):
    assert tidy(written, 3) == written.replace("*", "")
    assert streamed(f'Dale: "{written}"', 3) == written.replace("*", "")


@pytest.mark.parametrize(
    "written",
    [
        "*sighs* Well, I do *not* know.",
        "*Sighs heavily* Well, I do not know.",
        "*drums on the table* Well, I do not know.",
        "*He studies the floor.* Well, I do not know.",
        "*sighs* *fiddles with a lighter* Well, I do not know.",
        "Well, *long pause*, I do not know.",
        "Well, I do *looks away* not know.",
        "Well, I do not know *shrugs*.",
        "Well, I do not know. *picks up his keys*",
        "(defensively) Well, I do not know.",
        "(He sighs. Then he sits.) Well, I do not know.",
        "Well, I (pauses) do not know (nervous laugh).",
        "Well, I do not know. (Note: this shows resistance.)",
    ],
)
def test_stage_directions_go(written):
    assert tidy(written, 3) == streamed(f'Dale: "{written}"', 1) == "Well, I do not know."


@pytest.mark.parametrize(
    "sentence",
    [
        "Well... I mean... I don't know... maybe.",
        "I just… I can't.",
        "I saw Dr. Patel on Monday.",
        'She said "stop" and I left.',
        'She said, "Stop. Just stop!" and I left.',
        'She said: "Stop it." and I left.',
        'She called it "a problem".',
        'She told me, "Get out."',
        '"Addict" is a bit strong.',
    ],
)
@pytest.mark.parametrize("wrapper", ["{}", '"{}"', 'Dale: "{}"', "Dale: “{}” He looks away."])
def test_a_sentence_is_not_cut_at_a_pause_or_an_inner_quotation(sentence, wrapper):
    written = wrapper.format(f"{sentence} That was that. So there.")
    assert tidy(written, 1, "Dale") == streamed(written, 1) == sentence
    assert streamed(written, 2) == f"{sentence} That was that."
    assert streamed(wrapper.format(sentence), 3) == sentence


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ('Dale: "I like it," he says.', "I like it,"),
        ('Dale: "Fine" he says.', "Fine"),
        ('Dale: "She said "stop."\n\nHe looks away.', 'She said "stop."'),
        ('Dale: "It was bad. She said "stop. Go aw', "It was bad."),
        ('Dale: "It was bad. I just...', "It was bad. I just..."),
    ],
)
def test_what_follows_the_reply_or_was_cut_off_goes(written, said):
    assert tidy(written, 3, "Dale") == said


def test_generation_stops_as_soon_as_the_reply_is_whole():
    assert has_finished('Dale: "She said "stop" and I left."', 3)
    assert has_finished('Mrs Okafor: "No.”', 3)
    assert has_finished('Dale: "Well... no. Not now.', 2)
    assert not has_finished('Dale: "No. Well...', 2)
