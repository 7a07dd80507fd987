import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from modeling_athena.expressions import parse
from modeling_athena.quantities import find_quantities
from modeling_athena.synthesis.english import tidy
from modeling_athena.synthesis.generator import Story, generate_problems
from modeling_athena.synthesis.library import load_library
from modeling_athena.synthesis.templates import expand

CONSTANTS = {1, 2, 3, 4, 5, 6, 7, 10, 12, 16, 24, 25, 60, 90, 100, 180, 1000, Fraction("3.14")}
STORY_KINDS = ("change", "combine", "compare", "groups", "times")


@pytest.fixture(scope="module")
def rows():
    return generate_problems(2000, seed=1)


def test_a_seed_gives_the_same_rows_in_another_process(rows):
    # Bare packages stand in for the real ones, whose imports of torch and transformers take many seconds.
    paths = {name: list(sys.modules[name].__path__) for name in ("modeling_athena", "modeling_athena.synthesis")}
    code = f"""
import json, sys, types
for name, path in {paths!r}.items():
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].__path__ = path
from modeling_athena.synthesis.generator import generate_problems
print(json.dumps(generate_problems(300, seed=1)))
"""
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    output = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True).stdout
    assert json.loads(output) == rows[:300]


def test_different_seeds_give_different_texts(rows):
    assert not {row["text"] for row in generate_problems(100, seed=-1)} & {row["text"] for row in rows}


def test_a_count_of_zero_gives_no_rows_and_a_negative_one_is_refused():
    assert generate_problems(0) == []
    with pytest.raises(ValueError, match="negative"):
        generate_problems(-1)


def test_an_answer_is_the_exact_value_of_its_equation(rows):
    for row in rows:
        assert row.keys() == {"text", "equation", "answer", "kind", "story"}
        assert row["answer"] == str(parse(row["equation"]).value)


def test_only_problems_about_negative_numbers_have_answers_below_zero(rows):
    assert {row["kind"] for row in rows if Fraction(row["answer"]) <= 0} == {"negative"}


def test_each_number_of_an_equation_is_one_quantity_of_the_text_or_a_constant(rows):
    for row in rows:
        values = [abs(quantity.value) for quantity in find_quantities(row["text"])]
        for fraction, number, percent in re.findall(r"\((\d/\d+)\)|([\d.]+)(%?)", row["equation"]):
            value = Fraction(fraction or number)
            forms = {value, value / 100} if percent else {value}
            operands = {Fraction(part) for part in fraction.split("/")} if fraction else forms
            assert forms & {*values, *CONSTANTS} or operands <= {*values, *CONSTANTS}, row


def test_the_questions_of_a_story_have_different_equations(rows):
    equations = defaultdict(list)
    for row in rows:
        equations[row["story"]].append(row["equation"])
    assert all(len(set(asked)) == len(asked) for asked in equations.values())
    assert len(rows) / len(equations) > 3


def test_every_kind_occurs_and_the_five_basic_ones_make_about_two_thirds(rows):
    kinds = Counter(row["kind"] for row in rows)
    assert len(kinds) == 14
    assert 0.6 < sum(kinds[kind] for kind in STORY_KINDS) / len(rows) < 0.72


@pytest.mark.parametrize("plot", load_library().plots, ids=lambda plot: plot.name)
def test_every_question_of_a_plot_gets_asked_in_finished_sentences(plot):
    rng, unasked = Random(0), set(plot.questions)
    for telling in range(300):
        story = Story(load_library(), plot, rng, "story")
        for question in plot.questions:
            if row := story.ask(question):
                unasked.discard(question)
                assert re.fullmatch(r"[^a-z][^][{}<>|~@#]+[.?]", row["text"])
        if telling >= 3 and not unasked:
            break
    assert not unasked


@pytest.mark.parametrize(
    ("mistake", "message"), [({"equation": "a+b+1"}, "does not give"), ({"hidden": frozenset("ac")}, "not told")]
)
def test_a_question_that_does_not_follow_from_its_story_is_an_error(mistake, message):
    plot = next(plot for plot in load_library().plots if plot.name == "gain")
    with pytest.raises(ValueError, match=message):
        Story(load_library(), plot, Random(0), "story").ask(replace(plot.questions[0], **mistake))


def test_a_template_expands_to_each_of_its_alternatives():
    rng, phrases = Random(0), {"swap": ["@2 @1"]}
    assert {expand("<swap [a|b[|c]]; {x}>", phrases, rng) for _ in range(50)} == {"{x} a", "{x} b", "{x} bc"}


@pytest.mark.parametrize("template", ["[a|b", "a]", "<swap a", "a|b"])
def test_a_template_with_unbalanced_brackets_is_refused(template):
    with pytest.raises(ValueError, match="unbalanced"):
        expand(template, {}, Random(0))


def test_words_take_their_regular_and_irregular_forms():
    english = load_library().english
    assert (
        english.inflect("t~give t~copy t~drop p~be ing~use en~eat", past=True) == "gave copied dropped were using eaten"
    )
    assert english.inflect("t~have t~copy t~wash p~be p~go", past=False) == "has copies washes are go"
    assert [english.singular(noun) for noun in ("boxes of tea", "pies", "cherries")] == ["box of tea", "pie", "cherry"]
    assert tidy("a apple fell . a unit  rose") == "An apple fell. A unit rose"
