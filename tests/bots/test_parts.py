from hypothesis import given
from hypothesis import strategies as st

from practicum.bots.parts import directed, split, units


@given(st.text("ab \n.😀", max_size=300), st.integers(8, 60))
def test_parts_fit_in_utf16_units_and_lose_nothing(text, limit):
    parts = split(text, limit)
    assert all(0 < units(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_commands_and_numbers_keep_their_order_in_persian_lines_only():
    assert directed("Call 116 123 or /crisis") == "Call 116 123 or /crisis"
    assert (
        directed("تماس 116 123 یا /crisis")
        == "\u200fتماس \u2066116 123\u2069 یا \u200e/crisis\u200f"
    )
