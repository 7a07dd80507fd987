from fractions import Fraction

import pytest

from modeling_athena import AthenaConfig, find_quantities
from modeling_athena.equations import count_steps, read_equation, tie
from modeling_athena.identities import identify

CONSTANTS = [Fraction(constant) for constant in AthenaConfig().constants]


def tied(text, equation):
    quantities = find_quantities(text)
    return tie(read_equation(equation, quantities), quantities, CONSTANTS)


@pytest.mark.parametrize(
    ("text", "equation", "meaning"),
    [
        *[("$40 at 15% off", e, "n0 * n1") for e in ("40*15%", "0.15*40", "15*0.01*40", "40*15/100", "40/100*15")],
        *[("$40 at 15% off", e, "n0 * (1 - n1)") for e in ("40 * 0.85", "(100 - 15) / 100 * 40")],
        ("15% are red", "100 - 15", "(1 - n0) * 100"),
        ("100% more than 9", "9 + 9 * 100 / 100", "2 * n1"),
        *[("two thirds of 18", e, "n0 * n1") for e in ("(2/3) * 18", "18 / 3 * 2", "2 * 18 / 3")],
        ("2 1/3 cups, 9 times", "(2 + 1/3) * 9", "n0 * n1"),
        ("15 1/4 less 8 5/8", "(15 + 1/4) - (8 + 5/8)", "n0 - n1"),
        ("from -10, up 4", "-10 + 4", "n0 + n1"),
        ("from -10 to 4", "4 + 10", "n1 - n0"),
        ("half of 18", "18 * 0.5", "n0 / 2"),
        ("1.2 million and 3 million", "1.2 + 3", "(n0 + n1) / 1000 / 1000"),
        ("5 red, 5 blue, 5 green", "5 * 5 - 5", "n0 * n1 - n2"),
        ("5 red, 5 blue", "n0 - 5 * 2", "n0 - n1 * 2"),
        ("radius 5, height 5", "pi * 5^2 * 5", "3.14 * n0 * n0 * n1"),
        ("40 people, 8 a van", "ceil(40 / 8)", "n0 / n1"),
        *[("9 and 14", e, "n1 - n0") for e in ("X = 14-9", "14-9=x", "x+9=14", "14-x=9", "9=14-x", "14-9=5")],
        *[("9 and 45", e, "n1 / n0") for e in ("9*x=45", "45/x=9", "45 ÷ 9")],
        ("9 and 14", "14 / 9 = 1.56", "n1 / n0"),
        ("$1,250 for each of 9", "$1,250 x 9", "n0 * n1"),
    ],
)
def test_numbers_are_tied_to_the_quantities_that_they_mean(text, equation, meaning):
    expression = tied(text, equation)
    assert identify(expression) == identify(read_equation(meaning, find_quantities(text)))
    assert all(leaf.quantity is not None or leaf.value in CONSTANTS for leaf in expression.leaves())


@pytest.mark.parametrize(
    ("equation", "cause"),
    [
        ("9 + 77", "77 is neither"),
        ("x + x = 9", "occur once"),
        ("n7", "unexpected 'n7'"),
        ("9 + 14 = 23 - 9 = 14", "sides differ"),
        ("x = 9 + 14 = 24", "sides differ"),
    ],
)
def test_an_unusable_equation_names_its_cause(equation, cause):
    with pytest.raises(ValueError, match=cause):
        tied("9 and 14", equation)


def test_steps_count_operations_and_not_signs_or_fractions():
    equations = ["9", "x=9+4", "(-4)+9", "(2/3)*18", "ceil(9/4)", "80*(1-20%)", "mod(9,4)", "unanswerable"]
    assert [count_steps(equation) for equation in equations] == [0, 1, 1, 1, 2, 2, 1, 0]
