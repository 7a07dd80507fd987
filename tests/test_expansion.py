from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from modeling_athena.expansion import Expansion
from modeling_athena.expressions import OPERATIONS
from modeling_athena.gold import Vocabulary
from modeling_athena.identities import identify
from modeling_athena.ratios import SMALL, calculate

terms = st.integers(1, 40) | st.integers(1, SMALL - 1) | st.integers(1, 46_000).map(lambda n: n * n)
fractions = st.builds(lambda sign, n, d: Fraction(sign * n, d), st.integers(-1, 1), terms, terms)


@pytest.mark.parametrize("name", OPERATIONS)
@given(fractions, fractions)
def test_arrays_calculate_as_fractions_do(name, first, second):
    expected = OPERATIONS[name].function(*(first, second)[: OPERATIONS[name].arity])
    [[n, d]] = calculate(name, *(np.array([f.as_integer_ratio()]) for f in (first, second))).tolist()
    assert d == 0 if expected is None else (n, d) == expected.as_integer_ratio()


def test_every_thought_has_its_expressions_value_and_identity_however_large():
    quantities = [[(7, 2), (36, 1), (0, 0)], [(10**17 + 1, 1), (-3, 10**12), (SMALL - 1, 1)], [(0, 0)] * 3]
    expansion, rng = Expansion(np.array(quantities), Vocabulary(OPERATIONS, ["2"])), np.random.default_rng(0)
    for depth in range(9):
        candidates = expansion.candidates(depth, np.ones(3, dtype=bool))
        expansion.keep(candidates[rng.permutation(len(candidates))[:25]])
    thoughts = expansion.thoughts
    assert len(set(thoughts.keys)) == len(thoughts) > 150 and set(thoughts.owners) == {0, 1}
    for row in range(len(thoughts)):
        expression = expansion.expression(row)
        assert thoughts.values[row].tolist() == [float(term) for term in expression.value.as_integer_ratio()]
        assert thoughts.identities[row] == identify(expression)


def test_quantity_facts_give_kind_rank_and_repetition():
    expansion = Expansion(np.array([[(5, 1), (1, 2), (5, 1), (0, 0)]]), Vocabulary([], []))
    assert expansion.quantity_facts()[0, :3].tolist() == [[2, 9, 18], [3, 11, 17], [2, 9, 18]]
