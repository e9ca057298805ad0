import pytest
from hypothesis import given
from hypothesis import strategies as st
from problog import get_evaluatable
from problog.program import PrologString

from practicum.core.patient.think import logic

ATOMS = "abcde"
trees = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: (
        st.tuples(st.just("not"), inner)
        | st.tuples(st.sampled_from(["and", "or", "implies"]), inner, inner)
    ),
    max_leaves=10,
)


def ours(tree):
    if isinstance(tree, str):
        return tree
    return (
        f"(not {ours(tree[1])})"
        if tree[0] == "not"
        else f"({ours(tree[1])} {tree[0]} {ours(tree[2])})"
    )


def problogs(tree, clauses):
    if isinstance(tree, str):
        return tree
    parts = [problogs(part, clauses) for part in tree[1:]]
    head = f"n{len(clauses)}"
    bodies = {
        "not": ["\\+{0}"],
        "and": ["{0}, {1}"],
        "or": ["{0}", "{1}"],
        "implies": ["\\+{0}", "{1}"],
    }
    clauses += [f"{head} :- {body.format(*parts)}." for body in bodies[tree[0]]]
    return head


@given(trees, st.lists(st.integers(0, 100), min_size=5, max_size=5))
def test_probabilities_agree_with_problog(tree, percents):
    values = {atom: percent / 100 for atom, percent in zip(ATOMS, percents, strict=True)}
    clauses = [f"{value}::{atom}." for atom, value in values.items()]
    query = problogs(tree, clauses)
    program = PrologString("\n".join([*clauses, f"query({query})."]))
    [expected] = get_evaluatable().create_from(program).evaluate().values()
    assert logic.probability(logic.parse(ours(tree)), values) == pytest.approx(expected, abs=1e-9)


def test_two_rules_combine_as_in_the_papers_worked_example():
    assert logic.probability(logic.parse("a or b"), {"a": 0.9, "b": 0.4}) == pytest.approx(0.94)


def test_a_shared_atom_counts_once():
    assert (
        logic.probability(logic.parse("(a and b) or (a and c)"), {"a": 0.5, "b": 1, "c": 1}) == 0.5
    )


@pytest.mark.parametrize(
    "text", ["a and", "a b", "(a or b", "a && b", "not " * 30 + "a", "a or " * 300 + "a"]
)
def test_a_bad_condition_is_refused(text):
    with pytest.raises(logic.RuleSyntaxError):
        logic.parse(text)
