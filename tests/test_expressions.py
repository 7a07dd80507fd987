import re
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modeling_athena.expressions import OPERATIONS, Expression, apply, canonical, format_number, parse, work_out
from modeling_athena.identities import identify


def _apply(name, first, second):
    try:
        return apply(name, *(first, second)[: OPERATIONS[name].arity])
    except ValueError:
        return first


numbers = st.builds(Expression, st.fractions(-50, 50, max_denominator=12), quantity=st.none() | st.integers(0, 5))
names = st.sampled_from([*OPERATIONS, *["add", "mul", "neg", "inv"] * 3])
expressions = st.recursive(numbers, lambda inner: st.builds(_apply, names, inner, inner), max_leaves=14)
NAMES = {
    name: Expression(Fraction(value), quantity=i) for i, (name, value) in enumerate(zip("abc", (12, 4, 3), strict=True))
}


@settings(max_examples=400)
@given(expressions)
def test_printing_and_parsing_back_keeps_the_value(expression):
    assert parse(str(expression)).value == expression.value


@settings(max_examples=400)
@given(expressions)
def test_the_canonical_form_keeps_the_value_and_is_stable(expression):
    assert canonical(expression).value == expression.value
    assert canonical(canonical(expression)) == canonical(expression)


@settings(max_examples=300)
@given(expressions)
def test_every_step_is_true_and_one_reaches_the_answer(expression):
    _, worked = work_out(expression)
    assert all(parse(step.expression).value == step.value for step in worked)
    assert not worked or worked[-1].value == expression.value


@given(expressions)
def test_printing_never_stacks_signs(expression):
    assert not re.search(r"[-+*/] -|--|\* \(1 / [\d.]+\)", str(expression))


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("-c + a * b", "12 * 4 - 3"),
        ("a + b * -c", "12 - 4 * 3"),
        ("a - (b + c)", "12 - (4 + 3)"),
        ("a + (b - c)", "4 - 3 + 12"),
        ("((a)) / (b * c)", "12 / (4 * 3)"),
        ("c * (a / b)", "12 / 4 * 3"),
        ("(b + a) * c", "(12 + 4) * 3"),
        ("-a - b", "-12 - 4"),
        ("ceil(a / (b + c))", "ceil(12 / (4 + 3))"),
        ("mod(a + c, b)", "mod(12 + 3, 4)"),
        ("a * (1 - 15%)", "12 * (1 - 0.15)"),
    ],
)
def test_expressions_print_as_a_person_writes_them(written, printed):
    assert str(parse(written, NAMES)) == printed


def test_a_fraction_or_negative_number_is_bracketed_only_where_it_must_be():
    def printed(text, value):
        return str(parse(text, NAMES | {"b": replace(NAMES["b"], value=Fraction(value))}))

    assert [printed(t, "2/3") for t in ("a * b", "a / b", "a - b")] == ["12 * 2/3", "12 / (2/3)", "12 - 2/3"]
    assert [printed(t, "-4") for t in ("a - b", "b + c")] == ["12 - (-4)", "-4 + 3"]


@pytest.mark.parametrize(
    ("first", "second"), [("a + b + c", "c + (b + a)"), ("a - (b + c)", "-c + a - b"), ("a / b / -c", "-(a / (c * b))")]
)
def test_order_and_brackets_do_not_change_the_canonical_form(first, second):
    assert canonical(parse(first, NAMES)) == canonical(parse(second, NAMES))


def test_identity_follows_the_formula_and_not_the_value():
    assert identify(parse("a * (b + c)", NAMES)) == identify(parse("a * b + a * c", NAMES))
    assert identify(parse("b * c", NAMES)) != identify(parse("a", NAMES))
    assert identify(parse("mod(a, b)", NAMES)) != identify(parse("mod(b, a)", NAMES))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("6 × 12 ÷ 8", 9),
        ("-2 ** 2", -4),
        ("3² + 2^3", 17),
        ("SQRT(2.25)", "3/2"),
        ("[1 + 2] * .5", "3/2"),
        ("７－２", 5),
    ],
)
def test_equations_are_read_as_typed(text, value):
    assert parse(text).value == Fraction(value)


@pytest.mark.parametrize(
    "text",
    ["", "1 +", "(1", "1 2", "1/0", "sqrt(2)", "sqrt(-4)", "mod(3)", "9**9**9", "__import__('os')", "(" * 199, "٣"]
    + ["((((2^6)^6)^6)^6)^6", "1+" * 200 + "1", "9" * 5000],
)
def test_a_bad_equation_is_a_value_error(text):
    with pytest.raises(ValueError):
        parse(text)


def test_numbers_print_exactly():
    values = ["57", "-1/4", "7/3", "3.14", "0.001"]
    assert [format_number(Fraction(v)) for v in values] == ["57", "-0.25", "7/3", "3.14", "0.001"]
