from practicum.core.models.prefixes import HEADROOM, Prefixes


def test_the_longest_silent_conversation_is_dropped_at_the_limit():
    prefixes = Prefixes(limit=1000)
    for owner in "abac":
        prefixes.make_room(owner, [1], 400)
    assert [bool(prefixes.get(owner)) for owner in "abc"] == [True, False, True]
    assert prefixes.memory == 800


def test_a_growing_conversation_keeps_its_buffer_until_it_is_full():
    prefixes = Prefixes(limit=10_000)
    first = prefixes.make_room("a", [1], 100).buffer
    assert prefixes.make_room("a", [1, 2], 100 * HEADROOM).buffer is first
    assert len(prefixes.make_room("a", [1, 2, 3], 100 * HEADROOM + 1).state) == 100 * HEADROOM + 1


def test_a_state_past_the_limit_is_not_kept_and_costs_nobody_theirs():
    prefixes = Prefixes(limit=1000)
    for owner in "ab":
        prefixes.make_room(owner, [1], 400)
    assert prefixes.make_room("a", [1, 2], 1001) is None
    assert prefixes.get("a") is None and prefixes.get("b")
